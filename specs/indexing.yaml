# Subscripts, gathering, scattering and masking.
# A write that does not accumulate uses distinct indices, since the winner of a clash is undefined.

getitem:
  let: &subscript
    s: shape(0, 4)
    x: tensor(s)
    parts: ([slice(int(-n - 1, n + 1) | None, int(-n - 1, n + 1) | None, int(1, 3) | None)
      | slice(None) | (int(-n, n - 1) if n else slice(None)) for n in s])
    cut: int(0, len(s))
    kept: parts | parts[:cut] | [...] + parts[cut:] | parts[:cut] + [None] + parts[cut:]
  call: x[tuple(kept)]

getitem_by_indices:
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    picks: shape(0, 2)
    parts: ([tensor(broadcast(picks), dtype=int64 | int32, low=-n, high=n - 1) | slice(None)
      | int(-n, n - 1) | repeat(picks[-1] if picks else 1, int(-n, n - 1)) for n in s])
    cut: int(1, len(s))
    kept: parts | parts[:cut] | [...] + parts[cut - 1:] | parts[:cut] + [None] + parts[cut:]
  call: x[tuple(kept)]

getitem_by_mask:
  let: &masked_axes
    s: shape(1, 4)
    x: tensor(s)
    first: int(0, len(s) - 1)
    end: int(first + 1, len(s))
    mask: tensor(s[first:end], dtype=bool)
    index: tuple([slice(None)] * first + [mask]) if first else mask
  call: x[index]

setitem:
  let:
    <<: *subscript
    value: int(0, 3) | tensor([], dtype=dtype)
  call: assign(x[tuple(kept)], value)

setitem_of_tensor:
  let:
    s: shape(1, 4)
    x: tensor(s)
    starts: ([int(0, n) | 0 for n in s])
    steps: ([1 | int(1, 3) for n in s])
    parts: ([slice(starts[i], None, steps[i]) for i in range(len(s))])
    region: ([len(range(starts[i], s[i], steps[i])) for i in range(len(s))])
  call: assign(x[tuple(parts)], tensor(broadcast(region)))

setitem_by_indices:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: int(0, len(s) - 1)
    count: int(0, s[dim])
    index: unique_indices([count], s[dim])
    value: tensor(broadcast(replace(s, dim, count)), dtype=dtype) | int(0, 3)
  call: assign(x[tuple([slice(None)] * dim + [index])], value)

setitem_by_mask:
  let:
    <<: *masked_axes
    value: int(0, 3) | tensor(broadcast(s[end:]), dtype=dtype)
  call: assign(x[index], value)

gather:
  forms: function | method
  let:
    s: shape(0, 4, min_size=1)
    dim: axis(s)
    x: tensor(s)
    picks: replace(s | [int(1, n) for n in s], dim, size())
    index: tensor(picks, dtype=int64 | int32, low=0, high=s[dim] - 1 if s else 0)
  call: torch.gather(x, dim, index)

take_along_dim:
  forms: function | method
  let:
    s: shape(1, 4, min_size=1)
    dim: nothing if int(0, 5) == 5 else axis(s)
    x: tensor(s)
    picks: replace([n | 1 for n in s], default(dim, 0), size())
    index: tensor(picks, dtype=int64, low=0, high=(prod(s) if dim is nothing else s[dim]) - 1)
  call: torch.take_along_dim(x, index, dim=dim)

scatter:
  forms: function | method | inplace
  let:
    s: shape(1, 4)
    dim: axis(s)
    x: tensor(s)
    picks: replace(s | [int(min(n, 1), n) for n in s], dim, int(min(s[dim], 1), s[dim]))
    index: unique_indices(picks, s[dim], axis=dim)
    src: tensor(picks, dtype=dtype) | int(0, 3)
      | tensor([n + int(0, 2) for n in picks], dtype=dtype, grad=False)
  call: torch.scatter(x, dim, index, src)

