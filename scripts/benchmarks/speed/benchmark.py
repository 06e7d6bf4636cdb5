"""fuzzdiff's speed, side by side with a bare loop and with OneFlow's autotest.

    python scripts/benchmarks/speed/benchmark.py rates [--oneflow PYTHON --peer PYTHON]
    python scripts/benchmarks/speed/benchmark.py scaling
    python scripts/benchmarks/speed/benchmark.py memory -- RUN-ARGUMENTS...

Run it on an idle machine. docs/measurements.md gives the method and the results.
"""

import contextlib
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from fuzzdiff.campaign.questions import versions
from fuzzdiff.campaign.tasks import Fuzz, Subject, Triage
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.regression.accepted_run import Accepted
from fuzzdiff.sampling import InputSpace
from fuzzdiff.spec import load_specs

HERE = Path(__file__).resolve().parent
SLOW_OPS = ("conv2d", "batch_norm2d")
# The inputs that the bare loop and the peer make.
PLAIN = """--device cpu --dtype float32
    --without extreme-values --without non-contiguous --without large"""
PALETTE = InputSpace(("float32",), ordinary=True, strided=False, large=False)
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Cost(NamedTuple):
    cases: int
    seconds: float


def fuzz(*arguments):
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "fuzzdiff", "run", HERE / "specs.yaml", "--out", out]
        started = time.monotonic()
        done = subprocess.run([*command, *PLAIN.split(), *map(str, arguments)], capture_output=True)
        seconds = time.monotonic() - started
        if done.returncode > 1:
            sys.exit(done.stderr.decode())
        rows = json.loads(Path(out, "report.json").read_text())["specs"]
        return Cost(sum(row["compared"] for row in rows), seconds)


def start_up(*arguments):
    return min((fuzz(*arguments, "-k", "relu", "--cases", 1) for _ in range(3)), key=lambda c: c[1])


def cpu_seconds(process):
    """Of a process and its descendants, living and dead."""
    return sum(sum(member.cpu_times()[:4]) for member in (process, *process.children(True)))


def fuzzdiff_seconds(lane, subject, numbers, known):
    """The CPU time of one range of a run, triage included."""
    judge = lane.judge(subject.pairing)
    judge.target.refresh()
    before = cpu_seconds(psutil.Process())
    fuzzed, space, _ = Fuzz(subject, numbers, PALETTE, True).run(lane, None)
    assert fuzzed.tally.compared == len(numbers), fuzzed.tally
    if fuzzed.suspects:
        triaged = Triage(subject, space, fuzzed, known, Accepted()).run(lane, lambda _: None)
        known += [defect.signature for defect in triaged.defects]
    judge.target.refresh()
    return cpu_seconds(psutil.Process()) - before


def compare(target, python, script, rounds, their_share):
    """The sides take turns, since a shared machine's speed drifts from second to second."""
    lane, pairing, rows = Lane(Limits()), Pairing("torch", target, "cpu"), []
    versions(lane, pairing)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    command = [python, HERE / script]
    other = subprocess.Popen(command, env=os.environ | ONE_THREAD, text=True, **pipes)

    def their_seconds(op, count):
        print(op, count, file=other.stdin, flush=True)
        answer = next(line for line in other.stdout if line.startswith("seconds"))
        return float(answer.split()[1])

    their_seconds("relu", 1)
    print(f"{'cases a CPU-second':20}{target.partition('@')[0]:>10}{script:>10}{'ratio':>8}")
    for spec in load_specs([HERE / "specs.yaml"]):
        subject, known = Subject(spec.file, spec.name, pairing, 0), []
        count = 500 if spec.name in SLOW_OPS else 2000
        ours = theirs = 0
        for start in range(0, rounds * count, count):
            ours += fuzzdiff_seconds(lane, subject, range(start, start + count), known)
            theirs += their_seconds(spec.name, round(count * their_share)) / their_share
        rows.append((rounds * count / ours, rounds * count / theirs))
        print_row(spec.name, *rows[-1])
    print_row("geometric mean", *map(statistics.geometric_mean, zip(*rows, strict=True)))
    print_row("an even mix", *map(statistics.harmonic_mean, zip(*rows, strict=True)))
    other.communicate()
    lane.close()


def print_row(name, ours, theirs):
    print(f"{name:20}{ours:10.0f}{theirs:10.0f}{ours / theirs:8.2f}", flush=True)


@click.group()
def main():
    pass


@main.command()
@click.option("--rounds", default=3)
@click.option("--oneflow", metavar="PYTHON", help="An interpreter with OneFlow.")
@click.option("--peer", metavar="PYTHON", help="One that also has torch 1.13.1, for autotest.")
def rates(rounds, oneflow, peer):
    """Cases a CPU-second, start-up left out on every side."""
    gc.set_threshold(50_000)  # as a lane does
    compare("paddle", sys.executable, "loops.py", rounds, 0.5)
    if oneflow and peer:
        compare(f"oneflow@{oneflow}", peer, "peer.py", rounds, 0.02)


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
