"""A failure in words and numbers."""

from typing import Any

import numpy as np

from fuzzdiff.case.findings import Picture
from fuzzdiff.oracle.verdict import SINGLE_PRECISION, Difference, Failure, headline
from fuzzdiff.targets.torch_spelling import show_number, show_values

_WINDOW = (8, 12)


def subject(key: str) -> str:
    """What an observed key stands for."""
    role, _, name = key.rpartition(":")
    name, _, derived = name.partition("/")
    if derived:
        return f"{name} ({derived})"
    return {"grad": f"gradient of {name}", "state": f"{name} afterwards"}.get(role, name)


def title(failure: Failure) -> str:
    stop, when = failure.stop, " in backward" * failure.in_backward
    if stop is None:
        if failure.symptom.detail == SINGLE_PRECISION:
            return "only the precision of float32 in float64"
        if failure.kind == "grad" and failure.actual is None:
            return f"no {subject(failure.key)}"
        if failure.kind in ("grad", "state") or "/" in failure.key:
            return f"wrong {subject(failure.key)}"
        return f"wrong {failure.kind}"
    return {
        "error": f"raises {stop.name}",
        "crash": f"dies of {stop.name}",
        "hang": "hangs",
        "memory": "exceeds the memory cap",
    }[stop.kind] + when


def expected_and_actual(failure: Failure) -> tuple[str, str]:
    if (stop := failure.stop) is not None:
        said = ": ".join(filter(None, [stop.name, headline(stop.message)]))
        return "a result", said
    found = failure.difference
    name = subject(failure.key)
    if found is None:
        kind = "dtype" if isinstance(failure.expected, str) else "shape"
        return f"{name} has {kind} {failure.expected}", f"{name} has {kind} {failure.actual}"
    name = f"sum of the {name}" if found.summed else name
    sides = [
        _show(name, found, side, str(failure.expected)) for side in (found.expected, found.actual)
    ]
    return sides[0], sides[1] if failure.actual is not None else f"{name} is None"


def _show(name: str, found: Difference, values: np.ndarray, dtype: str) -> str:
    if values.size <= 12:
        return f"{name} = {show_values(values, dtype)}"
    count = f"{found.wrong.sum()} of {values.size} differ"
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

    differs = tuple(tuple(map(bool, row)) for row in cells(found.wrong))
    return Picture(found.expected.shape, text(found.expected), text(found.actual), differs)
