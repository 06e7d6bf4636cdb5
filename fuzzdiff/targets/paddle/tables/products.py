"""Matrix and tensor products."""

from typing import Any

from fuzzdiff.targets.paddle.tables import TABLE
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
        "torch.kron": Row(),
        "torch.einsum": Row(),
        "torch.trace": Row(),
        "torch.addmm": Row(),
        "torch.baddbmm": Row(),
        "torch.cdist": Row(),
        "torch.cross": Row("cross", "input other / dim:axis"),
        "torch.linalg.cross": Row("linalg.cross", "input other / dim:axis=-1"),
        "torch.linalg.vecdot": Row("linalg.vecdot", "x y / dim:axis"),
        "torch.linalg.multi_dot": Row(),
    }
    | {f"torch.{name}": Lacks(f"no {name}") for name in ("vdot", "addbmm", "addmv", "addr")}
)


@TABLE.rule("torch.tensordot")
def tensordot(call: Call, a: Value, b: Value, dims: Any = ABSENT) -> str:
    return call.function("tensordot", a, b, axes=dims)
