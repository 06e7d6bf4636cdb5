"""Add to a baseline. What the file holds stays as its owner left it, comments too."""

import io
import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML, CommentedSeq, YAMLError

from fuzzdiff.errors import UsageError
from fuzzdiff.spec.files import read_text
from fuzzdiff.storage import write_atomically
from fuzzdiff.store.baseline import Accepted
from fuzzdiff.store.baseline_file import BOUNDS, FORMAT, SHARED_KEYS, load_baseline
from fuzzdiff.triage.trigger import Trigger, is_within, trigger_to_text, without_repeats

_EMPTY = f"""\
# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: {FORMAT}
defects:
"""
_ONE_LINE = 1 << 30


class Changes(NamedTuple):
    added: int
    widened: int  # entries that gained a trigger
    renewed: int  # entries that got another witness


def _editor() -> YAML:
    editor = YAML()
    editor.preserve_quotes, editor.width = True, _ONE_LINE
    editor.indent(mapping=2, sequence=4, offset=2)
    return editor


def _inline(value: Any) -> Any:
    """On one line, so that a diff shows whole fields, and spelled as the reader expects."""
    text = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=_ONE_LINE
    )
    return _editor().load(text)[0]


def _when(triggers: Sequence[Trigger]) -> Any:
    texts = list(map(trigger_to_text, triggers))
    return texts[0] if len(texts) == 1 else texts


def _fields(entry: Accepted, shared: dict[str, Any]) -> dict[str, Any]:
    signature = entry.witness.signature
    *earlier, case = entry.witness.cases
    fields = {
        "id": entry.id,
        "api": entry.api,
        "target": entry.target,
        "device": entry.device,
        "kind": signature.symptom.kind,
        "message": signature.symptom.detail,
        "when": _when(signature.triggers),
        "reason": " ".join(entry.reason.split()) or shared.get("reason", ""),
        "link": entry.link,
        "spec": entry.witness.spec,
        "flaky": signature.flaky,
        "earlier": earlier and _inline(earlier),
        "witness": _inline(case),
    }
    return {
        key: value
        for key, value in fields.items()
        if (value or key in ("reason", "when")) and value != shared.get(key)
    }


def add_to_baseline(
    path: Path, entries: Sequence[Accepted], lapsed: Collection[tuple[str, str, str]] = ()
) -> Changes:
    """An entry that is there already gains any new triggers. An older format is migrated.

    If its key is in `lapsed`, its witness no longer shows the defect, and is replaced.
    """
    exists = os.path.exists(path)
    present = load_baseline(path) if exists else []
    try:
        top = _editor().load(read_text(path, BOUNDS.file_bytes) if exists else _EMPTY)
    except YAMLError as error:
        raise UsageError(f"{path}: cannot add to it: {error}") from None
    if not top["defects"]:
        top["defects"] = CommentedSeq()
    rows = dict(zip((entry.key for entry in present), top["defects"], strict=True))
    triggers = {entry.key: entry.witness.signature.triggers for entry in present}
    is_old = str(top["format"]) != str(FORMAT)
    for key, row in rows.items() if is_old else ():
        _replace(row, "when", _when(triggers[key]))
    top["format"] = FORMAT
    shared = {key: top[key] for key in SHARED_KEYS if key in top}
    added = widened = renewed = 0
    for entry in sorted(entries, key=lambda entry: (entry.api, entry.id)):
        own = entry.witness.signature.triggers
        if entry.key not in rows:
            rows[entry.key], triggers[entry.key] = _fields(entry, shared), own
            top["defects"].append(rows[entry.key])
            added += 1
            continue
        is_wider = not all(is_within(trigger, triggers[entry.key]) for trigger in own)
        if is_wider:
            triggers[entry.key] = without_repeats(triggers[entry.key] + own)
            _replace(rows[entry.key], "when", _when(triggers[entry.key]))
        if entry.key in lapsed:
            _replace_witness(rows[entry.key], _fields(entry, shared))
            renewed += 1
        else:
            widened += is_wider
    if added or widened or renewed or is_old or not exists:
        _write(path, top)
    return Changes(added, widened, renewed)


def _replace_witness(row: Any, fields: dict[str, Any]) -> None:
    for key in ("spec", "earlier", "witness"):
        if key in fields or key in row:
            _replace(row, key, fields.get(key, []))


def _replace(row: Any, key: str, value: Any) -> None:
    """Comments within the old value move to just above the key."""
    staying = set(_comment_lines(row.ca.items.get(key)))  # those that the row itself holds
    comments = [line for line in _comments_within(row.get(key)) if line not in staying]
    row[key] = value
    if comments:
        row.yaml_set_comment_before_after_key(key, before="\n".join(comments), indent=4)


def _comments_within(node: Any) -> Iterator[str]:
    if hasattr(node, "ca"):
        yield from _comment_lines([node.ca.comment, *node.ca.items.values(), node.ca.end])
        for child in node.values() if isinstance(node, dict) else node:
            yield from _comments_within(child)


def _comment_lines(tokens: Any) -> Iterator[str]:
    if isinstance(tokens, list):
        for token in tokens:
            yield from _comment_lines(token)
    elif tokens is not None:
        yield from filter(None, (line.strip("# ") for line in tokens.value.splitlines()))


def _write(path: Path, top: Any) -> None:
    text = io.StringIO()
    _editor().dump(top, text)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.getvalue())
    except OSError as error:
        raise UsageError(f"{path}: cannot write the baseline: {error.strerror}") from None
