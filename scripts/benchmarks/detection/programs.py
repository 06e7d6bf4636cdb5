"""How well programs of several calls test a compiler.

    python scripts/benchmarks/detection/programs.py valid [--total 2000]
    python scripts/benchmarks/detection/programs.py rewrites [--seed 0] [--minutes 10]
    python scripts/benchmarks/detection/programs.py silent [--total 5000]
    python scripts/benchmarks/detection/programs.py building [--total 48]

It exits 1 if a goal is missed.
"""

import json
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import click
import psutil
from benchmark import HERE, fuzz

from fuzzdiff.campaign.plan import select
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.programs.source import PROGRAMS, Programs
from fuzzdiff.execution.side import Limits
from fuzzdiff.ops.records import op_name
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import load_specs

REWRITTEN_SPECS = """torch.relu unary.neg unary.sqrt unary.square torch.flip running.cumsum
    clamp.clamp softmax.softmax unary.log"""
WRONG, RIGHT = (f"torch:compile,backend=rewrites:{name}" for name in ("wrong", "right"))


def drawn(judge, total):
    """8-step programs over the catalogue, with None for a draw that gave none."""
    specs = {spec.name: spec for spec in load_specs([HERE.parents[2] / "specs"])}
    programs = Programs(specs, 8, judge.explorer, judge.target.target)
    for seed in range(total):
        try:
            yield programs.draw(Chooser(InputSpace(ordinary=True, empty=False, large=False), seed))
        except InvalidDraw:
            yield None


@click.group()
def main():
    pass


@main.command()
@click.option("--total", default=2000)
def valid(total):
    with closing(Lane(Limits())) as lane:
        judge = lane.judge(Pairing("torch", "torch", "cpu"))
        explored = [explore(judge.explorer, [case])[0] for case in drawn(judge, total) if case]
    cases = [item.case for item in explored if not item.refusal]
    ops = {op_name(step.api) for case in cases for step in case.calls}
    calls = sum(len(case.calls) for case in cases) / len(cases)
    print(f"{len(cases) / total:.1%} of {total} are valid, with {calls:.1f} calls on average")
    print(f"{len(ops)} different ops")
    sys.exit(len(cases) < 0.9 * total or len(ops) < 300)


@main.command()
@click.option("--seed", default=0)
@click.option("--minutes", default=10)
@click.option("--jobs", default=2)
@click.option("--out", type=Path, default=tempfile.mkdtemp)
def rewrites(seed, minutes, jobs, out):
    options = "--time", f"{minutes}m", "--jobs", jobs
    findings = fuzz(out, WRONG, REWRITTEN_SPECS, None, seed, *options)["findings"]
    stored = [(out / "findings" / finding["id"] / "case.json").read_text() for finding in findings]
    cases = [case_from_json(json.loads(text)["case"]) for text in stored]
    found = 0
    with closing(Lane(Limits())) as lane:
        judge = lane.judge(Pairing("torch", WRONG, "cpu"))
        module = "__import__('rewrites')"
        names = judge.target.evaluate(f"' '.join({module}.REWRITES)").split()
        judge.target.evaluate(f"setattr({module}, 'disabled', {set(names)})")
        cases = [case for case in cases if not judge([case])[0].failure]  # not torch's own defects
        for name in names:
            judge.target.refresh()
            judge.target.evaluate(f"setattr({module}, 'disabled', {set(names) - {name}})")
            steps = [len(case.calls) for case in cases if judge([case])[0].failure]
            found += min(steps, default=9) <= 4
            print(f"{name}: {len(steps)} findings, the shortest of {min(steps, default=0)} steps")
    print(f"{found} of {len(names)} found in at most 4 steps, by {len(findings)} findings")
    sys.exit(found < len(names))


@main.command()
@click.option("--total", default=5000)
@click.option("--seed", default=0)
@click.option("--jobs", default=2)
@click.option("--out", type=Path, default=tempfile.mkdtemp)
def silent(total, seed, jobs, out):
    findings = 0
    for target, filters in (RIGHT, REWRITTEN_SPECS), ("torch:compile,backend=eager", ""):
        specs = select(load_specs([HERE.parents[2] / "specs"]), filters.split())
        folder, cases = out / target.rpartition("=")[2], -(-total * 11 // 10 // len(specs))
        report = fuzz(folder, target, filters, cases, seed, "--steps", 8, "--jobs", jobs)
        programs = sum(row["compared"] for row in report["specs"] if row["spec"] == PROGRAMS)
        print(f"{target}: {len(report['findings'])} findings in {programs} programs ({folder})")
        findings += len(report["findings"])
    sys.exit(findings > 0)


def cpu_seconds():
    """Of this process, its workers and their compilers, whether or not they have ended."""
    own = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (own, *own.children(recursive=True)))


@main.command()
@click.option("--total", default=48)
def building(total):
    """The kernels of all programs built at once, against inductor's own build of each."""
    rates = []
    for is_joint in False, True:
        with tempfile.TemporaryDirectory() as cache, closing(Lane(Limits())) as lane:
            os.environ["TORCHINDUCTOR_CACHE_DIR"] = cache
            judge = lane.judge(Pairing("torch", "torch:compile", "cpu"))
            judge.target.version()
            start = cpu_seconds()
            cases = list(filter(None, drawn(judge, total)))
            for batch in [cases] if is_joint else [[case] for case in cases]:
                judge(batch)
            rates.append(len(cases) / (cpu_seconds() - start))
    alone, joint = rates
    print(f"programs a CPU-second: {alone:.2f} alone, {joint:.2f} at once: {joint / alone:.2f}x")
    sys.exit(joint < 1.5 * alone)


if __name__ == "__main__":
    main()
