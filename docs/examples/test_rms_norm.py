"""A kernel under pytest. This one is right, so the test passes."""

import torch
import torch.nn.functional as F

import fuzzdiff


def rms_norm(x, weight, eps):
    wide = x.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps) * weight).to(x.dtype)


def test_rms_norm():
    fuzzdiff.check_kernel(
        rms_norm,
        lambda x, weight, eps: F.rms_norm(x, weight.shape, weight, eps),
        (torch.randn(4, 64), torch.randn(64)),
        {"eps": 1e-6},
        cases=50,
    )
