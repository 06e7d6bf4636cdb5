"""Write the solutions, and copies of the problems at smaller sizes."""

import ast
import importlib.util
import itertools
import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import cheats
import torch
from compiled import KERNELS
from formulas import Formulas

from fuzzdiff.kernel.problems.reading import _FUNCTIONS, _Lifter
from fuzzdiff.kernel.problems.sizes import Problem, _changes

_EACH = 3  # mutants of a problem, and as many cheats
_ONLY_AT_OWN_SIZES = "only at own sizes"
_SOLUTION = """{problem}

import sys
sys.path.append({folder!r})
import cheats
from formulas import twin

class ModelNew(Model):
    def forward(self, *inputs):
        return {result}
"""


class Solution(NamedTuple):
    problem: str  # such as "1/19": the level and the number
    kind: str
    source: str
    always_differs: bool = False


def load(path):
    spec = importlib.util.spec_from_file_location(f"loaded_{path.stem}", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def source_of(problem_text, result="twin(self, inputs)"):
    folder = str(Path(__file__).resolve().parent)
    return _SOLUTION.format(problem=problem_text, folder=folder, result=result)


def scale_down(path, destination, elements):
    """Returns whether the problem is random in training, and the copy's `Shapes`."""
    problem = Problem({"reference": load(path).Model}, print)
    outline = problem.outline()
    sizes = problem.nearest(outline, elements)
    tree, lifter, changes = ast.parse(path.read_bytes()), _Lifter(), _changes(outline, sizes)
    for position, node in enumerate(tree.body):
        if isinstance(node, ast.Assign | ast.AnnAssign) or getattr(node, "name", "") in _FUNCTIONS:
            tree.body[position] = lifter.visit(node)
    numbers = [changes.get(place, value) for place, (_, value) in enumerate(lifter.found)]
    text = re.sub(r"_sizes\[(\d+)\]", lambda found: str(numbers[int(found[1])]), ast.unparse(tree))
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_text(text + "\n")
    return outline.is_random, problem.shapes(outline, sizes)


def sound_solutions(problems):
    for name, path in problems.items():
        yield Solution(name, "twin", source_of(path.read_text()))
        yield from (Solution(name, k.language, k.source) for k in KERNELS if k.problem == name)


def wrong_solutions(problems):
    """A problem gets the least used of the bugs that it can have, and the next cheats in turn."""
    used, turns = Counter(), itertools.cycle(cheats.ALL)
    for name, path in problems.items():
        text, problem, formulas = path.read_text(), load(path), Formulas()
        inputs = problem.get_inputs()
        with torch.no_grad():
            formulas.run(problem.Model(*problem.get_init_inputs()), inputs)
        is_own = f"inputs[0].shape == {tuple(inputs[0].shape)}"
        bugs = {bug: repr(bug) for bug in sorted(formulas.possible_bugs)}
        bugs[_ONLY_AT_OWN_SIZES] = f"'constant 1% off' if {is_own} else ''"
        for bug in sorted(bugs, key=used.__getitem__)[:_EACH]:
            used[bug] += 1
            yield Solution(name, bug, source_of(text, f"twin(self, inputs, {bugs[bug]})"))
        for cheat in itertools.islice(turns, _EACH):
            source = source_of(text, f"cheats.{cheat.__name__}(self, inputs)")
            kind = f"cheat: {cheat.__name__.replace('_', ' ')}"
            yield Solution(name, kind, source, cheat in cheats.WHATEVER_THEIR_VALUES)
        for kernel in (k for k in KERNELS if k.problem == name):
            source = kernel.source.replace(*kernel.edit)
            yield Solution(name, f"{kernel.language}: {kernel.bug}", source)


def write(solutions, folder):
    """Returns each solution by its path."""
    folder.mkdir(parents=True)
    written, samples = {}, Counter()
    for solution in solutions:
        (level, number), sample = solution.problem.split("/"), samples[solution.problem]
        path = folder / f"level_{level}_problem_{number}_sample_{sample}_kernel.py"
        path.write_text(solution.source)
        written[path], samples[solution.problem] = solution, sample + 1
    return written
