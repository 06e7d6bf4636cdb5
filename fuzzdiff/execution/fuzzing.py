"""Draw a range of a source's cases and judge them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fuzzdiff.case.findings import Tally
from fuzzdiff.case.model import Case
from fuzzdiff.execution.delegation import can_delegate
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.growing import large_case
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.lacking import Lacking, Traits, traits_of
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.sampling.kernel_cases import is_only_ragged
from fuzzdiff.sampling.stream import Position, Stream

_MAX_ATTEMPTS = 200  # redraws of one case
_HOPELESS = 400  # refusals with no valid case
_BATCH = 500  # each turn between processes starts with cold caches, for about 3 ms
_BATCH_BYTES = 8 << 20  # of inputs, results and gradients; each is held several times over
_FIRST_BATCH = 4  # shows how large the results are
_LEAST_BATCH = 6
_REDRAWS = 8  # of a case that the target is known to lack
_UNSUPPORTED_SPEC = 20


class Suspect(NamedTuple):
    position: Position
    symptom: Symptom


@dataclass
class Fuzzed:
    tally: Tally
    suspects: list[Suspect] = field(default_factory=list)
    # What the target's process ran, in order: a failure may depend on it.
    history: list[Position] = field(default_factory=list)
    # The first verdict of each symptom: all there is to show if it never recurs.
    examples: dict[Symptom, Verdict] = field(default_factory=dict)


def _count(verdict: Verdict, tally: Tally) -> None:
    case = verdict.case
    tally.apis.update([step.api for step in case.all_steps()])
    if verdict.status == "unsupported":
        tally.unsupported[verdict.reason] += 1
        return
    tally.compared += 1
    tally.failed += verdict.failure is not None
    tally.backward += bool(case.upstream)
    tally.ambiguous += verdict.ambiguous
    tally.elements += verdict.elements
    tally.imprecise += verdict.imprecision > 0
    tally.worst_imprecision = max(tally.worst_imprecision, min(verdict.imprecision, 1e300))
    tally.dtypes[case.dtype] += 1
    tally.without_float64 += verdict.without_float64
    tally.delegated += verdict.is_delegated is True
    is_own = verdict.is_delegated is False or bool(verdict.failure and not verdict.stop)
    tally.own_work += is_own and bool(verdict.elements or case.writes)


class _Valid(NamedTuple):
    position: Position
    explored: Explored
    traits: Traits | None = None


@dataclass
class _Fuzzing:
    stream: Stream
    judge: Judge
    fuzzed: Fuzzed
    lacking: Lacking | None

    def _draw(self, number: int, attempt: int) -> tuple[Position, Case, Traits | None]:
        """The first from this attempt on that the target is not known to lack, within reason."""
        for position in (Position(number, attempt + more) for more in range(_REDRAWS)):
            draft = self.stream.draw(position)
            if self.lacking is None:
                return position, draft.case, None
            traits = traits_of(draft)
            if not self.lacking.avoids(number // self.stream.cases_per_graph, traits):
                break
        return position, draft.case, traits

    def _valid_cases(self, numbers: Sequence[int]) -> tuple[list[_Valid], int]:
        """The cases of as many leading numbers as fit in a batch, and how many numbers that is."""
        valid: list[_Valid] = []
        tally, attempts, taken = self.fuzzed.tally, dict.fromkeys(numbers, 0), len(numbers)
        for turn in range(_MAX_ATTEMPTS):
            drawn, input_bytes = [], 0
            for count, number in enumerate(list(attempts), 1):
                try:
                    drawn.append(self._draw(number, attempts[number]))
                except InvalidDraw as problem:
                    tally.rejected[str(problem)] += 1
                    continue
                attempts[number] = drawn[-1][0].attempt
                input_bytes += sum(tensor.data.nbytes for tensor in drawn[-1][1].inputs)
                if turn == 0 and 4 * input_bytes > _BATCH_BYTES:
                    attempts, taken = {n: attempts[n] for n in numbers[:count]}, count
                    break
            explored = explore(self.judge.explorer, [case for _, case, _ in drawn])
            for (position, _, traits), item in zip(drawn, explored, strict=True):
                if item.refusal:
                    tally.rejected[item.refusal] += 1
                else:
                    valid.append(_Valid(position, item, traits))
                    del attempts[position.number]
            attempts = {n: last + 1 for n, last in attempts.items() if last < _MAX_ATTEMPTS}
            if not attempts or (
                not valid and not tally.dtypes and tally.rejected.total() > _HOPELESS
            ):
                break
        return sorted(valid, key=lambda entry: entry.position), taken

    def _judge(self, valid: list[_Valid]) -> None:
        fuzzed, verdicts = self.fuzzed, self.judge.judge([entry.explored for entry in valid])
        for (position, _, traits), verdict in zip(valid, verdicts, strict=True):
            _count(verdict, fuzzed.tally)
            if self.stream.space.for_kernel and not verdict.case.claim:
                self._count_refusal(position, verdict)
            fuzzed.history.append(position)
            if self.lacking and traits:
                self.lacking.learn(traits, verdict)
            if verdict.failure is not None:
                symptom = verdict.failure.symptom
                fuzzed.suspects.append(Suspect(position, symptom))
                fuzzed.examples.setdefault(symptom, verdict)

    def _count_refusal(self, position: Position, verdict: Verdict) -> None:
        """A kernel's author chooses its limits, and could pass by refusing what is hard."""
        stream, tally = self.stream, self.fuzzed.tally
        kinds = ["cases", *["backward passes"] * bool(verdict.case.upstream)]
        if stream.is_example(position):
            tally.example_refusal = verdict.reason
        elif is_only_ragged(stream.draw(position), stream.space.usual_dtype):
            kinds.append("calls at sizes that fill no block")
        tally.asked.update(kinds)
        tally.refused.update(kinds if verdict.status == "unsupported" else ())

    def batch(self, numbers: Sequence[int]) -> tuple[int, float]:
        """Returns how many of the numbers it took, and the mean bytes of a small case's values."""
        stream, tally, lacking = self.stream, self.fuzzed.tally, self.lacking
        wanted = [
            n for n in numbers if not (lacking and lacking.skips(n // stream.cases_per_graph))
        ]
        small = [number for number in wanted if not stream.size_goal(number)]
        valid, taken = self._valid_cases(small)
        self._judge(valid)
        packs = (packed for entry in valid for packed in entry.explored.values.values() if packed)
        case_bytes = sum(len(packed[2]) for packed in packs) / max(1, len(valid))
        done = numbers if taken == len(small) else numbers[: numbers.index(small[taken])]
        for number in (n for n in wanted if n in done and stream.size_goal(n)):
            # Growing a case is wasted on a target that takes none of the spec's calls.
            is_hopeless = not tally.compared and tally.unsupported.total() >= _UNSUPPORTED_SPEC
            large = None if is_hopeless else large_case(stream, self.judge.explorer, number)
            self._judge([_Valid(*large)] if large else self._valid_cases([number])[0])
        return len(done), case_bytes


def fuzz(
    stream: Stream,
    judge: Judge,
    numbers: range,
    fuzzed: Fuzzed,
    deadline: float | None = None,
    lacking: Lacking | None = None,
    expects_hangs: bool = False,
) -> None:
    """Judge the cases with these numbers, or as many as fit before the monotonic `deadline`."""
    # A fresh process makes results the same however the work was divided among processes.
    judge.target.refresh()
    judge.target.worker.has_hung = expects_hangs
    judge.explorer.refresh_now_and_then()
    judge = replace(judge, watches_calls=can_delegate(judge.reference, judge.target))
    tally, size, fuzzing = fuzzed.tally, _FIRST_BATCH, _Fuzzing(stream, judge, fuzzed, lacking)
    if stream.source.name == PROGRAMS:
        size *= judge.target.target.programs_per_graph  # of several kinds, each with its own graph
    in_time = _BATCH if deadline is None else max(size, stream.cases_per_graph)
    while numbers:
        started = time.monotonic()
        unsupported = tally.unsupported.total()
        taken, case_bytes = fuzzing.batch(numbers[:size])
        if not fuzzed.history and tally.rejected.total() > _HOPELESS:
            break
        numbers = numbers[taken:]
        if deadline is not None:
            now = time.monotonic()
            # The first case of a graph compiles it, and the others then take no time.
            is_in_graph = stream.cases_per_graph > len(fuzzed.history)
            if now + (now - started) > deadline and not is_in_graph:
                break
            if now + 4 * (now - started) < deadline:
                in_time = min(2 * in_time, _BATCH)
        most = in_time
        if lacking and stream.cases_per_graph == 1:
            # What a batch teaches helps only the next, so each is to hold about two lacking cases.
            lacked = tally.unsupported.total() - unsupported
            most = min(most, max(_LEAST_BATCH, 2 * taken // lacked) if lacked else 4 * size)
        size = max(1, min(most, int(_BATCH_BYTES / max(1, case_bytes))))
    if not fuzzed.history and tally.rejected:
        commonest = tally.rejected.most_common(1)[0][0]
        tally.error = f"no valid case in {tally.rejected.total()} draws; most often: {commonest}"
