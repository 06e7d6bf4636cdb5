"""Add a run's findings to a baseline, and renew its record."""

import fcntl
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from fuzzdiff.errors import UsageError
from fuzzdiff.spec.document import Document
from fuzzdiff.spec.files import SpecFile, decode_yaml
from fuzzdiff.spec.problems import Problems
from fuzzdiff.storage import read_bytes, write_atomically
from fuzzdiff.store import baseline, baseline_file
from fuzzdiff.store.baseline import Accepted, portable
from fuzzdiff.store.baseline_file import BOUNDS, FORMAT, SHARED_KEYS, shipped_baselines
from fuzzdiff.store.folder import RunFolder
from fuzzdiff.store.record import Record, renewed
from fuzzdiff.store.reports import by_prefix
from fuzzdiff.store.yaml_editing import Editor
from fuzzdiff.triage.trigger import Trigger, is_within, trigger_to_text, without_repeats

EntryKey = tuple[str, str, str]  # id, target, device

_KEY_FIELDS = ("id", "target", "device")
_OF_THE_WITNESS = ("spec", "flaky", "error", "earlier", "witness")
_ANCHOR = re.compile(r"[:,\[-] *&\w")
_EMPTY = f"""\
# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed. Leave `records` to `accept`.
format: {FORMAT}
defects:
""".encode()


class Changes(NamedTuple):
    added: int = 0
    widened: int = 0  # entries that gained a trigger
    renewed: int = 0  # entries that got another witness
    present: int = 0  # entries that needed no change
    recorded: int = 0  # specs whose record has changed


def accept_run(run: RunFolder, ids: Sequence[str], path: Path, reason: str, link: str) -> Changes:
    """With no ids, it takes every finding that is `new` or `wider`."""
    settings, ledger = run.settings(), run.ledger()
    defects = ledger.findings()
    is_open = {d.finding.id for d in defects if d.finding.status in ("new", "wider")}
    names = {by_prefix(text, {d.finding.id for d in defects}, run.path) for text in ids} or is_open
    chosen = [defect for defect in defects if defect.finding.id in names]
    entries = [baseline.accept(defect, reason, link) for defect in chosen]
    lapsed = {e.key for e, d in zip(entries, chosen, strict=True) if ledger.has_lapsed(e.id, d)}
    errors = {(name, *portable(*place)): e for (name, *place), e in ledger.witness_errors().items()}
    left = (d.finding for d in defects if d.finding.id in is_open - names)
    unaccepted = {(spec, f.target, f.device) for f in left for spec in f.specs}

    def renew(records: Sequence[Record]) -> list[Record]:
        return renewed(records, settings, ledger, names, unaccepted)

    return add_to_baseline(path, entries, lapsed, errors, renew)


def add_to_baseline(
    path: Path,
    entries: Sequence[Accepted],
    lapsed: Collection[EntryKey] = (),
    errors: Mapping[EntryKey, float] = {},
    renew: Callable[[Sequence[Record]], Sequence[Record]] = lambda records: records,
) -> Changes:
    """An entry that is there already gains any new triggers. An older format is migrated.

    If its key is in `lapsed`, its witness no longer shows the defect as it is, and is replaced.
    `errors` are those of witnesses, for the entries that lack one.
    """
    if not os.path.lexists(path) and (shipped := shipped_baselines().get(str(path))):
        raise UsageError(
            f"{path} is a shipped baseline. To add to it, copy {shipped}, and name the copy"
        )
    try:
        with _locked(real := path.resolve()):
            raw = read_bytes(real, BOUNDS.file_bytes) if real.exists() else _EMPTY
            text, encoding = decode_yaml(raw, path)
            edit = _Edit(SpecFile(str(path), text))
            changes = edit.add(entries, lapsed, errors)._replace(recorded=edit.renew(renew))
            if (result := edit.result().encode(encoding)) != raw or not real.exists():
                write_atomically(real, result)
    except OSError as error:
        raise UsageError(f"{path}: cannot write the baseline: {error.strerror}") from None
    return changes


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The lock is on the folder, since the file is replaced. Another `accept` waits for it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    folder = os.open(path.parent, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)


