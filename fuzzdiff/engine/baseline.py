"""A baseline: the defects that a maintainer has accepted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fuzzdiff.case.findings import FixedEntry
from fuzzdiff.engine.defect import Defect
from fuzzdiff.engine.lane import Pairing
from fuzzdiff.engine.tasks import Witness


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
        place = pairing.target.partition("@")[0], pairing.device.partition(":")[0]
        return place == (self.target, self.device)


def load_baseline(path: Path) -> list[Accepted]:
    raise NotImplementedError


def settle(
    accepted: Sequence[Accepted], replayed: Sequence[Defect | str | None], pairing: Pairing
) -> tuple[list[Defect], list[FixedEntry]]:
    """The entries whose witnesses still fail in the same way, as known defects; and the fixed ones."""
    known, fixed = [], []
    for entry, defect in zip(accepted, replayed, strict=True):
        signature = entry.witness.signature
        if isinstance(defect, Defect) and defect.signature.symptom == signature.symptom:
            finding = replace(
                defect.finding, id=entry.id, status="known", reason=entry.reason, link=entry.link
            )
            known.append(Defect(finding, signature, defect.cases))
        elif defect is None and not signature.flaky:
            fixed.append(FixedEntry(entry.id, entry.api, pairing.target, entry.trigger))
    return known, fixed
