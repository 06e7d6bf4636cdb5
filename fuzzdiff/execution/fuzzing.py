"""Draw a range of a source's cases and judge them."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from fuzzdiff.case.findings import Tally
from fuzzdiff.execution.judge import Explored, Judge, explore
from fuzzdiff.oracle.verdict import Symptom, Verdict
from fuzzdiff.sampling import InvalidDraw
from fuzzdiff.sampling.stream import Position, Stream

_MAX_ATTEMPTS = 200  # redraws of one case
_HOPELESS = 400  # refusals with no valid case
_BATCH = 500  # each turn between processes starts with cold caches, for about 3 ms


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


def _valid_cases(
    stream: Stream, judge: Judge, numbers: range, tally: Tally
) -> list[tuple[Position, Explored]]:
    valid: list[tuple[Position, Explored]] = []
    pending = list(numbers)
    for attempt in range(_MAX_ATTEMPTS):
        cases = {}
        for number in pending:
            try:
                cases[number] = stream.draw(Position(number, attempt)).case
            except InvalidDraw as problem:
                tally.rejected[str(problem)] += 1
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
    return sorted(valid, key=lambda entry: entry[0])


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
    tally.dtypes[case.dtype] += 1


def fuzz(
    stream: Stream, judge: Judge, numbers: range, tally: Tally, deadline: float | None = None
) -> Fuzzed:
    """Judge the cases with these numbers, or as many as fit before the monotonic `deadline`."""
    # A fresh process makes results the same however the work was divided among processes.
    judge.target.refresh()
    judge.explorer.refresh_now_and_then()
    fuzzed = Fuzzed(tally)
    size = _BATCH if deadline is None else max(4, stream.cases_per_graph)
    while numbers:
        started = time.monotonic()
        valid = _valid_cases(stream, judge, numbers[:size], tally)
        if not valid and not tally.compared and not tally.unsupported:
            commonest = tally.rejected.most_common(1)[0][0]
            tally.error = (
                f"no valid case in {tally.rejected.total()} draws; most often: {commonest}"
            )
            break
        verdicts = judge.judge([item for _, item in valid])
        for (position, _), verdict in zip(valid, verdicts, strict=True):
            _count(verdict, tally)
            fuzzed.history.append(position)
            if verdict.failure is not None:
                symptom = verdict.failure.symptom
                fuzzed.suspects.append(Suspect(position, symptom))
                fuzzed.examples.setdefault(symptom, verdict)
        numbers = numbers[size:]
        if deadline is not None:
            now = time.monotonic()
            if now + (now - started) > deadline:
                break
            if now + 4 * (now - started) < deadline:
                size = min(2 * size, max(_BATCH, size))
    return fuzzed
