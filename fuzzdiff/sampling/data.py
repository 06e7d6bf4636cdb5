"""Values for tensors: ordinary ones, and the hostile profiles that break kernels."""

import math
from collections.abc import Callable
from random import Random

import numpy as np

from fuzzdiff.case import dtypes

# Slices of a fixed pool cost a tenth of seeding a generator for each tensor. RandomState's
# stream is frozen, so a seed means the same case under every NumPy release.
_POOL_SIZE = 1 << 18
_NORMAL = np.random.RandomState(0).standard_normal(_POOL_SIZE)
_UNIFORM = np.random.RandomState(1).random_sample(_POOL_SIZE)
# The commonest data, ready for use. Cases share it, so nothing may write to it.
_ORDINARY_FLOAT32 = [_NORMAL.astype("float32")] * 2 + [(3 * _NORMAL).astype("float32")]
for _pool in _ORDINARY_FLOAT32:
    _pool.flags.writeable = False

Shape = tuple[int, ...]


def _window(pool: np.ndarray, rng: Random, count: int) -> np.ndarray:
    start = rng.getrandbits(17)
    return pool[start : start + count]


def _normal(rng: Random, count: int) -> np.ndarray:
    return _window(_NORMAL, rng, count)


def _uniform(rng: Random, count: int) -> np.ndarray:
    return _window(_UNIFORM, rng, count)


def _pick(rng: Random, count: int, values: np.ndarray | list[float]) -> np.ndarray:
    return np.asarray(values)[(_uniform(rng, count) * len(values)).astype("intp")]


def _sprinkle(rng: Random, base: np.ndarray, special: np.ndarray) -> np.ndarray:
    """Replace one element, a share of them, or all."""
    chosen = _uniform(rng, base.size) < rng.choice((0.0, 0.15, 0.5, 1.0))
    chosen[rng.randrange(base.size)] = True
    return np.where(chosen, special, base)


def _with(*values: float) -> "Profile":
    return lambda rng, n, dtype: _sprinkle(rng, _normal(rng, n), _pick(rng, n, list(values)))


def _magnitudes(rng: Random, count: int, lowest: float, highest: float) -> np.ndarray:
    """Values of either sign, near one power of ten between the two exponents."""
    scale = 10.0 ** min(highest, rng.uniform(lowest, highest * 1.02 if highest > 0 else highest))
    return np.sign(_normal(rng, count)) * (0.3 + 0.7 * _uniform(rng, count)) * scale


def _huge(rng: Random, count: int, dtype: str) -> np.ndarray:
    top = math.log10(dtypes.largest(dtype)) - 1e-6
    return _sprinkle(rng, _normal(rng, count), _magnitudes(rng, count, 3, top))


def _tiny(rng: Random, count: int, dtype: str) -> np.ndarray:
    bottom = math.log10(dtypes.smallest_normal(dtype))
    return _magnitudes(rng, count, max(bottom, -12) if rng.random() < 0.7 else bottom, -3)


def _own_scale(rng: Random, dtype: str) -> float:
    """Each tensor has its own, as a gradient and its running square have. Epsilons then matter."""
    return max(10.0 ** rng.uniform(-8, 0), 16 * dtypes.smallest_normal(dtype))


def _any_size(rng: Random, count: int, dtype: str) -> np.ndarray:
    """Each element has its own exponent, so that products and quotients overflow."""
    bottom, top = math.log2(dtypes.smallest_normal(dtype)), math.log2(dtypes.largest(dtype)) - 1
    return np.sign(_normal(rng, count)) * 2 ** (bottom + _uniform(rng, count) * (top - bottom))


def _offset(rng: Random, count: int, dtype: str) -> np.ndarray:
    spread = rng.choice((0.1, 1.0))
    offset = spread * dtypes.epsilon(dtype) ** -rng.uniform(0.45, 0.7)
    return rng.choice((offset, -offset)) + spread * _normal(rng, count)


