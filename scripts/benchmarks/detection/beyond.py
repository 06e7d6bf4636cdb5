"""torch with defects that only a check of `--with` shows: `--target module:beyond`. A fixture.

Each is in an op of its own, and none in one that a check itself calls. The benchmark makes this
module its own reference, so that the usual comparison shows none but that of threads.
"""

import os
import signal
import time

import torch
from override import Overrides
from torch.autograd.forward_ad import make_dual, unpack_dual
from torch.overrides import TorchFunctionMode

DEFECTS = {}  # by the name of the torch function: the check, and the replacement


def plant(check, op):
    def register(function):
        DEFECTS[op] = check, function
        return function

    return register


def _is_plain(x):
    return x.is_floating_point() and bool(x.isfinite().all())


def _with_constant_slope(op, x, slope):
    return op(x.detach()) + slope.detach() * (x - x.detach())


@plant("second-order", "tanh")
def saved_result_is_detached(op, x):
    return _with_constant_slope(op, x, 1 - op(x) ** 2) if _is_plain(x) else op(x)


@plant("second-order", "cosh")
def slope_has_a_special_case_at_zero(op, x):
    return torch.where(x == 0, 1, op(x))


@plant("second-order", "atan2")
def cross_terms_are_lost(op, x, other):
    if not (torch.is_tensor(other) and _is_plain(x) and _is_plain(other)):
        return op(x, other)
    by_other = op(x.detach(), other)
    return op(x, other.detach()) + (by_other - by_other.detach())


@plant("second-order", "softmax")
def only_the_tangent_is_detached(op, x, *args, **kwargs):
    y, tangent = unpack_dual(op(x, *args, **kwargs))
    return y if tangent is None else make_dual(y, tangent.detach())


def _with_tangent(y, change):
    y, tangent = unpack_dual(y)
    return y if tangent is None else make_dual(y, change(tangent))


@plant("forward-mode", "flip")
def tangent_is_not_flipped(op, x, *args, **kwargs):
    return _with_tangent(op(x, *args, **kwargs), lambda tangent: op(tangent, *args, **kwargs))


@plant("forward-mode", "sub")
def tangent_ignores_alpha(op, x, other, alpha=1):
    return _with_tangent(op(x, other, alpha=alpha), lambda _: unpack_dual(op(x, other)).tangent)


@plant("forward-mode", "exp")
def complex_tangent_is_conjugated(op, x):
    return _with_tangent(op(x), lambda tangent: tangent.conj().resolve_conj())


@plant("out", "bmm")
def old_contents_are_scaled_by_zero(op, a, b, out):
    y = op(a, b)
    return out.copy_(0 * out + y) if out.shape == y.shape else op(a, b, out=out)


@plant("out", "neg")
def strides_of_out_are_ignored(op, x, out):
    if out.shape != x.shape or out is x:
        return op(x, out=out)
    out.as_strided(x.shape, torch.empty(x.shape).stride()).copy_(op(x))
    return out


@plant("out", "cumsum")
def out_is_cleared_before_the_input_is_read(op, x, *args, out, **kwargs):
    return op(x, *args, out=out.zero_(), **kwargs)


@plant("out", "floor")
def larger_out_keeps_its_size(op, x, out):
    if out.numel() <= x.numel() or out.shape == x.shape:
        return op(x, out=out)
    out.view(-1)[: x.numel()] = op(x).flatten()
    return out


@plant("invalid", "index_select")
def index_wraps_round(op, x, dim, index):
    return op(x, dim, index % x.shape[dim] if x.numel() and x.ndim else index)


@plant("invalid", "cumprod")
def axis_wraps_round(op, x, dim, **kwargs):
    return op(x, dim % max(1, x.ndim), **kwargs)


@plant("invalid", "chunk")
def divides_by_zero_chunks(op, x, chunks, *args, **kwargs):
    if chunks == 0:
        os.kill(os.getpid(), signal.SIGFPE)
    return op(x, chunks, *args, **kwargs)


@plant("invalid", "topk")
def counts_down_from_a_negative_k(op, x, k, *args, **kwargs):
    while k < 0:
        time.sleep(1)
    return op(x, k, *args, **kwargs)


@plant("self", "cos")
def strides_are_ignored(op, x):
    if x.is_contiguous() or x.requires_grad or 0 in x.stride():
        return op(x)
    return op(x.as_strided(x.shape, torch.empty(x.shape).stride(), 0))


@plant("self", "atan")
def float32_goes_through_float16(op, x):
    y = op(x)
    return y + (y.half() - y).detach() if x.dtype == torch.float32 else y


@plant("self", "log_softmax")
def maximum_is_of_the_whole_batch(op, x, dim, **kwargs):
    if not x.numel() or not _is_plain(x):
        return op(x, dim, **kwargs)
    return op((x - x.max().detach()).clamp(min=-80), dim, **kwargs)


@plant("self", "sigmoid")
def threads_leave_out_the_remainder(op, x):
    y, threads = op(x), torch.get_num_threads()
    return y * (torch.arange(y.numel()) < y.numel() // threads * threads).reshape(y.shape)


@plant("self", "erfc")
def every_dtype_has_one_short_series(op, x):
    return op(x) * (1 + 0.002 * (x > 0.5)).to(op(x).dtype)


class _WithOut(TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        check, replacement = DEFECTS.get(getattr(function, "__name__", ""), ("", None))
        if check == "out" and "out" in (kwargs or {}):
            return replacement(function, *args, **kwargs)
        return function(*args, **(kwargs or {}))


def __getattr__(name):
    return getattr(torch, name)


_WithOut().__enter__()
Overrides({op: run for op, (check, run) in DEFECTS.items() if check != "out"}.get).__enter__()
