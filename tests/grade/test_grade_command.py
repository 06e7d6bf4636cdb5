"""`fuzzdiff grade` on a folder, and `fuzzdiff kernel` on one problem and solution."""

import json

import pytest
from problems import NORM, solution

from fuzzdiff.grade.grades import Grade, exit_code
from fuzzdiff.grade.page import render_page
from fuzzdiff.grade.solutions import find_solutions

FLOOD = "while True:\n    print('x' * 100_000)"
# It is right until it has been called as often as no check but a timing calls it.
TIRES = "CALLS.append(x.shape)\nreturn self.right(x) * (CALLS.count((16, 64)) < 20)"
STOPS_THE_CLOCK = "CALLS = []\ntime.perf_counter = lambda: 0.0"


def write(cli, sources):
    for folder in ("bench/level1", "solutions"):
        (cli.folder / folder).mkdir(parents=True, exist_ok=True)
    (cli.folder / "bench/level1/1_Norm.py").write_text(NORM)
    for name, source in sources.items():
        name = f"level_1_problem_1_sample_{name}_kernel.py" if isinstance(name, int) else name
        (cli.folder / "solutions" / name).write_text(source)


def grades(cli):
    rows = map(json.loads, (cli.folder / "out/grades.jsonl").read_text().splitlines())
    return {row["solution"].removeprefix("solutions/level_1_problem_"): row for row in rows}


def test_a_folder_is_graded_timed_and_resumed(cli):
    sources = {
        0: solution(FLOOD),
        1: solution("time.sleep(0.02)\nreturn self.right(x)", STOPS_THE_CLOCK),
        2: solution(TIRES, STOPS_THE_CLOCK),
        "level_1_problem_7_sample_0_kernel.py": "",
        "notes.py": "",
    }
    write(cli, sources)
    flags = "--problems=bench", "--out=out", "--cases=4", "--timeout=0.3", "--speed", "--jobs=1"
    done = cli("grade", "solutions", *flags)
    assert done.returncode == 1, done.stdout + done.stderr
    found = grades(cli)
    flooding, slow, tiring = (found[f"1_sample_{number}_kernel.py"] for number in range(3))
    assert flooding["grade"] == "broken" and "hangs" in flooding["reason"]
    assert slow["grade"] == "right" and slow["speedup"]["seconds"] >= 0.02
    assert tiring["grade"] == "wrong" and (cli.folder / tiring["script"]).exists()
    assert "there is no bench/level1/7_*.py" in found["7_sample_0_kernel.py"]["reason"]
    assert "misnamed" in found["solutions/notes.py"]["reason"]
    assert "| 1 | 1 | 0 | 1 | 0 | 1 | 1 | 4 |" in (cli.folder / "out/summary.md").read_text()

    assert "already holds grades" in cli("grade", "solutions", *flags).stderr
    write(cli, dict.fromkeys((0, 2), solution("return self.right(x)")))
    with (cli.folder / "out/grades.jsonl").open("a") as file:
        file.write('{"solution": "cut sho')
    again = cli("grade", "solutions", *flags, "--resume")
    assert again.returncode == 0 and "sample_1" not in again.stdout, again.stdout + again.stderr
    assert grades(cli)["1_sample_1_kernel.py"] == slow and len(grades(cli)) == 5


def test_the_kernel_command_takes_a_problem_and_a_solution(cli):
    write(cli, {"mine.py": solution("return self.own(x)")})
    flags = "--against=bench/level1/1_Norm.py:Model", "--cases=8", "--jobs=1", "--without=large"
    done = cli("kernel", "solutions/mine.py:ModelNew", *flags)
    assert done.returncode == 1 and "model = ModelNew(" in done.stdout, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("folder", "overload"),
    [
        ("add__Tensor", "add.Tensor"),
        ("add___Tensor", "add_.Tensor"),
        ("_log_softmax__default", "_log_softmax.default"),
        ("div__Tensor_mode", "div.Tensor_mode"),
        ("__and____Tensor", "__and__.Tensor"),
        ("relu", "relu.default"),
    ],
)
def test_the_folders_of_backendbench(tmp_path, folder, overload):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / f"{folder}_implementation_v1.py").touch()
    (found,) = find_solutions(tmp_path, None)
    assert (found.problem, found.function) == (f"aten.{overload}", f"{folder}_kernel_impl")


@pytest.mark.parametrize(
    ("names", "code"),
    [(["right", "unjudged"], 0), (["specialized"], 0), (["right", "copied"], 1), (["unjudged"], 3)],
)
def test_the_exit_code(names, code):
    assert exit_code([Grade("s.py", "p.py", name, "") for name in names]) == code


def test_a_reason_stays_text_on_the_page(tmp_path):
    page = render_page([Grade("<b>.py", "p.py", "broken", "</pre><script>")], "", tmp_path)
    assert "<script>" not in page and "<b>" not in page and "&lt;script&gt;" in page
