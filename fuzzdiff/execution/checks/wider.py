"""Where float64 can say what a narrower dtype should give."""

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, DType
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.evidence import as_wide
from fuzzdiff.oracle.precision import precision_of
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
