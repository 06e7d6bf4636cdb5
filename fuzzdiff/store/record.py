"""A baseline's record: how each case of the accepted run ended, so that a run can replay them."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from fuzzdiff.case import dtypes
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.execution.record import Stretch
from fuzzdiff.store.baseline import portable
from fuzzdiff.store.ledger import Key, Ledger
from fuzzdiff.targets.name import TargetName
from fuzzdiff.triage.identity import as_accepted

Settings = Mapping[str, Any]  # of a run, as `run.json` has them

# Of one spec, since every run must find the time to replay them.
_MOST_CASES, _MOST_CASES_OF_A_TIMED_RUN = 2000, 200


class SpecRecord(NamedTuple):
    digest: str  # of the spec
    stretches: tuple[Stretch, ...]

    @property
    def size(self) -> int:
        return sum(stretch.size for stretch in self.stretches)


@dataclass(frozen=True)
class Record:
    """Of one target and device, under one set of options."""

    target: str
    device: str
    options: str = ""  # those that decide what is drawn and what fails
    version: str = ""  # of the target
    processor: str = ""
    specs: dict[str, SpecRecord] = field(default_factory=dict)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.target, self.device, self.options

    def of(self, spec: str, settings: Settings) -> SpecRecord | None:
        """None if it is missing, or the spec has changed."""
        found = self.specs.get(spec)
        return found if found and found.digest == _digest_of(spec, settings) else None


def record_key(target: str, device: str, settings: Settings) -> tuple[str, str, str]:
    options, reference = settings["options"], TargetName.parse(settings["options"]["reference"])
    chosen = options.get("dtype", dtypes.USUAL)
    flags = [f"--reference {reference.kind}"] * (reference.kind != "torch")
    flags += [f"--dtype {name}" for name in chosen if tuple(chosen) != dtypes.USUAL]
    flags += [f"--without {edge}" for edge in options.get("without", ())]
    flags += [f"--{name}" for name in ("strict", "fast-math") if options.get(name)]
    return *portable(target, device), " ".join(flags)


def _digest_of(spec: str, settings: Settings) -> str:
    if spec != PROGRAMS:
        return settings["specs"].get(spec.partition(" +")[0], "")[:8]
    drawn_from = ascii((sorted(settings["specs"].items()), settings["options"].get("steps")))
    return hashlib.sha256(drawn_from.encode()).hexdigest()[:8]


def renewed(
    records: Sequence[Record],
    settings: Settings,
    ledger: Ledger,
    accepted: Collection[str],
    unaccepted: Collection[Key],
) -> list[Record]:
    """With what a run saw. `accepted` are the ids of its findings that have just been accepted.

    A spec that has `unaccepted` findings keeps the record that it has, so they stay regressions.
    """
    by_key = {record.key: replace(record, specs=dict(record.specs)) for record in records}
    for (spec, target, device), own in ledger.stretches.items():
        key = record_key(target, device, settings)
        record = by_key.setdefault(key, Record(*key))
        old = record.of(spec, settings)
        if ledger.tallies[spec, target, device].is_stale:
            old = None
        elif old and (spec, target, device) in unaccepted:
            continue
        timed = settings["options"].get("time")
        kept = _to_keep(old, own, accepted, _MOST_CASES_OF_A_TIMED_RUN if timed else _MOST_CASES)
        if kept:
            record.specs[spec] = SpecRecord(_digest_of(spec, settings), tuple(map(_by_entry, kept)))
            version, processor = settings["versions"].get(target, ""), settings.get("processor", "")
            by_key[key] = replace(record, version=version, processor=processor)
    return [record for record in by_key.values() if record.specs]


def _to_keep(
    old: SpecRecord | None,
    own: Sequence[tuple[Stretch, bool]],
    accepted: Collection[str],
    most: int,
) -> list[Stretch]:
    """`own` are the run's stretches, each with whether it replayed one of the record."""
    replayed = {_cases_of(stretch): stretch for stretch, is_replay in own if is_replay}
    fresh = [stretch for stretch, is_replay in own if not is_replay]
    telling = [stretch for stretch in fresh if not stretch.owners.isdisjoint(accepted)]
    if old and replayed:
        return [*(replayed.get(_cases_of(each), each) for each in old.stretches), *telling]
    first: list[Stretch] = []
    for stretch in fresh or replayed.values():
        first += [stretch] if sum(each.size for each in first) < most else []
    if old and not telling and sum(stretch.size for stretch in first) < old.size:
        return []  # a quick run does not replace a thorough one
    return list(dict.fromkeys([*first, *telling]))


def _cases_of(stretch: Stretch) -> tuple[int, range]:
    return stretch.seed, stretch.numbers


def _by_entry(stretch: Stretch) -> Stretch:
    lines = (line.partition(" ") for line in stretch.failed)
    return stretch._replace(failed=tuple(f"{as_accepted(name)} {rest}" for name, _, rest in lines))
