"""How two tensors differ."""

import math
from typing import NamedTuple

import numpy as np


def rms(values: np.ndarray) -> float:
    sizes = np.abs(values)
    peak = float(sizes.max(initial=0))
    return peak * math.sqrt(np.square(sizes / peak).mean()) if 0 < peak < np.inf else peak


class Difference(NamedTuple):
    expected: np.ndarray
    actual: np.ndarray
    judged: np.ndarray  # flat indices: of a large tensor, not all
    wrong: np.ndarray  # for each of those
    allowed: np.ndarray  # likewise; infinite where anything is right
    summed: bool = False  # only the sum of a gradient is defined, so these are sums
    is_coarse: bool = False  # some input or result of the case is narrower than float64
    is_by_rms: bool = False  # no element is wrong alone, but the RMS error is too large

    @property
    def gaps(self) -> np.ndarray:
        """For each judged element; infinite where one side is NaN."""
        expected, actual = (side.reshape(-1)[self.judged] for side in (self.expected, self.actual))
        with np.errstate(all="ignore"):
            gaps = np.abs(actual.astype("complex128") - expected)
        return np.where(np.isnan(gaps), np.inf, gaps)

    @property
    def excess(self) -> float:
        """How many times over the error exceeds what is allowed."""
        if self.is_by_rms:
            counted = np.isfinite(self.allowed)
            return rms(self.gaps[counted]) / rms(self.allowed[counted])
        with np.errstate(all="ignore"):
            ratios = (self.gaps / self.allowed)[self.wrong]
        return float(np.where(np.isnan(ratios), np.inf, ratios).max())

    @property
    def worst_values(self) -> str:
        actual, expected = self.actual[self.worst].item(), self.expected[self.worst].item()
        digits = next((n for n in range(3, 17) if f"{actual:.{n}g}" != f"{expected:.{n}g}"), 17)
        return f"{actual:.{digits}g} for {expected:.{digits}g}"

    @property
    def error(self) -> float:
        """Of the worst wrong element, as a share of the larger of its two values."""
        places = self.judged[self.wrong]
        sides = (
            side.reshape(-1)[places].astype("complex128") for side in (self.expected, self.actual)
        )
        with np.errstate(all="ignore"):
            shares = self.gaps[self.wrong] / np.maximum(*map(np.abs, sides))
        return float(np.nan_to_num(shares, nan=1, posinf=1).max(initial=0))

    @property
    def is_single_precision(self) -> bool:
        """A float64 result that is right to about the digits of float32, and no further."""
        if self.expected.dtype not in ("float64", "complex128") or self.is_coarse:
            return False
        gaps, allowed = self.gaps[self.wrong], self.allowed[self.wrong]
        sizes = np.abs(self.expected.reshape(-1)[self.judged[self.wrong]])
        is_close = np.isfinite(gaps) & (gaps <= np.maximum(2e-6 * sizes, 2e3 * allowed))
        # Twice a tiny number is close to it too, and is no matter of digits.
        return bool((is_close & ((gaps < sizes / 4) | (sizes <= allowed))).all())

    @property
    def worst(self) -> tuple[int, ...]:
        index = self.judged[np.where(self.wrong, self.gaps, -1).argmax()]
        return tuple(map(int, np.unravel_index(index, self.expected.shape)))


class Judgement(NamedTuple):
    """Of one tensor. With neither difference, it is right."""

    wrong: Difference | None = None
    imprecise: Difference | None = None
    ambiguous: int = 0  # elements for which several answers are right
    excuses: frozenset[str] = frozenset()  # the names of those that covered a difference
