"""Split a live call into its way of calling the op, and its sizes and numbers."""

import json
import math
import numbers
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MAX_ELEMENTS
from fuzzdiff.ops.records import op_of
from fuzzdiff.spec import limits, vocabulary
from fuzzdiff.trace import naming
from fuzzdiff.trace.calls import Argument, Number, Operand, Row, Shape, Way
from fuzzdiff.trace.measuring import view_of
from fuzzdiff.trace.operators import OPERATORS
from fuzzdiff.trace.readouts import Readouts
from fuzzdiff.trace.respelling import respelled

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


class NoSpec(Exception):
    """Why a call cannot be a spec."""


class Described(NamedTuple):
    way: Way
    row: Row
    tensors: list[Any]  # one for each operand


def describe(
    api: str, args: Sequence[Any], kwargs: dict[str, Any], readouts: Readouts
) -> Described:
    if api.startswith("torch.ops."):
        raise NoSpec("a custom op" if ".aten." not in api else "a call through torch.ops")
    api, args, kwargs = respelled(api, args, kwargs)
    if api.rpartition(".")[2] not in OPERATORS and vocabulary.why_refused(api):
        raise NoSpec("it is private" if "._" in api else "specs cannot call it")
    reader = _Reader(readouts)
    arguments = [
        Argument(name, False, reader.index(arg) if _is_index(api, name) else reader.text(arg, name))
        for name, arg in zip(naming.positional_names(api, args), args, strict=True)
    ]
    arguments += [Argument(name, True, reader.text(arg, name)) for name, arg in kwargs.items()]
    if sum(tensor.numel() for tensor in reader.tensors) > limits.CASE_ELEMENTS:
        raise NoSpec(f"more than {limits.CASE_ELEMENTS:,} elements in all")
    way = Way(api, tuple(arguments), tuple(reader.operands), tuple(reader.numbers))
    if _needs_a_fitting_mask(way):
        raise NoSpec("the size of its values must fit the data of a mask")
    shapes = tuple(tuple(tensor.shape) for tensor in reader.tensors)
    return Described(way, Row(shapes, tuple(reader.paddings), tuple(reader.values)), reader.tensors)


def _is_index(api: str, name: str) -> bool:
    return name == "index" and api.endswith("item__")


def _needs_a_fitting_mask(way: Way) -> bool:
    last = way.operands[-1] if way.operands else None
    has_mask = any(o.dtype == "bool" and o.indexes is not None for o in way.operands)
    assigns = has_mask and last is not None and last.name == "value" and last.rank > 0
    return assigns or "masked_scatter" in way.api


def under_autocast(way: Way, outputs: Sequence[Any]) -> Way:
    """Autocast gives an op's kernel operands of the dtype that its result has."""
    if not torch._C._is_any_autocast_enabled() or not outputs or not outputs[0].is_floating_point():
        return way
    op = op_of(way.api)
    is_cast = "cast" in op.traits or op.name in ("float", "double", "half", "bfloat16")
    if is_cast or way.api.endswith("_") or any(a.name == "dtype" for a in way.arguments):
        return way
    dtype = _dtype_name(outputs[0].dtype)
    operands = (o._replace(dtype=dtype) if o.dtype in dtypes.FLOATS else o for o in way.operands)
    return way._replace(operands=tuple(operands))


def _dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


class _Reader:
    """Writes arguments in the spec language, and takes their tensors and numbers out."""

    def __init__(self, readouts: Readouts) -> None:
        self._readouts = readouts
        self.operands: list[Operand] = []
        self.tensors: list[Any] = []
        self.paddings: list[Shape] = []
        self.numbers: list[Number] = []
        self.values: list[int | float] = []

    def text(self, value: Any, name: str) -> str:
        if isinstance(value, torch.Tensor):
            return self._tensor(value, name)
        if value is None or isinstance(value, bool | np.bool_):
            return str(value)
        if isinstance(value, numbers.Real):
            return self._number(value, name)
        if isinstance(value, tuple | list):
            if len(value) > _LONGEST_LIST:
                raise NoSpec(f"a list of more than {_LONGEST_LIST} items")
            items = ", ".join(self.text(item, name) for item in value)
            if isinstance(value, list):
                return f"[{items}]"
            return f"({items},)" if len(value) == 1 else f"({items})"
        if isinstance(value, str):
            return json.dumps(value).replace("{", "{{").replace("}", "}}")
        if isinstance(value, complex) and math.isfinite(abs(value)):
            return repr(self._readouts.blurred(value))
        if isinstance(value, torch.dtype):
            return self._dtype(value)
        if isinstance(value, torch.memory_format | torch.layout):
            if str(value) in vocabulary.CONSTANTS:
                return str(value)
            raise NoSpec(f"the layout {value}")
        raise NoSpec(f"an argument of type {type(value).__name__}")

    def _dtype(self, dtype: Any) -> str:
        if _dtype_name(dtype) not in dtypes.ALL:
            raise NoSpec(f"the dtype {_dtype_name(dtype)}")
        return _dtype_name(dtype)

    def _number(self, given: Any, name: str) -> str:
        value = int(given) if isinstance(given, numbers.Integral) else float(given)
        is_size = name in _SIZES and isinstance(value, int)
        if name in _AXES or not math.isfinite(value) or (is_size and value < 1):
            return repr(value)
        self.numbers.append(Number(name, is_size))
        may_be_data = isinstance(value, float) or name in _VALUES
        self.values.append(self._readouts.blurred(value) if may_be_data else value)
        return f"{{n[{len(self.numbers) - 1}]}}"

    def _tensor(self, tensor: Any, name: str, indexes: int | None = None) -> str:
        if tensor.layout is not torch.strided or tensor.is_nested:
            raise NoSpec("a nested tensor" if tensor.is_nested else "a sparse tensor")
        if type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__:
            raise NoSpec(f"a tensor of the class {type(tensor).__name__}")
        if tensor.numel() > MAX_ELEMENTS:
            raise NoSpec(f"a tensor of more than {MAX_ELEMENTS:,} elements")
        view, padding = view_of(tuple(tensor.shape), tensor.stride())
        requires_grad = tensor.requires_grad and torch.is_grad_enabled()
        dtype = self._dtype(tensor.dtype)
        self.operands.append(Operand(name, dtype, tensor.ndim, requires_grad, view, indexes))
        self.tensors.append(tensor)
        self.paddings.append(padding)
        return f"{{t[{len(self.operands) - 1}]}}"

    def index(self, index: Any) -> str:
        """What stands between the brackets. A list of indices is data, so it becomes a tensor."""
        items = [
            torch.as_tensor(item) if isinstance(item, list | tuple | range | np.ndarray) else item
            for item in (index if isinstance(index, tuple) else (index,))
        ]
        spans = [_axes_taken(item) for item in items]
        parts, axis = [], 0
        for item, span in zip(items, spans, strict=True):
            if isinstance(item, torch.Tensor):
                parts.append(self._tensor(item, "index", axis))
            elif isinstance(item, slice):
                bounds = {"start": item.start, "stop": item.stop, "step": item.step}
                texts = ["" if b is None else self.text(int(b), n) for n, b in bounds.items()]
                parts.append(":".join(texts).removesuffix(":"))
            else:
                parts.append("..." if item is ... else self.text(item, "position"))
            axis += self.operands[0].rank - sum(spans) if item is ... else span
        return ", ".join(parts) or "()"


def _axes_taken(item: Any) -> int:
    if isinstance(item, torch.Tensor):
        return item.ndim if item.dtype is torch.bool else 1
    return 0 if item is None or item is ... or isinstance(item, bool) else 1
