"""ONNX Runtime, on what torch.onnx.export makes."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case.model import Case
from fuzzdiff.targets import gpu
from fuzzdiff.targets.base import Target
from fuzzdiff.targets.staging import Function
from fuzzdiff.targets.torch.export import (
    REFUSING_WORDS,
    SHARE_EXPORTS,
    ExportTarget,
    InferenceWriter,
)
from fuzzdiff.targets.torch.writer import TorchWriter

_EVALUATOR = "reference"  # in place of a provider: ONNX's own evaluator, which is written in NumPy
_IMPORTS = """\
import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnx
import onnxruntime
import onnxscript
import torch
from torch.utils._pytree import tree_unflatten
"""
_RUN = '''\
def run_onnx(exported, args, provider, optimize, **settings):
    """On one thread, and on that provider alone. The results are nested as the model's are."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    if not optimize:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    if provider != "CPUExecutionProvider":
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    chosen = {"providers": [(provider, settings)], "enable_fallback": False}
    exported.initialize_inference_session(
        lambda model: onnxruntime.InferenceSession(model, options, **chosen)
    )
    results = exported(*[arg.detach() for arg in args])
    return tree_unflatten(results, exported.exported_program.call_spec.out_spec)'''
_EVALUATE = '''\
def evaluate_onnx(exported, args):
    """By ONNX's own checker and evaluator, which show what a model means without the runtime."""
    onnx.checker.check_model(exported.model_proto, full_check=True)
    try:
        results = exported.call_reference(*[arg.detach() for arg in args])
    except Exception as error:
        raise NotImplementedError("ONNX's evaluator cannot run this model") from error
    return tree_unflatten(results, exported.exported_program.call_spec.out_spec)'''
# A provider whose libraries are missing gives way to the CPU's, with only a warning.
_REQUIRE_PROVIDER = """\
_known = onnxruntime.get_available_providers()
assert {0!r} in _known, f"this build has no {0}, only {{', '.join(_known)}}"
_model = '<ir_version: 8, opset_import: ["": 17]> g (float[1] x) => (float[1] y) {{ y = Neg(x) }}'
_model = onnx.parser.parse_model(_model).SerializeToString()
_session = onnxruntime.InferenceSession(_model, providers=[{0!r}], enable_fallback=False)
assert {0!r} in _session.get_providers(), "{0} does not load"
"""
# The exporter builds its table of operators anew for each model, which is over half of its time.
_KEEP_REGISTRY = """\
import functools
from torch.onnx._internal.exporter._registration import ONNXRegistry

ONNXRegistry.from_torchlib = staticmethod(functools.cache(ONNXRegistry.from_torchlib))
"""
_SHORT_NAMES = {"cpu": "CPU", "cuda": "CUDA", "tensorrt": "Tensorrt"}


class _OnnxWriter(InferenceWriter):
    optimizes = True  # the exporter does
    call = ""  # of the runtime, with a place for the tensors

    def write_export(self, function: Function, arguments: str, tensors: str) -> None:
        options = f"dynamo=True, optimize={self.optimizes}, verbose=False"
        self.emit(f"exported = torch.onnx.export({arguments}, {options})")
        self.emit(f"{function.returned} = {self.call.format(tensors)}")


class OnnxTarget(ExportTarget):
    """torch exports on the CPU, whatever the device. The runtime moves the tensors itself."""

    writer = _OnnxWriter
    install_hint = "pip install onnxruntime onnxscript"
    has_backward = False
    # torch need not be built for the GPU.
    counts_gpus = "max(0, torch.cuda._device_count_nvml())"
    known_options: ClassVar[Mapping[str, str]] = {
        **ExportTarget.known_options,
        "provider": r"\w+",
        "optimize": "true|false|exporter|runtime",
    }
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"No ONNX function found for <OpOverload\(op='([\w.]+)'": r"the exporter has no \1",
        r"NOT_IMPLEMENTED : Could not find an implementation for (\w+)": r"no kernel for \1",
        r"NOT_IMPLEMENTED : (.{0,80})": r"not implemented: \1",
        r"Type '(\w+\(\w+\))' of input parameter .* of operator \((\w+)\)": r"ONNX's \2 has no \1",
        r"op_type:(\w+).* has unsupported type: (\w+\(\w+\))": r"ONNX's \1 has no \2",
        r"(\w+) data type is not supported with (\w+)": r"no kernel of \1 for \2",
        r"NotImplementedError'>: (.{0,80})": r"not implemented: \1",
        r"fallback to CPU EP has been explicitly disabled": "the provider leaves a node to the CPU",
        rf"\[ONNXRuntimeError\].*?([A-Za-z' ]*{REFUSING_WORDS}[^:.\n]{{0,60}})": r"it says:\1",
        **ExportTarget.declared_limits,
    }

    def _provider(self, device: str) -> str:
        name = self.options.get("provider", device.partition(":")[0])
        if name == _EVALUATOR or name.endswith("ExecutionProvider"):
            return name
        return f"{_SHORT_NAMES.get(name.lower(), name)}ExecutionProvider"

    @property
    def may_need_a_gpu(self) -> bool:
        return super().may_need_a_gpu or "provider" in self.options

    def imports(self) -> str:
        return _IMPORTS

    def helpers(self) -> Mapping[str, str]:
        return {"run_onnx": _RUN, "evaluate_onnx": _EVALUATE}

    def warm_up(self) -> str:
        return _KEEP_REGISTRY + SHARE_EXPORTS.format(export="torch.onnx.export")

    def select_device(self, device: str) -> str:
        provider = self._provider(device)
        if provider in ("CPUExecutionProvider", _EVALUATOR):
            return Target.select_device(self, device)
        precision = "" if self.fast_math else f"{gpu.WITHOUT_TF32}\n"
        return precision + _REQUIRE_PROVIDER.format(provider)

    def synchronize(self, device: str) -> str:
        return ""  # a session returns once its results are on the host

    def version(self) -> str:
        return "f'{onnxruntime.__version__} (torch {torch.__version__})'"

    def gpu_count(self) -> str:
        provider = self._provider("cuda")
        has_it = f"{provider!r} in onnxruntime.get_available_providers()"
        is_for_gpus = provider.lower().startswith(("cuda", "tensorrt", "nv"))
        return f"({super().gpu_count()}) if {has_it} else 0" if is_for_gpus else "0"

    def _optimizes(self, part: str) -> bool:
        return self.options.get("optimize", "true") in ("true", part)

    def stages(self) -> list[tuple[str, Target]]:
        stages = [("the ONNX exporter", self.with_options(provider=_EVALUATOR, optimize="false"))]
        if self._optimizes("exporter"):
            stages.append(("the exporter's optimizer", self.with_options(provider=_EVALUATOR)))
        is_evaluated = self.options.get("provider") == _EVALUATOR
        return stages if is_evaluated else [*stages, ("ONNX Runtime", self)]

    def writer_of(self, case: Case, device: str) -> TorchWriter:
        writer, provider = super().writer_of(case, "cpu"), self._provider(device)
        assert isinstance(writer, _OnnxWriter)
        settings = f", device_id={device.partition(':')[2]}" if ":" in device else ""
        settings += f", use_tf32={self.fast_math:d}" * provider.startswith("CUDA")
        writer.optimizes = self._optimizes("exporter")
        writer.call = (
            "evaluate_onnx(exported, [{}])"
            if provider == _EVALUATOR
            else f"run_onnx(exported, [{{}}], {provider!r}, {self._optimizes('runtime')}{settings})"
        )
        return writer
