"""The parent's side of a worker process."""

import contextlib
import fcntl
import mmap
import os
import pickle
import re
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fuzzdiff.case.observed import from_worker, result_of
from fuzzdiff.case.outcome import SETUP, Outcome, Program, Stop, pack, unpack
from fuzzdiff.errors import UnavailableError
from fuzzdiff.worker import forking, preloading
from fuzzdiff.worker.channel import receive, send
from fuzzdiff.worker.server import PROGRESS_BYTES

_START_SECONDS = 300.0
_LONGEST_LOG = 16 << 20  # bytes. It is kept in memory, and only its end is ever read.
_COPIED_UP_TO = 1 << 18  # bytes
_MAX_GROWTH_KB = 300_000 * (1024 if sys.platform == "darwin" else 1)

# Loads this package by its path, since the rest of our site-packages must stay out of another
# interpreter. The working folder goes last, so a framework's source tree does not shadow its build.
_BOOTSTRAP = """\
import importlib.util as util, sys
sys.path = [entry for entry in sys.path if entry] + [""]
spec = util.spec_from_file_location("fuzzdiff", sys.argv[1])
sys.modules["fuzzdiff"] = util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["fuzzdiff"])
from fuzzdiff.worker.server import main
main(*map(int, sys.argv[2:]))
"""
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
_NO_SPINNING = {"OMP_WAIT_POLICY": "PASSIVE"}  # the threads of a large case share their cores
# Without them, a large case is mostly page faults.
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


def worker_environment() -> dict[str, str]:
    return {**_HUGE_PAGES, **os.environ, **_ONE_THREAD, **_NO_SPINNING}


@dataclass(frozen=True)
class Launch:
    """How to start a worker. `prelude` runs once, and `setup` in each forked child.

    No process that forks may have started a device, so a prelude that does is run in each child.
    """

    python: str
    prelude: str
    setup: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)
    # Errors after which the process cannot be trusted, such as a poisoned CUDA context.
    fatal_errors: str | None = None
    # A fork has none of its parent's threads, and would wait for them for ever. With this, a
    # prelude that starts threads is run in each child instead.
    watches_threads: bool = False
    # A GPU's libraries load as they are first called, and take gigabytes that are no leak.
    may_grow: bool = False
    # Waits for a device's queued work. It runs after an error, and raises if the context is lost.
    wait: str = ""
    # If so, it may be forked from a process that has imported torch: see `preloading`.
    begins_with_torch: bool = False
    # For the prelude, where that runs code which may hang or take all memory.
    start_seconds: float = _START_SECONDS
    start_memory: int | None = None


class Allowance(NamedTuple):
    """For each program of a batch."""

    timeout: float
    # After one hang: waiting out the whole timeout for each of its repeats would stall the run.
    timeout_after_hang: float
    memory_cap: int | None = None
    # A program may take so many timeouts, if it is quick the second time: it has compiled a kernel.
    grace: float = 1.0


class StartError(UnavailableError):
    """A worker could not load its framework or select its device."""

    def __init__(self, name: str, detail: str) -> None:
        super().__init__(f"{name}: {detail}" if name else detail)
        self.name, self.detail = name, detail


def _scratch_file() -> int:
    """A file in memory where there are such, so that a full disk does not stop a worker."""
    if hasattr(os, "memfd_create"):
        fd = os.memfd_create("fuzzdiff")
    else:
        with tempfile.TemporaryFile() as file:
            fd = os.dup(file.fileno())
    fcntl.fcntl(fd, fcntl.F_SETFL, os.O_APPEND)
    return fd


def _drain(fd: int) -> bytes:
    content = os.pread(fd, os.fstat(fd).st_size, 0)
    os.ftruncate(fd, 0)
    return content


def _for_sending(array: np.ndarray) -> tuple[str, tuple[int, ...], bytes | pickle.PickleBuffer]:
    if array.nbytes < _COPIED_UP_TO:
        return pack(array)
    # Only a writable buffer arrives as a `bytearray`, which the worker need not copy.
    writable: Any = np.require(array, requirements=["C", "W"])
    return str(array.dtype), array.shape, pickle.PickleBuffer(writable)


