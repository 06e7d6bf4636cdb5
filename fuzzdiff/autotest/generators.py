"""Arguments that vary from case to case. Each draws through the case's `Chooser`."""

import linecache
import math
import operator
import re
import sys
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any

import torch

from fuzzdiff.autotest.recording import OtherDevice, Recording, active
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw

_NONE = type(None)
_SCALARS = (int, float, bool)
# For generators that are evaluated where no test is running, as in a loop round a test.
_OUTSIDE = Recording(Chooser(InputSpace()))


class Size(int):
    """As an annotation: a tensor's dimension, which the minimizer shrinks by cropping."""


class _Numbers(tuple):
    """Several values of one `random`."""


class _Nothing:
    def __repr__(self) -> str:
        return "nothing()"


NOTHING = _Nothing()


def resolve(value: Any, label: str, annotation: Any = None) -> Any:
    """The value in this case, if it is a generator. `label` names it in a trigger."""
    if not isinstance(value, Generator):
        return value
    recording = active() or _OUTSIDE
    if id(value) not in recording.drawn:
        ordinal = value.ordinal if value.owner is recording else next(recording.ordinals)
        # The engine gives the label "dtype" a meaning of its own.
        label = "tensor dtype" if label == "dtype" else label
        if annotation is not Size or value.annotation not in (None, int):
            annotation = value.annotation or annotation
        drawn = value.draw(recording, label, f"{label}#{ordinal}", annotation)
        recording.drawn[id(value)] = (value, drawn)
    return recording.drawn[id(value)][1]


def _assigned_name() -> str:
    """`ndim`, when the line that wants a generator's value reads `ndim = ...`."""
    frame = sys._getframe(2)
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    match = re.match(r"\s*(\w+)\s*=[^=]|\s*(?:el)?if (?:not )?(\w+):", line)
    return (match[1] or match[2]) if match else "value"


def _arithmetic(function: Callable[[Any, Any], Any], reflected: bool = False) -> Any:
    def method(self: "Generator", other: Any) -> Any:
        if not isinstance(other, Generator | int | float | complex):
            return NotImplemented
        return _Computed(function, *((other, self) if reflected else (self, other)))

    return method


def _on_value(function: Callable[..., Any], annotation: Any = None) -> Any:
    def method(self: "Generator", *others: Any) -> Any:
        label = _assigned_name()
        return function(*(resolve(value, label, annotation) for value in (self, *others)))

    return method


class Generator:
    """It has one value within a case, drawn when first needed."""

    alternatives = 1  # so that each side of `a | b | c` is as likely

    def __init__(self) -> None:
        self.annotation: Any = None
        # Numbered when made, not when drawn: editing one choice must not renumber the others.
        self.owner = active() or _OUTSIDE
        self.ordinal = next(self.owner.ordinals)

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> Any:
        raise NotImplementedError

    def to(self, annotation: Any) -> "Generator":
        """Set the type to draw. The first one set stays."""
        self.annotation = self.annotation or annotation
        return self

    def value(self) -> Any:
        drawn = resolve(self, _assigned_name())
        return list(drawn) if isinstance(drawn, _Numbers) else drawn  # as suites expect

    # In OneFlow's suites `random_dtype` gives a pair of dtypes, and not a generator.
    pytorch = oneflow = property(value)

    def __or__(self, other: Any) -> "Generator":
        weights = [self.alternatives, other.alternatives if isinstance(other, Generator) else 1]
        return oneof(self, other, possibility=weights)

    __ror__ = __or__
    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, True)
    __floordiv__ = _arithmetic(operator.floordiv)

    def __neg__(self) -> "Generator":
        return _Computed(operator.neg, self)

    # Where Python itself needs a value.
    __bool__ = _on_value(bool, bool)
    __index__ = _on_value(operator.index, int)
    __int__, __float__ = _on_value(int, int), _on_value(float, float)
    __eq__, __ne__ = _on_value(operator.eq), _on_value(operator.ne)
    __lt__, __le__ = _on_value(operator.lt), _on_value(operator.le)
    __gt__, __ge__ = _on_value(operator.gt), _on_value(operator.ge)
    __hash__ = object.__hash__

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """For a choice among functions or modules."""
        return resolve(self, "function")(*args, **kwargs)


def _scalar_type(annotation: Any) -> Any:
    """int, float or bool if the annotation is made of one, else None."""
    if annotation is Size or annotation in _SCALARS:
        return annotation
    return next(filter(None, map(_scalar_type, typing.get_args(annotation))), None)


class _Computed(Generator):
    def __init__(self, function: Callable[..., Any], *operands: Any) -> None:
        super().__init__()
        self._function, self._operands = function, operands

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> Any:
        values = [resolve(value, label, _scalar_type(annotation)) for value in self._operands]
        return NOTHING if any(value is NOTHING for value in values) else self._function(*values)


class constant(Generator):
    def __init__(self, x: Any) -> None:
        super().__init__()
        self._value = x

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> Any:
        return resolve(self._value, label, annotation)


class nothing(constant):
    """Leave the argument out."""

    def __init__(self) -> None:
        super().__init__(NOTHING)


