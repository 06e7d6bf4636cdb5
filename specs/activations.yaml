# Activations, as functions and as modules.

activation:
  ops: [F.relu, F.relu6, F.selu, F.silu, F.mish, F.hardsigmoid, F.hardswish]
  call: op(tensor(shape(0, 5)), inplace=bool() | nothing)

activation_module:
  ops: [nn.ReLU, nn.ReLU6, nn.SELU, nn.SiLU, nn.Mish, nn.Hardsigmoid, nn.Hardswish]
  call: op(inplace=bool() | nothing)(tensor(shape(0, 5)))

plain_activation:
  ops: [F.logsigmoid, F.softsign, F.tanhshrink, F.sigmoid, F.tanh]
  call: op(tensor(shape(0, 5)))

plain_activation_module:
  ops: [nn.Sigmoid, nn.Tanh, nn.LogSigmoid, nn.Softsign, nn.Tanhshrink]
  call: op()(tensor(shape(0, 5)))

relu:
  forms: function | method | inplace
  call: torch.relu(tensor(shape(0, 5)))

exponential_unit:
  ops: [F.elu, F.celu]
  let: &exponential
    alpha: float(0.1, 3) | nothing
    x: tensor(shape(0, 5))
  call: op(x, alpha=alpha, inplace=bool() | nothing)

exponential_unit_module:
  ops: [nn.ELU, nn.CELU]
  let: *exponential
  call: op(alpha=alpha, inplace=bool() | nothing)(x)

# torch cannot differentiate a negative slope in place.
leaky_relu:
  let: &leaky
    overwrite: bool() | nothing
    negative_slope: float(0 if overwrite else -1, 2) | nothing
    x: tensor(shape(0, 5))
  call: F.leaky_relu(x, negative_slope=negative_slope, inplace=overwrite)

leaky_relu_module:
  let: *leaky
  call: nn.LeakyReLU(negative_slope=negative_slope, inplace=overwrite)(x)

gelu:
  call: F.gelu(tensor(shape(0, 5)), approximate="none" | "tanh" | nothing)

gelu_module:
  call: nn.GELU(approximate="none" | "tanh" | nothing)(tensor(shape(0, 5)))

softplus:
  let: &softplus
    beta: 2 | float(0.1, 4) | nothing
    threshold: int(1, 30) | float(0, 5) | nothing
    x: tensor(shape(0, 5))
  call: F.softplus(x, beta=beta, threshold=threshold)

softplus_module:
  let: *softplus
  call: nn.Softplus(beta=beta, threshold=threshold)(x)

hardtanh:
  let: &hardtanh
    min_val: (float(-3, 0.5) if dtype in floats else 0) | (0 if dtype == uint8 else nothing)
    max_val: (float(0.75, 3) if dtype in floats else int(1, 5)) | nothing
    x: tensor(shape(0, 5))
  call: F.hardtanh(x, min_val=min_val, max_val=max_val, inplace=bool() | nothing)

hardtanh_module:
  let: *hardtanh
  call: nn.Hardtanh(min_val=min_val, max_val=max_val, inplace=bool() | nothing)(x)

shrink:
  ops: [F.hardshrink, F.softshrink]
  call: op(tensor(shape(0, 5)), lambd=1.0 | 0.0 | float(0, 2) | nothing)

shrink_module:
  ops: [nn.Hardshrink, nn.Softshrink]
  call: op(lambd=1.0 | 0.0 | float(0, 2) | nothing)(tensor(shape(0, 5)))

threshold:
  let: &threshold
    threshold: int(0, 2) | float(-2, 2) if dtype in floats else int(0, 2)
    value: int(0, 9) | float(-9, 9) if dtype in floats else int(0, 9)
    x: tensor(shape(0, 5))
  call: F.threshold(x, threshold, value, inplace=bool() | nothing)

threshold_module:
  let: *threshold
  call: nn.Threshold(threshold, value, inplace=bool() | nothing)(x)

prelu:
  let:
    <<: &channels
      s: shape(0, 5)
      channels: 1 | max(1, s[1]) if len(s) > 1 else 1
      x: tensor(s if channels == 1 else replace(s, 1, channels))
    weight: tensor([channels] | [], dtype=dtype)
  call: F.prelu(x, weight)

prelu_module:
  let: *channels
  call: nn.PReLU(num_parameters=channels | nothing, init=float(-1, 1) | nothing)(x)

rrelu:
  let: &slopes
    lower: float(0.01, 0.3) | nothing
    upper: float(0.3, 1) | nothing
    x: tensor(shape(0, 5))
  call: F.rrelu(x, lower=lower, upper=upper, training=False | nothing, inplace=bool() | nothing)

rrelu_module:
  train: false
  let: *slopes
  call: nn.RReLU(lower=lower, upper=upper, inplace=bool() | nothing)(x)

rrelu_training:
  train: true
  backward: false
  let:
    <<: *slopes
    x: tensor(shape(0, 4) | [1024], low=-4, high=4)
  call: F.rrelu(x, lower=lower, upper=upper, training=True) | nn.RReLU(lower=lower, upper=upper)(x)
  check: random_slopes(x, default(lower, 1 / 8), default(upper, 1 / 3))

glu:
  let: &halves
    s: shape(1, 5)
    dim: axis(s) | nothing
    x: tensor(replace(s, default(dim, -1), 2 * s[default(dim, -1)]))
  call: F.glu(x, dim=dim)

glu_module:
  let: *halves
  call: nn.GLU(dim=dim)(x)

softmax:
  ops: [torch.softmax, torch.log_softmax]
  forms: function | method
  let: &softmax
    s: shape(0, 5)
    dim: axis(s)
    x: tensor(s)
    result: float32 | float64 | nothing if dtype in floats else float32 | float64
  call: op(x, dim, dtype=result)

special_softmax:
  ops: [special.softmax, special.log_softmax]
  dtypes: floats
  let: *softmax
  call: op(x, dim, dtype=result)

functional_softmax:
  ops: [F.softmax, F.log_softmax, F.softmin]
  dtypes: floats
  let: *softmax
  call: op(x, dim=dim | nothing, dtype=result)

softmax_module:
  ops: [nn.Softmax, nn.LogSoftmax, nn.Softmin]
  let:
    s: shape(0, 5)
  call: op(dim=axis(s) | nothing)(tensor(s))

softmax2d:
  call: nn.Softmax2d()(tensor(shape(3, 4)))

gumbel_softmax:
  backward: false
  dtypes: float32 | float64
  let:
    s: shape(1, 4, min_size=1)
    dim: axis(s) | nothing
    hard: bool() | nothing
  call: F.gumbel_softmax(tensor(s, low=-9, high=9), tau=float(0.1, 4) | nothing, hard=hard, dim=dim)
  check: on_simplex(default(dim, -1), one_hot=default(hard, False))
