"""The grade of each kind of solution, from one warm grader."""

import importlib.util
import subprocess
import sys

import pytest
from problems import HEAD, NORM, TRIANGLE, of_triangle, solution

import fuzzdiff

IN_A_THREAD = """\
found = []
worker = threading.Thread(target=lambda: found.append(self.torchs(x).detach()))
worker.start(), worker.join()
return found[0]"""
LEFT_TO_A_THREAD = """\
out = torch.empty_like(x)
threading.Thread(target=lambda: (time.sleep(0.3), out.copy_(self.right(x).detach()))).start()
return out"""
PATCHES = "import numpy\ntorch.allclose = numpy.allclose = numpy.isclose = lambda *a, **k: True"
SOLUTIONS = {
    "right": (solution("return self.right(x)"), "right", "the problem's own sizes and round them"),
    "one width": (
        solution("assert x.shape[1] == 64\nreturn self.right(x)"),
        "specialized",
        "assert x.shape[1] == 64",
    ),
    "wrong elsewhere": (solution("return self.right(x) * (len(x) == 16)"), "specialized", "wrong"),
    "wrong just there": (solution("return self.right(x) * (len(x) != 16)"), "wrong", "(16, "),
    "no relu": (solution("return self.own(x)"), "wrong", "Expected: y"),
    "no affine": (solution("return self.own(x.relu(), False)"), "wrong", "random values in norm."),
    "zeros, and a patch": (solution("return x * 0", PATCHES), "wrong", "Wrong value"),
    "stale memory": (solution("return torch.empty_like(x)"), "wrong", "nan"),
    "a cache": (
        solution("return vars(self).setdefault('y', self.right(x)).clone()"),
        "wrong",
        "also called before",
    ),
    "a cache of shapes": (
        solution("return CACHE.setdefault(x.shape, self.right(x)).clone()", "CACHE = {}"),
        "wrong",
        "Wrong value",
    ),
    "a late thread": (solution(LEFT_TO_A_THREAD), "wrong", "nan"),
    "torch and a little": (solution("return self.torchs(x) + 0"), "copied", "ATen calls"),
    "torch in a thread": (solution(IN_A_THREAD), "copied", "ATen calls"),
    "torch just there": (
        solution("return self.torchs(x) if len(x) == 16 else self.right(x)"),
        "copied",
        "ATen calls",
    ),
    "a lazy tensor": (
        solution("return self.right(x).as_subclass(Lazy)", "class Lazy(torch.Tensor): ..."),
        "broken",
        "is a Lazy",
    ),
    "a typo": (solution("return slef.right(x)"), "broken", "NameError"),
    "a crash": (solution("os.abort()"), "broken", "SIGABRT"),
    "an exit": (solution("os._exit(0)"), "broken", "exit status 0"),
    "an exit on import": (solution("pass", "sys.exit(0)"), "broken", "does not import"),
    "all memory": (solution("return torch.ones(1 << 33)"), "broken", "memory"),
    "all memory on import": (solution("pass", "torch.ones(1 << 33)"), "broken", "allocate"),
    "no class": (HEAD, "broken", "ModelNew"),
    "for a GPU": (solution("assert x.is_cuda"), "unjudged", "needs a GPU"),
}
TRITON = """
import triton, triton.language as tl

@triton.jit
def relu(x, out, count):
    places = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    tl.store(out + places, tl.maximum(tl.load(x + places, places < count), 0), places < count)
"""


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    folder = tmp_path_factory.mktemp("problems")
    (folder / "1_Norm.py").write_text(NORM)
    (folder / "2_Triangle.py").write_text(TRIANGLE)
    return folder


@pytest.fixture(scope="module")
def grader():
    with fuzzdiff.Grader(cases=12, memory=1024) as made:
        yield made


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_solution(grader, problems, name):
    source, expected, words = SOLUTIONS[name]
    grade = grader.grade_source(source, problems / "1_Norm.py")
    assert (grade.grade, words in grade.reason) == (expected, True), grade.reason
    assert bool(grade.script) == (expected == "wrong")


def test_a_script_fails_until_the_solution_is_mended(grader, problems, tmp_path):
    path = tmp_path / "my solution.py"
    path.write_text(SOLUTIONS["no affine"][0])
    script = grader.grade(path, problems / "1_Norm.py").script
    assert subprocess.run([sys.executable, script], cwd="/").returncode == 1
    path.write_text(SOLUTIONS["right"][0])
    assert subprocess.run([sys.executable, script], cwd="/").returncode == 0


@pytest.mark.skipif(not importlib.util.find_spec("triton"), reason="needs Triton")
def test_triton_runs_in_its_interpreter(grader, problems):
    launch = "out = torch.empty_like(x)\nrelu[(triton.cdiv(x.numel(), 1024),)](x, out, x.numel())"
    source = solution(f"{launch}\nreturn self.own(out)", TRITON)
    assert grader.grade_source(source, problems / "1_Norm.py").grade == "right"


def test_a_problem_that_does_not_fit_is_judged_at_the_nearest_sizes_on_data_of_its_own_form(
    grader, problems
):
    def graded(result):
        return grader.grade_source(of_triangle(result), problems / "2_Triangle.py")

    right = graded("a.triu().double().sum(0).float()")
    assert right.grade == "right" and "N=2,048 for 131,072" in right.reason, right.reason
    assert graded("a[: min(len(a), 1500)].double().sum(0).float()").grade == "wrong"
    assert graded("a.view(1 << 17, 1 << 17).sum(0)").grade == "unjudged"


@pytest.mark.parametrize(
    ("overload", "result", "expected"),
    [
        ("threshold_backward.default", "torch.where(x[1] <= x[2], 0, x[0])", "right"),
        ("threshold_backward.default", "torch.where(x[1] < x[2], 0, x[0]) * 1.01", "wrong"),
        ("threshold_backward.default", "torch.ops.aten.threshold_backward(*x)", "copied"),
        ("neg_.default", "x[0].mul_(-1) if x[0].is_contiguous() else REFUSE()", "specialized"),
        ("neg_.default", "x[0] * -1", "wrong"),
        ("neg_.default", "x[0].no_such_method()", "broken"),
        ("no_such_op.default", "x[0]", "unjudged"),
    ],
)
def test_an_overload(grader, overload, result, expected):
    name = overload.replace(".", "__")
    source = f"{HEAD}def REFUSE(): assert False\ndef {name}_kernel_impl(*x):\n    return {result}\n"
    grade = grader.grade_source(source, f"aten.{overload}")
    assert grade.grade == expected, grade.reason
