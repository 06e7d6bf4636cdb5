"""What users stored opens in every later release. The files in fixtures/format1 never change."""

import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "fixtures/format1"


@pytest.fixture
def stored(cli):
    shutil.copytree(STORED, cli.folder, dirs_exist_ok=True)
    return json.loads((STORED / "run/report.json").read_text())


def test_a_run_folder(cli, stored):
    assert cli("merge", "run", "--out", "again").returncode == 1
    again = cli.report("again")
    assert again["specs"] == stored["specs"]
    assert {f["id"] for f in again["findings"]} == {f["id"] for f in stored["findings"]}


def test_a_spec_file_and_a_baseline(cli, stored):
    options = ("--target", "module:faulty", "--baseline", "baseline.yaml", "--jobs", 1)
    assert cli("run", "specs.yaml", *options).returncode == 0
    known = {f["id"] for f in cli.report()["findings"] if f["status"] == "known"}
    assert known == {f["id"] for f in stored["findings"]}


def test_a_case(cli, stored):
    path = f"run/findings/{stored['findings'][0]['id']}/case.json"
    assert cli("repro", path, "--target", "module:faulty").returncode == 1
