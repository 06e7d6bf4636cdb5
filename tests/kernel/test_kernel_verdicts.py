"""Verdicts on a kernel's cases, with no command round them."""

from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from fuzzdiff.case.findings import Tally
from fuzzdiff.case.model import Case, Input, Ref, Step
from fuzzdiff.execution.counting import count
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.targets.torch.locations import Location

KERNELS = Path(__file__).parents[1] / "fixtures/untested_kernels.py"


def verdicts(kernel, reference, cases):
    reference = Location.parse(f"{KERNELS}:{reference}").as_target("function")
    pairing = Pairing(reference, Location.parse(f"{KERNELS}:{kernel}").as_target("kernel"), "cpu")
    with closing(Lane(Limits())) as lane:
        return lane.judge(pairing)(cases)


def call(values):
    x = Input("x", "float32", np.float32(values))
    return Case((x,), (Step("y", "function", "kernel.f", (Ref("x"),)),))


def test_a_sum_that_is_kept_in_half_precision_fails():
    text = "f:\n  backward: false\n  call: kernel.f(tensor([size(1, 4097), size(1, 32769)]))\n"
    (spec,) = parse_specs([SpecFile("f.yaml", text)])
    space = InputSpace(("float32", "float16", "bfloat16"), policy=kernel_policy("float32"))
    stream = Stream(spec, space, 0)
    cases = [stream.draw(Position(number, 0)).case for number in range(24)]
    failed = [
        v.case for v in verdicts("sums_blocks_in_its_own_dtype", "row_sum", cases) if v.failure
    ]
    assert failed and {case.dtype for case in failed} <= {"float16", "bfloat16"}


@pytest.mark.modes
def test_a_compiled_kernel_stays_compiled_past_the_limit_of_recompiles():
    cases = [call(np.zeros(length)) for length in range(2, 14)]
    assert {v.status for v in verdicts("says_if_compiled", "plus_one", cases)} == {"passed"}


def test_a_case_that_float64_cannot_judge_is_counted():
    tally = Tally("f", "kernel", "cpu")
    count(*verdicts("wrong_by_a_little", "without_float64", [call([1, 2, 3])]), tally)
    assert (tally.compared, tally.without_float64) == (1, 1)
