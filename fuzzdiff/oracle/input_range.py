"""The extremes of a case's inexact inputs."""

from functools import cached_property

import numpy as np

from fuzzdiff.case.model import Case


class InputRange:
    def __init__(self, case: Case) -> None:
        self._arrays = [tensor.data for tensor in case.inputs if tensor.data.dtype.kind in "fc"]
        peaks = [float(np.abs(array).max(initial=0)) for array in self._arrays]
        self.has_nan = any(peak != peak for peak in peaks)
        self.all_finite = all(peak < np.inf for peak in peaks)
        if not self.all_finite:
            peaks = [float(np.abs(a[np.isfinite(a)]).max(initial=1)) for a in self._arrays]
        self.largest = max(peaks, default=1.0)

    @cached_property
    def is_extreme_for_float64(self) -> bool:
        """Squares may overflow or vanish, and no wider type can say whether the reference's did."""
        sizes = (np.abs(array).astype("float64") for array in self._arrays)
        return self.largest > 1e100 or any(((s > 0) & (s < 1e-100)).any() for s in sizes)
