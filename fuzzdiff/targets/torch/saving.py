"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_map_only


def saved(*args: Any, **kwargs: Any) -> Callable[[], tuple[Any, Any]]:
    """A function that gives these arguments as they are now, in new tensors each time."""

    def copied(call: Any) -> Any:
        return tree_map_only(
            torch.Tensor, lambda t: t.detach().clone().requires_grad_(t.requires_grad), call
        )

    kept = copied((args, kwargs))
    return lambda: copied(kept)
