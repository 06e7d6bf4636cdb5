"""torch with defects that the tests of @autotest look for: `module:defective`."""

import os
import signal

import torch
from torch.overrides import TorchFunctionMode


def _double_gradient(x):
    return x.detach() + (x - x.detach()) * 2


def _crash_if_large(op, x):
    if x.numel() >= 4:
        os.kill(os.getpid(), signal.SIGSEGV)
    return op(x)


def _ignore_upstream(op, x):
    y = op(x)
    if y.requires_grad:
        y.register_hook(torch.ones_like)
    return y


def _stale_mean(op, x, mean, *args, **kwargs):
    return op(x, mean.clone(), *args, **kwargs)


def _floor_mode(op, *args, **kwargs):
    return op(*args, **{**kwargs, "ceil_mode": False})


def _write_beside(op, x, index, value):
    return op(x, index - 1 if isinstance(index, int) else index, value)


DEFECTS = {
    "relu": lambda op, x, **_: x.clone(),
    "cos": lambda op, x: op(_double_gradient(x)),
    "sinh": lambda op, x: op(x) * 1.001,
    "asinh": lambda op, x: op(x) + (not x.is_contiguous()),
    "floor": lambda op, x: op(x).double(),
    "ceil": lambda op, x: op(x).unsqueeze(0),
    "atan": _ignore_upstream,
    "tan": _crash_if_large,
    "square": lambda op, x: op(x.conj()),
    "batch_norm": _stale_mean,
    "max_pool1d": _floor_mode,
    "__setitem__": _write_beside,
    "sub_": lambda op, x, y: x - y,
    "cummax": lambda op, x, dim: (op(x, dim)[0], op(x, dim)[1] + 1),
    "nansum": lambda op, x: x.sum(),
    "sqrt": lambda op, x: op(x.abs()),
    "stride": lambda op, x: tuple(step + 1 for step in op(x)),
    "equal": lambda op, x, y: False,
}


class _Defects(TorchFunctionMode):
    def __torch_function__(self, op, types, args=(), kwargs=None):
        defect = DEFECTS.get(getattr(op, "__name__", ""))
        return defect(op, *args, **kwargs or {}) if defect else op(*args, **kwargs or {})


def __getattr__(name):
    if name == "erfc":
        raise AttributeError("module 'defective' has no attribute 'erfc'")
    return getattr(torch, name)


_Defects().__enter__()
