# Solves, inverses, determinants and factorisations, on well-posed inputs.

det:
  let: &square
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    A: invertible(batch + [n, n])
  call: linalg.det(A) | torch.det(A) | A.det()

slogdet:
  let: *square
  call: linalg.slogdet(A) | torch.slogdet(A)

logdet:
  forms: function | method
  let: *square
  call: torch.logdet(A)

inv:
  let: *square
  call: linalg.inv(A) | torch.inverse(A) | A.inverse()

inv_ex:
  let: *square
  call: linalg.inv_ex(A, check_errors=nothing | bool())

matrix_exp:
  let: *square
  call: linalg.matrix_exp(A) | torch.matrix_exp(A)

matrix_power:
  let:
    <<: *square
    power: int(0, 6) | (int(-4, -1) if dtype in [float32, float64] or dtype in complex else 1)
  call: linalg.matrix_power(A, power) | torch.matrix_power(A, power) | A.matrix_power(power)

cond:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(min=1, max=9)
    p: nothing | 2 | -2 | "fro" | "nuc" | 1 | -1 | inf | -inf
    A: invertible(batch + [n | size(min=1, max=9) if p in [nothing, 2, -2] else n, n])
  call: linalg.cond(A, p=p)

pinv:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    hermitian: nothing | bool()
    # A Hermitian matrix cannot vary freely, so it has no one gradient.
    A: (positive_definite(batch + [n, n], grad=False) if hermitian
      else invertible(batch + [size(max=9), n]))
    rtol: nothing | 0.001 | float(0.2, 0.9)
  call: linalg.pinv(A, atol=nothing | nothing | nothing | 0.01, rtol=rtol, hermitian=hermitian)

pinverse:
  forms: function | method
  let: &rectangular
    batch: ([] | repeat(int(1, 2), size(max=3)))
    m: size(max=9)
    n: m | size(max=9)
    A: invertible(batch + [m, n])
  call: torch.pinverse(A, rcond=nothing | 0.001)

matrix_rank:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    hermitian: nothing | bool()
    A: positive_definite(batch + [n, n]) if hermitian else invertible(batch + [size(max=9), n])
    atol: nothing | float(0.1, 3)
    rtol: nothing | float(0.1, 0.9)
  call: linalg.matrix_rank(A, atol=atol, rtol=rtol, hermitian=hermitian)

vander:
  let:
    x: tensor([size(max=7)] | [size(max=3), size(max=7)])
    columns: int(2, 6) | nothing if x.shape[-1] > 1 else int(2, 6)
  call: linalg.vander(x, N=columns)

legacy_vander:
  backward: false
  let:
    x: tensor([size(max=7)])
  call: torch.vander(x, N=nothing | int(0, 6), increasing=nothing | bool())

# Solves

solve:
  ops: [linalg.solve, linalg.solve_ex]
  let:
    <<: *square
    left: nothing | bool()
    k: size(max=5)
    others: batch | broadcast(batch)
    # A right-hand side of the shape batch + [n] is read as vectors, which need left=True.
    right_side: (batch + [k, n] if left is False else (others + [n, k]) | [n] | (batch + [n]))
    B: tensor(right_side, dtype=dtype, low=-4, high=4)
  call: op(A, B, left=left, check_errors=nothing | bool() if op == linalg.solve_ex else nothing)

solve_triangular:
  let:
    <<: &triangular_system
      batch: ([] | repeat(int(1, 2), size(max=3)))
      n: size(max=9)
      k: size(max=5)
      upper: bool()
      A: triangular(batch + [n, n], upper=upper)
      others: batch | broadcast(batch)
    left: nothing | bool()
    B: tensor(others + ([k, n] if left is False else [n, k]), dtype=dtype, low=-4, high=4)
  call: linalg.solve_triangular(A, B, upper=upper, left=left, unitriangular=nothing | bool())

