"""The worker process: import a framework once, then fork a child for each stretch of work.

A fork costs milliseconds where a cold start costs seconds, so a crash is cheap, and so is a
process in which nothing has run yet.
"""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import gc
import mmap
import os
import pickle
import resource
import select
import signal
import socket
import sys
import time
import traceback
import warnings
from collections.abc import Iterator
from typing import Any

from fuzzdiff.worker import forking
from fuzzdiff.worker.channel import PROTOCOL, receive, send
from fuzzdiff.worker.execute import Executor

PROGRESS_BYTES = 16  # two counters: the program in the batch, and its line
_PR_SET_PDEATHSIG = 1
_MAX_LEAK_BYTES = 1 << 30


def main(control_fd: int, progress_fd: int, results_fd: int) -> None:
    control = socket.socket(fileno=control_fd)
    progress = memoryview(mmap.mmap(progress_fd, PROGRESS_BYTES)).cast("q")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("ignore")
    names: dict[str, Any] = {"__name__": "fuzzdiff_case"}
    child = 0
    try:
        prelude, watches_threads, memory_cap = receive(control)
        _limit_memory(memory_cap)
        gc.disable()  # an import makes little garbage, and looking for it takes a fifth of the time
        with _ending_with(control):
            error = _load(prelude, names)
        _limit_memory(None)
        if not any(error) and (obstacle := forking.obstacle(watches_threads)):
            return send(control, (obstacle, "\n".join(forking.loaded_imports())))
        send(control, error)
        # Collecting the framework's long-lived objects would copy their pages into every child.
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()
        while True:
            imports, setup, wait = receive(control)
            _load(imports, {})  # only to save time, so a failure does not matter
            channel_fd = socket.recv_fds(control, 1, 1)[1][0]
            if imports and forking.has_started_device():
                return send(socket.socket(fileno=channel_fd), (forking.DEVICE, ""))
            child = os.fork()
            if child == 0:
                control.close()
                _serve(channel_fd, names, setup, wait, progress, results_fd)
            os.close(channel_fd)
            receive(control)  # the parent is done with the child, or found it dead
            status, child = _end(child), 0
            send(control, status)
    except (EOFError, OSError, IndexError):
        pass  # the parent is gone
    finally:
        if child:
            _end(child)
        os._exit(0)


@contextlib.contextmanager
def _ending_with(control: socket.socket) -> Iterator[None]:
    """A long import cannot notice that the parent has gone, so the kernel tells it, by SIGIO."""
    flags = fcntl.fcntl(control, fcntl.F_GETFL)
    fcntl.fcntl(control, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(control, fcntl.F_SETFL, flags | os.O_ASYNC)
    if select.select([control], [], [], 0)[0]:
        raise EOFError
    yield
    fcntl.fcntl(control, fcntl.F_SETFL, flags)


def _load(source: str, names: dict[str, Any]) -> tuple[str, str]:
    """Returns the class and the message of the exception, or two empty strings."""
    try:
        exec(compile(source, "<prelude>", "exec"), names)
    except BaseException as error:
        return type(error).__name__, str(error)
    return "", ""


def _end(child: int) -> int:
    # Its group too, since compilers start processes of their own.
    for kill in (os.kill, os.killpg):
        with contextlib.suppress(OSError):
            kill(child, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


class _LeakWatch:
    """Leaked threads use up the memory cap with their stacks, and hardly show in resident size."""

    def __init__(self) -> None:
        self._first_size = 0
        self._next_look = 0.0

    def exceeds(self, allowed_bytes: int) -> bool:
        if time.monotonic() < self._next_look or sys.platform != "linux":
            return False
        size = _data_bytes()
        self._first_size = self._first_size or size
        self._next_look = time.monotonic() + 0.005
        return size - self._first_size > allowed_bytes


def _data_bytes() -> int:
    with open("/proc/self/statm") as sizes:
        return int(sizes.read().split()[5]) * mmap.PAGESIZE


def _limit_memory(cap: int | None) -> None:
    """Only the soft limit, which can be raised again for a larger case."""
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (cap or hard, hard))


def _serve(
    channel_fd: int,
    names: dict[str, Any],
    setup: str,
    wait: str,
    progress: memoryview,
    results_fd: int,
) -> None:
    try:
        os.setpgid(0, 0)
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        channel = socket.socket(fileno=channel_fd)
        channel.set_inheritable(False)
        send(channel, _load(setup, names))
        # A driver maps far more than it uses, which must not count against a case.
        mapped = _data_bytes() if forking.has_started_device() else 0
        executor, leaks = Executor(names, progress, wait), _LeakWatch()
        results = os.fdopen(results_fd, "ab")
        while True:
            _limit_memory(None)  # the next batch may be too large for the last one's cap
            memory_cap, batch = receive(channel)
            _limit_memory(memory_cap and memory_cap + mapped)
            for position, (lines, data) in enumerate(batch):
                progress[1], progress[0] = 0, position
                # Written one by one, so that a crash loses no earlier result; and to a file, so
                # that the parent is woken once a batch.
                pickle.dump(executor.run(lines, data), results, PROTOCOL)
                results.flush()
                has_leaked = memory_cap and leaks.exceeds(min(_MAX_LEAK_BYTES, memory_cap // 4))
                if has_leaked or executor.is_poisoned:
                    send(channel, None)  # the parent gives the rest to a fresh child
                    break
            else:
                send(channel, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    except EOFError:
        pass
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(70)