def _domain_edges(rng: Random, count: int, dtype: str) -> np.ndarray:
    edges = _pick(rng, count, [1, -1, 2, -2, 3, -3, 6, 20, math.pi / 2, math.pi])
    near = edges * (1 + _pick(rng, count, [0, 0, 1, -1, 64, -64]) * dtypes.epsilon(dtype))
    return _sprinkle(rng, _normal(rng, count), near)


Profile = Callable[[Random, int, str], np.ndarray]
_PROFILES: dict[str, tuple[float, Profile]] = {
    "ordinary": (36, lambda rng, n, dtype: _normal(rng, n) * rng.choice((1.0, 1.0, 3.0))),
    "positive": (12, lambda rng, n, dtype: 0.01 + _uniform(rng, n) * rng.choice((0.98, 6.0))),
    "nan": (7, _with(math.nan)),
    "inf": (6, _with(math.inf, -math.inf)),
    "zeros": (5, _with(0.0, 0.0, -0.0)),
    "exact": (5, _with(0, 1, -1, 0.5, -0.5, 1.5, -1.5, 2, 2.5, -2.5)),
    "ties": (4, lambda rng, n, dtype: _pick(rng, n, _normal(rng, rng.randint(1, 3)))),
    "large": (6, lambda rng, n, dtype: _normal(rng, n) * rng.choice((30.0, 100.0, 600.0))),
    "huge": (6, _huge),
    "tiny": (4, _tiny),
    "offset": (4, _offset),
    "edges": (3, _domain_edges),
    "special": (2, _with(math.nan, math.inf, -math.inf, 0, -0.0, 1, -1)),
    "any size": (0, _any_size),  # from here on, only for a space that asks for them
    "scaled": (0, lambda rng, n, dtype: _normal(rng, n) * _own_scale(rng, dtype)),
    "level": (0, lambda rng, n, dtype: rng.uniform(0.3, 1) * (1 + _normal(rng, n) / 64)),
}
NON_FINITE_PROFILES = frozenset({"nan", "inf", "special"})
ORDINARY_PROFILES = frozenset({"ordinary", "positive"})
PROFILE_WEIGHTS = {name: weight for name, (weight, _) in _PROFILES.items() if weight}


def _bounded_floats(rng: Random, count: int, profile: str, low: float, high: float) -> np.ndarray:
    inside = low + _uniform(rng, count) * (high - low)
    if profile in ("edges", "inf", "huge"):
        return _sprinkle(rng, inside, _pick(rng, count, [low, high]))
    if profile in ("zeros", "exact"):
        return _sprinkle(rng, inside, np.round(inside * 2) / 2)
    if profile == "ties":
        return _pick(rng, count, inside[:2])
    return inside


def _integers(rng: Random, count: int, dtype: str, profile: str) -> np.ndarray:
    info = np.iinfo(dtype)
    lowest = 1 if profile == "positive" else max(info.min, -9)
    small = lowest + (_uniform(rng, count) * (10 - lowest)).astype("int64")
    if profile in ("inf", "edges", "special"):
        limits = np.array([info.min, info.min + 1, info.max - 1, info.max])
        return _sprinkle(rng, small, _pick(rng, count, limits))
    if profile == "any size":
        return _pick(rng, count, np.array([info.min, info.max, max(info.min, -1), 1, 2, 0]))
    if profile in ("large", "huge", "offset", "nan"):
        bits = max(rng.randint(5, info.bits - 1), rng.randint(5, info.bits - 1))
        # Odd, so that a detour through floating point loses the last bit.
        big = ((0.5 + 0.499 * _uniform(rng, count)) * 2.0**bits).astype("int64") | 1
        return _sprinkle(rng, small, np.where(small < 0, -big, big))
    if profile in ("zeros", "exact"):
        return _sprinkle(rng, small, _pick(rng, count, np.array([0, 1, max(info.min, -1)])))
    if profile == "ties":
        return _pick(rng, count, small[:2])
    if profile == "tiny":
        return np.abs(small) * -1 - 1 if info.min else small + 1
    return small


