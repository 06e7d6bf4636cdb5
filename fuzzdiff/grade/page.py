"""The page of a grading: the summary, and each solution with its reason. It has no script."""

import os
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from fuzzdiff.grade.grades import FAILING, Grade, GradeName, summary
from fuzzdiff.report.text import plural, printable

# The worst first, each with its class in page.css.
_TONES: dict[GradeName, str] = {
    "wrong": "new", "copied": "warning", "broken": "broken",
    "unjudged": "idle", "specialized": "known", "right": "pass",
}  # fmt: skip
_STYLE = """
.grades { margin: 16px 0; border-collapse: collapse; background: var(--card); width: auto; }
.grades :is(th, td) { padding: 6px 16px; text-align: right; border: 1px solid var(--line); }
h2 { margin: 24px 0 8px; font-size: 17px; }
.solution { padding: 6px 12px; background: var(--card); border-bottom: 1px solid var(--line); }
.solution > :not(summary) { margin: 8px 0; }
"""


def _text(text: str) -> str:
    return escape(printable(text))


def _solution(grade: Grade, folder: Path) -> str:
    name = f"<code>{_text(grade.solution)}</code>"
    asides = filter(None, [os.path.basename(grade.problem), str(grade.speedup or "")])
    link = ""
    if grade.script:
        path = quote(os.path.relpath(grade.script, folder), errors="surrogateescape")
        link = f'<p><a href="{path}">The script that shows it</a></p>'
    return (
        f'<details class="solution"><summary>{name}<span class="aside">{_text(" · ".join(asides))}'
        f"</span></summary><pre>{_text(grade.reason)}</pre>{link}</details>"
    )


def render_page(grades: Sequence[Grade], setting: str, folder: Path) -> str:
    right = sum(each.grade == "right" for each in grades)
    verdict = f"{right:,} of {plural(len(grades), 'solution')} right"
    tone = "new" if any(each.grade in FAILING for each in grades) else "pass" if right else "idle"
    style = (files("fuzzdiff.report") / "assets/page.css").read_text("utf-8") + _STYLE
    rows = (
        "".join(f"<{'td' if number else 'th'}>{_text(cell)}" for cell in row)
        for number, row in enumerate(summary(grades))
    )
    sections = [
        f'<h2><span class="dot {tone}"></span>{name}<span class="aside">{len(own):,}</span></h2>'
        + "\n".join(_solution(grade, folder) for grade in own)
        for name, tone in _TONES.items()
        if (own := [each for each in grades if each.grade == name])
    ]
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta http-equiv="Content-Security-Policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>fuzzdiff: {verdict}</title><style>{style}</style>",
            '<span class="brand">fuzzdiff</span>',
            f'<h1><span class="dot {tone}"></span>{verdict}</h1>',
            f'<p class="muted">{_text(setting)}</p>',
            f'<table class="grades"><tr>{"<tr>".join(rows)}</table>',
            *sections,
        ]
    )
