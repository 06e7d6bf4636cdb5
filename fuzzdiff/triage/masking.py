"""A minimal failure may be the trace of a plainer one, which its data happens to mask."""

from collections.abc import Callable

from fuzzdiff.ops.records import op_name
from fuzzdiff.oracle.verdict import Failure
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.edits import ORDINARY_SIZES, resized
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition

_REDRAWS = 3
_UNUSUAL_DATA = (
    Condition("inputs.smallest", "<", ORDINARY_SIZES[0]),
    Condition("inputs.largest", ">", ORDINARY_SIZES[1]),
)


def unmasked(draft: Draft, trials: Trials) -> Draft | None:
    """The call on other data, where it shows that plainer failure."""
    return _wrong_earlier_step(draft, trials) or _wrong_on_ordinary_data(draft, trials)


def _wrong_earlier_step(draft: Draft, trials: Trials) -> Draft | None:
    """An earlier step may have been right only by luck."""
    ops = [op_name(step.api) for step in draft.case.steps]
    symptom = trials.symptom
    if draft.case.returns or symptom.op not in ops[1:] or symptom.kind == "hang":
        return None
    earlier = ops[: ops.index(symptom.op)]
    # With one element to an axis, every neighbour of an element may be its copy.
    grown = trials.replay(draft, resized(draft, lambda size: max(size, 2))) or draft
    return _redrawn(grown, trials, lambda f: f.kind == "value" and f.symptom.op in earlier)


def _wrong_on_ordinary_data(draft: Draft, trials: Trials) -> Draft | None:
    """Beside a larger term, or where a function is flat, a mistake shows in the last digits."""
    if not trials.symptom.is_slight:
        return None
    if not any(trials.is_inside(draft, (condition,)) for condition in _UNUSUAL_DATA):
        return None
    slight = trials.verdict(draft).failure
    return slight and _redrawn(
        draft, trials, lambda f: f.key == slight.key and f.symptom.is_wrong_number
    )


def _redrawn(draft: Draft, trials: Trials, is_plainer: Callable[[Failure], bool]) -> Draft | None:
    """One of several draws of ordinary data, if they all fail so."""
    other = None
    for seed in range(_REDRAWS):
        other = trials.redraw(draft, seed)
        failure = other and trials.verdict(other).failure
        if not failure or not is_plainer(failure):
            return None
    return other
