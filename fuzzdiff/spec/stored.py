"""A case from a file. It may reach what a spec or a recorded test may, and nothing else.

A case becomes source text, so each name in it must be an operator, or a value that it made.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fuzzdiff.case.model import (
    AUTOCAST,
    COND,
    KERNEL,
    SCAN,
    WHILE_LOOP,
    Case,
    Constant,
    DType,
    Ref,
    Step,
)
from fuzzdiff.case.numbers import is_same_function
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.ops.properties import PROPERTIES
from fuzzdiff.spec import limits
from fuzzdiff.spec.vocabulary import (
    CONSTANTS,
    MODULE_ATTRIBUTE,
    TENSOR,
    TENSOR_ATTRIBUTES,
    is_operator_name,
    result_owner,
    why_refused,
)

# What `@autotest` records beyond a spec's vocabulary.
_RECORDED_FUNCTIONS = re.compile(
    r"torch\.(autograd\.(backward|grad)|is_tensor|[A-Z]\w*Tensor|Tensor|nn\.init\.([a-z]\w*_|calculate_gain)"
    r"|nn\.utils\.(clip_grad_\w+|get_total_norm|parameters_to_vector|vector_to_parameters"
    r"|(remove_)?(weight|spectral)_norm|rnn\.(un)?(pack|pad)_\w*sequence))"
)
_RECORDED_MEMBERS = frozenset({
    "type", "new", "set_", "storage_offset", "get_device", "get_last_lr", "get_parameter",
    "get_buffer", "get_submodule", "register_buffer", "register_parameter", "load_state_dict",
})  # fmt: skip
_OPERATORS = re.compile(
    r"__([ri]?(add|sub|mul|truediv|div|floordiv|mod|pow|matmul|and|or|xor|lshift|rshift)"
    r"|eq|ne|lt|le|gt|ge|neg|pos|abs|invert|getitem|setitem|contains|len|reversed)__"
)
# The only ways to Python's own objects whose names have no underscore in front.
_FRAMES = re.compile(r"(gi|cr|ag|tb|f|co)_\w+")
# Of each, how many tensors it names, and its keywords.
_REGIONS: dict[str, tuple[int, set[str]]] = {
    COND: (2, set()),
    WHILE_LOOP: (2, {"turns", "in_condition"}),
    SCAN: (3, set()),
    AUTOCAST: (1, {"enabled", "nested"}),
}
_MOST_OTHER_CALLS = 8
_DTYPE = re.compile(r"q?u?int\d+|b?float\d+(_e\w+)?|complex\d+|bool")
_LAYOUT = re.compile(r"torch\.sparse_(coo|csr|csc|bsr|bsc)")


def stored_case(data: Any, with_data: bool = False) -> Case:
    """Raises ValueError. Large tensors are built only `with_data`, and are otherwise zeros."""
    case = case_from_json(data, build_large=False)
    if len(case.inputs) > limits.STEPS or case.elements > limits.CASE_ELEMENTS:
        raise ValueError(f"a case has at most {limits.CASE_ELEMENTS:,} elements")
    inputs = dict.fromkeys((tensor.name for tensor in case.inputs), False)
    made = _checked_steps(case.steps, inputs, "torch")
    for framework, steps in case.alternatives.items():
        if not steps:
            raise ValueError(f"the entry for {framework} makes no call")
        _checked_steps(steps, inputs, framework)
    if case.backward and not set(case.backward.steps) <= made.keys():
        raise ValueError("its backward pass starts from a step that it lacks")
    if not {*case.returns, *case.outside} <= made.keys():
        raise ValueError("it returns a step that it lacks")
    if len(case.other_calls) > _MOST_OTHER_CALLS or any(c.other_calls for c in case.other_calls):
        raise ValueError(f"a case has at most {_MOST_OTHER_CALLS} other calls, and they have none")
    if not all(is_same_function(case, stored_case(c)) for c in data.get("other_calls", ())):
        raise ValueError("its other calls are not of the same steps")
    if case.check:
        if case.check.name not in PROPERTIES:
            raise ValueError(f"there is no check called {case.check.name!r}")
        _check_arguments([case.check.args, case.check.kwargs], inputs)
    return case_from_json(data) if with_data else case


def is_within_reach(step: Step) -> bool:
    """Whether a stored case may make this call, on tensors."""
    try:
        return bool(_checked_steps([step], dict.fromkeys(step.uses, False), "torch"))
    except ValueError:
        return False


def _checked_steps(steps: Sequence[Step], known: Mapping[str, bool], root: str) -> dict[str, bool]:
    """The names that exist afterwards, each with whether it is a module or a part of one."""
    names = dict(known)
    for step in steps:
        if step.kind == "closure":
            if len(step.args) != 1 or any(inner.kind == "closure" for inner in step.body):
                raise ValueError(f"the closure {step.name} is malformed")
            _check_arguments(step.args, _checked_steps(step.body, names, root))
            names[step.name] = False
            continue
        if step.kind == "region":
            _check_region(step, _checked_steps(step.body, names, root))
            names[step.name] = False
            continue
        _check_arguments([step.args, step.kwargs], names)
        if step.kind == "function":
            _check_function(step.api, root)
            names[step.name] = result_owner(step.api) != TENSOR
        else:
            names[step.name] = _checked_member(step, names)
    return names


def _check_region(step: Step, names: Mapping[str, bool]) -> None:
    operands, options = _REGIONS.get(step.api, (0, None))
    are_plain = all(type(value) in (bool, int) for value in step.kwargs.values())
    are_names = all(isinstance(value, Ref) for value in step.args)
    if len(step.args) != operands or set(step.kwargs) != options or not (are_plain and are_names):
        raise ValueError(f"the region {step.name} is malformed")
    _check_arguments(step.args, names)


def _check_function(api: str, root: str) -> None:
    if not api.startswith((f"{root}.", KERNEL)):
        raise ValueError(f"'{api}' is not one of {root}'s names")
    if not _RECORDED_FUNCTIONS.fullmatch(api) and (cause := why_refused(api)):
        raise ValueError(cause.replace("a spec", "a case"))


def _checked_member(step: Step, names: Mapping[str, bool]) -> bool:
    receiver, member = next(iter(step.args), None), step.member
    needed = {"__getitem__": 2, "__setitem__": 3}.get(member, 2 if step.kind == "assign" else 1)
    if not isinstance(receiver, Ref) or len(step.args) < needed:
        raise ValueError(f"the step {step.name} lacks a tensor or a module to work on")
    is_module = names[receiver.name]
    if step.kind == "call":
        is_allowed = is_module
    elif step.kind == "method" and _OPERATORS.fullmatch(member):
        is_allowed = True
    elif step.kind == "attribute" and not is_module:
        is_allowed = member in (*TENSOR_ATTRIBUTES, "data") or bool(
            MODULE_ATTRIBUTE.fullmatch(member)
        )
    else:
        is_allowed = member in _RECORDED_MEMBERS or is_operator_name(member)
    if not is_allowed or _FRAMES.fullmatch(member):
        raise ValueError(f"'{step.api}' is out of reach: a case may call only tensor operators")
    return is_module and step.kind != "call"


def _check_arguments(value: Any, names: Mapping[str, bool]) -> None:
    for item in _leaves(value):
        if isinstance(item, Ref) and item.name not in names:
            raise ValueError(f"'{item.name}' is neither an input nor an earlier step")
        if isinstance(item, DType) and not _DTYPE.fullmatch(item.name):
            raise ValueError(f"'{item.name}' is not a dtype")
        if isinstance(item, Constant) and not (
            item.api in CONSTANTS or _LAYOUT.fullmatch(item.api)
        ):
            _check_function(item.api, "torch")  # such as an activation


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, slice):
        value = (value.start, value.stop, value.step)
    elif isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _leaves(item)
    else:
        yield value
