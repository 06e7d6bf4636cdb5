"""The rule for inexact values. docs/verdicts.md states it, with its reasons."""

import math
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.oracle.difference import Difference, Judgement, rms
from fuzzdiff.oracle.evidence import Evidence
from fuzzdiff.oracle.excuses import Mask, excused
from fuzzdiff.oracle.focus import same_or_both_nan
from fuzzdiff.oracle.precision import WHOLE_FROM
from fuzzdiff.oracle.ties import wrong_total

# Adding n terms one by one errs by about this many rounding errors, times the root of n.
_SEQUENTIAL_SUM = 0.15
_NEIGHBOURS_FROM = 256


class _Measured(NamedTuple):
    """What has been measured so far. More runs only ever raise the allowance."""

    sensitivity: np.ndarray
    undefined: np.ndarray
    terms: float = 1.0
    usual_size: float = 0.0


def judge_floats(evidence: Evidence, undefined: Mask) -> Judgement:
    """Measures in stages, and stops once the result is shown to be right."""
    rule, reruns, smooth = _Rule(evidence), evidence.reruns, evidence.most_when_smooth
    undefined = np.zeros(smooth.shape, bool) | undefined | excused("float64", evidence)
    measured = _Measured(evidence.spread([reruns.first_nudged], smooth), undefined)
    if rule.is_right(measured):
        return rule.passed(measured)
    evidence.found, sensitivity = rule.elements(measured), evidence.sensitivity
    undefined = undefined | excused("nudged", evidence)
    measured = _Measured(sensitivity, undefined)
    if not rule.is_right(measured):
        measured = measured._replace(terms=evidence.terms)
    if evidence.is_gradient:
        if not undefined.any() and (total := wrong_total(evidence)):
            return Judgement(wrong=total)
        evidence.found = rule.elements(measured)
        if evidence.found.wrong.any():
            measured = measured._replace(undefined=undefined | excused("kink", evidence))
    if evidence.is_gradient and evidence.case.upstream and not rule.is_right(measured):
        sensitivity = np.maximum(sensitivity, evidence.spread(reruns.rescaled))
        measured = measured._replace(sensitivity=sensitivity)
    if rule.is_right(measured):
        return rule.passed(measured)
    tolerant = measured._replace(usual_size=evidence.usual_size)
    if rule.first_fault(tolerant):
        sensitivity = np.maximum(sensitivity, evidence.sensitivity_to_numbers)
        sensitivity = np.maximum(sensitivity, evidence.spread(reruns.rows_nudged, smooth))
        tolerant = tolerant._replace(sensitivity=sensitivity)
    if (fault := rule.first_fault(tolerant)) and evidence.may_cancel_within(fault):
        sensitivity = np.maximum(sensitivity, evidence.sensitivity_to_inner_errors)
        tolerant = tolerant._replace(sensitivity=sensitivity)
    return rule.passed(measured)._replace(
        wrong=rule.first_fault(tolerant), imprecise=rule.first_fault(measured)
    )


