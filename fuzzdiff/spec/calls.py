"""Compile calls: of the language's own functions, of the framework, and of runs of steps."""

import ast
import math
from collections.abc import Callable
from functools import partial
from typing import Any

from fuzzdiff.case.model import KERNEL, MAX_ELEMENTS, Step
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import helpers, limits, members, tensors, vocabulary
from fuzzdiff.spec.arguments import Arguments, check_signature, compile_arguments, without_nothing
from fuzzdiff.spec.drawing import Draw, Handle, script_name
from fuzzdiff.spec.generators import GENERATORS
from fuzzdiff.spec.problems import SpecError, suggest
from fuzzdiff.spec.scope import NO_DRAW, VARIES, Binding, Code, Context, folded, owners_of
from fuzzdiff.spec.structured import STRUCTURES
from fuzzdiff.spec.vocabulary import TENSOR

_TRIAL = Chooser(InputSpace())  # tries generators whose arguments are constants
FUNCTIONS = frozenset({*helpers.HELPERS, *GENERATORS, *STRUCTURES, "tensor", "repeat", "assign"})


def error_prefix(node: ast.expr) -> str:
    """A message about a call of one of the language's functions begins with its name."""
    name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return f"{name}: " if name in FUNCTIONS else ""


def unknown_name(node: ast.Name, context: Context, called: bool = False) -> SpecError:
    name, scope = node.id, context.scope
    cause = f"unknown name '{name}'"
    if name == "op" and scope.framework != "torch":
        cause = "`op` is torch's, so `targets` cannot use it"
    elif name == "op":
        cause = "`op` can only be called or compared" if scope.op else "`op` needs an `ops` list"
    elif name == "train":
        cause += " (it needs a `train` key)"
    elif name in vocabulary.ROOTS and scope.framework != "torch":
        cause += f" (calls under `targets` start with {scope.framework})"
    elif name in vocabulary.FRAMEWORKS:
        cause += " (a target's own calls go under `targets`)"
    elif name in FUNCTIONS and not called:
        cause = f"'{name}' is a function: call it, as {name}(...)"
    else:
        values = {*helpers.CONSTANTS, *vocabulary.ROOTS, "True", "False", "None"}
        close = suggest(name, {*scope.bindings, *(FUNCTIONS if called else values)})
        _, text, start, document = context.expression
        if text == name and document.lines[start.line - 1][start.column - 1] in "'\"":
            close = f' (write text as ("{name}"): YAML drops outer quotes)'
        cause += close
    return context.site(node).error(cause)


def dotted_api(node: ast.expr, context: Context) -> str | None:
    """The full name of `F.relu` or of `op`; None for anything else."""
    parts: list[str] = []
    while isinstance(node, ast.Attribute):
        parts.insert(0, node.attr)
        node = node.value
    scope = context.scope
    if not isinstance(node, ast.Name) or node.id in scope.bindings:
        return None
    if not parts:
        return scope.op if node.id == "op" and scope.framework == "torch" else None
    if f"{node.id}." == KERNEL and scope.framework == "torch":
        return KERNEL + ".".join(parts)
    roots = vocabulary.ROOTS if scope.framework == "torch" else {scope.framework: scope.framework}
    return ".".join([roots[node.id], *parts]) if node.id in roots else None


def compile_call(node: ast.Call, context: Context) -> Code:
    function = node.func
    if api := dotted_api(function, context):
        return _framework_call(node, api, context)
    if isinstance(function, ast.Attribute):
        if not vocabulary.MODULE_ATTRIBUTE.fullmatch(function.attr):
            return members.compile_method(node, function, context)
    elif isinstance(function, ast.Name):
        name, binding = function.id, context.scope.bindings.get(function.id)
        if binding and binding.is_run:
            if node.args or node.keywords:
                raise TypeError(f"the run of steps '{name}' takes no arguments")
            return binding.code
        # `size: size()` is natural, so only a module hides the function that it is named after.
        if not binding or not binding.code.owners - {TENSOR}:
            if code := _language_call(node, name, context):
                return code
            if not binding:
                context.scope.problems.add(unknown_name(function, context, called=True))
                return Code(compile_arguments(node, context).positional)
    return _module_call(node, context)


