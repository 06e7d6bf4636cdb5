"""What `tracing` makes of the calls in a block."""

import threading

import pytest
import torch
import torch.nn.functional as F
import yaml

from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.trace import tracing


@pytest.fixture
def out(tmp_path):
    return tmp_path / "model.yaml"


def cases(out, name, count=30):
    (spec,) = [s for s in parse_specs([SpecFile("", out.read_text())]) if s.name == name]
    return [spec.draw(Chooser(InputSpace(), number, number=number)) for number in range(count)]


def test_specs_come_commonest_first_and_name_their_module(out):
    model = torch.nn.Sequential(torch.nn.Linear(16, 40), torch.nn.Tanh(), torch.nn.Linear(40, 8))
    x = torch.randn(5, 16)
    with tracing(out):
        for _ in range(3):
            model[1](model(x))
            model(x).size()
    specs = yaml.safe_load(out.read_text())
    assert [(name, spec["calls"]) for name, spec in specs.items()] == [
        ("tanh", 9),
        ("linear", 6),
        ("linear.2", 6),
    ]
    assert "# 6 calls (29%).\nlinear.2:" in out.read_text()
    assert specs["linear.2"]["modules"] == ["2 (Linear)"]


def test_most_cases_are_the_recorded_call_and_the_rest_vary_only_the_batch(out):
    layer, x = torch.nn.Linear(16, 40), torch.randn(6, 16)
    with tracing(out):
        layer(x)
    drawn = [{t.name: t for t in case.inputs} for case in cases(out, "linear")]
    batches = [inputs["x"].data.shape[0] for inputs in drawn]
    assert batches.count(6) >= 20 and len(set(batches)) > 2
    for inputs in drawn:
        assert inputs["weight"].data.shape == (40, 16)
        assert inputs["weight"].requires_grad and not inputs["x"].requires_grad


def test_operators_and_attributes_are_written_as_in_python(out):
    x = torch.rand(2, 3)
    with tracing(out):
        _ = x**2, (-2) ** x, x.T
    calls = [spec["call"] for spec in yaml.safe_load(out.read_text()).values()]
    assert calls == ["x ** 2", "(-2) ** x", "x.T"]


def test_an_op_with_ties_is_judged_by_its_records_check(out):
    x = torch.rand(2, 3)
    with tracing(out):
        _ = x.sort(), x.sort(stable=True), x.max(0), x.max()
    checks = [spec.get("check") for spec in yaml.safe_load(out.read_text()).values()]
    assert checks == ["selects(x, -1)", None, "selects(x, 0)", None]


def test_strides_are_kept(out):
    x = torch.randn(4, 6, 10)[:, :, :7].transpose(0, 1)
    with tracing(out):
        x.exp()
    case = cases(out, "exp", 1)[0]
    assert case.inputs[0].data.shape == (4, 6, 10)
    assert [step.member for step in case.steps] == ["__getitem__", "transpose", "exp"]


def test_indices_masks_and_probabilities_stay_valid(out):
    table, tokens = torch.randn(50, 8), torch.randint(0, 50, (3, 7))
    scores = torch.randn(3, 7).masked_fill(torch.arange(7) > 4, -torch.inf)
    chances = torch.rand(3, 7).softmax(-1)
    with tracing(out):
        F.embedding(tokens, table)
        scores.softmax(-1)
        torch.multinomial(chances, 1)
    for case in cases(out, "embedding"):
        indices, weight = (tensor.data for tensor in case.inputs)
        assert indices.min() >= 0 and indices.max() < len(weight)
    masked = [torch.tensor(case.inputs[0].data) for case in cases(out, "softmax")]
    assert masked[0].isinf().any() and all(x.softmax(-1).isfinite().all() for x in masked)
    for case in cases(out, "multinomial"):
        assert case.inputs[0].data.sum(-1) == pytest.approx(1, abs=1e-5)


def test_only_a_call_that_draws_random_numbers_is_judged_by_a_property(out):
    x = torch.randn(4, 8)
    with tracing(out):
        torch.randperm(8, generator=torch.Generator())
        F.dropout(x, 0.25)
        F.dropout(x, 0.25, training=False)
    checks = {name: spec.get("check") for name, spec in yaml.safe_load(out.read_text()).items()}
    assert checks == {
        "randperm": "shuffled()",
        "dropout": "random_mask(x, drop=0.25)",
        "dropout.2": None,
    }


def test_no_value_of_a_tensor_is_stored(out):
    with tracing(out):
        x = torch.tensor([0.318309, 7.389056])
        (x * torch.tensor(1.414213))[[1, 0]]
        torch.tensor([86753, 9]).sum()
    assert not any(digits in out.read_text() for digits in ("3183", "389", "414", "8675"))


def test_a_call_that_cannot_be_a_spec_is_counted_and_named(out, capsys):
    @torch.library.custom_op("traced_test::twice", mutates_args=())
    def twice(x: torch.Tensor) -> torch.Tensor:
        return x * 2

    dense = torch.eye(3)
    sparse = dense.to_sparse()
    with tracing(out):
        twice(twice(dense)).neg()
        torch.mm(sparse, dense)
    for text in (out.read_text(), capsys.readouterr().err):
        assert "for 1 of 4 calls (25%)" in text
        assert "2  torch.ops.traced_test.twice: a custom op" in text
        assert "1  torch.mm: a sparse tensor" in text


def test_training_is_unchanged_and_more_steps_only_raise_the_counts(out):
    def train(steps):
        torch.manual_seed(0)
        model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.Dropout(), torch.nn.Tanh())
        optimizer = torch.optim.Adam(model.parameters())
        for _ in range(steps):
            model(torch.rand(16, 8)).sum().backward()
            optimizer.step()
            optimizer.zero_grad()
        return model[0].weight

    def traced(steps):
        with tracing(out):
            weight = train(steps)
        assert torch.equal(weight, train(steps))
        return yaml.safe_load(out.read_text())

    few, many = traced(2), traced(20)
    assert (few["linear"]["calls"], many["linear"]["calls"]) == (2, 20)
    assert {n: s["call"] for n, s in few.items()} == {n: s["call"] for n, s in many.items()}


def test_a_block_that_raises_leaves_its_calls_and_ends_the_recording(out):
    x = torch.ones(3)
    with pytest.raises(ZeroDivisionError), tracing(out):
        thread = threading.Thread(target=x.cos)
        thread.start()
        thread.join()
        raise ZeroDivisionError
    assert list(yaml.safe_load(out.read_text())) == ["cos"]
    assert not torch._C._is_torch_function_mode_enabled()


def test_a_bad_file_name_is_refused_before_the_block_runs(tmp_path):
    with pytest.raises(UsageError, match=r"must end in \.yaml"), tracing(tmp_path / "model.py"):
        pytest.fail("the block ran")
