"""Comparisons and logical functions."""

from typing import Any

from fuzzdiff.case.dtypes import COMPLEX
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE_FLOATS, require
from fuzzdiff.targets.paddle.tables.pointwise import as_tensor
from fuzzdiff.targets.rules import Call, Value

_SPELLED_OUT = {
    "eq": "equal", "ne": "not_equal", "lt": "less_than", "le": "less_equal",
    "gt": "greater_than", "ge": "greater_equal", "less": "less_than", "greater": "greater_than",
}  # fmt: skip
_SAME = "not_equal less_equal greater_equal logical_and logical_or logical_xor logical_not"


@TABLE.rule(*(f"torch.{name}" for name in [*_SPELLED_OUT, *_SAME.split()]))
def truth_values(call: Call, x: Value, other: Any = None) -> str:
    if call.in_place and x.dtype != "bool":
        raise Unsupported("in place, the result is bool and cannot keep the dtype of the input")
    name = call.step.member.removesuffix("_")
    others = [] if other is None else [as_tensor(call, other, x)]
    return call.invoke(_SPELLED_OUT.get(name, name), x, *others)


@TABLE.rule("torch.equal")
def equal(call: Call, x: Value, other: Value) -> str:
    return call.function("compat.equal", x, other)


@TABLE.rule("torch.isclose", "torch.allclose")
def close(call: Call, x: Value, other: Value, *args: Any, **kwargs: Any) -> str:
    name = call.step.member
    require(x, ("float16", *WIDE_FLOATS, *(COMPLEX if name == "isclose" else ())))
    return call.invoke(name, x, other, *args, **kwargs)
