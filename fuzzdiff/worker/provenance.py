"""Whether a module that mirrors torch's API only passes its calls on to torch."""

from __future__ import annotations

import sys
from functools import reduce
from typing import Any


def _member(root: Any, api: str) -> Any:
    return reduce(lambda owner, name: getattr(owner, name, None), api.split(".")[1:], root)


def are_torchs_own(module: Any, apis: list[str]) -> bool:
    """It cannot see kernels that were replaced below Python, as `torch.library` does."""
    torch = sys.modules.get("torch")
    if torch is None or _member(module, "torch.tensor") is not torch.tensor:
        return False
    has_mode = torch._C._len_torch_function_stack() or torch._C._len_torch_dispatch_stack()
    if has_mode or torch.tensor(0).device.type != "cpu":
        return False
    for api in apis:
        own = _member(torch, api)
        is_method = api.startswith("torch.Tensor.")
        origin = getattr(own, "__module__", None) or "torch"
        if not api.startswith("torch.") or origin.partition(".")[0] != "torch":
            return False
        if not is_method and _member(module, api) is not own:
            return False
    return True
