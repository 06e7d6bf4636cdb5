"""What a target did with a model: one sentence, and a row for each layer."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace

from fuzzdiff.case import dtypes
from fuzzdiff.case.findings import Finding, Layer
from fuzzdiff.model.distance import FAR, Distance, distances
from fuzzdiff.model.recording import Arrays
from fuzzdiff.model.reference import Reference
from fuzzdiff.report.text import listing, plural

_DRIFT = 24  # times the reference's own rounding


def by_layer(calls: Sequence[Layer]) -> list[Layer]:
    """Consecutive calls of a module that fared alike become one row."""

    def joined(rows: list[Layer]) -> Layer:
        apis = tuple(dict.fromkeys(api for row in rows for api in row.apis))
        worst = max(rows, key=lambda row: row.own or 0)
        gradient = max((row.gradient for row in rows if row.gradient is not None), default=None)
        return replace(
            rows[-1], apis=apis, own=worst.own, rounding=worst.rounding, gradient=gradient
        )

    runs = itertools.groupby(calls, lambda row: (row.name, row.status, row.note))
    return [joined(list(rows)) for _, rows in runs]


def _short(api: str) -> str:
    return api.replace("torch.nn.functional.", "F.")


def _how_far(name: str, found: Distance) -> str:
    if found.typical >= FAR:
        return f"{name} is NaN or infinite where it should not be"
    if not found.typical:
        return f"{name} is exact"
    return f"{name} is off by {found.typical:.2g} of its size, and by {found.absolute:.2g} at most"


def sentence(
    place: str,
    reference: Reference,
    outputs: Arrays,
    layers: Sequence[Layer],
    findings: Mapping[str, Finding],
) -> str:
    recording = reference.model.recording
    labels = {name: label for label, name in recording.outputs.items()}
    theirs, ours = (
        distances(side, reference.exact, labels) for side in (outputs, reference.rounded)
    )
    worst = max(theirs, key=lambda name: theirs[name].typical)
    how_far = _how_far(labels[worst], theirs[worst])
    if first := next((layer for layer in layers if layer.status == "wrong"), None):
        finding = findings[first.note]
        fused = f", which is compiled with {plural(len(first.apis) - 1, 'other op')}"
        op = _short(finding.api) + fused * (len(first.apis) > 1)
        what = {"grad": f"in the gradient of {op}", "value": f"in {op}"}.get(
            finding.kind, f"in {op} ({finding.title})"
        )
        ending = (
            f"in the end {how_far}" if first.own is not None else "the reference stood in for it"
        )
        return f"On {place}, the first wrong layer is {first.name}, {what}; {ending}."
    if lacking := [row.apis[0] for row in layers if row.status == "lacking"]:
        named = listing([*dict.fromkeys(map(_short, lacking))], 5)
        lacks = f"it lacks {len(lacking):,} of {plural(len(recording.calls), 'call')} ({named})"
        stood_in = f"With the reference standing in, {how_far}."
        return f"On {place}, no layer is wrong, but {lacks}. {stood_in}"
    rounding = max(ours[worst].typical, dtypes.epsilon(recording.dtype))
    has_drifted = theirs[worst].typical > _DRIFT * rounding
    verdict = "no layer is wrong, but the outputs drift" if has_drifted else "the outputs agree"
    beside = f"the reference's own rounding is {ours[worst].typical:.2g} of its size"
    return f"On {place}, {verdict}: {how_far}; {beside}."
