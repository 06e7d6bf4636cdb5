"""The verdicts of the checks on real torch. Numbers in names are those of PyTorch's issues."""

import math

import numpy as np
import pytest
from checking import call, judge

from fuzzdiff.case.model import DType
from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.execution.checks import function

JVP, JVP_OF_JVP = ("forward-mode",), ("second-order", "forward over forward")
FLOAT64, SCALAR = ("self", "float64"), ("self", "no vector instructions")
WITH_NAN = """\
def with_nan(*args, op=torch.{op}, torch=torch):
    y = op(*args)
    if y.dtype == torch.float32:
        y[-1] = torch.nan
    return y
torch.{op} = with_nan"""

# The call, the direction, and the right derivative as the report gives it.
DERIVATIVES = {
    "196682": (
        call(JVP, "cholesky_inverse", [[1, 0], [2, 1]], dtype="float64", grad=True),
        [[1, 0], [0, 0]],
        [[-10, 2], [2, 0]],
    ),
    "196696": (
        call(JVP_OF_JVP, "linalg.det", [[2, 0], [0, 3]], dtype="float64", grad=True),
        np.eye(2),
        2,
    ),
    "196700": (
        call(JVP_OF_JVP, "nn.functional.layer_norm", [1, 2, 4], (3,), dtype="float64", grad=True),
        [1, 0, 0],
        [0.196355, -0.1799901, -0.01636488],
    ),
}


@pytest.mark.parametrize("issue", DERIVATIVES)
def test_a_reported_derivative_is_held_to_its_right_value(lane, monkeypatch, issue):
    case, direction, right = DERIVATIVES[issue]
    monkeypatch.setattr(function, "direction", lambda *_: np.array(direction, "float64"))
    found = judge(lane, case).failure.difference
    assert found.expected == pytest.approx(np.array(right), abs=1e-5)
    assert found.allowed.max() < 1e-3


def test_196703_the_hessian_of_sinc_at_zero(lane, monkeypatch):
    monkeypatch.setattr(function, "direction", lambda *_: np.ones(1))
    case = call(("second-order", "reverse over reverse"), "sinc", [0], dtype="float64", grad=True)
    verdict = judge(lane, case)
    found, weight = verdict.failure.difference, verdict.case.upstream["y"]
    # The loss is (weight + y) * y, and y is 1 with a slope of 0.
    assert found.expected / (weight + 2) == pytest.approx(-(math.pi**2) / 3)
    assert np.isnan(found.actual).all()


@pytest.mark.parametrize(
    ("op", "claim", "args", "right"),
    [
        pytest.param("nn.functional.gelu", FLOAT64, ([1, np.inf],), np.inf, id="185770"),
        pytest.param("fmod", SCALAR, ([2.0**100] * 64, [2.0**-60] * 64), 0, id="193753"),
    ],
)
def test_a_reported_nan_is_held_to_its_right_value(lane, op, claim, args, right):
    """Only some processors have these defects, so the target is made to give the reported NaN."""
    target = lane.target("torch", "cpu")
    patch = WITH_NAN.format(op=op)
    assert not target.run([Program([(patch, None)], [SETUP], {})])[0].stop
    verdict = judge(lane, call(claim, op, *args))
    target.refresh()
    found = verdict.failure.difference
    assert found.expected[-1] == right
    assert found.wrong[-1]


@pytest.mark.parametrize("claim", [("self",), ("invalid", "an element")])
def test_138425_a_reference_that_dies_is_at_fault(lane, claim):
    case = call(claim, "div", [-(2**63)], [-1], dtype="int64", rounding_mode="trunc")
    failure = judge(lane, case).failure
    assert (failure.kind, failure.stop.name, failure.side) == ("crash", "SIGFPE", "torch")
    assert judge(lane, case._replace(claim=None)).status == "rejected"


@pytest.mark.modes
def test_193757_a_compiled_loss_must_refuse_what_eager_refuses(lane):
    case = call(("invalid", "an element"), "nn.functional.binary_cross_entropy", [0.25], [3])
    failure = judge(lane, case, "torch:compile,backend=aot_eager_decomp_partition").failure
    assert failure.kind == "accepted"
    assert failure.expected.startswith("RuntimeError")
    assert judge(lane, case).status == "passed"


def test_a_derivative_that_overflows_its_dtype_is_ambiguous(lane):
    case = call(("second-order", "reverse over forward"), "prod", [7] * 26, grad=True)
    verdict = judge(lane, case)
    assert (verdict.status, verdict.ambiguous) == ("passed", 1)


@pytest.mark.parametrize(
    "case",
    [
        call(("second-order",), "abs", [0, 1], grad=True),
        call(JVP, "relu", [0, 1], grad=True),
        call(JVP, "amax", [2, 2], grad=True),
        call(
            ("second-order", "reverse over reverse"),
            "linalg.cholesky",
            [[2]],
            dtype="complex128",
            grad=True,
        ),
        call(("second-order",), "sqrt", [0, 1], grad=True),
    ],
)
def test_a_point_with_no_derivative_is_ambiguous(lane, case):
    verdict = judge(lane, case)
    assert (verdict.status, verdict.ambiguous) == ("passed", 1)


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(call(FLOAT64, "sinc", [-0.01074244], grad=True), id="a gradient cancels"),
        pytest.param(call(FLOAT64, "logit", [2], eps=1e-6), id="1 - eps is rounded"),
    ],
)
def test_a_formula_that_cancels_is_only_imprecise(lane, case):
    verdict = judge(lane, case)
    assert verdict.status == "passed"
    assert verdict.imprecision > 1


@pytest.mark.parametrize(
    "case",
    [
        call(("self", "one row at a time"), "renorm", [[50, 1], [20, 2]], np.inf, -1, 7.5),
        call(("self", "one row at a time"), "renorm", [[1], [np.nan]], 2, 1, 0.0),
        call(("self", "one row at a time"), "cumsum", [[1, 2], [3, 4]], 0),
        call(FLOAT64, "Tensor.view", [1, 2], DType("uint8")),
    ],
)
def test_self_does_not_apply_where_the_answer_may_change(lane, case):
    assert judge(lane, case).status == "unsupported"


def test_an_edit_that_torch_takes_is_no_case(lane):
    assert judge(lane, call(("invalid", "an argument"), "cumsum", [1], -1)).status == "rejected"


def test_an_edit_cannot_take_the_memory(lane):
    verdict = judge(lane, call(("invalid", "an argument"), "ones", 2**29))
    assert verdict.status == "rejected"
