"""Vector and matrix norms."""

from typing import Any

from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE_FLOATS, require, same_dtype
from fuzzdiff.targets.rules import ABSENT, Call, Code, Row, Value

TABLE.add(
    {
        "torch.linalg.vector_norm": Row("", "x ord:p dim:axis keepdim dtype"),
        "torch.renorm": Row("", "input p dim:axis maxnorm:max_norm"),
    }
)


@TABLE.rule("torch.norm")
def norm(
    call: Call,
    input: Value,
    p: Any = ABSENT,
    dim: Any = ABSENT,
    keepdim: Any = ABSENT,
    dtype: Any = ABSENT,
) -> str:
    count = len(dim) if isinstance(dim, list | tuple) else 0
    # Over two axes Paddle's norm takes a number for the order of a matrix norm; torch's never does.
    if count > 1 and p is not ABSENT and not isinstance(p, str):
        return call.function("linalg.vector_norm", input, p, axis=dim, keepdim=keepdim, dtype=dtype)
    if count == 2 or p == "nuc":
        require(input, WIDE_FLOATS)
    return call.invoke("norm", input, p=p, axis=dim, keepdim=keepdim, dtype=dtype)


@TABLE.rule("torch.linalg.norm")
def linalg_norm(
    call: Call,
    input: Value,
    ord: Any = ABSENT,
    dim: Any = ABSENT,
    keepdim: Any = ABSENT,
    dtype: Any = ABSENT,
) -> str:
    # Without axes Paddle flattens a matrix, whatever the order.
    if dim in (ABSENT, None) and ord not in (ABSENT, None) and input.ndim == 2:
        dim = [0, 1]
    if isinstance(dim, list | tuple) and len(dim) == 2:
        require(input, WIDE_FLOATS)
    return call.function("linalg.norm", input, p=ord, axis=dim, keepdim=keepdim, dtype=dtype)


@TABLE.rule("torch.linalg.matrix_norm")
def matrix_norm(
    call: Call,
    input: Value,
    ord: Any = ABSENT,
    dim: Any = ABSENT,
    keepdim: Any = ABSENT,
    dtype: Any = None,
) -> str:
    require(input, WIDE_FLOATS)
    # torch defines `dtype` as a cast of the input.
    x = input if dtype is None else Code(call.method(input, "astype", dtype))
    return call.function("linalg.matrix_norm", x, p=ord, axis=dim, keepdim=keepdim)


@TABLE.rule("torch.dist")
def dist(call: Call, input: Value, other: Value, p: Any = ABSENT) -> str:
    same_dtype(input, other)
    return call.invoke("dist", input, other, p=p)
