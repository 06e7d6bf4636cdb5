"""torch's own spelling, on any device."""

from fuzzdiff.case.model import Input, Ref
from fuzzdiff.ops.records import arguments_at, op_of
from fuzzdiff.targets.writer import Writer


class TorchWriter(Writer):
    def laid_out(self, tensor: Input, array: str) -> str:
        expression = super().laid_out(tensor, array)
        if self.device != "cpu" and self._belongs_on_cpu(Ref(tensor.name)):
            return f"{expression}.cpu()"
        return expression

    def _belongs_on_cpu(self, tensor: Ref) -> bool:
        return any(
            tensor in arguments_at(step, op_of(step.api).on_host.get(step.member, ()))
            for step in self.steps
        )
