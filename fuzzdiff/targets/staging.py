"""Gather a case's calls into functions, for the modes that transform a function."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fuzzdiff.case.model import Step
from fuzzdiff.ops.writes import mutates
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.writer import Writer


class Function(NamedTuple):
    parameters: list[str]
    body: list[str]  # indented
    results: list[str]
    steps: Sequence[Step] = ()

    def definition(self, decorator: str = "", comment: str = "") -> str:
        """The source of `forward`."""
        rows = [
            decorator,
            f"def forward({', '.join(self.parameters)}):",
            comment and f"    # {comment}",
        ]
        return "\n".join(filter(None, [*rows, *self.body, f"    return {self.returned}"]))

    def call(self, function: str = "forward") -> str:
        """The statement that calls it and binds its results."""
        return f"{', '.join(self.results) or '_'} = {function}({', '.join(self.parameters)})"

    @property
    def returned(self) -> str:
        return ", ".join(self.results) or "None"


def names_used(steps: Iterable[Step]) -> list[str]:
    return list(dict.fromkeys(name for step in steps for name in step.uses))


def _computes(step: Step) -> bool:
    """As opposed to building, inspecting or differentiating."""
    if step.kind == "function":
        builds = step.api.startswith(("torch.nn.Parameter", "torch.optim."))
        return not (step.builds_module or builds)
    on_tensor = step.api.partition(".")[2].startswith("Tensor.")
    is_autograd = step.member in ("backward", "grad", "requires_grad_", "retain_grad")
    return step.kind in ("call", "region") or (
        on_tensor and step.kind != "assign" and not is_autograd
    )


class StagingWriter(Writer):
    """Modules are built eagerly, and each run of calls becomes one function."""

    stages_optimizers = False

    def write_function(self, function: Function) -> None:
        """Emit its definition and a call of it that binds its results."""
        raise NotImplementedError

    def write_steps(self) -> None:
        trains = any(step.api.startswith("torch.optim.") for step in self.case.all_steps())
        if trains and not self.stages_optimizers:
            raise Unsupported("an optimizer's step is no function of tensors")
        pending: list[Step] = []
        for step in self.steps:
            if _computes(step) and step.name not in self.case.outside:
                pending.append(step)
                continue
            if not step.builds_module or {s.name for s in pending} & {*names_used([step])}:
                self._stage(pending)
                pending = []
            self.owner = step.name
            self.write_step(step)
            if not (step.builds_module or step.kind == "closure" or self.case.returns):
                self.observe_step(step)
        self._stage(pending)

    def _stage(self, steps: Sequence[Step]) -> None:
        if not steps:
            return
        self.owner = steps[-1].name
        names = [step.name for step in steps]
        later = names_used(self.steps[self.steps.index(steps[-1]) + 1 :])
        # Results are seen only once the function returns, when a write may have changed them.
        writes = [i for i, step in enumerate(steps) if mutates(step, self.steps)]
        observed = [
            step for step in steps[max(writes, default=0) :] if self.case.results_of(step.name)
        ]
        observed = [] if self.case.returns else observed
        wanted = {step.name for step in observed} | {*later, *self.case.returns}
        wanted |= self.case.differentiated_steps
        parameters = [name for name in names_used(steps) if name not in names]
        results = [name for name in names if name in wanted]
        self.write_function(Function(parameters, self.captured(steps), results, steps))
        for step in observed:
            self.observe_step(step)
