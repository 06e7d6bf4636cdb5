"""torch, slow in places: `--target module:sluggish`."""

import os
import signal
import time

import torch


def __getattr__(name):
    return getattr(torch, name)


def sin(x):
    start = time.perf_counter()
    y = torch.sin(x)
    end = start + (time.perf_counter() - start) * float(os.environ.get("SIN_FACTOR", "5"))
    while time.perf_counter() < end:
        pass
    return y


def exp(x):
    os.kill(os.getpid(), signal.SIGSEGV)


def asin(x):
    raise NotImplementedError("asin is not offered")
