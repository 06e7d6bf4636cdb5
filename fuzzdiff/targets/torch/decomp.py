"""PyTorch's own decompositions of its kernels into simpler ones."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.writer import Writer

_IMPORTS = '''\
import torch
from torch._decomp import decomposition_table
from torch.utils._python_dispatch import TorchDispatchMode


class Decompose(TorchDispatchMode):
    """Runs each ATen op through its decomposition, where it has one."""

    used = False

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if op not in decomposition_table or op is torch.ops.aten.detach.default:
            return op(*args, **(kwargs or {}))
        self.used = True
        return decomposition_table[op](*args, **(kwargs or {}))
'''


class _DecompWriter(Writer):
    def program(self) -> Program:
        self.emit("decompose = Decompose()")
        program = super().program()
        # Otherwise the case would compare a kernel with itself, and pass.
        self.emit("assert decompose.used, 'no decomposition applies'")
        return program

    def emit_call(self, statement: str) -> None:
        self.emit(f"with decompose:\n    {statement}")


class DecompTarget(TorchTarget):
    must_match_reference = True
    declared_limits: ClassVar[Mapping[str, str]] = {
        "no decomposition applies": "no decomposition applies",
        **TorchTarget.declared_limits,
    }

    def imports(self) -> str:
        return _IMPORTS

    def warm_up(self) -> str:
        return f"with Decompose():\n    {super().warm_up()}"

    def translate(self, case: Case, device: str) -> Program:
        return _DecompWriter(case, device).program()
