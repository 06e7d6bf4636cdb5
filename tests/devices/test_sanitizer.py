"""`repro --sanitize`, with a mock that ends as compute-sanitizer does."""

import os
import sys
from types import SimpleNamespace

import pytest

from fuzzdiff.campaign import sanitizer

# It sees the stray access only without guards, and passes on the exit code of a failing script.
MOCK = """
import os, subprocess, sys
code = subprocess.run([a for a in sys.argv[1:] if not a.startswith("--")]).returncode
if os.environ["SEES"] == "an error" and os.environ.get("FUZZDIFF_NO_GUARDS"):
    print("========= Invalid __global__ write\\n========= ERROR SUMMARY: 1 error")
elif os.environ["SEES"] != "no GPU":
    print("========= ERROR SUMMARY: 0 errors")
sys.exit(code)
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    mock = tmp_path / "compute-sanitizer"
    mock.write_text(f"#!{sys.executable}{MOCK}")
    mock.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize(
    ("sees", "needs_guards", "code", "words"),
    [
        ("an error", False, 1, "--tool=memcheck"),
        ("an error", True, 1, "Invalid __global__ write"),
        ("nothing", True, 1, "The sanitizer found no error"),
        ("no GPU", False, 3, "the sanitizer checked nothing"),
    ],
)
def test_its_report_decides(cli, installed, monkeypatch, sees, needs_guards, code, words):
    monkeypatch.setenv("SEES", sees)
    passes = f"{needs_guards} and 'FUZZDIFF_NO_GUARDS' in os.environ"
    (cli.folder / "r.py").write_text(f"import os, sys\nsys.exit(0 if {passes} else 'FAILS: y')\n")
    done = cli.in_process("repro", "r.py", "--sanitize=memcheck")
    assert done.returncode == code and words in done.stdout + done.stderr


def test_racecheck_is_not_suggested_for_just_any_race(installed):
    race = SimpleNamespace(device="cuda", features=("intermittent",))
    assert sanitizer.tool_for(race) == "memcheck"


def test_without_the_toolkit_it_says_where_to_get_it(cli, monkeypatch):
    monkeypatch.setenv("PATH", str(cli.folder))
    (cli.folder / "r.py").touch()
    assert "CUDA toolkit" in cli.in_process("repro", "r.py", "--sanitize=memcheck").stderr
