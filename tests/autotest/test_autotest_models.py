"""A model under @autotest: each wrong step is blamed, and gets a short reproducer."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from autotest_support import failure, session_against

from fuzzdiff.autotest import autotest, random_tensor, torch


@pytest.fixture(scope="module", autouse=True)
def defective(tmp_path_factory):
    with session_against("module:defective", tmp_path_factory.mktemp("models")):
        yield


class Block(torch.nn.Module):
    def __init__(self, gate, activation):
        self.norm, self.qkv = torch.nn.LayerNorm(32), torch.nn.Linear(32, 96)
        self.up, self.down = torch.nn.Linear(32, 128), torch.nn.Linear(128, 32)
        self.gate, self.activation = gate, activation

    def forward(self, x):
        heads = self.qkv(self.norm(x)).view(2, 12, 12, 8).transpose(1, 2)
        q, k, v = heads.chunk(3, 1)
        weights = self.gate(q @ k.transpose(-1, -2)).softmax(-1)
        x = x + (weights @ v).transpose(1, 2).reshape(2, 12, 32)
        return x + self.down(self.activation(self.up(x)))


def transformer(gate, activation):
    def model():
        tokens = random_tensor(2, 2, 12, low=0, high=50, dtype=int)
        blocks = [Block(gate, activation) for _ in range(2)]
        return torch.nn.Sequential(torch.nn.Embedding(50, 32), *blocks)(tokens)

    return model


def blamed(message):
    return re.findall(r"^(\S+) on module:defective \(cpu\): (.*)", message, re.MULTILINE)


def test_each_wrong_step_is_blamed_with_a_short_reproducer():
    # The wrong gradient lies before the wrong value, which alone would end the comparison.
    message = failure(transformer(torch.cos, torch.relu), minimized=True, n=2)
    (gradient, value) = blamed(message)
    assert gradient[0] == "torch.cos" and "gradient" in gradient[1]
    assert value[0] == "torch.relu" and "gradient" not in value[1]
    assert message.count("2 of 2 cases") == 2
    assert "Linear" not in message
    assert set(re.findall(r"float32\((.*?)\)", message)) == {"1, 1, 1", "1, 1, 1, 1"}
    scripts = re.findall(r"reproducer: (.*)", message)
    assert all(len(Path(script).read_text().splitlines()) < 80 for script in scripts)
    done = subprocess.run([sys.executable, scripts[0]], capture_output=True, text=True)
    assert done.returncode == 1 and "FAILS:" in done.stderr


def test_a_wrong_gradient_is_not_blamed_on_the_last_layer():
    assert [api for api, _ in blamed(failure(transformer(torch.cos, torch.tanh), n=1))] == [
        "torch.cos"
    ]


def test_a_gradient_that_the_test_does_not_ask_for_is_not_judged():
    message = failure(transformer(torch.cos, torch.relu), n=1, auto_backward=False)
    assert [api for api, _ in blamed(message)] == ["torch.relu"]


def test_a_step_that_needs_the_strides_of_a_view_keeps_it():
    def gate(scores):
        return torch.asinh(scores.transpose(-1, -2))

    message = failure(transformer(gate, torch.tanh), n=1)
    assert [api for api, _ in blamed(message)] == ["torch.asinh"]
    assert "transpose" in message and "Linear" not in message


def test_a_right_model_passes():
    autotest(n=1)(transformer(torch.sin, torch.tanh))()
