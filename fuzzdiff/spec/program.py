"""Compile the `train`, `let`, `call`, `check` and `targets` of one spec."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from fuzzdiff.case.model import Check
from fuzzdiff.ops.properties import PROPERTIES
from fuzzdiff.spec import vocabulary
from fuzzdiff.spec.arguments import check_signature, compile_arguments, without_nothing
from fuzzdiff.spec.compiler import BROKEN, compile_node
from fuzzdiff.spec.drawing import NOTHING, Draw, script_name
from fuzzdiff.spec.expression import Expression, Site
from fuzzdiff.spec.model import Program
from fuzzdiff.spec.problems import Place, unknown
from fuzzdiff.spec.scope import (
    MISTAKES,
    Binding,
    Code,
    Context,
    Evaluate,
    Scope,
    explain,
    placing_mistakes,
)

LAST_STEP = "y"


class Named(NamedTuple):
    """A `let` entry or a step: an expression, a run of steps, or None where it did not parse."""

    name: str
    value: "Expression | list[Named] | None"


class Parsed(NamedTuple):
    """The expressions of one entry, shared by the specs that its `ops` make."""

    train: Expression | None
    let: list[Named]
    call: list[Named]
    check: Expression | None
    targets: dict[str, list[Named]]
    places: Mapping[str, Place]
    has_step_names: bool


def compile_program(parsed: Parsed, scope: Scope) -> Program:
    errors_before = scope.problems.count
    for name in ("form", "dtype"):
        scope.bindings[name] = Binding(name, BROKEN)
    train = _train(parsed.train, scope) if parsed.train else None
    # An unnamed call keeps the name `y` even where a `let` tensor wants it.
    last_name = None if parsed.has_step_names else LAST_STEP
    let = _compile_entries(parsed.let, scope, is_let=True, avoid=last_name)
    if parsed.targets and scope.apis:
        cause = "with `targets`, `let` cannot make calls: move them into `call`"
        scope.problems.add(next(iter(scope.apis.values())).error(cause))
    let_bindings = dict(scope.bindings)
    call = _compile_entries(parsed.call, scope, takes_forms=True, binds=parsed.has_step_names)
    if scope.problems.count == errors_before:
        if not scope.apis:
            cause = "`call` makes no call of an op, method or module"
            scope.problems.add(parsed.places["call"].error(cause))
        elif scope.forms != ("function",) and not scope.takes_forms:
            cause = "`forms` needs the last step to call a function, as in torch.add(x, y)"
            scope.problems.add(parsed.places["forms"].error(cause))
    scope.bindings = dict(let_bindings)
    check = None
    if parsed.check:
        context = Context(scope, parsed.check, compile_node, "check")
        with scope.problems:
            check = _check(parsed.check.tree, context)
    targets = {}
    for framework, steps in parsed.targets.items():
        own_scope = replace(scope, framework=framework, bindings=dict(let_bindings))
        targets[framework] = _compile_entries(steps, own_scope).evaluate
    names = frozenset(script_name(entry.name) for entry in (*parsed.let, *parsed.call))
    sites: dict[str, Site | Place] = dict(scope.apis)
    return Program(train, let.evaluate, call.evaluate, check, targets, names, parsed.places, sites)


def _train(expression: Expression, scope: Scope) -> Evaluate:
    value = compile_node(expression.tree, Context(scope, expression, compile_node, "train"))
    scope.bindings["train"] = Binding("train", BROKEN)

    def evaluate(draw: Draw) -> Any:
        train = draw.values["train"] = value.evaluate(draw)
        return train

    return evaluate


def _compile_entries(
    entries: list[Named],
    scope: Scope,
    is_let: bool = False,
    takes_forms: bool = False,
    binds: bool = True,
    avoid: str | None = None,
) -> Code:
    """Code that evaluates the entries in turn and gives `loss`, or else the last value."""
    compiled: list[tuple[str, Evaluate, Place]] = []
    result = Binding("", BROKEN)
    for entry in entries:
        name, value = entry
        if isinstance(value, list):
            scope.bindings[name] = Binding(name, _compile_run(name, value, scope), is_run=True)
            continue
        if value is None:
            scope.bindings[name] = Binding(name, BROKEN)
            continue
        wanted = name + "1" if name == avoid else name
        is_last = takes_forms and entry is entries[-1]
        context = Context(
            scope, value, compile_node, name, wanted, wanted if is_let else None, is_last
        )
        code = compile_node(value.tree, context)
        binding = Binding(context.new_key(name), code)
        if binds:
            scope.bindings[name] = binding
        if not result.key.startswith("loss#"):
            result = binding
        compiled.append((binding.key, code.evaluate, value.start))
    result_key = result.key

    def evaluate(draw: Draw) -> Any:
        values = draw.values
        for key, evaluate_entry, place in compiled:
            try:
                value = values[key] = evaluate_entry(draw)
                if is_let:
                    draw.spend_on(value)
                else:
                    draw.counted(value)
            except MISTAKES as error:
                raise place.error(explain(error)) from None
        return values.get(result_key)

    return Code(evaluate, result.code.owners)


def _compile_run(name: str, entries: list[Named], scope: Scope) -> Code:
    outer, scope.bindings = scope.bindings, dict(scope.bindings)
    steps = _compile_entries(entries, scope)
    scope.bindings = outer

    def evaluate(draw: Draw) -> Any:
        # Each time that the run is used, its choices need paths of their own.
        turn = draw.runs[name] = draw.runs.get(name, -1) + 1
        draw.spend(len(entries))
        enclosing, draw.loop = draw.loop, f".{turn}"
        result = steps.evaluate(draw)
        draw.loop = enclosing
        return result

    return Code(evaluate, steps.owners)


def _check(node: ast.expr, context: Context) -> Evaluate:
    """Code that gives a `Check`, or `nothing`."""
    site = context.site(node)
    if isinstance(node, ast.Name) and node.id == "nothing":
        return lambda draw: NOTHING
    if isinstance(node, ast.IfExp) and context.depth < 20:
        deeper = context._replace(depth=context.depth + 1)
        test = context.part(node.test).evaluate
        yes, no = _check(node.body, deeper), _check(node.orelse, deeper)
        return placing_mistakes(lambda draw: yes(draw) if test(draw) else no(draw), site)
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name):
        raise site.error("`check` must call a property, as in selects(x, dim)")
    if (name := node.func.id) not in PROPERTIES:
        raise site.error(unknown("property", name, sorted(PROPERTIES)))
    check_signature(node, context, name, PROPERTIES[name], hidden=1)
    positional, keywords, _ = compile_arguments(node, context)

    def evaluate(draw: Draw) -> Check:
        steps_before = len(draw.steps)
        args, kwargs = draw.lower(without_nothing(positional(draw))), draw.lower(keywords(draw))
        if len(draw.steps) != steps_before:
            raise site.error("`check` cannot make calls: pass it inputs and plain values")
        return Check(name, tuple(args), kwargs)

    return placing_mistakes(evaluate, site)


def reserved_names() -> set[str]:
    """Names that a spec cannot give to a value of its own."""
    return {"form", "dtype", "train", "op", "nothing", "torch", *vocabulary.FRAMEWORKS}
