"""The comparisons that measure no allowance: quantized values, and a spec's own tolerance."""

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.oracle.difference import Difference, Judgement
from fuzzdiff.oracle.evidence import Evidence, as_wide
from fuzzdiff.oracle.excuses import excused
from fuzzdiff.oracle.focus import same_or_both_nan


def judge_by_tolerance(case: Case, expected: np.ndarray, actual: np.ndarray) -> Difference | None:
    wide, other = as_wide(expected).reshape(-1), actual.reshape(-1)
    allowed = (case.licence.atol or 0) + (case.licence.rtol or 0) * np.abs(
        np.where(np.isfinite(wide), wide, 0)
    )
    wrong = ~((np.abs(other - wide) <= allowed) | same_or_both_nan(wide, other))
    return (
        Difference(expected, actual, np.arange(wide.size), wrong, allowed) if wrong.any() else None
    )


def judge_quantized(evidence: Evidence) -> Judgement:
    """Integers and float8 are exact, except where the answer turns on the rounding of a float."""
    focus = evidence.focus
    undefined = np.zeros(focus.indices.shape, bool) | excused("integer", evidence)
    wrong = ~same_or_both_nan(focus.of(evidence.expected), focus.of(evidence.actual)) & ~undefined
    if not wrong.any():
        return Judgement(ambiguous=int(undefined.sum()))
    allowed = np.where(undefined, np.inf, 0.0)
    return Judgement(Difference(evidence.expected, evidence.actual, focus.indices, wrong, allowed))
