"""All that a run has established so far. It is the sum of the entries in the run's journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fuzzdiff.case.findings import FixedEntry, Report, Tally
from fuzzdiff.triage.consolidation import consolidate
from fuzzdiff.triage.defect import Defect, Triaged, trigger_from_json
from fuzzdiff.triage.trigger import Signature

Key = tuple[str, str, str]  # spec, target, device
_COUNTERS = ("dtypes", "rejected", "unsupported")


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
            "widened": triaged.widened,
            "seconds": [round(s, 3) for s in (self.fuzz_seconds, triaged.seconds, self.elapsed)],
            "fixed": [vars(entry) for entry in self.fixed],
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Entry":
        tally = None
        if fields := data["tally"]:
            counters = {name: Counter(fields[name]) for name in _COUNTERS}
            tally = Tally(**{**fields, **counters, "apis": set(fields["apis"])})
        fuzz_seconds, triage_seconds, elapsed = data["seconds"]
        triaged = Triaged(
            [Defect.from_json(defect) for defect in data["defects"]],
            Counter(data["counts"]),
            {name: list(map(trigger_from_json, found)) for name, found in data["widened"].items()},
            triage_seconds,
        )
        fixed = tuple(FixedEntry(**entry) for entry in data["fixed"])
        return Entry(tally, data["end"], triaged, fuzz_seconds, elapsed, fixed)


@dataclass
class Ledger:
    tallies: dict[Key, Tally] = field(default_factory=dict)
    ends: dict[Key, int] = field(default_factory=dict)
    defects: dict[tuple[str, str, str], Defect] = field(default_factory=dict)  # id, target, device
    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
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
            self.defects.setdefault((finding.id, finding.target, finding.device), defect)
        if tally is None:
            self.has_replayed_baseline = True
            for defect in triaged.defects:
                place = (defect.finding.target, defect.finding.device)
                self._accepted.setdefault(place, {})[defect.finding.id] = defect.signature
        else:
            self._add_range(tally, entry.end, triaged)

    def _add_range(self, tally: Tally, end: int, triaged: Triaged) -> None:
        key, place = (tally.spec, tally.target, tally.device), (tally.target, tally.device)
        self.tallies.setdefault(key, Tally(*key)).add(tally)
        self.ends[key] = end
        self.compared += tally.compared
        self.counts.update({(name, *place): count for name, count in triaged.counts.items()})
        own = self._own.setdefault(key, {})
        own |= {defect.finding.id: defect.signature for defect in triaged.defects}
        for name, triggers in triaged.widened.items():
            signature = own.get(name) or self._accepted[place][name]
            own[name] = signature._replace(triggers=(*signature.triggers, *triggers))
            defect = self.defects[(name, *place)]
            widened = defect.signature._replace(triggers=(*defect.signature.triggers, *triggers))
            self.defects[(name, *place)] = replace(defect, signature=widened)

    def known(self, key: Key, symptoms: set[Any]) -> list[Signature]:
        """The defects that this spec's failures with these symptoms may belong to."""
        signatures = self._accepted.get(key[1:], {}) | self._own.get(key, {})
        return [signature for signature in signatures.values() if signature.symptom in symptoms]

    def counted_defects(self) -> list[Defect]:
        return [
            replace(defect, finding=replace(defect.finding, count=self.counts[key]))
            for key, defect in self.defects.items()
        ]

    def findings(self, unminimized: tuple[Defect, ...] = ()) -> list[Defect]:
        """One for each defect, most serious first. A witness alone counts as one failure."""
        return [
            replace(defect, finding=replace(defect.finding, count=max(1, defect.finding.count)))
            for defect in consolidate([*self.counted_defects(), *unminimized])
        ]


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
    )
