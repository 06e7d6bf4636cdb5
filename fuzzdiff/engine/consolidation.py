"""One finding for each defect, however many specs and forms showed it, most serious first."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fuzzdiff.case.findings import Finding
from fuzzdiff.case.naming import op_family
from fuzzdiff.engine.defect import WRONG_FORWARD, Defect
from fuzzdiff.oracle.verdict import SINGLE_PRECISION
from fuzzdiff.triage.trigger import explains, same_defect

# Under the same trigger, a failure of the first kind often shows as one of the others.
_CONSEQUENCES = {
    "shape": ("value", "grad", "error"),
    "state": ("error",),
    "value": ("grad",),
    "error": ("error",),
}


def _is_slight(defect: Defect) -> bool:
    return defect.signature.symptom.detail == SINGLE_PRECISION


def _seriousness(defect: Defect) -> tuple[Any, ...]:
    """Crashes, then wrong results on ordinary inputs; differences on edge inputs last."""
    finding = defect.finding
    is_fatal = finding.kind in ("crash", "hang")
    return (
        ("new", "flaky", "known").index(finding.status),
        not is_fatal,
        finding.edge,
        _is_slight(defect),
        finding.at_fault == "reference",
        finding.kind in ("error", "dtype"),
        -finding.count,
        finding.id,
    )


def _familiarity(defect: Defect) -> tuple[Any, ...]:
    """Which of several forms of one defect to show: an accepted one, else the best known form."""
    finding = defect.finding
    member = finding.api.rpartition(".")[2]
    return (
        ("known", "new", "flaky").index(finding.status),
        _is_slight(defect),
        {"shape": 0, "state": 1, "value": 1}.get(finding.kind, 2),
        op_family(finding.api) != defect.signature.symptom.op,
        not member[0].isupper(),
        member.endswith(("1d", "3d")),
        member.replace("_", "") != defect.signature.symptom.op,  # an alias
        ".Tensor." in finding.api,
        finding.elements,
        finding.spec,
        finding.id,
    )


def _numbers(finding: Finding) -> list[str]:
    marker = " has shape " if finding.kind == "shape" else " = "
    return [text.partition(marker)[2] for text in (finding.expected, finding.actual)]


def _is_repeat(first: Defect, second: Defect) -> bool:
    """Whether `second`, the less familiar, adds nothing to `first`."""
    ours, theirs = first.finding, second.finding
    if first.signature.flaky and theirs.status == "new":
        return False
    if first.signature.symptom.op != second.signature.symptom.op:
        return _is_inherited(first, second)
    if first.signature.symptom != second.signature.symptom:
        return _is_side_effect(first, second)
    signature = second.signature._replace(flaky=first.signature.flaky)
    # A new defect that is broader than an accepted one must not pass for it.
    if same_defect(first.signature, signature) or (
        ours.status == theirs.status and same_defect(signature, first.signature)
    ):
        return True
    if first.signature.symptom.detail == "fatal" and "SIGABRT" in ours.title + theirs.title:
        # A damaged heap kills by luck, so such triggers are rough.
        return not (ours.edge and theirs.edge) or bool({*ours.features} & {*theirs.features})
    # Two forms of an op may name their arguments differently, yet minimize to the same numbers.
    return all(_numbers(ours)) and _numbers(ours) == _numbers(theirs)


def _is_inherited(first: Defect, second: Defect) -> bool:
    """Whether two ops of one family fail alike under the same trigger."""
    ours, theirs = first.signature.symptom, second.signature.symptom
    if (
        ours._replace(op="") != theirs._replace(op="")
        or first.finding.status != second.finding.status
    ):
        return False
    return _is_slight(first) or _is_explained(first, second) or _is_explained(second, first)


def _is_side_effect(first: Defect, second: Defect) -> bool:
    ours, theirs = first.finding, second.finding
    # A constant kept as a float shows on any data; on odd data alone, it is another defect.
    if _is_slight(second) and {*theirs.features} - {"float64", "complex128"}:
        return ours.kind == theirs.kind
    has_own_name = any(
        d.signature.symptom.detail and d.finding.kind != "error" for d in (first, second)
    )
    if has_own_name or theirs.kind not in _CONSEQUENCES.get(ours.kind, ()):
        return False
    if ours.kind == "error" and ours.status == theirs.status and _is_explained(second, first):
        return True
    # A wrong forward pass that happens to pass for right still shows in what comes after.
    if ours.kind == "value" and WRONG_FORWARD in theirs.features and not ours.edge:
        return True
    return _is_explained(first, second)


def _is_explained(broad: Defect, narrow: Defect) -> bool:
    return any(explains(a, b) for a in broad.signature.triggers for b in narrow.signature.triggers)


def _absorb(first: Defect, repeat: Defect) -> Defect:
    ours, theirs = first.finding, repeat.finding
    also = tuple(sorted({*ours.also, theirs.api} - {ours.api}))
    first = replace(first, finding=replace(ours, count=ours.count + theirs.count, also=also))
    forms = [replace(first, other_symptoms=()), *first.other_symptoms]
    for position, form in enumerate(forms):
        if form.signature.symptom == repeat.signature.symptom:
            triggers = dict.fromkeys(form.signature.triggers + repeat.signature.triggers)
            forms[position] = replace(
                form, signature=form.signature._replace(triggers=(*triggers,))
            )
            break
    else:
        forms.append(repeat)
    return replace(forms[0], other_symptoms=tuple(forms[1:]))


def consolidate(defects: Iterable[Defect]) -> list[Defect]:
    groups: dict[tuple[str, str, str], list[Defect]] = {}
    for defect in sorted(defects, key=_familiarity):
        finding = defect.finding
        group = groups.setdefault((finding.target, finding.device, op_family(finding.api)), [])
        for position, first in enumerate(group):
            if _is_repeat(first, defect):
                group[position] = _absorb(first, defect)
                break
        else:
            group.append(defect)
    return sorted((defect for group in groups.values() for defect in group), key=_seriousness)
