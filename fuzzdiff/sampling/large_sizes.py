"""Which cases are large, and which of their axes grow."""

import math
from collections.abc import Mapping
from random import Random

from fuzzdiff.sampling.chooser import Axis

_ONE_IN = 40
# The elements that a large case's largest tensor passes, in turn. Kernels start threads near 2**15,
# and 16-bit counters wrap at 2**16.
_GOALS = (1 << 15, 1 << 13, 1 << 16, 1 << 14, 1 << 18)
# With these chances, the last of those is raised. So each size costs about the same time.
_RARE_GOALS = ((1 / 32, 1 << 22), (1 / 4, 1 << 20))
_ONE_GRAPH_IN = 5
_ONE_KERNEL_CASE_IN = 8
_KERNEL_GOALS = (1 << 14, 1 << 16, 1 << 13, 1 << 15, 1 << 13, 1 << 17, 1 << 14, 1 << 18)
_OFFSETS = (0, 0, 1, -1, None, None)  # from a multiple of a block
_SHORTEST_LIMIT = 65  # an axis that must stay within this gains nothing in a large case


def size_goal(key: int, number: int, cases_per_graph: int) -> int:
    """The elements that case `number` should pass, or 0 for most. `key` seeds the spec's cases."""
    if cases_per_graph > 1:
        # All the cases of a graph have its sizes, so they cannot be very large.
        return _GOALS[0] if (number // cases_per_graph + key) % _ONE_GRAPH_IN == 0 else 0
    turn, place = divmod(number, _ONE_IN)
    if place != _ONE_IN // 2 + key % (_ONE_IN // 2):
        return 0
    goal = _GOALS[turn % len(_GOALS)]
    if goal != _GOALS[-1]:
        return goal
    luck = Random(key + number).random()
    return next((rare for chance, rare in _RARE_GOALS if luck < chance), goal)


def kernel_size_goal(number: int) -> int:
    turn, place = divmod(number, _ONE_KERNEL_CASE_IN)
    return _KERNEL_GOALS[turn % len(_KERNEL_GOALS)] if place == _ONE_KERNEL_CASE_IN - 1 else 0


def enlarge(rng: Random, free_axes: Mapping[Axis, int], goal: int, product: int) -> dict[Axis, int]:
    """Sizes for a few axes that multiply to about `product`. Which axes does not depend on it."""
    axes = [axis for axis, most in free_axes.items() if most > _SHORTEST_LIMIT]
    rng.shuffle(axes)
    count = rng.choice((1, 1, 1, 2, 2, 3))
    while count < len(axes) and math.prod(free_axes[axis] for axis in axes[:count]) < goal:
        count += 1
    chosen = sorted(axes[:count], key=free_axes.__getitem__)
    sizes, left = {}, float(product)
    for position, axis in enumerate(chosen):
        offset = rng.choice(_OFFSETS)
        size = near_a_block(left ** (1 / (len(chosen) - position)), offset)
        sizes[axis] = min(size, free_axes[axis])
        left = max(1, left / sizes[axis])
    return sizes


def near_a_block(size: float, offset: int | None) -> int:
    """The next multiple of a large power of two, plus `offset`; with None, any whole number."""
    if offset is None or size < 16:
        return math.ceil(size)
    block = 1 << int(math.log2(size)) - 2
    return math.ceil(size / block) * block + offset
