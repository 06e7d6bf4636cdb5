"""Read a baseline: a YAML file that people review, edit and diff."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec
import yaml

from fuzzdiff.case.findings import FINDING_ID, Kind
from fuzzdiff.case.model import DEVICE, Case
from fuzzdiff.errors import UsageError
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.spec.document import Bounds, Document, read_document
from fuzzdiff.spec.files import bundled_folder
from fuzzdiff.spec.problems import SpecError, suggest
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.store.baseline import Accepted, portable
from fuzzdiff.store.format1 import StoredCondition, migrate_triggers
from fuzzdiff.store.record import Record, SpecRecord
from fuzzdiff.triage.defect import Witness
from fuzzdiff.triage.trigger import Signature, Trigger, trigger_from_text

FORMAT = 3
SHARED_KEYS = ("target", "device", "reason")  # may stand once, at the top, for all entries
BOUNDS = Bounds(file_bytes=64 << 20, depth=40, nodes=5_000_000, characters=64 << 20)
_REQUIRED = ("id", "api", "target", "device", "kind", "spec", "when", "witness")
_KEYS = (*_REQUIRED, "reason", "link", "message", "flaky", "earlier", "trigger", "error")
_RECORD_KEYS = ("target", "device", "options", "version", "processor", "specs")


def shipped_baselines() -> dict[str, Path]:
    """By name, such as paddle-3.3.1."""
    return {path.stem: path for path in sorted(bundled_folder("baselines").glob("*.yaml"))}


def _located(path: Path) -> Path:
    """A file, or else the name of a shipped baseline."""
    if os.path.lexists(path):
        return path
    shipped = shipped_baselines()
    if str(path) in shipped or path.suffix in (".yaml", ".yml") or len(path.parts) > 1:
        return shipped.get(str(path), path)
    raise UsageError(f"{path}: no such file; the shipped baselines are {', '.join(shipped)}")


class Baseline(NamedTuple):
    entries: Sequence[Accepted] = ()
    records: Sequence[Record] = ()


class Outline(NamedTuple):
    """A baseline's nodes, with only its keys checked."""

    top: dict[str, yaml.Node]
    rows: list[tuple[yaml.MappingNode, dict[str, yaml.Node]]]  # with the fields that all share


def read_baseline(path: Path) -> Baseline:
    document = read_document(_located(path), BOUNDS)
    top, rows = outline(document)
    entries: dict[tuple[str, str, str], Accepted] = {}
    for node, fields in rows:
        entry = read_entry(document, node, fields)
        if entries.setdefault(entry.key, entry) is not entry:
            raise document.place(node).error(f"duplicate id '{entry.id}'")
    return Baseline(list(entries.values()), read_records(document, top))


def load_baseline(path: Path) -> Sequence[Accepted]:
    return read_baseline(path).entries


def outline(document: Document) -> Outline:
    root, keys = document.root(), ("format", "defects", "records", *SHARED_KEYS)
    top = document.fields(root, "a baseline", keys) if root else {}
    if "format" not in top or "defects" not in top:
        cause = "a baseline needs the keys 'format' and 'defects'"
        raise UsageError(f"{document.file.path}:1:1: {cause}")
    if top["format"].value not in map(str, range(1, FORMAT + 1)):
        cause = f"this release reads baselines up to format {FORMAT}: upgrade fuzzdiff"
        raise document.place(top["format"]).error(cause)
    shared = {key: top[key] for key in SHARED_KEYS if key in top}
    rows = []
    for node in _items(document, top, "defects"):
        rows.append((node, fields := shared | document.fields(node, "an entry", _KEYS)))
        if lacking := [name for name in _REQUIRED if name not in fields]:
            raise document.place(node).error(f"this entry lacks '{lacking[0]}'")
    return Outline(top, rows)


def _items(document: Document, top: dict[str, yaml.Node], key: str) -> list[Any]:
    if key not in top or top[key].tag.endswith(":null"):
        return []
    if not isinstance(top[key], yaml.SequenceNode):
        raise document.place(top[key]).error(f"'{key}' must be a list")
    return top[key].value


