"""Whether two defects, each already minimized, are one. docs/findings.md gives the rules."""

from collections.abc import Sequence

from fuzzdiff.case.findings import Finding
from fuzzdiff.ops.records import op_family
from fuzzdiff.oracle.verdict import IMPRECISE, NO_GRADIENT, SINGLE_PRECISION
from fuzzdiff.triage.common_cause import differ_in_cause, share_a_cause
from fuzzdiff.triage.defect import EMPTY_RESULT, HEAP, WRONG_FORWARD, Defect, have_same_status
from fuzzdiff.triage.trigger import (
    explains,
    is_identified_by_message,
    is_plain,
    is_within,
    same_defect,
    takes_the_same_path,
)

_PROMOTION = "type promotion"
# A defect at round values minimizes to a zero as well as to any other.
_ZERO_AND_EXACT = ([{"zero"}, {"exact"}], [{"exact"}, {"zero"}])
# Under the same trigger, a failure of the first kind often shows as one of the others.
_CONSEQUENCES = {
    "shape": ("value", "grad", "error"),
    "state": ("error",),
    "dtype": ("error",),
    "value": ("grad",),
    "error": ("error",),
}


def duplicate_scope(finding: Finding) -> tuple[str, str, str]:
    """Only findings with the same scope can be duplicates."""
    # A framework ranks 0-d tensors against others by one rule for all of its ops.
    is_promotion = finding.kind == "dtype" and {"0-d", "mixed-dtypes"} <= {*finding.features}
    return finding.target, finding.device, _PROMOTION if is_promotion else op_family(finding.api)


def is_duplicate(forms: Sequence[Defect], other: Defect) -> bool:
    """Whether `other` adds nothing to the forms of one defect."""
    shown = forms[0]
    if shown.signature.flaky and other.finding.status == "new":
        return False
    if len({d.signature.symptom.detail == IMPRECISE for d in (shown, other)}) == 2:
        return False
    if duplicate_scope(other.finding)[2] == _PROMOTION or any(
        share_a_cause(f, other) for f in forms
    ):
        return True
    if any(differ_in_cause(form, other) for form in forms):
        return False
    if other.cause is None and not other.finding.edge:
        # A plain mistake on ordinary data is none of the weaknesses that have a cause.
        forms = [f for f in forms if f.cause is None or f.finding.kind != other.finding.kind]
    # One step from kind to kind at most: a chain of them would join any two defects.
    kinds = (shown.finding.kind, other.finding.kind)
    return any(
        _fail_alike(form, other) or (form.finding.kind in kinds and _fail_together(form, other))
        for form in forms
    )


def _fail_alike(first: Defect, second: Defect) -> bool:
    ours, theirs = first.signature.symptom, second.signature.symptom
    if ours == theirs:
        return _is_other_form(first, second)
    return ours._replace(op="") == theirs._replace(op="") and _is_inherited(first, second)


def _fail_together(first: Defect, second: Defect) -> bool:
    ours, theirs = first.signature.symptom, second.signature.symptom
    if ours.op != theirs.op or ours == theirs:
        return False
    return _is_side_effect(first, second) or _stop_on_one_path(first, second)


def _is_inherited(first: Defect, second: Defect) -> bool:
    """Whether two related ops fail alike under the same trigger."""
    symptom = first.signature.symptom
    if is_identified_by_message(symptom) and symptom.detail != NO_GRADIENT:
        return True
    if symptom.kind == "hang" and first.needed_data & second.needed_data:
        return True  # there was little time to learn more of either
    return _is_explained(first, second)


def _numbers(finding: Finding) -> list[str]:
    marker = f" has {finding.kind} " if finding.kind in ("shape", "dtype") else " = "
    return [text.partition(marker)[2] for text in (finding.expected, finding.actual)]


def _rank(defect: Defect) -> set[tuple[str, ...]]:
    return {condition.values for condition in defect.own_trigger if condition.key == "rank"}


