"""Plain data: a straight-line program in torch's vocabulary, its tensors and its outcome."""
