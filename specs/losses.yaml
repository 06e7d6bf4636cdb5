# Losses and distances. A spec draws the function or its module, with the same arguments.

mse_loss:
  let: &pair
    s: shape(0, 4)
    x: tensor(s)
    target: tensor(s)
    reduction: &reduction ("mean" | "sum" | "none" | nothing)
  call: F.mse_loss(x, target, reduction=reduction)
      | nn.MSELoss(reduction=reduction)(x, target)

l1_loss:
  let: *pair
  call: F.l1_loss(x, target, reduction=reduction)
      | nn.L1Loss(reduction=reduction)(x, target)

weighted_loss:
  ops: [F.mse_loss, F.l1_loss, F.huber_loss]
  dtypes: floats
  cases: 50
  let: *pair
  call: op(x, target, reduction=reduction, weight=tensor(s, dtype=dtype, low=0.1, high=2))

smooth_l1_loss:
  let:
    <<: *pair
    beta: float(0.1, 3) | 1.0 | 0.5 | 0.0 | nothing
  call: F.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
      | nn.SmoothL1Loss(reduction=reduction, beta=beta)(x, target)

huber_loss:
  let:
    <<: *pair
    delta: float(0.1, 3) | nothing
  call: F.huber_loss(x, target, reduction=reduction, delta=delta)
      | nn.HuberLoss(reduction=reduction, delta=delta)(x, target)

binary_cross_entropy:
  let:
    s: shape(0, 4)
    x: tensor(s, low=0, high=1)
    target: tensor(s, dtype=dtype, low=0, high=1)
    weight: tensor(broadcast(s), dtype=dtype, low=0, high=2, grad=False) | nothing
    reduction: *reduction
  call: F.binary_cross_entropy(x, target, weight=weight, reduction=reduction)
      | nn.BCELoss(weight=weight, reduction=reduction)(x, target)

binary_cross_entropy_with_logits:
  let:
    s: shape(0, 4)
    x: tensor(s)
    target: tensor(s, dtype=dtype, low=0, high=1)
    weight: tensor(broadcast(s), dtype=dtype, low=0, high=2, grad=False) | nothing
    pos_weight: tensor(s[-1:] | broadcast(s), dtype=dtype, low=0, high=4, grad=False) | nothing
    reduction: *reduction
  call: F.binary_cross_entropy_with_logits(x, target, weight=weight, reduction=reduction, pos_weight=pos_weight)
      | nn.BCEWithLogitsLoss(weight=weight, reduction=reduction, pos_weight=pos_weight)(x, target)

nll_loss:
  let: &classification
    classes: size(1)
    batch: ([] if int(0, 7) == 7 else [size()] + shape(0, 2, 1))
    x: tensor(batch[:1] + [classes] + batch[1:])
    ignore_index: int(0, classes - 1) | classes | -1 | nothing | nothing
    target: class_labels(batch, classes, ignored=nothing | nothing | default(ignore_index, -100))
    weight: tensor([classes], dtype=dtype, low=0.1, high=2, grad=False) | nothing
    reduction: *reduction
  call: F.nll_loss(x, target, weight=weight, ignore_index=ignore_index, reduction=reduction)
      | nn.NLLLoss(weight=weight, ignore_index=ignore_index, reduction=reduction)(x, target)

cross_entropy:
  let:
    <<: *classification
    label_smoothing: float(0, 1) | nothing | nothing
  call: F.cross_entropy(x, target, weight=weight, ignore_index=ignore_index, reduction=reduction,
          label_smoothing=label_smoothing)
      | nn.CrossEntropyLoss(weight=weight, ignore_index=ignore_index, reduction=reduction,
          label_smoothing=label_smoothing)(x, target)

