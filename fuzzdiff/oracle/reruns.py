"""Further runs of the reference that show how well defined each of its results is."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, DType, Step, TensorType
from fuzzdiff.case.outcome import Outcome, Program, Values

_WIDER = dict.fromkeys(dtypes.FLOATS, "float64") | dict.fromkeys(dtypes.COMPLEX, "complex128")
_NARROWER = {"float64": "float32", "complex128": "complex64"}
_CASTS = {"float64": "double", "float32": "float", "float16": "half", "bfloat16": "bfloat16"}
_CAST_DTYPES = {f"torch.Tensor.{method}": dtype for dtype, method in _CASTS.items()}
_random = np.random.RandomState(3)
_STEPS = _random.uniform(0.6, 1.4, 1 << 14) * _random.choice((-1, 1), 1 << 14)


class Reference(Protocol):
    def translate(self, case: Case) -> Program: ...

    def run(self, programs: Sequence[Program]) -> list[Outcome]: ...


def _retype_step(step: Step, new: Mapping[str, str]) -> Step:
    def argument(value: Any) -> Any:
        return DType(new.get(value.name, value.name)) if isinstance(value, DType) else value

    cast = new.get(_CAST_DTYPES.get(step.api, ""))
    return step._replace(
        api=f"torch.Tensor.{_CASTS[cast]}" if cast else step.api,
        args=tuple(map(argument, step.args)),
        kwargs={key: argument(value) for key, value in step.kwargs.items()},
        body=tuple(_retype_step(inner, new) for inner in step.body),
    )


def _retype(case: Case, of_steps: Mapping[str, str], of_data: Mapping[str, str]) -> Case:
    def retyped(tensor: Any) -> Any:
        dtype = of_data.get(tensor.dtype)
        return tensor._replace(dtype=dtype, data=tensor.data.astype(dtype)) if dtype else tensor

    results = {
        k: TensorType(of_steps.get(t.dtype, t.dtype), t.shape) for k, t in case.results.items()
    }
    return case._replace(
        inputs=tuple(map(retyped, case.inputs)),
        weights=tuple(map(retyped, case.weights)),
        steps=tuple(_retype_step(step, of_steps) for step in case.steps),
        dtype=of_data.get(case.dtype, case.dtype),
        results=results,
        upstream={
            key: values.astype(dtypes.storage(results[key].dtype))
            for key, values in case.upstream.items()
        },
        alternatives={},
    )


def widen(case: Case) -> Case:
    """The same case in float64."""
    wider = dict(_WIDER)
    # Integers that an op turns into floats are rounded on the way in, like any other input.
    if case.dtype not in wider and all(result.dtype in wider for result in case.results.values()):
        wider[case.dtype] = "float64"
    return _retype(case, _WIDER, wider)._replace(dtype=wider.get(case.dtype, "float64"))


def narrow(case: Case) -> Case:
    """The same case with float32 in place of float64."""
    return _retype(case, _NARROWER, _NARROWER)


def contiguous(case: Case) -> Case:
    return case._replace(inputs=tuple(t._replace(layout="contiguous") for t in case.inputs))


def with_data(program: Program, change: Callable[[np.ndarray, int], np.ndarray]) -> Program:
    """The program with `change(array, its position)` in place of each inexact array."""
    data = {
        name: np.asarray(change(array, position), array.dtype)
        if array.dtype.kind in "fc"
        else array
        for position, (name, array) in enumerate(program.data.items())
    }
    return program._replace(data=data)


def _has_inexact_number(step: Step) -> bool:
    numbers = [a for a in (*step.args, *step.kwargs.values()) if isinstance(a, float)]
    return any(np.isfinite(number) and not (number * 2).is_integer() for number in numbers)


class Reruns:
    """Runs each kind when first asked. A run that fails has no values."""

    def __init__(
        self, case: Case, epsilon: float, reference: Reference, derive: Callable[[Values], Values]
    ) -> None:
        # The elements of an expanded input cannot be nudged apart.
        self._case = contiguous(case)
        self._reference = reference
        self._derive = derive
        # In float64 the nudge must survive its own rounding.
        self._step = max(epsilon, 4 * dtypes.epsilon("float64"))
        self._exact_up_to = 64 if epsilon < 1e-5 else 4
        # In half precision, rounding a Python number moves the result as much as a nudge does.
        if epsilon > 1e-5 and any(map(_has_inexact_number, case.steps)):
            self._exact_up_to = 0

    def _run(self, programs: list[Program]) -> list[Values]:
        outcomes = self._reference.run(programs)
        return [{} if outcome.stop else self._derive(outcome.values) for outcome in outcomes]

    def _nudged(self, program: Program, pattern: int, sign: float, hold_exact: bool) -> Program:
        def nudge(array: np.ndarray, position: int) -> np.ndarray:
            start = (pattern * 1009 + position * 131) % 4096
            steps = _STEPS[start : start + array.size]
            if steps.size < array.size:
                steps = np.resize(steps, array.size)
            steps = steps.reshape(array.shape) * (sign * self._step)
            if hold_exact:
                is_exact = (np.abs(array) <= self._exact_up_to) & (np.round(array * 2) == array * 2)
                return np.where(is_exact, array, array * (1 + steps))
            return np.where(array == 0, steps * 1e-3, array * (1 + steps))

        return with_data(program, nudge)

    @cached_property
    def _native(self) -> Program:
        return self._reference.translate(self._case._replace(alternatives={}))

    @cached_property
    def _first(self) -> tuple[Program, Values, Values]:
        for program in (self._reference.translate(widen(self._case)), None):
            program = program or self._native  # the reference has no float64 version of this
            precise, nudged = self._run([program, self._nudged(program, 0, 1, False)])
            if precise:
                break
        assert program is not None
        return program, precise, nudged

    @property
    def precise(self) -> Values:
        """The reference in float64."""
        return self._first[1]

    @property
    def first_nudged(self) -> Values:
        return self._first[2]

    @cached_property
    def _rest(self) -> list[Values]:
        wide, native = self._first[0], self._native
        # Each nudge comes with its opposite, so that both sides of a kink are seen.
        return self._run(
            [
                self._nudged(wide, 0, -1, False),
                self._nudged(wide, 1, 1, True),
                self._nudged(wide, 1, -1, True),
                self._nudged(native, 2, 1, True),
                self._nudged(native, 3, 1, True),
            ]
        )

    @property
    def all_nudged(self) -> list[Values]:
        """In float64, with every value moved by a rounding error."""
        return [self.first_nudged, self._rest[0]]

    @property
    def inexact_nudged(self) -> list[Values]:
        """With small whole numbers and halves left alone, since round(0.5) has one right answer.

        Two runs are in the case's own dtype, and so also sample the reference's rounding noise.
        """
        return self._rest[1:]

    @cached_property
    def far_nudged(self) -> list[Values]:
        """In float64, with every value moved by several rounding errors."""
        return self._run([self._nudged(self._first[0], 0, sign, False) for sign in (8, -8)])

    @cached_property
    def raised(self) -> Values:
        """In float64, with every value moved up by a rounding error."""

        def lift(array: np.ndarray, _: int) -> np.ndarray:
            return array + self._step * np.where(array == 0, 1e-3, np.abs(array))

        return self._run([with_data(self._first[0], lift)])[0]

    @cached_property
    def magnified(self) -> Values:
        """With no cancellation and no small factor: does some order of accumulating overflow?"""

        def magnify(array: np.ndarray, _: int) -> np.ndarray:
            return np.where(np.isfinite(array), np.maximum(np.abs(array), 1), 1)

        return self._run([with_data(self._native, magnify)])[0]

    @cached_property
    def without_nan(self) -> Values:
        """With a number for each NaN, and the infinities as they are."""
        program = with_data(self._native, lambda array, _: np.where(np.isnan(array), 1, array))
        return self._run([program])[0]

    @cached_property
    def made_finite(self) -> list[Values]:
        """With each NaN or infinity made high, made low, and made large with its own sign."""
        changes = (
            lambda array, _: np.where(np.isfinite(array), array, 100),
            lambda array, _: np.where(np.isfinite(array), array, -70),
            lambda array, _: np.where(np.isfinite(array), array, np.sign(array.real) * 1e4),
        )
        return self._run([with_data(self._first[0], change) for change in changes])
