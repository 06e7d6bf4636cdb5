"""`fuzzdiff bench`."""

import contextlib
import re
import signal
from typing import Any

import click

from fuzzdiff.cli.values import (
    DEVICE,
    SEED,
    filter_option,
    out_option,
    paths_argument,
    reference_option,
    target_option,
)
from fuzzdiff.errors import EXIT_FINDINGS, EXIT_UNAVAILABLE
from fuzzdiff.report.text import printable


class _Terminated(BaseException):
    pass


def _terminate(*_: object) -> None:
    raise _Terminated


def _share(context: click.Context, parameter: click.Parameter, text: str) -> float:
    match = re.fullmatch(r"(\d{1,6}(?:\.\d*)?|\.\d+) ?(%?)", text.strip())
    if match is None:
        raise click.BadParameter(f"{text!r} is not a share such as 0.1 or 10%")
    number = float(match[1])
    # Whoever means 10% and writes 10 would get a gate that passes nearly everything.
    if not match[2] and number >= 5:
        raise click.BadParameter(f"{text!r} is ambiguous: write {number:g}% or {number * 100:g}%")
    return number / 100 if match[2] else number


def _say(text: str) -> None:
    with contextlib.suppress(OSError):  # losing the reader must not lose the results
        click.echo(printable(text))


@click.command()
@paths_argument
@target_option(
    "--target", required=True, help="What is timed: FRAMEWORK[:MODE][@PYTHON] or module:NAME."
)
@reference_option
@click.option(
    "--device",
    type=DEVICE,
    default="cpu",
    show_default=True,
    help="Where both sides run: cpu, cuda, cuda:N or any torch device.",
)
@filter_option
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(1, 100),
    default=2,
    show_default=True,
    help="Different calls to time for each spec.",
)
@click.option("--seed", type=SEED, default="0", help="Chooses the calls. Default: 0.")
@click.option(
    "--threshold",
    metavar="SHARE",
    default="10%",
    show_default=True,
    callback=_share,
    help="Fail on a call that is clearly slower by more than this, such as 0.1 or 10%.",
)
@click.option("--fast-math", is_flag=True, help="On a GPU, leave TF32 on, on both sides.")
@out_option
def bench(**given: Any) -> int:
    """Compare speed, op by op, between --reference and --target."""
    from fuzzdiff.bench.results import Options
    from fuzzdiff.bench.run import Benchmark

    if given["device"] == "auto":
        raise click.BadParameter("bench times one device: name it", param_hint="--device")
    benchmark = Benchmark(Options(**given), _say)
    before = signal.signal(signal.SIGTERM, _terminate)
    try:
        benchmark.run()
    except _Terminated:
        return 128 + signal.SIGTERM
    finally:
        signal.signal(signal.SIGTERM, before)
    if benchmark.results.slow_downs:
        return EXIT_FINDINGS
    return 0 if benchmark.results.timings else EXIT_UNAVAILABLE
