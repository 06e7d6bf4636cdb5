"""The verdict on a derivative, which the checks of forward mode and of second order share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import Observed, gradient_of
from fuzzdiff.case.outcome import Outcome, Program, Values
from fuzzdiff.execution.checks.function import Function
from fuzzdiff.execution.checks.sides import Sides, values_of
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.finite_differences import OFFSETS, STEP, Line
from fuzzdiff.oracle.precision import precision_of
from fuzzdiff.oracle.reruns import Reruns
from fuzzdiff.oracle.verdict import Failure, Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.targets import Unsupported
from fuzzdiff.targets.torch_spelling import describe, show_values

LOSS = "loss = sum({loss} for u, y in zip(us, ys))"
_FIRST = f"ys = f(*xs)\n{LOSS}\nfirst = {{grad}}(loss, xs, allow_unused=True)"
# Formulas have special cases at zeros and ties. Extreme values leave no room for a step.
_PROFILES = (("ordinary", 10), ("positive", 5), ("zeros", 3), ("exact", 2), ("ties", 1))
_DTYPES = ("float32", "float64", "complex128")
# A formula is often wrong for complex numbers alone. A dtype that the spec lacks is drawn anew.
_DRAWN_DTYPES = ("float64", "float64", "float64", "float32", "complex128")
_FORWARD_MODE_MODULES = "torch._decomp.decompositions_for_jvp, torch._dynamo"  # a second's work
_BEYOND_DOUBT = 1024  # times the rounding that a few runs show
_NEARBY = 16 * STEP
_CONTINUOUS = 0.05  # of its size, what a derivative may change by that near

Arrays = Mapping[Observed, np.ndarray]


class Derivative(NamedTuple):
    source: str  # statements about a `Function` that set `found`
    by_input: bool  # `found` has an item for each input; otherwise one for each result
    order: int  # along the direction: of the loss's gradient if `by_input`, else of the results
    words: str


def narrowed(space: InputSpace) -> InputSpace:
    precise = tuple(dtype for dtype in space.dtypes if dtype in _DTYPES)
    usable = precise or tuple(dtype for dtype in space.dtypes if dtype in dtypes.INEXACT)
    return replace(
        space, dtypes=usable, profile_weights=_PROFILES, empty=False, large=False, mixed_dtypes=()
    )


def draw(source: Source, chooser: Chooser) -> Case:
    chooser.fixed = {"backward#": True, "upstream#": True, "skip#": 0}
    if not chooser.is_replaying and not chooser.space.policy.dtype_weights:
        chooser.fixed |= {"dtype#": chooser.luck.choice(_DRAWN_DTYPES)}
    return source.draw(chooser)


def call(case: Case, derivative: Derivative) -> str:
    function = Function(case)
    lines = [describe(case._replace(upstream={}))]
    if derivative.by_input:
        terms = [
            f"real(conj({u.name} + {y}) * {y})"
            if function.is_complex
            else f"({u.name} + {y}) * {y}"
            for u, y in zip(function.weights, function.results, strict=True)
        ]
        lines += [f"{u.name} = {show_values(u.data, u.dtype)}" for u in function.weights]
        lines.append(f"loss = {' + '.join(f'sum({term})' for term in terms)}")
    lines += [f"{v.name} = {show_values(v.data, v.dtype)}" for v in function.directions]
    results, directions = ", ".join(function.results), [v.name for v in function.directions]
    return "\n".join([*lines, derivative.words.format(ys=results, vs=", ".join(directions))])


class _Differentiating(NamedTuple):
    """A side that gives a derivative in place of a case's results."""

    side: Side
    function: Function
    derivative: Derivative

    @property
    def shown(self) -> dict[Observed, str]:
        return self.function.shown("found", self.derivative.by_input)

    def translate(self, case: Case) -> Program:
        return self.function.program(self.side, case, self.derivative.source, self.shown)

    def run(self, programs: Sequence[Program]) -> list[Outcome]:
        return self.side.run(programs)


class _Expected(NamedTuple):
    arrays: Arrays
    doubt: float  # the most by which they may be off
    authority: str
    nearby: Callable[[int], Arrays | None]  # the same at a point close by, for each seed


