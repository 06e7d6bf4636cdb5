"""One forward pass of a model, as a list of calls. Large tensors stay on disk."""

import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fuzzdiff.case.model import Step, TensorType

MODEL = "(model)"  # stands where a spec's name would, and for the outermost module's empty path
_KEPT_IN_MEMORY = 1 << 14  # elements

Arrays = Mapping[str, np.ndarray]


class Call(NamedTuple):
    api: str
    stack: tuple[tuple[str, int], ...]  # the modules that are running, each with a serial number
    # The call, after a copy of what it overwrites, and before a step for each of several results.
    steps: tuple[Step, ...] = ()
    results: Mapping[str, TensorType] = {}  # of those steps, as in a `Case`
    norms: Mapping[str, float] = {}  # of each tensor that it makes, by name
    is_strided: bool = False  # it gives a view that is not contiguous

    @property
    def layer(self) -> str:
        return self.stack[-1][0] if self.stack else ""

    @property
    def uses(self) -> list[str]:
        own = {step.name for step in self.steps}
        return [name for step in self.steps for name in step.uses if name not in own]


class Recording(NamedTuple):
    """A call with no steps is of something that no case can hold. Its results count as inputs."""

    files: Mapping[str, str]  # of the tensors that no call made: weights, the example, constants
    types: Mapping[str, TensorType]  # of every tensor
    differentiable: frozenset[str]
    calls: tuple[Call, ...]
    outputs: Mapping[str, str]  # the name of each, by the way into the model's result
    dtype: str
    notices: tuple[str, ...]


def saved(folder: Path, array: np.ndarray) -> str:
    path = folder / f"{uuid.uuid4().hex}.npy"
    np.save(path, array)
    return str(path)


def opened(path: str) -> np.ndarray:
    array = np.load(path, mmap_mode="r")
    return array if array.size > _KEPT_IN_MEMORY else np.array(array)


def shelved(folder: Path, array: np.ndarray) -> np.ndarray:
    return array if array.size <= _KEPT_IN_MEMORY else opened(saved(folder, array))
