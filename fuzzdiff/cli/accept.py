"""`fuzzdiff accept`."""

from pathlib import Path

import click

from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.config import config_option
from fuzzdiff.cli.values import run_option

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=finding_ids)
@run_option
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
    """Add findings (default: all new ones) to a baseline. The start of an id will do."""
    from fuzzdiff.report.text import plural
    from fuzzdiff.store import baseline as baselines
    from fuzzdiff.store.accepting import add_to_baseline
    from fuzzdiff.store.folder import LATEST, RunFolder
    from fuzzdiff.store.reports import by_prefix

    run = RunFolder(folder or LATEST)
    ledger = run.ledger()
    defects = ledger.findings()
    names = {by_prefix(text, {d.finding.id for d in defects}, run.path) for text in ids}
    chosen = [d for d in defects if (d.finding.id in names if ids else d.finding.status == "new")]
    entries = [baselines.accept(defect, reason, link) for defect in chosen]
    lapsed = {e.key for e, d in zip(entries, chosen, strict=True) if ledger.has_lapsed(e.id, d)}
    added, widened, renewed = add_to_baseline(baseline, entries, lapsed)
    changed = (widened, "widened"), (renewed, "given a new witness")
    others = [f"{plural(count, 'entry', 'entries')} {how}" for count, how in changed if count]
    if present := len(chosen) - added - widened - renewed:
        others.append(f"{present} already there")
    click.echo("; ".join([f"Added {plural(added, 'defect')} to {baseline}", *others]) + ".")
