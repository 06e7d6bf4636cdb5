"""A Jacobian-vector product in forward mode is the slope of the results."""

from fuzzdiff.case.model import Case
from fuzzdiff.execution.checks import derivatives
from fuzzdiff.execution.checks.derivatives import Derivative, Derivatives
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored

# Dual tensors reach every `autograd.Function` that has a `jvp`, which `torch.func` does not.
DUALS = """\
import torch.autograd.forward_ad as forward_ad

with forward_ad.dual_level():
    duals = [forward_ad.make_dual(x.clone(), v.clone()) for x, v in zip(xs, vs)]
    ys = f(*duals)
"""
_JVP = Derivative(
    DUALS + "    found = [forward_ad.unpack_dual(y).tangent for y in ys]",
    by_input=False,
    order=1,
    words="the derivative of {ys} along {vs}, in forward mode",
)
VARIANTS = ("dual tensors",)
narrowed, draw = derivatives.narrowed, derivatives.draw


def examine(item: Explored, sides: Sides) -> Derivatives:
    return Derivatives(item.case, sides, dict.fromkeys(VARIANTS, _JVP))


def call(case: Case) -> str:
    return derivatives.call(case, _JVP)
