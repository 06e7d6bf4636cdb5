"""Broken targets that file no ordinary finding, and files that a command must not lose."""

import os
import stat

import pytest

from fuzzdiff.errors import UsageError
from fuzzdiff.store.accepting import accept_run
from fuzzdiff.store.baseline_file import load_baseline
from fuzzdiff.store.folder import RunFolder

TARGET = """
import torch

_first = {}

def __getattr__(name):
    if name == "tan":
        raise AttributeError("module 'mine' has no attribute 'tan'")
    return getattr(torch, name)

def sin(x):
    return x.sin().contigous()

def cos(x):
    return _first.setdefault((x.shape, x.dtype), torch.cos(x).detach())

def tanh(x):
    raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2 TiB")

def neg(x):
    return 1 - x
"""
OPTIONS = ("--target=module:mine", "--dtype=float32", "--without=backward", "--jobs=1")


@pytest.fixture(scope="module")
def run(module_cli):
    (module_cli.folder / "mine.py").write_text(TARGET)
    specs = module_cli.unary_specs("sin", "cos", "tan", "neg", "tanh")
    assert module_cli("run", specs, *OPTIONS, "--cases=60", "--out=run").returncode == 1
    return module_cli.folder / "run"


def test_a_typo_and_a_stale_cache_are_new_and_a_missing_name_is_a_limit(module_cli, run):
    report = module_cli.report(run)
    found = {(f["spec"], f["kind"], f["status"]) for f in report["findings"]}
    assert found == {("sin", "error", "new"), ("cos", "value", "new"), ("neg", "value", "new")}
    assert [row["spec"] for row in report["specs"] if row["unsupported"]] == ["tan", "tanh"]
    assert any("had no memory" in reason for reason in report["objections"])


def test_a_run_replaces_no_file_of_the_users(module_cli, run):
    own = module_cli.folder / "own"
    own.mkdir()
    (own / "report.md").write_text("mine")
    assert module_cli("run", "specs.yaml", *OPTIONS, "--out=own").returncode == 2
    assert (own / "report.md").read_text() == "mine"


def test_accepts_at_once_lose_nothing(module_cli, run):
    flags = "--run=run", "--baseline=shared.yaml"
    started = [module_cli.start("accept", op, *flags) for op in ("sin", "cos", "neg")]
    assert [process.communicate() and process.returncode for process in started] == [0] * 3
    assert len(load_baseline(module_cli.folder / "shared.yaml")) == 3


def test_accept_keeps_a_link_a_mode_and_line_ends(run, tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    accept_run(RunFolder(run), ["sin"], real, "", "")
    real.write_bytes(real.read_bytes().replace(b"\n", b"\r\n"))
    real.chmod(0o640)
    link.symlink_to(real)
    assert accept_run(RunFolder(run), ["neg"], link, "", "").added == 1
    assert link.is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o640
    assert real.read_bytes().count(b"\n") == real.read_bytes().count(b"\r\n")


def test_accept_hides_no_shipped_baseline(module_cli, run):
    assert module_cli("accept", "--run=run", "--baseline=paddle-3.3.1").returncode == 2
    assert not os.path.lexists(module_cli.folder / "paddle-3.3.1")


def test_a_misspelt_subject_is_refused(run, tmp_path):
    path = tmp_path / "known.yaml"
    accept_run(RunFolder(run), ["sin"], path, "", "")
    head, _, rest = path.read_text().partition("when: ")
    path.write_text(f"{head}when: not inputs.zeroo\n{rest.partition(chr(10))[2]}")
    with pytest.raises(UsageError, match="did you mean 'zero'"):
        load_baseline(path)


def test_explain_examines_a_finding_again_and_runs_only_code_that_the_user_names(module_cli, run):
    before = (run / "report.json").read_bytes()
    refused = module_cli("explain", "neg", "--run=run")
    assert refused.returncode == 2 and "--target module:mine" in refused.stderr
    done = module_cli("explain", "neg", "--run=run", "--target=module:mine")
    assert done.returncode == 1 and "torch.neg: wrong value" in done.stdout, done.stderr
    assert int(done.stdout.partition("tested")[2].split()[2]) > 32
    assert (run / "report.json").read_bytes() == before
    fixed = module_cli("explain", "neg", "--run=run", "--target=torch")
    assert fixed.returncode == 0 and "None fails now" in fixed.stdout
