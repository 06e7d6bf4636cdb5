"""The checks find planted defects, on each kind of target, and say nothing of right code."""

import os
from pathlib import Path

import pytest
from checking import DETECTION, call, fuzz, judge

from fuzzdiff.execution.checks import CHECKS
from fuzzdiff.oracle import arbiter

BEYOND = "module:beyond"
MATRIX = "tensor([3, 3])"


@pytest.fixture(autouse=True)
def planted(monkeypatch):
    monkeypatch.syspath_prepend(DETECTION)
    monkeypatch.setenv("PYTHONPATH", f"{DETECTION}{os.pathsep}{Path(__file__).parent}", prepend=":")


@pytest.mark.parametrize(
    ("check", "text", "kind", "variant"),
    [
        ("second-order", f"torch.tanh({MATRIX})", "grad", "reverse over reverse"),
        ("second-order", f"torch.softmax({MATRIX}, 1)", "grad", "reverse over forward"),
        ("forward-mode", f"torch.flip({MATRIX}, [0])", "grad", "dual tensors"),
        ("out", "torch.bmm(tensor([1, 2, 3]), tensor([1, 3, 4]))", "value", "dirty"),
        ("out", f"torch.neg({MATRIX})", "value", "strided"),
        ("out", f"torch.floor({MATRIX})", "shape", "wrongly sized"),
        ("out", f"torch.cumsum({MATRIX}, 0)", "value", "one of the inputs"),
        ("invalid", f"torch.cumprod({MATRIX}, 0)", "accepted", "an argument"),
        ("self", "torch.cos(tensor([3, 3], grad=False))", "value", "contiguous inputs"),
        ("self", f"torch.atan({MATRIX})", "value", "float64"),
        ("self", f"torch.erfc({MATRIX})", "value", "mpmath"),
    ],
)
def test_each_check_finds_what_the_usual_comparison_cannot(
    lane, tmp_path, check, text, kind, variant
):
    failing = fuzz(lane, tmp_path, text, check, BEYOND, 24, BEYOND).examples.values()
    assert (kind, variant, "target") in {
        (v.failure.kind, v.case.claim.variant, v.failure.side) for v in failing
    }
    assert not fuzz(lane, tmp_path, text, None, BEYOND, 24, BEYOND).suspects


def test_a_batch_must_agree_with_its_rows(lane):
    case = call(("self", "one row at a time"), "log_softmax", [[1, 2], [200, 203]], 1)
    assert judge(lane, case, BEYOND).failure.authority == "as with one row at a time"


def test_a_target_must_not_die_of_an_invalid_call(lane):
    failure = judge(lane, call(("invalid", "an argument"), "chunk", [1, 2], 0), BEYOND).failure
    assert (failure.kind, failure.side) == ("crash", "target")


def test_a_defect_that_a_target_has_from_torch_is_torchs(lane):
    case = call(("forward-mode",), "cholesky_inverse", [[1, 0], [2, 1]], grad=True)
    assert judge(lane, case, BEYOND).failure.side == "torch"


@pytest.mark.parametrize(
    ("target", "reference", "fault"), [(BEYOND, "torch", "target"), ("torch", BEYOND, "reference")]
)
def test_mpmath_says_which_side_is_wrong(lane, target, reference, fault):
    verdict = judge(lane, call(("self",), "erfc", [1])._replace(claim=None), target, reference)
    assert arbiter.at_fault(verdict.case, verdict.failure) == fault


@pytest.mark.parametrize(
    ("target", "lacking"),
    [
        (BEYOND, ()),
        pytest.param("torch:vmap", ("out",), marks=pytest.mark.modes),
        pytest.param("paddle", ("forward-mode",), marks=pytest.mark.paddle),
    ],
)
def test_right_code_passes_each_check_that_its_target_can_express(lane, tmp_path, target, lacking):
    for check in CHECKS:
        text = "torch.add(tensor([2, 3], grad=True), tensor([2, 3]))"
        tally = fuzz(lane, tmp_path, text, check, target, 6).tally
        assert (tally.compared > 0, tally.failed) == (check not in lacking, 0), check


def test_an_out_that_is_wrong_for_every_destination_is_one_symptom(lane, tmp_path):
    fuzzed = fuzz(lane, tmp_path, f"torch.tril({MATRIX})", "out", "module:wrong_out", 12)
    assert {suspect.symptom.detail for suspect in fuzzed.suspects} == {"(out: dirty)"}
