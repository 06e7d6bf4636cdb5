"""A training loop as a static program: one iteration, built with `minimize`, runs many times."""

import re
from collections.abc import Sequence
from typing import Any

from fuzzdiff.case.model import Ref, Step
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import FINAL, Program
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.static_writer import StaticWriter
from fuzzdiff.targets.paddle.writer import PaddleWriter

_NO_LOOP = "a static graph repeats one iteration: zero_grad, the loss, backward, step"


def _is_of_schedule(step: Step) -> bool:
    """A schedule lives outside the graph, and the executor feeds its rate to each run."""
    return step.api.startswith("torch.optim.lr_scheduler.")


def _is_of_optimizer(step: Step, member: str) -> bool:
    is_method = step.kind == "method" and step.member == member
    return is_method and step.api.startswith("torch.optim.") and not _is_of_schedule(step)


def _outline(iteration: Sequence[Step]) -> list[Any]:
    """Its calls, with its own results named by position."""
    positions = {Ref(step.name): position for position, step in enumerate(iteration)}

    def plain(value: Any) -> Any:
        return (
            ("step", positions[value]) if isinstance(value, Ref) and value in positions else value
        )

    return [(step.api, [*map(plain, step.args)], step.kwargs) for step in iteration]


class TrainingWriter(StaticWriter):
    def program(self) -> Program:
        preparation, iterations = self._split()
        first = iterations[0]
        self.write_start()
        start = len(self.lines)
        self._prepare(preparation)
        self._build(first)
        self.owner = FINAL
        for weight in self.case.weights:
            self.observe_weight(weight, gradient=False)
        self.finish_graph(start)
        for iteration in iterations:
            self._run(iteration, first)
        for key in self.wanted:
            if key.role == "state":
                self.observe_now(key, f"results[{str(key)!r}]")
        return Program(self.lines, self.owners, self.data)

    def _split(self) -> tuple[Sequence[Step], list[Sequence[Step]]]:
        steps = self.steps
        starts = [i for i, step in enumerate(steps) if _is_of_optimizer(step, "zero_grad")]
        iterations = [steps[i:j] for i, j in zip(starts, [*starts[1:], None], strict=False)]
        if not iterations or any(_outline(it) != _outline(iterations[0]) for it in iterations):
            raise Unsupported(_NO_LOOP)
        preparation = steps[: starts[0]]
        if any(
            step.kind in ("closure", "call") or step.member == "backward" for step in preparation
        ):
            raise Unsupported(_NO_LOOP)
        return preparation, iterations

    def _prepare(self, steps: Sequence[Step]) -> None:
        """A static optimizer takes its schedule when it is made, so the schedule comes first."""
        schedules = {
            step.args[0].name: step for step in steps if _is_of_schedule(step) and step.args
        }
        for step in steps:
            self.owner = step.name
            if schedule := schedules.get(step.name):
                rows = [row.strip() for row in self.captured([schedule, step])]
                source = "\n".join(row for row in rows if ".set_lr_scheduler(" not in row)
                self.emit(
                    re.sub(
                        r"learning_rate=[^,)]+(?=.*\Z)", f"learning_rate={schedule.name}", source
                    )
                )
            elif not _is_of_schedule(step):
                self.write_step(step)
            elif step.kind != "function" or not step.args:
                raise Unsupported(_NO_LOOP)

    def _build(self, iteration: Sequence[Step]) -> None:
        backwards = [step for step in iteration if step.member == "backward"]
        updates = [step for step in iteration if _is_of_optimizer(step, "step")]
        if [len(step.args) + len(step.kwargs) for step in (*backwards, *updates)] != [1, 1]:
            raise Unsupported(_NO_LOOP)
        backward, update = backwards[0], updates[0]
        before = iteration[: iteration.index(update)]
        if before[-1] is not backward or any(map(_is_of_schedule, before)):
            raise Unsupported(_NO_LOOP)
        for step in iteration[1:]:
            self.owner = step.name
            if step is update:
                self.emit(f"{update.args[0].name}.minimize({backward.args[0].name})")
            elif step is not backward and not _is_of_schedule(step):
                self.write_step(step)
                self.observe_step(step)

    def _run(self, iteration: Sequence[Step], first: Sequence[Step]) -> None:
        self.owner = next(step.name for step in iteration if _is_of_optimizer(step, "step"))
        self.write_run()
        for step, built in zip(iteration, first, strict=True):
            self.owner = step.name
            if result_of(built.name) in self.wanted:
                self.observe_now(result_of(step.name), f"results[{built.name!r}]")
            elif _is_of_schedule(step):
                PaddleWriter.write_step(self, step)
                self.observe_now(result_of(step.name), step.name)
