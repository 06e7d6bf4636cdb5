"""Replay a source with edited choices and see whether the failure is still there."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.arguments import Overloads
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw, Source
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.facts import Facts, facts_of
from fuzzdiff.triage.format1 import choice_facts
from fuzzdiff.triage.shrink_data import plain_values
from fuzzdiff.triage.trigger import Trigger

Edit = Mapping[str, Any]  # new values, by path
Result = Literal["fails", "passes", "unknown"]

_ELEMENTS_PER_RUN = 1 << 20  # a larger case takes more of the budget
_ELEMENTS_PER_KERNEL_RUN = 1 << 15  # its author is waiting for the answer
_LARGE_VERDICTS_KEPT = 2
_USUAL_BUDGET = 300
_DATA_OVERDRAFT = 4
_BATCH_ELEMENTS = 1 << 18


class Trials:
    """Experiments on one symptom, within a budget of runs and a monotonic deadline."""

    def __init__(
        self,
        source: Source,
        space: InputSpace,
        judge: Callable[[Sequence[Case]], list[Verdict]],
        overloads: Overloads,
        symptom: Symptom,
        budget: int,
        deadline: float | None = None,
        data_cost: float = 1.0,
    ) -> None:
        self._source, self._space, self._judge = source, space, judge
        self._overloads, self.symptom = overloads, symptom
        self._verdicts: dict[tuple[Any, ...], Verdict] = {}
        self._results: dict[tuple[Any, ...], Result] = {}
        self._deadline = deadline
        # Where each new structure is compiled, a run that changes only data costs next to nothing.
        self._data_cost = data_cost
        self._structures: set[tuple[Any, ...]] = set()
        self.budget: float = budget
        self.effort = min(1.0, budget / _USUAL_BUDGET)
        self.in_backward = False  # where the symptom last showed
        self._last_facts: tuple[Draft | None, bool, Facts] = (None, False, {})

    @property
    def out_of_time(self) -> bool:
        return self._deadline is not None and time.monotonic() > self._deadline

    @property
    def exhausted(self) -> bool:
        return self.budget <= 0 or self.out_of_time

    @property
    def can_vary_data(self) -> bool:
        """Where that is cheap, it is not given up for the compiles that came before it."""
        return self._data_cost < 1 and self.budget > -_DATA_OVERDRAFT and not self.out_of_time

    def replay(self, draft: Draft, edit: Edit, anchor: int = 0) -> Draft | None:
        recorded = {path: choice.value for path, choice in draft.choices.items()}
        return self._draw(Chooser(self._space, recorded={**recorded, **edit}, anchor=anchor))

    def redraw(self, draft: Draft, seed: int) -> Draft | None:
        """The same call on other ordinary data."""
        recorded = {path: c.value for path, c in draft.choices.items() if c.kind != "values"}
        return self._draw(Chooser(self._space, seed, recorded=recorded))

    def draw(self, seed: int) -> Draft | None:
        return self._draw(Chooser(self._space, seed))

    def simplest(self) -> Draft | None:
        """The source's simplest call, on the minimizer's plain data."""
        draft = self._draw(Chooser(self._space, recorded={}))
        return draft and self.replay(
            draft, {p: plain_values(c) for p, c in draft.of_kind("values")}
        )

    def facts(self, draft: Draft, with_data: bool = True) -> Facts:
        last, had_data, facts = self._last_facts
        if last is not draft or with_data > had_data:
            facts = facts_of(draft.case, self.symptom.op, self._overloads, with_data)
            self._last_facts = (draft, with_data, facts)
        return facts

    def is_inside(self, draft: Draft, trigger: Trigger) -> bool:
        for condition in sorted(trigger, key=lambda condition: condition.is_about_data):
            is_of_format_1 = condition.subject.startswith("choice(")
            facts = (
                choice_facts(draft)
                if is_of_format_1
                else self.facts(draft, condition.is_about_data)
            )
            if not condition.holds(facts):
                return False
        return True

    def _draw(self, chooser: Chooser) -> Draft | None:
        try:
            return Draft(self._source.draw(chooser), chooser.choices)
        except (InvalidDraw, UsageError):  # an edit may take a large case past a limit
            return None

    def verdict(self, draft: Draft) -> Verdict:
        fingerprint = draft.fingerprint
        verdict = self._verdicts.pop(fingerprint, None) or self._run(draft, fingerprint)
        self._verdicts[fingerprint] = verdict  # the most recently used comes last
        return verdict

    def _run(self, draft: Draft, fingerprint: tuple[Any, ...]) -> Verdict:
        structure = tuple(entry[:2] for entry in fingerprint if entry[0] != "seed#")
        self.budget -= self._data_cost if structure in self._structures else 1
        self._structures.add(structure)
        verdict = self._judge([draft.case])[-1]
        per_run = _ELEMENTS_PER_KERNEL_RUN if self._space.for_kernel else _ELEMENTS_PER_RUN
        self.budget -= verdict.case.largest_tensor / per_run
        if verdict.case.largest_tensor > LISTED_UP_TO:
            large = [k for k, v in self._verdicts.items() if v.case.largest_tensor > LISTED_UP_TO]
            for key in large[:-_LARGE_VERDICTS_KEPT]:
                del self._verdicts[key]
        return verdict

    def result(self, draft: Draft | None) -> Result:
        """`unknown` if the case is invalid or unsupported, or could not have shown the symptom."""
        if draft is None or self.out_of_time:
            return "unknown"
        fingerprint = draft.fingerprint
        if fingerprint not in self._results:
            self._results[fingerprint] = self._result(self.verdict(draft))
        return self._results[fingerprint]

    def results(self, drafts: Sequence[Draft]) -> Iterator[tuple[Result, int]]:
        """In batches and outside the budget; each with the size of its largest tensor."""
        size = max(1, _BATCH_ELEMENTS // max([1, *(draft.case.elements for draft in drafts)]))
        size = min(size, 1 if self.effort < 0.5 else 25)
        for start in range(0, len(drafts), size):
            if self.out_of_time:
                return
            cases = [draft.case for draft in drafts[start : start + size]]
            for verdict in self._judge(cases)[-len(cases) :]:
                yield self._result(verdict), verdict.case.largest_tensor

    def shows(self, verdict: Verdict) -> bool:
        """Not so where the earlier build fails alike: that is another defect, or an older one."""
        failure = verdict.failure
        return failure is not None and failure.symptom == self.symptom and verdict.change != "same"

    def _result(self, verdict: Verdict) -> Result:
        failure, kind = verdict.failure, self.symptom.kind
        if failure is not None and self.shows(verdict):
            self.in_backward = failure.in_backward
            return "fails"
        is_about_numbers = kind in ("value", "grad", "state")
        if failure is not None:
            # The case got past the place where the symptom would have shown.
            is_later = failure.in_backward > self.in_backward
            return "passes" if is_later or not (failure.stop or is_about_numbers) else "unknown"
        if verdict.status != "passed" or (self.in_backward and not verdict.case.upstream):
            return "unknown"
        has_nothing_to_judge = not verdict.elements or verdict.ambiguous or verdict.imprecision
        return "unknown" if is_about_numbers and has_nothing_to_judge else "passes"
