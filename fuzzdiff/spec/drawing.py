"""The state of one draw: the names bound so far, and the inputs and steps that they made."""

import builtins
import keyword
from collections.abc import Sequence
from typing import Any

import numpy as np

from fuzzdiff.case.model import Constant, DType, Input, Ref, Step, StepKind
from fuzzdiff.sampling import Chooser, InvalidDraw
from fuzzdiff.spec import limits
from fuzzdiff.spec.vocabulary import TENSOR

_SCRIPT_NAMES = frozenset({
    *keyword.kwlist, *dir(builtins),
    "torch", "paddle", "oneflow", "flow", "np", "F", "nn", "actual", "expected", "run", "sys",
    "to_numpy", "dtype_of", "is_tensor", "read", "os", "decompose", "faulthandler", "resource",
})  # fmt: skip
_ATOMS = frozenset({int, float, bool, str, complex, type(None), type(...), DType, Constant})


class Nothing:
    """An argument that is left out."""

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "nothing"


NOTHING = Nothing()


class Handle:
    """Stands for what exists only once the case runs: a tensor, a module or an optimizer."""

    __slots__ = ("children", "input", "owner", "path", "ref", "used")

    def __init__(self, name: str, owner: str, input: Input | None = None, path: str = "") -> None:
        self.ref = Ref(name)
        self.owner = owner  # torch.Tensor, or the class of a module or optimizer
        self.input = input
        self.path = path
        self.used = False
        self.children: Any = ()  # of a container of modules

    def __bool__(self) -> bool:
        raise TypeError("a tensor has no truth value while the case is drawn")

    def __repr__(self) -> str:
        return "a tensor" if self.owner == TENSOR else self.owner


def script_name(name: str) -> str:
    """`name`, changed if need be so that a reproducer can use it as a variable."""
    taken = name in _SCRIPT_NAMES or name.endswith(("_data", "_upstream"))
    return name + "_" if taken else name


class Draw:
    __slots__ = (
        "backward", "chooser", "dtype", "elements", "form", "inputs", "loop", "names", "reserved",
        "runs", "steps", "values", "work",
    )  # fmt: skip

    def __init__(
        self, chooser: Chooser, form: str, dtype: DType, reserved: frozenset[str], backward: bool
    ) -> None:
        self.backward = backward
        self.chooser = chooser
        self.form = form
        self.dtype = dtype
        self.reserved = reserved  # names that the spec gives, kept from values that have none
        self.values: dict[str, Any] = {"form": form, "dtype": dtype}
        self.inputs: list[Handle] = []
        self.steps: list[Step] = []
        self.names: set[str] = set()
        self.loop = ""  # the indices of the enclosing loops, as the end of a path
        self.runs: dict[str, int] = {}
        self.work = self.elements = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.WORK:
            raise ValueError(f"one draw may take at most {limits.WORK:,} loop turns and list items")

    def spend_on(self, value: Any) -> None:
        """For each item of a list, and of the lists in it."""
        if type(value) in (list, tuple, dict):
            self.spend(len(value))
            for item in value.values() if type(value) is dict else value:
                if type(item) is not int:
                    self.spend_on(item)

    def counted(self, value: Any) -> Any:
        if type(value) in (list, tuple, dict):
            self.spend(limits.count_items(value))
        return value

    def new_name(self, wanted: str, given: bool) -> str:
        """A unique name. One that is `given` in the spec keeps its spelling where it can."""
        name, number = wanted, 0
        while name in self.names or (name in self.reserved and (number or not given)):
            number += 1
            name = f"{wanted}_{number}" if wanted[-1].isdigit() else f"{wanted}{number}"
        self.names.add(name)
        return name

    def add_input(
        self, path: str, name: str, dtype: str, values: np.ndarray, grad: bool, structured: bool
    ) -> Handle:
        self.elements += values.size
        if len(self.inputs) >= limits.INPUTS:
            raise ValueError(f"a case may have at most {limits.INPUTS} tensors")
        if self.elements > limits.CASE_ELEMENTS:
            raise InvalidDraw(f"a case would have more than {limits.CASE_ELEMENTS:,} elements")
        tensor = self.chooser.input(path, name, dtype, values, grad and self.backward, structured)
        handle = Handle(name, TENSOR, tensor, path)
        self.inputs.append(handle)
        return handle

    def add_step(
        self,
        name: str,
        kind: StepKind,
        api: str,
        args: Sequence[Any],
        kwargs: dict[str, Any],
        owner: str = TENSOR,
    ) -> Handle:
        if len(self.names) > limits.STEPS:
            raise ValueError(f"a case may have at most {limits.STEPS:,} steps and tensors")
        lowered = {key: self.lower(value) for key, value in kwargs.items()} if kwargs else kwargs
        self.steps.append(Step(name, kind, api, tuple([self.lower(a) for a in args]), lowered))
        return Handle(name, owner)

    def lower(self, value: Any) -> Any:
        """A value as the plain data of a case. Lists and dicts lose their `nothing`s."""
        kind = type(value)
        if kind in _ATOMS:
            return value
        if kind is Handle:
            value.used = True
            return value.ref
        if kind is list or kind is tuple:
            self.spend(len(value))
            items = [v if type(v) is int else self.lower(v) for v in value if v is not NOTHING]
            return items if kind is list else tuple(items)
        if kind is dict:
            self.spend(len(value))
            return {key: self.lower(v) for key, v in value.items() if v is not NOTHING}
        if kind is slice:
            return value
        raise TypeError(f"{value!r} cannot be passed here")

    def freeze(self, value: Any) -> None:
        """Take the gradient from the inputs in `value`."""
        if isinstance(value, list | tuple):
            for item in value:
                self.freeze(item)
        elif isinstance(value, Handle) and value.input is not None:
            value.input = value.input._replace(requires_grad=False)
            self.chooser.choices.pop(value.path + ".grad", None)

    def used_inputs(self) -> tuple[Input, ...]:
        inputs = []
        for handle in self.inputs:
            if handle.used and handle.input is not None:
                inputs.append(handle.input)
            else:
                for suffix in ("", ".dtype", ".layout", ".grad", ".recipe"):
                    self.chooser.choices.pop(handle.path + suffix, None)
        return tuple(inputs)
