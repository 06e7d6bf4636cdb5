"""What can be said of a call: the subjects of a trigger's conditions, with their values.

A subject is written as in Python, with torch's names for the arguments: `keepdim`, `input.ndim`,
`stride.max - kernel_size.max`. `inputs` stands for all of the call's tensors together.
docs/findings.md lists the subjects.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import RANDOM_WEIGHTS, Case, Constant, DType, Input, Ref, Step, refs_in
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.arguments import Overloads, named_arguments
from fuzzdiff.ops.records import op_name
from fuzzdiff.ops.writes import writes_in_place
from fuzzdiff.sampling.draft import Draft

Facts = dict[str, Any]  # a subject that does not apply to the call is absent
Origin = Literal["call", "choice", "data", "result"]  # of a fact, the cheapest first

RESULT = "result"
SIMPLEST = "<simplest>"
TENSOR, SEQUENCE = "<tensor>", "<sequence>"
DATA_PROPERTIES = frozenset({
    "nan", "inf", "nonfinite", "zero", "ties", "halves", "whole", "imaginary",
    "lowest", "highest", "largest", "smallest", "spread", "offset", "in_data",
})  # fmt: skip
PROPERTIES = DATA_PROPERTIES | {
    "given", "number", "min", "max", "even", "fractional", "length", "tensors", "slices", "nones",
    "ndim", "numel", "longest", "shape", "block", "empty", "scalar", "dtype", "mixed", "layout",
    "strided", "requires_grad", "frozen", "first", "last", "ones", "partial", "scattered",
    "resized",
}  # fmt: skip
LARGEST_BLOCK = 1024
_RELATED = 4  # tensors, or numbers, that are compared with each other


def facts_of(case: Case, op: str, overloads: Overloads, with_data: bool = True) -> Facts:
    """Where several steps have an argument of one name, that of `op` counts."""
    steps = case.all_steps()[::-1]
    steps.sort(key=lambda step: op_name(step.api) != op)
    given, defaults = _arguments(steps, overloads)
    facts: Facts = {"api": steps[0].api, "in_place": writes_in_place(steps[0])}
    for name, value in (defaults | given).items():
        facts |= _of_argument(name, value)
        facts[f"{name}.given"] = name in given
    inputs = {tensor.name: tensor for tensor in case.inputs}
    groups = {
        name: group
        for name, value in given.items()
        if (group := [inputs[ref] for ref in refs_in(value) if ref in inputs])
    }
    facts |= {"inputs.dtype": case.dtype, "inputs.length": len(case.inputs)}
    facts |= _of_tensors("inputs", case.inputs)
    for name, group in groups.items():
        facts |= _of_tensors(name, group) | _of_first_tensor(name, group[0], facts.get("dim"))
        facts |= _of_blocks(name, group[0])
    if with_data:
        facts |= _of_all_data(case, groups) | _numbers_in_data(case, defaults | given)
    if case.train is not None:
        facts["training"] = case.train
    if case.backward:
        facts["backward.ones"] = not case.backward.random_upstream
        facts["backward.partial"] = bool(case.backward.skip)
        facts["backward.scattered"] = case.backward.layout != "contiguous"
    facts["called_again"] = bool(case.other_calls)
    facts["backward"] = case.backward is not None
    return facts | dict(_relations(facts, given, groups)) | result_facts(case)


def result_facts(case: Case) -> Facts:
    """Empty until torch has run the case."""
    results = case.results_of(case.steps[-1].name)
    if not results or not case.inputs:
        return {}
    before, after = case.inputs[0].data.shape, results[0].shape
    resized = [new for old, new in zip(before, after, strict=False) if old != new]
    is_resized = resized and len(before) == len(after)
    return {f"{RESULT}.empty": 0 in after} | (
        {f"{RESULT}.resized": min(resized)} if is_resized else {}
    )


def choice_facts(draft: Draft) -> Facts:
    """The spec's own choices. No trigger is learned in these terms, but a stored one may be."""
    facts: Facts = {}
    for path, (kind, value, simplest, _) in draft.choices.items():
        if kind not in ("values", "recipe"):
            facts[f"choice({path!r})"] = str(value)
            facts[f"choice({path + SIMPLEST!r})"] = value == simplest
            if value != simplest and (kind == "broadcast" or path.endswith(".grad")):
                facts[f"choice({kind if kind == 'broadcast' else 'some-gradients'!r})"] = True
    return facts


