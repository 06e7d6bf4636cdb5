"""Losses and distances."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Ref, Step, Weight
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.containers import built_in_dtype
from fuzzdiff.targets.paddle.tables.documented import WIDE, WIDE_FLOATS, require, same_dtype
from fuzzdiff.targets.rules import (
    ABSENT,
    Call,
    Code,
    F,
    Lacks,
    Row,
    Slot,
    TableWriter,
    Value,
    pass_arguments,
)

_DEPRECATED = {"size_average": "size_average=None!", "reduce": "reduce=None!"}
_REDUCTION = "size_average reduce reduction"


@dataclass(frozen=True)
class _Operands:
    """The tensors that Paddle documents for a loss."""

    min_rank: int = 1
    dtypes: tuple[str, ...] = WIDE_FLOATS
    promotes: bool = False

    def check(self, *operands: Any) -> None:
        if not all(isinstance(operand, Value) for operand in operands):
            raise Unsupported("Paddle's losses take tensors, not numbers")
        first = operands[0]
        if not first.dtype:  # in a closure, where results are not recorded
            return
        require(first, self.dtypes, self.min_rank)
        inexact = [require(x, self.dtypes) for x in operands if x.dtype in dtypes.INEXACT]
        if not self.promotes:
            same_dtype(*inexact)


_BATCHED, _ROWS, _ANY_RANK = _Operands(), _Operands(2), _Operands(0)


def _add(
    function: str,
    module: str,
    operands: str,
    options: str,
    takes: _Operands = _BATCHED,
    paddle_names: tuple[str, str] | None = None,
    adjust: Callable[[dict[str, Any]], dict[str, Any]] = dict,
) -> None:
    """Rules for a function and its module. `adjust` turns torch's options into Paddle's."""
    paddle_function, paddle_module = paddle_names or (function, module)
    options = " ".join(_DEPRECATED.get(word, word) for word in options.split())
    names = [word.partition(":")[0].partition("=")[0] for word in options.split()]
    as_function = Row(f"nn.functional.{paddle_function}", f"{operands} / {options}")
    as_module = Row(f"nn.{paddle_module}", f"/ {options}")

    @TABLE.rule(F + function)
    def compute(call: Call, *args: Any, **kwargs: Any) -> str:
        given = dict(zip([*operands.split(), *names], args, strict=False)) | kwargs
        tensors = [given.pop(name) for name in operands.split()]
        takes.check(*tensors)
        return as_function(call, *tensors, **adjust(given))

    @TABLE.rule(f"torch.nn.{module}")
    def build(call: Call, *args: Any, **kwargs: Any) -> str:
        return as_module(call, **adjust(dict(zip(names, args, strict=False)) | kwargs))

    @TABLE.application(f"torch.nn.{module}")
    def apply(call: Call, layer: Value, *tensors: Any) -> str:
        takes.check(*tensors)
        return call.apply(layer, *tensors)


def _divided_by_beta(options: dict[str, Any]) -> dict[str, Any]:
    if options.get("beta") == 0:
        raise Unsupported("Paddle documents that a delta of 0 is ignored")
    return options | {"is_huber": False}


_PAIR, _TRIPLET = "input target", "anchor positive negative"
_add("mse_loss", "MSELoss", _PAIR, f"{_REDUCTION} weight=None!", _Operands(0, promotes=True))
_add(
    "l1_loss", "L1Loss", _PAIR, f"{_REDUCTION} weight=None!",
    _Operands(1, WIDE, promotes=True),
)  # fmt: skip
_add(
    "smooth_l1_loss", "SmoothL1Loss", _PAIR, f"{_REDUCTION} beta:delta is_huber",
    _Operands(promotes=True), adjust=_divided_by_beta,
)  # fmt: skip
# Mixed dtypes are left out: Paddle documents that it promotes, and torch keeps the input's dtype.
_add(
    "huber_loss", "HuberLoss", _PAIR, "reduction delta weight=None!",
    paddle_names=("smooth_l1_loss", "SmoothL1Loss"),
)  # fmt: skip
_add(
    "binary_cross_entropy", "BCELoss", _PAIR, f"weight {_REDUCTION}",
    _Operands(1, (*WIDE_FLOATS, "float16")),
)  # fmt: skip
_add(
    "binary_cross_entropy_with_logits", "BCEWithLogitsLoss", _PAIR,
    f"weight {_REDUCTION} pos_weight",
)  # fmt: skip
_add("nll_loss", "NLLLoss", _PAIR, "weight size_average ignore_index reduce reduction", _ROWS)
_add("kl_div", "KLDivLoss", _PAIR, f"{_REDUCTION} log_target")
_add(
    "poisson_nll_loss", "PoissonNLLLoss", _PAIR,
    "log_input full size_average eps:epsilon reduce reduction",
    _Operands(0, tuple(dtypes.FLOATS), promotes=True),
)  # fmt: skip
_add(
    "gaussian_nll_loss", "GaussianNLLLoss", "input target var", "full eps:epsilon reduction",
    _ANY_RANK,
)  # fmt: skip
_add(
    "margin_ranking_loss", "MarginRankingLoss", "input1 input2 target", f"margin {_REDUCTION}",
    _ANY_RANK,
)  # fmt: skip
_add("hinge_embedding_loss", "HingeEmbeddingLoss", _PAIR, f"margin {_REDUCTION}")
_add("soft_margin_loss", "SoftMarginLoss", _PAIR, _REDUCTION)
# torch's unbatched form has a 0-d label, where Paddle documents the shape [N] or [1].
_add(
    "cosine_embedding_loss", "CosineEmbeddingLoss", "input1 input2 target", f"margin {_REDUCTION}",
    _ROWS,
)  # fmt: skip
_add("multi_margin_loss", "MultiMarginLoss", _PAIR, f"p margin weight {_REDUCTION}", _ROWS)
_add(
    "multilabel_margin_loss", "MultiLabelMarginLoss", _PAIR, _REDUCTION, _ROWS,
    ("multi_label_margin_loss", "MultiLabelMarginLoss"),
)  # fmt: skip
_add(
    "multilabel_soft_margin_loss", "MultiLabelSoftMarginLoss", _PAIR, f"weight {_REDUCTION}", _ROWS,
    ("multi_label_soft_margin_loss", "MultiLabelSoftMarginLoss"),
)  # fmt: skip
_add(
    "triplet_margin_loss", "TripletMarginLoss", _TRIPLET,
    f"margin p eps:epsilon swap {_REDUCTION}", _ROWS,
)  # fmt: skip
_add(
    "triplet_margin_with_distance_loss", "TripletMarginWithDistanceLoss", _TRIPLET,
    "distance_function=None! margin swap reduction", _ROWS,
)  # fmt: skip
_add("cosine_similarity", "CosineSimilarity", "x1 x2", "dim:axis eps", _ANY_RANK)
_add(
    "pairwise_distance", "PairwiseDistance", "x1 x2", "p eps:epsilon keepdim",
    _Operands(1, (*WIDE_FLOATS, "float16")),
)  # fmt: skip

_NO_FUSED_LOSS = Lacks("Paddle has no loss with a linear layer fused in")
TABLE.add(
    {
        F + "pdist": Row("pdist", "input / p"),
        "torch.pdist": Row("pdist", "input / p"),
        F + "linear_cross_entropy": _NO_FUSED_LOSS,
        "torch.nn.LinearCrossEntropyLoss": _NO_FUSED_LOSS,
        "torch.nn.AdaptiveLogSoftmaxWithLoss": Row(
            parameters="in_features n_classes cutoffs / div_value head_bias", convert=built_in_dtype
        ),
    }
)


@TABLE.application("torch.nn.AdaptiveLogSoftmaxWithLoss")
def apply_adaptive_softmax(call: Call, layer: Value, input: Value, target: Value) -> str:
    _ROWS.check(input, target)
    return f"{layer}({input}, {target})"


def adaptive_softmax_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    if weight.path == "head.bias":
        return Slot("head_bias")
    path = weight.path.removesuffix(".weight")
    return Slot(
        path.replace("head", "head_weight").replace("tail", "tail_weights"), "{}.T.copy()", "{}.T"
    )


TABLE.weights["torch.nn.AdaptiveLogSoftmaxWithLoss"] = adaptive_softmax_slot


def _known_values(call: Call, argument: Any) -> list[int]:
    """The numbers in a sequence or an input. Those of a result are not known."""
    if not isinstance(argument, Value):
        return list(argument)
    inputs = call.writer.case.inputs
    return next((t.data.ravel().tolist() for t in inputs if t.name == argument.text), [])


# Cross entropy

_CLASSES_LAST = (
    "Classes are on the last axis. An unreduced loss of probabilities keeps that axis, with size 1."
)


def _cross_entropy_options(
    call: Call,
    input: Value,
    target: Value,
    weight: Any = ABSENT,
    size_average: Any = None,
    ignore_index: Any = ABSENT,
    reduce: Any = None,
    reduction: Any = ABSENT,
    label_smoothing: Any = ABSENT,
) -> dict[str, Any]:
    if not input.dtype:
        raise Unsupported("no translation of cross entropy within a closure")
    _ROWS.check(input, target)
    is_soft = target.dtype in dtypes.INEXACT
    if size_average is not None or reduce is not None:
        raise Unsupported("Paddle has no size_average or reduce")
    if weight and (is_soft or label_smoothing):
        raise Unsupported("Paddle documents another formula for weights with soft labels")
    if not is_soft and min(_known_values(call, target), default=0) < 0:
        raise Unsupported("Paddle documents that a negative ignore_index ignores nothing")
    return {
        "weight": weight,
        "ignore_index": ignore_index,
        "reduction": reduction,
        "soft_label": is_soft or ABSENT,
        "label_smoothing": label_smoothing,
    }


def _classes_last(tensor: Value, rank: int) -> Code:
    if tensor.ndim < rank or rank == 2:
        return tensor
    return Code(f"{tensor}.transpose({[0, *range(2, rank), 1]})")


def _without_class_axis(expression: str, options: dict[str, Any]) -> str:
    return expression + (
        ".squeeze(-1)" if options["soft_label"] and options["reduction"] == "none" else ""
    )


@TABLE.rule(F + "cross_entropy", note=_CLASSES_LAST)
def cross_entropy(call: Call, input: Value, target: Value, *args: Any, **kwargs: Any) -> str:
    options = pass_arguments(
        call.step, _cross_entropy_options, call, input, target, *args, **kwargs
    )
    operands = [_classes_last(tensor, input.ndim) for tensor in (input, target)]
    return _without_class_axis(
        call.function("nn.functional.cross_entropy", *operands, **options), options
    )


def _layer_options(call: Call, layer: str, input: Value, target: Value) -> dict[str, Any]:
    writer = call.writer
    builder = writer.producers[layer]
    if builder.api != "torch.nn.CrossEntropyLoss":
        raise Unsupported("no translation of cross entropy within a container")
    kwargs = {key: writer.value(value) for key, value in builder.kwargs.items()}
    return _cross_entropy_options(call, input, target, *writer.value(builder.args), **kwargs)


@TABLE.rule("torch.nn.CrossEntropyLoss", note=_CLASSES_LAST)
def cross_entropy_layer(call: Call, *args: Any, **kwargs: Any) -> str:
    # Paddle's layer must be told whether its labels will be probabilities.
    name, writer = call.step.name, call.writer
    for step in writer.case.all_steps():
        if step.kind == "call" and step.args[0] == Ref(name) and len(step.args) == 3:
            options = _layer_options(call, name, *writer.value(step.args[1:]))
            return call.function("nn.CrossEntropyLoss", **options)
    raise Unsupported("no translation of a CrossEntropyLoss that is not called directly")


@TABLE.application("torch.nn.CrossEntropyLoss")
def apply_cross_entropy(call: Call, layer: Value, input: Value, target: Value) -> str:
    options = _layer_options(call, layer.text, input, target)
    logits, labels = (_classes_last(tensor, input.ndim) for tensor in (input, target))
    return _without_class_axis(f"{layer}({logits}, {labels})", options)


# CTC


def _ctc_operands(
    call: Call, reduction: str, log_probs: Value, targets: Value, *lengths: Any
) -> list[Any]:
    """Paddle takes logits. Log-probabilities are logits too, with the same loss and gradient."""
    _Operands(3).check(log_probs, targets)
    if targets.ndim != 2:
        raise Unsupported("Paddle's CTC takes padded labels only")
    if reduction == "mean" and 0 in _known_values(call, lengths[1]):
        raise Unsupported("Paddle documents that the mean divides by a label length, even by 0")

    def as_tensor(value: Any, dtype: str) -> Code:
        if not isinstance(value, Value):
            return Code(call.function("to_tensor", list(value), dtype=dtype))
        return value if value.dtype == dtype else Code(call.method(value, "astype", dtype))

    return [log_probs, as_tensor(targets, "int32"), *(as_tensor(n, "int64") for n in lengths)]


_CTC_OPTIONS = "blank reduction zero_infinity"
_CTC = Row("nn.functional.ctc_loss", f"log_probs targets inputs labels / {_CTC_OPTIONS}")
TABLE.add({"torch.nn.CTCLoss": Row(parameters=f"/ {_CTC_OPTIONS}")})


@TABLE.rule(F + "ctc_loss")
def ctc_loss(
    call: Call,
    log_probs: Value,
    targets: Value,
    input_lengths: Any,
    target_lengths: Any,
    *args: Any,
    **kwargs: Any,
) -> str:
    reduction = args[1] if len(args) > 1 else kwargs.get("reduction", "mean")
    operands = _ctc_operands(call, reduction, log_probs, targets, input_lengths, target_lengths)
    return _CTC(call, *operands, *args, **kwargs)


@TABLE.application("torch.nn.CTCLoss")
def apply_ctc(call: Call, layer: Value, log_probs: Value, targets: Value, *lengths: Any) -> str:
    builder = call.writer.producers[layer.text]
    reduction = (
        builder.args[1] if len(builder.args) > 1 else builder.kwargs.get("reduction", "mean")
    )
    operands = _ctc_operands(call, reduction, log_probs, targets, *lengths)
    return call.apply(layer, *operands)