cross_entropy_of_probabilities:
  let:
    classes: size(1)
    batch: ([] if int(0, 7) == 7 else [size()] + shape(0, 2, 1))
    x: tensor(batch[:1] + [classes] + batch[1:])
    target: probabilities(x.shape, axis=min(1, len(batch)))
    weight: tensor([classes], dtype=dtype, low=0.1, high=2, grad=False) | nothing | nothing
    reduction: *reduction
    label_smoothing: float(0, 1) | nothing
  call: F.cross_entropy(x, target, weight=weight, reduction=reduction, label_smoothing=label_smoothing)
      | nn.CrossEntropyLoss(weight=weight, reduction=reduction, label_smoothing=label_smoothing)(x, target)

linear_cross_entropy:
  let:
    classes: int(1, 6)
    features: size(1)
    batch: ([size(1)] | [])
    x: tensor(batch + [features])
    ignore_index: int(0, classes - 1) | nothing
    target: class_labels(batch, classes)
    weight: tensor([classes], dtype=dtype, low=0.1, high=2, grad=False) | nothing
    reduction: *reduction
    label_smoothing: float(0, 1) | nothing
  call: F.linear_cross_entropy(x, tensor([classes, features], dtype=dtype), target,
          linear_bias=tensor([classes], dtype=dtype) | nothing, weight=weight, reduction=reduction,
          ignore_index=ignore_index, label_smoothing=label_smoothing)
      | nn.LinearCrossEntropyLoss(features, classes, bias=bool() | nothing, weight=weight, reduction=reduction,
          ignore_index=ignore_index, label_smoothing=label_smoothing)(x, target)

adaptive_log_softmax_with_loss:
  let:
    features: int(16, 20)
    classes: int(5, 9)
    batch: ([] if int(0, 7) == 7 else [size(1)])
    cutoffs: ([int(1, classes - 1)] | [int(1, 2), int(3, classes - 1)])
  call: nn.AdaptiveLogSoftmaxWithLoss(features, classes, cutoffs, div_value=float(1, 4) | nothing,
          head_bias=bool() | nothing)(tensor(batch + [features]), class_labels(batch, classes))

kl_div:
  let:
    s: shape(0, 4)
    log_target: bool() | nothing
    x: tensor(s)
    target: tensor(s, dtype=dtype, low=-12, high=0) if log_target else tensor(s, dtype=dtype, low=0, high=1)
    reduction: ("mean" | "batchmean" | "sum" | "none" | nothing)
  call: F.kl_div(x, target, reduction=reduction, log_target=log_target)
      | nn.KLDivLoss(reduction=reduction, log_target=log_target)(x, target)

poisson_nll_loss:
  dtypes: floats
  let:
    s: shape(0, 4)
    log_input: bool() | nothing
    x: tensor(s) if default(log_input, True) else tensor(s, low=0)
    target: tensor(s, dtype=dtype, low=0)
    full: bool() | nothing
    eps: float(1e-6, 0.1) | nothing
    reduction: *reduction
  call: F.poisson_nll_loss(x, target, log_input=log_input, full=full, eps=eps, reduction=reduction)
      | nn.PoissonNLLLoss(log_input=log_input, full=full, eps=eps, reduction=reduction)(x, target)

gaussian_nll_loss:
  dtypes: floats
  let:
    s: shape(0, 4)
    x: tensor(s)
    target: tensor(s, dtype=dtype)
    var: tensor(s, dtype=dtype, low=0) | tensor(s[:-1] + [1] | s[:-1] if s else s, dtype=dtype, low=0)
        | float(0.1, 3)
    full: bool() | nothing
    eps: float(1e-4, 0.5) | nothing
    reduction: *reduction
  call: F.gaussian_nll_loss(x, target, var, full=full, eps=eps, reduction=reduction)
      | nn.GaussianNLLLoss(full=full, eps=eps, reduction=reduction)(x, target, var)

