"""However a gradient is shared among tied elements, the shares add up to the same total."""

import numpy as np

from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.evidence import Evidence


def wrong_total(evidence: Evidence) -> Difference | None:
    precise, precision, reruns = evidence.precise, evidence.precision, evidence.reruns
    if not evidence.focus.is_all or not evidence.jumps.any():
        return None
    total, actual = precise.sum(), evidence.target.sum()
    rounding = evidence.own_error + precision.ulp * (np.abs(precise) + evidence.usual_size)
    allowed = 2 * precision.tolerated * rounding.sum()
    if not (np.isfinite(actual) and abs(actual - total) > allowed):
        return None
    sides = evidence.arrays(reruns.all_nudged)
    if np.abs(sides[0] - sides[1])[evidence.jumps].sum() <= 4 * allowed:
        return None
    # The jumps of separate kinks may cancel by chance, but not when all inputs move the same way.
    if any(abs(s.sum() - total) > allowed / 16 for s in sides + evidence.arrays([reruns.raised])):
        return None
    if has_trait(evidence.case, "opaque"):
        allowed += precision.tolerated * evidence.sensitivity_to_inner_errors.sum()
        if abs(actual - total) <= allowed:
            return None
    only, wrong = np.zeros(1, "intp"), np.ones(1, bool)
    return Difference(np.array(total), np.array(actual), only, wrong, np.array([allowed]), True)
