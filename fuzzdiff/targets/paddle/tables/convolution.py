"""Convolutions, and the sliding blocks behind them."""

from typing import Any

from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import (
    batch_layers,
    batched,
    bias_attr,
    layer_name,
    spatial_axes,
)
from fuzzdiff.targets.rules import ABSENT, Call, Row

F = "torch.nn.functional."
_CONVOLUTIONS = [f"torch.nn.Conv{n}d" for n in (1, 2, 3)]
_TRANSPOSED = [f"torch.nn.ConvTranspose{n}d" for n in (1, 2, 3)]
_BLOCKS = "dilation:dilations padding:paddings stride:strides"

for n in (1, 2, 3):
    _plain = Row(parameters="x weight / bias stride padding dilation groups")
    _transposed = Row(
        f"nn.functional.conv{n}d_transpose",
        "x weight / bias stride padding output_padding groups dilation",
    )
    TABLE.add({f"{F}conv{n}d": batched(_plain), f"{F}conv_transpose{n}d": batched(_transposed)})

TABLE.add(
    {
        F + "unfold": batched(Row(parameters=f"x kernel_size / {_BLOCKS}"), rank=4),
        F + "fold": batched(Row(parameters=f"x output_size kernel_size / {_BLOCKS}"), rank=3),
        "torch.nn.Unfold": Row(parameters=f"kernel_size / {_BLOCKS}"),
        "torch.nn.Fold": Row(parameters=f"output_size kernel_size / {_BLOCKS}"),
    }
)
batch_layers(_CONVOLUTIONS + _TRANSPOSED)
batch_layers(["torch.nn.Unfold"], rank=4)
batch_layers(["torch.nn.Fold"], rank=3)


@TABLE.rule(*_CONVOLUTIONS)
def convolution_layer(call: Call, /, *args: Any, **kwargs: Any) -> str:
    sizes = "in_channels out_channels kernel_size"
    row = Row(layer_name(call), f"{sizes} / stride padding dilation groups bias padding_mode")
    return row(call, *args, **kwargs)


@TABLE.rule(*_TRANSPOSED)
def transposed_layer(
    call: Call,
    in_channels: int,
    out_channels: int,
    kernel_size: Any,
    stride: Any = ABSENT,
    padding: Any = ABSENT,
    output_padding: Any = ABSENT,
    groups: Any = ABSENT,
    bias: bool = True,
    dilation: Any = ABSENT,
    padding_mode: str = "zeros",  # torch allows no other
) -> str:
    return call.function(
        f"nn.Conv{spatial_axes(call)}DTranspose",
        in_channels,
        out_channels,
        kernel_size,
        stride=stride,
        padding=padding,
        output_padding=output_padding,
        groups=groups,
        dilation=dilation,
        bias_attr=bias_attr(bias),
    )
