"""Convolutions, and the sliding blocks behind them."""

from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import BIAS_ATTR, batch_layers, batched
from fuzzdiff.targets.rules import F, Row

_LAYER = "in_channels out_channels kernel_size / stride padding"
_BLOCKS = "dilation:dilations padding:paddings stride:strides"

for n in (1, 2, 3):
    _plain = Row(parameters="x weight / bias stride padding dilation groups")
    _transposed = Row(
        f"nn.functional.conv{n}d_transpose",
        "x weight / bias stride padding output_padding groups dilation",
    )
    TABLE.add({f"{F}conv{n}d": batched(_plain), f"{F}conv_transpose{n}d": batched(_transposed)})
    _layers = {
        f"torch.nn.Conv{n}d": Row(f"nn.Conv{n}D", f"{_LAYER} dilation groups bias padding_mode"),
        f"torch.nn.ConvTranspose{n}d": Row(
            f"nn.Conv{n}DTranspose",
            f"{_LAYER} output_padding groups bias:bias_attr dilation padding_mode='zeros'!",
            values=BIAS_ATTR,
        ),
    }
    TABLE.add(_layers)
    batch_layers(_layers)

TABLE.add(
    {
        F + "unfold": batched(Row(parameters=f"x kernel_size / {_BLOCKS}"), rank=4),
        F + "fold": batched(Row(parameters=f"x output_size kernel_size / {_BLOCKS}"), rank=3),
        "torch.nn.Unfold": Row(parameters=f"kernel_size / {_BLOCKS}"),
        "torch.nn.Fold": Row(parameters=f"output_size kernel_size / {_BLOCKS}"),
    }
)
batch_layers(["torch.nn.Unfold"], rank=4)
batch_layers(["torch.nn.Fold"], rank=3)
