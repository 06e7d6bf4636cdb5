"""Which calls write to a tensor that they are given."""

from collections.abc import Iterable

from fuzzdiff.case.model import KERNEL, Case, Step, refs_in
from fuzzdiff.ops.records import arguments_at, op_of

_IN_PLACE_OPERATORS = frozenset(
    f"__{name}__"
    for name in ("setitem", "iadd", "isub", "imul", "itruediv", "ifloordiv", "imod", "ipow")
) | {"__iand__", "__ior__", "__ixor__"}


def writes_in_place(step: Step) -> bool:
    api = step.api
    if api.startswith(KERNEL):
        return False
    if api.endswith("__"):
        return step.member in _IN_PLACE_OPERATORS
    return api.endswith("_") and not api.endswith(".requires_grad_")


def written_inputs(case: Case) -> set[str]:
    """The names that may be written in place, directly or through a view."""
    written = {*case.writes, *case.scratch}
    steps = case.all_steps()
    in_place_modules = {step.name for step in steps if step.kwargs.get("inplace") is True}
    for step in reversed(steps):
        if updated := op_of(step.api).updates.get(step.api):
            written.update(refs_in(arguments_at(step, updated)))
        if step.kind == "call":
            if step.args[0].name in in_place_modules:
                written.update(refs_in(step.args[1:2]))
        elif step.name in written or step.name in in_place_modules or writes_in_place(step):
            written.update(refs_in(step.args[:1]))
    return written


def mutates(step: Step, steps: Iterable[Step]) -> bool:
    """Whether `step`, one of `steps`, writes to a tensor that it is given."""
    if step.kind == "call":
        step = next((other for other in steps if other.name == step.args[0].name), step)
    return writes_in_place(step) or step.kwargs.get("inplace") is True or "out" in step.kwargs
