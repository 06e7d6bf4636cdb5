"""The values that each tensor of the example may hold."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from fuzzdiff.kernel.axes import Size, Slot, length_of
from fuzzdiff.kernel.example import Example, Leaf, agree
from fuzzdiff.kernel.structure import Structure
from fuzzdiff.recorder.tensors import dtype_name

_IGNORE_INDEX = "ignore_index"


class Domain(NamedTuple):
    generator: str  # of the spec language
    arguments: str  # those that follow the shape
    words: str


class _Bound(NamedTuple):
    """A length that an integer may not pass."""

    text: str
    length: int  # in the call that is probed
    usual: int  # in the example
    size: Size | None
    leaves: frozenset[Leaf]  # the tensors that have it


def slot_text(slot: Slot, sizes: Sequence[Size]) -> str:
    for size in sizes:
        if factor := size.factors.get(slot):
            return size.name if factor == 1 else f"{factor} * {size.name}"
    return str(length_of(slot, {slot[0]: slot[0].value}))


def domain_of(leaf: Leaf, example: Example, sizes: Sequence[Size]) -> Domain:
    if leaf.value.dtype == torch.bool or not leaf.value.numel():
        return Domain("tensor", "", "")
    return _of_floats(leaf, example) if leaf.is_float else _Integers(leaf, example, sizes).domain()


def _of_floats(leaf: Leaf, example: Example) -> Domain:
    structured = {
        Structure.PROBABILITIES: Domain("probabilities", "", "each row sums to 1"),
        Structure.LOG_PROBABILITIES: Domain("log_probabilities", "", "logarithms of probabilities"),
        Structure.ZERO_OR_ONE: Domain("class_labels", "2", "0 or 1"),
        Structure.MASKED: Domain("masked", "-inf, low=-4, high=4", "from -4 to 4, or -inf"),
    }
    if leaf.structure in structured:
        return structured[leaf.structure]
    own, usual = example.values[leaf], example.attempt({})
    assert usual is not None

    def is_defined(*ends: float) -> bool:
        """On data between these ends, and on each end alone, which one element could miss."""
        spread = min(ends) + (max(ends) - min(ends)) * torch.rand(own.shape)
        trials = [spread, *(end * (1 - torch.rand(own.shape) / 64) for end in ends)]
        outcomes = (example.attempt({leaf: trial.to(own.dtype)}) for trial in trials)
        return all(o is not None and o.finite_share >= usual.finite_share for o in outcomes)

    if own.is_complex() or is_defined(-3, 3):
        return Domain("tensor", "", "")
    low, high = float(leaf.value.nan_to_num().min()), float(leaf.value.nan_to_num().max())
    if low >= 0 and is_defined(0.001, 3):
        return Domain("tensor", "low=0.001", "positive")
    for least, most in ((0.01, 0.99), (-0.99, 0.99)):
        if round(least) <= low and high <= 1 and is_defined(least, most):
            return Domain("tensor", f"low={least}, high={most}", f"from {least} to {most}")
    low, high = float(f"{low:.4g}"), float(f"{high:.4g}")
    return Domain("tensor", f"low={low}, high={high}", f"from {low} to {high}, as in the example")


class _Integers:
    def __init__(self, leaf: Leaf, example: Example, sizes: Sequence[Size]) -> None:
        self._leaf, self._example = leaf, example
        self._low, self._high = int(leaf.value.min()), int(leaf.value.max())
        slots: dict[str, list[Slot]] = {}
        for tensor in example.tensors:
            for axis in range(tensor.value.ndim):
                slots.setdefault(slot_text((tensor, axis), sizes), []).append((tensor, axis))
        self._bounds = [
            _Bound(
                text,
                length_of(own[0], example.values),
                own[0][0].value.shape[own[0][1]],
                next((size for size in sizes if own[0] in size.factors), None),
                frozenset(tensor for tensor, _ in own),
            )
            for text, own in slots.items()
        ]

    def _accepts(self, number: int) -> bool:
        own = self._example.values[self._leaf]
        info = torch.iinfo(own.dtype)
        filled = torch.full_like(own, max(info.min, min(number, info.max)))
        return self._example.attempt({self._leaf: filled}) is not None

    def domain(self) -> Domain:
        leaf = self._leaf
        if leaf.structure is Structure.BOUNDARIES:
            end = next(bound.text for bound in self._bounds if bound.usual == self._high)
            return Domain("boundaries", end, f"rising from 0 to {end}")
        if leaf.structure is Structure.PERMUTATION:
            own = next(bound for bound in self._bounds if leaf in bound.leaves)
            if self._accepts(own.length - 1) and not self._accepts(own.length):
                return Domain("unique_indices", own.text, "a permutation")
        ignored = self._ignored()
        lowest = int(leaf.value[leaf.value != ignored].min().clamp(max=1)) if ignored else self._low
        count = self._count()
        high = _less_one(count) if count else self._unchecked_high()
        low = min(lowest, 0 if count and self._accepts(0) else 1)
        words = f"from {low} to {high}"
        if ignored and low >= 0:
            classes = count or f"{high} + 1"
            return Domain("class_labels", f"{classes}, ignored={ignored}", f"{words}, or {ignored}")
        if low < 0 and count and self._accepts(-self._high - 1):
            return Domain("tensor", f"low=-({count}), high={high}", f"from -{count} to {high}")
        if leaf.structure is Structure.SORTED:
            return Domain("sorted_tensor", f"low={low}, high={high}", f"sorted, {words}")
        return Domain("tensor", f"low={low}, high={high}", words)

    def _ignored(self) -> int | None:
        """A label that stands for no class: the example's one negative value, or `ignore_index`."""
        example, values = self._example, self._leaf.value
        if self._high < 0:
            return None
        negative = values[values < 0].unique().tolist()
        if negative:
            is_apart = negative[0] == -1 or negative[0] < -self._high - 1
            return negative[0] if len(negative) == 1 and is_apart else None
        given = (leaf.value for leaf in example.leaves if leaf.name == _IGNORE_INDEX)
        named = next(given, example.defaults.get(_IGNORE_INDEX))
        return named if type(named) is int and named < 0 and self._accepts(named) else None

    def _count(self) -> str:
        """The first value that the reference refuses, in the spec's terms. Empty if none is."""
        accepted = max(0, int(self._example.values[self._leaf].max()))
        for bound in sorted(self._bounds, key=lambda bound: bound.length):
            for extra, text in ((0, bound.text), (1, f"{bound.text} + 1")):
                refused = bound.length + extra
                if refused > accepted and self._accepts(refused - 1) and not self._accepts(refused):
                    if bound.size and not extra:
                        bound.size.is_vocabulary = True
                    return text
        refused = max(accepted + 1, 1 << 18)
        if not self._accepts(accepted) or self._accepts(refused):
            return ""
        while refused - accepted > 1:
            middle = (accepted + refused) // 2
            accepted, refused = (middle, refused) if self._accepts(middle) else (accepted, middle)
        return str(refused)

    def _unchecked_high(self) -> str:
        """The reference takes anything. Lengths and positions still belong to some axis."""
        leaf, high = self._leaf, self._high
        if high <= 1 or self._low < -1 or leaf.value.element_size() == 1:
            return str(high)
        fitting = [bound for bound in self._bounds if bound.usual >= high]
        others = [bound for bound in fitting if leaf not in bound.leaves]
        if not others:
            return str(high)
        # Past the length that it counts along, a larger number changes nothing.
        saturating = [bound for bound in others if self._saturates_at(bound.length)]
        if len(saturating) == 1:
            return saturating[0].text
        texts = [b.text if b.usual == high else _less_one(b.text) for b in others]
        return texts[0] if len(texts) == 1 else f"min({', '.join(texts)})"

    def _saturates_at(self, length: int) -> bool:
        own = self._example.values[self._leaf]
        below, at, above = (
            self._example.attempt({self._leaf: torch.full_like(own, length + step)})
            for step in (-1, 0, 1)
        )
        return agree(at, above, True) and not agree(below, at, True)


def _less_one(text: str) -> str:
    if text.isdigit():
        return str(int(text) - 1)
    return text.removesuffix(" + 1") if text.endswith(" + 1") else f"{text} - 1"


def dtype_text(leaf: Leaf, example: Example) -> str:
    return "dtype" if leaf.value.dtype == example.main_dtype else dtype_name(leaf.value.dtype)
