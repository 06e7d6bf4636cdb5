"""A call that is one edit from valid, and that torch refuses, is refused."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Claim, Input
from fuzzdiff.case.numbers import numbers_of, with_numbers
from fuzzdiff.case.observed import Observed, result_of
from fuzzdiff.execution.checks.sides import Sides, death
from fuzzdiff.execution.exploring import Explored, forward_only
from fuzzdiff.execution.side import Side
from fuzzdiff.ops.blamed_step import blamed_step
from fuzzdiff.oracle.compare import stopped
from fuzzdiff.oracle.verdict import Failure, Verdict, headline
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw, Source
from fuzzdiff.targets import Unsupported, exploration
from fuzzdiff.targets.torch_spelling import describe

ARGUMENT, SHAPE, ELEMENT = VARIANTS = ("an argument", "a shape", "an element")
# As a size, each is past any machine's memory, so it fails before anything is allocated. Cut to 32
# bits, the first two are 1 and negative.
_HUGE = (2**48 + 1, 2**48 + 2**31, 2**62, 2**63 - 1, -(2**63))
_MODERATE = 64
_REALS = (-1.0, 0.0, 2.0, -1e30, float("inf"), float("nan"))


def narrowed(space: InputSpace) -> InputSpace:
    return replace(space, ordinary=True, backward=False, large=False, mixed_dtypes=())


def draw(source: Source, chooser: Chooser) -> Case:
    case = forward_only(source.draw(chooser))._replace(check=None, alternatives={})
    edits = list(_edits(case))
    if not edits:
        raise InvalidDraw("the call has nothing to edit")
    edited = edits[chooser.option("edited#", len(edits))](chooser)
    return edited._replace(returns=(case.steps[-1].name,))


def _edits(case: Case) -> Iterator[Callable[[Chooser], Case]]:
    for position in range(len(numbers_of(case.steps))):
        yield partial(_with_number, case, position)
    for tensor in case.inputs:
        yield partial(_with_shape, case, tensor)
        if tensor.data.size and tensor.dtype != "bool":
            yield partial(_with_element, case, tensor)


def _past_the_end(case: Case) -> list[int]:
    """An axis and an index that no input has."""
    rank = max((tensor.data.ndim for tensor in case.inputs), default=0) + 1
    size = max((size for tensor in case.inputs for size in tensor.data.shape), default=0) + 1
    return [rank, -rank - 1, size, -size - 1, size + _MODERATE]


def _with_number(case: Case, position: int, chooser: Chooser) -> Case:
    numbers = numbers_of(case.steps)
    old = numbers[position]
    offered = _REALS if isinstance(old, float) else (0, -1, old + 1, *_past_the_end(case), *_HUGE)
    numbers[position] = new = offered[chooser.option("edit#", len(offered))]
    claim = Claim("invalid", ARGUMENT, repr(new))
    return case._replace(steps=with_numbers(case.steps, numbers), claim=claim)


def _with_input(case: Case, tensor: Input, data: np.ndarray, variant: str) -> Case:
    new = tensor._replace(data=data, layout="contiguous", recipe=None)
    inputs = tuple(new if other is tensor else other for other in case.inputs)
    return case._replace(inputs=inputs, claim=Claim("invalid", variant))


def _with_shape(case: Case, tensor: Input, chooser: Chooser) -> Case:
    shape = tensor.data.shape
    offered = [(2, *shape), *([shape[1:]] if shape else [])]
    for axis, size in enumerate(shape):
        sizes = sorted({size + 1, max(0, size - 1), 0} - {size}, reverse=True)
        offered += [(*shape[:axis], other, *shape[axis + 1 :]) for other in sizes]
    data = np.resize(tensor.data, offered[chooser.option("edit#", len(offered))])
    return _with_input(case, tensor, data, SHAPE)


def _with_element(case: Case, tensor: Input, chooser: Chooser) -> Case:
    data = tensor.data.copy()
    offered: list[float] = [3.0, -3.0]
    if tensor.dtype not in dtypes.INEXACT:
        info = np.iinfo(data.dtype)
        numbers = (-1, 0, *_past_the_end(case)[2:], info.max, info.min)
        offered = [number for number in numbers if info.min <= number <= info.max]
    where = slice(None) if chooser.option("everywhere#", 2, weights=(3, 1)) else -1
    data.flat[where] = offered[chooser.option("edit#", len(offered))]
    return _with_input(case, tensor, data, ELEMENT)


def examine(item: Explored, sides: Sides) -> Callable[[str], Verdict]:
    return lambda variant: _judge(item, sides)


def call(case: Case) -> str:
    return describe(case)


def _is_only_long(case: Case, line: int, torch: Side) -> bool:
    """A huge order or count is much work, and no hang, if that line takes a smaller one."""
    numbers = [_MODERATE if n in _HUGE and n > 0 else n for n in numbers_of(case.steps)]
    inputs = [
        t._replace(data=np.minimum(t.data, _MODERATE)) if t.dtype in dtypes.INTEGERS else t
        for t in case.inputs
    ]
    moderate = case._replace(steps=with_numbers(case.steps, numbers), inputs=tuple(inputs))
    stop = torch.run([exploration.exploring_program(moderate)])[0].stop
    return stop is None or stop.line > line


def _judge(item: Explored, sides: Sides) -> Verdict:
    case, refusal = item.case, item.stop
    assert refusal is not None and case.claim is not None
    if refusal.kind == "hang" and _is_only_long(case, refusal.line, sides.explorer):
        raise Unsupported("the edited call is valid, and takes long")
    if refusal.kind != "error":
        return death(case, sides, "torch")
    if sides.explorer.target.declared_limit(refusal):
        raise Unsupported("torch only lacks a kernel for the edited call")
    try:
        program = sides.target.translate(case)
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError):
        raise Unsupported("its translation is for valid calls") from None
    ((_, stop),) = sides.target.run([program])
    verdict = Verdict("passed", case, program=program, stop=stop)
    if stop is not None:
        if stop.kind in ("error", "memory") or sides.target.target.refuses_by_dying(stop):
            return verdict
        return verdict._replace(status="failed", failure=stopped(case, program, stop))
    if not sides.target.target.is_torch and not _is_passed_on(case.claim.edited, program.lines):
        raise Unsupported("its translation mends the invalid argument")
    key, said = result_of(case.steps[-1].name), f"{refusal.name}: {headline(refusal.message)}"
    return verdict._replace(
        status="failed", failure=Failure("accepted", blamed_step(case).api, key, said)
    )


def _is_passed_on(number: str, lines: list[tuple[str, Observed | None]]) -> bool:
    pattern = re.compile(rf"(?<![\w.-]){re.escape(number)}(?![\w.])")
    return not number or any(pattern.search(code) for code, _ in lines)