def _arguments(
    steps: Sequence[Step], overloads: Overloads
) -> tuple[dict[str, Any], dict[str, Any]]:
    given: dict[str, Any] = {}
    defaults: dict[str, Any] = {}
    results = {step.name for step in steps}
    for step in steps:
        own, left_out = named_arguments(step, overloads)
        for name, value in own.items():
            # A step's result says nothing, so it yields its name to what went into that step.
            earlier = given.get(name)
            if name not in given or (isinstance(earlier, Ref) and earlier.name in results):
                given[name] = True if name == RANDOM_WEIGHTS else value
        defaults = left_out | defaults if step is steps[0] or step.builds_module else defaults
    return given, defaults


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and value == value


def _of_argument(name: str, value: Any) -> Facts:
    if isinstance(value, list | tuple):
        facts: Facts = {name: SEQUENCE, f"{name}.length": len(value)}
        numbers = [item for item in value if _is_number(item)]
        if len(numbers) < len(value):
            kinds = [type(item) for item in value]
            facts[f"{name}.tensors"] = kinds.count(Ref)
            facts[f"{name}.slices"] = kinds.count(slice)
            facts[f"{name}.nones"] = kinds.count(type(None))
    else:
        facts, numbers = {name: _plain(value)}, [value] if _is_number(value) else []
    if isinstance(value, Ref) or _is_number(value):
        facts[f"{name}.number"] = bool(numbers)
    if numbers:
        facts[f"{name}.min"], facts[f"{name}.max"] = min(numbers), max(numbers)
        if all(type(number) is int for number in numbers):
            facts[f"{name}.even"] = any(number % 2 == 0 for number in numbers)
        elif len(numbers) == 1:
            facts[f"{name}.fractional"] = math.isfinite(numbers[0]) and numbers[0] % 1 != 0
    return facts


def _plain(value: Any) -> Any:
    if isinstance(value, Ref):
        return TENSOR
    if isinstance(value, DType):
        return f"<torch.{value.name}>"
    if isinstance(value, Constant):
        return f"<{value.api}>"
    if value is None or isinstance(value, bool | str) or _is_number(value):
        return value
    return "<nan>" if isinstance(value, float) else f"<{type(value).__name__.lower()}>"


def _of_tensors(name: str, tensors: Sequence[Input]) -> Facts:
    if not tensors:
        return {}
    arrays = [tensor.data for tensor in tensors]
    return {
        f"{name}.empty": any(array.size == 0 for array in arrays),
        f"{name}.scalar": any(array.ndim == 0 for array in arrays),
        f"{name}.strided": any(tensor.layout != "contiguous" for tensor in tensors),
        f"{name}.mixed": len({tensor.dtype for tensor in tensors}) > 1,
        f"{name}.frozen": any(t.dtype in dtypes.INEXACT and not t.requires_grad for t in tensors),
        f"{name}.ndim": max(array.ndim for array in arrays),
        f"{name}.numel": max(array.size for array in arrays),
        f"{name}.longest": max(max(array.shape, default=1) for array in arrays),
    }


def _of_first_tensor(name: str, tensor: Input, dim: Any) -> Facts:
    shape = tensor.data.shape
    facts: Facts = {
        f"{name}.layout": tensor.layout,
        f"{name}.dtype": tensor.dtype,
        f"{name}.requires_grad": tensor.requires_grad,
    }
    for axis in (-1, 0, 1, -2):
        if -len(shape) <= axis < len(shape):
            facts[f"{name}.shape[{axis}]"] = shape[axis]
    if type(dim) is int and -len(shape) <= dim < len(shape):
        facts[f"{name}.shape[dim]"] = shape[dim]
        facts.setdefault("dim.last", dim % len(shape) == len(shape) - 1)
        facts.setdefault("dim.first", dim % len(shape) == 0)
    return facts


def _of_blocks(name: str, tensor: Input) -> Facts:
    """The largest power of two that divides each length, since kernels work in blocks."""
    shape = tensor.data.shape
    lengths = {f"[{axis}]": shape[axis] for axis in (-1, 0, -2)[: len(shape)]}
    lengths |= {"": tensor.data.size} if len(shape) > 1 else {}
    return {f"{name}.block{axis}": min(n & -n, LARGEST_BLOCK) for axis, n in lengths.items() if n}


