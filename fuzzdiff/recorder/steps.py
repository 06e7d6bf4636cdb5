"""From a call with its real arguments to a step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Constant, Device, DType, Input, Ref, Step, StepKind
from fuzzdiff.errors import UsageError
from fuzzdiff.recorder.names import kind_of
from fuzzdiff.recorder.tensors import dtype_name, to_numpy

_AS_IT_IS = (type(None), type(...), bool, int, float, complex, str, Ref, Constant, Device)


class NotRecordable(UsageError):
    """The user's code does something that cannot be repeated in the target's process."""


class BadArgument(NotRecordable):
    """Its text says what a case cannot hold, such as "a sparse tensor"."""


@dataclass(kw_only=True)
class Recorder:
    """A case in the making. For each call, take `step_of` it, make it, and then `add_step`.

    A tensor that an earlier step returned is referred to by that step. Any other, such as a weight
    or one of several results, becomes an input with the values that it has when first seen.
    """

    keeps_data: bool = True  # without it `inputs` stays empty, and no tensor is read
    inputs: dict[str, Input] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    reals: dict[str, Any] = field(default_factory=dict)  # by variable: torch's own object
    _names: dict[int, str] = field(default_factory=dict)  # by the id of each of those
    _stems: Counter[str] = field(default_factory=Counter)

    def step_of(
        self, api: str, args: Sequence[Any], kwargs: Mapping[str, Any], kind: StepKind | None = None
    ) -> Step:
        """It has no name until it is added."""
        return Step("", kind or kind_of(api), api, *self._argument((tuple(args), dict(kwargs))))

    def add_step(self, step: Step, result: Any) -> str:
        is_module = isinstance(result, torch.nn.Module) and step.kind != "method"
        has_tensors = isinstance(result, torch.Tensor | tuple | list)
        name = self._new_variable("m" if is_module else "y" if has_tensors else "z", result)
        self.steps.append(step._replace(name=name))
        return name

    def add_input(self, tensor: Any) -> str:
        if tensor.layout is not torch.strided or tensor.is_nested:
            raise BadArgument("a nested tensor" if tensor.is_nested else "a sparse tensor")
        # On a back end that is written in Python, every tensor is of a class of its own.
        is_plain = type(tensor).__torch_dispatch__ is torch.Tensor.__torch_dispatch__
        if not is_plain and tensor.device.type != torch._C._get_privateuse1_backend_name():
            raise BadArgument(f"a tensor of the class {type(tensor).__name__}")
        dtype = dtype_name(tensor.dtype)
        if dtype not in dtypes.ALL:
            raise BadArgument(f"the dtype {dtype}")
        name = self._new_variable("x", tensor)
        if self.keeps_data:
            data = to_numpy(tensor)
            self.inputs[name] = Input(name, dtype, data, requires_grad=tensor.requires_grad)
        return name

    def _new_variable(self, stem: str, real: Any) -> str:
        self._stems[stem] += 1
        name = stem if self._stems[stem] == 1 else f"{stem}{self._stems[stem]}"
        self.reals[name], self._names[id(real)] = real, name
        return name

    def _argument(self, value: Any) -> Any:
        if isinstance(value, torch.Tensor):
            return Ref(self._names.get(id(value)) or self.add_input(value))
        if isinstance(value, tuple | list):
            return (list if isinstance(value, list) else tuple)(map(self._argument, value))
        if isinstance(value, dict):
            return {key: self._argument(item) for key, item in value.items()}
        if isinstance(value, slice):
            return slice(*self._argument((value.start, value.stop, value.step)))
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, torch.dtype):
            return DType(dtype_name(value))
        if isinstance(value, torch.memory_format | torch.layout):
            return Constant(str(value))
        if isinstance(value, torch.device):
            return Device()
        if isinstance(value, _AS_IT_IS):
            return value
        raise BadArgument(f"an argument of type {type(value).__name__}")
