"""What users stored opens in every later release. The files in fixtures/format1 never change."""

import json
import shutil
from pathlib import Path

import pytest

from fuzzdiff.store.baseline_file import load_baseline

STORED = Path(__file__).parents[1] / "fixtures/format1"
GROUPED = {"count", "also", "other_symptoms"}


def ids(report, status=None):
    return {f["id"] for f in report["findings"] if status in (None, f["status"])}


def assert_keeps_every_field(rows, stored_rows):
    for row, stored in zip(rows, stored_rows, strict=True):
        assert {name: row[name] for name in stored} == stored


@pytest.fixture
def stored(cli):
    shutil.copytree(STORED, cli.folder, dirs_exist_ok=True)
    return cli.report("run")


@pytest.fixture
def project(cli):
    """A user's folder: a config, specs, a baseline, a finished run and an interrupted one."""
    shutil.copytree(STORED / "project", cli.folder, dirs_exist_ok=True)
    return cli.report("run")


def test_a_spec_file_and_a_baseline(cli, stored):
    options = ("--target", "module:faulty", "--baseline", "baseline.yaml", "--jobs", 1)
    assert cli("run", "specs.yaml", *options).returncode == 0
    assert ids(cli.report(), "known") == ids(stored)


def test_a_case(stored, fails_on_faulty):
    assert fails_on_faulty(f"run/findings/{stored['findings'][0]['id']}")


def test_a_run_folder_is_merged_into_the_same_report(cli, project):
    assert cli.in_process("merge", "run", "--out", "again").returncode == 1
    again = cli.report("again")
    assert project.keys() <= again.keys()
    assert_keeps_every_field(again["specs"], project["specs"])
    # The order of findings, and which are shown together, may change.
    for report in (again, project):
        report["findings"].sort(key=lambda finding: finding["id"])
    shown = [finding for finding in again["findings"] if finding["id"] in ids(project)]
    for finding, stored in zip(shown, project["findings"], strict=True):
        assert stored.keys() <= finding.keys()
        assert all(finding[name] == stored[name] for name in stored.keys() - GROUPED)
    assert sum(f["count"] for f in again["findings"]) == sum(
        f["count"] for f in project["findings"]
    )


def test_a_config_runs_its_specs_and_the_baseline_covers_them(cli, project):
    done = cli("run", "--baseline", "baseline.yaml")
    assert done.returncode == 0, done.stdout + done.stderr
    report = cli.report()
    assert ids(report, "known") == ids(project) and not report["fixed"]
    assert report["seed"] == 3 and [row["compared"] for row in report["specs"]] == [60] * 8


def test_a_run_that_another_release_began_starts_again_and_its_journal_is_kept(cli, project):
    settings = cli.folder / "interrupted/run.json"
    stored = json.loads(settings.read_text())
    # A run is resumed only with the frameworks that began it, and this machine's may differ.
    stored["versions"] = {"fuzzdiff": stored["versions"]["fuzzdiff"]}
    settings.write_text(json.dumps(stored))
    journal = (cli.folder / "interrupted/journal.jsonl").read_bytes()
    done = cli("run", "--resume", "--out", "interrupted")
    assert done.returncode == 1, done.stdout + done.stderr
    report, began = cli.report("interrupted"), stored["versions"]["fuzzdiff"]
    assert any(f"fuzzdiff {began} began this run" in notice for notice in report["notices"])
    assert (cli.folder / f"interrupted/journal-{began}.jsonl").read_bytes() == journal
    assert not (cli.folder / "interrupted/journal.jsonl").read_bytes().startswith(journal)
    assert report["complete"] and [row["compared"] for row in report["specs"]] == [60] * 8
    assert {f["api"] for f in report["findings"]} == {f["api"] for f in project["findings"]}


def test_findings_are_replayed_and_accepted(cli, project):
    name = next(f["id"] for f in project["findings"] if f["kind"] == "grad")
    assert cli.in_process("repro", name, "--run", "run").returncode == 1
    assert (
        cli.in_process("repro", f"run/findings/{name}/case.json", "--target", "torch").returncode
        == 0
    )
    assert cli.in_process("accept", name, "--run", "run", "--baseline", "new.yaml").returncode == 0
    assert name in (cli.folder / "new.yaml").read_text()


def test_accept_migrates_a_baseline_with_its_reasons_and_comments(cli, project):
    path = cli.folder / "baseline.yaml"
    text = path.read_text().replace("  - id", "  # asked upstream\n  - id")
    path.write_text(text.replace("    witness:", "      # seen twice\n    witness:"))
    before = load_baseline(path)
    assert cli.in_process("accept", "--run", "run", "--baseline", path).returncode == 0
    text = path.read_text()
    assert "format: 3" in text and "key:" not in text
    assert text.count("# asked upstream") == text.count("# seen twice") == len(before)
    assert load_baseline(path) == before


def test_a_run_folder_is_listed_shown_and_compared(cli, project):
    name = project["findings"][0]["id"]
    assert len(cli.in_process("list", "--run", "run").stdout.splitlines()) == len(
        project["findings"]
    )
    assert "import faulty" in cli.in_process("show", name, "--run", "run").stdout
    assert "New: 0" in cli.in_process("diff", "run", "run").stdout
