"""The part of a timing that runs beside the framework, in a worker or in a saved script."""

import contextlib
import gc
import os
import random
import time
from collections.abc import Callable

import numpy as np


def burst(once: Callable, seconds: float = 0.003) -> np.ndarray:
    """The median seconds of forward and of backward, over a few runs of `once`."""
    first = once()  # as a rule not counted, since the other side has just had the caches
    if sum(first) > 10 * seconds:
        return np.array(first)
    gc.disable()
    try:
        end, runs = time.perf_counter() + seconds, [once()]
        while len(runs) < 3 or time.perf_counter() < end:
            runs.append(once())
    finally:
        gc.enable()
    return np.median(runs, 0)


def settle(turn: int) -> list:
    """Move to the core that the other side uses on this turn, and return padding to keep.

    Cores differ in speed and in load. Forks of one parent would all put their tensors at the
    same addresses, and so share any luck with the caches, but for the padding.
    """
    with contextlib.suppress(AttributeError, OSError):  # only Linux offers this
        cores = sorted(os.sched_getaffinity(0))
        for thread in os.listdir("/proc/self/task"):
            os.sched_setaffinity(int(thread), {cores[turn % len(cores)]})
    sizes = random.Random()
    return [bytearray(sizes.randrange(1 << bits)) for bits in range(6, 19) for _ in range(3)]
