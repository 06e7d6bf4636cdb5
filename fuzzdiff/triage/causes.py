"""Experiments on a minimal case that say why its numbers are wrong.

One weak formula fails on unlike data: a variance taken in one pass fails on large values and on
close ones, forward and backward. Triggers cannot tell that these are one defect; a cause can.
"""

from collections.abc import Callable, Sequence

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed, parse_observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.variants import narrow, widen
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Verdict
from fuzzdiff.triage.edits import ORDINARY_SIZES

CANCELLATION = "cancellation"
OVERFLOW = "overflow"
CONSTANT = "constant"
THROUGH_FLOAT32 = "through-float32"
THROUGH_FLOATS = "through-floats"
TIES = "ties"
CAUSES = {
    CANCELLATION: "The same call is right in float64, as if the formula lost digits.",
    OVERFLOW: "The same call is right with more range to spare, as if a step overflowed.",
    CONSTANT: "The same call is right on a multiple of this data, as if a constant got in.",
    THROUGH_FLOAT32: "The float64 result is no better than that of the same call in float32.",
    THROUGH_FLOATS: "The result is what a float would make of these integers.",
    TIES: "The shares of the gradient that tied elements get do not add up.",
}

_DOUBLE = ("float64", "complex128")


def find_cause(
    verdict: Verdict,
    judge: Callable[[Sequence[Case]], list[Verdict]],
    reference: Reference,
    target: Reference,
) -> str | None:
    """One of `CAUSES`, if the failure is a wrong number and an experiment bears it out."""
    failure = verdict.failure
    if failure is None or failure.difference is None or failure.actual is None:
        return None
    if failure.difference.summed:
        return TIES
    with np.errstate(all="ignore"):
        return _Experiments(verdict, judge, reference, target).cause()


def _with_inputs(case: Case, change: Callable[[np.ndarray], np.ndarray]) -> Case:
    """The labels of a loss stay as they are."""
    labels = [t.name for t in case.inputs[2:] if t.data.ndim < 2 and (np.abs(t.data) == 1).all()]
    return case._replace(
        inputs=tuple(
            tensor._replace(data=dtypes.cast(np.asarray(change(tensor.data)), tensor.dtype))
            if tensor.dtype in dtypes.INEXACT and tensor.name not in labels
            else tensor
            for tensor in case.inputs
        )
    )


def _scaled(case: Case, factor: float) -> Case:
    return _with_inputs(case, lambda data: data * np.float64(factor))


def _jittered(case: Case, step: float) -> Case:
    """Each value moves by a share of its own, but equal values stay equal."""
    return _with_inputs(case, lambda data: data * (1 + step * np.nan_to_num(np.cos(7 * abs(data)))))


def _moderated(case: Case, limit: float) -> Case:
    def moderate(data: np.ndarray) -> np.ndarray:
        size = np.abs(data).astype("float64")
        return np.where(
            np.isfinite(size) & (size > 0), data / size * np.clip(size, 1 / limit, limit), data
        )

    return _with_inputs(case, moderate)


def _array(values: Values, key: Observed) -> np.ndarray | None:
    packed = values.get(key)
    return None if packed is None else unpack(packed).astype("complex128")


def _degree(base: np.ndarray | None, scaled: np.ndarray | None, factor: float) -> int | None:
    """The power of `factor` by which a result grew, if it did nothing else."""
    if base is None or scaled is None or base.shape != scaled.shape or not np.isfinite(base).all():
        return None
    noise = 1e-3 * np.abs(base).max(initial=0)
    fitting = (n for n in (1, 0, 2) if np.allclose(scaled / factor**n, base, 1e-2, noise))
    return next(fitting, None)


