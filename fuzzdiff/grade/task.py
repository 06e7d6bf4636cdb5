"""Grade one solution on a lane, which keeps the exam of its latest problem."""

import os
import re
import sys
import tempfile
import traceback
import zlib
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fuzzdiff.errors import FuzzdiffError, UnavailableError, UsageError
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Side
from fuzzdiff.grade.exam import ProblemExam
from fuzzdiff.grade.examiner import Decision, OverloadExaminer, ProblemExaminer
from fuzzdiff.grade.grades import Grade, Speedup
from fuzzdiff.grade.judging import Judging
from fuzzdiff.grade.options import GradeOptions
from fuzzdiff.grade.overloads import OverloadExam
from fuzzdiff.grade.solutions import Solution
from fuzzdiff.grade.speed import measure
from fuzzdiff.report.text import first_lines, one_line
from fuzzdiff.targets import resolve
from fuzzdiff.targets.name import INTERPRETED
from fuzzdiff.triage.defect import Defect
from fuzzdiff.worker.handle import worker_environment
from fuzzdiff.worker.preloading import ADDRESS, Preloader

Exam = ProblemExam | OverloadExam

OUR_FAULT = "A fault of fuzzdiff's own"
_USES_TRITON = re.compile(r"^\s*(import|from) triton\b", re.MULTILINE)
_COMPILES = re.compile(r"cpp_extension|triton|torch\.compile|cupy|tilelang|cutlass|numba")
_TIMEOUTS_TO_IMPORT, _MORE_TO_COMPILE = 3, 10
_NEEDS_A_GPU = re.compile(
    r"CUDA_HOME|compiled with CUDA|NVIDIA driver|No CUDA GPUs|\bis_cuda\b|libcuda|cuda_runtime"
    r"|(?i:(must|should|to) be (an? |on (an? |the )?)?(cuda|gpu))|active drivers|'CUDA' backend"
)
_LACKS_A_TOOL = re.compile(
    r"No module named '(triton|cupy|tilelang|cutlass|numba)\b"
    r"|Ninja is required|Triton's interpreter (has|takes)"
)


class Graded(NamedTuple):
    grade: Grade
    defect: Defect | None = None
    reference: str = ""


class _Desk:
    """What a lane keeps from one solution to the next."""

    def __init__(self, lane: Lane, device: str) -> None:
        self.problem = "", ""  # the name of its reference, and the digest of its file
        self.exams: dict[bool, Exam | str] = {}  # by whether Triton's interpreter is to run it
        # A compiler's helpers, such as ninja, are beside an interpreter that is not activated.
        folders = [os.environ.get("PATH", os.defpath), os.path.dirname(sys.executable)]
        lane.environment["PATH"] = os.pathsep.join(folders)
        lane.environment |= {"TRITON_INTERPRET": "1"} if device == "cpu" else {}
        with suppress(OSError):  # then each worker imports torch itself
            preloader = Preloader(worker_environment() | lane.environment, ["torch._dynamo"])
            lane.cleanup.callback(preloader.close)
            lane.environment[ADDRESS] = preloader.address


_desks: WeakKeyDictionary[Lane, _Desk] = WeakKeyDictionary()


