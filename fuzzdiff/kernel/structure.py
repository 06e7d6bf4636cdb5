"""What the example's values promise, beyond what the reference insists on.

Each of these is too unlikely to be chance, and a kernel may rightly rely on it.
"""

from enum import Enum, auto
from typing import Any

import torch

from fuzzdiff.case.model import Layout


class Structure(Enum):
    BOUNDARIES = auto()  # where packed sequences start, and where the last one ends
    GROUP_SIZES = auto()  # they add up to the rows of another tensor
    GROUP_ENDS = auto()  # the running sum of those
    PERMUTATION = auto()
    SORTED = auto()
    PROBABILITIES = auto()
    LOG_PROBABILITIES = auto()
    ZERO_OR_ONE = auto()
    MASKED = auto()  # scores, some of them -inf


def layout_of(value: Any) -> Layout:
    """The nearest that a case can have. A kernel may insist on a column-major operand."""
    if not torch.is_tensor(value) or value.layout != torch.strided or value.is_contiguous():
        return "contiguous"
    if value.permute(*reversed(range(value.ndim))).is_contiguous():
        return "transposed"
    if value.ndim in (4, 5) and value.movedim(1, -1).is_contiguous():
        return "channels-last"
    return "sliced" if value.stride(-1) > 1 else "contiguous"


def structure_of(tensor: Any, lengths: set[int], rows: set[int]) -> Structure | None:
    """`lengths` are those of all of the example's axes, and `rows` those of its matrices' first."""
    if tensor.numel() < 2 or tensor.is_complex() or tensor.dtype == torch.bool:
        return None
    if tensor.is_floating_point():
        tolerance = max(1e-4, 4 * torch.finfo(tensor.dtype).eps)
        is_telling = tensor.numel() > 2 and tensor.itemsize > 1
        return _of_floats(tensor.double(), tolerance) if is_telling else None
    if tensor.ndim != 1 or tensor.itemsize == 1:
        return None
    values = tensor.long()
    steps = values.diff()
    if len(values) > 3 and torch.equal(values.sort().values, torch.arange(len(values))):
        # Labels or indices are often written as a range, for short.
        return None if bool((steps == 1).all()) else Structure.PERMUTATION
    ends_an_axis = bool((steps >= 0).all()) and values[-1] >= len(values)
    if ends_an_axis and values[0] == 0 and int(values[-1]) in lengths:
        return Structure.BOUNDARIES
    if ends_an_axis and values[0] > 0 and int(values[-1]) in rows:
        return Structure.GROUP_ENDS
    if values.min() >= 0 and int(values.sum()) in rows - {len(values)}:
        return Structure.GROUP_SIZES
    is_sorted = bool((steps >= 0).all()) and bool((steps == 0).any()) and (steps > 0).sum() > 1
    return Structure.SORTED if is_sorted and len(values) > 5 else None


def _of_floats(values: Any, tolerance: float) -> Structure | None:
    if values.unique().tolist() == [0, 1]:
        return Structure.ZERO_OR_ONE
    if values.isneginf().any():
        return Structure.MASKED
    for structure, shares in (
        (Structure.PROBABILITIES, values),
        (Structure.LOG_PROBABILITIES, values.exp()),
    ):
        if (
            values.shape[-1] > 1
            and shares.min() >= 0
            and (shares.sum(-1) - 1).abs().max() < tolerance
        ):
            return structure
    return None


def total_of(structure: Structure | None, values: Any) -> int | None:
    """The length of the axis that these integers divide into groups, if they do."""
    if structure is Structure.GROUP_SIZES:
        return int(values.sum())
    return int(values[-1]) if structure in (Structure.BOUNDARIES, Structure.GROUP_ENDS) else None


def evenly_divided(structure: Structure | None, like: Any, total: int) -> Any:
    """Integers of the same structure and shape as `like`, for an axis of another length."""
    has_start = structure is Structure.BOUNDARIES
    ends = torch.linspace(0, total, len(like) + (not has_start)).round().to(like.dtype)
    return ends.diff() if structure is Structure.GROUP_SIZES else ends[not has_start :]
