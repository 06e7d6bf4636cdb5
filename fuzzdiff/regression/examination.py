"""What the two gates share: each counts a range's failures toward findings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from fuzzdiff.case.endings import Ending
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.judge import Judge
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.docket import Docket
from fuzzdiff.triage.investigation import Investigation
from fuzzdiff.triage.lab import Lab
from fuzzdiff.triage.same_mistake import plainness
from fuzzdiff.triage.sightings import Discovery, Sighting
from fuzzdiff.triage.trigger import Signature


@dataclass
class Examination:
    lab: Lab
    judge: Judge
    docket: Docket
    fuzzed: Fuzzed
    sight: Callable[[Suspect], Sighting]
    are_programs: bool
    owners: dict[int, str]  # the ids of those findings, by the number of the case

    def entry_covering(self, suspect: Suspect) -> str | None:
        """The id of a baseline's entry whose trigger it is inside."""
        entries = [s for s in self.docket.known if s.symptom == suspect.symptom and s.triggers]
        if entries := [entry for entry in entries if entry.status == "known"]:
            sighting = self.sight(suspect)
            draft, trials = sighting.draft(), sighting.trials(self.lab)
            for entry in entries:
                if any(trials.is_inside(draft, trigger) for trigger in entry.triggers):
                    return entry.id
        return None

    def investigate(
        self,
        suspects: dict[Suspect, str],
        may_explain: Callable[[Signature], bool],
        settle: Callable[[Discovery], Discovery] = lambda discovery: discovery,
        avoided: Sequence[Signature] = (),
    ) -> None:
        """Each suspect comes with how it used to end, in words, if it is a regression."""
        order = list(suspects)
        if any(suspects.values()):  # it may have to be shown as it is
            order.sort(key=lambda suspect: suspect.elements or LISTED_UP_TO)
        order.sort(key=lambda suspect: -plainness(suspect.symptom))
        sightings = [self.sight(suspect)._replace(before=suspects[suspect]) for suspect in order]
        investigation = Investigation(
            self.lab, self.docket, sightings, may_explain, settle, avoided
        )
        find = investigation.owner_of_program if self.are_programs else investigation.owner_of
        for suspect, sighting in zip(order, sightings, strict=True):
            if (owner := find(sighting)) is not None:
                self.owners[suspect.position.number] = owner


def was_or_is_a_crash(suspect: Suspect) -> bool:
    """A stray access kills a process, raises or spoils a result, by what it happens to hit."""
    kinds = (suspect.ending.kind, suspect.before and suspect.before.kind)
    return suspect.change == "other" and "crash" in kinds


def is_confirmed(symptom: Symptom, regressed: Iterable[Suspect]) -> bool:
    """Whether enough of its cases were no luck. To tell that of a crash takes seconds."""
    return sum(s.symptom == symptom for s in regressed) >= (1 if symptom.kind == "crash" else 3)


def how_it_ended(suspect: Suspect, place: str) -> str:
    """How a case used to end. Empty if it was unsupported, and so has not regressed."""
    before, now = suspect.before or Ending("unsupported"), suspect.ending
    return {
        "lost": f"It was supported {place}.",
        "broken": f"It passed {place}.",
        "other": f"It failed in another way {place} ({before.kind}).",
        "worse": f"Its relative error was {before.error:.2g} {place}, and is {now.error:.2g} now.",
    }.get(suspect.change or "", "")
