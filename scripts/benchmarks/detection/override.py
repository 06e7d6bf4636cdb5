"""Replace torch's ops by name in this process, in their function, method and in-place forms."""

import torch
from torch.overrides import TorchFunctionMode


class Overrides(TorchFunctionMode):
    """A replacement gets torch's own out-of-place op, and then the call's arguments."""

    def __init__(self, find):
        super().__init__()
        self._find = find

    def __torch_function__(self, function, types, args=(), kwargs=None):
        kwargs = dict(kwargs or {})
        name = getattr(function, "__name__", "")
        has_suffix = name.endswith("_") and not name.endswith("__")
        plain = name[:-1] if has_suffix else name
        replacement = self._find(plain)
        if (
            replacement is None
            or "out" in kwargs
            or not args
            or not isinstance(args[0], torch.Tensor | list | tuple)
        ):
            return function(*args, **kwargs)
        if not (kwargs.pop("inplace", False) or has_suffix):
            return replacement(function, *args, **kwargs)
        if has_suffix:
            function = getattr(torch.Tensor, plain, None) or getattr(torch.nn.functional, plain)
        return args[0].copy_(replacement(function, args[0].clone(), *args[1:], **kwargs))


def with_gradient(tensor, change):
    """`tensor`, with `change` applied to the gradient that flows back through it."""
    if not tensor.requires_grad:
        return tensor
    alias = tensor.view_as(tensor)
    alias.register_hook(lambda gradient: None if gradient is None else change(gradient))
    return alias
