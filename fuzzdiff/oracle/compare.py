"""Find the first thing that differs between two outcomes."""

import math
from functools import cached_property
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Kind
from fuzzdiff.case.model import Case, Ref
from fuzzdiff.case.naming import blamed_step, op_name
from fuzzdiff.case.outcome import BACKWARD, Outcome, Packed, Program, Stop, Values, pack, unpack
from fuzzdiff.ops.properties import PROPERTIES
from fuzzdiff.oracle import families, numeric
from fuzzdiff.oracle.magnitudes import Magnitudes
from fuzzdiff.oracle.reruns import Reference, Reruns
from fuzzdiff.oracle.verdict import Difference, Failure


def step_of(key: str) -> str:
    """The step or input that a key belongs to."""
    return key.rpartition(":")[2].partition("/")[0].partition("[")[0].partition(".")[0]


def compare(
    case: Case, expected: Values, actual: Outcome, program: Program, reference: Reference
) -> tuple[Failure | None, int]:
    """The failure, if any, and the number of elements passed over as ambiguous."""
    if actual.stop is None and actual.values == expected:
        return None, 0
    with np.errstate(all="ignore"):
        comparison = _Comparison(case, expected, actual.values, reference)
        failure = comparison.first_failure(program, actual.stop)
    if failure is None and actual.stop is not None:
        failure = _stopped(case, program, actual.stop)
    return failure, comparison.ambiguous


def _stopped(case: Case, program: Program, stop: Stop) -> Failure:
    owner = program.owners[min(stop.line, len(program.owners) - 1)]
    named = next((step for step in case.steps if step.name == owner and step.api), None)
    kind: Kind = "crash" if stop.kind == "memory" else stop.kind
    if named is not None and case.is_recorded and named.member == "backward":
        named = blamed_step(case, named.name)
    api = (named or blamed_step(case)).api
    return Failure(kind, api, stop=stop, in_backward=owner == BACKWARD)


def check_arguments(case: Case, value: Any) -> Any:
    if isinstance(value, Ref):
        return next(tensor.data for tensor in case.inputs if tensor.name == value.name)
    if isinstance(value, list | tuple):
        return [check_arguments(case, item) for item in value]
    return value


