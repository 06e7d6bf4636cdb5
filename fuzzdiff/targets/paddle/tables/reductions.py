"""Sums, extremes, statistics and histograms."""

from typing import Any

from fuzzdiff.case import dtypes
from fuzzdiff.case.dtypes import HALVES
from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.paddle.tables.documented import WIDE, WIDE_FLOATS, only, require
from fuzzdiff.targets.rules import ABSENT, Call, Row, Value, lacking

_ALONG = "input dim:axis keepdim"
_TRUTH_DTYPES = ("bool", *WIDE, *dtypes.COMPLEX)

TABLE.add(
    {
        "torch.mean": Row(parameters=f"{_ALONG} dtype"),
        "torch.nanmean": Row(parameters=f"{_ALONG} dtype!"),
        "torch.amax": only(Row(parameters=_ALONG), max_rank=4),
        "torch.amin": only(Row(parameters=_ALONG), max_rank=4),
        "torch.logsumexp": only(Row(parameters=_ALONG), max_rank=4),
        "torch.all": only(Row(parameters=_ALONG), _TRUTH_DTYPES),
        "torch.any": only(Row(parameters=_ALONG), _TRUTH_DTYPES),
        "torch.count_nonzero": only(Row(parameters="input dim:axis"), ("bool", "float16", *WIDE)),
        "torch.mode": Row(parameters=_ALONG),
        "torch.bincount": Row(parameters="input weights minlength"),
        "torch.corrcoef": Row("linalg.corrcoef"),
        "torch.histogramdd": Row(parameters="input bins range:ranges weight:weights density"),
    }
)
TABLE.add(lacking("torch", "aminmax std_mean var_mean Tensor.sum_to_size"))


@TABLE.rule(
    "torch.sum",
    "torch.nansum",
    "torch.prod",
    note="Paddle keeps a narrow integer dtype, so it is asked for torch's int64.",
)
def _accumulate(
    call: Call, x: Value, dim: Any = ABSENT, keepdim: Any = ABSENT, dtype: Any = ABSENT
) -> str:
    name = call.step.member
    if name == "nansum":
        require(x, HALVES + WIDE)
    widens_itself = x.dtype == "int64" or (name == "sum" and x.dtype in ("bool", "int32"))
    if dtype is ABSENT and x.dtype not in dtypes.INEXACT and not widens_itself:
        dtype = "int64"
    return call.invoke(name, x, axis=dim, keepdim=keepdim, dtype=dtype)


@TABLE.rule(
    "torch.max",
    "torch.min",
    note="Paddle's max and min give each tied element the whole gradient. "
    "Where a gradient is taken, amax and amin stand in, which share it as torch does.",
)
def _extreme(call: Call, x: Value, *args: Any, **kwargs: Any) -> str:
    name = call.step.member
    if args or kwargs:
        return call.function(f"compat.{name}", x, *args, **kwargs)
    return call.invoke(f"a{name}" if call.writer.has_gradients else name, x)


@TABLE.rule("torch.argmax", "torch.argmin")
def _position(call: Call, x: Value, dim: Any = ABSENT, keepdim: Any = ABSENT) -> str:
    require(x, min_rank=0 if dim is ABSENT else 1)
    return call.invoke(call.step.member, x, axis=dim, keepdim=keepdim)


@TABLE.rule("torch.median", "torch.nanmedian")
def _median(call: Call, x: Value, dim: Any = ABSENT, keepdim: Any = ABSENT) -> str:
    return call.function(f"compat.{call.step.member}", x, dim=dim, keepdim=keepdim)


@TABLE.rule("torch.quantile", "torch.nanquantile")
def _quantile(call: Call, x: Value, q: Any, dim: Any = ABSENT, **options: Any) -> str:
    require(x, min_rank=0 if dim is ABSENT else 1)
    return call.invoke(call.step.member, x, q, axis=dim, **options)


@TABLE.rule("torch.var", "torch.std")
def _spread(
    call: Call,
    x: Value,
    dim: Any = ABSENT,
    unbiased: Any = ABSENT,
    keepdim: Any = ABSENT,
    correction: Any = ABSENT,
) -> str:
    require(x, ("float16", *WIDE_FLOATS))
    name = call.step.member
    if name == "std" and correction is not ABSENT:
        if correction not in (0, 1):
            raise Unsupported("std has no counterpart of correction")
        unbiased, correction = bool(correction), ABSENT
    return call.invoke(name, x, axis=dim, unbiased=unbiased, keepdim=keepdim, correction=correction)


@TABLE.rule("torch.cov")
def _cov(
    call: Call, x: Value, correction: Any = ABSENT, fweights: Any = ABSENT, aweights: Any = ABSENT
) -> str:
    if correction not in (ABSENT, 0, 1):
        raise Unsupported("cov takes a correction of 0 or 1 only")
    ddof = ABSENT if correction is ABSENT else bool(correction)
    return call.invoke("linalg.cov", x, ddof=ddof, fweights=fweights, aweights=aweights)


_COUNTS_NOTE = "Paddle counts in integers, which are cast to the input's dtype."


@TABLE.rule("torch.histc", note=_COUNTS_NOTE)
def _histc(call: Call, x: Value, bins: Any = ABSENT, min: Any = ABSENT, max: Any = ABSENT) -> str:
    counts = call.invoke("histogram", x, bins=bins, min=min, max=max)
    return f"{counts}.astype({x.dtype!r})"


@TABLE.rule("torch.histogram", note=_COUNTS_NOTE)
def _histogram(
    call: Call,
    x: Value,
    bins: Any = ABSENT,
    range: Any = (ABSENT, ABSENT),
    weight: Any = ABSENT,
    density: Any = ABSENT,
) -> str:
    if isinstance(bins, Value):
        raise Unsupported("histogram takes no bin edges")
    if x.dtype != "float32":
        raise Unsupported("histogram_bin_edges gives float32 only")
    span = {"bins": bins, "min": range[0], "max": range[1]}
    counts = call.invoke("histogram", x, **span, weight=weight, density=density)
    edges = call.invoke("histogram_bin_edges", x, **span)
    if weight is ABSENT and not density:
        counts += f".astype({x.dtype!r})"
    return f"({counts}, {edges})"
