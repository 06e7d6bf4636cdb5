"""`fuzzdiff check`: validate specs, and show the calls that they draw."""

import textwrap
from pathlib import Path

import click

from fuzzdiff.cli.values import filter_option, paths_argument


@click.command()
@paths_argument
@filter_option
@click.option(
    "--show",
    metavar="N",
    type=click.IntRange(0, 10_000),
    default=0,
    help="Print N sampled calls of each spec.",
)
@click.option("--seed", metavar="N", type=int, default=0, help="Seed of the samples.")
def check(paths: tuple[Path, ...], filters: tuple[str, ...], show: int, seed: int) -> None:
    """Validate the specs in these files and folders (default: the bundled specs)."""
    from fuzzdiff.campaign.plan import select
    from fuzzdiff.execution.members import torch_members
    from fuzzdiff.spec import load_specs
    from fuzzdiff.spec.trial import sample_cases
    from fuzzdiff.targets.torch_spelling import describe

    specs = select(load_specs(paths, torch_members), filters)
    for spec, cases in sample_cases(specs, show, seed):
        if cases:
            click.echo(f"{spec.name}  ({spec.place})")
        for case in cases:
            click.echo(textwrap.indent(describe(case), "  ") + "\n")
    click.echo("1 spec is valid." if len(specs) == 1 else f"{len(specs)} specs are valid.")
    if lacking := [spec.name for spec in specs if spec.lacking]:
        click.echo(f"This torch lacks an API of these, so a run skips them: {', '.join(lacking)}")
