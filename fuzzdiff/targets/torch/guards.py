"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

import functools
import operator
import os
import traceback
from typing import Any

import torch
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves


class Guards(TorchDispatchMode):
    """Puts tensors between bands of NaN, so that a read or a write past either end shows.

    Within `with guards:`, new tensors get bands too, and those of `torch.empty` are full of NaN.
    Side streams start late, so that a result which nothing waits for is still unwritten.
    """

    supports_higher_order_operators = True

    def __init__(self) -> None:
        super().__init__()
        self.bands: list[Any] = []
        self.count, self.unswept_bytes, self.were_intact = 0, 0, True
        self.is_on = not os.environ.get("FUZZDIFF_NO_GUARDS")  # they would blind a sanitizer
        self.depth = 0
        self.streams: list[Any] = []  # the caller's, and then those that have been held back

    def surround(self, *tensors: Any) -> None:
        for tensor in tensors:
            if (banded := self.banded(tensor.detach(), keeps_values=True)) is not None:
                tensor.data = banded

    def banded(self, tensor: Any, keeps_values: bool) -> Any:
        """None where the device does not show its memory, or has no room for the bands."""
        if not self.is_on or type(tensor) is not torch.Tensor:
            return None
        if self.unswept_bytes > 64 << 20:
            self.sweep()
        try:
            return self.between_bands(tensor, keeps_values)
        except RuntimeError:
            return None

    def between_bands(self, tensor: Any, keeps_values: bool) -> Any:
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
        band = 16384 + min(tensor.numel() * tensor.element_size() // 512 * 512, 32 << 20)
        length = (size + 2 * band) // bits.itemsize
        memory = torch.full([length], poison, dtype=bits, device=tensor.device)
        if not memory.data_ptr():
            return None
        inside = memory.untyped_storage()[band:]
        if keeps_values:
            inside[:size].copy_(tensor.untyped_storage())
        place = tensor.storage_offset(), tensor.shape, tensor.stride()
        banded = tensor.new_empty(0).set_(inside, *place)
        self.bands.append((StorageWeakRef(inside), memory, band // bits.itemsize, poison))
        self.unswept_bytes += memory.nbytes
        return banded

    def sweep(self) -> None:
        """Checks the bands of the tensors that have been freed, and lets their memory go."""
        bands, self.bands, self.unswept_bytes = self.bands, [], 0
        for inside, *band in bands:
            if inside.expired():
                self.were_intact &= self.is_intact(*band)
            else:
                self.bands.append((inside, *band))

    def is_intact(self, memory: Any, band: int, poison: int) -> bool:
        return bool((memory[:band] == poison).all() and (memory[-band:] == poison).all())

    def are_intact(self) -> bool:
        return self.were_intact and all(self.is_intact(*band) for _, *band in self.bands)

    def holds_back_side_stream(self) -> bool:
        """Whether work goes to one. A CUDA graph is always recorded on one."""
        if not torch.cuda.is_initialized():
            return False
        if (stream := torch.cuda.current_stream()) not in self.streams:
            if self.streams and not torch.cuda.is_current_stream_capturing():
                torch.cuda._sleep(40_000_000)  # cycles, or about 20 ms
            self.streams.append(stream)
        return stream != self.streams[0]

    def set_stream(self, stream: Any) -> None:
        """In the place of torch's, since the launch of a Triton kernel is not dispatched."""
        self.torchs_set_stream(stream)
        self.holds_back_side_stream()

    def __torch_dispatch__(self, op: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, kwargs = op.__name__.partition(".")[0], kwargs or {}
        # On a side stream, the filling of new memory would race with the kernel's own work.
        if self.holds_back_side_stream() or op.namespace == "higher_order":
            return op(*args, **kwargs)
        if op.namespace != "aten" and any(map(torch.is_tensor, tree_leaves(args))):
            tensors = filter(torch.is_tensor, tree_leaves((args, kwargs)))
            keys = functools.reduce(operator.or_, map(torch._C._dispatch_keys, tensors))
            below = torch._C._dispatch_keyset_full_after(torch._C.DispatchKey.BackendSelect)
            with self:  # a custom op, which allocates within itself
                return op.redispatch(keys & below, *args, **kwargs)
        if name == "resize_" and self.bands and not args[0].untyped_storage().resizable():
            args[0].set_(args[0].clone())
        result = op(*args, **kwargs)
        kind = name.removeprefix("new_").removesuffix("_like").removesuffix("_strided")
        if kind in ("empty", "zeros", "full", "clone") and result.numel():
            is_plain = result.layout == torch.strided and not result.is_meta
            if is_plain and not (result.is_quantized or kwargs.get("pin_memory")):
                if (banded := self.banded(result, keeps_values=kind != "empty")) is not None:
                    return banded
                if kind == "empty" and result.is_floating_point() and self.is_on:
                    result.fill_(torch.nan)
        return result

    def __enter__(self) -> Any:
        if not self.depth:
            self.streams.clear()
            self.holds_back_side_stream()
            self.torchs_set_stream, torch.cuda.set_stream = torch.cuda.set_stream, self.set_stream
        self.depth += 1
        return super().__enter__()

    def __exit__(self, kind: Any, error: Any, trace: Any) -> None:
        self.depth -= 1
        if not self.depth:
            torch.cuda.set_stream = self.torchs_set_stream
        if kind is AssertionError and not error.args:
            error.args = (traceback.extract_tb(trace)[-1].line,)  # a bare assert says nothing
        super().__exit__(kind, error, trace)

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # which would import it, for seconds

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # or a compiled kernel would run uncompiled
