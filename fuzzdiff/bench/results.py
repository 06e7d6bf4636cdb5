"""What a benchmark measured, as lines to print and as bench.json."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fuzzdiff.bench.estimate import CONFIDENCE, Estimate, Verdict
from fuzzdiff.report.text import one_line, plural

FORMAT = 1
FILE_NAME = "bench.json"
HEADER = (
    f"{'spec':<32} {'pass':<8} {'reference':>9} {'target':>9}  ratio ({CONFIDENCE:.0%} interval)"
)


@dataclass(frozen=True)
class Options:
    paths: tuple[Path, ...]
    reference: str
    target: str
    device: str
    filters: tuple[str, ...]
    cases: int
    seed: int
    threshold: float
    fast_math: bool
    out: Path | None


@dataclass(frozen=True)
class Timing:
    """One pass of one case."""

    spec: str
    case: int  # counted from 1 within the spec
    api: str
    call: str
    phase: str
    estimate: Estimate
    verdict: Verdict
    remeasured: bool = False
    script: str | None = None  # relative to the folder

    def line(self, remark: str = "") -> str:
        found, name = self.estimate, one_line(f"{self.spec} #{self.case}")
        remark = remark or {"ok": "", "slower": "SLOWER"}.get(self.verdict, self.verdict)
        return (
            f"{name:<32} {self.phase:<8} {_time(found.reference_seconds):>9} "
            f"{_time(found.target_seconds):>9}  {self.ratio_text()}  {remark}"
        ).rstrip()

    def to_json(self) -> dict[str, Any]:
        fields = {**vars(self), **self.estimate._asdict(), "pass": self.phase}
        return {name: value for name, value in fields.items() if name not in ("estimate", "phase")}

    def ratio_text(self) -> str:
        found = self.estimate
        return f"{found.ratio:.2f} ({found.low:.2f} to {found.high:.2f})"


def _time(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} us" if seconds < 1e-3 else f"{seconds * 1e3:.2f} ms"


@dataclass
class Results:
    options: Options
    versions: dict[str, str]
    timings: list[Timing] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)  # a spec, and the reason
    complete: bool = False

    @property
    def slow_downs(self) -> list[Timing]:
        slower = [timing for timing in self.timings if timing.verdict == "slower"]
        return sorted(slower, key=lambda timing: -timing.estimate.ratio)

    def to_json(self) -> str:
        options = self.options
        timings = sorted(self.timings, key=lambda timing: (timing.spec, timing.case))
        record = {
            "format": FORMAT,
            "reference": options.reference,
            "target": options.target,
            "device": options.device,
            "seed": options.seed,
            "threshold": options.threshold,
            "fast_math": options.fast_math,
            "confidence": CONFIDENCE,
            "complete": self.complete,
            "versions": self.versions,
            "timings": [timing.to_json() for timing in timings],
            "skipped": [{"spec": spec, "reason": reason} for spec, reason in self.skipped],
        }
        return json.dumps(record, indent=1) + "\n"

    def summary(self, folder: Path) -> list[str]:
        lines = [""]
        for timing in self.slow_downs:
            lines += [
                f"{timing.api} {timing.phase} takes {timing.ratio_text()} times as long",
                *(f"    {one_line(row, 160)}" for row in timing.call.splitlines()[:8]),
                f"  python {folder / str(timing.script)}",
                "",
            ]
        counts = Counter(timing.verdict for timing in self.timings)
        if self.timings:
            lines.append(
                f"{plural(len(self.timings), 'timing')}: {counts['slower']} slower by more than "
                f"{self.options.threshold * 100:g}%, {counts['unclear']} unclear, "
                f"{counts['ok']} ok, {counts['faster']} faster."
                + (f" Not timed: {len(self.skipped)}." if self.skipped else "")
            )
        else:
            lines.append("Nothing was timed.")
        if counts["unclear"]:
            lines.append("Unclear: too near the threshold to call, or the machine is too busy.")
        if not self.complete:
            lines.append("The benchmark was stopped before its end.")
        return [*lines, f"Saved in {folder / FILE_NAME}"]
