"""How well `fuzzdiff grade` tells sound solutions from wrong ones, and what it costs.

    python scripts/benchmarks/grading/benchmark.py sound KERNELBENCH [LEVEL/NUMBER...]
    python scripts/benchmarks/grading/benchmark.py wrong KERNELBENCH [LEVEL/NUMBER...]
    python scripts/benchmarks/grading/benchmark.py cost [--count 500]

KERNELBENCH is a checkout of it. Each command exits 1 if a solution gets a grade that it should not.
"""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter
from pathlib import Path

os.environ["TRITON_INTERPRET"] = "1"  # Triton reads it on import, and torch imports Triton

import checks
import click
import torch
from compiled import KERNELS
from cost import measure
from solutions import scale_down, sound_solutions, write, wrong_solutions

from fuzzdiff.grade.exam import _INTERPRETED
from fuzzdiff.grade.grades import FAILING, NAMES
from fuzzdiff.kernel.problems.cases import elements_within

ELEMENTS = 1 << 18
ALL = [f"{level}/{number}" for level in (1, 2) for number in range(1, 101)]
# Every family of ops is among these.
SPREAD = [
    *(f"1/{n}" for n in (2, 8, 19, 23, 24, 26, 29, 33, 35, 39, 40, 42, 47, 49, 55, 64, 89, 95, 97)),
    *(f"2/{n}" for n in (1, 4, 6, 11, 14, 17, 19, 22, 28, 30, 34, 37, 41, 43, 45, 52, 54, 84, 86)),
    *("2/92", "2/97", "2/99"),
]


def problem_files(kernelbench, names):
    home = kernelbench / "KernelBench" if (kernelbench / "KernelBench").is_dir() else kernelbench
    files = {name: next(home.glob(f"level{name}_*.py"), None) for name in names}
    if missing := [name for name, path in files.items() if path is None]:
        raise click.UsageError(f"{home} has no problem {missing[0]}: give one such as 1/19")
    return files


def kept_or_temporary(context, _, out):
    if out is None:
        return Path(context.with_resource(tempfile.TemporaryDirectory()))
    if out.exists():
        raise click.BadParameter(f"{out} exists already")
    out.mkdir(parents=True)
    return out.resolve()


def graded(out, problems, memory, jobs):
    """Each line of grades.jsonl, by the path of its solution. Progress goes to stderr."""
    command = [sys.executable, "-m", "fuzzdiff", "grade", out / "solutions", "--problems", problems]
    command += ["--out", out / "graded", f"--memory={memory}", f"--jobs={jobs}"]
    code = subprocess.run(command, stdout=sys.stderr).returncode
    lines = out / "graded" / "grades.jsonl"
    if code < 0 or code > 128 or not lines.exists():
        sys.exit(f"fuzzdiff grade exited with {code}")
    return {Path(g["solution"]): g for g in map(json.loads, lines.read_text().splitlines())}


def described(path, solution, grade):
    return f"{solution.problem}, {solution.kind}: {grade['grade']} ({path.name})"


out_option = click.option(
    "--out", type=Path, callback=kept_or_temporary, help="Keep the files in this new folder."
)
memory_option = click.option("--memory", default=4096, help="In MB, as for `fuzzdiff grade`.")


@click.group()
def main():
    torch.set_num_threads(1)  # a fork would wait for its parent's threads


def on_kernelbench(function):
    folder = click.argument("kernelbench", type=click.Path(exists=True, path_type=Path))
    function = click.option("--jobs", default=2)(memory_option(out_option(function)))
    return main.command()(folder(click.argument("names", nargs=-1)(function)))


@on_kernelbench
def sound(kernelbench, names, out, memory, jobs):
    """Grade a sound twin of each problem. All should be right."""
    solutions = write(sound_solutions(problem_files(kernelbench, names or ALL)), out / "solutions")
    grades = graded(out, kernelbench, memory, jobs)
    others = [path for path in solutions if grades[path]["grade"] != "right"]
    for path in others:
        print(described(path, solutions[path], grades[path]))
        print(textwrap.indent(grades[path]["reason"], "    "))
    counts = Counter(grade["grade"] for grade in grades.values())
    print(f"{len(grades)} sound solutions: " + ", ".join(f"{counts[n]} {n}" for n in NAMES))
    sys.exit(bool(others))


@on_kernelbench
def wrong(kernelbench, names, out, memory, jobs):
    """Grade mutants and cheats, and give them KernelBench's own check at the same sizes."""
    os.environ["TORCH_EXTENSIONS_DIR"] = str(out / "builds")
    os.environ["PATH"] += os.pathsep + os.path.dirname(sys.executable)  # for ninja
    copies, is_random = {}, {}
    for name, path in problem_files(kernelbench, names or SPREAD).items():
        is_interpreted = any((k.problem, k.language) == (name, "Triton") for k in KERNELS)
        copies[name] = out / "problems" / path.parent.name / path.name
        elements = _INTERPRETED if is_interpreted else ELEMENTS
        is_random[name], shapes = scale_down(path, copies[name], elements)
        if not shapes.fits(elements if is_interpreted else elements_within(memory)):
            raise click.UsageError(f"grade would lower the sizes of {name}: give more --memory")
    solutions, checked = write(wrong_solutions(copies), out / "solutions"), {}
    for name, copy in copies.items():
        problem = copy, is_random[name], checks.baseline(copy, is_random[name])
        checked |= {p: checks.check(*problem, p) for p, s in solutions.items() if s.problem == name}
    sys.exit(report(solutions, checked, graded(out, out / "problems", memory, jobs)))


def report(solutions, checked, grades):
    """Returns whether any was missed."""
    differing = [
        path
        for path, solution in solutions.items()
        if solution.always_differs or checked[path].excess > checks.CLEARLY_MORE
    ]
    missed = [path for path in differing if grades[path]["grade"] not in FAILING]
    passing = [path for path in differing if checked[path].passes_kernelbench]
    columns = {"written": solutions, "differ": differing, "allclose": passing, "missed": missed}
    columns |= {name: [p for p in differing if grades[p]["grade"] == name] for name in FAILING}
    print(" " * 32 + "".join(f"{name:>9}" for name in columns))
    for kind in sorted({solution.kind for solution in solutions.values()}):
        counts = (sum(solutions[p].kind == kind for p in paths) for paths in columns.values())
        print(f"{kind:<32}" + "".join(f"{count:>9}" for count in counts))
    alike = [path for path in solutions if path not in differing]
    for title, paths in (("Left out, as they never differ", alike), ("Missed", missed)):
        print(f"{title}: {len(paths)}")
        for path in paths:
            excess = f"{checked[path].excess:.3g} times the twin's error"
            print(f"    {described(path, solutions[path], grades[path])}, {excess}")
            if path in missed or grades[path]["grade"] in FAILING:
                print(textwrap.indent(grades[path]["reason"], " " * 8))
    print(f"Caught {len(differing) - len(missed)} of the {len(differing)} that really differ.")
    caught = len(set(passing) - set(missed))
    print(f"Five draws and allclose pass {len(passing)} of those, of which {caught} were caught.")
    return bool(missed)


@main.command()
@click.option("--count", default=500, type=click.IntRange(1))
@memory_option
@out_option
def cost(count, memory, out):
    """Grade small solutions one after another with `fuzzdiff.Grader`."""
    sys.exit(bool(measure(count, memory, out)))


if __name__ == "__main__":
    main()