class _Edit:
    """Only the entries that change are read whole, so its time is that of parsing the file."""

    def __init__(self, file: SpecFile) -> None:
        self._editor = Editor(file.text)
        self._document = document = Document(file, Problems(), BOUNDS)
        self._top, rows = baseline_file.outline(document)
        self._root = document.roots[0]
        self._rows = {self._key_of(fields): (node, fields) for node, fields in rows}
        self._is_format_1 = self._top["format"].value == "1"
        self._editor.set(self._root, "format", FORMAT)

    def _key_of(self, fields: Mapping[str, yaml.Node]) -> EntryKey:
        name, target, device = (self._document.text(fields[k], f"'{k}'") for k in _KEY_FIELDS)
        return name, *portable(target, device.strip().lower())

    def add(
        self,
        entries: Sequence[Accepted],
        lapsed: Collection[EntryKey],
        errors: Mapping[EntryKey, float],
    ) -> Changes:
        given: dict[EntryKey, list[Accepted]] = {}
        for entry in sorted(entries, key=lambda entry: (entry.api, entry.id)):
            given.setdefault(entry.key, []).append(entry)
        counts: Counter[str] = Counter()
        for key, (node, fields) in self._rows.items():
            changes: dict[str, Any] = {}
            if key in given or self._is_format_1:
                changes = self._changes_to(node, fields, given.pop(key, []), key in lapsed, counts)
            if errors.get(key) and "error" not in fields:
                changes.setdefault("error", _rounded(errors[key]))
            for name, value in changes.items():
                self._editor.set(node, name, value)
        if new := [self._fields(own[0], _triggers_of(own)) for own in given.values()]:
            self._editor.extend(self._root, "defects", new, depth=2)
        return Changes(len(new), counts["widened"], counts["renewed"], counts["present"])

    def _changes_to(
        self, node: Any, fields: Any, given: list[Accepted], is_lapsed: bool, counts: Counter[str]
    ) -> dict[str, Any]:
        old = baseline_file.read_entry(self._document, node, fields)
        held = old.witness.signature.triggers
        is_wider = not all(is_within(trigger, held) for trigger in _triggers_of(given))
        changes = {}
        if is_wider or self._is_format_1:
            changes["when"] = _when(_triggers_of([old, *given]) if is_wider else held)
        if given and is_lapsed:
            new = {"earlier": [], "flaky": False, "error": 0, **self._fields(given[0], ())}
            renewable = (name for name in _OF_THE_WITNESS if new[name] or name in fields)
            changes |= {name: new[name] for name in renewable}
        counts["renewed" if is_lapsed else "widened" if is_wider else "present"] += bool(given)
        return changes

    def _fields(self, entry: Accepted, triggers: Sequence[Trigger]) -> dict[str, Any]:
        shared = {key: self._top[key].value for key in SHARED_KEYS if key in self._top}
        signature = entry.witness.signature
        *earlier, case = entry.witness.cases
        fields = {
            "id": entry.id,
            "api": entry.api,
            "target": entry.target,
            "device": entry.device,
            "kind": signature.symptom.kind,
            "message": signature.symptom.detail,
            "when": _when(triggers),
            "reason": " ".join(entry.reason.split()) or shared.get("reason", ""),
            "link": entry.link,
            "spec": entry.witness.spec,
            "flaky": signature.flaky,
            "error": _rounded(signature.error),
            "earlier": earlier,
            "witness": case,
        }
        return {
            key: value
            for key, value in fields.items()
            if (value or key in ("reason", "when")) and value != shared.get(key)
        }

    def renew(self, renew: Callable[[Sequence[Record]], Sequence[Record]]) -> int:
        old = baseline_file.read_records(self._document, self._top)
        new = renew(old)
        if new != old:
            self._editor.set(self._root, "records", list(map(_as_data, new)), depth=3)
        before, after = (
            {(r.key, *s) for r in each for s in r.specs.items()} for each in (old, new)
        )
        return len(after - before)

    def result(self) -> str:
        file, result = self._document.file, self._editor.result()
        if _ANCHOR.search(file.text):  # a replaced value may have held an anchor that is still used
            Document(SpecFile(f"{file.path}, once added to", result), Problems(), BOUNDS).root()
        return result


def _triggers_of(entries: Sequence[Accepted]) -> tuple[Trigger, ...]:
    return without_repeats([t for entry in entries for t in entry.witness.signature.triggers])


def _when(triggers: Sequence[Trigger]) -> Any:
    texts = list(map(trigger_to_text, triggers))
    return texts[0] if len(texts) == 1 else texts


def _rounded(error: float) -> float:
    return float(f"{error:.2g}")


def _as_data(record: Record) -> dict[str, Any]:
    specs = {
        name: [digest, *([*stretch[:3], list(stretch.failed), *stretch[4:]] for stretch in own)]
        for name, (digest, own) in sorted(record.specs.items())
    }
    return {key: value for key, value in {**vars(record), "specs": specs}.items() if value}
