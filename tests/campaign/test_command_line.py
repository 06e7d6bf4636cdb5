import subprocess
import sys

import pytest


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
    (cli.folder / "odd.yaml").write_text(
        r"""
odd:
  let:
    mode: ("plain" | "\nimport os; os.mkdir('ran')\n[/red]")
  call: torch.abs(tensor([2] if mode == "plain" else [2, 2]))
"""
    )
    done = cli("run", "odd.yaml", "--target", "module:faulty", "--cases", 20, "--jobs", 1)
    assert done.returncode == 1, done.stderr
    (finding,) = cli.report()["findings"]
    assert "os.mkdir" in finding["trigger"] and "[/red]" in done.stdout
    assert cli("repro", finding["id"]).returncode == 1
    assert not (cli.folder / "ran").exists()
