"""A report with its totals and the gate's answer, each worked out once for all formats."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from fuzzdiff.case.findings import Finding, Report, Status, Tally
from fuzzdiff.report import gate
from fuzzdiff.report.text import place


class JudgedReport(Report):
    def with_status(self, status: Status) -> list[Finding]:
        return [finding for finding in self.findings if finding.status == status]

    @cached_property
    def totals(self) -> list[Tally]:
        """One for each target and device."""
        places: dict[str, list[Tally]] = {}
        for tally in self.tallies:
            places.setdefault(place(tally), []).append(tally)
        return [_sum(own, own[0].target, own[0].device) for own in places.values()]

    @cached_property
    def total(self) -> Tally:
        return _sum(self.totals, "", "")

    @cached_property
    def objections(self) -> list[gate.Objection]:
        return list(gate.objections(self, self.totals))

    @property
    def exit_code(self) -> int:
        return gate.exit_code(self.objections)

    @property
    def reasons(self) -> list[str]:
        """Why the run has not passed, apart from its findings and its specs' errors."""
        return list(dict.fromkeys(each.reason for each in self.objections if each.reason))


def _sum(tallies: Iterable[Tally], target: str, device: str) -> Tally:
    total = Tally("", target, device)
    for tally in tallies:
        total.add(replace(tally, support=Counter()))  # which is large, and of no use in a total
    return total
