# Views, copies, joins and splits.

reshape:
  forms: function | method
  let: &reshaped
    s: shape(0, 5)
    x: tensor(s)
    exact: factors(s, max_rank=5)
    sizes: exact | replace(exact, axis(exact), -1) if prod(s) else exact
  call: torch.reshape(x, sizes)

view:
  let: *reshaped
  call: x.contiguous().view(sizes)

view_copy:
  let: *reshaped
  call: torch.view_copy(x, sizes)

shaped_as:
  ops: [Tensor.view_as, Tensor.reshape_as]
  let:
    s: shape(0, 5)
    x: tensor(s)
  call: op(x.contiguous() if op == Tensor.view_as else x, tensor(factors(s), grad=False))

view_bits:
  dtypes: float32 | int32 | float64 | int64
  backward: false
  let:
    x: tensor([size(1)])
  call: x.clone().view((int32 if dtype in [float32, int32] else int64) | uint8)

# Growing a tensor would expose memory that nothing has set.
resize:
  ops: [Tensor.resize_, Tensor.resize_as_]
  backward: false
  let:
    n: size()
    x: tensor([n])
    sizes: factors([n | int(0, n)])
  call: op(x.clone(), sizes if op == Tensor.resize_ else tensor(sizes, dtype=dtype))

flatten:
  forms: function | method
  let:
    s: shape(0, 5)
    rank: max(len(s), 1)
    first: int(0, rank - 1)
    last: int(first, rank - 1)
  call: torch.flatten(tensor(s), start_dim=first | first - rank | nothing,
          end_dim=last | last - rank | nothing)

unflatten:
  forms: function | method
  let:
    s: shape(1, 4)
    dim: axis(s)
    exact: factors([s[dim]], max_rank=3) or [1]
    sizes: exact | replace(exact, axis(exact), -1) if s[dim] else exact
  call: torch.unflatten(tensor(s), dim, sizes)

whole:
  ops: [torch.ravel, torch.detach]
  forms: function | method
  call: op(tensor(shape(0, 5)))

alias_copy:
  call: torch.alias_copy(tensor(shape(0, 5)))

clone:
  forms: function | method
  let: &formatted
    s: shape(0, 5)
    layout: torch.contiguous_format | nothing | (torch.channels_last if len(s) == 4
      else torch.channels_last_3d if len(s) == 5 else nothing)
  call: torch.clone(tensor(s), memory_format=layout)

contiguous:
  let: *formatted
  call: tensor(s).contiguous(memory_format=layout)

detach_in_a_graph:
  let:
    x: tensor(shape(0, 3))
  call: torch.stack([x.detach(), x])

squeeze:
  forms: function | method | inplace
  let: &squeezable
    s: ([n | 1 for n in shape(0, 5)])
    dim: axis(s) | axes(s) | nothing
  call: torch.squeeze(tensor(s), dim=dim)

squeeze_copy:
  let: *squeezable
  call: torch.squeeze_copy(tensor(s), dim=dim)

unsqueeze:
  forms: function | method | inplace
  let: &new_axis
    s: shape(0, 5)
    dim: axis(s + [1])
  call: torch.unsqueeze(tensor(s), dim)

unsqueeze_copy:
  let: *new_axis
  call: torch.unsqueeze_copy(tensor(s), dim)

at_least:
  ops: [torch.atleast_1d, torch.atleast_2d, torch.atleast_3d]
  call: op(*repeat(int(1, 3), tensor(shape(0, 4))))

permute:
  forms: function | method
  let: &permuted
    s: shape(0, 6)
    dims: ([d | d - len(s) for d in permutation(len(s))])
  call: torch.permute(tensor(s), dims)

permute_copy:
  let: *permuted
  call: torch.permute_copy(tensor(s), dims)

transpose:
  forms: function | method | inplace
  let: &two_axes
    s: shape(0, 5)
    dim0: axis(s)
    dim1: axis(s)
  call: torch.transpose(tensor(s), dim0, dim1)

swap:
  ops: [torch.swapaxes, torch.swapdims, torch.transpose_copy]
  let: *two_axes
  call: op(tensor(s), dim0, dim1)

move:
  ops: [torch.movedim, torch.moveaxis]
  forms: function | method
  let:
    s: shape(1, 5)
    source: axis(s) | axes(s)
    count: len(s) - len(drop(s, source))
    destination: axis(s) if source in range(-5, 5) else axes(s, min=count, max=count)
  call: op(tensor(s), source, destination)

t:
  forms: function | method | inplace
  call: torch.t(tensor(shape(0, 2)))

t_copy:
  call: torch.t_copy(tensor(shape(0, 2)))

attribute_T:
  call: tensor(shape(2, 2) | shape(1, 4)).T

attribute_mT:
  call: tensor(shape(2, 5)).mT

attribute_H:
  call: tensor(shape(2, 2)).H

attribute_mH:
  call: tensor(shape(2, 5)).mH

