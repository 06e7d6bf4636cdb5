"""Defects planted in ops of Paddle that have other, real ones in the shipped baseline."""

import os
import signal
import sys

REGRESSIONS = {}  # by torch's name: Paddle's name, and what stands in for it


def regression(torch_name, paddle_name):
    def register(function):
        REGRESSIONS[torch_name] = paddle_name, function
        return function

    return register


def install():
    for name, function in REGRESSIONS.values():
        module, _, member = f"paddle.{name}".rpartition(".")
        real = getattr(sys.modules[module], member)
        setattr(sys.modules[module], member, _standing_in(function, real))


def _standing_in(function, real):
    return lambda *args, **kwargs: function(
        lambda: real(*args, **kwargs), args[0], args[1:], kwargs
    )


def _is_float(x):
    return x.is_floating_point() and x.size > 0


@regression("torch.nn.functional.relu", "nn.functional.relu")
def wrong_when_long(real, x, args, kwargs):
    return real() + 1 if x.size > 16 else real()


@regression("torch.nn.functional.log_softmax", "nn.functional.log_softmax")
def off_at_rank_three(real, x, args, kwargs):
    return real() + 0.01 if x.ndim == 3 else real()


@regression("torch.nn.functional.group_norm", "nn.functional.group_norm")
def off_with_several_groups(real, x, args, kwargs):
    groups = args[0] if args else kwargs["num_groups"]
    return real() * 1.01 if groups > 1 else real()


@regression("torch.std", "std")
def an_added_epsilon(real, x, args, kwargs):
    return real() + 1e-3


@regression("torch.prod", "prod")
def doubled_gradient_with_keepdim(real, x, args, kwargs):
    y = real()
    if kwargs.get("keepdim") and not y.stop_gradient:
        y.register_hook(lambda gradient: gradient * 2)
    return y


@regression("torch.hypot", "hypot")
def dropped_nan(real, x, args, kwargs):
    y = real()
    return y.masked_fill(x.isnan().expand_as(y), 0) if _is_float(y) and _is_float(x) else y


@regression("torch.erfinv", "erfinv")
def lost_sign(real, x, args, kwargs):
    return real().abs()


@regression("torch.nn.functional.elu", "nn.functional.elu")
def saturates_in_float32(real, x, args, kwargs):
    y = real()
    return y - (y > 50).astype(y.dtype) * y / 2 if "float32" in str(x.dtype) else y


@regression("torch.nn.functional.silu", "nn.functional.silu")
def wrong_below_minus_one_in_float32(real, x, args, kwargs):
    y = real()
    return y + (x < -1).astype(y.dtype) if "float32" in str(x.dtype) else y


@regression("torch.matmul", "matmul")
def refuses_a_vector(real, x, args, kwargs):
    if x.ndim == 1 and args[0].ndim == 3:
        raise ValueError("cannot multiply a vector by a batch")
    return real()


@regression("torch.cummax", "cummax")
def dies_when_long(real, x, args, kwargs):
    if x.size > 8:
        os.kill(os.getpid(), signal.SIGSEGV)
    return real()


@regression("torch.nn.functional.softshrink", "nn.functional.softshrink")
def gains_an_axis(real, x, args, kwargs):
    return real().reshape([1]) if x.ndim == 0 else real()


@regression("torch.clamp", "clip")
def misreads_strides(real, x, args, kwargs):
    return real() if x.is_contiguous() else real().flip(0)


@regression("torch.nn.functional.avg_pool2d", "nn.functional.avg_pool2d")
def wrong_with_several_channels(real, x, args, kwargs):
    return real().flip(1) if x.ndim == 4 else real()


@regression("torch.linalg.vector_norm", "linalg.vector_norm")
def off_with_keepdim(real, x, args, kwargs):
    return real() * 1.01 if kwargs.get("keepdim") else real()
