"""A softmax in blocks of 128. It passes its author's test, at a width of 256."""

import torch
import torch.nn.functional as F


def blocked(x):
    blocks = F.pad(x.float(), (0, -x.shape[-1] % 128), value=0)  # the bug: it should pad with -inf
    return blocks.softmax(-1)[:, : x.shape[-1]].to(x.dtype)


def reference(x):
    return x.softmax(-1)


def example():
    return (torch.randn(8, 256),)
