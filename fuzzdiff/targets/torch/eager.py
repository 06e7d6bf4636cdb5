"""Eager PyTorch."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.writer import Writer


class TorchTarget(Target):
    root = "torch"
    install_hint = "pip install torch"
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"not implemented for '(\w+)'": r"no kernel for \1",
        r"^NotImplementedError: (.{0,80})": r"not implemented: \1",
        r"^AttributeError: (module '.*'|'\w*Tensor' object) has no attribute '(\w+)'": r"no \2",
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
        # The first backward with a gradient imports modules for most of a second.
        return "torch.ones(1, requires_grad=True).sin().backward(torch.ones(1))"

    def select_device(self, device: str) -> str:
        if device == "cpu":
            return ""
        return f"{self.root}.set_default_device({device!r})\n{self.root}.ones(1).cpu()"

    def version(self) -> str:
        return f"getattr({self.root}, '__version__', 'unknown')"

    def gpu_count(self) -> str:
        return "torch.cuda.device_count()"

    def translate(self, case: Case, device: str) -> Program:
        return Writer(case, device, self.root, self.root).program()
