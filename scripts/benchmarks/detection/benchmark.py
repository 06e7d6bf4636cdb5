"""How well fuzzdiff finds planted defects, and whether it stays silent on correct code.

    python scripts/benchmarks/detection/benchmark.py planted [--cases 1000] [--seed 0]
    python scripts/benchmarks/detection/benchmark.py kernels [--seed 0]
    python scripts/benchmarks/detection/benchmark.py triggers [--seed 0]
    python scripts/benchmarks/detection/benchmark.py checks [--cases 200] [--seed 0]
    python scripts/benchmarks/detection/benchmark.py silent [--total 100000] [--with all] [--seed 0]
    python scripts/benchmarks/detection/benchmark.py regressed [--baseline FILE] [--seed 0]

It exits 1 if a goal is missed.
"""

import json
import math
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import click
import subtle

from fuzzdiff.campaign.plan import select
from fuzzdiff.case.serial import case_from_json
from fuzzdiff.execution.checks import CHECKS
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.ops.records import op_name
from fuzzdiff.spec import load_specs

HERE = Path(__file__).resolve().parent
os.environ["PYTHONPATH"] = str(HERE)
# -k texts that select the specs of the planted ops, and of those that the twin replaces.
PLANTED_SPECS = """torch.sin torch.cos
    leaky_relu LeakyReLU torch.erf log1p expm1 torch.mul BatchNorm2d
    torch.sort nn.Dropout torch.tanh torch.atan torch.softmax torch.var torch.sub torch.round
    remainder torch.cumsum torch.mean amax torch.flip torch.sigmoid torch.prod argmax torch.matmul
    nn.Conv2d nn.AvgPool2d LayerNorm CrossEntropyLoss GELU torch.exp torch.maximum index_select
    topk torch.sqrt"""
TWIN_SPECS = f"{PLANTED_SPECS} torch.sum softmax torch.max torch.min relu conv mse mish lgamma"
_RIGHT_OP = "sinh"  # in beyond.py


def fuzz(out, target, filters, cases, seed, *options):
    command = [sys.executable, "-m", "fuzzdiff", "run", "--target", target, "--out", str(out)]
    command += ["--device", "cpu", "--seed", str(seed), *map(str, options)]
    command += ["--cases", str(cases)] if cases else []
    command += [word for text in filters.split() for word in ("-k", text)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stdout[-3000:] + done.stderr)
    return json.loads((out / "report.json").read_text())


def attribute(out, findings):
    """Each planted defect's findings: those whose case fails with that defect alone."""
    with closing(Lane(Limits())) as lane:
        judge = lane.judge(Pairing("torch", "module:planted", "cpu", strict=True))
        names = judge.target.evaluate("' '.join(d.name for d in planted.DEFECTS)").split()
        records = [
            json.loads((out / "findings" / f["id"] / "case.json").read_text()) for f in findings
        ]
        cases = [case_from_json(record["case"]) for record in records]
        found = {}
        for name in names:
            judge.target.evaluate(f"setattr(planted, 'disabled', {set(names) - {name}})")
            found[name] = [
                finding
                for finding, verdict in zip(findings, judge(cases), strict=True)
                if verdict.failure and verdict.failure.kind == finding["kind"]
            ]
    return found


@click.group()
def main():
    pass


_OUT = click.option("--out", type=click.Path(path_type=Path), help="Keep the runs in this folder.")


@main.command()
@click.option("--cases", default=1000)
@click.option("--seed", default=0)
@_OUT
def planted(cases, seed, out):
    with tempfile.TemporaryDirectory() as scratch:
        out = out or Path(scratch)
        findings = fuzz(out, "module:planted", PLANTED_SPECS, cases, seed, "--strict")["findings"]
        found = attribute(out, findings)
    owners = defaultdict(list)
    for name, own in found.items():
        print(f"{name}: {len(own) or 'MISSED'}")
        for finding in own:
            owners[finding["id"]].append(name)
            print("    {id} {kind}, {elements} elements, {trigger}".format(**finding))
    for finding in findings:
        if finding["id"] not in owners:
            print(f"no single defect explains {finding['id']}: {finding['trigger']}")
    detected = sum(map(bool, found.values()))
    ratio = len(findings) / len(found)
    median = statistics.median(finding["elements"] for finding in findings)
    print(f"{detected} of {len(found)} found, {ratio:.2f} findings a defect, median size {median}")
    sys.exit(detected < len(found) or ratio > 1.3 or median > 4)


@main.command()
@click.option("--seed", default=0)
@click.option("--shapes", default=len(subtle.SHAPES), help="Take only this many, smallest first.")
def kernels(seed, shapes):
    """Subtly wrong kernels at 10^4 to 10^7 elements, each beside a right twin."""
    faulty, right = subtle.judge_kernels(subtle.SHAPES[:shapes], seed=seed)
    for name, statuses in (faulty | right).items():
        counts = ", ".join(f"{n} {d} {status}" for (d, status), n in sorted(statuses.items()))
        print(f"{subtle.failed_share(statuses):4.0%} fail: {name} ({counts})")
    caught = sum(subtle.failed_share(statuses) > 0.5 for statuses in faulty.values())
    alarms = sum(subtle.failed_share(statuses) > 0 for statuses in right.values())
    print(f"{caught} of {len(faulty)} wrong kernels fail in most cases; {alarms} right ones fail")
    sys.exit(caught < len(faulty) or alarms > 0)


