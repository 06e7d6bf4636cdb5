"""Experiments that keep luck from passing for a regression, as a race or a stray read would."""

from collections.abc import Iterator, Sequence

from fuzzdiff.case.endings import Ending, change, is_far_more_often
from fuzzdiff.case.model import Case
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.judge import Judge
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.triage.lab import scramble_memory, shift_heap
from fuzzdiff.triage.races import gives_one_answer
from fuzzdiff.triage.sightings import Discovery

_FRESH_RUNS, _RUNS_FOR_A_RATE, _RUNS_FOR_A_PASS = 4, 120, 400
_FRESH_RUNS_OF_A_CRASH, _RESTARTS = 12, 4


def _in_fresh_processes(cases: Sequence[Case], judge: Judge, is_crash: bool) -> Iterator[Verdict]:
    """The last case's verdicts. After the first run, new memory holds rubbish or lies elsewhere."""
    side, runs = judge.target, _FRESH_RUNS_OF_A_CRASH if is_crash else _FRESH_RUNS
    try:
        for turn in range(runs if side.device == "cpu" else 1):
            if not turn:
                side.refresh(at_any_cost=len(cases) > 1)
            elif turn == 1:
                scramble_memory(side)
            else:
                shift_heap(side, turn)
            yield judge(cases)[-1]
    finally:
        side.refresh(at_any_cost=len(cases) > 1)


def _after_restart(case: Case, judge: Judge) -> Verdict:
    judge.target.worker.restart()
    return judge([case])[0]


def ends_either_way(case: Case, before: Ending, now: Ending, judge: Judge) -> bool:
    """Whether one build can end as the other did, once its memory is laid out otherwise."""
    tries = [(judge.of_earlier, now), (judge.alone, before)] * _RESTARTS
    return judge.target.device == "cpu" and any(
        _after_restart(case, side).ending.symptom == other.symptom for side, other in tries
    )


def recurs_alone(case: Case, now: Ending, judge: Judge) -> bool:
    judge.target.refresh()
    return judge([case])[0].ending.symptom == now.symptom


def is_steady(case: Case, now: Ending, judge: Judge) -> bool:
    """Whether the case fails every time, with the same values."""
    answers = set()
    for verdict in _in_fresh_processes([case], judge, now.kind == "crash"):
        if verdict.failure is None or verdict.ending.symptom != now.symptom:
            return False
        found = verdict.failure.difference
        answers.add((verdict.failure.symptom, found and found.actual.tobytes()))
    if now.kind == "crash" and judge.target.device == "cpu":
        return all(_after_restart(case, judge).ending == now for _ in range(_RESTARTS))
    # A race that is nearly always lost passes so few runs.
    is_quick = verdict.stop is None
    return len(answers) == 1 and (
        not is_quick or gives_one_answer(verdict, judge.target, _RUNS_FOR_A_PASS)
    )


def races_in_both(case: Case, now: Ending, judge: Judge) -> bool | None:
    """Whether the earlier build fails so about as often. None if it is never seen to."""
    runs = max(_RUNS_FOR_A_RATE, 2 * case.repeats)
    explored = explore(judge.explorer, [case._replace(repeats=1)]) * runs

    def failures(of: Judge) -> int:
        return sum(change(verdict.ending, now) == "same" for verdict in of.judge(explored))

    if not (before := failures(judge.of_earlier)):
        return None
    return not is_far_more_often(failures(judge.alone), runs, before, runs)


def fails_there_too(discovery: Discovery, judge: Judge) -> bool:
    """Whether the earlier build shows the failure, and about as often, given more chances."""
    case, now = discovery.verdict.case, discovery.verdict.ending
    cases = [*(verdict.case for verdict in discovery.earlier), case._replace(repeats=1)]

    def is_alike(verdict: Verdict) -> bool:
        return change(verdict.ending, now) == "same"

    if now.kind == "hang" or now.status != "failed":
        return is_alike(judge.of_earlier(cases)[-1])
    seen = list(map(is_alike, _in_fresh_processes(cases, judge.of_earlier, now.kind == "crash")))
    if all(seen) or discovery.earlier or not (any(seen) or discovery.rate or not discovery.recurs):
        return any(seen)
    is_as_often = races_in_both(case, now, judge)
    return any(seen) if is_as_often is None else is_as_often
