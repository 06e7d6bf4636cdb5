"""How long an axis may be drawn, when the work grows with it."""

from collections.abc import Callable

_LENGTHS = (262145, 131073, 32769, 8193, 4097, 1025, 257)  # each is one past a power of two
_FIRST = 128


def longest(work: Callable[[int], float | None], budget: float, most: int, unit: int = 1) -> int:
    """Up to `most`. `work` is measured at three short lengths, and may grow with the square."""
    step = _FIRST + -_FIRST % unit
    first, second, third = (work(count * step) for count in (1, 2, 4))
    if first is None or second is None or third is None:
        return most
    growth = max(0.0, third - second)
    is_square = growth > 3 * (second - first) > 0

    def expected(length: int) -> float:
        times = length / (2 * step)
        return growth * (times**2 / 3 if is_square else times)

    return min(most, next((n for n in _LENGTHS if expected(n) <= budget), _LENGTHS[-1]))
