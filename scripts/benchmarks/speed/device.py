"""What an accelerator's costs do to a run: the catalogue on the stand-in device, and on the CPU.

    python scripts/benchmarks/speed/device.py [--cases 20] [--jobs 2]

It exits 1 if the stand-in gets under 70% of the CPU's rate, or starts too many contexts.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

FIXTURES = Path(__file__).resolve().parents[3] / "tests/fixtures"


def rate(out, target, device, cases, jobs):
    flags = [f"--target={target}", f"--device={device}", f"--cases={cases}", f"--jobs={jobs}"]
    path = os.pathsep.join([str(FIXTURES), *sys.path])
    environment = {**os.environ, "PYTHONPATH": path, "STANDIN_LOG": str(out.with_name("log"))}
    command = [sys.executable, "-m", "fuzzdiff", "run", *flags, "--out", out]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL)
    report = json.loads((out / "report.json").read_text())
    crashes = sum(f["count"] for f in report["findings"] if f["kind"] in ("crash", "hang"))
    return sum(row["compared"] for row in report["specs"]) / report["seconds"], crashes


@click.command()
@click.option("--cases", default=20)
@click.option("--jobs", default=2)
def main(cases, jobs):
    with tempfile.TemporaryDirectory() as scratch:
        on_cpu, _ = rate(Path(scratch, "cpu"), "torch", "cpu", cases, jobs)
        on_device, crashes = rate(Path(scratch, "gpu"), "torch,setup=standin", "cpu:0", cases, jobs)
        contexts = Path(scratch, "log").read_text().split().count("context")
    print(f"cases a second: {on_cpu:.0f} on the CPU, {on_device:.0f} on the stand-in")
    print(f"ratio {on_device / on_cpu:.2f}; {contexts} contexts, {jobs} jobs, {crashes} crashes")
    sys.exit(on_device < 0.7 * on_cpu or contexts > 3 * jobs + 2 * crashes)


if __name__ == "__main__":
    main()