def _is_other_form(first: Defect, second: Defect) -> bool:
    ours, theirs = first.finding, second.finding
    if second.signature.flaky and theirs.kind == "hang":
        return True  # it took nearly as long as the timeout
    signature = second.signature._replace(flaky=first.signature.flaky)
    if same_defect(first.signature, signature) or (
        have_same_status(first, second) and same_defect(signature, first.signature)
    ):
        return True
    # Unusual tensors of every sort take an op's slow path, which may lose track of an axis.
    if ours.kind == "shape" and ours.edge and theirs.edge and _rank(first) & _rank(second):
        return True
    if all({"empty", EMPTY_RESULT} & {*finding.features} for finding in (ours, theirs)):
        return True
    if (
        not (first.cause or second.cause)
        and [first.needed_data, second.needed_data] in _ZERO_AND_EXACT
    ):
        return True
    if first.signature.symptom.detail == "fatal" and "SIGABRT" in ours.title + theirs.title:
        # Heap corruption crashes at a random later point, so the trigger is unreliable.
        shared = {*ours.features} & {*theirs.features} - {HEAP}
        return not (ours.edge and theirs.edge) or bool(shared)
    # Two forms of an op may name their arguments differently, yet minimize to the same numbers.
    return all(_numbers(ours)) and _numbers(ours) == _numbers(theirs)


def _is_side_effect(first: Defect, second: Defect) -> bool:
    ours, theirs = first.finding, second.finding
    follows = theirs.kind in _CONSEQUENCES.get(ours.kind, ())
    # Float64 is judged so finely that it also shows where a gross defect does little harm.
    is_harmless = (
        second.is_single_precision
        and ours.kind == theirs.kind
        and not first.signature.symptom.detail
    )
    if is_harmless and is_within(second.own_trigger, first.own_trigger):
        return True
    # A constant kept as a float shows on any data; on odd data alone, it is another defect.
    if second.is_single_precision and {*theirs.features} - {"float64", "complex128", second.cause}:
        is_alike = bool(first.needed_data & second.needed_data) or _is_explained(first, second)
        return is_alike and (follows or ours.kind == theirs.kind)
    details = {defect.signature.symptom.detail for defect in (first, second)}
    if not follows or details & {NO_GRADIENT, SINGLE_PRECISION}:
        return False
    if ours.kind == "error" and have_same_status(first, second) and _is_explained(second, first):
        return True
    # A wrong forward pass that happens to pass for right still shows in what comes after.
    if ours.kind == "value" and WRONG_FORWARD in theirs.features and not ours.edge:
        return True
    if ours.kind == "state" and _needs_nothing(first) and _needs_nothing(second):
        return _is_in_backward(second)  # it finds an input changed
    return _is_explained(first, second)


def _needs_nothing(defect: Defect) -> bool:
    return is_plain(defect.own_trigger)


def _is_in_backward(defect: Defect) -> bool:
    """A damaged heap kills later, so this goes by whether the minimal case has a backward pass."""
    return "backward" in defect.cases[-1] or defect.finding.kind == "grad"


def _stop_on_one_path(first: Defect, second: Defect) -> bool:
    """A wrong index gives a wrong result, an error or a crash, by what it happens to hit."""
    kinds = {defect.signature.symptom.kind for defect in (first, second)}
    details = {defect.signature.symptom.detail for defect in (first, second)}
    if not kinds & {"crash", "error"} or details & {NO_GRADIENT, SINGLE_PRECISION}:
        return False
    # What is wrong forward on ordinary inputs is a wrong index in the backward pass too.
    is_downstream = first.finding.kind in ("value", "shape") and not first.finding.edge
    if _is_in_backward(first) != _is_in_backward(second) and not (
        is_downstream and "crash" in kinds
    ):
        return False
    # A crash where a wrong result was accepted is news, unless memory was already at fault.
    is_worse = second.finding.kind == "crash" and first.finding.kind != "error"
    is_heap = HEAP in first.finding.features + second.finding.features
    if is_worse and not (is_heap or have_same_status(first, second)):
        return False
    if kinds <= {"error", "shape"} and _is_one_refusal(first, second):
        return True
    ours, theirs = first.own_trigger, second.own_trigger
    return takes_the_same_path(ours, theirs) or (
        have_same_status(first, second) and takes_the_same_path(theirs, ours)
    )


def _is_one_refusal(first: Defect, second: Defect) -> bool:
    """Whether an op is unfit for non-finite data, or for any call, and says so in two ways."""
    both = (first, second)
    if all(d.finding.kind == "error" and {"nan", "inf"} & d.needed_data for d in both):
        return True
    refuses_all = any(d.finding.kind == "error" and _needs_nothing(d) for d in both)
    return refuses_all and have_same_status(first, second) and not any(d.finding.edge for d in both)


def _is_explained(broad: Defect, narrow: Defect) -> bool:
    return any(explains(a, b) for a in broad.signature.triggers for b in narrow.signature.triggers)
