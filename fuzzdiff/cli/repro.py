"""`fuzzdiff repro`."""

from pathlib import Path

import click

from fuzzdiff.cli.values import DeviceName


@click.command()
@click.argument("finding")
@click.option(
    "--run",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="The run that FINDING is from. Default: the latest.",
)
@click.option("--target", metavar="T", help="Try the case on another target, or another build.")
@click.option("--device", type=DeviceName(), help="Try the case on another device.")
def repro(finding: str, folder: Path | None, target: str | None, device: str | None) -> int:
    """Replay FINDING: an id, a finding's folder or its script.

    Exits 1 if it still fails, and 0 if it no longer does.
    """
    from fuzzdiff.campaign import replaying

    located = replaying.locate(finding, folder)
    if target or device:
        still_fails, text = replaying.judge_again(located, target, device)
    else:
        still_fails, text = replaying.run_script(located)
    click.echo(text)
    click.echo("It still fails." if still_fails else "It no longer fails.")
    return int(still_fails)
