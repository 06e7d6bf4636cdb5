"""All that is known of one tensor on which two sides differ. Costly parts are made on demand."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed, parse_observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.difference import Difference, rms
from fuzzdiff.oracle.focus import Focus, same_or_both_nan
from fuzzdiff.oracle.input_range import InputRange
from fuzzdiff.oracle.precision import Precision
from fuzzdiff.oracle.reruns import Reruns, Run

JUMP = 0.25  # a change by this share of a value is no rounding error
# The most by which one measurement of rounding errors falls short, unless it is of many elements.
_BY_CHANCE, _MANY = 1e4, 4096
_ROUNDING_OF_FLOAT64 = 1e-14


def as_wide(values: np.ndarray) -> np.ndarray:
    return values.astype("complex128" if values.dtype.kind == "c" else "float64")


class Evidence:
    """Its arrays are flat, and hold the elements in focus.

    `case` is the part of the whole case that the tensor is computed from.
    """

    found: Difference  # what seems wrong so far, which the rule sets before its later stages

    def __init__(
        self,
        case: Case,
        key: Observed,
        expected: np.ndarray,
        actual: np.ndarray,
        focus: Focus,
        precision: Precision,
        reruns: Reruns,
        observed: Values,
        follows_an_open_result: bool,
    ) -> None:
        self._observed = observed  # by the reference
        self.case, self.key, self.focus = case, key, focus
        self.precision, self.reruns = precision, reruns
        self.expected, self.actual = expected, actual  # whole, and as the sides gave them
        self.is_gradient = key.role == "gradient"
        self.reference, self.target = as_wide(focus.of(expected)), as_wide(focus.of(actual))
        self.reference_finite, self.target_finite = map(np.isfinite, (self.reference, self.target))
        self.is_all_finite = bool(self.reference_finite.all() and self.target_finite.all())
        self.is_complex = precision.dtype.startswith("complex") or expected.dtype.kind == "c"
        self.inputs = InputRange(case)
        self.follows_an_open_result = follows_an_open_result
        self.excuses: set[str] = set()

    @cached_property
    def differs(self) -> np.ndarray:
        """Where the two sides are more than a few ulps apart."""
        share = self.precision.close * self.precision.ulp * (not self.is_quantized)
        is_close = np.abs(self.target - self.reference) <= share * np.abs(self.reference)
        return ~(is_close & self.reference_finite | same_or_both_nan(self.reference, self.target))

    @cached_property
    def results(self) -> list[np.ndarray]:
        """The reference's forward results."""
        packs = (self._observed.get(parse_observed(key)) for key in self.case.results)
        return [unpack(packed) for packed in packs if packed]

    def arrays(self, runs: Iterable[Run]) -> list[np.ndarray]:
        """This tensor in each of the runs that gave it."""
        return [run[self.key] for run in runs if self.key in run]

    @cached_property
    def precise(self) -> np.ndarray:
        return self.reruns.precise.get(self.key, self.reference)

    @cached_property
    def own_error(self) -> np.ndarray:
        """What the reference's own rounding cost."""
        return np.abs(self.reference - self.precise)

    def spread(self, runs: Iterable[Run], limit: np.ndarray | float = np.inf) -> np.ndarray:
        """How far the runs stray from float64, leaving out jumps that are not within `limit`."""
        spread = np.zeros(self.precise.shape)
        for array in self.arrays(runs):
            gap = np.abs(array - self.precise)
            spread = np.maximum(spread, np.where(gap < limit, gap, 0))
        return spread

    @cached_property
    def most_when_smooth(self) -> np.ndarray:
        """A smooth function moves far less than this for a rounding error of its input."""
        return self.precision.epsilon**0.5 * (np.abs(self.precise) + 1)

    @cached_property
    def sensitivity(self) -> np.ndarray:
        """How far each element moves when the inputs move by a rounding error."""
        # Forward, a jump at an exact input does not count: that input has one right answer.
        limit = np.inf if self.is_gradient else self.most_when_smooth
        moved = np.maximum(
            self.spread(self.reruns.all_nudged, limit), self.spread(self.reruns.inexact_nudged)
        )
        is_normwise = has_trait(self.case, "normwise")
        return np.full(moved.shape, moved.max(initial=0)) if is_normwise else moved

    @cached_property
    def jumps(self) -> np.ndarray:
        """Where a gradient changes so much within a rounding error that there is a kink."""
        size, moved = np.abs(self.precise), self.sensitivity
        rounding = self.precision.tolerated * (self.own_error + self.precision.ulp * size)
        jumps = (moved > JUMP * size) & (moved > rounding)
        return jumps & (moved > self.most_when_smooth * self.usual_size) if jumps.any() else jumps

    @cached_property
    def made_finite(self) -> list[np.ndarray]:
        """See `Reruns.made_finite`. Empty if the inputs are finite, or one of those runs fails."""
        runs = [] if self.inputs.all_finite else self.arrays(self.reruns.made_finite)
        return runs if len(runs) == 3 else []

    @property
    def sensitivity_to_numbers(self) -> np.ndarray:
        """To a rounding error in a Python number, such as a weight. A jump does not count."""
        gaps = [array - self.precise for array in self.arrays(self.reruns.numbers_nudged)]
        if len(gaps) < 2:
            return np.zeros(self.precise.shape)
        once, twice = gaps
        return np.where(np.abs(twice - 2 * once) < np.abs(once) / 4, np.abs(once), 0)

    def may_cancel_within(self, found: Difference) -> bool:
        """A user's reference has many steps. In one op, the sign of it is a gradient of just 0."""
        is_zero = self.is_gradient and not self.precise[found.wrong].any()
        return is_zero or has_trait(self.case, "opaque")

    @property
    def sensitivity_to_inner_errors(self) -> np.ndarray:
        """Later turns are made only if the first is within sight of the largest error."""
        first = self.reruns.inner_effects(0).get(self.key, np.zeros(self.precise.shape))
        errors = np.abs(self.target - self.precise)
        reach = _BY_CHANCE if errors.size < _MANY else 4 * self.precision.tolerated
        if errors[np.isfinite(errors)].max(initial=0) > reach * first.max(initial=0):
            return first
        return np.max([first, *self.arrays(map(self.reruns.inner_effects, (1, 2, 3)))], 0)

    def rounded(self, runs: Iterable[Run]) -> list[np.ndarray]:
        """`arrays`, in a quantized result's own dtype, which a run in float64 may not keep."""
        if self.dtype not in dtypes.FLOAT8:
            return self.arrays(runs)
        return [np.where(np.isfinite(a), dtypes.cast(a, self.dtype), a) for a in self.arrays(runs)]

    @property
    def dtype(self) -> str:
        packed = self._observed.get(self.key)
        return packed[0] if packed else str(self.expected.dtype)

    @property
    def is_quantized(self) -> bool:
        """Its values are far apart, so that each is simply right or wrong."""
        return self.expected.dtype.kind not in "fc" or self.dtype in dtypes.FLOAT8

    @cached_property
    def usual_size(self) -> float:
        """The size of this result on ordinary data: about 1 for `exp`, 1/n for a softmax of n.

        A result that is small only here, as expm1 near zero, may be off by a rounding error of it.
        """
        usual = self.reruns.ordinary.get(self.key, np.zeros(0))
        if not (finite := np.isfinite(usual)).any():
            return 1.0
        # Dividing by a count of elements is the most by which an op makes every result small.
        return min(1.0, max(rms(usual[finite]), 1 / max(1, self.case.largest_tensor)))

    @property
    def is_always_zero(self) -> bool:
        """On ordinary data too, so that its terms, if it has any, cannot be counted."""
        usual = self.reruns.ordinary.get(self.key)
        return usual is not None and rms(usual) < _ROUNDING_OF_FLOAT64

    @cached_property
    def result_peak(self) -> float:
        """The largest magnitude in the case's results that have as many elements as this tensor."""
        results = (unpack(v) for key, v in self._observed.items() if v and key.role == "result")
        alike = (r for r in results if r.size == self.expected.size and r.dtype.kind in "fc")
        return max((float(np.abs(r[np.isfinite(r)]).max(initial=0)) for r in alike), default=0.0)

    @cached_property
    def terms(self) -> float:
        """On how many elements of one input an element depends: 1 if the op is pointwise."""
        usual = self.reruns.ordinary.get(self.key)
        most = 1.0
        if usual is None:
            return most
        for size, moved, run in self.reruns.probed:
            if (changed := run.get(self.key)) is None:
                continue
            judged = np.isfinite(usual) & self.focus.is_sampled
            share = (changed != usual)[judged].mean() if judged.any() else 0.0
            # An element with n terms is left as it was with a chance of (1 - moved / size) ** n.
            terms = size if share == 1 else math.log1p(-share) / math.log1p(-moved / size)
            most = max(most, min(size, terms))
        return most

    @property
    def mixes_elements(self) -> bool:
        return self.terms > 1.5 or bool(self.case.weights)

    @property
    def has_shape_of_inputs(self) -> bool:
        """As the result of a pointwise op has."""
        try:
            shape = np.broadcast_shapes(*(tensor.data.shape for tensor in self.case.inputs))
        except ValueError:
            return False
        return shape == self.expected.shape
