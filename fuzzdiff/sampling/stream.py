"""The cases of one source, in the order that a run tries them."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from fuzzdiff.case.model import MAX_ELEMENTS
from fuzzdiff.errors import UsageError
from fuzzdiff.sampling.chooser import Chooser, InvalidDraw, Source
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.kernel_cases import (
    ExampleCall,
    choices_of_example,
    long_axis,
    long_axis_turn,
    long_sum,
    long_sum_turn,
    sizing_of,
    with_data_of,
)
from fuzzdiff.sampling.large_sizes import enlarge, kernel_size_goal, size_goal
from fuzzdiff.sampling.space import InputSpace

_LONG_ATTEMPTS = 3  # a long case is too dear to draw until the reference accepts one


class Position(NamedTuple):
    """Case `number` is the first of its attempts that the reference accepts."""

    number: int
    attempt: int
    enlarged: int = 0  # in a large case, about the product of the sizes that were raised


@dataclass(frozen=True)
class Stream:
    """The cases of one source: a pure function of the seed, its name and the position."""

    source: Source
    space: InputSpace
    seed: int
    cases_per_graph: int = 1
    example: ExampleCall | None = None

    @cached_property
    def _key(self) -> int:
        text = f"{self.seed} {self.source.name}".encode(errors="replace")
        return int.from_bytes(hashlib.sha256(text).digest()[:8], "big")

    def size_goal(self, number: int) -> int:
        if not self.space.large:
            return 0
        if self.space.policy.works_in_blocks:
            return kernel_size_goal(number)
        return size_goal(self._key, number, self.cases_per_graph)

    def is_example(self, position: Position) -> bool:
        return position == (0, 0, 0) and self._first is not None

    @cached_property
    def _first(self) -> Draft | None:
        """The example itself."""
        if self.example is None:
            return None
        usual = self._draw(Chooser(self.space, sizing="usual"))
        draft = self._draw(Chooser(self.space, recorded=choices_of_example(usual, self.example)))
        case = with_data_of(self.example, draft.case)
        return case and draft._replace(case=case)

    def draw(self, position: Position, most_elements: int = MAX_ELEMENTS) -> Draft:
        """`most_elements` bounds each tensor of a large case."""
        number, attempt, enlarged = position
        seed = self._key << 48 | number << 8 | attempt
        # Data has a seed of its own where the other choices must not depend on it.
        call_seed = self._key << 48 | 1 << 47 | number // self.cases_per_graph << 8 | attempt
        if enlarged:
            return self._draw_large(call_seed, seed, number, enlarged, most_elements)
        if position == (0, 0, 0) and self._first:
            return self._first
        if self.space.policy.works_in_blocks:
            may_be_long = self.space.large and attempt < _LONG_ATTEMPTS
            if may_be_long and (turn := long_sum_turn(number)) is not None:
                return long_sum(turn, self.space, self._draw, seed)
            if may_be_long and (turn := long_axis_turn(number)) is not None:
                return long_axis(turn, self.space, self._draw, seed)
            sizing = sizing_of(number, self.example)
            return self._draw(Chooser(self.space, seed, number=number, sizing=sizing))
        if self.cases_per_graph > 1:
            return self._draw(Chooser(self.space, call_seed, seed, number=number))
        return self._draw(Chooser(self.space, seed, number=number))

    def _draw(self, chooser: Chooser) -> Draft:
        return Draft(self.source.draw(chooser), chooser.choices)

    def _draw_large(
        self, call_seed: int, data_seed: int, number: int, product: int, most_elements: int
    ) -> Draft:
        space = replace(self.space, empty=False)
        small = Chooser(space, call_seed, data_seed)
        self.source.draw(small)
        sizes = enlarge(Random(call_seed + 1), small.free_axes, self.size_goal(number), product)
        if not sizes:
            raise InvalidDraw("no size is free to grow")
        large = Chooser(space, call_seed, data_seed, enlarged=sizes)
        large.most_elements = min(most_elements, MAX_ELEMENTS)
        try:
            return self._draw(large)
        except UsageError as limit:  # such as a list with an item for each element
            raise InvalidDraw(str(limit)) from None
