"""`fuzzdiff trace`: run a script, and write its torch calls as specs."""

from pathlib import Path

import click

from fuzzdiff.cli.values import PATH


# Without `-h`, which click would also find inside a script's own `-batch`.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("script", type=click.Path(exists=True, dir_okay=False))
@click.argument("arguments", metavar="[ARG]...", nargs=-1, type=click.UNPROCESSED)
@click.option(
    "--out",
    metavar="FILE.yaml",
    required=True,
    multiple=True,
    type=PATH,
    help="The spec file to write.",
)
def trace(script: str, arguments: tuple[str, ...], out: tuple[Path, ...]) -> int:
    """Run a script, and write the torch calls that it makes as specs.

    `fuzzdiff run FILE.yaml` then says which of the model's ops a target gets wrong. Put `--`
    before arguments that are named like this command's own. If the script fails, what was
    recorded is still written, and the exit code is 3.
    """
    from fuzzdiff.trace.command import trace_script

    if len(out) > 1:
        raise click.UsageError("--out is given twice: put `--` before the script's own arguments")
    return trace_script(script, arguments, out[0])
