"""`fuzzdiff accept`."""

from pathlib import Path

import click

from fuzzdiff.cli.config import config_option
from fuzzdiff.errors import UsageError

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--run", "folder", metavar="DIR", type=_PATH, help="Default: the latest run.")
@click.option(
    "--baseline",
    metavar="FILE",
    type=_PATH,
    default="fuzzdiff-baseline.yaml",
    show_default=True,
    help="The file to add to; it is made if need be.",
)
@click.option("--reason", metavar="TEXT", default="", help="Why these defects are accepted.")
@click.option("--link", metavar="URL", default="", help="Where they are tracked.")
@config_option
def accept(
    ids: tuple[str, ...], folder: Path | None, baseline: Path, reason: str, link: str
) -> None:
    """Add findings (default: all new ones) to a baseline."""
    from fuzzdiff.report.text import plural
    from fuzzdiff.spec.problems import suggest
    from fuzzdiff.store import baseline as baselines
    from fuzzdiff.store.baseline_file import add_to_baseline, load_baseline
    from fuzzdiff.store.folder import LATEST, RunFolder

    run = RunFolder(folder or LATEST)
    run.settings()
    ledger = run.ledger()
    findings = {defect.finding.id: defect for defect in ledger.findings()}
    # An id that was shown may since have been folded into another finding.
    defects = {defect.finding.id: defect for defect in ledger.counted_defects()} | findings
    for name in ids:
        if name not in defects:
            raise UsageError(f"{run.path} has no finding '{name}'{suggest(name, defects)}")
    chosen = dict.fromkeys(ids) or [
        n for n, defect in findings.items() if defect.finding.status == "new"
    ]
    present = {entry.id for entry in load_baseline(baseline)} if baseline.exists() else set()
    added = [defects[name] for name in chosen if name not in present]
    # Each symptom of a defect needs a witness of its own.
    forms = {f.finding.id: f for defect in added for f in (defect, *defect.other_symptoms)}
    entries = [baselines.accept(f, reason, link) for n, f in forms.items() if n not in present]
    if entries or not baseline.exists():
        add_to_baseline(baseline, entries)
    skipped = f"; {len(chosen) - len(added)} already there" if len(chosen) > len(added) else ""
    click.echo(f"Added {plural(len(added), 'defect')} to {baseline}{skipped}.")
