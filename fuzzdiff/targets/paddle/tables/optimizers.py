"""Optimizers and learning-rate schedules."""

from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, Code, Lacks, Row, Value

_OPTIM, _SCHEDULE = "torch.optim.", "torch.optim.lr_scheduler."
# torch's default learning rates. Paddle's differ, and a schedule needs the value.
_RATES = {
    "SGD": 1e-3, "Adam": 1e-3, "AdamW": 1e-3, "NAdam": 2e-3, "RAdam": 1e-3, "Adamax": 2e-3,
    "RMSprop": 1e-2, "Adagrad": 1e-2, "Adadelta": 1.0, "Rprop": 1e-2, "LBFGS": 1.0,
}  # fmt: skip
_COMMON = "/ params:parameters lr:learning_rate maximize=False!"
_MOMENTS = "beta1 beta2 eps:epsilon weight_decay"
_COUPLED = f"{_MOMENTS} decoupled_weight_decay=False!"
_OPTIMIZERS = {
    "SGD": ("SGD", "weight_decay momentum=0! dampening=0! nesterov=False!"),
    "Momentum": (
        "Momentum",
        "momentum nesterov:use_nesterov weight_decay dampening=0! use_multi_tensor",
    ),
    "Adam": ("Adam", f"{_COUPLED} amsgrad use_multi_tensor"),
    "AdamW": ("AdamW", f"{_MOMENTS} amsgrad"),
    "NAdam": ("NAdam", f"{_COUPLED} momentum_decay"),
    "RAdam": ("RAdam", _COUPLED),
    "Adamax": ("Adamax", _MOMENTS),
    "RMSprop": ("RMSProp", "alpha:rho=0.99 eps:epsilon weight_decay momentum centered"),
    "Adagrad": ("Adagrad", "eps:epsilon=1e-10 weight_decay initial_accumulator_value lr_decay=0!"),
    "Adadelta": ("Adadelta", "rho=0.9 eps:epsilon weight_decay"),
    "Rprop": ("Rprop", "etas step_sizes:learning_rate_range=(1e-6,50)"),
    "LBFGS": (
        "LBFGS",
        "max_iter max_eval tolerance_grad tolerance_change history_size line_search_fn",
    ),
}
_ROWS = {
    name: Row(f"optimizer.{paddle_name}", f"{_COMMON} {parameters}")
    for name, (paddle_name, parameters) in _OPTIMIZERS.items()
}
TABLE.add({_OPTIM + "ASGD": Lacks("Paddle's ASGD averages gradients, and torch's weights")})


@TABLE.rule(*(_OPTIM + name for name in _RATES))
def optimizer(call: Call, params: Any, lr: Any = ABSENT, **options: Any) -> str:
    name = call.step.member
    if isinstance(params, list | tuple) and not all(_is_parameter(call, p) for p in params):
        raise Unsupported("no translation of groups of parameters, or of a layer's single weights")
    if name in ("RMSprop", "Adamax") and options.get("eps") != 0:
        raise Unsupported(f"Paddle documents another place for epsilon in {name}")
    if "betas" in options:
        options["beta1"], options["beta2"] = options.pop("betas")
    if "weight_decay" in options:
        options["weight_decay"] = float(options["weight_decay"])
    row = _ROWS["Momentum" if name == "SGD" and options.get("momentum") else name]
    # These choose among implementations, of which Paddle has two for some optimizers.
    is_at_once = any([options.pop("foreach", False), options.pop("fused", False)])
    if is_at_once and "use_multi_tensor" in row.parameters:
        options["use_multi_tensor"] = True
    return row(call, params=params, lr=float(_RATES[name] if lr is ABSENT else lr), **options)


def _is_parameter(call: Call, value: Any) -> bool:
    if not isinstance(value, Value):
        return False
    producer = call.writer.producers.get(value.text)
    return producer is None or producer.kind != "attribute"


