"""Running sums and extremes, differences and integrals along an axis."""

from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, WIDE_FLOATS, only, require, same_dtype
from fuzzdiff.targets.rules import ABSENT, Call, Lacks, Row, Value

TABLE.add(
    {
        "torch.cummax": Row(parameters="input dim:axis"),
        "torch.cummin": Row(parameters="input dim:axis"),
        "torch.logcumsumexp": Row(parameters="input dim:axis"),
        "torch.diff": only(
            Row(parameters="input n dim:axis prepend append"), ("bool", "float16", *WIDE)
        ),
        "torch.gradient": Lacks("no gradient"),
    }
)


@TABLE.rule(
    "torch.cumsum",
    "torch.cumprod",
    note="Paddle keeps some narrow integer dtypes, so it is asked for torch's int64.",
)
def _accumulate(call: Call, x: Value, dim: int, dtype: Any = ABSENT) -> str:
    name = call.step.member.removesuffix("_")
    if name == "cumprod":
        require(x, min_rank=1)
    widens_itself = x.dtype == "int64" or (name == "cumsum" and x.dtype.startswith("int"))
    if dtype is ABSENT and not (x.dtype in dtypes.INEXACT or widens_itself or call.in_place):
        dtype = "int64"
    return call.invoke(name, x, dim, dtype=dtype)


@TABLE.rule("torch.trapezoid", "torch.trapz", "torch.cumulative_trapezoid")
def _trapezoid(call: Call, y: Value, x: Any = ABSENT, dx: Any = ABSENT, dim: Any = ABSENT) -> str:
    require(y, ("float16", *WIDE_FLOATS))
    same_dtype(y, x)
    name = call.step.member.replace("trapz", "trapezoid")
    return call.function(name, y, x=x, dx=dx, axis=dim)
