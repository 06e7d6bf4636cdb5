"""Runs beside a user's module. Its text goes into workers and reproducers, and is not imported."""

from typing import Any

import torch
from torch.utils._pytree import tree_leaves


def built(
    module_class: Any,
    arguments: Any,
    seed: int,
    dtype: Any,
    device: str,
    training: bool = True,
    random_weights: Any = (),
) -> Any:
    """Its forward pass. Two modules get the same weights by being built from the same seed.

    `random_weights` are those that start as a constant, each with its name, size and value.
    """
    torch.manual_seed(seed)
    module = module_class(*arguments)
    left = dict(module.named_parameters()) | dict(module.named_buffers())
    for position, (name, size, value) in reversed(list(enumerate(random_weights))):
        alike = [n for n, w in left.items() if w.numel() == size and bool((w == value).all())]
        alike = [n for n in alike if "running_" not in n and left[n].is_floating_point()]
        if alike:
            weight = left.pop(name if name in alike else alike[-1])
            noise = torch.randn(size, generator=torch.Generator().manual_seed(seed + position))
            weight.data.add_(noise.view(weight.shape).to(weight) / 2)
    module.to(device, dtype).train(training)

    def forward(*inputs: Any) -> Any:
        with torch.no_grad():
            result = module(*inputs)
        for leaf in tree_leaves(result):
            # A subclass could put its work off until it is read.
            if torch.is_tensor(leaf) and type(leaf) not in (torch.Tensor, torch.nn.Parameter):
                raise TypeError(f"the result is a {type(leaf).__name__}, and not a plain tensor")
        return result

    return forward
