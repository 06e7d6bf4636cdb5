"""Sparse, nested, fused and quantized forms. The numbers are those of PyTorch's tracker."""

import numpy as np
import pytest
from checking import call, judge

from fuzzdiff.case.model import Case, Claim, Input, Ref, Step
from fuzzdiff.execution.checks.forms import FORMULA, NARROWED, NESTED

ROWS = np.arange(1.0, 13).reshape(2, 3, 2)
COO = ("self", "a sparse COO tensor")


def outcomes(lane, case, seeds=12):
    verdicts = [judge(lane, case._replace(seed=seed)) for seed in range(seeds)]
    return {verdict.status for verdict in verdicts}, [v.failure for v in verdicts if v.failure]


def test_a_sparse_operand_must_broadcast_as_a_dense_one_does(lane):  # 188900
    assert outcomes(lane, call(COO, "mul", [[2, 0]], [[1, 10]]), 4)[0] == {"passed"}
    assert judge(lane, call(("self", "a sparse CSR tensor"), "full_like", [[0]], 1)).failure is None
    failure, *_ = outcomes(lane, call(COO, "mul", [[2], [5]], [[1, 10, 100]]), 6)[1]
    assert failure.difference.expected.tolist() == [[2, 20, 200], [5, 50, 500]]


def test_a_nested_tensor_is_judged_by_its_rows_and_only_the_nesting_is_blamed_for_itself(lane):
    assert outcomes(lane, call(("self", NESTED), "softmax", ROWS, -1), 3)[0] == {"passed"}
    assert not outcomes(lane, call(("self", NARROWED), "sin", ROWS))[1]
    failure, *_ = outcomes(lane, call(("self", NARROWED), "unbind", ROWS))[1]  # 196708
    assert failure.kind == "shape" and failure.expected < failure.actual


@pytest.mark.parametrize(("length", "status"), [(3, "passed"), (33, "failed")])
def test_a_fused_optimizer_is_judged_by_the_plain_loop(lane, length, status):  # 191763
    steps = (
        Step("p", "function", "torch.nn.Parameter", (Ref("x"),)),
        Step("optimizer", "function", "torch.optim.SGD", ([Ref("p")],), {"lr": 0.25}),
        Step("loss", "method", "torch.Tensor.sum", (Ref("p"),)),
        Step("done", "method", "torch.Tensor.backward", (Ref("loss"),)),
        Step("stepped", "method", "torch.optim.SGD.step", (Ref("optimizer"),)),
        Step("y", "method", "torch.Tensor.clone", (Ref("p"),)),
    )
    ones = Input("x", "bfloat16", np.ones(length, "float32"))
    verdict = judge(lane, Case((ones,), steps, "bfloat16", claim=Claim("self", "fused=True")))
    assert verdict.status == status
    assert not verdict.failure or (verdict.failure.difference.expected == 0.75).all()


@pytest.mark.parametrize(("x", "status"), [(0.7, "passed"), (1e20, "failed")])
def test_fake_quantization_is_judged_by_its_formula(lane, x, status):
    case = call(("self", FORMULA), "fake_quantize_per_channel_affine", [x], [0.25], [0], 0, 0, 255)
    zero = case.inputs[2]._replace(dtype="int32", data=np.zeros(1, "int32"))
    assert judge(lane, case._replace(inputs=(*case.inputs[:2], zero))).status == status


@pytest.mark.parametrize("seed", range(3))
def test_autocast_may_round_as_its_own_dtype_does(lane, monkeypatch, tmp_path, seed):
    (tmp_path / "casting.py").write_text("import torch\nlow = lambda: torch.autocast('cpu')\n")
    monkeypatch.chdir(tmp_path)
    left, right = np.random.default_rng(seed).standard_normal((2, 9, 9))
    case = call(("self", "float64"), "matmul", left, right, grad=True)
    assert judge(lane, case, "torch,context=casting:low").status == "passed"
