"""Decide what runs next.

A spec's ranges of cases are fuzzed in any order and on any lane, but triaged one after another in
the order of their numbers, and after those of the earlier specs of its op, whose defects it may
share. So what a run finds does not depend on how many lanes it has.
"""

import heapq
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from random import Random

from fuzzdiff.campaign.subject import ProgramsSubject, Subject
from fuzzdiff.campaign.tasks import Fuzz, FuzzResult, Triage
from fuzzdiff.case.findings import Tally
from fuzzdiff.execution.record import Stretch
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.sampling import InputSpace
from fuzzdiff.store.ledger import Entry, Key, Ledger
from fuzzdiff.triage.defect import Triaged
from fuzzdiff.triage.lab import Depth

ENDLESS = 1 << 38
_MAX_SLICE_SECONDS = 20.0
_MAX_AHEAD = 16  # ranges that one spec may be ahead of its triage, which bounds memory
_NOVELTY_BONUS = 3.0
_FIRST_PROGRAMS, _LEAST_PROGRAMS = 8, 4
_SECONDS_PER_FAILING_PROGRAM = 10.0


@dataclass(eq=False)
class Unit:
    """The progress of one subject."""

    subject: Subject | ProgramsSubject
    numbers: range  # the cases not yet handed out
    chunk: int
    space: InputSpace
    weight: float = 1.0  # its share of the time, against that of one spec
    is_one_of_many: bool = False
    compiles: bool = False  # so that each experiment of triage takes a second
    kin: list["Unit"] = field(default_factory=list, repr=False)  # of the same op, itself included
    calls: int = 0  # of a traced model, that it stands for
    is_probed: bool = False
    accepted: Accepted = field(default_factory=Accepted)
    to_replay: list[Stretch] = field(default_factory=list)  # of the baseline's record
    # The tasks handed out and not yet in the journal, each with its result once that is back.
    open: dict[int, tuple[Fuzz, FuzzResult | None]] = field(default_factory=dict)  # by their `id`
    is_triaging: bool = False
    seconds: float = 0.0
    cases_fuzzed: int = 0
    visits: int = 0
    novelty: float = 1.0  # raised by a new defect, and fading with each range that shows none

    @property
    def compiles_programs(self) -> bool:
        return self.compiles and isinstance(self.subject, ProgramsSubject)

    @property
    def is_done(self) -> bool:
        return not (self.open or self.to_replay or self.numbers)


