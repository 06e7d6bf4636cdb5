"""A trace holds none of the user's values, and replaces none of their files."""

import re

import pytest
import torch

from fuzzdiff.errors import UsageError
from fuzzdiff.trace import tracing


def trace_a_sum(path, length=3):
    with tracing(path):
        torch.ones(length).sum()


@pytest.mark.parametrize(
    "use",
    [
        lambda x: x.abs(),
        lambda x: x - x.max().item(),
        lambda x: x * (float(x[0]) / 7),
        lambda x: x.clamp(max=x.tolist()[3]),
        lambda x: x + x.numpy()[2],
        lambda x: x.long() + int(x[1]),
        lambda x: (x.double() * 1e300).abs(),
    ],
)
def test_no_input_value_is_written(tmp_path, use):
    balances = torch.tensor([1520.75, -48213.37, 317.0, 99.5])
    with tracing(tmp_path / "model.yaml"):
        use(balances)
    text = (tmp_path / "model.yaml").read_text().rpartition("# A new trace")[0]
    assert not re.search(r"1\.?52|4\.?82|317|99\.5|217", text), text


def test_usual_masks_and_constants_stay_exact(tmp_path):
    lowest = torch.finfo(torch.float32).min
    with tracing(tmp_path / "model.yaml"):
        torch.tensor([1.0, -1e9]).exp().sum().item()
        torch.tensor([1.0, lowest]).softmax(0) * 0.125
    text = (tmp_path / "model.yaml").read_text()
    assert all(repr(number) in text for number in (-1e9, lowest, 0.125))


def test_only_an_unedited_trace_is_replaced(tmp_path):
    path = tmp_path / "model.yaml"
    trace_a_sum(path)
    trace_a_sum(path, 77)
    assert "77" in path.read_text()
    for kept in (path.read_text().replace("77", "78"), "format: 2\ndefects: []\n"):
        path.write_text(kept)
        with pytest.raises(UsageError, match="may hold your own work"):
            trace_a_sum(path)
        assert path.read_text() == kept


def test_a_script_that_fails_leaves_the_earlier_trace(tmp_path):
    path = tmp_path / "model.yaml"
    trace_a_sum(path)
    before = path.read_text()
    with pytest.raises(ZeroDivisionError), tracing(path):
        torch.ones(2).cos() + 1 // 0
    assert path.read_text() == before
    assert "cos" in (tmp_path / "model-2.yaml").read_text()
