"""The dtypes that a case can hold, by torch's names."""

import numpy as np

FLOATS = ("float32", "float64", "float16", "bfloat16")
INTEGERS = ("int64", "int32", "int16", "int8", "uint8")
COMPLEX = ("complex64", "complex128")
HALVES = ("float16", "bfloat16")
# Nothing computes in these: they hold quantized values, and like integers have no gradient.
FLOAT8 = ("float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz")
# Drawn unless a spec or the user names others. Simplest first: the minimizer moves leftwards.
USUAL = ("float32", "float64", *INTEGERS, *HALVES, "bool", *COMPLEX)
ALL = USUAL + FLOAT8
INEXACT = frozenset(FLOATS + COMPLEX)
AS_FLOAT32 = ("bfloat16", *FLOAT8)  # NumPy lacks them, so their values are held as float32
GROUPS = {
    "floats": FLOATS, "integers": INTEGERS, "complex": COMPLEX, "halves": HALVES, "float8": FLOAT8,
}  # fmt: skip

_BFLOAT16_MAX = 3.3895313892515355e38
_LIMITS = {
    "float16": (2.0**-10, 2.0**-14, 65504.0),
    "bfloat16": (2.0**-7, 2.0**-126, _BFLOAT16_MAX),
    "float8_e4m3fn": (2.0**-3, 2.0**-6, 448.0),
    "float8_e5m2": (2.0**-2, 2.0**-14, 57344.0),
    "float8_e4m3fnuz": (2.0**-3, 2.0**-7, 240.0),
    "float8_e5m2fnuz": (2.0**-2, 2.0**-15, 57344.0),
    "float32": (2.0**-23, 2.0**-126, float(np.finfo("float32").max)),
    "float64": (2.0**-52, 2.0**-1022, float(np.finfo("float64").max)),
}
_LIMITS |= {
    "complex32": _LIMITS["float16"],
    "complex64": _LIMITS["float32"],
    "complex128": _LIMITS["float64"],
}
_STORED_AS = dict.fromkeys(AS_FLOAT32, "float32") | {"complex32": "complex64"}


def epsilon(dtype: str) -> float:
    return _LIMITS[dtype][0]


def smallest_normal(dtype: str) -> float:
    return _LIMITS[dtype][1]


def largest(dtype: str) -> float:
    return _LIMITS[dtype][2]


def storage(dtype: str) -> str:
    """The NumPy dtype that holds values of `dtype`."""
    return _STORED_AS.get(dtype, dtype)


def cast(values: np.ndarray, dtype: str) -> np.ndarray:
    """Convert to `dtype`, saturating at the limits of an integer or a float8."""
    if values.dtype.kind == "c" and dtype not in COMPLEX:
        values = values.real
    if dtype in FLOAT8:
        values = np.clip(values.astype("float64"), -largest(dtype), largest(dtype))
        exponents = np.frexp(np.maximum(abs(values), smallest_normal(dtype)))[1]
        step = np.ldexp(epsilon(dtype) / 2, exponents)
        values = np.round(values / step) * step
    if dtype in INTEGERS and values.dtype.kind == "f":
        info = np.iinfo(dtype)
        highest = min(float(info.max), 2.0**63 - 1024)
        values = np.clip(np.round(np.nan_to_num(values.astype("float64"))), info.min, highest)
    with np.errstate(all="ignore"):
        stored = np.asarray(values).astype(storage(dtype), order="C")
    if dtype == "bfloat16":
        stored.reshape(-1).view("uint32")[...] &= 0xFFFF0000
    return stored
