"""A run's folder: its settings, its journal, its findings and its reports."""

import contextlib
import fcntl
import json
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from fuzzdiff.case.findings import Layer, Traced
from fuzzdiff.errors import UnavailableError, UsageError
from fuzzdiff.oracle.verdict import IMPRECISE
from fuzzdiff.report.files import FORMATS, write_reports
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.storage import read_bytes, write_atomically
from fuzzdiff.store.ledger import Entry, Key, Ledger
from fuzzdiff.targets.user_paths import saved_in
from fuzzdiff.triage.defect import Defect

FORMAT = 3
DEFAULT_ROOT = Path("fuzzdiff-out")
LATEST = DEFAULT_ROOT / "latest"
_MAX_BYTES = 1 << 30  # of a file, or a line of the journal
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)
_SETTINGS, _JOURNAL = "run.json", "journal.jsonl"


class _Options(msgspec.Struct):
    """Those of a run's options that every release has stored."""

    seed: int
    reference: str
    target: list[str]
    device: list[str]
    shard: tuple[int, int]

    def __post_init__(self) -> None:
        if not 1 <= self.shard[0] <= self.shard[1] < 10**6:
            raise ValueError("there is no such shard")


class _Settings(msgspec.Struct):
    """run.json. `options` and `specs` say what was asked; `versions` and `subjects`, what ran."""

    options: _Options
    specs: dict[str, str]
    versions: dict[str, str]
    subjects: list[Key]
    paths: list[str] = []
    notices: list[str] = []
    traced: dict[str, Traced] = {}
    must_do_own_work: list[str] = []
    answers: list[str] = []
    layers: list[Layer] = []
    recorded: list[tuple[str, str, str, int]] = []  # a subject, and the cases in its record
    processor: str = ""
    started: str = ""
    complete: bool = False
    unfinished: list[Any] = []


class StorageError(UnavailableError):
    """The run's folder cannot be written."""


@contextlib.contextmanager
def reading(place: object) -> Iterator[None]:
    """Turns what goes wrong in reading a stored file into an error that names this place."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"{place}: {error.strerror}") from None
    except _DAMAGE as error:
        raise UsageError(f"{place} is damaged: {error}") from None


def read_json(path: Path) -> dict[str, Any]:
    """A stored file of this release's format or an earlier one."""
    with reading(path):
        data = json.loads(read_bytes(path, _MAX_BYTES))
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise UsageError(f"{path} is damaged: it has no format version")
    if data["format"] > FORMAT:
        raise UsageError(f"{path} has format {data['format']}: upgrade fuzzdiff to read it")
    return data


def read_script(path: Path) -> str:
    with reading(path):
        return read_bytes(path, _MAX_BYTES).decode(errors="replace")


def new_folder(prefix: str = "", becomes_latest: bool = True) -> Path:
    """A folder of its own under fuzzdiff-out."""
    stamp = prefix + time.strftime("%Y%m%d-%H%M%S")
    try:
        DEFAULT_ROOT.mkdir(exist_ok=True)
        for number in range(1, 1000):
            folder = DEFAULT_ROOT / (stamp if number == 1 else f"{stamp}-{number}")
            with contextlib.suppress(FileExistsError):
                folder.mkdir()
                break
        if becomes_latest:
            link = DEFAULT_ROOT / f".latest-{os.getpid()}"
            link.symlink_to(folder.name)
            link.replace(LATEST)
    except OSError as error:
        raise UsageError(f"cannot write to {DEFAULT_ROOT}: {error.strerror}; use --out") from None
    return folder


