# Pointwise functions of one tensor.

unary:
  ops: [torch.abs, torch.absolute, torch.neg, torch.negative, torch.sign, torch.sgn,
        torch.square, torch.sqrt, torch.rsqrt, torch.reciprocal,
        torch.exp, torch.exp2, torch.expm1, torch.log, torch.log2, torch.log10, torch.log1p,
        torch.sin, torch.cos, torch.tan, torch.asin, torch.acos, torch.atan,
        torch.arcsin, torch.arccos, torch.arctan, torch.deg2rad, torch.rad2deg,
        torch.sinh, torch.cosh, torch.tanh, torch.asinh, torch.acosh, torch.atanh,
        torch.arcsinh, torch.arccosh, torch.arctanh, torch.sigmoid,
        torch.ceil, torch.floor, torch.trunc, torch.fix, torch.frac]
  forms: function | method | inplace
  call: op(tensor(shape(0, 5)))

round:
  forms: function | method | inplace
  let:
    decimals: int(-2, 3) | nothing if dtype in floats else nothing
  call: torch.round(tensor(shape(0, 5)), decimals=decimals)

positive:
  forms: function | method
  call: torch.positive(tensor(shape(0, 5)))

predicate:
  ops: [torch.isfinite, torch.isinf, torch.isnan, torch.isneginf, torch.isposinf, torch.isreal,
        torch.signbit]
  forms: function | method
  call: op(tensor(shape(0, 5)))

nan_to_num:
  forms: function | method | inplace
  call: torch.nan_to_num(tensor(shape(0, 5)), nan=float(-9, 9) | nothing,
          posinf=float(-9, 9) | nothing, neginf=float(-9, 9) | nothing)

logit:
  forms: function | method | inplace
  let:
    s: shape(0, 5)
  call: torch.logit(tensor(s) | tensor(s, low=0, high=1), eps=1e-6 | float(0, 0.5) | nothing)

# The exponent of NaN and infinity is unspecified, and the bound leaves only those out.
frexp:
  forms: function | method
  call: torch.frexp(tensor(shape(0, 5), low=-1e308))

complex_part:
  ops: [torch.angle, torch.conj, torch.conj_physical, torch.resolve_conj, torch.resolve_neg]
  forms: function | method
  call: op(tensor(shape(0, 5)))

real:
  let:
    x: tensor(shape(0, 5))
  call: torch.real(x) | x.real

imag:
  let:
    x: tensor(shape(0, 5))
  call: torch.imag(x) | x.imag
