"""How much a defect would hurt a real model: how silent, how wrong, how ordinary, how much used."""

import math

from fuzzdiff.case.findings import Kind
from fuzzdiff.ops.usage import share_of_models
from fuzzdiff.oracle.verdict import IMPRECISE, SINGLE_PRECISION, Symptom
from fuzzdiff.triage.defect import IN_TORCH, WRONG_FORWARD, Defect
from fuzzdiff.triage.edits import ORDINARY_SIZES
from fuzzdiff.triage.facts import Facts

# A wrong answer that nothing gives away does the most harm. An exception is seen at once.
_POINTS: dict[Kind, float] = {
    "value": 4, "grad": 4, "state": 4, "shape": 3, "crash": 3, "hang": 3, "lost": 3,
    "error": 2, "dtype": 2, "accepted": 0,
}  # fmt: skip
_FOR_USE = 4  # if every model calls the op
_FOR_UNUSUAL_INPUTS = -5
_SMALL_ERROR, _TINY_ERROR = 0.03, 1e-3  # relative
_UNUSUAL = ("inputs.nonfinite", "inputs.empty", "inputs.scalar", "inputs.imaginary")


def tier(defect: Defect) -> int:
    """The target's wrong answers come before its imprecise ones, and those before torch's."""
    finding = defect.finding
    is_under_test = finding.target == "torch" and finding.device == "cpu"
    if (finding.at_fault == "reference" and not is_under_test) or IN_TORCH in finding.features:
        return 3
    return {SINGLE_PRECISION: 1, IMPRECISE: 2}.get(defect.signature.symptom.detail, 0)


def harm(defect: Defect) -> float:
    finding, error = defect.finding, defect.signature.error
    points = _POINTS[finding.kind] + _FOR_USE * math.sqrt(share_of_models(finding.api))
    points += _FOR_UNUSUAL_INPUTS * finding.edge
    points -= (0 < error < _SMALL_ERROR) + 2 * (0 < error < _TINY_ERROR)
    points -= WRONG_FORWARD in finding.features  # another finding has the cause
    points -= 0.5 * ("float64" in finding.features) + ("int64" in finding.features)
    # Each condition, and each call that passes among those that meet them, makes it rarer.
    conditions = min(map(len, defect.signature.triggers), default=1)
    return points - 0.2 * conditions - 1.5 * (1 - (finding.tested.share if finding.tested else 0))


def effort_deserved(symptom: Symptom, minimal: Facts) -> float:
    """The share of the usual calls to learn its trigger from, by its likely rank."""
    is_unusual = any(map(minimal.get, _UNUSUAL)) or (
        minimal.get("inputs.largest", 0) > ORDINARY_SIZES[1]
    )
    if is_unusual or symptom.detail == IMPRECISE:
        return 0.33
    if share_of_models(minimal["api"]):
        return 1.0
    return 0.6 if _POINTS[symptom.kind] >= 3 else 0.33
