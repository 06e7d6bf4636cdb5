"""Turn failures, fresh or stored, into defects."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fuzzdiff.case.model import Case, Claim
from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.checks import Claiming
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.report.reproducer import SCRAMBLE_MEMORY
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.triage.defect import Defect, Triaged, Witness
from fuzzdiff.triage.investigation import Discovery, Investigation, Sighting
from fuzzdiff.triage.learning import Learned
from fuzzdiff.triage.trigger import Signature

_HISTORY_ELEMENTS = 1 << 21  # of the earlier cases that a failure may be found to need

Notify = Callable[[Defect], None]  # takes a failure that is yet to be minimized


def triage(
    stream: Stream,
    judge: Judge,
    fuzzed: Fuzzed,
    known: list[Signature],
    notify: Notify = lambda _: None,
    deadline: float | None = None,
) -> Triaged:
    """Count each failure toward a known defect, or make it a new one."""
    defects: list[Defect] = []

    def record(discovery: Discovery, name: str) -> None:
        has_time = deadline is None or time.monotonic() < deadline
        defects.append(describe_defect(discovery, judge, stream.source.name, name, has_time))

    def save_first(discovery: Discovery, name: str) -> None:
        notify(describe_defect(discovery, judge, stream.source.name, name))

    def history(position: Position) -> list[Case]:
        cases, elements = [], 0
        for earlier in reversed(fuzzed.history[: fuzzed.history.index(position)]):
            cases.append(stream.draw(earlier).case)
            elements += cases[-1].elements
            if elements > _HISTORY_ELEMENTS:
                break
        return cases[::-1]

    target = judge.target.target
    investigation = Investigation(
        stream.source, stream.space, judge, overloads_from(judge.explorer), judge.target,
        list(known), target.minimize_budget, record, save_first, deadline,
        data_cost=1 / target.cases_per_graph,
    )  # fmt: skip
    judge.target.refresh()
    judge.target.worker.has_hung = any(symptom.kind == "hang" for symptom in fuzzed.examples)
    are_programs = stream.source.name == PROGRAMS
    for claim, suspects in _by_claim(fuzzed).items():
        own = stream
        if claim and isinstance(stream.source, Claiming):
            own = replace(stream, source=replace(stream.source, variant=claim.variant))
        sightings = [
            Sighting(symptom, partial(own.draw, at), fuzzed.examples[symptom], partial(history, at))
            for at, symptom in suspects
        ]
        part = replace(investigation, source=own.source)
        (part.examine_programs if are_programs else part.examine)(sightings)
    return Triaged(defects, investigation.counts, investigation.widened)


def _by_claim(fuzzed: Fuzzed) -> dict[Claim | None, list[Suspect]]:
    """A failure under a check is minimized under the one variant that showed it."""
    groups: dict[Claim | None, list[Suspect]] = {}
    for suspect in fuzzed.suspects:
        groups.setdefault(fuzzed.examples[suspect.symptom].case.claim, []).append(suspect)
    return groups


def _as_before(case: Case, signature: Signature, judge: Judge) -> Verdict | None:
    """Most witnesses fail as they did, and seeing that takes no fresh process or whole timeout."""
    if not signature.symptom.op or signature.flaky:
        return None
    judge.target.worker.has_hung = signature.symptom.kind == "hang"
    (verdict,) = judge([case])
    return verdict if verdict.failure and verdict.failure.symptom == signature.symptom else None


def replay(witness: Witness, judge: Judge) -> Defect | str | None:
    """The defect if the case still fails, None if it passes, else why it could not be compared."""
    cases, signature = (
        [stored_case(case, with_data=True) for case in witness.cases],
        witness.signature,
    )
    # A witness that has become only imprecise is not fixed.
    judge = replace(judge, strict=True)
    earlier: list[Verdict] = []
    verdict = _as_before(cases[0], signature, judge) if len(cases) == 1 else None
    if verdict is None:
        # Earlier cases are there to leave something behind, which no other witness may meet.
        judge.target.refresh(at_any_cost=len(cases) > 1)
        *earlier, verdict = judge(cases)
    if earlier:
        judge.target.refresh(at_any_cost=True)
    if verdict.status == "passed" and judge.target.device == "cpu":
        # A read of uninitialised memory can pass by luck.
        judge.target.refresh()
        judge.target.run([Program([(SCRAMBLE_MEMORY, None)], [SETUP], {})])
        *earlier, verdict = judge(cases)
    if verdict.failure is None:
        if verdict.ambiguous and not verdict.elements:
            return "every element of the result is ambiguous"
        return None if verdict.status == "passed" else f"{verdict.status}: {verdict.reason}"
    stored = Learned(signature.triggers[0]) if signature.triggers else None
    discovery = Discovery(verdict, stored, not signature.flaky, tuple(earlier))
    return describe_defect(discovery, judge, witness.spec, signature.id)