class RunFolder:
    """The journal is the record; findings and reports can always be made again from it."""

    def __init__(self, path: Path, can_resume: bool = True) -> None:
        self.path, self._can_resume = path, can_resume
        self._lock: int | None = None
        self._intact_bytes = 0
        self._saved_scripts: dict[str, str] = {}

    @property
    def holds_run(self) -> bool:
        return any(
            os.path.lexists(self.path / name) for name in (_SETTINGS, _JOURNAL, "report.json")
        )

    def require_unused(self) -> None:
        """Raises if a new run would replace anything here."""
        if self.holds_run:
            advice = "give another --out" + (", or --resume" if self._can_resume else "")
            raise UsageError(f"{self.path} already holds a run: {advice}")
        for name in (*FORMATS, "findings"):
            if os.path.lexists(self.path / name):
                raise UsageError(f"a run would replace {self.path / name}: give another --out")

    def lock(self) -> None:
        """Keep other runs out until `close`, or until this process dies."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(self.path, os.O_RDONLY | os.O_DIRECTORY)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._refuse_links()
        except BlockingIOError:
            raise UsageError(f"{self.path} is in use by another run") from None
        except OSError as error:
            raise UsageError(f"cannot use {self.path} for a run: {error.strerror}") from None

    def _refuse_links(self) -> None:
        """A folder from elsewhere must not lead a write out of itself."""
        findings = self.path / "findings"
        for path in (self.path / _JOURNAL, findings, *findings.glob("*")):
            if path.is_symlink():
                raise UsageError(f"{path} is a link, and a run writes only within its folder")

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            advice = f"the same command with --resume --out {self.path} goes on"
            advice = advice if self._can_resume else "remove that folder and try again"
            raise StorageError(
                f"cannot write to {self.path}: {error.strerror}. Once that is mended, {advice}."
            ) from None

    def settings(self) -> dict[str, Any]:
        """With every field of `_Settings`, whichever release stored them."""
        path = self.path / _SETTINGS
        if not os.path.exists(path):
            raise UsageError(f"{self.path} holds no run ({_SETTINGS} is missing)")
        stored = read_json(path)
        with reading(path):
            checked = msgspec.convert(stored, _Settings)
        return msgspec.structs.asdict(checked) | {"options": stored["options"]}

    def write_settings(self, settings: dict[str, Any]) -> None:
        with self._writing():
            text = json.dumps({**settings, "format": FORMAT}, indent=1)
            write_atomically(self.path / _SETTINGS, text)

    def entries(self) -> Iterator[Entry]:
        """A last line that a kill or a full disk cut short is passed over."""
        path, self._intact_bytes = self.path / _JOURNAL, 0
        if not path.exists():
            return
        if not path.is_file():
            raise UsageError(f"{path} is not a regular file")
        with reading(path), path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_MAX_BYTES), b""), 1):
                if not line.endswith(b"\n") and len(line) < _MAX_BYTES:
                    return
                with reading(f"{path}:{number}: this line"):
                    entry = Entry.from_json(json.loads(line))
                self._intact_bytes += len(line)
                yield entry

    def unfinished(self) -> list[Entry]:
        """The ranges whose failures were still being examined when the run ended.

        They are kept out of the journal, so that `--resume` runs them again.
        """
        with reading(self.path / _SETTINGS):
            return list(map(Entry.from_json, self.settings()["unfinished"]))

    def ledger(self, with_unfinished: bool = True) -> Ledger:
        ledger, unfinished = Ledger(), self.unfinished() if with_unfinished else []
        for number, entry in enumerate(chain(self.entries(), unfinished), 1):
            try:
                ledger.add(entry)
            except (KeyError, TypeError):
                cause = "it does not follow from the lines before it"
                raise UsageError(f"{self.path / _JOURNAL}:{number}: damaged: {cause}") from None
        return ledger

    def set_journal_aside(self, version: str) -> None:
        """Keeps what another release has written, under another name."""
        with self._writing(), contextlib.suppress(FileNotFoundError):
            name = f"journal-{re.sub('[^0-9A-Za-z.]', '', version)[:20]}.jsonl"
            (self.path / _JOURNAL).rename(self.path / name)

    def append(self, entry: Entry) -> None:
        line = json.dumps(entry.to_json(), separators=(",", ":")).encode() + b"\n"
        with self._writing(), (self.path / _JOURNAL).open("ab") as file:
            file.truncate(self._intact_bytes)
            file.write(line)
        self._intact_bytes += len(line)

    def save_finding(self, defect: Defect, reference: str) -> None:
        finding = defect.finding
        folder = self.path / "findings" / finding.id
        *earlier, case = defect.cases
        record = {
            "format": FORMAT,
            **{
                name: getattr(finding, name)
                for name in ("id", "spec", "api", "kind", "target", "device")
            },
            "reference": reference,
            "runs_on": reference if finding.at_fault == "reference" else finding.target,
            "trigger": finding.trigger,
            "imprecise": defect.signature.symptom.detail == IMPRECISE,
            "case": case,
            "earlier": earlier,
        }
        with self._writing():
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / "repro.py", saved_in(folder, finding.script))
            write_atomically(folder / "case.json", json.dumps(record, indent=1) + "\n")
        self._saved_scripts[finding.id] = finding.script

    def publish(self, report: JudgedReport, defects: Sequence[Defect]) -> None:
        """Write the reports, and leave one folder for each of their findings."""
        wanted = {defect.finding.id for defect in defects}
        for defect in defects:
            # Another spec may since have shown the defect in a plainer form.
            if self._saved_scripts.get(defect.finding.id) != defect.finding.script:
                self.save_finding(defect, report.reference)
        with self._writing():
            for record in self.path.glob("findings/*/case.json"):
                if record.parent.name not in wanted:
                    shutil.rmtree(record.parent)
            write_reports(report, self.path)
