"""Ask torch what the parameters of an op are called."""

from __future__ import annotations

import inspect
import json
import pkgutil
from typing import Any

import torch

_LITERALS = (bool, int, float, str, type(None))


def _literal(value: Any) -> Any:
    items = value if isinstance(value, (list, tuple)) else [value]
    return value if all(isinstance(item, _LITERALS) for item in items) else None


def _of_python(function: Any) -> list[list[Any]]:
    parameters = inspect.signature(function).parameters.values()
    return [
        [p.name, None, _literal(p.default), p.kind == p.KEYWORD_ONLY]
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def _of_schemas(api: str) -> list[list[list[Any]]]:
    *_, namespace, name = api.split(".")
    name = f"{namespace}_{name}" if namespace in ("linalg", "fft", "special") else name
    is_method = namespace == "Tensor"  # its tensor comes first, wherever the schema has it
    return [
        [
            [a.name, "Tensor" in str(a.type), _literal(a.default_value), a.kwarg_only]
            for a in sorted(schema.arguments, key=lambda a: is_method and a.name != "self")
        ]
        for schema in torch._C._jit_get_schemas_for_operator(f"aten::{name}")
        if not any(argument.is_out for argument in schema.arguments)
    ]


def overloads(api: str, of_forward: bool) -> str:
    """As JSON, with the fields of `execution.arguments.Parameter` for each parameter."""
    try:
        called = pkgutil.resolve_name(api)
    except (ImportError, AttributeError):
        return "[]"
    if inspect.isclass(called):
        own = _of_python(getattr(called, "forward" if of_forward else "__init__"))
        return json.dumps([own if of_forward else own[1:]])
    own = _of_python(called) if inspect.isfunction(called) else []
    return json.dumps([own] if own else _of_schemas(api))


def parameters_of(function: Any) -> list[list[Any]]:
    """Of a user's function, module or `autograd.Function.apply`. A builtin may tell of none."""
    owner: Any = getattr(function, "__self__", None)
    try:
        if isinstance(function, torch.nn.Module):
            return _of_python(function.forward)
        if torch.autograd.Function in getattr(owner, "__mro__", ()):
            takes_context = owner.setup_context is torch.autograd.Function.setup_context
            return _of_python(owner.forward)[takes_context:]
        return _of_python(function)
    except (TypeError, ValueError):
        return []


def of_function(function: Any) -> str:
    """As `overloads` gives them."""
    return json.dumps([parameters_of(function)])
