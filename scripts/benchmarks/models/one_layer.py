"""torch with defects that each need one layer's real values. A fixture, not a framework.

`context=one_layer:Planted` has them in eager calls, and `backend=one_layer:backend` in graphs.
ONE_LAYER holds, for each op, the largest magnitude of the input on which it goes wrong.
"""

import json
import os

import torch
from torch.overrides import TorchFunctionMode

LARGEST = json.loads(os.environ.get("ONE_LAYER", "{}"))


def last_element(y, value):
    return y.flatten().index_fill(0, torch.tensor(y.numel() - 1), value).view(y.shape)


DEFECTS = {
    "conv2d": lambda y: y * 1.001,
    "batch_norm": lambda y: y + 0.01,
    "relu_": lambda y: y.clamp(max=y.max() / 2),
    "max_pool2d": lambda y: y.roll(1, -1),
    "linear": lambda y: y.half().float(),
    "layer_norm": lambda y: y * 1.01,
    "addmm": lambda y: last_element(y, 0),
    "tanh": lambda y: y.bfloat16().float(),
    "scaled_dot_product_attention": lambda y: last_element(y, torch.nan),
    "pow": lambda y: y.abs(),
}


def largest_of(name, args):
    return float(args[name == "addmm"].detach().abs().max()) if args[name == "addmm"].numel() else 0


class Planted(TorchFunctionMode):
    def __torch_function__(self, function, types, args=(), kwargs=None):
        name = getattr(function, "__name__", "")
        is_hit = name in LARGEST and abs(largest_of(name, args) / LARGEST[name] - 1) < 1e-5
        result = function(*args, **(kwargs or {}))
        return DEFECTS[name](result) if is_hit else result


def backend(graph, _inputs):
    def run(*args):
        with Planted():
            return graph.forward(*args)

    return run
