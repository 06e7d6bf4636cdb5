"""A run learns what its target lacks, and spends its draws on the rest."""

import pytest

PARTIAL = """
import torch

def __getattr__(name):
    return getattr(torch, name)

def sin(x):
    if x.dtype != torch.float64:
        raise NotImplementedError("only float64")
    return torch.sin(x)

def cos(x):
    if x.dtype in (torch.float16, torch.bfloat16) and x.requires_grad:
        raise NotImplementedError("no backward in half precision")
    return torch.cos(x) + (x.dtype == torch.float16)

def tan(x):
    raise NotImplementedError("not yet")

def exp(x):
    if x.dim() != 2:
        raise NotImplementedError("only matrices")
    return torch.exp(x)
"""


@pytest.fixture(scope="module")
def report(module_cli):
    (module_cli.folder / "partial.py").write_text(PARTIAL)
    specs = module_cli.unary_specs("sin", "cos", "tan", "exp")
    module_cli("run", specs, "--target=module:partial", "--dtype=floats", "--without=large")
    return module_cli.report()


def row(report, spec):
    return next(row for row in report["specs"] if row["spec"] == spec)


def test_draws_go_to_the_one_dtype_that_works(report):
    sin = row(report, "sin")
    assert list(sin["dtypes"]) == ["float64"]
    assert sin["compared"] > 100  # of 200, where float64 is drawn one time in six


def test_draws_go_to_the_one_rank_that_works(report):
    assert row(report, "exp")["compared"] > 100


def test_a_dtype_that_lacks_only_a_backward_is_still_tested_forward(report):
    assert {"float16", "bfloat16"} <= set(row(report, "cos")["dtypes"])
    assert {(f["api"], f["kind"]) for f in report["findings"]} == {("torch.cos", "value")}


def test_an_op_that_is_missing_costs_few_draws(report):
    assert row(report, "tan")["compared"] == 0
    assert 16 <= row(report, "tan")["unsupported"] <= 40


def test_a_count_that_the_user_gave_is_kept(module_cli, report):
    module_cli("run", "specs.yaml", "--target=module:partial", "-k", "tan", "--cases=100")
    assert row(module_cli.report(), "tan")["unsupported"] == 100
