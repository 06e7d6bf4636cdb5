"""Random ops."""

from typing import Any

from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE_FLOATS, only
from fuzzdiff.targets.rules import ABSENT, Call, Row

_FUNCTIONS = "bernoulli rand randn rand_like randn_like randint_like randperm poisson multinomial"
_METHODS = "bernoulli_ normal_ log_normal_ uniform_"

TABLE.add({f"torch.{name}": Row() for name in _FUNCTIONS.split()})
TABLE.add({f"torch.Tensor.{name}": Row() for name in _METHODS.split()})
TABLE.add(
    {
        "torch.Tensor.geometric_": only(Row("", "self p:probs"), WIDE_FLOATS),
        "torch.normal": Row("", "mean std / size:shape"),
        "torch.Tensor.exponential_": Row("", "self lambd:lam"),
        "torch.Tensor.cauchy_": Row("", "self median:loc sigma:scale"),
    }
)


@TABLE.rule("torch.randint")
def randint(call: Call, *args: Any, size: Any = ABSENT, dtype: Any = ABSENT) -> str:
    *bounds, shape = args if size is ABSENT else (*args, size)
    return call.function("randint", *bounds, shape=shape, dtype=dtype)


@TABLE.rule("torch.Tensor.random_")
def random_(call: Call, x: Any, *bounds: Any) -> str:
    # A single bound is the upper one in torch and the lower one in Paddle.
    return call.method(x, "random_", *((0, *bounds) if len(bounds) == 1 else bounds))
