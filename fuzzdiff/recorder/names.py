"""What torch calls a function, and whether it computes anything."""

import inspect
import re
from collections.abc import Hashable
from functools import cache
from typing import Any

import torch

from fuzzdiff.case.model import StepKind
from fuzzdiff.spec.vocabulary import TENSOR, TENSOR_ATTRIBUTES

# Operators that are recorded as methods, which every target can translate.
OPERATOR_METHODS = {
    "__abs__": "abs", "__iadd__": "add_", "__isub__": "sub_", "__imul__": "mul_",
    "__itruediv__": "div_", "__ifloordiv__": "floor_divide_", "__imod__": "remainder_",
    "__ipow__": "pow_", "__iand__": "bitwise_and_", "__ior__": "bitwise_or_",
    "__ixor__": "bitwise_xor_",
}  # fmt: skip
_NAMESPACES = {
    "torch.nn.functional": torch.nn.functional,
    "torch.linalg": torch.linalg,
    "torch.fft": torch.fft,
    "torch.special": torch.special,
    "torch.nn.init": torch.nn.init,
    "torch": torch,
    TENSOR: torch.Tensor,
}
# These load or move data, or steer autograd. The data that some are given must not be stored.
_BOOKKEEPING = re.compile(
    r"""
    torch\.(tensor|as_tensor|asarray|from_numpy|frombuffer|from_dlpack|device|autograd\..*)
    | torch\.Tensor\.(new_tensor|cpu|cuda|xpu|pin_memory|share_memory_|set_|as_subclass|backward
        |requires_grad_|grad|__deepcopy__|__reduce_ex__|__setstate__|module_load|.*\.__(get|set)__)
    | torch\.ops\.profiler\..*
    """,
    re.VERBOSE,
)
_WITHOUT_RESULT = re.compile(
    r"torch\.ops\..*|.*\.(__setitem__|equal|allclose|_foreach_.*|_fused_.*)"
)


def _identity(function: Any) -> tuple[Any, str]:
    """Built-in functions that share their C code are equal, as `torch.mm` and `torch.dsmm` are."""
    return function, getattr(function, "__name__", "") if inspect.isbuiltin(function) else ""


@cache
def _public_names() -> dict[tuple[Any, str], str]:
    """By `_identity`. Of a function's several names, its own comes first."""
    names: dict[tuple[Any, str], str] = {}
    for wants_own_name in (True, False):
        for prefix, owner in _NAMESPACES.items():
            for name in dir(owner) if owner is torch.Tensor else list(vars(owner)):
                function = inspect.getattr_static(owner, name)
                is_imported = prefix == "torch.nn.functional" and name.startswith("_")
                is_own = callable(function) and getattr(function, "__name__", "") == name
                if is_own == wants_own_name and isinstance(function, Hashable) and not is_imported:
                    names.setdefault(_identity(function), f"{prefix}.{name}")
    return names


def api_of(function: Any) -> str:
    if known := _public_names().get(_identity(function)):
        return known
    name = getattr(function, "__name__", type(function).__name__)
    if isinstance(function, torch._ops.OpOverload | torch._ops.OpOverloadPacket):
        return f"torch.ops.{function}".removesuffix(".default")
    if name in ("__get__", "__set__"):
        descriptor = function.__self__
        attribute = getattr(descriptor, "fget", descriptor).__name__
        is_op = name == "__get__" and attribute in TENSOR_ATTRIBUTES
        return f"{TENSOR}.{attribute}" + ("" if is_op else f".{name}")
    for prefix, owner in _NAMESPACES.items():
        if vars(owner).get(name) is function:  # a library has wrapped torch's function
            return f"{prefix}.{name}"
    if getattr(function, "__qualname__", "").startswith(("Tensor.", "TensorBase.")):
        return f"{TENSOR}.{name}"
    return f"{getattr(function, '__module__', None) or 'torch'}.{name}"


def kind_of(api: str) -> StepKind:
    """For a name that `api_of` gave."""
    owner, _, member = api.rpartition(".")
    if owner != TENSOR:
        return "function"
    return "attribute" if member in TENSOR_ATTRIBUTES else "method"


def is_bookkeeping(api: str) -> bool:
    return bool(_BOOKKEEPING.fullmatch(api))


def computes_without_result(api: str) -> bool:
    """Any other call that returns no tensor only asks about one, as `x.size()` does."""
    return bool(_WITHOUT_RESULT.fullmatch(api))


@cache
def python_defaults(api: str) -> dict[str, Any]:
    """Of a function written in Python, which hands on all of its arguments, given or not."""
    prefix, _, name = api.rpartition(".")
    function: Any = getattr(_NAMESPACES.get(prefix), name, None)
    if not inspect.isfunction(inspect.unwrap(function)):
        return {}
    parameters = inspect.signature(function).parameters.values()
    return {p.name: p.default for p in parameters if p.default is not p.empty}
