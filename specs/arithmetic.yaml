# Pointwise functions of two or three operands, which broadcast, and Python's operators.

add:
  ops: [torch.add, torch.sub, torch.subtract]
  forms: function | method | inplace
  let:
    <<: &operands
      s: shape(0, 8)
      x: tensor(s if form == inplace else broadcast(s))
      # An integer tensor cannot hold a fractional result in place.
      fractional: dtype in floats or dtype in complex
      whole: int(0 if dtype == uint8 else -3, 3) if dtype != bool else bool()
      number: whole | float(-3, 3) if fractional or form != inplace else whole
      other: tensor(broadcast(s)) | number
    alpha: (int(-2, 2) | float(-2, 2) if fractional else int(0, 3)) | nothing
  call: op(x, other, alpha=alpha)

rsub:
  let: *operands
  call: torch.rsub(x, other, alpha=int(0, 3) | nothing)

scale:
  ops: [torch.mul, torch.multiply, torch.true_divide, torch.copysign]
  forms: function | method | inplace
  let: *operands
  call: op(x, other)

div:
  ops: [torch.div, torch.divide]
  forms: function | method | inplace
  let: *operands
  call: op(x, other, rounding_mode=None | nothing)

floor_divide:
  forms: function | method | inplace
  backward: false
  let: &division
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    whole: int(1, 4) if dtype == uint8 else int(1, 4) | int(-4, -1)
    number: whole | float(-3, 3) if dtype in floats or form != inplace else whole
    other: tensor(broadcast(s), nonzero=dtype not in floats) | number
  call: torch.floor_divide(x, other)

div_rounded:
  forms: function | method | inplace
  let: *division
  call: torch.div(x, other, rounding_mode="trunc" | "floor")

modulo:
  ops: [torch.fmod, torch.remainder]
  forms: function | method | inplace
  let: *division
  call: op(x, other)

# An integer power that overflows is undefined: `most` is the highest power of 9 that fits.
pow:
  forms: function | method | inplace
  let: &power
    s: shape(0, 8)
    exact: dtype in integers or dtype == bool
    most: 19 if dtype == int64 else 9 if dtype == int32 else 4 if dtype == int16 else 2
    base_shape: s if form == inplace else broadcast(s)
    x: tensor(base_shape, low=-9, high=9) if exact else tensor(base_shape)
    powers: tensor(broadcast(s), dtype=dtype, low=-2, high=most) if exact else tensor(broadcast(s))
    number: int(0, most) if exact else int(-3, 4) | 0.5 | -0.5 | float(-3, 3)
    exponent: powers | number
  call: torch.pow(x, exponent)

pow_of_number:
  let:
    <<: *power
    base: int(0, 9) | float(0, 4)
  call: torch.pow(base, powers) | base ** powers

operator_pow:
  let: *power
  call: x ** (exponent | float(-3, 3))

float_power:
  forms: function | method
  let: *operands
  call: torch.float_power(x, other)

binary:
  ops: [torch.atan2, torch.arctan2, torch.hypot, torch.gcd, torch.lcm]
  forms: function | method | inplace
  let: &tensors
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    y: tensor(broadcast(s))
  call: op(x, y)

binary_step:
  ops: [torch.heaviside, torch.nextafter]
  forms: function | method | inplace
  backward: false
  let: *tensors
  call: op(x, y)

pairwise:
  ops: [torch.maximum, torch.minimum, torch.fmax, torch.fmin, torch.logaddexp, torch.logaddexp2]
  forms: function | method
  let: *tensors
  call: op(x, y)

ldexp:
  forms: function | method | inplace
  let:
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    exponent: tensor(broadcast(s), dtype=int32 | int64, low=-160, high=160) | tensor(broadcast(s))
  call: torch.ldexp(x, exponent)

to_complex:
  ops: [torch.complex, torch.polar]
  dtypes: float32 | float64
  let:
    s: shape(0, 8)
    x: tensor(broadcast(s), low=0 if op == torch.polar else None)
  call: op(x, tensor(broadcast(s), dtype=dtype))

