"""The values that an integer tensor of the example may hold: indices, lengths, counts or bytes."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from fuzzdiff.kernel.axes import Size, Slot
from fuzzdiff.kernel.domain import Domain, slot_text
from fuzzdiff.kernel.example import Example, Leaf, Outcome, agree
from fuzzdiff.kernel.structure import Structure, total_of

LARGEST_SEED = 2**31 - 1
_IGNORE_INDEX = "ignore_index"
_UNLIKELY = 0.01  # a chance below which what the example shows is taken for a rule


class _Bound(NamedTuple):
    """A length that an integer may not pass."""

    text: str
    length: int  # in the call that is probed
    usual: int  # in the example
    size: Size | None
    slots: tuple[Slot, ...]  # those that have it; none for a product of two lengths

    def belongs_to(self, leaf: Leaf) -> bool:
        return any(own is leaf for own, _ in self.slots)


def drop_chance_totals(example: Example) -> None:
    """Lengths or labels may add up to some axis by chance. Then the reference can use one more."""
    for leaf in example.tensors:
        if leaf.structure in (Structure.GROUP_SIZES, Structure.GROUP_ENDS):
            more = leaf.value.clone()
            more[-1] += 1
            if (outcome := example.attempt({leaf: more})) is None:
                is_chance = leaf.structure is Structure.GROUP_SIZES and bool(
                    example.attempt({leaf: torch.ones_like(more)})
                )
            else:
                is_chance = not agree(outcome, example.attempt({}), in_results_only=True)
            leaf.structure = None if is_chance else leaf.structure


class Integers:
    def __init__(self, leaf: Leaf, example: Example, sizes: Sequence[Size]) -> None:
        self._leaf, self._example, self._sizes = leaf, example, sizes
        self._low, self._high = int(leaf.value.min()), int(leaf.value.max())
        slots: dict[str, list[Slot]] = {}
        for tensor in example.tensors:
            for axis in range(tensor.value.ndim):
                slots.setdefault(slot_text((tensor, axis), sizes), []).append((tensor, axis))
        self._bounds = [
            _Bound(
                text,
                example.values[own[0][0]].shape[own[0][1]],
                own[0][0].value.shape[own[0][1]],
                next((size for size in sizes if own[0] in size.factors), None),
                tuple(own),
            )
            for text, own in slots.items()
        ]
        # Such as the pages of a block table, times the tokens in a page.
        factors = [b for b in self._bounds if b.usual > 1 and " + " not in b.text]
        factors.sort(key=lambda bound: max(axis for _, axis in bound.slots))  # pages come first
        self._products = [
            _Bound(f"{a.text} * {b.text}", a.length * b.length, a.usual * b.usual, None, ())
            for position, b in enumerate(factors)
            for a in factors[:position]
        ]

    def _filled(self, number: int) -> Outcome | None:
        own = self._example.values[self._leaf]
        info = torch.iinfo(own.dtype)
        filled = torch.full_like(own, max(info.min, min(number, info.max)))
        return self._example.attempt({self._leaf: filled})

    def _accepts(self, number: int) -> bool:
        return self._filled(number) is not None

    def domain(self) -> Domain:
        leaf = self._leaf
        if leaf.is_seed:
            return Domain("tensor", f"low=0, high={LARGEST_SEED}", "a seed")
        if groups := self._of_groups():
            return groups
        if leaf.structure is Structure.PERMUTATION:
            own = next(bound for bound in self._bounds if bound.belongs_to(leaf))
            if self._accepts(own.length - 1) and not self._accepts(own.length):
                return Domain("unique_indices", own.text, "a permutation")
        count = self._count()
        ignored = self._ignored() or self._padding(count)
        lowest = int(leaf.value[leaf.value != ignored].min().clamp(max=1)) if ignored else self._low
        if not count and (packed := self._of_bytes()):
            return packed
        high = _less_one(count) if count else self._unchecked_high()
        is_index = bool(count) and not count.endswith(" + 1")  # and otherwise it is a length
        low = min(lowest, 0 if is_index and self._accepts(0) else 1)
        words = f"from {low} to {high}" + (f", or {ignored}" if ignored and low >= 0 else "")
        if low >= 0 and is_index and (axes := self._distinct_axes(count, ignored)):
            is_by_row = axes < leaf.value.ndim
            apart = "distinct" + " in each row" * is_by_row
            arguments = count + ", 1" * is_by_row + (f", ignored={ignored}" if ignored else "")
            slots = ((leaf, axis) for axis in range(leaf.value.ndim - axes, leaf.value.ndim))
            self._make_room(count, " * ".join(slot_text(slot, self._sizes) for slot in slots))
            return Domain("unique_positions", arguments, f"{apart}, {words}")
        if ignored and low >= 0:
            return Domain("class_labels", f"{count or f'{high} + 1'}, ignored={ignored}", words)
        if low < 0 and count and self._accepts(-self._high - 1):
            return Domain("tensor", f"low=-({count}), high={high}", f"from -{count} to {high}")
        if leaf.structure is Structure.SORTED:
            return Domain("sorted_tensor", f"low={low}, high={high}", f"sorted, {words}")
        return Domain("tensor", f"low={low}, high={high}", words)

    def _make_room(self, count: str, needed: str) -> None:
        """Have `count` drawn no less than `needed`, as a table is for distinct indices into it."""
        factors = count.split(" * ")
        for size in self._sizes:
            if size.name in factors and size.name not in needed.split() and not size.floor:
                rest = " * ".join(factor for factor in factors if factor != size.name)
                size.floor = (
                    f"ceil({needed} / {f'({rest})' if ' ' in rest else rest})" if rest else needed
                )
                return

    def _of_groups(self) -> Domain | None:
        leaf, structure = self._leaf, self._leaf.structure
        if (total := total_of(structure, self._example.values[leaf])) is None:
            return None
        usual = total_of(structure, leaf.value)
        fitting = [bound for bound in self._bounds if bound.usual == usual]
        end = min(fitting, key=lambda bound: bound.length != total).text
        if structure is Structure.GROUP_SIZES:
            return Domain("group_sizes", end, f"adding up to {end}, some of them 0")
        if structure is Structure.GROUP_ENDS:
            return Domain("group_ends", end, f"the ends of groups of {end}, some of them empty")
        # An expert may get no token. A packed sequence is not empty, unless the example's is.
        groups = len(self._example.values[leaf]) - 1
        matrices = (v for t in self._example.tensors if (v := self._example.values[t]).ndim == 3)
        if any(len(each) == groups for each in matrices) or not leaf.value.diff().all():
            return Domain("group_ends", f"{end}, from_zero=True", f"never falling, from 0 to {end}")
        self._make_room(end, slot_text((leaf, 0), self._sizes).removesuffix(" + 1"))
        return Domain("boundaries", end, f"rising from 0 to {end}")

    def _of_bytes(self) -> Domain | None:
        """Quantized or packed values that use their top bit may be any that fit."""
        if self._leaf.value.dtype == torch.uint8 and self._high >= 128:
            low, high = 0, 255
        elif self._leaf.value.dtype == torch.int8 and self._low < 0 and self._high >= 64:
            low, high = min(self._low, -127), 127
        else:
            return None
        return Domain("tensor", f"low={low}, high={high}", f"from {low} to {high}")

    def _distinct_axes(self, count: str, ignored: int | None) -> int:
        """Along how many of its last axes the indices must differ, as they do in the example."""
        values = self._leaf.value
        choices = next((b.usual for b in (*self._bounds, *self._products) if b.text == count), 0)

        def chance(rows: Any) -> float:
            """That so many indices differ by chance; 1 if they do not."""
            used = [[n for n in row if n != ignored] for row in rows.tolist()]
            if any(len(set(row)) < len(row) for row in used):
                return 1
            total = max(choices, self._high + 1)
            return math.prod(1 - taken / total for row in used for taken in range(len(row)))

        if values.ndim == 0 or values.numel() > 1 << 16:
            return 0
        whole = chance(values.view(1, -1))
        is_range = values.ndim == 1 and bool((values.diff() == 1).all())  # as labels often are
        if (whole < _UNLIKELY and not is_range) or (whole < 1 and self._are_written_in_order()):
            return values.ndim
        is_of_choices = values.ndim > 1 and chance(values.flatten(0, -2)) < 5 * _UNLIKELY
        return int(is_of_choices or (values.ndim > 1 and self._are_top_choices(chance)))

    def _are_top_choices(self, chance: Any) -> bool:
        """Distinct in each row, with a weight for each, as a router gives its experts."""
        own = self._example.values[self._leaf]
        floats = (self._example.values[t] for t in self._example.tensors if t.is_float)
        has_weights = any(weights.shape == own.shape for weights in floats)
        return has_weights and chance(self._leaf.value.flatten(0, -2)) < 1

    def _are_written_in_order(self) -> bool:
        """With equal indices, the reference's last write wins, where a kernel's would race."""
        example, leaf = self._example, self._leaf
        usual = example.attempt({})
        assert usual is not None
        if leaf.value.ndim > 1:
            return bool(example.written(usual, {}))
        rows = next(bound for bound in self._bounds if bound.belongs_to(leaf))

        def depends_on_order(indices: Any) -> bool:
            given = flipped = {**values, leaf: indices}
            for other, axis in rows.slots:
                flipped = flipped | {other: flipped[other].index_select(axis, distinct.flip(0))}
            first, second = example.attempt(given), example.attempt(flipped)
            if first is None or second is None:
                return False
            pairs = zip(first.tensors, second.tensors, strict=False)
            return any(
                a.shape == b.shape and not torch.allclose(a.double(), b.double(), 0.02, 0.02, True)
                for a, b in pairs
                if rows.length not in a.shape and not a.is_complex()
            )

        distinct, values = torch.arange(rows.length), dict(example.values)
        for other, _ in rows.slots:  # rows that were added to the example repeat its own
            if other.is_float:
                values[other] = torch.rand(values[other].shape).to(other.value.dtype)
        indices = distinct.to(leaf.value.dtype)
        return depends_on_order(indices * 0) and not depends_on_order(indices)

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

    def _padding(self, count: str) -> int | None:
        """-1, if the reference has a rule for it: mere indexing would take it for the last."""
        bound = next((b for b in (*self._bounds, *self._products) if b.text == count), None)
        if bound is None or self._low < 0 or not self._leaf.value.dtype.is_signed:
            return None
        padded, *others = (self._filled(index) for index in (-1, 0, bound.length - 1))
        for outcome in filter(None, (padded, *others)):
            del outcome.given[self._leaf]
        return -1 if padded and not any(agree(padded, other) for other in others) else None

    def _count(self) -> str:
        """The first value that the reference refuses, in the spec's terms. Empty if none is."""
        accepted = max(0, int(self._example.values[self._leaf].max()))
        for bound in [*sorted(self._bounds, key=lambda bound: bound.length), *self._products]:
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
        others = [b for b in self._bounds if b.usual >= high and not b.belongs_to(leaf)]
        # Past the length that it counts along, a larger number changes nothing.
        for bounds in (others, [bound for bound in self._products if bound.usual >= high]):
            saturating = [bound.text for bound in bounds if self._saturates_at(bound.length)]
            if len(saturating) == 1:
                return saturating[0]
            if saturating:
                return f"min({', '.join(saturating)})"
        if not others:
            return str(high)
        texts = [b.text if b.usual == high else _less_one(b.text) for b in others]
        return texts[0] if len(texts) == 1 else f"min({', '.join(texts)})"

    def _saturates_at(self, length: int) -> bool:
        below, at, above = (self._filled(length + step) for step in (-1, 0, 1))
        return agree(at, above, True) and not agree(below, at, True)


def _less_one(text: str) -> str:
    if text.isdigit():
        return str(int(text) - 1)
    return text.removesuffix(" + 1") if text.endswith(" + 1") else f"{text} - 1"
