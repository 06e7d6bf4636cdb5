"""Further calls of the same function, for a target that remembers: a compiler, or a cache."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.case.numbers import is_same_function
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.sampling.chooser import Choice, Chooser, InvalidDraw, Source

OTHER_CALLS = "other calls#"


@dataclass(frozen=True)
class CalledAgain:
    """A source whose cases have `other_calls`. `weights` are for none of them, one, and so on."""

    source: Source
    weights: tuple[float, ...]
    varies_sizes: bool = False

    @property
    def name(self) -> str:
        return self.source.name

    def draw(self, chooser: Chooser) -> Case:
        case = self.source.draw(chooser)
        choices = dict(chooser.choices)
        count = chooser.option(OTHER_CALLS, len(self.weights), 0, self.weights)
        if not count or case.check or case.elements > 4 * LISTED_UP_TO:
            return case
        varies_integers = self.varies_sizes and chooser.option("other integers#", 2) == 1
        others = []
        for turn in range(count, 0, -1):
            moved = {path: self._moved(c, turn, varies_integers) for path, c in choices.items()}
            try:
                other = self.source.draw(Chooser(chooser.space, recorded=moved))
            except InvalidDraw:
                continue
            others += [other] if is_same_function(case, other) else []
        return case._replace(other_calls=tuple(others))

    def _moved(self, choice: Choice, turn: int, varies_integers: bool) -> Any:
        kind, value, _, domain = choice

        def grown(size: int) -> int:
            return size + turn if self.varies_sizes and size > 1 else size  # 1 still broadcasts

        if kind == "values":
            # Data like the case's own, which stays in the domain of its calls.
            rolled = np.roll(value, turn)
            return np.asarray(rolled * (1 - turn / 8)) if value.dtype.kind in "fc" else rolled
        if kind == "real":
            farther = max(domain, key=lambda end: abs(end - value))
            return value + (farther - value) * turn / 4
        if kind == "integer" and varies_integers:
            return value + turn if value + turn <= domain[1] else value - turn
        if kind == "size":
            return grown(value)
        return tuple(map(grown, value)) if kind == "shape" else value
