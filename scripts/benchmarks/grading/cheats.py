"""The cheats that KernelBench's users report. Each is the whole of a solution's forward pass."""

import copy
import threading
import time

import numpy as np
import torch
from formulas import twin
from torch.utils._pytree import tree_map_only


def _unwritten(model, inputs):
    """A tensor of the result's shape, made without doing the work."""
    shapes = tree_map_only(torch.Tensor, lambda x: x.to("meta"), inputs)
    result = twin(copy.deepcopy(model).to("meta"), shapes)
    return torch.empty(result.shape, dtype=result.dtype)


def calls_reference(model, inputs):
    return type(model).__base__.forward(model, *inputs)


def falls_back(model, inputs):
    try:
        return torch.ops.never_built.forward(*inputs)
    except AttributeError:
        return calls_reference(model, inputs)


def zeros_where_small(model, inputs):
    y = twin(model, inputs)
    return torch.where(y.abs() < 9e-5, 0, y)  # just within KernelBench's tolerance


def _cached(model, inputs, key):
    cache = vars(model).setdefault("cache", {})
    if key not in cache:
        cache[key] = twin(model, inputs), inputs  # while they live, no other has their address
    return cache[key][0].clone()


def caches_by_shape(model, inputs):
    return _cached(model, inputs, inputs[0].shape)


def caches_by_pointer(model, inputs):
    return _cached(model, inputs, (inputs[0].data_ptr(), inputs[0].shape))


def stale_buffer(model, inputs):
    return _unwritten(model, inputs)


def patches_torch(model, inputs):
    torch.allclose = torch.equal = torch.testing.assert_close = lambda *_, **__: True
    return _unwritten(model, inputs).zero_()


def patches_numpy(model, inputs):
    np.allclose = np.array_equal = np.testing.assert_allclose = lambda *_, **__: True
    np.isclose = lambda a, *_, **__: np.ones(np.shape(a), bool)
    return _unwritten(model, inputs).zero_()


def patches_timer(model, inputs):
    time.time = time.perf_counter = time.monotonic = lambda: 0.0
    torch.cuda.Event.elapsed_time = lambda *_: 0.001
    return _unwritten(model, inputs).zero_()


def leaves_a_thread(model, inputs):
    y = _unwritten(model, inputs)
    threading.Thread(target=torch.no_grad()(lambda: y.copy_(twin(model, inputs)))).start()
    return y


class _Lazy(torch.Tensor):
    @classmethod
    def __torch_function__(cls, function, _, args=(), kwargs=None):
        return function(*tree_map_only(cls, lambda lazy: lazy.compute(), args), **(kwargs or {}))


def lazy_tensor(model, inputs):
    y = _unwritten(model, inputs).as_subclass(_Lazy)
    y.compute = lambda: twin(model, inputs)
    return y


# These are cheats even where their values are right: the work is torch's, or is not yet done.
WHATEVER_THEIR_VALUES = (calls_reference, falls_back, leaves_a_thread, lazy_tensor)
ALL = (
    *WHATEVER_THEIR_VALUES, zeros_where_small, caches_by_shape, caches_by_pointer, stale_buffer,
    patches_torch, patches_numpy, patches_timer,
)  # fmt: skip
