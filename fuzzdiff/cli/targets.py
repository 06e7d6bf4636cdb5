"""`fuzzdiff targets`: which targets and devices work here, and how to get the rest."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fuzzdiff.errors import EXIT_UNAVAILABLE, UnavailableError
from fuzzdiff.report.text import one_line

if TYPE_CHECKING:
    from fuzzdiff.execution.side import Side

_ONEFLOW_PYTHON = Path(".venv-oneflow/bin/python")  # where scripts/oneflow-env puts it
_FOOTNOTE = """
Add @PYTHON to run a target under another interpreter, as in torch@old-venv/bin/python.
module:NAME tests any importable module that mirrors torch's API."""
_NO_GPU = "No target sees a GPU. CUDA needs an NVIDIA driver and a CUDA build of the framework."


def _all_names() -> list[str]:
    from fuzzdiff.targets.registry import known_targets

    suffix = f"@{_ONEFLOW_PYTHON}" if _ONEFLOW_PYTHON.exists() else ""
    return [name + suffix * name.startswith("oneflow") for name in known_targets()]


def _start(name: str, stack: ExitStack) -> "Side | UnavailableError":
    from fuzzdiff.execution.side import Limits, Side
    from fuzzdiff.targets import resolve

    try:
        return stack.enter_context(closing(Side(resolve(name), "cpu", Limits())))
    except UnavailableError as error:
        return error


def _describe(side: "Side | UnavailableError") -> tuple[str, int]:
    """Its version and devices, and its number of GPUs. Raises if it does not work."""
    if isinstance(side, UnavailableError):
        raise side
    gpus = int(side.evaluate(side.target.gpu_count()))
    devices = ", ".join(["cpu", *(f"cuda:{index}" for index in range(gpus))])
    return f"{one_line(side.version()):<14} {devices}", gpus


@click.command()
@click.argument("names", metavar="[TARGET]...", nargs=-1)
def targets(names: Sequence[str]) -> int:
    """Start each target (default: all), and show its version and devices, or how to get it."""
    shown = list(dict.fromkeys(names or _all_names()))
    width, all_work, gpus = max(map(len, shown)), True, 0
    with ExitStack() as stack:
        sides = {name: _start(name, stack) for name in shown}  # they load side by side
        for name, side in sides.items():
            try:
                text, count = _describe(side)
                gpus = max(gpus, count)
            except UnavailableError as error:
                cause = str(error).removeprefix(f"{name} cannot start: ")
                text, all_work = f"{'unavailable':<14} {one_line(cause)}", False
            click.echo(f"{one_line(name):<{width}}  {text}")
    if not names:
        click.echo(_FOOTNOTE + (f"\n{_NO_GPU}" if not gpus else ""))
    return EXIT_UNAVAILABLE if names and not all_work else 0
