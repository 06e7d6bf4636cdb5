"""`fuzzdiff kernel`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from fuzzdiff.cli.run import carry_out, options_from, run

_NOT_FOR_KERNELS = ("paths", "targets", "reference", "steps")
_PATH = click.Path(path_type=Path, dir_okay=False)
_TOLERANCE = click.FloatRange(0, 1e30)


@click.command()
@click.argument("kernel", metavar="KERNEL")
@click.option("--against", metavar="REFERENCE", required=True, help="What it must agree with.")
@click.option(
    "--example", metavar="FUNCTION", help="Returns one call's arguments, as a tuple or a dict."
)
@click.option(
    "--inputs",
    metavar="FUNCTION",
    help="Takes a random.Random and returns one call's arguments. No calls are then inferred.",
)
@click.option(
    "--valid",
    metavar="FUNCTION",
    help="Takes a call's arguments, and says whether the kernel must handle them.",
)
@click.option(
    "--compare",
    metavar="FUNCTION",
    help="Takes a call's arguments and then the kernel's result, and raises if that is wrong.",
)
@click.option("--spec", metavar="FILE", type=_PATH, help="Use this spec, and infer none.")
@click.option("--emit", metavar="FILE", type=_PATH, help="Save the inferred spec in a new file.")
@click.option(
    "--approximate",
    is_flag=True,
    help="The kernel may compute in half precision whatever its dtype, as with TF32 or a fast exp.",
)
@click.option("--rtol", metavar="X", type=_TOLERANCE, help="Compare as `allclose` does, with this.")
@click.option("--atol", metavar="X", type=_TOLERANCE, help="Likewise.")
@click.option(
    "--in-place",
    is_flag=True,
    help="The kernel may overwrite its inputs, and the gradients that it is given.",
)
@click.option(
    "--extreme",
    is_flag=True,
    help="Also try NaN, infinities and values near the largest of their dtype.",
)
@click.pass_context
def kernel(context: click.Context, /, **given: Any) -> int:
    """Fuzz a kernel against a reference, starting from one example call.

    KERNEL, REFERENCE and FUNCTION are each FILE.py:NAME or package.module:NAME. So is the earlier
    kernel of --since, which may end in @PYTHON.
    """
    from fuzzdiff.kernel.command import Request, run_kernel

    request = Request(**{name: given.pop(name) for name in Request._fields})
    return carry_out(partial(run_kernel, request, options_from(context, given)))


kernel.params += [parameter for parameter in run.params if parameter.name not in _NOT_FOR_KERNELS]
