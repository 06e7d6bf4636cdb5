"""The order in which a traced spec's calls are tried, and how their sizes vary."""

from random import Random
from typing import Literal

# A case is a recorded call itself, has other batch and sequence lengths, or is smaller on any axis.
Likeness = Literal["same", "nearby", "smaller"]


def round_of(count: int) -> int:
    """The cases in which each of `count` calls has a turn, and half as many vary."""
    return max(2, count) * 3 // 2


def take_turn(rng: Random, number: int | None, count: int) -> tuple[int, Likeness]:
    """A draw with no number tests a trigger, which needs calls on both sides of a size."""
    if number is None:
        return rng.randrange(count), "same" if rng.random() < 0.4 else "smaller"
    place = number % round_of(count)
    return (place % count, "same") if place < max(2, count) else (rng.randrange(count), "nearby")


def size_like(rng: Random, likeness: Likeness, size: int, most: int | None) -> int:
    """Only a size with a `most` is a batch or sequence length."""
    if likeness == "smaller":
        return rng.choice((size, round(size ** rng.random())))
    if likeness == "same" or most is None:
        return size
    others = (size - 1, size + 1, rng.randint(1, size), rng.randint(1, most))
    return min(most, max(1, rng.choice((size, *others))))
