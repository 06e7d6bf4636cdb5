"""A small suite against the real frameworks, in eager and graph mode."""

import importlib.util
import math
import re
import subprocess
from pathlib import Path

import pytest
from autotest_support import failure, session_against

from fuzzdiff.autotest import *  # noqa: F403
from fuzzdiff.autotest.session import current_session
from fuzzdiff.targets import resolve

# ruff: noqa: F405

_ONEFLOW_PYTHON = Path(__file__).parents[2] / ".venv-oneflow/bin/python"


@pytest.fixture(
    scope="module",
    autouse=True,
    params=[
        pytest.param("paddle", marks=pytest.mark.paddle),
        pytest.param("oneflow", marks=pytest.mark.oneflow),
    ],
)
def target(request, tmp_path_factory):
    name = request.param
    if not importlib.util.find_spec(name):
        if name != "oneflow" or not _ONEFLOW_PYTHON.exists():
            pytest.skip(f"{name} is not installed")
        name = f"oneflow@{_ONEFLOW_PYTHON}"
    with session_against(name, tmp_path_factory.mktemp("autotest")):
        yield name


@pytest.fixture(autouse=True)
def something_is_compared():
    """A skip would hide a translation that has been lost."""
    tallies = current_session().tallies
    before = sum(tally.compared for tally in tallies.values())
    yield
    assert sum(tally.compared for tally in tallies.values()) > before


@autotest(n=10, check_graph=False)
def test_conv(test_case):
    channels = random(1, 6)
    m = torch.nn.Conv2d(channels, random(1, 6), random(1, 6), stride=random(1, 3) | nothing())
    m.train(random())
    device = random_device()
    m.to(device)
    return m(random_tensor(ndim=4, dim1=channels).to(device))


def test_check_graph_runs_the_graph_mode_too(target):
    @autotest(n=2, check_graph=True)
    def linear(test_case):
        k = random(1, 6)
        return torch.nn.Linear(k, random(1, 6))(random_tensor(2, random(1, 4), k)).tanh()

    linear()
    tallies = [t for t in current_session().tallies.values() if t.spec.endswith(".linear")]
    eager = resolve(target)
    assert {resolve(tally.target).kind: tally.compared for tally in tallies} == {
        eager.kind: 2,
        f"{eager.kind}:{eager.graph_mode}": 2,
    }


@autotest(n=5, check_graph=False)
def test_operators_indexing_and_writes(test_case):
    k = random(2, 5).to(int)
    x = random_tensor(2, k, k + 1)
    y = (1 - x) * 2 + x[0]
    y[0] = 3.0
    y += 1
    return y[:, 1:] @ x[:, :-1] if y.shape[0] > 2 else y


@autotest(n=5, check_graph=False, check_dtype=True, auto_backward="auto")
def test_several_results(test_case):
    x = random_tensor(2, 4, 4).to(oneof(torch.float32, torch.float64))
    first, second = torch.chunk(x, 2, dim=oneof(0, 1))
    return torch.cat((second, first)), x > 0


@autotest(n=5, check_graph=False, auto_backward=False)
def test_explicit_backward(test_case):
    x = random_tensor(low=-2, high=2)
    (x * x).sum().backward()
    return x.grad * 2


@autotest(n=5, check_graph=False, check_grad_use_random_data=False)
def test_assignment_to_a_module(test_case):
    m = torch.nn.Conv1d(2, 3, 1)
    m.bias = torch.nn.Parameter(random_tensor(1, 3))
    return m(random_pytorch_tensor(3, 2, 2))


@autotest(n=5, check_graph=False)
def test_a_loss_with_labels(test_case):
    classes = random(2, 6).to(int).value()
    m = torch.nn.CrossEntropyLoss(reduction=oneof("sum", "none") | nothing())
    return m(random_tensor(2, 4, classes), choice_tensor(classes, (4,)))


@autotest(n=3, check_graph=False)
def test_a_module_of_the_tests_own_and_an_optimizer(test_case):
    class Residual(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.linear = torch.nn.Linear(3, 3)

        def forward(self, x):
            return x + self.linear(x).sigmoid()

    m = Residual().to(cpu_device())
    optimizer = torch.optim.SGD(m.linear.parameters(), lr=0.1)
    m(random_tensor(2, 2, 3)).sum().backward()
    optimizer.step()


def test_a_real_defect_is_found_and_minimized(target):
    def group_norm(test_case):
        groups = random(1, 4).to(int)
        channels = groups * random(1, 5)
        m = torch.nn.GroupNorm(groups, channels, affine=random())
        return m(random_tensor(4, random(1, 4), channels))

    def scatter(test_case):
        rows, columns = random(1, 8), random(1, 8)
        x = random_tensor(2, rows, columns)
        index = random_tensor(2, 1, columns, high=rows, dtype=int)
        return x.scatter(0, index, random_tensor(2, rows, columns))

    # Paddle's gradient is wrong without affine parameters; OneFlow's Tensor.scatter always raises.
    function, needs = (group_norm, "affine=False") if target == "paddle" else (scatter, "always")
    message = failure(function, minimized=True, n=10, check_graph=False)
    assert needs in message.splitlines()[1]
    shape = re.search(r"x = float32\((.*?)\)", message)[1]
    assert math.prod(map(int, shape.split(","))) <= 2
    script = re.search(r"reproducer: (.*)", message)[1]
    assert subprocess.run([resolve(target).python, script], capture_output=True).returncode == 1
