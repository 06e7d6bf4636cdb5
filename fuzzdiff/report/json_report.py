"""report.json: the whole result for scripts. Its field names are a public contract."""

import json
from dataclasses import asdict, fields
from typing import Any

from fuzzdiff.case.findings import Finding, Tally
from fuzzdiff.report import traced
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import by_frequency

FORMAT = 1
_FINDING_FIELDS = [f.name for f in fields(Finding) if f.name not in ("script", "picture")]


def render_json(report: JudgedReport) -> str:
    return json.dumps(report_data(report), indent=2) + "\n"


def report_data(report: JudgedReport) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "seed": report.seed,
        "reference": report.reference,
        "complete": report.complete,
        "exit_code": report.exit_code,
        "objections": report.reasons,
        "versions": report.versions,
        "started": report.started,
        "seconds": round(report.seconds, 3),
        "triage_share": round(report.triage_share, 4),
        "notices": report.notices,
        "findings": [_finding_row(finding) for finding in report.findings],
        "fixed": [asdict(entry) for entry in report.fixed],
        "specs": [_spec_row(tally) for tally in report.tallies],
        "answers": report.answers,
        "layers": list(map(asdict, report.layers)),
        "model": [
            {"target": answer.target, "device": answer.device, **asdict(row)}
            for answer in traced.answers(report)
            for row in answer.rows
        ],
    }


def _finding_row(finding: Finding) -> dict[str, Any]:
    row = {name: getattr(finding, name) for name in _FINDING_FIELDS}
    others = [asdict(symptom) for symptom in finding.other_symptoms]
    row["tested"] = finding.tested and {
        name: count for name, count in finding.tested._asdict().items() if name != "is_needed"
    }
    return {**row, "other_symptoms": others, "reproducer": finding.reproducer}


def _spec_row(tally: Tally) -> dict[str, Any]:
    return {
        "spec": tally.spec,
        "apis": sorted(tally.apis),
        "target": tally.target,
        "device": tally.device,
        "compared": tally.compared,
        "failed": tally.failed,
        "rejected": tally.rejected.total(),
        "unsupported": tally.unsupported.total(),
        "backward": tally.backward,
        "delegated": tally.delegated,
        "lost": tally.lost,
        "replayed": tally.replayed,
        "unexamined": tally.unexamined,
        "without_float64": tally.without_float64,
        "ambiguous": tally.ambiguous,
        "excused": by_frequency(tally.excused),
        "elements": tally.elements,
        "imprecise": tally.imprecise,
        "worst_imprecision": float(f"{tally.worst_imprecision:.3g}"),
        "worst_values": tally.worst_values,
        "dtypes": by_frequency(tally.dtypes),
        "rejected_reasons": by_frequency(tally.rejected),
        "unsupported_reasons": by_frequency(tally.unsupported),
        "error": tally.error,
        "support": dict(sorted(tally.support.items())),
    }
