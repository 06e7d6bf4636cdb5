"""Take steps out of a failing program, until only those are left that the failure needs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fuzzdiff.execution.programs.focus import connectives
from fuzzdiff.execution.programs.regions import REGION
from fuzzdiff.execution.programs.source import Programs, slot_path
from fuzzdiff.execution.programs.traits import UNDER
from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Failure
from fuzzdiff.sampling import Source
from fuzzdiff.sampling.calling_again import OTHER_CALLS, CalledAgain
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.halving import by_halves
from fuzzdiff.triage.trial import Edit, Trials
from fuzzdiff.triage.trigger import Signature

_FORM = re.compile(r"(\d+)\.y#0")


def with_skeleton(source: Source, draft: Draft) -> Source:
    """A source of programs that all have the draft's steps."""
    if isinstance(source, CalledAgain):
        return replace(source, source=with_skeleton(source.source, draft))
    assert isinstance(source, Programs)
    skeleton = {path: choice.value for path, choice in draft.of_kind("structure")}
    return replace(source, skeleton=skeleton, forms=_forms(draft))


def _forms(draft: Draft) -> dict[str, int]:
    """The choices that say which of its calls each connective makes, and in what region."""
    return {
        path: choice.value
        for path, choice in draft.of_kind("option")
        if path.endswith(f".{REGION}")
        or (
            (found := _FORM.fullmatch(path))
            and draft.choices[slot_path(int(found[1]))].value.spec in connectives()
        )
    }


def fewest_steps(draft: Draft, first: Failure, trials: Trials, known: Sequence[Signature]) -> Draft:
    """Which step is blamed, and where a wrong value shows, both change as steps go."""

    def accept(edit: Edit) -> bool:
        nonlocal draft
        edited = None if trials.lab.out_of_time else trials.replay(draft, edit)
        if edited is None or edited.fingerprint == draft.fingerprint:
            return False
        failure = trials.verdict(edited).failure
        if failure is None or _nature(failure) != _nature(first):
            return False
        draft = edited
        return True

    def drop(paths: Sequence[str]) -> bool:
        slots = {path: draft.choices[path].value for path in paths if path in draft.choices}
        skipped = {
            path: slot._replace(is_skipped=True) for path, slot in slots.items() if slot.bound
        }
        if slots.keys() >= _ops_by_slot(draft).keys():
            return False  # a program needs a step
        gone = dict.fromkeys(slots)
        return accept(gone) or (len(slots) == 1 and bool(skipped) and accept(skipped))

    # Most failures are a known one again, and each try may cost a compile.
    failure: Failure | None = first
    for ops in sorted({signature.ops for signature in known}, key=sorted):
        by_slot = _ops_by_slot(draft)
        if ops <= set().union(*by_slot.values()) and drop(
            [p for p, own in by_slot.items() if not own & ops]
        ):
            failure = trials.verdict(draft).failure
            break
    if failure and failure.among and any(other.symptom == failure.symptom for other in known):
        return draft
    accept({OTHER_CALLS: 0})
    accept({UNDER: 0})
    before: list[str] = []
    while before != (paths := list(_ops_by_slot(draft))):
        before = paths
        by_halves(paths[::-1], drop)
    # Of the ops that a connective may be, the first, so that one defect has one form.
    for path in _forms(draft):
        accept({path: 0})
    return draft


def with_their_ops_in(draft: Draft, known: Sequence[Signature]) -> list[Signature]:
    """The defects of which the program has all the ops."""
    ops = {op_name(step.api) for step in draft.case.calls}
    return [signature for signature in known if signature.ops <= ops]


def _nature(failure: Failure) -> tuple[str, str]:
    is_error = failure.kind == "error"
    return (failure.kind, failure.symptom.detail * is_error) if failure.stop else ("wrong", "")


def _ops_by_slot(draft: Draft) -> dict[str, set[str]]:
    ops: dict[str, set[str]] = {}
    for step in draft.case.calls:
        number = step.name.removeprefix(step.name.rstrip("0123456789"))
        ops.setdefault(slot_path(int(number)), set()).add(op_name(step.api))
    return ops
