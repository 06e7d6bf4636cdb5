"""Properties of a right answer, for ops that have more than one.

A spec's `check` names a function here. It gets the last step's outputs as a list of arrays, then
the check's own arguments, and returns named arrays that are the same for every right answer.
Those are compared in place of the outputs. A reproducer prints the function's source, so it may
use nothing but `np`. A test of a random op must err with a chance under 1e-9.
"""

from collections.abc import Callable

import numpy as np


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


PROPERTIES: dict[str, Callable[..., dict]] = {
    function.__name__: function for function in (selects, random_mask)
}
