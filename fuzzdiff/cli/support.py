"""`fuzzdiff support`."""

from pathlib import Path

import click

from fuzzdiff.cli.values import run_option
from fuzzdiff.errors import UsageError


@click.command()
@run_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "csv", "json"]),
    default="markdown",
    show_default=True,
)
def support(folder: Path | None, form: str) -> None:
    """Print what a run showed of each op, by dtype, forward and backward.

    A cell is right, wrong, unsupported, delegated to torch, or untested.
    """
    from fuzzdiff.report import support as tables
    from fuzzdiff.store.reports import read_report

    table = read_report(folder).support
    if not table.counts:
        raise UsageError(
            "this run has no single calls to make a table of, or an earlier release made it: "
            "run it again, without --steps"
        )
    render = {"markdown": tables.as_markdown, "csv": tables.as_csv, "json": tables.as_json}[form]
    click.echo(render(table), nl=False)
