"""Pointwise functions of one tensor."""

from fuzzdiff.case.dtypes import COMPLEX, FLOATS, INTEGERS
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, WIDE_FLOATS, only, require
from fuzzdiff.targets.paddle.tables.pointwise import as_function
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value, lacking

_SAME = """
    abs neg sign square sqrt rsqrt reciprocal exp expm1 log log2 log10 log1p
    sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh sigmoid
    ceil floor trunc round conj angle positive isfinite isinf isnan isreal
"""
_ALIASES = {
    "absolute": "abs", "fix": "trunc", "conj_physical": "conj",
    "arcsin": "asin", "arccos": "acos", "arctan": "atan",
    "arcsinh": "asinh", "arccosh": "acosh", "arctanh": "atanh",
}  # fmt: skip

TABLE.add({f"torch.{name}": Row() for name in _SAME.split()})
TABLE.add({f"torch.{alias}": Row(name) for alias, name in _ALIASES.items()})
TABLE.add(lacking("torch", "exp2 resolve_conj resolve_neg"))
TABLE.add(
    {
        "torch.Tensor.positive": as_function,
        "torch.Tensor.expm1_": as_function,
        "torch.negative": Row(),
        "torch.Tensor.negative_": Row("neg"),
        "torch.sgn": only(Row(), ("float16", *WIDE_FLOATS, *COMPLEX)),
        "torch.frac": only(Row(), WIDE),
        "torch.deg2rad": only(Row(), WIDE),
        "torch.rad2deg": only(Row(), WIDE),
        "torch.isneginf": only(Row(), FLOATS + INTEGERS),
        "torch.isposinf": only(Row(), FLOATS + INTEGERS),
        "torch.signbit": only(Row(), FLOATS + INTEGERS),
        "torch.nan_to_num": only(Row(), WIDE_FLOATS),
    }
)


@TABLE.rule("torch.real", "torch.imag", "torch.Tensor.real", "torch.Tensor.imag")
def complex_part(call: Call, x: Value) -> str:
    require(x, COMPLEX)
    name = call.step.member
    return call.method(x, name) if call.step.kind == "attribute" else call.function(name, x)


@TABLE.rule("torch.logit", "torch.special.logit")
def logit(call: Call, x: Value, eps: float | None = ABSENT) -> str:
    if eps == 0:
        raise Unsupported("logit does not clamp where eps is 0")
    return call.invoke("logit", x, eps=eps)


@TABLE.rule("torch.frexp", note="The exponent has the dtype of the input, where torch's is int32.")
def frexp(call: Call, x: Value) -> str:
    require(x, WIDE_FLOATS)
    parts = call.let("parts", call.invoke("frexp", x))
    return f"({parts}[0], {parts}[1].astype('int32'))"
