"""A recorded call, as plain data with none of its tensors' values."""

from typing import NamedTuple

Shape = tuple[int, ...]


class View(NamedTuple):
    """How a tensor's strides come from a contiguous one: slice, permute, and then expand."""

    order: tuple[int, ...]  # the tensor's axes, outermost in memory first
    padded: tuple[int, ...]  # those that are cut from a longer axis
    expanded: tuple[int, ...]
    step: int  # along the innermost axis


class Operand(NamedTuple):
    """A tensor argument, apart from its sizes."""

    name: str  # of its parameter
    dtype: str
    rank: int
    requires_grad: bool
    view: View | None
    indexes: int | None = None  # in `x[i, j]`, the axis of `x` that it picks from


class Number(NamedTuple):
    name: str  # of its parameter
    is_size: bool


class Argument(NamedTuple):
    name: str
    is_keyword: bool
    text: str  # in the spec language, with `{t[0]}` for an operand and `{n[0]}` for a number


class Way(NamedTuple):
    """A way of calling an op: all but sizes and numbers. Each becomes one spec."""

    api: str
    arguments: tuple[Argument, ...]
    operands: tuple[Operand, ...]
    numbers: tuple[Number, ...]


class Row(NamedTuple):
    """The sizes and numbers of one distinct call."""

    shapes: tuple[Shape, ...]
    paddings: tuple[Shape, ...]  # of each operand: what was cut from its padded axes
    numbers: tuple[int | float, ...]


class Spread(NamedTuple):
    """The range of a tensor's values."""

    low: float
    high: float
    fill: float | None = None  # a mask's value, such as -1e9, which the range leaves out
    sums_to_one: bool = False  # along the last axis


class Origin(NamedTuple):
    name: str  # of the module, or else the line, that made a call
    input_shapes: tuple[Shape, ...] = ()  # of the tensors that the outermost module was given
    optimizer_line: int = 0  # if it is an optimizer's step that made it


class Sample(NamedTuple):
    """One measurement of a call."""

    way: Way
    row: Row
    spreads: tuple[Spread | None, ...]  # None where an operand has no values
    result_dtype: str
    result_elements: int
    is_random: bool
    origin: Origin
    is_from_foreach: bool  # it stands for a part of a `torch._foreach_*` call
    widths: frozenset[int]  # the sizes of the parameters among its operands


class Uncovered(NamedTuple):
    """A call that computes something, and cannot be a spec."""

    api: str
    reason: str


class Bookkeeping(NamedTuple):
    """A call that computes nothing, such as `x.size()`."""

    api: str
