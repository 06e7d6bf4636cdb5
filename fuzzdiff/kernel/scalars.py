"""The other values that each number, flag and string of the example may take."""

import inspect
import json
import math
import re
from collections.abc import Sequence
from typing import Any

import torch

from fuzzdiff.kernel.axes import Size
from fuzzdiff.kernel.domain import slot_text
from fuzzdiff.kernel.example import Example, Leaf, agree
from fuzzdiff.kernel.integers import LARGEST_SEED
from fuzzdiff.recorder.tensors import dtype_name

_CHOICES = (("mean", "sum", "none"), ("none", "tanh"))  # of a reduction, and of GELU
# An epsilon or a rate in the wrong place of a formula shows only when it is large.
_SMALL_NUMBERS = (1e-6, 1e-5, 1e-3, 0.1)
_TUNING = re.compile("block|chunk|tile|warp|stage|split|thread|unroll", re.IGNORECASE)


def literal(value: Any) -> str:
    if isinstance(value, str):
        # YAML would see a key in ": ", and a comment in " #".
        text = json.dumps(value, ensure_ascii=False)
        return text.replace(": ", "\\x3a ").replace(" #", " \\x23")
    if isinstance(value, torch.dtype):
        return dtype_name(value)
    return repr(value)


def expression_of(leaf: Leaf, example: Example, sizes: Sequence[Size], is_random: bool) -> str:
    """In the spec language. The example's own value comes first, and so is the simplest."""
    value = leaf.value
    own = "nothing" if leaf.is_omitted else literal(value)
    if leaf.is_seed:
        return f"{own} | int(0, {LARGEST_SEED})"
    if any(size.block_argument is leaf for size in sizes):
        return f"{own} | {value // 2} | {value * 2}"
    if isinstance(value, torch.dtype):
        return "dtype" if value == example.main_dtype else literal(value)
    if any((leaf, 0) in size.factors for size in sizes):
        return slot_text((leaf, 0), sizes)
    usual = example.attempt({})
    assert usual is not None

    def is_valid(other: Any) -> bool:
        """Not so a dropout rate that the example leaves at 0, or a flag to work in place."""
        first, second = (example.attempt({leaf: other}, torch_seed=seed) for seed in (0, 1))
        if first is None or first.finite_share < usual.finite_share:
            return False
        if not is_random and not agree(first, second):
            return False
        return example.written(first, {}) == example.written(usual, {})

    def matters(other: Any) -> bool:
        outcome = example.attempt({leaf: other})
        if outcome is None:
            return True
        return not all(map(_is_equal, outcome.tensors, usual.tensors))

    others: list[Any] = []
    if type(value) is float and math.isfinite(value):
        if (ends := _range_of(value)) and all(map(is_valid, ends)):
            return f"{own} | float({ends[0]!r}, {ends[1]!r})"
        others = [*_SMALL_NUMBERS] if 0 < value <= 1e-3 else [value / 2, value * 2]
    elif type(value) is bool:
        others = [not value]
    elif type(value) is int and -8 <= value <= 1 << 20 and "index" not in leaf.name:
        is_block = value >= 16 and value.bit_count() == 1  # which is always a power of two
        others = [value + 1, value - 1] * (not is_block) + [value // 2, value * 2]
        if not any(map(matters, others)):
            return own if leaf.is_omitted else _unused_integer(leaf, sizes)
        others = [n for n in others if (n > 0 or value <= 0) and (n >= 0 or value < 0)]
    elif value is None and leaf.is_omitted:
        others = [other for other in _meant_for(leaf.name, example.reference) if matters(other)]
    elif isinstance(value, str):
        others = [other for group in _CHOICES if value in group for other in group]
        others = [other for other in others if matters(other)]
        # A reference may take every other string for the same thing.
        if (nonsense := example.attempt({leaf: "?"})) is not None:
            others = [o for o in others if not agree(example.attempt({leaf: o}), nonsense, True)]
    others = [other for other in dict.fromkeys(others) if other != value and is_valid(other)]
    return " | ".join([own, *map(literal, others)])


def _meant_for(name: str, reference: Any) -> tuple[float, ...]:
    """Values for a parameter whose default is None, as its annotation or its name suggests."""
    parameter = inspect.signature(getattr(reference, "forward", reference)).parameters.get(name)
    kinds = re.findall(r"\w+", str(parameter.annotation)) if parameter else []
    if "Tensor" in kinds:
        return ()
    if "float" in kinds or name.endswith("scale"):
        return 0.3, 2.0
    return (2, 5) if "int" in kinds else ()


def _is_equal(first: Any, second: Any) -> bool:
    return first.shape == second.shape and torch.equal(first, second)


def _range_of(value: float) -> tuple[float, float] | None:
    """A rate stays below 1, and an epsilon takes only usual values."""
    if value == 0:
        return 0.0, 0.5
    if 0 < value <= 1e-3:
        return None
    low, high = value / 4, (1 + value) / 2 if 0.25 <= value < 1 else value * 4
    if 0.9 <= value < 1:
        low = 0.5
    low, high = sorted(float(f"{end:.6g}") for end in (low, high))
    return low, high


def _unused_integer(leaf: Leaf, sizes: Sequence[Size]) -> str:
    """Only the kernel reads it, so it is a length that the kernel is told, or a setting."""
    if not _TUNING.search(leaf.name):
        for size in sizes:
            for tensor, axis in size.axes:
                if tensor.value.shape[axis] == leaf.value > 1:
                    return slot_text((tensor, axis), sizes)
    return repr(leaf.value)
