"""How Paddle spells tensors, layers and gradients. The calls themselves are in `tables`."""

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Step
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import load_table
from fuzzdiff.targets.paddle.tables.containers import builds_in_dtype
from fuzzdiff.targets.rules import Slot, TableWriter

# The layers whose rules use `built_in_dtype`.
_BUILT_IN_DTYPE = frozenset(
    f"torch.nn.{name}" for name in ("RNN", "GRU", "LSTM", "AdaptiveLogSoftmaxWithLoss")
)


def paddle_device(device: str) -> str:
    return device.replace("cuda", "gpu")


class PaddleWriter(TableWriter):
    table = load_table()

    def __init__(self, case: Case, device: str) -> None:
        super().__init__(case, device, "paddle", "paddle")

    def dtype(self, name: str) -> str:
        return repr(name)

    def device_literal(self) -> str:
        return repr(paddle_device(self.device))

    def seed_random(self) -> str:
        return f"paddle.seed({self.case.seed})"

    def tensor(self, array: str, dtype: str) -> str:
        cast = f".astype({dtype!r})" if dtype in dtypes.AS_FLOAT32 else ""
        return f"paddle.to_tensor({array}){cast}"

    def permute(self, tensor: str, order: list[int]) -> str:
        return f"{tensor}.transpose({order})"

    def require_grad(self, name: str, expression: str) -> None:
        self.emit(f"{name} = {expression}")
        self.emit(f"{name}.stop_gradient = False")

    def cast_module(self, module: str, dtype: str) -> None:
        if not (self.producers[module].api in _BUILT_IN_DTYPE and builds_in_dtype(self.case)):
            self.emit(f"{module}.to(dtype={dtype!r})")

    def store_weight(self, variable: str, array: str, dtype: str) -> None:
        values = self.tensor(array, dtype) if dtype == "bfloat16" else array
        self.emit(f"{variable}.set_value({values})")

    def expression(self, step: Step) -> str:
        if step.kind == "attribute" and step.api.startswith("torch.nn."):
            slot = self._attribute_slot(step)
            return slot.read.format(slot.path)
        return super().expression(step)

    def write_assignment(self, step: Step) -> None:
        slot, value = self._attribute_slot(step), Slot(self.render(step.args[1]))
        origin = self.producers.get(value.path)
        if origin and origin.kind == "attribute" and origin.api.startswith("torch.nn."):
            value = self._attribute_slot(origin)  # the parameter itself, so that it is shared
        if slot.read != value.read:
            raise Unsupported(f"Paddle stores {step.api} in another layout")
        self.emit(f"{slot.path} = {value.path}")

    def _attribute_slot(self, step: Step) -> Slot:
        """Where the weight that a step names is kept, with its variable as the path."""
        module = step.args[0].name
        for weight in self.case.weights:
            if (weight.module, weight.path) == (module, step.member) and (
                slot := self.slot(weight)
            ):
                return slot._replace(path=self.weight_variable(weight._replace(path=slot.path)))
        builder = self.producers.get(module)
        if builder is None or not builder.builds_module or builder.api in self.table.weights:
            raise Unsupported(f"no translation of {step.api} here")
        return Slot(f"{module}.{step.member}")
