"""One mistake shows in several ways: as a wrong result, in the last digits, or in a gradient."""

from collections.abc import Sequence

from fuzzdiff.oracle.blame import follows_from_forward
from fuzzdiff.oracle.verdict import IMPRECISE, Symptom
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.covers import switched_off
from fuzzdiff.triage.identity import distinctive
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Signature, Trigger

_COMMON = 0.5  # of the calls inside a trigger, the share that fails


def plainness(symptom: Symptom) -> int:
    """A mistake is filed under the plainest way in which it shows."""
    if symptom.is_slight:
        return 0 if symptom.detail == IMPRECISE else 1
    return 2 if symptom.kind == "grad" else 3


def plainer_defect(known: Sequence[Signature], draft: Draft, trials: Trials) -> Signature | None:
    """The defect of the same op that this failure is another sign of, if any is."""
    ours = trials.symptom
    for defect in known if ours.is_numeric else ():
        theirs = defect.symptom
        if defect.flaky or theirs.op != ours.op or not theirs.is_numeric:
            continue
        if any(_explains(defect, trigger, draft, trials) for trigger in defect.triggers):
            return defect
    return None


def _explains(defect: Signature, trigger: Trigger, draft: Draft, trials: Trials) -> bool:
    ours, theirs = trials.symptom, defect.symptom
    is_one_function = trials.lab.space.policy.is_one_function
    if is_one_function and ours.is_wrong_number and theirs.is_wrong_number:
        return _passes_without(_of_call(trigger), draft, trials)
    if plainness(ours) >= plainness(theirs):
        return False
    conditions = _of_call(distinctive(trigger))
    if not trials.is_inside(draft, conditions):
        return False
    if ours.is_slight:
        is_nearly_always = not conditions and defect.failure_rate >= _COMMON
        return is_nearly_always or _passes_without(conditions, draft, trials)
    verdict, side = trials.verdict(draft), trials.lab.side
    if theirs.kind != "value" or verdict.failure is None or side.target.compiles:
        return False
    return follows_from_forward(verdict.case, verdict.failure, side)


def _of_call(trigger: Trigger) -> Trigger:
    """A mistake also shows on other data than it was seen on, if the call is what sets it off."""
    return tuple(condition for condition in trigger if not condition.is_about_data) or trigger


def _passes_without(conditions: Trigger, draft: Draft, trials: Trials) -> bool:
    outside = (
        switched_off(draft, conditions, trials) if trials.is_inside(draft, conditions) else None
    )
    return outside is not None and trials.verdict(outside).status == "passed"
