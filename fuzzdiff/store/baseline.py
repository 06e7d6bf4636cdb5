"""A baseline: the defects that a maintainer has accepted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fuzzdiff.case.findings import FixedEntry
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.triage.defect import Defect, Witness


@dataclass(frozen=True)
class Accepted:
    id: str
    api: str
    target: str  # without an interpreter
    device: str  # without an index
    trigger: str
    reason: str
    link: str
    witness: Witness

    def applies_to(self, pairing: Pairing) -> bool:
        return _portable(pairing.target, pairing.device) == (self.target, self.device)


def _portable(target: str, device: str) -> tuple[str, str]:
    return target.partition("@")[0], device.partition(":")[0]


def accept(defect: Defect, reason: str, link: str) -> Accepted:
    finding = defect.finding
    target, device = _portable(finding.target, finding.device)
    witness = Witness(finding.spec, defect.signature, defect.cases)
    return Accepted(finding.id, finding.api, target, device, finding.trigger, reason, link, witness)


def settle(
    accepted: Sequence[Accepted], replayed: Sequence[Defect | str | None], pairing: Pairing
) -> tuple[list[Defect], list[FixedEntry]]:
    """The entries whose witnesses fail as before, as known defects; and the fixed ones."""
    known, fixed = [], []
    for entry, defect in zip(accepted, replayed, strict=True):
        signature = entry.witness.signature
        # What a stray pointer hits differs from one process to the next, and may not kill it.
        is_erratic = signature.symptom.detail == "fatal"
        if isinstance(defect, Defect) and (
            is_erratic or defect.signature.symptom == signature.symptom
        ):
            finding = replace(
                defect.finding, id=entry.id, status="known", reason=entry.reason, link=entry.link
            )
            known.append(Defect(finding, signature, defect.cases))
        elif defect is None and not signature.flaky:
            fixed.append(FixedEntry(entry.id, entry.api, pairing.target, entry.trigger))
    return known, fixed
