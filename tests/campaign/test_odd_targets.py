"""Targets that behave oddly get true verdicts."""

import sys

import psutil
import pytest

MIRROR = "import torch\n\ndef __getattr__(name):\n    return getattr(torch, name)\n\n"
OPTIONS = ("--target=module:odd", "--dtype=float32", "--cases=10", "--jobs=1")
HANGS_IN_FLOAT64 = """
format: 2
defects:
  - id: sin-49413b3
    api: torch.sin
    target: module:odd
    device: cpu
    kind: hang
    when: inputs.dtype == 'float64'
    spec: sin
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.sin, args: [ref: x]}]
      dtype: float64
"""


def run(cli, source, *options):
    (cli.folder / "odd.py").write_text(MIRROR + source)
    return cli("run", cli.unary_specs("sin"), *options)


def test_a_thread_pool_that_starts_on_import_is_no_hang(cli):
    source = """
from concurrent.futures import ThreadPoolExecutor
pool = ThreadPoolExecutor(1)
pool.submit(int).result()

def sin(x):
    return pool.submit(torch.sin, x).result()
"""
    done = run(cli, source, *OPTIONS, "--timeout=1")
    assert (done.returncode, cli.report()["findings"], cli.report()["notices"][1:]) == (0, [], [])


def test_a_first_call_that_compiles_is_no_hang(cli):
    source = """
import functools, time
compiled = functools.cache(lambda: time.sleep(2))

def sin(x):
    compiled()
    return torch.sin(x)
"""
    run(cli, source, *OPTIONS, "--timeout=1")
    assert (cli.report()["specs"][0]["compared"], cli.report()["findings"]) == (10, [])


def test_a_target_that_exits_with_status_zero_is_not_fixed(cli):
    run(cli, "import os\n\ndef sin(x):\n    os._exit(0)\n", *OPTIONS)
    (finding,) = cli.report()["findings"]
    script = cli.folder / "fuzzdiff-out/latest" / finding["reproducer"]
    assert cli.execute([sys.executable, script]).returncode == 1
    assert cli("repro", finding["id"]).returncode == 1
    (cli.folder / "odd.py").write_text(MIRROR)
    assert cli("repro", finding["id"]).returncode == 0


def test_a_slow_import_ends_with_the_budget_and_leaves_no_worker(cli):
    source = "import os, time\nopen('pid', 'w').write(str(os.getpid()))\ntime.sleep(600)\n"
    (cli.folder / "odd.py").write_text(source)
    done = cli("run", cli.unary_specs("sin"), "--target=module:odd", "--time=4s", "--jobs=1")
    assert done.returncode == 3 and "--time ran out" in done.stderr
    assert not psutil.pid_exists(int((cli.folder / "pid").read_text()))


@pytest.mark.parametrize(
    ("source", "is_noticed"),
    [("", True), ("def sin(x):\n    return torch.sin(x)\n", False)],
    ids=["passed on", "its own"],
)
def test_a_module_that_only_passes_calls_on_gets_a_notice(cli, source, is_noticed):
    done = run(cli, source, *OPTIONS)
    assert (done.returncode, "compares torch with itself" in done.stdout) == (0, is_noticed)


def test_a_file_that_an_installed_module_shadows_is_named(cli):
    (cli.folder / "faulty.py").write_text(MIRROR)
    done = cli("run", cli.unary_specs("asin"), "--target=module:faulty", *OPTIONS[1:])
    assert "fixtures/faulty.py, and not faulty.py: rename yours" in done.stdout


@pytest.mark.parametrize(
    ("error", "statuses"), [(0, {"hang": "known"}), (1, {"hang": "known", "value": "new"})]
)
def test_a_slow_call_beside_a_known_hang_gets_the_whole_timeout(cli, error, statuses):
    source = f"""
import functools, time
warmed_up = functools.cache(lambda: time.sleep(0.4))

def sin(x):
    time.sleep(60) if x.dtype == torch.float64 else warmed_up()
    return torch.sin(x) + {error}
"""
    (cli.folder / "known.yaml").write_text(HANGS_IN_FLOAT64)
    options = ("--target=module:odd", "--dtype=float32", "--timeout=2", "--cases=2", "--seed=1")
    run(cli, source, *options, "--baseline=known.yaml")
    report = cli.report()
    assert {finding["kind"]: finding["status"] for finding in report["findings"]} == statuses
    assert report["specs"][0]["failed"] == 2 * error
    assert not any("examined" in notice for notice in report["notices"])
