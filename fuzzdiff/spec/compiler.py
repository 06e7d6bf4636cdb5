"""Compile the subset of Python that specs are written in. Nothing here calls `eval`."""

import ast
from collections.abc import Callable
from typing import Any

from fuzzdiff.case.model import Constant
from fuzzdiff.spec import calls, helpers, limits, members, vocabulary
from fuzzdiff.spec.arguments import compile_items
from fuzzdiff.spec.drawing import NOTHING, Draw, Handle
from fuzzdiff.spec.expression import TOO_DEEP
from fuzzdiff.spec.problems import SpecError
from fuzzdiff.spec.scope import (
    MISTAKES,
    VARIES,
    Binding,
    Code,
    Context,
    constant,
    explain,
    folded,
    owners_of,
    placing_mistakes,
)
from fuzzdiff.spec.vocabulary import TENSOR

# Stands in for a part with an error, so that the rest is still checked and nothing is said twice.
BROKEN = Code(lambda draw: None)
_RESULT_FIELDS = ("values", "indices")


def compile_node(node: ast.expr, context: Context) -> Code:
    """A mistake is reported at the innermost node that meets it, on loading or in a draw."""
    site, prefix = context.site(node), calls.error_prefix(node)
    try:
        if context.depth > limits.EXPRESSION_DEPTH:
            raise context.expression.start.error(TOO_DEEP)
        if type(node) not in _BY_KIND:
            what = _UNSUPPORTED.get(type(node), "this kind of expression")
            raise site.error(f"{what} is not part of the spec language")
        code = _BY_KIND[type(node)](node, context)
        if code.constant is not VARIES or isinstance(node, ast.Name):
            return code
        return Code(placing_mistakes(code.evaluate, site, prefix), code.owners)
    except SpecError as error:
        context.scope.problems.add(error)
    except MISTAKES as error:
        context.scope.problems.add(site.error(prefix + explain(error)))
    return BROKEN


def _literal(node: ast.Constant, context: Context) -> Code:
    if isinstance(node.value, bytes):
        raise TypeError("bytes are not part of the spec language")
    return constant(limits.checked_number(node.value))


def _name(node: ast.Name, context: Context) -> Code:
    binding = context.scope.bindings.get(node.id)
    if binding is not None:
        if binding.is_run:
            return calls.compile_closure(node, binding, context)
        if binding.code.constant is not VARIES:
            return binding.code
        key = binding.key
        return Code(lambda draw: draw.values[key], binding.code.owners)
    if node.id in helpers.CONSTANTS:
        return constant(helpers.CONSTANTS[node.id])
    raise calls.unknown_name(node, context)


def _attribute(node: ast.Attribute, context: Context) -> Code:
    api = calls.dotted_api(node, context)
    if api is None and node.attr in _RESULT_FIELDS:
        # Only torch names its results, but every framework can index them.
        index = ast.copy_location(ast.Constant(_RESULT_FIELDS.index(node.attr)), node)
        item = ast.copy_location(ast.Subscript(node.value, index, ast.Load()), node)
        return members.compile_subscript(item, context)
    if api is None:
        return members.compile_attribute(node, context)
    namespace, _, name = api.rpartition(".")
    if namespace == context.scope.framework and name in helpers.DTYPES:
        return constant(helpers.DTYPES[name])
    if api in vocabulary.CONSTANTS:
        return constant(Constant(api))
    cause = vocabulary.why_refused(api) or f"'{api}' is not a value: call it"
    raise context.site(node).error(cause)


def _sequence(node: ast.List | ast.Tuple, context: Context) -> Code:
    items, parts = compile_items(node.elts, context)
    return folded(items if isinstance(node, ast.List) else lambda d: tuple(items(d)), parts)


def _dict(node: ast.Dict, context: Context) -> Code:
    entries = {}
    for key, value in zip(node.keys, node.values, strict=True):
        if not isinstance(key, ast.Constant) or not isinstance(key.value, str | int):
            raise context.site(key or value).error("a key must be a quoted string or an integer")
        if key.value in entries:
            raise context.site(key).error(f"duplicate key {key.value!r}")
        entries[key.value] = context.part(value)
    return folded(
        lambda draw: {key: code.evaluate(draw) for key, code in entries.items()},
        list(entries.values()),
    )


