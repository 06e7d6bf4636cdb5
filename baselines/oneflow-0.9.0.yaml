# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 1
defects:
  - id: and-5c9ad6d
    api: torch.Tensor.__and__
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: operator_and
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: number, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: a, dtype: int64, shape: [1], values: '1'}, {name: b, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__and__, args: [{ref: a}, {ref: b}]}]
      dtype: int64

  - id: floordiv-c6d806f
    api: torch.Tensor.__floordiv__
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input and infinity in the input
    reason: present in oneflow 0.9.0
    spec: operator_floordiv
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: -inf nan}, {name: b, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.__floordiv__, args: [{ref: a}, {ref: b}]}]

  - id: getitem-14dcce5
    api: torch.Tensor.__getitem__
    target: oneflow
    device: cpu
    kind: error
    trigger: only with 2 tensors in parts and a higher rank (from 2)
    reason: present in oneflow 0.9.0
    spec: getitem_by_indices
    message: 'RuntimeError: InferDataType Failed. Expected kInt32, but got kInt64'
    when:
      - [{key: parts#3.0, is: ['1'], grade: mode, says: 2 tensors in parts}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: parts0, dtype: int32, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, {ref: parts1}]}]}]

  - id: getitem-6819e44
    api: torch.Tensor.__getitem__
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: getitem
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: []}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: getitem-a6d87e2
    api: torch.Tensor.__getitem__
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor, 4 tensors in parts, broadcasting and a higher rank (from 4)'
    reason: present in oneflow 0.9.0
    spec: getitem_by_indices
    message: 'RuntimeError: invalid size'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: parts#3.3, is: ['1'], grade: mode, says: 4 tensors in parts}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int64, shape: [1], values: '-1'}, {name: parts3, dtype: int32, shape: [], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, {ref: parts1}, {ref: parts2}, {ref: parts3}]}]}]

  - id: getitem-c55c059
    api: torch.Tensor.__getitem__
    target: oneflow
    device: cpu
    kind: error
    trigger: only with 3 tensors in parts and a higher rank (from 3)
    reason: present in oneflow 0.9.0
    spec: getitem_by_indices
    message: 'RuntimeError: InferDataType Failed. Expected kInt64, but got kInt32'
    when:
      - [{key: parts#3.2, is: ['1'], grade: mode, says: 3 tensors in parts}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int32, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, {ref: parts1}, {ref: parts2}]}]}]

  - id: invert-45ff85f
    api: torch.Tensor.__invert__
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: operator_invert
    message: 'RuntimeError: Check failed: PyTensor_Unpack(self)->dtypeN->data_typeN == DataType::kBool: ~ (operator.invert) is only implemented on i'
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: number, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__invert__, args: [{ref: x}]}]
      dtype: int64

  - id: mod-86cb4db
    api: torch.Tensor.__mod__
    target: oneflow
    device: cpu
    kind: value
    trigger: only with number=-3.0
    reason: present in oneflow 0.9.0
    spec: operator_mod
    when:
      - [{key: number#0, is: ['1'], grade: number, says: number=-3.0}, {key: number#1, grade: number, says: number=-3.0}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [{ref: a}, -3.0]}]

  - id: mod-99d92a7
    api: torch.Tensor.__mod__
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a negative value in the input (such as -2)
    reason: present in oneflow 0.9.0
    spec: operator_mod
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -2)}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 11.8)}, {key: whole#1, is: ['1'], grade: number, says: whole=-1}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: '1.0'}, {name: b, dtype: float32, shape: [1], values: '-2.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [{ref: a}, {ref: b}]}]

  - id: setitem-0a225c1
    api: torch.Tensor.__setitem__
    target: oneflow
    device: cpu
    kind: error
    trigger: only with an empty tensor and a slice in kept
    reason: present in oneflow 0.9.0
    spec: setitem
    message: 'RuntimeError: expand dims must enable view, please try to set ONEFLOW_DISABLE_VIEW=N'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: kept#0, is: ['3'], grade: mode, says: a slice in kept}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [null, {slice: [0, 0, 1]}]}, 0]}]

  - id: setitem-735f0c4
    api: torch.Tensor.__setitem__
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with no gradient required of x, a higher rank (from 2) and dim=1'
    reason: present in oneflow 0.9.0
    spec: setitem_by_indices
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: index, dtype: int64, shape: [0], values: ''}, {name: value, dtype: float32, shape: [1, 0], values: '', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: index}]}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-c26df93
    api: torch.Tensor.__setitem__
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with a slice in parts or [0] and a slice in kept'
    reason: present in oneflow 0.9.0
    spec: setitem
    when:
      - [{key: parts#0.0, is: ['1', '2'], grade: mode, says: 'a slice in parts or [0]'}, {key: kept#0, is: ['3'], grade: mode, says: a slice in kept}]
      - [{key: parts#3.0, is: ['1'], grade: mode, says: a slice in parts}, {key: kept#0, is: ['3'], grade: mode, says: a slice in kept}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [null, {slice: [null, null, null]}]}, 0]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-dfd4fdf
    api: torch.Tensor.__setitem__
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with a higher rank (from 2) and first=1
    reason: present in oneflow 0.9.0
    spec: setitem_by_mask
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: count#0, grade: number, says: count=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: truediv-2d5ef92
    api: torch.Tensor.__truediv__
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor and broadcasting
    reason: present in oneflow 0.9.0
    spec: operator_div
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: b, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__truediv__, args: [{ref: a}, {ref: b}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: xor-b24a6be
    api: torch.Tensor.__xor__
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: operator_xor
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: number, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: a, dtype: int64, shape: [1], values: '1'}, {name: b, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__xor__, args: [{ref: a}, {ref: b}]}]
      dtype: int64

  - id: add-28f83c5
    api: torch.Tensor.add_
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (sliced), the in-place form and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: add.add
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 2, 1], values: 1.0 2.0, layout: sliced}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.add_, args: [{ref: x}, {ref: other}]}]

  - id: add-4533eb5
    api: torch.Tensor.add_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with no gradient required of x
    reason: present in oneflow 0.9.0
    spec: read_through_view
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: parts#0.1, is: ['1', '2'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: parts#1.1, grade: number, says: a slice in parts}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: view, kind: method, api: torch.Tensor.view, args: [{ref: base}, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: base}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: view}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: add-a15ccaa
    api: torch.Tensor.add_
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with the in-place form, dtype bool and other=False'
    reason: present in oneflow 0.9.0
    spec: add.add
    message: 'RuntimeError: Error: result type oneflow.T can''t be cast to the desired output type oneflow.T'
    when:
      - [{key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: other#0, is: ['1'], grade: mode, says: other=False}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.add_, args: [{ref: x}, false]}]
      dtype: bool

  - id: add-b602507
    api: torch.Tensor.add_
    target: oneflow
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: read_through_view
    message: no gradient
    when:
      - []
      - [{key: parts#0.0, is: ['1', '2'], grade: mode, says: 'a slice in parts or [0]'}, {key: size, is: ['2'], grade: number}, {key: parts#2.0, grade: number, says: a slice in parts}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: view, kind: method, api: torch.Tensor.view, args: [{ref: base}, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: base}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: view}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: bernoulli-185e3c1
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype uint8
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kUInt8 .vs kFloat'
    when:
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}]
    witness:
      inputs: [{name: x, dtype: uint8, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: uint8
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-2bd49bb
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype bool
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kBool .vs kFloat'
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: bool
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-3fa8366
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with s=[30, 30]'
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'SIGABRT: Check failed: prob >= N && prob <= N'
    when:
      - [{key: s#0, is: ['1'], grade: number, says: 's=[30, 30]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [30, 30], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-5f33e57
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype float16
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kFloat16 .vs kFloat'
    when:
      - [{key: dtype#, is: [float16], grade: mode, says: dtype float16}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: float16
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-7134c7e
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype float64
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kDouble .vs kFloat'
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: float64
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-a8b0015
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype int64
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kInt64 .vs kFloat'
    when:
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: int64
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: bernoulli-e0bacff
    api: torch.Tensor.bernoulli_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype bfloat16
    reason: present in oneflow 0.9.0
    spec: bernoulli_fill
    message: 'RuntimeError: Error: kBFloat16 .vs kFloat'
    when:
      - [{key: dtype#, is: [bfloat16], grade: mode, says: dtype bfloat16}]
    witness:
      inputs: [{name: x, dtype: bfloat16, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.bernoulli_, args: [{ref: x}]}]
      dtype: bfloat16
      check: {name: counts_from, args: [bernoulli, 0.5]}

  - id: clampmin-6c34ae0
    api: torch.Tensor.clamp_min_
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (sliced), the in-place form and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: clamp_one_side.clamp_min
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0, layout: sliced}]
      steps: [{name: y, kind: method, api: torch.Tensor.clamp_min_, args: [{ref: x}, 0]}]

  - id: floor-8d659ee
    api: torch.Tensor.floor_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with the in-place form and dtype int64 or int32 or int8 or uint8 or float16
    reason: present in oneflow 0.9.0
    spec: unary.floor
    message: 'RuntimeError: Error: result type oneflow.T can''t be cast to the desired output type oneflow.T'
    when:
      - [{key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: dtype#, is: [int64, int32, int8, uint8, float16], grade: mode, says: dtype int64 or int32 or int8 or uint8 or float16}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.floor_, args: [{ref: x}]}]
      dtype: int64

  - id: newfull-0e1e5f7
    api: torch.Tensor.new_full
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: new_full
    message: 'AssertionError: size of tensor doesn''t exists'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.new_full, args: [{ref: x}, [], 0]}]

  - id: repeat-4b963d1
    api: torch.Tensor.repeat
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with repeats=[1, 1, 0]'
    reason: present in oneflow 0.9.0
    spec: repeat
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. T'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: repeats#0, grade: number, says: 'repeats=[1, 1, 0]'}, {key: repeats#1.2, is: ['1'], grade: number, says: 'repeats=[1, 1, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.repeat, args: [{ref: x}, [1, 1, 0]]}]

  - id: scatter-ff19ac7
    api: torch.Tensor.scatter
    target: oneflow
    device: cpu
    kind: error
    trigger: only with the method form
    reason: present in oneflow 0.9.0
    spec: scatter
    message: 'RuntimeError: Error: Invalid reduce type:'
    when:
      - [{key: form#, is: [method], grade: mode, says: the method form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.scatter, args: [{ref: x}, 0, {ref: index}, {ref: src}]}]

  - id: sin-7c1ba0d
    api: torch.Tensor.sin_
    target: oneflow
    device: cpu
    kind: error
    trigger: only with the in-place form and dtype float16
    reason: present in oneflow 0.9.0
    spec: unary.sin
    message: 'RuntimeError: Error: result type oneflow.T can''t be cast to the desired output type oneflow.T'
    when:
      - [{key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: dtype#, is: [float16], grade: mode, says: dtype float16}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.sin_, args: [{ref: x}]}]
      dtype: float16

  - id: topk-ea9d87c
    api: torch.Tensor.topk
    target: oneflow
    device: cpu
    kind: error
    trigger: only with the method form
    reason: present in oneflow 0.9.0
    spec: topk
    message: 'TypeError: Error: topkN: argument ''dim'' must be T, not <class ''NoneType''>'
    when:
      - [{key: form#, is: [method], grade: mode, says: the method form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.topk, args: [{ref: x}, 1]}]
      check: {name: selects, args: [{ref: x}, -1], kwargs: {ordered: true}}

  - id: unfold-2ceb9f0
    api: torch.Tensor.unfold
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a higher rank (from 4)
    reason: present in oneflow 0.9.0
    spec: windows.unfold
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [{ref: x}, 0, 1, 1]}]

  - id: unfold-df1b39d
    api: torch.Tensor.unfold
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with a higher rank (from 4) and dimension=1
    reason: present in oneflow 0.9.0
    spec: windows.unfold
    when:
      - [{key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}, {key: dimension#0, grade: number, says: dimension=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [{ref: x}, 1, 1, 1]}]

  - id: unique-0e8752c
    api: torch.Tensor.unique
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with the method form and return_inverse=False
    reason: present in oneflow 0.9.0
    spec: distinct.unique
    when:
      - [{key: form#, is: [method], grade: mode, says: the method form}, {key: return_inverse#0, is: ['0'], grade: mode, says: return_inverse=False}]
      - [{key: form#, is: [method], grade: mode, says: the method form}, {key: return_counts#0, is: ['0'], grade: mode, says: return_counts=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.unique, args: [{ref: x}], kwargs: {return_inverse: false}}]

  - id: zero-ffb4ae8
    api: torch.Tensor.zero_
    target: oneflow
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: overwrite
    when:
      - [{key: y#0, is: ['1'], grade: mode}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.zero_, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: add-4ab0fd8
    api: torch.add
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype bool and other=False
    reason: present in oneflow 0.9.0
    spec: add.add
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: other#0, is: ['1'], grade: mode, says: other=False}]
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.add, args: [{ref: x}, false]}]
      dtype: bool

  - id: add-753938f
    api: torch.add
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 126) and dtype int8
    reason: present in oneflow 0.9.0
    spec: add.add
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 126)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int8, shape: [1], values: '2'}, {name: other, dtype: int8, shape: [1], values: '126'}]
      steps: [{name: y, api: torch.add, args: [{ref: x}, {ref: other}]}]
      dtype: int8

  - id: add-c5b12e8
    api: torch.add
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: add.add
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 2, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.add, args: [{ref: x}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-5001ef6
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 2], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 2], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-505bb0c
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-561fc62
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor, dtype float64, broadcasting and a higher rank (from 2)'
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    message: 'SIGABRT: Check failed: (a_dim == broadcast_dim) || broadcast_a'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [0, 0], values: '', requires_grad: true}, {name: y1, dtype: float64, shape: [0, 0], values: '', requires_grad: true}, {name: x1, dtype: float64, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-7c13731
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor and broadcasting
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-a0b560a
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor and dtype float64
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    message: 'SIGABRT: Check failed: broadcast_dim > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float64, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float64, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcdiv-c2e1f4e
    api: torch.addcdiv
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with mixed dtypes (bfloat16 with float32) and dtype bfloat16
    reason: present in oneflow 0.9.0
    spec: fused.addcdiv
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (bfloat16 with float32)}, {key: dtype#, is: [bfloat16], grade: mode, says: dtype bfloat16}]
    witness:
      inputs: [{name: x, dtype: bfloat16, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.addcdiv, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      dtype: bfloat16

  - id: addcmul-4b33657
    api: torch.addcmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: fused.addcmul
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.addcmul, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addcmul-839e36f
    api: torch.addcmul
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with int32) and broadcasting'
    reason: present in oneflow 0.9.0
    spec: fused.addcmul
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int32)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [], values: nan}, {name: x1, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.addcmul, args: [{ref: x}, {ref: y1}, {ref: x1}]}]

  - id: addcmul-e3dc714
    api: torch.addcmul
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 255) and dtype uint8
    reason: present in oneflow 0.9.0
    spec: fused.addcmul
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 255)}, {key: dtype#, is: [uint8], grade: mode, says: dtype uint8}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -15033855)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 79)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}, {key: value#0, is: ['0'], grade: number, says: value=2}, {key: value#1, grade: number, says: value=2}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -100)}, {key: dtype#, is: [int8, uint8], grade: mode, says: dtype int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: uint8, shape: [1], values: '1'}, {name: y1, dtype: uint8, shape: [1], values: '1'}, {name: x1, dtype: uint8, shape: [1], values: '255'}]
      steps: [{name: y, api: torch.addcmul, args: [{ref: x}, {ref: y1}, {ref: x1}]}]
      dtype: uint8

  - id: addmm-33f2bf0
    api: torch.addmm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 2042483) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: addmm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2042483)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 51)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: mat1, dtype: int64, shape: [1, 1], values: '-9'}, {name: mat2, dtype: int64, shape: [1, 1], values: '2042483'}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}]}]
      dtype: int64

  - id: addmm-563f2c3
    api: torch.addmm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input and beta=0
    reason: present in oneflow 0.9.0
    spec: addmm
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: beta#0, is: ['1'], grade: number, says: beta=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}], kwargs: {beta: 0}}]

  - id: all-47e64f8
    api: torch.all
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: truth.all
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.all, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: all-71aa713
    api: torch.all
    target: oneflow
    device: cpu
    kind: error
    trigger: only with inputs that require a gradient
    reason: present in oneflow 0.9.0
    spec: truth.all
    message: 'RuntimeError: The gradient function for op reduce_all is not found. Please check whether it has been implemented and registered correc'
    when:
      - [{key: backward#, grade: mode, says: inputs that require a gradient}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.all, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: allclose-78196d0
    api: torch.allclose
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a larger tensor (from 4 elements), a higher rank (from 8) and other of rank 8'
    reason: present in oneflow 0.9.0
    spec: close.allclose
    when:
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}, {key: other#0, is: ['1'], grade: number, says: other of rank 8}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2, 1, 1, 1, 1], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.allclose, args: [{ref: x}, {ref: x}]}]

  - id: amax-3447b05
    api: torch.amax
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: extreme_value.amax
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.amax, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: amin-03051b9
    api: torch.amin
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: extreme_value.amin
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.amin, args: [{ref: x}]}]

  - id: amin-1f852d9
    api: torch.amin
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: extreme_value.amin
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.amin, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: any-5fa1224
    api: torch.any
    target: oneflow
    device: cpu
    kind: error
    trigger: only with inputs that require a gradient
    reason: present in oneflow 0.9.0
    spec: truth.any
    message: 'RuntimeError: The gradient function for op reduce_any is not found. Please check whether it has been implemented and registered correc'
    when:
      - [{key: backward#, grade: mode, says: inputs that require a gradient}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.any, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: any-b6302ea
    api: torch.any
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: truth.any
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.any, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: any-fafa91b
    api: torch.any
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a 0-d tensor, dtype uint8, certain values in the input (such as 2) and dim=0'
    reason: present in oneflow 0.9.0
    spec: truth.any
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: uint8, shape: [], values: '2'}]
      steps: [{name: y, api: torch.any, args: [{ref: x}], kwargs: {dim: 0}}]
      dtype: uint8

  - id: argmax-1a16d0a
    api: torch.argmax
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with keepdim=True
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmax
    when:
      - [{key: keepdim#0, is: ['0'], grade: mode, says: keepdim=True}, {key: keepdim#1, is: ['1'], grade: mode, says: keepdim=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}], kwargs: {keepdim: true}}]

  - id: argmax-2ac91a2
    api: torch.argmax
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmax
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}]}]

  - id: argmax-7a8493c
    api: torch.argmax
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmax
    message: 'RuntimeError: number of dims don''t match in permute'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: argmax-d08a066
    api: torch.argmax
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}]}]

  - id: argmin-17d9159
    api: torch.argmin
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with keepdim=True
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmin
    when:
      - [{key: keepdim#0, is: ['0'], grade: mode, says: keepdim=True}, {key: keepdim#1, is: ['1'], grade: mode, says: keepdim=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}], kwargs: {keepdim: true}}]

  - id: argmin-499c1cb
    api: torch.argmin
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmin
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}]}]

  - id: argmin-b754625
    api: torch.argmin
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmin
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}]}]

  - id: argmin-e02e32c
    api: torch.argmin
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: extreme_position.argmin
    message: 'RuntimeError: number of dims don''t match in permute'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: argsort-1691a22
    api: torch.argsort
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: argsort
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.argsort, args: [{ref: x}]}]
      check: {name: orders, args: [{ref: x}, -1]}

  - id: argsort-3f8cd9f
    api: torch.argsort
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: argsort
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.argsort, args: [{ref: x}]}]
      check: {name: orders, args: [{ref: x}, -1]}

  - id: argsort-9efc9f2
    api: torch.argsort
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: argsort
    message: 'AssertionError: dim out of range'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.argsort, args: [{ref: x}]}]
      check: {name: orders, args: [{ref: x}, -1]}

  - id: asstrided-5637f6a
    api: torch.as_strided
    target: oneflow
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: strided.as_strided
    message: type
    when:
      - []
      - [{key: sizes#0, grade: number, says: 'sizes=[1, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: y, api: torch.as_strided, args: [{ref: t}, [0], [1]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: atan2-10f5da3
    api: torch.atan2
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 2)'
    reason: present in oneflow 0.9.0
    spec: binary.atan2
    message: 'RuntimeError: Error: Tensor descriptions should have the same shape: expected N but got N'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}, {name: y1, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.atan2, args: [{ref: x}, {ref: y1}]}]

  - id: atan2-b4d2859
    api: torch.atan2
    target: oneflow
    device: cpu
    kind: error
    trigger: only with broadcasting and a higher rank (from 2)
    reason: present in oneflow 0.9.0
    spec: binary.atan2
    message: 'RuntimeError: Error: The size of tensor a N must match the size of tensor b N at non-singleton dimension N'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: y1, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.atan2, args: [{ref: x}, {ref: y1}]}]

  - id: baddbmm-1d670e4
    api: torch.baddbmm
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: add_batched_product.baddbmm
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 0], values: ''}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: baddbmm-2d0e44f
    api: torch.baddbmm
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: add_batched_product.baddbmm
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: mode, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1, 1], values: '1'}, {name: batch1, dtype: int64, shape: [1, 1, 1], values: '1'}, {name: batch2, dtype: int64, shape: [1, 1, 1], values: '1'}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]
      dtype: int64

  - id: bernoulli-d38096a
    api: torch.bernoulli
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype float64
    reason: present in oneflow 0.9.0
    spec: bernoulli
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: p, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.bernoulli, args: [{ref: p}]}]
      dtype: float64
      check: {name: counts_from, args: [bernoulli, {ref: p}]}

  - id: bmm-3097e3a
    api: torch.bmm
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: bmm
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]

  - id: bmm-84ff5d8
    api: torch.bmm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -5423415) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: bmm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -5423415)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1, 1], values: '10'}, {name: y1, dtype: int64, shape: [1, 1, 1], values: '-5423415'}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: bmm-b97e75d
    api: torch.bmm
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: bmm
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]

  - id: broadcastto-9529744
    api: torch.broadcast_to
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: stretch.broadcast_to
    message: 'AssertionError: size of tensor doesn''t exists'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.broadcast_to, args: [{ref: x}, []]}]

  - id: clampmax-abf37a0
    api: torch.clamp_max
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with bounds=''tensors'', certain values in the input (such as -1) and high of rank 0'
    reason: present in oneflow 0.9.0
    spec: clamp_one_side.clamp_max
    message: no gradient
    when:
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: low#1, is: ['1'], grade: number, says: low of rank 0}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: high, dtype: float32, shape: [], values: '-1.0', requires_grad: true}]
      steps: [{name: y, api: torch.clamp_max, args: [{ref: x}, {ref: high}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: clip-73c7601
    api: torch.clip
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 and high=1.0
    reason: present in oneflow 0.9.0
    spec: clamp.clip
    when:
      - [{key: dtype#, is: [int64, int32, int8], grade: mode, says: dtype int64 or int32 or int8}, {key: high#3, is: ['1'], grade: number, says: high=1.0}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.clip, args: [{ref: x}], kwargs: {min: 0, max: 1.0}}]
      dtype: int64

  - id: columnstack-2eb06f2
    api: torch.column_stack
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: pile.column_stack
    message: 'SIGABRT: Check failed: rows > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.column_stack, args: [[{ref: x}, {ref: x1}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cross-0d27c98
    api: torch.cross
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with no gradient required of x
    reason: present in oneflow 0.9.0
    spec: cross
    message: 'SIGABRT: Check failed: idx < Base::sizeN (N vs. N)'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: y1, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: y, api: torch.cross, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cumprod-3500485
    api: torch.cumprod
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: running.cumprod
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.cumprod, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: cumsum-96db14c
    api: torch.cumsum
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: running.cumsum
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.cumsum, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: diag-b74098c
    api: torch.diag
    target: oneflow
    device: cpu
    kind: error
    trigger: only with diagonal=-2
    reason: present in oneflow 0.9.0
    spec: diag
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: y#1, is: ['1'], grade: mode}, {key: diagonal#0, is: ['0'], grade: number, says: diagonal=-2}, {key: diagonal#1, grade: number, says: diagonal=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.diag, args: [{ref: x}], kwargs: {diagonal: -2}}]

  - id: diagonal-2c9e0dd
    api: torch.diagonal
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with dims=[1, 0]'
    reason: present in oneflow 0.9.0
    spec: diagonal
    message: type
    when:
      - [{key: size, is: ['2'], grade: number}, {key: dims#1, grade: number, says: 'dims=[1, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.diagonal, args: [{ref: x}], kwargs: {dim1: 1, dim2: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: diagonal-f3cde06
    api: torch.diagonal
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with a larger tensor (from 16 elements), a higher rank (from 3) and dims=[2, 1]'
    reason: present in oneflow 0.9.0
    spec: diagonal
    when:
      - [{key: size, is: ['16'], grade: number, says: a larger tensor (from 16 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dims#1, grade: number, says: 'dims=[2, 1]'}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dims#1, grade: number, says: 'dims=[0, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [4, 1, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.diagonal, args: [{ref: x}], kwargs: {dim1: 2, dim2: 1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: div-53c3d98
    api: torch.div
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype bool
    reason: present in oneflow 0.9.0
    spec: div.div
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, {ref: other}]}]
      dtype: bool

  - id: div-d0335dd
    api: torch.div
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: div.div
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 2, 2, 1, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dot-86439ae
    api: torch.dot
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: vector_product.dot
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.dot, args: [{ref: x}, {ref: y1}]}]

  - id: einsum-38edbb4
    api: torch.einsum
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 7919299) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: einsum
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 7919299)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: operands0, dtype: int64, shape: [1, 2], values: 1 7}, {name: operands1, dtype: int64, shape: [2, 1], values: 1 7919299}]
      steps: [{name: y, api: torch.einsum, args: ['ij,jk->ik', {ref: operands0}, {ref: operands1}]}]
      dtype: int64

  - id: einsum-7540a4c
    api: torch.einsum
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with problem=[''iji->j'', [1, 2, 1]]'
    reason: present in oneflow 0.9.0
    spec: einsum
    message: type
    when:
      - [{key: problem#0, is: ['8'], grade: mode, says: 'problem=[''iji->j'', [1, 2, 1]]'}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: operands0, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.einsum, args: [iji->j, {ref: operands0}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: einsum-94de662
    api: torch.einsum
    target: oneflow
    device: cpu
    kind: dtype
    trigger: 'only with dtype int32 or int8 or uint8 or bool and problem=[''ij->'', [1, 1]] (among others)'
    reason: present in oneflow 0.9.0
    spec: einsum
    when:
      - [{key: dtype#, is: [int32, int8, uint8, bool], grade: mode, says: dtype int32 or int8 or uint8 or bool}, {key: problem#0, is: ['4', '5', '6', '8'], grade: mode, says: 'problem=[''ij->'', [1, 1]] (among others)'}]
    witness:
      inputs: [{name: operands0, dtype: int32, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.einsum, args: [ij->, {ref: operands0}]}]
      dtype: int32

  - id: einsum-d8d54e6
    api: torch.einsum
    target: oneflow
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: einsum
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: operands0, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: operands1, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.einsum, args: ['ij,jk->ik', {ref: operands0}, {ref: operands1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: emptylike-d4fa7a2
    api: torch.empty_like
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: empty_like
    message: 'AssertionError: size of tensor doesn''t exists'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.empty_like, args: [{ref: x}]}]
      check: {name: any_values}

  - id: equal-3fcd08b
    api: torch.equal
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (int8 with float64) and dtype int8
    reason: present in oneflow 0.9.0
    spec: equal
    message: 'RuntimeError: InferDataType Failed. Expected kInt8, but got kDouble'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (int8 with float64)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}]
    witness:
      inputs: [{name: x, dtype: int8, shape: [1], values: '1'}, {name: other, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]
      dtype: int8

  - id: equal-5a992ed
    api: torch.equal
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (int32 with bool) and dtype int32
    reason: present in oneflow 0.9.0
    spec: equal
    message: 'RuntimeError: InferDataType Failed. Expected kInt32, but got kBool'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (int32 with bool)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]
      dtype: int32

  - id: equal-b8d8c28
    api: torch.equal
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with mixed dtypes (int8 with bool), dtype int8 and other of rank 1'
    reason: present in oneflow 0.9.0
    spec: equal
    message: 'RuntimeError: InferDataType Failed. Expected kInt8, but got kBool'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (int8 with bool)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}, {key: other#0, is: ['2'], grade: number, says: other of rank 1}]
    witness:
      inputs: [{name: x, dtype: int8, shape: [1], values: '1'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]
      dtype: int8

  - id: equal-cb1e011
    api: torch.equal
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (float32 with uint8) and other of rank 1
    reason: present in oneflow 0.9.0
    spec: equal
    message: 'RuntimeError: InferDataType Failed. Expected kFloat, but got kUInt8'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with uint8)}, {key: other#0, is: ['2'], grade: number, says: other of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: uint8, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]

  - id: equal-cc9de0a
    api: torch.equal
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with mixed dtypes (int8 with uint8), dtype int8 and other of rank 1'
    reason: present in oneflow 0.9.0
    spec: equal
    message: 'RuntimeError: InferDataType Failed. Expected kInt8, but got kUInt8'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (int8 with uint8)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}, {key: other#0, is: ['2'], grade: number, says: other of rank 1}]
    witness:
      inputs: [{name: x, dtype: int8, shape: [1], values: '1'}, {name: other, dtype: uint8, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]
      dtype: int8

  - id: equal-e99245f
    api: torch.equal
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a larger tensor (from 4 elements), a higher rank (from 8) and other of rank 8'
    reason: present in oneflow 0.9.0
    spec: equal
    when:
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}, {key: other#0, is: ['1'], grade: number, says: other of rank 8}]
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}, {key: other#0, is: ['1'], grade: number, says: other of rank 8}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: x}]}]

  - id: floordivide-09ab138
    api: torch.floor_divide
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype int64 or int32 or int8 and a negative value in the input (such as -1)
    reason: present in oneflow 0.9.0
    spec: floor_divide
    when:
      - [{key: dtype#, is: [int64, int32, int8], grade: mode, says: dtype int64 or int32 or int8}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
      - [{key: dtype#, is: [int64, int32, int8], grade: mode, says: dtype int64 or int32 or int8}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -2)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-1'}, {name: other, dtype: int64, shape: [1], values: '2'}]
      steps: [{name: y, api: torch.floor_divide, args: [{ref: x}, {ref: other}]}]
      dtype: int64

  - id: floordivide-31277cd
    api: torch.floor_divide
    target: oneflow
    device: cpu
    kind: error
    trigger: only with broadcasting
    reason: present in oneflow 0.9.0
    spec: floor_divide
    message: 'RuntimeError: Error: Tensor descriptions should have the same shape: expected N but got N'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.floor_divide, args: [{ref: x}, {ref: other}]}]

  - id: fmod-51f8b42
    api: torch.fmod
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (float32 with int32)
    reason: present in oneflow 0.9.0
    spec: modulo.fmod
    message: 'Exception: (N vs N)'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int32)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: other, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.fmod, args: [{ref: x}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: full-975cae2
    api: torch.full
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: full
    message: 'AssertionError: size of tensor doesn''t exists'
    when:
      - []
    witness:
      inputs: []
      steps: [{name: y, api: torch.full, args: [[], 0]}]

  - id: ge-5b095b3
    api: torch.ge
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: compare.ge
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: y#0, is: ['3'], grade: mode}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.ge, args: [{ref: x}, {ref: other}]}]

  - id: gt-cce9a22
    api: torch.gt
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: compare.gt
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: y#0, is: ['2'], grade: mode}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.gt, args: [{ref: x}, {ref: other}]}]

  - id: hannwindow-17b655e
    api: torch.hann_window
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype left out
    reason: present in oneflow 0.9.0
    spec: window.hann_window
    when:
      - [{key: dtype#0, is: ['1'], grade: number, says: dtype left out}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.hann_window, args: [1]}]

  - id: hannwindow-3aeee98
    api: torch.hann_window
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dtype=float16
    reason: present in oneflow 0.9.0
    spec: window.hann_window
    message: 'RuntimeError: Error: hann_window expects floating point dtypes, got: oneflow.T'
    when:
      - [{key: dtype#, is: [float16], grade: mode, says: dtype float16}, {key: dtype#0, is: ['0'], grade: mode, says: dtype=float16}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.hann_window, args: [1], kwargs: {dtype: {dtype: float16}}}]
      dtype: float16

  - id: indexadd-b37b821
    api: torch.index_add
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with dim=-1
    reason: present in oneflow 0.9.0
    spec: index_add
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when:
      - [{key: dim#0, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: source, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.index_add, args: [{ref: x}, -1, {ref: index}, {ref: source}]}]

  - id: isclose-a5387e4
    api: torch.isclose
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with dtype int64 or int32 or int8 or uint8, certain values in the input (such as 4) and rtol=0.5'
    reason: present in oneflow 0.9.0
    spec: close.isclose
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: mode, says: dtype int64 or int32 or int8 or uint8}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4)}, {key: rtol#0, is: ['1'], grade: number, says: rtol=0.5}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '4'}, {name: other, dtype: int64, shape: [1], values: '5'}]
      steps: [{name: y, api: torch.isclose, args: [{ref: x}, {ref: other}], kwargs: {rtol: 0.5}}]
      dtype: int64

  - id: lgamma-aef2f1d
    api: torch.lgamma
    target: oneflow
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: special_function.lgamma
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.lgamma, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: inv-8dd8266
    api: torch.linalg.inv
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor and batch=[1, 0]'
    reason: present in oneflow 0.9.0
    spec: inv
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 0, 1, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.inv, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixnorm-c5a462a
    api: torch.linalg.matrix_norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input and order=1
    reason: present in oneflow 0.9.0
    spec: matrix_norm
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['2'], grade: number, says: order=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: nan 2.0}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}], kwargs: {ord: 1}}]

  - id: norm-a41b407
    api: torch.linalg.norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -9e-30)
    reason: present in oneflow 0.9.0
    spec: linalg_norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -9e-30)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -9e-30}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}]}]

  - id: linspace-a2774c3
    api: torch.linspace
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with dtype=int64 and end=1
    reason: present in oneflow 0.9.0
    spec: linspace
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: mode, says: dtype int64 or int32 or int8 or uint8}, {key: dtype#0, is: ['0'], grade: mode, says: dtype=int64}, {key: size, is: ['2'], grade: number}, {key: end#0, grade: number, says: end=1}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.linspace, args: [0, 1, 2], kwargs: {dtype: {dtype: int64}}}]
      dtype: int64

  - id: linspace-efc2f9d
    api: torch.linspace
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype=int64
    reason: present in oneflow 0.9.0
    spec: linspace
    when:
      - [{key: dtype#, is: [int64, float64, int32, int8, uint8, float16, bfloat16], grade: mode, says: dtype float64 or int64 or int32 or int8 or uint8 or float16 or bfloat16}, {key: dtype#0, is: ['0'], grade: mode, says: dtype=int64}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.linspace, args: [0, 0, 1], kwargs: {dtype: {dtype: int64}}}]
      dtype: int64

  - id: logaddexp-f004610
    api: torch.logaddexp
    target: oneflow
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in oneflow 0.9.0
    spec: pairwise.logaddexp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}, {name: y1, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.logaddexp, args: [{ref: x}, {ref: y1}]}]

  - id: logspace-20f48c0
    api: torch.logspace
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype=float64
    reason: present in oneflow 0.9.0
    spec: logspace
    when:
      - [{key: dtype#, is: [float64, float16, bfloat16], grade: mode, says: dtype float64 or float16 or bfloat16}, {key: dtype#0, is: ['0'], grade: mode, says: dtype=float64}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.logspace, args: [1.0, 1.0, 1], kwargs: {dtype: {dtype: float64}}}]
      dtype: float64

  - id: logsumexp-521ac32
    api: torch.logsumexp
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 9223372036854775806), dtype int64 and a larger tensor (from 3 elements)'
    reason: present in oneflow 0.9.0
    spec: logsumexp
    when:
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as 9223372036854775806)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [3], values: -4 2 9223372036854775806}]
      steps: [{name: y, api: torch.logsumexp, args: [{ref: x}], kwargs: {dim: 0}}]
      dtype: int64

  - id: maskedfill-79fc07a
    api: torch.masked_fill
    target: oneflow
    device: cpu
    kind: error
    trigger: only with no gradient required of x and a tensor for value
    reason: present in oneflow 0.9.0
    spec: masked_fill
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: value#0, is: ['2'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.masked_fill, args: [{ref: x}, {ref: mask}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: maskedfill-8dbb4c0
    api: torch.masked_fill
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with a tensor for value
    reason: present in oneflow 0.9.0
    spec: masked_fill
    message: no gradient
    when:
      - [{key: value#0, is: ['2'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.masked_fill, args: [{ref: x}, {ref: mask}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: maskedselect-3242ae1
    api: torch.masked_select
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: masked_select
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: bool, shape: [], values: 'True'}]
      steps: [{name: y, api: torch.masked_select, args: [{ref: x}, {ref: x1}]}]

  - id: maskedselect-49a4d2f
    api: torch.masked_select
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, broadcasting and x of rank 1'
    reason: present in oneflow 0.9.0
    spec: masked_select
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. T'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: x#1, is: ['1'], grade: number, says: x of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: bool, shape: [0], values: ''}]
      steps: [{name: y, api: torch.masked_select, args: [{ref: x}, {ref: x1}]}]

  - id: matmul-002ff4f
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with left=[1] and right=[1]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: left#0, is: ['2'], grade: number, says: 'left=[1]'}, {key: right#0, is: ['2'], grade: number, says: 'right=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-0a30f4b
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with left=[1, 1, 1] and right=[1]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when:
      - [{key: left#0, is: ['1'], grade: number, says: 'left=[1, 1, 1]'}, {key: right#0, is: ['2'], grade: number, says: 'right=[1]'}]
      - [{key: left#0, is: ['2'], grade: number, says: 'left=[1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-3c3d560
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor and left=[1, 1, 0]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: left#0, is: ['1', '2'], grade: number, says: 'left=[1, 1, 0]'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: right#0, is: ['1', '2'], grade: number, says: 'right=[1, 0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: y1, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-73a672a
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor and right=[1, 1, 1]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: right#0, is: ['1', '2'], grade: number, says: 'right=[1, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-824656b
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 259738312809) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: matmul
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 259738312809)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '259738312809'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: matmul-b478362
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor and right=[0, 1, 1]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: (b_dim == broadcast_dim) || broadcast_b'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: right#0, is: ['1'], grade: number, says: 'right=[0, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-e93f81b
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor, left=[0, 1, 1] and right=[0, 1, 1]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: dim_size > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: left#0, is: ['1'], grade: number, says: 'left=[0, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[0, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: y1, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: matmul-f894793
    api: torch.matmul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor, left=[1] and right=[1, 0]'
    reason: present in oneflow 0.9.0
    spec: matmul
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: left#0, is: ['2'], grade: number, says: 'left=[1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]

  - id: max-1700768
    api: torch.max
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: extreme.max
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.max, args: [{ref: x}]}]

  - id: max-33ba1f3
    api: torch.max
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: extreme_of_two.max
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.max, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: max-4c9c1f8
    api: torch.max
    target: oneflow
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in oneflow 0.9.0
    spec: extreme_along.max
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -inf -inf}]
      steps: [{name: y, api: torch.max, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: max-6493cfa
    api: torch.max
    target: oneflow
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with int32) and broadcasting'
    reason: present in oneflow 0.9.0
    spec: extreme_of_two.max
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int32)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.max, args: [{ref: x}, {ref: x1}]}]

  - id: max-7b1a525
    api: torch.max
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor, dtype int64 or int32 or int8 or uint8 or bool and broadcasting'
    reason: present in oneflow 0.9.0
    spec: extreme_of_two.max
    message: 'IndexError: Error: Dimension out of range (expected to be in range of N, but got N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [int64, int32, int8, uint8, bool], grade: mode, says: dtype int64 or int32 or int8 or uint8 or bool}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: x1, dtype: int64, shape: [], values: '1'}]
      steps: [{name: y, api: torch.max, args: [{ref: x}, {ref: x1}]}]
      dtype: int64

  - id: max-9731344
    api: torch.max
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: extreme_along.max
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [int64, int32, int8, uint8, bool], grade: mode, says: dtype int64 or int32 or int8 or uint8 or bool}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.max, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: max-f912669
    api: torch.max
    target: oneflow
    device: cpu
    kind: shape
    trigger: 'only with an exact zero in the input, a 0-d tensor, dtype int64 or int32 or int8 or uint8 or bool and broadcasting'
    reason: present in oneflow 0.9.0
    spec: extreme_of_two.max
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [int64, int32, int8, uint8, bool], grade: mode, says: dtype int64 or int32 or int8 or uint8 or bool}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: x1, dtype: int64, shape: [], values: '0'}]
      steps: [{name: y, api: torch.max, args: [{ref: x}, {ref: x1}]}]
      dtype: int64

  - id: maximum-00f1d26
    api: torch.maximum
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: pairwise.maximum
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.maximum, args: [{ref: x}, {ref: y1}]}]

  - id: maximum-1ed8893
    api: torch.maximum
    target: oneflow
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with bool) and broadcasting'
    reason: present in oneflow 0.9.0
    spec: pairwise.maximum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with bool)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.maximum, args: [{ref: x}, {ref: y1}]}]

  - id: maximum-5a0d977
    api: torch.maximum
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: pairwise.maximum
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [1, 2, 1, 2, 1, 1, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.maximum, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: mean-2f030ca
    api: torch.mean
    target: oneflow
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: total.mean
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.mean, args: [{ref: x}]}]

  - id: median-38eeefb
    api: torch.median
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: middle.median
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.median, args: [{ref: x}]}]

  - id: median-4078fa0
    api: torch.median
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: middle_along.median
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.median, args: [{ref: x}], kwargs: {dim: 0}}]
      check: {name: selects, args: [{ref: x}, 0]}

  - id: min-03d4b69
    api: torch.min
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: extreme_of_two.min
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1, 1, 2, 1, 2, 1, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.min, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: min-8f5554c
    api: torch.min
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: extreme_along.min
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.min, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: min-9ea9a26
    api: torch.min
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: extreme_along.min
    message: 'SIGABRT: Check failed: axis < num_axes (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.min, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: minimum-c8d4b2e
    api: torch.minimum
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: pairwise.minimum
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.minimum, args: [{ref: x}, {ref: y1}]}]

  - id: mm-b0d48b5
    api: torch.mm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -2147483647) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: mm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-2147483647'}, {name: y1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: mul-dc1919a
    api: torch.mul
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with broadcasting, a larger tensor (from 4 elements) and a higher rank (from 8)'
    reason: present in oneflow 0.9.0
    spec: scale.mul
    message: 'SIGABRT: Check failed: cur_axis_is_reduced || y_dim == x_dim'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['8'], grade: number, says: a higher rank (from 8)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2, 1, 2, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: other, dtype: float32, shape: [1, 1, 1, 1, 1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.mul, args: [{ref: x}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: mv-50a290d
    api: torch.mv
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: mv
    message: 'SIGABRT: Check failed: *k > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: vec, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.mv, args: [{ref: x}, {ref: vec}]}]

  - id: nansum-cd82c0d
    api: torch.nansum
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with a 0-d tensor and dtype int32 or int8 or uint8 or bool
    reason: present in oneflow 0.9.0
    spec: total.nansum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [bool, int32, int8, uint8], grade: mode, says: dtype int32 or int8 or uint8 or bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [], values: 'True'}]
      steps: [{name: y, api: torch.nansum, args: [{ref: x}]}]
      dtype: bool

  - id: narrow-4b165b6
    api: torch.narrow
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with dtype float64 or int64, length=1 and start=-125'
    reason: present in oneflow 0.9.0
    spec: window.narrow
    message: fatal
    when:
      - [{key: dtype#, is: [int64, float64], grade: mode, says: dtype float64 or int64}, {key: length#0, grade: number, says: length=1}, {key: start#0, is: ['1'], grade: number, says: start=-125}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [125], values: 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, -125, 1]}]
      dtype: int64

  - id: narrow-80dd4c4
    api: torch.narrow
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a higher rank (from 2), length=1 and start=-1'
    reason: present in oneflow 0.9.0
    spec: window.narrow
    message: 'RuntimeError: Error: start N + length N exceeds dimension size N'
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: length#0, grade: number, says: length=1}, {key: start#0, is: ['1'], grade: number, says: start=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, -1, 1]}]

  - id: narrow-873087c
    api: torch.narrow
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with a non-contiguous input (expanded), length=1 and start=-2'
    reason: present in oneflow 0.9.0
    spec: window.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (expanded)}, {key: size, is: ['2'], grade: number}, {key: length#0, grade: number, says: length=1}, {key: start#0, is: ['1'], grade: number, says: start=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 1.0, layout: expanded, requires_grad: true}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, -2, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: narrow-9ce4eb8
    api: torch.narrow
    target: oneflow
    device: cpu
    kind: value
    trigger: only with length=1 and start=-2
    reason: present in oneflow 0.9.0
    spec: window.narrow
    when:
      - [{key: size, is: ['2'], grade: number}, {key: length#0, grade: number, says: length=1}, {key: start#0, is: ['1'], grade: number, says: start=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, -2, 1]}]

  - id: neg-36f89c1
    api: torch.neg
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: unary.neg
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: mode, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.neg, args: [{ref: x}]}]
      dtype: int64

  - id: adaptivemaxpool2-69e2856
    api: torch.nn.AdaptiveMaxPool2d
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 nan}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-15b1f56
    api: torch.nn.AvgPool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1]'
    reason: present in oneflow 0.9.0
    spec: avg_pool_module.AvgPool2d
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: batchnorm2d-0f1b290
    api: torch.nn.BatchNorm2d
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -136.89) and train=True
    reason: present in oneflow 0.9.0
    spec: batch_norm_module.BatchNorm2d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -136.89)}, {key: train#0, is: ['1'], grade: mode, says: train=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: -136.89 -136.911}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: true

  - id: batchnorm2d-3e017af
    api: torch.nn.BatchNorm2d
    target: oneflow
    device: cpu
    kind: error
    trigger: only with momentum=None
    reason: present in oneflow 0.9.0
    spec: batch_norm_module.BatchNorm2d
    message: 'TypeError: Error: normalizationN: argument ''momentum'' must be T, not <class ''NoneType''>'
    when:
      - [{key: momentum#0, is: ['3'], grade: mode, says: momentum=None}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {momentum: null}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: batchnorm2d-94ceb33
    api: torch.nn.BatchNorm2d
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64 and train=True
    reason: present in oneflow 0.9.0
    spec: batch_norm_module.BatchNorm2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1, 1, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true

  - id: celu-7210af2
    api: torch.nn.CELU
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with inplace=True and a negative value in the input (such as -1)
    reason: present in oneflow 0.9.0
    spec: exponential_unit_module.CELU
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.CELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: celu-f2786a6
    api: torch.nn.CELU
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-12) and alpha=2.0
    reason: present in oneflow 0.9.0
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-12)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.0}, {key: alpha#1, grade: number, says: alpha=2.0}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-18)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-12}]
      steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 2.0}}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]

  - id: ctcloss-a88ecd9
    api: torch.nn.CTCLoss
    target: oneflow
    device: cpu
    kind: error
    trigger: only with layout='concatenated' or 'unbatched'
    reason: present in oneflow 0.9.0
    spec: ctc_loss
    message: 'AttributeError: ''tuple'' object has no attribute ''max'''
    when:
      - [{key: layout#0, is: ['3', '4'], grade: mode, says: layout='concatenated' or 'unbatched'}, {key: y#0, is: ['1'], grade: mode}]
    witness:
      inputs: [{name: log_probs, dtype: float32, shape: [2, 1, 2], values: -0.12692802 -2.126928 -0.12692802 -2.126928}, {name: targets, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: module, api: torch.nn.CTCLoss}, {name: y, kind: call, api: torch.nn.CTCLoss, args: [{ref: module}, {ref: log_probs}, {ref: targets}, {tuple: [2]}, {tuple: [1]}]}]

  - id: conv2d-436e067
    api: torch.nn.Conv2d
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with padding='same' and kernel_size=2
    reason: present in oneflow 0.9.0
    spec: conv_module.Conv2d
    when:
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: module, api: torch.nn.Conv2d, args: [1, 1, 2], kwargs: {padding: same}}, {name: y, kind: call, api: torch.nn.Conv2d, args: [{ref: module}, {ref: x}]}]

  - id: dropout-2a10792
    api: torch.nn.Dropout
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with dtype float64, train=True, a larger tensor (from 3 elements) and p=0.9'
    reason: present in oneflow 0.9.0
    spec: dropout_module.Dropout
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['2'], grade: number, says: p=0.9}, {key: p#2, grade: number, says: p=0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: p#0, is: ['1'], grade: number, says: p=0.4724906443052825}, {key: p#1, grade: number, says: p=0.4724906443052825}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [3], values: 1.0 1.0 1.0}]
      steps: [{name: module, api: torch.nn.Dropout, kwargs: {p: 0.9}}, {name: y, kind: call, api: torch.nn.Dropout, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true
      check: {name: random_mask, args: [{ref: x}], kwargs: {drop: 0.9, shared_axes: 0}}

  - id: dropout2d-207c8be
    api: torch.nn.Dropout2d
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: dropout_module.Dropout2d
    message: 'RuntimeError: dropout probability has to be between N and N, but got N'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Dropout2d}, {name: y, kind: call, api: torch.nn.Dropout2d, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: elu-f79451f
    api: torch.nn.ELU
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True and a negative value in the input (such as -1)
    reason: present in oneflow 0.9.0
    spec: exponential_unit_module.ELU
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.ELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.ELU, args: [{ref: module}, {ref: x}]}]

  - id: flatten-f8d5522
    api: torch.nn.Flatten
    target: oneflow
    device: cpu
    kind: shape
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: flatten_module
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Flatten, kwargs: {start_dim: 0}}, {name: y, kind: call, api: torch.nn.Flatten, args: [{ref: module}, {ref: x}]}]

  - id: fold-14f0bbd
    api: torch.nn.Fold
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: fold_module
    message: 'RuntimeError: (N vs N)'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Fold, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Fold, args: [{ref: module}, {ref: x}]}]

  - id: gelu-d2ed328
    api: torch.nn.GELU
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 3e+17) and approximate='tanh'
    reason: present in oneflow 0.9.0
    spec: gelu_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 3e+17)}, {key: approximate#0, is: ['1'], grade: mode, says: approximate='tanh'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 3e+17, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GELU, kwargs: {approximate: tanh}}, {name: y, kind: call, api: torch.nn.GELU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: grucell-bf89203
    api: torch.nn.GRUCell
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: gru_cell
    message: 'TypeError: ''T'' object is not callable'
    when:
      - [{key: y#0, is: ['1'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [{ref: module}, {ref: x}]}]

  - id: groupnorm-c24319f
    api: torch.nn.GroupNorm
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: group_norm_module
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 2, 1], values: ''}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]

  - id: hardsigmoid-4ecc357
    api: torch.nn.Hardsigmoid
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with inplace=True and a magnitude above 1 in the input (such as -4)
    reason: present in oneflow 0.9.0
    spec: activation_module.Hardsigmoid
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -4)}]
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 10)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-4.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.Hardsigmoid, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Hardsigmoid, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: hardsigmoid-92655aa
    api: torch.nn.Hardsigmoid
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in oneflow 0.9.0
    spec: activation_module.Hardsigmoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.Hardsigmoid}, {name: y, kind: call, api: torch.nn.Hardsigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: hardswish-3bc0a6c
    api: torch.nn.Hardswish
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True
    reason: present in oneflow 0.9.0
    spec: activation_module.Hardswish
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Hardswish, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Hardswish, args: [{ref: module}, {ref: x}]}]

  - id: hardtanh-5bc7b1d
    api: torch.nn.Hardtanh
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True and a magnitude above 1 in the input (such as 2)
    reason: present in oneflow 0.9.0
    spec: hardtanh_module
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '2.0'}]
      steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -1.25, inplace: true}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [{ref: module}, {ref: x}]}]

  - id: instancenorm1d-a0384ed
    api: torch.nn.InstanceNorm1d
    target: oneflow
    device: cpu
    kind: value
    trigger: only with track_running_stats=True
    reason: present in oneflow 0.9.0
    spec: instance_norm_module.InstanceNorm1d
    when:
      - [{key: track_running_stats#0, is: ['0'], grade: mode, says: track_running_stats=True}, {key: track_running_stats#1, is: ['1'], grade: mode, says: track_running_stats=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.InstanceNorm1d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm1d, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: instancenorm2d-0e5de44
    api: torch.nn.InstanceNorm2d
    target: oneflow
    device: cpu
    kind: state
    trigger: only with train=True and track_running_stats=True
    reason: present in oneflow 0.9.0
    spec: instance_norm_module.InstanceNorm2d
    when:
      - [{key: train#0, is: ['1'], grade: mode, says: train=True}, {key: track_running_stats#0, is: ['0'], grade: mode, says: track_running_stats=True}, {key: track_running_stats#1, is: ['1'], grade: mode, says: track_running_stats=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {track_running_stats: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [{ref: module}, {ref: x}]}]
      train: true

  - id: lstmcell-c209c03
    api: torch.nn.LSTMCell
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: lstm_cell
    message: 'TypeError: ''T'' object is not callable'
    when:
      - [{key: y#0, is: ['1'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [{ref: module}, {ref: x}]}]

  - id: leakyrelu-dd7350b
    api: torch.nn.LeakyReLU
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1) and negative_slope=1.9728040864888563'
    reason: present in oneflow 0.9.0
    spec: leaky_relu_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: negative_slope#0, is: ['0'], grade: number, says: negative_slope=1.9728040864888563}, {key: negative_slope#1, grade: number, says: negative_slope=1.9728040864888563}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.LeakyReLU, kwargs: {negative_slope: 1.9728040864888563}}, {name: y, kind: call, api: torch.nn.LeakyReLU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: linear-641039d
    api: torch.nn.Linear
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor and a higher rank (from 2)
    reason: present in oneflow 0.9.0
    spec: linear_module
    message: 'SIGABRT: Check failed: *m > N (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0, 1], values: ''}]
      steps: [{name: module, api: torch.nn.Linear, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [{ref: module}, {ref: x}]}]

  - id: linear-9c2795e
    api: torch.nn.Linear
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a higher rank (from 2)
    reason: present in oneflow 0.9.0
    spec: linear_module
    message: 'SIGABRT: Check failed: *n > N (N vs. N)'
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Linear, args: [1, 0]}, {name: y, kind: call, api: torch.nn.Linear, args: [{ref: module}, {ref: x}]}]

  - id: logsigmoid-c5ec8c6
    api: torch.nn.LogSigmoid
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1000)
    reason: present in oneflow 0.9.0
    spec: plain_activation_module.LogSigmoid
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-1000.0'}]
      steps: [{name: module, api: torch.nn.LogSigmoid}, {name: y, kind: call, api: torch.nn.LogSigmoid, args: [{ref: module}, {ref: x}]}]

  - id: logsoftmax-38bc052
    api: torch.nn.LogSoftmax
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: softmax_module.LogSoftmax
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LogSoftmax}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [{ref: module}, {ref: x}]}]

  - id: logsoftmax-fb4466f
    api: torch.nn.LogSoftmax
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: softmax_module.LogSoftmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: module, api: torch.nn.LogSoftmax}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [{ref: module}, {ref: x}]}]

  - id: marginrankinglos-ff8ce22
    api: torch.nn.MarginRankingLoss
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64 and margin=1.3
    reason: present in oneflow 0.9.0
    spec: margin_ranking_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: y#0, is: ['1'], grade: mode}, {key: margin#0, is: ['0'], grade: number, says: margin=1.3}, {key: margin#1, grade: number, says: margin=1.3}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1], values: '1.0'}, {name: x2, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.MarginRankingLoss, kwargs: {margin: 1.3}}, {name: y, kind: call, api: torch.nn.MarginRankingLoss, args: [{ref: module}, {ref: x1}, {ref: x2}, {ref: target}]}]
      dtype: float64

  - id: maxpool2d-1c01274
    api: torch.nn.MaxPool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1]'
    reason: present in oneflow 0.9.0
    spec: max_pool_module.MaxPool2d
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxunpool2d-042f83e
    api: torch.nn.MaxUnpool2d
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with certain values in the input (such as -1), lead=[1], kernel_size=2 and wanted=[4, 2]'
    reason: present in oneflow 0.9.0
    spec: max_unpool_module.MaxUnpool2d
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[4, 2]'}]
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as -0.1)}, {key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[2, 1, 1]'}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.3)}, {key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[2, 1]'}]
      - [{key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[2]'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[2, 2, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: indices, dtype: int64, shape: [1, 2, 1], values: 0 2}]
      steps: [{name: module, api: torch.nn.MaxUnpool2d, args: [2]}, {name: y, kind: call, api: torch.nn.MaxUnpool2d, args: [{ref: module}, {ref: x}, {ref: indices}], kwargs: {output_size: [4, 2]}}]

  - id: maxunpool2d-f449c95
    api: torch.nn.MaxUnpool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1]'
    reason: present in oneflow 0.9.0
    spec: max_unpool_module.MaxUnpool2d
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: indices, dtype: int64, shape: [1, 1, 1], values: '0'}]
      steps: [{name: module, api: torch.nn.MaxUnpool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxUnpool2d, args: [{ref: module}, {ref: x}, {ref: indices}]}]

  - id: maxunpool2d-f85afbf
    api: torch.nn.MaxUnpool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1] and wanted=[2, 1]'
    reason: present in oneflow 0.9.0
    spec: max_unpool_module.MaxUnpool2d
    message: 'SIGABRT: whatN:  Check failed: idx >= N && idx < out_elem_num: Found an invalid max index: N, output volumes are of size N'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[2, 1]'}]
      - [{key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[4, 2]'}]
      - [{key: size, is: ['2'], grade: number}, {key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}, {key: wanted#0, is: ['1'], grade: number, says: 'wanted=[2, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: indices, dtype: int64, shape: [1, 2, 1], values: 0 1}]
      steps: [{name: module, api: torch.nn.MaxUnpool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxUnpool2d, args: [{ref: module}, {ref: x}, {ref: indices}], kwargs: {output_size: [2, 1]}}]

  - id: mish-5e7e12e
    api: torch.nn.Mish
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as 100)
    reason: present in oneflow 0.9.0
    spec: activation_module.Mish
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 100)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '100.0'}]
      steps: [{name: module, api: torch.nn.Mish}, {name: y, kind: call, api: torch.nn.Mish, args: [{ref: module}, {ref: x}]}]

  - id: mish-8e6d0c4
    api: torch.nn.Mish
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True
    reason: present in oneflow 0.9.0
    spec: activation_module.Mish
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Mish, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.Mish, args: [{ref: module}, {ref: x}]}]

  - id: nllloss-e257a22
    api: torch.nn.NLLLoss
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with batch=[]'
    reason: present in oneflow 0.9.0
    spec: nll_loss
    message: 'RuntimeError: Error: Expected N or more dimensions'
    when:
      - [{key: y#0, is: ['1'], grade: mode}, {key: batch#0, grade: number, says: 'batch=[]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: int64, shape: [], values: '0'}]
      steps: [{name: module, api: torch.nn.NLLLoss}, {name: y, kind: call, api: torch.nn.NLLLoss, args: [{ref: module}, {ref: x}, {ref: target}]}]

  - id: prelu-fd26680
    api: torch.nn.PReLU
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: prelu_module
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: weight#1, is: ['1'], grade: number, says: weight of rank 0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: module, api: torch.nn.PReLU}, {name: y, kind: call, api: torch.nn.PReLU, args: [{ref: module}, {ref: x}]}]

  - id: rnncell-bd3d933
    api: torch.nn.RNNCell
    target: oneflow
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: rnn_cell
    message: 'TypeError: ''T'' object is not callable'
    when:
      - [{key: y#0, is: ['1'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}]}]

  - id: relu6-38f804e
    api: torch.nn.ReLU6
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True and a negative value in the input (such as -1)
    reason: present in oneflow 0.9.0
    spec: activation_module.ReLU6
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.ReLU6, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.ReLU6, args: [{ref: module}, {ref: x}]}]

  - id: selu-d39b2ad
    api: torch.nn.SELU
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True
    reason: present in oneflow 0.9.0
    spec: activation_module.SELU
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.SELU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SELU, args: [{ref: module}, {ref: x}]}]

  - id: selu-fa73c9c
    api: torch.nn.SELU
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-20)
    reason: present in oneflow 0.9.0
    spec: activation_module.SELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-20}]
      steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [{ref: module}, {ref: x}]}]

  - id: silu-3da1458
    api: torch.nn.SiLU
    target: oneflow
    device: cpu
    kind: state
    trigger: only with inplace=True
    reason: present in oneflow 0.9.0
    spec: activation_module.SiLU
    when:
      - [{key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.SiLU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]

  - id: softmax-03ad6e8
    api: torch.nn.Softmax
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: softmax_module.Softmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: module, api: torch.nn.Softmax}, {name: y, kind: call, api: torch.nn.Softmax, args: [{ref: module}, {ref: x}]}]

  - id: softmax-58beb1e
    api: torch.nn.Softmax
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: softmax_module.Softmax
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Softmax}, {name: y, kind: call, api: torch.nn.Softmax, args: [{ref: module}, {ref: x}]}]

  - id: upsample-3bee648
    api: torch.nn.Upsample
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with n=3 and scale_factor=2.4534626508803763
    reason: present in oneflow 0.9.0
    spec: upsample_module
    when:
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.4534626508803763}, {key: scale_factor#1, grade: number, says: scale_factor=2.4534626508803763}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 2.4534626508803763}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: upsample-c7719b4
    api: torch.nn.Upsample
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with n=1 and scale_factor=(2.0,)'
    reason: present in oneflow 0.9.0
    spec: upsample_module
    message: 'IndexError: tuple index out of range'
    when:
      - [{key: n#0, is: ['1'], grade: number, says: n=1}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0,)'}]
      - [{key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0,)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: {tuple: [2.0]}}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsamplingneares-f96111b
    api: torch.nn.UpsamplingNearest2d
    target: oneflow
    device: cpu
    kind: value
    trigger: only with scale_factor=2.4
    reason: present in oneflow 0.9.0
    spec: upsampling_module.UpsamplingNearest2d
    when:
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.4}, {key: scale_factor#1, grade: number, says: scale_factor=2.4}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.3)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.3)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.3)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0072869110110307, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.0072869110110307, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.0072869110110307, 2.0)'}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.4}, {key: scale_factor#1, grade: number, says: scale_factor=1.4}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['1'], grade: number, says: n=1}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.2}, {key: scale_factor#1, grade: number, says: scale_factor=1.2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.UpsamplingNearest2d, kwargs: {scale_factor: 2.4}}, {name: y, kind: call, api: torch.nn.UpsamplingNearest2d, args: [{ref: module}, {ref: x}]}]

  - id: adaptiveavgpool2-72dc096
    api: torch.nn.functional.adaptive_avg_pool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1]'
    reason: present in oneflow 0.9.0
    spec: adaptive_avg_pool.adaptive_avg_pool2d
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.adaptive_avg_pool2d, args: [{ref: x}, 1]}]

  - id: adaptivemaxpool2-d2fd736
    api: torch.nn.functional.adaptive_max_pool2d
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with lead=[1]'
    reason: present in oneflow 0.9.0
    spec: adaptive_max_pool.adaptive_max_pool2d
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: lead#0, is: ['2'], grade: number, says: 'lead=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.adaptive_max_pool2d, args: [{ref: x}, 1]}]

  - id: batchnorm-aef34e8
    api: torch.nn.functional.batch_norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tensor for bias
    reason: present in oneflow 0.9.0
    spec: batch_norm
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0'}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.batch_norm, args: [{ref: x}, {ref: mean}, {ref: variance}], kwargs: {bias: {ref: bias}}}]

  - id: batchnorm-b149a41
    api: torch.nn.functional.batch_norm
    target: oneflow
    device: cpu
    kind: grad
    trigger: 'only with a tensor for weight, a tensor for bias, training=True, a negative value in the input (such as -1.3) and a larger tensor (from 62 elements)'
    reason: present in oneflow 0.9.0
    spec: batch_norm
    when:
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}, {key: training#0, is: ['0'], grade: mode, says: training=True}, {key: training#1, is: ['1'], grade: mode, says: training=True}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1.3)}, {key: size, is: ['62'], grade: number, says: a larger tensor (from 62 elements)}]
    witness:
      inputs: [{name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 62], values: -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 -1.3 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.batch_norm, args: [{ref: x}, {ref: mean}, {ref: variance}], kwargs: {weight: {ref: weight}, bias: {ref: bias}, training: true}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm-faa75f5
    api: torch.nn.functional.batch_norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tensor for weight and certain values in the input (such as 2)
    reason: present in oneflow 0.9.0
    spec: batch_norm
    when:
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}]
    witness:
      inputs: [{name: weight, dtype: float32, shape: [1], values: '2.0'}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [1, 1, 1], values: '2.0'}]
      steps: [{name: y, api: torch.nn.functional.batch_norm, args: [{ref: x}, {ref: mean}, {ref: variance}], kwargs: {weight: {ref: weight}}}]

  - id: binarycrossentro-3578c17
    api: torch.nn.functional.binary_cross_entropy
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor, a tensor for weight and broadcasting'
    reason: present in oneflow 0.9.0
    spec: binary_cross_entropy
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}, {name: weight, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {weight: {ref: weight}}}]

  - id: binarycrossentro-c28b998
    api: torch.nn.functional.binary_cross_entropy
    target: oneflow
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: binary_cross_entropy
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [{ref: x}, {ref: target}]}]

  - id: binarycrossentro-26a2e1c
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and a tensor for pos_weight
    reason: present in oneflow 0.9.0
    spec: binary_cross_entropy_with_logits
    message: 'SIGABRT: Check failed: index >= N (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: pos_weight#0, is: ['0'], grade: mode, says: a tensor for pos_weight}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}, {name: pos_weight, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}], kwargs: {pos_weight: {ref: pos_weight}}}]

  - id: binarycrossentro-4e516ae
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 100) and a tensor for pos_weight
    reason: present in oneflow 0.9.0
    spec: binary_cross_entropy_with_logits
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: pos_weight#0, is: ['0'], grade: mode, says: a tensor for pos_weight}]
      - [{key: pos_weight#0, is: ['0'], grade: mode, says: a tensor for pos_weight}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '100.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: pos_weight, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}], kwargs: {pos_weight: {ref: pos_weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: binarycrossentro-898a34d
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a tensor for weight and broadcasting
    reason: present in oneflow 0.9.0
    spec: binary_cross_entropy_with_logits
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: target, dtype: float32, shape: [2], values: 1.0 1.0}, {name: weight, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}], kwargs: {weight: {ref: weight}}}]

  - id: crossentropy-4dfce49
    api: torch.nn.functional.cross_entropy
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with batch=[]'
    reason: present in oneflow 0.9.0
    spec: cross_entropy_of_probabilities
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: batch#0, grade: number, says: 'batch=[]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]

  - id: embedding-7880cd7
    api: torch.nn.functional.embedding
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude or an exact zero in the input (such as -3.068327e-36), a non-contiguous input (transposed) and max_norm=1.0'
    reason: present in oneflow 0.9.0
    spec: embedding
    when:
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as -3.068327e-36)}, {key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['2'], grade: number}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}]
    witness:
      inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [2, 2], values: 1.0 -3.068327e-36 3.0 4.0, layout: transposed}]
      steps: [{name: y, api: torch.nn.functional.embedding, args: [{ref: indices}, {ref: x}], kwargs: {max_norm: 1.0}}]

  - id: gridsample-a542470
    api: torch.nn.functional.grid_sample
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with ties or exact values in the input (such as 1), mode=''nearest'' and grid of rank 4'
    reason: present in oneflow 0.9.0
    spec: grid_sample
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: mode#0, is: ['2'], grade: mode, says: mode='nearest'}, {key: grid#0, is: ['1'], grade: number, says: grid of rank 4}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: mode#0, is: ['2'], grade: mode, says: mode='nearest'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 -1.0}]
      steps: [{name: y, api: torch.nn.functional.grid_sample, args: [{ref: x}, {ref: grid}], kwargs: {mode: nearest}}]

  - id: kldiv-fc76c48
    api: torch.nn.functional.kl_div
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and reduction='batchmean'
    reason: present in oneflow 0.9.0
    spec: kl_div
    message: 'RuntimeError: Error: Reduction should be none, sum or mean.'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: reduction#0, is: ['1'], grade: mode, says: reduction='batchmean'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.kl_div, args: [{ref: x}, {ref: target}], kwargs: {reduction: batchmean}}]

  - id: kldiv-fe9fada
    api: torch.nn.functional.kl_div
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64 and a magnitude below 1 in the input (such as 0.1626723494981631)
    reason: present in oneflow 0.9.0
    spec: kl_div
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.1626723494981631)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '0.16267234949816312'}]
      steps: [{name: y, api: torch.nn.functional.kl_div, args: [{ref: x}, {ref: target}]}]
      dtype: float64

  - id: layernorm-76d801e
    api: torch.nn.functional.layer_norm
    target: oneflow
    device: cpu
    kind: error
    trigger: only with no gradient required of x and a tensor for weight
    reason: present in oneflow 0.9.0
    spec: layer_norm
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [1]], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: layernorm-e82cc6f
    api: torch.nn.functional.layer_norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tensor for bias
    reason: present in oneflow 0.9.0
    spec: layer_norm
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: bias, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [1]], kwargs: {bias: {ref: bias}}}]

  - id: layernorm-fbaf5cb
    api: torch.nn.functional.layer_norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tensor for weight
    reason: present in oneflow 0.9.0
    spec: layer_norm
    when:
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [2]], kwargs: {weight: {ref: weight}}}]

  - id: logsoftmax-6d29405
    api: torch.nn.functional.log_softmax
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -0.001)
    reason: present in oneflow 0.9.0
    spec: functional_softmax.log_softmax
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.001)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.001'}]
      steps: [{name: y, api: torch.nn.functional.log_softmax, args: [{ref: x}]}]

  - id: normalize-1d99aa2
    api: torch.nn.functional.normalize
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with a 0-d tensor, dim=-1 and p=inf'
    reason: present in oneflow 0.9.0
    spec: normalize
    message: 'SIGABRT: Check failed: axis >= N (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['1'], grade: number, says: dim=-1}, {key: dim#2, grade: number, says: dim=-1}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: {float: inf}, dim: -1}}]

  - id: normalize-3e11c28
    api: torch.nn.functional.normalize
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor and p=1
    reason: present in oneflow 0.9.0
    spec: normalize
    message: 'SIGABRT: Check failed: src_dims_or_strides[i] == dst_dims_or_strides[i] (N vs. N)'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: p#0, is: ['2', '3', '4'], grade: number, says: p=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: 1, dim: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normalize-47e2266
    api: torch.nn.functional.normalize
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and eps=1e-06
    reason: present in oneflow 0.9.0
    spec: normalize
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: eps#0, is: ['1'], grade: number, says: eps=1e-06}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0, eps: 1.0e-06}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normalize-50e1c9f
    api: torch.nn.functional.normalize
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a larger tensor (from 13 elements) and p=inf'
    reason: present in oneflow 0.9.0
    spec: normalize
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['13'], grade: number, says: a larger tensor (from 13 elements)}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [13], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 nan}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0}}]

  - id: normalize-a4ac75b
    api: torch.nn.functional.normalize
    target: oneflow
    device: cpu
    kind: value
    trigger: only with eps=2.0
    reason: present in oneflow 0.9.0
    spec: normalize
    when:
      - [{key: eps#0, is: ['2'], grade: number, says: eps=2.0}, {key: eps#1, grade: number, says: eps=2.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0, eps: 2.0}}]

  - id: pairwisedistance-6c93ecd
    api: torch.nn.functional.pairwise_distance
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in oneflow 0.9.0
    spec: pairwise_distance
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 2], values: nan 2.0}, {name: x2, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: {float: inf}}}]

  - id: smoothl1loss-7d53d82
    api: torch.nn.functional.smooth_l1_loss
    target: oneflow
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: smooth_l1_loss
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: target, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [{ref: x}, {ref: target}]}]

  - id: smoothl1loss-944d0be
    api: torch.nn.functional.smooth_l1_loss
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (float32 with float64)
    reason: present in oneflow 0.9.0
    spec: smooth_l1_loss
    message: 'TypeError: Error: input and target are expected to have the same dtype, but found kFloat and kDouble'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [{ref: x}, {ref: target}]}]

  - id: tripletmarginlos-9959fff
    api: torch.nn.functional.triplet_margin_loss
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in oneflow 0.9.0
    spec: triplet_margin_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: norm-235349a
    api: torch.norm
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with a 0-d tensor, p=inf and dim=-1'
    reason: present in oneflow 0.9.0
    spec: norm
    message: 'SIGABRT: Check failed: axis >= N (N vs. N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: p#0, is: ['5', '6'], grade: number, says: p=inf}, {key: dim#0, is: ['1'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: -1}}]

  - id: norm-284abe0
    api: torch.norm
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and p=1
    reason: present in oneflow 0.9.0
    spec: norm
    message: 'RuntimeError: linalg.matrix_normN: input tensor must be a matrix or batch of matrices'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: p#0, is: ['2', '4', '5', '6', '7', '9', '10'], grade: number, says: p=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: 1}}]

  - id: norm-542497d
    api: torch.norm
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a higher rank (from 2) and p=1
    reason: present in oneflow 0.9.0
    spec: norm
    when:
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: p#0, is: ['2', '5', '6', '7', '9'], grade: number, says: p=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: 1}}]

  - id: norm-7080427
    api: torch.norm
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with result_type=float64 and p=2
    reason: present in oneflow 0.9.0
    spec: norm
    when:
      - [{key: result_type#0, is: ['2'], grade: mode, says: result_type=float64}, {key: p#0, is: ['1', '8'], grade: number, says: p=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: 2, dtype: {dtype: float64}}}]

  - id: norm-d75b384
    api: torch.norm
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a higher rank (from 3) and p=2
    reason: present in oneflow 0.9.0
    spec: norm
    message: 'RuntimeError: linalg.normN: input must be N-D or N-D when dim is None and ord is not None'
    when:
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: p#0, is: ['1', '2', '4', '5', '6', '7', '8', '9', '10'], grade: number, says: p=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: 2}}]

  - id: norm-e089d01
    api: torch.norm
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a higher rank (from 3), p=2 and dim=[0, 1, 2]'
    reason: present in oneflow 0.9.0
    spec: norm
    message: 'RuntimeError: linalg.matrix_normN: input_dim must be a N-tuple of ints with different elements'
    when:
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: p#0, is: ['1', '2', '4', '5', '6', '7', '8', '9', '10'], grade: number, says: p=2}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, 1, 2]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {p: 2, dim: [0, 1, 2]}}]

  - id: adadelta-e990b46
    api: torch.optim.Adadelta.step
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64 and eps=0.0500005
    reason: present in oneflow 0.9.0
    spec: adadelta
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.Adadelta, args: [{ref: t}], kwargs: {eps: 0.0500005}}, {name: cleared, kind: method, api: torch.optim.Adadelta.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adadelta.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: adam-320cdec
    api: torch.optim.Adam.step
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in oneflow 0.9.0
    spec: adam.Adam
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.Adam, args: [{ref: t}]}, {name: cleared, kind: method, api: torch.optim.Adam.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adam.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: sgd-f09ceec
    api: torch.optim.SGD.step
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dampening=0.5
    reason: present in oneflow 0.9.0
    spec: sgd_with_momentum
    when:
      - [{key: dampening#0, grade: number, says: dampening=0.5}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 -2.0 1.0 1.0 -1.0 -0.5 1.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}], kwargs: {momentum: 0.5, dampening: 0.5}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]

  - id: sgd-f968346
    api: torch.optim.SGD.step
    target: oneflow
    device: cpu
    kind: value
    trigger: only with weight_decay=0.25 and maximize=True
    reason: present in oneflow 0.9.0
    spec: sgd_with_momentum
    when:
      - [{key: weight_decay#0, is: ['0'], grade: number, says: weight_decay=0.25}, {key: maximize#0, grade: number, says: maximize=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}], kwargs: {lr: 0.1005, momentum: 0.5, weight_decay: 0.25, maximize: true}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]

  - id: pow-03e8454
    api: torch.pow
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype int64 and base=7
    reason: present in oneflow 0.9.0
    spec: pow_of_number
    when:
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: base#1, grade: number, says: base=7}]
    witness:
      inputs: [{name: powers, dtype: int64, shape: [1], values: '19'}]
      steps: [{name: y, api: torch.pow, args: [7, {ref: powers}]}]
      dtype: int64

  - id: pow-bd42e89
    api: torch.pow
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: pow
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8], grade: mode, says: dtype int64 or int32 or int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-9'}, {name: powers, dtype: int64, shape: [1], values: '-2'}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, {ref: powers}]}]
      dtype: int64

  - id: prod-5694cc7
    api: torch.prod
    target: oneflow
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input
    reason: present in oneflow 0.9.0
    spec: prod
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0', requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: prod-77cc32e
    api: torch.prod
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int32 or int8 or uint8
    reason: present in oneflow 0.9.0
    spec: prod
    when:
      - [{key: dtype#, is: [int32, int8, uint8], grade: mode, says: dtype int32 or int8 or uint8}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      dtype: int32

  - id: prod-f3af304
    api: torch.prod
    target: oneflow
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: prod
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]

  - id: repeatinterleave-907e64e
    api: torch.repeat_interleave
    target: oneflow
    device: cpu
    kind: error
    trigger: only with repeats of rank 1 and dim=0
    reason: present in oneflow 0.9.0
    spec: repeat_interleave
    message: 'RuntimeError: Error: repeats has to be T tensor'
    when:
      - [{key: repeats#0, is: ['1'], grade: mode, says: a tensor for repeats}, {key: dim#0, is: ['0'], grade: number, says: dim=0}, {key: repeats#4, is: ['1'], grade: number, says: repeats of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: repeats, dtype: int32, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, {ref: repeats}], kwargs: {dim: 0}}]

  - id: repeatinterleave-dbe08ea
    api: torch.repeat_interleave
    target: oneflow
    device: cpu
    kind: shape
    trigger: with the plainest call
    reason: present in oneflow 0.9.0
    spec: repeat_interleave
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, 0]}]

  - id: repeatinterleave-f643c55
    api: torch.repeat_interleave
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: repeat_interleave
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, 0]}]

  - id: roll-ccd3529
    api: torch.roll
    target: oneflow
    device: cpu
    kind: value
    trigger: 'only with a higher rank (from 2), dims=[0, -1] and shifts=[0, -1]'
    reason: present in oneflow 0.9.0
    spec: roll
    when:
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dims#0, is: ['0'], grade: number, says: 'dims=[0, -1]'}, {key: dims#1.count, grade: number, says: 'dims=[0, -1]'}, {key: dims#1.sign1, is: ['1'], grade: number, says: 'dims=[0, -1]'}, {key: shifts#1.1, grade: number, says: 'shifts=[0, -1]'}]
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dims#0, is: ['0'], grade: number, says: 'dims=[0, 1, -1]'}, {key: dims#1.count, grade: number, says: 'dims=[0, 1, -1]'}, {key: dims#1.sign2, is: ['1'], grade: number, says: 'dims=[0, 1, -1]'}, {key: shifts#1.2, grade: number, says: 'shifts=[0, 0, -1]'}]
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dims#0, is: ['0'], grade: number, says: 'dims=[-2]'}, {key: dims#1.sign0, is: ['1'], grade: number, says: 'dims=[-2]'}, {key: shifts#1.0, grade: number, says: 'shifts=[1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.roll, args: [{ref: x}, [0, -1]], kwargs: {dims: [0, -1]}}]

  - id: roll-f4b1b21
    api: torch.roll
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: roll
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.roll, args: [{ref: x}, 0]}]

  - id: scatter-accbf42
    api: torch.scatter
    target: oneflow
    device: cpu
    kind: value
    trigger: only with dtype int64 or int8 or uint8 and reduce='multiply'
    reason: present in oneflow 0.9.0
    spec: scatter_with_reduce
    when:
      - [{key: dtype#, is: [int64, int8, uint8], grade: mode, says: dtype int64 or int8 or uint8}, {key: reduce#0, is: ['1'], grade: mode, says: reduce='multiply'}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.scatter, args: [{ref: x}, 0, {ref: index}, {ref: src}], kwargs: {reduce: multiply}}]
      dtype: int64

  - id: select-3c93733
    api: torch.select
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (expanded), a higher rank (from 2) and dim=1'
    reason: present in oneflow 0.9.0
    spec: select
    message: 'Exception: index_copy_N: Number of indices (,N, ") should be equal to source.size(dim) (,N, ")'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (expanded)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 1.0, layout: expanded, requires_grad: true}]
      steps: [{name: y, api: torch.select, args: [{ref: x}, 1, 0]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sign-63c4aff
    api: torch.sign
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8 or bool
    reason: present in oneflow 0.9.0
    spec: unary.sign
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8, bool], grade: mode, says: dtype int64 or int32 or int8 or uint8 or bool}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.sign, args: [{ref: x}]}]
      dtype: int64

  - id: softmax-2fd2860
    api: torch.softmax
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: softmax.softmax
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.softmax, args: [{ref: x}, 0]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sort-0f5b285
    api: torch.sort
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: sort
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.sort, args: [{ref: x}]}]
      check: {name: selects, args: [{ref: x}, -1]}

  - id: sort-50173a3
    api: torch.sort
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: sort
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.sort, args: [{ref: x}]}]
      check: {name: selects, args: [{ref: x}, -1]}

  - id: square-6d72874
    api: torch.square
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with dtype int64 or int32 or int8 or uint8 or bool
    reason: present in oneflow 0.9.0
    spec: unary.square
    when:
      - [{key: dtype#, is: [int64, int32, int8, uint8, bool], grade: mode, says: dtype int64 or int32 or int8 or uint8 or bool}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.square, args: [{ref: x}]}]
      dtype: int64

  - id: squeeze-5a90929
    api: torch.squeeze
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=0
    reason: present in oneflow 0.9.0
    spec: squeeze
    message: 'SIGABRT: Check failed: index < tpN->NumAxesN (N vs. N)  Shape: N visit index: N > num_axes: N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.squeeze, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: stack-b08f735
    api: torch.stack
    target: oneflow
    device: cpu
    kind: error
    trigger: only with mixed dtypes (float32 with uint8)
    reason: present in oneflow 0.9.0
    spec: stack
    message: 'RuntimeError: InferDataType Failed. Expected kFloat, but got kUInt8'
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with uint8)}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [1], values: '1.0'}, {name: x2, dtype: uint8, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.stack, args: [[{ref: x}, {ref: x1}, {ref: x2}]]}]

  - id: std-0865f0d
    api: torch.std
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: spread.std
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.std, args: [{ref: x}]}]

  - id: std-af2818c
    api: torch.std
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and unbiased=False
    reason: present in oneflow 0.9.0
    spec: spread.std
    message: 'Exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: unbiased#0, is: ['0'], grade: mode, says: unbiased=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.std, args: [{ref: x}], kwargs: {unbiased: false}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sum-b6f568b
    api: torch.sum
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with a 0-d tensor and dtype int32 or int8 or uint8 or bool
    reason: present in oneflow 0.9.0
    spec: total.sum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [bool, int32, int8, uint8], grade: mode, says: dtype int32 or int8 or uint8 or bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [], values: 'True'}]
      steps: [{name: y, api: torch.sum, args: [{ref: x}]}]
      dtype: bool

  - id: tensorsplit-d2b5f72
    api: torch.tensor_split
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with sections=[2]'
    reason: present in oneflow 0.9.0
    spec: tensor_split
    message: 'RuntimeError: Slice start must be less or equal to stop'
    when:
      - [{key: sections#0, is: ['1'], grade: number, says: 'sections=[2]'}, {key: sections#3.0, grade: number, says: 'sections=[2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.tensor_split, args: [{ref: x}, [2]]}]

  - id: tensordot-b41ae50
    api: torch.tensordot
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: tensordot
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: y1, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}]}]

  - id: tensordot-b4870e6
    api: torch.tensordot
    target: oneflow
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -19778023) and dtype int64 or int32
    reason: present in oneflow 0.9.0
    spec: tensordot
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -19778023)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -1000)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-19778023'}, {name: y1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: tile-c6090bf
    api: torch.tile
    target: oneflow
    device: cpu
    kind: error
    trigger: 'only with dims=[1, 0]'
    reason: present in oneflow 0.9.0
    spec: tile
    message: 'RuntimeError: Error: The expanded size of the tensor N must match the existing size N at non-singleton dimension N. Target sizes: N. T'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: dims#0, grade: number, says: 'dims=[1, 0]'}, {key: dims#1.1, is: ['1'], grade: number, says: 'dims=[1, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.tile, args: [{ref: x}, [1, 0]]}]

  - id: topk-299702f
    api: torch.topk
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: topk
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.topk, args: [{ref: x}, 1]}]
      check: {name: selects, args: [{ref: x}, -1], kwargs: {ordered: true}}

  - id: transpose-3c83cc8
    api: torch.transpose
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: transpose
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.transpose, args: [{ref: x}, 0, 0]}]

  - id: unbind-4c6b088
    api: torch.unbind
    target: oneflow
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: unbind
    message: 'RuntimeError: Error: chunk expects `chunks` to be greater than N, got: N'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.unbind, args: [{ref: x}]}]

  - id: unique-0231785
    api: torch.unique
    target: oneflow
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in oneflow 0.9.0
    spec: distinct.unique
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}]}]

  - id: unique-9620104
    api: torch.unique
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: distinct.unique
    message: 'RuntimeError: (N vs N)'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}]}]

  - id: var-1581051
    api: torch.var
    target: oneflow
    device: cpu
    kind: crash
    trigger: 'only with a higher rank (from 5) and dim=[0, 1, 2, -2]'
    reason: present in oneflow 0.9.0
    spec: spread.var
    message: fatal
    when:
      - [{key: rank, is: ['5'], grade: number, says: a higher rank (from 5)}, {key: dim#0, is: ['1'], grade: number, says: 'dim=[0, 1, 2, -2]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1, 2, -2]'}, {key: dim#2.sign3, is: ['1'], grade: number, says: 'dim=[0, 1, 2, -2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.var, args: [{ref: x}], kwargs: {dim: [0, 1, 2, -2]}}]

  - id: var-478dcb2
    api: torch.var
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in oneflow 0.9.0
    spec: spread.var
    message: 'RuntimeError: Check failed: !reduce_axes.emptyN'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.var, args: [{ref: x}]}]

  - id: var-7ee8e2e
    api: torch.var
    target: oneflow
    device: cpu
    kind: error
    trigger: only with dim=0
    reason: present in oneflow 0.9.0
    spec: spread.var
    message: 'IndexError: Error: Dimension out of range (expected to be in range of N, but got N)'
    when:
      - [{key: dim#0, is: ['0', '1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.var, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: vstack-d30287b
    api: torch.vstack
    target: oneflow
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in oneflow 0.9.0
    spec: pile.vstack
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.vstack, args: [[{ref: x}, {ref: x1}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: where-74605fc
    api: torch.where
    target: oneflow
    device: cpu
    kind: error
    trigger: only with a Python number for chosen
    reason: present in oneflow 0.9.0
    spec: where
    message: 'RuntimeError: expected scalar type 6but found N'
    when:
      - [{key: chosen#0, is: ['1'], grade: mode, says: a Python number for chosen}]
    witness:
      inputs: [{name: other, dtype: float32, shape: [1], values: '1.0'}, {name: condition, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.where, args: [{ref: condition}, 0, {ref: other}]}]

  - id: where-efa8cbe
    api: torch.where
    target: oneflow
    device: cpu
    kind: dtype
    trigger: only with a Python number for other and number=1.0
    reason: present in oneflow 0.9.0
    spec: where
    when:
      - [{key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: condition, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.where, args: [{ref: condition}, {ref: x}, 1.0]}]
