"""How each case of a range ended, in a line or two. The cases can be drawn again from their seed.

`cases` has a mark for each number from `start` on: `.` passed, `!` failed, `-` unsupported and `_`
not run. Before it stand the attempt that was drawn, unless it was the first, and for a large case
`x` and its size. So `..2-x640!` is two passes, a third attempt that was unsupported, and a large
case that failed. `failed` has a line for each finding and symptom, such as
`sin-7a7679c value 3fa2c1: 3=0.001`, which gives the error of case 3.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from fuzzdiff.case.endings import Ending
from fuzzdiff.case.model import Case
from fuzzdiff.sampling.stream import Position

_MARKS: dict[str, Any] = {".": "passed", "!": "failed", "-": "unsupported", "_": None}
_CASE = re.compile(r"(\d{0,3})(?:x(\d{1,30}))?([.!_-])")
_FAILURES = re.compile(r"(\S+) (\w+) (\w+):((?: \d{1,12}=[\d.e-]+)+)")
_NO_FINDING = "?"


class Stretch(NamedTuple):
    seed: int
    checksum: int  # of the cases, which tells whether the seed still gives the same ones
    cases: str
    failed: tuple[str, ...] = ()
    start: int = 0
    step: int = 1

    @staticmethod
    def of(seed: int, checksum: int, endings: Mapping[Position, Ending], step: int) -> "Stretch":
        by_number = {position.number: position for position in endings}
        numbers = range(min(by_number), max(by_number) + 1, step)
        marks = {status: mark for mark, status in _MARKS.items()}
        cases, failed = [], dict[str, str]()
        for position in map(by_number.get, numbers):
            if position is None:
                cases.append(marks[None])
                continue
            number, attempt, enlarged = position
            status, kind, symptom, error, owner = endings[position]
            cases.append(f"{attempt or ''}{f'x{enlarged}' if enlarged else ''}{marks[status]}")
            if status == "failed":
                head = f"{owner or _NO_FINDING} {kind} {symptom}:"
                failed[head] = failed.get(head, head) + f" {number}={error:.2g}"
        return Stretch(seed, checksum, "".join(cases), tuple(failed.values()), numbers.start, step)

    def endings(self) -> dict[Position, Ending]:
        failures, endings = dict(self._failures()), {}
        for number, (attempt, enlarged, mark) in zip(
            self.numbers, _CASE.findall(self.cases), strict=True
        ):
            if status := _MARKS[mark]:
                position = Position(number, int(attempt or 0), int(enlarged or 0))
                endings[position] = failures.get(number) or Ending(status)
        return endings

    def check(self) -> None:
        """Raises ValueError if it is damaged."""
        if not self.cases or _CASE.sub("", self.cases) or self.step < 1 or self.start < 0:
            raise ValueError("its cases cannot be read")
        marks = zip(self.numbers, re.sub(r"[\dx]", "", self.cases), strict=True)
        if {number for number, mark in marks if mark == "!"} != dict(self._failures()).keys():
            raise ValueError("its two lists disagree on which cases failed")

    def _failures(self) -> Iterator[tuple[int, Ending]]:
        for line in self.failed:
            if (found := _FAILURES.fullmatch(line)) is None:
                raise ValueError(f"{line[:60]!r} is not a list of failures")
            owner, kind, symptom, cases = found.groups()
            for number, _, error in (case.partition("=") for case in cases.split()):
                yield int(number), Ending("failed", kind, symptom, float(error), owner)

    @property
    def numbers(self) -> range:
        count = sum(map(self.cases.count, _MARKS))
        return range(self.start, self.start + count * self.step, self.step)

    @property
    def owners(self) -> set[str]:
        return {line.partition(" ")[0] for line in self.failed}

    @property
    def size(self) -> int:
        """How many cases it holds."""
        return len(self.numbers) - self.cases.count("_")


def checksum_of(case: Case) -> int:
    """Of the call, and roughly of its data: the last digits of a draw may differ between CPUs."""
    inputs = [
        (t.dtype, t.data.shape, t.layout, t.requires_grad, f"{abs(t.data.item(-1)):.2g}")
        for t in case.inputs
        if t.data.size
    ]
    steps = [(step.api, step.args, step.kwargs) for step in case.steps]
    return zlib.crc32(ascii((inputs, steps, case.backward, case.seed, case.train)).encode())
