"""torch's own spelling, on any device."""

from fuzzdiff.case.model import Input, Ref
from fuzzdiff.targets.writer import Writer

# Arguments that torch reads on the host, whatever the device: their positions and their keywords.
_ON_THE_CPU = {
    "tensor_split": ((1,), ("tensor_indices_or_sections",)),
    "pack_padded_sequence": ((1,), ("lengths",)),
    "ctc_loss": ((2, 3), ("input_lengths", "target_lengths")),
    "CTCLoss": ((3, 4), ("input_lengths", "target_lengths")),
}


class TorchWriter(Writer):
    def laid_out(self, tensor: Input, array: str) -> str:
        expression = super().laid_out(tensor, array)
        if self.device != "cpu" and self._belongs_on_cpu(Ref(tensor.name)):
            return f"{expression}.cpu()"
        return expression

    def _belongs_on_cpu(self, tensor: Ref) -> bool:
        for step in self.steps:
            positions, keywords = _ON_THE_CPU.get(step.member, ((), ()))
            given = [argument for i, argument in enumerate(step.args) if i in positions]
            if tensor in [*given, *map(step.kwargs.get, keywords)]:
                return True
        return False