def _language_call(node: ast.Call, name: str, context: Context) -> Code | None:
    if name in helpers.HELPERS:
        return _helper(node, name, context)
    if name in GENERATORS:
        return _generator(node, name, context)
    if name == "tensor" or name in STRUCTURES:
        return _tensor(node, name, context)
    if name == "repeat":
        return _repeat(node, context)
    return members.compile_assign(node, context) if name == "assign" else None


def _helper(node: ast.Call, name: str, context: Context) -> Code:
    function = helpers.HELPERS[name]
    positional, keywords, parts = compile_arguments(node, context)
    check_signature(node, context, name, function)

    def evaluate(draw: Draw) -> Any:
        args = positional(draw)
        if draw is not NO_DRAW and draw.loop:
            draw.counted(args)
        return function(*args, **keywords(draw))

    code = folded(evaluate, parts)
    return code if name in helpers.PASS_THROUGH else code._replace(owners=frozenset())


def _generator(node: ast.Call, name: str, context: Context) -> Code:
    function, site, path = GENERATORS[name], context.site(node), context.new_path()
    positional, keywords, parts = compile_arguments(node, context)
    check_signature(node, context, name, function, hidden=2)
    if all(part.constant is not VARIES for part in parts):
        args, kwargs = positional(NO_DRAW), keywords(NO_DRAW)
        try:
            function(_TRIAL, "", *args, **kwargs)
        except InvalidDraw as error:
            raise site.error(str(error)) from None
        return Code(lambda draw: function(draw.chooser, path + draw.loop, *args, **kwargs))

    def evaluate(draw: Draw) -> Any:
        return function(draw.chooser, path + draw.loop, *positional(draw), **keywords(draw))

    return Code(evaluate, owners_of(parts if name == "pick" else ()))


def _tensor(node: ast.Call, name: str, context: Context) -> Code:
    path, new_name = context.new_path(), context.tensor_namer()
    positional, keywords, _ = arguments = compile_arguments(node, context)
    make: Callable[..., Handle] = tensors.tensor
    if name == "tensor":
        check_signature(node, context, name, make, hidden=3)
        _check_constant_arguments(node, arguments)
    else:
        check_signature(node, context, name, STRUCTURES[name].build, 1, ("dtype", "grad"))
        make = partial(tensors.structured_tensor, STRUCTURES[name])

    def evaluate(draw: Draw) -> Handle:
        return make(draw, path + draw.loop, new_name(draw), *positional(draw), **keywords(draw))

    return Code(evaluate, frozenset({TENSOR}))


def _check_constant_arguments(node: ast.Call, arguments: Arguments) -> None:
    if any(isinstance(arg, ast.Starred) for arg in node.args):
        return
    names = [*("shape", "dtype", "low", "high")[: len(node.args)], *(k.arg for k in node.keywords)]
    given = {name: part.constant for name, part in zip(names, arguments.parts, strict=True)}
    if given["shape"] is not VARIES:
        shape = helpers.sizes(given["shape"])
        if min(shape, default=0) < 0:
            raise ValueError(f"the shape {shape} has a negative size")
        if math.prod(max(1, size) for size in shape) > MAX_ELEMENTS:
            raise ValueError(f"a tensor may have at most {MAX_ELEMENTS:,} elements")
    low, high = given.get("low"), given.get("high")
    if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
        raise ValueError(f"low={low}, high={high} is an empty range")


