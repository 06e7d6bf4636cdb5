"""All that a run has established so far. It is the sum of the entries in the run's journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fuzzdiff.case.findings import FixedEntry, Report, Tally, Traced
from fuzzdiff.case.plain import checked
from fuzzdiff.triage.defect import NO_DEFECT, Defect, Triaged, triggers_from_json
from fuzzdiff.triage.ranking import best_known_form, ranked
from fuzzdiff.triage.trigger import Signature, is_scope, is_within, trigger_to_text, without_repeats
from fuzzdiff.triage.wording import without_only

Key = tuple[str, str, str]  # spec, target, device


@dataclass(frozen=True)
class Entry:
    """A range of one spec's cases, judged and triaged; or, with no tally, replayed witnesses."""

    tally: Tally | None
    end: int  # the number of the next case
    triaged: Triaged
    fuzz_seconds: float = 0.0
    elapsed: float = 0.0  # since the run began
    fixed: tuple[FixedEntry, ...] = ()

    def to_json(self) -> dict[str, Any]:
        triaged = self.triaged
        return {
            "tally": self.tally and {**vars(self.tally), "apis": sorted(self.tally.apis)},
            "end": self.end,
            "defects": [defect.to_json() for defect in triaged.defects],
            "counts": triaged.counts,
            "widened": {k: list(map(trigger_to_text, v)) for k, v in triaged.widened.items()},
            "seconds": [round(s, 3) for s in (self.fuzz_seconds, triaged.seconds, self.elapsed)],
            "fixed": [vars(entry) for entry in self.fixed],
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Entry":
        fuzz_seconds, triage_seconds, elapsed = checked(list[float], data["seconds"])
        triaged = Triaged(
            [Defect.from_json(defect) for defect in data["defects"]],
            checked(Counter[str], data["counts"]),
            {name: list(triggers_from_json(found)) for name, found in data["widened"].items()},
            triage_seconds,
        )
        tally, fixed = (
            checked(Tally | None, data["tally"]),
            checked(tuple[FixedEntry], data["fixed"]),
        )
        return Entry(tally, checked(int, data["end"]), triaged, fuzz_seconds, elapsed, fixed)


@dataclass
class Ledger:
    tallies: dict[Key, Tally] = field(default_factory=dict)
    ends: dict[Key, int] = field(default_factory=dict)
    # Both by id, target and device, and then by spec.
    _defects: dict[Key, dict[str, Defect]] = field(default_factory=dict)
    _counts: dict[Key, Counter[str]] = field(default_factory=dict)
    fixed: dict[tuple[str, str], FixedEntry] = field(default_factory=dict)
    has_replayed_baseline: bool = False
    compared: int = 0
    fuzz_seconds: float = 0.0
    triage_seconds: float = 0.0
    elapsed: float = 0.0
    # A spec learns only from its own failures and from the baseline, so what it finds does not
    # depend on which other specs ran, or in what order.
    _own: dict[Key, dict[str, Signature]] = field(default_factory=dict)
    _accepted: dict[tuple[str, str], dict[str, Signature]] = field(default_factory=dict)

    def add(self, entry: Entry) -> None:
        tally, triaged = entry.tally, entry.triaged
        self.fuzz_seconds += entry.fuzz_seconds
        self.triage_seconds += triaged.seconds
        self.elapsed = max(self.elapsed, entry.elapsed)
        self.fixed |= {(fixed.id, fixed.target): fixed for fixed in entry.fixed}
        for defect in triaged.defects:
            finding = defect.finding
            forms = self._defects.setdefault((finding.id, finding.target, finding.device), {})
            forms.setdefault(finding.spec, defect)
        if tally is None:
            self.has_replayed_baseline = True
            for defect in triaged.defects:
                place = (defect.finding.target, defect.finding.device)
                accepted = defect.signature._replace(is_accepted=True)
                self._accepted.setdefault(place, {})[defect.finding.id] = accepted
        else:
            self._add_range(tally, entry.end, triaged)

    def _add_range(self, tally: Tally, end: int, triaged: Triaged) -> None:
        key, place = (tally.spec, tally.target, tally.device), (tally.target, tally.device)
        self.tallies.setdefault(key, Tally(*key)).add(tally)
        self.ends[key] = end
        self.compared += tally.compared
        self.tallies[key].unexamined += tally.failed - triaged.counts.total()
        for name, count in triaged.counts.items():
            if name == NO_DEFECT:
                self.tallies[key].failed -= count
                continue
            if (name, *place) not in self._defects:
                raise KeyError(name)
            self._counts.setdefault((name, *place), Counter())[tally.spec] += count
        own = self._own.setdefault(key, {})
        own |= {defect.finding.id: defect.signature for defect in triaged.defects}
        for name, triggers in triaged.widened.items():
            signature = own.get(name) or self._accepted.get(place, {}).get(name)
            signature = signature or self.defect(name, *place).signature  # another spec's
            own[name] = signature._replace(
                triggers=without_repeats([*signature.triggers, *triggers])
            )

    def known(self, key: Key) -> list[Signature]:
        """Of any symptom, since triage may trace this spec's failures to another than they show."""
        return list((self._accepted.get(key[1:], {}) | self._own.get(key, {})).values())

    def has_lapsed(self, name: str, defect: Defect) -> bool:
        """Whether the run had a baseline, in which no entry of this id stood for this symptom."""
        entry = self._accepted.get((defect.finding.target, defect.finding.device), {}).get(name)
        is_in_force = entry is not None and entry.symptom == defect.signature.symptom
        return self.has_replayed_baseline and not is_in_force

    def accepted_hangs(self, key: Key) -> frozenset[str]:
        """The ops that hang on this target, by the baseline."""
        symptoms = (signature.symptom for signature in self._accepted.get(key[1:], {}).values())
        return frozenset(symptom.op for symptom in symptoms if symptom.kind == "hang")

    def all_known(self, key: Key) -> list[Signature]:
        """For programs, which may contain any call that a spec has shown to be wrong."""
        signatures = dict(self._accepted.get(key[1:], {}))
        for other in sorted(self._own, key=key.__eq__):
            signatures |= self._own[other] if other[1:] == key[1:] else {}
        return list(signatures.values())

    def defect(self, name: str, target: str, device: str) -> Defect:
        """As one, however many specs showed it. A witness alone counts as one failure."""
        forms = self._defects[name, target, device].values()
        counts = self._counts.get((name, target, device), Counter())
        shown = best_known_form(forms)
        owners = (self._own.get((spec, target, device), {}) for spec in sorted(counts))
        triggers = [t for own in owners if name in own for t in own[name].triggers]
        signature = shown.signature._replace(
            triggers=without_repeats([*shown.signature.triggers, *triggers])
        )
        finding = replace(
            shown.finding,
            count=max(1, counts.total()),
            also=tuple(sorted({form.finding.api for form in forms} - {shown.finding.api})),
            specs=tuple(sorted({*counts, shown.finding.spec})),
        )
        has_recurred = finding.count > 1 or len(shown.cases) > 1
        if finding.status == "flaky" and has_recurred:
            finding = replace(finding, status="new")
        if not all(is_scope(t) or is_within(t, shown.signature.triggers) for t in triggers):
            finding = without_only(finding)
        return Defect(finding, signature, shown.cases)

    def findings(self) -> list[Defect]:
        """One for each id, the most serious first."""
        return ranked(self.defect(*key) for key in self._defects)


def build_report(
    settings: dict[str, Any], ledger: Ledger, defects: Sequence[Defect], complete: bool
) -> Report:
    subjects = [tuple(key) for key in settings["subjects"]]
    busy = ledger.fuzz_seconds + ledger.triage_seconds
    return Report(
        seed=settings["options"]["seed"],
        reference=settings["options"]["reference"],
        complete=complete,
        versions=settings["versions"],
        tallies=tuple(ledger.tallies.get(key) or Tally(*key) for key in subjects),
        findings=tuple(defect.finding for defect in defects),
        fixed=tuple(ledger.fixed.values()),
        notices=tuple(settings.get("notices", ())),
        seconds=ledger.elapsed,
        triage_share=ledger.triage_seconds / busy if busy else 0.0,
        strict=bool(settings["options"].get("strict")),
        started=str(settings.get("started", "")),
        traced=checked(dict[str, Traced], settings.get("traced", {})),
        must_do_own_work=checked(tuple[str], settings.get("must_do_own_work", ())),
    )
