"""Turn the failures of a range of cases into defects."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fuzzdiff.case.model import Case, Claim
from fuzzdiff.execution.arguments import overloads_from
from fuzzdiff.execution.checks import Claiming
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.regression.accepted_run import Accepted, AgainstAcceptedRun
from fuzzdiff.regression.earlier_build import AgainstEarlierBuild
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.triage.defect import NO_DEFECT, Defect, Triaged
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.lab import Depth, Judging, Lab, shows
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Signature

_HISTORY_ELEMENTS = 1 << 21  # of the earlier cases that a failure may be found to need

Notify = Callable[[Defect], None]  # takes a failure that is yet to be minimized


def triage(
    stream: Stream,
    judge: Judge,
    fuzzed: Fuzzed,
    known: list[Signature],
    accepted: Accepted,
    notify: Notify = lambda _: None,
    deadline: float | None = None,
    depth: Depth = "usual",
) -> Triaged:
    """Count each failure toward a known defect, or make it a new one."""
    defects: list[Defect] = []
    spec, target = stream.source.name, judge.target.target

    def record(discovery: Discovery, signature: Signature) -> None:
        has_time = deadline is None or time.monotonic() < deadline
        verify = has_time and discovery.status != "known"
        defects.append(describe_defect(discovery, judge.alone, spec, signature, verify))

    def save_first(discovery: Discovery, signature: Signature) -> None:
        notify(describe_defect(discovery, judge.alone, spec, signature, is_final=False))

    dormant = [entry for entry in accepted.entries if all(s.id != entry.id for s in known)]
    docket = Docket(target.name, judge.target.device, list(known), record, save_first, dormant)
    judge.target.refresh()
    may_excuse_hang = judge.earlier or any(s.symptom.kind == "hang" for s in accepted.entries)
    owners = _settle_slow_cases(stream, judge, fuzzed, deadline) if may_excuse_hang else {}
    judge.target.worker.has_hung = any(s.symptom.kind == "hang" for s in fuzzed.suspects)
    for claim, suspects in _by_claim(fuzzed).items():
        own = stream
        if claim and isinstance(stream.source, Claiming):
            own = replace(stream, source=replace(stream.source, variant=claim.variant))
        has_lost = not judge.earlier and any(suspect.change == "lost" for suspect in suspects)
        lab = Lab(
            own.source, own.space, partial(_with_lost, judge) if has_lost else judge,
            overloads_from(judge.explorer), judge.target, target.minimize_budget, deadline,
            data_cost=1 / target.cases_per_graph, depth=depth, explorer=judge.explorer,
        )  # fmt: skip
        lab = lab if claim or has_lost or judge.earlier else _with_short_cuts(lab, judge)
        sight = partial(_sighting, own, fuzzed)
        given = lab, judge, docket, fuzzed, sight, spec == PROGRAMS, owners
        gate = (
            AgainstEarlierBuild(*given) if judge.earlier else AgainstAcceptedRun(*given, accepted)
        )
        gate.examine(suspects)
    return Triaged(defects, Counter(owners.values()), docket.widened, owners=owners)


def _with_short_cuts(lab: Lab, judge: Judge) -> Lab:
    def exploring(judging: Callable[[Sequence[Explored]], list[Verdict]]) -> Judging:
        return lambda cases: judging(explore(judge.explorer, cases))

    stages = (partial(judge.on_stage, stage) for stage in judge.target.target.cheaper_stages())
    quick_build = exploring(judge.quickly) if judge.target.quick_build else None
    return replace(lab, stages=list(map(exploring, stages)), quick_build=quick_build)


def _with_lost(judge: Judge, cases: Sequence[Case]) -> list[Verdict]:
    """With no earlier build to ask, a call is lost if it is refused for the reason that one was."""
    return [v.as_lost() if v.status == "unsupported" else v for v in judge(cases)]


def _sighting(stream: Stream, fuzzed: Fuzzed, suspect: Suspect) -> Sighting:
    def history() -> list[Case]:
        cases, elements, order = [], 0, list(fuzzed.endings)
        for earlier in reversed(order[: order.index(suspect.position)]):
            cases.append(stream.draw(earlier).case)
            elements += cases[-1].elements
            if elements > _HISTORY_ELEMENTS:
                break
        return cases[::-1]

    draft = partial(stream.draw, suspect.position)
    example = fuzzed.example_of(suspect)
    return Sighting(suspect.symptom, draft, example, history, suspect.is_cut_short)


def _settle_slow_cases(
    stream: Stream, judge: Judge, fuzzed: Fuzzed, deadline: float | None
) -> dict[int, str]:
    """Cases after a hang get little time, so one that is slow and wrong could pass for that hang.

    A sample of them gets the whole timeout. If any of those ends, so do the rest. This changes
    `fuzzed`, and returns the cases that were only slow.
    """
    cut_short = [suspect for suspect in fuzzed.suspects if suspect.is_cut_short]
    sample = [cut_short[4**power - 3] for power in range(1, 8) if 4**power - 3 < len(cut_short)]
    sample = sample or cut_short  # if there is only one
    only_slow, must_wait = {}, False
    for suspect in dict.fromkeys([*sample, *cut_short]):
        if not (must_wait or suspect in sample) or (deadline and time.monotonic() > deadline):
            break
        judge.target.refresh()
        (verdict,) = judge([stream.draw(suspect.position).case])
        must_wait |= not shows(verdict, suspect.symptom)
        fuzzed.suspects.remove(suspect)
        if verdict.failure is None:
            only_slow[suspect.position.number] = NO_DEFECT
        else:
            is_recorded = suspect.before and not verdict.before
            fuzzed.suspect(
                suspect.position,
                verdict._replace(before=suspect.before) if is_recorded else verdict,
            )
    return only_slow


def _by_claim(fuzzed: Fuzzed) -> dict[Claim | None, list[Suspect]]:
    """A failure under a check is minimized under the one variant that showed it."""
    groups: dict[Claim | None, list[Suspect]] = {}
    for suspect in fuzzed.suspects:
        groups.setdefault(fuzzed.example_of(suspect).case.claim, []).append(suspect)
    return groups
