"""A defect: its finding for the reports, its signature for matching, and its witness."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from fuzzdiff.case.findings import Finding, Picture
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Symptom
from fuzzdiff.triage.causes import CAUSES
from fuzzdiff.triage.trigger import Condition, Signature, Trigger

WRONG_FORWARD = "wrong-forward"
HEAP = "heap"
EMPTY_RESULT = "empty-result"


@dataclass(frozen=True)
class Defect:
    finding: Finding
    signature: Signature
    cases: tuple[dict[str, Any], ...]  # as JSON: the earlier cases that it needs, then its own
    other_symptoms: tuple["Defect", ...] = ()  # once consolidated

    @property
    def cause(self) -> str | None:
        return next((feature for feature in self.finding.features if feature in CAUSES), None)

    @property
    def is_single_precision(self) -> bool:
        return self.signature.symptom.detail == SINGLE_PRECISION

    @property
    def own_trigger(self) -> Trigger:
        """That of its witness. The others come from its duplicates."""
        return next(iter(self.signature.triggers), ())

    @property
    def needed_data(self) -> set[str]:
        return {name for c in self.own_trigger if c.key == "data" for name in c.values}

    def to_json(self) -> dict[str, Any]:
        finding = asdict(self.finding)
        del finding["other_symptoms"]  # consolidation works them out anew
        return {"finding": finding, "signature": self.signature, "cases": self.cases}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Defect":
        fields = {key: _tuples(value) for key, value in data["finding"].items()}
        if picture := fields["picture"]:
            fields["picture"] = Picture(**{key: _tuples(value) for key, value in picture.items()})
        if "apis" not in fields:  # format 1
            fields["apis"] = case_from_json(data["cases"][-1]).apis
        name, symptom, triggers, flaky = data["signature"]
        signature = Signature(
            name, Symptom(*symptom), tuple(map(trigger_from_json, triggers)), flaky
        )
        return Defect(Finding(**fields), signature, tuple(data["cases"]))


def have_same_status(first: Defect, second: Defect) -> bool:
    """If not, `second` must not pass for `first` by being broader: it may be a new defect."""
    return first.finding.status == second.finding.status


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def trigger_from_json(conditions: list[Any]) -> Trigger:
    return tuple(Condition(*_tuples(condition)) for condition in conditions)


@dataclass
class Triaged:
    defects: list[Defect] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # failures, by the id of their defect
    widened: dict[str, list[Trigger]] = field(default_factory=dict)
    seconds: float = 0.0
    error: str = ""


class Witness(NamedTuple):
    """A stored failure: its earlier cases, if it needs any, and then its own, as JSON."""

    spec: str
    signature: Signature
    cases: tuple[dict[str, Any], ...]
