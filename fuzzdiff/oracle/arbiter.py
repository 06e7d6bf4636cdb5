"""Exact values of special functions, by mpmath, which owes nothing to either side."""

import importlib.util
import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Fault
from fuzzdiff.case.model import Case, Ref
from fuzzdiff.case.observed import Observed, result_of
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.ops.special import formula_of
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.verdict import Failure

AUTHORITY = "by mpmath"
_DIGITS = 30
_LARGEST = 1e4  # argument. Past it, some series take mpmath minutes.
_JUDGED = 4  # elements of a case


@cache
def _mpmath() -> Any:
    return importlib.import_module("mpmath") if importlib.util.find_spec("mpmath") else None


class _Call:
    """A case that is one special function of real inputs and numbers."""

    def __init__(self, formula: Callable[..., Any], operands: list[np.ndarray]) -> None:
        self._formula, self._operands = formula, np.broadcast_arrays(*operands)
        self.shape = self._operands[0].shape

    def arguments(self, index: tuple[int, ...]) -> list[float]:
        return [float(operand[index]) for operand in self._operands]

    def exact(self, index: tuple[int, ...], moved: float = 0.0) -> float | None:
        """With `moved`, its last inexact argument is larger by that share."""
        m, arguments = _mpmath(), self.arguments(index)
        if m is None or not all(abs(number) <= _LARGEST for number in arguments):
            return None
        inexact = [i for i, operand in enumerate(self._operands) if operand.dtype.kind == "f"]
        with m.workdps(_DIGITS):
            numbers = [m.mpf(number) for number in arguments]
            for position in inexact[-1:]:
                numbers[position] *= 1 + m.mpf(moved)
            try:
                value = complex(self._formula(m, *numbers))
            except (ArithmeticError, ValueError, m.libmp.NoConvergence):  # such as at a pole
                return None
        return value.real if math.isfinite(value.real) and not value.imag else None


def _call_of(case: Case) -> _Call | None:
    step = case.steps[-1]
    formula = formula_of(step)
    if formula is None or len(case.steps) > 1 or step.kwargs or not step.api.startswith("torch."):
        return None
    if not all(isinstance(argument, Ref | int | float) for argument in step.args):
        return None
    operands = [np.asarray(operand) for operand in case.data_of(step.args)]
    is_real = all(operand.dtype.kind != "c" for operand in operands)
    takes = formula.__code__.co_argcount - 1
    return _Call(formula, operands) if is_real and len(operands) == takes else None


def _failing_call(case: Case, failure: Failure) -> _Call | None:
    call, found = _call_of(case), failure.difference
    if call is None or found is None or failure.key.role != "result":
        return None
    is_finite = (
        call.shape == found.expected.shape and np.isfinite(call.arguments(found.worst)).all()
    )
    return call if is_finite else None


def exact_at_worst(case: Case, failure: Failure) -> float | None:
    call = _failing_call(case, failure)
    return call.exact(failure.difference.worst) if call and failure.difference else None


def at_fault(case: Case, failure: Failure) -> Fault | None:
    """None, unless it is the value of a special function at a finite point that differs."""
    found = failure.difference
    if found is None or _failing_call(case, failure) is None:
        return None
    if (exact := exact_at_worst(case, failure)) is None:
        return "unknown"
    errors = (abs(float(side[found.worst]) - exact) for side in (found.expected, found.actual))
    ours, theirs = (math.inf if math.isnan(error) else error for error in errors)
    return "target" if ours < theirs / 8 else "reference" if theirs < ours / 8 else "unknown"


def judge(case: Case, values: Values) -> tuple[Observed, str, Difference] | None:
    """A few elements of the result against their exact values, to the digits of float32."""
    call, key = _call_of(case), result_of(case.steps[-1].name)
    packed = values.get(key)
    if call is None or packed is None or packed[1] != call.shape or packed[0] not in dtypes.FLOATS:
        return None
    actual, precision = unpack(packed), precision_of(case).arbitrated
    if not 0 < actual.size <= LISTED_UP_TO:
        return None
    expected, allowed = actual.astype("float64"), np.full(actual.size, np.inf)
    wrong = np.zeros(actual.size, bool)
    for place in np.unique(np.linspace(0, actual.size - 1, _JUDGED).astype(int)):
        index = tuple(map(int, np.unravel_index(place, actual.shape)))
        exact = call.exact(index)
        if exact is None or abs(exact) > dtypes.largest(precision.dtype) ** 0.5:
            continue
        error = abs(float(actual[index]) - exact)
        limit = precision.share * (abs(exact) + 1)
        if not error <= limit:
            moved = [call.exact(index, sign * precision.ulp) for sign in (1, -1)]
            if None in moved:
                continue
            limit += precision.tolerated * max(abs(m - exact) for m in moved if m is not None)
        expected[index], allowed[place], wrong[place] = exact, limit, not error <= limit
    if np.isinf(allowed).all():
        return None
    every = np.arange(actual.size)
    return key, packed[0], Difference(expected, actual, every, wrong, allowed, is_coarse=True)
