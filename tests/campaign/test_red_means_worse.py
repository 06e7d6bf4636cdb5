"""A run is red only for what is worse than an earlier build, or than a baseline's record."""

import csv
import json
import shutil
import sys

import pytest

OPS = ("tanh", "atan", "sinh", "asinh", "erf", "sin", "cos", "exp", "floor")
WORSE = {
    ("torch.tanh", "value"), ("torch.atan", "value"), ("torch.sinh", "value"),
    ("torch.sin", "lost"), ("torch.cos", "lost"), ("torch.exp", "lost"),
}  # fmt: skip
OPTIONS = ("--dtype=float32", "--dtype=float64", "--without=large", "--cases=80", "--jobs=1")


def fuzz(cli, out, *flags, target="module:old_build"):
    done = cli("run", "specs.yaml", f"--target={target}", f"--out={out}", *OPTIONS, *flags)
    assert done.returncode in (0, 1, 3), done.stdout + done.stderr
    return done, cli.report(out)


def with_status(report, status):
    return {(f["api"], f["kind"]) for f in report["findings"] if f["status"] == status}


@pytest.fixture(scope="module")
def accepted(module_cli):
    module_cli.unary_specs(*OPS)
    fuzz(module_cli, "first")
    assert "recorded the cases of 9 specs" in module_cli("accept", "--run=first").stdout
    return module_cli.folder


@pytest.fixture
def project(cli, accepted):
    shutil.copytree(accepted, cli.folder, dirs_exist_ok=True)
    return "--baseline=fuzzdiff-baseline.yaml"


@pytest.fixture(scope="module")
def since(module_cli, accepted):
    return fuzz(module_cli, "since", "--since=module:old_build", target="module:new_build")


def test_since_finds_what_got_worse_and_nothing_else(since):
    done, report = since
    assert done.returncode == 1
    assert with_status(report, "new") == WORSE
    assert {("torch.asinh", "value"), ("torch.erf", "value")} <= with_status(report, "known")
    assert all("regression" in f["features"] for f in report["findings"] if f["status"] == "new")
    assert "module:new_build is 2.0, and module:old_build is 1.0" in done.stdout
    triggers = {f["api"]: f["trigger"] for f in report["findings"] if f["kind"] == "lost"}
    assert "float64" in triggers["torch.cos"] and triggers["torch.sin"] == "always"


def test_a_build_against_itself_is_green_even_with_races(cli, project):
    done, report = fuzz(cli, "same", "--since=module:old_build", "--seed=5")
    assert done.returncode == 0 and with_status(report, "known"), done.stdout


def test_an_earlier_build_that_cannot_start_is_no_pass(cli):
    done = cli("run", cli.unary_specs("sin"), "--target=torch", "--since=module:absent", *OPTIONS)
    assert done.returncode == 3 and "module:absent cannot start" in done.stderr


def test_the_record_is_green_under_another_seed_and_across_shards(cli, project):
    for shard in (1, 2):
        fuzz(cli, shard_folder := f"shard{shard}", project, "--seed=7", f"--shard={shard}/2")
        assert not with_status(cli.report(shard_folder), "new")
    assert cli("merge", "shard1", "shard2", "--out=both").returncode == 0
    assert [(row["replayed"], row["compared"]) for row in cli.report("both")["specs"]] == [
        (80, 160)
    ] * len(OPS)


def test_the_record_finds_what_got_worse_until_that_is_accepted(cli, project):
    cli.environment["NEXT_BUILD"] = "1"
    done, report = fuzz(cli, "next", project, "--seed=7")
    assert done.returncode == 1 and with_status(report, "new") == WORSE
    assert "was 1.0 in the accepted run, and is 2.0 now" in done.stdout
    lost = next(f for f in report["findings"] if f["api"] == "torch.sin")
    assert cli.execute([sys.executable, f"next/{lost['reproducer']}"]).returncode == 1

    # To accept one finding is not to accept the others.
    assert cli("accept", "--run=next", lost["id"]).returncode == 0
    _, report = fuzz(cli, "partly", project, "--seed=8", "-ktorch.sin", "-ktorch.cos")
    assert with_status(report, "new") == {("torch.sinh", "value"), ("torch.cos", "lost")}

    assert cli("accept", "--run=next").returncode == 0
    done, _ = fuzz(cli, "settled", project, "--seed=9")
    assert done.returncode == 0, done.stdout


