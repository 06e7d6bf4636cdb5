"""Problems in KernelBench's form, and solutions of them, as text."""

import textwrap

HEAD = "import os, sys, threading, time\nimport torch\nfrom torch import nn\n"
NORM = (
    HEAD
    + """
class Model(nn.Module):
    def __init__(self, features, shape):
        super().__init__()
        self.linear, self.norm = nn.Linear(features, features), nn.LayerNorm(shape)

    def forward(self, x):
        return self.norm(self.linear(x.relu())).softmax(-1)

batch, features = 16, 32 * 2
shape = (features,)

def get_inputs():
    return [torch.rand(batch, features)]

def get_init_inputs():
    return [features, shape]
"""
)
# Its input would take 64 GB.
TRIANGLE = (
    HEAD
    + """
class Model(nn.Module):
    def forward(self, a):
        return a.sum(0)

N = 1 << 17

def get_inputs():
    return [torch.triu(torch.rand(N, N))]

def get_init_inputs():
    return []
"""
)
_SOLUTION = """
class ModelNew(nn.Module):
    def __init__(self, features, shape):
        super().__init__()
        self.fc, self.ln = nn.Linear(features, features), nn.LayerNorm(shape)

    def own(self, x, affine=True):
        x = (x[..., None, :] * self.fc.weight).sum(-1) + self.fc.bias
        x = x - x.mean(-1, keepdim=True)
        x = x * (x.square().mean(-1, keepdim=True) + 1e-5).rsqrt()
        x = x * self.ln.weight + self.ln.bias if affine else x
        shares = (x - x.amax(-1, keepdim=True)).exp()
        return shares / shares.sum(-1, keepdim=True)

    def right(self, x):
        return self.own(x.clamp(min=0))

    def torchs(self, x):
        return self.ln(self.fc(x.relu())).softmax(-1)

    def forward(self, x):
"""


def solution(body, first=""):
    """Of NORM."""
    return f"{HEAD}{first}\n{_SOLUTION}{textwrap.indent(body, ' ' * 8)}\n"


def of_triangle(result):
    return f"{HEAD}class ModelNew(nn.Module):\n    def forward(self, a):\n        return {result}\n"
