"""Where OneFlow documents a call that differs from torch's."""

from typing import Any

import numpy as np

from fuzzdiff.case.model import DType
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.rules import ABSENT, Call, F, Lacks, Row, Table, Value

TABLE = Table()
_INT32 = "The indices are int32."
_BOOL = "The result is bool even for uint8, for which torch gives uint8."


def _as_in_torch(call: Call, /, *args: Any, **kwargs: Any) -> str:
    """The step under torch's name for it, whether it calls a function, a class or a module."""
    if call.step.kind == "call":
        return call.apply(*args, **kwargs)
    namespace = "nn.functional" if call.step.member.islower() else "nn"
    return call.function(f"{namespace}.{call.step.member}", *args, **kwargs)


def _input(call: Call) -> Value:
    """The first argument of a function, or of a module that the step applies."""
    given = [*call.step.args, call.step.kwargs.get("input")]
    return call.writer.value(given[1 if call.step.kind == "call" else 0])


def _like_uint8_input(call: Call, expression: str) -> str:
    return expression + (".to(flow.uint8)" if call.result().dtype == "uint8" else "")


def _widened(call: Call, expression: str) -> str:
    return f"{expression}.long()"


def _widened_indices(call: Call, expression: str) -> str:
    result = call.let("raw", expression)
    return f"type({result})(({result}[0], {result}[1].long()))"


TABLE.add(
    {
        F + "elu": Row("", "input alpha=1.0 inplace=False!"),
        F + "leaky_relu": Row("", "input negative_slope:alpha=0.01 inplace"),
        F + "softshrink": Row("", "input lambd:alpha"),
        F + "hardtanh": Row("", "input min_val=-1.0 max_val=1.0 inplace=False!"),
        F + "threshold": Row("", "input threshold value inplace=False!"),
        F + "normalize": Row("", "input p dim=1 eps"),
        F + "gumbel_softmax": Row("", "logits tau hard eps=1e-10! dim=-1"),
        "torch.all": Row(convert=_like_uint8_input, note=_BOOL),
        "torch.any": Row(convert=_like_uint8_input, note=_BOOL),
        F + "smooth_l1_loss": Row("", "input target / reduction='mean' beta=1.0"),
        F + "triplet_margin_loss": Row(
            "", "anchor positive negative / margin=1.0 p=2.0 eps=1e-06 swap=False reduction='mean'"
        ),
        "torch.optim.AdamW": Row(
            "", "params lr betas eps weight_decay=0.01 amsgrad maximize=False!"
        ),
        "torch.optim.Adagrad": Row(
            "", "params lr=0.01 lr_decay weight_decay initial_accumulator_value eps maximize=False!"
        ),
        F + "upsample": Lacks("functional.upsample is the module's class"),
        "torch.argwhere": Row(convert=_widened, note=_INT32),
        "torch.argsort": Row(convert=_widened, note=_INT32),
        "torch.sort": Row(convert=_widened_indices, note=_INT32),
    }
)


@TABLE.rule("torch.unique", note="The inverse and the counts are int32 unless a dtype is given.")
def unique(call: Call, input: Value, *args: Any, **kwargs: Any) -> str:
    return call.invoke("unique", input, *args, **kwargs, dtype=DType("int64"))


@TABLE.rule("torch.randint_like", note="The default dtype is int64, not that of the input.")
def randint_like(call: Call, input: Value, *args: Any, dtype: Any = None, **kwargs: Any) -> str:
    return call.function("randint_like", input, *args, **kwargs, dtype=dtype or DType(input.dtype))


@TABLE.rule("torch.optim.RMSprop")
def rmsprop(call: Call, params: Any, lr: float = 0.01, eps: float = 1e-8, **kwargs: Any) -> str:
    if eps:
        raise Unsupported("RMSprop adds eps under the root, so it is torch's only for eps=0")
    return call.function("optim.RMSprop", params, lr=lr, eps=eps, **kwargs)


@TABLE.rule("torch.optim.lr_scheduler.PolynomialLR")
def polynomial(call: Call, optimizer: Value, total_iters: int = 5, power: Any = ABSENT) -> str:
    name = "optim.lr_scheduler.PolynomialLR"
    return call.function(name, optimizer, total_iters, end_learning_rate=0.0, power=power)


