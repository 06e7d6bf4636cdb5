"""Replay a source with edited choices and see whether the failure is still there."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from fuzzdiff.case.model import Case
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.errors import UsageError
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw, Source
from fuzzdiff.sampling.draft import Draft

Edit = Mapping[str, Any]  # new values, by path
Result = Literal["fails", "passes", "unknown"]

_ELEMENTS_PER_RUN = 1 << 20  # a larger case takes more of the budget
_LARGE_VERDICTS_KEPT = 2


class Trials:
    """Experiments on one symptom, within a budget of runs and a monotonic deadline."""

    def __init__(
        self,
        source: Source,
        space: InputSpace,
        judge: Callable[[Sequence[Case]], list[Verdict]],
        symptom: Symptom,
        budget: int,
        deadline: float | None = None,
        data_cost: float = 1.0,
    ) -> None:
        self._source, self._space, self._judge = source, space, judge
        self._symptom = symptom
        self._verdicts: dict[tuple[Any, ...], Verdict] = {}
        self._results: dict[tuple[Any, ...], Result] = {}
        self._deadline = deadline
        # Where each new structure is compiled, a run that changes only data costs next to nothing.
        self._data_cost = data_cost
        self._structures: set[tuple[Any, ...]] = set()
        self.budget: float = budget

    @property
    def out_of_time(self) -> bool:
        return self._deadline is not None and time.monotonic() > self._deadline

    @property
    def exhausted(self) -> bool:
        return self.budget <= 0 or self.out_of_time

    def replay(self, draft: Draft, edit: Edit, anchor: int = 0) -> Draft | None:
        recorded = {path: choice.value for path, choice in draft.choices.items()}
        return self._draw(Chooser(self._space, recorded={**recorded, **edit}, anchor=anchor))

    def redraw(self, draft: Draft, seed: int) -> Draft | None:
        """The same call on other ordinary data."""
        recorded = {path: c.value for path, c in draft.choices.items() if c.kind != "values"}
        return self._draw(Chooser(self._space, seed, recorded=recorded))

    def _draw(self, chooser: Chooser) -> Draft | None:
        try:
            return Draft(self._source.draw(chooser), chooser.choices, chooser.labels)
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
        self.budget -= verdict.case.largest_tensor / _ELEMENTS_PER_RUN
        if verdict.case.largest_tensor > LISTED_UP_TO:
            large = [k for k, v in self._verdicts.items() if v.case.largest_tensor > LISTED_UP_TO]
            for key in large[:-_LARGE_VERDICTS_KEPT]:
                del self._verdicts[key]
        return verdict

    def result(self, draft: Draft | None) -> Result:
        """`unknown` if the case is invalid, unsupported or fails in another way."""
        if draft is None or self.out_of_time:
            return "unknown"
        fingerprint = draft.fingerprint
        if fingerprint not in self._results:
            self._results[fingerprint] = self._result(self.verdict(draft))
        return self._results[fingerprint]

    def _result(self, verdict: Verdict) -> Result:
        if verdict.failure is not None:
            return "fails" if verdict.failure.symptom == self._symptom else "unknown"
        return "passes" if verdict.status == "passed" else "unknown"
