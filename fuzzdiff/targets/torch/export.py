"""torch.export, and what the runtimes that take an exported model have in common."""

from collections.abc import Mapping
from typing import ClassVar

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import Program
from fuzzdiff.targets.base import Target, Unsupported
from fuzzdiff.targets.staging import Function
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.tracing import TRACING_LIMITS, TracingTarget, TracingWriter
from fuzzdiff.targets.torch.writer import TorchWriter

# How a runtime says that it does not offer something.
REFUSING_WORDS = (
    r"(?i:\b(?:not (?:yet |currently )?(?:support|implement)|n't support|unsupported"
    r"|only\b.*\bsupport|support\w*\b.*\bonly))"
)
# Tracing takes a tenth of a second or more, so cases that differ in data only share the result.
SHARE_EXPORTS = """\
def _sharing(export, made={{}}):
    def shared(model, args, **options):
        if model.state_dict():  # each case has weights of its own
            return export(model, args, **options)
        types = ((a.dtype, a.shape, a.stride(), a.requires_grad) for a in args)
        key = model.forward.__code__, repr([vars(part) for part in model.modules()]), *types
        key += (options.get("optimize"),)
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
{export} = _sharing({export})
"""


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


class InferenceWriter(_ExportWriter):
    """For a runtime whose models have no gradients, and do not write to their inputs."""

    def program(self) -> Program:
        if not self.dtypes_used.isdisjoint([*dtypes.COMPLEX, "complex32"]):
            raise Unsupported("the runtime has no complex numbers")
        return super().program()

    @property
    def dtypes_used(self) -> set[str]:
        return {t.dtype for t in self.case.inputs} | {t.dtype for t in self.case.results.values()}

    def write_function(self, function: Function) -> None:
        if not function.results:
            raise Unsupported("a model needs a result")
        super().write_function(function)

    def write_backward(self) -> None:
        """None."""

    def write_final_state(self) -> None:
        """None."""


class ExportTarget(TracingTarget):
    writer: ClassVar[type[TorchWriter]] = _ExportWriter
    claims = Target.claims
    cases_per_graph = 16
    programs_per_batch = 8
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
        return SHARE_EXPORTS.format(export="torch.export.export")

    def writer_of(self, case: Case, device: str) -> TorchWriter:
        writer = super().writer_of(case, device)
        assert isinstance(writer, _ExportWriter)
        writer.is_dynamic = self.is_dynamic
        return writer
