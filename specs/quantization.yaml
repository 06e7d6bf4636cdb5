# Rounding to a grid and back, as training for quantization does. `--with self` checks the formula.

fake_quantize_per_tensor_affine:
  dtypes: floats
  let:
    x: tensor(shape(0, 4))
    levels: &levels ([0, 255] | [-128, 127] | [0, 15] | [-8, 7])
    scale: float(0.01, 1)
  call: torch.fake_quantize_per_tensor_affine(x, scale, int(levels[0], levels[1]), *levels)

fake_quantize_per_channel_affine:
  dtypes: floats
  let:
    s: shape(1, 4, min_size=1)
    x: tensor(s)
    levels: *levels
    dim: int(0, len(s) - 1)
    scale: tensor([s[dim]], dtype=float32, low=0.01, high=1, grad=False)
    zero_point: tensor([s[dim]], dtype=int32, low=levels[0], high=levels[1])
  call: torch.fake_quantize_per_channel_affine(x, scale, zero_point, dim, *levels)
