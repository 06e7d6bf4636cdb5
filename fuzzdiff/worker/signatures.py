"""Ask torch what the parameters of an op are called.

torch.fx's `normalize_function` cannot do it: it knows no methods, and wants real tensors.
"""

from __future__ import annotations

import inspect
import json
import pkgutil
from typing import Any, NamedTuple

_LITERALS = (bool, int, float, str, type(None))


class Parameter(NamedTuple):
    name: str
    type: Any = ""  # as an operator's schema writes it, such as "Optional[Tensor]"
    default: Any = None  # None also where it is no literal
    is_keyword_only: bool = False


def _literal(value: Any) -> Any:
    items = value if isinstance(value, (list, tuple)) else [value]
    return value if all(isinstance(item, _LITERALS) for item in items) else None


def of_python(function: Any) -> list[Parameter]:
    """Empty for a builtin, which has no signature."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        Parameter(p.name, "", _literal(p.default), p.kind == p.KEYWORD_ONLY)
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def of_schemas(api: str, returning: str = "") -> list[list[Parameter]]:
    """The overloads of an operator that is written in C++, or those with one type of result."""
    import torch  # late, so that a process without it can import `Parameter`

    *_, namespace, name = api.split(".")
    name = f"{namespace}_{name}" if namespace in ("linalg", "fft", "special") else name
    is_method = namespace == "Tensor"  # its tensor comes first, wherever the schema has it
    return [
        [
            Parameter(a.name, str(a.type), _literal(a.default_value), a.kwarg_only)
            for a in sorted(schema.arguments, key=lambda a: is_method and a.name != "self")
        ]
        for schema in torch._C._jit_get_schemas_for_operator(f"aten::{name}")
        if not any(argument.is_out for argument in schema.arguments)
        and returning in str(schema).rpartition("->")[2]
    ]


def of_api(api: str, of_forward: bool = False) -> list[list[Parameter]]:
    """Each overload. For a module's class, that of its constructor or else of its `forward`."""
    try:
        called = pkgutil.resolve_name(api)
    except (ImportError, AttributeError):
        return []
    if inspect.isclass(called):
        own = of_python(getattr(called, "forward" if of_forward else "__init__"))
        return [own if of_forward else own[1:]]
    own = of_python(called) if inspect.isfunction(called) else []
    return [own] if own else of_schemas(api)


def parameters_of(function: Any) -> list[Parameter]:
    """Of a user's function, module or `autograd.Function.apply`."""
    import torch

    owner: Any = getattr(function, "__self__", None)
    if isinstance(function, torch.nn.Module):
        return of_python(function.forward)
    if torch.nn.Module in getattr(function, "__mro__", ()):
        return of_python(function.forward)[1:]
    # A `torch.library` op, in any of the forms in which it can be called.
    op = getattr(function, "_opoverload", None) or getattr(function, "default", function)
    if schema := getattr(op, "_schema", None):
        return [
            Parameter(a.name, "", _literal(a.default_value), a.kwarg_only) for a in schema.arguments
        ]
    if torch.autograd.Function in getattr(owner, "__mro__", ()):
        takes_context = owner.setup_context is torch.autograd.Function.setup_context
        return of_python(owner.forward)[takes_context:]
    return of_python(function)


def as_json(subject: Any, of_forward: bool = False) -> str:
    """For another process: the overloads of an api, or the one of a user's function."""
    is_api = isinstance(subject, str)
    return json.dumps(of_api(subject, of_forward) if is_api else [parameters_of(subject)])
