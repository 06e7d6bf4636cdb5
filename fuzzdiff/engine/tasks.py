"""The pieces of work that a pool runs. Each carries all that it needs, so any lane can run it."""

import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from fuzzdiff.case.findings import Tally
from fuzzdiff.case.model import Case
from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.engine.defect import Defect, describe_defect
from fuzzdiff.engine.fuzzing import Fuzzed, Position, Stream, fuzz
from fuzzdiff.engine.judge import Judge
from fuzzdiff.engine.lane import Lane, Pairing
from fuzzdiff.engine.probing import probe
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.report.reproducer import SCRAMBLE_MEMORY
from fuzzdiff.sampling import Palette
from fuzzdiff.spec import SpecFile
from fuzzdiff.triage.investigation import Discovery, Investigation, Sighting
from fuzzdiff.triage.trigger import Signature, Trigger

Notify = Callable[[Defect], None]  # takes a failure that is yet to be minimized
INTERNAL_FAULT = "a fault of fuzzdiff's own"


class Task(Protocol):
    @property
    def device(self) -> str: ...

    def run(self, lane: Lane, notify: Notify) -> Any: ...


@dataclass(frozen=True)
class Members:
    """The names that exist in these namespaces of torch."""

    reference: str
    namespaces: tuple[str, ...]
    device = "cpu"

    def run(self, lane: Lane, notify: Notify) -> dict[str, list[str]]:
        torch = lane.explorer(self.reference)
        return {
            name: torch.evaluate(f"_explore.members({name!r})").split() for name in self.namespaces
        }


@dataclass(frozen=True)
class GpuCount:
    target: str
    device = "cuda"  # on a cluster, ask a worker that has one

    def run(self, lane: Lane, notify: Notify) -> int:
        side = (
            lane.explorer(self.target)
            if self.target == "torch"
            else lane.target(self.target, "cpu")
        )
        return int(side.evaluate(side.target.gpu_count()))


@dataclass(frozen=True)
class Versions:
    """Start both sides of a pairing, and give their versions."""

    pairing: Pairing

    @property
    def device(self) -> str:
        return self.pairing.device

    def run(self, lane: Lane, notify: Notify) -> dict[str, str]:
        judge = lane.judge(self.pairing)
        return {side.target.name: side.version() for side in (judge.reference, judge.target)}


@dataclass(frozen=True)
class Subject:
    """One spec on one target and device."""

    file: SpecFile = field(repr=False)
    spec: str
    pairing: Pairing
    seed: int

    @property
    def key(self) -> tuple[str, str, str]:
        return self.spec, self.pairing.target, self.pairing.device

    def stream(self, lane: Lane, judge: Judge, palette: Palette) -> Stream:
        spec = lane.spec(self.file, self.spec)
        per_graph = judge.target.target.cases_per_graph
        return Stream(spec, replace(palette, even=per_graph > 1), self.seed, per_graph)


def _deadline(seconds: float | None) -> float | None:
    return None if seconds is None else time.monotonic() + seconds


def _describe_fault(error: Exception) -> str:
    """A fault in one spec's work is reported with that spec, and the run goes on."""
    if isinstance(error, UnavailableError):
        raise error
    if isinstance(error, UsageError):
        return str(error)
    return f"{INTERNAL_FAULT}: " + "".join(traceback.format_exception(error, limit=-4)).strip()


class FuzzResult(NamedTuple):
    fuzzed: Fuzzed
    palette: Palette
    seconds: float


@dataclass(frozen=True)
class Fuzz:
    subject: Subject
    numbers: range
    palette: Palette
    is_probed: bool  # whether `palette` is already narrowed to what torch accepts
    seconds: float | None = None

    @property
    def device(self) -> str:
        return self.subject.pairing.device

    def run(self, lane: Lane, notify: Notify) -> FuzzResult:
        judge = lane.judge(self.subject.pairing)
        judge.target.version()  # waits for the worker, whose start is not this spec's time
        judge.explorer.version()
        started, deadline = time.monotonic(), _deadline(self.seconds)
        fuzzed, palette = Fuzzed(Tally(*self.subject.key)), self.palette
        try:
            spec = lane.spec(self.subject.file, self.subject.spec)
            if not self.is_probed:
                palette = probe(spec, judge.explorer, palette, spec.dtypes, "inplace" in spec.forms)
            if not palette.dtypes and self.palette.dtypes != Palette().dtypes:
                reason = "the reference takes none of the chosen dtypes"
                fuzzed.tally.unsupported[reason] = len(self.numbers)
            else:
                # With no dtype that works, draw anyway, in order to say why.
                stream = self.subject.stream(
                    lane, judge, palette if palette.dtypes else self.palette
                )
                palette = stream.palette
                fuzzed = fuzz(stream, judge, self.numbers, fuzzed.tally, deadline)
        except Exception as error:
            fuzzed.tally.error = _describe_fault(error)
        return FuzzResult(fuzzed, palette, time.monotonic() - started)