scatter_with_reduce:
  forms: function | method | inplace
  backward: false
  let: &clashing
    s: shape(1, 4, min_size=1)
    dim: axis(s)
    x: tensor(s)
    picks: replace(s | [int(1, n) for n in s], dim, size())
    index: tensor(picks, dtype=int64, low=0, high=s[dim] - 1)
    src: tensor(picks, dtype=dtype)
  call: torch.scatter(x, dim, index, src | int(0, 3), reduce="add" | "multiply")

scatter_add:
  forms: function | method | inplace
  let: *clashing
  call: torch.scatter_add(x, dim, index, src)

scatter_reduce:
  forms: function | method | inplace
  let:
    <<: *clashing
    reduce: ("sum" | "prod" | "mean" | "amax" | "amin")
  call: torch.scatter_reduce(x, dim, index, src, reduce, include_self=bool() | nothing)

index_select:
  forms: function | method
  let: &slices
    free: shape(1, 4)
    dim: axis(free)
    s: replace(free, dim, size(1))
    x: tensor(s)
    count: size()
    index: tensor([count], dtype=int64 | int32, low=0, high=s[dim] - 1)
    source: tensor(replace(s, dim, count), dtype=dtype)
  call: torch.index_select(x, dim, index)

index_add:
  forms: function | method | inplace
  let: *slices
  call: torch.index_add(x, dim, index, source, alpha=int(0, 3) | nothing)

index_reduce:
  forms: function | method | inplace
  let:
    <<: *slices
    reduce: ("prod" | "mean" | "amax" | "amin")
  call: torch.index_reduce(x, dim, index, source, reduce, include_self=bool() | nothing)

index_fill:
  forms: function | method | inplace
  let:
    free: shape(1, 4)
    dim: axis(free)
    s: replace(free, dim, size(1))
    x: tensor(s)
    index: tensor([size()], dtype=int64, low=0, high=s[dim] - 1)
    value: int(0, 3) | (float(-3, 3) if dtype in floats else 1)
  call: torch.index_fill(x, dim, index, value)

index_copy:
  forms: function | method | inplace
  let:
    s: shape(1, 4)
    dim: axis(s)
    x: tensor(s)
    count: int(0, s[dim])
    source: tensor(replace(s, dim, count), dtype=dtype)
  call: torch.index_copy(x, dim, unique_indices([count], s[dim]), source)

index_put:
  forms: function | method | inplace
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    accumulate: bool() | nothing
    indexed: int(1, len(s))
    count: size() if accumulate else int(0, s[0])
    first: tensor([count], dtype=int64, low=-s[0], high=s[0] - 1) if accumulate
      else unique_indices([count], s[0])
    others: ([tensor([count], dtype=int64, low=-n, high=n - 1) for n in s[1:indexed]])
    values: tensor(broadcast([count] + s[indexed:]), dtype=dtype)
  call: torch.index_put(x, tuple([first] + others), values, accumulate=accumulate)

take:
  forms: function | method
  let:
    s: shape(0, 4, min_size=1)
    x: tensor(s)
  call: torch.take(x, tensor(shape(0, 3), dtype=int64, low=-prod(s), high=prod(s) - 1))

put:
  forms: function | method | inplace
  let:
    s: shape(0, 4, min_size=1)
    x: tensor(s)
    accumulate: bool() | nothing
    count: size() if accumulate else int(0, min(prod(s), 20))
    index: tensor([count], dtype=int64, low=-prod(s), high=prod(s) - 1) if accumulate
      else unique_indices([count], prod(s))
  call: torch.put(x, index, tensor([count], dtype=dtype), accumulate=accumulate)

masked_fill:
  forms: function | method | inplace
  let:
    s: shape(0, 5)
    x: tensor(s if form == inplace else s | broadcast(s))
    mask: tensor(broadcast(s), dtype=bool)
    value: int(0, 3) | (float(-3, 3) | -inf if dtype in floats else 1) | tensor([], dtype=dtype)
  call: torch.masked_fill(x, mask, value)

