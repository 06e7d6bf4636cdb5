"""Padding."""

from typing import Any

from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import batch_layers, like_torch, with_batch
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value

_LAYERS = {
    f"torch.nn.{kind}Pad{n}d": Row(f"nn.{kind}Pad{n}D")
    for kind in ("Zero", "Constant", "Reflection", "Replication", "Circular")
    for n in (1, 2, 3)
}
TABLE.add(_LAYERS)
batch_layers(_LAYERS)


@TABLE.rule(
    "torch.nn.functional.pad", note="By default, a list for all axes starts at the first one."
)
def pad_tensor(call: Call, x: Value, pad: Any, mode: Any = ABSENT, value: Any = None) -> str:
    is_constant = mode in (ABSENT, "constant")
    full = x if is_constant else with_batch(x, len(pad) // 2 + 2)
    expression = call.function(
        "nn.functional.pad",
        full,
        pad,
        mode=mode,
        value=ABSENT if value is None else value,
        pad_from_left_axis=False if len(pad) == 2 * x.ndim else ABSENT,
    )
    return like_torch(call, expression, full is not x)


@TABLE.rule("torch.constant_pad_nd")
def constant_pad(call: Call, x: Value, pad: Any, value: Any = None) -> str:
    return pad_tensor(call, x, pad, value=value)
