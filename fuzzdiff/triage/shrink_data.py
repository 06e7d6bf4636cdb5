"""Simpler values for a tensor, tried by the minimizer."""

import math
from collections.abc import Iterator

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.sampling import Choice


def plain_values(choice: Choice) -> np.ndarray:
    """1, 2, 3, ... or evenly spread values where there are bounds."""
    dtype, low, high, _ = choice.domain
    counting = np.arange(choice.value.size).reshape(choice.value.shape) % 7 + 1
    if dtype in (*dtypes.INEXACT, *dtypes.FLOAT8) and low is not None and high is not None:
        counting = low + (high - low) * ((counting + 3) % 7 + 1) / 8
    elif low is not None and high is not None:
        counting = math.ceil(low) + (counting - 1) % max(1, min(7, int(high - low) + 1))
    elif low is not None and low > 1:
        counting = counting + float(low)
    elif high is not None and high < 7:
        counting = float(high) - counting
    return dtypes.cast(np.asarray(counting), dtype)


def rounded(values: np.ndarray, decimals: int) -> np.ndarray:
    """Fewer digits, with no new zero: on the real axis, a complex value may sit on a branch cut."""
    if values.dtype.kind == "c":
        parts = np.array(rounded(values.real, decimals), values.dtype)
        parts.imag = rounded(values.imag, decimals)
        return parts
    short = np.round(values.astype("float64"), decimals)
    return np.where(np.isfinite(short) & (short != 0), short, values).astype(values.dtype)


def simpler_numbers(value: np.generic) -> Iterator[float]:
    """Stand-ins for one element, simplest first. Each is simpler than `value`."""
    number = value.item()
    if isinstance(number, bool | complex) or number == 0 or math.isnan(number):
        return
    sign = 1 if number > 0 else -1
    size = abs(number)
    if size > 1:
        steps = (1, 2, 10, 100, 1e3, 1e5, 1e10, 1e20, 1e30)
        yield from (sign * step for step in steps if step < size)
    else:
        yield from (sign * step for step in (1, 0.5, 0.1, 1e-3, 1e-5, 1e-10, 1e-20) if step > size)
    if isinstance(number, float) and math.isfinite(number):
        for digits in (1, 2, 4):
            short = float(f"{number:.{digits}g}")
            if value.dtype.type(short) == value:
                return
            yield short
