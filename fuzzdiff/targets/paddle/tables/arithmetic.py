"""Pointwise functions of two or three operands. Most of Python's operators need no rule."""

from typing import Any

from fuzzdiff.case.dtypes import FLOATS, INEXACT
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import (
    WIDE,
    WIDE_FLOATS,
    WIDE_INTEGERS,
    require,
    same_dtype,
)
from fuzzdiff.targets.paddle.tables.pointwise import Binary, as_tensor, as_torch_dtype
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value, lacking

_PROMOTING = """
    add sub subtract mul multiply div divide floor_divide remainder maximum minimum fmax fmin
    nextafter
"""
_OF_ONE_DTYPE = """
    heaviside complex polar bitwise_and bitwise_or bitwise_xor bitwise_left_shift
    bitwise_right_shift
"""
_BITWISE_SIGNS = {"and": "&", "or": "|", "xor": "^"}


def _from_integers(call: Call, expression: str) -> str:
    operands = call.writer.value(call.step.args)
    is_exact = all(x.dtype not in INEXACT for x in operands if isinstance(x, Value))
    return as_torch_dtype(call, expression) if is_exact else expression


_ATAN2 = Binary(
    "atan2",
    convert=_from_integers,
    note="Integers give float64, where torch gives float32.",
    documented=("float16", *WIDE),
    promotes=False,
)

TABLE.add({f"torch.{name}": Binary() for name in _PROMOTING.split()})
TABLE.add({f"torch.{name}": Binary(promotes=False) for name in _OF_ONE_DTYPE.split()})
TABLE.add(lacking("torch", "fmod float_power logaddexp2 addcmul addcdiv"))
TABLE.add(
    {
        "torch.true_divide": Binary(),
        "torch.Tensor.true_divide_": Binary("divide"),
        "torch.atan2": _ATAN2,
        "torch.arctan2": _ATAN2,
        "torch.hypot": Binary(documented=WIDE),
        "torch.logaddexp": Binary(documented=FLOATS + WIDE_INTEGERS),
        "torch.gcd": Binary(documented=WIDE_INTEGERS, promotes=False),
        "torch.lcm": Binary(documented=WIDE_INTEGERS, promotes=False),
        "torch.bitwise_not": Row(),
    }
)


@TABLE.rule("torch.rsub")
def rsub(call: Call, x: Value, other: Any, alpha: Any = ABSENT) -> str:
    return call.function("subtract", as_tensor(call, other, x), x, alpha=alpha)


@TABLE.rule("torch.pow")
def power(call: Call, x: Any, exponent: Any) -> str:
    if not isinstance(x, Value):
        return f"({call.writer.render(x)}) ** {exponent}"
    same_dtype(x, exponent)
    if call.result().dtype != x.dtype:
        raise Unsupported("the result of pow has the dtype of its base")
    return call.invoke("pow", x, exponent)


@TABLE.rule("torch.copysign")
def copysign(call: Call, x: Value, other: Any) -> str:
    if call.result().dtype != x.dtype:
        raise Unsupported("the result of copysign has the dtype of its input")
    return call.invoke("copysign", x, other)


@TABLE.rule(*(f"torch.Tensor.__{name}__" for name in _BITWISE_SIGNS))
def bitwise_operator(call: Call, x: Value, other: Any) -> str:
    """These are `bitwise_and` and its kin, whose operands are tensors."""
    return f"{x} {_BITWISE_SIGNS[call.step.member.strip('_')]} {as_tensor(call, other, x)}"


@TABLE.rule("torch.ldexp", note="The result is float64 if either operand is, and else float32.")
def ldexp(call: Call, x: Value, other: Value) -> str:
    require(x, WIDE)
    if call.result().dtype not in WIDE_FLOATS:
        raise Unsupported("ldexp gives float32 or float64 only")
    expression = call.invoke("ldexp", x, other)
    documented = "float64" if "float64" in (x.dtype, other.dtype) else "float32"
    return expression if call.result().dtype == documented else as_torch_dtype(call, expression)


@TABLE.rule("torch.clamp", "torch.clip")
def clamp(call: Call, x: Value, min: Any = ABSENT, max: Any = ABSENT) -> str:
    if any(isinstance(bound, Value) and bound.ndim for bound in (min, max)):
        raise Unsupported("a bound of clip is a number or a 0-d tensor")
    min, max = (require(bound, (*FLOATS, "int32")) for bound in (min, max))
    if call.result().dtype not in (x.dtype, "float32"):
        raise Unsupported("the result of clip is float32 or has the dtype of its input")
    return call.invoke("clip", x, min=min, max=max)


@TABLE.rule("torch.clamp_min")
def clamp_min(call: Call, x: Value, min: Any) -> str:
    return clamp(call, x, min=min)


@TABLE.rule("torch.clamp_max")
def clamp_max(call: Call, x: Value, max: Any) -> str:
    return clamp(call, x, max=max)


@TABLE.rule("torch.lerp")
def lerp(call: Call, x: Value, end: Value, weight: Any) -> str:
    require(x, FLOATS)
    return call.invoke("lerp", x, end, float(weight) if isinstance(weight, int) else weight)


@TABLE.rule("torch.where")
def where(call: Call, condition: Value, x: Any = ABSENT, other: Any = ABSENT) -> str:
    if x is ABSENT:
        return call.function("where", condition)
    # Paddle gives a number the default dtype of its kind, where torch looks at the other operand.
    result = Value("", call.result().dtype)
    return call.invoke(
        "where", condition, as_tensor(call, x, result), as_tensor(call, other, result)
    )


@TABLE.rule("torch.Tensor.where")
def where_method(call: Call, x: Value, condition: Value, other: Any) -> str:
    return where(call, condition, x, other)
