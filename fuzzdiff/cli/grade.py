"""`fuzzdiff grade`."""

from pathlib import Path
from typing import Any

import click

from fuzzdiff.cli.kernel import kernel
from fuzzdiff.cli.values import DEVICE, DURATION, PATH, SEED, SHARD, out_option

_AS_FOR_A_KERNEL = ("approximate", "rtol", "atol", "scheduler")


@click.command()
@click.argument("solutions", type=PATH)
@click.option("--problems", metavar="DIR", type=PATH, help="The folder of KernelBench's levels.")
@out_option
@click.option("--device", type=DEVICE, default="cpu", help="Where solutions run. Default: cpu.")
@click.option("--speed", is_flag=True, help="Time the right solutions against the reference.")
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(1, 10**5),
    default=40,
    show_default=True,
    help="Cases at other sizes than the problem's. An overload gets three times as many.",
)
@click.option("--seed", type=SEED, default="0", help="Default: 0.")
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 1024),
    help="Default: every core, or as many as have --memory each.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=DURATION,
    help="For a small case. A large one, an import and a compiler get more. Default: 10.",
)
@click.option(
    "--memory",
    metavar="MB",
    type=click.IntRange(256, 1 << 14),
    default=4096,
    show_default=True,
    help="For each job. A problem that needs more is judged at the nearest sizes that fit.",
)
@click.option(
    "--resume", is_flag=True, help="Grade only what is new or changed in --out, or the latest."
)
@click.option("--shard", type=SHARD, default="1/1", help="Do part I of N.")
def grade(solutions: Path, timeout: float | None, memory: int, **given: Any) -> int:
    """Grade generated kernels: a folder or a file, in KernelBench's or BackendBench's form.

    Solutions are code, and are run. Each has a process of its own, which is no sandbox.

    Exits 1 if any is wrong, copied or broken, and 3 if none could be judged.
    """
    from dataclasses import fields

    from fuzzdiff.execution.side import Limits
    from fuzzdiff.grade.command import Request, grade_all
    from fuzzdiff.grade.options import GradeOptions
    from fuzzdiff.report.console import RunDisplay

    if given["device"] == "auto":
        raise click.BadParameter("solutions run on one device: name it", param_hint="--device")
    options = GradeOptions(**{field.name: given.pop(field.name) for field in fields(GradeOptions)})
    request = Request(solutions, options=options, limits=Limits(timeout, memory), **given)
    with RunDisplay() as display:
        return grade_all(request, display)


grade.params += [parameter for parameter in kernel.params if parameter.name in _AS_FOR_A_KERNEL]