def _of_all_data(case: Case, groups: dict[str, list[Input]]) -> Facts:
    # Indices and labels are not the data that an op computes with.
    data = [t for t in case.inputs if t.dtype == case.dtype or t.dtype in dtypes.INEXACT]
    each = {tensor.name: _of_data(tensor.data) for tensor in case.inputs}
    facts: Facts = {}
    for name, group in {"inputs": data, **groups}.items():
        for own in (each[tensor.name] for tensor in group):
            for key, value in own.items():
                combine: Any = min if key in ("lowest", "smallest") else max
                facts[f"{name}.{key}"] = combine(value, facts.get(f"{name}.{key}", value))
    return facts


def _numbers_in_data(case: Case, arguments: dict[str, Any]) -> Facts:
    """A threshold may be wrong only for a value that is exactly on it."""
    if not case.inputs or case.inputs[0].data.dtype.kind not in "iuf":
        return {}
    floats = {name: value for name, value in arguments.items() if type(value) is float}
    sizes = np.abs(case.inputs[0].data, dtype="float64") if floats else np.empty(0)
    return {f"{name}.in_data": bool((sizes == abs(value)).any()) for name, value in floats.items()}


def _of_data(array: np.ndarray) -> Facts:
    if not array.size:
        return {}
    with np.errstate(all="ignore"):
        flat = array.reshape(-1)
        is_complex, is_float = flat.dtype.kind == "c", flat.dtype.kind == "f"
        is_nan = flat != flat
        numbers = flat[~is_nan].astype("complex128" if is_complex else "float64")
        facts: Facts = {"nan": bool(is_nan.any()), "inf": bool(np.isinf(numbers).any())}
        facts["nonfinite"] = facts["nan"] or facts["inf"]
        facts["imaginary"] = is_complex and bool(flat.imag.any())
        facts["ties"] = np.unique(flat[:LISTED_UP_TO]).size < min(flat.size, LISTED_UP_TO)
        if not numbers.size:
            return facts
        real, sizes, first = numbers.real, np.abs(numbers), numbers.real[:LISTED_UP_TO]
        facts |= {
            "zero": not sizes.all(),
            "halves": is_float and bool((first % 1 == 0.5).any()),
            "whole": is_float and bool((first % 1 == 0).any()),
            "lowest": float(real.min()),
            "highest": float(real.max()),
            "largest": float(sizes.max()),
        }
        if facts["largest"]:
            facts["smallest"] = float(sizes[sizes > 0].min())
        if (spread := facts["highest"] - facts["lowest"]) > 0:
            facts["offset"] = 0.0 if facts["inf"] else facts["largest"] / spread
        return facts | {"spread": spread if spread > 0 else 0.0}


def _relations(
    facts: Facts, given: dict[str, Any], groups: dict[str, list[Input]]
) -> Iterator[tuple[str, Any]]:
    tensors = [(name, group[0]) for name, group in groups.items()][:_RELATED]
    for (a, first), (b, second) in itertools.combinations(sorted(tensors, key=lambda t: t[0]), 2):
        yield f"{a}.ndim - {b}.ndim", first.data.ndim - second.data.ndim
        yield f"{a}.numel - {b}.numel", first.data.size - second.data.size
        yield f"{a}.shape is {b}.shape", first.data.shape == second.data.shape
    for name in (name for name in given if f"{name}.max" in facts and facts[name] == SEQUENCE):
        if "input.ndim" in facts:  # such as a list that names every axis
            yield f"{name}.length - input.ndim", facts[f"{name}.length"] - facts["input.ndim"]
    numbers = [f"{name}.max" for name in given if f"{name}.max" in facts and name != "dim"]
    del numbers[_RELATED:]
    lengths = [f"input.shape[{axis}]" for axis in ("-1", "dim") if f"input.shape[{axis}]" in facts]
    pairs = [*itertools.combinations(sorted(numbers), 2), *itertools.product(numbers, lengths)]
    for a, b in pairs:
        # A length and a real number, such as an epsilon, measure different things.
        if type(facts[a]) is type(facts[b]) and math.isfinite(difference := facts[a] - facts[b]):
            yield f"{a} - {b}", difference
