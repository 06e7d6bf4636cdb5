"""Compile the arguments of a call, and check them against a Python signature."""

import ast
import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from fuzzdiff.spec import limits
from fuzzdiff.spec.drawing import NOTHING, Draw
from fuzzdiff.spec.helpers import describe
from fuzzdiff.spec.problems import suggest
from fuzzdiff.spec.scope import Code, Context

_signature = cache(inspect.signature)


class Arguments(NamedTuple):
    positional: Callable[[Draw], list[Any]]
    keywords: Callable[[Draw], dict[str, Any]]
    parts: list[Code]


def compile_items(
    nodes: Sequence[ast.expr], context: Context
) -> tuple[Callable[[Draw], list[Any]], list[Code]]:
    """The items of a list, or positional arguments, with `*list` spread."""
    parts = [context.part(n.value if isinstance(n, ast.Starred) else n) for n in nodes]
    evaluators = [part.evaluate for part in parts]
    if not any(isinstance(node, ast.Starred) for node in nodes):
        if len(parts) == 1:
            only = evaluators[0]
            return (lambda draw: [only(draw)]), parts
        return (lambda draw: [evaluate(draw) for evaluate in evaluators]), parts

    def spread(draw: Draw) -> list[Any]:
        items = []
        for node, evaluate in zip(nodes, evaluators, strict=True):
            value = evaluate(draw)
            if not isinstance(node, ast.Starred):
                items.append(value)
            elif not isinstance(value, list | tuple):
                raise context.site(node).error(f"* needs a list, not {describe(value)}")
            else:
                limits.checked_count(len(items) + len(value))
                items.extend(value)
        return items

    return spread, parts


def compile_arguments(node: ast.Call, context: Context, labelled: bool = False) -> Arguments:
    """Keywords that are `nothing` are left out. `labelled` ones name the choices within them."""
    positional, parts = compile_items(node.args, context)
    named: dict[str, Code] = {}
    for keyword in node.keywords:
        site = context.site(keyword)
        if keyword.arg is None:
            raise site.error("** is not part of the spec language: pass `name=value | nothing`")
        if keyword.arg in named:
            raise site.error(f"the argument '{keyword.arg}' is given twice")
        if not keyword.arg.isascii() or keyword.arg.startswith("__"):
            raise site.error(f"{keyword.arg!a} is not the name of an argument")
        named[keyword.arg] = context.part(keyword.value, keyword.arg if labelled else None)
    evaluators = [(name, code.evaluate) for name, code in named.items()]

    def keywords(draw: Draw) -> dict[str, Any]:
        values = {}
        for name, evaluate in evaluators:
            value = evaluate(draw)
            if value is not NOTHING:
                values[name] = value
        return values

    return Arguments(positional, keywords, [*parts, *named.values()])


def without_nothing(args: list[Any]) -> list[Any]:
    while args and args[-1] is NOTHING:
        args.pop()
    for arg in args:
        if arg is NOTHING:
            raise TypeError(
                "a positional argument is `nothing`, but a later one is given: use keywords"
            )
    return args


def check_signature(
    node: ast.Call,
    context: Context,
    name: str,
    function: Callable[..., Any],
    hidden: int = 0,
    extra: tuple[str, ...] = (),
) -> None:
    """The first `hidden` parameters are not the spec's to give; `extra` keywords are."""
    keywords = tuple(k.arg for k in node.keywords if k.arg and k.arg not in extra)
    starred = any(isinstance(arg, ast.Starred) for arg in node.args)
    cause = _misfit(name, function, hidden, extra, None if starred else len(node.args), keywords)
    if cause:
        raise context.site(node).error(cause)


@cache
def _misfit(
    name: str,
    function: Callable[..., Any],
    hidden: int,
    extra: tuple[str, ...],
    count: int | None,
    keywords: tuple[str, ...],
) -> str | None:
    parameters = list(_signature(function).parameters.values())[hidden:]
    names = [*(parameter.name for parameter in parameters), *extra]
    usage = f"{name}({', '.join(names)})"
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        for keyword in keywords:
            if keyword not in names:
                return f"{usage} has no argument '{keyword}'{suggest(keyword, names)}"
    try:
        if count is not None:
            inspect.Signature(parameters).bind(*[None] * count, **dict.fromkeys(keywords))
    except TypeError as error:
        return f"{usage}: {error}"
    return None
