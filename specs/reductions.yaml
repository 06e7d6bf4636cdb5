# Sums, extremes, statistics and histograms. A reduction with no identity needs a non-empty axis.

total:
  ops: [torch.sum, torch.nansum, torch.mean, torch.nanmean]
  forms: function | method
  let:
    s: shape(0, 5)
    dim: axis(s) | axes(s) | nothing
    keepdim: nothing if dim is nothing else bool() | nothing
    wide: complex128 if dtype in complex else float64
    widen: bool() and bool()
  call: op(tensor(s), dim=dim, keepdim=keepdim, dtype=wide if widen else nothing)

prod:
  forms: function | method
  let:
    s: shape(0, 5)
    dim: axis(s) | nothing
    keepdim: nothing if dim is nothing else bool() | nothing
    wide: complex128 if dtype in complex else float64
  call: torch.prod(tensor(s), dim=dim, keepdim=keepdim, dtype=nothing | nothing | wide)

sum_to_size:
  let:
    s: shape(0, 5)
  call: tensor(s).sum_to_size(broadcast(s))

extreme:
  ops: [torch.max, torch.min]
  forms: function | method
  call: op(tensor(shape(0, 5, min_size=1)))

extreme_along:
  ops: [torch.max, torch.min]
  forms: function | method
  let: &filled_axis
    free: shape(0, 5)
    dim: axis(free)
    s: replace(free, dim, size(1))
    x: tensor(s)
  call: op(x, dim=dim, keepdim=bool() | nothing)

extreme_of_two:
  ops: [torch.max, torch.min]
  forms: function | method
  let:
    s: shape(0, 8)
  call: op(tensor(broadcast(s)), tensor(broadcast(s)))

extreme_value:
  ops: [torch.amax, torch.amin]
  forms: function | method
  let:
    s: shape(0, 5, min_size=1)
  call: op(tensor(s), dim=axis(s) | axes(s) | nothing, keepdim=bool() | nothing)

extreme_position:
  ops: [torch.argmax, torch.argmin]
  forms: function | method
  let: &axis_or_all
    free: shape(0, 5)
    dim: axis(free) | nothing
    s: ([max(n, 1) for n in free] if dim is nothing else replace(free, dim, size(1)))
  call: op(tensor(s), dim=dim, keepdim=bool() | nothing)

aminmax:
  forms: function | method
  let: *axis_or_all
  call: torch.aminmax(tensor(s), dim=dim, keepdim=bool() | nothing)

spread:
  ops: [torch.std, torch.var]
  forms: function | method
  let: &spread
    s: shape(0, 5)
    dim: axis(s) | axes(s) | nothing
    unbiased: bool() | nothing
    correction: (0 | 1 | 2 | 0.5 | nothing) if unbiased is nothing else nothing
    keepdim: nothing if dim is nothing else bool() | nothing
  call: op(tensor(s), dim=dim, unbiased=unbiased, correction=correction, keepdim=keepdim)

spread_and_mean:
  ops: [torch.std_mean, torch.var_mean]
  let: *spread
  call: op(tensor(s), dim=dim, unbiased=unbiased, correction=correction, keepdim=keepdim)

logsumexp:
  forms: function | method
  let:
    s: shape(0, 5)
  call: torch.logsumexp(tensor(s), dim=axis(s) | axes(s), keepdim=bool() | nothing)

middle:
  ops: [torch.median, torch.nanmedian]
  forms: function | method
  call: op(tensor(shape(0, 4, min_size=1)))

middle_along:
  ops: [torch.median, torch.nanmedian]
  forms: function | method
  let: *filled_axis
  call: op(x, dim=dim, keepdim=bool() | nothing)
  check: selects(x, dim)

quantiles:
  ops: [torch.quantile, torch.nanquantile]
  forms: function | method
  let:
    s: shape(0, 4, min_size=1)
    x: tensor(s)
    q: float(0, 1) | tensor([] | [int(1, 4)], dtype=dtype, low=0, high=1, grad=False)
  call: op(x, q, dim=axis(s) | nothing, keepdim=bool() | nothing,
          interpolation="linear" | "lower" | "higher" | "midpoint" | "nearest" | nothing)

mode:
  forms: function | method
  let:
    free: shape(0, 4)
    dim: axis(free) | nothing
    x: tensor(replace(free, default(dim, -1), size(1)))
  call: torch.mode(x, dim=dim, keepdim=bool() | nothing)
  check: most_frequent(x, default(dim, -1))

truth:
  ops: [torch.all, torch.any]
  forms: function | method
  let:
    s: shape(0, 5)
    dim: axis(s) | axes(s) | nothing
    x: tensor(s) | tensor(s, dtype=bool)
  call: op(x, dim=dim, keepdim=nothing if dim is nothing else bool() | nothing)

count_nonzero:
  forms: function | method
  let:
    s: shape(0, 5)
  call: torch.count_nonzero(tensor(s), dim=axis(s) | axes(s) | nothing)

bincount:
  forms: function | method
  dtypes: integers
  backward: false
  let:
    n: size()
    weights: tensor([n], dtype=float32 | float64) | nothing
  call: torch.bincount(tensor([n], low=0, high=20), weights=weights, minlength=int(0, 30) | nothing)

# A histogram needs a finite range, which by default is that of the data.
histc:
  forms: function | method
  backward: false
  let:
    ranged: bool()
    s: shape(0, 3)
    x: tensor(s) if ranged else tensor(s, low=-100, high=100)
  call: torch.histc(x, bins=int(1, 12) | nothing,
          min=int(-4, 0) if ranged else nothing, max=int(1, 5) if ranged else nothing)

histogram:
  forms: function | method
  backward: false
  let:
    s: shape(0, 3)
    x: tensor(s, low=-100, high=100)
    edges: bool() and bool()
    bins: sorted_tensor([int(2, 8)], dtype=dtype) if edges else int(1, 12)
    span: nothing if edges else [float(-4, 0), float(0.5, 5)] | nothing
  call: torch.histogram(x, bins=bins, range=span, weight=tensor(s, dtype=dtype) | nothing,
          density=bool() | nothing)

histogramdd:
  backward: false
  let:
    rows: shape(1, 2, min_size=1)
    n: int(1, 3)
    x: tensor(rows + [n], low=-100, high=100)
    span: ([float(0.5, 5) if i % 2 else float(-4, 0) for i in range(2 * n)] | nothing)
  call: torch.histogramdd(x, bins=repeat(n, int(1, 4)), range=span,
          weight=tensor(rows, dtype=dtype) | nothing, density=bool() | nothing)

cov:
  forms: function | method
  let:
    n: size(2)
    x: tensor([size(1, 8), n] | [n])
  call: torch.cov(x, correction=int(0, 2) | nothing,
          fweights=tensor([n], dtype=int64, low=1, high=4) | nothing,
          aweights=tensor([n], dtype=dtype, low=0.5, high=2, grad=False) | nothing
            if dtype in floats else nothing)

corrcoef:
  forms: function | method
  let:
    n: size(2)
  call: torch.corrcoef(tensor([size(1, 8), n] | [n]))
