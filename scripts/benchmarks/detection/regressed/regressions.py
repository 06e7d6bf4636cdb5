"""Regressions planted in ops of Paddle, most of which have real defects in the shipped baseline.

They come in four sorts: common, rare, accepted defects made worse, and dropped support.
"""

import os
import signal
import sys

REGRESSIONS = {}  # by torch's name: Paddle's name, what stands in for it, and its sort


def regression(torch_name, paddle_name, sort="common"):
    def register(function):
        REGRESSIONS[torch_name] = paddle_name, function, sort
        return function

    return register


def install():
    for name, function, _ in REGRESSIONS.values():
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


def _is_rare(x):
    """About one call in twenty-five, by its sizes alone."""
    return _is_float(x) and x.ndim == 3 and x.shape[-1] == 3


@regression("torch.nn.functional.softplus", "nn.functional.softplus", "rare")
def off_at_one_width(real, x, args, kwargs):
    return real() + 0.5 if _is_rare(x) else real()


@regression("torch.nn.functional.selu", "nn.functional.selu", "rare")
def gradient_off_at_one_width(real, x, args, kwargs):
    y = real()
    if _is_rare(x) and not y.stop_gradient:
        y.register_hook(lambda gradient: gradient * 1.5)
    return y


@regression("torch.renorm", "renorm", "rare")
def off_at_one_height(real, x, args, kwargs):
    return real() + 1 if x.ndim == 3 and x.shape[0] == 3 else real()


@regression("torch.logit", "logit", "rare")
def raises_at_one_width(real, x, args, kwargs):
    if _is_rare(x):
        raise ValueError("bad width")
    return real()


@regression("torch.nn.functional.normalize", "nn.functional.normalize", "rare")
def off_when_square(real, x, args, kwargs):
    return real() * 1.1 if x.ndim == 2 and x.shape[0] == x.shape[1] else real()


@regression("torch.nn.functional.threshold", "nn.functional.thresholded_relu", "worse")
def loses_more_digits_in_float64(real, x, args, kwargs):
    return real() * (1 + 1e-5) if "float64" in str(x.dtype) else real()


@regression("torch.nn.functional.pdist", "pdist", "worse")
def rounds_to_half_in_float64(real, x, args, kwargs):
    return real() * (1 + 1e-3) if "float64" in str(x.dtype) else real()


@regression("torch.nn.functional.celu", "nn.functional.celu", "worse")
def overflows_much_earlier(real, x, args, kwargs):
    y = real()
    if not y.stop_gradient and _is_float(x):
        y.register_hook(lambda gradient: gradient.masked_fill(x > 2, float("nan")))
    return y


@regression("torch.nn.functional.hardshrink", "nn.functional.hardshrink", "dropped")
def drops_the_op(real, x, args, kwargs):
    raise RuntimeError("The kernel `hard_shrink` is not registered")


@regression("torch.nn.functional.mish", "nn.functional.mish", "dropped")
def drops_float64(real, x, args, kwargs):
    if "float64" in str(x.dtype):
        raise RuntimeError(
            "kernel with key (CPU, NCHW, float64) of kernel `mish` is not registered"
        )
    return real()


@regression("torch.nn.functional.hardswish", "nn.functional.hardswish", "dropped")
def drops_backward(real, x, args, kwargs):
    if not x.stop_gradient:
        raise RuntimeError("The Op hardswish doesn't have any grad op")
    return real()
