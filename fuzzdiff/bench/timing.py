"""Time one case on two sides, by turns."""

from contextlib import ExitStack, closing
from typing import NamedTuple

from fuzzdiff.bench.estimate import Sample, sample_of
from fuzzdiff.bench.routine import PHASES, Routine, write_routine
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import SETUP, Outcome, Program, Stop, unpack
from fuzzdiff.engine import devices
from fuzzdiff.engine.side import Limits, Side
from fuzzdiff.oracle.verdict import headline
from fuzzdiff.targets import Target, Unsupported

# glibc moves these limits as a process runs. Whether each tensor then costs fresh pages depends on
# what was freed before, and that alone can double the time of a call.
STEADY_ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(1 << 30)}
_PRELUDE = "from fuzzdiff.bench import stopwatch as _stopwatch\n_held = {}"
_BURSTS = 6  # for each side in a pair of processes; even, so that each goes first as often
_SHORTEST_SECONDS = 1e-9  # a coarse clock may read zero

Samples = dict[str, list[Sample]]  # by phase


class NotTimed(Exception):
    """The message says why a case has no timing."""


class Routines(NamedTuple):
    reference: Routine
    target: Routine


class Timer:
    """One side, whose worker holds a routine from one burst to the next."""

    def __init__(self, target: Target, device: str) -> None:
        environment = {**STEADY_ALLOCATOR, **devices.worker_environment(device, 0)}
        self.side = Side(target, device, Limits(), _PRELUDE, environment)

    def routine(self, case: Case) -> Routine:
        try:
            return write_routine(case, self.side.target, self.side.device)
        except Unsupported as limit:
            raise NotTimed(f"{self.side.target.kind}: {limit}") from None

    def restart(self, turn: int) -> None:
        """Go on in a fresh fork."""
        self.side.refresh()
        if self.side.device == "cpu":
            self._run(f"_held['_padding'] = _stopwatch.settle({turn})")

    def load(self, routine: Routine) -> None:
        """Define the routine, and run it until lazy set-up and first page faults are over."""
        # A worker forgets a program's names when it ends, so they are copied.
        define = f"_held.update(globals()); exec({routine.source!r}, _held)"
        self._run(f"{define}; _held['once'](); _held['once']()", routine=routine)

    def burst(self) -> dict[str, float]:
        packed = self._run("_stopwatch.burst(_held['once'])", "seconds").values["seconds"]
        assert packed is not None
        return dict(zip(PHASES, unpack(packed).clip(_SHORTEST_SECONDS).tolist(), strict=True))

    def _run(self, code: str, key: str | None = None, routine: Routine | None = None) -> Outcome:
        program = Program([(code, key)], [SETUP], routine.data if routine else {})
        (outcome,) = self.side.run([program])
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
            timers[which].restart(turn // 2)
            timers[which].load(routines[which])
        bursts: list[list[dict[str, float]]] = [[], []]
        for _ in range(_BURSTS):
            for which in order:
                bursts[which].append(timers[which].burst())
            order.reverse()
        return bursts

    def close(self) -> None:
        self._stack.close()
