"""Replay a source with edited choices and see whether the failure is still there."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, get_args

from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.errors import UsageError
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import Chooser, InvalidDraw
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.facts import Facts, Origin, choice_facts, facts_of, result_facts
from fuzzdiff.triage.lab import Judging, Lab, shows
from fuzzdiff.triage.shrink_data import plain_values
from fuzzdiff.triage.trigger import Trigger

Edit = Mapping[str, Any]  # new values, by path
Result = Literal["fails", "passes", "unknown"]

_ORIGINS = get_args(Origin)
_LARGE_VERDICTS_KEPT = 2
_USUAL_BUDGET = 300
_DATA_OVERDRAFT = 4
_BUILT_TOGETHER = 6  # on a compiler's cheaper stage, where a batch may share one build
_BATCH_ELEMENTS = 1 << 18


class Trials:
    """Experiments on one symptom, within a budget of runs and the lab's deadline."""

    def __init__(
        self, lab: Lab, symptom: Symptom, judge: Judging | None = None, budget: int | None = None
    ) -> None:
        self.lab, self.symptom, self._judge = lab, symptom, judge or lab.quick or lab.judge
        self._verdicts: dict[tuple[Any, ...], Verdict] = {}
        self._results: dict[tuple[Any, ...], Result] = {}
        self._structures: set[tuple[Any, ...]] = set()
        self.budget: float = lab.budget if budget is None else budget
        self.patience = lab.space.policy.patience  # learning a trigger may take as long again
        self.effort = min(1.0, self.budget / _USUAL_BUDGET)
        self.in_backward = False  # where the symptom last showed
        self._last: tuple[Draft | None, dict[Origin, Facts]] = (None, {})

    @property
    def exhausted(self) -> bool:
        return min(self.budget, self.patience) <= 0 or self.lab.out_of_time

    @property
    def can_vary_data(self) -> bool:
        """Where data is cheap to vary, that goes on for a while after the budget is used."""
        is_affordable = self.lab.data_cost < 1 and self.budget > -_DATA_OVERDRAFT
        return is_affordable and not self.lab.out_of_time

    def replay(self, draft: Draft, edit: Edit, anchor: int = 0) -> Draft | None:
        recorded = {path: choice.value for path, choice in draft.choices.items()}
        return self._draw(Chooser(self.lab.space, recorded={**recorded, **edit}, anchor=anchor))

    def redraw(self, draft: Draft, seed: int) -> Draft | None:
        """The same call on other ordinary data."""
        recorded = {path: c.value for path, c in draft.choices.items() if c.kind != "values"}
        return self._draw(Chooser(self.lab.space, seed, recorded=recorded))

    def draw(self, seed: int) -> Draft | None:
        return self._draw(Chooser(self.lab.space, seed))

    def simplest(self) -> Draft | None:
        """The source's simplest call, on the minimizer's plain data."""
        draft = self._draw(Chooser(self.lab.space, recorded={}))
        return draft and self.replay(
            draft, {p: plain_values(c) for p, c in draft.of_kind("values")}
        )

    def facts(self, draft: Draft, origin: Origin = "data") -> Facts:
        """Those of the data come with those of the call."""
        if self._last[0] is not draft:
            self._last = draft, {}
        known = self._last[1]
        if origin == "call" and "data" in known:
            return known["data"]
        if origin not in known:
            known[origin] = self._find_facts(draft, origin)
        return known[origin]

    def _find_facts(self, draft: Draft, origin: Origin) -> Facts:
        if origin == "choice":
            return choice_facts(draft)
        if origin == "result":
            return result_facts(self.lab.with_results([draft.case])[0])
        return facts_of(draft.case, self.symptom.op, self.lab.overloads, origin == "data")

    def all_facts(self, drafts: Sequence[Draft]) -> list[Facts]:
        cases = self.lab.with_results([draft.case for draft in drafts])
        return [facts_of(case, self.symptom.op, self.lab.overloads) for case in cases]

    def is_inside(self, draft: Draft, trigger: Trigger) -> bool:
        cheapest_first = sorted(trigger, key=lambda c: _ORIGINS.index(c.origin))
        return all(c.holds(self.facts(draft, c.origin)) for c in cheapest_first)

    def _draw(self, chooser: Chooser) -> Draft | None:
        try:
            return Draft(self.lab.source.draw(chooser), chooser.choices)
        except (InvalidDraw, UsageError):  # an edit may take a large case past a limit
            return None

    def verdict(self, draft: Draft) -> Verdict:
        fingerprint = draft.fingerprint
        verdict = self._verdicts.pop(fingerprint, None) or self._run(draft, fingerprint)
        self._verdicts[fingerprint] = verdict  # the most recently used comes last
        return verdict

    def _run(self, draft: Draft, fingerprint: tuple[Any, ...]) -> Verdict:
        structure = tuple(entry[:2] for entry in fingerprint if entry[0] != "seed#")
        self.budget -= self.lab.data_cost if structure in self._structures else 1
        self._structures.add(structure)
        verdict = self._timed([draft.case])[-1]
        self.budget -= verdict.case.largest_tensor / self.lab.space.policy.elements_per_trial
        if verdict.case.largest_tensor > LISTED_UP_TO:
            large = [k for k, v in self._verdicts.items() if v.case.largest_tensor > LISTED_UP_TO]
            for key in large[:-_LARGE_VERDICTS_KEPT]:
                del self._verdicts[key]
        return verdict

    def _timed(self, cases: Sequence[Case]) -> list[Verdict]:
        started = time.monotonic()
        verdicts = self._judge(cases)
        self.patience -= time.monotonic() - started
        return verdicts

    def result(self, draft: Draft | None) -> Result:
        """`unknown` if the case is invalid or unsupported, or could not have shown the symptom."""
        if draft is None or self.lab.out_of_time:
            return "unknown"
        fingerprint = draft.fingerprint
        if fingerprint not in self._results:
            self._results[fingerprint] = self._result(self.verdict(draft))
        return self._results[fingerprint]

    def results(self, drafts: Sequence[Draft]) -> Iterator[tuple[Result, Verdict]]:
        """In batches, and outside the budget."""
        size = max(1, _BATCH_ELEMENTS // max([1, *(draft.case.elements for draft in drafts)]))
        size = min(size, 25 if self.effort >= 0.5 else _BUILT_TOGETHER if self.lab.quick else 1)
        for start in range(0, len(drafts), size):
            if self.lab.out_of_time or self.patience < -self.lab.space.policy.patience:
                return
            cases = [draft.case for draft in drafts[start : start + size]]
            for verdict in self._timed(cases)[-len(cases) :]:
                yield self._result(verdict), verdict

    def passes(self, case: Case) -> bool:
        """For a case that the source cannot draw."""
        return self._result(self._judge([case])[-1]) == "passes"

    def shows(self, verdict: Verdict) -> bool:
        """Not so where the earlier build fails alike: that is another defect, or an older one."""
        return shows(verdict, self.symptom) and verdict.change != "same"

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
