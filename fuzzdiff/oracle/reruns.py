"""Further runs of the reference that show how well defined each of its results is."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, DType, Step, TensorType
from fuzzdiff.case.outcome import Outcome, Program, Values

_WIDER = dict.fromkeys(dtypes.FLOATS, "float64") | dict.fromkeys(dtypes.COMPLEX, "complex128")
_WIDER_CASTS = {
    f"torch.Tensor.{name}": "torch.Tensor.double" for name in ("float", "half", "bfloat16")
}
_random = np.random.RandomState(3)
_STEPS = _random.uniform(0.6, 1.4, 1 << 14) * _random.choice((-1, 1), 1 << 14)


class Reference(Protocol):
    def translate(self, case: Case) -> Program: ...

    def run(self, programs: Sequence[Program]) -> list[Outcome]: ...


def _widen_argument(value: Any) -> Any:
    return DType(_WIDER.get(value.name, value.name)) if isinstance(value, DType) else value


def _widen_step(step: Step) -> Step:
    return step._replace(
        api=_WIDER_CASTS.get(step.api, step.api),
        args=tuple(map(_widen_argument, step.args)),
        kwargs={key: _widen_argument(value) for key, value in step.kwargs.items()},
        body=tuple(map(_widen_step, step.body)),
    )


def widen(case: Case) -> Case:
    """The same case in float64."""
    wider = dict(_WIDER)
    # Integers that an op turns into floats are rounded on the way in, like any other input.
    if case.dtype not in wider and all(result.dtype in wider for result in case.results.values()):
        wider[case.dtype] = "float64"

    def widened(tensor: Any) -> Any:
        dtype = wider.get(tensor.dtype)
        return tensor._replace(dtype=dtype, data=tensor.data.astype(dtype)) if dtype else tensor

    results = {
        k: TensorType(_WIDER.get(t.dtype, t.dtype), t.shape) for k, t in case.results.items()
    }
    return case._replace(
        inputs=tuple(map(widened, case.inputs)),
        weights=tuple(map(widened, case.weights)),
        steps=tuple(map(_widen_step, case.steps)),
        dtype=wider.get(case.dtype, "float64"),
        results=results,
        upstream={key: values.astype(results[key].dtype) for key, values in case.upstream.items()},
        alternatives={},
    )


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

    def _run(self, programs: list[Program]) -> list[Values]:
        outcomes = self._reference.run(programs)
        return [{} if outcome.stop else self._derive(outcome.values) for outcome in outcomes]

    def _nudged(self, program: Program, pattern: int, sign: int, hold_exact: bool) -> Program:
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
    def magnified(self) -> Values:
        """With no cancellation and no small factor: does some order of accumulating overflow?"""

        def magnify(array: np.ndarray, _: int) -> np.ndarray:
            return np.where(np.isfinite(array), np.maximum(np.abs(array), 1), 1)

        return self._run([with_data(self._native, magnify)])[0]

    @cached_property
    def made_finite(self) -> list[Values]:
        """With each NaN or infinity made high, made low, and made large with its own sign."""
        changes = (
            lambda array, _: np.where(np.isfinite(array), array, 100),
            lambda array, _: np.where(np.isfinite(array), array, -70),
            lambda array, _: np.where(np.isfinite(array), array, np.sign(array.real) * 1e4),
        )
        return self._run([with_data(self._first[0], change) for change in changes])
