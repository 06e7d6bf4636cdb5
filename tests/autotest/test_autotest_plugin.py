import re
import sys

import pytest
from autotest_support import HERE

SUITE = """\
from fuzzdiff.autotest import *

@autotest(n=5)
def test_crashes(test_case):
    return random_tensor(1, random(4, 9)).tan()

@autotest(n=5)
def test_passes(test_case):
    return random_tensor().sin()
"""


def run_pytest(cli, *arguments):
    cli.environment["PYTHONPATH"] = str(HERE)
    return cli.execute([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments])


def test_from_a_crash_to_a_baseline(cli):
    (cli.folder / "test_suite.py").write_text(SUITE)
    flags = ["--fuzzdiff-target", "module:defective", "--fuzzdiff-device", "cpu"]
    found = run_pytest(cli, *flags, "--fuzzdiff-seed", "7")
    assert "1 failed, 1 passed" in found.stdout
    assert "--fuzzdiff-seed 7" in found.stdout
    assert [finding["kind"] for finding in cli.report()["findings"]] == ["crash"]
    assert cli("repro", re.search(r"reproducer: (\S+)", found.stdout)[1]).returncode == 1

    assert cli("accept", "--baseline", "known.json", "--reason", "reported").returncode == 0
    assert "2 passed" in run_pytest(cli, *flags, "--fuzzdiff-baseline", "known.json").stdout


def test_it_costs_nothing_where_it_is_not_used(cli):
    (cli.folder / "test_other.py").write_text(
        "import sys\n"
        "def test_imports():\n"
        "    heavy = [m for m in sys.modules if m.startswith(('fuzzdiff', 'torch', 'numpy'))]\n"
        "    assert sorted(heavy) == ['fuzzdiff', 'fuzzdiff.pytest_plugin']\n"
    )
    assert "1 passed" in run_pytest(cli).stdout
    assert not (cli.folder / "fuzzdiff-out").exists()


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--fuzzdiff-target=padle", "did you mean 'paddle'"),
        ("--fuzzdiff-baseline=missing.json", "missing.json"),
        ("--fuzzdiff-seed=x", "not a whole number"),
    ],
)
def test_a_bad_flag_stops_the_run(cli, flag, words):
    done = run_pytest(cli, flag)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert words in done.stderr and "Traceback" not in done.stderr