masked_select:
  forms: function | method
  let:
    s: shape(0, 5)
    x: tensor(s | broadcast(s))
  call: torch.masked_select(x, tensor(broadcast(s), dtype=bool))

masked_scatter:
  forms: function | method | inplace
  let:
    s: shape(0, 4)
    x: tensor(s)
    mask: tensor(broadcast(s), dtype=bool)
  call: torch.masked_scatter(x, mask, tensor(s | [prod(s) + int(0, 3)], dtype=dtype))

nonzero:
  forms: function | method
  let: &sparse
    s: shape(0, 5)
    x: tensor(s) | tensor(s, dtype=bool)
  call: torch.nonzero(x, as_tuple=bool() | nothing)

argwhere:
  forms: function | method
  let: *sparse
  call: torch.argwhere(x)

nonzero_static:
  forms: function | method
  let: *sparse
  call: torch.nonzero_static(x, size=int(0, 12), fill_value=int(-2, 2) | nothing)

unravel_index:
  dtypes: int64 | int32
  let:
    s: shape(1, 4, min_size=1)
  call: torch.unravel_index(tensor(shape(0, 3), low=0, high=prod(s) - 1), s)

select:
  forms: function | method
  let: &one_slice
    free: shape(1, 5)
    dim: axis(free)
    s: replace(free, dim, size(1))
    x: tensor(s)
    index: int(-s[dim], s[dim] - 1)
  call: torch.select(x, dim, index)

select_scatter:
  forms: function | method
  let: *one_slice
  call: torch.select_scatter(x, tensor(drop(s, dim), dtype=dtype), dim, index)

window:
  ops: [torch.narrow, torch.narrow_copy]
  forms: function | method
  let:
    s: shape(1, 5)
    dim: axis(s)
    first: int(0, s[dim])
    length: int(0, s[dim] - first)
    start: first | first - s[dim] if first < s[dim] else first
  call: op(tensor(s), dim, start, length)

slice_copy:
  let: &one_range
    s: shape(1, 4)
    x: tensor(s)
    dim: axis(s) | nothing
    n: s[default(dim, 0)]
    start: int(0, n) | nothing
    end: int(default(start, 0), n + 1) | nothing
    step: int(1, 3) | nothing
    count: len(range(default(start, 0), min(default(end, n), n), default(step, 1)))
  call: torch.slice_copy(x, dim=dim, start=start, end=end, step=step)

slice_scatter:
  forms: function | method
  let: *one_range
  call: torch.slice_scatter(x, tensor(replace(s, default(dim, 0), count), dtype=dtype),
          dim=dim, start=start, end=end, step=step)

diagonal_scatter:
  forms: function | method
  let:
    s: shape(2, 4)
    x: tensor(s)
    dims: axes(s, min=2, max=2)
    offset: int(-2, 2) | nothing
    shift: default(offset, 0)
    count: max(0, min(s[dims[0]] + min(shift, 0), s[dims[1]] - max(shift, 0)))
    src: tensor(drop(s, dims) + [count], dtype=dtype)
  call: torch.diagonal_scatter(x, src, offset=offset, dim1=dims[0], dim2=dims[1])

as_strided_scatter:
  forms: function | method
  let:
    rows: int(1, 4)
    columns: int(1, 4)
    step: int(1, 2)
    stride: ([columns * step + int(0, 2), step])
    offset: int(0, 3) | nothing
    x: tensor([default(offset, 0) + rows * stride[0]])
    src: tensor([rows, columns], dtype=dtype)
  call: torch.as_strided_scatter(x.clone(), src, [rows, columns], stride, storage_offset=offset)

fill_diagonal:
  let:
    x: tensor(shape(2, 2) | [size(0, 6)] * 3)
  call: x.fill_diagonal_(int(0, 3), wrap=bool() | nothing)
