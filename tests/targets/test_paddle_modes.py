from contextlib import closing

import pytest
from running import draw, observed, source, statuses

from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits

pytestmark = pytest.mark.paddle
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


@pytest.fixture(scope="module")
def judge():
    with closing(Lane(Limits(memory_mb=2048))) as lane:
        yield lambda target, reference="torch": lane.judge(Pairing(reference, target, "cpu"))


def segfaulted(verdict):
    return verdict.stop is not None and verdict.stop.name == "SIGSEGV"


def survivors(mode, verdicts):
    """Without the conversions that Paddle's to_static crashes in at random."""
    return [v for v in verdicts if mode != "paddle:to_static" or not segfaulted(v)]


@pytest.mark.parametrize("mode", MODES)
def test_a_layer_agrees_forward_and_backward(judge, tmp_path, mode):
    text = "a:\n  call:\n    m: nn.Linear(3, 2)\n    y: m(tensor([4, 3]))\n"
    verdicts = survivors(mode, judge(mode)(draw(tmp_path, text, 8)))
    assert statuses(verdicts) == {"passed"}
    assert {"y", "grad:x", "grad:m.weight", "state:m.bias"} <= observed(verdicts)


@pytest.mark.parametrize("mode", MODES)
def test_running_statistics_agree_with_the_dynamic_graph(judge, tmp_path, mode):
    text = "a:\n  train: true\n  call:\n    m: nn.BatchNorm1d(2)\n    y: m(tensor([5, 2]))\n"
    verdicts = survivors(mode, judge(mode, "paddle")(draw(tmp_path, text, 4)))
    assert statuses(verdicts) == {"passed"} and "state:m.running_mean" in observed(verdicts)


@pytest.mark.parametrize("mode", MODES)
def test_in_place_is_unsupported(judge, tmp_path, mode):
    verdicts = judge(mode)(draw(tmp_path, "a:\n  call: tensor([3]).exp_()\n", 1))
    assert statuses(verdicts) == {"unsupported"}


def test_a_static_program_follows_its_schedule(judge, tmp_path):
    verdicts = judge("paddle:static")(draw(tmp_path, TRAINING, 3))
    assert statuses(verdicts) == {"passed"} and "state:model.weight" in observed(verdicts)
    assert source(verdicts[0]).count("graph.run(") == 3


@pytest.mark.modes
def test_leaked_threads_never_reach_the_memory_cap(judge, tmp_path):
    cases = draw(tmp_path, "a:\n  call: torch.sin(tensor([3]))\n", 60)
    mode = "paddle:to_static"
    assert statuses(survivors(mode, judge(mode)(cases))) == {"passed"}


@pytest.mark.modes
def test_the_crash_in_paddles_view_check_is_reported(judge, tmp_path):
    cases = draw(tmp_path, "a:\n  call: torch.sin(tensor([3]))\n", 25)
    # About one conversion in thirty crashes, so this nearly always stops within a few batches.
    verdicts = (verdict for _ in range(40) for verdict in judge("paddle:to_static")(cases))
    assert any(verdict.status == "failed" and segfaulted(verdict) for verdict in verdicts)
