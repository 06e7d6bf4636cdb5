"""`fuzzdiff merge`."""

from pathlib import Path

import click

from fuzzdiff.cli.run import summarize
from fuzzdiff.cli.values import PATH


@click.command()
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=PATH)
@click.option("--out", metavar="DIR", required=True, type=PATH, help="The folder to make.")
def merge(folders: tuple[Path, ...], out: Path) -> int:
    """Join the shards of a run into one run, with one set of reports."""
    from fuzzdiff.report.console import RunDisplay
    from fuzzdiff.store import merging

    report = merging.merge(folders, out)
    with RunDisplay() as display:
        for notice in report.notices:
            display.notice(notice)
        summarize(display, report, out)
    return report.exit_code
