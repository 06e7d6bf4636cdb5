"""How a spec draws one of the example's tensors."""

from collections.abc import Sequence
from typing import NamedTuple

from fuzzdiff.kernel.axes import Size, Slot, extra_of, length_of


class Domain(NamedTuple):
    generator: str  # of the spec language
    arguments: str  # those that follow the shape
    words: str


def slot_text(slot: Slot, sizes: Sequence[Size]) -> str:
    """The length of an axis, or the value of an integer, in the spec's terms."""
    for size in sizes:
        if slot in size.broadcast:
            return f"{size.name}_or_1"
        if slot in size.blocks and (given := size.block_argument):
            each = given.value // size.blocks[slot]  # values in one element, if they are packed
            return f"ceil({f'{each} * ' * (each > 1)}{size.name} / {given.name})"
        if slot in size.blocks:
            return f"ceil({size.name} / {size.blocks[slot]})"
    own = [size for size in sizes if slot in size.factors]
    if not own:
        return str(length_of(slot, {slot[0]: slot[0].value}) + extra_of(slot))
    factor = own[0].factors[slot] // own[0].unit if len(own) == 1 else 1
    text = " * ".join([*[str(factor)] * (factor > 1), *(size.name for size in own)])
    return f"{text} + 1" if extra_of(slot) else text
