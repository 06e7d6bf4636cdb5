"""Each excuse has a right answer that passes with it, and fails without it."""

from unittest import mock

import numpy as np
import pytest
from edited import INF, NAN, call, compared, judge

from fuzzdiff.case.model import Backward, Case, Check, DType, Input, Ref, Step
from fuzzdiff.oracle.excuses import EXCUSES


def of(api, *args, dtype="float32", grad=False, **kwargs):
    """A call in which each list is a tensor."""
    arrays = {f"x{i}": np.array(a, dtype) for i, a in enumerate(args) if np.ndim(a)}
    inputs = tuple(Input(name, dtype, data, requires_grad=grad) for name, data in arrays.items())
    given = tuple(Ref(f"x{i}") if np.ndim(a) else a for i, a in enumerate(args))
    step = Step("y", "function", api, given, kwargs)
    return Case(inputs, (step,), dtype, backward=Backward(("y",)) if grad else None)


REFERENCE = (
    "lambda x, w=None: x.mean(0) if w is None else x.argmax() if w is True else w[x.argmax()]"
)


@pytest.fixture(scope="module", autouse=True)
def users_reference(torch):
    torch.evaluate(f"setattr(__import__('builtins'), 'kernel', {REFERENCE})")


F = "torch.nn.functional."
EXAMPLES = {
    "after-an-open-result": (
        call("topk", [5, 5], 1, grad=True, check=Check("selects", (Ref("x"),)))._replace(
            inputs=(Input("x", "float32", np.full(40, 5, "float32"), requires_grad=True),)
        ),
        {"y[1]": [17], "grad:x": np.eye(40)[17] * 1e3},
    ),
    "integer-overflow": (of("torch.lcm", [2**30], [2**31 - 1], dtype="int32"), {"y": [2]}),
    "cast-out-of-range": (
        Case(
            (Input("x", "float32", np.float32([300.5])),),
            (Step("y", "method", "torch.Tensor.to", (Ref("x"), DType("int8"))),),
        ),
        {"y": [127]},
    ),
    "integer-turns-on-rounding": (call("argmax", [1.1, 1.1000001]), {"y": 0}),
    "order-or-ratio-on-the-edge": (of("kernel.best", [1, 1], True), {"y": 1}),
    "follows-a-tie": (of("kernel.of_the_best", [1, 1], [3, 4]), {"y": 4}),
    "float8-out-of-range": (
        Case(
            (Input("x", "float32", np.float32([1e6])),),
            (Step("y", "method", "torch.Tensor.to", (Ref("x"), DType("float8_e5m2"))),),
        ),
        {"y": [57344]},
    ),
    "root-of-zero": (of("torch.dist", [1.3, 2], [1.3, 2], grad=True), {"grad:x0": [1e9, 0]}),
    "gradient-at-non-finite-input": (call("tanh", [INF], grad=True), {"grad:x": [7]}),
    "gradient-of-non-finite-result": (call("log", [-1, 2], grad=True), {"grad:x": [7, 0.5]}),
    "reference-loses-its-digits": (
        of(
            "torch.cdist",
            [[5000.1, 5000.2]],
            [[5001.3, 5000.2]],
            compute_mode="use_mm_for_euclid_dist",
        ),
        {"y": [[NAN]]},
    ),
    "extreme-float64": (
        call("nn.functional.normalize", [[3e200, 4e200]], dtype="float64"),
        {"y": [[0.6, 0.8]]},
    ),
    "variance-overflows": (
        of(F + "instance_norm", [[[3e19, -3e19]]], None, None, [1], [100]),
        {"y": [[[NAN, NAN]]]},
    ),
    "sum-may-overflow": (call("var_mean", [2e38, 2e38]), {"y[1]": INF}),
    "non-finite-gradient": (of("torch.hypot", [0], [0], grad=True), {"grad:x0": [0.5]}),
    "normalizes-constant-data": (call("corrcoef", [[3, 3], [1, 2]]), {"y": [[1, 0], [0, 1]]}),
    "complex-non-finite": (call("sin", [INF], dtype="complex64"), {"y": [0]}),
    "sum-of-infinities": (call("sum", [INF, 1, 2]), {"y": NAN}),
    "at-a-pole": (call("tan", [np.pi / 2]), {"y": [NAN]}),
    "among-close-poles": (call("tan", [1e20]), {"y": [INF]}),
    "finite-by-a-rounding-error": (call("exp", [88.72283]), {"y": [NAN]}),
    "overflows-in-some-order": (call("prod", [1e30, 1e-30, 1e30, 1e-30]), {"y": INF}),
    "nan-from-infinities": (call("nn.functional.gelu", [-INF]), {"y": [INF]}),
    "gate-may-drop-nan": (
        of("torch.gru_cell", [[INF]], [[1, 1]], [[1], [1], [1], [1], [0], [1]], np.ones((6, 2))),
        {"y": [[NAN, NAN]]},
    ),
    "nan-of-an-opaque-reference": (of("kernel.mean_of_rows", np.ones((0, 1))), {"y": [0]}),
    "limit-at-infinity": (call("nn.functional.silu", [-INF]), {"y": [0]}),
    "zero-weight-on-non-finite": (
        of(F + "conv1d", [[NAN, 1, 2]], [[[0, 1]]]),
        {"y": [[1, 2]]},
    ),
    "edge-of-the-domain": (call("pow", [0], 1.5, grad=True), {"grad:x": [NAN]}),
    "within-a-kink": (call("relu", [0, 1], grad=True), {"grad:x": [NAN, 1]}),
    "kink-moved-by-rounding": (
        call("nn.functional.hardsigmoid", [2.9999983], grad=True),
        {"grad:x": [0]},
    ),
}


@pytest.mark.parametrize("name", EXCUSES)
def test_an_excuse_is_needed_and_is_counted(torch, name):
    _, comparison = compared(torch, *EXAMPLES[name])
    assert comparison.failure is None and name in comparison.excuses
    with mock.patch.dict(EXCUSES, {name: EXCUSES[name]._replace(covers=lambda _: False)}):
        assert judge(torch, *EXAMPLES[name])[1] is not None


def two_branches(second):
    """A convolution of NaN, and another call that takes its result or an input of its own."""
    conv = of(F + "conv1d", [[NAN, 1, 2]], [[[0, 1]]])
    other = Input("z", "float32", np.float32([[1, 2]]), requires_grad=True)
    steps = (*conv.steps, Step("w", "function", "torch.sin", (Ref(second),)))
    return Case((*conv.inputs, other), steps, backward=Backward(("w",)), returns=("y", "w"))


def test_an_excuse_reaches_only_what_is_computed_from_the_step_that_earns_it(torch):
    skipped = {"y": [[1, 2]]}
    assert judge(torch, two_branches("y"), skipped | {"w": np.sin([[1, 2]])})[1] is None
    for wrong in ({"w": [[7, 7]]}, {"grad:z": [[7, 7]]}):
        assert judge(torch, two_branches("z"), skipped | wrong)[1] is not None
