"""The case that a test function is building, while it runs."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Input, Step, StepKind
from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import Chooser


class NotRecordable(UsageError):
    """The test does something that cannot be replayed in the target's process."""


class OtherDevice(BaseException):
    """The test asks for a kind of device that this case does not run on."""


def dtype_name(dtype: Any) -> str:
    return str(dtype).rpartition(".")[2]


def to_numpy(tensor: Any) -> np.ndarray:
    return (tensor.float() if tensor.dtype is torch.bfloat16 else tensor).numpy(force=True).copy()


@dataclass
class Recording:
    chooser: Chooser
    device: str = "cpu"
    seed: int = 0
    include_complex: bool = False
    compares_values: bool = True
    # Gives torch's value the stand-in that records what is done to it.
    stand_in: Callable[["Recording", Any, Any], Any] = lambda recording, real, place: real

    inputs: dict[str, Input] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    # Variable -> its value in this process. torch runs here too, for shapes and control flow.
    reals: dict[str, Any] = field(default_factory=dict)
    versions: dict[str, int] = field(default_factory=dict)  # torch's count of writes, when made
    # By id, each with the object itself, which keeps the id from being used again.
    drawn: dict[int, tuple[Any, Any]] = field(default_factory=dict)
    adopted: dict[int, tuple[Any, Any]] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)  # choices made once for the whole case
    defaults: dict[str, Any] = field(default_factory=dict)  # by label: the simplest value to draw
    copied: set[str] = field(default_factory=set)  # inputs that were written to as non-leaves
    queries: set[str] = field(default_factory=set)  # steps that only ask about a shape or a type
    random_apis: list[str] = field(default_factory=list)  # calls that drew random numbers
    refusal: BaseException | None = None  # the last error that torch raised
    has_undefined_values: bool = False  # each side made its own, as `torch.empty` does
    has_two_sides: bool = False  # the test speaks of `.oneflow`, and so may do things twice
    compares_sides: bool = False  # it goes on to read values, which it means to compare
    compares_dtypes: bool = False  # or a dtype
    grad_enabled: bool = True
    modules: int = 0
    is_signed: bool = False  # whether some data is outside the default range of [0, 1)
    ordinals: Iterator[int] = field(default_factory=count)
    _stems: Counter[str] = field(default_factory=Counter)

    def new_name(self, stem: str) -> str:
        self._stems[stem] += 1
        return stem if self._stems[stem] == 1 else f"{stem}{self._stems[stem]}"

    def wrap(self, real: Any, place: Any) -> Any:
        return self.stand_in(self, real, place)

    def add_input(self, real: Any) -> str:
        dtype = dtype_name(real.dtype)
        if dtype not in dtypes.ALL or real.layout is not torch.strided:
            raise NotRecordable(
                f"a {real.layout} tensor of dtype {dtype} cannot be recorded as an input"
            )
        name = self.new_name("x")
        self.inputs[name] = Input(name, dtype, to_numpy(real), requires_grad=real.requires_grad)
        self.reals[name] = real
        return name

    def add_step(
        self,
        kind: StepKind,
        api: str,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        real: Any,
    ) -> str:
        is_module = isinstance(real, torch.nn.Module) and kind != "method"
        has_tensors = isinstance(real, torch.Tensor | tuple | list)
        name = self.new_name("m" if is_module else "y" if has_tensors else "z")
        self.steps.append(Step(name, kind, api, args, kwargs))
        self.reals[name] = real
        if isinstance(real, torch.Tensor):
            self.versions[name] = real._version
        return name

    @contextmanager
    def asking_torch(self) -> Iterator[None]:
        """Note an error as torch's refusal. It stays what it is, so that the test can catch it."""
        try:
            yield
        except NotRecordable:
            raise
        except Exception as error:
            self.refusal = error
            raise

    @contextmanager
    def active(self) -> Iterator[None]:
        token = _ACTIVE.set(self)
        try:
            yield
        finally:
            _ACTIVE.reset(token)


_ACTIVE: ContextVar[Recording | None] = ContextVar("recording", default=None)


def active() -> Recording | None:
    return _ACTIVE.get()


_FUNCTION_REFUSED = (
    "a torch.autograd.Function cannot be recorded, so its backward would go untested. "
    "Test it as a custom kernel: see docs/extending.md"
)


def current(what: str) -> Recording:
    recording = _ACTIVE.get()
    if recording is None:
        raise NotRecordable(
            f"{what} cannot be recorded outside a function decorated with @autotest. "
            "For PyTorch itself, `import torch as pytorch`."
        )
    # torch turns forward-mode gradients off while a Function's `forward` runs.
    if not torch._C._is_fwd_grad_enabled() and not torch.is_inference_mode_enabled():
        raise NotRecordable(_FUNCTION_REFUSED)
    return recording


@contextmanager
def refusing_functions() -> Iterator[None]:
    """Catches the torch.autograd.Function that `current` cannot: one that makes no call."""
    original = vars(torch.autograd.Function)["apply"]

    def apply(cls: Any, *args: Any, **kwargs: Any) -> Any:
        if any(hasattr(type(arg), "_ref") for arg in (*args, *kwargs.values())):
            raise NotRecordable(_FUNCTION_REFUSED)
        return original.__func__(cls, *args, **kwargs)

    torch.autograd.Function.apply = classmethod(apply)
    try:
        yield
    finally:
        torch.autograd.Function.apply = original