def _slice(node: ast.Slice, context: Context) -> Code:
    bounds = [context.part(b) if b else constant(None) for b in (node.lower, node.upper, node.step)]
    return folded(lambda draw: helpers.make_slice(*[b.evaluate(draw) for b in bounds]), bounds)


def _choice(node: ast.expr, context: Context) -> Code:
    nodes = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        nodes.append(node.right)
        node = node.left
    path = context.new_path()
    codes = [context.branch(option) for option in [node, *reversed(nodes)]]
    simplest = next((i for i, code in enumerate(codes) if code.constant is NOTHING), 0)
    options, count = [code.evaluate for code in codes], len(codes)
    return Code(
        lambda draw: options[draw.chooser.option(path + draw.loop, count, simplest)](draw),
        owners_of(codes),
    )


def _binary(node: ast.BinOp, context: Context) -> Code:
    if isinstance(node.op, ast.BitOr):
        return _choice(node, context)
    if type(node.op) not in helpers.BINARY:
        raise TypeError("shifts are not part of the spec language: multiply, or call the op")
    apply, method = helpers.BINARY[type(node.op)]
    operands = [context.part(node.left), context.part(node.right)]
    return _operator(node, context, operands, apply, method, "r" + method)


def _operator(
    node: ast.expr,
    context: Context,
    operands: list[Code],
    apply: Callable[[Any, Any], Any],
    method: str,
    reflected: str,
) -> Code:
    """Plain values are worked out while drawing. An operator on a tensor becomes a step."""
    name = context.step_namer("t")
    left, right = operands[0].evaluate, operands[1].evaluate
    api, reflected_api = f"{TENSOR}.__{method}__", f"{TENSOR}.__{reflected}__"
    are_given = all(operand.constant is not NOTHING for operand in operands)
    if method and are_given and TENSOR in owners_of(operands):
        context.uses(api if operands[0].owners else reflected_api, node)
    api, reflected_api = context.spelled(api), context.spelled(reflected_api)

    def evaluate(draw: Draw) -> Any:
        a, b = left(draw), right(draw)
        if (type(a) is Handle or type(b) is Handle) and method and NOTHING not in (a, b):
            if type(a) is Handle:
                return draw.add_step(name(draw), "method", api, (a, b), {})
            return draw.add_step(name(draw), "method", reflected_api, (b, a), {})
        return apply(a, b)

    code = folded(evaluate, operands)
    return code if method else code._replace(owners=frozenset())


def _unary(node: ast.UnaryOp, context: Context) -> Code:
    apply, method = helpers.UNARY[type(node.op)]
    operand = context.part(node.operand)
    name = context.step_namer("t")
    api = context.uses(f"{TENSOR}.__{method}__", node) if method and operand.owners else ""

    def evaluate(draw: Draw) -> Any:
        value = operand.evaluate(draw)
        if api and type(value) is Handle:
            return draw.add_step(name(draw), "method", api, (value,), {})
        return apply(value)

    return folded(evaluate, [operand])


def _compared(node: ast.expr, context: Context) -> Code:
    """An operand of a comparison, where ops are values too, as in `op in [torch.max]`."""
    api = calls.dotted_api(node, context)
    if api is not None and api.rpartition(".")[2] not in helpers.DTYPES:
        return constant(Constant(api))
    if isinstance(node, ast.List | ast.Tuple) and any(
        calls.dotted_api(item, context) for item in node.elts
    ):
        items = [_compared(item, context) for item in node.elts]
        return folded(lambda draw: [item.evaluate(draw) for item in items], items)
    return context.part(node)


