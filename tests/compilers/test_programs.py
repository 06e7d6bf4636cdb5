"""Programs of several calls: how they are drawn, judged and minimized."""

import functools
import json
import subprocess
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from fuzzdiff.campaign import plan
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.case.model import Case, Input, Ref, Step
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import Outcome, pack
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.programs.source import Programs
from fuzzdiff.execution.side import Limits
from fuzzdiff.ops.writes import mutates
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import load_specs
from fuzzdiff.targets import resolve
from fuzzdiff.targets.torch_spelling import describe
from fuzzdiff.triage.investigation import Discovery
from fuzzdiff.triage.trigger import Signature

needs_onnx = pytest.mark.skipif(
    sys.version_info < (3, 11), reason="the pinned ONNX packages need Python 3.11"
)
SPACE = InputSpace(ordinary=True, empty=False, large=False)
BACK_END = """
import torch

def forgetful(module, inputs):
    for node in module.graph.nodes:
        if node.target is torch.relu and getattr(node.args[0], "target", None) is torch.neg:
            node.args = node.args[0].args
    module.recompile()
    return module.forward
"""


@functools.cache
def catalogue():
    return {spec.name: spec for spec in load_specs([Path(__file__).parents[2] / "specs"])}


@pytest.fixture(scope="module")
def drawn():
    with closing(Lane(Limits())) as lane:

        def draw(target, count):
            judge = lane.judge(Pairing("torch", target, "cpu"))
            programs = Programs(catalogue(), 8, judge.explorer, judge.target.target)
            return judge, [programs.draw(Chooser(SPACE, seed)) for seed in range(count)]

        yield draw


def test_programs_are_valid_connected_and_return_few_values(drawn):
    judge, cases = drawn("torch", 30)
    assert {verdict.status for verdict in judge(cases)} == {"passed"}
    steps = [(step, case) for case in cases for step in case.steps]
    assert len({step.api for step, _ in steps}) > 80
    assert sum(mutates(step, case.steps) for step, case in steps) > 15
    assert sum(len(case.returns) for case in cases) < len(steps) / 2


def test_a_program_is_the_same_when_replayed(drawn):
    """The minimizer works on replays. At these seeds, a call could not be bound to any result."""
    judge, _ = drawn("torch", 0)
    programs = Programs(catalogue(), 8, judge.explorer, judge.target.target)
    for seed in (10, 48, 52, 64, 85, 96, 151, 174, 179, 220):
        chooser = Chooser(SPACE, seed)
        case = programs.draw(chooser)
        recorded = {path: choice.value for path, choice in chooser.choices.items()}
        assert describe(programs.draw(Chooser(SPACE, recorded=recorded))) == describe(case)


@pytest.mark.modes
def test_a_wrong_rewrite_is_one_finding_of_its_two_calls(cli):
    (cli.folder / "mine.py").write_text(BACK_END)
    flags = "--target=torch:compile,backend=mine:forgetful", "--steps=4", "--cases=24", "--jobs=1"
    done = cli("run", cli.unary_specs("neg", "relu"), *flags, "--dtype=float32")
    assert done.returncode == 1 and "Nothing compared" not in done.stdout, done.stdout + done.stderr
    finding = cli.report()["findings"][0]
    assert finding["apis"] == ["torch.neg", "torch.relu"], json.dumps(finding, indent=1)
    assert finding["stage"] == "the back end mine:forgetful" and finding["count"] > 1
    script = cli.folder / "fuzzdiff-out/latest" / finding["reproducer"]
    assert "torch.compile(forward, backend=backend" in script.read_text()
    assert cli.execute([sys.executable, script]).returncode == 1


@pytest.mark.modes
def test_a_stage_is_not_blamed_for_what_a_later_one_left_in_its_process(drawn):
    """Once AOTAutograd has dropped the write to a 0-d float64, Dynamo alone does so too."""
    judge, _ = drawn("torch:compile,backend=aot_eager", 0)
    inputs = Input("a", "float64", np.array(1.0)), Input("b", "float64", np.ones(1))
    write = Step("t", "method", "torch.Tensor.add_", (Ref("a"), 1.0), {})
    other = Step("y", "function", "torch.add", (Ref("b"), 1.0), {})
    (verdict,) = judge([Case(inputs, (write, other), "float64", returns=("y",))])
    signature = Signature("id", verdict.failure.symptom, ())
    defect = describe_defect(Discovery(verdict, None, recurs=True), judge, "spec", signature)
    assert defect.finding.stage == "AOTAutograd"


def test_the_same_calls_wired_in_another_way_are_another_defect(drawn):
    judge, _ = drawn("torch", 0)

    def symptom(second_takes):
        first = Step("t", "function", "torch.flip", (Ref("x"), [0]), {})
        second = Step("y", "function", "torch.flip", (Ref(second_takes), [1]), {})
        x = Input("x", "float32", np.eye(2, dtype="float32"))
        case, values, _, _ = explore(judge.explorer, [Case((x,), (first, second), returns=("y",))])[
            0
        ]
        wrong = Outcome(values | {result_of("y"): pack(np.full((2, 2), 7, "float32"))})
        return judge.verdict(case, values, judge.target.translate(case), wrong).failure.symptom

    assert symptom("x") != symptom("t")


def test_a_script_for_inductor_has_the_one_thread_of_a_worker():
    check = f"{resolve('torch:compile').imports()}\nassert torch.get_num_threads() == 1"
    subprocess.run([sys.executable, "-c", check], env={"OMP_NUM_THREADS": "2"}, check=True)


