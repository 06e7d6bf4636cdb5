"""The source of a region: calls within a branch, a loop, a scan or an autocast block.

Eager torch gets Python's own `if` and loops, and a compiler the operators that stand for them.
Those allow no result that is a view of an operand, or that is laid out otherwise than it.
"""

from collections.abc import Sequence

from fuzzdiff.case.model import AUTOCAST, COND, SCAN, Step
from fuzzdiff.ops.writes import mutates

_FRESH = ".clone(memory_format=torch.contiguous_format)"


def autocast(device: str, enabled: bool = True) -> str:
    setting = "torch.bfloat16" if enabled else "enabled=False"
    return f"torch.autocast({device.partition(':')[0]!r}, {setting})"


def _function(signature: str, body: Sequence[str], returned: str) -> str:
    return "\n".join([f"def {signature}:", *body, f"    return {returned}"])


def region_source(
    step: Step, body: Sequence[str], device: str, is_traced: bool
) -> tuple[list[str], str]:
    """The definitions that it needs, and the statement that binds its result."""
    if step.api == AUTOCAST:
        enabled = step.kwargs["enabled"]
        managers = [autocast(device, not enabled)] * step.kwargs["nested"]
        heading = f"with {', '.join([*managers, autocast(device, enabled)])}:"
        return [], "\n".join([heading, *body, f"    {step.name} = {step.args[0].name}"])
    write = _branches if step.api == COND else _scan if step.api == SCAN else _loop
    return write(step, body, is_traced)


def _branches(step: Step, body: Sequence[str], is_traced: bool) -> tuple[list[str], str]:
    name, (result, flag) = step.name, (ref.name for ref in step.args)
    definitions = [
        _function(f"{name}_if()", body, result + _FRESH),
        _function(f"{name}_else()", body, f"({result} + {result}){_FRESH}"),
    ]
    if is_traced:
        return definitions, f"{name} = torch.cond({flag}, {name}_if, {name}_else)"
    return definitions, f"{name} = {name}_if() if {flag} else {name}_else()"


def _loop(step: Step, body: Sequence[str], is_traced: bool) -> tuple[list[str], str]:
    """Calls that write do so to a tensor that the loop captures. Any others carry it along."""
    name, (result, operand) = step.name, (ref.name for ref in step.args)
    writes, in_condition = mutates(step, step.body), step.kwargs["in_condition"]
    state = "turn" if writes else f"turn, {operand}"
    test = f"turn < {step.kwargs['turns']}"
    definitions = [
        _function(f"{name}_goes_on({state})", body if in_condition else [], test),
        _function(
            f"{name}_turn({state})",
            [] if in_condition else body,
            "(turn + 1,)" if writes else f"turn + 1, {result}{_FRESH}",
        ),
    ]
    start = f"(torch.tensor(0),{'' if writes else f' {operand}{_FRESH}'})"
    if is_traced:
        rows = [f"{name} = torch.while_loop({name}_goes_on, {name}_turn, {start})"]
    else:
        rows = [f"{name} = {start}", f"while {name}_goes_on(*{name}):"]
        rows += [f"    {name} = {name}_turn(*{name})"]
    return definitions, "\n".join([*rows, f"{name} = {operand if writes else f'{name}[1]'}"])


def _scan(step: Step, body: Sequence[str], is_traced: bool) -> tuple[list[str], str]:
    name, (result, operand, rows) = step.name, (ref.name for ref in step.args)
    body = [f"    {operand} = {operand} + row", *body]
    returned = f"{result}.contiguous(), {result}{_FRESH}"
    definitions = [_function(f"{name}_cell({operand}, row)", body, returned)]
    if is_traced:
        call = f"torch._higher_order_ops.scan({name}_cell, {operand}{_FRESH}, {rows})"
        return definitions, f"{name} = {call}[1]"
    return definitions, (
        f"{name} = [({operand}, None)]\n"
        f"for row in {rows}:\n"
        f"    {name}.append({name}_cell({name}[-1][0], row))\n"
        f"{name} = torch.stack([each for _, each in {name}[1:]])"
    )
