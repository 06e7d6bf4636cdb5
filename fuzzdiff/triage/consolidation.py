"""One finding for each defect, however many specs and forms showed it, most serious first."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fuzzdiff.case.findings import OtherSymptom
from fuzzdiff.ops.records import op_family
from fuzzdiff.oracle.verdict import IMPRECISE
from fuzzdiff.triage.defect import Defect
from fuzzdiff.triage.duplicates import duplicate_scope, is_duplicate

_EDGE_INPUTS = frozenset(("nan", "inf", "empty", "0-d", "non-contiguous"))


def _seriousness(defect: Defect) -> tuple[Any, ...]:
    """Crashes, then wrong results on ordinary inputs; differences on edge inputs last."""
    finding = defect.finding
    kinds = {finding.kind, *(other.kind for other in finding.other_symptoms)}
    is_fatal = bool(kinds & {"crash", "hang"})
    return (
        ("new", "flaky", "known").index(finding.status),
        not is_fatal,
        defect.signature.symptom.detail == IMPRECISE,
        finding.edge,
        defect.is_single_precision,
        finding.at_fault == "reference",
        finding.kind in ("error", "dtype"),
        -finding.count,
        finding.id,
    )


def _display_preference(defect: Defect) -> tuple[Any, ...]:
    """Which of several forms of one defect to show: an accepted one, else the best known form."""
    finding = defect.finding
    member = finding.api.rpartition(".")[2]
    # A crash in the backward pass may follow from a wrong forward result.
    crash_rank = 3 if "backward" in defect.cases[-1] else 0
    return (
        ("known", "new", "flaky").index(finding.status),
        defect.is_single_precision,
        {"crash": crash_rank, "shape": 1, "state": 2, "value": 2}.get(finding.kind, 4),
        # An op's refusal of the simplest call comes before those that it explains.
        not (finding.kind == "error" and not any(c.words for c in defect.own_trigger)),
        op_family(finding.api) != defect.signature.symptom.op,
        not member[0].isupper(),
        member.endswith(("1d", "3d")),
        member.replace("_", "") != defect.signature.symptom.op,  # an alias
        ".Tensor." in finding.api,
        finding.elements,
        finding.spec,
        finding.id,
    )


def _symptom_class(defect: Defect) -> tuple[Any, ...]:
    """How a defect shows, whatever the op."""
    if defect.is_single_precision:
        return ()
    return defect.finding.kind, defect.cause, _EDGE_INPUTS & {*defect.finding.features}


def _absorb(forms: list[Defect], repeat: Defect) -> None:
    """`forms` has a witness for each class of symptom of one defect, the one to show first."""
    shown, theirs = forms[0].finding, repeat.finding
    also = tuple(sorted({*shown.also, theirs.api} - {shown.api}))
    forms[0] = replace(
        forms[0], finding=replace(shown, count=shown.count + theirs.count, also=also)
    )
    for position, form in enumerate(forms):
        if form.signature.symptom == repeat.signature.symptom and _symptom_class(
            form
        ) == _symptom_class(repeat):
            triggers = dict.fromkeys(form.signature.triggers + repeat.signature.triggers)
            forms[position] = replace(
                form, signature=form.signature._replace(triggers=(*triggers,))
            )
            return
    forms.append(repeat)


def _as_one(forms: list[Defect]) -> Defect:
    shown, *others = forms
    folder = f"findings/{shown.finding.id}/also"
    by_class: dict[tuple[Any, ...], Defect] = {}
    for form in forms:
        by_class.setdefault(_symptom_class(form), form)
    listed = tuple(
        OtherSymptom(f.id, f.api, f.kind, f.title, f.trigger, f"{folder}/{f.id}/repro.py")
        for f in (form.finding for form in by_class.values() if form is not shown)
    )
    finding = replace(shown.finding, other_symptoms=listed)
    return replace(shown, finding=finding, other_symptoms=tuple(others))


def consolidate(defects: Iterable[Defect]) -> list[Defect]:
    scopes: dict[tuple[str, str, str], list[list[Defect]]] = {}
    for defect in sorted(defects, key=_display_preference):
        groups = scopes.setdefault(duplicate_scope(defect.finding), [])
        for forms in groups:
            if is_duplicate(forms, defect):
                _absorb(forms, defect)
                break
        else:
            groups.append([defect])
    merged = (_as_one(forms) for groups in scopes.values() for forms in groups)
    return sorted(merged, key=_seriousness)
