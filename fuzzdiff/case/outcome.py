"""A translated case, and what came of running it."""

import textwrap
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.observed import Observed

# (dtype, shape, bytes): builtin types only, because NumPy 2's pickles do not load in NumPy 1.
Packed = tuple[str, tuple[int, ...], bytes]
Values = dict[Observed, Packed | None]

SETUP = "<setup>"
BACKWARD = "<backward>"
FINAL = "<final>"


def pack(values: np.ndarray) -> Packed:
    return _NAMES.get(values.dtype) or str(values.dtype), values.shape, values.tobytes()


def unpack(packed: Packed) -> np.ndarray:
    dtype, shape, raw = packed
    return np.frombuffer(raw, dtypes.storage(dtype)).reshape(shape)


# NumPy takes microseconds to name a dtype.
_NAMES = {np.dtype(name): name for name in dtypes.ALL if name not in dtypes.AS_FLOAT32}


def within(manager: str, code: str) -> str:
    return f"with {manager}:\n{textwrap.indent(code, '    ')}"


class Program(NamedTuple):
    """Python source in a framework's own API. The worker runs it and the reproducer prints it.

    A line is `(code, None)` for a statement, or `(expression, key)` for a value to observe.
    `owners` names the step that each line belongs to, or SETUP, BACKWARD or FINAL.
    """

    lines: list[tuple[str, Observed | None]]
    owners: list[str]
    data: Mapping[str, np.ndarray]  # the arrays that the lines name
    result_elements: int = 0  # where known; with the data, they set its time and memory
    is_edited: bool = False  # to be invalid, so it may ask for any memory, and gets little
    # Run for the whole batch first, so that a compiler can build for all of it at once.
    rehearsal: "Program | None" = None

    def observing(self, wanted: Collection[Observed]) -> "Program":
        """With all of its statements, and no values to observe but these."""
        kept = [i for i, (_, key) in enumerate(self.lines) if key is None or key in wanted]
        return self._replace(
            lines=[self.lines[i] for i in kept], owners=[self.owners[i] for i in kept]
        )

    def under(self, manager: str, spared: Collection[str] = (SETUP, FINAL)) -> "Program":
        """With each call under a context manager, but for the lines of the `spared` owners."""
        lines = list(self.lines)
        for position, ((code, key), owner) in enumerate(zip(lines, self.owners, strict=True)):
            is_definition = code.startswith(("def ", "class ", "@"))
            if key is None and owner not in spared and not is_definition:
                lines[position] = (within(manager, code), None)
        return self._replace(lines=lines)


class Stop(NamedTuple):
    """Why a program did not reach its end."""

    kind: Literal["error", "crash", "hang", "memory"]
    line: int
    name: str  # the exception's class, or the signal
    message: str
    is_cut_short: bool = False  # a hang that did not get the whole timeout


class Outcome(NamedTuple):
    values: Values
    stop: Stop | None = None