adjoint:
  forms: function | method
  call: torch.adjoint(tensor(shape(2, 5)))

stretch:
  ops: [Tensor.expand, torch.broadcast_to, torch.expand_copy]
  let:
    s: shape(0, 6)
    x: tensor(broadcast(s))
    added: len(s) - x.ndim
    sizes: s | s[:added] + [n | -1 for n in s[added:]]
  call: op(x, sizes)

expand_as:
  let:
    s: shape(0, 6)
    x: tensor(broadcast(s))
  call: x.expand_as(tensor(s, grad=False))

broadcast_tensors:
  let:
    s: shape(0, 6)
  call: torch.broadcast_tensors(*repeat(int(1, 3), tensor(broadcast(s))))

broadcast_shapes:
  dtypes: float32
  let:
    s: shape(0, 6)
  call: torch.broadcast_shapes(*repeat(int(1, 3), broadcast(s)))

repeat:
  let:
    s: shape(0, 3)
    repeats: repeat(len(s) + int(0, 2), int(1, 3) | int(0, 2))
  call: tensor(s).repeat(repeats)

tile:
  forms: function | method
  let:
    dims: repeat(int(1, 4), int(1, 3) | int(0, 2))
  call: torch.tile(tensor(shape(0, 4)), dims)

repeat_interleave:
  forms: function | method
  let:
    s: shape(0, 4)
    dim: axis(s) | nothing if s else nothing
    n: prod(s) if dim is nothing else s[dim]
    x: tensor(s)
    repeats: int(0, 3) | tensor([n] | [n] | [1], dtype=int64 | int32, low=0, high=3)
  call: torch.repeat_interleave(x, repeats, dim=dim)

join:
  ops: [torch.cat, torch.concat, torch.concatenate]
  let:
    s: shape(1, 5)
    dim: axis(s) | nothing
    xs: repeat(int(1, 4), tensor(replace(s, default(dim, 0), size())))
  call: op(xs, dim=dim)

stack:
  let:
    s: shape(0, 4)
  call: torch.stack(repeat(int(1, 4), tensor(s)), dim=axis(s + [1]) | nothing)

pile:
  ops: [torch.hstack, torch.vstack, torch.row_stack, torch.dstack, torch.column_stack]
  let:
    s: shape(0, 4)
    dim: 2 if op == torch.dstack else 1 if op in [torch.hstack, torch.column_stack] else 0
    is_free: len(s) > max(dim, 1)
  call: op(repeat(int(1, 3), tensor(replace(s, dim, size()) if is_free else s)))