triangular_solve:
  let:
    <<: *triangular_system
    B: tensor(others + [n, k], dtype=dtype, low=-4, high=4)
  call: torch.triangular_solve(B, A, upper=upper | nothing if upper else upper,
    transpose=nothing | bool(), unitriangular=nothing | bool())

cholesky_solve:
  forms: function | method
  let:
    <<: *triangular_system
    B: tensor(others + [n, k], dtype=dtype, low=-4, high=4)
  # torch's gradient spills into the triangle that must be zero, so that part is masked.
  call: torch.cholesky_solve(B, A.triu() if upper else A.tril(), upper=upper if upper else nothing | upper)

cholesky_inverse:
  forms: function | method
  let: *triangular_system
  call: torch.cholesky_inverse(A, upper=upper if upper else nothing | upper)

lu_solve:
  let:
    <<: &lu_factors
      batch: ([] | repeat(int(1, 2), size(max=3)))
      n: size(max=7)
      LU: positive_definite(batch + [n, n])
      pivots: tensor(batch + [n], dtype=int32, low=1, high=max(n, 1))
      k: size(max=5)
    left: nothing | bool()
    B: tensor(batch + ([k, n] if left is False else [n, k]), dtype=dtype, low=-4, high=4)
  call: linalg.lu_solve(LU, pivots, B, left=left, adjoint=nothing | bool())

legacy_lu_solve:
  let:
    <<: *lu_factors
    B: tensor(batch + [n, k], dtype=dtype, low=-4, high=4)
  call: torch.lu_solve(B, LU, pivots)

ldl_solve:
  backward: false
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=7)
    A: positive_definite(batch + [n, n])
    hermitian: nothing | bool()
    B: tensor(batch + [n, size(max=5)], dtype=dtype, low=-4, high=4)
  call:
    factors: linalg.ldl_factor(A, hermitian=hermitian) | linalg.ldl_factor_ex(A, hermitian=hermitian)
    X: linalg.ldl_solve(factors[0], factors[1], B, hermitian=hermitian)

lstsq:
  let:
    batch: ([] | repeat(int(1, 2), size(min=1, max=3)))
    m: size(min=1, max=9)
    A: invertible(batch + [m, size(min=1, max=9)])
    B: tensor(batch + [m, size(min=1, max=5)], dtype=dtype, low=-4, high=4)
    # The default driver depends on the device, and decides which results are empty.
    driver: ("gels" | "gelsd" | "gelss" | "gelsy")
  call: linalg.lstsq(A, B, rcond=nothing | 0.001, driver=driver)

tensorinv:
  let:
    n: int(1, 8)
    A: invertible([n, n])
    rows: factors([n], max_rank=2) or [n]
    columns: factors([n], max_rank=2) or [n]
  call: linalg.tensorinv(A.reshape(rows + columns), ind=len(rows))

tensorsolve:
  let:
    n: int(1, 8)
    A: invertible([n, n])
    rows: factors([n], max_rank=2) or [n]
    columns: factors([n], max_rank=2) or [n]
    B: tensor(rows, dtype=dtype, low=-4, high=4)
    dims: nothing | [len(rows + columns) - 1]
  call: linalg.tensorsolve(A.reshape(rows + columns), B, dims=dims)

# Factorisations

cholesky:
  let: &definite
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    A: positive_definite(batch + [n, n])
    upper: nothing | bool()
  call: linalg.cholesky(A, upper=upper) | torch.cholesky(A, upper=upper) | A.cholesky(upper=upper)

cholesky_ex:
  let: *definite
  call: linalg.cholesky_ex(A, upper=upper, check_errors=nothing | bool())

lu_factor:
  ops: [linalg.lu_factor, linalg.lu_factor_ex]
  let: *rectangular
  call: op(A, pivot=nothing | True)
  check: packed_lu_of(A)

legacy_lu:
  let: *rectangular
  call: torch.lu(A, pivot=nothing | True, get_infos=nothing | bool())
  check: packed_lu_of(A)

lu:
  let: *rectangular
  call: linalg.lu(A, pivot=nothing | True)
  check: factors_of(A, "permutation", "lower", "upper")

