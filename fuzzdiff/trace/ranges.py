"""Round bounds for the data seen. They hide its values, and seldom move with more steps."""

import math
import sys
from collections.abc import Iterable

from fuzzdiff.case import dtypes
from fuzzdiff.trace.calls import Spread

Range = tuple[float, float]

_HEADROOM = 1.5  # so that the next batch is likely to fit
_LARGEST, _LARGEST_FLOAT32 = 1e38, dtypes.largest("float32")


def _above(value: float) -> float:
    """1, 2 or 5 times a power of ten. It stays within 1, where many ops have their domain."""
    wanted = value * _HEADROOM if value > 1 else min(1.0, value * _HEADROOM)
    if wanted > _LARGEST:
        return _LARGEST_FLOAT32 if value <= _LARGEST_FLOAT32 else sys.float_info.max
    exponent = math.floor(math.log10(wanted))
    return next(n for step in (1, 2, 5, 10) if (n := float(f"{step}e{exponent}")) >= wanted)


def _rounded(low: float, high: float) -> Range:
    if low < 0 < high:
        most = _above(max(-low, high))
        return -most, most
    if low < 0:
        least, most = _rounded(-high, -low)
        return -most, -least
    most = _above(high)
    if low == 0:
        return 0.0, most
    least = most / (10 if low >= most / 10 else 1000)
    return (max(1.0, least) if low >= 1 else least), most


def _holds(bounds: Range, spread: Spread) -> bool:
    """A thousandth of the largest value stands for any smaller one of its sign."""
    low, high = bounds
    has_low = spread.low >= low or (spread.low > 0 and low <= high / 1000)
    has_high = spread.high <= high or (spread.high < 0 and high >= low / 1000)
    return has_low and has_high


def float_range(spreads: Iterable[Spread]) -> Range:
    """That of the first measurement, widened only by a later one that does not fit."""
    bounds, low, high = None, math.inf, -math.inf
    for spread in spreads:
        low, high = min(low, spread.low), max(high, spread.high)
        if (low or high) and not (bounds and _holds(bounds, spread)):
            bounds = _rounded(low, high)
    # Zeros get a range too: a bias that starts so would hide an op that ignores it.
    return bounds or (0.0, 1.0)


def mask_value(fill: float) -> float:
    """Such as -1e9 or the lowest float. Anything less round is an outlier of the user's data."""
    is_limit = any(fill == -dtypes.largest(dtype) for dtype in dtypes.FLOATS)
    return fill if is_limit else leading_digits(fill, 1)


def leading_digits(value: float, count: int) -> float:
    """Rounded toward zero, which keeps a rate below 1 and an index within its axis."""
    if not math.isfinite(value):
        return value
    # As text, in which a float32's 1e20 and a float's 0.3 do not fall just short of themselves.
    digits, _, exponent = f"{abs(value):.6e}".partition("e")
    return math.copysign(float(f"{digits[: count + 1]}e{exponent}"), value)


def _toward_zero(value: float) -> int:
    unit = 10 ** (len(str(abs(int(value)))) - 1)
    return int(math.copysign(1, value)) * (abs(int(value)) // unit * unit)


def integer_range(spreads: Iterable[Spread]) -> tuple[int, int]:
    """Within what was seen, since larger integers may be invalid."""
    low, high = 1, 0
    for spread in spreads:
        if spread.low < min(low, 3 * low):
            low = _toward_zero(spread.low)
        if spread.high > 3 * high:
            high = _toward_zero(spread.high)
    return min(low, high), high
