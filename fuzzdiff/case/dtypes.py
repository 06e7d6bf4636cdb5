"""The dtypes that a case can hold, by torch's names."""

import numpy as np

FLOATS = ("float32", "float64", "float16", "bfloat16")
INTEGERS = ("int64", "int32", "int16", "int8", "uint8")
COMPLEX = ("complex64", "complex128")
HALVES = ("float16", "bfloat16")
# Simplest first: the minimizer moves leftwards.
ALL = ("float32", "float64", *INTEGERS, *HALVES, "bool", *COMPLEX)
INEXACT = frozenset(FLOATS + COMPLEX)
GROUPS = {"floats": FLOATS, "integers": INTEGERS, "complex": COMPLEX, "halves": HALVES}

_BFLOAT16_MAX = 3.3895313892515355e38
_LIMITS = {
    "float16": (2.0**-10, 2.0**-14, 65504.0),
    "bfloat16": (2.0**-7, 2.0**-126, _BFLOAT16_MAX),
    "float32": (2.0**-23, 2.0**-126, float(np.finfo("float32").max)),
    "float64": (2.0**-52, 2.0**-1022, float(np.finfo("float64").max)),
}
_LIMITS |= {
    "complex32": _LIMITS["float16"],
    "complex64": _LIMITS["float32"],
    "complex128": _LIMITS["float64"],
}
_STORED_AS = {"bfloat16": "float32", "complex32": "complex64"}


def epsilon(dtype: str) -> float:
    return _LIMITS[dtype][0]


def smallest_normal(dtype: str) -> float:
    return _LIMITS[dtype][1]


def largest(dtype: str) -> float:
    return _LIMITS[dtype][2]


def storage(dtype: str) -> str:
    """The NumPy dtype that holds values of `dtype`. NumPy has no bfloat16."""
    return _STORED_AS.get(dtype, dtype)


def cast(values: np.ndarray, dtype: str) -> np.ndarray:
    """Convert to `dtype`, saturating at the limits of an integer type."""
    if values.dtype.kind == "c" and dtype not in COMPLEX:
        values = values.real
    if dtype in INTEGERS and values.dtype.kind == "f":
        info = np.iinfo(dtype)
        highest = min(float(info.max), 2.0**63 - 1024)
        values = np.clip(np.round(np.nan_to_num(values.astype("float64"))), info.min, highest)
    with np.errstate(all="ignore"):
        stored = np.asarray(values).astype(storage(dtype), order="C")
    if dtype == "bfloat16":
        stored.reshape(-1).view("uint32")[...] &= 0xFFFF0000
    return stored
