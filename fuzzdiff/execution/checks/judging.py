"""Judge a case that has a claim, and say which side a failure belongs to."""

from fuzzdiff.execution.checks import CHECKS
from fuzzdiff.execution.checks.sides import FAILS_ANYWAY, Sides, is_same
from fuzzdiff.execution.exploring import Explored
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.targets import Unsupported


def judge_claim(item: Explored, sides: Sides) -> Verdict:
    verdict = _first_failure(item, sides)
    failure, case = verdict.failure, verdict.case
    if failure is None or failure.claim is None or failure.side != "target":
        return verdict
    if failure.claim.name == "invalid" or is_same(sides.target, sides.explorer):
        return verdict
    if failure.claim.name != "self":
        # A wrong first derivative makes a wrong second one, and is a finding already.
        (plain,) = sides([case._replace(claim=None)])
        if plain.failure is not None and not plain.failure.is_imprecise:
            return Verdict("unsupported", case, FAILS_ANYWAY)
    if sides.target.target.is_torch:
        # A target that is built on torch inherits torch's defects.
        own = _first_failure(item._replace(case=case), sides.testing(sides.explorer))
        if own.failure and own.failure.symptom == failure.symptom:
            return own._replace(failure=own.failure._replace(side="torch"))
    return verdict


def _first_failure(item: Explored, sides: Sides) -> Verdict:
    case, claim = item.case, item.case.claim
    assert claim is not None
    check, expressible = CHECKS[claim.name], sides.target.target.claims
    variants = [
        variant
        for variant in check.VARIANTS
        if claim.variant in ("", variant) and not expressible.isdisjoint((claim.name, variant))
    ]
    if not variants:
        return Verdict("unsupported", case, f"it cannot express the check {claim.name}")
    try:
        judge = check.examine(item, sides)
    except Unsupported as limit:
        return Verdict("unsupported", case, str(limit))
    # Each comes first in some cases, so that a known failure of one hides none of another.
    start = case.seed % len(variants)
    passed, reasons = [], []
    for variant in variants[start:] + variants[:start]:
        try:
            verdict = judge(variant)
        except Unsupported as limit:
            verdict = Verdict("unsupported", case, str(limit))
        if verdict.failure is not None:
            return _under(verdict, variant)
        if verdict.status == "passed":
            passed.append(verdict)
        else:
            reasons.append(verdict.reason)
    if not passed:
        return Verdict("unsupported", case, reasons[0])
    return max(passed, key=lambda verdict: (verdict.imprecision, verdict.elements))


def _under(verdict: Verdict, variant: str) -> Verdict:
    """A check drops the claim from a failure that needs none."""
    case, failure = verdict.case, verdict.failure
    assert failure is not None
    if case.claim is None:
        return verdict
    is_of_any_variant = case.claim.name == "self" and failure.stop is not None
    claim = case.claim._replace(variant="" if is_of_any_variant else case.claim.variant or variant)
    return verdict._replace(case=case._replace(claim=claim), failure=failure._replace(claim=claim))
