"""The table of excuses: each reason why an element that differs may still be right.

An excuse is a function from the evidence to a mask of the elements that it covers, or to True for
all of them. Its name and the first line of its docstring appear in reports. The evidence holds only
the steps and inputs that a tensor is computed from, so an excuse reaches no other part of a
program. Each has an example in tests/oracle/test_excuses.py that fails without it.
"""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import has_trait, op_of
from fuzzdiff.oracle.evidence import JUMP, Evidence, as_wide
from fuzzdiff.oracle.focus import same_or_both_nan
from fuzzdiff.oracle.reruns import Run

Mask = np.ndarray | bool
# When an excuse is asked. Each stage takes more runs of the reference than the one before it.
Stage = Literal["any", "integer", "gradient", "float64", "nudged", "kink"]

_POLE = 1e6  # a result past this, which a rounding error moves by a large share
_NEAR = 1e-3
_UNSEEN_TIES = 4  # for each jump that a nudge showed


class Excuse(NamedTuple):
    stage: Stage
    reason: str
    covers: Callable[[Evidence], Mask]


EXCUSES: dict[str, Excuse] = {}


def _excuse(stage: Stage) -> Callable[[Callable[[Evidence], Mask]], None]:
    def add(covers: Callable[[Evidence], Mask]) -> None:
        reason = (covers.__doc__ or "").partition("\n")[0]
        EXCUSES[covers.__name__.replace("_", "-")] = Excuse(stage, reason, covers)

    return add


def excused(stage: Stage, evidence: Evidence) -> Mask:
    """What the excuses of one stage cover. Those that cover a difference are noted."""
    covered: Mask = False
    for name, excuse in EXCUSES.items():
        mask = excuse.covers(evidence) if excuse.stage == stage else False
        if mask is not False and (evidence.differs & mask).any():
            evidence.excuses.add(name)
        if mask is True:
            return True
        covered = covered | mask
    return covered


@_excuse("any")
def after_an_open_result(e: Evidence) -> Mask:
    """It is computed from an earlier result that has several right answers."""
    return e.follows_an_open_result


@_excuse("integer")
def integer_overflow(e: Evidence) -> Mask:
    """The exact result does not fit its dtype, and there is no one way to wrap it round."""
    case, expected = e.case, e.expected
    name = op_of(case.steps[-1].api).unbounded
    if not name or len(case.steps) > 1 or expected.dtype.kind not in "iu":
        return False
    ufunc, operands = np.frompyfunc(getattr(math, name), 2, 1), case.data_of(case.steps[0].args)
    if len(operands) != ufunc.nin:
        return False
    exact = np.asarray(ufunc(*(np.asarray(a).astype(object) for a in operands)), object)
    if exact.shape != expected.shape:
        return False
    return np.array(e.focus.of(exact) > np.iinfo(expected.dtype).max, bool)


@_excuse("integer")
def cast_out_of_range(e: Evidence) -> Mask:
    """A float does not fit the integer dtype: a CPU wraps it round, and a GPU saturates."""
    case, expected = e.case, e.expected
    if len(case.steps) > 1 or not has_trait(case, "cast") or expected.dtype.kind not in "iu":
        return False
    given = np.asarray(case.data_of(case.steps[0].args[0]))
    if given.dtype.kind not in "fc" or given.shape != expected.shape:
        return False
    whole, limits = np.trunc(as_wide(e.focus.of(given)).real), np.iinfo(expected.dtype)
    return ~((whole >= limits.min) & (whole < limits.max + 1.0))


@_excuse("integer")
def integer_turns_on_rounding(e: Evidence) -> Mask:
    """The reference gives another integer in float64, or if an input moves by a rounding error."""
    # Reruns are contiguous, so they also show where torch misreads a strided input.
    if not any(t.data.dtype.kind in "fc" or t.layout != "contiguous" for t in e.case.inputs):
        return False
    return _changed_in(e, [e.reruns.precise, *e.reruns.inexact_nudged])


def _changed_in(e: Evidence, runs: list[Run]) -> np.ndarray:
    changes = [~same_or_both_nan(other, e.reference) for other in e.rounded(runs)]
    return np.any([np.zeros(e.reference.shape, bool), *changes], axis=0)


@_excuse("integer")
def order_or_ratio_on_the_edge(e: Evidence) -> Mask:
    """The user's reference picks among tied values, or rounds a ratio that lies halfway."""
    if not has_trait(e.case, "opaque") or e.key not in e.reruns.doubled:
        return False
    nudged = [*e.reruns.all_nudged, *e.reruns.ties_broken, *e.reruns.far_nudged]
    # Doubling changes round(0.5), which has one right answer.
    turns = _changed_in(e, nudged) & ~_changed_in(e, [e.reruns.doubled])
    if not (e.focus.is_all and e.expected.dtype.kind == "i" and _are_distinct(e.expected).all()):
        return turns
    # They are indices. The middle one of three ties keeps its place, and none may come twice.
    rows = np.atleast_1d(turns.reshape(e.expected.shape))
    rows[..., 1:] |= rows[..., :-1].copy()
    return (rows & _are_distinct(e.actual)).reshape(-1)


