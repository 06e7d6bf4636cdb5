"""torch with defects planted in it: `--target module:planted`. A fixture, not a framework."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import torch
from override import Overrides, with_gradient


class Planted(NamedTuple):
    name: str
    op: str  # the name of the torch function that it replaces
    run: Callable


DEFECTS: list[Planted] = []
disabled: set[str] = set()


def plant(op):
    def register(function):
        DEFECTS.append(Planted(function.__name__, op, function))
        return function

    return register


def _floats(x):
    return x.is_floating_point()


def _changed(y, where, values):
    """Wrong values with the right gradient."""
    return y + torch.where(where, values - y, 0).detach().to(y.dtype)


@plant("sin")
def dropped_vector_tail(op, x):
    y = op(x)
    count = y.numel()
    if count < 16 or not _floats(y):
        return y
    return y * (torch.arange(count) < count // 8 * 8).reshape(y.shape)


@plant("cos")
def ignored_strides(op, x):
    if x.is_contiguous() or x.requires_grad or 0 in x.stride():
        return op(x)
    return op(x.as_strided(x.shape, torch.empty(x.shape).stride(), 0))


@plant("leaky_relu")
def wrong_default(op, x, negative_slope=0.01):
    return op(x, 0.02 if negative_slope == 0.01 else negative_slope)


@plant("erf")
def float64_computed_in_float32(op, x):
    return op(x.float()).double() if x.dtype == torch.float64 else op(x)


@plant("log1p")
def log_of_one_plus(op, x):
    return torch.log(1 + x) if x.dtype in (torch.float32, torch.float64) else op(x)


@plant("expm1")
def exp_minus_one(op, x):
    return torch.exp(x) - 1 if x.dtype in (torch.float32, torch.float64) else op(x)


@plant("mul")
def broadcast_gradient_averaged(op, x, y):
    if isinstance(y, torch.Tensor) and y.numel():
        copies = max(1, math.prod(torch.broadcast_shapes(x.shape, y.shape)) // y.numel())
        y = with_gradient(y, lambda gradient: gradient / copies)
    return op(x, y)


@plant("batch_norm")
def stale_running_mean(op, x, mean, variance, *args, **kwargs):
    return op(x, None if mean is None else mean.clone(), variance, *args, **kwargs)


@plant("sort")
def mutated_input(op, x, *args, **kwargs):
    result = op(x.clone(), *args, **kwargs)
    if 0 not in x.stride():
        x.data.copy_(result[0].detach())
    return result


@plant("dropout")
def unscaled_dropout(op, x, p=0.5, training=True):
    return op(x, p, training) * (1 - p if training else 1)


@plant("tanh")
def nan_becomes_zero(op, x):
    y = op(x)
    return y.masked_fill(y.isnan(), 0)


@plant("tanh")
def gradient_wrong_for_negatives(op, x):
    negative = x.detach().real < 0
    return op(with_gradient(x, lambda gradient: torch.where(negative, gradient * 0.9, gradient)))


@plant("atan")
def common_error_for_negatives(op, x):
    y = op(x)
    return _changed(y, (x < 0) & x.isfinite(), y * 1.05) if _floats(x) else y


@plant("atan")
def rare_error_at_infinity(op, x):
    y = op(x)
    return y.masked_fill(x == math.inf, 0) if _floats(x) else y


@plant("softmax")
def softmax_without_shift(op, x, dim=None, *args, **kwargs):
    y = op(x, dim, *args, **kwargs)
    if dim is None or not _floats(x):
        return y
    return y.masked_fill(((x > 88.7) & x.isfinite()).any(dim, keepdim=True), math.nan)


@plant("var")
def variance_from_raw_moments(op, x, *args, **kwargs):
    y = op(x, *args, **kwargs)
    if x.dtype != torch.float32 or not x.numel() or not x.abs().max() < 1e15:
        return y
    return _changed(y, y.isfinite(), (y + x.mean() ** 2) - x.mean() ** 2)


@plant("sub")
def integers_through_float32(op, x, y, **kwargs):
    result = op(x, y, **kwargs)
    return result.float().to(result.dtype) if result.dtype == torch.int32 else result


@plant("round")
def halves_away_from_zero(op, x, **kwargs):
    y = op(x, **kwargs)
    if kwargs or not _floats(x):
        return y
    return _changed(y, x.frac().abs() == 0.5, x + x.sign() / 2)


@plant("remainder")
def remainder_with_dividends_sign(op, x, y):
    result = op(x, y)
    return result if _floats(result) else torch.fmod(x, y)


@plant("cumsum")
def small_integers_not_promoted(op, x, *args, **kwargs):
    y = op(x, *args, **kwargs)
    return y.to(x.dtype) if x.dtype == torch.int8 and "dtype" not in kwargs else y


@plant("mean")
def empty_mean_is_zero(op, x, *args, **kwargs):
    y = op(x, *args, **kwargs)
    return y if x.numel() or y.is_complex() else y.nan_to_num()


@plant("amax")
def keepdim_ignored(op, x, *args, **kwargs):
    return op(x, *args[:1], **{**kwargs, "keepdim": False})


@plant("flip")
def negative_axis_refused(op, x, *args, **kwargs):
    dims = args[0] if args else kwargs["dims"]
    if min([dims] if isinstance(dims, int) else dims, default=0) < -1:
        raise IndexError("axis out of range")
    return op(x, *args, **kwargs)


@plant("sigmoid")
def zero_d_becomes_one_d(op, x):
    return op(x).reshape(1) if x.ndim == 0 else op(x)


@plant("prod")
def gradient_divides_by_zero(op, x, *args, **kwargs):
    zero = x.detach() == 0
    return op(with_gradient(x, lambda g: g.masked_fill(zero, math.nan)), *args, **kwargs)


@plant("argmax")
def last_of_tied_maxima(op, x, dim=None, keepdim=False):
    if dim is None or not x.ndim:
        return op(x, dim, keepdim)
    return x.shape[dim] - 1 - op(x.flip(dim), dim, keepdim)


@plant("matmul")
def inner_dimension_capped(op, a, b):
    if a.shape[-1] > 32:
        a = a * (torch.arange(a.shape[-1]) < 32)
    return op(a, b)


@plant("conv2d")
def bias_dropped_with_groups(op, x, weight, bias=None, *args, **kwargs):
    groups = args[3] if len(args) > 3 else kwargs.get("groups", 1)
    return op(x, weight, bias * 0 if groups > 2 and bias is not None else bias, *args, **kwargs)


@plant("avg_pool2d")
def padding_never_counted(op, x, *args, **kwargs):
    if len(args) > 4:
        return op(x, *args[:4], False, *args[5:], **kwargs)
    return op(x, *args, **{**kwargs, "count_include_pad": False})


@plant("layer_norm")
def epsilon_doubled(op, x, *args, eps=1e-5, **kwargs):
    return op(x, *args, eps=2 * eps, **kwargs)


@plant("cross_entropy")
def smoothing_ignored_with_weights(op, x, target, weight=None, **kwargs):
    if weight is not None:
        kwargs["label_smoothing"] = 0.0
    return op(x, target, weight, **kwargs)


@plant("gelu")
def tanh_approximation_always(op, x, **_):
    return op(x, approximate="tanh")


@plant("exp")
def upstream_gradient_ignored(op, x):
    return with_gradient(op(x), torch.ones_like).clone()


@plant("maximum")
def nan_not_propagated(op, x, y):
    result = op(x, y)
    return torch.fmax(x, y) if _floats(result) and result.isnan().any() else result


@plant("index_select")
def repeated_indices_not_accumulated(op, x, dim, index):
    if x.ndim and index.numel() and x.requires_grad:
        repeats = torch.bincount(index.reshape(-1), minlength=x.shape[dim]).clamp(min=1)
        shape = [-1 if axis == dim % x.ndim else 1 for axis in range(x.ndim)]
        x = with_gradient(x, lambda gradient: gradient / repeats.reshape(shape))
    return op(x, dim, index)


@plant("topk")
def indices_off_by_one(op, x, *args, **kwargs):
    values, indices = op(x, *args, **kwargs)
    return values, indices - (indices > 7).long()


@plant("sqrt")
def bfloat16_keeps_three_bits(op, x):
    y = op(x)
    return _changed(y, y.isfinite(), y * 1.25) if x.dtype == torch.bfloat16 else y


def _find(name):
    planted = [d.run for d in DEFECTS if d.op == name and d.name not in disabled]

    def replacement(op, *args, **kwargs):
        for run in planted:
            op = partial(run, op)
        return op(*args, **kwargs)

    return replacement if planted else None


def __getattr__(name):
    return getattr(torch, name)


Overrides(_find).__enter__()
