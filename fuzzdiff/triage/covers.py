"""The one relation that makes a failure known, on the command line and under pytest alike."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.edits import call_edits, data_edits
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition, Signature, Trigger, is_scope

_TRIES = 6  # for a neighbour that both sides can run
_MOST_DEFECTS = 6  # in one failure


def covers(
    known: Sequence[Signature],
    draft: Draft,
    trials: Trials,
    is_trusted: Callable[[Signature], bool] = lambda _: False,
) -> tuple[Signature | None, Draft]:
    """The defect that explains a failure with the symptom of `trials`, if any does.

    A defect covers a failure if op, kind and message agree, the failure is inside one of its
    triggers, and it goes away when that trigger is switched off. With no condition that can be
    switched off, or if the defect `is_trusted`, the first two are enough.

    If the failure outlives the trigger, that case is the one to explain, and is returned.
    """
    candidates = [
        (trigger, defect)
        for defect in known
        if defect.symptom == trials.symptom and not defect.flaky
        for trigger in defect.triggers
    ]
    # A trigger with no condition fits every call, so it comes last.
    candidates.sort(key=lambda pair: not pair[0] or is_scope(pair[0]))
    left: list[Trigger] = []
    for _ in range(_MOST_DEFECTS):
        fitting = next((pair for pair in candidates if trials.is_inside(draft, pair[0])), None)
        if fitting is None:
            break
        trigger, defect = fitting
        if not left and is_trusted(defect):
            return defect, draft
        # Going back into a trigger that was left would go round in a circle, so it comes last.
        onward = switched_off(draft, trigger, trials, left) if left else None
        outside = onward or switched_off(draft, trigger, trials)
        if outside is None or not trials.shows(trials.verdict(outside)):
            return defect, draft
        left.append(trigger)
        draft = outside
    return None, draft


def switched_off(
    draft: Draft, trigger: Trigger, trials: Trials, avoided: Sequence[Trigger] = ()
) -> Draft | None:
    for condition in () if is_scope(trigger) else trigger:
        neighbours = (
            neighbour
            for neighbour in without(draft, condition, trials)
            if not any(trials.is_inside(neighbour, other) for other in avoided)
        )
        for neighbour in islice(neighbours, _TRIES):
            if trials.verdict(neighbour).status in ("passed", "failed"):
                return neighbour
    return None


def without(draft: Draft, condition: Condition, trials: Trials) -> Iterator[Draft]:
    """The draft's neighbours that do not meet the condition, the nearest first."""
    edits = data_edits(draft) if condition.is_about_data else call_edits(draft, condition)
    for edit in edits:
        neighbour = trials.replay(draft, edit)
        if neighbour is not None and not trials.is_inside(neighbour, (condition,)):
            yield neighbour
