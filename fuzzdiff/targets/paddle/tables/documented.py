"""Wrappers for rules whose Paddle API documents fewer inputs than torch's."""

from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.rules import Call, Rule, Value, pass_arguments

WIDE = "float32 float64 int32 int64"
HALVES = "float16 bfloat16"


def require(call: Call, x: Value, dtypes: str = "", min_rank: int = 0, max_rank: int = 32) -> None:
    """Raise Unsupported unless `x` is among the inputs that Paddle's docstring lists."""
    name = call.step.member
    if dtypes and x.dtype not in dtypes.split():
        raise Unsupported(f"{name} is not documented for {x.dtype}")
    if not min_rank <= x.ndim <= max_rank:
        raise Unsupported(f"{name} is not documented for rank {x.ndim}")


def only(rule: Rule, dtypes: str = "", min_rank: int = 0, max_rank: int = 32) -> Rule:
    """`rule`, where the first argument is a documented tensor or a list of them."""

    def limited(call: Call, /, *args: Any, **kwargs: Any) -> str:
        for x in args[0] if isinstance(args[0], list | tuple) else args[:1]:
            require(call, x, dtypes, min_rank, max_rank)
        return pass_arguments(call.step, rule, call, *args, **kwargs)

    return limited


def same_dtype(call: Call, *operands: Any) -> None:
    if len({x.dtype for x in operands if isinstance(x, Value)}) > 1:
        raise Unsupported(f"{call.step.member} is documented for operands of one dtype")
