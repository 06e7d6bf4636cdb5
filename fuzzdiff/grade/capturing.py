"""See which ATen overloads a case calls, and with what. It runs in the reference's worker."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Constant, Device, DType, Input, Ref
from fuzzdiff.kernel.answering import Answerer, BadExample
from fuzzdiff.kernel.structure import layout_of
from fuzzdiff.recorder.tensors import dtype_name, to_numpy

Statements = tuple[Sequence[str], Mapping[str, np.ndarray]]


class _Watching(TorchDispatchMode):
    def __init__(self, see: Callable[[Any, Any, Any], None]) -> None:
        super().__init__()
        self._see = see

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        self._see(op, args, kwargs or {})
        return op(*args, **(kwargs or {}))


class Overloads(Answerer):
    def _watch(
        self, program: Statements, see: Callable[[Any, Any, Any], None], whole: bool
    ) -> None:
        """Without autograd, an op that is made of others, such as `linear`, is seen `whole`."""
        statements, data = program
        names = {**self.names, **{name: array.copy() for name, array in data.items()}}
        with contextlib.suppress(Exception), torch.inference_mode(whole), _Watching(see):
            for statement in statements:
                exec(statement, names)

    def is_composite(self) -> bool:
        """Of the overload that is this worker's reference. Raises if it cannot be judged."""
        op = self.names["reference"]
        if torch.Tag.nondeterministic_seeded in op.tags and "attention" not in op.name():
            raise BadExample("its results are random: test it with `fuzzdiff kernel`")
        if "empty" in op.name():
            raise BadExample("any values are right for it")
        return op.has_kernel_for_dispatch_key(torch._C.DispatchKey.CompositeImplicitAutograd)

    def called(self, programs: Sequence[Statements], whole: bool) -> set[str]:
        seen: set[str] = set()
        for program in programs:
            self._watch(program, lambda op, *_: seen.add(str(op)), whole)
        return seen

    def captured(self, program: Statements, whole: bool) -> Any:
        """The inputs, arguments and written inputs of the reference's last call, or None."""
        wanted, calls = self.names["reference"], []

        def see(op: Any, args: Any, kwargs: Any) -> None:
            if op is wanted:
                calls.append(_as_call(op, args, kwargs))

        self._watch(program, see, whole)
        return calls[-1] if calls else None


def _as_call(op: Any, args: Any, kwargs: Any) -> Any:
    """Raises ValueError for an argument that a case cannot hold."""
    inputs: list[Input] = []
    written: list[str] = []

    def argument(name: str, value: Any, is_written: bool) -> Any:
        if isinstance(value, list | tuple):
            return [argument(f"{name}{i}", item, is_written) for i, item in enumerate(value)]
        if isinstance(value, torch.Tensor):
            if dtype_name(value.dtype) not in dtypes.ALL or value.layout != torch.strided:
                raise ValueError(name)
            inputs.append(Input(name, dtype_name(value.dtype), to_numpy(value), layout_of(value)))
            written.extend([name] * is_written)
            return Ref(name)
        if isinstance(value, torch.dtype):
            return DType(dtype_name(value))
        if isinstance(value, torch.layout | torch.memory_format):
            return Constant(str(value))
        if not isinstance(value, bool | int | float | complex | str | torch.device | None):
            raise ValueError(name)
        return Device() if isinstance(value, torch.device) else value

    parameters = {parameter.name: parameter for parameter in op._schema.arguments}

    def named(name: str, value: Any) -> Any:
        alias = parameters[name].alias_info
        variable = {"self": "x", "input": "x", "from": "start"}.get(name, name)
        variable += "_" * (variable in ("y", "kernel", "reference", "min", "max"))
        return argument(variable, value, bool(alias and alias.is_write))

    given = tuple(named(name, value) for name, value in zip(parameters, args, strict=False))
    keywords = {name: named(name, value) for name, value in kwargs.items()}
    return tuple(inputs), given, keywords, tuple(written)
