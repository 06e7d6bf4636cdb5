"""A trigger: the conditions on a call under which a defect shows, and their stored form.

The stored form reads as Python, and is never run: `inputs.nan and input.ndim >= 3`.
"""

import ast
import operator
import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from fuzzdiff.case.findings import Status
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.spec.problems import suggest
from fuzzdiff.triage.facts import DATA_PROPERTIES, PROPERTIES, RESULT, Facts, Origin

ALWAYS = "always"
_MAX_CHARACTERS = 4000
_ORDERINGS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_OPERATORS = {ast.GtE: ">=", ast.LtE: "<=", ast.Gt: ">", ast.Lt: "<", ast.NotEq: "!="}
_SUBJECT = re.compile(r"choice\('.*'\)|(?!.*\()[\w.\[\] -]+")
_LITERALS = (bool, int, float, str, type(None))


class Condition(NamedTuple):
    subject: str  # see `facts`
    operator: Literal["in", "!=", ">=", "<=", ">", "<"]
    value: Any  # for "in", a tuple

    def holds(self, facts: Facts) -> bool:
        return self.subject in facts and self.admits(facts[self.subject])

    def admits(self, value: Any) -> bool:
        if self.operator == "in":
            return value in self.value
        if self.operator == "!=":
            return value != self.value
        return type(value) in (int, float) and _ORDERINGS[self.operator](value, self.value)

    @property
    def argument(self) -> str:
        return self.subject.partition(" ")[0].partition(".")[0]

    @property
    def property_name(self) -> str:
        """Such as `ndim`. It is empty for an argument itself, and for a relation."""
        return "" if " " in self.subject else self.subject.partition(".")[2].partition("[")[0]

    @property
    def is_about_data(self) -> bool:
        return self.property_name in DATA_PROPERTIES

    @property
    def origin(self) -> Origin:
        if self.argument == RESULT:
            return "result"
        return "data" if self.is_about_data else "choice" if "(" in self.subject else "call"

    def __str__(self) -> str:
        if self.operator != "in":
            return f"{self.subject} {self.operator} {self.value!r}"
        if len(self.value) > 1:
            return f"{self.subject} in {self.value!r}"
        (value,) = self.value
        if type(value) is bool:
            return self.subject if value else f"not {self.subject}"
        return f"{self.subject} == {value!r}"


Trigger = tuple[Condition, ...]  # all of them are needed; the most unusual comes first


class Signature(NamedTuple):
    """A defect, as far as matching later failures goes. Any one of its triggers sets it off."""

    id: str
    symptom: Symptom
    triggers: tuple[Trigger, ...]  # none, if there was no time to learn one
    flaky: bool = False
    status: Status = "new"
    is_regression: bool = False  # its calls used to do better
    error: float = 0.0  # of its witness, as `Ending` has it; 0 if that is not known
    failure_rate: float = 1.0  # of fresh calls inside its first trigger
    among: tuple[str, ...] = ()  # the ops of a program of several calls

    @property
    def ops(self) -> frozenset[str]:
        return frozenset(self.among or [self.symptom.op])


def is_inside(facts: Facts, trigger: Trigger) -> bool:
    return all(condition.holds(facts) for condition in trigger)


def _implies(narrow: Condition, broad: Condition) -> bool:
    if narrow == broad or narrow.subject != broad.subject:
        return narrow == broad
    if narrow.operator == "in":
        return all(map(broad.admits, narrow.value))
    return narrow.operator[0] == broad.operator[0] != "!" and broad.admits(narrow.value)


def is_within(trigger: Trigger, others: Iterable[Trigger]) -> bool:
    """Whether every call inside it is inside one and the same of the others."""
    return any(all(any(_implies(a, b) for a in trigger) for b in other) for other in others)


def is_scope(trigger: Trigger) -> bool:
    """Whether it has no condition, and only names the forms of the op that showed the defect."""
    return [(condition.subject, condition.operator) for condition in trigger] == [("api", "in")]


def without_repeats(triggers: Sequence[Trigger]) -> tuple[Trigger, ...]:
    """Leaves out each trigger that lies within another, and joins those that only name forms."""
    apis = sorted({api for t in triggers if is_scope(t) for api in t[0].value}, key=str)
    kept: list[Trigger] = [(Condition("api", "in", tuple(apis)),)] if apis else []
    for trigger in triggers:
        if not is_within(trigger, kept):
            kept = [other for other in kept if not is_within(other, [trigger])] + [trigger]
    return tuple(kept)


def trigger_to_text(trigger: Trigger) -> str:
    return " and ".join(map(str, trigger)) or ALWAYS


def trigger_from_text(text: str) -> Trigger:
    """Raises ValueError."""
    if len(text) > _MAX_CHARACTERS:
        raise ValueError(f"a trigger has at most {_MAX_CHARACTERS:,} characters")
    if text.strip() == ALWAYS:
        return ()
    try:
        node = ast.parse(text.strip(), mode="eval").body
        is_conjunction = isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And)
        return tuple(map(_condition, getattr(node, "values", ()) if is_conjunction else [node]))
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError(f"cannot read the trigger {text[:80]!r}") from None


def _condition(node: ast.expr) -> Condition:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return Condition(_subject(node.operand), "in", (False,))
    if not isinstance(node, ast.Compare) or isinstance(node.ops[0], ast.Is):
        return Condition(_subject(node), "in", (True,))
    subject, kind, right = _subject(node.left), type(node.ops[0]), node.comparators[0]
    if len(node.ops) == 1:
        if kind is ast.Eq:
            return Condition(subject, "in", (_value(right),))
        if kind is ast.In and isinstance(right, ast.Tuple | ast.List) and right.elts:
            return Condition(subject, "in", tuple(map(_value, right.elts)))
        if kind is ast.NotEq or (kind in _OPERATORS and type(_value(right)) in (int, float)):
            return Condition(subject, _OPERATORS[kind], _value(right))  # type: ignore[arg-type]
    raise ValueError(f"{ast.unparse(node)!r} is not a condition")


def _subject(node: ast.expr) -> str:
    text = ast.unparse(node)
    if isinstance(node, ast.BoolOp | ast.Constant) or not _SUBJECT.fullmatch(text):
        raise ValueError(f"{text!r} is not a fact of a call: for 'or', give each trigger a line")
    for name in [] if text.startswith("choice(") else re.findall(r"\.(\w+)", text):
        if name not in PROPERTIES:
            raise ValueError(f"{text!r}: a call has no fact '{name}'{suggest(name, PROPERTIES)}")
    return text


def _value(node: ast.expr) -> Any:
    if (text := ast.unparse(node)) in ("inf", "-inf"):
        return float(text)
    try:
        if type(value := ast.literal_eval(node)) in _LITERALS:
            return value
    except (ValueError, TypeError):
        pass
    raise ValueError(f"{text!r} is not a number, a quoted text, True, False or None")
