"""Add verdicts to a tally."""

from collections.abc import Iterator

from fuzzdiff.case.findings import Tally
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.targets import gpu

WRONG = "wrong"


def count(verdict: Verdict, tally: Tally) -> None:
    case = verdict.case
    tally.apis.update([step.api for step in case.all_steps()])
    tally.support.update(cell for cell in support_cells(verdict) if not cell.endswith(WRONG))
    if _is_refused(verdict):
        tally.unsupported[verdict.reason] += 1
        is_small = case.total_elements <= LISTED_UP_TO and not case.claim
        tally.starved += is_small and gpu.is_out_of_memory(verdict.stop)
        tally.lost += verdict.failure is not None
        return
    tally.compared += 1
    tally.failed += verdict.failure is not None
    tally.backward += bool(case.upstream)
    tally.ambiguous += verdict.ambiguous
    tally.excused.update(verdict.excuses)
    tally.elements += verdict.elements
    tally.imprecise += verdict.imprecision > 0
    if verdict.imprecision > tally.worst_imprecision:
        tally.worst_imprecision = min(verdict.imprecision, 1e300)
        tally.worst_values = verdict.imprecise_values
    tally.dtypes[case.dtype] += 1
    tally.without_float64 += verdict.without_float64
    tally.delegated += verdict.is_delegated is True
    is_own = verdict.is_delegated is False or bool(verdict.failure and not verdict.stop)
    tally.own_work += is_own and bool(verdict.elements or case.licence.writes)


def _is_refused(verdict: Verdict) -> bool:
    failure = verdict.failure
    return verdict.status == "unsupported" or (failure is not None and failure.kind == "lost")


def count_refusal(verdict: Verdict, is_example: bool, is_ragged: bool, tally: Tally) -> None:
    """An author who chooses the target's limits could pass by refusing what is hard."""
    kinds = ["cases", *["backward passes"] * bool(verdict.case.upstream)]
    if is_example:
        tally.example_refusal = verdict.reason
    elif is_ragged:
        kinds.append("calls at sizes that fill no block")
    tally.asked.update(kinds)
    tally.refused.update(kinds if _is_refused(verdict) else ())


def support_cells(verdict: Verdict) -> Iterator[str]:
    """Keys of `Tally.support`. Only a single call with no check says what its op can do."""
    case, failure = verdict.case, verdict.failure
    if case.claim or case.is_program:
        return
    api, is_refused = blamed_step(case).api, _is_refused(verdict)
    if not (is_refused or failure):
        outcome = "delegated" if verdict.is_delegated else "right"
        yield f"{api} {case.dtype} forward {outcome}"
        if case.upstream:
            yield f"{api} {case.dtype} backward {outcome}"
        return
    in_backward = failure.in_backward if failure else verdict.stopped_in_backward
    if in_backward:
        yield f"{api} {case.dtype} forward right"
    api, outcome = (failure.api, WRONG) if failure and not is_refused else (api, "unsupported")
    yield f"{api} {case.dtype} {'backward' if in_backward else 'forward'} {outcome}"
