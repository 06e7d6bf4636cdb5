"""A baseline: the defects that a maintainer has accepted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fuzzdiff.case.findings import FixedEntry
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.oracle.verdict import IMPRECISE, Symptom, without_object_names
from fuzzdiff.report.wording import in_words
from fuzzdiff.targets.name import TargetName
from fuzzdiff.triage.defect import Defect, Witness
from fuzzdiff.triage.identity import as_accepted
from fuzzdiff.triage.trigger import ALWAYS

_FORMAT_1_MESSAGE = 120  # the first release kept this many characters of a message


@dataclass(frozen=True)
class Accepted:
    id: str
    api: str
    target: str  # without an interpreter
    device: str  # without an index
    reason: str
    link: str
    witness: Witness

    @property
    def key(self) -> tuple[str, str, str]:
        return self.id, self.target, self.device

    @property
    def trigger(self) -> str:
        return "; or ".join(in_words(t) or ALWAYS for t in self.witness.signature.triggers)

    def applies_to(self, pairing: Pairing) -> bool:
        return portable(pairing.target, pairing.device) == (self.target, self.device)


def portable(target: str, device: str) -> tuple[str, str]:
    return TargetName.parse(target).kind, device.partition(":")[0]


def accept(defect: Defect, reason: str, link: str) -> Accepted:
    finding = defect.finding
    target, device = portable(finding.target, finding.device)
    name = as_accepted(finding.id)
    witness = Witness(finding.spec, defect.signature._replace(id=name), defect.cases)
    return Accepted(name, finding.api, target, device, reason, link, witness)


def _kept_symptom(stored: Symptom, replayed: Defect) -> Symptom | None:
    """What an entry excuses, if its witness still fails as it did."""
    now = replayed.signature.symptom
    # What a stray pointer hits differs from one process to the next, and may not kill it.
    if stored.is_fatal:
        return stored
    if (
        now.detail == IMPRECISE
        and stored.op == now.op
        and stored.kind in ("value", "grad", "state")
    ):
        return now
    is_cut = len(stored.detail.partition(": ")[2]) == _FORMAT_1_MESSAGE
    message = without_object_names(stored.detail)
    detail = now.detail[: len(message)] if is_cut else now.detail
    return now if now._replace(detail=detail) == stored._replace(detail=message) else None


def settle(
    accepted: Sequence[Accepted], replayed: Sequence[Defect | str | None], pairing: Pairing
) -> tuple[list[Defect], list[FixedEntry]]:
    """The entries whose witnesses still fail, as defects; and the fixed ones."""
    known, fixed = [], []
    for entry, defect in zip(accepted, replayed, strict=True):
        signature = entry.witness.signature
        if isinstance(defect, Defect) and defect.finding.status == "new":
            known.append(defect)  # it has become far worse
        elif isinstance(defect, Defect) and (symptom := _kept_symptom(signature.symptom, defect)):
            finding = replace(
                defect.finding, id=entry.id, status="known", reason=entry.reason, link=entry.link
            )
            known.append(Defect(finding, defect.signature._replace(symptom=symptom), defect.cases))
        elif defect is None and not signature.flaky:
            fixed.append(FixedEntry(entry.id, entry.api, pairing.target, entry.trigger))
    return known, fixed
