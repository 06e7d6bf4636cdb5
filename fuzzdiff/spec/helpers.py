"""The functions, operators and constants of the language that draw nothing."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import DType
from fuzzdiff.spec import limits
from fuzzdiff.spec.drawing import NOTHING

FORMS = ("function", "method", "inplace")
DTYPES = {name: DType(name) for name in dtypes.ALL}
CONSTANTS: dict[str, Any] = {
    "nothing": NOTHING,
    "inf": math.inf,
    "nan": math.nan,
    "pi": math.pi,
    **{form: form for form in FORMS},
    **DTYPES,
    **{group: tuple(map(DType, names)) for group, names in dtypes.GROUPS.items()},
}


def whole(value: Any, what: str) -> int:
    if type(value) is not int:
        raise TypeError(f"{what} must be an integer, not {describe(value)}")
    return value


def sizes(shape: Any) -> list[int]:
    if not isinstance(shape, list | tuple):
        raise TypeError(f"a shape must be a list of integers, not {describe(shape)}")
    if len(shape) > limits.RANK:
        raise ValueError(f"a shape may have at most {limits.RANK} axes")
    for size in shape:
        if type(size) is not int:
            whole(size, "a size")
    return list(shape)


def dtype_name(dtype: Any) -> str:
    if not isinstance(dtype, DType):
        raise TypeError(f"expected a dtype such as float32, not {describe(dtype)}")
    return dtype.name


def describe(value: Any) -> str:
    if isinstance(value, list | tuple | dict):
        return f"a {type(value).__name__}"
    return value.name if isinstance(value, DType) else repr(value)[:60]


def _default(value: Any, fallback: Any) -> Any:
    return fallback if value is NOTHING else value


def _position(shape: Sequence[Any], axis: Any, extra: int = 0) -> int:
    """An axis counted from the front. Like torch, a 0-d shape takes 0 and -1."""
    rank = max(1, len(shape) + extra)
    if not -rank <= whole(axis, "an axis") < rank:
        raise IndexError(f"axis {axis} is out of range for {len(shape)} axes")
    return axis % rank


def _replace(shape: Any, axis: int, size: Any) -> list[Any]:
    position = _position(shape, axis)
    return [size if index == position else old for index, old in enumerate(shape)]


def _drop(shape: Any, axis: Any) -> list[Any]:
    axes = axis if isinstance(axis, list | tuple) else [axis]
    positions = {_position(shape, one) for one in axes}
    return [size for index, size in enumerate(shape) if index not in positions]


def _insert(shape: Any, axis: int, size: Any) -> list[Any]:
    position = _position(shape, axis, extra=1)
    return [*shape[:position], size, *shape[position:]]


def _each(value: Any, n: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        return multiply([value], whole(n, "n"))
    if len(value) not in (1, n):
        raise ValueError(f"expected 1 or {n} items, not {len(value)}")
    return list(value) if len(value) == n else multiply(list(value), n)


def _range(first: int, stop: int | None = None, step: int = 1) -> list[int]:
    numbers = range(first) if stop is None else range(first, stop, step)
    limits.checked_count(len(numbers[: limits.ITEMS + 1]))
    return list(numbers)


def make_slice(*bounds: Any) -> slice:
    given = [None if b is None or b is NOTHING else whole(b, "a slice's bound") for b in bounds]
    return slice(*given)


def _prod(numbers: Any) -> Any:
    product = 1
    for number in numbers:
        product = multiply(product, number)
    return product


def _round(number: float, digits: int | None = None) -> Any:
    if digits is not None and abs(digits) > 20:
        raise ValueError("round takes at most 20 digits")
    return limits.checked_number(round(number, digits))


def _real(dtype: DType) -> DType:
    name = dtype_name(dtype)
    return DTYPES[{"complex64": "float32", "complex128": "float64"}.get(name, name)]


def _complex_of(dtype: DType) -> DType:
    return DTYPES["complex128" if _real(dtype).name == "float64" else "complex64"]


HELPERS: dict[str, Callable[..., Any]] = {
    "default": _default,
    "replace": _replace,
    "drop": _drop,
    "insert": _insert,
    "each": _each,
    "range": _range,
    "slice": make_slice,
    "prod": _prod,
    "round": _round,
    "real": _real,
    "complex_of": _complex_of,
    "len": lambda items: len(items),
    "min": lambda *values: min(*values),
    "max": lambda *values: max(*values),
    "abs": lambda number: abs(number),
    "sum": lambda numbers: limits.checked_number(sum(numbers)),
    "any": lambda items: any(items),
    "all": lambda items: all(items),
    "floor": lambda number: limits.checked_number(math.floor(number)),
    "ceil": lambda number: limits.checked_number(math.ceil(number)),
    "tuple": lambda items: tuple(items),
    "list": lambda items: list(items),
    "sorted": lambda items: sorted(items),
    "reversed": lambda items: list(reversed(items)),
    "zip": lambda *lists: list(zip(*lists, strict=False)),
    "enumerate": lambda items: list(enumerate(items)),
}
# These may hand back a tensor or a module that they were given.
PASS_THROUGH = frozenset({
    "default", "replace", "drop", "insert", "each", "tuple", "list", "reversed", "zip", "enumerate",
})  # fmt: skip


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        limits.checked_count(len(left) + len(right))
        return type(left)([*left, *right])
    total = left + right
    if isinstance(total, str):
        limits.checked_count(len(total))
    return limits.checked_number(total)


def multiply(left: Any, right: Any) -> Any:
    for items, count in ((left, right), (right, left)):
        if isinstance(items, list | tuple | str) and isinstance(count, int):
            limits.checked_count(limits.count_items(items) * count)
    return limits.checked_number(left * right)


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int) and abs(base) > 1 and exponent > 64:
        limits.checked_number(limits.NUMBER + 1)
    return limits.checked_number(base**exponent)


def _modulo(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        raise TypeError("% does not format text: join it with +")
    return left % right


# Python's operator -> what it does to plain values, and its method on a tensor.
BINARY: dict[type, tuple[Callable[[Any, Any], Any], str]] = {
    ast.Add: (_add, "add"),
    ast.Sub: (lambda left, right: limits.checked_number(left - right), "sub"),
    ast.Mult: (multiply, "mul"),
    ast.Div: (operator.truediv, "truediv"),
    ast.FloorDiv: (operator.floordiv, "floordiv"),
    ast.Mod: (_modulo, "mod"),
    ast.Pow: (_power, "pow"),
    ast.MatMult: (operator.matmul, "matmul"),
    ast.BitAnd: (operator.and_, "and"),
    ast.BitXor: (operator.xor, "xor"),
}
UNARY: dict[type, tuple[Callable[[Any], Any], str]] = {
    ast.USub: (operator.neg, "neg"),
    ast.UAdd: (operator.pos, "pos"),
    ast.Invert: (operator.invert, "invert"),
    ast.Not: (operator.not_, ""),
}
# The second method is the one to use when only the right operand is a tensor.
COMPARISONS: dict[type, tuple[Callable[[Any, Any], Any], str, str]] = {
    ast.Eq: (operator.eq, "eq", "eq"),
    ast.NotEq: (operator.ne, "ne", "ne"),
    ast.Lt: (operator.lt, "lt", "gt"),
    ast.LtE: (operator.le, "le", "ge"),
    ast.Gt: (operator.gt, "gt", "lt"),
    ast.GtE: (operator.ge, "ge", "le"),
    ast.Is: (lambda left, right: type(left) is type(right) and left == right, "", ""),
    ast.IsNot: (lambda left, right: type(left) is not type(right) or left != right, "", ""),
    ast.In: (lambda item, items: item in items, "", ""),
    ast.NotIn: (lambda item, items: item not in items, "", ""),
}
