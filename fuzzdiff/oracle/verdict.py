"""What the oracle says of a case."""

import hashlib
import itertools
import re
from typing import Literal, NamedTuple

from fuzzdiff.case.endings import Change, Ending, change
from fuzzdiff.case.findings import Kind
from fuzzdiff.case.model import Case, Claim
from fuzzdiff.case.observed import IN_BOUNDS, Observed, result_of
from fuzzdiff.case.outcome import BACKWARD, Program, Stop
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.difference import Difference

NO_GRADIENT = "no gradient"
SINGLE_PRECISION = "single precision"
IMPRECISE = "imprecise"
# A GPU's ways of saying SIGSEGV, which any kernel may do for any reason.
_FAULT_OF_A_DEVICE = re.compile(
    "illegal (memory access|instruction)|misaligned address|launch failure|device-side assert"
)

Culprit = Literal["target", "reference", "torch"]  # the last two differ under --reference


class Symptom(NamedTuple):
    """What stays the same while a failure is minimized."""

    kind: Kind
    op: str
    detail: str = ""  # an error's scrubbed message, or the signal of a crash

    @property
    def is_wrong_number(self) -> bool:
        return self.kind in ("value", "grad", "state") and self.detail in ("", IN_BOUNDS)

    @property
    def is_slight(self) -> bool:
        """Only the last digits of a number are wrong."""
        return self.detail in (SINGLE_PRECISION, IMPRECISE)

    @property
    def is_numeric(self) -> bool:
        """A number is wrong, whether plainly or in its last digits."""
        return self.is_wrong_number or self.is_slight

    @property
    def is_fatal(self) -> bool:
        """The process died with no message that stays the same, as of a stray access."""
        return self.detail.startswith("fatal")

    @property
    def names_its_cause(self) -> bool:
        """Whether failures that share it are most likely one defect, whatever led to them."""
        if self.detail in (NO_GRADIENT, SINGLE_PRECISION, IMPRECISE):
            return True
        is_fatal = self.is_fatal or _FAULT_OF_A_DEVICE.search(self.detail)
        return self.kind in ("error", "crash", "accepted", "lost") and not is_fatal

    def reads_like(self, other: "Symptom") -> bool:
        """Whether both have the same message, whichever ops of a program are blamed."""
        ours, theirs = (symptom.detail.partition("(among ")[0].strip() for symptom in (self, other))
        return self.kind == other.kind and ours == theirs != "" and not self.is_fatal


