"""Derivatives from five float64 values along a line."""

from typing import NamedTuple

import numpy as np

STEP = 2.0**-13
_ROUNDING = 1e-13  # of a float64 kernel, relative to its largest value


class Line(NamedTuple):
    points: np.ndarray  # at -2, -1, 0, 1 and 2 steps

    @property
    def middle(self) -> np.ndarray:
        return np.asarray(self.points[2])

    def _weighted(self, *weights: float) -> np.ndarray:
        return np.tensordot(weights, self.points, 1)

    def slope(self) -> np.ndarray:
        return np.asarray(self._weighted(1, -8, 0, 8, -1) / (12 * STEP))

    def curvature(self) -> np.ndarray:
        return np.asarray(self._weighted(-1, 16, -30, 16, -1) / (12 * STEP**2))

    def is_smooth(self) -> bool:
        """A kink or a jump anywhere among the points shows in the third or fourth difference."""
        if not np.isfinite(self.points).all():
            return False
        third, fourth = self._weighted(-1, 2, 0, -2, 1), self._weighted(1, -4, 6, -4, 1)
        moved = np.abs(self.points - self.middle).max(0)
        rounding = 16 * _ROUNDING * max(1e-3, np.abs(self.points).max())
        # A parabola's points move by the square of the step, so its cubic term is a larger share.
        return bool(
            (np.abs(third) <= 2e-5 * moved + 100 * STEP**3 + rounding).all()
            and (np.abs(fourth) <= 2e-7 * moved + rounding).all()
        )

    def noise(self, tolerance: float) -> float:
        """What may be left of a derivative that should be zero."""
        return float(tolerance * 0.05 * (1 + np.abs(self.points).max()))
