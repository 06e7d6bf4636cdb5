"""Tell rounding from a wrong answer, with no second implementation to measure it by."""

import contextlib

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.oracle.difference import Difference, rms
from fuzzdiff.oracle.evidence import as_wide
from fuzzdiff.oracle.input_range import InputRange
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.reruns import Reference, Reruns
from fuzzdiff.oracle.verdict import Failure


def is_rounding(case: Case, failure: Failure, side: Reference) -> bool:
    """Whether the error is the noise of a formula that cancels, and not a steady bias.

    Noise is drawn anew when the inputs move by a rounding error, and a wrong answer stays. The
    same formula also cancels in float64, at that dtype's scale.
    """
    found, key = failure.difference, failure.key
    assert found is not None
    if found.summed:
        return True
    if found.actual.dtype.kind not in "fc":
        return False
    precision = precision_of(case)

    def read(values: Values) -> dict[Observed, np.ndarray]:
        packed = values.get(key)
        is_alike = packed and packed[1] == found.actual.shape
        return (
            {key: as_wide(unpack(packed).reshape(-1)[found.judged])} if packed and is_alike else {}
        )

    reruns = Reruns(case, precision, side, {key.whole}, read)
    actual = as_wide(found.actual.reshape(-1)[found.judged])
    with np.errstate(all="ignore"):
        noise = np.full(actual.shape, _rounding_of_terms(case, found) / precision.precise)
        for line in filter(all, reruns.along_lines()):
            # Nothing smooth is left in a fourth difference, which has 8 times the points' noise.
            left = np.abs(np.diff([run[key] for run in line], 4, axis=0)).max(0) / 8
            scaled = left * precision.epsilon / dtypes.epsilon("float64")
            noise = np.fmax(noise, np.nan_to_num(scaled, posinf=0))
        for run in filter(None, reruns.rounded_nearby):
            is_alike = np.isfinite(run[key]) == np.isfinite(actual)
            noise = np.fmax(noise, np.where(is_alike, np.abs(run[key] - actual), np.inf))
        gaps, noise = found.gaps[found.wrong], precision.precise * noise[found.wrong]
        return rms(gaps) <= rms(noise) if found.is_by_rms else bool((gaps <= noise).all())


def _rounding_of_terms(case: Case, found: Difference) -> float:
    """An op that is not pointwise may weigh its largest input by a constant that is rounded."""
    shapes = [tensor.data.shape for tensor in case.inputs]
    with contextlib.suppress(ValueError):
        if not shapes or found.actual.shape in (*shapes, np.broadcast_shapes(*shapes)):
            return 0.0
    return min(precision_of(case).epsilon, dtypes.epsilon("float32")) * InputRange(case).largest
