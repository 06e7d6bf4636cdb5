"""`--with` as a user meets it: a config file, findings, reproducers, a baseline, a kernel."""

import json

SPECS = """\
inverse:
  let: {x: "tensor([2, 2], low=1, high=2)"}
  dtypes: [float64]
  call: torch.cholesky_inverse(x.tril())
"""
KERNEL = """\
import torch

def reference(x):
    return x.float().tanh().to(x.dtype)

class Fused(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.slope = 1 - x.tanh() ** 2
        return x.tanh()

    @staticmethod
    def backward(ctx, upstream):
        return upstream * ctx.slope

kernel = Fused.apply

def example():
    return (torch.randn(4, requires_grad=True),)
"""


def test_a_finding_of_a_check_replays_and_can_be_accepted(cli):
    (cli.folder / "specs.yaml").write_text(SPECS)
    config = "paths: specs.yaml\ntarget: torch\ndevice: cpu\ncases: 4\njobs: 1\n"
    config += "with: [forward-mode, out]\nsteps: 1\nfast-math: true\n"
    (cli.folder / "fuzzdiff.yaml").write_text(config)
    done = cli("run")
    assert done.returncode == 1, done.stdout + done.stderr
    options = json.loads((cli.folder / "fuzzdiff-out/latest/run.json").read_text())["options"]
    assert (options["with"], options["steps"]) == (["forward-mode", "out"], 1)
    assert options["fast-math"]
    (finding,) = (f for f in cli.report()["findings"] if "forward-mode" in f["features"])
    assert "along x_direction, in forward mode" in done.stdout
    assert cli("repro", finding["id"]).returncode == 1
    assert cli("accept", "--baseline", "known.yaml").returncode == 0
    assert cli("run", "--baseline", "known.yaml").returncode == 0
    assert {f["status"] for f in cli.report()["findings"]} == {"known"}


def test_a_config_file_names_an_unknown_check(cli):
    (cli.folder / "fuzzdiff.yaml").write_text("with: [third-order]\n")
    done = cli("run")
    assert done.returncode == 2
    assert "fuzzdiff.yaml:1:8" in done.stderr


def test_a_kernel_that_saves_its_slope_has_a_wrong_second_derivative(cli):
    (cli.folder / "k.py").write_text(KERNEL)
    names = ("k.py:kernel", "--against=k.py:reference", "--example=k.py:example")
    options = ("--cases=6", "--jobs=1", "--dtype=float32", "--without=large")
    done = cli("kernel", *names, *options, "--with=second-order")
    assert done.returncode == 1, done.stdout + done.stderr
    (finding,) = cli.report()["findings"]
    assert finding["title"] == "wrong second derivative for x (reverse over reverse)"
