"""A failure in words and numbers."""

from typing import Any

import numpy as np

from fuzzdiff.case.findings import Picture
from fuzzdiff.case.observed import (
    COMPARED,
    DRAWN_ALIKE,
    IN_BOUNDS,
    KEEPS_SAVED,
    OPCHECKED,
    SAME_DRAW,
    SEED_REPEATS,
    UPSTREAM_KEPT,
)
from fuzzdiff.oracle import arbiter
from fuzzdiff.oracle.difference import Difference, rms
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Failure, headline
from fuzzdiff.targets.torch_spelling import show_number, show_values

_WINDOW = (8, 12)
_LISTED_INDICES = 12


# Of each invariant: the title, what is expected, and what happened unless it says that itself.
_BROKEN = {
    IN_BOUNDS: (
        "writes out of bounds",
        "the memory round each tensor is left alone",
        "memory before or after a tensor was written",
    ),
    UPSTREAM_KEPT: (
        "overwrites the upstream gradient",
        "backward leaves the gradient that it is given alone",
        "that gradient has other values afterwards",
    ),
    KEEPS_SAVED: (
        "gives another gradient after a write to an input",
        "after such a write, backward raises, or uses the values that forward had",
        "backward gives another gradient, without an error",
    ),
    COMPARED: ("gives a result that --compare refuses", "a result that it accepts", ""),
    OPCHECKED: (
        "fails opcheck",
        "registrations that are true of the op, as torch.compile needs",
        "",
    ),
    SEED_REPEATS: ("does not repeat its draw", "the same seed gives the same result", ""),
    DRAWN_ALIKE: ("draws from another distribution", "results distributed as the reference's", ""),
    SAME_DRAW: (
        "has a gradient that does not follow its own forward pass",
        "backward uses the same random numbers as forward",
        "",
    ),
}
_DERIVATIVES = {"second-order": "second derivative", "forward-mode": "forward-mode derivative"}
_UNDER_CLAIM = {
    "second-order": " ({variant})",
    "out": " when `out` is {variant}",
    "invalid": " on an invalid call",
}


def subject(failure: Failure) -> str:
    key, name = failure.key, failure.key.expression
    if failure.claim and failure.claim.name in _DERIVATIVES:
        return f"{_DERIVATIVES[failure.claim.name]} for {name}"
    if key.derived:
        return f"{name} ({key.derived})"
    return {"gradient": f"gradient of {name}", "state": f"{name} afterwards"}.get(key.role, name)


def is_failed_check(failure: Failure) -> bool:
    found = failure.difference
    is_yes_or_no = found is not None and found.expected.dtype == bool and not found.expected.ndim
    return bool(failure.key.derived) and is_yes_or_no


def values_in_brief(name: str, values: np.ndarray, dtype: str) -> str:
    if values.size <= 12 or values.dtype.kind == "c":
        return f", where {name} begins {show_values(values.reshape(-1)[:12], dtype)}"
    low, high = show_number(values.min()), show_number(values.max())
    return f", where the {values.size:,} values of {name} run from {low} to {high}"


def title(failure: Failure) -> str:
    claim = failure.claim
    if failure.kind == "lost":
        return "no longer supported" + " in backward" * failure.in_backward
    if claim is None:
        return _what_fails(failure)
    if failure.kind == "accepted":
        return "accepts an invalid call"
    if claim.name == "self" and failure.authority == arbiter.AUTHORITY:
        return "wrong value, by mpmath"
    if claim.name == "self" and failure.is_imprecise:
        return f"imprecise {subject(failure)}, against its own with {claim.variant}"
    if claim.name == "self" and failure.stop is None:
        return f"{subject(failure)} differs from its own with {claim.variant}"
    if claim.name == "forward-mode" and failure.stop is not None:
        return f"{_what_fails(failure)} in forward mode"
    return _what_fails(failure) + _UNDER_CLAIM.get(claim.name, "").format(variant=claim.variant)


