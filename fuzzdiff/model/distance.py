"""How far tensors are from their values in float64."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fuzzdiff.model.recording import Arrays

_CHUNK = 1 << 20
_MASKED = 1e30  # from here on, a value stands for infinity, as in a mask of attention
FAR = 1e30  # the distance of a NaN, or of another shape


class Distance(NamedTuple):
    """The first two are in parts of the tensor's root mean square."""

    typical: float = 0.0  # the root mean square of the errors
    worst: float = 0.0
    absolute: float = 0.0  # the worst error itself
    peak: float = 1.0  # the tensor's largest value, in those parts

    def exceeds(self, rounding: "Distance", epsilon: float, factor: float) -> bool:
        typical, worst = max(rounding.typical, epsilon), max(rounding.worst, epsilon * self.peak)
        return self.typical > factor * typical or self.worst > factor * worst


def distance(actual: np.ndarray | None, exact: np.ndarray) -> Distance:
    actual = np.zeros(exact.shape, "bool") if actual is None else actual  # as no gradient says
    if actual.shape != exact.shape:
        return Distance(FAR, FAR, FAR)
    squares = errors = worst = peak = 0.0
    for start in range(0, exact.size, _CHUNK):
        wide = np.promote_types(exact.dtype, "float64")
        ours, theirs = (a.reshape(-1)[start : start + _CHUNK].astype(wide) for a in (exact, actual))
        with np.errstate(all="ignore"):
            if not (is_plain := np.abs(ours) < _MASKED).all():
                ends = (np.clip(a[~is_plain].real, -_MASKED, _MASKED) for a in (ours, theirs))
                if not np.array_equal(next(ends), next(ends), equal_nan=True):
                    return Distance(FAR, FAR, FAR)
                ours, theirs = ours[is_plain], theirs[is_plain]
            gaps, sizes = np.abs(theirs - ours), np.abs(ours)
            if not (gaps < FAR).all():
                return Distance(FAR, FAR, FAR)
        squares, errors = squares + float(sizes @ sizes), errors + float(gaps @ gaps)
        worst, peak = max(worst, float(gaps.max(initial=0))), max(peak, float(sizes.max(initial=0)))
    count = max(1, exact.size)
    size = math.sqrt(squares / count) or 1.0
    return Distance(
        min(FAR, math.sqrt(errors / count) / size), min(FAR, worst / size), worst, peak / size
    )


def distances(actual: Arrays, exact: Arrays, names: Iterable[str]) -> dict[str, Distance]:
    return {name: distance(actual.get(name), exact[name]) for name in names if name in exact}


def largest(found: dict[str, Distance]) -> float:
    return max((each.typical for each in found.values()), default=0.0)
