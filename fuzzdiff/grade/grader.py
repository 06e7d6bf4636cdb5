"""Grade one solution after another from Python, as a training loop does."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from fuzzdiff.case.model import DEVICE
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.grade.folder import saved_script
from fuzzdiff.grade.grades import Grade
from fuzzdiff.grade.options import GradeOptions
from fuzzdiff.grade.solutions import Solution, of_overload
from fuzzdiff.grade.task import Grading
from fuzzdiff.store.folder import RunFolder


class Grader:
    """Keeps torch loaded, and the cases and expected results of the latest problem.

    The keywords are the flags of `fuzzdiff grade`. Scripts are written under `out`, or else into
    a temporary folder that lasts until `close`. Use one grader in one thread.
    """

    def __init__(
        self,
        *,
        device: str = "cpu",
        seed: int = 0,
        cases: int = GradeOptions.cases,
        speed: bool = False,
        approximate: bool = False,
        rtol: float | None = None,
        atol: float | None = None,
        timeout: float | None = None,
        memory: int = Limits.memory_mb,
        out: str | os.PathLike[str] | None = None,
    ) -> None:
        if not DEVICE.fullmatch(device):
            raise ValueError(f"{device!r} is not a device such as cpu, cuda or cuda:1")
        self._options = GradeOptions(device, seed, cases, speed, approximate, rtol, atol)
        self._lane = Lane(Limits(timeout, memory))
        self._out = Path(out or self._lane.cleanup.enter_context(tempfile.TemporaryDirectory()))

    def grade(self, solution: str | os.PathLike[str], problem: str | os.PathLike[str]) -> Grade:
        """`problem` is the path of one in KernelBench's form, or an overload: "aten.add.Tensor"."""
        path, named = os.fspath(solution), os.fspath(problem)
        if not os.path.isfile(path) or not path.endswith(".py"):
            raise ValueError(f"{path[:200]!r} is no Python file. For source text, use grade_source")
        found = Solution(path, named) if named.endswith(".py") else of_overload(path, named)
        if found is None or not (found.is_of_overload or os.path.isfile(named)):
            raise ValueError(f"{named[:200]!r} is neither a problem's file nor an ATen overload")
        grade, defect, reference = Grading(found, self._options).run(self._lane)
        return replace(grade, script=saved_script(RunFolder(self._out), defect, reference))

    def grade_source(self, source: str, problem: str | os.PathLike[str]) -> Grade:
        """The source is saved beside the scripts, and kept only if one of them needs it."""
        self._out.mkdir(parents=True, exist_ok=True)
        handle, path = tempfile.mkstemp(".py", "solution_", self._out)
        with open(handle, "w", encoding="utf-8") as file:
            file.write(source)
        grade = None
        try:
            grade = self.grade(path, problem)
        finally:
            if not (grade and grade.script):
                os.unlink(path)
        return grade

    def close(self) -> None:
        self._lane.close()

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
