"""Large tensors as a seed and a law, so that a stored case and a reproducer stay short."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np

from fuzzdiff.case import dtypes

LISTED_UP_TO = (
    4200  # elements. A larger tensor is drawn from a seed, and stored as one if it can be.
)
_MOST_PATCHES = 64

Law = Literal["normal", "folded", "rounded", "uniform", "counting", "clipped"]


def repeated(pattern: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """What `np.resize` gives. That takes seconds to repeat a short pattern a million times."""
    size = math.prod(shape)
    return np.tile(pattern, -(-size // pattern.size))[:size].reshape(shape)


def seeded(
    shape: tuple, dtype: str, law: str, seed: int, scale: float, shift: float, period: int
) -> np.ndarray:
    """The same values under every NumPy release. They have the dtype's `storage`."""
    random, count = np.random.RandomState(seed), period or int(np.prod(shape))
    draw = {
        "normal": lambda: random.standard_normal(count),
        "folded": lambda: abs(random.standard_normal(count)),
        "rounded": lambda: random.standard_normal(count).round(),
        "uniform": lambda: random.random_sample(count),
        "counting": lambda: np.arange(count) % 7,
        "clipped": lambda: np.roll(np.random.RandomState(2).standard_normal(count), -seed).clip(
            -2.5, 2.5
        ),
    }[law]
    values = draw() * scale + shift
    if "complex" in dtype and law != "counting":
        values = values + 1j * scale * draw()
    if "int" in dtype or dtype == "bool":
        values = np.floor(values)
    if "float16" in dtype:
        values = values.astype("float32")
    if dtype == "bfloat16":
        bits = values.view("uint32")
        values = ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16 << 16).astype("uint32").view("float32")
    elif dtype in dtypes.FLOAT8:
        values = dtypes.cast(values, dtype)
    else:
        values = values.astype(dtype)
    return repeated(values, shape) if period else values.reshape(shape)


class Recipe(NamedTuple):
    """The arguments of `seeded`, and then single elements to overwrite."""

    dtype: str
    law: Law
    seed: int = 0
    scale: float = 1.0
    shift: float = 0.0
    period: int = 0  # if not 0, the values repeat after so many
    patches: tuple[tuple[int, Any], ...] = ()  # by flat index

    def build(self, shape: tuple[int, ...]) -> np.ndarray:
        with np.errstate(all="ignore"):
            values = seeded(shape, *self[:6])
            for index, value in self.patches:
                values.flat[index % values.size] = value
        return values


def find_recipe(values: np.ndarray, hint: Recipe | None = None) -> Recipe | None:
    """One that builds exactly these values. `hint` drew them, but they may have been edited."""
    bits = values.reshape(-1).view(f"V{values.itemsize}")
    for candidate in _candidates(values, hint):
        built = candidate._replace(patches=()).build(values.shape)
        if built.dtype == values.dtype:
            differing = np.flatnonzero(built.reshape(-1).view(bits.dtype) != bits)
            if differing.size <= _MOST_PATCHES:
                patches = tuple((int(i), values.flat[i].item()) for i in differing)
                return candidate._replace(patches=patches)
    return None


def _candidates(values: np.ndarray, hint: Recipe | None) -> Iterator[Recipe]:
    if hint is not None:
        yield hint
        yield hint._replace(period=values.size // len(values))  # an expanded tensor
    dtype, first = str(values.dtype), values.flat[:14].real.astype("float64")
    if not np.isfinite(first).all():
        return
    if (first[:7] == first[7:]).all():  # constant, or what the minimizer makes
        yield Recipe(dtype, "counting", 0, float(first[1] - first[0]), float(first[0]))
    # Upstream gradients and weights are windows of one pool: see `worker.explore`.
    for scale in (1.0, 0.5) if values.dtype.kind == "f" else ():
        starts = np.arange(1 << 16)
        for offset, value in enumerate(first):
            starts = starts[np.isclose(_pool()[starts + offset] * scale, value, 0.01, 1e-6)]
        for start in starts[:1]:
            for name in (dtype, "bfloat16"):
                yield Recipe(name, "clipped", int(start), scale, 0.0, _pool().size)


@cache
def _pool() -> np.ndarray:
    return seeded((1 << 17,), "float64", "clipped", 0, 1, 0, 0)
