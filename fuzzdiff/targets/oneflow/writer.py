"""How OneFlow spells tensors, devices and waiting. Calls are torch's, but for those in `table`."""

from fuzzdiff.case.dtypes import FLOAT8
from fuzzdiff.case.model import Case, Device, Step
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.oneflow.table import TABLE
from fuzzdiff.targets.rules import TableWriter

SYNCHRONIZE = "flow._oneflow_internal.eager.Sync()"
_LACKING_DTYPES = frozenset({"int16", "complex32", "complex64", "complex128"})
_FACTORIES = frozenset(
    f"torch.{name}"
    for group in (
        ("arange", "linspace", "logspace", "eye", "empty", "full", "ones", "zeros", "tensor"),
        ("as_tensor", "rand", "randn", "randint", "randperm", "hann_window"),
    )
    for name in group
)


class OneFlowWriter(TableWriter):
    table = TABLE
    mirrors_torch = True

    def __init__(self, case: Case, device: str) -> None:
        super().__init__(case, device, "flow", "oneflow")

    def dtype(self, name: str) -> str:
        if name in _LACKING_DTYPES or name in FLOAT8:
            raise Unsupported(f"no dtype {name}")
        return f"flow.{name}"

    def tensor(self, array: str, dtype: str) -> str:
        spelled = self.dtype(dtype)
        place = "" if self.device == "cpu" else f", device={self.device!r}"
        return f"flow.tensor({array}{place})" + (f".to({spelled})" if dtype == "bfloat16" else "")

    def expression(self, step: Step) -> str:
        if self.device != "cpu" and step.api in _FACTORIES:
            step = step._replace(kwargs={**step.kwargs, "device": Device()})
        return super().expression(step)

    def prepare_module(self, step: Step) -> None:
        if self.device != "cpu":
            self.emit(f"{step.name}.to({self.device!r})")
        super().prepare_module(step)

    def write_backward(self) -> None:
        super().write_backward()
        if self.case.upstream:
            # Kernels run behind the caller's back. Reading a step's result waits for them, but
            # nothing reads here, so an abort would land on a later line.
            self.emit(SYNCHRONIZE)
