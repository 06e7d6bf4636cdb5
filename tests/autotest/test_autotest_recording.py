"""Tests in the style of a suite, against a torch whose defects they pass by or must find."""

import json
import random as python_random
import re
import types
import unittest
from pathlib import Path

import numpy as np
import pytest
import torch as pytorch
from autotest_support import cases, failure, own_findings, run_pytest, session_against, symptoms

from fuzzdiff.autotest import (
    autotest,
    gpu_device,
    nothing,
    random,
    random_device,
    random_tensor,
    torch,
)
from fuzzdiff.autotest.decorator import NoValidCase
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.recorder.steps import NotRecordable


@pytest.fixture(scope="module", autouse=True)
def defective(tmp_path_factory):
    with session_against("module:defective", tmp_path_factory.mktemp("autotest")):
        yield


def minimal_case(message):
    script = Path(re.search(r"reproducer: (.*)", message)[1])
    return json.loads(script.with_name("case.json").read_text())["case"]


# What a test may do


@autotest(n=10, auto_backward=True, rtol=1e-4, atol=1e-5)
def test_a_plain_function_gets_a_test_case(test_case):
    channels = random(1, 6)
    m = torch.nn.Conv2d(channels, random(1, 6), random(1, 6), stride=random(1, 3) | nothing())
    m.train(random())
    device = random_device()
    m.to(device)
    y = m(random_tensor(ndim=4, dim1=channels).to(device))
    test_case.assertEqual(len(y.shape), 4)
    return y


@pytest.mark.parametrize("name", ["sin", "exp"])
@autotest(n=3)
def test_parameters_and_fixtures_are_passed_on(name, tmp_path):
    assert tmp_path.is_dir()
    return getattr(torch, name)(random_tensor())


class TestMethods(unittest.TestCase):
    @autotest(n=5)
    def test_operators_and_indexing(test_case):
        x, index = random_tensor(2, 4, 3), random_tensor(1, 5, high=4, dtype=int)
        y = (2 - x) * x[:, :1] / np.float32(3) + abs(-x) ** 2
        y[1:, ...] = x[:3] @ x[:3]
        y += 1
        return y[index], y[y > 1], ~(x == y)

    @autotest(n=5, auto_backward="auto")
    def test_control_flow_on_shapes_and_several_results(test_case):
        x = random_tensor()
        while x.ndim > 1:
            x = x.sum(0) if x.shape[0] > 1 else x.squeeze(0)
        top = x.topk(len(x))
        test_case.assertEqual(top.values.size(), x.shape)
        return top.indices, *top.values

    @autotest(n=5)
    def test_backward_and_an_update_by_hand(test_case):
        x = random_tensor()
        (x * x).sum().backward()
        test_case.assertTrue(np.allclose(x.grad.numpy(), 2 * x.numpy()))
        with torch.no_grad():
            x += 0.1 * x.grad
        x.grad.zero_()
        test_case.assertTrue(x.is_leaf)
        return x.sin()

    @autotest(n=3)
    def test_an_optimizer(test_case):
        m = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.Tanh())
        optimizer = torch.optim.SGD(m.parameters(), lr=0.5)
        before = m[0].bias.numpy()
        m(random_tensor(2, 4, 2)).sum().backward()
        optimizer.step()
        test_case.assertFalse(np.allclose(before, m[0].bias.numpy()))

    @autotest(n=3)
    def test_assignment_to_a_module(test_case):
        m = torch.nn.Linear(2, 3)
        m.weight = torch.nn.Parameter(torch.ones(3, 2))
        m.bias = None
        x = random_tensor(1, 2)
        y = m(x)
        test_case.assertAlmostEqual(y[0].item(), x.sum().item(), places=4)
        return y

    @autotest(n=3)
    def test_torchs_errors_can_be_caught(test_case):
        x = random_tensor(2, 2, 3)
        with test_case.assertRaises(RuntimeError):
            x @ x
        return x + 1

    @autotest(n=3)
    def test_arbitrary_data_is_the_same_on_both_sides(test_case):
        x = torch.randn(3) + torch.Tensor(3) + torch.empty(3).uniform_()
        return x[torch.randperm(3)] * torch.tensor(np.random.rand(3), requires_grad=True)

    @autotest(n=3)
    def test_either_side_of_a_rank_a_shape_and_a_tensor(test_case):
        x = random_tensor(2, 2, 3)
        test_case.assertEqual((x.ndim.pytorch, x.dim().oneflow), (2, 2))
        test_case.assertEqual(x.shape.pytorch, pytorch.Size([2, 3]))
        test_case.assertIsInstance(x.size()[1:], torch.Size)
        test_case.assertIsInstance(random().to(tuple[int, int]).value(), list)
        x.pytorch = x.pytorch.reshape(x.shape.numel())
        test_case.assertEqual(x.shape, (6,))
        return x.cumsum(random(0, x.ndim.pytorch))


