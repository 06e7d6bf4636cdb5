"""Code that users wrote to the first release's docs keeps working, given the upgrade steps."""

import importlib
import os
import shutil
import sys
from pathlib import Path

import pytest

from fuzzdiff.case.model import Case
from fuzzdiff.cli import cli as program
from fuzzdiff.targets import Writer

PLUGIN = Path(__file__).parents[1] / "fixtures/format1/plugin"
NAMES = {
    "fuzzdiff.targets": "ABSENT Call Row Slot Table TableWriter Target Unsupported Writer resolve "
    "gradient_of result_of state_of",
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


def test_plug_ins_with_a_table_and_with_observations_of_their_own(installed):
    specs, targets = installed.unary_specs("cos", "erf"), ("--target=numpy", "--target=mirror")
    installed("run", specs, *targets, "--cases=30", "--dtype=float32", "--jobs=1")
    report = installed.report()
    cos, erf = (row for row in report["specs"] if row["target"] == "numpy")
    assert cos["compared"] > 20 and erf["unsupported"] == 30
    found = {(f["target"], f["api"], f["kind"]) for f in report["findings"]}
    assert found == {("mirror", "torch.cos", "grad"), ("mirror", "torch.erf", "state")}


def test_a_key_in_text_is_refused_and_not_left_uncompared():
    with pytest.raises(TypeError, match="gradient_of"):
        Writer(Case((), ()), "cpu").observe("grad:x", "x.grad")
