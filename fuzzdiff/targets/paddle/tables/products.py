"""Matrix and tensor products."""

from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import same_dtype
from fuzzdiff.targets.rules import ABSENT, Call, Lacks, Row, Value

TABLE.add(
    {
        "torch.matmul": Row(),
        "torch.linalg.matmul": Row(),
        "torch.mm": Row(),
        "torch.bmm": Row(),
        "torch.mv": Row(),
        "torch.dot": Row(),
        "torch.inner": Row(),
        "torch.outer": Row(),
        "torch.ger": Row("outer"),
        "torch.einsum": Row(),
        "torch.addmm": Row(),
        "torch.baddbmm": Row(),
        "torch.cdist": Row(),
        "torch.cross": Row("cross", "input other / dim:axis"),
        "torch.linalg.vecdot": Row("linalg.vecdot", "x y / dim:axis"),
        "torch.linalg.multi_dot": Row(),
    }
    | {f"torch.{name}": Lacks(f"no {name}") for name in ("vdot", "addbmm", "addmv", "addr")}
)


@TABLE.rule("torch.kron")
def kron(call: Call, input: Value, other: Value) -> str:
    same_dtype(call, input, other)
    return call.invoke("kron", input, other)


@TABLE.rule("torch.trace")
def trace(call: Call, input: Value) -> str:
    if call.result().dtype != input.dtype:
        raise Unsupported("trace keeps the dtype of small integers")
    return call.invoke("trace", input)


@TABLE.rule("torch.linalg.cross")
def cross(call: Call, input: Value, other: Value, dim: int = -1) -> str:
    if input.shape != other.shape:
        raise Unsupported("cross does not broadcast")
    return call.function("linalg.cross", input, other, axis=dim)


@TABLE.rule("torch.tensordot")
def tensordot(call: Call, a: Value, b: Value, dims: Any = ABSENT) -> str:
    return call.function("tensordot", a, b, axes=dims)