def test_a_failure_outside_its_triggers_is_wider_only_while_there_is_a_record(cli, project):
    path = cli.folder / "fuzzdiff-baseline.yaml"
    text = path.read_text().replace("input.ndim == 2", "input.ndim == 9")
    path.write_text(text.replace("inputs.ndim == 2", "inputs.ndim == 9"))
    done, report = fuzz(cli, "wider", project, "--seed=7", "-kasinh")
    assert done.returncode == 0 and with_status(report, "wider") == {("torch.asinh", "value")}

    specs = cli.folder / "specs.yaml"
    specs.write_text(specs.read_text().replace("shape(0, 4)", "shape(0, 3)"))
    done, report = fuzz(cli, "stale", project, "--seed=7", "-kasinh")
    assert done.returncode == 1 and "record is stale for asinh" in done.stdout


def test_a_record_of_other_cases_or_another_processor_says_so(cli, project):
    path = cli.folder / "fuzzdiff-baseline.yaml"
    head, marker, rest = path.read_text().partition("floor: [")
    text = head + marker + rest.replace(", [0, ", ", [1, ", 1)
    path.write_text(text.replace("processor: ", "processor: Other "))
    done, _ = fuzz(cli, "other", project, "-kfloor")
    assert done.returncode == 0 and "record is stale for floor" in done.stdout
    assert "another kind of processor" in done.stdout


def test_diff_and_support_show_lost_support(module_cli, since):
    done = module_cli("diff", "first", "since")
    assert done.returncode == 1 and "Lost: 3" in done.stdout
    for line in ("cos [module:new_build on cpu]: float64", "exp backward [", "not used -> 2.0"):
        assert line in done.stdout

    table = csv.DictReader(module_cli("support", "--run=since", "--format=csv").stdout.splitlines())
    cells = {(row["op"], row["dtype"]): (row["forward"], row["backward"]) for row in table}
    assert cells["cos", "float64"] == ("unsupported", "unsupported")
    assert cells["exp", "float32"][1] == "unsupported"
    assert cells["floor", "float32"] == ("delegated", "delegated")
    assert cells["tanh", "float32"][0] == "wrong"
    assert len(json.loads(module_cli("support", "--run=since", "--format=json").stdout)) == 18
    assert "| `floor` | delegated | delegated |" in module_cli("support", "--run=since").stdout


def test_exported_findings_fail_under_pytest_until_they_are_fixed(module_cli, since):
    ids = [f["id"] for f in since[1]["findings"] if f["api"] == "torch.cos"]
    assert module_cli("export", *ids, "--run=since", "--out=test_lost.py").returncode == 0
    assert module_cli("export", *ids, "--run=since", "--out=test_lost.py").returncode == 2
    path = module_cli.folder / "test_lost.py"
    command = [sys.executable, "-m", "pytest", "-p", "no:fuzzdiff", path]
    assert "1 failed" in module_cli.execute(command).stdout
    path.write_text(path.read_text().replace("new_build", "old_build"))
    assert "1 passed" in module_cli.execute(command).stdout


def test_a_slow_and_wrong_case_is_not_credited_to_a_known_hang(cli):
    flags = ("--timeout=1", "--cases=8", "--without=backward")
    # Of these cases, one that hangs comes before the one that is slow.
    spec = "ceil:\n  call: torch.ceil(tensor([2] | [1, 1, 1, int(1, 2)]))\n"
    (cli.folder / "specs.yaml").write_text(spec)
    assert with_status(fuzz(cli, "hangs", *flags)[1], "new") == {("torch.ceil", "hang")}
    cli("accept", "--run=hangs")
    cli.environment["NEXT_BUILD"] = "1"
    _, report = fuzz(cli, "slow", *flags, "--baseline=fuzzdiff-baseline.yaml")
    assert with_status(report, "new") == {("torch.ceil", "value")}


def test_git_bisect_finds_the_commit_by_the_recipe_of_the_docs(cli):
    def git(*words):
        done = cli.execute(["git", "-c", "user.name=x", "-c", "user.email=x@example.com", *words])
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    git("init")
    for number, body in enumerate(["+ 0", "+ 0 + 0", "+ 1", "+ (", "+ 2"]):
        source = f"import torch\n__getattr__ = torch.__dict__.get\nsin = lambda x: x.sin() {body}\n"
        (cli.folder / "mine.py").write_text(source)
        git("add", "mine.py")
        git("commit", "-m", f"change {number}")
    fuzz(cli, cli.unary_specs("sin") and "red", "--cases=5", target="module:mine")
    git("bisect", "start", "HEAD", "HEAD~4")
    said = git("bisect", "run", *cli.command("repro", "sin", "--run=red", "--bisect"))
    assert "change 2" in said.partition("is the first bad commit")[2]
    git("checkout", git("log", "--all", "--format=%h", "--grep=change 3").strip())
    assert cli("repro", "sin", "--run=red", "--bisect").returncode == 125
