"""Run one program line by line and collect what it observes."""

from __future__ import annotations

import linecache
import re
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

_SCALAR_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
_MAX_MESSAGE = 6000
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # OneFlow colours its errors


@lru_cache(maxsize=4096)
def compile_line(code: str, observed: bool) -> CodeType:
    """Most lines recur from case to case, and compiling costs more than running them."""
    filename = "<case>"
    if code.startswith(("def ", "class ", "@")):
        # Graph compilers read a function's source.
        filename = f"<case {hash(code):x}>"
        linecache.cache[filename] = (len(code), None, (code + "\n").splitlines(True), filename)
    return compile(code, filename, "eval" if observed else "exec")


class Executor:
    def __init__(self, prelude: dict[str, Any], progress: memoryview) -> None:
        self._prelude = prelude
        self._progress = progress
        self._is_tensor = prelude["is_tensor"]
        self._to_numpy = prelude["to_numpy"]
        self._dtype_of = prelude["dtype_of"]

    def run(self, lines: list[tuple[str, str | None]], data: dict[str, Any]) -> tuple[Any, Any]:
        names = dict(self._prelude)
        for name, (dtype, shape, raw) in data.items():
            names[name] = np.ndarray(shape, dtype, bytearray(raw))
        values: dict[str, Any] = {}
        progress = self._progress
        try:
            for number, (code, key) in enumerate(lines):
                progress[1] = number
                # This runs fuzzdiff's own translation, in which spec text appears only as literals.
                result = eval(compile_line(code, key is not None), names)
                if key is not None:
                    self._observe(key, result, values)
        except (Exception, SystemExit) as error:
            kind = "memory" if _is_out_of_memory(error) else "error"
            message = _COLOUR.sub("", str(error))[-_MAX_MESSAGE:]
            return values, (kind, progress[1], type(error).__name__, message)
        finally:
            # Functions that a program defines would keep its tensors alive in a cycle.
            names.clear()
        return values, None

    def _observe(self, key: str, value: Any, values: dict[str, Any]) -> None:
        if self._is_tensor(value):
            array = self._to_numpy(value)
            values[key] = (self._dtype_of(value), array.shape, array.tobytes())
        elif value is None:
            values[key] = None
        elif isinstance(value, (tuple, list)):
            for position, item in enumerate(value):
                self._observe(f"{key}[{position}]", item, values)
        elif isinstance(value, dict):
            for name, item in value.items():
                self._observe(f"{key}{name}", item, values)
        elif type(value) in _SCALAR_DTYPES:
            dtype = _SCALAR_DTYPES[type(value)]
            values[key] = (dtype, (), np.array(value, dtype).tobytes())
        elif isinstance(value, (np.ndarray, np.generic)):
            values[key] = (str(value.dtype), value.shape, value.tobytes())


def _is_out_of_memory(error: BaseException) -> bool:
    signs = ("bad_alloc", "can't allocate memory", "Cannot allocate memory", "Fail to alloc memory")
    return isinstance(error, MemoryError) or any(sign in str(error) for sign in signs)
