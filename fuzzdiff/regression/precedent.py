"""What a baseline's record leads one to expect of a spec's fresh cases."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from fuzzdiff.case.endings import FAR_LARGER, Ending, is_far_more_often
from fuzzdiff.execution.record import Stretch

# One case is not enough: where a result is nearly zero, the same defect has any relative error.
_FEWEST_TOO_WRONG = 3


@dataclass
class Precedent:
    compared: int = 0
    # Of the failures that were accepted, by the digest of their symptom.
    errors: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @staticmethod
    def of(stretches: Iterable[Stretch], accepted: Collection[str]) -> "Precedent":
        precedent = Precedent()
        for ending in (e for stretch in stretches for e in stretch.endings().values()):
            precedent.compared += ending.status != "unsupported"
            if ending.owner in accepted:
                precedent.errors[ending.symptom].append(ending.error)
        return precedent

    def why_too_often(self, symptom: str, failed: int, compared: int, per_graph: int) -> str:
        """Empty if it is not. Cases that share a graph fail together, and so count as one."""
        before = len(self.errors[symptom])
        counts = (-(-n // per_graph) for n in (failed, compared, before, self.compared))
        if not is_far_more_often(*counts):
            return ""
        return (
            f"It failed in {before:,} of {self.compared:,} cases of the accepted run, and fails in "
            f"{failed:,} of {compared:,} now."
        )

    def why_too_wrong(self, now: Ending, all_now: Iterable[Ending]) -> str:
        """Empty if it is not. Errors that were few, or far apart, leave more room above them."""
        errors = list(filter(None, self.errors[now.symptom]))
        if not errors:
            return ""
        bound = FAR_LARGER ** (1 + 4 / len(errors)) * max(errors) ** 2 / min(errors)
        if now.error <= bound:
            return ""
        if sum(e.symptom == now.symptom and e.error > bound for e in all_now) < _FEWEST_TOO_WRONG:
            return ""
        return (
            f"Its relative error was at most {max(errors):.2g} in the accepted run, and is "
            f"{now.error:.2g} now."
        )