ctc_loss:
  let:
    n: int(1, 4)
    classes: int(2, 6)
    longest: int(1, 4)
    # A target always fits into twice its length. With fewer frames the loss may be infinite.
    shortest: 2 * longest | 2 * longest | 1
    frames: shortest + int(0, 6)
    blank: int(0, classes - 1) | nothing
    layout: ("padded" | "padded" | "padded" | "concatenated" | "unbatched")
    batch: ([] if layout == "unbatched" else [n])
    lengths: repeat(n, int(1, longest) | int(0, longest))
    log_probs: log_probabilities([frames] + batch + [classes])
    targets: class_labels([sum(lengths)] if layout == "concatenated" else batch + [longest] if batch else lengths[:1],
          classes, without=default(blank, 0), dtype=int64 | int32)
    input_lengths: tensor(batch, dtype=int64, low=shortest, high=frames)
    target_lengths: tensor(batch, dtype=int64, low=1 | 0, high=longest) if layout == "padded" else nothing
    reduction: *reduction
    zero_infinity: bool() | nothing
    counts: ([input_lengths, target_lengths] if layout == "padded"
        else [tuple(repeat(prod(batch), int(shortest, frames))), tuple(lengths[:prod(batch)])])
  call: F.ctc_loss(log_probs, targets, *counts, blank=blank, reduction=reduction, zero_infinity=zero_infinity)
      | nn.CTCLoss(blank=blank, reduction=reduction, zero_infinity=zero_infinity)(log_probs, targets, *counts)

margin_ranking_loss:
  dtypes: floats
  let:
    s: shape(0, 3)
    x1: tensor(s)
    x2: tensor(s, dtype=dtype)
    target: signs(s, grad=False)
    margin: float(-1, 2) | nothing
    reduction: *reduction
  call: F.margin_ranking_loss(x1, x2, target, margin=margin, reduction=reduction)
      | nn.MarginRankingLoss(margin=margin, reduction=reduction)(x1, x2, target)

hinge_embedding_loss:
  dtypes: floats
  let:
    s: shape(0, 4)
    x: tensor(s)
    target: signs(s, grad=False)
    margin: float(-1, 3) | nothing
    reduction: *reduction
  call: F.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
      | nn.HingeEmbeddingLoss(margin=margin, reduction=reduction)(x, target)

soft_margin_loss:
  dtypes: floats
  let:
    s: shape(0, 4)
    x: tensor(s)
    target: signs(s, grad=False)
    reduction: *reduction
  call: F.soft_margin_loss(x, target, reduction=reduction)
      | nn.SoftMarginLoss(reduction=reduction)(x, target)

cosine_embedding_loss:
  dtypes: floats
  let:
    s: ([] if int(0, 7) == 7 else [size()]) + [size()]
    x1: tensor(s)
    x2: tensor(s, dtype=dtype)
    target: signs(s[:-1], dtype=dtype | int64, grad=False)
    margin: float(-1, 1) | nothing
    reduction: *reduction
  call: F.cosine_embedding_loss(x1, x2, target, margin=margin, reduction=reduction)
      | nn.CosineEmbeddingLoss(margin=margin, reduction=reduction)(x1, x2, target)

# For an empty batch of these two, torch returns memory that it never wrote.
multi_margin_loss:
  let:
    classes: size(1)
    batch: ([] if int(0, 7) == 7 else [size(1)])
    x: tensor(batch + [classes])
    target: class_labels(batch, classes)
    p: 1 | 2 | nothing
    margin: float(0, 3) | nothing
    weight: tensor([classes], dtype=dtype, low=0.1, high=2, grad=False) | nothing
    reduction: *reduction
  call: F.multi_margin_loss(x, target, p=p, margin=margin, weight=weight, reduction=reduction)
      | nn.MultiMarginLoss(p=p, margin=margin, weight=weight, reduction=reduction)(x, target)

multilabel_margin_loss:
  let:
    s: ([] if int(0, 7) == 7 else [size(1, 8)]) + [int(1, 8)]
    x: tensor(s)
    target: label_sets(s)
    reduction: *reduction
  call: F.multilabel_margin_loss(x, target, reduction=reduction)
      | nn.MultiLabelMarginLoss(reduction=reduction)(x, target)