@pytest.mark.parametrize(
    ("target", "code", "message"),
    [
        (
            "torch:compile,backnd=eager",
            2,
            "unknown option 'backnd' (it has setup, context, limits",
        ),
        ("torch:compile,dynamic=maybe", 2, "'maybe' is not a value for dynamic"),
        ("torch,context=absent:manager", 3, "No module named 'absent'"),
    ],
)
def test_a_bad_option_is_named(cli, target, code, message):
    done = cli("run", cli.unary_specs("neg"), "--target", target, "--jobs=1", "--device=cpu")
    assert done.returncode == code and message in done.stderr, done.stderr


@pytest.mark.modes
@pytest.mark.parametrize("target", ["torch:export", pytest.param("onnxruntime", marks=needs_onnx)])
def test_exported_programs_are_compared(drawn, target):
    judge, cases = drawn(target, 4)
    assert any(verdict.status == "passed" and verdict.elements for verdict in judge(cases))


@pytest.mark.modes
@needs_onnx
@pytest.mark.modes
def test_a_back_end_is_not_blamed_for_what_torchs_own_stages_do(drawn, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "fixtures"))
    judge, _ = drawn("torch:compile,backend=untested_kernels:aot_back_end", 0)
    inputs = Input("a", "float64", np.array(1.0)), Input("b", "float64", np.ones(1))
    write = Step("t", "method", "torch.Tensor.add_", (Ref("a"), 1.0), {})
    other = Step("y", "function", "torch.add", (Ref("b"), 1.0), {})
    (verdict,) = judge([Case(inputs, (write, other), "float64", returns=("y",))])
    signature = Signature("id", verdict.failure.symptom, ())
    finding = describe_defect(Discovery(verdict), judge, "spec", signature).finding
    assert finding.stage == "AOTAutograd" and "in-torch" in finding.features


def test_onnx_runtime_is_credited_with_no_backward_pass_and_may_lack_a_dtype(cli):
    (cli.folder / "specs.yaml").write_text(
        "neg:\n  call: torch.neg(tensor([2], float32))\n"
        "product:\n  call: torch.scatter_reduce(\n"
        "    tensor([2], bfloat16), 0, tensor([2], int64, 0, 1), tensor([2], bfloat16), 'prod')\n"
    )
    done = cli("run", "specs.yaml", "--target", "onnxruntime", "--steps", 1, "--cases", 32)
    assert done.returncode == 0, done.stdout
    assert "32 cases compared (0 failed, 0 with backward, " in done.stdout
    assert "32 unsupported" in done.stdout


@pytest.mark.modes
def test_a_module_picked_from_a_container_is_exported(drawn):
    judge, _ = drawn("torch:export", 0)
    space = InputSpace(("float32",), ordinary=True, empty=False, large=False)
    cases = [catalogue()["module_list"].draw(Chooser(space, seed)) for seed in range(2)]
    assert {verdict.status for verdict in judge(cases)} == {"passed"}


def test_a_view_that_is_given_beside_its_base_stays_an_argument_of_an_export(drawn):
    judge, cases = drawn("torch", 60)
    given = [
        (name, resolve("torch:export").translate(item.case, "cpu"))
        for item in explore(judge.explorer, [case for case in cases if case.outside])
        for name in item.case.outside
    ]
    assert given
    for name, program in given:
        assert not any(code.startswith(f"exportable.{name} ") for code, _ in program.lines)


@pytest.mark.modes
def test_an_export_that_was_made_while_its_calls_were_watched_serves_later_cases(drawn):
    judge = replace(drawn("torch:export", 0)[0], watches_calls=True)
    write = Step("y", "method", "torch.Tensor.subtract_", (Ref("a"), Ref("b")), {})
    first, second = (
        Case(tuple(Input(name, "float16", np.ones(size, "float16")) for name in "ab"), (write,))
        for size in (2, 3)
    )
    verdicts = [*judge([first, second]), *judge([second])]
    assert [(v.status, v.is_delegated) for v in verdicts] == [("passed", True)] * 3


def test_a_filter_may_name_a_loop_which_no_spec_has(drawn):
    options = RunOptions(targets=("torch:compile",), filters=("while_loop",))
    specs, chosen = plan.selected_by(options, list(catalogue().values()))
    assert len(specs) == len(catalogue()) and chosen.steps == 8
    assert not plan.unmatched(specs, options)
    with pytest.raises(UsageError, match="no spec matches"):
        plan.selected_by(replace(options, targets=("torch:export",)), specs)

    def regions(*filters):
        explorer, target = drawn("torch", 0)[0].explorer, resolve("torch:compile")
        programs = Programs(catalogue(), 4, explorer, target, filters=filters)
        steps = (step for seed in range(40) for step in programs.draw(Chooser(SPACE, seed)).steps)
        return Counter(step.api for step in steps if step.kind == "region")

    named, others = regions("while_loop"), regions("relu")
    assert (
        named["torch.while_loop"] > 5 * others["torch.while_loop"] + 5 and not named["torch.scan"]
    )


def test_two_messages_read_alike_whichever_ops_are_blamed_but_two_wrong_values_do_not():
    saved = [Symptom("grad", op, f"saved (among {op}, mul)") for op in ("matmul", "add")]
    wrong = [Symptom("value", "add", "(among add, mul)")] * 2
    died = [Symptom("crash", "add", "fatal")] * 2
    assert [a.reads_like(b) for a, b in (saved, wrong, died)] == [True, False, False]
