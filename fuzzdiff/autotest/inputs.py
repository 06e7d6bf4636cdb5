"""Tensors of random data."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest.generators import NOTHING, Size, random, resolve
from fuzzdiff.autotest.recorded import RecordedTensor
from fuzzdiff.autotest.recording import Recording, current
from fuzzdiff.autotest.values import as_dtype, new_input
from fuzzdiff.case import dtypes
from fuzzdiff.recorder.tensors import dtype_name
from fuzzdiff.sampling import InvalidDraw

# Where a test names no bound. In [0, 1) alone, relu could not be told from the identity.
_DEFAULT_RANGES = ((0, 1), (-1, 1), (-1, 1), (-8, 8), (-8, 8))
# Integers in [0, 1) are all zero, which suits only an index.
_WIDE_INTEGERS = (-10, 11)


def _or_default(value: Any, label: str, annotation: Any, default: Any) -> Any:
    value = resolve(value, label, annotation)
    return resolve(default, label, annotation) if value is None or value is NOTHING else value


def _once_a_case(recording: Recording, label: str, count: int) -> int:
    if label not in recording.shared:
        recording.shared[label] = recording.chooser.integer(f"{label}#", 0, count - 1)
    return recording.shared[label]


def _dtype(recording: Recording, dtype: Any) -> str:
    dtype = _or_default(dtype, "dtype", None, float)
    if dtype is float and recording.include_complex and _once_a_case(recording, "complex", 2):
        dtype = complex
    found = {float: torch.float32, complex: torch.complex64}.get(dtype) or as_dtype(dtype)
    if found is None or dtype_name(found) not in dtypes.ALL:
        raise TypeError(f"dtype={dtype!r} is not float, int, bool, complex or a dtype of torch")
    return dtype_name(found)


def _bounds(recording: Recording, low: Any, high: Any, dtype: str) -> tuple[float, float]:
    """Both ends included."""
    kind = float if dtype in dtypes.INEXACT else int
    if high is None and (low is None or kind is int) and dtype != "bool":
        index = _once_a_case(recording, "default range", len(_DEFAULT_RANGES))
        lowest, high = _WIDE_INTEGERS if index and kind is int else _DEFAULT_RANGES[index]
        low = lowest if low is None else low
        recording.is_signed = index > 0
    low, high = _or_default(low, "low", kind, 0), _or_default(high, "high", kind, 1)
    if kind is float:
        return min(low, high), max(low, high)
    return int(low), max(int(low), math.ceil(high) - 1)


def _as_input(recording: Recording, values: np.ndarray, dtype: str, grad: Any) -> RecordedTensor:
    real = torch.tensor(values).to(getattr(torch, dtype))
    wanted = _or_default(grad, "requires_grad", bool, True)
    return new_input(recording, real.requires_grad_(bool(wanted) and dtype in dtypes.INEXACT))


def random_tensor(
    ndim: Any = None,
    dim0: Any = 1,
    dim1: Any = None,
    dim2: Any = None,
    dim3: Any = None,
    dim4: Any = None,
    low: Any = None,
    high: Any = None,
    dtype: Any = float,
    requires_grad: Any = True,
    pin_memory: bool = False,
) -> RecordedTensor:
    """Uniform values from `low` up to `high`. `pin_memory` is accepted and has no effect."""
    recording = current("random_tensor()")
    chooser, ordinal = recording.chooser, next(recording.ordinals)
    free_rank, free_sizes = random(1, 6), [random(1, 8) for _ in range(8)]
    rank = _or_default(ndim, "ndim", int, free_rank)
    if not 0 <= rank <= len(free_sizes):
        raise InvalidDraw(f"ndim={rank} is not from 0 to {len(free_sizes)}")
    sizes = [dim0, dim1, dim2, dim3, dim4, None, None, None]
    shape = [int(_or_default(sizes[i], f"dim{i}", Size, free_sizes[i])) for i in range(rank)]
    dtype = _dtype(recording, dtype)
    low, high = _bounds(recording, low, high, dtype)
    if dtype in dtypes.COMPLEX:
        part = "float32" if dtype == "complex64" else "float64"
        real, imaginary = (chooser.values(f"x#{ordinal}.{i}", shape, part, low, high) for i in "ri")
        values = real + 1j * imaginary
    else:
        values = chooser.values(f"x#{ordinal}", shape, dtype, low, high)
    return _as_input(recording, values, dtype, requires_grad)


def choice_tensor(
    a: Any,
    size: Any = None,
    replace: Any = True,
    p: Any = None,
    dtype: Any = int,
    requires_grad: Any = False,
) -> RecordedTensor:
    """A sample of `a`, or of `range(a)`, as `numpy.random.choice` takes one."""
    recording = current("choice_tensor()")
    size = resolve(size, "size", Size)
    if isinstance(size, Sequence):
        size = [resolve(length, "size", Size) for length in size]
    sampler = np.random.RandomState([recording.seed, next(recording.ordinals)])
    try:
        values = sampler.choice(resolve(a, "a", int), size, resolve(replace, "replace", bool), p)
    except ValueError as error:
        raise InvalidDraw(f"choice_tensor(): {error}") from None
    name = _dtype(recording, dtype)
    return _as_input(recording, dtypes.cast(np.asarray(values), name), name, requires_grad)
