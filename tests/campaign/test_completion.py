"""Shell completion, as bash asks for it."""

import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"


def offered(cli, line):
    cli.environment |= {
        "_FUZZDIFF_COMPLETE": "bash_complete",
        "COMP_WORDS": line,
        "COMP_CWORD": str(line.count(" ")),
    }
    done = cli()
    assert (done.returncode, done.stderr) == (0, "")
    return [word.partition(",")[2] for word in done.stdout.split()]


def test_commands_flags_and_targets_are_completed(cli):
    assert offered(cli, "fuzzdiff ker") == ["kernel"]
    assert offered(cli, "fuzzdiff run --with se") == ["second-order", "self"]
    assert offered(cli, "fuzzdiff run --target onn") == ["onnxruntime"]


def test_ids_come_from_the_run_that_is_named(cli):
    assert offered(cli, "fuzzdiff show ") == []
    shutil.copytree(FIXTURES / "format1" / "run", cli.folder / "old")
    ids = [finding["id"] for finding in cli.report("old")["findings"]]
    assert offered(cli, "fuzzdiff repro --run old ") == ids != []
