"""A case: input tensors and the calls to make on them.

An argument of a step is a Python literal (None, bool, int, float, complex, str, Ellipsis), a
slice, list, tuple or dict of arguments, or one of the markers `Ref`, `DType`, `Constant`, `Device`.
The records that every case allocates are named tuples, which are several times cheaper to make
than frozen dataclasses.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

from fuzzdiff.case.observed import parse_observed
from fuzzdiff.case.seeded import Recipe

DEVICE = re.compile(r"[a-z][a-z0-9_]*(:\d{1,3})?")  # as torch spells one
MAX_ELEMENTS = 1 << 27  # in one tensor
KERNEL = "kernel."  # starts the api of a call of the user's own function
# Keywords of such a call that are not passed on to the function.
MODULE_WEIGHTS = "module_weights"  # gives a module its weights
CONSTRUCTOR = "constructor"  # the function is a module's class, and these are its arguments
# `targets.regions` says what each does with its body.
REGIONS = COND, WHILE_LOOP, SCAN, AUTOCAST = (
    "torch.cond", "torch.while_loop", "torch.scan", "torch.autocast",
)  # fmt: skip
RANDOM_WEIGHTS = "random_weights"  # of such a module, those that it makes all ones or all zeros
OPCHECK = "opcheck"  # whether `torch.library.opcheck` runs on the custom ops that it calls
AUTOTUNE = "autotune_"  # with the name of a Triton kernel after it: the config to use
UPSTREAM = "upstream"  # in `Licence.scratch`, the gradients that are fed into the results


@dataclass(frozen=True)
class Ref:
    """An input, or the result of an earlier step."""

    name: str


@dataclass(frozen=True)
class DType:
    name: str


@dataclass(frozen=True)
class Constant:
    """A named object of torch, such as `torch.channels_last`."""

    api: str


@dataclass(frozen=True)
class Device:
    """The device that the case runs on."""


Layout = Literal["contiguous", "transposed", "sliced", "offset", "expanded", "channels-last"]


class Input(NamedTuple):
    """A tensor. `data` has the NumPy dtype `dtypes.storage(dtype)`."""

    name: str
    dtype: str
    data: np.ndarray
    layout: Layout = "contiguous"
    requires_grad: bool = False
    recipe: Recipe | None = None  # what drew a large tensor's data, which may since be edited


StepKind = Literal["function", "method", "attribute", "assign", "call", "closure", "region"]
Under = Literal["", "no_grad", "autocast"]


class Step(NamedTuple):
    """One call. `name` is a Python identifier, unique in the case, that holds its result.

    | kind      | api                                        | meaning                       |
    | function  | torch.add, torch.nn.Conv2d                 | api(*args, **kwargs)          |
    | method    | torch.Tensor.add_, torch.Tensor.__getitem__, torch.optim.SGD.step,
    |           | torch.nn.Module.parameters                 | args[0].member(*args[1:], ..) |
    | attribute | torch.Tensor.mT, torch.nn.Linear.weight    | args[0].member                |
    | assign    | torch.nn.Linear.weight                     | args[0].member = args[1]      |
    | call      | the module's class: torch.nn.Conv2d        | args[0](*args[1:], **kwargs)  |
    | closure   | ""                                         | runs `body`, returns args[0]  |
    | region    | one of `REGIONS`                           | `body` gives args[0] within it |
    """

    name: str
    kind: StepKind
    api: str
    args: tuple[Any, ...] = ()
    kwargs: Mapping[str, Any] = {}
    body: tuple["Step", ...] = ()

    @property
    def member(self) -> str:
        return self.api.rpartition(".")[2]

    @property
    def uses(self) -> list[str]:
        """The inputs and earlier results that it is given."""
        names = list(refs_in([self.args, self.kwargs]))
        if self.kind != "region":
            return names
        own = {step.name for step in self.body}
        captured = (name for step in self.body for name in step.uses)
        return [name for name in dict.fromkeys([*names, *captured]) if name not in own]

    @property
    def passed_kwargs(self) -> dict[str, Any]:
        """Of a kernel's call: the keywords that the function itself gets."""
        kept_back = (MODULE_WEIGHTS, CONSTRUCTOR, RANDOM_WEIGHTS, OPCHECK)
        own = (key for key in self.kwargs if key not in kept_back)
        return {key: self.kwargs[key] for key in own if not key.startswith(AUTOTUNE)}

    @property
    def configs(self) -> dict[str, Any]:
        """Of a kernel's call: the config of each autotuned Triton kernel, by its name."""
        tuned = (key for key in self.kwargs if key.startswith(AUTOTUNE))
        return {key.removeprefix(AUTOTUNE): self.kwargs[key] for key in tuned}

    @property
    def builds_module(self) -> bool:
        owner, _, member = self.api.rpartition(".")
        is_class = owner == "torch.nn" and member[:1].isupper()
        return self.kind == "function" and is_class and member != "Parameter"


class Check(NamedTuple):
    """The property of a right answer of the last step: a function of `ops.properties`."""

    name: str
    args: tuple[Any, ...] = ()
    kwargs: Mapping[str, Any] = {}


class Backward(NamedTuple):
    """Differentiate the results of `steps`. Bit i of `skip` leaves their i-th output out."""

    steps: tuple[str, ...]
    random_upstream: bool = False
    skip: int = 0
    layout: Layout = "contiguous"  # of the upstream gradients; an expanded one is all ones


ClaimName = Literal["second-order", "forward-mode", "out", "invalid", "self"]
CLAIMS: tuple[ClaimName, ...] = get_args(ClaimName)


