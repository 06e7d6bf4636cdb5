"""Run each call of a program under the context manager that the option `context` names."""

import textwrap

from fuzzdiff.case.outcome import FINAL, SETUP, Program


def under_context(program: Program) -> Program:
    lines = list(program.lines)
    for position, ((code, key), owner) in enumerate(zip(lines, program.owners, strict=True)):
        is_definition = code.startswith(("def ", "class ", "@"))
        if key is None and owner not in (SETUP, FINAL) and not is_definition:
            lines[position] = ("with context():\n" + textwrap.indent(code, "    "), None)
    return program._replace(lines=lines)
