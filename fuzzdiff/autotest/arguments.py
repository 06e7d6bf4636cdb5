"""From the arguments that a test passes to those of a step, and those for torch in this process."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest.generators import NOTHING, resolve
from fuzzdiff.autotest.parameters import Parameters
from fuzzdiff.autotest.recording import Recording, explaining_bad_arguments
from fuzzdiff.autotest.shapes import Count
from fuzzdiff.autotest.values import Recorded, Results, as_dtype, is_tensor, new_input
from fuzzdiff.case.model import Constant, Device, Step, StepKind
from fuzzdiff.recorder.steps import NotRecordable
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.worker.signatures import Parameter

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
        return settle(recording, value, parameter.name, parameter.type)

    positional, named, has_gap = [], {}, False
    for position, value in enumerate(args):
        parameter = parameters.get(position)
        value = settled(value, parameter or Parameter("argument", None))
        if value is NOTHING:
            has_gap = True
        elif not has_gap:
            positional.append(value)
        elif parameter is not None:
            named[parameter.name] = value
        else:
            raise InvalidDraw("nothing() was drawn for a positional argument that others follow")
    for name, value in kwargs.items():
        value = settled(value, parameters.get(name) or Parameter(name, None))
        if value is not NOTHING:
            named[name] = Device() if name == "device" and value is not None else value
    return tuple(positional), named


def has_tensors(value: Any) -> bool:
    found: list[Any] = []
    _map(found.append, value)
    return any(map(is_tensor, found))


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


def step_of(
    recording: Recording, kind: StepKind, api: str, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Step:
    def unwrapped(item: Any) -> Any:
        if item is NOTHING:
            raise InvalidDraw("nothing() was drawn inside a tuple or list")
        if isinstance(item, Recorded):
            return item._ref()
        return Constant(item._api) if isinstance(item, Named) else item

    with explaining_bad_arguments(api):
        return recording.step_of(api, _map(unwrapped, args), _map(unwrapped, kwargs), kind)
