"""What the tables of pointwise ops share, such as numbers as operands."""

from dataclasses import dataclass
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.targets.paddle.tables.documented import require, same_dtype
from fuzzdiff.targets.rules import Call, Row, Value


def as_function(call: Call, x: Value) -> str:
    """The rule for a method that Paddle has only as a function."""
    return call.function(call.step.member, x)


def as_torch_dtype(call: Call, expression: str) -> str:
    return f"{expression}.astype({call.result().dtype!r})"


def as_tensor(call: Call, operand: Any, beside: Value) -> Value:
    """A Python number as a 0-d tensor, of the dtype in which torch would compute."""
    if isinstance(operand, Value):
        return operand
    dtype = beside.dtype
    if isinstance(operand, float) and dtype not in dtypes.INEXACT:
        dtype = "float32"
    elif isinstance(operand, complex) and dtype not in dtypes.COMPLEX:
        dtype = "complex128" if dtype == "float64" else "complex64"
    elif type(operand) is int and dtype == "bool":
        dtype = "int64"
    return Value(call.function("full", [], operand, dtype), dtype)


@dataclass(frozen=True)
class Binary(Row):
    """A row for an op of two operands that Paddle documents as tensors."""

    documented: tuple[str, ...] = ()  # its dtypes, where no missing kernel declares a limit
    promotes: bool = True

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        x, y, *rest = args if len(args) > 1 else (*args, kwargs.pop("other"))
        x, y = as_tensor(call, x, y), as_tensor(call, y, x)
        if not self.promotes:
            same_dtype(x, y)
        return super().__call__(
            call, require(x, self.documented), require(y, self.documented), *rest, **kwargs
        )
