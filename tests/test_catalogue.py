"""The bundled specs, against the real frameworks."""

import subprocess
import sys
import zipfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from fuzzdiff.case.model import Ref
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import load_specs
from fuzzdiff.targets import Unsupported, resolve

ROOT = Path(__file__).parents[1]
TRANSLATED = ("paddle", "paddle:static", "paddle:to_static", "oneflow", "oneflow:graph")


def test_torch_agrees_with_itself_and_accepts_nearly_every_draw(cli):
    done = cli("run", "--target", "torch", "--device", "cpu", "--cases", 3)
    assert done.returncode == 0, done.stdout
    rows = cli.report()["specs"]
    assert {row["compared"] + row["unsupported"] for row in rows} == {3}
    assert sum(row["rejected"] for row in rows) < 0.05 * 3 * len(rows)


@pytest.fixture(scope="module")
def valid_cases():
    cases = []
    for spec in load_specs():
        for seed in range(4):
            with suppress(InvalidDraw):
                cases.append(spec.draw(Chooser(InputSpace(), seed)))
    with closing(Lane(Limits())) as lane:
        return [item.case for item in explore(lane.explorer(), cases) if not item.refusal]


@pytest.mark.parametrize("name", [*TRANSLATED, "torch:decomp", "torch:compile", "torch:vmap"])
def test_every_case_translates_to_python_or_is_unsupported(valid_cases, name):
    target, translated = resolve(name), 0
    for case in valid_cases:
        with suppress(Unsupported):
            for code, _ in target.translate(case, "cpu").lines:
                compile(code, name, "exec")
            translated += 1
    assert translated > len(valid_cases) / 2


def test_every_function_translates_with_out_or_is_unsupported(valid_cases):
    target, translated = resolve("paddle"), 0
    for case in valid_cases:
        *earlier, last = case.steps
        if last.kind == "function" and case.inputs:
            last = last._replace(kwargs={**last.kwargs, "out": Ref(case.inputs[0].name)})
            with suppress(Unsupported):
                program = target.translate(case._replace(steps=(*earlier, last)), "cpu")
                translated += "out=" in str(program.lines)
    assert translated > 100


@pytest.mark.paddle
def test_a_real_paddle_defect_is_found_and_reproduces_without_torch(cli):
    assert cli("run", "--target", "paddle", "--device", "cpu", "-k", "nn.MaxPool2d").returncode == 1
    found = [f for f in cli.report()["findings"] if f["kind"] == "shape"]
    assert all("ceil_mode=True" in finding["trigger"] for finding in found)
    script = cli.folder / "fuzzdiff-out/latest" / found[0]["reproducer"]
    hidden = "import runpy, sys; sys.modules.update(torch=None, fuzzdiff=None)"
    done = cli.execute([sys.executable, "-c", f"{hidden}; runpy.run_path({str(script)!r})"])
    assert (done.returncode, "FAILS" in done.stderr) == (1, True), done.stderr


def test_the_page_of_documented_differences_is_current():
    printed = subprocess.check_output([sys.executable, ROOT / "scripts/conventions"], text=True)
    assert printed == (ROOT / "docs/conventions.md").read_text()


def test_the_wheel_holds_the_specs_and_the_page_assets(tmp_path):
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    specs = {f"fuzzdiff/bundled_specs/{path.name}" for path in ROOT.glob("specs/*.yaml")}
    assets = {str(path.relative_to(ROOT)) for path in ROOT.glob("fuzzdiff/report/assets/*")}
    assert specs and assets and specs | assets <= packed
    assert "fuzzdiff/bundled_baselines/paddle-3.3.1.yaml" in packed
