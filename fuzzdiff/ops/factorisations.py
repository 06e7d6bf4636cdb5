"""Properties of matrix factorisations, whose factors are unique only up to signs and order.

The rules of `properties` apply. As in LAPACK's own tests, a residual passes if it is within a small
multiple of size * epsilon * norm, which a backward-stable method meets on any input.
"""

import numpy as np


def factors_of(outputs: list, x: np.ndarray, *kinds: str) -> dict:
    """Matrices whose product is `x`, each "orthonormal", "upper", "lower" or "permutation"."""
    bound = 30 * max(1, *x.shape[-2:]) * np.finfo(x.dtype).eps
    factors = [factor.astype("complex128") for factor in outputs]
    product, found = factors[0], {}
    for factor in factors[1:]:
        product = product @ factor
    for factor, kind in zip(factors, kinds):  # noqa: B905
        if kind in ("upper", "lower"):
            found[f"a factor is {kind} triangular"] = factor == (
                np.triu(factor) if kind == "upper" else np.tril(factor)
            )
            continue
        gram = factor.conj().swapaxes(-1, -2) @ factor
        found["columns are orthonormal"] = abs(gram - np.eye(factor.shape[-1])) <= bound
        if kind == "permutation":
            found["a factor is a permutation"] = (factor == 0) | (factor == 1)
    found["the product is the input"] = abs(product - x) <= bound * abs(x).max(initial=0)
    return found


def triangle_of(outputs: list, x: np.ndarray) -> dict:
    """The R of a QR factorisation without its Q."""
    bound = 30 * max(1, *x.shape[-2:]) * np.finfo(x.dtype).eps
    r, x = outputs[-1].astype("complex128"), x.astype("complex128")
    ours, gram = r.conj().swapaxes(-1, -2) @ r, x.conj().swapaxes(-1, -2) @ x
    return {
        "R is upper triangular": r == np.triu(r),
        "R has the input's Gram matrix": abs(ours - gram) <= bound * abs(gram).max(initial=0),
    }


def packed_lu_of(outputs: list, x: np.ndarray) -> dict:
    """L and U in one matrix, and row swaps that count from 1. Pivots may tie."""
    bound = 30 * max(1, *x.shape[-2:]) * np.finfo(x.dtype).eps
    packed, pivots, rank = outputs[0].astype("complex128"), outputs[1], min(x.shape[-2:])
    lower = np.tril(packed, -1)[..., :rank] + np.eye(x.shape[-2], rank)
    swapped = x.copy()
    for *batch, row in np.ndindex(pivots.shape):
        matrix, other = swapped[tuple(batch)], pivots[(*batch, row)] - 1
        matrix[[row, other]] = matrix[[other, row]]
    error = abs(lower @ np.triu(packed)[..., :rank, :] - swapped)
    return {
        "the product is the input with its rows swapped": error <= bound * abs(x).max(initial=0),
        "status": outputs[2] if len(outputs) > 2 else np.array(0),
    }


def svd_of(outputs: list, x: np.ndarray, adjoint: bool = True, center: bool = False) -> dict:
    """U, S and the adjoint of V, or V itself. `center` takes each column's mean off `x` first."""
    bound = 30 * max(1, *x.shape[-2:]) * np.finfo(x.dtype).eps
    allowed = bound * np.linalg.norm(x, axis=(-2, -1), keepdims=True)
    u, s, v = (output.astype("complex128") for output in outputs)
    v, rank = v if adjoint else v.conj().swapaxes(-1, -2), s.shape[-1]
    product = (u[..., :rank] * s[..., None, :]) @ v[..., :rank, :]
    x = x - x.mean(-2, keepdims=True) if center else x
    left, right = u.conj().swapaxes(-1, -2) @ u, v @ v.conj().swapaxes(-1, -2)
    return {
        "singular values descend to no less than 0": np.diff(s.real, append=0) <= 0,
        "U is orthonormal": (abs(left - np.eye(u.shape[-1])) <= bound) | (rank == 0),
        "V is orthonormal": (abs(right - np.eye(v.shape[-2])) <= bound) | (rank == 0),
        "the product is the input": abs(product - x) <= allowed,
    }


def eigenpairs_of(outputs: list, x: np.ndarray, triangle: str = "") -> dict:
    """Eigenvalues, with or without vectors. `triangle` is the half, L or U, of a Hermitian `x`."""
    size = x.shape[-1]
    bound = 30 * max(1, size) * np.finfo(x.dtype).eps
    x, values = x.astype("complex128"), outputs[0].astype("complex128")
    if triangle:
        half = np.tril(x, -1) if triangle == "L" else np.triu(x, 1)
        x = half + half.conj().swapaxes(-1, -2) + x.real * np.eye(size)
    norm = np.linalg.norm(x, axis=(-2, -1))
    # The sums of powers fix the eigenvalues in any order, and are never ill conditioned.
    sums = [
        abs((values**k).sum(-1) - np.linalg.matrix_power(x, k).trace(0, -2, -1))
        <= bound * k * norm**k
        for k in range(1, size + 1)
    ]
    found = {"powers of the eigenvalues sum to the traces": np.array(sums, bool)}
    for vectors in outputs[1:]:
        error = abs(x @ vectors - vectors * values[..., None, :])
        found["each pair solves A v = w v"] = error <= bound * norm[..., None, None]
        found["vectors have length 1"] = abs(np.linalg.norm(vectors, axis=-2) - 1) <= bound
        if triangle:
            gram = vectors.conj().swapaxes(-1, -2) @ vectors
            found["vectors are orthogonal"] = abs(gram - np.eye(size)) <= bound
            found["eigenvalues ascend"] = np.diff(values.real) >= 0
    return found


FACTORISATIONS = (factors_of, triangle_of, packed_lu_of, svd_of, eigenpairs_of)
