"""Inductor's kernels of many programs, built at once."""

from contextlib import closing

import numpy as np
import pytest
import sympy

from fuzzdiff.case.model import Backward, Case, Input, Ref, Step
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits

pytestmark = pytest.mark.modes
X, T = Ref("x"), Ref("t")
# Counts the runs of the C++ compiler, and spoils each kernel that has a tangent.
WATCHING = """
from torch._inductor import cpp_builder
from torch._inductor.codegen.cpp import CppOverrides

builds, build = [], cpp_builder.run_compile_cmd
cpp_builder.run_compile_cmd = lambda command, cwd: (builds.append(command), build(command, cwd))
CppOverrides.tan = staticmethod(lambda x: f"misspelt({x})")
"""


def program(api, *args):
    x = Input("x", "float32", np.array([0.5], "float32"), requires_grad=True)
    steps = Step("t", "function", api, (X, *args)), Step("y", "function", "torch.mul", (T, X))
    return Case((x,), steps, backward=Backward(("y",)), returns=("y",))


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quick")
    (folder / "watching.py").write_text(WATCHING)
    with closing(Lane(Limits())) as lane:
        lane.environment["PYTHONPATH"] = str(folder)
        yield lane.judge(Pairing("torch", "torch:compile,setup=watching", "cpu"))


def builds(judge):
    return int(judge.target.evaluate("len(__import__('watching').builds)"))


def test_one_build_serves_the_forward_and_backward_passes_of_a_batch(judge):
    unseen = float(np.random.default_rng().random())  # so that no cache on disk has this kernel
    cases = [program("torch.sin"), program("torch.cos"), program("torch.add", unseen)]
    before = builds(judge)
    assert [verdict.failure for verdict in judge(cases)] == [None] * 3
    assert builds(judge) - before == 1


def test_a_kernel_that_does_not_compile_fails_as_it_does_for_a_user_and_spoils_no_other(judge):
    spoilt, sound = judge([program("torch.tan"), program("torch.exp")])
    assert sound.status == "passed"
    assert spoilt.failure.symptom == judge([program("torch.tan")])[0].failure.symptom
    assert "CppCompileError" in spoilt.failure.symptom.detail
    assert "quick" not in str(spoilt.program.lines)


def test_the_full_build_never_takes_a_graph_of_the_quick_one(judge):
    case = program("torch.sub", float(np.random.default_rng().random()))
    judge.quickly(explore(judge.explorer, [case]))
    before = builds(judge)
    assert judge([case])[0].status == "passed"
    assert builds(judge) > before


def test_only_what_sympy_would_leave_alone_is_not_simplified():
    from fuzzdiff.worker.quick_inductor import _simplified

    a, b = sympy.symbols("a b", integer=True)
    for index in 16 * a + 4 * b + 4, 3 - a, a * b + a, (a + 1) ** 2 - a**2, a / 2 + b / 2:
        assert _simplified(index) == sympy.simplify(index)