def _repeat(node: ast.Call, context: Context) -> Code:
    if len(node.args) != 2 or node.keywords:
        raise TypeError("write repeat(n, expression)")
    count, item = context.part(node.args[0]), context.part(node.args[1])
    if count.constant is not VARIES:
        limits.checked_count(helpers.whole(count.constant, "a count"))

    def evaluate(draw: Draw) -> list[Any]:
        enclosing, items = draw.loop, []
        turns = limits.checked_count(helpers.whole(count.evaluate(draw), "a count"))
        for index in range(turns):
            draw.loop = f"{enclosing}.{index}"
            draw.spend(1)
            items.append(draw.counted(item.evaluate(draw)))
        draw.loop = enclosing
        return items

    return Code(evaluate, item.owners)


def _framework_call(node: ast.Call, api: str, context: Context) -> Code:
    scope, site = context.scope, context.site(node)
    if cause := vocabulary.why_refused(api):
        scope.problems.add(site.error(cause))
        return Code(compile_arguments(node, context).positional)
    positional, keywords, _ = compile_arguments(node, context, labelled=True)
    namespace, _, member = api.rpartition(".")
    owner = vocabulary.result_owner(api)
    is_method, builds = namespace.endswith(".Tensor"), owner != TENSOR
    takes_forms = context.is_last and not builds
    scope.takes_forms |= takes_forms
    methods = {"method": f"{TENSOR}.{member}", "inplace": f"{TENSOR}.{member}_"}
    apis = {}
    for form in scope.forms if takes_forms else ("function",):
        if form in methods and (cause := vocabulary.why_refused(methods[form])):
            raise site.error(cause)
        apis[form] = context.uses(methods.get(form, api), node)
    name = context.step_namer(_default_name(api) if builds else "t")
    holds_constants = builds and not vocabulary.is_optimizer(api)

    def evaluate(draw: Draw) -> Handle:
        args, kwargs = without_nothing(positional(draw)), keywords(draw)
        form = draw.form if takes_forms else "function"
        if form == "function" and not is_method:
            handle = draw.add_step(name(draw), "function", api, args, kwargs, owner)
            if holds_constants:
                draw.freeze([args, list(kwargs.values())])
                nested = len(args) == 1 and isinstance(args[0], list | tuple | dict)
                handle.children = args[0] if nested else args
            return handle
        if api == "torch.where" and len(args) > 1:
            args[0], args[1] = args[1], args[0]
        members.expect_handle(args[0] if args else None, f"call the method {member} on")
        return draw.add_step(name(draw), "method", apis[form], args, kwargs)

    return Code(evaluate, frozenset({owner}))


def _default_name(api: str) -> str:
    if vocabulary.is_optimizer(api):
        return "schedule" if ".lr_scheduler." in api else "optimizer"
    return "module"


def _module_call(node: ast.Call, context: Context) -> Code:
    module = context.part(node.func)
    positional, keywords, _ = compile_arguments(node, context, labelled=True)
    name = context.step_namer("t")

    def evaluate(draw: Draw) -> Handle:
        handle = members.expect_handle(module.evaluate(draw), "call")
        if handle.owner == TENSOR or vocabulary.is_optimizer(handle.owner):
            raise TypeError(f"cannot call {handle!r}: it is not a module")
        args, kwargs = [handle, *without_nothing(positional(draw))], keywords(draw)
        return draw.add_step(name(draw), "call", handle.owner, args, kwargs)

    return Code(evaluate, frozenset({TENSOR}))


def compile_closure(node: ast.Name, run: Binding, context: Context) -> Code:
    """A run of steps that is passed, not called: the optimizer calls it."""
    site, wanted = context.site(node), script_name(node.id)

    def evaluate(draw: Draw) -> Handle:
        outer, draw.steps = draw.steps, []
        result = run.code.evaluate(draw)
        body, draw.steps = tuple(draw.steps), outer
        if type(result) is not Handle:
            raise site.error("a closure needs a step named `loss`, or a call as its last step")
        if any(step.kind == "closure" for step in body):
            raise site.error("a closure cannot hold another closure")
        name = draw.new_name(wanted, True)
        outer.append(Step(name, "closure", "", (draw.lower(result),), {}, body))
        return Handle(name, TENSOR)

    return Code(evaluate)
