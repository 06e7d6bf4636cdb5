"""Whether two defects, each already minimized, are one. docs/findings.md gives the rules."""

from collections.abc import Sequence

from fuzzdiff.case.findings import Finding
from fuzzdiff.case.naming import op_family
from fuzzdiff.engine.defect import HEAP, WRONG_FORWARD, Defect
from fuzzdiff.oracle.families import NORMALIZING
from fuzzdiff.oracle.verdict import NO_GRADIENT, SINGLE_PRECISION
from fuzzdiff.triage.causes import CANCELLATION, CONSTANT, OVERFLOW, THROUGH_FLOAT32
from fuzzdiff.triage.trigger import (
    Trigger,
    explains,
    is_identified_by_message,
    is_plain,
    is_within,
    same_defect,
    takes_the_same_path,
)

_PROMOTION = "type promotion"
_BY_STATISTICS = (*NORMALIZING, "cov", "std", "var", "stdmean", "varmean")
# Under the same trigger, a failure of the first kind often shows as one of the others.
_CONSEQUENCES = {
    "shape": ("value", "grad", "error"),
    "state": ("error",),
    "dtype": ("error",),
    "value": ("grad",),
    "error": ("error",),
}


def circle(finding: Finding) -> tuple[str, str, str]:
    """Only findings of one circle can repeat each other."""
    # A framework ranks 0-d tensors against others by one rule for all of its ops.
    is_promotion = finding.kind == "dtype" and {"0-d", "mixed-dtypes"} <= {*finding.features}
    return finding.target, finding.device, _PROMOTION if is_promotion else op_family(finding.api)


def is_slight(defect: Defect) -> bool:
    return defect.signature.symptom.detail == SINGLE_PRECISION


