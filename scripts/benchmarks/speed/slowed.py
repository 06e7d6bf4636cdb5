"""torch with planted slow-downs, for `--target module:slowed`.

Each spins for a share of its call's own duration, so the true ratio is known on any machine.
"""

import time

import torch

SHARE = 0.3


def __getattr__(name):
    return getattr(torch, name)


def _spin_since(start):
    now = time.perf_counter()
    end = now + SHARE * (now - start)
    while time.perf_counter() < end:
        pass


def _slowed(function):
    def call(*args, **kwargs):
        start = time.perf_counter()
        result = function(*args, **kwargs)
        _spin_since(start)
        return result

    return call


matmul = _slowed(torch.matmul)
softmax = _slowed(torch.softmax)


class _SlowBackward:
    """Stands in for a result, of which a timing uses nothing but `backward`."""

    def __init__(self, result):
        self.backward = _slowed(result.backward)


def tanh(x):
    return _SlowBackward(torch.tanh(x))
