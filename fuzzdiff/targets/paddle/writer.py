"""How Paddle spells tensors, layers and gradients. The calls themselves are in `tables`."""

from fuzzdiff.case.model import Case
from fuzzdiff.targets.paddle.tables import load_table
from fuzzdiff.targets.rules import TableWriter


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
        return f"paddle.to_tensor({array})" + ".astype('bfloat16')" * (dtype == "bfloat16")

    def permute(self, tensor: str, order: list[int]) -> str:
        return f"{tensor}.transpose({order})"

    def require_grad(self, name: str, expression: str) -> None:
        self.emit(f"{name} = {expression}")
        self.emit(f"{name}.stop_gradient = False")

    def cast_module(self, module: str, dtype: str) -> None:
        self.emit(f"{module}.to(dtype={dtype!r})")

    def store_weight(self, variable: str, array: str, dtype: str) -> None:
        values = self.tensor(array, dtype) if dtype == "bfloat16" else array
        self.emit(f"{variable}.set_value({values})")
