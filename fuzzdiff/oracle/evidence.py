"""All that is known of one tensor on which two sides differ. Costly parts are made on demand."""

import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.oracle.focus import Focus
from fuzzdiff.oracle.precision import Precision
from fuzzdiff.oracle.reruns import Reruns, Run

_ROUNDING_OF_FLOAT64 = 1e-14


def as_wide(values: np.ndarray) -> np.ndarray:
    return values.astype("complex128" if values.dtype.kind == "c" else "float64")


def rms(values: np.ndarray) -> float:
    sizes = np.abs(values)
    peak = float(sizes.max(initial=0))
    return peak * math.sqrt(np.square(sizes / peak).mean()) if 0 < peak < np.inf else peak


class Evidence:
    """Its arrays are flat, and hold the elements in focus."""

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
    ) -> None:
        self._observed = observed  # by the reference
        self.case, self.key, self.focus = case, key, focus
        self.precision, self.reruns = precision, reruns
        self.expected, self.actual = expected, actual  # whole, and as the sides gave them
        self.is_gradient = key.role == "gradient"
        self.reference, self.target = as_wide(focus.of(expected)), as_wide(focus.of(actual))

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

    @property
    def sensitivity_to_numbers(self) -> np.ndarray:
        """To a rounding error in a Python number, such as a weight. A jump does not count."""
        gaps = [array - self.precise for array in self.arrays(self.reruns.numbers_nudged)]
        if len(gaps) < 2:
            return np.zeros(self.precise.shape)
        once, twice = gaps
        return np.where(np.abs(twice - 2 * once) < np.abs(once) / 4, np.abs(once), 0)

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
