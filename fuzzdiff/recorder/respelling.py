"""Put a call as a spec can make it: on one device, and by an op's public name."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from fuzzdiff.recorder.names import OPERATOR_METHODS, python_defaults
from fuzzdiff.spec.vocabulary import TENSOR

Call = tuple[str, Sequence[Any], dict[str, Any]]

# With the operators that the spec language lacks.
_METHODS = OPERATOR_METHODS | {
    "__div__": "div", "__rdiv__": "__rtruediv__", "__idiv__": "div_", "__pos__": "positive",
    "__or__": "bitwise_or", "__ror__": "bitwise_or", "__lshift__": "bitwise_left_shift",
    "__rshift__": "bitwise_right_shift",
}  # fmt: skip
_USUAL_DEFAULTS = {
    "requires_grad": False,
    "layout": torch.strided,
    "dtype": None,
    "memory_format": torch.preserve_format,
}
_IGNORED = ("device", "generator", "pin_memory", "non_blocking", "out", "_stacklevel")


def respelled(api: str, args: Sequence[Any], kwargs: dict[str, Any]) -> Call:
    owner, _, member = api.rpartition(".")
    defaults = _USUAL_DEFAULTS | python_defaults(api)
    if owner == "torch.nn.init":
        return _initializer(api, defaults | kwargs)
    kwargs = {
        name: value
        for name, value in kwargs.items()
        if name not in _IGNORED and not (name in defaults and _is_same(value, defaults[name]))
    }
    if owner == TENSOR and member in ("to", "type"):
        return _cast(api, args, kwargs)
    if member in ("__getitem__", "__setitem__"):
        args = (args[0], _index_items(args[1]), *args[2:])
    return f"{owner}.{_METHODS.get(member, member)}", args, kwargs


def _index_items(index: Any) -> tuple[Any, ...]:
    """A list of indices is data, so it becomes a tensor. A slice's bounds become integers."""

    def item(value: Any) -> Any:
        if isinstance(value, slice):
            bounds = (value.start, value.stop, value.step)
            return slice(*(None if bound is None else int(bound) for bound in bounds))
        is_listed = isinstance(value, list | tuple | range | np.ndarray)
        return torch.as_tensor(value) if is_listed else value

    return tuple(map(item, index if isinstance(index, tuple) else (index,)))


def _is_same(value: Any, default: Any) -> bool:
    return type(value) is type(default) and value == default


def _cast(api: str, args: Sequence[Any], kwargs: dict[str, Any]) -> Call:
    """A move to another device is left as a cast to the dtype that the tensor has."""
    given = [*args[1:], *kwargs.values()]
    wanted = [getattr(value, "dtype", value) for value in given]
    dtype = next((value for value in wanted if isinstance(value, torch.dtype)), None)
    if dtype is None and api.endswith(".type"):
        return api, args, kwargs
    kept = {name: value for name, value in kwargs.items() if name in ("copy", "memory_format")}
    return f"{TENSOR}.to", (args[0], dtype or args[0].dtype), kept


def _initializer(api: str, given: dict[str, Any]) -> Call:
    """The method that a function of `nn.init` calls."""
    name, tensor = api.rpartition(".")[2], given["tensor"].detach()
    if name == "kaiming_uniform_" and tensor.numel():
        fan = torch.nn.init._calculate_correct_fan(tensor, given["mode"])
        bound = torch.nn.init.calculate_gain(given["nonlinearity"], given["a"]) * math.sqrt(3 / fan)
        name, given = "uniform_", {"a": -bound, "b": bound}
    if name == "constant_":
        return f"{TENSOR}.fill_", (tensor, given["val"]), {}
    if name in ("uniform_", "normal_"):
        first, second = ("a", "b") if name == "uniform_" else ("mean", "std")
        return f"{TENSOR}.{name}", (tensor, given[first], given[second]), {}
    return api, (tensor,), {}
