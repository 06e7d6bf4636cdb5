"""The elements for which several answers are right, as overflow or infinity has a say in them."""

from functools import cached_property

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import has_trait, op_of
from fuzzdiff.oracle.evidence import Evidence
from fuzzdiff.oracle.focus import same_or_both_nan


class InputRange:
    """The extremes of a case's inexact inputs."""

    def __init__(self, case: Case) -> None:
        self._arrays = [tensor.data for tensor in case.inputs if tensor.dtype in dtypes.INEXACT]
        peaks = [float(np.abs(array).max(initial=0)) for array in self._arrays]
        self.has_nan = any(peak != peak for peak in peaks)
        self.all_finite = all(peak < np.inf for peak in peaks)
        if not self.all_finite:
            peaks = [float(np.abs(a[np.isfinite(a)]).max(initial=1)) for a in self._arrays]
        self.largest = max(peaks, default=1.0)

    @cached_property
    def is_extreme_for_float64(self) -> bool:
        """Squares may overflow or vanish, and no wider type can say whether the reference's did."""
        sizes = (np.abs(array).astype("float64") for array in self._arrays)
        return self.largest > 1e100 or any(((s > 0) & (s < 1e-100)).any() for s in sizes)


def has_no_gradient(evidence: Evidence, inputs: InputRange, expected: Values) -> np.ndarray | bool:
    """Where no gradient is defined: at a non-finite input or result, or a root of zero."""
    case = evidence.case
    if case.is_recorded:
        return False  # such a test expects finite gradients to be compared even beside a NaN
    results = [unpack(r) for key in case.results if (r := expected.get(parse_observed(key)))]
    if "root" in op_of(blamed_step(case).api).traits and not all(r.all() for r in results):
        return True
    if not inputs.all_finite:
        return True
    if all(np.isfinite(result).all() for result in results):
        return False
    # An element outside the domain of a pointwise op leaves the others as they are.
    is_alike = len(results) == 1 and results[0].shape == evidence.expected.shape
    if is_alike and not evidence.mixes_elements:
        return ~np.isfinite(evidence.focus.of(results[0]))
    return True


def undefined_at_sight(evidence: Evidence, inputs: InputRange) -> np.ndarray:
    """What the two sides and float64 show."""
    case, precision, precise = evidence.case, evidence.precision, evidence.precise
    reference, target = evidence.reference, evidence.target
    reference_finite, target_finite = np.isfinite(reference), np.isfinite(target)
    # The reference itself overflowed, or was saved by a rounding.
    undefined = ~same_or_both_nan(reference, precise) & ~(reference_finite & np.isfinite(precise))
    if case.is_kernel and inputs.all_finite:
        undefined |= np.isnan(reference)  # such as the mean of no rows, which a kernel may call 0
    is_lost = evidence.own_error > 0.25 * (np.abs(precise) + min(1, inputs.largest or 1))
    undefined |= is_lost | (is_lost.any() & ~target_finite)
    if precision.is_double and inputs.is_extreme_for_float64:
        undefined |= target_finite | ~reference_finite
    if reference_finite.all() and target_finite.all():
        return undefined
    top = dtypes.largest(precision.dtype)
    if has_trait(case, "centring") and precision.dtype != "float16":
        # The reference's variance overflows as well, though a large bias may hide that.
        undefined |= ~target_finite & (inputs.largest > top**0.5)
    if inputs.largest * case.largest_tensor > top and evidence.mixes_elements:
        undefined |= ~target_finite & (inputs.largest * evidence.terms > top)
    # Normalizing constant data divides nothing, or a rounding error, by the same.
    if evidence.is_gradient or (inputs.all_finite and has_trait(case, "normalizing")):
        undefined |= ~reference_finite
    if not inputs.all_finite:
        if precision.dtype.startswith("complex") or reference.dtype.kind == "c":
            undefined |= ~(reference_finite & target_finite)
        elif not same_or_both_nan(reference, target).all() and evidence.mixes_elements:
            # Whether a sum meets 0 * inf or inf - inf depends on the algorithm.
            undefined |= ~(reference_finite | target_finite)
    return undefined


def undefined_by_reruns(evidence: Evidence, inputs: InputRange, wrong: np.ndarray) -> np.ndarray:
    """What further runs show, for the elements that seem `wrong`."""
    reruns, precise = evidence.reruns, evidence.precise
    size = np.abs(precise)
    undefined = (size > 1e6) & (evidence.spread(reruns.all_nudged) > 0.25 * size)  # at a pole
    for array in evidence.arrays(reruns.inexact_nudged):
        undefined |= np.isfinite(array) != np.isfinite(precise)
    # Poles that lie closer together than the input's digits can tell.
    is_chaotic = evidence.spread(reruns.inexact_nudged) > 0.25 * (size + 1)
    undefined |= is_chaotic & np.isinf(evidence.target)
    undefined |= _overflows_in_some_order(evidence, inputs, wrong)
    if not inputs.all_finite:
        undefined |= _turns_on_non_finite_arithmetic(evidence, inputs)
    return undefined


def _overflows_in_some_order(
    evidence: Evidence, inputs: InputRange, wrong: np.ndarray
) -> np.ndarray:
    target = evidence.target
    finite = np.isfinite(target) & np.isfinite(evidence.reference) & (target != 0)
    if evidence.case.largest_tensor > 1 and inputs.largest > 8 and (wrong & ~finite).any():
        for array in evidence.arrays([evidence.reruns.magnified]):
            return ~np.isfinite(array) & ~finite
    return np.zeros(wrong.shape, bool)


def _turns_on_non_finite_arithmetic(evidence: Evidence, inputs: InputRange) -> np.ndarray:
    """Where a NaN comes from the reference's formula, or the target's, and not from the op."""
    case, reference, target = evidence.case, evidence.reference, evidence.target
    undefined = np.isnan(reference) & np.isinf(target)
    if inputs.has_nan and undefined.any():
        runs = evidence.arrays([evidence.reruns.without_nan])
        undefined &= np.isnan(runs[0]) if runs else False
    if has_trait(case, "gated") and np.isnan(reference).any():
        undefined |= np.isnan(target)
    finite_runs = evidence.arrays(evidence.reruns.made_finite)
    if len(finite_runs) < 3:
        return undefined
    high, low, limit = finite_runs
    if not inputs.has_nan and len(case.inputs) == 1:
        is_the_limit = np.abs(target - limit) <= 1e-3 * (1 + np.abs(limit))
        undefined |= np.isnan(reference) & is_the_limit
    # A term with a weight of zero may be skipped, or multiplied out.
    is_unweighted = np.abs(high - low) <= 1e-3
    if has_trait(case, "weighted"):
        specials = (~np.isfinite(reference)).astype(int) + ~np.isfinite(target)
        return undefined | (specials + is_unweighted >= 2)
    is_skipped = is_unweighted & np.isnan(reference) & (np.abs(target - high) <= 1e-3)
    if is_skipped.any() and (evidence.mixes_elements or not _is_elementwise_in_shape(evidence)):
        return undefined | is_skipped
    return undefined


def _is_elementwise_in_shape(evidence: Evidence) -> bool:
    try:
        shape = np.broadcast_shapes(*(tensor.data.shape for tensor in evidence.case.inputs))
    except ValueError:
        return False
    return shape == evidence.expected.shape
