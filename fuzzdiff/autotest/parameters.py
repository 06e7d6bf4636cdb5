"""The Python types of a torch call's parameters, which tell `random()` what to draw."""

import re
import typing
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import torch

from fuzzdiff.worker.signatures import Parameter, of_python, of_schemas

# By position and by name. A parameter's `type` is an annotation here, or None if none is known.
Parameters = dict[int | str, Parameter]

_SCHEMA_TYPES = {"int": int, "SymInt": int, "float": float, "bool": bool}


def _indexed(overloads: list[list[Parameter]]) -> Parameters:
    """A position has the name that its first overload gives it, and a name its first known type."""
    found: Parameters = {}
    for overload in overloads:
        for position, parameter in enumerate(overload):
            if found.setdefault(parameter.name, parameter).type is None:
                found[parameter.name] = parameter
            if not parameter.is_keyword_only:
                found.setdefault(position, parameter)
    return found


def _with_python_type(parameter: Parameter) -> Parameter:
    # A list of integers takes one integer too, which is the only length known to fit.
    element = re.sub(r"Optional|List|[\[\]]", "", parameter.type)
    return parameter._replace(type=_SCHEMA_TYPES.get(element))


@lru_cache(maxsize=4096)
def typed_parameters(api: str, function: Callable[..., Any], skipped: int = 0) -> Parameters:
    """`function` is unbound. The first `skipped` are left out, such as a method's receiver."""
    if function in (torch.nn.RNN, torch.nn.LSTM, torch.nn.GRU):
        function, skipped = torch.nn.RNNBase.__init__, 2  # they fill in its `mode`
    elif isinstance(function, type):
        function, skipped = function.__init__, 1  # type: ignore[misc]
    overloads = of_schemas(api, returning="Tensor")  # TorchScript has others, for Python's types
    schemas = _indexed([list(map(_with_python_type, each[skipped:])) for each in overloads])
    try:
        hints = typing.get_type_hints(function)
    except Exception:  # some of torch's annotations name what only a type checker imports
        hints = {}

    def typed(parameter: Parameter) -> Parameter:
        name, default = parameter.name, parameter.default
        by_default = type(default) if isinstance(default, bool | float) else None
        by_schema = schemas[name].type if name in schemas else None
        return parameter._replace(type=hints.get(name) or by_default or by_schema)

    return _indexed([list(map(typed, of_python(function)[skipped:]))]) or schemas
