"""Compile what is done to a tensor, module or optimizer: attributes, methods and indexing."""

import ast
from typing import Any

from fuzzdiff.spec import helpers, vocabulary
from fuzzdiff.spec.arguments import compile_arguments, without_nothing
from fuzzdiff.spec.drawing import NOTHING, Draw, Handle
from fuzzdiff.spec.problems import suggest
from fuzzdiff.spec.scope import Code, Context, Owners
from fuzzdiff.spec.vocabulary import MODULE, TENSOR

_KNOWN_WHILE_DRAWING = ("shape", "ndim", "dtype")
_TENSORS = frozenset({TENSOR})
_HOLD_TENSORS = ("torch.nn.ParameterList", "torch.nn.ParameterDict")
_HOLD_MODULES = ("torch.nn.Sequential", "torch.nn.ModuleList", "torch.nn.ModuleDict", MODULE)
_RETURN_SELF = ("train", "eval", "requires_grad_", "append", "extend", "insert")


def expect_handle(value: Any, action: str) -> Handle:
    if type(value) is not Handle:
        raise TypeError(f"cannot {action} {helpers.describe(value)}")
    return value


def _attribute_api(owner: str, name: str) -> str:
    if owner == TENSOR:
        allowed = name in vocabulary.TENSOR_ATTRIBUTES
    else:
        allowed = not name.startswith("_") and bool(vocabulary.MODULE_ATTRIBUTE.fullmatch(name))
    if not allowed or not name.isascii():
        known = [*vocabulary.TENSOR_ATTRIBUTES, *_KNOWN_WHILE_DRAWING, "weight", "bias"]
        close = suggest(name, set(known) - {name})
        raise TypeError(f"the attribute '{name}' of {owner} is out of reach{close}")
    return f"{owner}.{name}"


def _method_api(owner: str, name: str) -> str:
    if owner == TENSOR:
        if cause := vocabulary.why_refused(f"{TENSOR}.{name}"):
            raise TypeError(cause)
        return f"{TENSOR}.{name}"
    optimizes = vocabulary.is_optimizer(owner)
    allowed = vocabulary.OPTIMIZER_METHODS if optimizes else vocabulary.MODULE_METHODS
    if name not in allowed:
        raise TypeError(f"the method '{name}' of {owner} is out of reach{suggest(name, allowed)}")
    return f"{owner if optimizes else MODULE}.{name}"


def _apis_by_owner(find: Any, owners: Owners, name: str) -> dict[str, str]:
    """The api for each kind of receiver that has the member. At least one must."""
    apis, errors = {}, []
    for owner in sorted(owners or _TENSORS):
        try:
            apis[owner] = find(owner, name)
        except TypeError as error:
            errors.append(error)
    if not apis:
        raise errors[0]
    return apis


def compile_attribute(node: ast.Attribute, context: Context) -> Code:
    receiver, member = context.part(node.value), node.attr
    name = context.step_namer(member)
    result = "torch.nn.Linear" if member == "out_proj" else TENSOR
    if member not in _KNOWN_WHILE_DRAWING:
        for api in _apis_by_owner(_attribute_api, receiver.owners, member).values():
            if api.startswith(TENSOR):
                context.uses(api, node)

    def evaluate(draw: Draw) -> Any:
        handle = expect_handle(receiver.evaluate(draw), f"read .{member} of")
        if member not in _KNOWN_WHILE_DRAWING:
            api = context.spelled(_attribute_api(handle.owner, member))
            return draw.add_step(name(draw), "attribute", api, (handle,), {}, result)
        if handle.input is None:
            raise TypeError(f".{member} is known for input tensors only, not for results")
        if member == "dtype":
            return helpers.DTYPES[handle.input.dtype]
        return list(handle.input.data.shape) if member == "shape" else handle.input.data.ndim

    return Code(evaluate, frozenset() if member in _KNOWN_WHILE_DRAWING else frozenset({result}))


def compile_method(node: ast.Call, function: ast.Attribute, context: Context) -> Code:
    receiver, member = context.part(function.value), function.attr
    positional, keywords, _ = compile_arguments(node, context, labelled=True)
    known = _apis_by_owner(_method_api, receiver.owners, member)
    apis = {owner: context.uses(api, function) for owner, api in known.items()}
    name = context.step_namer("t")
    returns_self = member in _RETURN_SELF

    def evaluate(draw: Draw) -> Handle:
        handle = expect_handle(receiver.evaluate(draw), f"call .{member}() on")
        owner = handle.owner
        api = apis.get(owner) or context.spelled(_method_api(owner, member))
        args, kwargs = [handle, *without_nothing(positional(draw))], keywords(draw)
        result = owner if returns_self else TENSOR
        return draw.add_step(name(draw), "method", api, args, kwargs, result)

    return Code(evaluate, receiver.owners if returns_self else _TENSORS)


def _item_owner(container: Handle, index: Any) -> str:
    if container.owner not in _HOLD_MODULES:
        return TENSOR
    if isinstance(index, slice):
        return container.owner
    try:
        return container.children[index].owner
    except (LookupError, TypeError, AttributeError):
        return MODULE


def _item_api(owner: str, method: str) -> str:
    if owner != TENSOR and owner not in _HOLD_MODULES + _HOLD_TENSORS:
        raise TypeError(f"cannot index {owner}")
    return f"{TENSOR if owner == TENSOR else MODULE}.{method}"


def compile_subscript(node: ast.Subscript, context: Context) -> Code:
    container, index = context.part(node.value), context.part(node.slice)
    name = context.step_namer("t")
    owners = container.owners
    if TENSOR in owners:
        context.uses(f"{TENSOR}.__getitem__", node)
    if owners.intersection(_HOLD_TENSORS):
        owners |= _TENSORS
    if owners.intersection(_HOLD_MODULES):
        owners |= {MODULE}

    def evaluate(draw: Draw) -> Any:
        items, key = container.evaluate(draw), index.evaluate(draw)
        if type(items) is not Handle:
            return items[key]
        api = context.spelled(_item_api(items.owner, "__getitem__"))
        owner = _item_owner(items, key)
        return draw.add_step(name(draw), "method", api, (items, key), {}, owner)

    return Code(evaluate, owners)


def compile_assign(node: ast.Call, context: Context) -> Code:
    """`assign(x[index], value)` and `assign(module.weight, value)`."""
    place = node.args[0] if len(node.args) == 2 and not node.keywords else None
    if not isinstance(place, ast.Subscript | ast.Attribute):
        raise TypeError("write assign(x[index], value) or assign(module.weight, value)")
    receiver = context.part(place.value)
    member = place.attr if isinstance(place, ast.Attribute) else ""
    index = context.part(place.slice) if isinstance(place, ast.Subscript) else None
    value = context.part(node.args[1])
    if member:
        _apis_by_owner(_attribute_api, receiver.owners, member)
    elif TENSOR in receiver.owners:
        context.uses(f"{TENSOR}.__setitem__", node)
    name = context.step_namer("t")

    def evaluate(draw: Draw) -> Any:
        handle = expect_handle(receiver.evaluate(draw), "assign into")
        if index is None:
            api, args = _attribute_api(handle.owner, member), [handle]
        else:
            api, args = _item_api(handle.owner, "__setitem__"), [handle, index.evaluate(draw)]
        args.append(value.evaluate(draw))
        draw.add_step(name(draw), "assign" if member else "method", context.spelled(api), args, {})
        return NOTHING

    return Code(evaluate)
