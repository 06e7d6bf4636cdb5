"""`out=` gives the same result in a dirty or strided tensor; elsewhere it is right or refused."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Claim, Input, Layout, Ref, TensorType
from fuzzdiff.case.observed import result_of, state_of
from fuzzdiff.case.outcome import Program
from fuzzdiff.execution.checks.sides import Sides, expression_of, values_of
from fuzzdiff.execution.exploring import Explored, forward_only
from fuzzdiff.execution.side import Side
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.targets import Unsupported
from fuzzdiff.targets.torch_spelling import describe

DIRTY, STRIDED, RESIZED, INPUT = "dirty", "strided", "wrongly sized", "one of the inputs"
VARIANTS = (DIRTY, STRIDED, RESIZED, INPUT)
_LAYOUTS: tuple[Layout, ...] = ("sliced", "transposed", "offset")


def narrowed(space: InputSpace) -> InputSpace:
    return replace(space, ordinary=True, backward=False, large=False, inplace_dtypes=())


def draw(source: Source, chooser: Chooser) -> Case:
    chooser.fixed = {"form#": "function"}
    return forward_only(source.draw(chooser))


def examine(item: Explored, sides: Sides) -> Callable[[str], Verdict]:
    case, torch, reference = item.case, sides.explorer, sides.reference
    last = case.steps[-1]
    if last.kind != "function" or not case.results_of(last.name) or case.alternatives:
        raise Unsupported("the call has no `out`")
    # Whether there is an `out` at all is for torch to say.
    ((_, stop),) = torch.run([_into(torch, case, _destinations(case, DIRTY))])
    if "out" in last.kwargs or (stop is not None and stop.kind == "error"):
        raise Unsupported("the call has no `out`")
    plain = item.values
    if reference is not torch:
        plain = values_of(reference, reference.translate(case), "the reference")

    def judge_one(variant: str, way: str) -> Verdict:
        destinations = _destinations(case, variant, way)
        expected = {k: v for k, v in plain.items() if k != state_of(destinations[0].name)}
        program = _into(sides.target, case, destinations)
        (outcome,) = sides.target.run([program])
        if outcome.stop and outcome.stop.kind == "error":
            if "argument" in outcome.stop.message and outcome.stop.name == "TypeError":
                raise Unsupported("its call has no `out`")
            if variant in (RESIZED, INPUT) or torch.run([_into(torch, case, destinations)])[0].stop:
                return Verdict("passed", case, program=program, stop=outcome.stop)
        verdict = sides.verdict(case, expected, program, outcome)
        if verdict.failure is None:
            return verdict
        failure = verdict.failure._replace(authority="as without `out`")
        return verdict._replace(
            case=case._replace(claim=Claim("out", variant, way)), failure=failure
        )

    def judge(variant: str) -> Verdict:
        for way in _ways(case, variant):
            if (verdict := judge_one(variant, way)).failure:
                # An `out` that is wrong anyway is one defect, and not one for each destination.
                plainest = verdict if variant == DIRTY else judge_one(DIRTY, "")
                return plainest if plainest.failure else verdict
        return verdict

    return judge


def call(case: Case) -> str:
    assert case.claim is not None
    return describe(_with_out(case, _destinations(case, case.claim.variant, case.claim.edited)))


def _ways(case: Case, variant: str) -> Sequence[str]:
    """The destinations of one variant. All are tried, so that only the call decides a verdict."""
    if variant != INPUT:
        return {DIRTY: ("",), STRIDED: _LAYOUTS, RESIZED: ("empty", "larger", "smaller")}[variant]
    step = case.steps[-1]
    fitting = [
        tensor.name
        for tensor in case.inputs
        if tensor.name in step.uses and tensor.layout != "expanded" and len(case.steps) == 1
        if (tensor.dtype, tensor.data.shape) == case.results_of(step.name)[0]
    ]
    if not fitting:
        raise Unsupported("no input has the result's shape and dtype")
    return fitting


def _destinations(case: Case, variant: str, way: str = "") -> list[Input]:
    results = case.results_of(case.steps[-1].name)
    if variant == INPUT:
        own = [tensor for tensor in case.inputs if tensor.name == way]
        return own + _destinations(case, DIRTY)[1:]
    return [_destination(number, result, way) for number, result in enumerate(results)]


def _destination(number: int, result: TensorType, way: str) -> Input:
    if result.dtype not in dtypes.ALL:
        raise Unsupported(f"no input can be {result.dtype}")
    sizes = {"empty": (0,), "larger": (*result.shape, 2), "smaller": (1,)}
    shape = sizes.get(way, result.shape)
    layout = (
        _LAYOUTS[_LAYOUTS.index(way)] if way in _LAYOUTS and shape and all(shape) else "contiguous"
    )
    # NaN survives even a product with zero.
    rubbish = np.full(shape, np.nan if result.dtype in dtypes.INEXACT else 77)
    return Input(f"out{number or ''}_", result.dtype, dtypes.cast(rubbish, result.dtype), layout)


def _with_out(case: Case, destinations: list[Input]) -> Case:
    last, own = case.steps[-1], {tensor.name for tensor in case.inputs}
    refs = tuple(Ref(tensor.name) for tensor in destinations)
    out = refs[0] if last.name in case.results else refs
    step = last._replace(kwargs={**last.kwargs, "out": out})
    added = (tensor for tensor in destinations if tensor.name not in own)
    return case._replace(inputs=(*case.inputs, *added), steps=(*case.steps[:-1], step))


def _into(side: Side, case: Case, destinations: list[Input]) -> Program:
    """The call with `out`, whose result is read from the destinations themselves."""
    last, program = case.steps[-1].name, side.translate(_with_out(case, destinations))
    if not any(_ends_in_out(code) for code, _ in program.lines if "out=" in code):
        raise Unsupported("its call has no `out`")
    names = [expression_of(program, state_of(tensor.name)) for tensor in destinations]
    written = names[0] if last in case.results else f"[{', '.join(names)}]"
    lines = [(written if key == result_of(last) else code, key) for code, key in program.lines]
    return program._replace(lines=lines)


def _ends_in_out(code: str) -> bool:
    """Not so where a translation drops `out`, or goes on to convert what was written there."""
    values = (n.value for n in ast.walk(ast.parse(code)) if isinstance(n, ast.Assign | ast.Return))
    return any(isinstance(v, ast.Call) and "out" in [k.arg for k in v.keywords] for v in values)
