"""Split a live call into its way of calling the op, and its sizes and numbers."""

import json
import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MAX_ELEMENTS, Constant, DType, Ref, Step
from fuzzdiff.execution.arguments import overload_of
from fuzzdiff.ops.records import op_of
from fuzzdiff.ops.writes import writes_in_place
from fuzzdiff.recorder.respelling import respelled
from fuzzdiff.recorder.steps import NotRecordable, Recorder
from fuzzdiff.recorder.tensors import dtype_name
from fuzzdiff.spec import limits, vocabulary
from fuzzdiff.targets import source
from fuzzdiff.trace.calls import Argument, Number, Operand, Row, Shape, Way
from fuzzdiff.trace.measuring import view_of
from fuzzdiff.trace.readouts import Readouts
from fuzzdiff.worker import signatures

# Parameters whose numbers follow the sizes of tensors, and those that name axes.
_SIZES = frozenset({
    "size", "sizes", "shape", "normalized_shape", "split_size", "split_size_or_sections", "length",
    "end", "groups", "num_classes", "embed_dim_to_check", "num_heads", "n", "m", "stop",
})  # fmt: skip
_AXES = frozenset({
    "dim", "dims", "dim0", "dim1", "dim2", "start_dim", "end_dim", "axis", "axis0", "axis1",
    "source", "destination",
})  # fmt: skip
# Parameters for which an integer is a value. Other integers describe shapes, which a trace shows.
_VALUES = frozenset({
    "self", "input", "other", "value", "fill_value", "alpha", "beta", "min", "max", "exponent",
    "weight", "threshold", "position", "index", "low", "high", "element", "test_element",
})  # fmt: skip
_LONGEST_LIST = 128

_overloads = cache(signatures.of_api)


class Described(NamedTuple):
    step: Step
    way: Way
    row: Row
    tensors: list[Any]  # one for each operand


def describe(
    api: str, args: Sequence[Any], kwargs: dict[str, Any], readouts: Readouts
) -> Described:
    """Raises NotRecordable, with the reason, for a call that cannot be a spec."""
    if api.startswith("torch.ops."):
        raise NotRecordable("a custom op" if ".aten." not in api else "a call through torch.ops")
    recorder = Recorder(keeps_data=False)
    step = recorder.step_of(*respelled(api, args, kwargs))
    is_indexing = step.member in ("__getitem__", "__setitem__")
    is_syntax = is_indexing or step.kind == "attribute" or step.member in source.OPERATORS
    if not is_syntax and vocabulary.why_refused(step.api):
        raise NotRecordable("it is private" if "._" in step.api else "specs cannot call it")
    reader = _Reader(recorder.reals, readouts)
    arguments = []
    for name, arg in zip(_positional_names(step), step.args, strict=True):
        text = reader.index(arg) if is_indexing and name == "index" else reader.text(arg, name)
        arguments.append(Argument(name, False, text))
    arguments += [Argument(name, True, reader.text(arg, name)) for name, arg in step.kwargs.items()]
    if sum(tensor.numel() for tensor in reader.tensors) > limits.CASE_ELEMENTS:
        raise NotRecordable(f"more than {limits.CASE_ELEMENTS:,} elements in all")
    way = Way(step.api, tuple(arguments), tuple(reader.operands), tuple(reader.numbers))
    if _needs_a_fitting_mask(way):
        raise NotRecordable("the size of its values must fit the data of a mask")
    shapes = tuple(tuple(tensor.shape) for tensor in reader.tensors)
    row = Row(shapes, tuple(reader.paddings), tuple(reader.values))
    return Described(step, way, row, reader.tensors)


def _positional_names(step: Step) -> list[str]:
    """The last name stands for all further arguments: in `x.view(2, 3)`, both are `size`."""
    overload = overload_of(step, lambda step: _overloads(step.api))
    names = [parameter.name for parameter in overload if not parameter.is_keyword_only] or ["self"]
    names += ["other"] if names == ["self"] else []
    return [names[min(position, len(names) - 1)] for position in range(len(step.args))]


def _needs_a_fitting_mask(way: Way) -> bool:
    last = way.operands[-1] if way.operands else None
    has_mask = any(o.dtype == "bool" and o.indexes is not None for o in way.operands)
    assigns = has_mask and last is not None and last.name == "value" and last.rank > 0
    return assigns or "masked_scatter" in way.api


