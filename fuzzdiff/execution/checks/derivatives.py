"""What the checks of derivatives share: a case as a function of its inputs, and the verdict."""

import textwrap
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fuzzdiff.case.model import Case, Input
from fuzzdiff.case.observed import Observed, gradient_of, parse_observed, state_of
from fuzzdiff.case.outcome import BACKWARD, FINAL, SETUP, Program, Values, unpack
from fuzzdiff.execution.checks.sides import Sides, expression_of, values_of
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.ops.writes import written_inputs
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.finite_differences import STEP, Line
from fuzzdiff.oracle.variants import contiguous, widen
from fuzzdiff.oracle.verdict import Failure, Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.targets import Unsupported

# A wrong formula is far out. These are shares of the largest element.
_TOLERANCES = {"float64": 1e-4, "float32": 5e-3}
LOSS = "loss = sum((u * y + y * y).sum() for u, y in zip(us, ys))"


class Derivative(NamedTuple):
    """Statements over `f`, `xs`, their directions `vs` and the weights `us`, which set `found`."""

    source: str
    by_input: bool  # `found` has an item for each input; otherwise one for each result
    exact: Callable[[Line], np.ndarray]  # of the loss's gradient if `by_input`, else of a result


def narrowed(space: InputSpace) -> InputSpace:
    precise = tuple(dtype for dtype in space.dtypes if dtype in _TOLERANCES)
    return replace(space, dtypes=precise, ordinary=True, empty=False, large=False, mixed_dtypes=())


def differentiable(source: Source, chooser: Chooser) -> Case:
    chooser.fixed = {"backward#": True, "upstream#": True, "skip#": 0}
    if not chooser.is_replaying and not chooser.space.for_kernel and chooser.luck.random() < 0.7:
        chooser.fixed |= {"dtype#": "float64"}
    return source.draw(chooser)._replace(other_calls=())


def _direction(tensor: Input, seed: int) -> np.ndarray:
    """It keeps a matrix symmetric or triangular, since a call may be defined only for those."""
    data = tensor.data
    drawn = np.random.default_rng(seed).choice([-1, -0.75, -0.5, 0.25, 0.5, 1.25], data.shape)
    if data.ndim > 1 and data.shape[-1] == data.shape[-2] > 1:
        is_lower, is_upper = (data == np.tril(data)).all(), (data == np.triu(data)).all()
        if (data == data.swapaxes(-1, -2)).all():
            drawn = (drawn + drawn.swapaxes(-1, -2)) / 2
        elif is_lower or is_upper:
            drawn = np.tril(drawn) if is_lower else np.triu(drawn)
    return np.asarray(drawn, data.dtype)


class _Function:
    """The case's differentiated results as a function of the inputs that require a gradient."""

    def __init__(self, case: Case) -> None:
        self.inputs = [tensor for tensor in case.inputs if tensor.requires_grad]
        self.results = list(case.upstream)
        used = {t.dtype for t in self.inputs} | {case.results[key].dtype for key in self.results}
        if not self.inputs or not self.results or not used <= _TOLERANCES.keys():
            raise Unsupported("the call has no real derivative by an input")
        if any(step.member == "backward" or step.kind == "closure" for step in case.steps):
            raise Unsupported("the steps differentiate by themselves")
        self.directions = [
            Input(f"{t.name}_direction", t.dtype, _direction(t, case.seed + position))
            for position, t in enumerate(self.inputs)
        ]
        self.weights = [
            Input(f"weight_{position}_", case.results[key].dtype, values)
            for position, (key, values) in enumerate(case.upstream.items())
        ]
        self.case = case._replace(inputs=(*case.inputs, *self.directions, *self.weights))
        self.tolerance = max(_TOLERANCES[dtype] for dtype in used)

    def program(
        self, side: Side, case: Case, source: str, shown: Mapping[Observed, str]
    ) -> Program:
        plain = side.translate(case._replace(upstream={}, backward=None, returns=()))

        def listed(tensors: list[Input]) -> str:
            return ", ".join(expression_of(plain, state_of(tensor.name)) for tensor in tensors)

        early = {SETUP, *(step.name for step in case.steps if step.builds_module)}
        statements = [
            (code, owner)
            for (code, key), owner in zip(plain.lines, plain.owners, strict=True)
            if key is None and owner not in (BACKWARD, FINAL)
        ]
        written = [listed([t]) for t in self.inputs if t.name in written_inputs(case)]
        results = ", ".join(expression_of(plain, parse_observed(key)) for key in self.results)
        body = [f"{name} = {name}.clone()" for name in written]
        body += [code for code, owner in statements if owner not in early]
        definition = textwrap.indent("\n".join([*body, f"return [{results}]"]), "    ")
        lines = [code for code, owner in statements if owner in early]
        lines += [f"def f({listed(self.inputs)}):\n{definition}", f"xs = ({listed(self.inputs)},)"]
        lines += [f"vs = ({listed(self.directions)},)"] * ("vs" in source)
        lines += [f"us = ({listed(self.weights)},)"] * ("us" in source)
        source = source.format(grad=side.target.gradients())
        return plain._replace(
            lines=[
                *((code, None) for code in (*lines, source)),
                *zip(shown.values(), shown, strict=True),
            ],
            owners=[SETUP] * len(lines) + [case.steps[-1].name] * (1 + len(shown)),
        )

    def shown(self, variable: str, by_input: bool) -> dict[Observed, str]:
        names = [tensor.name for tensor in self.inputs] if by_input else self.results
        return {gradient_of(name): f"{variable}[{i}]" for i, name in enumerate(names)}

    def lines(self, reference: Side) -> dict[Observed, Line] | None:
        """The results and the loss's gradient along the direction, where all are smooth."""
        source = f"ys = f(*xs)\n{LOSS}\nfirst = {{grad}}(loss, xs, allow_unused=True)"
        shown = self.shown("ys", False) | self.shown("first", True)
        wide = widen(contiguous(self.case))
        program = self.program(reference, wide, source, shown)
        along = {t.name: v.data for t, v in zip(self.inputs, self.directions, strict=True)}

        def moved(by: float) -> Program:
            data = {
                f"{n}_data": np.asarray(program.data[f"{n}_data"] + by * v.astype(float))
                for n, v in along.items()
            }
            return program._replace(data={**program.data, **data})

        outcomes = reference.run([moved(turn * STEP) for turn in (-2, -1, 0, 1, 2)])
        if any(outcome.stop for outcome in outcomes):
            return None
        shapes = {gradient_of(t.name): t.data.shape for t in self.inputs}
        shapes |= {gradient_of(key): self.case.results[key].shape for key in self.results}
        points = {key: [_array(o.values, key, shapes[key]) for o in outcomes] for key in shown}
        if any(point.shape != shapes[key] for key in shown for point in points[key]):
            return None
        return {key: Line(np.stack(points[key])) for key in shown}

    def gradient_is_slope(self, lines: Mapping[Observed, Line]) -> bool:
        """It is not at a tie, or where an op defines its gradient otherwise."""
        results = zip(
            self.weights, map(lines.__getitem__, map(gradient_of, self.results)), strict=True
        )
        terms = [(u.data + 2 * y.middle) * y.slope() for u, y in results]
        inputs = zip(self.inputs, self.directions, strict=True)
        terms += [-v.data * lines[gradient_of(x.name)].middle for x, v in inputs]
        return abs(sum(t.sum() for t in terms)) <= 1e-6 * sum(abs(t).sum() for t in terms) + 1e-9


