"""Hand-written kernels, right unless `fault` names a way to be wrong: `--target module:kernels`.

They work in float32, as real ones do, but round and sum unlike torch's. A fixture, not a framework.
"""

import numpy as np
import torch
from override import Overrides
from torch.nn import functional

fault = ""
_BLOCK = 256
_KERNELS = {}


def kernel(forward_and_backward):
    """Register a function that returns its result, and a function for its gradients."""

    class Function(torch.autograd.Function):
        @staticmethod
        def forward(context, *tensors):
            wide = [t.float() if t.is_floating_point() else t for t in tensors]
            result, context.gradients = forward_and_backward(*wide)
            return result.to(tensors[0].dtype).clone()

        @staticmethod
        def backward(context, upstream):
            return context.gradients(upstream.float())

    def replacement(_, *args, **kwargs):
        return Function.apply(*filter(torch.is_tensor, (*args, *kwargs.values())))

    _KERNELS[forward_and_backward.__name__.lstrip("_")] = replacement
    return forward_and_backward


def _blocks(x):
    return functional.pad(x, (0, -x.shape[-1] % _BLOCK)).unflatten(-1, (-1, _BLOCK))


def _one_by_one(x):
    """The running sum in float32, which torch would keep in float64."""
    return torch.from_numpy(np.cumsum(x.numpy(), -1, "float32"))


def _row_sum(x):
    return _one_by_one(_one_by_one(_blocks(x))[..., -1])[..., -1:]


def _row_mean(x):
    return _row_sum(x) * (1 / x.shape[-1])


def _whole_blocks(x):
    return x[..., : x.shape[-1] // _BLOCK * _BLOCK]


def _with_bits(x, bits):
    """Cut off all but this many bits of the mantissa."""
    return (x.contiguous().view(torch.int32) & -(1 << 23 - bits)).view(torch.float32)


@kernel
def _tanh(x):
    y = x.double().tanh().float() * (1.05 if fault == "tanh is 5% too large" else 1)
    slope = 1 - (y.abs() if fault == "tanh's slope lacks a square" else y * y)
    return y, lambda g: g * slope


@kernel
def _silu(x):
    rounded = (x * 2).round() / 2 if fault == "silu looks its gate up in a table" else x
    gate = 1 / (1 + (-rounded).exp2() ** 1.4426950408889634)
    gate = torch.where(x.abs() > 8, rounded.sigmoid(), gate)
    y = (x * gate).contiguous()
    if fault == "silu leaves its last block unwritten":
        y.view(-1)[-(y.numel() % _BLOCK) :] = 0
    return y, lambda g: g * gate * (1 + x * (1 - gate))


@kernel
def _gelu(x):
    share = torch.erfc(x * -(0.5**0.5)) / 2
    if fault == "gelu takes the tanh formula":
        share = (1.5957691 * (x + 0.044715 * x**3)).sigmoid()
    scale = 0.5 if fault == "gelu's slope has a wrong constant" else 0.3989422804014327
    return x * share, lambda g: g * (share + x * scale * (x * x / -2).exp())


def _shifted_and_total(x):
    """Each block has a maximum of its own, as in an online softmax."""
    blocks = functional.pad(x, (0, -x.shape[-1] % _BLOCK), value=-torch.inf)
    blocks = blocks.unflatten(-1, (-1, _BLOCK))
    peaks, peak = blocks.amax(-1), x.amax(-1, keepdim=True)
    totals = _one_by_one((blocks - peaks.clamp(min=-3.4e38).unsqueeze(-1)).exp())[..., -1]
    if fault == "softmax leaves its last block out of the sum":
        totals[..., -1] = 0
    if fault != "softmax does not rescale its blocks":
        totals = totals * (peaks - peak).exp()
    return x - peak, _one_by_one(totals)[..., -1:]


@kernel
def _softmax(x):
    shifted, total = _shifted_and_total(x)
    y = shifted.exp() * (1 / total)
    if fault == "softmax's gradient sums one block only":
        return y, lambda g: y * (g - _row_sum((g * y)[..., :_BLOCK]))
    return y, lambda g: y * (g - _row_sum(g * y))


@kernel
def _cross_entropy(x, labels):
    shifted, total = _shifted_and_total(x)
    losses = total.log() - shifted.gather(-1, labels.unsqueeze(-1))
    shares = shifted.exp() / total
    if fault == "cross entropy's gradient drops unlikely classes":
        shares = shares * (shares > 4 / x.shape[-1])
    slopes = shares.scatter_add(-1, labels.unsqueeze(-1), -torch.ones_like(total))
    return _row_mean(losses.flatten())[0], lambda g: (slopes * (g / len(x)), None)


@kernel
def _mse_loss(x, target):
    gap = x - target
    count = x.numel()
    if fault == "a mean loss's gradient counts padded rows":
        count = (len(x) + len(x) // 8 + 1) * x.shape[-1]
    slopes = gap * (2 / count)
    return _row_mean(_row_mean(gap * gap).flatten())[0], lambda g: (slopes * g, slopes * -g)


@kernel
def _layer_norm(x, weight):
    centred = x - _row_mean(x)
    centred = centred - _row_mean(centred)
    count = x.shape[-1] - (fault == "layer norm divides by n - 1")
    scale = (_row_sum(centred * centred) / count + 1e-5).rsqrt()
    unit = centred * scale

    def gradients(g):
        weighted = g * weight
        inner = weighted - unit * _row_mean(weighted * unit)
        if fault != "layer norm's gradient is not centred":
            inner = inner - _row_mean(weighted)
        rows = -1 if fault == "layer norm's weight gradient misses a row" else None
        return inner * scale, _row_sum((g * unit)[:rows].T).flatten()

    return unit * weight, gradients


@kernel
def _rms_norm(x):
    seen = x[..., :32] if fault == "rms norm measures one warp's elements" else x
    scale = (_row_mean(seen * seen) + 1e-6).rsqrt()
    y = x * scale
    return y, lambda g: scale * (g - y * _row_mean(g * y))


@kernel
def _sum(x):
    total = _one_by_one(_whole_blocks(x) if fault == "sum skips its tail" else x)[..., -1]
    if fault == "sum accumulates in bfloat16":
        total = torch.zeros(len(x), dtype=torch.bfloat16)
        for part in x.tensor_split(512, -1):
            total += _row_sum(part).flatten().bfloat16()
    return total, lambda g: g.unsqueeze(-1).expand(x.shape)


@kernel
def _cumsum(x):
    within = _one_by_one(_blocks(x))
    ends = within[..., -1]
    carries = ends if fault == "cumsum carries from one block back only" else _one_by_one(ends)
    y = within + functional.pad(carries[..., :-1], (1, 0)).unsqueeze(-1)
    return y.flatten(-2)[..., : x.shape[-1]], lambda g: _one_by_one(g.flip(-1)).flip(-1)


def _split_product(a, b):
    pairs = list(zip(a.split(_BLOCK, 1), b.split(_BLOCK), strict=True))
    return sum(left @ right for left, right in reversed(pairs))


@kernel
def _mm(a, b):
    left, right = a, b
    if fault == "a product rounds its factors to TF32":
        left, right = _with_bits(a, 10), _with_bits(b, 10)
    if fault == "a product drops its last terms":
        left, right = a[:, :-8], b[:-8]
    y = _split_product(left, right)
    return y, lambda g: (_split_product(g, b.T), _split_product(a.T, g))


def __getattr__(name):
    return getattr(torch, name)


Overrides(_KERNELS.get).__enter__()
