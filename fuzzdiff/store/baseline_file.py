"""Read and write a baseline: a YAML file that people review, edit and diff."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, get_args

import yaml

from fuzzdiff.case.findings import Kind
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.errors import UsageError
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.spec.document import typing_hint
from fuzzdiff.spec.files import read_text
from fuzzdiff.spec.problems import Problems, suggest
from fuzzdiff.storage import write_atomically
from fuzzdiff.store.baseline import Accepted
from fuzzdiff.triage.defect import Witness
from fuzzdiff.triage.trigger import Condition, Grade, Signature, Trigger

FORMAT = 1
_MAX_BYTES = 64 << 20
_MAX_DEPTH = 40
_TEXTS = ("id", "api", "target", "device", "kind", "trigger", "spec")
_OPTIONAL = ("reason", "link", "message", "flaky", "earlier")
_KEYS = (*_TEXTS, "when", "witness", *_OPTIONAL)
_HEADER = """\
# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
"""
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def _read_text(path: Path) -> str:
    problems, text = Problems(), ""
    with problems:
        text = read_text(path, _MAX_BYTES)
    problems.raise_any()
    return text


def _place(path: Path, mark: Any) -> str:
    return f"{path}:{mark.line + 1}:{mark.column + 1}"


def _refuse_bombs(path: Path, text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
            event, yaml.CollectionEndEvent
        )
        if depth > _MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            cause = f"a baseline has no aliases, and at most {_MAX_DEPTH} levels"
            raise UsageError(f"{_place(path, event.start_mark)}: {cause}")


def _fields(path: Path, node: yaml.Node | None, keys: Sequence[str]) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        place = _place(path, node.start_mark) if node else f"{path}:1:1"
        raise UsageError(f"{place}: expected a mapping with {', '.join(keys[:3])}")
    fields = {}
    for key, value in node.value:
        name = str(key.value)
        if name in fields or name not in keys:
            cause = (
                f"duplicate key '{name}'"
                if name in fields
                else f"unknown key '{name}'{suggest(name, keys)}"
            )
            raise UsageError(f"{_place(path, key.start_mark)}: {cause}")
        fields[name] = value
    return fields


def _condition(data: dict[str, Any]) -> Condition:
    values, grade = data.get("is", []), data["grade"]
    if grade not in get_args(Grade) or not isinstance(values, list):
        raise ValueError(f"{data} is not a condition")
    return Condition(
        str(data["key"]), tuple(map(str, values)), grade, str(data.get("says", ""))
    ).checked()


def _entry(path: Path, node: yaml.Node) -> Accepted:
    fields = _fields(path, node, _KEYS)
    place = _place(path, node.start_mark)

    def text(name: str) -> str:
        """As it was typed, so that a reason such as `no` or `1.10` stays what it says."""
        value = fields.get(name)
        if value is not None and not isinstance(value, yaml.ScalarNode):
            raise UsageError(f"{_place(path, value.start_mark)}: '{name}' must be text: quote it")
        return "" if value is None or value.tag.endswith(":null") else value.value

    def data(name: str, default: Any = None) -> Any:
        return _Loader("").construct_object(fields[name], deep=True) if name in fields else default

    for name in (*_TEXTS, "when", "witness"):
        if name not in fields:
            raise UsageError(f"{place}: this entry lacks '{name}'")
    name, kind = text("id"), text("kind")
    if not re.fullmatch(r"\w[\w.-]{0,79}", name, re.ASCII):
        raise UsageError(f"{place}: an id has only letters, digits, '_', '.' and '-'")
    if kind not in get_args(Kind):
        raise UsageError(f"{place}: unknown kind '{kind}'{suggest(kind, get_args(Kind))}")
    try:
        triggers = tuple(tuple(map(_condition, trigger)) for trigger in data("when"))
        cases = (*data("earlier", ()), data("witness"))
        for case in cases:
            case_from_json(case)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UsageError(f"{place}: the entry {name} is damaged: {error}") from None
    symptom = Symptom(kind, op_name(text("api")), text("message"))  # type: ignore[arg-type]
    witness = Witness(text("spec"), Signature(name, symptom, triggers, bool(data("flaky"))), cases)
    described = [text(key) for key in ("api", "target", "device", "trigger", "reason", "link")]
    return Accepted(name, *described, witness)  # type: ignore[call-arg, arg-type]


def load_baseline(path: Path) -> list[Accepted]:
    text = _read_text(path)
    try:
        _refuse_bombs(path, text)
        top = _fields(path, yaml.compose(text, _Loader), ("format", "defects"))
        if "format" not in top or "defects" not in top:
            raise UsageError(f"{path}:1:1: a baseline needs the keys 'format' and 'defects'")
        if top["format"].value != str(FORMAT):
            cause = f"this release reads baselines of format {FORMAT}: upgrade fuzzdiff"
            raise UsageError(f"{_place(path, top['format'].start_mark)}: {cause}")
        listed = top["defects"]
        if not isinstance(listed, yaml.SequenceNode) and not listed.tag.endswith(":null"):
            raise UsageError(f"{_place(path, listed.start_mark)}: 'defects' must be a list")
        entries: dict[tuple[str, str, str], Accepted] = {}
        for node in listed.value if isinstance(listed, yaml.SequenceNode) else ():
            entry = _entry(path, node)
            if entries.setdefault((entry.id, entry.target, entry.device), entry) is not entry:
                raise UsageError(f"{_place(path, node.start_mark)}: duplicate id '{entry.id}'")
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        if mark is None:
            raise UsageError(f"{path}: bad YAML: {problem}") from None
        hint = typing_hint((text + "\n").split("\n")[mark.line], mark.column + 1)
        raise UsageError(f"{_place(path, mark)}: bad YAML: {problem}{hint}") from None
    return list(entries.values())


def digest(entries: Sequence[Accepted]) -> str:
    """Of what decides a run's results, so that editing a reason does not stop a resume."""
    decisive = sorted(repr((e.target, e.device, e.witness)) for e in entries)
    return hashlib.sha256("".join(decisive).encode(errors="replace")).hexdigest()


