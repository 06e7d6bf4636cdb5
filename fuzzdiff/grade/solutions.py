"""Find the solutions in a folder, and the problem that each is for."""

import glob
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fuzzdiff.errors import UsageError
from fuzzdiff.storage import read_bytes
from fuzzdiff.targets.torch.locations import Location

_LARGEST_FILE = 16 << 20
_KERNELBENCH = re.compile(r"level_(\d{1,6})_problem_(\d{1,6})_sample_\d+_kernel\.py")
_OVERLOAD = re.compile(r"(?:aten(?:__|\.))?(\w+?)(?:(?:__|\.)([A-Za-z0-9]\w*))?", re.ASCII)
_NAMES = (
    "a solution is named level_L_problem_N_sample_S_kernel.py, "
    "or OP__OVERLOAD/OP__OVERLOAD_implementation*.py"
)


class Solution(NamedTuple):
    path: str
    problem: str  # the path of its file, or an overload such as aten.add.Tensor
    level: str = ""
    function: str = "ModelNew"  # what the file exports
    obstacle: str = ""  # why it cannot be judged, if that is plain from its name

    @property
    def is_of_overload(self) -> bool:
        return self.function.endswith("_kernel_impl")

    @property
    def location(self) -> Location:
        return Location(self.path, self.function, stays_a_class=not self.is_of_overload)

    @property
    def reference(self) -> Location:
        if self.is_of_overload:
            return Location("torch", f"ops.{self.problem}")
        return Location(self.problem, "Model", stays_a_class=True)

    def text(self) -> str:
        """Raises OSError."""
        return read_bytes(Path(self.path), _LARGEST_FILE).decode(errors="replace")

    @property
    def digest(self) -> str:
        found = hashlib.sha256()
        for path in filter(os.path.isfile, (self.path, self.problem)):
            try:
                found.update(read_bytes(Path(path), _LARGEST_FILE))
            except OSError:
                return ""
        return found.hexdigest()[:16]


def of_overload(path: str, name: str, function: str = "") -> Solution | None:
    """`name` is such as `add__Tensor`, `add___Tensor` for `add_`, or `aten.relu.default`."""
    if not (match := _OVERLOAD.fullmatch(name)):
        return None
    op, overload = match[1], match[2] or "default"
    return Solution(
        path, f"aten.{op}.{overload}", "aten", function or f"{op}__{overload}_kernel_impl"
    )


def find_solutions(place: Path, problems: Path | None) -> list[Solution]:
    """Those of one problem come together."""
    if problems is not None and not problems.is_dir():
        raise UsageError(f"--problems {problems}: no such folder")
    if not place.exists():
        raise UsageError(f"{place}: no such file or folder")
    found = [
        _named(path, problems) for path in (_files(place, problems) if place.is_dir() else [place])
    ]
    if not found:
        raise UsageError(f"{place} holds no Python file: {_NAMES}")
    if problems is None and any(_KERNELBENCH.fullmatch(Path(each.path).name) for each in found):
        raise UsageError("give --problems, the folder that holds KernelBench's level1, level2...")
    return sorted(found, key=lambda each: (_in_order(each.problem), _in_order(each.path)))


def _in_order(text: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), text)


def _files(place: Path, problems: Path | None) -> Iterator[Path]:
    """Less hidden files, the problems themselves, and what an earlier run of ours has written."""
    for folder, folders, names in os.walk(place):
        is_problems = problems is not None and re.fullmatch(r"level\d+", Path(folder).name)
        if is_problems and problems and Path(folder).resolve().is_relative_to(problems.resolve()):
            names = [name for name in names if not name[0].isdigit()]
        skipped = ("findings",) if {"grades.jsonl", "run.json"} & set(names) else ()
        folders[:] = [f for f in folders if f[0] != "." and f not in ("__pycache__", *skipped)]
        wanted = (n for n in names if n.endswith(".py") and n[0] != "." and n != "__init__.py")
        yield from (Path(folder, name) for name in wanted)


def _named(path: Path, problems: Path | None) -> Solution:
    folder = path.resolve().parent.name
    if path.name.startswith(f"{folder}_implementation"):
        solution = of_overload(str(path), folder, f"{folder}_kernel_impl")
        if solution and solution.function.isidentifier():
            return solution
    if not (match := _KERNELBENCH.fullmatch(path.name)) or problems is None:
        return Solution(str(path), "", obstacle=f"the file is misnamed: {_NAMES}")
    level, number = str(int(match[1])), int(match[2])
    homes = [problems / f"level{level}", problems / "KernelBench" / f"level{level}"]
    homes += [problems] * (problems.resolve().name == f"level{level}")
    pattern = f"{number}_*.py"
    files = sorted(f for home in homes for f in glob.glob(f"{glob.escape(str(home))}/{pattern}"))
    if len(files) == 1:
        return Solution(str(path), os.path.normpath(files[0]), level)
    obstacle = f"its problem is missing: there is no {homes[-1 if homes[2:] else 0] / pattern}"
    if files:
        obstacle = f"its problem could be any of {', '.join(files)}"
    return Solution(str(path), f"level{level}/{pattern}", level, obstacle=obstacle)
