"""Comparisons and logical functions."""

from typing import Any

from fuzzdiff.case.dtypes import COMPLEX
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.pointwise import SINGLE_DOUBLE, Binary, Pointwise
from fuzzdiff.targets.rules import Call, Row, Value

_NAMES = {
    "eq": "equal", "ne": "not_equal", "not_equal": "not_equal",
    "lt": "less_than", "less": "less_than", "le": "less_equal", "less_equal": "less_equal",
    "gt": "greater_than", "greater": "greater_than",
    "ge": "greater_equal", "greater_equal": "greater_equal",
    "logical_and": "logical_and", "logical_or": "logical_or", "logical_xor": "logical_xor",
}  # fmt: skip
_CLOSE_DTYPES = ("float16", *SINGLE_DOUBLE)

TABLE.add({f"torch.{api}": Binary(name) for api, name in _NAMES.items()})
TABLE.add(
    {
        "torch.logical_not": Row(),
        "torch.isclose": Pointwise(documented=_CLOSE_DTYPES + COMPLEX),
        "torch.allclose": Pointwise(documented=_CLOSE_DTYPES),
    }
)


@TABLE.rule("torch.equal")
def equal(call: Call, x: Value, other: Any) -> str:
    return call.function("compat.equal", x, other)