def under_autocast(call: Described, outputs: Sequence[Any]) -> Way:
    """Autocast gives an op's kernel operands of the dtype that its result has."""
    way, op = call.way, op_of(call.way.api)
    if not torch._C._is_any_autocast_enabled() or not outputs or not outputs[0].is_floating_point():
        return way
    is_cast = "cast" in op.traits or op.name in ("float", "double", "half", "bfloat16")
    if is_cast or writes_in_place(call.step) or any(a.name == "dtype" for a in way.arguments):
        return way
    dtype = dtype_name(outputs[0].dtype)
    operands = (o._replace(dtype=dtype) if o.dtype in dtypes.FLOATS else o for o in way.operands)
    return way._replace(operands=tuple(operands))


class _Reader:
    """Writes a step's arguments in the spec language, and takes their tensors and numbers out."""

    def __init__(self, reals: dict[str, Any], readouts: Readouts) -> None:
        self._reals, self._readouts = reals, readouts
        self.operands: list[Operand] = []
        self.tensors: list[Any] = []
        self.paddings: list[Shape] = []
        self.numbers: list[Number] = []
        self.values: list[int | float] = []

    def text(self, value: Any, name: str) -> str:
        if isinstance(value, Ref):
            return self._tensor(value, name)
        if value is None or isinstance(value, bool):
            return str(value)
        if isinstance(value, int | float):
            return self._number(value, name)
        if isinstance(value, tuple | list):
            if len(value) > _LONGEST_LIST:
                raise NotRecordable(f"a list of more than {_LONGEST_LIST} items")
            return source.literal(value, lambda item: self.text(item, name))
        if isinstance(value, str):
            return json.dumps(value).replace("{", "{{").replace("}", "}}")
        if isinstance(value, complex) and math.isfinite(abs(value)):
            return repr(self._readouts.blurred(value))
        if isinstance(value, DType):
            if value.name not in dtypes.ALL:
                raise NotRecordable(f"the dtype {value.name}")
            return value.name
        if isinstance(value, Constant):
            if value.api not in vocabulary.CONSTANTS:
                raise NotRecordable(f"the layout {value.api}")
            return value.api
        raise NotRecordable(f"an argument of type {type(value).__name__}")

    def _number(self, given: int | float, name: str) -> str:
        value = int(given) if isinstance(given, int) else float(given)  # as for an IntEnum
        is_size = name in _SIZES and isinstance(value, int)
        if name in _AXES or not math.isfinite(value) or (is_size and value < 1):
            return repr(value)
        self.numbers.append(Number(name, is_size))
        may_be_data = isinstance(value, float) or name in _VALUES
        self.values.append(self._readouts.blurred(value) if may_be_data else value)
        return f"{{n[{len(self.numbers) - 1}]}}"

    def _tensor(self, ref: Ref, name: str, indexes: int | None = None) -> str:
        tensor = self._reals[ref.name]
        if tensor.numel() > MAX_ELEMENTS:
            raise NotRecordable(f"a tensor of more than {MAX_ELEMENTS:,} elements")
        view, padding = view_of(tuple(tensor.shape), tensor.stride())
        requires_grad = tensor.requires_grad and torch.is_grad_enabled()
        dtype = dtype_name(tensor.dtype)
        self.operands.append(Operand(name, dtype, tensor.ndim, requires_grad, view, indexes))
        self.tensors.append(tensor)
        self.paddings.append(padding)
        return f"{{t[{len(self.operands) - 1}]}}"

    def index(self, items: tuple[Any, ...]) -> str:
        """What stands between the brackets."""
        spans = [self._axes_taken(item) for item in items]
        parts, axis = [], 0
        for item, span in zip(items, spans, strict=True):
            if isinstance(item, Ref):
                parts.append(self._tensor(item, "index", axis))
            elif isinstance(item, slice):
                bounds = {"start": item.start, "stop": item.stop, "step": item.step}
                texts = ["" if b is None else self.text(b, n) for n, b in bounds.items()]
                parts.append(":".join(texts).removesuffix(":"))
            else:
                parts.append("..." if item is ... else self.text(item, "position"))
            axis += self.operands[0].rank - sum(spans) if item is ... else span
        return ", ".join(parts) or "()"

    def _axes_taken(self, item: Any) -> int:
        if isinstance(item, Ref):
            tensor = self._reals[item.name]
            return tensor.ndim if tensor.dtype is torch.bool else 1
        return 0 if item is None or item is ... or isinstance(item, bool) else 1
