"""Activations, as functions and as layers."""

from dataclasses import dataclass
from typing import Any

from fuzzdiff.case.model import Step, Weight
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.pointwise import lacking
from fuzzdiff.targets.rules import ABSENT, Call, Row, Slot, TableWriter, Value

_F = "torch.nn.functional"
_NO_INPLACE = "inplace=False!"
_GELU_TANH = {"none": False, "tanh": True, ABSENT: ABSENT}


@dataclass(frozen=True)
class Overwriting(Row):
    """A function whose `inplace=True`, its last parameter, is Paddle's `name_`."""

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        count = len(self.parameters.split())
        inplace = kwargs.pop("inplace", any(args[count:])) or call.in_place
        args, kwargs = self._bind(call, args[:count], kwargs)
        return call.function(f"nn.functional.{self.name}{'_' * inplace}", *args, **kwargs)


TABLE.add(
    {
        "torch.relu": Overwriting("relu", "input"),
        f"{_F}.relu": Overwriting("relu", "input"),
        f"{_F}.elu": Overwriting("elu", "input alpha"),
        f"{_F}.leaky_relu": Overwriting("leaky_relu", "input negative_slope"),
        f"{_F}.hardtanh": Overwriting("hardtanh", "input min_val:min max_val:max"),
        f"{_F}.threshold": Overwriting("thresholded_relu", "input threshold value"),
        f"{_F}.relu6": Row("", f"input {_NO_INPLACE}"),
        f"{_F}.selu": Row("", f"input {_NO_INPLACE}"),
        f"{_F}.mish": Row("", f"input {_NO_INPLACE}"),
        f"{_F}.hardswish": Row("", f"input {_NO_INPLACE}"),
        # Paddle's default slope is 1/6 rounded to seven places.
        f"{_F}.hardsigmoid": Row("", f"input {_NO_INPLACE} slope={1 / 6}"),
        f"{_F}.celu": Row("", f"input alpha {_NO_INPLACE}"),
        f"{_F}.rrelu": Row("", f"input lower upper training=False {_NO_INPLACE}"),
        f"{_F}.hardshrink": Row("", "input lambd:threshold"),
        f"{_F}.softshrink": Row("", "input lambd:threshold"),
        f"{_F}.logsigmoid": Row("nn.functional.log_sigmoid"),
        f"{_F}.glu": Row("", "input dim:axis"),
        f"{_F}.gumbel_softmax": Row("", "logits tau:temperature hard eps=1e-10! dim:axis"),
        "torch.softmax": Row("", "input dim / dtype"),
        "torch.special.softmax": Row("", "input dim / dtype"),
        "torch.nn.SiLU": Row("nn.Silu"),
        "torch.nn.ELU": Row("", f"/ alpha {_NO_INPLACE}"),
        "torch.nn.CELU": Row("", f"/ alpha {_NO_INPLACE}"),
        "torch.nn.LeakyReLU": Row("", f"/ negative_slope {_NO_INPLACE}"),
        "torch.nn.RReLU": Row("", f"/ lower upper {_NO_INPLACE}"),
        "torch.nn.Hardtanh": Row("", f"/ min_val:min max_val:max {_NO_INPLACE}"),
        "torch.nn.Threshold": Row("nn.ThresholdedReLU", f"/ threshold value {_NO_INPLACE}"),
        "torch.nn.Hardshrink": Row("", "/ lambd:threshold"),
        "torch.nn.Softshrink": Row("", "/ lambd:threshold"),
        "torch.nn.GLU": Row("", "/ dim:axis"),
        "torch.nn.Softmax2d": Row("nn.Softmax2D"),
    }
)
for _name in ("silu", "softsign", "tanhshrink", "sigmoid", "tanh", "softplus", "prelu"):
    TABLE.add({f"{_F}.{_name}": Row()})
for _name in ("Sigmoid", "Tanh", "LogSigmoid", "Softsign", "Tanhshrink", "Softplus", "PReLU"):
    TABLE.add({f"torch.nn.{_name}": Row()})
for _name in ("ReLU", "ReLU6", "SELU", "Mish", "Hardsigmoid", "Hardswish"):
    TABLE.add({f"torch.nn.{_name}": Row("", _NO_INPLACE)})
TABLE.add(lacking(_F, "softmin"))
TABLE.add(lacking("torch.nn", "Softmin"))


@TABLE.rule(f"{_F}.gelu")
def gelu(call: Call, x: Value, approximate: str = ABSENT) -> str:
    return call.function("nn.functional.gelu", x, approximate=_GELU_TANH[approximate])


@TABLE.rule("torch.nn.GELU")
def gelu_layer(call: Call, approximate: str = ABSENT) -> str:
    return call.function("nn.GELU", approximate=_GELU_TANH[approximate])


@TABLE.rule(f"{_F}.softmax")
def softmax(call: Call, x: Value, dim: int | None = None, *, dtype: Any = ABSENT) -> str:
    if dim is None:
        return call.function("compat.nn.functional.softmax", x, dtype=dtype)
    return call.function("nn.functional.softmax", x, axis=dim, dtype=dtype)


@TABLE.rule("torch.log_softmax", "torch.special.log_softmax", f"{_F}.log_softmax")
def log_softmax(call: Call, x: Value, dim: int | None = None, *, dtype: Any = ABSENT) -> str:
    if dim is None:  # torch's implicit choice; Paddle's is the last axis
        dim = 0 if x.ndim in (0, 1, 3) else 1
    return call.function("nn.functional.log_softmax", x, axis=dim, dtype=dtype)


@TABLE.rule("torch.nn.Softmax")
def softmax_layer(call: Call, dim: int | None = None) -> str:
    if dim is None:
        return call.function("compat.nn.Softmax")
    return call.function("nn.Softmax", axis=dim)


@TABLE.rule("torch.nn.LogSoftmax")
def log_softmax_layer(call: Call, dim: int | None = None) -> str:
    if dim is None:
        raise Unsupported("LogSoftmax does not choose its axis by the rank of the input")
    return call.function("nn.LogSoftmax", axis=dim)


def _prelu_slot(writer: TableWriter, builder: Step, weight: Weight) -> Slot:
    return Slot("_weight")


TABLE.weights["torch.nn.PReLU"] = _prelu_slot
