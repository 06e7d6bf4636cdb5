"""One run against a module with planted defects, looked at from every side."""

import json
import re
import signal
import sys

import pytest

OPS = ("sin", "cos", "exp", "log", "sqrt", "neg", "abs", "sign", "erf", "atan", "tanh", "tan")
OPTIONS = (
    "--target=module:faulty",
    "--cases=120",
    "--timeout=1",
    "--memory=2000",
    "--without=large",
)


@pytest.fixture(scope="module")
def run(module_cli):
    module_cli.unary_specs(*OPS, "asin", "acos")
    done = module_cli("run", "specs.yaml", *OPTIONS, "--jobs", 2)
    assert done.returncode == 1, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def findings(run, module_cli):
    found = {}
    for finding in module_cli.report()["findings"]:
        found.setdefault(finding["spec"], []).append(finding)
    return found


@pytest.mark.parametrize(
    ("spec", "kind", "elements", "words"),
    [
        ("sin", "value", 1, "a value below -1 in input"),
        ("cos", "grad", 1, "always"),
        ("exp", "crash", 5, "input.numel() >= 5"),
        ("log", "hang", 1, "input.ndim"),
        ("sqrt", "crash", 1, "0-d"),
        ("neg", "error", 0, "empty"),
        ("sign", "dtype", 1, "int32"),
        ("erf", "state", 1, ""),
    ],
)
def test_each_defect_is_one_minimized_finding(findings, spec, kind, elements, words):
    (finding,) = findings[spec]
    assert (finding["kind"], finding["status"], finding["elements"]) == (kind, "new", elements)
    assert finding["api"] == f"torch.{spec}"
    assert words in finding["trigger"]


def test_a_common_defect_does_not_hide_a_rare_one(findings):
    common, rare = sorted(findings["atan"], key=lambda finding: -finding["count"])
    assert (common["features"], rare["features"]) == ([], ["inf"])


def test_a_forward_defect_on_nan_does_not_hide_a_gradient_defect(findings):
    by_kind = {finding["kind"]: finding for finding in findings["tanh"]}
    assert by_kind["value"]["features"] == ["nan"]
    assert (by_kind["grad"]["features"], by_kind["grad"]["at_fault"]) == ([], "target")


def test_a_failure_that_needs_an_earlier_case_is_new_and_carries_it(findings, module_cli):
    finding = next(finding for finding in findings["tan"] if finding["kind"] == "value")
    script = (module_cli.folder / "fuzzdiff-out/latest" / finding["reproducer"]).read_text()
    assert finding["status"] == "new"
    assert script.count("def earlier_") == 1


def test_a_declared_limit_and_a_correct_op_give_no_finding(findings, module_cli):
    rows = {row["spec"]: row for row in module_cli.report()["specs"]}
    assert (rows["asin"]["compared"], rows["asin"]["unsupported"]) == (0, 120)
    assert (rows["acos"]["compared"], rows["acos"]["failed"]) == (120, 0)
    assert not {"asin", "acos"} & findings.keys()


def test_every_failure_is_counted_toward_a_finding(run, module_cli):
    report = module_cli.report()
    failed = sum(row["failed"] for row in report["specs"])
    assert failed == sum(finding["count"] for finding in report["findings"])


def test_silently_wrong_results_on_ordinary_inputs_come_before_crashes(run, module_cli):
    order = [(f["spec"], f["kind"]) for f in module_cli.report()["findings"]]
    wrong = [order.index(pair) for pair in (("cos", "grad"), ("sin", "value"))]
    assert max(wrong) < order.index(("exp", "crash")) < order.index(("sqrt", "crash"))


def test_the_live_console_has_the_ids_of_the_summary(run, module_cli):
    live = re.findall(r"^(?:new|flaky) +\w+ +(\S+)", run.stdout.partition("New findings")[0], re.M)
    assert sorted(live) == sorted(finding["id"] for finding in module_cli.report()["findings"])


def test_ids_are_the_same_under_another_seed_and_diff_says_so(findings, module_cli):
    module_cli.unary_specs("sin", "cos", "neg", "sign", name="few.yaml")
    module_cli("run", "few.yaml", *OPTIONS, "--seed", 9, "--out", "nine")
    done = module_cli("diff", "fuzzdiff-out/latest", "nine")
    assert done.returncode == 0
    assert re.findall(r"^(New|Gone|Stays): (\d+)", done.stdout, re.M) == [
        ("New", "0"), ("Gone", "0"), ("Stays", "4"),
    ]  # fmt: skip
    assert module_cli("diff", "nine", "fuzzdiff-out/latest").returncode == 1


def test_list_and_show(findings, module_cli):
    (cos,) = findings["cos"]
    listed = module_cli("list", "--kind", "grad", "-k", "torch.COS", "-k", "nothing", "--json")
    assert json.loads(listed.stdout) == [cos] and "'nothing'" in listed.stderr
    assert "tan-" in module_cli("list", "--status", "new").stdout
    shown = module_cli("show", "cos-").stdout
    assert "fresh calls fail" in shown and cos["expected"] in shown and "import faulty" in shown
    assert "begins several ids" in module_cli("show", "atan").stderr


def test_repro_of_many_and_accept_of_a_prefix(findings, module_cli):
    done = module_cli("repro", "sin-", "cos-")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "2 of 2 still fail.")
    assert module_cli("repro", "--all", "--target", "torch").returncode == 0
    assert "Added 1 defect" in module_cli("accept", "cos-").stdout


@pytest.mark.parametrize("spec", ["sin", "cos", "exp", "log", "sqrt", "neg", "abs", "sign", "tan"])
def test_a_reproducer_fails_alone_and_passes_once_fixed(findings, module_cli, spec):
    script = module_cli.folder / "fuzzdiff-out/latest" / findings[spec][0]["reproducer"]
    assert "import fuzzdiff" not in script.read_text()
    done = module_cli.execute([sys.executable, script])
    assert done.returncode == (-signal.SIGSEGV if spec == "exp" else 1), done.stderr
    fixed = module_cli.folder / "fixed.py"
    fixed.write_text(script.read_text().replace("import faulty", "import torch as faulty"))
    assert module_cli.execute([sys.executable, fixed]).returncode == 0


def test_repro_replays_by_id_and_on_another_target(findings, module_cli):
    name = findings["sin"][0]["id"]
    assert module_cli("repro", name).returncode == 1
    assert module_cli("repro", name, "--target", "torch").returncode == 0
    assert module_cli("repro", findings["exp"][0]["id"]).returncode == 1
    assert module_cli("repro", "no-such-finding").returncode == 2


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("import faulty", "import absent", 3), ("faulty.sin", "faulty.sn", 4), ("y = ", "y = = ", 4)],
)
def test_a_broken_script_does_not_pass_for_a_reproduction(findings, module_cli, old, new, code):
    script = module_cli.folder / "fuzzdiff-out/latest" / findings["sin"][0]["reproducer"]
    (module_cli.folder / "broken.py").write_text(script.read_text().replace(old, new))
    assert module_cli("repro", "broken.py").returncode == code


def test_the_findings_do_not_depend_on_jobs_or_on_other_specs(findings, module_cli):
    chosen = ("sin", "exp", "atan", "tanh")
    module_cli.unary_specs(*chosen, name="some.yaml")
    module_cli("run", "some.yaml", *OPTIONS, "--jobs", 1, "--out", "alone")
    alone = {(f["id"], f["count"]) for f in module_cli.report("alone")["findings"]}
    assert alone == {(f["id"], f["count"]) for spec in chosen for f in findings[spec]}
