# Ops that OneFlow has and torch lacks. `call` says in torch's words what each should compute.

oneflow_cast:
  let:
    to: float32 | float64 | float16 | int64 | int32 | int8 | uint8 | bool
    s: shape(0, 5)
    # Converting a float that an integer dtype cannot hold is undefined.
    bounded: to in integers and dtype in floats
    x: tensor(s, low=0 if to == uint8 else -127, high=127) if bounded else tensor(s)
    as_method: bool()
  call: x.to(to)
  targets:
    oneflow: x.cast(to) if as_method else oneflow.cast(x, to)

oneflow_gelu_method:
  let:
    x: tensor(shape(0, 5))
  call: F.gelu(x)
  targets:
    oneflow: x.gelu()

oneflow_mish_method:
  let:
    x: tensor(shape(0, 5))
  call: F.mish(x)
  targets:
    oneflow: x.mish()

oneflow_gather_nd:
  let:
    indexed: shape(1, 3, min_size=1)
    x: tensor(indexed + shape(0, 2))
    index: tensor(shape(1, 2) + [len(indexed)], dtype=int64 | int32, low=0, high=min(indexed) - 1)
  call: x[tuple([index[..., i] for i in range(len(indexed))])]
  targets:
    oneflow: oneflow.gather_nd(x, index)

oneflow_scatter_nd:
  let:
    indexed: shape(1, 3, min_size=1)
    rest: shape(0, 2)
    places: shape(1, 2)
    update: tensor(places + rest)
    index: tensor(places + [len(indexed)], dtype=int32 | int64, low=0, high=min(indexed) - 1)
  call: update.new_zeros(indexed + rest).index_put([index[..., i] for i in range(len(indexed))], update, accumulate=True)
  targets:
    oneflow: oneflow.scatter_nd(index, update, indexed + rest)

oneflow_in_top_k:
  dtypes: float32
  backward: false
  let:
    batch: size()
    classes: size(min=1)
    k: int(1, classes + 1)
    # OneFlow does not say how it ranks NaN or infinity.
    predictions: tensor([batch, classes], low=-1000, high=1000)
    labels: tensor([batch], dtype=int32 | int64, low=0, high=classes - 1)
    as_method: bool()
  call: (predictions > predictions.gather(1, labels.long().unsqueeze(1))).sum(1) < k
  targets:
    oneflow: labels.in_top_k(predictions, k) if as_method else oneflow.in_top_k(labels, predictions, k)

oneflow_image_flip:
  dtypes: float32 | uint8
  backward: false
  let:
    image: [size(min=1), size(min=1), 3 | 1]  # colour or grey
    x: tensor([int(1, 4)] + image)
    codes: tensor([x.shape[0]], dtype=int8, low=0, high=3)
  call:
    code: codes.reshape(-1, 1, 1, 1)
    mirrored: torch.where(code % 2 == 1, x.flip(2), x)
    y: torch.where(code >= 2, mirrored.flip(1), mirrored)
  targets:
    oneflow:
      images: oneflow.tensor_to_tensor_buffer(x, instance_dims=3)
      flipped: oneflow.nn.image.flip()(images, codes)
      y: oneflow.tensor_buffer_to_tensor(flipped, dtype=dtype, instance_shape=image)

oneflow_tensor_buffer:
  backward: false
  let:
    instance: shape(1, 3, min_size=1)
    x: tensor(shape(1, 3) + instance)
  call: x.clone()
  targets:
    oneflow:
      buffers: oneflow.tensor_to_tensor_buffer(x, instance_dims=len(instance))
      y: oneflow.tensor_buffer_to_tensor(buffers, dtype=dtype, instance_shape=instance)
