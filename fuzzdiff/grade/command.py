"""Carry out `fuzzdiff grade`: hand the solutions to a pool, and store each grade as it comes."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from pathlib import Path

from fuzzdiff import __version__
from fuzzdiff.campaign import questions
from fuzzdiff.campaign.pool import LocalPool, Pool, default_jobs, noting_signals
from fuzzdiff.errors import EXIT_INTERNAL
from fuzzdiff.execution.devices import jobs_that_fit
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.grade.folder import GradeFolder, saved_script
from fuzzdiff.grade.grades import FAILING, Grade, exit_code, summary
from fuzzdiff.grade.options import GradeOptions
from fuzzdiff.grade.solutions import Solution, find_solutions
from fuzzdiff.grade.task import OUR_FAULT, Grading
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.report.text import one_line, plural


@dataclass(frozen=True)
class Request:
    solutions: Path
    problems: Path | None
    out: Path | None
    options: GradeOptions
    limits: Limits
    jobs: int | None
    shard: tuple[int, int]
    scheduler: str | None
    resume: bool


def _of_shard(solutions: Sequence[Solution], shard: tuple[int, int]) -> list[Solution]:
    """A shard takes whole problems, unless there are fewer of them than shards."""
    number, count = shard
    problems = list(dict.fromkeys(solution.problem for solution in solutions))
    if len(problems) < count:
        return list(solutions[number - 1 :: count])
    own = set(problems[number - 1 :: count])
    return [solution for solution in solutions if solution.problem in own]


class _Queue:
    """A lane keeps to one problem, whose exam it has made, for as long as that has solutions."""

    def __init__(self, solutions: Sequence[Solution]) -> None:
        self._left = {key: deque(own) for key, own in groupby(solutions, lambda s: s.problem)}
        self._unbegun = deque(self._left)

    def take(self, after: str | None = None) -> Solution | None:
        if after is None or not self._left[after]:
            if self._unbegun:
                after = self._unbegun.popleft()
            else:
                after = max(self._left, key=lambda key: len(self._left[key]), default=None)
        return self._left[after].popleft() if after is not None and self._left[after] else None


def _pool(request: Request, count: int) -> Pool:
    if request.scheduler:
        from fuzzdiff.campaign.cluster import ClusterPool

        return ClusterPool(request.scheduler, request.limits)
    fitting = jobs_that_fit([("", request.options.device)]) or count
    usual = min(default_jobs(request.limits.memory_mb << 20), fitting)
    return LocalPool(max(1, min(request.jobs or usual, count)), request.limits, ())


def _require_device(lane: Lane, device: str) -> None:
    """Or every solution would be called broken."""
    lane.target("torch", device).version()
    lane.dismiss("torch")


def grade_all(request: Request, display: RunDisplay) -> int:
    options = request.options
    solutions = _of_shard(find_solutions(request.solutions, request.problems), request.shard)
    setting = f"{plural(len(solutions), 'solution')} on {options.device}, seed {options.seed}"
    display.start(f"fuzzdiff {__version__}: grading {setting}")
    settings = asdict(options) | {"shard": list(request.shard), "memory": request.limits.memory_mb}
    with ExitStack() as stack:
        pool = stack.enter_context(closing(_pool(request, len(solutions))))
        signals = stack.enter_context(noting_signals())
        if options.device != "cpu":
            pool.submit(questions.Question(_require_device, (options.device,), options.device))
            while pool.busy and not signals:
                pool.wait(0.1)
        folder = stack.enter_context(closing(GradeFolder(request.out, request.resume, settings)))
        earlier = {(each.solution, each.digest): each for each in folder.earlier}
        earlier = {key: each for key, each in earlier.items() if each.grade != "unjudged"}
        kept = {s: earlier.get((s.path, s.digest)) for s in solutions} if earlier else {}
        grades = list(filter(None, kept.values()))
        folder.keep(grades)
        try:
            _grade(
                pool,
                [s for s in solutions if not kept.get(s)],
                grades,
                options,
                folder,
                display,
                signals,
            )
        finally:
            pool.close()
            order = {solution.path: place for place, solution in enumerate(solutions)}
            grades.sort(key=lambda each: order[each.solution])
            page = folder.publish(grades, f"{setting} · fuzzdiff {__version__}")
    rows = summary(grades)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    display.end_progress()
    for row in rows:
        display.say("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))
    display.say(f"Grades: {folder.path / 'grades.jsonl'}")
    display.say(f"Report: {page}")
    if signals:
        display.say(f"Stopped with {len(solutions) - len(grades):,} left. --resume goes on.")
        return 128 + signals[0]
    is_our_fault = any(each.reason.startswith(OUR_FAULT) for each in grades)
    return EXIT_INTERNAL if is_our_fault and not exit_code(grades) else exit_code(grades)


def _grade(
    pool: Pool,
    solutions: Sequence[Solution],
    grades: list[Grade],
    options: GradeOptions,
    folder: GradeFolder,
    display: RunDisplay,
    signals: Sequence[int],
) -> None:
    queue, total = _Queue(solutions), len(grades) + len(solutions)
    compared = failing = 0
    current = ""
    while not signals:
        while pool.busy < pool.size and (solution := queue.take()):
            pool.submit(Grading(solution, options))
        if not pool.busy:
            return
        # A local pool gives a task to the lane that finished last.
        for _, (grade, defect, reference), _ in reversed(pool.wait(0.1)):
            grade = replace(grade, script=saved_script(folder.files, defect, reference))
            folder.append(grade)
            grades.append(grade)
            compared, failing = compared + grade.cases, failing + (grade.grade in FAILING)
            # The lines of a reason that are set in hold the call, which is too long for here.
            reason = " ".join(line for line in grade.reason.splitlines() if line[:1] != " ")
            said = grade.speedup or "" if grade.grade == "right" else reason
            display.say(
                f"{grade.grade:<11} {grade.solution}" + f": {one_line(str(said), 200)}" * bool(said)
            )
            if pool.busy < pool.size and (solution := queue.take(grade.problem)):
                pool.submit(Grading(solution, options))
                current = Path(solution.path).name
        display.progress(len(grades), total, compared, failing, current)
