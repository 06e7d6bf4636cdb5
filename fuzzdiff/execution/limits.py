"""Whether a target that stopped has declared a limit, or has met an error of its own."""

import re

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input, Ref, Step, TensorType
from fuzzdiff.case.observed import result_of
from fuzzdiff.case.outcome import SETUP, Program, Stop
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.targets import Unsupported
from fuzzdiff.targets.base import first_limit

_MISSING_NAME = re.compile(r"(?:has no attribute|unexpected keyword argument) '(\w+)'")


def declared_limit(side: Side, case: Case, program: Program, stop: Stop) -> str | None:
    if stop.kind == "hang":
        return None
    if limit := first_limit(side.user_limits, stop):
        return limit
    if _lacks_a_name_of_its_own(side, program, stop):
        return None
    if (limit := side.target.limit_of(case, stop)) is not None:
        return limit
    if stop.kind == "error" and program.owners[stop.line] == SETUP:
        lacking = (t.dtype for t in case.inputs if not _has_dtype(side, t.dtype))
        return f"cannot make the inputs: {reason_of(stop)}" if any(lacking) else None
    read = _type_being_read(side, case, program, stop)
    if read and not _carries(side, read._replace(shape=(1,))):
        return f"cannot read {read.dtype}: {reason_of(stop)}"
    return None


def failed_transfer(side: Side, case: Case, program: Program, stop: Stop) -> str | None:
    """The call at fault, if a torch back end cannot make or read a tensor, whatever the op."""
    if stop.kind != "error":
        return None
    code, is_early = program.lines[stop.line][0], {*program.owners[: stop.line + 1]} == {SETUP}
    if side.target.is_torch and is_early and any(name in code for name in program.data):
        return "torch.tensor"
    read = _type_being_read(side, case, program, stop)
    return "torch.Tensor.cpu" if read and not _carries(side, read) else None


def _type_being_read(side: Side, case: Case, program: Program, stop: Stop) -> TensorType | None:
    if not side.target.is_torch or side.worker.is_ended_by(stop):
        return None
    if (key := program.lines[stop.line][1]) is None:
        return None
    given = [TensorType(t.dtype, t.data.shape) for t in case.inputs if t.name == key.name]
    return next((t for t in given or case.results_of(key.name) if t.dtype in dtypes.ALL), None)


def _lacks_a_name_of_its_own(side: Side, program: Program, stop: Stop) -> bool:
    """Such as `x.contigous()` inside the target. Only a name that the case asks for is a limit."""
    if stop.name not in ("AttributeError", "TypeError"):
        return False
    if (missing := _MISSING_NAME.search(stop.message)) is None:
        return False
    asked = "\n".join([side.target.prelude(), *(code for code, _ in program.lines)])
    # An operator such as `x @ y` asks for its method without naming it.
    return not missing[1].startswith("__") and not re.search(rf"\b{missing[1]}\b", asked)


def _has_dtype(side: Side, dtype: str) -> bool:
    if dtype not in side.makes_dtype:
        side.makes_dtype[dtype] = _carries(side, TensorType(dtype, (1,)), and_back=False)
    return side.makes_dtype[dtype]


def _carries(side: Side, kind: TensorType, and_back: bool = True) -> bool:
    """Whether the target can make such a tensor, with a gradient if it may have one."""
    data = np.ones(kind.shape, dtypes.storage(kind.dtype))
    tensor = Input("x", kind.dtype, data, requires_grad=kind.dtype in dtypes.INEXACT)
    step = Step("y", "function", "torch.sin", (Ref("x"),))
    case = Case((tensor,), (step,), kind.dtype, results={"y": kind} if and_back else {})
    try:
        program = side.translate(case)
    except Unsupported:
        return False
    count = next(i for i, owner in enumerate([*program.owners, ""]) if owner != SETUP)
    lines = [*program.lines[:count], *[("x", result_of("x"))] * and_back]
    return side.run([program._replace(lines=lines, owners=[SETUP] * len(lines))])[0].stop is None