split:
  forms: function | method
  let: &splittable
    s: shape(1, 4)
    x: tensor(s)
    dim: axis(s) | nothing
    n: s[default(dim, 0)]
    length: int(max(1, n // 8), n + 1)
    lengths: partition(n, int(1, 4))
  call: torch.split(x, length | lengths, dim=dim)

unsafe_split:
  forms: function | method
  let: *splittable
  call: torch.unsafe_split(x, length, dim=dim)

split_by_sizes:
  ops: [torch.split_with_sizes, torch.split_with_sizes_copy]
  let: *splittable
  call: op(x, lengths, dim=dim)

chunks:
  ops: [torch.chunk, torch.unsafe_chunk]
  forms: function | method
  let:
    free: shape(1, 4)
    dim: axis(free) | nothing
    chunks: int(1, 4)
    s: replace(free, default(dim, 0), chunks * size(0, 16)) | free
  call: op(tensor(s), chunks, dim=dim)

tensor_split:
  forms: function | method
  let:
    s: shape(1, 4)
    dim: axis(s) | nothing
    sections: int(1, 5) | sorted(repeat(int(1, 3), int(0, s[default(dim, 0)] + 1)))
  call: torch.tensor_split(tensor(s), sections, dim=dim)

split_axis:
  ops: [torch.hsplit, torch.vsplit, torch.dsplit]
  forms: function | method
  let:
    free: shape(1 if op == torch.hsplit else 2 if op == torch.vsplit else 3, 4)
    dim: min(len(free) - 1, 1 if op == torch.hsplit else 0 if op == torch.vsplit else 2)
    pieces: int(1, 3)
    n: pieces * size(0, 16)
    sections: pieces | sorted(repeat(pieces, int(0, n)))
  call: op(tensor(replace(free, dim, n)), sections)

unbind:
  forms: function | method
  let: &short_axis
    free: shape(1, 4)
    dim: axis(free) | nothing
    s: replace(free, default(dim, 0), size(0, 9))
  call: torch.unbind(tensor(s), dim=dim)

unbind_copy:
  let: *short_axis
  call: torch.unbind_copy(tensor(s), dim=dim)

flip:
  forms: function | method
  let:
    s: shape(0, 5)
  call: torch.flip(tensor(s), dims=axes(s))

mirror:
  ops: [torch.fliplr, torch.flipud]
  forms: function | method
  call: op(tensor(shape(2 if op == torch.fliplr else 1, 4)))

roll:
  forms: function | method
  let:
    s: shape(0, 4)
    dims: axes(s) | nothing if s else nothing
    shifts: int(-9, 9) if dims is nothing else repeat(len(dims), int(-9, 9))
  call: torch.roll(tensor(s), shifts, dims=dims)

rot90:
  forms: function | method
  let:
    s: shape(2, 4)
  call: torch.rot90(tensor(s), k=int(-5, 5) | nothing, dims=axes(s, min=2, max=2) | nothing)

diag:
  forms: function | method
  call: torch.diag(tensor([size(0, 33)] | shape(2, 2)), diagonal=int(-4, 4) | nothing)

diagflat:
  forms: function | method
  call: torch.diagflat(tensor(repeat(int(0, 3), size(0, 4))), offset=int(-3, 3) | nothing)

diag_embed:
  forms: function | method
  let:
    s: shape(0, 2) + [size(0, 9)]
    dims: axes(s + [1], min=2, max=2) | [nothing, nothing]
  call: torch.diag_embed(tensor(s), offset=int(-3, 3) | nothing, dim1=dims[0], dim2=dims[1])

diagonal:
  forms: function | method
  let: &diagonal
    s: shape(2, 5)
    dims: axes(s, min=2, max=2) | [nothing, nothing]
  call: torch.diagonal(tensor(s), offset=int(-4, 4) | nothing, dim1=dims[0], dim2=dims[1])

diagonal_copy:
  let: *diagonal
  call: torch.diagonal_copy(tensor(s), offset=int(-4, 4) | nothing, dim1=dims[0], dim2=dims[1])

triangle:
  ops: [torch.tril, torch.triu]
  forms: function | method | inplace
  call: op(tensor(shape(2, 4)), diagonal=int(-4, 4) | nothing)

block_diag:
  call: torch.block_diag(*repeat(int(1, 4), tensor(repeat(int(0, 2), size(0, 9)))))

meshgrid:
  let:
    xs: repeat(int(1, 4), tensor([] if int(0, 9) == 9 else [size(0, 9)], dtype=dtype))
  call: torch.meshgrid(*xs, indexing="ij" | "xy" | nothing)

cartesian_prod:
  call: torch.cartesian_prod(*repeat(int(1, 3), tensor([size(0, 9)], dtype=dtype)))

combinations:
  call: torch.combinations(tensor([size(0, 8)]), r=int(0, 3) | nothing,
          with_replacement=bool() | nothing)

windows:
  ops: [Tensor.unfold, torch.unfold_copy]
  let:
    s: shape(1, 4)
    dimension: axis(s)
    length: int(min(s[dimension], 1), min(s[dimension], 8))
    step: int(1, 4)
  call: op(tensor(s), dimension, length, step)

# Strides address the storage, so the input is a fresh copy, whose layout is known.
strided:
  ops: [torch.as_strided, torch.as_strided_copy]
  let:
    sizes: repeat(int(1, 3), size(0, 5))
    stride: ([int(1, 5) | int(0, 2) for n in sizes])
    offset: int(0, 3) | nothing
    reach: sum([max(sizes[i] - 1, 0) * stride[i] for i in range(len(sizes))])
    x: tensor([default(offset, 0) + reach + int(1, 3)])
  call: op(x.clone(), sizes, stride, storage_offset=offset)

# A write through a view must reach its base, and the gradient must follow.
write_through:
  ops: [torch.transpose, torch.narrow, torch.diagonal, torch.unsqueeze, torch.squeeze]
  dtypes: floats | int64 | int32
  let:
    s: shape(2, 4, min_size=1)
    x: tensor(s)
    dims: axes(s, min=2, max=2)
    arguments: dims if op == torch.transpose else [0] + dims if op == torch.diagonal
      else [dims[0], 0, int(1, s[dims[0]])] if op == torch.narrow else dims[:1]
  call:
    view: op(x, *arguments)
    written: view.add_(tensor([], dtype=dtype))
    y: x.clone()

write_through_subscript:
  dtypes: floats | int64 | int32
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    parts: ([slice(None) | slice(int(0, n - 1), None, int(1, 2)) | int(-n, n - 1) for n in s])
  call:
    view: x[tuple(parts)]
    written: view.add_(tensor([], dtype=dtype))
    y: x.clone()

read_through_view:
  dtypes: floats | int64 | int32
  let:
    n: size(1)
    x: tensor([n])
  call:
    base: x.clone()
    view: base.view(factors([n]))
    written: base.add_(tensor([], dtype=dtype))
    y: view.clone()

concatenate_along_an_axis:
  cases: 60
  let:
    s: shape(1, 4)
    along: axis(s)
  call: torch.concatenate(repeat(int(1, 3), tensor(replace(s, along, size()), dtype=dtype)), axis=along)
