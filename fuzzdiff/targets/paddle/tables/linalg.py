"""Solves, inverses, determinants and factorisations."""

from typing import Any

from fuzzdiff.case.dtypes import COMPLEX
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, WIDE_FLOATS, only, require
from fuzzdiff.targets.rules import ABSENT, Call, Code, Row, Value, lacking

_SAME = """det inv matrix_rank solve cholesky householder_product
    svdvals eigvalsh eigh eig"""
_LACKING = """inv_ex solve_ex cholesky_ex ldl_factor ldl_factor_ex ldl_solve tensorinv
    tensorsolve"""

TABLE.add({f"torch.linalg.{name}": Row() for name in _SAME.split()})
TABLE.add(lacking("torch.linalg", _LACKING))
TABLE.add(lacking("torch", "logdet geqrf"))
TABLE.add(
    {
        "torch.det": Row("linalg.det"),
        "torch.slogdet": Row("compat.slogdet"),
        "torch.linalg.slogdet": Row("compat.slogdet"),
        "torch.inverse": Row(),
        "torch.matrix_exp": only(Row("linalg.matrix_exp"), WIDE_FLOATS),
        "torch.linalg.matrix_exp": only(Row(), WIDE_FLOATS),
        "torch.matrix_power": only(Row("linalg.matrix_power"), WIDE_FLOATS),
        "torch.linalg.matrix_power": only(Row(), WIDE_FLOATS),
        "torch.linalg.cond": only(Row(), WIDE_FLOATS),
        "torch.cholesky": Row("linalg.cholesky"),
        "torch.cholesky_solve": Row("linalg.cholesky_solve"),
        "torch.orgqr": Row("linalg.householder_product"),
        "torch.ormqr": Row("linalg.ormqr"),
        "torch.lu": Row("linalg.lu"),
        "torch.lu_solve": Row("linalg.lu_solve"),
        "torch.linalg.lu_factor": Row("linalg.lu"),
        "torch.linalg.lu_factor_ex": Row("linalg.lu", "A pivot check_errors=False! get_infos=True"),
        "torch.lu_unpack": Row(
            "linalg.lu_unpack", "LU_data LU_pivots / unpack_data:unpack_ludata unpack_pivots"
        ),
        "torch.linalg.svd": Row("", "A full_matrices=True"),
        "torch.svd_lowrank": only(Row("linalg.svd_lowrank"), WIDE_FLOATS),
        "torch.vander": only(Row("vander", "x N:n increasing"), WIDE + COMPLEX, max_rank=1),
        "torch.linalg.vander": only(
            Row("vander", "x N:n increasing=True"), WIDE + COMPLEX, max_rank=1
        ),
        "torch.cholesky_inverse": only(
            Row("linalg.cholesky_inverse", "L upper"), WIDE_FLOATS, max_rank=2
        ),
        "torch.linalg.solve_triangular": Row(
            "linalg.triangular_solve", "A B / upper left=True! unitriangular"
        ),
        "torch.pca_lowrank": Row("linalg.pca_lowrank"),
    }
)


@TABLE.rule("torch.linalg.pinv", "torch.pinverse")
def pinv(
    call: Call,
    A: Value,
    rcond: Any = ABSENT,
    hermitian: Any = ABSENT,
    *,
    atol: Any = None,
    rtol: Any = ABSENT,
) -> str:
    if atol is not None:
        raise Unsupported("pinv has no counterpart of atol")
    if A.dtype.startswith("complex") and not hermitian:
        raise Unsupported("pinv is documented for complex matrices only if they are Hermitian")
    cutoff = rcond if rtol in (ABSENT, None) else rtol
    return call.function("linalg.pinv", A, rcond=cutoff, hermitian=hermitian)


@TABLE.rule("torch.linalg.eigvals")
def eigvals(call: Call, A: Value) -> str:
    if call.writer.has_gradients:
        raise Unsupported("eigvals is documented to have no gradient")
    return call.function("linalg.eigvals", A)


@TABLE.rule("torch.linalg.lstsq", note="Paddle gives the rank as int32.")
def lstsq(call: Call, A: Value, B: Value, *args: Any, **options: Any) -> str:
    require(A, WIDE_FLOATS)
    fit = call.let("fit", call.function("linalg.lstsq", A, B, *args, **options))
    return f"({fit}[0], {fit}[1], {fit}[2].astype('int64'), {fit}[3])"


@TABLE.rule("torch.triangular_solve", note="Paddle returns the solution without a copy of A.")
def triangular_solve(call: Call, b: Value, A: Value, **options: Any) -> str:
    solution = call.function("linalg.triangular_solve", A, b, **options)
    return f"({solution}, {call.method(A, 'expand', list(call.result(1).shape))})"


@TABLE.rule("torch.linalg.lu_solve")
def lu_solve(
    call: Call, LU: Value, pivots: Value, B: Value, left: bool = True, adjoint: bool = False
) -> str:
    if not left:
        raise Unsupported("lu_solve has no counterpart of left")
    return call.function("linalg.lu_solve", B, LU, pivots, trans="C" if adjoint else ABSENT)


@TABLE.rule("torch.linalg.lu")
def lu(call: Call, A: Value, pivot: Any = ABSENT) -> str:
    return call.function("linalg.lu_unpack", Code("*" + call.function("linalg.lu", A, pivot=pivot)))


@TABLE.rule("torch.linalg.qr", note="With mode='r', Paddle returns R alone, without an empty Q.")
def qr(call: Call, A: Value, mode: Any = ABSENT) -> str:
    factors = call.function("linalg.qr", A, mode=mode)
    return f"({call.function('empty', [0], A.dtype)}, {factors})" if mode == "r" else factors


@TABLE.rule("torch.qr")
def legacy_qr(call: Call, input: Value, some: bool = True) -> str:
    return call.function("linalg.qr", input, mode=ABSENT if some else "complete")


@TABLE.rule("torch.svd", note="Paddle returns the adjoint of V.")
def legacy_svd(call: Call, input: Value, some: bool = True, compute_uv: bool = True) -> str:
    if not compute_uv:
        raise Unsupported("svd has no counterpart of compute_uv")
    factors = call.let("factors", call.function("linalg.svd", input, full_matrices=not some))
    return f"({factors}[0], {factors}[1], {factors}[2].mT.conj())"
