# Matrix and tensor products.

matmul:
  forms: function | method
  let: &matmul_operands
    k: size()
    batch: shape(0, 3)
    left: ([size(), k] | (broadcast(batch) + [size(max=9), k]) | [k])
    right: ([k, size()] | (broadcast(batch) + [k, size(max=9)]) | [k])
    x: tensor(left)
    y: tensor(right, dtype=dtype)
  call: torch.matmul(x, y)

matmul_operator:
  let: *matmul_operands
  call: (x @ y) | linalg.matmul(x, y)

mm:
  forms: function | method
  let:
    k: size()
    x: tensor([size(), k])
    y: tensor([k, size()], dtype=dtype)
  call: torch.mm(x, y)

bmm:
  forms: function | method
  let:
    b: size(max=5, large=256)
    k: size()
    x: tensor([b, size(), k])
    y: tensor([b, k, size()], dtype=dtype)
  call: torch.bmm(x, y)

mv:
  forms: function | method
  let:
    k: size()
    x: tensor([size(), k])
    vec: tensor([k], dtype=dtype)
  call: torch.mv(x, vec)

vector_product:
  ops: [torch.dot, torch.vdot]
  forms: function | method
  let:
    n: size()
    x: tensor([n])
    y: tensor([n], dtype=dtype)
  call: op(x, y)

vecdot:
  let:
    s: shape(1, 4)
    dim: int(-len(s), -1) | int(0, len(s) - 1) | nothing
    other: (replace([n | 1 for n in s], default(dim, -1), s[default(dim, -1)]))
    x: tensor(s)
    y: tensor(s | other, dtype=dtype)
  call: linalg.vecdot(x, y, dim=dim)

addmm:
  forms: function | method | inplace
  let:
    <<: &scales
      beta: nothing | 0 | 1 | (float(-2, 2) if dtype in floats or dtype in complex else int(0, 3))
      alpha: nothing | 0 | 1 | (float(-2, 2) if dtype in floats or dtype in complex else int(0, 3))
      # Whether alpha=0 hides a NaN in the product is left to BLAS.
      low: -9 if alpha == 0 else None
      high: 9 if alpha == 0 else None
      n: size()
      m: size()
      k: size()
    x: tensor([n, m] if form == inplace else [n, m] | broadcast([n, m]))
    mat1: tensor([n, k], dtype=dtype, low=low, high=high)
    mat2: tensor([k, m], dtype=dtype, low=low, high=high)
  call: torch.addmm(x, mat1, mat2, beta=beta, alpha=alpha)

add_batched_product:
  ops: [torch.baddbmm, torch.addbmm]
  forms: function | method | inplace
  let:
    <<: *scales
    b: size(max=4)
    s: ([b, n, m] if op == torch.baddbmm else [n, m])
    x: tensor(s if form == inplace else s | broadcast(s))
    batch1: tensor([b, n, k], dtype=dtype, low=low, high=high)
    batch2: tensor([b, k, m], dtype=dtype, low=low, high=high)
  call: op(x, batch1, batch2, beta=beta, alpha=alpha)

addmv:
  forms: function | method | inplace
  let:
    <<: *scales
    x: tensor([n] if form == inplace else [n] | broadcast([n]))
    mat: tensor([n, k], dtype=dtype, low=low, high=high)
    vec: tensor([k], dtype=dtype, low=low, high=high)
  call: torch.addmv(x, mat, vec, beta=beta, alpha=alpha)

addr:
  forms: function | method | inplace
  let:
    <<: *scales
    x: tensor([n, m] if form == inplace else [n, m] | broadcast([n, m]))
    vec1: tensor([n], dtype=dtype, low=low, high=high)
    vec2: tensor([m], dtype=dtype, low=low, high=high)
  call: torch.addr(x, vec1, vec2, beta=beta, alpha=alpha)

inner:
  forms: function | method
  let:
    k: size()
    x: tensor([k] | (shape(1, 2) + [k]) | [])
    y: tensor([k] | (shape(1, 2) + [k]) | [], dtype=dtype)
  call: torch.inner(x, y)

outer:
  forms: function | method
  let:
    x: tensor([size()])
    y: tensor([size()])
  call: torch.outer(x, y) | torch.ger(x, y)

