"""Other forms of the same call: sparse, nested, fused, or written out as its formula.

Each function gives the plain form and the form under test, or None if the case has no such form.
"""

import itertools
import re
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Constant, DType, Input, Ref, Step, TensorType, map_arguments
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.checks.rows import ByRows
from fuzzdiff.execution.exploring import forward_only
from fuzzdiff.ops.records import has_trait, op_name
from fuzzdiff.ops.writes import written_inputs

Pair = tuple[Case, Case]
NESTED, NARROWED = "a nested tensor", "a narrowed nested tensor"
FORMULA = "its formula"
_JAGGED = Constant("torch.jagged")
_MOST_ROWS = 8
_OPS_OF_NESTING = ("narrow", "unbind", "detach")


class _Steps(list[Step]):
    def call(self, api: str, *args: Any, **kwargs: Any) -> Ref:
        kind: Any = "method" if ".Tensor." in api else "function"
        self.append(Step(f"v{len(self)}", kind, api, args, kwargs))
        return Ref(self[-1].name)

    def again(self, step: Step, given: Mapping[str, Ref]) -> Ref:
        """The same call, on other tensors."""
        swapped = map_arguments(step, lambda v: given.get(v.name, v) if isinstance(v, Ref) else v)
        self.append(swapped._replace(name=f"v{len(self)}"))
        return Ref(self[-1].name)

    def in_place_of_the_call(self, case: Case) -> Case:
        *earlier, last = self
        return case._replace(
            steps=(*case.steps[:-1], *earlier, last._replace(name=case.steps[-1].name))
        )


def _is_one_plain_call(case: Case) -> bool:
    has_one_result = case.steps[-1].name in case.results and len(case.calls) == 1
    is_special = case.check or written_inputs(case) or has_trait(case, "strided")
    return has_one_result and not is_special and 0 < case.largest_tensor <= LISTED_UP_TO


def _sparse(method: str, least_rank: int, case: Case) -> Pair | None:
    """What a sparse tensor leaves out is 0, whatever its sign or what it is multiplied by."""
    inexact = [t.data for t in case.inputs if t.dtype in dtypes.INEXACT]
    is_plain = all(np.isfinite(a).all() and not np.signbit(a[a == 0].real).any() for a in inexact)
    names = [t.name for t in case.inputs if t.dtype == case.dtype and t.data.ndim >= least_rank]
    # These take a sparse tensor's layout, and with it which elements are left out.
    is_made_alike = re.fullmatch(r"new_\w+|\w+_like", case.steps[-1].member)
    if is_made_alike or not (names and is_plain and _is_one_plain_call(case)):
        return None
    case, steps, luck = forward_only(case), _Steps(), Random(case.seed)
    chosen = luck.sample(names, luck.randint(1, len(names)))
    given = {name: steps.call(f"torch.Tensor.{method}", Ref(name)) for name in chosen}
    steps.call("torch.Tensor.to_dense", steps.again(case.steps[-1], given))
    return case, steps.in_place_of_the_call(case)


def batched_inputs(case: Case) -> tuple[str, ...]:
    """Those whose first two axes are the first input's."""
    leading = case.inputs[0].data.shape[:2]
    return tuple(t.name for t in case.inputs if t.data.shape[:2] == leading)


def only_nested(case: Case) -> Case:
    """With a call that does nothing, so that only the nesting and the unbinding are tested."""
    first, name = case.inputs[0], case.steps[-1].name
    step = Step(name, "method", "torch.Tensor.detach", (Ref(first.name),))
    results = {name: TensorType(first.dtype, first.data.shape)}
    return case._replace(inputs=(first,), steps=(step,), results=results, weights=())


