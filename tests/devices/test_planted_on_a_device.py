"""The defects of GPU kernels, on the stand-in device and, where there is one, on a GPU."""

import pytest

OPS = ("sin", "cos", "exp", "log", "sqrt", "tanh")


@pytest.fixture(scope="module", params=["cpu:0", pytest.param("cuda", marks=pytest.mark.cuda)])
def planted(request, module_cli):
    cli, device = module_cli, request.param
    cli.environment |= {"PLANTED_ON": device, "RACE_SEED": "1", "STANDIN_START_SECONDS": "0"}
    specs = "".join(f"{op}:\n  call: torch.{op}(tensor([int(1, 8)]))\n" for op in OPS)
    (cli.folder / "s.yaml").write_text(specs)
    flags = "--target=module:device_defects", "--dtype=float32", "--cases=60", "--jobs=1"
    done = cli("run", "s.yaml", "--device", device, *flags)
    assert done.returncode == 1, done.stdout + done.stderr
    return cli


def finding_of(cli, op):
    (finding,) = (f for f in cli.report()["findings"] if f["api"] == f"torch.{op}")
    assert finding["status"] == "new"
    return finding


def test_each_defect_is_blamed_on_its_own_call(planted):
    blamed = {finding["api"] for finding in planted.report()["findings"]}
    assert blamed == {"torch.sin", "torch.cos", "torch.exp", "torch.log"}
    # Neither a poisoned context nor a leak has cost any other case.
    assert {tally["compared"] for tally in planted.report()["specs"]} == {60}
    assert finding_of(planted, "exp")["elements"] == 5


@pytest.mark.parametrize("op", ["sin", "log"])
def test_an_illegal_access_that_is_reported_late_keeps_its_size(planted, op):
    finding = finding_of(planted, op)
    assert finding["elements"] == 7 and "illegal memory access" in finding["actual"]


def test_a_race_has_its_rate_and_a_script_that_loops(planted):
    finding = finding_of(planted, "cos")
    assert "intermittent" in finding["features"] and "runs of the same call" in finding["trigger"]
    assert planted("repro", finding["id"]).returncode == 1
