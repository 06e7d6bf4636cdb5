"""The case that a test function is building, while it runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import torch

from fuzzdiff.case.model import Step
from fuzzdiff.recorder.steps import BadArgument, NotRecordable, Recorder
from fuzzdiff.sampling import Chooser


class OtherDevice(BaseException):
    """The test asks for a kind of device that this case does not run on."""


@dataclass
class Recording(Recorder):
    """torch makes each call in this process too, for shapes and control flow."""

    chooser: Chooser
    device: str = "cpu"
    seed: int = 0
    include_complex: bool = False
    compares_values: bool = True
    # Gives torch's value the stand-in that records what is done to it.
    stand_in: Callable[["Recording", Any, Any], Any] = lambda recording, real, place: real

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
    has_two_sides: bool = False  # the test uses `.oneflow`, so it may call backward once a side
    compares_sides: bool = False  # such a test reads values, to compare them by hand
    compares_dtypes: bool = False  # such a test reads a dtype
    grad_enabled: bool = True
    modules: int = 0  # built so far
    is_signed: bool = False  # whether some data is outside the default range of [0, 1)
    ordinals: Iterator[int] = field(default_factory=count)

    def add_step(self, step: Step, result: Any) -> str:
        name = super().add_step(step, result)
        if isinstance(result, torch.Tensor):
            self.versions[name] = result._version
        return name

    def wrap(self, real: Any, place: Any) -> Any:
        return self.stand_in(self, real, place)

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


@contextmanager
def explaining_bad_arguments(what: str) -> Iterator[None]:
    try:
        yield
    except BadArgument as argument:
        raise NotRecordable(
            f"{what} cannot be recorded with {argument}: the target runs in another process, "
            "which gets only dense tensors, torch's own modules and plain values"
        ) from None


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
