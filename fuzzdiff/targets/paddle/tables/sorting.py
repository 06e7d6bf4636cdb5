"""Sorting, selection by rank, and searching."""

from typing import Any

from fuzzdiff.case.dtypes import HALVES
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, require
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value

TABLE.add(
    {
        "torch.argsort": Row(parameters="input dim:axis descending stable"),
        "torch.msort": Row(),
        "torch.topk": Row(parameters="input k / dim:axis largest sorted"),
        "torch.kthvalue": Row(parameters="input k / dim:axis keepdim"),
    }
)


@TABLE.rule("torch.sort")
def _sort(call: Call, x: Value, *args: Any, **kwargs: Any) -> str:
    return call.function("compat.sort", x, *args, **kwargs)


@TABLE.rule(
    "torch.unique",
    "torch.unique_consecutive",
    note="Without an axis Paddle flattens the input, so the inverse is given the input's shape.",
)
def _unique(call: Call, x: Value, *, dim: Any = ABSENT, **options: Any) -> str:
    if call.step.member == "unique":
        found = call.function("compat.unique", x, dim=dim, **options)
    else:
        found = call.invoke("unique_consecutive", x, axis=dim, **options)
    if dim is not ABSENT or x.ndim == 1 or not options.get("return_inverse"):
        return found
    parts = call.let("parts", found)
    return f"({parts}[0], {parts}[1].reshape({list(x.shape)}), *{parts}[2:])"


def _as_tensor(call: Call, operand: Any, like: Value) -> Any:
    """Paddle documents a tensor where torch also takes a number."""
    if isinstance(operand, Value):
        return operand
    return call.let("operand", call.function("full", [], operand, dtype=like.dtype))


@TABLE.rule("torch.searchsorted")
def _searchsorted(call: Call, sequence: Value, values: Any, **options: Any) -> str:
    return call.function("searchsorted", sequence, _as_tensor(call, values, sequence), **options)


@TABLE.rule("torch.bucketize")
def _bucketize(call: Call, values: Any, boundaries: Value, **options: Any) -> str:
    return call.function("bucketize", _as_tensor(call, values, boundaries), boundaries, **options)


@TABLE.rule("torch.isin")
def _isin(
    call: Call, elements: Any, tests: Any, assume_unique: Any = ABSENT, invert: Any = ABSENT
) -> str:
    tensors = [operand for operand in (elements, tests) if isinstance(operand, Value)]
    for tensor in tensors:
        require(tensor, HALVES + WIDE)
    operands = [_as_tensor(call, operand, tensors[0]) for operand in (elements, tests)]
    return call.function("isin", *operands, assume_unique=assume_unique, invert=invert)
