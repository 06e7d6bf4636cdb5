"""Whether a target that stopped has declared a limit, or has met an error of its own."""

import re

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Input, Ref, Step
from fuzzdiff.case.outcome import SETUP, Program, Stop
from fuzzdiff.execution.exploring import reason_of
from fuzzdiff.execution.side import Side
from fuzzdiff.targets import Unsupported

_MISSING_NAME = re.compile(r"(?:has no attribute|unexpected keyword argument) '(\w+)'")


def declared_limit(side: Side, case: Case, program: Program, stop: Stop) -> str | None:
    if stop.kind == "hang" or _lacks_a_name_of_its_own(side, program, stop):
        return None
    if (limit := side.target.limit_of(case, stop)) is not None:
        return limit
    if stop.kind == "error" and program.owners[stop.line] == SETUP:
        lacking = (t.dtype for t in case.inputs if not _has_dtype(side, t.dtype))
        return f"cannot make the inputs: {reason_of(stop)}" if any(lacking) else None
    return None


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
    """Whether the target can make a plain tensor of it, and one that needs a gradient."""
    if dtype not in side.makes_dtype:
        data = np.ones(1, dtypes.storage(dtype))
        tensor = Input("x", dtype, data, requires_grad=dtype in dtypes.INEXACT)
        case = Case((tensor,), (Step("y", "function", "torch.sin", (Ref("x"),)),), dtype)
        try:
            program = side.translate(case)
        except Unsupported:
            return False
        count = next(i for i, owner in enumerate([*program.owners, ""]) if owner != SETUP)
        making = program._replace(lines=program.lines[:count], owners=program.owners[:count])
        side.makes_dtype[dtype] = side.run([making])[0].stop is None
    return side.makes_dtype[dtype]
