# Where Paddle has several APIs for one op, the translation uses one. These specs call the others.
# `call` says in torch's words what each should compute.

paddle_unstack:
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    dim: axis(s)
  call: torch.unbind(x, dim)
  targets:
    paddle: paddle.unstack(x, axis=dim)

paddle_slice:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: int(0, len(s) - 1)
    start: int(-s[dim], s[dim])
    stop: int(-s[dim], s[dim] + 1)
    step: int(1, 3)
    window: ([slice(None)] * dim + [slice(start, stop, step)])
  call: x[tuple(window)]
  targets:
    paddle: paddle.strided_slice(x, [dim], [start], [stop], [step]) if step > 1 or bool()
        else paddle.slice(x, [dim], [start], [stop])

paddle_crop:
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    kept: ([int(1, n) for n in s])
    corner: ([int(0, s[i] - kept[i]) for i in range(len(s))])
  call: x[tuple([slice(corner[i], corner[i] + kept[i]) for i in range(len(s))])]
  targets:
    paddle: paddle.crop(x, shape=kept, offsets=corner)

paddle_gather_nd:
  let:
    indexed: shape(1, 3, min_size=1)
    x: tensor(indexed + shape(0, 2))
    index: tensor(shape(1, 2) + [len(indexed)], dtype=int64 | int32, low=0, high=min(indexed) - 1)
  call: x[tuple([index[..., i] for i in range(len(indexed))])]
  targets:
    paddle: paddle.gather_nd(x, index)

paddle_index_sample:
  let:
    rows: size()
    columns: size(1)
    x: tensor([rows, columns])
    index: tensor([rows, size()], dtype=int64, low=0, high=columns - 1)
  call: torch.gather(x, 1, index)
  targets:
    paddle: paddle.index_sample(x, index)

paddle_scatter_nd_add:
  let:
    s: shape(1, 3, min_size=1)
    x: tensor(s)
    n: size()
    index: tensor([n, 1], dtype=int64, low=0, high=s[0] - 1)
    updates: tensor(replace(s, 0, n), dtype=dtype)
  call: torch.index_add(x, 0, index.flatten(), updates)
  targets:
    paddle: paddle.scatter_nd_add(x, index, updates)

paddle_add_n:
  dtypes: [floats, complex, int64, int32]
  let:
    s: shape(0, 4)
    xs: repeat(int(1, 4), tensor(s, dtype=dtype))
  call: torch.stack(xs).sum(0, dtype=dtype)
  targets:
    paddle: paddle.add_n(xs)

paddle_scale:
  dtypes: floats
  let:
    x: tensor(shape(0, 4))
    k: float(-3, 3)
    bias: float(-3, 3)
    is_after: bool()
  call: x * k + bias if is_after else (x + bias) * k
  targets:
    paddle: paddle.scale(x, scale=k, bias=bias, bias_after_scale=is_after)

paddle_reduce_as:
  dtypes: floats
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    to: broadcast(s)
  call: x.sum_to_size(to)
  targets:
    paddle: paddle.reduce_as(x, paddle.zeros(to, dtype=dtype))

paddle_swish:
  let:
    x: tensor(shape(0, 4))
  call: F.silu(x)
  targets:
    paddle: paddle.nn.functional.swish(x)

paddle_swiglu:
  let:
    s: shape(1, 4)
    x: tensor(s)
    gate: tensor(s, dtype=dtype)
  call: F.silu(x) * gate
  targets:
    paddle: paddle.nn.functional.swiglu(x, gate)

paddle_square_error_cost:
  dtypes: floats
  let:
    s: shape(0, 4)
    x: tensor(s)
    target: tensor(s, dtype=dtype)
  call: F.mse_loss(x, target, reduction="none")
  targets:
    paddle: paddle.nn.functional.square_error_cost(x, target)
