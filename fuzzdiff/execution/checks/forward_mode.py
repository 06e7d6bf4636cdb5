"""A Jacobian-vector product in forward mode is the slope of the results."""

from fuzzdiff.case.model import Case, Claim
from fuzzdiff.execution.checks.derivatives import Derivative, differentiable, judge_derivative
from fuzzdiff.execution.checks.derivatives import narrowed as narrowed
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored
from fuzzdiff.oracle.finite_differences import Line
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, Source
from fuzzdiff.targets import Target

# Dual tensors reach every `autograd.Function` that has a `jvp`, which `torch.func` does not.
DUALS = """\
import torch.autograd.forward_ad as forward_ad

with forward_ad.dual_level():
    duals = [forward_ad.make_dual(x.clone(), v) for x, v in zip(xs, vs)]
    ys = f(*duals)
"""
_JVP = Derivative(
    DUALS + "    found = [forward_ad.unpack_dual(y).tangent for y in ys]", False, Line.slope
)


def draw(source: Source, chooser: Chooser, target: Target) -> Case:
    return differentiable(source, chooser)._replace(claim=Claim("forward-mode", "dual tensors"))


def judge(item: Explored, sides: Sides) -> Verdict:
    return judge_derivative(item.case, _JVP, sides)
