"""What is drawn once for a whole program: its dtype, its mode, and what it may contain."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from fuzzdiff.case.model import AUTOCAST, COND, SCAN, WHILE_LOOP, Under
from fuzzdiff.execution.programs import regions
from fuzzdiff.execution.programs.focus import regions_named
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.sampling.calling_again import OTHER_CALLS
from fuzzdiff.targets import Target

UNDER = "under#"
MODES: tuple[Under, ...] = ("", "no_grad", "autocast")
_DTYPES = ("float32", "float64", "float16", "bfloat16", "int64", "int32")


class Traits(NamedTuple):
    choices: dict[str, Any]  # by path
    may_write: bool = True
    regions: tuple[int, ...] = regions.NO_REGIONS


def dtypes_in(space: InputSpace) -> tuple[str, ...]:
    return space.dtypes if set(_DTYPES).isdisjoint(space.dtypes) else _DTYPES


def other_calls(target: Target) -> tuple[int, ...]:
    """The weights of none, one and two."""
    return (0, 1, 1) if target.is_dynamic else (6, 1, 1)


def draw_traits(
    luck: Random, space: InputSpace, target: Target, device: str, filters: Sequence[str]
) -> Traits:
    differentiates = space.backward and luck.random() < 0.375  # many rewrites are for inference
    choices: dict[str, Any] = {
        "backward#": differentiates,
        "dtype#": Chooser(space, luck.getrandbits(48)).dtype(dtypes_in(space)),
        "train#": luck.randrange(2),
        OTHER_CALLS: luck.choices(range(3), other_calls(target))[0],
    }
    # A write anywhere in a graph turns some rewrites off for all of it.
    traits = Traits(choices, may_write=not target.compiles or luck.random() < 0.75)
    if not target.takes_regions:
        return traits
    choices[UNDER] = 0 if differentiates else MODES.index("no_grad")
    named = regions_named(filters)

    def wants(*apis: str) -> bool:
        """Regions are dear to compile, so a run of other ops gets few."""
        return luck.random() < (0.75 if named.intersection(apis) else 0.1 if filters else 0.25)

    if AUTOCAST in named and "float32" in space.dtypes:
        choices["dtype#"] = "float32"
    # Which ops autocast lowers differs by device, and the reference runs on the CPU.
    if device == "cpu" and choices["dtype#"] == "float32" and wants(AUTOCAST):
        choices[UNDER] = luck.choice((choices[UNDER], *[MODES.index("autocast")] * 2))
        return traits._replace(regions=regions.AUTOCAST_BLOCKS)
    if wants(COND, WHILE_LOOP, SCAN):
        return traits._replace(regions=regions.control_flow(named))
    return traits