class Claim(NamedTuple):
    """What `--with` checks of a case, in place of its results: see `execution.checks`."""

    name: ClaimName
    variant: str = ""
    edited: str = ""  # the number that makes a call invalid, or the kind of destination for `out`


class TensorType(NamedTuple):
    dtype: str
    shape: tuple[int, ...]


class Weight(NamedTuple):
    """A parameter or buffer, `path` being torch's name for it within the step `module`."""

    module: str
    path: str
    dtype: str
    data: np.ndarray
    trainable: bool


# What a case lets differ. With "rounding", a value outside `rtol` and `atol` is still right if the
# oracle's own rule says so. With "draws", the two sides have random numbers of their own.
Leniency = Literal["rounding", "dtypes", "values", "draws"]


class Licence(NamedTuple):
    """What a target may do in a case, beyond giving the reference's answer."""

    rtol: float | None = None
    atol: float | None = None
    lenient: tuple[Leniency, ...] = ()
    precision: str | None = None  # the coarsest dtype that it may compute in
    writes: tuple[str, ...] = ()  # inputs that it and the reference both update
    scratch: tuple[str, ...] = ()  # inputs that it may overwrite with anything
    on_host: tuple[str, ...] = ()  # inputs that it may expect on the CPU, whatever the device

    @property
    def has_tolerance(self) -> bool:
        return self.rtol is not None or self.atol is not None


class Case(NamedTuple):
    inputs: tuple[Input, ...]
    steps: tuple[Step, ...]
    dtype: str = "float32"  # modules are cast to it, where it is inexact
    train: bool | None = None  # None leaves modules in the mode they start in
    backward: Backward | None = None
    check: Check | None = None
    licence: Licence = Licence()
    seed: int = 0  # of weights and upstream gradients
    # Framework name -> what it runs instead of `steps`. An api there starts with that name
    # ("oneflow.gather_nd", "oneflow.Tensor.cast") and the last step has the last step's name.
    alternatives: Mapping[str, tuple[Step, ...]] = {}

    # Only torch knows these, so its first run fills them in: see `targets.exploration`.
    results: Mapping[str, TensorType] = {}  # by expression: "y", "y[0]"
    weights: tuple[Weight, ...] = ()
    upstream: Mapping[str, np.ndarray] = {}  # gradient fed into each of those
    # A program's results. They are read after its last step, and a compiler returns no others.
    returns: tuple[str, ...] = ()
    outside: tuple[str, ...] = ()  # first steps, whose results a compiled function is given
    # The same steps on other data, numbers or sizes. A kernel or compiled function gets them too.
    other_calls: tuple["Case", ...] = ()
    claim: Claim | None = None
    repeats: int = 1  # runs of the target, for a failure that shows only now and then
    under: Under = ""  # what its steps are called under, and its backward pass is not

    @property
    def elements(self) -> int:
        return sum(tensor.data.size for tensor in self.inputs)

    def _sizes(self) -> list[int]:
        sizes = [tensor.data.size for tensor in self.inputs] + [w.data.size for w in self.weights]
        return sizes + [math.prod(result.shape) for result in self.results.values()]

    @property
    def total_elements(self) -> int:
        """Of its inputs, weights and results."""
        return sum(self._sizes())

    @property
    def largest_tensor(self) -> int:
        """The elements of the largest input, weight or result."""
        return max(self._sizes(), default=0)

    def data_of(self, value: Any) -> Any:
        """An argument, with the data of each input that it refers to."""
        if isinstance(value, Ref):
            return next(tensor.data for tensor in self.inputs if tensor.name == value.name)
        if isinstance(value, list | tuple):
            return [self.data_of(item) for item in value]
        return value

    @property
    def is_recorded(self) -> bool:
        """Whether it comes from an `@autotest` function: only those have this leniency."""
        return "rounding" in self.licence.lenient

    @property
    def is_program(self) -> bool:
        return bool(self.returns) and self.claim is None

    @property
    def calls(self) -> list[Step]:
        """The steps that compute: not those that build a module, or pick one of several results."""

        def picks(step: Step) -> bool:
            return step.member == "__getitem__" and f"{step.uses[0]}[0]" in self.results

        return [step for step in self.steps if not step.builds_module and not picks(step)]

    @property
    def apis(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.api for step in self.all_steps()))

    def results_of(self, step: str) -> list[TensorType]:
        return [t for key, t in self.results.items() if parse_observed(key).name == step]

    @property
    def differentiated_steps(self) -> set[str]:
        return {parse_observed(key).name for key in self.upstream}

    def all_steps(self) -> list[Step]:
        """Every call, those in closures and regions included."""
        steps: list[Step] = []
        for step in self.steps:
            steps += step.body if step.kind == "closure" else (*step.body, step)
        return steps


def refs_in(value: Any) -> Iterator[str]:
    """The names that an argument refers to."""
    if isinstance(value, Ref):
        yield value.name
    elif isinstance(value, list | tuple):
        for item in value:
            yield from refs_in(item)
    elif isinstance(value, Mapping):
        yield from refs_in(list(value.values()))


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    """An argument, with `change` applied to whatever its lists, tuples and dicts hold."""
    if isinstance(value, list | tuple):
        return type(value)(map_leaves(item, change) for item in value)
    if isinstance(value, Mapping):
        return {key: map_leaves(item, change) for key, item in value.items()}
    return change(value)


def map_arguments(step: Step, change: Callable[[Any], Any]) -> Step:
    return step._replace(args=map_leaves(step.args, change), kwargs=map_leaves(step.kwargs, change))
