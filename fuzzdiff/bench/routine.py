"""Turn a translated case into a function that runs it once and times only its calls."""

import ast
import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

import numpy as np

from fuzzdiff.case.model import Case, Step
from fuzzdiff.case.outcome import BACKWARD, FINAL, Program
from fuzzdiff.errors import UsageError
from fuzzdiff.targets import Target

PHASES = ("forward", "backward")
# Other modes build a graph in the very line that runs it, or do other work than the case asks.
_TIMED_MODES = ("torch:decomp", "torch:compile")


class Routine(NamedTuple):
    """`source` defines `once()`, which returns the seconds of each of `PHASES`."""

    source: str
    data: Mapping[str, np.ndarray]
    phases: tuple[str, ...]  # those in which it makes a call


def require_timeable(target: Target) -> None:
    if target.mode and target.framework != "module" and target.kind not in _TIMED_MODES:
        raise UsageError(
            f"bench cannot time {target.kind}: in that mode a call cannot be set apart from the "
            f"work round it. It times eager frameworks, module:NAME, {' and '.join(_TIMED_MODES)}"
        )


def _prepares(step: Step) -> bool:
    builds = step.api.startswith("torch.optim.") or step.api == "torch.nn.Parameter"
    return step.builds_module or step.kind == "assign" or (builds and step.kind == "function")


def _lift_upstream(code: str, program: Program) -> tuple[list[str], str]:
    """Statements that make the gradients fed into `backward`, and the call that then uses them."""
    tree, lifted = ast.parse(code), []
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "backward":
            for position, argument in enumerate(call.args):
                if any(getattr(node, "id", "") in program.data for node in ast.walk(argument)):
                    lifted.append(f"_upstream{position} = {ast.unparse(argument)}")
                    call.args[position] = ast.Name(f"_upstream{position}")
    return lifted, ast.unparse(tree)


def _statements(case: Case, program: Program, target: Target, wait: str) -> Iterator[tuple]:
    """Each statement with its phase, which is None if it only prepares."""
    steps = case.alternatives.get(target.framework, case.steps)
    calls = {step.name for step in steps if not _prepares(step)}
    for (code, key), owner in zip(program.lines, program.owners, strict=True):
        # The translation waits after every call, and a timing only after the last.
        code = code.removesuffix(wait).rstrip()
        if key is not None or owner == FINAL or not code:
            continue
        if owner == BACKWARD:
            lifted, call = _lift_upstream(code, program)
            yield from ((None, statement) for statement in lifted)
            yield "backward", call
        else:
            is_call = owner in calls and not code.startswith(("def ", "class ", "@"))
            yield "forward" if is_call else None, code


def write_routine(case: Case, target: Target, device: str) -> Routine:
    """Inputs are made anew for each run, since a call may change them. Raises `Unsupported`."""
    program, wait = target.translate(case, device), target.synchronize(device)
    body, phases = ["_forward = _backward = 0.0"], set()
    statements = _statements(case, program, target, target.wait_for_call(device))
    for phase, group in groupby(statements, lambda item: item[0]):
        codes = [code for _, code in group]
        if phase is not None:
            phases.add(phase)
            codes = [wait, "_start = _clock()", *codes, wait, f"_{phase} += _clock() - _start"]
        body += filter(None, codes)
    text = textwrap.indent("\n".join([*body, "return _forward, _backward"]), "    ")
    source = f"from time import perf_counter as _clock\n\ndef once():\n{text}"
    return Routine(source, program.data, tuple(phase for phase in PHASES if phase in phases))
