from contextlib import closing

import pytest
from running import draw, observed, statuses

from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits

ONE_UPDATE = """
a:
  backward: false
  dtypes: float32
  call:
    model: nn.Linear(2, 3)
    optimizer: optim.SGD(model.parameters(), lr=0.1)
    loss: model(tensor([4, 2], low=-1, high=1)).sum()
    done: loss.backward()
    stepped: optimizer.step()
"""
TIED = """
a:
  call:
    first: nn.Linear(3, 3)
    second: nn.Linear(3, 3)
    tied: assign(second.weight, first.weight)
    y: nn.Sequential(first, second)(tensor([2, 3]))
"""


def test_a_wrong_update_is_found_in_the_weights_and_laid_on_the_optimizer(cli):
    (cli.folder / "a.yaml").write_text(ONE_UPDATE)
    cli("run", "a.yaml", "--target", "module:overstepping", "--cases", 5, "--jobs", 1)
    (finding,) = cli.report()["findings"]
    assert (finding["kind"], finding["api"]) == ("state", "torch.optim.SGD.step")


@pytest.mark.paddle
@pytest.mark.parametrize(
    ("text", "key"), [(ONE_UPDATE, "state:model.weight"), (TIED, "grad:first.weight")]
)
def test_paddle_agrees_on_updated_and_shared_weights(tmp_path, text, key):
    with closing(Lane(Limits(memory_mb=2048))) as lane:
        verdicts = lane.judge(Pairing("torch", "paddle", "cpu"))(draw(tmp_path, text, 8))
    assert statuses(verdicts) == {"passed"} and key in observed(verdicts)
