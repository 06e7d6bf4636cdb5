"""A `torch._foreach_*` call, as the calls on single tensors that it stands for."""

from collections.abc import Sequence
from typing import Any

import torch

_PREFIX = "_foreach_"
_SINGLE = {
    "norm": torch.linalg.vector_norm,
    "pow": torch.pow,
    "maximum": torch.clamp_min,
    "minimum": torch.clamp_max,
    "maximum_": torch.Tensor.clamp_min_,
    "minimum_": torch.Tensor.clamp_max_,
}

Call = tuple[Any, Sequence[Any], dict[str, Any]]


def foreach_functions() -> dict[Any, str]:
    """Each with the name of its op."""
    names = (name for name in vars(torch) if name.startswith(_PREFIX))
    return {getattr(torch, name): name.removeprefix(_PREFIX) for name in names}


def single_calls(name: str, args: Sequence[Any], kwargs: dict[str, Any]) -> list[Call]:
    """Empty if it has no form for one tensor."""
    function = _SINGLE.get(name) or getattr(torch.Tensor, name, None)
    if name.startswith("addc") and len(args) > 3:
        scalars = args[3].tolist() if isinstance(args[3], torch.Tensor) else args[3]
        args, kwargs = args[:3], {"value": scalars}
    lengths = {len(arg) for arg in (*args, *kwargs.values()) if isinstance(arg, list | tuple)}
    if function is None or len(lengths) != 1 or not args:
        return []

    def item(value: Any, position: int) -> Any:
        return value[position] if isinstance(value, list | tuple) else value

    return [
        (function, [item(arg, i) for arg in args], {k: item(v, i) for k, v in kwargs.items()})
        for i in range(lengths.pop())
    ]
