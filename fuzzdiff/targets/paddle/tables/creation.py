"""New tensors, and casts between dtypes."""

from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import DType
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, Lacks, Row, Value

_FUNCTIONS = """zeros ones empty zeros_like ones_like empty_like linspace logspace eye
    tril_indices triu_indices arange"""
_METHODS = """new_zeros new_ones new_full new_empty type_as long int short char byte float double
    half bfloat16 bool cfloat cdouble zero_"""
_WITH_LAYOUT = ("torch.empty_strided", "torch.empty_permuted", "torch.Tensor.new_empty_strided")

TABLE.add({f"torch.{name}": Row() for name in _FUNCTIONS.split()})
TABLE.add({f"torch.Tensor.{name}": Row() for name in _METHODS.split()})
TABLE.add(dict.fromkeys(_WITH_LAYOUT, Lacks("no way to create a tensor with given strides")))
TABLE.add(
    {
        "torch.Tensor.to": Row(),
        "torch.view_as_real": Row("as_real"),
        "torch.view_as_complex": Row("as_complex"),
    }
)


@TABLE.rule("torch.full", note="Paddle's default dtype is float32 whatever the fill value.")
def full(call: Call, size: Any, fill_value: Any, dtype: Any = ABSENT, **options: Any) -> str:
    if dtype is ABSENT and not isinstance(fill_value, float | Value):
        dtype = DType(call.result().dtype)
    return call.function("full", size, fill_value, dtype=dtype, **options)


def _overflows(value: float, dtype: str) -> bool:
    if dtype == "bool":
        return not 0 <= value <= 1
    if dtype in dtypes.INTEGERS:
        return not np.iinfo(dtype).min <= value <= np.iinfo(dtype).max
    return dtype == "float16" and float(np.finfo(dtype).max) < abs(value) < np.inf


@TABLE.rule("torch.full_like")
def full_like(call: Call, x: Value, fill_value: Any, **options: Any) -> str:
    if isinstance(fill_value, int | float) and _overflows(fill_value, call.result().dtype):
        raise Unsupported("Paddle documents that the value of full_like must fit the dtype")
    return call.function("full_like", x, fill_value, **options)


@TABLE.rule("torch.Tensor.fill_")
def fill_(call: Call, x: Value, value: Any) -> str:
    if isinstance(value, complex | Value):
        raise Unsupported("fill_ takes an int or a float")
    return call.method(x, "fill_", value)


@TABLE.rule("torch.scalar_tensor")
def scalar_tensor(call: Call, s: Any, dtype: Any = "float32") -> str:
    return call.function("full", [], s, dtype=dtype)
