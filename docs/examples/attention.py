"""Causal attention that takes the keys a block at a time, as FlashAttention does. It has a bug."""

import torch
import torch.nn.functional as F

BLOCK = 32


def blocked(q, k, v):
    assert q.shape[-1] % 16 == 0, "the head's size must be a multiple of 16"
    rows = torch.arange(q.shape[-2])[:, None]
    top = torch.full((*q.shape[:-1], 1), -torch.inf)
    total, weighted = 0, 0
    for start in range(0, k.shape[-2], BLOCK):
        keys, values = (t[..., start : start + BLOCK, :].float() for t in (k, v))
        scores = q.float() @ keys.mT * q.shape[-1] ** -0.5
        scores = scores.masked_fill(start + torch.arange(keys.shape[-2]) > rows, -torch.inf)
        before, top = top, torch.maximum(top, scores.detach().amax(-1, keepdim=True))
        shares, decay = (scores - top).exp(), (before - top).exp()
        total = total * decay + shares.sum(-1, keepdim=True)
        weighted = weighted + shares @ values  # the bug: `weighted` must decay too
    return (weighted / total).to(q.dtype)


def reference(q, k, v):
    return F.scaled_dot_product_attention(q, k, v, is_causal=True)


def example():
    return tuple(torch.randn(2, 4, 24, 64) for _ in range(3))


def inputs(random):
    shape = 1, random.randint(1, 4), random.randint(1, 100), random.choice([16, 64])
    return tuple(torch.randn(shape) for _ in range(3))
