"""Eager PyTorch."""

from collections.abc import Mapping
from typing import ClassVar, get_args

from fuzzdiff.case.dtypes import INEXACT
from fuzzdiff.case.model import Case, ClaimName
from fuzzdiff.case.outcome import Program, Stop
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.torch.writer import TorchWriter

_PRECISION = """\
torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {fast}
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = {fast}
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = {fast}
torch.backends.cudnn.benchmark = {fast}"""
_SYNCHRONIZE = '''

def _synchronize(stream_only=False):
    """As far as the back end offers it. A copy to the host waits in any case."""
    module = getattr({root}, {kind!r}, None)
    stream = stream_only and hasattr(module, "current_stream") and module.current_stream({index})
    if hasattr(stream, "synchronize"):
        stream.synchronize()
    elif hasattr(module, "synchronize"):
        module.synchronize({index})

'''


class TorchTarget(Target):
    root = "torch"
    writer: ClassVar[type[TorchWriter]] = TorchWriter
    install_hint = "pip install torch"
    fatal_errors = gpu.POISONED_CONTEXT
    import_starts_gpu = False
    is_torch = True
    claims = frozenset(get_args(ClaimName))
    declared_limits: ClassVar[Mapping[str, str]] = {
        **gpu.OUT_OF_MEMORY,
        **gpu.MISSING_DTYPES,
        r"not implemented for '(\w+)'": r"no kernel for \1",
        r"^NotImplementedError: (.{0,80})": r"not implemented: \1",
        r"^AttributeError: (module '.*'|'\w*Tensor' object) has no attribute '(\w+)'": r"no \2",
        r"cudnn RNN backward can only be called in training mode": "cuDNN: no backward in eval",
        r"cuFFT only supports dimensions whose sizes are powers of two": "cuFFT: only 2**n sizes",
        r"getCudnnDataTypeFromScalarType\(\) not supported for (\w+)": r"cuDNN: no \1",
        r"^RuntimeError: (\w+)Tensor is not supported": r"no kernel for \1",
        r"^RuntimeError: (.{0,80} is not supported on CUDA)": r"\1",
    }

    @property
    def begins_with_torch(self) -> bool:
        return True

    def imports(self) -> str:
        return "import torch"

    def readers(self) -> Mapping[str, str]:
        return {
            "is_tensor": "isinstance(t, torch.Tensor)",
            "to_numpy": "(t.float() if (t := t.cpu()).dtype is torch.bfloat16 "
            "or t.is_floating_point() and t.itemsize == 1 "
            "else t.cfloat() if t.dtype is torch.complex32 else t).numpy(force=True)",
            "dtype_of": "str(t.dtype)[6:]",
        }

    def warm_up(self) -> str:
        # The first backward with a gradient spends most of a second on this import. Backward itself
        # would start a thread for each GPU, after which no forked child could differentiate.
        return "import torch.fx.experimental.symbolic_shapes"

    def select_device(self, device: str) -> str:
        if device == "cpu":
            return ""
        # No default device is set: that is a function mode, which changes what some calls do.
        lines = []
        if device.startswith("cuda"):
            lines += [] if self.fast_math else [gpu.WITHOUT_TF32]
            lines += ["import torch"] if self.root != "torch" else []
            lines += [_PRECISION.format(fast=self.fast_math)]
            lines += [f"torch.cuda.set_device({device!r})"] if ":" in device else []
        kind, _, index = device.partition(":")
        index = "" if kind == "mps" else index  # which knows one device only
        lines += [f"{self.root}.ones(1).to({device!r}).cpu().numpy()  # fails without the device"]
        return "\n".join([*lines, _SYNCHRONIZE.format(root=self.root, kind=kind, index=index)])

    def gradients(self) -> str:
        return f"{self.root}.autograd.grad"

    def set_threads(self, count: int) -> str:
        return f"torch.set_num_threads({count})"

    def synchronize(self, device: str) -> str:
        return "" if device == "cpu" else "_synchronize()"

    def wait_for_call(self, device: str) -> str:
        # To wait for the whole device would join the side stream that a kernel forgot to.
        return self.synchronize(device) and "_synchronize(stream_only=True)"

    def version(self) -> str:
        return f"getattr({self.root}, '__version__', 'unknown')"

    def gpu_count(self) -> str:
        return "torch.cuda.device_count() if torch.cuda.is_available() else 0"

    def limit_of(self, case: Case, stop: Stop) -> str | None:
        # With floats, these words would mean a defect, or too little memory.
        if case.dtype not in INEXACT and "unable to find an engine" in stop.message:
            return "cuDNN: no convolution of integers"
        return super().limit_of(case, stop)

    def writer_of(self, case: Case, device: str) -> TorchWriter:
        return self.writer(case, device, self.root, self.framework)

    def translate(self, case: Case, device: str) -> Program:
        program = self.writer_of(case, device).program()
        return gpu.waiting_after_calls(program, self.wait_for_call(device))
