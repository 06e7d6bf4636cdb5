import html
import json
import os
import re
import shutil
import subprocess
from collections import Counter

import pytest
from made_up import HOSTILE, hostile_report, large_report

from fuzzdiff.report.html_report import render_html

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
needs_browser = pytest.mark.skipif(not BROWSER, reason="needs chromium on PATH")

# Acts as a reader would, and leaves what it saw in the page's title.
TOUR = """<script>(async () => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const after = (target, event, act) =>
    new Promise((done) => { target.addEventListener(event, done, {once: true}); act(); });
  const follow = (node) => after(window, "hashchange", () => node.click());
  const choose = (name, value) => {
    const control = one(`[name=${name}]`);
    control.value = value;
    control.dispatchEvent(new Event(name === "text" ? "input" : "change"));
  };
  const seen = {firstPage: all(".finding .badge").map((badge) => badge.textContent)};
  choose("kind", "grad");
  choose("status", "new");
  choose("text", "CONV2D");
  seen.filtered = all(".finding .api").map((api) => api.textContent);
  await after(one(".row"), "toggle", () => one(".finding").click());
  seen.marked = all(".tensor.actual .differs").length;
  navigator.clipboard.writeText = async (text) => { seen.copied = text; };
  one(".primary").click();
  await follow(all("#tabs a")[1]);
  seen.cell = one(".cell.new").textContent;
  await follow(one(".cell.new"));
  seen.behindCell = all(".finding .badge").map((badge) => badge.textContent);
  document.title = JSON.stringify(seen);
})()</script></body>"""


def shown_in_browser(page, folder, fragment=""):
    path = folder / "report.html"
    path.write_text(page, encoding="utf-8")
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --virtual-time-budget=5000 --dump-dom"
    )
    command = [BROWSER, *flags.split(), f"--user-data-dir={folder / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    command.append(path.as_uri() + fragment)
    return subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()


def test_foreign_text_cannot_leave_the_data_block():
    page = render_html(hostile_report())
    assert page.count("</script>") == 2
    assert "<img" not in page and "<!--" not in page
    data = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    assert data["findings"][0]["script"] == HOSTILE.replace("\ud800", "\\ud800")


def test_the_page_loads_nothing():
    page = render_html(large_report(findings=5, specs=5))
    assert "default-src 'none'" in page
    assert not re.search(r"\b(src|href)=|url\(|@import", page)


@needs_browser
def test_a_browser_shows_foreign_text_as_text(tmp_path):
    page = render_html(hostile_report("javascript:" + HOSTILE))
    dom = shown_in_browser(page, tmp_path, "#status=known")
    view = re.search(r"<main.*</main>", dom, re.DOTALL)[0]
    assert "Copy as bug report" in view and "&lt;/script&gt;&lt;img" in view
    assert "<img" not in view and 'href="javascript' not in view
    assert "<title>fuzzdiff: 1 new finding</title>" in dom


@needs_browser
def test_a_reader_can_filter_open_copy_and_use_the_grid(tmp_path):
    made = large_report(findings=400, specs=100)
    # The page's own policy would block the tour.
    page = re.sub(r"<meta http-equiv.*", "", render_html(made)).replace("</body>", TOUR)
    dom = shown_in_browser(page, tmp_path)
    seen = json.loads(html.unescape(re.search(r"<title>(.*)</title>", dom)[1]))

    assert seen["firstPage"] == ["new"] * 100
    wanted = [
        f for f in made.findings if (f.kind, f.status) == ("grad", "new") and "conv2d" in f.spec
    ]
    assert seen["filtered"] == [f.api for f in wanted]
    assert seen["marked"] == sum(map(sum, wanted[0].picture.differs))
    for piece in (wanted[0].api, wanted[0].script, wanted[0].trigger, "paddle 3.3.0"):
        assert piece in seen["copied"]
    behind = Counter(seen["behindCell"])
    assert seen["cell"] == ", ".join(f"{count} {status}" for status, count in behind.items())
