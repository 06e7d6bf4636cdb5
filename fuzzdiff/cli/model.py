"""`fuzzdiff model`."""

from functools import partial
from typing import Any

import click

from fuzzdiff.cli.run import carry_out, run
from fuzzdiff.errors import UsageError

_FROM_RUN = ("targets", "since", "devices", "timeout", "memory", "fast_math", "strict", "out")


@click.command()
@click.argument("model", metavar="MODEL")
@click.option(
    "--example",
    metavar="FUNCTION",
    required=True,
    help="Returns the model's arguments, as a tuple or a dict.",
)
@click.option("--backward", is_flag=True, help="Check each layer's gradients too.")
@click.option(
    "--dtype",
    type=click.Choice(["float32", "float64", "float16", "bfloat16"]),
    help="Cast the model and the example to this first.",
)
def model(**given: Any) -> int:
    """Find the first layer where a model goes wrong on a target, with its real weights.

    MODEL is an nn.Module, or a function that returns one. It and FUNCTION are each FILE.py:NAME or
    package.module:NAME.
    """
    from fuzzdiff.campaign.options import RunOptions
    from fuzzdiff.execution.side import Limits
    from fuzzdiff.model.command import Request, run_model

    if not given["targets"]:
        raise UsageError("give --target: `fuzzdiff targets` lists them")
    request = Request(**{name: given.pop(name) for name in Request._fields})
    given["devices"] = tuple(dict.fromkeys(d for d in given["devices"] if d != "auto"))
    limits = Limits(given.pop("timeout"), given.pop("memory"))
    return carry_out(partial(run_model, request, RunOptions(limits=limits, **given)))


model.params += [parameter for parameter in run.params if parameter.name in _FROM_RUN]
