"""Parts of a case: one step on the inputs that the target gave it, or all that a tensor needs."""

from collections import Counter

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input
from fuzzdiff.case.observed import Observed, parse_observed, result_of
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.blamed_step import differentiates
from fuzzdiff.ops.records import has_trait
from fuzzdiff.ops.writes import mutates, written_inputs


def _has_only_pure_steps(case: Case) -> bool:
    """Whether each result follows from the values of the step's own arguments."""
    modules = {step.name for step in case.steps if step.builds_module}
    uses = Counter(name for step in case.steps for name in step.uses if name in modules)
    return not (
        case.alternatives
        or max(uses.values(), default=0) > 1  # a module may keep state from call to call
        or written_inputs(case)
        or has_trait(case, "strided")
        or any(step.kind in ("assign", "closure", "region") for step in case.steps)
        or any(mutates(step, case.steps) or differentiates(step) for step in case.steps)
    )


def _only(case: Case, names: set[str]) -> Case:
    return case._replace(
        inputs=tuple(tensor for tensor in case.inputs if tensor.name in names),
        steps=tuple(step for step in case.steps if step.name in names),
        results={k: t for k, t in case.results.items() if parse_observed(k).name in names},
        weights=tuple(weight for weight in case.weights if weight.module in names),
    )


def part_behind(case: Case, key: Observed) -> Case:
    """The steps and inputs that can change a tensor. Where steps write, that is all of them."""
    if len(case.steps) < 2 or key.role == "state" or not _has_only_pure_steps(case):
        return case
    names = {key.variable}
    for step in case.steps if key.role == "gradient" else ():
        names |= {step.name} if names.intersection(step.uses) else set()
    for step in reversed(case.steps):
        names.update(step.uses if step.name in names else ())
    part = _only(case, names)
    return part if part.steps else case


def isolated(case: Case, name: str, actual: Values) -> Case | None:
    """None if the step takes no earlier result, or cannot be judged apart from the others."""
    if len(case.steps) < 2 or not _has_only_pure_steps(case):
        return None
    needed, steps, given = {name}, [], []
    for step in reversed(case.steps):
        if step.name not in needed:
            continue
        packed = actual.get(result_of(step.name)) if step.name != name else None
        # What looks 0-d may be a Python number, so that step is run again, as a tuple's is.
        if packed and packed[1] and packed[0] in dtypes.ALL:
            given.append(Input(step.name, packed[0], unpack(packed)))
        else:
            steps.append(step)
            needed.update(step.uses)
    if not given:
        return None
    part = _only(case, needed)
    return part._replace(
        inputs=(*(tensor._replace(requires_grad=False) for tensor in part.inputs), *given),
        steps=tuple(reversed(steps)),
        backward=None,
        check=None,
        upstream={},
        returns=(),
    )