class _Comparison:
    def __init__(self, case: Case, expected: Values, actual: Values, reference: Reference) -> None:
        self._case, self._expected, self._actual = case, expected, actual
        self._reference = reference
        self._checked = case.steps[-1].name if case.check else None
        # Once a step may rightly differ, so may everything computed from it.
        self._diverged = False
        self.ambiguous = 0

    @cached_property
    def _sizes(self) -> Magnitudes:
        return Magnitudes(self._case)

    @cached_property
    def _reruns(self) -> Reruns:
        return Reruns(self._case, self._sizes.epsilon, self._reference, self._with_derived)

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
            if failure := self._compare_observed(key):
                return failure
        return None

    def _compare_observed(self, observed: str) -> Failure | None:
        expected, actual = self._expected, self._actual
        keys = [observed]
        if observed not in expected or observed not in actual:
            prefix = observed + "["
            keys = [key for key in expected if key == observed or key.startswith(prefix)]
            theirs = [key for key in actual if key == observed or key.startswith(prefix)]
            if not any(expected[key] for key in keys) and not observed.startswith("grad:"):
                return None  # no tensor: an optimizer, or None
            if keys and keys != theirs:
                return self._failure(
                    "shape", observed, _outline(expected, keys), _outline(actual, theirs)
                )
        for key in keys:
            if failure := self._compare_types(key, expected[key], actual.get(key)):
                return failure
        if "values" in self._case.lenient:
            return None
        if observed == self._checked:
            return self._compare_by_property(keys)
        return self._compare_all_values(keys, expected, actual)

    def _failure(
        self,
        kind: Kind,
        key: str,
        expected: object,
        actual: object,
        found: Difference | None = None,
    ) -> Failure:
        role = key.partition(":")[0]
        if role in ("grad", "state"):
            kind = "grad" if role == "grad" else "state"
        step = blamed_step(self._case, None if role == "grad" else step_of(key))
        return Failure(kind, step.api, key, expected, actual, found, in_backward=role == "grad")

    def _compare_types(
        self, key: str, ours: Packed | None, theirs: Packed | None
    ) -> Failure | None:
        if ours is None or theirs is None:
            # No gradient and a gradient of zeros say the same.
            if ours is None or key.startswith("grad:"):
                return None
            return self._failure("shape", key, ours[1], None)
        if ours[1] != theirs[1]:
            return self._failure("shape", key, ours[1], theirs[1])
        if ours[0] != theirs[0] and "dtypes" not in self._case.lenient:
            return self._failure("dtype", key, ours[0], theirs[0])
        return None

    def _with_derived(self, values: Values) -> Values:
        check = self._case.check
        if check is None:
            return values
        outputs = [
            unpack(packed)
            for key, packed in values.items()
            if packed and key.partition("[")[0] == self._checked
        ]
        kwargs = {key: check_arguments(self._case, value) for key, value in check.kwargs.items()}
        derived = PROPERTIES[check.name](
            outputs, *check_arguments(self._case, check.args), **kwargs
        )
        return values | {f"{self._checked}/{k}": pack(np.asarray(v)) for k, v in derived.items()}

    def _compare_by_property(self, keys: list[str]) -> Failure | None:
        pairs = [(self._expected[key], self._actual[key]) for key in keys]
        if all(ours == theirs for ours, theirs in pairs):
            return None
        expected = self._with_derived(self._expected)
        derived = [key for key in expected if "/" in key]
        try:
            actual = self._with_derived(self._actual)
        except (ValueError, IndexError, np.linalg.LinAlgError):
            # Too far from a right answer for the property to be computed.
            return self._compare_all_values(keys, self._expected, self._actual)
        failure = self._compare_all_values(derived, expected, actual)
        # Gradients are comparable only where both sides happened on the same answer; an input
        # that was overwritten with the answer has just been judged.
        tolerance = self._sizes.epsilon**0.5
        self._diverged |= self._case.steps[-1].api.endswith("_") or not all(
            np.allclose(unpack(ours), unpack(theirs), tolerance, 0, equal_nan=True)
            for ours, theirs in pairs
            if ours and theirs
        )
        return failure

    def _compare_all_values(
        self, keys: list[str], expected: Values, actual: Values
    ) -> Failure | None:
        diverged = False
        for key in keys:
            ours, theirs = expected[key], actual.get(key)
            if ours == theirs or (ours is None and not key.startswith("grad:")):
                continue
            either = ours or theirs
            assert either is not None
            dtype, shape, raw = either
            zeros = (dtype, shape, b"" if ours and theirs else bytes(len(raw)))
            if ours and theirs and ours[1] != theirs[1]:
                return self._failure("shape", key, ours[1], theirs[1])
            found = self._compare_values(key, unpack(ours or zeros), unpack(theirs or zeros))
            if found is None:
                continue
            if found.wrong.any():
                return self._failure("value", key, dtype, theirs and theirs[0], found)
            passed_over = int(np.isinf(found.allowed).sum())
            self.ambiguous += passed_over
            diverged |= passed_over > 0 and ":" not in key
        self._diverged |= diverged
        return None

    def _compare_values(
        self, key: str, expected: np.ndarray, actual: np.ndarray
    ) -> Difference | None:
        case, sizes = self._case, self._sizes
        is_gradient = key.startswith("grad:")
        is_inexact = expected.dtype.kind in "fc"
        has_tolerance = case.rtol is not None or case.atol is not None
        if is_inexact and not has_tolerance:
            unit = sizes.unit(is_gradient, expected)
            if numeric.is_close(expected, actual, unit, sizes.epsilon):
                return None
        undefined = self._undefined_gradient(expected.shape) if is_gradient else False
        if self._diverged or undefined is True:
            nothing_wrong = np.zeros(expected.shape, bool)
            return Difference(expected, actual, nothing_wrong, np.full(expected.shape, np.inf))
        if not is_inexact:
            # torch itself misreads some strided inputs, which a contiguous rerun shows.
            is_sure = all(
                tensor.dtype not in dtypes.INEXACT and tensor.layout == "contiguous"
                for tensor in case.inputs
            )
            reruns = None if is_sure else self._reruns
            return numeric.judge_integers(key, expected, actual, reruns, self._overflows(expected))
        stated = numeric.within_tolerance(case, expected, actual) if has_tolerance else None
        if stated is not None and not (case.is_recorded and stated.wrong.any()):
            return stated
        judgement = numeric.FloatJudgement(key, expected, actual, sizes, self._reruns)
        ruled = judgement.difference(undefined)
        if stated is None or ruled.summed:
            return ruled
        allowed = np.maximum(ruled.allowed, stated.allowed)
        return ruled._replace(wrong=ruled.wrong & stated.wrong, allowed=allowed)

    def _overflows(self, expected: np.ndarray) -> np.ndarray | bool:
        """Where an lcm does not fit. Unlike a product, it has no one way to wrap round."""
        step = self._case.steps[-1]
        if (
            op_name(step.api) != "lcm"
            or len(self._case.steps) > 1
            or expected.dtype.kind not in "iu"
        ):
            return False
        operands = [np.asarray(a).astype(object) for a in check_arguments(self._case, step.args)]
        exact = np.frompyfunc(math.lcm, 2, 1)(*operands) if len(operands) == 2 else 0
        too_large = np.asarray(exact > np.iinfo(expected.dtype).max, bool)
        return too_large if too_large.shape == expected.shape else False

    def _undefined_gradient(self, shape: tuple[int, ...]) -> np.ndarray | bool:
        """Where no gradient is defined: at a non-finite input or result, or a root of zero."""
        case = self._case
        if case.is_recorded:
            return False  # such a test expects finite gradients to be compared even beside a NaN
        results = [unpack(r) for key in case.results if (r := self._expected.get(key))]
        if op_name(blamed_step(case).api) in families.ROOTS and not all(r.all() for r in results):
            return True
        if not self._sizes.all_finite:
            return True
        if all(np.isfinite(result).all() for result in results):
            return False
        # An element outside the domain of a pointwise op leaves the others as they are.
        is_pointwise = len(results) == 1 and not self._sizes.mixes_elements(shape)
        if (
            is_pointwise
            and results[0].shape == shape
            and not self._sizes.calls(families.ALONG_AN_AXIS)
        ):
            return np.asarray(~np.isfinite(results[0]))
        return True


def _outline(values: Values, keys: list[str]) -> list[tuple[int, ...] | None]:
    return [packed[1] if (packed := values[key]) else None for key in keys]
