import pytest
from autotest_support import run_pytest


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
def test_a_bad_flag_stops_the_run(tmp_path, capsys, flag, words):
    assert pytest.main([flag, str(tmp_path)]) == pytest.ExitCode.USAGE_ERROR
    said = capsys.readouterr().err
    assert words in said and "Traceback" not in said
