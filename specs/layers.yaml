# Linear layers, embeddings and dropout.

linear:
  let: &linear
    in_features: size()
    out_features: size()
    x: tensor(shape(0, 3) + [in_features])
  call: F.linear(x, tensor([out_features, in_features], dtype=dtype),
          bias=tensor([out_features], dtype=dtype) | nothing)

linear_module:
  let: *linear
  call: nn.Linear(in_features, out_features, bias=bool() | nothing)(x)

bilinear:
  let: &bilinear
    batch: ([size()] | shape(0, 3))
    in1_features: size(1, 9)
    in2_features: size(1, 9)
    out_features: size(1, 9)
    x1: tensor(batch + [in1_features])
    x2: tensor(batch + [in2_features], dtype=dtype)
  call: F.bilinear(x1, x2, tensor([out_features, in1_features, in2_features], dtype=dtype),
          bias=tensor([out_features], dtype=dtype) | nothing)

bilinear_module:
  let: *bilinear
  call: nn.Bilinear(in1_features, in2_features, out_features, bias=bool() | nothing)(x1, x2)

identity_module:
  call: nn.Identity(int(0, 64) | nothing)(tensor(shape(0, 5)))

flatten_module:
  let:
    s: shape(0, 5)
    rank: max(1, len(s))
    first: int(0, rank - 1)
    last: int(first, rank - 1)
    start_dim: first | first - rank | (nothing if first == 1 else first)
    end_dim: last | last - rank | nothing
  call: nn.Flatten(start_dim=start_dim, end_dim=end_dim)(tensor(s))

unflatten_module:
  let:
    s: shape(1, 4)
    dim: axis(s)
    parts: shape(1, 3)
    sizes: parts | (replace(parts, axis(parts), -1) if prod(parts) else parts)
  call: nn.Unflatten(dim, sizes | tuple(sizes))(tensor(replace(s, dim, prod(parts))))

embedding:
  let: &table
    rows: size(1, 12, large=65536)
    width: size(1, 9, large=4096)
    index_dtype: int64 | int32
    padding_idx: nothing | nothing | int(-rows, rows - 1)
    max_norm: nothing | nothing | (float(0.5, 3) if dtype in floats else nothing)
    norm_type: (nothing | 2.0 | 1.0 | float(1, 4)) if max_norm else nothing
    indices: tensor(shape(0, 3), dtype=index_dtype, low=0, high=rows - 1)
  call: F.embedding(indices, tensor([rows, width], dtype=dtype, grad=dtype in floats),
          padding_idx=padding_idx, max_norm=max_norm, norm_type=norm_type,
          scale_grad_by_freq=bool() | nothing, sparse=False | nothing)

embedding_module:
  dtypes: floats
  let: *table
  call: nn.Embedding(rows, width, padding_idx=padding_idx, max_norm=max_norm, norm_type=norm_type,
          scale_grad_by_freq=bool() | nothing, sparse=False | nothing)(indices)

embedding_bag:
  let: &bags
    <<: *table
    mode: nothing | "sum" | "mean" | "max"
    flat: bool()
    count: size(1, 9)
    bags: tensor([count] if flat else [size(1, 4), count], dtype=index_dtype, low=0, high=rows - 1)
    include_last_offset: (bool() | nothing) if flat else nothing
    starts: ([0] + sorted(repeat(int(0, 3), int(0, count))) + ([count] if include_last_offset else []))
    per_sample_weights: (tensor(bags.shape, dtype=dtype) | nothing) if mode == "sum" else nothing
    scale_grad_by_freq: nothing if mode == "max" else (bool() | nothing)
  call: F.embedding_bag(bags, tensor([rows, width], dtype=dtype),
          offsets=torch.tensor(starts, dtype=index_dtype) if flat else nothing, max_norm=max_norm,
          norm_type=norm_type, scale_grad_by_freq=scale_grad_by_freq, mode=mode,
          sparse=False | nothing, per_sample_weights=per_sample_weights,
          include_last_offset=include_last_offset, padding_idx=padding_idx)

embedding_bag_module:
  dtypes: floats
  let: *bags
  call: nn.EmbeddingBag(rows, width, max_norm=max_norm, norm_type=norm_type,
          scale_grad_by_freq=scale_grad_by_freq, mode=mode, sparse=False | nothing,
          include_last_offset=include_last_offset, padding_idx=padding_idx)(bags,
          offsets=torch.tensor(starts, dtype=index_dtype) if flat else nothing,
          per_sample_weights=per_sample_weights)

one_hot:
  let:
    classes: size(1, 12)
    s: shape(0, 3)
    num_classes: (classes | -1 | nothing) if prod(s) else classes
  call: F.one_hot(tensor(s, low=0, high=classes - 1), num_classes=num_classes)

# Dropout is compared exactly where nothing is left to chance, and by property elsewhere. An input
# is bounded away from 0 so that a dropped element shows, and sometimes large enough for a share to.
dropout:
  ops: [F.dropout, F.dropout1d, F.dropout2d, F.dropout3d]
  dtypes: floats
  let:
    n: 0 if op == F.dropout else 1 if op == F.dropout1d else 2 if op == F.dropout2d else 3
    training: nothing | bool()
    <<: &dropped
      p: nothing | float(0.05, 0.95) | float(0.05, 0.95) | (0.0 | 1.0)
      small: shape(0, 4) if n == 0 else shape(n + (2 if n == 2 else int(1, 2)), n + 2)
      s: small | small | [48, 48] + repeat(n, int(1, 2) if n < 2 else 1)
    random: default(training, True) and p not in [0, 1]
    x: tensor(s, low=0.5, high=2, grad=not random)
  call: op(x, p=p, training=training, inplace=nothing if random else (bool() | nothing))
  check: random_mask(x, drop=default(p, 0.5), shared_axes=n) if random else nothing

dropout_module:
  ops: [nn.Dropout, nn.Dropout1d, nn.Dropout2d, nn.Dropout3d]
  dtypes: floats
  train: bool()
  let:
    n: 0 if op == nn.Dropout else 1 if op == nn.Dropout1d else 2 if op == nn.Dropout2d else 3
    <<: *dropped
    random: train and p not in [0, 1]
    x: tensor(s, low=0.5, high=2, grad=not random)
  call: op(p=p, inplace=nothing if random else (bool() | nothing))(x)
  check: random_mask(x, drop=default(p, 0.5), shared_axes=n) if random else nothing

alpha_dropout:
  ops: [F.alpha_dropout, F.feature_alpha_dropout]
  dtypes: floats
  let:
    n: 0 if op == F.alpha_dropout else 2
    training: nothing | bool() | True
    <<: *dropped
    random: training and p not in [0, 1]
    x: tensor(s, low=0.5, high=2, grad=not random)
  call: op(x, p=p, training=training, inplace=nothing if random else (False | nothing))
  check: alpha_mask(x, drop=default(p, 0.5), shared_axes=n) if random else nothing

alpha_dropout_module:
  ops: [nn.AlphaDropout, nn.FeatureAlphaDropout]
  dtypes: floats
  train: bool()
  let:
    n: 0 if op == nn.AlphaDropout else 2
    <<: *dropped
    random: train and p not in [0, 1]
    x: tensor(s, low=0.5, high=2, grad=not random)
  call: op(p=p, inplace=False | nothing)(x)
  check: alpha_mask(x, drop=default(p, 0.5), shared_axes=n) if random else nothing
