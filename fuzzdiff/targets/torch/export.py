"""torch.export, and ONNX Runtime on what torch.onnx.export makes."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target, Unsupported
from fuzzdiff.targets.staging import Function
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.tracing import TRACING_LIMITS, TracingWriter
from fuzzdiff.targets.torch.writer import TorchWriter

# Tracing takes a tenth of a second or more, so cases that differ in data only share the result.
_SHARE_EXPORTS = """\
def _shared(export, made={{}}):
    def shared(model, args, **options):
        if model.state_dict():  # each case has weights of its own
            return export(model, args, **options)
        types = ((a.dtype, a.shape, a.stride(), a.requires_grad) for a in args)
        key = model.forward.__code__, repr([vars(part) for part in model.modules()]), *types
        if key not in made:
            made.clear()
            try:
                made[key] = export(model, args, **options)
            except Exception as refusal:
                made[key] = refusal
        if isinstance(made[key], Exception):
            raise made[key]
        return made[key]

    return lambda model, args, **options: (
        shared if type(model).__name__ == "Model" else export
    )(model, args, **options)


{export}(torch.nn.Tanh().eval(), (torch.ones(2),))
{export} = _shared({export})
"""
_RUN_ONNX = '''\
import onnxruntime
import onnxscript
import torch
from torch.utils._pytree import tree_unflatten


def run_onnx(exported, *args):
    """In ONNX Runtime on one thread, with the results nested as the model's are."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    exported.initialize_inference_session(lambda m: onnxruntime.InferenceSession(m, options))
    results = exported(*[arg.detach() for arg in args])
    return tree_unflatten(results, exported.exported_program.call_spec.out_spec)
'''


class _ExportWriter(TracingWriter):
    is_dynamic = False

    def write_function(self, function: Function) -> None:
        # Only tensors may be arguments: a module, or a part picked from one, is an attribute.
        given = (step.name for step in self.steps if step.name in function.parameters)
        modules = [name for name in given if not self.case.results_of(name)]
        tensors = [name for name in function.parameters if name not in modules]
        rows = [
            "class Model(torch.nn.Module):",
            f"    def forward({', '.join(['self', *tensors])}):",
        ]
        rows += [f"        {name} = self.{name}" for name in modules]
        rows += [f"    {row}" for row in (*function.body, f"    return {function.returned}")]
        self.emit("\n".join(rows))
        self.emit("exportable = Model()")
        for name in modules:
            self.emit(f"exportable.{name} = {name}")
        example, options = tensors, ""
        if self.is_dynamic:
            other, calls = self.with_other_calls(function)
            if not calls or other.parameters != function.parameters:
                raise Unsupported("its sizes cannot change without a change of its numbers")
            example = [argument for argument in calls[0] if argument not in modules]
            axes = (f"[torch.export.Dim.AUTO] * {argument}.ndim" for argument in example)
            options = f", dynamic_shapes=[{', '.join(axes)}]"
        arguments = f"({', '.join(example)},)" if example else "()"
        self.write_export(function, f"exportable, {arguments}{options}", ", ".join(tensors))

    def write_export(self, function: Function, arguments: str, tensors: str) -> None:
        self.emit(f"exported = torch.export.export({arguments})")
        self.emit(f"{', '.join(function.results) or '_'} = exported.module()({tensors})")


class _OnnxWriter(_ExportWriter):
    """An ONNX model has no gradients, and does not write to its inputs."""

    def program(self) -> Program:
        used = {t.dtype for t in self.case.inputs} | {t.dtype for t in self.case.results.values()}
        if not used.isdisjoint([*dtypes.COMPLEX, "complex32"]):
            raise Unsupported("ONNX has no complex numbers")
        return super().program()

    def write_export(self, function: Function, arguments: str, tensors: str) -> None:
        if not function.results:
            raise Unsupported("an ONNX model needs a result")
        self.emit(f"exported = torch.onnx.export({arguments}, dynamo=True, verbose=False)")
        self.emit(f"{', '.join(function.results)} = run_onnx(exported, {tensors})")

    def write_backward(self) -> None:
        """None."""

    def write_final_state(self) -> None:
        """None."""


class ExportTarget(TorchTarget):
    writer = _ExportWriter
    must_match_reference = True
    claims = Target.claims
    cases_per_graph = 16
    programs_per_graph = 2
    default_cases = cases_per_task = 64
    default_timeout = 120.0
    minimize_budget = 60
    known_options: ClassVar[Mapping[str, str]] = {
        **TorchTarget.known_options,
        "dynamic": "true|false",
    }
    helper_variables = ("Model", "exportable", "exported", "self")
    declared_limits: ClassVar[Mapping[str, str]] = {
        **TRACING_LIMITS,
        r"Guard failed|Expected input at .* to be": "the export holds only for other sizes",
        r"Mutating module attribute|mutated during export|tensor attributes? .* assigned": (
            "a module changes its own attributes"
        ),
        **TorchTarget.declared_limits,
    }

    def warm_up(self) -> str:
        return _SHARE_EXPORTS.format(export="torch.export.export")

    def writer_of(self, case: Case, device: str) -> TorchWriter:
        writer = super().writer_of(case, device)
        assert isinstance(writer, _ExportWriter)
        writer.is_dynamic = self.is_dynamic
        return writer


class OnnxTarget(ExportTarget):
    writer = _OnnxWriter
    install_hint = "pip install onnxruntime onnxscript"
    has_backward = False
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"No ONNX function found for <OpOverload\(op='([\w.]+)'": r"the exporter has no \1",
        r"NOT_IMPLEMENTED : Could not find an implementation for (\w+)": r"no kernel for \1",
        r"Type '(\w+\(\w+\))' of input parameter .* of operator \((\w+)\)": r"ONNX's \2 has no \1",
        r"(\w+) data type is not supported with (\w+)": r"no kernel of \1 for \2",
        r"NotImplementedError'>: (.{0,80})": r"not implemented: \1",
        **ExportTarget.declared_limits,
    }

    def imports(self) -> str:
        return _RUN_ONNX

    def warm_up(self) -> str:
        return _SHARE_EXPORTS.format(export="torch.onnx.export")

    def select_device(self, device: str) -> str:
        return Target.select_device(self, device)

    def version(self) -> str:
        return "f'{onnxruntime.__version__} (torch {torch.__version__})'"

    def gpu_count(self) -> str:
        return "0"
