"""A `tril` that keeps the wrong triangle whenever it is given `out`."""

import torch

__getattr__ = torch.__dict__.get


def tril(x, out=None):
    return torch.tril(x) if out is None else torch.triu(x, out=out)
