"""What is known of a problem, as plain data."""

from typing import Any, NamedTuple

from fuzzdiff.case.model import TensorType


class Knob(NamedTuple):
    """A number in the problem's file that sets the length of some axes."""

    name: str
    usual: int
    least: int
    multiple: int
    places: tuple[int, ...]  # among the file's integers: it may be written more than once
    sizes_weights: bool
    is_batch: bool  # it is the first axis of the first input


class Draw(NamedTuple):
    """A call of `torch.rand` or `torch.randn` in `get_inputs`."""

    is_uniform: bool
    kind: TensorType


class Shapes(NamedTuple):
    """A problem at certain sizes."""

    constructor: tuple[Any, ...]
    draws: tuple[Draw, ...]
    inputs: tuple[Any, ...]  # the type of each tensor, or a plain value
    drawn_as: tuple[int | None, ...]  # for each input, the draw that it is, unchanged
    weights: dict[str, tuple[int, ...]]
    elements: int  # of the inputs, the weights, the largest inner result and the results
    flops: int

    def fits(self, elements: int) -> bool:
        return self.elements <= elements and self.flops <= 1024 * elements


class Outline(NamedTuple):
    knobs: tuple[Knob, ...]
    names: tuple[str, ...]  # of the inputs
    constants: tuple[tuple[str, float], ...]  # weights that start as all ones or all zeros
    is_random: bool  # in training mode, as with dropout
    device: str  # on which its shapes can be worked out

    @property
    def usual(self) -> tuple[int, ...]:
        return tuple(knob.usual for knob in self.knobs)
