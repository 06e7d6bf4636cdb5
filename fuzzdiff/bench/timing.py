"""Time one case on two sides, by turns."""

from collections.abc import Mapping
from contextlib import ExitStack, closing
from typing import NamedTuple

import numpy as np

from fuzzdiff.bench.estimate import Sample, sample_of
from fuzzdiff.bench.routine import PHASES, Routine, write_routine
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed, result_of
from fuzzdiff.case.outcome import SETUP, Outcome, Program, Stop, unpack
from fuzzdiff.execution.side import Limits, Side
from fuzzdiff.oracle.verdict import headline
from fuzzdiff.targets import Target, Unsupported

# glibc moves these limits as a process runs. Whether each tensor then costs fresh pages depends on
# what was freed before, and that alone can double the time of a call.
STEADY_ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(1 << 30)}
_PRELUDE = "from fuzzdiff.bench import stopwatch as _stopwatch\n_held = {}"
_BURST = ("_stopwatch.burst(_held['once'])", result_of("seconds"))
_BURSTS = 6  # for each side in a pair of processes; even, so that each goes first as often
_SHORTEST_SECONDS = 1e-9  # a coarse clock may read zero

Samples = dict[str, list[Sample]]  # by phase


class NotTimed(Exception):
    """The message says why a case has no timing."""


class Routines(NamedTuple):
    reference: Routine
    target: Routine


def _definition(routine: Routine) -> str:
    # A worker forgets a program's names when it ends, so they are copied.
    define = f"_held.clear(); _held.update(globals()); exec({routine.source!r}, _held)"
    return f"{define}; _held['once'](); _held['once']()"


def _seconds(outcome: Outcome) -> dict[str, float]:
    packed = outcome.values[_BURST[1]]
    assert packed is not None
    return dict(zip(PHASES, unpack(packed).clip(_SHORTEST_SECONDS).tolist(), strict=True))


class Timer:
    """One side, whose worker holds a routine from one burst to the next."""

    def __init__(self, target: Target, device: str) -> None:
        self.side = Side(target, device, Limits(), _PRELUDE, STEADY_ALLOCATOR)

    def routine(self, case: Case) -> Routine:
        try:
            return write_routine(case, self.side.target, self.side.device)
        except Unsupported as limit:
            raise NotTimed(f"{self.side.target.kind}: {limit}") from None

    def load(self, routine: Routine, turn: int) -> None:
        """Define the routine in a fresh fork, and run it until lazy set-up is over."""
        self.side.refresh()
        settle = f"_padding = _stopwatch.settle({turn}); " if self.side.device == "cpu" else ""
        self._run([(settle + _definition(routine), None)], routine.data)

    def burst(self) -> dict[str, float]:
        """The seconds of each phase of the loaded routine."""
        return _seconds(self._run([_BURST], {}))

    def glance(self, case: Case) -> dict[str, float]:
        """A rough timing, in whatever process is at hand."""
        routine = self.routine(case)
        return _seconds(self._run([(_definition(routine), None), _BURST], routine.data))

    def _run(
        self, lines: list[tuple[str, Observed | None]], data: Mapping[str, np.ndarray]
    ) -> Outcome:
        (outcome,) = self.side.run([Program(lines, [SETUP] * len(lines), data)])
        if outcome.stop:
            self.side.refresh()
            raise NotTimed(f"{self.side.target.kind}: {self._explain(outcome.stop)}")
        return outcome

    def _explain(self, stop: Stop) -> str:
        if (stop.name, stop.message) == ("KeyError", "'once'"):
            return "it leaks memory, so its worker was replaced"
        said = ": ".join(filter(None, [stop.name, headline(stop.message)]))
        return self.side.target.declared_limit(stop) or f"{stop.kind}: {said}"

    def close(self) -> None:
        self.side.close()


class Pair:
    """Both sides, each under a newly started interpreter and set up in the same way."""

    def __init__(self, reference: Target, target: Target, device: str) -> None:
        with ExitStack() as stack:
            self.reference = stack.enter_context(closing(Timer(reference, device)))
            self.target = stack.enter_context(closing(Timer(target, device)))
            self._stack = stack.pop_all()

    def versions(self) -> dict[str, str]:
        return {t.side.target.name: t.side.version() for t in (self.reference, self.target)}

    def routines(self, case: Case) -> Routines:
        return Routines(self.reference.routine(case), self.target.routine(case))

    def measure(self, routines: Routines, count: int) -> Samples:
        """`count` samples of each phase, each from a fresh fork of either side."""
        phases = [phase for phase in routines.reference.phases if phase in routines.target.phases]
        if not phases:
            raise NotTimed("it makes no call that computes")
        samples: Samples = {phase: [] for phase in phases}
        for turn in range(count):
            reference, target = self._bursts(routines, turn)
            for phase in phases:
                seconds = [b[phase] for b in reference], [b[phase] for b in target]
                samples[phase].append(sample_of(*seconds))
        return samples

    def _bursts(self, routines: Routines, turn: int) -> list[list[dict[str, float]]]:
        timers, order = (self.reference, self.target), [1, 0] if turn % 2 else [0, 1]
        for which in order:
            timers[which].load(routines[which], turn // 2)
        bursts: list[list[dict[str, float]]] = [[], []]
        for _ in range(_BURSTS):
            for which in order:
                bursts[which].append(timers[which].burst())
            order.reverse()
        return bursts

    def close(self) -> None:
        self._stack.close()
