"""Code that users wrote to the first release's docs keeps working. Its files never change."""

import importlib
import os
import shutil
import sys
from pathlib import Path

import pytest

from fuzzdiff.cli import cli as program

PLUGIN = Path(__file__).parents[1] / "fixtures/format1/plugin"
NAMES = {
    "fuzzdiff.targets": "ABSENT Call Row Slot Table TableWriter Target Unsupported Writer resolve",
    "fuzzdiff.autotest": "autotest choice_tensor constant cpu_device globaltest gpu_device nothing "
    "oneof os profile random random_bool random_device random_dtype random_or_nothing "
    "random_pytorch_tensor random_tensor torch",
}
FLAGS = {
    "run": "target reference device k cases time seed jobs timeout memory dtype without out "
    "baseline resume shard scheduler config",
    "repro": "run target device",
    "accept": "run baseline reason link config",
    "check": "show",
    "merge": "out",
    "targets": "",
    "bench": "target",
}


@pytest.fixture
def installed(cli):
    shutil.copytree(PLUGIN, cli.folder, dirs_exist_ok=True)
    cli.environment["PYTHONPATH"] += os.pathsep + str(cli.folder)
    return cli


@pytest.mark.parametrize("module", NAMES)
def test_public_names(module):
    assert set(NAMES[module].split()) <= set(importlib.import_module(module).__all__)


@pytest.mark.parametrize("command", FLAGS)
def test_flags(command):
    flags = {
        flag.lstrip("-") for option in program.commands[command].params for flag in option.opts
    }
    assert set(FLAGS[command].split()) <= flags


def test_the_kernel_recipe(installed):
    options = ("--target=module:kernels", "--dtype=float32", "--jobs=1")
    assert installed("run", "kernels.yaml", *options).returncode == 1
    script = (
        installed.folder / "fuzzdiff-out/latest" / installed.report()["findings"][0]["reproducer"]
    )
    assert installed.execute([sys.executable, script]).returncode == 1


def test_the_numpy_plug_in(installed):
    specs = installed.unary_specs("sin", "erf")
    done = installed("run", specs, "--target=numpy", "--cases=40", "--jobs=1")
    assert done.returncode == 0, done.stdout + done.stderr
    sin, erf = installed.report()["specs"]
    assert sin["compared"] > 20 and erf["unsupported"] == 40


def test_a_plug_in_that_names_its_observations_in_text(installed):
    specs = installed.unary_specs("cos", "erf")
    installed("run", specs, "--target=mirror", "--cases=30", "--dtype=float32", "--jobs=1")
    found = {(finding["api"], finding["kind"]) for finding in installed.report()["findings"]}
    assert found == {("torch.cos", "grad"), ("torch.erf", "state")}
