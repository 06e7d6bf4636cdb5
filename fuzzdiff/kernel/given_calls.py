"""The cases of --inputs: the user's function draws each call, in the reference's worker."""

from dataclasses import dataclass
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input
from fuzzdiff.case.numbers import is_same_function
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.side import Side
from fuzzdiff.kernel.asking import ask
from fuzzdiff.kernel.inferred import Inferred
from fuzzdiff.sampling import Chooser, InvalidDraw, Source

_SEED = "data#"


@dataclass(frozen=True)
class GivenCalls:
    """Makes the source, from a spec whose call has only what is not the function's to give."""

    inferred: Inferred
    example: str  # source that imports it, or nothing
    scratch: bool

    def __call__(self, spec: Source, reference: Side) -> Source:
        return _GivenSource(self, spec, reference)


@dataclass(frozen=True)
class _GivenSource:
    given: GivenCalls
    spec: Source
    reference: Side

    @property
    def name(self) -> str:
        return self.spec.name

    def draw(self, chooser: Chooser) -> Case:
        """Its data is not edited, since only the function knows what is valid."""
        has_example = bool(self.given.example)
        is_example = has_example and chooser.flag("example#", chooser.number == 0)
        seed = chooser.seed(_SEED)
        recorded = None
        if chooser.is_replaying:
            recorded = {k: v for k, v in chooser.recorded.items() if isinstance(v, int | float)}
        dtype, inputs, args, kwargs, choices = self._call(is_example, seed, recorded)
        chooser.choices |= choices
        if dtype not in (*chooser.space.dtypes, *dtypes.FLOAT8):
            raise InvalidDraw(f"{dtype} is not one of the run's dtypes")
        chooser.fixed = {"dtype#": dtype}
        rest = self.spec.draw(chooser)._replace(dtype=dtype)
        case = self._with_call(rest, self._differentiated(inputs, chooser), args, kwargs)
        is_small = case.elements <= 4 * LISTED_UP_TO and not is_example
        if is_small and chooser.option("other calls#", 2, 0, (4, 1)):
            same = {path: choice.value for path, choice in choices.items()}
            other = self._with_call(rest, *self._call(False, seed + 1, same)[1:4])
            case = case._replace(other_calls=(other,) * is_same_function(case, other))
        return case

    def _call(self, is_example: bool, seed: int, recorded: dict[str, Any] | None) -> Any:
        source = self.given.example if is_example else ""
        return ask(self.reference, "given_call", (source, seed, recorded), "--inputs")

    def _differentiated(self, inputs: tuple[Input, ...], chooser: Chooser) -> tuple[Input, ...]:
        inferred, marked = self.given.inferred, []
        for tensor in inputs:
            is_wanted = bool(inferred.differentiated) and tensor.name not in inferred.frozen
            needs = is_wanted and chooser.requires_grad(f"{tensor.name}#", tensor.dtype)
            marked.append(tensor._replace(requires_grad=needs))
        return tuple(marked)

    def _with_call(self, rest: Case, inputs: tuple[Input, ...], args: Any, kwargs: Any) -> Case:
        inferred, (step,) = self.given.inferred, rest.steps
        names = [tensor.name for tensor in inputs]
        while step.name in names:
            step = step._replace(name=step.name + "_")
        writes = tuple(name for name in names if name in inferred.writes)
        scratch = [name for name in names if self.given.scratch and name not in writes]
        licence = rest.licence._replace(
            writes=rest.licence.writes + writes,
            scratch=(*rest.licence.scratch, *scratch),
            on_host=tuple(name for name in names if name in inferred.on_host),
        )
        return rest._replace(
            inputs=(*inputs, *rest.inputs),
            steps=(step._replace(args=args, kwargs={**kwargs, **step.kwargs}),),
            backward=rest.backward and rest.backward._replace(steps=(step.name,)),
            licence=licence,
        )
