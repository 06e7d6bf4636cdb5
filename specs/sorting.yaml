# Sorting, selection by rank, and searching. Only a stable sort fixes the order of ties.

sort:
  forms: function | method
  let: &sortable
    s: shape(0, 4)
    dim: axis(s) | nothing
    stable: bool() | nothing
    x: tensor(s)
  call: torch.sort(x, dim=dim, descending=bool() | nothing, stable=stable)
  check: nothing if stable else selects(x, default(dim, -1))

argsort:
  forms: function | method
  let: *sortable
  call: torch.argsort(x, dim=dim, descending=bool() | nothing, stable=stable)
  check: nothing if stable else orders(x, default(dim, -1))

msort:
  forms: function | method
  call: torch.msort(tensor(shape(0, 4)))

topk:
  forms: function | method
  let:
    s: shape(0, 4)
    dim: axis(s) | nothing
    n: s[default(dim, -1)] if s else 1
    k: int(min(n, 1), n) | int(0, n) if s else 1
    ordered: bool() | nothing
    x: tensor(s)
  call: torch.topk(x, k, dim=dim, largest=bool() | nothing, sorted=ordered)
  check: selects(x, default(dim, -1), ordered=default(ordered, True))

kthvalue:
  forms: function | method
  let:
    free: shape(0, 4)
    dim: axis(free) | nothing
    n: size(1) if free else 1
    k: int(1, n)
    x: tensor(replace(free, default(dim, -1), n))
  call: torch.kthvalue(x, k, dim=dim, keepdim=bool() | nothing)
  check: selects(x, default(dim, -1))

distinct:
  ops: [torch.unique, torch.unique_consecutive]
  forms: function | method
  backward: false
  let:
    s: shape(0, 3)
    x: tensor(s) | tensor(s, low=0, high=2)
  call: op(x, return_inverse=bool() | nothing, return_counts=bool() | nothing)

# Slices that hold NaN have no order.
distinct_slices:
  ops: [torch.unique, torch.unique_consecutive]
  forms: function | method
  backward: false
  let:
    s: shape(1, 3, min_size=1)
    x: tensor(s, low=0, high=1) | tensor(s, low=-100, high=100)
  call: op(x, dim=axis(s), return_inverse=bool() | nothing, return_counts=bool() | nothing)

searchsorted:
  let:
    batch: shape(0, 2)
    sequence: sorted_tensor(batch + [size()])
    values: tensor(batch + [size()]) if batch else tensor(shape(0, 3)) | int(0, 3)
    side: ("left" | "right" | nothing)
  call: torch.searchsorted(sequence, values, side=side, out_int32=bool() | nothing,
          right=bool() | nothing if side is nothing else nothing)

searchsorted_with_sorter:
  let:
    batch: shape(0, 2)
    sequence: tensor(batch + [size()], low=-100, high=100)
  call:
    sorter: torch.argsort(sequence, stable=True)
    y: torch.searchsorted(sequence, tensor(batch + [size()]), sorter=sorter, right=bool() | nothing)

bucketize:
  let:
    boundaries: sorted_tensor([size()])
    values: tensor(shape(0, 4)) | tensor(shape(0, 4)) | int(0, 3)
  call: torch.bucketize(values, boundaries, out_int32=bool() | nothing, right=bool() | nothing)

isin:
  let:
    elements: tensor(shape(0, 3))
    tests: tensor(shape(0, 2)) | tensor([int(20, 60)]) | int(0, 3)
  call: torch.isin(elements, tests, invert=bool() | nothing)

isin_of_distinct:
  dtypes: int64
  let:
    elements: unique_indices([size(0, 40)], 60)
    tests: unique_indices([size(0, 40)], 60)
  call: torch.isin(elements, tests, assume_unique=True, invert=bool() | nothing)
