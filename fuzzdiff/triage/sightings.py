"""A failure as the fuzzer saw it, and as an investigation leaves it."""

from collections.abc import Callable
from typing import NamedTuple

from fuzzdiff.case.findings import Status
from fuzzdiff.case.model import Case
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.lab import Judging, Lab
from fuzzdiff.triage.learning import Learned
from fuzzdiff.triage.races import Rate
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Trigger

_POISONING_TRIALS = 60  # where each that fails costs an accelerator's context
_TRIALS_OF_A_HANG = 40


class Sighting(NamedTuple):
    """Costly parts are made on demand."""

    symptom: Symptom
    draft: Callable[[], Draft]
    example: Verdict  # of this symptom, from the fuzzing
    history: Callable[[], list[Case]]  # the cases that ran before it in its process
    is_cut_short: bool = False  # a hang that did not get the whole timeout
    before: str = ""  # of a regression: how it used to end, in words

    def trials(self, lab: Lab, judge: Judging | None = None, budget: int | None = None) -> Trials:
        budget = lab.budget if budget is None else budget
        if self.example.stop and lab.side.pays_for(self.example.stop):
            budget = min(budget, _POISONING_TRIALS)
        if self.symptom.kind == "hang":
            budget = min(budget, _TRIALS_OF_A_HANG // (2 if lab.depth == "by rank" else 1))
        return Trials(lab, self.symptom, judge, budget)

    def replaced_by(self, draft: Draft, verdict: Verdict) -> "Sighting":
        assert verdict.failure is not None
        is_cut_short = verdict.stop is not None and verdict.stop.is_cut_short
        symptom = verdict.failure.symptom
        return Sighting(symptom, lambda: draft, verdict, self.history, is_cut_short, self.before)


class Discovery(NamedTuple):
    """A failure that is to be a finding."""

    verdict: Verdict
    learned: Learned | None = None  # None, unless it was minimized
    recurs: bool = True  # alone in a fresh process
    earlier: tuple[Verdict, ...] = ()  # the cases that must run before it
    rate: Rate | None = None  # if it fails only now and then
    status: Status = "new"
    before: str = ""

    @property
    def symptom(self) -> Symptom:
        assert self.verdict.failure is not None
        return self.verdict.failure.symptom

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        return (self.learned.trigger,) if self.learned else ()
