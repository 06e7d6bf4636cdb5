"""The cases of one source, in the order that a run tries them."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fuzzdiff.sampling.chooser import Chooser, InputSpace, Source
from fuzzdiff.sampling.draft import Draft


class Position(NamedTuple):
    """Case `number` is the first of its attempts that the reference accepts."""

    number: int
    attempt: int


@dataclass(frozen=True)
class Stream:
    """The cases of one source: a pure function of the seed, its name and the position."""

    source: Source
    space: InputSpace
    seed: int
    cases_per_graph: int = 1

    @cached_property
    def _base(self) -> int:
        text = f"{self.seed} {self.source.name}".encode(errors="replace")
        return int.from_bytes(hashlib.sha256(text).digest()[:8], "big") << 48

    def draw(self, position: Position) -> Draft:
        number, attempt = position
        seed = self._base | number << 8 | attempt
        if self.cases_per_graph == 1:
            chooser = Chooser(self.space, seed)
        else:
            graph = number // self.cases_per_graph
            chooser = Chooser(self.space, self._base | 1 << 47 | graph << 8 | attempt, seed)
        return Draft(self.source.draw(chooser), chooser.choices, chooser.labels)
