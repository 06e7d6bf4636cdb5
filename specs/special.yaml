# Special functions: error and gamma functions, Bessel functions and orthogonal polynomials.

special_function:
  ops: [torch.erf, torch.erfc, torch.lgamma, torch.digamma, torch.i0, torch.sinc]
  forms: function | method | inplace
  call: op(tensor(shape(0, 4)))

erfinv:
  forms: function | method | inplace
  let:
    s: shape(0, 4)
  call: torch.erfinv(tensor(s) | tensor(s, low=-1, high=1))

special:
  ops: [special.entr, special.erf, special.erfc, special.erfcx, special.erfinv, special.exp2,
        special.expit, special.expm1, special.log1p, special.logit, special.round, special.sinc,
        special.gammaln, special.digamma, special.psi,
        special.ndtr, special.ndtri, special.log_ndtr, special.airy_ai,
        special.i0, special.i0e, special.i1, special.i1e,
        special.bessel_j0, special.bessel_j1, special.bessel_y0, special.bessel_y1,
        special.modified_bessel_i0, special.modified_bessel_i1,
        special.modified_bessel_k0, special.modified_bessel_k1,
        special.scaled_modified_bessel_k0, special.scaled_modified_bessel_k1,
        special.spherical_bessel_j0]
  call: op(tensor(shape(0, 4)))

# The function takes the order first, and the methods take it last.
polygamma:
  let:
    n: int(0, 5)
    x: tensor(shape(0, 4))
  call: torch.polygamma(n, x) | special.polygamma(n, x) | x.polygamma(n)

polygamma_inplace:
  dtypes: floats
  let:
    n: int(0, 5)
  call: tensor(shape(0, 4)).polygamma_(n)

mvlgamma:
  forms: function | method | inplace
  let: &multivariate
    p: int(1, 5)
    x: tensor(shape(0, 4), low=p / 2 - 0.25)
  call: torch.mvlgamma(x, p)

multigammaln:
  let: *multivariate
  call: special.multigammaln(x, p)

incomplete_gamma:
  ops: [torch.igamma, torch.igammac]
  forms: function | method | inplace
  let: &incomplete
    s: shape(0, 4)
    a: tensor(s if form == inplace else broadcast(s), low=0, nonzero=True, grad=False)
    x: tensor(broadcast(s), low=0)
  call: op(a, x)

special_incomplete_gamma:
  ops: [special.gammainc, special.gammaincc]
  let: *incomplete
  call: op(a, x)

xlogy:
  forms: function | method | inplace
  let:
    s: shape(0, 4)
    x: tensor(s if form == inplace else broadcast(s))
    other: tensor(broadcast(s)) | float(0, 3)
  call: torch.xlogy(x, other)

special_product:
  ops: [special.xlogy, special.xlog1py]
  let:
    s: shape(0, 4)
  call: op(tensor(broadcast(s)), tensor(broadcast(s)) | float(0, 3))

# torch sums one term for each unit that q lies below zero.
zeta:
  let:
    s: shape(0, 4)
    q: tensor(broadcast(s), low=-20) | float(0, 5)
  call: special.zeta(tensor(broadcast(s), grad=False), q)

# For NaN, torch returns arbitrary values that change from run to run. The bound leaves it out.
polynomial:
  ops: [special.chebyshev_polynomial_t, special.chebyshev_polynomial_u,
        special.chebyshev_polynomial_v, special.chebyshev_polynomial_w,
        special.shifted_chebyshev_polynomial_t, special.shifted_chebyshev_polynomial_u,
        special.shifted_chebyshev_polynomial_v, special.shifted_chebyshev_polynomial_w,
        special.hermite_polynomial_h, special.hermite_polynomial_he,
        special.laguerre_polynomial_l, special.legendre_polynomial_p]
  let:
    s: shape(0, 4)
    x: tensor(broadcast(s), low=-1e308)
    n: int(0, 12) | tensor(broadcast(s), dtype=int64, low=0, high=12)
  call: op(x, n)
