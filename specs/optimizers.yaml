# A small regression, trained for a few steps. The loss, the weight and the learning rate are
# compared at every step, and all weights and gradients at the end.

sgd:
  backward: false
  let: &problem
    features: int(1, 3)
    outputs: int(1, 3)
    x: tensor([8, features], low=-2, high=2)
    target: tensor([8, outputs], dtype=dtype, low=-2, high=2)
    lr: float(0.001, 0.2) | nothing
    weight_decay: float(0, 0.5) | nothing
    maximize: True if int(0, 9) == 9 else nothing
    steps: int(1, 8)
  call:
    model: &model nn.Linear(features, outputs)
    optimizer: optim.SGD(model.parameters(), lr=lr, weight_decay=weight_decay, maximize=maximize)
    epoch: &epoch
      cleared: optimizer.zero_grad()
      loss: F.mse_loss(model(x), target)
      done: loss.backward()
      stepped: optimizer.step()
      weight: model.weight
    epochs: &epochs repeat(steps, epoch())

sgd_with_momentum:
  backward: false
  let:
    <<: *problem
    nesterov: bool() | nothing
    dampening: float(0, 1) if not nesterov and int(0, 3) == 3 else nothing
  call:
    model: *model
    optimizer: optim.SGD(model.parameters(), lr=lr, momentum=float(0.1, 0.99), dampening=dampening,
          weight_decay=weight_decay, nesterov=nesterov, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

adam:
  ops: [optim.Adam, optim.AdamW]
  backward: false
  let: &moments
    <<: *problem
    betas: (float(0.5, 0.95), float(0.5, 0.999)) | nothing
    eps: float(1e-6, 0.1) | nothing
  call:
    model: *model
    optimizer: op(model.parameters(), lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
          amsgrad=bool() | nothing, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

nadam:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.NAdam(model.parameters(), lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
          momentum_decay=float(0, 0.1) | nothing, decoupled_weight_decay=bool() | nothing | nothing,
          maximize=maximize)
    epoch: *epoch
    epochs: *epochs

radam:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.RAdam(model.parameters(), lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
          decoupled_weight_decay=bool() | nothing | nothing, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

# Frameworks add eps at different places in these two, so it is often drawn as 0.
adamax:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.Adamax(model.parameters(), lr=lr, betas=betas, eps=0.0 | 0.0 | eps,
          weight_decay=weight_decay, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

rmsprop:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.RMSprop(model.parameters(), lr=lr, alpha=float(0.5, 0.99) | nothing, eps=0.0 | 0.0 | eps,
          weight_decay=weight_decay, momentum=float(0, 0.9) | nothing, centered=bool() | nothing,
          maximize=maximize)
    epoch: *epoch
    epochs: *epochs

adagrad:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.Adagrad(model.parameters(), lr=lr, lr_decay=float(0, 0.5) | nothing | nothing | nothing,
          weight_decay=weight_decay, initial_accumulator_value=float(0, 1) | nothing, eps=eps, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

adadelta:
  backward: false
  let: *moments
  call:
    model: *model
    optimizer: optim.Adadelta(model.parameters(), lr=lr, rho=float(0.5, 0.99) | nothing, eps=eps,
          weight_decay=weight_decay, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

rprop:
  backward: false
  let: *problem
  call:
    model: *model
    optimizer: optim.Rprop(model.parameters(), lr=lr, etas=(float(0.2, 0.9), float(1.1, 2)) | nothing,
          step_sizes=(float(1e-5, 0.001), float(0.2, 1)) | nothing, maximize=maximize)
    epoch: *epoch
    epochs: *epochs

# Its stopping rules and line search branch on differences that float32 cannot resolve.
lbfgs:
  dtypes: float64
  backward: false
  let: *problem
  call:
    model: *model
    optimizer: optim.LBFGS(model.parameters(), lr=float(0.1, 1) | nothing, max_iter=int(1, 4),
          max_eval=int(2, 8) | nothing, tolerance_grad=float(1e-5, 0.1) | nothing,
          tolerance_change=float(1e-7, 0.01) | nothing, history_size=int(1, 4) | nothing,
          line_search_fn="strong_wolfe" | nothing)
    closure:
      cleared: optimizer.zero_grad()
      loss: F.mse_loss(model(x), target)
      done: loss.backward()
    epoch:
      stepped: optimizer.step(closure)
      weight: model.weight
    epochs: repeat(int(1, 3), epoch())

linear_lr:
  backward: false
  cases: 100
  let: *problem
  call:
    model: *model
    optimizer: &optimizer optim.SGD(model.parameters(), lr=lr)
    schedule: lr_scheduler.LinearLR(optimizer, start_factor=float(0.05, 1) | nothing,
          end_factor=float(0, 1) | nothing, total_iters=int(1, 6) | nothing)
    epoch: &scheduled
      <<: *epoch
      advanced: schedule.step()
      rate: schedule.get_last_lr()
    epochs: *epochs

step_lr:
  backward: false
  cases: 100
  let: *problem
  call:
    model: *model
    optimizer: *optimizer
    schedule: lr_scheduler.StepLR(optimizer, step_size=int(1, 4), gamma=float(0.1, 0.95) | nothing)
        | lr_scheduler.MultiStepLR(optimizer, milestones=[int(1, 3)] + ([] | [int(4, 7)]),
          gamma=float(0.1, 0.95) | nothing)
    epoch: *scheduled
    epochs: *epochs

exponential_lr:
  backward: false
  cases: 100
  let: *problem
  call:
    model: *model
    optimizer: *optimizer
    schedule: lr_scheduler.ExponentialLR(optimizer, gamma=float(0.1, 1.1))
    epoch: *scheduled
    epochs: *epochs

polynomial_lr:
  backward: false
  cases: 100
  let: *problem
  call:
    model: *model
    optimizer: *optimizer
    schedule: lr_scheduler.PolynomialLR(optimizer, total_iters=int(1, 6) | nothing, power=float(0.5, 3) | nothing)
    epoch: *scheduled
    epochs: *epochs

cosine_annealing_lr:
  backward: false
  cases: 100
  let:
    <<: *problem
    eta_min: float(0, 0.001) | nothing
  call:
    model: *model
    optimizer: *optimizer
    schedule: lr_scheduler.CosineAnnealingLR(optimizer, T_max=int(1, 6), eta_min=eta_min)
        | lr_scheduler.CosineAnnealingWarmRestarts(optimizer, T_0=int(1, 4), T_mult=int(1, 3) | nothing,
          eta_min=eta_min)
    epoch: *scheduled
    epochs: *epochs

# torch has up to three implementations of each. The fused one takes long parameters in vectors.
implementations:
  ops: [optim.SGD, optim.Adam, optim.AdamW, optim.Adagrad, optim.RMSprop, optim.Adadelta]
  dtypes: floats
  backward: false
  cases: 100
  let:
    s: shape(1, 2, min_size=1)
    start: tensor(s, low=-2, high=2)
    slope: tensor(s, dtype=dtype, low=0.25, high=2)
    fused: bool() | nothing if op not in [optim.RMSprop, optim.Adadelta] else nothing
    set_to_none: bool() | nothing
  call:
    # The reference must be right, and torch's fused kernels misread a parameter with gaps.
    weight: nn.Parameter(start.clone() if fused else start)
    optimizer: op([weight], lr=float(0.05, 0.5), weight_decay=float(0, 0.1) | nothing, fused=fused,
          eps=nothing if op == optim.SGD else float(0.001, 0.1), foreach=nothing if fused else bool() | nothing)
    epoch:
      cleared: optimizer.zero_grad(set_to_none=set_to_none)
      loss: (weight * slope).sum()
      done: loss.backward()
      stepped: optimizer.step()
      moved: weight.clone()
    epochs: repeat(int(1, 3), epoch())

adamw_with_closure:
  backward: false
  cases: 100
  let: *problem
  call:
    model: *model
    optimizer: optim.AdamW(model.parameters(), lr=lr, weight_decay=weight_decay)
    closure:
      cleared: optimizer.zero_grad()
      loss: F.mse_loss(model(x), target)
      done: loss.backward()
    epoch:
      stepped: optimizer.step(closure)
      weight: model.weight
    epochs: *epochs
