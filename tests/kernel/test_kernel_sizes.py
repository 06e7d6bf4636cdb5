"""A kernel's run reaches a model's length on every axis."""

from contextlib import closing

from fuzzdiff.execution.growing import large_case
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec import SpecFile, parse_specs

SPEC = "a:\n  call: torch.neg(tensor([size(1, 1025, large=4097), size(1, 1025, large=262145)]))"


def test_each_axis_goes_near_its_limit():
    (spec,) = parse_specs([SpecFile("a.yaml", SPEC)])
    space = InputSpace(("float32",), ordinary=True, backward=False, policy=kernel_policy())
    stream = Stream(spec, space, seed=1)
    largest = [number for number in range(256) if stream.size_goal(number) >= 1 << 19]
    with closing(Lane(Limits())) as lane:
        grown = filter(None, (large_case(stream, lane.explorer(), n) for n in largest))
        rows, widths = zip(*(item.case.inputs[0].data.shape for _, item in grown), strict=True)
    assert max(rows) > 2048 and max(widths) > 131072
