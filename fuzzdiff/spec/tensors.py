"""Draw the input tensors of a case."""

import math
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.spec.drawing import NOTHING, Draw, Handle
from fuzzdiff.spec.helpers import describe, dtype_name, sizes
from fuzzdiff.spec.structured import Raw, Structure


def tensor(
    draw: Draw,
    path: str,
    name: str,
    shape: Any,
    dtype: Any = NOTHING,
    low: Any = None,
    high: Any = None,
    *,
    grad: bool = True,
    nonzero: bool = False,
) -> Handle:
    chooser = draw.chooser
    if dtype is NOTHING or dtype is None:
        dtype = chooser.operand_dtype(path, draw.dtype.name)
    else:
        dtype = dtype_name(dtype)
    if low is not None or high is not None:
        low, high = _bound(low), _bound(high)
    values = chooser.values(path, sizes(shape), dtype, low, high)
    if nonzero:
        values = np.where(values == 0, _stand_in(dtype, low, high), values).astype(values.dtype)
    return draw.add_input(path, name, dtype, values, bool(grad), structured=False)


def structured_tensor(
    structure: Structure,
    draw: Draw,
    path: str,
    name: str,
    *args: Any,
    dtype: Any = NOTHING,
    grad: bool = True,
    **kwargs: Any,
) -> Handle:
    given = dtype is not NOTHING and dtype is not None
    dtype = dtype_name(dtype) if given else structure.dtype or draw.dtype.name
    with np.errstate(all="ignore"):
        values = np.asarray(structure.build(Raw(draw.chooser, path, dtype), *args, **kwargs))
    return draw.add_input(path, name, dtype, dtypes.cast(values, dtype), bool(grad), True)


def _bound(value: Any) -> float | None:
    if value is None or value is NOTHING:
        return None
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise TypeError(f"low and high must be finite numbers, not {describe(value)}")
    return value


def _stand_in(dtype: str, low: float | None, high: float | None) -> np.ndarray:
    """What replaces a zero."""
    value = min(1, high) if high else 1 if high is None else max(-1, -1 if low is None else low)
    return dtypes.cast(np.array(float(value)), dtype)
