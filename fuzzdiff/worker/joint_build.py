"""Have the C++ kernels of many of inductor's graphs built in one file, with little optimizing.

A run of the C++ compiler costs more than all else that a small graph needs. So programs are first
rehearsed, with kernels that only write zeros. The first kernel that is then called in earnest has
them all built. Their text is inductor's, and so are the flags that say how floats are rounded.
"""

from __future__ import annotations

import contextlib
import ctypes
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any
from unittest.mock import patch

from torch._inductor import cpp_builder
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.codecache import CppPythonBindingsCodeCache

_ENTRY = re.compile(r'(extern "C"\s+void\s+)kernel\(')
_NUMBERS: dict[str, Any] = {"int64_t": ctypes.c_int64, "float": ctypes.c_float}
_QUICK_FLAGS = " -Og -g0 -w"  # -O0 is slower, since it cannot use the precompiled header


class JointBuildError(Exception):
    """Only inductor's own build can say what its user would see."""


class _Kernel:
    is_rehearsal = False

    def __init__(self, name: str, declared: Sequence[str], source: str) -> None:
        self.name, self._declared = name, declared
        self.source = f'#line 1 "{name}"\n' + _ENTRY.sub(rf"\g<1>{name}(", source)
        self.is_waiting = True
        self.function: Any = None

    def __call__(self, *args: Any) -> None:
        if self.is_rehearsal:
            for declared, argument in zip(self._declared, args, strict=False):
                if "*" in declared and "const" not in declared:
                    argument.untyped_storage().fill_(0)  # an index or a loop's test must be valid
            return
        if self.is_waiting:
            _build([kernel for kernel in _kernels.values() if kernel.is_waiting])
        try:
            pairs = zip(map(_type_of, self._declared), args, strict=True)
            self.function(*(t(a.data_ptr() if t is ctypes.c_void_p else a) for t, a in pairs))
        except Exception as error:
            raise JointBuildError from error


_kernels: dict[str, _Kernel] = {}  # by their source


def _build(kernels: list[_Kernel]) -> None:
    """Those that do not compile are left with no function."""
    for kernel in kernels:
        kernel.is_waiting = False
    while kernels:
        try:
            library = _library("\n".join(kernel.source for kernel in kernels))
        except Exception as error:
            named = set(re.findall(r"kernel_\d+(?=:)", str(error)))
            others = [kernel for kernel in kernels if kernel.name not in named]
            kernels = others if len(others) < len(kernels) else []
        else:
            for kernel in kernels:
                kernel.function = getattr(library, kernel.name)
            return


def _library(text: str) -> ctypes.PyDLL:
    # To give the flags to inductor itself would make it precompile its header again.
    run = partial(_with_quick_flags, getattr(cpp_builder, "run_compile_cmd", None))
    with patch.object(cpp_builder, "run_compile_cmd", run, create=True):
        built = CppPythonBindingsCodeCache.load_pybinding(
            [], text + '\nextern "C" void kernel() {}'
        )
    return ctypes.PyDLL(built.__self__.__file__)


def _with_quick_flags(run: Any, command: str, *args: Any, **kwargs: Any) -> Any:
    return run(command + _QUICK_FLAGS * (".cpp " in command), *args, **kwargs)


def _type_of(declared: str) -> Any:
    return ctypes.c_void_p if "*" in declared else _NUMBERS.get(declared.removeprefix("const "))


@contextlib.contextmanager
def jointly(is_rehearsal: bool) -> Iterator[None]:
    alone = AsyncCompile.cpp_pybinding

    def bind(compiler: Any, declared: list[str], source: str) -> Callable[..., None]:
        is_plain = source.count("#include") == 1 == len(_ENTRY.findall(source))
        # A template, as of a tuned product, brings headers and helpers that may clash.
        if not (is_plain and all(map(_type_of, declared))):
            return alone(compiler, declared, source)
        return _kernels.setdefault(source, _Kernel(f"kernel_{len(_kernels)}", declared, source))

    with (
        patch.object(AsyncCompile, "cpp_pybinding", bind),
        patch.object(_Kernel, "is_rehearsal", is_rehearsal),
    ):
        yield
