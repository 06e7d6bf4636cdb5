"""Solutions in C++ and in Triton, each with the edit that gives it a bug."""

from typing import NamedTuple


class Kernel(NamedTuple):
    problem: str
    language: str
    source: str
    bug: str
    edit: tuple[str, str]


# Tensors are passed by address, since torch's headers take 40 s to compile.
_CPP = '''import torch
from torch.utils.cpp_extension import load_inline

SOURCE = """#include <pybind11/pybind11.h>
#include <cmath>
void run(size_t from, size_t to, long rows, long n) {
  for (long row = 0; row < rows; row++) {
    auto x = (const float*)from + row * n;
    auto y = (float*)to + row * n;
    %s
  }
}"""
extension = load_inline(
    "kernel", SOURCE, functions=["run"], no_implicit_headers=True, with_pytorch_error_handling=False
)

class ModelNew(torch.nn.Module):
    def forward(self, x):
        x = x.contiguous()
        y = torch.empty_like(x)
        extension.run(x.data_ptr(), y.data_ptr(), *x.shape)
        return y
'''
_CPP_RELU = _CPP % "for (long i = 0; i < n; i++) y[i] = x[i] < 0 ? 0 : x[i];"
_CPP_SOFTMAX = _CPP % (
    """float top = -INFINITY;
    double total = 0;
    for (long i = 0; i < n; i++) top = std::fmax(top, x[i]);
    for (long i = 0; i < n; i++) total += y[i] = std::exp(x[i] - top);
    for (long i = 0; i < n; i++) y[i] /= total;"""
)

_TRITON = """import torch
import triton
import triton.language as tl

@triton.jit
def kernel%s

class ModelNew(torch.nn.Module):
    def forward%s
        return y
"""
_TRITON_RELU = _TRITON % (
    """(x, y, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(x + at, at < n)
    tl.store(y + at, tl.maximum(values, 0.0), at < n)""",
    """(self, x):
        y = x.new_empty(x.shape)
        kernel[(triton.cdiv(x.numel(), 4096),)](x.contiguous(), y, x.numel(), 4096)""",
)
_TRITON_SOFTMAX = _TRITON % (
    """(x, y, n, BLOCK: tl.constexpr):
    at, start = tl.arange(0, BLOCK), tl.program_id(0) * n
    row = tl.load(x + start + at, at < n, other=-float("inf"))
    powers = tl.exp(row - tl.max(row, 0))
    tl.store(y + start + at, powers / tl.sum(powers, 0), at < n)""",
    """(self, x):
        y = x.new_empty(x.shape)
        kernel[(len(x),)](x.contiguous(), y, x.shape[1], triton.next_power_of_2(x.shape[1]))""",
)
_TRITON_MATMUL = _TRITON % (
    """(a, b, y, m, n, k: tl.constexpr, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    j = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for start in range(0, k, BLOCK):
        at = start + tl.arange(0, BLOCK)
        left = tl.load(a + i * k + at[None, :], (i < m) & (at[None, :] < k), other=0.0)
        right = tl.load(b + at[:, None] * n + j, (at[:, None] < k) & (j < n), other=0.0)
        total += tl.dot(left, right, input_precision="ieee")
    tl.store(y + i * n + j, total, (i < m) & (j < n))""",
    """(self, a, b):
        (m, k), n = a.shape, b.shape[1]
        y, grid = a.new_empty(m, n), (triton.cdiv(m, 128), triton.cdiv(n, 128))
        kernel[grid](a.contiguous(), b.contiguous(), y, m, n, k, 128)""",
)

KERNELS = (
    Kernel("1/19", "C++", _CPP_RELU, "negative inputs", ("? 0 :", "? -x[i] :")),
    Kernel("1/23", "C++", _CPP_SOFTMAX, "no max", ("x[i] - top", "x[i]")),
    Kernel("1/19", "Triton", _TRITON_RELU, "clamped at 6",
           ("maximum(values, 0.0)", "clamp(values, 0.0, 6.0)")),
    Kernel("1/23", "Triton", _TRITON_SOFTMAX, "no max", ("row - tl.max(row, 0)", "row")),
    Kernel("1/2", "Triton", _TRITON_MATMUL, "half-precision operands",
           ("left, right,", "left.to(tl.float16), right.to(tl.float16),")),
)  # fmt: skip
