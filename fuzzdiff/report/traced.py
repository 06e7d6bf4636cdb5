"""The answer for a traced model: which of its ops agree, which are wrong, and which are lacking."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from fuzzdiff.case.findings import Finding, Report, Tally
from fuzzdiff.ops.records import op_name
from fuzzdiff.report import digest
from fuzzdiff.report.text import commonest, place, plural, share

Status = Literal["wrong", "lacking", "unjudged", "agree"]
STATUSES: tuple[Status, ...] = get_args(Status)

# A spec gives an operand its recorded strides with these, before the call that it is about.
_VIEWS = frozenset(map(op_name, ("transpose", "permute", "expand", "__getitem__")))


@dataclass
class Row:
    """The specs of one op that fared alike."""

    op: str
    status: Status
    reason: str
    calls: int = 0
    specs: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)  # that make those calls


@dataclass(frozen=True)
class Answer:
    target: str
    device: str
    rows: list[Row]  # the most called first

    def with_status(self, status: Status) -> list[Row]:
        return [row for row in self.rows if row.status == status]

    @property
    def calls(self) -> int:
        return sum(row.calls for row in self.rows)

    @property
    def heading(self) -> str:
        ops = plural(len({row.op for row in self.rows}), "op")
        return f"The model on {self.target} on {self.device}: {ops}, {plural(self.calls, 'call')}"

    def share(self, status: Status) -> str:
        return share(sum(row.calls for row in self.with_status(status)), self.calls)

    def calls_of(self, row: Row) -> str:
        """Such as `4 of 12 calls`, where the op's other specs fared otherwise."""
        total = sum(other.calls for other in self.rows if other.op == row.op)
        return ("" if row.calls == total else f"{row.calls:,} of ") + plural(total, "call")


def answers(report: Report) -> list[Answer]:
    """One for each target and device. None for a run with no traced spec."""
    places: dict[tuple[str, str], dict[tuple[str, Status], Row]] = {}
    for tally in report.tallies:
        if (traced := report.traced.get(tally.spec)) is None:
            continue
        op = tally.spec.partition(".")[0]
        own, others = _findings(report, tally, op)
        status, reason = _status(tally, traced.distinct, own, others)
        rows = places.setdefault((tally.target, tally.device), {})
        row = rows.setdefault((op, status), Row(op, status, reason))
        row.calls += traced.calls
        row.specs.append(tally.spec)
        row.modules += [module for module in traced.modules if module not in row.modules]
        row.findings += [finding.id for finding in own if finding.id not in row.findings]
    return [
        Answer(*where, sorted(rows.values(), key=lambda row: (-row.calls, row.op)))
        for where, rows in places.items()
    ]


def _findings(report: Report, tally: Tally, op: str) -> tuple[list[Finding], list[Finding]]:
    """Those of the spec that are the fault of its op on the target, and the rest."""
    own: list[Finding] = []
    others: list[Finding] = []
    for finding in report.findings:
        is_here = place(finding) == place(tally)
        if is_here and tally.spec in (finding.spec, *finding.specs):
            is_of_view = op_name(finding.api) in _VIEWS - {op_name(op)}
            (others if is_of_view or finding.at_fault == "reference" else own).append(finding)
    return own, others


def _status(
    tally: Tally, distinct: int, own: list[Finding], others: list[Finding]
) -> tuple[Status, str]:
    if own:
        return "wrong", own[0].title
    if others and others[0].at_fault == "reference":
        return "unjudged", f"the reference is at fault in {others[0].id}"
    if others:
        return "unjudged", f"its strides need {others[0].api}, which is wrong"
    if tally.failed:
        return "wrong", "it failed, and was not examined"
    if tally.unsupported:
        return "lacking", commonest(tally.unsupported)
    if not tally.compared:
        return "unjudged", tally.error or digest.why_uncompared(tally)
    if tally.compared < distinct:
        return "unjudged", f"only {tally.compared:,} of {distinct:,} distinct calls were compared"
    return "agree", ""
