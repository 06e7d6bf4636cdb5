"""Put a recorded case into the form that the engine and the targets handle best."""

from collections.abc import Iterator

from fuzzdiff.autotest.recording import Recording
from fuzzdiff.case.model import Case, Ref, Step, refs_in
from fuzzdiff.ops.blamed_step import SNAPSHOT
from fuzzdiff.ops.writes import written_inputs

_MODES = {"torch.nn.Module.train": True, "torch.nn.Module.eval": False}
_GRAD = "torch.Tensor.grad"


def tidy(case: Case, recording: Recording, keep_queries: bool) -> Case:
    if not keep_queries:
        case = _without(case, recording.queries)
    case = _without(case, _final_gradient_reads(case))
    case = _keep_leaves(_lift_mode(case), recording.copied)
    used = set(refs_in([(step.args, step.kwargs) for step in case.steps]))
    return case._replace(
        inputs=tuple(tensor for tensor in case.inputs if tensor.name in used),
        steps=(*case.steps, *_snapshots(case, recording)),
    )


def _snapshots(case: Case, recording: Recording) -> Iterator[Step]:
    """A result is compared when it is made, so one that is written to later needs a second look."""
    seen = {id(recording.reals.get(name)) for name in recording.inputs}
    for step in case.steps:
        real, version = recording.reals.get(step.name), recording.versions.get(step.name)
        is_alias = step.kind == "attribute" or step.member == "detach" or id(real) in seen
        seen.add(id(real))
        if real is not None and version is not None and real._version > version and not is_alias:
            yield snapshot(step.name)


def snapshot(name: str) -> Step:
    return Step(name + SNAPSHOT, "method", "torch.Tensor.clone", (Ref(name),))


def _without(case: Case, names: set[str]) -> Case:
    steps = tuple(step for step in case.steps if step.name not in names)
    return case._replace(steps=steps) if steps else case


def _final_gradient_reads(case: Case) -> set[str]:
    """Reads of an input's last gradient. The engine compares that itself, as a gradient."""
    if case.backward is not None:
        return set()
    inputs = {tensor.name for tensor in case.inputs}
    reads = set()
    for step in reversed(case.steps):
        if step.api != _GRAD or step.kind != "attribute" or step.args[0].name not in inputs:
            break
        reads.add(step.name)
    return reads if any(step.member == "backward" for step in case.steps) else set()


def _lift_mode(case: Case) -> Case:
    """Where every module is put in one mode before its first call, say so once.

    Graph modes can take that, and cannot take a switch between two calls.
    """
    modes = {step.name: True for step in case.steps if step.builds_module}
    called: set[str] = set()
    switches = [step for step in case.steps if step.api in _MODES]
    for step in case.steps:
        if step.kind == "call":
            called.update(refs_in(step.args[0]))
        elif step.api in _MODES:
            if step.args[0].name in called or step.args[0].name not in modes:
                return case
            modes[step.args[0].name] = _MODES[step.api]
    if not switches or len(set(modes.values())) > 1:
        return case
    return _without(case, {step.name for step in switches})._replace(train=all(modes.values()))


def _keep_leaves(case: Case, copied: set[str]) -> Case:
    """The engine replaces an input that may be written to by a copy, which has no `.grad`.

    One that the test updates as a leaf, under `no_grad` or through its gradient, must stay a leaf.
    """
    leaves = written_inputs(case) - copied
    inputs, steps = [], []
    for tensor in case.inputs:
        if tensor.requires_grad and tensor.name in leaves:
            start = f"{tensor.name}_start"
            steps.append(Step(tensor.name, "function", "torch.nn.Parameter", (Ref(start),)))
            tensor = tensor._replace(name=start, requires_grad=False)
        inputs.append(tensor)
    return case._replace(inputs=tuple(inputs), steps=(*steps, *case.steps))
