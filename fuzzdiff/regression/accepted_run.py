"""Sort failures by a baseline: its entries, and its record of the accepted run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fuzzdiff.case.endings import REGRESSIONS
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.fuzzing import Suspect
from fuzzdiff.execution.record import Stretch
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.regression.examination import (
    Examination,
    how_it_ended,
    is_confirmed,
    was_or_is_a_crash,
)
from fuzzdiff.regression.precedent import Precedent
from fuzzdiff.regression.unsteady import is_steady
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature


@dataclass(frozen=True)
class Accepted:
    """What a baseline says of one spec on one target."""

    entries: Sequence[Signature] = ()  # whether or not their witnesses still fail
    record: Sequence[Stretch] = ()  # none, if it is missing or stale


@dataclass
class AgainstAcceptedRun(Examination):
    accepted: Accepted = field(default_factory=Accepted)
    # The digests of the wrong numbers that the record counts toward an entry of another symptom.
    _side_effects: set[str] = field(default_factory=set)

    def examine(self, suspects: Sequence[Suspect]) -> None:
        entries = {entry.id: entry for entry in self.accepted.entries}
        precedent = Precedent.of(self.accepted.record, entries)
        self._side_effects = {
            suspect.ending.symptom
            for suspect in suspects
            if suspect.symptom.is_numeric
            if suspect.ending.symptom in precedent.errors and not self._is_accepted(suspect.symptom)
        }
        failed = Counter(suspect.ending.symptom for suspect in suspects)
        regressed: dict[Suspect, str] = {}
        unaccepted: dict[Suspect, str] = {}
        fresh: dict[Suspect, str] = {}
        beyond: dict[Suspect, str] = {}  # inside an accepted trigger, and worse than the record
        for suspect in suspects:
            owner = entries.get(suspect.before.owner) if suspect.before else None
            if suspect.change == "same" and owner:
                example = Discovery(self.fuzzed.example_of(suspect))
                self.owners[suspect.position.number] = self.docket.wake(owner, example)
            elif suspect.change == "same":
                unaccepted[suspect] = ""
            elif suspect.change in REGRESSIONS and not self._may_be_luck(suspect, regressed):
                regressed[suspect] = how_it_ended(suspect, "in the accepted run")
            elif why := self._why_beyond(precedent, suspect, failed[suspect.ending.symptom]):
                (beyond if self.entry_covering(suspect) else regressed)[suspect] = why
            else:
                fresh[suspect] = ""
        self._investigate_regressions(regressed)
        # Another regression of the symptom is enough to account for its numbers.
        fresh |= {suspect: "" for suspect in beyond if self._has_regressed(suspect.symptom)}
        self._investigate_regressions({s: why for s, why in beyond.items() if s not in fresh})
        self.investigate(unaccepted, lambda s: s.status != "wider")
        has_record = bool(self.accepted.record)
        self.investigate(
            fresh, lambda s: has_record or s.status != "wider", self._wider_if_expected
        )

    def _investigate_regressions(self, suspects: dict[Suspect, str]) -> None:
        accepted = [s for s in self.docket.known if s.status == "known"]
        self.investigate(
            suspects, lambda s: s.is_regression and s.status != "known", avoided=accepted
        )

    def _has_regressed(self, symptom: Symptom) -> bool:
        alike = (other for other in self.docket.known if other.symptom == symptom)
        return any(other.is_regression and other.status == "new" for other in alike)

    def _is_accepted(self, symptom: Symptom) -> bool:
        return any(entry.symptom == symptom for entry in self.accepted.entries)

    def _may_be_luck(self, suspect: Suspect, confirmed: dict[Suspect, str]) -> bool:
        """An accepted race or stray read strikes other cases in each run, and speeds differ."""
        if not self._is_accepted(suspect.symptom) or suspect.change == "lost":
            return False
        if suspect.symptom.kind == "hang":
            return suspect.elements > LISTED_UP_TO
        # It may kill every fresh process, and have spared the one that was recorded.
        is_fatal = suspect.symptom.is_fatal
        if was_or_is_a_crash(suspect) or (is_fatal and self.entry_covering(suspect)):
            return True
        if self.lab.out_of_time or is_confirmed(suspect.symptom, confirmed):
            return False
        return not is_steady(self.sight(suspect).draft().case, suspect.ending, self.judge.alone)

    def _why_beyond(self, precedent: Precedent, suspect: Suspect, failed: int) -> str:
        """Empty unless an accepted symptom is far commoner, or far larger, than in the record."""
        is_accepted = (
            self._is_accepted(suspect.symptom) or suspect.ending.symptom in self._side_effects
        )
        if not (precedent.compared and is_accepted):
            return ""
        compared, per_graph = self.fuzzed.tally.compared, self.judge.target.target.cases_per_graph
        too_often = precedent.why_too_often(suspect.ending.symptom, failed, compared, per_graph)
        return too_often or precedent.why_too_wrong(suspect.ending, self.fuzzed.endings.values())

    def _wider_if_expected(self, found: Discovery) -> Discovery:
        alike = [other for other in self.docket.known if other.symptom == found.symptom]
        is_in_force = any(other.status == "known" for other in alike)
        # The witness of a race or of a stray access may have passed by luck.
        is_unsteady = found.rate or not found.recurs or found.symptom.is_fatal
        is_in_force |= bool(is_unsteady) and self._is_accepted(found.symptom)
        is_in_force |= found.verdict.ending.symptom in self._side_effects
        is_expected = (
            self.accepted.record and is_in_force and not self._has_regressed(found.symptom)
        )
        return found._replace(status="wider") if is_expected else found
