"""Views, copies, joins and splits."""

from typing import Any

import numpy as np

from fuzzdiff.case.model import Constant, DType
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import only, same_dtype
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value, lacking

_SAME = (
    "ravel", "permute", "swapaxes", "swapdims", "t", "moveaxis", "broadcast_to",
    "hsplit", "vsplit", "dsplit", "tril", "triu", "diag_embed", "diagflat", "combinations",
    "atleast_1d", "atleast_2d", "atleast_3d", "broadcast_shapes", "Tensor.view_as",
    "Tensor.expand", "Tensor.expand_as", "Tensor.repeat", "Tensor.unfold",
)  # fmt: skip
_LACKING = """adjoint Tensor.H Tensor.mH unsafe_chunk unsafe_split alias_copy view_copy
    as_strided_copy diagonal_copy expand_copy permute_copy split_copy t_copy split_with_sizes_copy
    squeeze_copy transpose_copy unbind_copy unfold_copy unsqueeze_copy detach_copy
    Tensor.resize_as_ Tensor.as_strided_"""

TABLE.add({f"torch.{name}": Row() for name in _SAME})
TABLE.add(lacking("torch", _LACKING))
TABLE.add(
    {
        "torch.flatten": Row(parameters="input start_dim:start_axis end_dim:stop_axis"),
        "torch.unflatten": Row(parameters="input dim sizes /"),
        "torch.squeeze": Row(parameters="input dim:axis"),
        "torch.unsqueeze": Row(parameters="input dim:axis"),
        "torch.movedim": Row("moveaxis"),
        "torch.unbind": Row(parameters="input dim:axis"),
        "torch.tensor_split": Row(parameters="input sections / dim:axis"),
        "torch.chunk": Row(parameters="input chunks / dim:axis"),
        "torch.roll": Row(parameters="input shifts / dims:axis"),
        "torch.rot90": Row(parameters="input k dims:axes"),
        "torch.diag": Row(parameters="input diagonal:offset"),
        "torch.diagonal": Row(parameters="input offset dim1:axis1 dim2:axis2"),
        "torch.linalg.diagonal": Row("diagonal", "input offset dim1:axis1=-2 dim2:axis2=-1"),
        "torch.repeat_interleave": Row(parameters="input repeats / dim:axis output_size"),
        "torch.Tensor.resize_": Row(),
        "torch.meshgrid": only(Row(), min_rank=1),
    }
)


def _listed(items: tuple[Any, ...]) -> list[Any]:
    """Sizes or tensors, which torch takes either one by one or as a sequence."""
    return list(items[0] if items and isinstance(items[0], list | tuple) else items)


@TABLE.rule("torch.Tensor.T", "torch.Tensor.mT")
def _attribute(call: Call, x: Value) -> str:
    if call.step.member == "mT" and x.ndim < 2:
        raise Unsupported("mT needs two axes")
    return f"{x}.{call.step.member}"


@TABLE.rule("torch.clone", "torch.Tensor.contiguous")
def _copy(call: Call, x: Value, memory_format: Constant | None = None) -> str:
    if memory_format and "channels_last" in memory_format.api:
        raise Unsupported("no memory formats")
    return call.invoke(call.step.member, x)


@TABLE.rule("torch.transpose")
def _transpose(call: Call, x: Value, dim0: int, dim1: int) -> str:
    if not call.in_place:
        return call.invoke("transpose", x, dim0, dim1)
    # The in-place form takes a whole permutation only.
    order = list(range(x.ndim))
    if order:
        order[dim0], order[dim1] = order[dim1], order[dim0]
    return call.invoke("transpose", x, order)


@TABLE.rule("torch.detach")
def _detach(call: Call, x: Value) -> str:
    return call.method(x, call.step.member)


@TABLE.rule("torch.reshape")
def _reshape(call: Call, x: Value, *sizes: Any, shape: Any = ABSENT) -> str:
    wanted = _listed(sizes) if shape is ABSENT else list(shape)
    if any(size == 0 and x.shape[i : i + 1] != (0,) for i, size in enumerate(wanted)):
        raise Unsupported("in reshape, a size of 0 means the input's size")
    return call.invoke("reshape", x, wanted)


@TABLE.rule("torch.Tensor.reshape_as")
def _reshape_as(call: Call, x: Value, other: Value) -> str:
    return _reshape(call, x, other.shape)


@TABLE.rule("torch.Tensor.view")
def _view(call: Call, x: Value, *sizes: Any) -> str:
    return call.method(x, "view", sizes[0] if isinstance(sizes[0], DType) else _listed(sizes))


@TABLE.rule("torch.tile", "torch.flip")
def _with_dims(call: Call, x: Value, *sizes: Any, dims: Any = ABSENT) -> str:
    return call.invoke(call.step.member, x, _listed(sizes) if dims is ABSENT else list(dims))


@TABLE.rule("torch.fliplr", "torch.flipud")
def _flip_axis(call: Call, x: Value) -> str:
    return call.invoke("flip", x, axis=int(call.step.member == "fliplr"))


@TABLE.rule("torch.as_strided")
def _as_strided(call: Call, x: Value, size: Any, stride: Any, storage_offset: Any = ABSENT) -> str:
    # Paddle counts offsets in bytes, as its Tensor.offset documents.
    offset = (
        storage_offset and storage_offset * np.dtype(x.dtype.replace("bfloat", "float")).itemsize
    )
    return call.invoke("as_strided", x, size, stride, offset=offset)


@TABLE.rule("torch.cat", "torch.concat", "torch.concatenate", "torch.stack")
def _join(call: Call, tensors: Any, dim: Any = ABSENT, axis: Any = ABSENT) -> str:
    same_dtype(*tensors)
    name = "stack" if call.step.member == "stack" else "concat"
    return call.function(name, tensors, axis=axis if dim is ABSENT else dim)


@TABLE.rule(
    "torch.hstack",
    "torch.vstack",
    "torch.dstack",
    "torch.row_stack",
    "torch.column_stack",
    "torch.block_diag",
    "torch.cartesian_prod",
    "torch.broadcast_tensors",
)
def _of_a_list(call: Call, *operands: Any) -> str:
    tensors = _listed(operands)
    same_dtype(*tensors)
    if call.step.member == "broadcast_tensors" and any(x.ndim > 5 for x in tensors):
        raise Unsupported("broadcast_tensors is documented up to rank 5")
    return call.function(call.step.member, tensors)


@TABLE.rule("torch.split")
def _split(call: Call, x: Value, sizes: Any, dim: Any = ABSENT) -> str:
    return call.function("compat.split", x, sizes, dim=dim)


@TABLE.rule("torch.split_with_sizes")
def _split_with_sizes(call: Call, x: Value, sizes: Any, dim: Any = ABSENT) -> str:
    return call.method(x, "split_with_sizes", sizes, dim=dim)
