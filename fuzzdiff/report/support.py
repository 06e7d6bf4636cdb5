"""What a target can do: each op by dtype, forward and backward."""

import csv
import io
import json
import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Finding
from fuzzdiff.ops.records import op_name
from fuzzdiff.report.markdown import code, table

OUTCOMES = ("wrong", "right", "delegated", "unsupported")  # a cell shows the first that it has
UNTESTED = "untested"
DIRECTIONS = ("forward", "backward")
_FEWEST_TO_LOSE = 3  # cases that a cell had, so that luck cannot have made it supported


class Cell(NamedTuple):
    target: str
    device: str
    op: str
    dtype: str
    direction: str


class Support:
    def __init__(self, specs: Sequence[Mapping[str, Any]], findings: Iterable[Finding]) -> None:
        """`specs` are the rows of report.json."""
        blameless = {f.id for f in findings if f.at_fault == "reference" or f.status == "flaky"}
        self.counts: dict[Cell, Counter[str]] = {}
        self._apis: dict[str, set[str]] = {}
        for row in specs:
            for key, count in row.get("support", {}).items():
                api, dtype, direction, outcome = key.split()
                self._apis.setdefault(op := _op_of(api), set()).add(api)
                cell = Cell(row["target"], row["device"], op, dtype, direction)
                counts = self.counts.setdefault(cell, Counter())
                if outcome not in blameless:
                    counts[outcome if outcome in OUTCOMES else "wrong"] += count

    def name_of(self, op: str) -> str:
        """Of its forms, a function's name comes before a method's, a module's or an alias."""
        members = {_member(api) for api in self._apis[op]}
        return min(members, key=lambda m: (_folded(m) != op, not m.islower(), len(m), m))

    def outcome(self, cell: Cell) -> str:
        counts = self.counts.get(cell, Counter())
        found = next((outcome for outcome in OUTCOMES if counts[outcome]), UNTESTED)
        if found == UNTESTED and cell.direction == "backward" and cell.dtype in dtypes.INEXACT:
            is_lacking = self.outcome(cell._replace(direction="forward")) == "unsupported"
            return "unsupported" if is_lacking else found
        return found

    def rows(self) -> Iterator[dict[str, Any]]:
        """One for each target, device and op, and each dtype that any op was tried in."""
        used = [name for name in dtypes.ALL if any(cell.dtype == name for cell in self.counts)]
        ops = {cell[:3] for cell in self.counts}
        for target, device, op in sorted(
            ops, key=lambda key: (*key[:2], self.name_of(key[2]).lower())
        ):
            for dtype in used:
                cells = {d: Cell(target, device, op, dtype, d) for d in DIRECTIONS}
                yield {
                    **{"target": target, "device": device, "op": self.name_of(op), "dtype": dtype},
                    **{direction: self.outcome(cell) for direction, cell in cells.items()},
                    "cases": {d: dict(self.counts.get(cell, {})) for d, cell in cells.items()},
                }

    def lost_since(self, old: "Support") -> list[str]:
        """In words, what `old` always ran and this one always refuses."""
        lost: dict[tuple[str, ...], list[str]] = {}
        places = {cell[:2] for cell in self.counts}
        # A build under another interpreter has another name, and is still the same target.
        before = old.counts
        if len(places) == 1 == len({cell[:2] for cell in before}):
            before = {Cell(*min(places), *cell[2:]): counts for cell, counts in before.items()}
        for cell, counts in self.counts.items():
            was = before.get(cell, Counter())
            has_run = was.total() >= _FEWEST_TO_LOSE and not was["unsupported"]
            if has_run and counts.keys() == {"unsupported"}:
                lost.setdefault((*cell[:3], cell.direction), []).append(cell.dtype)
        return [
            f"{self.name_of(op)}{' backward' * (direction == 'backward')} "
            f"[{target} on {device}]: {', '.join(sorted(names, key=dtypes.ALL.index))}"
            for (target, device, op, direction), names in sorted(lost.items())
        ]


def _member(api: str) -> str:
    owner, _, member = api.rpartition(".")
    if owner.startswith("torch.optim.") and member.islower():
        return owner.rpartition(".")[2]
    return op_name(api) if member.startswith("__") else member.rstrip("_")


def _folded(member: str) -> str:
    return re.sub("loss$", "", member.replace("_", "").lower())


def _op_of(api: str) -> str:
    """`conv1d` and `conv2d` are two rows, though their findings may be one."""
    return op_name(api) + "".join(re.findall(r"[123]d$", api))


def as_json(support: Support) -> str:
    return json.dumps(list(support.rows()), indent=2) + "\n"


def as_csv(support: Support) -> str:
    text = io.StringIO()
    columns = ["target", "device", "op", "dtype", *DIRECTIONS]
    writer = csv.DictWriter(text, columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(support.rows())
    return text.getvalue()


def as_markdown(support: Support) -> str:
    tables: dict[str, dict[str, dict[str, str]]] = {}
    for row in support.rows():
        ops = tables.setdefault(f"{row['target']} on {row['device']}", {})
        shown = DIRECTIONS if row["dtype"] in dtypes.INEXACT else DIRECTIONS[:1]
        outcomes: Collection[str] = dict.fromkeys(row[direction] for direction in shown)
        ops.setdefault(row["op"], {})[row["dtype"]] = " / ".join(outcomes)
    lines = []
    for place, ops in tables.items():
        columns = list(next(iter(ops.values())))
        lines += [f"## {code(place)}", "", "Two words in a cell are forward / backward.", ""]
        rows = [[code(op), *cells.values()] for op, cells in ops.items()]
        lines += [table(["op", *columns], rows, budget=math.inf), ""]
    return "\n".join(lines)
