"""One weak formula is one group of findings, however it shows, and hides no other defect."""

import pytest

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
sigmoid:
  call: torch.sigmoid(tensor([1], float64))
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
def test_a_weak_formula_is_one_group_with_its_cause(findings, spec, cause):
    own = of_spec(findings, spec)
    assert cause in own[0]["features"]
    assert len({finding["group"] for finding in own}) == 1


def test_a_step_that_was_right_by_luck_takes_the_blame(findings):
    assert [finding["api"] for finding in of_spec(findings, "chain")] == ["torch.relu"]


def test_a_plain_mistake_on_unusual_data_is_not_called_a_loss_of_digits(findings):
    assert [finding["title"] for finding in of_spec(findings, "sigmoid")] == ["wrong value"]


def test_an_accepted_weakness_excuses_no_plain_mistake_beside_it(findings, module_cli):
    module_cli("accept", "--run", "first", "--baseline", "known.yaml")
    options = (*OPTIONS, "--without", "backward", "--baseline", "known.yaml", "-k", "var")
    assert module_cli("run", *options).returncode == 0
    module_cli.environment["VAR_DEFECT"] = "1"
    assert module_cli("run", *options).returncode == 1
