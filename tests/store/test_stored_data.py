"""Reading what others stored runs none of it, and any damage gets a placed error."""

import copy
import json
import shutil
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import click
import pytest

from fuzzdiff.campaign import replaying
from fuzzdiff.case.serial import case_to_json
from fuzzdiff.cli import cli as program
from fuzzdiff.cli.config import _read
from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import load_specs
from fuzzdiff.spec.stored import stored_case
from fuzzdiff.store.baseline_file import load_baseline, shipped_baselines
from fuzzdiff.store.merging import merge
from fuzzdiff.store.reports import read_report

PROJECT = Path(__file__).parents[1] / "fixtures/format1/project"
FINDING = "run/findings/sin-110e12e"
X, M = {"ref": "x"}, {"ref": "m"}
MODULE = {"name": "m", "api": "torch.nn.Linear", "args": [1, 1]}


def step(api, *args, kind="function", name="y", **more):
    return {"name": name, "kind": kind, "api": api, "args": list(args), **more}


@pytest.mark.parametrize(
    "steps",
    [
        [step("torch.builtins.exec", "1")],
        [step("torch.load", "file")],
        [step("os.system", "true")],
        [step("torch.nn.Linear", {"ref": "exec"}, "1", kind="call")],
        [step("torch.Tensor.numpy", X, kind="method")],
        [step("torch.Tensor.numpy", X, kind="attribute")],
        [step("torch.Tensor.__class__", X, kind="attribute")],
        [step("torch.Tensor.__getattribute__", X, "a", kind="method")],
        [step("torch.Tensor.format", "{0.a}", X, kind="method")],
        [step("torch.sin", {"constant": "torch.os.system"})],
        [step("torch.sin", {"dtype": "load"})],
        [step("torch.sin", {"slice": [{"ref": "np"}, None, None]})],
        [MODULE, step("torch.nn.Module.apply", M, X, kind="method")],
        [MODULE, step("torch.nn.Linear.gi_frame", M, kind="attribute")],
        [step("", X, kind="closure", body=[step("torch.builtins.exec", "1")])],
    ],
    ids=lambda steps: f"{steps[-1]['kind']} {steps[-1]['api']} {steps[-1]['args'][0]}",
)
def test_a_stored_case_reaches_only_operators(steps):
    inputs = [{"name": "x", "dtype": "float32", "shape": [1], "values": "1"}]
    harmless = [step("torch.sin", X)]
    stored_case({"inputs": inputs, "steps": harmless, "alternatives": {"torch": harmless}})
    for case in ({"steps": steps}, {"steps": harmless, "alternatives": {"torch": steps}}):
        with pytest.raises(ValueError):
            stored_case({"inputs": inputs, **case})


@pytest.mark.parametrize(
    "part",
    [
        {"backward": {"steps": ["y"], "skip": "open('ran', 'w')"}},
        {"backward": {"steps": ["y"], "layout": "diagonal"}},
        {"claim": {"name": "anything"}},
    ],
    ids=str,
)
def test_each_field_of_a_stored_case_has_its_type_checked(part):
    with pytest.raises(ValueError):
        stored_case({"inputs": [], "steps": [step("torch.ones", 1)], **part})


def test_every_bundled_spec_draws_cases_that_can_be_stored():
    sampled = []
    for spec, seed in product(load_specs(), range(3)):
        with suppress(InvalidDraw):
            sampled.append(spec.draw(Chooser(InputSpace(), seed)))
    for case in sampled:
        assert stored_case(case_to_json(case)).steps == case.steps or "nan" in repr(case.steps)
    assert len(sampled) > 2000


@pytest.fixture
def project(cli):
    shutil.copytree(PROJECT, cli.folder, dirs_exist_ok=True)
    return cli


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("reference", ["torch@./program", "module:marker", "torch,setup=marker"])
def test_repro_on_a_target_runs_no_reference_that_the_folder_names(
    project, fails_on_faulty, reference
):
    (project.folder / "marker.py").write_text("open('ran', 'w')")
    (project.folder / "program").write_text("#!/bin/sh\ntouch ran\n")
    (project.folder / "program").chmod(0o755)
    edit(
        project.folder / FINDING / "case.json",
        '"reference": "torch"',
        f'"reference": "{reference}"',
    )
    assert fails_on_faulty(FINDING)
    assert not (project.folder / "ran").exists()


