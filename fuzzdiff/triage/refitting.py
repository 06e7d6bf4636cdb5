"""When a failure outside a new defect's triggers is still that defect, under a wider condition.

A trigger that every call inside bore out is taken at its word, and what fails outside it is another
defect. A loose one has conditions that only came with the real one, and may lose them.
"""

from collections.abc import Sequence

from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.covers import switched_off
from fuzzdiff.triage.facts import Facts
from fuzzdiff.triage.identity import distinctive, topic
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition, Signature, Trigger

_EXACT, _RARE = 0.9, 1 / 3  # shares of the calls inside a trigger that fail
_NOT_FINITE = {"nan", "inf", "nonfinite"}


def refit(
    filed: Sequence[Signature], draft: Draft, trials: Trials
) -> tuple[Signature, Trigger] | None:
    """A defect of this run that explains the failure, and the trigger that takes it in."""
    facts = trials.facts(draft)
    for defect in filed:
        if defect.symptom != trials.symptom or defect.flaky:
            continue
        for trigger in defect.triggers:
            shared = _met_by(facts, trigger)
            if defect.symptom.names_its_cause:
                return defect, shared or (Condition("api", "in", (facts["api"],)),)
            if defect.failure_rate < _EXACT and (shared := distinctive(shared)):
                outside = switched_off(draft, shared, trials)
                if outside is not None and trials.result(outside) == "passes":
                    return defect, shared
    return None


def _met_by(facts: Facts, trigger: Trigger) -> Trigger:
    """Its conditions that hold, where NaN and infinity stand in for each other."""
    widened = (
        c._replace(subject=f"{c.argument}.nonfinite")
        if c.property_name in _NOT_FINITE and not c.holds(facts)
        else c
        for c in trigger
    )
    return tuple(condition for condition in widened if condition.holds(facts))


def is_same_mistake(one: Signature, other: Signature) -> bool:
    """Of two defects whose triggers have been learned."""
    alike = [
        (s.symptom, s.status, s.is_regression, s.flaky, bool(s.triggers)) for s in (one, other)
    ]
    if alike[0] != alike[1] or one.flaky or not one.triggers or one.status == "known":
        return False
    worse, better = sorted((one.failure_rate, other.failure_rate))
    if worse >= _EXACT:
        return False
    return bool(_topics(one) & _topics(other)) or (worse < _RARE and better < _EXACT)


def _topics(defect: Signature) -> set[str]:
    topics = {topic(condition) for trigger in defect.triggers for condition in distinctive(trigger)}
    return topics | {"nonfinite"} if topics & _NOT_FINITE else topics
