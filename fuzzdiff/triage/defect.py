"""A defect: its finding for the reports, its signature for matching, and its witness."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fuzzdiff.case.findings import Finding
from fuzzdiff.triage.causes import CAUSES
from fuzzdiff.triage.trigger import Signature, Trigger

WRONG_FORWARD = "wrong-forward"
HEAP = "heap"
STRAY_MEMORY = "stray-memory"
INTERMITTENT = "intermittent"
EMPTY_RESULT = "empty-result"
OUT_OF_DOMAIN = "out-of-domain"
IN_TORCH = "in-torch"  # a stage of torch's own goes wrong before the back end is reached


@dataclass(frozen=True)
class Defect:
    finding: Finding
    signature: Signature
    cases: tuple[dict[str, Any], ...]  # as JSON: the earlier cases that it needs, then its own
    # The finding's trigger with no claim to be the only way, for when another way has been seen.
    cautious_words: str = ""

    @property
    def cause(self) -> str | None:
        return next((feature for feature in self.finding.features if feature in CAUSES), None)


NO_DEFECT = ""  # in place of an id, for a case that was only slow


@dataclass
class Triaged:
    defects: list[Defect] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # failures, by the id of their defect
    widened: dict[str, list[Trigger]] = field(default_factory=dict)
    seconds: float = 0.0
    error: str = ""
    is_our_fault: bool = False  # that error is fuzzdiff's own
    owners: dict[int, str] = field(default_factory=dict)  # those ids, by the number of the case


class Witness(NamedTuple):
    """A stored failure: its earlier cases, if it needs any, and then its own, as JSON."""

    spec: str
    signature: Signature
    cases: tuple[dict[str, Any], ...]
