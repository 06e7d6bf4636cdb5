"""Properties of a right answer, for ops that have more than one.

A spec's `check` names a function here. It gets the last step's outputs as a list of arrays, then
the check's own arguments, and returns named arrays that are the same for every right answer.
Those are compared in place of the outputs. A reproducer prints the function's source, so it may
use nothing but `np`. A test of a random op must err with a chance under 1e-9.
"""

from collections.abc import Callable

import numpy as np

from fuzzdiff.ops.distributions import DISTRIBUTIONS
from fuzzdiff.ops.factorisations import FACTORISATIONS


def selects(outputs: list, x: np.ndarray, dim: int = -1, ordered: bool = True) -> dict:
    """Values and their indices along `dim`, where ties may resolve either way."""
    x, values, indices = np.atleast_1d(x, *outputs[:2])
    if indices.ndim < x.ndim:
        values, indices = np.expand_dims(values, dim), np.expand_dims(indices, dim)
    inside = (indices >= 0) & (indices < x.shape[dim])
    picked = np.take_along_axis(x, np.where(inside, indices, 0), dim)
    return {
        "values": values if ordered else np.sort(values, dim),
        "indices point at the values": inside & ((picked == values) | (values != values)),
        "indices are distinct": np.diff(np.sort(indices, dim), axis=dim) != 0,
    }


def orders(outputs: list, x: np.ndarray, dim: int = -1) -> dict:
    """Indices that sort `x` along `dim`, where ties may come in any order."""
    x, indices = np.atleast_1d(x, outputs[0])
    return {
        "sorted values": np.take_along_axis(x, indices, dim),
        "indices used": np.sort(indices, dim),
    }


def selects_so_far(outputs: list, x: np.ndarray, dim: int = -1) -> dict:
    """A running extreme and its indices, each of which may point at any tie up to its place."""
    x, values, indices = (np.moveaxis(a, dim, -1) for a in np.atleast_1d(x, *outputs[:2]))
    inside = (indices >= 0) & (indices <= np.arange(x.shape[-1]))
    picked = np.take_along_axis(x, np.where(inside, indices, 0), -1)
    return {
        "values": outputs[0],
        "indices point at the values": inside & ((picked == values) | (values != values)),
    }


def most_frequent(outputs: list, x: np.ndarray, dim: int = -1) -> dict:
    """A mode and its index: any of the most frequent values. A row with NaN has no right answer."""
    rows = np.moveaxis(np.atleast_1d(x), dim, -1)
    values, indices = (output.reshape(*rows.shape[:-1], 1) for output in outputs[:2])
    ordered = (rows == rows).all(-1, keepdims=True)
    return {
        "occurrences": (rows == values).sum(-1, keepdims=True) * ordered,
        "indices point at the values": ~ordered | (np.take_along_axis(rows, indices, -1) == values),
    }


def random_mask(outputs: list, x: np.ndarray, drop: float, shared_axes: int = 0) -> dict:
    """Dropout: a share `drop` is zeroed and the rest scaled up. The last axes may share a draw."""
    y = outputs[0]
    scaled = x.astype("float64") / (1 - drop) if drop < 1 else np.zeros(x.shape)
    axes = tuple(range(y.ndim - shared_axes, y.ndim))
    dropped = ((y == 0) & (x != 0)).any(axes)
    kept = (y != 0).any(axes)
    draws = (dropped | kept).sum()
    # Bernstein's inequality at 1e-9.
    margin = (43 * draws * drop * (1 - drop)) ** 0.5 + 14.3 if 0 < drop < 1 else 0
    return {
        "kept values": np.where(y == 0, scaled, y).astype(y.dtype),
        "one draw for each group": np.array(not (dropped & kept).any()),
        "share dropped is plausible": np.array(abs(dropped.sum() - draws * drop) <= margin),
    }


def alpha_mask(outputs: list, x: np.ndarray, drop: float, shared_axes: int = 0) -> dict:
    """Alpha dropout: a share `drop` saturates as in SELU, then mean and variance are restored."""
    y, saturated = outputs[0], -1.7580993408473766
    scale = ((1 - drop) * (1 + drop * saturated**2)) ** -0.5
    # The input is positive, so the two outcomes lie far apart.
    is_dropped = y < scale * saturated * (0.5 - drop)
    exact = scale * (np.where(is_dropped, saturated, x.astype("float64")) - drop * saturated)
    axes = tuple(range(y.ndim - shared_axes, y.ndim))
    dropped, kept = is_dropped.any(axes), (~is_dropped).any(axes)
    draws = (dropped | kept).sum()
    margin = (43 * draws * drop * (1 - drop)) ** 0.5 + 14.3  # as in random_mask
    return {
        "values, had none been dropped": (y - exact + scale * (x - drop * saturated)).astype(
            y.dtype
        ),
        "one draw for each group": np.array(not (dropped & kept).any()),
        "share dropped is plausible": np.array(abs(dropped.sum() - draws * drop) <= margin),
    }


def pools(outputs: list, x: np.ndarray, spatial_axes: int) -> dict:
    """Pooled values and their flat indices within the last axes, wherever the windows fell."""
    lead = x.shape[: x.ndim - spatial_axes]
    x, values, indices = (
        array.reshape(*lead, int(np.prod(array.shape[len(lead) :]))) for array in (x, *outputs[:2])
    )
    inside = (indices >= 0) & (indices < x.shape[-1])
    picked = np.take_along_axis(x, np.where(inside, indices, 0), -1)
    return {"indices point at the values": inside & ((picked == values) | (values != values))}


def random_slopes(outputs: list, x: np.ndarray, lower: float, upper: float) -> dict:
    """RReLU in training: each negative input is scaled by its own uniform draw."""
    y = outputs[0]
    measurable = x < -0.01
    slopes = y[measurable].astype("float64") / x[measurable]
    rounding = 0.02 * upper  # of bfloat16, which arrives here as float32
    # Hoeffding's inequality at 1e-9.
    margin = (upper - lower) * (10.8 / max(1, slopes.size)) ** 0.5 + rounding
    offsets = slopes - (lower + upper) / 2
    return {
        "values for positive inputs": np.where(x < 0, 0, y).astype(y.dtype),
        "slopes lie within the bounds": abs(offsets) <= (upper - lower) / 2 + rounding,
        "mean slope is plausible": np.array(abs(offsets.sum()) <= margin * slopes.size),
    }


def on_simplex(outputs: list, dim: int = -1, one_hot: bool = False) -> dict:
    """Random probabilities along `dim`, or with `one_hot` a random choice."""
    y = outputs[0].astype("float64")
    return {
        "not negative": y >= -1e-6,
        "sums to one": abs(y.sum(dim) - 1) <= 1e-3,
        "one-hot if asked": (abs(y - y.round()) <= 1e-6) | (not one_hot),
    }


PROPERTIES: dict[str, Callable[..., dict]] = {
    function.__name__: function
    for function in (
        selects,
        orders,
        selects_so_far,
        most_frequent,
        random_mask,
        random_slopes,
        on_simplex,
        alpha_mask,
        pools,
    )
}
PROPERTIES |= {function.__name__: function for function in (*DISTRIBUTIONS, *FACTORISATIONS)}
