"""The cases of an ATen overload: the calls of it that torch makes for the catalogue's cases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import KERNEL, Case, Licence, Step
from fuzzdiff.case.outcome import Program
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.side import Side
from fuzzdiff.grade.exam import Question, drawn, questions_of, valid_questions
from fuzzdiff.grade.options import GradeOptions
from fuzzdiff.grade.remembering import remembering
from fuzzdiff.kernel.asking import ask
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec import Spec, load_specs

_DTYPES = ("float32", "int64", "float16", "bfloat16", "bool")
_PLAIN = InputSpace(("float32", "int64", "bool"), ordinary=True, empty=False, large=False)
_DRAWS_OF_A_NAMESAKE, _DRAWS_OF_ANOTHER = 24, 4
_MOST_SPECS = 12
_CASES_FOR_EACH = 3  # of those that a problem gets: an overload has dtypes and layouts too

_reached: dict[tuple[str, int, bool], set[str]] = {}


def _of_worker(reference: Side, question: str, *arguments: Any) -> Any:
    return ask(reference, f"fuzzdiff.grade.capturing:Overloads.{question}", arguments, "torch")


@cache
def _catalogue() -> list[Spec]:
    return load_specs()


def _statements(program: Program) -> tuple[list[str], dict]:
    return [code for code, key in program.lines if key is None], dict(program.data)


@dataclass(frozen=True)
class OverloadSource:
    name: str  # such as "add_Tensor"
    specs: Sequence[Spec]
    reference: Side
    is_composite: bool
    licence: Licence

    def draw(self, chooser: Chooser) -> Case:
        spec = self.specs[chooser.option("spec#", len(self.specs))]
        (explored,) = explore(self.reference, [spec.draw(chooser)])
        program = _statements(self.reference.translate(explored.case))
        call = (
            None
            if explored.refusal
            else _of_worker(self.reference, "captured", program, self.is_composite)
        )
        if call is None:
            raise InvalidDraw("torch does not call the overload for this case")
        inputs, args, kwargs, written = call
        inexact = (tensor.dtype for tensor in inputs if tensor.dtype in dtypes.INEXACT)
        dtype = next(inexact, explored.case.dtype)
        step = Step("y", "function", KERNEL + self.name, args, kwargs)
        return Case(inputs, (step,), dtype, licence=self.licence._replace(writes=written))


@dataclass
class OverloadExam:
    reference: Side
    options: GradeOptions
    memory_mb: int
    overload: str
    is_interpreted: bool

    def __post_init__(self) -> None:
        is_composite = bool(_of_worker(self.reference, "is_composite"))
        specs = self._specs(is_composite)
        if not specs:
            raise UsageError("no spec of the catalogue reaches this overload")
        label = self.overload.removeprefix("aten.").removesuffix(".default").replace(".", "_")
        self.source = OverloadSource(
            label.strip("_"), specs, self.reference, is_composite, self.options.licence
        )
        usable = tuple(d for d in _DTYPES if d != "bfloat16" or not self.is_interpreted)
        policy = replace(kernel_policy(), other_calls=())
        self.space = InputSpace(usable, finite=True, huge=False, large=False, policy=policy)
        self.shared = remembering(self.reference, self.memory_mb << 18)

    def _specs(self, whole: bool) -> list[Spec]:
        """Those that name the op are tried first, and the others only if none of those will do."""
        op = self.overload.split(".")[1]
        stem = re.sub(
            r"^(native_|foreach_)|(_backward|_forward|_with_indices|\dd$).*", "", op.strip("_")
        )
        namesakes = [spec for spec in _catalogue() if spec.matches(stem)]
        namesakes.sort(key=lambda spec: spec.op != stem)
        for specs, draws in ((namesakes, _DRAWS_OF_A_NAMESAKE), (_catalogue(), _DRAWS_OF_ANOTHER)):
            found = []
            for spec in specs:
                found += [spec] * (self.overload in self._reached_by(spec, draws, whole))
                if len(found) == _MOST_SPECS:
                    break
            if found:
                return found
        return []

    def _reached_by(self, spec: Spec, draws: int, whole: bool) -> set[str]:
        if (key := (spec.name, draws, whole)) not in _reached:
            drafts = filter(None, (drawn(spec, Chooser(_PLAIN, seed)) for seed in range(draws)))
            explored = explore(self.reference, [draft.case for draft in drafts])
            cases = (item.case for item in explored if not item.refusal)
            programs = [_statements(self.reference.translate(case)) for case in cases]
            _reached[key] = _of_worker(self.reference, "called", programs, whole)
        return _reached[key]

    @cached_property
    def rounds(self) -> list[Question]:
        """The plainest first, which tell a solution that cannot run from a wrong one."""
        plain = replace(self.space, ordinary=True, empty=False, strided=False)
        count, seed = _CASES_FOR_EACH * self.options.cases, self.options.seed
        found = questions_of(Stream(self.source, plain, seed), range(count // 8 + 1), self.shared)
        found.sort(key=lambda question: question.explored.case.dtype != "float32")
        others = range(len(found), count)
        return found + questions_of(Stream(self.source, self.space, seed), others, self.shared)

    def fresh(self) -> Iterator[Question]:
        """The largest of its plain calls, each time on other data."""
        plain = self.rounds[: self.options.cases * _CASES_FOR_EACH // 8 + 1]
        draft = max(plain, key=lambda question: question.explored.case.total_elements).draft
        call = {
            path: c.value for path, c in draft.choices.items() if c.kind not in ("values", "recipe")
        }
        choosers = (Chooser(self.space, seed, recorded=call) for seed in range(200))
        return valid_questions(
            (drawn(self.source, chooser) for chooser in choosers), self.reference
        )
