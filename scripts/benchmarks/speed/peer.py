"""The calls of specs.yaml under OneFlow's own autotest. It needs oneflow 0.9.0 and torch 1.13.1.

For each line `OP CASES` it prints the CPU time.
"""

import os
import sys
import time
import unittest

os.environ["ONEFLOW_TEST_CPU_ONLY"] = "1"

from oneflow.test_utils.automated_test_util import autotest, random, random_tensor, torch


def size(low=1, high=5):
    return random(low, high + 1).to(int).value()


def tensor(*shape):
    return random_tensor(len(shape), *shape, low=-2, high=2)


def small():
    return tensor(size(), size(), size(), size())


def image(channels):
    return tensor(size(), channels, size(4, 8), size(4, 8))


def add():
    shape = size(), size(), size(), size()
    return torch.add(tensor(*shape), tensor(shape[1], 1, shape[3]))


def matmul():
    inner = size()
    return torch.matmul(tensor(size(), inner), tensor(inner, size()))


def conv2d():
    channels = size()
    return torch.nn.Conv2d(channels, size(), size(1, 3), stride=size(1, 2))(image(channels))


def batch_norm2d():
    channels = size()
    return torch.nn.BatchNorm2d(channels)(image(channels))


OPS = {
    "relu": lambda: torch.relu(small()),
    "add": add,
    "matmul": matmul,
    "sum": lambda: torch.sum(small(), dim=size(0, 3)),
    "softmax": lambda: torch.softmax(small(), dim=size(0, 3)),
    "conv2d": conv2d,
    "max_pool2d": lambda: torch.nn.MaxPool2d(size(1, 3), stride=size(1, 2))(image(size())),
    "batch_norm2d": batch_norm2d,
}


def seconds(op, cases):
    def run(count):
        test = autotest(n=count, check_graph=False, rtol=1e-3, atol=1e-3)(lambda _: op())
        test(unittest.TestCase())

    run(5)
    started = time.process_time()
    run(cases)
    return time.process_time() - started


if __name__ == "__main__":
    for op, count in map(str.split, sys.stdin):
        print("seconds", seconds(OPS[op], int(count)), flush=True)
