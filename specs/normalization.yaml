# Normalization. Statistics over a batch or an instance need more than one value to a channel.

batch_norm:
  let:
    <<: &channels
      channels: size(1, 5, large=4096)
      eps: nothing | 1e-3 | float(1e-6, 0.5)
      weight: tensor([channels], dtype=dtype) | nothing
      bias: tensor([channels], dtype=dtype) | nothing
    <<: &statistics
      mean: tensor([channels], dtype=dtype, grad=False)
      variance: tensor([channels], dtype=dtype, low=0.01, high=4, grad=False)
    training: bool() | nothing
    tracked: True | True | (not training)
    rest: shape(0, 3)
    x: tensor([size(2 if training and prod(rest) == 1 else 0), channels] + rest)
  call: F.batch_norm(x, mean if tracked else None, variance if tracked else None, weight=weight,
          bias=bias, training=training, momentum=float(0, 1) | nothing, eps=eps)

batch_norm_module:
  ops: [nn.BatchNorm1d, nn.BatchNorm2d, nn.BatchNorm3d]
  train: bool()
  let:
    n: int(0, 1) if op == nn.BatchNorm1d else 2 if op == nn.BatchNorm2d else 3
    channels: size(1, 5, large=4096)
    rest: shape(n, n, min_size=1)
    x: tensor([size(2 if prod(rest) == 1 else 0, 6, large=4096), channels] + rest)
  call: op(channels, eps=nothing | 1e-3 | float(1e-6, 0.5),
          momentum=nothing | 0.5 | float(0, 1) | None, affine=bool() | nothing,
          track_running_stats=bool() | nothing, bias=bool() | nothing)(x)

native_batch_norm:
  let:
    <<: [*channels, *statistics]
    x: tensor([size(2, 6, large=4096), channels] + shape(0, 3, min_size=1))
  # The statistics that it saves for the gradient are defined in training only.
  call: torch.native_batch_norm(x, default(weight, None), default(bias, None), mean, variance,
          True, float(0, 1), default(eps, 1e-5))

instance_norm:
  let:
    <<: [*channels, *statistics]
    use_input_stats: nothing | bool()
    tracked: True if use_input_stats is False else (False | False | True)
    x: tensor([size(1, 4), channels] + shape(0, 2, min_size=1) + [size(2)])
  call: F.instance_norm(x, running_mean=mean if tracked else nothing,
          running_var=variance if tracked else nothing, weight=weight, bias=bias,
          use_input_stats=use_input_stats, momentum=float(0, 1) | nothing, eps=eps)

instance_norm_module:
  ops: [nn.InstanceNorm1d, nn.InstanceNorm2d, nn.InstanceNorm3d]
  train: bool()
  let:
    n: 1 if op == nn.InstanceNorm1d else 2 if op == nn.InstanceNorm2d else 3
    channels: size(1, 5, large=4096)
    batch: ([size(1, 4)] | [size(1, 4)] | [])
    x: tensor(batch + [channels] + shape(n - 1, n - 1, min_size=1) + [size(2)])
  call: op(channels, eps=nothing | 1e-3 | float(1e-6, 0.5), momentum=float(0, 1) | nothing,
          affine=bool() | nothing, track_running_stats=bool() | nothing, bias=bool() | nothing)(x)

group_norm:
  let: &grouped
    num_groups: int(1, 4)
    rest: shape(0, 3, min_size=1)
    channels: num_groups * int(2 if prod(rest) == 1 else 1, 3)
    eps: nothing | 1e-3 | float(1e-6, 0.5)
    x: tensor([size(max=4), channels] + rest)
    weight: tensor([channels], dtype=dtype) | nothing
    bias: tensor([channels], dtype=dtype) | nothing
  call: F.group_norm(x, num_groups, weight=weight, bias=bias, eps=eps)

group_norm_module:
  let: *grouped
  call: nn.GroupNorm(num_groups, channels, eps=eps, affine=bool() | nothing,
          bias=bool() | nothing)(x)

native_group_norm:
  let: *grouped
  call: torch.native_group_norm(x.contiguous(), default(weight, None), default(bias, None),
          x.shape[0], channels, prod(rest), num_groups, default(eps, 1e-5))

layer_norm:
  let: &trailing
    normalized_shape: shape(1, 3, min_size=1)
    eps: nothing | 1e-3 | float(1e-6, 0.5)
    x: tensor(shape(0, 2) + normalized_shape)
    weight: tensor(normalized_shape, dtype=dtype) | nothing
    bias: tensor(normalized_shape, dtype=dtype) | nothing
  call: F.layer_norm(x, normalized_shape, weight=weight, bias=bias, eps=eps)

layer_norm_module:
  let: *trailing
  call: nn.LayerNorm(normalized_shape | x.shape[-1], eps=eps, elementwise_affine=bool() | nothing,
          bias=bool() | nothing)(x)

native_layer_norm:
  let: *trailing
  call: torch.native_layer_norm(x, normalized_shape, default(weight, None), default(bias, None),
          default(eps, 1e-5))

rms_norm:
  let: *trailing
  call: F.rms_norm(x, normalized_shape, weight=weight, eps=eps)

rms_norm_module:
  let: *trailing
  call: nn.RMSNorm(normalized_shape | x.shape[-1], eps=eps, elementwise_affine=bool() | nothing)(x)

local_response_norm:
  dtypes: floats
  let: &local
    x: tensor([size(max=4), size(1, 9)] + shape(1, 1 if dtype in halves else 3, min_size=1))
    neighbours: int(1, 6)
    alpha: float(0.01, 2) | nothing
    beta: float(0.1, 2) | nothing
    k: float(0.5, 3) | nothing
  call: F.local_response_norm(x, neighbours, alpha=alpha, beta=beta, k=k)

local_response_norm_module:
  dtypes: floats
  let: *local
  call: nn.LocalResponseNorm(neighbours, alpha=alpha, beta=beta, k=k)(x)

normalize:
  let:
    s: shape(0, 4)
    dim: axis(s) | (nothing if len(s) > 1 else axis(s))
    p: nothing | 2 | 1 | 3 | float(0.5, 4) | (inf if prod(s) else 2)
  call: F.normalize(tensor(s), p=p, dim=dim, eps=nothing | 1e-6 | float(0.1, 2))
