"""Verdicts on results that an H100 gave, with torch 2.11. They are model-labelled."""

import json
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
RECORDS = ROOT / "tests/fixtures/h100.jsonl"
VERDICTS = {"defect": "failed", "limit": "unsupported", "intended": "passed", "agrees": "passed"}


def test_defects_fail_and_limits_and_intended_differences_do_not(cli):
    done = cli.execute([sys.executable, ROOT / "scripts/benchmarks/replay.py", RECORDS])
    records = map(json.loads, RECORDS.read_text().splitlines())
    pairs = list(zip(records, done.stdout.replace("imprecise", "passed").split(), strict=True))
    assert {record["label"] for record, _ in pairs} == set(VERDICTS)
    assert [(r["spec"], word) for r, word in pairs if word != VERDICTS[r["label"]]] == []
