"""PyTorch's own decompositions of its kernels into simpler ones."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Step
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.writer import TorchWriter

_IMPORTS = '''\
import torch
from torch._decomp import decomposition_table
from torch.utils._python_dispatch import TorchDispatchMode


class Decompose(TorchDispatchMode):
    """Runs each ATen op through its decomposition, where it has one."""

    def __init__(self):
        super().__init__()
        self.decomposed, self.native = set(), set()

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        name = op.overloadpacket.__name__
        if op in decomposition_table and name != "detach":
            result = decomposition_table[op](*args, **(kwargs or {}))
            if result is not NotImplemented:  # by which one declines these arguments
                self.decomposed.add(name)
                return result
        self.native.add(name)
        return op(*args, **(kwargs or {}))
'''
# Ops that only allocate, copy or view. Matmul and convolution run some round their own kernels.
_PLUMBING = """\
_to_copy _unsafe_view _reshape_alias _conj _local_scalar_dense alias as_strided clone copy_ detach
empty empty_like empty_strided expand fill_ full_like lift_fresh new_empty new_zeros ones_like
permute scalar_tensor select slice squeeze squeeze_ t transpose transpose_ unsqueeze unsqueeze_ view
zero_ zeros zeros_like"""
# Arithmetic that a backward formula or a composite op adds to a kernel that has no decomposition.
_GLUE = "add add_ cat div div_ mul mul_ neg select_backward slice_backward stack sub sum"
_IMPORTS += f'''
    def is_tested(self):
        """Whether more was decomposed than the trimmings of a kernel that ran as it is."""
        plumbing = set("""{_PLUMBING}""".split())
        glue = set("{_GLUE}".split())
        if self.native - plumbing:
            return bool(self.decomposed - plumbing - glue)
        return bool(self.decomposed)
'''


class _DecompWriter(TorchWriter):
    builds_module = False

    def program(self) -> Program:
        self.emit("decompose = Decompose()")
        program = super().program()
        # Otherwise the case would compare a kernel with itself, and pass.
        self.emit("assert decompose.is_tested(), 'no decomposition applies'")
        return program

    def write_step(self, step: Step) -> None:
        self.builds_module = step.builds_module
        super().write_step(step)
        self.builds_module = False

    def emit_call(self, statement: str) -> None:
        # A constructor only initializes weights, which are then overwritten.
        self.emit(statement if self.builds_module else f"with decompose:\n    {statement}")


class DecompTarget(TorchTarget):
    writer = _DecompWriter
    helper_variables = ("decompose",)
    must_match_reference = True
    declared_limits: ClassVar[Mapping[str, str]] = {
        "no decomposition applies": "no decomposition applies",
        **TorchTarget.declared_limits,
    }

    def imports(self) -> str:
        return _IMPORTS

    def warm_up(self) -> str:
        return f"{super().warm_up()}\nwith Decompose():\n    torch.ones(1).sin()"
