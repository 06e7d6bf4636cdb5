"""The limit: the calls of specs.yaml on torch and Paddle in one process, with nothing compared.

For each line `OP CASES` it prints the CPU time. Like fuzzdiff, it runs backward in 3 cases of 4.
"""

import sys
import time
from random import Random

import numpy as np
import paddle
import torch

draw = Random(0).randint
normal = np.random.default_rng(0).standard_normal


def small():
    return [draw(1, 5) for _ in range(4)]


def image(channels):
    return [draw(1, 5), channels, draw(4, 8), draw(4, 8)]


# Each gives the input shapes, torch's call and Paddle's.
def relu():
    return [small()], torch.relu, paddle.nn.functional.relu


def add():
    shape = small()
    return [shape, [shape[1], 1, shape[3]]], torch.add, paddle.add


def matmul():
    inner = draw(1, 5)
    return [[draw(1, 5), inner], [inner, draw(1, 5)]], torch.matmul, paddle.matmul


def sum():
    dim = draw(0, 3)
    return [small()], lambda x: torch.sum(x, dim=dim), lambda x: paddle.sum(x, axis=dim)


def softmax():
    dim = draw(0, 3)
    return (
        [small()],
        lambda x: torch.softmax(x, dim),
        lambda x: paddle.nn.functional.softmax(x, dim),
    )


def conv2d():
    sizes = draw(1, 5), draw(1, 5), draw(1, 3), draw(1, 2)
    return [image(sizes[0])], torch.nn.Conv2d(*sizes), paddle.nn.Conv2D(*sizes)


def max_pool2d():
    sizes = draw(1, 3), draw(1, 2)
    return [image(draw(1, 5))], torch.nn.MaxPool2d(*sizes), paddle.nn.MaxPool2D(*sizes)


def batch_norm2d():
    channels = draw(1, 5)
    return [image(channels)], torch.nn.BatchNorm2d(channels), paddle.nn.BatchNorm2D(channels)


def one_case(op, backward):
    shapes, ours, theirs = op()
    arrays = [normal(shape, "float32") for shape in shapes]
    left = [torch.tensor(array, requires_grad=backward) for array in arrays]
    right = [paddle.to_tensor(array, stop_gradient=not backward) for array in arrays]
    weights = []
    if isinstance(ours, torch.nn.Module):
        for mine, other in zip(ours.parameters(), theirs.parameters(), strict=False):
            other.set_value(mine.detach().numpy())
            weights += [mine, other]
    results = [ours(*left), theirs(*right)]
    if backward:
        upstream = normal(tuple(results[0].shape), "float32")
        results[0].backward(torch.tensor(upstream))
        results[1].backward(paddle.to_tensor(upstream))
        results += [tensor.grad for tensor in (*left, *right, *weights)]
    return [result.detach().numpy() for result in results]


def seconds(op, cases):
    for _ in range(50):
        one_case(op, True)
    started = time.process_time()
    for number in range(cases):
        one_case(op, number % 4 != 0)
    return time.process_time() - started


if __name__ == "__main__":
    for op, count in map(str.split, sys.stdin):
        print("seconds", seconds(globals()[op], int(count)), flush=True)
