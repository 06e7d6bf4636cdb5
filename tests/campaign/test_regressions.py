"""A baseline hides nothing: a second defect in an accepted op is new, for every pair of kinds."""

import runpy
from pathlib import Path

PAIRS = runpy.run_path(str(Path(__file__).parents[1] / "fixtures/paired.py"))["PAIRS"]
SPEC = "{0}:\n  call: torch.{0}(tensor([size(1, 4)] + ([] | [2]), low=0.1, high=0.9))\n"
OPTIONS = (
    "specs.yaml",
    "--target=module:paired",
    "--dtype=float32",
    "--cases=30",
    "--without=large",
)


def test_every_pair_of_kinds(cli):
    (cli.folder / "specs.yaml").write_text("".join(map(SPEC.format, PAIRS)))
    cli("run", *OPTIONS, "--without=non-contiguous")
    cli("accept")
    cli.environment["SECOND_DEFECTS"] = "1"
    cli(
        "run", *OPTIONS, "--without=non-contiguous", "--baseline=fuzzdiff-baseline.yaml", "--seed=1"
    )
    found = {(f["spec"], f["kind"], f["status"]) for f in cli.report()["findings"]}
    assert {(op, first, "known") for op, (first, _) in PAIRS.items()} <= found
    assert {row for row in found if row[2] == "new"} == {
        (op, second, "new") for op, (_, second) in PAIRS.items()
    }