clamp:
  ops: [torch.clamp, torch.clip]
  forms: function | method | inplace
  let:
    <<: &bounds
      s: shape(0, 8)
      x: tensor(s if form == inplace else broadcast(s))
      bounds: ("numbers" | "tensors")
      fractional: dtype in floats or form != inplace
      least: 0 if dtype == uint8 else -3
      low: tensor(broadcast(s) | []) if bounds == "tensors"
        else int(least, 1) | float(-2, 0.5) if fractional else int(least, 1)
      high: tensor(broadcast(s) | []) if bounds == "tensors"
        else int(0, 3) | float(0, 2) if fractional else int(0, 3)
    sides: ("both" | "min" | "max")
  call: op(x, min=nothing if sides == "max" else low, max=nothing if sides == "min" else high)

clamp_one_side:
  ops: [torch.clamp_min, torch.clamp_max]
  forms: function | method | inplace
  let: *bounds
  call: op(x, low if op == torch.clamp_min else high)

lerp:
  forms: function | method | inplace
  let:
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    end: tensor(broadcast(s), dtype=dtype)
    weight: float(-1, 2) | 0 | 1 | tensor(broadcast(s), dtype=dtype)
  call: torch.lerp(x, end, weight)

fused:
  ops: [torch.addcmul, torch.addcdiv]
  forms: function | method | inplace
  let:
    <<: *tensors
    value: (int(0, 3) if dtype in integers else float(-3, 3)) | nothing
  call: op(x, y, tensor(broadcast(s)), value=value)

where:
  forms: function | method
  let:
    <<: *operands
    condition: tensor(broadcast(s), dtype=bool)
    chosen: x | whole if form == function else x
  call: torch.where(condition, chosen, other)

where_indices:
  call: torch.where(tensor(shape(1, 4)))

bitwise:
  ops: [torch.bitwise_and, torch.bitwise_or, torch.bitwise_xor]
  forms: function | method | inplace
  let:
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    other: tensor(broadcast(s)) | (bool() if dtype == bool else int(0, 127))
  call: op(x, other)

bitwise_not:
  forms: function | method | inplace
  call: torch.bitwise_not(tensor(shape(0, 5)))

shift:
  ops: [torch.bitwise_left_shift, torch.bitwise_right_shift]
  forms: function | method | inplace
  dtypes: integers
  let:
    s: shape(0, 8)
    x: tensor(s if form == inplace else broadcast(s))
    most: 63 if dtype == int64 else 31 if dtype == int32 else 15 if dtype == int16 else 7
    bits: tensor(broadcast(s), dtype=dtype, low=0, high=most) | int(0, most)
  call: op(x, bits)

# With the number on the left, Python calls the reflected method, such as `__radd__`.
operator_add:
  let: &sides
    s: shape(0, 8)
    operands: ("tensors" | "number on the right" | "number on the left")
    whole: int(1, 4) if dtype in [uint8, bool] else int(-3, 4)
    number: whole | float(-3, 3)
    a: number if operands == "number on the left" else tensor(broadcast(s))
    b: number if operands == "number on the right" else tensor(broadcast(s))
  call: a + b

operator_sub:
  let: *sides
  call: a - b

operator_mul:
  let: *sides
  call: a * b

operator_div:
  let: *sides
  call: a / b

operator_mod:
  let: &quotient
    <<: *sides
    whole: int(1, 4) if dtype == uint8 else int(1, 4) | int(-4, -1)
    b: number if operands == "number on the right"
      else tensor(broadcast(s), nonzero=dtype not in floats)
  call: a % b

operator_floordiv:
  backward: false
  let: *quotient
  call: a // b

operator_and:
  let: &masks
    <<: *sides
    number: bool() if dtype == bool else int(0, 127)
  call: a & b

operator_xor:
  let: *masks
  call: a ^ b

operator_neg:
  call: -tensor(shape(0, 5))

operator_invert:
  call: ~tensor(shape(0, 5))
