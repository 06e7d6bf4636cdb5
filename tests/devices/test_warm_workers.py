"""What is particular to an accelerator, on the stand-in device."""


def test_many_specs_share_a_context(cli):
    log = cli.folder / "log"
    cli.environment |= {"STANDIN_LOG": str(log), "STANDIN_START_SECONDS": "0"}
    flags = "--target=torch,setup=standin", "--device=cpu:0", "--cases=8", "--jobs=1"
    # Under a default device, l1_loss drops its weight.
    done = cli("run", "-k", "unary.", "-k", "weighted_loss", *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(cli.report()["specs"]) > 20 and log.read_text().split() == ["context"]


def test_tf32_is_a_finding_unless_fast_math_is_asked_for(cli):
    cli.environment["STANDIN_START_SECONDS"] = "0"
    operand = "tensor([8, 8], low=-2, high=2, grad=False)"
    (cli.folder / "s.yaml").write_text(f"mm:\n  call: torch.mm({operand}, {operand})\n")
    flags = "--target=module:device_defects", "--device=cpu:0", "--dtype=float32", "--cases=10"
    assert cli("run", "s.yaml", *flags, "--jobs=1").returncode == 1
    assert cli("run", "s.yaml", *flags, "--jobs=1", "--fast-math").returncode == 0
