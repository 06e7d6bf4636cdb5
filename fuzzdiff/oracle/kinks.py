"""Gradients where the function has none: at kinks, at ties and at the edge of its domain."""

import numpy as np

from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.evidence import Evidence

_UNSEEN_TIES = 4  # for each jump that a nudge showed


def at_the_edge_of_the_domain(evidence: Evidence) -> np.ndarray:
    sides = evidence.arrays(evidence.reruns.all_nudged)
    if len(sides) < 2:  # the reference refuses one side of this input
        return np.ones(evidence.precise.shape, bool)
    return ~np.isfinite(sides[0]) | ~np.isfinite(sides[1])


def within_a_kink(
    evidence: Evidence, found: Difference, sensitivity: np.ndarray, jumps: np.ndarray
) -> np.ndarray:
    """Of the elements that seem wrong, those that take another slope at a kink."""
    precise, target = evidence.precise, evidence.target
    excused = np.zeros(precise.shape, bool)
    if jumps.any():
        # Any gradient within the jump is right, also for a tie that won no nudge.
        reach = evidence.precision.tolerated * sensitivity[jumps].max()
        excused = found.wrong & ~(np.abs(target - precise) > reach) | ~np.isfinite(target)
        # One kink must not excuse a whole tensor.
        if excused.sum() > _UNSEEN_TIES * jumps.sum():
            excused &= _is_tied_with(evidence, jumps)
    if (found.wrong & ~excused).any():
        # A formula that rounds before it compares moves a kink by a few rounding errors.
        for array in evidence.arrays(evidence.reruns.far_nudged):
            has_jumped = np.abs(array - precise) > 0.25 * np.abs(precise)
            excused |= found.wrong & has_jumped & (np.abs(target - array) <= found.allowed)
    return excused


def _is_tied_with(evidence: Evidence, jumps: np.ndarray) -> np.ndarray:
    """Where the differentiated input is of the same size as at one of the jumps."""
    for tensor in evidence.case.inputs:
        if tensor.name == evidence.key.name:
            sizes = np.abs(evidence.focus.of(tensor.data))
            return np.isin(sizes, sizes[jumps])
    return jumps


def wrong_total(evidence: Evidence, jumps: np.ndarray) -> Difference | None:
    """However a gradient is shared among ties, the shares add up to the same total."""
    precise, precision, reruns = evidence.precise, evidence.precision, evidence.reruns
    if not evidence.focus.is_all:
        return None
    total, actual = precise.sum(), evidence.target.sum()
    rounding = evidence.own_error + precision.ulp * (np.abs(precise) + evidence.usual_size)
    allowed = 2 * precision.tolerated * rounding.sum()
    if not (np.isfinite(actual) and abs(actual - total) > allowed):
        return None
    sides = evidence.arrays(reruns.all_nudged)
    if np.abs(sides[0] - sides[1])[jumps].sum() <= 4 * allowed:
        return None
    # The jumps of separate kinks may cancel by chance, but not when all inputs move the same way.
    if any(abs(s.sum() - total) > allowed / 16 for s in sides + evidence.arrays([reruns.raised])):
        return None
    only = np.zeros(1, "intp")
    wrong = np.ones(1, bool)
    return Difference(np.array(total), np.array(actual), only, wrong, np.array([allowed]), True)
