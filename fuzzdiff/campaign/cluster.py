"""Run tasks on an existing Dask cluster. Each of its worker threads keeps one lane."""

import asyncio
import atexit
import contextlib
import pickle
import threading
import time
from typing import Any

from fuzzdiff import __version__
from fuzzdiff.campaign.pool import Message
from fuzzdiff.campaign.tasks import Task
from fuzzdiff.errors import FuzzdiffError, UnavailableError, UsageError
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits

_GPU = {"GPU": 1}
_CONNECT_SECONDS = 15
_PATIENCE_SECONDS = 120  # with no worker that can take a task
_RETRIES = 3

# On a Dask worker: the lanes of each run, by thread.
_lanes: dict[tuple[str, int], Lane] = {}
_last_used: dict[tuple[str, int], float | None] = {}  # None while a task runs
_lock = threading.Lock()


def _close_lanes(run: str | None = None, idle_seconds: float = 0.0) -> None:
    """Those of `run`, or any that have been idle for so long."""
    with _lock:
        now = time.monotonic()
        for key, used in list(_last_used.items()):
            if key[0] == run or (run is None and used is not None and now - used >= idle_seconds):
                del _last_used[key]
                _lanes.pop(key).close()


def _close_abandoned_lanes() -> None:
    # A coordinator that was killed cannot ask for this.
    while _lanes:
        time.sleep(5)
        _close_lanes(idle_seconds=_PATIENCE_SECONDS)


def _run_remotely(pickled: bytes) -> Any:
    # Pickled by us, since Dask would walk through a task's tuples and dataclasses and rebuild them.
    task, limits, run, version = pickle.loads(pickled)
    if version != __version__:
        return UnavailableError(f"a Dask worker has fuzzdiff {__version__}, not {version}")
    key = (run, threading.get_ident())
    with _lock:
        is_first = not _lanes
        if key not in _lanes:
            _lanes[key] = Lane(limits)
        lane, _last_used[key] = _lanes[key], None
    if is_first:
        threading.Thread(target=_close_abandoned_lanes, daemon=True).start()
    try:
        return task.run(lane, lambda _: None)
    except FuzzdiffError as error:
        return error  # not worth a retry
    finally:
        with _lock:
            if key in _lanes:
                _last_used[key] = time.monotonic()


atexit.register(_close_lanes)


class ClusterPool:
    """Tasks carry their specs and return their findings, so no file system is shared.

    A task is a pure function of its arguments, so Dask may redo one whose worker was lost.
    """

    def __init__(self, address: str, limits: Limits) -> None:
        try:
            import distributed
        except ImportError:
            raise UnavailableError(
                "--scheduler needs Dask: pip install 'dask[distributed]'"
            ) from None
        try:
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except ValueError as error:
            raise UsageError(f"--scheduler {address}: {error}") from None
        except OSError:
            raise UnavailableError(f"no Dask scheduler answers at {address}") from None
        self._limits = limits
        self._running: dict[Any, Task] = {}
        self._workers: list[dict[str, Any]] = []
        self._looked = self._last_staffed = time.monotonic()
        self._look_at_workers()

    def _look_at_workers(self) -> None:
        try:
            scheduler = self._client.sync(self._client.scheduler.identity, n_workers=-1)
        except (OSError, AttributeError):
            raise UnavailableError("the Dask scheduler is gone; --resume goes on") from None
        self._workers, self._looked = list(scheduler["workers"].values()), time.monotonic()
        needs_gpu = any(task.device.startswith("cuda") for task in self._running.values())
        if self.has_gpu if needs_gpu else self._workers:
            self._last_staffed = self._looked
        elif self._looked - self._last_staffed > _PATIENCE_SECONDS:
            raise UnavailableError(
                f"the cluster has had no worker{' with a GPU' * needs_gpu} for two minutes"
            )

    @property
    def has_gpu(self) -> bool:
        return any(worker["resources"].get("GPU") for worker in self._workers)

    @property
    def size(self) -> int:
        return max(1, sum(worker["nthreads"] for worker in self._workers))

    @property
    def busy(self) -> int:
        return len(self._running)

    def submit(self, task: Task) -> None:
        on_gpu = task.device.startswith("cuda")
        if on_gpu and self._workers and not self.has_gpu:
            raise UnavailableError(
                "no Dask worker declares a GPU: start one with --resources GPU=1"
            )
        arguments = (task, self._limits, self._client.id, __version__)
        future = self._client.submit(
            _run_remotely,
            pickle.dumps(arguments),
            pure=False,
            retries=_RETRIES,
            resources=_GPU if on_gpu else None,
        )
        self._running[future] = task

    def wait(self, seconds: float) -> list[Message]:
        if time.monotonic() - self._looked > 2:
            self._look_at_workers()
        deadline = time.monotonic() + seconds
        while not any(future.done() for future in self._running) and time.monotonic() < deadline:
            time.sleep(0.005)
        messages = []
        for future in [future for future in self._running if future.done()]:
            try:
                payload = future.result(timeout=1)
            except (TimeoutError, asyncio.TimeoutError):
                continue  # its worker was lost with the result, so it is being redone
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                raise UnavailableError(
                    f"the cluster failed a task ({cause}); --resume goes on"
                ) from None
            if isinstance(payload, FuzzdiffError):
                raise payload
            messages.append(Message(self._running.pop(future), payload))
        return messages

    def close(self) -> None:
        if self._client.status == "running":
            with contextlib.suppress(Exception):
                self._client.cancel(list(self._running))
                self._client.run(_close_lanes, self._client.id, on_error="ignore")
        self._client.close()
