import errno
import json
import os
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from made_up import finding, hostile_report, large_report, report, tally
from markdown_it import MarkdownIt

from fuzzdiff.case.findings import FixedEntry, Tally
from fuzzdiff.report.files import write_reports
from fuzzdiff.report.json_report import render_json
from fuzzdiff.report.junit import render_junit
from fuzzdiff.report.markdown import render_markdown
from fuzzdiff.report.text import share
from fuzzdiff.storage import write_atomically


@pytest.mark.parametrize("made", [report(tallies=[]), hostile_report()], ids=["empty", "hostile"])
def test_all_four_files_are_written_and_parse(made, tmp_path):
    write_reports(made, tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["junit.xml", "report.html", "report.json", "report.md"]
    data = json.loads((tmp_path / "report.json").read_bytes())
    assert [row["title"] for row in data["findings"]] == [f.title for f in made.findings]
    assert ElementTree.parse(tmp_path / "junit.xml").getroot().tag == "testsuites"
    for path in tmp_path.iterdir():
        assert not set(path.read_bytes().decode()) & set("\x00\x1b\x9b\u202e")


def test_json_keeps_its_contract():
    data = json.loads(render_json(report([finding(features=("nan",))])))
    top = {"format": 1, "seed": 7, "reference": "torch", "complete": True}
    assert data.items() >= top.items()
    assert data["versions"]["paddle"] == "3.3.0"
    assert data["specs"] == [
        {
            "spec": "max_pool2d",
            "apis": ["torch.nn.functional.max_pool2d"],
            "target": "paddle",
            "device": "cpu",
            "compared": 100,
            "failed": 17,
            "rejected": 20,
            "unsupported": 5,
            "backward": 60,
            "ambiguous": 3,
            "excused": {},
            "elements": 900,
            **dict.fromkeys(("delegated", "lost", "replayed", "unexamined", "without_float64"), 0),
            "worst_values": "",
            "support": {},
            "imprecise": 0,
            "worst_imprecision": 0,
            "dtypes": {"float32": 70, "float64": 30},
            "rejected_reasons": {"pad should be at most half of the kernel": 15, "too small": 5},
            "unsupported_reasons": {"no kernel for float16": 5},
            "error": "",
        }
    ]
    [row] = data["findings"]
    promised = "id spec api target device kind status at_fault trigger features elements count"
    assert set(row) >= set(promised.split())
    assert not {"script", "picture"} & set(row)
    assert row["reproducer"] == f"findings/{row['id']}/repro.py"
    assert row["features"] == ["nan"]


def test_json_does_not_depend_on_the_order_of_counting():
    one, other = Counter(a=1, b=1), Counter(b=1, a=1)
    texts = {render_json(report(tallies=[tally(dtypes=counts)])) for counts in (one, other)}
    assert len(texts) == 1


def test_junit_fails_only_for_new_findings():
    statuses = ("new", "known", "flaky")
    findings = [finding(spec=name, status=name) for name in statuses]
    findings += [finding(spec="new", id="second"), finding(spec="untallied")]
    tallies = [tally(spec=name) for name in statuses]
    tallies += [
        Tally("broken", "paddle", "cpu", error="no valid case"),
        Tally("idle", "paddle", "cuda", unsupported=Counter({"no such API": 3})),
    ]
    root = ElementTree.fromstring(render_junit(report(findings, tallies)))
    cases = {case.get("name"): case for case in root.iter("testcase")}
    verdicts = {name: [child.tag for child in case][:-1] for name, case in cases.items()}
    assert verdicts == {
        "new": ["failure"],
        "untallied": ["failure"],
        "known": [],
        "flaky": [],
        "broken": ["error"],
        "idle": ["skipped"],
        "the whole run": [],
    }
    assert [root.get(key) for key in ("tests", "failures", "errors")] == list("722")
    assert "skipped" not in root.attrib and sum(int(suite.get("skipped")) for suite in root) == 1
    assert [suite.get("tests") for suite in root] == ["5", "1", "1"]
    assert "findings/second/repro.py" in cases["new"].findtext("failure")
    assert "[flaky]" in cases["flaky"].findtext("system-out")
    assert "no such API" in cases["idle"].find("skipped").get("message")


def test_markdown_leads_with_what_is_new():
    findings = [finding(id="old", status="known"), finding(at_fault="reference")]
    fixed = (FixedEntry("gone", "torch.cumsum", "paddle", ""),)
    text = render_markdown(report(findings, fixed=fixed, complete=False))
    order = ["1 new finding", "incomplete", "reference is at fault", finding().call]
    order += ["(1, 1, 1, 2)", "`gone`", "100 cases compared", "`old`"]
    places = [text.index(piece) for piece in order]
    assert places == sorted(places)


def test_markdown_shows_foreign_text_only_as_code():
    parser = MarkdownIt().enable("table")
    tokens = parser.parse(render_markdown(hostile_report()))
    leaves = [leaf for token in tokens for leaf in token.children or [token]]
    for marker in ("<img", "forged", "@someone"):
        assert {leaf.type for leaf in leaves if marker in leaf.content} == {"code_inline", "fence"}


def test_markdown_stays_under_githubs_limit_with_every_section_full():
    text = render_markdown(hostile_report(("漢" * 400 + "\n") * 22, count=300))
    assert len(text.encode()) < 1_000_000
    for heading in ("New findings", "Flaky findings", "Fixed", "Coverage", "Known findings"):
        assert f"## {heading}" in text
    assert "more in `report.html`" in text


def test_markdown_names_every_new_finding_of_a_long_run():
    made = large_report(findings=600, specs=100)
    text = render_markdown(made)
    assert all(f.id in text for f in made.findings if f.status == "new")


def test_a_run_that_compared_nothing_is_not_called_a_pass():
    idle = replace(report(), tallies=(Tally("relu", "paddle", "cpu"),))
    assert render_markdown(idle).startswith("# fuzzdiff: nothing was compared")


def test_a_share_never_rounds_to_none_or_all():
    assert [share(n, 1000) for n in (0, 1, 500, 999, 1000)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_failed_write_names_the_file_and_leaves_the_old_one(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "report.json"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*report\.json"):
        write_atomically(path, "new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"
