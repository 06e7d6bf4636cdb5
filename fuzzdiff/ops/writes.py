"""Which calls write to a tensor that they are given."""

from collections.abc import Iterable

from fuzzdiff.case.model import KERNEL, Case, Step, refs_in
from fuzzdiff.ops.records import arguments_at, op_of

_IN_PLACE_OPERATORS = frozenset(
    f"__{name}__"
    for name in ("setitem", "iadd", "isub", "imul", "itruediv", "ifloordiv", "imod", "ipow")
) | {"__iand__", "__ior__", "__ixor__"}


def writes_in_place(step: Step) -> bool:
    """Whether the call is the in-place form of its op, such as `x.add_(1)` or `x[0] = 1`."""
    api = step.api
    if api.startswith(KERNEL):
        return False
    if api.endswith("__"):
        return step.member in _IN_PLACE_OPERATORS
    return api.endswith("_") and not api.endswith(".requires_grad_")


def written_position(step: Step, steps: Iterable[Step]) -> int | None:
    """Which of its `args` a call overwrites, by its name or by `inplace=True`.

    For the call of a module, `steps` has the step that built it.
    """
    if step.kind != "call":
        return 0 if writes_in_place(step) or step.kwargs.get("inplace") is True else None
    module = next((other for other in steps if other.name == step.args[0].name), step)
    return 1 if module.kwargs.get("inplace") is True else None


def mutates(step: Step, steps: Iterable[Step]) -> bool:
    """Whether `step`, one of `steps`, writes to a tensor that it is given."""
    if step.kind == "region":
        return any(mutates(inner, steps) for inner in step.body)
    return written_position(step, steps) is not None or "out" in step.kwargs


def written_inputs(case: Case) -> set[str]:
    """The names that may be written in place, directly or through a view."""
    written = {*case.licence.writes, *case.licence.scratch}
    steps = case.all_steps()
    for step in reversed(steps):
        if updated := op_of(step.api).updates.get(step.api):
            written.update(refs_in(arguments_at(step, updated)))
        if (position := written_position(step, steps)) is not None:
            written.update(refs_in(step.args[position : position + 1]))
        elif step.name in written and step.kind != "call":  # it may be a view of its first argument
            written.update(refs_in(step.args[:1]))
    return written
