"""Which module made a call. It is read off the stack, since hooks would change the model."""

import os
import re
import sys
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

import torch

from fuzzdiff.recorder.tensors import tensors_in
from fuzzdiff.trace.calls import Origin

_TRACER = os.path.dirname(__file__) + os.sep
_OURS = (os.path.dirname(torch.__file__) + os.sep, _TRACER)
_MODULE_CALL = torch.nn.Module._call_impl.__code__


class Origins:
    def __init__(self) -> None:
        self._paths: WeakKeyDictionary[Any, dict[int, str]] = WeakKeyDictionary()

    def of_current_call(self) -> Origin:
        frames, frame = [], sys._getframe().f_back
        while frame is not None:
            frames.append(frame)
            frame = frame.f_back
        calls = [frame for frame in frames if frame.f_code is _MODULE_CALL]
        if not calls:
            return _outside_modules(frames)
        outermost = calls[-1].f_locals
        given = tensors_in([outermost["args"], list(outermost["kwargs"].values())])
        shapes = tuple(tuple(tensor.shape) for tensor in given if not tensor.is_nested)
        paths = self._paths_in(outermost["self"])
        modules = (call.f_locals["self"] for call in calls)
        module = next((module for module in modules if id(module) in paths), outermost["self"])
        path, name = paths.get(id(module)), type(module).__name__
        return Origin(f"{path} ({name})" if path else name, shapes)

    def _paths_in(self, root: Any) -> dict[int, str]:
        if type(root).__hash__ is None:
            return {}
        if root not in self._paths:
            named = root.named_modules()
            self._paths[root] = {id(m): re.sub(r"(?<=\.)\d+\b", "*", path) for path, m in named}
        return self._paths[root]


def _outside_modules(frames: list[FrameType]) -> Origin:
    """A method of a module or optimizer, such as `AdamW.step`, or else a line of the script."""
    for frame in frames:
        code = frame.f_code
        if code.co_varnames[:1] == ("self",):
            owner = frame.f_locals.get("self")
            if isinstance(owner, torch.nn.Module | torch.optim.Optimizer):
                caller = next(f for f in frames if not f.f_code.co_filename.startswith(_TRACER))
                line = caller.f_lineno if isinstance(owner, torch.optim.Optimizer) else 0
                return Origin(f"{type(owner).__name__}.{code.co_name}", optimizer_line=line)
    frame = next((f for f in frames if not f.f_code.co_filename.startswith(_OURS)), frames[-1])
    return Origin(f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}")
