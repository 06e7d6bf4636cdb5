"""Whether `fuzzdiff kernel` finds each bug of fused.py and modern.py from the example alone.

    python scripts/benchmarks/detection/one_command.py [NAME...] [--seed 0] [--out DIR]

It exits 1 if a bug is missed, a right twin does not pass, or a run takes over a minute.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import fused
import modern
import torch

FILES = dict.fromkeys(fused.NAMES, fused) | dict.fromkeys(modern.NAMES, modern)


def agrees_on_its_example(name):
    """As its author would test it: the results, and the gradients for a random upstream one."""
    if name in modern.NAMES:
        return modern.agrees_on_its_example(name)
    outcomes = []
    for side in ("wrong", "reference"):
        torch.manual_seed(0)
        args = getattr(fused, f"{name}_example")()
        floats = [a.requires_grad_() for a in args if torch.is_tensor(a) and a.is_floating_point()]
        result = getattr(fused, f"{name}_{side}")(*args)
        results = list(result.values()) if isinstance(result, dict) else [result]
        if "custom_op" not in name:  # it has no backward
            results += torch.autograd.grad(results, floats, list(map(torch.randn_like, results)))
        outcomes.append(results)
    return all(torch.allclose(*pair, atol=1e-4) for pair in zip(*outcomes, strict=True))


def fuzz(name, side, seed, jobs, out):
    place, folder = f"{FILES[name].__file__}:{name}", out / f"{name}_{side}"
    command = [sys.executable, "-m", "fuzzdiff", "kernel", f"{place}_{side}", "--out", folder]
    command += ["--against", f"{place}_reference", "--example", f"{place}_example"]
    started = time.monotonic()
    command += [f"--seed={seed}", f"--jobs={jobs}"]
    # Only the kernel that is written in Triton gets the interpreter's smaller cases.
    environment = os.environ | {"TRITON_INTERPRET": str(int(name == "autotuned_matmul"))}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    if done.returncode not in (0, 1, 3):
        sys.exit(done.stdout + done.stderr)
    return json.loads((folder / "report.json").read_text()), time.monotonic() - started


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(FILES)))
@click.option("--seed", default=0)
@click.option("--jobs", default=2)
@click.option("--out", type=click.Path(path_type=Path), help="Keep the runs in this folder.")
def main(names, seed, jobs, out):
    names, counts, seconds = names or list(FILES), {"wrong": [], "right": []}, []
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            assert agrees_on_its_example(name), name
            for side, own in counts.items():
                report, taken = fuzz(name, side, seed, jobs, out or Path(scratch))
                findings, objections = report["findings"], report["objections"]
                own.append(len(findings) + (len(objections) if side == "right" else 0))
                seconds.append(taken)
                print(f"{name}, {side}: {len(findings)} in {taken:.0f} s", flush=True)
                for finding in findings:
                    print("    {status}: {title}; {trigger}".format(**finding))
                for objection in objections:
                    print(f"    {objection}")
    found, alarms = sum(map(bool, counts["wrong"])), sum(map(bool, counts["right"]))
    print(f"{found} of {len(names)} bugs found, in {sum(counts['wrong'])} findings")
    print(f"{alarms} right twins did not pass; the longest run took {max(seconds):.0f} s")
    sys.exit(found < len(names) or alarms > 0 or max(seconds) > 60)


if __name__ == "__main__":
    main()
