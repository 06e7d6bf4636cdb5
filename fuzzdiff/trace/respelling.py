"""Put a call as a spec can make it: on one device, and by an op's public name."""

import math
from collections.abc import Sequence
from typing import Any

import torch

from fuzzdiff.spec.vocabulary import TENSOR
from fuzzdiff.trace import naming

Call = tuple[str, Sequence[Any], dict[str, Any]]

_METHODS = {
    "__div__": "div", "__rdiv__": "__rtruediv__", "__idiv__": "div_", "__itruediv__": "div_",
    "__iadd__": "add_", "__isub__": "sub_", "__imul__": "mul_", "__ipow__": "pow_",
    "__ifloordiv__": "floor_divide_", "__imod__": "remainder_", "__abs__": "abs",
    "__pos__": "positive", "__or__": "bitwise_or", "__ror__": "bitwise_or",
    "__ior__": "bitwise_or_", "__iand__": "bitwise_and_", "__ixor__": "bitwise_xor_",
    "__lshift__": "bitwise_left_shift", "__rshift__": "bitwise_right_shift",
}  # fmt: skip
_USUAL_DEFAULTS = {
    "requires_grad": False,
    "layout": torch.strided,
    "dtype": None,
    "memory_format": torch.preserve_format,
}
_NO_BEARING = ("device", "generator", "pin_memory", "non_blocking", "out", "_stacklevel")


def respelled(api: str, args: Sequence[Any], kwargs: dict[str, Any]) -> Call:
    owner, _, member = api.rpartition(".")
    defaults = _USUAL_DEFAULTS | naming.defaults(api)
    if owner == "torch.nn.init":
        return _initializer(api, defaults | kwargs)
    kwargs = {
        name: value
        for name, value in kwargs.items()
        if name not in _NO_BEARING and not (name in defaults and _is_same(value, defaults[name]))
    }
    if owner == TENSOR and member in ("to", "type"):
        return _cast(api, args, kwargs)
    return f"{owner}.{_METHODS.get(member, member)}", args, kwargs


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