def _are_distinct(values: np.ndarray) -> np.ndarray:
    """For each row."""
    return (np.diff(np.sort(np.atleast_1d(values))) != 0).all(-1, keepdims=True)


@_excuse("integer")
def float8_out_of_range(e: Evidence) -> Mask:
    """A value does not fit float8: torch may make NaN or infinity of it, and a GPU saturates."""
    if e.dtype not in dtypes.FLOAT8 or not e.inputs.all_finite:
        return False
    top = dtypes.largest(e.dtype)
    return ~e.reference_finite & (np.abs(e.target) == top)


@_excuse("gradient")
def root_of_zero(e: Evidence) -> Mask:
    """The op ends in a root of zero, which has no derivative."""
    is_root = "root" in op_of(blamed_step(e.case).api).traits
    return is_root and not all(result.all() for result in e.results)


@_excuse("gradient")
def gradient_at_non_finite_input(e: Evidence) -> Mask:
    """No gradient is defined where an input is NaN or infinite."""
    return not e.inputs.all_finite


@_excuse("gradient")
def gradient_of_non_finite_result(e: Evidence) -> Mask:
    """No gradient is defined where the result is NaN or infinite."""
    if all(np.isfinite(result).all() for result in e.results):
        return False
    # An element outside the domain of a pointwise op leaves the others as they are.
    is_alike = len(e.results) == 1 and e.results[0].shape == e.expected.shape
    return ~np.isfinite(e.focus.of(e.results[0])) if is_alike and not e.mixes_elements else True


@_excuse("float64")
def reference_loses_its_digits(e: Evidence) -> Mask:
    """The reference's own rounding error is over a quarter of the result, or it overflows."""
    is_lost = e.own_error > JUMP * (np.abs(e.precise) + min(1, e.inputs.largest or 1))
    are_finite = e.reference_finite & np.isfinite(e.precise)
    overflows = not are_finite.all() and ~same_or_both_nan(e.reference, e.precise) & ~are_finite
    return is_lost | ~e.target_finite | overflows if is_lost.any() else overflows


@_excuse("float64")
def extreme_float64(e: Evidence) -> Mask:
    """A float64 input is past 1e100 or below 1e-100, and no wider dtype can say what is right."""
    is_extreme = e.precision.is_double and e.inputs.is_extreme_for_float64
    return is_extreme and e.target_finite | ~e.reference_finite


@_excuse("float64")
def nan_of_an_opaque_reference(e: Evidence) -> Mask:
    """The user's reference makes NaN of finite inputs, as the mean of no rows does."""
    return has_trait(e.case, "opaque") and e.inputs.all_finite and np.isnan(e.reference)


@_excuse("float64")
def variance_overflows(e: Evidence) -> Mask:
    """The squares in a normalization overflow, in the reference too."""
    if e.is_all_finite or e.precision.dtype == "float16" or not has_trait(e.case, "centring"):
        return False
    return e.inputs.largest > dtypes.largest(e.precision.dtype) ** 0.5 and ~e.target_finite


@_excuse("float64")
def sum_may_overflow(e: Evidence) -> Mask:
    """A sum has so many large terms that a part of it may overflow."""
    top, largest = dtypes.largest(e.precision.dtype), e.inputs.largest
    if e.is_all_finite or largest * e.case.largest_tensor <= top or not e.mixes_elements:
        return False
    return largest * e.terms > top and ~e.target_finite


@_excuse("float64")
def non_finite_gradient(e: Evidence) -> Mask:
    """The reference's own gradient is NaN or infinite."""
    return e.is_gradient and ~e.reference_finite


@_excuse("float64")
def normalizes_constant_data(e: Evidence) -> Mask:
    """A normalization of constant data divides zero, or a rounding error, by the same."""
    if e.is_all_finite or not e.inputs.all_finite:
        return False
    return has_trait(e.case, "normalizing") and ~e.reference_finite


@_excuse("float64")
def complex_non_finite(e: Evidence) -> Mask:
    """Non-finite complex results are not judged where an input is NaN or infinite."""
    return not e.inputs.all_finite and e.is_complex and ~(e.reference_finite & e.target_finite)


@_excuse("float64")
def sum_of_infinities(e: Evidence) -> Mask:
    """Whether a sum of non-finite terms is NaN or infinite depends on the algorithm."""
    if e.inputs.all_finite or e.is_all_finite or same_or_both_nan(e.reference, e.target).all():
        return False
    return not e.is_complex and e.mixes_elements and ~(e.reference_finite | e.target_finite)


@_excuse("nudged")
def at_a_pole(e: Evidence) -> Mask:
    """The result is huge, and a rounding error of the input moves it by a large share."""
    size = np.abs(e.precise)
    return (size > _POLE) & (e.spread(e.reruns.all_nudged) > JUMP * size)


