"""torch's own spelling, on any device."""

from fuzzdiff.case.model import Case, Device, Input, Ref, Step
from fuzzdiff.ops.records import arguments_at, op_of
from fuzzdiff.targets.writer import Writer

_FACTORY_NAMESPACES = ("torch", "torch.fft", "torch.signal.windows")


class TorchWriter(Writer):
    """Each tensor and module is put on the device by name, as a user's program would."""

    _stays_on_cpu = False
    _suffix = ""  # of the names of the inputs that are being written, for another call

    def tensor(self, array: str, dtype: str) -> str:
        made = super().tensor(array, dtype)
        return made if self.device == "cpu" or self._stays_on_cpu else f"{made}.to({self.device!r})"

    def laid_out(self, tensor: Input, array: str) -> str:
        name = tensor.name.removesuffix(self._suffix)
        self._stays_on_cpu = self.device != "cpu" and self._belongs_on_cpu(name)
        expression = super().laid_out(tensor, array)
        self._stays_on_cpu = False
        return expression

    def write_other_inputs(self, other: Case, suffix: str) -> None:
        self._suffix = suffix
        super().write_other_inputs(other, suffix)
        self._suffix = ""

    def _belongs_on_cpu(self, name: str) -> bool:
        return name in self.case.licence.on_host or any(
            Ref(name) in arguments_at(step, op_of(step.api).on_host.get(step.member, ()))
            for step in self.steps
        )

    def _makes_tensor(self, step: Step) -> bool:
        namespace, _, member = step.api.rpartition(".")
        is_operator = namespace in _FACTORY_NAMESPACES and member.islower() and member != "can_cast"
        return is_operator and not step.uses and step.name in self.case.results

    def expression(self, step: Step) -> str:
        if (
            self.device != "cpu"
            and self._makes_tensor(step)
            and not self._belongs_on_cpu(step.name)
        ):
            step = step._replace(kwargs={"device": Device(), **step.kwargs})
        return super().expression(step)

    def prepare_module(self, step: Step) -> None:
        """It is moved with its weights in it, since not every back end can write through `data`."""
        self._stays_on_cpu = True
        super().prepare_module(step)
        self._stays_on_cpu = False
        if self.device != "cpu":
            self.emit(f"{step.name}.to({self.device!r})")
