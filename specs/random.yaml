# Random ops. No two streams agree, so each result is judged by its law, which takes a large sample.

bernoulli:
  forms: function | method
  backward: false
  let:
    s: &sample_shape shape(0, 4) | [int(30, 50), int(30, 50)]
    p: tensor(s, low=0, high=1)
  call: torch.bernoulli(p)
  check: counts_from("bernoulli", p)

bernoulli_fill:
  backward: false
  let:
    <<: &sample
      s: *sample_shape
      x: tensor(s)
    p: nothing | float(0, 1) | 0.0 | 1.0 | tensor(s, dtype=float32, low=0, high=1)
  call: x.bernoulli_(p)
  check: counts_from("bernoulli", default(p, 0.5))

random:
  ops: [torch.rand, torch.randn]
  dtypes: floats | complex
  let:
    s: *sample_shape
  call: op(*([s] | (s or [s])), dtype=dtype | nothing)
  check: drawn_from("uniform" if op == torch.rand else "normal")

random_like:
  ops: [torch.rand_like, torch.randn_like]
  backward: false
  let: *sample
  call: op(x, dtype=nothing | pick(floats))
  check: drawn_from("uniform" if op == torch.rand_like else "normal")

randint:
  dtypes: integers | floats
  let:
    s: *sample_shape
    <<: &range
      low: nothing | int(0 if dtype == uint8 else -50, 50)
      high: default(low, 0) + (int(1, 4) | int(5, 70))
      bounds: ([high] if low is nothing else [low, high])
  call: torch.randint(*bounds, s, dtype=nothing | dtype)
  check: counts_from("range", default(low, 0), high)

randint_like:
  dtypes: integers | floats
  backward: false
  let:
    <<: [*sample, *range]
  call: torch.randint_like(x, *bounds, dtype=nothing | int64 | float32)
  check: counts_from("range", default(low, 0), high)

random_fill:
  dtypes: integers | floats
  backward: false
  let:
    <<: [*sample, *range]
  call: x.random_(*bounds)
  check: counts_from("range", default(low, 0), high)

randperm:
  dtypes: integers | floats
  let:
    n: size(max=100) | int(60, 120)
  call: torch.randperm(n, dtype=nothing | dtype)
  check: shuffled()

normal:
  dtypes: floats
  backward: false
  let:
    s: *sample_shape
    mean: tensor(s, low=-9, high=9) | float(-9, 9)
    std: tensor(s, dtype=dtype, low=0.1, high=4)
  call: torch.normal(mean, std)
  check: drawn_from("normal", mean, std)

normal_with_scalar_std:
  dtypes: floats
  backward: false
  let:
    s: *sample_shape
    sized: bool()
    mean: float(-9, 9) if sized else tensor(s, low=-9, high=9)
    std: float(0.1, 4)
  call: torch.normal(mean, std, size=s if sized else nothing)
  check: drawn_from("normal", mean, std)

normal_fill:
  backward: false
  let:
    <<: *sample
    mean: nothing if dtype in complex else nothing | float(-9, 9)
    std: nothing | float(0.1, 4)
  call: x.normal_(mean=mean, std=std)
  check: drawn_from("normal", default(mean, 0), default(std, 1))

log_normal_fill:
  backward: false
  let:
    <<: *sample
    mean: nothing | float(-1, 1)
    std: nothing | float(0.2, 1)
  call: x.log_normal_(mean=mean, std=std)
  check: drawn_from("log_normal", default(mean, 1), default(std, 2))

uniform_fill:
  backward: false
  let:
    <<: *sample
    low: float(-9, 9)
    bounds: ([] | [low, low + float(1, 9)])
  call: x.uniform_(*bounds)
  check: drawn_from("uniform", low, bounds[1] - low) if bounds else drawn_from("uniform")

exponential_fill:
  backward: false
  let:
    <<: *sample
    lambd: nothing | float(0.2, 5)
  call: x.exponential_(lambd=lambd)
  check: drawn_from("exponential", 0, 1 / default(lambd, 1))

cauchy_fill:
  backward: false
  let:
    <<: *sample
    median: nothing | float(-9, 9)
    sigma: nothing | float(0.2, 4)
  call: x.cauchy_(median=median, sigma=sigma)
  check: drawn_from("cauchy", default(median, 0), default(sigma, 1))

geometric_fill:
  backward: false
  let:
    <<: *sample
    p: float(0.4, 0.95)
  call: x.geometric_(p)
  check: counts_from("geometric", p)

poisson:
  backward: false
  let:
    s: *sample_shape
    rate: tensor(s, low=0, high=20)
  call: torch.poisson(rate)
  check: counts_from("poisson", rate)

multinomial:
  forms: function | method
  backward: false
  let:
    n: size(min=1, max=17)
    replacement: nothing | bool()
    weights: tensor([n] | [size(min=1, max=5), n] | [600, min(n, 3)], low=0.01, high=4)
    num_samples: int(1, 5) | int(1, 3000 // prod(weights.shape[:-1])) if replacement else int(1, weights.shape[-1])
  call: torch.multinomial(weights, num_samples, replacement=replacement)
  check: categories_from(weights, replacement=default(replacement, False))
