"""Refuse what Paddle's docstring for an API leaves out, where no missing kernel would say so."""

from collections.abc import Collection
from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.rules import Call, Rule, Value, pass_arguments

WIDE_FLOATS = ("float32", "float64")
WIDE_INTEGERS = ("int32", "int64")
WIDE = WIDE_FLOATS + WIDE_INTEGERS


def require(x: Any, listed: Collection[str] = (), min_rank: int = 0, max_rank: int = 32) -> Any:
    """`x`, unless it is a tensor of another rank, or of a dtype that is not `listed`, if any is."""
    if isinstance(x, Value) and listed and x.dtype not in listed:
        raise Unsupported(f"the API's documented dtypes leave out {x.dtype}")
    if isinstance(x, Value) and not min_rank <= x.ndim <= max_rank:
        raise Unsupported(f"the API is not documented for rank {x.ndim}")
    return x


def only(rule: Rule, listed: Collection[str] = (), min_rank: int = 0, max_rank: int = 32) -> Rule:
    """`rule`, where `require` holds for the first argument, or for each item of it."""

    def limited(call: Call, /, *args: Any, **kwargs: Any) -> str:
        first = [*args, *kwargs.values()][0]
        for x in first if isinstance(first, list | tuple) else [first]:
            require(x, listed, min_rank, max_rank)
        return pass_arguments(call.step, rule, call, *args, **kwargs)

    return limited


def same_dtype(*operands: Any) -> None:
    if len({x.dtype for x in operands if isinstance(x, Value)}) > 1:
        raise Unsupported("the API is documented for operands of one dtype")
