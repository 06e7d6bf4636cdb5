"""However a run is divided, cut short or spread out, it comes to the same."""

import contextlib
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest

from fuzzdiff.worker.preloading import ADDRESS

OPTIONS = ("specs.yaml", "--target=module:faulty", "--cases=500", "--seed=3", "--without=large")
COUNTS = ("spec", "compared", "failed", "rejected", "unsupported")


def essence(report):
    counts = sorted(tuple(row[name] for name in COUNTS) for row in report["specs"])
    return report["complete"], counts, sorted((f["id"], f["count"]) for f in report["findings"])


def wait_until(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def wait_for_entries(cli, out, count):
    journal = cli.folder / out / "journal.jsonl"
    wait_until(lambda: journal.exists() and journal.read_bytes().count(b"\n") >= count)


def assert_all_end(processes):
    def has_ended(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    assert processes
    wait_until(lambda: all(map(has_ended, processes)), 60)


@pytest.fixture(scope="module")
def whole(module_cli):
    module_cli.unary_specs("sin", "neg", "atan", "acos")
    assert module_cli("run", *OPTIONS, "--out", "whole", "--jobs", 2).returncode == 1
    return essence(module_cli.report("whole"))


def test_merged_shards(module_cli, whole):
    for shard in (1, 2):
        module_cli("run", *OPTIONS, "--shard", f"{shard}/2", "--out", f"shard{shard}", "--jobs", 1)
    assert module_cli("merge", "shard1", "shard2", "--out", "merged").returncode == 1
    assert essence(module_cli.report("merged")) == whole
    assert "2/2" in module_cli("merge", "shard1", "--out", "half").stdout
    assert not module_cli.report("half")["complete"]
    assert module_cli("merge", "shard1", "shard1", "--out", "twice").returncode == 2


def test_a_killed_run_leaves_no_process_and_resumes(module_cli, whole):
    command = ("run", *OPTIONS, "--out", "killed", "--jobs", 1)
    run = module_cli.start(*command)
    wait_for_entries(module_cli, "killed", 2)
    descendants = psutil.Process(run.pid).children(recursive=True)
    run.kill()
    run.communicate()
    assert_all_end(descendants)
    with (module_cli.folder / "killed/journal.jsonl").open("ab") as journal:
        journal.write(b'{"tally":{"sp')  # as a full disk leaves it
    changed = module_cli(*command, "--resume", "--seed", 4)
    assert (changed.returncode, "--seed" in changed.stderr) == (2, True)
    assert module_cli(*command, "--resume").returncode == 1
    assert essence(module_cli.report("killed")) == whole


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_writes_the_reports(cli, number):
    options = (cli.unary_specs("sin"), "--target", "module:faulty", "--time", "1h", "--jobs", 1)
    run = cli.start("run", *options, "--out", "out")
    wait_for_entries(cli, "out", 1)
    descendants = psutil.Process(run.pid).children(recursive=True)
    if number == signal.SIGTERM:
        assert "in use by another run" in cli("run", *options, "--out", "out", "--resume").stderr
    run.send_signal(number)
    run.communicate()
    report = cli.report("out")
    assert (run.returncode, report["complete"], len(report["findings"])) == (128 + number, False, 1)
    assert_all_end(descendants)


def test_a_damaged_journal_is_named_and_left_alone(module_cli, whole):
    journal = module_cli.folder / "whole/journal.jsonl"
    damaged = b"{oops}\n" + journal.read_bytes()
    journal.write_bytes(damaged)
    done = module_cli("accept", "--run", "whole")
    assert (done.returncode, "journal.jsonl:1" in done.stderr) == (2, True)
    assert journal.read_bytes() == damaged


@contextlib.contextmanager
def dask(cli, folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    environment = cli.environment | {ADDRESS: ""}  # so that its workers are its own descendants
    process = subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_a_dask_run_that_loses_a_worker(module_cli, whole, tmp_path):
    pytest.importorskip("distributed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    worker = ("worker", address, "--nthreads", "1", "--no-nanny")
    with (
        dask(module_cli, tmp_path, "scheduler", "--port", str(port)),
        dask(module_cli, tmp_path, *worker) as doomed,
    ):
        run = module_cli.start("run", *OPTIONS, "--scheduler", address, "--out", "cluster")
        wait_for_entries(module_cli, "cluster", 2)
        descendants = psutil.Process(doomed.pid).children(recursive=True)
        doomed.kill()
        with dask(module_cli, tmp_path, *worker):
            output = run.communicate(timeout=400)[0]
    assert run.returncode == 1, output
    assert essence(module_cli.report("cluster")) == whole
    assert_all_end(descendants)


def test_options_come_from_a_config_file(cli):
    config = cli.folder / "fuzzdiff.yaml"
    config.write_text(
        f"paths: {cli.unary_specs('sin')}\ntarget: [torch]\ntime: 1h\nseed: 7\njobs: 1\n"
    )
    assert cli("run", "--cases", 5).returncode == 0
    report = cli.report()
    assert (report["seed"], [row["compared"] for row in report["specs"]]) == (7, [5])
    config.write_text("seed: 1\ntargte: torch\n")
    assert "fuzzdiff.yaml:2:1: unknown key 'targte' (did you mean 'target'?)" in cli("run").stderr
