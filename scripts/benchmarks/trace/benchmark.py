"""Measure `fuzzdiff trace` on four public models. It exits 1 if a goal is missed.

coverage   the share of calls that become specs, and torch against itself on those
planted    three defects in the ops of a Llama, one of them only at its real width
cost       the time of tracing, and the specs and memory of ten times as many steps
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
MODEL = str(HERE / "model.py")
FUZZDIFF = (sys.executable, "-m", "fuzzdiff")
MODELS, MODES = ("gpt2", "llama", "resnet", "vit"), ("infer", "train")
STEPS = 2


def execute(*command, allowed=(0,)):
    """What it printed, its seconds of CPU and of the clock, and the MB of its largest process."""
    path = os.pathsep.join(filter(None, [str(HERE), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": path, "OMP_NUM_THREADS": "1"}
    started = time.monotonic()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in allowed:
        sys.exit(f"{' '.join(command)} failed:\n{said}")
    seconds = usage.ru_utime + usage.ru_stime, time.monotonic() - started
    return said, seconds, usage.ru_maxrss >> 10


def trace(model, mode, steps=STEPS):
    name = f"{model}-{mode}-{steps}.yaml"
    return name, *execute(*FUZZDIFF, "trace", MODEL, model, mode, f"--steps={steps}", "--out", name)


def run(specs, target, jobs):
    out = f"{specs}.run"
    flags = ("--target", target, "--device", "cpu", "--jobs", str(jobs), "--out", out)
    execute(*FUZZDIFF, "run", specs, *flags, allowed=(0, 1))
    return Path(out), json.loads(Path(out, "report.json").read_text())


def coverage(options):
    for model, mode in options.runs:
        name, said, _, _ = trace(model, mode)
        counts = re.search(r"(\d+) specs for ([\d,]+) of ([\d,]+) calls", said).groups()
        specs, covered, calls = (int(count.replace(",", "")) for count in counts)
        execute(*FUZZDIFF, "check", name)
        _, report = run(name, "torch", options.jobs)
        agreeing = sum(row["calls"] for row in report["model"] if row["status"] == "agree")
        cases = sum(row["compared"] for row in report["specs"])
        print(
            f"{model} {mode}: {specs} specs cover {covered} of {calls} calls; {agreeing} agree, "
            f"with {len(report['findings'])} findings in {cases} cases"
        )
        yield agreeing >= 0.98 * calls and not report["findings"]


def planted(options):
    folder, report = run(trace("llama", "train")[0], "module:ported", options.jobs)
    for finding in report["findings"]:
        script = folder / "findings" / finding["id"] / "repro.py"
        text = script.read_text()
        said, _, _ = execute(sys.executable, str(script), allowed=(1,))
        lines = len(text.splitlines())
        print(f"{finding['id']}: {finding['trigger']}; {lines} lines, {len(text)} bytes")
        yield lines < 80 and "FAILS:" in said
    wrong = {row["op"] for row in report["model"] if row["status"] == "wrong"}
    print("wrong:", *sorted(wrong))
    yield wrong == {"linear", "silu", "rsqrt"}


def _specs(name):
    """Without their counts of calls, which must grow with the steps."""
    specs = yaml.safe_load(Path(name).read_text())
    return {key: json.dumps({**spec, "calls": 0}) for key, spec in specs.items()}


def _without_ranges(spec):
    return re.sub(r"(low|high)=(\[.*?\]\[i\]|[^,)]+)", "", spec)


def cost(options):
    for model, mode in options.runs:
        files, memory, ratios = [], [], []
        for steps in (STEPS, 10 * STEPS):
            _, plain, plain_memory = execute(sys.executable, MODEL, model, mode, f"--steps={steps}")
            name, _, traced, traced_memory = trace(model, mode, steps)
            files.append(_specs(name))
            memory.append(traced_memory)
            ratios.append(traced[0] / plain[0])
            print(
                f"{model} {mode}, {steps} steps: {ratios[-1]:.2f} times {plain[0]:.1f} s of CPU, "
                f"{traced[1] / plain[1]:.2f} by the clock; {traced_memory} MB, "
                f"and {plain_memory} MB untraced"
            )
        few, many = files
        changed = [key for key in few | many if few.get(key) != many.get(key)]
        other = [
            key
            for key in changed
            if _without_ranges(few.get(key, "")) != _without_ranges(many.get(key, ""))
        ]
        print(
            f"  {len(few)} and {len(many)} specs: {len(changed) - len(other)} differ in a range "
            f"of data, and {len(other)} otherwise",
            *other,
        )
        yield max(ratios) <= 3 and memory[1] <= 1.1 * memory[0] and not other


def main():
    commands = {command.__name__: command for command in (coverage, planted, cost)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("--model", choices=MODELS, action="append")
    parser.add_argument("--mode", choices=MODES, action="append")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", metavar="DIR", help="write the traces and runs there")
    options = parser.parse_args()
    options.runs = [(a, b) for a in options.model or MODELS for b in options.mode or MODES]
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        os.makedirs(options.keep or folder, exist_ok=True)
        os.chdir(options.keep or folder)
        met = list(commands[options.command](options))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
