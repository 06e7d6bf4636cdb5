"""`out=` gives the same result in a dirty or strided tensor; elsewhere it is right or refused."""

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
from fuzzdiff.targets import Target, Unsupported

DIRTY, STRIDED, RESIZED, INPUT = "dirty", "strided", "wrongly sized", "one of the inputs"
_VARIANTS = (DIRTY, STRIDED, RESIZED, INPUT)
_LAYOUTS: tuple[Layout, ...] = ("sliced", "transposed", "offset")


def narrowed(space: InputSpace) -> InputSpace:
    return replace(space, ordinary=True, backward=False, large=False, inplace_dtypes=())


def draw(source: Source, chooser: Chooser, target: Target) -> Case:
    chooser.fixed = {"form#": "function"}
    case = forward_only(source.draw(chooser))
    return case._replace(claim=Claim("out", _VARIANTS[chooser.option("out#", len(_VARIANTS))]))


def judge(item: Explored, sides: Sides) -> Verdict:
    case = item.case
    assert case.claim is not None
    variant, last = case.claim.variant, case.steps[-1]
    results = case.results_of(last.name)
    if last.kind != "function" or not results or case.alternatives or "out" in last.kwargs:
        raise Unsupported("the call has no `out`")
    # Whether there is an `out` at all is for torch to say.
    dirty = [_destination(case, n, result, DIRTY) for n, result in enumerate(results)]
    values_of(sides.explorer, _into(sides.explorer, case, dirty), "with `out`, torch")
    if variant == INPUT:
        destinations = [_own_input(case, results[0]), *dirty[1:]]
    else:
        destinations = [_destination(case, n, result, variant) for n, result in enumerate(results)]
    expected = values_of(sides.reference, sides.reference.translate(case), "the reference")
    expected.pop(state_of(destinations[0].name), None)
    program = _into(sides.target, case, destinations)
    (outcome,) = sides.target.run([program])
    if outcome.stop and outcome.stop.kind == "error":
        is_refusal = variant in (RESIZED, INPUT)
        if is_refusal or sides.explorer.run([_into(sides.explorer, case, destinations)])[0].stop:
            return Verdict("passed", case, program=program, stop=outcome.stop)
    return sides.verdict(case, expected, program, outcome)


def _destination(case: Case, number: int, result: TensorType, variant: str) -> Input:
    if result.dtype not in dtypes.ALL:
        raise Unsupported(f"no input can be {result.dtype}")
    shape, layout = result.shape, "contiguous"  # type: tuple[tuple[int, ...], Layout]
    if variant == RESIZED:
        shape = ((0,), (*shape, 2), (1,) if shape != (1,) else (3,))[case.seed % 3]
    elif variant == STRIDED and shape and all(shape):
        layout = _LAYOUTS[case.seed % len(_LAYOUTS)]
    # NaN survives even a product with zero.
    rubbish = np.full(shape, np.nan if result.dtype in dtypes.INEXACT else 77)
    return Input(f"out{number or ''}_", result.dtype, dtypes.cast(rubbish, result.dtype), layout)


def _own_input(case: Case, result: TensorType) -> Input:
    fitting = [
        tensor
        for tensor in case.inputs
        if tensor.name in case.steps[-1].uses and tensor.layout != "expanded"
        if (tensor.dtype, tensor.data.shape) == result and len(case.steps) == 1
    ]
    if not fitting:
        raise Unsupported("no input has the result's shape and dtype")
    return fitting[case.seed % len(fitting)]


def _into(side: Side, case: Case, destinations: list[Input]) -> Program:
    """The call with `out`, whose result is read from the destinations themselves."""
    last, own = case.steps[-1], {tensor.name for tensor in case.inputs}
    is_single = last.name in case.results
    refs = tuple(Ref(tensor.name) for tensor in destinations)
    step = last._replace(kwargs={**last.kwargs, "out": refs[0] if is_single else refs})
    added = (tensor for tensor in destinations if tensor.name not in own)
    program = side.translate(
        case._replace(inputs=(*case.inputs, *added), steps=(*case.steps[:-1], step))
    )
    names = [expression_of(program, state_of(tensor.name)) for tensor in destinations]
    written = names[0] if is_single else f"[{', '.join(names)}]"
    lines = [(written if key == result_of(last.name) else code, key) for code, key in program.lines]
    return program._replace(lines=lines)