# What is compared


def test_a_failure_gives_the_minimal_call_the_seed_and_a_reproducer():
    def pool():
        m = torch.nn.MaxPool1d(random(1, 4).to(int), padding=nothing() | 0, ceil_mode=random())
        return m(random_tensor(3, random(1, 5), dim2=random(1, 20)))

    message = failure(pool, minimized=True)
    assert "torch.nn.MaxPool1d on module:defective (cpu)" in message
    assert "ceil_mode=True" in message and "padding" not in message
    assert "--fuzzdiff-seed 0" in message
    assert np.prod(minimal_case(message)["inputs"][0]["shape"]) <= 4


def test_default_data_tells_relu_from_the_identity():
    message = failure(lambda: torch.relu(random_tensor()), minimized=True, n=5)
    assert "negative value" in message
    assert minimal_case(message)["inputs"][0]["shape"] == [1]
    autotest(lambda: torch.relu(random_tensor(low=0, high=1)))()


def test_intermediate_tensors_are_compared():
    assert "value of sinh" in symptoms(lambda: torch.sinh(random_tensor(low=1, high=2)) * 0)


def test_gradients_are_compared():
    def explicit():
        random_tensor().cos().sum().backward()

    def made_by_torch():
        return torch.ones(2, requires_grad=True).cos()

    assert symptoms(lambda: random_tensor().cos()) == {"grad of cos"}
    assert symptoms(explicit, auto_backward=False) == {"grad of cos"}
    assert symptoms(made_by_torch, n=1) == {"grad of cos"}
    autotest(n=3, auto_backward=False)(lambda: random_tensor().cos())()


def test_a_gradient_is_blamed_on_the_op_and_not_on_what_surrounds_it():
    def blamed(function, name=None):
        return blamed_step(cases(function)[0], name).member

    def explicit():
        x = random_tensor(low=0)
        (x.cos().double() * 2).mean().backward()
        return x.argmax()

    def read():
        x = random_tensor(low=0)
        x.cos().sum().backward()
        return x.grad + 1

    def in_place():
        y = random_tensor(low=0) + 1
        y.cos_()
        return y.sum()

    assert blamed(explicit) == "cos"
    assert blamed(explicit, "y3") == "__mul__"  # a wrong result is still its own step's
    assert blamed(read, "y3") == "cos"
    assert blamed(in_place) == "cos_"
    assert blamed(lambda: random_tensor(low=0).double().sum()) == "sum"
    assert symptoms(lambda: random_tensor().cos().sum(), n=1) == {"grad of cos"}


def test_non_finite_results_are_compared():
    def skips_nan():
        x = random_tensor(1, 8)
        return x.masked_fill(x < 0, float("nan")).nansum()

    assert "value of nansum" in symptoms(skips_nan, n=4)
    assert "value of sqrt" in symptoms(lambda: random_tensor(1, 8).sqrt(), n=60)


def test_integers_with_no_upper_bound_are_not_all_zero():
    drawn = cases(lambda: random_tensor(1, 20, low=0, dtype=int), 6)
    values = np.concatenate([case.inputs[0].data for case in drawn])
    assert (values.min(), values.max()) == (0, 10)


