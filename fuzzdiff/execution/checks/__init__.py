"""The checks of `--with`, a module for each. docs/checks.md says how to add one."""

from dataclasses import dataclass
from typing import Protocol

from fuzzdiff.case.model import Case, ClaimName
from fuzzdiff.execution.checks import consistency, forward_mode, invalid, out, second_order
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.targets import Target


class Check(Protocol):
    def narrowed(self, space: InputSpace) -> InputSpace:
        """The inputs for which the check makes sense."""

    def draw(self, source: Source, chooser: Chooser, target: Target) -> Case:
        """One of the source's cases, with a claim."""

    def judge(self, item: Explored, sides: Sides) -> Verdict:
        """Raises `Unsupported` where the claim says nothing of this case."""


CHECKS: dict[ClaimName, Check] = {
    "second-order": second_order,
    "forward-mode": forward_mode,
    "out": out,
    "invalid": invalid,
    "self": consistency,
}


@dataclass(frozen=True)
class Claiming:
    """A source whose cases are for one check."""

    source: Source
    check: ClaimName
    target: Target

    @property
    def name(self) -> str:
        return checked_name(self.source.name, self.check)

    def draw(self, chooser: Chooser) -> Case:
        return CHECKS[self.check].draw(self.source, chooser, self.target)


def checked_name(spec: str, check: str) -> str:
    return f"{spec} +{check}"
