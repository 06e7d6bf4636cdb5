"""List the ATen calls that a piece of code makes, or the functions of torch that it calls."""

from __future__ import annotations

import functools
import operator
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves


class _Listing:
    def __init__(self) -> None:
        super().__init__()
        self._names: list[str] = []

    def listed(self) -> np.ndarray:
        """As text, which a worker sends as bytes."""
        return np.frombuffer(" ".join(self._names).encode(), "uint8")


class FunctionCalls(_Listing, TorchFunctionMode):
    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        self._names.append(getattr(function, "__name__", "").strip("_"))
        return function(*args, **(kwargs or {}))


class AtenCalls(_Listing, TorchDispatchMode):
    supports_higher_order_operators = True

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.compiler.is_compiling():  # an export that traces now computes nothing
            return op(*args, **(kwargs or {}))
        if op.namespace == "higher_order":  # such as flex_attention
            self._names.append(f"{op.__name__}:")
            return op(*args, **(kwargs or {}))
        is_custom = op.namespace not in ("aten", "prim")
        if is_custom and (tensors := [*filter(torch.is_tensor, tree_leaves(args))]):
            with self:  # a custom op, which may do no more than call torch
                keys = functools.reduce(operator.or_, map(torch._C._dispatch_keys, tensors))
                below = torch._C._dispatch_keyset_full_after(torch._C.DispatchKey.BackendSelect)
                return op.redispatch(keys & below, *args, **(kwargs or {}))
        result = op(*args, **(kwargs or {}))
        if getattr(result, "is_meta", False):  # which only works out a shape
            return result
        name = "view" if op.is_view else op.overloadpacket.__name__
        self._names.append(f"{name}:{getattr(result, 'dtype', '')}{self._more(args)}")
        return result

    def _more(self, args: Any) -> str:
        return ""

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # which would import it, for seconds

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # or a compiled function would run uncompiled


class ShapedCalls(AtenCalls):
    """With the shapes of each call's tensors, and in other threads too: a mode is for one."""

    def __init__(self) -> None:
        super().__init__()
        self._patches: list[ExitStack] = []

    def _more(self, args: Any) -> str:
        shapes = sorted(list(t.shape) for t in tree_leaves(args) if torch.is_tensor(t))
        return f":{shapes}".replace(" ", "")

    def _watched(self, function: Any) -> Any:
        def call(*args: Any, **kwargs: Any) -> Any:
            beside: Any = AtenCalls()
            beside._names, beside._more = self._names, self._more
            with beside:
                return function(*args, **kwargs)

        return call

    def __enter__(self) -> Any:
        start, submit = threading.Thread.start, ThreadPoolExecutor.submit

        def watched_start(thread: Any) -> None:
            thread.run = self._watched(thread.run)
            start(thread)

        def watched_submit(pool: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
            return submit(pool, self._watched(function), *args, **kwargs)

        self._patches.append(ExitStack())
        self._patches[-1].enter_context(patch.object(threading.Thread, "start", watched_start))
        self._patches[-1].enter_context(patch.object(ThreadPoolExecutor, "submit", watched_submit))
        return super().__enter__()

    def __exit__(self, *error: Any) -> None:
        self._patches.pop().close()
        super().__exit__(*error)


# Before this hook existed, any dispatch mode turned torch.compile off.
SEES_COMPILED_CODE = hasattr(TorchDispatchMode, "ignore_compile_internals")
