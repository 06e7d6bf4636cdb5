"""Further runs of the reference, which measure what rounding may do to each of its results."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import Protocol

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Step
from fuzzdiff.case.observed import Observed
from fuzzdiff.case.outcome import Outcome, Program, Values
from fuzzdiff.case.seeded import repeated
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.precision import Precision
from fuzzdiff.oracle.variants import (
    contiguous,
    narrow,
    widen,
    with_data,
    with_inner_errors,
    with_rounded_steps,
    with_scaled_numbers,
    without_halves,
)

Run = dict[Observed, np.ndarray]  # the elements in focus, flat, in float64 or complex128

_random = np.random.RandomState(3)
_PERIOD = 16381  # of the steps by which elements are nudged: a prime
_TWO_PERIODS = np.tile(_random.uniform(0.6, 1.4, _PERIOD) * _random.choice((-1, 1), _PERIOD), 2)
_BATCH_ELEMENTS = 1 << 16  # larger programs are made and run one at a time
_FACTORS = (0.7391, 0.8346, 0.5671)
_LINE_STEP = 2.0**-24  # far more than a rounding error of float64
# By turn. The larger survives in a reference that works in float32. The smaller leaves the order of
# large values, such as the scores of attention, as it is.
_INNER_STEPS = (2.0**-17, 2.0**-17, 2.0**-17, 2.0**-32)
_LONG_ROW = 256
_PROBED_ARRAYS = 4
_PROBED_ELEMENTS = 8


class Reference(Protocol):
    def translate(self, case: Case) -> Program: ...

    def run(self, programs: Sequence[Program]) -> list[Outcome]: ...


def _has_inexact_number(step: Step) -> bool:
    numbers = [a for a in (*step.args, *step.kwargs.values()) if isinstance(a, float)]
    return any(np.isfinite(number) and not (number * 2).is_integer() for number in numbers)


def _steps(pattern: int, position: int, shape: tuple[int, ...]) -> np.ndarray:
    start, size = (pattern * 1009 + position * 131) % 4096, math.prod(shape)
    steps = _TWO_PERIODS[start : start + _PERIOD]
    return steps[:size].reshape(shape) if size <= _PERIOD else repeated(steps, shape)


def _with_elements(program: Program, change: Callable[[np.ndarray, int], np.ndarray]) -> Program:
    """`with_data` for an elementwise change, a period at a time so that temporaries stay small."""

    def in_chunks(array: np.ndarray, position: int) -> np.ndarray:
        if array.size <= _PERIOD:
            return change(array, position)
        flat, changed = array.reshape(-1), np.empty(array.size, array.dtype)
        for start in range(0, flat.size, _PERIOD):
            changed[start : start + _PERIOD] = change(flat[start : start + _PERIOD], position)
        return changed.reshape(array.shape)

    return with_data(program, in_chunks)


def _made_ordinary(array: np.ndarray, position: int) -> np.ndarray:
    """Unequal sizes from 0.1 to 0.9, which are in the domain of most ops, with the same signs."""
    sizes = np.abs(_steps(0, position, array.shape)) - 0.5
    return np.where(array.real < 0, -sizes, sizes)


def _made_finite(array: np.ndarray, _: int) -> np.ndarray:
    return np.where(np.isfinite(array), array, 0.5)


class Reruns:
    """Runs each kind when first asked. A run that fails has no values.

    Only the `wanted` observations are made, and `reduce` keeps what is in focus of them.
    """

    def __init__(
        self,
        case: Case,
        precision: Precision,
        reference: Reference,
        wanted: Collection[Observed],
        reduce: Callable[[Values], Run],
    ) -> None:
        # The elements of an expanded input cannot be nudged apart.
        self._case = contiguous(case)._replace(alternatives={})
        self._reference, self._wanted, self._reduce = reference, wanted, reduce
        self._inner_effects: dict[int, Run] = {}
        self.lacks_float64 = False  # known once any run has been made
        # In float64 the nudge must survive its own rounding.
        self._step = max(precision.epsilon, 4 * dtypes.epsilon("float64"))
        self._exact_up_to = 4 if precision.is_half else 64
        # In half precision, rounding a Python number moves the result as much as a nudge does.
        if precision.is_half and any(map(_has_inexact_number, case.steps)):
            self._exact_up_to = 0

    def _translate(self, case: Case) -> Program:
        return self._reference.translate(case).observing(self._wanted)

    def _run(self, programs: Iterable[Program]) -> list[Run]:
        is_small = self._case.largest_tensor <= _BATCH_ELEMENTS
        batches = [list(programs)] if is_small else ([program] for program in programs)
        outcomes = (outcome for batch in batches for outcome in self._reference.run(batch))
        return list(map(self._read, outcomes))

    def _read(self, outcome: Outcome) -> Run:
        return {} if outcome.stop else self._reduce(outcome.values)

    def _nudged(self, program: Program, pattern: int, sign: float, hold_exact: bool) -> Program:
        def nudge(array: np.ndarray, position: int) -> np.ndarray:
            steps = _steps(pattern, position, array.shape) * (sign * self._step)
            moved = array * (1 + steps)
            if hold_exact:
                is_exact = (np.abs(array) <= self._exact_up_to) & (np.round(array * 2) == array * 2)
                return np.where(is_exact, array, moved)
            return moved if array.all() else np.where(array == 0, steps * 1e-3, moved)

        return _with_elements(program, nudge)

    @cached_property
    def _native(self) -> Program:
        """In the coarsest dtype that the target may use, so that its rounding is sampled."""
        return self._translate(narrow(self._case) if self._case.licence.precision else self._case)

    def _in(self, wider: Callable[[Case], Case]) -> list[Program]:
        program = self._translate(wider(self._case))
        return [program, self._nudged(program, 0, 1, False)]

    @cached_property
    def _first(self) -> tuple[Program, Run, Run]:
        # The reference may have no float64 version of this, or none wider than the case's own.
        has_float8 = any(tensor.dtype in dtypes.FLOAT8 for tensor in self._case.inputs)
        beside_float8: list[Callable[[Case], Case]] = [
            partial(widen, unpacks_float8=False)
        ] * has_float8
        for wider in (widen, *beside_float8, without_halves, contiguous):
            programs = self._in(wider)
            precise, nudged = self._run(programs)
            if precise:
                break
            self.lacks_float64 = True
        return programs[0], precise, nudged

    @staticmethod
    def begin_together(many: Sequence["Reruns"], reference: Reference) -> None:
        """The first two runs settle most cases, and one batch for all saves a round trip each."""
        pairs = [reruns._in(widen) for reruns in many]
        outcomes = iter(reference.run([program for pair in pairs for program in pair]))
        for reruns, (program, _), precise, nudged in zip(
            many, pairs, outcomes, outcomes, strict=True
        ):
            if run := reruns._read(precise):
                reruns._first = program, run, reruns._read(nudged)

    @property
    def _wide(self) -> Program:
        return self._first[0]

    @property
    def precise(self) -> Run:
        """The reference in float64."""
        return self._first[1]

    @property
    def first_nudged(self) -> Run:
        return self._first[2]

    @cached_property
    def _rest(self) -> list[Run]:
        wide, native = self._wide, self._native
        # Each nudge comes with its opposite, so that both sides of a kink are seen.
        nudges = [
            (wide, 0, -1, False),
            (wide, 1, 1, True),
            (wide, 1, -1, True),
            (native, 2, 1, True),
            (native, 3, 1, True),
        ]
        if self._case.licence.precision:
            # Rounding to that dtype can make close values equal, which no nudge does.
            nudges.append((native, 0, 0, True))
        return self._run(self._nudged(*nudge) for nudge in nudges)

    @property
    def all_nudged(self) -> list[Run]:
        """In float64, with every value moved by a rounding error."""
        return [self.first_nudged, self._rest[0]]

    @property
    def inexact_nudged(self) -> list[Run]:
        """With small whole numbers and halves left alone, since round(0.5) has one right answer.

        Two runs are in the case's own dtype, and so also sample the reference's rounding nearby.
        """
        return self._rest[1:] + self._steps_nudged

    @cached_property
    def _steps_nudged(self) -> list[Run]:
        """A compiler may round a program's inner results otherwise, and a later step may jump."""

        def nudged(pattern: int, sign: float) -> Program:
            def errors(position: int, shape: tuple[int, ...]) -> np.ndarray:
                return np.asarray(_steps(pattern, position, shape) * (2 * sign * self._step))

            return with_rounded_steps(self._wide, self._case, errors)

        if not self._case.is_program or len(self._case.calls) < 2:
            return []
        return self._run(nudged(pattern, sign) for pattern in range(3) for sign in (1, -1))

    @cached_property
    def unmoved(self) -> Run:
        """In the case's own dtype."""
        return self._run([self._native])[0]

    @cached_property
    def rounded_nearby(self) -> list[Run]:
        """In the case's own dtype, with the values moved by a few rounding errors."""
        signs = (1, -1, 2, -2, 4, -4)
        return self._run(self._nudged(self._native, n, sign, False) for n, sign in enumerate(signs))

    def along_lines(self) -> Iterator[list[Run]]:
        """In float64, at even steps of the data, and then of the call's own numbers."""
        steps, wide = [n * _LINE_STEP for n in range(1, 10)], widen(self._case)
        yield self._run(self._nudged(self._wide, 0, step / self._step, False) for step in steps)
        moved = [with_scaled_numbers(wide, 1 - step) for step in steps]
        if moved[0].steps != wide.steps:
            yield self._run(map(self._translate, moved))

    @cached_property
    def rescaled(self) -> list[Run]:
        """Gradients in the case's own dtype, with a factor in the upstream gradient and then out.

        They sample the reference's rounding where round numbers, such as all ones, hide it.
        """

        def scaled(factor: float) -> Program:
            upstream = {
                key: dtypes.cast(values * factor, self._case.results[key].dtype)
                for key, values in self._case.upstream.items()
            }
            return self._translate(self._case._replace(upstream=upstream))

        runs = zip(_FACTORS, self._run(map(scaled, _FACTORS)), strict=True)
        return [{key: array / factor for key, array in run.items()} for factor, run in runs]

    def inner_effects(self, turn: int) -> Run:
        """How far a rounding error in each of the reference's own steps moves the results.

        No nudge of the inputs moves a result that is 0 on any data because its terms cancel, such
        as the gradient of a softmax over one key. A term may be small by chance, so later turns
        have other upstream gradients. A jump does not count.
        """
        if turn not in self._inner_effects:
            step = _INNER_STEPS[turn]
            data = {
                name: array * np.sign(_steps(turn, 0, array.shape)).astype(array.dtype)
                for name, array in self._wide.data.items()
                if turn and name.endswith("_upstream")
            }
            program = self._wide._replace(data={**self._wide.data, **data})
            plain = self._run([program])[0] if data else self.precise
            # A fused kernel may save a softmax's logsumexp, in float32. A lone op need not.
            finer = min(1, dtypes.epsilon("float32") / self._step) * has_trait(self._case, "opaque")
            once, twice = self._run(
                with_inner_errors(program, count * step, finer, turn) for count in (1, 2)
            )
            effects = self._inner_effects[turn] = {}
            for key in plain.keys() & once.keys() & twice.keys():
                near, far = np.abs(once[key] - plain[key]), np.abs(twice[key] - plain[key])
                effects[key] = np.where(far > 1.5 * near, near * self._step / step, 0)
        return self._inner_effects[turn]

    @cached_property
    def ties_broken(self) -> list[Run]:
        """In float64, with the inputs moved in one more way, and then the inner results."""
        nudged = [self._nudged(self._wide, 2, sign, False) for sign in (1, -1)]
        steps = (2 * self._step, -2 * self._step)
        return self._run(
            [
                *nudged,
                *(with_inner_errors(self._wide, n, dtypes.epsilon("float32"), 0) for n in steps),
            ]
        )

    @cached_property
    def ties_kept(self) -> list[Run]:
        """In float64, with all values grown together by a rounding error, and then shrunk."""

        def scale(step: float, array: np.ndarray, _: int) -> np.ndarray:
            return np.where(array == 0, step * 1e-3, array * (1 + step))

        steps = (self._step, -self._step)
        return self._run(_with_elements(self._wide, partial(scale, step)) for step in steps)

    @cached_property
    def doubled(self) -> Run:
        """In float64. The order of the values and their ratios stay as they are, exactly."""

        def double(array: np.ndarray, _: int) -> np.ndarray:
            return np.where(array == 0, self._step * 1e-3, 2 * array)

        return self._run([_with_elements(self._wide, double)])[0]

    @cached_property
    def numbers_nudged(self) -> list[Run]:
        """In float64, with the call's own numbers moved by one rounding error, and by two."""
        wide = widen(self._case)
        moved = [with_scaled_numbers(wide, 1 - count * self._step) for count in (1, 2)]
        return self._run(map(self._translate, moved)) if moved[0].steps != wide.steps else []

    @cached_property
    def rows_nudged(self) -> list[Run]:
        """In float64, with each long row moved as one, as by a rounding error of a sum over it.

        Separate nudges cancel in such a sum, and a later softmax may magnify its error.
        """

        def nudge(pattern: int, array: np.ndarray, position: int) -> np.ndarray:
            if max(array.shape, default=0) < _LONG_ROW:
                return array
            axis = int(np.argmax(array.shape))
            rows = (*array.shape[:axis], 1, *array.shape[axis + 1 :])
            return array * (1 + _steps(pattern, position, rows) * step)

        step = min(self._step, dtypes.epsilon("float32"))  # in which half precision sums
        if self._case.largest_tensor < _LONG_ROW:
            return []
        return self._run(with_data(self._wide, partial(nudge, pattern)) for pattern in range(2))

    @cached_property
    def far_nudged(self) -> list[Run]:
        """In float64, with every value moved by several rounding errors."""
        return self._run(self._nudged(self._wide, 0, sign, False) for sign in (8, -8))

    @cached_property
    def raised(self) -> Run:
        """In float64, with every value moved up by a rounding error."""

        def lift(array: np.ndarray, _: int) -> np.ndarray:
            return array + self._step * np.where(array == 0, 1e-3, np.abs(array))

        return self._run([_with_elements(self._wide, lift)])[0]

    @cached_property
    def magnified(self) -> Run:
        """With no cancellation and no small factor: does some order of accumulating overflow?"""

        def magnify(array: np.ndarray, _: int) -> np.ndarray:
            return np.where(np.isfinite(array), np.maximum(np.abs(array), 1), 1)

        return self._run([_with_elements(self._native, magnify)])[0]

    @cached_property
    def without_nan(self) -> Run:
        """With a number for each NaN, and the infinities as they are."""
        program = _with_elements(self._native, lambda array, _: np.where(np.isnan(array), 1, array))
        return self._run([program])[0]

    @cached_property
    def made_finite(self) -> list[Run]:
        """With each NaN or infinity made high, made low, and made large with its own sign."""
        changes = (
            lambda array, _: np.where(np.isfinite(array), array, 100),
            lambda array, _: np.where(np.isfinite(array), array, -70),
            lambda array, _: np.where(np.isfinite(array), array, np.sign(array.real) * 1e4),
        )
        return self._run(_with_elements(self._wide, change) for change in changes)

    @cached_property
    def _ordinary(self) -> tuple[Program, Run]:
        program = _with_elements(self._wide, _made_ordinary)
        (run,) = self._run([program])
        if not run:  # the op needs data of a certain structure
            program = _with_elements(self._wide, _made_finite)
            (run,) = self._run([program])
        return program, run

    @property
    def ordinary(self) -> Run:
        """In float64, on data of an ordinary size."""
        return self._ordinary[1]

    @cached_property
    def probed(self) -> list[tuple[int, int, Run]]:
        """For each of the largest arrays: its size, how many of its elements moved, and the run.

        The elements of a result that then differ from `ordinary` are those that depend on them.
        """
        program = self._ordinary[0]
        inexact = {n: a for n, a in program.data.items() if a.dtype.kind in "fc" and a.size > 1}
        names = sorted(inexact, key=lambda name: -inexact[name].size)[:_PROBED_ARRAYS]
        sizes = [inexact[name].size for name in names]
        counts = [min(_PROBED_ELEMENTS, (size + 7) // 8) for size in sizes]

        def moved(name: str, count: int) -> Program:
            array = inexact[name].copy()
            # Steps of the golden ratio do not fall in step with any length of row.
            places = (np.arange(count) * 0.6180339887 % 1 * array.size).astype("intp")
            array.reshape(-1)[places] *= 0.999
            return program._replace(data={**program.data, name: array})

        return list(zip(sizes, counts, self._run(map(moved, names, counts)), strict=True))
