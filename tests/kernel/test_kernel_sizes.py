"""A kernel's run reaches a model's length on every axis."""

from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import SpecFile, parse_specs


def shapes_of(sizes, count):
    (spec,) = parse_specs([SpecFile("a.yaml", f"a:\n  call: torch.neg(tensor([{sizes}]))")])
    space = InputSpace(("float32",), ordinary=True, backward=False, policy=kernel_policy())
    stream = Stream(spec, space, seed=1)
    return [stream.draw(Position(number, 0)).case.inputs[0].data.shape for number in range(count)]


def test_each_axis_goes_past_a_grid_of_cuda():
    shapes = shapes_of("size(1, 131073), size(1, 131073), size(64, 262145, multiple=64)", 100)
    assert all(max(lengths) > 65536 for lengths in zip(*shapes, strict=True))
    assert all(width % 64 == 0 for *_, width in shapes)
