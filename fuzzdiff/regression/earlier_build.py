"""Sort failures by how the same cases end in the build of `--since`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fuzzdiff.case.endings import is_far_more_often
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.fuzzing import Suspect
from fuzzdiff.regression.examination import (
    Examination,
    how_it_ended,
    is_confirmed,
    was_or_is_a_crash,
)
from fuzzdiff.regression.unsteady import (
    ends_either_way,
    fails_there_too,
    is_steady,
    races_in_both,
    recurs_alone,
)
from fuzzdiff.triage.sightings import Discovery


@dataclass
class AgainstEarlierBuild(Examination):
    # For two symptoms: whether one stray access may end as either.
    _interchangeable: dict[tuple[str, str], bool] = field(default_factory=dict)

    def examine(self, suspects: Sequence[Suspect]) -> None:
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
                changed[suspect] = how_it_ended(suspect, place)

        def settle(found: Discovery) -> Discovery:
            is_luck = not found.recurs and found.verdict.ending.symptom in old
            if is_luck or fails_there_too(found, self.judge):
                return Discovery(found.verdict, status="known")
            return found

        # A baseline excuses a regression only by an entry whose witness is one too.
        self.investigate(changed, lambda s: s.is_regression or s.status != "known", settle)

    def _is_luck(self, suspect: Suspect, changed: dict[Suspect, str], old: set[str]) -> bool:
        """A quick look, which saves minimizing it. `fails_there_too` has the last word."""
        now, alone = suspect.ending, self.judge.alone
        if (
            is_confirmed(suspect.symptom, changed)
            or now.kind in ("hang", "")
            or self.lab.out_of_time
        ):
            return False
        case = self.sight(suspect).draft().case
        if suspect.before and was_or_is_a_crash(suspect):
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
        return self.entry_covering(suspect) or self.docket.file(example)
