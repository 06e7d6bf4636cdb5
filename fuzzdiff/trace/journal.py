"""What has been recorded so far, kept in files so that it outlives a crash of the script.

Each distinct call has a slot. Its count is in a mapped file, and costs no system call. What is
learned about it is appended to another.
"""

import contextlib
import mmap
import pickle
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from fuzzdiff.trace.calls import Bookkeeping, Row, Sample, Uncovered, Way

SLOTS = 1 << 17
_COUNTS, _ENTRIES = "counts", "entries"


class Shared(NamedTuple):
    """The slot also counts calls that differ from its own in sizes or numbers."""


Entry = Sample | Uncovered | Bookkeeping | Shared


class Journal:
    def __init__(self, folder: Path) -> None:
        self._entries = (folder / _ENTRIES).open("wb", buffering=0)
        with (folder / _COUNTS).open("w+b") as file:
            file.truncate(8 * SLOTS)
            self.counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")

    def add(self, slot: int, entry: Entry) -> None:
        self._entries.write(pickle.dumps((slot, entry)))

    def close(self) -> None:
        self._entries.close()


@dataclass
class DistinctCall:
    """One distinct call, and each time that it was measured."""

    count: int
    samples: list[Sample]
    is_shared: bool = False

    @property
    def row(self) -> Row:
        return self.samples[0].row


@dataclass
class Trace:
    ways: dict[Way, list[DistinctCall]] = field(default_factory=dict)  # in the order first seen
    uncovered: Counter[Uncovered] = field(default_factory=Counter)
    bookkeeping: Counter[str] = field(default_factory=Counter)


def read(folder: Path) -> Trace:
    """`folder` is this process's own temporary one, so its pickles are trusted."""
    trace = Trace()
    if not (folder / _COUNTS).exists():
        return trace
    counts = memoryview((folder / _COUNTS).read_bytes().ljust(8 * SLOTS, b"\0")).cast("Q")
    slots: dict[int, DistinctCall] = {}
    # The last entry may be cut short.
    with (folder / _ENTRIES).open("rb") as file, contextlib.suppress(EOFError, pickle.PickleError):
        while True:
            slot, entry = pickle.load(file)
            count = max(1, counts[slot])
            if isinstance(entry, Uncovered):
                trace.uncovered[entry] += count
            elif isinstance(entry, Bookkeeping):
                trace.bookkeeping[entry.api] += count
            elif isinstance(entry, Shared):
                slots[slot].is_shared = True
            elif slot not in slots:
                slots[slot] = DistinctCall(count, [entry])
                trace.ways.setdefault(entry.way, []).append(slots[slot])
            elif entry.row == slots[slot].row:
                slots[slot].samples.append(entry)
            else:  # a larger call has taken the slot over
                slots[slot].samples, slots[slot].is_shared = [entry], True
    return trace
