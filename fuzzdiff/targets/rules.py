"""Translation tables, for frameworks whose API differs from torch's.

A table maps torch's name of a call to a rule. A plain difference is a `Row`. Anything else is a
function `(call, <torch's parameters>) -> str` that returns the framework's expression; an argument
that the case leaves out should default to ABSENT, so that the framework's own default is tested.
A rule covers documented differences only, and never steers round a defect.
"""

import ast
import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from fuzzdiff.case.model import Case, Ref, Step, TensorType, Weight
from fuzzdiff.case.observed import gradient_of, state_of
from fuzzdiff.ops.writes import writes_in_place
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.writer import Writer


class _Absent:
    def __repr__(self) -> str:
        return "ABSENT"

    def __bool__(self) -> bool:
        return False


ABSENT: Any = _Absent()
F = "torch.nn.functional."
Rule = Callable[..., str]
_T = TypeVar("_T")
_RuleT = TypeVar("_RuleT", bound=Rule)
# Where a method looks for a rule when it has none of its own.
_FUNCTION_HOMES = ("torch.", F, "torch.special.", "torch.linalg.")


@dataclass(frozen=True)
class Code:
    """Source text to pass as an argument. A `str` argument would be quoted."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Value(Code):
    """An input or an earlier result, as a rule sees it. Its text is its variable."""

    dtype: str = ""  # empty where it is no tensor
    shape: tuple[int, ...] = ()

    @property
    def ndim(self) -> int:
        return len(self.shape)


class Call:
    """One step, as a rule sees it."""

    def __init__(self, writer: "TableWriter", step: Step) -> None:
        self.writer = writer
        self.step = step
        self.is_method = step.kind == "method"
        self.in_place = writes_in_place(step)

    def result(self, item: int | None = None) -> TensorType:
        """The dtype and shape that torch gave, for the result or an item of it."""
        key = self.step.name if item is None else f"{self.step.name}[{item}]"
        return self.writer.case.results[key]

    def function(self, name: str, /, *args: Any, **kwargs: Any) -> str:
        """A call of `name`, below the framework's root, with ABSENT arguments left out."""
        return f"{self.writer.root}.{name}({self._arguments(args, kwargs)})"

    def method(self, receiver: Any, name: str, /, *args: Any, **kwargs: Any) -> str:
        return f"{self.writer.render(receiver)}.{name}({self._arguments(args, kwargs)})"

    def apply(self, module: Code, /, *args: Any, **kwargs: Any) -> str:
        return f"{module}({self._arguments(args, kwargs)})"

    def invoke(self, name: str, /, *args: Any, **kwargs: Any) -> str:
        """Like `function`, but as a method or in place where torch's call is."""
        suffix = "_" if self.in_place else ""
        if self.is_method:
            member = name.rpartition(".")[2] + suffix
            return self.method(args[0], member, *args[1:], **kwargs)
        return self.function(name + suffix, *args, **kwargs)

    def let(self, suffix: str, expression: str) -> Code:
        """Emit a statement that names an intermediate value."""
        name = f"{self.step.name}_{suffix}"
        self.writer.emit(f"{name} = {expression}")
        return Code(name)

    def _arguments(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> str:
        given = {key: value for key, value in kwargs.items() if value is not ABSENT}
        return self.writer.arguments([arg for arg in args if arg is not ABSENT], given)


class _Parameter(NamedTuple):
    name: str
    renamed: str
    default: Any
    is_lacking: bool


@dataclass(frozen=True)
class Row:
    """A call that differs in names and defaults only.

    `name` is the framework's name below its root; by default, torch's. `parameters` lists torch's
    parameters in order, separated by spaces; if empty, arguments pass as they are.

        x y /               those before the slash stay positional (without one: the first only)
        dim:axis            a keyword with another name
        affine=False        torch's default, passed on because the framework documents another
        dilation=1!         the framework lacks it, so any other value is unsupported

    `values` has a function for each of torch's parameters whose value the framework wants in
    another form. It is not called for an argument that is left out, and may raise `Unsupported`.
    `convert` bridges a documented difference in the result, and `note` gives its reason.
    """

    name: str = ""
    parameters: str = ""
    convert: Callable[[Call, str], str] | None = None
    note: str = ""
    values: Mapping[str, Callable[[Any], Any]] = field(
        default_factory=dict, hash=False, kw_only=True
    )

    @cached_property
    def _signature(self) -> tuple[dict[str, _Parameter], int]:
        words = self.parameters.split()
        parameters = {}
        for word in words:
            if match := re.fullmatch(r"(\w+)(?::(\w+))?(?:=(.+?))?(!)?", word):
                name, renamed, default, mark = match.groups()
                value = ast.literal_eval(default) if default else ABSENT
                parameters[name] = _Parameter(name, renamed or name, value, bool(mark))
        return parameters, words.index("/") if "/" in words else 1

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        name = self.name or call.step.api.partition(".")[2].removesuffix("_" * call.in_place)
        if self.parameters:
            out = {"out": kwargs.pop("out")} if "out" in kwargs else {}
            args, kwargs = self._bind(call, args, kwargs)
            kwargs |= out
        expression = call.invoke(name, *args, **kwargs)
        return self.convert(call, expression) if self.convert else expression

    def _bind(
        self, call: Call, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        parameters, positional_count = self._signature
        given = dict(zip(parameters, args, strict=False)) | kwargs
        if len(args) > len(parameters) or not given.keys() <= parameters.keys():
            extra = ", ".join(given.keys() - parameters.keys()) or "that many arguments"
            raise Unsupported(f"no translation of {call.step.api} with {extra}")
        positional: list[Any] = []
        keywords = {}
        for position, (name, renamed, default, is_lacking) in enumerate(parameters.values()):
            value = given.get(name, default)
            if name in self.values and value is not ABSENT:
                value = self.values[name](value)
            if is_lacking:
                items = value if isinstance(value, list | tuple) else [value]
                if any(item != default for item in items) or (not items and default is ABSENT):
                    raise Unsupported(f"{call.step.api} has no counterpart of {name}")
            elif value is not ABSENT and position == len(positional) < positional_count:
                positional.append(value)
            else:
                keywords[renamed] = value
        return tuple(positional), keywords


@dataclass(frozen=True)
class Lacks:
    """The rule for a call that the framework does not offer."""

    reason: str

    def __call__(self, call: Call, /, *args: Any, **kwargs: Any) -> str:
        raise Unsupported(self.reason)


def lacking(namespace: str, names: str) -> dict[str, Lacks]:
    """Rules for these names, which are separated by spaces."""
    return {f"{namespace}.{name}": Lacks(f"no {name.rpartition('.')[2]}") for name in names.split()}


class Slot(NamedTuple):
    """Where a framework keeps one of torch's parameters or buffers.

    `store` turns torch's NumPy values into the framework's, and `read` turns the framework's
    tensor, or its gradient, back. Both are templates over `{}`.
    """

    path: str
    store: str = "{}"
    read: str = "{}"

    def read_gradient(self, grad: str) -> str:
        return (
            grad if self.read == "{}" else f"None if {grad} is None else {self.read.format(grad)}"
        )


# (the writer, the step that built the module, torch's weight) -> its slot; None if there is none.
WeightRule = Callable[["TableWriter", Step, Weight], Slot | None]


@dataclass
class Table:
    rules: dict[str, Rule] = field(default_factory=dict)
    # By module class: a rule `(call, module, *arguments)` for applying it, where that differs.
    applications: dict[str, Rule] = field(default_factory=dict)
    weights: dict[str, WeightRule] = field(default_factory=dict)
    # By torch's name: a documented difference in a result that a function rule bridges.
    notes: dict[str, str] = field(default_factory=dict)

    def add(self, rules: Mapping[str, Rule]) -> None:
        for api, rule in rules.items():
            if api in self.rules:
                raise ValueError(f"two rules for {api}")
            self.rules[api] = rule

    def rule(self, *apis: str, note: str = "") -> Callable[[_RuleT], _RuleT]:
        def register(function: _RuleT) -> _RuleT:
            self.add(dict.fromkeys(apis, function))
            self.notes.update(dict.fromkeys(apis if note else (), note))
            return function

        return register

    def application(self, *apis: str) -> Callable[[_RuleT], _RuleT]:
        def register(function: _RuleT) -> _RuleT:
            self.applications.update(dict.fromkeys(apis, function))
            return function

        return register

    def find(self, step: Step) -> Rule | None:
        """A method or an in-place form shares the rule of its function, unless it has its own."""
        if step.kind == "call":
            return self.applications.get(step.api)
        if rule := self.rules.get(step.api):
            return rule
        plain = step.api if step.api.endswith("__") else step.api.removesuffix("_")
        names = [plain]
        if step.kind == "method" and plain.startswith("torch.Tensor."):
            names += [home + plain.rpartition(".")[2] for home in _FUNCTION_HOMES]
        return next((self.rules[name] for name in names if name in self.rules), None)

    def differences(self) -> Iterator[tuple[str, str]]:
        """Each documented difference in a result, with its reason."""
        yield from self.notes.items()
        for api, rule in self.rules.items():
            if isinstance(rule, Row) and rule.note:
                yield api, rule.note


class TableWriter(Writer):
    table: ClassVar[Table]
    # Whether a call with no rule is spelled as in torch. Operators and module calls always are.
    mirrors_torch: ClassVar[bool] = False

    def __init__(self, case: Case, device: str, root: str, framework: str = "") -> None:
        super().__init__(case, device, root, framework)
        self.producers = {step.name: step for step in case.all_steps()}

    def render(self, value: Any) -> str:
        return value.text if isinstance(value, Code) else super().render(value)

    def value(self, argument: Any) -> Any:
        """An argument with each `Ref` replaced by a `Value`."""
        if type(argument) is Ref:
            name = argument.name
            for tensor in self.case.inputs:
                if tensor.name == name:
                    return Value(name, tensor.dtype, tensor.data.shape)
            return Value(name, *self.case.results.get(name, ()))
        if type(argument) is list or type(argument) is tuple:
            return type(argument)(map(self.value, argument))
        return argument

    def expression(self, step: Step) -> str:
        rule = self.table.find(step) if step.api.startswith("torch.") else None
        if rule is None:
            is_neutral = step.kind == "call" or step.api.endswith("__")
            if self.mirrors_torch or is_neutral or not step.api.startswith("torch."):
                return super().expression(step)
            raise Unsupported(f"no translation of {step.api}")
        call, args = Call(self, step), self.value(step.args)
        kwargs = {key: self.value(value) for key, value in step.kwargs.items()}
        return pass_arguments(step, rule, call, *args, **kwargs)

    def slot(self, weight: Weight) -> Slot | None:
        builder = self.producers[weight.module]
        rule = self.table.weights.get(builder.api)
        return rule(self, builder, weight) if rule else Slot(weight.path)

    def store_weight(self, variable: str, array: str, dtype: str) -> None:
        self.emit(f"{variable}.data.copy_({self.tensor(array, dtype)})")

    def load_weight(self, weight: Weight) -> None:
        if slot := self.slot(weight):
            variable = self.weight_variable(weight._replace(path=slot.path))
            self.store_weight(variable, slot.store.format(self.weight_array(weight)), weight.dtype)

    def observe_weight(self, weight: Weight, gradient: bool) -> None:
        if slot := self.slot(weight):
            key = f"{weight.module}.{weight.path}"
            variable = self.weight_variable(weight._replace(path=slot.path))
            self.observe(state_of(key), slot.read.format(variable))
            if gradient:
                self.observe(gradient_of(key), slot.read_gradient(f"{variable}.grad"))


def pass_arguments(step: Step, function: Callable[..., _T], /, *args: Any, **kwargs: Any) -> _T:
    """Call a rule or its helper. The step is unsupported if it has an argument that they lack."""
    try:
        return function(*args, **kwargs)
    except TypeError:
        if _accepts(function, args, kwargs):
            raise
        raise Unsupported(f"no translation of {step.api} with these arguments") from None


def _accepts(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    try:
        inspect.signature(function).bind(*args, **kwargs)
    except TypeError:
        return False
    return True
