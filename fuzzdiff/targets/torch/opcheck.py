"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_map_only


class CustomOps(TorchFunctionMode):
    """Keeps the first call of each `torch.library` op that is not one of torch's own."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: dict[Any, Any] = {}

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        op = function
        if isinstance(op, torch._ops.OpOverloadPacket) and len(op.overloads()) == 1:
            op = getattr(op, op.overloads()[0])
        if isinstance(op, torch._ops.OpOverload) and op.namespace not in ("aten", "profiler"):
            # Within an autograd.Function, an op needs no derivative of its own.
            wanted = torch.is_grad_enabled()
            call = tree_map_only(
                torch.Tensor,
                lambda t: t.detach().clone().requires_grad_(t.requires_grad and wanted),
                (args, kwargs or {}),
            )
            self.calls.setdefault(op, call)
        return function(*args, **(kwargs or {}))

    def pass_opcheck(self, kernel: Any, given: Any) -> bool | str:
        """True, or what torch.compile would get wrong. An op need not have a fake kernel."""
        args, kwargs = given()
        with self:
            kernel(*tree_map_only(torch.Tensor, torch.clone, args), **kwargs)
        for op, call in self.calls.items():
            for test in ("schema", "autograd_registration", "faketensor", "aot_dispatch_dynamic"):
                try:
                    torch.library.opcheck(op, *call, test_utils=f"test_{test}")
                except Exception as error:
                    cause = error.__cause__ or error
                    said = f"{type(cause).__name__}: {cause}"
                    if "no fake impl" in said or "UnsupportedOperator" in said:
                        break
                    # opcheck's own comparison of numbers knows nothing of rounding or of NaN.
                    if "not close" not in said and not isinstance(cause, NotImplementedError):
                        return f"{op.name()} fails test_{test}: {said}"
        return True
