"""Give each result that torch computes an error, as a kernel's own rounding would."""

from __future__ import annotations

import re
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

# These move, make or choose values, and so round nothing.
_EXACT = re.compile(
    r"_?(unsafe_)?(view|to_copy|clone|copy|cat|stack|index|gather|scatter$|select|slice|where"
    r"|masked|a?max|a?min|clamp|sort|topk|round|floor|ceil|trunc|sign|abs|neg|relu|threshold|tri[lu]"
    r"|flip|roll|repeat|embedding|constant_pad|new_|empty|zero|ones|full|fill|arange|scalar|lift)"
)


class InnerErrors(TorchDispatchMode):
    """The errors are about `step` times each value. `seed` picks their signs and sizes.

    `statistic_step` is for what a half-precision kernel keeps in float32.
    """

    def __init__(self, step: float, statistic_step: float, seed: int) -> None:
        super().__init__()
        self._step, self._statistic_step = step, statistic_step
        self._random = torch.Generator().manual_seed(seed)

    def _errors(self, like: Any) -> Any:
        draws = torch.rand(like.shape, generator=self._random, dtype=like.dtype) - 0.5
        return draws + 0.75 * draws.sign()

    def _moved(self, tensor: Any) -> Any:
        if not tensor.is_floating_point() or tensor.itemsize < 4 or tensor.layout != torch.strided:
            return tensor
        return tensor.mul_(1 + self._step * self._errors(tensor))

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = op(*args, **(kwargs or {}))
        if op.namespace != "aten" or op.is_view or _EXACT.match(op.__name__):
            return result
        if op.__name__.startswith(("_softmax.", "_safe_softmax.")) and result.numel():
            # A kernel may compute exp(x - logsumexp(x)), and the latter is as large as x. Its error
            # may not be small, so it has one sign: a larger step then always has a larger effect.
            largest = args[0].amax(args[1], keepdim=True).nan_to_num(0, 0, 0)
            result.mul_(1 + self._statistic_step * (largest * self._errors(largest)).abs())
        return tree_map_only(torch.Tensor, self._moved, result)

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # which would import it, for seconds
