"""Second derivatives, in each nesting of forward and reverse mode, are the slope of the first."""

from fuzzdiff.case.model import Case
from fuzzdiff.execution.checks import derivatives
from fuzzdiff.execution.checks.derivatives import LOSS, Derivative, Derivatives
from fuzzdiff.execution.checks.forward_mode import DUALS
from fuzzdiff.execution.checks.sides import Sides
from fuzzdiff.execution.exploring import Explored

# Unlike `grad`, `backward` reaches the node by which `once_differentiable` declares its limit.
_BACKWARD = """\
if getattr(along, "requires_grad", False):
    along.backward()
found = [x.grad for x in xs]"""
_REVERSE_OVER_REVERSE = f"""\
ys = f(*xs)
{LOSS}
first = {{grad}}(loss, xs, create_graph=True{{unused}})
along = sum({{dot}} for g, v in zip(first, vs) if g is not None)
{_BACKWARD}"""
_FORWARD_OVER_REVERSE = f"""{DUALS}\
    {LOSS}
    first = {{grad}}(loss, duals, create_graph=True, allow_unused=True)
    found = [g if g is None else forward_ad.unpack_dual(g).tangent for g in first]"""
_REVERSE_OVER_FORWARD = f"""{DUALS}\
    {LOSS}
    along = forward_ad.unpack_dual(loss).tangent
{_BACKWARD}"""
_FORWARD_OVER_FORWARD = """\
from torch.func import jvp


def along(g):
    return lambda *at: jvp(g, at, tuple(v.clone() for v in vs))[1]


found = along(along(f))(*(x.clone() for x in xs))"""
_HESSIAN = "the Hessian of loss times {vs}, by "
_NESTINGS = {
    name: Derivative(source, True, 1, _HESSIAN + name)
    for name, source in {
        "reverse over reverse": _REVERSE_OVER_REVERSE,
        "forward over reverse": _FORWARD_OVER_REVERSE,
        "reverse over forward": _REVERSE_OVER_FORWARD,
    }.items()
}
_NESTINGS["forward over forward"] = Derivative(
    _FORWARD_OVER_FORWARD, False, 2, "the second derivative of {ys} along {vs}, by jvp of jvp"
)
VARIANTS = tuple(_NESTINGS)
narrowed, draw = derivatives.narrowed, derivatives.draw


def examine(item: Explored, sides: Sides) -> Derivatives:
    return Derivatives(item.case, sides, _NESTINGS)


def call(case: Case) -> str:
    assert case.claim is not None
    return derivatives.call(case, _NESTINGS[case.claim.variant])