multilabel_soft_margin_loss:
  let:
    s: ([] if int(0, 7) == 7 else [size()]) + [size(1)]
    x: tensor(s)
    target: class_labels(s, 2, dtype=dtype, grad=False)
    weight: tensor(s[-1:], dtype=dtype, low=0.1, high=2, grad=False) | nothing
    reduction: *reduction
  call: F.multilabel_soft_margin_loss(x, target, weight=weight, reduction=reduction)
      | nn.MultiLabelSoftMarginLoss(weight=weight, reduction=reduction)(x, target)

triplet_margin_with_distance_loss:
  dtypes: floats
  let: &triplet
    s: ([] if int(0, 7) == 7 else [size()]) + [size(1)]
    anchor: tensor(s)
    positive: tensor(s, dtype=dtype)
    negative: tensor(s, dtype=dtype)
    margin: float(0.1, 3) | nothing
    swap: bool() | nothing
    reduction: *reduction
  call: F.triplet_margin_with_distance_loss(anchor, positive, negative, margin=margin, swap=swap, reduction=reduction)
      | nn.TripletMarginWithDistanceLoss(margin=margin, swap=swap, reduction=reduction)(anchor, positive, negative)

triplet_margin_loss:
  dtypes: floats
  let:
    <<: *triplet
    p: 2.0 | 1.0 | float(1, 4) | nothing
    eps: float(1e-6, 0.1) | nothing
  call: F.triplet_margin_loss(anchor, positive, negative, margin=margin, p=p, eps=eps, swap=swap, reduction=reduction)
      | nn.TripletMarginLoss(margin=margin, p=p, eps=eps, swap=swap, reduction=reduction)(anchor, positive, negative)

cosine_similarity:
  let:
    s: shape(1, 4)
    dim: axis(s) | nothing if len(s) > 1 else axis(s)
    x1: tensor(s)
    x2: tensor(s | [n | 1 for n in s])
    eps: float(1e-6, 0.1) | nothing
  call: F.cosine_similarity(x1, x2, dim=dim, eps=eps)
      | nn.CosineSimilarity(dim=dim, eps=eps)(x1, x2)

pairwise_distance:
  let:
    s: shape(0, 1) + [size(1)]
    x1: tensor(s)
    x2: tensor(s | broadcast(s[:-1]) + s[-1:])
    p: 2.0 | 1.0 | 0.0 | float(0.5, 4) | -1.0 | inf | -inf | nothing
    eps: float(1e-6, 0.1) | 0.0 | nothing
    keepdim: bool() | nothing
  call: F.pairwise_distance(x1, x2, p=p, eps=eps, keepdim=keepdim)
      | nn.PairwiseDistance(p=p, eps=eps, keepdim=keepdim)(x1, x2)

pdist:
  call: F.pdist(tensor([size(1, 12), size(1)]), p=2.0 | 1.0 | 0.0 | float(0.5, 4) | inf | nothing)

# The flags that `reduction` replaced. Old models still pass them.
cross_entropy_with_flags:
  cases: 60
  let:
    n: size(1)
    classes: size(1)
    x: tensor([n, classes])
    target: class_labels([n], classes)
    size_average: bool() | nothing
    reduce: bool() | nothing
  call: F.cross_entropy(x, target, size_average=size_average, reduce=reduce)
      | nn.CrossEntropyLoss(size_average=size_average, reduce=reduce)(x, target)

triplet_margin_loss_with_flags:
  cases: 60
  let:
    s: ([size(1), size(1)])
    triplet: repeat(3, tensor(s, dtype=dtype))
    size_average: bool() | nothing
    reduce: bool() | nothing
  call: F.triplet_margin_loss(*triplet, size_average=size_average, reduce=reduce)
      | nn.TripletMarginLoss(size_average=size_average, reduce=reduce)(*triplet)
