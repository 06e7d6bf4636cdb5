import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"


class Cli:
    """The command line as a user runs it, from a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "PYTHONPATH": str(FIXTURES)}

    def command(self, *arguments):
        return [sys.executable, "-m", "fuzzdiff", *map(str, arguments)]

    def execute(self, command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def __call__(self, *arguments):
        return self.execute(self.command(*arguments))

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


def pytest_runtest_setup(item):
    if item.get_closest_marker("paddle") and not importlib.util.find_spec("paddle"):
        pytest.skip("paddlepaddle is not installed")
