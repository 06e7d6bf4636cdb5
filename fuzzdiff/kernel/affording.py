"""How long an axis may be drawn, when the work grows with it."""

from collections.abc import Callable

_LENGTHS = (262145, 131073, 32769, 8193, 4097, 1025, 257, 129, 33, 9, 5)  # past a power of two


def longest(
    work: Callable[[int], float | None], budget: float, most: int, unit: int = 1, first: int = 128
) -> int:
    """Up to `most`. `work` is measured from `first` up, and may grow with the square."""
    step = first + -first % unit
    low, middle, high = (work(count * step) for count in (1, 2, 4))
    if low is None or middle is None or high is None:
        return most
    growth = max(0.0, high - middle)
    is_square = growth > 3 * (middle - low) > 0

    def expected(length: int) -> float:
        times = length / (2 * step)
        return growth * (times**2 / 3 if is_square else times)

    return min(most, next((n for n in _LENGTHS if expected(n) <= budget), _LENGTHS[-1]))
