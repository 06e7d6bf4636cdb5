"""A quick cut of the detection benchmark: an excuse that blinds the oracle turns it red."""

import subprocess
import sys
from pathlib import Path

BENCHMARK = Path(__file__).parents[2] / "scripts/benchmarks/detection/benchmark.py"


def benchmark(*arguments):
    done = subprocess.run([sys.executable, BENCHMARK, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_subtly_wrong_kernels_fail_and_their_right_twins_do_not():
    assert "20 of 20 wrong kernels fail" in benchmark("kernels", "--shapes=2")


def test_the_twin_is_silent():
    assert "module:twin: 0 findings" in benchmark("silent", "--total=1000", "--target=module:twin")
