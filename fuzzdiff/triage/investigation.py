"""Decide, for each failure of one source, whether it is a known defect or a new one."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fuzzdiff.case.model import Case
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InputSpace, Source
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.learning import learn_trigger
from fuzzdiff.triage.minimize import minimize
from fuzzdiff.triage.traits import at_least_two
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import (
    Signature,
    Trigger,
    fits,
    has_edge,
    is_identified_by_message,
    is_plain,
    same_defect,
    switch_off,
)

# Once so many failures of a symptom were minimized and turned out known, the rest are only counted.
_MAX_REPEATS = 4
_MAX_TRIGGERS = 12
_REDRAWS = 3


class Sighting(NamedTuple):
    """A failure as the fuzzer saw it. Costly parts are made on demand."""

    symptom: Symptom
    draft: Callable[[], Draft]
    example: Verdict  # of this symptom, from the fuzzing
    history: Callable[[], list[Case]]  # the cases that ran before it in its process


class Discovery(NamedTuple):
    """A failure that no known defect explains."""

    verdict: Verdict
    trigger: Trigger
    recurs: bool  # alone in a fresh process
    earlier: tuple[Verdict, ...] = ()  # the cases that must run before it
    minimized: bool = True


@dataclass
class Investigation:
    source: Source
    space: InputSpace
    judge: Callable[[Sequence[Case]], list[Verdict]]
    refresh: Callable[[bool], None]  # a fresh process for the target; True: with the whole timeout
    known: list[Signature]
    budget: int
    record: Callable[[Discovery], str]  # takes each new defect, and returns its id
    # Takes a failure before it is minimized, so that an interrupted run loses nothing.
    save_first: Callable[[Discovery], None] = lambda _: None
    deadline: float | None = None
    data_cost: float = 1.0  # see `Trials`
    counts: Counter[str] = field(default_factory=Counter)
    widened: dict[str, list[Trigger]] = field(default_factory=dict)  # new triggers of known defects
    _repeats: Counter[Symptom] = field(default_factory=Counter)

    def _trials(self, symptom: Symptom, earlier: Sequence[Case] | None = None) -> Trials:
        """With `earlier`, each trial runs after those cases in a process of its own."""
        judge, budget = self.judge, self.budget
        if earlier is not None:
            budget //= 3

            def judge(cases: Sequence[Case]) -> list[Verdict]:
                return self._afresh([*earlier, *cases], full_timeout=False)

        if symptom.kind == "hang":
            budget = min(budget, 40)
        return Trials(
            self.source, self.space, judge, symptom, budget, self.deadline, self.data_cost
        )

    def _afresh(self, cases: Sequence[Case], full_timeout: bool = True) -> list[Verdict]:
        self.refresh(full_timeout)
        return self.judge(cases)

    @property
    def _out_of_time(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def examine(self, sighting: Sighting) -> None:
        """Count one failure toward a defect, known or new."""
        self.counts[self._owner(sighting)] += 1

    def _owner(self, sighting: Sighting) -> str:
        symptom = sighting.symptom
        candidates = [s for s in self.known if s.symptom == symptom and not s.flaky]
        if candidates and (is_identified_by_message(symptom) or self._out_of_time):
            return candidates[0].id
        draft, explained_by = self._explain(sighting.draft(), candidates, self._trials(symptom))
        if explained_by is None and self._repeats[symptom] >= _MAX_REPEATS:
            explained_by = next(s for s in self.known if s.symptom == symptom).id
        return explained_by or self._investigate(draft, sighting, candidates)

    def _explain(
        self, draft: Draft, candidates: list[Signature], trials: Trials
    ) -> tuple[Draft, str | None]:
        """Switch off each known trigger that fits. If the failure outlives them, it is another."""
        # A trigger with no conditions fits everything, so it has the last word.
        triggers = sorted(
            ((trigger, signature.id) for signature in candidates for trigger in signature.triggers),
            key=lambda pair: not pair[0],
        )
        for _ in range(6):
            trigger, owner = next(((t, o) for t, o in triggers if fits(draft, t)), (None, None))
            if trigger is None:
                return draft, None
            changes = (switch_off(draft, condition, trials) for condition in trigger)
            changed = next(filter(None, changes), None)
            if changed is None or trials.result(changed) != "fails":
                break
            draft = changed
        return draft, owner

    def _investigate(self, draft: Draft, sighting: Sighting, candidates: list[Signature]) -> str:
        symptom = sighting.symptom
        # A hang gets the whole timeout only once more, when it is as small as it will get.
        is_hang = symptom.kind == "hang"
        (verdict,) = self._afresh([draft.case], full_timeout=not is_hang)
        if not _shows(verdict, symptom):
            return self._investigate_flaky(draft, sighting)
        if not candidates:
            self.save_first(Discovery(verdict, (), recurs=True, minimized=False))
        known = [trigger for signature in candidates for trigger in signature.triggers]

        def is_allowed(candidate: Draft) -> bool:
            return not any(fits(candidate, trigger) for trigger in known if trigger)

        # Sharing a process is much faster, but the small case may then lean on what ran before it.
        for earlier in (None,) if is_hang else (None, ()):
            trials = self._trials(symptom, earlier)
            if trials.result(draft) != "fails":
                continue
            smallest = minimize(draft, trials, is_allowed)
            if masked := _masked_failure(smallest, trials, sighting):
                return self._owner(masked)
            trigger = learn_trigger(smallest, trials, known)
            if candidates and is_plain(trigger):
                # Perhaps all that sets it apart is that it was kept out of a known trigger.
                _, owner = self._explain(
                    minimize(smallest, trials, lambda _: True), candidates, trials
                )
                if owner is not None:
                    self._repeats[symptom] += 1
                    return owner
            (confirmed,) = self._afresh([smallest.case], full_timeout=not trials.out_of_time)
            if _shows(confirmed, symptom):
                return self._file(Discovery(confirmed, trigger, True, (), not trials.out_of_time))
        return self._file(Discovery(verdict, (), recurs=not is_hang, minimized=False))

    def _investigate_flaky(self, draft: Draft, sighting: Sighting) -> str:
        symptom = sighting.symptom
        for signature in self.known:
            if signature.symptom == symptom and signature.flaky:
                return signature.id
        unrepeatable = Discovery(sighting.example, (), recurs=False, minimized=False)
        earlier = self._fewest_earlier(sighting.history(), draft.case, symptom)
        if earlier is None:
            return self._file(unrepeatable)
        trials, trigger = self._trials(symptom, earlier), ()  # type: tuple[Trials, Trigger]
        if trials.result(draft) == "fails":
            draft = minimize(draft, trials, lambda _: True)
            trigger = learn_trigger(draft, trials)
        *before, verdict = self._afresh([*earlier, draft.case])
        if not _shows(verdict, symptom):
            return self._file(unrepeatable)
        return self._file(Discovery(verdict, trigger, False, tuple(before)))

    def _fewest_earlier(
        self, earlier: list[Case], case: Case, symptom: Symptom
    ) -> list[Case] | None:
        def suffices(cases: list[Case]) -> bool:
            if self._out_of_time:
                return False
            return _shows(self._afresh([*cases, case], full_timeout=False)[-1], symptom)

        lengths = sorted({min(n, len(earlier)) for n in (1, 2, 8, 32, len(earlier))} - {0})
        needed = next((earlier[-n:] for n in lengths if suffices(earlier[-n:])), None)
        if needed is None:
            return None
        chunk, runs = len(needed) // 2, 0
        while chunk and runs < 60:
            start = 0
            while start < len(needed) and len(needed) > chunk and runs < 60:
                rest, runs = needed[:start] + needed[start + chunk :], runs + 1
                needed, start = (rest, start) if suffices(rest) else (needed, start + chunk)
            chunk //= 2
        return needed

    def _file(self, discovery: Discovery) -> str:
        assert discovery.verdict.failure is not None
        symptom = discovery.verdict.failure.symptom
        signature = Signature("", symptom, (discovery.trigger,), not discovery.recurs)
        for position, other in enumerate(self.known):
            # With no trigger learnt, nothing says that it is another defect.
            is_vague = not discovery.minimized and other.symptom == symptom and not other.flaky
            if is_vague or same_defect(other, signature):
                self._repeats[symptom] += 1
                if not is_vague and _is_loose_match(other, discovery.trigger):
                    break
                if discovery.trigger and len(other.triggers) < _MAX_TRIGGERS:
                    self.known[position] = other._replace(
                        triggers=(*other.triggers, discovery.trigger)
                    )
                    self.widened.setdefault(other.id, []).append(discovery.trigger)
                return other.id
        self.known.append(signature._replace(id=self.record(discovery)))
        return self.known[-1].id


def _masked_failure(draft: Draft, trials: Trials, sighting: Sighting) -> Sighting | None:
    """The failure of an earlier step that was right only by luck, and is wrong on other data."""
    ops = [op_name(step.api) for step in draft.case.steps]
    symptom = sighting.symptom
    if symptom.op not in ops[1:] or symptom.kind == "hang":
        return None
    earlier = ops[: ops.index(symptom.op)]
    # With one element to an axis, every neighbour of an element may be its copy.
    grown = trials.replay(draft, at_least_two(draft)) or draft
    others = list(filter(None, (trials.redraw(grown, seed) for seed in range(_REDRAWS))))
    failures = [trials.verdict(other).failure for other in others]
    found = [f.symptom for f in failures if f and f.kind == "value" and f.symptom.op in earlier]
    if len(found) < _REDRAWS:
        return None
    return Sighting(found[0], lambda: others[0], trials.verdict(others[0]), sighting.history)


def _is_loose_match(known: Signature, trigger: Trigger) -> bool:
    """Ordinary data fits many a trigger. Such a failure is kept, to be told apart by its cause."""
    needs_data = any(c.key == "data" for conditions in known.triggers for c in conditions)
    return needs_data and not known.symptom.detail and not known.flaky and not has_edge(trigger)


def _shows(verdict: Verdict, symptom: Symptom) -> bool:
    return verdict.failure is not None and verdict.failure.symptom == symptom
