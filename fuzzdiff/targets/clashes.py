"""Keep the variables of a case from shadowing the names that a target's own code uses."""

import symtable
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from fuzzdiff.case.model import Case, Ref, Step
from fuzzdiff.case.observed import Observed, parse_observed
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target

_DERIVED_SUFFIXES = ("_leaf", "_batch")  # writers make such names from those of inputs


@lru_cache(maxsize=64)
def _reserved(target: Target) -> frozenset[str]:
    names = symtable.symtable(target.prelude(), "<prelude>", "exec").get_identifiers()
    return frozenset({*names, *target.helper_variables})


def translate_without_clashes(target: Target, case: Case, device: str) -> Program:
    """The program's observations and owners keep the case's own names."""
    steps = [
        *case.steps,
        *case.all_steps(),
        *(s for own in case.alternatives.values() for s in own),
    ]
    names = {tensor.name for tensor in case.inputs} | {step.name for step in steps}
    reserved, renamed = _reserved(target), {}
    for name in sorted(n for n in names if n in reserved or n.endswith(_DERIVED_SUFFIXES)):
        renamed[name] = name + "_"
        while renamed[name] in names:
            renamed[name] += "_"
    if not renamed:
        return target.translate(case, device)
    program = target.translate(_renamed_case(case, renamed), device)
    back = {new: old for old, new in renamed.items()}
    return program._replace(
        lines=[(code, key and _renamed_key(key, back)) for code, key in program.lines],
        owners=[back.get(owner, owner) for owner in program.owners],
        # A reproducer's check knows the data by the case's names.
        data={
            **program.data,
            **{f"{t.name}_data": t.data for t in case.inputs if t.name in renamed},
        },
    )


def _renamed_key(key: Observed, new: Mapping[str, str]) -> Observed:
    variable = key.variable
    return key._replace(name=new.get(variable, variable) + key.name[len(variable) :])


def _renamed_case(case: Case, new: Mapping[str, str]) -> Case:
    def name(old: str) -> str:
        return new.get(old, old)

    def argument(value: Any) -> Any:
        if isinstance(value, Ref):
            return Ref(name(value.name))
        if isinstance(value, list | tuple):
            return type(value)(map(argument, value))
        if isinstance(value, Mapping):
            return {key: argument(item) for key, item in value.items()}
        return value

    def steps(old: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            Step(name(s.name), s.kind, s.api, argument(s.args), argument(s.kwargs), steps(s.body))
            for s in old
        )

    def by_result(old: Mapping[str, Any]) -> dict[str, Any]:
        return {_renamed_key(parse_observed(k), new).expression: v for k, v in old.items()}

    backward = case.backward
    return case._replace(
        inputs=tuple(tensor._replace(name=name(tensor.name)) for tensor in case.inputs),
        steps=steps(case.steps),
        backward=backward and backward._replace(steps=tuple(map(name, backward.steps))),
        alternatives={framework: steps(own) for framework, own in case.alternatives.items()},
        results=by_result(case.results),
        weights=tuple(weight._replace(module=name(weight.module)) for weight in case.weights),
        upstream=by_result(case.upstream),
    )
