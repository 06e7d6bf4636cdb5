"""A defect: its finding for the reports, its signature for matching, and its witness."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

import msgspec

from fuzzdiff.case.findings import Finding
from fuzzdiff.case.model import Case
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.triage.causes import CAUSES
from fuzzdiff.triage.format1 import migrate_triggers
from fuzzdiff.triage.trigger import Signature, Trigger, trigger_from_text, trigger_to_text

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

    @property
    def cause(self) -> str | None:
        return next((feature for feature in self.finding.features if feature in CAUSES), None)

    def to_json(self) -> dict[str, Any]:
        finding = asdict(self.finding)
        del finding["other_symptoms"]  # grouping works them out anew
        name, symptom, triggers, flaky, _, is_regression, error, _, among = self.signature
        signature = [
            name,
            symptom,
            list(map(trigger_to_text, triggers)),
            flaky,
            is_regression,
            error,
            *among,
        ]
        return {"finding": finding, "signature": signature, "cases": self.cases}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Defect":
        *_, witness = map(stored_case, data["cases"])
        finding = msgspec.convert({"apis": witness.apis, **data["finding"]}, Finding)
        _, stored_symptom, stored, flaky, *since_format_3 = data["signature"]
        is_regression, error, *among = since_format_3 or (False, 0)
        symptom = msgspec.convert(stored_symptom, Symptom)
        triggers = triggers_from_json(stored, symptom, witness)
        signature = Signature(
            finding.id,
            symptom,
            triggers,
            bool(flaky),
            finding.status,
            bool(is_regression),
            float(error),
            finding.tested.share if finding.tested else 1.0,
            tuple(map(str, among)),
        )
        return Defect(finding, signature, tuple(data["cases"]))


def triggers_from_json(
    stored: list[Any], symptom: Symptom | None = None, witness: Case | None = None
) -> tuple[Trigger, ...]:
    if all(isinstance(trigger, str) for trigger in stored):
        return tuple(map(trigger_from_text, stored))
    conditions = ([(key, values, words) for key, values, _, words in each] for each in stored)
    return migrate_triggers(conditions, symptom or Symptom("value", ""), witness or Case((), ()))


NO_DEFECT = ""  # in place of an id, for a case that was only slow


@dataclass
class Triaged:
    defects: list[Defect] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # failures, by the id of their defect
    widened: dict[str, list[Trigger]] = field(default_factory=dict)
    seconds: float = 0.0
    error: str = ""
    owners: dict[int, str] = field(default_factory=dict)  # those ids, by the number of the case


class Witness(NamedTuple):
    """A stored failure: its earlier cases, if it needs any, and then its own, as JSON."""

    spec: str
    signature: Signature
    cases: tuple[dict[str, Any], ...]
