"""`fuzzdiff repro`."""

import os
from pathlib import Path
from typing import Any

import click

from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.values import DEVICE, run_option, target_option
from fuzzdiff.errors import EXIT_FINDINGS, FuzzdiffError, UsageError
from fuzzdiff.report.text import printable

_CANNOT_TELL = 125


@click.command()
@click.argument("findings", metavar="[FINDING]...", nargs=-1, shell_complete=finding_ids)
@click.option("--all", "everything", is_flag=True, help="Replay every finding of the run.")
@run_option
@target_option("--target", help="Try the case on another target, or another build.")
@click.option("--device", type=DEVICE, help="Try the case on another device.")
@click.option(
    "--sanitize",
    "tool",
    type=click.Choice(["memcheck", "racecheck", "initcheck", "synccheck"]),
    help="Run the script under this tool of compute-sanitizer.",
)
@click.option(
    "--bisect",
    is_flag=True,
    help="Exit as `git bisect run` expects: 0 good, 1 bad, and 125 if it cannot tell.",
)
def repro(bisect: bool, **given: Any) -> int:
    """Replay each FINDING: an id or its start, a finding's folder, or its script.

    This runs the finding's script, or with --device its recorded target, so use it on folders that
    you trust. With --target it runs nothing that the folder names.

    Exits 1 if any still fails, and 0 if none does.
    """
    if not bisect:
        return _replay(**given)
    # Python would reuse the bytecode of a file of equal size that was checked out that same second.
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    try:
        code = _replay(**given)
    except FuzzdiffError as error:
        click.echo(printable(str(error)), err=True)
        return _CANNOT_TELL
    return code if code in (0, EXIT_FINDINGS) else _CANNOT_TELL


def _replay(
    findings: tuple[str, ...],
    everything: bool,
    folder: Path | None,
    target: str | None,
    device: str | None,
    tool: str | None,
) -> int:
    from fuzzdiff.campaign import replaying

    if everything == bool(findings):
        raise UsageError("give the findings to replay, or --all")
    if tool and (target or device):
        raise UsageError(
            "--sanitize runs the finding's own script: leave --target and --device out"
        )
    scripts = [replaying.locate(finding, folder) for finding in findings]
    scripts = list(dict.fromkeys(scripts)) or replaying.every_script(folder)
    with replaying.Replayer(target, device, tool) as replayer:
        if len(findings) == 1:
            still_fails, text = replayer.replay(scripts[0])
            click.echo(text)
            click.echo("It still fails." if still_fails else "It no longer fails.")
            return int(still_fails)
        codes = []
        for script in scripts:
            try:
                codes.append(int(replayer.replay(script)[0]))
                outcome = "still fails" if codes[-1] else "no longer fails"
            except FuzzdiffError as error:
                codes.append(error.exit_code)
                outcome = f"cannot be replayed: {error}"
            name = script.parent.name if script.name == "repro.py" else script
            click.echo(printable(f"{name}: {outcome}"))
    click.echo(f"{codes.count(EXIT_FINDINGS)} of {len(codes)} still fail.")
    return EXIT_FINDINGS if EXIT_FINDINGS in codes else max(codes, default=0)
