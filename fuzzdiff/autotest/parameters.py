"""The names and types of a torch call's parameters, which tell `random()` what to draw."""

import inspect
import re
import types
import typing
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import torch

_SCHEMA_TYPES = {"int": int, "SymInt": int, "float": float, "bool": bool}


class Parameter(NamedTuple):
    name: str
    annotation: Any = None  # None where nothing says what it is
    default: Any = None


class Parameters(NamedTuple):
    positional: tuple[Parameter, ...] = ()
    by_name: dict[str, Parameter] = {}  # noqa: RUF012

    def at(self, position: int) -> Parameter | None:
        return self.positional[position] if position < len(self.positional) else None

    def named(self, name: str) -> Parameter:
        return self.by_name.get(name) or Parameter(name)


def members(annotation: Any) -> tuple[Any, ...]:
    """The alternatives of a union, or the annotation alone."""
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    return typing.get_args(annotation) if is_union else (annotation,)


def _from_signature(function: Callable[..., Any], is_method: bool) -> Parameters | None:
    try:
        found = list(inspect.signature(function).parameters.values())[is_method:]
    except (TypeError, ValueError):
        return None
    found = [p for p in found if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    try:
        hints = typing.get_type_hints(function)
    except Exception:  # some of torch's annotations name what only a type checker imports
        hints = {}
    by_name = {}
    for p in found:
        by_default = type(p.default) if isinstance(p.default, bool | float) else None
        by_name[p.name] = Parameter(p.name, hints.get(p.name, by_default), p.default)
    positional = tuple(by_name[p.name] for p in found if p.kind != p.KEYWORD_ONLY)
    return Parameters(positional, by_name) if found else None


def _schema_parameter(argument: Any) -> Parameter:
    # A list of integers takes one integer too, which is the only length known to fit.
    element = re.sub(r"Optional|List|[\[\]]", "", str(argument.type))
    return Parameter(argument.name, _SCHEMA_TYPES.get(element), argument.default_value)


def _from_schemas(api: str, is_method: bool) -> Parameters:
    """Operators written in C++ have no signature, but each overload has a schema."""
    owner, _, name = api.rpartition(".")
    namespace = owner.rpartition(".")[2]
    name = f"{namespace}_{name}" if namespace in ("linalg", "fft", "special") else name
    schemas = torch._C._jit_get_schemas_for_operator(f"aten::{name}")
    by_name: dict[str, Parameter] = {}
    by_position: dict[int, Parameter] = {}
    for schema in schemas:
        arguments = schema.arguments
        if not arguments or not any("Tensor" in str(result.type) for result in schema.returns):
            continue  # TorchScript's overloads for Python's own types
        for position, argument in enumerate(arguments[is_method:]):
            parameter = _schema_parameter(argument)
            if by_name.setdefault(parameter.name, parameter).annotation is None:
                by_name[parameter.name] = parameter
            if not argument.kwarg_only:
                by_position.setdefault(position, parameter)
    return Parameters(tuple(by_position.values()), by_name)


@lru_cache(maxsize=4096)
def parameters_of(api: str, function: Callable[..., Any], is_method: bool) -> Parameters:
    """`function` is unbound; a method's receiver is left out."""
    if isinstance(function, type):
        function, is_method = function.__init__, True  # type: ignore[misc]
        if api.rpartition(".")[2] in ("RNN", "LSTM", "GRU"):
            function = torch.nn.RNNBase.__init__
            found = _from_signature(function, is_method) or Parameters()
            return found._replace(positional=found.positional[1:])  # they fill in `mode`
    signature = _from_signature(function, is_method)
    schemas = _from_schemas(api, is_method)
    if signature is None:
        return schemas
    by_name = {
        name: parameter if parameter.annotation else schemas.named(name)
        for name, parameter in signature.by_name.items()
    }
    return Parameters(tuple(by_name[p.name] for p in signature.positional), by_name)
