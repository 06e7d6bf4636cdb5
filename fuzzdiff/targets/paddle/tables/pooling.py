"""Pooling and unpooling."""

import operator
from typing import Any

from fuzzdiff.case.model import Ref
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import (
    applications,
    batch_layers,
    batched,
    like_torch,
    spatial_axes,
    with_batch,
)
from fuzzdiff.targets.rules import ABSENT, Call, F, Lacks, Row, Rule, Value

_INDICES = "return_indices:return_mask"
_MAX = "kernel_size / stride padding dilation=1!"
_AVERAGE = Row(
    parameters="x kernel_size / stride padding ceil_mode count_include_pad:exclusive=True "
    "divisor_override",
    values={"count_include_pad": operator.not_},
)
_FRACTIONAL = f"/ kernel_size output_size output_ratio=None! {_INDICES}"


def _full_size(x: Value, output_size: Any) -> Any:
    """Paddle documents the output size as the whole shape, batch and channels included."""
    return [*x.shape[:2], *output_size[2 - x.ndim :]] if output_size else ABSENT


def unpool(
    call: Call,
    x: Value,
    indices: Value,
    kernel_size: Any,
    stride: Any = ABSENT,
    padding: Any = ABSENT,
    output_size: Any = ABSENT,
) -> str:
    return call.function(
        f"nn.functional.{call.step.member}",
        x,
        with_batch(indices, x.ndim),
        kernel_size,
        stride=stride,
        padding=padding,
        output_size=_full_size(x, output_size),
    )


def _application_of(call: Call) -> tuple[Value, Any]:
    """The input and `output_size` of a layer's one call: Paddle wants the size on construction."""
    steps = applications(call.writer, call.step)
    if len(steps) != 1 or not isinstance(steps[0].args[1], Ref):
        raise Unsupported("the output size is fixed when the layer is built")
    return call.writer.value(steps[0].args[1]), steps[0].kwargs.get("output_size")


def unpool_layer(call: Call, kernel_size: Any, stride: Any = ABSENT, padding: Any = ABSENT) -> str:
    n = spatial_axes(call)
    x, output_size = _application_of(call)
    return call.function(
        f"nn.MaxUnPool{n}D",
        kernel_size,
        stride=stride,
        padding=padding,
        output_size=_full_size(with_batch(x, n + 2), output_size),
    )


@TABLE.application(*(f"torch.nn.MaxUnpool{n}d" for n in (1, 2, 3)))
def apply_unpool(
    call: Call, layer: Value, x: Value, indices: Value, *, output_size: Any = None
) -> str:
    full = with_batch(x, spatial_axes(call) + 2)
    expression = call.apply(layer, full, with_batch(indices, full.ndim))
    return like_torch(call, expression, full is not x)


def _add_pools(n: int) -> None:
    power = "norm_type kernel_size / stride ceil_mode"
    functions: dict[str, Rule] = {
        "max_pool": Row(parameters=f"x {_MAX} ceil_mode {_INDICES}"),
        "avg_pool": _AVERAGE,
        "adaptive_avg_pool": Row(parameters="x output_size /"),
        "adaptive_max_pool": Row(parameters=f"x output_size / {_INDICES}"),
        "max_unpool": unpool,
        "lp_pool": Row(parameters=f"x {power}"),
    }
    layers: dict[str, Rule] = {
        "MaxPool": Row(f"nn.MaxPool{n}D", f"{_MAX} {_INDICES} ceil_mode"),
        "AvgPool": Row(f"compat.nn.AvgPool{n}D"),
        "AdaptiveAvgPool": Row(f"nn.AdaptiveAvgPool{n}D"),
        "AdaptiveMaxPool": Row(f"nn.AdaptiveMaxPool{n}D", f"output_size / {_INDICES}"),
        "LPPool": Row(f"nn.LPPool{n}D", power),
    }
    if n > 1:
        functions["fractional_max_pool"] = Row(parameters=f"x {_FRACTIONAL}")
        layers["FractionalMaxPool"] = Row(f"nn.FractionalMaxPool{n}D", _FRACTIONAL)
    if n == 3:
        functions["lp_pool"] = layers["LPPool"] = Lacks("no power-average pooling in 3-D")
    TABLE.add({f"{F}{name}{n}d": batched(rule) for name, rule in functions.items()})
    TABLE.add({f"torch.nn.{name}{n}d": rule for name, rule in layers.items()})
    TABLE.add({f"torch.nn.MaxUnpool{n}d": unpool_layer})
    batch_layers(f"torch.nn.{name}{n}d" for name in layers)
    for api in (f"{F}{name}{n}d" for name in functions if "max_pool" in name):
        TABLE.notes[api] = "The indices are int32."
    TABLE.notes[f"{F}avg_pool{n}d"] = "By default, padding is left out of the average."


for _n in (1, 2, 3):
    _add_pools(_n)
