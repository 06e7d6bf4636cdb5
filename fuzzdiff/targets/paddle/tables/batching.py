"""What the tables of layers share. Paddle's layers want a batch axis, which torch's may lack."""

from collections.abc import Iterable
from typing import Any

from fuzzdiff.case.model import Step
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, Rule, TableWriter, Value, pass_arguments


def spatial_axes(call: Call) -> int:
    """The 2 of conv2d or MaxPool2d."""
    return int(call.step.api[-2])


def layer_name(call: Call) -> str:
    """Paddle writes the `d` of MaxPool2d as a capital."""
    return f"nn.{call.step.member[:-1]}D"


def bias_attr(present: Any) -> Any:
    return ABSENT if present else False


BIAS_ATTR = {"bias": bias_attr}  # the `values` of a row that has `bias:bias_attr`


def with_batch(x: Value, rank: int) -> Value:
    if x.ndim == rank:
        return x
    if x.ndim != rank - 1:
        raise Unsupported(f"takes {rank}-D input only")
    return Value(f"{x}.unsqueeze(0)", x.dtype, (1, *x.shape))


def like_torch(call: Call, expression: str, unbatched: bool) -> str:
    """Take an added batch axis off the results, and widen Paddle's int32 pooling indices."""
    squeeze = ".squeeze(0)" * unbatched
    if f"{call.step.name}[1]" not in call.writer.case.results:
        return expression + squeeze
    pair = call.let("pair", expression)
    return f"({pair}[0]{squeeze}, {pair}[1]{squeeze}.astype('int64'))"


def batched(rule: Rule, rank: int | None = None) -> Rule:
    """`rule`, for a first argument that may lack its batch axis."""

    def translate(call: Call, x: Value, /, *args: Any, **kwargs: Any) -> str:
        full = with_batch(x, rank or spatial_axes(call) + 2)
        expression = pass_arguments(call.step, rule, call, full, *args, **kwargs)
        return like_torch(call, expression, full is not x)

    return translate


def batch_layers(apis: Iterable[str], rank: int | None = None) -> None:
    """Let these modules take input without a batch axis."""

    @TABLE.application(*apis)
    def apply(call: Call, layer: Value, x: Value, /, **kwargs: Any) -> str:
        full = with_batch(x, rank or spatial_axes(call) + 2)
        return like_torch(call, call.apply(layer, full, **kwargs), full is not x)


def applications(writer: TableWriter, builder: Step) -> list[Step]:
    """The steps that call a module directly, and not through a container."""
    steps = writer.producers.values()
    return [step for step in steps if step.kind == "call" and step.args[0].name == builder.name]
