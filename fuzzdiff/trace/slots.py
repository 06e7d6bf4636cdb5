"""Give each distinct call a slot in the journal, with bounded memory however long a script runs."""

import math
from collections import Counter
from dataclasses import dataclass, field

from fuzzdiff.trace.calls import Bookkeeping, Row, Uncovered, Way
from fuzzdiff.trace.journal import Journal, Shared

_MOST_WAYS = 1000
_MOST_WAYS_OF_AN_OP = 100
_MOST_ROWS = 64  # of one way; past that, only the largest call is kept
_MOST_ROWS_OF_A_SIZE = 8  # that differ only in other numbers


@dataclass
class _Rows:
    slots: dict[Row, int] = field(default_factory=dict)
    by_size: dict[tuple[object, ...], list[int]] = field(default_factory=dict)
    largest: Row | None = None  # of those past the limit


def _bulk(way: Way, row: Row) -> int:
    return sum(map(math.prod, row.shapes)) + math.prod(_size_arguments(way, row))


def _size_arguments(way: Way, row: Row) -> list[int]:
    pairs = zip(way.numbers, row.numbers, strict=True)
    return [int(value) for number, value in pairs if number.is_size]


class Slots:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._used = 0
        self._named: dict[Uncovered | Bookkeeping, int] = {}
        self._ways: dict[Way, _Rows] = {}
        self._ways_of: Counter[str] = Counter()
        self._shared: set[int] = set()
        self._last_of_a_size: set[int] = set()

    def _new(self) -> int:
        self._used += 1
        return self._used

    def of_name(self, entry: Uncovered | Bookkeeping) -> int:
        if entry not in self._named:
            self._named[entry] = self._new()
            self._journal.add(self._named[entry], entry)
        return self._named[entry]

    def own(self, way: Way, row: Row) -> int | None:
        """The slot of just this call, if it has one."""
        rows = self._ways.get(way)
        return rows.slots.get(row) if rows else None

    def assign(self, way: Way, row: Row, optimizer_line: int) -> int:
        """For a call with no slot of its own: a new one, or else that of a call like it."""
        if way not in self._ways:
            if len(self._ways) >= _MOST_WAYS or self._ways_of[way.api] >= _MOST_WAYS_OF_AN_OP:
                return self.of_name(Uncovered(way.api, "too many different ways of calling it"))
            self._ways[way] = _Rows()
            self._ways_of[way.api] += 1
        rows = self._ways[way]
        sizes = (row.shapes, optimizer_line, *_size_arguments(way, row))
        # An optimizer's step size is new in every step, and the first stands for all.
        most = 1 if optimizer_line else _MOST_ROWS_OF_A_SIZE
        if len(alike := rows.by_size.get(sizes, [])) >= most:
            self._last_of_a_size.add(alike[-1])
            return self._share(alike[-1])
        if len(rows.slots) < _MOST_ROWS:
            rows.slots[row] = self._new()
            rows.by_size[sizes] = [*alike, rows.slots[row]]
        elif rows.largest is None:
            rows.slots[row], rows.largest = self._new(), row
        elif _bulk(way, row) > _bulk(way, rows.largest):
            rows.slots[row], rows.largest = rows.slots.pop(rows.largest), row
        else:
            return self._share(rows.slots[rows.largest])
        return rows.slots[row]

    def takes_any_numbers(self, slot: int) -> bool:
        """Whether it counts all further calls of its sizes, whatever their other numbers are."""
        return slot in self._last_of_a_size

    def _share(self, slot: int) -> int:
        if slot not in self._shared:
            self._shared.add(slot)
            self._journal.add(slot, Shared())
        return slot
