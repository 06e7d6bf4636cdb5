"""Which side is wrong."""

import numpy as np

from fuzzdiff.case.findings import Fault
from fuzzdiff.case.model import Case
from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.outcome import Values, unpack
from fuzzdiff.ops.records import has_trait
from fuzzdiff.oracle import arbiter
from fuzzdiff.oracle.difference import Difference
from fuzzdiff.oracle.finite_differences import OFFSETS, Line
from fuzzdiff.oracle.reruns import Reference
from fuzzdiff.oracle.variants import contiguous, widen
from fuzzdiff.oracle.verdict import Failure


def at_fault(case: Case, failure: Failure, reference: Reference) -> Fault:
    """Finite differences settle a gradient, and mpmath a special function.

    Anything else was already judged against float64.
    """
    found = failure.difference
    if found is None or found.summed:
        return "target"
    if settled := arbiter.at_fault(case, failure):
        return settled
    if failure.kind != "grad":
        # Nothing wider than float64 can settle its last digits.
        return "unknown" if found.is_single_precision or _is_convention(case, found) else "target"
    return _contradicted(case, failure, reference)


def _is_convention(case: Case, found: Difference) -> bool:
    """The reference drops a NaN that the target passes on, or makes one of an infinity."""
    inputs = [tensor.data for tensor in case.inputs]
    if any(data.dtype.kind == "i" and (data == np.iinfo(data.dtype).min).any() for data in inputs):
        return True  # negating it overflows, on either side
    if any(np.isnan(data).any() for data in inputs):
        return bool(np.isnan(found.actual[found.worst]))
    return any(np.isinf(data).any() for data in inputs) and np.isnan(found.expected[found.worst])


def follows_from_forward(case: Case, failure: Failure, target: Reference) -> bool:
    """Whether a wrong gradient is the true slope of the target's own, wrong, forward pass."""
    if failure.kind != "grad" or failure.difference is None or failure.difference.summed:
        return False
    return failure.actual is not None and _contradicted(case, failure, target) == "reference"


def _contradicted(case: Case, failure: Failure, runner: Reference) -> Fault:
    """The side whose gradient is at odds with finite differences of `runner`'s forward pass."""
    found = failure.difference
    assert found is not None
    expected, actual = found.expected[found.worst], found.actual[found.worst]
    direction = _direction(expected - actual)
    slope = _slope(widen(case), failure.key.name, found.worst, direction, runner)
    if slope is None:
        return "unknown"
    ours, theirs = (abs((side / direction).real - slope) for side in (expected, actual))
    if not np.isfinite(theirs) or ours < theirs / 8:
        return "target"
    return "reference" if theirs < ours / 8 else "unknown"


def _direction(gap: complex) -> complex:
    return 1j if abs(gap.imag) > abs(gap.real) else 1


def with_trusted_expectation(case: Case, failure: Failure, reference: Reference) -> Failure:
    """A reference may itself misread strides, so what is expected comes from contiguous inputs."""
    found, key = failure.difference, failure.key
    if found is None or found.summed or key.derived or key.role == "state":
        return failure
    if len(case.steps) > 2 or all(tensor.layout == "contiguous" for tensor in case.inputs):
        return failure
    (outcome,) = reference.run([reference.translate(contiguous(case))])
    packed = outcome.values.get(key)
    if has_trait(case, "strided") or packed is None or packed[1] != found.expected.shape:
        return failure
    trusted = found._replace(expected=unpack(packed))
    is_still_wrong = (trusted.gaps > trusted.allowed)[found.wrong].any()
    return failure._replace(difference=trusted) if is_still_wrong else failure


def against_the_arbiter(case: Case, failure: Failure, reference: Reference) -> Failure:
    """The reference's fault, as its failure to give the arbiter's value at the worst element."""
    found = failure.difference
    assert found is not None
    gap = complex(found.actual[found.worst] - found.expected[found.worst])
    direction = _direction(gap)
    if failure.kind == "grad":
        exact = _slope(widen(case), failure.key.name, found.worst, direction, reference)
        authority = "by finite differences"
    else:
        exact, authority = arbiter.exact_at_worst(case, failure), arbiter.AUTHORITY
    assert exact is not None
    right = np.array(found.actual, np.promote_types(found.actual.dtype, "float32"))
    right[found.worst] += (exact - (right[found.worst] / direction).real) * direction
    is_worst = found.judged == np.ravel_multi_index(found.worst, right.shape)
    error = abs(exact - (found.expected[found.worst] / direction).real)
    allowed = np.where(is_worst, (error if np.isfinite(error) else abs(exact) + 1) / 4, np.inf)
    swapped = found._replace(
        expected=right, actual=found.expected, wrong=is_worst, allowed=allowed, is_by_rms=False
    )
    return failure._replace(actual=failure.expected, difference=swapped, authority=authority)


def _slope(
    case: Case, name: str, index: tuple[int, ...], direction: complex, reference: Reference
) -> float | None:
    """Of the results weighted by their upstream gradients, as one element of an input moves."""
    # An expanded input shares its elements, so one of them cannot move alone.
    program = reference.translate(contiguous(case))
    array_name = name.replace(".", "_") + "_data"
    values = program.data.get(array_name)
    if values is None or not case.upstream or (values.ndim, values.size > 0) != (len(index), True):
        return None
    step, programs = 2e-6 * (float(abs(values[index])) or 1.0), []
    for offset in OFFSETS:
        moved = values.copy()
        moved[index] += offset * step * direction
        programs.append(program._replace(data={**program.data, array_name: moved}))
    outcomes = reference.run(programs)
    if any(outcome.stop for outcome in outcomes):
        return None
    with np.errstate(all="ignore"):
        changes = [_weighted_change(case, each.values, outcomes[0].values) for each in outcomes]
        return Line(np.array(changes), step).settled_slope()


def _weighted_change(case: Case, above: Values, below: Values) -> float:
    change = 0.0
    for key, upstream in case.upstream.items():
        high, low = above.get(parse_observed(key)), below.get(parse_observed(key))
        if high is None or low is None or high[1] != upstream.shape or low[1] != upstream.shape:
            return np.nan
        change += float(np.vdot(upstream, unpack(high) - unpack(low)).real)
    return change
