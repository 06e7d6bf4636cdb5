"""Judge values that are not equal byte for byte. docs/verdicts.md gives the reasons."""

from collections.abc import Iterable

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.oracle import families
from fuzzdiff.oracle.magnitudes import Magnitudes
from fuzzdiff.oracle.reruns import Reruns
from fuzzdiff.oracle.verdict import Difference

_FLOAT64_EPSILON = dtypes.epsilon("float64")


def _safety_factor(epsilon: float) -> float:
    """K. Rounding errors are few in half precision, and float64 libraries trade a few digits."""
    return 8 if epsilon > 1e-4 else 64 if epsilon > _FLOAT64_EPSILON else 1024


def _relative_tolerance(epsilon: float) -> float:
    """torch's own special functions are good to about nine digits in float64."""
    return max(_safety_factor(epsilon) * epsilon, 1e-9)


def _same_special(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    if first.dtype.kind == "c" or second.dtype.kind == "c":
        return (first == second) | ~(np.isfinite(first) | np.isfinite(second))
    return (first == second) | ((first != first) & (second != second))


def _as_wide(values: np.ndarray) -> np.ndarray:
    return values.astype("complex128" if values.dtype.kind == "c" else "float64")


def _arrays(runs: Iterable[Values], key: str, shape: tuple[int, ...]) -> list[np.ndarray]:
    found = (run.get(key) for run in runs)
    return [_as_wide(unpack(packed)) for packed in found if packed and packed[1] == shape]


def _spread(arrays: list[np.ndarray], centre: np.ndarray, limit: np.ndarray | float) -> np.ndarray:
    """How far the arrays stray from `centre`, leaving out steps that are not within `limit`."""
    spread = np.zeros(centre.shape)
    for array in arrays:
        gap = np.abs(array - centre)
        spread = np.maximum(spread, np.where(gap < limit, gap, 0))
    return spread


def is_close(expected: np.ndarray, actual: np.ndarray, unit: float, epsilon: float) -> bool:
    """The test that nearly every right answer passes, with no further run of the reference."""
    if expected.dtype == "float16":
        expected = expected.astype("float32")
    tolerance = _relative_tolerance(epsilon)
    # A NaN or an infinity on either side makes the ratio fail the comparison.
    near = np.abs(actual - expected) / (np.abs(expected) + unit) <= tolerance
    return bool(near.all() or (near | _same_special(expected, actual)).all())


def within_tolerance(case: Case, expected: np.ndarray, actual: np.ndarray) -> Difference:
    """The spec's own rtol and atol."""
    wide = _as_wide(expected)
    allowed = (case.atol or 0) + (case.rtol or 0) * np.abs(np.where(np.isfinite(wide), wide, 0))
    right = (np.abs(actual - wide) <= allowed) | _same_special(expected, actual)
    return Difference(expected, actual, ~right, np.asarray(allowed))


def judge_integers(
    key: str,
    expected: np.ndarray,
    actual: np.ndarray,
    reruns: Reruns | None,
    undefined: np.ndarray | bool,
) -> Difference:
    """Exact, except where the answer turns on the rounding of a float."""
    allowed = np.where(undefined, np.inf, np.zeros(expected.shape))
    if reruns is not None:
        for array in _arrays([reruns.precise, *reruns.inexact_nudged], key, expected.shape):
            allowed[array != expected] = np.inf
    return Difference(expected, actual, (expected != actual) & (allowed == 0), allowed)


class FloatJudgement:
    """`|target - ref64| <= K * (|ref - ref64| + sensitivity + eps * (|ref64| + unit))`."""

    def __init__(
        self, key: str, expected: np.ndarray, actual: np.ndarray, sizes: Magnitudes, reruns: Reruns
    ) -> None:
        self._key, self._sizes, self._reruns = key, sizes, reruns
        self._expected, self._actual = expected, actual
        self._is_gradient = key.startswith("grad:")
        self._reference, self._target = _as_wide(expected), _as_wide(actual)
        self._precise = next(iter(self._arrays([reruns.precise])), self._reference)
        epsilon = sizes.epsilon
        self._factor = _safety_factor(epsilon)
        # Summing n terms one by one may lose n/4 epsilons; in half precision that is a defect.
        terms = 1 + min(sizes.terms / 256, 2 if epsilon > 1e-4 else np.inf)
        terms += sizes.step_count / 8
        self._scale = np.abs(self._precise) + sizes.unit(self._is_gradient, expected)
        if self._is_gradient and sizes.calls(families.NORMALIZING):
            # Terms as large as one over the spread of the data cancel to nothing.
            cancelled = 2 / sizes.finest_gap + sizes.centring_error / 8
            self._scale = self._scale + (np.abs(self._precise) < 1e-3) * cancelled
        elif self._is_gradient and sizes.calls(families.IN_LOGARITHMS):
            self._scale = self._scale * min(max(1.0, sizes.largest / 16), 100)
        elif self._is_gradient and sizes.calls(families.RECURRENT):
            # A slope of 1 - y * y is all rounding where y saturates, and the input multiplies it.
            self._scale = self._scale + sizes.largest
        elif not self._is_gradient and sizes.calls(families.ABSORBING):
            self._scale = self._scale + max(1.0, sizes.largest)
        rounding = _relative_tolerance(epsilon) / self._factor * terms * self._scale
        self._noise = np.abs(self._reference - self._precise) + rounding

    def _arrays(self, runs: Iterable[Values]) -> list[np.ndarray]:
        return _arrays(runs, self._key, self._expected.shape)

    def _spread(self, runs: list[Values], with_jumps: bool) -> np.ndarray:
        limit = np.inf if with_jumps else self._scale * self._sizes.epsilon**0.5
        return _spread(self._arrays(runs), self._precise, limit)

    def _judge(self, sensitivity: np.ndarray, ambiguous: np.ndarray) -> Difference:
        flushed = dtypes.smallest_normal(self._sizes.coarsest)
        allowed = self._factor * (self._noise + sensitivity) + flushed
        allowed = np.where(ambiguous, np.inf, np.where(np.isfinite(allowed), allowed, 0))
        target, precise = self._target, self._precise
        right = (np.abs(target - precise) <= allowed) | ambiguous
        right |= _same_special(target, self._reference) | _same_special(target, precise)
        if target.dtype.kind == "f":
            may_overflow = np.abs(precise) + allowed > dtypes.largest(self._sizes.coarsest)
            right |= may_overflow & (target == np.sign(precise) * np.inf)
        is_coarse = self._sizes.epsilon > _FLOAT64_EPSILON
        return Difference(self._expected, self._actual, ~right, allowed, is_coarse=is_coarse)

    def difference(self, undefined: np.ndarray | bool) -> Difference:
        ambiguous = self._ambiguous_at_sight() | undefined
        first = self._judge(self._spread([self._reruns.first_nudged], False), ambiguous)
        if not first.wrong.any():
            return first
        inexact = self._arrays(self._reruns.inexact_nudged)
        # Forward, a jump at an exact input is no excuse: that input has one right answer.
        moved = _spread(inexact, self._precise, np.inf)
        sensitivity = np.maximum(self._spread(self._reruns.all_nudged, self._is_gradient), moved)
        if self._sizes.calls(families.FACTORIZING):
            sensitivity = np.full(sensitivity.shape, sensitivity.max(initial=0))
        for array in inexact:
            ambiguous = ambiguous | (np.isfinite(array) != np.isfinite(self._precise))
        ambiguous = ambiguous | self._overflows_in_some_order(first.wrong) | self._at_a_pole()
        # Poles that lie closer together than the input's digits can tell.
        is_chaotic = moved > 0.25 * self._scale
        ambiguous = ambiguous | (is_chaotic & np.isinf(self._target))
        if not self._sizes.all_finite:
            ambiguous = ambiguous | self._turns_on_non_finite_arithmetic()
        if self._is_gradient:
            return self._allowing_near_kinks(self._judge_gradient(sensitivity, ambiguous))
        return self._judge(sensitivity, ambiguous)

    def _ambiguous_at_sight(self) -> np.ndarray:
        reference, target, sizes = self._reference, self._target, self._sizes
        reference_finite, target_finite = np.isfinite(reference), np.isfinite(target)
        # The reference itself overflowed, or was saved by a rounding.
        ambiguous = ~_same_special(reference, self._precise) & ~(
            reference_finite & np.isfinite(self._precise)
        )
        is_lost = np.abs(reference - self._precise) > 0.25 * self._scale
        ambiguous |= is_lost | (is_lost.any() & ~target_finite)
        if sizes.calls(families.CENTRING) and sizes.coarsest != "float16":
            # The reference's variance overflows as well, though a large bias may hide that.
            ambiguous |= ~target_finite & (sizes.largest > dtypes.largest(sizes.coarsest) ** 0.5)
        if sizes.terms > 1 and sizes.largest * sizes.terms > dtypes.largest(sizes.coarsest):
            ambiguous |= ~target_finite & sizes.mixes_elements(reference.shape)
        # Normalizing constant data divides nothing, or a rounding error, by the same.
        if self._is_gradient or (sizes.all_finite and sizes.calls(families.NORMALIZING)):
            ambiguous |= ~reference_finite
        if sizes.epsilon == _FLOAT64_EPSILON and sizes.extreme_for_float64:
            ambiguous |= target_finite | ~reference_finite
        if not sizes.all_finite:
            if sizes.coarsest.startswith("complex") or reference.dtype.kind == "c":
                ambiguous |= ~(reference_finite & target_finite)
            elif sizes.mixes_elements(reference.shape) or sizes.calls(families.RUNNING):
                # Whether a sum meets 0 * inf or inf - inf depends on the algorithm.
                ambiguous |= ~(reference_finite | target_finite)
        return np.asarray(ambiguous)

    def _at_a_pole(self) -> np.ndarray:
        size = np.abs(self._precise)
        return (size > 1e6) & (self._spread(self._reruns.all_nudged, True) > 0.25 * size)

    def _turns_on_non_finite_arithmetic(self) -> np.ndarray:
        """Where a NaN comes from the reference's formula, or the target's, and not from the op."""
        reference, target, sizes = self._reference, self._target, self._sizes
        ambiguous = np.isnan(reference) & np.isinf(target)
        if sizes.has_nan and ambiguous.any():
            runs = self._arrays([self._reruns.without_nan])
            ambiguous &= np.isnan(runs[0]) if runs else False
        if sizes.calls(families.GATED) and np.isnan(reference).any():
            ambiguous |= np.isnan(target)
        finite_runs = self._arrays(self._reruns.made_finite)
        if len(finite_runs) < 3:
            return ambiguous
        high, low, limit = finite_runs
        if not sizes.has_nan and sizes.input_count == 1:
            is_the_limit = np.abs(target - limit) <= 1e-3 * (1 + np.abs(limit))
            ambiguous |= np.isnan(reference) & is_the_limit
        # A term with a weight of zero may be skipped, or multiplied out.
        is_unweighted = np.abs(high - low) <= 1e-3
        if sizes.calls(families.WEIGHTED):
            specials = (~np.isfinite(reference)).astype(int) + ~np.isfinite(target)
            return ambiguous | (specials + is_unweighted >= 2)
        if sizes.mixes_elements(reference.shape):
            return ambiguous | is_unweighted & np.isnan(reference) & (np.abs(target - high) <= 1e-3)
        return ambiguous

    def _overflows_in_some_order(self, wrong: np.ndarray) -> np.ndarray:
        finite = np.isfinite(self._target) & np.isfinite(self._reference) & (self._target != 0)
        if self._sizes.terms > 1 and self._sizes.largest > 8 and (wrong & ~finite).any():
            for array in self._arrays([self._reruns.magnified]):
                return ~np.isfinite(array) & ~finite
        return np.zeros(wrong.shape, bool)

    def _judge_gradient(self, sensitivity: np.ndarray, ambiguous: np.ndarray) -> Difference:
        sides = self._arrays(self._reruns.all_nudged)
        if len(sides) < 2:  # one side of this input is outside the op's domain
            return self._judge(sensitivity, np.ones(ambiguous.shape, bool))
        for side in sides:
            ambiguous = ambiguous | ~np.isfinite(side)
        jumps = (sensitivity > 0.25 * np.abs(self._precise)) & (
            sensitivity > self._factor * self._noise
        )
        if not jumps.any():
            return self._judge(sensitivity, ambiguous)
        # At a kink any gradient within the jump is right, even for a tie that won no nudge.
        pooled = np.maximum(sensitivity, sensitivity[jumps].max())
        difference = self._judge(pooled, ambiguous | ~np.isfinite(self._target))
        if difference.wrong.any() or ambiguous.any():
            return difference
        return self._judge_total(sides, jumps) or difference

    def _allowing_near_kinks(self, found: Difference) -> Difference:
        """A formula that rounds before it compares moves a kink by a few rounding errors."""
        if found.summed or not found.wrong.any():
            return found
        across = np.zeros(found.wrong.shape, bool)
        for array in self._arrays(self._reruns.far_nudged):
            has_jumped = np.abs(array - self._precise) > 0.25 * np.abs(self._precise)
            across |= has_jumped & (np.abs(self._target - array) <= found.allowed)
        return found._replace(
            wrong=found.wrong & ~across, allowed=np.where(across, np.inf, found.allowed)
        )

    def _judge_total(self, sides: list[np.ndarray], jumps: np.ndarray) -> Difference | None:
        """However a gradient is shared among ties, the shares add up to the same total."""
        total, actual = self._precise.sum(), self._target.sum()
        allowed = self._factor * self._noise.sum()
        moved = np.abs(sides[0] - sides[1])[jumps].sum()
        is_shared = moved > 4 * allowed and all(abs(s.sum() - total) <= allowed / 16 for s in sides)
        if not (is_shared and np.isfinite(actual) and abs(actual - total) > allowed):
            return None
        # The jumps of separate kinks may cancel by chance, but not when all move the same way.
        if any(abs(s.sum() - total) > allowed / 16 for s in self._arrays([self._reruns.raised])):
            return None
        return Difference(
            np.array(total), np.array(actual), np.array(True), np.array(allowed), True
        )
