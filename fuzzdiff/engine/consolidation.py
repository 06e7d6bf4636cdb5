"""One finding for each defect, however many specs and forms showed it, most serious first."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fuzzdiff.case.findings import Finding
from fuzzdiff.engine.defect import WRONG_FORWARD, Defect
from fuzzdiff.oracle.verdict import SINGLE_PRECISION
from fuzzdiff.triage.trigger import same_defect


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
        WRONG_FORWARD in finding.features or _is_slight(defect),
        not member[0].isupper(),
        member.endswith(("1d", "3d")),
        ".Tensor." in finding.api,
        finding.elements,
        finding.spec,
        finding.id,
    )


def _is_repeat(first: Defect, second: Defect) -> bool:
    """Two forms of an op may name their arguments differently, yet minimize to the same numbers."""

    def numbers(finding: Finding) -> list[str]:
        return [text.partition(" = ")[2] for text in (finding.expected, finding.actual)]

    if same_defect(first.signature, second.signature):
        return True
    ours, theirs = first.finding, second.finding
    if first.signature.symptom != second.signature.symptom:
        # A constant kept as a float shows on any data; on odd data alone, it is another defect.
        if _is_slight(second) and {*theirs.features} - {"float64", "complex128"}:
            return ours.kind == theirs.kind
        # A wrong result that happens to be within tolerance here still shows in its gradient.
        is_wrong_value = first.signature.symptom == ("value", second.signature.symptom.op, "")
        needs_no_more = not ours.edge or {*ours.features} <= {*theirs.features}
        return is_wrong_value and WRONG_FORWARD in theirs.features and needs_no_more
    if ours.kind == "crash" and ours.title.endswith("backward") == theirs.title.endswith(
        "backward"
    ):
        # Damaged memory kills by luck, so such triggers are rough.
        are_distinct = ours.edge and theirs.edge and not {*ours.features} & {*theirs.features}
        return first.signature.flaky <= second.signature.flaky and not are_distinct
    is_comparable = first.signature.flaky == second.signature.flaky and ours.edge == theirs.edge
    return is_comparable and all(numbers(ours)) and numbers(ours) == numbers(theirs)


def _absorb(first: Defect, repeat: Defect) -> Defect:
    ours, theirs, signature = first.finding, repeat.finding, first.signature
    also = tuple(sorted({*ours.also, theirs.api} - {ours.api}))
    if signature.symptom == repeat.signature.symptom:
        triggers = dict.fromkeys(signature.triggers + repeat.signature.triggers)
        signature = signature._replace(triggers=tuple(triggers))
    return Defect(replace(ours, count=ours.count + theirs.count, also=also), signature, first.cases)


def consolidate(defects: Iterable[Defect]) -> list[Defect]:
    groups: dict[tuple[str, str, str], list[Defect]] = {}
    for defect in sorted(defects, key=_familiarity):
        finding = defect.finding
        group = groups.setdefault((finding.target, finding.device, defect.signature.symptom.op), [])
        for position, first in enumerate(group):
            # Two entries of a baseline stay two.
            if finding.status != "known" and _is_repeat(first, defect):
                group[position] = _absorb(first, defect)
                break
        else:
            group.append(defect)
    return sorted((defect for group in groups.values() for defect in group), key=_seriousness)
