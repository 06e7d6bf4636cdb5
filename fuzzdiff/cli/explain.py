"""`fuzzdiff explain`."""

from pathlib import Path

import click

from fuzzdiff.cli.completion import finding_ids
from fuzzdiff.cli.values import PATH, run_option, target_option


@click.command()
@click.argument("name", metavar="ID", shell_complete=finding_ids)
@click.argument("specs", nargs=-1, type=PATH)
@run_option
@target_option("--target", help="The finding's target, if that names code of yours.")
def explain(name: str, specs: tuple[Path, ...], folder: Path | None, target: str | None) -> int:
    """Spend more time on one finding's trigger and cause. The run's folder stays as it is.

    The cases that were counted toward it are examined afresh, with four times the calls. Give
    SPECS only if the run's own have moved. Exits 1 if any still fails, and 0 if none does.
    """
    from fuzzdiff.campaign.explaining import examine_again
    from fuzzdiff.report.console import RunDisplay

    findings = examine_again(name, folder, specs, target)
    with RunDisplay() as display:
        if len(findings) != 1:
            display.say(
                f"Its cases have {len(findings)} causes." if findings else "None fails now."
            )
        for finding in findings:
            display.whole_finding(finding, None, finding.script)
    return int(bool(findings))
