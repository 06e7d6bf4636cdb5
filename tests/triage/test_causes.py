"""One weak formula is one finding, however it shows, and hides no other defect."""

import sys

import pytest

from fuzzdiff.store.baseline_file import load_baseline

SPECS = """
hypot:
  let: {s: "shape(1, 2, min_size=1)"}
  call: torch.hypot(tensor(s), tensor(s))
var:
  call: torch.var(tensor([int(2, 6)]))
std:
  call: torch.std(tensor([int(2, 6)], low=-9, high=9))
exp:
  call: torch.exp(tensor(shape(1, 2), low=-200, high=200))
neg:
  call: torch.neg(tensor(shape(1, 2)))
chain:
  call: torch.sinh(torch.relu(tensor([1], low=0, high=1)))
flip:
  let: {x: "tensor(shape(1, 2, min_size=1))", dim: axis(x.shape)}
  call: torch.flip(x, [dim])
"""
OPTIONS = ("specs.yaml", "--target", "module:naive", "--cases", 400, "--without", "non-finite")


@pytest.fixture(scope="module")
def findings(module_cli):
    (module_cli.folder / "specs.yaml").write_text(SPECS)
    done = module_cli("run", *OPTIONS, "--without", "backward", "--out", "first")
    assert done.returncode == 1, done.stdout + done.stderr
    return module_cli.report("first")["findings"]


def of_spec(findings, spec):
    return [finding for finding in findings if finding["spec"] == spec]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("hypot", "overflow"),
        ("var", "cancellation"),
        ("std", "constant"),
        ("exp", "through-float32"),
        ("neg", "through-floats"),
    ],
)
def test_a_weak_formula_is_one_finding_with_its_cause(findings, spec, cause):
    (finding,) = of_spec(findings, spec)
    assert cause in finding["features"]


def test_a_wrong_value_and_a_crash_on_one_path_are_one_finding(findings, module_cli):
    (finding,) = of_spec(findings, "flip")
    (other,) = finding["other_symptoms"]
    assert (finding["kind"], other["kind"]) == ("crash", "value")
    script = module_cli.execute([sys.executable, f"first/{other['reproducer']}"])
    assert (script.returncode, "FAILS: y differs" in script.stderr) == (1, True)
    replayed = module_cli("repro", other["id"], "--run", "first")
    assert (replayed.returncode, "y differs" in replayed.stdout) == (1, True)


def test_a_step_that_was_right_by_luck_takes_the_blame(findings):
    assert [finding["api"] for finding in of_spec(findings, "chain")] == ["torch.relu"]


def test_another_symptom_can_be_accepted_by_its_own_id(findings, module_cli):
    (other,) = of_spec(findings, "flip")[0]["other_symptoms"]
    module_cli("accept", other["id"], "--run", "first", "--baseline", "one.yaml")
    assert [entry.id for entry in load_baseline(module_cli.folder / "one.yaml")] == [other["id"]]


def test_an_accepted_weakness_is_known_on_other_data_and_excuses_no_mistake(findings, module_cli):
    module_cli("accept", "--run", "first", "--baseline", "known.yaml")
    options = (*OPTIONS, "--without", "backward", "--baseline", "known.yaml", "--seed", 5)
    assert module_cli("run", *options).returncode == 0
    module_cli.environment["VAR_DEFECT"] = "1"
    assert module_cli("run", *options).returncode == 1
    assert {f["spec"] for f in module_cli.report()["findings"] if f["status"] == "new"} == {"var"}
