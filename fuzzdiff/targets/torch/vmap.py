"""torch.vmap, against a loop over the batch.

The case's inputs are the middle slice of a batch whose other slices hold other data. The middle
slice of each result, and its gradients, must then be what the reference gives for the case alone.
"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import ClassVar

from fuzzdiff.case.model import Input
from fuzzdiff.case.observed import state_of
from fuzzdiff.case.outcome import SETUP
from fuzzdiff.ops.records import has_trait
from fuzzdiff.ops.writes import mutates
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.staging import Function, StagingWriter
from fuzzdiff.targets.torch.eager import TorchTarget
from fuzzdiff.targets.torch.writer import TorchWriter

_IMPORTS = '''\
import torch
from torch.utils._pytree import tree_map

# An op with no batching rule would run in a loop, which compares its kernel with itself.
torch._C._functorch._set_vmap_fallback_enabled(False)


def batch(x, dim):
    """Three slices along `dim`, with `x` in the middle."""
    last = x.detach()
    first = last.flatten().flip(0).view(x.shape)
    if x.is_floating_point() or x.is_complex():
        first, last = first * 0.5, last * 0.75
    return torch.stack([first, x, last], dim)


def middle(results, dim):
    return tree_map(lambda t: t.select(dim, 1), results)


def loop(function, in_dims, *args):
    """Raises unless each slice, with its strides, makes a valid call."""
    for i in range(3):
        pairs = zip(args, in_dims)
        function(*[a if d is None else a.detach().clone().select(d, i) for a, d in pairs])
'''
_STRIDES = "a slice of a batch has other strides"


class _VmapWriter(StagingWriter, TorchWriter):
    batched: Mapping[str, int] = {}  # input -> its batch axis

    @cached_property
    def _random(self) -> Random:
        return Random(self.case.seed)

    def _axis(self, rank: int) -> int:
        """Where a batch axis goes among `rank` others. The minimizer tries seed 0 first."""
        return self._random.randint(-rank - 1, rank) if self.case.seed else 0

    def _in_dims(self, names: list[str]) -> list[int | None]:
        inputs = {tensor.name: tensor for tensor in self.case.inputs if tensor.name in names}
        if not inputs:
            raise Unsupported("no tensor to map over")
        mapped = {self._random.choice(list(inputs)), *self.written}
        # With several calls, one that got shared operands only would not be mapped at all.
        calls = [step for step in self.steps if not step.builds_module]
        all_of_them = not self.case.seed or len(calls) > 1 or mutates(calls[0], self.steps)

        def in_dim(tensor: Input) -> int | None:
            # A shared operand's gradient would take in any NaN from the other slices.
            may_share = not (all_of_them or tensor.requires_grad or tensor.name in mapped)
            is_shared = may_share and self._random.random() < 0.4
            return None if is_shared else self._axis(tensor.data.ndim)

        return [in_dim(inputs[name]) if name in inputs else None for name in names]

    def write_function(self, function: Function) -> None:
        if self.batched or not function.results:
            raise Unsupported("the case is no single function of tensors")
        if has_trait(self.case, "strided"):
            raise Unsupported(_STRIDES)
        names, owner = function.parameters, self.owner
        in_dims = tuple(self._in_dims(names))
        batched = {name: dim for name, dim in zip(names, in_dims, strict=True) if dim is not None}
        self.batched = batched
        arguments = ", ".join(f"{name}_batch" if name in batched else name for name in names)
        ranks = [
            len(result.shape) for name in function.results for result in self.case.results_of(name)
        ]
        out_dim = self._axis(min(ranks, default=0))
        self.owner = SETUP
        self.emit(function.definition())
        for name, dim in batched.items():
            self.emit(f"{name}_batch = batch({name}, {dim})")
        self.emit(f"loop(forward, {in_dims}, {arguments})")
        self.owner = owner
        self.emit(f"mapped = torch.vmap(forward, {in_dims}, {out_dim}, randomness='different')")
        self.emit(f"{function.returned} = middle(mapped({arguments}), {out_dim})")

    def observe_input_state(self, name: str) -> None:
        if name in self.batched:
            self.observe(state_of(name), f"middle({name}_batch, {self.batched[name]})")
        else:
            super().observe_input_state(name)


class VmapTarget(TorchTarget):
    writer = _VmapWriter
    helper_variables = ("forward", "mapped")
    must_match_reference = True
    claims = TorchTarget.claims - {"out"}
    declared_limits: ClassVar[Mapping[str, str]] = {
        r"(aten::[\w.]+) hit the vmap fallback": r"no batching rule for \1",
        r"Batching rule not implemented for (aten::[\w.]+?)[.;]? ": r"no batching rule for \1",
        r"Batch norm got a batched tensor": "vmap cannot update a module's running statistics",
        r"stride\(-1\) must be 1|view size is not compatible|dimension with stride 1": _STRIDES,
        r"NYI: (.{0,70})": r"not implemented: \1",
        r"must only return Tensors": "vmap returns tensors only",
        r"(vmap over \S+) isn.t supported yet": r"no \1",
        r"When vmap-ing (\S+), please provide": r"vmap needs the size of the result of \1",
        r"(vmap: (?:[Ww]e do not|It looks like|Cannot|Attempted to vmap).{0,70})": r"\1",
        **TorchTarget.declared_limits,
    }

    def imports(self) -> str:
        return _IMPORTS
