"""What a program looks at: a step's result, a gradient, or a tensor's state afterwards."""

import ast
import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

# An alias is whether a result shares memory with an input, and an invariant must be true.
# The last three are what torch's first run of a case chose. They are not compared.
Role = Literal[
    "result", "gradient", "state", "alias", "invariant", "upstream", "parameter", "buffer"
]
# The invariants of a kernel. The value of one that does not hold may be a text that says why.
IN_BOUNDS, UPSTREAM_KEPT, COMPARED, OPCHECKED = "bounds", "upstream", "compare", "opcheck"
SEED_REPEATS, DRAWN_ALIKE, SAME_DRAW = "repeats", "distribution", "backward"
KEEPS_SAVED = "saved"  # of a compiled function, for each input, as in "x.saved"

_SUBSCRIPT = re.compile(r"""\[(\d+|'(?:[^'\\]|\\.)*'|"[^"]*")\]""")
_PREFIXES: dict[str, Role] = {
    "": "result", "grad": "gradient", "state": "state", "alias": "alias", "holds": "invariant",
}  # fmt: skip


class Observed(NamedTuple):
    role: Role
    name: str  # a step, an input, or a module's weight such as "m.weight"
    item: tuple[int | str, ...] = ()  # the way into a result that is a tuple, list or dict
    derived: str = ""  # the name of an array that the case's check makes of the result

    @property
    def variable(self) -> str:
        """The step or input that it belongs to."""
        return self.name.partition(".")[0]

    @property
    def invariant(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def subscripts(self) -> str:
        return "".join(f"[{index!r}]" for index in self.item)

    @property
    def expression(self) -> str:
        """Such as `y[0]`, by which `Case.results` knows a result."""
        return self.name + self.subscripts

    @property
    def whole(self) -> "Observed":
        """The observation that this is an item of."""
        return Observed(self.role, self.name)

    def __str__(self) -> str:
        prefix = next(text for text, role in _PREFIXES.items() if role == self.role)
        return f"{prefix}:{self.expression}" if prefix else self.expression


def result_of(step: str) -> Observed:
    return Observed("result", step)


def gradient_of(name: str) -> Observed:
    return Observed("gradient", name)


def state_of(name: str) -> Observed:
    return Observed("state", name)


@lru_cache(maxsize=4096)
def parse_observed(text: str) -> Observed:
    """The inverse of `str`: from `y[0]`, by which a case knows a result, or from `grad:x`."""
    head = text.partition("[")[0]
    prefix, _, name = head.rpartition(":")
    items = tuple(map(ast.literal_eval, _SUBSCRIPT.findall(text)))
    return Observed(_PREFIXES[prefix], name, items)


@lru_cache(maxsize=4096)
def from_worker(fields: tuple[Any, ...]) -> Observed:
    """Workers speak in builtin types only."""
    return Observed(*fields)
