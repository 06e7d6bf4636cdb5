"""A side agrees with itself where the answer cannot change."""

from collections.abc import Callable

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case, Claim
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.execution.checks.rows import by_rows
from fuzzdiff.execution.checks.sides import Edited, Sides, death_of_reference, values_of
from fuzzdiff.execution.exploring import Explored, forward_only
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.variants import contiguous, widen
from fuzzdiff.oracle.verdict import Verdict
from fuzzdiff.sampling import Chooser, InputSpace, Source
from fuzzdiff.targets import Target, Unsupported

LAYOUT, WIDER, ROWS = "contiguous inputs", "float64", "one row at a time"
THREADS, SCALAR = "one thread", "no vector instructions"
_VARIANTS = (WIDER, SCALAR, LAYOUT, ROWS, THREADS)
_HUGE = 1e15  # a product of two such numbers nears the end of float32


def narrowed(space: InputSpace) -> InputSpace:
    return space


def draw(source: Source, chooser: Chooser, target: Target) -> Case:
    case = source.draw(chooser)
    # Ties and random draws may go another way in each, and only gradients would show it.
    case = forward_only(case) if case.check else case
    is_narrow = case.dtype in ("float32", "complex64", *dtypes.HALVES)
    leading = case.inputs[0].data.shape[:1] if case.inputs else ()
    applies = {
        WIDER: is_narrow and not case.check and not _nears_overflow(case),
        SCALAR: not target.compiles,
        LAYOUT: any(t.layout != "contiguous" for t in case.inputs)
        and not has_trait(case, "strided"),
        ROWS: (1,) < leading <= (70,) and not case.check and not target.compiles,
        THREADS: case.elements > LISTED_UP_TO,
    }
    weights = [(3 if v in (LAYOUT, THREADS) else 1) * applies[v] + 1e-9 for v in _VARIANTS]
    variant = _VARIANTS[chooser.option("self#", len(_VARIANTS), 0, weights)]
    if not applies[variant]:
        variant = SCALAR
    return (forward_only(case) if variant == ROWS else case)._replace(claim=Claim("self", variant))


def _nears_overflow(case: Case) -> bool:
    """An intermediate value may then rightly overflow, where float64's does not."""
    most = 100 if case.dtype == "float16" else _HUGE
    sizes = (abs(t.data[np.isfinite(t.data)]) for t in case.inputs if t.dtype in dtypes.INEXACT)
    return any(((size > most) | ((size > 0) & (size < 1 / most**2))).any() for size in sizes)


def judge(item: Explored, sides: Sides) -> Verdict:
    case = item.case
    assert case.claim is not None
    if item.stop:
        return death_of_reference(case, sides.explorer)
    other = _OTHER_WAY[case.claim.variant](case, sides)
    program = sides.target.translate(case)
    (outcome,) = sides.target.run([program])
    if outcome.stop:
        return sides.verdict(case, {}, program, outcome._replace(values={}))
    expected = values_of(other, other.translate(case), f"with {case.claim.variant}, it")
    if case.claim.variant == WIDER:
        expected = _rounded_like(expected, outcome.values)
    return sides.verdict(case, expected, program, outcome, other)


def _rounded_like(wide: Values, narrow: Values) -> Values:
    rounded = dict(wide)
    for key, packed in wide.items():
        if packed and (like := narrow.get(key)) and like[0] != packed[0]:
            if like[0] not in dtypes.INEXACT:
                raise Unsupported(f"its result is {like[0]}")
            rounded[key] = like[0], packed[1], dtypes.cast(unpack(packed), like[0]).tobytes()
    return rounded


def _without_vectors(case: Case, sides: Sides) -> Reference:
    target = sides.target
    if sides.scalar_target is None or target.device != "cpu" or not target.target.is_torch:
        raise Unsupported("its instruction set cannot be chosen")
    return sides.scalar_target()


_OTHER_WAY: dict[str, Callable[[Case, Sides], Reference]] = {
    WIDER: lambda case, sides: Edited(sides.target, widen),
    LAYOUT: lambda case, sides: Edited(sides.target, contiguous),
    THREADS: lambda case, sides: sides.target.on_one_thread(),
    SCALAR: _without_vectors,
    ROWS: by_rows,
}
