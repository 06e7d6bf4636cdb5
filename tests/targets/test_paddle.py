"""Real Paddle and its modes, on one set of workers.

A refusal of Paddle's is `unsupported` only where its documentation states the limit.
"""

from contextlib import closing

import pytest
from running import ONE_UPDATE, PLAIN, draw, observed, source, statuses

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
MODES = ["paddle:static", pytest.param("paddle:to_static", marks=pytest.mark.modes)]
TRAINING = """
a:
  backward: false
  let: {x: "tensor([4, 2], low=-1, high=1)"}
  call:
    model: nn.Linear(2, 1)
    optimizer: optim.SGD(model.parameters(), lr=0.1)
    schedule: lr_scheduler.StepLR(optimizer, step_size=1, gamma=0.5)
    epoch:
      cleared: optimizer.zero_grad()
      loss: model(x).square().mean()
      done: loss.backward()
      stepped: optimizer.step()
      advanced: schedule.step()
    epochs: repeat(3, epoch())
"""
TIED = """
a:
  call:
    first: nn.Linear(3, 3)
    second: nn.Linear(3, 3)
    tied: assign(second.weight, first.weight)
    y: nn.Sequential(first, second)(tensor([2, 3]))
"""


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


@pytest.fixture
def judge_of(lane):
    return lambda target, reference="torch": lane.judge(Pairing(reference, target, "cpu"))


@pytest.mark.parametrize(
    ("text", "key"), [(ONE_UPDATE, "state:model.weight"), (TIED, "grad:first.weight")]
)
def test_updated_and_shared_weights_agree(judge_of, tmp_path, text, key):
    verdicts = judge_of("paddle")(draw(tmp_path, text, 8))
    assert statuses(verdicts) == {"passed"} and key in observed(verdicts)


def segfaulted(verdict):
    return verdict.stop is not None and verdict.stop.name == "SIGSEGV"


def survivors(mode, verdicts):
    """Without the conversions that Paddle's to_static crashes in at random."""
    return [v for v in verdicts if mode != "paddle:to_static" or not segfaulted(v)]


@pytest.mark.parametrize("mode", MODES)
def test_a_layer_agrees_forward_and_backward(judge_of, tmp_path, mode):
    text = "a:\n  call:\n    m: nn.Linear(3, 2)\n    y: m(tensor([4, 3]))\n"
    verdicts = survivors(mode, judge_of(mode)(draw(tmp_path, text, 8)))
    assert statuses(verdicts) == {"passed"}
    assert {"y", "grad:x", "grad:m.weight", "state:m.bias"} <= observed(verdicts)


@pytest.mark.parametrize("mode", MODES)
def test_running_statistics_agree_with_the_dynamic_graph(judge_of, tmp_path, mode):
    text = "a:\n  train: true\n  call:\n    m: nn.BatchNorm1d(2)\n    y: m(tensor([5, 2]))\n"
    verdicts = survivors(mode, judge_of(mode, "paddle")(draw(tmp_path, text, 4)))
    assert statuses(verdicts) == {"passed"} and "state:m.running_mean" in observed(verdicts)


@pytest.mark.parametrize("mode", MODES)
def test_in_place_is_unsupported(judge_of, tmp_path, mode):
    verdicts = judge_of(mode)(draw(tmp_path, "a:\n  call: tensor([3]).exp_()\n", 1))
    assert statuses(verdicts) == {"unsupported"}


def test_a_static_program_follows_its_schedule(judge_of, tmp_path):
    verdicts = judge_of("paddle:static")(draw(tmp_path, TRAINING, 3))
    assert statuses(verdicts) == {"passed"} and "state:model.weight" in observed(verdicts)
    assert source(verdicts[0]).count("graph.run(") == 3


@pytest.mark.modes
def test_leaked_threads_never_reach_the_memory_cap(judge_of, tmp_path):
    cases = draw(tmp_path, "a:\n  call: torch.sin(tensor([3]))\n", 60)
    mode = "paddle:to_static"
    assert statuses(survivors(mode, judge_of(mode)(cases))) == {"passed"}


@pytest.mark.modes
def test_the_crash_in_paddles_view_check_is_reported(judge_of, tmp_path):
    cases = draw(tmp_path, "a:\n  call: torch.sin(tensor([3]))\n", 25)
    # About one conversion in thirty crashes, so this nearly always stops within a few batches.
    verdicts = (verdict for _ in range(40) for verdict in judge_of("paddle:to_static")(cases))
    assert any(verdict.status == "failed" and segfaulted(verdict) for verdict in verdicts)
