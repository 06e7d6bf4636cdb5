"""The parts of torch's first run of a case that depend on what torch returns.

Each function returns what it chose or saw, by key, so that other runs can be given the same.
"""

from __future__ import annotations

import platform
import re
import types
from pathlib import Path
from typing import Any

import numpy as np
import torch

from fuzzdiff.worker.execute import Key

_POOL = torch.from_numpy(np.random.RandomState(2).standard_normal(1 << 17).clip(-2.5, 2.5))
_POOLS = {torch.float64: _POOL}


def _noise(like: Any, seed: int) -> Any:
    dtype, count = like.dtype, like.numel()
    if dtype not in _POOLS:
        _POOLS[dtype] = (torch.complex(_POOL, _POOL.flip(0)) if dtype.is_complex else _POOL).to(
            dtype
        )
    pool, start = _POOLS[dtype], seed * 7919 % (1 << 16)
    if start + count > len(pool):
        pool = pool.repeat(count // len(pool) + 2)
    return pool[start : start + count].view(like.shape)


def _own_tensors(module: Any, names: dict[str, Any]) -> dict[str, Any]:
    """Parameters and buffers, less those that came from the case's inputs or other modules."""
    found = {**dict(module.named_parameters()), **dict(module.named_buffers())}
    if not found:
        return found
    given = {id(value) for value in names.values()}
    return {
        path: tensor
        for path, tensor in found.items()
        if id(tensor) not in given and not hasattr(tensor, "fuzzdiff_filled")
    }


def fill_weights(names: dict[str, Any], name: str, dtype: Any, seed: int) -> dict[Key, Any]:
    module = names[name]
    own = _own_tensors(module, names)
    if own and dtype is not torch.float32:
        module.to(dtype)
        own = {path: tensor for path, tensor in _own_tensors(module, names).items() if path in own}
    filled: dict[Key, Any] = {}
    with torch.no_grad():
        for position, (path, tensor) in enumerate(own.items()):
            if tensor.is_floating_point() or tensor.is_complex():
                noise = _noise(tensor, seed + position) * 0.5
                tensor.copy_(noise.abs() + 0.25 if path.endswith("_var") else noise)
            tensor.fuzzdiff_filled = True
            role = "parameter" if isinstance(tensor, torch.nn.Parameter) else "buffer"
            filled[role, f"{name}.{path}", ()] = tensor
        if getattr(module, "padding_idx", None) is not None:
            module.weight[module.padding_idx] = 0  # as the module documents
    names.setdefault("<weights>", []).extend((name, path) for path in own)
    return filled


def require_valid(names: dict[str, Any], /, *args: Any, **kwargs: Any) -> None:
    if "_valid" in names and not names["ask"](names["_valid"], args, kwargs):
        raise ValueError("--valid says no")


def _leaves(step: str, item: tuple[Any, ...], value: Any) -> list[tuple[Key, Any]]:
    if isinstance(value, torch.Tensor):
        is_smooth = value.requires_grad and value.itemsize > 1  # a float8 is quantized
        return [(("upstream", step, item), value)] if is_smooth else []
    if isinstance(value, (tuple, list)):
        return [leaf for i, inner in enumerate(value) for leaf in _leaves(step, (*item, i), inner)]
    if isinstance(value, dict):
        return [leaf for key in value for leaf in _leaves(step, (*item, key), value[key])]
    return []


def backward(
    names: dict[str, Any], steps: tuple[str, ...], seed: int | None, skip: int
) -> dict[Key, Any]:
    outputs = [leaf for step in steps for leaf in _leaves(step, (), names[step])]
    outputs = [leaf for i, leaf in enumerate(outputs) if not skip >> i & 1] or outputs
    upstream = {
        key: torch.ones(tensor.shape, dtype=tensor.dtype)
        if seed is None
        else _noise(tensor, seed + 100 + position).clone()
        for position, (key, tensor) in enumerate(outputs)
    }
    if outputs:
        torch.autograd.backward([tensor for _, tensor in outputs], list(upstream.values()))
    return upstream


def final_state(names: dict[str, Any], gradients: bool) -> dict[Key, Any]:
    state: dict[Key, Any] = {}
    for name, path in names.get("<weights>", ()):
        tensor = names[name]
        for part in path.split("."):
            tensor = getattr(tensor, part)
        state["state", f"{name}.{path}", ()] = tensor
        if gradients and isinstance(tensor, torch.nn.Parameter):
            state["gradient", f"{name}.{path}", ()] = tensor.grad
    return state


def members(namespace: str) -> str:
    """The operators, modules or optimizers in a namespace of torch, separated by spaces."""
    owner: Any = torch
    for part in namespace.split(".")[1:]:
        owner = getattr(owner, part, None)
    if owner is None:
        return ""
    found = dir(owner)
    if owner is torch:
        operators = {*dir(torch._C._VariableFunctions), *torch.functional.__all__}
        found = [name for name in found if name in operators]
    elif isinstance(owner, types.ModuleType):
        found = [name for name in found if callable(getattr(owner, name))]
    return " ".join(found)


def processor() -> str:
    """Its maker and the vector instructions that torch uses, such as "AuthenticAMD AVX512"."""
    described = Path("/proc/cpuinfo")
    maker = re.search(r"vendor_id\s*: (\S+)", described.read_text() if described.exists() else "")
    return f"{maker[1] if maker else platform.machine()} {torch.backends.cpu.get_cpu_capability()}"


def footprint(tensor: Any) -> Any:
    """The address of a tensor's storage, and then the place of each element in it."""
    storage = tensor.untyped_storage()
    places = torch.arange(storage.nbytes() // tensor.element_size()) * tensor.element_size()
    own = places.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())
    return torch.cat([torch.tensor([storage.data_ptr()]), own.flatten()])
