"""`fuzzdiff targets`: which targets and devices work here, and how to get the rest."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import click

from fuzzdiff.errors import EXIT_UNAVAILABLE, UnavailableError
from fuzzdiff.report.text import one_line

_ONEFLOW_PYTHON = Path(".venv-oneflow/bin/python")  # where scripts/oneflow-env puts it
_FOOTNOTE = """
Add @PYTHON to run a target under another interpreter, as in torch@old-venv/bin/python.
module:NAME tests any importable module that mirrors torch's API."""
_NO_GPU = "No target sees a GPU. That takes a driver, and a CUDA or ROCm build of the framework."


def _all_names() -> list[str]:
    from fuzzdiff.targets.registry import known_targets

    suffix = f"@{_ONEFLOW_PYTHON}" if _ONEFLOW_PYTHON.exists() else ""
    return [name + suffix * name.startswith("oneflow") for name in known_targets()]


@click.command()
@click.argument("names", metavar="[TARGET]...", nargs=-1)
def targets(names: Sequence[str]) -> int:
    """Start each target (default: all), and show its version and devices, or how to get it."""
    from fuzzdiff.execution.side import Limits, Side
    from fuzzdiff.targets import resolve

    shown = list(dict.fromkeys(names or _all_names()))
    sides, problems, has_gpu = {}, {}, False
    with ExitStack() as stack:
        for name in shown:  # all are started before any is asked, so that they load side by side
            try:
                sides[name] = stack.enter_context(closing(Side(resolve(name), "cpu", Limits())))
            except UnavailableError as error:
                problems[name] = str(error)
        for name in shown:
            try:
                if side := sides.get(name):
                    gpus = range(int(side.evaluate(side.target.gpu_count())))
                    has_gpu |= bool(gpus)
                    devices = ", ".join(["cpu", *(f"cuda:{index}" for index in gpus)])
                    text = f"{one_line(side.version()):<14} {devices}"
            except UnavailableError as error:
                problems[name] = str(error)
            if name in problems:
                cause = problems[name].removeprefix(f"{name} cannot start: ")
                text = f"{'unavailable':<14} {one_line(cause)}"
            click.echo(f"{one_line(name):<{max(map(len, shown))}}  {text}")
    if not names:
        click.echo(_FOOTNOTE if has_gpu else f"{_FOOTNOTE}\n{_NO_GPU}")
    return EXIT_UNAVAILABLE if names and problems else 0
