"""Draw programs. Each has numbered slots, and a slot holds one spec's calls."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from fuzzdiff.case.model import Backward, Case, Licence
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.programs import regions
from fuzzdiff.execution.programs.building import Building, numbered, result_name
from fuzzdiff.execution.programs.fitting import Fixed, can_stand_for, data_choice, fitted
from fuzzdiff.execution.programs.focus import connectives, weights_of_connectives
from fuzzdiff.execution.programs.traits import MODES, UNDER, Traits, draw_traits, dtypes_in
from fuzzdiff.execution.programs.values import Value
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.sampling import Choice, Chooser, InvalidDraw
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.spec import Spec
from fuzzdiff.targets import Target

PROGRAMS = "(programs)"  # stands where a spec's name would
_TRIES = 12  # for each slot
_CONNECTIVE_SHARE = 0.5
_ARGUMENTS = ("option", "integer", "real", "axis", "permutation")


class Slot(NamedTuple):
    spec: str
    # Inputs of the spec that are earlier values. The call is fitted to the first.
    bound: tuple[tuple[str, str], ...] = ()
    is_skipped: bool = False  # those who used its result get its first value instead


def slot_path(number: int) -> str:
    return f"step {number}#"


@dataclass(frozen=True)
class Programs:
    specs: Mapping[str, Spec]
    steps: int  # the most calls
    torch: Side
    target: Target
    device: str = "cpu"
    filters: tuple[str, ...] = ()  # those of -k
    # By path. With it, every program has these slots, and only their arguments vary.
    skeleton: Mapping[str, Slot] = field(default_factory=dict)
    forms: Fixed = field(default_factory=dict)  # which of its calls each slot of it makes
    name = PROGRAMS

    def draw(self, chooser: Chooser) -> Case:
        return _Drawing(self, chooser).program()

    @cached_property
    def weights_of_connectives(self) -> list[float]:
        return weights_of_connectives(self.specs, self.filters)

    def traits(self, chooser: Chooser) -> Traits:
        return draw_traits(chooser.luck, chooser.space, self.target, self.device, self.filters)


class _Drawing:
    def __init__(self, programs: Programs, chooser: Chooser) -> None:
        self._programs, self._chooser = programs, chooser
        self._is_free = not (chooser.is_replaying or programs.skeleton)
        self._traits = Traits({}) if chooser.is_replaying else programs.traits(chooser)
        chooser.fixed = self._traits.choices
        self._differentiates = chooser.differentiates()
        dtype = chooser.dtype(dtypes_in(chooser.space))
        under = MODES[chooser.option(UNDER, len(MODES), 0, (1, 0, 0))]
        under = "" if under == "no_grad" and self._differentiates else under
        empty = Case((), (), dtype, train=chooser.option("train#", 2) == 0, under=under)
        self._built = Building(programs.torch, programs.target, empty)
        self._stand_ins: dict[str, str] = {}  # for the results of skipped and dropped slots
        self._parts: dict[int, tuple[Slot, Draft]] = {}

    def program(self) -> Case:
        chooser, built, most = self._chooser, self._built, self._programs.steps
        length = chooser.luck.randint(min(2, most), most) if chooser.luck.random() < 0.3 else most
        for number in range(1, most + 1):
            path = slot_path(number)
            if not self._is_free:
                slot = self._programs.skeleton.get(path) or chooser.recorded.get(path)
                if slot and not self._place(number, slot, chooser.parts(f"{number}.")):
                    raise InvalidDraw("a step no longer fits")
            elif built.calls < length:
                any(self._try_new(number) for _ in range(_TRIES))
        if not built.case.steps:
            raise InvalidDraw("none of the chosen specs can be a step of a program")
        returns = self._returns()
        is_outside = self._starts_with_view(returns) and chooser.option("view outside#", 2) == 1
        backward = Backward(returns, random_upstream=True) if self._differentiates else None
        outside = (built.case.steps[0].name,) if is_outside else ()
        licence = Licence(precision="bfloat16" if regions.hides_rounding(built.case) else None)
        return built.case._replace(
            returns=returns,
            backward=backward,
            seed=chooser.seed(),
            outside=outside,
            licence=licence,
        )

    def _returns(self) -> tuple[str, ...]:
        """Few, since a result that is returned cannot be fused away."""
        built = self._built
        results = [step.name for step in built.case.steps if step.name in built.values]
        returned = (
            name
            for name in results
            if name in built.unseen or self._chooser.option(f"returns {name}#", 2, 0, (9, 1))
        )
        return tuple(returned) or (built.case.steps[-1].name,)

    def _starts_with_view(self, returns: tuple[str, ...]) -> bool:
        """If so, a compiled function may be given that view beside its base."""
        first, *rest = self._built.case.steps
        values = self._built.values
        if (
            not rest
            or first.body
            or first.name in returns
            or not {first.name, *first.uses} <= values.keys()
        ):
            return False
        return any(values[name].storage == values[first.name].storage for name in first.uses)

    def _spec(self, name: str) -> Spec:
        return self._programs.specs.get(name) or connectives()[name]

    def _try_new(self, number: int) -> bool:
        luck, make = self._chooser.luck, self._chooser.parts(f"{number}.")
        if self._parts and luck.random() < 0.08:
            return self._repeat(number, luck)
        if luck.random() < _CONNECTIVE_SHARE:
            (name,) = luck.choices(list(connectives()), self._programs.weights_of_connectives)
            return self._place(number, Slot(name), make, luck)
        # A second and a third try keep the ops that few values fit from being rare.
        name = luck.choice(list(self._programs.specs))
        makers = (make, *(self._chooser.parts(f"{number}.") for _ in range(2)))
        return any(self._place(number, Slot(name), each, luck) for each in makers)

    def _repeat(self, number: int, luck: Random) -> bool:
        """An earlier call on the same tensors, with one argument changed."""
        earlier, (slot, draft) = luck.choice(list(self._parts.items()))
        recorded = {path: choice.value for path, choice in draft.choices.items()}
        fresh = Chooser(self._chooser.space, luck.getrandbits(48))
        try:
            self._spec(slot.spec).draw(fresh)
        except InvalidDraw:
            return False
        edits = [
            {path: choice.value}
            for path, choice in fresh.choices.items()
            if choice.kind in _ARGUMENTS and recorded.get(path, choice.value) != choice.value
        ]
        recorded |= luck.choice(edits or [{}])
        own = {tensor.name: numbered(tensor.name, earlier) for tensor in draft.case.inputs}

        def make(fixed: Fixed) -> Chooser:
            part = Chooser(self._chooser.space, recorded=recorded)
            part.fixed = fixed
            return part

        return self._place(number, Slot(slot.spec, tuple((own | dict(slot.bound)).items())), make)

    def _place(
        self, number: int, slot: Slot, make: Callable[[Fixed], Chooser], luck: Random | None = None
    ) -> bool:
        """With `luck`, the values to bind are chosen here."""
        built, spec = self._built, self._spec(slot.spec)
        wanted = {name: self._stand_ins.get(value, value) for name, value in slot.bound}
        if slot.is_skipped:
            self._stand_ins[result_name(number)] = next(iter(wanted.values()), "")
            self._chooser.choices[slot_path(number)] = Choice("structure", slot, None, None)
            return True
        given = {"backward#": self._differentiates, "dtype#": built.case.dtype}
        for path, form in self._programs.forms.items():
            slot_number, _, own_path = path.partition(".")
            given |= {own_path: form} if slot_number == str(number) else {}

        def draw(fixed: Fixed) -> Draft:
            part = make({**given, **fixed})
            return Draft(
                regions.in_a_region(spec.draw(part), part, self._traits.regions), part.choices
            )

        try:
            draft, fixed = draw({}), {}  # type: tuple[Draft, Fixed]
            if luck and built.values and draft.case.inputs:
                tensors = draft.case.inputs
                tensor = tensors[0] if luck.random() < 0.75 else luck.choice(tensors)
                wanted = {tensor.name: self._some_value(luck).name}
            first = next(iter(wanted.items()), None)
            if first and first[1] in built.values:
                draft, fixed = fitted(draw, first[0], built.values[first[1]])
        except (InvalidDraw, UsageError):  # a spec's own errors are for its single calls to report
            return False
        bound = dict(self._bindings(draft, wanted, luck))
        is_loose = first and first[1] in built.values and first[0] not in bound
        if is_loose:
            # Now and then it goes on alone, drawn as a replay would draw it: fitted to nothing.
            goes_on = luck is not None and luck.random() >= 0.9
            return goes_on and self._place(number, Slot(slot.spec), make)
        if self._differentiates and not spec.backward and self._is_inexact(bound):
            return False
        given_values = {name: built.values[value] for name, value in bound.items()}
        if not self._is_allowed(draft.case, given_values):
            return False
        if not built.add(draft.case, number, bound, self._programs.steps - built.calls):
            return False
        for name, value in wanted.items():
            if value not in built.values and name not in bound:
                # Its step was dropped, and all who used it share the input that replaces it.
                self._stand_ins[value] = numbered(name, number)
        in_order = {name: bound[name] for name in (*wanted, *bound) if name in bound}
        self._parts[number] = (Slot(slot.spec, tuple(in_order.items())), draft)
        self._record(number, [*given, *fixed], given_values)
        return True

    def _is_allowed(self, part: Case, given: Mapping[str, Value]) -> bool:
        if not self._traits.may_write and written_inputs(part):
            return False
        are_apart = len({value.storage for value in given.values()}) == len(given)
        if part.steps[0].kind == "region" and not are_apart:
            return False
        may_write = self._built.case.under == "no_grad"
        return regions.is_sound(
            part._replace(under=self._built.case.under), self._programs.torch, may_write
        )

    def _is_inexact(self, bound: Mapping[str, str]) -> bool:
        return any(self._built.values[name].data.dtype.kind in "fc" for name in bound.values())

    def _some_value(self, luck: Random) -> Value:
        built = self._built
        weights = [
            6 * (name == built.latest) + 3 * (name in built.unseen) + 1 for name in built.values
        ]
        return luck.choices(list(built.values.values()), weights)[0]

    def _bindings(
        self, draft: Draft, wanted: Mapping[str, str], luck: Random | None
    ) -> Iterator[tuple[str, str]]:
        values = self._built.values
        for tensor in draft.case.inputs:
            fitting = [name for name, v in values.items() if can_stand_for(v, tensor, draft)]
            if wanted.get(tensor.name) in fitting:
                yield tensor.name, wanted[tensor.name]
            elif luck and fitting and tensor.name not in wanted and luck.random() < 0.75:
                weights = [1 + 4 * (name in self._built.unseen) for name in fitting]
                yield tensor.name, luck.choices(fitting, weights)[0]

    def _record(self, number: int, fixed: list[str], given: Mapping[str, Value]) -> None:
        """What follows from earlier steps is kept too, for when the minimizer drops them."""
        slot, draft = self._parts[number]
        own = dict(draft.choices)
        derived = {*fixed, "seed#", "upstream#", "skip#"}
        for tensor in draft.case.inputs:
            if tensor.name in given and (found := data_choice(draft, tensor)):
                path, choice = found
                own[path] = choice._replace(value=given[tensor.name].data)
                derived |= {path, f"{path}.layout", f"{path}.grad", f"{path}.dtype"}
        choices = self._chooser.choices
        choices[slot_path(number)] = Choice("structure", slot, None, None)
        for path, choice in own.items():
            choices[f"{number}.{path}"] = (
                choice._replace(kind="derived") if path in derived else choice
            )
