# Pooling. `n` is the number of spatial axes, and `lead` the axes before them.

max_pool:
  ops: [F.max_pool1d, F.max_pool2d, F.max_pool3d]
  let:
    n: 1 if op == F.max_pool1d else 2 if op == F.max_pool2d else 3
    <<: &window
      lead: ([size(max=4)] | [size(max=4)] | []) + [size(1, 3, large=1024)]
      kernel_size: ints(n, 1, 6 - n)
      kernel: each(kernel_size, n)
      stride: ints(n, 1, 4) | nothing
    <<: &dilated
      padding: ints(n, 0, [k // 2 for k in kernel]) | nothing
      dilation: nothing | 1 | nothing | ints(n, 1, 2)
      spans: ([d * (k - 1) + 1 for k, d in zip(kernel, each(default(dilation, 1), n))])
      # A dilated window could straddle a shorter input, and hold nothing but padding.
      least: ([span if span > k else max(1, k - 2 * pad) for span, k, pad in
        zip(spans, kernel, each(default(padding, 0), n))])
      x: tensor(lead + [low - 1 + size(1, 24 // n ** 2 + 2, large=4096) for low in least])
  call: op(x, kernel_size, stride=stride, padding=padding, dilation=dilation,
          ceil_mode=bool() | nothing, return_indices=bool() | nothing)

max_pool_module:
  ops: [nn.MaxPool1d, nn.MaxPool2d, nn.MaxPool3d]
  let:
    n: 1 if op == nn.MaxPool1d else 2 if op == nn.MaxPool2d else 3
    <<: [*window, *dilated]
  call: op(kernel_size, stride=stride, padding=padding, dilation=dilation,
          ceil_mode=bool() | nothing, return_indices=bool() | nothing)(x)

avg_pool:
  ops: [F.avg_pool1d, F.avg_pool2d, F.avg_pool3d]
  let:
    n: 1 if op == F.avg_pool1d else 2 if op == F.avg_pool2d else 3
    <<: *window
    <<: &averaged
      padding: ints(n, 0, [k // 2 for k in kernel]) | nothing
      divisor_override: nothing if n == 1 else (nothing | int(1, 5))
      # In three dimensions, torch wants the kernel to fit without the padding.
      least: (kernel if n == 3 else
        [max(1, k - 2 * pad) for k, pad in zip(kernel, each(default(padding, 0), n))])
      x: tensor(lead + [low - 1 + size(1, 24 // n ** 2 + 2, large=4096) for low in least])
  call: op(x, kernel_size, stride=stride, padding=padding, ceil_mode=bool() | nothing,
          count_include_pad=bool() | nothing, divisor_override=divisor_override)

avg_pool_module:
  ops: [nn.AvgPool1d, nn.AvgPool2d, nn.AvgPool3d]
  let:
    n: 1 if op == nn.AvgPool1d else 2 if op == nn.AvgPool2d else 3
    <<: [*window, *averaged]
  call: op(kernel_size, stride=stride, padding=padding, ceil_mode=bool() | nothing,
          count_include_pad=bool() | nothing, divisor_override=divisor_override)(x)

lp_pool:
  ops: [F.lp_pool1d, F.lp_pool2d, F.lp_pool3d]
  let:
    n: 1 if op == F.lp_pool1d else 2 if op == F.lp_pool2d else 3
    <<: *window
    <<: &powered
      norm_type: 2 | 1 | 3 | float(0.5, 4)
      window: kernel[0] if n == 1 else kernel_size
      x: tensor(lead + [k - 1 + size(1, 24 // n ** 2 + 2, large=4096) for k in kernel])
  call: op(x, norm_type, window, stride=stride, ceil_mode=bool() | nothing)

lp_pool_module:
  ops: [nn.LPPool1d, nn.LPPool2d, nn.LPPool3d]
  let:
    n: 1 if op == nn.LPPool1d else 2 if op == nn.LPPool2d else 3
    <<: [*window, *powered]
  call: op(norm_type, window, stride=stride, ceil_mode=bool() | nothing)(x)

adaptive_avg_pool:
  ops: [F.adaptive_avg_pool1d, F.adaptive_avg_pool2d, F.adaptive_avg_pool3d]
  let:
    n: 1 if op == F.adaptive_avg_pool1d else 2 if op == F.adaptive_avg_pool2d else 3
    <<: &adaptive
      lead: ([size(max=4)] | [size(max=4)] | []) + [size(1, 3, large=1024)]
      x: tensor(lead + repeat(n, size(1, 36 // n ** 2 + 2, large=4096)))
      output_size: ints(n, 1, 7) if n == 1 else (ints(n, 1, 6) | tuple(repeat(n, int(1, 6) | None)))
  call: op(x, output_size)

adaptive_avg_pool_module:
  ops: [nn.AdaptiveAvgPool1d, nn.AdaptiveAvgPool2d, nn.AdaptiveAvgPool3d]
  let:
    n: 1 if op == nn.AdaptiveAvgPool1d else 2 if op == nn.AdaptiveAvgPool2d else 3
    <<: *adaptive
  call: op(output_size)(x)

adaptive_max_pool:
  ops: [F.adaptive_max_pool1d, F.adaptive_max_pool2d, F.adaptive_max_pool3d]
  let:
    n: 1 if op == F.adaptive_max_pool1d else 2 if op == F.adaptive_max_pool2d else 3
    <<: *adaptive
  call: op(x, output_size, return_indices=bool() | nothing)

adaptive_max_pool_module:
  ops: [nn.AdaptiveMaxPool1d, nn.AdaptiveMaxPool2d, nn.AdaptiveMaxPool3d]
  let:
    n: 1 if op == nn.AdaptiveMaxPool1d else 2 if op == nn.AdaptiveMaxPool2d else 3
    <<: *adaptive
  call: op(output_size, return_indices=bool() | nothing)(x)

max_unpool:
  ops: [F.max_unpool1d, F.max_unpool2d, F.max_unpool3d]
  let:
    n: 1 if op == F.max_unpool1d else 2 if op == F.max_unpool2d else 3
    <<: *window
    <<: &unpooled
      padding: ints(n, 0, [(k - 1) // 2 for k in kernel]) | nothing
      strides: each(default(stride, kernel_size), n)
      sizes: repeat(n, size(1, 9 // n))
      least: ([(length - 1) * s + k - 2 * pad for length, s, k, pad in
        zip(sizes, strides, kernel, each(default(padding, 0), n))])
      wanted: nothing | [low + int(0, s - 1) for low, s in zip(least, strides)]
      output_size: wanted and (wanted | (lead + wanted if len(lead) == 2 else wanted))
      x: tensor(lead + sizes)
      indices: unique_positions(lead + sizes, prod(default(wanted, least)), n)
  call: op(x, indices, kernel_size, stride=stride, padding=padding, output_size=output_size)

max_unpool_module:
  ops: [nn.MaxUnpool1d, nn.MaxUnpool2d, nn.MaxUnpool3d]
  let:
    n: 1 if op == nn.MaxUnpool1d else 2 if op == nn.MaxUnpool2d else 3
    <<: [*window, *unpooled]
  call: op(kernel_size, stride=stride, padding=padding)(x, indices, output_size=output_size)

# The windows are random, so the indices are asked for and checked against the values.
fractional_max_pool:
  ops: [F.fractional_max_pool2d, F.fractional_max_pool3d]
  backward: false
  let:
    n: 2 if op == F.fractional_max_pool2d else 3
    <<: &fractional
      kernel_size: ints(n, 1, 3)
      sizes: ([2 * k + int(1, 4) for k in each(kernel_size, n)])
      output_ratio: nothing | nothing | tuple(repeat(n, 0.5 | float(0.35, 0.5)))
      output_size: (nothing if output_ratio else
        tuple([int(1, length - k) for length, k in zip(sizes, each(kernel_size, n))]))
      x: tensor(([size(max=3)] | []) + [size(1, 2)] + sizes)
  call: op(x, kernel_size, output_size=output_size, output_ratio=output_ratio, return_indices=True)
  check: pools(x, n)

fractional_max_pool_module:
  ops: [nn.FractionalMaxPool2d, nn.FractionalMaxPool3d]
  backward: false
  let:
    n: 2 if op == nn.FractionalMaxPool2d else 3
    <<: *fractional
  call: op(kernel_size, output_size=output_size, output_ratio=output_ratio, return_indices=True)(x)
  check: pools(x, n)
