"""The tensors that a program has so far, as torch's run of it shows them."""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

import numpy as np

from fuzzdiff.case.model import Case, refs_in
from fuzzdiff.case.observed import Observed, state_of
from fuzzdiff.case.outcome import FINAL, unpack
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.writes import mutates
from fuzzdiff.targets.exploration import exploring_program

# Hostile data is for single calls. Here it would leave every later step unjudged.
_MOST_MAGNITUDE = 1e4
_MOST_ELEMENTS = 4200


class Value(NamedTuple):
    name: str
    dtype: str
    data: np.ndarray
    storage: int  # the same for tensors that share one
    places: np.ndarray  # of its elements in that storage

    def overlaps(self, other: "Value") -> bool:
        return self.storage == other.storage and bool(np.isin(self.places, other.places).any())

    @property
    def overlaps_itself(self) -> bool:
        return np.unique(self.places).size < self.places.size


def values_after(torch: Side, case: Case, names: Iterable[str]) -> dict[str, Value] | None:
    """These tensors after the last step. None if a step fails, or gives nothing to go on with."""
    names = list(names)
    program = exploring_program(case)
    for name in names:
        program.lines.append((name, state_of(name)))
        program.lines.append((f"_explore.footprint({name})", Observed("alias", name)))
        program.owners.extend([FINAL, FINAL])
    ((seen, stop),) = torch.run([program])
    if stop:
        return None
    results = (unpack(packed) for key, packed in seen.items() if packed and key.role == "result")
    if not all(map(_is_ordinary, results)):
        return None
    values = {}
    for name in names:
        packed, footprint = seen.get(state_of(name)), seen.get(Observed("alias", name))
        if packed is None or footprint is None or 0 in packed[1]:
            return None
        storage, places = np.split(unpack(footprint), [1])
        values[name] = Value(name, packed[0], unpack(packed), int(storage[0]), places)
    return values


def _is_ordinary(data: np.ndarray) -> bool:
    is_sized = 0 < data.size <= _MOST_ELEMENTS
    return is_sized and bool((np.abs(data.astype(complex)) <= _MOST_MAGNITUDE).all())


def writes_through_alias(torch: Side, case: Case) -> bool:
    """Whether a step writes to memory that the program has under two names."""
    written = {name for s in case.steps if mutates(s, case.steps) for name in refs_in(s.args[:1])}
    made = [s.name for s in case.steps if s.name in case.results and not mutates(s, case.steps)]
    values = values_after(torch, case, [*(tensor.name for tensor in case.inputs), *made]) or {}
    pairs = permutations(values.values(), 2)
    return any(one.name in written and one.storage == other.storage for one, other in pairs)