class Failure(NamedTuple):
    kind: Kind
    api: str
    key: Observed = result_of("")  # none, if the program stopped
    expected: object = None  # a shape or dtype; None stands for a missing value
    actual: object = None
    difference: Difference | None = None
    stop: Stop | None = None
    in_backward: bool = False
    is_imprecise: bool = False  # which is a failure only under --strict
    among: tuple[str, ...] = ()  # the ops of a program of several calls
    links: tuple[str, ...] = ()  # which of those takes the result of which, as "neg to relu"
    claim: Claim | None = None
    side: Culprit = "target"  # a check may find fault with a reference
    authority: str = ""  # where the expected value is from, if not from the reference
    limit: str = ""  # of a call that is lost: what the target now declares

    @property
    def symptom(self) -> Symptom:
        kind, op, detail = self._symptom_of_call
        context = ""
        if self.claim:
            # One missing check of arguments may be met by edits of several kinds.
            has_variant = self.claim.variant and self.claim.name != "invalid"
            context = self.claim.name + (f": {self.claim.variant}" if has_variant else "")
        elif self.among and not (self.stop and kind in ("error", "lost")):
            # Two flips of one tensor, and a flip of a flip, meet different rewrites.
            context = "; ".join([f"among {', '.join(self.among)}", *self.links])
        context += ", in the reference" if self.side != "target" else ""
        return Symptom(kind, op, f"{detail} ({context})".lstrip() if context else detail)

    @property
    def _symptom_of_call(self) -> Symptom:
        detail = ""
        if self.kind == "lost":
            detail = scrub(self.limit)
        elif self.stop is not None and self.kind != "hang":
            # What a dying allocator says varies from run to run; a failed check does not.
            is_stable = self.kind == "error" or "Check failed" in self.stop.message
            detail = f"{self.stop.name}: {scrub(self.stop.message)}" if is_stable else "fatal"
        elif self.key.role in ("invariant", "alias"):
            detail = self.key.invariant if self.key.role == "invariant" else "aliasing"
        elif self.kind == "accepted":
            detail = scrub(str(self.expected))
        elif self.is_imprecise:
            detail = IMPRECISE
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
    elements: int = 0  # of results that were judged
    imprecision: float = 0.0  # if it is only imprecise, by how many times its allowance
    imprecise_values: str = ""  # the worst element, and what it should be
    excuses: frozenset[str] = frozenset()  # which covered elements that differ
    without_float64: bool = False  # the reference has no float64 form of the case
    is_identical: bool = False  # to the reference's outcome, bit for bit
    is_delegated: bool | None = None  # None, unless it passed and its calls were looked at
    before: Ending | None = None  # in an earlier build or a baseline's record, if it was looked up

    @property
    def ending(self) -> Ending:
        failure = self.failure
        if failure is None or failure.kind == "lost":
            return Ending("passed" if self.status == "passed" else "unsupported")
        kind, op, detail = failure.symptom
        # An error that a release has reworded is still the same refusal of the same call.
        alike = (kind, op, failure.in_backward if failure.stop else detail)
        digest = hashlib.sha256(ascii(alike).encode()).hexdigest()[:6]
        error = failure.difference.error if failure.difference else 0.0
        return Ending("failed", kind, digest, error)

    def as_lost(self) -> "Verdict":
        """Of an unsupported case that used to be compared."""
        failure = Failure("lost", blamed_step(self.case).api, stop=self.stop, limit=self.reason)
        failure = failure._replace(in_backward=self.stopped_in_backward)
        return self._replace(status="failed", failure=failure)

    @property
    def stopped_in_backward(self) -> bool:
        return bool(self.stop and self.program and self.program.owners[self.stop.line] == BACKWARD)

    def after(self, before: Ending) -> "Verdict":
        is_lost = change(before, self.ending) == "lost"
        return (self.as_lost() if is_lost else self)._replace(before=before)

    @property
    def change(self) -> Change | None:
        return self.before and change(self.before, self.ending)


def headline(message: str) -> str:
    """The line of a framework's error that says what went wrong, short enough to show."""
    return _cause(message)[:300]


def _cause(message: str) -> str:
    lines = [line.strip() for line in message.splitlines() if line.strip()]
    # Paddle prints a call stack first, and its summary after a category in parentheses.
    summary = next((line for line in lines if re.match(r"(\w+Error: )?\([A-Z]\w+\) ", line)), None)
    if summary is None and lines[:1] == ["In user code:"]:
        summary = next((line for line in lines if re.match(r"\w+Error: ", line)), None)
    # Dynamo and the ONNX exporter wrap another error, which follows a heading.
    for heading, line in itertools.pairwise(lines):
        if re.fullmatch("backend=.* raised:|## Exception summary", heading):
            summary = re.sub(r"^<class '(?:\w+\.)*(\w+)'>", r"\1", line)
            break
    return re.sub(r"\s*\(at /.*", "", summary or (lines[0] if lines else ""))


def without_object_names(text: str) -> str:
    """Such as `linear_12.w_0` and `kFloat`. Messages in baselines of format 1 still have them."""
    text = re.sub(r"\bk(B?Float|U?Int|Bool|Double|Char)\d*\b", "T", text)
    # A compiler prints whole tensors, and numbers its symbolic sizes.
    text = re.sub(r"FakeTensor\((?:[^()]|\([^()]*\)?)*\)?", "FakeTensor", text)
    text = re.sub(r"\b[su]\d+\b(, [su]\d+\b)*", "S", text)
    return re.sub(r"_\d+\b", "_N", text)


def scrub(message: str) -> str:
    """The line of the cause, without the numbers, shapes and dtypes that vary between cases."""
    text = re.sub(
        r"0x[0-9a-f]+|-?\b\d+(\.\d+)?(e[-+]?\d+)?\b|-?\b(nan|inf)\b", "N", _cause(message)
    )
    text = without_object_names(re.sub(r"[\[(][N, ]*[\])]|N(, ?N)+", "N", text))
    text = re.sub(r"(?i)height|width|depth", "size", text)
    dtype = r"\b(b?float|u?int|complex)\d*\b|\b(bool|double|half|long|short|char|byte)\b"
    return re.sub(dtype, "T", text, flags=re.IGNORECASE)
