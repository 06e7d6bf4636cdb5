"""What a defect needs in order to show, and when two failures are the same defect."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.oracle.verdict import IMPRECISE, NO_GRADIENT, SINGLE_PRECISION, Symptom
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.traits import DATA_TRAITS, trait
from fuzzdiff.triage.trial import Trials

# How far a condition tells defects apart:
#   edge    an unusual input (NaN, an empty tensor): defects in one op that share one are one defect
#   mode    a dtype, a flag or a named mode, which selects a code path
#   number  sizes and numeric arguments: one defect shows at many combinations of them
Grade = Literal["edge", "mode", "number"]


# Nearly every case has these, so sharing one says nothing.
_GENERIC = ("size", "rank", "data", "upstream#", "dtype#")


class Condition(NamedTuple):
    key: str  # see `traits.trait`
    values: tuple[str, ...]
    grade: Grade
    words: str = ""

    @property
    def topic(self) -> str:
        return self.key.partition("#")[0]

    def checked(self) -> "Condition":
        """Raises ValueError for a stored condition that no trait can test."""
        if self.key == "data" and not set(self.values) <= DATA_TRAITS.keys():
            raise ValueError(f"unknown kind of data in {list(self.values)}")
        if self.key in ("size", "rank") and not (self.values and int(self.values[0]) > 1):
            raise ValueError(f"'{self.key}' needs a number above 1")
        return self


Trigger = tuple[Condition, ...]  # all of them are needed; the most telling comes first


class Signature(NamedTuple):
    """A known defect, as far as matching later failures goes. Any one trigger sets it off."""

    id: str
    symptom: Symptom
    triggers: tuple[Trigger, ...]
    flaky: bool = False


def fits(draft: Draft, trigger: Trigger) -> bool:
    with np.errstate(all="ignore"):
        return all(trait(key).holds(draft, values) for key, values, _, _ in trigger)


def switch_off(draft: Draft, condition: Condition, trials: Trials) -> Draft | None:
    """The same case without the condition, if the spec allows that."""
    with np.errstate(all="ignore"):
        for edit in trait(condition.key).removals(draft, condition.values):
            changed = trials.replay(draft, edit)
            # Exact values cannot be ruled out for certain, only made unlikely.
            if changed and (condition.values == ("exact",) or not fits(changed, (condition,))):
                return changed
    return None


def is_identified_by_message(symptom: Symptom) -> bool:
    """The same complaint from the same op is the same defect, whatever led to it."""
    if symptom.detail in (NO_GRADIENT, SINGLE_PRECISION, IMPRECISE):
        return True
    return symptom.kind in ("error", "crash") and symptom.detail != "fatal"


def _dtype_family(dtype: str) -> str:
    return (
        "halves"
        if dtype in dtypes.HALVES
        else np.dtype(dtype).kind.replace("u", "i").replace("b", "i")
    )


def _alike(first: Condition, second: Condition) -> bool:
    if first.topic != second.topic:
        return {first.key, second.key} == {"some-gradients", "skip#"}  # a gradient is absent
    if first.key == second.key == "dtype#":
        return bool(set(map(_dtype_family, first.values)) & set(map(_dtype_family, second.values)))
    if first.grade == second.grade == "number" and (
        first.key != "data" or "irregular" in first.values + second.values
    ):
        return True
    # In words too, since two specs may number the same alternatives differently.
    return (
        first.words == second.words or not first.values or bool({*first.values} & {*second.values})
    )


def _one_contains_other(first: Sequence[Condition], second: Sequence[Condition]) -> bool:
    fewer, more = sorted((first, second), key=len)
    return bool(fewer) and all(any(_alike(a, b) for b in more) for a in fewer)


def is_plain(trigger: Trigger) -> bool:
    """Whether the trigger needs nothing, or only a second element."""
    return all((condition.key, condition.values) == ("size", ("2",)) for condition in trigger)


def has_edge(trigger: Trigger) -> bool:
    return any(condition.grade == "edge" for condition in trigger)


def explains(broad: Trigger, narrow: Trigger) -> bool:
    """Whether `narrow` has all that is telling in `broad`, which must have something."""
    needs = [c for c in broad if c.grade != "number"] or [c for c in broad if c.key not in _GENERIC]
    is_by_broadcast = any(condition.key == "broadcast" for condition in needs)
    if needs and not is_by_broadcast and has_edge(narrow) and not has_edge(broad):
        # An edge input that fails without the data or the size that `broad` needs fails on its own.
        needs += [c for c in broad if c.key in ("data", "size") and c.values != ("imaginary",)]
    return bool(needs) and all(any(_alike(a, b) for b in narrow) for a in needs)


def _telling(trigger: Trigger) -> Trigger:
    return tuple(c for c in trigger if c.grade != "number" or c.key not in _GENERIC)


def takes_the_same_path(broad: Trigger, narrow: Trigger) -> bool:
    """Whether `narrow` gets to the faulty code of `broad`, where it may fail in another way."""
    if _start_at_one_length(broad, narrow):
        return True
    # What makes a wrong result visible is not needed in order to raise or to crash.
    path = _telling(broad)
    # Each input's gradient has code of its own.
    if any(c.key == "some-gradients" and c not in narrow for c in path):
        return False
    if any(c.grade != "number" and c.key != "dtype#" for c in path):
        return explains(path, narrow)
    # A dtype or a number is too little to go by, unless it is all that either needs, or both
    # need a higher rank as well.
    rest = _telling(narrow)
    share_rank = all(any(c.key == "rank" for c in trigger) for trigger in (broad, narrow))
    may_add = share_rank and not has_edge(narrow) and len(rest) > len(path)
    return (may_add or len(rest) == len(path)) and _one_contains_other(path, rest)


def is_within(narrow: Trigger, broad: Trigger) -> bool:
    """Whether a case of `narrow` sets off `broad` as well, going by all that `broad` needs."""
    needs = [c for c in broad if c.key not in ("size", "rank") and not _is_default(c)]
    return all(any(_alike(a, b) for b in narrow) for a in needs)


def _is_default(condition: Condition) -> bool:
    is_unsaid = condition.key == "dtype#" or condition.words.endswith(" left out")
    return condition.grade == "number" and is_unsaid


def _start_at_one_length(first: Trigger, second: Trigger) -> bool:
    """Two defects on ordinary data hardly begin at the very same odd length."""
    if any(c.grade == "edge" and c.values != ("exact",) for c in first + second):
        return False
    lengths = [
        {int(c.values[0]) for c in trigger if c.key == "size"} for trigger in (first, second)
    ]
    return any(length > 4 for length in lengths[0] & lengths[1])


def _special_values(trigger: Trigger) -> set[str]:
    """Such as p=inf: a number that a spec offers by itself, since it has code of its own."""
    return {
        c.words
        for c in trigger
        if c.grade == "number" and c.values and re.fullmatch(r"\w+=(-?inf|-[\d.]+)", c.words)
    }


def _odd_values(trigger: Trigger) -> int:
    return sum(c.key == "data" and c.grade == "edge" for c in trigger)


def _same_trigger(first: Trigger, second: Trigger) -> bool:
    if explains(first, second):
        return True
    if _start_at_one_length(first, second):
        return True
    # One that does without an edge input of the other's is more than it.
    if (has_edge(first) and not has_edge(second)) or 0 < _odd_values(second) < _odd_values(first):
        return False
    if explains(second, first) or _special_values(first) & _special_values(second):
        return True
    edges = [[c for c in trigger if c.grade == "edge"] for trigger in (first, second)]
    if all(edges):
        return _one_contains_other(*edges)
    if any(condition.grade != "number" for condition in first + second):
        return False
    return is_plain(first) or any(_alike(a, b) for a in first for b in second)


def same_defect(first: Signature, second: Signature) -> bool:
    """Whether `second` repeats `first`. One that needs nothing is more than one that needs some."""
    if first.symptom != second.symptom or first.flaky != second.flaky:
        return False
    if first.flaky or is_identified_by_message(first.symptom):
        return True
    return any(_same_trigger(a, b) for a in first.triggers for b in second.triggers)


def in_words(trigger: Trigger) -> str:
    # Nested choices of one argument each describe it; the innermost does so best.
    by_topic = {c.topic if "#" in c.key else c: c.words for c in trigger if c.words}
    phrases = list(dict.fromkeys(by_topic.values()))
    if not phrases:
        return "always"
    return "only with " + " and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))
