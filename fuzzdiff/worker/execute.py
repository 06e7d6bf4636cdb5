"""Run one program line by line and collect what it observes."""

from __future__ import annotations

import linecache
import re
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

Key = tuple[str, str, tuple[Any, ...]]  # the role, name and item of `case.observed.Observed`

_SCALAR_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
_MESSAGE_END = 6000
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
    """`wait` is a statement that waits for a device's queued work."""

    def __init__(self, prelude: dict[str, Any], progress: memoryview, wait: str = "") -> None:
        self.is_poisoned = False
        self._wait = wait
        self._prelude = prelude
        self._progress = progress
        self._is_tensor = prelude["is_tensor"]
        self._to_numpy = prelude["to_numpy"]
        self._dtype_of = prelude["dtype_of"]

    def run(self, lines: list[tuple[str, Key | None]], data: dict[str, Any]) -> tuple[Any, Any]:
        names = dict(self._prelude)
        while data:  # emptied, so that a large array is not held twice
            name, (dtype, shape, raw) = data.popitem()
            names[name] = np.ndarray(shape, dtype, bytearray(raw) if type(raw) is bytes else raw)
        values: dict[Key, Any] = {}
        progress = self._progress
        try:
            for number, (code, key) in enumerate(lines):
                progress[1] = number
                # This runs fuzzdiff's own translation, in which spec text appears only as literals.
                result = eval(compile_line(code, key is not None), names)
                if key is not None:
                    self._observe(key, result, values)
            if self._wait:  # work on other streams must not run into the next case
                exec(compile_line(self._wait, False), self._prelude)
        except (Exception, SystemExit) as raised:
            error = self._fault_of_device() or raised
            kind = "memory" if _is_out_of_memory(error) else "error"
            message = _shortened(_COLOUR.sub("", str(error)))
            name = type(error).__name__
            del error  # its traceback holds this frame, and so the program's tensors
            return values, (kind, progress[1], name, message)
        finally:
            # Functions that a program defines would keep its tensors alive in a cycle.
            names.clear()
        return values, None

    def _fault_of_device(self) -> Exception | None:
        """A call that raises may have queued a bad kernel first, which the next case would meet."""
        try:
            exec(compile_line(self._wait, False), self._prelude)
        except Exception as fault:
            self.is_poisoned = True
            return fault
        return None

    def _observe(self, key: Key, value: Any, values: dict[Key, Any]) -> None:
        if self._is_tensor(value):
            array = self._to_numpy(value)
            values[key] = (self._dtype_of(value), array.shape, array.tobytes())
        elif value is None:
            values[key] = None
        elif isinstance(value, (tuple, list)):
            for position, item in enumerate(value):
                self._observe((*key[:2], (*key[2], position)), item, values)
        elif isinstance(value, dict):
            for name, item in value.items():
                # With no name of its own, the dict is keyed by what it observes.
                self._observe((*key[:2], (*key[2], str(name))) if key[1] else name, item, values)
        elif type(value) in _SCALAR_DTYPES:
            dtype = _SCALAR_DTYPES[type(value)]
            values[key] = (dtype, (), np.array(value, dtype).tobytes())
        elif isinstance(value, str) and key[0] == "invariant":
            values[key] = ("str", (), value.encode(errors="replace"))
        elif isinstance(value, (np.ndarray, np.generic)):
            values[key] = (str(value.dtype), value.shape, value.tobytes())


def _shortened(message: str) -> str:
    """Both ends stay: most frameworks say first what went wrong, and Paddle says it last."""
    if len(message) <= 2 * _MESSAGE_END:
        return message
    return f"{message[:_MESSAGE_END]}\n...\n{message[-_MESSAGE_END:]}"


def _is_out_of_memory(error: BaseException) -> bool:
    signs = ("bad_alloc", "can't allocate memory", "Cannot allocate memory", "Fail to alloc memory")
    return isinstance(error, MemoryError) or any(sign in str(error) for sign in signs)
