"""A finding's id: a digest of what the defect is, and not of the case that showed it."""

import hashlib
import re
from collections.abc import Sequence

from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.edits import ORDINARY_SIZES
from fuzzdiff.triage.trigger import Condition, Trigger

# An id may end in how its finding stands to an earlier build, or to a baseline entry of that id.
_STANDING = re.compile(r"(-before|-wider|-worse)$")
# One defect's trigger may be learned in any of the terms that have the same topic.
_TOPICS = {
    **dict.fromkeys(("numel", "longest", "shape", "block"), "size"),
    **dict.fromkeys(("lowest", "highest", "largest", "spread", "offset"), "magnitude"),
    **dict.fromkeys(("ties", "halves", "whole"), "exact"),
    "in_data": "exact",
    "requires_grad": "frozen",
    "layout": "strided",
    "mixed": "dtype",
}
_OF_TENSORS = ("empty", "scalar", "strided", "ndim", "dtype", "frozen")


def _bound_of(condition: Condition) -> float:
    return condition.value if type(condition.value) in (int, float) else 0


def topic(condition: Condition) -> str:
    """What a condition is about, without its numbers."""
    name = condition.property_name
    if _TOPICS.get(name) == "magnitude" and abs(_bound_of(condition)) <= ORDINARY_SIZES[1]:
        return "range"
    if name in _TOPICS or name in _OF_TENSORS or condition.is_about_data:
        return _TOPICS.get(name, name)
    return condition.argument


def _is_distinctive(condition: Condition) -> bool:
    """False of what most calls have, such as float32: one run may learn it, and the next not."""
    _, sign, value = condition
    if topic(condition) == "dtype" and sign == "in":
        return "float32" not in value
    if topic(condition) in ("size", "ndim"):
        return sign in (">=", ">") and value > 2
    if topic(condition) == "frozen":
        return value == (condition.property_name == "frozen",)
    return condition.subject not in ("backward", "backward.ones", "api")


def distinctive(trigger: Trigger) -> Trigger:
    return tuple(filter(_is_distinctive, trigger))


def as_accepted(name: str) -> str:
    """The id that a finding has in a baseline."""
    return _STANDING.sub("", name)


def defect_id(
    target: str, device: str, symptom: Symptom, triggers: Sequence[Trigger], flaky: bool = False
) -> str:
    topics = sorted(
        {topic(condition) for trigger in triggers for condition in distinctive(trigger)}
    )
    # Where the message tells defects apart, the trigger need not.
    learned = None if not triggers else () if symptom.names_its_cause else topics
    identity = repr((target, device, *symptom, learned, flaky))
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()
    return f"{re.sub('[^a-z0-9]', '', symptom.op.lower())[:16] or 'op'}-{digest[:7]}"
