"""All that a run has established so far. It is the sum of the entries in the run's journal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import msgspec

from fuzzdiff.case.findings import FixedEntry, Tally, Traced
from fuzzdiff.execution.record import Stretch
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import listing
from fuzzdiff.store.stored_defect import defect_from_json, defect_to_json, triggers_from_json
from fuzzdiff.triage.defect import NO_DEFECT, Defect, Triaged
from fuzzdiff.triage.ranking import best_known_form, ranked
from fuzzdiff.triage.trigger import Signature, is_scope, is_within, trigger_to_text, without_repeats

Key = tuple[str, str, str]  # spec, target, device
_Seconds = Annotated[float, msgspec.Meta(le=1e15)]  # so never infinite


class _JournalLine(msgspec.Struct):
    """An `Entry` as it is stored. The fields with defaults came with format 3."""

    tally: Tally | None
    end: int
    defects: list[dict[str, Any]]
    counts: Counter[str]
    widened: dict[str, list[Any]]
    seconds: tuple[_Seconds, _Seconds, _Seconds]  # of fuzzing, of triage, and since the run began
    fixed: tuple[FixedEntry, ...]
    stretch: Stretch | None = None
    is_replay: bool = False


def _counter(_: type, counts: Any) -> Counter[str]:
    return Counter(msgspec.convert(counts, dict[str, int]))


@dataclass(frozen=True)
class Entry:
    """A range of one spec's cases, judged and triaged; or, with no tally, replayed witnesses."""

    tally: Tally | None
    end: int  # the number of the next case
    triaged: Triaged
    fuzz_seconds: float = 0.0
    elapsed: float = 0.0  # since the run began
    fixed: tuple[FixedEntry, ...] = ()
    stretch: Stretch | None = None  # how each of its cases ended
    is_replay: bool = False  # its cases are from the baseline's record

    def to_json(self) -> dict[str, Any]:
        triaged = self.triaged
        return {
            "tally": self.tally and {**vars(self.tally), "apis": sorted(self.tally.apis)},
            "end": self.end,
            "defects": list(map(defect_to_json, triaged.defects)),
            "counts": triaged.counts,
            "widened": {k: list(map(trigger_to_text, v)) for k, v in triaged.widened.items()},
            "seconds": [round(s, 3) for s in (self.fuzz_seconds, triaged.seconds, self.elapsed)],
            "fixed": [vars(entry) for entry in self.fixed],
            "stretch": self.stretch,
            "is_replay": self.is_replay,
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Entry":
        line = msgspec.convert(data, _JournalLine, dec_hook=_counter)
        fuzzing, triage, elapsed = line.seconds
        widened = {name: list(triggers_from_json(found)) for name, found in line.widened.items()}
        triaged = Triaged(list(map(defect_from_json, line.defects)), line.counts, widened, triage)
        for defect in triaged.defects:
            defect.finding.script.encode()  # raises for text that no file can hold
        return Entry(
            line.tally,
            line.end,
            triaged,
            fuzzing,
            elapsed,
            line.fixed,
            line.stretch,
            line.is_replay,
        )


@dataclass
class Ledger:
    tallies: dict[Key, Tally] = field(default_factory=dict)
    ends: dict[Key, int] = field(default_factory=dict)
    # Each with whether it replayed a stretch of the baseline's record.
    stretches: dict[Key, list[tuple[Stretch, bool]]] = field(default_factory=dict)
    replays: Counter[Key] = field(default_factory=Counter)  # how many of the record's are done
    # Both by id, target and device, and then by spec.
    _defects: dict[Key, dict[str, Defect]] = field(default_factory=dict)
    _counts: dict[Key, Counter[str]] = field(default_factory=dict)
    fixed: dict[tuple[str, str], FixedEntry] = field(default_factory=dict)
    has_replayed_baseline: bool = False
    compared: int = 0
    fuzz_seconds: float = 0.0
    triage_seconds: float = 0.0
    elapsed: float = 0.0
    # The defects that each spec has filed or widened, and those of the baseline.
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
            forms[finding.spec] = best_known_form([forms.get(finding.spec, defect), defect])
        if tally is None:
            self.has_replayed_baseline = True
            for defect in triaged.defects:
                place = (defect.finding.target, defect.finding.device)
                self._accepted.setdefault(place, {})[defect.finding.id] = defect.signature
        else:
            self._add_range(tally, entry.end, triaged)
            key = tally.spec, tally.target, tally.device
            self.replays[key] += entry.is_replay
            if entry.stretch:
                self.stretches.setdefault(key, []).append((entry.stretch, entry.is_replay))

    def _add_range(self, tally: Tally, end: int, triaged: Triaged) -> None:
        key, place = (tally.spec, tally.target, tally.device), (tally.target, tally.device)
        self.tallies.setdefault(key, Tally(*key)).add(tally)
        self.ends[key] = max(end, self.ends.get(key, 0))
        self.compared += tally.compared
        self.tallies[key].unexamined += tally.failed + tally.lost - triaged.counts.total()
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

    def known(self, keys: Sequence[Key]) -> list[Signature]:
        """The baseline's and these specs'. Triage may trace a failure to any symptom."""
        signatures = dict(self._accepted.get(keys[0][1:], {}))
        for signature in (s for key in keys for s in self._own.get(key, {}).values()):
            earlier = signatures.get(signature.id, signature)
            triggers = without_repeats([*earlier.triggers, *signature.triggers])
            signatures[signature.id] = signature._replace(triggers=triggers)
        return list(signatures.values())

    def has_lapsed(self, name: str, defect: Defect) -> bool:
        """Whether the run had a baseline, in which no entry of this id stood for this symptom."""
        entry = self._accepted.get((defect.finding.target, defect.finding.device), {}).get(name)
        is_in_force = entry is not None and entry.symptom == defect.signature.symptom
        return self.has_replayed_baseline and not is_in_force

    def witness_errors(self) -> dict[Key, float]:
        """By the id, target and device of each baseline entry whose witness was replayed."""
        entries = ((place, s) for place, own in self._accepted.items() for s in own.values())
        return {(s.id, *place): s.error for place, s in entries if s.status == "known"}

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
        cells = (c.split() for spec in counts for c in self.tallies[spec, target, device].support)
        apis = {form.finding.api for form in forms} | {c[0] for c in cells if c[-1] == name}
        finding = replace(
            shown.finding,
            count=max(1, counts.total()),
            also=tuple(sorted(apis - {shown.finding.api})),
            specs=tuple(sorted({*counts, shown.finding.spec})),
        )
        has_recurred = finding.count > 1 or len(shown.cases) > 1
        if finding.status == "flaky" and has_recurred:
            finding = replace(finding, status="new")
        if not all(is_scope(t) or is_within(t, shown.signature.triggers) for t in triggers):
            finding = replace(finding, trigger=shown.cautious_words or finding.trigger)
        return replace(shown, finding=finding, signature=signature)

    def findings(self) -> list[Defect]:
        """One for each id, the most serious first."""
        return ranked(self.defect(*key) for key in self._defects)


def stale_notice(specs: Sequence[str]) -> str:
    return (
        f"The baseline's record is stale for {listing(specs, 5)}: the spec, torch or the way of "
        "drawing cases has changed. `fuzzdiff accept` renews it from this run."
    )


def build_report(
    settings: dict[str, Any], ledger: Ledger, defects: Sequence[Defect], complete: bool
) -> JudgedReport:
    subjects = [tuple(key) for key in settings["subjects"]]
    recorded: Counter[Key] = Counter()
    for *key, count in settings.get("recorded", ()):
        recorded[tuple(key)] += count
    tallies = (replace(ledger.tallies.get(k) or Tally(*k), recorded=recorded[k]) for k in subjects)
    # An entry whose witness passes is not fixed while other cases of it fail.
    failing = {(defect.finding.id, defect.finding.target) for defect in defects}
    notices = list(settings.get("notices", ()))
    if stale := [tally.spec for tally in ledger.tallies.values() if tally.is_stale]:
        notices.append(stale_notice(stale))
    busy = ledger.fuzz_seconds + ledger.triage_seconds
    return JudgedReport(
        seed=settings["options"]["seed"],
        reference=settings["options"]["reference"],
        complete=complete,
        versions=settings["versions"],
        tallies=tuple(tallies),
        findings=tuple(defect.finding for defect in defects),
        fixed=tuple(entry for key, entry in ledger.fixed.items() if key not in failing),
        notices=tuple(notices),
        seconds=ledger.elapsed,
        triage_share=ledger.triage_seconds / busy if busy else 0.0,
        strict=bool(settings["options"].get("strict")),
        started=settings.get("started", ""),
        traced={spec: Traced(*counts) for spec, counts in settings.get("traced", {}).items()},
        must_do_own_work=tuple(settings.get("must_do_own_work", ())),
        answers=tuple(settings.get("answers", ())),
        layers=tuple(settings.get("layers", ())),
    )
