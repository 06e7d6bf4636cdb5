"""Find each wrong step of a model that fails, so that it is minimized and reported by itself.

A whole model shows only its first wrong result, cannot say where a gradient went wrong, and does
not shrink.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fuzzdiff.autotest.cutting import Cutter
from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Tally
from fuzzdiff.case.model import MAX_ELEMENTS, Case, Input, map_arguments
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.judge import Judge
from fuzzdiff.ops.records import op_name, op_of
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import Chooser
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.sampling.stream import Position, Stream

_OPS_OF_A_MODEL = 3  # a test with fewer is about one op, and its own generators shrink it best
_DEPTHS = (1, 2, 3)  # a failure may need the strides that a view gives, or two steps to be fused
_LARGEST_AXIS = 4  # a larger integer argument that equals a size is taken to be that size


@dataclass(frozen=True)
class StepSource:
    """A model's calls of one op. Their sizes and data are choices, so that they can shrink."""

    name: str
    calls: Sequence[Case]  # as torch has run them

    def draw(self, chooser: Chooser) -> Case:
        case = self.calls[chooser.turn("call#", len(self.calls))]
        sizes = _sizes(case)

        def resized(value: Any) -> Any:
            is_size = type(value) is int and value > _LARGEST_AXIS and value in sizes
            return chooser.recorded_size(value) if is_size else value

        def redrawn(tensor: Input) -> Input:
            shape = [chooser.recorded_size(size) for size in tensor.data.shape]
            data = chooser.values(f"{tensor.name}#", shape, tensor.dtype, *_bounds(tensor))
            recipe = chooser.choices.get(f"{tensor.name}#.recipe")
            requires_grad = tensor.requires_grad and chooser.differentiates()
            return Input(
                tensor.name,
                tensor.dtype,
                data,
                "contiguous",
                requires_grad,
                recipe and recipe.value,
            )

        return case._replace(
            inputs=tuple(map(redrawn, case.inputs)),
            steps=tuple(map_arguments(step, resized) for step in case.steps),
            backward=case.backward if case.backward and chooser.differentiates() else None,
            results={},
            weights=(),
            upstream={},
        )

    def choices_of(self, number: int) -> dict[str, Any]:
        """Those that draw a call just as the model made it."""
        case = self.calls[number]
        return {
            "call#": number,
            "backward#": case.backward is not None,
            **{f"size#{size}": size for size in _sizes(case)},
            **{f"{tensor.name}#": tensor.data for tensor in case.inputs},
        }


def _sizes(case: Case) -> set[int]:
    shapes = [t.data.shape for t in case.inputs] + [r.shape for r in case.results.values()]
    return {size for shape in shapes for size in shape}


def _bounds(tensor: Input) -> tuple[float | None, float | None]:
    """Indices and probabilities stay valid."""
    data = tensor.data
    if data.size and tensor.dtype in dtypes.INTEGERS:
        return min(0, int(data.min())), int(data.max())
    is_probability = tensor.dtype in dtypes.FLOATS and np.all((data >= 0) & (data <= 1))
    return (0, 1) if is_probability else (None, None)


class _StepStream(Stream):
    def draw(self, position: Position, most_elements: int = MAX_ELEMENTS) -> Draft:
        assert isinstance(self.source, StepSource)
        return self._draw(Chooser(self.space, recorded=self.source.choices_of(position.number)))


def _is_model(case: Case) -> bool:
    ops = {op_of(step.api).name for step in case.calls if op_of(step.api).suspicion > 3}
    return len(ops) >= _OPS_OF_A_MODEL


def wrong_steps(
    stream: Stream, suspect: Suspect, judge: Judge
) -> tuple[list[tuple[Stream, Fuzzed]], bool]:
    """For each op, the calls that fail by themselves. Also whether they explain the failure."""
    case = stream.draw(suspect.position).case
    if not _is_model(case):
        return [], False
    (explored,) = explore(judge.explorer, [case])
    if explored.refusal:
        return [], False
    cutter = Cutter(explored.case, explored.values)
    found: list[tuple[Stream, Fuzzed]] = []
    wrong: set[str] = set()
    for depth in _DEPTHS:
        # Where the first wrong result is known, only that step needs the ones before it.
        is_anywhere = depth == 1 or suspect.symptom.kind != "value"
        cuts = [
            cutter.cut(step, depth)
            for step in cutter.computing_steps()
            if is_anywhere or op_name(step.api) == suspect.symptom.op
        ]
        judge.target.refresh()
        verdicts = judge([c for c in cuts if wrong.isdisjoint(step.name for step in c.steps)])
        wrong.update(verdict.case.steps[-1].name for verdict in verdicts if verdict.failure)
        found += _by_op(stream, verdicts)
        symptoms = (symptom for _, fuzzed in found for symptom, _ in fuzzed.examples)
        if any(_explains(symptom, suspect.symptom) for symptom in symptoms):
            return found, True
    return found, False


def _explains(of_step: Symptom, of_model: Symptom) -> bool:
    """A model's failure in its backward pass is blamed on an op only by a guess."""
    is_alike = (of_step.kind, of_step.detail) == (of_model.kind, of_model.detail)
    may_be_guessed = of_model.kind in ("grad", "error", "crash", "hang")
    return is_alike and (of_step.op == of_model.op or may_be_guessed)


def _by_op(stream: Stream, verdicts: Sequence[Verdict]) -> Iterator[tuple[Stream, Fuzzed]]:
    """The op's right calls come along, since they show what its trigger is not."""
    by_op: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        if verdict.status in ("passed", "failed"):
            by_op.setdefault(op_name(verdict.case.steps[-1].api), []).append(verdict)
    for calls in by_op.values():
        fuzzed = Fuzzed(Tally(stream.source.name, "", ""))
        for number, verdict in enumerate(calls):
            fuzzed.add(Position(number, 0), verdict)
        if fuzzed.suspects:
            source = StepSource(stream.source.name, [verdict.case for verdict in calls])
            yield _StepStream(source, stream.space, stream.seed), fuzzed
