"""OpenVINO on the CPU, through `convert_model`. Its back end of torch.compile would fall back."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target, Unsupported
from fuzzdiff.targets.staging import Function
from fuzzdiff.targets.torch.export import REFUSING_WORDS, ExportTarget, InferenceWriter

_IMPORTS = """\
import re, sys

sys.modules["openvino_telemetry"] = None  # or the converter would report each use to its makers
import openvino
import torch
from torch.utils._pytree import tree_unflatten
"""
_RUN = r'''def compile_openvino(exported, args, dynamic):
    """For one thread, and in float32 even where the processor has bfloat16."""
    try:
        model = openvino.convert_model(exported)
        places, names = range(len(args)), exported.graph_signature.user_inputs
        if len(model.inputs) < len(args):  # the converter drops those that a model does not read
            places = [next(i for i in places if names[i] in port.names) for port in model.inputs]
        if not dynamic:
            model.reshape({port: list(args[i].shape) for port, i in zip(model.inputs, places)})
        settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
        return openvino.compile_model(model, "CPU", settings), places
    except Exception as error:  # its first lines only say where the error passed through
        cause = re.split(r"\n\n|\nSummary:", str(error).strip())[0].rpartition("\n")[2]
        error.args = (f"{cause}\n{error}",)
        raise


def run_openvino(exported, args, dynamic):
    if not hasattr(exported, "compiled"):
        exported.compiled = compile_openvino(exported, args, dynamic)
    model, places = exported.compiled
    request = model.create_infer_request()
    for port, place in zip(model.inputs, places):
        arg, given = args[place], openvino.Tensor(port.element_type, list(args[place].shape))
        bits = arg.view(torch.float16) if arg.dtype is torch.bfloat16 else arg
        given.data[...] = bits.numpy(force=True)
        request.set_tensor(port, given)
    request.infer()
    results = []
    for output in request.output_tensors:  # NumPy has no bfloat16, so it comes as other 16 bits
        result = torch.from_numpy(output.data.copy())
        is_bfloat16 = output.element_type == openvino.Type.bf16
        results.append(result.view(torch.bfloat16) if is_bfloat16 else result)
    return tree_unflatten(results, exported.call_spec.out_spec)'''
_WARM_UP = "openvino.convert_model(torch.export.export(torch.nn.Tanh(), (torch.ones(2),)))"


class _OpenVinoWriter(InferenceWriter):
    def program(self) -> Program:
        # Its documented types on the CPU end at 32 bits, and it narrows wider ones without a word.
        if "float64" in self.dtypes_used:
            raise Unsupported("OpenVINO has no float64 on the CPU")
        integers = (tensor.data for tensor in self.case.inputs if tensor.dtype == "int64")
        if any((data != data.astype(np.int32)).any() for data in integers):
            raise Unsupported("OpenVINO has no integers past 32 bits on the CPU")
        return super().program()

    def write_export(self, function: Function, arguments: str, tensors: str) -> None:
        self.emit(f"exported = torch.export.export({arguments})")
        call = f"run_openvino(exported, [{tensors}], dynamic={self.is_dynamic})"
        self.emit(f"{function.returned} = {call}")


class OpenVinoTarget(ExportTarget):
    writer = _OpenVinoWriter
    install_hint = "pip install openvino"
    has_backward = False
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"No conversion rule found for operations?: ([\w.:]+)": r"the converter has no \1",
        rf"^(?:OpConversionFailure|RuntimeError): (?=.*{REFUSING_WORDS})(.{{0,100}})": r"\1",
        **ExportTarget.declared_limits,
    }

    def imports(self) -> str:
        return _IMPORTS

    def helpers(self) -> Mapping[str, str]:
        return {"run_openvino": _RUN}

    def warm_up(self) -> str:
        return super().warm_up() + _WARM_UP

    def select_device(self, device: str) -> str:
        return Target.select_device(self, device)

    def version(self) -> str:
        return "f'{openvino.__version__.partition(\"-\")[0]} (torch {torch.__version__})'"

    def gpu_count(self) -> str:
        return "0"

    @property
    def stages_are_torchs(self) -> bool:
        return True

    def stages(self) -> list[tuple[str, Target]]:
        name = self.name.replace(self.framework, "torch:export", 1)
        export = ExportTarget(name, "torch", "export", self.python)
        return [("torch.export", export), ("OpenVINO", self)]
