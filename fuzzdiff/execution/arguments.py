"""A call's arguments under the names that torch gives them."""

import json
import keyword
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fuzzdiff.case.model import KERNEL, Ref, Step, refs_in
from fuzzdiff.execution.side import Side


class Parameter(NamedTuple):
    name: str
    takes_tensor: bool | None = None  # None: not known
    default: Any = None
    is_keyword_only: bool = False


Overloads = Callable[[Step], Sequence[Sequence[Parameter]]]

_INDEXING = [Parameter("input"), Parameter("index"), Parameter("value")]
_known: dict[tuple[str, str], list[list[Parameter]]] = {}


def overloads_from(torch: Side) -> Overloads:
    def overloads(step: Step) -> Sequence[Sequence[Parameter]]:
        if step.api.startswith(KERNEL):
            return _asked(torch, torch.target.name, "of_function(globals().get('reference'))")
        if step.member.endswith("item__"):
            return [_INDEXING[: len(step.args)]]
        if step.member.startswith("__"):
            return [[Parameter("input"), Parameter("other")][: len(step.args)]]
        return _asked(torch, torch.target.python, f"overloads{step.api, step.kind == 'call'!r}")

    return overloads


def _asked(torch: Side, scope: str, question: str) -> list[list[Parameter]]:
    if (scope, question) not in _known:
        listed = json.loads(torch.evaluate(f"_signatures.{question}"))
        _known[scope, question] = [[Parameter(*fields) for fields in each] for each in listed]
    return _known[scope, question]


def _misfit(step: Step, overload: Sequence[Parameter]) -> int:
    positional = [parameter for parameter in overload if not parameter.is_keyword_only]
    by_name = {parameter.name: parameter for parameter in overload}
    given = [*zip(positional, step.args, strict=False)]
    given += [(by_name[name], value) for name, value in step.kwargs.items() if name in by_name]
    mistyped = sum(
        value is not None and parameter.takes_tensor not in (None, any(refs_in(value)))
        for parameter, value in given
    )
    return 2 * (len(step.args) + len(step.kwargs) - len(given)) + mistyped


def named_arguments(step: Step, overloads: Overloads) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that the call gives, and the defaults of those that it leaves out."""
    overload = min(overloads(step), key=lambda each: _misfit(step, each), default=())
    names = [parameter.name for parameter in overload if not parameter.is_keyword_only]
    args = list(step.args)
    if step.kind == "call":
        names, args, overload = names[1:], args[1:], overload[1:]  # the module itself
    if names and len(args) > len(names) and all(type(a) is int for a in args[len(names) - 1 :]):
        args[len(names) - 1 :] = [args[len(names) - 1 :]]  # as in x.view(2, 3)
    for position, value in enumerate(args[len(names) :], len(names) + 1):
        names.append(value.name if isinstance(value, Ref) else f"argument{position}")
    given = dict(zip(names, args, strict=False)) | dict(step.kwargs)
    defaults = {p.name: p.default for p in overload if p.name not in given}
    return _renamed(given), _renamed(defaults)


def _renamed(arguments: dict[str, Any]) -> dict[str, Any]:
    return {
        "input" if name == "self" else f"{name}_" if keyword.iskeyword(name) else name: value
        for name, value in arguments.items()
    }
