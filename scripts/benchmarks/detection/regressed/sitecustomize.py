"""With this folder on PYTHONPATH, Paddle comes with the regressions of `regressions.py`."""

import builtins
import sys

_import = builtins.__import__


def _import_and_patch(name, *args, **kwargs):
    is_first = name == "paddle" and name not in sys.modules
    module = _import(name, *args, **kwargs)
    if is_first:
        builtins.__import__ = _import
        _import("regressions").install()
    return module


builtins.__import__ = _import_and_patch
