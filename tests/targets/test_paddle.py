"""A refusal of Paddle's is `unsupported` only where its documentation states the limit."""

from contextlib import closing

import pytest
from running import PLAIN, draw, source, statuses

from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace

pytestmark = pytest.mark.paddle
DOUBLES = InputSpace(("float64",), finite=True, ordinary=True, empty=False)

UNDOCUMENTED_REFUSALS = [
    ["tensor([3]).fill_(nan)"],
    ["F.layer_norm(tensor([2, 3]), [3], eps=0.1)"],
    ["torch.clamp(tensor([3]), 1.0, -1.0)"],
    ["F.pad(tensor([4]), [-1, 0])"],
    ["F.interpolate(tensor([1, 2, 3]), size=[6], mode='nearest')"],
    ["torch.lerp(tensor([1, 1, 1, 1, 1, 1, 2]), tensor([1, 1, 1, 1, 1, 1, 2]), 0.5)"],
    ["torch.addmm(tensor([]), tensor([2, 3]), tensor([3, 2]))"],
    ["F.conv_transpose1d(tensor([1, 1, 4]), tensor([1, 1, 2]), output_padding=2, dilation=3)"],
    ["torch.chunk(tensor([5]), 2)"],
    ["torch.isclose(tensor([2, 3]), tensor([3]))"],
    ["tensor([3]).pow_(tensor([3]))"],
    ["torch.vander(tensor([3]).int())"],
    ["nn.Conv2d(1, 1, 1, padding=[1, 0], padding_mode='reflect')", "m(tensor([1, 1, 3, 3]))"],
    ["nn.InstanceNorm1d(2, affine=True, bias=False)", "m(tensor([1, 2, 4]))"],
    [
        "nn.ConvTranspose1d(1, 1, 1, 2, output_padding=1)",
        "m(tensor([1, 1, 2]), output_size=[4])",
    ],
]
DOCUMENTED_INPUTS = [
    ["F.cosine_similarity(tensor([]), tensor([]), 0)"],
    ["F.smooth_l1_loss(tensor([3]), tensor([3]).double())"],
    ["F.poisson_nll_loss(tensor([3]), tensor([3]).double())"],
    ["torch.signal.windows.hann(0)"],
]
DOCUMENTED_LIMITS = [
    ["torch.amax(tensor([1, 1, 1, 1, 2]), 0)"],
    ["torch.full_like(tensor([3]).byte(), -1)"],
    ["torch.full_like(tensor([3]).bool(), 2)"],
    ["torch.hann_window(0)"],
]


@pytest.fixture(scope="module")
def lane():
    with closing(Lane(Limits(memory_mb=2048))) as lane:
        yield lane


@pytest.fixture
def judge(lane, tmp_path):
    """Judge one call, or a module `m` and a call of it."""

    def verdicts(calls, space=PLAIN, seeds=(0,)):
        names = ("m", "y")[-len(calls) :]
        steps = "".join(f'    {n}: "{call}"\n' for n, call in zip(names, calls, strict=True))
        (case,) = draw(tmp_path, f"a:\n  backward: false\n  call:\n{steps}", 1, space=space)
        cases = [case._replace(seed=seed) for seed in seeds]
        return lane.judge(Pairing("torch", "paddle", "cpu"))(cases)

    return verdicts


def first_call(calls):
    return calls[0]


@pytest.mark.parametrize("calls", UNDOCUMENTED_REFUSALS, ids=first_call)
def test_an_undocumented_refusal_is_a_finding(judge, calls):
    assert statuses(judge(calls)) == {"failed"}


@pytest.mark.parametrize("calls", DOCUMENTED_INPUTS, ids=first_call)
def test_an_input_that_the_documentation_allows_is_compared(judge, calls):
    assert statuses(judge(calls)) <= {"passed", "failed"}


@pytest.mark.parametrize("calls", DOCUMENTED_LIMITS, ids=first_call)
def test_a_documented_limit_is_unsupported(judge, calls):
    assert statuses(judge(calls)) == {"unsupported"}


@pytest.mark.parametrize(
    "calls",
    [
        ["nn.LSTM(2, 3)", "m(tensor([2, 1, 2]))"],
        ["nn.AdaptiveLogSoftmaxWithLoss(8, 6, [2])", "m(tensor([2, 8]), torch.full([2], 5))"],
    ],
    ids=first_call,
)
def test_a_layer_that_a_cast_breaks_is_reported_and_still_compared(judge, calls):
    cast, built = judge(calls, DOUBLES, seeds=(0, 1))
    assert cast.status == "failed" and "m.to(dtype='float64')" in source(cast)
    assert built.status == "passed" and "set_default_dtype('float64')" in source(built)
