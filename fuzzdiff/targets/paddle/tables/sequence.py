"""Recurrent layers and attention."""

import re
from typing import Any

from fuzzdiff.case.model import Step, Weight
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.containers import built_in_dtype
from fuzzdiff.targets.paddle.tables.documented import only
from fuzzdiff.targets.rules import ABSENT, Call, F, Lacks, Row, Slot, TableWriter, Value

_LAYERS = ("torch.nn.RNN", "torch.nn.GRU", "torch.nn.LSTM")
_CELLS = ("torch.nn.RNNCell", "torch.nn.GRUCell", "torch.nn.LSTMCell")


def _class_name(call: Call) -> str:
    return "nn." + call.step.member.replace("RNN", "SimpleRNN")


def _biases(bias: bool) -> dict[str, bool]:
    return {} if bias else {"bias_ih_attr": False, "bias_hh_attr": False}


@TABLE.rule(*_LAYERS)
def recurrent_layer(
    call: Call,
    input_size: int,
    hidden_size: int,
    num_layers: Any = ABSENT,
    *,
    nonlinearity: Any = ABSENT,
    bias: bool = True,
    batch_first: bool = False,
    dropout: Any = ABSENT,
    bidirectional: bool = False,
    proj_size: Any = ABSENT,
) -> str:
    layer = call.function(
        _class_name(call),
        input_size,
        hidden_size,
        num_layers=num_layers,
        direction="bidirect" if bidirectional else ABSENT,
        time_major=not batch_first or ABSENT,
        dropout=dropout,
        activation=nonlinearity,
        proj_size=proj_size,
        **_biases(bias),
    )
    return built_in_dtype(call, layer)


def recurrent_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    """Paddle's layer is a list of layers, each with a cell for each direction."""
    name, layer, reverse = re.split(r"_l(\d+)", weight.path)
    is_bidirectional = builder.kwargs.get("bidirectional")
    cell = f"{layer}.{'cell_bw' if reverse else 'cell_fw' if is_bidirectional else 'cell'}"
    if name == "weight_hr":
        return Slot(f"{cell}.weight_ho", "{}.T.copy()", "{}.T")
    return Slot(f"{cell}.{name}")


TABLE.weights.update(dict.fromkeys(_LAYERS, recurrent_slot))


@TABLE.rule(*_CELLS, note="A cell returns its output as well as its new state.")
def recurrent_cell(
    call: Call, input_size: int, hidden_size: int, bias: bool = True, nonlinearity: Any = ABSENT
) -> str:
    return call.function(
        _class_name(call), input_size, hidden_size, activation=nonlinearity, **_biases(bias)
    )


@TABLE.application(*_LAYERS, *_CELLS)
def apply_recurrent(call: Call, module: Value, input: Value, hx: Any = None) -> str:
    is_cell = call.step.api in _CELLS
    if input.ndim == (1 if is_cell else 2):
        raise Unsupported("Paddle's recurrent layers take batched input only")
    return call.apply(module, input, ABSENT if hx is None else hx) + ("[1]" if is_cell else "")


_ATTENTION = Row(
    "compat.nn.functional.scaled_dot_product_attention",
    "query key value / attn_mask dropout_p is_causal scale enable_gqa",
)


def attention_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    paths = {other.path for other in writer.case.weights if other.module == builder.name}
    if weight.path == "in_proj_bias" and "q_proj_weight" in paths:
        raise Unsupported("with kdim or vdim, Paddle has three biases in place of in_proj_bias")
    return Slot(weight.path)


TABLE.weights["torch.nn.MultiheadAttention"] = attention_slot
TABLE.add(
    {
        F + "scaled_dot_product_attention": only(_ATTENTION, min_rank=3, max_rank=4),
        "torch.nn.MultiheadAttention": Row("compat.nn.MultiheadAttention"),
        "torch.nn.functional.multi_head_attention_forward": Lacks(
            "Paddle has multi-head attention as a layer only"
        ),
    }
)
