"""torch with defects whose true conditions are known: a fixture, not a framework.

Where its condition holds, an op fails in a way that cannot be missed. `call` is the spec.
Run it as `--target torch,setup=conditional:install`.
"""

import os
import signal
from collections.abc import Callable
from typing import NamedTuple

import torch
from override import Overrides, with_gradient


class Conditional(NamedTuple):
    op: str
    call: str
    kind: str
    holds: Callable  # of the call's arguments


X, SMALL = "tensor(shape(0, 4))", "tensor(shape(1, 3))"
IMAGE = "tensor([size(1, 3), size(1, 3), size(8, 20), size(8, 20)])"
DIM, KEEP = "dim=0 | -1", "keepdim=bool() | nothing"
ROWS = "tensor(shape(0, 2, 1) + [3, 3])"


def _real(x):
    return x.detach().real.double()


def _spread(x):
    return x.numel() and _real(x).max() - _real(x).min()


DEFECTS = [
    Conditional("cos", f"torch.cos({X})", "grad", lambda x: True),
    Conditional("neg", f"torch.neg({X})", "value", lambda x: True),
    Conditional("sinh", f"torch.sinh({X})", "error", lambda x: True),
    Conditional("sin", f"torch.sin({X})", "value", lambda x: x.numel() >= 16),
    Conditional("atan", f"torch.atan({X})", "value", lambda x: (_real(x) < 0).any()),
    Conditional("tanh", f"torch.tanh({X})", "error", lambda x: x.isnan().any()),
    Conditional("sigmoid", f"torch.sigmoid({X})", "shape", lambda x: x.ndim == 0),
    Conditional("abs", f"torch.abs({X})", "crash", lambda x: x.numel() == 0),
    Conditional("erf", f"torch.erf({X})", "value", lambda x: x.dtype == torch.float16),
    Conditional("sign", f"torch.sign({X})", "value", lambda x: 2 <= x.ndim <= 3),
    Conditional("floor", f"torch.floor({X})", "value", lambda x: (_real(x).abs() > 100).any()),
    Conditional("ceil", f"torch.ceil({X})", "error", lambda x: (x == 0).any()),
    Conditional("asinh", f"torch.asinh({X})", "grad", lambda x: x.ndim and x.shape[-1] > 16),
    Conditional(
        "trunc", f"torch.trunc({X})", "value", lambda x: x.dtype == torch.float32 and x.ndim >= 3
    ),
    Conditional(
        "sum", f"torch.sum({SMALL}, {DIM}, {KEEP})", "shape", lambda x, dim, keepdim=False: keepdim
    ),
    Conditional(
        "cumsum", f"torch.cumsum({SMALL}, {DIM})", "value", lambda x, dim: x.shape[dim] > 4
    ),
    Conditional(
        "log_softmax", f"torch.log_softmax({SMALL}, {DIM})", "error", lambda x, dim: _spread(x) > 64
    ),
    Conditional(
        "mean",
        f"torch.mean({SMALL}, {DIM}, {KEEP})",
        "grad",
        lambda x, dim, keepdim=False: keepdim and dim < 0,
    ),
    Conditional(
        "leaky_relu",
        f"F.leaky_relu({SMALL}, float(0, 2))",
        "value",
        lambda x, negative_slope: negative_slope < 1,
    ),
    Conditional(
        "softplus", f"F.softplus({SMALL}, float(0.5, 8))", "value", lambda x, beta: 2 < beta < 5
    ),
    Conditional(
        "max_pool2d",
        f"F.max_pool2d({IMAGE}, int(1, 7), stride=int(1, 4))",
        "value",
        lambda x, kernel_size, **_: kernel_size % 2 == 0,
    ),
    Conditional(
        "avg_pool2d",
        f"F.avg_pool2d({IMAGE}, int(1, 5), stride=int(1, 5), ceil_mode=bool())",
        "value",
        lambda x, kernel_size, stride, **_: stride > kernel_size,
    ),
    Conditional("matmul", f"torch.matmul({ROWS}, {ROWS})", "value", lambda a, b: a.ndim != b.ndim),
    Conditional(
        "roll",
        f"torch.roll({SMALL}, int(-6, 6), -1)",
        "crash",
        lambda x, shifts, dims: shifts > x.shape[-1],
    ),
    Conditional(
        "gelu",
        f"F.gelu({SMALL}, approximate='none' | 'tanh' | nothing)",
        "grad",
        lambda x, approximate="none": approximate == "tanh",
    ),
    Conditional(
        "add",
        f"torch.add({SMALL}, tensor([1]) | float(-2, 2), alpha=int(1, 3) | nothing)",
        "error",
        lambda x, other, alpha=1: alpha != 1 and not torch.is_tensor(other),
    ),
]


def _faulty(defect):
    def replacement(op, x, *args, **kwargs):
        if not defect.holds(x, *args, **kwargs):
            return op(x, *args, **kwargs)
        if defect.kind == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if defect.kind == "error":
            raise IndexError("planted")
        if defect.kind == "grad":
            return op(with_gradient(x, lambda g: g * 2 + 1), *args, **kwargs)
        y = op(x, *args, **kwargs)
        if defect.kind == "shape":
            return y.unsqueeze(0)
        return ~y if y.dtype == torch.bool else torch.where(y.abs() < 1, y + 3, y * 0)

    return replacement


def install():
    Overrides({defect.op: _faulty(defect) for defect in DEFECTS}.get).__enter__()
