"""What the experiments on one source's failures have to work with."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.execution.arguments import Overloads
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InputSpace, Source

Judging = Callable[[Sequence[Case]], list[Verdict]]
# How many calls a trigger is learned from. "by rank" spends less on what will stand far down.
Depth = Literal["by rank", "usual", "thorough"]

SCRAMBLE_MEMORY = """\
import ctypes  # glibc's M_PERTURB fills new memory, so that a read of it shows every time
getattr(ctypes.CDLL(None), "mallopt", lambda *_: 0)(-6, 0xB1)"""
_SHIFT_HEAP = """\
import ctypes, random
_libc, _random = ctypes.CDLL(None), random.Random({})
for _ in range(_random.choice((300, 3000, 30000))):
    _libc.malloc(int(2 ** _random.uniform(4, 12)))"""


@dataclass(frozen=True)
class Lab:
    source: Source
    space: InputSpace
    judge: Judging
    overloads: Overloads
    side: Side  # the target of `judge`
    budget: int  # of runs, to minimize one failure
    deadline: float | None = None
    # Where each new structure is compiled, a run that changes only data costs next to nothing.
    data_cost: float = 1.0
    depth: Depth = "usual"
    explorer: Side | None = None
    # Of a compiler: judges that stop after an earlier stage, the cheapest first.
    stages: Sequence[Judging] = ()
    quick_build: Judging | None = None  # all of its stages, with short cuts
    quick: Judging | None = None  # one of those that shows the failure in hand, for experiments

    @property
    def is_warm(self) -> bool:
        """On an accelerator, a fresh process takes seconds."""
        return self.side.device != "cpu"

    @property
    def out_of_time(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline

    def with_results(self, cases: Sequence[Case]) -> list[Case]:
        """With the types of their results, which only a run of torch can tell."""
        if self.explorer is None:
            return list(cases)
        pairs = zip(cases, explore(self.explorer, cases), strict=True)
        return [case._replace(results=explored.case.results) for case, explored in pairs]

    def on_cheapest_stage(self, case: Case, symptom: Symptom) -> "Lab":
        """What experiments find there is still confirmed by the whole compiler."""
        if self.quick or self.out_of_time or symptom.kind in ("crash", "hang"):
            return self
        for stage in self.stages:
            if shows(stage([case])[0], symptom):
                return replace(self, quick=stage, budget=2 * self.budget)
        # Programs were fuzzed with the quick build, and single calls with the full one.
        if self.quick_build and (case.is_program or shows(self.quick_build([case])[0], symptom)):
            return replace(self, quick=self.quick_build)
        return replace(self, stages=())

    def afresh(
        self, cases: Sequence[Case], full_timeout: bool = True, at_any_cost: bool = False
    ) -> list[Verdict]:
        """In a fresh process. On an accelerator that is the shared one, unless `at_any_cost`."""
        had_hung = self.side.worker.has_hung
        self.side.refresh(at_any_cost)
        self.side.worker.has_hung = had_hung and not full_timeout
        return self.judge(cases)


def scramble_memory(side: Side) -> None:
    """Start a process whose new memory is full of rubbish. Refresh the side afterwards."""
    side.refresh()
    if side.device == "cpu":
        side.run([Program([(SCRAMBLE_MEMORY, None)], [SETUP], {})])


def shift_heap(side: Side, seed: int) -> None:
    """Start a process in which new memory lies elsewhere, so that a stray access hits otherwise."""
    side.refresh()
    side.run([Program([(_SHIFT_HEAP.format(seed), None)], [SETUP], {})])


def shows(verdict: Verdict, symptom: Symptom) -> bool:
    return verdict.failure is not None and verdict.failure.symptom == symptom
