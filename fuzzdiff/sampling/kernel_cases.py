"""The cases that every kernel gets: its example, that shape, aligned sizes and long axes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, Literal, NamedTuple

from fuzzdiff.case.model import Case, Input
from fuzzdiff.sampling.chooser import Chooser
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.large_sizes import near_a_block
from fuzzdiff.sampling.space import InputSpace

Sizing = Literal["usual", "aligned", "free"]

# The last of each eight cases is large.
_TURNS: tuple[Sizing, ...] = (
    "usual", "free", "aligned", "free", "aligned", "free", "aligned", "free",
)  # fmt: skip
_LONG_SUM_EVERY = 16
_LONG_SUM_ELEMENTS = 1 << 18
_LONG_AXIS_EVERY = 24
_LONG_AXIS_ELEMENTS = 1 << 19
_PAST_A_GRID = 65_600  # CUDA's grid has at most 65,535 blocks along its second and third axes
_MOST_BESIDE_A_GRID = 128  # elements for each step along such an axis
_ELEMENTS_OF_A_TURN = 1 << 17  # a larger example has its shape drawn less often


class ExampleCall(NamedTuple):
    dtype: str
    inputs: tuple[Input, ...]  # in the order of the spec's tensors


def sizing_of(number: int, example: ExampleCall | None) -> Sizing:
    """Of any case but the example itself."""
    turn, place = divmod(number, len(_TURNS))
    elements = sum(tensor.data.size for tensor in example.inputs) if example else 0
    is_too_dear = place == 0 and (turn - 1) % (1 + elements // _ELEMENTS_OF_A_TURN)
    return "aligned" if is_too_dear else _TURNS[place]


def long_sum_turn(number: int) -> int | None:
    """Counts the cases that are there to show a sum which is kept in half precision."""
    turn, place = divmod(number, _LONG_SUM_EVERY)
    return turn if place == 6 else None


def long_sum(turn: int, space: InputSpace, draw: Callable[[Chooser], Draft], seed: int) -> Draft:
    """One axis at its longest, on nearly equal values, whose rounding errors all point one way."""
    halves = tuple(dtype for dtype in ("bfloat16", "float16") if dtype in space.dtypes)
    space = replace(
        space, profile_weights=(("level", 1),), ordinary=False, empty=False, fixed_size=2,
        dtypes=halves or space.dtypes,
    )  # fmt: skip
    small = Chooser(space, seed)
    room = 2 * _LONG_SUM_ELEMENTS // max(1, draw(small).case.largest_tensor)
    axes = sorted(small.free_axes.items(), key=lambda item: -item[1])
    longest = {axis: min(most, room) for axis, most in axes[turn % max(1, len(axes)) :][:1]}
    return draw(Chooser(space, seed, enlarged=longest))


def long_axis_turn(number: int) -> int | None:
    turn, place = divmod(number, _LONG_AXIS_EVERY)
    return turn if place == 13 else None


def long_axis(turn: int, space: InputSpace, draw: Callable[[Chooser], Draft], seed: int) -> Draft:
    """Each axis in turn near its limit, and the others short.

    Left to chance, two axes mostly share a large case's elements, and none gets a model's length.
    """
    space, rng = replace(space, empty=False), Random(seed)
    small = Chooser(space, seed, sizing="small")
    elements = max(1, draw(small).case.largest_tensor)
    axes = sorted(small.free_axes.items(), key=lambda item: -item[1])
    longest = {}
    for axis, most in axes[turn % max(1, len(axes)) :][:1]:
        choice = small.choices[axis[0]]
        beside = elements / max(1, choice.value if choice.kind == "size" else choice.value[axis[1]])
        room = max(_LONG_AXIS_ELEMENTS / beside, _PAST_A_GRID * (beside <= _MOST_BESIDE_A_GRID))
        length = near_a_block(most * rng.uniform(0.55, 1), rng.choice((0, 1, None)))
        longest[axis] = min(most, length, int(room))
    return draw(Chooser(space, seed, enlarged=longest, sizing="small"))


def is_only_ragged(draft: Draft, usual_dtype: str) -> bool:
    """Whether its sizes fill no block, and nothing else about it is a usual reason to refuse."""
    sizes = [choice.value for _, choice in draft.of_kind("size")] or [0]
    layouts = {choice.value for _, choice in draft.of_kind("layout")}
    layouts |= {draft.case.backward.layout} if draft.case.backward else set()
    is_plain = layouts <= {"contiguous"} and usual_dtype in ("", draft.case.dtype)
    return is_plain and all(size % 8 for size in sizes)


def choices_of_example(usual: Draft, example: ExampleCall) -> Mapping[str, Any]:
    """From a case of the example's shape. A choice that is left out takes the example's value."""
    choices = {path: choice.value for path, choice in usual.of_kind("size")}
    paths = {id(choice.value): path for path, choice in usual.of_kind("values")}
    for drawn, given in zip(usual.case.inputs, example.inputs, strict=False):
        if path := paths.get(id(drawn.data)):
            choices |= {path: given.data, f"{path}.layout": given.layout}
    return choices | {"dtype#": example.dtype, "backward#": True, "upstream#": True}


def with_data_of(example: ExampleCall, case: Case) -> Case | None:
    """None if the spec cannot make the example, as after an edit or under `--dtype`."""
    outlines = ([(t.dtype, t.data.shape) for t in each.inputs] for each in (example, case))
    if next(outlines) != next(outlines):
        return None
    pairs = zip(case.inputs, example.inputs, strict=True)
    inputs = (t._replace(data=given.data, layout=given.layout, recipe=None) for t, given in pairs)
    return case._replace(inputs=tuple(inputs))
