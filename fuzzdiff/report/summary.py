"""The lines that close a run on the console: a screen or two, however much was found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from rich.text import Text

from fuzzdiff.case.findings import Finding, Status
from fuzzdiff.report import digest, traced
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.text import first_lines, listing, one_line, place, plural, printable

Replay = Callable[[Finding], str]

_STATUS_STYLES = {"new": "bold red", "flaky": "yellow", "wider": "blue", "known": "dim"}
# A short list is given in full; a long one leaves room for a line about each of the next.
_DETAIL_LINES_FOR_ALL = 70
_DETAIL_LINES_FOR_TOP = 40
_LISTED = 12
_LISTED_ASIDE = 3
_NAMED = 8
_FEW_SPECS = 3
# What the summary shows of a finding: the most lines of each fact, and their style.
_BRIEF_FACTS = {
    "layers": (1, ""), "call": (10, ""), "expected": (4, "green"), "actual": (4, "red"),
    "before": (1, "bold"),
    "trigger": (1, ""), "tested": (1, ""), "stage": (1, ""), "also in": (1, ""), "related": (3, ""),
}  # fmt: skip
_TONE_STYLES = {"pass": "bold green", "new": "bold red", "flaky": "bold yellow"}
_MODEL_STYLES = {"wrong": "bold red", "lacking": "yellow", "unjudged": "yellow", "agree": "green"}


def finding_line(finding: Finding) -> Text:
    """One line, which a terminal cuts at its edge."""
    line = Text(no_wrap=True)
    line.append(f"{finding.status:<5}", _STATUS_STYLES[finding.status])
    line.append(f" {finding.kind:<5} ", "magenta")
    line.append(f"{one_line(finding.id)}  ", "cyan")
    line.append(one_line(finding.api).replace("torch.nn.functional.", "F."), "bold")
    if finding.before:
        line.append(" (regression)", "red")
    if finding.at_fault == "reference":
        line.append(" (reference at fault)", "yellow")
    line.append(f": {one_line(finding.title, 120)}")
    line.append(f" [{one_line(place(finding))}]", "dim")
    if finding.trigger:
        line.append(f" {one_line(finding.trigger, 160)}", "dim")
    return line


def summary_lines(report: JudgedReport, folder: Path, replay: Replay) -> Iterator[Text]:
    sections = (
        (Text(one_line(answer, 600), "bold") for answer in report.answers),
        _new_findings(report.with_status("new"), replay),
        _aside(report, "flaky", " showed once, and not again"),
        _aside(report, "wider", f": {digest.WIDER}"),
        _baseline(report),
        _imprecise(report),
        _limits(report),
        _gaps(report),
        *map(_model, traced.answers(report)),
        _totals(report, folder),
    )
    for section in sections:
        if lines := list(section):
            yield Text()
            yield from lines


def _new_findings(findings: Sequence[Finding], replay: Replay) -> Iterator[Text]:
    if not findings:
        return
    yield Text("New findings, most serious first", "bold underline")
    details = _details_within(_DETAIL_LINES_FOR_ALL, findings, replay)
    everything = findings
    if len(details) < len(findings):
        findings = [finding for finding in findings if finding.group in ("", finding.id)]
        details = _details_within(_DETAIL_LINES_FOR_TOP, findings, replay)
    for lines in details:
        yield Text()
        yield from lines
    if rest := findings[len(details) :]:
        yield Text()
        yield from map(finding_line, rest[:_LISTED])
    listed = {finding.id for finding in findings[: len(details) + _LISTED]}
    if unlisted := [finding for finding in everything if finding.id not in listed]:
        edge = sum(finding.edge for finding in unlisted)
        note = f"; {edge:,} only on unusual inputs" if edge else ""
        yield Text(f"... and {len(unlisted):,} more in report.html: {digest.kinds(unlisted)}{note}")


def _details_within(budget: int, findings: Sequence[Finding], replay: Replay) -> list[list[Text]]:
    details = []
    for rank, finding in enumerate(findings, 1):
        lines = list(_detail(rank, finding, replay))
        budget -= len(lines) + 1
        if budget < 0:
            break
        details.append(lines)
    return details


def _detail(rank: int, finding: Finding, replay: Replay) -> Iterator[Text]:
    yield Text.assemble(
        (f"{rank}. ", "bold red"),
        (f"{one_line(finding.api)}: {one_line(finding.title, 160)}", "bold"),
        (f" [{one_line(place(finding))}, {plural(finding.count, 'case')}]", "dim"),
    )
    if finding.at_fault == "reference":
        yield Text(f"   {digest.REFERENCE_AT_FAULT}", "yellow")
    facts = digest.facts(finding, most_listed=3)
    for label, (most, style) in _BRIEF_FACTS.items():
        yield from _field(label, first_lines(facts[label], most), style)
    yield from _field("replay", [printable(replay(finding))], "cyan")


def whole_finding_lines(finding: Finding, path: Path | None, script: str) -> Iterator[Text]:
    yield Text(printable(f"{finding.api}: {finding.title}"), "bold")
    if finding.at_fault == "reference":
        yield Text(f"   {digest.REFERENCE_AT_FAULT}", "yellow")
    for label, text in (digest.facts(finding) | {"script": str(path or "")}).items():
        yield from _field(label, printable(text).splitlines())
    yield Text()
    yield from (Text(line, overflow="ignore") for line in printable(script).splitlines())


def _field(label: str, lines: Sequence[str], style: str = "") -> Iterator[Text]:
    for index, line in enumerate(filter(None, lines)):
        margin = f"   {label if index == 0 else '':<10}"
        yield Text.assemble((margin, "dim"), (line, style), overflow="ignore")


def _aside(report: JudgedReport, status: Status, meaning: str) -> Iterator[Text]:
    if findings := report.with_status(status):
        count = plural(len(findings), f"{status} finding")
        yield Text(count + meaning, f"bold {_STATUS_STYLES[status]}")
        yield from _first(_LISTED_ASIDE, map(finding_line, findings))


def _baseline(report: JudgedReport) -> Iterator[Text]:
    if report.fixed:
        count = plural(len(report.fixed), "baseline entry is", "baseline entries are")
        yield Text(f"{count} fixed and can be removed", "bold green")
        for entry in report.fixed[:_LISTED_ASIDE]:
            yield _item(f"{entry.api} [{entry.target}, {entry.id}] {entry.trigger}")
        if rest := report.fixed[_LISTED_ASIDE:]:
            yield Text(f"   also {listing([entry.id for entry in rest], _NAMED)}")


def _imprecise(report: JudgedReport) -> Iterator[Text]:
    if tallies := digest.imprecise(report):
        count = plural(len({tally.spec for tally in tallies}), "spec")
        yield Text(
            f"Less accurate than the reference in {count} (findings with --strict)", "yellow"
        )
        rows = (
            f"{t.spec} [{place(t)}]: {plural(t.imprecise, 'case')}, {digest.at_worst(t)}"
            for t in tallies
        )
        yield from _first(_LISTED_ASIDE, map(_item, rows))


def _limits(report: JudgedReport) -> Iterator[Text]:
    """Of a few specs, such as one kernel's. For many, the reasons are in the page."""
    reasons = report.total.unsupported
    if reasons and len({tally.spec.partition(" +")[0] for tally in report.tallies}) <= _FEW_SPECS:
        yield Text("Not supported, and so not compared", "yellow")
        rows = (f"{plural(n, 'case')}: {one_line(why, 160)}" for why, n in reasons.most_common())
        yield from _first(_NAMED, (Text(f"   {row}") for row in rows))


