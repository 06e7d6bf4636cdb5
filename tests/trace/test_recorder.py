"""The recorder that `trace` and `@autotest` share, given a module's own calls."""

import pytest
import torch
from torch.overrides import TorchFunctionMode

from fuzzdiff.case.model import DType, Ref, Step
from fuzzdiff.recorder.names import api_of
from fuzzdiff.recorder.steps import BadArgument, Recorder


def test_a_modules_calls_become_steps_on_its_real_weights():
    recorder = Recorder()

    class Recording(TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            step = recorder.step_of(api_of(function), args, kwargs or {})
            result = function(*args, **kwargs or {})
            recorder.add_step(step, result)
            return result

    layer, x = torch.nn.Linear(3, 2, bias=False), torch.ones(4, 3)
    with Recording():
        layer(x.mul_(2)).mT.sum(dtype=torch.float64)
    assert recorder.steps == [
        Step("y", "method", "torch.Tensor.mul_", (Ref("x"), 2)),
        Step("y2", "function", "torch.nn.functional.linear", (Ref("y"), Ref("x2"), None)),
        Step("y3", "attribute", "torch.Tensor.mT", (Ref("y2"),)),
        Step("y4", "method", "torch.Tensor.sum", (Ref("y3"),), {"dtype": DType("float64")}),
    ]
    before_it_was_written, weight = recorder.inputs.values()
    assert (before_it_was_written.data == 1).all()
    assert weight.requires_grad and weight.data.tolist() == layer.weight.tolist()


def test_an_argument_that_no_case_can_hold_is_named():
    with pytest.raises(BadArgument, match="an argument of type set"):
        Recorder().step_of("torch.sum", (torch.ones(2),), {"dim": [{0}]})
