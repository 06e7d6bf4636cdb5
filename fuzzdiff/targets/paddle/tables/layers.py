"""Linear layers, embeddings and dropout."""

from typing import Any

from fuzzdiff.case.model import Step, Weight
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.batching import (
    BIAS_ATTR,
    batch_layers,
    batched,
    like_torch,
    with_batch,
)
from fuzzdiff.targets.paddle.tables.documented import require
from fuzzdiff.targets.rules import ABSENT, Call, Code, F, Lacks, Row, Slot, TableWriter, Value

_NOT_IN_PLACE = "inplace=False!"
_LOOKUP = "padding_idx max_norm norm_type scale_grad_by_freq sparse"
_ALPHA_DROPOUT = Row(
    parameters=f"x p training=False {_NOT_IN_PLACE}", note="By default, `training` is True."
)

TABLE.add(
    {
        F + "linear": Row("compat.nn.functional.linear"),
        F + "embedding_bag": Lacks("no embedding_bag"),
        F + "dropout": Row(parameters="x p training inplace"),
        F + "dropout1d": Row(parameters=f"x p training {_NOT_IN_PLACE}"),
        F + "dropout2d": Row(parameters=f"x p training {_NOT_IN_PLACE}"),
        F + "dropout3d": batched(Row(parameters=f"x p training {_NOT_IN_PLACE}")),
        F + "alpha_dropout": _ALPHA_DROPOUT,
        F + "feature_alpha_dropout": _ALPHA_DROPOUT,
        "torch.nn.Linear": Row(
            parameters="in_features out_features / bias:bias_attr",
            values=BIAS_ATTR,
            note="The weight has the shape [in, out], not [out, in].",
        ),
        "torch.nn.Bilinear": Row(
            "", "in1_features in2_features out_features / bias:bias_attr", values=BIAS_ATTR
        ),
        "torch.nn.Identity": Row(),
        "torch.nn.Flatten": Row(parameters="/ start_dim:start_axis end_dim:stop_axis"),
        "torch.nn.Unflatten": Row(parameters="dim unflattened_size /"),
        "torch.nn.Embedding": Row(parameters=f"num_embeddings embedding_dim / {_LOOKUP}"),
        "torch.nn.EmbeddingBag": Lacks("no EmbeddingBag"),
        "torch.nn.Dropout": Row(parameters="p inplace"),
        "torch.nn.Dropout1d": Lacks("no Dropout1D layer"),
        "torch.nn.Dropout2d": Row("nn.Dropout2D", f"p {_NOT_IN_PLACE}"),
        "torch.nn.Dropout3d": Row("nn.Dropout3D", f"p {_NOT_IN_PLACE}"),
        "torch.nn.AlphaDropout": Row(parameters=f"p {_NOT_IN_PLACE}"),
        "torch.nn.FeatureAlphaDropout": Row(parameters=f"p {_NOT_IN_PLACE}"),
    }
)
batch_layers(["torch.nn.Dropout3d"])


def linear_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    return Slot("weight", "{}.T.copy()", "{}.T") if weight.path == "weight" else Slot(weight.path)


@TABLE.rule(F + "bilinear", note="The bias has the shape [1, out].")
def bilinear(call: Call, x1: Value, x2: Value, weight: Value, bias: Value | None = None) -> str:
    row = ABSENT if bias is None else Code(f"{bias}.unsqueeze(0)")
    inputs = with_batch(x1, 2), with_batch(x2, 2)
    expression = call.function("nn.functional.bilinear", *inputs, weight, bias=row)
    return like_torch(call, expression, x1.ndim == 1)


@TABLE.application("torch.nn.Bilinear")
def apply_bilinear(call: Call, layer: Value, x1: Value, x2: Value) -> str:
    expression = call.apply(layer, with_batch(x1, 2), with_batch(x2, 2))
    return like_torch(call, expression, x1.ndim == 1)


def bilinear_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    return Slot("bias", "{}[None]", "{}[0]") if weight.path == "bias" else Slot(weight.path)


@TABLE.rule(F + "embedding")
def embedding(
    call: Call, indices: Value, weight: Value, padding_idx: int | None = None, **options: Any
) -> str:
    if padding_idx is not None:
        raise Unsupported("padding_idx gives zeros, where torch gives the weight's row")
    return call.function("nn.functional.embedding", indices, weight, **options)


@TABLE.rule(F + "one_hot", note="The result is float32.")
def one_hot(call: Call, x: Value, num_classes: Any = ABSENT) -> str:
    require(x, min_rank=1)
    return call.function("nn.functional.one_hot", x, num_classes=num_classes) + ".astype('int64')"


TABLE.weights["torch.nn.Linear"] = linear_slot
TABLE.weights["torch.nn.Bilinear"] = bilinear_slot
