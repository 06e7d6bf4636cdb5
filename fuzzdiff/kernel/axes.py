"""Which axes of the example can change their length, and which must change together."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from fuzzdiff.kernel.example import Example, Leaf, Values
from fuzzdiff.kernel.structure import Structure

Slot = tuple[Leaf, int]  # an axis of a tensor; or an int among the arguments, with 0

_CHEAP = 1 << 15  # elements. A larger example is shrunk before it is probed.
_SMALL_LENGTHS = (24, 32, 40, 48, 64, 96, 128, 192, 256, 512)
_EVERY_SUBSET_UP_TO = 6
_MOST_PAIRS = 200


@dataclass
class Size:
    """A free number. Each of its slots is `factor` times as long."""

    factors: dict[Slot, int]
    usual: int  # in the example
    name: str = ""
    least: int = 1
    most: int = 0
    is_vocabulary: bool = False  # it bounds an integer tensor

    @property
    def axes(self) -> list[Slot]:
        return [slot for slot in self.factors if slot[0].is_tensor]


def length_of(slot: Slot, values: Mapping[Leaf, Any]) -> int:
    leaf, axis = slot
    return values[leaf].shape[axis] if leaf.is_tensor else values[leaf]


def resized(example: Example, lengths: Mapping[Slot, int]) -> Values:
    """The values that change, with these lengths. Indices stay within the axes that shrink."""
    changes: Values = {}
    for (leaf, axis), length in lengths.items():
        value = (example.values | changes)[leaf]
        if leaf.is_tensor:
            value = value.index_select(axis, torch.arange(length) % value.shape[axis])
        changes[leaf] = value if leaf.is_tensor else length
    moved = {length_of(slot, example.values): length for slot, length in lengths.items()}
    for leaf in example.tensors:
        value = (example.values | changes)[leaf]
        if leaf.is_float or value.dtype == torch.bool or not value.numel():
            continue
        structure, highest = leaf.structure, int(example.values[leaf].max())
        if structure is Structure.BOUNDARIES:
            ends = torch.linspace(0, moved.get(highest, highest), len(value))
            changes[leaf] = ends.round().to(value.dtype)
        elif structure is Structure.PERMUTATION:
            changes[leaf] = torch.arange(len(value)).to(value.dtype)
        elif shrunk := [new for old, new in moved.items() if new < old and highest <= old]:
            changes[leaf] = value.clamp(max=max(0, min(shrunk) - 1))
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

    def shrink(self) -> None:
        for length, slots in sorted(self._classes.items(), reverse=True):
            tensors = (self._example.values[leaf] for leaf in self._example.tensors)
            if sum(map(torch.numel, tensors)) > _CHEAP:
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
        taken = self._lengths_in_use()
        unused = next(n for n in itertools.count(count + 1) if taken.isdisjoint(at(n).values()))
        is_accepted = unused == count + 1 or self._accepts(at(count + 1))
        return is_accepted and self._accepts(at(unused), keeps=True)

    def _size(self, factors: dict[Slot, int]) -> Size | None:
        if not any(leaf.is_tensor for leaf, _ in factors) or not self._moves(factors):
            return None
        first = next(iter(factors))
        return Size(factors, max(1, length_of(first, self._original) // factors[first]))

    def _split(self, slots: list[Slot]) -> Iterator[Size]:
        """Takes the slots that move out of the list."""
        length = self._length(slots[0])
        steps = [n for n in (1, 2, 3, 4, 8, 16, 32, 64, 128) if length % n == 0]
        for step in steps:
            for subset in list(_subsets(slots)):
                is_left = subset and all(slot in slots for slot in subset)
                if is_left and (size := self._size(dict.fromkeys(subset, step))):
                    slots[:] = [slot for slot in slots if slot not in subset]
                    yield size
            if slots and (size := self._size(dict.fromkeys(slots, step))):
                slots.clear()
                yield size

    def _in_proportion(self, fixed: list[list[Slot]]) -> Iterator[Size]:
        """Such as a gate and a value in one tensor that is twice as wide as their weight."""
        for count in (2, 3):
            for classes in itertools.combinations(list(fixed), count):
                lengths = {slot: self._length(slot) for slots in classes for slot in slots}
                unit = math.gcd(*lengths.values())
                if all(slots in fixed for slots in classes) and unit > 1:
                    size = self._size({slot: n // unit for slot, n in lengths.items()})
                    if size is not None:
                        fixed[:] = [slots for slots in fixed if slots not in classes]
                        yield size

    def sizes(self) -> list[Size]:
        weights = set((self._example.weights or {}).values())
        # A module has told its kernel how large its weights are.
        classes = [[s for s in slots if s[0] not in weights] for slots in self._classes.values()]
        self._classes = {self._length(slots[0]): slots for slots in classes if slots}
        self.shrink()
        left = [list(slots) for _, slots in sorted(self._classes.items(), reverse=True)]
        found = [size for slots in left for size in self._split(slots)]
        fixed = [slots for slots in left if slots and self._length(slots[0]) > 1]
        found += self._in_proportion(fixed[:6])
        for size in found:
            size.least = self._least(size)
        return found

    def _least(self, size: Size) -> int:
        def accepts(count: int) -> bool:
            return self._accepts({slot: factor * count for slot, factor in size.factors.items()})

        if accepts(2):  # and otherwise 1 passes only by broadcasting
            return 1 if accepts(1) else 2
        first = next(iter(size.factors))
        refused, accepted = 2, self._length(first) // size.factors[first]
        while accepted - refused > 1:
            middle = (refused + accepted) // 2
            refused, accepted = (refused, middle) if accepts(middle) else (middle, accepted)
        return min(accepted, size.usual)


def free_sizes(example: Example) -> list[Size]:
    """It leaves `example.values` at a small call in which no two of them are equal."""
    return _Prober(example).sizes()
