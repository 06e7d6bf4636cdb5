"""The process that runs a traced script: `python -m fuzzdiff.trace.child FOLDER SCRIPT ARG...`."""

import ctypes
import importlib.util
import os
import runpy
import signal
import sys
from pathlib import Path
from typing import Any

_PR_SET_PDEATHSIG = 1


class _OnTorchImport:
    """Starts the watcher once the script imports torch, before which it may set variables."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._is_searching = folder, False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name != "torch" or self._is_searching:
            return None
        self._is_searching = True
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            self._is_searching = False
        if spec is not None:
            execute = spec.loader.exec_module

            def execute_and_record(module: Any) -> None:
                execute(module)
                self.record()

            spec.loader.exec_module = execute_and_record
        return spec

    def record(self) -> None:
        from fuzzdiff.trace.journal import Journal
        from fuzzdiff.trace.watcher import Watcher

        Watcher(Journal(self._folder)).start()


def main() -> None:
    getattr(ctypes.CDLL(None), "prctl", lambda *_: 0)(_PR_SET_PDEATHSIG, signal.SIGKILL)
    _, folder, *sys.argv = sys.argv
    hook = _OnTorchImport(Path(folder))
    if "torch" in sys.modules:  # by a site customization
        hook.record()
    else:
        sys.meta_path.insert(0, hook)
    if not getattr(sys.flags, "safe_path", False):
        sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
