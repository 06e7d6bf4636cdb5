"""A call's arguments under the names that torch gives them."""

import json
import keyword
from collections.abc import Callable, Sequence
from typing import Any

from fuzzdiff.case.model import KERNEL, Ref, Step, refs_in
from fuzzdiff.execution.side import Side
from fuzzdiff.worker.signatures import Parameter

Overloads = Callable[[Step], Sequence[Sequence[Parameter]]]

_known: dict[tuple[str, str], list[list[Parameter]]] = {}


def overloads_from(torch: Side) -> Overloads:
    """Asks torch's worker, once for each op."""

    def overloads(step: Step) -> Sequence[Sequence[Parameter]]:
        if step.api.startswith(KERNEL):
            key = torch.target.name, "globals().get('reference')"
        else:
            key = torch.target.python, f"{step.api!r}, {step.kind == 'call'}"
        if key not in _known:
            listed = json.loads(torch.evaluate(f"_signatures.as_json({key[1]})"))
            _known[key] = [[Parameter(*fields) for fields in each] for each in listed]
        return _known[key]

    return overloads


def _misfit(step: Step, overload: Sequence[Parameter]) -> int:
    """Two for each argument that it has no place for, and one for each of the wrong type."""
    positional = [parameter for parameter in overload if not parameter.is_keyword_only]
    by_name = {parameter.name: parameter for parameter in overload}
    given = [*zip(positional, step.args, strict=False)]
    given += [(by_name[name], value) for name, value in step.kwargs.items() if name in by_name]
    mistyped = sum(
        value is not None and ("Tensor" in parameter.type) != any(refs_in(value))
        for parameter, value in given
    )
    return 2 * (len(step.args) + len(step.kwargs) - len(given)) + mistyped


def overload_of(step: Step, overloads: Overloads) -> Sequence[Parameter]:
    """The parameters of the overload that fits the call best."""
    if step.kind == "region":
        return [Parameter(name) for name in ("result", "operand", "rows")[: len(step.args)]]
    if step.member.startswith("__"):
        others = ("index", "value") if step.member.endswith("item__") else ("other",)
        return [Parameter(name) for name in ("input", *others)[: len(step.args)]]
    return min(overloads(step), key=lambda each: _misfit(step, each), default=())


def named_arguments(step: Step, overloads: Overloads) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that the call gives, and the defaults of those that it leaves out."""
    overload = overload_of(step, overloads)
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