def read_records(document: Document, top: dict[str, yaml.Node]) -> list[Record]:
    records = []
    for node in _items(document, top, "records"):
        fields = document.fields(node, "a record", _RECORD_KEYS)
        if "specs" not in fields:
            raise document.place(node).error("this record lacks 'specs'")
        specs = document.entries(fields.pop("specs"), "a record's specs")
        texts = {name: document.text(value, f"'{name}'") for name, value in fields.items()}
        own = {name: _spec_record(document, name, value) for name, _, value in specs}
        records.append(Record(**{"target": "", "device": "", **texts}, specs=own))
    return records


def _spec_record(document: Document, name: str, node: yaml.Node) -> SpecRecord:
    try:
        digest, *stretches = document.data(node)
        found = msgspec.convert([digest, stretches], SpecRecord)
        for stretch in found.stretches:
            stretch.check()
    except (ValueError, TypeError) as error:
        cause = f"the record of {name} is damaged ({error}): delete it, run again and accept"
        raise document.place(node).error(cause) from None
    return found


def read_entry(document: Document, node: yaml.Node, fields: dict[str, yaml.Node]) -> Accepted:
    def text(name: str) -> str:
        return document.text(fields[name], f"'{name}'") if name in fields else ""

    def data(name: str, default: Any = None) -> Any:
        return document.data(fields[name]) if name in fields else default

    def refuse(name: str, cause: str) -> SpecError:
        return document.place(fields.get(name, node)).error(cause)

    name, kind, device = text("id"), text("kind"), text("device")
    if not FINDING_ID.fullmatch(name):
        raise refuse("id", "an id has only letters, digits, '_', '.' and '-'")
    if kind not in get_args(Kind):
        raise refuse("kind", f"unknown kind '{kind}'{suggest(kind, get_args(Kind))}")
    if not DEVICE.fullmatch(device := device.strip().lower()):
        raise refuse("device", f"{device!r} is not a device such as cpu or cuda")
    try:
        target, device = portable(text("target"), device)
    except UsageError as error:
        raise refuse("target", str(error)) from None
    try:
        cases = (*data("earlier", ()), data("witness"))
        *_, witness = map(stored_case, cases)
    except (ValueError, TypeError) as error:
        raise refuse("witness", f"the witness of {name} is damaged: {error}") from None
    symptom = Symptom(kind, op_name(text("api")), text("message"))  # type: ignore[arg-type]
    try:
        triggers = _triggers(data("when"), symptom, witness)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise refuse("when", f"the trigger of {name} is damaged: {error}") from None
    try:
        error_size = float(text("error") or 0)
    except ValueError:
        raise refuse("error", "'error' must be a number, such as 0.001") from None
    signature = Signature(name, symptom, triggers, bool(data("flaky")), "known", error=error_size)
    stored = Witness(text("spec"), signature, cases)
    return Accepted(name, text("api"), target, device, text("reason"), text("link"), stored)


def _triggers(when: Any, symptom: Symptom, witness: Case) -> tuple[Trigger, ...]:
    if when is None:
        raise ValueError("it is empty: write a condition, or 'always'")
    listed = when if isinstance(when, list) else [when]
    if all(isinstance(trigger, str) for trigger in listed):
        return tuple(map(trigger_from_text, listed))
    stored = [[_format_1_condition(**condition) for condition in each] for each in listed]
    return migrate_triggers(stored, symptom, witness)


def _format_1_condition(key: Any, says: Any = "", **others: Any) -> StoredCondition:
    if not isinstance(values := others.get("is", []), list):
        raise ValueError(f"'is' must be a list in the condition on {key}")
    return str(key), tuple(map(str, values)), str(says)


def digest(baseline: Baseline) -> str:
    """Of what decides a run's results, so that editing a reason does not stop a resume."""
    decisive = sorted(repr((e.target, e.device, e.witness)) for e in baseline.entries)
    return hashlib.sha256(ascii([decisive, baseline.records]).encode()).hexdigest()
