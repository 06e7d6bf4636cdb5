"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

import traceback
from collections import deque
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode


class Guards(TorchDispatchMode):
    """Puts tensors between bands of NaN, so that a read or a write past either end shows.

    Within `with guards:`, new tensors get bands too, and those of `torch.empty` are full of NaN.
    """

    def __init__(self) -> None:
        super().__init__()
        self.bands: deque[Any] = deque()
        self.count, self.were_intact = 0, True

    def surround(self, *tensors: Any) -> None:
        for tensor in tensors:
            tensor.data = self.banded(tensor.detach(), keeps_values=True)

    def banded(self, tensor: Any, keeps_values: bool) -> Any:
        # One more than the bits of infinity is a signalling NaN, which any arithmetic changes.
        bits, poison = {
            torch.float16: (torch.int16, 0x7C00),
            torch.bfloat16: (torch.int16, 0x7F80),
            torch.float32: (torch.int32, 0x7F80 << 16),
            torch.float64: (torch.int64, 0x7FF0 << 48),
        }.get(tensor.dtype, (torch.uint8, 0x60))
        self.count += 1
        poison += 1 + self.count % 31  # so that a copy from one band to another shows
        size = tensor.untyped_storage().nbytes()
        band = 16384 + tensor.numel() * tensor.element_size() // 512 * 512
        length = (size + 2 * band) // bits.itemsize
        memory = torch.full([length], poison, dtype=bits, device=tensor.device)
        if keeps_values:
            memory.untyped_storage()[band : band + size].copy_(tensor.untyped_storage())
        self.bands.append((memory, band // bits.itemsize, poison))
        if len(self.bands) > 64:
            self.were_intact &= self.is_intact(*self.bands.popleft())
        place = tensor.storage_offset(), tensor.shape, tensor.stride()
        return tensor.new_empty(0).set_(memory.untyped_storage()[band:], *place)

    def is_intact(self, memory: Any, band: int, poison: int) -> bool:
        return bool((memory[:band] == poison).all() and (memory[-band:] == poison).all())

    def are_intact(self) -> bool:
        return self.were_intact and all(self.is_intact(*each) for each in self.bands)

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = op.__name__.partition(".")[0], kwargs or {}
        if op.namespace != "aten" and any(map(torch.is_tensor, args)):
            with self:  # a custom op, which allocates within itself
                keys = [torch._C._dispatch_keys(a) for a in args if torch.is_tensor(a)]
                below = torch._C._dispatch_keyset_full_after(torch._C.DispatchKey.BackendSelect)
                return op.redispatch(keys[0] & below, *args, **kwargs)
        if name == "resize_" and not args[0].untyped_storage().resizable():
            args[0].set_(args[0].clone())
        result = op(*args, **kwargs)
        kind = name.removeprefix("new_").removesuffix("_like").removesuffix("_strided")
        if kind in ("empty", "zeros", "full", "clone") and result.numel():
            is_plain = result.layout == torch.strided and not result.is_meta
            if is_plain and not (result.is_quantized or kwargs.get("pin_memory")):
                return self.banded(result, keeps_values=kind != "empty")
        return result

    def __exit__(self, kind: Any, error: Any, trace: Any) -> None:
        if kind is AssertionError and not error.args:
            error.args = (traceback.extract_tb(trace)[-1].line,)  # a bare assert says nothing
        super().__exit__(kind, error, trace)

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # which would import it, for seconds

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # or a compiled kernel would run uncompiled
