"""Time a right solution against the reference. Each timed call has fresh data, and is judged."""

import itertools
import time
from collections.abc import Iterable

from fuzzdiff.bench.estimate import Sample, estimate, sample_of
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import SETUP, Outcome, Program, unpack
from fuzzdiff.execution.side import Side
from fuzzdiff.grade.exam import SMALL, Question
from fuzzdiff.grade.grades import Speedup
from fuzzdiff.grade.judging import Judging
from fuzzdiff.oracle.verdict import Verdict

_SECONDS = result_of("seconds")
_SAMPLES, _SAMPLES_OF_A_LARGE_CASE = 25, 7
_ROUND_TRIP = 0.01  # seconds, at the most, to send a worker one line and hear back
# A worker forgets a program's names when it ends, so they are kept on a module.
_KEEP = "sys.fuzzdiff_held = dict(globals())"
_HELD = "globals().update(sys.fuzzdiff_held)"
# The result is copied at once, so work that goes on after the call comes too late to count.
_SNAPSHOT = "y = torch.utils._pytree.tree_map_only(torch.Tensor, torch.clone, y)"


def _timed(side: Side, case: Case) -> tuple[float, Program, Outcome]:
    """The call runs as a program of its own, so that our clock can vouch for the worker's."""
    side = side.speaking_for(side.target.unguarded() or side.target)
    whole, wait = side.translate(case), side.target.synchronize(side.device)
    call = next(i for i, (code, key) in enumerate(whole.lines) if code.startswith("y = "))
    timing = [
        _HELD, wait, "_start = _clock()", whole.lines[call][0], wait, "_took = _clock() - _start",
    ]  # fmt: skip
    parts = (
        [*whole.lines[:call], (_KEEP, None)],
        [*((code, None) for code in (*timing, _SNAPSHOT, _KEEP)), ("_took", _SECONDS)],
        [(_HELD, None), ("del sys.fuzzdiff_held", None), *whole.lines[call + 1 :]],
    )
    allowance, outcomes, times = side.allowance([whole]), list[Outcome](), list[float]()
    for lines in parts:
        program = Program(lines, [SETUP] * len(lines), {} if outcomes else whole.data)
        began = time.perf_counter()
        outcomes += side.worker.run([program], allowance)
        times.append(time.perf_counter() - began)
        if stop := outcomes[-1].stop:
            return 0.0, whole, Outcome({}, stop._replace(line=call))
    packed = outcomes[1].values[_SECONDS]
    assert packed is not None
    # The outer time also holds the copy of the result, which is no slower than making it.
    return max(float(unpack(packed)), (times[1] - _ROUND_TRIP) / 3, 1e-9), whole, outcomes[2]


def measure(
    judging: Judging, reference: Side, fresh: Iterable[Question]
) -> Speedup | tuple[Question, Verdict] | None:
    """Or else the timed call that was wrong. None if it could not be timed."""
    samples: list[Sample] = []
    target, wanted = judging.judge.target, _SAMPLES
    for turn, question in enumerate(itertools.islice(fresh, 2 * _SAMPLES)):
        case = question.explored.case._replace(other_calls=())
        wanted = _SAMPLES if case.largest_tensor <= SMALL else _SAMPLES_OF_A_LARGE_CASE
        timed = {side: _timed(side, case) for side in [reference, target][:: 1 if turn % 2 else -1]}
        (theirs, *_), (ours, program, outcome) = timed[reference], timed[target]
        if outcome.stop and "fuzzdiff_held" in outcome.stop.message:
            continue  # its worker had grown, and was replaced between two parts
        if (verdict := judging.verdict_on(question, program, outcome)).failure:
            return question, verdict
        if turn and theirs and ours:  # the first calls warm up
            samples.append(sample_of([theirs], [ours]))
        if len(samples) == wanted:
            found = estimate(samples)
            ratios = (1 / found.ratio, 1 / found.high, 1 / found.low)
            return Speedup(*ratios, found.target_seconds, found.reference_seconds)
    return None
