"""How long an axis may be drawn, when the work grows with it."""

from collections.abc import Callable

_LENGTHS = (262145, 131073, 32769, 4097, 1025)  # each is one past a power of two
_STEP = 64


def longest(work: Callable[[int], float | None], budget: float, most: int, unit: int = 1) -> int:
    """Up to `most`. `work` is measured at three short lengths, and may grow with the square."""
    step = _STEP + -_STEP % unit
    first, second, third = (work(count * step) for count in (1, 2, 3))
    if first is None or second is None or third is None:
        return most
    slope, bend = max(0.0, second - first), max(0.0, third - 2 * second + first) / 2
    fitting = (n for n in _LENGTHS if slope * n / step + bend * (n / step) ** 2 <= budget)
    return min(most, next(fitting, _LENGTHS[-1]))
