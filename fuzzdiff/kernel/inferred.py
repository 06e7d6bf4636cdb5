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


@dataclass
class Inferred:
    lines: list[Line]
    arguments: str
    dtypes: list[str]  # the example's comes first
    differentiated: list[str]
    writes: list[str]
    precision: str | None
    notes: list[str] = field(default_factory=list)
    on_host: list[str] = field(default_factory=list)


class Licences(NamedTuple):
    """What the user lets the kernel do. The names are those of a spec's keys."""

    precision: str | None = None
    scratch: bool = False
    rtol: float | None = None
    atol: float | None = None


def spec_text(label: str, inferred: Inferred, licences: Licences) -> str:
    keys = {
        "dtypes": inferred.dtypes or None,
        "backward": None if inferred.differentiated else False,
        "precision": licences.precision or inferred.precision,
        "writes": inferred.writes or None,
        "scratch": licences.scratch or None,
        "on_host": inferred.on_host or None,
        "rtol": licences.rtol,
        "atol": licences.atol,
        "let": {line.name: line.expression for line in inferred.lines},
        "call": f"{KERNEL}{label}({inferred.arguments})",
    }
    return (
        "# Inferred from an example. Edit it, and give it to `fuzzdiff kernel` with --spec.\n"
        f"fuzzdiff: 1\n{yaml_entry(label if label != 'fuzzdiff' else 'kernel', keys)}\n"
    )


def summary(inferred: Inferred, chosen_dtypes: Collection[str]) -> list[str]:
    rows = [(line.name, line.words) for line in inferred.lines]
    rows.append(("dtypes", ", ".join(name for name in inferred.dtypes if name in chosen_dtypes)))
    rows.append(("gradients", ", ".join(inferred.differentiated) or "none"))
    rows.append(("updated", ", ".join(inferred.writes)))
    rows.append(("on the host", ", ".join(inferred.on_host)))
    width = max(len(name) for name, words in rows if words)
    return [f"  {name:<{width}}  {words}" for name, words in rows if words]
