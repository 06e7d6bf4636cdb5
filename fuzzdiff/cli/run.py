"""`fuzzdiff run`."""

import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fuzzdiff.cli.config import config_option
from fuzzdiff.cli.values import (
    DEVICE,
    DURATION,
    PATH,
    SEED,
    SHARD,
    filter_option,
    out_option,
    paths_argument,
    reference_option,
    target_option,
)
from fuzzdiff.errors import UsageError

if TYPE_CHECKING:
    from fuzzdiff.campaign.options import RunOptions
    from fuzzdiff.campaign.run import Finished
    from fuzzdiff.case.findings import Finding
    from fuzzdiff.report.console import RunDisplay
    from fuzzdiff.report.judged import JudgedReport

_EDGES = (
    "non-finite",
    "extreme-values",
    "huge-values",
    "empty",
    "non-contiguous",
    "backward",
    "large",
)
_CHECKS = ("second-order", "forward-mode", "out", "invalid", "self")


@click.command()
@paths_argument
@target_option(
    "--target",
    "targets",
    multiple=True,
    help="FRAMEWORK[:MODE][,KEY=VALUE...][@PYTHON] or module:NAME. Repeatable. Default: each of "
    "paddle and oneflow that is installed, else torch on CUDA, else torch:decomp.",
)
@reference_option
@target_option(
    "--since",
    multiple=True,
    help="An earlier build of the target. What fails there too is known. One for each target.",
)
@click.option(
    "--device",
    "devices",
    type=DEVICE,
    multiple=True,
    help="cpu, cuda, cuda:N or any torch device. Repeatable. Default: auto.",
)
@filter_option
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(1, 10**9),
    help="Valid cases for each spec. Default: 200; 400 for a kernel; fewer in modes that compile.",
)
@click.option("--time", "seconds", type=DURATION, help="A budget for the whole run, such as 30m.")
@click.option("--seed", type=SEED, help="Default: 0.")
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 1024),
    help="Default: every core, or as many as fit in memory: 1 GiB each, and 2.5 GB of a GPU's.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=DURATION,
    help="A case that takes longer is a hang. Default: 10, or more in modes that compile.",
)
@click.option(
    "--memory",
    metavar="MB",
    type=click.IntRange(256, 1 << 30),
    default=4096,
    show_default=True,
    help="The memory cap of a worker on the CPU.",
)
@click.option(
    "--dtype",
    "dtype_names",
    metavar="NAME",
    multiple=True,
    help="Only this dtype, or floats, halves, integers, complex or float8. Repeatable.",
)
@click.option(
    "--without",
    type=click.Choice(_EDGES),
    multiple=True,
    help="Leave this out of the cases. Repeatable.",
)
@click.option(
    "--steps",
    metavar="N",
    type=click.IntRange(1, 64),
    help="Fuzz programs of up to N calls, drawn from the specs. Default: single calls, and in "
    "torch:compile, torch:export, onnxruntime and openvino, programs of 8 too.",
)
@click.option(
    "--with",
    "checks",
    type=click.Choice([*_CHECKS, "all"]),
    multiple=True,
    help="Make this further check of each spec. Repeatable.",
)
@click.option("--fast-math", is_flag=True, help="On a GPU, leave TF32 on, and allow for it.")
@click.option("--strict", is_flag=True, help="A result that is only imprecise is a finding too.")
@out_option
@click.option(
    "--baseline",
    metavar="FILE",
    type=PATH,
    help="Accepted defects, which are reported as known and do not fail the run.",
)
@click.option("--resume", is_flag=True, help="Finish the run in --out, or the latest.")
@click.option("--shard", type=SHARD, default="1/1", help="Do part I of N, for `fuzzdiff merge`.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@config_option
@click.pass_context
def run(context: click.Context, /, **given: Any) -> int:
    """Fuzz the specs in these files and folders (default: the bundled specs)."""
    from fuzzdiff.campaign.run import run as run_engine

    return carry_out(partial(run_engine, options_from(context, given)))


def options_from(context: click.Context, given: dict[str, Any]) -> "RunOptions":
    from fuzzdiff.campaign.options import RunOptions
    from fuzzdiff.execution.side import Limits

    if given["cases"] and given["seconds"]:
        typed = {
            name: context.get_parameter_source(name) == click.core.ParameterSource.COMMANDLINE
            for name in ("cases", "seconds")
        }
        if typed["cases"] == typed["seconds"]:
            raise UsageError("give --cases or --time, not both")
        given["seconds" if typed["cases"] else "cases"] = None  # the command line beats the config
    given["devices"] = tuple(dict.fromkeys(d for d in given["devices"] if d != "auto"))
    given["limits"] = Limits(given.pop("timeout"), given.pop("memory"))
    given["dtypes"] = _dtypes(given.pop("dtype_names"))
    given["checks"] = tuple(c for c in _CHECKS if not {c, "all"}.isdisjoint(given["checks"]))
    return RunOptions(**given)


def carry_out(campaign: Callable[["RunDisplay"], "Finished"]) -> int:
    from fuzzdiff.campaign.run import Interrupted
    from fuzzdiff.report.console import RunDisplay

    with RunDisplay() as display:
        try:
            report, folder, signal = campaign(display)
        except Interrupted as interruption:
            return 128 + interruption.number
        summarize(display, report, folder)
    return 128 + signal if signal else report.exit_code


def _dtypes(names: tuple[str, ...]) -> tuple[str, ...]:
    from fuzzdiff.case.dtypes import ALL, GROUPS, USUAL

    for name in names:
        if name not in ALL and name not in GROUPS:
            raise UsageError(f"unknown --dtype {name!r}: choose from {', '.join([*ALL, *GROUPS])}")
    wanted = {dtype for name in names for dtype in GROUPS.get(name, (name,))}
    return tuple(dtype for dtype in ALL if dtype in wanted) or USUAL


def summarize(display: "RunDisplay", report: "JudgedReport", folder: Path) -> None:
    from fuzzdiff.campaign.sanitizer import tool_for
    from fuzzdiff.store.folder import LATEST

    is_latest = LATEST.resolve() == folder.resolve()
    place = "" if is_latest else f" --run {shlex.quote(str(folder))}"

    def replay(finding: "Finding") -> str:
        command, tool = f"fuzzdiff repro {finding.id}{place}", tool_for(finding)
        return f"{command}  # or with --sanitize {tool}" if tool else command

    display.summary(report, folder, replay)
