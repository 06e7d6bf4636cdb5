"""Control flow, autocast, training steps and late writes. Numbers are of PyTorch's tracker."""
# ruff: noqa: E501

from contextlib import closing

import numpy as np
import pytest

from fuzzdiff.case.model import AUTOCAST, COND, SCAN, WHILE_LOOP, Backward, Case, Input, Ref, Step
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Stop, unpack
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.fusing import Fusing
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, load_specs, parse_specs
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.targets import resolve

X, W, Y = map(Ref, "xwy")


@pytest.fixture(scope="module")
def judges():
    with closing(Lane(Limits())) as lane:
        yield lambda backend: lane.judge(
            Pairing("torch", f"torch:compile,backend={backend}", "cpu")
        )


def tensor(name, values, grad=False, dtype="float32"):
    return Input(name, dtype, np.array(values, dtype), requires_grad=grad)


def region(api, inputs, body, *operands, under="", **options):
    step = Step("t", "region", api, (Y, *map(Ref, operands)), options, (body,))
    backward = Backward(("t",)) if any(each.requires_grad for each in inputs) else None
    return Case(tuple(inputs), (step,), backward=backward, returns=("t",), under=under)


PRODUCT = Step("y", "function", "torch.mul", (X, W))
PAIR = tensor("x", [3], grad=True), tensor("w", [2], grad=True)
# Each with what is looked at, and its right value.
REGIONS = {
    "cond": (region(COND, [*PAIR, tensor("on", False, dtype="bool")], PRODUCT, "on"), "grad:w", [6]),
    "loop": (region(WHILE_LOOP, PAIR, PRODUCT, "x", turns=3, in_condition=False), "grad:w", [36]),
    "scan": (region(SCAN, [*PAIR, tensor("rows", [[1], [1]])], PRODUCT, "x", "rows"), "t", [8, 18]),
    "writes in its condition": (  # 195327
        region(
            WHILE_LOOP, [tensor("x", [10])], Step("y", "method", "torch.Tensor.add_", (X, 1)), "x",
            under="no_grad", turns=2, in_condition=True,
        ),
        "state:x", [13],
    ),
    "autocast turned off": (  # 179804
        region(
            AUTOCAST, [tensor("x", [[257, 1.003]]), tensor("w", [[1], [1]], grad=True)],
            Step("y", "function", "torch.matmul", (X, W)), under="autocast", enabled=False, nested=False,
        ),
        "grad:w", [257, 1.003],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", REGIONS)
def test_a_region_means_the_same_eagerly_compiled_and_stored(judges, name):
    case, key, right = REGIONS[name]
    (explored,) = explore(judges("eager").explorer, [stored_case(case_to_json(case))])
    assert unpack(explored.values[parse_observed(key)]).ravel() == pytest.approx(right)
    # torch's loops keep what they capture without its version, which the last check shows.
    (verdict,) = judges("eager").judge([explored])
    assert verdict.status == "passed" or str(verdict.failure.key) == "holds:w.saved"


def test_a_stored_region_reaches_nothing_but_operators():
    case, *_ = REGIONS["loop"]
    (step,) = case.steps
    for changed in (
        {"kwargs": {**step.kwargs, "turns": "exit()"}},
        {"body": (PRODUCT._replace(api="torch.load"),)},
    ):
        with pytest.raises(ValueError, match=r"malformed|out of reach"):
            stored_case(case_to_json(case._replace(steps=(step._replace(**changed),))))


@pytest.mark.modes
def test_inductors_reported_defects_fail(judges):
    judge = judges("inductor")
    late = Case(
        (tensor("x", [[[1]], [[2]]], grad=True), tensor("w", [[1]], grad=True)),
        (Step("y", "function", "torch.matmul", (X, W)),),
        backward=Backward(("y",)),
    )
    written, lowered = judge([late, REGIONS["autocast turned off"][0]])
    assert written.failure.symptom.detail == "saved"
    assert lowered.failure.difference.actual.ravel().tolist() == [256, 1]
    assert judges("eager")([late])[0].status == "passed"


def test_a_view_of_an_input_that_is_itself_a_view_keeps_its_gradient(judges):
    x = tensor("x", [[1, 2]], grad=True)._replace(layout="transposed")
    case = Case((x,), (Step("y", "function", "torch.t", (X,)),), backward=Backward(("y",)))
    assert judges("eager")([case])[0].status == "passed"


def test_a_spec_of_several_calls_mostly_returns_only_its_last():
    (spec,) = parse_specs([SpecFile("", "a:\n  call: tensor([2]).sin().neg().relu()\n")])
    returned = [Fusing(spec).draw(Chooser(InputSpace(), seed)).returns for seed in range(20)]
    assert set(returned) == {(), ("y",)} and returned.count(()) < 10


def test_an_optimizers_step_is_compiled(judges):
    spec = next(spec for spec in load_specs() if spec.name == "implementations.SGD")
    (verdict,) = judges("eager")([spec.draw(Chooser(InputSpace(("float32",)), recorded={}))])
    assert verdict.status == "passed" and "torch.compile(optimizer.step" in str(
        verdict.program.lines
    )


def test_a_carry_whose_size_depends_on_the_data_is_a_limit(judges):
    unique = Step("y", "function", "torch.unique", (X,))
    case = region(WHILE_LOOP, [tensor("x", [1])], unique, "x", turns=1, in_condition=False)
    assert judges("eager")([case])[0].status == "unsupported"


def test_a_layer_that_branches_on_its_own_state_is_no_limit_of_the_compiler():  # 194504
    stop = Stop("error", 0, "UserError", "Could not guard on data-dependent expression")
    built = Step("m", "function", "torch.nn.BatchNorm1d", (2,), {"momentum": None})
    layer = Case((tensor("x", [[1, 2]]),), (built, Step("y", "call", built.api, (Ref("m"), X))))
    op = layer._replace(steps=(Step("y", "function", "torch.nonzero", (X,)),))
    limits = [resolve("torch:compile").limit_of(case, stop) for case in (layer, op)]
    assert limits == [None, "the graph depends on the data"]


@pytest.mark.modes
def test_inductors_graph_passes_can_be_judged_alone_where_they_put_a_foreach_in_place(judges):
    write = Step("t", "function", "torch._foreach_mul_", ([X], [W]))
    steps = write, Step("y", "function", "torch.sin", (X,))
    case = Case((tensor("x", [3]), tensor("w", [2])), steps, returns=("y",))
    assert judges("graph_passes")([case])[0].status == "passed"


def test_a_late_write_that_eager_torch_lets_through_too_is_not_the_compilers_fault(judges):
    inputs = tensor("x", 1, grad=True), tensor("w", 1, grad=True)
    case = Case(inputs, (Step("y", "function", "torch.kron", (X, W)),), backward=Backward(("y",)))
    assert judges("eager")([case])[0].status == "passed"
