"""Run each call of a program under a context manager."""

from collections.abc import Collection

from fuzzdiff.case.outcome import FINAL, SETUP, Program
from fuzzdiff.targets.regions import within


def under_context(
    program: Program, manager: str = "context()", spared: Collection[str] = (SETUP, FINAL)
) -> Program:
    """By default, the one that the option `context` names. `spared` are owners of lines."""
    lines = list(program.lines)
    for position, ((code, key), owner) in enumerate(zip(lines, program.owners, strict=True)):
        is_definition = code.startswith(("def ", "class ", "@"))
        if key is None and owner not in spared and not is_definition:
            lines[position] = (within(manager, code), None)
    return program._replace(lines=lines)
