"""The defects that one task of triage knows of, and those that it files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.identity import defect_id
from fuzzdiff.triage.refitting import is_same_mistake
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature, Trigger, without_repeats


@dataclass
class Docket:
    target: str
    device: str
    known: list[Signature]
    record: Callable[[Discovery, Signature], None]  # takes each defect that is new to the run
    # Takes a failure before it is minimized, so that an interrupted run loses nothing.
    save_first: Callable[[Discovery, Signature], None] = lambda *_: None
    # Baseline entries whose witnesses did not fail in this run.
    dormant: Sequence[Signature] = ()
    widened: dict[str, list[Trigger]] = field(default_factory=dict)
    filed: dict[tuple[Symptom, bool], list[str]] = field(default_factory=dict)  # see `filed_like`

    def filed_like(self, symptom: Symptom, is_regression: bool) -> list[str]:
        """The ids under which this task has filed such failures."""
        return self.filed.setdefault((symptom, is_regression), [])

    def signature_of(self, discovery: Discovery) -> Signature:
        is_flaky, is_regression = not discovery.recurs, bool(discovery.before)
        triggers, symptom = discovery.triggers, discovery.symptom
        name = defect_id(self.target, self.device, symptom, triggers, is_flaky)
        is_taken = any(s.id == name and s.status == "known" for s in (*self.known, *self.dormant))
        if discovery.status == "known":
            name += "-before"
        elif is_regression or is_taken:
            name += "-worse" if is_regression else "-wider"
        tested = discovery.learned and discovery.learned.tested
        signature = Signature(name, symptom, triggers, is_flaky, discovery.status, is_regression)
        among = discovery.verdict.failure.among if discovery.verdict.failure else ()
        return signature._replace(failure_rate=tested.share if tested else 1.0, among=among)

    def file(self, discovery: Discovery) -> str:
        signature = self.signature_of(discovery)
        same = [s for s in self.known if (s.id, s.status) == (signature.id, signature.status)]
        if same := same or [s for s in self.known if is_same_mistake(s, signature)]:
            signature = signature._replace(id=self.widen(same[0], signature.triggers))
        else:
            self.known.append(signature)
        if discovery.learned or not same:  # of one defect's cases, the ledger shows the best
            self.record(discovery, signature)
        if discovery.recurs and discovery.status != "known":
            self.filed_like(signature.symptom, signature.is_regression).append(signature.id)
        return signature.id

    def widen(self, defect: Signature, triggers: Sequence[Trigger]) -> str:
        wider = without_repeats([*defect.triggers, *triggers])
        self.known[self.known.index(defect)] = defect._replace(triggers=wider)
        self.widened.setdefault(defect.id, []).extend(wider)
        return defect.id

    def wake(self, entry: Signature, discovery: Discovery) -> str:
        """Counts a failure toward a baseline entry, which may have had no finding so far."""
        if not any(other.id == entry.id for other in self.known):
            self.record(discovery._replace(status="known"), entry)
            self.known.append(entry)
        return entry.id
