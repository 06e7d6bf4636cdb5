# Running sums and extremes, differences and integrals along an axis.

running:
  ops: [torch.cumsum, torch.cumprod]
  forms: function | method | inplace
  let:
    s: shape(0, 5)
    wide: complex128 if dtype in complex else float64
  call: op(tensor(s), dim=axis(s), dtype=nothing if form == inplace else nothing | nothing | wide)

running_extreme:
  ops: [torch.cummax, torch.cummin]
  forms: function | method
  let:
    s: shape(0, 5)
    dim: axis(s)
    x: tensor(s)
  call: op(x, dim=dim)
  check: selects_so_far(x, dim)

logcumsumexp:
  forms: function | method
  let:
    s: shape(0, 5)
  call: torch.logcumsumexp(tensor(s), dim=axis(s))

diff:
  forms: function | method
  let:
    s: shape(1, 4)
    dim: axis(s) | nothing
    x: tensor(s)
    prepend: tensor(replace(s, default(dim, -1), size()), dtype=dtype) | nothing
    append: tensor(replace(s, default(dim, -1), size()), dtype=dtype) | nothing
  call: torch.diff(x, n=int(1, 3) | nothing, dim=dim, prepend=prepend, append=append)

integral:
  ops: [torch.trapezoid, torch.trapz, torch.cumulative_trapezoid]
  let:
    free: shape(1, 4)
    dim: axis(free) | nothing
    n: size(1 if op == torch.cumulative_trapezoid else 0)
    s: replace(free, default(dim, -1), n)
    y: tensor(s)
    x: tensor([n] | s) | nothing
  call: op(y, x=x, dx=float(-2, 3) | nothing if x is nothing else nothing, dim=dim)

gradient:
  let:
    edge_order: int(1, 2) | nothing
    s: shape(1, 3, min_size=default(edge_order, 1) + 1)
    dim: axes(s) | nothing
    along: default(dim, range(len(s)))
    x: tensor(s)
    spacing: float(0.25, 3) | [float(0.25, 3) for d in along]
      | [sorted_tensor([s[d]], dtype=dtype) for d in along] | nothing
  call: torch.gradient(x, spacing=spacing, dim=dim, edge_order=edge_order)
