"""What was inferred from an example, as plain data: a spec to run, and a few lines to read."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from fuzzdiff.case.model import KERNEL
from fuzzdiff.spec.writing import yaml_entry


class Line(NamedTuple):
    """An entry of the spec's `let`."""

    name: str
    expression: str
    words: str


class Range(NamedTuple):
    """The values of a free size."""

    name: str
    least: int
    most: int
    usual: int  # in the example
    multiple: int = 1
    only: tuple[int, ...] = ()  # if it has any, these take the range's place
    same_as: str = ""  # likewise: an earlier size
    floor: str = ""  # an expression of earlier sizes, which it may not be less than

    @property
    def is_free(self) -> bool:
        return not (self.only or self.same_as)

    @property
    def line(self) -> Line:
        if self.same_as:
            return Line(self.name, self.same_as, f"as {self.same_as}")
        if self.only:
            listed = [str(n) for n in sorted(self.only, key=lambda n: n != self.usual)]
            return Line(self.name, " | ".join(listed), " or ".join(map(str, self.only)))
        least = f"max({self.least}, {self.floor})" if self.floor else self.least
        expression = f"size({least}, {self.most}, usual={self.usual}"
        words = f"{self.floor or self.least} to {self.most:,}"
        if self.multiple > 1:
            expression += f", multiple={self.multiple}"
            words += f", in multiples of {self.multiple}"
        return Line(self.name, f"{expression})", f"{words}; the example has {self.usual:,}")


class Batch(NamedTuple):
    """The leading axes, where the example's first may be several or none."""

    name: str
    size: str
    ranks: tuple[int, ...]  # other than 1

    @property
    def line(self) -> Line:
        shapes = {1: f"[{self.size}]", 2: f"[{self.size}, int(1, 4)]", 0: "[]"}
        offered = [shapes[rank] for rank in (1, *self.ranks)]
        words = " or ".join(offered).replace("int(1, 4)", "1 to 4")
        # The example's rank is drawn as often as the others together.
        return Line(self.name, " | ".join(offered[:1] * len(self.ranks[1:]) + offered), words)


@dataclass(frozen=True)
class Inferred:
    ranges: list[Range]
    batch: Batch | None
    lines: list[Line]
    arguments: list[str]
    dtypes: list[str]  # the example's comes first
    differentiated: list[str]
    frozen: list[str]  # the other floats
    writes: list[str]
    precision: str | None
    is_random: bool = False
    on_host: list[str] = field(default_factory=list)
    not_varied: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)  # the kernel's own, in words
    notes: list[str] = field(default_factory=list)

    @property
    def let(self) -> list[Line]:
        batch, lines = self.batch, self.lines
        if batch and batch.ranks:
            lines = [batch.line, *lines]
        elif batch:
            lines = [
                Line(*(t.replace(f"*{batch.name}", batch.size) for t in each)) for each in lines
            ]
        return [*(size.line for size in self.ranges), *lines]


class Licences(NamedTuple):
    """What the user lets the kernel do. The names are those of a spec's keys."""

    precision: str | None = None
    scratch: bool = False
    rtol: float | None = None
    atol: float | None = None


def spec_text(label: str, inferred: Inferred, licences: Licences) -> str:
    let = {line.name: line.expression for line in inferred.let}
    keys = {
        "dtypes": inferred.dtypes or None,
        "backward": None if inferred.differentiated else False,
        "precision": licences.precision or inferred.precision,
        "random": inferred.is_random or None,
        "writes": [name for name in inferred.writes if name in let] or None,
        "scratch": licences.scratch or None,
        "on_host": [name for name in inferred.on_host if name in let] or None,
        "rtol": licences.rtol,
        "atol": licences.atol,
        "let": let or None,
        "call": f"{KERNEL}{label}({', '.join(inferred.arguments)})",
    }
    return (
        "# Inferred from an example. Edit it, and give it to `fuzzdiff kernel` with --spec.\n"
        f"fuzzdiff: 1\n{yaml_entry(label if label != 'fuzzdiff' else 'kernel', keys)}\n"
    )


def summary(inferred: Inferred, chosen_dtypes: Collection[str]) -> list[str]:
    rows = [(line.name, line.words) for line in inferred.let]
    rows.append(("dtypes", ", ".join(name for name in inferred.dtypes if name in chosen_dtypes)))
    rows.append(("gradients", ", ".join(inferred.differentiated) or "none"))
    rows.append(("updated", ", ".join(inferred.writes)))
    rows.append(("on the host", ", ".join(inferred.on_host)))
    rows.append(("random", "so the results are compared over many seeds" * inferred.is_random))
    rows += [("its limit", limit) for limit in inferred.limits]
    rows.append(("not varied", ", ".join(inferred.not_varied)))
    width = max(len(name) for name, words in rows if words)
    return [f"  {name:<{width}}  {words}" for name, words in rows if words]
