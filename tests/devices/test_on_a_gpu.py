"""What only a real GPU can show. scripts/gpu-check runs these."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.cuda
PADDLE = pytest.param("paddle", marks=pytest.mark.paddle)


@pytest.mark.parametrize(
    "target", ["torch", "torch:vmap", "torch:compile,mode=reduce-overhead", "torch:export", PADDLE]
)
def test_a_gpu_agrees_with_the_cpu(cli, target, request):
    if target == "paddle":
        request.getfixturevalue("paddle_with_cuda")
    (cli.folder / "s.yaml").write_text(
        "linear:\n  call: nn.Linear(64, 8)(tensor([16, 64])).tanh()\n"
    )
    flags = "--device=cuda", "--dtype=float32", "--cases=32", "--steps=1", "--jobs=1"
    done = cli("run", "s.yaml", "--target", target, *flags, "--without=extreme-values")
    assert done.returncode == 0, done.stdout + done.stderr
    tallies = {(tally["target"], tally["device"]): tally for tally in cli.report()["specs"]}
    assert tallies[target, "cuda"]["compared"] == 32


@pytest.mark.parametrize(("name", "titles"), [("right", []), ("wrong", ["writes out of bounds"])])
def test_a_triton_kernel(cli, name, titles):
    pytest.importorskip("triton")
    place = f"{Path(__file__).parents[1] / 'fixtures/triton_kernels.py'}:"
    flags = "--device=cuda", "--cases=60", "--jobs=1"
    done = cli(
        "kernel", place + name, f"--against={place}reference", f"--example={place}example", *flags
    )
    assert done.returncode == len(titles), done.stdout + done.stderr
    found = cli.report()["findings"]
    assert [finding["title"] for finding in found] == titles, json.dumps(found, indent=1)