def _largest(arrays: Arrays) -> float:
    return max(float(np.abs(array).max(initial=0)) for array in arrays.values())


class Derivatives:
    """Judges each of one case's derivatives. They share the finite differences."""

    def __init__(self, case: Case, sides: Sides, derivatives: Mapping[str, Derivative]) -> None:
        self._case, self._sides, self._derivatives = case, sides, derivatives
        for side in (sides.explorer, sides.target):
            side.keep_imported(_FORWARD_MODE_MODULES)
        self._function, self._precision = Function(case), precision_of(case)
        self._share = self._precision.arbitrated.share

    def __call__(self, variant: str) -> Verdict:
        case, sides, derivative = self._case, self._sides, self._derivatives[variant]
        target = _Differentiating(sides.target, self._function, derivative)
        torch = target._replace(side=sides.explorer)
        program = target.translate(self._function.case)
        ((values, stop),) = target.run([program])
        if stop is not None:
            verdict = sides.verdict(case, {}, program, Outcome({}, stop))
            if verdict.failure and stop.kind == "error":
                ((_, own),) = torch.run([torch.translate(self._function.case)])
                if own is not None:
                    raise Unsupported(f"torch has no such derivative: {reason_of(own)}")
            return verdict
        with np.errstate(all="ignore"):
            return self._compare(Verdict("passed", case, program=program), values, torch)

    def _compare(self, passed: Verdict, values: Values, torch: _Differentiating) -> Verdict:
        ambiguous = passed._replace(ambiguous=1)
        expected = self._by_differences(torch) or self._by_reference(torch)
        if expected is None:
            return ambiguous
        exact = expected.arrays
        passed = passed._replace(elements=sum(array.size for array in exact.values()))
        actual = {key: self._function.array(values, key) for key in exact}
        size = max(1.0, _largest(exact))
        allowed = expected.doubt + self._share * size
        if _first_difference(exact, actual, allowed) is None:
            return passed
        if size > dtypes.largest(self._precision.dtype):
            return ambiguous
        for rounding in self._roundings(torch):
            if _first_difference(exact, actual, allowed + _BEYOND_DOUBT * rounding):
                break
        allowed += self._precision.tolerated * rounding
        if (first := _first_difference(exact, actual, allowed)) is None:
            return passed
        key, found = first
        within = self._function.within_structure
        if _first_difference(within(exact), within(actual), allowed) is None:
            return ambiguous
        if not (self._has_same_results and _is_continuous(expected, key, found, size)):
            return ambiguous
        packed, api = values.get(key), blamed_step(self._case).api
        dtype = "complex128" if exact[key].dtype.kind == "c" else "float64"
        failure = Failure(
            "grad", api, key, dtype, packed and packed[0], found, authority=expected.authority
        )
        return passed._replace(status="failed", failure=failure)

    @cached_property
    def _first(self) -> Program:
        shown = self._function.shown("ys", False) | self._function.shown("first", True)
        return self._function.wide_program(self._sides.explorer, _FIRST, shown)

    def _lines_through(self, program: Program) -> dict[Observed, Line] | None:
        """The results and the loss's gradient, along the direction."""
        function = self._function
        runs = self._sides.explorer.run([function.moved(program, n * STEP) for n in OFFSETS])
        if any(run.stop for run in runs):
            return None
        return {
            key: Line(np.stack([function.array(run.values, key) for run in runs]))
            for key in function.shapes
        }

    @cached_property
    def _lines(self) -> dict[Observed, Line] | None:
        return self._lines_through(self._first)

    @cached_property
    def _is_differentiable(self) -> bool:
        """Not at a kink, nor where an op defines its gradient otherwise, as `detach` does."""
        function, lines = self._function, self._lines
        if lines is None or not all(line.is_smooth() for line in lines.values()):
            return False
        results = zip(function.weights, function.results, strict=True)
        inputs = zip(function.directions, function.inputs, strict=True)
        pairs = [(u.data, lines[gradient_of(key)]) for u, key in results]
        terms = [np.conj(u + 2 * y.middle) * y.derivative(1) for u, y in pairs]
        terms += [-np.conj(v.data) * lines[gradient_of(x.name)].middle for v, x in inputs]
        gap = abs(sum(term.real.sum() for term in terms))
        return bool(gap <= 1e-6 * sum(np.abs(term).sum() for term in terms) + 1e-9)

    def _by_differences(self, torch: _Differentiating) -> _Expected | None:
        lines, keys, order = self._lines, torch.shown, torch.derivative.order
        if lines is None or not self._is_differentiable:
            return None

        def nearby(seed: int) -> Arrays | None:
            near = self._lines_through(self._function.moved(self._first, _NEARBY, seed))
            return {key: near[key].derivative(order) for key in keys} if near else None

        exact = {key: lines[key].derivative(order) for key in keys}
        doubt = max(lines[key].doubt(order) for key in keys)
        return _Expected(exact, doubt, "by finite differences in float64", nearby)

    def _by_reference(self, torch: _Differentiating) -> _Expected | None:
        """A user's reference often casts to float32, which drowns finite differences in noise."""
        if not has_trait(self._case, "opaque"):
            return None
        function = self._function
        program = function.wide_program(torch.side, torch.derivative.source, torch.shown)

        def at(point: Program) -> Arrays | None:
            ((values, stop),) = torch.run([point])
            return None if stop else {key: function.array(values, key) for key in torch.shown}

        exact = at(program)
        if exact is None or not all(np.isfinite(array).all() for array in exact.values()):
            return None
        authority = "by the reference's own derivative"
        return _Expected(exact, 0, authority, lambda n: at(function.moved(program, _NEARBY, n)))

    def _roundings(self, torch: _Differentiating) -> Iterator[float]:
        """What rounding does to torch's own formula, right or not: by a few runs, then by more."""
        function, keys = self._function, torch.shown

        def read(values: Values) -> dict[Observed, np.ndarray]:
            return {key: function.array(values, key) for key in keys}

        def spread(runs: Sequence[Arrays]) -> float:
            precise = reruns.precise
            gaps = [np.abs(run[key] - precise[key]) for run in runs if run for key in precise]
            return max((float(gap[np.isfinite(gap)].max(initial=0)) for gap in gaps), default=0.0)

        reruns = Reruns(function.case, self._precision, torch, keys, read)
        if not reruns.precise:  # torch lacks this derivative, so the target's formula must do
            target = torch._replace(side=self._sides.target)
            reruns = Reruns(function.case, self._precision, target, keys, read)
        yield (first := spread([reruns.first_nudged, reruns.unmoved]))
        yield max(first, spread(reruns.inexact_nudged))

    @cached_property
    def _has_same_results(self) -> bool:
        """A random op, or a factorisation with other signs, is another function on each side."""
        function, target, lines = self._function, self._sides.target, self._lines
        shown = function.shown("ys", False)
        program = function.program(target, function.case, "ys = f(*xs)", shown)
        values = values_of(target, program, "it")
        if lines is None:
            return False
        exact = {key: lines[key].middle for key in shown}
        actual = {key: function.array(values, key) for key in shown}
        return _first_difference(exact, actual, self._share**0.5 * max(1, _largest(exact))) is None


def _is_continuous(expected: _Expected, key: Observed, found: Difference, size: float) -> bool:
    """`abs(x * y)` is smooth along every line through the origin, and has no Hessian there."""
    most = np.maximum(_CONTINUOUS * size, np.where(np.isfinite(found.gaps), found.gaps / 4, 0))
    for seed in (1, 2, 3, 4):
        near = expected.nearby(seed)
        if near is None or not (np.abs(near[key] - found.expected).ravel() <= most).all():
            return False
    return True


def _first_difference(
    exact: Arrays, actual: Arrays, allowed: float
) -> tuple[Observed, Difference] | None:
    for key, array in exact.items():
        wrong = ~(np.abs(actual[key] - array) <= allowed).reshape(-1)
        if wrong.any():
            every, limits = np.arange(array.size), np.full(array.size, allowed)
            return key, Difference(array, actual[key], every, wrong, limits, is_coarse=True)
    return None
