"""fuzzdiff's speed, side by side with a bare loop and with OneFlow's autotest.

    python scripts/speed/benchmark.py rates [--oneflow PYTHON --peer PYTHON]
    python scripts/speed/benchmark.py scaling
    python scripts/speed/benchmark.py memory -- RUN-ARGUMENTS...

Run it on an idle machine. docs/measurements.md gives the method and the results.
"""

import contextlib
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click
import psutil

HERE = Path(__file__).resolve().parent
OPS = ("relu", "add", "matmul", "sum", "softmax", "conv2d", "max_pool2d", "batch_norm2d")
SLOW_OPS = ("conv2d", "batch_norm2d")
# The inputs that the bare loop and the peer make.
PLAIN = "--device cpu --dtype float32 --without extreme-values --without non-contiguous"
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Cost(NamedTuple):
    cases: int
    cpu_seconds: float  # of all processes
    seconds: float


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(*arguments):
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "fuzzdiff", "run", HERE / "specs.yaml", "--out", out]
        cpu, started = children_cpu(), time.monotonic()
        done = subprocess.run([*command, *PLAIN.split(), *map(str, arguments)], capture_output=True)
        cpu, seconds = children_cpu() - cpu, time.monotonic() - started
        if done.returncode > 1:
            sys.exit(done.stderr.decode())
        rows = json.loads(Path(out, "report.json").read_text())["specs"]
        return Cost(sum(row["compared"] for row in rows), cpu, seconds)


def start_up(*arguments):
    return min((fuzz(*arguments, "-k", "relu", "--cases", 1) for _ in range(3)), key=lambda c: c[1])


def fuzzdiff_rate(target, op, cases, idle):
    cost = fuzz("--target", target, "--jobs", 1, "-k", op, "--cases", cases)
    return cost.cases / (cost.cpu_seconds - idle.cpu_seconds)


def script_rate(python, script, op, cases):
    command = [python, HERE / script, op, str(cases)]
    output = subprocess.check_output(
        command, env=os.environ | ONE_THREAD, stderr=subprocess.DEVNULL
    )
    return float(output.split()[-1])


def compare(target, python, script, cases, their_share):
    idle, rows = start_up("--target", target, "--jobs", 1), []
    print(f"{'cases a CPU-second':20}{target.partition('@')[0]:>10}{script:>10}{'ratio':>8}")
    for op in OPS:
        count = cases // 3 if op in SLOW_OPS else cases
        ours = fuzzdiff_rate(target, op, count, idle)
        theirs = script_rate(python, script, op, int(count * their_share))
        rows.append((ours, theirs))
        print(f"{op:20}{ours:10.0f}{theirs:10.0f}{ours / theirs:8.2f}", flush=True)
    for name, mean in (
        ("geometric mean", statistics.geometric_mean),
        ("an even mix", statistics.harmonic_mean),
    ):
        ours, theirs = map(mean, zip(*rows, strict=True))
        print(f"{name:20}{ours:10.0f}{theirs:10.0f}{ours / theirs:8.2f}")


@click.group()
def main():
    pass


@main.command()
@click.option("--cases", default=10_000)
@click.option("--oneflow", metavar="PYTHON", help="An interpreter with OneFlow.")
@click.option("--peer", metavar="PYTHON", help="One that also has torch 1.13.1, for autotest.")
def rates(cases, oneflow, peer):
    """Cases a CPU-second, start-up left out on every side."""
    compare("paddle", sys.executable, "loops.py", cases, 0.5)
    if oneflow and peer:
        compare(f"oneflow@{oneflow}", peer, "peer.py", cases, 0.02)


@main.command()
@click.option("--cases", default=4000)
def scaling(cases):
    """Cases a second of wall time on one core and on two, start-up left out."""
    cores, measured = sorted(os.sched_getaffinity(0)), []
    for jobs in (1, 2):
        os.sched_setaffinity(0, cores[:jobs])
        idle = start_up("--target", "paddle", "--jobs", jobs)
        cost = fuzz("--target", "paddle", "--jobs", jobs, "--cases", cases)
        measured.append(cost.cases / (cost.seconds - idle.seconds))
        print(f"{jobs} core(s): {measured[-1]:.0f} cases a second")
    print(f"ratio {measured[1] / measured[0]:.2f}")


@main.command(context_settings={"ignore_unknown_options": True})
@click.option("--every", default=60.0, help="Seconds between lines.")
@click.argument("arguments", nargs=-1)
def memory(every, arguments):
    """Peak resident memory, in MB, of the processes of one `fuzzdiff run ARGUMENTS`."""
    command = [sys.executable, "-m", "fuzzdiff", "run", *arguments]
    run, started = psutil.Popen(command, stdout=subprocess.DEVNULL), time.monotonic()
    seen, peaks, printed = set(), [0, 0, 0], started
    print("seconds coordinator lane worker")
    while run.poll() is None:
        with contextlib.suppress(psutil.Error):
            lanes = run.children()
            workers = [worker for lane in lanes for worker in lane.children(recursive=True)]
            seen.update(lanes, workers)
            sizes = [
                max((p.memory_info().rss for p in group), default=0)
                for group in ([run], lanes, workers)
            ]
            peaks = list(map(max, peaks, sizes))
        time.sleep(0.5)
        if time.monotonic() - printed > every or run.poll() is not None:
            printed = time.monotonic()
            print(f"{printed - started:7.0f}", *(f"{peak >> 20:7}" for peak in peaks), flush=True)
            peaks = [0, 0, 0]
    print(f"exit {run.returncode}; {sum(process.is_running() for process in seen)} processes left")


if __name__ == "__main__":
    main()
