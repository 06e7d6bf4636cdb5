"""The layout of a tensor, and the range of its values."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import torch

from fuzzdiff.recorder.tensors import is_being_captured
from fuzzdiff.trace.calls import Shape, Spread, View

_MASKS_BELOW = -9_999
_READS_NO_VALUES = re.compile(
    r"(uniform|normal|random|fill|zero|copy)_|new_\w+|\w+_like|__setitem__"
)


def view_of(shape: Shape, strides: Shape) -> tuple[View | None, Shape]:
    """Also the padding of each padded axis. None if it is contiguous, or if its axes interleave."""
    if 0 in shape:
        return None, ()
    expanded = tuple(axis for axis, size in enumerate(shape) if size > 1 and not strides[axis])
    spanning = [axis for axis, size in enumerate(shape) if size > 1 and strides[axis]]
    by_stride = sorted(spanning, key=lambda axis: -strides[axis])
    paddings = {}
    for outer, axis in pairwise(by_stride):
        length, rest = divmod(strides[outer], strides[axis])
        if rest or length < shape[axis]:
            return None, ()
        if length > shape[axis]:
            paddings[axis] = length - shape[axis]
    # An axis of one element has no place in memory, so it stays where it is.
    moved = dict(zip(spanning, by_stride, strict=True))
    order = tuple(moved.get(axis, axis) for axis in range(len(shape)))
    step = strides[by_stride[-1]] if by_stride else 1
    if by_stride == spanning and not paddings and not expanded and step == 1:
        return None, ()
    return View(order, tuple(paddings), expanded, step), tuple(paddings.values())


def spreads_of(api: str, tensors: Sequence[Any]) -> tuple[Spread | None, ...]:
    """The first is left out where the call does not read it, since it may be uninitialised."""
    is_unread = bool(_READS_NO_VALUES.fullmatch(api.rpartition(".")[2]))
    return tuple(None if is_unread and not i else _spread_of(t) for i, t in enumerate(tensors))


def _spread_of(tensor: Any) -> Spread | None:
    if not tensor.numel() or tensor.is_complex() or tensor.dtype is torch.bool:
        return None
    if is_being_captured(tensor):
        return None
    try:
        return _spread(tensor.detach())
    except RuntimeError:  # its values are out of reach, as under `vmap`
        return None


def _extremes(values: Any) -> tuple[Any, Any]:
    if not values.is_contiguous():  # for which `aminmax` is several times slower
        return values.amin().item(), values.amax().item()
    low, high = torch.aminmax(values)
    return low.item(), high.item()


def _spread(values: Any) -> Spread | None:
    low, high = _extremes(values)
    if not values.is_floating_point():
        return Spread(low, high)
    if not high < math.inf:
        values = values[values < math.inf]
        return _spread(values) if values.numel() else None
    if low < _MASKS_BELOW:
        rest = values[values > max(low, torch.finfo(values.dtype).min) / 2]
        if not rest.numel():
            return Spread(0.0, 0.0, low)
        if rest.min().item() > low / 100:
            return Spread(*_extremes(rest), low)
    if values.ndim and values.shape[-1] > 1 and 0 <= low < high <= 1:
        least, most = _extremes(values.sum(-1, dtype=torch.float32))
        return Spread(low, high, sums_to_one=least > 0.99 and most < 1.01)
    return Spread(low, high)
