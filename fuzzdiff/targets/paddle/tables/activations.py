"""Activations, as functions and as layers."""

from dataclasses import dataclass
from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, F, Row, Slot, Value, lacking

_NO_INPLACE = "inplace=False!"
_IS_TANH = {"approximate": lambda way: way == "tanh"}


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
        F + "relu": Overwriting("relu", "input"),
        F + "elu": Overwriting("elu", "input alpha"),
        F + "leaky_relu": Overwriting("leaky_relu", "input negative_slope"),
        F + "hardtanh": Overwriting("hardtanh", "input min_val:min max_val:max"),
        F + "threshold": Overwriting("thresholded_relu", "input threshold value"),
        F + "relu6": Row("", f"input {_NO_INPLACE}"),
        F + "selu": Row("", f"input {_NO_INPLACE}"),
        F + "mish": Row("", f"input {_NO_INPLACE}"),
        F + "hardswish": Row("", f"input {_NO_INPLACE}"),
        # Paddle's default slope is 1/6 rounded to seven places.
        F + "hardsigmoid": Row("", f"input {_NO_INPLACE} slope={1 / 6}"),
        F + "celu": Row("", f"input alpha {_NO_INPLACE}"),
        F + "rrelu": Row("", f"input lower upper training=False {_NO_INPLACE}"),
        F + "hardshrink": Row("", "input lambd:threshold"),
        F + "softshrink": Row("", "input lambd:threshold"),
        F + "logsigmoid": Row("nn.functional.log_sigmoid"),
        F + "glu": Row("", "input dim:axis"),
        F + "gumbel_softmax": Row("", "logits tau:temperature hard eps=1e-10! dim:axis"),
        F + "gelu": Row("", "input approximate", values=_IS_TANH),
        "torch.nn.GELU": Row("", "/ approximate", values=_IS_TANH),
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
    TABLE.add({F + _name: Row()})
for _name in ("Sigmoid", "Tanh", "LogSigmoid", "Softsign", "Tanhshrink", "Softplus", "PReLU"):
    TABLE.add({f"torch.nn.{_name}": Row()})
for _name in ("ReLU", "ReLU6", "SELU", "Mish", "Hardsigmoid", "Hardswish"):
    TABLE.add({f"torch.nn.{_name}": Row("", _NO_INPLACE)})
TABLE.add(lacking("torch.nn", "functional.softmin Softmin"))


@TABLE.rule(F + "softmax")
def softmax(call: Call, x: Value, dim: int | None = None, *, dtype: Any = ABSENT) -> str:
    if dim is None:
        return call.function("compat.nn.functional.softmax", x, dtype=dtype)
    return call.function("nn.functional.softmax", x, axis=dim, dtype=dtype)


@TABLE.rule("torch.log_softmax", "torch.special.log_softmax", F + "log_softmax")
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


TABLE.weights["torch.nn.PReLU"] = lambda writer, builder, weight: Slot("_weight")
