"""torch's first run of each case: is it valid, and what are its results?"""

from collections.abc import Sequence
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import state_of
from fuzzdiff.case.outcome import BACKWARD, Outcome, Program, Stop, Values, pack
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import scrub
from fuzzdiff.targets import exploration


class Explored(NamedTuple):
    """A completed case with torch's results, or the reason why torch refuses it."""

    case: Case
    values: Values
    refusal: str = ""
    stop: Stop | None = None  # torch's own, where the case's claim is about that


def reason_of(stop: Stop) -> str:
    if stop.kind != "error":
        return f"{stop.kind} {stop.name}"
    return scrub(stop.message)[:120] or stop.name


def forward_only(case: Case) -> Case:
    inputs = tuple(tensor._replace(requires_grad=False) for tensor in case.inputs)
    others = tuple(map(forward_only, case.other_calls))
    return case._replace(inputs=inputs, backward=None, upstream={}, other_calls=others)


def explore(torch: Side, cases: Sequence[Case]) -> list[Explored]:
    for case in cases[:1]:
        torch.expect(case)
    programs = [_first_program(case) for case in cases]
    runs = zip(cases, programs, torch.run(programs), strict=True)
    return [_explored(torch, *run) for run in runs]


def _first_program(case: Case) -> Program:
    program = exploration.exploring_program(case)
    if case.claim is None or case.claim.name != "invalid":
        return program
    # Only a refusal matters, and the result of an edited call may be as large as the memory cap.
    return program._replace(lines=[(code, None) for code, _ in program.lines], is_edited=True)


def _explored(torch: Side, case: Case, program: Program, outcome: Outcome) -> Explored:
    values, stop = outcome
    claim = case.claim and case.claim.name
    if claim == "invalid" and (stop is None or stop.kind == "memory"):
        return Explored(case, {}, "torch takes the edited call, or lacks the memory for it")
    if stop is None:
        case = exploration.complete(case, values)
        return Explored(_with_valid_other_calls(torch, case, values), values)
    if claim == "invalid" or (claim == "self" and stop.kind in ("crash", "hang")):
        return Explored(case, {}, "", stop)
    in_backward = program.owners[stop.line] == BACKWARD
    has_no_derivative = in_backward or "automatic differentiation" in stop.message
    if case.backward and stop.kind == "error" and has_no_derivative:
        return explore(torch, [forward_only(case)])[0]  # the call itself is valid
    return Explored(case, {}, reason_of(stop))


def _with_valid_other_calls(torch: Side, case: Case, values: Values) -> Case:
    if not case.other_calls:
        return case
    for weight in case.weights:
        after = values.get(state_of(f"{weight.module}.{weight.path}"))
        if after is None or after[2] != pack(weight.data)[2]:
            return case._replace(other_calls=())  # they would change the module for this call
    programs = [exploration.exploring_program(c._replace(backward=None)) for c in case.other_calls]
    runs = zip(case.other_calls, torch.run(programs), strict=True)
    return case._replace(other_calls=tuple(other for other, run in runs if not run.stop))
