# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 2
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
  - id: remainder-550b4ed
    api: torch.Tensor.__mod__
    kind: value
    when: inputs.lowest < 0
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}, {name: b, dtype: float32, shape: [1], values: '-2.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}]}
  - id: remainder-5d0b7db
    api: torch.Tensor.__mod__
    kind: value
    when: other < 0 and inputs.dtype in ('float16', 'float32', 'float64')
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '0.7'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, -1]}]}
  - id: remainder-64fbd8f
    api: torch.Tensor.__mod__
    kind: grad
    when: inputs.largest < 0.04 and inputs.lowest < 0 and other.smallest < 5e-08
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: -1e-10, requires_grad: true}, {name: b, dtype: float32, shape: [1], values: 5e-10, requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: remainder-78bc961
    api: torch.Tensor.__mod__
    kind: value
    when: inputs.lowest < 0 and input.smallest < 0.3
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: float32, shape: [1], values: '-0.1'}, {name: b, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, ref: b]}]}
  - id: remainder-e69de45
    api: torch.Tensor.__mod__
    kind: value
    when: other < -1 and inputs.dtype in ('bool', 'int32', 'int64', 'int8', 'uint8')
    spec: operator_mod
    witness: {inputs: [{name: a, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [ref: a, -2.0]}], dtype: bool}
  - id: pow-48e60c9
    api: torch.Tensor.__pow__
    kind: value
    when: other >= 17 and inputs.lowest < -5
    spec: operator_pow
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9'}], steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [ref: x, 17]}], dtype: int64}
  - id: pow-e0a2d16
    api: torch.Tensor.__rpow__
    kind: grad
    when: other == 0
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__rpow__, args: [ref: powers, 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: zero-560aca2
    api: torch.Tensor.zero_
    kind: grad
    when: api == 'torch.Tensor.zero_'
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.zero_, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: zero-cdf6366
    api: torch.Tensor.zero_
    kind: value
    when: input.layout == 'sliced' and not input.requires_grad
    spec: overwrite
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}], steps: [{name: y, kind: method, api: torch.Tensor.zero_, args: [ref: x]}]}
  - id: add-8526107
    api: torch.add
    kind: value
    when: other.dtype == 'int32' and inputs.largest > 10000000.0 and alpha == 1
    spec: add.add
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: other, dtype: int32, shape: [1], values: '2147483646'}], steps: [{name: y, api: torch.add, args: [ref: x, ref: other]}], dtype: int32}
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
  - id: addmm-2ada178
    api: torch.addmm
    kind: value
    when: inputs.inf and beta == 0
    spec: addmm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: inf}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2], kwargs: {beta: 0}}]}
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
  - id: allclose-69a21c6
    api: torch.allclose
    kind: value
    when: rtol == 0.5 and not inputs.frozen and other.largest > 1 and atol < 1
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: other, dtype: int64, shape: [1], values: '2'}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: other], kwargs: {rtol: 0.5}}], dtype: int64}
  - id: allclose-f7075b4
    api: torch.allclose
    kind: value
    when: inputs.ndim == 8 and inputs.length == 1
    spec: close.allclose
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 2, 1, 1, 1], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.allclose, args: [ref: x, ref: x]}]}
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
  - id: argmax-ad1bb80
    api: torch.argmax
    kind: value
    when: inputs.nan
    spec: extreme_position.argmax
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.argmax, args: [ref: x]}]}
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
  - id: einsum-f45922f
    api: torch.einsum
    kind: grad
    when: equation == 'iji->j'
    spec: einsum
    witness: {inputs: [{name: operands0, dtype: float32, shape: [3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}], steps: [{name: y, api: torch.einsum, args: [iji->j, ref: operands0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: floordivide-b7a726c
    api: torch.floor_divide
    kind: value
    when: other < -1.7 and inputs.dtype in ('bool', 'int32', 'int64', 'int8')
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, -2]}], dtype: int64}
  - id: floordivide-bba4e12
    api: torch.floor_divide
    kind: value
    when:
      - inputs.lowest < 0 and other.dtype in ('int32', 'int64', 'int8', 'uint8')
      - inputs.dtype in ('int64', 'int32', 'int8') and inputs.lowest < 0
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}, {name: other, dtype: int64, shape: [1], values: '2'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, ref: other]}], dtype: int64}
  - id: floordivide-fe55140
    api: torch.floor_divide
    kind: value
    when: inputs.dtype in ('int32', 'int64') and other > 1.7 and inputs.lowest < 0
    spec: floor_divide
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}], steps: [{name: y, api: torch.floor_divide, args: [ref: x, 2]}], dtype: int64}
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
  - id: gt-7bf8b5f
    api: torch.gt
    kind: value
    when: inputs.nan
    spec: compare.gt
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.gt, args: [ref: x, ref: other]}]}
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
  - id: isclose-b52e867
    api: torch.isclose
    kind: value
    when: inputs.dtype == 'bool' and inputs.zero and atol == 1e-08 and rtol < 1
    spec: close.isclose
    witness: {inputs: [{name: x, dtype: bool, shape: [1], values: 'False'}, {name: other, dtype: bool, shape: [1], values: 'True'}], steps: [{name: y, api: torch.isclose, args: [ref: x, ref: other]}], dtype: bool}
  - id: lgamma-fb5b0f6
    api: torch.lgamma
    kind: grad
    when: api == 'torch.lgamma'
    spec: special_function.lgamma
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.lgamma, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: matrixnorm-8282680
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.nan and ord.max - input.shape[-1] == 0 and dim.min >= -1
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: nan 2.0}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: 1, dim: [1, 0]}}]}
  - id: matrixnorm-8c5042d
    api: torch.linalg.matrix_norm
    kind: value
    when: inputs.inf and ord == -1 and input.shape[0] >= 2
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -inf inf}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: -1, dim: [1, 0]}}]}
  - id: matrixnorm-a027926
    api: torch.linalg.matrix_norm
    kind: value
    when: ord.in_data and ord == -inf and input.shape[-2] >= 2
    spec: matrix_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: -inf inf}], steps: [{name: y, api: torch.linalg.matrix_norm, args: [ref: x], kwargs: {ord: {float: -inf}}}]}
  - id: norm-82e67d4
    api: torch.linalg.norm
    kind: value
    when: ord.in_data and input.shape[0] >= 2 and ord == -inf
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: inf inf}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: {float: -inf}}}]}
  - id: norm-8adcb53
    api: torch.linalg.norm
    kind: value
    when: inputs.inf and ord == -1 and input.shape[1] >= 2
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: -inf -inf}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: -1}}]}
  - id: norm-8bba28b
    api: torch.linalg.norm
    kind: value
    when: inputs.nan and ord.max - input.shape[-1] < 0 and dim == None
    spec: linalg_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: nan 2.0}], steps: [{name: y, api: torch.linalg.norm, args: [ref: x], kwargs: {ord: 1}}]}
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
  - id: logicaland-ac54ce4
    api: torch.logical_and
    kind: value
    when: inputs.dtype in ('int32', 'int64', 'int8', 'uint8') and other.scalar and inputs.ndim >= 1 and inputs.smallest < 1
    spec: logical.logical_and
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: x1, dtype: float64, shape: [], values: '-0.8'}], steps: [{name: y, api: torch.logical_and, args: [ref: x, ref: x1]}], dtype: int64}
  - id: logspace-7640bef
    api: torch.logspace
    kind: dtype
    when: end == -3 and start == -3.0 and dtype in ('<torch.bfloat16>', '<torch.float16>', '<torch.float64>')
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
  - id: median-1e0786f
    api: torch.median
    kind: value
    when:
      - inputs.nan and input.shape[0] >= 2 and inputs.numel <= 2
      - inputs.nan and inputs.numel >= 2
    spec: middle.median
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}], steps: [{name: y, api: torch.median, args: [ref: x]}]}
  - id: median-2868fa7
    api: torch.median
    kind: value
    when:
      - inputs.nan and inputs.largest > 2 and input.shape[-1] <= 3
      - inputs.nan and inputs.lowest <= 1 and inputs.numel <= 3
    spec: middle_along.median
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: nan 2.0 3.0}], steps: [{name: y, api: torch.median, args: [ref: x], kwargs: {dim: 0}}], check: {name: selects, args: [ref: x, 0]}}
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
  - id: mm-8664adb
    api: torch.mm
    kind: value
    when: inputs.largest > 3000000.0 and inputs.dtype in ('int32', 'int64') and input.largest > 8
    spec: mm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10'}, {name: y1, dtype: int64, shape: [1, 1], values: '5607759'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], dtype: int64}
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
  - id: narrow-3ebdc75
    api: torch.narrow
    kind: value
    when: start <= -1
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -2, 1]}]}
  - id: narrow-5c8ee60
    api: torch.narrow
    kind: grad
    when: inputs.ndim == 2 and start <= -1 and inputs.numel >= 3
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3], values: 3e-10 2.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 1, -3, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: narrow-6f7d9aa
    api: torch.narrow
    kind: grad
    when: start <= -1 and inputs.ndim == 1
    spec: window.narrow
    witness: {inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 0.0 3.0, requires_grad: true}], steps: [{name: y, api: torch.narrow, args: [ref: x, 0, -2, 1]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: batchnorm-db6ca36
    api: torch.nn.BatchNorm1d
    kind: value
    when: inputs.offset > 3000 and not track_running_stats and inputs.largest > 200 and inputs.dtype == 'float32'
    spec: batch_norm_module.BatchNorm1d
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1256.0 1256.017}], steps: [{name: module, api: torch.nn.BatchNorm1d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm1d, args: [ref: module, ref: x]}], train: false}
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
  - id: batchnorm-2260b97
    api: torch.nn.BatchNorm3d
    kind: grad
    when: inputs.longest >= 6 and inputs.largest < 1
    spec: batch_norm_module.BatchNorm3d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 63], values: -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1 -0.1, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm3d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm3d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: celu-ed0d9f5
    api: torch.nn.CELU
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and inputs.lowest < 0 and alpha != 1.0 and alpha < 2.5
    spec: exponential_unit_module.CELU
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-0.1', requires_grad: true}], steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 1.8666226224348483}}, {name: y, kind: call, api: torch.nn.CELU, args: [ref: module, ref: x]}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: elu-37ef3ac
    api: torch.nn.ELU
    kind: state
    when: inplace and inplace and inputs.lowest < 0
    spec: exponential_unit_module.ELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: module, api: torch.nn.ELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.ELU, args: [ref: module, ref: x]}]}
  - id: gelu-9cb6ad6
    api: torch.nn.GELU
    kind: grad
    when: inputs.largest > 12 and approximate == 'tanh'
    spec: gelu_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 8e+15, requires_grad: true}], steps: [{name: module, api: torch.nn.GELU, kwargs: {approximate: tanh}}, {name: y, kind: call, api: torch.nn.GELU, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: grucell-1182b48
    api: torch.nn.GRUCell
    kind: grad
    when: inputs.empty
    spec: gru_cell
    witness: {inputs: [{name: x, dtype: float32, shape: [0, 2], values: '', requires_grad: true}, {name: h, dtype: float32, shape: [0, 1], values: '', requires_grad: true}], steps: [{name: module, api: torch.nn.GRUCell, args: [2, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [ref: module, ref: x, ref: h]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: hardswish-8cb9567
    api: torch.nn.Hardswish
    kind: state
    when: inplace
    spec: activation_module.Hardswish
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.Hardswish, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Hardswish, args: [ref: module, ref: x]}]}
  - id: hardtanh-56d4b99
    api: torch.nn.Hardtanh
    kind: state
    when: inplace and inputs.largest > 1
    spec: hardtanh_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-2.0'}], steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -1.25, inplace: true}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [ref: module, ref: x]}]}
  - id: hardtanh-99e8ff8
    api: torch.nn.Hardtanh
    kind: state
    when: min_val > -1 and inplace and inputs.lowest < 0
    spec: hardtanh_module
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: 0.0, inplace: true}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [ref: module, ref: x]}]}
  - id: instancenorm-3f64d70
    api: torch.nn.InstanceNorm2d
    kind: value
    when: track_running_stats
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: false}
  - id: instancenorm-b010f18
    api: torch.nn.InstanceNorm2d
    kind: state
    when: track_running_stats
    spec: instance_norm_module.InstanceNorm2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: true}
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
  - id: marginranking-6ccb0e8
    api: torch.nn.MarginRankingLoss
    kind: value
    message: single precision
    when: always
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float64, shape: [1], values: '1.0'}, {name: x2, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.MarginRankingLoss, kwargs: {margin: 1.4652413277608192}}, {name: y, kind: call, api: torch.nn.MarginRankingLoss, args: [ref: module, ref: x1, ref: x2, ref: target]}], dtype: float64}
  - id: marginranking-7496323
    api: torch.nn.MarginRankingLoss
    kind: value
    when: inputs.empty and reduction == 'mean'
    spec: margin_ranking_loss
    witness: {inputs: [{name: x1, dtype: float32, shape: [0], values: ''}, {name: x2, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: module, api: torch.nn.MarginRankingLoss}, {name: y, kind: call, api: torch.nn.MarginRankingLoss, args: [ref: module, ref: x1, ref: x2, ref: target]}]}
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
  - id: silu-301f8af
    api: torch.nn.SiLU
    kind: state
    when: inplace
    spec: activation_module.SiLU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: module, api: torch.nn.SiLU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SiLU, args: [ref: module, ref: x]}]}
  - id: interpolate-055ec17
    api: torch.nn.UpsamplingNearest2d
    kind: value
    when: scale_factor == 1.3458939368767662 and input.shape[-1] >= 3 and input.shape[-2] == 2
    spec: upsampling_module.UpsamplingNearest2d
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: module, api: torch.nn.UpsamplingNearest2d, kwargs: {scale_factor: 1.3458939368767662}}, {name: y, kind: call, api: torch.nn.UpsamplingNearest2d, args: [ref: module, ref: x]}]}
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
  - id: batchnorm-36232ee
    api: torch.nn.functional.batch_norm
    kind: value
    when:
      - inputs.length == 4
      - inputs.length == 2
    spec: batch_norm
    witness: {inputs: [{name: weight, dtype: float32, shape: [1], values: '1.3'}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 1], values: '0.5'}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {weight: {ref: weight}}}]}
  - id: batchnorm-9688547
    api: torch.nn.functional.batch_norm
    kind: grad
    when: training and inputs.ties and eps < 0.12
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 3], values: -0.8 -0.8 -0.8, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}], backward: {steps: [y], random_upstream: true, skip: 0}}
  - id: batchnorm-cb33711
    api: torch.nn.functional.batch_norm
    kind: state
    when: running_mean.layout == 'sliced' and training
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}, {name: variance, dtype: float32, shape: [2], values: 1.0 1.0}, {name: x, dtype: float32, shape: [2, 2, 1], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}]}
  - id: batchnorm-cce6c3e
    api: torch.nn.functional.batch_norm
    kind: state
    when: inputs.empty
    spec: batch_norm
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [0, 1, 2], values: ''}], steps: [{name: y, api: torch.nn.functional.batch_norm, args: [ref: x, ref: mean, ref: variance], kwargs: {training: true}}]}
  - id: binarycrossentro-628e9f5
    api: torch.nn.functional.binary_cross_entropy
    kind: value
    when: inputs.empty
    spec: binary_cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [ref: x, ref: target]}]}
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
  - id: binarycrossentro-5990229
    api: torch.nn.functional.binary_cross_entropy_with_logits
    kind: grad
    when: pos_weight.numel <= 33 and inputs.largest > 90 and target.requires_grad
    spec: binary_cross_entropy_with_logits
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1000.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: pos_weight, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [ref: x, ref: target], kwargs: {pos_weight: {ref: pos_weight}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
    when: x1.numel - x2.numel < 0
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: x2, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2]}]}
  - id: cosinesimilarity-94a73c5
    api: torch.nn.functional.cosine_similarity
    kind: grad
    when: inputs.largest > 9e+120 and x2.requires_grad and inputs.dtype == 'float64'
    spec: cosine_similarity
    witness: {inputs: [{name: x1, dtype: float64, shape: [2], values: 1.0 -2e+161, requires_grad: true}, {name: x2, dtype: float64, shape: [2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [ref: x1, ref: x2], kwargs: {dim: 0}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: crossentropy-d6faaa4
    api: torch.nn.functional.cross_entropy
    kind: value
    when: input.shape[1] <= 1 and inputs.dtype == 'float32'
    spec: cross_entropy_of_probabilities
    witness: {inputs: [{name: x, dtype: float32, shape: [3, 1, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: target, dtype: float32, shape: [3, 1, 3], values: 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {reduction: sum}}]}
  - id: crossentropy-f2fb8c7
    api: torch.nn.functional.cross_entropy
    kind: grad
    when: inputs.lowest < -2 and target.shape[1] >= 9 and input.shape[1] <= 3 and inputs.dtype == 'float32'
    spec: cross_entropy
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 9], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 -100.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0, requires_grad: true}, {name: target, dtype: int64, shape: [1, 9], values: 1 1 1 1 0 1 0 0 1}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [ref: x, ref: target], kwargs: {weight: {ref: weight}, reduction: sum}}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: embedding-e8b1943
    api: torch.nn.functional.embedding
    kind: value
    when: max_norm >= 1.0 and weight.layout in ('offset', 'sliced') and not weight.requires_grad and not sparse.given
    spec: embedding
    witness: {inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: offset}], steps: [{name: y, api: torch.nn.functional.embedding, args: [ref: indices, ref: x], kwargs: {max_norm: 1.0}}]}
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
  - id: gridsample-a2b4df5
    api: torch.nn.functional.grid_sample
    kind: grad
    when: mode == 'nearest' and grid.zero and inputs.dtype == 'float64' and input.shape[-1] <= 2
    spec: grid_sample
    witness: {inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 0.0 0.0, requires_grad: true}, {name: grid, dtype: float64, shape: [1, 1, 1, 2], values: 0.0 0.5, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.grid_sample, args: [ref: x, ref: grid], kwargs: {mode: nearest}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hardsigmoid-8ae82ed
    api: torch.nn.functional.hardsigmoid
    kind: grad
    when: inplace and inplace and inputs.largest > 1
    spec: activation.hardsigmoid
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '5.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardsigmoid, args: [ref: x], kwargs: {inplace: true}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hardswish-fb58360
    api: torch.nn.functional.hardswish
    kind: value
    when: inputs.lowest <= -inf
    spec: activation.hardswish
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: -inf nan}], steps: [{name: y, api: torch.nn.functional.hardswish, args: [ref: x]}]}
  - id: hardtanh-0a03878
    api: torch.nn.functional.hardtanh
    kind: grad
    when: min_val > -0.75 and inputs.lowest < -0.1 and inputs.dtype == 'float64' and min_val < 0
    spec: hardtanh
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardtanh, args: [ref: x], kwargs: {min_val: -0.6}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: hardtanh-39b8f1d
    api: torch.nn.functional.hardtanh
    kind: grad
    when:
      - max_val == 2.4970584530216478 and inputs.dtype == 'float64' and inputs.highest > 1
      - inputs.dtype == 'float64' and max_val == 2.4 and inputs.highest > 2
    spec: hardtanh
    witness: {inputs: [{name: x, dtype: float64, shape: [1], values: '5.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.hardtanh, args: [ref: x], kwargs: {min_val: -1.25, max_val: 2.4970584530216478}}], dtype: float64, backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: interpolate-0d44786
    api: torch.nn.functional.interpolate
    kind: grad
    when: scale_factor.min < 1.5 and scale_factor.min >= 1
    spec: interpolate_nearest
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: {tuple: [2.0, 2.0, 1.463473076190626]}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: interpolate-a540a0c
    api: torch.nn.functional.interpolate
    kind: value
    when: scale_factor == 1.2 and mode == 'trilinear' and align_corners in (False, None)
    spec: interpolate_linear
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.interpolate, args: [ref: x], kwargs: {scale_factor: 1.2, mode: trilinear}}]}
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
  - id: kldiv-895fd65
    api: torch.nn.functional.kl_div
    kind: value
    when: inputs.empty and reduction == 'mean'
    spec: kl_div
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.kl_div, args: [ref: x, ref: target]}]}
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
  - id: layernorm-420946a
    api: torch.nn.functional.layer_norm
    kind: grad
    when: inputs.lowest < -1000000.0 and bias.dtype == 'float32' and input.requires_grad and weight.spread > 600
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 5e+06 -3e+06, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: 1000.0 2.0, requires_grad: true}, {name: bias, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [2]], kwargs: {weight: {ref: weight}, bias: {ref: bias}}}], backward: {steps: [y], random_upstream: false, skip: 0}}
  - id: layernorm-cdfa652
    api: torch.nn.functional.layer_norm
    kind: value
    when: inputs.length == 2
    spec: layer_norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: bias, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]], kwargs: {bias: {ref: bias}}}]}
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
  - id: logsoftmax-728064a
    api: torch.nn.functional.log_softmax
    kind: value
    when: inputs.ndim >= 3 and inputs.dtype == 'float32' and input.shape[0] <= 2
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}]}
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
  - id: logsoftmax-bc972d5
    api: torch.nn.functional.log_softmax
    kind: grad
    when: inputs.ndim == 2 and input.shape[1] <= 1 and dim == None and inputs.dtype == 'float32'
    spec: functional_softmax.log_softmax
    witness: {inputs: [{name: x, dtype: float32, shape: [4, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.log_softmax, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 15561}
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
    when: eps > 1.4 and p == 2.0 and inputs.longest <= 3
    spec: normalize
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.normalize, args: [ref: x], kwargs: {dim: 0, eps: 2.0}}]}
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
  - id: relu6-0b69257
    api: torch.nn.functional.relu6
    kind: state
    when:
      - inplace and inputs.highest > 5
      - inplace and inputs.lowest < 0.03
    spec: activation.relu6
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.nn.functional.relu6, args: [ref: x], kwargs: {inplace: true}}]}
  - id: smoothl1-2795ef8
    api: torch.nn.functional.smooth_l1_loss
    kind: value
    when: inputs.empty
    spec: smooth_l1_loss
    witness: {inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [ref: x, ref: target]}]}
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
  - id: norm-24257b9
    api: torch.norm
    kind: value
    when: p == inf and inputs.nan and inputs.numel >= 2
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: {float: inf}}}]}
  - id: norm-7584060
    api: torch.norm
    kind: value
    when:
      - p <= 1 and input.shape[1] >= 2 and dim == None
      - dim.length == 2 and p.number and input.shape[1] >= 2
      - p == inf and input.shape[1] >= 2 and dim == None
    spec: norm
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.norm, args: [ref: x], kwargs: {p: 1}}]}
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
  - id: adagrad-c06790a
    api: torch.optim.Adagrad.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: adagrad
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.Adagrad, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: cleared1, kind: method, api: torch.optim.Adagrad.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.Adagrad.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64, seed: 61497}
  - id: adamw-d807e5e
    api: torch.optim.AdamW.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: adam.AdamW
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.AdamW, args: [ref: t]}, {name: cleared, kind: method, api: torch.optim.AdamW.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.AdamW.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: rmsprop-c4141d5
    api: torch.optim.RMSprop.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: rmsprop
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.RMSprop, args: [ref: t], kwargs: {eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.RMSprop.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.RMSprop.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}], dtype: float64}
  - id: sgd-284597e
    api: torch.optim.SGD.step
    kind: value
    when: maximize
    spec: sgd
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {maximize: true}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}]}
  - id: sgd-3bfa17d
    api: torch.optim.SGD.step
    kind: value
    when: dampening > 0
    spec: sgd_with_momentum
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {momentum: 0.5, dampening: 0.5}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}]}
  - id: sgd-88ca365
    api: torch.optim.SGD.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64'
    spec: exponential_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 -2.0 1.5 1.0 2.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1005}}, {name: schedule, api: torch.optim.lr_scheduler.ExponentialLR, args: [ref: optimizer], kwargs: {gamma: 1.0}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
  - id: exponentiallr-e929c9e
    api: torch.optim.lr_scheduler.ExponentialLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lr > 0.001
    spec: exponential_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -2.0 2.0 -0.5 0.4952831037488328 1.0}, {name: target, dtype: float64, shape: [8, 1], values: -1.0 0.1 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.00789212092490182}}, {name: schedule, api: torch.optim.lr_scheduler.ExponentialLR, args: [ref: optimizer], kwargs: {gamma: 1.0}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.ExponentialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
  - id: linearlr-ce56537
    api: torch.optim.lr_scheduler.LinearLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lr > 0.001
    spec: linear_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1005}}, {name: schedule, api: torch.optim.lr_scheduler.LinearLR, args: [ref: optimizer]}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.LinearLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.LinearLR.get_last_lr, args: [ref: schedule]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t2, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [ref: t2, ref: target]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [ref: loss1]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced1, kind: method, api: torch.optim.lr_scheduler.LinearLR.step, args: [ref: schedule]}, {name: rate1, kind: method, api: torch.optim.lr_scheduler.LinearLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
  - id: polynomiallr-93cfc2f
    api: torch.optim.lr_scheduler.PolynomialLR.step
    kind: value
    message: single precision
    when: inputs.dtype == 'float64' and lr > 0.0021
    spec: polynomial_lr
    witness: {inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [ref: model]}, {name: optimizer, api: torch.optim.SGD, args: [ref: t], kwargs: {lr: 0.1}}, {name: schedule, api: torch.optim.lr_scheduler.PolynomialLR, args: [ref: optimizer]}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [ref: optimizer]}, {name: t1, kind: call, api: torch.nn.Linear, args: [ref: model, ref: x]}, {name: loss, api: torch.nn.functional.mse_loss, args: [ref: t1, ref: target]}, {name: done, kind: method, api: torch.Tensor.backward, args: [ref: loss]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [ref: optimizer]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [ref: model]}, {name: advanced, kind: method, api: torch.optim.lr_scheduler.PolynomialLR.step, args: [ref: schedule]}, {name: rate, kind: method, api: torch.optim.lr_scheduler.PolynomialLR.get_last_lr, args: [ref: schedule]}], dtype: float64}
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
  - id: pow-523ca73
    api: torch.pow
    kind: value
    when: inputs.lowest <= -inf and exponent == -0.5
    spec: pow
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -inf}], steps: [{name: y, api: torch.pow, args: [ref: x, -0.5]}]}
  - id: pow-ab05aaf
    api: torch.pow
    kind: grad
    when: input == 0
    spec: pow_of_number
    witness: {inputs: [{name: powers, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.pow, args: [0, ref: powers]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
  - id: prod-8424208
    api: torch.prod
    kind: grad
    when: inputs.zero
    spec: prod
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.prod, args: [ref: x]}], backward: {steps: [y], random_upstream: false, skip: 0}}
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
    when: dims.min <= -2
    spec: roll
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.roll, args: [ref: x, [1]], kwargs: {dims: [-2]}}]}
  - id: roll-fb9806e
    api: torch.roll
    kind: value
    when: dims.min <= -1 and input.shape[-2] >= 2 and shifts.max != 0
    spec: roll
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.roll, args: [ref: x, [1]], kwargs: {dims: [-1]}}]}
  - id: scatter-a76e307
    api: torch.scatter
    kind: value
    when:
      - src.dtype in ('int64', 'int8', 'uint8') and reduce == 'multiply'
      - inputs.dtype in ('int64', 'int8', 'uint8') and reduce == 'multiply'
    spec: scatter_with_reduce
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: int64, shape: [1], values: '1'}], steps: [{name: y, api: torch.scatter, args: [ref: x, 0, ref: index, ref: src], kwargs: {reduce: multiply}}], dtype: int64}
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
  - id: tensordot-90469b7
    api: torch.tensordot
    kind: value
    when: inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
    spec: tensordot
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10000000000'}, {name: y1, dtype: int64, shape: [1, 1], values: '-9'}], steps: [{name: y, api: torch.tensordot, args: [ref: x, ref: y1]}], dtype: int64}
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
  - id: unique-f2c084c
    api: torch.unique
    kind: value
    when: inputs.nan and inputs.numel >= 2
    spec: distinct.unique
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}], steps: [{name: y, api: torch.unique, args: [ref: x]}]}
  - id: var-1efba1c
    api: torch.var
    kind: value
    when: dim.length == 2 and dim.min <= -1 and keepdim.given and not backward
    spec: spread.var
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 2.0 5.0}], steps: [{name: y, api: torch.var, args: [ref: x], kwargs: {dim: [-1, 1], keepdim: false}}]}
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
    when: inputs.empty and inputs.numel >= 1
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
  - id: addmm-33f2bf0
    api: torch.addmm
    kind: value
    when:
      - inputs.largest > 12 and inputs.dtype in ('int64', 'int32')
      - inputs.largest > 12 and inputs.dtype == 'int8' and inputs.numel >= 3
    spec: addmm
    witness: {inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: mat1, dtype: int64, shape: [1, 1], values: '-9'}, {name: mat2, dtype: int64, shape: [1, 1], values: '2042483'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], dtype: int64}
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
  - id: logsumexp-521ac32
    api: torch.logsumexp
    kind: value
    when: inputs.largest > 12 and inputs.dtype == 'int64' and inputs.numel >= 3
    spec: logsumexp
    witness: {inputs: [{name: x, dtype: int64, shape: [3], values: -4 2 9223372036854775806}], steps: [{name: y, api: torch.logsumexp, args: [ref: x], kwargs: {dim: 0}}], dtype: int64}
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
  - id: selu-fa73c9c
    api: torch.nn.SELU
    kind: value
    when: inputs.smallest < 0.01
    spec: activation_module.SELU
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: -1e-20}], steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [ref: module, ref: x]}]}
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
  - id: tripletmarginlos-9959fff
    api: torch.nn.functional.triplet_margin_loss
    kind: value
    when: inputs.largest > 12
    spec: triplet_margin_loss
    witness: {inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [ref: anchor, ref: positive, ref: negative]}]}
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
  - id: select-3c93733
    api: torch.select
    kind: error
    message: 'Exception: index_copy_N: Number of indices (,N, ") should be equal to source.size(dim) (,N, ")'
    when: always
    spec: select
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 1.0, layout: expanded, requires_grad: true}], steps: [{name: y, api: torch.select, args: [ref: x, 1, 0]}], backward: {steps: [y], random_upstream: false, skip: 0}}
