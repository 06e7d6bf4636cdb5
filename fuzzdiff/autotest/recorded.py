"""Stand-ins for torch's tensors, modules and optimizers, which record what is done to them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest import calls
from fuzzdiff.autotest.recording import Recording
from fuzzdiff.autotest.shapes import for_test
from fuzzdiff.autotest.values import Origin, Recorded, Results, is_plain
from fuzzdiff.recorder.names import OPERATOR_METHODS, api_of
from fuzzdiff.recorder.steps import NotRecordable
from fuzzdiff.recorder.tensors import to_numpy

_BINARY = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift".split()  # noqa: SIM905
_OTHER_OPERATORS = "eq ne lt le gt ge neg pos invert getitem setitem".split()  # noqa: SIM905
_MOVES = ("cpu", "cuda", "pin_memory")


class _WithMembers(Recorded):
    """Records calls of its methods, and reads and writes of its attributes."""

    def __getattr__(self, member: str) -> Any:
        if member.startswith("_"):
            raise AttributeError(f"{member}: torch's private attributes cannot be recorded")
        if member in _MOVES:
            return lambda *_, **__: self  # everything is on the case's device already
        if callable(getattr(type(self._real), member, None)):
            return partial(calls.method, self, member)
        with self._recording.asking_torch():
            value = getattr(self._real, member)
        if isinstance(value, torch.Tensor | torch.nn.Module):
            return self._attribute(member, value)
        if member == "dtype":
            self._recording.compares_dtypes |= self._is_compared_by_hand
        if member == "grad_fn" or is_plain(value):
            return for_test(value)
        raise NotRecordable(f"{self._api(member)}, a {type(value).__name__}, cannot be recorded")

    def _attribute(self, member: str, value: Any) -> Any:
        return wrap(self._recording, value, (self, "attribute", self._api(member), ()))

    def __setattr__(self, member: str, value: Any) -> None:
        if member in ("pytorch", "oneflow") and isinstance(value, Recorded):
            vars(self).update(vars(value))
        else:
            calls.assign(self, member, value)


class RecordedTensor(_WithMembers):
    __array_priority__ = 1000  # so that `np.float32(2) * x` comes here
    __hash__ = object.__hash__

    def _attribute(self, member: str, value: Any) -> Any:
        tensor = super()._attribute(member, value)
        tensor._ref()  # now, since `.grad` changes and `.T` is an operator
        return tensor

    # These leave torch for Python. The tensor itself is compared, so they need no step.

    def value(self) -> RecordedTensor:
        return self

    def numpy(self, force: bool = False) -> np.ndarray:
        self._recording.compares_sides |= self._recording.has_two_sides
        return to_numpy(self._real)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self.numpy(), dtype)

    def tolist(self) -> Any:
        return self._real.tolist()

    def _convert(self, function: Callable[[Any], Any]) -> Any:
        with self._recording.asking_torch():
            return function(self._real.detach())

    def __bool__(self) -> bool:
        return self._convert(bool)

    def __int__(self) -> int:
        return self._convert(int)

    def __index__(self) -> int:
        return self._convert(operator.index)

    def __float__(self) -> float:
        return self._convert(float)

    def __len__(self) -> int:
        return self._convert(len)

    def __format__(self, spec: str) -> str:
        return format(self._real, spec)

    def __iter__(self) -> Iterator[RecordedTensor]:
        return (calls.method(self, "__getitem__", index) for index in range(len(self)))

    def __deepcopy__(self, memo: dict[int, Any]) -> RecordedTensor:
        return self.detach().clone().requires_grad_(self._real.requires_grad)

    @classmethod
    def __torch_function__(
        cls, function: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        """PyTorch itself was called on a recorded tensor, as by a module from elsewhere."""
        api = api_of(function)
        is_private = api.startswith("torch.ops.") or "._" in api.replace(".__", "")
        if is_private or not api.startswith("torch."):
            raise NotRecordable(f"{function!r} cannot be recorded: it is not part of torch's API")
        return calls.function(api, function, args, kwargs or {})


def _operator(member: str) -> Callable[..., Any]:
    return lambda self, *args: calls.method(self, member, *args)


for _name in (*_BINARY, *(f"r{name}" for name in _BINARY), *_OTHER_OPERATORS):
    setattr(RecordedTensor, f"__{_name}__", _operator(f"__{_name}__"))
for _name, _method in OPERATOR_METHODS.items():
    setattr(RecordedTensor, _name, _operator(_method))


class RecordedObject(_WithMembers):
    """An optimizer, a scheduler or a module."""

    def _class_api(self) -> str:
        cls = type(self._real)
        for owner in (torch.nn, torch.optim, torch.optim.lr_scheduler):
            found = next((c for c in cls.__mro__ if getattr(owner, c.__name__, None) is c), None)
            if found is not None:
                return f"{owner.__name__}.{found.__name__}"
        raise NotRecordable(f"a {cls.__name__} cannot be recorded")

    def _api(self, member: str) -> str:
        return f"{self._class_api()}.{member}"

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        raise NotRecordable(f"a copy of {self._class_api()} cannot be recorded: build another")


class RecordedModule(RecordedObject):
    def _api(self, member: str) -> str:
        is_common = hasattr(torch.nn.Module, member)
        return f"torch.nn.Module.{member}" if is_common else super()._api(member)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return calls.call_module(self, args, kwargs)

    forward = __call__

    def _named(self, tensors: Any) -> Iterator[tuple[str, Any]]:
        for path, _ in list(tensors):
            yield path, operator.attrgetter(path)(self)

    def named_parameters(self, *args: Any, **kwargs: Any) -> Iterator[tuple[str, Any]]:
        return self._named(self._real.named_parameters(*args, **kwargs))

    def named_buffers(self, *args: Any, **kwargs: Any) -> Iterator[tuple[str, Any]]:
        return self._named(self._real.named_buffers(*args, **kwargs))

    def parameters(self, recurse: bool = True) -> Iterator[Any]:
        tensors = (tensor for _, tensor in self.named_parameters(recurse=recurse))
        origin: Origin = (self, "method", self._api("parameters"), () if recurse else (False,))
        return _Parameters(self._recording, self._real.parameters(recurse), origin, tensors)

    def buffers(self, recurse: bool = True) -> Iterator[Any]:
        return (tensor for _, tensor in self.named_buffers(recurse=recurse))

    def state_dict(self) -> dict[str, Any]:
        return dict(self._named(self._real.state_dict().items()))


class _Parameters(Recorded):
    """`m.parameters()`. An optimizer gets it as one step, since weights' names vary by target."""

    def __init__(
        self, recording: Recording, real: Any, origin: Origin, each: Iterator[Any]
    ) -> None:
        super().__init__(recording, real, origin)
        self._each = each

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        return next(self._each)


def wrap(recording: Recording, real: Any, place: str | Origin) -> Any:
    if isinstance(real, torch.Tensor):
        return RecordedTensor(recording, real, place)
    if isinstance(real, torch.nn.Module):
        return RecordedModule(recording, real, place)
    if isinstance(real, torch.optim.Optimizer | torch.optim.lr_scheduler.LRScheduler):
        return RecordedObject(recording, real, place)
    if not isinstance(real, tuple | list) or (real and all(map(is_plain, real))):
        return real
    whole = Recorded(recording, real, place)
    results = Results(
        wrap(recording, item, (whole, "method", "torch.Tensor.__getitem__", (position,)))
        for position, item in enumerate(real)
    )
    results.whole = whole
    return results
