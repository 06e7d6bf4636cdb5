"""Normalization."""

import math
from typing import Any

from fuzzdiff.case.model import Step, Weight
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import (
    BIAS_ATTR,
    applications,
    batch_layers,
    bias_attr,
    layer_name,
)
from fuzzdiff.targets.paddle.tables.documented import WIDE_FLOATS, require
from fuzzdiff.targets.rules import ABSENT, Call, Code, F, Lacks, Row, Slot, TableWriter, Value

_BATCH_NORMS = [f"torch.nn.BatchNorm{n}d" for n in (1, 2, 3)]
_INSTANCE_NORMS = [f"torch.nn.InstanceNorm{n}d" for n in (1, 2, 3)]
_RUNNING = "The momentum is 1 minus torch's, and the running variance is the biased one."
_NO_STATISTICS = "no function that also returns the statistics"


def _flat(parameter: Value | None) -> Code | None:
    return Code(f"{parameter}.flatten()") if parameter and parameter.ndim > 1 else parameter


TABLE.add(
    {
        F + "group_norm": Row(parameters="x num_groups / weight bias eps:epsilon"),
        F + "local_response_norm": Row(parameters="x size / alpha beta k"),
        F + "normalize": Row(parameters="x p dim:axis eps:epsilon"),
        F + "layer_norm": Row(
            parameters="x normalized_shape / weight bias eps:epsilon",
            values={"weight": _flat, "bias": _flat},
            note="The weight and the bias are flat.",
        ),
        "torch.nn.GroupNorm": Row(
            "", "num_groups num_channels / eps:epsilon affine bias:bias_attr", values=BIAS_ATTR
        ),
        "torch.nn.LocalResponseNorm": Row(parameters="size alpha beta k"),
        "torch.nn.LayerNorm": Row(
            parameters="normalized_shape eps:epsilon elementwise_affine bias"
        ),
        "torch.nn.RMSNorm": Lacks("no RMSNorm layer"),
        "torch.native_batch_norm": Lacks(_NO_STATISTICS),
        "torch.native_group_norm": Lacks(_NO_STATISTICS),
        "torch.native_layer_norm": Lacks(_NO_STATISTICS),
    }
)
batch_layers(_INSTANCE_NORMS)


def _momentum(momentum: Any) -> Any:
    if momentum is None:
        raise Unsupported("no cumulative average of the running statistics")
    return momentum if momentum is ABSENT else 1.0 - momentum


def _values_per_channel(x: Value) -> int:
    return math.prod((x.shape[0], *x.shape[2:]))


@TABLE.rule(F + "batch_norm", note=_RUNNING)
def batch_norm(
    call: Call,
    x: Value,
    running_mean: Value | None,
    running_var: Value | None,
    weight: Any = ABSENT,
    bias: Any = ABSENT,
    training: Any = ABSENT,
    momentum: Any = ABSENT,
    eps: Any = ABSENT,
) -> str:
    require(x, WIDE_FLOATS)
    if running_mean is None or running_var is None:
        raise Unsupported("batch_norm requires running statistics")
    count = _values_per_channel(x)
    rescaled = training and count > 1
    biased = call.let("biased", f"{running_var} * ({count - 1} / {count})") if rescaled else None
    expression = call.function(
        "nn.functional.batch_norm",
        x,
        running_mean,
        biased or running_var,
        weight=weight,
        bias=bias,
        training=training,
        momentum=_momentum(momentum),
        epsilon=eps,
    )
    if biased is None:
        return expression
    result = call.let("normalized", expression)
    call.writer.emit(f"{running_var} = {biased} * ({count} / {count - 1})")
    return result.text


@TABLE.rule(*_BATCH_NORMS, note=_RUNNING)
def batch_norm_layer(
    call: Call,
    num_features: int,
    eps: Any = ABSENT,
    momentum: Any = ABSENT,
    affine: bool = True,
    track_running_stats: bool = True,
    *,
    bias: bool = True,
) -> str:
    return call.function(
        layer_name(call),
        num_features,
        momentum=_momentum(momentum) if track_running_stats else ABSENT,
        epsilon=eps,
        weight_attr=bias_attr(affine),
        bias_attr=bias_attr(affine and bias),
        use_global_stats=ABSENT if track_running_stats else False,
    )


def batch_norm_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot | None:
    if weight.path == "num_batches_tracked":
        return None
    if weight.path != "running_var":
        return Slot("_mean" if weight.path == "running_mean" else weight.path)
    switches = ("torch.nn.Module.train", "torch.nn.Module.eval")
    if any(step.api in switches for step in writer.producers.values()):
        raise Unsupported("the running variance is biased, so eval after training differs")
    if writer.case.train is False:
        return Slot("_variance")
    inputs = [writer.value(step.args[1]) for step in applications(writer, builder)]
    counts = {_values_per_channel(x) for x in inputs if x.shape}
    if len(counts) != 1 or (count := counts.pop()) < 2:
        return None  # no one factor converts it, and training does not read it
    return Slot("_variance", f"{{}} * ({count - 1} / {count})", f"{{}} * ({count} / {count - 1})")


@TABLE.rule(F + "instance_norm")
def instance_norm(
    call: Call,
    x: Value,
    running_mean: Any = None,
    running_var: Any = None,
    weight: Any = ABSENT,
    bias: Any = ABSENT,
    use_input_stats: bool = True,
    momentum: Any = ABSENT,
    eps: Any = ABSENT,
) -> str:
    require(x, WIDE_FLOATS)
    if running_mean is not None or running_var is not None:
        raise Unsupported("instance normalization keeps no running statistics")
    return call.function("nn.functional.instance_norm", x, weight=weight, bias=bias, eps=eps)


@TABLE.rule(*_INSTANCE_NORMS, note="It is affine by default, with a weight named `scale`.")
def instance_norm_layer(
    call: Call,
    num_features: int,
    eps: Any = ABSENT,
    momentum: Any = ABSENT,
    affine: bool = False,
    track_running_stats: bool = False,
    *,
    bias: bool = True,
) -> str:
    if track_running_stats:
        raise Unsupported("instance normalization keeps no running statistics")
    weights = {"weight_attr": bias_attr(affine), "bias_attr": bias_attr(affine and bias)}
    return call.function(layer_name(call), num_features, epsilon=eps, **weights)


def instance_norm_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    return Slot("scale" if weight.path == "weight" else weight.path)


def layer_norm_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    if weight.data.ndim == 1:
        return Slot(weight.path)
    return Slot(weight.path, "{}.reshape(-1)", f"{{}}.reshape({list(weight.data.shape)})")


@TABLE.rule(
    F + "rms_norm", note="By default, `eps` is 1e-5. The inverse deviation is returned too."
)
def rms_norm(
    call: Call, x: Value, normalized_shape: Any, weight: Any = ABSENT, eps: float | None = None
) -> str:
    if eps is None:
        eps = 2.0**-52 if x.dtype == "float64" else 2.0**-23
    return (
        call.function("nn.functional.rms_norm", x, normalized_shape, weight=weight, eps=eps) + "[0]"
    )


TABLE.weights.update(dict.fromkeys(_BATCH_NORMS, batch_norm_slot))
TABLE.weights.update(dict.fromkeys(_INSTANCE_NORMS, instance_norm_slot))
TABLE.weights["torch.nn.LayerNorm"] = layer_norm_slot
