"""Matrix and tensor products."""

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import same_dtype
from fuzzdiff.targets.rules import Call, Row, Value, lacking

_SAME = """matmul linalg.matmul mm bmm mv dot inner outer einsum addmm baddbmm cdist
    linalg.multi_dot"""

TABLE.add({f"torch.{name}": Row() for name in _SAME.split()})
TABLE.add(lacking("torch", "vdot addbmm addmv addr"))
TABLE.add(
    {
        "torch.ger": Row("outer"),
        "torch.cross": Row("cross", "input other / dim:axis"),
        "torch.linalg.vecdot": Row("linalg.vecdot", "x y / dim:axis"),
        "torch.tensordot": Row("", "a b / dims:axes"),
    }
)


@TABLE.rule("torch.kron")
def kron(call: Call, input: Value, other: Value) -> str:
    same_dtype(input, other)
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
