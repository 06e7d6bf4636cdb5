"""The user's one call, taken apart so that the reference can be tried on calls like it."""

import keyword
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import DType, Layout, Ref
from fuzzdiff.kernel.answering import BadExample
from fuzzdiff.kernel.structure import Structure, layout_of, structure_of
from fuzzdiff.recorder.tensors import dtype_name
from fuzzdiff.spec.helpers import CONSTANTS
from fuzzdiff.spec.program import reserved_names
from fuzzdiff.spec.vocabulary import ROOTS
from fuzzdiff.worker.signatures import parameters_of

_MOST_TENSORS = 200
_STATISTIC = "running_"  # starts the name of a buffer that a module learns
_PLAIN = (bool, int, float, complex, str, type(None), torch.dtype)
_UNUSABLE = {*reserved_names(), *CONSTANTS, *ROOTS, "kernel", "upstream"}


class Call(NamedTuple):
    """An example with keywords, as `check_kernel` hands it over."""

    args: tuple[Any, ...]
    kwargs: dict[str, Any]


@dataclass(eq=False)
class Leaf:
    """A tensor or a plain value among the arguments, or one of a module's weights."""

    name: str
    value: Any
    is_marked: bool = False  # it requires a gradient in the example
    layout: Layout = "contiguous"  # in the example
    is_on_cpu: bool = False  # likewise
    structure: Structure | None = None
    is_omitted: bool = False  # a default, which the example leaves out

    @property
    def is_seed(self) -> bool:
        is_integer = type(self.value) is int or (self.is_tensor and not self.is_float)
        return is_integer and "seed" in self.name.lower()

    @property
    def is_tensor(self) -> bool:
        return isinstance(self.value, torch.Tensor)

    @property
    def is_float(self) -> bool:
        return self.is_tensor and (self.value.is_floating_point() or self.value.is_complex())

    @property
    def is_inexact(self) -> bool:
        """A float that may have a gradient, which a float8 may not."""
        return self.is_float and self.value.itemsize > 1


Values = dict[Leaf, Any]


class Outcome(NamedTuple):
    results: list[Any]  # its tensors and numbers, in order
    given: Values  # as the call left them
    returned: Any

    @property
    def tensors(self) -> list[Any]:
        """All that a call may have computed."""
        every = (*self.results, *self.given.values())
        return [computable(v) for v in every if isinstance(v, torch.Tensor | int | float)]

    @property
    def finite_share(self) -> float:
        tensors = self.tensors
        return sum(int(t.isfinite().sum()) for t in tensors) / max(
            1, sum(map(torch.numel, tensors))
        )

    @property
    def is_finite(self) -> bool:
        return all(bool(tensor.isfinite().all()) for tensor in self.tensors)


def computable(value: Any) -> Any:
    """As a tensor. Few of torch's functions take float8, so that becomes float32."""
    tensor = torch.as_tensor(value)
    return tensor.float() if dtype_name(tensor.dtype) in dtypes.FLOAT8 else tensor


def is_same(first: Any, second: Any) -> bool:
    first, second = computable(first), computable(second)
    if first.shape != second.shape:
        return False
    return bool(((first == second) | (first.isnan() & second.isnan())).all())