class Schedule:
    def __init__(self, units: Sequence[Unit], ledger: Ledger, seconds: float | None, lanes: int):
        self._units = {unit.subject.key: unit for unit in units}
        self._programs = [unit for unit in units if isinstance(unit.subject, ProgramsSubject)]
        self._ledger = ledger
        self._lanes = lanes
        self._deadline = None if seconds is None else time.monotonic() + seconds
        # Fuzzing stops a little early, so that the last failures are minimized too.
        share, most = (0.15, 60.0) if any(unit.compiles for unit in units) else (0.05, 15.0)
        self._reserve = 0.0 if seconds is None else min(share * seconds, most)
        self._to_triage: deque[Unit] = deque()
        keys = list(self._units)
        if seconds is not None and units:
            # The time may not reach every spec, and another seed should then reach others.
            Random(units[0].subject.seed).shuffle(keys)
        keys.sort(key=lambda key: -self._units[key].calls)
        self._order = {key: position for position, key in enumerate(keys)}
        self._queue = sorted((self._priority(self._units[k]), p, k) for k, p in self._order.items())
        self._unvisited = len(units)
        self.total_cases = sum(
            len(n) for u in units for n in (u.numbers, *(s.numbers for s in u.to_replay))
        )
        self.done_cases = 0
        self.compared = ledger.compared  # with the ranges that still wait for triage

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else self._deadline - time.monotonic()

    @property
    def _has_duties(self) -> bool:
        """Whether a spec has had no turn, or its record waits. The run cannot pass without them."""
        return bool(self._unvisited) or any(unit.to_replay for unit in self._units.values())

    def _share(self, left: float) -> float:
        """The time that each spec may count on, of what is left."""
        waiting = self._unvisited or len(self._units)
        return max(0.0, min(left, left * self._lanes / (waiting + len(self._to_triage))))

    def next_task(self) -> Fuzz | Triage | None:
        left = self.seconds_left
        if self._to_triage:
            weight = self._to_triage[0].weight
            allowance = None
            if left is not None and self._unvisited:
                # Those that wait for their first turn keep half of the time.
                allowance = min(left, left * self._lanes / 2, 6 * weight * self._share(left))
            elif left is not None:
                allowance = left * min(1, self._lanes / len(self._to_triage))
            return self._triage_task(self._to_triage.popleft(), allowance)
        if left is not None and left <= self._reserve and (left <= 0 or not self._has_duties):
            return None
        unit = self._next_unit()
        if unit is None:
            return None
        seconds = (
            None
            if left is None
            else min(_MAX_SLICE_SECONDS, 0.4 * self._share(left) * unit.weight, left)
        )
        if unit.to_replay:
            stretch = unit.to_replay.pop(0)
            subject = replace(unit.subject, seed=stretch.seed)
            task = Fuzz(subject, stretch.numbers, unit.space, unit.is_probed, None, stretch)
        else:
            # Later ranges are longer, which spreads the cost of the fresh process that each gets.
            size = min(max(unit.chunk, unit.numbers.start), 8 * unit.chunk)
            if left is not None and unit.compiles_programs:
                size = self._programs_in_time(unit, left)
            numbers, unit.numbers = unit.numbers[:size], unit.numbers[size:]
            task = Fuzz(unit.subject, numbers, unit.space, unit.is_probed, seconds)
        unit.open[id(task)] = task, None
        self._unvisited -= unit.visits == 0
        unit.visits += 1
        self._enqueue(unit)
        return task

    def _programs_in_time(self, unit: Unit, left: float) -> int:
        """A batch gives nothing until it is whole, so a small one first shows what each costs."""
        if not unit.cases_fuzzed:
            return min(unit.chunk, _FIRST_PROGRAMS)
        # Triage is in those seconds, and takes longer after one batch than after another.
        affordable = int(left / 2 / unit.seconds * unit.cases_fuzzed)
        return min(unit.chunk, 3 * unit.cases_fuzzed, max(_LEAST_PROGRAMS, affordable))

    def _priority(self, unit: Unit) -> float:
        if unit.to_replay:
            return -1 / (1 + unit.visits)  # the whole record comes first
        if self._deadline is None:
            return unit.visits  # round by round, so that an interrupted run has seen every spec
        running = sum(result is None for _, result in unit.open.values())
        return (unit.seconds + 1e-6 * unit.visits) * (1 + running) / unit.novelty / unit.weight

    def _enqueue(self, unit: Unit) -> None:
        key = unit.subject.key
        heapq.heappush(self._queue, (self._priority(unit), self._order[key], key))

    def _is_too_far_ahead(self, unit: Unit) -> bool:
        """Of its triage. Programs fail often, and one lane at a time cuts them down."""
        left, results = self.seconds_left, (result for _, result in unit.open.values() if result)
        if left is not None and unit.compiles_programs:
            waiting = sum(len(result.fuzzed.suspects) for result in results)
            if waiting and waiting * _SECONDS_PER_FAILING_PROGRAM > left - self._reserve:
                return True
        return len(unit.open) >= _MAX_AHEAD

    def _programs_behind(self) -> Unit | None:
        """Programs get their share from the start, and not once every spec has had a turn."""
        is_replaying = self._queue and self._queue[0][0] < 0
        if self._deadline is None or not self._programs or is_replaying:
            return None
        if any(unit.calls and not unit.visits for unit in self._units.values()):
            return None
        spent = sum(unit.seconds for unit in self._units.values())
        whole = sum(unit.weight for unit in self._units.values())
        due = (u for u in self._programs if u.seconds < spent * u.weight / whole)
        return next(
            (unit for unit in due if unit.numbers and not self._is_too_far_ahead(unit)), None
        )

    def _next_unit(self) -> Unit | None:
        if programs := self._programs_behind():
            return programs
        held_back, found = [], None
        while self._queue and found is None:
            priority, _, key = heapq.heappop(self._queue)
            unit = self._units[key]
            if not unit.numbers and not unit.to_replay:
                continue
            if self._is_too_far_ahead(unit):
                held_back.append(unit)
            elif priority < self._priority(unit):
                self._enqueue(unit)  # it has run since it was queued
            else:
                found = unit
        for unit in held_back:
            self._enqueue(unit)
        return found

    def _triage_task(self, unit: Unit, seconds: float | None) -> Triage:
        task, result = next(iter(unit.open.values()))
        assert result is not None
        if isinstance(unit.subject, ProgramsSubject) or unit.space.policy.is_one_function:
            known = self._ledger.all_known(unit.subject.key)
        else:
            keys = [other.subject.key for other in (*self._teachers(unit), unit)]
            known = self._ledger.known(keys)
        if result.fuzzed.tally.is_stale:
            unit.accepted = replace(unit.accepted, record=())
        depth: Depth = "by rank" if unit.is_one_of_many else "usual"
        return Triage(
            task.subject, result.space, result.fuzzed, known, unit.accepted, seconds, depth
        )

    def _teachers(self, unit: Unit) -> list[Unit]:
        """Those whose defects it knows of. A timed run has no order to keep."""
        if self._deadline is None:
            return list(takewhile(lambda other: other is not unit, unit.kin))
        return [other for other in unit.kin if other is not unit]

    def take(self, task: Fuzz | Triage, result: FuzzResult | Triaged) -> list[Entry]:
        """Take a task's result, and return what is ready for the journal.

        The caller adds those entries to the ledger before it asks for another task.
        """
        unit = self._units[task.subject.key]
        entries = []
        if isinstance(task, Fuzz):
            assert isinstance(result, FuzzResult)
            unit.open[id(task)] = task, result
            self.compared += result.fuzzed.tally.compared
            unit.space, unit.is_probed = result.space, bool(result.space.dtypes)
            unit.seconds += result.seconds
            unit.cases_fuzzed += len(result.fuzzed.endings)
            self._stop_if_fruitless(unit, result)
        else:
            assert isinstance(result, Triaged)
            unit.is_triaging = False
            unit.seconds += result.seconds if self._programs else 0
            entries.append(self._close_range(unit, result))
        for each in unit.kin or [unit]:
            entries += self._advance(each)
        return entries

    def _advance(self, unit: Unit) -> list[Entry]:
        """Close its leading ranges that have no failures, and queue the next for triage."""
        entries = []
        while unit.open and not unit.is_triaging:
            _, oldest = next(iter(unit.open.values()))
            if oldest is None:
                break
            if not oldest.fuzzed.suspects:
                entries.append(self._close_range(unit, Triaged()))
            elif self._deadline is None and not all(u.is_done for u in self._teachers(unit)):
                break
            else:
                unit.is_triaging = True
                self._to_triage.append(unit)
        return entries

    def _stop_if_fruitless(self, unit: Unit, result: FuzzResult) -> None:
        tally = result.fuzzed.tally
        before = self._ledger.tallies.get(unit.subject.key)
        unsupported = tally.unsupported.total() + (before.unsupported.total() if before else 0)
        never_compared = not tally.compared and not (before and before.compared)
        if tally.error or (self._deadline is not None and never_compared and unsupported >= 60):
            self.done_cases += len(unit.numbers)
            unit.numbers = range(0)

    def _close_range(self, unit: Unit, triaged: Triaged) -> Entry:
        task, result = unit.open.pop(next(iter(unit.open)))
        assert result is not None
        tally = result.fuzzed.tally
        tally.error = tally.error or triaged.error
        tally.is_our_fault |= triaged.is_our_fault
        if tally.is_stale:
            unit.accepted = replace(unit.accepted, record=())
        unit.novelty = _NOVELTY_BONUS if triaged.defects else 1 + (unit.novelty - 1) * 0.7
        self.done_cases += len(task.numbers)
        stretch = result.fuzzed.close(triaged.owners, task.subject.seed, task.numbers.step)
        end = 0 if task.recorded else task.numbers[-1] + 1
        is_replay = task.recorded is not None
        return Entry(tally, end, triaged, result.seconds, stretch=stretch, is_replay=is_replay)

    def unsettled(self) -> list[Tally]:
        """Of the ranges that were fuzzed, and whose failures still wait to be examined."""
        results = (result for unit in self._units.values() for _, result in unit.open.values())
        return [result.fuzzed.tally for result in results if result is not None]

    def is_finished(self) -> bool:
        return not any(
            u.open or u.to_replay or (u.numbers and self._deadline is None)
            for u in self._units.values()
        )


def remaining(numbers: range, key: Key, ledger: Ledger) -> range:
    """What a resumed run has yet to do."""
    if key in ledger.tallies and ledger.tallies[key].error:
        return range(0)
    done = len(range(numbers.start, ledger.ends.get(key, 0), numbers.step))
    return numbers[done:]
