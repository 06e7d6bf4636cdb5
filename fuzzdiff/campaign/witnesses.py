"""Run a stored failure again: the witness of a baseline's entry, or a finding's case."""

from collections.abc import Sequence
from dataclasses import replace

from fuzzdiff.case.endings import REGRESSIONS, is_far_larger, is_far_more_often
from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.triage.defect import Defect, Witness
from fuzzdiff.triage.lab import scramble_memory, shows
from fuzzdiff.triage.learning import Learned
from fuzzdiff.triage.races import Rate
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature

_RUNS_OF_A_RACE = 100


def replay_all(
    lane: Lane, pairing: Pairing, witnesses: Sequence[Witness]
) -> list[Defect | str | None]:
    judge = lane.judge(pairing, confirming=True)
    judge.target.refresh()
    return [replay(witness, judge) for witness in witnesses]


def replay(witness: Witness, judge: Judge) -> Defect | str | None:
    """The defect if the case still fails, None if it passes, else why it could not be compared.

    The defect is `new`, and a regression, if it is far worse than when the witness was stored.
    """
    signature = witness.signature
    cases = [stored_case(case, with_data=True) for case in witness.cases]
    # A witness that has become only imprecise is not fixed.
    judge = replace(judge, strict=True)
    *earlier, verdict = _verdicts(cases, signature, judge)
    if verdict.status == "unsupported" and signature.symptom.kind == "lost":
        verdict = verdict.as_lost()
    if verdict.failure is None:
        if verdict.ambiguous and not verdict.elements:
            return "every element of the result is ambiguous"
        return None if verdict.status == "passed" else f"{verdict.status}: {verdict.reason}"
    stored = Learned(signature.triggers[0]) if signature.triggers else None
    found = Discovery(verdict, stored, not signature.flaky, tuple(earlier), status="known")
    now = signature._replace(symptom=found.symptom)
    if found.symptom == signature.symptom and (worse := _made_worse(found, now, judge.alone)):
        found = worse
        now = now._replace(id=f"{now.id}-worse", status="new", is_regression=True)
    elif verdict.change in REGRESSIONS and (verdict.change != "worse" or signature.error):
        now = now._replace(is_regression=True)  # one that was accepted
    return describe_defect(found, judge.alone, witness.spec, now)


def _verdicts(cases: Sequence[Case], signature: Signature, judge: Judge) -> list[Verdict]:
    side = judge.target
    if len(cases) == 1 and signature.symptom.op and not signature.flaky:
        # Most witnesses fail as they did, and seeing that takes no fresh process or whole timeout.
        for each in filter(None, (side, judge.earlier)):
            each.worker.has_hung = signature.symptom.kind == "hang"
        if shows((verdicts := judge(cases))[0], signature.symptom):
            return verdicts
    # Earlier cases are there to leave something behind, which no other witness may meet.
    side.refresh(at_any_cost=len(cases) > 1)
    verdicts = judge(cases)
    if verdicts[-1].status == "passed" and side.device == "cpu":
        scramble_memory(side)  # a read of uninitialised memory can pass by luck
        verdicts = judge(cases)
    side.refresh(at_any_cost=len(cases) > 1)
    return verdicts


def _made_worse(found: Discovery, signature: Signature, judge: Judge) -> Discovery | None:
    """None, unless its error or its rate is far larger than when it was accepted."""
    verdict, worse = found.verdict, found._replace(status="new")
    error, repeats = verdict.ending.error, verdict.case.repeats
    if repeats == 1:
        said = (
            f"Its relative error was {signature.error:.2g} when accepted, and is {error:.2g} now."
        )
        return worse._replace(before=said) if is_far_larger(error, signature.error) else None
    # How often a stray access kills depends on the heap, and how often the threads of a large case
    # collide depends on the machine's load. Neither rate can be compared between two runs.
    if signature.symptom.is_fatal or verdict.case.largest_tensor > LISTED_UP_TO:
        return None
    before = Rate.that_needs(repeats, _RUNS_OF_A_RACE)
    reruns = judge([verdict.case._replace(repeats=1)] * _RUNS_OF_A_RACE)
    now = Rate(sum(shows(rerun, signature.symptom) for rerun in reruns), _RUNS_OF_A_RACE)
    if not is_far_more_often(*now, *before):
        return None
    # A witness holds its rate as the number of runs that it needs.
    verdict = verdict._replace(case=verdict.case._replace(repeats=now.repeats))
    said = f"It failed in about {before.failed}% of runs when accepted, and in {now.failed}% now."
    return worse._replace(verdict=verdict, before=said)
