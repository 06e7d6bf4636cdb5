"""Have inductor's C++ kernels built in one file. A run of the compiler costs as much as eight.

The kernels' text and the compiler's flags are as inductor has them.
"""

from __future__ import annotations

import contextlib
import ctypes
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from unittest.mock import patch

import torch._functorch.config
import torch._inductor.config
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.codecache import CppPythonBindingsCodeCache

_ENTRY = re.compile(r'(extern "C"\s+void\s+)kernel\(')
_NUMBERS: dict[str, Any] = {"int64_t": ctypes.c_int64, "float": ctypes.c_float}


class _Build:
    """Takes kernels until one of them is called."""

    def __init__(self) -> None:
        self._sources: list[str] = []
        self.library: Any = None

    def add(self, types: Sequence[Any], source: str) -> Callable[..., None]:
        name = f"kernel_{len(self._sources)}"
        self._sources.append(_ENTRY.sub(rf"\g<1>{name}(", source))

        def kernel(*args: Any) -> None:
            if self.library is None:
                text = "\n".join([*self._sources, 'extern "C" void kernel() {}'])
                built = CppPythonBindingsCodeCache.load_pybinding([], text)
                self.library = ctypes.PyDLL(built.__self__.__file__)
            pairs = zip(types, args, strict=True)
            function = getattr(self.library, name)
            function(*(t(a.data_ptr() if t is ctypes.c_void_p else a) for t, a in pairs))

        return kernel


def _type_of(declared: str) -> Any:
    return ctypes.c_void_p if "*" in declared else _NUMBERS.get(declared.removeprefix("const "))


@contextlib.contextmanager
def jointly() -> Iterator[None]:
    """Inductor's caches of whole graphs are off too: such a graph is never seen again."""
    alone, build = AsyncCompile.cpp_pybinding, _Build()

    def bind(compiler: Any, declared: list[str], source: str) -> Any:
        nonlocal build
        types = list(map(_type_of, declared))
        # A template, as of a tuned product, brings headers and helpers that may clash.
        if None in types or source.count("#include") != 1 or len(_ENTRY.findall(source)) != 1:
            return alone(compiler, declared, source)
        build = _Build() if build.library else build
        return build.add(types, source)

    with (
        patch.object(AsyncCompile, "cpp_pybinding", bind),
        torch._inductor.config.patch(fx_graph_cache=False),
        torch._functorch.config.patch(enable_autograd_cache=False),
    ):
        yield