class _Rule:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._precision = evidence, evidence.precision
        precise, target = evidence.precise, evidence.target
        self._error = np.abs(target - precise)
        self._agrees = same_or_both_nan(target, evidence.reference)
        self._agrees |= same_or_both_nan(target, precise)
        self._flushed = dtypes.smallest_normal(self._precision.dtype)
        if self._precision.dtype == "float16":
            # Its subnormals are ordinary numbers to the float32 that kernels work in.
            self._agrees |= (target == 0) & (np.abs(precise) <= self._flushed)
            self._flushed *= self._precision.precise * self._precision.epsilon
        self.ulp = self._precision.ulp * np.abs(precise)

    def is_right(self, measured: _Measured) -> bool:
        return self.first_fault(measured) is None

    def passed(self, measured: _Measured) -> Judgement:
        focus = self._evidence.focus
        share = measured.undefined[focus.is_sampled].mean() if measured.undefined.any() else 0
        return Judgement(ambiguous=max(round(share * focus.size), int(measured.undefined.any())))

    def first_fault(self, measured: _Measured) -> Difference | None:
        found = self.elements(measured)
        return found if found.wrong.any() else self._whole(measured)

    def _reordering(self, measured: _Measured) -> float:
        """What another order of summing may cost, in rounding errors of the case's dtype."""
        if measured.terms <= 1:
            return 0.0
        # A half-precision sum is kept in float32.
        finer = min(1, dtypes.epsilon("float32") / self._precision.epsilon)
        return math.sqrt(measured.terms) * finer

    def _floor(self, measured: _Measured) -> float:
        """A rounding error of the values that go in. It is 0 until the usual size is measured."""
        ulp, evidence = self._precision.ulp, self._evidence
        is_gradient = measured.usual_size and evidence.is_gradient
        if not (is_gradient and (measured.terms > 1 or evidence.is_always_zero)):
            return ulp * measured.usual_size
        # A gradient's terms may be as large as the result, and cancel exactly in one order only.
        left_over = min(ulp, dtypes.epsilon("float32")) * min(1, evidence.result_peak)
        return max(ulp * measured.usual_size, left_over)

    def elements(self, measured: _Measured) -> Difference:
        evidence, precision = self._evidence, self._precision
        rounding = self.ulp + evidence.own_error + measured.sensitivity
        if rounding.size >= _NEIGHBOURS_FROM:
            # Among very many elements, some are measured far too low by chance.
            finite = rounding[np.isfinite(rounding) & evidence.focus.is_sampled]
            rounding = np.maximum(rounding, np.quantile(finite, 0.25) if finite.size else 0)
        factor = precision.tolerated if measured.usual_size else precision.precise
        allowed = (factor + self._reordering(measured)) * rounding + self._flushed
        allowed += factor * self._floor(measured)
        allowed = np.where(measured.undefined, np.inf, np.where(np.isfinite(allowed), allowed, 0))
        right = (self._error <= allowed) | self._agrees | measured.undefined
        if evidence.target.dtype.kind == "f" and not right.all():
            may_overflow = np.abs(evidence.precise) + allowed > dtypes.largest(precision.dtype)
            right |= may_overflow & (evidence.target == np.sign(evidence.precise) * np.inf)
        return self._difference(~right, allowed)

    def _whole(self, measured: _Measured) -> Difference | None:
        """The RMS error against float64, which shows a small error that is everywhere."""
        evidence, precision = self._evidence, self._precision
        if precision.whole is None or evidence.focus.size < WHOLE_FROM:
            return None
        sampled, own = evidence.focus.is_sampled, evidence.own_error
        rounding = np.maximum(self.ulp, measured.sensitivity)
        is_smooth = (
            sampled & ~measured.undefined & (measured.sensitivity < evidence.most_when_smooth)
        )
        is_smooth &= np.isfinite(self._error + own + rounding)
        if 2 * is_smooth.sum() < sampled.sum():
            return None
        # A few outliers, or a few nonzero elements, would make the ratio theirs alone.
        is_smooth &= rounding + own <= np.quantile((rounding + own)[is_smooth], 0.99)
        if np.count_nonzero(rounding[is_smooth]) < WHOLE_FROM / 4:
            return None
        # The fewer the sums, the farther their RMS may stray from what is usual.
        strays = 1 + 3 * math.sqrt(min(1, measured.terms / evidence.focus.size))
        reordering = 2 * _SEQUENTIAL_SUM * strays * self._reordering(measured)
        # A rounding error is at most half of an ulp, and half of a nudge.
        allowed = np.maximum(precision.whole * own, max(precision.whole / 2, reordering) * rounding)
        allowed = np.maximum(allowed, self._floor(measured)) + self._flushed
        if rms(self._error[is_smooth]) <= rms(allowed[is_smooth]):
            return None
        allowed = np.where(is_smooth, allowed, np.inf)
        return self._difference(self._error > allowed, allowed)._replace(is_by_rms=True)

    def _difference(self, wrong: np.ndarray, allowed: np.ndarray) -> Difference:
        evidence = self._evidence
        return Difference(
            evidence.expected,
            evidence.actual,
            evidence.focus.indices,
            wrong,
            allowed,
            is_coarse=not self._precision.is_double,
        )
