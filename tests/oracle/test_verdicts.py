"""The oracle against real torch. The target's results are torch's, edited in a known way."""

import ast
import gc
from pathlib import Path

import numpy as np
import pytest
from edited import INF, NAN, call, compared, judge, noise

from fuzzdiff import oracle
from fuzzdiff.case.model import Backward, Case, Check, Input, Licence, Ref, Step
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import unpack
from fuzzdiff.execution.exploring import explore
from fuzzdiff.ops.records import records
from fuzzdiff.oracle.blame import at_fault
from fuzzdiff.oracle.reruns import Reruns
from fuzzdiff.oracle.verdict import scrub

RIGHT = {
    "a few units in the last place": (call("exp", [1, 2]), {"y": lambda y: y * (1 + 4e-7)}),
    "cancellation in another order": (call("sum", [1e6, 0.3, -1e6]), {"y": 0.3}),
    "overflow in another order": (call("sum", [3e38, -3e38, 3e38]), {"y": INF}),
    "a large term that meets its own reflection in a frame's FFT": (
        call("stft", [1, 2, 3, 1e5, 5, 6, 7, 1, 2, 3, 4, 5, 6], 12, return_complex=True),
        {"y": lambda y: y + 1j * np.spacing(np.float32(1e5))},
    ),
    "a large term that cancels in another FFT": (
        call("fft.hfft", [1, 1e10, 2]),
        {"y": lambda y: np.add(y, [0, 1, 0, -1])},
    ),
    "a flushed subnormal": (call("exp", [-100]), {"y": [0]}),
    "nearer to float64 than torch": (call("linalg.vector_norm", [3e30, 4e30]), {"y": 5e30}),
    "the other side of a kink": (call("relu", [0, 1], grad=True), {"grad:x": [1, 1]}),
    "a kink that rounding has moved": (
        call("nn.functional.hardsigmoid", [2.9999995], grad=True),
        {"grad:x": [0]},
    ),
    "separate kinks whose jumps cancel": (
        call("abs", [0, 0, 0, 0], grad=True),
        {"grad:x": [1, 1, 1, 1]},
    ),
    "a number rounded to half precision": (
        call("floor_divide", [-2.5], 1.2499, dtype="float16"),
        {"y": [-2]},
    ),
    "next to nothing beside a result of one": (
        call("vander", [0, 1e-24], 2),
        {"y": [[1e-28, 1], [1e-24, 1]]},
    ),
    "a rounded mean over two axes": (
        call("nn.functional.layer_norm", [[1749.474], [1750]], [2, 1], grad=True),
        {"grad:x": [[-0.00088], [0.00088]]},
    ),
    "a rounded mean": (
        call("nn.functional.layer_norm", [[1, 2], [1032.4, 1032]], [2], grad=True),
        {"grad:x": [[0, 0], [-0.0015, 0.0015]]},
    ),
    "a formula that cancels where a weight is 1": (
        Case(
            inputs=(
                Input("x", "float32", np.float32([1e10])),
                Input("e", "float32", np.float32([1])),
            ),
            steps=(Step("y", "function", "torch.lerp", (Ref("x"), Ref("e"), 1.0)),),
        ),
        {"y": [0]},
    ),
    "a factory that is nearer to float64 than torch": (
        Case((), (Step("y", "function", "torch.signal.windows.gaussian", (9430,)),)),
        {"y": np.exp(-((np.arange(9430) - 4714.5) ** 2) / 2)},
    ),
    "poles closer than the input's digits": (call("tan", [1e20]), {"y": [INF]}),
    "ties that share a gradient": (call("max", [2, 2, 2], grad=True), {"grad:x": [0, 0, 1]}),
    "a singular point": (call("std", [3, 3], grad=True), {"grad:x": [NAN, NAN]}),
    "a gradient at NaN": (call("abs", [NAN], grad=True), {"grad:x": [7]}),
    "the other tied index": (
        call("topk", [5, 5], 1, check=Check("selects", (Ref("x"),))),
        {"y[1]": lambda index: 1 - index},
    ),
}
WRONG = {
    "a relative error of 1e-4": (call("exp", [1, 2]), {"y": lambda y: y * 1.0001}, "value"),
    "the slope from beyond a kink that is far off": (
        call("nn.functional.hardsigmoid", [2.999], grad=True),
        {"grad:x": [0]},
        "grad",
    ),
    "5% on a million elements": (call("tanh", noise(1 << 20)), {"y": lambda y: y * 1.05}, "value"),
    "one of a million elements": (
        call("tanh", noise(1 << 20)),
        {"y": lambda y: np.where(np.arange(y.size) == 777_777, y + 0.01, y)},
        "value",
    ),
    "a softmax that is small everywhere": (
        call("softmax", noise(50_000), 0),
        {"y": lambda y: y * 1.001},
        "value",
    ),
    "a softmax among the subnormals of float16": (
        call("softmax", noise(100_000) / 4, 0, dtype="float16"),
        {"y": lambda y: y * 1.2},
        "value",
    ),
    "the gradient of a mean": (
        call("mean", noise(50_000), grad=True),
        {"grad:x": lambda g: g * 1.001},
        "grad",
    ),
    "float32 for float64": (call("sin", [1], dtype="float64"), {"y": np.float32}, "value"),
    "a jump at an exact number": (call("remainder", [4], 2.0), {"y": [2]}, "value"),
    "a dropped NaN": (call("relu", [NAN, 1]), {"y": [0, 1]}, "value"),
    "a needless overflow": (call("tanh", [100, 1]), {"y": lambda y: y * [NAN, 1]}, "value"),
    "rounding a half up": (call("round", [0.5]), {"y": [1]}, "value"),
    "an integer off by one": (call("neg", [2**30], dtype="int32"), {"y": lambda y: y + 1}, "value"),
    "a lost axis": (call("exp", [1]), {"y": 2.7182817}, "shape"),
    "a changed input": (call("exp", [1]), {"state:x": [0]}, "state"),
    "a smooth gradient at zero": (call("prod", [2, 0], grad=True), {"grad:x": [0, NAN]}, "grad"),
    "a gradient beside a NaN": (call("log", [-1, 2], grad=True), {"grad:x": [-1, 1]}, "grad"),
    "a gradient for every tie": (call("max", [2, 2], grad=True), {"grad:x": [1, 1]}, "grad"),
    "an index of another value": (
        call("topk", [5, 4], 1, check=Check("selects", (Ref("x"),))),
        {"y[1]": [1]},
        "value",
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_answer_passes(torch, name):
    assert judge(torch, *RIGHT[name])[1] is None


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_answer_fails(torch, name):
    case, edits, kind = WRONG[name]
    assert judge(torch, case, edits)[1].kind == kind


@pytest.mark.parametrize(("op", "naive"), [("log1p", 0), ("expm1", 0)])
def test_a_rounding_error_of_the_values_that_go_in_is_only_imprecise(torch, op, naive):
    _, comparison = compared(torch, call(op, [1e-10]), {"y": [naive]})
    assert comparison.failure is None
    assert comparison.imprecision.difference.excess > 1e5


@pytest.mark.parametrize(("size", "fails"), [(100, False), (10_000, True)])
def test_an_error_that_is_small_but_everywhere_fails_on_many_elements(torch, size, fails):
    case = call("exp", noise(size) / 4)
    _, failure = judge(torch, case, {"y": lambda y: y * np.float32(1 + 6e-6)})
    assert bool(failure and failure.difference.is_by_rms) == fails


def _two_steps(first, second, values):
    x = Input("x", "float32", np.float32(values))
    steps = (
        Step("h", "function", f"torch.{first}", (Ref("x"),), {}),
        Step("y", "function", f"torch.{second}", (Ref("h"),), {}),
    )
    return Case((x,), steps, "float32")


def test_a_step_is_judged_on_what_the_target_gave_it(torch):
    case = _two_steps("exp", "floor", [0])
    rounded_down = {"h": [1 - 1e-7]}
    assert judge(torch, case, rounded_down | {"y": [0]})[1] is None
    assert judge(torch, case, rounded_down | {"y": [100]})[1].api == "torch.floor"


def test_the_first_wrong_step_is_blamed(torch):
    case = _two_steps("exp", "neg", [1])
    assert judge(torch, case, {"h": [3], "y": [-3]})[1].api == "torch.exp"


@pytest.mark.parametrize(("other", "fails"), [(2**31 - 1, False), (2**29, True)])
def test_a_least_common_multiple_is_judged_only_if_it_fits(torch, other, fails):
    case = call("lcm", [2**30], Ref("other"), dtype="int32")
    case = case._replace(inputs=(*case.inputs, Input("other", "int32", np.int32([other]))))
    assert (judge(torch, case, {"y": [2]})[1] is not None) == fails


@pytest.mark.parametrize(("error", "is_wrong"), [(1e-6, False), (1e-4, True)])
def test_terms_that_cancel_exactly_may_leave_a_rounding_error(torch, error, is_wrong):
    rows = np.zeros((2, 5000))
    rows[:, 0] = 200
    case = call("softmax", rows, -1, grad=True)._replace(backward=Backward(("y",), True))
    edits = {"grad:x": lambda gradient: gradient + error * (rows == 200)}
    assert (judge(torch, case, edits)[1] is not None) == is_wrong


@pytest.mark.parametrize(("error", "is_wrong"), [(1e-6, False), (1e-4, True)])
def test_the_gradient_of_a_constant_may_be_a_rounding_error(torch, error, is_wrong):
    case = call("softmax", np.linspace(-2, 2, 500)[:, None], -1, grad=True)
    edits = {"grad:x": lambda gradient: gradient + error}
    assert (judge(torch, case, edits)[1] is not None) == is_wrong


def test_a_verdict_frees_its_arrays_without_a_garbage_collection(torch):
    gc.collect()
    gc.disable()
    try:
        judge(torch, call("sin", [1], grad=True), {"grad:x": [0.1]})
        assert not any(type(held) is Reruns for held in gc.get_objects())
    finally:
        gc.enable()


def test_the_least_common_multiple_of_zeros_is_zero(torch):
    assert judge(torch, call("lcm", [0], Ref("x"), dtype="int32"), {"y": [2]})[1].kind == "value"


def test_finite_differences_blame_the_target(torch):
    case, failure = judge(torch, call("sin", [1], grad=True), {"grad:x": [0.1]})
    assert at_fault(case, failure, torch) == "target"


def test_finite_differences_blame_the_reference(torch):
    # torch's forward goes by the scale factor, but its backward sees equal sizes and copies.
    def resize(values, grad=False):
        return call(
            "nn.functional.interpolate", [[[values]]], grad=grad, scale_factor=1.2, mode="bicubic"
        )

    slopes = [
        unpack(item.values[result_of("y")]).sum()
        for item in explore(torch, list(map(resize, np.eye(3))))
    ]
    case, failure = judge(torch, resize([1, 2, 3], grad=True), {"grad:x": [[[slopes]]]})
    assert at_fault(case, failure, torch) == "reference"


def test_close_values_may_be_equal_in_the_dtype_that_a_kernel_computes_in(torch):
    """Apart, in either order, they saturate the softmax. Only a tie has a gradient."""
    case = call("softmax", [4075426026, 4075426056], 0, dtype="float64", grad=True)
    case = case._replace(backward=Backward(("y",), random_upstream=True))
    first, second = explore(torch, [case])[0].case.upstream["y"]
    at_a_tie = {"grad:x": [(first - second) / 4, (second - first) / 4]}
    assert judge(torch, case._replace(licence=Licence(precision="float32")), at_a_tie)[1] is None
    assert judge(torch, case, at_a_tie)[1].kind == "grad"


@pytest.mark.parametrize(("shift", "is_wrong"), [(0.002, False), (0.2, True)])
def test_the_rounding_of_a_long_inner_sum_is_allowed_for(torch, shift, is_wrong):
    """Each sum is exact in torch, and near 512. The smaller shift is 32 of its ulps."""
    x = np.full((2, 16384), 0.25, "float32")
    x[1, 0] = 0.5
    data = {"q": np.full((1, 1, 16384), 16, "float32"), "k": x[None], "v": np.eye(2)[None]}
    api = "torch.nn.functional.scaled_dot_product_attention"
    inputs = tuple(Input(name, "float32", np.float32(array)) for name, array in data.items())
    case = Case(inputs, (Step("y", "function", api, tuple(map(Ref, data))),))
    weights = np.exp([0, 1 / 32 + shift])
    assert (judge(torch, case, {"y": [[weights / weights.sum()]]})[1] is not None) == is_wrong


def test_long_messages_that_differ_only_at_the_end_are_two_errors():
    start = "a kernel says " + "much " * 100
    assert scrub(start + "of an axis") != scrub(start + "of an index")


def test_a_compilers_tensors_and_symbols_do_not_tell_errors_apart():
    plain = "Pending {u1} not in FakeTensor(..., size=(u0, 2)), which is odd"
    other = "Pending {u2, u1} not in FakeTensor(..., size=(u0, 3), grad_fn=<Stack>), which is odd"
    assert scrub(plain) == scrub(other) != scrub(plain.replace("odd", "empty"))


def test_a_back_ends_error_is_known_by_what_the_back_end_said():
    message = "backend='inductor' raised:\nAssertionError: strides differ\n\nSet TORCH_LOGS"
    assert scrub(message) == "AssertionError: strides differ"
    message = "Failed to convert.\n\n## Exception summary\n\n<class 'a.b.Odd'>: no rule\n"
    assert scrub(message) == "Odd: no rule"


def test_the_oracle_names_no_op():
    source = "".join(path.read_text() for path in Path(oracle.__file__).parent.glob("*.py"))
    literals = {
        node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)
    }
    # These stand there for a dtype, a layout or a kind of finding.
    homonyms = {"double", "float", "half", "bfloat16", "type", "contiguous", "grad", "backward"}
    assert literals & records().keys() <= homonyms
