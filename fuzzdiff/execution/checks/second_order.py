"""Second derivatives, in each nesting of forward and reverse mode, are the slope of the first.

The loss is not linear in the results, so that the gradient of an upstream gradient counts too.
"""

from fuzzdiff.case.model import Case, Claim
from fuzzdiff.execution.checks.derivatives import LOSS, Derivative, differentiable, judge_derivative
from fuzzdiff.execution.checks.derivatives import narrowed as narrowed
from fuzzdiff.execution.checks.forward_mode import DUALS
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored
from fuzzdiff.oracle.finite_differences import Line
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, Source
from fuzzdiff.targets import Target

_REVERSE_OVER_REVERSE = f"""\
ys = f(*xs)
{LOSS}
first = {{grad}}(loss, list(xs), create_graph=True, allow_unused=True)
along = sum((g * v).sum() for g, v in zip(first, vs) if g is not None)
found = {{grad}}(along, list(xs), allow_unused=True)"""
_FORWARD_OVER_REVERSE = f"""{DUALS}\
    {LOSS}
    first = {{grad}}(loss, duals, create_graph=True, allow_unused=True)
    found = [g if g is None else forward_ad.unpack_dual(g).tangent for g in first]"""
_REVERSE_OVER_FORWARD = f"""{DUALS}\
    {LOSS}
    along = forward_ad.unpack_dual(loss).tangent
found = {{grad}}(along, xs, allow_unused=True)"""
_FORWARD_OVER_FORWARD = """\
import torch

found = torch.func.jvp(lambda *xs: torch.func.jvp(f, xs, vs)[1], xs, vs)[1]"""
_NESTINGS = {
    "reverse over reverse": Derivative(_REVERSE_OVER_REVERSE, True, Line.slope),
    "forward over reverse": Derivative(_FORWARD_OVER_REVERSE, True, Line.slope),
    "reverse over forward": Derivative(_REVERSE_OVER_FORWARD, True, Line.slope),
    "forward over forward": Derivative(_FORWARD_OVER_FORWARD, False, Line.curvature),
}


def draw(source: Source, chooser: Chooser, target: Target) -> Case:
    case = differentiable(source, chooser)
    offered = [n for n in _NESTINGS if not target.claims.isdisjoint((n, "second-order"))] or [
        *_NESTINGS
    ]
    nesting = offered[chooser.option("nesting#", len(offered), 0, (2, 1, 1, 1)[: len(offered)])]
    return case._replace(claim=Claim("second-order", nesting))


def judge(item: Explored, sides: Sides) -> Verdict:
    assert item.case.claim is not None
    return judge_derivative(item.case, _NESTINGS[item.case.claim.variant], sides)
