"""Run tasks on this machine, one lane to a process."""

import contextlib
import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, Protocol

from fuzzdiff.campaign.tasks import Task
from fuzzdiff.errors import FuzzdiffError
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits


class Message(NamedTuple):
    """A task's result; or, while `done` is false, a failure that it is about to minimize."""

    task: Task
    payload: Any
    done: bool = True


class Pool(Protocol):
    @property
    def size(self) -> int:
        """How many tasks can run at once."""

    @property
    def busy(self) -> int:
        """How many submitted tasks have not come back."""

    @property
    def has_gpu(self) -> bool:
        """False if no lane can have a GPU, whatever the frameworks say."""

    def submit(self, task: Task) -> None:
        """Only while `busy < size`."""

    def wait(self, seconds: float) -> list[Message]:
        """What has come back, waiting up to `seconds` for it. Raises what a task raised."""

    def close(self) -> None: ...


@contextlib.contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Only note a signal to stop, so that it never lands in the middle of a write."""
    noted: list[int] = []
    stops = (signal.SIGINT, signal.SIGTERM)
    before = {stop: signal.signal(stop, lambda number, _: noted.append(number)) for stop in stops}
    try:
        yield noted
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def default_jobs(bytes_per_lane: int = 1 << 30) -> int:
    """Every core that this process may use, as far as memory allows."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return max(1, min(cores or 1, memory // bytes_per_lane))


def _exit_with(parent: int) -> None:
    # A killed coordinator cannot tell us. Our workers in turn see their sockets close.
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


def _shut_down(lane: Lane) -> None:
    try:
        lane.close()
    finally:
        os._exit(0)


def _serve(pipe: Connection, lane: Lane, pairings: Sequence[Pairing], parent: int) -> None:
    os.setpgid(0, 0)  # Ctrl-C is for the coordinator, which saves the run and then ends us
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: _shut_down(lane))
    gc.set_threshold(50_000)  # a batch allocates many small objects, and hardly a cycle
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()
    with contextlib.suppress(FuzzdiffError):  # the task that needs the worker will say why
        lane.start(pairings)
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            task = pipe.recv()
            try:
                result = task.run(lane, lambda defect: pipe.send((defect, False)))
            except FuzzdiffError as error:
                result = error
            except Exception:
                result = FuzzdiffError(traceback.format_exc())
            pipe.send((result, True))


class LocalPool:
    """Make it before any thread starts, since it forks. `pairings` are those to start at once."""

    has_gpu = True

    def __init__(self, jobs: int, limits: Limits, pairings: Sequence[Pairing]) -> None:
        context = multiprocessing.get_context("fork")
        self._idle: list[Connection] = []
        self._running: dict[Connection, Task] = {}
        self._processes: dict[Connection, BaseProcess] = {}
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            arguments = (theirs, Lane(limits), pairings, os.getpid())
            process = context.Process(target=_serve, args=arguments, daemon=True)
            process.start()
            theirs.close()
            self._idle.append(ours)
            self._processes[ours] = process

    @property
    def size(self) -> int:
        return len(self._processes)

    @property
    def busy(self) -> int:
        return len(self._running)

    def shrink(self, jobs: int) -> None:
        """Keep at most so many lanes. Only while none is busy."""
        while len(self._idle) > jobs:
            process = self._processes.pop(self._idle.pop(0))  # the longest unused
            process.terminate()
            process.join(5)

    def submit(self, task: Task) -> None:
        pipe = self._idle.pop()
        self._running[pipe] = task
        with contextlib.suppress(BrokenPipeError):  # `wait` reports it
            pipe.send(task)

    def wait(self, seconds: float) -> list[Message]:
        messages = []
        for pipe in wait(list(self._running), seconds):
            assert isinstance(pipe, Connection)
            try:
                payload, done = pipe.recv()
            except (EOFError, ConnectionError):
                raise FuzzdiffError("one of fuzzdiff's own processes was killed") from None
            messages.append(Message(self._running[pipe], payload, done))
            if done:
                del self._running[pipe]
                self._idle.append(pipe)
            if isinstance(payload, FuzzdiffError):
                raise payload
        return messages

    def close(self) -> None:
        for process in self._processes.values():
            process.terminate()
        for process in self._processes.values():
            process.join(5)
            process.kill()
