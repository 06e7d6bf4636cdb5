"""`fuzzdiff export`."""

import os
from pathlib import Path

import click

from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.values import run_option
from fuzzdiff.errors import UsageError


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True, shell_complete=finding_ids)
@run_option
@click.option(
    "--out",
    metavar="FILE.py",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    help="A new file, such as test_regressions.py.",
)
def export(ids: tuple[str, ...], folder: Path | None, out: Path) -> None:
    """Write findings as a pytest file that needs no fuzzdiff. The start of an id will do."""
    from fuzzdiff.campaign.replaying import locate
    from fuzzdiff.report.exported import pytest_file
    from fuzzdiff.report.text import plural
    from fuzzdiff.storage import write_atomically
    from fuzzdiff.store.folder import read_script

    if out.suffix != ".py":
        raise UsageError(f"{out}: the name must end in .py")
    if os.path.lexists(out):
        raise UsageError(f"{out} exists, and may hold your own tests: give --out a new name")
    paths = (locate(name, folder) for name in ids)
    scripts = {path.resolve().parent.name: read_script(path) for path in paths}
    out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(out, pytest_file(scripts))
    click.echo(f"Wrote {plural(len(scripts), 'test')} to {out}.")
