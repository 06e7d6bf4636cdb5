"""`fuzzdiff trace`, and then `run` and `bench` on the file that it writes."""

import signal
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
import torch
import yaml

from fuzzdiff.bench.scaling import Scaler
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits
from fuzzdiff.spec import load_specs
from fuzzdiff.trace import tracing

PORTED = Path(__file__).parents[2] / "scripts/benchmarks/trace/ported.py"
WITHOUT_COS = """
def lacking(*_):
    raise NotImplementedError("cos is not offered")

DEFECTS["cos"] = lacking
"""
LLAMA = """\
import sys
import torch
from transformers import LlamaConfig, LlamaForCausalLM

model = LlamaForCausalLM(LlamaConfig(
    hidden_size=16, intermediate_size=int(sys.argv[2]), num_attention_heads=2,
    num_hidden_layers=1, vocab_size=20,
))
tokens = torch.randint(0, 20, (2, 5))
model(input_ids=tokens, labels=tokens).loss.backward()
"""


def test_one_run_finds_each_defect_of_a_public_model(cli):
    pytest.importorskip("transformers")
    (cli.folder / "ported.py").write_text(PORTED.read_text() + WITHOUT_COS)
    (cli.folder / "llama.py").write_text(LLAMA)
    done = cli("trace", "llama.py", "--width", 1100, "--out", "llama.yaml")
    assert done.returncode == 0 and "calls (100%)" in done.stdout, done.stdout + done.stderr

    ops = (
        "-klinear",
        "-ksilu",
        "-krsqrt",
        "-kembedding",
        "-kattention",
        "-kcross_entropy",
        "-kcos",
    )
    done = cli("run", "llama.yaml", "--target=module:ported", "--device=cpu", "--cases=6", *ops)
    assert done.returncode == 1, done.stdout + done.stderr
    report, specs = cli.report(), yaml.safe_load((cli.folder / "llama.yaml").read_text())
    rows = report["model"]
    assert all(row["calls"] == sum(specs[name]["calls"] for name in row["specs"]) for row in rows)
    assert {row["op"] for row in rows if row["status"] == "wrong"} == {"linear", "silu", "rsqrt"}
    agreeing = {row["op"] for row in rows if row["status"] == "agree"}
    assert agreeing >= {"embedding", "scaled_dot_product_attention", "cross_entropy"}
    assert "The model on module:ported on cpu" in done.stdout
    assert (
        "of calls, in 1 op\n   cos, 1 call from model.rotary_emb ("
        in done.stdout.partition("\nlacking ")[2]
    )
    assert any("1025" in finding["trigger"] for finding in report["findings"])
    scripts = list(cli.folder.glob("fuzzdiff-out/latest/findings/*/repro.py"))
    assert len(scripts) == 3 and all(len(s.read_text().splitlines()) < 80 for s in scripts)


def test_bench_takes_the_recorded_sizes(tmp_path):
    large, small = torch.rand(37, 11), torch.rand(5, 3)
    with tracing(tmp_path / "model.yaml"):
        for x in (small, large, small):
            torch.erfc(x)
    (spec,) = load_specs([tmp_path / "model.yaml"])
    with closing(Lane(Limits())) as lane:
        cases = Scaler(lane.explorer(), pair=Mock()).cases(spec, count=3, seed=0)
    assert [case.inputs[0].data.shape for case in cases] == [(37, 11), (5, 3)]


@pytest.mark.parametrize(
    ("ending", "code", "said"),
    [
        ("os._exit(7)", 3, "failed with exit code 7"),
        ("print(flush=True); time.sleep(60)", 143, "was interrupted by SIGTERM"),
    ],
)
def test_a_script_that_ends_badly_leaves_what_was_recorded(cli, ending, code, said):
    (cli.folder / "s.py").write_text(f"import os, time, torch\ntorch.ones(3).cos()\n{ending}\n")
    with cli.start("trace", "s.py", "--out", "s.yaml") as process:
        if "sleep" in ending:
            while process.stdout.readline().strip():
                pass
            process.send_signal(signal.SIGTERM)
        output = process.stdout.read()
    assert process.returncode == code and said in output
    text = (cli.folder / "s.yaml").read_text()
    assert said in text and set(yaml.safe_load(text)) == {"ones", "cos"}


def test_a_script_with_no_torch_call_gets_its_arguments_and_writes_nothing(cli):
    (cli.folder / "s.py").write_text("import sys\nprint(__name__, sys.argv, sys.executable)\n")
    done = cli("trace", "s.py", "-h", "--out", "s.yaml", "--", "--out", "x")
    assert f"__main__ ['s.py', '-h', '--out', 'x'] {sys.executable}" in done.stdout
    assert done.returncode == 2 and "No torch call was recorded" in done.stdout
    assert not (cli.folder / "s.yaml").exists()
