"""Which axes of the example can change their length, and which must change together."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from fuzzdiff.kernel.example import Example, Leaf, Values, agree
from fuzzdiff.kernel.structure import Structure, evenly_divided, total_of

Slot = tuple[Leaf, int]  # an axis of a tensor; or an int among the arguments, with 0

_CHEAP = 1 << 15  # elements. A larger example is shrunk before it is probed.
_SMALL_LENGTHS = (24, 32, 40, 48, 64, 96, 128, 192, 256, 512)
_EVERY_SUBSET_UP_TO = 6
_MOST_PAIRS = 200
_LEAST_BLOCK = 8


@dataclass
class Size:
    """A free number. Each of its slots is `factor` times as long.

    A slot that two sizes have is their product, as query heads are groups times key heads.
    """

    factors: dict[Slot, int]
    usual: int  # in the example
    name: str = ""
    least: int = 1
    most: int = 0
    floor: str = ""  # an expression of other sizes, which it may not be less than
    # Slots that count its blocks, with the size of a block. The last block may be partial.
    blocks: dict[Slot, int] = field(default_factory=dict)
    block_argument: Leaf | None = None  # the integer that says how large a block is
    counts_groups: bool = False  # so that another size is in each of its factors
    is_vocabulary: bool = False  # it bounds an integer tensor
    broadcast: list[Slot] = field(default_factory=list)  # axes of length 1 that may have it too

    @property
    def axes(self) -> list[Slot]:
        return [slot for slot in self.factors if slot[0].is_tensor]

    @property
    def unit(self) -> int:
        """Where all of its slots are equally long, a spec draws that length, in these steps."""
        factors = set(self.factors.values())
        return factors.pop() if len(factors) == 1 and not (self.counts_groups or self.blocks) else 1

    def at(self, count: int) -> dict[Slot, int]:
        whole = {slot: factor * count for slot, factor in self.factors.items()}
        return whole | {slot: -(-count // block) for slot, block in self.blocks.items()}

    def count(self, values: Mapping[Leaf, Any]) -> int:
        slot, factor = next(iter(self.factors.items()))
        return length_of(slot, values) // factor


def extra_of(slot: Slot) -> int:
    """There is one more boundary than there are groups."""
    return int(slot[0].structure is Structure.BOUNDARIES)


def length_of(slot: Slot, values: Mapping[Leaf, Any]) -> int:
    """Less its extra."""
    leaf, axis = slot
    return values[leaf].shape[axis] - extra_of(slot) if leaf.is_tensor else values[leaf]


def resized(example: Example, lengths: Mapping[Slot, int]) -> Values:
    """The values that change, with these lengths. Indices stay within the axes that shrink."""
    changes: Values = {}
    for (leaf, axis), length in lengths.items():
        value = (example.values | changes)[leaf]
        if leaf.is_tensor:
            kept = torch.arange(length + extra_of((leaf, axis))) % value.shape[axis]
            value = value.index_select(axis, kept)
        changes[leaf] = value if leaf.is_tensor else length
    moved = {length_of(slot, example.values): length for slot, length in lengths.items()}
    # A length may count along two axes, as along the pages of a table and within each.
    others = {1, *(n for leaf in example.tensors for n in example.values[leaf].shape)}
    bounds = [(old * n, new * moved.get(n, n)) for old, new in moved.items() for n in others]
    for leaf in example.tensors:
        before, value = example.values[leaf], (example.values | changes)[leaf]
        if leaf.is_float or value.itemsize == 1 or not value.numel():
            continue
        if (total := total_of(leaf.structure, before)) is not None:
            changes[leaf] = evenly_divided(leaf.structure, value, moved.get(total, total))
        elif leaf.structure is Structure.PERMUTATION:
            changes[leaf] = torch.arange(len(value)).to(value.dtype)
        elif shrunk := [new for old, new in bounds if new < old and int(before.max()) <= old]:
            changes[leaf] = value.clamp(max=min(max(0, min(shrunk) - 1), int(before.max())))
    return changes


def _subsets(slots: Sequence[Slot]) -> Iterator[tuple[Slot, ...]]:
    """The smallest first. Of many slots, only those that are likely to belong together."""
    if len(slots) <= _EVERY_SUBSET_UP_TO:
        for count in range(1, len(slots) + 1):
            yield from itertools.combinations(slots, count)
        return
    yield from itertools.combinations(slots, 1)
    yield from itertools.islice(itertools.combinations(slots, 2), _MOST_PAIRS)
    for from_end in (False, True):
        places = {s: s[1] - (s[0].value.ndim if from_end and s[0].is_tensor else 0) for s in slots}
        for place in sorted(set(places.values())):
            yield tuple(slot for slot in slots if places[slot] == place)
    yield tuple(slot for slot in slots if slot[0].is_tensor)
    yield tuple(slots)


class _Prober:
    def __init__(self, example: Example) -> None:
        self._example = example
        self._original = dict(example.values)
        axes = [(t, axis) for t in example.tensors for axis in range(t.value.ndim)]
        axes = [slot for slot in axes if slot[0].value.numel()]
        numbers = [(leaf, 0) for leaf in example.leaves if type(leaf.value) is int]
        self._classes: dict[int, list[Slot]] = {}
        for slot in (*axes, *(slot for slot in numbers if slot[0].value > 1)):
            self._classes.setdefault(length_of(slot, self._original), []).append(slot)

    def _length(self, slot: Slot) -> int:
        return length_of(slot, self._example.values)

    def _accepts(self, lengths: Mapping[Slot, int], keeps: bool = False) -> bool:
        changes = resized(self._example, lengths)
        is_accepted = self._example.attempt(changes) is not None
        if is_accepted and keeps:
            self._example.values |= changes
        return is_accepted

    def _lengths_in_use(self) -> set[int]:
        return {self._length(slot) for slots in self._classes.values() for slot in slots}

    def shrink(self, classes: list[list[Slot]]) -> None:
        for slots in filter(None, classes):
            length = self._length(slots[0])
            tensors = (self._example.values[leaf] for leaf in self._example.tensors)
            # One that cannot grow alone may have a count of blocks, which a short one would hide.
            longer = (dict.fromkeys(slots, length + step) for step in (1, 128))
            if sum(map(torch.numel, tensors)) > _CHEAP and any(map(self._accepts, longer)):
                free = [n for n in _SMALL_LENGTHS if n < length and n not in self._lengths_in_use()]
                any(self._accepts(dict.fromkeys(slots, n), keeps=True) for n in free)

    def _moves(self, factors: Mapping[Slot, int]) -> bool:
        """Whether these slots can both grow and shrink, by `factors` at a time.

        One way is not enough: a table that is cut to the length of a sequence may be longer than
        it, and not shorter. They are left at a length that no other has, so that later probes
        cannot succeed by coincidence.
        """
        first = next(iter(factors))
        count = self._length(first) // factors[first]

        def at(new_count: int) -> dict[Slot, int]:
            return {slot: factor * new_count for slot, factor in factors.items()}

        # A length of 1 may broadcast, and so says nothing.
        if min(at(count - 1).values()) > 1 and not self._accepts(at(count - 1)):
            return False
        if self._is_ignored(at(count + 1)):
            return False
        taken = self._lengths_in_use()
        unused = next(n for n in itertools.count(count + 1) if taken.isdisjoint(at(n).values()))
        is_accepted = unused == count + 1 or self._accepts(at(count + 1))
        return is_accepted and self._accepts(at(unused), keeps=True)

    def _size(self, factors: dict[Slot, int]) -> Size | None:
        if not any(leaf.is_tensor for leaf, _ in factors) or not self._moves(factors):
            return None
        first = next(iter(factors))
        return Size(factors, max(1, length_of(first, self._original) // factors[first]))

    def _is_ignored(self, lengths: Mapping[Slot, int]) -> bool:
        """Whether the reference drops what these longer axes add, as `zip` or a slice would.

        Not so a table that an index may then reach further into.
        """
        example, longer = self._example, resized(self._example, lengths)
        usual = example.attempt({})
        if not (usual and usual.results and agree(usual, example.attempt(longer), True)):
            return False
        ends = {self._length(slot) * n for slot in lengths for n in {1, *self._lengths_in_use()}}
        indices = (t for t in example.tensors if not t.is_float and t.value.itemsize > 1)
        for leaf, end, extra in itertools.product(indices, sorted(ends), (0, 1)):
            own, other = example.values[leaf], longer.get(leaf, example.values[leaf])
            if end < torch.iinfo(own.dtype).max and leaf.structure is None:
                before = example.attempt({leaf: torch.full_like(own, end + extra)})
                after = example.attempt(longer | {leaf: torch.full_like(other, end + extra)})
                if after and not agree(before, after, in_results_only=True):
                    return False
        # What was added repeats the start, which leaves a maximum as it was.
        for extreme in (1000, -1000):
            for leaf, axis in (slot for slot in lengths if slot[0].is_inexact):
                longer[leaf].narrow(axis, self._length((leaf, axis)), 1).fill_(extreme)
            if not agree(usual, example.attempt(longer), in_results_only=True):
                return False
        return True

    def _keeps_pairs(self, subset: Sequence[Slot], slots: Sequence[Slot]) -> bool:
        """Beside indices, tensors of one shape are a pair, such as the key and the value cache."""
        if all(leaf.is_float or leaf.value.itemsize == 1 for leaf in self._example.tensors):
            return True
        ours, others = (
            {
                (leaf.value.shape, axis)
                for leaf, axis in group
                if leaf.is_tensor and leaf.value.ndim > 1
            }
            for group in (subset, [slot for slot in slots if slot not in subset])
        )
        return not any(len(set(shape)) > 1 for shape, _ in ours & others)

    def _is_zipped(self, slot: Slot) -> bool:
        """Then another of the same length could be longer than it only by being cut too."""
        length = self._length(slot)
        return self._is_ignored({slot: length + 1}) and self._accepts({slot: length - 1})

    def _split(self, slots: list[Slot]) -> Iterator[Size]:
        """Takes the slots that move out of the list."""
        length = self._length(slots[0])
        steps = [n for n in (1, 2, 3, 4, 8, 16, 32, 64, 128) if length % n == 0]
        is_zipped = any(self._is_zipped(slot) for slot in slots if slots[1:] and slot[0].is_tensor)
        for step in steps:
            for subset in [] if is_zipped else list(_subsets(slots)):
                is_left = subset and all(slot in slots for slot in subset)
                is_left = is_left and self._keeps_pairs(subset, slots)
                if is_left and (size := self._size(dict.fromkeys(subset, step))):
                    slots[:] = [slot for slot in slots if slot not in subset]
                    yield size
            if slots and (size := self._size(dict.fromkeys(slots, step))):
                slots.clear()
                yield size

    def _in_proportion(self, fixed: list[list[Slot]]) -> Iterator[Size]:
        """Such as a gate and a value in one tensor that is twice as wide as their weight."""
        # An integer argument, such as the size of a block, changes only if nothing else can.
        axes = [[slot for slot in slots if slot[0].is_tensor] for slots in fixed]
        left = {slot for slots in fixed for slot in slots}
        for offered, count in itertools.product((list(filter(None, axes)), fixed), (2, 3, 4)):
            for classes in itertools.combinations(offered, count):
                lengths = {slot: self._length(slot) for slots in classes for slot in slots}
                unit = math.gcd(*lengths.values())
                is_whole = unit > 1 or 1 in lengths.values()
                factors = {slot: length // unit for slot, length in lengths.items()}
                if left >= lengths.keys() and is_whole and (size := self._size(factors)):
                    left -= lengths.keys()
                    yield self._with_partial_block(size)

    def _with_partial_block(self, size: Size) -> Size:
        """If the reference takes a last block that is not full, as one with scales often does."""
        factors, count = size.factors, size.count(self._example.values)
        block = math.gcd(*(factor for factor in factors.values() if factor > 1))
        if block < _LEAST_BLOCK or 1 not in factors.values():
            return size
        finer = Size(
            {slot: factor // block for slot, factor in factors.items() if factor > 1},
            size.usual * block,
            blocks={slot: block for slot, factor in factors.items() if factor == 1},
        )
        lengths = (block * count + 1, block * (count + 1) - 1)
        if not all(self._accepts(finer.at(length)) for length in lengths):
            return size
        for leaf in self._example.leaves:
            if type(leaf.value) is int and leaf.value in (block, 2 * block, 8 * block):
                halved = resized(self._example, dict.fromkeys(finer.blocks, 2 * count))
                smaller = {leaf: leaf.value // 2}
                if self._example.attempt(halved | smaller) and not self._example.attempt(smaller):
                    finer.block_argument = leaf
        return finer

    def _of_length_one(self, slots: list[Slot]) -> Iterator[Size]:
        """As many move together as can, since one alone may pass only by broadcasting.

        A tensor of one element, such as a scale, moves only with a larger one. So does a last axis
        of length 1, which makes a column.
        """
        for axis in sorted({axis for _, axis in slots}):
            subsets = _subsets([slot for slot in slots if slot[1] == axis])
            for subset in sorted(subsets, key=len, reverse=True):
                is_trailing = all(axis == leaf.value.ndim - 1 > 0 for leaf, _ in subset)
                if is_trailing or all(leaf.value.numel() == 1 for leaf, _ in subset):
                    continue
                if size := self._size(dict.fromkeys(subset, 1)):
                    yield size
                    break

    def _grouped(self, classes: list[list[Slot]]) -> list[Size]:
        """An axis that is any multiple of the same axis of other tensors. Takes their slots."""

        def place(slot: Slot) -> int | None:
            rank = slot[0].value.ndim if slot[0].is_tensor else 0
            return slot[1] - rank if rank > 2 and slot[1] < rank - 1 else None

        for many, few in itertools.combinations(classes, 2):
            groups, rest = divmod(self._length(many[0]), self._length(few[0]))
            for shared in {*map(place, many)} & {*map(place, few)} - {None} if not rest else ():
                wide, narrow = ([s for s in c if place(s) == shared] for c in (many, few))
                for ours, theirs in ((wide, narrow), (many, narrow), (many, few)):
                    if found := self._product(ours, theirs, groups):
                        many[:] = [slot for slot in many if slot not in ours]
                        few[:] = [slot for slot in few if slot not in theirs]
                        return found
        return []

    def _product(self, wide: list[Slot], narrow: list[Slot], groups: int) -> list[Size]:
        def at(count: int, each: int) -> dict[Slot, int]:
            return dict.fromkeys(wide, count * each) | dict.fromkeys(narrow, each)

        each = self._length(narrow[0])
        # If one more than a multiple is accepted too, the two lengths are not related.
        if self._accepts(at(groups, each + 1) | dict.fromkeys(wide, groups * (each + 1) + 1)):
            return []
        taken = self._lengths_in_use()
        more = next(n for n in itertools.count(each + 1) if not {n, n * (groups + 1)} & taken)
        if not self._accepts(at(groups, more)) or not self._accepts(at(groups + 1, more), True):
            return []
        usual = [length_of(slots[0], self._original) for slots in (wide, narrow)]
        return [
            Size(dict.fromkeys(narrow, 1) | dict.fromkeys(wide, groups + 1), usual[1]),
            Size(dict.fromkeys(wide, more), max(1, usual[0] // usual[1]), counts_groups=True),
        ]

    def sizes(self) -> list[Size]:
        weights = set((self._example.weights or {}).values())
        # A module has told its kernel how large its weights are.
        classes = [[s for s in slots if s[0] not in weights] for slots in self._classes.values()]
        self._classes = {self._length(slots[0]): slots for slots in classes if slots}
        left = [list(slots) for _, slots in sorted(self._classes.items(), reverse=True)]
        found = self._grouped(left)
        self.shrink(left)
        ones = [slot for slots in left for slot in slots if self._length(slot) == 1]
        left = [slots for slots in left if slots and self._length(slots[0]) > 1]
        found += [size for slots in left for size in self._split(slots)]
        found += self._of_length_one(ones)
        ones = [slot for slot in ones if self._length(slot) == 1 and slot[0].value.numel() > 1]
        found += self._in_proportion([slots for slots in (*left, ones) if slots][:6])
        for size in found:
            size.least = self._least(size)
        self._match_broadcasts([slot for slot in ones if self._length(slot) == 1], found)
        return found

    def _match_broadcasts(self, ones: list[Slot], sizes: Sequence[Size]) -> None:
        """Such as a table that the example shares among its batch. A vector, as of [1, n] or
        [1, c, 1, 1], is left as it is: its axes of length 1 only say along which axis it lies."""
        alike: dict[tuple[Any, int], list[Slot]] = {}
        for leaf, axis in ones:
            shape = leaf.value.shape
            if axis < len(shape) - 1 and sum(length > 1 for length in shape) > 1:
                alike.setdefault((shape, axis), []).append((leaf, axis))
        for slots, size in itertools.product(alike.values(), sizes):
            length = size.count(self._example.values)
            is_plain = set(size.factors.values()) == {1} and not size.broadcast and length > 1
            if is_plain and not any(slots == other.broadcast for other in sizes):
                fits, longer = (self._accepts(dict.fromkeys(slots, length + n)) for n in (0, 1))
                size.broadcast = slots if fits and not longer else []

    def _least(self, size: Size) -> int:
        def accepts(count: int) -> bool:
            return self._accepts(size.at(count))

        if accepts(2):  # and otherwise 1 passes only by broadcasting
            return 1 if accepts(1) else 2
        refused, accepted = 2, size.count(self._example.values)
        while accepted - refused > 1:
            middle = (refused + accepted) // 2
            refused, accepted = (refused, middle) if accepts(middle) else (middle, accepted)
        return min(accepted, size.usual)


def free_sizes(example: Example) -> list[Size]:
    """It leaves `example.values` at a small call in which no two of them are equal."""
    return _Prober(example).sizes()
