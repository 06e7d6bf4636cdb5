"""Tensors whose values must have a structure, such as sorted or positive definite.

To add one, write a function under `@structured()` and a row in docs/specs.md. It takes a `Raw`
and the arguments given in the spec, and calls `raw(shape)` once. The minimizer edits that raw
data, so the result must have its structure for any finite values, all zeros included.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.sampling import Chooser, InvalidDraw
from fuzzdiff.spec.helpers import sizes, whole

_LARGEST_MATRIX = 1100


class Raw(NamedTuple):
    """Draws ordinary data for a tensor of `dtype`, as float64 or complex128."""

    chooser: Chooser
    path: str
    dtype: str

    def __call__(
        self, shape: Any, low: float | None = None, high: float | None = None, dtype: str = ""
    ) -> np.ndarray:
        dtype = dtype or self.dtype
        values = self.chooser.values(self.path, sizes(shape), dtype, low, high, ordinary=True)
        return np.nan_to_num(values.astype("complex128" if dtype in dtypes.COMPLEX else "float64"))


class Structure(NamedTuple):
    build: Callable[..., np.ndarray]
    dtype: str | None  # where the spec names none; None is the case's


STRUCTURES: dict[str, Structure] = {}


def structured(dtype: str | None = None) -> Callable[[Any], Any]:
    def register(build: Callable[..., np.ndarray]) -> Callable[..., np.ndarray]:
        STRUCTURES[build.__name__] = Structure(build, dtype)
        return build

    return register


def _matrices(raw: Raw, shape: Any, square: bool = True) -> np.ndarray:
    if len(sizes(shape)) < 2 or (square and shape[-1] != shape[-2]):
        kind = "two equal sizes" if square else "two sizes"
        raise ValueError(f"the shape must end in {kind}, but it is {list(shape)}")
    if min(shape[-2:]) > _LARGEST_MATRIX:
        raise InvalidDraw(f"a structured matrix may have at most {_LARGEST_MATRIX} rows")
    return raw(shape)


def _adjoint(matrices: np.ndarray) -> np.ndarray:
    return matrices.swapaxes(-1, -2).conj()


def _within_one(values: np.ndarray) -> np.ndarray:
    return values / max(1.0, np.abs(values).max(initial=0))


@structured()
def sorted_tensor(
    raw: Raw,
    shape: Any,
    axis: int = -1,
    low: float | None = None,
    high: float | None = None,
    descending: bool = False,
) -> np.ndarray:
    values = raw(shape, low, high)
    if values.ndim == 0:
        return values
    values = np.sort(values, whole(axis, "axis"))
    return np.flip(values, axis) if descending else values


@structured()
def symmetric(raw: Raw, shape: Any) -> np.ndarray:
    values = _matrices(raw, shape)
    below = np.tril(values, -1)
    return below + _adjoint(below) + values.real * np.eye(shape[-1])


@structured()
def positive_definite(raw: Raw, shape: Any) -> np.ndarray:
    values = _within_one(_matrices(raw, shape))
    product = values @ _adjoint(values) / max(1, shape[-1]) ** 0.5
    return (product + _adjoint(product)) / 2 + np.diag(np.linspace(1, 2, shape[-1]))


@structured()
def invertible(raw: Raw, shape: Any) -> np.ndarray:
    """Full rank, with distinct singular values between 0.5 and 3.5."""
    values = _matrices(raw, shape, square=False)
    if values.size == 0:
        return values
    left, singular, right = np.linalg.svd(values, full_matrices=False)
    singular = 2 * _within_one(singular) + np.linspace(1.5, 0.5, singular.shape[-1])
    return (left * singular[..., None, :]) @ right


@structured()
def triangular(raw: Raw, shape: Any, upper: bool = False) -> np.ndarray:
    """With a positive diagonal that outweighs the rest, so it is well conditioned."""
    values = _within_one(_matrices(raw, shape, square=False))
    beside = np.triu(values, 1) if upper else np.tril(values, -1)
    diagonal = (1 + np.abs(values)) * np.eye(*shape[-2:])
    return diagonal + beside * min(1, 2 / max(1, min(shape[-2:])))


@structured(dtype="int64")
def unique_indices(raw: Raw, shape: Any, n: int, axis: int = -1) -> np.ndarray:
    """Indices below `n` that differ along `axis`."""
    wide = sizes(shape) or [1]
    count, wide[axis] = wide[whole(axis, "axis")], whole(n, "n")
    if not 0 <= count <= n:
        raise InvalidDraw(f"there are no {count} distinct indices below {n}")
    order = np.argsort(raw(wide, dtype="float64"), axis, kind="stable")
    return order.take(np.arange(count), axis).reshape(shape)


@structured(dtype="int64")
def unique_positions(
    raw: Raw, shape: Any, n: int, last_axes: int | None = None, ignored: int | None = None
) -> np.ndarray:
    """Indices below `n` that differ within each block of the last axes. Some become `ignored`."""
    full = sizes(shape)
    split = 0 if last_axes is None else len(full) - whole(last_axes, "last_axes")
    flat = [*full[:split], int(np.prod(full[split:]))]
    if ignored is None:
        return unique_indices(raw, flat, n).reshape(full)
    indices = unique_indices(raw, flat, whole(n, "n") + n // 3 + 1).reshape(full)
    return np.where(indices < n, indices, whole(ignored, "ignored"))


@structured()
def log_probabilities(raw: Raw, shape: Any, axis: int = -1) -> np.ndarray:
    scores = np.clip(raw(shape).real, -4, 4)
    along = whole(axis, "axis") if scores.ndim else None
    return scores - np.log(np.exp(scores).sum(along, keepdims=True))


@structured()
def probabilities(raw: Raw, shape: Any, axis: int = -1) -> np.ndarray:
    return np.exp(log_probabilities(raw, shape, axis))


@structured()
def signs(raw: Raw, shape: Any) -> np.ndarray:
    return np.where(raw(shape, dtype="float64") < 0, -1, 1)


@structured(dtype="int64")
def class_labels(
    raw: Raw, shape: Any, classes: int, ignored: int | None = None, without: int | None = None
) -> np.ndarray:
    """Labels below `classes`, none of them `without`. About a third become `ignored`."""
    count = whole(classes, "classes") - (without is not None)
    if count < 1:
        raise InvalidDraw("there is no class to draw a label from")
    drawn = raw(shape, 0, 3 * count - 1, "int64")
    labels = drawn % count
    if without is not None:
        labels = labels + (labels >= without)
    return labels if ignored is None else np.where(drawn >= 2 * count, ignored, labels)


@structured(dtype="int64")
def label_sets(raw: Raw, shape: Any) -> np.ndarray:
    """Along the last axis, distinct classes and then -1."""
    scores = raw(shape, dtype="float64")
    order = np.argsort(scores, -1, kind="stable")
    return np.where(np.sort(scores, -1) <= 0, order, -1)


@structured(dtype="bool")
def key_mask(raw: Raw, shape: Any, first: bool) -> np.ndarray:
    """With `first` at the start of the last axis, so that no row of attention is fully masked."""
    mask = np.array(raw(shape, dtype="float64") > 0, ndmin=1)
    mask[..., :1] = first
    return mask.reshape(shape)


@structured()
def masked(raw: Raw, shape: Any, value: float, low: float, high: float) -> np.ndarray:
    """The lowest quarter of the range becomes `value`, except at the start of the last axis."""
    scores = np.array(raw(shape, low, high).real, ndmin=1)
    if not sizes(shape):
        return np.array(value)  # a 0-d mask is what `where` fills with
    scores[..., 1:][scores[..., 1:] < low + (high - low) / 4] = value
    return scores.reshape(shape)


@structured(dtype="int64")
def boundaries(raw: Raw, shape: Any, end: int) -> np.ndarray:
    """Where packed sequences start, none of them empty, and then `end`."""
    if len(sizes(shape)) != 1 or not 2 <= shape[0] <= whole(end, "end") + 1:
        raise InvalidDraw(f"{end} elements cannot be packed with boundaries of shape {shape}")
    spare = end - shape[0] + 1
    cuts = np.sort(raw([shape[0] - 2], 0, spare, "int64"))
    return np.concatenate([[0], cuts, [spare]]) + np.arange(shape[0])


@structured(dtype="int64")
def group_sizes(raw: Raw, shape: Any, total: int) -> np.ndarray:
    """Counts that add up to `total`. About one in five is 0, as for an expert with no tokens."""
    if len(sizes(shape)) != 1 or shape[0] < 1:
        raise InvalidDraw(f"{total} rows cannot be shared among groups of shape {shape}")
    weights = np.maximum(raw(shape, -0.25, 1, "float64"), 0)
    weights[-1] += not weights.any()
    ends = np.round(np.cumsum(weights) / weights.sum() * whole(total, "total"))
    return np.diff(ends, prepend=0)


@structured(dtype="int64")
def group_ends(raw: Raw, shape: Any, total: int, from_zero: bool = False) -> np.ndarray:
    """The running sum of `group_sizes`. With `from_zero`, a 0 comes first."""
    ends = np.cumsum(group_sizes(raw, [size - bool(from_zero) for size in sizes(shape)], total))
    return np.concatenate([[0], ends]) if from_zero else ends


@structured(dtype="int64")
def offsets(raw: Raw, shape: Any, n: int) -> np.ndarray:
    """Where each of several runs starts among `n` items: sorted, and 0 first."""
    starts = np.sort(raw(shape, 0, max(0, whole(n, "n") - 1), "int64"), None)
    starts[:1] = 0
    return starts.reshape(shape)
