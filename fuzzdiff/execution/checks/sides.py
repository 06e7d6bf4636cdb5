"""What a check has to work with."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import Outcome, Program, Values
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.compare import stopped
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.verdict import Culprit, Verdict
from fuzzdiff.targets import Unsupported

FAILS_ANYWAY = "the call fails without this check too"
NO_OTHER_WAY = "there is no other way to make the call"


class Sides(Protocol):
    """A `Judge`, which imports the checks."""

    @property
    def explorer(self) -> Side: ...

    @property
    def reference(self) -> Side: ...

    @property
    def target(self) -> Side: ...

    @property
    def strict(self) -> bool: ...

    @property
    def without_vectors(self) -> Callable[[Side], Side] | None: ...

    def __call__(self, cases: Sequence[Case]) -> list[Verdict]: ...

    def testing(self, side: Side) -> "Sides": ...

    def verdict(
        self,
        case: Case,
        expected: Values,
        program: Program,
        outcome: Outcome,
        reference: Reference | None = None,
    ) -> Verdict: ...


class Edited(NamedTuple):
    """A side that changes each case before it runs it."""

    side: Reference
    change: Callable[[Case], Case]

    def translate(self, case: Case) -> Program:
        return self.side.translate(self.change(case))

    def run(self, programs: Sequence[Program]) -> list[Outcome]:
        return self.side.run(programs)


def values_of(side: Reference, program: Program, who: str) -> Values:
    """Of a run without which the check cannot be made."""
    ((values, stop),) = side.run([program])
    if stop:
        raise Unsupported(f"{who} fails: {reason_of(stop)}")
    return values


def expression_of(program: Program, key: Observed) -> str:
    """The program's own spelling of something that it observes."""
    code = next((code for code, observed in program.lines if observed == key.whole), None)
    if code is None:
        raise Unsupported(f"it does not show {key}")
    return code + key.subscripts


def is_same(side: Side, other: Side) -> bool:
    return (side.target.name, side.device) == (other.target.name, other.device)


def death(case: Case, sides: Sides, culprit: Culprit) -> Verdict:
    """For a case of which a reference died. It must do so again, alone in a fresh process."""
    side = sides.explorer if culprit == "torch" else sides.reference
    side.worker.refresh()
    # Triage shortens the target's timeout while it minimizes a hang, and restores it to confirm.
    side.worker.has_hung = sides.target.worker.has_hung
    program = side.translate(case)
    ((_, stop),) = side.run([program])
    if stop is None or stop.kind not in ("crash", "hang"):
        raise Unsupported("the reference died once, and not again")
    failure = stopped(case, program, stop)._replace(side=culprit)
    return Verdict("failed", case, "", failure, program, stop=stop)
