"""torch's special functions, as mpmath spells them."""

from collections.abc import Callable
from typing import Any

from fuzzdiff.case.model import Step
from fuzzdiff.ops.records import op_name

# By torch's names, with `m` for mpmath. A value that is not real and finite settles nothing.
_FORMULAS: dict[str, Callable[..., Any]] = {
    "erf": lambda m, x: m.erf(x),
    "erfc": lambda m, x: m.erfc(x),
    "erfcx": lambda m, x: m.erfc(x) * m.exp(x * x),
    "erfinv": lambda m, x: m.erfinv(x),
    "ndtr": lambda m, x: m.ncdf(x),
    "log_ndtr": lambda m, x: m.log(m.ncdf(x)) if x < 0 else m.log1p(-m.ncdf(-x)),
    "ndtri": lambda m, x: m.sqrt(2) * m.erfinv(2 * x - 1) if x > 1e-12 else m.nan,
    "lgamma": lambda m, x: m.loggamma(x).real,
    "digamma": lambda m, x: m.psi(0, x),
    "polygamma": lambda m, n, x: m.psi(int(n), x),
    "mvlgamma": lambda m, x, p: (
        p * (p - 1) / 4 * m.log(m.pi) + sum(m.loggamma(x - j / 2).real for j in range(int(p)))
    ),
    "igamma": lambda m, a, x: m.gammainc(a, 0, x, regularized=True),
    "igammac": lambda m, a, x: m.gammainc(a, x, regularized=True),
    "zeta": lambda m, s, q: m.zeta(s, q) if s > 1 and q > 0 else m.nan,
    "sinc": lambda m, x: m.sincpi(x),
    "airy_ai": lambda m, x: m.airyai(x),
    "bessel_j0": lambda m, x: m.besselj(0, x),
    "bessel_j1": lambda m, x: m.besselj(1, x),
    "bessel_y0": lambda m, x: m.bessely(0, x),
    "bessel_y1": lambda m, x: m.bessely(1, x),
    "i0": lambda m, x: m.besseli(0, x),
    "i1": lambda m, x: m.besseli(1, x),
    "i0e": lambda m, x: m.besseli(0, x) / m.exp(abs(x)),
    "i1e": lambda m, x: m.besseli(1, x) / m.exp(abs(x)),
    "modified_bessel_k0": lambda m, x: m.besselk(0, x),
    "modified_bessel_k1": lambda m, x: m.besselk(1, x),
    "scaled_modified_bessel_k0": lambda m, x: m.besselk(0, x) * m.exp(x),
    "scaled_modified_bessel_k1": lambda m, x: m.besselk(1, x) * m.exp(x),
    "spherical_bessel_j0": lambda m, x: m.sinc(x),
}


def formula_of(step: Step) -> Callable[..., Any] | None:
    """It takes mpmath, and then the step's arguments in their order."""
    name = step.member.rstrip("_")
    if name == "polygamma" and step.kind == "method":
        return lambda m, x, n: _FORMULAS[name](m, n, x)
    return _FORMULAS.get(name) or _FORMULAS.get(op_name(step.api))
