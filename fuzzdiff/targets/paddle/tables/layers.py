"""Linear layers, embeddings and dropout."""

from typing import Any

from fuzzdiff.case.model import Step, Weight
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, Slot, TableWriter


@TABLE.rule("torch.nn.Linear", note="the weight is stored as [in, out], torch's transposed")
def linear_layer(call: Call, in_features: int, out_features: int, bias: Any = True) -> str:
    return call.function(
        "nn.Linear", in_features, out_features, bias_attr=ABSENT if bias else False
    )


def linear_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    return Slot("weight", "{}.T.copy()", "{}.T") if weight.path == "weight" else Slot(weight.path)


TABLE.weights["torch.nn.Linear"] = linear_slot
