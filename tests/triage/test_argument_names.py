"""Triggers name a call's arguments as torch does."""

from contextlib import closing

import pytest

from fuzzdiff.case.model import Ref, Step
from fuzzdiff.execution.arguments import named_arguments, overloads_from
from fuzzdiff.execution.lane import Lane
from fuzzdiff.execution.side import Limits

X, Y, MASK = Ref("x"), Ref("y"), Ref("mask")


@pytest.fixture(scope="module")
def overloads():
    with closing(Lane(Limits())) as lane:
        yield overloads_from(lane.explorer())


@pytest.mark.parametrize(
    ("op", "of_function", "of_method", "named"),
    [
        ("add", (X, Y), (X, Y), {"input": X, "other": Y}),
        ("polygamma", (4, X), (X, 4), {"input": X, "n": 4}),
        ("where", (MASK, X, Y), (X, MASK, Y), {"input": X, "condition": MASK, "other": Y}),
    ],
)
def test_a_method_has_the_names_of_its_function(overloads, op, of_function, of_method, named):
    function = Step("z", "function", f"torch.{op}", of_function, {})
    method = Step("z", "method", f"torch.Tensor.{op}", of_method, {})
    assert named_arguments(function, overloads)[0] == named
    assert named_arguments(method, overloads)[0] == named
