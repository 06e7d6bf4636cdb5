"""One way of calling an op, as the text of a spec."""

import json
import math
import textwrap
from collections import Counter
from collections.abc import Sequence

from fuzzdiff.case import dtypes
from fuzzdiff.report.text import one_line, plural, share
from fuzzdiff.sampling.recorded_calls import round_of
from fuzzdiff.spec.vocabulary import ROOTS, TENSOR, TENSOR_ATTRIBUTES
from fuzzdiff.spec.writing import yaml_entry
from fuzzdiff.targets import source
from fuzzdiff.trace.calls import Way
from fuzzdiff.trace.checks import ANY_VALUES, DROPOUT_RATES, check_of
from fuzzdiff.trace.journal import DistinctCall
from fuzzdiff.trace.operands import Operands
from fuzzdiff.trace.table import Table

_USUAL_CASES = 30
_MOST_MODULES = 8
_ELEMENTS_OF_A_SPEC = 1 << 22  # in all of its cases, unless one round of them has more
_SHORT_NAMES = {full: short for short, full in ROOTS.items()}


def comment(text: str) -> str:
    lines = textwrap.wrap(one_line(text, 2000), 98, break_on_hyphens=False)
    return "\n".join(f"# {line}" for line in lines)


def spec_text(
    name: str, way: Way, calls: Sequence[DistinctCall], widths: frozenset[int], all_calls: int
) -> str:
    # The largest first, so that a run of few cases still reaches it.
    calls = sorted(calls, key=lambda call: -_elements(call))
    table, dtype = Table(way, calls, widths), _dtype(way, calls)
    is_random = any(all(sample.is_random for sample in call.samples) for call in calls)
    plain = {argument.name: argument.text for argument in way.arguments}
    # A check can read an input but not a view of one, so such a spec's operands are contiguous.
    has_check = bool(check_of(way.api, plain, is_random))
    operands = Operands(way, calls, table, dtype)
    numbers = table.numbers()
    notes = []
    for position, number in enumerate(way.numbers):
        if is_random and number.name in DROPOUT_RATES:
            numbers[position] = "0.0"
            notes.append("Its dropout is turned off here, so that values can be compared.")
    tensors = [operands.define(position, not has_check) for position in range(len(way.operands))]
    texts = [argument.text.format(t=tensors, n=numbers) for argument in way.arguments]
    given = {argument.name: text for argument, text in zip(way.arguments, texts, strict=True)}
    check = check_of(way.api, given, is_random)
    if check == ANY_VALUES:
        notes.append("Its values are arbitrary: only the shape and the dtype are compared.")
    if any(call.is_shared for call in calls):
        notes.append("Some had other sizes or numbers than those that are kept here.")
    if any(sample.is_from_foreach for call in calls for sample in call.samples):
        notes.append("A `_foreach` call counts once for each tensor, and is checked so.")
    count = sum(call.count for call in calls)
    heading = f"{plural(count, 'call')} ({share(count, all_calls)})."
    keys = {
        "calls": count,
        "modules": [json.dumps(one_line(name, 200)) for name in _origins(calls)],
        "cases": _cases(calls),
        "dtypes": dtype,
        "backward": None if any(operand.requires_grad for operand in way.operands) else False,
        "let": table.let,
        "call": _call(way, texts),
        "check": check or None,
    }
    return f"{comment(' '.join([heading, *notes]))}\n{yaml_entry(name, keys)}"


def _dtype(way: Way, calls: Sequence[DistinctCall]) -> str:
    found = [*(operand.dtype for operand in way.operands), calls[0].samples[0].result_dtype]
    inexact = [dtype for dtype in found[:-1] if dtype in dtypes.INEXACT]
    return next((dtype for dtype in (*inexact, *found) if dtype in dtypes.ALL), "float32")


def _origins(calls: Sequence[DistinctCall]) -> list[str]:
    weights: Counter[str] = Counter()
    for call in calls:
        for sample in call.samples:
            weights[sample.origin.name] += max(1, call.count // len(call.samples))
    return [origin for origin, _ in weights.most_common(_MOST_MODULES)]


def _elements(call: DistinctCall) -> int:
    return sum(map(math.prod, call.row.shapes)) + call.samples[0].result_elements


def _cases(calls: Sequence[DistinctCall]) -> int:
    """Whole rounds, so that each call has its turn. Large calls get fewer."""
    in_round = round_of(len(calls))
    affordable = _ELEMENTS_OF_A_SPEC * len(calls) // max(1, sum(map(_elements, calls)))
    return in_round * max(1, min(_USUAL_CASES, affordable) // in_round)


def _call(way: Way, texts: Sequence[str]) -> str | dict[str, str]:
    owner, _, member = way.api.rpartition(".")
    if member == "__setitem__":
        return {"assigned": "assign({}[{}], {})".format(*texts), "y": f"{texts[0]}.clone()"}
    if with_operator := source.operator(member, tuple(texts), str):
        return with_operator
    pairs = zip(way.arguments, texts, strict=True)
    arguments = [f"{a.name}={text}" if a.is_keyword else text for a, text in pairs]
    if owner != TENSOR:
        return f"{_SHORT_NAMES.get(owner, owner)}.{member}({', '.join(arguments)})"
    if member in TENSOR_ATTRIBUTES:
        return f"{texts[0]}.{member}"
    return f"{texts[0]}.{member}({', '.join(arguments[1:])})"