class oneof(Generator):
    """`possibility` has a weight for each alternative, or is the chance of the first of two."""

    def __init__(self, *args: Any, possibility: float | Sequence[float] | None = None) -> None:
        super().__init__()
        possibility = resolve(possibility, "possibility", float)
        if isinstance(possibility, int | float):
            possibility = [possibility, 1 - possibility]
        weights = [1.0] * len(args) if possibility is None else list(possibility)
        if len(weights) != len(args) or not any(weights) or min(weights) < 0:
            raise ValueError(
                f"oneof() has {len(args)} alternatives, and possibility={possibility} "
                "does not give each a chance of 0 or more"
            )
        # What has no chance must be out of the minimizer's reach too.
        self._options = [arg for arg, weight in zip(args, weights, strict=True) if weight]
        self._weights = [weight for weight in weights if weight]
        self.alternatives = sum(a.alternatives if isinstance(a, Generator) else 1 for a in args)

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> Any:
        options, default = self._options, recording.defaults.get(label)
        is_plain = [
            isinstance(option, nothing) or (isinstance(option, bool | str) and option == default)
            for option in options
        ]
        simplest = is_plain.index(True) if any(is_plain) else 0
        index = recording.chooser.option(path, len(options), simplest, self._weights)
        return resolve(options[index], label, annotation)


class random(Generator):
    """A number from `low` up to, and not including, `high`; a tuple of them; or a bool."""

    def __init__(self, low: Any = 1, high: Any = 6) -> None:
        super().__init__()
        self._low, self._high = low, high

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> Any:
        chooser = recording.chooser
        is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
        members = typing.get_args(annotation) if is_union else (annotation,)
        kinds = [kind for kind in members if _scalar_type(kind) or kind is _NONE]
        if kinds == [_NONE] or not kinds:
            kinds = [None]  # nothing numeric is declared, so the bounds decide
        # A sequence of no fixed length is unlikely to fit, where one number would.
        kinds = [kind for kind in kinds if _length(kind) != 0] or kinds
        kind = kinds[0]
        if len(kinds) > 1:
            simplest = kinds.index(_NONE) if _NONE in kinds else 0
            kind = kinds[chooser.option(f"{path}.type", len(kinds), simplest)]
        if kind is _NONE:
            return None
        if kind is bool:
            return bool(chooser.option(path, 2, int(recording.defaults.get(label) is True)))
        length = _length(kind)
        if length is None:
            return self._number(chooser, label, path, kind)
        elements = typing.get_args(kind)
        if length == 0:
            elements = elements[:1] * chooser.integer(f"{path}.length", 1, 3)
        return _Numbers(
            self.draw(recording, label, f"{path}.{position}", element)
            for position, element in enumerate(elements)
        )

    def _number(self, chooser: Chooser, label: str, path: str, kind: Any) -> int | float:
        bound_type = int if kind is Size else kind
        low = resolve(self._low, f"{label} from", bound_type)
        high = resolve(self._high, f"{label} up to", bound_type)
        if kind is float or (kind is None and float in (type(low), type(high))):
            low, high = sorted((low, high))
            # A range that ends just short of `high` would print with seventeen digits.
            return chooser.real(path, low, high - (high - low) / 1000)
        first, last = math.ceil(low), math.ceil(high) - 1
        if first > last:
            raise InvalidDraw(f"random({low}, {high}) has no integer: the upper bound is excluded")
        return (chooser.uniform_size if kind is Size else chooser.integer)(path, first, last)


def _length(annotation: Any) -> int | None:
    """Of a tuple type; 0 for a sequence of any length; None for a scalar."""
    elements = typing.get_args(annotation)
    if not elements:
        return None
    is_fixed = typing.get_origin(annotation) is tuple and Ellipsis not in elements
    return len(elements) if is_fixed else 0


def random_bool() -> Generator:
    return random().to(bool)


def random_or_nothing(low: Any, high: Any) -> Generator:
    return oneof(random(low, high), nothing(), possibility=2 / 3)


class random_device(Generator):
    """Each device of the session in turn."""

    kind: str | None = None

    def draw(self, recording: Recording, label: str, path: str, annotation: Any) -> str:
        kind = recording.device.partition(":")[0]
        if self.kind and recording is not _OUTSIDE and (kind == "cpu") != (self.kind == "cpu"):
            raise OtherDevice(self.kind)
        return self.kind or kind


class cpu_device(random_device):
    kind = "cpu"


class gpu_device(random_device):
    kind = "cuda"


_FLOATS, _SIGNED = ("float32", "float64"), ("int64", "int32", "int8")
_DTYPE_GROUPS: dict[str, tuple[str | None, ...]] = {
    "None": (None,),
    "bool": ("bool",),
    "float": _FLOATS,
    "half": ("float16",),
    "bfloat16": ("bfloat16",),
    "complex": ("complex64", "complex128"),
    "int": _SIGNED,
    "signed": _SIGNED,
    "unsigned": ("uint8",),
    "image": ("float32", "uint8"),
    "index": ("int64", "int32"),
    "arithmetic": (*_FLOATS, *_SIGNED),
    "pod": (*_FLOATS, *_SIGNED, "uint8", "bool"),
    "all": (*_FLOATS, *_SIGNED, "float16", "bfloat16"),
}


def random_dtype(groups: str | Sequence[str] = "arithmetic") -> Generator:
    """A dtype from the named groups."""
    names: list[str | None] = []
    for group in [groups] if isinstance(groups, str) else groups:
        if group not in _DTYPE_GROUPS:
            raise ValueError(f"random_dtype(): {group!r} is not one of {', '.join(_DTYPE_GROUPS)}")
        names += _DTYPE_GROUPS[group]
    return oneof(*(name and getattr(torch, name) for name in dict.fromkeys(names)))
