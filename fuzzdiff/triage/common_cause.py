"""What the causes of two defects in related ops say of whether they are one."""

from collections.abc import Sequence

from fuzzdiff.ops.records import op_named
from fuzzdiff.triage.causes import CANCELLATION, CONSTANT, OVERFLOW, THROUGH_FLOAT32
from fuzzdiff.triage.defect import Defect, have_same_status

_ROUNDING = {CANCELLATION, OVERFLOW, THROUGH_FLOAT32}  # one short type gives all of these


def _traits(defect: Defect) -> Sequence[str]:
    return op_named(defect.signature.symptom.op).traits


def share_a_cause(first: Defect, second: Defect) -> bool:
    ours, theirs = first.signature.symptom, second.signature.symptom
    if all(d.is_single_precision or d.cause == THROUGH_FLOAT32 for d in (first, second)):
        return True
    if ours.op == theirs.op and (
        _is_one_epsilon(first, second)
        or (have_same_status(first, second) and _is_one_epsilon(second, first))
    ):
        return True
    if ours == theirs and first.finding.at_fault == second.finding.at_fault == "reference":
        return True
    is_one_kind = first.finding.kind == second.finding.kind
    if not (is_one_kind or ours.op == theirs.op):
        return False
    # A function has a formula for each range, and for its gradient; a variance serves them all.
    if "variance" in _traits(first) and {first.cause, second.cause} <= {CANCELLATION, OVERFLOW}:
        return True
    if first.cause is None or first.cause != second.cause:
        return False
    is_one_formula = "normalizing" in _traits(first) or bool(first.needed_data & second.needed_data)
    return is_one_formula or (is_one_kind and first.cause != CANCELLATION)


def differ_in_cause(first: Defect, second: Defect) -> bool:
    causes = {defect.cause for defect in (first, second) if not defect.is_single_precision} - {None}
    return len(causes) == 2 and not causes <= _ROUNDING


def _needs_epsilon(defect: Defect) -> bool:
    needs_it = any(condition.topic == "eps" for condition in defect.own_trigger)
    if defect.finding.kind == "value" and "normalizing" in _traits(defect):
        needs_it |= "tiny" in defect.needed_data
    is_number = defect.finding.picture is not None and not defect.signature.symptom.detail
    return needs_it and is_number and defect.cause in (None, CONSTANT)


def _is_one_epsilon(first: Defect, second: Defect) -> bool:
    """A misplaced epsilon shows when it is large, and when the data is small."""
    if not _needs_epsilon(first) or second.finding.kind not in ("value", "grad"):
        return False
    # Where a mean is subtracted, a zero is no smaller than any other value.
    small = {"tiny"} if "variance" in _traits(second) else {"tiny", "zero"}
    small |= {"below-one"} if second.is_single_precision else set()
    is_small = second.cause is None and bool(small & second.needed_data)
    return is_small or second.cause == CONSTANT or _needs_epsilon(second)
