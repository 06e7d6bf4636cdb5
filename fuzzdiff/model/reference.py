"""The reference's two runs of a whole model: as it is, and in float64."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fuzzdiff.errors import UsageError
from fuzzdiff.execution.side import Side
from fuzzdiff.model.parts import Part
from fuzzdiff.model.recording import Arrays, Recording, opened
from fuzzdiff.model.running import Runner


@dataclass(frozen=True)
class Reference:
    model: Part
    given: Arrays  # the tensors that no call made
    plain: Runner
    wide: Runner
    rounded: Arrays  # every tensor, in the model's own dtypes
    exact: Arrays


def reference_of(recording: Recording, side: Side, folder: Path) -> Reference:
    model = Part(recording, range(len(recording.calls)))
    given = {name: opened(path) for name, path in recording.files.items()}
    plain, wide = Runner(side, folder), Runner(side, folder, is_wide=True)
    rounded = given | plain.call_by_call(model, given, {}).results
    for call in model.each_call():
        for name, norm in call.own_calls[0].norms.items():
            if not np.isclose(_norm_of(rounded[name]), norm, 0.1, 1e-3):
                raise UsageError(
                    f"{call.layer} cannot be recorded: when repeated, {call.own_calls[0].api} "
                    "gives other values. Something has changed its inputs behind torch's back."
                )
    exact = given | wide.call_by_call(model, given, {}).results
    return Reference(model, given, plain, wide, rounded, exact)


def _norm_of(array: np.ndarray) -> float:
    """As `watching.norm_of`."""
    return float(np.minimum(np.nan_to_num(np.abs(array).astype("float32"), posinf=0), 1e4).sum())