def test_module_state_is_compared():
    assert "running_mean" in failure(lambda: torch.nn.BatchNorm1d(2)(random_tensor(2, 3, 2)), n=2)


def test_writes_in_place_are_compared():
    def assigns():
        random_tensor(1, 3)[1] = 5

    def subtracts():
        x = random_tensor() * 1
        x -= 1
        return x

    assert symptoms(assigns) == {"value of setitem"}
    assert symptoms(subtracts) == {"value of sub"}


def test_each_of_several_results_is_compared():
    assert symptoms(lambda: random_tensor().cummax(0)[0]) == {"value of cummax"}


def test_an_answer_that_the_test_asserts_on_is_compared():
    def asserts():
        x = random_tensor()
        assert torch.equal(x, x)

    assert symptoms(asserts) == {"value of equal"}


class Block(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(2, 4)
        self.scale = torch.nn.Parameter(torch.ones(4))

    def forward(self, x):
        y = self.linear(x) * self.scale
        return torch.relu(y) if self.training else y


def test_a_module_of_the_tests_own_is_recorded_through():
    assert "value of relu" in symptoms(lambda: Block().to(random_device())(random_tensor(2, 4, 2)))
    autotest(n=3)(lambda: Block().eval()(random_tensor(2, 4, 2)))()


def test_a_module_of_pytorch_itself_is_recorded_through():
    m = pytorch.nn.Sequential(pytorch.nn.Linear(2, 8), pytorch.nn.ReLU())
    assert "value of relu" in symptoms(lambda: m(random_tensor(2, 4, 2)), n=3)
    assert m[0].weight.grad is None


SUITE = """\
from fuzzdiff.autotest import *

@autotest(n=5)
def test_crashes(test_case):
    return random_tensor(1, random(4, 9)).tan()

@autotest(n=1)
def test_has_another_shape(test_case):
    return random_tensor(0).ceil()

@autotest(n=5)
def test_passes(test_case):
    return random_tensor().sin()
"""


def test_from_a_crash_to_a_baseline(cli):
    with own_findings(cli.folder):
        message = failure(lambda: random_tensor(1, random(1, 9)).tan(), minimized=True, n=5)
        assert "SIGSEGV" in message
        assert minimal_case(message)["inputs"][0]["shape"] == [4]
    assert [finding["kind"] for finding in cli.report()["findings"]] == ["crash"]
    assert cli("accept", "--baseline", "known.json", "--reason", "reported").returncode == 0

    (cli.folder / "test_suite.py").write_text(SUITE)
    flags = ["--fuzzdiff-target=module:defective", "--fuzzdiff-device=cpu", "--fuzzdiff-seed=7"]
    said = run_pytest(cli, *flags, "--fuzzdiff-baseline=known.json").stdout
    assert "1 failed, 2 passed" in said and "FAILED test_suite.py::test_has_another_shape" in said
    assert "--fuzzdiff-seed 7" in said
    assert cli("repro", re.search(r"reproducer: (\S+)", said)[1]).returncode == 1


# Options


def test_rtol_and_atol():
    def slightly_off():
        return random_tensor(low=1, high=2).sinh()

    failure(slightly_off, n=2)
    autotest(n=2, rtol=1e-2)(slightly_off)()
    autotest(n=2, atol=1e-2)(slightly_off)()


def test_check_allclose_leaves_shapes_compared():
    autotest(n=2, check_allclose=False)(lambda: random_tensor().sinh())()
    assert "shape" in failure(lambda: random_tensor().ceil(), n=2, check_allclose=False)


def test_values_that_a_test_compares_by_hand_are_compared():
    def by_hand():
        y = random_tensor(low=1, high=2).sinh()
        assert np.allclose(y.oneflow.numpy(), y.pytorch.detach().numpy())
        y.oneflow.sum().backward()
        y.pytorch.sum().backward()

    assert symptoms(by_hand, check_allclose=False) == {"value of sinh"}


def test_dtypes_and_strides_that_a_test_compares_by_hand_are_compared():
    def dtypes():
        y = random_tensor().floor()
        assert y.oneflow.dtype == y.pytorch.dtype

    def strides():
        y = random_tensor(2, 2, 3).t()
        assert y.oneflow.stride() == y.pytorch.stride()

    assert symptoms(dtypes, n=1) == {"dtype of floor"}
    assert symptoms(strides, n=1) == {"value of stride"}


def test_check_dtype():
    autotest(n=2)(lambda: random_tensor().floor())()
    assert "dtype" in failure(lambda: random_tensor().floor(), n=2, check_dtype=True)


def test_check_grad_use_random_data():
    autotest(n=2, check_grad_use_random_data=False)(lambda: random_tensor().atan())()
    assert "gradient" in failure(lambda: random_tensor().atan(), n=2)


def test_include_complex():
    autotest(n=8)(lambda: random_tensor().square())()
    assert "complex64" in failure(lambda: random_tensor().square(), n=8, include_complex=True)


# Other endings


def test_n_counts_valid_cases_and_refused_draws_are_redrawn():
    finished = []

    def sometimes_valid():
        y = random_tensor(1, random(1, 5), low=0) @ random_tensor(1, 2, low=0)
        finished.append(y)

    autotest(n=7)(sometimes_valid)()
    assert len(finished) == 7


def test_a_test_that_torch_always_refuses_fails_with_the_reason():
    with pytest.raises(NoValidCase, match=r"most often: RuntimeError: .*\(2x3 and 2x3\)"):
        autotest(lambda: random_tensor(2, 2, 3).mm(random_tensor(2, 2, 3)))()


def test_the_tests_own_errors_come_through():
    def asserts(test_case):
        test_case.assertEqual(random_tensor(2).ndim, 3)

    with pytest.raises(AssertionError, match="2 != 3"):
        autotest(asserts)()
    with pytest.raises(ZeroDivisionError):
        autotest(lambda: 1 / 0)()


def test_nothing_compared_is_a_skip():
    with pytest.raises(unittest.SkipTest, match="no erfc"):
        autotest(n=2)(lambda: torch.erfc(random_tensor()))()
    with pytest.raises(unittest.SkipTest, match="needs a cuda device"):
        autotest(n=2)(lambda: random_tensor().to(gpu_device()))()


def test_random_operators_are_compared_by_shape_with_a_warning():
    with pytest.warns(UserWarning, match="torch.nn.Dropout draws random numbers"):
        autotest(n=3)(lambda: torch.nn.Dropout(0.5)(random_tensor(1, 20)))()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda: random_tensor().register_hook(print), "register_hook cannot be recorded with a"),
        (lambda: torch.compile(abs), "torch.compile cannot be recorded"),
        (lambda: types.new_class("Op", (torch.autograd.Function,)), "a subclass of"),
        (lambda: pytorch.ones(2), "returns a tensor that was not recorded"),
        (lambda: torch.optim.SGD([random_tensor()]).param_groups, "param_groups"),
    ],
)
def test_what_cannot_be_recorded_says_so(function, words):
    with pytest.raises(NotRecordable, match=words):
        autotest(function)()


def test_the_recording_torch_needs_a_test():
    with pytest.raises(NotRecordable, match="outside a function decorated with @autotest"):
        torch.ones(2)


def test_global_random_streams_are_seeded_and_restored():
    def uses_them():
        return torch.tensor([python_random.random(), np.random.rand()]) + torch.rand(2)

    before = python_random.getstate(), np.random.get_state()[1].tolist()
    first, second = ([c.inputs[0].data.tolist() for c in cases(uses_them, 3)] for _ in range(2))
    assert first == second and first[0] != first[1]
    assert (python_random.getstate(), np.random.get_state()[1].tolist()) == before


@pytest.mark.parametrize("compute", [lambda x: x * 2, lambda x: x], ids=["a call", "no call"])
def test_a_custom_function_is_refused(compute):
    class Wrong(pytorch.autograd.Function):
        forward = staticmethod(lambda context, x: compute(x))
        backward = staticmethod(lambda context, upstream: -upstream)

    with pytest.raises(NotRecordable, match="backward would go untested"):
        cases(lambda: Wrong.apply(random_tensor(1, 3)))
