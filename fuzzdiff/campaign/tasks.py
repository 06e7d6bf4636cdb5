"""The pieces of work that a pool runs. Each carries all that it needs, so any lane can run it."""

import re
import time
import traceback
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from fuzzdiff.campaign.examining import Notify, triage
from fuzzdiff.campaign.subject import ProgramsSubject, Subject
from fuzzdiff.case.findings import Tally
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.execution.fuzzing import Fuzzed, fuzz, replay_stretch
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lacking import Lacking
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.record import Stretch
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.report.text import commonest
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.triage.defect import Triaged
from fuzzdiff.triage.lab import Depth
from fuzzdiff.triage.trigger import Signature

_NO_ARGUMENT = re.compile("unexpected keyword|invalid combination of arg|positional argument")


class Task(Protocol):
    @property
    def device(self) -> str: ...

    def run(self, lane: Lane, notify: Notify) -> Any: ...


def _deadline(seconds: float | None) -> float | None:
    return None if seconds is None else time.monotonic() + seconds


def _describe_fault(error: Exception) -> tuple[str, bool]:
    """A fault in one spec's work is reported with that spec. The flag says if it is our own."""
    if isinstance(error, UnavailableError):
        raise error
    if isinstance(error, UsageError):
        return str(error), False
    trace = "".join(traceback.format_exception(error, limit=-4)).strip()
    return f"a fault of fuzzdiff's own: {trace}", True


def _renew_if_damaged(lane: Lane, pairing: Pairing, fuzzed: Fuzzed) -> None:
    """A warm process in which a case fails that passes in another would fail later specs too."""
    if pairing.device == "cpu":
        return
    warm = lane.judge(pairing).alone
    for example in fuzzed.examples.values():
        if warm.target.pays_for(example.stop) or not warm([example.case])[0].failure:
            continue
        other = lane.judge(pairing, confirming=True).alone
        if other([example.case])[0].status == "passed":
            # The case itself may be what does the damage.
            warm.target.refresh(at_any_cost=True)
            other.target.refresh(at_any_cost=True)
            return


class FuzzResult(NamedTuple):
    fuzzed: Fuzzed
    space: InputSpace
    seconds: float


@dataclass(frozen=True)
class Fuzz:
    subject: Subject | ProgramsSubject
    numbers: range
    space: InputSpace
    is_probed: bool  # whether `space` is already narrowed to what torch accepts
    seconds: float | None = None
    recorded: Stretch | None = None  # cases of the baseline's record, in place of fresh ones

    @property
    def device(self) -> str:
        return self.subject.pairing.device

    def run(self, lane: Lane, notify: Notify) -> FuzzResult:
        judge = lane.judge(self.subject.pairing)
        judge.target.version()  # waits for the worker, whose start is not this spec's time
        judge.explorer.version()
        started, deadline = time.monotonic(), _deadline(self.seconds)
        subject, fuzzed = self.subject, Fuzzed(Tally(*self.subject.key))
        space = self.space
        try:
            if isinstance(subject, ProgramsSubject):
                fuzzed = self._fuzz(subject.stream(lane, judge, space), judge, fuzzed, deadline)
                _renew_if_damaged(lane, subject.pairing, fuzzed)
                return FuzzResult(fuzzed, space, time.monotonic() - started)
            spec = lane.spec(subject.file, subject.spec)
            if subject.lacking:
                return self._skipped(f"this torch has no {subject.lacking}")
            if not (self.is_probed or subject.source):
                space = lane.probed(spec, judge.explorer, space)
            if not space.dtypes and self.space.dtypes != InputSpace().dtypes:
                return self._skipped("the reference takes none of the chosen dtypes")
            # With no dtype that works, draw anyway, in order to say why.
            stream = subject.stream(lane, judge, space if space.dtypes else self.space)
            space = space if space.dtypes else self.space
            # A traced model's calls are to be made as they are, whatever the target lacks.
            lacking = None if spec.calls else Lacking(may_give_up=not subject.has_own_count)
            fuzzed = self._fuzz(stream, judge, fuzzed, deadline, lacking)
            _renew_if_damaged(lane, subject.pairing, fuzzed)
            if subject.check == "invalid":
                judge.explorer.refresh()  # such calls may have damaged its memory
            if subject.check and fuzzed.tally.error:
                return self._skipped(f"{subject.check} fits none of its calls")
            refusal = commonest(fuzzed.tally.rejected) if fuzzed.tally.error else ""
            if spec.file.is_bundled and _NO_ARGUMENT.search(refusal):
                return self._skipped(f"this torch lacks an argument: {refusal}")
        except Exception as error:
            fuzzed.tally.error, fuzzed.tally.is_our_fault = _describe_fault(error)
        return FuzzResult(fuzzed, space, time.monotonic() - started)

    def _fuzz(
        self,
        stream: Stream,
        judge: Judge,
        fuzzed: Fuzzed,
        deadline: float | None,
        lacking: Lacking | None = None,
    ) -> Fuzzed:
        if self.recorded:
            return replay_stretch(stream, judge, self.recorded, fuzzed.tally)
        fuzz(stream, judge, self.numbers, fuzzed, deadline, lacking)
        return fuzzed

    def _skipped(self, reason: str) -> FuzzResult:
        tally = Tally(*self.subject.key, unsupported=Counter({reason: len(self.numbers)}))
        if self.recorded:
            tally.replayed, tally.is_stale = self.recorded.size, True
        return FuzzResult(Fuzzed(tally), self.space, 0.0)


@dataclass(frozen=True)
class Triage:
    subject: Subject | ProgramsSubject
    space: InputSpace
    fuzzed: Fuzzed
    known: list[Signature]
    accepted: Accepted
    seconds: float | None = None
    depth: Depth = "usual"

    @property
    def device(self) -> str:
        return self.subject.pairing.device

    def run(self, lane: Lane, notify: Notify) -> Triaged:
        started = time.monotonic()
        try:
            judge = lane.judge(self.subject.pairing, confirming=True)
            stream = self.subject.stream(lane, judge, self.space)
            triaged = triage(
                stream,
                judge,
                self.fuzzed,
                self.known,
                self.accepted,
                notify,
                _deadline(self.seconds),
                self.depth,
            )
        except Exception as error:
            triaged = Triaged()
            triaged.error, triaged.is_our_fault = _describe_fault(error)
        return replace(triaged, seconds=time.monotonic() - started)
