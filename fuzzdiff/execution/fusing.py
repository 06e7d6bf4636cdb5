"""A spec of several calls, as a compiler meets it: with only its last result returned."""

from dataclasses import dataclass

from fuzzdiff.case.model import Case
from fuzzdiff.ops.writes import mutates
from fuzzdiff.sampling.chooser import Chooser, Source

_LEAST_CALLS = 3


@dataclass(frozen=True)
class Fusing:
    """A result that is returned cannot be fused away. One that is, says which call is wrong."""

    source: Source

    @property
    def name(self) -> str:
        return self.source.name

    def draw(self, chooser: Chooser) -> Case:
        case = self.source.draw(chooser)
        if len(case.steps) < _LEAST_CALLS or case.check or case.alternatives:
            return case
        is_plain = all(
            step.kind in ("function", "method", "call") and not mutates(step, case.steps)
            for step in case.steps
        )
        if is_plain and len(case.calls) >= _LEAST_CALLS and chooser.option("fused#", 2, 0, (1, 3)):
            return case._replace(returns=(case.steps[-1].name,))
        return case