def draw_values(
    rng: Random, shape: Shape, dtype: str, profile: str, low: float | None, high: float | None
) -> np.ndarray:
    count = math.prod(shape)
    if profile == "ordinary" and dtype == "float32" and low is None and high is None:
        return _window(rng.choice(_ORDINARY_FLOAT32), rng, count).reshape(shape)
    if count == 0:
        return np.zeros(shape, dtypes.storage(dtype))
    if dtype == "bool":
        values = _uniform(rng, count) < rng.choice((0.5, 0.5, 0.5, 0.05, 0.95))
    elif low is not None and high is not None and dtype in dtypes.INTEGERS:
        first = math.ceil(max(low, np.iinfo(dtype).min))
        span = math.floor(min(high, np.iinfo(dtype).max)) - first + 1
        values = first + np.floor(_uniform(rng, count) * span)
    elif low is not None and high is not None:
        values = _bounded_floats(rng, count, profile, low, high)
    elif dtype in dtypes.INTEGERS:
        values = _integers(rng, count, dtype, profile)
    else:
        values = _PROFILES[profile][1](rng, count, dtype)
        if dtype in dtypes.COMPLEX:
            values = values.astype("complex128")
            values.imag = _PROFILES["tiny" if profile == "tiny" else "ordinary"][1](
                rng, count, dtype
            )
    if (low is None) != (high is None) and dtype != "bool":
        values = _fold_inside(values.real, low, high)
    return confine(dtypes.cast(values.reshape(shape), dtype), dtype, low, high)


def _fold_inside(values: np.ndarray, low: float | None, high: float | None) -> np.ndarray:
    """Mirror at the one bound, since clipping would pile half of the values onto it."""
    if low is not None:
        return np.where(values < low, low + np.abs(values), values)
    assert high is not None
    return np.where(values > high, high - np.abs(values), values)


def confine(values: np.ndarray, dtype: str, low: float | None, high: float | None) -> np.ndarray:
    """Force values within the bounds, which also exclude NaN and infinity."""
    if (low is None and high is None) or dtype == "bool" or values.size == 0:
        return values
    if dtype in dtypes.INTEGERS:
        info = np.iinfo(dtype)
        first = info.min if low is None else min(info.max, max(info.min, math.ceil(low)))
        last = info.max if high is None else max(info.min, min(info.max, math.floor(high)))
        return np.asarray(np.minimum(np.maximum(values, first), last), dtype)
    top = dtypes.largest(dtype)
    lowest = -top if low is None else max(low, -top)
    highest = top if high is None else min(high, top)
    finite = np.fmin(np.fmax(values.real.astype("float64"), lowest), highest)
    return dtypes.cast(np.asarray(finite), dtype)


def refit(values: np.ndarray, shape: Shape, anchor: int) -> np.ndarray:
    """Crop or tile recorded values to a new shape.

    An axis that shrinks keeps the window that ends at index `anchor` (-1: its end), since
    redrawing the data would usually lose a value-dependent trigger.
    """
    if values.shape == shape:
        return values
    if values.size == math.prod(shape):
        return values.reshape(shape)
    if values.size == 0:
        return np.resize(np.arange(1, 8), shape)
    while values.ndim > len(shape):
        values = values[min(anchor, values.shape[0] - 1)]
    values = np.reshape(values, (1,) * (len(shape) - values.ndim) + values.shape)
    # Crop first: tiling (1, n) towards (n, 1) would otherwise pass through (n, n).
    for axis in sorted(range(len(shape)), key=lambda axis: shape[axis] > values.shape[axis]):
        old, new = values.shape[axis], shape[axis]
        if old != new:
            end = old if anchor < 0 else min(old, anchor + 1)
            values = values.take((max(0, end - new) + np.arange(new)) % old, axis)
    return values
