"""What the oracle says of a case."""

import re
from typing import Literal, NamedTuple

import numpy as np

from fuzzdiff.case.findings import Kind
from fuzzdiff.case.model import Case
from fuzzdiff.case.naming import op_name
from fuzzdiff.case.outcome import Program, Stop

NO_GRADIENT = "no gradient"
SINGLE_PRECISION = "single precision"


class Symptom(NamedTuple):
    """What stays the same while a failure is minimized."""

    kind: Kind
    op: str
    detail: str = ""  # an error's scrubbed message, or the signal of a crash


class Difference(NamedTuple):
    """Values that differ by more than `allowed`, which is infinite where anything is right."""

    expected: np.ndarray
    actual: np.ndarray
    wrong: np.ndarray
    allowed: np.ndarray
    summed: bool = False  # only the sum of a gradient is defined, so these are sums
    is_coarse: bool = False  # some input or result of the case is narrower than float64

    @property
    def excess(self) -> float:
        """How many times over the worst element exceeds what is allowed."""
        with np.errstate(all="ignore"):
            ratio = np.abs(self.actual.astype("complex128") - self.expected) / self.allowed
        return float(np.nan_to_num(np.asarray(ratio)[self.wrong], nan=np.inf).max())

    @property
    def is_single_precision(self) -> bool:
        """A float64 result that is right to about the digits of float32, and no further."""
        if self.expected.dtype not in ("float64", "complex128") or self.is_coarse:
            return False
        expected, actual = self.expected[self.wrong], self.actual[self.wrong]
        if not (np.isfinite(expected).all() and np.isfinite(actual).all()):
            return False
        with np.errstate(all="ignore"):
            near = np.abs(actual - expected) <= 2e-6 * np.abs(expected)
            return bool(
                (near | (np.abs(actual - expected) <= 2e3 * self.allowed[self.wrong])).all()
            )

    @property
    def worst(self) -> tuple[int, ...]:
        with np.errstate(all="ignore"):
            gap = np.abs(self.actual.astype("complex128") - self.expected)
        score = np.where(self.wrong, np.nan_to_num(gap, nan=np.inf), -1)
        return tuple(map(int, np.unravel_index(score.argmax(), score.shape)))


class Failure(NamedTuple):
    kind: Kind
    api: str
    key: str = ""  # the observed value; "y/name" is an array that the case's check derives from y
    expected: object = None  # a shape or dtype; None stands for a missing value
    actual: object = None
    difference: Difference | None = None
    stop: Stop | None = None
    in_backward: bool = False

    @property
    def symptom(self) -> Symptom:
        detail = ""
        if self.stop is not None and self.kind != "hang":
            # What a dying allocator says varies from run to run; a failed check does not.
            is_stable = self.kind == "error" or "Check failed" in self.stop.message
            detail = f"{self.stop.name}: {scrub(self.stop.message)}" if is_stable else "fatal"
        elif self.kind == "grad" and self.difference is None:
            detail = "type"
        elif self.kind == "grad" and self.actual is None:
            detail = NO_GRADIENT
        elif self.difference is not None and self.difference.is_single_precision:
            # One constant kept as a float shows in results, gradients and buffers alike.
            return Symptom("value", op_name(self.api), SINGLE_PRECISION)
        return Symptom(self.kind, op_name(self.api), detail)


class Verdict(NamedTuple):
    status: Literal["passed", "failed", "unsupported", "rejected"]
    case: Case  # completed, unless rejected
    reason: str = ""  # why it is unsupported or rejected
    failure: Failure | None = None
    program: Program | None = None  # what the target ran
    ambiguous: int = 0
    stop: Stop | None = None  # where that program ended, if not at its end


def headline(message: str) -> str:
    """The line of a framework's error that says what went wrong."""
    lines = [line.strip() for line in message.splitlines() if line.strip()]
    # Paddle prints a call stack first, and its summary after a category in parentheses.
    summary = next((line for line in lines if re.match(r"(\w+Error: )?\([A-Z]\w+\) ", line)), None)
    if summary is None and lines[:1] == ["In user code:"]:
        summary = next((line for line in lines if re.match(r"\w+Error: ", line)), None)
    return re.sub(r"\s*\(at /.*", "", summary or (lines[0] if lines else ""))[:300]


def scrub(message: str) -> str:
    """The headline without the numbers, shapes and dtypes that vary from case to case."""
    text = re.sub(
        r"0x[0-9a-f]+|-?\b\d+(\.\d+)?(e[-+]?\d+)?\b|-?\b(nan|inf)\b", "N", headline(message)
    )
    text = re.sub(r"[\[(][N, ]*[\])]|N(, ?N)+", "N", text)
    text = re.sub(r"(?i)height|width|depth", "size", text)
    dtype = r"\b(b?float|u?int|complex)\d*\b|\b(bool|double|half|long|short|char|byte)\b"
    return re.sub(dtype, "T", text, flags=re.IGNORECASE)[:120]
