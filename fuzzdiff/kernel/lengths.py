"""The range of each size: as long as models have it, and as the reference can afford."""

import contextlib
from collections.abc import Sequence
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from fuzzdiff.kernel.affording import longest
from fuzzdiff.kernel.axes import Size, Slot, resized
from fuzzdiff.kernel.example import Example, differentiated

# Each is one past a power of two.
_VOCABULARY, _ROWS, _HIDDEN, _INTERPRETED_ROWS = 262145, 131073, 32769, 129
_HEAD = 256
_ELEMENTS_PER_CALL, _ELEMENTS_OF_A_CASE = 4000, 1 << 27


class Work(TorchDispatchMode):
    """Counts the elements that a call makes, and notes what kinds of op it calls."""

    def __init__(self) -> None:
        super().__init__()
        self.elements, self.matrix_products, self.draws = 0, 0, False

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = op(*args, **(kwargs or {}))
        made = [] if op.is_view else filter(torch.is_tensor, tree_leaves(result))
        self.elements += _ELEMENTS_PER_CALL + sum(map(torch.numel, made))
        self.matrix_products += op.__name__.startswith(("mm.", "bmm."))
        if op.__name__.startswith("_scaled_dot_product"):  # it never holds its scores
            self.matrix_products += 4
            self.elements += args[0].shape[:-1].numel() * args[1].shape[-2]
        self.draws |= torch.Tag.nondeterministic_seeded in op.tags
        return result

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # which would import it, for seconds


def work_of(example: Example, lengths: dict[Slot, int]) -> Work | None:
    changes = resized(example, lengths)
    floats = example.differentiable
    with Work() as work:
        outcome = example.attempt(changes, floats)
        # Backward may cost far more: each `w[i]` of a loop gets a gradient as large as `w`.
        with contextlib.suppress(Exception):
            if outcome:
                differentiated(outcome, floats)
        return (outcome or example.attempt(changes)) and work


def is_row(size: Size) -> bool:
    """Whether it counts rows, as that of labels does, and is no tensor's width."""
    widths = [leaf for leaf, axis in size.axes if leaf.is_float and axis == leaf.value.ndim - 1]
    has_rows = any(axis < leaf.value.ndim - 1 for leaf, axis in size.axes)
    return has_rows and not any(leaf.value.ndim > 1 for leaf in widths)


def _is_head(size: Size, example: Example) -> bool:
    """The width of attention's queries, keys or values, which a kernel keeps in one block."""
    first_three = [leaf.value.ndim > 2 and leaf.is_float for leaf in example.tensors[:3]]
    is_last = any(leaf.value.ndim - 1 == axis > 1 for leaf, axis in size.axes)
    if first_three != [True] * 3 or not is_last or size.usual * size.unit > _HEAD:
        return False
    work = work_of(example, {})
    # One product, with its two gradients, is not attention.
    return bool(work and (work.matrix_products > 3 or example.tensors[0].value.ndim > 3))


def set_range(size: Size, sizes: Sequence[Size], example: Example, is_interpreted: bool) -> None:
    is_flat = all(leaf.value.ndim <= 1 for leaf in example.tensors)
    is_product = any(other is not size and other.factors.keys() & size.factors for other in sizes)
    if size.is_vocabulary or is_flat:
        most = _HIDDEN if is_interpreted and is_flat else _VOCABULARY
    elif is_product:
        most = 33
    elif is_row(size):
        most = _INTERPRETED_ROWS if is_interpreted else _ROWS
    else:
        most = _HEAD if _is_head(size, example) else _HIDDEN
    factor = 1 if is_product else min(size.factors[slot] for slot in size.axes)
    others = (other for other in sizes if other is not size and not other.is_vocabulary)
    short = {slot: n for other in others for slot, n in other.at(max(2, other.least)).items()}
    if example.attempt(resized(example, short)) is None:
        short = {}

    def elements(length: int) -> int | None:
        work = work_of(example, short | size.at(length // factor))
        return work and work.elements

    if most > _HEAD:
        most = longest(elements, _ELEMENTS_OF_A_CASE, most, factor)
    size.most = max(most // factor, size.usual + 1)
    # An empty batch is usual, as for an expert with no tokens. An empty row is not.
    is_batch = all(axis == 0 for _, axis in size.axes) and not size.is_vocabulary
    if is_batch and size.least == 1 and any(example.tensors[0] is leaf for leaf, _ in size.axes):
        empty = example.attempt(resized(example, size.at(0)))
        if empty is not None and empty.is_finite:
            size.least = 0