class _Experiments:
    def __init__(
        self,
        verdict: Verdict,
        judge: Callable[[Sequence[Case]], list[Verdict]],
        reference: Reference,
        target: Reference,
    ) -> None:
        assert verdict.failure is not None and verdict.failure.difference is not None
        self._case, self._key = verdict.case, verdict.failure.key
        self._judge, self._reference, self._target = judge, reference, target
        self._found = found = verdict.failure.difference
        self._expected = complex(found.expected[found.worst])
        self._actual = complex(found.actual[found.worst])
        sizes = [np.abs(t.data.astype("complex128")).ravel() for t in self._case.inputs]
        self._sizes = np.concatenate([*sizes, np.ones(0)])
        self._finite_nonzero = self._sizes[np.isfinite(self._sizes) & (self._sizes > 0)]

    def cause(self) -> str | None:
        if np.isnan(self._sizes).any() or not all(t.data.size for t in self._case.inputs):
            return None
        dtype = self._found.expected.dtype
        if dtype.kind in "iu":
            is_long = max(abs(self._expected), abs(self._actual)) >= 2**24
            is_integral = all(tensor.data.dtype.kind in "iub" for tensor in self._case.inputs)
            return THROUGH_FLOATS if is_long and is_integral and self._is_rounded() else None
        is_out_of_range = not (np.isfinite(self._actual) and self._actual)
        if dtype in _DOUBLE:
            # Float32 cannot hold 1e60, while float64 holds even its square.
            is_extreme = is_out_of_range and self._has_size_outside(1e-100, 1e100)
            if is_extreme and self._passes(_moderated(self._case, 1e60)):
                return OVERFLOW
            if self._has_size_outside(1e-38, 1e38):
                # A limit that is not round, so that float32 leaves its mark on it.
                is_single_precision = self._is_single_precision(_moderated(self._case, 1e9 / 7))
                return THROUGH_FLOAT32 if is_single_precision else None
            if not self._found.is_single_precision and self._is_like_float32():
                return THROUGH_FLOAT32
        elif dtype.kind in "fc" and self._passes(widen(self._case)):
            # Any defect of a float32 kernel passes in float64, so it takes a sign of rounding too.
            if self._has_size_outside(*ORDINARY_SIZES) or self._leaves_the_range():
                return OVERFLOW if is_out_of_range else CANCELLATION
            return CANCELLATION if self._is_erratic() else None
        if self._is_right_at_other_scales():
            return CONSTANT
        if has_trait(self._case, "variance"):
            return CANCELLATION if self._is_erratic() else None
        is_near = abs(self._actual - self._expected) < 1e-4 * abs(self._expected)
        if dtype in _DOUBLE and is_near and not self._found.is_single_precision:
            return THROUGH_FLOAT32 if self._passes(narrow(self._case)) else None
        return CONSTANT if self._is_capped() else None

    def _leaves_the_range(self) -> bool:
        return bool(np.isfinite(self._sizes).all() and not np.isfinite(self._actual))

    def _has_size_outside(self, low: float, high: float) -> bool:
        sizes = self._finite_nonzero
        return bool(((sizes < low) | (sizes > high)).any())

    def _passes(self, case: Case) -> bool:
        return self._judge([case])[0].status == "passed"

    def _is_single_precision(self, case: Case) -> bool:
        failure = self._judge([case])[0].failure
        return failure is not None and failure.symptom.detail == SINGLE_PRECISION

    @staticmethod
    def _run(side: Reference, case: Case) -> Values:
        return side.run([side.translate(case)])[0].values

    def _element(self, side: Reference, case: Case) -> complex:
        """What `side` gives for the element that was worst; NaN if nothing."""
        array = _array(self._run(side, case), self._key)
        if array is None or array.shape != self._found.expected.shape:
            return complex(np.nan)
        return complex(array[self._found.worst])

    def _is_rounded(self) -> bool:
        """The leading digits are right, or a float did not fit and became the lowest integer."""
        lowest = np.iinfo(self._found.expected.dtype).min
        return bool(np.isclose(self._actual, self._expected, 1e-6, 0)) or self._actual == lowest

    def _is_like_float32(self) -> bool:
        narrowed = narrow(self._case)
        if any(np.isinf(t.data).any() for t in self._case.inputs) or not self._passes(narrowed):
            return False
        ours, theirs = (self._element(side, narrowed) for side in (self._reference, self._target))
        if not np.isfinite(self._actual):
            return bool(np.isfinite(self._expected)) and not np.isfinite([ours, theirs]).all()
        return abs(self._actual - self._expected) <= 16 * abs(ours - self._expected)

    def _is_erratic(self) -> bool:
        """Rounding errors jump about when the data moves a little; a wrong formula's do not."""
        error = self._actual - self._expected
        for step in (0.001, -0.005, 0.03):
            moved = _jittered(self._case, step)
            other = self._element(self._target, moved) - self._element(self._reference, moved)
            if abs(other - error) > 0.3 * abs(error):
                return True
        return False

    def _is_capped(self) -> bool:
        """A large result falls short, and the same call on smaller data is right."""
        size = abs(self._expected)
        if not (ORDINARY_SIZES[1] < size < np.inf and abs(self._actual) < 0.999 * size):
            return False
        largest = self._finite_nonzero.max(initial=1)
        return self._passes(_scaled(self._case, 0.5 / max(largest, 8)))

    def _is_right_at_other_scales(self) -> bool:
        """Only for an op whose result merely scales with its input, as a norm's does."""
        sizes = self._finite_nonzero
        if not sizes.size or has_trait(self._case, "centring"):
            return False
        exponent = np.round(np.log2(sizes.max()))
        # Any wrong gradient that should be zero fades as the data shrinks.
        for direction in (1, -1) if self._expected else (1,):
            way_to_one = max(0, -direction * exponent)
            factors = [np.exp2(direction * (way_to_one + power)) for power in (8, 14)]
            if all(map(self._fades_at, factors)) and self._passes(_scaled(self._case, factors[1])):
                return True
        return False

    def _fades_at(self, factor: float) -> bool:
        is_gradient = self._key.role == "gradient"
        result = parse_observed(next(iter(self._case.results), "")) if is_gradient else self._key
        scaled = _scaled(self._case, factor)
        base, grown = (_array(self._run(self._reference, c), result) for c in (self._case, scaled))
        degree = _degree(base, grown, factor)
        if degree is None:
            return False
        growth = factor ** (degree - is_gradient)
        expected, actual = (self._element(side, scaled) for side in (self._reference, self._target))
        error = abs(self._actual - self._expected)
        return abs(actual - expected) / growth <= error / 50
