"""The comparisons that measure no allowance: integers, and a spec's own tolerance."""

import math

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.ops.records import has_trait, op_of
from fuzzdiff.oracle.difference import Difference, Judgement
from fuzzdiff.oracle.evidence import Evidence, as_wide
from fuzzdiff.oracle.focus import same_or_both_nan


def judge_by_tolerance(case: Case, expected: np.ndarray, actual: np.ndarray) -> Difference | None:
    wide, other = as_wide(expected).reshape(-1), actual.reshape(-1)
    allowed = (case.atol or 0) + (case.rtol or 0) * np.abs(np.where(np.isfinite(wide), wide, 0))
    wrong = ~((np.abs(other - wide) <= allowed) | same_or_both_nan(wide, other))
    return (
        Difference(expected, actual, np.arange(wide.size), wrong, allowed) if wrong.any() else None
    )


def judge_integers(evidence: Evidence) -> Judgement:
    """Exact, except where the answer turns on the rounding of a float."""
    case, focus, reruns = evidence.case, evidence.focus, evidence.reruns
    undefined = _does_not_fit(evidence) | _is_cast_out_of_range(evidence)
    # torch itself misreads some strided inputs, which a contiguous rerun shows.
    if any(t.dtype in dtypes.INEXACT or t.layout != "contiguous" for t in case.inputs):
        for array in evidence.arrays([reruns.precise, *reruns.inexact_nudged]):
            undefined |= array != evidence.reference
    wrong = (focus.of(evidence.expected) != focus.of(evidence.actual)) & ~undefined
    if not wrong.any():
        return Judgement(ambiguous=int(undefined.sum()))
    allowed = np.where(undefined, np.inf, 0.0)
    return Judgement(Difference(evidence.expected, evidence.actual, focus.indices, wrong, allowed))


def _does_not_fit(evidence: Evidence) -> np.ndarray:
    """Where an op whose overflow has no one way to wrap round overflows."""
    case, expected = evidence.case, evidence.expected
    name = op_of(case.steps[-1].api).unbounded
    if name and len(case.steps) == 1 and expected.dtype.kind in "iu":
        ufunc, operands = np.frompyfunc(getattr(math, name), 2, 1), case.data_of(case.steps[0].args)
        if len(operands) == ufunc.nin:
            exact = np.asarray(ufunc(*(np.asarray(a).astype(object) for a in operands)), object)
            if exact.shape == expected.shape:
                return np.array(evidence.focus.of(exact) > np.iinfo(expected.dtype).max, bool)
    return np.zeros(evidence.reference.shape, bool)


def _is_cast_out_of_range(evidence: Evidence) -> np.ndarray | bool:
    """A CPU wraps such a float round, and a GPU saturates."""
    case, expected = evidence.case, evidence.expected
    if len(case.steps) > 1 or not has_trait(case, "cast") or expected.dtype.kind not in "iu":
        return False
    given = np.asarray(case.data_of(case.steps[0].args[0]))
    if given.dtype.kind not in "fc" or given.shape != expected.shape:
        return False
    whole, limits = np.trunc(as_wide(evidence.focus.of(given)).real), np.iinfo(expected.dtype)
    return ~((whole >= limits.min) & (whole < limits.max + 1.0))
