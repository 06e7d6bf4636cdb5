"""Eager PyTorch."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.torch.writer import TorchWriter

_PRECISION = """\
torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {fast}
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = {fast}
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = {fast}
torch.backends.cudnn.benchmark = {fast}"""


class TorchTarget(Target):
    root = "torch"
    writer: ClassVar[type[TorchWriter]] = TorchWriter
    install_hint = "pip install torch"
    fatal_errors = gpu.POISONED_CONTEXT
    import_starts_gpu = False
    declared_limits: ClassVar[Mapping[str, str]] = {
        **gpu.OUT_OF_MEMORY,
        r"not implemented for '(\w+)'": r"no kernel for \1",
        r"^NotImplementedError: (.{0,80})": r"not implemented: \1",
        r"^AttributeError: (module '.*'|'\w*Tensor' object) has no attribute '(\w+)'": r"no \2",
        r"cudnn RNN backward can only be called in training mode": "cuDNN: no backward in eval",
        r"cuFFT only supports dimensions whose sizes are powers of two": "cuFFT: only 2**n sizes",
    }

    def imports(self) -> str:
        return "import torch"

    def readers(self) -> Mapping[str, str]:
        return {
            "is_tensor": "isinstance(t, torch.Tensor)",
            "to_numpy": "(t.float() if t.dtype is torch.bfloat16 else t.cfloat() "
            "if t.dtype is torch.complex32 else t).numpy(force=True)",
            "dtype_of": "str(t.dtype)[6:]",
        }

    def warm_up(self) -> str:
        # The first backward with a gradient spends most of a second on this import. Backward itself
        # would start a thread for each GPU, after which no forked child could differentiate.
        return "import torch.fx.experimental.symbolic_shapes"

    def select_device(self, device: str) -> str:
        if device == "cpu":
            return ""
        lines = [f"{self.root}.set_default_device({device!r})"]
        if device.startswith("cuda"):
            precision = _PRECISION.format(fast=gpu.wants_fast_math())
            lines += (["import torch"] if self.root != "torch" else []) + [precision]
        return "\n".join([*lines, f"{self.root}.ones(1).cpu()  # fails at once without the device"])

    def set_threads(self, count: int) -> str:
        return f"torch.set_num_threads({count})"

    def synchronize(self, device: str) -> str:
        if device == "cpu":
            return ""
        kind, _, index = device.partition(":")
        # Every back end registers a module under its name. That of MPS knows one device only.
        return f"{self.root}.{kind}.synchronize({index if kind != 'mps' else ''})"

    def version(self) -> str:
        return f"getattr({self.root}, '__version__', 'unknown')"

    def gpu_count(self) -> str:
        return "torch.cuda.device_count() if torch.cuda.is_available() else 0"

    def translate(self, case: Case, device: str) -> Program:
        program = self.writer(case, device, self.root, self.framework).program()
        return gpu.waiting_after_calls(program, self.synchronize(device))
