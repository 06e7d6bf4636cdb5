"""A correct torch that rounds differently, sums in another order and breaks ties the other way.

`--target module:twin` must give no finding. A fixture, not a framework.
"""

import math

import torch
from override import Overrides
from torch.nn import functional

_FULL = (torch.float32, torch.float64)
_LANES = 64
_REPLACEMENTS = {}


def replaces(*names):
    """For float32 and float64 inputs with some elements. Others go to torch."""

    def register(function):
        def guarded(op, x, *args, **kwargs):
            own = op(x, *args, **kwargs)  # so that it refuses what torch refuses
            if isinstance(x, torch.Tensor) and x.dtype in _FULL and x.numel() and x.ndim:
                return function(op, x, *args, **kwargs)
            return own

        _REPLACEMENTS.update(dict.fromkeys(names, guarded))
        return function

    return register


@replaces(
    *("sin", "cos", "tan", "sinh", "cosh", "tanh", "asin", "acos", "atan", "asinh", "exp", "expm1"),
    *("log", "log1p", "log2", "erf", "erfc", "sigmoid", "rsqrt", "lgamma", "gelu", "mish"),
)
def _two_units_off(op, x, *args, **kwargs):
    y = op(x.double(), *args, **kwargs).to(x.dtype)
    error = torch.finfo(x.dtype).eps * (torch.arange(y.numel()).reshape(y.shape) % 5 - 2)
    return y * (1 + error.to(x.dtype))


def _backwards(x, dim):
    """Add one term at a time from the far end, in the tensor's own precision."""
    while x.shape[dim] > _LANES:  # a long axis is added a slice at a time, as SIMD lanes do
        rows = x.movedim(dim, -1)
        rows = functional.pad(rows, (0, -rows.shape[-1] % _LANES)).unflatten(-1, (_LANES, -1))
        x = _backwards(rows, -2).movedim(-1, dim)
    total, *rest = x.unbind(dim)[::-1]
    for term in rest:
        total = total + term
    return total.clone()


def _reduce(op, x, dim=None, keepdim=False, dtype=None):
    if dtype is not None or dim in ([], ()):
        return op(x, dim, keepdim, dtype=dtype)
    dims = range(x.ndim) if dim is None else [dim] if isinstance(dim, int) else dim
    total = x
    for axis in dims:
        total = _backwards(total, axis).unsqueeze(axis % x.ndim)
    if op.__name__ == "mean":
        total = total * (total.numel() / x.numel())
    return total if keepdim else total.squeeze(tuple(dims))


replaces("sum", "mean")(_reduce)


@replaces("prod")
def _product_backwards(op, x, *args, **kwargs):
    dim = args[0] if args else kwargs.get("dim")
    return op(x.flip(tuple(range(x.ndim)) if dim is None else dim), *args, **kwargs)


@replaces("cumsum")
def _running_sum_in_own_precision(op, x, dim, dtype=None):
    if dtype is not None:
        return op(x, dim, dtype=dtype)
    totals = list(x.split(math.ceil(x.shape[dim] / _LANES), dim))
    totals = [op(block, dim) for block in totals]
    for position in range(1, len(totals)):
        totals[position] = totals[position - 1].narrow(dim, -1, 1) + totals[position]
    return torch.cat(totals, dim)


@replaces("matmul", "mm", "bmm")
def _product_term_by_term(op, a, b):
    if a.ndim < 2 or b.ndim < 2:
        return op(a.flip(-1), b.flip(-2 if b.ndim > 1 else 0))
    if not b.numel():
        return op(a, b)
    length = math.ceil(a.shape[-1] / _LANES)
    pairs = list(zip(a.split(length, -1), b.split(length, -2), strict=True))
    return sum(op(*pair) for pair in reversed(pairs))


@replaces("softmax", "log_softmax")
def _softmax_by_its_formula(op, x, dim=None, dtype=None, **kwargs):
    if dim is None or dtype is not None:
        return op(x, dim, dtype=dtype, **kwargs)
    shifted = x - x.amax(dim, keepdim=True).detach()
    total = _backwards(shifted.exp(), dim).unsqueeze(dim % x.ndim)
    return shifted.exp() / total if op.__name__ == "softmax" else shifted - total.log()


@replaces("layer_norm")
def _layer_norm_in_two_passes(op, x, shape, weight=None, bias=None, eps=1e-5):
    if not x.abs().max() < 1e15:
        return op(x, shape, weight, bias, eps)  # squaring would overflow
    dims = tuple(range(-len(shape), 0))
    centred = x - _reduce(torch.mean, x, dims, True)
    y = centred / (_reduce(torch.mean, centred * centred, dims, True) + eps).sqrt()
    y = y if weight is None else y * weight
    return y if bias is None else y + bias


@replaces("conv1d", "conv2d", "conv3d")
def _bias_added_last(op, x, weight, bias=None, *args, **kwargs):
    with torch.backends.mkldnn.flags(enabled=False):
        y = op(x * 3, weight / 3, None, *args, **kwargs) if x.abs().max() < 1e30 else None
    if y is None:
        return op(x, weight, bias, *args, **kwargs)
    return y if bias is None else y + bias.reshape(-1, *[1] * (weight.ndim - 2))


@replaces("topk")
def _topk_prefers_the_last(op, x, k, dim=-1, largest=True, sorted=True):
    values, indices = op(x.flip(dim), k, dim, largest, True)
    indices = x.shape[dim] - 1 - indices
    return (values, indices) if sorted else (values.flip(dim), indices.flip(dim))


@replaces("sort")
def _unstable_sort(op, x, dim=-1, descending=False, stable=False):
    if stable:
        return op(x, dim=dim, descending=descending, stable=True)
    values, indices = op(x.flip(dim), dim=dim, descending=descending, stable=True)
    return values, x.shape[dim] - 1 - indices


@replaces("max", "min")
def _gradient_to_the_last_tie(op, x, *args, **kwargs):
    if args or kwargs:
        return op(x, *args, **kwargs)
    return op(x.flatten().flip(0), 0)[0]


@replaces("relu")
def _other_side_of_the_kink(op, x):
    return torch.where(x < 0, 0, x)


@replaces("dropout")
def _another_random_stream(op, x, p=0.5, training=True):
    if not training or p in (0, 1):
        return op(x, p, training)
    return x * (torch.rand(x.shape).flip(-1) >= p) / (1 - p)


@replaces("mse_loss")
def _mean_square_by_hand(op, x, target, reduction="mean", **kwargs):
    if reduction == "none" or any(value is not None for value in kwargs.values()):
        return op(x, target, reduction=reduction, **kwargs)
    squares = functional.mse_loss(x, target, reduction="none")
    return _reduce(torch.sum, squares) / (math.prod(squares.shape) if reduction == "mean" else 1)


def __getattr__(name):
    return getattr(torch, name)


Overrides(_REPLACEMENTS.get).__enter__()
