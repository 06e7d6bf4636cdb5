"""Show a report in a real browser, and walk through it."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

from fuzzdiff.report.html_report import render_html

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")

# A tour acts as a reader would, and notes what it sees.
READER = """
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const named = (selector, text) => all(selector).find((node) => node.textContent.includes(text));
const after = (target, event, act) =>
  new Promise((done) => { target.addEventListener(event, done, {once: true}); act(); });
const navigate = (act) => after(window, "popstate", act);
const visit = (hash) => navigate(() => { location.hash = hash; });
const press = (node) => { node.focus({preventScroll: true}); node.click(); };
const follow = (node) => navigate(() => press(node));
const open = (row) => after(row, "toggle", () => press(row.firstChild));
const ops = () => texts(".finding .api").map((api) => api.split(".").pop());
const focus = () => document.activeElement.name || document.activeElement.id ||
  document.activeElement.tagName;
const choose = (name, value) => {
  const control = one(`[name=${name}]`);
  control.focus();
  control.value = value;
  control.dispatchEvent(new Event(name === "text" ? "input" : "change"));
};
const copy = (label) => new Promise((done) => {
  navigator.clipboard.writeText = async (text) => done(text);
  press(named("button", label));
});
"""


def shown_in_browser(page, folder, fragment=""):
    if not BROWSER:
        pytest.skip("needs chromium on PATH")
    path = folder / "index.html"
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


def with_tours(made, tours):
    steps = "".join(
        f"try {{ const seen = notes.{name} = {{}}; {tour} }} "
        f"catch (error) {{ notes.{name} = error.stack; }} parent.postMessage(notes, '*');"
        for name, tour in tours.items()
    )
    script = f"""<script>onload = () => setTimeout(async () => {{
        {READER} const notes = {{}}; {steps} }})</script></body>"""
    # The page's own policy would block the tour.
    return re.sub(r"<meta http-equiv.*", "", render_html(made)).replace("</body>", script)


def toured(folder, *pages, width=1200):
    """What each tour saw. A page is in a frame, since a window cannot be as narrow as a phone."""
    frames = """<pre>{}</pre><script>const notes = {}; onmessage = ({data}) =>
        document.querySelector("pre").textContent = JSON.stringify(Object.assign(notes, data))
        </script>"""
    for number, page in enumerate(pages):
        (folder / f"{number}.html").write_text(page, encoding="utf-8")
        frames += f'<iframe src="{number}.html" width="{width}" height="700"></iframe>'
    dom = shown_in_browser(frames, folder)
    return json.loads(html.unescape(re.search(r"<pre>(.*?)</pre>", dom)[1]))