@main.command("triggers")
@click.option("--seed", default=0)
@_OUT
def learned_triggers(seed, out):
    """Does each learned trigger agree with the defect's true condition on fresh cases?"""
    import triggers

    with tempfile.TemporaryDirectory() as scratch:
        specs = Path(scratch, "specs.yaml")
        specs.write_text(triggers.SPECS)
        out = out or Path(scratch, "run")
        fuzz(out, triggers.TARGET, "", 200, seed, specs)
        rows = list(triggers.agreements(out, seed + 1000))
    for defect, finding, count, right in rows:
        said = f"{finding.id} {finding.trigger}" if finding else "MISSED"
        print(f"{right / triggers.CASES:6.1%} {defect.op}, {count} found: {said}")
    good = sum(right >= 0.95 * triggers.CASES for *_, right in rows)
    print(f"{good} of {len(rows)} triggers agree with the truth on 95% of fresh cases")
    sys.exit(good < 0.9 * len(rows))


@main.command()
@click.option("--cases", default=200)
@click.option("--seed", default=0)
@_OUT
def checks(cases, seed, out):
    """Defects that only a check of --with can show, in a module that is its own reference."""
    from beyond import DEFECTS

    missed = alarms = 0
    with tempfile.TemporaryDirectory() as scratch:
        for check in CHECKS:
            planted = {op: run for op, (own, run) in DEFECTS.items() if own == check}
            filters = " ".join(f"torch.{op}" for op in (*planted, _RIGHT_OP))
            options = ("--reference", "module:beyond", "--with", check, "--timeout", 2)
            folder = (out or Path(scratch)) / check
            findings = fuzz(folder, "module:beyond", filters, cases, seed, *options)["findings"]
            findings = [f for f in findings if check in f["features"] and f["at_fault"] == "target"]
            for op, run in planted.items():
                own = [finding for finding in findings if op_name(finding["api"]) == op_name(op)]
                print(f"{check}, {op}, {run.__name__}: {len(own) or 'MISSED'}")
                for finding in own:
                    print("    {id} {title}, {trigger}".format(**finding))
                missed += not own
            alarms += sum(op_name(finding["api"]) == _RIGHT_OP for finding in findings)
    print(f"{len(DEFECTS) - missed} of {len(DEFECTS)} found; {alarms} findings in {_RIGHT_OP}")
    sys.exit(missed + alarms > 0)


@main.command()
@click.option("--total", default=100_000, help="Cases to compare for each of torch and the twin.")
@click.option("--seed", default=0)
@click.option("--target", "targets", multiple=True, default=("module:twin", "torch"))
@click.option("--with", "check", type=click.Choice([*CHECKS, "all"]), help="Make this check too.")
@_OUT
def silent(total, seed, targets, check, out):
    """A check also finds the defects that the twin has from torch. They are listed, and excused."""
    alarms = 0
    options = ("--with", check) if check else ()
    # Each check adds its cases, of which about a third do not apply.
    cases_a_number = 1 + 0.65 * (len(CHECKS) if check == "all" else bool(check))
    with tempfile.TemporaryDirectory() as scratch:
        for target in targets:
            filters = "" if target == "torch" else TWIN_SPECS
            specs = len(select(load_specs(), filters.split()))
            cases = math.ceil(1.02 * total / specs / cases_a_number)
            folder = (out or Path(scratch)) / target.rpartition(":")[2]
            report = fuzz(folder, target, filters, cases, seed, *options)
            compared = sum(row["compared"] for row in report["specs"])
            findings = report["findings"]
            own = [f for f in findings if not check or f["at_fault"] != "reference"]
            print(f"{target}: {len(own)} findings in {compared:,} cases")
            for finding in findings:
                whose = "" if finding in own else " (torch's own)"
                print(f"    {finding['id']}{whose}: {finding['title']} {finding['trigger']}")
            alarms += len(own)
    sys.exit(alarms > 0)


@main.command()
@click.option("--baseline", default=HERE.parents[2] / "baselines/paddle-3.3.1.yaml", type=Path)
@click.option("--seed", default=0)
@_OUT
def regressed(baseline, seed, out):
    """Plant a regression in each of some ops of Paddle. Does --since see it, and the baseline?"""
    from regressed.regressions import REGRESSIONS

    filters = " ".join(REGRESSIONS)
    with tempfile.TemporaryDirectory() as scratch:
        out, earlier = out or Path(scratch), Path(scratch, "python")
        earlier.write_text(f'#!/bin/sh\nPYTHONPATH= exec {shlex.quote(sys.executable)} "$@"\n')
        earlier.chmod(0o755)
        os.environ["PYTHONPATH"] = str(HERE / "regressed")
        gates = {"--since": f"paddle@{earlier}", "--baseline": baseline}
        reports = {
            flag: fuzz(out / flag[2:], "paddle", filters, None, seed, flag, value)
            for flag, value in gates.items()
        }
    shares, strays = {}, {}
    for flag, report in reports.items():
        new = [finding for finding in report["findings"] if finding["status"] == "new"]
        strays[flag], found = {finding["id"] for finding in new}, 0
        for api, (_, function, sort) in REGRESSIONS.items():
            specs = {row["spec"] for row in report["specs"] if api in row["apis"]}
            own = [f for f in new if op_name(api) == op_name(f["api"]) or f["spec"] in specs]
            strays[flag] -= {finding["id"] for finding in own}
            found += bool(own)
            print(f"{flag}, {sort}, {api}, {function.__name__}: {len(own) or 'NO'} new")
            for finding in own:
                print("    {id} {kind}, {count} cases, {trigger}".format(**finding))
        shares[flag] = found / len(REGRESSIONS)
        print(f"{flag}: {found} of {len(REGRESSIONS)} found; also new: {sorted(strays[flag])}")
    sys.exit(shares["--since"] < 1 or bool(strays["--since"]) or shares["--baseline"] < 0.9)


if __name__ == "__main__":
    main()
