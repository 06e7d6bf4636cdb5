import os
import subprocess
import sys

import pytest

from fuzzdiff.campaign import run as campaign
from fuzzdiff.campaign.options import RunOptions
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.members import torch_members
from fuzzdiff.report.console import RunDisplay
from fuzzdiff.spec.__init__ import load_specs
from fuzzdiff.store.folder import RunFolder, StorageError


def test_help_and_version_import_no_framework():
    code = (
        "import sys; from fuzzdiff.cli import cli\n"
        "for words in (['--help'], ['--version'], ['run', '--help']):\n"
        "    cli.main(words, standalone_mode=False)\n"
        "assert not {'torch', 'paddle', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--target", "padle"], 2, "did you mean 'paddle'"),
        (["--target", "module:a b"], 2, "module:NAME"),
        (["--target", "torch@/no/python"], 3, "no interpreter"),
        (["--target", "module:absent"], 3, "No module named 'absent'"),
        (["--time", "soon"], 2, "not a duration"),
        (["--time", "1m", "--cases", "3"], 2, "not both"),
        (["--shard", "3/2"], 2, "counted from 1"),
        (["--dtype", "float31"], 2, "float32"),
        (["--resume"], 2, "no run to resume"),
    ],
)
def test_bad_usage_gets_a_message_and_leaves_nothing(cli, arguments, code, message):
    done = cli("run", cli.unary_specs("sin"), *arguments)
    assert (done.returncode, message in done.stderr) == (code, True), done.stderr
    assert "Traceback" not in done.stderr
    assert not (cli.folder / "fuzzdiff-out").exists()


def test_a_clean_run_exits_0_and_its_folder_is_not_overwritten(cli):
    command = ("run", cli.unary_specs("sin"), "--target", "torch:decomp", "--out", "out")
    done = cli(*command, "--cases", 30, "--dtype", "float64", "--jobs", 1)
    assert done.returncode == 0
    assert "torch:decomp" in done.stdout.splitlines()[0]
    assert cli.report("out")["specs"][0]["dtypes"] == {"float64": 30}
    again = cli(*command)
    assert (again.returncode, "--resume" in again.stderr) == (2, True)


def test_a_spec_with_no_valid_case_is_an_error(cli):
    (cli.folder / "bad.yaml").write_text("bad:\n  call: torch.mm(tensor([2, 3]), tensor([2, 3]))\n")
    done = cli("run", "bad.yaml", "--target", "torch", "--jobs", 1)
    assert done.returncode == 2
    assert "cannot be multiplied" in done.stdout


def test_a_run_that_compares_nothing_exits_3(cli):
    done = cli("run", cli.unary_specs("asin"), "--target", "module:faulty", "--jobs", 1)
    assert done.returncode == 3


def test_text_from_a_spec_stays_text(cli):
    (cli.folder / "picky.py").write_text(
        "from torch import *\n\ndef magnitude(x, mode):\n"
        "    if mode != 'plain':\n        raise ValueError(mode)\n    return x.abs()\n"
    )
    (cli.folder / "odd.yaml").write_text(
        r"""odd:
  let:
    x: tensor([2])
    mode: ("plain" | "[/red]\nimport os; os.mkdir('ran')\n")
  call: torch.abs(x)
  targets:
    module: module.magnitude(x, mode)
"""
    )
    done = cli("run", "odd.yaml", "--target=module:picky", "--cases=20", "--jobs=1")
    assert done.returncode == 1, done.stderr
    (finding,) = cli.report()["findings"]
    assert "[/red]" in done.stdout
    assert cli("repro", finding["id"]).returncode == 1
    assert not (cli.folder / "ran").exists()


def test_a_full_stdout_is_no_traceback(cli):
    with open("/dev/full", "w") as full:
        done = subprocess.run(cli.command("--help"), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (
        done.returncode == 3 and "No space left" in done.stderr and "Traceback" not in done.stderr
    )


def test_a_name_that_is_too_long_is_no_traceback(cli):
    done = cli("run", cli.unary_specs("sin"), "--target=torch", "--out", "o" * 300)
    assert done.returncode == 2 and "too long" in done.stderr and "Traceback" not in done.stderr


def test_a_strict_c_locale(cli):
    cli.environment |= {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    cli.unary_specs("neg", name="é.yaml")
    assert cli("check", "é.yaml", "--show=1").returncode == 0
    assert cli("run", "é.yaml", "--target=module:faulty", "--out=é", "--jobs=1").returncode == 1
    assert "LC_ALL" in cli("accept", "--run=é", "--baseline=éé.yaml", "--reason=café").stderr
    assert cli("accept", "--run=é", "--baseline=éé.yaml").returncode == 0
    assert cli("repro", "neg", "--run=é").returncode == 1
    (cli.folder / "fuzzdiff.yaml").write_text("baseline: éé.yaml", "utf-8")
    done = cli("run")
    assert done.returncode == 2 and "LC_ALL" in done.stderr


def test_a_fifo_among_the_specs_is_refused(cli):
    os.mkfifo(cli.folder / "pipe.yaml")
    assert "pipe.yaml: this is not a regular file" in cli("check", ".").stderr
    assert cli("check", "pipe.yaml").returncode == 2


def test_merge_does_not_advise_resume(tmp_path):
    folder = RunFolder(tmp_path / "absent", can_resume=False)
    with pytest.raises(StorageError, match="remove that folder"):
        folder.write_settings({})


def test_a_filter_may_use_a_specs_spelling_and_one_that_matches_nothing_is_named(cli):
    (cli.folder / "s.yaml").write_text("one:\n  call: F.gelu(tensor([2]))\n")
    done = cli("run", "s.yaml", "--target=torch", "-k", "F.gelu", "-k", "jelu", "--cases=2")
    assert done.returncode == 0 and "no spec matches -k 'jelu'" in done.stdout


def test_a_bundled_spec_that_this_torch_lacks_is_skipped_and_counted(tmp_path, monkeypatch):
    text = "a:\n  call: torch.future(tensor([1]))\nb:\n  call: torch.sin(tensor([1]), future=1)\n"
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(UsageError, match="unknown op"):
        load_specs([tmp_path], torch_members)
    monkeypatch.setattr("fuzzdiff.spec.files.bundled_folder", lambda: tmp_path)
    options = RunOptions(targets=("torch",), devices=("cpu",), cases=7, out=tmp_path / "out")
    report = campaign.run(options, RunDisplay()).report
    assert [(tally.unsupported.total(), tally.error) for tally in report.tallies] == [(7, "")] * 2
