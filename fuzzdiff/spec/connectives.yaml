# What joins the calls of a program: the things that compilers rewrite. A program binds these
# tensors to its earlier results where they fit. The first word of a name is its group.

view.slice:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: int(0, len(s) - 1)
    start: int(0, s[dim] - 1)
    part: slice(start, int(start + 1, s[dim]), None | None | 2) | start
  call: x[tuple([slice(None)] * dim + [part])]
view.reorder:
  let:
    s: shape(2, 4)
    x: tensor(s)
  call: x.permute(permutation(len(s))) | x.transpose(axis(s), axis(s))
view.reshape:
  let:
    s: shape(0, 4)
    x: tensor(s)
    to: factors(s)
  call: x.view(to) | x.reshape(to) | x.flatten() | x.unsqueeze(axis(s)) | x.expand([2] + s)
view.windows:
  let:
    s: shape(1, 3)
    x: tensor(s)
    dim: axis(s)
    n: int(1, s[dim])
  call: x.unfold(dim, n, int(1, 4)) | x.split(n, dim)[-1] | x.diagonal(0, 0, -1)

copy.rearranged:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: axis(s)
  call: x.clone() | x.contiguous() | x.flip([dim]) | x.roll(int(1, 3), dim)
copy.joined:
  let:
    s: shape(1, 3)
    x: tensor(s)
    z: tensor(s, dtype=dtype)
  call: torch.cat([x, z], axis(s)) | torch.stack([x, z])
copy.cast:
  let:
    x: tensor(shape(0, 4))
  call: x.to(float32 | float64 | float16 | bfloat16 | int64 | int32 | bool)

write.scalar:
  let:
    x: tensor(shape(0, 4))
    k: float(-3, 3) if dtype in floats else int(-3, 3)
  call: x.add_(k) | x.mul_(k) | x.fill_(k) | x.relu_()
write.tensor:
  let:
    s: shape(0, 4)
    x: tensor(s)
    z: tensor(s, dtype=dtype)
  call: x.add_(z) | x.mul_(z) | x.copy_(z)
write.slice:
  let:
    s: shape(1, 4)
    x: tensor(s)
    n: int(1, s[0])
    to: int(0, s[0] - n)
    start: int(0, s[0] - n)
    z: tensor(replace(s, 0, n), dtype=dtype)
  call: assign(x[to:to + n], z | x[start:start + n].clone() | x[start:start + n] * 2)

arithmetic.scalar:
  let:
    x: tensor(shape(0, 4))
    k: float(-3, 3) | int(-1, 2)
  call: x + k | x * k | k - x | x / (k or 2) | x ** int(0, 3)
arithmetic.tensor:
  let:
    s: shape(0, 4)
    x: tensor(s)
    z: tensor(s | broadcast(s))
  call: x + z | x * z | x - z | torch.where(x > z, x, z)
arithmetic.reduction:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: axis(s)
  call: x.sum(dim, keepdim=bool()) | x.mean(dim, keepdim=bool())

constant.filled:
  let:
    s: shape(0, 4)
  call: >-
    torch.full(s, int(-2, 3), dtype=dtype) | torch.ones(s, dtype=dtype) | torch.zeros(s, dtype=dtype)
    | torch.arange(prod(s), dtype=dtype).reshape(s)

fused.attention:
  dtypes: floats
  let:
    n: int(2, 4)
    s: ([size(), n | int(1, 4), n, n | int(1, 8)])
    q: tensor(s)
    order: ([0, 1, 3, 2] | permutation(4))
    transposed: ([s[0], s[1], s[3], s[2]])
    k: tensor([transposed[sum([i for i in range(4) if order[i] == a])] for a in range(4)], dtype=dtype)
    v: tensor(s, dtype=dtype)
    scale: float(0.25, 2)
  call:
    scores: torch.matmul(q, k.permute(order))
    scaled: scores * scale | scores / scale
    y: torch.matmul(scaled.softmax(-1 | axis(s)), v)
fused.linear:
  dtypes: floats
  let:
    s: shape(2, 3)
    x: tensor(s)
    n: size()
    w: tensor([s[-1], n], dtype=dtype)
    b: tensor([n] | broadcast(replace(s, -1, n)))
  call: x @ w + b | b + x @ w | torch.add(x @ w, b, alpha=float(-2, 2)) | x @ w - b
fused.convolution:
  dtypes: floats
  train: bool()
  let:
    channels: size(1, 8)
    out: int(1, 4)
    x: tensor([size(2, 4), channels, size(3, 9), size(3, 9)])
    conv: nn.Conv2d(channels, out, int(1, 3), bias=bool())
    norm: nn.BatchNorm2d(out, affine=bool())
  call: norm(conv(x))

