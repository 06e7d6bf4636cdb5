"""The values that a test handles: plain ones, and those that stand for a variable of the case."""

from typing import Any

import numpy as np
import torch

from fuzzdiff.autotest.recording import Recording, explaining_bad_arguments
from fuzzdiff.autotest.shapes import BothSides
from fuzzdiff.case.model import Ref, Step, StepKind

_PYTHON_DTYPES = {float: torch.float64, int: torch.int64, bool: torch.bool, complex: torch.cdouble}
_PLAIN = (type(None), bool, int, float, complex, str, torch.dtype, torch.device, torch.layout)
# How to get a value that has no variable yet: from this parent, by a step with these arguments.
Origin = tuple["Recorded", StepKind, str, tuple[Any, ...]]


def as_dtype(value: Any) -> Any:
    """torch's dtype for one of Python's, NumPy's or another framework's; otherwise None."""
    if isinstance(value, type) and value in _PYTHON_DTYPES:
        return _PYTHON_DTYPES[value]
    if isinstance(value, type) and issubclass(value, np.generic):
        value = np.dtype(value)
    if isinstance(value, np.dtype) or type(value).__name__ == "dtype":
        return getattr(torch, str(value).rpartition(".")[2], None)
    return None


def is_plain(value: Any) -> bool:
    return all(map(is_plain, value)) if isinstance(value, tuple) else isinstance(value, _PLAIN)


class Recorded(BothSides):
    """`_real` is torch's object in this process. Public names are left to it."""

    _recording: Recording
    _real: Any
    _place: str | Origin
    _is_compared_by_hand = False  # the test has asked for its `.oneflow`

    def __init__(self, recording: Recording, real: Any, place: str | Origin) -> None:
        vars(self).update(_recording=recording, _real=real, _place=place)

    def _ref(self) -> Ref:
        """A module's weight, or one of several results, gets a step only once it is used."""
        if not isinstance(self._place, str):
            parent, kind, api, args = self._place
            step = Step("", kind, api, (parent._ref(), *args))
            vars(self)["_place"] = self._recording.add_step(step, self._real)
        return Ref(vars(self)["_place"])

    def _api(self, member: str) -> str:
        return f"torch.Tensor.{member}"

    def __repr__(self) -> str:
        return repr(self._real)

    @property
    def oneflow(self) -> Any:
        self._recording.has_two_sides = vars(self)["_is_compared_by_hand"] = True
        return self


class Results(tuple):
    """Several results of one call, by position or by torch's name for each."""

    whole: Recorded

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "whole":
            raise AttributeError(name)
        if name in ("pytorch", "oneflow"):
            getattr(self.whole, name)
            return self
        wanted = getattr(self.whole._real, name)
        return next(item for item, real in zip(self, self.whole._real) if real is wanted)  # noqa: B905


def is_tensor(value: Any) -> bool:
    return isinstance(value, Recorded) and isinstance(value._real, torch.Tensor)


def new_input(recording: Recording, real: Any) -> Any:
    with explaining_bad_arguments("an input"):
        return recording.wrap(real, recording.add_input(real))
