"""What the modes that trace a function share: torch.compile, torch.export and its runtimes."""

from fuzzdiff.case.numbers import lifted, numbers_of
from fuzzdiff.case.renaming import with_suffix
from fuzzdiff.targets.staging import Function, StagingWriter
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.writer import TorchWriter

TRACING_LIMITS = {
    r"GuardOnDataDependentSymNode|Could not (guard on|extract .*) data-dependent expression"
    r"|(DataDependentOutput|DynamicOutputShape)Exception": "the graph depends on the data",
}
# Dynamo and fake tensors start any GPU that they find, even to trace for the CPU.
_HIDE_GPUS = """\
import os, torch
_hidden_gpus = {count}
os.environ.update(CUDA_VISIBLE_DEVICES="-1", HIP_VISIBLE_DEVICES="-1")
"""


class TracingTarget(TorchTarget):
    must_match_reference = True
    import_starts_gpu = True
    safe_imports = "import torch._dynamo"
    counts_gpus = "torch.cuda.device_count()"  # which does not start them

    @property
    def may_need_a_gpu(self) -> bool:
        """Even for tensors on the CPU, as the user's own code may."""
        return bool(self.named_by_options())

    def prelude_on(self, device: str) -> str:
        hides = device == "cpu" and not self.may_need_a_gpu
        return _HIDE_GPUS.format(count=self.counts_gpus) * hides + self.prelude()

    def gpu_count(self) -> str:
        return f"globals().get('_hidden_gpus') or {self.counts_gpus}"


class TracingWriter(StagingWriter, TorchWriter):
    is_traced = True

    def signatures(self) -> str:
        """The types and numbers of each call, in words."""
        calls = (*self.case.other_calls, self.case)
        types = ([f"{t.dtype}{list(t.data.shape)}" for t in call.inputs] for call in calls)
        numbers = (map(str, numbers_of(call.steps)) for call in calls)
        rows = (" ".join([*a, *b]) for a, b in zip(types, numbers, strict=True))
        return "called with " + "; then ".join(rows)

    def with_other_calls(self, function: Function) -> tuple[Function, list[list[str]]]:
        """Makes the inputs of the case's other calls, and gives the arguments of each.

        The numbers that change from call to call become parameters of the function.
        """
        case, own = self.case, {step.name for step in function.steps}
        given = {*case.outside, *(step.name for step in case.steps if step.builds_module)}
        if not case.other_calls or own != {step.name for step in case.steps} - given:
            return function, []
        steps, numbers = lifted(case, function.steps)
        calls = []
        for turn, other in enumerate(case.other_calls):
            suffix = f"_call{turn + 1}"
            self.write_other_inputs(other, suffix)
            for step in with_suffix(other, suffix).steps:
                if step.name.removesuffix(suffix) in case.outside:
                    self.write_step(step)
            arguments = [
                # Here the arguments share no memory, which a compiler may wrongly count on later.
                f"{name}{suffix}.clone()"
                if name in case.outside
                else name
                if name in given
                else name + suffix
                for name in function.parameters
            ]
            calls.append(arguments + [self.render(values[turn]) for values in numbers.values()])
        for name, values in numbers.items():
            self.emit(f"{name} = {self.render(values[-1])}")
        parameters = [*function.parameters, *numbers]
        return function._replace(parameters=parameters, body=self.captured(steps)), calls
