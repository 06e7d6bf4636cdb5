"""`fuzzdiff model`, on small models."""

import sys

import numpy as np
import pytest

from fuzzdiff.model.distance import FAR, distance


def examine(cli, target, *flags, model="Model", example="example"):
    given = (f"small_models:{model}", "--example", f"small_models:{example}")
    return cli("model", *given, "--target", target, *flags)


@pytest.fixture(scope="module")
def wrong(module_cli):
    done = examine(module_cli, "torch,context=small_models:Wrong")
    report = module_cli.report()
    return done, report, {f["api"].rpartition(".")[2]: f for f in report["findings"]}


def test_each_defect_is_one_finding_that_lists_its_layers(wrong):
    done, _, found = wrong
    assert done.returncode == 1
    assert (
        "the first wrong layer is blocks.0.linear, in F.linear; in the end logits is off"
        in done.stdout
    )
    assert {op: finding["layers"] for op, finding in found.items()} == {
        "linear": [f"blocks.{n}.linear" for n in range(3)],
        "sigmoid": ["blocks.1"],  # after the wrong linear layer, and on its own values only
        "cos": [
            "blocks.0",
            "blocks.1",
            "blocks.2",
        ],  # only with the strides that the model gives it
    }
    assert found["linear"]["layer"] == "blocks.0.linear" and found["linear"]["elements"] <= 3


def test_a_call_that_is_lacking_is_named_and_each_other_layer_has_its_errors(wrong):
    *judged, last = wrong[1]["layers"]
    assert (last["status"], last["apis"]) == ("lacking", ["torch.nn.functional.softplus"])
    linear, norm = (
        next(r for r in judged if r["name"] == f"blocks.0.{n}") for n in ("linear", "norm")
    )
    assert linear["own"] == pytest.approx(0.01, rel=0.01) and 0 < linear["rounding"] < 1e-6
    assert 0 < norm["own"] < 1e-6 and judged[-1]["status"] == "agrees"


def test_the_users_values_are_stored_only_where_they_are_needed_and_that_is_said(wrong, module_cli):
    run, found = module_cli.folder / "fuzzdiff-out/latest", wrong[2]
    stored = "".join(path.read_text() for path in run.rglob("*") if path.is_file())
    assert "0.7312" not in stored  # a bias of the first wrong layer
    assert [op for op, finding in found.items() if "own-values" in finding["features"]] == [
        "sigmoid"
    ]
    script = run / found["sigmoid"]["reproducer"]
    assert module_cli.execute([sys.executable, script]).returncode == 1


def test_gradients_are_checked_on_request_and_an_earlier_build_makes_a_defect_known(cli):
    target = "torch,context=small_models:WrongSlope"
    done = examine(cli, target, "--backward", "--since", target)
    ((kind, api, status),) = [(f["kind"], f["api"], f["status"]) for f in cli.report()["findings"]]
    assert (done.returncode, kind, api, status) == (0, "grad", "torch.Tensor.tanh", "known")


def test_a_wrong_fusion_is_narrowed_to_its_calls(cli):
    done = examine(cli, "torch:compile,backend=small_models:fuses_wrongly")
    (finding,) = cli.report()["findings"]
    assert done.returncode == 1 and finding["layers"] == ["blocks.0", "blocks.2"]
    assert finding["apis"] == ["torch.Tensor.neg", "torch.Tensor.relu"]


@pytest.mark.paddle
def test_a_sound_target_agrees(cli):
    done = examine(cli, "paddle", "--backward")
    assert done.returncode == 0 and "On paddle on cpu, the outputs agree: logits" in done.stdout
    assert {row["status"] for row in cli.report()["layers"]} == {"agrees"}


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("noisy", "1.0 draws random numbers"),
        ("sparse", "1 cannot be recorded"),
        ("tokens", "not Tensor"),
    ],
)
def test_a_model_that_cannot_be_recorded_is_refused_by_its_module(cli, model, message):
    done = examine(cli, "torch", model=model, example="tokens")
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr
    assert not (cli.folder / "fuzzdiff-out").exists()


def test_a_mask_does_not_hide_the_errors_beside_it_and_a_nan_is_far():
    exact = np.array([-3e38, 3, 4])
    assert distance(np.array([-np.inf, 3, 4.5]), exact).absolute == 0.5
    assert distance(np.array([0, 3, 4]), exact).typical == FAR
    assert distance(np.array([-3e38, np.nan, 4]), exact).typical == FAR


def test_a_target_that_lacks_most_calls_has_not_passed(cli):
    done = examine(cli, "torch,context=small_models:Lacking", model="smooth", example="tokens")
    assert done.returncode == 3 and "no layer is wrong, but it lacks 2 of 3 calls" in done.stdout
