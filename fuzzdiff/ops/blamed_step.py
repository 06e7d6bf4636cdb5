"""Which call of a case a wrong result is blamed on."""

from fuzzdiff.case.model import Case, Ref, Step, refs_in
from fuzzdiff.ops.records import op_of
from fuzzdiff.ops.writes import writes_in_place

# Ends the name of a step that only shows what earlier steps did to a tensor.
SNAPSHOT = "__after"


def differentiates(step: Step) -> bool:
    return step.member in ("backward", "grad")


def blamed_step(case: Case, name: str | None = None) -> Step:
    """The call behind the result of step `name`, or behind the gradients if there is none."""
    steps = case.all_steps()
    end = next((i + 1 for i, step in enumerate(steps) if step.name == name), len(steps))
    # A module's weights are looked at last, when any optimizer has moved them.
    if steps[end - 1].builds_module and any(s.api.startswith("torch.optim.") for s in steps):
        end = len(steps)
    # After an update, every later result differs because of it.
    for step in reversed(steps[:end]):
        if step.api.startswith("torch.optim.") and step.member == "step":
            schedules = [s for s in steps[:end] if "lr_scheduler" in s.api and s.member == "step"]
            return schedules[-1] if schedules else step
    # A spec's last step is the one that it is about.
    if case.is_recorded and (culprit := _behind_gradient(case, steps[:end], name)):
        return culprit
    for step in reversed(steps[:end]):
        only_shows = step.member == "clone" or step.name.endswith(SNAPSHOT)
        if not only_shows and not _picks_from_tuple(case, step):
            return step
    return steps[end - 1]


def _behind_gradient(case: Case, steps: list[Step], name: str | None) -> Step | None:
    """The differentiated call most likely to be wrong, if `name` is None or a gradient."""
    last = steps[-1]
    if name is not None and (last.name != name or not differentiates(last)):
        return None
    needed = set(case.backward.steps if case.backward and name is None else ())
    suspects = []
    for step in reversed(steps):
        writes_needed = writes_in_place(step) and not needed.isdisjoint(refs_in(step.args[:1]))
        if step.name in needed or writes_needed or differentiates(step):
            needed.update(refs_in([step.args, step.kwargs]))
            if not _picks_from_tuple(case, step):
                suspects.append(step)
    return max(suspects, key=_suspicion, default=None)


def _suspicion(step: Step) -> int:
    return 0 if step.builds_module else op_of(step.api).suspicion


def _picks_from_tuple(case: Case, step: Step) -> bool:
    if step.member != "__getitem__" and step.kind != "attribute":
        return False
    receiver = step.args[0]
    return isinstance(receiver, Ref) and f"{receiver.name}[0]" in case.results
