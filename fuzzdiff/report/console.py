"""What a run prints: live progress on a terminal, plain lines anywhere else."""

import contextlib
import io
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, TextIO, cast

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from fuzzdiff.case.findings import Finding
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.summary import Replay, finding_line, summary_lines, whole_finding_lines
from fuzzdiff.report.text import duration, one_line, plural, printable, without_pickles

# Often enough that a CI system does not take the job for hung.
_PLAIN_PROGRESS_SECONDS = 30.0


class _ForgivingStream:
    """Output that never raises: losing the reader must not lose the run or its exit code."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # None when started with stdout closed
        self._lost = False
        self.encoding = getattr(stream, "encoding", None) or "utf-8"

    def isatty(self) -> bool:
        return not self._stream.closed and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._lost:
            return len(text)
        try:
            self._stream.write(text)
            self._stream.flush()
        except (OSError, ValueError):
            self._lost = True
            self._discard_buffered()
        return len(text)

    def flush(self) -> None:
        """Each write has flushed already."""

    def _discard_buffered(self) -> None:
        # Python flushes stdout as it exits, and exits with 120 if that fails.
        with contextlib.suppress(OSError, ValueError), open(os.devnull, "wb") as null:
            os.dup2(null.fileno(), self._stream.fileno())


class RunDisplay:
    """The console of one run. Use it as a context manager, so that the cursor comes back."""

    def __init__(
        self, stream: TextIO | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._stream = _ForgivingStream(stream or sys.stdout)
        self._clock = clock
        self._started = self._last_progress = clock()
        self._terminal: Console | None = None
        if self._stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
            self._terminal = Console(file=cast(IO[str], self._stream), highlight=False)
        self._live: Live | None = None
        self._state = (0.0, 0, 0, "")  # replaced whole, since another thread draws it

    def __enter__(self) -> "RunDisplay":
        return self

    def __exit__(self, *exception: object) -> None:
        self.end_progress()

    def start(self, line: str) -> None:
        self._print(Text(printable(line), "bold", overflow="ignore"))

    def say(self, line: str) -> None:
        self._print(Text(printable(line), overflow="ignore"))

    def notice(self, text: str) -> None:
        self._print(Text.assemble(("note: ", "yellow"), printable(text), overflow="ignore"))

    def progress(
        self, done: float, total: float, compared: int, findings: int, current: str
    ) -> None:
        """Cheap enough to call for every batch. `done` and `total` are in any one unit."""
        fraction = min(max(done / total, 0.0), 1.0) if total > 0 else 0.0
        self._state = (fraction, compared, findings, current)
        if self._terminal is None:
            if self._clock() - self._last_progress >= _PLAIN_PROGRESS_SECONDS:
                self._last_progress = self._clock()
                self._print(Text.assemble("progress: ", self._status()))
        elif self._live is None:
            self._live = Live(
                console=self._terminal,
                get_renderable=self._progress_row,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._live.start(refresh=True)

    def finding(self, finding: Finding) -> None:
        self._print(finding_line(finding))

    def whole_finding(self, finding: Finding, path: Path | None, script: str) -> None:
        for line in whole_finding_lines(finding, path, script):
            self._print(line)

    def summary(self, report: JudgedReport, folder: Path, replay: Replay) -> None:
        self.end_progress()
        for line in summary_lines(report, folder, replay):
            self._print(line)

    def _print(self, line: Text) -> None:
        if "pickled=" in line.plain:
            line.plain = without_pickles(line.plain)
        if self._terminal is None:
            self._stream.write(line.plain + "\n")
        elif line.no_wrap:
            self._terminal.print(self._cut(line, self._terminal.width), soft_wrap=True)
        else:
            # Prose breaks between words. Code is left to the terminal, so that it copies whole.
            self._terminal.print(line, soft_wrap=line.overflow == "ignore")

    def _cut(self, line: Text, width: int) -> Text:
        unicode = self._stream.encoding.lower().startswith("utf")
        line.truncate(max(width, 1), overflow="ellipsis" if unicode else "crop")
        return line

    def _status(self) -> Text:
        fraction, compared, findings, current = self._state
        return Text.assemble(
            (f"{int(fraction * 100)}%", "bold"),
            f"  {duration(self._clock() - self._started)}  {compared:,} compared  ",
            (plural(findings, "finding"), "red" if findings else ""),
            (f"  {one_line(current, 80)}".rstrip(), "dim"),
        )

    def _progress_row(self) -> Table:
        assert self._terminal is not None
        bar_width = min(24, self._terminal.width // 5)
        row = Table.grid(padding=(0, 1))
        row.add_row(
            ProgressBar(total=1.0, completed=self._state[0], width=bar_width),
            self._cut(self._status(), self._terminal.width - bar_width - 2),
        )
        return row

    def end_progress(self) -> None:
        if self._live is not None:
            self._live.stop()
            self._live = None