@dataclass
class Triaged:
    defects: list[Defect] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # failures, by the id of their defect
    widened: dict[str, list[Trigger]] = field(default_factory=dict)
    seconds: float = 0.0
    error: str = ""


def triage(
    stream: Stream,
    judge: Judge,
    fuzzed: Fuzzed,
    known: list[Signature],
    notify: Notify = lambda _: None,
    deadline: float | None = None,
) -> Triaged:
    """Lay each failure on a known defect or a new one."""
    defects: list[Defect] = []

    def describe(discovery: Discovery, verify: bool = False) -> Defect:
        return describe_defect(discovery, judge, stream.source.name, stream.seed, verify)

    def record(discovery: Discovery) -> str:
        defects.append(describe(discovery, deadline is None or time.monotonic() < deadline))
        return defects[-1].finding.id

    def refresh(patient: bool) -> None:
        was_impatient = judge.target.worker.impatient
        judge.target.refresh()
        judge.target.worker.impatient = was_impatient and not patient

    def history(position: Position) -> list[Case]:
        return [stream.draw(earlier).case for earlier in fuzzed.history if earlier < position]

    budget = judge.target.target.minimize_budget
    investigation = Investigation(
        stream.source, stream.palette, judge, refresh, list(known), budget, record,
        save_first=lambda discovery: notify(describe(discovery)), deadline=deadline,
        data_cost=1 / stream.cases_per_graph,
    )  # fmt: skip
    judge.target.refresh()
    judge.target.worker.impatient = any(symptom.kind == "hang" for symptom in fuzzed.examples)
    for position, symptom in fuzzed.suspects:
        draft = partial(stream.draw, position)
        example = fuzzed.examples[symptom]
        investigation.examine(Sighting(symptom, draft, example, partial(history, position)))
    return Triaged(defects, investigation.counts, investigation.widened)


@dataclass(frozen=True)
class Triage:
    subject: Subject
    palette: Palette
    fuzzed: Fuzzed
    known: list[Signature]
    seconds: float | None = None

    @property
    def device(self) -> str:
        return self.subject.pairing.device

    def run(self, lane: Lane, notify: Notify) -> Triaged:
        started = time.monotonic()
        try:
            judge = lane.judge(self.subject.pairing)
            stream = self.subject.stream(lane, judge, self.palette)
            triaged = triage(
                stream, judge, self.fuzzed, self.known, notify, _deadline(self.seconds)
            )
        except Exception as error:
            triaged = Triaged(error=_describe_fault(error))
        return replace(triaged, seconds=time.monotonic() - started)


class Witness(NamedTuple):
    """A stored failure: its earlier cases, if it needs any, and then its own, as JSON."""

    spec: str
    signature: Signature
    cases: tuple[dict[str, Any], ...]


def replay(witness: Witness, judge: Judge) -> Defect | str | None:
    """The defect if the case still fails, None if it passes, else why it could not be compared."""
    cases, signature = [case_from_json(case) for case in witness.cases], witness.signature
    judge.target.refresh()
    *earlier, verdict = judge(cases)
    if verdict.status == "passed":
        # A read of uninitialised memory can pass by luck.
        judge.target.refresh()
        judge.target.run([Program([(SCRAMBLE_MEMORY, None)], [SETUP], {})])
        *earlier, verdict = judge(cases)
    if verdict.failure is None:
        return None if verdict.status == "passed" else f"{verdict.status}: {verdict.reason}"
    trigger = signature.triggers[0] if signature.triggers else ()
    discovery = Discovery(verdict, trigger, not signature.flaky, tuple(earlier))
    return describe_defect(discovery, judge, witness.spec, 0)


@dataclass(frozen=True)
class Replay:
    pairing: Pairing
    witnesses: tuple[Witness, ...]

    @property
    def device(self) -> str:
        return self.pairing.device

    def run(self, lane: Lane, notify: Notify) -> list[Defect | str | None]:
        judge = lane.judge(self.pairing)
        return [replay(witness, judge) for witness in self.witnesses]
