"""The exit code, from a run's evidence alone."""

from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from made_up import finding, report, tally

from fuzzdiff.case.findings import Tally
from fuzzdiff.report import gate
from fuzzdiff.report.files import write_reports
from fuzzdiff.report.junit import render_junit

CLEAN = tally(failed=0)
UNREACHED = Tally("later", "paddle", "cpu")
RUNS = {
    "clean": (report(tallies=[CLEAN]), 0),
    "known, wider or seen once": (
        report([finding(id=s, status=s) for s in ("known", "wider", "flaky")]),
        0,
    ),
    "delegating by design": (report(tallies=[tally(failed=0, delegated=100)]), 0),
    "new": (report([finding()]), 1),
    "not examined": (report(tallies=[tally(unexamined=1)]), 1),
    "never reached": (report(tallies=[CLEAN, UNREACHED], complete=False), 3),
    "record not replayed": (report(tallies=[tally(failed=0, recorded=9, replayed=8)]), 3),
    "one target untested": (report(tallies=[CLEAN, Tally("x", "oneflow", "cpu")]), 3),
    "no memory for a small case": (report(tallies=[tally(failed=0, starved=1)]), 3),
    "nothing judged": (report(tallies=[tally(failed=0, elements=0)]), 3),
    "only delegating": (
        report(tallies=[tally(failed=0, delegated=100)], must_do_own_work=("paddle",)),
        3,
    ),
}


@pytest.mark.parametrize("name", RUNS)
def test_the_exit_code_and_junit_agree(name):
    made, code = RUNS[name]
    root = ElementTree.fromstring(render_junit(made))
    assert made.exit_code == code
    assert bool(int(root.get("failures")) + int(root.get("errors"))) == bool(code)


def test_the_gate_is_asked_once_for_all_formats(tmp_path, monkeypatch):
    monkeypatch.setattr(gate, "objections", asked := Mock(wraps=gate.objections))
    write_reports(made := report([finding()]), tmp_path)
    assert (made.exit_code, asked.call_count) == (1, 1)