def as_call(returned: Any) -> Call:
    if isinstance(returned, Call):
        return returned
    if isinstance(returned, dict):
        return Call((), returned)
    if not isinstance(returned, tuple | list | torch.Tensor):
        kind = type(returned).__name__
        raise BadExample(f"the example must return a tuple of arguments, and it returns a {kind}")
    return Call((returned,) if torch.is_tensor(returned) else tuple(returned), {})


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: mapped(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [mapped(item, change) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return change(value)


def flattened(result: Any) -> Iterator[Any]:
    if isinstance(result, dict):
        if not all(isinstance(key, str) for key in result):
            raise BadExample("the result is a dict, and its keys must be strings")
        result = list(result.values())
    if isinstance(result, list | tuple):
        for item in result:
            yield from flattened(item)
    elif isinstance(result, torch.Tensor | bool | int | float | complex):
        yield result
    elif result is not None:
        raise BadExample(
            f"the result holds a {type(result).__name__}, which cannot be compared: "
            "return tensors and numbers, or tuples, lists and dicts of them"
        )


def shared_weights(module: Any) -> dict[str, Any]:
    """Other buffers, such as a causal mask, are constants that each module keeps for itself."""
    statistics = {name: b for name, b in module.named_buffers() if _STATISTIC in name}
    return dict(module.named_parameters()) | statistics


class Example:
    def __init__(
        self,
        call: Call,
        reference: Any,
        with_weights: Callable[..., Any],
        shares_weights: bool,
        is_valid: Callable[[Any, dict[str, Any]], bool] = lambda *_: True,
        before_call: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`before_call` is told of each call, in words, since it may be the process's last."""
        self.reference, self._with_weights = reference, with_weights
        self._is_valid, self._before_call = is_valid, before_call
        self.leaves: list[Leaf] = []
        self.device = "cpu"
        self._taken = set(_UNUSABLE)
        parameters = parameters_of(reference)
        self.defaults = {name: default for name, _, default, _ in parameters}
        names = [name for name, *_, is_keyword_only in parameters if not is_keyword_only]
        names += [f"arg{position}" for position in range(len(names), len(call.args))]
        self.args = [self._taken_apart(n, v) for n, v in zip(names, call.args, strict=False)]
        self.kwargs = {key: self._taken_apart(key, value) for key, value in call.kwargs.items()}
        # Such as sequence lengths. If all are on the CPU, nothing says that any must stay there.
        self.on_host = [leaf for leaf in self.leaves if leaf.is_on_cpu and self.device != "cpu"]
        self.weights: dict[str, Leaf] | None = None
        if shares_weights:
            self.weights = {
                n: self._taken_apart(n, w) for n, w in shared_weights(reference).items()
            }
        self.buffers = [leaf for name, leaf in (self.weights or {}).items() if _STATISTIC in name]
        self.positional = names[: len(call.args)]
        if not 1 <= len(self.tensors) <= _MOST_TENSORS:
            cause = f"it has {len(self.tensors)} tensors, and must have from 1 to {_MOST_TENSORS}"
            raise BadExample(f"the example cannot be used: {cause}")
        lengths = {length for leaf in self.tensors for length in leaf.value.shape}
        rows = {len(leaf.value) for leaf in self.tensors if leaf.is_float and leaf.value.ndim > 1}
        for leaf in self.tensors:
            leaf.structure = structure_of(leaf.value, lengths, rows)
        self.values: Values = {leaf: leaf.value for leaf in self.leaves}  # the call to vary

    @property
    def tensors(self) -> list[Leaf]:
        return [leaf for leaf in self.leaves if leaf.is_tensor]

    @property
    def differentiable(self) -> list[Leaf]:
        """The tensors of which a gradient may be asked."""
        return [leaf for leaf in self.tensors if leaf.is_inexact and leaf not in self.buffers]

    @property
    def main_dtype(self) -> Any:
        """That of its first float tensor, which those of the same dtype follow."""
        real = (t for t in self.tensors if t.is_inexact and not t.value.is_complex())
        return next((t.value.dtype for t in real), None)

    @property
    def dtype(self) -> str:
        """That of the case."""
        return dtype_name(self.main_dtype or self.tensors[0].value.dtype)

    def as_step(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """Its arguments, as a case has them."""

        def argument(leaf: Leaf) -> Any:
            if isinstance(leaf.value, torch.dtype):
                return DType(dtype_name(leaf.value))
            return Ref(leaf.name) if leaf.is_tensor else leaf.value

        return tuple(mapped(self.args, argument)), mapped(self.kwargs, argument)

    def add_omitted(self, name: str, default: Any) -> Leaf:
        leaf = self.kwargs[name] = self._taken_apart(name, default)
        leaf.is_omitted, self.values[leaf] = True, default
        return leaf

    def remove_omitted(self, leaf: Leaf) -> None:
        self.kwargs = {key: other for key, other in self.kwargs.items() if other is not leaf}
        self.leaves.remove(leaf)
        del self.values[leaf]

    def new_name(self, wanted: str) -> str:
        base = re.sub(r"[^A-Za-z0-9]+", "_", wanted).strip("_")[-60:]
        base = base if base[:1].isalpha() else f"w{base}"
        name, number = base, 0
        while name in self._taken or keyword.iskeyword(name):
            number += 1
            name = f"{base}{number}"
        self._taken.add(name)
        return name

    def _taken_apart(self, name: str, value: Any) -> Any:
        if isinstance(value, dict) and all(isinstance(key, str) for key in value):
            return {key: self._taken_apart(f"{name}_{key}", v) for key, v in value.items()}
        if isinstance(value, list | tuple):
            items = [self._taken_apart(f"{name}{i}", item) for i, item in enumerate(value)]
            return items if isinstance(value, list) else tuple(items)
        is_marked, layout = False, layout_of(value)
        is_on_cpu = isinstance(value, torch.Tensor) and value.is_cpu
        if isinstance(value, torch.Tensor):
            if dtype_name(value.dtype) not in dtypes.ALL or value.layout != torch.strided:
                kind = value.dtype if value.layout == torch.strided else value.layout
                raise BadExample(f"the example's {name} is {kind}, which fuzzdiff cannot draw")
            self.device = value.device.type if self.device == "cpu" else self.device
            value, is_marked = value.detach().cpu().contiguous(), value.requires_grad
        elif type(value).__module__ == "numpy" and getattr(value, "ndim", 1) == 0:
            value = value.item()
        elif type(value) not in _PLAIN or (
            isinstance(value, torch.dtype) and dtype_name(value) not in dtypes.ALL
        ):
            raise BadExample(
                f"the example's {name} is a {type(value).__name__}: arguments may be tensors, "
                "numbers, strings, dtypes and None, or tuples, lists and dicts of them. "
                "Bind any other in a function of your own"
            )
        self.leaves.append(Leaf(self.new_name(name), value, is_marked, layout, is_on_cpu))
        return self.leaves[-1]

    def call(
        self,
        function: Any,
        changes: Mapping[Leaf, Any],
        with_gradient: Collection[Leaf] = (),
        torch_seed: int = 0,
    ) -> Outcome:
        """On copies, since it may write to them."""
        given = {**self.values, **changes}
        for leaf in self.tensors:
            copy = given[leaf].detach().requires_grad_(leaf in with_gradient)
            given[leaf] = copy.clone()
        if self.weights is not None:
            moved = [leaf for leaf in self.tensors if leaf not in self.on_host]
            first = next((given[leaf] for leaf in moved if leaf.is_inexact), given[moved[0]])
            dtype = first.dtype if dtype_name(first.dtype) in dtypes.FLOATS else None
            weights = {name: given[leaf] for name, leaf in self.weights.items()}
            function = self._with_weights(function, weights, dtype, first.device)
        args, kwargs = mapped(self.args, given.get), mapped(self.kwargs, given.get)
        self._before_call(", ".join(f"{leaf.name}={_in_brief(v)}" for leaf, v in given.items()))
        if not self._is_valid(args, kwargs):
            raise BadExample("--valid says that the kernel need not handle the example")
        with torch.random.fork_rng(devices=()):
            torch.default_generator.manual_seed(torch_seed)
            returned = function(*args, **kwargs)
        return Outcome(list(flattened(returned)), given, returned)

    def attempt(
        self, changes: Mapping[Leaf, Any], with_gradient: Collection[Leaf] = (), torch_seed: int = 0
    ) -> Outcome | None:
        """Of the reference. None if it refuses the call."""
        try:
            return self.call(self.reference, changes, with_gradient, torch_seed)
        except Exception:
            return None

    def written(self, outcome: Outcome, changes: Mapping[Leaf, Any]) -> list[Leaf]:
        before = {**self.values, **changes}
        return [leaf for leaf in self.tensors if not is_same(before[leaf], outcome.given[leaf])]


def _in_brief(value: Any) -> str:
    return (
        f"{dtype_name(value.dtype)}{list(value.shape)}" if torch.is_tensor(value) else repr(value)
    )


def agree(first: Outcome | None, second: Outcome | None, in_results_only: bool = False) -> bool:
    if first is None or second is None:
        return False
    ours, theirs = (each.results if in_results_only else each.tensors for each in (first, second))
    return len(ours) == len(theirs) and all(map(is_same, ours, theirs))


def differentiated(outcome: Outcome, leaves: Sequence[Leaf]) -> list[Leaf]:
    """Those that a gradient reaches. Raises what backward raises."""
    results = [r for r in outcome.results if torch.is_tensor(r) and r.requires_grad]
    results = [result for result in results if result.itemsize > 1]
    wanted = [leaf for leaf in leaves if outcome.given[leaf].requires_grad]
    if not results or not wanted:
        return []
    for leaf in wanted:
        outcome.given[leaf].retain_grad()
    torch.autograd.backward(results, [torch.ones_like(result) for result in results])
    return [leaf for leaf in wanted if outcome.given[leaf].grad is not None]
