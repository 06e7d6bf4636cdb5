# Padding. A list of widths starts at the last axis, and a negative width crops.

pad_constant:
  let: &constant
    s: shape(1, 5)
    crops: False | False | True
    pad: ([int(-(s[-1 - i // 2] // 2) if crops else 0, 3) for i in range(2 * int(1, len(s)))])
    value: int(0, 5) | (float(-3, 3) | inf | nan if dtype in floats else 1) | nothing
  call: F.pad(tensor(s), pad, mode="constant" | nothing, value=value)

constant_pad_nd:
  let: *constant
  call: torch.constant_pad_nd(tensor(s), pad, value)

pad:
  let:
    n: int(1, 3)
    mode: ("reflect" | "replicate" | "circular")
    <<: &widths
      sizes: repeat(n, size(1, 12 // n, large=4096))
      x: tensor(([size(max=4)] | [size(max=4)] | []) + [size(1, 3)] + sizes)
      # One length for each end of each axis.
      ends: ([sizes[-1 - i // 2] for i in range(2 * n)])
      # Whether wrapping sees what is cropped is not defined.
      least: 0 if mode == "circular" else (0 | 0 | [-((length - 1) // 2) for length in ends])
      most: ([min(4, length - 1 if mode == "reflect" else length if mode == "circular" else 4)
        for length in ends])
      padding: ints(2 * n, least, most)
  call: F.pad(x, each(padding, 2 * n), mode=mode)

pad_module:
  ops: [nn.ZeroPad1d, nn.ZeroPad2d, nn.ZeroPad3d,
        nn.ReflectionPad1d, nn.ReflectionPad2d, nn.ReflectionPad3d,
        nn.ReplicationPad1d, nn.ReplicationPad2d, nn.ReplicationPad3d,
        nn.CircularPad1d, nn.CircularPad2d, nn.CircularPad3d]
  let:
    n: (1 if op in [nn.ZeroPad1d, nn.ReflectionPad1d, nn.ReplicationPad1d, nn.CircularPad1d] else
      2 if op in [nn.ZeroPad2d, nn.ReflectionPad2d, nn.ReplicationPad2d, nn.CircularPad2d] else 3)
    mode: ("reflect" if op in [nn.ReflectionPad1d, nn.ReflectionPad2d, nn.ReflectionPad3d] else
      "circular" if op in [nn.CircularPad1d, nn.CircularPad2d, nn.CircularPad3d] else "unbounded")
    <<: *widths
  call: op(padding)(x)

constant_pad_module:
  ops: [nn.ConstantPad1d, nn.ConstantPad2d, nn.ConstantPad3d]
  let:
    n: 1 if op == nn.ConstantPad1d else 2 if op == nn.ConstantPad2d else 3
    mode: ("constant")
    <<: *widths
    value: int(0, 5) | (float(-3, 3) if dtype in floats else 1)
  call: op(padding, value)(x)
