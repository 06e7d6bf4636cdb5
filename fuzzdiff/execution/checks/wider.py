"""Judge a narrow dtype against float64, with no second implementation to measure rounding by."""

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, DType
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.evidence import as_wide, rms
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.reruns import Reference, Reruns
from fuzzdiff.oracle.verdict import Failure
from fuzzdiff.targets import Unsupported


def applies(case: Case) -> bool:
    if case.dtype not in ("float32", "complex64", *dtypes.HALVES) or case.check:
        return False
    if any(isinstance(argument, DType) for step in case.steps for argument in step.args):
        return False  # a cast, or a view of the bits, means another thing in float64
    return not has_trait(case, "finfo") and not _nears_overflow(case)


def _nears_overflow(case: Case) -> bool:
    """A product of a few inputs may then rightly overflow or vanish, where float64's does not."""
    most = dtypes.largest(precision_of(case).dtype) ** 0.25
    arrays = (as_wide(tensor.data) for tensor in case.inputs if tensor.dtype in dtypes.INEXACT)
    sizes = (abs(array[np.isfinite(array)]) for array in arrays)
    least = 1 / max(most, 4096)
    return any(((size > most) | ((size > 0) & (size < least))).any() for size in sizes)


def is_lost(case: Case, wide: Values) -> bool:
    """Complex arithmetic makes NaN of any overflow, so float64 is then no better a witness."""
    arrays = (unpack(packed) for packed in wide.values() if packed)
    return case.dtype == "complex64" and not all(np.isfinite(array).all() for array in arrays)


def rounded_like(wide: Values, narrow: Values) -> Values:
    rounded = dict(wide)
    for key, packed in wide.items():
        if packed and (like := narrow.get(key)) and like[0] != packed[0]:
            if like[0] not in dtypes.INEXACT:
                raise Unsupported(f"its result is {like[0]}")
            rounded[key] = like[0], packed[1], dtypes.cast(unpack(packed), like[0]).tobytes()
    return rounded


def is_rounding(case: Case, failure: Failure, side: Reference) -> bool:
    """Whether the error is the noise of a formula that cancels, and not a steady bias.

    Noise is drawn anew when the inputs move by a rounding error, and a wrong answer stays. The
    same formula also cancels in float64, at that dtype's scale.
    """
    found, key = failure.difference, failure.key
    assert found is not None
    if found.summed:
        return True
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
        noise = np.zeros(actual.shape)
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
