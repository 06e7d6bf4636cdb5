# New tensors, and casts between dtypes.

filled:
  ops: [torch.zeros, torch.ones]
  let:
    s: shape(0, 5)
  call: op(*([s] | (s or [s])), dtype=dtype | nothing)

filled_like:
  ops: [torch.zeros_like, torch.ones_like]
  let:
    x: tensor(shape(0, 5))
    result_type: &any_type nothing | pick(floats) | pick(integers) | bool | pick(complex)
  call: op(x, dtype=result_type)

new_filled:
  ops: [Tensor.new_zeros, Tensor.new_ones]
  let:
    x: tensor(shape(0, 2))
    s: shape(0, 4)
    result_type: *any_type
  call: op(x, s, dtype=result_type)

full:
  let:
    s: shape(0, 4)
    fill_value: &fill_value (int(0, 100) | bool() | (
      float(-9, 9) | inf | -inf | nan | -0.0 if dtype in floats
      else float(-9, 9) + 2j if dtype in complex
      else int(-2**62, 2**62) if dtype == int64
      else float(0, 100)))
  call: torch.full(s, fill_value, dtype=dtype | nothing)

full_like:
  let:
    x: tensor(shape(0, 4))
    fill_value: *fill_value
  call: torch.full_like(x, fill_value, dtype=nothing | (complex128 if dtype in complex else float64))

new_full:
  let:
    x: tensor(shape(0, 2))
    s: shape(0, 4)
    fill_value: *fill_value
  call: x.new_full(s, fill_value, dtype=nothing | (complex128 if dtype in complex else float64))

scalar_tensor:
  let:
    value: *fill_value
  call: torch.scalar_tensor(value, dtype=dtype if dtype in complex else dtype | nothing)

empty:
  let:
    s: shape(0, 4)
  call: torch.empty(*([s] | (s or [s])), dtype=dtype | nothing)
  check: any_values()

empty_like:
  let:
    x: tensor(shape(0, 4))
    result_type: *any_type
  call: torch.empty_like(x, dtype=result_type)
  check: any_values()

new_empty:
  let:
    x: tensor(shape(0, 2))
    s: shape(0, 4)
    result_type: *any_type
  call: x.new_empty(s, dtype=result_type)
  check: any_values()

empty_with_layout:
  let:
    x: tensor([1])
    s: shape(0, 4)
    stride: ([prod(s[:i]) for i in range(len(s))])
  call: (torch.empty_strided(s, stride, dtype=dtype) | x.new_empty_strided(s, stride)
    | torch.empty_permuted(s, permutation(len(s)), dtype=dtype))
  check: any_values()

arange:
  dtypes: integers | floats
  let:
    start: int(0, 20) if dtype == uint8 else int(-20, 20)
    step: nothing | int(1, 5) | (1 if dtype == uint8 else int(-5, -1))
    end: start + int(0, 60) * (1 if default(step, 1) > 0 else -1)
    bounds: ([abs(end)] | [start, end] if step is nothing else [start, end, step])
  call: torch.arange(*bounds, dtype=dtype | nothing)

# The end lies between two points, so that rounding cannot change the length.
arange_fractional:
  dtypes: floats
  let:
    start: 0.0 | float(-20, 20)
    step: 0.5 | float(0.1, 3) | float(-3, -0.1)
    end: start + step * (size() + 0.5)
  call: torch.arange(start, end, step, dtype=dtype | nothing)

# An integer result is defined only where every point is whole.
linspace:
  dtypes: floats | integers | complex
  let:
    steps: size(max=33)
    start: int(0, 20) if dtype in integers else float(-20, 20) | int(-20, 20)
    end: start + int(0, 3) * max(steps - 1, 0) if dtype in integers else float(-20, 20) | start
  call: torch.linspace(start, end, steps, dtype=dtype | nothing)

logspace:
  dtypes: floats | complex
  let:
    start: float(-3, 3) | int(-3, 3)
    end: float(-3, 3) | int(-3, 3)
    steps: size()
  call: torch.logspace(start, end, steps, base=nothing | 2.0 | float(0.2, 10), dtype=dtype | nothing)

eye:
  let:
    n: size()
    m: nothing | size()
  call: torch.eye(n, m, dtype=dtype | nothing)

triangle_indices:
  ops: [torch.tril_indices, torch.triu_indices]
  dtypes: int64 | int32
  let:
    row: size(max=17)
    col: size(max=17)
  call: op(row, col, offset=nothing | int(-9, 9), dtype=nothing | dtype)

# A float outside the range of an integer dtype has no defined cast.
to:
  let: &cast
    result_type: pick(floats) | pick(integers) | bool | pick(complex)
    s: shape(0, 4)
    x: (tensor(s, low=0 if result_type == uint8 else -127, high=127)
      if result_type in integers and (dtype in floats or dtype in complex) else tensor(s))
    other: tensor([1], dtype=result_type)
  call: x.to(result_type) | x.to(dtype=result_type, copy=nothing | bool()) | x.to(other)

type_as:
  let: *cast
  call: x.type_as(other)

cast_to_integer:
  ops: [Tensor.long, Tensor.int, Tensor.short, Tensor.char, Tensor.byte]
  let:
    s: shape(0, 4)
    limit: 60000 if op in [Tensor.long, Tensor.int] else 127
    x: (tensor(s, low=0 if op == Tensor.byte else -limit, high=limit)
      if dtype in floats or dtype in complex else tensor(s))
  call: op(x)

cast_to:
  ops: [Tensor.float, Tensor.double, Tensor.half, Tensor.bfloat16, Tensor.bool, Tensor.cfloat, Tensor.cdouble]
  let:
    x: tensor(shape(0, 4))
  call: op(x)

complex_as_pairs:
  dtypes: complex
  let:
    x: tensor(shape(0, 3))
  call:
    pairs: torch.view_as_real(x)
    y: torch.view_as_complex(pairs)

overwrite:
  let:
    x: tensor(shape(0, 4))
    value: *fill_value
  call: x.fill_(value) | x.zero_()

in_a_memory_format:
  ops: [torch.zeros_like, torch.ones_like, Tensor.float, Tensor.int, Tensor.long, Tensor.bool]
  dtypes: [floats, int64, int32]
  cases: 60
  let: &formatted
    s: shape(4, 4) | shape(0, 5)
    x: tensor(s, low=-100, high=100)
    format: torch.preserve_format | torch.contiguous_format | (torch.channels_last if len(s) == 4 else nothing)
  call: op(x, memory_format=format)

full_like_in_a_memory_format:
  dtypes: [floats, int64, int32]
  cases: 60
  let: *formatted
  call: torch.full_like(x, int(0, 3), memory_format=format)

empty_like_in_a_memory_format:
  dtypes: [floats, int64, int32]
  cases: 60
  let: *formatted
  call: torch.empty_like(x, memory_format=format)
  check: any_values()
