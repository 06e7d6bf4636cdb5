"""Check `fuzzdiff bench` as a gate: it flags a planted 30% slow-down, and nothing else.

Exits 1 if it misses a slow-down in slowed.py, or flags anything in torch against itself.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SPECS = """\
tanh: {call: "torch.tanh(tensor(shape(2, 2)))"}
sum: {call: "torch.sum(tensor(shape(2, 2)), 0)"}
softmax: {call: "torch.softmax(tensor(shape(2, 2)), -1)"}
matmul:
  let: {k: size()}
  call: torch.matmul(tensor([size(), k]), tensor([k, size()]))
conv2d: {call: "nn.Conv2d(8, 8, 3)(tensor([2, 8, size(3), size(3)]))"}
"""
PLANTED = {("matmul", "forward"), ("softmax", "forward"), ("tanh", "backward")}


def bench(folder: Path, target: str, seed: int, device: str) -> list[dict]:
    out = folder / f"{target.replace(':', '-')}-{seed}"
    command = [sys.executable, "-m", "fuzzdiff", "bench", str(folder / "specs.yaml")]
    command += ["--target", target, "--device", device, "--cases", "1", "--seed", str(seed)]
    paths = filter(None, [str(Path(__file__).resolve().parent), os.environ.get("PYTHONPATH")])
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    started = time.monotonic()
    done = subprocess.run(
        [*command, "--out", str(out)], env=environment, capture_output=True, text=True
    )
    if done.returncode not in (0, 1):
        sys.exit(f"bench exited {done.returncode}:\n{done.stdout}{done.stderr}")
    results = json.loads((out / "bench.json").read_text())
    timings = results["timings"]
    if results["skipped"] or done.returncode != bool(flagged(timings)):
        sys.exit(f"bench skipped a spec, or its exit code belies its results:\n{done.stdout}")
    ratios = [timing["ratio"] for timing in timings]
    print(
        f"{target}, seed {seed}: {len(flagged(timings))} of {len(timings)} flagged, "
        f"{sum(timing['verdict'] == 'unclear' for timing in timings)} unclear, "
        f"ratios {min(ratios):.2f} to {max(ratios):.2f}, {time.monotonic() - started:.0f} s",
        flush=True,
    )
    return timings


def flagged(timings: list[dict]) -> set[tuple[str, str]]:
    return {(t["spec"], t["pass"]) for t in timings if t["verdict"] == "slower"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="of torch against itself")
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "specs.yaml").write_text(SPECS)
        timings = bench(folder, "module:slowed", 0, arguments.device)
        for t in timings:
            if (t["spec"], t["pass"]) in PLANTED | flagged(timings):
                interval = f"{t['ratio']:.2f} ({t['low']:.2f} to {t['high']:.2f})"
                print(f"  {t['spec']} {t['pass']}: {interval}, {t['verdict']}")
        same = [bench(folder, "torch", seed, arguments.device) for seed in range(arguments.runs)]
    found = flagged(timings)
    alarms = len(found - PLANTED) + sum(len(flagged(timings)) for timings in same)
    print(f"Flagged {len(found & PLANTED)} of {len(PLANTED)} planted; false alarms: {alarms}")
    return 0 if found >= PLANTED and not alarms else 1


if __name__ == "__main__":
    sys.exit(main())
