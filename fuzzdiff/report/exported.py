"""Findings as a pytest file that needs no fuzzdiff."""

import re
from collections.abc import Mapping

_HEAD = '''\
"""Each test runs a reproducer that fuzzdiff wrote, and fails while its defect is there."""

import subprocess
import sys


def run(script, folder):
    """In a process of its own, since the defect may be a crash or a hang."""
    path = folder / "repro.py"
    path.write_text(script, "utf-8")
    done = subprocess.run([sys.executable, path], capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, f"exit status {done.returncode}\\n{done.stdout}{done.stderr}"
'''


def pytest_file(scripts: Mapping[str, str]) -> str:
    """`scripts` are by the ids of their findings."""
    tests = []
    for name, script in scripts.items():
        identifier = re.sub(r"\W", "_", name)
        constant = f"SCRIPT_{identifier.upper()}"
        tests.append(f"\n\n{constant} = {_literal(script)}\n")
        tests.append(f"\n\ndef test_{identifier}(tmp_path):\n    run({constant}, tmp_path)\n")
    return _HEAD + "".join(tests)


def _literal(script: str) -> str:
    """As the script reads, so that a reviewer can follow it."""
    escaped = script.replace("\\", "\\\\").replace("'''", r"\'\'\'")
    escaped = re.sub(r"[\x00\r]", lambda control: ascii(control[0])[1:-1], escaped)
    return "'''\\\n" + escaped.rstrip("\n") + "\n'''"
