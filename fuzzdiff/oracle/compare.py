"""Find the first thing that differs between two outcomes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from fuzzdiff.case.dtypes import HALVES
from fuzzdiff.case.findings import Kind
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import (
    COMPARED,
    DRAWN_ALIKE,
    KEEPS_SAVED,
    SAME_DRAW,
    Observed,
    result_of,
)
from fuzzdiff.case.outcome import BACKWARD, Outcome, Packed, Program, Stop, Values
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import op_of
from fuzzdiff.ops.writes import writes_in_place
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.reruns import Reference, Reruns
from fuzzdiff.oracle.stepwise import isolated
from fuzzdiff.oracle.tensors import TensorJudge, derived_values
from fuzzdiff.oracle.verdict import Failure

_KINDS_OF_INVARIANTS: dict[str, Kind] = {
    COMPARED: "value",
    DRAWN_ALIKE: "value",
    SAME_DRAW: "grad",
    KEEPS_SAVED: "grad",
}


@dataclass
class Compared:
    failure: Failure | None = None
    imprecision: Failure | None = None  # the worst value that is imprecise and not wrong
    ambiguous: int = 0  # elements passed over, of gradients and state too
    elements: int = 0  # of results that were judged
    without_float64: bool = False
    excuses: set[str] = field(default_factory=set)


def measured_together(
    runs: Mapping[int, tuple[Case, Values, Outcome]], reference: Reference
) -> dict[int, TensorJudge]:
    """For `compare`, of those small cases that differ. Their first reruns are made in one batch."""
    judges = {
        position: TensorJudge(case, expected, actual.values, reference)
        for position, (case, expected, actual) in runs.items()
        if not (actual.stop or case.check or actual.values == expected)
        and case.largest_tensor <= LISTED_UP_TO
    }
    with np.errstate(all="ignore"):
        Reruns.begin_together([j.reruns for j in judges.values() if j.needs_reruns], reference)
    return judges


def compare(
    case: Case,
    expected: Values,
    actual: Outcome,
    program: Program,
    reference: Reference,
    by_step: bool = True,
    end_to_end: TensorJudge | None = None,
) -> Compared:
    """With `by_step`, the results that the target shows are what its later steps were given."""
    compared = Compared()
    if "values" not in case.licence.lenient:
        results = (packed for key, packed in actual.values.items() if key.role == "result")
        compared.elements = sum(math.prod(packed[1]) for packed in results if packed)
    if actual.stop is None and actual.values == expected:
        return compared
    with np.errstate(all="ignore"):
        end_to_end = end_to_end or TensorJudge(case, expected, actual.values, reference)
        comparison = _Comparison(
            case, expected, actual.values, reference, by_step, end_to_end, compared
        )
        compared.failure = comparison.first_failure(program, actual.stop)
    if compared.failure is None and actual.stop is not None:
        compared.failure = stopped(case, program, actual.stop)
    return compared


def stopped(case: Case, program: Program, stop: Stop) -> Failure:
    owner = program.owners[min(stop.line, len(program.owners) - 1)]
    named = next((step for step in case.steps if step.name == owner and step.api), None)
    kind: Kind = "crash" if stop.kind == "memory" else stop.kind
    if named is not None and case.is_recorded and named.member == "backward":
        named = blamed_step(case, named.name)
    api = (named or blamed_step(case)).api
    return Failure(kind, api, stop=stop, in_backward=owner == BACKWARD)


class _Comparison:
    def __init__(
        self,
        case: Case,
        expected: Values,
        actual: Values,
        reference: Reference,
        by_step: bool,
        end_to_end: TensorJudge,
        compared: Compared,
    ) -> None:
        self._case, self._expected, self._actual = case, expected, actual
        self._reference, self._by_step, self._compared = reference, by_step, compared
        self._checked = result_of(case.steps[-1].name) if case.check else None
        self._end_to_end = end_to_end
        self._open_steps: set[str] = set()  # whose results have several right answers

    def first_failure(self, program: Program, stop: Stop | None) -> Failure | None:
        expected, actual = self._expected, self._actual
        if stop is not None and not actual:
            return None
        for _, key in program.lines[: stop.line if stop else None]:
            if key is None:
                continue
            packed = expected.get(key)
            if packed is not None and packed == actual.get(key):
                continue
            imprecision = self._compared.imprecision
            failure = self._compare_observed(key)
            differs = failure or self._compared.imprecision is not imprecision
            if differs and key.role == "result" and _was_compared(key.name) in actual:
                self._compared.imprecision = imprecision
                self._open_steps.add(key.name)  # the user's own function has called it right
            elif failure:
                return failure
        return None

    def _compare_observed(self, observed: Observed) -> Failure | None:
        expected, actual = self._expected, self._actual
        if observed.role == "invariant":
            held = actual.get(observed)
            complaint = held[2].decode() if held and held[0] == "str" else False
            if held and any(held[2]) and not complaint:
                return None
            failure = self._failure("state", observed, True, complaint)
            return failure._replace(kind=_KINDS_OF_INVARIANTS.get(observed.invariant, "state"))
        keys = [observed]
        if observed not in expected or observed not in actual:
            keys = [key for key in expected if key.whole == observed]
            theirs = [key for key in actual if key.whole == observed]
            if not any(expected[key] for key in keys) and observed.role != "gradient":
                return None  # no tensor: an optimizer, or None
            if keys and keys != theirs:
                outlines = _outline(expected, keys), _outline(actual, theirs)
                return self._failure("shape", observed, *outlines)
        for key in keys:
            if mistyped := self._compare_types(key, expected[key], actual.get(key)):
                return mistyped
        keys = [
            key
            for key in keys
            if expected[key] != actual[key] and (expected[key] or key.role == "gradient")
        ]
        if not {"values", "draws"}.isdisjoint(self._case.licence.lenient) or not keys:
            return None
        if observed == self._checked:
            return self._compare_by_property(keys)
        if alone := self._judge_of_step(observed, keys):
            return self._compare_values(keys, alone, frozenset())
        return self._compare_values(keys, self._end_to_end, frozenset(self._open_steps))

    def _failure(
        self,
        kind: Kind,
        key: Observed,
        expected: object,
        actual: object,
        found: Difference | None = None,
    ) -> Failure:
        is_gradient = key.role == "gradient"
        kind = "grad" if is_gradient else kind if key.role == "result" else "state"
        step = blamed_step(self._case, None if is_gradient else key.variable)
        return Failure(kind, step.api, key, expected, actual, found, in_backward=is_gradient)

    def _compare_types(
        self, key: Observed, ours: Packed | None, theirs: Packed | None
    ) -> Failure | None:
        if ours is None or theirs is None:
            # No gradient and a gradient of zeros say the same.
            if ours is None or key.role == "gradient":
                return None
            return self._failure("shape", key, ours[1], None)
        if ours[1] != theirs[1]:
            return self._failure("shape", key, ours[1], theirs[1])
        if ours[0] != theirs[0] and "dtypes" not in self._case.licence.lenient:
            statistics = op_of(blamed_step(self._case, key.variable).api).statistics
            is_kept_wide = ours[0] in HALVES and theirs[0] == "float32"
            if not (is_kept_wide and key.item[:1] in [(i,) for i in statistics]):
                return self._failure("dtype", key, ours[0], theirs[0])
        return None

    def _judge_of_step(self, observed: Observed, keys: list[Observed]) -> TensorJudge | None:
        """One that judges a step on the inputs that the target gave it, where that can be done."""
        if not self._by_step or observed.role != "result":
            return None
        if all(map(self._end_to_end.is_close, keys)):
            return None
        if (alone := isolated(self._case, observed.name, self._actual)) is None:
            return None
        ((values, stop),) = self._reference.run([self._reference.translate(alone)])
        expected = {key: values.get(key) for key in keys}
        if stop or _outline(expected, keys) != _outline(self._actual, keys):
            return None
        return TensorJudge(alone, expected, self._actual, self._reference)

    def _compare_by_property(self, keys: list[Observed]) -> Failure | None:
        case, open_steps = self._case, frozenset(self._open_steps)
        expected = derived_values(case, self._expected)
        try:
            actual = derived_values(case, self._actual)
        except (ValueError, IndexError, np.linalg.LinAlgError):
            # Too far from a right answer for the property to be computed.
            return self._compare_values(keys, self._end_to_end, open_steps)
        for key, ours in expected.items():
            if ours and (theirs := actual.get(key)) and ours[1] != theirs[1]:
                return self._failure("shape", key, ours[1], theirs[1])
        judge = TensorJudge(case, expected, actual, self._reference)
        failure = self._compare_values(list(expected), judge, open_steps)
        # Gradients are comparable only where both sides happened on the same answer; an input
        # that was overwritten with the answer has just been judged.
        tolerance = precision_of(case).epsilon ** 0.5
        are_same = (_is_same_answer(*self._end_to_end.pair(key), tolerance) for key in keys)
        if writes_in_place(case.steps[-1]) or not all(are_same):
            self._open_steps.add(case.steps[-1].name)
        return failure

    def _compare_values(
        self, keys: list[Observed], judge: TensorJudge, open_steps: frozenset[str]
    ) -> Failure | None:
        compared = self._compared
        for key in keys:
            wrong, imprecise, ambiguous, excuses = judge.judge(key, open_steps)
            compared.without_float64 |= judge.lacks_float64
            if wrong is not None:
                return self._failure("value", key, *judge.dtypes(key), wrong)
            compared.ambiguous += ambiguous
            compared.excuses |= excuses
            if key.role == "result" and ambiguous:
                compared.elements = max(0, compared.elements - ambiguous)
                self._open_steps.add(key.name)
            worst = compared.imprecision and compared.imprecision.difference
            if imprecise is not None and (not worst or imprecise.excess > worst.excess):
                failure = self._failure("value", key, *judge.dtypes(key), imprecise)
                compared.imprecision = failure._replace(is_imprecise=True)
        return None


def _was_compared(step: str) -> Observed:
    return Observed("invariant", COMPARED, (step,))


def _is_same_answer(expected: np.ndarray, actual: np.ndarray, tolerance: float) -> bool:
    is_inexact = expected.dtype.kind in "fc"
    return np.allclose(expected, actual, tolerance if is_inexact else 0, 0, equal_nan=True)


def _outline(values: Values, keys: list[Observed]) -> list[tuple[int, ...] | None]:
    return [packed[1] if (packed := values[key]) else None for key in keys]
