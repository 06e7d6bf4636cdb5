"""The checks of `--with`, a module for each. docs/checks.md says how to add one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from fuzzdiff.case.model import Case, Claim, ClaimName
from fuzzdiff.execution.checks import consistency, forward_mode, invalid, out, second_order
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source


class Check(Protocol):
    @property
    def VARIANTS(self) -> tuple[str, ...]:
        """The ways of checking a case. A finding is about one of them."""

    def narrowed(self, space: InputSpace) -> InputSpace:
        """The inputs for which the check makes sense."""

    def draw(self, source: Source, chooser: Chooser) -> Case:
        """One of the source's cases. It gets every variant, unless it has a claim already."""

    def examine(self, item: Explored, sides: Sides) -> Callable[[str], Verdict]:
        """What gives each variant's verdict. Either raises `Unsupported` if it does not apply."""

    def call(self, case: Case) -> str:
        """The case and what was asked of it, as a finding shows them."""


CHECKS: dict[ClaimName, Check] = {
    "second-order": second_order,
    "forward-mode": forward_mode,
    "out": out,
    "invalid": invalid,
    "self": consistency,
}


@dataclass(frozen=True)
class Claiming:
    """A source whose cases are for one check. Triage keeps to the variant that failed."""

    source: Source
    check: ClaimName
    variant: str = ""

    @property
    def name(self) -> str:
        return checked_name(self.source.name, self.check)

    def draw(self, chooser: Chooser) -> Case:
        case = CHECKS[self.check].draw(self.source, chooser)
        return case._replace(claim=case.claim or Claim(self.check, self.variant), other_calls=())


def checked_name(spec: str, check: str) -> str:
    return f"{spec} +{check}"
