"""Decide, for each failure of one source, whether it is a known defect or a new one."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.arguments import Overloads
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling.chooser import Source
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.space import InputSpace
from fuzzdiff.triage.covers import covers, same_kernel_bug
from fuzzdiff.triage.defect import NO_DEFECT
from fuzzdiff.triage.dropping import fewest_steps, may_be_known, with_skeleton
from fuzzdiff.triage.facts import Facts
from fuzzdiff.triage.identity import BEYOND_THE_BASELINE, defect_id
from fuzzdiff.triage.learning import Learned, learn_trigger
from fuzzdiff.triage.masking import unmasked
from fuzzdiff.triage.minimize import minimize
from fuzzdiff.triage.races import Rate, gives_one_answer, measure_rate
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition, Signature, Trigger, without_repeats

# Once a symptom has had so many new triggers, the rest of its failures go to the last of them.
_MOST_NEW = 4
_LEARNED_FROM = 60  # of the fuzzer's own failures
_RUNS_FOR_A_RACE = 10_000  # of the target, to minimize it
# Where a trial costs an accelerator's context: each that fails, or each of them.
_POISONING_TRIALS, _FRESH_TRIALS = 60, 12
_LARGE = (Condition("inputs.numel", ">", LISTED_UP_TO),)


class Sighting(NamedTuple):
    """A failure as the fuzzer saw it. Costly parts are made on demand."""

    symptom: Symptom
    draft: Callable[[], Draft]
    example: Verdict  # of this symptom, from the fuzzing
    history: Callable[[], list[Case]]  # the cases that ran before it in its process

    def replaced_by(self, draft: Draft, verdict: Verdict) -> "Sighting":
        assert verdict.failure is not None
        return Sighting(verdict.failure.symptom, lambda: draft, verdict, self.history)


class Discovery(NamedTuple):
    """A failure that no known defect explains."""

    verdict: Verdict
    learned: Learned | None  # None, unless it was minimized
    recurs: bool  # alone in a fresh process
    earlier: tuple[Verdict, ...] = ()  # the cases that must run before it
    rate: Rate | None = None  # if it fails only now and then

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        return (self.learned.trigger,) if self.learned else ()


@dataclass
class Investigation:
    source: Source
    space: InputSpace
    judge: Callable[[Sequence[Case]], list[Verdict]]
    overloads: Overloads
    side: Side  # the target of `judge`
    known: list[Signature]
    budget: int
    record: Callable[[Discovery, str], None]  # takes each new defect, and its id
    # Takes a failure before it is minimized, so that an interrupted run loses nothing.
    save_first: Callable[[Discovery, str], None] = lambda *_: None
    deadline: float | None = None
    data_cost: float = 1.0  # see `Trials`
    counts: Counter[str] = field(default_factory=Counter)
    widened: dict[str, list[Trigger]] = field(default_factory=dict)  # of this run's own defects
    _sightings: Sequence[Sighting] = ()
    _filed: dict[Symptom, list[str]] = field(default_factory=dict)

    def _trials(
        self, symptom: Symptom, earlier: Sequence[Case] | None = None, repeats: int = 1
    ) -> Trials:
        """With `earlier`, each trial runs after those cases in a process of its own."""
        judge, budget = self.judge, self.budget
        if earlier is not None:
            budget = _FRESH_TRIALS if self._is_warm else budget // 3

            def judge(cases: Sequence[Case]) -> list[Verdict]:
                return self._afresh([*earlier, *cases], full_timeout=False, at_any_cost=True)

        elif repeats > 1:
            budget = min(budget // 2, _RUNS_FOR_A_RACE // repeats)

            def judge(cases: Sequence[Case]) -> list[Verdict]:
                return self.judge([case._replace(repeats=repeats) for case in cases])

        stops = (s.example.stop for s in self._sightings if s.symptom == symptom)
        if any(map(self.side.pays_for, stops)):
            budget = min(budget, _POISONING_TRIALS)
        if symptom.kind == "hang":
            budget = min(budget, 40)
        return Trials(
            self.source, self.space, judge, self.overloads, symptom, budget, self.deadline,
            self.data_cost,
        )  # fmt: skip

    def _afresh(
        self, cases: Sequence[Case], full_timeout: bool = True, at_any_cost: bool = False
    ) -> list[Verdict]:
        """In a fresh process. On an accelerator that is the shared one, unless `at_any_cost`."""
        had_hung = self.side.worker.has_hung
        self.side.refresh(at_any_cost)
        self.side.worker.has_hung = had_hung and not full_timeout
        return self.judge(cases)

    @property
    def _is_warm(self) -> bool:
        return self.side.device != "cpu"

    @property
    def _out_of_time(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def examine(self, sightings: Sequence[Sighting]) -> None:
        """Count each failure toward a defect, known or new."""
        self._sightings = sightings
        if self.space.for_kernel:  # a bug that spoils both is plainer in a result than a gradient
            sightings = sorted(sightings, key=lambda sighting: sighting.symptom.kind == "grad")
        for sighting in sightings:
            self.counts[self._owner(sighting)] += 1

    def examine_programs(self, sightings: Sequence[Sighting]) -> None:
        """Each is cut down to the steps that it needs, and then examined like a spec of those."""
        for sighting in sightings:
            if self._out_of_time and may_be_known(sighting.draft(), self.known):
                continue  # uncut, it would pass for a defect of its own
            trials = self._trials(sighting.symptom)
            draft = fewest_steps(sighting.draft(), trials, self.known)
            verdict = sighting.example if self._out_of_time else trials.verdict(draft)
            if verdict.failure is not None and not self._out_of_time:
                sighting = sighting.replaced_by(draft, verdict)
            else:
                draft = sighting.draft()
            replace(self, source=with_skeleton(self.source, draft)).examine([sighting])

    def _owner(self, sighting: Sighting) -> str:
        symptom = sighting.symptom
        owner, draft = covers(self.known, sighting.draft(), self._trials(symptom))
        if owner is not None:
            return owner.id
        # An unexamined failure may go to a finding that fails this run anyway, and to no other.
        filed = self._filed.get(symptom, [])
        if filed and (len(filed) >= _MOST_NEW or self._out_of_time):
            return filed[-1]
        return self._investigate(draft, sighting)

    def _investigate(self, draft: Draft, sighting: Sighting) -> str:
        symptom = sighting.symptom
        # A hang gets the whole timeout only once more, when it is as small as it will get.
        is_hang = symptom.kind == "hang"
        (verdict,) = self._afresh([draft.case], full_timeout=not is_hang)
        if _shows(verdict, symptom) and self._is_warm and self._known_flaky(symptom):
            # It may be that one again, if the shared process has run what it needs.
            (verdict,) = self._afresh([draft.case], full_timeout=not is_hang, at_any_cost=True)
        if not _shows(verdict, symptom):
            if is_hang and _is_cut_short(sighting.example):
                return self._with_whole_timeout(draft, sighting)
            return (
                self._known_flaky(symptom)
                or self._investigate_race(draft, sighting)
                or self._investigate_flaky(draft, sighting)
            )
        unminimized = Discovery(verdict, None, recurs=True)
        if symptom not in self._filed:
            self.save_first(unminimized, self._id_of(unminimized))
        if not self._is_steady(verdict) and (race := self._investigate_race(draft, sighting)):
            return race
        known = self._known_triggers(symptom)
        # Sharing a process is much faster, but the small case may then lean on what ran before it.
        for earlier in (None,) if is_hang or self._is_warm else (None, ()):
            trials = self._trials(symptom, earlier)
            if trials.result(draft) != "fails":
                continue
            # Shrinking a slow case step by step would only find where the timeout falls.
            smallest = minimize(draft, trials, [*known, _LARGE] if is_hang else known)
            if plainer := unmasked(smallest, trials):
                return self._owner(sighting.replaced_by(plainer, trials.verdict(plainer)))
            if owner := same_kernel_bug(self.known, smallest, trials):
                return owner.id
            (confirmed,) = self._afresh([smallest.case], full_timeout=not trials.out_of_time)
            if _shows(confirmed, symptom):
                learned: Learned | None = Learned(_LARGE)
                if not (is_hang and trials.is_inside(smallest, _LARGE)):
                    learned = learn_trigger(smallest, trials, known, self._other_failures(trials))
                return self._file(Discovery(confirmed, learned, recurs=True))
        if is_hang:
            return self._with_whole_timeout(draft, sighting)
        return self._investigate_race(draft, sighting) or self._file(unminimized)

    def _with_whole_timeout(self, draft: Draft, sighting: Sighting) -> str:
        """Settles a hang that could not be confirmed on a smaller case."""
        example = sighting.example
        if self._out_of_time:
            return self._file(Discovery(example, None, recurs=False))
        (verdict,) = self._afresh([draft.case])
        if _shows(verdict, sighting.symptom):
            return self._file(Discovery(verdict, None, recurs=True))
        if verdict.failure is not None:
            return self._owner(sighting.replaced_by(draft, verdict))
        return NO_DEFECT if _is_cut_short(example) else self._investigate_flaky(draft, sighting)

    def _known_triggers(self, symptom: Symptom) -> list[Trigger]:
        alike = (known for known in self.known if known.symptom == symptom and not known.flaky)
        return [trigger for signature in alike for trigger in signature.triggers]

    def _known_flaky(self, symptom: Symptom) -> str | None:
        return next((s.id for s in self.known if s.symptom == symptom and s.flaky), None)

    def _is_steady(self, verdict: Verdict) -> bool:
        """Whether a failure that has just recurred does so every time, and not by luck."""
        assert verdict.failure is not None
        symptom, stop = verdict.failure.symptom, verdict.stop
        is_fatal = stop is not None and self.side.worker.is_ended_by(stop)
        if symptom.kind == "hang" or self._out_of_time:
            return True
        if not is_fatal and gives_one_answer(verdict, self.side):
            return True
        reruns = (self._afresh([verdict.case])[0] for _ in range(2 if is_fatal else 10))
        return all(_shows(rerun, symptom) for rerun in reruns)

    def _investigate_race(self, draft: Draft, sighting: Sighting) -> str | None:
        """Files a failure that comes and goes, if it does so in a fresh process too."""
        symptom = sighting.symptom
        # A compiler that dies now and then does so whatever it compiles.
        if symptom.kind == "hang" or (symptom.kind == "crash" and self.side.target.compiles):
            return None

        def measured(case: Case) -> Discovery | None:
            shows, is_late = partial(_shows, symptom=symptom), lambda: self._out_of_time
            if (found := measure_rate(case, self.judge, self.side, shows, is_late)) is None:
                return None
            rate, verdict = found
            looping = verdict._replace(case=verdict.case._replace(repeats=rate.repeats))
            return Discovery(looping, None, recurs=True, rate=rate)

        unminimized = measured(draft.case)
        if unminimized is None:
            return None
        if symptom not in self._filed:
            self.save_first(unminimized, self._id_of(unminimized))
        trials = self._trials(symptom, repeats=unminimized.verdict.case.repeats)
        known = self._known_triggers(symptom)
        smallest = minimize(draft, trials, known) if trials.result(draft) == "fails" else draft
        self.side.refresh(at_any_cost=True)
        minimal = measured(smallest.case)
        if minimal is None:
            self.side.refresh(at_any_cost=True)
            whole = unminimized if self._out_of_time else measured(draft.case)
            return whole and self._file(whole)
        learned = learn_trigger(smallest, trials, known, self._other_failures(trials))
        return self._file(minimal._replace(learned=learned))

    def _other_failures(self, trials: Trials) -> list[Facts]:
        alike = [sighting for sighting in self._sightings if sighting.symptom == trials.symptom]
        return [trials.facts(sighting.draft()) for sighting in alike[:_LEARNED_FROM]]

    def _investigate_flaky(self, draft: Draft, sighting: Sighting) -> str:
        discovery = self._with_earlier_cases(draft, sighting)
        self.side.refresh(at_any_cost=True)  # what they left behind must not confirm other failures
        return self._file(discovery)

    def _with_earlier_cases(self, draft: Draft, sighting: Sighting) -> Discovery:
        symptom = sighting.symptom
        unrepeatable = Discovery(sighting.example, None, recurs=False)
        earlier = self._fewest_earlier(sighting.history(), draft.case, symptom)
        if earlier is None:
            return unrepeatable
        trials = self._trials(symptom, earlier)
        if trials.result(draft) == "fails":
            draft = minimize(draft, trials)
        *before, verdict = self._afresh([*earlier, draft.case], at_any_cost=True)
        if not _shows(verdict, symptom):
            return unrepeatable
        return Discovery(verdict, None, False, tuple(before))

    def _fewest_earlier(
        self, earlier: list[Case], case: Case, symptom: Symptom
    ) -> list[Case] | None:
        def suffices(cases: list[Case]) -> bool:
            if self._out_of_time:
                return False
            verdicts = self._afresh([*cases, case], full_timeout=False, at_any_cost=True)
            return _shows(verdicts[-1], symptom)

        lengths = sorted({min(n, len(earlier)) for n in (1, 2, 8, 32, len(earlier))} - {0})
        needed = next((earlier[-n:] for n in lengths if suffices(earlier[-n:])), None)
        if needed is None:
            return None
        chunk, runs, most = len(needed) // 2, 0, _FRESH_TRIALS if self._is_warm else 60
        while chunk and runs < most:
            start = 0
            while start < len(needed) and len(needed) > chunk and runs < most:
                rest, runs = needed[:start] + needed[start + chunk :], runs + 1
                needed, start = (rest, start) if suffices(rest) else (needed, start + chunk)
            chunk //= 2
        return needed

    def _id_of(self, discovery: Discovery) -> str:
        assert discovery.verdict.failure is not None
        symptom = discovery.verdict.failure.symptom
        place = self.side.target.name, self.side.device
        name = defect_id(*place, symptom, discovery.triggers, flaky=not discovery.recurs)
        is_taken = any(other.id == name and other.is_accepted for other in self.known)
        return name + BEYOND_THE_BASELINE if is_taken else name

    def _file(self, discovery: Discovery) -> str:
        assert discovery.verdict.failure is not None
        symptom, name = discovery.verdict.failure.symptom, self._id_of(discovery)
        if discovery.recurs:
            self._filed.setdefault(symptom, []).append(name)
        for position, other in enumerate(self.known):
            if other.id == name:
                triggers = without_repeats(other.triggers + discovery.triggers)
                self.known[position] = other._replace(triggers=triggers)
                self.widened.setdefault(name, []).extend(discovery.triggers)
                return name
        self.record(discovery, name)
        self.known.append(Signature(name, symptom, discovery.triggers, not discovery.recurs))
        return name


def _is_cut_short(verdict: Verdict) -> bool:
    return verdict.stop is not None and verdict.stop.is_cut_short


def _shows(verdict: Verdict, symptom: Symptom) -> bool:
    return verdict.failure is not None and verdict.failure.symptom == symptom
