"""The ways in which a failure may come back: alone, now and then, or after earlier calls."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.triage.halving import by_halves
from fuzzdiff.triage.lab import Lab, shows
from fuzzdiff.triage.races import gives_one_answer, measure_rate
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trial import Trials

_FRESH_TRIALS = 12  # where each costs an accelerator's context
_RUNS_FOR_A_RACE = 10_000  # of the target, to minimize it
_RUNS_TO_DROP_EARLIER_CASES = 60


class Recurrence(NamedTuple):
    """One way to make the failure happen."""

    seen: Discovery  # the case as it is, failing in that way
    trials: Trials  # which try a smaller case in that way
    confirm: Callable[[Case], Discovery | None]  # in a fresh process


def recurrences(lab: Lab, case: Case, sighting: Sighting) -> Iterator[Recurrence]:
    """The plainest first. A later one is looked for only if the one before it was of no use."""
    is_hang = sighting.symptom.kind == "hang"
    # A hang gets the whole timeout only once more, when it is as small as it will get.
    (verdict,) = lab.afresh([case], full_timeout=not is_hang)
    if not shows(verdict, sighting.symptom):
        yield from _now_and_then(lab, case, sighting)
        yield from _after_earlier_cases(lab, case, sighting)
        return
    is_steady = _is_steady(lab, verdict)
    if not is_steady:
        yield from _now_and_then(lab, case, sighting)

    def confirm(smaller: Case) -> Discovery | None:
        (again,) = lab.afresh([smaller], full_timeout=not lab.out_of_time)
        return Discovery(again) if shows(again, sighting.symptom) else None

    # Sharing a process is much faster, but the small case may then lean on what ran before it.
    yield Recurrence(Discovery(verdict), sighting.trials(lab), confirm)
    if not (is_hang or lab.is_warm):
        yield Recurrence(Discovery(verdict), _trials_after(lab, (), sighting), confirm)
    if is_steady:
        yield from _now_and_then(lab, case, sighting)


def _is_steady(lab: Lab, verdict: Verdict) -> bool:
    """Whether a failure that has just recurred does so every time, and not by luck."""
    assert verdict.failure is not None
    symptom, stop = verdict.failure.symptom, verdict.stop
    is_fatal = stop is not None and lab.side.worker.is_ended_by(stop)
    if symptom.kind == "hang" or lab.out_of_time:
        return True
    if not is_fatal and gives_one_answer(verdict, lab.side):
        return True
    reruns = (lab.afresh([verdict.case])[0] for _ in range(2 if is_fatal else 10))
    return all(shows(rerun, symptom) for rerun in reruns)


def _now_and_then(lab: Lab, case: Case, sighting: Sighting) -> Iterator[Recurrence]:
    symptom = sighting.symptom
    # A compiler that dies now and then does so whatever it compiles.
    if symptom.kind == "hang" or (symptom.kind == "crash" and lab.side.target.compiles):
        return

    def measured(case: Case) -> Discovery | None:
        is_shown = partial(shows, symptom=symptom)
        found = measure_rate(case, lab.judge, lab.side, is_shown, lambda: lab.out_of_time)
        if found is None:
            return None
        rate, verdict = found
        looping = verdict._replace(case=verdict.case._replace(repeats=rate.repeats))
        return Discovery(looping, rate=rate)

    def confirm(smaller: Case) -> Discovery | None:
        lab.side.refresh(at_any_cost=True)
        return measured(smaller)

    if seen := measured(case):
        repeats = seen.verdict.case.repeats

        def judge(cases: Sequence[Case]) -> list[Verdict]:
            return lab.judge([each._replace(repeats=repeats) for each in cases])

        runs = _RUNS_FOR_A_RACE // (8 if lab.depth == "by rank" else 1)
        budget = min(lab.budget // 2, runs // repeats)
        yield Recurrence(seen, sighting.trials(lab, judge, budget), confirm)


def _trials_after(lab: Lab, earlier: Sequence[Case], sighting: Sighting) -> Trials:
    """Each runs after these cases, in a process of its own."""

    def judge(cases: Sequence[Case]) -> list[Verdict]:
        return lab.afresh([*earlier, *cases], full_timeout=False, at_any_cost=True)

    return sighting.trials(lab, judge, _FRESH_TRIALS if lab.is_warm else lab.budget // 3)


def _after_earlier_cases(lab: Lab, case: Case, sighting: Sighting) -> Iterator[Recurrence]:
    def after(earlier: Sequence[Case], last: Case, full_timeout: bool = True) -> Discovery | None:
        *before, verdict = lab.afresh([*earlier, last], full_timeout, at_any_cost=True)
        if not shows(verdict, sighting.symptom):
            return None
        return Discovery(verdict, recurs=False, earlier=tuple(before))

    def suffices(earlier: Sequence[Case]) -> bool:
        return not lab.out_of_time and after(earlier, case, full_timeout=False) is not None

    most = _FRESH_TRIALS if lab.is_warm else _RUNS_TO_DROP_EARLIER_CASES
    needed = fewest_of(sighting.history(), suffices, most)
    if needed and (seen := after(needed, case)):
        yield Recurrence(seen, _trials_after(lab, needed, sighting), partial(after, needed))


def fewest_of(
    history: list[Case], suffices: Callable[[Sequence[Case]], bool], most_runs: int
) -> list[Case] | None:
    """The latest cases that suffice, and then those of them that cannot be left out."""
    lengths = sorted({min(n, len(history)) for n in (1, 2, 8, 32, len(history))} - {0})
    latest = next((history[-n:] for n in lengths if suffices(history[-n:])), None)
    if latest is None:
        return None
    needed, runs = dict(enumerate(latest)), iter(range(most_runs))

    def drop(places: Sequence[int]) -> bool:
        nonlocal needed
        rest = {place: case for place, case in needed.items() if place not in places}
        is_enough = bool(rest) and next(runs, None) is not None and suffices([*rest.values()])
        needed = rest if is_enough else needed
        return is_enough

    by_halves(range(len(latest)), drop)
    return list(needed.values())