kron:
  forms: function | method
  let:
    x: tensor(repeat(int(0, 3), size(max=4)))
    y: tensor(repeat(int(0, 3), size(max=4)))
  call: torch.kron(x, y)

tensordot:
  let:
    dims: int(0, 3) | nothing
    shared: repeat(default(dims, 2), size(max=5))
    x: tensor(repeat(int(0, 2), size(max=5)) + shared)
    y: tensor(shared + repeat(int(0, 2), size(max=5)), dtype=dtype)
  call: torch.tensordot(x, y, dims=dims)

tensordot_axes:
  let:
    s: repeat(int(1, 4), size(max=5))
    left: axes(s)
    unordered: ([s[i] for i in left] + repeat(int(0, 2), size(max=5)))
    order: permutation(len(unordered))
    right: ([j for i in range(len(left)) for j in range(len(order)) if order[j] == i])
    x: tensor(s)
    y: tensor([unordered[i] for i in order], dtype=dtype)
  call: torch.tensordot(x, y, dims=[left, right])

einsum:
  let:
    i: size(max=6, large=1024)
    j: size(max=6, large=1024)
    k: size(max=6, large=1024)
    b: size(max=4)
    rest: repeat(int(0, 2), size(max=3))
    problem: (["ij,jk->ik", [i, j], [j, k]] | ["ij,jk", [i, j], [j, k]] | ["ij->ji", [i, j]]
      | ["ji", [j, i]] | ["ij->", [i, j]] | ["ijk->j", [i, j, k]] | ["ii", [i, i]]
      | ["ii->i", [i, i]] | ["iji->j", [i, j, i]] | ["i,i", [i], [i]] | ["i,j->ij", [i], [j]]
      | ["ij,ij->ij", [i, j], [i, j]] | ["ij,ij->i", [i, j], [i, 1]] | ["ij,k->i", [i, j], [k]]
      | [",ij->ij", [], [i, j]] | ["iij,jk->ki", [i, i, j], [j, k]]
      | ["bij,bjk->bik", [b, i, j], [b, j, k]] | ["bij, bkj -> kbi", [b, i, j], [b, k, j]]
      | ["...ij->...ji", rest + [i, j]] | ["...ii->...i", rest + [i, i]]
      | ["i...j,j->...i", [i] + rest + [j], [j]]
      | ["...ij,...jk->...ik", rest + [i, j], broadcast(rest) + [j, k]]
      | ["bi,kij,bj->bk", [b, i], [k, i, j], [b, j]] | ["ij,jk,kb", [i, j], [j, k], [k, b]])
    equation: problem[0]
    operands: ([tensor(s, dtype=dtype) for s in problem[1:]])
  call: torch.einsum(equation, *operands)

multi_dot:
  let:
    n: repeat(int(3, 6), size(max=7))
    first: tensor(n[:2] | [n[1]])
    middle: ([tensor(n[i:i + 2], dtype=dtype) for i in range(1, len(n) - 2)])
    last: tensor(n[-2:] | [n[-2]], dtype=dtype)
  call: linalg.multi_dot([first] + middle + [last])

cross:
  forms: function | method
  let:
    base: shape(1, 4)
    along: axis(base)
    s: replace(base, along, 3)
    x: tensor(s)
    y: tensor(s, dtype=dtype)
  call: torch.cross(x, y, dim=along | nothing)

linalg_cross:
  let:
    base: shape(1, 4)
    dim: nothing | axis(base)
    x: tensor(replace(base, default(dim, -1), 3))
    y: tensor(replace(base | [n | 1 for n in base], default(dim, -1), 3), dtype=dtype)
  call: linalg.cross(x, y, dim=dim)

cdist:
  let:
    batch: repeat(int(0, 2), size(max=3))
    m: size(max=9)
    x1: tensor(batch + [size(max=33, large=1024), m])
    x2: tensor((batch | broadcast(batch)) + [size(max=33, large=1024), m], dtype=dtype)
    p: nothing | 2.0 | 1.0 | 0.0 | inf | float(0.5, 4)
    compute_mode: (nothing | "donot_use_mm_for_euclid_dist" | "use_mm_for_euclid_dist"
      | "use_mm_for_euclid_dist_if_necessary")
  call: torch.cdist(x1, x2, p=p, compute_mode=compute_mode)

trace:
  forms: function | method
  let:
    x: tensor([size(), size()])
  call: torch.trace(x)
