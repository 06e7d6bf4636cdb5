# Convolutions, and the sliding blocks behind them. `n` is the number of spatial axes.

conv:
  ops: [F.conv1d, F.conv2d, F.conv3d]
  let:
    n: 1 if op == F.conv1d else 2 if op == F.conv2d else 3
    <<: &window
      groups: int(1, 3) | nothing
      in_channels: default(groups, 1) * int(1, 3)
      out_channels: default(groups, 1) * int(1, 3)
      batch: ([size(max=4)] | [size(max=4, large=256)] | [])
      kernel_size: ints(n, 1, 6 - n)
      dilation: ints(n, 1, 1 if dtype in integers else 3 if n < 3 else 2) | nothing
      kernel: each(kernel_size, n)
      dilations: each(default(dilation, 1), n)
      spans: ([d * (k - 1) + 1 for k, d in zip(kernel, dilations)])
    <<: &padded
      padding: int(0, 2) | ints(n, 0, 2) | "same" | "valid" | nothing
      stride: nothing if padding == "same" else (ints(n, 1, 3) | nothing)
      pads: each(0 if padding in ["same", "valid"] else default(padding, 0), n)
    sizes: ([max(1, span - 2 * pad) - 1 + size(1, 24 // n ** 2 + 2, large=4096) for span, pad in zip(spans, pads)])
    x: tensor(batch + [in_channels] + sizes)
    weight: tensor([out_channels, in_channels // default(groups, 1)] + kernel, dtype=dtype)
    bias: tensor([out_channels], dtype=dtype) | nothing
  call: op(x, weight, bias=bias, stride=stride, padding=padding, dilation=dilation, groups=groups)

conv_module:
  ops: [nn.Conv1d, nn.Conv2d, nn.Conv3d]
  let:
    n: 1 if op == nn.Conv1d else 2 if op == nn.Conv2d else 3
    <<: [*window, *padded]
    padding_mode: nothing | "zeros" | "reflect" | "replicate" | "circular"
    # Reflecting and wrapping take their padding from within the input.
    least: ([max(span - 2 * pad, pad + 1 if padding_mode else 1) for span, pad in zip(spans, pads)])
    x: tensor(batch + [in_channels] + [low - 1 + size(1, 24 // n ** 2 + 2, large=4096) for low in least])
  call: op(in_channels, out_channels, kernel_size, stride=stride, padding=padding,
          dilation=dilation, groups=groups, bias=bool() | nothing, padding_mode=padding_mode)(x)

conv_transpose:
  ops: [F.conv_transpose1d, F.conv_transpose2d, F.conv_transpose3d]
  let:
    n: 1 if op == F.conv_transpose1d else 2 if op == F.conv_transpose2d else 3
    <<: *window
    <<: &transposed
      stride: ints(n, 1, 3) | nothing
      strides: each(default(stride, 1), n)
      sizes: repeat(n, size(1, 12 // n, large=2048))
      full: ([(length - 1) * s + span for length, s, span in zip(sizes, strides, spans)])
      padding: ints(n, 0, [min(2, (length - 1) // 2) for length in full]) | nothing
      output_padding: ints(n, 0, [max(s, d) - 1 for s, d in zip(strides, dilations)]) | nothing
      x: tensor(batch + [in_channels] + sizes)
    weight: tensor([in_channels, out_channels // default(groups, 1)] + kernel, dtype=dtype)
    bias: tensor([out_channels], dtype=dtype) | nothing
  call: op(x, weight, bias=bias, stride=stride, padding=padding, output_padding=output_padding,
          groups=groups, dilation=dilation)

conv_transpose_module:
  ops: [nn.ConvTranspose1d, nn.ConvTranspose2d, nn.ConvTranspose3d]
  let:
    n: 1 if op == nn.ConvTranspose1d else 2 if op == nn.ConvTranspose2d else 3
    <<: [*window, *transposed]
    pads: each(default(padding, 0), n)
    output_size: nothing | nothing
      | [length - 2 * pad + int(0, s - 1) for length, pad, s in zip(full, pads, strides)]
  call: op(in_channels, out_channels, kernel_size, stride=stride, padding=padding,
          output_padding=output_padding, groups=groups, bias=bool() | nothing, dilation=dilation,
          padding_mode="zeros" | nothing)(x, output_size=output_size)

unfold_blocks:
  let: &blocks
    kernel_size: ints(2, 1, 3)
    dilation: ints(2, 1, 3) | nothing
    padding: ints(2, 0, 2) | nothing
    stride: ints(2, 1, 3) | nothing
    kernel: each(kernel_size, 2)
    # The smallest image that holds a block.
    least: ([d * (k - 1) + 1 - 2 * pad for k, d, pad in
      zip(kernel, each(default(dilation, 1), 2), each(default(padding, 0), 2))])
    image: ([max(1, low) - 1 + size(1, 6, large=512) for low in least])
    batch: ([size(max=4)] | [size(max=4, large=256)] | [])
    channels: size(1, 3)
  call: F.unfold(tensor(batch + [channels] + image), kernel_size, dilation=dilation,
          padding=padding, stride=stride)

unfold_module:
  let: *blocks
  call: nn.Unfold(kernel_size, dilation=dilation, padding=padding,
          stride=stride)(tensor(batch + [channels] + image))

fold:
  let: &folded
    <<: *blocks
    count: prod([(length - low) // s + 1 for length, low, s in
      zip(image, least, each(default(stride, 1), 2))])
    output_size: image[0] if image[0] == image[1] else tuple(image)
    x: tensor(batch + [channels * prod(kernel), count])
  call: F.fold(x, output_size, kernel_size, dilation=dilation, padding=padding, stride=stride)

fold_module:
  let: *folded
  call: nn.Fold(output_size, kernel_size, dilation=dilation, padding=padding, stride=stride)(x)
