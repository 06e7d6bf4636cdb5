"""The constants of the rule for each precision. docs/verdicts.md states the rule."""

from typing import NamedTuple

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Case

WHOLE_FROM = 1000  # elements. On fewer, a ratio of RMS errors is noise.


class Precision(NamedTuple):
    dtype: str
    ulp: float  # relative to the result
    close: float  # in ulps: so near the reference that nothing need be measured
    precise: float  # in measured rounding errors: past this an element is imprecise
    tolerated: float  # and past this it is wrong
    whole: float | None  # the same for the RMS error of a tensor, where float64 can arbitrate
    epsilon: float  # that of `dtype`, unless the case allows coarser arithmetic

    @property
    def is_half(self) -> bool:
        return self.epsilon > 1e-4

    @property
    def is_double(self) -> bool:
        return self.whole is None

    @property
    def share(self) -> float:
        """Of a value, the most that a right result of a well-conditioned op is off by."""
        return self.tolerated * self.ulp

    @property
    def arbitrated(self) -> "Precision":
        """Finite differences and special functions settle only about the digits of float32."""
        return SINGLE if self.is_double else self


# Right float32 kernels approximate functions to a few ulps, and round at every step.
SINGLE = Precision("float32", 2.0**-23, 8, 16, 64, 24, 2.0**-23)


def precision_of(case: Case) -> Precision:
    """That of the coarsest dtype among the case's inputs and results."""
    names = {tensor.dtype for tensor in case.inputs} | {t.dtype for t in case.results.values()}
    inexact = sorted(name for name in names if name in dtypes.INEXACT or name == "complex32")
    dtype = max(inexact, key=dtypes.epsilon, default="float32")
    if case.licence.precision and dtypes.epsilon(dtype) < dtypes.epsilon("float32"):
        dtype = "float32"  # whose range is as far as such a target reaches
    epsilon = max(dtypes.epsilon(dtype), dtypes.epsilon(case.licence.precision or dtype))
    if epsilon > 1e-4:
        # A half-precision kernel works in float32, and rounds only a few times.
        return Precision(dtype, epsilon, 2, 4, 8, 4, epsilon)
    if epsilon > 1e-10:
        return SINGLE._replace(dtype=dtype, ulp=epsilon, epsilon=epsilon)
    # torch's own special functions are good to about nine digits in float64.
    return Precision(dtype, 1e-9 / 1024, 1024, 1024, 1024, None, epsilon)
