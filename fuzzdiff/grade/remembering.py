"""Share the reference's work among the solutions of one problem."""

import copy
import hashlib
from collections.abc import Sequence

import numpy as np

from fuzzdiff.case.outcome import Outcome, Program
from fuzzdiff.execution.side import Side


def remembering(side: Side, most_bytes: int) -> Side:
    """A side that runs a program once. When it is full, it keeps what it has."""
    kept: dict[bytes, Outcome] = {}
    room = most_bytes

    def run(programs: Sequence[Program]) -> list[Outcome]:
        nonlocal room
        keys = list(map(_key, programs))
        new = {key: program for key, program in zip(keys, programs, strict=True) if key not in kept}
        outcomes = dict(zip(new, side.run(list(new.values())) if new else (), strict=True))
        for key, (values, stop) in outcomes.items():
            size = sum(len(packed[2]) for packed in values.values() if packed)
            if size <= room and (stop is None or stop.kind == "error"):
                kept[key], room = outcomes[key], room - size
        found = (outcomes.get(key) or kept[key] for key in keys)
        return [Outcome(dict(values), stop) for values, stop in found]  # exploring edits them

    other = copy.copy(side)
    vars(other).update(run=run)
    return other


def _key(program: Program) -> bytes:
    digest = hashlib.sha1(repr(program.lines).encode(), usedforsecurity=False)
    for name, array in program.data.items():
        digest.update(f"{name} {array.dtype} {array.shape}".encode())
        digest.update(np.ascontiguousarray(array).reshape(-1).view("uint8").data)
    return digest.digest()
