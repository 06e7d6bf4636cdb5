"""Decide, for each failure of one source, whether it is a known defect or a new one."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from fuzzdiff.case.findings import Status
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.cost import power_of_length
from fuzzdiff.triage.covers import covers
from fuzzdiff.triage.defect import NO_DEFECT
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.dropping import fewest_steps, with_skeleton, with_their_ops_in
from fuzzdiff.triage.lab import Lab, shows
from fuzzdiff.triage.learning import Learned, learn_trigger
from fuzzdiff.triage.masking import unmasked
from fuzzdiff.triage.minimize import minimize
from fuzzdiff.triage.recurrence import Recurrence, recurrences
from fuzzdiff.triage.refitting import refit
from fuzzdiff.triage.same_mistake import plainer_defect
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Condition, Signature, Trigger

# Once a symptom has had so many new triggers, the rest of its failures go to the last of them.
_MOST_NEW = 4
# Its calls say what is wrong and its tensors are small already, while each try takes a second.
_BUILDS_FOR_A_PROGRAM = 12
_LEARNED_FROM = 60  # of the fuzzer's own failures
_LARGE = (Condition("inputs.numel", ">", LISTED_UP_TO),)


@dataclass(frozen=True)
class Investigation:
    lab: Lab
    docket: Docket
    sightings: Sequence[Sighting]
    # Whether a known defect may take the blame for these failures. A regression is not excused.
    may_explain: Callable[[Signature], bool] = lambda _: True
    # Gives a discovery its status.
    settle: Callable[[Discovery], Discovery] = lambda discovery: discovery
    # Of defects that may not explain these failures, and into which minimizing must not slip.
    avoided: Sequence[Signature] = ()
    _fitted: Counter[str] = field(default_factory=Counter)  # failures inside each defect's triggers

    def owner_of(self, sighting: Sighting) -> str:
        """The id of the defect, known or new, that a failure is counted toward."""
        trials = sighting.trials(self.lab)
        owner, draft = covers(self._known, sighting.draft(), trials, self._is_trusted)
        if owner := owner or plainer_defect(self._known, draft, trials):
            return owner.id
        # What a baseline has accepted is never widened by a run.
        of_this_run = [other for other in self._known if other.status != "known"]
        if refitted := refit(of_this_run, draft, trials):
            return self.docket.widen(refitted[0], refitted[1:])
        # An unexamined failure may go to a finding that fails this run anyway, and to no other.
        filed = self.docket.filed_like(sighting.symptom, bool(sighting.before))
        if filed and (len(filed) >= _MOST_NEW or self.lab.out_of_time):
            return filed[-1]
        lab = (
            self.lab
            if draft.case.is_program
            else self.lab.on_cheapest_stage(draft.case, sighting.symptom)
        )
        return replace(self, lab=lab)._investigate(draft, sighting)

    def owner_of_program(self, sighting: Sighting) -> str | None:
        """It is cut down to the steps that it needs, and then examined like a spec of those."""
        lab, draft = self.lab, sighting.draft()
        candidates = with_their_ops_in(draft, self._known)
        # A defect that fails this run anyway needs no proof: its ops and its message will do.
        for defect in candidates:
            if defect.status == "new" and defect.symptom.reads_like(sighting.symptom):
                return defect.id
        if lab.out_of_time and candidates:
            return None  # with no time to cut it, a known defect in it would be reported as new
        lab = lab.on_cheapest_stage(draft.case, sighting.symptom)
        trials = sighting.trials(lab)
        assert sighting.example.failure is not None
        shorter = fewest_steps(draft, sighting.example.failure, trials, self._known)
        if not lab.out_of_time and (verdict := trials.verdict(shorter)).failure is not None:
            draft, sighting = shorter, sighting.replaced_by(shorter, verdict)
        lab = replace(lab, source=with_skeleton(lab.source, draft))
        if len(draft.case.calls) > 1 and lab.quick and lab.quick is lab.quick_build:
            lab = replace(lab, budget=_BUILDS_FOR_A_PROGRAM)
        return replace(self, lab=lab, sightings=[sighting]).owner_of(sighting)

    @property
    def _known(self) -> list[Signature]:
        return list(filter(self.may_explain, self.docket.known))

    def _is_trusted(self, defect: Signature) -> bool:
        """A new defect fails the run whatever it hides, so only some of its failures are tested."""
        self._fitted[defect.id] += 1
        is_sampled = self._fitted[defect.id].bit_count() <= 1  # the 1st, 2nd, 4th, 8th and so on
        return defect.status == "new" and (defect.symptom.names_its_cause or not is_sampled)

    def _investigate(self, draft: Draft, sighting: Sighting) -> str:
        lab, symptom, seen = self.lab, sighting.symptom, None
        if (flaky := self._known_flaky(symptom)) and not self._recurs_alone(draft, symptom):
            return self.docket.wake(flaky, Discovery(sighting.example, recurs=False))
        if sighting.is_cut_short and not shows(lab.afresh([draft.case], False)[0], symptom):
            return self._with_whole_timeout(draft, sighting)
        try:
            for recurrence in recurrences(lab, draft.case, sighting):
                if seen is None and not self.docket.filed_like(symptom, bool(sighting.before)):
                    first = recurrence.seen._replace(before=sighting.before)
                    self.docket.save_first(first, self.docket.signature_of(first))
                seen = seen or recurrence.seen
                if owner := self._minimized(draft, sighting, recurrence):
                    return owner
        finally:
            if not (seen and seen.recurs):  # what earlier cases left must not confirm others
                lab.side.refresh(at_any_cost=True)
        if symptom.kind == "hang" and seen and seen.recurs:
            if whole := _with_the_fuzzers_timeout(sighting):
                return self._file(whole, sighting)
            return self._with_whole_timeout(draft, sighting)
        return self._file(seen or Discovery(sighting.example, recurs=False), sighting)

    def _minimized(self, draft: Draft, sighting: Sighting, recurrence: Recurrence) -> str | None:
        """None if no small case fails in that way."""
        trials, symptom = recurrence.trials, sighting.symptom
        known = _triggers_of(self._known, symptom)
        avoided = _triggers_of(self.avoided, symptom)
        if any(trials.is_inside(draft, trigger) for trigger in avoided):
            # Only this case is known to have done better. A smaller one may always have failed.
            confirmed = recurrence.confirm(draft.case)
            return confirmed and self._file(confirmed, sighting)
        if trials.result(draft) != "fails":
            return None
        # Shrinking a slow case step by step would only find where the timeout falls.
        too_slow = [_LARGE] if symptom.kind == "hang" else []
        smallest = minimize(draft, trials, [*known, *avoided, *too_slow])
        if recurrence.seen.recurs and not recurrence.seen.rate:
            if plainer := unmasked(smallest, trials):
                return self.owner_of(sighting.replaced_by(plainer, trials.verdict(plainer)))
            if owner := plainer_defect(self._known, smallest, trials):
                return owner.id
        is_only_slow = bool(too_slow) and trials.is_inside(smallest, _LARGE)
        confirmed = _with_the_fuzzers_timeout(sighting) if is_only_slow else None
        if (confirmed := confirmed or recurrence.confirm(smallest.case)) is None:
            return None
        if is_only_slow:
            learned = Learned(_LARGE, power_of_length=power_of_length(smallest, trials))
            confirmed = confirmed._replace(learned=learned)
        elif confirmed.recurs:
            alike = [other for other in self.sightings if other.symptom == symptom]
            failing = [other.draft() for other in alike[:_LEARNED_FROM]]
            confirmed = confirmed._replace(
                learned=learn_trigger(smallest, trials, [*known, *avoided], failing)
            )
        return self._file(confirmed, sighting)

    def _with_whole_timeout(self, draft: Draft, sighting: Sighting) -> str:
        """Settles a hang that could not be confirmed on a smaller case."""
        if not self.lab.out_of_time:
            (verdict,) = self.lab.afresh([draft.case])
            if shows(verdict, sighting.symptom):
                return self._file(Discovery(verdict), sighting)
            if verdict.failure is not None:
                return self.owner_of(sighting.replaced_by(draft, verdict))
            if sighting.is_cut_short:
                return NO_DEFECT
        return self._file(Discovery(sighting.example, recurs=False), sighting)

    def _known_flaky(self, symptom: Symptom) -> Signature | None:
        known = filter(self.may_explain, (*self.docket.known, *self.docket.dormant))
        return next((other for other in known if other.symptom == symptom and other.flaky), None)

    def _recurs_alone(self, draft: Draft, symptom: Symptom) -> bool:
        (verdict,) = self.lab.afresh([draft.case], symptom.kind != "hang", at_any_cost=True)
        return shows(verdict, symptom)

    def _file(self, discovery: Discovery, sighting: Sighting) -> str:
        status: Status = "new" if discovery.recurs or discovery.earlier else "flaky"
        discovery = discovery._replace(status=status, before=sighting.before)
        return self.docket.file(self.settle(discovery))


def _with_the_fuzzers_timeout(sighting: Sighting) -> Discovery | None:
    """A hang that has recurred need not be waited out again, if the fuzzer has done that."""
    stop = sighting.example.stop
    return (
        None
        if sighting.is_cut_short or not stop or stop.is_cut_short
        else Discovery(sighting.example)
    )


def _triggers_of(signatures: Sequence[Signature], symptom: Symptom) -> list[Trigger]:
    alike = (other for other in signatures if other.symptom == symptom and not other.flaky)
    return [trigger for signature in alike for trigger in signature.triggers]
