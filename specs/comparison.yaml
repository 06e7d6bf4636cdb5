# Comparisons and logical functions, which broadcast.

compare:
  ops: [torch.eq, torch.ne, torch.lt, torch.le, torch.gt, torch.ge,
        torch.not_equal, torch.less, torch.less_equal, torch.greater, torch.greater_equal]
  forms: function | method | inplace
  let: &operands
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    number: int(0 if dtype == uint8 else -2, 2) | 0.5 | float(-2, 2)
    other: tensor(broadcast(s)) | number | x
  call: op(x, other)

operator_equality:
  let: *operands
  call: (x == other) | (x != other)

operator_order:
  let: *operands
  call: (x < other) | (x <= other) | (x > other) | (x >= other)

equal:
  forms: function | method
  let:
    s: shape(0, 8)
    x: tensor(s)
    other: tensor(s) | x | tensor(broadcast(s))
  call: torch.equal(x, other)

close:
  ops: [torch.isclose, torch.allclose]
  forms: function | method
  let:
    s: shape(0, 8)
    x: tensor(s | broadcast(s))
    other: tensor(x.shape | broadcast(s), dtype=dtype) | x
  call: op(x, other, rtol=0.0 | 0.5 | float(0, 2) | nothing, atol=0.0 | 1.0 | float(0, 4) | nothing,
          equal_nan=bool() | nothing)

logical:
  ops: [torch.logical_and, torch.logical_or, torch.logical_xor]
  forms: function | method | inplace
  let:
    s: shape(0, 8)
  call: op(tensor(s if form == inplace else broadcast(s)), tensor(broadcast(s)))

logical_not:
  forms: function | method | inplace
  call: torch.logical_not(tensor(shape(0, 5)))
