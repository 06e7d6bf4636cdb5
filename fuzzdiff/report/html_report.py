"""report.html: one file that holds the data, and the style and script that show it."""

import base64
import hashlib
import json
from dataclasses import asdict
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

from fuzzdiff.ops.records import op_name
from fuzzdiff.report import digest
from fuzzdiff.report.json_report import report_data
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import one_line, printable

_SCRIPTS = (
    "elements.js",
    "search.js",
    "picture.js",
    "bug_report.js",
    "findings.js",
    "coverage.js",
    "header.js",
    "layers.js",
    "history.js",
    "page.js",
)


def render_html(report: JudgedReport) -> str:
    style = _asset("page.css")
    script = "\n".join(map(_asset, _SCRIPTS))
    started = one_line(report.started).replace("T", " ", 1)
    return Template(_asset("page.html")).substitute(
        # Behind the escaping, a second guard: the browser runs only this script and loads nothing.
        policy=f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'",
        verdict=escape(digest.verdict(report)),
        tone=digest.tone(report),
        setting=escape(" · ".join(filter(None, [started, digest.setting(report)]))),
        versions=escape(" · ".join(one_line(f"{k} {v}") for k, v in report.versions.items())),
        style=style,
        script=script,
        data=_embedded(_page_data(report)),
    )


def _asset(name: str) -> str:
    return (files("fuzzdiff.report") / "assets" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _page_data(report: JudgedReport) -> dict[str, Any]:
    data = report_data(report)
    for row, finding in zip(data["findings"], report.findings, strict=True):
        row["picture"] = finding.picture and asdict(finding.picture)
        row["tested"] = finding.tested and str(finding.tested)
        row["script"] = finding.script
        row["op"] = op_name(finding.api)
        row["specs"] = sorted({finding.spec, *finding.specs})
    for row, tally in zip(data["specs"], report.tallies, strict=True):
        row["at_worst"] = digest.at_worst(tally)
        del row["support"]
    data["sentences"] = {"reference": digest.REFERENCE_AT_FAULT, "wider": digest.WIDER}
    return _shown(data)


def _shown(value: Any) -> Any:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, dict):
        return {printable(key): _shown(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_shown(item) for item in value]
    return value


def _embedded(data: dict[str, Any]) -> str:
    # With no "<" in it, no text can close the script element or open a comment.
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
