"""What a baseline adds to a run: its witnesses to replay, and its record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from fuzzdiff.campaign.questions import about
from fuzzdiff.campaign.schedule import Unit
from fuzzdiff.campaign.tasks import Task
from fuzzdiff.campaign.witnesses import replay_all
from fuzzdiff.case.findings import FixedEntry
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.execution.record import Stretch
from fuzzdiff.ops.records import op_family
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.report.text import listing
from fuzzdiff.spec import Spec
from fuzzdiff.store.baseline import settle
from fuzzdiff.store.baseline_file import Baseline
from fuzzdiff.store.ledger import Entry, Ledger, stale_notice
from fuzzdiff.store.record import Record, Settings, record_key
from fuzzdiff.triage.defect import Defect, Triaged

_WITNESSES_PER_TASK = 25


def replay_witnesses(
    baseline: Baseline,
    specs: Sequence[Spec],
    pairings: Sequence[Pairing],
    has_programs: bool,
    run_all: Callable[[Sequence[Task]], list[Any]],
) -> tuple[Entry, list[str]]:
    """Of the entries for these specs' ops and for related ones. Also gives notices."""
    names = {spec.name for spec in specs} | ({PROGRAMS} if has_programs else set())
    families = {op_family(api) for spec in specs for api in spec.apis}
    relevant = [
        entry
        for entry in baseline.entries
        if entry.witness.spec.partition(" +")[0] in names or op_family(entry.api) in families
    ]
    batches = []
    for pairing in pairings:
        entries = [entry for entry in relevant if entry.applies_to(pairing)]
        starts = range(0, len(entries), _WITNESSES_PER_TASK)
        batches += [(pairing, entries[i : i + _WITNESSES_PER_TASK]) for i in starts]
    tasks = [
        about(pairing, replay_all, [e.witness for e in entries]) for pairing, entries in batches
    ]
    known: list[Defect] = []
    fixed: list[FixedEntry] = []
    lapsed, notices = list[str](), []
    for (pairing, entries), replayed in zip(batches, run_all(tasks), strict=True):
        still, gone = settle(entries, replayed, pairing)
        known, fixed = known + still, fixed + gone
        settled = {d.finding.id.removesuffix("-worse") for d in still} | {e.id for e in gone}
        lapsed += [e.id for e in entries if e.id not in settled and not e.witness.signature.flaky]
    if lapsed:
        notices.append(
            "These baseline entries excuse only their recorded cases, since their witnesses now "
            f"fail in another way, or cannot be compared: {listing(lapsed, 10)}"
        )
    if baseline.entries and not any(e.applies_to(p) for e in baseline.entries for p in pairings):
        others = sorted({f"{entry.target} on {entry.device}" for entry in baseline.entries})
        notices.append(f"The baseline excuses nothing here: it is for {listing(others, 5)}")
    return Entry(None, 0, Triaged(known), fixed=tuple(fixed)), notices


def attach(
    baseline: Baseline, units: Sequence[Unit], settings: Settings, ledger: Ledger
) -> tuple[list[list[Any]], list[str]]:
    """Gives each unit its entries and its record. Returns the records' sizes, and notices."""
    shard, shards = settings["options"]["shard"]
    recorded, notices = [], list[str]()
    for pairing in dict.fromkeys(unit.subject.pairing for unit in units):
        entries = [e.witness.signature for e in baseline.entries if e.applies_to(pairing)]
        key = record_key(pairing.target, pairing.device, settings)
        record = next((each for each in baseline.records if each.key == key), Record(*key))
        own = [unit for unit in units if unit.subject.pairing == pairing]
        for unit in own:
            found = None if pairing.since else record.of(unit.subject.key[0], settings)
            stretches = found.stretches if found else ()
            unit.accepted = Accepted(entries, stretches)
            # A shard that takes a share of a spec's cases takes a share of its record too.
            share = stretches[shard - 1 :: shards] if unit.numbers.step > 1 else stretches
            unit.to_replay = list(share[ledger.replays[unit.subject.key] :])
            unit.numbers = _unrecorded(unit.numbers, unit.subject.seed, stretches)
            recorded += [[*unit.subject.key, sum(s.size for s in share)]] if share else []
        if not pairing.since and (entries or record.specs):
            notices += _notices(record, baseline, pairing, own, settings)
    return recorded, notices


def _unrecorded(numbers: range, seed: int, stretches: Sequence[Stretch]) -> range:
    """Under the accepted run's own seed, its first cases are those of the record."""
    recorded = [stretch.numbers for stretch in stretches if stretch.seed == seed]
    rest = dropwhile(lambda number: any(number in each for each in recorded), numbers)
    return range(next(rest, numbers.stop), numbers.stop, numbers.step)


def _notices(
    record: Record, baseline: Baseline, pairing: Pairing, units: Sequence[Unit], settings: Settings
) -> Iterator[str]:
    if not record.specs:
        others = [r.options or "none" for r in baseline.records if r.key[:2] == record.key[:2]]
        place = f"{pairing.target} on {pairing.device}"
        has = f" under these options (it has them for: {listing(others, 3)})" if others else ""
        yield (
            f"The baseline has no record of cases for {place}{has}, so lost support cannot be "
            "seen, and a failure outside its triggers is new. `fuzzdiff accept` adds one."
        )
        return
    lacking = [unit.subject.key[0] for unit in units if not unit.accepted.record]
    if stale := [name for name in lacking if name in record.specs]:
        yield stale_notice(stale)
    if missing := [name for name in lacking if name not in record.specs]:
        yield f"The baseline has no record of {listing(missing, 5)}. `fuzzdiff accept` adds one."
    if record.version != (version := settings["versions"][pairing.target]):
        yield f"{pairing.target} was {record.version} in the accepted run, and is {version} now."
    if record.processor != settings["processor"]:
        yield (
            f"The baseline's record is from another kind of processor ({record.processor}, and not "
            f"{settings['processor']}). A case may end otherwise here, and look like a regression: "
            "if so, accept a run of this machine."
        )


def with_reasons(defects: Sequence[Defect], baseline: Baseline) -> list[Defect]:
    """For known findings that a recorded case has shown, and not their entry's witness."""
    entries = {entry.id: entry for entry in baseline.entries} if defects else {}
    return [
        replace(d, finding=replace(d.finding, reason=entry.reason, link=entry.link))
        if d.finding.status == "known" and (entry := entries.get(d.finding.id))
        else d
        for d in defects
    ]
