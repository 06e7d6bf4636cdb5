from contextlib import closing

import pytest
from running import draw, observed, source, statuses

from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits

LINEAR = "a:\n  call: nn.Linear(3, 2)(tensor([4, 3]))\n"
THROUGH_VIEW = """
a:
  let: {x: "tensor([2, 3])"}
  call: {view: "x.transpose(0, 1)", y: view.mul_(2)}
"""


@pytest.fixture(scope="module")
def judge():
    with closing(Lane(Limits())) as lane:
        yield lambda target: lane.judge(Pairing("torch", target, "cpu"))


def plant(judge, code):
    """Run a statement in the target's process."""
    (outcome,) = judge.target.run([Program([(code, None)], [SETUP], {})])
    assert outcome.stop is None


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ("F.gelu(tensor([3]))", "passed"),
        ("torch.matmul(tensor([2, 2, 3]), tensor([3, 2]))", "unsupported"),
        ("nn.AdaptiveMaxPool2d(2)(tensor([1, 1, 3, 3], grad=False))", "unsupported"),
        ("nn.Conv1d(1, 1, 1)(tensor([1, 3]))", "unsupported"),
    ],
)
def test_decomp_counts_only_real_decompositions(judge, tmp_path, call, status):
    assert statuses(judge("torch:decomp")(draw(tmp_path, f"a:\n  call: {call}\n", 8))) == {status}


@pytest.mark.parametrize("text", [LINEAR, THROUGH_VIEW])
def test_vmap_agrees_on_every_batch_axis(judge, tmp_path, text):
    verdicts = judge("torch:vmap")(draw(tmp_path, text, 40))
    assert statuses(verdicts) == {"passed"}
    assert all(any(f"batch(x, {dim})" in source(v) for v in verdicts) for dim in range(-3, 3))
    assert {"y", "grad:x", "state:x"} <= observed(verdicts)


def test_vmap_shows_a_rule_that_mixes_slices(judge, tmp_path):
    vmap = judge("torch:vmap")
    mixing = "lambda f, *a, vmap=torch.vmap, **k: lambda x: vmap(f, *a, **k)(x).roll(1, a[1])"
    plant(vmap, f"torch.vmap = {mixing}")
    verdicts = vmap(draw(tmp_path, "a:\n  call: torch.sin(tensor([5]))\n", 10))
    vmap.target.refresh()
    assert statuses(verdicts) == {"failed"}


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("torch.nonzero(tensor([3]))", "dynamic shape"),
        ("torch.ones([2])", "no tensor"),
        ("nn.BatchNorm1d(2)(tensor([4, 2]))", "running statistics"),
    ],
)
def test_what_vmap_cannot_do_is_unsupported(judge, tmp_path, call, reason):
    (verdict,) = judge("torch:vmap")(draw(tmp_path, f"a:\n  call: {call}\n", 1))
    assert verdict.status == "unsupported" and reason in verdict.reason


@pytest.mark.modes
@pytest.mark.parametrize("text", [LINEAR, THROUGH_VIEW])
def test_compile_runs_many_data_sets_through_one_graph(judge, tmp_path, text):
    compiled = judge("torch:compile")
    graphs = "torch._dynamo.utils.counters['stats']['unique_graphs']"
    before = int(compiled.target.evaluate(graphs))
    cases = draw(tmp_path, text, 20, cases_per_graph=20)
    assert statuses(compiled(cases)) == {"passed"}
    assert int(compiled.target.evaluate(graphs)) == before + 1
    assert len({case.inputs[0].data.tobytes() for case in cases}) > 10


@pytest.mark.modes
def test_compile_never_passes_by_running_eagerly(judge, tmp_path):
    compiled = judge("torch:compile")
    plant(compiled, "torch._dynamo.config.disable = True")
    (verdict,) = compiled(draw(tmp_path, "a:\n  call: torch.cos(tensor([3]))\n", 1))
    compiled.target.refresh()
    assert verdict.status == "unsupported" and "eager" in verdict.reason