@TABLE.rule(*(f"{_OPTIM}{name}.zero_grad" for name in _RATES))
def zero_grad(call: Call, optimizer: Value, set_to_none: bool = True) -> str:
    return call.method(optimizer, "clear_grad", set_to_zero=not set_to_none)


@TABLE.rule(*(f"{_OPTIM}{name}.step" for name in _RATES))
def step(call: Call, optimizer: Value, closure: Any = ABSENT) -> str:
    if closure and call.step.api != _OPTIM + "LBFGS.step":
        raise Unsupported("no translation of a closure, other than for LBFGS")
    return call.method(optimizer, "step", closure)


def _base_rate(call: Call, optimizer: Value) -> float:
    builder = call.writer.producers[optimizer.text]
    given = builder.args[1] if len(builder.args) > 1 else builder.kwargs.get("lr")
    return float(_RATES[builder.member] if given is None else given)


def _attach(call: Call, optimizer: Value, expression: str) -> str:
    """Paddle's optimizer holds its schedule, where torch's schedule holds its optimizer."""
    writer = call.writer
    users = [s for s in writer.steps if s.api.startswith(_SCHEDULE) and s.kind == "function"]
    if sum(user.args[:1] == call.step.args[:1] for user in users) > 1:
        raise Unsupported("Paddle's optimizers take one schedule")
    schedule = call.let("rates", expression)
    writer.emit(call.method(optimizer, "set_lr_scheduler", schedule))
    return schedule.text


_SCHEDULES = {
    "StepLR": ("StepDecay", "step_size gamma"),
    "MultiStepLR": ("MultiStepDecay", "milestones gamma"),
    "ExponentialLR": ("ExponentialDecay", "gamma"),
    "PolynomialLR": ("PolynomialDecay", "total_iters:decay_steps=5 power end_lr=0.0"),
    "CosineAnnealingLR": ("CosineAnnealingDecay", "T_max eta_min"),
    "CosineAnnealingWarmRestarts": ("CosineAnnealingWarmRestarts", "T_0 T_mult eta_min"),
}


@TABLE.rule(*(_SCHEDULE + name for name in _SCHEDULES))
def schedule(call: Call, optimizer: Value, *args: Any, **kwargs: Any) -> str:
    name, parameters = _SCHEDULES[call.step.member]
    if "gamma" in parameters:
        given = dict(zip(parameters.split(), args, strict=False)) | kwargs
        if given.get("gamma", 0) >= 1:
            raise Unsupported("Paddle documents that gamma must be below 1")
    row = Row(f"optimizer.lr.{name}", f"rate / {parameters}")
    return _attach(call, optimizer, row(call, _base_rate(call, optimizer), *args, **kwargs))


@TABLE.rule(_SCHEDULE + "LinearLR")
def linear_schedule(
    call: Call,
    optimizer: Value,
    start_factor: float = 1 / 3,
    end_factor: float = 1.0,
    total_iters: int = 5,
) -> str:
    rate = _base_rate(call, optimizer)
    start, end = rate * start_factor, rate * end_factor
    if start < end:
        expression = call.function("optimizer.lr.LinearWarmup", end, total_iters, start, end)
    else:  # LinearWarmup only rises
        factors = {"start_factor": start_factor, "end_factor": end_factor}
        expression = call.function("optimizer.lr.LinearLR", rate, total_iters, **factors)
    return _attach(call, optimizer, expression)


_TRANSLATED = [_SCHEDULE + name for name in (*_SCHEDULES, "LinearLR")]
TABLE.add({f"{api}.step": Row(parameters="self") for api in _TRANSLATED})


@TABLE.rule(*(f"{api}.get_last_lr" for api in _TRANSLATED))
def last_rate(call: Call, schedule: Value) -> str:
    builder = call.writer.producers[schedule.text]
    optimizer = builder.args[0] if builder.args else builder.kwargs["optimizer"]
    return f"[{call.method(Code(optimizer.name), 'get_lr')}]"
