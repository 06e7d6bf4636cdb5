"""A real worker process, with NumPy for a framework."""

import sys
from contextlib import closing

import numpy as np
import pytest

from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import Program, unpack
from fuzzdiff.worker.handle import Allowance, Launch, StartError, Worker

PRELUDE = """
import os, signal, time
import numpy as np
def is_tensor(value): return isinstance(value, np.ndarray)
def to_numpy(tensor): return tensor
def dtype_of(tensor): return str(tensor.dtype)
"""
ALLOWANCE = Allowance(timeout=1, timeout_after_hang=0.2, memory_cap=1 << 30)
Y = result_of("y")


@pytest.fixture
def worker():
    with closing(Worker(Launch(sys.executable, PRELUDE, fatal_errors="poisoned"))) as started:
        yield started


def program(*statements, x=(1.0, 2.0)):
    lines = [("y = x_data * 2", None), *((code, None) for code in statements), ("y", Y)]
    return Program(lines, ["y"] * len(lines), {"x_data": np.array(x)})


def test_a_batch_comes_back_in_order(worker):
    outcomes = worker.run([program(x=[n]) for n in range(50)], ALLOWANCE)
    assert [unpack(outcome.values[Y])[0] for outcome in outcomes] == list(range(0, 100, 2))


@pytest.mark.parametrize(
    ("statement", "kind", "name"),
    [
        ("raise KeyError('k')", "error", "KeyError"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "crash", "SIGSEGV"),
        ("os._exit(0)", "crash", "exit status 0"),
        ("time.sleep(600)", "hang", ""),
        ("np.ones(1 << 31)", "memory", "MemoryError"),
    ],
)
def test_a_stop_is_blamed_on_its_case_and_line_and_the_rest_still_run(
    worker, statement, kind, name
):
    before, stopped, after = worker.run([program(), program(statement), program()], ALLOWANCE)
    assert (stopped.stop.kind, stopped.stop.line) == (kind, 1) and name in stopped.stop.name
    assert before == after and list(unpack(after.values[Y])) == [2, 4]


def test_a_process_is_kept_until_it_is_refreshed_or_poisoned(worker):
    first = worker.evaluate("os.getpid()")
    worker.run([program("raise ValueError('refused')")], ALLOWANCE)
    assert worker.evaluate("os.getpid()") == first
    worker.run([program("raise ValueError('poisoned')")], ALLOWANCE)
    second = worker.evaluate("os.getpid()")
    worker.refresh()
    assert len({first, second, worker.evaluate("os.getpid()")}) == 3


def test_a_prelude_that_fails_is_named():
    worker = Worker(Launch(sys.executable, "import absent_framework"))
    with closing(worker), pytest.raises(StartError, match="absent_framework"):
        worker.evaluate("1")


@pytest.mark.parametrize("dtype", ["float16", "float64", "complex64", "bool"])
def test_a_large_array_arrives_whole_and_writable_whatever_its_layout(worker, dtype):
    dense = (np.arange(600 * 700).reshape(600, 700) % 11).astype(dtype)
    frozen = np.frombuffer(dense.tobytes(), dtype).reshape(dense.shape)
    lines = [("x_data[0, 0] = 1", None), ("x_data", Y)]
    arrays = [dense, dense.T, frozen, dense]
    outcomes = worker.run([Program(lines, ["y", "y"], {"x_data": a}) for a in arrays], ALLOWANCE)
    for array, outcome in zip(arrays, outcomes, strict=True):
        got = unpack(outcome.values[Y])
        assert got[0, 0] == 1 and array[0, 0] == 0
        assert np.array_equal(got.flat[1:], array.flat[1:])


@pytest.mark.parametrize(
    "trap",
    [
        "np.ndarray = lambda *_: os.abort()",  # as the next program's inputs are made
        "import time; time.monotonic = os.abort",  # once this program's result is written
    ],
)
def test_a_death_between_programs_names_no_line_of_the_earlier_one(worker, trap):
    long = program(*["pass"] * 9)
    long.lines.append((trap, None))
    first, second = worker.run([long, program()], ALLOWANCE)
    assert first.stop is None
    assert (second.stop.kind, second.stop.line) == ("crash", 0)
