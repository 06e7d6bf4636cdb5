"""Sort a range's failures by how they stand to an earlier build, or to a baseline's record."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from fuzzdiff.case.endings import REGRESSIONS, Ending, is_far_more_often
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.record import Stretch
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.investigation import Investigation
from fuzzdiff.triage.lab import Lab
from fuzzdiff.triage.precedent import Precedent
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Signature
from fuzzdiff.triage.unsteady import (
    ends_either_way,
    fails_there_too,
    is_steady,
    races_in_both,
    recurs_alone,
)


@dataclass(frozen=True)
class Accepted:
    """What a baseline says of one spec on one target."""

    entries: Sequence[Signature] = ()  # whether or not their witnesses still fail
    record: Sequence[Stretch] = ()  # none, if it is missing or stale


@dataclass
class Standing:
    """Counts each failure toward a finding whose status says whether things got worse."""

    lab: Lab
    judge: Judge
    docket: Docket
    fuzzed: Fuzzed
    accepted: Accepted
    sight: Callable[[Suspect], Sighting]
    are_programs: bool = False
    owners: dict[int, str] = field(default_factory=dict)  # by the number of the case
    _interchangeable: dict[tuple[str, str], bool] = field(default_factory=dict)  # two symptoms

    def examine(self, suspects: Sequence[Suspect]) -> None:
        if self.judge.earlier:
            self._against_the_earlier_build(suspects)
        else:
            self._against_the_baseline(suspects)

    def _against_the_earlier_build(self, suspects: Sequence[Suspect]) -> None:
        assert self.judge.earlier is not None
        place, changed = f"with {self.judge.earlier.target.name}", dict[Suspect, str]()
        now = Counter(suspect.ending.symptom for suspect in suspects)
        before = Counter(
            s.before.symptom
            for s in suspects
            if s.before and s.before.symptom and s.change != "worse"
        )
        compared = len(self.fuzzed.endings)
        # The symptoms that the earlier build shows too, in these cases, and about as often.
        old = {k for k, n in before.items() if not is_far_more_often(now[k], compared, n, compared)}
        for suspect in suspects:
            if suspect.change == "same" or self._is_luck(suspect, changed, old):
                self.owners[suspect.position.number] = self._inherited(suspect)
            else:
                changed[suspect] = _in_words(suspect, place)

        def settle(found: Discovery) -> Discovery:
            is_luck = not found.recurs and found.verdict.ending.symptom in old
            if is_luck or fails_there_too(found, self.judge):
                return Discovery(found.verdict, status="known")
            return found

        # A baseline excuses a regression only by an entry whose witness is one too.
        self._investigate(changed, lambda s: s.is_regression or s.status != "known", settle)

    def _is_luck(self, suspect: Suspect, changed: dict[Suspect, str], old: set[str]) -> bool:
        """A quick look, which saves minimizing it. `fails_there_too` has the last word."""
        now, alone = suspect.ending, self.judge.alone
        if (
            _is_confirmed(suspect.symptom, changed)
            or now.kind in ("hang", "")
            or self.lab.out_of_time
        ):
            return False
        case = self.sight(suspect).draft().case
        if suspect.before and _was_or_is_a_crash(suspect):
            pair = suspect.before.symptom, now.symptom
            if pair not in self._interchangeable:
                is_seen = now.symptom in old or ends_either_way(
                    case, suspect.before, now, self.judge
                )
                self._interchangeable[pair] = is_seen
            if self._interchangeable[pair]:
                return True
        if now.kind == "crash":
            return now.symptom in old and not is_steady(case, now, alone)
        if now.symptom in old and not recurs_alone(case, now, alone):
            return True
        is_quick = now.kind in ("value", "grad") and suspect.elements <= LISTED_UP_TO
        return is_quick and bool(races_in_both(case, now, self.judge))

    def _inherited(self, suspect: Suspect) -> str:
        """It is not minimized. A baseline's entry may give it an id and a reason."""
        example = Discovery(self.fuzzed.example_of(suspect), status="known")
        return self._entry_round(suspect) or self.docket.file(example)

    def _entry_round(self, suspect: Suspect) -> str | None:
        """The id of a baseline's entry whose trigger it is inside."""
        entries = [s for s in self.docket.known if s.symptom == suspect.symptom and s.triggers]
        if entries := [entry for entry in entries if entry.status == "known"]:
            sighting = self.sight(suspect)
            draft, trials = sighting.draft(), self.lab.trials(sighting)
            for entry in entries:
                if any(trials.is_inside(draft, trigger) for trigger in entry.triggers):
                    return entry.id
        return None

    def _against_the_baseline(self, suspects: Sequence[Suspect]) -> None:
        entries = {entry.id: entry for entry in self.accepted.entries}
        precedent = Precedent.of(self.accepted.record, entries)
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
                regressed[suspect] = _in_words(suspect, "in the accepted run")
            elif why := self._why_beyond(precedent, suspect, failed[suspect.ending.symptom]):
                (beyond if self._entry_round(suspect) else regressed)[suspect] = why
            else:
                fresh[suspect] = ""
        self._investigate_regressions(regressed)
        # Another regression of the symptom is enough to account for its numbers.
        fresh |= {suspect: "" for suspect in beyond if self._has_regressed(suspect.symptom)}
        self._investigate_regressions({s: why for s, why in beyond.items() if s not in fresh})
        self._investigate(unaccepted, lambda s: s.status != "wider")
        has_record = bool(self.accepted.record)
        self._investigate(
            fresh, lambda s: has_record or s.status != "wider", self._wider_if_expected
        )

    def _investigate_regressions(self, suspects: dict[Suspect, str]) -> None:
        accepted = [s for s in self.docket.known if s.status == "known"]
        self._investigate(
            suspects, lambda s: s.is_regression and s.status != "known", None, accepted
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
        if _was_or_is_a_crash(suspect) or (is_fatal and self._entry_round(suspect)):
            return True
        if self.lab.out_of_time or _is_confirmed(suspect.symptom, confirmed):
            return False
        return not is_steady(self.sight(suspect).draft().case, suspect.ending, self.judge.alone)

    def _why_beyond(self, precedent: Precedent, suspect: Suspect, failed: int) -> str:
        """Empty unless an accepted symptom is far commoner, or far larger, than in the record."""
        if not (precedent.compared and self._is_accepted(suspect.symptom)):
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
        is_expected = (
            self.accepted.record and is_in_force and not self._has_regressed(found.symptom)
        )
        return found._replace(status="wider") if is_expected else found

    def _investigate(
        self,
        suspects: dict[Suspect, str],
        may_explain: Callable[[Signature], bool],
        settle: Callable[[Discovery], Discovery] | None = None,
        avoided: Sequence[Signature] = (),
    ) -> None:
        """Each suspect comes with how it used to end, in words, if it is a regression."""
        order = list(suspects)
        if any(suspects.values()):  # it may have to be shown as it is
            order.sort(key=lambda suspect: suspect.elements or LISTED_UP_TO)
        if self.lab.space.for_kernel:  # a bug that spoils both is plainer in a result
            order.sort(key=lambda suspect: suspect.symptom.kind == "grad")
        sightings = [self.sight(suspect)._replace(before=suspects[suspect]) for suspect in order]
        investigation = Investigation(
            self.lab, self.docket, sightings, may_explain, avoided=avoided
        )
        investigation = replace(investigation, settle=settle or investigation.settle)
        find = investigation.owner_of_program if self.are_programs else investigation.owner_of
        for suspect, sighting in zip(order, sightings, strict=True):
            if (owner := find(sighting)) is not None:
                self.owners[suspect.position.number] = owner


def _was_or_is_a_crash(suspect: Suspect) -> bool:
    """A stray access kills a process, raises or spoils a result, by what it happens to hit."""
    kinds = (suspect.ending.kind, suspect.before and suspect.before.kind)
    return suspect.change == "other" and "crash" in kinds


def _is_confirmed(symptom: Symptom, regressed: Iterable[Suspect]) -> bool:
    """Whether enough of its cases were no luck. To tell that of a crash takes seconds."""
    return sum(s.symptom == symptom for s in regressed) >= (1 if symptom.kind == "crash" else 3)


def _in_words(suspect: Suspect, place: str) -> str:
    """How a case used to end. Empty if it was unsupported, and so has not regressed."""
    before, now = suspect.before or Ending("unsupported"), suspect.ending
    return {
        "lost": f"It was supported {place}.",
        "broken": f"It passed {place}.",
        "other": f"It failed in another way {place} ({before.kind}).",
        "worse": f"Its relative error was {before.error:.2g} {place}, and is {now.error:.2g} now.",
    }.get(suspect.change or "", "")
