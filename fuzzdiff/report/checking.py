"""The lines of a reproducer that say whether `actual` is right."""

import numpy as np

from fuzzdiff.oracle.difference import Difference, rms
from fuzzdiff.report.literals import array_literal

_ALL_UP_TO = 256  # elements. Of a larger result, only the worst are checked.
_WORST = 16
_WORST_FOR_RMS = 256


def checking_lines(found: Difference, has_expected: bool = False) -> list[str]:
    """They set `right`, and `expected` unless the script has computed it."""
    lines = (
        ["actual = actual.sum()  # ties may share a gradient in any way"] if found.summed else []
    )
    if found.expected.size > _ALL_UP_TO:
        shape = found.expected.shape
        found, places = _worst_only(found)
        lines += [
            f"places = {array_literal(places)}  # where the error was greatest",
            f"actual = actual.flat[places] if actual.shape == {shape} else actual",
            *(["expected = expected.flat[places]"] if has_expected else []),
        ]
    expected, allowed = found.expected, found.allowed.reshape(found.expected.shape)
    lines += [] if has_expected else [f"expected = {array_literal(expected)}"]
    wide = "complex128" if expected.dtype.kind == "c" else "float64"
    gap = f"abs(actual.astype({wide!r}) - expected)"
    if found.is_by_rms:
        lines.append(f"tolerance = {0.8 * rms(allowed):.2g}  # of the root-mean-square error")
        close = f"np.sqrt(np.mean({gap} ** 2)) <= tolerance"
    elif expected.dtype.kind in "fc":
        lines.append(f"tolerance = {_tolerance(found, allowed)}")
        close = f"{gap} <= tolerance"
        if not (np.isfinite(expected).all() and np.isfinite(allowed).all()):
            lines.append("np.seterr(invalid='ignore')")
            close = f"({close}) | (actual == expected) | (np.isnan(actual) & np.isnan(expected))"
            close += " | np.isinf(tolerance)" if np.isinf(allowed).any() else ""
    elif np.isinf(allowed).any():
        lines.append(f"either_way = {array_literal(np.isinf(allowed))}")
        close = "(actual == expected) | either_way"
    else:
        close = "actual == expected"
    return [*lines, f"right = actual.shape == expected.shape and np.all({close})"]


def _worst_only(found: Difference) -> tuple[Difference, np.ndarray]:
    """The difference of the worst elements alone, and their flat indices."""
    wrong = np.flatnonzero(found.wrong)
    with np.errstate(all="ignore"):
        excess = found.gaps[wrong] / found.allowed[wrong]
    kept = np.sort(wrong[np.argsort(excess)[-(_WORST_FOR_RMS if found.is_by_rms else _WORST) :]])
    places = found.judged[kept]
    few = found._replace(
        expected=found.expected.flat[places],
        actual=found.actual.flat[places],
        judged=np.arange(kept.size),
        wrong=found.wrong[kept],
        allowed=found.allowed[kept],
    )
    return few, places


def _tolerance(found: Difference, allowed: np.ndarray) -> str:
    """One number where that separates right from wrong, else one for each element."""
    # Centred on the reference, not on float64, so a little tighter than the verdict.
    allowed = np.asarray(allowed * 0.8, "float64")
    if np.isfinite(allowed).all() and found.gaps[found.wrong].max() > allowed.max() * 1.1:
        return f"{allowed.max():.2g}"
    short = np.array([float(f"{value:.2g}") for value in allowed.flat]).reshape(allowed.shape)
    return array_literal(short) + ("  # inf: any value is right" if np.isinf(allowed).any() else "")
