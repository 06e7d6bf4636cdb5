"""The order in which findings are shown, and their groups. Neither changes a status."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import Any, get_args

from fuzzdiff.case.findings import OtherSymptom, Status
from fuzzdiff.case.model import CLAIMS
from fuzzdiff.ops.records import op_family
from fuzzdiff.oracle.verdict import NO_GRADIENT, SINGLE_PRECISION
from fuzzdiff.triage.causes import THROUGH_FLOAT32
from fuzzdiff.triage.defect import HEAP, Defect
from fuzzdiff.triage.harm import harm, tier
from fuzzdiff.triage.identity import topic


def _rank(defect: Defect) -> tuple[Any, ...]:
    finding = defect.finding
    status = get_args(Status).index(finding.status)
    return status, not finding.before, tier(defect), -round(harm(defect), 3), finding.id


def _keys(defect: Defect) -> Iterator[Hashable]:
    """Findings that share any of these are shown together."""
    finding, symptom = defect.finding, defect.signature.symptom
    family = op_family(finding.api)
    if symptom.detail == NO_GRADIENT:
        yield family, NO_GRADIENT  # each op has a backward pass of its own
    elif symptom.names_its_cause:
        yield symptom.kind, symptom.detail
    elif not finding.edge:
        yield symptom.op  # a wrong result shows again in the gradient, or as a crash
    if symptom.detail == SINGLE_PRECISION:
        yield family, THROUGH_FLOAT32
    if HEAP in finding.features:
        yield family, HEAP
    if defect.cause:
        yield family, defect.cause
    if finding.kind == "dtype" and "mixed-dtypes" in finding.features:
        yield "type promotion"
    for trigger in defect.signature.triggers[:1]:
        topics = frozenset(map(topic, trigger))
        yield family, topics
        if defect.cause:
            yield defect.cause, finding.kind, topics


def ranked(defects: Iterable[Defect]) -> list[Defect]:
    """The most serious first, each with its group and the others in it."""
    ordered = sorted(defects, key=_rank)
    leaders: dict[Hashable, int] = {}
    groups: dict[int, list[Defect]] = {}
    leader_of = []
    for position, defect in enumerate(ordered):
        finding = defect.finding
        scope = finding.target, finding.device, finding.status, finding.at_fault == "reference"
        checks = frozenset(finding.features).intersection(CLAIMS)
        keys = [(scope, checks, key) for key in _keys(defect)]
        leader = min((leaders[key] for key in keys if key in leaders), default=position)
        if leader == position:  # only a leader's keys count, or chains would join everything
            leaders |= dict.fromkeys(keys, position)
        groups.setdefault(leader, []).append(defect)
        leader_of.append(leader)
    return [_in_group(d, groups[leader]) for d, leader in zip(ordered, leader_of, strict=True)]


def _in_group(defect: Defect, group: list[Defect]) -> Defect:
    followers = [other.finding for other in group[1:]] if defect is group[0] else []
    others = tuple(
        OtherSymptom(f.id, f.api, f.kind, f.title, f.trigger, f.reproducer) for f in followers
    )
    finding = replace(defect.finding, group=group[0].finding.id, other_symptoms=others)
    return replace(defect, finding=finding)


def best_known_form(defects: Iterable[Defect]) -> Defect:
    """Of one defect as several specs showed it, the one to show."""

    def preference(defect: Defect) -> tuple[Any, ...]:
        finding = defect.finding
        member = finding.api.rpartition(".")[2]
        is_alias = defect.signature.symptom.op not in member.replace("_", "").lower()
        return (
            ("known", "new", "flaky", "wider").index(finding.status),
            finding.edge,
            not finding.tested or finding.tested.share < 0.5,
            is_alias,
            member.endswith(("1d", "3d")),
            ".Tensor." in finding.api,
            finding.elements,
            finding.spec,
        )

    return min(defects, key=preference)
