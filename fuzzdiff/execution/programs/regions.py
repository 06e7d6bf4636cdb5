"""Put one spec's calls in a branch, a loop, a scan or an autocast block."""

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import (
    AUTOCAST,
    COND,
    REGIONS,
    SCAN,
    WHILE_LOOP,
    Case,
    Input,
    Ref,
    Step,
    TensorType,
)
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.sampling import Chooser, InvalidDraw

REGION = "region#"
# For none, and for each of `REGIONS`.
_CONTROL_FLOW = (12, 1, 2, 2, 0)
AUTOCAST_BLOCKS = (2, 0, 0, 0, 1)
NO_REGIONS = (1, 0, 0, 0, 0)


def control_flow(named: frozenset[str]) -> tuple[int, ...]:
    """If any kinds of it are named, only those."""
    only = [
        6 * usual * (api in named) for api, usual in zip(REGIONS, _CONTROL_FLOW[1:], strict=True)
    ]
    return (_CONTROL_FLOW[0], *only) if any(only) else _CONTROL_FLOW


def in_a_region(part: Case, chooser: Chooser, weights: tuple[int, ...]) -> Case:
    """Its first input is what a loop carries along."""
    kind = chooser.option(REGION, len(weights), 0, weights)
    if not kind or not part.inputs or part.check or any(s.builds_module for s in part.steps):
        return part
    api, first, writes = REGIONS[kind - 1], part.inputs[0], bool(written_inputs(part))
    operands, options, added = [first.name], dict[str, int](), list[Input]()
    if api == AUTOCAST:
        operands = []
        options = {name: bool(chooser.option(f"{name}#", 2)) for name in ("enabled", "nested")}
    elif api == WHILE_LOOP:
        options["turns"] = chooser.integer("turns#", 1, 3)
        options["in_condition"] = writes and bool(chooser.option("in condition#", 2))
    elif writes:
        raise InvalidDraw("only a loop may write")
    elif api == COND:
        added = [Input("flag", "bool", np.array(not chooser.option("branch#", 2)))]
        operands = ["flag"]
    else:
        shape = (chooser.integer("turns#", 1, 3), *first.data.shape)
        data = chooser.values("rows#", shape, first.dtype, ordinary=True)
        added = [Input("rows", first.dtype, data, requires_grad=first.requires_grad)]
        operands.append("rows")
    args = tuple(map(Ref, [part.steps[-1].name, *operands]))
    region = Step("region", "region", api, args, options, part.steps)
    return part._replace(inputs=(*part.inputs, *added), steps=(region,))


def is_sound(part: Case, torch: Side, may_write: bool) -> bool:
    """Whether torch documents such a region as valid. A loop's result must fit its next turn."""
    (region, *_), written = part.steps, written_inputs(part) & {t.name for t in part.inputs}
    if region.kind != "region" or region.api == AUTOCAST:
        return True
    first = part.inputs[0]
    if written and not (may_write and written == {first.name}):
        return False
    (inner,) = explore(torch, [part._replace(steps=region.body, backward=None)])
    result = inner.case.results.get(region.body[-1].name)
    is_carried = result == TensorType(first.dtype, first.data.shape)
    if region.api == SCAN:
        return is_carried and first.dtype in dtypes.FLOATS
    return result is not None and (is_carried or region.api == COND)


def hides_rounding(case: Case) -> bool:
    """Whether an inner result, which nobody sees, may have been rounded to bfloat16."""
    inner = (step for step in case.steps if len(step.body) > 1)
    return any(step.kwargs.get("enabled", case.under == "autocast") for step in inner)
