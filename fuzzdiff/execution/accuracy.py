"""`log(1 + x)` is only imprecise in most formulas, and is a wrong `log1p`."""

from fuzzdiff.case.model import Case
from fuzzdiff.execution import delegation
from fuzzdiff.execution.exploring import forward_only
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.records import op_of
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.verdict import Failure


def loses_what_it_exists_for(case: Case, imprecision: Failure, reference: Side) -> bool:
    found, precision, op = imprecision.difference, precision_of(case), op_of(imprecision.api)
    if imprecision.kind != "value" or found is None or case.claim:
        return False
    if found.excess <= precision.tolerated / precision.precise:
        return False
    if "opaque" in op.traits:  # it is the op that its reference ends in
        (calls,) = delegation.aten_calls([forward_only(case)], reference)
        (last,) = delegation.computing(calls or [])[-1:] or [""]
        name = delegation.name_of(last).removeprefix("special_").removesuffix("_forward")
        op = op_of(f"torch.{name}")
    return "accurate" in op.traits
