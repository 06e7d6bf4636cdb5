"""Rerun a case that fails only now and then, as a race does, and measure how often."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import Verdict

_MOST_RUNS, _LEAST_RUNS = 300, 100
_ENOUGH_FAILURES = 5
_ELEMENTS_IN_ALL_RUNS = 1 << 26
_RUNS_TO_BE_STEADY = 20
_CHANCE_OF_A_MISS = 1e-3


class Rate(NamedTuple):
    failed: int
    runs: int

    @property
    def repeats(self) -> int:
        """So many runs hardly ever miss the failure."""
        return math.ceil(-math.log(_CHANCE_OF_A_MISS) * self.runs / self.failed)

    @staticmethod
    def that_needs(repeats: int, runs: int) -> "Rate":
        """The rate from which these repeats were worked out."""
        return Rate(min(runs, math.ceil(-math.log(_CHANCE_OF_A_MISS) * runs / repeats)), runs)

    def __str__(self) -> str:
        return f"in {self.failed} of {self.runs} runs of the same call"


def gives_one_answer(verdict: Verdict, side: Side, runs: int = _RUNS_TO_BE_STEADY) -> bool:
    """Whether the target repeats itself bit for bit, which is much cheaper to ask than verdicts."""
    if verdict.program is None:
        return True
    runs = _affordable(runs, verdict.case, side, share=1 / 64)
    outcomes = side.run([verdict.program] * runs)
    return all(outcome == outcomes[0] for outcome in outcomes)


def measure_rate(
    case: Case,
    judge: Callable[[Sequence[Case]], list[Verdict]],
    side: Side,
    shows: Callable[[Verdict], bool],
    is_late: Callable[[], bool],
) -> tuple[Rate, Verdict] | None:
    """How often the failure shows, and one such verdict. None unless it comes and goes.

    One that comes and stays is no race: the case has left something behind in its process.
    """
    failures: list[Verdict] = []
    runs, first, most = 0, 0, _affordable(_MOST_RUNS, case, side)
    while runs < most and not is_late():
        (verdict,) = judge([case])
        runs += 1
        if shows(verdict):
            failures.append(verdict)
            first = first or runs
        is_dear = bool(failures) and side.pays_for(failures[0].stop)
        if len(failures) >= _ENOUGH_FAILURES and (is_dear or runs >= _LEAST_RUNS):
            break
    has_stayed = len(failures) == runs - first + 1 and (first == 1 or len(failures) > 2)
    return None if not failures or has_stayed else (Rate(len(failures), runs), failures[0])


def _affordable(runs: int, case: Case, side: Side, share: float = 1.0) -> int:
    """Fewer for a large case, and in a mode that compiles."""
    most = share * _ELEMENTS_IN_ALL_RUNS / max(1, case.total_elements)
    return max(2, int(min(runs / (5 if side.target.compiles else 1), most)))
