"""What the second release stored opens in every later one. fixtures/format2 never changes."""

import shutil
import sys
from pathlib import Path

import pytest

from fuzzdiff.store.baseline_file import load_baseline

STORED = Path(__file__).parents[1] / "fixtures/format2"
ACCEPTED = {"cos-2d573fd", "sin-7a7679c"}


def statuses(report):
    return {finding["id"]: finding["status"] for finding in report["findings"]}


@pytest.fixture(autouse=True)
def project(cli):
    shutil.copytree(STORED, cli.folder, dirs_exist_ok=True)


@pytest.mark.parametrize("run", ["run", "with_baseline"])
def test_a_run_folder_is_merged_with_all_that_it_held(cli, run):
    assert cli.in_process("merge", run, "--out", "again").returncode in (0, 1)
    stored, again = cli.report(run), cli.report("again")
    assert stored.keys() <= again.keys()
    for row, old in zip(again["specs"], stored["specs"], strict=True):
        assert {name: row[name] for name in old} == old
    now = {finding["id"]: finding for finding in again["findings"]}
    assert now.keys() == statuses(stored).keys()
    for old in stored["findings"]:
        kept = old.keys() - {"status"} if old["status"] == "flaky" else old.keys()
        assert all(now[old["id"]][name] == old[name] for name in kept)


def test_the_config_runs_and_the_baseline_covers_its_defects(cli):
    done = cli("run", "--baseline", "baseline.yaml", "-k", "sin", "-k", "cos")
    assert done.returncode == 0, done.stdout + done.stderr
    assert statuses(cli.report()) == dict.fromkeys(ACCEPTED, "known")


def test_accept_keeps_the_entries_of_the_baseline(cli):
    before = load_baseline(cli.folder / "baseline.yaml")
    assert (
        cli.in_process("accept", "tan", "--run", "run", "--baseline", "baseline.yaml").returncode
        == 0
    )
    assert load_baseline(cli.folder / "baseline.yaml")[:2] == before


def test_findings_are_shown_compared_and_replayed(cli, fails_on_faulty):
    assert "import faulty" in cli.in_process("show", "sin", "--run", "run").stdout
    assert "New: 0" in cli.in_process("diff", "run", "with_baseline").stdout
    assert fails_on_faulty("run/findings/sin-7a7679c")
    assert cli.execute([sys.executable, "run/findings/sin-7a7679c/repro.py"]).returncode == 1
