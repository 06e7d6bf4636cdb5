"""What is on the clock, shown with a clock that only the framework's calls move."""

from unittest.mock import MagicMock

import numpy as np
import pytest

from fuzzdiff.bench.routine import write_routine
from fuzzdiff.case.model import Case, Input, Ref, Step, TensorType, Weight
from fuzzdiff.targets import resolve

ONES = np.ones((2, 2), "float32")
LINEAR = Case(
    inputs=(Input("x", "float32", ONES, requires_grad=True),),
    steps=(
        Step("m", "function", "torch.nn.Linear", (2, 2), {"bias": False}),
        Step("y", "call", "torch.nn.Linear", (Ref("m"), Ref("x"))),
    ),
    results={"y": TensorType("float32", (2, 2))},
    weights=(Weight("m", "weight", "float32", ONES, True),),
    upstream={"y": ONES},
)


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_only_the_calls_are_timed_and_each_pass_by_itself(device):
    now, queued = [0.0], []

    def costing(seconds):
        result = MagicMock()

        def call(*args, **kwargs):
            queued.append(seconds)
            if device == "cpu":
                finish()
            return result

        return MagicMock(side_effect=call), result

    def finish():
        now[0] += sum(queued)
        queued.clear()

    torch = MagicMock()
    torch.tensor, _ = costing(1000)
    torch.nn.Linear, module = costing(1000)
    module.side_effect, y = costing(3)
    y.backward, _ = costing(7)
    routine = write_routine(LINEAR, resolve("torch"), device)
    names = {"torch": torch, **routine.data}
    names["_synchronize"] = finish
    exec(routine.source, names)
    names["_clock"] = lambda: now[0]
    assert routine.phases == ("forward", "backward")
    assert [names["once"](), names["once"]()] == [(3, 7), (3, 7)]
    assert torch.tensor.call_count == 6  # an input, a weight and a gradient, anew for each run


def test_a_case_without_gradients_has_no_backward_pass():
    routine = write_routine(LINEAR._replace(upstream={}), resolve("torch"), "cpu")
    assert routine.phases == ("forward",)
