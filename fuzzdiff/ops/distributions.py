"""Properties of random samples. The rules of `properties` apply.

A draw's own distribution function maps it to a uniform number, known to lie between two bounds. By
the Dvoretzky-Kiefer-Wolfowitz inequality, the sorted numbers of n draws stray from an even spacing
by more than sqrt(12 / n) with a chance of 2 * exp(-24), which is under 1e-10.
"""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def any_values(outputs: list) -> dict:
    """Uninitialised memory: only the shape and the dtype are defined."""
    return {}


def drawn_from(outputs: list, law: str, shift: "ArrayLike" = 0, scale: "ArrayLike" = 1) -> dict:
    """shift + scale * a "uniform", "normal", "exponential" or "cauchy" draw; or "log_normal"."""
    y, shift, scale = outputs[0], np.asarray(shift, "float64"), np.asarray(scale, "float64")
    if y.dtype.kind == "c":
        y, scale = np.stack([y.real, y.imag]), scale * (0.5**0.5 if law == "normal" else 1)
    # bfloat16 arrives as float32, so every dtype is allowed the rounding of the coarsest.
    rounding, y = 2.0**-7, y.astype("float64")
    ends = np.stack([y - rounding * abs(y), y + rounding * abs(y)])
    ends = np.where(np.isinf(y), y, ends)
    if law == "log_normal":
        ends = np.log(np.maximum(ends, 1e-300))
    z = (ends - shift) / scale
    if law == "uniform":
        shares, possible = np.clip(z, 0, 1), (z[1] >= -rounding) & (z[0] <= 1 + rounding)
    elif law == "exponential":
        shares, possible = -np.expm1(-np.maximum(z, 0)), (y >= 0) & np.isfinite(y)
    elif law == "cauchy":
        shares, possible = 0.5 + np.arctan(z) / np.pi, ~np.isnan(y)
    else:
        # Within 0.0004 of the normal distribution function, which NumPy lacks.
        shares = 0.5 + 0.5 * np.tanh(0.7978846 * (z + 0.044715 * z**3))
        possible = (y >= 0) if law == "log_normal" else (z[1] > -9) & (z[0] < 9)
    low, high = np.sort(shares.reshape(2, y.size))
    even, margin = np.arange(y.size) / max(y.size, 1), (12 / max(y.size, 1)) ** 0.5 + 2 * rounding
    fits = (low <= even + margin) & (high >= even + 1 / max(y.size, 1) - margin)
    return {"values are possible": possible.all(), "the sample fits the law": fits.all()}


def counts_from(outputs: list, law: str, a: "ArrayLike", b: int = 0) -> dict:
    """Integers: "bernoulli" or "geometric" of chance a, "poisson" of rate a, "range" a to b."""
    y, a = outputs[0].astype("float64"), np.asarray(a, "float64")
    ends = np.stack([y - 1, y])
    if law == "bernoulli":
        shares = np.where(ends < 0, 0, np.where(ends < 1, 1 - a, 1))
        possible = ((y == 0) & (a < 1)) | ((y == 1) & (a > 0))
    elif law == "geometric":
        shares, possible = 1 - (1 - a) ** np.maximum(ends, 0), y >= 1
    elif law == "range":
        shares, possible = (ends - a + 1) / (b - a), (a <= y) & (y < b)
    else:
        shares, term, possible = np.zeros(ends.shape), np.exp(-a), (y == 0) | ((y > 0) & (a > 0))
        for count in range(int(3 * a.max(initial=0)) + 50):
            shares, term = shares + term * (count <= ends), term * a / (count + 1)
    low, high = np.sort(shares.reshape(2, y.size))
    # A half-precision generator rounds each chance to 8 bits.
    even, margin = np.arange(y.size) / max(y.size, 1), (12 / max(y.size, 1)) ** 0.5 + 2.0**-7
    fits = (low <= even + margin) & (high >= even + 1 / max(y.size, 1) - margin)
    # Errors at high and low `a` can cancel above, so Hoeffding's bound is put on their contrast.
    sign = np.where(a >= a.sum() / max(a.size, 1), 1, -1)
    centred = abs(((shares.mean(0) - 0.5) * sign).sum()) <= margin * y.size
    return {
        "values are possible": (possible & (y == np.floor(y))).all(),
        "the sample fits the law": fits.all() & centred,
    }


def categories_from(outputs: list, weights: np.ndarray, replacement: bool) -> dict:
    """Indices drawn in proportion to each row of `weights`."""
    picks, weights = np.atleast_2d(outputs[0], weights.astype("float64"))
    inside = (picks >= 0) & (picks < weights.shape[-1])
    distinct = replacement or (np.diff(np.sort(picks)) != 0).all()
    # Without replacement, only the first draw of a row follows the weights.
    picks = np.where(inside, picks, 0)[:, : None if replacement else 1]
    chances = weights / weights.sum(-1, keepdims=True)
    drawn = np.bincount(picks.ravel(), minlength=weights.shape[-1]) / picks.size
    # Hoeffding's bound for each cumulative share, at 1e-10 for all of them together.
    margin = ((12 + np.log(drawn.size) / 2) / picks.size) ** 0.5 + 2.0**-6
    return {
        "indices are in range": inside.all(),
        "no index repeats without replacement": np.array(distinct),
        "the sample fits the weights": (abs((drawn - chances.mean(0)).cumsum()) <= margin).all(),
    }


def shuffled(outputs: list) -> dict:
    """0 to n - 1 in a random order. More than 13 stay in place with a chance under 1 / 14!."""
    y = outputs[0]
    return {
        "each number occurs once": np.sort(y) == np.arange(y.size),
        "the order is shuffled": (y == np.arange(y.size)).sum() <= 13,
    }


DISTRIBUTIONS = (any_values, drawn_from, counts_from, categories_from, shuffled)
