"""The sizes of a case's data, which set the scale of its rounding errors."""

import math
from functools import cached_property

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.naming import op_name
from fuzzdiff.oracle import families


class Magnitudes:
    def __init__(self, case: Case) -> None:
        self._case = case
        names = {tensor.dtype for tensor in case.inputs}
        names.update([result.dtype for result in case.results.values()])
        inexact = [name for name in names if name in dtypes.INEXACT or name == "complex32"]
        self.coarsest = max(inexact, key=dtypes.epsilon, default="float32")
        self.epsilon = dtypes.epsilon(self.coarsest)

    @cached_property
    def _sizes(self) -> np.ndarray:
        arrays = [t.data.ravel() for t in self._case.inputs if t.dtype in dtypes.INEXACT]
        return np.abs(arrays[0] if len(arrays) == 1 else np.concatenate([*arrays, np.zeros(0)]))

    @cached_property
    def _peak(self) -> float:
        return float(self._sizes.max()) if self._sizes.size else 1.0

    @property
    def all_finite(self) -> bool:
        return self._peak < np.inf

    @cached_property
    def largest(self) -> float:
        if self.all_finite:
            return self._peak
        return float(self._sizes[np.isfinite(self._sizes)].max(initial=1.0))

    @property
    def extreme_for_float64(self) -> bool:
        """Squares may overflow or vanish, and no wider type can say whether the reference's did."""
        sizes = self._sizes
        return self.largest > 1e100 or bool(((sizes > 0) & (sizes < 1e-100)).any())

    @property
    def has_nan(self) -> bool:
        return self._peak != self._peak

    @property
    def input_count(self) -> int:
        return len(self._case.inputs)

    @property
    def step_count(self) -> int:
        return len(self._case.steps) - 1

    @property
    def finest_gap(self) -> float:
        """Between the sizes of two values, or a value and zero; from 0.003 to 1."""
        gaps = np.diff(np.unique(self._sizes[np.isfinite(self._sizes)]), prepend=0)
        return max(0.003, float(gaps[gaps > 0].min(initial=1)))

    @property
    def centring_error(self) -> float:
        """In epsilons, what rounding the mean of the input does to its normalized gradient."""
        data = self._case.inputs[0].data.real.astype("float64")
        if not (self.calls(families.CENTRING) and data.size and self.all_finite):
            return 0.0
        # A layer norm takes a mean over some of the last axes.
        first_axes = range(data.ndim) if self.calls(("layernorm", "nativelayernorm")) else (0,)
        worst = 0.0
        for axis in first_axes:
            rows = data.reshape(-1, math.prod(data.shape[axis:]))
            spreads = np.ptp(rows, axis=1)
            errors = np.abs(rows).max(axis=1) / np.square(np.maximum(0.003, spreads))
            worst = float(errors[spreads > 0].max(initial=worst))
        return worst

    def calls(self, ops: tuple[str, ...]) -> bool:
        return any(op_name(step.api) in ops for step in self._case.steps)

    @property
    def terms(self) -> int:
        return max((tensor.data.size for tensor in self._case.inputs), default=1)

    def mixes_elements(self, shape: tuple[int, ...]) -> bool:
        inputs = self._case.inputs
        try:
            return (
                bool(self._case.weights)
                or self.calls(families.FFTS)
                or np.broadcast_shapes(*(t.data.shape for t in inputs)) != shape
            )
        except ValueError:
            return True

    def unit(self, is_gradient: bool, expected: np.ndarray) -> float:
        """An absolute error of one epsilon of this is noise, however small the result."""
        if is_gradient:
            return 2.0
        if self._case.inputs and not 0 < self.largest < 1:
            return 1.0
        peak = float(np.abs(expected[np.isfinite(expected)]).max(initial=0))
        return min(1.0, max(self.largest, peak)) if self._case.inputs else max(1.0, peak)
