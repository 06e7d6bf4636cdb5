"""Several programs as one, since most of what a graph costs does not grow with its size."""

import re
from collections.abc import Iterator, Mapping, Sequence

from fuzzdiff.case.model import Backward, Case
from fuzzdiff.case.outcome import Stop, Values
from fuzzdiff.case.renaming import renamed_key, variables, with_suffix

_IN_A_PACK = re.compile(r"\w_of(\d+)")


def packs(cases: Mapping[int, Case], size: int) -> Iterator[list[int]]:
    """The keys of the programs that can share a graph, a list for each graph."""
    waiting: list[list[int]] = []
    for key, case in cases.items():
        group = next((g for g in waiting if all(_can_share(case, cases[k]) for k in g)), None)
        if group is None:
            waiting.append(group := [])
        group.append(key)
        if len(group) == size:
            waiting.remove(group)
            yield group
    yield from waiting


def _can_share(first: Case, second: Case) -> bool:
    """Gradients take a whole graph another way through a compiler."""

    def kind(case: Case) -> tuple[bool, str, bool]:
        has_gradients = bool(case.backward or (case.weights and case.under != "no_grad"))
        return has_gradients, case.under, bool(case.other_calls)

    have_modules = _has_modules(first) and _has_modules(second)
    modules_agree = (first.dtype, first.train) == (second.dtype, second.train)
    return kind(first) == kind(second) and (modules_agree or not have_modules)


def _has_modules(case: Case) -> bool:
    return any(step.builds_module for step in case.steps)


def _suffix(position: int) -> str:
    return f"_of{position}"


def packed(cases: Sequence[Case]) -> Case:
    parts = [with_suffix(case, _suffix(position)) for position, case in enumerate(cases)]
    outside = tuple(name for part in parts for name in part.outside)
    steps = [step for part in parts for step in part.steps]
    roots = tuple(name for part in parts if part.backward for name in part.backward.steps)
    # One that has fewer other calls than the rest makes its own call again.
    others = [
        [
            (*case.other_calls, case._replace(other_calls=()))[min(turn, len(case.other_calls))]
            for case in cases
        ]
        for turn in range(max(len(case.other_calls) for case in cases))
    ]
    return next(filter(_has_modules, parts), parts[0])._replace(
        inputs=tuple(tensor for part in parts for tensor in part.inputs),
        steps=tuple(sorted(steps, key=lambda step: step.name not in outside)),
        backward=Backward(roots) if roots else None,
        results={key: value for part in parts for key, value in part.results.items()},
        weights=tuple(weight for part in parts for weight in part.weights),
        upstream={key: value for part in parts for key, value in part.upstream.items()},
        returns=tuple(name for part in parts for name in part.returns),
        outside=outside,
        other_calls=tuple(map(packed, others)),
    )


def to_try_again(cases: Mapping[int, Case], stop: Stop) -> list[dict[int, Case]]:
    """Of a pack that failed: all but the program that the error names, or else smaller packs."""
    items, named = list(cases.items()), set(map(int, _IN_A_PACK.findall(stop.message)))
    if len(named) == 1 and min(named) < len(items):
        return [dict(item for position, item in enumerate(items) if position not in named)]
    # In thirds, since all the work on a part that fails is lost.
    size = min(max(2, -(-len(items) // 3)), len(items) - 1)
    return [dict(items[start : start + size]) for start in range(0, len(items), size)]


def unpacked(values: Values, case: Case, position: int) -> Values:
    """One program's share of what the pack showed."""
    back = {name + _suffix(position): name for name in variables(case)}
    return {renamed_key(key, back): value for key, value in values.items() if key.variable in back}