def _array(values: Values, key: Observed, shape: tuple[int, ...]) -> np.ndarray:
    packed = values.get(key)
    return np.zeros(shape) if packed is None else unpack(packed)


def judge_derivative(case: Case, derivative: Derivative, sides: Sides) -> Verdict:
    function, reference = _Function(case), sides.explorer
    shown = function.shown("found", derivative.by_input)
    own = function.program(reference, function.case, derivative.source, shown)
    ((torchs, stop),) = reference.run([own])
    if stop and stop.kind == "error":
        raise Unsupported(f"the reference has no such derivative: {reason_of(stop)}")
    program = function.program(sides.target, function.case, derivative.source, shown)
    (outcome,) = sides.target.run([program])
    if outcome.stop:
        return sides.verdict(case, {}, program, outcome._replace(values={}))
    lines = function.lines(reference)
    with np.errstate(all="ignore"):
        is_smooth = lines and all(line.is_smooth() for line in lines.values())
        if not (lines and is_smooth and function.gradient_is_slope(lines)):
            return Verdict("passed", case, program=program, ambiguous=1)
        exact = {key: derivative.exact(lines[key]) for key in shown}
        scale = max(np.abs(values).max() for values in exact.values())
        floor = max(lines[key].noise(function.tolerance) for key in shown)
        allowed = function.tolerance * scale + floor
        wrong = next((k for k in shown if _difference(exact[k], outcome.values, k, allowed)), None)
        elements = sum(values.size for values in exact.values())
        verdict = Verdict("passed", case, program=program, elements=elements)
        if wrong is None:
            return verdict
        if not _has_same_results(function, lines, sides.target):
            return verdict._replace(ambiguous=1, elements=0)
        wide = function.program(reference, widen(function.case), derivative.source, shown)
        shape = exact[wrong].shape
        rounding = _array(torchs, wrong, shape) - _array(
            reference.run([wide])[0].values, wrong, shape
        )
        allowed += 8 * np.nan_to_num(np.abs(rounding)).max()
        found = _difference(exact[wrong], outcome.values, wrong, allowed)
    if found is None:
        return verdict
    actual = outcome.values.get(wrong)
    failure = Failure("grad", blamed_step(case).api, wrong, "float64", actual and actual[0], found)
    return verdict._replace(status="failed", failure=failure)


def _has_same_results(function: _Function, lines: Mapping[Observed, Line], target: Side) -> bool:
    """A random op, or a factorisation with other signs, is another function."""
    shown = function.shown("ys", False)
    values = values_of(target, function.program(target, function.case, "ys = f(*xs)", shown), "it")
    middles = {key: lines[key].middle for key in shown}
    return not any(
        _difference(middle, values, key, function.tolerance * (1e-3 + np.abs(middle).max()))
        for key, middle in middles.items()
    )


def _difference(
    exact: np.ndarray, values: Values, key: Observed, allowed: float
) -> Difference | None:
    actual = _array(values, key, exact.shape)
    if actual.shape != exact.shape:
        actual = np.full(exact.shape, np.nan)
    wrong = ~(np.abs(actual - exact) <= allowed).reshape(-1)
    every = np.arange(exact.size)
    found = Difference(exact, actual, every, wrong, np.full(exact.size, allowed), is_coarse=True)
    return found if wrong.any() else None
