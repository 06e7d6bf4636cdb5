import pytest
from click.testing import CliRunner

from fuzzdiff.cli.check import check
from fuzzdiff.errors import UsageError

SPECS = "trig:\n  ops: [torch.sin, torch.cos]\n  call: op(tensor([2]))\n"


def run(tmp_path, text, *options):
    (tmp_path / "s.yaml").write_text(text)
    return CliRunner().invoke(check, [str(tmp_path), *options], catch_exceptions=False).output


@pytest.fixture
def without_torch(monkeypatch):
    names = {"torch": ["sin", "cos", "ones"]}
    monkeypatch.setattr("fuzzdiff.execution.members.torch_members", lambda _: names)


def test_shows_calls_of_the_chosen_specs(tmp_path, without_torch):
    output = run(tmp_path, SPECS, "-k", "COS", "--show", "3")
    assert output.count("torch.cos(") == 3 and "torch.sin" not in output
    assert output.endswith("1 spec is valid.\n")


def test_reports_an_op_that_torch_lacks(tmp_path):
    with pytest.raises(UsageError, match=r"s.yaml:2:20: .*did you mean 'torch.cos'"):
        run(tmp_path, SPECS.replace("cos", "coos"))


def test_reports_a_mistake_that_shows_only_in_a_draw(tmp_path, without_torch):
    with pytest.raises(UsageError, match=r"s.yaml:2:20: .*by zero"):
        run(tmp_path, "a:\n  call: torch.ones(1 // int(0, 1))")
