"""From calls that failed and calls that passed, the few conditions that tell them apart.

Conditions are added one at a time by their information gain, as in FOIL, and then each is made as
wide as the failures ask. One that the calls do not show to be needed is dropped. All must hold of
the minimal case. A set of calls is a bit mask.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from fuzzdiff.case.endings import chance_of_so_many
from fuzzdiff.triage.edits import ORDINARY_SIZES
from fuzzdiff.triage.facts import SEQUENCE, Facts
from fuzzdiff.triage.trigger import Condition, Trigger, is_inside

_MOST_CONDITIONS = 4
_MOST_VALUES = 12
_COUNTS = (".ndim", ".length")
_CHANCE, _RARER = 0.001, 6  # see `_is_needed`; hundreds of conditions are tried
_CONVINCING = 40  # failures inside a condition that no single edit has shown to matter
# The share of the passes outside a condition that widening it may let in.
_ROOM = {"all": 0.9, "most": 0.5, "near": 0.5, "few": 0.1}
# Among conditions that do about as well, the plainer one wins.
_PLAINNESS = {
    **dict.fromkeys(("given", "min", "max", "longest", "nonfinite", "frozen"), 0.95),
    **dict.fromkeys(("lowest", "highest", "largest", "smallest", "layout"), 0.93),
    **dict.fromkeys(("shape", "block", "spread", "offset", "first", "last", "mixed"), 0.88),
    "resized": 0.9,
    **dict.fromkeys(("even", "whole", "fractional"), 0.75),
}


# Which failures the trigger must take in. "all", if their message shows them to be one defect.
# Otherwise "most"; failing that, those "near" the minimal case; and for a rare failure, a "few".
Reach = Literal["all", "most", "near", "few"]


class Sample(NamedTuple):
    facts: Facts
    fails: bool
    is_near: bool = False  # one edit from a failing call, so it shows what that edit does
    is_explained: bool = False  # it fails, inside the trigger of a defect that is known already


class _Candidate(NamedTuple):
    condition: Condition
    calls: int  # those that meet it
    is_unusual: bool  # the spec's simplest call does not meet it


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _plainness(candidate: _Candidate) -> float:
    condition = candidate.condition
    plainness = 0.85 if " " in condition.subject else _PLAINNESS.get(condition.property_name, 1)
    if ".max - " in condition.subject and condition.operator == "in":
        plainness *= 0.8  # minimizing makes unrelated numbers equal, at 1
    if condition.operator == "!=" or condition.subject in ("api", "result.empty"):
        plainness *= 0.9
    if condition.property_name not in ("", "number") and condition.argument != "inputs":
        plainness *= 0.97
    if condition.operator == "in" and condition.property_name in ("", "number"):
        plainness *= 1.01
    return plainness * (1 if candidate.is_unusual else 0.9)


def induce(
    minimal: Facts, simplest: Facts, samples: Sequence[Sample], reach: Reach = "most"
) -> Trigger:
    samples = [Sample(minimal, True, True), *samples]
    table = _Table([s for s in samples if reach == "all" or not s.is_explained], reach)
    candidates = [
        _Candidate(condition, table.meeting(condition), _is_unusual(condition, simplest))
        for subject, value in minimal.items()
        for condition in table.conditions(subject, value)
        if _is_worth_saying(condition)
    ]
    chosen: list[_Candidate] = []
    while len(chosen) <= _MOST_CONDITIONS:
        inside = table.inside(chosen)
        best = max(candidates, key=lambda candidate: table.gain(candidate, inside), default=None)
        if best is None or table.gain(best, inside) <= 0:
            break
        chosen.append(best)
    for candidate in list(chosen):
        others = [other for other in chosen if other is not candidate]
        if table.gain(candidate, table.inside(others)) <= 0:
            chosen = others
    del chosen[_MOST_CONDITIONS:]
    for position, candidate in enumerate(chosen):
        inside = table.inside(chosen[:position] + chosen[position + 1 :])
        chosen[position] = table.widened(candidate, inside)
    chosen.sort(key=lambda candidate: not candidate.is_unusual)
    return _joined([c.condition for c in chosen if c.calls != table.inside([])])


def pruned(trigger: Trigger, samples: Sequence[Sample], reach: Reach) -> Trigger:
    """Without the conditions that the calls do not show to be needed."""
    # Where a symptom may have several defects, the first condition is what tells them apart.
    for condition in trigger[0 if reach == "all" else 1 :][::-1]:
        rest = tuple(other for other in trigger if other != condition)
        if not _is_needed(condition, [s for s in samples if is_inside(s.facts, rest)]):
            trigger = rest
    return trigger


def _is_needed(condition: Condition, samples: Sequence[Sample]) -> bool:
    """Whether failures are far rarer without it, and not by chance (Fisher's exact test)."""
    # Failures near the minimal case are no independent evidence for what they share with it.
    counts = Counter(
        (meets, sample.fails)
        for sample in samples
        if not ((meets := condition.holds(sample.facts)) and sample.fails and sample.is_near)
    )
    kept, lost = counts[True, True] + 1, counts[False, True]
    inside, outside = kept + counts[True, False], lost + counts[False, False]
    is_by_chance = chance_of_so_many(kept, inside, lost, outside) > _CHANCE
    return not is_by_chance and lost * inside * _RARER < kept * outside


def _joined(conditions: Sequence[Condition]) -> Trigger:
    """`n >= 3 and n <= 3` is `n == 3`."""
    equalities = (
        Condition(subject, "in", (value,))
        if {(subject, ">=", value), (subject, "<=", value)} <= set(conditions)
        else Condition(subject, sign, value)
        for subject, sign, value in conditions
    )
    return tuple(dict.fromkeys(equalities))


def _is_unusual(condition: Condition, simplest: Facts) -> bool:
    if condition.is_about_data and condition.operator != "in":
        low, high = ORDINARY_SIZES
        return condition.value < 0 or not 10 * low <= abs(condition.value) <= high
    if condition.property_name == "block":
        return True  # the simplest call fills no block, and its author's example does
    if condition.property_name == "requires_grad":
        return condition.value == (False,)
    return not condition.holds(simplest)


def _is_worth_saying(condition: Condition) -> bool:
    """Much about ordinary data only decides whether an error is large enough to see."""
    name, (_, sign, value) = condition.property_name, condition
    if name == "frozen":
        return (sign, value) == ("in", (True,))
    if name in ("block", "resized"):
        return sign == "<=" and (name == "block" or value == 1)
    if not condition.is_about_data:
        return not re.search(r"\bargument\d", condition.subject)  # torch gives it no name
    if sign == "in":
        return value == (True,)
    if name in ("spread", "offset"):
        return sign == ">=" and value > ORDINARY_SIZES[1]
    if name == "largest":
        return value > 1 if sign == ">=" else value <= 1
    if name == "smallest":
        return sign == "<=" and value < 1
    return sign == "<=" and value < 0 if name == "lowest" else sign == ">=" and value > 1


class _Table:
    def __init__(self, samples: Sequence[Sample], reach: Reach) -> None:
        self._reach = reach
        self._failing = self._near = 0
        self._calls: dict[str, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
        for row, (facts, fails, is_near, _) in enumerate(samples):
            self._failing |= fails << row
            self._near |= is_near << row
            for subject, value in facts.items():
                self._calls[subject][value] |= 1 << row
        self._all = (1 << len(samples)) - 1

    def meeting(self, condition: Condition) -> int:
        return sum(c for v, c in self._calls[condition.subject].items() if condition.admits(v))

    def inside(self, candidates: Sequence[_Candidate]) -> int:
        calls = self._all
        for candidate in candidates:
            calls &= candidate.calls
        return calls

    def _counts(self, calls: int) -> tuple[int, int]:
        return (calls & self._failing).bit_count(), (calls & ~self._failing).bit_count()

    def conditions(self, subject: str, own: Any) -> Iterator[Condition]:
        """Those on one subject that a call with the value `own` meets."""
        counts = {v: self._counts(c) for v, c in self._calls[subject].items()}
        failing = [value for value, (failed, _) in counts.items() if failed]
        passing = [value for value, (failed, passed) in counts.items() if passed and not failed]
        if " - " in subject:
            relations = (Condition(subject, sign, 0) for sign in (">", "<", ">=", "<=", "!="))
            yield from (c for c in (*relations, Condition(subject, "in", (0,))) if c.admits(own))
            return
        is_measure = Condition(subject, "in", ()).property_name not in ("", "dtype", "layout")
        if not _is_number(own):
            mostly = [value for value in failing if counts[value][0] > counts[value][1]]
            for values in ([own], [own, *mostly], [own, *failing]):
                is_moot = {True, False} <= set(values) and not subject.endswith(".fractional")
                if len(set(values)) <= _MOST_VALUES and not (
                    is_moot or any(map(_is_number, values))
                ):
                    yield _one_of(subject, values)
        elif (not is_measure and float(f"{own:.3g}") == own) or subject.endswith(_COUNTS):
            yield Condition(subject, "in", (own,))
        if exceptions := [v for v in passing if not is_measure or (type(v) is int and v <= 1)]:
            yield Condition(subject, "!=", max(exceptions, key=lambda value: counts[value][1]))
        # Where an argument is a number in one call and a list in the next, `.max` speaks of both.
        if _is_number(own) and SEQUENCE not in counts:
            numbers = sorted(filter(_is_number, failing))
            for sign, bounds in ((">=", numbers), ("<=", numbers[::-1])):
                bounds = bounds[: bounds.index(own) + 1]
                for bound in {*bounds[:4], *bounds[:: len(bounds) // 12 + 1], own}:
                    yield Condition(subject, sign, bound)  # type: ignore[arg-type]

    def gain(self, candidate: _Candidate, inside: int) -> float:
        failed, passed = self._counts(inside)
        kept, admitted = self._counts(inside & candidate.calls)
        lost, excluded = failed - kept, passed - admitted
        # Failures near the minimal case share much with it by descent, such as its small size.
        near_lost, near_excluded = self._counts(self._near & inside & ~candidate.calls)
        if not (candidate.is_unusual or near_excluded or kept >= _CONVINCING):
            return 0
        before, after = failed / (failed + passed), kept / (kept + admitted)
        gain = _plainness(candidate) * kept * kept / failed * math.log(after / before)
        is_loose = before < 0.8 or inside == self._all
        if self._reach == "few" and is_loose and excluded >= 0.25 * passed:
            return gain
        tells_apart = self._reach == "near" and near_excluded > 2 * near_lost and before < 0.96
        # A condition that the simplest call meets is easily met by chance.
        needed = max(1, 0.03 * failed) if candidate.is_unusual else max(2, 0.1 * (failed + passed))
        if excluded < max(2 if tells_apart and needed > 2 else needed, 0.25 * passed):
            return 0
        if lost and not tells_apart:
            # Those failures are then another defect's, which takes a clear difference.
            ratio = 8 if candidate.is_unusual else 25
            is_rare_outside = (lost + 0.5) / (lost + excluded) < after / ratio
            is_sure_inside = after >= 0.95 and before < 0.75 and kept >= 8
            is_sure_inside &= candidate.is_unusual and candidate.condition.operator == "in"
            if self._reach == "all" or not (is_rare_outside or is_sure_inside):
                return 0
        return gain

    def widened(self, candidate: _Candidate, inside: int) -> _Candidate:
        """It takes in the failures outside it, as long as it keeps out enough of its passes."""
        subject, sign, value = condition = candidate.condition
        left_out = {
            other: self._counts(calls & inside)
            for other, calls in self._calls[subject].items()
            if calls & inside and not condition.admits(other)
        }
        room = sum(passed for _, passed in left_out.values()) * _ROOM[self._reach]
        if " - " in subject or sign == "!=":
            return candidate
        if sign == "in":
            if _is_number(value[0]) or type(value[0]) is bool:
                return candidate
            for other, (failed, passed) in sorted(left_out.items(), key=lambda item: item[1][1]):
                if failed and passed <= room and not _is_number(other):
                    value, room = (*value, other), room - passed
            condition = _one_of(subject, value)
        else:
            outward = sorted(filter(_is_number, left_out), reverse=sign == ">=")
            for other in outward:
                failed, passed = left_out[other]
                if (room := room - passed) < 0:
                    break
                value = other if failed else value
            beyond = outward[outward.index(value) + 1 :] if value in outward else outward
            condition = _bound(Condition(subject, sign, value), next(iter(beyond), None))
        return candidate._replace(condition=condition, calls=self.meeting(condition))


def _one_of(subject: str, values: Sequence[Any]) -> Condition:
    return Condition(subject, "in", tuple(sorted(set(values), key=repr)))


def _bound(condition: Condition, passing: float | None) -> Condition:
    """A round bound at the nearest value that passed, so that no failure lies just outside."""
    subject, sign, failing = condition
    if math.isinf(failing):
        return condition
    if passing is None:
        if type(failing) is int or not condition.is_about_data or not failing:
            return condition
        passing = failing
    step = 1 if sign == ">=" else -1
    if type(passing) is type(failing) is int:
        return Condition(subject, sign, passing + step)
    strict: Any = sign[0]
    for landmark in (0, 1, -1):
        if min(passing, failing) <= landmark <= max(passing, failing):
            return Condition(subject, sign if landmark == failing else strict, landmark)
    if not math.isfinite(passing):
        return Condition(subject, strict, passing)
    # Data varies without end, so its bound keeps a margin.
    unit = 10.0 ** (
        math.floor(math.log10(max(abs(passing), 1e-300))) - (not condition.is_about_data)
    )
    rounded = float(f"{(math.floor if step > 0 else math.ceil)(passing / unit) * unit:.3g}")
    return Condition(
        subject, strict, int(rounded) if 1 <= abs(rounded) < 1e6 and rounded % 1 == 0 else rounded
    )
