# Vector and matrix norms. An order with no identity, such as inf, needs a non-empty tensor.

norm:
  forms: function | method
  let:
    p: nothing | 2 | 1 | "fro" | 0 | inf | -inf | -1 | 3 | float(0.5, 4) | float(-3, -0.5)
    s: shape(0, 4, min_size=0 if p == "fro" or 0 <= default(p, 2) < inf else 1)
    dim: nothing | axis(s) | (axes(s, max=2 if default(p, "fro") == "fro" else 4) if s else nothing)
    <<: &options
      keepdim: nothing | bool()
      result_type: nothing | nothing | (complex128 if dtype in complex else float64)
    x: tensor(s)
  call: torch.norm(x, p=p, dim=dim, keepdim=keepdim, dtype=result_type)

nuclear_norm:
  forms: function | method
  let:
    s: repeat(int(2, 4), size(max=5))
    x: invertible(s)
    dim: (nothing | [0, 1] | [1, 0] if len(s) == 2 else [-2, -1] | [len(s) - 1, len(s) - 2])
  call: torch.norm(x, p="nuc", dim=dim, keepdim=nothing | bool())

vector_norm:
  let:
    order: nothing | 2 | 1 | 0 | inf | -inf | -1 | -2 | 3 | float(0.5, 4) | float(-3, -0.5)
    s: shape(0, 4, min_size=0 if 0 <= default(order, 2) < inf else 1)
    dim: nothing | axis(s) | (axes(s) if s else None)
    <<: *options
    x: tensor(s)
  call: linalg.vector_norm(x, ord=order, dim=dim, keepdim=keepdim, dtype=result_type)

matrix_norm:
  let:
    order: nothing | "fro" | 1 | -1 | inf | -inf
    s: shape(2, 4, min_size=1 if order in [-1, -inf] else 0)
    dim: nothing | axes(s, min=2, max=2)
    <<: *options
    x: tensor(s)
  call: linalg.matrix_norm(x, ord=order, dim=dim, keepdim=keepdim, dtype=result_type)

# These orders take singular values, which exist for finite matrices only.
spectral_norm:
  ops: [linalg.matrix_norm, linalg.norm]
  let:
    order: 2 | -2 | "nuc"
    s: repeat(int(2, 4), size(min=1, max=5))
    pair: axes(s, min=2, max=2)
    dim: pair | nothing if op == linalg.matrix_norm or len(s) == 2 else pair
    <<: *options
    x: invertible(s)
  call: op(x, ord=order, dim=dim, keepdim=keepdim, dtype=result_type)

linalg_norm:
  let:
    of_matrix: bool()
    order: (nothing | "fro" | 1 | -1 | inf | -inf if of_matrix
      else nothing | 2 | 1 | 0 | inf | -inf | -1 | -2 | float(0.5, 4))
    rank: 2 if of_matrix else 1
    s: shape(rank, 4, min_size=0 if order in [nothing, "fro", 1] else 1)
    along: axes(s, min=2, max=2) if of_matrix else axis(s) | [axis(s)]
    dim: along | nothing if len(s) == rank or order is nothing else along
    <<: *options
    x: tensor(s)
  call: linalg.norm(x, ord=order, dim=dim, keepdim=keepdim, dtype=result_type)

dist:
  forms: function | method
  let:
    p: nothing | 2 | 1 | 0 | inf | -inf | -1 | float(0.5, 4)
    s: shape(0, 4, min_size=0 if 0 <= default(p, 2) < inf else 1)
    x: tensor(s)
    y: tensor(s | broadcast(s))
  call: torch.dist(x, y, p=p)

renorm:
  forms: function | method | inplace
  let:
    p: 2 | 1 | float(0.5, 4) | inf
    s: shape(2, 4, min_size=1 if p == inf else 0)
    x: tensor(s)
  call: torch.renorm(x, p=p, dim=axis(s), maxnorm=1.0 | float(0.1, 10) | 0.0)