def _inline(value: Any) -> str:
    """On one line, so that a diff shows whole fields."""
    text = yaml.dump(
        [value],
        Dumper=_Dumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=1 << 30,
    )
    return text.strip()[1:-1]


def _trigger_to_yaml(trigger: Trigger) -> list[dict[str, Any]]:
    conditions = [
        {"key": c.key, "is": list(c.values), "grade": c.grade, "says": c.words} for c in trigger
    ]
    return [{key: value for key, value in condition.items() if value} for condition in conditions]


def _entry_lines(entry: Accepted, indent: str) -> Iterable[str]:
    signature = entry.witness.signature
    *earlier, case = entry.witness.cases
    fields = {
        "api": entry.api,
        "target": entry.target,
        "device": entry.device,
        "kind": signature.symptom.kind,
        "trigger": entry.trigger,
        "reason": " ".join(entry.reason.split()),
        "link": entry.link,
        "spec": entry.witness.spec,
        "message": signature.symptom.detail,
        "flaky": signature.flaky,
        "earlier": earlier,
    }
    yield f"{indent}- id: {_inline(entry.id)}"
    for key, value in fields.items():
        if value or key == "reason":
            yield f"{indent}  {key}: {_inline(value)}"
    yield f"{indent}  when:"
    yield from (
        f"{indent}    - {_inline(_trigger_to_yaml(t))}" for t in signature.triggers or ((),)
    )
    yield f"{indent}  witness:"
    yield from (f"{indent}    {key}: {_inline(value)}" for key, value in case.items())
    yield ""


def add_to_baseline(path: Path, entries: Sequence[Accepted]) -> None:
    """Append entries, in order of their APIs. What the file holds stays, comments too."""
    text = _read_text(path) if path.exists() else f"{_HEADER}format: {FORMAT}\ndefects:\n"
    text = re.sub(r"(?m)^defects: *(\[\]|null|~)", "defects:", text)
    first = re.search(r"(?m)^( *)- ", text)
    indent = first[1] if first else "  "
    lines = [
        line
        for e in sorted(entries, key=lambda e: (e.api, e.id))
        for line in _entry_lines(e, indent)
    ]
    # The list ends where the next top-level key, or the document, does.
    start = re.search(r"(?m)^defects: *(#.*)?$", text)
    if start is None:
        raise UsageError(f"{path}: cannot add to it: write 'defects:' as a block list")
    following = re.search(r"(?m)^(format:|\.\.\.)", text[start.end() :])
    end = start.end() + following.start() if following else len(text)
    head = text[:end].rstrip("\n") + ("\n\n" if first else "\n")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, head + "\n".join(lines) + text[end:])
    except OSError as error:
        raise UsageError(f"{path}: cannot write the baseline: {error.strerror}") from None
