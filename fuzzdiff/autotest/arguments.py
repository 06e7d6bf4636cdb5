"""From the arguments that a test passes to those of a step, and those for torch in this process."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest.generators import NOTHING, resolve
from fuzzdiff.autotest.parameters import Parameter, Parameters
from fuzzdiff.autotest.plain import Count
from fuzzdiff.autotest.recording import NotRecordable, Recording, dtype_name
from fuzzdiff.autotest.values import Recorded, Results, as_dtype, is_plain, is_tensor, new_input
from fuzzdiff.case.model import Constant, Device, DType
from fuzzdiff.sampling import InvalidDraw

Arguments = tuple[tuple[Any, ...], dict[str, Any]]


@dataclass(frozen=True)
class Named:
    """A function, class or namespace of torch."""

    _api: str
    _real: Any


def _map(function: Any, value: Any) -> Any:
    """Apply `function` to everything that is not a container."""
    if isinstance(value, Results) and hasattr(value.whole._real, "_asdict"):
        return function(value.whole)  # a named tuple, such as a packed sequence, must stay one
    if isinstance(value, Recorded):
        return function(value)
    if isinstance(value, tuple):
        return tuple(_map(function, item) for item in value)
    if isinstance(value, list | range | Iterator):
        return [_map(function, item) for item in value]
    if isinstance(value, dict):
        return {key: _map(function, item) for key, item in value.items()}
    if isinstance(value, slice):
        ends = (_map(function, end) for end in (value.start, value.stop, value.step))
        return slice(*ends)
    return function(value)


def _adopt(recording: Recording, tensor: Any) -> Any:
    """A tensor from outside the case becomes an input. The original is never written to."""
    if id(tensor) not in recording.adopted:
        copy = tensor.detach().cpu().clone().requires_grad_(tensor.requires_grad)
        recording.adopted[id(tensor)] = (tensor, new_input(recording, copy))
    return recording.adopted[id(tensor)][1]


def settle(recording: Recording, value: Any, label: str, annotation: Any = None) -> Any:
    """Draw the generators in an argument, and turn foreign values into a case's own."""

    def settle_item(item: Any, annotation: Any = None) -> Any:
        drawn = resolve(item, label, annotation)
        if drawn is not item:
            return settle(recording, drawn, label)
        if isinstance(item, Recorded) and item._recording is not recording:
            if not is_tensor(item):
                raise NotRecordable("a module or result from an earlier case cannot be recorded")
            item = item._real
        if isinstance(item, torch.Tensor):
            return _adopt(recording, item)
        if isinstance(item, np.ndarray):
            return new_input(recording, torch.tensor(item.copy()))
        if isinstance(item, Count):
            return int(item)
        return item.item() if isinstance(item, np.generic) else as_dtype(item) or item

    is_container = isinstance(value, tuple | list | slice)
    return _map(lambda item: settle_item(item, None if is_container else annotation), value)


def bind(
    recording: Recording, parameters: Parameters, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Arguments:
    """Settle each argument, and leave out those that came to `nothing()`."""

    def settled(value: Any, parameter: Parameter) -> Any:
        recording.defaults[parameter.name] = parameter.default
        return settle(recording, value, parameter.name, parameter.annotation)

    positional, named, has_gap = [], {}, False
    for position, value in enumerate(args):
        parameter = parameters.at(position)
        value = settled(value, parameter or Parameter("argument"))
        if value is NOTHING:
            has_gap = True
        elif not has_gap:
            positional.append(value)
        elif parameter is not None:
            named[parameter.name] = value
        else:
            raise InvalidDraw("nothing() was drawn for a positional argument that others follow")
    for name, value in kwargs.items():
        value = settled(value, parameters.named(name))
        if value is not NOTHING:
            named[name] = Device() if name == "device" and value is not None else value
    return tuple(positional), named


def tensors_in(value: Any) -> list[Any]:
    found: list[Any] = []
    _map(found.append, value)
    return [item for item in found if is_tensor(item)]


def replace_tensors(function: Any, value: Any) -> Any:
    return _map(lambda v: function(v) if is_tensor(v) else v, value)


def _real(item: Any) -> Any:
    if item is NOTHING:
        raise InvalidDraw("nothing() was drawn inside a tuple or list")
    if isinstance(item, Device | torch.device):
        return "cpu"
    return item._real if isinstance(item, Recorded | Named) else item


def for_torch(value: Any) -> Any:
    return _map(_real, value)


def for_step(value: Any) -> Any:
    def spell(item: Any) -> Any:
        if isinstance(item, Recorded):
            return item._ref()
        if isinstance(item, torch.dtype):
            return DType(dtype_name(item))
        if isinstance(item, torch.memory_format | torch.layout):
            return Constant(str(item))
        if isinstance(item, Named):
            return Constant(item._api)
        return Device() if isinstance(item, torch.device) else item

    return _map(spell, value)


def require_recordable(api: str, value: Any) -> None:
    kinds = (Recorded, Named, Device, torch.memory_format, type(Ellipsis), type(NOTHING))

    def check(item: Any) -> None:
        if not isinstance(item, kinds) and not is_plain(item):
            raise NotRecordable(
                f"{api} cannot be recorded with a {type(item).__name__} as an argument: "
                "the target runs in another process, which gets only tensors, torch's own "
                "modules and plain values"
            )

    _map(check, value)
