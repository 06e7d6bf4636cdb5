import functools
import importlib.util
import io
import json
import os
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from fuzzdiff.campaign.replaying import Replayer
from fuzzdiff.cli import main
from fuzzdiff.worker.handle import worker_environment
from fuzzdiff.worker.preloading import ADDRESS, Preloader

FIXTURES = Path(__file__).parent / "fixtures"
SOURCE_TREE = Path(__file__).parents[1]  # so that the tests also run where it is not installed


class Cli:
    """The command line as a user runs it, from a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        folders = os.pathsep.join(map(str, (FIXTURES, SOURCE_TREE)))
        self.environment = {**os.environ, "PYTHONPATH": folders}

    def command(self, *arguments):
        return [sys.executable, "-m", "fuzzdiff", *map(str, arguments)]

    def execute(self, command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def __call__(self, *arguments):
        return self.execute(self.command(*arguments))

    def in_process(self, *arguments):
        """The same without a new Python, for a command that starts no run."""
        with (
            pytest.MonkeyPatch.context() as patch,
            redirect_stdout(io.StringIO()) as out,
            redirect_stderr(io.StringIO()) as err,
            pytest.raises(SystemExit) as ended,
        ):
            patch.chdir(self.folder)
            patch.setenv("PYTHONPATH", self.environment["PYTHONPATH"])
            patch.setattr(sys, "argv", ["fuzzdiff", *map(str, arguments)])
            patch.setattr("gc.disable", lambda: None)
            main()
        return subprocess.CompletedProcess(
            arguments, ended.value.code, out.getvalue(), err.getvalue()
        )

    def start(self, *arguments):
        return subprocess.Popen(
            self.command(*arguments),
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def unary_specs(self, *ops, name="specs.yaml"):
        """Write a spec for each of these functions of torch."""
        text = "".join(f"{op}:\n  call: torch.{op}(tensor(shape(0, 4)))\n" for op in ops)
        (self.folder / name).write_text(text)
        return name

    def report(self, run="fuzzdiff-out/latest"):
        return json.loads((self.folder / run / "report.json").read_text())


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path)


@pytest.fixture(scope="module")
def module_cli(tmp_path_factory):
    return Cli(tmp_path_factory.mktemp("cli"))


@pytest.fixture(scope="session")
def faulty_replayer():
    with Replayer("module:faulty", None) as replayer:
        yield replayer


@pytest.fixture
def fails_on_faulty(faulty_replayer, cli, monkeypatch):
    """As `repro FOLDER --target module:faulty` says, by workers that all tests share."""
    monkeypatch.chdir(cli.folder)
    monkeypatch.setenv("PYTHONPATH", cli.environment["PYTHONPATH"])
    return lambda folder: faulty_replayer.replay(Path(folder, "repro.py"))[0]


def pytest_configure(config):
    """Each of several pytest workers keeps to one core, so that its runs start one lane and not
    one for every core. Most of a small run is its lanes' imports."""
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker:
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


@pytest.fixture(scope="session", autouse=True)
def warm_torch():
    """The tests start hundreds of workers. Set COLD_TORCH to have each import torch for itself."""
    if "COLD_TORCH" in os.environ:
        yield
        return
    with closing(Preloader(worker_environment())) as loader, pytest.MonkeyPatch.context() as patch:
        patch.setenv(ADDRESS, loader.address)
        yield


def pytest_runtest_setup(item):
    if item.get_closest_marker("paddle") and not importlib.util.find_spec("paddle"):
        pytest.skip("paddlepaddle is not installed")
    if item.get_closest_marker("cuda") and not answer_of("torch", "torch.cuda.is_available()"):
        pytest.skip("torch sees no GPU")


@functools.cache
def answer_of(module, question):
    """In another process, since it starts CUDA. One that cannot answer fails, and is no skip."""
    asking = [sys.executable, "-c", f"import {module}; print({question})"]
    said = subprocess.run(asking, check=True, stdout=subprocess.PIPE, text=True).stdout
    return {"True": True, "False": False}[said.split()[-1]]


@pytest.fixture
def paddle_with_cuda():
    if not answer_of("paddle", "paddle.is_compiled_with_cuda()"):
        pytest.skip("this Paddle is built without CUDA")
