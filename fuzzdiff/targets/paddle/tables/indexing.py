"""Gathering, scattering and masking. Subscripts are spelled as in torch, and need no rule."""

from typing import Any

from fuzzdiff.case.dtypes import HALVES
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, only, require
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value, lacking

_ALONG_AXIS = (*HALVES, *WIDE, "uint8")

TABLE.add(
    {
        "torch.gather": only(Row(parameters="input dim index / sparse_grad=False!"), min_rank=1),
        "torch.scatter": only(Row(), _ALONG_AXIS),
        "torch.scatter_add": only(Row(), _ALONG_AXIS),
        "torch.scatter_reduce": only(Row(), _ALONG_AXIS),
        "torch.index_put": Row(),
        "torch.take": Row(),
        "torch.masked_fill": Row(),
        "torch.masked_select": Row(),
        "torch.masked_scatter": only(Row(), HALVES + WIDE),
        "torch.nonzero": Row(),
        "torch.argwhere": Row(),
        "torch.narrow": Row(),
        "torch.select_scatter": Row(parameters="input src dim index /"),
        "torch.diagonal_scatter": Row(parameters="input src / offset dim1:axis1 dim2:axis2"),
        "torch.Tensor.fill_diagonal_": Row(parameters="input fill_value / wrap"),
    }
)
_LACKING = """index_copy index_reduce put select select_copy narrow_copy slice_copy nonzero_static
    unravel_index as_strided_scatter"""
TABLE.add(lacking("torch", _LACKING))


@TABLE.rule("torch.take_along_dim")
def _take_along_dim(call: Call, x: Value, indices: Value, dim: Any = ABSENT) -> str:
    if dim is ABSENT:
        raise Unsupported("take_along_axis needs an axis")
    return call.invoke("take_along_axis", x, indices, axis=dim)


@TABLE.rule("torch.index_select")
def _index_select(call: Call, x: Value, dim: int, index: Value) -> str:
    return call.invoke("index_select", x, require(index, min_rank=1), axis=dim)


@TABLE.rule("torch.index_add")
def _index_add(
    call: Call, x: Value, dim: int, index: Value, source: Value, alpha: Any = ABSENT
) -> str:
    require(x, ("float16", *WIDE))
    return call.invoke("index_add", x, require(index, min_rank=1), dim, source, alpha=alpha)


@TABLE.rule("torch.index_fill")
def _index_fill(call: Call, x: Value, dim: int, index: Value, value: Any) -> str:
    require(x, ("float16", *WIDE))
    return call.invoke("index_fill", x, require(index, min_rank=1), dim, value)


@TABLE.rule("torch.slice_scatter")
def _slice_scatter(
    call: Call, x: Value, src: Value, dim: int = 0, start: Any = 0, end: Any = None, step: int = 1
) -> str:
    stop = x.shape[dim] if end is None else end
    bounds = {"axes": [dim], "starts": [start or 0], "ends": [stop], "strides": [step]}
    return call.invoke("slice_scatter", x, src, **bounds)
