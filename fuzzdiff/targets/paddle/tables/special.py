"""Special functions. Paddle keeps those that it has at the top level."""

from fuzzdiff.case.dtypes import FLOATS
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE_FLOATS, only
from fuzzdiff.targets.paddle.tables.pointwise import Binary, as_function
from fuzzdiff.targets.rules import Call, Row, Value, lacking

_SAME = "erf erfinv digamma i0"
_ONLY_IN_SPECIAL = "i0e i1 i1e log1p round"
_LACKING = """
    entr erfc erfcx exp2 ndtr ndtri log_ndtr airy_ai xlogy xlog1py zeta
    bessel_j0 bessel_j1 bessel_y0 bessel_y1 spherical_bessel_j0
    modified_bessel_k0 modified_bessel_k1 scaled_modified_bessel_k0 scaled_modified_bessel_k1
    chebyshev_polynomial_t chebyshev_polynomial_u chebyshev_polynomial_v chebyshev_polynomial_w
    shifted_chebyshev_polynomial_t shifted_chebyshev_polynomial_u
    shifted_chebyshev_polynomial_v shifted_chebyshev_polynomial_w
    hermite_polynomial_h hermite_polynomial_he laguerre_polynomial_l legendre_polynomial_p
"""
_SINC = only(Row("sinc"), FLOATS)
_MULTIGAMMALN = only(Row("multigammaln"), FLOATS)
_LOWER_GAMMA = Binary("gammainc", documented=WIDE_FLOATS, promotes=False)
_UPPER_GAMMA = Binary("gammaincc", documented=WIDE_FLOATS, promotes=False)

TABLE.add({f"torch.{name}": Row() for name in _SAME.split()})
TABLE.add({f"torch.special.{name}": Row(name) for name in f"{_SAME} {_ONLY_IN_SPECIAL}".split()})
TABLE.add(lacking("torch", "erfc xlogy"))
TABLE.add(lacking("torch.special", _LACKING))
TABLE.add(
    {
        "torch.Tensor.erf_": as_function,
        "torch.lgamma": Row(),
        "torch.sinc": _SINC,
        "torch.mvlgamma": _MULTIGAMMALN,
        "torch.igamma": _LOWER_GAMMA,
        "torch.igammac": _UPPER_GAMMA,
        "torch.Tensor.polygamma": Row(),
        "torch.special.sinc": _SINC,
        "torch.special.multigammaln": _MULTIGAMMALN,
        "torch.special.gammainc": _LOWER_GAMMA,
        "torch.special.gammaincc": _UPPER_GAMMA,
        "torch.special.expm1": Row(),
        "torch.special.expit": Row("sigmoid"),
        "torch.special.psi": Row("digamma"),
        "torch.special.gammaln": only(Row("gammaln"), FLOATS),
        "torch.special.modified_bessel_i0": Row("i0"),
        "torch.special.modified_bessel_i1": Row("i1"),
    }
)


@TABLE.rule("torch.polygamma", "torch.special.polygamma")
def polygamma(call: Call, n: int, x: Value) -> str:
    return call.function("polygamma", x, n)
