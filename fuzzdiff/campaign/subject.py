"""What is fuzzed: a spec, a spec under one check, or programs of many specs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from fuzzdiff.case.model import ClaimName
from fuzzdiff.execution.checks import CHECKS, Claiming, checked_name
from fuzzdiff.execution.fusing import Fusing
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.programs.source import PROGRAMS, Programs
from fuzzdiff.execution.programs.traits import other_calls
from fuzzdiff.execution.side import Side
from fuzzdiff.sampling import InputSpace, Source
from fuzzdiff.sampling.calling_again import CalledAgain
from fuzzdiff.sampling.kernel_cases import ExampleCall
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec import Spec, SpecFile

# For a way in whose cases are not just the spec's: from the spec, and the worker of the reference.
MakeSource = Callable[[Source, Side], Source]


def shares_graphs(spec: Spec, check: ClaimName | None) -> bool:
    """Other data says nothing new of an invalid call, and each optimizer is compiled anew."""
    return check != "invalid" and not spec.trains


@dataclass(frozen=True)
class Subject:
    """One spec on one target and device."""

    file: SpecFile = field(repr=False)
    spec: str
    pairing: Pairing
    seed: int
    lacking: str = ""  # of a bundled spec: an API that this torch does not have
    check: ClaimName | None = None
    has_own_count: bool = False  # the user has said how many cases it gets
    example: ExampleCall | None = field(default=None, repr=False)
    source: MakeSource | None = field(default=None, repr=False)

    @property
    def key(self) -> tuple[str, str, str]:
        name = checked_name(self.spec, self.check) if self.check else self.spec
        return name, self.pairing.target, self.pairing.device

    def stream(self, lane: Lane, judge: Judge, space: InputSpace) -> Stream:
        spec = lane.spec(self.file, self.spec)
        source: Source = self.source(spec, judge.explorer) if self.source else spec
        target = judge.target.target
        per_graph = (
            target.cases_per_graph if shares_graphs(spec, self.check) and not spec.calls else 1
        )
        source = Fusing(source) if target.compiles and not (self.check or spec.trains) else source
        if self.check:
            source = Claiming(source, self.check)
            space = CHECKS[self.check].narrowed(space)
        elif target.is_dynamic:
            source = CalledAgain(source, (0, 1, 1), varies_sizes=True)
        elif space.policy.other_calls:
            source = CalledAgain(source, space.policy.other_calls)
        space = replace(space, even=space.even or per_graph > 1)
        return Stream(source, space, self.seed, per_graph, None if self.check else self.example)


@dataclass(frozen=True)
class ProgramsSubject:
    """Programs of these specs on one target and device."""

    specs: tuple[tuple[SpecFile, str], ...] = field(repr=False)
    steps: int
    pairing: Pairing
    seed: int
    filters: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[str, str, str]:
        return PROGRAMS, self.pairing.target, self.pairing.device

    def stream(self, lane: Lane, judge: Judge, space: InputSpace) -> Stream:
        target = judge.target.target
        specs = {name: lane.spec(file, name) for file, name in self.specs}
        source: Source = Programs(
            specs, self.steps, judge.explorer, target, self.pairing.device, self.filters
        )
        if target.calls_again:
            source = CalledAgain(source, other_calls(target), target.is_dynamic)
        return Stream(source, replace(space, ordinary=True, empty=False, large=False), self.seed)
