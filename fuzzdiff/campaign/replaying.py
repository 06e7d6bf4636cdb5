"""Replay one stored finding."""

import itertools
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from fuzzdiff.campaign import sanitizer
from fuzzdiff.campaign.witnesses import replay
from fuzzdiff.case.model import DEVICE
from fuzzdiff.errors import EXIT_UNAVAILABLE, FuzzdiffError, UnavailableError, UsageError
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.oracle.verdict import IMPRECISE, Symptom
from fuzzdiff.report.reproducer import FAILS
from fuzzdiff.report.text import printable
from fuzzdiff.store.folder import LATEST, read_json, read_script
from fuzzdiff.store.reports import by_prefix, read_report
from fuzzdiff.targets import Target, resolve
from fuzzdiff.targets.name import TargetName
from fuzzdiff.targets.registry import BUILT_IN
from fuzzdiff.triage.defect import Defect, Witness
from fuzzdiff.triage.trigger import Signature

_SCRIPT_SECONDS = 1800
_SHOWN_LINES = 25


def locate(finding: str, run: Path | None) -> Path:
    """The script of a finding that is named by its id, its folder or a file in that folder."""
    path = Path(finding)
    if os.path.isfile(path):
        if path.suffix not in (".py", ".json"):
            raise UsageError(f"{path} is neither a finding's script nor its case.json")
        return path.with_name("repro.py") if path.suffix == ".json" else path
    if os.path.isfile(path / "repro.py"):
        return path / "repro.py"
    run = run or LATEST
    if not os.path.isdir(run):
        raise UsageError(f"there is no finding at {finding}, and no run in {run}: give --run DIR")
    # The first release kept the other symptoms of a defect in its folder.
    others = [p for p in run.glob("findings/*/also/*/repro.py") if p.parent.name == finding]
    scripts = {path.parent.name: path for path in [*others, *run.glob("findings/*/repro.py")]}
    return scripts[by_prefix(finding, scripts, run)]


def every_script(run: Path | None) -> list[Path]:
    return [(run or LATEST) / finding.reproducer for finding in read_report(run).findings]


def _record(script: Path) -> dict[str, Any]:
    path = script.with_name("case.json")
    record = read_json(path)
    for name in ("target", "reference", "device", "spec", "kind"):
        if not isinstance(record.get(name), str):
            raise UsageError(f"{path} is damaged: it lacks '{name}'")
    if not DEVICE.fullmatch(record["device"]) or not isinstance(record.get("earlier", []), list):
        raise UsageError(f"{path} is damaged: see its 'device' and 'earlier'")
    return record


def without_code(reference: str) -> str:
    """A stored name, less the interpreter, module or plug-in that it would have us run."""
    head = TargetName.parse(reference).head
    return head if head in BUILT_IN else "torch"


def _target_of(script: Path) -> Target | None:
    record = _record(script) if script.with_name("case.json").exists() else None
    return resolve(str(record.get("runs_on", record["target"]))) if record else None


def _execute(
    script: Path, target: Target | None, under: Sequence[str] = ()
) -> "subprocess.CompletedProcess[str]":
    """A script alone runs under this interpreter."""
    try:
        return subprocess.run(
            [*under, target.python if target else sys.executable, script],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=_SCRIPT_SECONDS,
        )
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise FuzzdiffError(f"{script} did not end within {_SCRIPT_SECONDS} s") from None


def _sanitize(script: Path, target: Target | None, under: Sequence[str]) -> tuple[bool, str]:
    done = _execute(script, target, under)
    # Its first report names the kernel, and the rest are mostly that one's other threads.
    first = printable("\n".join(done.stdout.splitlines()[:_SHOWN_LINES]))
    text = f"$ {shlex.join(map(str, done.args))}\n{first}"
    found = sanitizer.found_errors(done.stdout)
    if found is None:
        raise UnavailableError(f"the sanitizer checked nothing:\n{text}")
    if found:
        return True, text
    still_fails, text = _run_script(script, target)  # which may need its guards to fail
    return still_fails, f"{text}\nThe sanitizer found no error."


def _run_script(script: Path, target: Target | None) -> tuple[bool, str]:
    """Whether it still fails, and what to show."""
    source, done = read_script(script), _execute(script, target)
    heading = itertools.takewhile(lambda line: line.startswith("#"), source.splitlines())
    output = printable("\n".join(done.stdout.splitlines()[-_SHOWN_LINES:]))
    text = printable("\n".join(line[2:] for line in heading)) + f"\n\n$ python {script}\n{output}"
    # A script from the first release does not watch for a target that ends the process.
    ends_process = f"dies of exit status {done.returncode}" in source.partition("\n")[0]
    if ends_process and not re.search("^ok: |Traceback", done.stdout, re.MULTILINE):
        return True, f"{text}\nexit status {done.returncode}"
    if done.returncode == EXIT_UNAVAILABLE:
        hint = f"\nTo get it: {target.install_hint}" if target else ""
        raise UnavailableError(f"{script} cannot start its framework:\n{output}{hint}")
    if done.returncode < 0:
        return True, f"{text}\nkilled by signal {-done.returncode}"
    on_purpose = FAILS in done.stdout or "Timeout (" in done.stdout
    if done.returncode != 0 and not (done.returncode == 1 and on_purpose):
        raise FuzzdiffError(f"{script} is broken, which says nothing of the defect:\n{output}")
    return done.returncode == 1, text


class Replayer(ExitStack):
    """Replays findings by their scripts or, given a target or a device, by their cases."""

    def __init__(self, target: str | None, device: str | None, tool: str | None = None) -> None:
        super().__init__()
        self._under = sanitizer.command(tool) if tool else []
        self._target, self._device = target, device
        self._lane = self.enter_context(closing(Lane(Limits())))

    def replay(self, script: Path) -> tuple[bool, str]:
        """Whether it still fails, and what to show."""
        if self._target or self._device:
            return _judge_again(script, self._target, self._device, self._lane)
        own = _target_of(script)
        return _sanitize(script, own, self._under) if self._under else _run_script(script, own)


def _judge_again(
    script: Path, target: str | None, device: str | None, lane: Lane
) -> tuple[bool, str]:
    """Translate the stored case anew, and judge it against the reference."""
    record = _record(script)
    reference = without_code(record["reference"]) if target else record["reference"]
    pairing = Pairing(reference, target or record["target"], device or record["device"])
    signature = Signature("replayed", Symptom(record["kind"], ""), ())
    witness = Witness(
        record["spec"], signature, (*record.get("earlier", ()), record.get("case", {}))
    )
    try:
        defect = replay(witness, lane.judge(pairing))
    except ValueError as error:
        raise UsageError(f"{script.with_name('case.json')} is damaged: {error}") from None
    place = f"{pairing.target} on {pairing.device}"
    if defect is None:
        return False, f"{place} agrees with {pairing.reference}."
    is_imprecise = isinstance(defect, Defect) and defect.signature.symptom.detail == IMPRECISE
    if is_imprecise and not record.get("imprecise"):
        return False, f"{place} is less accurate than {pairing.reference}, but is not wrong."
    if isinstance(defect, str):
        raise UnavailableError(f"nothing was compared: for {place} the case is {defect}")
    finding = defect.finding
    lines = [f"{finding.api}, {place}: {finding.title}", finding.call]
    return True, printable(
        "\n".join([*lines, f"Expected: {finding.expected}", f"Actual: {finding.actual}"])
    )
