"""Where OneFlow documents a call that differs from torch's."""

from typing import Any

from fuzzdiff.case.model import DType
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.rules import Call, Lacks, Row, Rule, Table, Value

TABLE = Table()
F = "torch.nn.functional."
_INT32 = "indices are int32"
_BOOL = "the result is bool even for uint8, for which torch gives uint8"


def _like_uint8_input(call: Call, expression: str) -> str:
    return expression + ".to(flow.uint8)" * (call.result().dtype == "uint8")


def _widened(call: Call, expression: str) -> str:
    return f"{expression}.long()"


def _widened_indices(call: Call, expression: str) -> str:
    result = call.let("raw", expression)
    return f"type({result})(({result}[0], {result}[1].long()))"


TABLE.add(
    {
        F + "elu": Row("", "input alpha=1.0 inplace=False!"),
        F + "leaky_relu": Row("", "input negative_slope:alpha=0.01 inplace"),
        F + "softshrink": Row("", "input lambd:alpha"),
        F + "hardtanh": Row("", "input min_val=-1.0 max_val=1.0 inplace=False!"),
        F + "threshold": Row("", "input threshold value inplace=False!"),
        F + "normalize": Row("", "input p dim=1 eps"),
        F + "gumbel_softmax": Row("", "logits tau hard eps=1e-10! dim=-1"),
        "torch.all": Row(convert=_like_uint8_input, note=_BOOL),
        "torch.any": Row(convert=_like_uint8_input, note=_BOOL),
        F + "upsample": Lacks("functional.upsample is the module's class"),
        "torch.argwhere": Row(convert=_widened, note=_INT32),
        "torch.argsort": Row(convert=_widened, note=_INT32),
        "torch.sort": Row(convert=_widened_indices, note=_INT32),
    }
)


@TABLE.rule("torch.unique", note="the inverse and the counts are int32 unless a dtype is given")
def unique(call: Call, input: Value, *args: Any, **kwargs: Any) -> str:
    return call.invoke("unique", input, *args, **kwargs, dtype=DType("int64"))


@TABLE.rule("torch.randint_like", note="the dtype is int64 by default, not that of the input")
def randint_like(call: Call, input: Value, *args: Any, dtype: Any = None, **kwargs: Any) -> str:
    return call.function("randint_like", input, *args, **kwargs, dtype=dtype or DType(input.dtype))


@TABLE.rule("torch.Tensor.where")
def where_method(call: Call, input: Value, condition: Value, other: Any) -> str:
    # The receiver is the condition, as the first argument of the function is.
    return call.method(condition, "where", input, other)


@TABLE.rule("torch.nn.Conv1d", "torch.nn.Conv2d", "torch.nn.Conv3d")
def convolution_module(call: Call, *args: Any, **kwargs: Any) -> str:
    if kwargs.get("padding_mode", "zeros") != "zeros":
        raise Unsupported("convolutions pad with zeros only")
    return call.function(f"nn.{call.step.member}", *args, **kwargs)


def _whole_size(call: Call, kwargs: dict[str, Any]) -> dict[str, Any]:
    """OneFlow's `output_size` is the whole shape, where torch also takes its last axes."""
    return (
        kwargs | {"output_size": list(call.result().shape)} if kwargs.get("output_size") else kwargs
    )


@TABLE.rule(*(f"{F}max_unpool{axes}d" for axes in (1, 2, 3)))
def max_unpool(call: Call, *args: Any, **kwargs: Any) -> str:
    return call.function(f"nn.functional.{call.step.member}", *args, **_whole_size(call, kwargs))


@TABLE.application(*(f"torch.nn.MaxUnpool{axes}d" for axes in (1, 2, 3)))
def apply_max_unpool(call: Call, module: Value, *args: Any, **kwargs: Any) -> str:
    return f"{module}({call.writer.arguments(args, _whole_size(call, kwargs))})"


def _require_batch(input: Value) -> None:
    if input.ndim == 1:
        raise Unsupported("linear is documented for inputs with a batch axis only")


@TABLE.rule(F + "linear")
def linear(call: Call, input: Value, *args: Any, **kwargs: Any) -> str:
    _require_batch(input)
    return call.function("nn.functional.linear", input, *args, **kwargs)


@TABLE.application("torch.nn.Linear")
def apply_linear(call: Call, module: Value, input: Value) -> str:
    _require_batch(input)
    return f"{module}({input})"


def _require_rank(call: Call, input: Value, rank: int) -> None:
    if input.ndim != rank:
        raise Unsupported(f"{call.step.member} is documented for inputs of rank {rank} only")


def _function_of_rank(rank: int) -> Rule:
    def rule(call: Call, input: Value, *args: Any, **kwargs: Any) -> str:
        _require_rank(call, input, rank)
        return call.function(f"nn.functional.{call.step.member}", input, *args, **kwargs)

    return rule


def _module_of_rank(rank: int) -> Rule:
    def rule(call: Call, module: Value, input: Value, *args: Any, **kwargs: Any) -> str:
        _require_rank(call, input, rank)
        return f"{module}({call.writer.arguments([input, *args], kwargs)})"

    return rule


# These document a batch axis, and refuse an input without one by an error that says nothing else.
for _axes in (1, 2, 3):
    for _function in ("conv", "conv_transpose"):
        TABLE.add({f"{F}{_function}{_axes}d": _function_of_rank(_axes + 2)})
    for _module in ("Conv", "ConvTranspose", "InstanceNorm"):
        TABLE.applications[f"torch.nn.{_module}{_axes}d"] = _module_of_rank(_axes + 2)
TABLE.add({F + "fold": _function_of_rank(3), F + "unfold": _function_of_rank(4)})
TABLE.applications["torch.nn.Fold"] = _module_of_rank(3)
TABLE.applications["torch.nn.Unfold"] = _module_of_rank(4)