class Worker:
    """Starts loading its framework at once, and waits for that at the first `run`.

    The process ends when this object is closed or its owner dies, by seeing its socket close.
    """

    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self.imports = ""  # made before the next fork, so that no later child has to make them
        self.has_hung = self._has_compiled = False
        self.loads_device = False  # its prelude starts one, so each child costs a context
        self._may_import = True
        self._channel: socket.socket | None = None
        self._first_peak: int | None = None
        self._results, self._log, self._counters = _scratch_file(), _scratch_file(), _scratch_file()
        os.ftruncate(self._counters, PROGRESS_BYTES)
        self._progress = memoryview(mmap.mmap(self._counters, PROGRESS_BYTES)).cast("q")
        self._spawn()

    def _spawn(self) -> None:
        self._loaded = False
        self._control, theirs = socket.socketpair()
        fds = (theirs.fileno(), self._counters, self._results)
        package = Path(__file__).parent.parent / "__init__.py"
        launch, environment = self._launch, {**worker_environment(), **self._launch.environment}
        warm = None
        if launch.begins_with_torch:
            warm = preloading.forked(launch.python, environment, (self._log, *fds))
        try:
            self._process = warm or subprocess.Popen(
                [launch.python, "-c", _BOOTSTRAP, str(package), *map(str, fds)],
                pass_fds=fds,
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                env=environment,
                start_new_session=True,
            )
        except OSError as error:
            raise StartError("", f"cannot run {self._launch.python}: {error.strerror}") from None
        finally:
            theirs.close()
        with contextlib.suppress(OSError):
            send(self._control, (launch.prelude, launch.watches_threads, launch.start_memory))

    def _has_answered(self, channel: socket.socket, seconds: float) -> bool:
        if os.fstat(self._log).st_size > _LONGEST_LOG:
            os.ftruncate(self._log, 0)
        return bool(select.select([channel], [], [], seconds)[0])

    def _expect_ready(self, channel: socket.socket) -> None:
        try:
            seconds, began = self._launch.start_seconds, time.monotonic()
            while not self._has_answered(channel, 0.05):
                if time.monotonic() - began > seconds:
                    raise StartError("", f"it did not start within {seconds:.0f} s")
            name, detail = receive(channel)
        except EOFError:
            said = _drain(self._log).decode(errors="replace").strip().splitlines()
            last = said[-1] if said else "its process ended at once"
            missing = re.fullmatch("(ModuleNotFoundError): (.*)", last)  # NumPy, which workers need
            raise StartError(*(missing.groups() if missing else ("", last))) from None
        if name:
            raise StartError(name, detail)

    def _await_prelude(self) -> None:
        while True:
            try:
                return self._expect_ready(self._control)
            except StartError as error:
                if error.name not in (forking.DEVICE, forking.THREADS):
                    raise
                self._move_prelude_to_children(error.name, error.detail.splitlines())

    def _move_prelude_to_children(self, obstacle: str, imports: list[str]) -> None:
        """The parent keeps the first of `imports` that it has not yet tried alone."""
        launch = self._launch
        if not launch.prelude:
            raise StartError("", "Python itself starts a device, which no worker can then use")
        lighter = (
            imports[imports.index(launch.prelude) + 1 :] if launch.prelude in imports else imports
        )
        setup = f"{launch.prelude}\n{launch.setup}"
        self._launch = replace(
            launch, prelude=[*lighter, ""][0], setup=setup, watches_threads=False
        )
        self.loads_device |= obstacle == forking.DEVICE
        self.restart()

    def _fork(self) -> socket.socket:
        if self._process.poll() is not None and self._loaded:
            self._control.close()
            self._spawn()
        if not self._loaded:
            self._await_prelude()
            self._loaded = True
        ours, theirs = socket.socketpair()
        with theirs:
            send(
                self._control,
                (self.imports * self._may_import, self._launch.setup, self._launch.wait),
            )
            socket.send_fds(self._control, [b"+"], [theirs.fileno()])
        self._channel, self._first_peak = ours, None
        try:
            self._expect_ready(ours)
        except StartError as error:
            if error.name != forking.DEVICE:
                raise
            self._may_import = False  # `imports` started it
            self.restart()
            return self._fork()
        return ours

    def refresh(self) -> int:
        """End the child, so that the next program runs in a fresh one. Returns its exit status."""
        if self._channel is None:
            return 0
        channel, self._channel = self._channel, None
        try:
            send(self._control, None)
            return receive(self._control)
        except (EOFError, OSError):
            return self._process.wait()
        finally:
            channel.close()

    def restart(self) -> None:
        """Load the framework anew. Forks of one process all have its layout of memory."""
        self.refresh()
        self._control.close()
        self._process.wait()
        self._spawn()

    @property
    def _is_impatient(self) -> bool:
        return self.has_hung and not self._has_compiled

    def run(self, programs: Sequence[Program], allowance: Allowance) -> list[Outcome]:
        """An outcome for each program, even after one that kills or stalls the process."""
        batch = [
            (
                [(code, key and key[:3]) for code, key in program.lines],
                {name: _for_sending(array) for name, array in program.data.items()},
            )
            for program in programs
        ]
        outcomes: list[Outcome] = []
        while len(outcomes) < len(batch):
            is_brief = self._is_impatient
            timeout = allowance.timeout_after_hang if is_brief else allowance.timeout
            grace = 1 if is_brief else allowance.grace
            rest, cap = batch[len(outcomes) :], allowance.memory_cap
            done, slow = self._run_until_stopped(rest, timeout, grace, cap)
            for position in slow:
                if position < len(done) and not done[position].stop:
                    again, _ = self._run_until_stopped([rest[position]], timeout, 1, cap)
                    if again and again[0].stop and again[0].stop.kind == "hang":
                        done[position] = again[0]
                    else:
                        self._has_compiled = True
            outcomes += done
        return outcomes

    def _run_until_stopped(
        self, batch: list, timeout: float, grace: float, memory_cap: int | None
    ) -> tuple[list[Outcome], set[int]]:
        """Also gives the positions of the programs that needed the grace."""
        slow: set[int] = set()
        channel = self._channel or self._fork()
        self._progress[0] = self._progress[1] = 0
        os.ftruncate(self._log, 0)
        stop = None
        try:
            send(channel, (memory_cap, batch))
            if self._wait(channel, timeout, grace, slow):
                self._recycle_if_grown(receive(channel))
            else:
                self.refresh()
                message = f"no result within {timeout:g} s"
                stop = Stop("hang", self._progress[1], "", message, self._is_impatient)
                self.has_hung = True
        except (EOFError, ConnectionError):
            status = self.refresh()
            stop = Stop("crash", self._progress[1], _describe_exit(status), self._last_words())
        outcomes = self._read_outcomes()
        for position, outcome in enumerate(outcomes):
            if outcome.stop and self.is_ended_by(outcome.stop):
                self.refresh()
                return outcomes[: position + 1], slow
        if stop and len(outcomes) < len(batch):
            # It may have stopped between two programs, with the line still that of the earlier.
            has_begun = self._progress[0] == len(outcomes)
            outcomes.append(Outcome({}, stop if has_begun else stop._replace(line=0)))
        return outcomes, slow

    def _wait(self, channel: socket.socket, timeout: float, grace: float, slow: set[int]) -> bool:
        """False if one program takes longer than it may. Adds to `slow`."""
        position, since = 0, time.monotonic()
        while not self._has_answered(channel, min(0.1, timeout / 4)):
            if self._progress[0] != position:
                position, since = self._progress[0], time.monotonic()
            elif time.monotonic() - since > timeout * grace:
                return False
            elif time.monotonic() - since > timeout:
                slow.add(position)
        return True

    def _read_outcomes(self) -> list[Outcome]:
        outcomes = []
        # The file ends with the batch, or where the child was killed while writing.
        ended = contextlib.suppress(EOFError, pickle.UnpicklingError)
        with open(self._results, "rb", closefd=False) as stream, ended:
            stream.seek(0)
            while True:
                values, stop = pickle.load(stream)
                observed = {from_worker(key): packed for key, packed in values.items()}
                outcomes.append(Outcome(observed, stop and Stop(*stop)))
        os.ftruncate(self._results, 0)
        return outcomes

    def is_ended_by(self, stop: Stop) -> bool:
        pattern = self._launch.fatal_errors
        return stop.kind != "error" or bool(pattern and re.search(pattern, stop.message))

    def _recycle_if_grown(self, peak: int | None) -> None:
        if peak is None:  # it has leaked or is poisoned, and left the rest of its batch undone
            self.refresh()
        elif self._first_peak is None:
            self._first_peak = peak
        elif peak - self._first_peak > _MAX_GROWTH_KB * (20 if self._launch.may_grow else 1):
            self.refresh()

    def _last_words(self) -> str:
        """The line of a dead child's output that says why it died."""
        lines = _drain(self._log)[-200_000:].decode(errors="replace").splitlines()
        signs = r"Check failed.*|UNIMPLEMENTED.*|what\(\):.*|Assertion .*"
        signs += r"|(?:free|malloc)\(\):.*|double free.*|corrupted .*"
        found = (re.search(signs, line) for line in lines)
        return next((match.group()[:300].strip() for match in found if match), "")

    def evaluate(self, expression: str) -> str:
        """The text of an expression over the prelude's names, such as a version."""
        code = f"np.frombuffer(str({expression}).encode(), 'uint8')"
        (outcome,) = self.run(
            [Program([(code, result_of("text"))], [SETUP], {})],
            Allowance(_START_SECONDS, _START_SECONDS),
        )
        text = outcome.values.get(result_of("text"))
        if outcome.stop or text is None:
            assert outcome.stop is not None
            raise StartError(outcome.stop.name, outcome.stop.message)
        return unpack(text).tobytes().decode()

    def close(self) -> None:
        if self._control.fileno() < 0:
            return
        # Safe at any point of a conversation: the worker sees the end of it, and ends its child.
        self._control.close()
        if self._channel is not None:
            self._channel.close()
        if self._loaded:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
        with contextlib.suppress(OSError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for fd in (self._results, self._log, self._counters):
            os.close(fd)


def _describe_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    try:
        return signal.Signals(-status).name
    except ValueError:
        return f"signal {-status}"
