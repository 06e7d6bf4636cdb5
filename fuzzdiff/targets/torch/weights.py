"""Runs beside a user's module. Its text goes into workers and reproducers, and is not imported."""

import copy
from typing import Any

import torch


def with_weights(module: Any, weights: dict[str, Any], dtype: Any, device: Any) -> Any:
    """A copy of the module that has these weights: by name or, if the names differ, in order."""
    own = dict(module.named_parameters()) | dict(module.named_buffers())
    names = weights if weights.keys() <= own.keys() else own
    given = {id(own[name]): weight for name, weight in zip(names, weights.values(), strict=False)}
    for tensor in own.values():
        is_cast = dtype is not None and tensor.is_floating_point()
        given.setdefault(id(tensor), tensor.to(device, dtype if is_cast else None, copy=True))
    for part in module.modules():  # a compiled kernel, or a lock, cannot be copied
        for value in vars(part).values():
            if not isinstance(value, (dict, list, set, torch.Tensor)) and not hasattr(
                value, "__self__"
            ):
                given.setdefault(id(value), value)
    return copy.deepcopy(module, given)
