"""Derivatives from five float64 values along a line."""

from typing import NamedTuple

import numpy as np

STEP = 2.0**-13
OFFSETS = (-2, -1, 0, 1, 2)  # in steps
_STENCILS = {1: (1, -8, 0, 8, -1), 2: (-1, 16, -30, 16, -1)}
_ROUNDING = 1e-14  # of a float64 kernel, relative to its largest value
_SMOOTH = 1e-4  # the doubt in a slope, relative to the largest


class Line(NamedTuple):
    points: np.ndarray  # the values at each offset
    step: float = STEP

    @property
    def middle(self) -> np.ndarray:
        return np.asarray(self.points[2])

    def _weighted(self, *weights: float) -> np.ndarray:
        return np.asarray(np.tensordot(weights, self.points, 1))

    def derivative(self, order: int) -> np.ndarray:
        return np.asarray(self._weighted(*_STENCILS[order]) / (12 * self.step**order))

    def settled_slope(self) -> float | None:
        """Of a single value: its slope, if the near and the far pair of points agree on it."""
        slope, gap = float(self.derivative(1)), abs(self._weighted(-1, 2, 0, -2, 1)) / self.step
        return slope if gap <= 1e-4 * abs(slope) + 1e-14 / self.step else None

    def doubt(self, order: int) -> float:
        """A bound on that derivative's error.

        A parabola has no third or fourth difference. So these measure all that can mislead: noise,
        higher terms, and a kink or a jump anywhere among the points.
        """
        third, fourth = self._weighted(-1, 2, 0, -2, 1), self._weighted(1, -4, 6, -4, 1)
        rest = np.abs(third) + np.abs(fourth) + _ROUNDING * np.abs(self.middle)
        return float(rest.max(initial=0) / self.step**order)

    def is_smooth(self) -> bool:
        if not np.isfinite(self.points).all():
            return False
        size = np.abs(self.derivative(1)).max(initial=0) + np.abs(self.middle).max(initial=0) / 100
        return bool(self.doubt(1) <= _SMOOTH * size + 4 * self.step**2)
