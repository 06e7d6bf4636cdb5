"""What the tables of pointwise ops share: documented dtypes, and numbers as operands."""

from dataclasses import dataclass
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.rules import Call, Lacks, Row, Value

SINGLE_DOUBLE = ("float32", "float64")
WIDE_INTEGERS = ("int32", "int64")
WIDE_REALS = SINGLE_DOUBLE + WIDE_INTEGERS


def lacking(namespace: str, names: str) -> dict[str, Lacks]:
    return {f"{namespace}.{name}": Lacks(f"no {name}") for name in names.split()}


def require_dtypes(operands: tuple[Any, ...], documented: tuple[str, ...]) -> None:
    for operand in operands:
        if isinstance(operand, Value) and operand.dtype not in documented:
            raise Unsupported(f"the API's documented dtypes leave out {operand.dtype}")


def require_one_dtype(*operands: Any) -> None:
    if len({operand.dtype for operand in operands if isinstance(operand, Value)}) > 1:
        raise Unsupported("the operands must have one dtype")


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
class Pointwise(Row):
    """A row with the documented dtypes, for an op whose limits no missing kernel declares."""

    documented: tuple[str, ...] = dtypes.ALL

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        require_dtypes(args, self.documented)
        return super().__call__(call, *args, **kwargs)


@dataclass(frozen=True)
class Binary(Pointwise):
    """A row for an op of two operands that Paddle documents as tensors."""

    promotes: bool = True

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        x, y, *rest = args if len(args) > 1 else (*args, kwargs.pop("other"))
        x, y = as_tensor(call, x, y), as_tensor(call, y, x)
        if not self.promotes:
            require_one_dtype(x, y)
        return super().__call__(call, x, y, *rest, **kwargs)