@dataclass(frozen=True)
class Grading:
    """A task."""

    solution: Solution
    options: GradeOptions

    @property
    def device(self) -> str:
        return self.options.device

    def run(self, lane: Lane, notify: object = None) -> Graded:
        solution = self.solution
        grade = Grade(
            solution.path, solution.problem, "unjudged", solution.obstacle, solution.level
        )
        grade = replace(grade, digest=solution.digest)
        if solution.obstacle:
            return Graded(grade)
        try:
            text = solution.text()
        except OSError as error:
            return Graded(replace(grade, reason=f"It cannot be read: {error.strerror}."))
        try:
            with ExitStack() as stack:
                return self._grade(lane, stack, text, grade)
        except Exception as error:
            # One solution's odd answer must not cost the others their grades.
            trace = "".join(traceback.format_exception(error, limit=-3)).strip()
            cause = str(error) if isinstance(error, FuzzdiffError) else trace
            return Graded(replace(grade, reason=f"{OUR_FAULT}: {cause}"))

    def _exam(self, lane: Lane, is_interpreted: bool) -> Exam | str:
        """Or else why there is none."""
        solution, name = self.solution, self.solution.reference.as_target("function")
        desk = _desks.get(lane) or _desks.setdefault(lane, _Desk(lane, self.device))
        problem = name, solution._replace(path="").digest
        if desk.problem != problem:
            lane.dismiss(desk.problem[0])
            desk.problem, desk.exams = problem, {}
        if is_interpreted not in desk.exams:
            given = lane.explorer(name), self.options, lane.limits.memory_mb
            try:
                desk.exams[is_interpreted] = (
                    OverloadExam(*given, solution.problem, is_interpreted)
                    if solution.is_of_overload
                    else ProblemExam(*given, is_interpreted)
                )
            except (UsageError, UnavailableError) as error:
                is_unknown = solution.is_of_overload and isinstance(error, UnavailableError)
                desk.exams[is_interpreted] = (
                    "torch has no such overload" if is_unknown else str(error)
                )
        return desk.exams[is_interpreted]

    def _grade(self, lane: Lane, stack: ExitStack, text: str, grade: Grade) -> Graded:
        is_interpreted = self.device == "cpu" and bool(_USES_TRITON.search(text))
        exam = self._exam(lane, is_interpreted)
        if isinstance(exam, str):
            return Graded(replace(grade, reason=f"Its problem cannot be used: {one_line(exam)}."))
        exam.reference.worker.has_hung = False
        target = self._side(lane, stack, text, is_interpreted)
        judging = Judging(Judge(exam.reference, exam.reference, target), exam.shared)
        examiner = (
            ProblemExaminer(exam, judging)
            if isinstance(exam, ProblemExam)
            else OverloadExaminer(exam, judging)
        )
        speedup = None
        try:
            target.version()
            decision = examiner.decide()
            if self.options.speed and decision.grade == "right":
                name = exam.reference.target.name
                beside = exam.reference if self.device == "cpu" else lane.target(name, self.device)
                timed = measure(judging, beside, exam.fresh())
                speedup = timed if isinstance(timed, Speedup) else None
                decision = examiner.wrong(*timed) if isinstance(timed, tuple) else decision
        except UnavailableError as error:
            cause = str(error).removeprefix(target.target.name).partition(": ")[2]
            decision = Decision("broken", f"It does not import or build: {_in_brief(cause)}")
        decision = self._unless_the_machine_lacks(decision, text)
        grade = replace(grade, grade=decision.grade, reason=decision.reason, cases=judging.compared)
        defect = decision.defect and _named_after(self.solution.path, decision.defect)
        return Graded(replace(grade, speedup=speedup), defect, exam.reference.target.name)

    def _side(self, lane: Lane, stack: ExitStack, text: str, is_interpreted: bool) -> Side:
        """With a folder of its own to build in, since generated extensions often share a name."""
        name = self.solution.location.as_target("kernel") + f",{INTERPRETED}=true" * is_interpreted
        builds = stack.enter_context(
            tempfile.TemporaryDirectory(prefix="fuzzdiff-", ignore_cleanup_errors=True)
        )
        timeout, compiles = lane.limits.timeout or 10.0, bool(_COMPILES.search(text))
        limits = replace(
            lane.limits,
            timeout=timeout * (3 if compiles else 1),
            start_seconds=timeout * _TIMEOUTS_TO_IMPORT * (_MORE_TO_COMPILE if compiles else 1),
        )
        environment = lane.environment_on(self.device) | {"TORCH_EXTENSIONS_DIR": builds}
        side = Side(resolve(name), self.device, limits, environment=environment)
        return stack.enter_context(closing(side))

    def _unless_the_machine_lacks(self, decision: Decision, text: str) -> Decision:
        if decision.grade not in ("broken", "unjudged"):
            return decision
        is_for_a_gpu = _NEEDS_A_GPU.search(decision.reason) or "__global__" in text
        if self.device == "cpu" and is_for_a_gpu and "SyntaxError" not in decision.reason:
            return Decision("unjudged", f"It needs a GPU: give --device cuda. {decision.reason}")
        if _LACKS_A_TOOL.search(decision.reason):
            return Decision("unjudged", f"This machine lacks what it needs. {decision.reason}")
        return decision


def _in_brief(message: str) -> str:
    """Of a compiler's output, the lines that say what is wrong."""
    errors = [line for line in message.splitlines() if re.search(r"\berror\b:", line)]
    errors = [re.sub(r"\S*/(?=[^/]+:\d+)", "", line) for line in errors]
    return "\n".join(first_lines("\n".join(errors) or message.partition(" under ")[0], 6))


def _named_after(path: str, defect: Defect) -> Defect:
    stem = re.sub(r"[^A-Za-z0-9_]+", "_", Path(path).stem)[:100]
    name = f"{stem}-{zlib.crc32(os.fsencode(path)):08x}"
    return replace(defect, finding=replace(defect.finding, id=name))
