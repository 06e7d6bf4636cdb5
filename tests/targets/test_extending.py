"""The examples of docs/extending.md, as they stand there, and other interpreters."""

import re
import sys
import venv
from pathlib import Path

import pytest

GUIDE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text()
FILES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL))


@pytest.fixture
def guided(cli):
    for name, text in FILES.items():
        (cli.folder / name).write_text(text)
    # What installing the package would write.
    info = cli.folder / "fuzzdiff_numpy-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: fuzzdiff-numpy\nVersion: 1\n")
    points = FILES["pyproject.toml"].replace("project.entry-points.", "").replace('"', "")
    (info / "entry_points.txt").write_text(points)
    cli.environment["PYTHONPATH"] = str(cli.folder)
    return cli


def test_a_custom_kernel_is_compared_with_a_torch_expression(guided):
    done = guided("run", "my_ops.yaml", "--target=module:my_ops", "--dtype=float32", "--jobs=1")
    assert done.returncode == 1, done.stderr
    report = guided.report()
    assert 0 < report["specs"][0]["failed"] < report["specs"][0]["compared"] / 2
    script = guided.folder / "fuzzdiff-out/latest" / report["findings"][0]["reproducer"]
    assert "my_ops.scaled_softplus(" in script.read_text()
    assert guided.execute([sys.executable, script]).returncode == 1


def test_a_plug_in_is_listed_and_fuzzed_and_so_is_torch_under_a_named_interpreter(guided):
    assert re.match(r"numpy +\d\S+ +cpu\n", guided("targets", "numpy").stdout)
    specs, named = guided.unary_specs("sin", "erf"), f"torch@{sys.executable}"
    flags = ("--target=numpy", f"--target={named}", "--device=cpu", "--cases=40", "--jobs=1")
    done = guided("run", specs, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    rows = {(row["spec"], row["target"]): row for row in guided.report()["specs"]}
    assert rows["sin", "numpy"]["compared"] > 20 and rows["erf", "numpy"]["unsupported"] == 40
    assert rows["erf", named]["compared"] == 40 and named in guided.report()["versions"]


def test_a_missing_interpreter_or_framework_exits_3(cli):
    done = cli("run", cli.unary_specs("sin"), "--target=torch@nowhere/python")
    assert done.returncode == 3 and "no interpreter at 'nowhere/python'" in done.stderr
    venv.create(cli.folder / "bare")
    done = cli.in_process("targets", "torch@bare/bin/python", "module:absent")
    assert done.returncode == 3
    assert re.search(r"No module named 'numpy' under \S+/bare/bin/python", done.stdout)
    assert "No module named 'absent'" in done.stdout and "PYTHONPATH" in done.stdout
