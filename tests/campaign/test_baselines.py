import re
from pathlib import Path

import pytest

from fuzzdiff.errors import UsageError
from fuzzdiff.store.accepting import add_to_baseline
from fuzzdiff.store.baseline_file import load_baseline, shipped_baselines

OPTIONS = ("specs.yaml", "--target", "module:faulty", "--jobs", 1)


@pytest.fixture(scope="module")
def baseline(module_cli):
    module_cli.unary_specs("sinh", "neg")
    module_cli.environment["SINH_DEFECTS"] = "nan"
    assert module_cli("run", *OPTIONS).returncode == 1
    assert "Added 2 defects" in module_cli("accept", "--reason", "no: café").stdout
    return module_cli.folder / "fuzzdiff-baseline.yaml"


def run_with(cli, baseline, defects):
    cli.environment["SINH_DEFECTS"] = defects
    done = cli("run", *OPTIONS, "--baseline", baseline, "--seed", 11)
    return done, sorted((f["spec"], f["status"]) for f in cli.report()["findings"])


def test_accepted_defects_are_known_under_another_seed(module_cli, baseline):
    done, findings = run_with(module_cli, baseline, "nan")
    assert (done.returncode, findings) == (0, [("neg", "known"), ("sinh", "known")])
    assert {finding["reason"] for finding in module_cli.report()["findings"]} == {"no: café"}


def test_another_defect_in_the_same_op_is_new(module_cli, baseline):
    done, findings = run_with(module_cli, baseline, "nan large")
    assert (done.returncode, findings[1:]) == (1, [("sinh", "known"), ("sinh", "new")])


def test_a_baseline_for_another_target_is_named(cli):
    cli.unary_specs("neg")
    done = cli("run", *OPTIONS, "--cases", 1, "--baseline", "oneflow-0.9.0")
    assert "it is for oneflow on cpu" in " ".join(done.stdout.split())


def test_a_fixed_entry_is_named(module_cli, baseline):
    done, findings = run_with(module_cli, baseline, "")
    (fixed,) = module_cli.report()["fixed"]
    assert (done.returncode, findings, fixed["api"]) == (0, [("neg", "known")], "torch.sinh")
    assert fixed["id"] in done.stdout


def test_accepting_a_defect_that_outlived_its_witness_renews_the_entry(cli, baseline):
    cli.unary_specs("sinh", "neg")
    text = re.sub(r"values: '?nan'?", "values: '1.0'", baseline.read_text())
    (cli.folder / "recorded.yaml").write_text(text)
    assert run_with(cli, "recorded.yaml", "nan")[0].returncode == 0
    text = text.partition("\nrecords:")[0] + "\n"
    text = re.sub("(witness: .*)", r"\1  # seen in May", text)
    path = cli.folder / "known.yaml"
    path.write_text(text.replace("  - id", "  # ask upstream\n  - id") + "# the end\n")
    assert run_with(cli, path, "nan")[0].returncode == 1
    assert "1 entry given a new witness" in cli("accept", "--baseline", path).stdout
    assert run_with(cli, path, "nan")[1] == [("neg", "known"), ("sinh", "known")]
    kept = ("# seen in May", "# ask upstream", "no: café", "# the end")
    assert [path.read_text().count(words) for words in kept] == [2, 2, 2, 1]


UNDECIDABLE = """
format: 2
target: paddle
device: cpu
defects:
  - id: igamma-0000000
    api: torch.igamma
    kind: value
    when: always
    spec: igamma
    witness:  # Paddle gives NaN, and so does torch once the largest float is nudged
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.7976931348623157e+308'}]
      steps: [{name: y, api: torch.igamma, args: [ref: x, ref: x]}]
      dtype: float64
"""


@pytest.mark.paddle
def test_a_witness_of_which_nothing_can_be_judged_is_not_called_fixed(cli):
    (cli.folder / "specs.yaml").write_text(
        "igamma:\n  call: torch.igamma(tensor([1]), tensor([1]))"
    )
    (cli.folder / "known.yaml").write_text(UNDECIDABLE)
    cli("run", "specs.yaml", "--target", "paddle", "--cases", 1, "--baseline", "known.yaml")
    report = cli.report()
    assert not report["fixed"]
    assert any("cannot be compared: igamma-0000000" in notice for notice in report["notices"])


def test_an_accepted_crash_that_is_survived_keeps_its_entry_and_excuses_no_wrong_result(cli):
    cli.unary_specs("exp")
    cli("run", *OPTIONS, "--cases", 30)
    cli("accept")
    cli.environment["EXP_SURVIVES"] = "1"
    cli("run", *OPTIONS, "--cases", 30, "--baseline", "fuzzdiff-baseline.yaml")
    report = cli.report()
    assert [finding["status"] for finding in report["findings"]] == ["new", "known"]
    assert not any("excuse nothing" in notice for notice in report["notices"])


def test_adding_keeps_comments_and_earlier_entries(baseline, tmp_path):
    first, second = load_baseline(baseline)
    path = tmp_path / "edited.yaml"
    add_to_baseline(path, [first])
    path.write_text(path.read_text().replace("  - id", "  # ask upstream\n  - id"))
    add_to_baseline(path, [second])
    assert load_baseline(path) == [first, second]
    assert "# ask upstream" in path.read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_saved_on_windows(baseline, tmp_path, encoding):
    path = tmp_path / "windows.yml"
    path.write_bytes(("---\n" + baseline.read_text()).replace("\n", "\r\n").encode(encoding))
    assert load_baseline(path) == load_baseline(baseline)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 3", "format: 4", "upgrade"),
        ("reason:", "raeson:", "did you mean 'reason'"),
        ("kind: value", "kind: valeu", "did you mean 'value'"),
        ("id: neg", "id: ../neg", "an id has only"),
        ("steps:", "stops:", "lacks 'steps'"),
        ("when:", "when: [", "bad YAML"),
        ("inputs.nan", "inputs.nan or 1", "give each trigger a line"),
        ("device: cpu", "device: the GPU", "is not a device"),
        ("api: torch.neg, args", "api: torch.builtins.exec, args", "out of reach"),
        ("defects:", "defects: " + "[" * 60 + "]" * 60 + "\nx:", "at most 40 levels"),
        ("defects:", "defects: " + "[" * 50_000, "(levels|nesting)"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_baseline_is_refused_by_its_place(baseline, tmp_path, old, new, message):
    path = tmp_path / "damaged.yaml"
    path.write_text(baseline.read_text().replace(old, new))
    with pytest.raises(UsageError, match=rf"damaged.yaml:\d+:\d+: .*{message}"):
        load_baseline(path)


def test_a_device_may_be_typed_in_capitals(baseline, tmp_path):
    path = tmp_path / "capitals.yaml"
    path.write_text(baseline.read_text().replace("device: cpu", "device: CPU"))
    assert load_baseline(path) == load_baseline(baseline)


@pytest.mark.parametrize("name", shipped_baselines())
def test_the_shipped_baselines_open_by_name(name):
    assert all(entry.reason for entry in load_baseline(Path(name)) or [None])
    assert "choice(" not in shipped_baselines()[name].read_text()
