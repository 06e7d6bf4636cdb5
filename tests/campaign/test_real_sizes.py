import re
import sys
from contextlib import closing

import numpy as np
import pytest

from fuzzdiff.case.model import Case, Input, Ref, Step
from fuzzdiff.case.seeded import Recipe
from fuzzdiff.case.serial import case_from_json, case_to_json
from fuzzdiff.execution.growing import large_case
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec import SpecFile, parse_specs

KERNELS = """
import torch

def __getattr__(name):
    return getattr(torch, name)

def sin(x):
    return torch.sin(x) * (1.01 if x.numel() > 20_000 else 1)

def expm1(x):
    return torch.exp(x) - 1

def sinh(x):
    return torch.where(x.abs() < 1, (torch.exp(x) - torch.exp(-x)) / 2, torch.sinh(x))
"""
OPTIONS = ("--target=module:sized", "--dtype=float32", "--jobs=1")


@pytest.fixture
def sized(cli):
    (cli.folder / "sized.py").write_text(KERNELS)
    return cli


def test_a_defect_past_a_threshold_is_found_and_its_input_is_built_from_a_seed(sized):
    specs = sized.unary_specs("sin")
    assert sized("run", specs, *OPTIONS, "--without=large").returncode == 0
    assert sized("run", specs, *OPTIONS).returncode == 1
    (finding,) = sized.report()["findings"]
    script = sized.folder / "fuzzdiff-out/latest" / finding["reproducer"]
    assert 20_000 < finding["elements"] < 30_000
    assert script.stat().st_size < 20_000 and script.with_name("case.json").stat().st_size < 3000
    assert sized.execute([sys.executable, script]).returncode == 1
    assert sized("repro", finding["id"], "--target=module:sized").returncode == 1


def test_an_imprecise_result_is_counted_and_is_a_finding_only_under_strict(sized):
    specs = sized.unary_specs("sinh")
    done = sized("run", specs, *OPTIONS)
    assert done.returncode == 0 and "Less accurate than the reference" in done.stdout
    assert sized.report()["specs"][0]["imprecise"] > 0 and re.search(
        "at worst .* for ", done.stdout
    )
    assert sized("run", specs, *OPTIONS, "--strict").returncode == 1


def test_an_op_that_exists_for_its_accuracy_is_wrong_without_it(sized):
    assert sized("run", sized.unary_specs("expm1"), *OPTIONS, "--without=large").returncode == 1


@pytest.mark.parametrize("dtype", ["float32", "float16", "int64", "complex64"])
def test_an_edited_seeded_tensor_is_stored_short_and_exact(dtype):
    recipe = Recipe(dtype, "normal", seed=5, scale=3.0)
    data = recipe.build((300, 300))
    data[7, 7] = 99
    step = Step("y", "function", "torch.neg", (Ref("x"),))
    stored = case_to_json(Case((Input("x", dtype, data, recipe=recipe),), (step,)))
    assert len(str(stored)) < 500
    assert np.array_equal(case_from_json(stored).inputs[0].data, data)


def test_a_variable_may_have_the_name_of_a_targets_helper(cli):
    spec = "{0}:\n  let:\n    {0}: tensor(shape(1, 2))\n  call: torch.sin({0})\n"
    (cli.folder / "specs.yaml").write_text("".join(map(spec.format, ["middle", "batch", "loop"])))
    done = cli("run", "specs.yaml", "--target=torch:vmap", "--cases=10", "--jobs=1")
    assert done.returncode == 0, done.stdout
    assert [row["compared"] for row in cli.report()["specs"]] == [10] * 3


def test_a_targets_setup_runs_in_its_workers_and_its_reproducer(cli):
    patch = "import torch\n\ndef patch():\n    torch.sin = torch.cos\n"
    (cli.folder / "backend.py").write_text(patch)
    specs = cli.unary_specs("sin")
    assert cli("run", specs, "--target=torch,setup=backend:patch", *OPTIONS[1:]).returncode == 1
    assert cli("repro", cli.report()["findings"][0]["id"]).returncode == 1
    assert "unknown option 'set'" in cli("run", specs, "--target=torch,set=backend").stderr


def test_a_tensor_that_a_call_leaves_out_does_not_grow_without_bound(monkeypatch):
    text = "a:\n  let:\n    n: size()\n    unused: tensor([n, n])\n  call: tensor([n]).neg()\n"
    (spec,) = parse_specs([SpecFile("", text)])
    built, build = [], Recipe.build
    monkeypatch.setattr(Recipe, "build", lambda *args: built.append(args[1]) or build(*args))
    stream = Stream(spec, InputSpace(("float32",)), 0)
    with closing(Lane(Limits())) as lane:
        large_case(stream, lane.explorer(), next(filter(stream.size_goal, range(99))))
    assert 10_000 < max(map(np.prod, built)) < 1_000_000
