"""Python source for literals and operators."""

import math
from collections.abc import Callable
from typing import Any

Render = Callable[[Any], str]

_BINARY = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
    "matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>",
}  # fmt: skip
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
OPERATORS = {
    **{f"__{name}__": f"{{0}} {sign} {{1}}" for name, sign in (_BINARY | _COMPARISONS).items()},
    **{f"__r{name}__": f"{{1}} {sign} {{0}}" for name, sign in _BINARY.items()},
    "__neg__": "-{0}",
    "__pos__": "+{0}",
    "__invert__": "~{0}",
}


def number(value: float | complex) -> str:
    if isinstance(value, complex):
        return f"complex({number(value.real)}, {number(value.imag)})"
    return repr(value) if math.isfinite(value) else f"float('{value}')"


def literal(value: Any, render: Render) -> str:
    """Source for plain data, with `render` for whatever it contains."""
    if isinstance(value, list):
        return f"[{', '.join(map(render, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(render, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, float | complex):
        return number(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{render(k)}: {render(v)}" for k, v in value.items()) + "}"
    if isinstance(value, slice):
        return f"slice({render(value.start)}, {render(value.stop)}, {render(value.step)})"
    return "..." if value is Ellipsis else repr(value)


def subscript(index: Any, render: Render) -> str:
    """What goes between the brackets of `x[...]`."""
    if isinstance(index, tuple) and index:
        return ", ".join(
            subscript(i, render) if isinstance(i, slice) else render(i) for i in index
        ) + ("," if len(index) == 1 else "")
    if isinstance(index, slice):
        ends = ["" if end is None else render(end) for end in (index.start, index.stop)]
        return ":".join(ends if index.step is None else [*ends, render(index.step)])
    return render(index)


def operator(member: str, args: tuple[Any, ...], render: Render) -> str | None:
    """`a + b` for `a.__add__(b)`; None where a special method has no such spelling."""
    if member == "__getitem__":
        return f"{render(args[0])}[{subscript(args[1], render)}]"
    if member not in OPERATORS:
        return None
    operands = [render(arg) for arg in args]
    return OPERATORS[member].format(*(f"({o})" if o[0] == "-" else o for o in operands))
