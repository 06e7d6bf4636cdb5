"""Whether the example's first axis may be several axes, or none."""

from collections.abc import Sequence

import torch

from fuzzdiff.kernel.axes import Size, resized
from fuzzdiff.kernel.example import Example, Outcome, Values


def batch_of(example: Example, sizes: Sequence[Size]) -> Size | None:
    """The size of the first tensor's first axis, if every tensor that has it has it first."""
    first = next(leaf for leaf in example.tensors if leaf not in example.buffers)
    if not any(first is given for given in (*example.args, *example.kwargs.values())):
        return None  # the others in its list would keep their rank
    for size in sizes:
        is_leading = all(leaf.is_tensor and not axis for leaf, axis in size.factors)
        is_plain = set(size.at(2).values()) == {2} and size.least <= 1 and not size.is_vocabulary
        if (first, 0) in size.factors and is_leading and is_plain:
            return size
    return None


def other_ranks(example: Example, batch: Size) -> list[int]:
    """Into how many axes, other than one, the reference lets the batch be reshaped."""

    def is_only_reshaped(count: int, leading: tuple[int, ...]) -> bool:
        flat = resized(example, batch.at(count))
        shaped: Values = {
            leaf: flat[leaf].reshape([*leading, *flat[leaf].shape[1:]]) for leaf, _ in batch.factors
        }
        return _are_alike(example.attempt(flat), example.attempt(flat | shaped))

    tried: list[tuple[int, tuple[int, ...]]] = [(6, (2, 3))]
    tried += [(1, ())] * any(leaf.value.ndim > 1 for leaf, _ in batch.factors)
    return [len(leading) for count, leading in tried if is_only_reshaped(count, leading)]


def _are_alike(first: Outcome | None, second: Outcome | None) -> bool:
    if first is None or second is None or len(first.tensors) != len(second.tensors):
        return False
    return all(
        a.numel() == b.numel() and torch.allclose(a.flatten(), b.flatten(), 0.02, 0.02, True)
        for a, b in zip(first.tensors, second.tensors, strict=True)
    )