def test_a_case_file_is_checked_too(project):
    edit(project.folder / FINDING / "case.json", "torch.sin", "torch.builtins.print")
    done = project.in_process("repro", FINDING, "--target", "torch")
    assert done.returncode == 2 and "out of reach" in done.stderr


def test_merge_writes_nothing_for_an_id_that_is_a_path(project):
    edit(project.folder / "run/journal.jsonl", "sin-110e12e", "../../x")
    done = project.in_process("merge", "run", "--out", "merged")
    assert done.returncode == 2 and "journal.jsonl:" in done.stderr
    assert not (project.folder / "x").exists() and not (project.folder / "merged").exists()


def test_only_repro_runs_a_journals_script(project):
    edit(project.folder / "run/journal.jsonl", "import faulty", "open('ran', 'w')")
    for command in ("merge run --out merged", "accept --run run", "show sin --run merged"):
        assert project.in_process(*command.split()).returncode in (0, 1)
    assert not (project.folder / "ran").exists()


def test_repro_runs_no_file_but_a_script(cli):
    (cli.folder / "some.yaml").write_text("a: open('ran', 'w')")
    assert (
        cli.in_process("repro", "some.yaml").returncode == 2 and not (cli.folder / "ran").exists()
    )


ODD_TEXT = [
    *"[]{}:,'\"#&*!|>-?%@\\\t\n\0",
    "\ufeff",
    "\x85",
    "<<: ",
    "!!int ",
    "9" * 5000,
    "1e999",
    "- ",
]
ODD_VALUES = [None, True, -1, 10**40, 1e400, "", "../x", "\ud800", [], {}, [[]], {"a": 1}, [None]]


def damaged_text(text, random):
    raw = text.encode()
    for _ in range(random.choice((1, 1, 3))):
        start = random.randrange(len(raw))
        piece = random.choice([random.choice(ODD_TEXT).encode(), random.randbytes(2), b""])
        raw = raw[:start] + piece + raw[start + random.choice((0, 1, 4, 30)) :]
    return raw


def damaged_data(data, random):
    """One value somewhere in it is replaced or removed."""
    places, waiting = [], [data := copy.deepcopy(data)]
    while waiting:
        holder = waiting.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            waiting += [holder[key]] if isinstance(holder[key], dict | list) else []
    holder, key = random.choice(places)
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(ODD_VALUES)
    return data


def read_case(path):
    record = replaying._record(path)
    for case in (*record.get("earlier", ()), record.get("case")):
        try:
            stored_case(case, with_data=True)
        except ValueError as error:
            raise UsageError(f"{path}: {error}") from None


def read_specs(path):
    for spec, seed in product(load_specs([path]), range(4)):
        with suppress(InvalidDraw):
            spec.draw(Chooser(InputSpace(), seed))


def read_run(path):
    shutil.rmtree(path.parents[1] / "merged", ignore_errors=True)
    merge([path.parent], path.parents[1] / "merged")


READERS = {
    "specs/ops.yaml": read_specs,
    "baseline.yaml": load_baseline,
    "format2.yaml": load_baseline,
    "fuzzdiff.yaml": lambda path: _read(path, click.Context(program)),
    f"{FINDING}/case.json": read_case,
    "run/journal.jsonl": read_run,
    "run/run.json": read_run,
    "run/report.json": lambda path: read_report(path.parent),
}


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_loads_or_gets_an_error_that_names_it(project, name, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    shipped = next(iter(shipped_baselines().values())).read_text()
    (project.folder / "format2.yaml").write_text("  - id:".join(shipped.split("  - id:")[:5]))
    path, random, refused = project.folder / name, Random(name), 0
    text = path.read_text()
    for _ in range(200):
        if path.suffix == ".yaml" or random.random() < 0.2:
            path.write_bytes(damaged_text(text, random))
        elif path.suffix == ".json":
            path.write_text(json.dumps(damaged_data(json.loads(text), random)))
        else:
            lines = damaged_data([json.loads(line) for line in text.splitlines()], random)
            path.write_text("".join(json.dumps(line) + "\n" for line in lines))
        try:
            READERS[name](path)
        except UsageError as error:
            assert str(path.parent) in str(error)
            refused += 1
    assert refused > 20
