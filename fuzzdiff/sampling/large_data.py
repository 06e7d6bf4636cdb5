"""Values for large tensors: fresh ones from a seed, with a few hostile elements among them."""

import math
from random import Random

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.seeded import Law, Recipe
from fuzzdiff.sampling import data

_SPRINKLED = frozenset({"nan", "inf", "zeros", "exact", "huge", "edges", "special"})
_PATCHES = 6


def draw_recipe(
    rng: Random, count: int, dtype: str, profile: str, low: float | None, high: float | None
) -> Recipe:
    law, scale, shift = _law(rng, dtype, profile, low, high)
    recipe = Recipe(dtype, law, rng.getrandbits(32), float(scale), float(shift))
    if profile not in _SPRINKLED:
        return recipe
    hostile = data.draw_values(rng, (_PATCHES,), dtype, profile, low, high).tolist()
    places = [-1, *(rng.randrange(count) for _ in hostile[1:])]  # a tail has code of its own
    return recipe._replace(patches=tuple(zip(places, hostile, strict=True)))


def _law(
    rng: Random, dtype: str, profile: str, low: float | None, high: float | None
) -> tuple[Law, float, float]:
    if dtype == "bool":
        return "uniform", 1, rng.choice((0.5, 0.5, 0.5, 0.05, 0.95))
    if dtype in dtypes.INTEGERS:
        info = np.iinfo(dtype)
        least = 1 if profile == "positive" else -9
        if low is None:
            low = least if high is None else min(least, high - 9)
        first = math.ceil(low)
        last = max(9, first + 9) if high is None else math.floor(high)
        first, last = max(first, info.min), min(last, info.max)
        return "uniform", last - first + 1, first
    if low is not None and high is not None:
        return "uniform", high - low, low
    if low is not None:
        return "folded", 1, low
    if high is not None:
        return "folded", -1, high
    if profile == "level":
        level = round(rng.uniform(0.3, 1), 2)
        return "normal", level / 64, level
    offset = float(f"{dtypes.epsilon(dtype) ** -rng.uniform(0.3, 0.6):.2g}")
    laws: dict[str, tuple[Law, float, float]] = {
        "positive": ("uniform", rng.choice((0.98, 6.0)), 0.01),
        "large": ("normal", rng.choice((30.0, 100.0, 600.0)), 0),
        "tiny": ("normal", 10.0 ** -rng.randint(3, 4 if dtype == "float16" else 10), 0),
        "offset": ("normal", 1, rng.choice((offset, -offset))),
        "ties": ("rounded", 1, 0),
    }
    return laws.get(profile, ("normal", rng.choice((1.0, 1.0, 3.0)), 0))
