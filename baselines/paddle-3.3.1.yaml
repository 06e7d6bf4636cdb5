# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 2
target: paddle
device: cpu
reason: present in paddlepaddle 3.3.1
defects:
  - id: getitem-0c5b932
    api: torch.Tensor.__getitem__
    kind: shape
    when: index.nones >= 1
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-2'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ref: parts0, null, ref: parts1]]}]}
  - id: getitem-1c840b4
    api: torch.Tensor.__getitem__
    kind: error
    message: 'ValueError: (InvalidArgument) The value of Input(index) must be no less than N'
    when: always
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: sliced}, {name: parts1, dtype: int64, shape: [1], values: '-2'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ellipsis: null, ref: parts1]]}]}
  - id: getitem-9786f6c
    api: torch.Tensor.__getitem__
    kind: error
    message: 'IndexError: (OutOfRange) The element of Index must be less than the size of input dim size of axis which is N, but received index element which is N in the N index.'
    when: always
    spec: getitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: sliced}, {name: mask, dtype: bool, shape: [2], values: True True}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask]]}]}
  - id: getitem-9f1ddf3
    api: torch.Tensor.__getitem__
    kind: shape
    when: index == '<sequence>' and input.layout in ('offset', 'sliced', 'transposed')
    spec: getitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', layout: offset}, {name: mask, dtype: bool, shape: [1], values: 'False'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask]]}]}
  - id: getitem-b73b790
    api: torch.Tensor.__getitem__
    kind: shape
    when: input.shape[-2] <= 3
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: sliced}, {name: parts1, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ellipsis: null, ref: parts1]]}]}
  - id: getitem-bb3090e
    api: torch.Tensor.__getitem__
    kind: error
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained in the container.'
    when: always
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', layout: offset}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ref: parts0, ref: parts1, ref: parts2]]}]}
  - id: matmul-936867d
    api: torch.Tensor.__matmul__
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: other.empty and input.numel - other.numel > 0 and not other.requires_grad
    spec: matmul_operator
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, kind: method, api: torch.Tensor.__matmul__, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matmul-9483068
    api: torch.Tensor.__matmul__
    kind: value
    when: inputs.largest > 1000000.0 and inputs.dtype in ('int32', 'int64') and other.largest > 2
    spec: matmul_operator
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10000000000'}, {name: y1, dtype: int64, shape: [1, 1], values: '-3'}], steps: [{name: y, kind: method, api: torch.Tensor.__matmul__, args: [ref: x, ref: y1]}], dtype: int64}
  - id: pow-f5669cf
    api: torch.Tensor.__pow__
    kind: value
    when: inputs.lowest <= -inf and inputs.dtype in ('float32', 'float64')
    spec: operator_pow
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -inf}], steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [ref: x, 3]}]}
  - id: floordivide-16f4c1d
    api: torch.Tensor.__rfloordiv__
    kind: shape
    when: inputs.ndim == 0 and other.number
    spec: operator_floordiv
    witness: {inputs: [{name: b, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__rfloordiv__, args: [ref: b, 1]}]}
  - id: setitem-06b3670
    api: torch.Tensor.__setitem__
    kind: error
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when: always
    spec: setitem_of_tensor
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [0, null, 1], slice: [0, null, 1]], ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: setitem-68ec161
    api: torch.Tensor.__setitem__
    kind: error
    message: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correctly initialized.'
    when: always
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [0], values: ''}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [ref: index], 0]}]}
  - id: setitem-73e5b03
    api: torch.Tensor.__setitem__
    kind: value
    when: inputs.numel >= 7
    spec: setitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: mask, dtype: bool, shape: [3], values: True False True}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask], 0]}]}
  - id: setitem-74e6377
    api: torch.Tensor.__setitem__
    kind: grad
    when: inputs.empty
    spec: setitem
    witness: {inputs: [{name: x, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: value, dtype: float64, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [0, 0, 1]], ref: value]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: setitem-d79d04d
    api: torch.Tensor.__setitem__
    kind: grad
    when: value.numel >= 2 and inputs.dtype in ('bfloat16', 'complex64', 'float16', 'float64')
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float64, shape: [2, 1], values: 1.0 2.0, requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: value, dtype: float64, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: index], ref: value]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: setitem-dd4178f
    api: torch.Tensor.__setitem__
    kind: error
    message: 'ValueError: (InvalidArgument) The rank of input should be less than N, but received N.'
    when: always
    spec: setitem
    witness: {inputs: [{name: x, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [], 0]}], dtype: float64}
  - id: setitem-e22c940
    api: torch.Tensor.__setitem__
    kind: value
    when: inputs.strided
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: transposed}, {name: index, dtype: int64, shape: [1], values: '1'}, {name: value, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [ref: index], ref: value]}]}
  - id: setitem-e7be065
    api: torch.Tensor.__setitem__
    kind: grad
    when:
      - value.ndim <= 1
      - value.shape[1] <= 1
    spec: setitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, ref: mask, ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: setitem-f77a5b2
    api: torch.Tensor.__setitem__
    kind: crash
    message: fatal
    when: value.dtype in ('bfloat16', 'complex128', 'float16')
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float16, shape: [7], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0, requires_grad: true}, {name: index, dtype: int64, shape: [7], values: 5 3 4 2 0 6 1}, {name: value, dtype: float16, shape: [7], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [ref: index], ref: value]}], dtype: float16, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: setitem-fac7b64
    api: torch.Tensor.__setitem__
    kind: error
    message: 'ValueError: (InvalidArgument) The value N of the non-singleton dimension does not match the corresponding value N in shape for expand_v2 op.'
    when: always
    spec: setitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0}, {name: mask, dtype: bool, shape: [1, 2], values: True True}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask], 0]}]}
  - id: setitem-fccc868
    api: torch.Tensor.__setitem__
    kind: crash
    message: fatal
    when: input.layout in ('offset', 'sliced')
    spec: setitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [4, 1], values: 1.0 2.0 3.0 4.0, layout: sliced}, {name: mask, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask], 0]}]}
  - id: add-058e292
    api: torch.Tensor.add_
    kind: grad
    message: no gradient
    when: always
    spec: read_through_view
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: view, kind: method, api: torch.Tensor.view, args: [ref: base, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: base, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: view]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-477ee8b
    api: torch.Tensor.div_
    kind: grad
    when: in_place
    spec: div_rounded
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: other, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.div_, args: [ref: x, ref: other], kwargs: {rounding_mode: trunc}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: fill-2cf49cb
    api: torch.Tensor.fill_
    kind: error
    message: 'ValueError: (InvalidArgument) fill value should not be NaN, but received NaN'
    when: value == '<nan>'
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.fill_, args: [ref: x, float: nan]}]}
  - id: geometric-f1fa425
    api: torch.Tensor.geometric_
    kind: value
    when: api == 'torch.Tensor.geometric_'
    spec: geometric_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.geometric_, args: [ref: x, 0.5]}], check: {name: counts_from, args: [geometric, 0.5]}}
  - id: indexput-4b36d23
    api: torch.Tensor.index_put
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: oneflow_scatter_nd
    witness: {inputs: [{name: update, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: index, dtype: int32, shape: [1, 1], values: '0'}], steps: [{name: t, kind: method, api: torch.Tensor.new_zeros, args: [ref: update, [1, 0]]}, {name: t1, kind: method, api: torch.Tensor.__getitem__, args: [ref: index, tuple: [ellipsis: null, 0]]}, {name: y, kind: method, api: torch.Tensor.index_put, args: [ref: t, [ref: t1], ref: update], kwargs: {accumulate: true}}], backward: {steps: [y], random_upstream: false, skip: 0}, alternatives: {oneflow: [{name: y, api: oneflow.scatter_nd, args: [ref: index, ref: update, [1, 0]]}]}}
  - id: lerp-a2a0b7e
    api: torch.Tensor.lerp_
    kind: shape
    when: inputs.ndim == 0 and in_place and weight.number
    spec: lerp
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: end, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.lerp_, args: [ref: x, ref: end, 1.0]}]}
  - id: maskedscatter-102e073
    api: torch.Tensor.masked_scatter_
    kind: error
    message: 'IndexError: (OutOfRange) The starting index N of slice is out of bounds in tensor N-th axis, it should be in the range of N.'
    when: always
    spec: masked_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: mask, dtype: bool, shape: [0], values: ''}, {name: x1, dtype: float32, shape: [0], values: ''}], steps: [{name: y, kind: method, api: torch.Tensor.masked_scatter_, args: [ref: x, ref: mask, ref: x1]}]}
  - id: digamma-9ccd4ab
    api: torch.Tensor.polygamma_
    kind: value
    when: inputs.inf and n == 1
    spec: polygamma_inplace
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: inf}], steps: [{name: y, kind: method, api: torch.Tensor.polygamma_, args: [ref: x, 1]}]}
  - id: pow-1962d9a
    api: torch.Tensor.pow_
    kind: error
    message: "TypeError: y must be scalar type, but received: <class 'paddle.Tensor'>"
    when: in_place and exponent == '<tensor>'
    spec: pow
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: powers, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.pow_, args: [ref: x, ref: powers]}]}
  - id: unfold-c730d42
    api: torch.Tensor.unfold
    kind: grad
    when: size.max - step.max > 0
    spec: windows.unfold
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [ref: x, 0, 2, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: view-c528b67
    api: torch.Tensor.view
    kind: error
    message: 'ValueError: (InvalidArgument) The Tensor can not be viewed, please call reshape.'
    when: always
    spec: view
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: t, kind: method, api: torch.Tensor.contiguous, args: [ref: x]}, {name: y, kind: method, api: torch.Tensor.view, args: [ref: t, [1]]}]}
  - id: view-d3f7ad0
    api: torch.Tensor.view_as
    kind: error
    message: 'RuntimeError: (Unavailable) cannot reshape tensor of N elements into shape'
    when: always
    spec: shaped_as.view_as
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: x1, dtype: float32, shape: [0], values: ''}], steps: [{name: t, kind: method, api: torch.Tensor.contiguous, args: [ref: x]}, {name: y, kind: method, api: torch.Tensor.view_as, args: [ref: t, ref: x1]}]}
  - id: acosh-1d66c8d
    api: torch.acosh
    kind: grad
    when: inputs.dtype in ('complex128', 'complex64') and inputs.lowest < 0
    spec: unary.acosh
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (-1279-1j), requires_grad: true}], steps: [{name: y, api: torch.acosh, args: [ref: x]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: acosh-55e8e23
    api: torch.acosh
    kind: grad
    when:
      - inputs.highest > 1e+19
      - inputs.largest > 12 and inputs.numel >= 8
    spec: unary.acosh
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1e+20, requires_grad: true}], steps: [{name: y, api: torch.acosh, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addmm-54dfe1a
    api: torch.addmm
    kind: value
    message: single precision
    when: always
    spec: addmm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float64, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2], kwargs: {alpha: 1.4}}], dtype: float64}
  - id: addmm-7c975a9
    api: torch.addmm
    kind: error
    message: "ValueError: The dimension of input should be N or N but receive input's shape: paddle.Size(N)"
    when: inputs.scalar
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}]}
  - id: allclose-120e005
    api: torch.allclose
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) The value at dim N of Input(Input) is not equal to the Input(Other): N != N.'
    when: not input.shape is other.shape
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other]}]}
  - id: allclose-5a502a9
    api: torch.allclose
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size.'
    when: not input.shape is other.shape
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other]}]}
  - id: amax-94b1932
    api: torch.amax
    kind: hang
    when: inputs.numel > 4200
    spec: extreme_value.amax
    witness: {inputs: [{name: x, dtype: float32, shape: [320, 223], seeded: {dtype: float32, law: normal, seed: 2589185315, scale: 1.0, shift: 0.0, period: 0, patches: [[4882, float: -inf], [15606, float: -inf], [29336, float: -inf], [36418, float: inf], [59100, float: -inf], [71359, float: -inf]]}, requires_grad: true}], steps: [{name: y, api: torch.amax, args: [ref: x], kwargs: {dim: [1, -2], keepdim: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 49269}
  - id: arange-3093eb8
    api: torch.arange
    kind: value
    when:
      - end > 280
      - end < 0
    spec: arange_fractional
    witness: {inputs: [], steps: [{name: y, api: torch.arange, args: [0.0, 39176.15, 1.3]}]}
  - id: argmax-5f5a26f
    api: torch.argmax
    kind: value
    when: inputs.nan
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.argmax, args: [ref: x]}]}
  - id: argmin-85ae67d
    api: torch.argmin
    kind: value
    when: inputs.nan
    spec: extreme_position.argmin
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.argmin, args: [ref: x]}]}
  - id: asstrided-73a72f9
    api: torch.as_strided
    kind: grad
    when: stride.min <= 0
    spec: strided.as_strided
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: y, api: torch.as_strided, args: [ref: t, [2, 1], [0, 2]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: asstrided-85a57d1
    api: torch.as_strided
    kind: grad
    when:
      - size.max - stride.max > 0
      - size.length == 3
    spec: strided.as_strided
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: y, api: torch.as_strided, args: [ref: t, [2, 2], [1, 1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: asinh-8660959
    api: torch.asinh
    kind: grad
    when:
      - inputs.largest > 1e+19 and inputs.dtype == 'float32'
      - inputs.largest > 12 and inputs.numel >= 8
    spec: unary.asinh
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e+20, requires_grad: true}], steps: [{name: y, api: torch.asinh, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: atan2-2fdb4b6
    api: torch.atan2
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: inputs.numel <= 0 and not input.requires_grad
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: baddbmm-0686004
    api: torch.baddbmm
    kind: error
    message: "ValueError: The dimension of input should be N or N but received input's shape: paddle.Size(N)"
    when: input.ndim <= 1
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-5600e09
    api: torch.baddbmm
    kind: error
    message: "RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch1, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch2, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-cacba06
    api: torch.baddbmm
    kind: error
    message: "ValueError: The batch size of input must be equal to the batch size of x. But received input's batch size = N, x's batch size = N"
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}, {name: batch2, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-cd316dd
    api: torch.baddbmm
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and alpha.fractional
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float64, shape: [1, 1, 1], values: '6.0'}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2], kwargs: {alpha: 0.45045619324332664}}], dtype: float64}
  - id: blockdiag-0ecc5ee
    api: torch.block_diag
    kind: grad
    when:
      - x1.longest <= 0 and not backward.ones and x2.requires_grad
      - tensors.longest <= 0
    spec: block_diag
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x2, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.block_diag, args: [ref: x, ref: x1, ref: x2]}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: bmm-cde58f7
    api: torch.bmm
    kind: value
    when: inputs.empty
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 3, 0], values: ''}, {name: y1, dtype: float32, shape: [2, 0, 1], values: ''}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}]}
  - id: broadcasttensors-5e0d0f2
    api: torch.broadcast_tensors
    kind: crash
    message: fatal
    when: backward.partial
    spec: broadcast_tensors
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.broadcast_tensors, args: [ref: x, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 5}}
  - id: broadcasttensors-691c3ec
    api: torch.broadcast_tensors
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: broadcast_tensors
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.broadcast_tensors, args: [ref: x, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: broadcasttensors-7ffe23b
    api: torch.broadcast_tensors
    kind: error
    message: 'ValueError: (InvalidArgument) Expected at least N input tensors, but only received d1'
    when: always
    spec: broadcast_tensors
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.broadcast_tensors, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cartesianprod-21c45b1
    api: torch.cartesian_prod
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: cartesian_prod
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cartesian_prod, args: [ref: x, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cdist-5527fb4
    api: torch.cdist
    kind: value
    when:
      - x2.nan
      - inputs.nan
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: nan}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {p: 0.0}}]}
  - id: cdist-58cbf76
    api: torch.cdist
    kind: value
    when: x1.inf and x2.inf
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -inf}, {name: x2, dtype: float32, shape: [1, 1], values: -inf}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {p: 0.0}}]}
  - id: cdist-7e985a2
    api: torch.cdist
    kind: shape
    when: inputs.empty and inputs.ndim >= 3
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: x2, dtype: float32, shape: [1, 1, 0], values: ''}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2]}]}
  - id: cdist-7f0a60e
    api: torch.cdist
    kind: value
    message: single precision
    when: always
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '2.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '0.1'}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {p: 1.3}}], dtype: float64}
  - id: cdist-ee4f4ea
    api: torch.cdist
    kind: grad
    when: p == 3.0 and inputs.largest < 0.0008
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -1e-05, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: -6e-07, requires_grad: true}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {p: 3.0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: choleskysolve-4ef4fda
    api: torch.cholesky_solve
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: cholesky_solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: t, kind: method, api: torch.Tensor.tril, args: [ref: A]}, {name: y, api: torch.cholesky_solve, args: [ref: B, ref: t]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: chunk-215b7a7
    api: torch.chunk
    kind: error
    message: "ValueError: The value of 'chunks' must be greater than N and less than or equal to the size of the dimension specified by 'axis', but received chunks=N and x.shape[axis]=N."
    when: chunks.max - input.shape[dim] > 0
    spec: chunks.chunk
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.chunk, args: [ref: x, 2]}]}
  - id: chunk-e6c4d8d
    api: torch.chunk
    kind: error
    message: "ValueError: (InvalidArgument) The input's size along the split dimension must be evenly divisible by Attr(num_or_sections). But received Attr(num_or_sections) = N, input(X)'s shape = N, Attr(dim) = N."
    when: chunks >= 2 and chunks.max - input.shape[dim] != 0
    spec: chunks.chunk
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.chunk, args: [ref: x, 2], kwargs: {dim: -1}}]}
  - id: clamp-b7cc3e5
    api: torch.clamp
    kind: error
    message: 'ValueError: (InvalidArgument) max should be greater than or equal to min. But received min = N, max = N'
    when:
      - api in ('torch.Tensor.clamp', 'torch.Tensor.clamp_', 'torch.Tensor.clamp_min', 'torch.Tensor.clamp_min_', 'torch.Tensor.clip', 'torch.Tensor.clip_', 'torch.clamp', 'torch.clamp_min', 'torch.clip')
      - max.nonfinite
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: 0.1, max: 0}}]}
  - id: clamp-db36ac7
    api: torch.clamp
    kind: grad
    message: no gradient
    when: always
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}, {name: low, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: {ref: low}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: clamp-e60c4c1
    api: torch.clamp
    kind: value
    when: inputs.inf
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: inf}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: 0}}]}
  - id: clamp-52cb0cc
    api: torch.clamp_max
    kind: value
    when:
      - inputs.lowest <= -inf
      - inputs.highest > 30000000.0
      - inputs.largest > 12 and inputs.dtype == 'int64'
      - inputs.largest > 12 and inputs.dtype == 'int32'
    spec: clamp_one_side.clamp_max
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.clamp_max, args: [ref: x, 0]}]}
  - id: pad-76244ee
    api: torch.constant_pad_nd
    kind: error
    message: "ValueError: (InvalidArgument) The element of 'paddings' should >= N, but received N for index N."
    when: pad.min <= -1
    spec: constant_pad_nd
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.constant_pad_nd, args: [ref: x, [0, -1]]}]}
  - id: corrcoef-302850d
    api: torch.corrcoef
    kind: value
    when: inputs.smallest < 0.02
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 16194], seeded: {dtype: float32, law: uniform, seed: 1607205412, scale: 0.98, shift: 0.01, period: 0, patches: []}}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}]}
  - id: corrcoef-ea0db6b
    api: torch.corrcoef
    kind: value
    when: inputs.largest > 12
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 -384.6 -380.0}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}]}
  - id: cov-739bc87
    api: torch.cov
    kind: value
    when:
      - inputs.offset > 100
      - inputs.largest > 12
    spec: cov
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: -861.6 -861.6197}], steps: [{name: y, api: torch.cov, args: [ref: x]}]}
  - id: cross-0b1f9b2
    api: torch.cross
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: cross
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: y1, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.cross, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cummax-c1a01fc
    api: torch.cummax
    kind: error
    message: 'IndexError: (OutOfRange) Variable value (index) of scatter cpu kernel, expected >= N and < N, but got N.Please check the input value.'
    when: always
    spec: running_extreme.cummax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cummax, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: selects_so_far, args: [ref: x, 0]}}
  - id: cummin-0fa8c50
    api: torch.cummin
    kind: error
    message: 'IndexError: (OutOfRange) Variable value (index) of scatter cpu kernel, expected >= N and < N, but got N.Please check the input value.'
    when: always
    spec: running_extreme.cummin
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cummin, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: selects_so_far, args: [ref: x, 0]}}
  - id: diagembed-ea1a1f6
    api: torch.diag_embed
    kind: grad
    message: no gradient
    when: always
    spec: diag_embed
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.diag_embed, args: [ref: x], kwargs: {dim1: 0, dim2: 1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: diagonalscatter-37be5d2
    api: torch.diagonal_scatter
    kind: grad
    message: no gradient
    when: always
    spec: diagonal_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: src, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.diagonal_scatter, args: [ref: x, ref: src], kwargs: {dim1: 0, dim2: 1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: diagonalscatter-e554690
    api: torch.diagonal_scatter
    kind: error
    message: 'AssertionError: the y shape should be N'
    when: always
    spec: diagonal_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: src, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.diagonal_scatter, args: [ref: x, ref: src], kwargs: {offset: -2, dim1: 0, dim2: 1}}]}
  - id: dist-19f581c
    api: torch.dist
    kind: grad
    when:
      - other.ties and p == inf and input.ties
      - other.ties and p == -inf
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 0.1 0.1, requires_grad: true}, {name: y1, dtype: float32, shape: [2], values: -2.0 -2.0, requires_grad: true}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1], kwargs: {p: {float: inf}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-ccf2d2a
    api: torch.div
    kind: error
    message: 'EnforceNotMet: N InvalidArgumentError: Integer division by zero encountered in (floor/trunc) divide. Please check the input value.'
    when: always
    spec: div.div
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'False'}], steps: [{name: y, api: torch.div, args: [ref: x, ref: other]}], dtype: bool}
  - id: einsum-497dbef
    api: torch.einsum
    kind: error
    message: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is N, memory's size is N."
    when: always
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: operands1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.einsum, args: ['ij,ij->i', ref: operands0, ref: operands1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: einsum-b6a9922
    api: torch.einsum
    kind: error
    message: 'ValueError: (InvalidArgument) The reduce dim index N should be in the range [ -dimension(X), dimension(X) ) which dimension = N. But received dim index = N.'
    when: always
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: operands1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.einsum, args: ['iij,jk->ki', ref: operands0, ref: operands1]}]}
  - id: einsum-ddb2dd0
    api: torch.einsum
    kind: grad
    when: inputs.dtype in ('complex128', 'complex64') and not backward.ones and equation in ('...ii->...i', 'ii', 'ii->i', 'ij->', 'ij->ji', 'iji->j', 'ijk->j', 'ji')
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: complex64, shape: [1, 1], values: (1+0j), requires_grad: true}], steps: [{name: y, api: torch.einsum, args: [ij->ji, ref: operands0]}], dtype: complex64, backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: erfinv-91e7ad6
    api: torch.erfinv
    kind: value
    when: inputs.largest > 1
    spec: erfinv
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.2'}], steps: [{name: y, api: torch.erfinv, args: [ref: x]}]}
  - id: exp-548eb2b
    api: torch.exp
    kind: value
    message: single precision
    when: always
    spec: unary.exp
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}], steps: [{name: y, api: torch.exp, args: [ref: x]}], dtype: complex128}
  - id: fftshift-225463c
    api: torch.fft.fftshift
    kind: error
    message: 'ValueError: (InvalidArgument) When dims.sizeN != N, dims.sizeN should be equal to shifts.sizeN. But received dims.sizeN = N, shifts.sizeN = N'
    when: always
    spec: fft_shift.fftshift
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fft.fftshift, args: [ref: x], kwargs: {dim: [-1]}}]}
  - id: fftshift-678488a
    api: torch.fft.fftshift
    kind: error
    message: 'SystemError: <built-in function roll> returned a result with an exception set'
    when: always
    spec: fft_shift.fftshift
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fft.fftshift, args: [ref: x]}]}
  - id: flip-5ee288f
    api: torch.flip
    kind: error
    message: "ValueError: (InvalidArgument) min(axes) should be less than the input tensor X's axes of FlipOp. But received min(axes) = N,  X's axes = N, X's shape = N"
    when: always
    spec: flip
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.flip, args: [ref: x], kwargs: {dims: [0]}}]}
  - id: flip-c6a1f13
    api: torch.flip
    kind: error
    message: "ValueError: (InvalidArgument) min(axes) should be greater than or equal to the input tensor X's axes of FlipOp times N. But received min(axes) = N,  X's axes = N, X's shape = N"
    when: always
    spec: flip
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.flip, args: [ref: x], kwargs: {dims: [-1]}}]}
  - id: fmax-6092e66
    api: torch.fmax
    kind: value
    when:
      - inputs.highest > 10000000.0 and inputs.dtype in ('int32', 'int64')
      - inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: pairwise.fmax
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '2147483646'}, {name: y1, dtype: int32, shape: [1], values: '1'}], steps: [{name: y, api: torch.fmax, args: [ref: x, ref: y1]}], dtype: int32}
  - id: fmin-0282aac
    api: torch.fmin
    kind: value
    when:
      - inputs.lowest < -2 and inputs.dtype in ('int32', 'int64')
      - inputs.largest > 12 and inputs.dtype == 'int64'
      - inputs.largest > 12 and inputs.dtype == 'int32'
    spec: pairwise.fmin
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483647'}, {name: y1, dtype: int32, shape: [1], values: '1'}], steps: [{name: y, api: torch.fmin, args: [ref: x, ref: y1]}], dtype: int32}
  - id: frexp-17a4cf9
    api: torch.frexp
    kind: grad
    when:
      - inputs.largest > 12
      - inputs.inf
    spec: frexp
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.2 3.4028235e+38, requires_grad: true}], steps: [{name: y, api: torch.frexp, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gcd-04c8784
    api: torch.gcd
    kind: value
    when: inputs.lowest < -2000000000.0 and inputs.dtype == 'int32'
    spec: binary.gcd
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: y1, dtype: int32, shape: [1], values: '6'}], steps: [{name: y, api: torch.gcd, args: [ref: x, ref: y1]}], dtype: int32}
  - id: gcd-e364472
    api: torch.gcd
    kind: hang
    when:
      - other.largest > 1000000000.0
      - inputs.largest > 12 and inputs.dtype == 'int32'
      - inputs.lowest < -6e+18
    spec: binary.gcd
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '-2147483648'}], steps: [{name: y, api: torch.gcd, args: [ref: x, ref: y1]}], dtype: int32}
  - id: gridsample-77ec690
    api: torch.grid_sampler_2d
    kind: grad
    when: padding_mode == 2
    spec: grid_sampler.grid_sampler_2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.grid_sampler_2d, args: [ref: x, ref: grid, 0, 2, false]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hammingwindow-663e54f
    api: torch.hamming_window
    kind: value
    when: alpha.number and window_length == 1
    spec: hamming_window
    witness: {inputs: [], steps: [{name: y, api: torch.hamming_window, args: [1], kwargs: {periodic: false, alpha: 0.5}}]}
  - id: histogram-407c1dd
    api: torch.histogram
    kind: value
    when: density
    spec: histogram
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '25.0'}], steps: [{name: y, api: torch.histogram, args: [ref: x], kwargs: {bins: 1, density: true}}]}
  - id: histogram-cd48cad
    api: torch.histogram
    kind: error
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when: always
    spec: histogram
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.histogram, args: [ref: x], kwargs: {bins: 1}}]}
  - id: histogramdd-4debb04
    api: torch.histogramdd
    kind: value
    when: range == None
    spec: histogramdd
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '25.0'}], steps: [{name: y, api: torch.histogramdd, args: [ref: x], kwargs: {bins: [1]}}]}
  - id: hypot-f3e223d
    api: torch.hypot
    kind: value
    when:
      - inputs.largest > 1e+19
      - inputs.inf and inputs.numel >= 8
      - inputs.nan and inputs.inf
    spec: binary.hypot
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: 1e+20}], steps: [{name: y, api: torch.hypot, args: [ref: x, ref: y1]}]}
  - id: igamma-6e66d81
    api: torch.igamma
    kind: value
    when:
      - not input.shape is other.shape
      - input.numel - other.numel != 0
    spec: incomplete_gamma.igamma
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.igamma, args: [ref: a, ref: x]}]}
  - id: igamma-efad0d0
    api: torch.igamma
    kind: grad
    when: inputs.empty
    spec: incomplete_gamma.igamma
    witness: {inputs: [{name: a, dtype: float32, shape: [0], values: ''}, {name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.igamma, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igammac-cc3815c
    api: torch.igammac
    kind: grad
    when:
      - inputs.highest > 10
      - inputs.largest > 12
      - inputs.inf
      - inputs.largest < 0.5
    spec: incomplete_gamma.igammac
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '100.0'}, {name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}], steps: [{name: y, api: torch.igammac, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igammac-ef06977
    api: torch.igammac
    kind: value
    when: not input.shape is other.shape
    spec: incomplete_gamma.igammac
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.igammac, args: [ref: a, ref: x]}]}
  - id: inner-ae8c36e
    api: torch.inner
    kind: shape
    when: other.shape[-1] <= 1 and input.shape[0] <= 32
    spec: inner
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.inner, args: [ref: x, ref: y1]}]}
  - id: inner-fbc94b3
    api: torch.inner
    kind: value
    when:
      - inputs.largest > 5000 and inputs.dtype in ('int32', 'int64')
      - inputs.largest > 12 and inputs.dtype in ('int64', 'int32') and inputs.numel >= 2
    spec: inner
    witness: {inputs: [{name: x, dtype: int64, shape: [2], values: 1 -100000}, {name: y1, dtype: int64, shape: [2], values: 1 727}], steps: [{name: y, api: torch.inner, args: [ref: x, ref: y1]}], dtype: int64}
  - id: isclose-69bc652
    api: torch.isclose
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) The value at dim N of Input(Input) is not equal to the Input(Other): N != N.'
    when: not input.shape is other.shape
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other]}]}
  - id: isclose-7a0ccf3
    api: torch.isclose
    kind: value
    when:
      - inputs.inf
      - inputs.nan and inputs.dtype in ('complex64', 'complex128')
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: inf}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other]}]}
  - id: isclose-fb13019
    api: torch.isclose
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size.'
    when: not input.shape is other.shape
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other]}]}
  - id: isin-418e37e
    api: torch.isin
    kind: shape
    when: test_element.number and elements.shape[0] >= 1
    spec: isin
    witness: {inputs: [{name: elements, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.isin, args: [ref: elements, 0]}]}
  - id: isin-5f460b2
    api: torch.isin
    kind: shape
    when:
      - test_elements.scalar
      - inputs.scalar
    spec: isin
    witness: {inputs: [{name: elements, dtype: float32, shape: [1], values: '1.0'}, {name: tests, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.isin, args: [ref: elements, ref: tests]}]}
  - id: isin-e831204
    api: torch.isin
    kind: value
    when:
      - test_elements.highest >= inf and elements.highest >= inf
      - inputs.inf and inputs.numel >= 10
    spec: isin
    witness: {inputs: [{name: elements, dtype: float32, shape: [1], values: inf}, {name: tests, dtype: float32, shape: [20], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 inf 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.isin, args: [ref: elements, ref: tests]}]}
  - id: istft-986b7dd
    api: torch.istft
    kind: error
    message: 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = N and the shape of Y = N. Received N in X is not equal to N in Y at i:N.'
    when: always
    spec: istft
    witness: {inputs: [{name: x, dtype: complex64, shape: [3, 2], values: (1+0j) (2+0j) (3+0j) (4+0j) (5+0j) (6+0j)}], steps: [{name: y, api: torch.istft, args: [ref: x, 5]}], dtype: complex64}
  - id: kthvalue-d894570
    api: torch.kthvalue
    kind: grad
    when: inputs.scalar and not backward.ones
    spec: kthvalue
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.kthvalue, args: [ref: x, 1]}], backward: {steps: [y], random_upstream: true, skip: 0}, check: {name: selects, args: [ref: x, -1]}}
  - id: lcm-34d63a4
    api: torch.lcm
    kind: value
    when: inputs.largest > 12
    spec: binary.lcm
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '2147483646'}, {name: y1, dtype: int32, shape: [1], values: '2'}], steps: [{name: y, api: torch.lcm, args: [ref: x, ref: y1]}], dtype: int32}
  - id: lcm-3c32a3e
    api: torch.lcm
    kind: hang
    when:
      - inputs.lowest < -6e+18
      - inputs.largest > 12
    spec: binary.lcm
    witness: {inputs: [{name: x, dtype: int64, shape: [2], values: 1 -9223372036854775808}, {name: y1, dtype: int64, shape: [2], values: 1 0}], steps: [{name: y, api: torch.lcm, args: [ref: x, ref: y1]}], dtype: int64}
  - id: ldexp-14c22db
    api: torch.ldexp
    kind: grad
    when:
      - not other.requires_grad
      - inputs.mixed and inputs.lowest < 0
    spec: ldexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: exponent, dtype: int32, shape: [1], values: '78'}], steps: [{name: y, api: torch.ldexp, args: [ref: x, ref: exponent]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: ldexp-c3bd385
    api: torch.ldexp
    kind: value
    when: inputs.inf
    spec: ldexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}, {name: exponent, dtype: int32, shape: [1], values: '-160'}], steps: [{name: y, api: torch.ldexp, args: [ref: x, ref: exponent]}]}
  - id: lerp-1f337bf
    api: torch.lerp
    kind: error
    message: 'ValueError: (InvalidArgument) The number of dimensions for LerpGradOp must be less than or equal to N, but the value received is N.'
    when: inputs.ndim >= 7
    spec: lerp
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 0], values: '', requires_grad: true}, {name: end, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.lerp, args: [ref: x, ref: end, 1.0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lerp-421a3af
    api: torch.lerp
    kind: error
    message: 'ValueError: (InvalidArgument) The number of dimensions for LerpOp must be less than or equal to N, but the value received is N.'
    when: inputs.ndim >= 7
    spec: lerp
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 1], values: '1.0'}, {name: end, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.lerp, args: [ref: x, ref: end, 1.0]}]}
  - id: lerp-db87f25
    api: torch.lerp
    kind: grad
    message: no gradient
    when: always
    spec: lerp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: end, dtype: float32, shape: [1], values: '2.0', requires_grad: true}, {name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.lerp, args: [ref: x, ref: end, ref: weight]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: eigh-edbb657
    api: torch.linalg.eigh
    kind: grad
    when: inputs.numel >= 2 and inputs.ndim >= 3
    spec: eigh
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1, 1], values: 1.16 1.001849, requires_grad: true}], steps: [{name: y, api: torch.linalg.eigh, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, check: {name: eigenpairs_of, args: [ref: A], kwargs: {triangle: L}}}
  - id: eigvalsh-5e0058a
    api: torch.linalg.eigvalsh
    kind: grad
    when: inputs.numel >= 7 and inputs.ndim >= 3 and not backward.ones
    spec: eigvalsh
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 2, 2], values: 1.7856742 -0.74639046 -0.74639046 2.805316 1.5106882 -0.058925565 -0.058925565 2.0982094, requires_grad: true}], steps: [{name: y, api: torch.linalg.eigvalsh, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: eigvalsh-f5eb0ed
    api: torch.linalg.eigvalsh
    kind: dtype
    when: inputs.dtype in ('complex128', 'complex64') and inputs.empty
    spec: eigvalsh
    witness: {inputs: [{name: A, dtype: complex64, shape: [0, 0], values: ''}], steps: [{name: y, api: torch.linalg.eigvalsh, args: [ref: A]}], dtype: complex64}
  - id: householderprodu-04aec50
    api: torch.linalg.householder_product
    kind: state
    when: not input.requires_grad and not inputs.empty
    spec: householder_product
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '0.5'}, {name: tau, dtype: float32, shape: [1], values: '1.1'}], steps: [{name: y, api: torch.linalg.householder_product, args: [ref: A, ref: tau]}]}
  - id: householderprodu-07bd6cd
    api: torch.linalg.householder_product
    kind: error
    message: 'ValueError: (InvalidArgument) can not reshape N to N, because the unspecified dimension N can be any number and is ambiguous'
    when: input.shape[0] <= 0
    spec: householder_product
    witness: {inputs: [{name: A, dtype: float32, shape: [0, 1, 0], values: ''}, {name: tau, dtype: float32, shape: [0, 0], values: ''}], steps: [{name: y, api: torch.linalg.householder_product, args: [ref: A, ref: tau]}]}
  - id: householderprodu-524a732
    api: torch.linalg.householder_product
    kind: error
    message: "RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is N but the expected version is N. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    when: always
    spec: householder_product
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}], steps: [{name: y, api: torch.linalg.householder_product, args: [ref: A, ref: tau]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lstsq-1422d49
    api: torch.linalg.lstsq
    kind: grad
    message: no gradient
    when: always
    spec: lstsq
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.1', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.lstsq, args: [ref: A, ref: B], kwargs: {driver: gels}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lstsq-32f0300
    api: torch.linalg.lstsq
    kind: shape
    when:
      - inputs.ndim == 3 and input.shape[0] <= 1
      - inputs.ndim == 4 and input.shape[0] <= 1 and input.shape[1] <= 1
    spec: lstsq
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '-1.512'}, {name: B, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.linalg.lstsq, args: [ref: A, ref: B], kwargs: {driver: gels}}]}
  - id: lu-49a99e9
    api: torch.linalg.lu
    kind: crash
    message: fatal
    when: backward.partial
    spec: lu
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.lu, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 1}, check: {name: factors_of, args: [ref: A, permutation, lower, upper]}}
  - id: lusolve-0c3d0d1
    api: torch.linalg.lu_solve
    kind: grad
    when:
      - adjoint and LU.numel >= 4
      - adjoint and inputs.numel >= 2
    spec: lu_solve
    witness: {inputs: [{name: LU, dtype: float32, shape: [2, 2], values: 2.4142137 1.4142135 1.4142135 3.4142137, requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.linalg.lu_solve, args: [ref: LU, ref: pivots, ref: B], kwargs: {adjoint: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lusolve-85abeb3
    api: torch.linalg.lu_solve
    kind: value
    when: inputs.imaginary and adjoint
    spec: lu_solve
    witness: {inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.2911617+0j) (-0.15389971+0.27868327j) (-0.15389971-0.27868327j) (2.8772283+0j)}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j)}], steps: [{name: y, api: torch.linalg.lu_solve, args: [ref: LU, ref: pivots, ref: B], kwargs: {adjoint: true}}], dtype: complex64}
  - id: matrixexp-6c7edc6
    api: torch.linalg.matrix_exp
    kind: error
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when: always
    spec: matrix_exp
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 0, 2, 2], values: ''}], steps: [{name: y, api: torch.linalg.matrix_exp, args: [ref: A]}]}
  - id: matrixnorm-22a7e09
    api: torch.linalg.matrix_norm
    kind: grad
    when:
      - inputs.largest < 6e-07 and ord in ('fro', None)
      - inputs.smallest < 0.01
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: -1e-10, requires_grad: true}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matrixnorm-74a2301
    api: torch.linalg.matrix_norm
    kind: value
    message: single precision
    when: always
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [5, 3], values: -8.445429248881325e-08 1.0335108556303379e-07 8.95402955113185e-08 7.301161313963791e-08 4.958881020365897e-08 -8.332888219565946e-08 4.3035270115397586e-08 -7.208844384445201e-08 5.716446998885741e-08 -1.0618757817018038e-07 8.53782526564533e-08 -1.017369853616581e-07 5.080354654017628e-08 -3.926915993849172e-08 1.0024820425786438e-07, requires_grad: true}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matrixnorm-84a994e
    api: torch.linalg.matrix_norm
    kind: error
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when: always
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: 1}}]}
  - id: multidot-c020ccc
    api: torch.linalg.multi_dot
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: multi_dot
    witness: {inputs: [{name: first, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: middle0, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: middle1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: middle2, dtype: float32, shape: [1, 1], values: '1.0'}, {name: last, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.multi_dot, args: [[ref: first, ref: middle0, ref: middle1, ref: middle2, ref: last]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-4fa4223
    api: torch.linalg.norm
    kind: grad
    when:
      - ord == -1 and inputs.largest > 1000
      - inputs.largest > 30 and ord == None
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-85f55db
    api: torch.linalg.norm
    kind: error
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when: always
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: 1}}]}
  - id: norm-861945d
    api: torch.linalg.norm
    kind: value
    message: single precision
    when: always
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '5.0'}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: 1.8}}], dtype: float64}
  - id: norm-dec91f1
    api: torch.linalg.norm
    kind: value
    when: dim.length == 2 and inputs.numel >= 3 and ord == None
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {dim: [0, 1]}}]}
  - id: norm-f408cf1
    api: torch.linalg.norm
    kind: grad
    when: inputs.ties
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: {float: inf}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-f6a5b19
    api: torch.linalg.norm
    kind: error
    message: 'ValueError: (InvalidArgument) This N-th argument has an illegal value'
    when: always
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {dim: [0, 1]}}]}
  - id: pinv-c1e08aa
    api: torch.linalg.pinv
    kind: grad
    when:
      - rtol > 0.2 and input.shape[-2] >= 2
      - rtol == 0.2
    spec: pinv
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.5404831 -2.853008 0.16787918 1.5404831, requires_grad: true}], steps: [{name: y, api: torch.linalg.pinv, args: [ref: A], kwargs: {rtol: 0.5}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: qr-19501a3
    api: torch.linalg.qr
    kind: crash
    message: fatal
    when: backward.partial
    spec: qr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.qr, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 1}, check: {name: factors_of, args: [ref: A, orthonormal, upper]}}
  - id: qr-a6019f7
    api: torch.linalg.qr
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when: always
    spec: qr
    witness: {inputs: [{name: A, dtype: float32, shape: [0, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.linalg.qr, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: factors_of, args: [ref: A, orthonormal, upper]}}
  - id: slogdet-4144c7f
    api: torch.linalg.slogdet
    kind: crash
    message: fatal
    when: backward.partial
    spec: slogdet
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.9', requires_grad: true}], steps: [{name: y, api: torch.linalg.slogdet, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 2}}
  - id: slogdet-7a01c08
    api: torch.linalg.slogdet
    kind: grad
    when: inputs.imaginary
    spec: slogdet
    witness: {inputs: [{name: A, dtype: complex64, shape: [1, 1], values: (0.46257302+3.4692976j), requires_grad: true}], steps: [{name: y, api: torch.linalg.slogdet, args: [ref: A]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: slogdet-be3a320
    api: torch.linalg.slogdet
    kind: grad
    when: inputs.dtype in ('complex128', 'complex64')
    spec: slogdet
    witness: {inputs: [{name: A, dtype: complex64, shape: [1, 1], values: (3.5+0j), requires_grad: true}], steps: [{name: y, api: torch.linalg.slogdet, args: [ref: A]}], dtype: complex64, backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: solve-159c411
    api: torch.linalg.solve
    kind: grad
    when: not B.requires_grad
    spec: solve.solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-1.518', requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solve-7e31097
    api: torch.linalg.solve
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: solve.solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solve-ae18ad2
    api: torch.linalg.solve
    kind: error
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when: always
    spec: solve.solve
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1, 1, 1], values: -3.5 2.5, requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solve-d227a1f
    api: torch.linalg.solve
    kind: error
    message: 'ValueError: (InvalidArgument) dim_a.batch_size should be equal to dim_b.batch_size, or one of dim_a.batch_size and dim_b.batch_size should be N. But got dim_a.batch_size = N, dim_b.batch_size = N.'
    when: always
    spec: solve.solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: 2.769136 1.9268851 0.41377413 1.0136415, requires_grad: true}, {name: B, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solve-d77e978
    api: torch.linalg.solve
    kind: shape
    when: inputs.numel <= 0 and A.ndim - B.ndim > 0
    spec: solve.solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 0, 1, 1], values: ''}, {name: B, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}]}
  - id: solvetriangular-8eac46f
    api: torch.linalg.solve_triangular
    kind: grad
    when:
      - not B.requires_grad
      - not input.requires_grad
    spec: solve_triangular
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.linalg.solve_triangular, args: [ref: A, ref: B], kwargs: {upper: false}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: svdvals-4e70e2d
    api: torch.linalg.svdvals
    kind: shape
    when: inputs.ndim == 4
    spec: svdvals
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1, 1, 1], values: '1.9'}], steps: [{name: y, api: torch.linalg.svdvals, args: [ref: A]}]}
  - id: svdvals-774ec60
    api: torch.linalg.svdvals
    kind: error
    message: 'ValueError: (InvalidArgument) In operator matmul, the N dimension of Input(X) must be equal to the N dimension of Input(Y). But receiving the Ndimension of Input(X) is N, and the N dimension of Input(Y) is N.'
    when: always
    spec: svdvals
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: -1.4908912 1.1781896 -1.1781896 -3.221867, requires_grad: true}], steps: [{name: y, api: torch.linalg.svdvals, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-89b8e9f
    api: torch.linalg.vector_norm
    kind: grad
    when: inputs.largest < 6e-07 and ord >= 2
    spec: vector_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-10, requires_grad: true}], steps: [{name: y, api: torch.linalg.vector_norm, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logaddexp-e53b4a4
    api: torch.logaddexp
    kind: value
    when:
      - input.inf and other.inf
      - inputs.inf
    spec: pairwise.logaddexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}, {name: y1, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.logaddexp, args: [ref: x, ref: y1]}]}
  - id: logcumsumexp-42473ce
    api: torch.logcumsumexp
    kind: value
    when:
      - inputs.nan and inputs.numel >= 2
      - inputs.inf and inputs.numel >= 2
    spec: logcumsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.logcumsumexp, args: [ref: x], kwargs: {dim: 0}}]}
  - id: logcumsumexp-c229e1e
    api: torch.logcumsumexp
    kind: value
    when: inputs.lowest <= -inf
    spec: logcumsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 -inf}], steps: [{name: y, api: torch.logcumsumexp, args: [ref: x], kwargs: {dim: 0}}]}
  - id: logcumsumexp-fd122ac
    api: torch.logcumsumexp
    kind: grad
    when: inputs.numel >= 258
    spec: logcumsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [25829], seeded: {dtype: float32, law: counting, seed: 0, scale: 1.0, shift: 1.0, period: 0, patches: []}, requires_grad: true}], steps: [{name: y, api: torch.logcumsumexp, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logspace-bcc550a
    api: torch.logspace
    kind: error
    message: 'ValueError: (InvalidArgument) The num of logspace op should be larger than N, but received num is N'
    when: always
    spec: logspace
    witness: {inputs: [], steps: [{name: y, api: torch.logspace, args: [1.0, 1.0, 0]}]}
  - id: logsumexp-1a8808e
    api: torch.logsumexp
    kind: value
    when: inputs.inf
    spec: logsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.logsumexp, args: [ref: x], kwargs: {dim: 0}}]}
  - id: lusolve-25eab23
    api: torch.lu_solve
    kind: grad
    when: inputs.imaginary
    spec: legacy_lu_solve
    witness: {inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.7614996+0j) (-0.7560603+0.05983211j) (-0.7560603-0.05983211j) (2.8169804+0j), requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j), requires_grad: true}], steps: [{name: y, api: torch.lu_solve, args: [ref: B, ref: LU, ref: pivots]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lusolve-bc92ce1
    api: torch.lu_solve
    kind: error
    message: 'ValueError: (InvalidArgument) The dims of Input(X) should be greater than N.'
    when: always
    spec: legacy_lu_solve
    witness: {inputs: [{name: LU, dtype: float32, shape: [0, 0], values: ''}, {name: pivots, dtype: int32, shape: [0], values: ''}, {name: B, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.lu_solve, args: [ref: B, ref: LU, ref: pivots]}]}
  - id: luunpack-0e1a668
    api: torch.lu_unpack
    kind: crash
    message: fatal
    when: backward.partial
    spec: lu_unpack
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.1', requires_grad: true}, {name: pivots, dtype: int32, shape: [1], values: '1'}], steps: [{name: y, api: torch.lu_unpack, args: [ref: A, ref: pivots]}], backward: {steps: [y], random_upstream: false, skip: 5}}
  - id: maskedfill-0f0bc90
    api: torch.masked_fill
    kind: grad
    when: value.requires_grad
    spec: masked_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.masked_fill, args: [ref: x, ref: mask, ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matmul-98d6ea6
    api: torch.matmul
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: matmul
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '-18315303'}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], dtype: int64}
  - id: matmul-cb7a2a5
    api: torch.matmul
    kind: error
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: max-290d0c3
    api: torch.max
    kind: value
    when: inputs.nan
    spec: extreme_along.max
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.max, args: [ref: x], kwargs: {dim: 0}}]}
  - id: max-9cfc814
    api: torch.max
    kind: hang
    when: inputs.numel > 4200
    spec: extreme.max
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 2, 1, 20480], seeded: {dtype: float32, law: normal, seed: 2253445416, scale: 1.0, shift: 0.0, period: 0, patches: []}, requires_grad: true}], steps: [{name: y, api: torch.max, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 56058}
  - id: meshgrid-21d339f
    api: torch.meshgrid
    kind: crash
    message: fatal
    when: inputs.frozen
    spec: meshgrid
    witness: {inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs2, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs3, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.meshgrid, args: [ref: xs0, ref: xs1, ref: xs2, ref: xs3]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: meshgrid-3c523f6
    api: torch.meshgrid
    kind: error
    message: "ValueError: (InvalidArgument) Number of Inputs(Out@GRAD) should be larger than N.But received Inputs(Out@GRAD)' size = N ."
    when: always
    spec: meshgrid
    witness: {inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.meshgrid, args: [ref: xs0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: meshgrid-6f1554d
    api: torch.meshgrid
    kind: crash
    message: fatal
    when: backward.partial
    spec: meshgrid
    witness: {inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.meshgrid, args: [ref: xs0, ref: xs1]}], backward: {steps: [y], random_upstream: false, skip: 5}}
  - id: min-0452f2a
    api: torch.min
    kind: hang
    when: inputs.numel > 4200
    spec: extreme.min
    witness: {inputs: [{name: x, dtype: float32, shape: [552, 640], seeded: {dtype: float32, law: normal, seed: 2451131570, scale: 1.0, shift: 0.0, period: 0, patches: []}, requires_grad: true}], steps: [{name: y, api: torch.min, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 1101}
  - id: min-2411a28
    api: torch.min
    kind: value
    when: inputs.nan
    spec: extreme_along.min
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.min, args: [ref: x], kwargs: {dim: 0}}]}
  - id: mm-30bb3a4
    api: torch.mm
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: mm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '-217241729280049953'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], dtype: int64}
  - id: mode-babbce9
    api: torch.mode
    kind: grad
    when: inputs.scalar and not backward.ones
    spec: mode
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.mode, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, check: {name: most_frequent, args: [ref: x, -1]}}
  - id: mode-e9a9970
    api: torch.mode
    kind: error
    message: 'ValueError: (InvalidArgument) If keepdim is True, in_dims[axis] should be greater than N.'
    when: always
    spec: mode
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.mode, args: [ref: x], kwargs: {dim: 0, keepdim: true}}], check: {name: most_frequent, args: [ref: x, 0]}}
  - id: nanquantile-341a387
    api: torch.nanquantile
    kind: shape
    when: q.shape[-1] <= 1
    spec: quantiles.nanquantile
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: q, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nanquantile, args: [ref: x, ref: q]}]}
  - id: nansum-ceadeb9
    api: torch.nansum
    kind: dtype
    when: inputs.empty and dtype == '<torch.float64>'
    spec: total.nansum
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nansum, args: [ref: x], kwargs: {dtype: {dtype: float64}}}]}
  - id: narrow-3db2355
    api: torch.narrow
    kind: grad
    when:
      - input.layout in ('sliced', 'transposed')
      - input.layout == 'offset'
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: transposed, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, 0, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: narrow-5c9759a
    api: torch.narrow
    kind: value
    when:
      - input.layout == 'offset' and input.shape[-1] >= 2
      - inputs.strided and inputs.numel >= 2
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: offset}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, 0, 1]}]}
  - id: narrow-a4dfc32
    api: torch.narrow
    kind: value
    when: input.layout == 'offset' and not input.requires_grad
    spec: write_through.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: offset}, {name: x1, dtype: float32, shape: [], values: '1.0'}], steps: [{name: view, api: torch.narrow, args: [ref: x, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: view, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: x]}]}
  - id: nextafter-e255eba
    api: torch.nextafter
    kind: dtype
    when: other.scalar and inputs.mixed and inputs.ndim >= 1
    spec: binary_step.nextafter
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nextafter, args: [ref: x, ref: y1]}]}
  - id: adaptiveavgpool-adcc4a1
    api: torch.nn.AdaptiveAvgPool2d
    kind: value
    message: single precision
    when: always
    spec: adaptive_avg_pool_module.AdaptiveAvgPool2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 3], values: 1.0 2.0 3.0, requires_grad: true}], steps: [{name: module, api: torch.nn.AdaptiveAvgPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveAvgPool2d, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: adaptivelogsoftm-8257425
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    kind: value
    when:
      - inputs.highest > 50
      - inputs.lowest < -200
    spec: adaptive_log_softmax_with_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 100.0 6.0 7.0 1.0 2.0}, {name: x1, dtype: int64, shape: [1], values: '4'}], steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 6, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [ref: module, ref: x, ref: x1]}]}
  - id: adaptivelogsoftm-f9f924e
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    kind: error
    message: 'AssertionError: Variable dtype not match, Variable [ adaptive_log_softmax_with_loss_N.w_N ] need tensor with dtype paddle.T  but load tensor with dtype paddle.T'
    when: inputs.dtype == 'float64'
    spec: adaptive_log_softmax_with_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: x1, dtype: int64, shape: [1], values: '4'}], steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 5, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [ref: module, ref: x, ref: x1]}], dtype: float64}
  - id: adaptivemaxpool-82af485
    api: torch.nn.AdaptiveMaxPool2d
    kind: crash
    message: fatal
    when:
      - inputs.inf
      - inputs.nan
      - inputs.largest > 12
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf, requires_grad: true}], steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: adaptivemaxpool-8898c56
    api: torch.nn.AdaptiveMaxPool2d
    kind: crash
    message: fatal
    when:
      - inputs.inf
      - inputs.nan
      - inputs.largest > 12
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan, requires_grad: true}], steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: avgpool-ad53817
    api: torch.nn.AvgPool2d
    kind: grad
    when: inputs.smallest < 0.04
    spec: avg_pool_module.AvgPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 2], values: 1.0 2.0 3.0 4.0 1e-10 1e-10, requires_grad: true}], steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {ceil_mode: true, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: avgpool-6f112fd
    api: torch.nn.AvgPool3d
    kind: grad
    when: ceil_mode
    spec: avg_pool_module.AvgPool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 3, 1], values: 1.0 2.0 2e-07, requires_grad: true}], steps: [{name: module, api: torch.nn.AvgPool3d, args: [tuple: [1, 2, 1]], kwargs: {ceil_mode: true, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool3d, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: batchnorm-12f2348
    api: torch.nn.BatchNorm2d
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 2, 1], values: ''}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: batchnorm-4dc8fcf
    api: torch.nn.BatchNorm2d
    kind: value
    message: single precision
    when: always
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float64, shape: [2, 1, 1, 1], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], dtype: float64, train: true}
  - id: batchnorm-5cfe689
    api: torch.nn.BatchNorm2d
    kind: grad
    message: no gradient
    when: always
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: batchnorm-7ac5aec
    api: torch.nn.BatchNorm2d
    kind: grad
    when: not track_running_stats
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: conv-cba382d
    api: torch.nn.Conv2d
    kind: error
    message: "TypeError: when padding_mode in ['reflect', 'replicate', 'circular'], type of padding must be T"
    when: padding in ('<sequence>', 'same', 'valid') and padding_mode in ('circular', 'reflect', 'replicate')
    spec: conv_module.Conv2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.Conv2d, args: [1, 1, 1], kwargs: {padding: same, padding_mode: reflect}}, {name: y, kind: call, api: torch.nn.Conv2d, args: [ref: module, ref: x]}]}
  - id: conv-9a4b70d
    api: torch.nn.Conv3d
    kind: value
    when: padding == 'same'
    spec: conv_module.Conv3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: module, api: torch.nn.Conv3d, args: [1, 1, 2], kwargs: {padding: same, dilation: 2}}, {name: y, kind: call, api: torch.nn.Conv3d, args: [ref: module, ref: x]}]}
  - id: convtranspose-19dbc7a
    api: torch.nn.ConvTranspose1d
    kind: error
    message: 'ValueError: The size of output_padding should not be greater than stride.But got output_padding=N and stride=N'
    when: output_padding.min >= 2
    spec: conv_transpose_module.ConvTranspose1d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.ConvTranspose1d, args: [1, 1, 1], kwargs: {output_padding: 2, dilation: 3}}, {name: y, kind: call, api: torch.nn.ConvTranspose1d, args: [ref: module, ref: x]}]}
  - id: convtranspose-f10eb64
    api: torch.nn.ConvTranspose1d
    kind: error
    message: 'ValueError: output_padding option is mutually exclusive with output_size'
    when: output_size == '<sequence>' and output_padding != 0
    spec: conv_transpose_module.ConvTranspose1d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.ConvTranspose1d, args: [1, 1, 1], kwargs: {output_padding: {tuple: [0]}}}, {name: y, kind: call, api: torch.nn.ConvTranspose1d, args: [ref: module, ref: x], kwargs: {output_size: [1]}}]}
  - id: convtranspose-cad6dfa
    api: torch.nn.ConvTranspose2d
    kind: error
    message: 'ValueError: (InvalidArgument) Output_size and padding(padding_up, padding_down) are inconsistent.'
    when: always
    spec: conv_transpose_module.ConvTranspose2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.ConvTranspose2d, args: [1, 1, 1], kwargs: {output_padding: 1, dilation: 2}}, {name: y, kind: call, api: torch.nn.ConvTranspose2d, args: [ref: module, ref: x]}]}
  - id: convtranspose-0d2adae
    api: torch.nn.ConvTranspose3d
    kind: error
    message: 'ValueError: (InvalidArgument) input_sizeN and output_sizeN are mismatching.'
    when: always
    spec: conv_transpose_module.ConvTranspose3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.ConvTranspose3d, args: [1, 1, 1], kwargs: {output_padding: 1, dilation: 2}}, {name: y, kind: call, api: torch.nn.ConvTranspose3d, args: [ref: module, ref: x]}]}
  - id: embedding-1b4dc2b
    api: torch.nn.Embedding
    kind: error
    message: "ValueError: (InvalidArgument) The 'shape' of Input(Index) must be N-D tensor. But received: the 'shape' of Input(Index) is N, the dimension of Input(Index) is N."
    when: always
    spec: embedding_module
    witness: {inputs: [{name: indices, dtype: int64, shape: [0, 2], values: ''}], steps: [{name: module, api: torch.nn.Embedding, args: [1, 1], kwargs: {max_norm: 1.0}}, {name: y, kind: call, api: torch.nn.Embedding, args: [ref: module, ref: indices]}]}
  - id: fractionalmaxpoo-1f036e8
    api: torch.nn.FractionalMaxPool3d
    kind: value
    when:
      - inputs.nan
      - inputs.inf
    spec: fractional_max_pool_module.FractionalMaxPool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3, 3], values: nan 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: module, api: torch.nn.FractionalMaxPool3d, args: [1], kwargs: {output_size: {tuple: [1, 1, 1]}, return_indices: true}}, {name: y, kind: call, api: torch.nn.FractionalMaxPool3d, args: [ref: module, ref: x]}], check: {name: pools, args: [ref: x, 3]}}
  - id: gru-17feb88
    api: torch.nn.GRU
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when: always
    spec: gru
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: module, api: torch.nn.GRU, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRU, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gru-35a1b25
    api: torch.nn.GRU
    kind: error
    message: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is N, memory's size is N."
    when: inputs.dtype in ('bfloat16', 'complex128', 'complex64', 'float16', 'float64')
    spec: gru
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.GRU, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRU, args: [ref: module, ref: x]}], dtype: float64, train: false}
  - id: gru-3651e72
    api: torch.nn.GRU
    kind: grad
    when:
      - inputs.largest > 300
      - inputs.lowest < -100
    spec: gru
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1000.0', requires_grad: true}], steps: [{name: module, api: torch.nn.GRU, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GRU, args: [ref: module, ref: x]}], train: true, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gru-4ff92aa
    api: torch.nn.GRU
    kind: error
    message: 'IndexError: list assignment index out of range'
    when: always
    spec: gru
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.GRU, args: [1, 1], kwargs: {num_layers: 2, bias: false}}, {name: y, kind: call, api: torch.nn.GRU, args: [ref: module, ref: x]}], train: false}
  - id: gru-ae808b5
    api: torch.nn.GRU
    kind: crash
    message: fatal
    when: not bias
    spec: gru
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.GRU, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.GRU, args: [ref: module, ref: x]}], train: false}
  - id: grucell-fc888c6
    api: torch.nn.GRUCell
    kind: error
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained in the container.'
    when: always
    spec: gru_cell
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [ref: module, ref: x]}], dtype: float64}
  - id: groupnorm-094cdf5
    api: torch.nn.GroupNorm
    kind: grad
    when:
      - inputs.offset > 8000000.0
      - bias.spread > 500
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 20.0 20.000002, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-1f48bd6
    api: torch.nn.GroupNorm
    kind: grad
    when:
      - inputs.ties
      - inputs.halves
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 4], values: 1.9 1.9 1.9 1.9 1.9 1.9 1.9 1.9, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-30897e6
    api: torch.nn.GroupNorm
    kind: grad
    when: not affine
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2], kwargs: {affine: false}}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-8aa70de
    api: torch.nn.GroupNorm
    kind: grad
    when:
      - inputs.zero
      - inputs.ndim == 5
      - inputs.numel <= 8
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}, seed: 152}
  - id: groupnorm-caf40fc
    api: torch.nn.GroupNorm
    kind: value
    when: inputs.largest > 70
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 4, 1], values: 1.0 2.0 -1014.333 -1014.558}], steps: [{name: module, api: torch.nn.GroupNorm, args: [2, 4]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}]}
  - id: instancenorm-5277cea
    api: torch.nn.InstanceNorm2d
    kind: value
    message: single precision
    when: always
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {eps: 0.2500005}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], dtype: float64, train: false}
  - id: instancenorm-54f214a
    api: torch.nn.InstanceNorm2d
    kind: error
    message: 'AssertionError: weight_attr and bias_attr must be set to False at the same time in InstanceNorm'
    when: not bias and affine
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {affine: true, bias: false}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: false}
  - id: lppool-aa0d727
    api: torch.nn.LPPool1d
    kind: shape
    when: ceil_mode and stride.max - input.shape[-1] >= 0 and kernel_size.max - input.shape[-1] < 0
    spec: lp_pool_module.LPPool1d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.LPPool1d, args: [2, 1], kwargs: {stride: 2, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.LPPool1d, args: [ref: module, ref: x]}]}
  - id: lstm-51d6a6e
    api: torch.nn.LSTM
    kind: crash
    message: fatal
    when: not bias
    spec: lstm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.LSTM, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.LSTM, args: [ref: module, ref: x]}], train: false}
  - id: lstm-b3c4f92
    api: torch.nn.LSTM
    kind: error
    message: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is N, memory's size is N."
    when: inputs.dtype in ('bfloat16', 'complex128', 'complex64', 'float16', 'float64')
    spec: lstm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.LSTM, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTM, args: [ref: module, ref: x]}], dtype: float64, train: false}
  - id: lstm-b51d1ab
    api: torch.nn.LSTM
    kind: error
    message: 'IndexError: list assignment index out of range'
    when: always
    spec: lstm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.LSTM, args: [1, 1], kwargs: {bias: false, bidirectional: true}}, {name: y, kind: call, api: torch.nn.LSTM, args: [ref: module, ref: x]}], train: false}
  - id: lstm-f2cc1b6
    api: torch.nn.LSTM
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when: always
    spec: lstm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: module, api: torch.nn.LSTM, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTM, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lstmcell-2040003
    api: torch.nn.LSTMCell
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: lstm_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lstmcell-5218c25
    api: torch.nn.LSTMCell
    kind: error
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained in the container.'
    when: always
    spec: lstm_cell
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [ref: module, ref: x]}], dtype: float64}
  - id: layernorm-8d4cf16
    api: torch.nn.LayerNorm
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: layer_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: module, api: torch.nn.LayerNorm, args: [[1]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: linear-e83c8d6
    api: torch.nn.Linear
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: linear_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: module, api: torch.nn.Linear, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: maxpool-3269435
    api: torch.nn.MaxPool2d
    kind: shape
    when: ceil_mode
    spec: max_pool_module.MaxPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.MaxPool2d, args: [2], kwargs: {padding: 1, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [ref: module, ref: x]}]}
  - id: maxpool-833dcbb
    api: torch.nn.MaxPool2d
    kind: crash
    message: fatal
    when:
      - inputs.nonfinite and return_indices and input.requires_grad
      - inputs.inf and return_indices
      - inputs.nan and return_indices
      - inputs.largest > 12 and return_indices
    spec: max_pool_module.MaxPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf, requires_grad: true}], steps: [{name: module, api: torch.nn.MaxPool2d, args: [1], kwargs: {return_indices: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: maxpool-9e4d3e5
    api: torch.nn.MaxPool2d
    kind: value
    when: inputs.nan
    spec: max_pool_module.MaxPool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 nan 2.0}], steps: [{name: module, api: torch.nn.MaxPool2d, args: [3]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [ref: module, ref: x]}]}
  - id: getitem-dc6b553
    api: torch.nn.Module.__getitem__
    kind: error
    message: "KeyError: 'N'"
    when: always
    spec: parameter_list
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.5'}, {name: values0, dtype: float32, shape: [1], values: '0.5'}, {name: values1, dtype: float32, shape: [1], values: '0.5'}], steps: [{name: t, api: torch.nn.Parameter, args: [ref: values0]}, {name: t1, api: torch.nn.Parameter, args: [ref: values1]}, {name: weights, api: torch.nn.ParameterList, args: [[ref: t, ref: t1]]}, {name: t2, kind: method, api: torch.nn.Module.__getitem__, args: [ref: weights, -1]}, {name: y, kind: method, api: torch.Tensor.__mul__, args: [ref: x, ref: t2]}]}
  - id: multiheadattenti-c9c5397
    api: torch.nn.MultiheadAttention
    kind: value
    message: single precision
    when: always
    spec: multihead_attention
    witness: {inputs: [{name: query, dtype: float64, shape: [1, 1, 3], values: 1.0 2.0 -10000000000.0, requires_grad: true}, {name: key, dtype: float64, shape: [2, 1, 3], values: -7000000000.0 2.0 3.0 4.0 5.0 -7000000000.0, requires_grad: true}, {name: value, dtype: float64, shape: [2, 1, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}], steps: [{name: module, api: torch.nn.MultiheadAttention, args: [3, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [ref: module, ref: query, ref: key, ref: value]}], dtype: float64, train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: prelu-95561e9
    api: torch.nn.PReLU
    kind: crash
    message: fatal
    when: not input.requires_grad
    spec: prelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.PReLU}, {name: y, kind: call, api: torch.nn.PReLU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rnn-845f6d7
    api: torch.nn.RNN
    kind: error
    message: 'IndexError: list assignment index out of range'
    when: always
    spec: rnn
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {num_layers: 2, bias: false}}, {name: y, kind: call, api: torch.nn.RNN, args: [ref: module, ref: x]}], train: false}
  - id: rnn-a6f3a5d
    api: torch.nn.RNN
    kind: value
    when:
      - inputs.nonfinite and nonlinearity == 'relu'
      - inputs.nan and nonlinearity == 'relu'
    spec: rnn
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: nan}], steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNN, args: [ref: module, ref: x]}], train: false}
  - id: rnn-b9bfa89
    api: torch.nn.RNN
    kind: crash
    message: fatal
    when: not bias
    spec: rnn
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.RNN, args: [ref: module, ref: x]}], train: false}
  - id: rnn-bc6116d
    api: torch.nn.RNN
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when: always
    spec: rnn
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: module, api: torch.nn.RNN, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNN, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rnn-e042291
    api: torch.nn.RNN
    kind: error
    message: "RuntimeError: (PreconditionNotMet) Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is N, memory's size is N."
    when: inputs.dtype in ('bfloat16', 'complex128', 'complex64', 'float16', 'float64')
    spec: rnn
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.RNN, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNN, args: [ref: module, ref: x]}], dtype: float64, train: false}
  - id: rnncell-4716557
    api: torch.nn.RNNCell
    kind: error
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained in the container.'
    when: always
    spec: rnn_cell
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [ref: module, ref: x]}], dtype: float64}
  - id: rnncell-5f7cd7a
    api: torch.nn.RNNCell
    kind: value
    when:
      - inputs.nonfinite and nonlinearity == 'relu'
      - inputs.nan and nonlinearity == 'relu'
    spec: rnn_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: inf inf}], steps: [{name: module, api: torch.nn.RNNCell, args: [2, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNNCell, args: [ref: module, ref: x]}]}
  - id: silu-51c843c
    api: torch.nn.SiLU
    kind: grad
    when:
      - inputs.lowest < 0.06
      - inputs.dtype in ('complex128', 'complex64') and inplace and inputs.imaginary
      - inputs.smallest < 0.01 and inputs.dtype in ('complex64', 'complex128') and inplace
      - inputs.largest > 12
    spec: activation_module.SiLU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-100.0', requires_grad: true}], steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sigmoid-2c7732e
    api: torch.nn.Sigmoid
    kind: value
    when:
      - inputs.dtype == 'complex128' and inputs.lowest < 0
      - inputs.dtype == 'complex128' and inputs.imaginary
      - inputs.largest > 12 and inputs.dtype in ('complex64', 'complex128')
    spec: plain_activation_module.Sigmoid
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (-119-1j)}], steps: [{name: module, api: torch.nn.Sigmoid}, {name: y, kind: call, api: torch.nn.Sigmoid, args: [ref: module, ref: x]}], dtype: complex128}
  - id: softmax-e724d27
    api: torch.nn.Softmax
    kind: value
    when:
      - inputs.nonfinite and input.shape[-1] >= 8
      - inputs.nan and inputs.numel >= 8
      - inputs.inf and inputs.numel >= 8
      - inputs.nan and inputs.scalar
    spec: softmax_module.Softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 nan 6.0 7.0 1.0}], steps: [{name: module, api: torch.nn.Softmax}, {name: y, kind: call, api: torch.nn.Softmax, args: [ref: module, ref: x]}]}
  - id: interpolate-a735b18
    api: torch.nn.Upsample
    kind: value
    when: mode in ('bicubic', 'bilinear') and size.max - input.shape[-1] < 0
    spec: upsample_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: bilinear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [ref: module, ref: x]}]}
  - id: adaptivemaxpool-94d3103
    api: torch.nn.functional.adaptive_max_pool2d
    kind: crash
    message: fatal
    when: inputs.lowest < -1e+38
    spec: adaptive_max_pool.adaptive_max_pool2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: -3e+270, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [ref: x, 1]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: adaptivemaxpool-c72ff00
    api: torch.nn.functional.adaptive_max_pool2d
    kind: value
    when:
      - inputs.nonfinite
      - inputs.nan
      - inputs.inf
      - inputs.largest > 12
    spec: adaptive_max_pool.adaptive_max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [ref: x, 1]}]}
  - id: adaptivemaxpool-dbb8bf4
    api: torch.nn.functional.adaptive_max_pool2d
    kind: crash
    message: fatal
    when: inputs.nonfinite
    spec: adaptive_max_pool.adaptive_max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [ref: x, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: adaptivemaxpool-c0a20b2
    api: torch.nn.functional.adaptive_max_pool3d
    kind: value
    when: inputs.nan
    spec: adaptive_max_pool.adaptive_max_pool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: nan}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool3d, args: [ref: x, 1]}]}
  - id: adaptivemaxpool-c57a2fd
    api: torch.nn.functional.adaptive_max_pool3d
    kind: value
    when: inputs.lowest < -1e+37
    spec: adaptive_max_pool.adaptive_max_pool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: -inf}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool3d, args: [ref: x, 1]}]}
  - id: avgpool-5c7e00a
    api: torch.nn.functional.avg_pool2d
    kind: shape
    when: ceil_mode
    spec: avg_pool.avg_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 1], kwargs: {stride: 2, ceil_mode: true}}]}
  - id: avgpool-a1b2fb2
    api: torch.nn.functional.avg_pool2d
    kind: value
    message: single precision
    when: always
    spec: avg_pool.avg_pool2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 3]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: avgpool-ac3dad5
    api: torch.nn.functional.avg_pool2d
    kind: value
    when: ceil_mode
    spec: avg_pool.avg_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 2], kwargs: {ceil_mode: true, divisor_override: 1}}]}
  - id: avgpool-dffbda8
    api: torch.nn.functional.avg_pool2d
    kind: value
    when: padding.max >= 1 and divisor_override.number
    spec: avg_pool.avg_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 2], kwargs: {padding: 1, count_include_pad: false, divisor_override: 1}}]}
  - id: batchnorm-eb25a76
    api: torch.nn.functional.batch_norm
    kind: state
    when:
      - training and running_mean.layout == 'sliced'
      - inputs.strided and training
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0', layout: sliced}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}]}
  - id: binarycrossentro-c533c5a
    api: torch.nn.functional.binary_cross_entropy
    kind: grad
    message: no gradient
    when: always
    spec: binary_cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.6', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '0.6', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [ref: x, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: binarycrossentro-168e0fa
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: grad
    when:
      - api in ('torch.nn.BCEWithLogitsLoss', 'torch.nn.functional.binary_cross_entropy_with_logits')
      - inputs.zero
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: binarycrossentro-29532a6
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: value
    when:
      - inputs.highest >= inf and pos_weight == None
      - inputs.inf and reduction == 'none'
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: inf}, {name: target, dtype: float32, shape: [1], values: '0.6'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target]}]}
  - id: binarycrossentro-78c20c6
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: grad
    message: no gradient
    when: always
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: celu-097d029
    api: torch.nn.functional.celu
    kind: grad
    when:
      - inputs.highest > 90
      - inputs.largest > 12
    spec: exponential_unit.celu
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '100.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.celu, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: celu-db6a93c
    api: torch.nn.functional.celu
    kind: value
    message: single precision
    when: always
    spec: exponential_unit.celu
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-2.0'}], steps: [{name: y, api: torch.nn.functional.celu, args: [ref: x], kwargs: {alpha: 0.6}}], dtype: float64}
  - id: conv-c3c72e8
    api: torch.nn.functional.conv3d
    kind: grad
    when: padding == 'same'
    spec: conv.conv3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}, {name: weight, dtype: float32, shape: [1, 1, 2, 2, 2], values: 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.conv3d, args: [ref: x, ref: weight], kwargs: {padding: same, dilation: 2}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosineembedding-64e9d5f
    api: torch.nn.functional.cosine_embedding_loss
    kind: value
    when:
      - input2.largest < 0.0003
      - inputs.smallest < 0.01
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: -4e-05}, {name: target, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}]}
  - id: cosineembedding-740b4e2
    api: torch.nn.functional.cosine_embedding_loss
    kind: value
    when: input2.largest > 7 and input1.largest > 4000000000.0
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e+10}, {name: x2, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e+10}, {name: target, dtype: float32, shape: [8], values: 1.0 -1.0 -1.0 -1.0 1.0 1.0 1.0 -1.0}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}]}
  - id: cosineembedding-c6e8fa1
    api: torch.nn.functional.cosine_embedding_loss
    kind: grad
    when: target.numel >= 4
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [65, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}, {name: x2, dtype: float32, shape: [65, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1.0 1.657296 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}, {name: target, dtype: float32, shape: [65], values: 1.0 -1.0 1.0 1.0 -1.0 1.0 1.0 1.0 1.0 -1.0 -1.0 1.0 1.0 1.0 -1.0 -1.0 -1.0 1.0 1.0 1.0 -1.0 1.0 -1.0 1.0 -1.0 1.0 1.0 1.0 1.0 -1.0 -1.0 -1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 -1.0 1.0 -1.0 -1.0 -1.0 -1.0 1.0 -1.0 -1.0 -1.0 -1.0 1.0 -1.0 1.0 -1.0 -1.0 -1.0 -1.0 1.0 1.0 1.0 -1.0 1.0 1.0 1.0 -1.0}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target], kwargs: {reduction: sum}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 63050}
  - id: cosineembedding-d5db8a6
    api: torch.nn.functional.cosine_embedding_loss
    kind: value
    when: target.numel >= 33
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [65, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: x2, dtype: float32, shape: [65, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 2.019623 -1.0 -1.0}, {name: target, dtype: float32, shape: [65], values: 1.0 -1.0 -1.0 -1.0 1.0 -1.0 1.0 1.0 1.0 -1.0 1.0 -1.0 -1.0 1.0 1.0 1.0 1.0 1.0 1.0 -1.0 1.0 1.0 -1.0 1.0 1.0 1.0 1.0 1.0 -1.0 1.0 1.0 1.0 1.0 -1.0 1.0 -1.0 -1.0 -1.0 -1.0 -1.0 1.0 1.0 -1.0 1.0 -1.0 1.0 -1.0 1.0 1.0 1.0 -1.0 -1.0 -1.0 1.0 -1.0 1.0 -1.0 1.0 -1.0 1.0 -1.0 1.0 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target], kwargs: {reduction: none}}]}
  - id: cosinesimilarity-2d9b5d5
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when: inputs.smallest < 0.05
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [4], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x2, dtype: float32, shape: [4], values: -1e-20 -1e-20 -1e-20 -1e-20, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosinesimilarity-34d7ace
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when:
      - x1.largest <= 0
      - inputs.largest > 1
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [4], values: 0.0 0.0 0.0 0.0, requires_grad: true}, {name: x2, dtype: float32, shape: [4], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosinesimilarity-45ac6ac
    api: torch.nn.functional.cosine_similarity
    kind: value
    when: eps > 1e-06
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1], values: '0.2'}, {name: x2, dtype: float32, shape: [1], values: '0.1'}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0, eps: 0.0500005}}]}
  - id: cosinesimilarity-6fc9fbc
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when:
      - x1.shape[dim] <= 3
      - inputs.zero and inputs.dtype == 'float64'
      - inputs.zero and inputs.numel >= 2
      - inputs.smallest < 0.01
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1, 4, 2], values: 0.48593438 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1, 4, 2], values: -0.16442163 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosinesimilarity-8f5bc7d
    api: torch.nn.functional.cosine_similarity
    kind: value
    when:
      - x1.largest > 5
      - inputs.largest > 12
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1], values: 1e+10}, {name: x2, dtype: float32, shape: [1], values: -1e+10}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}]}
  - id: crossentropy-1afafd8
    api: torch.nn.functional.cross_entropy
    kind: shape
    when: label_smoothing > 0 and reduction == 'none'
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {reduction: none, label_smoothing: 0.5}}]}
  - id: crossentropy-42e3e7f
    api: torch.nn.functional.cross_entropy
    kind: grad
    message: no gradient
    when: always
    spec: cross_entropy_of_probabilities
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: target, dtype: float32, shape: [1, 2, 1], values: 0.5 0.5, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: crossentropy-7c4aae2
    api: torch.nn.functional.cross_entropy
    kind: value
    when:
      - ignore_index == 1
      - ignore_index == 2
      - ignore_index == 3
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 1.0}, {name: target, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {ignore_index: 1}}]}
  - id: crossentropy-8bb5968
    api: torch.nn.functional.cross_entropy
    kind: value
    when: ignore_index == 0 and reduction == 'mean'
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {ignore_index: 0}}]}
  - id: crossentropy-8cbc781
    api: torch.nn.functional.cross_entropy
    kind: value
    when:
      - inputs.spread > 60
      - inputs.largest > 12 and inputs.numel >= 2
      - inputs.inf and inputs.numel >= 2
      - inputs.nan and inputs.numel >= 8
    spec: cross_entropy_of_probabilities
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: -70.0 2.0}, {name: target, dtype: float32, shape: [1, 2, 1], values: 0.1978161 0.80218387}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target]}]}
  - id: crossentropy-b8b3b8c
    api: torch.nn.functional.cross_entropy
    kind: value
    when: inputs.highest > 1
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 100.0}, {name: target, dtype: int64, shape: [1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target]}]}
  - id: crossentropy-dd3669b
    api: torch.nn.functional.cross_entropy
    kind: value
    message: single precision
    when: always
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: 1.0 2.0}, {name: target, dtype: int64, shape: [1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {label_smoothing: 0.9913782034124798}}], dtype: float64}
  - id: ctc-05b9d38
    api: torch.nn.functional.ctc_loss
    kind: value
    when: targets.numel >= 2 and input_lengths.largest < 5
    spec: ctc_loss
    witness: {inputs: [{name: log_probs, dtype: float32, shape: [1, 1, 2], values: -0.974077 -0.474077}, {name: targets, dtype: int64, shape: [1, 2], values: 1 1}, {name: input_lengths, dtype: int64, shape: [1], values: '1'}, {name: target_lengths, dtype: int64, shape: [1], values: '2'}], steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [ref: log_probs, ref: targets, ref: input_lengths, ref: target_lengths]}]}
  - id: ctc-3c08f3f
    api: torch.nn.functional.ctc_loss
    kind: crash
    message: fatal
    when: target_lengths.largest <= 0
    spec: ctc_loss
    witness: {inputs: [{name: log_probs, dtype: float32, shape: [2, 1, 2], values: -0.036219258 -3.3362193 -0.6931472 -0.6931472}, {name: targets, dtype: int64, shape: [1, 1], values: '1'}, {name: input_lengths, dtype: int64, shape: [1], values: '2'}, {name: target_lengths, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [ref: log_probs, ref: targets, ref: input_lengths, ref: target_lengths], kwargs: {reduction: sum}}]}
  - id: dropout-6b35957
    api: torch.nn.functional.dropout
    kind: value
    message: single precision
    when: always
    spec: dropout.dropout
    witness: {inputs: [{name: x, dtype: float64, shape: [3], values: 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.dropout, args: [ref: x], kwargs: {p: 0.6}}], dtype: float64, check: {name: random_mask, args: [ref: x], kwargs: {drop: 0.6, shared_axes: 0}}}
  - id: dropout-f26ffa1
    api: torch.nn.functional.dropout1d
    kind: value
    when: inputs.numel >= 1072
    spec: dropout.dropout1d
    witness: {inputs: [{name: x, dtype: float32, shape: [48, 48, 1], values: 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.dropout1d, args: [ref: x]}], check: {name: random_mask, args: [ref: x], kwargs: {drop: 0.5, shared_axes: 1}}, seed: 47424}
  - id: elu-45febe3
    api: torch.nn.functional.elu
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and alpha != 1.0
    spec: exponential_unit.elu
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.elu, args: [ref: x], kwargs: {alpha: 2.3}}], dtype: float64}
  - id: embedding-3392ac7
    api: torch.nn.functional.embedding
    kind: value
    message: single precision
    when: always
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float64, shape: [1, 1], values: '2.0'}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0, norm_type: 1.2}}], dtype: float64}
  - id: fractionalmaxpoo-9192404
    api: torch.nn.functional.fractional_max_pool2d
    kind: value
    when: inputs.nonfinite
    spec: fractional_max_pool.fractional_max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: nan 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.fractional_max_pool2d, args: [ref: x, 1], kwargs: {output_size: {tuple: [1, 1]}, return_indices: true}}], check: {name: pools, args: [ref: x, 2]}}
  - id: gaussiannll-e4c7e08
    api: torch.nn.functional.gaussian_nll_loss
    kind: grad
    message: no gradient
    when: always
    spec: gaussian_nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: var, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.gaussian_nll_loss, args: [ref: x, ref: target, ref: var]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gridsample-ea54669
    api: torch.nn.functional.grid_sample
    kind: crash
    message: fatal
    when: not input.requires_grad
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 0.5, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-0657cdf
    api: torch.nn.functional.group_norm
    kind: grad
    when: weight == None
    spec: group_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.group_norm, args: [ref: x, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-96bdead
    api: torch.nn.functional.group_norm
    kind: value
    when:
      - inputs.offset > 10
      - input.largest > 3
    spec: group_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: 54109519.0 54109518.0}], steps: [{name: y, api: torch.nn.functional.group_norm, args: [ref: x, 1]}], dtype: float64}
  - id: groupnorm-c7857b4
    api: torch.nn.functional.group_norm
    kind: grad
    when: weight.zero
    spec: group_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 6, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}, {name: weight, dtype: float32, shape: [6], values: 1.0 2.0 3.0 4.0 0.0 6.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.group_norm, args: [ref: x, 3], kwargs: {weight: {ref: weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-d4f194d
    api: torch.nn.functional.group_norm
    kind: value
    message: single precision
    when: always
    spec: group_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 3, 1], values: 297870045.9 297870045.9 297870045.6}, {name: bias, dtype: float64, shape: [3], values: -100.0 -100.0 -20000000.0}], steps: [{name: y, api: torch.nn.functional.group_norm, args: [ref: x, 1], kwargs: {bias: {ref: bias}, eps: 0.001}}], dtype: float64}
  - id: hardshrink-bcc1647
    api: torch.nn.functional.hardshrink
    kind: value
    when:
      - lambd.in_data
      - inputs.ties
      - inputs.whole
      - inputs.halves
    spec: shrink.hardshrink
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.hardshrink, args: [ref: x], kwargs: {lambd: 1.0}}]}
  - id: hardsigmoid-e45b7ef
    api: torch.nn.functional.hardsigmoid
    kind: value
    message: single precision
    when: always
    spec: activation.hardsigmoid
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-2.955'}], steps: [{name: y, api: torch.nn.functional.hardsigmoid, args: [ref: x]}], dtype: float64}
  - id: hardtanh-1937942
    api: torch.nn.functional.hardtanh
    kind: value
    message: single precision
    when: always
    spec: hardtanh
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-2.0'}], steps: [{name: y, api: torch.nn.functional.hardtanh, args: [ref: x], kwargs: {min_val: -1.7}}], dtype: float64}
  - id: hingeembedding-83ba813
    api: torch.nn.functional.hinge_embedding_loss
    kind: value
    when: inputs.nan
    spec: hinge_embedding_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: target, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.hinge_embedding_loss, args: [ref: x, ref: target]}]}
  - id: huber-e0556e0
    api: torch.nn.functional.huber_loss
    kind: value
    message: single precision
    when: always
    spec: huber_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '-2.0'}], steps: [{name: y, api: torch.nn.functional.huber_loss, args: [ref: x, ref: target], kwargs: {delta: 0.4974739710758833}}], dtype: float64}
  - id: instancenorm-0330976
    api: torch.nn.functional.instance_norm
    kind: error
    message: "ValueError: (InvalidArgument) The X@GRAD in InstanceNormGradInferMeta can't be nullptr."
    when: always
    spec: instance_norm
    witness: {inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.instance_norm, args: [ref: x], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: instancenorm-be8a75e
    api: torch.nn.functional.instance_norm
    kind: grad
    message: no gradient
    when: always
    spec: instance_norm
    witness: {inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.instance_norm, args: [ref: x], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: interpolate-48c9c1b
    api: torch.nn.functional.interpolate
    kind: error
    message: "ValueError: 'NEAREST' only support N-D  or N-D tensor."
    when: inputs.ndim == 3
    spec: interpolate_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: 1}}]}
  - id: interpolate-a3b9941
    api: torch.nn.functional.interpolate
    kind: grad
    when: scale_factor == 1.2 and antialias
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: 1.2, mode: bilinear, antialias: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: interpolate-ab2121c
    api: torch.nn.functional.interpolate
    kind: value
    message: single precision
    when: always
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: {tuple: [1, 6]}, mode: bilinear}}], dtype: float64}
  - id: interpolate-df98862
    api: torch.nn.functional.interpolate
    kind: value
    when: inputs.numel >= 2
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: 1, mode: bilinear}}]}
  - id: interpolate-e52e913
    api: torch.nn.functional.interpolate
    kind: error
    message: 'ValueError: output size can not be None in AREA mode'
    when: always
    spec: interpolate_area
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: 2, mode: area}}]}
  - id: interpolate-f204fa0
    api: torch.nn.functional.interpolate
    kind: grad
    when:
      - scale_factor.min > 2 and input.shape[-2] == 2
      - scale_factor == 1.25
      - scale_factor == 1.3
      - scale_factor == 2.2
      - scale_factor.max > 2
      - scale_factor.max < 1 and input.shape[-1] <= 3
      - scale_factor.min < 1.3
    spec: interpolate_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: 2.492757902605029}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: kldiv-7c4946e
    api: torch.nn.functional.kl_div
    kind: grad
    message: no gradient
    when: always
    spec: kl_div
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '0.6', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.kl_div, args: [ref: x, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: layernorm-5600ca5
    api: torch.nn.functional.layer_norm
    kind: grad
    when: not weight.requires_grad
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3], values: 1.0 2.0 3.0, requires_grad: true}, {name: weight, dtype: float32, shape: [3], values: 1.0 2.0 1.0}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [3]], kwargs: {weight: {ref: weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: layernorm-70a32c6
    api: torch.nn.functional.layer_norm
    kind: error
    message: "ValueError: (InvalidArgument) 'epsilon' in Op(LayerNorm) should be between0.N and N, But received N."
    when: eps > 0.001
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]], kwargs: {eps: 0.2500005}}]}
  - id: layernorm-b417af4
    api: torch.nn.functional.layer_norm
    kind: error
    message: "ValueError: (InvalidArgument) 'begin_norm_axis' in Op(LayerNorm) should be greater than zero. But received N."
    when: always
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]]}]}
  - id: layernorm-c8307bc
    api: torch.nn.functional.layer_norm
    kind: value
    message: single precision
    when: always
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2], values: -1.0 -1.0, requires_grad: true}, {name: weight, dtype: float64, shape: [2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [2]], kwargs: {weight: {ref: weight}}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: linear-af117dc
    api: torch.nn.functional.linear
    kind: value
    when: inputs.dtype in ('int32', 'int64') and weight.largest > 1000
    spec: linear
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: x1, dtype: int64, shape: [1, 1], values: '-2147483647'}], steps: [{name: y, api: torch.nn.functional.linear, args: [ref: x, ref: x1]}], dtype: int64}
  - id: localresponsenor-9d4f9cc
    api: torch.nn.functional.local_response_norm
    kind: value
    message: single precision
    when: always
    spec: local_response_norm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.local_response_norm, args: [ref: x, 1], kwargs: {alpha: 1.0, beta: 1.7}}], dtype: float64}
  - id: logsoftmax-5e6cf81
    api: torch.nn.functional.log_softmax
    kind: value
    when:
      - inputs.spread > 60
      - inputs.largest > 12 and inputs.numel >= 2
      - inputs.inf and inputs.numel >= 2
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 -100.0}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
  - id: logsoftmax-6c478a6
    api: torch.nn.functional.log_softmax
    kind: value
    when: inputs.scalar and inputs.nan
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: nan}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
  - id: logsoftmax-ab1a5ee
    api: torch.nn.functional.log_softmax
    kind: hang
    when: inputs.numel > 4200
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [1310721], seeded: {dtype: float32, law: normal, seed: 1136313737, scale: 1.0, shift: 0.0, period: 1, patches: []}, layout: expanded, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x], kwargs: {dim: -1}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 14044}
  - id: logsigmoid-084efb2
    api: torch.nn.functional.logsigmoid
    kind: value
    when:
      - inputs.lowest <= -inf
      - inputs.inf
    spec: plain_activation.logsigmoid
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.nn.functional.logsigmoid, args: [ref: x]}]}
  - id: lppool-086dff0
    api: torch.nn.functional.lp_pool1d
    kind: value
    when: inputs.dtype == 'float64'
    spec: lp_pool.lp_pool1d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 4], values: -2.001 1.702 -1.158 1.668}], steps: [{name: y, api: torch.nn.functional.lp_pool1d, args: [ref: x, 3, 4]}], dtype: float64}
  - id: lppool-0c89b15
    api: torch.nn.functional.lp_pool2d
    kind: shape
    when: kernel_size.max - stride.max < 0 and ceil_mode
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, 1], kwargs: {stride: 2, ceil_mode: true}}]}
  - id: lppool-673717b
    api: torch.nn.functional.lp_pool2d
    kind: value
    when: ceil_mode
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, 2], kwargs: {ceil_mode: true}}]}
  - id: lppool-6be65b2
    api: torch.nn.functional.lp_pool2d
    kind: value
    message: single precision
    when: always
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, 2]}], dtype: float64}
  - id: lppool-895e6a2
    api: torch.nn.functional.lp_pool2d
    kind: grad
    when: inputs.smallest < 0.02
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 3], values: 1.0 2.0 1e-05, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, tuple: [1, 2]], kwargs: {ceil_mode: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lppool-9107850
    api: torch.nn.functional.lp_pool2d
    kind: shape
    when: stride == 2 and ceil_mode and stride.max - input.shape[-1] == 0
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, tuple: [2, 1]], kwargs: {stride: 2, ceil_mode: true}}]}
  - id: lppool-f4b067b
    api: torch.nn.functional.lp_pool2d
    kind: value
    when:
      - inputs.largest > 80000000000000.0
      - inputs.highest > 10000000000.0
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: 1e+20}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, 1]}], dtype: float64}
  - id: marginranking-1c24146
    api: torch.nn.functional.margin_ranking_loss
    kind: shape
    when: inputs.scalar and margin.given and reduction == 'none'
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [], values: '1.0'}, {name: x2, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [ref: x1, ref: x2, ref: target], kwargs: {margin: 1.0, reduction: none}}]}
  - id: marginranking-702d749
    api: torch.nn.functional.margin_ranking_loss
    kind: value
    when: inputs.nan
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [1], values: '1.0'}, {name: x2, dtype: float32, shape: [1], values: nan}, {name: target, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [ref: x1, ref: x2, ref: target]}]}
  - id: marginranking-f975c97
    api: torch.nn.functional.margin_ranking_loss
    kind: value
    when:
      - input2.inf
      - inputs.inf and inputs.numel >= 2
      - inputs.inf and inputs.scalar
      - inputs.nan
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [], values: -inf}, {name: x2, dtype: float32, shape: [], values: -inf}, {name: target, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [ref: x1, ref: x2, ref: target]}]}
  - id: maxpool-6d6616b
    api: torch.nn.functional.max_pool2d
    kind: value
    when:
      - inputs.inf
      - inputs.largest > 12
    spec: max_pool.max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf}], steps: [{name: y, api: torch.nn.functional.max_pool2d, args: [ref: x, 1]}]}
  - id: maxpool-ff2cebe
    api: torch.nn.functional.max_pool2d
    kind: shape
    when: padding.max >= 1
    spec: max_pool.max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.max_pool2d, args: [ref: x, 2], kwargs: {padding: 1, ceil_mode: true}}]}
  - id: maxpool-68a0027
    api: torch.nn.functional.max_pool3d
    kind: value
    when: inputs.lowest <= -inf
    spec: max_pool.max_pool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: -inf}], steps: [{name: y, api: torch.nn.functional.max_pool3d, args: [ref: x, 1]}]}
  - id: maxpool-e09a81b
    api: torch.nn.functional.max_pool3d
    kind: crash
    message: fatal
    when: inputs.nan and return_indices
    spec: max_pool.max_pool3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: nan, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.max_pool3d, args: [ref: x, 1], kwargs: {return_indices: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: multimargin-0804f7b
    api: torch.nn.functional.multi_margin_loss
    kind: value
    message: single precision
    when: always
    spec: multi_margin_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 3], values: 1.0 2.0 -1.0}, {name: target, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [ref: x, ref: target]}], dtype: float64}
  - id: multimargin-35e057c
    api: torch.nn.functional.multi_margin_loss
    kind: value
    when: inputs.largest > 6
    spec: multi_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: -1e+10}, {name: target, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [ref: x, ref: target]}]}
  - id: multimargin-e3c3a3b
    api: torch.nn.functional.multi_margin_loss
    kind: value
    when:
      - inputs.nonfinite
      - inputs.nan
      - inputs.inf
    spec: multi_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}, {name: target, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [ref: x, ref: target]}]}
  - id: multilabelmargin-0b719c1
    api: torch.nn.functional.multilabel_margin_loss
    kind: error
    message: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correctly initialized.'
    when: always
    spec: multilabel_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '-1'}], steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [ref: x, ref: target]}]}
  - id: multilabelmargin-65549c5
    api: torch.nn.functional.multilabel_margin_loss
    kind: value
    when: inputs.nan
    spec: multilabel_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 nan}, {name: target, dtype: int64, shape: [1, 2], values: 1 -1}], steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [ref: x, ref: target]}]}
  - id: multilabelmargin-92ce7ce
    api: torch.nn.functional.multilabel_margin_loss
    kind: value
    when: inputs.inf
    spec: multilabel_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: inf inf}, {name: target, dtype: int64, shape: [1, 2], values: 1 -1}], steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [ref: x, ref: target]}]}
  - id: nll-19c0e4f
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when: target.lowest < 0
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 4], values: 1.0 2.0 3.0 4.0}, {name: target, dtype: int64, shape: [1, 4], values: -100 -100 -100 -100}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target]}], dtype: float64}
  - id: nll-7e424fd
    api: torch.nn.functional.nll_loss
    kind: grad
    when: weight.dtype == 'float32'
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1021], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}, {name: target, dtype: int64, shape: [1, 1021], values: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}, {name: weight, dtype: float32, shape: [1], values: '1.3'}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: nll-86937b3
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when:
      - ignore_index == 1
      - ignore_index == 2
      - ignore_index == 0
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 9], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}, {name: target, dtype: int64, shape: [1, 9], values: 0 1 0 1 0 1 0 0 1}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 1}}]}
  - id: nll-a1a5708
    api: torch.nn.functional.nll_loss
    kind: value
    when: ignore_index == 0 and target.largest <= 0 and reduction == 'mean'
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 0}}]}
  - id: nll-b26df15
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when: ignore_index == 0 and target.numel >= 7 and reduction in ('mean', 'sum')
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 1, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: target, dtype: int64, shape: [3, 3], values: 0 0 0 0 0 0 0 0 0}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 0}}]}
  - id: nll-b7abc34
    api: torch.nn.functional.nll_loss
    kind: value
    when: inputs.empty
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: target, dtype: int64, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target]}]}
  - id: normalize-102ad91
    api: torch.nn.functional.normalize
    kind: grad
    when:
      - eps > 1e-12
      - inputs.smallest < 0.01
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '2.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0, eps: 1.0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-60ff0cb
    api: torch.nn.functional.normalize
    kind: grad
    when: p.max - input.shape[-1] < 0
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 4, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 0.20242822 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: 3}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 18549}
  - id: normalize-6973030
    api: torch.nn.functional.normalize
    kind: grad
    when: inputs.smallest < 0.2
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 1], values: 1.0 2.0 0.01, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: 3, dim: 1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-b2a8f1a
    api: torch.nn.functional.normalize
    kind: shape
    when: inputs.scalar
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0}}]}
  - id: normalize-bf26204
    api: torch.nn.functional.normalize
    kind: value
    when: inputs.largest > 12
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e+20}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0}}]}
  - id: normalize-d9de831
    api: torch.nn.functional.normalize
    kind: value
    message: single precision
    when: always
    spec: normalize
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '0.1'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: 3, dim: 0}}], dtype: float64}
  - id: pairwisedistance-3c473c6
    api: torch.nn.functional.pairwise_distance
    kind: grad
    when:
      - p == inf
      - p == -inf
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2], kwargs: {p: {float: inf}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: pairwisedistance-c034edc
    api: torch.nn.functional.pairwise_distance
    kind: value
    when: inputs.largest > 1e+19
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -1e+20}, {name: x2, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2]}]}
  - id: pdist-659acdc
    api: torch.nn.functional.pdist
    kind: value
    message: single precision
    when: always
    spec: pdist
    witness: {inputs: [{name: x, dtype: float64, shape: [2, 1], values: -1.0 2.0}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: 3.0}}], dtype: float64}
  - id: pdist-7e159be
    api: torch.nn.functional.pdist
    kind: value
    when: inputs.nan
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: nan 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: {float: inf}}}]}
  - id: pdist-c5fd3f0
    api: torch.nn.functional.pdist
    kind: grad
    when: p.fractional
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: 0.9622616767751555}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: pdist-c82315f
    api: torch.nn.functional.pdist
    kind: grad
    when:
      - inputs.largest < 2e-07 and p == 2.0
      - inputs.smallest < 0.01 and inputs.numel >= 2
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 6e-10 -5e-10, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: relu-7192a75
    api: torch.nn.functional.relu
    kind: value
    when: inputs.nan
    spec: activation.relu
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.nn.functional.relu, args: [ref: x]}]}
  - id: rrelu-8590a5c
    api: torch.nn.functional.rrelu
    kind: value
    message: single precision
    when: always
    spec: rrelu
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.rrelu, args: [ref: x]}], dtype: float64}
  - id: scaleddotproduct-4cec247
    api: torch.nn.functional.scaled_dot_product_attention
    kind: value
    when:
      - key.highest > 10
      - key.lowest < -2
    spec: scaled_dot_product_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [1, 1, 4, 1], values: 1.0 2.0 3.0 4.0}, {name: key, dtype: float32, shape: [1, 1, 4, 1], values: 1.0 2.0 3.0 100.0}, {name: value, dtype: float32, shape: [1, 1, 4, 1], values: 1.0 8e+28 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [ref: query, ref: key, ref: value]}]}
  - id: scaleddotproduct-b99d690
    api: torch.nn.functional.scaled_dot_product_attention
    kind: value
    when:
      - inputs.nan
      - inputs.inf
    spec: scaled_dot_product_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [1, 1, 1, 1], values: nan}, {name: key, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: value, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [ref: query, ref: key, ref: value]}]}
  - id: selu-d495f60
    api: torch.nn.functional.selu
    kind: value
    message: single precision
    when: always
    spec: activation.selu
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.selu, args: [ref: x]}], dtype: float64}
  - id: sigmoid-c1b98a4
    api: torch.nn.functional.sigmoid
    kind: value
    message: single precision
    when: always
    spec: plain_activation.sigmoid
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (0.024+3j)}], steps: [{name: y, api: torch.nn.functional.sigmoid, args: [ref: x]}], dtype: complex128}
  - id: silu-ac7d760
    api: torch.nn.functional.silu
    kind: value
    message: single precision
    when: always
    spec: activation.silu
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (0.4280827379333555-1.382821620456975j)}], steps: [{name: y, api: torch.nn.functional.silu, args: [ref: x]}], dtype: complex128}
  - id: smoothl1-e0cb312
    api: torch.nn.functional.smooth_l1_loss
    kind: value
    message: single precision
    when: always
    spec: smooth_l1_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-0.8', requires_grad: true}, {name: target, dtype: float64, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [ref: x, ref: target], kwargs: {beta: 1.8}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: softmax-0dcaa81
    api: torch.nn.functional.softmax
    kind: value
    when: inputs.inf and input.shape[-1] >= 5 and dtype in ('<torch.float32>', None)
    spec: functional_softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 inf}], steps: [{name: y, api: torch.nn.functional.softmax, args: [ref: x]}]}
  - id: softmax-14bfa7a
    api: torch.nn.functional.softmax
    kind: value
    when:
      - inputs.scalar and inputs.nan
      - inputs.inf and inputs.numel >= 8
      - inputs.nan and inputs.numel >= 8
    spec: functional_softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: nan}], steps: [{name: y, api: torch.nn.functional.softmax, args: [ref: x]}]}
  - id: softshrink-cb57e5e
    api: torch.nn.functional.softshrink
    kind: value
    when: inputs.inf
    spec: shrink.softshrink
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.nn.functional.softshrink, args: [ref: x]}]}
  - id: softshrink-fdaca3f
    api: torch.nn.functional.softshrink
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lambd != 0.5 and lambd.fractional and inputs.largest > 1
    spec: shrink.softshrink
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '2.0'}], steps: [{name: y, api: torch.nn.functional.softshrink, args: [ref: x], kwargs: {lambd: 1.2}}], dtype: float64}
  - id: softsign-538ad5f
    api: torch.nn.functional.softsign
    kind: grad
    when: inputs.dtype in ('complex128', 'complex64') and not backward.ones
    spec: plain_activation.softsign
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}], steps: [{name: y, api: torch.nn.functional.softsign, args: [ref: x]}], dtype: complex64, backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: threshold-2b5207d
    api: torch.nn.functional.threshold
    kind: value
    when:
      - inputs.lowest <= -inf
      - inputs.inf
    spec: threshold
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.nn.functional.threshold, args: [ref: x, 0, 0]}]}
  - id: threshold-5195d4b
    api: torch.nn.functional.threshold
    kind: value
    message: single precision
    when: always
    spec: threshold
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.threshold, args: [ref: x, 0, -5.3]}], dtype: float64}
  - id: tripletmargin-1cb5be2
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    message: single precision
    when: always
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float64, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float64, shape: [1, 1], values: '-1.0'}, {name: negative, dtype: float64, shape: [1, 1], values: '0.5'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative], kwargs: {p: 3.5}}], dtype: float64}
  - id: tripletmargin-a1f8286
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    when: inputs.highest > 50000
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
  - id: tripletmarginwit-d3de043
    api: torch.nn.functional.triplet_margin_with_distance_loss
    kind: error
    message: 'ValueError: The positive distance or negative distance should be greater than N, The distance functions should be checked.'
    when: always
    spec: triplet_margin_with_distance_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: nan}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
  - id: interpolate-b04a11d
    api: torch.nn.functional.upsample
    kind: value
    when:
      - scale_factor == 2.2
      - scale_factor == 2.1
      - scale_factor.max < 2
      - scale_factor.min > 2 and scale_factor.min < 2.5 and input.shape[-1] >= 2 and inputs.ndim == 4
      - scale_factor.max > 2
      - scale_factor.min < 1.4 and input.shape[-1] >= 2 and scale_factor.min > 1 and inputs.ndim == 5
      - scale_factor.min < 1.6 and scale_factor.min > 1 and input.shape[-2] >= 2 and input.shape[-2] <= 3
    spec: upsample.upsample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.upsample, args: [ref: x], kwargs: {scale_factor: 2.2}}]}
  - id: interpolate-99e6a2c
    api: torch.nn.functional.upsample_bilinear
    kind: value
    when:
      - inputs.dtype == 'uint8'
      - inputs.dtype == 'float64'
    spec: upsample.upsample_bilinear
    witness: {inputs: [{name: x, dtype: uint8, shape: [1, 1, 1, 2], values: 1 2}], steps: [{name: y, api: torch.nn.functional.upsample_bilinear, args: [ref: x], kwargs: {scale_factor: 2}}], dtype: uint8}
  - id: nonzero-bc6fbc7
    api: torch.nonzero
    kind: error
    message: 'ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least N'
    when: always
    spec: nonzero
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nonzero, args: [ref: x]}]}
  - id: norm-0195fdb
    api: torch.norm
    kind: value
    when: inputs.scalar
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {dim: 0}}]}
  - id: norm-25e0bc2
    api: torch.norm
    kind: value
    when: inputs.largest > 12
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e+20}], steps: [{name: y, api: torch.norm, args: [ref: x]}]}
  - id: norm-468c298
    api: torch.norm
    kind: value
    when: inputs.nan
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: {float: inf}}}]}
  - id: norm-5b732da
    api: torch.norm
    kind: crash
    message: fatal
    when: dim == -1 and inputs.scalar
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {dim: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-e57accc
    api: torch.norm
    kind: value
    when: dim.length == 2 and not p.given
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {dim: [0, 1]}}]}
  - id: normal-dd9673c
    api: torch.normal
    kind: error
    message: 'SystemError: <built-in function reshape> returned a result with an exception set'
    when: always
    spec: normal
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: std, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.normal, args: [ref: mean, ref: std]}], check: {name: drawn_from, args: [normal, ref: mean, ref: std]}}
  - id: adadelta-8a20af0
    api: torch.optim.Adadelta.step
    kind: value
    message: single precision
    when: always
    spec: adadelta
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 1.0 1.4 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adadelta, args: [ref: t], kwargs: {eps: 0.0500005}}, {name: cleared, kind: method, api: torch.optim.Adadelta.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adadelta.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: adagrad-1f9c6aa
    api: torch.optim.Adagrad.step
    kind: value
    message: single precision
    when:
      - api == 'torch.optim.Adagrad.step'
      - inputs.dtype == 'float64'
    spec: adagrad
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adagrad, args: [ref: t], kwargs: {lr: 0.1005, eps: 0.0753239213607584}}, {name: cleared, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: adamw-1654336
    api: torch.optim.AdamW.step
    kind: value
    message: single precision
    when:
      - api == 'torch.optim.AdamW.step'
      - inputs.dtype == 'float64' and lr > 0.055 and weight_decay > 0
      - inputs.dtype == 'float64' and lr > 0.072
    spec: adam.AdamW
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.AdamW, args: [ref: t], kwargs: {lr: 0.1005, weight_decay: 0.13193969924704624}}, {name: cleared, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared2, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t3, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [ref: t3, ref: target]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [ref: loss2]}, {name: stepped2, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared3, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t4, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss3, api: torch.nn.functional.mse_loss, args: [ref: t4, ref: target]}, {name: done3, kind: method, api: torch.Tensor.backward, args: [ref: loss3]}, {name: stepped3, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight3, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: adamax-8a6b486
    api: torch.optim.Adamax.step
    kind: value
    message: single precision
    when: always
    spec: adamax
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 -1.0 -1.0 -1.0 -0.5 0.0 -1.0}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adamax, args: [ref: t], kwargs: {lr: 0.1005, eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.Adamax.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adamax.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: nadam-b1bee6f
    api: torch.optim.NAdam.step
    kind: value
    message: single precision
    when: always
    spec: nadam
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 1.0 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.NAdam, args: [ref: t], kwargs: {lr: 0.1005, betas: {tuple: [0.725, 0.7495]}}}, {name: cleared, kind: method, api: torch.optim.NAdam.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.NAdam.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: radam-c9c70cd
    api: torch.optim.RAdam.step
    kind: value
    message: single precision
    when: always
    spec: radam
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.RAdam, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared2, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t3, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [ref: t3, ref: target]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [ref: loss2]}, {name: stepped2, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared3, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t4, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss3, api: torch.nn.functional.mse_loss, args: [ref: t4, ref: target]}, {name: done3, kind: method, api: torch.Tensor.backward, args: [ref: loss3]}, {name: stepped3, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight3, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared4, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t5, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss4, api: torch.nn.functional.mse_loss, args: [ref: t5, ref: target]}, {name: done4, kind: method, api: torch.Tensor.backward, args: [ref: loss4]}, {name: stepped4, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight4, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared5, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t6, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss5, api: torch.nn.functional.mse_loss, args: [ref: t6, ref: target]}, {name: done5, kind: method, api: torch.Tensor.backward, args: [ref: loss5]}, {name: stepped5, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight5, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared6, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t7, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss6, api: torch.nn.functional.mse_loss, args: [ref: t7, ref: target]}, {name: done6, kind: method, api: torch.Tensor.backward, args: [ref: loss6]}, {name: stepped6, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight6, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared7, kind: method, api: torch.optim.RAdam.zero_grad, args: [ref: optimizer]}, {name: t8, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss7, api: torch.nn.functional.mse_loss, args: [ref: t8, ref: target]}, {name: done7, kind: method, api: torch.Tensor.backward, args: [ref: loss7]}, {name: stepped7, kind: method, api: torch.optim.RAdam.step, args: [ref: optimizer]}, {name: weight7, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: rmsprop-0774914
    api: torch.optim.RMSprop.step
    kind: value
    message: single precision
    when: always
    spec: rmsprop
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.RMSprop, args: [ref: t], kwargs: {eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.RMSprop.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.RMSprop.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: sgd-3eba3e1
    api: torch.optim.SGD.step
    kind: value
    message: single precision
    when: always
    spec: sgd_with_momentum
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 -1.0}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1005, momentum: 0.8406622189845755}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: ormqr-0bdd3ae
    api: torch.ormqr
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}, {name: tau, dtype: float32, shape: [0, 1], values: '', requires_grad: true}, {name: other, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: ormqr-1d3c9c2
    api: torch.ormqr
    kind: error
    message: "ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast's shapeN must be equal to Y_broadcast's shapeN, or X_broadcast's shapeN <= N, or Y_broadcast's shapeN <= N, but received X_broadcast's shapeN = Nreceived Y_broadcast's shapeN = N."
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 3, 3], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0}, {name: tau, dtype: float32, shape: [1, 2, 3], values: 2.0 2.0 2.0 1.1 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 3, 1], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {transpose: true}}]}
  - id: ormqr-364318d
    api: torch.ormqr
    kind: error
    message: "AssertionError: The column dimensions of Impt and Osser's should be the same"
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {left: false}}]}
  - id: ormqr-60fec97
    api: torch.ormqr
    kind: error
    message: 'AssertionError: The column dimension of x and the row dimension of y should be the same'
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other]}]}
  - id: ormqr-c16a15c
    api: torch.ormqr
    kind: error
    message: "RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is N but the expected version is N. Please fix your code to void calling an inplace operator after using the Tensor which will used in gradient computation."
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}, {name: other, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: ormqr-c49227b
    api: torch.ormqr
    kind: shape
    when: inputs.ndim == 4 and transpose
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1, 2, 1], values: 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {transpose: true}}]}
  - id: ormqr-dc7c7cb
    api: torch.ormqr
    kind: shape
    when:
      - input.shape[-2] >= 2
      - transpose and inputs.numel >= 2
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {transpose: true}}]}
  - id: ormqr-e9cf79a
    api: torch.ormqr
    kind: state
    when: not input.requires_grad
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '0.5'}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other]}]}
  - id: ormqr-fa68905
    api: torch.ormqr
    kind: error
    message: 'ValueError: (InvalidArgument) In operator matmul, the N dimension of Input(X) must be equal to the N dimension of Input(Y). But receiving the Ndimension of Input(X) is N, and the N dimension of Input(Y) is N.'
    when: always
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1, 2, 1], values: 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {left: false, transpose: true}}]}
  - id: digamma-394da5c
    api: torch.polygamma
    kind: value
    when: inputs.largest > 6000000000.0 and n == 1
    spec: polygamma
    witness: {inputs: [{name: x, dtype: float32, shape: [4], values: 1.0 2.0 3.0 -1.6466363e+31}], steps: [{name: y, api: torch.polygamma, args: [1, ref: x]}]}
  - id: pow-5d5d24e
    api: torch.pow
    kind: grad
    when:
      - inputs.dtype in ('complex128', 'complex64', 'float64')
      - other.dtype in ('complex128', 'complex64', 'float16', 'float64', 'int32', 'int64', 'uint8')
      - exponent.dtype == 'complex64'
      - inputs.mixed and not backward.ones
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}], steps: [{name: y, api: torch.pow, args: [0, ref: powers]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: pow-b2c54dd
    api: torch.pow
    kind: value
    message: single precision
    when: always
    spec: pow
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '0.5'}], steps: [{name: y, api: torch.pow, args: [ref: x, 2.9]}], dtype: float64}
  - id: pow-d79e9e7
    api: torch.pow
    kind: value
    when:
      - exponent.highest > 10
      - other.highest > 10
      - inputs.highest > 10
      - inputs.dtype == 'int64'
    spec: pow
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9'}, {name: powers, dtype: int64, shape: [1], values: '19'}], steps: [{name: y, api: torch.pow, args: [ref: x, ref: powers]}], dtype: int64}
  - id: prod-9ea89ce
    api: torch.prod
    kind: grad
    when: inputs.imaginary
    spec: prod
    witness: {inputs: [{name: x, dtype: complex64, shape: [2], values: (1+0j) (1-0.1j), requires_grad: true}], steps: [{name: y, api: torch.prod, args: [ref: x]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: prod-a94fae7
    api: torch.prod
    kind: grad
    when: inputs.zero
    spec: prod
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.prod, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: quantile-da111ab
    api: torch.quantile
    kind: shape
    when: q.shape[-1] <= 1
    spec: quantiles.quantile
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: q, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.quantile, args: [ref: x, ref: q]}]}
  - id: renorm-135cd06
    api: torch.renorm
    kind: grad
    when: p < 1 and inputs.zero
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: 0.9, dim: 0, maxnorm: 1.0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: renorm-45e3981
    api: torch.renorm
    kind: grad
    when: p == inf and inputs.largest > 0.4
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: {float: inf}, dim: 0, maxnorm: 7.0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: renorm-8fe77c2
    api: torch.renorm
    kind: value
    when: p == inf and inputs.largest > 0.7 and maxnorm > 0
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '-2.0'}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: {float: inf}, dim: 0, maxnorm: 1.0}}]}
  - id: renorm-d619d22
    api: torch.renorm
    kind: value
    message: single precision
    when: always
    spec: renorm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '2.0'}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}], dtype: float64}
  - id: renorm-f674160
    api: torch.renorm
    kind: value
    when: inputs.largest > 12
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: 1e+20}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}]}
  - id: repeatinterleave-094b670
    api: torch.repeat_interleave
    kind: error
    message: 'ValueError: (InvalidArgument) repeats should be larger than zero'
    when: always
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, 0]}]}
  - id: repeatinterleave-5b71add
    api: torch.repeat_interleave
    kind: error
    message: 'ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: N, required: N.'
    when: always
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: repeats, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, ref: repeats]}]}
  - id: rsub-e36fa63
    api: torch.rsub
    kind: value
    when:
      - inputs.dtype == 'int8' and inputs.largest > 60 and alpha >= 2
      - inputs.dtype == 'uint8' and inputs.highest > 60 and alpha >= 2
      - inputs.largest > 3e+18 and inputs.mixed and inputs.dtype == 'int64' and alpha >= 2
    spec: rsub
    witness: {inputs: [{name: x, dtype: int8, shape: [1], values: '85'}], steps: [{name: y, api: torch.rsub, args: [ref: x, 1.0], kwargs: {alpha: 2}}], dtype: int8}
  - id: scatterreduce-a302171
    api: torch.scatter_reduce
    kind: value
    when: inputs.nan and reduce in ('amax', 'amin') and include_self
    spec: scatter_reduce
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.scatter_reduce, args: [ref: x, 0, ref: index, ref: src, amax]}]}
  - id: searchsorted-9fd2780
    api: torch.searchsorted
    kind: value
    when:
      - inputs.lowest <= -inf
      - inputs.inf
    spec: searchsorted
    witness: {inputs: [{name: sequence, dtype: float32, shape: [1, 1], values: '-0.3'}, {name: values, dtype: float32, shape: [1, 1], values: -inf}], steps: [{name: y, api: torch.searchsorted, args: [ref: sequence, ref: values]}]}
  - id: sgn-0ebf5c9
    api: torch.sgn
    kind: value
    when: inputs.nan
    spec: unary.sgn
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.sgn, args: [ref: x]}]}
  - id: sign-ca29292
    api: torch.sign
    kind: value
    when: inputs.nan
    spec: unary.sign
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.sign, args: [ref: x]}]}
  - id: exponential-8faeff6
    api: torch.signal.windows.exponential
    kind: value
    when: center > 0 and M == 1
    spec: exponential_window
    witness: {inputs: [], steps: [{name: y, api: torch.signal.windows.exponential, args: [1], kwargs: {center: 1.0, sym: false}}]}
  - id: sinc-18d5b2e
    api: torch.sinc
    kind: grad
    when:
      - inputs.largest < 0.006
      - inputs.smallest < 0.01
    spec: special_function.sinc
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0050034053', requires_grad: true}], steps: [{name: y, api: torch.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: slicescatter-31d1e9b
    api: torch.slice_scatter
    kind: error
    message: 'ValueError: (InvalidArgument) The value N of the non-singleton dimension does not match the corresponding value N in shape for expand_v2 op.'
    when: always
    spec: slice_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.slice_scatter, args: [ref: x, ref: x1], kwargs: {start: 1}}]}
  - id: slicescatter-34e7093
    api: torch.slice_scatter
    kind: crash
    message: fatal
    when: dim <= -1
    spec: slice_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3], values: 3.6706595 1.9707263 1.593481}, {name: x1, dtype: float32, shape: [1, 1, 3], values: 5.0015755 5.6212826 4.3169055}], steps: [{name: y, api: torch.slice_scatter, args: [ref: x, ref: x1], kwargs: {dim: -3}}]}
  - id: slicescatter-60b12ea
    api: torch.slice_scatter
    kind: value
    when: dim <= -1
    spec: slice_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: x1, dtype: float32, shape: [1, 1, 1, 1], values: '0.0'}], steps: [{name: y, api: torch.slice_scatter, args: [ref: x, ref: x1], kwargs: {dim: -1}}]}
  - id: slicescatter-d502cd5
    api: torch.slice_scatter
    kind: error
    message: 'ValueError: (InvalidArgument) The shape of tensor assigned value must match the shape of target shape: N, but now shape is N.'
    when: always
    spec: slice_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: x1, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.slice_scatter, args: [ref: x, ref: x1], kwargs: {dim: -1, step: 2}}]}
  - id: softmax-d767d6a
    api: torch.softmax
    kind: value
    when: inputs.nan and input.shape[dim] >= 5 and dtype in ('<torch.float32>', None)
    spec: softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 nan}], steps: [{name: y, api: torch.softmax, args: [ref: x, 0]}]}
  - id: digamma-9ea044f
    api: torch.special.digamma
    kind: grad
    when: inputs.lowest < 0
    spec: special.digamma
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-165.7', requires_grad: true}], steps: [{name: y, api: torch.special.digamma, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igamma-cd82b94
    api: torch.special.gammainc
    kind: grad
    when:
      - inputs.highest > 10
      - inputs.largest > 12
    spec: special_incomplete_gamma.gammainc
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '100.0'}, {name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}], steps: [{name: y, api: torch.special.gammainc, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igammac-2ee1ed0
    api: torch.special.gammaincc
    kind: grad
    when: inputs.empty
    spec: special_incomplete_gamma.gammaincc
    witness: {inputs: [{name: a, dtype: float32, shape: [0], values: ''}, {name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.special.gammaincc, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igammac-da23a4e
    api: torch.special.gammaincc
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype == 'float64'
      - inputs.inf and inputs.dtype == 'float64'
      - other.highest > 100
    spec: special_incomplete_gamma.gammaincc
    witness: {inputs: [{name: a, dtype: float64, shape: [3], values: 1.0 2.0 1.7976931348623157e+308}, {name: x, dtype: float64, shape: [3], values: 1.0 2.0 1.7976931348623157e+308}], steps: [{name: y, api: torch.special.gammaincc, args: [ref: a, ref: x]}], dtype: float64}
  - id: igammac-fe620fc
    api: torch.special.gammaincc
    kind: grad
    when: input.highest > 20
    spec: special_incomplete_gamma.gammaincc
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '100.0'}, {name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}], steps: [{name: y, api: torch.special.gammaincc, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sinc-30bf527
    api: torch.special.sinc
    kind: grad
    when: inputs.smallest < 0.04
    spec: special.sinc
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0007402', requires_grad: true}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: sinc-b929cea
    api: torch.special.sinc
    kind: value
    when:
      - inputs.nonfinite
      - inputs.nan
      - inputs.inf
    spec: special.sinc
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}]}
  - id: split-04179cb
    api: torch.split
    kind: shape
    when: inputs.empty
    spec: split
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 0], values: ''}], steps: [{name: y, api: torch.split, args: [ref: x, 1], kwargs: {dim: 1}}]}
  - id: split-d1041d2
    api: torch.split
    kind: shape
    when: not backward and inputs.longest <= 1
    spec: split
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.split, args: [ref: x, 1]}]}
  - id: sqrt-1319db6
    api: torch.sqrt
    kind: value
    when:
      - inputs.numel >= 8 and inputs.highest >= inf and inputs.dtype == 'float32'
      - inputs.inf and inputs.numel >= 8
    spec: unary.sqrt
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 inf}], steps: [{name: y, api: torch.sqrt, args: [ref: x]}]}
  - id: stack-e27dc32
    api: torch.stack
    kind: crash
    message: fatal
    when: inputs.empty
    spec: detach_in_a_graph
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.detach, args: [ref: x]}, {name: y, api: torch.stack, args: [[ref: t, ref: x]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: std-347f334
    api: torch.std
    kind: value
    when:
      - inputs.largest > 2e+19 and inputs.dtype == 'float32'
      - inputs.largest > 12 and inputs.numel >= 2
      - inputs.smallest < 0.01 and inputs.numel >= 2
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 -1e+20}], steps: [{name: y, api: torch.std, args: [ref: x]}]}
  - id: std-a888290
    api: torch.std
    kind: grad
    when: inputs.largest < 2
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 5e-24 3e-24, requires_grad: true}], steps: [{name: y, api: torch.std, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: std-eb3f935
    api: torch.std
    kind: value
    when: inputs.nan and inputs.scalar and not unbiased
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: nan}], steps: [{name: y, api: torch.std, args: [ref: x], kwargs: {unbiased: false}}]}
  - id: sum-b7839ca
    api: torch.sum
    kind: dtype
    when: inputs.empty and dtype in ('<torch.complex128>', '<torch.float64>')
    spec: total.sum
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.sum, args: [ref: x], kwargs: {dtype: {dtype: float64}}}]}
  - id: tensordot-7ceba99
    api: torch.tensordot
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: tensordot
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '2147483647'}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}], dtype: int64}
  - id: tensordot-d028333
    api: torch.tensordot
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: tensordot
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: topk-6c5f73f
    api: torch.topk
    kind: error
    message: 'ValueError: (InvalidArgument) the attribute of k in the topk must >= N or be a Tensor, but received N .'
    when: always
    spec: topk
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.topk, args: [ref: x, 0]}], check: {name: selects, args: [ref: x, -1], kwargs: {ordered: true}}}
  - id: transpose-6e41b6a
    api: torch.transpose
    kind: error
    message: 'IndexError: list index out of range'
    when: always
    spec: transpose
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.transpose, args: [ref: x, 0, 0]}]}
  - id: solvetriangular-da1ceae
    api: torch.triangular_solve
    kind: grad
    when: unitriangular
    spec: triangular_solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.2', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false, unitriangular: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solvetriangular-ebe85e8
    api: torch.triangular_solve
    kind: grad
    when: A.ndim - input.ndim > 0 and A.shape[0] <= 1
    spec: triangular_solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-21c7936
    api: torch.true_divide
    kind: dtype
    when:
      - other.dtype == 'bool'
      - inputs.dtype == 'bool'
    spec: scale.true_divide
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.true_divide, args: [ref: x, ref: other]}], dtype: bool}
  - id: trunc-95ae7da
    api: torch.trunc
    kind: value
    when:
      - inputs.highest > 2000000000000000.0 and inputs.dtype == 'int64'
      - inputs.largest > 12 and inputs.dtype == 'int64'
    spec: unary.trunc
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '9223372036854775806'}], steps: [{name: y, api: torch.trunc, args: [ref: x]}], dtype: int64}
  - id: unique-2727cf4
    api: torch.unique
    kind: crash
    message: fatal
    when: dim <= -2
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: -2}}]}
  - id: unique-f8b08dc
    api: torch.unique
    kind: value
    when: inputs.nan
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {return_counts: true}}]}
  - id: unique-fcae297
    api: torch.unique
    kind: value
    when: inputs.halves
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 2], values: 0.5 0.5 1.0 0.125 0.25 0.375 0.5 1.0}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: 2}}]}
  - id: unique-fda6b7d
    api: torch.unique
    kind: shape
    when: inputs.empty and inputs.ndim >= 2
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.unique, args: [ref: x]}]}
  - id: uniqueconsecutiv-49259cc
    api: torch.unique_consecutive
    kind: shape
    when: inputs.nan
    spec: distinct.unique_consecutive
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.unique_consecutive, args: [ref: x]}]}
  - id: vander-458868e
    api: torch.vander
    kind: dtype
    when: inputs.dtype == 'int32'
    spec: legacy_vander
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}], steps: [{name: y, api: torch.vander, args: [ref: x]}], dtype: int32}
  - id: var-067e478
    api: torch.var
    kind: value
    when: inputs.highest > 1e+19
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [4], values: 1.0 2.0 3.6e+19 4.0}], steps: [{name: y, api: torch.var, args: [ref: x]}]}
  - id: getitem-d230a99
    api: torch.Tensor.__getitem__
    kind: error
    message: 'ValueError: (InvalidArgument) Input(indexN] has wrong value, it is N'
    when: always
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: sliced}, {name: parts0, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ref: parts0, null, [1]]]}]}
  - id: mod-63f6829
    api: torch.Tensor.__mod__
    kind: crash
    message: fatal
    when: inputs.largest > 12 and inputs.dtype == 'int32'
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: int32, shape: [1], values: '-2147483648'}, {name: b, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}], dtype: int32}
  - id: ne-848caa4
    api: torch.Tensor.__ne__
    kind: value
    when: inputs.smallest < 0.01
    spec: operator_equality
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: 3e-16}], steps: [{name: y, kind: method, api: torch.Tensor.__ne__, args: [ref: x, ref: other]}]}
  - id: add-55a692c
    api: torch.Tensor.add_
    kind: value
    when: inputs.strided
    spec: write_through.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', layout: offset}, {name: x1, dtype: float32, shape: [], values: '1.0'}], steps: [{name: view, api: torch.narrow, args: [ref: x, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: view, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: x]}]}
  - id: acosh-ab9749c
    api: torch.acosh
    kind: grad
    when: inputs.dtype in ('complex64', 'complex128')
    spec: unary.acosh
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (-0+0.2j), requires_grad: true}], steps: [{name: y, api: torch.acosh, args: [ref: x]}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: allclose-7fe56d6
    api: torch.allclose
    kind: value
    when: inputs.inf
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: inf}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other]}]}
  - id: atan2-82b1e85
    api: torch.atan2
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: baddbmm-21c3de8
    api: torch.baddbmm
    kind: value
    message: single precision
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float64, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2], kwargs: {beta: -1.8703773449441305}}], dtype: float64}
  - id: baddbmm-5a677ae
    api: torch.baddbmm
    kind: error
    message: "RuntimeError: (PreconditionNotMet) The Input variable 'x' has not been initialized. You may need to confirm if you put exe.run(startup"
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: batch2, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-d79c05b
    api: torch.baddbmm
    kind: error
    message: "RuntimeError: (PreconditionNotMet) The Input variable 'y' has not been initialized. You may need to confirm if you put exe.run(startup"
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 0], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: bmm-3c8d373
    api: torch.bmm
    kind: error
    message: 'ValueError: (InvalidArgument) Pointer A should not be null.'
    when: always
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 0], values: ''}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cdist-35325c7
    api: torch.cdist
    kind: value
    when:
      - inputs.inf and compute_mode == 'use_mm_for_euclid_dist'
      - inputs.inf and inputs.numel >= 29
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '-1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: inf}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {compute_mode: use_mm_for_euclid_dist}}]}
  - id: cdist-59736e6
    api: torch.cdist
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [0, 1, 1], values: ''}, {name: x2, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {compute_mode: use_mm_for_euclid_dist}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cdist-8a46507
    api: torch.cdist
    kind: grad
    when: inputs.smallest < 0.01
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -2e-10, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: 1e-10, requires_grad: true}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cdist-e89b576
    api: torch.cdist
    kind: error
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when: always
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {compute_mode: use_mm_for_euclid_dist}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: corrcoef-0bdec9f
    api: torch.corrcoef
    kind: value
    when:
      - inputs.ties
      - inputs.whole
      - inputs.halves
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 0.72048134 0.77204454}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}]}
  - id: corrcoef-4010f15
    api: torch.corrcoef
    kind: value
    when: inputs.largest > 1
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.497 1.498 1.9 1.477}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}]}
  - id: corrcoef-c1e5d17
    api: torch.corrcoef
    kind: value
    when: inputs.smallest < 1
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 0.2 0.3 0.86393875 0.8319}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}]}
  - id: cumulativetrapez-c7b36f7
    api: torch.cumulative_trapezoid
    kind: value
    message: single precision
    when: always
    spec: integral.cumulative_trapezoid
    witness: {inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.cumulative_trapezoid, args: [ref: y1], kwargs: {dx: 2.9}}], dtype: float64}
  - id: diagonalscatter-cfc486e
    api: torch.diagonal_scatter
    kind: crash
    message: fatal
    when: inputs.empty and inputs.ndim >= 4
    spec: diagonal_scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 0], values: ''}, {name: src, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: y, api: torch.diagonal_scatter, args: [ref: x, ref: src], kwargs: {dim1: 0, dim2: 1}}]}
  - id: dist-7f97fb1
    api: torch.dist
    kind: value
    when: inputs.largest > 12
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: 1e+20}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1]}]}
  - id: dist-b57bdf1
    api: torch.dist
    kind: grad
    when: inputs.smallest < 0.01
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-10, requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: -3e-11, requires_grad: true}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: dist-d4e4606
    api: torch.dist
    kind: value
    message: single precision
    when: always
    spec: dist
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-800.0', requires_grad: true}, {name: y1, dtype: float64, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1], kwargs: {p: -1}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: eq-2143458
    api: torch.eq
    kind: value
    when: inputs.smallest < 0.01
    spec: compare.eq
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.9999999999999996'}], steps: [{name: y, api: torch.eq, args: [ref: x, -2]}], dtype: float64}
  - id: equal-7658d76
    api: torch.equal
    kind: value
    when: inputs.mixed
    spec: equal
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.equal, args: [ref: x, ref: other]}]}
  - id: exp-3408d6d
    api: torch.exp
    kind: value
    when: inputs.largest > 12 and inputs.dtype == 'complex128'
    spec: unary.exp
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (204-0.5j)}], steps: [{name: y, api: torch.exp, args: [ref: x]}], dtype: complex128}
  - id: floordivide-8ff5335
    api: torch.floor_divide
    kind: crash
    message: fatal
    when:
      - inputs.largest > 12 and inputs.dtype == 'int32'
      - inputs.largest > 12 and inputs.dtype == 'int64'
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: other, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, ref: other]}], dtype: int32}
  - id: hypot-07856d7
    api: torch.hypot
    kind: value
    when:
      - inputs.smallest < 0.01
      - inputs.largest > 12
    spec: binary.hypot
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 4e-36}, {name: y1, dtype: float32, shape: [1], values: 2e-34}], steps: [{name: y, api: torch.hypot, args: [ref: x, ref: y1]}]}
  - id: igammac-acbcbe4
    api: torch.igammac
    kind: value
    when: inputs.smallest < 0.01
    spec: incomplete_gamma.igammac
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: 7e-09}, {name: x, dtype: float32, shape: [1], values: '0.001'}], steps: [{name: y, api: torch.igammac, args: [ref: a, ref: x]}]}
  - id: indexadd-bde0b72
    api: torch.index_add
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: index_add
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: source, dtype: float32, shape: [1, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.index_add, args: [ref: x, 0, ref: index, ref: source]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: inner-4bee85b
    api: torch.inner
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: inner
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.inner, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: isreal-9fa65b4
    api: torch.isreal
    kind: value
    when: inputs.smallest < 0.01 and inputs.dtype in ('complex64', 'complex128')
    spec: predicate.isreal
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (1.15442376e-07+1.4016297e-37j)}], steps: [{name: y, api: torch.isreal, args: [ref: x]}], dtype: complex64}
  - id: ldexp-3799a61
    api: torch.ldexp
    kind: value
    when:
      - inputs.zero
      - inputs.smallest < 1
    spec: ldexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0'}, {name: exponent, dtype: int32, shape: [1], values: '153'}], steps: [{name: y, api: torch.ldexp, args: [ref: x, ref: exponent]}]}
  - id: eigh-a1f9cbe
    api: torch.linalg.eigh
    kind: dtype
    when: inputs.empty and inputs.dtype in ('complex64', 'complex128')
    spec: eigh
    witness: {inputs: [{name: A, dtype: complex64, shape: [0, 0], values: ''}], steps: [{name: y, api: torch.linalg.eigh, args: [ref: A]}], dtype: complex64, check: {name: eigenpairs_of, args: [ref: A], kwargs: {triangle: L}}}
  - id: householderprodu-7b31a98
    api: torch.linalg.householder_product
    kind: error
    message: 'ValueError: (InvalidArgument) can not reshape N to N, because the unspecified dimension N can be any number and is ambiguous'
    when: always
    spec: householder_product
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 0, 1, 0], values: ''}, {name: tau, dtype: float32, shape: [1, 0, 0], values: ''}], steps: [{name: y, api: torch.linalg.householder_product, args: [ref: A, ref: tau]}]}
  - id: matrixexp-7bbee7e
    api: torch.linalg.matrix_exp
    kind: error
    message: "RuntimeError: (PermissionDenied) Tensor '' used in gradient computation has been modified by an inplace operation. Its version is N bu"
    when: always
    spec: matrix_exp
    witness: {inputs: [{name: A, dtype: float32, shape: [9, 9], values: -0.7466017 -1.6994581 -0.15608437 0.47254887 0.10114388 0.79270494 0.12529741 1.6103097 -0.31454048 0.5100413 -0.29594487 -0.026029795 0.20070583 -0.81379384 -1.4070979 0.30057588 -1.0006769 -0.5216679 0.3116266 -0.5155543 -0.514516 -1.617326 -0.08013653 -0.6615631 0.18340828 0.4803732 0.47037473 -0.62113374 1.1850723 -0.80242634 -0.0056907157 -0.8130773 0.8524579 -1.0934323 0.0458922 0.8161304 0.3880705 0.23698473 0.35236523 -0.21168102 -0.10280921 0.61001605 0.69657934 -1.2056546 0.4268433 -0.41928914 -0.9462172 -0.569811 -0.1380798 1.435359 0.416398 0.65054005 -1.1843733 1.2256498 0.49571252 -0.9736316 0.83975667 0.5096847 -0.7371544 -0.7004303 0.34897235 0.4526633 0.8681985 0.7635402 0.883447 -0.1779433 0.2941258 -0.22086935 1.0372779 0.21364717 0.70950264 0.45754552 0.5615996 -0.081544556 -0.0089804465 0.04999954 0.468702 -0.98780733 1.536001 1.4214748 0.50373626, requires_grad: true}], steps: [{name: y, api: torch.linalg.matrix_exp, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matrixnorm-93502f3
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.largest > 12
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: -1e+20}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x]}]}
  - id: norm-51796c7
    api: torch.linalg.norm
    kind: grad
    when: inputs.smallest < 0.01
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e-10, requires_grad: true}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-af25b85
    api: torch.linalg.norm
    kind: error
    message: 'ValueError: (InvalidArgument) DBDSDC/SBDSDC did not converge, updating process failed. May be you passes a invalid matrix.'
    when: always
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 inf 1.0 inf}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {dim: [0, 1]}}]}
  - id: logcumsumexp-71a8fa9
    api: torch.logcumsumexp
    kind: grad
    when:
      - inputs.largest > 12 and inputs.scalar and not backward.ones
      - inputs.largest > 12 and inputs.numel >= 5
    spec: logcumsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: -1e+10, requires_grad: true}], steps: [{name: y, api: torch.logcumsumexp, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 33104}
  - id: matmul-3441fef
    api: torch.matmul
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: mm-23cceba
    api: torch.mm
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: mm
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: adaptivelogsoftm-10c38f9
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    kind: value
    when: inputs.largest > 12
    spec: adaptive_log_softmax_with_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 -100.0 1.0 2.0}, {name: x1, dtype: int64, shape: [1], values: '1'}], steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 5, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [ref: module, ref: x, ref: x1]}]}
  - id: celu-2860d5a
    api: torch.nn.CELU
    kind: value
    when: inputs.smallest < 0.01
    spec: exponential_unit_module.CELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0002091'}], steps: [{name: module, api: torch.nn.CELU}, {name: y, kind: call, api: torch.nn.CELU, args: [ref: module, ref: x]}]}
  - id: elu-31c60c7
    api: torch.nn.ELU
    kind: value
    when: inputs.smallest < 0.01
    spec: exponential_unit_module.ELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}], steps: [{name: module, api: torch.nn.ELU}, {name: y, kind: call, api: torch.nn.ELU, args: [ref: module, ref: x]}]}
  - id: elu-a3b0e91
    api: torch.nn.ELU
    kind: value
    message: single precision
    when: always
    spec: exponential_unit_module.ELU
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: -1e-10}], steps: [{name: module, api: torch.nn.ELU}, {name: y, kind: call, api: torch.nn.ELU, args: [ref: module, ref: x]}], dtype: float64}
  - id: glu-b35a926
    api: torch.nn.GLU
    kind: grad
    when: inputs.largest > 12 and not backward.ones
    spec: glu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: -3e+38 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.GLU}, {name: y, kind: call, api: torch.nn.GLU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 25845}
  - id: grucell-6336fbc
    api: torch.nn.GRUCell
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: gru_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-79b1fc3
    api: torch.nn.GroupNorm
    kind: value
    when: inputs.largest > 12
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 6, 1], values: 1.0 2.0 3.0 4.0 4.982 5.0}], steps: [{name: module, api: torch.nn.GroupNorm, args: [3, 6]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}]}
  - id: groupnorm-d53f4d4
    api: torch.nn.GroupNorm
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2, 1], values: ''}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hardswish-e9025b9
    api: torch.nn.Hardswish
    kind: grad
    when: inputs.largest > 12 and inputs.dtype == 'float64'
    spec: activation_module.Hardswish
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.6e+308', requires_grad: true}], steps: [{name: module, api: torch.nn.Hardswish}, {name: y, kind: call, api: torch.nn.Hardswish, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: layernorm-a34a662
    api: torch.nn.LayerNorm
    kind: value
    message: single precision
    when: always
    spec: layer_norm_module
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2], values: 1.0 1.0, requires_grad: true}], steps: [{name: module, api: torch.nn.LayerNorm, args: [[2]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rnncell-af8441e
    api: torch.nn.RNNCell
    kind: error
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when: always
    spec: rnn_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: selu-706b60d
    api: torch.nn.SELU
    kind: value
    when: inputs.smallest < 0.01
    spec: activation_module.SELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}], steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [ref: module, ref: x]}]}
  - id: silu-f9f4803
    api: torch.nn.SiLU
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype in ('complex64', 'complex128')
      - inputs.dtype == 'complex128' and inputs.imaginary
    spec: activation_module.SiLU
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (-126-1j)}], steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [ref: module, ref: x]}], dtype: complex128}
  - id: softmax2d-6aac0b2
    api: torch.nn.Softmax2d
    kind: value
    when:
      - inputs.inf and inputs.numel >= 8
      - inputs.nan and inputs.numel >= 8
      - inputs.nan and inputs.scalar
    spec: softmax2d
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 inf}], steps: [{name: module, api: torch.nn.Softmax2d}, {name: y, kind: call, api: torch.nn.Softmax2d, args: [ref: module, ref: x]}]}
  - id: softshrink-aa13082
    api: torch.nn.Softshrink
    kind: value
    message: single precision
    when: always
    spec: shrink_module.Softshrink
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.Softshrink, kwargs: {lambd: 0.9}}, {name: y, kind: call, api: torch.nn.Softshrink, args: [ref: module, ref: x]}], dtype: float64}
  - id: softsign-5d29fbe
    api: torch.nn.Softsign
    kind: value
    message: single precision
    when: always
    spec: plain_activation_module.Softsign
    witness: {inputs: [{name: x, dtype: complex128, shape: [2], values: (-2.052266111852429e-08+3.535374254476813e-288j) (-2.080236255390536e-08-6.711772511427379e-288j), requires_grad: true}], steps: [{name: module, api: torch.nn.Softsign}, {name: y, kind: call, api: torch.nn.Softsign, args: [ref: module, ref: x]}], dtype: complex128, backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: upsample-1e233fe
    api: torch.nn.Upsample
    kind: grad
    when: inputs.largest > 12 and inputs.numel >= 2
    spec: upsample_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: linear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosineembeddingl-2a69161
    api: torch.nn.functional.cosine_embedding_loss
    kind: value
    when: inputs.largest > 12 and inputs.numel >= 8
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [8, 1], values: 1.0 2.0 -1e+20 4.0 5.0 6.0 7.0 1.0}, {name: x2, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0}, {name: target, dtype: float32, shape: [8], values: 1.0 -1.0 -1.0 1.0 -1.0 1.0 1.0 -1.0}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}]}
  - id: cosineembeddingl-4c3a254
    api: torch.nn.functional.cosine_embedding_loss
    kind: value
    message: single precision
    when: always
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float64, shape: [1, 1], values: 6e-13}, {name: x2, dtype: float64, shape: [1, 1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}], dtype: float64}
  - id: cosinesimilarity-0d466ef
    api: torch.nn.functional.cosine_similarity
    kind: value
    when: inputs.smallest < 0.01
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1], values: -1e-10}, {name: x2, dtype: float32, shape: [1], values: '-0.7'}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}]}
  - id: crossentropy-c443c11
    api: torch.nn.functional.cross_entropy
    kind: error
    message: 'ValueError: (InvalidArgument) Illegal index value, Input(input) value should be less than Input(size), but received input N not less'
    when: always
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {ignore_index: 1, label_smoothing: 0.5}}]}
  - id: dropout1d-b81ec27
    api: torch.nn.functional.dropout1d
    kind: value
    when: inputs.ndim >= 3
    spec: dropout.dropout1d
    witness: {inputs: [{name: x, dtype: float32, shape: [126, 1, 1], values: 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.dropout1d, args: [ref: x]}], check: {name: random_mask, args: [ref: x], kwargs: {drop: 0.5, shared_axes: 1}}}
  - id: gelu-b3434ee
    api: torch.nn.functional.gelu
    kind: value
    when: inputs.largest > 12 and inputs.dtype == 'float64'
    spec: gelu
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.5e+308'}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], dtype: float64}
  - id: gelu-f2e77c2
    api: torch.nn.functional.gelu
    kind: value
    when: inputs.largest > 12
    spec: oneflow_gelu_method
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 3e+38}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], alternatives: {oneflow: [{name: y, kind: method, api: oneflow.Tensor.gelu, args: [ref: x]}]}}
  - id: linear-b8fee31
    api: torch.nn.functional.linear
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: linear
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '2147483647'}, {name: x1, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.linear, args: [ref: x, ref: x1]}], dtype: int64}
  - id: pairwisedistance-3e614bf
    api: torch.nn.functional.pairwise_distance
    kind: value
    when: inputs.largest > 12
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: x2, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2], kwargs: {p: {float: inf}}}]}
  - id: pairwisedistance-a04d77b
    api: torch.nn.functional.pairwise_distance
    kind: value
    message: single precision
    when: always
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2], kwargs: {p: 3.0}}], dtype: float64}
  - id: scaleddotproduct-4ccbabb
    api: torch.nn.functional.scaled_dot_product_attention
    kind: value
    message: single precision
    when: always
    spec: scaled_dot_product_attention
    witness: {inputs: [{name: query, dtype: float64, shape: [1, 1, 2, 1], values: -100000.0 2.0}, {name: key, dtype: float64, shape: [1, 1, 2, 1], values: 10.0 2.0}, {name: value, dtype: float64, shape: [1, 1, 2, 1], values: 176758806.0 176758808.0}], steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [ref: query, ref: key, ref: value], kwargs: {is_causal: true}}], dtype: float64}
  - id: tripletmarginlos-f5198e0
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    when:
      - inputs.largest > 12
      - inputs.inf
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: -1e+20}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
  - id: tripletmarginwit-017fa63
    api: torch.nn.functional.triplet_margin_with_distance_loss
    kind: value
    when: inputs.inf
    spec: triplet_margin_with_distance_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: inf}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
  - id: tripletmarginwit-cc2dcb2
    api: torch.nn.functional.triplet_margin_with_distance_loss
    kind: value
    when: inputs.largest > 12
    spec: triplet_margin_with_distance_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
  - id: upsamplenearest-c914140
    api: torch.nn.functional.upsample_nearest
    kind: error
    message: 'ValueError: negative dimensions are not allowed'
    when: always
    spec: upsample.upsample_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 2, 3], values: ''}], steps: [{name: y, api: torch.nn.functional.upsample_nearest, args: [ref: x], kwargs: {scale_factor: {tuple: [0.6245477786443296, 2.0]}}}]}
  - id: prod-e5a0a4a
    api: torch.prod
    kind: value
    message: single precision
    when: always
    spec: prod
    witness: {inputs: [{name: x, dtype: complex128, shape: [2], values: (1+0j) (394362006+4j), requires_grad: true}], steps: [{name: y, api: torch.prod, args: [ref: x]}], dtype: complex128, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: repeatinterleave-f880e1d
    api: torch.repeat_interleave
    kind: error
    message: "ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be N."
    when: always
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: repeats, dtype: int64, shape: [0], values: ''}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, ref: repeats], kwargs: {dim: 0}}]}
  - id: sinc-ed2561e
    api: torch.sinc
    kind: value
    message: single precision
    when: always
    spec: special_function.sinc
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-4.283993334033854e-08', requires_grad: true}], steps: [{name: y, api: torch.sinc, args: [ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: erfinv-8e0379f
    api: torch.special.erfinv
    kind: value
    when: inputs.smallest < 0.01
    spec: special.erfinv
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}], steps: [{name: y, api: torch.special.erfinv, args: [ref: x]}]}
  - id: erfinv-e0ef287
    api: torch.special.erfinv
    kind: value
    message: single precision
    when: always
    spec: special.erfinv
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: 1e-08}], steps: [{name: y, api: torch.special.erfinv, args: [ref: x]}], dtype: float64}
  - id: expm1-af0af67
    api: torch.special.expm1
    kind: value
    message: single precision
    when: always
    spec: special.expm1
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (2.1257173476793706e-08+2.592717924210164e-223j)}], steps: [{name: y, api: torch.special.expm1, args: [ref: x]}], dtype: complex128}
  - id: expm1-b82d800
    api: torch.special.expm1
    kind: value
    when: inputs.smallest < 0.01 and inputs.dtype in ('complex64', 'complex128')
    spec: special.expm1
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (1.1049094e-09-1.0022794e-09j)}], steps: [{name: y, api: torch.special.expm1, args: [ref: x]}], dtype: complex64}
  - id: gammaincc-b63385d
    api: torch.special.gammaincc
    kind: value
    message: single precision
    when: always
    spec: special_incomplete_gamma.gammaincc
    witness: {inputs: [{name: a, dtype: float64, shape: [1], values: 1e-09}, {name: x, dtype: float64, shape: [1], values: 1e-08}], steps: [{name: y, api: torch.special.gammaincc, args: [ref: a, ref: x]}], dtype: float64}
  - id: log1p-60070dd
    api: torch.special.log1p
    kind: value
    when: inputs.smallest < 0.01 and inputs.dtype in ('complex128', 'complex64')
    spec: special.log1p
    witness: {inputs: [{name: x, dtype: complex64, shape: [1], values: (6.545039e-07-1.0571757e-12j)}], steps: [{name: y, api: torch.special.log1p, args: [ref: x]}], dtype: complex64}
  - id: log1p-8833db4
    api: torch.special.log1p
    kind: value
    message: single precision
    when: always
    spec: special.log1p
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (6.9081610514948e-09-1.1001072774066534e-11j)}], steps: [{name: y, api: torch.special.log1p, args: [ref: x]}], dtype: complex128}
  - id: logit-5534bf4
    api: torch.special.logit
    kind: value
    when: inputs.smallest < 0.01 and inputs.numel >= 8
    spec: special.logit
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 5e-39}], steps: [{name: y, api: torch.special.logit, args: [ref: x]}]}
  - id: split-c210e3b
    api: torch.split
    kind: error
    message: 'IndexError: tuple index out of range'
    when: always
    spec: split
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.split, args: [ref: x, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: std-8eb0617
    api: torch.std
    kind: grad
    when:
      - inputs.ties and inputs.numel >= 8
      - inputs.whole and inputs.numel >= 8
      - inputs.halves and inputs.numel >= 8
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: -42.9 -42.9 -42.9 -42.9 -42.9 -42.9 -42.9 -42.9, requires_grad: true}], steps: [{name: y, api: torch.std, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sub-1ef2351
    api: torch.sub
    kind: value
    message: single precision
    when: always
    spec: add.sub
    witness: {inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}, {name: other, dtype: uint8, shape: [1], values: '9'}], steps: [{name: y, api: torch.sub, args: [ref: x, ref: other], kwargs: {alpha: 1.4}}], dtype: complex128}
  - id: trapezoid-9fa54e7
    api: torch.trapezoid
    kind: value
    message: single precision
    when: always
    spec: integral.trapezoid
    witness: {inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.trapezoid, args: [ref: y1], kwargs: {dx: 1.1}}], dtype: float64}
  - id: triuindices-b1e7394
    api: torch.triu_indices
    kind: error
    message: 'RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function.'
    when: always
    spec: triangle_indices.triu_indices
    witness: {inputs: [], steps: [{name: y, api: torch.triu_indices, args: [0, 1], kwargs: {offset: 2}}], dtype: int64}
  - id: uniqueconsecutiv-da1824a
    api: torch.unique_consecutive
    kind: crash
    message: fatal
    when:
      - inputs.nan and return_counts and inputs.numel >= 3
      - inputs.nan and inputs.dtype == 'float64' and inputs.numel >= 3
    spec: distinct.unique_consecutive
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: nan 2.0 -1.0}], steps: [{name: y, api: torch.unique_consecutive, args: [ref: x], kwargs: {return_counts: true}}]}
  - id: pow-68fb9cd
    api: torch.Tensor.__pow__
    kind: value
    when:
      - other == -0.5 and inputs.zero
      - inputs.zero and inputs.dtype in ('float32', 'float64') and other == -3.0
    spec: operator_pow
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [ref: x, -0.5]}]}
  - id: choleskysolve-1ddc4ff
    api: torch.cholesky_solve
    kind: grad
    when: inputs.ndim >= 3
    spec: cholesky_solve
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.tril, args: [ref: A]}, {name: y, api: torch.cholesky_solve, args: [ref: B, ref: t]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cummax-131890a
    api: torch.cummax
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: running_extreme.cummax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cummax, args: [ref: x], kwargs: {dim: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: selects_so_far, args: [ref: x, -1]}}
  - id: cummin-2759921
    api: torch.cummin
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: running_extreme.cummin
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.cummin, args: [ref: x], kwargs: {dim: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: selects_so_far, args: [ref: x, -1]}}
  - id: cumprod-8605d86
    api: torch.cumprod
    kind: hang
    when: inputs.numel >= 1540
    spec: running.cumprod
    witness: {inputs: [{name: x, dtype: float32, shape: [40960], seeded: {dtype: float32, law: uniform, seed: 92551606, scale: 0.98, shift: 0.01, period: 0, patches: []}, requires_grad: true}], steps: [{name: y, api: torch.cumprod, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 7}, seed: 28501}
  - id: dist-853ff0f
    api: torch.dist
    kind: value
    when: p == -inf
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}, {name: y1, dtype: float32, shape: [2], values: nan 1.0}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1], kwargs: {p: {float: -inf}}}]}
  - id: dist-d53768e
    api: torch.dist
    kind: value
    when: inputs.nan and p == inf
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}, {name: y1, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1], kwargs: {p: {float: inf}}}]}
  - id: einsum-f5d25bc
    api: torch.einsum
    kind: grad
    when: inputs.dtype in ('complex128', 'complex64') and not backward.ones
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: complex64, shape: [1, 1], values: (1+0j), requires_grad: true}], steps: [{name: y, api: torch.einsum, args: ['...ij->...ji', ref: operands0]}], dtype: complex64, backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: lerp-aa82ad7
    api: torch.lerp
    kind: value
    when: inputs.largest > 1000 and weight == 1
    spec: lerp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-100000.0'}, {name: end, dtype: float32, shape: [1], values: '-0.8'}], steps: [{name: y, api: torch.lerp, args: [ref: x, ref: end, 1]}]}
  - id: minimum-389f8f4
    api: torch.minimum
    kind: dtype
    when: other.dtype == 'float16' and input.scalar and inputs.ndim == 1
    spec: pairwise.minimum
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.minimum, args: [ref: x, ref: y1]}]}
  - id: adaptivelogsoftm-3f14e48
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    kind: value
    when: div_value.in_data
    spec: adaptive_log_softmax_with_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 19], values: -7.0 2.0 3.0 4.0 5.0 0.1 7.0 1.0 2.0 3.0 4.0 5.0 4.0 7.0 1.0 -8.0 11.0 4.0 1.0}, {name: x1, dtype: int64, shape: [1], values: '2'}], steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [19, 6, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [ref: module, ref: x, ref: x1]}], seed: 48565}
  - id: multiheadattenti-bd1410e
    api: torch.nn.MultiheadAttention
    kind: grad
    when:
      - key.spread > 10
      - inputs.highest > 5
    spec: multihead_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [1, 1, 1], values: '10.0', requires_grad: true}, {name: key, dtype: float32, shape: [2, 1, 1], values: -6e+18 -7e+18, requires_grad: true}, {name: value, dtype: float32, shape: [2, 1, 1], values: 1.0 200000.0, requires_grad: true}], steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [ref: module, ref: query, ref: key, ref: value]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: interpolate-43b9137
    api: torch.nn.Upsample
    kind: grad
    when: size.max - input.shape[-1] < 0 and mode == 'linear'
    spec: upsample_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: linear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosineembedding-a13a5c3
    api: torch.nn.functional.cosine_embedding_loss
    kind: grad
    when: input1.zero
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: target, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: crossentropy-a3df182
    api: torch.nn.functional.cross_entropy
    kind: value
    when: label_smoothing > 0
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3, 1], values: 1.0 -1.0 -1.0}, {name: target, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {ignore_index: 3, label_smoothing: 0.5}}]}
  - id: ctc-197fc2d
    api: torch.nn.functional.ctc_loss
    kind: value
    when: targets.numel >= 5
    spec: ctc_loss
    witness: {inputs: [{name: log_probs, dtype: float32, shape: [5, 2, 2], values: -0.6931472 -0.6931472 -0.6931472 -0.6931472 -0.6931472 -0.6931472 -0.28733534 -1.3873353 -1.3132616 -0.3132617 -2.126928 -0.12692802 -1.5410085 -0.24100845 -0.32667762 -1.2776777 -1.103186 -0.40318605 -2.126928 -0.12692802}, {name: targets, dtype: int64, shape: [2, 4], values: 1 1 1 1 1 1 1 1}, {name: input_lengths, dtype: int64, shape: [2], values: 1 5}, {name: target_lengths, dtype: int64, shape: [2], values: 1 4}], steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [ref: log_probs, ref: targets, ref: input_lengths, ref: target_lengths]}]}
  - id: gridsample-8fd78b9
    api: torch.nn.functional.grid_sample
    kind: grad
    when: grid.zero
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 0.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {padding_mode: border}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: multimargin-fa63a25
    api: torch.nn.functional.multi_margin_loss
    kind: value
    when: target.numel >= 5
    spec: multi_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [29, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 1.0 1.0 2.0 3.0 4.0 5.0 6.0 1.0 1.0 2.0 3.0 -0.75050765 5.0 6.0 1.0 1.0 -0.06921439 3.0 4.0 5.0 6.0 1.0 -0.16907029}, {name: target, dtype: int64, shape: [29], values: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}, {name: weight, dtype: float32, shape: [1], values: '1.3'}], steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}, reduction: sum}}]}
  - id: multilabelsoftma-eeeba9b
    api: torch.nn.functional.multilabel_soft_margin_loss
    kind: value
    when: inputs.inf
    spec: multilabel_soft_margin_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: -inf}, {name: target, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.multilabel_soft_margin_loss, args: [ref: x, ref: target]}]}
  - id: nll-30f2045
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when: target.numel >= 9
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}, {name: target, dtype: int64, shape: [3, 3], values: 3 2 0 0 2 0 2 3 3}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 3}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-3cbdbd2
    api: torch.nn.functional.normalize
    kind: grad
    when: inputs.ties
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: -0.5 -0.5, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: {float: inf}, dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-df8c819
    api: torch.nn.functional.normalize
    kind: value
    when: inputs.nan and p == inf
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: {float: inf}, dim: 0}}]}
  - id: pdist-ca55d7e
    api: torch.nn.functional.pdist
    kind: value
    when: inputs.inf and p == 0.0 and input.shape[0] >= 4
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [4, 1], values: inf 2.0 3.0 inf}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: 0.0}}]}
  - id: lbfgs-db06535
    api: torch.optim.LBFGS.step
    kind: value
    when: input.numel - target.numel < 0
    spec: lbfgs
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 3], values: 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0}], steps: [{name: model, api: torch.nn.Linear, args: [2, 3]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.LBFGS, args: [ref: t], kwargs: {lr: 0.5, max_iter: 1, line_search_fn: strong_wolfe}}, {name: closure, kind: closure, args: [ref: loss], body: [{name: cleared, kind: method, api: torch.optim.LBFGS.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}]}, {name: stepped, kind: method, api: torch.optim.LBFGS.step, args: [ref: optimizer, ref: closure]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64, seed: 40076}
  - id: ormqr-17a3eef
    api: torch.ormqr
    kind: value
    when: transpose
    spec: ormqr
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 2, 2], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25}, {name: tau, dtype: float32, shape: [1, 2, 2], values: 1.1 1.1 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 -3.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other], kwargs: {transpose: true}}]}
  - id: pow-1a126ff
    api: torch.pow
    kind: value
    when: exponent == -0.5 and inputs.zero
    spec: pow
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0'}], steps: [{name: y, api: torch.pow, args: [ref: x, -0.5]}]}
  - id: scatterreduce-984cc8e
    api: torch.scatter_reduce
    kind: grad
    when:
      - src.zero and reduce == 'prod'
      - reduce == 'prod' and inputs.zero
    spec: scatter_reduce
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.scatter_reduce, args: [ref: x, 0, ref: index, ref: src, prod]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: igamma-d10cba8
    api: torch.special.gammainc
    kind: value
    when: other.highest > 30
    spec: special_incomplete_gamma.gammainc
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '12000.0'}, {name: x, dtype: float32, shape: [1], values: '12000.0'}], steps: [{name: y, api: torch.special.gammainc, args: [ref: a, ref: x]}]}
  - id: getitem-b162490
    api: torch.Tensor.__getitem__
    kind: grad
    when: input.layout in ('offset', 'sliced', 'transposed')
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 -0.001 4.0 5.0 -0.001 -0.001 -0.001 2.0, layout: transposed, requires_grad: true}, {name: parts1, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: parts1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: indexput-801b9f0
    api: torch.Tensor.index_put
    kind: value
    when: inputs.numel >= 2177
    spec: oneflow_scatter_nd
    witness: {inputs: [{name: update, dtype: float32, shape: [256, 17], seeded: {dtype: float32, law: normal, seed: 600203567, scale: 1.0, shift: 0.0, period: 0, patches: []}}, {name: index, dtype: int32, shape: [256, 1], values: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0}], steps: [{name: t, kind: method, api: torch.Tensor.new_zeros, args: [ref: update, [1, 17]]}, {name: t1, kind: method, api: torch.Tensor.__getitem__, args: [ref: index, tuple: [ellipsis: null, 0]]}, {name: y, kind: method, api: torch.Tensor.index_put, args: [ref: t, [ref: t1], ref: update], kwargs: {accumulate: true}}], alternatives: {oneflow: [{name: y, api: oneflow.scatter_nd, args: [ref: index, ref: update, [1, 17]]}]}, repeats: 328}
  - id: add-18ab4a2
    api: torch.add
    kind: dtype
    when: inputs.dtype == 'bool' and alpha != 1
    spec: add.add
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.add, args: [ref: x, false], kwargs: {alpha: 0}}], dtype: bool}
  - id: addmm-afa45e7
    api: torch.addmm
    kind: crash
    message: fatal
    when: input.ndim == 1 and not input.requires_grad
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: asstrided-9178691
    api: torch.as_strided
    kind: grad
    when: inputs.numel >= 6 and stride.max <= 4
    spec: strided.as_strided
    witness: {inputs: [{name: x, dtype: float32, shape: [9], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: y, api: torch.as_strided, args: [ref: t, [2, 2], [4, 4]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cdist-a9bf581
    api: torch.cdist
    kind: grad
    when: p == 0.75 and inputs.largest > 1e+26
    spec: cdist
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: 1e+35, requires_grad: true}], steps: [{name: y, api: torch.cdist, args: [ref: x1, ref: x2], kwargs: {p: 0.75}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: dist-48cc262
    api: torch.dist
    kind: grad
    when: inputs.largest > 1000 and p == -1
    spec: dist
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.dist, args: [ref: x, ref: y1], kwargs: {p: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: fmin-c7dee5a
    api: torch.fmin
    kind: dtype
    when: other.scalar and inputs.mixed
    spec: pairwise.fmin
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.fmin, args: [ref: x, ref: y1]}]}
  - id: gcd-3f71bf2
    api: torch.gcd
    kind: value
    when: inputs.lowest < -7e+18
    spec: binary.gcd
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775808'}, {name: y1, dtype: int64, shape: [1], values: '1000'}], steps: [{name: y, api: torch.gcd, args: [ref: x, ref: y1]}], dtype: int64}
  - id: igammac-18a94ba
    api: torch.igammac
    kind: value
    when: inputs.smallest < 0.002
    spec: incomplete_gamma.igammac
    witness: {inputs: [{name: a, dtype: float32, shape: [3], values: 1.0 2.0 1e-20}, {name: x, dtype: float32, shape: [3], values: 1.0 2.0 0.1}], steps: [{name: y, api: torch.igammac, args: [ref: a, ref: x]}]}
  - id: narrow-aaabc6e
    api: torch.narrow
    kind: crash
    message: fatal
    when: input.layout in ('offset', 'sliced')
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0, layout: offset, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 1, 0, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: nextafter-825ce6f
    api: torch.nextafter
    kind: dtype
    when: input.scalar and other.dtype == 'float16' and not input.shape is other.shape
    spec: binary_step.nextafter
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nextafter, args: [ref: x, ref: y1]}]}
  - id: adaptivelogsoftm-ba6ec4d
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    kind: grad
    when: inputs.highest > 20
    spec: adaptive_log_softmax_with_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 4e+27 7.0 1.0 2.0, requires_grad: true}, {name: x1, dtype: int64, shape: [1], values: '0'}], steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 6, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [ref: module, ref: x, ref: x1]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 15500}
  - id: groupnorm-e618202
    api: torch.nn.GroupNorm
    kind: grad
    when: inputs.longest >= 9
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3, 9], values: 1.0 0.82613194 0.72784615 0.76908934 0.74785805 0.74043185 0.75324917 0.7749886 0.7819767 0.8013619 0.7850373 0.8213412 0.75573176 0.84766567 0.7315681 0.81932807 0.7847794 0.804074 0.7469889 0.7548651 0.83710676 0.85996747 0.770603 0.82231057 0.8474298 0.8499159 0.7394364, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 3]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: multiheadattenti-c8caa66
    api: torch.nn.MultiheadAttention
    kind: value
    when: inputs.largest > 8000000000000000.0
    spec: multihead_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [2, 1, 1], values: 1.0 -1.0}, {name: key, dtype: float32, shape: [1, 1, 1], values: '-100000.0'}, {name: value, dtype: float32, shape: [1, 1, 1], values: 8e+27}], steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1], kwargs: {add_bias_kv: true}}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [ref: module, ref: query, ref: key, ref: value]}], train: false}
  - id: interpolate-51ff076
    api: torch.nn.functional.interpolate
    kind: grad
    when: input.shape[-1] >= 2 and size == 1
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: -1e-10 1e-10, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: 1, mode: bilinear}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lppool-2884449
    api: torch.nn.functional.lp_pool2d
    kind: shape
    when: stride == 2 and input.shape[-2] == 2
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, tuple: [1, 3]], kwargs: {stride: 2, ceil_mode: true}}]}
  - id: nll-b4fcc2a
    api: torch.nn.functional.nll_loss
    kind: value
    when: target.lowest < 0
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '-100'}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target]}]}
  - id: normalize-cb57e88
    api: torch.nn.functional.normalize
    kind: crash
    message: fatal
    when: inputs.scalar and dim == -1
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: -1}}]}
  - id: pairwisedistance-f49d71f
    api: torch.nn.functional.pairwise_distance
    kind: value
    when: inputs.nan
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: x2, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2], kwargs: {p: {float: inf}}}]}
  - id: pdist-cc41e02
    api: torch.nn.functional.pdist
    kind: value
    when: inputs.inf and p == 0.0
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -inf -inf}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: 0.0}}]}
  - id: scaleddotproduct-0514a89
    api: torch.nn.functional.scaled_dot_product_attention
    kind: grad
    when: key.largest > 20
    spec: scaled_dot_product_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: key, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 -100.0, requires_grad: true}, {name: value, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 2e+23 4.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [ref: query, ref: key, ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-5e97ea9
    api: torch.norm
    kind: grad
    when: inputs.largest > 100
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: -1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: digamma-71941d8
    api: torch.polygamma
    kind: value
    when: inputs.halves and n == 4 and inputs.lowest < 0
    spec: polygamma
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-2.5'}], steps: [{name: y, api: torch.polygamma, args: [4, ref: x]}]}
  - id: renorm-212970f
    api: torch.renorm
    kind: grad
    when: p > 2.7
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: {float: inf}, dim: 0, maxnorm: 0.7}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rsub-f23da3a
    api: torch.rsub
    kind: value
    when: inputs.largest > 4e+18 and other >= -3.0 and inputs.dtype == 'int64'
    spec: rsub
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '8997406638586456065'}], steps: [{name: y, api: torch.rsub, args: [ref: x, 1.0], kwargs: {alpha: 2}}], dtype: int64}
  - id: digamma-f4fa278
    api: torch.special.digamma
    kind: hang
    when: inputs.lowest < -8000000.0
    spec: special.digamma
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-783845717.5', requires_grad: true}], steps: [{name: y, api: torch.special.digamma, args: [ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: trilindices-e7094a9
    api: torch.tril_indices
    kind: shape
    when: row == 0 and col.max - offset.max <= 0
    spec: triangle_indices.tril_indices
    witness: {inputs: [], steps: [{name: y, api: torch.tril_indices, args: [0, 1], kwargs: {offset: 1}}], dtype: int64}
  - id: unique-e5b1f32
    api: torch.unique
    kind: value
    when: dim == 2 and inputs.smallest < 0.3
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 2], values: 0.0 0.0 0.9 1.0 0.2 0.0 0.0 0.6}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: 2}}]}
  - id: setitem-03e19f6
    api: torch.Tensor.__setitem__
    kind: value
    when: index == '<sequence>'
    spec: setitem_by_mask
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}, {name: mask, dtype: bool, shape: [2], values: True False}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: mask], 0]}]}
  - id: addmm-2e02952
    api: torch.addmm
    kind: value
    when: inputs.inf and inputs.empty and beta == 0
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: inf}, {name: mat1, dtype: float32, shape: [1, 0], values: ''}, {name: mat2, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2], kwargs: {beta: 0}}]}
  - id: cov-6aed12f
    api: torch.cov
    kind: value
    when: inputs.smallest < 1
    spec: cov
    witness: {inputs: [{name: x, dtype: float32, shape: [4, 70720], seeded: {dtype: float32, law: uniform, seed: 3873162883, scale: 0.98, shift: 0.01, period: 0, patches: []}}], steps: [{name: y, api: torch.cov, args: [ref: x]}]}
  - id: cumulativetrapez-0ebe340
    api: torch.cumulative_trapezoid
    kind: value
    when: y.shape[0] >= 5
    spec: integral.cumulative_trapezoid
    witness: {inputs: [{name: y1, dtype: float32, shape: [81920], seeded: {dtype: float32, law: normal, seed: 1289967129, scale: 1.0, shift: 0.0, period: 1, patches: []}}], steps: [{name: y, api: torch.cumulative_trapezoid, args: [ref: y1], kwargs: {dx: -1.2}}]}
  - id: div-3048366
    api: torch.div
    kind: crash
    message: fatal
    when: inputs.lowest < -7e+18 and other == -1 and inputs.dtype == 'int64'
    spec: div_rounded
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775808'}], steps: [{name: y, api: torch.div, args: [ref: x, -1], kwargs: {rounding_mode: floor}}], dtype: int64}
  - id: equal-50c1c6b
    api: torch.equal
    kind: value
    when: inputs.zero and inputs.smallest < 2e-15
    spec: equal
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-20}, {name: other, dtype: float32, shape: [1], values: '0.0'}], steps: [{name: y, api: torch.equal, args: [ref: x, ref: other]}]}
  - id: fmax-dee3953
    api: torch.fmax
    kind: dtype
    when: other.dtype == 'float16' and input.scalar and inputs.ndim >= 1
    spec: pairwise.fmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fmax, args: [ref: x, ref: y1]}]}
  - id: lstmcell-86a06dc
    api: torch.nn.LSTMCell
    kind: grad
    when: inputs.largest < 0.0004
    spec: lstm_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [5379, 1], seeded: {dtype: float32, law: normal, seed: 632411114, scale: 0.0001, shift: 0.0, period: 0, patches: []}, requires_grad: true}], steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}, seed: 40041}
  - id: celu-da30911
    api: torch.nn.functional.celu
    kind: grad
    when: alpha == 0.1 and inputs.highest > 7
    spec: exponential_unit.celu
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '9.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.celu, args: [ref: x], kwargs: {alpha: 0.1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gridsample-64c604c
    api: torch.nn.functional.grid_sample
    kind: grad
    when: grid.whole and padding_mode == 'reflection' and input.shape[-2] <= 1 and mode == 'bilinear'
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {padding_mode: reflection}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lppool-18bc4b4
    api: torch.nn.functional.lp_pool2d
    kind: shape
    when: ceil_mode
    spec: lp_pool.lp_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [ref: x, 2, tuple: [1, 3]], kwargs: {stride: 3, ceil_mode: true}}]}
  - id: nll-194e7d5
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when: inputs.dtype == 'float64'
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 3, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0}, {name: target, dtype: int64, shape: [1, 4], values: 1 3 3 3}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 3}}], dtype: float64}
  - id: nll-2fc294c
    api: torch.nn.functional.nll_loss
    kind: crash
    message: fatal
    when: target.zero
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 3, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0}, {name: target, dtype: int64, shape: [2, 4], values: 3 3 2 0 3 2 3 3}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 3}}]}
  - id: nll-9f7cb87
    api: torch.nn.functional.nll_loss
    kind: value
    when:
      - ignore_index == 1
      - ignore_index >= 0 and inputs.numel <= 15
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {ignore_index: 1}}]}
  - id: interpolate-bd01d5a
    api: torch.nn.functional.upsample
    kind: grad
    when: scale_factor < 1.5 and inputs.longest >= 4
    spec: upsample.upsample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.upsample, args: [ref: x], kwargs: {scale_factor: 1.3287805563379633}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: renorm-fdbcdcb
    api: torch.renorm
    kind: value
    when: inputs.nan and p == inf and maxnorm == 0.0
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: {float: inf}, dim: 0, maxnorm: 0.0}}]}
  - id: scatterreduce-91a733e
    api: torch.scatter_reduce
    kind: value
    when: inputs.nan and reduce in ('amax', 'amin')
    spec: scatter_reduce
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [2], values: 0 0}, {name: src, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.scatter_reduce, args: [ref: x, 0, ref: index, ref: src, amax], kwargs: {include_self: false}}]}
  - id: igamma-1894930
    api: torch.special.gammainc
    kind: grad
    when: input.numel - other.numel < 0
    spec: special_incomplete_gamma.gammainc
    witness: {inputs: [{name: a, dtype: float32, shape: [1, 1, 4], values: 4.221304e-08 2.3243006e-08 2.1371454e-08 5.128245e-08}, {name: x, dtype: float32, shape: [1, 3, 4], values: 0.8584404 0.6259925 0.43193182 0.23451391 1.1433793 1.2349793 1.113761 0.34179172 2.7702353 0.5551794 0.7779662 1.3389432, requires_grad: true}], steps: [{name: y, api: torch.special.gammainc, args: [ref: a, ref: x]}], backward: {steps: [y], random_upstream: true, skip: 7}, seed: 64915, repeats: 116}
  - id: sub-5487e48
    api: torch.subtract
    kind: dtype
    when: inputs.dtype in ('bfloat16', 'float16')
    spec: add.subtract
    witness: {inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}, {name: other, dtype: uint8, shape: [1], values: '1'}], steps: [{name: y, api: torch.subtract, args: [ref: x, ref: other], kwargs: {alpha: -1.0}}], dtype: float16}
  - id: unique-1439e7a
    api: torch.unique
    kind: value
    when: x.zero and inputs.smallest < 0.7
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 3], values: 1.0 0.8 1.0 0.0 0.0 0.4 1.0 0.6 0.8 0.9 0.0 0.0}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: 2}}]}
  - id: getitem-4069d3e
    api: torch.Tensor.__getitem__
    kind: value
    when: input.layout in ('offset', 'sliced', 'transposed') and index.slices >= 1
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, layout: transposed}, {name: parts1, dtype: int64, shape: [1], values: '-3'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: parts1]]}]}
  - id: squeeze-357f81d
    api: torch.Tensor.squeeze_
    kind: value
    when: input.shape[1] >= 2
    spec: squeeze
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: transposed}], steps: [{name: y, kind: method, api: torch.Tensor.squeeze_, args: [ref: x], kwargs: {dim: [1]}}]}
  - id: unique-eb927c2
    api: torch.Tensor.unique
    kind: hang
    when: inputs.numel > 4200
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float64, shape: [127, 769, 3], seeded: {dtype: float64, law: uniform, seed: 2773551749, scale: 2.0, shift: 0.0, period: 0, patches: []}}], steps: [{name: y, kind: method, api: torch.Tensor.unique, args: [ref: x], kwargs: {return_inverse: false, return_counts: true}}], dtype: float64, seed: 21064}
  - id: uniqueconsecutiv-490ecb6
    api: torch.Tensor.unique_consecutive
    kind: crash
    message: fatal
    when: inputs.nan
    spec: distinct.unique_consecutive
    witness: {inputs: [{name: x, dtype: float32, shape: [18], values: nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan nan}], steps: [{name: y, kind: method, api: torch.Tensor.unique_consecutive, args: [ref: x]}], seed: 59453, repeats: 14}
  - id: amin-7181ea3
    api: torch.amin
    kind: hang
    when: inputs.numel > 4200
    spec: extreme_value.amin
    witness: {inputs: [{name: x, dtype: float32, shape: [314573], seeded: {dtype: float32, law: normal, seed: 3325158536, scale: 1.0, shift: 0.0, period: 0, patches: []}, requires_grad: true}], steps: [{name: y, api: torch.amin, args: [ref: x], kwargs: {dim: [-1], keepdim: false}}], backward: {steps: [y], random_upstream: false, skip: 0}, seed: 12279}
  - id: isclose-da91b70
    api: torch.isclose
    kind: value
    when: inputs.largest < 7e-16 and atol == 0.0 and inputs.lowest <= 0
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: -1e-20}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other], kwargs: {atol: 0.0}}]}
  - id: qr-2983c6c
    api: torch.linalg.qr
    kind: grad
    when: A.shape[-1] >= 3
    spec: qr
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 3], values: -0.76021224 0.2783627 2.09512 1.4899642 -0.5459563 2.673269, requires_grad: true}], steps: [{name: y, api: torch.linalg.qr, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 0}, check: {name: factors_of, args: [ref: A, orthonormal, upper]}}
  - id: mul-5c14add
    api: torch.mul
    kind: dtype
    when: other.dtype == 'float16' and input.scalar and inputs.ndim >= 1
    spec: scale.mul
    witness: {inputs: [{name: x, dtype: complex64, shape: [], values: (1+0j)}, {name: other, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.mul, args: [ref: x, ref: other]}], dtype: complex64}
  - id: narrow-24396d3
    api: torch.narrow
    kind: value
    message: single precision
    when: inputs.offset > 80000000.0 and input.layout == 'offset' and not input.requires_grad
    spec: write_through.narrow
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2], values: 32174279.7 32174279.5, layout: offset}, {name: x1, dtype: float64, shape: [], values: '1.0'}], steps: [{name: view, api: torch.narrow, args: [ref: x, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: view, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: x]}], dtype: float64}
  - id: groupnorm-dae37b5
    api: torch.nn.GroupNorm
    kind: value
    when: eps == 1e-05
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 4, 1], values: 1.0 2.0 0.66688573 0.6593}], steps: [{name: module, api: torch.nn.GroupNorm, args: [2, 4]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}]}
  - id: hardswish-19c0d3e
    api: torch.nn.Hardswish
    kind: grad
    when: inputs.lowest < -1e+38 and inputs.dtype == 'float32'
    spec: activation_module.Hardswish
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -2e+38, requires_grad: true}], steps: [{name: module, api: torch.nn.Hardswish}, {name: y, kind: call, api: torch.nn.Hardswish, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lstm-b228e39
    api: torch.nn.LSTM
    kind: grad
    when: hx.highest > 4
    spec: lstm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: state, dtype: float32, shape: [1, 1, 4], values: 1.0 2.0 1000.0 4.0, requires_grad: true}, {name: state1, dtype: float32, shape: [1, 1, 4], values: -1e+20 2.0 3.0 -1e+20, requires_grad: true}], steps: [{name: module, api: torch.nn.LSTM, args: [1, 4]}, {name: y, kind: call, api: torch.nn.LSTM, args: [ref: module, ref: x, tuple: [ref: state, ref: state1]]}], train: true, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosineembedding-89f6e48
    api: torch.nn.functional.cosine_embedding_loss
    kind: grad
    when: input1.largest < 0.06
    spec: cosine_embedding_loss
    witness: {inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '0.05', requires_grad: true}, {name: x2, dtype: float64, shape: [1, 1], values: '1.0', requires_grad: true}, {name: target, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [ref: x1, ref: x2, ref: target]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: groupnorm-94d174e
    api: torch.nn.functional.group_norm
    kind: value
    when: input.ties
    spec: group_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 6, 1], values: 1.0 2.0 3.0 1.0 -1.1390082 -1.2}], steps: [{name: y, api: torch.nn.functional.group_norm, args: [ref: x, 3]}]}
  - id: interpolate-58c03c4
    api: torch.nn.functional.interpolate
    kind: grad
    when: inputs.ties
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 0.0 0.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: 1, mode: bilinear}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: lbfgs-d66ee55
    api: torch.optim.LBFGS.step
    kind: value
    when:
      - target.lowest < 0
      - inputs.largest <= 1
    spec: lbfgs
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -2.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 -2.0 1.0 1.0 -1.0 -1.0 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.LBFGS, args: [ref: t], kwargs: {max_iter: 1, line_search_fn: strong_wolfe}}, {name: closure, kind: closure, args: [ref: loss], body: [{name: cleared, kind: method, api: torch.optim.LBFGS.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}]}, {name: stepped, kind: method, api: torch.optim.LBFGS.step, args: [ref: optimizer, ref: closure]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64, seed: 5803}
  - id: renorm-59ac112
    api: torch.renorm
    kind: grad
    when: inputs.largest < 2e-13 and maxnorm == 0.0
    spec: renorm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: 1e-20, requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: 2, dim: 0, maxnorm: 0.0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sqrt-5b1e048
    api: torch.sqrt
    kind: value
    when: inputs.smallest < 2e-38 and inputs.dtype == 'float32'
    spec: unary.sqrt
    witness: {inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -4e-39}], steps: [{name: y, api: torch.sqrt, args: [ref: x]}]}
  - id: var-d99165a
    api: torch.var
    kind: value
    when: inputs.scalar and inputs.nan
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: nan}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {correction: 0}}]}
  - id: pow-7a3d73d
    api: torch.Tensor.__rpow__
    kind: value
    when: input.highest > 50 and other > 1 and input.dtype in ('int32', 'int64')
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: int64, shape: [1], values: '100'}], steps: [{name: y, kind: method, api: torch.Tensor.__rpow__, args: [ref: powers, 2]}]}
  - id: addmm-00ee70d
    api: torch.addmm
    kind: value
    when: alpha < 0
    spec: addmm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1271.0'}, {name: mat1, dtype: float64, shape: [1, 3], values: -30.0 26.5 23.0}, {name: mat2, dtype: float64, shape: [3, 1], values: 3.0 25.6 5.5}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2], kwargs: {alpha: -1.7791253763461596}}], dtype: float64}
  - id: broadcasttensors-ef90073
    api: torch.broadcast_tensors
    kind: grad
    when: x1.numel >= 1026 and inputs.dtype == 'float16' and tensors.numel <= 32
    spec: broadcast_tensors
    witness: {inputs: [{name: x, dtype: float16, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float16, shape: [33, 64, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0, requires_grad: true}], steps: [{name: y, api: torch.broadcast_tensors, args: [ref: x, ref: x1]}], dtype: float16, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: solvetriangular-4ffdd1b
    api: torch.linalg.solve_triangular
    kind: grad
    when: B.ndim - input.ndim < 0 and input.shape[0] <= 1
    spec: solve_triangular
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve_triangular, args: [ref: A, ref: B], kwargs: {upper: false}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logaddexp-99f519a
    api: torch.logaddexp
    kind: dtype
    when: other.scalar and inputs.mixed and not input.shape is other.shape
    spec: pairwise.logaddexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.logaddexp, args: [ref: x, ref: y1]}]}
  - id: max-2f5dbec
    api: torch.max
    kind: dtype
    when:
      - other.scalar and inputs.mixed
      - other.dtype == 'float16' and input.scalar and inputs.ndim >= 1
    spec: extreme_of_two.max
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.max, args: [ref: x, ref: x1]}]}
  - id: gelu-368b546
    api: torch.nn.GELU
    kind: grad
    when: inputs.lowest < -3
    spec: gelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 -1.0 -4.962, requires_grad: true}], steps: [{name: module, api: torch.nn.GELU, kwargs: {approximate: tanh}}, {name: y, kind: call, api: torch.nn.GELU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 28158}
  - id: groupnorm-f63a734
    api: torch.nn.GroupNorm
    kind: grad
    when: inputs.smallest < 4e-05
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 3], values: -4.2057458e-05 3.898065e-05 5.8718117e-05 4.3703516e-05 2.4584686e-05 -5.615295e-05, requires_grad: true}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}, seed: 26047}
  - id: softshrink-b2465b6
    api: torch.nn.Softshrink
    kind: value
    when: inputs.dtype == 'float64'
    spec: shrink_module.Softshrink
    witness: {inputs: [{name: x, dtype: float64, shape: [250], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 0.896 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0}], steps: [{name: module, api: torch.nn.Softshrink, kwargs: {lambd: 0.8958293046815182}}, {name: y, kind: call, api: torch.nn.Softshrink, args: [ref: module, ref: x]}], dtype: float64}
  - id: gridsample-dfa0b19
    api: torch.nn.functional.grid_sample
    kind: grad
    when: grid.whole
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 2.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {padding_mode: reflection}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: interpolate-8b43110
    api: torch.nn.functional.interpolate
    kind: grad
    when: inputs.largest < 1
    spec: interpolate_image
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: -1e-10 1e-10, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {size: 1, mode: bilinear}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: unique-372f753
    api: torch.unique
    kind: value
    when: inputs.smallest <= 1
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 4], values: 1.0 0.8 0.9 1.0 1.0 0.0 1.0 0.8 0.8 0.9 1.0 1.0 0.8 0.9 0.0 0.8}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: -1}}]}
  - id: unique-9456aa3
    api: torch.unique
    kind: value
    when: dim == 2
    spec: distinct_slices.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 3], values: 1.0 1.0 1.0 1.0 0.0 0.0 0.0 0.0 1.0 1.0 0.0 1.0}], steps: [{name: y, api: torch.unique, args: [ref: x], kwargs: {dim: 2}}]}
  - id: baddbmm-faa1786
    api: torch.baddbmm
    kind: value
    when: batch1.lowest < -1
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: -128.7 2.0}, {name: batch1, dtype: float64, shape: [1, 2, 1], values: -71.0 2.0}, {name: batch2, dtype: float64, shape: [1, 1, 1], values: '-2.556'}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2], kwargs: {alpha: 0.705306666393954}}], dtype: float64}
  - id: logcumsumexp-3cfb639
    api: torch.logcumsumexp
    kind: value
    when: inputs.lowest < -4
    spec: logcumsumexp
    witness: {inputs: [{name: x, dtype: float32, shape: [37070], seeded: {dtype: float32, law: normal, seed: 1466328476, scale: 3.0, shift: 0.0, period: 0, patches: []}}], steps: [{name: y, api: torch.logcumsumexp, args: [ref: x], kwargs: {dim: 0}}]}
  - id: min-05f1033
    api: torch.min
    kind: dtype
    when:
      - other.dtype == 'float16' and input.scalar and inputs.ndim == 1
      - other.scalar and inputs.mixed
    spec: extreme_of_two.min
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.min, args: [ref: x, ref: x1]}]}
  - id: multiheadattenti-9cae5e3
    api: torch.nn.MultiheadAttention
    kind: value
    when: inputs.nan and not need_weights and inputs.length == 3
    spec: multihead_attention
    witness: {inputs: [{name: query, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: key, dtype: float32, shape: [1, 1, 1], values: nan}, {name: value, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [ref: module, ref: query, ref: key, ref: value], kwargs: {need_weights: false}}], train: false}
  - id: embedding-29e5ca7
    api: torch.nn.functional.embedding
    kind: value
    when: inputs.lowest < -1e+19 and weight.shape[-1] <= 1
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [1, 1], values: -1e+20}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0}}]}
  - id: mse-9e003bf
    api: torch.nn.functional.mse_loss
    kind: value
    when: inputs.highest > 10
    spec: mse_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1310721], seeded: {dtype: float32, law: normal, seed: 2266420884, scale: 1.0, shift: 2100.0, period: 0, patches: []}}, {name: target, dtype: float32, shape: [1310721], seeded: {dtype: float32, law: normal, seed: 3264154067, scale: 3.0, shift: 0.0, period: 0, patches: []}}], steps: [{name: y, api: torch.nn.functional.mse_loss, args: [ref: x, ref: target]}]}
  - id: nll-cfc76c4
    api: torch.nn.functional.nll_loss
    kind: value
    when: weight.numel <= 1
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 9869], seeded: {dtype: float32, law: counting, seed: 0, scale: 1.0, shift: 1.0, period: 0, patches: []}}, {name: target, dtype: int64, shape: [1, 9869], seeded: {dtype: int64, law: counting, seed: 0, scale: 0.0, shift: 0.0, period: 0, patches: []}}, {name: weight, dtype: float32, shape: [1], values: '1.3'}], steps: [{name: y, api: torch.nn.functional.nll_loss, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}}}]}
  - id: interpolate-4062f40
    api: torch.nn.functional.upsample_nearest
    kind: shape
    when: scale_factor.min > 2.4
    spec: upsample.upsample_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 3, 1, 2], values: ''}], steps: [{name: y, api: torch.nn.functional.upsample_nearest, args: [ref: x], kwargs: {scale_factor: 2.5850301995412224}}]}
  - id: setitem-a24ce7d
    api: torch.Tensor.__setitem__
    kind: grad
    when: index.length == 3 and inputs.empty
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: index, dtype: int64, shape: [0], values: ''}, {name: value, dtype: float32, shape: [2, 2, 0], values: '', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], slice: [null, null, null], ref: index], ref: value]}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: baddbmm-3760c6d
    api: torch.baddbmm
    kind: grad
    message: type
    when: input.ndim == 2
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: corrcoef-05c0d21
    api: torch.corrcoef
    kind: grad
    when: inputs.smallest < 4e-09
    spec: corrcoef
    witness: {inputs: [{name: x, dtype: float64, shape: [2, 2], values: -1.092e-09 -1e-09 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.corrcoef, args: [ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cov-7a23556
    api: torch.cov
    kind: value
    when: inputs.numel >= 32
    spec: cov
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 61], values: -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1 -1.1}], steps: [{name: y, api: torch.cov, args: [ref: x]}]}
  - id: hypot-c201e62
    api: torch.hypot
    kind: grad
    when: inputs.largest < 8e-21
    spec: binary.hypot
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e-28, requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: -2e-36, requires_grad: true}], steps: [{name: y, api: torch.hypot, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rnncell-e0dd17e
    api: torch.nn.RNNCell
    kind: grad
    when: inputs.highest > 10
    spec: rnn_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3], values: 10.5459385 16.042185 17.530127, requires_grad: true}], steps: [{name: module, api: torch.nn.RNNCell, args: [3, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}, seed: 11686}
  - id: embedding-f8b2eae
    api: torch.nn.functional.embedding
    kind: value
    when: inputs.highest > 1e+19 and max_norm >= 0.5 and weight.shape[-1] <= 1 and norm_type == 2.0
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [1, 1], values: 1e+20}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0}}]}
  - id: lbfgs-8a1a5a6
    api: torch.optim.LBFGS.step
    kind: value
    when: lr == 0.2
    spec: lbfgs
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 2], values: 0.5 1.0 2.0 2.0 1.0 0.09726315574009048 0.0 0.5 1.0 2.0 1.0 1.0 0.2622811157926357 0.0 0.5 1.0}], steps: [{name: model, api: torch.nn.Linear, args: [2, 2]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.LBFGS, args: [ref: t], kwargs: {lr: 0.2, max_iter: 1, line_search_fn: strong_wolfe}}, {name: closure, kind: closure, args: [ref: loss], body: [{name: cleared, kind: method, api: torch.optim.LBFGS.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}]}, {name: stepped, kind: method, api: torch.optim.LBFGS.step, args: [ref: optimizer, ref: closure]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: rsub-74683a1
    api: torch.rsub
    kind: value
    when: inputs.largest > 1000000000.0 and inputs.dtype == 'int32' and alpha >= 2 and other.fractional in (False, True)
    spec: rsub
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}], steps: [{name: y, api: torch.rsub, args: [ref: x, 1.0], kwargs: {alpha: 2}}], dtype: int32}
  - id: igammac-ee72c04
    api: torch.special.gammaincc
    kind: crash
    message: fatal
    when: inputs.halves
    spec: special_incomplete_gamma.gammaincc
    witness: {inputs: [{name: a, dtype: float64, shape: [524290], seeded: {dtype: float64, law: folded, seed: 2046968324, scale: 1.0, shift: 0.0, period: 0, patches: []}}, {name: x, dtype: float64, shape: [], values: '2.5'}], steps: [{name: y, api: torch.special.gammaincc, args: [ref: a, ref: x]}], dtype: float64}
  - id: addmm-45c20ea
    api: torch.addmm
    kind: crash
    message: fatal
    when: mat1.empty and not mat2.requires_grad
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: mat1, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: mat2, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cov-53da769
    api: torch.cov
    kind: value
    message: single precision
    when: inputs.offset > 40000
    spec: cov
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 2], values: -15822875.0 -15822877.0}, {name: x1, dtype: int64, shape: [2], values: 1 2}], steps: [{name: y, api: torch.cov, args: [ref: x], kwargs: {fweights: {ref: x1}}}], dtype: float64}
  - id: inner-46497c6
    api: torch.inner
    kind: shape
    when: input.ndim - other.ndim > 0 and other.shape[0] <= 1
    spec: inner
    witness: {inputs: [{name: x, dtype: float32, shape: [33, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.inner, args: [ref: x, ref: y1]}]}
  - id: remainder-5e0c306
    api: torch.Tensor.__mod__
    kind: crash
    message: fatal
    when: input.lowest < -7e+18 and other.dtype == 'int64'
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: int64, shape: [1], values: '-9223372036854775808'}, {name: b, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}], dtype: int64}
  - id: equal-8c41f5f
    api: torch.equal
    kind: value
    when: inputs.largest < 7e-16
    spec: equal
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: -1e-20}], steps: [{name: y, api: torch.equal, args: [ref: x, ref: other]}]}
  - id: cosinesimilarity-b4d177f
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when: x2.zero and x2.requires_grad
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float64, shape: [1], values: '-0.5', requires_grad: true}, {name: x2, dtype: float64, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-6dd43e6
    api: torch.div
    kind: crash
    message: fatal
    when: inputs.lowest < -1000000000.0 and inputs.dtype == 'int32'
    spec: div_rounded
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}], steps: [{name: y, api: torch.div, args: [ref: x, -1], kwargs: {rounding_mode: floor}}], dtype: int32}
  - id: matmul-6cb99da
    api: torch.matmul
    kind: crash
    message: fatal
    when: inputs.dtype in ('int32', 'int64') and other.numel >= 3 and input.shape[1] <= 1
    spec: matmul
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1, 1, 1], values: '1'}, {name: y1, dtype: int64, shape: [4, 1, 1], values: 1 2 3 4}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], dtype: int64}
  - id: pdist-d2b06ec
    api: torch.nn.functional.pdist
    kind: value
    when: p.in_data
    spec: pdist
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 3], values: 1.0 inf 3.0 4.0 inf 1.0}], steps: [{name: y, api: torch.nn.functional.pdist, args: [ref: x], kwargs: {p: {float: inf}}}]}
