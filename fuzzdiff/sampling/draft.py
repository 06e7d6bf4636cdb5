"""A case, with the choices that made it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.sampling.chooser import Choice


class Draft(NamedTuple):
    """A case, with the choices that made it."""

    case: Case
    choices: dict[str, Choice]

    def of_kind(self, *kinds: str) -> Iterator[tuple[str, Choice]]:
        return ((path, choice) for path, choice in self.choices.items() if choice.kind in kinds)

    @property
    def fingerprint(self) -> tuple[Any, ...]:
        return tuple(
            (path, value.shape, hash(value.tobytes()))
            if isinstance(value, np.ndarray)
            else (path, value)
            for path, (kind, value, _, _) in self.choices.items()
            if kind not in ("recipe", "derived")
        )
