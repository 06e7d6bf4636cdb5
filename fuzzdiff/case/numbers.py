"""The Python numbers in which several calls of the same steps differ."""

from collections.abc import Iterable
from typing import Any

from fuzzdiff.case.model import Case, Ref, Step, map_arguments


def numbers_of(steps: Iterable[Step]) -> list[int | float]:
    leaves: list[Any] = []
    for step in steps:
        map_arguments(step, leaves.append)
    return [leaf for leaf in leaves if type(leaf) in (int, float)]


def with_numbers(steps: Iterable[Step], numbers: Iterable[Any]) -> tuple[Step, ...]:
    """The steps with these in place of `numbers_of` them."""
    given = iter(numbers)
    return tuple(
        map_arguments(step, lambda leaf: next(given) if type(leaf) in (int, float) else leaf)
        for step in steps
    )


def is_same_function(case: Case, other: Case) -> bool:
    """Whether the steps differ in numbers at most. A module is built once, so it may not."""

    def outline(each: Case) -> Any:
        blank = with_numbers(each.steps, map(type, numbers_of(each.steps)))
        modules = [step for step in each.steps if step.builds_module]
        return blank, modules, [tensor.name for tensor in each.inputs], each.returns

    return outline(case) == outline(other)


def lifted(case: Case, steps: Iterable[Step]) -> tuple[tuple[Step, ...], dict[str, list[Any]]]:
    """These steps with a name for each number that the case's other calls change.

    With them come the values of each name: in the other calls, and last in the case itself.
    """
    names = {step.name for step in steps}
    calls = [[s for s in each.steps if s.name in names] for each in (*case.other_calls, case)]
    values: dict[str, list[Any]] = {}
    leaves: list[Any] = []
    for column in map(list, zip(*map(numbers_of, calls), strict=True)):
        if len(set(map(repr, column))) == 1:
            leaves.append(column[0])
        else:
            name = next((n for n in values if repr(values[n]) == repr(column)), f"k_{len(values)}")
            values[name] = column
            leaves.append(Ref(name))
    return with_numbers(calls[-1], leaves), values
