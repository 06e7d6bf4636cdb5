"""Real OneFlow 0.9.0, under the interpreter that scripts/oneflow-env builds."""

import subprocess
from pathlib import Path

import pytest
from running import PLAIN, draw, observed, source, statuses

from fuzzdiff.case.outcome import BACKWARD
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace

ROOT = Path(__file__).parents[2]
PYTHON = ROOT / ".venv-oneflow/bin/python"
EAGER, GRAPH = f"oneflow@{PYTHON}", f"oneflow:graph@{PYTHON}"

pytestmark = [
    pytest.mark.oneflow,
    pytest.mark.skipif(not PYTHON.exists(), reason="run scripts/oneflow-env first"),
]


@pytest.fixture(scope="module")
def lane():
    lane = Lane(Limits())
    yield lane
    lane.close()


@pytest.fixture
def judge(lane, tmp_path):
    def judge(target, text, count, space=PLAIN):
        cases = draw(tmp_path, text, count, space=space)
        verdicts = lane.judge(Pairing("torch", target, "cpu"))(cases)
        return [verdict for verdict in verdicts if verdict.status != "rejected"]

    return judge


def one(call):
    return f"spec:\n  call: {call}\n"


@pytest.mark.parametrize("target, count", [(EAGER, 300), (GRAPH, 25)])
def test_making_and_reading_tensors_never_fails(judge, target, count):
    verdicts = judge(target, one("tensor(shape(0, 6)).clone()"), count, InputSpace())
    assert statuses(verdicts) == {"passed", "unsupported"}
    assert sum(verdict.status == "passed" for verdict in verdicts) > count / 2


@pytest.mark.parametrize("target", [EAGER, GRAPH])
def test_a_module_matches_in_results_and_gradients(judge, target):
    text = "spec:\n  call:\n    model: nn.Linear(3, 2)\n    y: model(tensor([4, 3]))\n"
    verdicts = judge(target, text, 6)
    assert statuses(verdicts) == {"passed"}
    assert {"y", "grad:model.weight", "state:model.bias"} <= observed(verdicts)


def test_a_graph_gives_the_gradients_of_several_float64_results(judge):
    space = InputSpace(("float64",), finite=True, ordinary=True, empty=False)
    verdicts = judge(GRAPH, one("torch.split(tensor([4, 3]), 2)"), 8, space)
    assert statuses(verdicts) == {"passed"}
    assert any(len(verdict.case.upstream) == 2 for verdict in verdicts)


def test_a_graph_shows_a_wrong_gradient(judge):
    call = "torch.prod(tensor([3], low=1, high=2) * tensor([3], low=0, high=0, grad=False))"
    failures = [verdict.failure for verdict in judge(GRAPH, one(call), 6) if verdict.failure]
    assert {failure.kind for failure in failures} == {"grad"}


def test_kernels_that_use_the_thread_pool_work_after_a_fork(judge):
    assert statuses(judge(EAGER, one("torch.argmax(tensor([5, 7]), 1)"), 5)) == {"passed"}


@pytest.mark.parametrize(
    "call",
    [
        "torch.argwhere(tensor([4, 3]))",
        "torch.sort(unique_indices([4], 9))",
        "F.leaky_relu(tensor([4], low=-2, high=-1))",
        "tensor([3]).where(tensor([3], dtype=bool), tensor([3]))",
    ],
)
def test_documented_differences_are_bridged(judge, call):
    assert statuses(judge(EAGER, one(call), 5)) == {"passed"}


@pytest.mark.parametrize(
    "target, call, reason",
    [
        (EAGER, "torch.kron(tensor([2]), tensor([2]))", "no kron"),
        (EAGER, "torch.sin(tensor([2], dtype=float16))", "no sin kernel for Float16"),
        (EAGER, "torch.sin(tensor([2], dtype=complex64))", "no dtype complex64"),
        (EAGER, "tensor([2]).std(correction=0)", "std has no argument correction"),
        (EAGER, "nn.Conv1d(2, 2, 1)(tensor([2, 3]))", "documented for inputs of rank 3"),
        (GRAPH, "torch.nonzero(tensor([3]))", "cannot depend on its values"),
        (GRAPH, "tensor([0, 2]).clone()", "first axis is empty"),
    ],
)
def test_declared_limits_are_unsupported(judge, target, call, reason):
    verdicts = judge(target, one(call), 2)
    assert statuses(verdicts) == {"unsupported"}
    assert all(reason in verdict.reason for verdict in verdicts)


def test_a_failed_graph_does_not_spoil_the_next(lane, tmp_path):
    cases = draw(tmp_path, one("torch.kron(tensor([2]), tensor([2]))"), 1)
    cases += draw(tmp_path, one("torch.sin(tensor([2]))"), 1)
    verdicts = lane.judge(Pairing("torch", GRAPH, "cpu"))(cases)
    assert [verdict.status for verdict in verdicts] == ["unsupported", "passed"]


def test_a_crash_in_backward_lands_on_its_own_case_and_step(judge):
    verdicts = judge(EAGER, one("F.softmax(tensor([2, 0]), -1)"), 8)
    crashed = [verdict for verdict in verdicts if verdict.failure]
    assert crashed == [verdict for verdict in verdicts if verdict.case.upstream]
    assert {v.program.owners[v.failure.stop.line] for v in crashed} == {BACKWARD}


def test_cuda_is_named_wherever_a_tensor_is_made(lane, judge):
    (verdict,) = judge(EAGER, one("nn.Linear(2, 2)(tensor([1, 2]) + torch.ones([2]))"), 1)
    program = lane.target(EAGER, "cpu").target.translate(verdict.case, "cuda:1")
    lines = source(verdict._replace(program=program)).splitlines()
    made = [line for line in lines if "flow.tensor(" in line or "flow.ones(" in line]
    assert made and all("device='cuda:1'" in line for line in made)
    assert any(line.endswith(".to('cuda:1')") for line in lines)


def test_a_crash_is_minimized_and_its_script_runs_with_nothing_exported(cli):
    spec = "pool:\n  dtypes: float32\n  call: F.max_pool2d(tensor([2, 4, 4]), 2)\n"
    (cli.folder / "pool.yaml").write_text(spec)
    cli.environment.pop("LD_LIBRARY_PATH", None)
    done = cli("run", "pool.yaml", "--target", EAGER, "--device", "cpu", "--cases", 3, "--jobs", 1)
    assert done.returncode == 1, done.stdout + done.stderr
    (finding,) = cli.report()["findings"]
    assert finding["kind"] == "crash"
    script = cli.folder / "fuzzdiff-out/latest" / finding["reproducer"]
    assert cli.execute([PYTHON, script]).returncode == -6


def test_the_script_leaves_a_finished_environment_and_a_foreign_folder_alone(tmp_path):
    script = ROOT / "scripts/oneflow-env"
    assert subprocess.run([script], capture_output=True).returncode == 0
    (tmp_path / "notes.txt").write_text("mine")
    refused = subprocess.run([script, tmp_path], capture_output=True, text=True)
    assert refused.returncode == 2 and "holds something else" in refused.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_write_that_a_view_should_see_is_unsupported_in_a_graph(judge):
    steps = ["base: tensor([4]).clone()", "view: base[1:]", "done: base.add_(1)", "y: view.clone()"]
    text = "spec:\n  call:\n" + "".join(f"    {step}\n" for step in steps)
    assert statuses(judge(EAGER, text, 2)) == {"passed"}
    assert statuses(judge(GRAPH, text, 2)) == {"unsupported"}
