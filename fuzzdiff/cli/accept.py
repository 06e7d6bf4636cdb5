"""`fuzzdiff accept`."""

import gc
from pathlib import Path

import click

from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.config import config_option
from fuzzdiff.cli.values import PATH, run_option


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=finding_ids)
@run_option
@click.option(
    "--baseline",
    metavar="FILE",
    type=PATH,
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
    """Add findings to a baseline, and renew its record of how each case ended.

    With no ID, all `new` and `wider` findings are added. The start of an id will do.
    """
    from fuzzdiff.report.text import plural
    from fuzzdiff.store.accepting import accept_run
    from fuzzdiff.store.folder import LATEST, RunFolder

    gc.disable()  # a large baseline makes many objects and no garbage, so collecting is wasted
    changes = accept_run(RunFolder(folder or LATEST), ids, baseline, reason, link)
    changed = (changes.widened, "widened"), (changes.renewed, "given a new witness")
    parts = [f"Added {plural(changes.added, 'defect')} to {baseline}"]
    parts += [f"{plural(count, 'entry', 'entries')} {how}" for count, how in changed if count]
    parts += [f"{changes.present} already there"] * bool(changes.present)
    parts += [f"recorded the cases of {plural(changes.recorded, 'spec')}"] * bool(changes.recorded)
    click.echo("; ".join(parts) + ".")
