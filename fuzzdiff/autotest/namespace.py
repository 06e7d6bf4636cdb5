"""The `torch` that tests import: torch's own names, with calls recorded."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch as real_torch

from fuzzdiff.autotest import arguments, calls, containers
from fuzzdiff.autotest.generators import resolve
from fuzzdiff.autotest.recording import current
from fuzzdiff.autotest.shapes import Shape
from fuzzdiff.autotest.values import Recorded
from fuzzdiff.recorder.steps import NotRecordable

_RECORDED = re.compile(
    r"torch\.(\w*Tensor|is_tensor|autograd\.(backward|grad)"
    r"|(Tensor|linalg|fft|special|nn|nn\.(functional|init|utils|utils\.rnn)|optim(\.lr_scheduler)?)"
    r"\.(?!Lazy)([A-Za-z]\w*|__\w+__))"
)
# They describe torch or the machine, and compute nothing to compare.
_PASSED_THROUGH = re.compile(
    r"torch\.(dtype|finfo|iinfo|cuda|backends|version|manual_seed|get_default_dtype"
    r"|set_printoptions|promote_types|can_cast|nn\.common_types)"
)


@contextmanager
def _grad_mode(enabled: bool) -> Iterator[None]:
    """A case has no blocks, so calls inside this one are recorded on detached tensors."""
    recording = current("torch.no_grad()")
    before, recording.grad_enabled = recording.grad_enabled, enabled
    try:
        yield
    finally:
        recording.grad_enabled = before


def _device(name: Any, index: int | None = None) -> Any:
    name = resolve(name, "device")
    return real_torch.device(name) if index is None else real_torch.device(name, index)


def _assert_close(*args: Any, **kwargs: Any) -> None:
    real_torch.testing.assert_close(*arguments.for_torch(args), **arguments.for_torch(kwargs))


_OWN = {
    "torch.no_grad": partial(_grad_mode, False),
    "torch.inference_mode": partial(_grad_mode, False),
    "torch.enable_grad": partial(_grad_mode, True),
    "torch.is_grad_enabled": lambda: current("torch.is_grad_enabled()").grad_enabled,
    "torch.device": _device,
    "torch.Size": Shape,
    "torch.testing.assert_close": _assert_close,
    **{
        f"torch.nn.{name}": getattr(containers, name)
        for name in ("Module", "Sequential", "ModuleList", "ModuleDict")
    },
}


@cache
def _is_recorded(api: str) -> bool:
    owner, _, name = api.rpartition(".")
    is_operator = name in real_torch.functional.__all__ or hasattr(real_torch._VF, name)
    return bool(_RECORDED.fullmatch(api)) or (owner == "torch" and is_operator and name[0] != "_")


class Api(arguments.Named):
    def __getattr__(self, name: str) -> Any:
        api = f"{self._api}.{name}"
        if name in ("pytorch", "oneflow"):
            return self
        if api in _OWN:
            return _OWN[api]
        real = getattr(self._real, name)
        is_namespace = isinstance(real, type(real_torch))
        is_dunder = name.startswith("__") and self._api != "torch.Tensor"
        if is_dunder or _PASSED_THROUGH.fullmatch(api) or not (callable(real) or is_namespace):
            return real
        return Api(api, real)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not _is_recorded(self._api):
            raise NotRecordable(
                f"{self._api} cannot be recorded: a case holds only tensor operators, "
                "torch.nn, torch.optim, and torch.autograd's backward and grad"
            )
        return calls.function(self._api, self._real, args, kwargs)

    def __instancecheck__(self, value: Any) -> bool:
        return isinstance(value._real if isinstance(value, Recorded) else value, self._real)

    def __mro_entries__(self, bases: Any) -> tuple[type, ...]:
        """A subclass of a layer is torch's own, whose functional calls are then recorded."""
        if not issubclass(self._real, real_torch.nn.Module):
            raise NotRecordable(f"a subclass of {self._api} cannot be recorded")
        return (self._real,)

    def __repr__(self) -> str:
        return f"<recording {self._api}>"


torch: Any = Api("torch", real_torch)
