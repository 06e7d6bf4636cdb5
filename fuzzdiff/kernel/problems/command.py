"""The part of `fuzzdiff kernel` that takes a problem and a solution."""

import ast
import contextlib
from dataclasses import replace
from pathlib import Path

from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.campaign.run import RunAll
from fuzzdiff.case.model import KERNEL, Licence
from fuzzdiff.kernel.asking import Ask
from fuzzdiff.kernel.policy import problem_policy
from fuzzdiff.kernel.problems.cases import PROBLEM, ProblemCases, elements_within
from fuzzdiff.kernel.problems.outline import Outline
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.spec import Spec, SpecFile, parse_specs
from fuzzdiff.targets.torch.locations import Location

_ELEMENTS_OF_OTHER_CASES = 1 << 20


def is_problem(reference: Location) -> bool:
    """Whether it is a class in a file that has `get_inputs` and `get_init_inputs`."""
    with contextlib.suppress(OSError, SyntaxError, ValueError):  # loading it will say what is wrong
        body = ast.parse(Path(reference.source).read_bytes()).body
        classes = {node.name for node in body if isinstance(node, ast.ClassDef)}
        functions = {node.name for node in body if isinstance(node, ast.FunctionDef)}
        return reference.name in classes and {"get_inputs", "get_init_inputs"} <= functions
    return False


def sizes_in_words(outline: Outline, sizes: tuple[int, ...]) -> str:
    pairs = zip(outline.knobs, sizes, strict=True)
    lowered = [
        f"{knob.name}={size:,} for {knob.usual:,}" for knob, size in pairs if size != knob.usual
    ]
    if not lowered:
        return "the problem's own sizes"
    return f"the nearest sizes that fit in memory ({', '.join(lowered)})"


def problem_spec(
    label: str, licence: Licence, options: RunOptions, run_all: RunAll, display: RunDisplay
) -> tuple[list[Spec], RunOptions]:
    (outline,) = run_all([Ask(options.reference, f"{PROBLEM}.outline", ())])
    room = outline, elements_within(options.limits.memory_mb)
    (sizes,) = run_all([Ask(options.reference, f"{PROBLEM}.nearest", room)])
    display.say(
        f"A problem in KernelBench's form. The first case has {sizes_in_words(outline, sizes)}."
    )
    display.say(f"  varied  {', '.join(knob.name for knob in outline.knobs) or 'no size'}")
    if outline.is_random:
        display.notice("The model is random in training mode, so it is run in eval mode.")
    source = ProblemCases(label, outline, sizes, _ELEMENTS_OF_OTHER_CASES, licence)
    specs = parse_specs([SpecFile("the problem", f"{label}:\n  call: {KERNEL}{label}()\n")])
    return specs, replace(options, source=source, policy=problem_policy())
