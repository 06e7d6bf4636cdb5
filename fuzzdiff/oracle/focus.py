"""The elements of a tensor that are judged against float64: all, unless there are very many."""

from typing import NamedTuple

import numpy as np

_HALF_OF_FOCUS = 1 << 15
_CHUNK = 1 << 18  # elements at a time, which bounds the memory of temporaries


class Focus(NamedTuple):
    indices: np.ndarray  # flat, ascending
    is_sampled: np.ndarray  # for each: drawn at random, and so fit for statistics
    size: int  # of the tensor

    @property
    def is_all(self) -> bool:
        return self.indices.size == self.size

    def of(self, values: np.ndarray) -> np.ndarray:
        return values.reshape(-1) if self.is_all else values.reshape(-1)[self.indices]


def on_all(size: int) -> Focus:
    return Focus(np.arange(size), np.ones(size, bool), size)


def same_or_both_nan(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    if first.dtype.kind == "c" or second.dtype.kind == "c":
        return (first == second) | ~(np.isfinite(first) | np.isfinite(second))
    return (first == second) | ((first != first) & (second != second))


def _relative_gaps(expected: np.ndarray, actual: np.ndarray, floor: float) -> np.ndarray:
    """NaN or infinite where only one side is finite."""
    if expected.dtype.kind not in "fc":
        return (expected != actual).astype("float32")
    wide = expected.astype(np.promote_types(expected.dtype, "float32"), copy=False)
    gaps = np.abs(actual - wide) / (np.abs(wide) + floor)
    return gaps if np.isfinite(gaps).all() else np.where(same_or_both_nan(wide, actual), 0, gaps)


def is_close(expected: np.ndarray, actual: np.ndarray, tolerance: float) -> bool:
    """Whether every element is within a relative tolerance."""
    expected, actual = expected.reshape(-1), actual.reshape(-1)
    chunks = (slice(start, start + _CHUNK) for start in range(0, expected.size, _CHUNK))
    return all((_relative_gaps(expected[c], actual[c], 0) <= tolerance).all() for c in chunks)


def choose_focus(expected: np.ndarray, actual: np.ndarray) -> Focus:
    """Of a large tensor, the elements farthest from the reference and a sample of the rest."""
    size = expected.size
    if size <= 2 * _HALF_OF_FOCUS:
        return on_all(size)
    expected, actual = expected.reshape(-1), actual.reshape(-1)
    sample = np.random.RandomState(0).randint(size, size=_HALF_OF_FOCUS)
    typical = float(np.median(np.nan_to_num(np.abs(expected[sample].astype("complex128")))))
    farthest, gaps = np.zeros(0, "intp"), np.zeros(0, "float32")
    for start in range(0, size, _CHUNK):
        chunk = slice(start, start + _CHUNK)
        new = _relative_gaps(expected[chunk], actual[chunk], typical)
        differing = np.flatnonzero(new)
        farthest = np.concatenate([farthest, start + differing])
        gaps = np.concatenate([gaps, new[differing]])
        if gaps.size > _HALF_OF_FOCUS:
            kept = np.argpartition(gaps, -_HALF_OF_FOCUS)[-_HALF_OF_FOCUS:]  # NaN sorts last
            farthest, gaps = farthest[kept], gaps[kept]
    marks = np.zeros(size, "int8")
    marks[farthest], marks[sample] = 1, 2
    indices = np.flatnonzero(marks)
    return Focus(indices, marks[indices] == 2, size)
