"""Run a script in a child process, and write what it recorded however it ends."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from fuzzdiff.errors import EXIT_UNAVAILABLE, EXIT_USAGE
from fuzzdiff.report.text import printable
from fuzzdiff.trace import destination, journal, spec_file

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def _has_the_terminal() -> bool:
    """If so, Ctrl-C reaches the script by itself."""
    with contextlib.suppress(OSError):
        return os.tcgetpgrp(0) == os.getpgrp()
    return False


def trace_script(script: str, arguments: Sequence[str], out: Path) -> int:
    """The exit code."""
    path = destination.writable(out)
    with tempfile.TemporaryDirectory(prefix="fuzzdiff-trace-") as folder:
        status, stopped_by = _run([folder, script, *arguments])
        trace = journal.read(Path(folder))
    if stopped_by:
        ending, code = f"was interrupted by {signal.Signals(stopped_by).name}", 128 + stopped_by
    elif status < 0:
        ending, code = f"was killed by {signal.strsignal(-status)!r}", EXIT_UNAVAILABLE
    else:
        ending, code = (f"failed with exit code {status}", EXIT_UNAVAILABLE) if status else ("", 0)
    warning = f"The script {ending}, so this trace is incomplete." if ending else ""
    print(printable(spec_file.write(trace, path, os.path.basename(script), warning)))
    return code or (0 if trace.ways else EXIT_USAGE)


def _run(arguments: Sequence[str]) -> tuple[int, int]:
    """The script's status, and the signal that this process was sent, if any."""
    received: list[int] = []
    # Compiled code makes no calls that could be seen.
    environment = os.environ | {"TORCHDYNAMO_DISABLE": "1"}
    command = [sys.executable, "-m", "fuzzdiff.trace.child", *arguments]
    with subprocess.Popen(command, env=environment) as child:

        def pass_on(number: int, _: object) -> None:
            received.append(number)
            if number != signal.SIGINT or not _has_the_terminal():
                child.send_signal(number)

        heeded = [n for n in _STOPPING if signal.getsignal(n) is not signal.SIG_IGN]
        before = {number: signal.signal(number, pass_on) for number in heeded}
        try:
            status = child.wait()
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
    if -status in _STOPPING:
        received.append(-status)
    return status, received[0] if received else 0
