"""A trace holds none of the user's values, and replaces none of their files."""

import re

import pytest
import torch
import yaml

from fuzzdiff.errors import UsageError
from fuzzdiff.trace import tracing


def trace_a_sum(path, length=3):
    with tracing(path):
        torch.ones(length).sum()


def first_digits(number):
    """Three of them, with no sign or exponent: "152" for -1520.75."""
    return f"{abs(number):.6e}".replace(".", "")[:3]


# The last lies so far below the rest that it looks like a mask's value.
WITH_OUTLIER = [1520.75, 317.0, 99.5, -48213.37]
# With no such value, a case fails only for the number that it reads out.
ORDINARY = [1520.75, 317.0, 99.5, 2846.0]


@pytest.mark.parametrize(
    ("values", "op", "use", "secret"),
    [
        (WITH_OUTLIER, "abs", lambda x: x.abs(), -48213.37),
        ([1e300 * value for value in WITH_OUTLIER], "abs", lambda x: x.abs(), -48213.37e300),
        (ORDINARY, "sub", lambda x: x - x.max().item(), 2846.0),
        (ORDINARY, "mul", lambda x: x * (float(x[0]) / 7), 1520.75 / 7),
        (ORDINARY, "clamp", lambda x: x.clamp(max=x.tolist()[2]), 99.5),
        (ORDINARY, "add", lambda x: x + x.numpy()[1], 317.0),
        (ORDINARY, "add", lambda x: x.long() + int(x[3]), 2846),
    ],
    ids=["outlier", "huge outlier", "item", "computed from float", "tolist", "numpy", "int"],
)
def test_no_input_value_is_written(tmp_path, values, op, use, secret):
    balances = torch.tensor(values, dtype=torch.float64)
    with tracing(tmp_path / "model.yaml"):
        use(balances)
    specs = yaml.safe_load((tmp_path / "model.yaml").read_text())
    assert op in specs
    written = {first_digits(float(text)) for text in re.findall(r"\d+\.?\d*", str(specs))}
    assert written.isdisjoint(map(first_digits, [secret, *values])), specs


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
