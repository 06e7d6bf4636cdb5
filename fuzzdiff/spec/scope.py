"""What is known about one spec while its expressions are compiled into closures."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fuzzdiff.spec import limits
from fuzzdiff.spec.drawing import Draw, script_name
from fuzzdiff.spec.expression import Expression, Site
from fuzzdiff.spec.problems import Problems

Evaluate = Callable[[Draw], Any]
Namer = Callable[[Draw], str]
Owners = frozenset[str]

# What a mistake in a spec raises while a case is drawn.
MISTAKES = (TypeError, ValueError, LookupError, ArithmeticError, RecursionError)
VARIES: Any = object()
NO_DRAW: Any = None  # in place of a `Draw`, for code that depends on none


class Code(NamedTuple):
    """A compiled expression."""

    evaluate: Evaluate
    owners: Owners = frozenset()  # the kinds of handle that it may give, or give a list of
    constant: Any = VARIES


def constant(value: Any) -> Code:
    return Code(lambda draw: value, constant=value)


def owners_of(codes: Iterable[Code]) -> Owners:
    return frozenset().union(*[code.owners for code in codes])


def folded(evaluate: Evaluate, parts: list[Code]) -> Code:
    """Works out now what depends on no draw, so that its mistakes show on loading."""
    if any(part.constant is VARIES for part in parts):
        return Code(evaluate, owners_of(parts))
    value = evaluate(NO_DRAW)
    limits.count_items(value)
    return constant(value)


def placing_mistakes(evaluate: Evaluate, site: Site, prefix: str = "") -> Evaluate:
    """The same code, but a mistake that it meets becomes an error of the spec at this site."""

    def evaluate_here(draw: Draw) -> Any:
        try:
            return evaluate(draw)
        except MISTAKES as error:
            raise site.error(prefix + explain(error)) from None

    return evaluate_here


def explain(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"there is no key {error}"
    if isinstance(error, OverflowError):
        return "the number is too large"
    return str(error).replace("'Handle'", "'tensor'").replace("'Nothing'", "'nothing'")


class Binding(NamedTuple):
    """A name in scope. `key` finds its value in `Draw.values`."""

    key: str
    code: Code
    is_run: bool = False  # `code` then makes the steps of a nested mapping


@dataclass
class Scope:
    problems: Problems
    op: str | None
    forms: tuple[str, ...]
    framework: str = "torch"
    bindings: dict[str, Binding] = field(default_factory=dict)
    apis: dict[str, Site] = field(default_factory=dict)
    ordinals: dict[str, int] = field(default_factory=dict)
    takes_forms: bool = False
    keys: int = 0


class Context(NamedTuple):
    """Where in a spec an expression stands."""

    scope: Scope
    expression: Expression
    compile: Callable[[ast.expr, "Context"], Code]
    label: str  # of the choices made here
    name: str | None = None  # for the step or tensor that is the whole value of a named entry
    tensor_name: str | None = None  # for tensors anywhere in a `let` value
    is_last: bool = False  # `forms` applies to a call here
    depth: int = 0

    def site(self, node: ast.AST) -> Site:
        return Site(self.expression, node)

    def part(self, node: ast.expr, label: str | None = None) -> Code:
        """Compile an operand or argument."""
        scope, expression, compile, outer, _, tensor_name, _, depth = self
        inner = Context(
            scope, expression, compile, label or outer, None, tensor_name, False, depth + 1
        )
        return compile(node, inner)

    def branch(self, node: ast.expr) -> Code:
        """Compile an expression whose value becomes that of the enclosing one."""
        return self.compile(node, self._replace(depth=self.depth + 1))

    def new_path(self) -> str:
        ordinal = self.scope.ordinals.get(self.label, 0)
        self.scope.ordinals[self.label] = ordinal + 1
        return f"{self.label}#{ordinal}"

    def new_key(self, name: str) -> str:
        self.scope.keys += 1
        return f"{name}#{self.scope.keys}"

    def step_namer(self, fallback: str) -> Namer:
        given = self.name is not None
        wanted = script_name(self.name or fallback)
        return lambda draw: draw.new_name(wanted, given)

    def tensor_namer(self) -> Namer:
        name = self.tensor_name or self.name
        if name is None:
            return lambda draw: draw.new_name("x", False)
        wanted = script_name(name)
        return lambda draw: (
            draw.new_name(script_name(name + draw.loop[1:].replace(".", "_")), False)
            if draw.loop
            else draw.new_name(wanted, True)
        )

    def uses(self, api: str, node: ast.AST) -> str:
        """Note that the spec may call `api`, and give its name in the current framework."""
        if self.scope.framework == "torch":
            self.scope.apis.setdefault(api, self.site(node))
        return self.spelled(api)

    def spelled(self, api: str) -> str:
        return self.scope.framework + api[5:] if api.startswith("torch.") else api
