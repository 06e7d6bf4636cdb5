"""Public reports against torch's compilers: the right answer passes, and the reported one fails.

The numbers are those of github.com/pytorch/pytorch/issues.
"""
# ruff: noqa: E501

from contextlib import closing

import numpy as np
import pytest

from fuzzdiff.case.model import Case, DType, Input, Ref, Step
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Outcome, Stop, pack, unpack
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.targets import resolve

A, B, C, T, U, V = map(Ref, "abctuv")
WAVES = [np.sin(np.arange(8.0) + i).reshape(1, 2, 2, 2) for i in range(3)]


def call(name, api, *args, **kwargs):
    kind = "method" if api.startswith("Tensor.") else "function"
    return Step(name, kind, f"torch.{api}", args, kwargs)


def program(data, *steps):
    """Whole numbers in a tuple are indices."""
    dtypes = ["int64" if isinstance(values, tuple) else "float32" for values in data]
    inputs = map(Input, "abc", dtypes, map(np.array, data, dtypes))
    return Case(tuple(inputs), steps, returns=(steps[-1].name,))


# For each: the program, what is looked at, its right value, and the reported one.
WRONG_RESULTS = {
    197889: (
        program(
            [[4, 9], [0, 0]],
            call("t", "mul", A, 3.5),
            call("y", "nn.functional.huber_loss", T, B, delta=4.0),
        ),
        ("y", 83, 63.75),
    ),
    139789: (
        program(
            [[1, 1, 1, 1]],
            call("t", "narrow", A, 0, 0, 3),
            call("u", "narrow", A, 0, 1, 3),
            call("v", "Tensor.add_", T, 5),
            call("y", "mul", T, U),
        ),
        ("y", [36, 36, 6], [6, 6, 6]),
    ),
    189518: (
        program(
            [],
            call("t", "full", [1, 3], 2, dtype=DType("int32")),
            call("y", "cumsum", T, 1, dtype=DType("float64")),
        ),
        ("y", [2, 4, 6], np.array([2, 4, 6], "int64")),
    ),
    195320: (
        program(
            WAVES,
            call("t", "permute", B, (0, 2, 3, 1)),
            call("u", "matmul", A, T),
            call("v", "mul", U, 0.5),
            call("w", "softmax", V, -1),
            call("y", "matmul", Ref("w"), C),
        ),
        (
            "y",
            [0.2803293, -0.2741569, 0.4285396, -0.1763009, 0.0537832, 0.5926806, 0.5108011, 0.504478],
            [0.3568297, -0.2236474, 0.2550187, -0.2908683, 0.0098308, 0.6011633, 0.4153807, 0.522894],
        ),
    ),
    195451: (
        program(
            [[0, 0, 0], [1]],
            call("y", "slice_scatter", A, B, 0, 0, 1),
            call("t", "Tensor.copy_", A, Ref("y")),
        )._replace(returns=("y",)),
        ("alias:y.a", False, True),
    ),
    197829: (
        program(
            [[0, 1, 2, 3]],
            call("t", "Tensor.__getitem__", A, slice(0, 3)),
            call("u", "Tensor.clone", T),
            call("y", "Tensor.__setitem__", A, slice(1, 4), U),
        ),
        ("y", [0, 0, 1, 2], [0, 0, 0, 0]),
    ),
    198033: (  # reported for _foreach_add_, which gives the same as add_
        program([[[1, 2], [10, 20]]], call("t", "flip", A, [0]), call("y", "Tensor.add_", A, T)),
        ("y", [11, 22, 11, 22], [11, 22, 21, 42]),
    ),
    198102: (
        program([[1, 2, 3, 4]], call("t", "Tensor.unfold", A, 0, 1, 3), call("y", "Tensor.mul_", T, 10)),
        ("state:a", [10, 2, 3, 40], [10, 0, 0, 40]),
    ),
    198270: (
        program(
            [[[1, 2], [10, 20], [100, 200]], (1,), [[5, 6]]],
            call("t", "Tensor.index_put_", A, (B,), C),
            call("u", "flip", A, [0]),
            call("y", "Tensor.add_", A, U),
        ),
        ("y", [101, 202, 10, 12, 101, 202], [101, 202, 10, 12, 201, 402]),
    ),
    31144: (  # in ONNX Runtime's own tracker
        program(
            [[[1, 2], [4, 9]]],
            call("t", "mean", A, -1),
            call("u", "sub", A, T),
            call("v", "pow", U, 2),
            call("w", "mean", V, -1),
            call("s", "add", Ref("w"), 0.01),
            call("r", "sqrt", Ref("s")),
            call("y", "div", U, Ref("r")),
        ),
        ("y", [-0.1560976, -1.798562, 0.7804881, 0.999201], [-0.9805807, 0.9805807, -0.999201, 0.999201]),
    ),
    147617: (
        program(
            [[1, 1], (0, 0, 1), [2, 6, 5]],
            call("y", "scatter_reduce", A, 0, B, C, "mean", include_self=False),
        ),
        ("y", [4, 5], [6, 5]),
    ),
}  # fmt: skip
ERRORS = {
    196570: ("InductorError", "KeyError: 'buf1'"),
    195977: ("BackendCompilerFailed", "backend='inductor' raised:\nRuntimeError: scan might be aliasing the input or the output!"),
    185575: ("InductorError", "LoweringException: TypeError: cannot determine truth value of Relation"),
    185715: ("BackendCompilerFailed", "backend='inductor' raised:\nRuntimeError: NYI SymInt equality"),
}  # fmt: skip


@pytest.fixture(scope="module")
def judge():
    with closing(Lane(Limits())) as lane:
        yield lane.judge(Pairing("torch", "torch", "cpu"))


@pytest.mark.parametrize("number", WRONG_RESULTS)
def test_a_reported_result_fails(judge, number):
    case, (name, right, reported) = WRONG_RESULTS[number]
    (explored,), key = explore(judge.explorer, [case]), parse_observed(name)
    compiled, own = (
        resolve("torch:compile").translate(explored.case, "cpu"),
        unpack(explored.values[key]),
    )

    def status(answer):
        array = np.asarray(answer, getattr(answer, "dtype", own.dtype)).reshape(own.shape)
        outcome = Outcome({**explored.values, key: pack(array)})
        return judge.verdict(explored.case, explored.values, compiled, outcome).status

    assert (status(right), status(reported)) == ("passed", "failed")


@pytest.mark.parametrize("number", ERRORS)
def test_a_reported_error_is_no_limit(number):
    assert resolve("torch:compile").declared_limit(Stop("error", 0, *ERRORS[number])) is None


def test_a_half_written_file_in_inductors_cache_is_no_defect():
    stop = Stop("error", 0, "InductorError", "ImportError: /cache/a.main.so: file too short")
    assert "cache" in resolve("torch:compile").declared_limit(stop)
