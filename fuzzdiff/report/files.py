"""Write a run's reports into its folder."""

from pathlib import Path

from fuzzdiff.report.html_report import render_html
from fuzzdiff.report.json_report import render_json
from fuzzdiff.report.judged import JudgedReport
from fuzzdiff.report.junit import render_junit
from fuzzdiff.report.markdown import render_markdown
from fuzzdiff.storage import write_atomically

# report.json comes first: on a nearly full disk it is the one that other commands need.
FORMATS = {
    "report.json": render_json,
    "junit.xml": render_junit,
    "report.md": render_markdown,
    "report.html": render_html,
}


def write_reports(report: JudgedReport, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, render in FORMATS.items():
        write_atomically(folder / name, render(report))