lu_unpack:
  let:
    <<: *rectangular
    pivots: tensor(batch + [min(m, n)], dtype=int32, low=1, high=max(m, 1))
  call: torch.lu_unpack(A, pivots, unpack_data=nothing | True, unpack_pivots=nothing | True)

qr:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    m: size(max=9)
    n: m | size(max=9)
    mode: nothing | "reduced" | "complete"
    A: invertible(batch + [m, n], grad=mode != "complete" or m <= n)
    some: mode and mode == "reduced"
  call: linalg.qr(A, mode=mode) | torch.qr(A, some=some)
  check: factors_of(A, "orthonormal", "upper")

qr_r:
  backward: false
  let: *rectangular
  call: linalg.qr(A, mode="r")
  check: triangle_of(A)

geqrf:
  backward: false
  let: *rectangular
  call: torch.geqrf(A)

householder_product:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    m: size(max=7)
    n: int(0, m)
    A: tensor(batch + [m, n], low=-1, high=1)
    tau: tensor(batch + [n | int(0, n)], dtype=dtype, low=1.1, high=2)
  call: linalg.householder_product(A, tau) | torch.orgqr(A, tau)

ormqr:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    m: size(min=1, max=7)
    k: int(1, m)
    n: size(max=5)
    left: nothing | bool()
    A: tensor(batch + [m, k], low=-1, high=1)
    tau: tensor(batch + [k], dtype=dtype, low=1.1, high=2)
    other: tensor(batch + ([n, m] if left is False else [m, n]), dtype=dtype, low=-4, high=4)
  call: torch.ormqr(A, tau, other, left=left, transpose=nothing | bool())

svdvals:
  let: *rectangular
  call: linalg.svdvals(A)

# Complex singular vectors and eigenvectors have a free phase, and so no gradient.
svd:
  let: &decomposable
    batch: ([] | repeat(int(1, 2), size(max=3)))
    m: size(max=9)
    n: m | size(max=9)
    A: invertible(batch + [m, n], grad=dtype not in complex)
  call: linalg.svd(A, full_matrices=nothing | bool())
  check: svd_of(A)

legacy_svd:
  let: *decomposable
  call: torch.svd(A, some=nothing | bool(), compute_uv=nothing | True)
  check: svd_of(A, adjoint=False)

# With q at full rank, the randomised methods are exact.
svd_lowrank:
  backward: false
  let: &full_rank
    batch: ([] | [size(min=1, max=3)])
    m: size(min=1, max=6)
    n: size(min=1, max=6)
    A: invertible(batch + [m, n])
    niter: nothing | int(1, 3)
  call: torch.svd_lowrank(A, q=min(m, n), niter=niter)
  check: svd_of(A, adjoint=False)

pca_lowrank:
  dtypes: floats
  backward: false
  let:
    <<: *full_rank
    center: nothing | bool()
  call: torch.pca_lowrank(A, q=nothing | min(m, n), center=center, niter=niter)
  check: svd_of(A, adjoint=False, center=default(center, True))

# Only the triangle that UPLO names is read, so the matrix need not be symmetric.
eigvalsh:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    A: positive_definite(batch + [n, n]) | invertible(batch + [n, n])
  call: linalg.eigvalsh(A, UPLO=nothing | "L" | "U")

eigh:
  let:
    batch: ([] | repeat(int(1, 2), size(max=3)))
    n: size(max=9)
    A: (positive_definite(batch + [n, n], grad=dtype not in complex)
      | invertible(batch + [n, n], grad=False))
    UPLO: nothing | "L" | "U"
  call: linalg.eigh(A, UPLO=UPLO)
  check: eigenpairs_of(A, triangle=default(UPLO, "L"))

eigvals:
  let: *square
  call: linalg.eigvals(A)
  check: eigenpairs_of(A)

eig:
  backward: false
  let: *square
  call: linalg.eig(A)
  check: eigenpairs_of(A)
