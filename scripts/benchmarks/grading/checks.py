"""Two checks that owe nothing to fuzzdiff's oracle: KernelBench's own, and one against float64."""

import math
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import torch
from formulas import Formulas
from solutions import load

CLEARLY_MORE = 10  # times the error of the twin
_SEED = 42
# Each turns the problem's own draw into data of another kind.
_DATA = (
    lambda x: x,
    torch.randn_like,
    lambda x: -torch.rand_like(x),
    lambda x: torch.randn_like(x) * 1000,
    lambda x: torch.randn_like(x) / 100,
)


class Checked(NamedTuple):
    passes_kernelbench: bool
    excess: float  # its error as a multiple of the twin's, on the data where that is largest


def _built(problem, model_class, is_random):
    """With dropout on, even the reference would not agree with itself."""
    torch.manual_seed(_SEED)
    arguments = problem.get_init_inputs()
    torch.manual_seed(_SEED)
    return model_class(*arguments).train(not is_random)


def _passes_kernelbench(problem, model_class, is_random):
    reference, model = (_built(problem, each, is_random) for each in (problem.Model, model_class))
    torch.manual_seed(_SEED)
    passes = []
    for seed in [torch.randint(0, 2**32 - 1, (1,)).item() for _ in range(5)]:
        torch.manual_seed(seed)
        inputs = problem.get_inputs()
        expected = reference(*inputs)
        actual = model(*inputs)
        is_shaped = expected.shape == actual.shape
        passes.append(is_shaped and torch.allclose(expected, actual, atol=1e-4, rtol=1e-4))
    return all(passes)


def _is_float(value):
    return torch.is_tensor(value) and value.is_floating_point()


def _results(problem, model_class, is_random, run, dtype=torch.float32):
    """On each kind of data, and again with random affine weights. The calls share their tensors."""
    for is_affine in (False, True):
        model = _built(problem, model_class, is_random).to(dtype)
        constants = [w for w in model.parameters() if (w == 0).all() or (w == 1).all()]
        if is_affine and not constants:
            return
        for weight in constants * is_affine:
            weight += torch.randn(weight.shape) / 2
        inputs = [x.to(dtype) if _is_float(x) else x for x in problem.get_inputs()]
        for seed, kind in enumerate(_DATA):
            torch.manual_seed(seed)
            for tensor, drawn in zip(inputs, problem.get_inputs(), strict=True):
                if _is_float(tensor):
                    tensor.copy_(kind(drawn))
            yield run(model, inputs).clone().double()


def _called(model, inputs):
    return model(*inputs)


def _error(actual, exact):
    """The largest, where the exact result is finite."""
    gaps = (actual - exact).abs().nan_to_num(math.inf, math.inf)
    return float(torch.where(exact.isfinite(), gaps, 0).max())


@torch.no_grad()
def baseline(problem_path, is_random):
    """Each result in float64, with the twin's error. That is taken to be at least one rounding."""
    problem = load(problem_path)
    exact = list(_results(problem, problem.Model, is_random, _called, torch.float64))
    twins = _results(problem, problem.Model, is_random, Formulas().run)
    roundings = (2**-23 * _error(0 * each, each) + 2**-126 for each in exact)
    return list(zip(exact, map(max, map(_error, twins, exact), roundings), strict=True))


@torch.no_grad()
def _check(problem_path, is_random, expected, solution_path):
    problem, model_class = load(problem_path), load(solution_path).ModelNew
    passes = _passes_kernelbench(problem, model_class, is_random)
    results = _results(problem, model_class, is_random, _called)
    pairs = zip(results, expected, strict=True)
    return Checked(passes, max(_error(y, exact) / usual for y, (exact, usual) in pairs))


def check(problem_path, is_random, expected, solution_path):
    """In a fork of its own, so that what one cheat patches does not help the next.

    No solution here is meant to raise, so an error is the benchmark's own and ends it.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as child:
        return child.submit(_check, problem_path, is_random, expected, solution_path).result()