def _what_fails(failure: Failure) -> str:
    stop, key = failure.stop, failure.key
    if stop is not None:
        return {
            "error": f"raises {stop.name}",
            "crash": f"dies of {stop.name}",
            "hang": "hangs, or is very slow",
            "memory": "exceeds the memory cap",
        }[stop.kind] + (" in backward" if failure.in_backward else "")
    if key.role == "invariant":
        return _BROKEN[key.invariant][0]
    if key.role == "alias":
        return "wrong sharing of memory between a result and an input"
    if failure.is_imprecise:
        return f"imprecise {'value' if failure.kind == 'value' else subject(failure)}"
    if failure.symptom.detail == SINGLE_PRECISION:
        return "agrees only to the precision of float32, in float64"
    if failure.kind == "grad" and failure.actual is None:
        return f"no {subject(failure)}"
    if is_failed_check(failure):
        return f'{key.expression} fails the check "{key.derived}"'
    if failure.kind in ("grad", "state") or key.derived:
        return f"wrong {subject(failure)}"
    return f"wrong {failure.kind}"


def expected_and_actual(failure: Failure) -> tuple[str, str]:
    claim, key, found = failure.claim, failure.key, failure.difference
    if failure.kind == "lost":
        return "a result", f"unsupported: {failure.limit}"
    if (stop := failure.stop) is not None:
        said = ": ".join(filter(None, [stop.name, headline(stop.message)]))
        return "an exception" if claim and claim.name == "invalid" else "a result", said
    if failure.kind == "accepted":
        return f"an exception, such as {failure.expected}", "a result"
    if key.role == "invariant":
        _, expected, actual = _BROKEN[key.invariant]
        return expected, actual or " ".join(str(failure.actual).split())[:300]
    if key.role == "alias" and found is not None:
        result, _, tensor = key.name.partition(".")
        words = f"{result} has memory of its own", f"{result} shares memory with {tensor}"
        return words[bool(found.expected)], words[bool(found.actual)]
    name = subject(failure)
    if found is None:
        kind = "dtype" if isinstance(failure.expected, str) else "shape"
        return f"{name} has {kind} {failure.expected}", f"{name} has {kind} {failure.actual}"
    name = f"sum of the {name}" if found.summed else name
    expected, actual = (
        _show(name, found, side, str(failure.expected)) for side in (found.expected, found.actual)
    )
    if failure.authority:
        expected += f", {failure.authority}"
    return expected, actual if failure.actual is not None else f"{name} is None"


def _show(name: str, found: Difference, values: np.ndarray, dtype: str) -> str:
    if values.size <= 12:
        return f"{name} = {show_values(values, dtype)}"
    count = f"{found.wrong.sum()} of {values.size} differ"
    if found.is_by_rms:
        counted = np.isfinite(found.allowed)
        error, limit = (rms(array[counted]) for array in (found.gaps, found.allowed))
        count = f"over all {values.size}, the RMS error is {error:.2g} and may be {limit:.2g}"
    elif found.judged.size < values.size:
        count = f"at least {count}"
    return f"{name} at {list(found.worst)} = {show_number(values[found.worst])} ({count})"


def picture(failure: Failure) -> Picture | None:
    found = failure.difference
    if found is None:
        return None
    worst = (0, 0, *found.worst)
    starts = [max(0, at - span // 2) for at, span in zip(worst[-2:], _WINDOW, strict=True)]
    window: tuple[Any, ...] = (
        *worst[:-2],
        *(slice(s, s + span) for s, span in zip(starts, _WINDOW, strict=True)),
    )

    def cells(values: np.ndarray) -> np.ndarray:
        return np.asarray(values)[None, None][window]

    def text(values: np.ndarray) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(show_number, row)) for row in cells(values))

    wrong = np.zeros(found.expected.shape, bool)
    wrong.flat[found.judged[found.wrong]] = True
    differs = tuple(tuple(map(bool, row)) for row in cells(wrong))
    return Picture(
        found.expected.shape,
        text(found.expected),
        text(found.actual),
        differs,
        origin=(*worst[:-2], *starts)[2:],
        wrong=int(found.wrong.sum()),
        is_all_judged=found.judged.size == wrong.size,
        indices=tuple(tuple(map(int, index)) for index in np.argwhere(wrong)[:_LISTED_INDICES]),
    )