# Layers as people write them out, and as fusers look for them. Each `twist` but 0 changes one thing,
# so that the pattern nearly matches. Equal sizes let a wrong axis go unnoticed by the shapes.
fused.layer_norm:
  dtypes: floats
  let: &layer
    n: size(2, 17)
    s: ([n, n] | [size(), n] | [n, n, n] | [size(), size(), n])
    x: tensor(s)
    twist: 0 | 1 | 2 | 3 | 4 | 5
    dim: axis(s) if twist == 1 else -1
    keeps: twist != 2
    eps: float(0.001, 0.5)
    w: tensor(broadcast(s) if twist == 3 else [n], dtype=dtype)
    b: tensor([n], dtype=dtype)
  call:
    centred: x - x.mean(dim, keepdim=keeps)
    spread: centred.pow(4 if twist == 4 else 2).mean(dim, keepdim=keeps)
    root: spread.sqrt() + eps if twist == 5 else (spread + eps).sqrt()
    y: centred / root * w + b
fused.rms_norm:
  dtypes: floats
  let: *layer
  call:
    spread: x.pow(4 if twist == 4 else 2).mean(dim, keepdim=keeps)
    scale: 1 / (spread.sqrt() + eps) if twist == 5 else (spread + eps).rsqrt()
    y: x * scale * w | w * (x * scale)
fused.softmax:
  dtypes: floats
  let: *layer
  call:
    shifted: x - (x.amin(dim, keepdim=True) if twist == 3 else x.amax(dim, keepdim=keeps))
    powers: (x if twist == 4 else shifted).exp()
    total: powers.sum(axis(s) if twist == 5 else dim, keepdim=keeps)
    y: powers / total | shifted - total.log()
fused.gelu:
  dtypes: floats
  let:
    s: shape(1, 3)
    x: tensor(s)
    twist: 0 | 1 | 2 | 3 | 4
    other: tensor(s, dtype=dtype) if twist == 1 else x
    half: float(0.25, 1) if twist == 2 else 0.5
    k: float(0.5, 1.5) if twist == 3 else 1
    one: float(0, 2) if twist == 4 else 1
  call: >-
    other * half * (one + (x / (k * 1.4142135623730951)).erf())
    | half * other * (one + (0.7978845608028654 * (x + k * 0.044715 * x.pow(3))).tanh())
    | other * (x * (1.702 | k)).sigmoid()
fused.masked_attention:
  dtypes: floats
  let:
    n: int(2, 4)
    s: ([size(), n | int(1, 4), n, n | int(1, 8)])
    q: tensor(s)
    k: tensor(s, dtype=dtype)
    v: tensor(s, dtype=dtype)
    to: broadcast(replace(s, -1, n))
  call:
    scores: q @ k.transpose(-2, -1) / (s[-1] ** 0.5 | float(0.5, 2))
    masked: scores + tensor(to, dtype=dtype) | scores.masked_fill(tensor(to, dtype=bool), -100 | float(-2, 2))
    y: masked.softmax(-1 | -1 | -2) @ v

write.indexed:
  let:
    s: shape(1, 3)
    x: tensor(s)
    n: int(1, s[0])
    rows: unique_indices([n], s[0])
    z: tensor(replace(s, 0, n), dtype=dtype)
  call: >-
    x.index_put_((rows,), z, accumulate=bool()) | x.index_copy_(0, rows, z) | assign(x[rows], int(-2, 2))
    | assign(x[torch.arange(n)], z)
write.foreach:
  ops: [torch._foreach_add_, torch._foreach_sub_, torch._foreach_mul_]
  let:
    s: shape(0, 4)
    x: tensor(s)
    z: tensor(s, dtype=dtype)
  call:
    done: op([x], [z])
    y: x.view_as(x)
arithmetic.foreach:
  let:
    s: shape(0, 4)
    x: tensor(s)
    z: tensor(s, dtype=dtype)
  call: >-
    torch.stack(torch._foreach_add([x, z], [z, x], alpha=int(1, 3)) | torch._foreach_mul([x, z], int(-2, 3))
    | torch._foreach_addcmul([x, z], [z, x], [x, x]) | torch._foreach_abs([x, z]))

# To a compiler, a size may be a symbol.
sizes.as_numbers:
  let:
    s: shape(1, 4)
    x: tensor(s)
    dim: axis(s)
  call:
    n: x.size(dim) | x.numel()
    y: >-
      x * n | x / n | x + n // 2 | x ** (n % 3) | x.roll(n // 2 + 1, dim) | x.sum() + torch.arange(n)
      | torch.full([2, n], n) | x.flatten().narrow(0, n // 2, n - n // 2)
