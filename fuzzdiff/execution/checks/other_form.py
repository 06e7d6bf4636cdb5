"""Judge another form of a call against the plain one, on one side."""

import numpy as np

from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import unpack
from fuzzdiff.execution.checks.forms import (
    FORMS,
    FORMULA,
    NARROWED,
    NESTED,
    is_about_nesting,
    only_nested,
    rows_of,
)
from fuzzdiff.execution.checks.rows import treats_rows_alone
from fuzzdiff.execution.checks.sides import NO_OTHER_WAY, Sides, values_of
from fuzzdiff.execution.exploring import explore
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.targets import Unsupported

_PLAIN = {
    NESTED: "row by row",
    NARROWED: "row by row",
    FORMULA: "by its formula",
    "fused=True": "as with foreach=False",
    "foreach=True": "as with foreach=False",
}


def judge_form(variant: str, case: Case, sides: Sides) -> Verdict:
    side = sides.target
    if not side.target.is_torch or side.target.compiles or not (pair := FORMS[variant](case)):
        raise Unsupported(NO_OTHER_WAY)
    plain, other = pair
    program, is_alike = side.translate(other), other.inputs is plain.inputs and "=" in variant
    # A sparse or nested tensor cannot be read, and has no counterpart to be compared with.
    program = program if is_alike else program.observing({result_of(case.steps[-1].name)})
    (outcome,) = side.run([program])
    if outcome.stop and outcome.stop.kind in ("error", "memory"):  # torch offers few ops in each
        raise Unsupported(NO_OTHER_WAY)
    (explored,) = explore(sides.explorer, [plain._replace(claim=None)])
    if explored.refusal:
        raise Unsupported(NO_OTHER_WAY)
    plain = explored.case._replace(claim=case.claim)
    expected = values_of(side, side.translate(plain), "the plain form")
    if "sparse" in variant and not all(
        np.isfinite(unpack(v)).all() for v in expected.values() if v
    ):
        raise Unsupported(NO_OTHER_WAY)
    verdict = sides.verdict(plain, expected, program, outcome, side)._replace(case=case)
    if (failure := verdict.failure) is None:
        return verdict
    if variant in (NESTED, NARROWED) and not (failure.stop or is_about_nesting(case)):
        if judge_form(variant, only_nested(case), sides).failure:
            raise Unsupported("the nested tensor is wrong before the call")
        whole = case._replace(backward=None, upstream={})
        if not treats_rows_alone(whole, rows_of(case, side), sides.explorer):
            raise Unsupported(NO_OTHER_WAY)
    api = failure.api if is_alike else blamed_step(case).api
    authority = _PLAIN.get(variant, "as with dense tensors")
    return verdict._replace(failure=failure._replace(api=api, authority=authority))
