import io
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from made_up import HOSTILE, finding, hostile_report, large_report, report, tally
from rich.text import Text

from fuzzdiff.case.findings import FixedEntry, Tally
from fuzzdiff.report.console import RunDisplay


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def colour_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("FORCE_COLOR", "1")


def replay(found):
    return f"fuzzdiff repro {found.id} --run {'long/' * 30}"


def summary_of(made, stream=None):
    stream = stream or io.StringIO()
    with RunDisplay(stream) as display:
        display.summary(made, Path("out"), replay)
    return stream.getvalue()


def show_hostile_run(stream):
    made = hostile_report()
    with RunDisplay(stream) as display:
        display.start(HOSTILE)
        display.notice(HOSTILE)
        display.progress(1, 0, 1, 1, HOSTILE)
        display.finding(made.findings[0])
        display.summary(made, Path("out"), replay)


def test_a_few_findings_are_each_given_in_full():
    findings = [finding(id=f"id{n}", at_fault="reference" if n else "target") for n in range(6)]
    text = summary_of(report(findings))
    one = findings[0]
    for piece in (*one.call.splitlines(), one.expected, one.actual, one.trigger):
        assert text.count(piece) == 6
    assert all(replay(found) in text for found in findings)
    assert text.count("reference is at fault") == 5


def test_hundreds_of_findings_fit_two_screens_and_all_are_counted():
    made = large_report(findings=500, specs=100)
    text = summary_of(made)
    assert len(text.splitlines()) <= 80
    new = [found for found in made.findings if found.status == "new"]
    named = [found for found in new if found.id in text]
    assert named == new[: len(named)]
    assert f"and {len(new) - len(named)} more in report.html" in text
    assert next(found.id for found in made.findings if found.status == "flaky") in text


def test_the_summary_says_what_a_pass_leaves_out():
    tallies = [
        tally(),
        Tally("idle", "paddle", "cpu", unsupported=Counter({"no such API": 3})),
        Tally("broken", "paddle", "cpu", error="no valid case"),
    ]
    fixed = (FixedEntry("gone", "torch.cumsum", "paddle", ""),)
    text = summary_of(report([finding(status="known")], tallies, fixed=fixed, complete=False))
    for piece in (
        "Not fully tested, 1 known, 1 fixed",
        "torch.cumsum [paddle, gone]",
        "broken: no valid case",
        "Nothing compared for 1 spec with paddle on cpu: idle",
        "100 cases compared",
        "20 rejected",
        "8 unsupported",
        "incomplete",
    ):
        assert piece in text


def test_piped_progress_is_occasional():
    stream, now = io.StringIO(), 0
    with RunDisplay(stream, clock=lambda: now) as display:
        display.start("first")
        for now in range(100):
            display.progress(now, 100, now * 100, 1, "relu")
    assert stream.getvalue().splitlines()[:2] == [
        "first",
        "progress: 30%  30s  3,000 compared  1 finding  relu",
    ]
    assert stream.getvalue().count("\n") == 4


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_piped_output_is_plain_and_flushed_in_any_encoding(encoding):
    pipe = io.BytesIO()
    stream = io.TextIOWrapper(pipe, encoding, "backslashreplace")  # as `main` sets up stdout
    show_hostile_run(stream)
    text = pipe.getvalue().decode(encoding)
    assert text.replace("\n", "").isprintable()
    assert "[bold red]x[/nope] \\x1b[2J" in text
    assert "report.html\n" in text and "compared" in text.splitlines()[-1]


def test_foreign_text_cannot_drive_a_terminal():
    terminal = Terminal()
    show_hostile_run(terminal)
    text = terminal.getvalue()
    assert "\x1b[2J" not in text and "\x9b" not in text
    assert "[bold red]x[/nope]" in text


def test_a_terminal_gets_one_line_a_finding_and_a_command_that_copies_whole():
    terminal = Terminal()
    RunDisplay(terminal).finding(finding(trigger="only with " * 30))
    [line] = Text.from_ansi(terminal.getvalue()).plain.splitlines()
    assert len(line) == 80 and finding().id in line
    assert replay(finding()) in summary_of(report([finding()]), Terminal())


def test_the_cursor_comes_back_after_an_interrupt():
    terminal = Terminal()
    with pytest.raises(KeyboardInterrupt), RunDisplay(terminal) as display:
        display.progress(1, 2, 1234, 0, "relu")
        raise KeyboardInterrupt
    text = terminal.getvalue()
    assert "1,234 compared" in text
    assert text.rindex("\x1b[?25h") > text.rindex("\x1b[?25l")


def test_a_closed_pipe_changes_neither_the_run_nor_its_exit_code():
    program = (
        "from fuzzdiff.report.console import RunDisplay\n"
        "with RunDisplay() as display:\n"
        "    display.start('first')\n"
        "    display.notice('second')\n"
        "raise SystemExit(7)"
    )
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        done = subprocess.run([sys.executable, "-c", program], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (7, b"")
