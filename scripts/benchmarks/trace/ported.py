"""torch with three defects in ops that a Llama uses: `--target module:ported`."""

import torch
from torch.overrides import TorchFunctionMode

_TILE = 1024


def _linear(op, x, weight, bias=None):
    """Drops the last, partial tile of a long row. Only a layer as wide as a model's has one."""
    whole = x.shape[-1] // _TILE * _TILE or x.shape[-1]
    return op(x[..., :whole], weight[..., :whole], bias)


def _silu(op, x, inplace=False):
    """The value is right, and the gradient lacks one term."""
    return x * x.sigmoid().detach()


def _rsqrt(op, x):
    """A fast approximation, with no step to refine it."""
    return op(x).bfloat16().to(x.dtype)


DEFECTS = {"linear": _linear, "silu": _silu, "rsqrt": _rsqrt}


class _Defects(TorchFunctionMode):
    def __torch_function__(self, op, types, args=(), kwargs=None):
        defect = DEFECTS.get(getattr(op, "__name__", ""))
        return defect(op, *args, **kwargs or {}) if defect else op(*args, **kwargs or {})


def __getattr__(name):
    return getattr(torch, name)


_Defects().__enter__()
