"""The command line. Commands import the rest only when they run, so that --help is instant."""

import contextlib
import io
import os
import signal
import sys
import traceback

import click

from fuzzdiff import __version__
from fuzzdiff.cli.accept import accept
from fuzzdiff.cli.bench import bench
from fuzzdiff.cli.check import check
from fuzzdiff.cli.explain import explain
from fuzzdiff.cli.export import export
from fuzzdiff.cli.findings import diff, list_findings, show
from fuzzdiff.cli.grade import grade
from fuzzdiff.cli.kernel import kernel
from fuzzdiff.cli.merge import merge
from fuzzdiff.cli.model import model
from fuzzdiff.cli.repro import repro
from fuzzdiff.cli.run import run
from fuzzdiff.cli.support import support
from fuzzdiff.cli.targets import targets
from fuzzdiff.cli.trace import trace
from fuzzdiff.errors import EXIT_INTERNAL, EXIT_UNAVAILABLE, EXIT_USAGE, FuzzdiffError
from fuzzdiff.report.text import printable

_COMMANDS = [
    run, kernel, model, grade, list_findings, show, explain, diff, repro, export, support, accept,
    merge, check, targets, bench, trace,
]  # fmt: skip


@click.group(
    commands=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="fuzzdiff", message="%(prog)s %(version)s")
def cli() -> None:
    """Find where a framework, a kernel or a compiler disagrees with PyTorch."""


def _refused_by_the_system(error: OSError | UnicodeEncodeError) -> int:
    if isinstance(error, UnicodeEncodeError):
        cause = f"this locale cannot spell {error.object[:200]!r}: set LC_ALL=C.UTF-8"
    else:
        cause = f"{error.filename or 'cannot go on'}: {error.strerror or error}"
    with contextlib.suppress(OSError):
        click.echo(printable(cause), err=True)
    # Python flushes stdout as it exits, and exits with 120 if that fails too.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return EXIT_UNAVAILABLE if isinstance(error, OSError) and not error.filename else EXIT_USAGE


def main() -> None:
    """Exit 1 means findings, so nothing else may end with it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as stderr is, for a narrow locale
    try:
        code = cli.main(standalone_mode=False, complete_var="_FUZZDIFF_COMPLETE") or 0
    except click.ClickException as error:
        error.show()
        code = 2
    except (click.Abort, KeyboardInterrupt):
        code = 128 + signal.SIGINT
    except FuzzdiffError as error:
        click.echo(printable(str(error)), err=True)
        code = error.exit_code
    except SystemExit as ended:  # click's own: 0 after shell completion, and 1 for a closed pipe
        code = 128 + signal.SIGPIPE if ended.code else 0
    except (OSError, UnicodeEncodeError) as error:
        code = _refused_by_the_system(error)
    except Exception:
        traceback.print_exc()
        click.echo("This is a fault of fuzzdiff's own; please report it.", err=True)
        code = EXIT_INTERNAL
    sys.exit(code)
