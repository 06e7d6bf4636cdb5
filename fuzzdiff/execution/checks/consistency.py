"""A side agrees with itself where the answer cannot change, and does not die of a valid call."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from fuzzdiff.case.dtypes import HALVES
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Outcome, Program, Values
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.checks import wider
from fuzzdiff.execution.checks.forms import FORMS
from fuzzdiff.execution.checks.noise import is_rounding
from fuzzdiff.execution.checks.other_form import judge_form
from fuzzdiff.execution.checks.rows import by_rows, treats_rows_alone
from fuzzdiff.execution.checks.sides import (
    FAILS_ANYWAY,
    NO_OTHER_WAY,
    Edited,
    Sides,
    death,
    is_same,
    values_of,
)
from fuzzdiff.execution.exploring import Explored, forward_only
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle import arbiter
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.variants import contiguous, widen
from fuzzdiff.oracle.verdict import Failure, Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.sampling.data import PROFILE_WEIGHTS
from fuzzdiff.targets import Unsupported
from fuzzdiff.targets.torch_spelling import describe

LAYOUT, WIDER, ROWS = "contiguous inputs", "float64", "one row at a time"
THREADS, SCALAR, EXACT = "one thread", "no vector instructions", "mpmath"
VARIANTS = (WIDER, SCALAR, LAYOUT, ROWS, THREADS, EXACT, *FORMS)
# A kernel's paths part at rare values, so ordinary data gets a third of its usual share.
_PROFILES = tuple((PROFILE_WEIGHTS | {"ordinary": 12, "positive": 4, "any size": 12}).items())


def narrowed(space: InputSpace) -> InputSpace:
    return replace(space, profile_weights=_PROFILES, even=True, strided_share=0.5)


def draw(source: Source, chooser: Chooser) -> Case:
    case = source.draw(chooser)
    # Ties and random draws may go another way in each, and only gradients would show it.
    return forward_only(case) if case.check else case


def examine(item: Explored, sides: Sides) -> Callable[[str], Verdict]:
    case, reference = item.case, sides.reference
    if item.stop:
        verdict = death(case, sides, "torch")
        return lambda variant: verdict
    target, other = _Ways(case, sides), _Ways(case, sides.testing(reference))
    if reference is not sides.explorer and other.dies:
        verdict = death(case, sides, "reference")
        return lambda variant: verdict
    if target.outcome.stop and not target.dies:
        raise Unsupported(FAILS_ANYWAY)

    def judge(variant: str) -> Verdict:
        if target.dies:
            return sides([case._replace(claim=None)])[0]
        if variant in FORMS:
            return judge_form(variant, case, sides)
        verdict = target.judge(variant)
        # Judging a target passes over a reference that misreads strides. Here that is a finding.
        is_next = variant == LAYOUT and not verdict.failure and not is_same(sides.target, reference)
        if is_next and not other.outcome.stop and (own := other.judge(LAYOUT)).failure:
            return own._replace(failure=own.failure._replace(side="reference"))
        return verdict

    return judge


def call(case: Case) -> str:
    form = FORMS.get(case.claim.variant if case.claim else "")
    return describe(pair[1] if form and (pair := form(case)) else case)


class _Ways:
    """One side's answer to a case, and its answers by other ways."""

    def __init__(self, case: Case, sides: Sides) -> None:
        self._asked, self._sides, self._side = case, sides, sides.target

    @cached_property
    def _case(self) -> Case:
        """With the side's own dtypes. Under autocast, they say how coarsely it rounds."""
        values, results = self.outcome.values, self._asked.results
        own = {key: values.get(parse_observed(key)) for key in results}
        halves = {
            k: results[k]._replace(dtype=v[0]) for k, v in own.items() if v and v[0] in HALVES
        }
        return self._asked._replace(results={**results, **halves})

    @cached_property
    def _program(self) -> Program:
        return self._side.translate(self._asked)

    @cached_property
    def outcome(self) -> Outcome:
        return self._side.run([self._program])[0]

    @property
    def dies(self) -> bool:
        return self.outcome.stop is not None and self.outcome.stop.kind in ("crash", "hang")

    def judge(self, variant: str) -> Verdict:
        verdict = {
            WIDER: self._in_float64,
            SCALAR: self._without_vectors,
            LAYOUT: self._contiguous,
            ROWS: self._by_rows,
            THREADS: self._on_one_thread,
            EXACT: self._by_arbiter,
        }[variant]()
        failure = verdict.failure
        if failure is None or variant == EXACT:
            return verdict
        if arbiter.at_fault(self._case, failure) == "reference":
            raise Unsupported(f"it is with {variant} that the result is wrong")
        return verdict._replace(failure=failure._replace(authority=f"as with {variant}"))

    def _against(self, other: Reference, expected: Values | None = None) -> Verdict:
        if expected is None:
            expected = values_of(other, other.translate(self._case), "the other way")
        return self._sides.verdict(self._case, expected, self._program, self.outcome, other)

    def _contiguous(self) -> Verdict:
        if not self._is_strided or has_trait(self._case, "strided"):
            raise Unsupported(NO_OTHER_WAY)
        return self._against(Edited(self._side, contiguous))

    def _on_one_thread(self) -> Verdict:
        if self._case.largest_tensor <= LISTED_UP_TO or self._side.device != "cpu":
            raise Unsupported(NO_OTHER_WAY)
        return self._against(self._side.on_one_thread())

    def _without_vectors(self) -> Verdict:
        side, start = self._side, self._sides.without_vectors
        is_eager_torch = side.target.is_torch and not side.target.compiles
        if start is None or side.device != "cpu" or not is_eager_torch:
            raise Unsupported(NO_OTHER_WAY)
        return self._unless_rounding(self._against(start(side)))

    def _in_float64(self) -> Verdict:
        case, wide = self._case, Edited(self._side, widen)
        if not wider.applies(case):
            raise Unsupported(NO_OTHER_WAY)
        values = values_of(wide, wide.translate(case), "in float64, it")
        if wider.is_lost(case, values):
            raise Unsupported("its complex arithmetic overflows in float64 too")
        rounded = wider.rounded_like(values, self.outcome.values)
        return self._unless_rounding(self._against(wide, rounded))

    def _unless_rounding(self, verdict: Verdict) -> Verdict:
        """The other way may round far less, and so set too fine a measure."""
        failure = verdict.failure
        if not (failure and failure.difference and is_rounding(self._case, failure, self._side)):
            return verdict
        passed, excess = verdict._replace(status="passed", failure=None), failure.difference.excess
        if math.isinf(excess):  # a rounding error decides whether it overflows
            return passed._replace(ambiguous=int(failure.difference.wrong.sum()))
        if self._sides.strict:
            return verdict._replace(failure=failure._replace(is_imprecise=True))
        return passed._replace(imprecision=excess)

    @property
    def _is_strided(self) -> bool:
        return any(tensor.layout != "contiguous" for tensor in self._case.inputs)

    def _by_rows(self) -> Verdict:
        if self._is_strided:  # rows are contiguous, and would be blamed for a defect of strides
            raise Unsupported(NO_OTHER_WAY)
        case = forward_only(self._case)
        ways = [] if case.check or self._side.target.compiles else by_rows(case, self._side)
        for apart in ways:
            ((joined, stop),) = apart.run([apart.translate(case)])
            if stop or not joined or not all(joined.values()):
                continue
            actual = Outcome({k: v for k, v in self.outcome.values.items() if k.role != "gradient"})
            is_equal = all(actual.values.get(key) == packed for key, packed in joined.items())
            if is_equal or treats_rows_alone(case, apart, self._sides.explorer):
                program, expected = self._side.translate(case), actual.values | joined
                return self._sides.verdict(case, expected, program, actual, apart)
        raise Unsupported(NO_OTHER_WAY)

    def _by_arbiter(self) -> Verdict:
        case = self._case
        judged = arbiter.judge(case, self.outcome.values)
        if judged is None:
            raise Unsupported(NO_OTHER_WAY)
        key, dtype, found = judged
        verdict = Verdict("passed", case, program=self._program, elements=1)
        if not found.wrong.any():
            return verdict
        api = blamed_step(case).api
        failure = Failure("value", api, key, dtype, dtype, found, authority=arbiter.AUTHORITY)
        return verdict._replace(status="failed", failure=failure)
