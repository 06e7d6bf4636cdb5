"""Import torch once, and fork the workers of many runs from that process.

The import is most of what a short run costs. `Preloader` starts the process, and a run that finds
its address in the environment asks it for workers.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from importlib.machinery import PathFinder

from fuzzdiff.worker.channel import receive, send

ADDRESS = "FUZZDIFF_PRELOADER"  # the environment variable
# Variables that are read on import. A worker that has other values must import for itself.
_READ_ON_IMPORT = (
    "ATEN", "CUDA", "LANG", "LC_", "LD_", "MKL", "OMP", "ONEDNN", "PYTORCH", "TORCH", "TRITON",
)  # fmt: skip
_READ_LATER = ("TORCHINDUCTOR_CACHE_DIR", "TORCHINDUCTOR_COMPILE_THREADS", "TORCH_EXTENSIONS_DIR")
_FILES = 4  # the worker's log, and the three that `server.main` takes


def conditions(environment: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    read = (name for name in environment if name.startswith(_READ_ON_IMPORT))
    return tuple((name, environment[name]) for name in sorted(read) if name not in _READ_LATER)


class Preloader:
    """It ends when it is closed, or when its owner dies."""

    def __init__(self, environment: Mapping[str, str], modules: Sequence[str] = ()) -> None:
        """`environment` is that of the workers. They also find `modules` imported."""
        self._folder = tempfile.TemporaryDirectory(prefix="fuzzdiff-")  # only its owner may enter
        self.address = os.path.join(self._folder.name, "torch")
        package = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
        code = f"import sys; sys.path[0:1] = []; sys.path.append({package!r})\n"
        code += "from fuzzdiff.worker.preloading import main; main()"
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(self.address)
            listener.listen(64)
            self._process = subprocess.Popen(
                [sys.executable, "-c", code, str(listener.fileno()), *modules],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[listener.fileno()],
                env={**environment, "PYTHONPATH": ""},
                start_new_session=True,
            )

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()


class Forked:
    """A worker that the preloader made, with the parts of `Popen` that its handle uses."""

    def __init__(self, link: socket.socket, pid: int) -> None:
        self._link, self.pid = link, pid  # the link closes when the worker ends

    def poll(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self.wait(0)
        return None

    def wait(self, timeout: float | None = None) -> int:
        if self._link.fileno() >= 0 and not select.select([self._link], [], [], timeout)[0]:
            raise subprocess.TimeoutExpired("a worker", timeout or 0)
        self._link.close()
        return -signal.SIGKILL


def forked(python: str, environment: Mapping[str, str], fds: Sequence[int]) -> Forked | None:
    """None if there is no preloader, or if its torch is not the one that this worker would get."""
    if python != sys.executable or not environment.get(ADDRESS):
        return None
    link = socket.socket(socket.AF_UNIX)
    with contextlib.suppress(OSError, EOFError):
        link.connect(environment[ADDRESS])
        socket.send_fds(link, [b"+"], fds)
        send(link, (dict(environment), os.getcwd()))
        return Forked(link, receive(link))
    link.close()
    return None


def main() -> None:
    listener, own = socket.socket(fileno=int(sys.argv[1])), conditions(os.environ)
    gc.disable()
    from fuzzdiff.worker import forking, server

    for module in ("torch.fx.experimental.symbolic_shapes", *sys.argv[2:]):
        importlib.import_module(module)
    if forking.has_started_device():
        return  # no fork could use it
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as link, contextlib.suppress(OSError, EOFError):
            fds = socket.recv_fds(link, 1, _FILES)[1]
            try:
                environment, folder = receive(link)
                if conditions(environment) == own and os.fork() == 0:
                    try:
                        listener.close()
                        if _become(environment, folder, fds[0]):
                            send(link, os.getpid())
                            server.main(*fds[1:])
                    finally:
                        os._exit(1)
            finally:
                for fd in fds:
                    os.close(fd)
    shutil.rmtree(os.path.dirname(listener.getsockname()), ignore_errors=True)


def _become(environment: dict[str, str], folder: str, log: int) -> bool:
    """As if it had been started so. False if that would have found another torch."""
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    added = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.path[:] = [*map(os.path.abspath, added), *sys.path[:-1], ""]
    found = PathFinder.find_spec("torch")
    return found is None or found.origin == sys.modules["torch"].__file__
