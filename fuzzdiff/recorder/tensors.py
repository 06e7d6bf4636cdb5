"""Find torch's tensors in a value, and read them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import TensorType


def tensors_in(value: Any) -> Iterator[Any]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from tensors_in(item)


def is_being_captured(tensor: Any) -> bool:
    """To read a tensor while its device records a graph, as of CUDA, ruins the recording."""
    module = None if tensor.is_cpu else getattr(torch, tensor.device.type, None)
    return getattr(module, "is_current_stream_capturing", bool)()


def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def type_of(tensor: Any) -> TensorType:
    return TensorType(dtype_name(tensor.dtype), tuple(tensor.shape))


def to_numpy(tensor: Any) -> np.ndarray:
    """A copy. A dtype that NumPy lacks becomes float32."""
    is_lacking = dtype_name(tensor.dtype) in dtypes.AS_FLOAT32
    return (tensor.float() if is_lacking else tensor).numpy(force=True).copy()
