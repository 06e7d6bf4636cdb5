# Resampling and rearranging images. `n` is the number of spatial axes.

interpolate_nearest:
  let:
    n: 2 | 1 | 3
    mode: nothing | "nearest" | "nearest-exact"
    <<: &resized
      sizes: repeat(n, size(1, 16 // n, large=1024))
      x: tensor([size(max=3), size(1, 4)] + sizes)
      # No axis may shrink to nothing.
      least: ([0.5 if length > 1 else 1 for length in sizes])
      scale_factor: nothing | nothing | nothing | 2 | float(max(least), 3)
        | tuple([2.0 | float(low, 3) | float(low, 1) for low in least])
      output_size: nothing if scale_factor else ints(n, 1, 18 // n)
      recompute_scale_factor: (bool() | nothing) if scale_factor else nothing
  call: F.interpolate(x, size=output_size, scale_factor=scale_factor, mode=mode,
          recompute_scale_factor=recompute_scale_factor)

interpolate_area:
  let:
    n: 2 | 1 | 3
    <<: *resized
  call: F.interpolate(x, size=output_size, scale_factor=scale_factor, mode="area",
          recompute_scale_factor=recompute_scale_factor)

interpolate_linear:
  let:
    mode: ("linear" | "trilinear")
    n: 1 if mode == "linear" else 3
    <<: *resized
  call: F.interpolate(x, size=output_size, scale_factor=scale_factor, mode=mode,
          align_corners=bool() | nothing, recompute_scale_factor=recompute_scale_factor)

# Apart from the other modes, because these also take uint8 and antialias.
interpolate_image:
  let:
    mode: ("bilinear" | "bicubic")
    n: 2
    <<: *resized
  call: F.interpolate(x, size=output_size, scale_factor=scale_factor, mode=mode,
          align_corners=bool() | nothing, recompute_scale_factor=recompute_scale_factor,
          antialias=bool() | nothing)

upsample_module:
  let:
    n: 2 if dtype == uint8 else (2 | 1 | 3)
    smooth: ("linear" if n == 1 else "trilinear" if n == 3 else ("bilinear" | "bicubic"))
    mode: (nothing | "nearest" | "nearest-exact" | ("nearest" if dtype == uint8 else "area")) | smooth
    <<: *resized
  call: nn.Upsample(size=output_size, scale_factor=scale_factor, mode=mode,
          align_corners=(bool() | nothing) if mode == smooth else nothing,
          recompute_scale_factor=recompute_scale_factor)(x)

upsampling_module:
  ops: [nn.UpsamplingNearest2d, nn.UpsamplingBilinear2d]
  let:
    n: 2
    <<: *resized
  call: op(size=output_size, scale_factor=scale_factor)(x)

upsample:
  ops: [F.upsample, F.upsample_nearest, F.upsample_bilinear]
  let:
    n: 2 if op == F.upsample_bilinear else (2 | 1 | 3)
    <<: *resized
  call: op(x, size=output_size, scale_factor=scale_factor)

grid_sample:
  let:
    n: 2 | 3
    <<: &sampled
      batch: size(max=3)
      x: tensor([batch, size(1, 3)] + repeat(n, size(1, 6)))
      points: ([batch] + repeat(n, size(1, 4, large=1024)) + [n])
      # Far outside the image, a coordinate overflows its conversion to an index.
      grid: tensor(points, dtype=dtype, low=-1, high=1) | tensor(points, dtype=dtype, low=-4, high=4)
    mode: nothing | "bilinear" | "nearest" | ("bicubic" if n == 2 else "bilinear")
  call: F.grid_sample(x, grid, mode=mode, padding_mode=nothing | "zeros" | "border" | "reflection",
          align_corners=bool() | nothing)

grid_sampler:
  ops: [torch.grid_sampler_2d, torch.grid_sampler_3d]
  let:
    n: 2 if op == torch.grid_sampler_2d else 3
    <<: *sampled
    mode: int(0, 2 if n == 2 else 1)
    padding_mode: int(0, 2)
    align_corners: bool()
  call: op(x, grid, mode, padding_mode, align_corners)

affine_grid:
  let:
    n: 2 | 3
    batch: size(1, 4)
    align_corners: bool() | nothing
    # With aligned corners, torch calls the grid along an axis of length 1 ill-defined.
    image: ([batch, size(1, 3)] + repeat(n, size(2 if align_corners else 1, 7)))
  call: F.affine_grid(tensor([batch, n, n + 1]), image, align_corners=align_corners)

pixel_shuffle:
  let: &shuffled
    factor: int(1, 3)
    lead: ([size(max=4)] | [size(max=4)] | shape(0, 2))
    x: tensor(lead + [size(1, 3) * factor ** 2, size(max=5), size(max=5)])
  call: F.pixel_shuffle(x, factor)

pixel_shuffle_module:
  let: *shuffled
  call: nn.PixelShuffle(factor)(x)

pixel_unshuffle:
  let: &unshuffled
    factor: int(1, 3)
    lead: ([size(1, 4)] | [size(1, 4)] | shape(0, 2, min_size=1))
    x: tensor(lead + [size(1, 3), size(1, 4) * factor, size(1, 4) * factor])
  call: F.pixel_unshuffle(x, factor)

pixel_unshuffle_module:
  let: *unshuffled
  call: nn.PixelUnshuffle(factor)(x)

channel_shuffle:
  let: &grouped
    groups: int(1, 4)
    x: tensor([size(max=4), groups * int(1, 4)] + (shape(2, 2) | shape(1, 3)))
  call: F.channel_shuffle(x, groups)

channel_shuffle_module:
  let: *grouped
  call: nn.ChannelShuffle(groups)(x)

upsample_with_a_mode:
  cases: 60
  let:
    x: tensor([size(1, 3), size(1, 3), size(1, 9), size(1, 9)])
    mode: ("nearest" | "bilinear" | "bicubic")
  call: F.upsample(x, [size(1, 12), size(1, 12)], mode=mode, align_corners=nothing if mode == "nearest" else bool())
