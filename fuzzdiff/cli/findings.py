"""`fuzzdiff list`, `show` and `diff`: look at what runs found."""

import json
from pathlib import Path
from typing import get_args

import click

from fuzzdiff.case.findings import Kind, Status
from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.values import PATH, run_option
from fuzzdiff.errors import EXIT_FINDINGS


@click.command("list")
@run_option
@click.option(
    "-k", "filters", metavar="TEXT", multiple=True, help="An API, spec or id that contains TEXT."
)
@click.option("--kind", "kinds", type=click.Choice(get_args(Kind)), multiple=True)
@click.option("--status", "statuses", type=click.Choice(get_args(Status)), multiple=True)
@click.option("--json", "as_json", is_flag=True, help="Print their rows of report.json.")
def list_findings(
    folder: Path | None,
    filters: tuple[str, ...],
    kinds: tuple[str, ...],
    statuses: tuple[str, ...],
    as_json: bool,
) -> None:
    """List a run's findings, the most serious first. Each filter is repeatable."""
    from fuzzdiff.report.console import RunDisplay
    from fuzzdiff.spec.vocabulary import mentions
    from fuzzdiff.store.reports import read_report

    report = read_report(folder)
    names = [(f.id, f.spec, f.api, *f.apis, *f.also, *f.specs) for f in report.findings]
    for text in filters:
        if not any(mentions(own, text) for own in names):
            click.echo(f"note: no finding matches -k {text!r}", err=True)
    chosen = [
        (row, finding)
        for row, finding, own in zip(report.rows, report.findings, names, strict=True)
        if (not filters or any(mentions(own, text) for text in filters))
        and finding.kind in (kinds or get_args(Kind))
        and finding.status in (statuses or get_args(Status))
    ]
    if as_json:
        click.echo(json.dumps([row for row, _ in chosen], indent=2))
        return
    with RunDisplay() as display:
        for _, finding in chosen:
            display.finding(finding)
    if not chosen:
        click.echo("No finding matches." if report.findings else "No findings.", err=True)


@click.command()
@click.argument("name", metavar="ID", shell_complete=finding_ids)
@run_option
def show(name: str, folder: Path | None) -> None:
    """Show one finding whole, with its reproducer. The start of an id will do."""
    from fuzzdiff.report.console import RunDisplay
    from fuzzdiff.store.folder import LATEST, read_script
    from fuzzdiff.store.reports import by_prefix, read_report

    findings = read_report(folder).findings
    # The first release listed another symptom of a defect under that defect only.
    by_id = {other.id: f for f in findings for other in f.other_symptoms}
    by_id |= {finding.id: finding for finding in findings}
    finding = by_id[by_prefix(name, by_id, folder or LATEST)]
    path = (folder or LATEST) / finding.reproducer
    with RunDisplay() as display:
        display.whole_finding(finding, path, read_script(path) if path.is_file() else "")


@click.command()
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
def diff(old: Path, new: Path) -> int:
    """Compare the findings of two runs: what is new, what is gone, and what stays.

    Exits 1 if NEW has a finding with the status `new` that OLD lacks, or has lost support for an
    op, a dtype or a backward pass.
    """
    from fuzzdiff.report.console import RunDisplay
    from fuzzdiff.store.reports import changed_versions, compare_reports, lost_support, read_report

    reports = read_report(old), read_report(new)
    sections, lost = compare_reports(*reports), lost_support(*reports)
    with RunDisplay() as display:
        for heading, lines in (("Versions changed", changed_versions(*reports)), ("Lost", lost)):
            if lines:
                display.start(f"{heading}: {len(lines)}")
            for line in lines:
                display.say(f"   {line}")
        for heading, findings in sections._asdict().items():
            if findings or heading != "not_tried":
                display.start(f"{heading.replace('_', ' ').capitalize()}: {len(findings)}")
            for finding in findings:
                display.finding(finding)
    is_worse = lost or any(finding.status == "new" for finding in sections.new)
    return EXIT_FINDINGS if is_worse else 0
