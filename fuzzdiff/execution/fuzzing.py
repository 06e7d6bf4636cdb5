"""Draw a range of a source's cases and judge them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fuzzdiff.case.findings import Tally
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.growing import large_case
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.programs.source import PROGRAMS
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.sampling.stream import Position, Stream

_MAX_ATTEMPTS = 200  # redraws of one case
_HOPELESS = 400  # refusals with no valid case
_BATCH = 500  # each turn between processes starts with cold caches, for about 3 ms
_BATCH_BYTES = 8 << 20  # of inputs, results and gradients; each is held several times over
_FIRST_BATCH = 4  # shows how large the results are
_UNSUPPORTED_SPEC = 100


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


def _valid_cases(
    stream: Stream, judge: Judge, numbers: Sequence[int], tally: Tally
) -> tuple[list[tuple[Position, Explored]], int]:
    """The cases of as many leading numbers as fit in a batch, and how many numbers that is."""
    valid: list[tuple[Position, Explored]] = []
    pending, taken = list(numbers), len(numbers)
    for attempt in range(_MAX_ATTEMPTS):
        cases, input_bytes = {}, 0
        for count, number in enumerate(pending, 1):
            try:
                cases[number] = stream.draw(Position(number, attempt)).case
            except InvalidDraw as problem:
                tally.rejected[str(problem)] += 1
                continue
            input_bytes += sum(tensor.data.nbytes for tensor in cases[number].inputs)
            if attempt == 0 and 4 * input_bytes > _BATCH_BYTES:
                pending, taken = pending[:count], count
                break
        refused = [number for number in pending if number not in cases]
        for number, item in zip(cases, explore(judge.explorer, list(cases.values())), strict=True):
            if item.refusal:
                tally.rejected[item.refusal] += 1
                refused.append(number)
            else:
                valid.append((Position(number, attempt), item))
        pending = refused
        if not pending or (not valid and not tally.dtypes and tally.rejected.total() > _HOPELESS):
            break
    return sorted(valid, key=lambda entry: entry[0]), taken


def _judge(valid: list[tuple[Position, Explored]], judge: Judge, fuzzed: Fuzzed) -> None:
    verdicts = judge.judge([item for _, item in valid])
    for (position, _), verdict in zip(valid, verdicts, strict=True):
        _count(verdict, fuzzed.tally)
        fuzzed.history.append(position)
        if verdict.failure is not None:
            symptom = verdict.failure.symptom
            fuzzed.suspects.append(Suspect(position, symptom))
            fuzzed.examples.setdefault(symptom, verdict)


def _fuzz_batch(
    stream: Stream, judge: Judge, numbers: Sequence[int], fuzzed: Fuzzed
) -> tuple[int, float]:
    """Returns how many of the numbers it took, and the mean bytes of a small case's values."""
    small = [number for number in numbers if not stream.size_goal(number)]
    valid, taken = _valid_cases(stream, judge, small, fuzzed.tally)
    _judge(valid, judge, fuzzed)
    packs = (packed for _, item in valid for packed in item.values.values() if packed)
    case_bytes = sum(len(packed[2]) for packed in packs) / max(1, len(valid))
    done = numbers if taken == len(small) else numbers[: numbers.index(small[taken])]
    tally = fuzzed.tally
    for number in filter(stream.size_goal, done):
        # Growing a case is wasted on a target that takes none of the spec's calls.
        is_hopeless = not tally.compared and tally.unsupported.total() >= _UNSUPPORTED_SPEC
        large = None if is_hopeless else large_case(stream, judge.explorer, number)
        _judge([large] if large else _valid_cases(stream, judge, [number], tally)[0], judge, fuzzed)
    return len(done), case_bytes


def fuzz(
    stream: Stream, judge: Judge, numbers: range, fuzzed: Fuzzed, deadline: float | None = None
) -> None:
    """Judge the cases with these numbers, or as many as fit before the monotonic `deadline`."""
    # A fresh process makes results the same however the work was divided among processes.
    judge.target.refresh()
    judge.explorer.refresh_now_and_then()
    tally, size = fuzzed.tally, _FIRST_BATCH
    if stream.source.name == PROGRAMS:
        size *= judge.target.target.programs_per_graph  # of several kinds, each with its own graph
    in_time = _BATCH if deadline is None else max(size, stream.cases_per_graph)
    while numbers:
        started = time.monotonic()
        taken, case_bytes = _fuzz_batch(stream, judge, numbers[:size], fuzzed)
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
        size = max(1, min(in_time, int(_BATCH_BYTES / max(1, case_bytes))))
    if not fuzzed.history and tally.rejected:
        commonest = tally.rejected.most_common(1)[0][0]
        tally.error = f"no valid case in {tally.rejected.total()} draws; most often: {commonest}"
