"""A finished run's findings, as its report.json lists them."""

import difflib
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from fuzzdiff.case.findings import Finding, Tested
from fuzzdiff.errors import UsageError
from fuzzdiff.report.support import Support
from fuzzdiff.report.text import listing
from fuzzdiff.store.folder import LATEST, read_json, reading


class StoredReport(NamedTuple):
    rows: list[dict[str, Any]]  # as they are stored
    findings: list[Finding]
    compared: set[tuple[str, str, str]]  # each spec, target and device with a compared case
    refused: set[tuple[str, str, str]]  # those with none, and an unsupported one
    versions: dict[str, str]
    support: Support


def read_report(folder: Path | None) -> StoredReport:
    """By default, that of the latest run."""
    path = (folder or LATEST) / "report.json"
    if not os.path.exists(path):
        if folder is None:
            raise UsageError(f"there is no run in {LATEST}: give --run DIR")
        raise UsageError(f"{folder} holds no report.json, so no run has ended there")
    data = read_json(path)
    with reading(path):
        findings = list(map(_finding, data["findings"]))
        specs = {(row["spec"], row["target"], row["device"]): row for row in data["specs"]}
        compared = {key for key, row in specs.items() if row["compared"]}
        refused = {key for key, row in specs.items() if row["unsupported"]} - compared
        versions = msgspec.convert(data["versions"], dict[str, str])
        support = Support(data["specs"], findings)
    return StoredReport(data["findings"], findings, compared, refused, versions, support)


def _finding(row: dict[str, Any]) -> Finding:
    tested = row.get("tested") and list(Tested(**row["tested"]))
    return msgspec.convert({**row, "tested": tested, "script": ""}, Finding)


def by_prefix(text: str, ids: Collection[str], place: object) -> str:
    """The id that `text` is, or the only one that it begins."""
    matches = [text] if text in ids else sorted(name for name in ids if name.startswith(text))
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UsageError(f"{text!r} begins several ids in {place}: {listing(matches, 6)}")
    close = difflib.get_close_matches(text[:80], ids)
    hint = f" (did you mean {' or '.join(close)}?)" if close else ""
    raise UsageError(f"{place} has no finding {text!r}{hint}")


class Comparison(NamedTuple):
    new: list[Finding]
    gone: list[Finding]
    not_tried: list[Finding]  # the later run compared no case of their specs
    stays: list[Finding]


def lost_support(old: StoredReport, new: StoredReport) -> list[str]:
    """In words. A report of an earlier release can show it only for a whole spec."""
    if old.support.counts and new.support.counts:
        return new.support.lost_since(old.support)
    return [f"{spec} [{t} on {d}]" for spec, t, d in sorted(old.compared & new.refused)]


def changed_versions(old: StoredReport, new: StoredReport) -> list[str]:
    names = dict.fromkeys([*old.versions, *new.versions])
    pairs = ((name, old.versions.get(name), new.versions.get(name)) for name in names)
    return [f"{name}: {a or 'not used'} -> {b or 'not used'}" for name, a, b in pairs if a != b]


def compare_reports(old: StoredReport, new: StoredReport) -> Comparison:
    before, after = ({finding.id for finding in report.findings} for report in (old, new))
    missing = [finding for finding in old.findings if finding.id not in after]

    def was_tried(f: Finding) -> bool:
        return any((spec, f.target, f.device) in new.compared for spec in (f.spec, *f.specs))

    return Comparison(
        [finding for finding in new.findings if finding.id not in before],
        list(filter(was_tried, missing)),
        [finding for finding in missing if not was_tried(finding)],
        [finding for finding in new.findings if finding.id in before],
    )
