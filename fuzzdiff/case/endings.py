"""How a case ended, and whether that is worse than how it ended before."""

import math
from typing import Literal, NamedTuple

FAR_LARGER = 16  # times: an error that has grown so much is no longer the same defect
_FAR_MORE_OFTEN = 4  # as a ratio of odds
_BY_CHANCE = 1e-5  # a run makes about a thousand such comparisons

Change = Literal["same", "broken", "other", "worse", "lost", "offered"]
REGRESSIONS: tuple[Change, ...] = ("broken", "other", "worse", "lost")


class Ending(NamedTuple):
    status: Literal["passed", "failed", "unsupported"]
    kind: str = ""  # of the failure
    symptom: str = ""  # a digest, which is equal for failures that are alike
    error: float = 0.0  # of the worst wrong element, as a share of its size: at most 2
    owner: str = ""  # in a baseline's record, the id of its finding


def change(before: Ending, now: Ending) -> Change | None:
    """None if the case neither fails now nor has lost its support."""
    if now.status == "unsupported":
        # To declare a limit is no worse than to crash, or to raise something else.
        gave_a_result = before.status != "unsupported" and before.kind not in _STOPS
        return "lost" if gave_a_result else None
    if now.status == "passed":
        return None
    if before.status != "failed":
        return "broken" if before.status == "passed" else "offered"
    if before.symptom != now.symptom:
        return "other"
    return "worse" if is_far_larger(now.error, before.error) else "same"


_STOPS = ("error", "crash", "hang")


def is_far_larger(error: float, before: float) -> bool:
    return error > FAR_LARGER * before > 0


def is_far_more_often(failed: int, runs: int, failed_before: int, runs_before: int) -> bool:
    """Fisher's exact test, for a difference that is both large and beyond chance."""
    passed, passed_before = runs - failed, runs_before - failed_before
    if failed * passed_before <= _FAR_MORE_OFTEN * failed_before * passed:
        return False
    return chance_of_so_many(failed, runs, failed_before, runs_before) < _BY_CHANCE


def chance_of_so_many(failed: int, runs: int, others_failed: int, other_runs: int) -> float:
    """That at least `failed` of all the failures fall among `runs`, if they fall at random."""
    total = failed + others_failed
    ways = (math.comb(runs, n) * math.comb(other_runs, total - n) for n in range(failed, total + 1))
    return sum(ways) / math.comb(runs + other_runs, total)
