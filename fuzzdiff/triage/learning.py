"""Learn a minimized failure's trigger by varying each thing that is left of it."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import DType, Ref, refs_in
from fuzzdiff.oracle.precision import WHOLE_FROM
from fuzzdiff.sampling import Choice
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.targets.torch_spelling import show_number
from fuzzdiff.triage import traits
from fuzzdiff.triage.trial import Trials
from fuzzdiff.triage.trigger import Condition, Grade, Trigger, fits, switch_off

_EDGE_DATA = ("nan", "inf", "large", "large-integer", "tiny", "zero")
_PLAIN_DATA = ("imaginary", "negative", "exact", "above-one", "below-one", "irregular")
_REDRAWS = 5
# One cause often shows for several of these, so a trigger that needs one is tried with the others.
_RELATED = {"nan": ("inf",), "inf": ("nan", "large"), "large": ("inf",), "tiny": ("zero",)}
_STAND_INS = {"nan": np.nan, "inf": np.inf, "zero": 0.0, "large": 1e3}
_ENGINE_WORDS = {
    "backward#": "inputs that require a gradient",
    "upstream#": "an upstream gradient that is not all ones",
    "skip#": "backward through only some of the outputs",
}
_GRADE_ORDER = ("edge", "mode", "number")


def learn_trigger(draft: Draft, trials: Trials, known: Sequence[Trigger] = ()) -> Trigger:
    """`known` are the triggers of other defects with this symptom."""
    learner = _Learner(draft, trials, [trigger for trigger in known if trigger])
    with np.errstate(all="ignore"):
        found = [*learner.data(), *learner.tensors(), *learner.choices(at_simplest=False)]
        if not found and not known:
            # The simplest call fails, so see whether it takes the default or the first dtype.
            found = list(learner.choices(at_simplest=True))
    return tuple(sorted(found, key=lambda condition: _GRADE_ORDER.index(condition.grade)))


def _is_numeric(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_numeric, value))
    return isinstance(value, int | float) and not isinstance(value, bool)


def _show_argument(draft: Draft, label: str) -> str:
    if label not in draft.labels:
        return f"{label} left out"
    value = draft.labels[label]
    if isinstance(value, Ref):
        return f"a tensor for {label}"
    if "slice(" in repr(value):
        return f"a slice in {label}"
    if tensors := list(refs_in(value)):
        return f"{len(tensors)} tensor{'s' if len(tensors) > 1 else ''} in {label}"
    return f"{label}={value.name if isinstance(value, DType) else repr(value)}"[:80]


def _show_dtypes(failing: list[str], offered: Any) -> str:
    for name in ("integers", "complex", "floats"):
        group = [dtype for dtype in dtypes.GROUPS[name] if dtype in offered]
        if len(group) > 1 and set(group) <= set(failing):
            failing = [f"any {name.removesuffix('s')}", *(d for d in failing if d not in group)]
    return "dtype " + " or ".join(failing)


class _Learner:
    def __init__(self, draft: Draft, trials: Trials, known: list[Trigger]) -> None:
        self._draft, self._trials, self._known = draft, trials, known
        failure = trials.verdict(draft).failure
        self._in_backward = failure is not None and failure.in_backward
        self._is_by_rms = bool(failure and failure.difference and failure.difference.is_by_rms)
        self._gives_floats = failure is not None and str(failure.expected) in dtypes.INEXACT

    def _is_needed(self, condition: Condition) -> bool:
        if not fits(self._draft, (condition,)):
            return False
        changed = switch_off(self._draft, condition, self._trials)
        return changed is not None and self._trials.result(changed) != "fails"

    def data(self) -> Iterator[Condition]:
        needed = [name for name in _EDGE_DATA if self._needs_edge(name)]
        for name in needed:
            names = (name, *(o for o in _RELATED.get(name, ()) if self._also_fails_with(name, o)))
            words = self._show_data(names)
            if name == "large-integer" and self._gives_floats:
                names += ("large",)
            elif name == "large-integer" and self._needs_the_highest_integers():
                names += ("inf",)  # which is what they are to their dtype
            yield Condition("data", names, "edge", words)
        if needed:
            return
        for name in _PLAIN_DATA:
            condition = Condition("data", (name,), "edge" if name == "exact" else "number")
            if self._is_needed(condition) and (name == "irregular" or self._holds_up(condition)):
                yield condition._replace(words=self._show_data((name,)))
                return

    def _needs_edge(self, name: str) -> bool:
        """An odd value may matter only by being the largest, equal to another, or past 1."""
        if not self._is_needed(Condition("data", (name,), "edge")):
            return False
        found = list(traits.with_data_trait(self._draft, (name,)))
        edits = [{path: traits.in_the_same_order(choice.value) for path, choice, _, _ in found}]
        if name.startswith("large"):
            edits.append(
                {path: np.clip(c.value.real.astype(float), -8.6, 8.6) for path, c, _, _ in found}
            )
        changes = filter(None, (self._trials.replay(self._draft, edit) for edit in edits))
        return not any(
            self._trials.result(changed) == "fails" and not self._fits_known(changed)
            for changed in changes
        )

    def _needs_the_highest_integers(self) -> bool:
        edit = {
            path: np.where(c.value > 0.999 * np.iinfo(c.value.dtype).max, c.value // 2, c.value)
            for path, c, _, _ in traits.with_data_trait(self._draft, ("large-integer",))
        }
        return self._trials.result(self._trials.replay(self._draft, edit)) == "passes"

    def _holds_up(self, condition: Condition) -> bool:
        """Whether other data without the condition passes too, as one sample may by chance."""
        for seed in range(_REDRAWS):
            other = self._trials.redraw(self._draft, seed)
            if other is not None and fits(other, (condition,)):
                other = switch_off(other, condition, self._trials)
            if other and not self._fits_known(other) and self._trials.result(other) == "fails":
                return False
        return True

    def _fits_known(self, draft: Draft) -> bool:
        """If so, a failure of it may be that other defect, and says nothing of this one."""
        return any(
            fits(draft, trigger) for trigger in self._known if trigger[0].values != ("irregular",)
        )

    def _also_fails_with(self, name: str, other: str) -> bool:
        edit = {
            path: np.where(found, np.where(c.value.real < 0, -1, 1) * _STAND_INS[other], c.value)
            for path, c, _, found in traits.with_data_trait(self._draft, (name,))
        }
        return self._trials.result(self._trials.replay(self._draft, edit)) == "fails"

    def _show_data(self, names: tuple[str, ...]) -> str:
        words = " or ".join(traits.DATA_TRAITS[name].words for name in names)
        if names[0] in ("nan", "inf", "zero"):
            return f"{words} in the input"
        _, choice, _, found = next(traits.with_data_trait(self._draft, names[:1]))
        return f"{words} in the input (such as {show_number(choice.value[found].flat[0])})"

    def tensors(self) -> Iterator[Condition]:
        draft = self._draft
        layouts = " or ".join(sorted({t.layout for t in draft.case.inputs} - {"contiguous"}))
        mixed = " with ".join(dict.fromkeys(t.dtype for t in draft.case.inputs))
        inexact = [t for t in draft.case.inputs if t.dtype in dtypes.INEXACT]
        frozen = " or ".join(t.name for t in inexact if not t.requires_grad)
        size, rank = traits.longest(draft), traits.highest_rank(draft)
        candidates = [
            Condition("empty", (), "edge", "an empty tensor"),
            Condition("0-d", (), "edge", "a 0-d tensor"),
            Condition("non-contiguous", (), "edge", f"a non-contiguous input ({layouts})"),
            Condition("some-gradients", (), "mode", f"no gradient required of {frozen}"),
            Condition("broadcast", (), "number", "broadcasting"),
        ]
        if " with " in mixed:
            candidates.append(Condition("mixed-dtypes", (), "edge", f"mixed dtypes ({mixed})"))
        if self._is_by_rms and size < 4 * WHOLE_FROM:
            size = 0  # it is the test that needs so many elements, and not the defect
        if size > 1:
            # Two of something is what any defect in combining elements needs: not worth saying.
            words = f"a larger tensor (from {size} elements)" if size > 2 else ""
            candidates.append(Condition("size", (str(size),), "number", words))
        if rank > 1:
            candidates.append(
                Condition("rank", (str(rank),), "number", f"a higher rank (from {rank})")
            )
        return filter(self._is_needed, candidates)

    def choices(self, at_simplest: bool) -> Iterator[Condition]:
        for path, choice in self._draft.choices.items():
            if choice.kind == "values" or (choice.value == choice.simplest) != at_simplest:
                continue
            if choice.kind in ("option", "dtype", "form"):
                yield from self._alternatives(path, choice, at_simplest)
            elif at_simplest or (path == "backward#" and self._in_backward):
                continue
            elif choice.kind in ("integer", "real", "axis", "permutation"):
                yield Condition(path, (), "number", self._show_label(path, choice))
            elif path in _ENGINE_WORDS:
                grade: Grade = "number" if path == "upstream#" else "mode"
                yield Condition(path, (), grade, _ENGINE_WORDS[path])

    def _show_label(self, path: str, choice: Choice) -> str:
        label = path.partition("#")[0]
        if label in self._draft.labels and not isinstance(self._draft.labels[label], Ref):
            return _show_argument(self._draft, label)
        return f"axis {choice.value}" if choice.kind == "axis" else ""

    def _alternatives(self, path: str, choice: Choice, at_simplest: bool) -> Iterator[Condition]:
        """The alternatives that fail too, unless all do."""
        failing, some_pass, simplest = {choice.value: self._draft}, not at_simplest, self._draft
        for other in list(choice.domain)[:16]:
            changed = self._trials.replay(self._draft, {path: other})
            result = self._trials.result(changed)
            if changed is not None and result == "fails":
                failing[other] = changed
            # A case with no backward pass says nothing of a defect in it.
            if changed is not None and result == "passes":
                some_pass |= not self._in_backward or bool(
                    self._trials.verdict(changed).case.upstream
                )
            simplest = changed if changed and other == choice.simplest else simplest
        if not some_pass or (choice.simplest in failing and not at_simplest):
            return
        label = path.partition("#")[0]
        grade: Grade = "number" if at_simplest else "mode"
        if choice.kind == "dtype":
            words = _show_dtypes(
                [dtype for dtype in choice.domain if dtype in failing], choice.domain
            )
        elif choice.kind == "form":
            words = f"the {' or '.join(failing).replace('inplace', 'in-place')} form"
        else:
            words, is_number = _show_option(label, list(failing.values()), simplest)
            grade = "number" if is_number else grade
        yield Condition(path, tuple(map(str, failing)), grade, words)


def _show_option(label: str, failing: list[Draft], simplest: Draft) -> tuple[str, bool]:
    """The failing alternatives in words, and whether only numbers set them apart."""
    draft = failing[0]
    value, plain = draft.labels.get(label), simplest.labels.get(label)
    if label not in draft.labels and label not in simplest.labels:
        # Only a keyword that was left out has no value; an unnamed choice has no label either.
        is_keyword = all(step.name != label for step in draft.case.all_steps())
        return (f"{label} left out" if is_keyword else ""), False
    if isinstance(plain, Ref) and isinstance(value, Ref):
        shapes = [tensor.data.shape for tensor in draft.case.inputs if tensor.name == value.name]
        return "".join(f"{label} of rank {len(shape)}" for shape in shapes), True
    if isinstance(plain, Ref) and _is_numeric(value):
        return f"a Python number for {label}", False
    if _is_numeric(value):
        return _show_argument(draft, label), True
    shown = dict.fromkeys(_show_argument(other, label) for other in failing)
    if len(shown) > 3:
        return f"{next(iter(shown))} (among others)", False
    return " or ".join(shown).replace(f"or {label}=", "or "), False