def _compare(node: ast.Compare, context: Context) -> Code:
    operands = [_compared(operand, context) for operand in (node.left, *node.comparators)]
    tests = [helpers.COMPARISONS[type(test)] for test in node.ops]
    if len(tests) == 1:
        return _operator(node, context, operands, *tests[0])

    def evaluate(draw: Draw) -> bool:
        values = [operand.evaluate(draw) for operand in operands]
        return all(test[0](*values[i : i + 2]) for i, test in enumerate(tests))

    return folded(evaluate, operands)


def _and_or(node: ast.BoolOp, context: Context) -> Code:
    codes = [context.part(value) for value in node.values]
    stop_at = isinstance(node.op, ast.Or)

    def evaluate(draw: Draw) -> Any:
        for code in codes[:-1]:
            value = code.evaluate(draw)
            if bool(value) == stop_at:
                return value
        return codes[-1].evaluate(draw)

    return folded(evaluate, codes)


def _conditional(node: ast.IfExp, context: Context) -> Code:
    test = context.part(node.test)
    if test.constant is not VARIES:
        # The branch for another op of `ops` need not make sense for this one.
        return context.branch(node.body if test.constant else node.orelse)
    yes, no = context.branch(node.body), context.branch(node.orelse)
    return Code(
        lambda draw: (yes if test.evaluate(draw) else no).evaluate(draw),
        yes.owners | no.owners,
    )


def _comprehension(node: ast.ListComp | ast.GeneratorExp, context: Context) -> Code:
    outer = context.scope.bindings
    context.scope.bindings = dict(outer)
    try:
        loops = []
        for loop in node.generators:
            source = context.part(loop.iter)
            bind = _loop_target(loop.target, source, context)
            loops.append((source.evaluate, bind, [context.part(t).evaluate for t in loop.ifs]))
        item = context.part(node.elt)
    finally:
        context.scope.bindings = outer

    def fill(draw: Draw, level: int, items: list[Any]) -> list[Any]:
        source, bind, tests = loops[level]
        values, enclosing = source(draw), draw.loop
        draw.spend(len(values))
        for index, value in enumerate(values):
            draw.loop = f"{enclosing}.{index}"
            bind(draw, value)
            if all(test(draw) for test in tests):
                if level + 1 < len(loops):
                    fill(draw, level + 1, items)
                else:
                    items.append(draw.counted(item.evaluate(draw)))
        draw.loop = enclosing
        return items

    def evaluate(draw: Draw) -> list[Any]:
        items = fill(draw, 0, [])
        limits.checked_count(len(items))
        return items

    return Code(evaluate, item.owners)


def _loop_target(node: ast.expr, source: Code, context: Context) -> Callable[[Draw, Any], None]:
    if isinstance(node, ast.Name):
        key = context.new_key(node.id)
        context.scope.bindings[node.id] = Binding(key, Code(source.evaluate, source.owners))
        return lambda draw, value: draw.values.__setitem__(key, value)
    if not isinstance(node, ast.Tuple | ast.List):
        raise context.site(node).error("a loop variable must be a name")
    binds = [_loop_target(part, source, context) for part in node.elts]

    def unpack(draw: Draw, values: Any) -> None:
        if len(values) != len(binds):
            raise ValueError(f"cannot unpack {len(values)} values into {len(binds)} names")
        for bind, value in zip(binds, values, strict=True):
            bind(draw, value)

    return unpack


_BY_KIND: dict[type, Callable[[Any, Context], Code]] = {
    ast.Constant: _literal,
    ast.Name: _name,
    ast.Attribute: _attribute,
    ast.Subscript: members.compile_subscript,
    ast.Call: calls.compile_call,
    ast.List: _sequence,
    ast.Tuple: _sequence,
    ast.Dict: _dict,
    ast.Slice: _slice,
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.Compare: _compare,
    ast.BoolOp: _and_or,
    ast.IfExp: _conditional,
    ast.ListComp: _comprehension,
    ast.GeneratorExp: _comprehension,
}
_UNSUPPORTED: dict[type, str] = {
    ast.Lambda: "lambda",
    ast.JoinedStr: "an f-string",
    ast.NamedExpr: ":=",
    ast.Set: "a set",
    ast.Starred: "* outside a call or a list",
}
