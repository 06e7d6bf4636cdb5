# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 1
defects:
  - id: getitem-1dd5db8
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (sliced), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_mask
    message: 'IndexError: (OutOfRange) The element of Index must be less than the size of input dim size of axis which is N, but received index el'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: sliced}, {name: mask, dtype: bool, shape: [2], values: True True}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}]}]

  - id: getitem-3cdd0f1
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (transposed), a slice in parts and a higher rank (from 2)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) The value of Input(index) must be no less than N'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: kept#0, is: ['3'], grade: mode, says: 3 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: transposed}, {name: parts1, dtype: int64, shape: [1], values: '-2'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: parts1}]}]}]

  - id: getitem-44a261c
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (offset), 2 tensors in parts, 2 tensors in kept and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) Input(indexN] has wrong value, it is N'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: parts#0.2, is: ['3'], grade: mode, says: 2 tensors in parts}, {key: kept#0, is: ['3'], grade: mode, says: 2 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: parts#5.2.0, grade: number, says: 2 tensors in parts}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: first#0, grade: number, says: first=1}, {key: end#0, grade: number, says: end=3}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: first#0, grade: number, says: first=1}, {key: end#0, grade: number, says: end=3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, layout: offset}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, null, {ref: parts1}, [1]]}]}]

  - id: getitem-596dbd6
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: value
    trigger: only with 4 tensors in kept and a higher rank (from 4)
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: kept#0, is: ['3'], grade: mode, says: 4 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['27'], grade: number, says: a larger tensor (from 27 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int64, shape: [1], values: '-2'}, {name: parts3, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, null, {ref: parts1}, {ref: parts2}, {ref: parts3}]}]}]

  - id: getitem-64fff72
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with a non-contiguous input (offset), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_mask
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: kept#0, is: ['3'], grade: mode, says: 2 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (channels-last)}, {key: kept#0, is: ['2', '3'], grade: mode, says: 3 tensors in kept or 4 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}, {key: cut#0, grade: number, says: cut=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: parts#0.0, is: ['1', '2'], grade: mode, says: a slice in parts}, {key: parts#0.1, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: offset}, {name: mask, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}]}]

  - id: getitem-9304985
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (sliced), 3 tensors in parts and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: parts#3.2, is: ['1'], grade: mode, says: 3 tensors in parts}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', layout: sliced}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int32, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, {ref: parts1}, {ref: parts2}]}]}]

  - id: getitem-c0140ab
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with an empty tensor, 1 tensor in kept, a higher rank (from 2) and cut=2'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: kept#0, is: ['2'], grade: mode, says: 1 tensor in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: cut#0, grade: number, says: cut=2}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}, {name: parts1, dtype: int64, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ellipsis: null}, {ref: parts1}]}]}]

  - id: pow-78f33bc
    api: torch.Tensor.__pow__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with mixed dtypes (float32 with complex64), certain values in the input (such as 2+0.4j) and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: operator_pow
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with complex64)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2+0.4j)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: powers, dtype: complex64, shape: [1], values: (2+0.4j), requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [{ref: x}, {ref: powers}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: rfloordiv-64cc431
    api: torch.Tensor.__rfloordiv__
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with a 0-d tensor, operands=''number on the left'' and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: operator_floordiv
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['2'], grade: mode, says: operands='number on the left'}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['1'], grade: mode, says: operands='number on the right'}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['1', '2'], grade: mode, says: operands='number on the right' or 'number on the left'}]
    witness:
      inputs: [{name: b, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__rfloordiv__, args: [{ref: b}, 1]}]

  - id: setitem-04f437b
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and a Python number for value
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    message: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correct'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a Python number for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, 0]}]

  - id: setitem-1c5a470
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, no gradient required of x and a tensor for value'
    reason: present in paddlepaddle 3.3.1
    spec: setitem
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, float64, float16, complex128], grade: mode, says: dtype any complex or float64 or float16}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [bfloat16, complex128], grade: mode, says: dtype bfloat16 or complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [0, 0, 1]}]}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-1fc6d1f
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: only with broadcasting and a higher rank (from 2)
    reason: present in paddlepaddle 3.3.1
    spec: setitem_of_tensor
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [0, null, 1]}, {slice: [0, null, 1]}]}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-277b502
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a larger tensor (from 9 elements), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    when:
      - [{key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: size, is: ['16'], grade: number, says: a larger tensor (from 16 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: mask, dtype: bool, shape: [3], values: True True False}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]

  - id: setitem-4f5e75d
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (offset), dtype float64 or int64 or complex64, certain values in the input (such as 1-1j), a larger tensor (from 3 elements), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: dtype#, is: [complex64, float64, int64], grade: mode, says: dtype float64 or int64 or complex64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1-1j)}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['6'], grade: number, says: a larger tensor (from 6 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: dtype#, is: [complex64, float64, int64], grade: mode, says: dtype float64 or int64 or complex64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: count#0, grade: number, says: count=1}]
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=2}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: count#0, grade: number, says: count=2}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['7'], grade: number, says: a larger tensor (from 7 elements)}, {key: count#0, grade: number, says: count=7}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: dtype#, is: [bool, int8, uint8], grade: mode, says: dtype int8 or uint8 or bool}, {key: size, is: ['18'], grade: number, says: a larger tensor (from 18 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=1}, {key: count#0, grade: number, says: count=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=1}, {key: count#0, grade: number, says: count=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: count#0, grade: number, says: count=3}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.1)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: count#0, grade: number, says: count=1}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [3, 1], values: (1-1j) (2+0j) (3+0j), layout: offset}, {name: mask, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]
      dtype: complex64

  - id: setitem-69cf190
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a higher rank (from 3), first=1 and end=3'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    message: 'ValueError: (InvalidArgument) The value N of the non-singleton dimension does not match the corresponding value N in shape for expan'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: first#0, grade: number, says: first=1}, {key: end#0, grade: number, says: end=3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0}, {name: mask, dtype: bool, shape: [1, 2], values: True True}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]

  - id: setitem-876b4e1
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype float64 or float16 or bfloat16 or complex64 and count=2
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    when:
      - [{key: dtype#, is: [float64, float16, bfloat16, complex64], grade: mode, says: dtype float64 or float16 or bfloat16 or complex64}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2], values: 1.0 2.0, requires_grad: true}, {name: index, dtype: int64, shape: [2], values: 0 1}, {name: value, dtype: float64, shape: [2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, {ref: value}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-a65d0d2
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a non-contiguous input (sliced), certain values in the input (such as -0.5) and count=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.5)}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: count#0, grade: number, says: count=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.015)}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}, {name: index, dtype: int64, shape: [1], values: '1'}, {name: value, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, {ref: value}]}]

  - id: setitem-a82c665
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and dtype any complex or any integer or float64 or float16 or bfloat16 or bool
    reason: present in paddlepaddle 3.3.1
    spec: setitem
    message: 'ValueError: (InvalidArgument) The rank of input should be less than N, but received N.'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [float64, int64, int32, int16, int8, uint8, float16, bfloat16, bool, complex64, complex128], grade: mode, says: dtype any complex or any integer or float64 or float16 or bfloat16 or bool}]
      - [{key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: []}, 0]}]
      dtype: float64

  - id: add-caa57cb
    api: torch.Tensor.add_
    target: paddle
    device: cpu
    kind: value
    trigger: only with a non-contiguous input (offset)
    reason: present in paddlepaddle 3.3.1
    spec: write_through.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', layout: offset}, {name: x1, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: view, api: torch.narrow, args: [{ref: x}, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: view}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}]

  - id: add-d8e35bf
    api: torch.Tensor.add_
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: read_through_view
    message: no gradient
    when:
      - []
      - [{key: parts#0.0, is: ['1', '2'], grade: mode, says: 'a slice in parts or [0]'}, {key: parts#2.0, grade: number, says: a slice in parts}]
      - [{key: parts#0.1, is: ['2'], grade: mode, says: a slice in parts}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: view, kind: method, api: torch.Tensor.view, args: [{ref: base}, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: base}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: view}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: div-19b5dfe
    api: torch.Tensor.div_
    target: paddle
    device: cpu
    kind: grad
    trigger: only with the in-place form
    reason: present in paddlepaddle 3.3.1
    spec: div_rounded
    when:
      - [{key: form#, is: [inplace], grade: mode, says: the in-place form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: other, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.div_, args: [{ref: x}, {ref: other}], kwargs: {rounding_mode: trunc}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: geometric-563e0ee
    api: torch.Tensor.geometric_
    target: paddle
    device: cpu
    kind: value
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: geometric_fill
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.geometric_, args: [{ref: x}, 0.5]}]
      check: {name: counts_from, args: [geometric, 0.5]}

  - id: indexput-2c427db
    api: torch.Tensor.index_put
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: oneflow_scatter_nd
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: update, dtype: float32, shape: [1, 0], values: '', requires_grad: true}, {name: index, dtype: int32, shape: [1, 1], values: '0'}]
      steps: [{name: t, kind: method, api: torch.Tensor.new_zeros, args: [{ref: update}, [1, 0]]}, {name: t1, kind: method, api: torch.Tensor.__getitem__, args: [{ref: index}, {tuple: [{ellipsis: null}, 0]}]}, {name: y, kind: method, api: torch.Tensor.index_put, args: [{ref: t}, [{ref: t1}], {ref: update}], kwargs: {accumulate: true}}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      alternatives: {oneflow: [{name: y, api: oneflow.scatter_nd, args: [{ref: index}, {ref: update}, [1, 0]]}]}

  - id: lerp-5e196d1
    api: torch.Tensor.lerp_
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a 0-d tensor and the in-place form
    reason: present in paddlepaddle 3.3.1
    spec: lerp
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: form#, is: [inplace], grade: mode, says: the in-place form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: end, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.lerp_, args: [{ref: x}, {ref: end}, 1.0]}]

  - id: maskedscatter-bb941fe
    api: torch.Tensor.masked_scatter_
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and the in-place form
    reason: present in paddlepaddle 3.3.1
    spec: masked_scatter
    message: 'IndexError: (OutOfRange) The starting index N of slice is out of bounds in tensor N-th axis, it should be in the range of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: form#, is: [inplace], grade: mode, says: the in-place form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: mask, dtype: bool, shape: [0], values: ''}, {name: x1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.masked_scatter_, args: [{ref: x}, {ref: mask}, {ref: x1}]}]

  - id: polygamma-d341879
    api: torch.Tensor.polygamma_
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -1e+20), dtype float64 and n=1'
    reason: present in paddlepaddle 3.3.1
    spec: polygamma_inplace
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: n#0, grade: number, says: n=1}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: -1e+20}]
      steps: [{name: y, kind: method, api: torch.Tensor.polygamma_, args: [{ref: x}, 1]}]
      dtype: float64

  - id: squeeze-9a5b129
    api: torch.Tensor.squeeze_
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a non-contiguous input (transposed), the in-place form, a higher rank (from 2) and dim=1'
    reason: present in paddlepaddle 3.3.1
    spec: squeeze
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=1}, {key: dim#1, grade: number, says: dim=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: transposed}]
      steps: [{name: y, kind: method, api: torch.Tensor.squeeze_, args: [{ref: x}], kwargs: {dim: 1}}]

  - id: unfold-e1b9c84
    api: torch.Tensor.unfold
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a larger tensor (from 3 elements) and length=2
    reason: present in paddlepaddle 3.3.1
    spec: windows.unfold
    when:
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: length#0, grade: number, says: length=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.unfold, args: [{ref: x}, 0, 2, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: view-07f0c66
    api: torch.Tensor.view
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor and exact=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: view
    message: 'ValueError: (InvalidArgument) The Tensor can not be viewed, please call reshape.'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: exact#0.rank, grade: number, says: 'exact=[1]'}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: y#1.rank, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: t, kind: method, api: torch.Tensor.contiguous, args: [{ref: x}]}, {name: y, kind: method, api: torch.Tensor.view, args: [{ref: t}, [1]]}]

  - id: view-8ca1ed7
    api: torch.Tensor.view
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: view
    message: 'RuntimeError: (Unavailable) cannot reshape tensor of N elements into shape'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: t, kind: method, api: torch.Tensor.contiguous, args: [{ref: x}]}, {name: y, kind: method, api: torch.Tensor.view, args: [{ref: t}, [0]]}]

  - id: acosh-5e67637
    api: torch.acosh
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 1e+20) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: unary.acosh
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1e+20, requires_grad: true}]
      steps: [{name: y, api: torch.acosh, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: acosh-f06b7b7
    api: torch.acosh
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and certain values in the input (such as -5+1j)
    reason: present in paddlepaddle 3.3.1
    spec: unary.acosh
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -5+1j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1+0.2j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -3-0.1j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (-5+1j), requires_grad: true}]
      steps: [{name: y, api: torch.acosh, args: [{ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: add-2fbd826
    api: torch.add
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with dtype bool, other=False and alpha=0'
    reason: present in paddlepaddle 3.3.1
    spec: add.add
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: other#0, is: ['1'], grade: mode, says: other=False}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.add, args: [{ref: x}, false], kwargs: {alpha: 0}}]
      dtype: bool

  - id: addmm-1effbb5
    api: torch.addmm
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with no gradient required of x, broadcasting and x of rank 1'
    reason: present in paddlepaddle 3.3.1
    spec: addmm
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: broadcast, grade: number, says: broadcasting}, {key: x#1, is: ['1'], grade: number, says: x of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: mat2, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addmm-67c59eb
    api: torch.addmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and alpha=-0.9
    reason: present in paddlepaddle 3.3.1
    spec: addmm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: alpha#0, is: ['3'], grade: number, says: alpha=-0.9}, {key: alpha#1, grade: number, says: alpha=-0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: alpha#0, is: ['3'], grade: number, says: alpha=1.9}, {key: alpha#1, grade: number, says: alpha=1.9}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}], kwargs: {alpha: -0.9}}]
      dtype: float64

  - id: allclose-6f09c9e
    api: torch.allclose
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: close.allclose
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.allclose, args: [{ref: x}, {ref: other}]}]

  - id: argmax-e546239
    api: torch.argmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: extreme_position.argmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}]}]

  - id: argmin-c74dcd7
    api: torch.argmin
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: extreme_position.argmin
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}]}]

  - id: asstrided-7e73ab4
    api: torch.as_strided
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with stride=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: strided.as_strided
    when:
      - [{key: size, is: ['2'], grade: number}, {key: stride#0.0, is: ['1'], grade: number, says: 'stride=[0]'}]
      - [{key: size, is: ['2'], grade: number}, {key: sizes#0, grade: number, says: 'sizes=[1, 1, 2]'}, {key: stride#0.2, is: ['1'], grade: number, says: 'stride=[1, 1, 0]'}]
      - [{key: size, is: ['2'], grade: number}, {key: sizes#0, grade: number, says: 'sizes=[1, 2]'}, {key: stride#0.1, is: ['1'], grade: number, says: 'stride=[1, 0]'}]
      - [{key: size, is: ['2'], grade: number}, {key: sizes#0, grade: number, says: 'sizes=[2, 2]'}]
      - [{key: size, is: ['2'], grade: number}, {key: sizes#0, grade: number, says: 'sizes=[1, 2, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: y, api: torch.as_strided, args: [{ref: t}, [2], [0]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: asinh-a31e6b1
    api: torch.asinh
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 1e+20) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: unary.asinh
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1e+20, requires_grad: true}]
      steps: [{name: y, api: torch.asinh, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: atan2-180d83b
    api: torch.atan2
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of y1
    reason: present in paddlepaddle 3.3.1
    spec: binary.atan2
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of y1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.atan2, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: baddbmm-2fa0864
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: 'RuntimeError: (PreconditionNotMet) The Input variable ''input'' has not been initialized. You may need to confirm if you put exe.run(sta'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch1, dtype: float32, shape: [0, 1, 1], values: ''}, {name: batch2, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: baddbmm-3ef5758
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: 'RuntimeError: (PreconditionNotMet) The Input variable ''x'' has not been initialized. You may need to confirm if you put exe.run(startup'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: batch2, dtype: float32, shape: [1, 0, 1], values: ''}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: baddbmm-54ad1c8
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with broadcasting and x of rank 2
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: type
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: x#1, is: ['1'], grade: number, says: x of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: baddbmm-571db3e
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and alpha=-1.6
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: alpha#0, is: ['3'], grade: number, says: alpha=-1.6}, {key: alpha#1, grade: number, says: alpha=-1.6}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float64, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}], kwargs: {alpha: -1.6}}]
      dtype: float64

  - id: baddbmm-76c9559
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: error
    trigger: only with broadcasting and x of rank 2
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: 'ValueError: The batch size of input must be equal to the batch size of x. But received input''s batch size = N, x''s batch size = N'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: x#1, is: ['1'], grade: number, says: x of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}, {name: batch2, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: blockdiag-d3c1aa4
    api: torch.block_diag
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an empty tensor and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: block_diag
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}, {key: y#2.1, grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}, {key: y#2.0, grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x2, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.block_diag, args: [{ref: x}, {ref: x1}, {ref: x2}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: bmm-40589b7
    api: torch.bmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with an empty tensor and a larger tensor (from 3 elements)
    reason: present in paddlepaddle 3.3.1
    spec: bmm
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: ''}, {name: y1, dtype: float32, shape: [1, 0, 3], values: ''}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]

  - id: broadcasttensors-24a103e
    api: torch.broadcast_tensors
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs
    reason: present in paddlepaddle 3.3.1
    spec: broadcast_tensors
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}, {key: y#0, grade: number}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: y#0, grade: number}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x2}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.broadcast_tensors, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 5}

  - id: broadcasttensors-66d6483
    api: torch.broadcast_tensors
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: broadcast_tensors
    message: 'ValueError: (InvalidArgument) Expected at least N input tensors, but only received d1'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.broadcast_tensors, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cartesianprod-3ac122e
    api: torch.cartesian_prod
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of x1
    reason: present in paddlepaddle 3.3.1
    spec: cartesian_prod
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x1}, {key: y#0, grade: number}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x2}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.cartesian_prod, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-192c654
    api: torch.cdist
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with an empty tensor and batch=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, grade: number, says: 'batch=[1]'}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: x2, dtype: float32, shape: [1, 0, 1], values: ''}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}]}]

  - id: cdist-607cd29
    api: torch.cdist
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and compute_mode='use_mm_for_euclid_dist'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: compute_mode#0, is: ['2'], grade: mode, says: compute_mode='use_mm_for_euclid_dist'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: p#0, is: ['3', '4'], grade: number, says: p=0.0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: p#0, is: ['3', '4'], grade: number, says: p=0.0}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: inf}, {name: x2, dtype: float32, shape: [1, 1], values: '-1.0'}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {compute_mode: use_mm_for_euclid_dist}}]

  - id: cdist-8b4a787
    api: torch.cdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 0.001) and p=4.0
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 0.001)}, {key: p#0, is: ['5'], grade: number, says: p=4.0}, {key: p#1, grade: number, says: p=4.0}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -4e-09)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '0.001', requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: -1e-05, requires_grad: true}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {p: 4.0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-a5016db
    api: torch.cdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -2e+19) and p=0.5
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -2e+19)}, {key: p#0, is: ['5'], grade: number, says: p=0.5}, {key: p#1, grade: number, says: p=0.5}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -2e+19, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {p: 0.5}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-efd32bd
    api: torch.cdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -1) and p=0.8'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: p#0, is: ['5'], grade: number, says: p=0.8}, {key: p#1, grade: number, says: p=0.8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: p#0, is: ['5'], grade: number, says: p=3.5}, {key: p#1, grade: number, says: p=3.5}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '-1.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {p: 0.8}}]
      dtype: float64

  - id: cdist-fb5fed6
    api: torch.cdist
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with compute_mode=''use_mm_for_euclid_dist'', broadcasting, batch=[1, 2] and x2 of rank 3'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when:
      - [{key: compute_mode#0, is: ['2'], grade: mode, says: compute_mode='use_mm_for_euclid_dist'}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: batch#0, grade: number, says: 'batch=[1, 2]'}, {key: x2#1, is: ['1'], grade: number, says: x2 of rank 3}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {compute_mode: use_mm_for_euclid_dist}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: choleskysolve-6463853
    api: torch.cholesky_solve
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of A
    reason: present in paddlepaddle 3.3.1
    spec: cholesky_solve
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of A}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0'}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.tril, args: [{ref: A}]}, {name: y, api: torch.cholesky_solve, args: [{ref: B}, {ref: t}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: choleskysolve-7a7b9ba
    api: torch.cholesky_solve
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with broadcasting, batch=[1] and others=[]'
    reason: present in paddlepaddle 3.3.1
    spec: cholesky_solve
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: others#0, is: ['1'], grade: number, says: 'others=[]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.tril, args: [{ref: A}]}, {name: y, api: torch.cholesky_solve, args: [{ref: B}, {ref: t}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: clamp-01d3c9f
    api: torch.clamp
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 2147483646), dtype int32 and sides=''min'''
    reason: present in paddlepaddle 3.3.1
    spec: clamp.clamp
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483646)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 9223372036854775806)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '2147483646'}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {min: 0}}]
      dtype: int32

  - id: clamp-5cb6885
    api: torch.clamp
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with bounds=''tensors'', sides=''max'', certain values in the input (such as 0.5) and high of rank 0'
    reason: present in paddlepaddle 3.3.1
    spec: clamp.clamp
    message: no gradient
    when:
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['2'], grade: mode, says: sides='max'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['2'], grade: mode, says: sides='max'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['2'], grade: mode, says: sides='max'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['2'], grade: mode, says: sides='max'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.998)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: high#1, is: ['1'], grade: number, says: high of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: low#1, is: ['1'], grade: number, says: low of rank 0}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: low#1, is: ['1'], grade: number, says: low of rank 0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: high, dtype: float32, shape: [], values: '0.5', requires_grad: true}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {max: {ref: high}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: clamp-aaba555
    api: torch.clamp
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and sides='min'
    reason: present in paddlepaddle 3.3.1
    spec: clamp.clamp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: sides#0, is: ['2'], grade: mode, says: sides='max'}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {min: 0}}]

  - id: corrcoef-4f91dbc
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 7.2e-22)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 7.2e-22)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 7.2e-22 -6e-22 -8.017e-22 6.158e-22}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: corrcoef-6b47bd3
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with certain values in the input (such as 1.576568)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 1.576568)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.5765681 1.6638685 3.0 4.0}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: corrcoef-6e4be1b
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1313.734)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1313.734)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 560)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 1313.734 1300.0}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: cov-99d6625
    api: torch.cov
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -509.7) and a larger tensor (from 3 elements)
    reason: present in paddlepaddle 3.3.1
    spec: cov
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -509.7)}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -5189.6)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -6.3e+17)}, {key: aweights#0, is: ['0'], grade: mode, says: a tensor for aweights}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3], values: -509.7 -509.7 -509.7}]
      steps: [{name: y, api: torch.cov, args: [{ref: x}]}]

  - id: cross-52d2c17
    api: torch.cross
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: cross
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}]
      - [{key: some-gradients, grade: mode, says: no gradient required of y1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: y1, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: y, api: torch.cross, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cummax-8f0e85d
    api: torch.cummax
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: running_extreme.cummax
    message: 'IndexError: (OutOfRange) Variable value (index) of scatter cpu kernel, expected >= N and < N, but got N.Please check the input value'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cummax, args: [{ref: x}], kwargs: {dim: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: selects_so_far, args: [{ref: x}, 0]}

  - id: cummax-eff27d1
    api: torch.cummax
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: running_extreme.cummax
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cummax, args: [{ref: x}], kwargs: {dim: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: selects_so_far, args: [{ref: x}, -1]}

  - id: cummin-2a5d9f4
    api: torch.cummin
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: running_extreme.cummin
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cummin, args: [{ref: x}], kwargs: {dim: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: selects_so_far, args: [{ref: x}, -1]}

  - id: cummin-71b0734
    api: torch.cummin
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: running_extreme.cummin
    message: 'IndexError: (OutOfRange) Variable value (index) of scatter cpu kernel, expected >= N and < N, but got N.Please check the input value'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.cummin, args: [{ref: x}], kwargs: {dim: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: selects_so_far, args: [{ref: x}, 0]}

  - id: cumulativetrapez-df1e702
    api: torch.cumulative_trapezoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and dx=1.3
    reason: present in paddlepaddle 3.3.1
    spec: integral.cumulative_trapezoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=1.3}, {key: dx#1, grade: number, says: dx=1.3}]
    witness:
      inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.cumulative_trapezoid, args: [{ref: y1}], kwargs: {dx: 1.3}}]
      dtype: float64

  - id: diagembed-5b1d3b1
    api: torch.diag_embed
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: diag_embed
    message: no gradient
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.diag_embed, args: [{ref: x}], kwargs: {dim1: 0, dim2: 1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: diagonalscatter-020d926
    api: torch.diagonal_scatter
    target: paddle
    device: cpu
    kind: crash
    trigger: only with an empty tensor and a higher rank (from 4)
    reason: present in paddlepaddle 3.3.1
    spec: diagonal_scatter
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 0, 1], values: ''}, {name: src, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.diagonal_scatter, args: [{ref: x}, {ref: src}], kwargs: {dim1: 0, dim2: 1}}]

  - id: diagonalscatter-1a9b84f
    api: torch.diagonal_scatter
    target: paddle
    device: cpu
    kind: error
    trigger: only with offset=2
    reason: present in paddlepaddle 3.3.1
    spec: diagonal_scatter
    message: 'AssertionError: the y shape should be N'
    when:
      - [{key: offset#0, is: ['0'], grade: number, says: offset=2}, {key: offset#1, grade: number, says: offset=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: src, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.diagonal_scatter, args: [{ref: x}, {ref: src}], kwargs: {offset: 2, dim1: 0, dim2: 1}}]

  - id: diagonalscatter-a616709
    api: torch.diagonal_scatter
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: diagonal_scatter
    message: no gradient
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: src, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.diagonal_scatter, args: [{ref: x}, {ref: src}], kwargs: {dim1: 0, dim2: 1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-1876141
    api: torch.dist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -2) and p=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: dist
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}, {key: p#0, is: ['7'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}, {key: p#0, is: ['7'], grade: number, says: p=3.8}, {key: p#1, grade: number, says: p=3.8}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [1], values: '-2.0'}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: 3.0}}]
      dtype: float64

  - id: dist-24c3a94
    api: torch.dist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 100000) and p=-1
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100000)}, {key: p#0, is: ['6'], grade: number, says: p=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-31739bb
    api: torch.dist
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=-inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: y1, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: {float: inf}}}]

  - id: dist-4709325
    api: torch.dist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 1) and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4', '5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}, {name: y1, dtype: float32, shape: [2], values: 4.0 5.0, requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: {float: inf}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-7cb552a
    api: torch.dist
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e+20}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}]}]

  - id: dist-a2ccefc
    api: torch.dist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-09)
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-09)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-09, requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: div-1259606
    api: torch.div
    target: paddle
    device: cpu
    kind: dtype
    trigger: only with dtype bool
    reason: present in paddlepaddle 3.3.1
    spec: div.div
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, {ref: other}]}]
      dtype: bool

  - id: div-8475aa3
    api: torch.div
    target: paddle
    device: cpu
    kind: error
    trigger: only with dtype bool and other=False
    reason: present in paddlepaddle 3.3.1
    spec: div.div
    message: 'EnforceNotMet: N InvalidArgumentError: Integer division by zero encountered in (floor/trunc) divide. Please check the input value.'
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: other#0, is: ['1'], grade: mode, says: other=False}]
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, false]}]
      dtype: bool

  - id: einsum-3d1b2d4
    api: torch.einsum
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with problem=[''ij,ij->i'', [1, 2], [1, 1]]'
    reason: present in paddlepaddle 3.3.1
    spec: einsum
    message: 'RuntimeError: (PreconditionNotMet) Tensor''s dimension is out of bound.Tensor''s dimension must be equal or less than the size of its me'
    when:
      - [{key: problem#0, is: ['12'], grade: mode, says: 'problem=[''ij,ij->i'', [1, 2], [1, 1]]'}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: operands0, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: operands1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.einsum, args: ['ij,ij->i', {ref: operands0}, {ref: operands1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: einsum-9016ef8
    api: torch.einsum
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with problem=[''iij,jk->ki'', [1, 1, 1], [1, 1]]'
    reason: present in paddlepaddle 3.3.1
    spec: einsum
    message: 'ValueError: (InvalidArgument) The reduce dim index N should be in the range [ -dimension(X), dimension(X) ) which dimension = N. But'
    when:
      - [{key: problem#0, is: ['15'], grade: mode, says: 'problem=[''iij,jk->ki'', [1, 1, 1], [1, 1]]'}]
    witness:
      inputs: [{name: operands0, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: operands1, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.einsum, args: ['iij,jk->ki', {ref: operands0}, {ref: operands1}]}]

  - id: einsum-cb62793
    api: torch.einsum
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with dtype any complex, problem=[''ij->ji'', [1, 1]] (among others) and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: einsum
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: problem#0, is: ['2', '3', '4', '5', '6', '7', '8'], grade: mode, says: 'problem=[''ij->ji'', [1, 1]] (among others)'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: operands0, dtype: complex64, shape: [1, 1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, api: torch.einsum, args: [ij->ji, {ref: operands0}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: equal-41c2c69
    api: torch.equal
    target: paddle
    device: cpu
    kind: value
    trigger: only with mixed dtypes (float32 with bool) and certain values in the input (such as 2)
    reason: present in paddlepaddle 3.3.1
    spec: equal
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with bool)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}]
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with bool)}, {key: other#0, is: ['2'], grade: number, says: other of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '2.0'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]

  - id: erfinv-3a1efca
    api: torch.erfinv
    target: paddle
    device: cpu
    kind: value
    trigger: only with a magnitude above 1 in the input (such as -2)
    reason: present in paddlepaddle 3.3.1
    spec: erfinv
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -2)}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}]
      - [{key: size, is: ['2'], grade: number}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-2.0'}]
      steps: [{name: y, api: torch.erfinv, args: [{ref: x}]}]

  - id: erfinv-c3df1ae
    api: torch.erfinv
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: erfinv
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-05}]
      steps: [{name: y, api: torch.erfinv, args: [{ref: x}]}]

  - id: exp-80ef220
    api: torch.exp
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: unary.exp
    message: single precision
    when:
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}]
      steps: [{name: y, api: torch.exp, args: [{ref: x}]}]
      dtype: complex128

  - id: exp-d339f40
    api: torch.exp
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 226+0.4j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: unary.exp
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 226+0.4j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (226+0.4j)}]
      steps: [{name: y, api: torch.exp, args: [{ref: x}]}]
      dtype: complex128

  - id: fftshift-0ee436e
    api: torch.fft.fftshift
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with dim=[-1]'
    reason: present in paddlepaddle 3.3.1
    spec: fft_shift.fftshift
    message: 'ValueError: (InvalidArgument) When dims.sizeN != N, dims.sizeN should be equal to shifts.sizeN. But received dims.sizeN = N, shifts.'
    when:
      - [{key: dim#0, is: ['2'], grade: number, says: 'dim=[-1]'}, {key: dim#2.sign0, is: ['1'], grade: number, says: 'dim=[-1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.fft.fftshift, args: [{ref: x}], kwargs: {dim: [-1]}}]

  - id: fftshift-6b92690
    api: torch.fft.fftshift
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: fft_shift.fftshift
    message: 'SystemError: <built-in function roll> returned a result with an exception set'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.fft.fftshift, args: [{ref: x}]}]

  - id: hfft2-6e76310
    api: torch.fft.hfft2
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity or NaN in the input, a larger tensor (from 32 elements), a higher rank (from 3) and dim=[2, 0]'
    reason: present in paddlepaddle 3.3.1
    spec: fft_2d_to_real.hfft2
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['32'], grade: number, says: a larger tensor (from 32 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, is: ['1'], grade: number, says: 'dim=[2, 0]'}, {key: dim#1, grade: number, says: 'dim=[2, 0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [4, 2, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -inf 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.fft.hfft2, args: [{ref: x}], kwargs: {dim: [2, 0]}}]

  - id: flip-3dd5ca9
    api: torch.flip
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: flip
    message: 'ValueError: (InvalidArgument) min(axes) should be less than the input tensor X''s axes of FlipOp. But received min(axes) = N,  X''s ax'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.flip, args: [{ref: x}], kwargs: {dims: [0]}}]

  - id: flip-97a0ae6
    api: torch.flip
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor and dims=[-1]'
    reason: present in paddlepaddle 3.3.1
    spec: flip
    message: 'ValueError: (InvalidArgument) min(axes) should be greater than or equal to the input tensor X''s axes of FlipOp times N. But received'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dims#0.sign0, is: ['1'], grade: number, says: 'dims=[-1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.flip, args: [{ref: x}], kwargs: {dims: [-1]}}]

  - id: floordivide-a85b1a9
    api: torch.floor_divide
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: floor_divide
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.floor_divide, args: [{ref: x}, {ref: other}]}]

  - id: fmax-6ff985b
    api: torch.fmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 303511159) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmax
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 303511159)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 9223372036854775806)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 123078959)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '303511159'}]
      steps: [{name: y, api: torch.fmax, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: fmax-939cf64
    api: torch.fmax
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmax
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.fmax, args: [{ref: x}, {ref: y1}]}]

  - id: fmin-0088016
    api: torch.fmin
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -9223372036854775807) and dtype int64
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmin
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -1098056301)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483647)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -502414695764804225)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775807'}, {name: y1, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.fmin, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: fmin-449cc50
    api: torch.fmin
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmin
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.fmin, args: [{ref: x}, {ref: y1}]}]

  - id: frexp-3dac3a0
    api: torch.frexp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude or infinity in the input (such as -3.402823e+38)
    reason: present in paddlepaddle 3.3.1
    spec: frexp
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -3.402823e+38)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 3.402823e+38)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-3.4028235e+38', requires_grad: true}]
      steps: [{name: y, api: torch.frexp, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gcd-1f54aef
    api: torch.gcd
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: binary.gcd
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: y1, dtype: int32, shape: [1], values: '100000'}]
      steps: [{name: y, api: torch.gcd, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: gcd-23bdd46
    api: torch.gcd
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: binary.gcd
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '-2147483648'}]
      steps: [{name: y, api: torch.gcd, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: hammingwindow-6facd49
    api: torch.hamming_window
    target: paddle
    device: cpu
    kind: value
    trigger: only with periodic=False and alpha=0.5
    reason: present in paddlepaddle 3.3.1
    spec: hamming_window
    when:
      - [{key: periodic#0, is: ['1'], grade: mode, says: periodic=False}, {key: alpha#0, is: ['1'], grade: number, says: alpha=0.5}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.hamming_window, args: [1], kwargs: {periodic: false, alpha: 0.5}}]

  - id: histogram-2654125
    api: torch.histogram
    target: paddle
    device: cpu
    kind: value
    trigger: only with density=True
    reason: present in paddlepaddle 3.3.1
    spec: histogram
    when:
      - [{key: density#0, is: ['0'], grade: mode, says: density=True}, {key: density#1, is: ['1'], grade: mode, says: density=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '25.0'}]
      steps: [{name: y, api: torch.histogram, args: [{ref: x}], kwargs: {bins: 1, density: true}}]

  - id: histogram-7839469
    api: torch.histogram
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: histogram
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.histogram, args: [{ref: x}], kwargs: {bins: 1}}]

  - id: histogramdd-1b6ad5c
    api: torch.histogramdd
    target: paddle
    device: cpu
    kind: value
    trigger: only with span left out
    reason: present in paddlepaddle 3.3.1
    spec: histogramdd
    when:
      - [{key: span#0, is: ['1'], grade: number, says: span left out}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '25.0'}]
      steps: [{name: y, api: torch.histogramdd, args: [{ref: x}], kwargs: {bins: [1]}}]

  - id: hypot-045ee49
    api: torch.hypot
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: binary.hypot
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -inf}, {name: y1, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0}]
      steps: [{name: y, api: torch.hypot, args: [{ref: x}, {ref: y1}]}]

  - id: hypot-27ce03b
    api: torch.hypot
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: binary.hypot
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e+20}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.hypot, args: [{ref: x}, {ref: y1}]}]

  - id: igamma-0cac52b
    api: torch.igamma
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, a magnitude above 1 in the input (such as 2.094715), broadcasting and a higher rank (from 4)'
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2.094715)}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1, 2, 0, 1], values: ''}, {name: x, dtype: float32, shape: [1, 2, 1, 1], values: 2.0947146 0.4324349, requires_grad: true}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igamma-280a2ad
    api: torch.igamma
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude or infinity in the input (such as 100000)
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 100000)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 30)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 1000)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 600)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: '10.0'}, {name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igamma-7030b61
    api: torch.igamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as 1.797693134862316e+308) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 1.797693134862316e+308)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: a, dtype: float64, shape: [1], values: '1.7976931348623157e+308'}, {name: x, dtype: float64, shape: [1], values: '1.7976931348623157e+308'}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]
      dtype: float64

  - id: igamma-7d66b6f
    api: torch.igamma
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude in the input (such as 3e-10), dtype float64 and broadcasting, and only after an earlier call in the same process'
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    message: single precision
    flaky: true
    earlier: [{inputs: [{name: a, dtype: float32, shape: [3], values: 0.39563257 0.8544234 0.40066788}, {name: x, dtype: float32, shape: [3], values: 6.208883 3.318942 2.2278683}], steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}], backward: {steps: [y], random_upstream: true, skip: 5}, seed: 14633}, {inputs: [{name: a, dtype: float32, shape: [16, 1, 4, 3], values: 0.48615372 0.5748278 0.45384765 0.6988639 0.35955128 0.30149743 0.490404 0.47629473 0.29762918 0.27228194 1.840091 1.1112102 0.34683216 0.7620073 0.48236427 0.043167718 1.1301577 0.76250416 1.0072217 0.73977757 1.2135488 0.4348279 0.28910208 0.25827366 0.4398835 1.1159188 0.41203773 0.38621613 1.0398606 0.533069 0.09910284 0.31239793 1.4060607 0.2284295 0.28568965 0.34575087 1.84282 0.7488944 0.13849632 0.25781947 0.11271466 1.1032287 0.5590403 0.12747447 1.1027129 0.374515 1.4169546 1.0180193 0.35663858 0.22354546 0.9186765 1.806369 0.6170317 0.8247284 0.14262442 0.18438368 1.2132909 0.35510352 1.0385468 1.0946146 0.668289 0.034686808 0.73908335 0.6645214 0.6030436 0.54236203 0.4705986 1.285925 0.068426035 0.39657512 0.089171045 1.4725626 0.59561414 0.2861987 0.17813729 0.11940249 0.221731 0.9313844 0.6242419 0.08369891 1.6565768 0.74624926 0.21595888 0.21169373 0.22674228 2.0483932 0.037842557 0.7382618 0.8901466 0.16362198 0.12398459 0.338133 1.2129958 1.0842294 0.9588113 0.4454302 0.72550964 0.5139004 1.0043843 0.40472057 2.60485 0.7641742 0.13989307 1.2959105 1.8625189 0.8397761 0.09085192 1.7395669 0.43685064 0.46426702 0.8948456 0.0972507 0.5477635 1.8051585 0.6752122 1.8902174 0.22607623 0.020817814 1.999845 0.65787274 0.13019736 1.143873 1.0635345 0.31194782 0.40385354 1.03207 0.047003426 0.33224848 0.89581126 1.0423126 0.20931008 1.0931046 0.15959153 1.0094488 0.28177392 1.2365339 0.19992767 1.5332267 0.7521828 0.04983125 0.12548871 0.27844122 0.47776866 0.18084623 1.7320671 0.6485696 1.1794214 0.028768912 2.1534762 2.1387668 0.18621278 1.3411993 1.2107347 0.96865755 1.3244681 0.3789441 0.58159226 0.3594803 0.51716226 0.60098374 0.31751952 2.222493 0.6074861 0.27335095 0.08022739 1.0692006 0.9597537 0.011308984 1.3741335 0.22659294 0.6278474 1.2340617 0.08820011 0.3142202 0.22278862 0.85459644 0.09080028 0.28435743 2.4294245 1.6052583 0.23548166 0.7199215 0.65349513 0.15387145 2.627762 0.9282026 0.4786596 0.7063365 0.9769586 0.58440846 1.4787605 1.5954924}, {name: x, dtype: float32, shape: [16, 1, 4, 3], values: 0.59273714 1.3670648 1.1437461 0.37653786 0.7944192 0.10121494 1.0979667 0.33288783 0.53485614 0.031679593 0.9100095 0.7350541 0.7042039 1.0100349 2.6791682 1.0962807 0.8025963 0.037970573 1.444127 1.5085336 0.00032053687 0.088057384 1.1053019 0.11187592 0.9201207 3.1936145 0.55584186 0.4877891 0.09706417 0.46118787 0.21455084 0.09614576 0.0012075664 0.41585016 0.0128499 2.2061691 0.3245993 0.5149602 0.86476535 0.47785348 0.17677675 1.1144613 0.7067543 0.2953458 0.4151736 1.3802677 0.4514098 1.4310192 0.1890204 0.06077445 1.0145285 0.4822328 0.06626954 0.59664595 0.35853323 0.49465063 0.54727674 0.025379326 1.2802063 0.53630334 0.45878965 0.24966083 0.75624096 0.64171314 0.32924682 0.48296112 0.010742072 1.8334724 0.89695567 0.586518 1.4124861 0.9335812 0.68035674 0.7399357 0.94539756 0.058962774 0.9332635 0.2295328 1.2144052 0.9396539 0.740446 1.4058126 0.3758881 0.54158324 0.36091775 0.42162913 0.06726837 0.49547833 0.3137745 0.07703931 0.76095253 0.6436779 0.6758462 0.25011063 0.17962219 0.402957 0.28860235 0.12870383 1.7206532 0.2571422 1.5516286 0.17792922 1.8721263 0.48746762 0.38578483 0.7131745 0.1883796 1.1051176 1.0015405 0.08063011 0.5015828 0.7649218 1.217917 0.6834611 0.3220886 0.13485724 0.36372137 0.052804306 1.0957769 0.24162662 0.3221211 0.17290387 0.4899542 1.3926836 0.80755347 0.42632112 0.31853938 1.8184756 1.4812299 0.49241197 0.17932789 0.30628702 0.7527696 0.6813973 0.41367248 0.19303015 2.463656 1.0544173 0.5969683 0.35385534 0.79534453 0.44441348 0.9988149 0.27087107 0.22317289 1.5424858 0.067198195 0.7165861 1.7390002 0.11752777 0.5987127 1.2449855 0.47657204 0.906393 0.5871992 0.23169687 0.4770858 2.0407674 0.8889138 0.47786546 1.0535147 0.8856458 0.09434862 1.9650886 1.563415 0.9272035 0.87045014 1.2399035 0.004543915 0.01712088 1.5940405 0.5065576 1.0628005 0.630782 0.04563721 1.1207317 0.035966307 0.6097961 0.27685946 0.9132889 0.80863464 0.5995755 1.0584327 1.3386424 0.09108596 1.2630821 1.1991432 1.0497963 0.65576714 2.8756728 0.004980006 1.1699957}], steps: [{name: y, kind: method, api: torch.Tensor.igamma_, args: [{ref: a}, {ref: x}]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 3188}]
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 3e-10)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: a, dtype: float64, shape: [1], values: 3e-10}, {name: x, dtype: float64, shape: [2], values: 1.0 0.0003}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]
      dtype: float64

  - id: igamma-835e15b
    api: torch.igamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with a 0-d tensor and broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 2.0}, {name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]

  - id: igammac-0ca590b
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 2.0}, {name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]

  - id: igammac-113cd81
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-10) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: a, dtype: float64, shape: [1], values: 1e-10}, {name: x, dtype: float64, shape: [1], values: 6e-09}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]
      dtype: float64

  - id: igammac-116b9fb
    api: torch.igammac
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude or infinity in the input (such as 100000)
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 100000)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: '10.0'}, {name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igammac-9db55ab
    api: torch.igammac
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, broadcasting and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [3, 3, 0], values: ''}, {name: x, dtype: float32, shape: [3, 3, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igammac-a31c18f
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: 1e-10}, {name: x, dtype: float32, shape: [1], values: '0.001'}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]

  - id: igammac-c03721e
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as 1.797693134862316e+308) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 1.797693134862316e+308)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: a, dtype: float64, shape: [1], values: '1.7976931348623157e+308'}, {name: x, dtype: float64, shape: [1], values: '1.7976931348623157e+308'}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]
      dtype: float64

  - id: inner-017d6ab
    api: torch.inner
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 646241301) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: inner
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 646241301)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -228720245)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [2], values: 1 646241301}, {name: y1, dtype: int64, shape: [2], values: 1 2}]
      steps: [{name: y, api: torch.inner, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: inner-4d7c106
    api: torch.inner
    target: paddle
    device: cpu
    kind: shape
    trigger: only with x of rank 1 and y of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: inner
    when:
      - [{key: x#1, is: ['0', '1'], grade: number, says: x of rank 1}, {key: y#1, is: ['0', '1'], grade: number, says: y of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.inner, args: [{ref: x}, {ref: y1}]}]

  - id: inner-b178958
    api: torch.inner
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: inner
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.inner, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: isclose-6234e84
    api: torch.isclose
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: close.isclose
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (nan-2j)}, {name: other, dtype: complex64, shape: [1], values: (1+0j)}]
      steps: [{name: y, api: torch.isclose, args: [{ref: x}, {ref: other}]}]
      dtype: complex64

  - id: isin-299f3cc
    api: torch.isin
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and tests of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: tests#0, is: ['1'], grade: number, says: tests of rank 1}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: inf}, {name: tests, dtype: float32, shape: [20], values: 1.0 2.0 inf 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, {ref: tests}]}]

  - id: isin-9d93a11
    api: torch.isin
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a Python number for tests
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: tests#0, is: ['2'], grade: mode, says: a Python number for tests}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, 0]}]

  - id: isreal-80f5c78
    api: torch.isreal
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -9.349728e-06-1.627189e-25j) and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: predicate.isreal
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -9.349728e-06-1.627189e-25j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (-9.349728e-06-1.6271892e-25j)}]
      steps: [{name: y, api: torch.isreal, args: [{ref: x}]}]
      dtype: complex64

  - id: istft-ce77928
    api: torch.istft
    target: paddle
    device: cpu
    kind: error
    trigger: only with n_fft=5
    reason: present in paddlepaddle 3.3.1
    spec: istft
    message: 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = N and the'
    when:
      - [{key: n_fft#0, grade: number, says: n_fft=5}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [3, 2], values: (1+0j) (2+0j) (3+0j) (4+0j) (5+0j) (6+0j)}]
      steps: [{name: y, api: torch.istft, args: [{ref: x}, 5]}]
      dtype: complex64

  - id: kthvalue-6e3a671
    api: torch.kthvalue
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a 0-d tensor and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: kthvalue
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.kthvalue, args: [{ref: x}, 1]}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      check: {name: selects, args: [{ref: x}, -1]}

  - id: lcm-488642a
    api: torch.lcm
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: binary.lcm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '-2147483648'}]
      steps: [{name: y, api: torch.lcm, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: lcm-e2d79c8
    api: torch.lcm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -885629575) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: binary.lcm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -885629575)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 238064145974541)}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2407530456987)}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '10'}, {name: y1, dtype: int32, shape: [1], values: '-885629575'}]
      steps: [{name: y, api: torch.lcm, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: ldexp-059adb3
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0', requires_grad: true}, {name: exponent, dtype: int32, shape: [1], values: '-19'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ldexp-48408a8
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with exponent of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: exponent#0, is: ['0'], grade: number, says: exponent of rank 1}]
      - [{key: exponent#0, is: ['0'], grade: number, says: exponent of rank 1}, {key: exponent#3, is: ['0'], grade: number, says: exponent of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: exponent, dtype: int32, shape: [1], values: '68'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ldexp-685ab3c
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}, {name: exponent, dtype: int32, shape: [1], values: '-160'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]

  - id: ldexp-73ef044
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with an exact zero in the input
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0'}, {name: exponent, dtype: int32, shape: [1], values: '130'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]

  - id: ldexp-8df7665
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with mixed dtypes (float32 with int64) and a negative value in the input (such as -1)
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int64)}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: exponent, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ldexp-de924fc
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a non-contiguous input (expanded), a magnitude below 1 in the input (such as -0.1) and a larger tensor (from 4 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (expanded)}, {key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as -0.1)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [4], values: -0.1 -0.1 -0.1 -0.1, layout: expanded}, {name: exponent, dtype: int32, shape: [4], values: -160 -159 -158 130}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]

  - id: lerp-3f90425
    api: torch.lerp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for weight and certain values in the input (such as 2)
    reason: present in paddlepaddle 3.3.1
    spec: lerp
    message: no gradient
    when:
      - [{key: weight#0, is: ['3'], grade: mode, says: a tensor for weight}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}]
      - [{key: weight#0, is: ['3'], grade: mode, says: a tensor for weight}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: end, dtype: float32, shape: [1], values: '2.0', requires_grad: true}, {name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.lerp, args: [{ref: x}, {ref: end}, {ref: weight}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: eigh-64b4ac1
    api: torch.linalg.eigh
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with batch=[2] and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: eigh
    when:
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[2]'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1, 1], values: 1.25 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.eigh, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      check: {name: eigenpairs_of, args: [{ref: A}], kwargs: {triangle: L}}

  - id: eigvalsh-10f64c1
    api: torch.linalg.eigvalsh
    target: paddle
    device: cpu
    kind: dtype
    trigger: only with an empty tensor and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: eigvalsh
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.eigvalsh, args: [{ref: A}]}]
      dtype: complex64

  - id: eigvalsh-42dde67
    api: torch.linalg.eigvalsh
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with batch=[1, 2] and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: eigvalsh
    when:
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 2]'}, {key: batch#1, grade: number, says: 'batch=[1, 2]'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[2]'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2, 2], values: 1.1414213 -0.1979899 -0.1979899 2.7353911 1.9616653 -0.36769554 -0.36769554 3.159655, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.eigvalsh, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: householderprodu-2c3a374
    api: torch.linalg.householder_product
    target: paddle
    device: cpu
    kind: state
    trigger: only with n=1
    reason: present in paddlepaddle 3.3.1
    spec: householder_product
    when:
      - [{key: n#0, grade: number, says: n=1}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '0.5'}, {name: tau, dtype: float32, shape: [1], values: '1.1'}]
      steps: [{name: y, api: torch.linalg.householder_product, args: [{ref: A}, {ref: tau}]}]

  - id: householderprodu-3d82d63
    api: torch.linalg.householder_product
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor and batch=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: householder_product
    message: 'ValueError: (InvalidArgument) can not reshape N to N, because the unspecified dimension N can be any number and is ambiguous'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 1, 0], values: ''}, {name: tau, dtype: float32, shape: [0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.householder_product, args: [{ref: A}, {ref: tau}]}]

  - id: householderprodu-4c71196
    api: torch.linalg.householder_product
    target: paddle
    device: cpu
    kind: error
    trigger: only with n=1
    reason: present in paddlepaddle 3.3.1
    spec: householder_product
    message: 'RuntimeError: (PermissionDenied) Tensor '''' used in gradient computation has been modified by an inplace operation. Its version is N bu'
    when:
      - [{key: n#0, grade: number, says: n=1}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.householder_product, args: [{ref: A}, {ref: tau}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lstsq-0f3e988
    api: torch.linalg.lstsq
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: lstsq
    message: no gradient
    when:
      - []
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-2.1', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lstsq, args: [{ref: A}, {ref: B}], kwargs: {driver: gels}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lstsq-5ba3dd2
    api: torch.linalg.lstsq
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with batch=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: lstsq
    when:
      - [{key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '-1.598'}, {name: B, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.lstsq, args: [{ref: A}, {ref: B}], kwargs: {driver: gels}}]

  - id: lu-8d5562f
    api: torch.linalg.lu
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs
    reason: present in paddlepaddle 3.3.1
    spec: lu
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lu, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 6}
      check: {name: factors_of, args: [{ref: A}, permutation, lower, upper]}

  - id: lusolve-4881951
    api: torch.linalg.lu_solve
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype any complex, adjoint=True and certain values in the input (such as 0.1+0.3j)'
    reason: present in paddlepaddle 3.3.1
    spec: lu_solve
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: adjoint#0, is: ['1'], grade: mode, says: adjoint=True}, {key: adjoint#1, is: ['1'], grade: mode, says: adjoint=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.1+0.3j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: adjoint#0, is: ['1'], grade: mode, says: adjoint=True}, {key: adjoint#1, is: ['1'], grade: mode, says: adjoint=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1+2j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.1811523+0j) (-0.047257137-0.13302009j) (-0.047257137+0.13302009j) (2.9258897+0j)}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j)}]
      steps: [{name: y, api: torch.linalg.lu_solve, args: [{ref: LU}, {ref: pivots}, {ref: B}], kwargs: {adjoint: true}}]
      dtype: complex64

  - id: lusolve-57abf3d
    api: torch.linalg.lu_solve
    target: paddle
    device: cpu
    kind: grad
    trigger: only with adjoint=True
    reason: present in paddlepaddle 3.3.1
    spec: lu_solve
    when:
      - [{key: adjoint#0, is: ['1'], grade: mode, says: adjoint=True}, {key: adjoint#1, is: ['1'], grade: mode, says: adjoint=True}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: LU, dtype: float32, shape: [2, 2], values: 1.7078924 0.09820928 0.09820928 2.5106883, requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lu_solve, args: [{ref: LU}, {ref: pivots}, {ref: B}], kwargs: {adjoint: true}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixexp-0c90d63
    api: torch.linalg.matrix_exp
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: matrix_exp
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.matrix_exp, args: [{ref: A}]}]

  - id: matrixexp-e619fb6
    api: torch.linalg.matrix_exp
    target: paddle
    device: cpu
    kind: error
    trigger: only with a negative value in the input (such as -1) and a larger tensor (from 9 elements)
    reason: present in paddlepaddle 3.3.1
    spec: matrix_exp
    message: 'RuntimeError: (PermissionDenied) Tensor '''' used in gradient computation has been modified by an inplace operation. Its version is N bu'
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [9, 9], values: -0.62928635 0.087371625 -0.63330185 -0.46663427 0.80150425 0.025929213 1.8666117 -0.38528225 -0.12368259 0.026350906 0.0287877 0.39977422 -1.3936831 0.5393662 0.16414517 1.2058263 0.8054533 -0.55316204 -0.665165 0.5620204 -0.7141335 -1.2869985 0.19249162 -0.25148267 0.5147236 -0.32547972 -0.2800194 1.3339726 -0.45200628 -0.27024955 0.6166925 0.7471521 0.5252971 0.47582978 0.55998653 -1.3681068 -1.3112589 -0.0863999 0.5028384 -0.5240596 1.2711581 1.2172422 -1.2337081 -0.04919079 -0.21350019 -0.013542656 -1.3829654 0.52350765 -0.30856314 0.5942681 0.118932225 -0.61126137 -0.75438446 0.061014913 -0.0076823374 -1.3053939 0.64584315 0.6761 0.28037208 -0.8294339 0.62816346 -0.17667401 -0.34389225 0.55438155 -0.3255958 -1.4367535 -0.039171215 -0.093537815 -0.053939495 0.4808676 0.7707098 -0.005964282 -0.12573427 0.6411192 0.1785724 -0.63592464 0.077379614 -1.4254646 -1.2450643 0.010145866 0.5754614, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_exp, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixnorm-5cc0d89
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and order=1
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: order#0, is: ['2'], grade: number, says: order=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}], kwargs: {ord: 1}}]

  - id: matrixnorm-797469b
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-08)
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-08)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: 1e-08, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixnorm-85693ba
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-05) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: 1e-05, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: multidot-33d115a
    api: torch.linalg.multi_dot
    target: paddle
    device: cpu
    kind: error
    trigger: only with no gradient required of last
    reason: present in paddlepaddle 3.3.1
    spec: multi_dot
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of last}]
      - [{key: some-gradients, grade: mode, says: no gradient required of middle1}, {key: n#0, grade: number, says: 'n=[1, 1, 1, 1, 1]'}]
    witness:
      inputs: [{name: first, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: last, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.multi_dot, args: [[{ref: first}, {ref: last}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-22cd33d
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, of_matrix=True and dim=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: of_matrix#0, is: ['1'], grade: mode, says: of_matrix=True}, {key: dim#0, is: ['0'], grade: number, says: 'dim=[0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: norm-30f7a22
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e+20}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}]}]

  - id: norm-428ce6a
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with of_matrix=True, a larger tensor (from 4 elements) and dim=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: of_matrix#0, is: ['1'], grade: mode, says: of_matrix=True}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: dim#0, is: ['0'], grade: number, says: 'dim=[0, 1]'}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, 1]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: norm-4fd991c
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 or complex128, certain values in the input (such as -0.1) and order=1.2'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: single precision
    when:
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.1)}, {key: order#1, is: ['8'], grade: number, says: order=1.2}, {key: order#2, grade: number, says: order=1.2}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4)}, {key: p#0, is: ['8', '10'], grade: number, says: p=3}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -10)}, {key: p#0, is: ['8', '10'], grade: number, says: p=3}]
      - [{key: dtype#, is: [complex128, float64], grade: mode, says: dtype float64 or complex128}, {key: order#0, is: ['8', '10'], grade: number, says: order=3}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 5)}, {key: order#0, is: ['8', '10'], grade: number, says: order=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-0.1'}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: 1.2}}]
      dtype: float64

  - id: norm-52a0957
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with infinity in the input, of_matrix=True, a larger tensor (from 9 elements) and dim=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: 'ValueError: (InvalidArgument) DBDSDC/SBDSDC did not converge, updating process failed. May be you passes a invalid matrix.'
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: of_matrix#0, is: ['1'], grade: mode, says: of_matrix=True}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: dim#0, is: ['0'], grade: number, says: 'dim=[0, 1]'}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, 1]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 inf 5.0 6.0 7.0 1.0 -inf}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: norm-a39ebaf
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with NaN in the input, of_matrix=True and dim=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: 'ValueError: (InvalidArgument) This N-th argument has an illegal value'
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: of_matrix#0, is: ['1'], grade: mode, says: of_matrix=True}, {key: dim#0, is: ['0'], grade: number, says: 'dim=[0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: norm-afc4065
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 0.5) and order=inf
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 0.5)}, {key: size, is: ['2'], grade: number}, {key: order#1, is: ['4', '5'], grade: number, says: order=inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 0.1)}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['4', '5'], grade: number, says: order=inf}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (expanded)}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['4', '5'], grade: number, says: order=inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['4', '5'], grade: number, says: order=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 0.5 0.5, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: {float: inf}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-c5491f4
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and order=inf
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: order#1, is: ['4'], grade: number, says: order=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: {float: inf}}}]

  - id: pinv-7848c0d
    api: torch.linalg.pinv
    target: paddle
    device: cpu
    kind: grad
    trigger: only with rtol=0.5
    reason: present in paddlepaddle 3.3.1
    spec: pinv
    when:
      - [{key: size, is: ['2'], grade: number}, {key: rtol#0, is: ['2'], grade: number, says: rtol=0.5}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 2], values: -2.1317325 -0.014335598 -2.2069297 2.1317325, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.pinv, args: [{ref: A}], kwargs: {rtol: 0.5}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: qr-463214e
    api: torch.linalg.qr
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and n=0
    reason: present in paddlepaddle 3.3.1
    spec: qr
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: n#0, is: ['1'], grade: number, says: n=0}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.qr, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: factors_of, args: [{ref: A}, orthonormal, upper]}

  - id: qr-93e1823
    api: torch.linalg.qr
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs
    reason: present in paddlepaddle 3.3.1
    spec: qr
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.qr, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 5}
      check: {name: factors_of, args: [{ref: A}, orthonormal, upper]}

  - id: slogdet-2a83b28
    api: torch.linalg.slogdet
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs
    reason: present in paddlepaddle 3.3.1
    spec: slogdet
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.slogdet, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 2}

  - id: slogdet-966a945
    api: torch.linalg.slogdet
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and certain values in the input (such as 1+0.3j)
    reason: present in paddlepaddle 3.3.1
    spec: slogdet
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1+0.3j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2+2j)}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [1, 1], values: (3.352392+1.0057176j), requires_grad: true}]
      steps: [{name: y, api: torch.linalg.slogdet, args: [{ref: A}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-601e4ce
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with an empty tensor, batch=[0] and right_side=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}, {key: right_side#0, is: ['2'], grade: number, says: 'right_side=[0, 1]'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: right_side#0, is: ['2'], grade: number, says: 'right_side=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 1, 1], values: ''}, {name: B, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]

  - id: solve-90f5503
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of A
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of A}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5'}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-952d474
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with no gradient required of B and right_side=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of B}, {key: right_side#0, is: ['1', '2'], grade: number, says: 'right_side=[1]'}]
      - [{key: some-gradients, grade: mode, says: no gradient required of B}, {key: broadcast, grade: number, says: broadcasting}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: others#0, is: ['1'], grade: number, says: 'others=[]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-aa8eafe
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with no gradient required of B, batch=[1] and right_side=[2]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    message: 'ValueError: (InvalidArgument) dim_a.batch_size should be equal to dim_b.batch_size, or one of dim_a.batch_size and dim_b.batch_size '
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of B}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: right_side#0, is: ['1', '2'], grade: number, says: 'right_side=[2]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: 2.4333334 2.1333334 -2.1333334 0.76666665, requires_grad: true}, {name: B, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-b64193d
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with batch=[2, 1] and right_side=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[2, 1]'}, {key: batch#1, grade: number, says: 'batch=[2, 1]'}, {key: right_side#0, is: ['1'], grade: number, says: 'right_side=[1]'}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[2, 2]'}, {key: batch#1, grade: number, says: 'batch=[2, 2]'}, {key: others#0, is: ['1'], grade: number, says: 'others=[1]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1, 1, 1], values: 1.516 2.1, requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solvetriangular-0975e98
    api: torch.linalg.solve_triangular
    target: paddle
    device: cpu
    kind: grad
    trigger: only with unitriangular=True
    reason: present in paddlepaddle 3.3.1
    spec: solve_triangular
    when:
      - [{key: unitriangular#0, is: ['1'], grade: mode, says: unitriangular=True}, {key: unitriangular#1, is: ['1'], grade: mode, says: unitriangular=True}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve_triangular, args: [{ref: A}, {ref: B}], kwargs: {upper: false, unitriangular: true}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solvetriangular-2252adc
    api: torch.linalg.solve_triangular
    target: paddle
    device: cpu
    kind: grad
    trigger: only with no gradient required of B
    reason: present in paddlepaddle 3.3.1
    spec: solve_triangular
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of B}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.012', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.solve_triangular, args: [{ref: A}, {ref: B}], kwargs: {upper: false}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: svdvals-08ffffe
    api: torch.linalg.svdvals
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with batch=[1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: svdvals
    when:
      - [{key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 1]'}, {key: batch#1, grade: number, says: 'batch=[1, 1]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1, 1], values: '-3.5'}]
      steps: [{name: y, api: torch.linalg.svdvals, args: [{ref: A}]}]

  - id: svdvals-2dba5ce
    api: torch.linalg.svdvals
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with batch=[1]'
    reason: present in paddlepaddle 3.3.1
    spec: svdvals
    message: 'ValueError: (InvalidArgument) In operator matmul, the N dimension of Input(X) must be equal to the N dimension of Input(Y). But rece'
    when:
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: -2.113804 -0.52063334 -2.000296 -2.113804, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.svdvals, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: vectornorm-039f021
    api: torch.linalg.vector_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: vector_norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.vector_norm, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: vectornorm-a22962e
    api: torch.linalg.vector_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 100000) and order=-1
    reason: present in paddlepaddle 3.3.1
    spec: vector_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100000)}, {key: order#0, is: ['6', '7', '10'], grade: number, says: order=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.vector_norm, args: [{ref: x}], kwargs: {ord: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: log1p-67174c6
    api: torch.log1p
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -6.381835829399914e-12-4.39320535562344e-11j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: unary.log1p
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -6.381835829399914e-12-4.39320535562344e-11j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-6.381835829399914e-12-4.3932053556234404e-11j)}]
      steps: [{name: y, api: torch.log1p, args: [{ref: x}]}]
      dtype: complex128

  - id: logaddexp-55e3d0d
    api: torch.logaddexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.logaddexp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}, {name: y1, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.logaddexp, args: [{ref: x}, {ref: y1}]}]

  - id: logcumsumexp-4e71a22
    api: torch.logcumsumexp
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity or NaN in the input, a higher rank (from 2) and dim=1'
    reason: present in paddlepaddle 3.3.1
    spec: logcumsumexp
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 -inf}]
      steps: [{name: y, api: torch.logcumsumexp, args: [{ref: x}], kwargs: {dim: 1}}]

  - id: logspace-8805475
    api: torch.logspace
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: logspace
    message: 'ValueError: (InvalidArgument) The num of logspace op should be larger than N, but received num is N'
    when:
      - []
    witness:
      inputs: []
      steps: [{name: y, api: torch.logspace, args: [1.0, 1.0, 0]}]

  - id: logsumexp-0f8bef0
    api: torch.logsumexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: logsumexp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: -inf}]
      steps: [{name: y, api: torch.logsumexp, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: lusolve-3d6287e
    api: torch.lu_solve
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and certain values in the input (such as 1-3j)
    reason: present in paddlepaddle 3.3.1
    spec: legacy_lu_solve
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1-3j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -3-2j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2-1j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.4+1j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.7071068+0j) (0.44901282-0.17324117j) (0.44901282+0.17324117j) (2.7428157+0j), requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j), requires_grad: true}]
      steps: [{name: y, api: torch.lu_solve, args: [{ref: B}, {ref: LU}, {ref: pivots}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lusolve-6526f2d
    api: torch.lu_solve
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: legacy_lu_solve
    message: 'ValueError: (InvalidArgument) The dims of Input(X) should be greater than N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: LU, dtype: float32, shape: [1, 1], values: '1.001156'}, {name: pivots, dtype: int32, shape: [1], values: '1'}, {name: B, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.lu_solve, args: [{ref: B}, {ref: LU}, {ref: pivots}]}]

  - id: luunpack-609d96c
    api: torch.lu_unpack
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs
    reason: present in paddlepaddle 3.3.1
    spec: lu_unpack
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.3', requires_grad: true}, {name: pivots, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.lu_unpack, args: [{ref: A}, {ref: pivots}]}]
      backward: {steps: [y], random_upstream: false, skip: 1}

  - id: maskedfill-3059b9c
    api: torch.masked_fill
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for value
    reason: present in paddlepaddle 3.3.1
    spec: masked_fill
    when:
      - [{key: value#0, is: ['2'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.masked_fill, args: [{ref: x}, {ref: mask}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matmul-4062d61
    api: torch.matmul
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -10000000000) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -10000000000)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 259738312809)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-10000000000'}, {name: y1, dtype: int64, shape: [1, 1], values: '7'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: matmul-71b88ae
    api: torch.matmul
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: y1, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matmul-9d66ff2
    api: torch.matmul
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with dtype int64 or int32, broadcasting, a higher rank (from 2), left=[2, 1, 1] and right=[1, 1, 1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    when:
      - [{key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: left#0, is: ['1'], grade: number, says: 'left=[2, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 1, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [2, 1, 1], values: 1 2}, {name: y1, dtype: int64, shape: [1, 1, 1, 1], values: '1'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: matmul-9f8558e
    api: torch.matmul
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with broadcasting, a higher rank (from 2), left=[1, 1, 1] and right=[1, 2, 1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    message: 'ValueError: (InvalidArgument) Input dimension size should be equal to N, but received dimension size is N.'
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: left#0, is: ['1'], grade: number, says: 'left=[1, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 2, 1, 1]'}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: left#0, is: ['1'], grade: number, says: 'left=[2, 1, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 1, 1]'}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: left#0, is: ['1'], grade: number, says: 'left=[1, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[2, 1, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: max-28dc862
    api: torch.max
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: extreme_along.max
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.max, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: maximum-ed3f32d
    api: torch.maximum
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.maximum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.maximum, args: [{ref: x}, {ref: y1}]}]

  - id: meshgrid-04240b6
    api: torch.meshgrid
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs and 2 tensors in xs
    reason: present in paddlepaddle 3.3.1
    spec: meshgrid
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}, {key: xs#0, grade: number, says: 2 tensors in xs}]
      - [{key: some-gradients, grade: mode, says: no gradient required of xs3}, {key: xs#0, grade: number, says: 4 tensors in xs}]
      - [{key: some-gradients, grade: mode, says: no gradient required of xs2}, {key: xs#0, grade: number, says: 3 tensors in xs}]
    witness:
      inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.meshgrid, args: [{ref: xs0}, {ref: xs1}]}]
      backward: {steps: [y], random_upstream: false, skip: 5}

  - id: meshgrid-2c22de2
    api: torch.meshgrid
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: meshgrid
    message: 'ValueError: (InvalidArgument) Number of Inputs(Out@GRAD) should be larger than N.But received Inputs(Out@GRAD)'' size = N .'
    when:
      - []
    witness:
      inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.meshgrid, args: [{ref: xs0}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: min-a2d6dd9
    api: torch.min
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: extreme_of_two.min
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: x1, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.min, args: [{ref: x}, {ref: x1}]}]

  - id: min-c17e5e8
    api: torch.min
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: extreme_along.min
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.min, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: mm-14f70d9
    api: torch.mm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 92244209) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: mm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 92244209)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '92244209'}]
      steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: mm-bf614a6
    api: torch.mm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: mm
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: y1, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: mode-94c759f
    api: torch.mode
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a 0-d tensor and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: mode
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.mode, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      check: {name: most_frequent, args: [{ref: x}, -1]}

  - id: mode-d7ba335
    api: torch.mode
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a 0-d tensor, keepdim=True and dim=0'
    reason: present in paddlepaddle 3.3.1
    spec: mode
    message: 'ValueError: (InvalidArgument) If keepdim is True, in_dims[axis] should be greater than N.'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: keepdim#0, is: ['0'], grade: mode, says: keepdim=True}, {key: keepdim#1, is: ['1'], grade: mode, says: keepdim=True}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.mode, args: [{ref: x}], kwargs: {dim: 0, keepdim: true}}]
      check: {name: most_frequent, args: [{ref: x}, 0]}

  - id: multiply-e1d8cb1
    api: torch.multiply
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (complex64 with float64), dtype complex64 and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: scale.multiply
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (complex64 with float64)}, {key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (1+0j)}, {name: other, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.multiply, args: [{ref: x}, {ref: other}]}]
      dtype: complex64

  - id: nanquantile-35aeb3d
    api: torch.nanquantile
    target: paddle
    device: cpu
    kind: shape
    trigger: only with q of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: quantiles.nanquantile
    when:
      - [{key: q#0, is: ['1'], grade: mode, says: a tensor for q}, {key: q#3, is: ['1'], grade: number, says: q of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: q, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nanquantile, args: [{ref: x}, {ref: q}]}]

  - id: nansum-3de8250
    api: torch.nansum
    target: paddle
    device: cpu
    kind: dtype
    trigger: only with an empty tensor and widen=True
    reason: present in paddlepaddle 3.3.1
    spec: total.nansum
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: widen#0, is: ['1'], grade: mode, says: widen=True}, {key: widen#1, is: ['1'], grade: mode, says: widen=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.nansum, args: [{ref: x}], kwargs: {dtype: {dtype: float64}}}]

  - id: narrow-0c5e416
    api: torch.narrow
    target: paddle
    device: cpu
    kind: value
    trigger: only with a non-contiguous input (offset) and length=1
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: offset}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 0, 1]}]

  - id: narrow-63b49ca
    api: torch.narrow
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a non-contiguous input (sliced), first=1 and length=1'
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: first#0, grade: number, says: first=1}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: length#0, grade: number, says: length=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced, requires_grad: true}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 1, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: narrow-8553e0d
    api: torch.narrow
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (sliced), inputs that require a gradient, a larger tensor (from 4 elements), a higher rank (from 2), first=1 and length=1'
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=2}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: length#0, grade: number, says: length=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: length#0, grade: number, says: length=4}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: sliced, requires_grad: true}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 1, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: nextafter-3e69521
    api: torch.nextafter
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float64 with float32), dtype float64 and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: binary_step.nextafter
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float64 with float32)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nextafter, args: [{ref: x}, {ref: y1}]}]
      dtype: float64

  - id: adaptiveavgpool2-4e7c820
    api: torch.nn.AdaptiveAvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and a larger tensor (from 3 elements)
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_avg_pool_module.AdaptiveAvgPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: output_size#0.0, grade: number, says: output_size=2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: output_size#3.0, grade: number, says: 'output_size=(2, 1)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: output_size#1.0, grade: number, says: output_size=2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: output_size#1.2, grade: number, says: 'output_size=(1, 1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AdaptiveAvgPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveAvgPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: adaptivelogsoftm-ee4c6b1
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -100)
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_log_softmax_with_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 -100.0}, {name: x1, dtype: int64, shape: [1], values: '4'}]
      steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 5, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [{ref: module}, {ref: x}, {ref: x1}]}]

  - id: adaptivemaxpool2-548f550
    api: torch.nn.AdaptiveMaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -6e+70)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -4e+40)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+235)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -7e+210)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -4e+85)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: adaptivemaxpool2-b274fe4
    api: torch.nn.AdaptiveMaxPool2d
    target: paddle
    device: cpu
    kind: crash
    trigger: only with NaN in the input and inputs that require a gradient
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    message: fatal
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -9.999999999999999e+273)}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -6e+137)}, {key: backward#, grade: mode, says: inputs that require a gradient}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: avgpool2d-0e7d2cb
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with ceil_mode=True, kernel_size=2 and padding=(0, 1)'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.2, grade: number, says: 'stride=(1, 1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.2, grade: number, says: 'stride=(1, 1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {padding: {tuple: [0, 1]}, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-1249408
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with ceil_mode=True, kernel_size=(1, 2) and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 3], values: 1.0 2.0 3.0}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [{tuple: [1, 2]}], kwargs: {ceil_mode: true, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-6eeb9da
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, count_include_pad=False, kernel_size=4 and padding=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=4}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: stride#0, is: ['0'], grade: number, says: stride=1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 3)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 3)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(3, 1, 1)'}, {key: kernel_size#0.0, grade: number, says: 'kernel_size=(3, 1, 1)'}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 3, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [4], kwargs: {padding: 1, count_include_pad: false}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: avgpool2d-b36b44b
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with count_include_pad=False, kernel_size=2, padding=1 and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 4.0}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {padding: 1, count_include_pad: false, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-bd15350
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a tiny magnitude or an exact zero in the input (such as -0.001000404), dtype float16, ceil_mode=True, kernel_size=3 and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as -0.001000404)}, {key: dtype#, is: [float16], grade: mode, says: dtype float16}, {key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [1, 1, 3, 4], values: 1.0 2.0 3.0 -0.001 5.0 6.0 7.0 -0.001 2.0 3.0 4.0 0.001, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [3], kwargs: {ceil_mode: true, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float16
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm2d-25c0de0
    api: torch.nn.BatchNorm2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and train=True
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm_module.BatchNorm2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: track_running_stats#0, is: ['0'], grade: mode, says: track_running_stats=False}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.3)}, {key: eps#0, is: ['1'], grade: number, says: eps=0.001}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: eps#0, is: ['2'], grade: number, says: eps=0.2500005}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1, 1, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true

  - id: batchnorm2d-4cec9c7
    api: torch.nn.BatchNorm2d
    target: paddle
    device: cpu
    kind: grad
    trigger: only with track_running_stats=False
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm_module.BatchNorm2d
    when:
      - [{key: track_running_stats#0, is: ['0'], grade: mode, says: track_running_stats=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm2d-822a46c
    api: torch.nn.BatchNorm2d
    target: paddle
    device: cpu
    kind: grad
    trigger: only with bias=False
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm_module.BatchNorm2d
    message: no gradient
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}]
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}]
      - [{key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: celu-760e48d
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}]
      steps: [{name: module, api: torch.nn.CELU}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]

  - id: celu-9217f93
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -2e-09) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2e-09)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.1}, {key: alpha#1, grade: number, says: alpha=0.1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -4)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.2}, {key: alpha#1, grade: number, says: alpha=2.2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.3}, {key: alpha#1, grade: number, says: alpha=0.3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: -2e-09}]
      steps: [{name: module, api: torch.nn.CELU}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: celu-abbd977
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a magnitude above 1 in the input (such as 10) and alpha=0.1
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 10)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.1}, {key: alpha#1, grade: number, says: alpha=0.1}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 0.1}}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: conv2d-6f9c33a
    api: torch.nn.Conv2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with padding=''same'', kernel_size=(1, 2) and dilation=2'
    reason: present in paddlepaddle 3.3.1
    spec: conv_module.Conv2d
    when:
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2, 1)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.2, grade: number, says: 'dilation=(1, 1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0}]
      steps: [{name: module, api: torch.nn.Conv2d, args: [1, 1, {tuple: [1, 2]}], kwargs: {padding: same, dilation: 2}}, {name: y, kind: call, api: torch.nn.Conv2d, args: [{ref: module}, {ref: x}]}]

  - id: convtranspose2d-a5ac6e1
    api: torch.nn.ConvTranspose2d
    target: paddle
    device: cpu
    kind: error
    trigger: only with dilation=2 and output_padding=1
    reason: present in paddlepaddle 3.3.1
    spec: conv_transpose_module.ConvTranspose2d
    message: 'ValueError: (InvalidArgument) Output_size and padding(padding_up, padding_down) are inconsistent.'
    when:
      - [{key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}, {key: output_padding#0, is: ['0'], grade: number, says: output_padding=1}, {key: output_padding#1.0, grade: number, says: output_padding=1}]
      - [{key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}, {key: output_padding#0, is: ['0'], grade: number, says: 'output_padding=(0, 1)'}, {key: output_padding#1.tuple, is: ['1'], grade: number, says: 'output_padding=(0, 1)'}, {key: output_padding#1.1, grade: number, says: 'output_padding=(0, 1)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.ConvTranspose2d, args: [1, 1, 1], kwargs: {output_padding: 1, dilation: 2}}, {name: y, kind: call, api: torch.nn.ConvTranspose2d, args: [{ref: module}, {ref: x}]}]

  - id: convtranspose3d-0d6e788
    api: torch.nn.ConvTranspose3d
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with dilation=2 and output_padding=(0, 1, 0)'
    reason: present in paddlepaddle 3.3.1
    spec: conv_transpose_module.ConvTranspose3d
    message: 'ValueError: (InvalidArgument) input_sizeN and output_sizeN are mismatching.'
    when:
      - [{key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}, {key: output_padding#0, is: ['0'], grade: number, says: 'output_padding=(0, 1, 0)'}, {key: output_padding#1.tuple, is: ['1'], grade: number, says: 'output_padding=(0, 1, 0)'}, {key: output_padding#1.1, grade: number, says: 'output_padding=(0, 1, 0)'}]
      - [{key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}, {key: output_padding#0, is: ['0'], grade: number, says: output_padding=1}, {key: output_padding#1.0, grade: number, says: output_padding=1}]
      - [{key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2, 1)'}, {key: output_padding#0, is: ['0'], grade: number, says: 'output_padding=(0, 1, 0)'}, {key: output_padding#1.tuple, is: ['1'], grade: number, says: 'output_padding=(0, 1, 0)'}, {key: output_padding#1.1, grade: number, says: 'output_padding=(0, 1, 0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.ConvTranspose3d, args: [1, 1, 1], kwargs: {output_padding: {tuple: [0, 1, 0]}, dilation: 2}}, {name: y, kind: call, api: torch.nn.ConvTranspose3d, args: [{ref: module}, {ref: x}]}]

  - id: dropout-5cf70fe
    api: torch.nn.Dropout
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, train=True and p=0.9'
    reason: present in paddlepaddle 3.3.1
    spec: dropout_module.Dropout
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: p#0, is: ['2'], grade: number, says: p=0.9}, {key: p#2, grade: number, says: p=0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: p#0, is: ['2'], grade: number, says: p=0.95}, {key: p#2, grade: number, says: p=0.95}, {key: s#0, is: ['2'], grade: number, says: 's=[48, 48]'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['1'], grade: number, says: p=0.4724906443052825}, {key: p#1, grade: number, says: p=0.4724906443052825}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['1'], grade: number, says: p=0.7}, {key: p#1, grade: number, says: p=0.7}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [13], values: 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0}]
      steps: [{name: module, api: torch.nn.Dropout, kwargs: {p: 0.9}}, {name: y, kind: call, api: torch.nn.Dropout, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true
      check: {name: random_mask, args: [{ref: x}], kwargs: {drop: 0.9, shared_axes: 0}}

  - id: elu-1f4a302
    api: torch.nn.ELU
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1) and alpha=2.545036184156517'
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.ELU
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.545036184156517}, {key: alpha#1, grade: number, says: alpha=2.545036184156517}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.9}, {key: alpha#1, grade: number, says: alpha=0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=1.852541394435683}, {key: alpha#1, grade: number, says: alpha=1.852541394435683}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=1.3}, {key: alpha#1, grade: number, says: alpha=1.3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.ELU, kwargs: {alpha: 2.545036184156517}}, {name: y, kind: call, api: torch.nn.ELU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: elu-7d7f66b
    api: torch.nn.ELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.ELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}]
      steps: [{name: module, api: torch.nn.ELU}, {name: y, kind: call, api: torch.nn.ELU, args: [{ref: module}, {ref: x}]}]

  - id: embedding-0610c01
    api: torch.nn.Embedding
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, max_norm=0.5 and norm_type=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: embedding_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=0.5}, {key: max_norm#1, grade: number, says: max_norm=0.5}, {key: norm_type#0, is: ['3'], grade: number, says: norm_type=3.0}, {key: norm_type#1, grade: number, says: norm_type=3.0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 4)}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}, {key: norm_type#0, is: ['3'], grade: number, says: norm_type=1.5}, {key: norm_type#1, grade: number, says: norm_type=1.5}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}, {key: norm_type#0, is: ['3'], grade: number, says: norm_type=2.2}, {key: norm_type#1, grade: number, says: norm_type=2.2}]
    witness:
      inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: module, api: torch.nn.Embedding, args: [1, 1], kwargs: {max_norm: 0.5, norm_type: 3.0}}, {name: y, kind: call, api: torch.nn.Embedding, args: [{ref: module}, {ref: indices}]}]
      dtype: float64

  - id: embedding-1f6d1c0
    api: torch.nn.Embedding
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, a higher rank (from 2) and max_norm=1.0'
    reason: present in paddlepaddle 3.3.1
    spec: embedding_module
    message: 'ValueError: (InvalidArgument) The ''shape'' of Input(Index) must be N-D tensor. But received: the ''shape'' of Input(Index) is N, the di'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}]
    witness:
      inputs: [{name: indices, dtype: int64, shape: [1, 0], values: ''}]
      steps: [{name: module, api: torch.nn.Embedding, args: [1, 1], kwargs: {max_norm: 1.0}}, {name: y, kind: call, api: torch.nn.Embedding, args: [{ref: module}, {ref: indices}]}]

  - id: fractionalmaxpoo-03addd0
    api: torch.nn.FractionalMaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: fractional_max_pool_module.FractionalMaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(3, 1)'}, {key: kernel_size#0.0, grade: number, says: 'kernel_size=(3, 1)'}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 2)'}, {key: output_size#0.1, grade: number, says: 'output_size=(2, 2)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 2)'}, {key: output_size#0.1, grade: number, says: 'output_size=(2, 2)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: sizes#0.1, grade: number, says: 'sizes=[3, 4]'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 3)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 1, 1)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.2, grade: number, says: 'output_size=(1, 1, 2)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 1)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 1, 2)'}, {key: output_size#0.2, grade: number, says: 'output_size=(2, 1, 2)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: output_size#0.2, grade: number, says: 'output_size=(1, 1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: nan 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}]
      steps: [{name: module, api: torch.nn.FractionalMaxPool2d, args: [1], kwargs: {output_size: {tuple: [1, 1]}, return_indices: true}}, {name: y, kind: call, api: torch.nn.FractionalMaxPool2d, args: [{ref: module}, {ref: x}]}]
      check: {name: pools, args: [{ref: x}, 2]}

  - id: gelu-c78e2e0
    api: torch.nn.GELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 3e+38)
    reason: present in paddlepaddle 3.3.1
    spec: gelu_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 3e+38)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 3e+38}]
      steps: [{name: module, api: torch.nn.GELU}, {name: y, kind: call, api: torch.nn.GELU, args: [{ref: module}, {ref: x}]}]

  - id: glu-b664de3
    api: torch.nn.GLU
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -3e+38), a larger tensor (from 6 elements) and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: glu_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3e+38)}, {key: size, is: ['6'], grade: number, says: a larger tensor (from 6 elements)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [12], values: 1.0 2.0 3.0 4.0 5.0 -3e+38 7.0 1.0 2.0 3.0 4.0 5.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GLU}, {name: y, kind: call, api: torch.nn.GLU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: gru-0efb1a7
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: crash
    trigger: only with bias=False
    reason: present in paddlepaddle 3.3.1
    spec: gru
    message: fatal
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: gru-1ee62df
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: error
    trigger: only with bidirectional=True and bias=False
    reason: present in paddlepaddle 3.3.1
    spec: gru
    message: 'IndexError: list assignment index out of range'
    when:
      - [{key: bidirectional#0, is: ['0'], grade: mode, says: bidirectional=True}, {key: bidirectional#1, is: ['1'], grade: mode, says: bidirectional=True}, {key: bias#0, is: ['0'], grade: mode, says: bias=False}]
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}, {key: num_layers#0, is: ['0'], grade: number, says: num_layers=2}, {key: num_layers#1, grade: number, says: num_layers=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1], kwargs: {bias: false, bidirectional: true}}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: gru-62ba272
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity in the input, hidden=2 and batch=[2]'
    reason: present in paddlepaddle 3.3.1
    spec: gru
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: y#0, is: ['0'], grade: mode}, {key: hidden#0, grade: number, says: hidden=2}, {key: batch#1, grade: number, says: 'batch=[2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: x1, dtype: float32, shape: [1, 2, 2], values: 1.0 2.0 3.0 -inf}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}, {ref: x1}]}]
      train: false

  - id: gru-7686967
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: error
    trigger: only with train=False
    reason: present in paddlepaddle 3.3.1
    spec: gru
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when:
      - [{key: train#0, is: ['0'], grade: number, says: train=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gru-fc92a4c
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -1000) and train=True
    reason: present in paddlepaddle 3.3.1
    spec: gru
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: train#0, is: ['1'], grade: mode, says: train=True}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 300)}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: y#0, is: ['0'], grade: mode}, {key: num_layers#0, is: ['0'], grade: number, says: num_layers=3}, {key: num_layers#1, grade: number, says: num_layers=3}, {key: batch#1, grade: number, says: 'batch=[4]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '-1000.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: true
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: grucell-0d9499c
    api: torch.nn.GRUCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: gru_cell
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: grucell-6eb6e0e
    api: torch.nn.GRUCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: gru_cell
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained'
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.GRUCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRUCell, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: groupnorm-0b17050
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 15510)
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 15510)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 136.1)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1492.8)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 3658)}, {key: num_groups#0, grade: number, says: num_groups=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -47410)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 15510.0 15511.0}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]

  - id: groupnorm-45cd750
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 1.2) and channels=3
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1.2)}, {key: size, is: ['2'], grade: number}, {key: channels#0, grade: number, says: channels=3}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 0.4461)}, {key: channels#0, grade: number, says: channels=3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3, 2], values: 1.2 1.2 1.2 1.2 1.2 1.2, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 3]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-5aca72a
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with affine=False
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: affine#0, is: ['0'], grade: mode, says: affine=False}]
      - [{key: weight#0, is: ['1'], grade: number, says: weight left out}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2], kwargs: {affine: false}}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-e0e004c
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as 214.2), channels=3 and eps=0.2500005'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 214.2)}, {key: channels#0, grade: number, says: channels=3}, {key: eps#0, is: ['2'], grade: number, says: eps=0.2500005}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3, 1], values: 214.2 214.0 214.2, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 3], kwargs: {eps: 0.2500005}}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-f08e54d
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with certain values in the input (such as 0.304), num_groups=2 and eps=1e-06'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.304)}, {key: num_groups#0, grade: number, says: num_groups=2}, {key: eps#0, is: ['2'], grade: number, says: eps=1e-06}, {key: eps#1, grade: number, says: eps=1e-06}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 4, 1], values: 1.0 2.0 0.304 0.301}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [2, 4], kwargs: {eps: 1.0e-06}}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]

  - id: hardshrink-3919acc
    api: torch.nn.Hardshrink
    target: paddle
    device: cpu
    kind: value
    trigger: only with ties or exact values in the input (such as 1) and lambd=1.0
    reason: present in paddlepaddle 3.3.1
    spec: shrink_module.Hardshrink
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: lambd#0, is: ['0', '2'], grade: number, says: lambd=1.0}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 0.5)}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -0.5)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Hardshrink, kwargs: {lambd: 1.0}}, {name: y, kind: call, api: torch.nn.Hardshrink, args: [{ref: module}, {ref: x}]}]

  - id: hardsigmoid-748dd6c
    api: torch.nn.Hardsigmoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.Hardsigmoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Hardsigmoid}, {name: y, kind: call, api: torch.nn.Hardsigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: hardtanh-d3b9fe9
    api: torch.nn.Hardtanh
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -2) and min_val=-1.4'
    reason: present in paddlepaddle 3.3.1
    spec: hardtanh_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -2)}, {key: min_val#1, grade: number, says: min_val=-1.4}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: max_val#0, is: ['0'], grade: number, says: max_val=0.9}, {key: max_val#1, grade: number, says: max_val=0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: min_val#1, grade: number, says: min_val=-0.4}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-2.0'}]
      steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -1.4}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: instancenorm2d-0e251b5
    api: torch.nn.InstanceNorm2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and eps=0.2500005
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm_module.InstanceNorm2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['2'], grade: number, says: eps=0.2500005}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1.3)}, {key: eps#0, is: ['1'], grade: number, says: eps=0.001}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['2'], grade: number, says: eps=0.3501966174449716}, {key: eps#1, grade: number, says: eps=0.3501966174449716}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {eps: 0.2500005}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: false

  - id: instancenorm2d-168e5b3
    api: torch.nn.InstanceNorm2d
    target: paddle
    device: cpu
    kind: error
    trigger: only with no gradient required of x and affine=True
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm_module.InstanceNorm2d
    message: 'ValueError: (InvalidArgument) The X@GRAD in InstanceNormGradInferMeta can''t be nullptr.'
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: affine#0, is: ['0'], grade: mode, says: affine=True}, {key: affine#1, is: ['1'], grade: mode, says: affine=True}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}]
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {affine: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lppool2d-9497198
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and certain values in the input (such as 1.1)
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1.1)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4.3)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1.9)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -5.463)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -3.202)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4.019375023617237)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: '1.1'}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 1]}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: lppool2d-a9b0c00
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with ceil_mode=True and kernel_size=2
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 2], kwargs: {ceil_mode: true}}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]

  - id: lppool2d-b34d5bf
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 9e+268), dtype float64 and norm_type=1'
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 9e+268)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: norm_type#0, is: ['1', '3'], grade: number, says: norm_type=1}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -8e+290)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: norm_type#0, is: ['1', '3'], grade: number, says: norm_type=1}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 9.999999999999999e+182)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: norm_type#0, is: ['1', '3'], grade: number, says: norm_type=1}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 2, 2], values: 9e+268 2.0 3.0 4.0}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: lppool2d-f0c9d04
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: only with ceil_mode=True and stride=2
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 1], kwargs: {stride: 2, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]

  - id: lstm-3c29b4e
    api: torch.nn.LSTM
    target: paddle
    device: cpu
    kind: crash
    trigger: only with bias=False
    reason: present in paddlepaddle 3.3.1
    spec: lstm
    message: fatal
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LSTM, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.LSTM, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: lstm-b79ac0e
    api: torch.nn.LSTM
    target: paddle
    device: cpu
    kind: error
    trigger: only with train=False
    reason: present in paddlepaddle 3.3.1
    spec: lstm
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when:
      - [{key: train#0, is: ['0'], grade: number, says: train=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.LSTM, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTM, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lstm-c63b25d
    api: torch.nn.LSTM
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -100), train=True, 2 tensors in state, hidden=4, batch=[2] and length=3'
    reason: present in paddlepaddle 3.3.1
    spec: lstm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: state#0, is: ['0'], grade: mode, says: 2 tensors in state}, {key: hidden#0, grade: number, says: hidden=4}, {key: batch#1, grade: number, says: 'batch=[2]'}, {key: length#0, grade: number, says: length=3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 2, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0, requires_grad: true}, {name: state, dtype: float32, shape: [1, 2, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -100.0, requires_grad: true}, {name: state1, dtype: float32, shape: [1, 2, 4], values: 1.0 2.0 3.0 4.0 5.0 1e+20 7.0 2e+24, requires_grad: true}]
      steps: [{name: module, api: torch.nn.LSTM, args: [1, 4]}, {name: y, kind: call, api: torch.nn.LSTM, args: [{ref: module}, {ref: x}, {tuple: [{ref: state}, {ref: state1}]}]}]
      train: true
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lstm-c78d339
    api: torch.nn.LSTM
    target: paddle
    device: cpu
    kind: error
    trigger: only with bidirectional=True and bias=False
    reason: present in paddlepaddle 3.3.1
    spec: lstm
    message: 'IndexError: list assignment index out of range'
    when:
      - [{key: bidirectional#0, is: ['0'], grade: mode, says: bidirectional=True}, {key: bidirectional#1, is: ['1'], grade: mode, says: bidirectional=True}, {key: bias#0, is: ['0'], grade: mode, says: bias=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LSTM, args: [1, 1], kwargs: {bias: false, bidirectional: true}}, {name: y, kind: call, api: torch.nn.LSTM, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: lstmcell-150e26c
    api: torch.nn.LSTMCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: lstm_cell
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained'
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: lstmcell-b0c3a89
    api: torch.nn.LSTMCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: lstm_cell
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: module, api: torch.nn.LSTMCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.LSTMCell, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: layernorm-042547f
    api: torch.nn.LayerNorm
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm_module
    message: 'ValueError: (InvalidArgument) ''begin_norm_axis'' in Op(LayerNorm) should be greater than zero. But received N.'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LayerNorm, args: [[1]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [{ref: module}, {ref: x}]}]

  - id: layernorm-ece5212
    api: torch.nn.LayerNorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and certain values in the input (such as 0.5)
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2], values: 0.5 0.5, requires_grad: true}]
      steps: [{name: module, api: torch.nn.LayerNorm, args: [[2]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: linear-cf66457
    api: torch.nn.Linear
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: linear_module
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: module, api: torch.nn.Linear, args: [1, 1]}, {name: y, kind: call, api: torch.nn.Linear, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: localresponsenor-16e03eb
    api: torch.nn.LocalResponseNorm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -100), dtype float64 and beta=1.7'
    reason: present in paddlepaddle 3.3.1
    spec: local_response_norm_module
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: beta#0, is: ['0'], grade: number, says: beta=1.7}, {key: beta#1, grade: number, says: beta=1.7}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '-100.0'}]
      steps: [{name: module, api: torch.nn.LocalResponseNorm, args: [1], kwargs: {beta: 1.7}}, {name: y, kind: call, api: torch.nn.LocalResponseNorm, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: logsigmoid-0d016f8
    api: torch.nn.LogSigmoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.LogSigmoid
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: module, api: torch.nn.LogSigmoid}, {name: y, kind: call, api: torch.nn.LogSigmoid, args: [{ref: module}, {ref: x}]}]

  - id: logsoftmax-09f5ec0
    api: torch.nn.LogSoftmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as -100) and dim=0
    reason: present in paddlepaddle 3.3.1
    spec: softmax_module.LogSoftmax
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 -100.0}]
      steps: [{name: module, api: torch.nn.LogSoftmax, kwargs: {dim: 0}}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [{ref: module}, {ref: x}]}]

  - id: logsoftmax-5a91975
    api: torch.nn.LogSoftmax
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a 0-d tensor and dim=0'
    reason: present in paddlepaddle 3.3.1
    spec: softmax_module.LogSoftmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: module, api: torch.nn.LogSoftmax, kwargs: {dim: 0}}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-43a4706
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and kernel_size=2
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 4)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 4)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.0, grade: number, says: kernel_size=4}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 3, 2)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: 1.0 2.0 3.0 nan 5.0 6.0 7.0 1.0 2.0}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [2]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-538b640
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with NaN in the input, inputs that require a gradient and return_indices=True'
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    message: fatal
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 nan, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1], kwargs: {return_indices: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: maxpool2d-731df41
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+50)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: -inf 2.0 3.0 4.0}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-cb682a3
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity in the input, ceil_mode=True and kernel_size=2'
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 -inf 4.0 5.0 -inf}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [2], kwargs: {ceil_mode: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-ddec3e0
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: only with ceil_mode=True and stride=2
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2, 1)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2, 1)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.2, grade: number, says: 'stride=(1, 1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1], kwargs: {stride: 2, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: getitem-ae7b3d1
    api: torch.nn.Module.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: parameter_list
    message: 'KeyError: ''N'''
    when:
      - [{key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.5'}, {name: values0, dtype: float32, shape: [1], values: '0.5'}, {name: values1, dtype: float32, shape: [1], values: '0.5'}]
      steps: [{name: t, api: torch.nn.Parameter, args: [{ref: values0}]}, {name: t1, api: torch.nn.Parameter, args: [{ref: values1}]}, {name: weights, api: torch.nn.ParameterList, args: [[{ref: t}, {ref: t1}]]}, {name: t2, kind: method, api: torch.nn.Module.__getitem__, args: [{ref: weights}, -1]}, {name: y, kind: method, api: torch.Tensor.__mul__, args: [{ref: x}, {ref: t2}]}]

  - id: multiheadattenti-270cd99
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -5e+09), self_attention=True, heads=3 and queries=2'
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -5e+09)}, {key: self_attention#0, is: ['1'], grade: mode, says: self_attention=True}, {key: heads#0, grade: number, says: heads=3}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}, {key: width#0, grade: number, says: width=2}, {key: keys#0, grade: number, says: keys=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [2, 1, 3], values: 1.0 2.0 3.0 4.0 5.0 -5e+09, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [3, 3]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: query}, {ref: query}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: multiheadattenti-601c50d
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input and need_weights=False
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: need_weights#0, is: ['0'], grade: mode, says: need_weights=False}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: key, dtype: float32, shape: [1, 1, 1], values: nan}, {name: value, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: key}, {ref: value}], kwargs: {need_weights: false}}]
      train: false

  - id: multiheadattenti-6b00254
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1000) and keys=4
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: keys#0, grade: number, says: keys=4}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: key, dtype: float32, shape: [4, 1, 1], values: 1.0 2.0 3.0 -1000.0}, {name: value, dtype: float32, shape: [4, 1, 1], values: 1.0 2e+26 3.0 4.0}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: key}, {ref: value}]}]
      train: false

  - id: prelu-04c96fd
    api: torch.nn.PReLU
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: prelu_module
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.PReLU}, {name: y, kind: call, api: torch.nn.PReLU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: rnn-106a774
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: error
    trigger: only with bidirectional=True and bias=False
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    message: 'IndexError: list assignment index out of range'
    when:
      - [{key: bidirectional#0, is: ['0'], grade: mode, says: bidirectional=True}, {key: bidirectional#1, is: ['1'], grade: mode, says: bidirectional=True}, {key: bias#0, is: ['0'], grade: mode, says: bias=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {bias: false, bidirectional: true}}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: rnn-171acbd
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: crash
    trigger: only with bias=False
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    message: fatal
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: rnn-1747c4c
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: error
    trigger: only with train=False
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when:
      - [{key: train#0, is: ['0'], grade: number, says: train=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: rnn-a1c9556
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and nonlinearity='relu'
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: hidden#0, grade: number, says: hidden=3}, {key: length#0, grade: number, says: length=2}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: length#0, grade: number, says: length=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: rnncell-17c37d7
    api: torch.nn.RNNCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: rnn_cell
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: rnncell-283be51
    api: torch.nn.RNNCell
    target: paddle
    device: cpu
    kind: error
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: rnn_cell
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained'
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1]}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: rnncell-c2dbe8f
    api: torch.nn.RNNCell
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and nonlinearity='relu'
    reason: present in paddlepaddle 3.3.1
    spec: rnn_cell
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: y#0, is: ['0'], grade: mode}, {key: features#0, grade: number, says: features=2}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: y#0, is: ['0'], grade: mode}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}]}]

  - id: rrelu-af57e16
    api: torch.nn.RReLU
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -3) and lower=0.155'
    reason: present in paddlepaddle 3.3.1
    spec: rrelu_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -3)}, {key: lower#0, is: ['0'], grade: number, says: lower=0.155}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-3.0'}]
      steps: [{name: module, api: torch.nn.RReLU, kwargs: {lower: 0.155, upper: 0.5}}, {name: y, kind: call, api: torch.nn.RReLU, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: false

  - id: relu-0b782d2
    api: torch.nn.ReLU
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.ReLU
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: module, api: torch.nn.ReLU}, {name: y, kind: call, api: torch.nn.ReLU, args: [{ref: module}, {ref: x}]}]

  - id: selu-2438121
    api: torch.nn.SELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SELU
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: selu-3b896ae
    api: torch.nn.SELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}]
      steps: [{name: module, api: torch.nn.SELU}, {name: y, kind: call, api: torch.nn.SELU, args: [{ref: module}, {ref: x}]}]

  - id: silu-095085c
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -100)
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-100.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: silu-1dfb981
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    message: single precision
    when:
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}]
      steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: silu-4ccc1d0
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -139+5j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -139+5j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -91+0.1j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -518-5j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-139+5j)}]
      steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: silu-533b4d1
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with dtype any complex, inplace=True and certain values in the input (such as 8-0.013j)'
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 8-0.013j)}]
      - [{key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2-1j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -8-0.4j)}]
      - [{key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.3+1j)}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (8-0.013j), requires_grad: true}]
      steps: [{name: module, api: torch.nn.SiLU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sigmoid-521611f
    api: torch.nn.Sigmoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.Sigmoid
    message: single precision
    when:
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}]
      steps: [{name: module, api: torch.nn.Sigmoid}, {name: y, kind: call, api: torch.nn.Sigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: softmax-7266697
    api: torch.nn.Softmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: softmax_module.Softmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: module, api: torch.nn.Softmax}, {name: y, kind: call, api: torch.nn.Softmax, args: [{ref: module}, {ref: x}]}]

  - id: softshrink-1dc6792
    api: torch.nn.Softshrink
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a magnitude below 1 in the input (such as 0.5) and lambd=0.1'
    reason: present in paddlepaddle 3.3.1
    spec: shrink_module.Softshrink
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.5)}, {key: lambd#0, is: ['2'], grade: number, says: lambd=0.1}, {key: lambd#1, grade: number, says: lambd=0.1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -2)}, {key: lambd#0, is: ['2'], grade: number, says: lambd=1.4}, {key: lambd#1, grade: number, says: lambd=1.4}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lambd#0, is: ['2'], grade: number, says: lambd=0.4}, {key: lambd#1, grade: number, says: lambd=0.4}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '0.5'}]
      steps: [{name: module, api: torch.nn.Softshrink, kwargs: {lambd: 0.1}}, {name: y, kind: call, api: torch.nn.Softshrink, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: softshrink-50b4078
    api: torch.nn.Softshrink
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: shrink_module.Softshrink
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}]
      steps: [{name: module, api: torch.nn.Softshrink}, {name: y, kind: call, api: torch.nn.Softshrink, args: [{ref: module}, {ref: x}]}]

  - id: softsign-1cc462b
    api: torch.nn.Softsign
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.Softsign
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}]
      steps: [{name: module, api: torch.nn.Softsign}, {name: y, kind: call, api: torch.nn.Softsign, args: [{ref: module}, {ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: softsign-99d6060
    api: torch.nn.Softsign
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 143295884+2j), dtype complex128 and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.Softsign
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 143295884+2j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: size, is: ['2'], grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [2], values: (143295884+2j) (143295884+3j), requires_grad: true}]
      steps: [{name: module, api: torch.nn.Softsign}, {name: y, kind: call, api: torch.nn.Softsign, args: [{ref: module}, {ref: x}]}]
      dtype: complex128
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: threshold-0802404
    api: torch.nn.Threshold
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: threshold_module
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: module, api: torch.nn.Threshold, args: [0, 0]}, {name: y, kind: call, api: torch.nn.Threshold, args: [{ref: module}, {ref: x}]}]

  - id: threshold-36b8762
    api: torch.nn.Threshold
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, threshold=1.0 and value=-8.2'
    reason: present in paddlepaddle 3.3.1
    spec: threshold_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: threshold#0, is: ['1'], grade: number, says: threshold=1.0}, {key: value#0, is: ['1'], grade: number, says: value=-8.2}, {key: value#2, grade: number, says: value=-8.2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: threshold#0, is: ['1'], grade: number, says: threshold=1.0}, {key: value#0, is: ['1'], grade: number, says: value=-4.603758053637813}, {key: value#2, grade: number, says: value=-4.603758053637813}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: threshold#1, grade: number, says: threshold=1}, {key: value#0, is: ['1'], grade: number, says: value=-1.8}, {key: value#2, grade: number, says: value=-1.8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: value#0, is: ['1'], grade: number, says: value=7.6}, {key: value#2, grade: number, says: value=7.6}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Threshold, args: [1.0, -8.2]}, {name: y, kind: call, api: torch.nn.Threshold, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: upsample-00bd263
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, mode=''bilinear'' and output_size=5'
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['4'], grade: mode, says: mode='bilinear'}, {key: output_size#0.0, grade: number, says: output_size=5}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=4}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 4)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 4)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['4'], grade: mode, says: mode='bilinear'}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 3)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 3)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: align_corners#0, is: ['0'], grade: mode, says: align_corners=True}, {key: align_corners#1, is: ['1'], grade: mode, says: align_corners=True}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.8}, {key: scale_factor#1, grade: number, says: scale_factor=1.8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: align_corners#0, is: ['0'], grade: mode, says: align_corners=True}, {key: align_corners#1, is: ['1'], grade: mode, says: align_corners=True}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.5}, {key: scale_factor#1, grade: number, says: scale_factor=1.5}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: output_size#0.0, grade: number, says: output_size=2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 2, 1], values: 1.0 -1.0}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 5, mode: bilinear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: upsample-1153111
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: error
    trigger: only with mode='area' and scale_factor=2
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    message: 'ValueError: output size can not be None in AREA mode'
    when:
      - [{key: mode#0, is: ['3'], grade: mode, says: mode='area'}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 2, mode: area}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsample-70d5615
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: value
    trigger: only with mode='bilinear'
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: mode#0, is: ['4'], grade: mode, says: mode='bilinear'}, {key: size, is: ['2'], grade: number}]
      - [{key: size, is: ['2'], grade: number}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.2)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.0, is: ['1', '2'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.1, is: ['2'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.2}, {key: scale_factor#1, grade: number, says: scale_factor=2.2}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.4}, {key: scale_factor#1, grade: number, says: scale_factor=1.4}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.3491213545096599}, {key: scale_factor#1, grade: number, says: scale_factor=1.3491213545096599}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.2}, {key: scale_factor#1, grade: number, says: scale_factor=1.2}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.2, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.2, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.2, 2.0)'}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -500)}, {key: dtype#, is: [float64, uint8], grade: mode, says: dtype float64 or uint8}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 3)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 3)'}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.3}, {key: scale_factor#1, grade: number, says: scale_factor=1.3}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.2, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.0190615072416362}, {key: scale_factor#1, grade: number, says: scale_factor=1.0190615072416362}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.4}, {key: scale_factor#1, grade: number, says: scale_factor=2.4}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.3)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.3)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.3)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.0366512806581891, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.0366512806581891, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.0366512806581891, 2.0)'}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 6)}, {key: output_size#0.0, grade: number, says: output_size=5}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -300)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=7}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: bilinear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsample-7dcd1a5
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: grad
    trigger: only with n=3 and scale_factor=2.2
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.2}, {key: scale_factor#1, grade: number, says: scale_factor=2.2}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.4, 2.0, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.4, 2.0, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.4, 2.0, 2.0)'}]
      - [{key: mode#0, is: ['4'], grade: mode, says: mode='linear'}, {key: size, is: ['2'], grade: number}, {key: n#0, is: ['1'], grade: number, says: n=1}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.4534626508803763}, {key: scale_factor#1, grade: number, says: scale_factor=2.4534626508803763}]
      - [{key: antialias#0, is: ['0'], grade: mode, says: antialias=True}, {key: antialias#1, is: ['1'], grade: mode, says: antialias=True}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.0338622456996218}, {key: scale_factor#1, grade: number, says: scale_factor=1.0338622456996218}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.1, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.1, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.1, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.1, 2.0, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.1, 2.0, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.1, 2.0, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 2.2}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm-28cdf11
    api: torch.nn.functional.batch_norm
    target: paddle
    device: cpu
    kind: state
    trigger: only with a non-contiguous input (sliced) and training=True
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: training#0, is: ['0'], grade: mode, says: training=True}, {key: training#1, is: ['1'], grade: mode, says: training=True}]
    witness:
      inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0', layout: sliced}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.batch_norm, args: [{ref: x}, {ref: mean}, {ref: variance}], kwargs: {training: true}}]

  - id: batchnorm-f7a7230
    api: torch.nn.functional.batch_norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, no gradient required of mean or variance or x and a tensor for bias'
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of mean or variance or x}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.nn.functional.batch_norm, args: [{ref: x}, {ref: mean}, {ref: variance}], kwargs: {bias: {ref: bias}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: binarycrossentro-20911b4
    api: torch.nn.functional.binary_cross_entropy
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a magnitude below 1 in the input (such as 0.6)
    reason: present in paddlepaddle 3.3.1
    spec: binary_cross_entropy
    message: no gradient
    when:
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.6)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.6', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '0.6', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: binarycrossentro-063c850
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input
    reason: present in paddlepaddle 3.3.1
    spec: binary_cross_entropy_with_logits
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: binarycrossentro-8526373
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and reduction='none'
    reason: present in paddlepaddle 3.3.1
    spec: binary_cross_entropy_with_logits
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: reduction#0, is: ['2'], grade: mode, says: reduction='none'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}, {name: target, dtype: float32, shape: [1], values: '0.6'}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}], kwargs: {reduction: none}}]

  - id: binarycrossentro-df4f0de
    api: torch.nn.functional.binary_cross_entropy_with_logits
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: binary_cross_entropy_with_logits
    message: no gradient
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.binary_cross_entropy_with_logits, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: conv2d-2b7ae02
    api: torch.nn.functional.conv2d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an exact zero in the input, padding=''same'', kernel_size=2 and dilation=2'
    reason: present in paddlepaddle 3.3.1
    spec: conv.conv2d
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as -2e-09)}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}, {name: weight, dtype: float32, shape: [1, 1, 2, 2], values: -0.0 -0.0 0.0 4.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.conv2d, args: [{ref: x}, {ref: weight}], kwargs: {padding: same, dilation: 2}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosineembeddingl-045b002
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: 1e-05}, {name: x2, dtype: float32, shape: [1, 1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: cosineembeddingl-060aab8
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -1e-20) and target of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}, {key: target#1, is: ['1'], grade: number, says: target of rank 1}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as -5e-19)}, {key: target#1, is: ['1'], grade: number, says: target of rank 1}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -1e-20, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: '-1.0', requires_grad: true}, {name: target, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosineembeddingl-521dbf0
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 0.003) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 0.003)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '0.003'}, {name: target, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      dtype: float64

  - id: cosineembeddingl-c220f12
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 5e+18) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 5e+18)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 10.0}, {name: x2, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 5e+18}, {name: target, dtype: float32, shape: [8], values: -1.0 -1.0 1.0 -1.0 -1.0 1.0 1.0 -1.0}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: cosineembeddingl-e1c5249
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a magnitude below 1 in the input (such as 0.1) and target of rank 1'
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.1)}, {key: target#1, is: ['1'], grade: number, says: target of rank 1}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '0.1'}, {name: x2, dtype: float64, shape: [1, 1], values: '0.4'}, {name: target, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      dtype: float64

  - id: cosinesimilarity-1481258
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 1) and eps=0.0500005
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: '-0.05', requires_grad: true}, {name: x2, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0, eps: 0.0500005}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosinesimilarity-175b9b9
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude in the input (such as -4e-10), dtype float64 and eps=0.0500005'
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -4e-10)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1], values: -4e-10}, {name: x2, dtype: float64, shape: [1], values: '-0.6'}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0, eps: 0.0500005}}]
      dtype: float64

  - id: cosinesimilarity-1c5653a
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: '1.0'}, {name: x2, dtype: float32, shape: [1], values: 1e+20}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]

  - id: cosinesimilarity-4ff0d7f
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1], values: '-0.0', requires_grad: true}, {name: x2, dtype: float64, shape: [1], values: '-1.1', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosinesimilarity-5f646dd
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -0.001)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.001)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: '-0.001'}, {name: x2, dtype: float32, shape: [1], values: 2e-07}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]

  - id: cosinesimilarity-8bde2d9
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: only with a magnitude below 1 in the input (such as 0.06) and eps=0.1
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.06)}, {key: eps#0, is: ['0'], grade: number, says: eps=0.1}, {key: eps#1, grade: number, says: eps=0.1}]
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.6)}, {key: eps#0, is: ['0'], grade: number, says: eps=0.1}, {key: eps#1, grade: number, says: eps=0.1}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: '2.0'}, {name: x2, dtype: float32, shape: [1], values: '0.06'}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0, eps: 0.1}}]

  - id: crossentropy-2c195c0
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as -100)
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 70)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: -100.0 2.0}, {name: target, dtype: int64, shape: [1, 1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]

  - id: crossentropy-64e1168
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: shape
    trigger: only with reduction='none' and label_smoothing=0.5
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    when:
      - [{key: reduction#0, is: ['2'], grade: mode, says: reduction='none'}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.5}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {reduction: none, label_smoothing: 0.5}}]

  - id: crossentropy-747fea7
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: only with ignore_index=0
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    when:
      - [{key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: size, is: ['2'], grade: number}, {key: ignore_index#0, is: ['1', '0'], grade: number, says: ignore_index=2}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.5}]
      - [{key: ignore_index#0, is: ['1', '0'], grade: number, says: ignore_index=1}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {ignore_index: 0}}]

  - id: crossentropy-8f73611
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy_of_probabilities
    message: no gradient
    when:
      - [{key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: target, dtype: float32, shape: [1, 2, 1], values: 0.18242553 0.8175745, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: crossentropy-a244aaa
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and label_smoothing=0.3
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.3}, {key: label_smoothing#1, grade: number, says: label_smoothing=0.3}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.5}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: 1.0 2.0}, {name: target, dtype: int64, shape: [1, 1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {label_smoothing: 0.3}}]
      dtype: float64

  - id: crossentropy-dcd8c93
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with ignore_index=1, target of rank 2 and label_smoothing=0.5'
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    message: 'ValueError: (InvalidArgument) Illegal index value, Input(input) value should be less than Input(size), but received input N not less'
    when:
      - [{key: ignore_index#0, is: ['1'], grade: number, says: ignore_index=1}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.5}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {ignore_index: 1, label_smoothing: 0.5}}]

  - id: ctcloss-20fcc13
    api: torch.nn.functional.ctc_loss
    target: paddle
    device: cpu
    kind: crash
    trigger: only with reduction='sum' or 'none' and target_lengths of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: ctc_loss
    message: fatal
    when:
      - [{key: reduction#0, is: ['1', '2'], grade: mode, says: reduction='sum' or 'none'}, {key: target_lengths#1, is: ['1'], grade: number, says: target_lengths of rank 1}]
    witness:
      inputs: [{name: log_probs, dtype: float32, shape: [2, 1, 2], values: -0.3132617 -1.3132616 -0.12692802 -2.126928}, {name: targets, dtype: int64, shape: [1, 1], values: '1'}, {name: input_lengths, dtype: int64, shape: [1], values: '2'}, {name: target_lengths, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [{ref: log_probs}, {ref: targets}, {ref: input_lengths}, {ref: target_lengths}], kwargs: {reduction: sum}}]

  - id: ctcloss-957fa52
    api: torch.nn.functional.ctc_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with longest=2 and shortest=1
    reason: present in paddlepaddle 3.3.1
    spec: ctc_loss
    when:
      - [{key: longest#0, grade: number, says: longest=2}, {key: shortest#0, is: ['2'], grade: number, says: shortest=1}]
      - [{key: n#0, grade: number, says: n=2}, {key: longest#0, grade: number, says: longest=2}, {key: shortest#0, is: ['2'], grade: number, says: shortest=1}]
    witness:
      inputs: [{name: log_probs, dtype: float32, shape: [1, 1, 2], values: -1.3129311 -0.31338334}, {name: targets, dtype: int64, shape: [1, 2], values: 1 1}, {name: input_lengths, dtype: int64, shape: [1], values: '1'}, {name: target_lengths, dtype: int64, shape: [1], values: '2'}]
      steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [{ref: log_probs}, {ref: targets}, {ref: input_lengths}, {ref: target_lengths}]}]

  - id: dropout1d-965180a
    api: torch.nn.functional.dropout1d
    target: paddle
    device: cpu
    kind: value
    trigger: only with a higher rank (from 3)
    reason: present in paddlepaddle 3.3.1
    spec: dropout.dropout1d
    when:
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: small#1, grade: number, says: 'small=[61, 2, 1]'}]
      - [{key: p#0, is: ['2'], grade: number, says: p=0.9}, {key: p#2, grade: number, says: p=0.9}, {key: s#0, is: ['2'], grade: number, says: 's=[48, 48, 1]'}]
      - [{key: p#0, is: ['1'], grade: number, says: p=0.1}, {key: p#1, grade: number, says: p=0.1}, {key: s#0, is: ['2'], grade: number, says: 's=[48, 48, 1]'}]
      - [{key: s#0, is: ['2'], grade: number, says: 's=[48, 48, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [60, 2, 1], values: 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0}]
      steps: [{name: y, api: torch.nn.functional.dropout1d, args: [{ref: x}]}]
      check: {name: random_mask, args: [{ref: x}], kwargs: {drop: 0.5, shared_axes: 1}}

  - id: gaussiannllloss-01785d1
    api: torch.nn.functional.gaussian_nll_loss
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: gaussian_nll_loss
    message: no gradient
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: var, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.gaussian_nll_loss, args: [{ref: x}, {ref: target}, {ref: var}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gridsample-3b0ed67
    api: torch.nn.functional.grid_sample
    target: paddle
    device: cpu
    kind: crash
    trigger: only with no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: grid_sample
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 0.5, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.grid_sample, args: [{ref: x}, {ref: grid}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gridsample-eb1a82d
    api: torch.nn.functional.grid_sample
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and padding_mode='border' or 'reflection'
    reason: present in paddlepaddle 3.3.1
    spec: grid_sample
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: padding_mode#0, is: ['2', '3'], grade: mode, says: padding_mode='border' or 'reflection'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 -0.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.grid_sample, args: [{ref: x}, {ref: grid}], kwargs: {padding_mode: border}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-2738e3f
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 1608331442), dtype float64 and a tensor for bias'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1608331442)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: 1608331442.0 1608331441.0}, {name: bias, dtype: float64, shape: [2], values: 9000000000.0 9000000000.0}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 1], kwargs: {bias: {ref: bias}}}]
      dtype: float64

  - id: groupnorm-62408b6
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, no gradient required of x and a tensor for weight'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 2, 1], values: ''}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 1], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-d95bc79
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as 1e-05)}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}, {key: num_groups#0, grade: number, says: num_groups=4}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: 1.0 0.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 1], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: hingeembeddinglo-8cbe113
    api: torch.nn.functional.hinge_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: hinge_embedding_loss
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: target, dtype: float32, shape: [1], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.hinge_embedding_loss, args: [{ref: x}, {ref: target}]}]

  - id: huberloss-17561d1
    api: torch.nn.functional.huber_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -1) and delta=0.7'
    reason: present in paddlepaddle 3.3.1
    spec: huber_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: delta#0, is: ['0'], grade: number, says: delta=0.7}, {key: delta#1, grade: number, says: delta=0.7}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 4)}, {key: delta#0, is: ['0'], grade: number, says: delta=0.9944980793678401}, {key: delta#1, grade: number, says: delta=0.9944980793678401}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.huber_loss, args: [{ref: x}, {ref: target}], kwargs: {delta: 0.7}}]
      dtype: float64

  - id: instancenorm-3e61f45
    api: torch.nn.functional.instance_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for weight and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm
    message: no gradient
    when:
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.instance_norm, args: [{ref: x}], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: instancenorm-820655c
    api: torch.nn.functional.instance_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 1e+20), a tensor for bias and a larger tensor (from 3 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
    witness:
      inputs: [{name: bias, dtype: float32, shape: [3], values: 10.0 2.0 3.0}, {name: x, dtype: float32, shape: [3, 3, 1, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 1e+20 1.0 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.nn.functional.instance_norm, args: [{ref: x}], kwargs: {bias: {ref: bias}}}]

  - id: interpolate-c661e1e
    api: torch.nn.functional.interpolate
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: interpolate_linear
    when:
      - [{key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.interpolate, args: [{ref: x}], kwargs: {size: 1, mode: linear}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: kldiv-628a5ab
    api: torch.nn.functional.kl_div
    target: paddle
    device: cpu
    kind: grad
    trigger: only with certain values in the input (such as 0.6)
    reason: present in paddlepaddle 3.3.1
    spec: kl_div
    message: no gradient
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.6)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: target, dtype: float32, shape: [1], values: '0.6', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.kl_div, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: layernorm-1fecaa4
    api: torch.nn.functional.layer_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with ties or exact values in the input (such as 1), dtype float64 and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm
    message: single precision
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2], values: 1.0 1.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [2]]}]
      dtype: float64
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: layernorm-513127f
    api: torch.nn.functional.layer_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an exact zero in the input, no gradient required of weight and a tensor for weight'
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: some-gradients, grade: mode, says: no gradient required of weight}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: size, is: ['2'], grade: number}]
      - [{key: some-gradients, grade: mode, says: no gradient required of weight}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: -0.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [2]], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: linear-59b047b
    api: torch.nn.functional.linear
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 2459845921289) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: linear
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2459845921289)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -149555145)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '2459845921289'}, {name: x1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.linear, args: [{ref: x}, {ref: x1}]}]
      dtype: int64

  - id: localresponsenor-a3eef71
    api: torch.nn.functional.local_response_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -3e+50), dtype float64 and beta=0.3'
    reason: present in paddlepaddle 3.3.1
    spec: local_response_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3e+50)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: beta#0, is: ['0'], grade: number, says: beta=0.3}, {key: beta#1, grade: number, says: beta=0.3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: -3e+50}]
      steps: [{name: y, api: torch.nn.functional.local_response_norm, args: [{ref: x}, 1], kwargs: {beta: 0.3}}]
      dtype: float64

  - id: localresponsenor-e79a990
    api: torch.nn.functional.local_response_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, beta=0.20319229754148088 and k=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: local_response_norm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: beta#0, is: ['0'], grade: number, says: beta=0.20319229754148088}, {key: beta#1, grade: number, says: beta=0.20319229754148088}, {key: k#0, is: ['0'], grade: number, says: k=3.0}, {key: k#1, grade: number, says: k=3.0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: neighbours#0, grade: number, says: neighbours=3}, {key: alpha#0, is: ['0'], grade: number, says: alpha=1.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '2.5'}]
      steps: [{name: y, api: torch.nn.functional.local_response_norm, args: [{ref: x}, 1], kwargs: {beta: 0.20319229754148088, k: 3.0}}]
      dtype: float64

  - id: logsoftmax-03d669a
    api: torch.nn.functional.log_softmax
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -100), dtype float16 or bfloat16 and result=float64'
    reason: present in paddlepaddle 3.3.1
    spec: functional_softmax.log_softmax
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}, {key: dtype#, is: [float16, bfloat16], grade: mode, says: dtype float16 or bfloat16}, {key: result#0, is: ['1'], grade: mode, says: result=float64}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [2], values: -100.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.log_softmax, args: [{ref: x}], kwargs: {dtype: {dtype: float64}}}]
      dtype: float16

  - id: lppool2d-d110d7e
    api: torch.nn.functional.lp_pool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 5e-38) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool.lp_pool2d
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 5e-38)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 2, 2], values: 5e-38 -6e-38 4e-38 9e-38}]
      steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [{ref: x}, 2, 1]}]
      dtype: float64

  - id: marginrankinglos-0bad35b
    api: torch.nn.functional.margin_ranking_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: margin_ranking_loss
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: margin#0, is: ['0'], grade: number, says: margin=1.0}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: nan}, {name: x2, dtype: float32, shape: [1], values: '1.0'}, {name: target, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: marginrankinglos-d8cbac3
    api: torch.nn.functional.margin_ranking_loss
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with a 0-d tensor, reduction=''none'' and margin=1.0'
    reason: present in paddlepaddle 3.3.1
    spec: margin_ranking_loss
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: reduction#0, is: ['2'], grade: mode, says: reduction='none'}, {key: margin#0, is: ['0'], grade: number, says: margin=1.0}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [], values: '1.0'}, {name: x2, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [{ref: x1}, {ref: x2}, {ref: target}], kwargs: {margin: 1.0, reduction: none}}]

  - id: multimarginloss-0a0e616
    api: torch.nn.functional.multi_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and a larger tensor (from 3 elements)
    reason: present in paddlepaddle 3.3.1
    spec: multi_margin_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: margin#0, is: ['0'], grade: number, says: margin=3.0}, {key: margin#1, grade: number, says: margin=3.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 3], values: 1.0 2.0 1.0}, {name: target, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [{ref: x}, {ref: target}]}]
      dtype: float64

  - id: multimarginloss-c348cd3
    api: torch.nn.functional.multi_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity or NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: multi_margin_loss
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: inf}, {name: target, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [{ref: x}, {ref: target}]}]

  - id: multilabelmargin-54c946b
    api: torch.nn.functional.multilabel_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input and s=[1, 3]'
    reason: present in paddlepaddle 3.3.1
    spec: multilabel_margin_loss
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: s#2, grade: number, says: 's=[1, 3]'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: s#2, grade: number, says: 's=[1, 3]'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: s#2, grade: number, says: 's=[1, 4]'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: s#2, grade: number, says: 's=[1, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3], values: nan 2.0 3.0}, {name: target, dtype: int64, shape: [1, 3], values: 2 -1 -1}]
      steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [{ref: x}, {ref: target}]}]

  - id: multilabelmargin-9d56faa
    api: torch.nn.functional.multilabel_margin_loss
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: multilabel_margin_loss
    message: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correct'
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '-1'}]
      steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [{ref: x}, {ref: target}]}]

  - id: nllloss-67be2bb
    api: torch.nn.functional.nll_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: nll_loss
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
      - [{key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: target#1, is: ['2'], grade: number, says: target of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: target, dtype: int64, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.nn.functional.nll_loss, args: [{ref: x}, {ref: target}]}]

  - id: nllloss-744bb04
    api: torch.nn.functional.nll_loss
    target: paddle
    device: cpu
    kind: crash
    trigger: only with dtype float64 and ignore_index=0
    reason: present in paddlepaddle 3.3.1
    spec: nll_loss
    message: fatal
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['7'], grade: number, says: a larger tensor (from 7 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['7'], grade: number, says: a larger tensor (from 7 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1, 2], values: 1.0 2.0 3.0 4.0}, {name: target, dtype: int64, shape: [2, 2], values: 0 0 0 0}]
      steps: [{name: y, api: torch.nn.functional.nll_loss, args: [{ref: x}, {ref: target}], kwargs: {ignore_index: 0}}]
      dtype: float64

  - id: normalize-0bc09f1
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 0.6) and p=3'
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.6)}, {key: p#0, is: ['3'], grade: number, says: p=3}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['1'], grade: number, says: eps=1e-06}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '0.6'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: 3, dim: 0}}]
      dtype: float64

  - id: normalize-26e2b6c
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as -1) and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -1.0 -1.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normalize-47c8e12
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a magnitude above 1 in the input (such as 2) and eps=1.0
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: eps#0, is: ['2'], grade: number, says: eps=1.0}]
      - [{key: eps#0, is: ['2'], grade: number, says: eps=0.2}, {key: eps#1, grade: number, says: eps=0.2}]
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.1)}, {key: p#0, is: ['3'], grade: number, says: p=3}, {key: eps#0, is: ['1'], grade: number, says: eps=1e-06}]
      - [{key: size, is: ['2'], grade: number}, {key: eps#0, is: ['2'], grade: number, says: eps=1.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '2.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0, eps: 1.0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normalize-4e12180
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: normalize-4fda78f
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['1'], grade: number, says: dim=-1}, {key: dim#2, grade: number, says: dim=-1}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#1, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: -1}}]

  - id: normalize-605e4ba
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e+20}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: normalize-627934c
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0}}]

  - id: normalize-ad50ee1
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-05, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: 3, dim: 0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pairwisedistance-14494b7
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['6'], grade: number, says: p=-inf}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 2], values: nan 2.0}, {name: x2, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: {float: inf}}}]

  - id: pairwisedistance-4953c77
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: grad
    trigger: only with p=inf
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    when:
      - [{key: size, is: ['2'], grade: number}, {key: p#0, is: ['5', '6'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: {float: inf}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pairwisedistance-5002ef7
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 10) and p=1.2'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 10)}, {key: p#0, is: ['3'], grade: number, says: p=1.2}, {key: p#1, grade: number, says: p=1.2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4)}, {key: p#0, is: ['3'], grade: number, says: p=0.6}, {key: p#1, grade: number, says: p=0.6}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '10.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: 1.2}}]
      dtype: float64

  - id: pairwisedistance-dbc78d4
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 4e+235) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 4e+235)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float64, shape: [1, 1], values: 4e+235}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}]}]
      dtype: float64

  - id: pdist-0f86c8b
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a large magnitude or infinity in the input (such as 100), a larger tensor (from 3 elements) and p=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 100)}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['2'], grade: number, says: p=0.0}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['2'], grade: number, says: p=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 1], values: 100.0 2.0 nan}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: 0.0}}]

  - id: pdist-21735a6
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -1) and p=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1], values: -1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: 3.0}}]
      dtype: float64

  - id: pdist-9b7cd8e
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with p=0.8
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: p#0, is: ['3'], grade: number, says: p=0.8}, {key: p#1, grade: number, says: p=0.8}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: 0.8}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pdist-a4468c5
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1e-10 -1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pdist-ce2052b
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['2'], grade: number, says: p=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: nan 2.0 3.0 4.0}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: {float: inf}}}]

  - id: scaleddotproduct-719eaa1
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 1e+20) and queries=2
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: key_heads#0, grade: number, says: key_heads=3}, {key: queries#0, grade: number, says: queries=2}, {key: width#1, grade: number, says: width=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 -1.0, requires_grad: true}, {name: key, dtype: float32, shape: [1, 1, 2, 1], values: 1e+20 2.0, requires_grad: true}, {name: value, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 -70000.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: scaleddotproduct-b295e08
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 100000), is_causal=True and queries=3'
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100000)}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: queries#0, grade: number, says: queries=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: queries#0, grade: number, says: queries=3}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100000)}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: keys#0, is: ['1'], grade: number, says: keys=2}, {key: keys#1, grade: number, says: keys=2}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: queries#0, grade: number, says: queries=4}, {key: value#1, is: ['1'], grade: number, says: value of rank 4}, {key: value#2, grade: number}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: queries#0, grade: number, says: queries=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 1, 3, 1], values: 1.0 100000.0 3.0}, {name: key, dtype: float32, shape: [1, 1, 3, 1], values: 1.0 2.0 3.0}, {name: value, dtype: float32, shape: [1, 1, 3, 1], values: 1.0 2.0 3.0}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}], kwargs: {is_causal: true}}]

  - id: smoothl1loss-a5290ca
    api: torch.nn.functional.smooth_l1_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -1) and beta=0.1'
    reason: present in paddlepaddle 3.3.1
    spec: smooth_l1_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: beta#0, is: ['0'], grade: number, says: beta=0.1}, {key: beta#1, grade: number, says: beta=0.1}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [{ref: x}, {ref: target}], kwargs: {beta: 0.1}}]
      dtype: float64

  - id: tripletmarginlos-399e847
    api: torch.nn.functional.triplet_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 3) and p=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 3)}, {key: p#0, is: ['2'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: p#0, is: ['2'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
    witness:
      inputs: [{name: anchor, dtype: float64, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float64, shape: [1, 1], values: '3.0'}, {name: negative, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}], kwargs: {p: 3.0}}]
      dtype: float64

  - id: tripletmarginlos-5dd5bba
    api: torch.nn.functional.triplet_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 1e+20)}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: tripletmarginwit-0ba7a37
    api: torch.nn.functional.triplet_margin_with_distance_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as -1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_with_distance_loss
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+20)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: -1e+20}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: tripletmarginwit-4492169
    api: torch.nn.functional.triplet_margin_with_distance_loss
    target: paddle
    device: cpu
    kind: error
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_with_distance_loss
    message: 'ValueError: The positive distance or negative distance should be greater than N, The distance functions should be checked.'
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: upsample-e7712aa
    api: torch.nn.functional.upsample
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 13928300.8), dtype float64 and scale_factor=2.2'
    reason: present in paddlepaddle 3.3.1
    spec: upsample.upsample
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 13928300.8)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.2}, {key: scale_factor#1, grade: number, says: scale_factor=2.2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 13928300.8 13928301.1}]
      steps: [{name: y, api: torch.nn.functional.upsample, args: [{ref: x}], kwargs: {scale_factor: 2.2}}]
      dtype: float64

  - id: nonzero-184804d
    api: torch.nonzero
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: nonzero
    message: 'ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least N'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nonzero, args: [{ref: x}]}]

  - id: norm-26f6cbd
    api: torch.norm
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: norm
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['1'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {dim: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-889982f
    api: torch.norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a 0-d tensor and dim=0
    reason: present in paddlepaddle 3.3.1
    spec: norm
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['1'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: norm-cff2786
    api: torch.norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -4e-24)
    reason: present in paddlepaddle 3.3.1
    spec: norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -4e-24)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -4e-24}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}]}]

  - id: normal-a075aea
    api: torch.normal
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with s=[1] and mean of rank 1'
    reason: present in paddlepaddle 3.3.1
    spec: normal
    message: 'SystemError: <built-in function reshape> returned a result with an exception set'
    when:
      - [{key: s#0, is: ['0'], grade: number, says: 's=[1]'}, {key: mean#0, is: ['0'], grade: number, says: mean of rank 1}]
    witness:
      inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: std, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.normal, args: [{ref: mean}, {ref: std}]}]
      check: {name: drawn_from, args: [normal, {ref: mean}, {ref: std}]}

  - id: adadelta-548899c
    api: torch.optim.Adadelta.step
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and eps=0.0500005
    reason: present in paddlepaddle 3.3.1
    spec: adadelta
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.Adadelta, args: [{ref: t}], kwargs: {eps: 0.0500005}}, {name: cleared, kind: method, api: torch.optim.Adadelta.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adadelta.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: adagrad-bcfa211
    api: torch.optim.Adagrad.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with an exact zero in the input, dtype float64, features=2, lr=0.1005, steps=3 and eps=0.06957062662420654'
    reason: present in paddlepaddle 3.3.1
    spec: adagrad
    message: single precision
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: features#0, grade: number, says: features=2}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}, {key: steps#0, grade: number, says: steps=3}, {key: eps#0, is: ['0'], grade: number, says: eps=0.06957062662420654}, {key: eps#1, grade: number, says: eps=0.06957062662420654}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 2], values: -2.0 -1.8 1.5 1.8 -1.0 0.3 -0.5 0.5 1.2 -1.7 -1.5 0.2 -0.5 0.0 -1.2 1.0}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -2.0 1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [2, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.Adagrad, args: [{ref: t}], kwargs: {lr: 0.1005, eps: 0.06957062662420654}}, {name: cleared, kind: method, api: torch.optim.Adagrad.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adagrad.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.Adagrad.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.Adagrad.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.Adagrad.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.Adagrad.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: adamax-4ba2875
    api: torch.optim.Adamax.step
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and lr=0.1005
    reason: present in paddlepaddle 3.3.1
    spec: adamax
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.Adamax, args: [{ref: t}], kwargs: {lr: 0.1005, eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.Adamax.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adamax.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: lbfgs-9d9dedf
    api: torch.optim.LBFGS.step
    target: paddle
    device: cpu
    kind: value
    trigger: only with line_search_fn='strong_wolfe' and lr=0.1
    reason: present in paddlepaddle 3.3.1
    spec: lbfgs
    when:
      - [{key: line_search_fn#0, is: ['0'], grade: mode, says: line_search_fn='strong_wolfe'}, {key: lr#2, is: ['0'], grade: number, says: lr=0.1}, {key: lr#3, grade: number, says: lr=0.1}, {key: epochs#0, grade: number}]
      - [{key: line_search_fn#0, is: ['0'], grade: mode, says: line_search_fn='strong_wolfe'}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.LBFGS, args: [{ref: t}], kwargs: {lr: 0.1, max_iter: 1, line_search_fn: strong_wolfe}}, {name: closure, kind: closure, args: [{ref: loss}], body: [{name: cleared, kind: method, api: torch.optim.LBFGS.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}]}, {name: stepped, kind: method, api: torch.optim.LBFGS.step, args: [{ref: optimizer}, {ref: closure}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: closure1, kind: closure, args: [{ref: loss1}], body: [{name: cleared1, kind: method, api: torch.optim.LBFGS.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}]}, {name: stepped1, kind: method, api: torch.optim.LBFGS.step, args: [{ref: optimizer}, {ref: closure1}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: nadam-b8cbbf5
    api: torch.optim.NAdam.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, lr=0.1005 and steps=3'
    reason: present in paddlepaddle 3.3.1
    spec: nadam
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}, {key: steps#0, grade: number, says: steps=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.NAdam, args: [{ref: t}], kwargs: {lr: 0.1005}}, {name: cleared, kind: method, api: torch.optim.NAdam.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.NAdam.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.NAdam.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.NAdam.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.NAdam.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.NAdam.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: radam-d61c404
    api: torch.optim.RAdam.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, lr=0.1005 and steps=6'
    reason: present in paddlepaddle 3.3.1
    spec: radam
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}, {key: steps#0, grade: number, says: steps=6}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.RAdam, args: [{ref: t}], kwargs: {lr: 0.1005}}, {name: cleared, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared3, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t4, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss3, api: torch.nn.functional.mse_loss, args: [{ref: t4}, {ref: target}]}, {name: done3, kind: method, api: torch.Tensor.backward, args: [{ref: loss3}]}, {name: stepped3, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight3, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared4, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t5, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss4, api: torch.nn.functional.mse_loss, args: [{ref: t5}, {ref: target}]}, {name: done4, kind: method, api: torch.Tensor.backward, args: [{ref: loss4}]}, {name: stepped4, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight4, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared5, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t6, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss5, api: torch.nn.functional.mse_loss, args: [{ref: t6}, {ref: target}]}, {name: done5, kind: method, api: torch.Tensor.backward, args: [{ref: loss5}]}, {name: stepped5, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight5, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: rmsprop-578e90f
    api: torch.optim.RMSprop.step
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: rmsprop
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.RMSprop, args: [{ref: t}], kwargs: {eps: 0.0}}, {name: cleared, kind: method, api: torch.optim.RMSprop.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.RMSprop.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: sgd-11a8b59
    api: torch.optim.SGD.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1), lr=0.1005, steps=3 and momentum=0.99'
    reason: present in paddlepaddle 3.3.1
    spec: sgd_with_momentum
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}, {key: steps#0, grade: number, says: steps=3}, {key: momentum#0, grade: number, says: momentum=0.99}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: lr#0, is: ['0'], grade: number, says: lr=0.1005}, {key: steps#0, grade: number, says: steps=2}, {key: momentum#0, grade: number, says: momentum=0.5424072391641817}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 -1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}], kwargs: {lr: 0.1005, momentum: 0.99}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: ormqr-1e10295
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with transpose=True, a larger tensor (from 3 elements), batch=[1, 3] and k=2'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast''s shapeN must be equal to Y_broadcast''s shapeN, or X_'
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 3]'}, {key: batch#1, grade: number, says: 'batch=[1, 3]'}, {key: k#0, grade: number, says: k=2}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 3, 2, 2], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5}, {name: tau, dtype: float32, shape: [1, 3, 2], values: 2.0 2.0 2.0 1.1 1.1 1.1}, {name: other, dtype: float32, shape: [1, 3, 2, 1], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-29fe000
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: state
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    when:
      - []
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '0.5'}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}]}]

  - id: ormqr-3c593f1
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: shape
    trigger: only with transpose=True
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}]
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 2]'}, {key: batch#1, grade: number, says: 'batch=[1, 2]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-490fa45
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor and batch=[1, 0]'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 0, 1, 1], values: '', requires_grad: true}, {name: tau, dtype: float32, shape: [1, 0, 1], values: '', requires_grad: true}, {name: other, dtype: float32, shape: [1, 0, 1, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ormqr-65c5178
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: only with left=False
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'AssertionError: The column dimensions of Impt and Osser''s should be the same'
    when:
      - [{key: left#0, is: ['1'], grade: mode, says: left=False}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {left: false}}]

  - id: ormqr-8226479
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'AssertionError: The column dimension of x and the row dimension of y should be the same'
    when:
      - [{key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}]}]

  - id: ormqr-933fad6
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with transpose=True, batch=[1, 2] and k=2'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 2]'}, {key: batch#1, grade: number, says: 'batch=[1, 2]'}, {key: k#0, grade: number, says: k=2}]
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 3]'}, {key: batch#1, grade: number, says: 'batch=[1, 3]'}, {key: k#0, grade: number, says: k=3}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2, 2], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25}, {name: tau, dtype: float32, shape: [1, 2, 2], values: 1.1 1.1 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 -3.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-dbd25da
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with transpose=True and batch=[1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) In operator matmul, the N dimension of Input(X) must be equal to the N dimension of Input(Y). But rece'
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 1]'}, {key: batch#1, grade: number, says: 'batch=[1, 1]'}]
      - [{key: left#0, is: ['1'], grade: mode, says: left=False}, {key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1, 1, 1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-dc37647
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'RuntimeError: (PermissionDenied) Tensor '''' used in gradient computation has been modified by an inplace operation. Its version is N bu'
    when:
      - []
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}, {name: other, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: polygamma-21e25cb
    api: torch.polygamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with a negative value in the input (such as -2.5) and n=4
    reason: present in paddlepaddle 3.3.1
    spec: polygamma
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -2.5)}, {key: n#0, grade: number, says: n=4}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-2.5'}]
      steps: [{name: y, api: torch.polygamma, args: [4, {ref: x}]}]

  - id: polygamma-7ef13b5
    api: torch.polygamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and n=1
    reason: present in paddlepaddle 3.3.1
    spec: polygamma
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: n#0, grade: number, says: n=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.polygamma, args: [1, {ref: x}]}]

  - id: pow-450479a
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity in the input, a Python number for exponent and number=-0.5'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['2'], grade: number, says: number=-0.5}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, -0.5]}]

  - id: pow-7df8e9b
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 or complex128, a Python number for exponent, certain values in the input (such as 0.043+0.2j) and number=-0.1'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    message: single precision
    when:
      - [{key: dtype#, is: [complex128, float64], grade: mode, says: dtype float64 or complex128}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.043+0.2j)}, {key: number#1, is: ['3'], grade: number, says: number=-0.1}, {key: number#3, grade: number, says: number=-0.1}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 10)}, {key: number#1, is: ['3'], grade: number, says: number=-0.3}, {key: number#3, grade: number, says: number=-0.3}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: y#0, is: ['1'], grade: mode}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.6)}, {key: y#1, grade: number}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (0.043+0.2j)}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, -0.1]}]
      dtype: complex128

  - id: pow-8425afe
    api: torch.pow
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: pow_of_number
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - []
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: powers, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, api: torch.pow, args: [0, {ref: powers}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pow-929b7dc
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype int64 and base=9
    reason: present in paddlepaddle 3.3.1
    spec: pow_of_number
    when:
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: base#1, grade: number, says: base=9}]
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: base#1, grade: number, says: base=7}]
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: powers, dtype: int64, shape: [1], values: '17'}]
      steps: [{name: y, api: torch.pow, args: [9, {ref: powers}]}]
      dtype: int64

  - id: pow-a28356b
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 or complex128, a Python number for exponent and number=1.913677272775426'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    message: single precision
    when:
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['3'], grade: number, says: number=1.913677272775426}, {key: number#3, grade: number, says: number=1.913677272775426}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, 1.913677272775426]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pow-b990eb6
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with an exact zero in the input, a Python number for exponent, a larger tensor (from 8 elements) and number=-1'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: number#2, grade: number, says: number=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 -0.0 5.0 6.0 7.0 1.0}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, -1]}]

  - id: prod-5db2de4
    api: torch.prod
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -168+0.1j) and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: prod
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -168+0.1j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [2], values: (1+0j) (-168+0.1j), requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: prod-7296a31
    api: torch.prod
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input
    reason: present in paddlepaddle 3.3.1
    spec: prod
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: prod-d91626d
    api: torch.prod
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and certain values in the input (such as 6+0.3j)
    reason: present in paddlepaddle 3.3.1
    spec: prod
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 6+0.3j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.007-0.3j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [2], values: (1+0j) (6+0.3j), requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: quantile-a21fd45
    api: torch.quantile
    target: paddle
    device: cpu
    kind: shape
    trigger: only with q of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: quantiles.quantile
    when:
      - [{key: q#0, is: ['1'], grade: mode, says: a tensor for q}, {key: q#3, is: ['1'], grade: number, says: q of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: q, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.quantile, args: [{ref: x}, {ref: q}]}]

  - id: remainder-09ad0d2
    api: torch.remainder
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: modulo.remainder
    message: fatal
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: other, dtype: int32, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.remainder, args: [{ref: x}, {ref: other}]}]
      dtype: int32

  - id: renorm-025b6e4
    api: torch.renorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and a magnitude above 1 in the input (such as 2)
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 1.2)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '2.0'}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}]
      dtype: float64

  - id: renorm-0f6d8bb
    api: torch.renorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a magnitude above 1 in the input (such as -2) and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -2)}, {key: p#0, is: ['3'], grade: number, says: p=inf}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.8)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1'], grade: number, says: maxnorm=0.1}, {key: maxnorm#1, grade: number, says: maxnorm=0.1}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: p#0, is: ['3'], grade: number, says: p=inf}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.9)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1'], grade: number, says: maxnorm=0.1}, {key: maxnorm#1, grade: number, says: maxnorm=0.1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '-2.0'}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0, maxnorm: 1.0}}]

  - id: renorm-3e2c669
    api: torch.renorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: 1e+20}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}]

  - id: renorm-430e855
    api: torch.renorm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, p=inf, dim=1 and maxnorm=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: dim#0, grade: number, says: dim=1}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: nan 1.0}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 1, maxnorm: 0.0}}]

  - id: renorm-9848c09
    api: torch.renorm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with certain values in the input (such as -2), p=inf and maxnorm=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -1.3)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1', '2'], grade: number, says: maxnorm=10.0}, {key: maxnorm#1, grade: number, says: maxnorm=10.0}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.5)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -1.2)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1', '2'], grade: number, says: maxnorm=4.0}, {key: maxnorm#1, grade: number, says: maxnorm=4.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '-2.0', requires_grad: true}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0, maxnorm: 0.0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: repeatinterleave-4a21bf2
    api: torch.repeat_interleave
    target: paddle
    device: cpu
    kind: error
    trigger: only with repeats=0
    reason: present in paddlepaddle 3.3.1
    spec: repeat_interleave
    message: 'ValueError: (InvalidArgument) repeats should be larger than zero'
    when:
      - [{key: repeats#0, is: ['0'], grade: number, says: repeats=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, 0]}]

  - id: repeatinterleave-801f9a6
    api: torch.repeat_interleave
    target: paddle
    device: cpu
    kind: error
    trigger: only with repeats of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: repeat_interleave
    message: 'ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: N, re'
    when:
      - [{key: repeats#0, is: ['1'], grade: mode, says: a tensor for repeats}, {key: size, is: ['2'], grade: number}, {key: repeats#3, is: ['2'], grade: number, says: repeats of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}, {name: repeats, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, {ref: repeats}]}]

  - id: scatterreduce-47d125a
    api: torch.scatter_reduce
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and reduce='prod'
    reason: present in paddlepaddle 3.3.1
    spec: scatter_reduce
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: reduce#0, is: ['1'], grade: mode, says: reduce='prod'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '0.0', requires_grad: true}]
      steps: [{name: y, api: torch.scatter_reduce, args: [{ref: x}, 0, {ref: index}, {ref: src}, prod]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: scatterreduce-9489109
    api: torch.scatter_reduce
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and reduce='amax' or 'amin'
    reason: present in paddlepaddle 3.3.1
    spec: scatter_reduce
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: reduce#0, is: ['3', '4'], grade: mode, says: reduce='amax' or 'amin'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.scatter_reduce, args: [{ref: x}, 0, {ref: index}, {ref: src}, amax]}]

  - id: searchsorted-f76ec2c
    api: torch.searchsorted
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: searchsorted
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: sequence, dtype: float32, shape: [1, 1], values: '-0.014'}, {name: values, dtype: float32, shape: [1, 1], values: -inf}]
      steps: [{name: y, api: torch.searchsorted, args: [{ref: sequence}, {ref: values}]}]

  - id: sgn-11136a9
    api: torch.sgn
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: unary.sgn
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.sgn, args: [{ref: x}]}]

  - id: sigmoid-87b9ac2
    api: torch.sigmoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -90-0.1j) and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: unary.sigmoid
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -90-0.1j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (-90-0.1j)}]
      steps: [{name: y, api: torch.sigmoid, args: [{ref: x}]}]
      dtype: complex64

  - id: sign-113f5d2
    api: torch.sign
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: unary.sign
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.sign, args: [{ref: x}]}]

  - id: exponential-0454689
    api: torch.signal.windows.exponential
    target: paddle
    device: cpu
    kind: value
    trigger: only with sym=False and center=1.0
    reason: present in paddlepaddle 3.3.1
    spec: exponential_window
    when:
      - [{key: sym#0, is: ['1'], grade: mode, says: sym=False}, {key: center#0, is: ['1'], grade: number, says: center=1.0}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.signal.windows.exponential, args: [1], kwargs: {center: 1.0, sym: false}}]

  - id: slicescatter-108eff2
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with certain values in the input (such as -1), a higher rank (from 2) and dim=-2'
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: dtype#, is: [bfloat16], grade: mode, says: dtype bfloat16}, {key: size, is: ['18'], grade: number, says: a larger tensor (from 18 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}, {key: start#0, is: ['0'], grade: number, says: start=8}, {key: start#1, grade: number, says: start=8}]
      - [{key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x1, dtype: float32, shape: [1, 1], values: '-1.0'}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -2}}]

  - id: slicescatter-12b03a3
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a higher rank (from 2) and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    message: fatal
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
      - [{key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -1}}]

  - id: slicescatter-713bdc7
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a larger tensor (from 3 elements), dim=-1 and start=1'
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    message: 'ValueError: (InvalidArgument) The shape of tensor assigned value must match the shape of target shape: N, but now shape is N.'
    when:
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}, {key: start#0, is: ['0'], grade: number, says: start=1}, {key: start#1, grade: number, says: start=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0}, {name: x1, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -1, start: 1}}]

  - id: slicescatter-9a87b0d
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: error
    trigger: only with start=1
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    message: 'ValueError: (InvalidArgument) The value N of the non-singleton dimension does not match the corresponding value N in shape for expan'
    when:
      - [{key: start#0, is: ['0'], grade: number, says: start=1}, {key: start#1, grade: number, says: start=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {start: 1}}]

  - id: digamma-3dd5ac8
    api: torch.special.digamma
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large magnitude in the input (such as -1567241357.988) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special.digamma
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1567241357.988)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -58491470422.018)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -177260432.04)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1567241357.988', requires_grad: true}]
      steps: [{name: y, api: torch.special.digamma, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: digamma-78610b3
    api: torch.special.digamma
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a negative value in the input (such as -2152.7)
    reason: present in paddlepaddle 3.3.1
    spec: special.digamma
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -2152.7)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -12.2)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -8.5)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -15.2)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -71.04)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -49.9)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -39.2)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -7.6)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-2152.7', requires_grad: true}]
      steps: [{name: y, api: torch.special.digamma, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gammaincc-744a825
    api: torch.special.gammaincc
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a tiny magnitude in the input (such as 1e-05), broadcasting, a larger tensor (from 3 elements) and a higher rank (from 3), and only after an earlier call in the same process'
    reason: present in paddlepaddle 3.3.1
    spec: special_incomplete_gamma.gammaincc
    flaky: true
    earlier: [{inputs: [{name: a, dtype: float32, shape: [17], values: 4.292166 2.8727124 3.9610639 2.0171883 1.4158591 0.7674498 1.245498 0.6276099 1.0133336 5.1426764 0.23414275 0.4562948 1.9807221 2.5626955 0.13399479 0.5642512 2.430644}, {name: x, dtype: float32, shape: [], values: '1.2802552'}], steps: [{name: y, api: torch.special.gammaincc, args: [{ref: a}, {ref: x}]}], seed: 52286}, {inputs: [{name: a, dtype: float64, shape: [1, 3, 1, 2], values: 1.1144328399861574 2.0 2.1409748646057523 1.5707963267948741 1.0000000000000142 0.4229671923583179, layout: sliced}, {name: x, dtype: float64, shape: [1, 1, 1, 2], values: 0.9986228111155335 3.0}], steps: [{name: y, api: torch.special.gammaincc, args: [{ref: a}, {ref: x}]}], dtype: float64, seed: 4131}]
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: 1e-05}, {name: x, dtype: float32, shape: [1, 3, 1], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: y, api: torch.special.gammaincc, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sinc-3109849
    api: torch.special.sinc
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: special.sinc
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.special.sinc, args: [{ref: x}]}]

  - id: sinc-8a4f467
    api: torch.special.sinc
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 3e-09) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special.sinc
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 3e-09)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: 3e-09, requires_grad: true}]
      steps: [{name: y, api: torch.special.sinc, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sinc-bc6b048
    api: torch.special.sinc
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 6e-08)
    reason: present in paddlepaddle 3.3.1
    spec: special.sinc
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 6e-08)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 6e-08, requires_grad: true}]
      steps: [{name: y, api: torch.special.sinc, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: split-3dfc31b
    api: torch.split
    target: paddle
    device: cpu
    kind: shape
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: split
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.split, args: [{ref: x}, 1]}]

  - id: split-da500cc
    api: torch.split
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: split
    message: 'IndexError: tuple index out of range'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.split, args: [{ref: x}, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sqrt-2f7ff35
    api: torch.sqrt
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: unary.sqrt
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 inf 7.0 1.0}]
      steps: [{name: y, api: torch.sqrt, args: [{ref: x}]}]

  - id: stack-4ebe618
    api: torch.stack
    target: paddle
    device: cpu
    kind: crash
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: detach_in_a_graph
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.detach, args: [{ref: x}]}, {name: y, api: torch.stack, args: [[{ref: t}, {ref: x}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: std-2b3deb9
    api: torch.std
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 5e-34)
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 5e-34)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 5e-34 -1e-33}]
      steps: [{name: y, api: torch.std, args: [{ref: x}]}]

  - id: std-3dbe894
    api: torch.std
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -1e+20 2.0}]
      steps: [{name: y, api: torch.std, args: [{ref: x}]}]

  - id: std-e7a30e4
    api: torch.std
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a 0-d tensor and correction=0'
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: correction#0, is: ['0'], grade: number, says: correction=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: y, api: torch.std, args: [{ref: x}], kwargs: {correction: 0}}]

  - id: subtract-1dbad9d
    api: torch.subtract
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with mixed dtypes (float64 with uint8), dtype float64 or complex128 and alpha=-0.33385177218864204'
    reason: present in paddlepaddle 3.3.1
    spec: add.subtract
    message: single precision
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float64 with uint8)}, {key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: alpha#0, is: ['0'], grade: number, says: alpha=-0.33385177218864204}, {key: alpha#1, is: ['1'], grade: number, says: alpha=-0.33385177218864204}, {key: alpha#3, grade: number, says: alpha=-0.33385177218864204}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}, {name: other, dtype: uint8, shape: [1], values: '9'}]
      steps: [{name: y, api: torch.subtract, args: [{ref: x}, {ref: other}], kwargs: {alpha: -0.33385177218864204}}]
      dtype: float64

  - id: subtract-9d63d81
    api: torch.subtract
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with mixed dtypes (float16 with int32), dtype float16 or bfloat16 and alpha=-2.0'
    reason: present in paddlepaddle 3.3.1
    spec: add.subtract
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float16 with int32)}, {key: dtype#, is: [float16, bfloat16], grade: mode, says: dtype float16 or bfloat16}, {key: alpha#0, is: ['0'], grade: number, says: alpha=-2.0}, {key: alpha#1, is: ['1'], grade: number, says: alpha=-2.0}, {key: alpha#3, grade: number, says: alpha=-2.0}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}, {name: other, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.subtract, args: [{ref: x}, {ref: other}], kwargs: {alpha: -2.0}}]
      dtype: float16

  - id: sum-7e695f5
    api: torch.sum
    target: paddle
    device: cpu
    kind: dtype
    trigger: only with an empty tensor and widen=True
    reason: present in paddlepaddle 3.3.1
    spec: total.sum
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: widen#0, is: ['1'], grade: mode, says: widen=True}, {key: widen#1, is: ['1'], grade: mode, says: widen=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.sum, args: [{ref: x}], kwargs: {dtype: {dtype: float64}}}]

  - id: tensordot-3318e6e
    api: torch.tensordot
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -19778023) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: tensordot
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -19778023)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483646)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -1000)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '-19778023'}, {name: y1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: tensordot-84d6f02
    api: torch.tensordot
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: tensordot_axes
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: ''}, {name: y1, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}], kwargs: {dims: [[0], [0]]}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: topk-8a5bd4f
    api: torch.topk
    target: paddle
    device: cpu
    kind: error
    trigger: only with k=0
    reason: present in paddlepaddle 3.3.1
    spec: topk
    message: 'ValueError: (InvalidArgument) the attribute of k in the topk must >= N or be a Tensor, but received N .'
    when:
      - [{key: k#0, is: ['1'], grade: number, says: k=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.topk, args: [{ref: x}, 0]}]
      check: {name: selects, args: [{ref: x}, -1], kwargs: {ordered: true}}

  - id: transpose-1a22502
    api: torch.transpose
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: transpose
    message: 'IndexError: list index out of range'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.transpose, args: [{ref: x}, 0, 0]}]

  - id: trapezoid-3e7a0fb
    api: torch.trapezoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and dx=2.971948676091606
    reason: present in paddlepaddle 3.3.1
    spec: integral.trapezoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=2.971948676091606}, {key: dx#1, grade: number, says: dx=2.971948676091606}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=-1.0314797884881677}, {key: dx#1, grade: number, says: dx=-1.0314797884881677}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=-1.043212800962805}, {key: dx#1, grade: number, says: dx=-1.043212800962805}]
    witness:
      inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.trapezoid, args: [{ref: y1}], kwargs: {dx: 2.971948676091606}}]
      dtype: float64

  - id: trilindices-24c9bd4
    api: torch.tril_indices
    target: paddle
    device: cpu
    kind: shape
    trigger: only with offset=1
    reason: present in paddlepaddle 3.3.1
    spec: triangle_indices.tril_indices
    when:
      - [{key: offset#0, is: ['1'], grade: number, says: offset=1}, {key: offset#1, grade: number, says: offset=1}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.tril_indices, args: [0, 1], kwargs: {offset: 1}}]
      dtype: int64

  - id: triuindices-24e48c1
    api: torch.triu_indices
    target: paddle
    device: cpu
    kind: error
    trigger: only with offset=2
    reason: present in paddlepaddle 3.3.1
    spec: triangle_indices.triu_indices
    message: 'RuntimeError: (PreconditionNotMet) The meta data must be valid when call the mutable data function.'
    when:
      - [{key: offset#0, is: ['1'], grade: number, says: offset=2}, {key: offset#1, grade: number, says: offset=2}]
    witness:
      inputs: []
      steps: [{name: y, api: torch.triu_indices, args: [0, 1], kwargs: {offset: 2}}]
      dtype: int64

  - id: trunc-1bd303f
    api: torch.trunc
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -9223372036854775807) and dtype int64
    reason: present in paddlepaddle 3.3.1
    spec: unary.trunc
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 1105867155136592385)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775807'}]
      steps: [{name: y, api: torch.trunc, args: [{ref: x}]}]
      dtype: int64

  - id: unique-05bb7f0
    api: torch.unique
    target: paddle
    device: cpu
    kind: shape
    trigger: only with an empty tensor and a higher rank (from 2)
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}]}]

  - id: unique-0f6c78d
    api: torch.unique
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and return_inverse=True
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_inverse#0, is: ['0'], grade: mode, says: return_inverse=True}, {key: return_inverse#1, is: ['1'], grade: mode, says: return_inverse=True}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_counts#0, is: ['0'], grade: mode, says: return_counts=True}, {key: return_counts#1, is: ['1'], grade: mode, says: return_counts=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}], kwargs: {return_inverse: true}}]

  - id: unique-8af592b
    api: torch.unique
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a higher rank (from 2) and dim=-2
    reason: present in paddlepaddle 3.3.1
    spec: distinct_slices.unique
    message: fatal
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}], kwargs: {dim: -2}}]

  - id: unique-8d66abe
    api: torch.unique
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with an exact zero in the input, a larger tensor (from 12 elements), a higher rank (from 3) and dim=2'
    reason: present in paddlepaddle 3.3.1
    spec: distinct_slices.unique
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: size, is: ['12'], grade: number, says: a larger tensor (from 12 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2, 3], values: 0.0 1.0 0.0 1.0 0.25 0.375 0.5 1.0 1.0 1.0 0.125 0.25}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}], kwargs: {dim: 2}}]

  - id: uniqueconsecutiv-2b6cffb
    api: torch.unique_consecutive
    target: paddle
    device: cpu
    kind: shape
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique_consecutive
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.unique_consecutive, args: [{ref: x}]}]

  - id: uniqueconsecutiv-898430f
    api: torch.unique_consecutive
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with NaN in the input, a tiny magnitude in the input (such as -0.0087733) and a larger tensor (from 6 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique_consecutive
    message: fatal
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.0087733)}, {key: size, is: ['6'], grade: number, says: a larger tensor (from 6 elements)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: non-contiguous, grade: edge, says: a non-contiguous input (expanded)}, {key: return_counts#0, is: ['0'], grade: mode, says: return_counts=True}, {key: return_counts#1, is: ['1'], grade: mode, says: return_counts=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [6], values: nan nan nan 0.87342685 -0.0087733 nan}]
      steps: [{name: y, api: torch.unique_consecutive, args: [{ref: x}]}]

  - id: var-fadf564
    api: torch.var
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a 0-d tensor and unbiased=False'
    reason: present in paddlepaddle 3.3.1
    spec: spread.var
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: unbiased#0, is: ['0'], grade: mode, says: unbiased=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: y, api: torch.var, args: [{ref: x}], kwargs: {unbiased: false}}]