def is_repeat(forms: Sequence[Defect], other: Defect) -> bool:
    """Whether `other`, the less familiar, adds nothing to the forms of one defect."""
    shown = forms[0]
    if shown.signature.flaky and other.finding.status == "new":
        return False
    if circle(other.finding)[2] == _PROMOTION or any(_share_a_cause(f, other) for f in forms):
        return True
    if any(_differ_in_cause(form, other) for form in forms):
        return False
    if other.cause is None and not other.finding.edge:
        # A plain mistake on ordinary data is none of the weaknesses that have a cause.
        forms = [f for f in forms if f.cause is None or f.finding.kind != other.finding.kind]
    # One step from kind to kind at most: a chain of them would join any two defects.
    return any(
        _fail_alike(form, other)
        or (form.finding.kind == shown.finding.kind and _fail_together(form, other))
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


def _are_peers(first: Defect, second: Defect) -> bool:
    """If not, `second` must not pass for `first` by being broader: it may be a new defect."""
    return first.finding.status == second.finding.status


def _share_a_cause(first: Defect, second: Defect) -> bool:
    ours, theirs = first.signature.symptom, second.signature.symptom
    if all(is_slight(d) or d.cause == THROUGH_FLOAT32 for d in (first, second)):
        return True
    if ours.op == theirs.op and (_is_one_epsilon(first, second) or _is_one_epsilon(second, first)):
        return True
    if ours == theirs and first.finding.at_fault == second.finding.at_fault == "reference":
        return True
    if first.cause is None or first.cause != second.cause:
        return False
    is_one_kind = first.finding.kind == second.finding.kind
    if is_one_kind and first.cause != CANCELLATION:
        return True
    # A function has a formula for each range, and for its gradient; a variance serves them all.
    is_one_formula = ours.op in _BY_STATISTICS or bool(_data(first) & _data(second))
    return is_one_formula and (is_one_kind or ours.op == theirs.op)


def _needs_epsilon(defect: Defect) -> bool:
    needs_it = any(condition.topic == "eps" for condition in _own_trigger(defect))
    is_number = defect.finding.picture is not None and not defect.signature.symptom.detail
    return needs_it and is_number and defect.cause in (None, CONSTANT)


def _is_one_epsilon(first: Defect, second: Defect) -> bool:
    """A misplaced epsilon shows when it is large, and when the data is small."""
    if not _needs_epsilon(first) or second.finding.kind not in ("value", "grad"):
        return False
    is_small = second.cause is None and "tiny" in _data(second)
    return is_small or second.cause == CONSTANT or _needs_epsilon(second)


def _differ_in_cause(first: Defect, second: Defect) -> bool:
    causes = {defect.cause for defect in (first, second) if not is_slight(defect)} - {None}
    # One short type both overflows and loses digits.
    return len(causes) == 2 and not causes <= {CANCELLATION, OVERFLOW, THROUGH_FLOAT32}


def _own_trigger(defect: Defect) -> Trigger:
    return next(iter(defect.signature.triggers), ())


def _data(defect: Defect) -> set[str]:
    """The kinds of data that the defect's own case needs."""
    return {name for c in _own_trigger(defect) if c.key == "data" for name in c.values}


def _is_inherited(first: Defect, second: Defect) -> bool:
    """Whether two related ops fail alike under the same trigger."""
    symptom = first.signature.symptom
    if is_identified_by_message(symptom) and symptom.detail != NO_GRADIENT:
        return True
    return _is_explained(first, second)


def _numbers(finding: Finding) -> list[str]:
    marker = f" has {finding.kind} " if finding.kind in ("shape", "dtype") else " = "
    return [text.partition(marker)[2] for text in (finding.expected, finding.actual)]


def _is_other_form(first: Defect, second: Defect) -> bool:
    ours, theirs = first.finding, second.finding
    if second.signature.flaky and theirs.kind == "hang":
        return True  # it took nearly as long as the timeout
    signature = second.signature._replace(flaky=first.signature.flaky)
    if same_defect(first.signature, signature) or (
        _are_peers(first, second) and same_defect(signature, first.signature)
    ):
        return True
    if first.signature.symptom.detail == "fatal" and "SIGABRT" in ours.title + theirs.title:
        # A damaged heap kills by luck, so such triggers are rough.
        shared = {*ours.features} & {*theirs.features} - {HEAP}
        return not (ours.edge and theirs.edge) or bool(shared)
    # Two forms of an op may name their arguments differently, yet minimize to the same numbers.
    return all(_numbers(ours)) and _numbers(ours) == _numbers(theirs)


def _is_side_effect(first: Defect, second: Defect) -> bool:
    ours, theirs = first.finding, second.finding
    follows = theirs.kind in _CONSEQUENCES.get(ours.kind, ())
    # Float64 is judged so finely that it also shows where a gross defect does little harm.
    is_faint = (
        is_slight(second) and ours.kind == theirs.kind and first.signature.symptom.detail == ""
    )
    if is_faint and is_within(_own_trigger(second), _own_trigger(first)):
        return True
    # A constant kept as a float shows on any data; on odd data alone, it is another defect.
    if is_slight(second) and {*theirs.features} - {"float64", "complex128", second.cause}:
        is_alike = bool(_data(first) & _data(second)) or _is_explained(first, second)
        return is_alike and (follows or ours.kind == theirs.kind)
    details = {defect.signature.symptom.detail for defect in (first, second)}
    if not follows or details & {NO_GRADIENT, SINGLE_PRECISION}:
        return False
    if ours.kind == "error" and _are_peers(first, second) and _is_explained(second, first):
        return True
    # A wrong forward pass that happens to pass for right still shows in what comes after.
    if ours.kind == "value" and WRONG_FORWARD in theirs.features and not ours.edge:
        return True
    if first.cause == CONSTANT and theirs.kind == "grad" and _data(second) & {"tiny", "zero"}:
        return True
    if ours.kind == "state" and _needs_nothing(first) and _needs_nothing(second):
        return _is_in_backward(second)  # it finds an input changed
    return _is_explained(first, second)


def _needs_nothing(defect: Defect) -> bool:
    return is_plain(_own_trigger(defect))


def _is_in_backward(defect: Defect) -> bool:
    """A damaged heap kills later, so this goes by whether the minimal case has a backward pass."""
    return "backward" in defect.cases[-1] or defect.finding.kind == "grad"


def _stop_on_one_path(first: Defect, second: Defect) -> bool:
    """A wrong index gives a wrong result, an error or a crash, by what it happens to hit."""
    kinds = {first.finding.kind, second.finding.kind}
    details = {defect.signature.symptom.detail for defect in (first, second)}
    if not kinds & {"crash", "error"} or details & {NO_GRADIENT, SINGLE_PRECISION}:
        return False
    if _is_in_backward(first) != _is_in_backward(second):
        return False
    if kinds <= {"error", "shape"} and _is_one_refusal(first, second):
        return True
    ours, theirs = _own_trigger(first), _own_trigger(second)
    return takes_the_same_path(ours, theirs) or (
        _are_peers(first, second) and takes_the_same_path(theirs, ours)
    )


def _is_one_refusal(first: Defect, second: Defect) -> bool:
    """Whether an op is unfit for non-finite data, or for any call, and says so in two ways."""
    both = (first, second)
    if all(d.finding.kind == "error" and {"nan", "inf"} & _data(d) for d in both):
        return True
    refuses_all = any(d.finding.kind == "error" and _needs_nothing(d) for d in both)
    return refuses_all and _are_peers(first, second) and not any(d.finding.edge for d in both)


def _is_explained(broad: Defect, narrow: Defect) -> bool:
    return any(explains(a, b) for a in broad.signature.triggers for b in narrow.signature.triggers)