def _require_idle_eps(call: Call, pair: tuple[Value, Value], dim: int, eps: float) -> None:
    """OneFlow documents `eps` as a floor under the product of the norms, torch under each."""
    data = {tensor.name: tensor.data for tensor in call.writer.case.inputs}
    if all(value.text in data and value.ndim for value in pair):
        arrays = np.broadcast_arrays(*(data[value.text].astype("float64") for value in pair))
        with np.errstate(all="ignore"):
            first, second = (np.linalg.norm(array, axis=dim) for array in arrays)
            if np.any(np.minimum(np.minimum(first, second), first * second) < eps):
                raise Unsupported("cosine_similarity applies eps to the product of the norms")


@TABLE.rule(F + "cosine_similarity", "torch.cosine_similarity")
def cosine_similarity(call: Call, x1: Value, x2: Value, **kwargs: Any) -> str:
    _require_idle_eps(call, (x1, x2), kwargs.get("dim", 1), kwargs.get("eps", 1e-8))
    return call.function("nn.functional.cosine_similarity", x1, x2, **kwargs)


@TABLE.application("torch.nn.CosineSimilarity")
def apply_cosine_similarity(call: Call, module: Value, x1: Value, x2: Value) -> str:
    settings = call.writer.producers[module.text].kwargs
    _require_idle_eps(call, (x1, x2), settings.get("dim", 1), settings.get("eps", 1e-8))
    return f"{module}({x1}, {x2})"


@TABLE.rule("torch.Tensor.where")
def where_method(call: Call, input: Value, condition: Value, other: Any) -> str:
    # The receiver is the condition, as the first argument of the function is.
    return call.method(condition, "where", input, other)


@TABLE.rule("torch.nn.Conv1d", "torch.nn.Conv2d", "torch.nn.Conv3d")
def convolution_module(call: Call, *args: Any, **kwargs: Any) -> str:
    if kwargs.get("padding_mode", "zeros") != "zeros":
        raise Unsupported("convolutions pad with zeros only")
    return _as_in_torch(call, *args, **kwargs)


@TABLE.rule(*(f"{F}max_unpool{axes}d" for axes in (1, 2, 3)))
@TABLE.application(*(f"torch.nn.MaxUnpool{axes}d" for axes in (1, 2, 3)))
def max_unpool(call: Call, *args: Any, **kwargs: Any) -> str:
    """OneFlow's `output_size` is the whole shape, where torch also takes its last axes."""
    if kwargs.get("output_size"):
        kwargs["output_size"] = list(call.result().shape)
    return _as_in_torch(call, *args, **kwargs)


def _sizes(output_size: Any) -> Any:
    if isinstance(output_size, list | tuple) and None in output_size:
        raise Unsupported("only AdaptiveAvgPool modules are documented to take None as a size")
    return output_size


@TABLE.rule(*(f"{F}adaptive_{kind}_pool{axes}d" for kind in ("avg", "max") for axes in (2, 3)))
def adaptive_pool(call: Call, input: Value, output_size: Any, **kwargs: Any) -> str:
    return _as_in_torch(call, input, _sizes(output_size), **kwargs)


@TABLE.rule("torch.nn.AdaptiveMaxPool2d", "torch.nn.AdaptiveMaxPool3d")
def adaptive_max_pool_module(call: Call, output_size: Any, **kwargs: Any) -> str:
    return _as_in_torch(call, _sizes(output_size), **kwargs)


@TABLE.rule(F + "linear")
@TABLE.application("torch.nn.Linear")
def linear(call: Call, *args: Any, **kwargs: Any) -> str:
    if _input(call).ndim == 1:
        raise Unsupported("linear is documented for inputs with a batch axis only")
    return _as_in_torch(call, *args, **kwargs)


def _require_rank(rank: int, functions: list[str], modules: list[str]) -> None:
    @TABLE.rule(*(F + name for name in functions))
    @TABLE.application(*(f"torch.nn.{name}" for name in modules))
    def rule(call: Call, *args: Any, **kwargs: Any) -> str:
        if _input(call).ndim != rank:
            raise Unsupported(f"{call.step.member} is documented for inputs of rank {rank} only")
        return _as_in_torch(call, *args, **kwargs)


# These document a batch axis, and refuse an input without one by an error that says nothing else.
for _n in (1, 2, 3):
    _modules = [f"Conv{_n}d", f"ConvTranspose{_n}d", f"InstanceNorm{_n}d"]
    _require_rank(_n + 2, [f"conv{_n}d", f"conv_transpose{_n}d"], _modules)
_require_rank(3, ["fold"], ["Fold"])
_require_rank(4, ["unfold"], ["Unfold"])
