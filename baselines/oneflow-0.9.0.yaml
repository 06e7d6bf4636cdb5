# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 3
target: oneflow
device: cpu
reason: present in oneflow 0.9.0
defects:
  - id: add-3a185ec
    api: torch.Tensor.__add__
    kind: value
    when: inputs.largest > 20000000.0 and other.dtype == 'int32' and input.shape is other.shape
    spec: operator_add
    witness: {inputs: [{name: a, dtype: int32, shape: [1], values: '2'}, {name: b, dtype: int32, shape: [1], values: '32987807'}], steps: [{name: y, kind: method, api: torch.Tensor.__add__, args: [ref: a, ref: b]}], dtype: int32}
    error: 3.0e-08
  - id: bitwiseand-93322e7
    api: torch.Tensor.__and__
    kind: dtype
    when:
      - api in ('torch.Tensor.__and__', 'torch.Tensor.__rand__')
      - inputs.dtype in ('int64', 'int32', 'int8', 'uint8')
    spec: operator_and
    witness: {inputs: [{name: a, dtype: int64, shape: [1], values: '1'}, {name: b, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, kind: method, api: torch.Tensor.__and__, args: [ref: a, ref: b]}], dtype: int64}
  - id: floordivide-861a5dd
    api: torch.Tensor.__floordiv__
    kind: crash
    message: fatal
    when: inputs.lowest < -1000000000.0 and other.dtype == 'int32' and other.lowest < 0 and other.largest <= 1
    spec: operator_floordiv
    witness: {inputs: [{name: a, dtype: int32, shape: [1], values: '-2147483648'}, {name: b, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__floordiv__, args: [ref: a, ref: b]}], dtype: int32}
  - id: getitem-e84baf7
    api: torch.Tensor.__getitem__
    kind: error
    message: 'RuntimeError: invalid size'
    when: always
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: parts0, dtype: int32, shape: [], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ref: parts0]]}]}
  - id: getitem-f3f0745
    api: torch.Tensor.__getitem__
    kind: error
    message: 'RuntimeError: InferDataType Failed. Expected T, but got T'
    when: always
    spec: getitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: [ref: parts0, ref: parts1, ref: parts2]]}]}
  - id: getitem-fa015ac
    api: torch.Tensor.__getitem__
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: getitem
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [ref: x, tuple: []]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: gt-20d9620
    api: torch.Tensor.__gt__
    kind: value
    when: inputs.nan and api == 'torch.Tensor.__gt__' and other.dtype == 'float32' and input.numel - other.numel == 0
    spec: operator_order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: nan}], steps: [{name: y, kind: method, api: torch.Tensor.__gt__, args: [ref: x, ref: other]}]}
    error: 1.0
  - id: bitwisenot-5adce77
    api: torch.Tensor.__invert__
    kind: error
    message: 'RuntimeError: Check failed: PyTensor_Unpack(self)->dtypeN->data_typeN == DataType::T: ~ (operator.invert) is only implemented on integer and Boolean-type tensors'
    when: always
    spec: operator_invert
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, kind: method, api: torch.Tensor.__invert__, args: [ref: x]}], dtype: int64}
  - id: matmul-270138c
    api: torch.Tensor.__matmul__
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: always
    spec: matmul_operator
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__matmul__, args: [ref: x, ref: y1]}]}
  - id: matmul-3cd0942
    api: torch.Tensor.__matmul__
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: matmul_operator
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '52352941'}], steps: [{name: y, kind: method, api: torch.Tensor.__matmul__, args: [ref: x, ref: y1]}], dtype: int64}
    error: 1.9e-08
  - id: remainder-550b4ed
    api: torch.Tensor.__mod__
    kind: value
    when: inputs.lowest < 0
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}, {name: b, dtype: float32, shape: [1], values: '-2.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}]}
    error: 2.0
  - id: remainder-5d0b7db
    api: torch.Tensor.__mod__
    kind: value
    when: other < 0 and inputs.dtype in ('float16', 'float32', 'float64')
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '0.7'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, -1]}]}
    error: 1.4
  - id: remainder-64fbd8f
    api: torch.Tensor.__mod__
    kind: grad
    when: inputs.largest < 0.04 and inputs.lowest < 0 and other.smallest < 5e-08
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: -1e-10, requires_grad: true}, {name: b, dtype: float32, shape: [1], values: 5e-10, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: remainder-78bc961
    api: torch.Tensor.__mod__
    kind: value
    when: inputs.lowest < 0 and input.smallest < 0.3
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '-0.1'}, {name: b, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}]}
    error: 1.1
  - id: remainder-e69de45
    api: torch.Tensor.__mod__
    kind: value
    when: other < -1 and inputs.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, -2.0]}], dtype: bool}
    error: 2.0
  - id: pow-48e60c9
    api: torch.Tensor.__pow__
    kind: value
    when: other >= 17 and inputs.lowest < -5
    spec: operator_pow
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9'}], steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [ref: x, 17]}], dtype: int64}
    error: 1.2e-16
  - id: pow-e0a2d16
    api: torch.Tensor.__rpow__
    kind: grad
    when: other == 0
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__rpow__, args: [ref: powers, 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: setitem-393baba
    api: torch.Tensor.__setitem__
    kind: error
    message: 'RuntimeError: expand dims must enable view, please try to set ONEFLOW_DISABLE_VIEW=N'
    when: always
    spec: setitem
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [null, slice: [0, 0, 1]], 0]}]}
  - id: setitem-b715a5c
    api: torch.Tensor.__setitem__
    kind: grad
    when: index.length >= 2 and not inputs.empty
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: value, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: index], ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: setitem-ccb5611
    api: torch.Tensor.__setitem__
    kind: grad
    when:
      - index.nones >= 1 and index.slices <= 1
      - index.nones >= 1 and inputs.ndim == 2
      - index.length == 4 and index.nones >= 1
      - index == '<sequence>'
    spec: setitem
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [null, slice: [null, null, null]], 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: setitem-cd9489b
    api: torch.Tensor.__setitem__
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: setitem_by_indices
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: index, dtype: int64, shape: [0], values: ''}, {name: value, dtype: float32, shape: [1, 0], values: '', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [ref: x, tuple: [slice: [null, null, null], ref: index], ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sub-1cd6804
    api: torch.Tensor.__sub__
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: other.ndim == 8 and input.numel - other.numel != 0
    spec: operator_sub
    witness: {inputs: [{name: a, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 2, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}, {name: b, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__sub__, args: [ref: a, ref: b]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-277b2c8
    api: torch.Tensor.__truediv__
    kind: crash
    message: 'SIGABRT: Check failed: broadcast_dim > N (N vs. N)'
    when: other.empty and inputs.dtype == 'float64' and other.requires_grad
    spec: operator_div
    witness: {inputs: [{name: a, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: b, dtype: float64, shape: [0], values: '', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__truediv__, args: [ref: a, ref: b]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-438c644
    api: torch.Tensor.__truediv__
    kind: dtype
    when: inputs.dtype == 'bool' and api == 'torch.Tensor.__truediv__'
    spec: operator_div
    witness: {inputs: [{name: a, dtype: bool, shape: [1], values: 'True'}, {name: b, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, kind: method, api: torch.Tensor.__truediv__, args: [ref: a, ref: b]}], dtype: bool}
  - id: div-7c9c684
    api: torch.Tensor.__truediv__
    kind: crash
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when: input.empty and not input.shape is other.shape and other.requires_grad and input.ndim >= 2
    spec: operator_div
    witness: {inputs: [{name: a, dtype: float32, shape: [2, 0], values: '', requires_grad: true}, {name: b, dtype: float32, shape: [1, 0], values: '', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__truediv__, args: [ref: a, ref: b]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: bitwisexor-b86ff11
    api: torch.Tensor.__xor__
    kind: dtype
    when:
      - api in ('torch.Tensor.__rxor__', 'torch.Tensor.__xor__')
      - inputs.dtype in ('int64', 'int32', 'int8', 'uint8')
    spec: operator_xor
    witness: {inputs: [{name: a, dtype: int64, shape: [1], values: '1'}, {name: b, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, kind: method, api: torch.Tensor.__xor__, args: [ref: a, ref: b]}], dtype: int64}
  - id: add-4f7761c
    api: torch.Tensor.add_
    kind: error
    message: "RuntimeError: Error: result type oneflow.T can't be cast to the desired output type oneflow.T"
    when: always
    spec: add.add
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, kind: method, api: torch.Tensor.add_, args: [ref: x, false]}], dtype: bool}
  - id: add-5f40110
    api: torch.Tensor.add_
    kind: grad
    message: no gradient
    when: always
    spec: read_through_view
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: view, kind: method, api: torch.Tensor.view, args: [ref: base, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: base, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: view]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: add-88bac27
    api: torch.Tensor.add_
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: write_through.diagonal
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: view, api: torch.diagonal, args: [ref: x, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [ref: view, ref: x1]}, {name: y, kind: method, api: torch.Tensor.clone, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: bernoulli-73657b4
    api: torch.Tensor.bernoulli_
    kind: error
    message: 'RuntimeError: Error: T .vs T'
    when: always
    spec: bernoulli_fill
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [ref: x]}], dtype: int64, check: {name: counts_from, args: [bernoulli, 0.5]}}
  - id: bernoulli-a387a9e
    api: torch.Tensor.bernoulli_
    kind: crash
    message: 'SIGABRT: Check failed: prob >= N && prob <= N'
    when: always
    spec: bernoulli_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [30, 30], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}], steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [ref: x]}], check: {name: counts_from, args: [bernoulli, 0.5]}}
  - id: expand-349e206
    api: torch.Tensor.expand_as
    kind: error
    message: "AssertionError: size of tensor doesn't exists"
    when: always
    spec: expand_as
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.expand_as, args: [ref: x, ref: x1]}]}
  - id: fill-6815894
    api: torch.Tensor.fill_
    kind: value
    when: input.shape[-2] >= 2 and input.layout in ('offset', 'sliced') and not input.requires_grad
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: offset}], steps: [{name: y, kind: method, api: torch.Tensor.fill_, args: [ref: x, 0]}]}
    error: 1.0
  - id: floor-1c783d7
    api: torch.Tensor.floor_
    kind: error
    message: "RuntimeError: Error: result type oneflow.T can't be cast to the desired output type oneflow.T"
    when: always
    spec: unary.floor
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, kind: method, api: torch.Tensor.floor_, args: [ref: x]}], dtype: int64}
  - id: mul-4f2b965
    api: torch.Tensor.mul_
    kind: error
    message: "RuntimeError: Error: Tensor with shape N doesn't match the broadcast shape in an inplace operation"
    when: input.numel - other.numel < 0 and in_place
    spec: scale.mul
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.mul_, args: [ref: x, ref: other]}]}
  - id: newfull-b9e915a
    api: torch.Tensor.new_full
    kind: error
    message: "AssertionError: size of tensor doesn't exists"
    when: always
    spec: new_full
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.new_full, args: [ref: x, [], 0]}]}
  - id: repeat-3f1ce9a
    api: torch.Tensor.repeat
    kind: error
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. Tensor sizes: N'
    when: always
    spec: repeat
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, kind: method, api: torch.Tensor.repeat, args: [ref: x, [1, 1, 1, 0]]}]}
  - id: scatter-bbe0729
    api: torch.Tensor.scatter
    kind: error
    message: 'RuntimeError: Error: Invalid reduce type:'
    when: always
    spec: scatter
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.scatter, args: [ref: x, 0, ref: index, ref: src]}]}
  - id: sin-d873ec9
    api: torch.Tensor.sin_
    kind: error
    message: "RuntimeError: Error: result type oneflow.T can't be cast to the desired output type oneflow.T"
    when: always
    spec: unary.sin
    witness: {inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.sin_, args: [ref: x]}], dtype: float16}
  - id: topk-1b48784
    api: torch.Tensor.topk
    kind: error
    message: "TypeError: Error: topkN: argument 'dim' must be T, not <class 'NoneType'>"
    when: always
    spec: topk
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.topk, args: [ref: x, 1]}], check: {name: selects, args: [ref: x, -1], kwargs: {ordered: true}}}
  - id: unfold-1ee637a
    api: torch.Tensor.unfold
    kind: shape
    when: api == 'torch.Tensor.unfold'
    spec: windows.unfold
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [ref: x, 3, 1, 1]}]}
  - id: unfold-8db003d
    api: torch.Tensor.unfold
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: windows.unfold
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [ref: x, 0, 1, 1]}]}
  - id: unique-153321d
    api: torch.Tensor.unique
    kind: shape
    when:
      - not return_counts and return_counts.given and not return_inverse
      - input.ndim <= 2 and return_inverse.given and not return_inverse and not return_counts
      - input.ndim == 3 and not return_inverse and return_inverse.given and not return_counts
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.unique, args: [ref: x], kwargs: {return_counts: false}}]}
  - id: unique-ea4af1a
    api: torch.Tensor.unique
    kind: value
    when: inputs.nan and input.shape[-1] >= 2 and input.shape[-1] <= 3 and input.layout in ('contiguous', 'offset', 'sliced', 'transposed')
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, kind: method, api: torch.Tensor.unique, args: [ref: x]}]}
    error: 1.0
  - id: zero-560aca2
    api: torch.Tensor.zero_
    kind: grad
    when: api == 'torch.Tensor.zero_'
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.zero_, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: zero-cdf6366
    api: torch.Tensor.zero_
    kind: value
    when: input.layout == 'sliced' and not input.requires_grad
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}], steps: [{name: y, kind: method, api: torch.Tensor.zero_, args: [ref: x]}]}
    error: 1.0
  - id: add-8526107
    api: torch.add
    kind: value
    when: other.dtype == 'int32' and inputs.largest > 10000000.0 and alpha == 1
    spec: add.add
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: other, dtype: int32, shape: [1], values: '2147483646'}], steps: [{name: y, api: torch.add, args: [ref: x, ref: other]}], dtype: int32}
    error: 5.9e-08
  - id: add-fd854c5
    api: torch.add
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: add.add
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.add, args: [ref: x, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcdiv-00b754d
    api: torch.addcdiv
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: fused.addcdiv
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 2, 1, 2, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 2, 1, 2, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.addcdiv, args: [ref: x, ref: y1, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcmul-2896564
    api: torch.addcmul
    kind: value
    when: inputs.highest > 200 and tensor1.dtype == 'uint8' and tensor1.highest > 1 and value == 1
    spec: fused.addcmul
    witness: {inputs: [{name: x, dtype: uint8, shape: [1], values: '254'}, {name: y1, dtype: uint8, shape: [1], values: '2'}, {name: x1, dtype: uint8, shape: [1], values: '1'}], steps: [{name: y, api: torch.addcmul, args: [ref: x, ref: y1, ref: x1]}], dtype: uint8}
    error: 1.0
  - id: addcmul-4609c1f
    api: torch.addcmul
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: fused.addcmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.addcmul, args: [ref: x, ref: y1, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcmul-cb9d45d
    api: torch.addcmul
    kind: value
    when: inputs.largest > 10000000.0 and tensor1.dtype in ('int32', 'uint8') and value == 1
    spec: fused.addcmul
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '1'}, {name: x1, dtype: int32, shape: [1], values: '2147483646'}], steps: [{name: y, api: torch.addcmul, args: [ref: x, ref: y1, ref: x1]}], dtype: int32}
    error: 5.9e-08
  - id: addmm-2ada178
    api: torch.addmm
    kind: value
    when: inputs.inf and beta == 0
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: inf}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2], kwargs: {beta: 0}}]}
    error: 1.0
  - id: addmm-b6c7551
    api: torch.addmm
    kind: value
    when: inputs.largest > 30000000.0 and inputs.dtype in ('int32', 'int64')
    spec: addmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: mat1, dtype: int64, shape: [1, 1], values: '1'}, {name: mat2, dtype: int64, shape: [1, 1], values: '9223372036854775807'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], dtype: int64}
  - id: all-9773c2a
    api: torch.all
    kind: dtype
    when: inputs.scalar and dim.min >= -1 and input.dtype in ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8')
    spec: truth.all
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.all, args: [ref: x], kwargs: {dim: 0}}]}
  - id: all-ea07441
    api: torch.all
    kind: error
    message: 'RuntimeError: The gradient function for op reduce_all is not found. Please check whether it has been implemented and registered correctly.'
    when: always
    spec: truth.all
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.all, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: allclose-5263b70
    api: torch.allclose
    kind: value
    when: inputs.lowest < -2 and inputs.dtype in ('int64', 'int8') and atol.in_data and rtol == 0.5
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-2'}, {name: other, dtype: int64, shape: [1], values: '-7'}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other], kwargs: {rtol: 0.5, atol: 2.0}}], dtype: int64}
    error: 1.0
  - id: allclose-69a21c6
    api: torch.allclose
    kind: value
    when: rtol == 0.5 and not inputs.frozen and other.largest > 1 and atol < 1
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: other, dtype: int64, shape: [1], values: '2'}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other], kwargs: {rtol: 0.5}}], dtype: int64}
    error: 1.0
  - id: allclose-f7075b4
    api: torch.allclose
    kind: value
    when: inputs.ndim == 8 and inputs.length == 1
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 2, 1, 1, 1], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: x]}]}
    error: 1.0
  - id: amax-1b5954d
    api: torch.amax
    kind: crash
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when: always
    spec: extreme_value.amax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.amax, args: [ref: x], kwargs: {dim: 0}}]}
  - id: amax-e8036d8
    api: torch.amax
    kind: value
    when: inputs.nan and inputs.largest >= 1
    spec: extreme_value.amax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.amax, args: [ref: x]}]}
    error: 1.0
  - id: amin-8fe5756
    api: torch.amin
    kind: crash
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when: always
    spec: extreme_value.amin
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.amin, args: [ref: x], kwargs: {dim: 0}}]}
  - id: amin-e2ec5bb
    api: torch.amin
    kind: value
    when:
      - inputs.nan and inputs.largest >= 1
      - inputs.nan and inputs.numel >= 2
    spec: extreme_value.amin
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.amin, args: [ref: x]}]}
    error: 1.0
  - id: any-b596250
    api: torch.any
    kind: dtype
    when: inputs.scalar and dim.min >= -1 and input.dtype in ('bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8')
    spec: truth.any
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.any, args: [ref: x], kwargs: {dim: 0}}]}
  - id: any-d76d306
    api: torch.any
    kind: error
    message: 'RuntimeError: The gradient function for op reduce_any is not found. Please check whether it has been implemented and registered correctly.'
    when: always
    spec: truth.any
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.any, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: any-ee5c192
    api: torch.any
    kind: value
    when: inputs.scalar and dim.min >= -1 and inputs.highest > 1
    spec: truth.any
    witness: {inputs: [{name: x, dtype: uint8, shape: [], values: '2'}], steps: [{name: y, api: torch.any, args: [ref: x], kwargs: {dim: 0}}], dtype: uint8}
    error: 0.5
  - id: argmax-ad1bb80
    api: torch.argmax
    kind: value
    when: inputs.nan
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.argmax, args: [ref: x]}]}
    error: 1.0
  - id: argmax-bfae979
    api: torch.argmax
    kind: shape
    when: keepdim and keepdim
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.argmax, args: [ref: x], kwargs: {keepdim: true}}]}
  - id: argmax-c5a7fc0
    api: torch.argmax
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.argmax, args: [ref: x]}]}
  - id: argmax-ec4a1ed
    api: torch.argmax
    kind: error
    message: "RuntimeError: number of dims don't match in permute"
    when: always
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.argmax, args: [ref: x], kwargs: {dim: 0}}]}
  - id: argmin-37072dc
    api: torch.argmin
    kind: shape
    when: keepdim and keepdim
    spec: extreme_position.argmin
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.argmin, args: [ref: x], kwargs: {keepdim: true}}]}
  - id: argmin-971d58c
    api: torch.argmin
    kind: value
    when: inputs.nan
    spec: extreme_position.argmin
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.argmin, args: [ref: x], kwargs: {dim: 0}}]}
    error: 1.0
  - id: argmin-ad7ac40
    api: torch.argmin
    kind: error
    message: "RuntimeError: number of dims don't match in permute"
    when: always
    spec: extreme_position.argmin
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.argmin, args: [ref: x], kwargs: {dim: 0}}]}
  - id: argmin-feb94e6
    api: torch.argmin
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: extreme_position.argmin
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.argmin, args: [ref: x]}]}
  - id: argsort-19fbe94
    api: torch.argsort
    kind: crash
    message: fatal
    when:
      - input.shape[-1] <= 0
      - inputs.empty
    spec: argsort
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.argsort, args: [ref: x]}], check: {name: orders, args: [ref: x, -1]}}
  - id: argsort-b76c70f
    api: torch.argsort
    kind: value
    when:
      - inputs.nan and input.shape[-1] >= 2
      - inputs.nan and inputs.numel >= 2
    spec: argsort
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.argsort, args: [ref: x]}], check: {name: orders, args: [ref: x, -1]}}
    error: 1.0
  - id: argsort-c73a80a
    api: torch.argsort
    kind: error
    message: 'AssertionError: dim out of range'
    when: always
    spec: argsort
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.argsort, args: [ref: x]}], check: {name: orders, args: [ref: x, -1]}}
  - id: asstrided-2442cbb
    api: torch.as_strided
    kind: grad
    message: type
    when: size.min <= 0
    spec: strided.as_strided
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [ref: x]}, {name: y, api: torch.as_strided, args: [ref: t, [1, 1, 0], [1, 1, 1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: atan2-016f2d3
    api: torch.atan2
    kind: error
    message: 'RuntimeError: Error: The size of tensor a N must match the size of tensor b N at non-singleton dimension N'
    when: always
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: y1, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}]}
  - id: atan2-3e4395a
    api: torch.atan2
    kind: error
    message: 'RuntimeError: Error: the size of input should be > N, but got N'
    when: inputs.empty
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}]}
  - id: atan2-749868c
    api: torch.atan2
    kind: grad
    when: other.highest > 10 and other.dtype == 'uint8'
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: y1, dtype: uint8, shape: [1], values: '53'}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 0.91
  - id: atan2-a420115
    api: torch.atan2
    kind: error
    message: 'RuntimeError: Error: expand(tensor{N}, size=N): the number of sizes provided N must be greater or equal to the number of dimensions in the tensor N'
    when: input.ndim - other.ndim > 0 and input.numel <= 1
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}]}
  - id: atan2-c534b6e
    api: torch.atan2
    kind: error
    message: 'RuntimeError: Error: Tensor descriptions should have the same shape: expected N but got N'
    when: always
    spec: binary.atan2
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}, {name: y1, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.atan2, args: [ref: x, ref: y1]}]}
  - id: baddbmm-4f2238b
    api: torch.baddbmm
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: inputs.empty
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: batch2, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-ac300b6
    api: torch.baddbmm
    kind: crash
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when: inputs.empty
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch1, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch2, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: baddbmm-b9f9ad4
    api: torch.baddbmm
    kind: dtype
    when: inputs.dtype in ('int64', 'int32', 'int8', 'uint8')
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1, 1], values: '1'}, {name: batch1, dtype: int64, shape: [1, 1, 1], values: '1'}, {name: batch2, dtype: int64, shape: [1, 1, 1], values: '1'}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}], dtype: int64}
  - id: bernoulli-a93c0d1
    api: torch.bernoulli
    kind: dtype
    when: inputs.dtype == 'float64'
    spec: bernoulli
    witness: {inputs: [{name: p, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.bernoulli, args: [ref: p]}], dtype: float64, check: {name: counts_from, args: [bernoulli, ref: p]}}
  - id: bincount-2d9f2a1
    api: torch.bincount
    kind: dtype
    when: weights.empty and minlength >= 1
    spec: bincount
    witness: {inputs: [{name: weights, dtype: float32, shape: [0], values: ''}, {name: x, dtype: int64, shape: [0], values: ''}], steps: [{name: y, api: torch.bincount, args: [ref: x], kwargs: {weights: {ref: weights}, minlength: 1}}], dtype: int64}
  - id: bincount-dc9d7ec
    api: torch.bincount
    kind: shape
    when: inputs.empty
    spec: bincount
    witness: {inputs: [{name: x, dtype: int64, shape: [0], values: ''}], steps: [{name: y, api: torch.bincount, args: [ref: x]}], dtype: int64}
  - id: bmm-0bb3a35
    api: torch.bmm
    kind: value
    when: inputs.largest > 10000000.0 and inputs.dtype in ('int32', 'int64')
    spec: bmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1, 1], values: '-2147483647'}, {name: y1, dtype: int64, shape: [1, 1, 1], values: '1'}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}], dtype: int64}
    error: 4.7e-10
  - id: bmm-2f33542
    api: torch.bmm
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: always
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}]}
  - id: bmm-69e0c49
    api: torch.bmm
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: inputs.empty
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: y1, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}]}
  - id: cat-ded1bc9
    api: torch.cat
    kind: crash
    message: fatal
    when: inputs.numel <= 0 and inputs.length >= 2
    spec: join.cat
    witness: {inputs: [{name: xs0, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: xs1, dtype: float32, shape: [1, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.cat, args: [[ref: xs0, ref: xs1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: clamp-32577ac
    api: torch.clamp
    kind: grad
    message: no gradient
    when: always
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}, {name: low, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: {ref: low}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: clamp-5af7046
    api: torch.clamp
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: input.frozen
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: high, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {max: {ref: high}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: clamp-7c56545
    api: torch.clamp
    kind: dtype
    when: inputs.dtype in ('int32', 'int64', 'int8') and max.fractional in (False, True)
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: 0, max: 1.0}}], dtype: int64}
  - id: clamp-bae5b94
    api: torch.clamp
    kind: dtype
    when: inputs.dtype in ('int32', 'int64', 'int8') and min.fractional in (False, True)
    spec: clamp.clamp
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.clamp, args: [ref: x], kwargs: {min: -0.75, max: 0}}], dtype: int64}
  - id: clamp-7b8ca1c
    api: torch.clamp_max
    kind: value
    when: max.nan
    spec: clamp_one_side.clamp_max
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: high, dtype: float32, shape: [], values: nan}], steps: [{name: y, api: torch.clamp_max, args: [ref: x, ref: high]}]}
    error: 1.0
  - id: clamp-04d9edb
    api: torch.clamp_min
    kind: dtype
    when: min.dtype in ('float32', 'float64') and inputs.dtype in ('int32', 'int64', 'int8')
    spec: clamp_one_side.clamp_min
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: low, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.clamp_min, args: [ref: x, ref: low]}], dtype: int64}
  - id: columnstack-87b74a3
    api: torch.column_stack
    kind: crash
    message: fatal
    when: inputs.empty and inputs.length >= 2
    spec: pile.column_stack
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.column_stack, args: [[ref: x, ref: x1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cat-1c6bae6
    api: torch.concat
    kind: dtype
    when: inputs.dtype == 'bfloat16' and inputs.mixed
    spec: join.concat
    witness: {inputs: [{name: xs0, dtype: bfloat16, shape: [1], values: '1.0'}, {name: xs1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.concat, args: [[ref: xs0, ref: xs1]]}], dtype: bfloat16}
  - id: cross-52b69b0
    api: torch.cross
    kind: error
    message: 'Exception: (N vs N)'
    when: not other.requires_grad
    spec: cross
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}, {name: y1, dtype: float32, shape: [3], values: 1.0 2.0 3.0}], steps: [{name: y, api: torch.cross, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cross-d28ffc9
    api: torch.cross
    kind: crash
    message: 'SIGABRT: Check failed: idx < Base::sizeN (N vs. N)'
    when: always
    spec: cross
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: y1, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.cross, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cumprod-3aa5ff2
    api: torch.cumprod
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: running.cumprod
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.cumprod, args: [ref: x], kwargs: {dim: 0}}]}
  - id: cumsum-4886d13
    api: torch.cumsum
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: running.cumsum
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.cumsum, args: [ref: x], kwargs: {dim: 0}}]}
  - id: diag-98f67ca
    api: torch.diag
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: diag
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.diag, args: [ref: x], kwargs: {diagonal: -1}}]}
  - id: diagonal-1322e5c
    api: torch.diagonal
    kind: grad
    message: type
    when:
      - dim2 <= 0 and inputs.numel >= 2
      - dim2 >= 2
    spec: diagonal
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.diagonal, args: [ref: x], kwargs: {dim1: 1, dim2: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: diagonal-a25e06b
    api: torch.diagonal
    kind: grad
    when: dim2 == 2 and inputs.numel >= 2
    spec: diagonal
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 2], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.diagonal, args: [ref: x], kwargs: {dim1: 0, dim2: 2}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: diagonal-d749e24
    api: torch.diagonal
    kind: grad
    message: type
    when: dim1 >= 2
    spec: diagonal
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.diagonal, args: [ref: x], kwargs: {dim1: 2, dim2: 1}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: dot-03a79ca
    api: torch.dot
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: always
    spec: vector_product.dot
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.dot, args: [ref: x, ref: y1]}]}
  - id: dstack-99f35d7
    api: torch.dstack
    kind: crash
    message: 'SIGABRT: Check failed: rows > N (N vs. N)'
    when: inputs.numel <= 0 and inputs.length >= 2
    spec: pile.dstack
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.dstack, args: [[ref: x, ref: x1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: dstack-c101200
    api: torch.dstack
    kind: dtype
    when: inputs.dtype == 'bfloat16' and inputs.mixed
    spec: pile.dstack
    witness: {inputs: [{name: x, dtype: bfloat16, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.dstack, args: [[ref: x, ref: x1]]}], dtype: bfloat16}
  - id: einsum-41f9f93
    api: torch.einsum
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: operands1, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.einsum, args: ['ij,jk->ik', ref: operands0, ref: operands1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: einsum-a9c4164
    api: torch.einsum
    kind: dtype
    when: equation in ('ii', 'ij->', 'iji->j', 'ijk->j') and inputs.dtype in ('bool', 'int32', 'int8', 'uint8') and inputs.numel <= 1
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: int32, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.einsum, args: [ij->, ref: operands0]}], dtype: int32}
  - id: einsum-b680c19
    api: torch.einsum
    kind: grad
    message: type
    when: equation in ('...ii->...i', 'iji->j') and inputs.numel >= 2
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.einsum, args: [iji->j, ref: operands0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: einsum-c8881f9
    api: torch.einsum
    kind: value
    when:
      - inputs.largest > 7000000.0 and operands1.dtype in ('int32', 'int64') and tensors.largest > 1
      - inputs.largest > 12 and inputs.dtype in ('int64', 'int32') and inputs.numel >= 2
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: int64, shape: [1, 2], values: 1 2}, {name: operands1, dtype: int64, shape: [2, 1], values: 1 10000000000}], steps: [{name: y, api: torch.einsum, args: ['ij,jk->ik', ref: operands0, ref: operands1]}], dtype: int64}
    error: 5.0e-11
  - id: einsum-f45922f
    api: torch.einsum
    kind: grad
    when: equation == 'iji->j'
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}], steps: [{name: y, api: torch.einsum, args: [iji->j, ref: operands0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: emptylike-7a9e4c8
    api: torch.empty_like
    kind: error
    message: "AssertionError: size of tensor doesn't exists"
    when: always
    spec: empty_like
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.empty_like, args: [ref: x]}], check: {name: any_values}}
  - id: eq-cfed7e3
    api: torch.eq
    kind: value
    when: other.dtype == 'bool' and input.scalar and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64', 'int64')
    spec: compare.eq
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: nan}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.eq, args: [ref: x, ref: other]}]}
    error: 1.0
  - id: equal-8540488
    api: torch.equal
    kind: error
    message: 'RuntimeError: InferDataType Failed. Expected T, but got T'
    when: always
    spec: equal
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.equal, args: [ref: x, ref: other]}]}
  - id: flatten-77192c3
    api: torch.flatten
    kind: shape
    when: inputs.scalar
    spec: flatten
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.flatten, args: [ref: x]}]}
  - id: floordivide-09814ea
    api: torch.floor_divide
    kind: error
    message: 'RuntimeError: Error: Tensor descriptions should have the same shape: expected N but got N'
    when: always
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, ref: other]}]}
  - id: floordivide-1575250
    api: torch.floor_divide
    kind: value
    when: inputs.inf
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, ref: other]}]}
    error: 1.0
  - id: floordivide-b7a726c
    api: torch.floor_divide
    kind: value
    when: other < -1.7 and inputs.dtype in ('bool', 'int32', 'int64', 'int8')
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, -2]}], dtype: int64}
    error: 1.0
  - id: floordivide-bba4e12
    api: torch.floor_divide
    kind: value
    when:
      - inputs.lowest < 0 and other.dtype in ('int32', 'int64', 'int8', 'uint8')
      - inputs.dtype in ('int64', 'int32', 'int8') and inputs.lowest < 0
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}, {name: other, dtype: int64, shape: [1], values: '2'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, ref: other]}], dtype: int64}
    error: 1.0
  - id: floordivide-fe55140
    api: torch.floor_divide
    kind: value
    when: inputs.dtype in ('int32', 'int64') and other > 1.7 and inputs.lowest < 0
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, 2]}], dtype: int64}
    error: 1.0
  - id: fmod-36c094a
    api: torch.fmod
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: other.shape[-2] <= 1 and input.shape[-2] >= 2 and inputs.ndim == 8
    spec: modulo.fmod
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.fmod, args: [ref: x, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: fmod-fa07627
    api: torch.fmod
    kind: error
    message: 'Exception: (N vs N)'
    when: always
    spec: modulo.fmod
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fmod, args: [ref: x, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: full-3d7f7ec
    api: torch.full
    kind: error
    message: "AttributeError: 'T' object has no attribute 'dtype'"
    when: fill_value == '<complex>'
    spec: full
    witness: {inputs: [], steps: [{name: y, api: torch.full, args: [[1], complex: (1+2j)]}], dtype: complex64}
  - id: full-b7e3322
    api: torch.full
    kind: error
    message: "AssertionError: size of tensor doesn't exists"
    when: always
    spec: full
    witness: {inputs: [], steps: [{name: y, api: torch.full, args: [[], 0]}]}
  - id: ge-3766cb3
    api: torch.ge
    kind: value
    when:
      - other.nan and other.dtype == 'float32'
      - inputs.nan
    spec: compare.ge
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: nan}], steps: [{name: y, api: torch.ge, args: [ref: x, ref: other]}]}
    error: 1.0
  - id: gt-7bf8b5f
    api: torch.gt
    kind: value
    when: inputs.nan
    spec: compare.gt
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.gt, args: [ref: x, ref: other]}]}
    error: 1.0
  - id: hannwindow-1cb5faa
    api: torch.hann_window
    kind: dtype
    when: window_length == 1 and dtype == None
    spec: window.hann_window
    witness: {inputs: [], steps: [{name: y, api: torch.hann_window, args: [1]}]}
  - id: hstack-6b6aacd
    api: torch.hstack
    kind: crash
    message: fatal
    when: inputs.numel <= 0 and inputs.length >= 2
    spec: pile.hstack
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [1, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.hstack, args: [[ref: x, ref: x1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: indexadd-b60a6c5
    api: torch.index_add
    kind: crash
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when: always
    spec: index_add
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: source, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.index_add, args: [ref: x, -1, ref: index, ref: source]}]}
  - id: isclose-a0d3e5a
    api: torch.isclose
    kind: value
    when: inputs.dtype in ('bool', 'int64', 'int8', 'uint8') and rtol == 0.5 and other.largest > 2 and input.largest > 1
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-2'}, {name: other, dtype: int64, shape: [1], values: '-4'}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other], kwargs: {rtol: 0.5}}], dtype: int64}
    error: 1.0
  - id: isclose-b52e867
    api: torch.isclose
    kind: value
    when: inputs.dtype == 'bool' and inputs.zero and atol == 1e-08 and rtol < 1
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'False'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other]}], dtype: bool}
    error: 1.0
  - id: lgamma-fb5b0f6
    api: torch.lgamma
    kind: grad
    when: api == 'torch.lgamma'
    spec: special_function.lgamma
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.lgamma, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: inv-c762e17
    api: torch.linalg.inv
    kind: crash
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when: always
    spec: inv
    witness: {inputs: [{name: A, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.linalg.inv, args: [ref: A]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: matrixnorm-15808bc
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.nan and ord == 1 and input.shape[-1] >= 2
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: 1}}]}
    error: 1.0
  - id: matrixnorm-8282680
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.nan and ord.max - input.shape[-1] == 0 and dim.min >= -1
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: nan 2.0}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: 1, dim: [1, 0]}}]}
    error: 1.0
  - id: matrixnorm-8c5042d
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.inf and ord == -1 and input.shape[0] >= 2
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -inf inf}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: -1, dim: [1, 0]}}]}
    error: 1.0
  - id: matrixnorm-a027926
    api: torch.linalg.matrix_norm
    kind: value
    when: ord.in_data and ord == -inf and input.shape[-2] >= 2
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -inf inf}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: {float: -inf}}}]}
    error: 1.0
  - id: norm-82e67d4
    api: torch.linalg.norm
    kind: value
    when: ord.in_data and input.shape[0] >= 2 and ord == -inf
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: inf inf}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: {float: -inf}}}]}
    error: 1.0
  - id: norm-8adcb53
    api: torch.linalg.norm
    kind: value
    when: inputs.inf and ord == -1 and input.shape[1] >= 2
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: -inf -inf}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: -1}}]}
    error: 1.0
  - id: norm-8bba28b
    api: torch.linalg.norm
    kind: value
    when: inputs.nan and ord.max - input.shape[-1] < 0 and dim == None
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: 1}}]}
    error: 1.0
  - id: norm-09487db
    api: torch.linalg.vector_norm
    kind: crash
    message: 'SIGABRT: Check failed: axis >= N (N vs. N)'
    when: dim == -1 and not ord.fractional and inputs.scalar
    spec: vector_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.linalg.vector_norm, args: [ref: x], kwargs: {ord: {float: inf}, dim: -1}}]}
  - id: norm-326dc36
    api: torch.linalg.vector_norm
    kind: value
    when: inputs.largest > 1e+19 and ord == 2 and inputs.numel <= 1 and inputs.dtype == 'float32'
    spec: vector_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e+20}], steps: [{name: y, api: torch.linalg.vector_norm, args: [ref: x]}]}
    error: 1.0
  - id: linspace-ae03367
    api: torch.linspace
    kind: dtype
    when: dtype in ('<torch.bfloat16>', '<torch.float16>', '<torch.float64>', '<torch.int32>', '<torch.int64>', '<torch.int8>', '<torch.uint8>') and end.max - start.max == 0
    spec: linspace
    witness: {inputs: [], steps: [{name: y, api: torch.linspace, args: [0, 0, 1], kwargs: {dtype: {dtype: int64}}}], dtype: int64}
  - id: linspace-f12ef2c
    api: torch.linspace
    kind: shape
    when: dtype in ('<torch.int32>', '<torch.int64>', '<torch.int8>', '<torch.uint8>') and end.max - start.max > 0
    spec: linspace
    witness: {inputs: [], steps: [{name: y, api: torch.linspace, args: [0, 1, 2], kwargs: {dtype: {dtype: int64}}}], dtype: int64}
  - id: logaddexp-25265c1
    api: torch.logaddexp
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: inputs.ndim == 8 and input.numel - other.numel != 0 and input.requires_grad
    spec: pairwise.logaddexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 2, 1, 2, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.logaddexp, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logaddexp-adaf457
    api: torch.logaddexp
    kind: value
    when:
      - input.inf and other.inf
      - inputs.inf
    spec: pairwise.logaddexp
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}, {name: y1, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.logaddexp, args: [ref: x, ref: y1]}]}
    error: 1.0
  - id: logicaland-ac54ce4
    api: torch.logical_and
    kind: value
    when: inputs.dtype in ('int32', 'int64', 'int8', 'uint8') and other.scalar and inputs.ndim >= 1 and inputs.smallest < 1
    spec: logical.logical_and
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: x1, dtype: float64, shape: [], values: '-0.8'}], steps: [{name: y, api: torch.logical_and, args: [ref: x, ref: x1]}], dtype: int64}
    error: 1.0
  - id: logspace-7640bef
    api: torch.logspace
    kind: dtype
    when: ['end == -3 and start == -3.0 and dtype in (''<torch.bfloat16>'', ''<torch.float16>'', ''<torch.float64>'')', 'dtype in (''<torch.float16>'', ''<torch.float64>'') and start == 0.0 and end == 0']
    spec: logspace
    witness: {inputs: [], steps: [{name: y, api: torch.logspace, args: [-3.0, -3, 1], kwargs: {dtype: {dtype: float64}}}], dtype: float64}
  - id: logsumexp-186289b
    api: torch.logsumexp
    kind: value
    when:
      - inputs.spread > 1000000000.0 and inputs.dtype == 'int32'
      - inputs.spread > 100 and inputs.dtype == 'int8'
    spec: logsumexp
    witness: {inputs: [{name: x, dtype: int32, shape: [2], values: -1341746555 1875315895}], steps: [{name: y, api: torch.logsumexp, args: [ref: x], kwargs: {dim: 0}}], dtype: int32}
    error: 1.0
  - id: logsumexp-db34239
    api: torch.logsumexp
    kind: dtype
    when: inputs.dtype in ('bfloat16', 'float16', 'float64') and inputs.scalar
    spec: logsumexp
    witness: {inputs: [{name: x, dtype: float64, shape: [], values: '1.0'}], steps: [{name: y, api: torch.logsumexp, args: [ref: x], kwargs: {dim: 0}}], dtype: float64}
  - id: maskedfill-19d8e19
    api: torch.masked_fill
    kind: error
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. Tensor sizes: N'
    when: inputs.empty and not input.shape is mask.shape
    spec: masked_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: mask, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.masked_fill, args: [ref: x, ref: mask, 0]}]}
  - id: maskedfill-1ed0d66
    api: torch.masked_fill
    kind: grad
    message: no gradient
    when: always
    spec: masked_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.masked_fill, args: [ref: x, ref: mask, ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: maskedfill-9fc0862
    api: torch.masked_fill
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: masked_fill
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.masked_fill, args: [ref: x, ref: mask, ref: value]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: maskedselect-75006a5
    api: torch.masked_select
    kind: error
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. Tensor sizes: N'
    when: always
    spec: masked_select
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: bool, shape: [0], values: ''}], steps: [{name: y, api: torch.masked_select, args: [ref: x, ref: x1]}]}
  - id: maskedselect-8ca03b5
    api: torch.masked_select
    kind: value
    when:
      - inputs.ndim == 0
      - inputs.scalar
    spec: masked_select
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: bool, shape: [], values: 'True'}], steps: [{name: y, api: torch.masked_select, args: [ref: x, ref: x1]}]}
    error: 1.0
  - id: matmul-4e4b266
    api: torch.matmul
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: matmul-54929d7
    api: torch.matmul
    kind: crash
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: max-0c317cc
    api: torch.max
    kind: error
    message: 'IndexError: Error: Dimension out of range (expected to be in range of N, but got N)'
    when: always
    spec: extreme_of_two.max
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: bool, shape: [], values: 'True'}], steps: [{name: y, api: torch.max, args: [ref: x, ref: x1]}]}
  - id: max-3cef40d
    api: torch.max
    kind: crash
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when: always
    spec: extreme_along.max
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.max, args: [ref: x], kwargs: {dim: 0}}]}
  - id: max-65ccef0
    api: torch.max
    kind: value
    when: inputs.nan
    spec: extreme.max
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.max, args: [ref: x]}]}
    error: 1.0
  - id: max-7c489e5
    api: torch.max
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: extreme_of_two.max
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.max, args: [ref: x, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: max-c1acd1e
    api: torch.max
    kind: dtype
    when:
      - input.scalar and inputs.mixed and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64') and other.dtype in ('bool', 'float32', 'int32', 'int64', 'uint8')
      - other.scalar and inputs.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: extreme_of_two.max
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: uint8, shape: [1], values: '1'}], steps: [{name: y, api: torch.max, args: [ref: x, ref: x1]}]}
  - id: maximum-2743151
    api: torch.maximum
    kind: dtype
    when: inputs.mixed and input.scalar and other.dtype in ('bool', 'int32', 'int64', 'uint8') and not input.shape is other.shape
    spec: pairwise.maximum
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.maximum, args: [ref: x, ref: y1]}]}
  - id: maximum-cce373f
    api: torch.maximum
    kind: value
    when: inputs.nan
    spec: pairwise.maximum
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.maximum, args: [ref: x, ref: y1]}]}
    error: 1.0
  - id: maximum-d6925ee
    api: torch.maximum
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: pairwise.maximum
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.maximum, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: mean-c5add05
    api: torch.mean
    kind: value
    when: inputs.empty
    spec: total.mean
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.mean, args: [ref: x]}]}
    error: 1.0
  - id: median-1e0786f
    api: torch.median
    kind: value
    when:
      - inputs.nan and input.shape[0] >= 2 and inputs.numel <= 2
      - inputs.nan and inputs.numel >= 2
    spec: middle.median
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.median, args: [ref: x]}]}
    error: 1.0
  - id: median-2868fa7
    api: torch.median
    kind: value
    when:
      - inputs.nan and inputs.largest > 2 and input.shape[-1] <= 3
      - inputs.nan and inputs.lowest <= 1 and inputs.numel <= 3
    spec: middle_along.median
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: nan 2.0 3.0}], steps: [{name: y, api: torch.median, args: [ref: x], kwargs: {dim: 0}}], check: {name: selects, args: [ref: x, 0]}}
    error: 1.0
  - id: median-4988e83
    api: torch.median
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: middle_along.median
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.median, args: [ref: x], kwargs: {dim: 0}}], check: {name: selects, args: [ref: x, 0]}}
  - id: median-66fdfbe
    api: torch.median
    kind: value
    when: inputs.nan and input.shape[0] >= 3 and input.shape[-1] <= 3
    spec: middle.median
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: nan 2.0 3.0}], steps: [{name: y, api: torch.median, args: [ref: x]}]}
    error: 1.0
  - id: min-390b9a3
    api: torch.min
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: extreme_of_two.min
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.min, args: [ref: x, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: min-5b7112b
    api: torch.min
    kind: crash
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when: always
    spec: extreme_along.min
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.min, args: [ref: x], kwargs: {dim: 0}}]}
  - id: min-7921b74
    api: torch.min
    kind: error
    message: 'IndexError: Error: Dimension out of range (expected to be in range of N, but got N)'
    when: other.scalar and other.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: extreme_of_two.min
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: x1, dtype: int64, shape: [], values: '1'}], steps: [{name: y, api: torch.min, args: [ref: x, ref: x1]}], dtype: int64}
  - id: min-9734dc9
    api: torch.min
    kind: value
    when: inputs.nan
    spec: extreme.min
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.min, args: [ref: x]}]}
    error: 1.0
  - id: min-fc56c32
    api: torch.min
    kind: dtype
    when: input.scalar and other.dtype in ('bool', 'int32', 'int64', 'uint8') and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64')
    spec: extreme_of_two.min
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.min, args: [ref: x, ref: x1]}]}
  - id: minimum-1728db2
    api: torch.minimum
    kind: value
    when: inputs.nan
    spec: pairwise.minimum
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: y1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.minimum, args: [ref: x, ref: y1]}]}
    error: 1.0
  - id: minimum-6dcbf90
    api: torch.minimum
    kind: dtype
    when: input.scalar and other.dtype in ('bool', 'int32', 'int64', 'uint8') and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64') and inputs.ndim >= 1
    spec: pairwise.minimum
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.minimum, args: [ref: x, ref: y1]}]}
  - id: minimum-eee74ae
    api: torch.minimum
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: inputs.ndim == 8 and input.numel - other.numel != 0 and other.requires_grad
    spec: pairwise.minimum
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.minimum, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: mm-5e34b84
    api: torch.mm
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: mm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-1000'}, {name: y1, dtype: int64, shape: [1, 1], values: '-184859'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], dtype: int64}
    error: 4.3e-08
  - id: mm-8664adb
    api: torch.mm
    kind: value
    when: inputs.largest > 3000000.0 and inputs.dtype in ('int32', 'int64') and input.largest > 8
    spec: mm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10'}, {name: y1, dtype: int64, shape: [1, 1], values: '5607759'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], dtype: int64}
    error: 3.6e-08
  - id: mul-ded4203
    api: torch.mul
    kind: dtype
    when: input.scalar and other.dtype in ('bool', 'int32', 'int64', 'uint8') and inputs.mixed and inputs.ndim >= 1
    spec: scale.mul
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.mul, args: [ref: x, ref: other]}]}
  - id: mv-8828d09
    api: torch.mv
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: inputs.empty
    spec: mv
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: vec, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.mv, args: [ref: x, ref: vec]}]}
  - id: nansum-a0f80ca
    api: torch.nansum
    kind: value
    when: inputs.inf and inputs.longest >= 4
    spec: total.nansum
    witness: {inputs: [{name: x, dtype: float32, shape: [4], values: 1.0 -inf inf 4.0}], steps: [{name: y, api: torch.nansum, args: [ref: x]}]}
    error: 1.0
  - id: narrow-3ebdc75
    api: torch.narrow
    kind: value
    when: start <= -1
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -2, 1]}]}
    error: 1.0
  - id: narrow-5c8ee60
    api: torch.narrow
    kind: grad
    when: inputs.ndim == 2 and start <= -1 and inputs.numel >= 3
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3], values: 3e-10 2.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 1, -3, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: narrow-6f7d9aa
    api: torch.narrow
    kind: grad
    when: start <= -1 and inputs.ndim == 1
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 0.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -2, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: narrow-a142be1
    api: torch.narrow
    kind: crash
    message: fatal
    when: start <= -64 and length >= 1 and inputs.dtype in ('float32', 'float64', 'int32', 'int64')
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [254], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -254, 1]}]}
  - id: narrow-a4f46aa
    api: torch.narrow
    kind: error
    message: 'RuntimeError: Error: start N + length N exceeds dimension size N'
    when: always
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -1, 1]}]}
  - id: narrow-d395f19
    api: torch.narrow
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: inputs.empty and start <= -1
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -1, 0]}]}
  - id: neg-63fc46a
    api: torch.neg
    kind: dtype
    when: inputs.dtype in ('int32', 'int64', 'int8', 'uint8')
    spec: unary.neg
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.neg, args: [ref: x]}], dtype: int64}
  - id: batchnorm-7b3afb9
    api: torch.nn.BatchNorm1d
    kind: value
    when: inputs.offset > 10 and training and inputs.largest > 7
    spec: batch_norm_module.BatchNorm1d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -3848.0 -3847.7}], steps: [{name: module, api: torch.nn.BatchNorm1d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm1d, args: [ref: module, ref: x]}], train: true}
    error: 0.99
  - id: batchnorm-db6ca36
    api: torch.nn.BatchNorm1d
    kind: value
    when: inputs.offset > 3000 and not track_running_stats and inputs.largest > 200 and inputs.dtype == 'float32'
    spec: batch_norm_module.BatchNorm1d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1256.0 1256.017}], steps: [{name: module, api: torch.nn.BatchNorm1d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm1d, args: [ref: module, ref: x]}], train: false}
    error: 1.0
  - id: batchnorm-134a4e7
    api: torch.nn.BatchNorm2d
    kind: error
    message: "TypeError: Error: normalizationN: argument 'momentum' must be T, not <class 'NoneType'>"
    when: always
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {momentum: null}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: false}
  - id: batchnorm-a8f4a3f
    api: torch.nn.BatchNorm2d
    kind: value
    message: single precision
    when: always
    spec: batch_norm_module.BatchNorm2d
    witness: {inputs: [{name: x, dtype: float64, shape: [2, 1, 1, 1], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], dtype: float64, train: true}
    error: 1.8e-06
  - id: batchnorm-2260b97
    api: torch.nn.BatchNorm3d
    kind: grad
    when: inputs.longest >= 6 and inputs.largest < 1
    spec: batch_norm_module.BatchNorm3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 63], values: -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm3d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm3d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: celu-ed0d9f5
    api: torch.nn.CELU
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and inputs.lowest < 0 and alpha != 1.0 and alpha < 2.5
    spec: exponential_unit_module.CELU
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-0.1', requires_grad: true}], steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 1.8666226224348483}}, {name: y, kind: call, api: torch.nn.CELU, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 2.8e-08
  - id: ctc-4924567
    api: torch.nn.CTCLoss
    kind: error
    message: "AttributeError: 'tuple' object has no attribute 'max'"
    when: always
    spec: ctc_loss
    witness: {inputs: [{name: log_probs, dtype: float32, shape: [2, 1, 2], values: -0.37110066 -1.1711006 -0.37110066 -1.1711006}, {name: targets, dtype: int64, shape: [1], values: '1'}], steps: [{name: module, api: torch.nn.CTCLoss}, {name: y, kind: call, api: torch.nn.CTCLoss, args: [ref: module, ref: log_probs, ref: targets, tuple: [2], tuple: [1]]}]}
  - id: conv-59a068c
    api: torch.nn.Conv2d
    kind: shape
    when: padding == 'same' and kernel_size.even
    spec: conv_module.Conv2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: module, api: torch.nn.Conv2d, args: [1, 1, 2], kwargs: {padding: same}}, {name: y, kind: call, api: torch.nn.Conv2d, args: [ref: module, ref: x]}]}
  - id: dropout-cf34d93
    api: torch.nn.Dropout
    kind: value
    message: single precision
    when: always
    spec: dropout_module.Dropout
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.Dropout, kwargs: {p: 0.26719455342743276}}, {name: y, kind: call, api: torch.nn.Dropout, args: [ref: module, ref: x]}], dtype: float64, train: true, check: {name: random_mask, args: [ref: x], kwargs: {drop: 0.26719455342743276, shared_axes: 0}}}
    error: 1.0e-07
  - id: elu-37ef3ac
    api: torch.nn.ELU
    kind: state
    when: inplace and inplace and inputs.lowest < 0
    spec: exponential_unit_module.ELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: module, api: torch.nn.ELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.ELU, args: [ref: module, ref: x]}]}
    error: 0.37
  - id: gelu-9cb6ad6
    api: torch.nn.GELU
    kind: grad
    when: inputs.largest > 12 and approximate == 'tanh'
    spec: gelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 8e+15, requires_grad: true}], steps: [{name: module, api: torch.nn.GELU, kwargs: {approximate: tanh}}, {name: y, kind: call, api: torch.nn.GELU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: grucell-1182b48
    api: torch.nn.GRUCell
    kind: grad
    when: inputs.empty
    spec: gru_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2], values: '', requires_grad: true}, {name: h, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.GRUCell, args: [2, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [ref: module, ref: x, ref: h]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: grucell-7205bc0
    api: torch.nn.GRUCell
    kind: error
    message: "TypeError: 'T' object is not callable"
    when: always
    spec: gru_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [ref: module, ref: x]}]}
  - id: hardsigmoid-badc7a1
    api: torch.nn.Hardsigmoid
    kind: value
    message: single precision
    when: always
    spec: activation_module.Hardsigmoid
    witness: {inputs: [{name: x, dtype: float64, shape: [3], values: 1.0 2.0 1.0, requires_grad: true}], steps: [{name: module, api: torch.nn.Hardsigmoid}, {name: y, kind: call, api: torch.nn.Hardsigmoid, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 3.0e-08
  - id: hardswish-8cb9567
    api: torch.nn.Hardswish
    kind: state
    when: inplace
    spec: activation_module.Hardswish
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.Hardswish, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Hardswish, args: [ref: module, ref: x]}]}
    error: 0.33
  - id: hardtanh-56d4b99
    api: torch.nn.Hardtanh
    kind: state
    when: inplace and inputs.largest > 1
    spec: hardtanh_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-2.0'}], steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -1.25, inplace: true}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [ref: module, ref: x]}]}
    error: 0.38
  - id: hardtanh-99e8ff8
    api: torch.nn.Hardtanh
    kind: state
    when: min_val > -1 and inplace and inputs.lowest < 0
    spec: hardtanh_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: 0.0, inplace: true}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [ref: module, ref: x]}]}
    error: 1.0
  - id: instancenorm-3f64d70
    api: torch.nn.InstanceNorm2d
    kind: value
    when: track_running_stats
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: false}
    error: 1.5
  - id: instancenorm-b010f18
    api: torch.nn.InstanceNorm2d
    kind: state
    when: track_running_stats
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: true}
    error: 0.14
  - id: lstmcell-11fbace
    api: torch.nn.LSTMCell
    kind: error
    message: "TypeError: 'T' object is not callable"
    when: always
    spec: lstm_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [ref: module, ref: x]}]}
  - id: leakyrelu-72d287f
    api: torch.nn.LeakyReLU
    kind: value
    message: single precision
    when: always
    spec: leaky_relu_module
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}], steps: [{name: module, api: torch.nn.LeakyReLU, kwargs: {negative_slope: 1.7}}, {name: y, kind: call, api: torch.nn.LeakyReLU, args: [ref: module, ref: x]}], dtype: float64}
    error: 2.8e-08
  - id: linear-3ed83b7
    api: torch.nn.Linear
    kind: crash
    message: 'SIGABRT: Check failed: (a_dim == broadcast_dim) || broadcast_a'
    when: inputs.empty and inputs.ndim >= 3
    spec: linear_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: module, api: torch.nn.Linear, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [ref: module, ref: x]}]}
  - id: linear-721cb09
    api: torch.nn.Linear
    kind: crash
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when: always
    spec: linear_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.Linear, args: [1, 0]}, {name: y, kind: call, api: torch.nn.Linear, args: [ref: module, ref: x]}]}
  - id: linear-cd62691
    api: torch.nn.Linear
    kind: error
    message: 'ZeroDivisionError: T division by zero'
    when: in_features == 0
    spec: linear_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: module, api: torch.nn.Linear, args: [0, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [ref: module, ref: x]}]}
  - id: linear-e39d685
    api: torch.nn.Linear
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: always
    spec: linear_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}], steps: [{name: module, api: torch.nn.Linear, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [ref: module, ref: x]}]}
  - id: logsoftmax-5d31ff7
    api: torch.nn.LogSoftmax
    kind: value
    when: input.shape[1] <= 1 and input.shape[-2] >= 5 and inputs.dtype == 'float32' and dim != 0
    spec: softmax_module.LogSoftmax
    witness: {inputs: [{name: x, dtype: float32, shape: [16, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}], steps: [{name: module, api: torch.nn.LogSoftmax}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [ref: module, ref: x]}]}
    error: 1.0
  - id: marginranking-6ccb0e8
    api: torch.nn.MarginRankingLoss
    kind: value
    message: single precision
    when: always
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float64, shape: [1], values: '1.0'}, {name: x2, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.MarginRankingLoss, kwargs: {margin: 1.4652413277608192}}, {name: y, kind: call, api: torch.nn.MarginRankingLoss, args: [ref: module, ref: x1, ref: x2, ref: target]}], dtype: float64}
    error: 1.0e-08
  - id: marginranking-7496323
    api: torch.nn.MarginRankingLoss
    kind: value
    when: inputs.empty and reduction == 'mean'
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [0], values: ''}, {name: x2, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: module, api: torch.nn.MarginRankingLoss}, {name: y, kind: call, api: torch.nn.MarginRankingLoss, args: [ref: module, ref: x1, ref: x2, ref: target]}]}
    error: 1.0
  - id: maxunpool-dfc070b
    api: torch.nn.MaxUnpool2d
    kind: crash
    message: 'SIGABRT: whatN:  Check failed: idx >= N && idx < out_elem_num: Found an invalid max index: N, output volumes are of size N'
    when: always
    spec: max_unpool_module.MaxUnpool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: indices, dtype: int64, shape: [1, 2, 1], values: 0 1}], steps: [{name: module, api: torch.nn.MaxUnpool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxUnpool2d, args: [ref: module, ref: x, ref: indices], kwargs: {output_size: [2, 1]}}]}
  - id: mish-f6b01b3
    api: torch.nn.Mish
    kind: state
    when: inplace
    spec: activation_module.Mish
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.Mish, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Mish, args: [ref: module, ref: x]}]}
    error: 0.13
  - id: nll-990a450
    api: torch.nn.NLLLoss
    kind: error
    message: 'RuntimeError: Error: Expected N or more dimensions'
    when: always
    spec: nll_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: int64, shape: [], values: '0'}], steps: [{name: module, api: torch.nn.NLLLoss}, {name: y, kind: call, api: torch.nn.NLLLoss, args: [ref: module, ref: x, ref: target]}]}
  - id: prelu-2902dd6
    api: torch.nn.PReLU
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: prelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: module, api: torch.nn.PReLU}, {name: y, kind: call, api: torch.nn.PReLU, args: [ref: module, ref: x]}]}
  - id: prelu-ab9e334
    api: torch.nn.PReLU
    kind: crash
    message: fatal
    when: inputs.empty
    spec: prelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: module, api: torch.nn.PReLU}, {name: y, kind: call, api: torch.nn.PReLU, args: [ref: module, ref: x]}]}
  - id: rnncell-882ea11
    api: torch.nn.RNNCell
    kind: error
    message: "TypeError: 'T' object is not callable"
    when: always
    spec: rnn_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [ref: module, ref: x]}]}
  - id: selu-8ac0294
    api: torch.nn.SELU
    kind: state
    when: inplace
    spec: activation_module.SELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.SELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SELU, args: [ref: module, ref: x]}]}
    error: 0.048
  - id: silu-301f8af
    api: torch.nn.SiLU
    kind: state
    when: inplace
    spec: activation_module.SiLU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.SiLU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SiLU, args: [ref: module, ref: x]}]}
    error: 0.27
  - id: interpolate-055ec17
    api: torch.nn.UpsamplingNearest2d
    kind: value
    when: scale_factor == 1.3458939368767662 and input.shape[-1] >= 3 and input.shape[-2] == 2
    spec: upsampling_module.UpsamplingNearest2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: module, api: torch.nn.UpsamplingNearest2d, kwargs: {scale_factor: 1.3458939368767662}}, {name: y, kind: call, api: torch.nn.UpsamplingNearest2d, args: [ref: module, ref: x]}]}
    error: 0.75
  - id: adaptiveavgpool-ec44c95
    api: torch.nn.functional.adaptive_avg_pool2d
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: adaptive_avg_pool.adaptive_avg_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.adaptive_avg_pool2d, args: [ref: x, 1]}]}
  - id: adaptivemaxpool-4a58e41
    api: torch.nn.functional.adaptive_max_pool2d
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: adaptive_max_pool.adaptive_max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [ref: x, 1]}]}
  - id: adaptivemaxpool-ef9d8fe
    api: torch.nn.functional.adaptive_max_pool2d
    kind: value
    when:
      - inputs.nan and output_size.min <= 1
      - inputs.nan and output_size == 2
      - inputs.nan and output_size.max - input.shape[-1] != 0
      - inputs.nan and output_size.max - input.shape[-1] <= 0
      - inputs.nan and output_size.max - input.shape[-1] > 0
      - inputs.nan and inputs.numel >= 2
    spec: adaptive_max_pool.adaptive_max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 nan}], steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [ref: x, 1]}]}
    error: 1.0
  - id: avgpool-b3cb45c
    api: torch.nn.functional.avg_pool2d
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: avg_pool.avg_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 1]}]}
  - id: batchnorm-1766f5a
    api: torch.nn.functional.batch_norm
    kind: grad
    message: no gradient
    when: inputs.length == 4
    spec: batch_norm
    witness: {inputs: [{name: bias, dtype: float32, shape: [1], values: '0.0', requires_grad: true}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: batchnorm-36232ee
    api: torch.nn.functional.batch_norm
    kind: value
    when:
      - inputs.length == 4
      - inputs.length == 2
    spec: batch_norm
    witness: {inputs: [{name: weight, dtype: float32, shape: [1], values: '1.3'}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 1], values: '0.5'}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {weight: {ref: weight}}}]}
    error: 0.23
  - id: batchnorm-9688547
    api: torch.nn.functional.batch_norm
    kind: grad
    when: training and inputs.ties and eps < 0.12
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 3], values: -0.8 -0.8 -0.8, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}], backward: {steps: [y], random_upstream: true, skip: 0}}
    error: 0.003
  - id: batchnorm-cb33711
    api: torch.nn.functional.batch_norm
    kind: state
    when: running_mean.layout == 'sliced' and training
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}, {name: variance, dtype: float32, shape: [2], values: 1.0 1.0}, {name: x, dtype: float32, shape: [2, 2, 1], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}]}
    error: 0.091
  - id: batchnorm-cce6c3e
    api: torch.nn.functional.batch_norm
    kind: state
    when: inputs.empty
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [0, 1, 2], values: ''}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}]}
    error: 1.0
  - id: binarycrossentro-628e9f5
    api: torch.nn.functional.binary_cross_entropy
    kind: value
    when: inputs.empty
    spec: binary_cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [ref: x, ref: target]}]}
    error: 1.0
  - id: binarycrossentro-b8caae0
    api: torch.nn.functional.binary_cross_entropy
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: binary_cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}, {name: weight, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}}}]}
  - id: binarycrossentro-048d9ec
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: target, dtype: float32, shape: [2], values: 1.0 1.0}, {name: weight, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}}}]}
  - id: binarycrossentro-3864155
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: grad
    when: pos_weight.numel <= 18 and target.requires_grad and reduction in ('mean', 'sum')
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}, {name: target, dtype: float32, shape: [2], values: 1.0 1.0, requires_grad: true}, {name: pos_weight, dtype: float32, shape: [2], values: 1.0 3.0}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target], kwargs: {pos_weight: {ref: pos_weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 0.5
  - id: binarycrossentro-5990229
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: grad
    when: pos_weight.numel <= 33 and inputs.largest > 90 and target.requires_grad
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1000.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: pos_weight, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target], kwargs: {pos_weight: {ref: pos_weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: binarycrossentro-c577f91
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: crash
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when: always
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}, {name: pos_weight, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target], kwargs: {pos_weight: {ref: pos_weight}}}]}
  - id: celu-f8a2a68
    api: torch.nn.functional.celu
    kind: grad
    when: inplace and inplace and inputs.lowest < 0
    spec: exponential_unit.celu
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.celu, args: [ref: x], kwargs: {inplace: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 0.31
  - id: convtranspose-3d81b32
    api: torch.nn.functional.conv_transpose2d
    kind: crash
    message: 'SIGABRT: Check failed: idx < Base::sizeN (N vs. N)'
    when: not weight.requires_grad
    spec: conv_transpose.conv_transpose2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: weight, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.conv_transpose2d, args: [ref: x, ref: weight]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: cosinesimilarity-8bc0e4c
    api: torch.nn.functional.cosine_similarity
    kind: error
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. Tensor sizes: N'
    when: [x1.numel - x2.numel < 0, not x1.shape is x2.shape and inputs.empty]
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: x2, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2]}]}
  - id: cosinesimilarity-94a73c5
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when: inputs.largest > 9e+120 and x2.requires_grad and inputs.dtype == 'float64'
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float64, shape: [2], values: 1.0 -2e+161, requires_grad: true}, {name: x2, dtype: float64, shape: [2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: cosinesimilarity-bd8411f
    api: torch.nn.functional.cosine_similarity
    kind: error
    message: 'RuntimeError: Error: expected common dtype to be floating point, yet common dtype is oneflow.T'
    when: inputs.dtype == 'float16' and x2.dtype == 'float16'
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float16, shape: [1], values: '1.0'}, {name: x2, dtype: float16, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], dtype: float16}
  - id: cosinesimilarity-f624ddd
    api: torch.nn.functional.cosine_similarity
    kind: value
    when: inputs.largest > 1e+19 and x1.shape[dim] <= 1
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1], values: '1.0'}, {name: x2, dtype: float32, shape: [1], values: -1e+20}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}]}
    error: 1.0
  - id: crossentropy-d6faaa4
    api: torch.nn.functional.cross_entropy
    kind: value
    when: input.shape[1] <= 1 and inputs.dtype == 'float32'
    spec: cross_entropy_of_probabilities
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 1, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: target, dtype: float32, shape: [3, 1, 3], values: 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {reduction: sum}}]}
    error: 1.0
  - id: crossentropy-f2fb8c7
    api: torch.nn.functional.cross_entropy
    kind: grad
    when: inputs.lowest < -2 and target.shape[1] >= 9 and input.shape[1] <= 3 and inputs.dtype == 'float32'
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 9], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 -100.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0, requires_grad: true}, {name: target, dtype: int64, shape: [1, 9], values: 1 1 1 1 0 1 0 0 1}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}, reduction: sum}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: crossentropy-f8f265d
    api: torch.nn.functional.cross_entropy
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: cross_entropy_of_probabilities
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target]}]}
  - id: dropout-ab25812
    api: torch.nn.functional.dropout2d
    kind: error
    message: 'RuntimeError: dropout probability has to be between N and N, but got N'
    when: always
    spec: dropout.dropout2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.dropout2d, args: [ref: x]}], check: {name: random_mask, args: [ref: x], kwargs: {drop: 0.5, shared_axes: 2}}}
  - id: embedding-513069d
    api: torch.nn.functional.embedding
    kind: state
    when: weight.strided and max_norm.number and input.numel - weight.numel < 0 and not weight.requires_grad
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [2, 1], values: 2.0 2.0, layout: offset}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0}}]}
    error: 1.0
  - id: embedding-e8b1943
    api: torch.nn.functional.embedding
    kind: value
    when: max_norm >= 1.0 and weight.layout in ('offset', 'sliced') and not weight.requires_grad and not sparse.given
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: offset}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0}}]}
    error: 1.0
  - id: fold-ec2311c
    api: torch.nn.functional.fold
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: fold
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 4, 15], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.fold, args: [ref: x, 4, 2], kwargs: {padding: {tuple: [0, 1]}}}]}
  - id: gelu-60ae1b6
    api: torch.nn.functional.gelu
    kind: value
    message: single precision
    when: inputs.lowest < -1 and approximate == 'tanh' and inputs.dtype == 'float64'
    spec: gelu
    witness: {inputs: [{name: x, dtype: float64, shape: [2], values: 1.0 -2.0}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x], kwargs: {approximate: tanh}}], dtype: float64}
    error: 1.9e-08
  - id: gridsample-3b25da9
    api: torch.nn.functional.grid_sample
    kind: value
    when:
      - mode == 'nearest' and grid.whole and padding_mode == 'zeros' and input.numel <= 3
      - inputs.ties and mode == 'nearest'
      - inputs.whole and mode == 'nearest'
      - inputs.halves and mode == 'nearest'
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {mode: nearest}}]}
    error: 1.0
  - id: gridsample-a2b4df5
    api: torch.nn.functional.grid_sample
    kind: grad
    when: mode == 'nearest' and grid.zero and inputs.dtype == 'float64' and input.shape[-1] <= 2
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 0.0 0.0, requires_grad: true}, {name: grid, dtype: float64, shape: [1, 1, 1, 2], values: 0.0 0.5, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {mode: nearest}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: hardsigmoid-8ae82ed
    api: torch.nn.functional.hardsigmoid
    kind: grad
    when: inplace and inplace and inputs.largest > 1
    spec: activation.hardsigmoid
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '5.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardsigmoid, args: [ref: x], kwargs: {inplace: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: hardswish-fb58360
    api: torch.nn.functional.hardswish
    kind: value
    when: inputs.lowest <= -inf
    spec: activation.hardswish
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: -inf nan}], steps: [{name: y, api: torch.nn.functional.hardswish, args: [ref: x]}]}
    error: 1.0
  - id: hardtanh-0a03878
    api: torch.nn.functional.hardtanh
    kind: grad
    when: min_val > -0.75 and inputs.lowest < -0.1 and inputs.dtype == 'float64' and min_val < 0
    spec: hardtanh
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardtanh, args: [ref: x], kwargs: {min_val: -0.6}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: hardtanh-39b8f1d
    api: torch.nn.functional.hardtanh
    kind: grad
    when:
      - max_val == 2.4970584530216478 and inputs.dtype == 'float64' and inputs.highest > 1
      - inputs.dtype == 'float64' and max_val == 2.4 and inputs.highest > 2
    spec: hardtanh
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '5.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardtanh, args: [ref: x], kwargs: {min_val: -1.25, max_val: 2.4970584530216478}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: interpolate-0d44786
    api: torch.nn.functional.interpolate
    kind: grad
    when: scale_factor.min < 1.5 and scale_factor.min >= 1
    spec: interpolate_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: {tuple: [2.0, 2.0, 1.463473076190626]}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: interpolate-1aba8c9
    api: torch.nn.functional.interpolate
    kind: value
    when:
      - scale_factor.min < 1.5 and scale_factor.max > 1.1
      - scale_factor.max > 2 and scale_factor.max < 2.3 and input.shape[-2] >= 2 and input.shape[-2] <= 7
      - scale_factor == 2.2 and input.shape[-1] >= 2 and inputs.longest <= 4
      - scale_factor == 2.25 and input.shape[-1] >= 2 and input.shape[-1] <= 3
    spec: interpolate_linear
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: {tuple: [2.0, 1.2, 2.0]}, mode: trilinear}}]}
    error: 0.12
  - id: interpolate-a540a0c
    api: torch.nn.functional.interpolate
    kind: value
    when: scale_factor == 1.2 and mode == 'trilinear' and align_corners in (False, None)
    spec: interpolate_linear
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: 1.2, mode: trilinear}}]}
    error: 0.12
  - id: interpolate-d2e746b
    api: torch.nn.functional.interpolate
    kind: error
    message: 'IndexError: tuple index out of range'
    when: always
    spec: interpolate_area
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: {tuple: [2.0]}, mode: area}}]}
  - id: kldiv-322f3ae
    api: torch.nn.functional.kl_div
    kind: value
    message: single precision
    when: always
    spec: kl_div
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '0.6'}], steps: [{name: y, api: torch.nn.functional.kl_div, args: [ref: x, ref: target]}], dtype: float64}
    error: 3.3e-08
  - id: kldiv-895fd65
    api: torch.nn.functional.kl_div
    kind: value
    when: inputs.empty and reduction == 'mean'
    spec: kl_div
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.kl_div, args: [ref: x, ref: target]}]}
    error: 1.0
  - id: kldiv-dc41b0c
    api: torch.nn.functional.kl_div
    kind: error
    message: 'RuntimeError: Error: Reduction should be none, sum or mean.'
    when: always
    spec: kl_div
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.kl_div, args: [ref: x, ref: target], kwargs: {reduction: batchmean}}]}
  - id: l1-4f0d014
    api: torch.nn.functional.l1_loss
    kind: value
    when: inputs.empty and reduction == 'mean'
    spec: l1_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.l1_loss, args: [ref: x, ref: target]}]}
    error: 1.0
  - id: layernorm-420946a
    api: torch.nn.functional.layer_norm
    kind: grad
    when: inputs.lowest < -1000000.0 and bias.dtype == 'float32' and input.requires_grad and weight.spread > 600
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 5e+06 -3e+06, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: 1000.0 2.0, requires_grad: true}, {name: bias, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [2]], kwargs: {weight: {ref: weight}, bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: layernorm-cdfa652
    api: torch.nn.functional.layer_norm
    kind: value
    when: inputs.length == 2
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: bias, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]], kwargs: {bias: {ref: bias}}}]}
    error: 1.0
  - id: linear-16ca3b8
    api: torch.nn.functional.linear
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: inputs.empty and inputs.ndim >= 3
    spec: linear
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: x1, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.nn.functional.linear, args: [ref: x, ref: x1]}]}
  - id: linear-492ac49
    api: torch.nn.functional.linear
    kind: value
    when: inputs.largest > 20000000.0 and inputs.dtype in ('int32', 'int64')
    spec: linear
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: x1, dtype: int64, shape: [1, 1], values: '9223372036854775807'}], steps: [{name: y, api: torch.nn.functional.linear, args: [ref: x, ref: x1]}], dtype: int64}
    error: 2.0
  - id: logsoftmax-728064a
    api: torch.nn.functional.log_softmax
    kind: value
    when: inputs.ndim >= 3 and inputs.dtype == 'float32' and input.shape[0] <= 2
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
    error: 1.0
  - id: logsoftmax-88c0cd8
    api: torch.nn.functional.log_softmax
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
  - id: logsoftmax-9227e8f
    api: torch.nn.functional.log_softmax
    kind: crash
    message: fatal
    when:
      - input.shape[dim] <= 0 and input.shape[1] >= 1
      - input.requires_grad and input.shape[0] <= 0
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float64, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x], kwargs: {dim: 0}}], dtype: float64}
  - id: logsoftmax-aba3bd0
    api: torch.nn.functional.log_softmax
    kind: value
    when: input.shape[dim] <= 17
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [12, 2, 1, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x], kwargs: {dim: 2}}]}
    error: 1.0
  - id: logsoftmax-bc972d5
    api: torch.nn.functional.log_softmax
    kind: grad
    when: inputs.ndim == 2 and input.shape[1] <= 1 and dim == None and inputs.dtype == 'float32'
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [4, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 15561}
    error: 1.0
  - id: logsoftmax-bf4ab1c
    api: torch.nn.functional.log_softmax
    kind: crash
    message: fatal
    when: inputs.empty
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logsigmoid-83dc156
    api: torch.nn.functional.logsigmoid
    kind: value
    when:
      - inputs.lowest < -600
      - inputs.largest > 12
    spec: plain_activation.logsigmoid
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1000.0'}], steps: [{name: y, api: torch.nn.functional.logsigmoid, args: [ref: x]}]}
    error: 1.0
  - id: maxpool-2ceef81
    api: torch.nn.functional.max_pool2d
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: max_pool.max_pool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.max_pool2d, args: [ref: x, 1]}]}
  - id: maxunpool-ef1c6a6
    api: torch.nn.functional.max_unpool2d
    kind: value
    when:
      - inputs.ndim == 3
      - inputs.ndim == 2 and inputs.numel >= 2
      - inputs.ndim == 4
    spec: max_unpool.max_unpool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}, {name: indices, dtype: int64, shape: [2, 1, 1], values: 1 3}], steps: [{name: y, api: torch.nn.functional.max_unpool2d, args: [ref: x, ref: indices, 2], kwargs: {output_size: [2, 2]}}]}
    error: 1.0
  - id: maxunpool-fae301b
    api: torch.nn.functional.max_unpool2d
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: max_unpool.max_unpool2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: indices, dtype: int64, shape: [1, 1, 1], values: '0'}], steps: [{name: y, api: torch.nn.functional.max_unpool2d, args: [ref: x, ref: indices, 1]}]}
  - id: mish-4359df4
    api: torch.nn.functional.mish
    kind: value
    when:
      - inputs.highest > 80
      - inputs.largest > 12
      - inputs.inf
    spec: activation.mish
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '100.0'}], steps: [{name: y, api: torch.nn.functional.mish, args: [ref: x]}]}
    error: 1.0
  - id: normalize-01026a5
    api: torch.nn.functional.normalize
    kind: crash
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when: always
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: 1, dim: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-431b1bf
    api: torch.nn.functional.normalize
    kind: error
    message: 'RuntimeError: Error: Axis should < N but axis is N now.'
    when: inputs.scalar and p == 2.0
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0}}]}
  - id: normalize-5404ae0
    api: torch.nn.functional.normalize
    kind: value
    when: eps > 0.1 and p == 2.0
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0, eps: 2.0}}]}
    error: 0.29
  - id: normalize-658c1dd
    api: torch.nn.functional.normalize
    kind: error
    message: 'RuntimeError: Error: Axis should >=N but axis is N now.'
    when: inputs.scalar and p == 2.0
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: -1}}]}
  - id: normalize-7feacd4
    api: torch.nn.functional.normalize
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: normalize
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: 1, dim: 0}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 4.0e-09
  - id: normalize-8744c3c
    api: torch.nn.functional.normalize
    kind: crash
    message: 'SIGABRT: Check failed: axis >= N (N vs. N)'
    when: always
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {p: {float: inf}, dim: -1}}]}
  - id: pairwisedistance-59775f8
    api: torch.nn.functional.pairwise_distance
    kind: value
    when: inputs.largest > 1e+19 and x1.shape[-1] <= 1 and p == 2.0 and inputs.dtype == 'float32'
    spec: pairwise_distance
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -1e+20}, {name: x2, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [ref: x1, ref: x2]}]}
    error: 1.0
  - id: relu6-0b69257
    api: torch.nn.functional.relu6
    kind: state
    when:
      - inplace and inputs.highest > 5
      - inplace and inputs.lowest < 0.03
    spec: activation.relu6
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.relu6, args: [ref: x], kwargs: {inplace: true}}]}
    error: 1.0
  - id: smoothl1-2795ef8
    api: torch.nn.functional.smooth_l1_loss
    kind: value
    when: inputs.empty
    spec: smooth_l1_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [ref: x, ref: target]}]}
    error: 1.0
  - id: smoothl1-af003f0
    api: torch.nn.functional.smooth_l1_loss
    kind: error
    message: 'TypeError: Error: input and target are expected to have the same dtype, but found T and T'
    when: always
    spec: smooth_l1_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [ref: x, ref: target]}]}
  - id: smoothl1-c4deb69
    api: torch.nn.functional.smooth_l1_loss
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and beta.fractional
    spec: smooth_l1_loss
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '2.0'}], steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [ref: x, ref: target], kwargs: {beta: 1.4}}], dtype: float64}
    error: 1.7e-08
  - id: softmax-87f3f49
    api: torch.nn.functional.softmax
    kind: crash
    message: fatal
    when: inputs.empty
    spec: functional_softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.softmax, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: softmax-bc1ae9d
    api: torch.nn.functional.softmax
    kind: value
    when:
      - inputs.nan and inputs.dtype == 'float32'
      - inputs.nan and inputs.numel >= 2
    spec: functional_softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.nn.functional.softmax, args: [ref: x]}]}
    error: 1.0
  - id: softmax-d3def7f
    api: torch.nn.functional.softmax
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: functional_softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.softmax, args: [ref: x]}]}
  - id: tripletmargin-5bf162b
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and margin.given
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float64, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float64, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float64, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative], kwargs: {margin: 2.1}}], dtype: float64}
    error: 4.5e-08
  - id: norm-24257b9
    api: torch.norm
    kind: value
    when: p == inf and inputs.nan and inputs.numel >= 2
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: {float: inf}}}]}
    error: 1.0
  - id: norm-7584060
    api: torch.norm
    kind: value
    when:
      - p <= 1 and input.shape[1] >= 2 and dim == None
      - dim.length == 2 and p.number and input.shape[1] >= 2
      - p == inf and input.shape[1] >= 2 and dim == None
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 1}}]}
    error: 0.33
  - id: norm-9c62d67
    api: torch.norm
    kind: error
    message: 'RuntimeError: linalg.normN: input must be N-D or N-D when dim is None and ord is not None'
    when: always
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 2}}]}
  - id: norm-9d352e1
    api: torch.norm
    kind: error
    message: 'RuntimeError: linalg.matrix_normN: input_dim must be a N-tuple of ints with different elements'
    when: always
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 2, dim: [0, 1, 2]}}]}
  - id: norm-aba5472
    api: torch.norm
    kind: dtype
    when: p == 2 and dtype == '<torch.float64>' and dim == None and inputs.dtype == 'float32'
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 2, dtype: {dtype: float64}}}]}
  - id: norm-ca577dc
    api: torch.norm
    kind: shape
    when: keepdim and p >= 2 and dim == None and not inputs.scalar
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 2, keepdim: true}}]}
  - id: norm-cf2c548
    api: torch.norm
    kind: crash
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when:
      - not p.fractional and inputs.scalar and p.min != 1
      - dim == 0 and not ord.fractional and inputs.scalar
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: {float: inf}, dim: 0}}]}
  - id: norm-f0f6de1
    api: torch.norm
    kind: error
    message: 'RuntimeError: linalg.matrix_normN: input tensor must be a matrix or batch of matrices'
    when: always
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 1}}]}
  - id: adadelta-449bc29
    api: torch.optim.Adadelta.step
    kind: value
    message: single precision
    when: always
    spec: adadelta
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0 -2.0 2.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adadelta, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.Adadelta.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adadelta.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.Adadelta.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.Adadelta.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
    error: 2.8e-09
  - id: adagrad-c06790a
    api: torch.optim.Adagrad.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: adagrad
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adagrad, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64, seed: 61497}
    error: 3.6e-09
  - id: adamw-d807e5e
    api: torch.optim.AdamW.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: adam.AdamW
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.AdamW, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
    error: 1.2e-08
  - id: rmsprop-c4141d5
    api: torch.optim.RMSprop.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: rmsprop
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.RMSprop, args: [ref: t], kwargs: {eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.RMSprop.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.RMSprop.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
    error: 6.8e-08
  - id: sgd-284597e
    api: torch.optim.SGD.step
    kind: value
    when: maximize
    spec: sgd
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {maximize: true}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}]}
    error: 0.0016
  - id: sgd-3bfa17d
    api: torch.optim.SGD.step
    kind: value
    when: dampening > 0
    spec: sgd_with_momentum
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {momentum: 0.5, dampening: 0.5}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}]}
    error: 0.00065
  - id: sgd-88ca365
    api: torch.optim.SGD.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: exponential_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 -2.0 1.5 1.0 2.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1005}}, {name: schedule, api: torch.optim.lr_scheduler.ExponentialLR, args: [ref: optimizer], kwargs: {gamma: 1.0}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
    error: 8.4e-09
  - id: exponentiallr-e929c9e
    api: torch.optim.lr_scheduler.ExponentialLR.step
    kind: value
    message: single precision
    when: [api == 'torch.optim.lr_scheduler.ExponentialLR.get_last_lr', inputs.dtype == 'float64' and lr > 0.001]
    spec: exponential_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -2.0 2.0 -0.5 0.4952831037488328 1.0}, {name: target, dtype: float64, shape: [8, 1], values: -1.0 0.1 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.00789212092490182}}, {name: schedule, api: torch.optim.lr_scheduler.ExponentialLR, args: [ref: optimizer], kwargs: {gamma: 1.0}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
    error: 1.4e-09
  - id: linearlr-ce56537
    api: torch.optim.lr_scheduler.LinearLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lr > 0.001
    spec: linear_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1005}}, {name: schedule, api: torch.optim.lr_scheduler.LinearLR, args: [ref: optimizer]}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.LinearLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.LinearLR.get_last_lr, args: [ref: schedule]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced1, kind: method, api: torch.optim.lr_scheduler.LinearLR.step, args: [ref: schedule]}, {name: rate1, kind: method, api: torch.optim.lr_scheduler.LinearLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
    error: 7.7e-09
  - id: polynomiallr-93cfc2f
    api: torch.optim.lr_scheduler.PolynomialLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lr > 0.0021
    spec: polynomial_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1}}, {name: schedule, api: torch.optim.lr_scheduler.PolynomialLR, args: [ref: optimizer]}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.PolynomialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.PolynomialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
    error: 3.4e-09
  - id: pow-0de1c16
    api: torch.pow
    kind: dtype
    when:
      - other.dtype in ('int32', 'int64', 'int8', 'uint8')
      - inputs.dtype in ('int64', 'int32', 'int8', 'uint8')
    spec: pow
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9'}, {name: powers, dtype: int64, shape: [1], values: '-2'}], steps: [{name: y, api: torch.pow, args: [ref: x, ref: powers]}], dtype: int64}
  - id: pow-4579fa9
    api: torch.pow
    kind: value
    when: inputs.dtype == 'int64' and inputs.lowest < 0 and input == 0
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: int64, shape: [1], values: '-2'}], steps: [{name: y, api: torch.pow, args: [0, ref: powers]}], dtype: int64}
    error: 1.0
  - id: pow-523ca73
    api: torch.pow
    kind: value
    when: inputs.lowest <= -inf and exponent == -0.5
    spec: pow
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.pow, args: [ref: x, -0.5]}]}
    error: 1.0
  - id: pow-ab05aaf
    api: torch.pow
    kind: grad
    when: input == 0
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.pow, args: [0, ref: powers]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: pow-ce7bf05
    api: torch.pow
    kind: value
    when: inputs.highest > 10 and input == 7
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: int64, shape: [1], values: '19'}], steps: [{name: y, api: torch.pow, args: [7, ref: powers]}], dtype: int64}
  - id: prod-158b101
    api: torch.prod
    kind: dtype
    when: inputs.dtype in ('int32', 'int8', 'uint8')
    spec: prod
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}], steps: [{name: y, api: torch.prod, args: [ref: x]}], dtype: int32}
  - id: prod-552e688
    api: torch.prod
    kind: value
    when: inputs.empty
    spec: prod
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.prod, args: [ref: x]}]}
    error: 1.0
  - id: prod-8424208
    api: torch.prod
    kind: grad
    when: inputs.zero
    spec: prod
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.prod, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: prod-861cd42
    api: torch.prod
    kind: dtype
    when: inputs.scalar and dtype == '<torch.float64>' and dim.number
    spec: prod
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.prod, args: [ref: x], kwargs: {dim: 0, dtype: {dtype: float64}}}]}
  - id: quantile-db2dcba
    api: torch.quantile
    kind: dtype
    when: api == 'torch.quantile'
    spec: quantiles.quantile
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.quantile, args: [ref: x, 0.5], kwargs: {dim: 1}}]}
  - id: repeatinterleave-12aac51
    api: torch.repeat_interleave
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, 0]}]}
  - id: repeatinterleave-263e76e
    api: torch.repeat_interleave
    kind: shape
    when: repeats == 0
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, 0]}]}
  - id: repeatinterleave-417083a
    api: torch.repeat_interleave
    kind: error
    message: 'RuntimeError: Error: repeats has to be T tensor'
    when: always
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: repeats, dtype: int32, shape: [1], values: '0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, ref: repeats], kwargs: {dim: 0}}]}
  - id: repeatinterleave-981b55c
    api: torch.repeat_interleave
    kind: error
    message: 'RuntimeError: Error: repeats must have the same size as input along dim'
    when: repeats.numel <= 1 and input.shape[dim] >= 2
    spec: repeat_interleave
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: repeats, dtype: int64, shape: [1], values: '0'}], steps: [{name: y, api: torch.repeat_interleave, args: [ref: x, ref: repeats], kwargs: {dim: 0}}]}
  - id: roll-60179fe
    api: torch.roll
    kind: crash
    message: fatal
    when: inputs.empty
    spec: roll
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.roll, args: [ref: x, 0]}]}
  - id: roll-e182ef9
    api: torch.roll
    kind: value
    when: [dims.min <= -2, dims.max <= 1]
    spec: roll
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.roll, args: [ref: x, [1]], kwargs: {dims: [-2]}}]}
    error: 0.5
  - id: roll-fb9806e
    api: torch.roll
    kind: value
    when: dims.min <= -1 and input.shape[-2] >= 2 and shifts.max != 0
    spec: roll
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.roll, args: [ref: x, [1]], kwargs: {dims: [-1]}}]}
    error: 0.5
  - id: scatter-a76e307
    api: torch.scatter
    kind: value
    when:
      - src.dtype in ('int64', 'int8', 'uint8') and reduce == 'multiply'
      - inputs.dtype in ('int64', 'int8', 'uint8') and reduce == 'multiply'
    spec: scatter_with_reduce
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.scatter, args: [ref: x, 0, ref: index, ref: src], kwargs: {reduce: multiply}}], dtype: int64}
    error: 0.5
  - id: searchsorted-a82ee95
    api: torch.searchsorted
    kind: error
    message: 'RuntimeError: for searchsorted op, input values tensor should have positive dimension'
    when: inputs.scalar
    spec: searchsorted
    witness: {inputs: [{name: sequence, dtype: float32, shape: [1], values: '-0.2'}, {name: values, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.searchsorted, args: [ref: sequence, ref: values]}]}
  - id: sign-79c9b26
    api: torch.sign
    kind: dtype
    when: inputs.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: unary.sign
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.sign, args: [ref: x]}], dtype: int64}
  - id: softmax-071df5b
    api: torch.softmax
    kind: crash
    message: fatal
    when:
      - input.requires_grad and input.shape[0] <= 0
      - input.shape[-1] <= 0
    spec: softmax.softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.softmax, args: [ref: x, 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: sort-65a68d4
    api: torch.sort
    kind: value
    when: inputs.nan and input.shape[-1] >= 2
    spec: sort
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.sort, args: [ref: x]}], check: {name: selects, args: [ref: x, -1]}}
    error: 1.0
  - id: sort-c87f360
    api: torch.sort
    kind: crash
    message: fatal
    when:
      - input.shape[dim] <= 0
      - inputs.empty
    spec: sort
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.sort, args: [ref: x]}], check: {name: selects, args: [ref: x, -1]}}
  - id: sort-d57b116
    api: torch.sort
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: sort
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.sort, args: [ref: x]}], check: {name: selects, args: [ref: x, -1]}}
  - id: square-6ff21dc
    api: torch.square
    kind: dtype
    when: inputs.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: unary.square
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.square, args: [ref: x]}], dtype: int64}
  - id: squeeze-33b54ff
    api: torch.squeeze
    kind: crash
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when: always
    spec: squeeze
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.squeeze, args: [ref: x], kwargs: {dim: 0}}]}
  - id: stack-4cf613e
    api: torch.stack
    kind: error
    message: 'RuntimeError: InferDataType Failed. Expected T, but got T'
    when: always
    spec: stack
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0'}, {name: x2, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.stack, args: [[ref: x, ref: x1, ref: x2]]}]}
  - id: std-3dafa6a
    api: torch.std
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.std, args: [ref: x], kwargs: {unbiased: false}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: std-ec59acb
    api: torch.std
    kind: value
    when: inputs.scalar
    spec: spread.std
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.std, args: [ref: x]}]}
    error: 1.0
  - id: sum-b9be0f2
    api: torch.sum
    kind: dtype
    when: inputs.dtype in ('bool', 'int32', 'int8', 'uint8') and inputs.scalar
    spec: total.sum
    witness: {inputs: [{name: x, dtype: int32, shape: [], values: '1'}], steps: [{name: y, api: torch.sum, args: [ref: x]}], dtype: int32}
  - id: tensorsplit-605eb9f
    api: torch.tensor_split
    kind: error
    message: 'RuntimeError: Slice start must be less or equal to stop'
    when: always
    spec: tensor_split
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '2.0'}], steps: [{name: y, api: torch.tensor_split, args: [ref: x, [0, 0, 2]]}]}
  - id: tensordot-712db88
    api: torch.tensordot
    kind: grad
    when: inputs.empty
    spec: tensordot
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2, 2], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: offset, requires_grad: true}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
    error: 1.0
  - id: tensordot-90469b7
    api: torch.tensordot
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: tensordot
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10000000000'}, {name: y1, dtype: int64, shape: [1, 1], values: '-9'}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}], dtype: int64}
    error: 1.1e-08
  - id: tensordot-a7a9033
    api: torch.tensordot
    kind: crash
    message: fatal
    when:
      - inputs.numel <= 0
      - inputs.empty
    spec: tensordot
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}]}
  - id: tile-e1ec6a2
    api: torch.tile
    kind: error
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. Tensor sizes: N'
    when: always
    spec: tile
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.tile, args: [ref: x, [1, 1, 0]]}]}
  - id: topk-a618637
    api: torch.topk
    kind: crash
    message: fatal
    when: k == 0 and k.max - input.shape[dim] < 0
    spec: topk
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.topk, args: [ref: x, 0]}], check: {name: selects, args: [ref: x, -1], kwargs: {ordered: true}}}
  - id: topk-d489040
    api: torch.topk
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: topk
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.topk, args: [ref: x, 1]}], check: {name: selects, args: [ref: x, -1], kwargs: {ordered: true}}}
  - id: transpose-0bfeff9
    api: torch.transpose
    kind: crash
    message: fatal
    when: inputs.scalar
    spec: transpose
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.transpose, args: [ref: x, 0, 0]}]}
  - id: unbind-0d74d55
    api: torch.unbind
    kind: error
    message: 'RuntimeError: Error: chunk expects `chunks` to be greater than N, got: N'
    when: always
    spec: unbind
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.unbind, args: [ref: x]}]}
  - id: unique-040d230
    api: torch.unique
    kind: error
    message: 'RuntimeError: (N vs N)'
    when: always
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.unique, args: [ref: x]}]}
  - id: unique-88c7a71
    api: torch.unique
    kind: value
    when: inputs.nan and inputs.numel >= 12 and inputs.lowest < 0
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [12], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 -1.0 3.0 nan 0.7}], steps: [{name: y, api: torch.unique, args: [ref: x]}]}
    error: 1.0
  - id: unique-f2c084c
    api: torch.unique
    kind: value
    when: inputs.nan and inputs.numel >= 2
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.unique, args: [ref: x]}]}
    error: 1.0
  - id: var-1efba1c
    api: torch.var
    kind: value
    when: dim.length == 2 and dim.min <= -1 and keepdim.given and not backward
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 2.0 5.0}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {dim: [-1, 1], keepdim: false}}]}
    error: 1.0
  - id: var-5f4dda5
    api: torch.var
    kind: error
    message: 'RuntimeError: Check failed: !reduce_axes.emptyN'
    when: always
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.var, args: [ref: x]}]}
  - id: var-8a6ecab
    api: torch.var
    kind: value
    when: dim.length == 3 and dim.min <= -1 and not input.requires_grad
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.1216476 -0.7723867}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {dim: [3, 1, -2]}}]}
    error: 1.0
  - id: var-af2c515
    api: torch.var
    kind: error
    message: 'IndexError: Error: Dimension out of range (expected to be in range of N, but got N)'
    when: always
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {dim: 0}}]}
  - id: var-e813e63
    api: torch.var
    kind: value
    when: dim.length == 4 and dim.min <= -1 and input.shape[1] >= 2 and not backward
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1, 1, 1], values: 0.035065513 2.1518023}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {dim: [0, 2, 3, -1]}}]}
    error: 1.0
  - id: vstack-35bbb7d
    api: torch.vstack
    kind: crash
    message: fatal
    when: inputs.numel <= 0 and inputs.length >= 2
    spec: pile.vstack
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.vstack, args: [[ref: x, ref: x1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: where-3834f30
    api: torch.where
    kind: crash
    message: 'SIGABRT: Check failed: x.shapeN.At(i) == N || x.shapeN.At(i) == y.shapeN.At(i)'
    when: [inputs.empty and inputs.numel >= 1, inputs.empty and inputs.longest >= 1]
    spec: where
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: other, dtype: float32, shape: [1], values: '1.0'}, {name: condition, dtype: bool, shape: [0], values: ''}], steps: [{name: y, api: torch.where, args: [ref: condition, ref: x, ref: other]}]}
  - id: where-48753fa
    api: torch.where
    kind: error
    message: 'RuntimeError: InferDataType Failed. Expected T, but got T'
    when: other.dtype in ('bool', 'float64', 'int32', 'int64', 'uint8')
    spec: where
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: bool, shape: [1], values: 'True'}, {name: condition, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.where, args: [ref: condition, ref: x, ref: other]}]}
  - id: where-b2e335b
    api: torch.where
    kind: error
    message: 'RuntimeError: expected scalar type 6but found N'
    when: always
    spec: where
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: condition, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.where, args: [ref: condition, ref: x, 0]}]}
  - id: where-e45d5d2
    api: torch.where
    kind: dtype
    when: other.number and input.dtype in ('bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64', 'int8', 'uint8')
    spec: where
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: condition, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.where, args: [ref: condition, ref: x, 1.0]}]}
  - id: truediv-2d5ef92
    api: torch.Tensor.__truediv__
    kind: crash
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when: always
    spec: operator_div
    witness: {inputs: [{name: a, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: b, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__truediv__, args: [ref: a, ref: b]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: add-753938f
    api: torch.add
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype == 'int8'
      - inputs.largest > 12 and inputs.dtype == 'int32'
    spec: add.add
    witness: {inputs: [{name: x, dtype: int8, shape: [1], values: '2'}, {name: other, dtype: int8, shape: [1], values: '126'}], steps: [{name: y, api: torch.add, args: [ref: x, ref: other]}], dtype: int8}
    error: 2.0
  - id: addcdiv-561fc62
    api: torch.addcdiv
    kind: crash
    message: 'SIGABRT: Check failed: (a_dim == broadcast_dim) || broadcast_a'
    when: always
    spec: fused.addcdiv
    witness: {inputs: [{name: x, dtype: float64, shape: [0, 0], values: '', requires_grad: true}, {name: y1, dtype: float64, shape: [0, 0], values: '', requires_grad: true}, {name: x1, dtype: float64, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.addcdiv, args: [ref: x, ref: y1, ref: x1]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcdiv-7c13731
    api: torch.addcdiv
    kind: crash
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when: always
    spec: fused.addcdiv
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.addcdiv, args: [ref: x, ref: y1, ref: x1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcdiv-a0b560a
    api: torch.addcdiv
    kind: crash
    message: 'SIGABRT: Check failed: broadcast_dim > N (N vs. N)'
    when: always
    spec: fused.addcdiv
    witness: {inputs: [{name: x, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float64, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.addcdiv, args: [ref: x, ref: y1, ref: x1]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: addcdiv-c2e1f4e
    api: torch.addcdiv
    kind: dtype
    when: inputs.mixed and inputs.dtype == 'bfloat16'
    spec: fused.addcdiv
    witness: {inputs: [{name: x, dtype: bfloat16, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.addcdiv, args: [ref: x, ref: y1, ref: x1]}], dtype: bfloat16}
  - id: addcmul-e3dc714
    api: torch.addcmul
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype == 'int32'
      - inputs.largest > 12 and inputs.dtype in ('int8', 'uint8')
    spec: fused.addcmul
    witness: {inputs: [{name: x, dtype: uint8, shape: [1], values: '1'}, {name: y1, dtype: uint8, shape: [1], values: '1'}, {name: x1, dtype: uint8, shape: [1], values: '255'}], steps: [{name: y, api: torch.addcmul, args: [ref: x, ref: y1, ref: x1]}], dtype: uint8}
    error: 1.0
  - id: addmm-33f2bf0
    api: torch.addmm
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
      - inputs.largest > 12 and inputs.dtype == 'int8' and inputs.numel >= 3
    spec: addmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: mat1, dtype: int64, shape: [1, 1], values: '-9'}, {name: mat2, dtype: int64, shape: [1, 1], values: '2042483'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], dtype: int64}
    error: 5.4e-08
  - id: baddbmm-1d670e4
    api: torch.baddbmm
    kind: crash
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when: always
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 0], values: ''}], steps: [{name: y, api: torch.baddbmm, args: [ref: x, ref: batch1, ref: batch2]}]}
  - id: bmm-84ff5d8
    api: torch.bmm
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: bmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1, 1], values: '10'}, {name: y1, dtype: int64, shape: [1, 1, 1], values: '-5423415'}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}], dtype: int64}
    error: 3.7e-08
  - id: bmm-b97e75d
    api: torch.bmm
    kind: crash
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when: always
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}]}
  - id: columnstack-2eb06f2
    api: torch.column_stack
    kind: crash
    message: 'SIGABRT: Check failed: rows > N (N vs. N)'
    when: always
    spec: pile.column_stack
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}], steps: [{name: y, api: torch.column_stack, args: [[ref: x, ref: x1]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: div-53c3d98
    api: torch.div
    kind: dtype
    when: inputs.dtype == 'bool'
    spec: div.div
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.div, args: [ref: x, ref: other]}], dtype: bool}
  - id: div-d0335dd
    api: torch.div
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: div.div
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 2, 2, 1, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.div, args: [ref: x, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hannwindow-3aeee98
    api: torch.hann_window
    kind: error
    message: 'RuntimeError: Error: hann_window expects floating point dtypes, got: oneflow.T'
    when: always
    spec: window.hann_window
    witness: {inputs: [], steps: [{name: y, api: torch.hann_window, args: [1], kwargs: {dtype: {dtype: float16}}}], dtype: float16}
  - id: norm-a41b407
    api: torch.linalg.norm
    kind: value
    when: inputs.smallest < 0.01
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -9e-30}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x]}]}
    error: 1.0
  - id: logsumexp-521ac32
    api: torch.logsumexp
    kind: value
    when: inputs.largest > 12 and inputs.dtype == 'int64' and inputs.numel >= 3
    spec: logsumexp
    witness: {inputs: [{name: x, dtype: int64, shape: [3], values: -4 2 9223372036854775806}], steps: [{name: y, api: torch.logsumexp, args: [ref: x], kwargs: {dim: 0}}], dtype: int64}
    error: 1.0
  - id: matmul-3c3d560
    api: torch.matmul
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: y1, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: matmul-b478362
    api: torch.matmul
    kind: crash
    message: 'SIGABRT: Check failed: (b_dim == broadcast_dim) || broadcast_b'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: matmul-e93f81b
    api: torch.matmul
    kind: crash
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: matmul-f894793
    api: torch.matmul
    kind: crash
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when: always
    spec: matmul
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 0], values: ''}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}]}
  - id: max-4c9c1f8
    api: torch.max
    kind: value
    when: inputs.inf and inputs.numel >= 2
    spec: extreme_along.max
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: -inf -inf}], steps: [{name: y, api: torch.max, args: [ref: x], kwargs: {dim: 0}}]}
    error: 1.0
  - id: mul-dc1919a
    api: torch.mul
    kind: crash
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when: always
    spec: scale.mul
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.mul, args: [ref: x, ref: other]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: mv-50a290d
    api: torch.mv
    kind: crash
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when: always
    spec: mv
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: vec, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.mv, args: [ref: x, ref: vec]}]}
  - id: nansum-cd82c0d
    api: torch.nansum
    kind: dtype
    when: inputs.scalar and inputs.dtype in ('bool', 'int32', 'int8', 'uint8')
    spec: total.nansum
    witness: {inputs: [{name: x, dtype: bool, shape: [], values: 'True'}], steps: [{name: y, api: torch.nansum, args: [ref: x]}], dtype: bool}
  - id: celu-f2786a6
    api: torch.nn.CELU
    kind: value
    when: inputs.smallest < 0.01
    spec: exponential_unit_module.CELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-12}], steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 2.0}}, {name: y, kind: call, api: torch.nn.CELU, args: [ref: module, ref: x]}]}
    error: 8.9e-05
  - id: groupnorm-c24319f
    api: torch.nn.GroupNorm
    kind: crash
    message: fatal
    when: inputs.empty
    spec: group_norm_module
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2, 1], values: ''}], steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [ref: module, ref: x]}]}
  - id: logsoftmax-fb4466f
    api: torch.nn.LogSoftmax
    kind: value
    when: inputs.nan and inputs.numel >= 2
    spec: softmax_module.LogSoftmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: module, api: torch.nn.LogSoftmax}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [ref: module, ref: x]}]}
    error: 1.0
  - id: selu-fa73c9c
    api: torch.nn.SELU
    kind: value
    when: inputs.smallest < 0.01
    spec: activation_module.SELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-20}], steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [ref: module, ref: x]}]}
    error: 1.0
  - id: layernorm-76d801e
    api: torch.nn.functional.layer_norm
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: always
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]], kwargs: {weight: {ref: weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: logsoftmax-6d29405
    api: torch.nn.functional.log_softmax
    kind: value
    when: inputs.smallest < 0.01
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-0.001'}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
    error: 1.0
  - id: tripletmarginlos-9959fff
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    when: inputs.largest > 12
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
    error: 1.0
  - id: norm-235349a
    api: torch.norm
    kind: crash
    message: 'SIGABRT: Check failed: axis >= N (N vs. N)'
    when: always
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: {float: inf}, dim: -1}}]}
  - id: adam-320cdec
    api: torch.optim.Adam.step
    kind: value
    message: single precision
    when: always
    spec: adam.Adam
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adam, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.Adam.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adam.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
    error: 1.2e-08
  - id: select-3c93733
    api: torch.select
    kind: error
    message: 'Exception: index_copy_N: Number of indices (,N, ") should be equal to source.size(dim) (,N, ")'
    when: always
    spec: select
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 1.0, layout: expanded, requires_grad: true}], steps: [{name: y, api: torch.select, args: [ref: x, 1, 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: bernoulli-6c11d67
    api: torch.Tensor.bernoulli_
    kind: crash
    message: fatal
    when: []
    spec: bernoulli_fill
    flaky: true
    earlier: [{inputs: [{name: x, dtype: float32, shape: [37, 37], values: -0.21017212 0.40948558 -0.9342734 0.6102931 -0.021991923 0.8110105 -0.13270287 -0.59299845 0.08967673 -1.4792258 -0.6357884 -0.19105966 -2.475019 -0.53220385 0.5241443 -0.6994982 0.85291374 -0.49030077 -0.88176394 -1.3482193 -0.03177935 1.2985697 -0.34659383 -0.5808403 0.0075849593 -0.72758365 0.81419665 0.45211288 0.27850065 1.8277621 -0.519052 -0.89146656 0.26897618 -0.96624047 -0.64707893 0.29147977 -0.81552976 -1.3739094 -2.3848102 -1.1209722 -0.81824076 -0.11824474 -0.3398118 0.4466997 0.2464602 1.0585349 -0.22611783 -1.336566 -2.177989 -2.353861 0.9866024 0.8527196 -1.0528455 -0.81257457 -0.32965425 -1.1564802 0.77359426 0.94438946 -1.1332502 0.3197281 0.22411034 -1.974464 -0.941782 -0.24811047 0.361128 0.89349604 -1.156858 -0.57456815 0.07091858 -0.22007392 -1.0778328 -0.116147794 -0.03243983 -0.49991497 -1.7372185 -0.068455376 -0.8528541 -0.5410062 1.1508429 -0.17210083 0.13449153 -0.56377256 -0.39954603 -0.6501408 0.9465684 1.9391757 -0.56846726 1.5173686 -0.6282674 -0.9417643 0.014404141 0.08897319 -0.23305319 0.2974446 1.2360914 0.14476305 -0.7290938 -0.7561873 1.1870755 0.24146266 0.29839927 0.7458506 2.1857104 0.8399736 0.7549082 0.7326829 -0.031874295 -0.6576696 0.019826982 -0.6515598 -0.48055196 0.6991464 2.2100966 -1.786437 -0.66303617 -1.1771379 -0.65348107 0.40547004 -0.6601069 -0.746412 0.274461 1.6158493 -1.7060117 0.29195476 0.12569036 -0.70181996 0.20049895 0.30091307 0.8931429 -1.2528479 -0.9481802 0.77180135 -0.88155663 -1.0193971 0.092002764 -0.7858209 0.9181226 -0.75707376 -0.054213457 1.0911778 -1.167084 -0.36561614 0.6322442 2.5866792 -0.90244865 -0.100644715 0.043425012 -0.6026552 -0.7511234 -2.1465878 -1.3147333 -1.0441504 1.6845152 -0.93413645 -0.3411108 -1.7455786 -0.5735567 -0.3543937 0.84592545 -0.0149782 1.0783049 -1.4044745 -0.59813493 0.76440305 -0.2567512 -0.47492912 0.34674445 -0.04579282 0.31714025 -0.32417923 -2.8057308 0.9024006 -0.5445762 0.9712939 0.4558846 -0.14329088 0.13665943 0.5268583 0.44095612 0.3136016 0.30740672 -0.56489766 -0.8228408 -0.9566799 -0.924856 -0.2933781 1.1406355 0.91624725 -0.069444284 -1.0854731 0.4244477 -1.0796084 -1.1030314 1.4148253 -0.455607 1.4371076 0.09900888 -0.7168422 -1.4504447 -0.23246536 0.75618255 0.10227301 0.6021108 -1.4685247 -1.6902763 -0.9539712 -2.089533 0.47262555 -0.40298817 0.00078474486 -0.13729717 -0.078532755 -0.7824497 0.31446978 0.983441 -1.3111101 0.17941026 -0.54549426 -1.2275633 -1.1055543 0.18942128 -1.2745862 0.37005636 -0.0895575 0.13870817 -0.1900572 -0.8278013 -0.21021694 -1.171495 1.8205448 0.13520946 1.0171357 -0.77641165 -0.9255348 0.3677875 -0.13364796 1.0903134 -0.55221677 -0.17276478 2.1905346 0.06773616 0.058540337 -0.55723536 -2.4835076 -1.2631917 -0.9267233 -0.3717813 -0.29267314 0.046621695 -0.751547 -0.59275436 1.4340452 0.3440236 -0.4755963 0.30293724 0.42281926 0.8591196 0.9187337 -0.96969485 -0.8918406 -0.74580723 -0.38907543 -0.7237933 0.27292204 0.55382943 1.1950475 -0.1350258 -0.0628645 -1.033088 0.8075288 0.4006545 -1.56209 -0.25222853 -0.74783444 -0.76008046 -2.5066512 0.24665144 0.69609475 0.8043973 -0.7229521 1.8516393 -0.51318014 1.9044151 0.7484899 0.32364452 -0.28821152 0.76761246 -0.39927915 1.0807729 -0.61941975 0.11069036 1.4164921 -0.4014247 -0.8979519 1.2561978 0.46409753 1.9639859 -1.8645834 0.440279 0.24537244 -0.89209956 -0.23427895 0.9694779 -1.5542094 0.4818402 1.1038747 0.04572089 -0.31955084 -0.18575361 -0.5587616 0.27416843 1.5274513 -3.0374978 -0.5423015 -0.015034408 -0.67614454 -1.0511332 -0.47870854 0.23229776 0.57011545 2.6077516 1.5823069 -0.46696454 0.9781921 -0.91996723 -0.17035161 0.43010417 0.7154525 0.45856857 -0.84892696 1.4372156 0.8874803 -0.17945175 -0.01444062 1.264621 -2.9158418 0.44034418 -1.3688345 0.8333687 0.5244903 0.29899415 0.9304911 0.6709626 0.9794835 1.3098097 -1.1596137 -0.88160545 -0.5656709 0.99176556 0.4784301 -0.52909267 -1.1244557 0.34023994 -0.8361654 1.4321713 0.8068723 2.2013252 -0.19393785 -0.43618378 0.35277697 -0.82248884 0.22259486 -0.020732224 0.14551137 -1.2164513 0.09296585 -1.1042197 1.411498 -0.6173692 1.9363078 1.2560794 -2.7780066 0.7533286 1.3619882 1.1684308 -0.8395904 1.9072697 0.40782553 -0.22565489 -0.58439785 0.08058825 1.6368948 1.3414212 -0.60558754 -1.04543 1.362116 -0.26868248 -0.0739303 0.53439426 -1.3068132 0.93845654 -0.3994387 0.4542996 0.7322161 0.7305169 -0.56143683 1.1140637 0.6526745 -0.07190998 0.9098331 1.7640007 0.4237024 -0.6691292 0.5890298 -1.9160044 -1.0037023 0.9969838 0.82882065 0.7137362 0.43767607 -0.31524292 -0.12793747 0.30588603 2.487997 -1.6800762 1.3998796 0.13156854 -1.5002569 -0.20547776 -0.56403035 1.38246 -1.5066652 -0.14665747 0.09154203 -1.5763106 0.38033602 0.3596438 1.6621896 -2.0491543 0.5765723 0.105528586 -0.61984605 0.16181706 -0.21699405 -1.3427216 2.0164063 -0.10580171 0.15786898 -0.22701629 -1.2023625 0.19356039 -1.2298405 0.8036319 0.43448013 0.8951735 -1.2423279 1.8490304 -1.7592107 -0.052216746 -0.40191525 -0.5006611 -0.3094776 -1.4385825 -1.0389884 0.1763582 -2.0889843 -1.5009762 -1.7347136 -0.5499083 -0.4091817 -0.5084926 -1.7259932 1.1904336 1.4008836 -0.7470873 -1.3493409 0.7245262 -1.4676628 0.5550032 0.9892581 0.4554332 -0.9375141 0.22348629 1.48839 -1.2857882 0.6532883 0.45507845 -0.40445402 1.1459242 -1.0726146 1.7762797 0.6335772 2.1317172 0.033297513 0.51799345 -0.09929145 -0.7737841 -1.8695287 -0.7923611 0.1761528 -0.7032018 0.5412458 -0.90780526 0.49376065 1.152721 1.1989229 -1.6906565 -0.6281328 0.22782204 0.49335134 -1.0064896 -7.352593e-05 -0.8934985 0.19683936 0.6673569 -0.53157073 0.39092436 -2.2143652 0.90270233 1.4943727 0.90488017 0.22944061 0.95739114 -1.222377 0.12714288 -0.4152106 1.0905336 1.6445459 -1.5889605 0.14313403 1.3259995 1.2536746 0.84600544 0.71083426 -0.11715332 -0.7995001 0.71478826 1.0996559 -0.80651677 1.5425847 -1.9306179 -0.5112409 1.7824292 -0.37711585 -0.5927338 1.0465235 0.95179754 0.8834025 1.7332578 0.46388683 -1.2697304 -0.15917389 -1.7999488 -0.94152504 -0.12691991 -0.058091335 -1.296568 2.1223972 0.04558716 0.29078674 -0.33690208 -0.6078437 -1.5405784 -0.15120646 -0.65003425 1.2631211 1.0848258 -1.4378326 1.8252683 -0.39715275 -0.4756046 -0.88204473 -0.011292648 1.2548938 -0.6723658 -1.233293 -1.6561949 -0.4634983 -0.6589117 -0.80964255 -0.07745054 -0.9581915 -1.0015363 0.34367362 -0.7924915 0.4270743 1.6997318 0.1629019 2.6756399 -1.3755729 1.0998867 1.8532305 -0.2589177 -1.5839752 1.2968482 0.14540114 1.0266643 -0.9606741 0.26315734 -0.697135 -0.79894334 0.63254935 0.52903074 -0.8914008 -1.4983019 0.1810699 -0.09363942 0.7586063 -1.2714087 -0.13770029 2.1368518 0.08573305 -0.9389967 1.3523418 1.9735086 1.8241762 -1.958746 0.3082879 -1.1944064 -0.4493402 1.2215254 0.17298013 -0.03498207 1.2029552 0.5404531 -0.007597904 -1.0764358 -0.7699571 1.1834006 0.55475646 0.91564906 -0.98568046 -0.2785351 -0.5186696 1.3056959 1.063138 0.12749596 -0.24018055 0.14790174 -0.058240477 -0.07901148 1.0718803 0.70318377 -1.9135128 0.38038957 0.58942246 -0.21929687 -0.6255428 -0.6426971 -0.9397515 0.58406895 1.3284479 1.311734 -1.527168 -0.3960041 0.6294851 2.4824326 -0.9239837 -0.5315219 -1.0664471 -1.2447994 0.5901227 0.20704561 0.94319487 -1.0233124 0.650145 -0.038996343 -0.13776031 -0.1678515 -1.2874911 -1.5522481 0.86307526 -0.36184984 -0.2759975 -0.84932774 1.758016 0.96005774 -1.8509514 -0.970538 1.6187961 2.1266665 0.08165729 -0.402644 -1.1554012 -0.2847147 0.26747385 -0.80829424 -0.81343484 1.1221521 0.027093865 -2.2677624 -0.91808057 0.23635036 0.28755203 0.83637416 -0.06436447 -1.5559433 1.6432742 0.59462255 0.42028308 0.010996866 0.618487 -0.4283002 -0.30389547 0.21312915 0.04617153 1.5333558 1.910297 0.069244996 1.0393091 0.11820404 -0.76262254 0.6060834 -0.40089774 -0.585452 -1.5112764 0.97684383 1.2555007 0.37123215 0.30478388 0.5041246 0.13529961 0.65375876 -0.10018131 -0.8632914 -0.77387047 -0.8903281 0.030398976 -1.5796299 -1.8807633 0.4715923 0.70076406 -0.42008322 -0.62204605 -0.053796742 0.68150127 -1.2996649 0.76419073 0.1130914 0.3476421 0.8941524 0.07579001 1.665637 0.465137 0.71075726 -2.1352046 0.9271841 1.3995283 -1.4733745 0.33337235 1.292028 -0.09356171 -1.4775958 -2.2185895 -1.015577 -0.017031241 0.44303656 -0.066978514 2.0955365 -1.2891235 -0.3313333 0.1508098 -1.0214672 0.605059 -0.3226831 -0.6393831 -0.7354827 0.5948662 0.051481713 -0.3487473 0.29985613 -2.3917313 1.9389803 1.3662701 -0.27575654 -0.37764746 0.028955605 0.427113 -1.4703137 -0.82419515 -0.93407536 -0.09652612 -0.31299475 -2.1099956 -0.4961586 -0.62329304 -0.46503523 0.97000366 -0.17447285 1.518035 0.6357853 -0.29570755 -0.73347867 0.35462525 0.14383987 0.011488121 2.3138237 0.61660373 0.5094236 0.20267527 -0.84409434 -0.5575983 0.386718 0.9236091 0.24063005 0.99121594 0.5896104 0.32470474 -0.06313458 -0.8472291 0.47030368 0.56950253 0.13970669 -0.24872583 1.1258967 -1.002726 -1.0338441 1.1072216 -0.78926396 1.6951648 0.14381614 0.072378494 1.4623792 0.6937738 0.069551215 2.1728897 -0.3971661 1.0819936 0.3043803 1.4986713 0.69350183 0.51443726 -0.7089035 2.0252779 2.035237 -0.51405704 -0.43857723 0.10521318 0.7070765 1.1298842 0.95262796 -0.34033683 0.3679587 -0.55907035 0.550662 -1.2554083 0.921256 0.3789348 0.4162181 0.8884142 0.8954344 1.3765289 0.16695365 2.1947975 -1.0765971 -0.44151106 -0.80564386 -0.5395519 1.4391063 -1.0550506 -0.3433833 -0.7339181 -0.5391919 -0.2920259 2.495695 1.7541621 0.3999115 -0.5657392 -1.4513942 0.06737545 1.3311697 -0.9032512 -1.1899927 0.90780884 -0.5799975 -1.0377429 -0.63680583 0.35289505 0.42193353 -0.18266678 -0.59436834 2.2517185 0.7124376 -0.5504871 -0.86701643 -0.25325865 -0.9611056 0.51093376 -0.9788073 0.7710444 0.052220855 -0.16424334 -0.2398169 1.0718778 -0.27697483 0.83415765 -0.912841 0.60229194 -1.1872302 0.58828074 -0.78379834 0.002977074 0.9149373 -0.0023518181 -0.34234184 -0.234275 -0.2588712 0.58612424 0.2901592 -1.9919506 -0.5077321 -1.0557485 -1.3903525 -0.8617141 1.8194988 1.4909828 1.1573592 -3.5810459 -0.9443207 -0.6563445 -1.995814 -0.42750415 -1.9974307 1.0515088 1.4036556 -0.82394135 -0.21799171 0.8843205 0.43671802 -0.91521204 0.509275 -0.43258584 -0.28989804 0.1608917 0.0433968 0.72257304 -2.3706923 -0.11525719 -0.24434164 -1.7064037 -2.2502952 0.96236175 -0.92029285 0.55542785 1.493669 -0.85383826 0.41182518 0.41996223 1.0834783 0.7692968 0.9061454 -1.794468 -1.6934519 1.0800925 2.914835 -0.6273125 -1.0704937 -1.0964158 1.269294 -0.06702066 0.46838653 -0.22782339 -1.6969688 -0.12946245 1.3910542 -0.88325113 -0.537065 -2.7819579 1.0052195 0.029160194 0.106903575 0.15413377 0.431309 -0.05321007 -0.22218093 -1.2927293 1.5707964 0.6717847 -1.4643357 -0.5161831 0.8706105 -0.7400352 1.7521551 0.73928183 1.1075246 -0.9495987 -0.29715022 -1.77951 -0.36641482 0.37742534 -0.3637647 1.0382292 0.9270263 0.990993 0.46177426 -1.785436 1.1072719 -0.45531213 -0.18964705 0.73457164 -0.1584716 0.12567435 -0.4396451 1.7899281 0.4290977 -1.1429881 0.13565968 0.2704878 -2.9028492 0.26358473 -0.23029357 1.4411734 0.78997093 0.7097681 -0.1670909 -1.1633666 0.83144045 -0.5223177 -0.60250664 -1.0426369 -1.0971044 0.07511542 -0.0060958047 0.5358032 -0.34962577 0.1946887 -1.0601308 -0.30555677 0.79157865 -0.64972234 0.15614253 0.06801442 0.1885386 -0.034118675 -0.09139311 3.2813218 0.74691033 -0.7709512 -0.6652572 0.6616647 0.8398932 0.16773178 0.22614823 0.56429803 -0.94902784 -0.4119906 0.80890816 2.3489282 0.0059719253 0.12777644 0.48319453 -0.1986074 1.3758893 0.95599115 -0.3276863 -1.9237053 -0.027396003 1.2066988 0.5038545 2.0547614 -1.001365 -1.2404457 -1.6175207 -1.8106908 -2.2587397 1.4911021 0.5077068 0.15786256 -0.28713676 0.2982171 0.23871538 -0.850668 0.7121008 0.2630681 -0.42667338 -1.2599084 0.11007752 -0.7961258 0.08845821 -0.40367228 0.25545412 -0.76538175 1.2740881 -0.9017829 1.0660439 0.23815262 1.3428379 -0.93377215 0.58180946 0.6203939 0.5277486 -1.3358016 -1.0161755 -0.3920042 -0.32176343 0.09771566 -0.70998085 -2.1828842 -0.24926262 0.52320576 0.6404082 -2.8672452 0.009950571 0.06272084 0.5408713 -0.8533446 -1.0616909 2.1865888 0.78859466 1.699586 0.89870435 -1.2937207 -1.3201902 -0.32691583 -0.5847587 1.1706972 -0.31197712 -0.8133929 2.2317815 -0.06566824 -1.2794409 0.7121873 0.68279296 -0.98495114 0.2409691 1.4361633 0.8795506 -0.10117796 -0.3517199 -1.3311268 0.03987644 -2.5397873 0.5240123 -1.1318516 0.17364702 2.3500032 -1.0210711 -0.9013856 1.2843419 0.19516934 0.2922241 -0.91908294 1.3920661 0.39297467 -0.22706571 -0.022144204 0.50619125 -0.74423736 -0.3657039 -0.69526654 0.66210896 -0.11602824 1.0427018 -0.40196347 0.39944997 1.1279504 0.13227558 0.08241023 0.14731242 0.7525485 1.3919463 0.93258446 -0.21643601 -2.06861 -0.39249393 -0.2780714 0.01015927 0.63583505 -1.4313091 -1.1910625 -2.251746 0.17452541 1.0222986 1.6670593 0.5249435 -0.18151626 1.821409 -1.4406581 -0.99191934 -0.531076 0.2919684 -1.6313236 0.35113165 -0.93098944 1.197488 -1.6794968 -0.8118848 -0.8416834 2.4623873 0.30096555 -1.4257362 0.63129944 2.259405 0.66146725 0.9749627 -0.8439388 -0.626385 1.0214942 1.8435775 -0.7835627 -0.58933693 0.9996767 -1.7351483 0.55866826 -0.9594989 1.1005119 0.26927394 -1.0257136 -0.7306186 -0.3707856 1.000239 1.7818371 0.25067273 -0.120827995 0.79907495 0.44066125 -2.7838218 0.32920206 -1.1683198 -0.74249315 -1.6718313 -2.2292376 -1.5895671 -2.1763263 0.6465926 -0.238744 -1.2814507 1.5724308 -0.08666356 0.35562143 -1.5556115 2.2516131 -0.078819096 -0.98735666 -0.5010582 0.561769 -1.3074728 -0.69759816 -0.23829813 -0.882502 -0.34999976 0.8037532 0.26980978 1.4658676 0.8141592 0.605401 0.7439873 -0.99936485 0.33996105 2.7317314 -1.081084 0.13238914 0.32073444 -0.6511629 0.34579417 -0.7831311 -0.98797035 0.37769178 0.87729776 -1.7880017 0.29657024 -0.9034597 1.7864934 0.97828686 -0.2956965 0.6477823 0.050690375 0.50804156 -1.3493453 0.20181677 -1.4426267 -1.180842 1.038315 0.98605555 1.8076187 -2.0575242 -0.6333572 -0.20418757 -0.90488404 -1.3473827 -0.21912315 -0.5989145 -0.91938716 0.7825739 -0.6629907 -0.004452931 0.40172967 0.53022164 -0.63028675 0.19009669 0.116998345 0.6267264 0.20869663 -0.34340924 -0.08180317 0.28711763 1.8508354 -0.4121738 -0.36951375 -0.84224606 1.0362706 -1.5687952 1.3191411 -1.423807 -0.14252672 0.19504467 -0.050181348 -0.99713844 0.56661487 -0.77340764 2.1213474 1.01928 -0.25021437 -2.5300765 -0.18597774 -0.556241 -2.1014626 -1.5545033 -1.9805938 -0.3614607 1.0864875 -0.6382172 -0.17131716 1.4588236 -0.1968735 0.34571865 -1.2535403 -0.47980723 -0.549914 -0.65219206 0.074571915 -1.3990982 1.5811385 0.9943896 0.82248855 -0.91307926 0.6656285 0.4408087 -1.0863835 1.6354052 -0.18300427 2.0229175 0.91308254 -0.77184856 0.5636826 0.9207437 0.6272261 -0.011368941 0.13299292 -0.7101847 0.7689438 -1.1801084 -0.2835783 0.4113341 0.53277254 -0.7214314 -1.5421615 -1.9424955 -1.6779435 -0.017274426 -0.5212427 2.30694 0.40986687 -0.38846627 -1.4270358 -0.4474042 0.062609084 -0.6908985 1.6261773 -1.3247955 -0.9704782 -0.86816573 -1.9094009 0.730079 0.07711004 -1.2461157 0.30153254 0.3156217 -0.017293146}], steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}, 0.0]}], check: {name: counts_from, args: [bernoulli, 0.0]}, seed: 63540}, {inputs: [{name: x, dtype: int32, shape: [44, 40], values: -168278887 -253105995 262474295 -9 -265783151 7 0 -3 5 8 -8 -2 6 -9 144193323 -7 1 193148151 -208735969 4 8 -5 202609781 -3 1 -8 243836599 2 212676213 9 218501503 -2 -217184443 -255376721 -233549189 -8 166669187 200733651 3 259093979 -9 -234270471 144252047 142570677 229497231 -7 5 -4 255774295 0 -220376117 0 224754065 188314829 -216258883 256721825 -149217985 -191568969 208449387 5 1 -144220025 -178179439 244475921 251125731 172549713 149924331 240808131 190824959 195939129 222887783 -170963421 251217763 -140404069 143285039 9 134987083 5 -251858733 231507617 4 1 140022455 168932601 -8 -145905609 6 9 192667233 -8 -187931599 207390569 -1 151459403 -6 9 -197783721 231498997 156820063 1 225256211 0 -233690065 -9 -5 -5 8 4 -223200545 246265689 -2 -154673923 -211867517 -245691615 3 250729365 -173859769 -9 5 5 187050987 186396995 146538781 148639107 -1 -152090267 -241333765 8 -243084381 -5 0 1 -242928925 9 6 -9 2 -6 259903379 3 0 9 173782163 0 8 4 211637085 9 -242686853 207481723 -3 -149969307 -199886843 -152548281 -225086105 5 -7 -4 -158767367 -179527363 154633957 -144689383 -8 -209126789 153903085 204646279 2 -4 252250203 225693615 160766079 9 -237275549 148204343 5 185492815 6 5 4 2 5 -173891389 -6 -158993591 -3 247275667 -9 -2 -6 -195198703 -2 -252930301 -180771591 230632127 1 -153240581 8 9 -6 200511509 -7 -4 261009385 0 224777637 199575281 -6 -6 -248523367 -5 -1 0 9 2 -5 151286677 -214848039 5 9 3 -3 5 -7 -8 -245348521 174477439 -195416323 -5 -5 9 -169297433 -249700183 5 216343149 -249472575 9 -8 -259744099 243833941 0 255671921 -1 174621369 5 -229356525 0 6 -5 -229271975 4 -3 -138709619 3 -243755981 7 -173878317 266708885 202294859 257772045 5 183611627 143635243 -149961293 -9 -157082137 -9 4 -9 9 172766909 -3 -4 254759229 5 155237123 138829673 -4 193738263 -3 -7 -262636143 -158960561 229165461 213297687 -164263241 -4 -3 -186866067 172804927 0 2 259882491 -2 -9 166848905 246202725 -186356209 -144286651 -3 4 -143298573 -185289099 0 -197378151 6 4 -4 249976561 -220685899 8 6 2 217567891 0 181319727 5 258391355 -216173949 -9 186357149 253650255 -224548287 156380115 -219614539 -192703719 -242281601 -184824609 -136464655 -169551133 148958583 0 -232741105 -5 253663693 -265144349 -4 260781911 -179310211 -6 9 4 -257353327 1 -4 -240309917 -7 -2 4 267457763 -183945447 -197742605 157789589 -174144329 -1 -183417669 -176625251 8 265358477 1 -152335573 252800719 251945951 -263107851 4 179472539 -218475569 261838963 138629063 9 -248754643 142896269 -230634881 4 2 -7 9 -224649719 164314217 5 -3 -8 -220442967 205319299 -8 172787349 146862911 8 1 258194287 188485433 1 -145048867 -200076225 -229918469 -8 9 1 -140300999 -171333371 5 3 166307967 -178896843 -8 143979551 -253401735 236134097 3 165949323 -256595455 5 -255673433 6 235221979 -244483537 248239989 -224923489 -3 6 179843983 -4 -162152377 8 216046227 -261068403 -136380117 -4 4 8 7 168441707 -166746689 -221902137 3 1 -262451421 -2 -6 170241697 7 -6 -202805971 -194554831 263338411 0 173874261 160651561 8 263812161 147305323 234036435 -9 238407205 5 -8 -232658115 262037673 -5 237917383 5 205383163 5 -211196555 4 232906879 -174871891 -214270199 246283895 -261670375 7 -4 234362221 169097683 -199219853 -5 -151032829 -162967407 224116327 -175590251 6 -8 -7 -7 -210953525 -237394411 -3 5 6 7 -158568187 191744943 -8 8 243953999 6 1 -257904731 187661045 -5 -168793587 -254559413 -189850643 3 4 202804545 7 8 -266419301 -168553637 -267231421 -263179059 146669083 5 8 -243303129 -250274807 8 -218772239 2 -259687231 207571707 -9 151190789 239484571 -2 -9 167970445 -5 243479299 -9 6 158433931 194125609 -219960231 142715477 3 -2 -162233883 231815125 -212483173 -231214595 247151793 3 -198904599 2 -9 -140045257 6 195531799 -213335647 1 -6 177516501 9 7 -1 243956901 219153007 7 232694595 -9 -229351965 2 204680155 0 201715333 186534447 -8 -227256397 224958323 -247254665 -256076155 -6 7 -3 -193525193 143880249 235722141 -7 -140128223 223974849 144171705 5 3 166277349 -5 -146324659 -4 166659081 -240682811 -1 -8 -6 260594579 158899613 -228211021 -1 266048397 247320671 -205879721 4 4 -4 2 -3 -7 179127047 -216424425 -5 -6 -254705147 -8 -9 1 161391115 -4 -182471929 -5 -4 -267950795 -180563603 -6 229269569 196320685 -9 1 -192000473 -141719579 196268821 237098881 -244634389 -5 8 2 249756005 1 4 173000957 -246360089 -171669099 250660579 -153806719 147179593 167865853 -7 -2 -4 3 5 -152029907 -238971299 1 9 230037629 244006899 0 -244275445 -7 -2 155332801 257158435 222442453 8 180653157 -258421155 -3 7 -205217239 156887029 -1 7 187043619 207189359 2 -220297079 5 -7 -1 0 -197533445 -9 234255869 -1 223039611 8 143752723 210962735 3 169364319 251731217 9 2 193581961 -5 4 5 6 8 -5 9 -4 -265007593 -217432419 232340767 -207721635 223353555 1 169513765 0 9 8 4 -7 -138489987 -1 9 -177539425 -160897903 -207403993 -191118761 159056957 -5 -7 228624761 232154967 0 216156439 0 -185492833 160681947 -5 -226381301 9 0 -7 -264718273 -142610851 -4 5 -2 4 174854047 -242102523 215465871 -256115781 -7 -230290669 -2 -162073953 142525259 -9 -142320865 -228679157 -157540033 -8 220542621 185192075 4 -9 0 2 206342047 1 195796119 -3 -216374831 154867907 241256859 5 3 185557235 204866105 5 -1 -9 249295121 6 241340129 148964631 0 -241286113 -9 0 -247422441 -3 -242022883 -166047487 -4 3 1 -6 -190703745 265137645 0 1 6 -5 9 7 -175125795 219500831 172318491 6 0 -3 234060271 -172585239 -3 246078621 2 -9 -170317267 -209103525 200878079 -166114709 161532137 3 148206101 1 -137046179 9 246446917 0 5 -8 -210035729 -4 -7 -222909827 0 -7 8 -176010539 206260549 3 239264141 245537949 176853255 -8 -212075451 -144385097 6 -237682081 -2 7 -7 -244135307 137971543 6 7 7 8 -4 -3 -1 -187289203 6 154625491 -8 200624395 -210688731 0 -157230807 8 -261489421 -219502223 7 1 -229586059 -9 0 148232669 202105755 -188494459 245009719 4 -1 3 154323073 8 -243071151 -2 -3 5 -8 -180324887 -2 3 240274739 3 179821123 -195786203 1 1 9 8 -234373651 -7 8 5 263926577 -244420245 0 4 7 -3 -8 -3 8 -246459385 245955629 4 -3 163891919 141120445 4 -2 -8 -229694939 3 0 -146482605 254662309 -1 154668837 -8 -219868279 165466445 191426355 239070527 149265711 165248117 5 243567817 -8 -7 184444085 -1 2 226789679 1 -260587929 232525071 -8 0 9 267515741 -248023527 -2 -1 -249055073 165101509 -2 -1 -2 -231036029 170535095 189822589 226117307 -196778787 -4 -224853215 1 230635261 -208092133 142754291 -7 6 206571257 7 4 7 -9 -2 5 -160771981 175379683 4 213783187 -2 -6 212225079 -164668645 199130277 -252162781 1 251201059 8 -9 177527227 4 -200452421 -6 -177775933 236764933 8 -8 144107889 -262419585 -226584527 -5 -235587843 -266518761 -140429601 161795571 -194888207 -2 188020679 199202567 4 138395863 255790379 -244698823 -194049143 -163681121 186490483 0 9 -4 -8 3 267439135 4 172013145 224436963 -4 6 -2 -3 -215175511 5 8 -153436289 4 -214064303 -2 7 -1 -140061637 2 6 258796189 -173814423 -191402573 -8 -6 183569379 -249735149 -172307775 -147150923 254391455 9 243484679 161264785 5 -4 1 -230863067 -191579859 220957707 154927137 256501599 -256483949 -244152663 -9 -5 9 240368411 9 4 -267993327 3 6 -5 8 258281171 267925303 3 258818611 -3 -157062297 -8 -183749501 7 -209933677 9 248107557 -230332549 -182262543 196746085 170998075 -8 242976933 4 -3 237846643 -214766109 1 0 206067003 -8 5 -6 -239605251 6 -188571401 -6 -205273649 -3 217693383 -6 -151961175 5 249271063 -185517807 6 2 -193550767 -5 -147596495 263601741 -192447265 194056329 -163137871 8 6 186178251 2 -4 3 260787415 -183063079 0 5 1 -5 249972123 8 242764459 0 -245467617 -8 7 8 7 -156904149 3 7 -221269191 -6 -5 -4 204327075 9 -183146721 138045167 -229405055 -217230393 175110615 -158886693 -5 5 212622333 -2 146159527 0 -227922139 -139087683 8 -6 9 -185738373 -3 -201124723 9 -146630415 157883217 -244953837 6 -8 7 -213817463 -236736375 1 234525937 -177224441 -231617695 -265092739 7 -206858683 0 1 171187695 5 9 -7 -5 1 5 9 259371145 8 -1 144489519 -9 -234998929 -4 -154909315 -161681327 138905813 -8 0 0 267800797 151069575 139410017 1 -7 231281941 -227081605 -262371941 7 -137559217 -8 8 -135631299 -193801883 -1 227223489 8 -215290829 -1 -218431757 -1 -2 -8 251689319 8 257930017 5 163722373 -216670301 245523305 214291297 -170487235 -162536793 153277899 169960059 4 263426363 171334741 6 -6 7 211218511 2 -3 7 7 0 -6 183308027 -2 1 136294099 -3 4 -135695911 -181015189 -5 244182991 232452049 7 4 -9 212756627 4 253218401 -241162367 141488251 235923157 141045329 -147460181 -2 236623491 263961811 2 -3 5 -188296031 216784703 5 141737869 259699367 0 173342123 207674223 7 4 243324989 217839345 -267980381 3 196879177 0 256753707 7 -6 176341337 -236363597 136283223 5 8 8 -7 3 -256822031 140318709 186644455 -8 -7 -9 228313705 4 -3 261628669 7 -176174901 -212071097 4 -179010309 -164786379 2 -9 2 153060357 -1 9 -238198853 4 0 246671623 4 5 0 6 -232726157 0 209909275 -235378987 -179301147 -4 -7 155241963 -253238503 -2 -213367631 2 -206061119 166705045 8 212315985 247897511 -222992129 -179827123 -3 140115867 7 223241733 8 154687855 6 -199229993 -6 -185760571 4 -267101585 6 173641329 9 -193762231 215169305 181004015 -229056139 8 -230147415 204667083 160272535 147765917 198364203 0 -2 3 -1 -180412345 -8 5 246059703 -186919481 4 -150276685 6 7 -239046965 246972767 8 -238890305 -5 -7 -213019823 -1 -169524111 4 -239836799 5 -6 -8 226735545 244929363 3 -8 9 -202045407 3 -162004755 -8 -8 0 9 -6 255008077 7 -3 -186541307 0 251939033 -9 -174864491 3 -165234713 -250783403 168211311 -208214627 -223626789 -146858547 1 195430167 6 3 251754011 8 -4 1 -263457865 217765621 7 164152893 8 -1 6 -250920125 193897481 -144883585 -2 -209203539 208715669 -216665753 -237984367 -214714947 156066021 -234717417 219861257 -157258387 -161014087 -134801891 4 -159601507 -184215485 9 -5 160222713 -231683033 8 1 -6 -161845519 0 -147098699 -236832981 230426665 -8 -184843925 190482063 -213422075 -165572901 2 -8 137754161 169644445 6 0 147870561 164089341 -2 -3 -9 -6 255462461 -5 -4 -196745333 1 6 -5 7 9 -5 -261517119 -256168881 -228047583 203499465 4 -228699237 -195062005 207192067 -8 -8 -267419265 164818749 -164767739 185580053 239678551 5 -9 171274719 8 -193609795 -253953543 208426087 -226728633 -184138607 -2 266337251 169306865 0 -177263667 -202688591 228269207 169379047 150020883 1 169997405 -226275833 246224205 189031271 4 209377719 -1 -235840009 -223689349 261535645 219574467 -9 -140058881 -5 243409547 -6 -264111133 154633179 -167627599 171181789 -247704805 223531359 -148307037 -156123621 253654473 -7 -185348453 -244886425 3 7 192677193 -2 -243428867 -220676913 -6 199975573 -138037303 -8 2 -1 -264942313 183448153 187278399 153644849 207224389 226879625 2 -2 4 8 -9 7 -196702235 -4 -8 237546293 -166344001 230223879 227992707 204679639 -171013873 224150947 -257054065 260631167 5 157865261 -7 -8 177951879 -140219721 -9 -181097915 249462329 -244029183 1 194198593 255945131 -157094335 238895047 -162132157 9 -8 3 -1 -177556299 -4 227631119 -8 -4 -4 -1 -8 -5 195771377 -217290601 8 228034343 -1 142581923 158236161 -1 0 -207912507 -5 8 -261339499 185477371 255452801 4 -3 247285857 -216907373 5 -9 -163644569 9 156291461 8 5 5 162598433 216270897 5 6 -9 -202479573 -6 2 250378407 -9 160537795 0 186058449 163909535 138962809 3 146738831 2 -164644257 9 -5 -218187701 -264718969 234243463 1 -8 244989085 209694325 -2 -137989099 -6 5 -4 176528013 255592275 249199179 0 -4 -170979345 8 4 0 -3 230272545 260305605 -8 225602193 182484015 6 7 -183950885 195529469 203454013 188966469 246254277 6 -139796157 225597397 -7 267776457 -7 -4 171045177 0 -139852809 -6 4 190679447 -189192329 3 0 -261648753 6 -260369865 -7 195515539 -245717905 6 -7 167446033 -250641251 7 -173991089 251578057 -263798709 5 217459939 -6 3, layout: transposed}], steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}], dtype: int32, check: {name: counts_from, args: [bernoulli, 0.5]}, seed: 33933}]
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.5'}], steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}], check: {name: counts_from, args: [bernoulli, 0.5]}}
  - id: exponential-c854f48
    api: torch.Tensor.exponential_
    kind: crash
    message: fatal
    when: []
    spec: exponential_fill
    flaky: true
    earlier: [{inputs: [{name: x, dtype: bfloat16, shape: [4, 1], values: -1.75 -0.5 2.0 -1.2890625, layout: sliced}], steps: [{name: y, kind: method, api: torch.Tensor.exponential_, args: [{ref: x}]}], dtype: bfloat16, check: {name: drawn_from, args: [exponential, 0, 1.0]}, seed: 28995}]
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.exponential_, args: [{ref: x}]}], check: {name: drawn_from, args: [exponential, 0, 1.0]}}
  - id: add-fb91e43
    api: torch.add
    kind: dtype
    when: 'alpha > 1 and other.dtype in (''bool'', ''int32'', ''int64'', ''uint8'') and inputs.dtype in (''bool'', ''float16'')'
    spec: add.add
    witness: {inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}, {name: other, dtype: uint8, shape: [1], values: '1'}], steps: [{name: y, api: torch.add, args: [{ref: x}, {ref: other}], kwargs: {alpha: 1.1}}], dtype: float16}
  - id: allclose-5b98c10
    api: torch.allclose
    kind: value
    when: rtol == 0.8
    spec: close.allclose
    error: 1.0
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}, {name: other, dtype: int64, shape: [1], values: '-2'}], steps: [{name: y, api: torch.allclose, args: [{ref: x}, {ref: other}], kwargs: {rtol: 0.8}}], dtype: int64}
  - id: baddbmm-b78dfe4
    api: torch.baddbmm
    kind: error
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when: api == 'torch.baddbmm'
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}], kwargs: {beta: 0}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: baddbmm-c1b2a21
    api: torch.baddbmm
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: inputs.empty
    spec: add_batched_product.baddbmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}, {name: batch1, dtype: float32, shape: [1, 0, 1], values: ''}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]}
  - id: bmm-10eaee5
    api: torch.bmm
    kind: crash
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when: inputs.empty
    spec: bmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 1, 0], values: ''}], steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]}
  - id: hstack-0b7dbe4
    api: torch.hstack
    kind: crash
    message: 'SIGABRT: Check failed: rows > N (N vs. N)'
    when: inputs.empty and inputs.length >= 2
    spec: pile.hstack
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: y, api: torch.hstack, args: [[{ref: x}, {ref: x1}]]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: isclose-5ac98b0
    api: torch.isclose
    kind: value
    when: input.zero
    spec: close.isclose
    error: 1.0
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'False'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.isclose, args: [{ref: x}, {ref: other}], kwargs: {atol: 0.0}}], dtype: bool}
  - id: inv-cc23822
    api: torch.linalg.inv
    kind: crash
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when: inputs.empty and inputs.ndim >= 3
    spec: inv
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 0, 0], values: '', requires_grad: true}], steps: [{name: y, api: torch.linalg.inv, args: [{ref: A}]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: norm-25d0659
    api: torch.linalg.norm
    kind: value
    when: inputs.nan
    spec: linalg_norm
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: {float: inf}}}]}
  - id: mm-7eae24d
    api: torch.mm
    kind: grad
    when: []
    spec: mm
    flaky: true
    error: 1.0
    earlier: [{inputs: [{name: x, dtype: int32, shape: [161, 192], seeded: {dtype: int32, law: uniform, seed: 1529735652, scale: 19.0, shift: -9.0, period: 0, patches: []}}, {name: y1, dtype: int32, shape: [192, 193], seeded: {dtype: int32, law: uniform, seed: 623090901, scale: 19.0, shift: -9.0, period: 0, patches: []}}], steps: [{name: y, kind: method, api: torch.Tensor.mm, args: [{ref: x}, {ref: y1}]}], dtype: int32, backward: {steps: [y], random_upstream: true, skip: 2}, seed: 40450}]
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: batchnorm-bf406c1
    api: torch.nn.BatchNorm2d
    kind: value
    when: inputs.offset > 20
    spec: batch_norm_module.BatchNorm2d
    error: 1.4
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: -3735.3 -3733.0}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}], train: false}
  - id: hardtanh-48f0e92
    api: torch.nn.Hardtanh
    kind: grad
    when: [min_val < -1.2 and inputs.lowest < -2, min_val == 0.3]
    spec: hardtanh_module
    error: 1.0
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-10.0', requires_grad: true}], steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -2.2}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [{ref: module}, {ref: x}]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: rnncell-42265ae
    api: torch.nn.RNNCell
    kind: grad
    when: inputs.empty
    spec: rnn_cell
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2], values: '', requires_grad: true}, {name: h, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.RNNCell, args: [2, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}, {ref: h}]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: binarycrossentro-03ed45c
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: crash
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when: pos_weight.empty
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 0], values: ''}, {name: target, dtype: float32, shape: [2, 0], values: ''}, {name: pos_weight, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}], kwargs: {pos_weight: {ref: pos_weight}}}]}
  - id: crossentropy-b4d861a
    api: torch.nn.functional.cross_entropy
    kind: value
    when: inputs.nan
    spec: cross_entropy
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: nan 2.0}, {name: target, dtype: int64, shape: [1, 1], values: '1'}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]}
  - id: layernorm-4c2798f
    api: torch.nn.functional.layer_norm
    kind: grad
    message: no gradient
    when: inputs.length == 2 and bias == '<tensor>'
    spec: layer_norm
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: bias, dtype: float32, shape: [1], values: 3e-09, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [1]], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: normalize-806c3f6
    api: torch.nn.functional.normalize
    kind: crash
    message: fatal
    when: inputs.empty and p == 2.0
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0}}]}
  - id: pairwisedistance-aaa9386
    api: torch.nn.functional.pairwise_distance
    kind: value
    when: p.in_data
    spec: pairwise_distance
    error: 1.0
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 2], values: -inf -inf}, {name: x2, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: {float: -inf}}}]}
  - id: tripletmargin-3bc513c
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    when: inputs.empty
    spec: triplet_margin_loss
    error: 1.0
    witness: {inputs: [{name: anchor, dtype: float32, shape: [0, 1], values: ''}, {name: positive, dtype: float32, shape: [0, 1], values: ''}, {name: negative, dtype: float32, shape: [0, 1], values: ''}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]}
  - id: cosineannealingl-6ac69b1
    api: torch.optim.lr_scheduler.CosineAnnealingLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: cosine_annealing_lr
    error: 2.2e-09
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 2.0 -2.0 2.0 2.0 0.0 0.5 -2.0 2.0 -2.0 2.0 -2.0 2.0 -2.0 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 -1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}]}, {name: schedule, api: torch.optim.lr_scheduler.CosineAnnealingLR, args: [{ref: optimizer}], kwargs: {T_max: 1}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.step, args: [{ref: schedule}]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.get_last_lr, args: [{ref: schedule}]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced1, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.step, args: [{ref: schedule}]}, {name: rate1, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.get_last_lr, args: [{ref: schedule}]}, {name: cleared2, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced2, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.step, args: [{ref: schedule}]}, {name: rate2, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.get_last_lr, args: [{ref: schedule}]}, {name: cleared3, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t4, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss3, api: torch.nn.functional.mse_loss, args: [{ref: t4}, {ref: target}]}, {name: done3, kind: method, api: torch.Tensor.backward, args: [{ref: loss3}]}, {name: stepped3, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight3, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced3, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.step, args: [{ref: schedule}]}, {name: rate3, kind: method, api: torch.optim.lr_scheduler.CosineAnnealingLR.get_last_lr, args: [{ref: schedule}]}], dtype: float64}
  - id: multisteplr-c55479b
    api: torch.optim.lr_scheduler.MultiStepLR.step
    kind: value
    message: single precision
    when: api == 'torch.optim.lr_scheduler.MultiStepLR.get_last_lr'
    spec: step_lr
    error: 1.6e-09
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 2.0 0.42048349662152207 1.0 1.0 0.0 0.5 1.0 2.0 0.42048349662152207 0.42048349662152207 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 -1.0 -1.0 -1.0 -1.0 -0.5 0.0 -1.0}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}]}, {name: schedule, api: torch.optim.lr_scheduler.MultiStepLR, args: [{ref: optimizer}], kwargs: {milestones: [2]}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.step, args: [{ref: schedule}]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.get_last_lr, args: [{ref: schedule}]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced1, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.step, args: [{ref: schedule}]}, {name: rate1, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.get_last_lr, args: [{ref: schedule}]}, {name: cleared2, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: advanced2, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.step, args: [{ref: schedule}]}, {name: rate2, kind: method, api: torch.optim.lr_scheduler.MultiStepLR.get_last_lr, args: [{ref: schedule}]}], dtype: float64}
  - id: repeatinterleave-e4ff36b
    api: torch.repeat_interleave
    kind: crash
    message: 'SIGABRT: Check failed: indices[i] >= N (N vs. N)'
    when: []
    spec: repeat_interleave
    flaky: true
    earlier: [{inputs: [{name: x, dtype: float32, shape: [2, 2, 4, 4], values: 4.853329 3.3237917 -6.0698986 -3.630739 4.6876407 3.5121186 0.67449784 -6.789561 0.94099903 6.264731 -3.3355587 2.4809763 6.6004996 -3.1577609 0.5197792 -1.8903059 -0.85836923 -2.1106458 -1.8476605 2.0509915 3.7622225 3.4052286 3.350419 -0.20139441 -1.5835066 -5.0125465 -5.528038 -4.46964 4.5222797 2.6099582 1.3756365 -3.7215643 -1.0560983 0.787114 3.656935 5.869203 -5.6036916 0.7158358 -1.1804757 0.06294215 0.23163137 -5.2176127 -10.798632 2.7061923 -0.3587214 -1.7264467 -3.3293638 -0.32165602 -2.8029292 3.3317387 -3.5479555 -0.45621628 -4.015886 -1.9345813 -0.2823496 -4.175766 -0.08894439 0.52862066 -0.8349287 -4.9130287 -3.1552784 -2.0844622 0.2995842 -1.970984, requires_grad: true}, {name: repeats, dtype: int64, shape: [2], values: 3 2}], steps: [{name: y, kind: method, api: torch.Tensor.repeat_interleave, args: [{ref: x}, {ref: repeats}], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 206}]
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}], steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, 0]}]}
  - id: roll-0ec2cb0
    api: torch.roll
    kind: grad
    when: shifts.length == 2
    spec: roll
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.2644135e+10 1.2644135e+10, requires_grad: true}], steps: [{name: y, api: torch.roll, args: [{ref: x}, [0, -1]], kwargs: {dims: [0, -1]}}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: tensorsplit-0241c55
    api: torch.tensor_split
    kind: crash
    message: 'SIGABRT: Check failed: large_slice_param.elem_cntN == small_slice_param.elem_cntN (N vs. N)'
    when: []
    spec: tensor_split
    flaky: true
    earlier: [{inputs: [{name: x, dtype: float32, shape: [4, 4, 1], values: 0.13941382 0.2564793 0.59919405 0.055795036 0.8098353 0.09586181 0.3573935 0.81684804 0.51266104 0.71987873 0.7851891 0.92239696 0.04463933 0.6352257 0.86966383 0.2184614, requires_grad: true}], steps: [{name: y, api: torch.tensor_split, args: [{ref: x}, [2, 5]], kwargs: {dim: -2}}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 35178}]
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.tensor_split, args: [{ref: x}, 1]}]}
  - id: where-7c73d55
    api: torch.where
    kind: value
    when: condition.ndim == 4
    spec: where
    error: 0.5
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0}, {name: condition, dtype: bool, shape: [2, 1, 1, 1], values: True True}], steps: [{name: y, api: torch.where, args: [{ref: condition}, {ref: x}, {ref: other}]}]}
records:
  - target: oneflow
    device: cpu
    version: 0.9.0
    processor: AuthenticAMD AVX512
    specs:
      accumulated_gradients: [c33015f3, [7400, 1850370009, ..-..--.........................-...--.., [], 0, 1]]
      activation.hardsigmoid: [49d65bbb, [7400, 1402569239, '........!...!.....!.........-....!!....x36045.', ['hardsigmoid-8ae82ed grad 6104ca: 8=1 12=1 18=1', 'hardsigmoid-badc7a1 value 36ecda: 33=3e-08 34=3e-08'], 0, 1]]
      activation.hardswish: [44dbea99, [7400, 230621568, '.....-.-.!---.--.-...2.1..3....5.1..x31344-.1.1.6..2.1.2.', ['hardswish-fb58360 value 6f1f72: 9=1'], 0, 1]]
      activation.mish: [3eaf99e5, [7400, 2578695995, -!--1..1-3.1.-1.1.!1.4..1.!3..3..1...3.1...!4!.-1.x4005.1.1.1..3!, ['mish-4359df4 value 43ab1d: 1=1 12=1 17=1 29=1 30=1 39=1'], 0, 1]]
      activation.relu: [de8bb240, [7400, 1756070181, '.............-....-.........x36050..-.........', [], 0, 1]]
      activation.relu6: [2b10c22f, [7400, 1130629949, '...-.-...-......-!.!1...1.......--.1---x36045-!!-', ['relu6-0b69257 state 8ac06f: 17=1 19=1 37=1 38=1'], 0, 1]]
      activation.selu: [22adc322, [7400, 130604466, -.-.-1-.--.1.2.-.1....2.1-.5.1...7.2..5.6...-.x531.1....., [], 0, 1]]
      activation.silu: [799ef74f, [7400, 1891347383, .-.--.--...-1..1--.-1-.1.2.1.1..1-..x36045....-2.3-..3.2.-, [], 0, 1]]
      activation_module.Hardsigmoid: [b9cc387d, [7400, 1006017066, '........-..........-...!1..1.....x11912.....!..!', ['hardsigmoid-8ae82ed grad 6104ca: 23=1 36=1', 'hardsigmoid-badc7a1 value 36ecda: 39=3e-08'], 0, 1]]
      activation_module.Hardswish: [312f4c60, [7400, 247508317, ..!.!!.....-......-........!.......-..x31710.., ['hardswish-8cb9567 state 6720d3: 2=0.5 4=0.49 5=1 27=1'], 0, 1]]
      activation_module.Mish: [8926ee0f, [7400, 1385937690, .!...!......!-!..!-.x8192!-.!.!!.!!!..!...!!!, ['mish-4359df4 value 43ab1d: 1=1 12=1 20=1 26=1 29=1 33=1 39=1', 'mish-f6b01b3 state 2bb9bd: 5=0.6 14=1 17=0.82 23=0.99 25=0.73 28=0.59 30=0.48 37=0.39 38=1'], 0, 1]]
      activation_module.ReLU: [868ed594, [7400, 3894213430, '.....-...............x12015..-.-...-......-...', [], 0, 1]]
      activation_module.ReLU6: [a82a67ac, [7400, 481622093, .--...-!....--..--!...1!...!.-.x36041...!.-2!..., ['relu6-0b69257 state 8ac06f: 7=1 18=1 22=1 26=1 33=1 36=1'], 0, 1]]
      activation_module.SELU: ['39369438', [7400, 2610124206, '...!!.!.!!.!....!!...!........x36045..........', ['selu-8ac0294 state 10c1d9: 3=0.048 4=0.41 6=0.048 8=0.41 9=0.46 11=0.99 16=0.34 17=0.41 21=0.4'], 0, 1]]
      activation_module.SiLU: [105388b3, [7400, 3676326830, ..-.!..-..-.!1..!.!....!!.....!x18023.........!, ['silu-301f8af state dbf496: 4=0.47 12=0.92 15=1 17=0.95 22=0.43 23=1 29=0.027 39=0.33'], 0, 1]]
      adadelta: [10c53e9b, [7400, 2100111801, '...--......1.-..-.-..-..........-....-.-.', [], 0, 1]]
      adagrad: [bfb5ac9c, [7400, 924184294, '...........-......--.!...-.!-....!.!....', ['adagrad-c06790a value 867e03: 21=3.5e-09 27=2e-09 33=8.9e-08 35=2.5e-08'], 0, 1]]
      adam.Adam: [c6df40e1, [7400, 279120637, '......--.-.....-.-...1......!.!..!-......', ['adam-320cdec value 3be67f: 27=2.3e-08 29=2.8e-08 32=1.8e-08'], 0, 1]]
      adam.AdamW: [25d17b3e, [7400, 1103749266, '.....!.-..-.-.....!.-.!.-...-..........-', ['adamw-d807e5e value 62ef18: 5=2.3e-08 18=1e-05 22=0.00049'], 0, 1]]
      adamax: [dcc0cae1, [7400, 3257662984, '-----2--1--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d: [944efeb9, [7400, 1620388530, '...-!!!-!....-..!....!!!.!!!.x35648......-..-.', ['adaptiveavgpool-ec44c95 crash bb8d33: 4=0 5=0 6=0 8=0 16=0 21=0 22=0 23=0 25=0 26=0 27=0'], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d: [8c5a0b18, [7400, 1647753440, .!.-!---....---.!--!!x30900...!!..!---!.-..!!!, ['adaptiveavgpool-ec44c95 crash bb8d33: 1=0 4=0 16=0 19=0 20=0 24=0 25=0 28=0 32=0 37=0 38=0 39=0'], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d: [963809fa, [7400, 1472810970, -.!!-..!---!..!1!!-1-...-..1!..x6008!.--!-!1-.1.-., ['adaptiveavgpool-ec44c95 crash bb8d33: 2=0 3=0 7=0 11=0 14=0 15=0 16=0 25=0 28=0 32=0 34=0'], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d: [ec9880d5, [7400, 586710143, -.--.....1.3.2.....2.-.1.x32718-..1.....1.1......1....., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d: [4207817f, [7400, 3715326825, '...----...-.1.1.1..2.-..1..4.-x32096-1......1.-.1......', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d: [05e43cdd, [7400, 2827984640, .-..----..----3..1.1.....1.......1.x5961.--..1.1...1., [], 0, 1]]
      adaptive_log_softmax_with_loss: [a3d2720c, [7400, 2777235374, '----5-1--3-3-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d: [660184cc, [7400, 2988889632, -!!!-!....!..-.-!!....!.-...!......x19427.!..., ['adaptivemaxpool-4a58e41 crash 42a776: 1=0 2=0 3=0 5=0 10=0 16=0 17=0 22=0 28=0 36=0'], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d: [e1723ec0, [7400, 1182048907, -...--...--...-!--.--.-.!--!-..x1568-.--.---!, ['adaptivemaxpool-4a58e41 crash 42a776: 15=0 24=0 27=0 39=0'], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d: [efd308b4, [7400, 763829963, -...!-..-...-.1.-.!1----.-....-!-x1002-!--!--.-, ['adaptivemaxpool-4a58e41 crash 42a776: 4=0 17=0 29=0 32=0 35=0'], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d: [ae36f9ae, [7400, 3046378290, '...-.-!..........-.-...1-.-.1..x32044-1-...1....-.', ['adaptivemaxpool-ef9d8fe value 62ddea: 6=1'], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d: [78ab836a, [7400, 4202877963, ..-..-.-------1.1---.1.1....-.1-1.1--.--1.3.1.x3277-5.4!3., ['adaptivemaxpool-ef9d8fe value 62ddea: 38=1'], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d: [7eedef6a, [7400, 1679768582, .----2--.--.1-.---.1.1..--..-.--.-1...1-.-.-x8192-., [], 0, 1]]
      add.add: [dcbf7631, [7400, 3472947926, -....-...-...!.......x4506......-.....-.-..!!, ['add-4f7761c error ca0bc1: 13=0 38=0', 'add-fb91e43 dtype 489d4e: 39=0'], 0, 1]]
      add.sub: [ebff0e39, [7400, 953369770, .-.....--.--...-.-..---...4..1.-.-.-x36045.2-1.1-.-, [], 0, 1]]
      add.subtract: [2657f493, [7400, 1161298464, '----1-1-1-------4--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      add_batched_product.addbmm: [0efd0e8e, [7400, 3516918298, '----1-----2-1-2--4--7-5-7-7-3-7-1-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      add_batched_product.baddbmm: [a498c6ee, [7400, 793820878, '!.---.1----4-4..3!1-3.6.1.3!.7-1.2!.x11263-6-3.1..5.1-1.-4.2!.1-1-!3.', ['baddbmm-b78dfe4 error 6fbf8e: 0=0', 'baddbmm-b9f9ad4 dtype 67828f: 13=0 38=0', 'baddbmm-c1b2a21 crash d2abc7: 18=0', 'baddbmm-ac300b6 crash d2abc7: 22=0 34=0'], 0, 1]]
      addmm: [ea74ecad, [7400, 4191794560, .-...-....-..---....1.-.......1....2..x31344!..1!., ['addmm-b6c7551 value 4c9afa: 35=2 38=1.5'], 0, 1]]
      addmv: [1703aa65, [7400, 1575145075, '-----------------4-1-3---2-3-3-7-1-3-7-7-3-7--6-7-7-7-7-7-7-', [], 0, 1]]
      addr: [545c22d5, [7400, 1552736324, '-----1-----1-1-1-2--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      adjoint: [f61246a6, [7400, 4222446318, '---------1-1-3--7-5--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      affine_grid: [2b6194d8, [7400, 418004817, '........................................', [], 0, 1]]
      alias_copy: [4cf4e6c0, [7400, 122886859, '----3-2---1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout.alpha_dropout: [ed011604, [7400, 2427343242, '-----1-1-2-6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout.feature_alpha_dropout: [1ceb597f, [7400, 1348083818, '------2-4-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout_module.AlphaDropout: [c919f7e1, [7400, 1229194024, '----1-6-5-1-3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout: [41bbd61d, [7400, 2807213402, '----4-2-7-3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      aminmax: [7f924580, [7400, 159313837, '---------1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      arange: [380929b4, [7400, 2275892210, '.....-..................................', [], 0, 1]]
      arange_fractional: [6e4622d8, [7400, 3212086918, '............-.......-......x36041.............', [], 0, 1]]
      argsort: [3140c2cb, [7400, 1654627139, .-.!-..!----!-!..-1-.-1.1-.2.2....-x36045-2..-1!1..1..1., ['argsort-19fbe94 crash ad7177: 3=0 14=0', 'argsort-c73a80a error 73f0ac: 7=0 12=0 34=0'], 0, 1]]
      argwhere: [886ed322, [7400, 3323508157, '.....-...........--..-......-.......1x36045...1.', [], 0, 1]]
      as_strided_scatter: [9771cc6a, [7400, 3235809244, '-----------5-3--4-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      at_least.atleast_1d: [401a537f, [7400, 1233423003, '....-..-.-........-......1...x36045............', [], 0, 1]]
      at_least.atleast_2d: [e84b4398, [7400, 4256279361, '......................-...x2954.............-', [], 0, 1]]
      at_least.atleast_3d: [b4aed4a6, [7400, 2080206060, '...................-.........-x36045..-.-.....', [], 0, 1]]
      attribute_H: [d2cd2d3b, [7400, 4189823468, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      attribute_T: [797d78b5, [7400, 2234115658, '....-.-................-......x32939......1....', [], 0, 1]]
      attribute_mH: [512b0d2d, [7400, 3909406156, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      attribute_mT: [279827d6, [7400, 2072196735, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      avg_pool.avg_pool1d: [ff42d5cf, [7400, 2986848049, .!!!!.-...-..-...!.!.x8192..-.!!!--1..-!.!1-.-!, ['avgpool-b3cb45c crash 5efadf: 1=0 2=0 3=0 4=0 17=0 19=0 25=0 26=0 27=0 33=0 35=0 39=0'], 0, 1]]
      avg_pool.avg_pool2d: [677a0284, [7400, 45528734, .!-..!-....!-.!!.-..!!.!.!x2330..-!!-..!!!.-., ['avgpool-b3cb45c crash 5efadf: 1=0 5=0 11=0 14=0 15=0 20=0 21=0 23=0 25=0 29=0 30=0 34=0 35=0 36=0'], 0, 1]]
      avg_pool.avg_pool3d: [66fd9af9, [7400, 3445979081, .!!.!.!!..!!!.!!!-!!.!..-......x2699!.!.!.!.., ['avgpool-b3cb45c crash 5efadf: 1=0 2=0 4=0 6=0 7=0 10=0 11=0 12=0 14=0 15=0 16=0 18=0 19=0 21=0 31=0 33=0 35=0 37=0'], 0, 1]]
      avg_pool_module.AvgPool1d: [fa3fdbae, [7400, 2410721400, .!-!!-..!..!...-!-.-.-...!....x31710!-..!..!-., ['avgpool-b3cb45c crash 5efadf: 1=0 3=0 4=0 8=0 11=0 16=0 25=0 30=0 34=0 37=0'], 0, 1]]
      avg_pool_module.AvgPool2d: [fef3550c, [7400, 4285956732, '!!!-.!-.......-!!.!.x6785!...!...!.!.!!.!.!.!', ['avgpool-b3cb45c crash 5efadf: 0=0 1=0 2=0 5=0 15=0 16=0 18=0 20=0 24=0 28=0 30=0 32=0 33=0 35=0 37=0 39=0'], 0, 1]]
      avg_pool_module.AvgPool3d: [d8340c2c, [7400, 1922808590, .!!.!!!..!!!.!!!-...x2424!.-!.!.!!!-!!.!...!., ['avgpool-b3cb45c crash 5efadf: 1=0 2=0 4=0 5=0 6=0 9=0 10=0 11=0 13=0 14=0 15=0 20=0 23=0 25=0 27=0 28=0 29=0 31=0 32=0 34=0 38=0'], 0, 1]]
      batch_norm: [bf10346b, [7400, 4076717173, .-......!..!!!!-..!.!!!-.!...x7733...!.-!!!.., ['batchnorm-36232ee value 7e29b8: 8=1.5 11=1 12=1 13=0.94 14=1 18=0.96 20=1.7 21=1.6 22=1.9 25=0.91 35=1.8 36=1 37=1.9', 'batchnorm-cce6c3e state 0e0a43: 32=1'], 0, 1]]
      batch_norm_module.BatchNorm1d: [24bf9101, [7400, 2826836070, '----.2.7.1!2.1.2.3.-..!2!1-1..-.1.6..1!2!1.3!3.!2.-x35153.2.!..!7-', ['batchnorm-134a4e7 error d64b48: 7=0 15=0 16=0 25=0 26=0 28=0 30=0 35=0 38=0'], 0, 1]]
      batch_norm_module.BatchNorm2d: [a4d275b9, [7400, 1499904610, -..-!.-.--!-1.2.1.1!.1!2!.1-!..1..x4506-1..1!2.1!-!..!1!1-., ['batchnorm-134a4e7 error d64b48: 4=0 10=0 15=0 17=0 18=0 21=0 29=0 31=0 33=0 36=0', 'batchnorm-bf406c1 value 7e29b8: 37=0.69'], 0, 1]]
      batch_norm_module.BatchNorm3d: [2e79b0dc, [7400, 627323207, --..!-.-1.-1-1-!.1.-1!3.1.1.....3..1-.1.1!1!2.!1!x751-1..3.1!1!, ['batchnorm-134a4e7 error d64b48: 4=0 12=0 16=0 30=0 32=0 33=0 38=0', 'batchnorm-a8f4a3f value b6ba24: 29=3.3e-09 39=2.7e-08'], 0, 1]]
      bernoulli: [f0512823, [7400, 3655760288, '.....-!!..-.....!!.........!....!2x36041...-..!', ['bernoulli-a93c0d1 dtype 728c23: 6=0 7=0 16=0 17=0 27=0 32=0 39=0'], 0, 1]]
      bernoulli_fill: [e5b5bdc6, [7400, 2256889056, .!!!-!..!!!.!!---..!!!1x35495--.-!....!!-.!.!!., ['bernoulli-73657b4 error 57689e: 1=0 3=0 5=0 8=0 9=0 12=0 13=0 19=0 20=0 21=0 32=0 35=0 37=0', 'bernoulli-a387a9e crash 710eb8: 2=0 10=0 31=0 38=0', 'bernoulli-6c11d67 crash 710eb8: 26=0'], 0, 1]]
      bilinear: [fab449aa, [7400, 775149627, '------3-2-1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bilinear_module: [6c335ba0, [7400, 3440721272, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary.arctan2: [a8bc26bd, [7400, 1152332145, '-------1-1--7-7-7-6-6-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary.atan2: [8d0ca0b8, [7400, 3879591270, '!...---..-.!.-!!-.-........2!!.1..-.-x2403!-2!-1!', ['atan2-c534b6e error 7e6fd5: 0=0 35=0 37=0', 'atan2-016f2d3 error 7e6fd5: 11=0 14=0 27=0 28=0', 'atan2-a420115 error 7e6fd5: 15=0', 'atan2-3e4395a error 7e6fd5: 39=0'], 0, 1]]
      binary.gcd: [e2bdd123, [7400, 4073539504, '-------1--2----1-4-1-6-7-7-3--7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary.hypot: [7b0339bd, [7400, 2382254133, '--------1--2-5-7-7-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary.lcm: [5a5f24f2, [7400, 3356720610, '--------1--6-1-7--7-1-7-1-7-12-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary_cross_entropy: [52ef201e, [7400, 2296039228, '....!.!---.-.!.....!..-!.!....!....x36045!!!..', ['binarycrossentro-b8caae0 error a91653: 4=0 6=0 13=0 19=0 23=0 35=0 36=0 37=0', 'binarycrossentro-628e9f5 value f4cc4c: 25=1 30=1'], 0, 1]]
      binary_cross_entropy_with_logits: [889a5ae0, [7400, 1688455674, -!!!!...!-!-!!--...!!.....x36045..-!!1!..!!!!.-, ['binarycrossentro-048d9ec error b7bdf5: 1=0 3=0 4=0 8=0 20=0 29=0 30=0 34=0 36=0', 'binarycrossentro-3864155 grad 20a527: 2=1.3 12=0.59 13=0.95', 'binarycrossentro-c577f91 crash 528d95: 10=0 31=0 35=0 37=0', 'binarycrossentro-03ed45c crash 528d95: 19=0'], 0, 1]]
      binary_step.heaviside: [22c3791c, [7400, 1686625333, '-----3---3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      binary_step.nextafter: [e969fc96, [7400, 1559094372, '-----7--5-1--4-7-5-3-7-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bincount: [e65444ed, [7400, 1574509245, '!.............-........-....-.-....x36045.-...', ['bincount-dc9d7ec shape ede4ad: 0=0'], 0, 1]]
      bitwise.bitwise_and: [f5cabb7c, [7400, 693674767, '----1---1---4-1-1--2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bitwise.bitwise_or: [77a041b1, [7400, 3869062234, '----------4-1-2----2-5-7-7-2--7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bitwise.bitwise_xor: [cc07a0e4, [7400, 2959537994, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bitwise_not: [7c095adc, [7400, 19825096, '----------1-6-4--2-2-7-3-7--6-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      block_diag: [c39cea96, [7400, 305398884, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      bmm: [db4d9736, [7400, 3498562647, -...-.!....-....--1....!...!x8790!....!.1!...-., ['bmm-b97e75d crash 39f140: 6=0', 'bmm-10eaee5 crash 39f140: 22=0', 'bmm-0bb3a35 value d42768: 26=2 27=2 32=2 34=2'], 0, 1]]
      broadcast_shapes: [d5993fd3, [7400, 1787830422, '........................................', [], 0, 1]]
      broadcast_tensors: [a72b9ecb, [7400, 3302591057, '.........--.....................x36629....-1...', [], 0, 1]]
      bucketize: [8e45bf7b, [7400, 3255016433, '-------1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cartesian_prod: [f7651b19, [7400, 4141871729, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cast_to.bfloat16: [3421e7c8, [7400, 2621754162, .-..........-................x35814..........., [], 0, 1]]
      cast_to.bool: [f9cbab74, [7400, 2732391916, .--..-2........1........1...2.-.....x12015........, [], 0, 1]]
      cast_to.cdouble: [0a51ccd9, [7400, 1994020436, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cast_to.cfloat: [38054af4, [7400, 2728907600, '----1-7--5--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cast_to.double: [93d92076, [7400, 277959137, '...................-.....x12015......-........', [], 0, 1]]
      cast_to.float: [39375cef, [7400, 2407638510, .-......-....-.....-.........-...1....x36045..., [], 0, 1]]
      cast_to.half: [dc3748c1, [7400, 1610925467, '...........-.................1.-........x8192.', [], 0, 1]]
      cast_to_integer.byte: [ee34c023, [7400, 2057952233, '............-.....-.................x18010....', [], 0, 1]]
      cast_to_integer.char: [b0433af6, [7400, 1344602373, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.int: [a35617d2, [7400, 771039249, '......--.-.....-......................-x36041.', [], 0, 1]]
      cast_to_integer.long: [0855acbd, [7400, 2624587974, ..-......1..-......-..-...-........x35495......, [], 0, 1]]
      cast_to_integer.short: [1285aacb, [7400, 3533439934, '----1---2--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cauchy_fill: [a94feff8, [7400, 907534530, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cdist: [5b7a551d, [7400, 3697728882, '----4-7-3-1-5--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      channel_shuffle: [706e640b, [7400, 1777613174, '----4-2-7--1-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      channel_shuffle_module: [2c718b73, [7400, 903682472, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cholesky: [1ef8ed24, [7400, 1146915682, '-----1-2----5-7-1-1-1-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cholesky_ex: [c12ff766, [7400, 2292797658, '-----7-1---2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cholesky_inverse: [14dae76e, [7400, 3377283616, '-----6-2-1-1-6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cholesky_solve: [2b67a74f, [7400, 444004115, '------1-------1-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      chunks.chunk: [3db11435, [7400, 53537964, -.........-..1..................x36041....-...., [], 0, 1]]
      chunks.unsafe_chunk: [598be3b6, [7400, 1176820788, '----1-1---1---2-2--3-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      clamp.clamp: [34e404a5, [7400, 4197906661, --.....!--.-!-!-...-!-1x36045.-.!..-.1....!-.1.1.-, ['clamp-32577ac grad 49c158: 7=1 12=1 14=1 20=1 25=1 34=1'], 0, 1]]
      clamp.clip: [3144ca43, [7400, 2405861829, .-..!-........!.-....-.!.-.-!..-..--1.-x36564.., ['clamp-32577ac grad 49c158: 4=1 14=1 23=1 28=1'], 0, 1]]
      clamp_one_side.clamp_max: [4501ed22, [7400, 3461254939, ..-.-..!.-....-.!.!.-..-.!!...!-..-.-..x18010., ['clamp-32577ac grad 49c158: 7=1 18=1 25=1 26=1 30=1', 'clamp-5af7046 error 8ba390: 16=0'], 0, 1]]
      clamp_one_side.clamp_min: ['46243664', [7400, 907344525, --.!-!.-!.1!1.1...--!..-..-1..-!.-....1...x36045.1.!, ['clamp-bae5b94 dtype a222a2: 3=0 5=0 17=0 27=0 39=0', 'clamp-32577ac grad 49c158: 8=1 10=1'], 0, 1]]
      clone: [c9781dcd, [7400, 970491110, '----1..2.-1.1.1.1-2..-2.2--..-2.x6008-..-3..3.1.5.2--.3.2-1.1.3.3.', [], 0, 1]]
      close.allclose: [11b8cc36, [7400, 3365070565, '....-.......-.....-..!..x32378........-....-..', ['allclose-5b98c10 value 9d267b: 21=1'], 0, 1]]
      close.isclose: [69b9da3e, [7400, 3426082183, '...-......-..!.-.-..--....!............x5872.', ['isclose-5ac98b0 value 68b51f: 13=1', 'isclose-a0d3e5a value 68b51f: 26=1'], 0, 1]]
      combinations: [a0f1735d, [7400, 841347907, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      compare.eq: [280450f0, [7400, 1213715222, ..-.-...-...-.-.--..1.1.1.-...-.-..-......x36041-, [], 0, 1]]
      compare.ge: [b565575d, [7400, 2937283482, '...---..-.-..1....1..--..4...-1.-....-.1!x36045....', ['ge-3766cb3 value fd8500: 35=1'], 0, 1]]
      compare.greater: [da061e9d, [7400, 980929610, '...-.-.-.--.-...3-.3.3.2.1.1x36045-3..1.1.-.7-3.3...1.!.7--4.', ['gt-7bf8b5f value b5577a: 35=1'], 0, 1]]
      compare.greater_equal: [a6e401e0, [7400, 1563465488, -...--.---.-2.1-.1-1..4.2-.4.2.2..5-.--2...-.-3.1.x4489.7.7-, [], 0, 1]]
      compare.gt: [1c9f5233, [7400, 1129353992, .-.-.....-..---1-..-.....x4005-......1..4....-.., [], 0, 1]]
      compare.le: [a5a9af7d, [7400, 568999978, .--.........--.--1..1-1-2-1.3-1...x256--1.1-..1.5-....1., [], 0, 1]]
      compare.less: [b718e9c4, [7400, 2846914105, '---------1--4---4-1--7-5--7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      compare.less_equal: [e6247c2c, [7400, 1373164427, '---------1-2-3---2-3-6-7-6-7-4-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      compare.lt: [607167c0, [7400, 3046354499, --.-.....-..--1.1-..-..-...-1.x36045-1..1.2....1.1...2., [], 0, 1]]
      compare.ne: [c71a38a2, [7400, 846124379, '....-..-...-.--.--..-...--.x9831.-.1-..3...2...1.', [], 0, 1]]
      compare.not_equal: [57d4bf1e, [7400, 815546526, -.-....--..-.-.-1.-.---5.4.6..3.5.1..2.1x36050..1.4..1.3..7., [], 0, 1]]
      complex_as_pairs: [da5d1569, [7400, 2303932050, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      complex_part.angle: [0e968369, [7400, 1397693342, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      complex_part.conj: [1606dc27, [7400, 1000788463, '----1-1---1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      complex_part.conj_physical: [c24f7af3, [7400, 2339940661, '------4-3-2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      complex_part.resolve_conj: [e1aec235, [7400, 2324195660, '----1-2--2---3--2-7-6-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      complex_part.resolve_neg: [c8effcb4, [7400, 608541119, '----7-1--6--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cond: [32b07404, [7400, 748938933, '-----1--2--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      constant_pad_module.ConstantPad1d: ['85767164', [7400, 1944252983, '.............-....-..x8192....-....-.........', [], 0, 1]]
      constant_pad_module.ConstantPad2d: [f7e8e6a4, [7400, 1904467861, ..-.-..................-.-x1937..........--.., [], 0, 1]]
      constant_pad_module.ConstantPad3d: [86ee0721, [7400, 3938420719, -..-.-.-..-.--....-...2.-.--...-....x721....., [], 0, 1]]
      constant_pad_nd: [fd0eab56, [7400, 2776758851, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      contiguous: [2e488758, [7400, 3889719617, -..---.-..1.-..-1.-......-1.1....4..1.....1.x573-.., [], 0, 1]]
      conv.conv1d: [511930a0, [7400, 619623052, -.-.-----.-.-----1-.----3.----1..1-.--x4042.1---1--, [], 0, 1]]
      conv.conv2d: [107e7c52, [7400, 768622086, '.....-.-..--.---.----.-1.1-2.--1.1-x9107.--.-.2-1.-.', [], 0, 1]]
      conv.conv3d: [a1a29bcd, [7400, 3960050086, '...--.-.--.-..1..1-1--------.1.-1..-.x8192---1-..-1-', [], 0, 1]]
      conv_module.Conv1d: [d282dfaf, [7400, 2785323475, '----4-1-.5--5--..-----.-.-x3959--------1---.1--..2--', [], 0, 1]]
      conv_module.Conv2d: [6e5a4379, [7400, 3913317238, .--------!6-4-3---4-2--5.1.-1.2--2-2-1-2-3-5---..--x4714!--!, ['conv-59a068c shape 1e1fa9: 9=0 36=0 39=0'], 0, 1]]
      conv_module.Conv3d: [f1612e16, [7400, 3139555629, '----.---.------..---!..---x629-------1-----1--', ['conv-59a068c shape 1e1fa9: 20=0'], 0, 1]]
      conv_transpose.conv_transpose1d: [1acbfca1, [7400, 2349209269, .-..-.--!.-...--......x11202-.--..-.--.1..-.1.-2-, ['convtranspose-3d81b32 crash 79b0d7: 8=0'], 0, 1]]
      conv_transpose.conv_transpose2d: [e9e0c2c7, [7400, 728964565, -...-..-..---.-.--1-1-..1-.--x478-...2.2.....1..--, [], 0, 1]]
      conv_transpose.conv_transpose3d: [926ddb4f, [7400, 3449684277, '...-....---!..-.--.!-.-.1-.x93--....-.-1-.1-.-', ['convtranspose-3d81b32 crash 79b0d7: 11=0 19=0'], 0, 1]]
      conv_transpose_module.ConvTranspose1d: [67c5473e, [7400, 3303995763, .----..-------..1..-1.-.1-.-x6008..-3-1-.1..1....1..2., [], 0, 1]]
      conv_transpose_module.ConvTranspose2d: [ea4f5e8c, [7400, 965303026, ..-----..-1---.-.1..-...1.4.1.4...-....x864-1--.1..., [], 0, 1]]
      conv_transpose_module.ConvTranspose3d: [ecdc1ee4, [7400, 2736911676, -.--..--..----.---.-.-2.1.1-x226..4..-.2....-.1.1.3., [], 0, 1]]
      corrcoef: [9189ae27, [7400, 4170657846, '----1---1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cosine_annealing_lr: [9e8ce89d, [7400, 2508977389, ..!...-......!.........................., ['sgd-88ca365 value 1a99ca: 2=1.2e-08', 'cosineannealingl-6ac69b1 value 99c222: 13=2.6e-09'], 0, 1]]
      cosine_embedding_loss: [dfbe6feb, [7400, 2570059123, '-----1--1-----5--1-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cosine_similarity: [cffecf77, [7400, 2467484558, '.......-!.!...!.!.-...-...x36041......-.-.-...', ['cosinesimilarity-bd8411f error 409366: 8=0 14=0', 'cosinesimilarity-8bc0e4c error 409366: 10=0', 'cosinesimilarity-8bc0e4c error 409366: 16=0'], 0, 1]]
      count_nonzero: [f4ad89b3, [7400, 461771973, '--------1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cov: [548d0b2e, [7400, 665181872, '----------7-7-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      cross: [021fce73, [7400, 2799033871, '----.1!-1..6-.1.1..---.-3-.2.4..-.x127959-.1.1.3.1--...2..1-1.', ['cross-d28ffc9 crash 72b701: 5=0'], 0, 1]]
      cross_entropy: [31791ad9, [7400, 3459691542, ..-.!....!!-!!!....!!.....!x820.!.....-!.!.!, ['crossentropy-f8f265d crash 7deaae: 4=0 10=0 12=0 13=0 14=0 19=0 20=0 26=0 28=0', 'crossentropy-b4d861a value 1b36e1: 9=1', 'crossentropy-d6faaa4 value 1b36e1: 35=1 37=1 39=1'], 0, 1]]
      cross_entropy_of_probabilities: [97a1b52b, [7400, 1032144373, '...!...............!.!...!.!...x4489.....!!.!', ['crossentropy-f8f265d crash 7deaae: 3=0 19=0 21=0 27=0 36=0 37=0', 'crossentropy-d6faaa4 value 1b36e1: 25=1 39=1'], 0, 1]]
      ctc_loss: [8644c138, [7400, 1229223014, '!-!----!.-!1-.1.-1..2!.1.1.1!3..4.1.3!.1...1..!.4...!!', ['ctc-4924567 error e1f061: 0=0 2=0 7=0 10=0 17=0 21=0 26=0 33=0 38=0 39=0'], 0, 1]]
      det: [840d5d06, [7400, 533381808, '----3--1-2-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      detach_in_a_graph: [9c4313f4, [7400, 4218523764, '.................-..x17852.-..................', [], 0, 1]]
      diag: [fe04ad19, [7400, 2113139034, ..---..-..........-......!-.!....!..1x35727...., ['diag-98f67ca error 17809a: 25=0 28=0 33=0'], 0, 1]]
      diag_embed: [538a25ab, [7400, 1241935668, '----2-2-1--2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      diagflat: [c461d6ea, [7400, 1268858116, '-----1-1-1---4-1-4-5-7-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      diagonal: [a03d0b77, [7400, 352191398, ..-...!-.-.-..1....!..-!..............-x18023-., ['diagonal-1322e5c grad ddbd2a: 6=0 18=0 22=0'], 0, 1]]
      diagonal_copy: [d5bca129, [7400, 981588975, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      diagonal_scatter: [de591651, [7400, 2292361145, '-----------4---1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      diff: [871946d2, [7400, 713975026, '----------1-2-1-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      dist: [1dbf7409, [7400, 1028405929, '-----1-----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique: [cb83d388, [7400, 4131587434, '....-!.........!....!x36045.!-....!...!!!.-!.!', ['unique-040d230 error df2e2a: 5=0 15=0 20=0 28=0 32=0 33=0 34=0 37=0 39=0', 'unique-88c7a71 value afcdd2: 22=2'], 0, 1]]
      distinct.unique_consecutive: [8b94cdce, [7400, 878324633, '----1--1-1--1-7-2-1-2-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      distinct_slices.unique: [d9135582, [7400, 4076002745, '------1----7-1-1-1-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      distinct_slices.unique_consecutive: [db621b74, [7400, 795604039, '----------3-1--1-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      div.div: [79db57a7, [7400, 3875380541, .------..1.1-2..1.1.2.1.3.1-.4.3.1.2.1.....3-1.3......x68070846-.., [], 0, 1]]
      div.divide: [0536761b, [7400, 2943243001, '----------1-1--1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      div_rounded: [b85bebb7, [7400, 3011063714, '----7-1-2-1--5--2-2---2-3-1-4-7--1---1-2-3-7-2-2-6-1--7-7-6--7-5-7-', [], 0, 1]]
      dropout.dropout: [02b129bb, [7400, 964789888, '........--.....-....1.......x31068.....-.......', [], 0, 1]]
      dropout.dropout1d: [ae210f59, [7400, 1902541425, -!!!!!!!-!!!!-!!!!-!!!!!!!x12012!-1!!-!!!!1!!1!1!1!, ['dropout-ab25812 error 434cbf: 1=0 2=0 3=0 4=0 5=0 6=0 7=0 9=0 10=0 11=0 12=0 14=0 15=0 16=0 17=0 19=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 28=0 29=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      dropout.dropout2d: [9bcc8fbe, [7400, 101038807, '!----!!!!!-!!!!!!!1!-!!!!!!!!1x8571-!2!!!!1!1!!!!!', ['dropout-ab25812 error 434cbf: 0=0 5=0 6=0 7=0 8=0 9=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0 18=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 27=0 29=0 30=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      dropout.dropout3d: [2885bc7f, [7400, 1315571098, '!!!!!!!!!!!!!!!!-!!!!!!!!--!!!-!!!!-!x6008!!-', ['dropout-ab25812 error 434cbf: 0=0 1=0 2=0 3=0 4=0 5=0 6=0 7=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 17=0 18=0 19=0 20=0 21=0 22=0 23=0 24=0 27=0 28=0 29=0 31=0 32=0 33=0 34=0 36=0 37=0 38=0'], 0, 1]]
      dropout_module.Dropout: [358388e5, [7400, 2990410664, '............................1x36045..-..!......', ['dropout-cf34d93 value 0d311d: 33=7.1e-08'], 0, 1]]
      dropout_module.Dropout1d: [86d2fc27, [7400, 307902764, '!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!x2954!!!!!!!!', ['dropout-ab25812 error 434cbf: 0=0 1=0 2=0 3=0 4=0 5=0 6=0 7=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0 18=0 19=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 27=0 28=0 29=0 30=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      dropout_module.Dropout2d: [dadf6c2c, [7400, 2130182396, '!!!!!!!!!!!!!!!!!!!!!!!!x9831!!!!!!!!!!!!!!!!', ['dropout-ab25812 error 434cbf: 0=0 1=0 2=0 3=0 4=0 5=0 6=0 7=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0 18=0 19=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 27=0 28=0 29=0 30=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      dropout_module.Dropout3d: [ea590b90, [7400, 3185380666, '!!!!!!!!!!!!!!!!!!!!!!!!x64!!!!!!!!!!!!!!!!', ['dropout-ab25812 error 434cbf: 0=0 1=0 2=0 3=0 4=0 5=0 6=0 7=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0 18=0 19=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 27=0 28=0 29=0 30=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      eig: [3d257d05, [7400, 1600309407, '----3-1---3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      eigh: [336a608f, [7400, 1823719984, '-----1-7-7-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      eigvals: [6d198222, [7400, 3277551936, '----7-7-7-4-7-2-7-7--1-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      eigvalsh: [2c4ca38a, [7400, 4161655512, '----1-3-5--1-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      einsum: [55fa1fc0, [7400, 2165635515, -2....!!..-...!!-.-....-....-1......!...x1311.1., ['einsum-b680c19 grad 22e83b: 5=0 6=0 13=0', 'einsum-41f9f93 error d1254a: 14=0 34=0'], 0, 1]]
      embedding: [c7af5769, [7400, 200792749, '...-.....-...--..--.-..-..-.-.1....-.x1117....', [], 0, 1]]
      embedding_bag: [eaa3fa67, [7400, 1917449200, '----1--1----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      embedding_bag_module: [af89c6c0, [7400, 384206457, '----7-7-1-6-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      embedding_module: [4100e664, [7400, 1981580744, '...................-...............x6408.....', [], 0, 1]]
      empty: [9cd7ecdb, [7400, 3775185435, '..........................-..x36045......-...-', [], 0, 1]]
      empty_like: [65067e94, [7400, 1702444367, .--.....-.....-.-.-...2.-.1..-.1..-.--.-x12012..., [], 0, 1]]
      empty_with_layout: [3a4a67bc, [7400, 1067893219, '-----1--1---2-2--5--3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      equal: [8c1c53e3, [7400, 226210750, '........-......-...............-..x12015..-...', [], 0, 1]]
      erfinv: [b671fbf8, [7400, 615395835, ..--.------..1-1--.4-..7--7-1.1.4-2..7-3.3.4.x35495.5..4-1.5.3.1-, [], 0, 1]]
      expand_as: [f5d7dcc6, [7400, 3516166675, '........-...--...-....2.....x32939.!..1!.!......', ['expand-349e206 error 474079: 28=0 31=0 33=0'], 0, 1]]
      exponential_fill: [22a521a2, [7400, 27295765, '..........-....-..-!.................-1x35495..', ['exponential-c854f48 crash 2bf826: 19=0'], 0, 1]]
      exponential_lr: [bf7a2cdc, [7400, 2401679655, -.......-...-.....!....!............!..., ['exponentiallr-e929c9e value 937bf7: 18=4.3e-08 36=1.7e-09', 'sgd-88ca365 value 1a99ca: 23=5.7e-08'], 0, 1]]
      exponential_unit.celu: [bc4dcc5d, [7400, 3475421062, '...!..-.......-.............x18023-...........', ['celu-f8a2a68 grad cd731d: 3=0.12'], 0, 1]]
      exponential_unit.elu: ['86426346', [7400, 1028710770, '.....--....--...........-..x35814.........2....', [], 0, 1]]
      exponential_unit_module.CELU: [6f6c816e, [7400, 1516846230, '.....-............!...-..........x33452.......', ['celu-f8a2a68 grad cd731d: 18=0.79'], 0, 1]]
      exponential_unit_module.ELU: [9ebe9469, [7400, 1016958473, -.......!.......-..........-...!.!x9831!-!..., ['elu-37ef3ac state 041729: 8=0.96 31=0.11 33=1 34=0.89 36=0.7'], 0, 1]]
      exponential_window: [12d427a2, [7400, 2286061661, '----4--1-1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      extreme.max: [e5999d4e, [7400, 1918897578, '................................x36045.!-.....', ['max-65ccef0 value 64178e: 33=1'], 0, 1]]
      extreme.min: [91b5e0a9, [7400, 1852321596, '...!!..!....................-!---x36050.......', ['min-9734dc9 value 9c9a2f: 3=1 4=1 7=1 29=1'], 0, 1]]
      extreme_along.max: [c85bc3f7, [7400, 446996378, '....!.!!.....!...-..1x18023.......!.......-...!', ['max-3cef40d crash 6b72ab: 4=0 7=0 13=0 27=0 39=0', 'max-65ccef0 value 64178e: 6=1'], 0, 1]]
      extreme_along.min: [a7af9116, [7400, 1101649940, -..-..1......-.......-.!....-!.2x36045...!.!!!.., ['min-5b7112b crash c3fbbe: 22=0 28=0 35=0 36=0 37=0', 'min-9734dc9 value 9c9a2f: 33=1'], 0, 1]]
      extreme_of_two.max: [3914b7b0, [7400, 3754973021, .-............-..!..........x16189..!.-!......, ['max-65ccef0 value 64178e: 17=1 33=1', 'max-0c317cc error 263d04: 30=0'], 0, 1]]
      extreme_of_two.min: [dce5a741, [7400, 966859664, .---.1!.--.1...........1...-.....-.!.-..-.x36041., ['min-9734dc9 value 9c9a2f: 5=1', 'min-7921b74 error 987729: 32=0'], 0, 1]]
      extreme_position.argmax: [ac4aed2b, [7400, 1761284182, ..!...!..!.....!-.....!!...-.-!.!...-!.., ['argmax-bfae979 shape a1f56e: 2=0 6=0 15=0 32=0 37=0', 'argmax-ad1bb80 value 553c48: 9=0.56 22=1', 'argmax-c5a7fc0 crash d2a9ba: 23=0', 'argmax-ec4a1ed error 8f9d5c: 30=0'], 0, 1]]
      extreme_position.argmin: [d42fe3fc, [7400, 2897486062, .!...-..!.......--...!..x1093.......!...!...!, ['argmin-feb94e6 crash 337da9: 1=0 35=0', 'argmin-971d58c value 7d9750: 8=0.5', 'argmin-ad7ac40 error a40173: 21=0', 'argmin-37072dc shape 166c5f: 31=0 39=0'], 0, 1]]
      extreme_value.amax: [8b12378b, [7400, 180012453, '......-......--..-...1...-!..x36041......-....!', ['amax-e8036d8 value c3367e: 25=1', 'amax-1b5954d crash a6d54b: 39=0'], 0, 1]]
      extreme_value.amin: [d5f5ee6d, [7400, 3786995967, '...-....-..-..!...!.........!.!..-.....x11263-', ['amin-8fe5756 crash 867e4d: 14=0 18=0 28=0 30=0'], 0, 1]]
      eye: [3a2e60cc, [7400, 3484125606, '..........-.-.....................-x256...-.', [], 0, 1]]
      fft_1d.fft: [cd94d12a, [7400, 2605154483, '-----1--5--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_1d.ifft: [dd413a2e, [7400, 647306282, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_1d.ihfft: [757c4524, [7400, 1077345784, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_1d.rfft: [959f6e38, [7400, 945622627, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_1d_to_real.hfft: [58926cd6, [7400, 2922282801, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_1d_to_real.irfft: [335c347a, [7400, 3215803567, '---------1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d.fft2: [bb547e11, [7400, 3491156250, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d.ifft2: [5059f67f, [7400, 2220076050, '----4---2-----7-1--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d.ihfft2: [51c2052c, [7400, 59630786, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d.rfft2: [991be618, [7400, 2919236628, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d_to_real.hfft2: [65a4ad7d, [7400, 2908285134, '------3-1-1-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_2d_to_real.irfft2: [67d9798b, [7400, 3907561692, '-------1-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.fftfreq: [ccbffd1b, [7400, 4017503042, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.rfftfreq: [9b7a3f3c, [7400, 1646804348, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd.fftn: [1c9129a6, [7400, 2127604210, '----3--1-2---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd.ifftn: [585db810, [7400, 3311832668, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd.ihfftn: [534fd330, [7400, 3690065624, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd.rfftn: [b4c84c44, [7400, 3804852823, '-----7-1-1-2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd_to_real.hfftn: [2277dd65, [7400, 1648523391, '-----2-4-1-4-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_nd_to_real.irfftn: [b3ca5c22, [7400, 3752161354, '-----1--1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_shift.fftshift: [4d5088b1, [7400, 2283031186, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fft_shift.ifftshift: ['95703017', [7400, 2834870037, '-------1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fill_diagonal: [4990f573, [7400, 288984188, '-------1--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      filled.ones: [0c322a3d, [7400, 434932251, '.......--............................1x18023...', [], 0, 1]]
      filled.zeros: [a97d66a7, [7400, 365069378, '.....................x30900...................', [], 0, 1]]
      filled_like.ones_like: [18b2bfa9, [7400, 2575164008, .-...............-..---x12015--..-...--..--.-., [], 0, 1]]
      filled_like.zeros_like: [6b407a53, [7400, 3765588559, '........-.--..-....-1-...1..-..-....-.x36045....', [], 0, 1]]
      flatten: [aa2aa3ca, [7400, 1040903252, '....!..........!..............!-..x16189.!-...', ['flatten-77192c3 shape 18e708: 4=0 15=0 30=0 35=0'], 0, 1]]
      flatten_module: [95d8ca50, [7400, 4155544246, -....-.!.........!.!....-...-......x32378...-., ['flatten-77192c3 shape 18e708: 7=0 17=0 19=0'], 0, 1]]
      flip: [a1b62eed, [7400, 2438853896, -..........-...........-....-.-....-x5872.-.., [], 0, 1]]
      float_power: [680991e0, [7400, 2221811805, '-----2----1--2--7--6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      floor_divide: [42edeefe, [7400, 2331554865, .-!.--!..!!-1.--.-.!1.--...1!-.1.1.2-.x18023...1!-.1.., ['floordivide-09814ea error 5847d8: 2=0 6=0 10=0 18=0 25=0 35=0', 'floordivide-bba4e12 value a99818: 9=1'], 0, 1]]
      fold: [406dfa01, [7400, 395006947, ..-.-..!--..--.1-.!!.!.1-1..1!1--x2898!1..2.!1-.1!3--.-, ['fold-ec2311c error 3f34ff: 7=0 17=0 18=0 20=0 25=0 28=0 32=0 35=0'], 0, 1]]
      fold_module: [b4636beb, [7400, 3961251547, -!-!.-.-...-.--...1..1.-1!..x4967....-.1!--1-...--, ['fold-ec2311c error 3f34ff: 1=0 3=0 22=0 31=0'], 0, 1]]
      fractional_max_pool.fractional_max_pool2d: [0799ed2b, [7400, 2192173164, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d: [a161cb83, [7400, 73769618, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d: ['30087199', [7400, 2735875920, '----4-2--1-2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d: [49885df3, [7400, 3655941040, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      frexp: [57bfa640, [7400, 1921533402, '------2-2--2-2-5-7-5-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      frozen_layer: [54993d65, [7400, 3401036272, '......-..-.................-......-.-...', [], 0, 1]]
      full: [7b7c3f0e, [7400, 2481848875, '...!..-.!.....!.........-..!........x2253-.!.', ['full-b7e3322 error 4ce158: 3=0 8=0 14=0 27=0 38=0'], 0, 1]]
      full_like: [3c3c83cc, [7400, 3906142011, -..................-......x36041....-........., [], 0, 1]]
      functional_softmax.log_softmax: [a2466fe4, [7400, 3822799827, --!---...-1.1----.-1--.!---x36045-2-.-1.------1-2.3--., ['logsoftmax-88c0cd8 crash c8b95f: 2=0 20=0'], 0, 1]]
      functional_softmax.softmax: [d5dbc9c1, [7400, 1966673162, --.--1.1-2.-.!1-2--.---!1.x36045.------.---!----1.1-.., ['softmax-d3def7f crash c94173: 10=0 18=0 31=0'], 0, 1]]
      functional_softmax.softmin: [ea3064e5, [7400, 349646320, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      fused.addcdiv: [c53af4fa, [7400, 1286953892, ..-......!.--.....!.-..-..x6008..1........-..., ['addcdiv-7c13731 crash e08f61: 9=0 18=0'], 0, 1]]
      fused.addcmul: [2d21f99a, [7400, 1367705094, '........-............-.....--.-..x1002-.-....', [], 0, 1]]
      gather: [187dd131, [7400, 2792490620, -......-...-..-.....x6450472-.-1..........-......, [], 0, 1]]
      gaussian_nll_loss: [a036e934, [7400, 2796066582, '------------1-7-3-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      gaussian_window: [e2002f39, [7400, 2432497078, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      gelu: [c1796309, [7400, 263424585, '.....!-...-.......-......2..........x17268-..1.1.', ['gelu-60ae1b6 value d49683: 5=1.5e-08'], 0, 1]]
      gelu_module: [864bf595, [7400, 776440796, '......................x35241--................', [], 0, 1]]
      general_cosine_window: [1efc4556, [7400, 168897857, '----1--1---1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      general_hamming_window: [f4bfa655, [7400, 4199134385, '----3--3-2-4--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      geometric_fill: [04b69593, [7400, 1951280274, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      geqrf: [6f88584c, [7400, 2840931604, '----1--1-3--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      getitem: [5546e2cc, [7400, 2392229878, '..............-.-.....x36045...............!..', ['getitem-fa015ac crash 2f6b34: 37=0'], 0, 1]]
      getitem_by_indices: [017e098d, [7400, 710082337, '.........-.............-.-......-x12012...!!..', ['getitem-e84baf7 error ff5d6c: 36=0', 'getitem-f3f0745 error ff5d6c: 37=0'], 0, 1]]
      getitem_by_mask: [c4b3b3e0, [7400, 2726111636, '.........................-...........-x4506..', [], 0, 1]]
      glu: [6d54e427, [7400, 4019864094, '.............-.-..-.....1.....x2898...........', [], 0, 1]]
      glu_module: [17f311fd, [7400, 1649081870, -...........................x18023........-..-, [], 0, 1]]
      gradient: [d6f3d740, [7400, 573752336, '----5-1-1---1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      grid_sample: [62b430f4, [7400, 255632404, ..!.......-.-!..-......2...x4170...1...-......1., ['gridsample-3b25da9 value 077375: 2=1.9 13=1'], 0, 1]]
      grid_sampler.grid_sampler_2d: [90c35392, [7400, 2893426816, '----1--7-1-4-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      grid_sampler.grid_sampler_3d: [c740d239, [7400, 1834934584, '-----1-2---1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      group_norm: [cf69b683, [7400, 3818435433, '----4--3-2-5--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      group_norm_module: [ed75376d, [7400, 2800481509, '....--.-.-.--...----2.-.1...5.3...-.-2.1x1502..1.4-..', [], 0, 1]]
      gru: [092d8501, [7400, 596403827, ..-..-.-.--.-...-..1..........-.........., [], 0, 1]]
      gru_cell: [58a7dacd, [7400, 3956015895, .!!.!..!!!.!.-!.!--.!!.!.-!.!-!.!!!!!x6008!-!, ['grucell-7205bc0 error 28543c: 1=0 2=0 4=0 7=0 8=0 9=0 11=0 14=0 16=0 20=0 21=0 23=0 26=0 28=0 30=0 32=0 33=0 34=0 35=0 36=0 37=0 39=0'], 0, 1]]
      gumbel_softmax: [c0110e60, [7400, 3516998218, '.............................x35495...........', [], 0, 1]]
      hamming_window: [c868ffbb, [7400, 938706775, '----1---1-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      hardtanh: [22383a12, [7400, 1666366871, .---...--..--.-.1..1.-1.-.-.1x12014.-1-...1.-.1.-3.1..-, [], 0, 1]]
      hardtanh_module: [7d4f1730, [7400, 1832577487, -..!!.........------.!.x36045!-!--...!-...---., ['hardtanh-56d4b99 state b06482: 3=0.99 4=2 25=0.3 31=0.16', 'hardtanh-48f0e92 grad 7c4afc: 21=1 23=1'], 0, 1]]
      hinge_embedding_loss: [51e4a668, [7400, 3052305634, '-----1-1-2---2-7-7--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      histc: [e9b8d8f1, [7400, 3743264958, '----1-1--1-2--4-7-1--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      histogram: [0381c819, [7400, 1352600119, '----1-7-1--2-2-14-14-7-5-6-1-7-15-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      histogramdd: [b76af334, [7400, 891051998, '----1-7--6-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      householder_product: [008b7053, [7400, 49949117, '-------1-2--7-3-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      huber_loss: [4f90afaf, [7400, 3303296621, '-----1-----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      identity_module: [1b35d4e3, [7400, 2406496973, '...............-.........-x35727..............', [], 0, 1]]
      imag: [e025a64f, [7400, 4121187225, '----7--2-5--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      incomplete_gamma.igamma: [85defad4, [7400, 679440468, '-------2-7-6-7-1-4-3-4-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      incomplete_gamma.igammac: [cf48d803, [7400, 1303506482, '----1--5----1-4-7-4-3-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      index_add: [76d0bb1d, [7400, 1666854220, -.-!--!-1-!!!-!!!!--!!-!-1..--!-1.----x1502-!.1-!, ['indexadd-b60a6c5 crash 1380c7: 3=0 6=0 9=0 10=0 11=0 13=0 14=0 15=0 16=0 19=0 20=0 22=0 28=0 36=0 39=0'], 0, 1]]
      index_copy: [9ac2fcfe, [7400, 758104593, '----------7-7-1-6--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      index_fill: [a8aa842b, [7400, 607238256, '--------1-1-1---1---1-5-4-7-3-6-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      index_put: [80b9a735, [7400, 3057512531, '---------2--7-7-6-3-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      index_reduce: [33e764e3, [7400, 1843592740, '----------5--5-1-1-4-1-1-8-2--7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      index_select: [70ed148b, [7400, 3669863347, '.............-..---..........-..-.x1002.-.-..', [], 0, 1]]
      inner: [44fdab5b, [7400, 2001410345, '-------------3--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      instance_norm: [930c883c, [7400, 3243112596, '-------2---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      instance_norm_module.InstanceNorm1d: [66cd6ccb, [7400, 3938259185, '----!--....1.-.--!2.-1-.1..x17864-2.3!.2.1!-1.4--.1..3.7--1.', ['instancenorm-b010f18 state 63b15a: 4=0.23 16=0.47 28=1.2', 'instancenorm-3f64d70 value 472c01: 25=0.86'], 0, 1]]
      instance_norm_module.InstanceNorm2d: [5b8b5188, [7400, 2052056566, --..---..-4--2!--.1.1.!.x3004.3.5!1!3..2.7-1!3.1-7-..1-2!4...6!, ['instancenorm-b010f18 state 63b15a: 12=1.5 18=0.4 39=1.8', 'instancenorm-3f64d70 value 472c01: 22=2 23=2 28=1.1 35=1.9'], 0, 1]]
      instance_norm_module.InstanceNorm3d: [4571143e, [7400, 2680252651, '------.-.--2-1!1.-3.3.2.2-.6!1.7-.4.3..3!5.6.5..-x2253.5.!.-!6-', ['instancenorm-3f64d70 value 472c01: 12=1.9 27=1 35=2', 'instancenorm-b010f18 state 63b15a: 20=1.9 38=0.34'], 0, 1]]
      integral.cumulative_trapezoid: [cf353f9e, [7400, 917045822, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      integral.trapezoid: [8f656fe4, [7400, 2592193629, '----1--1--1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      integral.trapz: [ad14ffa0, [7400, 1846334689, '----4---4-4--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      interpolate_area: [747c5fb1, [7400, 1374204586, '...............-.-......x6008................', [], 0, 1]]
      interpolate_image: [9c1cfd5a, [7400, 624628614, .-..-....---.2..1.1.3..5-.2..4..2-2.2.1.1-2.1.1..2.1..1.x4005.., [], 0, 1]]
      interpolate_linear: [c5df39b3, [7400, 3463249125, ..!.--.....!..............!.!....x3929..!...., ['interpolate-d2e746b error 96fcae: 2=0 11=0 26=0 28=0 35=0'], 0, 1]]
      interpolate_nearest: [8b3ea13a, [7400, 1202128932, '---.1-!......1..2.-.-..!.2!4.2.x6008.2..-.2.!.2-..1...-', ['interpolate-d2e746b error 96fcae: 5=0 20=0 22=0 31=0'], 0, 1]]
      inv: [0fc7cd93, [7400, 1125694250, '...........................-........!...', ['inv-cc23822 crash db3ce4: 36=0'], 0, 1]]
      inv_ex: [9c067aca, [7400, 1697653119, '----2-1-5----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      isin: ['41289022', [7400, 995824508, '-----7--1-2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      isin_of_distinct: [69b823a7, [7400, 2677122700, '----2---1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      istft: [abbca5e6, [7400, 4189532792, '-----------3-2-1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      join.cat: [064013e8, [7400, 2646419346, '......-......-..-....-....1.x5961-.....1......-', [], 0, 1]]
      join.concat: [4b3d13fe, [7400, 1335260964, ..-.......-....1....!.......2x36032.....-..-...., ['cat-ded1bc9 crash 3aa62d: 19=0'], 0, 1]]
      join.concatenate: ['65900004', [7400, 166122915, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      kaiser_window: [91820fdc, [7400, 2679072892, '----3--4--7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      kl_div: [55e8fb33, [7400, 1552372911, .!!....!.-.......-!..x36045......!..-........!, ['kldiv-dc41b0c error bb923a: 1=0 18=0 39=0', 'kldiv-322f3ae value 5ebccf: 2=1.1e-08 7=5.7e-09 27=2.4e-08'], 0, 1]]
      kron: [3a33c0c9, [7400, 3161471045, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      kthvalue: [b4cb539d, [7400, 3737570049, '--------2--7-3-7-7-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      l1_loss: [ebadcd07, [7400, 599044845, --..........-1.....-...-........-.....x3004..., [], 0, 1]]
      layer_norm: [af267d2a, [7400, 3118674269, '!!.-.!...!..!!-!!-!.!!.!-!!!!..!x6008!!!.!!!!', ['layernorm-cdfa652 value e0835b: 0=2 1=1 5=1.2 9=2 12=0.59 13=1.9 15=1 16=1 18=1 20=1.9 21=2 23=1 26=1 27=1.5 28=0.54 31=1 32=2 33=2 34=1.5 36=1.9 37=1.7 38=1.9 39=2', 'layernorm-4c2798f grad 29fdf1: 25=1'], 0, 1]]
      layer_norm_module: [e0effd67, [7400, 506522826, --.--1..---4..4--2..2.2-4...2.4..2..3.2.1.1.2-x64.-2-1..2--1--, [], 0, 1]]
      lbfgs: [e24cb9f8, [7400, 200857852, '----1---1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      ldexp: [6b35da22, [7400, 2745944810, '------1-1---2-2--3-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      ldl_solve: [f7cec036, [7400, 4269901410, '-----1---6-4-2-7-7-7--5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      leaky_relu: [9ef73b33, [7400, 2610072911, '.........!........-.......-.x35727......-.-.1..', ['leakyrelu-72d287f value 75af4c: 9=2.2e-08'], 0, 1]]
      leaky_relu_module: [88229d6e, [7400, 2545688247, ..-..-...............1.....x9831...-!..!...-.., ['leakyrelu-72d287f value 75af4c: 30=2.2e-08 33=5.5e-08'], 0, 1]]
      legacy_lu: [6e709d59, [7400, 2425274726, '------3-5-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      legacy_lu_solve: [eea5aa1a, [7400, 2565744490, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      legacy_svd: [834cb9f0, [7400, 564547634, '----1-7-1--2-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      legacy_vander: [73730f20, [7400, 308664998, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lerp: [f73507eb, [7400, 2237183711, '------------1-1-3-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      linalg_cross: [76dea867, [7400, 3831484943, -.--!-.--.!.1..-1-.....------.--..2x12015.--.-..., ['cross-d28ffc9 crash 72b701: 4=0 10=0'], 0, 1]]
      linalg_norm: [3615cca6, [7400, 2950940930, '......-...!..-...-........-.......---..x4005.', ['norm-25d0659 value 74b033: 10=1'], 0, 1]]
      linear: [33f53128, [7400, 2795361699, .!..........!...--..-1..!-.2.....-x4005--.....-, ['linear-492ac49 value b2ab79: 1=2 23=1', 'linear-721cb09 crash fc8c54: 12=0'], 0, 1]]
      linear_cross_entropy: [d3a46953, [7400, 3687141311, '----------1-1--7-5-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      linear_lr: [f7bf743c, [7400, 2309687624, '.........-...-................-......-..', [], 0, 1]]
      linear_module: [3c417b63, [7400, 3404279044, -...-!.--.....-..-1-!1.1...x2281472.1......-.-..!-.., ['linear-e39d685 crash fc8c54: 5=0 19=0', 'linear-cd62691 error 55e760: 36=0'], 0, 1]]
      linspace: [a84d5c9c, [7400, 3225676953, '...-....................!.-.........-..!', ['linspace-ae03367 dtype 6f7258: 24=0 39=0'], 0, 1]]
      local_response_norm: [f0b817e3, [7400, 696309148, '-----3--1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      local_response_norm_module: [a4740d8c, [7400, 572023662, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      log_normal_fill: [cf7f63fb, [7400, 1506262132, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      logcumsumexp: [b91908b8, [7400, 707299270, '----6-7-7----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      logdet: [c5097395, [7400, 575303366, '-----1-------7-1--3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      logical.logical_and: [ac80036e, [7400, 3377113075, -..--.-.3-1-...--..1....1-.1.1.x36045-1...1..1.-.2.2-..2-., [], 0, 1]]
      logical.logical_or: [13f54cce, [7400, 2277461480, ..--.-----......1..-.1.1-.1.x4005..1...-.1...1.-1.1..1., [], 0, 1]]
      logical.logical_xor: [0b820c3c, [7400, 1025972650, '---....-.----..2.....1.1..1.1--4.x17786-..1..-.1-....2.', [], 0, 1]]
      logical_not: [531c5587, [7400, 3321018008, --.-....-...-.-1-.-...--3-1..1.3..1-3......2.1.-x3004., [], 0, 1]]
      logit: [04e5549c, [7400, 3187208556, '----------5-7-4-7-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      logspace: [1d12dd05, [7400, 3886469983, '..................!....................x36045.', ['logspace-7640bef dtype 8e6113: 18=0'], 0, 1]]
      logsumexp: [520f217b, [7400, 1918226099, -.-......-...-...-.-........x12706.-.......-.., [], 0, 1]]
      lp_pool.lp_pool1d: [fbe6bad9, [7400, 1680393497, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lp_pool.lp_pool2d: [6fb9d3ec, [7400, 2647732030, '----1-7-4-5--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lp_pool.lp_pool3d: [0a33509f, [7400, 2417587668, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool1d: [e440335d, [7400, 4286011397, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool2d: [08a59ea4, [7400, 4092208944, '------4-1-1-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool3d: [3b39fe28, [7400, 3228844228, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lstm: [84d9acd0, [7400, 2861805298, --.........-......-.--..-...--..-..-..-., [], 0, 1]]
      lstm_cell: [f5f46a7d, [7400, 2589579663, '!!.!..!!!!.-..!!!-...-.!!x5573.-!!!.!.....!..', ['lstmcell-11fbace error a534b2: 0=0 1=0 3=0 6=0 7=0 8=0 9=0 14=0 15=0 16=0 23=0 24=0 27=0 28=0 29=0 31=0 37=0'], 0, 1]]
      lstsq: [b223fec4, [7400, 544843026, '-----4-1-7-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lu: [db32b878, [7400, 2283651721, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lu_factor.lu_factor: [965b7810, [7400, 336022771, '----1----1--1-7----6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lu_factor.lu_factor_ex: [2ac178f8, [7400, 2131858443, '----3-7-1-7--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lu_solve: ['15464330', [7400, 2688517869, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      lu_unpack: [ded5dc05, [7400, 1329980124, '-------1-1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      margin_ranking_loss: [b327d0f5, [7400, 4004946453, ..-.-..-.--.1.1.1.1.1..1.4.-.1.4..1-..2...6--.4.1.1.x36041..., [], 0, 1]]
      masked_fill: [f9b9f33b, [7400, 830156504, .!.......-...!..!-.!x18023!................-.., ['maskedfill-1ed0d66 grad d68491: 1=1 13=1 16=1 19=1 20=1'], 0, 1]]
      masked_scatter: [b7373486, [7400, 2069876045, '---------1-5-2--7-5--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      masked_select: [f162ab72, [7400, 2773458631, '!-..1..-.....!...............x33263.-..!....-..', ['maskedselect-75006a5 error b03001: 0=0', 'maskedselect-8ca03b5 value 008540: 12=0.89 32=1'], 0, 1]]
      matmul: [3fb46233, [7400, 2277845866, -!.!....!.!-!.-.-!-!x12012...--....!..!!!-..!., ['matmul-54929d7 crash 316958: 1=0 3=0 8=0 10=0 12=0 17=0 19=0 32=0 38=0', 'matmul-3cd0942 value a6aec8: 29=1 33=0.95 34=2'], 0, 1]]
      matmul_operator: [1611539c, [7400, 553704489, '---.--..--!!1!.1.2.2--2--.1.!3!!-...2-!1.x12015-1.-.--.2.', ['matmul-54929d7 crash 316958: 10=0 11=0 12=0 23=0 24=0 30=0', 'matmul-4e4b266 error 9dc903: 22=0'], 0, 1]]
      matrix_exp: [e03955d8, [7400, 1007263339, '-------1-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      matrix_norm: [9a55cb23, [7400, 3327923973, '...-...........-...-..........-x191...--....', [], 0, 1]]
      matrix_power: [47a54b2a, [7400, 55252838, '-------2-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      matrix_rank: [fb899b3b, [7400, 449860027, '--------2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      max_pool.max_pool1d: [ac0562f2, [7400, 1744612968, '!!!.!!!......!.!!-.!!..-!!-..x36564.......!-!!', ['maxpool-2ceef81 crash 6d7853: 0=0 1=0 2=0 4=0 5=0 6=0 13=0 15=0 16=0 19=0 20=0 24=0 25=0 36=0 38=0 39=0'], 0, 1]]
      max_pool.max_pool2d: [f7e45049, [7400, 2601667121, .!!..!.!!........!!-..x9047...!-..!!...!...!., ['maxpool-2ceef81 crash 6d7853: 1=0 2=0 5=0 7=0 8=0 17=0 18=0 25=0 29=0 30=0 34=0 38=0'], 0, 1]]
      max_pool.max_pool3d: [a55c7fae, [7400, 4243805877, .-....-!.!-.-!-!!.!.-.1......!!.!-.!x8571-!..., ['maxpool-2ceef81 crash 6d7853: 7=0 9=0 13=0 15=0 16=0 18=0 28=0 29=0 31=0 34=0 36=0'], 0, 1]]
      max_pool_module.MaxPool1d: [bd7a50dd, [7400, 2390528189, '!..!!!!...!-!!.!!...!...!-!.x11631......!.!.!.', ['maxpool-2ceef81 crash 6d7853: 0=0 3=0 4=0 5=0 6=0 10=0 12=0 13=0 15=0 16=0 20=0 24=0 26=0 34=0 36=0 38=0'], 0, 1]]
      max_pool_module.MaxPool2d: [f5837640, [7400, 4191179764, '!..!..-.......!..!!.!.!.!-.!-.!....!!..x1780-', ['maxpool-2ceef81 crash 6d7853: 0=0 3=0 14=0 17=0 18=0 20=0 22=0 24=0 27=0 30=0 35=0 36=0'], 0, 1]]
      max_pool_module.MaxPool3d: [8b27c75e, [7400, 3228177018, .!.-..!!.!!!.--!!!!-.....!.!.-.!!.!.x1602.!.., ['maxpool-2ceef81 crash 6d7853: 1=0 6=0 7=0 9=0 10=0 11=0 15=0 16=0 17=0 18=0 25=0 27=0 31=0 32=0 34=0 37=0'], 0, 1]]
      max_unpool.max_unpool1d: [798e8ed2, [7400, 3293643366, ..!!.!...........!.!..!!!.!.....!x6008...!..., ['maxunpool-fae301b crash 7638e4: 2=0 5=0 17=0 24=0 26=0 32=0', 'maxunpool-ef1c6a6 value 45ed6f: 3=1 19=1 22=1.8 23=1 36=1'], 0, 1]]
      max_unpool.max_unpool2d: [78871be1, [7400, 3059126315, '...!!!!...!.........!!!....!.........!x64.!', ['maxunpool-fae301b crash 7638e4: 3=0 4=0 21=0 27=0 37=0', 'maxunpool-ef1c6a6 value 45ed6f: 5=1 6=1 10=1 20=1.6 22=1.9 39=1.7'], 0, 1]]
      max_unpool.max_unpool3d: [e2ff340b, [7400, 2381896908, ..!..!...!.............!!.x601!!..!.!.....!!, ['maxunpool-ef1c6a6 value 45ed6f: 2=1 26=2 32=1 38=1 39=1', 'maxunpool-fae301b crash 7638e4: 5=0 9=0 23=0 24=0 27=0 30=0'], 0, 1]]
      max_unpool_module.MaxUnpool1d: ['35781770', [7400, 2128279707, '!!......!.!!!..!!.!..!.....!!!!..!.!..!x3004.', ['maxunpool-ef1c6a6 value 45ed6f: 0=1 10=1.7 11=1 21=1 27=1.6 28=1.5 30=1 33=1', 'maxunpool-fae301b crash 7638e4: 1=0 8=0 12=0 15=0 16=0 18=0 29=0 35=0 38=0'], 0, 1]]
      max_unpool_module.MaxUnpool2d: [d37a45bc, [7400, 3615647509, ..!.......!.....!.....!..!...!x5130!!.!..!..., ['maxunpool-ef1c6a6 value 45ed6f: 2=1.6 10=1 16=1 22=1 29=1', 'maxunpool-fae301b crash 7638e4: 25=0 30=0 31=0 36=0', 'maxunpool-dfc070b crash 7638e4: 33=0'], 0, 1]]
      max_unpool_module.MaxUnpool3d: [7ab54b5b, [7400, 2309220276, ..!.!......!!....!...!x148......!.!.!!!....., ['maxunpool-ef1c6a6 value 45ed6f: 2=1 11=1 17=1', 'maxunpool-fae301b crash 7638e4: 4=0 12=0 21=0 28=0 32=0 33=0 34=0', 'maxunpool-dfc070b crash 7638e4: 30=0'], 0, 1]]
      meshgrid: ['99189327', [7400, 3044806209, '.................................-...-..', [], 0, 1]]
      middle.median: [62aa27f1, [7400, 3424662676, '........-.........-..1.-..x9831..--.........1.-', [], 0, 1]]
      middle.nanmedian: [6d9392a7, [7400, 3672030496, '----7-7--1-2-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      middle_along.median: [28248b44, [7400, 3990729025, '.................-.......--x9831...-.....-..!', ['median-1e0786f value c9e967: 39=1'], 0, 1]]
      middle_along.nanmedian: [372fc747, [7400, 4250886953, '----2----3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      mirror.fliplr: [639ec1d3, [7400, 1937646890, '----1-1-2-1-2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      mirror.flipud: [2b42f871, [7400, 3246219353, '-----1----1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      mm: [57d69713, [7400, 2709681629, '....-.-.......-...---..x5431000...!--..1....-....', ['mm-7eae24d grad bc15b0: 26=1'], 0, 1]]
      mode: [5f6af8dc, [7400, 1235255775, '----1-1---2-2-7---7-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      mode_reaches_children: [d5d54a03, [7400, 3345055796, '...---.-......................-.........', [], 0, 1]]
      module_dict: [9a557e3d, [7400, 708618611, '.......-....-...-..-...............-....', [], 0, 1]]
      module_list: [9199ad3b, [7400, 2744184753, --..-..1.1.-.1-.--....-..-1.1--1-..-..-......1., [], 0, 1]]
      module_with_parameters: [f0ad87de, [7400, 1351223226, ..-............................x15042....1....., [], 0, 1]]
      modulo.fmod: [f074265b, [7400, 3974581303, .--.--..-.2..1.-3-.1.1..2..1-.3...2...1.1....1.x33419...1.., [], 0, 1]]
      modulo.remainder: [073779c6, [7400, 3093881424, '-----4-2-2---7-3-7-4-4--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      move.moveaxis: [70f75786, [7400, 560395980, '-------2-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      move.movedim: [a4c2a6c6, [7400, 4163483663, '.....-.............-----....x1639-.-1.----1.3-2..', [], 0, 1]]
      mse_loss: [0d7a2f81, [7400, 3115158856, '............................-.-...x28978....-.', [], 0, 1]]
      msort: [53b0e5ff, [7400, 1727181824, '----1-5-1-1-1-3-6-7-1-7-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multi_dot: [8d42acab, [7400, 1754838120, '----4---1--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multi_head_attention_forward: [120e7fbb, [7400, 551160715, '-----1----1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multi_margin_loss: [6d4a2b77, [7400, 2796805337, '-----1-2-1-1-1-4-1--7-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multigammaln: [d3c45d5e, [7400, 2672511235, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multihead_attention: [a7d8493d, [7400, 293243180, '----1-4-1--3-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multilabel_margin_loss: ['60229996', [7400, 225739726, '----5-1-7-3-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multilabel_soft_margin_loss: [a0ba6f4a, [7400, 3330150039, '----7-7-2-1-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      multinomial: [a802846b, [7400, 1690831678, '---.-..-..3-1..1.2.1.-...1.2.1.1-1...3.....-...2.-..', [], 0, 1]]
      mv: [88b4151f, [7400, 334925027, .--....-.-..----.-1.-.x9831-1.-.---2.2...!2..1.--1.., ['mv-8828d09 crash f6f37d: 32=0'], 0, 1]]
      mvlgamma: [2b30b96e, [7400, 409849459, '-----------7-7-7-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      nadam: [e00809e4, [7400, 416343401, '----3-1--1-3-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      nan_to_num: [e99cd3fa, [7400, 141954397, '----1-1--1---1-2-1--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      native_batch_norm: [07e2735a, [7400, 313144654, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      native_group_norm: [c481d7cb, [7400, 3335760652, '----2-1-2--3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      native_layer_norm: [2d617a01, [7400, 592247034, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      new_empty: [569794c8, [7400, 150620560, --....--.-..-..-..-1--..-.-...-1....x32939-..-.4., [], 0, 1]]
      new_filled.new_ones: [5481fccd, [7400, 2795987849, -.--.-..-..1.--.-2....x6404160...-.-2-.1-.1........-., [], 0, 1]]
      new_filled.new_zeros: [539795a3, [7400, 1450704702, '.........-.......-.....-........--x9831-....-', [], 0, 1]]
      new_full: [7855c32e, [7400, 2688650798, '...-..!.!-...-........!.-..!.x31068....1!..1....', ['newfull-b9e915a error 7d1535: 6=0 8=0 22=0 27=0 33=0'], 0, 1]]
      nll_loss: [9cf416b1, [7400, 2462712439, '...---.-!-.-........1!1!....1..x9669-4.6.1!-3..1.1-1.6..', ['nll-990a450 error f9092c: 8=0 20=0 21=0 31=0'], 0, 1]]
      nonzero: [608fb924, [7400, 3229111922, '.......-......-..............-.x6008.........', [], 0, 1]]
      nonzero_static: [b14c90da, [7400, 1419665804, '----1-2--2-3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      norm: [4b66b42a, [7400, 2732627910, -!!!....!.!....!..-!!..x12015--!.-.--!!-!-!!.., ['norm-9d352e1 error 3ed278: 1=0 3=0 37=0', 'norm-7584060 value 74b033: 2=0.77 20=0.45 25=0.59 31=0.49 32=1', 'norm-9c62d67 error 3ed278: 8=0 15=0 34=0 36=0', 'norm-235349a crash 6b110b: 10=0', 'norm-f0f6de1 error 3ed278: 19=0'], 0, 1]]
      normal: [e03bd629, [7400, 3005655655, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      normal_fill: [77bdfec6, [7400, 3466020986, -...........-..---....-.......-...--...., [], 0, 1]]
      normal_with_scalar_std: [459450b1, [7400, 607170603, ..---....-...1...1...1--..-.........x36050..--.1.., [], 0, 1]]
      normalize: [1e3cbeb4, [7400, 3224844994, '......!.-.-.......--!!.........!..!!x12015-...', ['normalize-431b1bf error 1fe7aa: 6=0', 'normalize-658c1dd error 1fe7aa: 20=0', 'normalize-5404ae0 value 08b595: 21=0.00052', 'normalize-01026a5 crash 77395a: 31=0', 'normalize-7feacd4 value de3fb8: 34=2.3e-08', 'normalize-806c3f6 crash 4afaaa: 35=0'], 0, 1]]
      nuclear_norm: [aadf7f78, [7400, 2805133513, '----1-3--1-2-2-1-7-5-5-1-5-7-4--7-7-4-7-7-1-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      one_hot: [cf6891ea, [7400, 3237974833, '......................x4415..................', [], 0, 1]]
      oneflow_cast: [4126435d, [7400, 2063533407, '...--....-.-........-.x36045...........-...-..', [], 0, 1]]
      oneflow_gather_nd: [1f4523a7, [7400, 13555122, '..........-.......-...-.-.x3004..............', [], 0, 1]]
      oneflow_gelu_method: [20453fc4, [7400, 2727271607, '........-....-........1.x1322................1.', [], 0, 1]]
      oneflow_image_flip: [949c48f5, [7400, 525176963, '.........................x14417...............', [], 0, 1]]
      oneflow_in_top_k: [f2511f3f, [7400, 1671320275, '.....................x14099...................', [], 0, 1]]
      oneflow_mish_method: [02e88cbb, [7400, 435927985, '.....-....!.....!!....-..............1x36041...', ['mish-4359df4 value 43ab1d: 10=1 16=1 17=1'], 0, 1]]
      oneflow_scatter_nd: [f4e38fd7, [7400, 180900349, '........-.....-..-.................x18341...1..', [], 0, 1]]
      oneflow_tensor_buffer: [2c27ce05, [7400, 453087857, ..-..1.........-..-...-..-..-.1.x18023-.....--.-, [], 0, 1]]
      operator_add: [22b8ae4e, [7400, 2546219367, '.........-..-..............x36041....-..-...1..', [], 0, 1]]
      operator_and: [a58c2d52, [7400, 1577727838, '!!!!!!!-!!!.-.!!!-!!!!!!!2!x1002!!!!!!!!.!!!!!', ['bitwiseand-93322e7 dtype e70efc: 0=0 1=0 2=0 3=0 4=0 5=0 6=0 8=0 9=0 10=0 14=0 15=0 16=0 18=0 19=0 20=0 21=0 22=0 23=0 24=0 25=0 26=0 27=0 28=0 29=0 30=0 31=0 32=0 33=0 35=0 36=0 37=0 38=0 39=0'], 0, 1]]
      operator_div: [5f4579ff, [7400, 1882923382, '.........-.....--..........2x36050..-...--.-...', [], 0, 1]]
      operator_equality: [2b8c8b3c, [7400, 412695650, ..-.-.....-..-...-..x36050...............-..1-., [], 0, 1]]
      operator_floordiv: [e258c3f1, [7400, 1659724697, --.!!...-.1.-1!!-1!..!2.1!..1..!!!!3x82808389-1.---.4!!1!.3., ['floordivide-bba4e12 value a99818: 3=1 20=1 27=0.5', 'floordivide-09814ea error 5847d8: 4=0 12=0 13=0 15=0 18=0 25=0 26=0 28=0 35=0 36=0 37=0'], 0, 1]]
      operator_invert: [1e5d94b5, [7400, 1663854768, '!!-.!!..!!!!!!!!!!1!.1x12015-!!!.!!.!!!!!!-.!!..', ['bitwisenot-5adce77 error e14fe7: 0=0 1=0 4=0 5=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0 18=0 21=0 22=0 23=0 25=0 26=0 28=0 29=0 30=0 31=0 32=0 33=0 36=0 37=0'], 0, 1]]
      operator_mod: [1d706c1f, [7400, 3462030633, .---!!-.!-...!..!2..2!3.1.!1!!!!.1!.!..2.1!1!.x30900!.2., ['remainder-550b4ed value f10c59: 4=1.5 8=1.3 13=1.7 16=1.4 19=2 22=1.9 23=1.2 24=2 25=1.9 26=1.7 28=1.6 30=2 34=1.5', 'remainder-5d0b7db value f10c59: 5=1.8 35=1.8', 'remainder-e69de45 value f10c59: 37=2'], 0, 1]]
      operator_mul: [e1c23401, [7400, 3636873815, ..-...-.....-..............-x18023........-..., [], 0, 1]]
      operator_neg: [399001ff, [7400, 3266969439, '...!-!...!.!.....!.....x30900...-.-.!.-..-..!!', ['neg-63fc46a dtype 3312e2: 3=0 5=0 9=0 11=0 17=0 30=0 38=0 39=0'], 0, 1]]
      operator_order: [c9f3ae1d, [7400, 92265335, '.........-.-............-.......-..-1.x36764...', [], 0, 1]]
      operator_pow: [e6de0af9, [7400, 740512001, .1........--.......!........-....!!..-..x18023., ['pow-0de1c16 dtype e1df60: 18=0 32=0 33=0'], 0, 1]]
      operator_sub: [97da67dc, [7400, 2491547866, '...............--.-.-........x36045........-..', [], 0, 1]]
      operator_xor: [18ef873e, [7400, 830544585, '!-!.!!!.-!!!.!!!!!!!!!!!.!-!!!!!!1!!!!!x12015!.', ['bitwisexor-b86ff11 dtype 1f28f8: 0=0 2=0 4=0 5=0 6=0 9=0 10=0 11=0 13=0 14=0 15=0 16=0 17=0 18=0 19=0 20=0 21=0 22=0 23=0 25=0 27=0 28=0 29=0 30=0 31=0 32=0 33=0 34=0 35=0 36=0 37=0 38=0'], 0, 1]]
      ormqr: [10ee8b17, [7400, 1482084792, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      outer: [77b847f7, [7400, 3627007165, '------1--3--1----1-1-6-3-2-4-1-5-7-7-2-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      overwrite: ['94312951', [7400, 185722554, ..!!---.!!......!.!!-.!.-...!!..-...-.1x10682.., ['zero-560aca2 grad eab2e5: 2=1 3=1 8=1 9=1 16=1 18=1 19=1 22=1 28=1 29=1'], 0, 1]]
      pad: [b64b5ed0, [7400, 3484912427, -..--.1----1-.-1-.----2.3-.1.-.1-1-.2.3...-1.5-2-3.1.x1013--, [], 0, 1]]
      pad_constant: [a4358722, [7400, 1196500347, '....................--x8192.-.........-.....-', [], 0, 1]]
      pad_module.CircularPad1d: [87123e09, [7400, 2366454264, '----2-1-----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.CircularPad2d: [ecc34061, [7400, 3820540228, '----1---6--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.CircularPad3d: [edf00412, [7400, 4251272945, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReflectionPad1d: [4433844a, [7400, 2050994641, ..-..-...--.-...--..1-.x2993.--.-...---..-1...-, [], 0, 1]]
      pad_module.ReflectionPad2d: [cd102f5a, [7400, 625944438, ..-..-.--.--.........---..----x4465-..-..-..-, [], 0, 1]]
      pad_module.ReflectionPad3d: [26c6c32c, [7400, 1252503759, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReplicationPad1d: [8c8645db, [7400, 3562331171, -....-..--..-......-........-.1....--..x8192.., [], 0, 1]]
      pad_module.ReplicationPad2d: [d9b9f071, [7400, 1222143592, -.......-.---..-.-..-...--...x2557..-.1-...-.., [], 0, 1]]
      pad_module.ReplicationPad3d: [307d2a68, [7400, 1502679779, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ZeroPad1d: [ae049c0d, [7400, 1685970607, '----1-5-1--6--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ZeroPad2d: [c57ac6ff, [7400, 2036022934, -.-...-.......-.....x10355..-.......-........., [], 0, 1]]
      pad_module.ZeroPad3d: [b267a474, [7400, 1396032812, '----3--3-2-2-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pairwise.fmax: [721c277e, [7400, 1571306861, '-----2----1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pairwise.fmin: [e2b646a3, [7400, 1621944572, '----1----2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pairwise.logaddexp: [f31ee666, [7400, 4281366280, '...-!...-.!-.--..-....-.....-..x36045....-....', ['logaddexp-25265c1 crash 3a6558: 4=0 10=0'], 0, 1]]
      pairwise.logaddexp2: [cc6ab966, [7400, 1729377448, '----1--5--4-4-7-7-3-7-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pairwise.maximum: [2a9eeb8e, [7400, 3664684200, '...........-...-...--................x564...', [], 0, 1]]
      pairwise.minimum: [589111d9, [7400, 3786725565, '...-.........!..-..-..-..........x36045.......', ['minimum-eee74ae crash 571c43: 13=0'], 0, 1]]
      pairwise_distance: [a80d6142, [7400, 2465866556, ..--.-......--........-.!-x2245--2.-.....-...., ['pairwisedistance-aaa9386 value 33e72d: 24=1'], 0, 1]]
      parameter_dict: [019fd2d7, [7400, 1975735411, '...-.........1.........-.............x13108....', [], 0, 1]]
      parameter_list: [019d2ab5, [7400, 3764426834, '................---...1....x15666..............', [], 0, 1]]
      pca_lowrank: [ab104636, [7400, 2299312919, '------1-7-5-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pdist: [3253e27b, [7400, 1051274574, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      permute: [ca036848, [7400, 3126337344, '......-..-....--.......x18812.................', [], 0, 1]]
      permute_copy: [579786c6, [7400, 3876315488, '----1--2--1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pile.column_stack: [069084bd, [7400, 2611116754, '.......-...-..-......x1502...-.....1....1......', [], 0, 1]]
      pile.dstack: [4b8e7e4a, [7400, 1820731252, '..........--....-...!.....x36045...!.......1...', ['dstack-99f35d7 crash 0b2c13: 20=0 29=0'], 0, 1]]
      pile.hstack: [b6a73ef0, [7400, 1560404215, '!......--..................x4130-.....--1.....', ['hstack-0b7dbe4 crash fcd656: 0=0'], 0, 1]]
      pile.row_stack: [f25fbc8b, [7400, 2814020062, .-..............1............-......x36564..-.., [], 0, 1]]
      pile.vstack: [af8ce2cd, [7400, 784446399, '.........-...-.....-.......--....2..1x1202.1....', [], 0, 1]]
      pinv: [b457a1a0, [7400, 3261298584, '----2-3-7-1-1-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pinverse: [4851b056, [7400, 1656990354, '----------7-7-2-1-5-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pixel_shuffle: [ddd9b237, [7400, 1626499955, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-15-7-', [], 0, 1]]
      pixel_shuffle_module: [ffd0eb79, [7400, 4237879481, '.....--.........-...-.-.......1.--.1.1..x167-..', [], 0, 1]]
      pixel_unshuffle: [7c14c067, [7400, 3456263209, '------1-5-7--7-7-7-7-7-7-7-7-7-7-7-15-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pixel_unshuffle_module: [0f11f4f8, [7400, 4225957393, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      plain_activation.logsigmoid: [8bb5113b, [7400, 797621523, '.............-.-.-.............1..x3004.1.1.....', [], 0, 1]]
      plain_activation.sigmoid: [435fcee5, [7400, 1478346323, -..............-........-x36045.........-....., [], 0, 1]]
      plain_activation.softsign: [44f48605, [7400, 3567421166, .-.--.-..........---.1..........-....x4489...1., [], 0, 1]]
      plain_activation.tanh: [4c51806a, [7400, 105498038, '.....................-....x34536..............', [], 0, 1]]
      plain_activation.tanhshrink: [41cbf3ea, [7400, 2647038600, '----3-----1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.LogSigmoid: [569fbe89, [7400, 2984500141, '....!............!..!-..x8192..!.....-.-!....', ['logsigmoid-83dc156 value 59c635: 4=1 17=1 20=1 26=1 35=1'], 0, 1]]
      plain_activation_module.Sigmoid: [678fb349, [7400, 2675773360, '........-..-....................1x10793-.......', [], 0, 1]]
      plain_activation_module.Softsign: [2a69df1d, [7400, 340447099, '.......-........--.-..x9831--.....-..-..-....', [], 0, 1]]
      plain_activation_module.Tanh: [1cbe7687, [7400, 61183550, '....-...-.....................-....-x31710....', [], 0, 1]]
      plain_activation_module.Tanhshrink: [c7f1c3f0, [7400, 2731040515, '------6-3-1-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      poisson: [59b8b930, [7400, 4286233441, '--------1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      poisson_nll_loss: [8dd0b1b5, [7400, 1272173345, '----------7-3-4-7--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polygamma: [5dfc3758, [7400, 1041706428, '------1---2-4-3-2-3--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polygamma_inplace: [e061e74c, [7400, 1329396152, '----1---3-3-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_t: [036c2b64, [7400, 3864809631, '-----1-1--1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_u: [e761b03a, [7400, 4222283701, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_v: [da32b0a5, [7400, 1476112469, '--------1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_w: [97b97811, [7400, 3891833561, '--------1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.hermite_polynomial_h: [76bcac33, [7400, 809457196, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.hermite_polynomial_he: [f2fcbee2, [7400, 3978469794, '-----1--1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.laguerre_polynomial_l: [396d4faf, [7400, 637693574, '----1---3-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.legendre_polynomial_p: ['51685062', [7400, 3762212168, '----1-4--1-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t: ['41707694', [7400, 2528455036, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u: [ee534a3b, [7400, 1920415362, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v: [05fedb5e, [7400, 3136663619, '----2-4-6-4---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w: [ee4a7461, [7400, 178546026, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      polynomial_lr: [a58398d0, [7400, 1325962552, '...-.............!....-..........-......', ['sgd-88ca365 value 1a99ca: 17=8.8e-08'], 0, 1]]
      positive: [7a67ded0, [7400, 680456220, '----7-3-1-7-5--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      pow: [916723b7, [7400, 416772622, ..--.-1!.--1.1..1...1...1-..3...1.!--3....1..x31068--2!.1., ['pow-0de1c16 dtype e1df60: 6=0 26=0 37=0'], 0, 1]]
      pow_of_number: [dd8e151a, [7400, 3399842178, ..!.....-.-....-........x36764........--....-., ['pow-ab05aaf grad dc084c: 2=1'], 0, 1]]
      predicate.isfinite: [e2173269, [7400, 361123041, .-.-.-.--.1.-..-1...1.2...3.1..-1.-2..1..-.--...x8192-, [], 0, 1]]
      predicate.isinf: [f660afcf, [7400, 3450366402, .-..-.....-.....-.-..1.....-....x475.......-., [], 0, 1]]
      predicate.isnan: [33b1704c, [7400, 4251362356, ..-.-.....1.-......-.........--.--1.x36045.-...., [], 0, 1]]
      predicate.isneginf: [cdc6a1f5, [7400, 3051123739, '----5-2-----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      predicate.isposinf: [067cdf8a, [7400, 2405921789, '----2-2-1---4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      predicate.isreal: [f5cf5143, [7400, 2677012287, '----1------4---7--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      predicate.signbit: [8b0f5027, [7400, 2688084241, '-----2-1----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      prelu: [aee635e7, [7400, 14963437, .!.!!--!..!...!.!!!-!!!x32493....!..!!!!.!!..1., ['prelu-2902dd6 crash 9facbb: 1=0 4=0 7=0 10=0 14=0 16=0 18=0 20=0 21=0 22=0 27=0 30=0 31=0 32=0 33=0 35=0 36=0', 'prelu-2902dd6 crash 2d8398: 3=0', 'prelu-ab9e334 crash 9facbb: 17=0'], 0, 1]]
      prelu_module: [a23ff800, [7400, 2542220307, -..!....!!.!....-.!.x36045!............-.....!, ['prelu-ab9e334 crash 9facbb: 3=0 18=0', 'prelu-2902dd6 crash 2d8398: 8=0 20=0', 'prelu-2902dd6 crash 9facbb: 9=0 11=0 39=0'], 0, 1]]
      prod: [c80600e2, [7400, 1743074325, .!..--.!......-!....!-.......1.1....x36045......, ['prod-158b101 dtype 542030: 1=0 7=0 15=0 20=0'], 0, 1]]
      put: [1ba8b20f, [7400, 146671698, '------1-----4-6--2-1-7-7-2--1-7-7-2-3-2-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      qr: [6ea473ce, [7400, 3549787346, '----4-4-6-2-1-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      qr_r: [22f2e509, [7400, 764378095, '----1-6-3-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      quantiles.nanquantile: [815728dc, [7400, 3557758499, '----------3--7-1-1-5-7-3-7-7-3-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      quantiles.quantile: [e871740c, [7400, 1315106826, '----1------3-6--2-3-2-2--7--4-7--7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      radam: [d9c86a15, [7400, 1895792255, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      randint: [e94b9031, [7400, 3583397365, '.....................x4005...................', [], 0, 1]]
      randint_like: [2692cf04, [7400, 2984358295, -...-........................-.x36041........., [], 0, 1]]
      random.rand: [40a7f63b, [7400, 3196995476, ..-.........-.........................1x6008.., [], 0, 1]]
      random.randn: [3c4621b0, [7400, 21259801, '.......-......-...........-...-.x5985........', [], 0, 1]]
      random_fill: [da1cc5ac, [7400, 1185400678, '---------3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      random_like.rand_like: [825b7e2d, [7400, 3248184417, -1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--15-7-7-7-7-7-7-, [], 0, 1]]
      random_like.randn_like: [73e3a87a, [7400, 27525920, .-...1..1.........--....-..-....--1.1-....-x18010., [], 0, 1]]
      randperm: [0674c9b2, [7400, 488683431, '........................................', [], 0, 1]]
      read_through_view: [550101a4, [7400, 1685528043, '!..!!-.!!!!...!-...!!!...!!-!!x28836.1..!..!..!', ['add-5f40110 grad 71870f: 0=1 3=1 4=1 7=1 8=1 9=1 10=1 14=1 19=1 20=1 21=1 25=1 26=1 28=1 29=1 36=1', 'add-88bac27 error fdb5ad: 33=0 39=0'], 0, 1]]
      real: [7004cbfb, [7400, 2369842334, '------1----4--5-7-7-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      relu: [8757f05a, [7400, 1838235691, '..........-......-.......-......1x4506.....-.-', [], 0, 1]]
      renorm: [97f0f12b, [7400, 180150187, '------1----7--2-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      repeat: [819bc849, [7400, 3373896384, '....-..-.!....-.!-.!...-x141!.....1!.........', ['repeat-3f1ce9a error 66b8fe: 9=0 16=0 19=0 24=0 30=0'], 0, 1]]
      repeat_interleave: [9a4e4409, [7400, 213837646, '!.-.-!!--!!.--..!--!.-.!.!.1!-!.3---!1!1.x22687-2-!', ['repeatinterleave-417083a error 025ec3: 0=0 5=0 9=0 10=0 16=0 23=0 27=0 39=0', 'repeatinterleave-263e76e shape 004440: 6=0', 'repeatinterleave-12aac51 crash 2e8d4f: 19=0 29=0 34=0', 'repeatinterleave-e4ff36b crash 2e8d4f: 25=0', 'repeatinterleave-981b55c error 025ec3: 35=0'], 0, 1]]
      reshape: [51662c2f, [7400, 4100637345, '............................x18021..........-.', [], 0, 1]]
      resize.resize_: [a8510051, [7400, 2431607204, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      resize.resize_as_: [b703eefc, [7400, 1747324598, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rms_norm: [b0d89af3, [7400, 3490717804, '------2---3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rms_norm_module: [4bcf76f5, [7400, 3132062345, '----1---1--2-7-4-3-5-7-7-4-5-6-5-1---4-7-7-7-7-7-3-7-7--7-7-6-7-7-7-7-', [], 0, 1]]
      rmsprop: [a909b572, [7400, 3715613960, '----.----.------4-.-..3-..1.4..2-.1.2.5..2.4.4-1-2-1!6-', ['rmsprop-c4141d5 value 2a1bdb: 38=4.9e-07'], 0, 1]]
      rnn: [c0b84b02, [7400, 1968121307, '...-.-.........-.......2.....-........-..', [], 0, 1]]
      rnn_cell: [82bfe12a, [7400, 768069531, '!...-.!!.!..!-.!.-.-...!.1!...1.1x5985-.!.-!2...!', ['rnncell-882ea11 error 1aa22a: 0=0 7=0 9=0 12=0 15=0 23=0 25=0 32=0 35=0 39=0', 'rnncell-42265ae grad c5dcc0: 6=1'], 0, 1]]
      roll: [a114d11c, [7400, 233029458, '!.!.......-....-.-......!!!...!.....x2253.!--', ['roll-e182ef9 value 79918d: 0=0.89', 'roll-0ec2cb0 grad 00da63: 2=2', 'roll-e182ef9 value 79918d: 24=0.48 25=2 37=1.9', 'roll-60179fe crash 613d8d: 26=0 30=0'], 0, 1]]
      rot90: [5fa39c56, [7400, 1834477331, '-----3-1--1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      round: [2b75f1e5, [7400, 627867698, --.---.-------1...--.1.2.3-.2...x36045-7-1-3-1.-5-.1-.--1-, [], 0, 1]]
      rprop: [6490ac51, [7400, 775914576, '------4----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rrelu: [e58f26b6, [7400, 396664190, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rrelu_module: [1b0b4e95, [7400, 2176444651, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rrelu_training: [028a6b1f, [7400, 806320921, '----1---1----6-2-7---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      rsub: [c6716ff7, [7400, 948794192, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      running.cumprod: [375aee6a, [7400, 521962600, --!-!4.1.2..!..2..1.1....1.!1-1x15656.1..2..1.3.......1.2.1.!., ['cumprod-3aa5ff2 crash ca7b46: 2=0 4=0 9=0 20=0 38=0'], 0, 1]]
      running.cumsum: [55e7f432, [7400, 2984429393, ..--!-!!--3!3-....!......1..1.!..x36045.....--2...1., ['cumsum-4886d13 crash 43b36a: 4=0 6=0 7=0 10=0 16=0 26=0'], 0, 1]]
      running_extreme.cummax: [294be87e, [7400, 338069694, '----2------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      running_extreme.cummin: [c285381f, [7400, 363028163, '----2-7-1-5-7-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scalar_tensor: [cde0f2fd, [7400, 130968541, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scale.copysign: [dd96f9c9, [7400, 294662108, '---------1---2--1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scale.mul: [223c0ba1, [7400, 1546044095, '.....-.......-..........-...-.1x18023...-......', [], 0, 1]]
      scale.multiply: [f444b80b, [7400, 3286988660, '-----------3-3-1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scale.true_divide: [de977ad3, [7400, 2311066910, '-------------1-1--7-6-7-7-3--7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scaled_dot_product_attention: [c8a29e63, [7400, 3535255146, '------2-4--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scatter: [b07335e7, [7400, 1865129507, -!.-..!.!......!.!!!...!!-.....!!..x36045!!..-, ['scatter-bbe0729 error f00729: 1=0 6=0 8=0 15=0 17=0 18=0 19=0 23=0 24=0 31=0 32=0 35=0 36=0'], 0, 1]]
      scatter_add: [ec091ea3, [7400, 506890240, -.-.....-.....-...........-.........x52546639...., [], 0, 1]]
      scatter_reduce: [1d80ad84, [7400, 2759656899, '------1-3--1-1-6-2-2---7-7-7-7-7-7-15-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      scatter_with_reduce: [7fd72e3a, [7400, 2967744835, -..!.1.-.-.....--.--..1x1117.-----.1..---1..-2.1..-, ['scatter-a76e307 value 85e1bb: 3=1.5'], 0, 1]]
      searchsorted: [c83770db, [7400, 2257330863, -.-.1--2-.1-1.1-.--.--.-1--x5571336-..2...---.-..------, [], 0, 1]]
      searchsorted_with_sorter: [0c5cb492, [7400, 2405189158, '-----3-1---3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      select: [196723c1, [7400, 2069547365, '----.2.1.3.2.4.1.5....1-.1.2...1.3..3..2-.2....-1.x35495.-2.1.2.1.', [], 0, 1]]
      select_scatter: [70408f89, [7400, 2406545983, '-------2-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      sequential: [33d4d2d0, [7400, 2022917068, '--------..-.-.-1.------4.-.3.1.1.7-1-2.1.-2.7-3..-.6.', [], 0, 1]]
      setitem: [93aca4eb, [7400, 3652978662, '.......!...............x36045..........!......', ['setitem-b715a5c grad 645770: 7=1 33=1'], 0, 1]]
      setitem_by_indices: [cabd2bd2, [7400, 296860748, '....!.-..-..!!....-.!.!......!.x8192.-.....!.', ['setitem-b715a5c grad 645770: 4=1 12=1 13=1 20=1 22=1 29=1 38=1'], 0, 1]]
      setitem_by_mask: [386c4389, [7400, 1117469287, '...!.!!!!..!!.-........!....x32378...-..!.....', ['setitem-b715a5c grad 645770: 3=1 5=1 6=1 7=1 8=1 11=1 12=1 23=1 34=1'], 0, 1]]
      setitem_of_tensor: [c1264481, [7400, 404363977, '...........-..-...-..........x8192...........', [], 0, 1]]
      sgd: [0b0ff8a9, [7400, 2331191094, .!..!.-..........!!....!.....!.-....!..., ['sgd-88ca365 value 1a99ca: 1=8.6e-09 18=1.5e-09', 'sgd-284597e value 153089: 4=1 17=0.24 23=0.2 29=0.04 36=0.0083'], 0, 1]]
      sgd_with_momentum: [acc8bf21, [7400, 3775060752, .!..!.-!...-!..-!...!.....!.!!.!.!..-!.., ['sgd-3bfa17d value 153089: 1=0.23 4=0.0026 7=0.00067 12=0.24 20=0.16 26=0.00053 29=0.0015 31=0.0011 33=0.0018', 'sgd-88ca365 value 1a99ca: 16=2.1e-08 37=6.2e-08', 'sgd-284597e value 153089: 28=0.052'], 0, 1]]
      shaped_as.reshape_as: ['18286976', [7400, 3295463325, ..-..................x36041.-......-..-...-1..., [], 0, 1]]
      shaped_as.view_as: [8e5577a4, [7400, 4191491279, ..-......................x18023..............., [], 0, 1]]
      shared_weights: [9e80742a, [7400, 3652540589, -..............-.-.-......-.-..-........, [], 0, 1]]
      shift.bitwise_left_shift: [c2bc5494, [7400, 1067899821, '--------1----1--1-3-2-7-4-7-7-2-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      shift.bitwise_right_shift: [762b5130, [7400, 1088508357, '--------1--7-7-7-7-4-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      shrink.hardshrink: [f1eaab5f, [7400, 1510828977, '................-.........-....x9831.........', [], 0, 1]]
      shrink.softshrink: [21da11e0, [7400, 3571675977, '....-........................x2557..........-', [], 0, 1]]
      shrink_module.Hardshrink: [5f1be36c, [7400, 3141297589, -................-...x16359..................., [], 0, 1]]
      shrink_module.Softshrink: [5978d55c, [7400, 2948481428, '..............................--.....x3004..-', [], 0, 1]]
      signal_kaiser_window: [1ac730db, [7400, 1873311489, '----7--1-5-4--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.bartlett: [ec079925, [7400, 1610121001, '----7-5-1-1--5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.blackman: [5e2793f7, [7400, 1420809521, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.cosine: [43178fad, [7400, 1238345190, '----5--7--6--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hamming: [dad32c18, [7400, 1605810953, '----1-7--1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hann: ['57176102', [7400, 2106009274, '----4-1-7-1-3-6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      signal_window.nuttall: [a7b727e2, [7400, 2438745441, '----2--2--3--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      slice_copy: [d696f709, [7400, 2849387553, '---------1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      slice_scatter: [d9215118, [7400, 3779872124, '-----------6---1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      slogdet: [f19d6746, [7400, 2137478335, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      smooth_l1_loss: [53b8ae7a, [7400, 2533540134, '.....-......!.............-.-.....!.x12012-!.-', ['smoothl1-2795ef8 value f1552f: 12=1', 'smoothl1-af003f0 error ab08ab: 34=0 37=0'], 0, 1]]
      soft_margin_loss: [95f5dd99, [7400, 702083394, '--------1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      softmax.log_softmax: [6beac6e8, [7400, 3208224005, -.!------!1.---1--1--3-.--1.1--1--x36041.---.---.-1---, ['logsoftmax-88c0cd8 crash c8b95f: 2=0 9=0'], 0, 1]]
      softmax.softmax: [3eb3384e, [7400, 663582364, --!-1--1.----1-----1--1--1----2.3-x9831-2---..-4-2-2-1!2--2-, ['softmax-d3def7f crash c94173: 2=0 36=0'], 0, 1]]
      softmax2d: [25f49da2, [7400, 364699290, '----7--1---2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      softmax_module.LogSoftmax: [40e9eb33, [7400, 1229218938, '..........!..-!..!..-...!!-.!x36045-......!...', ['logsoftmax-88c0cd8 crash c8b95f: 10=0 17=0 24=0 28=0', 'logsoftmax-728064a value dd5ea4: 14=1', 'logsoftmax-9227e8f crash b88d4c: 25=0', 'logsoftmax-fb4466f value dd5ea4: 36=1'], 0, 1]]
      softmax_module.Softmax: [733d0685, [7400, 61944768, '.....-!.-.-!..!...!.!x3004....-.....!-1.!.....', ['softmax-d3def7f crash c94173: 6=0 11=0 14=0 31=0', 'softmax-87f3f49 crash 476e00: 18=0 34=0', 'softmax-bc1ae9d value cd851e: 20=1'], 0, 1]]
      softmax_module.Softmin: [48b3cf7e, [7400, 4239195489, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      softplus: [929ee8af, [7400, 3460710510, '..............-...-...........-..x6008.......', [], 0, 1]]
      softplus_module: [3cbe8f83, [7400, 2617480671, '......-..............-..-...x12015....-...-...', [], 0, 1]]
      solve.solve: [45bf7836, [7400, 4042150712, '----1------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      solve.solve_ex: [a8ab7a12, [7400, 4252280469, '------1----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      solve_triangular: [55ee603b, [7400, 2311904299, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      sort: [aed6e423, [7400, 3796786610, '----.--.!-..1..2!2!!.-.--.1.-1.3-2-..!x18023-..1..2....', ['sort-d57b116 crash f557a8: 8=0 15=0 30=0', 'sort-65a68d4 value c7e598: 14=1', 'sort-c87f360 crash f557a8: 16=0'], 0, 1]]
      special.airy_ai: [c398bede, [7400, 2449166105, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j0: ['53380965', [7400, 1910780618, '----1-4-1--3-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j1: [ddcd4136, [7400, 2189740359, '----5--4-2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_y0: [3a280d45, [7400, 3483485509, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_y1: [77f9d1cc, [7400, 3713897819, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.digamma: [792619d4, [7400, 2002199238, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.entr: [79cf4aaf, [7400, 1586899542, '------1--2-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.erf: ['96384338', [7400, 1469222395, '-----5--2-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.erfc: [f2c0fff1, [7400, 2904340176, '----2-1--1-7-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.erfcx: [3aa75d00, [7400, 1345286804, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.erfinv: [dc782fc9, [7400, 2045413328, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.exp2: [7fe1356f, [7400, 4043299105, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.expit: [3fccfe75, [7400, 2420111606, '----2-3---2-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.expm1: [ee05cb13, [7400, 1260706223, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.gammaln: [95bbc599, [7400, 27982185, '--------5-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.i0: [f6848381, [7400, 1854115078, '-----6-5-1--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.i0e: [3701363d, [7400, 1973149709, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.i1: [1ed44f9e, [7400, 1791173597, '----1-7-1--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.i1e: [a5639d83, [7400, 2129065502, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.log1p: [62dd1d27, [7400, 4078454653, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.log_ndtr: [d1975427, [7400, 259456137, '----2-3-1-2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.logit: [da337875, [7400, 951293189, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_i0: [8932b421, [7400, 1856259045, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_i1: [e7249fb1, [7400, 1167557996, '----1-4-2-4--3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_k0: [733fc979, [7400, 1073687796, '-----1-1--1-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_k1: [a3ecdc92, [7400, 2074593241, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.ndtr: [7bafc9cd, [7400, 2158417939, '----2----1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.ndtri: [07578161, [7400, 2659898101, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.psi: [69859e05, [7400, 2855886373, '-----1-2----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.round: [a1aebc6f, [7400, 2316187656, '----1-2-1-7-1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.scaled_modified_bessel_k0: [42bd2207, [7400, 170152729, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.scaled_modified_bessel_k1: [c0052560, [7400, 3275994077, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.sinc: [18ddb58d, [7400, 2185565155, '-----2--2-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special.spherical_bessel_j0: [45b08d5a, [7400, 2303817852, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_function.digamma: [c64e4b68, [7400, 510908449, '----1--1-1-1-1-7--7-3-5-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_function.erf: [70dfcf2b, [7400, 3736846460, '---.--...-..1...2....1.1...2..2-..-.-.x12014-..2...1..', [], 0, 1]]
      special_function.erfc: [8c302e3b, [7400, 3135773011, '---.-.-.......1.1.1.1...4...1....2..1.1.1..3.1....x36050..', [], 0, 1]]
      special_function.i0: [65ce49ac, [7400, 24642982, '----2------4-3-5-4-4-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_function.lgamma: [280fb44b, [7400, 2421870834, '!.-.-------.1-1!1-1!1-.5-.7-2!-3!.1-7!1.1!5!5.3!-2!x35495-2-1.4!!1-', ['lgamma-fb5b0f6 grad 9cf27e: 0=1 13=1 15=1 21=1 23=1 26=1 28=1 29=1 31=1 33=1 37=1 38=1'], 0, 1]]
      special_function.sinc: [538660e0, [7400, 2339656418, '-----4-1-----2--1-2-2-7--4--6-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_incomplete_gamma.gammainc: [a19a56f9, [7400, 3914457282, '-----2--4-3-6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_incomplete_gamma.gammaincc: [514a0d1f, [7400, 2553663200, '-----2-1--2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_product.xlog1py: [a20c6f73, [7400, 1494757019, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_product.xlogy: ['65960346', [7400, 394479480, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_softmax.log_softmax: [96df6028, [7400, 2820260386, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      special_softmax.softmax: [fead1b5e, [7400, 146148166, '----1-1-3--1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      spectral_norm.matrix_norm: [5740e9ca, [7400, 2055149930, '----5--4-1--5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      spectral_norm.norm: [79bf42a3, [7400, 3677874500, '------1-1-1-1-7-1-7-1-7-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      split: [915ff379, [7400, 963437871, '..........-.................x19427.........-..', [], 0, 1]]
      split_axis.dsplit: [ba01d917, [7400, 3709924768, '------1-1-1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      split_axis.hsplit: [ad755797, [7400, 489217546, .-...-.1...--1.1.1.--1..1.1....1.3.1.1.3...5..1.2.1..5..1x357128-, [], 0, 1]]
      split_axis.vsplit: [1ffa67c6, [7400, 1307667016, --..1..1.1...-.-1-.-.----.....2----.--x12012.2...4..1., [], 0, 1]]
      split_by_sizes.split_with_sizes: [58db774b, [7400, 4037183972, '----7-2-1--2--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy: [01b5d0eb, [7400, 456508845, '----4-5--1--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      spread.std: [dc8d8a18, [7400, 3175988938, '....-..-.-.--.----.-..!-.--.1-.--x36045--.-.-..', ['std-ec59acb value 8b7e50: 22=1'], 0, 1]]
      spread.var: [df4851b3, [7400, 897506205, ..!.--.-!!.-.!--......1--.-..-.--x32939..!.1.1--1., ['var-5f4dda5 error bfb86b: 2=0', 'var-af2c515 error bfb86b: 8=0 9=0 13=0 34=0'], 0, 1]]
      spread_and_mean.std_mean: [5473d94d, [7400, 4245512202, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      spread_and_mean.var_mean: [c06ab18f, [7400, 2647644817, '----2-4--2-7-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      squeeze: [188b1c26, [7400, 1611367722, .-.-.2..2..1..2..-1..1....1.-1.1..3.x36050..2-1!2.1..1...1...1., ['squeeze-33b54ff crash 3ae640: 29=0'], 0, 1]]
      squeeze_copy: [4b7fef57, [7400, 1067696358, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      stack: [2abb1f51, [7400, 3074134148, '....-...-...-..!.....!....-..x3069....-.!...-', ['stack-4cf613e error e4a409: 15=0 21=0 35=0'], 0, 1]]
      step_lr: [6f1a3d17, [7400, 1933039034, '.........!..............!.!.....-!......', ['sgd-88ca365 value 1a99ca: 9=1.5e-07 24=1.3e-08 33=1.4e-08', 'multisteplr-c55479b value e6f69b: 26=2.3e-09'], 0, 1]]
      stft: [0c88d9b1, [7400, 437442479, '---------2--1----2-2-7-1-7-7-4-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      stretch.broadcast_to: [4df12542, [7400, 3656072328, '.....!..!.....-..--..!......1.!.x2221....-....', ['expand-349e206 error 474079: 5=0 8=0 21=0 29=0'], 0, 1]]
      stretch.expand: [fbe3186a, [7400, 1076370111, -...-...-..............................x7733., [], 0, 1]]
      stretch.expand_copy: [7c025a68, [7400, 341561969, '----2-3-4-4-3-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      strided.as_strided: [746a85d0, [7400, 2286554713, '.....-......-....................!......', ['asstrided-2442cbb grad 91a5d1: 33=0'], 0, 1]]
      strided.as_strided_copy: [2b42a6de, [7400, 3446899392, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      sum_to_size: ['68374048', [7400, 1897628699, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      svd: [ee0d2897, [7400, 3007445460, '----4--4-5--3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      svd_lowrank: [7502c967, [7400, 3986978974, '----2-3--3-1--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      svdvals: [d087bd2e, [7400, 494526136, '------1-2--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      swap.swapaxes: [2c742d80, [7400, 4078719660, '...-....!!.................x36050..!.-........', ['transpose-0bfeff9 crash 09dc55: 8=0 9=0 29=0'], 0, 1]]
      swap.swapdims: [5c66f5cc, [7400, 1676044580, '...-..........1............-...!x36045.........', ['transpose-0bfeff9 crash 09dc55: 30=0'], 0, 1]]
      swap.transpose_copy: [6d269be7, [7400, 3857230773, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      t: [8b8df754, [7400, 124937158, -.--.-.-..-.1....1.1.2.-..1.1....3...1....2.x31068....1., [], 0, 1]]
      t_copy: [f668f469, [7400, 2433050559, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      take: [d86f2916, [7400, 4057456021, '----7--1-1-1-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      take_along_dim: [e822a614, [7400, 1577425341, '----1-1-5----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      tensor_split: [3178f648, [7400, 3955473752, '---.1.!--!!!-1----..2!1..2.!.!6!.3!.!!.-.1-.x4005!.1..', ['tensorsplit-605eb9f error 2f7168: 5=0 8=0 9=0 18=0 22=0 24=0 27=0 29=0 36=0', 'tensorsplit-512477b crash a3c8bb: 10=0', 'tensorsplit-0241c55 crash a3c8bb: 25=0 30=0'], 0, 1]]
      tensordot: [a9701403, [7400, 243154219, '............-.!-....-..........!-.......', ['tensordot-90469b7 value 8eb44a: 14=0', 'tensordot-a7a9033 crash dc9798: 31=0'], 0, 1]]
      tensordot_axes: [53f29149, [7400, 1601113549, ..-.......--!.!.!.......-1...-.!-....-.!., ['tensordot-a7a9033 crash dc9798: 12=0 14=0 16=0', 'tensordot-90469b7 value 8eb44a: 30=2 38=2'], 0, 1]]
      tensorinv: [584afdbf, [7400, 3061495980, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      tensorsolve: [ab843d54, [7400, 4021259396, '----1-4--4-1-6-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      threshold: [9e75872b, [7400, 2881691294, --.---..--1--.-.-......2.1.1..1.1..1x36045--2--1.-.1.-1.-, [], 0, 1]]
      threshold_module: [91f3c191, [7400, 448554357, '---.1-1.4...1-3-.1..1.1..2.1.3.1.-.1..x32040-2.1.6..2.1-..1-.1.1...', [], 0, 1]]
      tile: [b795fc64, [7400, 101150259, '!.!.!.-....--..!!...-.!....!-..-!.x4506..!..!', ['tile-e1ec6a2 error 45e63a: 0=0 2=0 4=0 15=0 16=0 22=0 27=0 32=0 36=0 39=0'], 0, 1]]
      to: [5e8ec948, [7400, 1266035877, -.....-.......-.--..-..-..-.-..-....1..1x4506.., [], 0, 1]]
      to_complex.complex: [d31d51ea, [7400, 3107959924, '----1-5-1-3---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      to_complex.polar: [485fe570, [7400, 1704902494, '----7-7-7-7-7-7-1-7-3-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      topk: [00810b3b, [7400, 1868277792, ..!!...!...!!!-..!!!...!!-!!-!!!!.1x17852......, ['topk-1b48784 error a26683: 2=0 7=0 13=0 17=0 19=0 23=0 24=0 26=0 29=0 30=0 31=0', 'topk-a618637 crash 6a388d: 3=0 11=0 12=0', 'topk-d489040 crash 6a388d: 18=0 27=0 32=0'], 0, 1]]
      total.mean: [055f6e6d, [7400, 433979586, ..-..--....--...-1..-......1..-x2221........1..., [], 0, 1]]
      total.nanmean: [1ce33e67, [7400, 3261888450, '-----1-2----7-4-7-4-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      total.nansum: [6cef6ed1, [7400, 1221031842, -....-.....----...--...--.....---.1.1..x35648-.., [], 0, 1]]
      total.sum: [26f92407, [7400, 3770174128, -...--!..--.-....-............1...-.1..1.x8526.., ['sum-b9be0f2 dtype 5b4e28: 6=0'], 0, 1]]
      trace: [9cf47617, [7400, 2810168908, '-----1-2--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      transpose: [704ad610, [7400, 1807709987, -.-..1.!.-!..1.--....3.1.1.....x12706...1!..-1-.1.!.-., ['transpose-0bfeff9 crash 09dc55: 6=0 9=0 29=0 36=0'], 0, 1]]
      triangle.tril: [3dcd736b, [7400, 4235016307, '....-...----.---...-.2..1.x86--....1..-..3..2..1.', [], 0, 1]]
      triangle.triu: [866744a3, [7400, 757290151, .-...............-....-.x35495.........-.-...., [], 0, 1]]
      triangle_indices.tril_indices: [2265b924, [7400, 2342624809, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      triangle_indices.triu_indices: [e8822617, [7400, 4169400862, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      triangular_solve: [4da0745c, [7400, 3328046380, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      triplet_margin_loss: [02b9da73, [7400, 596003391, '......!................-..x35658.........!.-.-', ['tripletmargin-3bc513c value 6138f2: 6=1', 'tripletmargin-5bf162b value b33516: 35=1.6e-08'], 0, 1]]
      triplet_margin_with_distance_loss: [241b55f6, [7400, 323285982, '---------1-2-7-7-4-7-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      truth.all: [935f7e21, [7400, 3420514433, '...!.....!...!....!......-.--.x18023!!-!..!..-', ['all-9773c2a dtype 652bc3: 3=0', 'all-ea07441 error d20959: 9=0 13=0 18=0 30=0 31=0 33=0 36=0'], 0, 1]]
      truth.any: [7e0cf9bb, [7400, 1147713551, .!!......!.....!...!-...!..!...!...x36050-!..., ['any-d76d306 error 89a17b: 1=0 2=0 9=0 15=0 19=0 27=0 31=0 36=0', 'any-b596250 dtype ec6e3c: 24=0'], 0, 1]]
      type_as: [53e8df81, [7400, 2761628957, ..-.-...-.-....---1..1..-1.1.x8192-1.1.2.-1.3.-1...1...., [], 0, 1]]
      unary.abs: [2e340666, [7400, 3344051918, '....---.---.--.-.....-.x3004-..1.3..1......4.1.-.2.', [], 0, 1]]
      unary.absolute: [a5f36eea, [7400, 3383184009, '----------7----1-1-2-7-7-7-6-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.acos: [64cab579, [7400, 1460629720, -.--.1...-.--.1..-.-.-1..-..2-2.-1...--1.2-1.1.2..1x35153., [], 0, 1]]
      unary.acosh: [cdcc8ced, [7400, 1394166939, .---.-..1-..2.....2..2.1......1..x36045-4.2.1....2.1.-..-, [], 0, 1]]
      unary.arccos: [6f87d372, [7400, 4078141178, .----1-.-.-...-1-1..3.1-2-3..2-.-2-..-1.x2245.2.-1..1.3.2.1.6., [], 0, 1]]
      unary.arccosh: [2a1a2621, [7400, 2483326734, -..--1.-.3..1....2.2.1.-1......x36045-.1.1..1.1..-..1..2..1., [], 0, 1]]
      unary.arcsin: [a48f3698, [7400, 3742621942, '...-..1.....1......1.1.-.....1...1-1.-x15656....1-1...-', [], 0, 1]]
      unary.arcsinh: [a3b05cdb, [7400, 3417322271, --.-..-..1......-..1-...2-...1.---.--....x36045..2., [], 0, 1]]
      unary.arctan: [563e2831, [7400, 2029981695, --...-....1-........--.1.....1..5-1.1..1.1.-.-.x36041-, [], 0, 1]]
      unary.arctanh: [a9480fba, [7400, 1995160087, ..--....-..-1...--....-.1....1....2-.-3.1--.x36050.1., [], 0, 1]]
      unary.asin: ['49920220', [7400, 503088004, -.-.-..-...--..1-3.1..1..1...1..x1061.1....1....6.3...-, [], 0, 1]]
      unary.asinh: [ac04d580, [7400, 1655099457, .-.-.1..--.1.1-.-1.....1.-x36041---..-.....-2..1..1..1., [], 0, 1]]
      unary.atan: [fad4846a, [7400, 1166497364, .-..-....--..-..-...1.1.1....4.7-1..--.x4506-...-.., [], 0, 1]]
      unary.atanh: [57d54d6f, [7400, 514082382, -..-.....-.--...-...1.2.-2.3.....x2253-1.-.3..2....., [], 0, 1]]
      unary.ceil: [444eb210, [7400, 515676822, -..--.1.-..--1-1.--1.1-.4..3-2-1...1....---.2.1.x36045-.1.., [], 0, 1]]
      unary.cos: [cba49d84, [7400, 946855445, ..-.....-.....-....1-x4620...----......-...4..3., [], 0, 1]]
      unary.cosh: [9f404d7c, [7400, 3650340182, '----.-1-...1-.-1.-...1-.1..-.3-.1-x9831-2-...-...1.4.3.-', [], 0, 1]]
      unary.deg2rad: [e35c5125, [7400, 3752911516, '------4-1-2-1-7-1-6-2-7-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.exp: [faed0ae1, [7400, 896771373, '....-.-.-.-....-.-.-...-...-..1-...1...1.x32939.1.', [], 0, 1]]
      unary.exp2: [bab3f52e, [7400, 3727527339, '----2--2-----1-4-1-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.expm1: [311ee1f9, [7400, 3607296346, '......-.---.-----.--1-.2.x36045.1..2.--1......1..3...', [], 0, 1]]
      unary.fix: [d611e0de, [7400, 2318618420, '----1--1--2--7-7-3-3-4--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.floor: [f7ad0754, [7400, 603637311, '.......!.....----..-.-x36045..-......1..!......', ['floor-1c783d7 error 0e1490: 7=0 33=0'], 0, 1]]
      unary.frac: [c0a06e17, [7400, 3511927756, '----------7-1-7-7-7-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.log: [89d897f8, [7400, 1237901501, '----2..1......2.....-.1.1..-.-.x3277-1.1..2-..1.3.1..1..2.', [], 0, 1]]
      unary.log10: [3c79dea2, [7400, 663525728, ..-..--.....2..1..1--2.-3..1..-1.........1...-1x36050-., [], 0, 1]]
      unary.log1p: [1dc47087, [7400, 1451390965, ..-...-..-.-..3..1..3..1...1..1.1.1-.1.1x36045-1..2.1......, [], 0, 1]]
      unary.log2: [e9ef5bc2, [7400, 2528183813, '...--.-.----...-1...2..1x35727.-5.1..1.1.....-..2.1...1.', [], 0, 1]]
      unary.neg: [1bc3d566, [7400, 2603104775, ..!.!.!.-!...!!..-!.!..1.x3004---!--!1---..1.1.4!., ['neg-63fc46a dtype 3312e2: 2=0 4=0 6=0 9=0 13=0 14=0 18=0 20=0 27=0 30=0 38=0'], 0, 1]]
      unary.negative: [5f008515, [7400, 2944410280, .-..-.....1!!.1.!-2..-.-.-..1!x18023-!-...-2.3!-.4..-, ['neg-63fc46a dtype 3312e2: 10=0 11=0 14=0 25=0 27=0 34=0'], 0, 1]]
      unary.rad2deg: [6a6310bd, [7400, 1997526723, '----1--1-1--4-4--2--4-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.reciprocal: [14f69223, [7400, 3179622811, -..--2...-..--2....3.-1.....1.1.1..2.2.1..-.1...2.x6008.3., [], 0, 1]]
      unary.rsqrt: [6839abef, [7400, 961287198, .-.-.1.....1..2........x36045-2.1...1.-1..4....2.6...1.1.1., [], 0, 1]]
      unary.sgn: [807af73b, [7400, 4085022619, '----1--1-2----1-1-3-4-1-7-7-7--5-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unary.sigmoid: [3051ea03, [7400, 901178971, ..------..2-..1..2.1.....3.1x11938...2-1.-........1...1., [], 0, 1]]
      unary.sign: [3e8e248b, [7400, 2183237026, .!!--...---..!.....1.!-1.--..--2.1...!x18023.2!..3!3., ['sign-79c9b26 dtype 9286ed: 1=0 2=0 13=0 20=0 33=0 35=0 38=0'], 0, 1]]
      unary.sin: [4f2b8722, [7400, 1352149210, '......-..-.....-..-..-...1x18021-.......-.....1.', [], 0, 1]]
      unary.sinh: [d8a9350c, [7400, 3182993158, --.-......1.2..-.2-.-.1.-....-..1..-x36045..1-1....2.-, [], 0, 1]]
      unary.sqrt: [48dcf878, [7400, 2812733399, -.......-...--.....-.x18010.-...-......-.-.1..., [], 0, 1]]
      unary.square: [3730ddee, [7400, 4093803618, -!-.-!.-....!!..--1..!.2-1.!!1.2.1!-.x36041-!--.----, ['square-6ff21dc dtype 89ccb7: 1=0 5=0 12=0 13=0 20=0 24=0 25=0 28=0 32=0'], 0, 1]]
      unary.tan: [8eb4d752, [7400, 2039581776, '......--...--.--...-.1.-1..1.1....4.x2557.-...3.2-.-', [], 0, 1]]
      unary.tanh: [7c20c94e, [7400, 723695960, .-..-...1..1...-1..1--1-.1..-..-2..2..1x3990-1.--...2.1.., [], 0, 1]]
      unary.trunc: ['02473562', [7400, 4216635203, -.-.-.........--.-.2...-.....3..5-..1.1-....x36045., [], 0, 1]]
      unbind: [dec25654, [7400, 4270900887, .-..-.-............1........-.x18023...-......., [], 0, 1]]
      unbind_copy: [b096ed24, [7400, 2673715921, '----1---1---7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unflatten: [4da304ca, [7400, 2115445689, '------1----1-7-1-7-4-1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unflatten_module: [cc77bf8d, [7400, 1747634363, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unfold_blocks: [a24b98fb, [7400, 3570689921, .-..-....--.-.....----x16678-......--2.-2-.1..-.., [], 0, 1]]
      unfold_module: [0cb70328, [7400, 2263956154, '----.1-1...1...-.-..1.2-.--........2-..1.3.-.-x10906-1.', [], 0, 1]]
      uniform_fill: [c923732e, [7400, 3568721858, -.......--.....-..-..-..............x12015...1., [], 0, 1]]
      unravel_index: [43ad399c, [7400, 4259589281, '----1-2--5--5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unsafe_split: [ed638279, [7400, 2648754717, '-------2-1-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      unsqueeze: [b3bd5920, [7400, 418363141, -.....-....-..2..1...2...4..x35153..1..1........1..3.., [], 0, 1]]
      unsqueeze_copy: [c5e62917, [7400, 3505415909, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample: [08a4222c, [7400, 1200916703, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample_bilinear: [75ac0a23, [7400, 1539411407, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample_nearest: [5f6d3afb, [7400, 3318933307, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      upsample_module: [65fe771c, [7400, 399800067, -.--.---1..-.-.1..1...1.....-..x1442-1.......1...1-., [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d: [efc63b54, [7400, 509399902, '......-..........-.........-....x6095-.......', [], 0, 1]]
      upsampling_module.UpsamplingNearest2d: [b7854e44, [7400, 3229370070, '..........................-.x8192..-.....-..-', [], 0, 1]]
      vander: [3b029afe, [7400, 840872510, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      vecdot: [4a726c4f, [7400, 1497213194, '----2--2--1-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      vector_norm: [99ff0914, [7400, 3503092179, .!..-.!.....--....-...x5872.........-...-...., ['norm-cf2c548 crash 6b110b: 1=0 6=0'], 0, 1]]
      vector_product.dot: [7de3b86d, [7400, 420178197, -.---..--.-.-.-1...-1......x36045..1..-..-..1-...., [], 0, 1]]
      vector_product.vdot: [71f51136, [7400, 4194241104, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      view: [3cf0797b, [7400, 3146586919, '...-...........-.....x9831.-..-..........-..-', [], 0, 1]]
      view_bits: [ba2e3f69, [7400, 2349062522, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      view_copy: [406784e2, [7400, 3999683272, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      weighted_loss.huber_loss: [220434f2, [7400, 1245873699, '----1-4-4-1-6--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      weighted_loss.l1_loss: [8ed4bb1a, [7400, 39417791, '----1-2-1--2-4-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      weighted_loss.mse_loss: [1102b337, [7400, 1557039625, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      where: ['32906113', [7400, 2792976314, '!-!!!...!.!!.!.---!--.!!....!-!!!!!x668!-.-!', ['where-e45d5d2 dtype a3df8f: 0=0 4=0 8=0 28=0 32=0 35=0', 'where-48753fa error 298e91: 2=0', 'where-b2e335b error 298e91: 3=0 11=0 13=0 23=0 30=0 31=0 33=0 34=0 39=0', 'where-3834f30 crash e2969e: 10=0', 'where-3834f30 crash e2969e: 18=0', 'where-7c73d55 value 8a31ca: 22=1'], 0, 1]]
      where_indices: [22c8e5b7, [7400, 1844648646, -.......-...-.....-..-.-..-......x9831......., [], 0, 1]]
      whole.detach: [970a6add, [7400, 1391334824, --.....2.1-.1..4-2.-1.-3-2-.1..5.1..x36045..1.1.3.4.1.-1.-2.1...3., [], 0, 1]]
      whole.ravel: [c198b2c1, [7400, 2430156112, '----3-7-5-7--7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      window.bartlett_window: [f25e1a59, [7400, 1367654890, '----------7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      window.blackman_window: [90218a0d, [7400, 1538121134, '----1-1-1--1-3-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      window.hann_window: [148844ac, [7400, 1023989598, '.....--......-................!..1...x36045....', ['hannwindow-1cb5faa dtype 4a7975: 30=0'], 0, 1]]
      window.narrow: [7cc5e540, [7400, 3640729814, ..!!..........!....!..-.!!..........!.x36050-!, ['narrow-3ebdc75 value b61223: 2=1.3 14=1.2 24=1 25=1 39=1.9', 'narrow-6f7d9aa grad fe789d: 3=1', 'narrow-a142be1 crash 814cd1: 19=0', 'narrow-a4f46aa error 138629: 36=0'], 0, 1]]
      window.narrow_copy: [48bb97c1, [7400, 2405619991, '-------1---7-1-5-2-2-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      windows.unfold: [06aee4a3, [7400, 2141410522, '----7-7-7-7-7!7--2-1--3-1-7-7-1!-7--7!!7-2!x9831--2-7-7-7!-7-6!7-7-7-2!1!', ['unfold-8db003d error 6c17d9: 8=0 18=0 22=0 23=0 25=0 34=0 38=0', 'unfold-1ee637a shape e5fb33: 31=0 39=0'], 0, 1]]
      windows.unfold_copy: [1c34aa43, [7400, 2527657050, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      write_through.diagonal: [07b3667a, [7400, 741803050, .!..!!..!!-.......!!.!!.!!.!!.x35766..!.!..-!!, ['add-5f40110 grad 71870f: 1=1 4=1 5=1 8=1 9=1 18=1 19=1 21=1 22=1 24=1 25=1 27=1 28=1 32=1 34=1 38=1 39=1'], 0, 1]]
      write_through.narrow: [17660ac8, [7400, 2714822525, ..!.!!!!...!.!!..!!..!!..!.!...!!.!x31710.-!!., ['add-5f40110 grad 71870f: 2=1 4=1 5=1 6=1 7=1 11=1 13=1 14=1 17=1 18=1 22=1 25=1 27=1 31=1 32=1 34=1 38=1', 'add-88bac27 error fdb5ad: 21=0', 'narrow-b51bad4 crash 814cd1: 37=0'], 0, 1]]
      write_through.squeeze: [7617f05b, [7400, 4222710997, '!.!..!!!.!.!!!..!...!...-.!.x33452!.!.!!!..!!.', ['add-5f40110 grad 71870f: 0=1 2=1 5=1 6=1 7=1 9=1 11=1 13=1 20=1 26=1 28=1 32=1 33=1 34=1 38=1', 'add-88bac27 error fdb5ad: 12=0 16=0 30=0 37=0'], 0, 1]]
      write_through.transpose: [51e62716, [7400, 4210667283, '!!!!..!.!....!!!!-.!...!...!-x36045.!..!!!-.!!', ['add-5f40110 grad 71870f: 0=1 1=1 2=1 3=1 6=1 8=1 13=1 14=1 15=1 16=1 19=1 27=1 33=1 34=1 35=1 38=1 39=1', 'add-88bac27 error fdb5ad: 23=0', 'transpose-0bfeff9 crash 09dc55: 30=0'], 0, 1]]
      write_through.unsqueeze: [e0f98925, [7400, 3145543313, '!!!!..!....!!.!!.!..!.!!.x8192.!!!.....!.!!!.', ['add-5f40110 grad 71870f: 0=1 1=1 2=1 3=1 6=1 11=1 12=1 14=1 15=1 17=1 20=1 22=1 23=1 26=1 27=1 28=1 34=1 36=1 37=1', 'add-88bac27 error fdb5ad: 38=0'], 0, 1]]
      write_through_subscript: [aba41a1e, [7400, 2571427115, '!-!....!!!..!.!!!.!...!....!!!!..!-!!x9831...', ['add-5f40110 grad 71870f: 0=1 7=1 8=1 14=1 15=1 18=1 22=1 27=1 28=1 29=1 30=1 33=1 35=1 36=1', 'getitem-fa015ac crash de7c44: 2=0', 'add-88bac27 error fdb5ad: 9=0 12=0 16=0'], 0, 1]]
      xlogy: [486ae86a, [7400, 971689815, '-----2-2-----1-7-3-2-5-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
      zeta: [8ff65b8e, [7400, 3347199254, '----7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7-7--7-7-7-7-7-7-7-', [], 0, 1]]
