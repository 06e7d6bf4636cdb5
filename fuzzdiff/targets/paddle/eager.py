"""Paddle's dynamic graph."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.paddle.limits import DECLARED_LIMITS
from fuzzdiff.targets.paddle.writer import PaddleWriter, paddle_device

_PRECISION = """\
paddle.base.core.set_cublas_switch({fast})  # TF32
paddle.base.core.set_cudnn_switch({fast})
paddle.set_flags({{"FLAGS_cudnn_exhaustive_search": {fast}, "FLAGS_cudnn_allow_tf32": {fast}}})"""


class PaddleTarget(Target):
    writer: ClassVar[type[PaddleWriter]] = PaddleWriter
    install_hint = "pip install paddlepaddle"
    graph_mode: ClassVar[str | None] = "static"
    claims = Target.claims | {"out", "reverse over reverse"}
    fatal_errors = gpu.POISONED_CONTEXT
    declared_limits: ClassVar[Mapping[str, str]] = {**gpu.OUT_OF_MEMORY, **DECLARED_LIMITS}

    def imports(self) -> str:
        return "import paddle\npaddle.disable_signal_handler()  # it can turn a crash into a hang"

    def readers(self) -> Mapping[str, str]:
        return {
            "is_tensor": "isinstance(t, paddle.Tensor)",
            "to_numpy": "(t.astype('float32') if t.dtype == paddle.bfloat16 "
            "or 'float8' in str(t.dtype).lower() else t).numpy()",
            "dtype_of": "str(t.dtype).rpartition('.')[2]",
        }

    def select_device(self, device: str) -> str:
        selection = f"paddle.set_device({paddle_device(device)!r})"
        if device.startswith("cuda"):
            lines = [selection, _PRECISION.format(fast=self.fast_math)]
            return "\n".join(lines if self.fast_math else [gpu.WITHOUT_TF32, *lines])
        return selection

    def synchronize(self, device: str) -> str:
        return "" if device == "cpu" else "paddle.device.synchronize()"

    def gradients(self) -> str:
        return "paddle.grad"

    def version(self) -> str:
        return "paddle.__version__"

    def gpu_count(self) -> str:
        return "paddle.device.cuda.device_count() if paddle.is_compiled_with_cuda() else 0"

    def set_threads(self, count: int) -> str:
        return f"paddle.base.core.set_num_threads({count})"

    def translate(self, case: Case, device: str) -> Program:
        program = self.writer(case, device).program()
        return gpu.waiting_after_calls(program, self.synchronize(device))
