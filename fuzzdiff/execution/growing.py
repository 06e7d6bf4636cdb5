"""Grow a case until its largest tensor passes a goal.

Only torch knows how results grow with sizes: an outer product's grow with the square. So a case is
run at a few rising sizes. The way up depends on shapes alone, and so is the same in every run.
"""

import math

from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.side import Side
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.sampling.stream import Position, Stream

_ATTEMPTS = 4
_FIRST_PRODUCT, _FIRST_FACTOR, _LARGEST_FACTOR = 64, 4, 32
_OVERSHOOT = 4
_MOST_DRAWN = 16  # goals: a spec may draw a tensor that the call leaves out, and that grows faster
_TENSORS = 4  # a case with more, such as a training loop, gets smaller ones
_ELEMENTS_PER_CALL = 128  # what one more step or result costs, in elements


def _bulk(case: Case) -> int:
    calls = len(case.steps) + len(case.results)
    return max(case.largest_tensor, case.total_elements // _TENSORS, _ELEMENTS_PER_CALL * calls)


def large_case(stream: Stream, torch: Side, number: int) -> tuple[Position, Explored] | None:
    """None if the spec has no size that can grow."""
    for attempt in range(_ATTEMPTS):
        if found := _grown(stream, torch, Position(number, attempt, _FIRST_PRODUCT)):
            return found
    return None


def _grown(stream: Stream, torch: Side, position: Position) -> tuple[Position, Explored] | None:
    goal = stream.size_goal(position.number)
    best, bulk, factor = None, 0, 0.0
    while bulk <= goal:
        try:
            (explored,) = explore(torch, [stream.draw(position, _MOST_DRAWN * goal).case])
        except InvalidDraw:
            break
        before, bulk = bulk, _bulk(explored.case)
        has_stalled = bulk <= before and position.enlarged > _FIRST_PRODUCT * _LARGEST_FACTOR
        if explored.refusal or has_stalled or bulk > _OVERSHOOT * goal:
            break
        best = position, explored
        if factor:
            power = max(1, math.log(max(bulk, before) / before, factor))
            factor = min(_LARGEST_FACTOR, max(1.2, (1.1 * goal / bulk) ** (1 / power)))
        else:
            factor = min(_FIRST_FACTOR, max(1.2, 1.1 * goal / bulk))
        position = position._replace(enlarged=math.ceil(position.enlarged * factor))
    return best if best and best[1].case.largest_tensor > LISTED_UP_TO else None
