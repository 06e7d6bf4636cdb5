"""report.md: the page that a CI job shows as its summary."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from fuzzdiff.case.findings import Finding, Status, Tally
from fuzzdiff.report import digest, traced
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import by_frequency, first_lines, listing, one_line, place, plural, share

# GitHub drops a summary over 1 MiB. Each list gets a share of that, so none can crowd out another.
_DETAIL_BYTES = 250_000
_TABLE_BYTES = 60_000
_NEW_TABLE_BYTES = 200_000
_SPEC_TABLE_BYTES = 120_000
_MODEL_TABLE_BYTES = 12_000
_DETAILED = 25
_CAPTIONS = {
    "layers": "Layers:",
    "before": "**Regression:**",
    "trigger": "Trigger:",
    "tested": "Tested:",
    "stage": "First stage that goes wrong:",
    "also in": "Also in:",
    "related": "Related:",
}


def render_markdown(report: JudgedReport) -> str:
    blocks = [
        *_heading(report),
        *_model(report),
        *_new_findings(report.with_status("new")),
        *_aside(report, "flaky", "Each of these failed in one case, and not again."),
        *_aside(report, "wider", f"Each is {digest.WIDER}."),
        *_fixed_entries(report),
        *_spec_errors(report),
        *_coverage(report),
        *_known_findings(report.with_status("known")),
    ]
    return "\n\n".join(blocks) + "\n"


def code(text: str, limit: int = 300) -> str:
    """Foreign text as a code span, where markup, links and @mentions all stay inert."""
    text = one_line(text, limit)
    fence = "`" * (_longest_backtick_run(text) + 1)
    pad = " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}" if text else ""


def _longest_backtick_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _code_block(lines: Sequence[str], language: str) -> str:
    body = "\n".join(lines)
    fence = "`" * max(3, _longest_backtick_run(body) + 1)
    return f"{fence}{language}\n{body}\n{fence}"


def _within(budget: float, pieces: Iterable[str]) -> list[str]:
    kept = []
    for piece in pieces:
        budget -= len(piece.encode()) + 2
        if budget < 0:
            break
        kept.append(piece)
    return kept


def _table_row(cells: Sequence[str]) -> str:
    # A backslash before a pipe would cancel the pipe's escape in some renderers.
    safe = (cell.replace("\\|", "\\ |").replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(safe)} |"


def table(head: Sequence[str], rows: Sequence[Sequence[str]], budget: float = _TABLE_BYTES) -> str:
    kept = _within(budget, map(_table_row, rows))
    lines = [_table_row(head), "|" + "---|" * len(head), *kept]
    if len(kept) < len(rows):
        lines += ["", f"{len(rows) - len(kept):,} more in `report.html`."]
    return "\n".join(lines)


def _folded(label: str, body: str) -> str:
    return f"<details><summary>{label}</summary>\n\n{body}\n\n</details>"


def _heading(report: JudgedReport) -> Iterable[str]:
    yield f"# fuzzdiff: {digest.verdict(report).lower()}"
    yield from _within(10_000, (f"> {code(reason, 400)}" for reason in report.reasons))
    counts = [f"{count:,} {label}" for label, count in digest.not_red(report).items()]
    counts.append(plural(len(digest.broken(report)), "spec error"))
    yield f"{', '.join(counts)}. {code(digest.setting(report))}"
    versions = [code(f"{name} {version}", 120) for name, version in report.versions.items()]
    if versions:
        yield "Versions: " + ", ".join(_within(5_000, versions))
    if report.notices:
        yield "\n".join(_within(10_000, (f"- {code(notice)}" for notice in report.notices)))


def _model(report: JudgedReport) -> Iterable[str]:
    yield from (code(answer, 600) for answer in report.answers)
    for answer in traced.answers(report):
        yield f"## {code(answer.heading)}"
        yield "Of its calls: " + ", ".join(f"{answer.share(s)} {s}" for s in traced.STATUSES) + "."
        rows = [
            [
                code(row.op),
                status,
                answer.calls_of(row),
                code(listing(row.modules, 3)),
                code(row.reason),
            ]
            for status in traced.STATUSES
            for row in answer.with_status(status)
        ]
        yield table(["op", "status", "calls", "from", "why"], rows, _MODEL_TABLE_BYTES)


def _new_findings(findings: Sequence[Finding]) -> Iterable[str]:
    if not findings:
        return
    yield "## New findings"
    yield f"By kind: {digest.kinds(findings)}. The most serious come first."
    detailed = _within(_DETAIL_BYTES, map(_detail, findings[:_DETAILED]))
    yield from detailed
    if rest := findings[len(detailed) :]:
        yield f"### {len(rest):,} more"
        yield _finding_table(rest, _NEW_TABLE_BYTES)


def _detail(finding: Finding) -> str:
    facts = [f"- Target: {code(place(finding))}, {plural(finding.count, 'failing case')}"]
    if finding.at_fault == "reference":
        facts.append(f"- **{digest.REFERENCE_AT_FAULT}**")
    shown = digest.facts(finding, most_listed=5)
    for label, caption in _CAPTIONS.items():
        facts += [f"- {caption} {code(line)}" for line in first_lines(shown[label], 5) if line]
    facts.append(f"- Reproducer: {code(finding.reproducer)}")
    sides = [
        f"{label if index == 0 else '':<10}{line}"
        for label, text in (("expected", finding.expected), ("actual", finding.actual))
        for index, line in enumerate(first_lines(text, 8))
    ]
    return "\n\n".join(
        [
            f"### {code(f'{finding.api}: {finding.title}', 160)}",
            "\n".join(facts),
            _code_block(first_lines(finding.call, 20), "python"),
            _code_block(sides, "text"),
        ]
    )


def _finding_table(findings: Sequence[Finding], budget: int = _TABLE_BYTES) -> str:
    rows = [
        [
            code(f.id),
            code(f"{f.api}: {f.title}", 160)
            + (" (reference at fault)" if f.at_fault == "reference" else ""),
            code(place(f)),
            code(f.trigger, 160),
        ]
        for f in findings
    ]
    return table(["Id", "What differs", "Target", "Trigger"], rows, budget)


def _aside(report: JudgedReport, status: Status, meaning: str) -> Iterable[str]:
    if findings := report.with_status(status):
        yield f"## {status.capitalize()} findings"
        yield meaning
        yield _finding_table(findings)


def _known_findings(findings: Sequence[Finding]) -> Iterable[str]:
    if findings:
        rows = [
            [code(text, 160) for text in (f.id, f"{f.api}: {f.title}", place(f), f.reason)]
            for f in findings
        ]
        yield "## Known findings"
        listed = table(["Id", "What differs", "Target", "Reason"], rows)
        yield _folded(f"{len(findings):,} in the baseline, or in the earlier build too", listed)


def _fixed_entries(report: JudgedReport) -> Iterable[str]:
    if report.fixed:
        rows = [[code(text) for text in (e.id, e.api, e.target, e.trigger)] for e in report.fixed]
        yield "## Fixed"
        yield "These baseline entries no longer fail and can be removed."
        yield table(["Id", "API", "Target", "Trigger"], rows)


def _spec_errors(report: JudgedReport) -> Iterable[str]:
    if broken := digest.broken(report):
        yield "## Specs with errors"
        yield table(["Spec", "Error"], [[code(t.spec), code(t.error)] for t in broken])


def _coverage(report: JudgedReport) -> Iterable[str]:
    yield "## Coverage"
    yield digest.coverage(report.total) + "."
    if not report.tallies:
        return
    specs = Counter(map(place, report.tallies))
    compared = Counter(place(tally) for tally in report.tallies if tally.compared)
    columns = ["Compared", "Failed", "Backward", "Rejected", "Unsupported", "Ambiguous elements"]
    rows = [
        [code(place(t)), f"{compared[place(t)]:,} of {specs[place(t)]:,}", *_counts(t)]
        for t in report.totals
    ]
    yield table(["Target", "Specs compared", *columns], rows, 10_000)
    if excused := by_frequency(report.total.excused):
        rows = [[code(name), f"{n:,}", digest.why_excused(name)] for name, n in excused.items()]
        yield _folded("Differences that were excused", table(["Excuse", "Cases", "Why"], rows))
    if idle := digest.uncompared(report):
        rows = [[*_names(t), code(digest.why_uncompared(t), 160)] for t in idle]
        listed = table(["Spec", "Target", "Why"], rows)
        yield _folded(f"Nothing compared ({len(idle):,})", listed)
    if imprecise := digest.imprecise(report):
        rows = [[*_names(t), f"{t.imprecise:,}", code(digest.at_worst(t))] for t in imprecise]
        listed = table(["Spec", "Target", "Cases", "Error"], rows)
        yield _folded(f"Less accurate than the reference ({len(imprecise):,})", listed)
    rows = [[*_names(t), *_counts(t), code(" ".join(sorted(t.dtypes)))] for t in report.tallies]
    listed = table(["Spec", "Target", *columns, "Dtypes"], rows, _SPEC_TABLE_BYTES)
    yield _folded("Each spec", listed)


def _names(tally: Tally) -> list[str]:
    return [code(tally.spec), code(place(tally))]


def _counts(tally: Tally) -> list[str]:
    passed_over = (tally.rejected.total(), tally.unsupported.total())
    return [
        *(f"{count:,}" for count in (tally.compared, tally.failed, tally.backward)),
        *(f"{n:,} ({share(n, digest.draws(tally))})" if n else "0" for n in passed_over),
        f"{tally.ambiguous:,}",
    ]
