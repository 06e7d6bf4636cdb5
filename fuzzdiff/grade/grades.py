"""A solution's grade, and what a set of them adds up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from fuzzdiff.errors import EXIT_FINDINGS, EXIT_UNAVAILABLE

GradeName = Literal["right", "specialized", "wrong", "copied", "broken", "unjudged"]
NAMES: tuple[GradeName, ...] = get_args(GradeName)
FAILING = ("wrong", "copied", "broken")


@dataclass(frozen=True)
class Speedup:
    """The reference's time as a multiple of the solution's, with its 99% confidence interval."""

    ratio: float
    low: float
    high: float
    seconds: float  # of one call of the solution
    reference_seconds: float

    def __str__(self) -> str:
        return (
            f"{self.ratio:.3g} times as fast as the reference ({self.low:.3g} to {self.high:.3g})"
        )


@dataclass(frozen=True)
class Grade:
    """A line of grades.jsonl."""

    solution: str
    problem: str
    grade: GradeName
    reason: str
    level: str = ""
    cases: int = 0  # that were compared
    script: str | None = None  # the path of one that shows what is wrong
    speedup: Speedup | None = None
    digest: str = ""  # of the solution and its problem, by which --resume knows that they changed


def exit_code(grades: Sequence[Grade]) -> int:
    if any(each.grade in FAILING for each in grades):
        return EXIT_FINDINGS
    return EXIT_UNAVAILABLE if all(each.grade == "unjudged" for each in grades) else 0


def summary(grades: Sequence[Grade]) -> list[list[str]]:
    """A table with a row for each level, and a column for each grade."""
    levels = sorted(
        {each.level for each in grades}, key=lambda level: (not level, len(level), level)
    )
    groups = {level or "none": [g for g in grades if g.level == level] for level in levels}
    groups |= {"all": list(grades)} if len(groups) > 1 else {}
    rows = [["level", *NAMES, "total"]]
    for level, own in groups.items():
        counts = Counter(each.grade for each in own)
        rows.append([level, *(f"{counts[name]:,}" for name in NAMES), f"{len(own):,}"])
    return rows