def _nested(is_narrowed: bool, case: Case) -> Pair | None:
    """Each row keeps a stretch of the second axis. Both forms end with their rows end to end."""
    if case.inputs and is_about_nesting(case):
        case = only_nested(case)
    if not (case.inputs and case.inputs[0].data.ndim > 1 and _is_one_plain_call(case)):
        return None
    rows, length = case.inputs[0].data.shape[:2]
    is_by_row = case.results[case.steps[-1].name].shape[:1] == (rows,)
    if not (1 < rows <= _MOST_ROWS and length > 1 and is_by_row and case.inputs[0].data.size):
        return None
    case, luck, names = forward_only(case), Random(case.seed), batched_inputs(case)
    inner = (sorted(luck.sample(range(length + 1), 2)) for _ in range(rows))
    spans = [slice(luck.choice((0, start)), luck.choice((length, stop))) for start, stop in inner]
    lengths = [span.stop - span.start for span in spans]
    plain, nested, index = _Steps(), _Steps(), "torch.Tensor.__getitem__"

    def end_to_end(steps: _Steps, parts: list[Ref]) -> None:
        steps.call("torch.cat", [steps.call("torch.flatten", part) for part in parts])

    def of_row(row: int) -> Ref:
        cut = {n: plain.call(index, Ref(n), (slice(row, row + 1), spans[row])) for n in names}
        return plain.again(case.steps[-1], cut)

    def jagged(name: str) -> Ref:
        if is_narrowed:
            where = Ref("starts"), Ref("lengths")
            return nested.call("torch.nested.narrow", Ref(name), 1, *where, layout=_JAGGED)
        parts = [nested.call(index, Ref(name), place) for place in enumerate(spans)]
        values = nested.call("torch.cat", parts)
        return nested.call("torch.nested.nested_tensor_from_jagged", values, Ref("offsets"))

    end_to_end(plain, [of_row(row) for row in range(rows)])
    result = nested.again(case.steps[-1], {name: jagged(name) for name in names})
    unbound = nested.call("torch.Tensor.unbind", result)
    end_to_end(nested, [nested.call(index, unbound, row) for row in range(rows)])
    numbers = {"starts": [span.start for span in spans], "lengths": lengths}
    numbers = numbers if is_narrowed else {"offsets": [0, *itertools.accumulate(lengths)]}
    added = (Input(name, "int64", np.array(values)) for name, values in numbers.items())
    extended = case._replace(inputs=(*case.inputs, *added))
    return plain.in_place_of_the_call(case), nested.in_place_of_the_call(extended)


def is_about_nesting(case: Case) -> bool:
    return op_name(case.steps[-1].api) in _OPS_OF_NESTING


def rows_of(case: Case, side: Any) -> ByRows:
    return ByRows(side, len(case.inputs[0].data), batched_inputs(case))


def _optimizer(keyword: str, case: Case) -> Pair | None:
    def builds_optimizer(step: Step) -> bool:
        return step.kind == "function" and step.api.rpartition(".")[0] == "torch.optim"

    def with_keywords(**keywords: bool) -> Case:
        def changed(step: Step) -> Step:
            kept = {k: v for k, v in step.kwargs.items() if k not in ("foreach", "fused")}
            return step._replace(kwargs=kept | keywords) if builds_optimizer(step) else step

        return case._replace(steps=tuple(map(changed, case.steps)))

    if not any(map(builds_optimizer, case.steps)):
        return None
    return with_keywords(foreach=False), with_keywords(**{keyword: True})


def _fake_quantized(case: Case) -> Pair | None:
    """As torch documents it: round `x / scale`, add the zero point, clamp, and go back."""
    step = case.steps[-1]
    if not (step.member.startswith("fake_quantize_per_") and _is_one_plain_call(case)):
        return None
    if step.kwargs or not np.isfinite(case.inputs[0].data).all():
        return None
    case, steps = forward_only(case), _Steps()
    x, scale, zero, *axis, least, most = step.args
    if axis:
        shape = [-1 if i == axis[0] else 1 for i in range(case.inputs[0].data.ndim)]
        scale, zero = (steps.call("torch.reshape", each, shape) for each in (scale, zero))
    ratio = steps.call("torch.div", steps.call("torch.Tensor.float", x), scale)
    level = steps.call("torch.add", steps.call("torch.round", ratio), zero)
    kept = steps.call("torch.sub", steps.call("torch.clamp", level, least, most), zero)
    steps.call("torch.Tensor.to", steps.call("torch.mul", kept, scale), DType(case.dtype))
    return steps.in_place_of_the_call(case), case


FORMS: dict[str, Callable[[Case], Pair | None]] = {
    "a sparse COO tensor": partial(_sparse, "to_sparse", 1),
    "a sparse CSR tensor": partial(_sparse, "to_sparse_csr", 2),
    NESTED: partial(_nested, False),
    NARROWED: partial(_nested, True),
    "fused=True": partial(_optimizer, "fused"),
    "foreach=True": partial(_optimizer, "foreach"),
    FORMULA: _fake_quantized,
}
