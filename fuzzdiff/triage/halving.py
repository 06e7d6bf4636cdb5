"""Most parts of a failing case are beside the point, so halving beats trying them one by one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def by_halves(
    items: Sequence[Item], attempt: Callable[[Sequence[Item]], bool], depth: int = 32
) -> None:
    """Attempts all the items together, and where that fails each half, down to single items."""
    if items and not attempt(items) and len(items) > 1 and depth > 0:
        by_halves(items[: len(items) // 2], attempt, depth - 1)
        by_halves(items[len(items) // 2 :], attempt, depth - 1)
