"""OneFlow's eager mode."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.oneflow import startup
from fuzzdiff.targets.oneflow.limits import DECLARED_LIMITS
from fuzzdiff.targets.oneflow.writer import SYNCHRONIZE, OneFlowWriter


class OneFlowTarget(Target):
    install_hint = "scripts/oneflow-env, then --target oneflow@.venv-oneflow/bin/python"
    graph_mode: ClassVar[str | None] = "graph"
    claims = Target.claims | {"reverse over reverse"}
    allow_unused = ""
    declared_limits: ClassVar[Mapping[str, str]] = {**gpu.OUT_OF_MEMORY, **DECLARED_LIMITS}
    fatal_errors = f"{gpu.POISONED_CONTEXT}|CUDNN_STATUS|CUBLAS_STATUS"

    def imports(self) -> str:
        return f"{startup.PRELOAD}\n\n{startup.IMPORT}"

    def prelude(self) -> str:
        readers = map(self.reader_source, self.readers())
        return "\n".join(["import numpy as np", startup.WORKER, *readers])

    def readers(self) -> Mapping[str, str]:
        return {
            "is_tensor": "isinstance(t, flow.Tensor)",
            "to_numpy": "(t.detach().float() if t.dtype is flow.bfloat16 else t).numpy()",
            "dtype_of": "str(t.dtype)[8:]",
        }

    def select_device(self, device: str) -> str:
        # There is no default device, so the writer names it wherever a tensor is made.
        kind, _, index = device.partition(":")
        if kind != "cuda":
            return super().select_device(device)
        return (
            f"if flow.cuda.device_count() <= {int(index or 0)}:\n"
            f"    raise RuntimeError({f'OneFlow finds no {device}'!r})\n"
            f"{'import os' if self.fast_math else gpu.WITHOUT_TF32}\n"
            "os.environ['ONEFLOW_EP_CUDA_ENABLE_TF32_EXECUTION'] = "
            f"'{self.fast_math:d}'  # read at the first CUDA op"
        )

    def gradients(self) -> str:
        return "flow.autograd.grad"

    def synchronize(self, device: str) -> str:
        return SYNCHRONIZE

    def environment(self) -> Mapping[str, str]:
        # Naming the frames of an abort takes 0.4 s in a library of this size.
        return {"GLOG_symbolize_stacktrace": "0"}

    def version(self) -> str:
        return "flow.__version__"

    def gpu_count(self) -> str:
        return "flow.cuda.device_count()"

    def translate(self, case: Case, device: str) -> Program:
        return OneFlowWriter(case, device).program()
