"""The same case with other names for its inputs and steps."""

from collections.abc import Mapping
from typing import Any

from fuzzdiff.case.model import Case, Ref, Step, map_arguments, map_leaves
from fuzzdiff.case.observed import Observed, parse_observed


def variables(case: Case) -> set[str]:
    own = (step for steps in case.alternatives.values() for step in steps)
    steps = (*case.steps, *case.all_steps(), *own)
    return {tensor.name for tensor in case.inputs} | {step.name for step in steps}


def with_suffix(case: Case, suffix: str) -> Case:
    return renamed(case, {name: name + suffix for name in variables(case)})


def renamed_key(key: Observed, new: Mapping[str, str]) -> Observed:
    variable, dot, rest = key.name.partition(".")
    rest = new.get(rest, rest) if key.role == "alias" else rest
    return key._replace(name=new.get(variable, variable) + dot + rest)


def renamed(case: Case, new: Mapping[str, str]) -> Case:
    def name(old: str) -> str:
        return new.get(old, old)

    def names(old: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(name, old))

    def leaf(value: Any) -> Any:
        return Ref(name(value.name)) if isinstance(value, Ref) else value

    def steps(old: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(
            map_arguments(step, leaf)._replace(name=name(step.name), body=steps(step.body))
            for step in old
        )

    def by_result(old: Mapping[str, Any]) -> dict[str, Any]:
        return {renamed_key(parse_observed(k), new).expression: v for k, v in old.items()}

    backward, check, licence = case.backward, case.check, case.licence
    return case._replace(
        inputs=tuple(tensor._replace(name=name(tensor.name)) for tensor in case.inputs),
        steps=steps(case.steps),
        backward=backward and backward._replace(steps=names(backward.steps)),
        check=check and check._replace(args=map_leaves(check.args, leaf)),
        alternatives={framework: steps(own) for framework, own in case.alternatives.items()},
        results=by_result(case.results),
        weights=tuple(weight._replace(module=name(weight.module)) for weight in case.weights),
        upstream=by_result(case.upstream),
        returns=names(case.returns),
        outside=names(case.outside),
        other_calls=tuple(renamed(other, new) for other in case.other_calls),
        licence=licence._replace(
            writes=names(licence.writes),
            scratch=names(licence.scratch),
            on_host=names(licence.on_host),
        ),
    )
