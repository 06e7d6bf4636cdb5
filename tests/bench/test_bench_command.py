import json
import shutil
import signal
import sys
from pathlib import Path

import pytest

SPECS = """\
sin: {call: "torch.sin(tensor(shape(2, 2)))"}
bits: {call: "torch.bitwise_not(tensor([size(max=3)]))"}
narrow: {call: "torch.narrow(tensor([size(1), 8]), 1, 0, size(1, 8)).clone()"}
exp: {call: "torch.exp(tensor([3]))"}
asin: {call: "torch.asin(tensor([3]))"}
"""
# Far from both 1 and the planted 5, so that no load on the machine decides a test.
GATE = ("--target", "module:sluggish", "--threshold", "150%", "--cases", 1)


def prepare(cli):
    shutil.copy(Path(__file__).with_name("sluggish.py"), cli.folder)
    (cli.folder / "specs.yaml").write_text(SPECS)


@pytest.fixture(scope="module")
def planted(module_cli):
    prepare(module_cli)
    latest = module_cli.folder / "fuzzdiff-out" / "latest"
    latest.parent.mkdir()
    latest.symlink_to("an-earlier-run")
    done = module_cli("bench", "specs.yaml", *GATE)
    (folder,) = latest.parent.glob("bench-*")
    return done, folder, json.loads((folder / "bench.json").read_text())


def test_only_the_slow_pass_is_flagged(planted):
    done, _, results = planted
    assert done.returncode == 1, done.stdout + done.stderr
    assert (results["format"], results["complete"], results["threshold"]) == (1, True, 1.5)
    (slow,) = [timing for timing in results["timings"] if timing["verdict"] == "slower"]
    assert (slow["api"], slow["pass"], slow["remeasured"]) == ("torch.sin", "forward", True)
    assert 2.5 < slow["low"] <= slow["ratio"] <= slow["high"]
    assert slow["script"] in done.stdout


def test_cases_grow_in_the_first_dtype_that_works(planted):
    timings = {(timing["spec"], timing["pass"]): timing for timing in planted[2]["timings"]}
    assert ("sin", "backward") in timings and ("bits", "backward") not in timings
    first_line = timings["bits", "forward"]["call"].splitlines()[0]
    dtype, _, length = first_line.partition(" = ")[2].rstrip("]").partition("[")
    assert dtype == "int64" and int(length) > 100
    # This cap keeps the call valid, so it stays.
    assert "1, 0, 8)" in timings["narrow", "forward"]["call"]


def test_what_cannot_be_timed_is_listed_with_its_reason(planted):
    reasons = {item["spec"]: item["reason"] for item in planted[2]["skipped"]}
    assert reasons.keys() == {"exp", "asin"}
    assert "SIGSEGV" in reasons["exp"] and "not implemented" in reasons["asin"]


def test_latest_still_names_the_last_run(planted):
    assert (planted[1].parent / "latest").readlink().name == "an-earlier-run"


def test_the_script_stands_alone_and_follows_the_slow_down(planted, cli):
    prepare(cli)
    (script,) = planted[1].glob("slower/*.py")
    shutil.copy(script, cli.folder / "alone.py")
    assert "import fuzzdiff" not in script.read_text()
    command = [sys.executable, "alone.py"]
    done = cli.execute(command)
    assert done.returncode == 1 and "FAILS: forward" in done.stderr
    assert cli.execute([*command, "no-python", "no-python"]).returncode == 3
    cli.environment["SIN_FACTOR"] = "1"
    assert cli.execute(command).returncode == 0


def test_a_folder_with_results_is_refused(planted, module_cli):
    done = module_cli.in_process("bench", "specs.yaml", *GATE, "--out", planted[1])
    assert done.returncode == 2 and "already holds results" in done.stderr


def test_timing_nothing_is_no_pass_and_fast_math_reaches_both_sides(cli, monkeypatch):
    def time_nothing(benchmark):
        print(*benchmark.results.summary(cli.folder), [side.fast_math for side in benchmark._sides])

    monkeypatch.setattr("fuzzdiff.bench.run.Benchmark.run", time_nothing)
    done = cli.in_process("bench", *GATE, "--fast-math")
    assert done.returncode == 3 and "Nothing was timed" in done.stdout
    assert "[True, True]" in done.stdout


def test_termination_saves_what_was_measured(cli):
    prepare(cli)
    process = cli.start("bench", "specs.yaml", *GATE, "--out", "out")
    next(line for line in process.stdout if line.startswith("sin #1") and "backward" in line)
    process.send_signal(signal.SIGTERM)
    process.communicate()
    results = json.loads((cli.folder / "out" / "bench.json").read_text())
    assert process.returncode == 143
    assert results["timings"] and not results["complete"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--target", "paddle:static"], "cannot time paddle:static"),
        (["--target", "torch", "--reference", "torch:vmap"], "cannot time torch:vmap"),
        (["--target", "torch", "--threshold", "10"], "write 10% or 1000%"),
        (["--target", "torch", "--threshold", "nan"], "not a share"),
        ([], "--target"),
    ],
)
def test_bad_usage(cli, arguments, said):
    done = cli.in_process("bench", *arguments)
    assert done.returncode == 2 and said in done.stderr
    assert not (cli.folder / "fuzzdiff-out").exists()


@pytest.mark.paddle
def test_another_framework_is_timed_through_its_translation(cli):
    (cli.folder / "specs.yaml").write_text('linear: {call: "nn.Linear(8, 4)(tensor([size(), 8]))"}')
    done = cli(
        "bench", "specs.yaml", "--target=paddle", "--threshold=99999%", "--cases=1", "--out=out"
    )
    timings = json.loads((cli.folder / "out" / "bench.json").read_text())["timings"]
    assert done.returncode == 0
    assert {timing["pass"] for timing in timings} == {"forward", "backward"}
