"""`fuzzdiff kernel` and `check_kernel`, on the docs' examples and the benchmark's kernels."""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import fuzzdiff

ROOT = Path(__file__).parents[2]
FUSED = ROOT / "scripts/benchmarks/detection/fused.py"


def fuzz(cli, kernel, reference, example, *flags):
    return cli("kernel", kernel, "--against", reference, "--example", example, "--jobs=1", *flags)


def test_the_example_of_the_docs_gives_one_finding_that_can_be_accepted_and_fixed(cli):
    source = Path(shutil.copy(ROOT / "docs/examples/softmax.py", cli.folder))
    names = [f"softmax.py:{name}" for name in ("blocked", "reference", "example")]
    done = fuzz(cli, *names, "--cases=30", "--without=large", "--emit=softmax.yaml")
    assert done.returncode == 1, done.stdout + done.stderr
    assert "x          float[m, n]" in done.stdout and "y = blocked(x)" in done.stdout
    (finding,) = cli.report()["findings"]
    assert "x.shape[-1] not a multiple of 128" in finding["trigger"]
    script = (cli.folder / "fuzzdiff-out/latest" / finding["reproducer"]).resolve()
    assert "import reference" in script.read_text() and "Guards" not in script.read_text()
    assert subprocess.run([sys.executable, script], cwd="/").returncode == 1
    stored = (path for path in script.parents[2].rglob("*") if path.is_file())
    assert not [path.name for path in stored if str(cli.folder) in path.read_text()]

    assert cli("accept", "--baseline=known.yaml", "--reason=later").returncode == 0
    flags = "--spec=softmax.yaml", "--baseline=known.yaml", "--cases=30", "--seed=1", "--jobs=1"
    again = cli("kernel", names[0], "--against", names[1], *flags, "--without=large")
    assert again.returncode == 0 and "1 known" in again.stdout, again.stdout + again.stderr

    source.write_text(source.read_text().replace("value=0", "value=-torch.inf"))
    assert cli.execute([sys.executable, script]).returncode == 0


def test_a_read_past_the_end_is_found_in_guarded_memory(cli):
    names = [f"{FUSED}:load_masked_by_multiplying_{part}" for part in ("wrong", "reference")]
    fuzz(cli, *names, f"{FUSED}:load_masked_by_multiplying_example", "--cases=30")
    (finding,) = cli.report()["findings"]
    assert "stray-memory" in finding["features"]
    assert "x.shape[-1] not a multiple of 32" in finding["trigger"]
    assert cli("repro", finding["id"]).returncode == 1


def test_the_test_of_the_docs_passes():
    runpy.run_path(ROOT / "docs/examples/test_rms_norm.py")["test_rms_norm"]()


def test_check_kernel_raises_with_the_minimal_case_and_lists_declared_limits(tmp_path):
    def doubled(x):
        assert x.dtype == torch.float32, "float32 only"
        return x.detach().mul_(2) if 0 not in x.stride() else x.detach() * 2

    with pytest.raises(AssertionError) as raised:
        fuzzdiff.check_kernel(doubled, lambda x: x + x, (torch.randn(3),), out=tmp_path, cases=30)
    said = str(raised.value)
    assert "wrong x afterwards" in said and "x = float32(1) [1]" in said
    assert "it asserts: float32 only" in said and "1 new finding " in said


@pytest.mark.parametrize(
    ("kernel", "message"),
    [
        ("absent.py:f", "absent.py: no such file"),
        ("mine.py", "is neither FILE.py:NAME nor package.module:NAME"),
        ("broken.py:f", "cannot load the kernel broken.py:f: ModuleNotFoundError"),
    ],
)
def test_bad_input_exits_2(cli, kernel, message):
    (cli.folder / "mine.py").write_text("import torch\nf = torch.sin\ne = (torch.ones(2),)\n")
    (cli.folder / "broken.py").write_text("import no_such_library\n")
    done = fuzz(cli, kernel, "mine.py:f", "mine.py:e")
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "given", ["--example=attention.py:example", "--inputs=attention.py:inputs"]
)
def test_the_attention_of_the_docs_is_wrong_from_its_second_block_on(cli, given):
    shutil.copy(ROOT / "docs/examples/attention.py", cli.folder)
    flags = "--cases=20", "--jobs=1", "--without=large", "--without=backward", "--dtype=float32"
    done = cli("kernel", "attention.py:blocked", "--against=attention.py:reference", given, *flags)
    assert done.returncode == 1, done.stdout + done.stderr
    assert ("in multiples of 16" in done.stdout) == given.startswith("--example")
    (finding,) = cli.report()["findings"]
    assert re.search(r"k = float32\((1, )*(3[3-9]|[4-6]\d), 16\)", finding["call"]), finding["call"]
    assert cli("repro", finding["id"]).returncode == 1
