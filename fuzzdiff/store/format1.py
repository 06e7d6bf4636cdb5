"""Triggers as the first release stored them, restated as conditions on the call."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.triage.facts import SIMPLEST
from fuzzdiff.triage.trigger import Condition, Trigger, trigger_from_text, without_repeats

StoredCondition = tuple[str, Sequence[str], str]  # its key, its values and its words

_MOST_TRIGGERS = 64  # from one stored trigger
_DATA = {
    "nan": ["inputs.nan"],
    "inf": ["inputs.inf"],
    "large": ["inputs.largest > 12"],
    "large-integer": ["inputs.largest > 12"],
    "tiny": ["inputs.smallest < 0.01"],
    "zero": ["inputs.zero"],
    "imaginary": ["inputs.imaginary"],
    "exact": ["inputs.ties", "inputs.whole", "inputs.halves"],
    "irregular": ["always"],
    "negative": ["inputs.lowest < 0"],
    "above-one": ["inputs.largest > 1"],
    "below-one": ["inputs.smallest < 1"],
}
_TRAITS = {
    "empty": "inputs.empty",
    "0-d": "inputs.scalar",
    "non-contiguous": "inputs.strided",
    "mixed-dtypes": "inputs.mixed",
    "broadcast": "choice('broadcast')",
    "some-gradients": "choice('some-gradients')",
    "backward#": "backward",
    "upstream#": "not backward.ones",
    "skip#": "backward.partial",
}


def migrate_triggers(
    stored: Iterable[Iterable[StoredCondition]], symptom: Symptom, witness: Case
) -> tuple[Trigger, ...]:
    """Raises ValueError."""
    triggers: list[Trigger] = []
    for conditions in stored:
        each = [list(_alternatives(*condition, witness)) for condition in conditions]
        combined = itertools.islice(itertools.product(*each), _MOST_TRIGGERS)
        triggers += [tuple(dict.fromkeys(itertools.chain(*parts))) for parts in combined]
    # That release knew such a failure by its message alone.
    return ((),) if symptom.names_its_cause else without_repeats(triggers)


def _alternatives(key: str, values: Sequence[str], words: str, witness: Case) -> Iterator[Trigger]:
    if key == "data":
        if not set(values) <= _DATA.keys():
            raise ValueError(f"unknown kind of data in {list(values)}")
        yield from (trigger_from_text(text) for name in values for text in _DATA[name])
    elif key in ("size", "rank"):
        if not (values and int(values[0]) > 1):
            raise ValueError(f"'{key}' needs a number above 1")
        subject = "inputs.numel" if key == "size" else "inputs.ndim"
        yield (Condition(subject, ">=", int(values[0])),)
    elif key in _TRAITS:
        yield trigger_from_text(_TRAITS[key])
    elif key == "dtype#" and values and set(values) <= set(dtypes.ALL):
        yield (Condition("inputs.dtype", "in", tuple(values)),)
    elif len(values) == 1 and (flag := _keyword(words, witness)):
        yield (flag,)
    elif values:
        yield (Condition(f"choice({key!r})", "in", tuple(values)),)
    else:
        yield (Condition(f"choice({key + SIMPLEST!r})", "in", (False,)),)


def _keyword(words: str, witness: Case) -> Condition | None:
    """`ceil_mode=True`, if the witness is called with just that."""
    name, _, text = words.partition("=")
    for step in witness.all_steps():
        value: Any = step.kwargs.get(name)
        if isinstance(value, bool | str) and repr(value) == text:
            return Condition(name, "in", (value,))
    return None
