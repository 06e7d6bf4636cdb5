"""Failures that turn on the state of the heap, which a script does not share with a worker."""

import subprocess
import tempfile
from pathlib import Path

from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import SETUP, Packed, Program
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.triage.lab import SCRAMBLE_MEMORY

_SCRIPT_SECONDS = 120
_RUNS_OF_A_RACE = 20


def depends_on_the_heap(verdict: Verdict, side: Side) -> bool:
    """Whether the failure changes once new memory is filled with rubbish, or is a damaged heap."""
    failure, program = verdict.failure, verdict.program
    assert failure is not None and program is not None
    stop, found = failure.stop, failure.difference
    is_crash = stop is not None and stop.kind == "crash" and failure.symptom.detail == "fatal"
    is_value = found is not None and not found.summed and not failure.symptom.detail
    if not (is_crash or is_value) or side.device != "cpu" or side.target.compiles:
        return False
    if stop is not None and stop.name == "SIGABRT":
        return True
    lines = [(SCRAMBLE_MEMORY, None), *program.lines]
    scrambled = Program(lines, [SETUP, *program.owners], program.data)
    if verdict.case.repeats > 1:
        if found is None:
            return False
        # Rubbish that is always the same makes such a read steady, and does nothing to a race.
        plain, steady = (_answers(each, failure.key, side) for each in (program, scrambled))
        return len(steady) == 1 and steady.isdisjoint(plain)
    side.refresh()
    (outcome,) = side.run([scrambled])
    side.refresh()
    if found is None:
        return outcome.stop is None or outcome.stop.kind != "crash"
    again = outcome.values.get(failure.key)
    return again is not None and again[2] != found.actual.tobytes()


def _answers(program: Program, key: Observed, side: Side) -> set[Packed | None]:
    side.refresh()
    answers = {side.run([program])[0].values.get(key) for _ in range(_RUNS_OF_A_RACE)}
    side.refresh()
    return answers


def fails_alone(script: str, side: Side) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repro.py")
        path.write_text(script, "utf-8")
        command = [side.target.python, str(path)]
        try:
            done = subprocess.run(command, capture_output=True, timeout=_SCRIPT_SECONDS)
        except subprocess.TimeoutExpired:
            return False
    return done.returncode == 1 or done.returncode < 0