@_excuse("nudged")
def follows_a_tie(e: Evidence) -> Mask:
    """It jumps when tied inputs are moved apart, and not when they move together."""
    is_far = np.abs(e.target - e.precise) > e.most_when_smooth
    if e.is_gradient or not has_trait(e.case, "opaque") or not (e.found.wrong & is_far).any():
        return False
    jumps = e.spread([*e.reruns.all_nudged, *e.reruns.ties_broken]) > e.most_when_smooth
    is_steady = e.spread(e.reruns.ties_kept) < e.most_when_smooth
    return jumps & is_steady & e.target_finite


@_excuse("nudged")
def among_close_poles(e: Evidence) -> Mask:
    """Poles lie closer together than the input's digits can tell, and the target met one."""
    is_chaotic = e.spread(e.reruns.inexact_nudged) > JUMP * (np.abs(e.precise) + 1)
    return is_chaotic & np.isinf(e.target)


@_excuse("nudged")
def finite_by_a_rounding_error(e: Evidence) -> Mask:
    """A rounding error of the input decides whether the result is finite."""
    runs, is_finite = e.arrays(e.reruns.inexact_nudged), np.isfinite(e.precise)
    return np.any([np.isfinite(run) != is_finite for run in runs], axis=0)


@_excuse("nudged")
def overflows_in_some_order(e: Evidence) -> Mask:
    """With no cancellation and no small factor, the reference overflows too."""
    is_odd = ~(e.target_finite & e.reference_finite & (e.target != 0))
    if e.case.largest_tensor <= 1 or e.inputs.largest <= 8 or not (e.found.wrong & is_odd).any():
        return False
    runs = e.arrays([e.reruns.magnified])
    return bool(runs) and ~np.isfinite(runs[0]) & is_odd


@_excuse("nudged")
def nan_from_infinities(e: Evidence) -> Mask:
    """The reference's formula makes NaN of an infinite input, where the target keeps infinity."""
    covered = np.isnan(e.reference) & np.isinf(e.target)
    if e.inputs.all_finite or not covered.any():
        return False
    if not e.inputs.has_nan:
        return covered
    runs = e.arrays([e.reruns.without_nan])
    return bool(runs) and covered & np.isnan(runs[0])


@_excuse("nudged")
def gate_may_drop_nan(e: Evidence) -> Mask:
    """A gate that saturates to zero may end a NaN in its state, or pass it on."""
    if e.inputs.all_finite or not has_trait(e.case, "gated"):
        return False
    return bool(np.isnan(e.reference).any()) and np.isnan(e.target)


@_excuse("nudged")
def limit_at_infinity(e: Evidence) -> Mask:
    """The reference gives NaN at an infinite input, and the target gives the limit there."""
    if e.inputs.has_nan or len(e.case.inputs) != 1 or not e.made_finite:
        return False
    *_, limit = e.made_finite
    return np.isnan(e.reference) & (np.abs(e.target - limit) <= _NEAR * (1 + np.abs(limit)))


@_excuse("nudged")
def zero_weight_on_non_finite(e: Evidence) -> Mask:
    """A NaN or infinite term has a weight of zero, and may be skipped or multiplied out."""
    if not e.made_finite:
        return False
    high, low, _ = e.made_finite
    is_unweighted = np.abs(high - low) <= _NEAR
    if has_trait(e.case, "weighted"):
        return (~e.reference_finite).astype(int) + ~e.target_finite + is_unweighted >= 2
    is_skipped = is_unweighted & np.isnan(e.reference) & (np.abs(e.target - high) <= _NEAR)
    return bool(is_skipped.any()) and (e.mixes_elements or not e.has_shape_of_inputs) and is_skipped


@_excuse("nudged")
def edge_of_the_domain(e: Evidence) -> Mask:
    """The gradient is not finite on one side of the input, or the reference refuses that side."""
    if not e.is_gradient:
        return False
    sides = e.arrays(e.reruns.all_nudged)
    return len(sides) < 2 or ~np.isfinite(sides[0]) | ~np.isfinite(sides[1])


@_excuse("kink")
def within_a_kink(e: Evidence) -> Mask:
    """At a kink or a tie, any gradient within the jump between the slopes is right."""
    if not e.jumps.any():
        return False
    reach = e.precision.tolerated * e.sensitivity[e.jumps].max()
    covered = e.found.wrong & ~(np.abs(e.target - e.precise) > reach) | ~e.target_finite
    if covered.sum() <= _UNSEEN_TIES * e.jumps.sum():
        return covered
    # One kink must not excuse a whole tensor, but only inputs of the same size as its own.
    sizes = [np.abs(e.focus.of(t.data)) for t in e.case.inputs if t.name == e.key.name]
    return covered & (np.isin(sizes[0], sizes[0][e.jumps]) if sizes else e.jumps)


@_excuse("kink")
def kink_moved_by_rounding(e: Evidence) -> Mask:
    """A few rounding errors from a kink, the slope on its other side is right too."""
    size, found = np.abs(e.precise), e.found
    takes_slope = [
        (np.abs(slope - e.precise) > JUMP * size) & (np.abs(e.target - slope) <= found.allowed)
        for slope in e.arrays(e.reruns.far_nudged)
    ]
    return found.wrong & np.any(takes_slope, axis=0)
