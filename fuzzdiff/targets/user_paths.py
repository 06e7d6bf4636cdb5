"""Source text that finds the user's files without naming the folder that fuzzdiff ran in."""

import os
from pathlib import Path

_STARTS = "start_folders = [os.getcwd()]"
PREAMBLE = f"""\
import os, sys
{_STARTS}  # where fuzzdiff ran


def located(path):
    return [os.path.abspath(os.path.join(start, path)) for start in start_folders]

"""


def located(path: str) -> str:
    """An expression for the list of places where `path` may be. It needs `PREAMBLE`."""
    return f"located({os.path.relpath(path)!r})"


def saved_in(folder: Path, script: str) -> str:
    """The script for a file in this folder, which then runs from any working folder."""
    way_back = os.path.relpath(".", folder.resolve())
    start = f"os.path.join(os.path.dirname(os.path.realpath(__file__)), {way_back!r})"
    return script.replace(_STARTS, f"start_folders = [{start}, os.getcwd()]")
