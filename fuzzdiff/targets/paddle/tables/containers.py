"""Containers, the methods of every module, and explicit gradients."""

from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, refs_in
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import Call, Row, Value

_MODULE = "torch.nn.Module."
_MISSING_METHODS = {
    "torch.nn.Sequential": ("pop",),
    "torch.nn.ParameterList": ("extend",),
    "torch.nn.ParameterDict": ("pop", "values"),
}

TABLE.add(
    {
        "torch.nn.Module": Row("nn.Layer"),
        "torch.nn.ModuleList": Row("nn.LayerList", "modules"),
        "torch.nn.ModuleDict": Row("nn.LayerDict", "modules"),
        "torch.nn.ParameterList": Row(parameters="values"),
        "torch.nn.ParameterDict": Row(parameters="parameters"),
        "torch.nn.Parameter": Row(parameters="data requires_grad"),
        _MODULE + "parameters": Row(parameters="self recurse:include_sublayers"),
        _MODULE + "buffers": Row(parameters="self recurse:include_sublayers"),
        _MODULE + "train": Row(),
        _MODULE + "eval": Row(),
        _MODULE + "zero_grad": Row(),
        _MODULE + "requires_grad_": Row(),
        "torch.Tensor.requires_grad_": Row(),
        "torch.Tensor.backward": Row(
            parameters="self gradient / retain_graph create_graph=False! inputs=None!"
        ),
    }
)


def builds_in_dtype(case: Case) -> bool:
    """Whether a case gives its layers their dtype by `set_default_dtype`, and not by `Layer.to`.

    Half of the cases go each way, so that a layer which `to` breaks is reported, and its kernels
    are still compared.
    """
    return case.dtype in dtypes.FLOATS and case.dtype != "float32" and case.seed % 2 == 1


def built_in_dtype(call: Call, expression: str) -> str:
    """The layer, made under the case's dtype as the default if `builds_in_dtype` says so."""
    if not builds_in_dtype(call.writer.case):
        return expression
    dtype = call.writer.case.dtype
    name = f"{call.step.name}_layer"
    default = call.let("default", call.function("get_default_dtype"))
    call.writer.emit(
        f"try:\n    paddle.set_default_dtype({dtype!r})\n    {name} = {expression}\n"
        f"finally:\n    paddle.set_default_dtype({default})"
    )
    return name


@TABLE.rule("torch.Tensor.grad")
def grad(call: Call, tensor: Value) -> str:
    return f"{tensor}.grad"


def _check_children(call: Call) -> None:
    """A container calls its children itself, so their applications cannot be translated."""
    for name in refs_in(call.step.args):
        child = call.writer.producers.get(name)
        if child and child.api in TABLE.applications:
            raise Unsupported(f"no translation of {child.api} within a container")


@TABLE.rule("torch.nn.Sequential")
def sequential(call: Call, *layers: Any) -> str:
    _check_children(call)
    return call.function("nn.Sequential", *layers)


@TABLE.rule(*(_MODULE + name for name in ("append", "extend", "insert", "update", "pop", "values")))
def edit_container(call: Call, container: Value, *args: Any) -> str:
    kind, method = call.writer.producers[container.text].api, call.step.member
    if method in _MISSING_METHODS.get(kind, ()):
        raise Unsupported(f"Paddle's {kind.rpartition('.')[2]} has no {method}")
    _check_children(call)
    return call.method(container, method, *args)
