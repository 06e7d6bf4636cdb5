"""The folder of a grading: its settings, grades.jsonl, the scripts, the summary and the page."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from fuzzdiff.errors import UsageError
from fuzzdiff.grade.grades import Grade, summary
from fuzzdiff.grade.page import render_page
from fuzzdiff.storage import read_bytes, write_atomically
from fuzzdiff.store.folder import DEFAULT_ROOT, FORMAT, RunFolder, new_folder, read_json, reading
from fuzzdiff.triage.defect import Defect

_PREFIX = "grade-"
_SETTINGS, _GRADES, _SUMMARY, _PAGE = "grading.json", "grades.jsonl", "summary.md", "report.html"
_LARGEST_FILE = 1 << 30


def saved_script(folder: RunFolder, defect: Defect | None, reference: str) -> str | None:
    if defect is None:
        return None
    folder.save_finding(defect, reference)
    return str(folder.path / "findings" / defect.finding.id / "repro.py")


class GradeFolder:
    def __init__(self, out: Path | None, resume: bool, settings: dict[str, Any]) -> None:
        """It is locked until `close`."""
        if resume and out is None:
            out = max(DEFAULT_ROOT.glob(f"{_PREFIX}*"), key=os.path.getmtime, default=None)
            if out is None:
                raise UsageError(f"there is no grading to resume in {DEFAULT_ROOT}: give --out")
        self.path = out or new_folder(_PREFIX, becomes_latest=False)
        self.files = RunFolder(self.path)
        self.files.lock()
        self.earlier: list[Grade] = []
        if resume and (self.path / _SETTINGS).exists():
            stored = read_json(self.path / _SETTINGS)
            if changed := [f"--{key}" for key in settings if stored.get(key) != settings[key]]:
                cause = f"changed since it began: {', '.join(changed)}"
                raise UsageError(f"cannot resume {self.path}: {cause}")
            self.earlier = self._read()
            return
        if (self.path / _SETTINGS).exists():
            raise UsageError(f"{self.path} already holds grades: give another --out, or --resume")
        self.files.require_unused()
        for name in (_GRADES, _SUMMARY):
            if os.path.lexists(self.path / name):
                raise UsageError(f"a run would replace {self.path / name}: give another --out")
        write_atomically(
            self.path / _SETTINGS, json.dumps({**settings, "format": FORMAT}, indent=1)
        )

    def _read(self) -> list[Grade]:
        """A last line that a kill cut short is passed over."""
        path, grades = self.path / _GRADES, []
        with reading(path):
            *lines, _ = (read_bytes(path, _LARGEST_FILE) if path.exists() else b"").split(b"\n")
        for number, line in enumerate(lines, 1):
            with reading(f"{path}:{number}: this line"):
                grades.append(msgspec.convert(json.loads(line), Grade))
        return grades

    def keep(self, grades: Sequence[Grade]) -> None:
        write_atomically(self.path / _GRADES, "".join(map(_line, grades)))

    def append(self, grade: Grade) -> None:
        with (self.path / _GRADES).open("a", encoding="utf-8") as file:
            file.write(_line(grade))

    def publish(self, grades: Sequence[Grade], setting: str) -> Path:
        """Returns the page."""
        head, *rows = summary(grades)
        table = (f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))
        write_atomically(self.path / _SUMMARY, "".join(table))
        write_atomically(self.path / _PAGE, render_page(grades, setting, self.path))
        return self.path / _PAGE

    def close(self) -> None:
        self.files.close()


def _line(grade: Grade) -> str:
    return json.dumps(msgspec.to_builtins(grade)) + "\n"