def _gaps(report: JudgedReport) -> Iterator[Text]:
    if broken := digest.broken(report):
        yield Text(plural(len(broken), "spec error"), "bold red")
        lines = (Text(f"   {one_line(t.spec)}: {one_line(t.error)}") for t in broken)
        yield from _first(_LISTED_ASIDE, lines)
    idle: dict[str, list[str]] = {}
    for tally in digest.uncompared(report):
        if tally.spec not in report.traced:  # those are named with their model
            idle.setdefault(place(tally), []).append(tally.spec)
    for where, specs in idle.items():
        label = f"Nothing compared for {plural(len(specs), 'spec')} with {one_line(where)}: "
        yield Text.assemble((label, "yellow"), listing(specs, 4))


def _model(answer: traced.Answer) -> Iterator[Text]:
    yield Text(one_line(answer.heading), "bold underline")
    for status in traced.STATUSES:
        rows = answer.with_status(status)
        if status == "unjudged" and not rows:
            continue
        yield Text.assemble(
            (f"{status:<9}", _MODEL_STYLES[status] if rows else "dim"),
            f"{answer.share(status):>4} of calls, in {plural(len(rows), 'op')}",
            f": {listing([row.op for row in rows], _NAMED)}" if rows and status == "agree" else "",
        )
        if status != "agree":
            yield from _first(_LISTED, (_model_row(answer, row) for row in rows))


def _model_row(answer: traced.Answer, row: traced.Row) -> Text:
    ids = f" [{listing(row.findings, 2)}]" if row.findings else ""
    made_by = f" from {listing(row.modules, 2)}" if row.modules else ""
    return _item(f"{row.op}, {answer.calls_of(row)}{made_by}: {one_line(row.reason, 120)}{ids}")


def _item(text: str) -> Text:
    """An indented line, which a terminal cuts at its edge."""
    return Text(f"   {one_line(text)}", no_wrap=True)


def _first(count: int, lines: Iterable[Text]) -> Iterator[Text]:
    every = list(lines)
    yield from every[:count]
    if len(every) > count:
        yield Text(f"... and {len(every) - count:,} more in report.html", "dim")


def _totals(report: JudgedReport, folder: Path) -> Iterator[Text]:
    yield from _first(_NAMED, (Text(one_line(why, 400), "bold yellow") for why in report.reasons))
    page = printable(str(folder / "report.html"))
    yield Text.assemble("Report: ", (page, "cyan"), overflow="ignore")
    line = Text.assemble((digest.verdict(report), _TONE_STYLES[digest.tone(report)]))
    for label, count in digest.not_red(report).items():
        if count:
            line.append(f", {count:,} {label}")
    yield line.append(f" ({digest.setting(report)})")
    yield Text(digest.coverage(report.total))
