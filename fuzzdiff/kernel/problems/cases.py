"""The cases of a problem: at its own sizes and at others, on its own data and on other data."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import (
    CONSTRUCTOR,
    KERNEL,
    RANDOM_WEIGHTS,
    Case,
    Input,
    Licence,
    Ref,
    Step,
    TensorType,
)
from fuzzdiff.execution.side import Side
from fuzzdiff.kernel.asking import ask
from fuzzdiff.kernel.problems.outline import Outline, Shapes
from fuzzdiff.sampling import Chooser, InvalidDraw, Source

# Options of a case. The first of each is as the problem has it.
OTHER_DATA, OTHER_WEIGHTS, OTHER_CALL = "other data#", "other weights#", "other calls#"
PROBLEM = "fuzzdiff.kernel.problems.sizes:Problem"

_BYTES_PER_ELEMENT = 128  # in float64 too, on each side, with the copies that carry them
_TORCH_MB = 300  # what a worker takes before it has any data
_KEPT_SHAPES = 2000


def elements_within(memory_mb: int) -> int:
    return (max(memory_mb - _TORCH_MB, 16) << 20) // _BYTES_PER_ELEMENT


def of_problem(reference: Side, question: str, *arguments: Any) -> Any:
    return ask(reference, f"{PROBLEM}.{question}", arguments, "the problem")


@dataclass(frozen=True)
class ProblemCases:
    """Makes the source. The first case is at `sizes`, and any other has at most `elements`."""

    label: str
    outline: Outline
    sizes: tuple[int, ...]
    elements: int
    licence: Licence

    def __call__(self, spec: Source, reference: Side) -> "ProblemSource":
        return ProblemSource(self, spec.name, reference)

    def at(self, sizes: Sequence[int]) -> dict[str, int]:
        """The choices that give a case these sizes."""
        return {f"{k.name}#": size for k, size in zip(self.outline.knobs, sizes, strict=True)}


@dataclass(frozen=True)
class ProblemSource:
    problem: ProblemCases
    name: str
    reference: Side
    pinned: Mapping[str, int] = field(default_factory=dict)  # choices that no edit may change
    _shapes: dict[tuple[int, ...], Shapes | None] = field(default_factory=dict)

    def shapes(self, sizes: tuple[int, ...]) -> Shapes | None:
        if len(self._shapes) > _KEPT_SHAPES:
            self._shapes.clear()
        if sizes not in self._shapes:
            self._shapes[sizes] = of_problem(self.reference, "shapes", self.problem.outline, sizes)
        return self._shapes[sizes]

    def draw(self, chooser: Chooser) -> Case:
        problem, outline = self.problem, self.problem.outline
        if chooser.number == 0:
            own = dict.fromkeys((OTHER_DATA, OTHER_WEIGHTS, OTHER_CALL), 0)
            chooser.fixed = problem.at(problem.sizes) | own
        chooser.fixed = {**chooser.fixed, **self.pinned}
        sizes = tuple(
            chooser.size(f"{k.name}#", k.least, 2 * k.usual, usual=near, multiple=k.multiple)
            for k, near in zip(outline.knobs, problem.sizes, strict=True)
        )
        if (shapes := self.shapes(sizes)) is None:
            raise InvalidDraw("the problem refuses these sizes")
        is_chosen = chooser.is_replaying or problem.at(sizes).items() <= chooser.fixed.items()
        is_within = all(size <= most for size, most in zip(sizes, problem.sizes, strict=True))
        if not (shapes.fits(problem.elements) or (is_chosen and is_within)):
            raise InvalidDraw("these sizes need too much memory")
        is_own = not chooser.option(OTHER_DATA, 2, 0, (1, 6))
        data = [
            chooser.values(
                f"data#{position}", kind.shape, kind.dtype,
                low=0 if is_own and is_uniform else None, high=1 if is_own and is_uniform else None,
                ordinary=is_own and not is_uniform,
            )
            for position, (is_uniform, kind) in enumerate(shapes.draws)
        ]  # fmt: skip
        kwargs: dict[str, Any] = {CONSTRUCTOR: shapes.constructor}
        if outline.constants and chooser.option(OTHER_WEIGHTS, 2, 0, (1, 3)):
            kwargs[RANDOM_WEIGHTS] = [
                (name, math.prod(shapes.weights[name]), value) for name, value in outline.constants
            ]
        case = self._case(sizes, data, chooser, kwargs, chooser.seed())
        if not chooser.option(OTHER_CALL, 2, 0, (3, 1)):
            return case
        pairs = zip(data, shapes.draws, strict=True)
        others = [dtypes.cast(np.roll(a, 1) * np.float32(0.875), d.kind.dtype) for a, d in pairs]
        return case._replace(other_calls=(self._case(sizes, others, None, kwargs, case.seed),))

    def _case(
        self,
        sizes: tuple[int, ...],
        data: list[np.ndarray],
        chooser: Chooser | None,
        kwargs: dict[str, Any],
        seed: int,
    ) -> Case:
        outline, shapes = self.problem.outline, self.shapes(sizes)
        assert shapes is not None
        given = list(zip(outline.names, shapes.inputs, shapes.drawn_as, strict=False))
        made: list[Any] = []
        if any(isinstance(kind, TensorType) and drawn is None for _, kind, drawn in given):
            made = of_problem(self.reference, "inputs", outline, sizes, seed, data)
        inputs = []
        for position, (name, kind, drawn) in enumerate(given):
            if isinstance(kind, TensorType):
                recipe = chooser and chooser.choices.get(f"data#{drawn}.recipe")
                values = made[position] if drawn is None else data[drawn]
                inputs.append(
                    Input(name, kind.dtype, values, recipe=recipe.value if recipe else None)
                )
        args = tuple(Ref(name) if isinstance(kind, TensorType) else kind for name, kind, _ in given)
        step = Step("y", "function", KERNEL + self.problem.label, args, kwargs)
        dtype = next((t.dtype for t in inputs if t.dtype in dtypes.FLOATS), "float32")
        train = False if outline.is_random else None
        return Case(tuple(inputs), (step,), dtype, train, licence=self.problem.licence, seed=seed)
