# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 1
defects:
  - id: floordiv-54adf56
    api: torch.Tensor.__floordiv__
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with a 0-d tensor, operands=''number on the right'' and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: operator_floordiv
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['1'], grade: mode, says: operands='number on the right'}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['2'], grade: mode, says: operands='number on the left'}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: operands#0, is: ['1', '2'], grade: mode, says: operands='number on the right' or 'number on the left'}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__floordiv__, args: [{ref: a}, 1]}]

  - id: getitem-197d175
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (transposed), 2 tensors in parts and a higher rank (from 2)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (T) does not match the type of data (T) currently contained'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#3.1, is: ['1'], grade: mode, says: 2 tensors in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: transposed}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int32, shape: [1], values: '-2'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, {ref: parts1}]}]}]

  - id: getitem-5d57a94
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a slice in parts and a higher rank (from 3)
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: parts#0.0, is: ['1', '2'], grade: mode, says: a slice in parts}, {key: parts#0.1, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: kept#0, is: ['3'], grade: mode, says: 2 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: kept#0, is: ['2', '3'], grade: mode, says: a slice in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}, {key: cut#0, grade: number, says: cut=3}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: parts#0.1, is: ['1'], grade: mode, says: a slice in parts}, {key: kept#0, is: ['2'], grade: mode, says: a slice in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: cut#0, grade: number, says: cut=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: kept#0, is: ['2'], grade: mode, says: 1 tensor in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: cut#0, grade: number, says: cut=2}]
      - [{key: kept#0, is: ['2', '3'], grade: mode, says: a slice in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: cut#0, grade: number, says: cut=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {slice: [null, null, null]}, []]}]}]

  - id: getitem-624f3e6
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (offset), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_mask
    message: 'IndexError: (OutOfRange) The element of Index must be less than the size of input dim size of axis which is N, but received index el'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: offset}, {name: mask, dtype: bool, shape: [2], values: True True}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}]}]

  - id: getitem-a31061a
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: value
    trigger: only with 3 tensors in kept and a higher rank (from 3)
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: kept#0, is: ['3'], grade: mode, says: 3 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-2'}, {name: parts2, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, null, {ref: parts1}, {ref: parts2}]}]}]

  - id: getitem-c0f1cd2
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
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: parts1, dtype: int64, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ellipsis: null}, {ref: parts1}]}]}]

  - id: getitem-cdb02f3
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with a non-contiguous input (transposed), a slice in parts and a higher rank (from 2)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, layout: transposed}, {name: parts1, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: parts1}]}]}]

  - id: getitem-d230a99
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (sliced), 1 tensor in parts, 1 tensor in kept and a higher rank (from 2)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) Input(indexN] has wrong value, it is N'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: parts#0.1, is: ['3'], grade: mode, says: 1 tensor in parts}, {key: kept#0, is: ['3'], grade: mode, says: 1 tensor in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: parts#5.1.0, grade: number, says: 1 tensor in parts}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: first#0, grade: number, says: first=1}, {key: end#0, grade: number, says: end=3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: sliced}, {name: parts0, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, null, [1]]}]}]

  - id: getitem-d3c24e4
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a non-contiguous input (transposed), a slice in parts and a larger tensor (from 81 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['81'], grade: number, says: a larger tensor (from 81 elements)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: parts#0.0, is: ['2'], grade: mode, says: a slice in parts}, {key: parts#0.1, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: kept#0, is: ['2'], grade: mode, says: 1 tensor in kept}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: cut#0, grade: number, says: cut=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 3, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0, layout: transposed}, {name: parts1, dtype: int64, shape: [1], values: '-3'}, {name: parts2, dtype: int64, shape: [1], values: '-3'}, {name: parts3, dtype: int64, shape: [1], values: '-3'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: parts1}, {ref: parts2}, {ref: parts3}]}]}]

  - id: getitem-ece66a9
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with dtype complex64 and parts=[[]]'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: type
    when:
      - [{key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: parts#0.0, is: ['3'], grade: number, says: 'parts=[[]]'}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [[]]}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: getitem-ef00aee
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a non-contiguous input (transposed), a slice in parts and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: 'ValueError: (InvalidArgument) The value of Input(index) must be no less than N'
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: parts#0.0, is: ['1'], grade: mode, says: a slice in parts}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, layout: transposed}, {name: parts1, dtype: int64, shape: [1], values: '-1'}, {name: parts2, dtype: int64, shape: [1], values: '-2'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: parts1}, {ref: parts2}]}]}]

  - id: ne-848caa4
    api: torch.Tensor.__ne__
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-20)
    reason: present in paddlepaddle 3.3.1
    spec: operator_equality
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}, {key: y#0, is: ['1'], grade: mode}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 1.0000000000000002)}, {key: number#0, is: ['2'], grade: number, says: number=1.0}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: 3e-16}]
      steps: [{name: y, kind: method, api: torch.Tensor.__ne__, args: [{ref: x}, {ref: other}]}]

  - id: pow-0c7c69f
    api: torch.Tensor.__pow__
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+25) and dtype float64 or complex128
    reason: present in paddlepaddle 3.3.1
    spec: operator_pow
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+25)}, {key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: y#0, is: ['1'], grade: mode}, {key: y#1, grade: number}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: 1e+25}]
      steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [{ref: x}, 1.3779653702232242]}]
      dtype: float64

  - id: pow-32ec2da
    api: torch.Tensor.__pow__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with mixed dtypes (float32 with complex64), certain values in the input (such as 2) and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: operator_pow
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with complex64)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '2.0', requires_grad: true}, {name: powers, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [{ref: x}, {ref: powers}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: pow-4684138
    api: torch.Tensor.__pow__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with an exact zero in the input, a Python number for exponent, a larger tensor (from 8 elements) and number=-1'
    reason: present in paddlepaddle 3.3.1
    spec: operator_pow
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: number#2, grade: number, says: number=-1}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['2'], grade: number, says: number=-0.5}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['2'], grade: number, says: number=-0.5}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['13'], grade: number, says: a larger tensor (from 13 elements)}, {key: number#1, is: ['1', '2'], grade: number, says: number=0.5}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: y#0, is: ['1'], grade: mode}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: y#1, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -0.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.__pow__, args: [{ref: x}, -1]}]

  - id: setitem-03333f9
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
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [0, null, 1]}, {slice: [0, null, 1]}]}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-0f6da92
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

  - id: setitem-3748984
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a non-contiguous input (transposed), a larger tensor (from 4 elements), a higher rank (from 2) and count=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: count#0, grade: number, says: count=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (transposed)}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: transposed}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: value, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, {ref: value}]}]

  - id: setitem-3f77de9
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: index, dtype: int64, shape: [0], values: ''}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, 0]}]

  - id: setitem-498b4d7
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: crash
    trigger: only with dtype complex128 and count=2
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    message: fatal
    when:
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: size, is: ['2'], grade: number}, {key: count#0, grade: number, says: count=2}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=1}, {key: count#0, grade: number, says: count=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: count#0, grade: number, says: count=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: size, is: ['7'], grade: number, says: a larger tensor (from 7 elements)}, {key: count#0, grade: number, says: count=7}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [2], values: (1+0j) (2+0j), requires_grad: true}, {name: index, dtype: int64, shape: [2], values: 0 1}, {name: value, dtype: complex128, shape: [2], values: (1+0j) (2+0j), requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{ref: index}]}, {ref: value}]}]
      dtype: complex128
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-71ea068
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

  - id: setitem-7c64441
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a larger tensor (from 9 elements), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    when:
      - [{key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: mask, dtype: bool, shape: [3], values: True False True}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]

  - id: setitem-8bfb0d7
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with dtype float16 or bfloat16 or complex128, a tensor for value, a larger tensor (from 9 elements), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    message: fatal
    when:
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0, requires_grad: true}, {name: mask, dtype: bool, shape: [3], values: True True True}, {name: value, dtype: float16, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, {ref: value}]}]
      dtype: float16
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-c4c88e6
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: only with a 0-d tensor and dtype any complex or any integer or float64 or float16 or bfloat16 or bool
    reason: present in paddlepaddle 3.3.1
    spec: setitem
    message: 'ValueError: (InvalidArgument) The rank of input should be less than N, but received N.'
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [bool, float64, int64, int32, int16, int8, uint8, float16, bfloat16, complex64, complex128], grade: mode, says: dtype any complex or any integer or float64 or float16 or bfloat16 or bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [], values: 'True'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: []}, 0]}]
      dtype: bool

  - id: setitem-c9e98c4
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, a tensor for value, certain values in the input (such as -1), a higher rank (from 3) and kept=[]'
    reason: present in paddlepaddle 3.3.1
    spec: setitem
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: kept#0, is: ['1'], grade: number, says: 'kept=[]'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1.005)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 1)}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 0], values: '', requires_grad: true}, {name: value, dtype: float32, shape: [], values: '-1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: []}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      seed: 5103

  - id: setitem-d43ddfe
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for value
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    when:
      - [{key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: mask, dtype: bool, shape: [1], values: 'True'}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {ref: mask}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-e56ed2d
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (sliced), a larger tensor (from 4 elements), a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: count#0, grade: number, says: count=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 4)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: count#0, grade: number, says: count=3}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1.4)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: count#0, grade: number, says: count=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, layout: sliced}, {name: mask, dtype: bool, shape: [2], values: True True}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, 0]}]

  - id: setitem-e584df6
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, a larger tensor (from 4 elements), a higher rank (from 2), dim=1 and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_indices
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: index, dtype: int64, shape: [0], values: ''}, {name: value, dtype: float32, shape: [2, 0], values: '', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: index}]}, {ref: value}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: setitem-e68632e
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor and a tensor for value, and only after an earlier call in the same process'
    reason: present in paddlepaddle 3.3.1
    spec: setitem
    flaky: true
    earlier: [{inputs: [{name: x, dtype: float32, shape: [65], values: nan 1.0153283 nan nan nan nan 1.8163872 -1.3072238 nan nan 0.62386113 nan 1.3712561 nan nan -2.071925 1.9330906 -0.28521994 -1.1075081 -0.16793647 nan -0.30863494 nan nan -1.7379231 nan 0.517275 nan 0.70435905 nan nan -0.16461037 0.31875178 0.8196351 -0.46096015 nan nan 0.5094442 nan nan 1.112161 nan nan 0.6569547 nan -1.2483243 -1.7567801 -0.8713761 0.22355898 nan nan nan -0.96679467 -0.34551713 -1.4121873 0.2059964 nan -0.74596363 1.0301487 nan -0.11901349 0.2581081 0.25678545 0.77161896 -0.250943, requires_grad: true}, {name: value, dtype: float32, shape: [], values: nan}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: []}, {ref: value}]}], backward: {steps: [y], random_upstream: true, skip: 0}, seed: 23038}, {inputs: [{name: x, dtype: float64, shape: [4, 3, 3], values: 0.16464380952639762 0.8851875412089273 1.4737648151384048 0.38909396886572056 1.1710410646204883 -0.3265609776792077 -0.008209882269614045 -0.522619416398478 1.042977594646376 0.4140913537935951 -0.5072344618949226 0.1546688336463322 1.0415683888185818 -0.039267991037953184 -0.9489328108497634 0.1319117557874122 -1.9805655910689397 0.768770644399475 -0.4213275873246805 -0.46931073627910674 0.8756956787795067 -1.3651628772251687 1.9470986428203578 -0.4802420417382233 -0.5232509433848951 1.021224743167163 0.7086952731104266 2.451229719075076 -0.21120598363152 -0.12040663866440973 -1.4793159799632536 -0.0 -0.7214312955717558 -0.44876701310549916 -1.7441877565539552 1.660607559894514, requires_grad: true}, {name: value, dtype: float64, shape: [], values: '-0.0', requires_grad: true}], steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, 1, 2]}, {ref: value}]}], dtype: float64, backward: {steps: [y], random_upstream: true, skip: 0}, seed: 19717}]
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: value#0, is: ['1'], grade: mode, says: a tensor for value}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: value, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [0, 0, 1]}]}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: setitem-ef688ba
    api: torch.Tensor.__setitem__
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with a tensor for value, a higher rank (from 2) and first=1'
    reason: present in paddlepaddle 3.3.1
    spec: setitem_by_mask
    message: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index tensor is valid and its data is correct'
    when:
      - [{key: value#0, is: ['1'], grade: mode, says: a tensor for value}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: first#0, grade: number, says: first=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mask, dtype: bool, shape: [1], values: 'False'}, {name: value, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__setitem__, args: [{ref: x}, {tuple: [{slice: [null, null, null]}, {ref: mask}]}, {ref: value}]}]

  - id: add-55a692c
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

  - id: add-ce9cdef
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
      - [{key: parts#0.1, is: ['2'], grade: mode, says: a slice in parts}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: base, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: view, kind: method, api: torch.Tensor.view, args: [{ref: base}, []]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: base}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: view}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: div-e8e641b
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

  - id: geometric-c738c98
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

  - id: indexput-0caa33c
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

  - id: lerp-b4cbf86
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

  - id: maskedscatter-e96ee5b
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

  - id: polygamma-957c29a
    api: torch.Tensor.polygamma_
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and n=1
    reason: present in paddlepaddle 3.3.1
    spec: polygamma_inplace
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: n#0, grade: number, says: n=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, kind: method, api: torch.Tensor.polygamma_, args: [{ref: x}, 1]}]

  - id: polygamma-de3e6b9
    api: torch.Tensor.polygamma_
    target: paddle
    device: cpu
    kind: value
    trigger: only with a negative value in the input (such as -2.5) and n=4
    reason: present in paddlepaddle 3.3.1
    spec: polygamma_inplace
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -2.5)}, {key: n#0, grade: number, says: n=4}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-2.5'}]
      steps: [{name: y, kind: method, api: torch.Tensor.polygamma_, args: [{ref: x}, 4]}]

  - id: unfold-7e8972c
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

  - id: uniqueconsecutiv-f9530c6
    api: torch.Tensor.unique_consecutive
    target: paddle
    device: cpu
    kind: crash
    trigger: 'seen once, and not again in a fresh process'
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique_consecutive
    message: fatal
    flaky: true
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.3252657'}]
      steps: [{name: y, kind: method, api: torch.Tensor.unique_consecutive, args: [{ref: x}], kwargs: {return_inverse: true, return_counts: false}}]
      seed: 30514

  - id: view-4d938dc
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

  - id: view-6ea7638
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

  - id: acosh-5d40045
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
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 1e+20 1.0, requires_grad: true}]
      steps: [{name: y, api: torch.acosh, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: acosh-ab9749c
    api: torch.acosh
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and certain values in the input (such as -0+0.2j)
    reason: present in paddlepaddle 3.3.1
    spec: unary.acosh
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0+0.2j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1+1j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0+0.1j)}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1+0.2j)}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (-0+0.2j), requires_grad: true}]
      steps: [{name: y, api: torch.acosh, args: [{ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: acosh-ec45318
    api: torch.acosh
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -10478580+1j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: unary.acosh
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -10478580+1j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -127870028-0.2j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-10478580+1j), requires_grad: true}]
      steps: [{name: y, api: torch.acosh, args: [{ref: x}]}]
      dtype: complex128
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: add-c080e72
    api: torch.add
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, dtype bool, broadcasting and alpha=0'
    reason: present in paddlepaddle 3.3.1
    spec: add.add
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dtype#, is: [bool], grade: mode, says: dtype bool}, {key: broadcast, grade: number, says: broadcasting}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.add, args: [{ref: x}, {ref: other}], kwargs: {alpha: 0}}]
      dtype: bool

  - id: add-e886d2e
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

  - id: addmm-01b96ce
    api: torch.addmm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN or infinity in the input, an empty tensor and beta=0'
    reason: present in paddlepaddle 3.3.1
    spec: addmm
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: empty, grade: edge, says: an empty tensor}, {key: beta#0, is: ['1'], grade: number, says: beta=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}, {name: mat1, dtype: float32, shape: [1, 0], values: ''}, {name: mat2, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}], kwargs: {beta: 0}}]

  - id: addmm-a11cb6b
    api: torch.addmm
    target: paddle
    device: cpu
    kind: crash
    trigger: only with an empty tensor and no gradient required of mat1
    reason: present in paddlepaddle 3.3.1
    spec: addmm
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of mat1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: mat1, dtype: float32, shape: [1, 0], values: ''}, {name: mat2, dtype: float32, shape: [0, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: addmm-e677221
    api: torch.addmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and alpha=-1.9473814398570486
    reason: present in paddlepaddle 3.3.1
    spec: addmm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: alpha#0, is: ['3'], grade: number, says: alpha=-1.9473814398570486}, {key: alpha#1, grade: number, says: alpha=-1.9473814398570486}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}], kwargs: {alpha: -1.9473814398570486}}]
      dtype: float64

  - id: allclose-7fe56d6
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

  - id: argmax-7390efb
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
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.argmax, args: [{ref: x}]}]

  - id: argmin-8e8ab24
    api: torch.argmin
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: extreme_position.argmin
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.argmin, args: [{ref: x}]}]

  - id: asstrided-60127f3
    api: torch.as_strided
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with sizes=[2, 2]'
    reason: present in paddlepaddle 3.3.1
    spec: strided.as_strided
    when:
      - [{key: size, is: ['2'], grade: number}, {key: sizes#0, grade: number, says: 'sizes=[2, 2]'}]
      - [{key: size, is: ['2'], grade: number}, {key: stride#0.0, is: ['1'], grade: number, says: 'stride=[0]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}, {name: y, api: torch.as_strided, args: [{ref: t}, [2, 2], [1, 1]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: asinh-3dcc412
    api: torch.asinh
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -1e+20) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: unary.asinh
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e+20, requires_grad: true}]
      steps: [{name: y, api: torch.asinh, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: atan2-82b1e85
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
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: y1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.atan2, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: baddbmm-01a370e
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with broadcasting and x of rank 2
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: x#1, is: ['1'], grade: number, says: x of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: 1.0 2.0}, {name: batch1, dtype: float32, shape: [2, 2, 1], values: 1.0 2.0 3.0 4.0}, {name: batch2, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: baddbmm-21c3de8
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and beta=-1.8703773449441305
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: beta#0, is: ['3'], grade: number, says: beta=-1.8703773449441305}, {key: beta#1, grade: number, says: beta=-1.8703773449441305}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float64, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float64, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}], kwargs: {beta: -1.8703773449441305}}]
      dtype: float64

  - id: baddbmm-412b42e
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

  - id: baddbmm-5a677ae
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

  - id: baddbmm-64acbbf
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

  - id: baddbmm-77d901d
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with no gradient required of x, broadcasting and x of rank 2'
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: fatal
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of x}, {key: broadcast, grade: number, says: broadcasting}, {key: x#1, is: ['1'], grade: number, says: x of rank 2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: baddbmm-8412c50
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

  - id: baddbmm-d79c05b
    api: torch.baddbmm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, broadcasting and x of rank 3'
    reason: present in paddlepaddle 3.3.1
    spec: add_batched_product.baddbmm
    message: 'RuntimeError: (PreconditionNotMet) The Input variable ''y'' has not been initialized. You may need to confirm if you put exe.run(startup'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: x#1, is: ['1'], grade: number, says: x of rank 3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 0], values: ''}]
      steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}]

  - id: blockdiag-8ec05cb
    api: torch.block_diag
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an empty tensor and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: block_diag
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}, {key: y#2.0, grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: y#0, grade: number}, {key: y#2.1, grade: number}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}, {name: x1, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.block_diag, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: bmm-2593fd8
    api: torch.bmm
    target: paddle
    device: cpu
    kind: value
    trigger: only with an empty tensor and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: bmm
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['2'], grade: number}]
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1, 0], values: ''}, {name: y1, dtype: float64, shape: [2, 0, 1], values: ''}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]
      dtype: float64

  - id: bmm-3c8d373
    api: torch.bmm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of y1
    reason: present in paddlepaddle 3.3.1
    spec: bmm
    message: 'ValueError: (InvalidArgument) Pointer A should not be null.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of y1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1, 1, 0], values: ''}]
      steps: [{name: y, api: torch.bmm, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: broadcasttensors-00bfc92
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
      - [{key: some-gradients, grade: mode, says: no gradient required of x2}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.broadcast_tensors, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 1}

  - id: broadcasttensors-9e44871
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

  - id: cartesianprod-5029cc4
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.cartesian_prod, args: [{ref: x}, {ref: x1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-161d1ed
    api: torch.cdist
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=0.0
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: p#0, is: ['3', '4'], grade: number, says: p=0.0}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {p: 0.0}}]

  - id: cdist-35325c7
    api: torch.cdist
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and compute_mode='use_mm_for_euclid_dist'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: compute_mode#0, is: ['2'], grade: mode, says: compute_mode='use_mm_for_euclid_dist'}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['29'], grade: number, says: a larger tensor (from 29 elements)}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: p#0, is: ['3', '4'], grade: number, says: p=0.0}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '-1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: inf}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {compute_mode: use_mm_for_euclid_dist}}]

  - id: cdist-3f45774
    api: torch.cdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 2) and p=0.7'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=0.7}, {key: p#1, grade: number, says: p=0.7}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 2], values: 1.0 2.0}, {name: x2, dtype: float64, shape: [1, 2], values: 2.0 5.0}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {p: 0.7}}]
      dtype: float64

  - id: cdist-59736e6
    api: torch.cdist
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, no gradient required of x1, compute_mode=''use_mm_for_euclid_dist'' and batch=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x1}, {key: compute_mode#0, is: ['2'], grade: mode, says: compute_mode='use_mm_for_euclid_dist'}, {key: batch#0, grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [0, 1, 1], values: ''}, {name: x2, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}], kwargs: {compute_mode: use_mm_for_euclid_dist}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-8a46507
    api: torch.cdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -2e-10)
    reason: present in paddlepaddle 3.3.1
    spec: cdist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2e-10)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: -2e-10, requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cdist-a868a05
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
      inputs: [{name: x1, dtype: float32, shape: [1, 1, 0], values: ''}, {name: x2, dtype: float32, shape: [1, 1, 0], values: ''}]
      steps: [{name: y, api: torch.cdist, args: [{ref: x1}, {ref: x2}]}]

  - id: choleskysolve-81bc1af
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

  - id: clamp-2ab32ce
    api: torch.clamp
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with bounds=''tensors'', sides=''min'', certain values in the input (such as -1) and low of rank 0'
    reason: present in paddlepaddle 3.3.1
    spec: clamp.clamp
    message: no gradient
    when:
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: low#1, is: ['1'], grade: number, says: low of rank 0}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}]
      - [{key: bounds#0, is: ['1'], grade: mode, says: bounds='tensors'}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: low#1, is: ['1'], grade: number, says: low of rank 0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}, {name: low, dtype: float32, shape: [], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {min: {ref: low}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: clamp-e2f1156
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
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 2e+61)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 5e+96)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 1e+62)}, {key: form#, is: [inplace], grade: mode, says: the in-place form}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {min: 0}}]

  - id: clamp-ecf87f2
    api: torch.clamp
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 2147483647), dtype int32 and sides=''min'''
    reason: present in paddlepaddle 3.3.1
    spec: clamp.clamp
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}, {key: sides#0, is: ['1'], grade: mode, says: sides='min'}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483646)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '2147483647'}]
      steps: [{name: y, api: torch.clamp, args: [{ref: x}], kwargs: {min: 0}}]
      dtype: int32

  - id: corrcoef-0bdec9f
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with ties or exact values in the input (such as 1)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 0.72048134 0.77204454}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: corrcoef-4010f15
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with a magnitude above 1 in the input (such as 1.497)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 1.497)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.497 1.498 1.9 1.477}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: corrcoef-c1e5d17
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with a magnitude below 1 in the input (such as 0.2)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 0.2 0.3 0.86393875 0.8319}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: corrcoef-ebede70
    api: torch.corrcoef
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -3719)
    reason: present in paddlepaddle 3.3.1
    spec: corrcoef
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3719)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 -3719.0 -3719.571}]
      steps: [{name: y, api: torch.corrcoef, args: [{ref: x}]}]

  - id: cov-fa31fc6
    api: torch.cov
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 391534261) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: cov
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 391534261)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 4024.945)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2], values: 391534261.0 391534261.3}]
      steps: [{name: y, api: torch.cov, args: [{ref: x}]}]
      dtype: float64

  - id: cross-04971ac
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

  - id: cummax-41128f5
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

  - id: cummax-a597245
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

  - id: cummin-03d614c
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

  - id: cummin-19d73c7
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

  - id: cumulativetrapez-c7b36f7
    api: torch.cumulative_trapezoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and dx=2.9
    reason: present in paddlepaddle 3.3.1
    spec: integral.cumulative_trapezoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=2.9}, {key: dx#1, grade: number, says: dx=2.9}]
    witness:
      inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.cumulative_trapezoid, args: [{ref: y1}], kwargs: {dx: 2.9}}]
      dtype: float64

  - id: diagembed-cd79f8f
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

  - id: diagonalscatter-6158324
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

  - id: diagonalscatter-6f3df54
    api: torch.diagonal_scatter
    target: paddle
    device: cpu
    kind: error
    trigger: only with offset=-2
    reason: present in paddlepaddle 3.3.1
    spec: diagonal_scatter
    message: 'AssertionError: the y shape should be N'
    when:
      - [{key: offset#0, is: ['0'], grade: number, says: offset=-2}, {key: offset#1, grade: number, says: offset=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: src, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.diagonal_scatter, args: [{ref: x}, {ref: src}], kwargs: {offset: -2, dim1: 0, dim2: 1}}]

  - id: diagonalscatter-cfc486e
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
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 0], values: ''}, {name: src, dtype: float32, shape: [1, 0, 1], values: ''}]
      steps: [{name: y, api: torch.diagonal_scatter, args: [{ref: x}, {ref: src}], kwargs: {dim1: 0, dim2: 1}}]

  - id: digamma-256422b
    api: torch.digamma
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a negative value in the input (such as -8.9)
    reason: present in paddlepaddle 3.3.1
    spec: special_function.digamma
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -8.9)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-8.9', requires_grad: true}]
      steps: [{name: y, api: torch.digamma, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-22ff86f
    api: torch.dist
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a negative value in the input (such as -1), a larger tensor (from 3 elements) and p=-inf'
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['5'], grade: number, says: p=-inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -1)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -1)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4', '5'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: 1.0 2.0 1.0, requires_grad: true}, {name: y1, dtype: float32, shape: [3], values: -1.0 -1.0 -1.0, requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: {float: -inf}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-52eea68
    api: torch.dist
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['5', '4'], grade: number, says: p=-inf}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=-inf}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}, {name: y1, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: {float: inf}}}]

  - id: dist-7f97fb1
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
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float32, shape: [1], values: 1e+20}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}]}]

  - id: dist-b57bdf1
    api: torch.dist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: dist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 4.267385e+29)}, {key: p#0, is: ['7'], grade: number, says: p=0.75}, {key: p#1, grade: number, says: p=0.75}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100000)}, {key: p#0, is: ['6'], grade: number, says: p=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-10, requires_grad: true}, {name: y1, dtype: float32, shape: [1], values: -3e-11, requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: dist-d4e4606
    api: torch.dist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -800), dtype float64 and p=-1'
    reason: present in paddlepaddle 3.3.1
    spec: dist
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -800)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: p#0, is: ['6'], grade: number, says: p=-1}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-800.0', requires_grad: true}, {name: y1, dtype: float64, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.dist, args: [{ref: x}, {ref: y1}], kwargs: {p: -1}}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: div-128dde3
    api: torch.div
    target: paddle
    device: cpu
    kind: error
    trigger: only with dtype bool
    reason: present in paddlepaddle 3.3.1
    spec: div.div
    message: 'EnforceNotMet: N InvalidArgumentError: Integer division by zero encountered in (floor/trunc) divide. Please check the input value.'
    when:
      - [{key: dtype#, is: [bool], grade: mode, says: dtype bool}]
    witness:
      inputs: [{name: x, dtype: bool, shape: [1], values: 'True'}, {name: other, dtype: bool, shape: [1], values: 'False'}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, {ref: other}]}]
      dtype: bool

  - id: div-4dbf594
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

  - id: div-7fbf563
    api: torch.div
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16), rounding_mode=''floor'' and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: div_rounded
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: rounding_mode#0, is: ['1'], grade: mode, says: rounding_mode='floor'}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: other, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.div, args: [{ref: x}, {ref: other}], kwargs: {rounding_mode: floor}}]

  - id: einsum-0d4b807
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

  - id: einsum-80161e9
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

  - id: einsum-ef1e503
    api: torch.einsum
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with dtype any complex, problem=[''ij->ji'', [1, 1]] (among others) and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: einsum
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: problem#0, is: ['2', '3', '4', '5', '6', '7', '8'], grade: mode, says: 'problem=[''ij->ji'', [1, 1]] (among others)'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: problem#0, is: ['18', '2', '3', '4', '5', '6', '7', '8'], grade: mode, says: 'problem=[''...ij->...ji'', [1, 1]] (among others)'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: operands0, dtype: complex64, shape: [1, 1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, api: torch.einsum, args: [ij->ji, {ref: operands0}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: einsum-f21d5d2
    api: torch.einsum
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor, no gradient required of operands1 and problem=[''ij,k->i'', [1, 1], [0]]'
    reason: present in paddlepaddle 3.3.1
    spec: einsum
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of operands1}, {key: problem#0, is: ['13'], grade: mode, says: 'problem=[''ij,k->i'', [1, 1], [0]]'}]
    witness:
      inputs: [{name: operands0, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: operands1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.einsum, args: ['ij,k->i', {ref: operands0}, {ref: operands1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: eq-2143458
    api: torch.eq
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 or complex128, a Python number for other, a negative value in the input (such as -1.9999999999999996) and number=-2'
    reason: present in paddlepaddle 3.3.1
    spec: compare.eq
    when:
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1.9999999999999996)}, {key: number#1, grade: number, says: number=-2}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.9999999999999996'}]
      steps: [{name: y, api: torch.eq, args: [{ref: x}, -2]}]
      dtype: float64

  - id: equal-064952b
    api: torch.equal
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-20) and other of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: equal
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}, {key: other#0, is: ['2'], grade: number, says: other of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: -2e-19}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]

  - id: equal-7658d76
    api: torch.equal
    target: paddle
    device: cpu
    kind: value
    trigger: only with mixed dtypes (float32 with bool)
    reason: present in paddlepaddle 3.3.1
    spec: equal
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with bool)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}, {name: other, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.equal, args: [{ref: x}, {ref: other}]}]

  - id: erfinv-044f7d9
    api: torch.erfinv
    target: paddle
    device: cpu
    kind: value
    trigger: only with certain values in the input (such as 2)
    reason: present in paddlepaddle 3.3.1
    spec: erfinv
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -2)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '2'}]
      steps: [{name: y, api: torch.erfinv, args: [{ref: x}]}]
      dtype: int64

  - id: exp-3408d6d
    api: torch.exp
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 204-0.5j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: unary.exp
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 204-0.5j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (204-0.5j)}]
      steps: [{name: y, api: torch.exp, args: [{ref: x}]}]
      dtype: complex128

  - id: exp-c48c67f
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

  - id: fftshift-46d19db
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

  - id: fftshift-ddc0b6f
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
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, -1]'}, {key: dim#2.count, grade: number, says: 'dim=[0, -1]'}, {key: dim#2.sign1, is: ['1'], grade: number, says: 'dim=[0, -1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.fft.fftshift, args: [{ref: x}], kwargs: {dim: [-1]}}]

  - id: flip-38da4f0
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

  - id: flip-be2cb59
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

  - id: floordivide-7edc56e
    api: torch.floor_divide
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (int64 with uint8), dtype int64 or int32 or int16 or int8 and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: floor_divide
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (int64 with uint8)}, {key: dtype#, is: [int64, int32, int16, int8], grade: mode, says: dtype int64 or int32 or int16 or int8}, {key: broadcast, grade: number, says: broadcasting}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [], values: '1'}, {name: other, dtype: uint8, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.floor_divide, args: [{ref: x}, {ref: other}]}]
      dtype: int64

  - id: floordivide-8ff5335
    api: torch.floor_divide
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: floor_divide
    message: fatal
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}, {key: operands#0, is: ['1'], grade: mode, says: operands='number on the right'}, {key: whole#1, is: ['1'], grade: number, says: whole=-1}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: other, dtype: int32, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.floor_divide, args: [{ref: x}, {ref: other}]}]
      dtype: int32

  - id: fmax-3367b44
    api: torch.fmax
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmax
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.fmax, args: [{ref: x}, {ref: y1}]}]

  - id: fmax-ea1f31c
    api: torch.fmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 1965225889) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmax
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 1965225889)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 27590952131981497)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '1965225889'}]
      steps: [{name: y, api: torch.fmax, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: fmin-72a2d56
    api: torch.fmin
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -9223372036854775807) and dtype int64
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.fmin
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483647)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775807'}, {name: y1, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.fmin, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: fmin-d4b088b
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

  - id: frexp-fb5cb86
    api: torch.frexp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude or infinity in the input (such as -3.402823e+38)
    reason: present in paddlepaddle 3.3.1
    spec: frexp
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -3.402823e+38)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-3.4028235e+38', requires_grad: true}]
      steps: [{name: y, api: torch.frexp, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gcd-c56f3f5
    api: torch.gcd
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: binary.gcd
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: x, dtype: int32, shape: [1], values: '1'}, {name: y1, dtype: int32, shape: [1], values: '-2147483648'}]
      steps: [{name: y, api: torch.gcd, args: [{ref: x}, {ref: y1}]}]
      dtype: int32

  - id: hammingwindow-95dd5ad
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

  - id: histogram-e904c10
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

  - id: histogram-f60c1fb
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

  - id: histogramdd-9e300d7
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

  - id: hypot-07856d7
    api: torch.hypot
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 4e-36)
    reason: present in paddlepaddle 3.3.1
    spec: binary.hypot
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 4e-36)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -4e+174)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 4e-36}, {name: y1, dtype: float32, shape: [1], values: 2e-34}]
      steps: [{name: y, api: torch.hypot, args: [{ref: x}, {ref: y1}]}]

  - id: hypot-adf60c8
    api: torch.hypot
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: binary.hypot
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0}, {name: y1, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 inf 1.0}]
      steps: [{name: y, api: torch.hypot, args: [{ref: x}, {ref: y1}]}]

  - id: igamma-1731ce6
    api: torch.igamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: broadcast, grade: number, says: broadcasting}]
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 2.0}, {name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]

  - id: igamma-8fbd6d7
    api: torch.igamma
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 100)
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 60)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: '100.0'}, {name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igamma-d1520ee
    api: torch.igamma
    target: paddle
    device: cpu
    kind: value
    trigger: only with a 0-d tensor and broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igamma
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 2.0}, {name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.igamma, args: [{ref: a}, {ref: x}]}]

  - id: igamma-eeed8fd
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

  - id: igammac-11a8c8e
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

  - id: igammac-6d46f96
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

  - id: igammac-acbcbe4
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 7e-09)
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 7e-09)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [1], values: 7e-09}, {name: x, dtype: float32, shape: [1], values: '0.001'}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]

  - id: igammac-bb5ab0d
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with a 0-d tensor and broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [], values: '1.0'}, {name: x, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]

  - id: igammac-ca0f7e6
    api: torch.igammac
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 1) and broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 4.0}, {name: x, dtype: float32, shape: [1], values: '0.13', requires_grad: true}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: igammac-ce214dd
    api: torch.igammac
    target: paddle
    device: cpu
    kind: value
    trigger: only with broadcasting
    reason: present in paddlepaddle 3.3.1
    spec: incomplete_gamma.igammac
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [2], values: 1.0 2.0}, {name: x, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.igammac, args: [{ref: a}, {ref: x}]}]

  - id: inner-408d931
    api: torch.inner
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 2147483647), dtype int64 or int32, x of rank 2 and y of rank 2'
    reason: present in paddlepaddle 3.3.1
    spec: inner
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: size, is: ['2'], grade: number}, {key: x#1, is: ['1'], grade: number, says: x of rank 2}, {key: y#1, is: ['1'], grade: number, says: y of rank 2}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 10000000000)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [2, 1], values: 1 2}, {name: y1, dtype: int64, shape: [2, 1], values: 2147483647 2}]
      steps: [{name: y, api: torch.inner, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: inner-4bee85b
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

  - id: inner-a96f985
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

  - id: isclose-61ad8b6
    api: torch.isclose
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: close.isclose
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float32, shape: [1], values: inf}]
      steps: [{name: y, api: torch.isclose, args: [{ref: x}, {ref: other}]}]

  - id: isclose-e15dc31
    api: torch.isclose
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-20) and atol=0.0
    reason: present in paddlepaddle 3.3.1
    spec: close.isclose
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}, {key: atol#0, is: ['0'], grade: number, says: atol=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}, {name: other, dtype: float32, shape: [1], values: -1e-20}]
      steps: [{name: y, api: torch.isclose, args: [{ref: x}, {ref: other}], kwargs: {atol: 0.0}}]

  - id: isin-871d339
    api: torch.isin
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: '1.0'}, {name: tests, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, {ref: tests}]}]

  - id: isin-c7e3450
    api: torch.isin
    target: paddle
    device: cpu
    kind: shape
    trigger: only with a Python number for tests
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: tests#0, is: ['2'], grade: mode, says: a Python number for tests}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, 0]}]

  - id: isin-ccb40ed
    api: torch.isin
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and tests of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: tests#0, is: ['1'], grade: number, says: tests of rank 1}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: size, is: ['10'], grade: number, says: a larger tensor (from 10 elements)}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: inf}, {name: tests, dtype: float32, shape: [20], values: 1.0 2.0 3.0 4.0 5.0 6.0 inf 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, {ref: tests}]}]

  - id: isin-d193fcf
    api: torch.isin
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-20) and tests of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: isin
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}, {key: tests#0, is: ['1'], grade: number, says: tests of rank 1}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: tests#0, is: ['2'], grade: mode, says: a Python number for tests}]
    witness:
      inputs: [{name: elements, dtype: float32, shape: [1], values: 1e-20}, {name: tests, dtype: float32, shape: [20], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 1.2e-20 7.0 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: y, api: torch.isin, args: [{ref: elements}, {ref: tests}]}]

  - id: isreal-9fa65b4
    api: torch.isreal
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1.154424e-07+1.40163e-37j) and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: predicate.isreal
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1.154424e-07+1.40163e-37j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (1.15442376e-07+1.4016297e-37j)}]
      steps: [{name: y, api: torch.isreal, args: [{ref: x}]}]
      dtype: complex64

  - id: istft-d32c2c6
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

  - id: kthvalue-27deb67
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

  - id: lcm-907734d
    api: torch.lcm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -10000000000)
    reason: present in paddlepaddle 3.3.1
    spec: binary.lcm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -10000000000)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '-10000000000'}, {name: y1, dtype: int64, shape: [1], values: '-1105199945'}]
      steps: [{name: y, api: torch.lcm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: lcm-d1e5f17
    api: torch.lcm
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large integer in the input (such as -9223372036854775808)
    reason: present in paddlepaddle 3.3.1
    spec: binary.lcm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775808)}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '1'}, {name: y1, dtype: int64, shape: [1], values: '-9223372036854775808'}]
      steps: [{name: y, api: torch.lcm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: ldexp-08635a7
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with mixed dtypes (float32 with int64) and a negative value in the input (such as -1)
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int64)}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
      - [{key: exponent#0, is: ['0'], grade: number, says: exponent of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: exponent, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ldexp-3799a61
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with an exact zero in the input
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as -0.001)}]
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as -0.6)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '0.0'}, {name: exponent, dtype: int32, shape: [1], values: '153'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]

  - id: ldexp-4e8a693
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

  - id: ldexp-7210f4d
    api: torch.ldexp
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 9223372036854775806), mixed dtypes (float32 with int64) and exponent of rank 1'
    reason: present in paddlepaddle 3.3.1
    spec: ldexp
    when:
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as 9223372036854775806)}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with int64)}, {key: exponent#0, is: ['1'], grade: number, says: exponent of rank 1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: exponent, dtype: int64, shape: [1], values: '9223372036854775806'}]
      steps: [{name: y, api: torch.ldexp, args: [{ref: x}, {ref: exponent}]}]

  - id: lerp-c09f185
    api: torch.lerp
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for weight and certain values in the input (such as -1)
    reason: present in paddlepaddle 3.3.1
    spec: lerp
    message: no gradient
    when:
      - [{key: weight#0, is: ['3'], grade: mode, says: a tensor for weight}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: end, dtype: float32, shape: [1], values: '-1.0', requires_grad: true}, {name: weight, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.lerp, args: [{ref: x}, {ref: end}, {ref: weight}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: eigh-0c107a4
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
      inputs: [{name: A, dtype: float32, shape: [2, 1, 1], values: 1.36 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.eigh, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      check: {name: eigenpairs_of, args: [{ref: A}], kwargs: {triangle: L}}

  - id: eigh-a1f9cbe
    api: torch.linalg.eigh
    target: paddle
    device: cpu
    kind: dtype
    trigger: only with an empty tensor and dtype any complex
    reason: present in paddlepaddle 3.3.1
    spec: eigh
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.eigh, args: [{ref: A}]}]
      dtype: complex64
      check: {name: eigenpairs_of, args: [{ref: A}], kwargs: {triangle: L}}

  - id: eigvalsh-3f913ba
    api: torch.linalg.eigvalsh
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with batch=[2] and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: eigvalsh
    when:
      - [{key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[2]'}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 2, 2], values: 1.0227846 0.054997195 0.054997195 2.1571348 2.0213764 0.19641855 0.19641855 2.0392838, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.eigvalsh, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: eigvalsh-89e4554
    api: torch.linalg.eigvalsh
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with an empty tensor, dtype any complex and batch=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: eigvalsh
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.linalg.eigvalsh, args: [{ref: A}]}]
      dtype: complex64

  - id: householderprodu-54e9bbf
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

  - id: householderprodu-762b7ca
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

  - id: householderprodu-7b31a98
    api: torch.linalg.householder_product
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor and batch=[1, 0]'
    reason: present in paddlepaddle 3.3.1
    spec: householder_product
    message: 'ValueError: (InvalidArgument) can not reshape N to N, because the unspecified dimension N can be any number and is ambiguous'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 0, 1, 0], values: ''}, {name: tau, dtype: float32, shape: [1, 0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.householder_product, args: [{ref: A}, {ref: tau}]}]

  - id: lstsq-97199b0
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-1.7', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lstsq, args: [{ref: A}, {ref: B}], kwargs: {driver: gels}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lstsq-c1cd7d8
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
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '3.5'}, {name: B, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.lstsq, args: [{ref: A}, {ref: B}], kwargs: {driver: gels}}]

  - id: lu-2953b84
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lu, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 1}
      check: {name: factors_of, args: [{ref: A}, permutation, lower, upper]}

  - id: lusolve-12efb2c
    api: torch.linalg.lu_solve
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype any complex, adjoint=True and an imaginary part in the input (such as -1+0.047j)'
    reason: present in paddlepaddle 3.3.1
    spec: lu_solve
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: adjoint#0, is: ['1'], grade: mode, says: adjoint=True}, {key: adjoint#1, is: ['1'], grade: mode, says: adjoint=True}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -1+0.047j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.3784437+0j) (-0.15937907+0.08646306j) (-0.15937907-0.08646306j) (2.8891342+0j)}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j)}]
      steps: [{name: y, api: torch.linalg.lu_solve, args: [{ref: LU}, {ref: pivots}, {ref: B}], kwargs: {adjoint: true}}]
      dtype: complex64

  - id: lusolve-36198d3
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
      inputs: [{name: LU, dtype: float32, shape: [2, 2], values: 1.7102494 -0.23098822 -0.23098822 2.0856385, requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.lu_solve, args: [{ref: LU}, {ref: pivots}, {ref: B}], kwargs: {adjoint: true}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixexp-7bbee7e
    api: torch.linalg.matrix_exp
    target: paddle
    device: cpu
    kind: error
    trigger: only with a negative value in the input (such as -3) and a larger tensor (from 9 elements)
    reason: present in paddlepaddle 3.3.1
    spec: matrix_exp
    message: 'RuntimeError: (PermissionDenied) Tensor '''' used in gradient computation has been modified by an inplace operation. Its version is N bu'
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -3)}, {key: size, is: ['9'], grade: number, says: a larger tensor (from 9 elements)}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [9, 9], values: -0.7466017 -1.6994581 -0.15608437 0.47254887 0.10114388 0.79270494 0.12529741 1.6103097 -0.31454048 0.5100413 -0.29594487 -0.026029795 0.20070583 -0.81379384 -1.4070979 0.30057588 -1.0006769 -0.5216679 0.3116266 -0.5155543 -0.514516 -1.617326 -0.08013653 -0.6615631 0.18340828 0.4803732 0.47037473 -0.62113374 1.1850723 -0.80242634 -0.0056907157 -0.8130773 0.8524579 -1.0934323 0.0458922 0.8161304 0.3880705 0.23698473 0.35236523 -0.21168102 -0.10280921 0.61001605 0.69657934 -1.2056546 0.4268433 -0.41928914 -0.9462172 -0.569811 -0.1380798 1.435359 0.416398 0.65054005 -1.1843733 1.2256498 0.49571252 -0.9736316 0.83975667 0.5096847 -0.7371544 -0.7004303 0.34897235 0.4526633 0.8681985 0.7635402 0.883447 -0.1779433 0.2941258 -0.22086935 1.0372779 0.21364717 0.70950264 0.45754552 0.5615996 -0.081544556 -0.0089804465 0.04999954 0.468702 -0.98780733 1.536001 1.4214748 0.50373626, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_exp, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixexp-e559bf6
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
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.matrix_exp, args: [{ref: A}]}]

  - id: matrixnorm-21deee8
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude in the input (such as -6.098648229277048e-08), dtype float64 and a larger tensor (from 6 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -6.098648229277048e-08)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['6'], grade: number, says: a larger tensor (from 6 elements)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [3, 2], values: -6.098648229277048e-08 -3.723821444126108e-08 7.366310394060303e-08 -3.098728969655072e-08 -3.128034088927899e-08 4.12348510416002e-08, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixnorm-93502f3
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: -1e+20}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}]}]

  - id: matrixnorm-b5752fb
    api: torch.linalg.matrix_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: matrix_norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.matrix_norm, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matrixnorm-c69ec81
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

  - id: multidot-b27d07e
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
    witness:
      inputs: [{name: first, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: last, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.multi_dot, args: [[{ref: first}, {ref: last}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-0ae3143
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

  - id: norm-15a226e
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

  - id: norm-3906175
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and order=inf
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: order#1, is: ['4'], grade: number, says: order=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: order#1, is: ['5', '4'], grade: number, says: order=-inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['4'], grade: number, says: order=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: nan 2.0}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: {float: inf}}}]

  - id: norm-51796c7
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-10)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -40000)}, {key: order#1, is: ['6', '7'], grade: number, says: order=-1}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 4.634239e-37+1.35273e-11j)}, {key: dtype#, is: [complex64, float64, complex128], grade: mode, says: dtype any complex or float64}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}, {key: p#0, is: ['8'], grade: number, says: p=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: order#0, is: ['7', '10'], grade: number, says: order=-2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100000)}, {key: order#0, is: ['6', '7', '10'], grade: number, says: order=-1}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 2e-10)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-55e463f
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, of_matrix=True and order=1'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: 'ValueError: (InvalidArgument) Cannot perform reduction along an axis N that has a size of N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: of_matrix#0, is: ['1'], grade: mode, says: of_matrix=True}, {key: order#0, is: ['2'], grade: number, says: order=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: 1}}]

  - id: norm-ad8a7ce
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as -0.2) and order=inf
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -0.2)}, {key: size, is: ['2'], grade: number}, {key: order#1, is: ['4', '5'], grade: number, says: order=inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 3)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5', '6'], grade: number, says: p=inf}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: order#0, is: ['4', '5'], grade: number, says: order=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -0.2 -0.2, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: {float: inf}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: norm-af25b85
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 inf 1.0 inf}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: norm-f175a33
    api: torch.linalg.norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 or complex128, certain values in the input (such as -0.5) and order=0.9'
    reason: present in paddlepaddle 3.3.1
    spec: linalg_norm
    message: single precision
    when:
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.5)}, {key: order#1, is: ['8'], grade: number, says: order=0.9}, {key: order#2, grade: number, says: order=0.9}]
      - [{key: dtype#, is: [complex128, float64], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.2-5j)}, {key: p#0, is: ['8', '10'], grade: number, says: p=3}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 3)}, {key: order#0, is: ['8', '10'], grade: number, says: order=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-0.5'}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {ord: 0.9}}]
      dtype: float64

  - id: norm-f917b06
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
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, 1]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: y, api: torch.linalg.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]

  - id: pinv-ef8efbf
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
      inputs: [{name: A, dtype: float32, shape: [2, 2], values: -0.55146736 -2.4773483 -2.4773483 -1.4185393, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.pinv, args: [{ref: A}], kwargs: {rtol: 0.5}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: qr-4bc8e4e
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
      backward: {steps: [y], random_upstream: false, skip: 6}
      check: {name: factors_of, args: [{ref: A}, orthonormal, upper]}

  - id: qr-a328ba2
    api: torch.linalg.qr
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with an empty tensor, dtype any complex and batch=[1, 0]'
    reason: present in paddlepaddle 3.3.1
    spec: qr
    message: fatal
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [1, 0, 1, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.qr, args: [{ref: A}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: factors_of, args: [{ref: A}, orthonormal, upper]}

  - id: qr-bd937c2
    api: torch.linalg.qr
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: qr
    message: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.qr, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      check: {name: factors_of, args: [{ref: A}, orthonormal, upper]}

  - id: slogdet-1285db8
    api: torch.linalg.slogdet
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and an imaginary part in the input (such as -1+3j)
    reason: present in paddlepaddle 3.3.1
    spec: slogdet
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -1+3j)}]
    witness:
      inputs: [{name: A, dtype: complex64, shape: [1, 1], values: (-1.1067972+3.3203917j), requires_grad: true}]
      steps: [{name: y, api: torch.linalg.slogdet, args: [{ref: A}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: slogdet-8b7c875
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.542', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.slogdet, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 6}

  - id: solve-0a958fd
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
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: 2.3907583 2.456103 1.1156687 -0.1298921, requires_grad: true}, {name: B, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-c126281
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
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1, 1, 1], values: 3.5 -1.516, requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-c633f88
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with no gradient required of B, broadcasting, batch=[1, 2] and others=[1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    when:
      - [{key: some-gradients, grade: mode, says: no gradient required of B}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['2'], grade: number}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 2]'}, {key: batch#1, grade: number, says: 'batch=[1, 2]'}, {key: others#0, is: ['1'], grade: number, says: 'others=[1, 1]'}]
      - [{key: some-gradients, grade: mode, says: no gradient required of B}, {key: right_side#0, is: ['1', '2'], grade: number, says: 'right_side=[1]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 1, 1], values: 3.5 1.9, requires_grad: true}, {name: B, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-d7d9720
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5'}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solve-f973fff
    api: torch.linalg.solve
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with an empty tensor, batch=[1] and right_side=[1, 0]'
    reason: present in paddlepaddle 3.3.1
    spec: solve.solve
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: right_side#0, is: ['2'], grade: number, says: 'right_side=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 0, 0], values: ''}, {name: B, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.linalg.solve, args: [{ref: A}, {ref: B}]}]

  - id: solvetriangular-8f09372
    api: torch.linalg.solve_triangular
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with broadcasting, batch=[1] and others=[]'
    reason: present in paddlepaddle 3.3.1
    spec: solve_triangular
    when:
      - [{key: broadcast, grade: number, says: broadcasting}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1]'}, {key: others#0, is: ['1'], grade: number, says: 'others=[]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.linalg.solve_triangular, args: [{ref: A}, {ref: B}], kwargs: {upper: false}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: solvetriangular-ad764d7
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

  - id: solvetriangular-bfe22e6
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.linalg.solve_triangular, args: [{ref: A}, {ref: B}], kwargs: {upper: false}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: svdvals-29ebc9f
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
      inputs: [{name: A, dtype: float32, shape: [1, 1, 1, 1], values: '2.1'}]
      steps: [{name: y, api: torch.linalg.svdvals, args: [{ref: A}]}]

  - id: svdvals-3126af6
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
      inputs: [{name: A, dtype: float32, shape: [1, 2, 2], values: -1.5 -2.0 2.0 1.5, requires_grad: true}]
      steps: [{name: y, api: torch.linalg.svdvals, args: [{ref: A}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: logaddexp-0fb0b6a
    api: torch.logaddexp
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.logaddexp
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: y1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.logaddexp, args: [{ref: x}, {ref: y1}]}]

  - id: logaddexp-fdeb06e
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
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}, {name: y1, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: y, api: torch.logaddexp, args: [{ref: x}, {ref: y1}]}]

  - id: logcumsumexp-71a8fa9
    api: torch.logcumsumexp
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -1e+10), a 0-d tensor and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: logcumsumexp
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+10)}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 140000)}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: -1e+10, requires_grad: true}]
      steps: [{name: y, api: torch.logcumsumexp, args: [{ref: x}], kwargs: {dim: 0}}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      seed: 33104

  - id: logcumsumexp-a50ab3c
    api: torch.logcumsumexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: logcumsumexp
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 nan}]
      steps: [{name: y, api: torch.logcumsumexp, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: logspace-a295121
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

  - id: logsumexp-a96c7f4
    api: torch.logsumexp
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input and a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: logsumexp
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: keepdim#0, is: ['0'], grade: mode, says: keepdim=True}, {key: keepdim#1, is: ['1'], grade: mode, says: keepdim=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: inf}]
      steps: [{name: y, api: torch.logsumexp, args: [{ref: x}], kwargs: {dim: 0}}]

  - id: lusolve-23737b8
    api: torch.lu_solve
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and an imaginary part in the input (such as -1+1j)
    reason: present in paddlepaddle 3.3.1
    spec: legacy_lu_solve
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -1+1j)}, {key: size, is: ['2'], grade: number}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -2-1j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: LU, dtype: complex64, shape: [2, 2], values: (1.6187184+0j) (0.088388346-0.61871845j) (0.088388346+0.61871845j) (2.8838835+0j), requires_grad: true}, {name: pivots, dtype: int32, shape: [2], values: 1 2}, {name: B, dtype: complex64, shape: [2, 1], values: (1+0j) (2+0j), requires_grad: true}]
      steps: [{name: y, api: torch.lu_solve, args: [{ref: B}, {ref: LU}, {ref: pivots}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: lusolve-8a66908
    api: torch.lu_solve
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor and batch=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: legacy_lu_solve
    message: 'ValueError: (InvalidArgument) The dims of Input(X) should be greater than N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: LU, dtype: float32, shape: [0, 1, 1], values: ''}, {name: pivots, dtype: int32, shape: [0, 1], values: ''}, {name: B, dtype: float32, shape: [0, 1, 1], values: ''}]
      steps: [{name: y, api: torch.lu_solve, args: [{ref: B}, {ref: LU}, {ref: pivots}]}]

  - id: luunpack-5944d49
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
      inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}, {name: pivots, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.lu_unpack, args: [{ref: A}, {ref: pivots}]}]
      backward: {steps: [y], random_upstream: false, skip: 6}

  - id: maskedfill-ea62322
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

  - id: matmul-33f1bed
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0', requires_grad: true}, {name: y1, dtype: float32, shape: [1, 2, 1, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matmul-3441fef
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
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of y1}, {key: right#0, is: ['1'], grade: number, says: 'right=[0, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: matmul-7978c89
    api: torch.matmul
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 995135423) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 995135423)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9223372036854775807)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -100)}, {key: dtype#, is: [int32, int64], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '995135423'}, {name: y1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: max-4daa959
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

  - id: max-e59b71d
    api: torch.max
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: extreme_of_two.max
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.max, args: [{ref: x}, {ref: x1}]}]

  - id: maximum-f1b49d3
    api: torch.maximum
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.maximum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.maximum, args: [{ref: x}, {ref: y1}]}]

  - id: meshgrid-2c393ef
    api: torch.meshgrid
    target: paddle
    device: cpu
    kind: crash
    trigger: only with backward through only some of the outputs and 3 tensors in xs
    reason: present in paddlepaddle 3.3.1
    spec: meshgrid
    message: fatal
    when:
      - [{key: skip#, grade: mode, says: backward through only some of the outputs}, {key: xs#0, grade: number, says: 3 tensors in xs}]
      - [{key: some-gradients, grade: mode, says: no gradient required of xs1}, {key: xs#0, grade: number, says: 2 tensors in xs}]
    witness:
      inputs: [{name: xs0, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: xs2, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.meshgrid, args: [{ref: xs0}, {ref: xs1}, {ref: xs2}]}]
      backward: {steps: [y], random_upstream: false, skip: 4}

  - id: meshgrid-f338938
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

  - id: min-b89e54a
    api: torch.min
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: extreme_of_two.min
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float64, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.min, args: [{ref: x}, {ref: x1}]}]

  - id: min-caa83c7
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

  - id: minimum-9172f2a
    api: torch.minimum
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise.minimum
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.minimum, args: [{ref: x}, {ref: y1}]}]

  - id: mm-23cceba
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
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: mm-a49065d
    api: torch.mm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as -9140537549639888897) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: mm
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -9140537549639888897)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '1'}, {name: y1, dtype: int64, shape: [1, 1], values: '-9140537549639888897'}]
      steps: [{name: y, api: torch.mm, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: mode-1ff2a63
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

  - id: mode-ff67eed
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

  - id: nanquantile-9a93b4f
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

  - id: nansum-251721a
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

  - id: narrow-45e27f9
    api: torch.narrow
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a non-contiguous input (sliced) and length=2
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: length#0, grade: number, says: length=2}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['2'], grade: number}, {key: first#0, grade: number, says: first=1}, {key: length#0, grade: number, says: length=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced, requires_grad: true}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 0, 2]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: narrow-7cfd367
    api: torch.narrow
    target: paddle
    device: cpu
    kind: value
    trigger: only with a non-contiguous input (offset) and length=1
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}, {key: length#0, grade: number, says: length=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0, layout: offset}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 0, 1]}]

  - id: narrow-bd40472
    api: torch.narrow
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with a non-contiguous input (sliced), inputs that require a gradient, a larger tensor (from 4 elements), first=3 and length=1'
    reason: present in paddlepaddle 3.3.1
    spec: window.narrow
    message: fatal
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: first#0, grade: number, says: first=3}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (sliced)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: length#0, grade: number, says: length=1}]
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: dtype#, is: [float16, bfloat16, complex128], grade: mode, says: dtype float16 or bfloat16 or complex128}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: size, is: ['12'], grade: number, says: a larger tensor (from 12 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, grade: number, says: dim=1}, {key: length#0, grade: number, says: length=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [4], values: 1.0 2.0 3.0 4.0, layout: sliced, requires_grad: true}]
      steps: [{name: y, api: torch.narrow, args: [{ref: x}, 0, 3, 1]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: narrow-d2af039
    api: torch.narrow
    target: paddle
    device: cpu
    kind: value
    trigger: only with a non-contiguous input (offset)
    reason: present in paddlepaddle 3.3.1
    spec: write_through.narrow
    when:
      - [{key: non-contiguous, grade: edge, says: a non-contiguous input (offset)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, layout: offset}, {name: x1, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: view, api: torch.narrow, args: [{ref: x}, 0, 0, 1]}, {name: written, kind: method, api: torch.Tensor.add_, args: [{ref: view}, {ref: x1}]}, {name: y, kind: method, api: torch.Tensor.clone, args: [{ref: x}]}]

  - id: ne-6668f01
    api: torch.ne
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-20) and a Python number for other
    reason: present in paddlepaddle 3.3.1
    spec: compare.ne
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 1e-20}]
      steps: [{name: y, api: torch.ne, args: [{ref: x}, 0]}]

  - id: nextafter-7fbc22c
    api: torch.nextafter
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float16) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: binary_step.nextafter
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float16)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: y1, dtype: float16, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nextafter, args: [{ref: x}, {ref: y1}]}]

  - id: adaptiveavgpool2-e45494c
    api: torch.nn.AdaptiveAvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a larger tensor (from 5 elements) and output_size=2'
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_avg_pool_module.AdaptiveAvgPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: output_size#1.0, grade: number, says: output_size=2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 5, 1], values: 1.0 2.0 3.0 4.0 5.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AdaptiveAvgPool2d, args: [2]}, {name: y, kind: call, api: torch.nn.AdaptiveAvgPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: adaptivelogsoftm-10c38f9
    api: torch.nn.AdaptiveLogSoftmaxWithLoss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -100)
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_log_softmax_with_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 -100.0 1.0 2.0}, {name: x1, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: module, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [16, 5, [1]]}, {name: y, kind: call, api: torch.nn.AdaptiveLogSoftmaxWithLoss, args: [{ref: module}, {ref: x}, {ref: x1}]}]

  - id: adaptivemaxpool1-262ad64
    api: torch.nn.AdaptiveMaxPool1d
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_max_pool_module.AdaptiveMaxPool1d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -5e+251)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -3e+227)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+80)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+99)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool1d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool1d, args: [{ref: module}, {ref: x}]}]

  - id: adaptivemaxpool2-88f3b26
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
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -7e+93)}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -2e+206)}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -4e+58)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: adaptivemaxpool2-c1b8a45
    api: torch.nn.AdaptiveMaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity or NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_max_pool_module.AdaptiveMaxPool2d
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: adaptivemaxpool3-fa94b13
    api: torch.nn.AdaptiveMaxPool3d
    target: paddle
    device: cpu
    kind: crash
    trigger: only with infinity or NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: adaptive_max_pool_module.AdaptiveMaxPool3d
    message: fatal
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -3e+82)}, {key: backward#, grade: mode, says: inputs that require a gradient}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -3e+42)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: -inf, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AdaptiveMaxPool3d, args: [1]}, {name: y, kind: call, api: torch.nn.AdaptiveMaxPool3d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: avgpool2d-4cd93b2
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with ceil_mode=True, kernel_size=2 and padding=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.2, grade: number, says: 'stride=(1, 1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2, 1)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2, 1)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {padding: 1, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-6c3fa80
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an exact zero in the input, count_include_pad=False, kernel_size=2, padding=1 and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '0.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {padding: 1, count_include_pad: false, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: avgpool2d-6d8ccb2
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64 and kernel_size=(1, 3)'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 3)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 3)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(3, 1, 1)'}, {key: kernel_size#0.0, grade: number, says: 'kernel_size=(3, 1, 1)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 3], values: 1.0 2.0 3.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [{tuple: [1, 3]}]}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: avgpool2d-ab62537
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with ceil_mode=True, kernel_size=2 and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {ceil_mode: true, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: avgpool2d-edf7c45
    api: torch.nn.AvgPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with count_include_pad=False, kernel_size=2, padding=(0, 1) and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool_module.AvgPool2d
    when:
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.AvgPool2d, args: [2], kwargs: {padding: {tuple: [0, 1]}, count_include_pad: false, divisor_override: 1}}, {name: y, kind: call, api: torch.nn.AvgPool2d, args: [{ref: module}, {ref: x}]}]

  - id: batchnorm2d-45cda6d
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
      - [{key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {bias: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm2d-7c67c33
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

  - id: batchnorm2d-ab2a7fa
    api: torch.nn.BatchNorm2d
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: batch_norm_module.BatchNorm2d
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: n#0, grade: number, says: n=1}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of mean or variance or x}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 2, 1], values: ''}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm2d-f989944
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
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: track_running_stats#0, is: ['0'], grade: mode, says: track_running_stats=False}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -0.1)}, {key: eps#0, is: ['1', '2'], grade: number, says: eps=0.001}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['2'], grade: number, says: eps=0.4896975001455367}, {key: eps#1, grade: number, says: eps=0.4896975001455367}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: training#0, is: ['0'], grade: mode, says: training=True}, {key: training#1, is: ['1'], grade: mode, says: training=True}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1, 1, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true

  - id: celu-2860d5a
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -0.0002091)
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.0002091)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.0002091'}]
      steps: [{name: module, api: torch.nn.CELU}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]

  - id: celu-3370e1c
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as 100)
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '100.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.CELU}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: celu-538f7f7
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a magnitude above 1 in the input (such as 10) and alpha=0.1
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    when:
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 10)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.1}, {key: alpha#1, grade: number, says: alpha=0.1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '10.0', requires_grad: true}]
      steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 0.1}}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: celu-e16e743
    api: torch.nn.CELU
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1) and alpha=2.2'
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.CELU
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.2}, {key: alpha#1, grade: number, says: alpha=2.2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -10)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.6862371996958783}, {key: alpha#1, grade: number, says: alpha=2.6862371996958783}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.CELU, kwargs: {alpha: 2.2}}, {name: y, kind: call, api: torch.nn.CELU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: conv1d-fb1c785
    api: torch.nn.Conv1d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a tiny magnitude or an exact zero in the input (such as 1e-05), padding=''same'', kernel_size=2 and dilation=2'
    reason: present in paddlepaddle 3.3.1
    spec: conv_module.Conv1d
    when:
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as 1e-05)}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as 4e-08)}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3], values: 1e-05 -1e-10 1e-05, requires_grad: true}]
      steps: [{name: module, api: torch.nn.Conv1d, args: [1, 1, 2], kwargs: {padding: same, dilation: 2}}, {name: y, kind: call, api: torch.nn.Conv1d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: conv2d-9258e92
    api: torch.nn.Conv2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with padding=''same'', kernel_size=2 and dilation=2'
    reason: present in paddlepaddle 3.3.1
    spec: conv_module.Conv2d
    when:
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.2, grade: number, says: 'dilation=(1, 1, 2)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2, 1)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.2, grade: number, says: 'dilation=(1, 1, 2)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 2, 1)'}, {key: dilation#1.1, grade: number, says: 'dilation=(1, 2, 1)'}]
      - [{key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}]
      steps: [{name: module, api: torch.nn.Conv2d, args: [1, 1, 2], kwargs: {padding: same, dilation: 2}}, {name: y, kind: call, api: torch.nn.Conv2d, args: [{ref: module}, {ref: x}]}]

  - id: convtranspose2d-bbf8a36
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.ConvTranspose2d, args: [1, 1, 1], kwargs: {output_padding: 1, dilation: 2}}, {name: y, kind: call, api: torch.nn.ConvTranspose2d, args: [{ref: module}, {ref: x}]}]

  - id: convtranspose3d-7dd23ac
    api: torch.nn.ConvTranspose3d
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with dilation=(1, 1, 2) and output_padding=(0, 0, 1)'
    reason: present in paddlepaddle 3.3.1
    spec: conv_transpose_module.ConvTranspose3d
    message: 'ValueError: (InvalidArgument) input_sizeN and output_sizeN are mismatching.'
    when:
      - [{key: dilation#0, is: ['0'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.tuple, is: ['1'], grade: number, says: 'dilation=(1, 1, 2)'}, {key: dilation#1.2, grade: number, says: 'dilation=(1, 1, 2)'}, {key: output_padding#0, is: ['0'], grade: number, says: 'output_padding=(0, 0, 1)'}, {key: output_padding#1.tuple, is: ['1'], grade: number, says: 'output_padding=(0, 0, 1)'}, {key: output_padding#1.2, grade: number, says: 'output_padding=(0, 0, 1)'}]
      - [{key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}, {key: output_padding#0, is: ['0'], grade: number, says: output_padding=1}, {key: output_padding#1.0, grade: number, says: output_padding=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.ConvTranspose3d, args: [1, 1, 1], kwargs: {output_padding: {tuple: [0, 0, 1]}, dilation: {tuple: [1, 1, 2]}}}, {name: y, kind: call, api: torch.nn.ConvTranspose3d, args: [{ref: module}, {ref: x}]}]

  - id: dropout-8d9e6a0
    api: torch.nn.Dropout
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, train=True and p=0.8'
    reason: present in paddlepaddle 3.3.1
    spec: dropout_module.Dropout
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: p#0, is: ['2'], grade: number, says: p=0.8}, {key: p#2, grade: number, says: p=0.8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: p#0, is: ['1'], grade: number, says: p=0.8}, {key: p#1, grade: number, says: p=0.8}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Dropout, kwargs: {p: 0.8}}, {name: y, kind: call, api: torch.nn.Dropout, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: true
      check: {name: random_mask, args: [{ref: x}], kwargs: {drop: 0.8, shared_axes: 0}}
      seed: 55220

  - id: elu-31c60c7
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

  - id: elu-a3b0e91
    api: torch.nn.ELU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-10) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit_module.ELU
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2.4808760720281517}, {key: alpha#1, grade: number, says: alpha=2.4808760720281517}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: -1e-10}]
      steps: [{name: module, api: torch.nn.ELU}, {name: y, kind: call, api: torch.nn.ELU, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: embedding-613982a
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

  - id: fractionalmaxpoo-26dda09
    api: torch.nn.FractionalMaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, sizes=[6, 3] and output_size=(2, 2)'
    reason: present in paddlepaddle 3.3.1
    spec: fractional_max_pool_module.FractionalMaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: sizes#0.0, grade: number, says: 'sizes=[6, 3]'}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 2)'}, {key: output_size#0.1, grade: number, says: 'output_size=(2, 2)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 2, 1)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: sizes#0.0, grade: number, says: 'sizes=[4, 3, 3]'}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 1, 1)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 2, 1)'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: output_size#0.0, grade: number, says: 'output_size=(2, 2)'}, {key: output_size#0.1, grade: number, says: 'output_size=(2, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 6, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 nan}]
      steps: [{name: module, api: torch.nn.FractionalMaxPool2d, args: [1], kwargs: {output_size: {tuple: [2, 2]}, return_indices: true}}, {name: y, kind: call, api: torch.nn.FractionalMaxPool2d, args: [{ref: module}, {ref: x}]}]
      check: {name: pools, args: [{ref: x}, 2]}

  - id: glu-b35a926
    api: torch.nn.GLU
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -3e+38) and an upstream gradient that is not all ones
    reason: present in paddlepaddle 3.3.1
    spec: glu_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3e+38)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 2.2e+38)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -3e+38 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GLU}, {name: y, kind: call, api: torch.nn.GLU, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: true, skip: 0}
      seed: 25845

  - id: gru-37c7820
    api: torch.nn.GRU
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -200), train=True and length=2'
    reason: present in paddlepaddle 3.3.1
    spec: gru
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -200)}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: length#0, grade: number, says: length=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}, {key: train#0, is: ['1'], grade: mode, says: train=True}, {key: hidden#0, grade: number, says: hidden=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -200)}, {key: train#0, is: ['1'], grade: mode, says: train=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 -200.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1]}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: true
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: gru-74f6190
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.GRU, args: [1, 1], kwargs: {bias: false, bidirectional: true}}, {name: y, kind: call, api: torch.nn.GRU, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: gru-7d0aff5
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

  - id: gru-8fd0918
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

  - id: grucell-0f99b14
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

  - id: grucell-6336fbc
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

  - id: groupnorm-5a92473
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -3511.603), channels=3 and eps=0.2500005'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3511.603)}, {key: channels#0, grade: number, says: channels=3}, {key: eps#0, is: ['2'], grade: number, says: eps=0.2500005}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.64884)}, {key: num_groups#0, grade: number, says: num_groups=2}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: num_groups#0, grade: number, says: num_groups=3}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.8)}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: num_groups#0, grade: number, says: num_groups=4}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3, 1], values: -3511.6028 -3511.6853 -3511.3572, requires_grad: true}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 3], kwargs: {eps: 0.2500005}}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-79b1fc3
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with ties or exact values in the input (such as 1) and num_groups=3
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: num_groups#0, grade: number, says: num_groups=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 2300)}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: num_groups#0, grade: number, says: num_groups=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 6, 1], values: 1.0 2.0 3.0 4.0 4.982 5.0}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [3, 6]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]

  - id: groupnorm-d53f4d4
    api: torch.nn.GroupNorm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: group_norm_module
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 2, 1], values: ''}]
      steps: [{name: module, api: torch.nn.GroupNorm, args: [1, 2]}, {name: y, kind: call, api: torch.nn.GroupNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-d80761b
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

  - id: hardshrink-f705711
    api: torch.nn.Hardshrink
    target: paddle
    device: cpu
    kind: value
    trigger: only with ties or exact values in the input (such as -0.5)
    reason: present in paddlepaddle 3.3.1
    spec: shrink_module.Hardshrink
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -0.5)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.5'}]
      steps: [{name: module, api: torch.nn.Hardshrink}, {name: y, kind: call, api: torch.nn.Hardshrink, args: [{ref: module}, {ref: x}]}]

  - id: hardsigmoid-cffe494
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
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.Hardsigmoid}, {name: y, kind: call, api: torch.nn.Hardsigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: hardswish-e9025b9
    api: torch.nn.Hardswish
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a large magnitude in the input (such as -1.6e+308) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.Hardswish
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1.6e+308)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.6e+308', requires_grad: true}]
      steps: [{name: module, api: torch.nn.Hardswish}, {name: y, kind: call, api: torch.nn.Hardswish, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: hardtanh-8397e9f
    api: torch.nn.Hardtanh
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and max_val=0.8
    reason: present in paddlepaddle 3.3.1
    spec: hardtanh_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: max_val#0, is: ['0'], grade: number, says: max_val=0.8}, {key: max_val#1, grade: number, says: max_val=0.8}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: min_val#1, grade: number, says: min_val=-0.9}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Hardtanh, kwargs: {min_val: -1.25, max_val: 0.8}}, {name: y, kind: call, api: torch.nn.Hardtanh, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: instancenorm2d-75570b2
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {affine: true}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [{ref: module}, {ref: x}]}]
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: instancenorm2d-9f4fb42
    api: torch.nn.InstanceNorm2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 0.66) and eps=0.001'
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm_module.InstanceNorm2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.66)}, {key: eps#0, is: ['1', '2'], grade: number, says: eps=0.001}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['2'], grade: number, says: eps=0.2500005}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.3)}, {key: eps#0, is: ['1', '2'], grade: number, says: eps=0.001}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: 0.66 0.5}]
      steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1], kwargs: {eps: 0.001}}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: false

  - id: lppool2d-7e31e22
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: only with ceil_mode=True and stride=2
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 1], kwargs: {stride: 2, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]

  - id: lppool2d-cea549d
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+176)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: norm_type#0, is: ['1', '3'], grade: number, says: norm_type=1}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2e-26)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: 1e+20}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 1]}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: lppool2d-e442265
    api: torch.nn.LPPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and certain values in the input (such as 0.1)
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool_module.LPPool2d
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.1)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.1595736369447828)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.3)}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: '0.1'}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 1]}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: lppool2d-f01ca16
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0}]
      steps: [{name: module, api: torch.nn.LPPool2d, args: [2, 2], kwargs: {ceil_mode: true}}, {name: y, kind: call, api: torch.nn.LPPool2d, args: [{ref: module}, {ref: x}]}]

  - id: lstm-1bfd5b6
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

  - id: lstm-2c8e8ac
    api: torch.nn.LSTM
    target: paddle
    device: cpu
    kind: error
    trigger: only with bias=False and num_layers=2
    reason: present in paddlepaddle 3.3.1
    spec: lstm
    message: 'IndexError: list assignment index out of range'
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}, {key: num_layers#0, is: ['0'], grade: number, says: num_layers=2}, {key: num_layers#1, grade: number, says: num_layers=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LSTM, args: [1, 1], kwargs: {num_layers: 2, bias: false}}, {name: y, kind: call, api: torch.nn.LSTM, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: lstm-7f02fb3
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

  - id: lstmcell-31ff48d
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

  - id: lstmcell-4f92fde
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

  - id: layernorm-25a8f3c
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

  - id: layernorm-73a22b2
    api: torch.nn.LayerNorm
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm_module
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}]
      steps: [{name: module, api: torch.nn.LayerNorm, args: [[1]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: layernorm-a34a662
    api: torch.nn.LayerNorm
    target: paddle
    device: cpu
    kind: value
    trigger: only with ties or exact values in the input (such as 1) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm_module
    message: single precision
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2], values: 1.0 1.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.LayerNorm, args: [[2]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: linear-ba5c98b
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

  - id: localresponsenor-3862e2d
    api: torch.nn.LocalResponseNorm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, beta=1.1 and k=2.0'
    reason: present in paddlepaddle 3.3.1
    spec: local_response_norm_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: beta#0, is: ['0'], grade: number, says: beta=1.1}, {key: beta#1, grade: number, says: beta=1.1}, {key: k#0, is: ['0'], grade: number, says: k=2.0}, {key: k#1, grade: number, says: k=2.0}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: neighbours#0, grade: number, says: neighbours=3}, {key: alpha#0, is: ['0'], grade: number, says: alpha=1.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.LocalResponseNorm, args: [1], kwargs: {beta: 1.1, k: 2.0}}, {name: y, kind: call, api: torch.nn.LocalResponseNorm, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: logsigmoid-a13e6cc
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

  - id: logsoftmax-a6211f4
    api: torch.nn.LogSoftmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as -100) and dim=0
    reason: present in paddlepaddle 3.3.1
    spec: softmax_module.LogSoftmax
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf, large], grade: edge, says: infinity or a large magnitude in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 80)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: -100.0 2.0}]
      steps: [{name: module, api: torch.nn.LogSoftmax, kwargs: {dim: 0}}, {name: y, kind: call, api: torch.nn.LogSoftmax, args: [{ref: module}, {ref: x}]}]

  - id: logsoftmax-efb9bb3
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

  - id: maxpool1d-d219279
    api: torch.nn.MaxPool1d
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with NaN in the input, inputs that require a gradient, ceil_mode=True, return_indices=True and kernel_size=3'
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool1d
    message: fatal
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: backward#, grade: mode, says: inputs that require a gradient}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 4], values: 1.0 2.0 3.0 nan, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MaxPool1d, args: [3], kwargs: {ceil_mode: true, return_indices: true}}, {name: y, kind: call, api: torch.nn.MaxPool1d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: maxpool2d-352e9e6
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: shape
    trigger: only with ceil_mode=True and stride=2
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: stride=2}, {key: stride#1.0, grade: number, says: stride=2}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 2)'}, {key: stride#1.1, grade: number, says: 'stride=(1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 3)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 3)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: stride#0, is: ['0'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.tuple, is: ['1'], grade: number, says: 'stride=(1, 1, 2)'}, {key: stride#1.2, grade: number, says: 'stride=(1, 1, 2)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1)'}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}]
      - [{key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3, 1)'}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 1, 0)'}, {key: padding#1.1, grade: number, says: 'padding=(0, 1, 0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1], kwargs: {stride: 2, ceil_mode: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-763f66d
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and kernel_size=2
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 3)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 3)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 1, 2)'}, {key: kernel_size#0.2, grade: number, says: 'kernel_size=(1, 1, 2)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2)'}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}, {key: kernel_size#0.0, grade: number, says: kernel_size=3}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: kernel_size#0.tuple, is: ['1'], grade: number, says: 'kernel_size=(1, 2, 1)'}, {key: kernel_size#0.1, grade: number, says: 'kernel_size=(1, 2, 1)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 nan 3.0 4.0}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [2]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-99505ee
    api: torch.nn.MaxPool2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: max_pool_module.MaxPool2d
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -9e+97)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: -inf}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1]}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]

  - id: maxpool2d-b75f9ac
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
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -2e+64)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: nan, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MaxPool2d, args: [1], kwargs: {return_indices: true}}, {name: y, kind: call, api: torch.nn.MaxPool2d, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: getitem-a3d5137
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

  - id: multiheadattenti-1f7ac2d
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 13101471583), dtype float64, heads=2 and keys=4'
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 13101471583)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: heads#0, grade: number, says: heads=2}, {key: keys#0, grade: number, says: keys=4}]
    witness:
      inputs: [{name: query, dtype: float64, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}, {name: key, dtype: float64, shape: [4, 1, 2], values: 1.0 13101471583.0 13101471584.0 13101471582.0 13101471583.0 13101471582.0 13101471582.0 13101471583.0, requires_grad: true}, {name: value, dtype: float64, shape: [4, 1, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 60000000000.0 1.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [2, 2]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: key}, {ref: value}]}]
      dtype: float64
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: multiheadattenti-2e99c8c
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as -4e+143), dtype float64, heads=2, queries=2 and keys=2'
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -4e+143)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: heads#0, grade: number, says: heads=2}, {key: queries#0, grade: number, says: queries=2}, {key: keys#0, grade: number, says: keys=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+10)}, {key: self_attention#0, is: ['1'], grade: mode, says: self_attention=True}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: keys#0, grade: number, says: keys=2}]
    witness:
      inputs: [{name: query, dtype: float64, shape: [2, 1, 2], values: 1.0 2.0 3.0 -4e+143, requires_grad: true}, {name: key, dtype: float64, shape: [2, 1, 2], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: value, dtype: float64, shape: [2, 1, 2], values: 1.0 2.0 3.0 -9e+221, requires_grad: true}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [2, 2]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: key}, {ref: value}]}]
      dtype: float64
      train: false
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: multiheadattenti-cc94332
    api: torch.nn.MultiheadAttention
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as 5e+27), self_attention=True and queries=2'
    reason: present in paddlepaddle 3.3.1
    spec: multihead_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 5e+27)}, {key: self_attention#0, is: ['1'], grade: mode, says: self_attention=True}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[3]'}, {key: batch#2, grade: number, says: 'batch=[3]'}, {key: keys#0, grade: number, says: keys=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [2, 1, 1], values: 1.0 5e+27}]
      steps: [{name: module, api: torch.nn.MultiheadAttention, args: [1, 1]}, {name: y, kind: call, api: torch.nn.MultiheadAttention, args: [{ref: module}, {ref: query}, {ref: query}, {ref: query}]}]
      train: false

  - id: prelu-93a54cb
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

  - id: rnn-037d1b9
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: error
    trigger: only with bias=False and num_layers=2
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    message: 'IndexError: list assignment index out of range'
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: bias=False}, {key: num_layers#0, is: ['0'], grade: number, says: num_layers=2}, {key: num_layers#1, grade: number, says: num_layers=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {num_layers: 2, bias: false}}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: rnn-3620381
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

  - id: rnn-6be9b04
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

  - id: rnn-f24bd9e
    api: torch.nn.RNN
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and nonlinearity='relu'
    reason: present in paddlepaddle 3.3.1
    spec: rnn
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: hidden#0, grade: number, says: hidden=2}, {key: length#0, grade: number, says: length=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.RNN, args: [1, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNN, args: [{ref: module}, {ref: x}]}]
      train: false

  - id: rnncell-865c8f7
    api: torch.nn.RNNCell
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and nonlinearity='relu'
    reason: present in paddlepaddle 3.3.1
    spec: rnn_cell
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: features#0, grade: number, says: features=2}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: nonlinearity#0, is: ['1'], grade: mode, says: nonlinearity='relu'}, {key: y#0, is: ['0'], grade: mode}, {key: hidden#0, grade: number, says: hidden=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}]
      steps: [{name: module, api: torch.nn.RNNCell, args: [1, 1], kwargs: {nonlinearity: relu}}, {name: y, kind: call, api: torch.nn.RNNCell, args: [{ref: module}, {ref: x}]}]

  - id: rnncell-8b1199f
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

  - id: rnncell-af8441e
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

  - id: rrelu-1e435db
    api: torch.nn.RReLU
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and a negative value in the input (such as -1)
    reason: present in paddlepaddle 3.3.1
    spec: rrelu_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.RReLU}, {name: y, kind: call, api: torch.nn.RReLU, args: [{ref: module}, {ref: x}]}]
      dtype: float64
      train: false

  - id: relu-ff6c678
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

  - id: selu-706b60d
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

  - id: selu-ff4b624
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

  - id: silu-0b779c3
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with dtype complex64, inplace=True and an imaginary part in the input (such as -3-3j)'
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    when:
      - [{key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -3-3j)}]
      - [{key: dtype#, is: [complex128, complex64], grade: mode, says: dtype any complex}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 0-0.2233535209181776j)}]
      - [{key: dtype#, is: [complex128, complex64], grade: mode, says: dtype any complex}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 5+0.029j)}]
      - [{key: dtype#, is: [complex64], grade: mode, says: dtype complex64}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 0.5+0.1j)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1.38597e-11-9.747234e-05j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: inplace#0, is: ['0'], grade: mode, says: inplace=True}, {key: inplace#1, is: ['1'], grade: mode, says: inplace=True}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (-3-3j), requires_grad: true}]
      steps: [{name: module, api: torch.nn.SiLU, kwargs: {inplace: true}}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: silu-ad6a09b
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
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-0.042+3j)}]
      steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: silu-ebd99ec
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

  - id: silu-f9f4803
    api: torch.nn.SiLU
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -126-1j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: activation_module.SiLU
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -126-1j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -89+1j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 0.03-3.159j)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -155+2j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -89-0.1j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-126-1j)}]
      steps: [{name: module, api: torch.nn.SiLU}, {name: y, kind: call, api: torch.nn.SiLU, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: sigmoid-1c16e26
    api: torch.nn.Sigmoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -279+0.4j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.Sigmoid
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -279+0.4j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -546+6j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 0-3.1j)}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -352-2j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -89.7+0.3j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -169-1j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as 0+3.1j)}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-279+0.4j)}]
      steps: [{name: module, api: torch.nn.Sigmoid}, {name: y, kind: call, api: torch.nn.Sigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: sigmoid-e28b1c8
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
      inputs: [{name: x, dtype: complex128, shape: [1], values: (0.646034503948365+0.6272301400291005j)}]
      steps: [{name: module, api: torch.nn.Sigmoid}, {name: y, kind: call, api: torch.nn.Sigmoid, args: [{ref: module}, {ref: x}]}]
      dtype: complex128

  - id: softmax2d-6aac0b2
    api: torch.nn.Softmax2d
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity or NaN in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: softmax2d
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8, 1, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 inf}]
      steps: [{name: module, api: torch.nn.Softmax2d}, {name: y, kind: call, api: torch.nn.Softmax2d, args: [{ref: module}, {ref: x}]}]

  - id: softshrink-696f742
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
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: module, api: torch.nn.Softshrink}, {name: y, kind: call, api: torch.nn.Softshrink, args: [{ref: module}, {ref: x}]}]

  - id: softshrink-aa13082
    api: torch.nn.Softshrink
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and lambd=0.9
    reason: present in paddlepaddle 3.3.1
    spec: shrink_module.Softshrink
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lambd#0, is: ['2'], grade: number, says: lambd=0.9}, {key: lambd#1, grade: number, says: lambd=0.9}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lambd#0, is: ['2'], grade: number, says: lambd=0.3}, {key: lambd#1, grade: number, says: lambd=0.3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: module, api: torch.nn.Softshrink, kwargs: {lambd: 0.9}}, {name: y, kind: call, api: torch.nn.Softshrink, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: softsign-5d29fbe
    api: torch.nn.Softsign
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude in the input (such as -2.052266111852429e-08+3.535374254476813e-288j), dtype complex128 and an upstream gradient that is not all ones'
    reason: present in paddlepaddle 3.3.1
    spec: plain_activation_module.Softsign
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2.052266111852429e-08+3.535374254476813e-288j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 14866784-2j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [2], values: (-2.052266111852429e-08+3.535374254476813e-288j) (-2.080236255390536e-08-6.711772511427379e-288j), requires_grad: true}]
      steps: [{name: module, api: torch.nn.Softsign}, {name: y, kind: call, api: torch.nn.Softsign, args: [{ref: module}, {ref: x}]}]
      dtype: complex128
      backward: {steps: [y], random_upstream: true, skip: 0}

  - id: softsign-bbfb680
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

  - id: threshold-ace0a90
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

  - id: threshold-e24ac8d
    api: torch.nn.Threshold
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1) and value=0.4'
    reason: present in paddlepaddle 3.3.1
    spec: threshold_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: value#0, is: ['1'], grade: number, says: value=0.4}, {key: value#2, grade: number, says: value=0.4}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: value#0, is: ['1'], grade: number, says: value=2.9}, {key: value#2, grade: number, says: value=2.9}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: module, api: torch.nn.Threshold, args: [0, 0.4]}, {name: y, kind: call, api: torch.nn.Threshold, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: upsample-0633c88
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
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: bilinear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsample-1e233fe
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: grad
    trigger: only with mode='linear' and n=1
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: mode#0, is: ['4'], grade: mode, says: mode='linear'}, {key: size, is: ['2'], grade: number}, {key: n#0, is: ['1'], grade: number, says: n=1}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 5770242005.1)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {size: 1, mode: linear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: upsample-5646f53
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 228) and scale_factor=2.1
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 228)}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.022833480857172}, {key: scale_factor#1, grade: number, says: scale_factor=2.022833480857172}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.2, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 2)}, {key: size, is: ['2'], grade: number}]
      - [{key: antialias#0, is: ['0'], grade: mode, says: antialias=True}, {key: antialias#1, is: ['1'], grade: mode, says: antialias=True}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.0444497732853737}, {key: scale_factor#1, grade: number, says: scale_factor=1.0444497732853737}]
      - [{key: size, is: ['2'], grade: number}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.2)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.2)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.2)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 1.2, 2.0)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 1.2, 2.0)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 1.2, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.2, 2.0, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.2, 2.0, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.2, 2.0, 2.0)'}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.1, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.1, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.1, 2.0)'}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.2}, {key: scale_factor#1, grade: number, says: scale_factor=2.2}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.4}, {key: scale_factor#1, grade: number, says: scale_factor=2.4}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.1, 2.0, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.1, 2.0, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.1, 2.0, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.3)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.1, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.1, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.1, 2.0)'}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.3}, {key: scale_factor#1, grade: number, says: scale_factor=1.3}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 1], values: 228.0 228.0, requires_grad: true}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 2.1}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: upsample-75b9be5
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as 100), dtype uint8, mode=''bilinear'' and scale_factor=2.25'
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 100)}, {key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: mode#0, is: ['4'], grade: mode, says: mode='bilinear'}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.25}, {key: scale_factor#1, grade: number, says: scale_factor=2.25}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: output_size#0.0, grade: number, says: output_size=6}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 6)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.5}, {key: scale_factor#1, grade: number, says: scale_factor=2.5}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 1.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 1.2)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 1.2)'}]
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.4}, {key: scale_factor#1, grade: number, says: scale_factor=1.4}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.2}, {key: scale_factor#1, grade: number, says: scale_factor=1.2}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.011671089919279}, {key: scale_factor#1, grade: number, says: scale_factor=2.011671089919279}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.2, 2.0)'}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.25}, {key: scale_factor#1, grade: number, says: scale_factor=1.25}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.0321807830636511, 2.0, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.0321807830636511, 2.0, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.0321807830636511, 2.0, 2.0)'}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 1.1, 2.0)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 1.1, 2.0)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 1.1, 2.0)'}]
      - [{key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 1.1)'}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 260)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 1, 5)'}, {key: output_size#0.2, grade: number, says: 'output_size=(1, 1, 5)'}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 88)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: align_corners#0, is: ['0'], grade: mode, says: align_corners=True}, {key: align_corners#1, is: ['1'], grade: mode, says: align_corners=True}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.0143506046384871}, {key: scale_factor#1, grade: number, says: scale_factor=1.0143506046384871}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.0226765223915324}, {key: scale_factor#1, grade: number, says: scale_factor=2.0226765223915324}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.2)'}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 3)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 3)'}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -120)}, {key: dtype#, is: [float64, uint8], grade: mode, says: dtype float64 or uint8}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: scale_factor#0, is: ['3', '5'], grade: number, says: scale_factor=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -180)}, {key: dtype#, is: [float64, uint8], grade: mode, says: dtype float64 or uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=7}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 3e+88)}, {key: dtype#, is: [float64, uint8], grade: mode, says: dtype float64 or uint8}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.0, is: ['2'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}]
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.0, is: ['2'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.1, is: ['2'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(1.0, 1.0, 1.2)'}]
    witness:
      inputs: [{name: x, dtype: uint8, shape: [1, 1, 1, 1], values: '100'}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 2.25, mode: bilinear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      dtype: uint8

  - id: upsample-9ffcbd5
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

  - id: upsample-ba5d028
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: value
    trigger: only with n=3 and scale_factor=1.2
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: size, is: ['2'], grade: number}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.2}, {key: scale_factor#1, grade: number, says: scale_factor=1.2}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.4, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.4, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.4, 2.0)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.4)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.4)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.4)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.1}, {key: scale_factor#1, grade: number, says: scale_factor=2.1}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -40)}, {key: dtype#, is: [float64, uint8], grade: mode, says: dtype float64 or uint8}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: output_size#0.0, grade: number, says: output_size=6}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=2.2}, {key: scale_factor#1, grade: number, says: scale_factor=2.2}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 1.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 1.2)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 1.2)'}]
      - [{key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(2.2, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(2.2, 2.0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2, 1], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: 1.2}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsample-e3d09cb
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: shape
    trigger: 'only with an empty tensor, a larger tensor (from 4 elements), n=3 and scale_factor=(2.0, 2.0, 2.683897906140977)'
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: n#0, is: ['2'], grade: number, says: n=3}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.0, 2.683897906140977)'}, {key: scale_factor#2.2, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.0, 2.683897906140977)'}, {key: scale_factor#3.2, grade: number, says: 'scale_factor=(2.0, 2.0, 2.683897906140977)'}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(1.5593407869084484, 2.0)'}, {key: scale_factor#2.0, is: ['1'], grade: number, says: 'scale_factor=(1.5593407869084484, 2.0)'}, {key: scale_factor#3.0, grade: number, says: 'scale_factor=(1.5593407869084484, 2.0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1, 4, 3], values: ''}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: {tuple: [2.0, 2.0, 2.683897906140977]}}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]

  - id: upsample-e5b2bf0
    api: torch.nn.Upsample
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, mode=''linear'', n=1 and scale_factor=(0.75,)'
    reason: present in paddlepaddle 3.3.1
    spec: upsample_module
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['4'], grade: mode, says: mode='linear'}, {key: size, is: ['2'], grade: number}, {key: n#0, is: ['1', '2'], grade: number, says: n=1}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(0.75,)'}, {key: scale_factor#2.0, is: ['2'], grade: number, says: 'scale_factor=(0.75,)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 2], values: 1.0 2.0}]
      steps: [{name: module, api: torch.nn.Upsample, kwargs: {scale_factor: {tuple: [0.75]}, mode: linear}}, {name: y, kind: call, api: torch.nn.Upsample, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: upsamplingbiline-0f980a3
    api: torch.nn.UpsamplingBilinear2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype uint8 and output_size=(1, 3)'
    reason: present in paddlepaddle 3.3.1
    spec: upsampling_module.UpsamplingBilinear2d
    when:
      - [{key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: size, is: ['2'], grade: number}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 3)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 3)'}]
    witness:
      inputs: [{name: x, dtype: uint8, shape: [1, 1, 1, 2], values: 1 2}]
      steps: [{name: module, api: torch.nn.UpsamplingBilinear2d, kwargs: {size: {tuple: [1, 3]}}}, {name: y, kind: call, api: torch.nn.UpsamplingBilinear2d, args: [{ref: module}, {ref: x}]}]
      dtype: uint8

  - id: upsamplingbiline-1013aaa
    api: torch.nn.UpsamplingBilinear2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -1600), dtype float64 and scale_factor=2'
    reason: present in paddlepaddle 3.3.1
    spec: upsampling_module.UpsamplingBilinear2d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1600)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['3', '4', '5'], grade: number, says: scale_factor=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 60)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['4'], grade: number, says: scale_factor=1.75}, {key: scale_factor#1, grade: number, says: scale_factor=1.75}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1000)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: output_size#0.0, grade: number, says: output_size=10}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 2, 1], values: -1600.0 800.0}]
      steps: [{name: module, api: torch.nn.UpsamplingBilinear2d, kwargs: {scale_factor: 2}}, {name: y, kind: call, api: torch.nn.UpsamplingBilinear2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: upsamplingneares-de16d74
    api: torch.nn.UpsamplingNearest2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -20439287), dtype float64 and scale_factor=(2.0, 2.2)'
    reason: present in paddlepaddle 3.3.1
    spec: upsampling_module.UpsamplingNearest2d
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -20439287)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 2.2)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 2.2)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(2.0, 3.0)'}, {key: scale_factor#2.1, is: ['1'], grade: number, says: 'scale_factor=(2.0, 3.0)'}, {key: scale_factor#3.1, grade: number, says: 'scale_factor=(2.0, 3.0)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: mode#0, is: ['1'], grade: mode, says: mode='trilinear'}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: output_size#0.0, grade: number, says: output_size=3}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: output_size#0.tuple, is: ['1'], grade: number, says: 'output_size=(1, 4)'}, {key: output_size#0.1, grade: number, says: 'output_size=(1, 4)'}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['5'], grade: number, says: a larger tensor (from 5 elements)}, {key: output_size#0.0, grade: number, says: output_size=2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 2], values: -20439287.0 -20439290.0}]
      steps: [{name: module, api: torch.nn.UpsamplingNearest2d, kwargs: {scale_factor: {tuple: [2.0, 2.2]}}}, {name: y, kind: call, api: torch.nn.UpsamplingNearest2d, args: [{ref: module}, {ref: x}]}]
      dtype: float64

  - id: avgpool2d-3aee113
    api: torch.nn.functional.avg_pool2d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an exact zero in the input, ceil_mode=True, kernel_size=2 and divisor_override=1'
    reason: present in paddlepaddle 3.3.1
    spec: avg_pool.avg_pool2d
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: padding=1}, {key: padding#1.0, grade: number, says: padding=1}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: count_include_pad#0, is: ['0'], grade: mode, says: count_include_pad=False}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: padding#0, is: ['0'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.tuple, is: ['1'], grade: number, says: 'padding=(0, 0, 1)'}, {key: padding#1.2, grade: number, says: 'padding=(0, 0, 1)'}, {key: divisor_override#0, is: ['1'], grade: number, says: divisor_override=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 2, 3], values: 1.0 2.0 0.0 4.0 5.0 0.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [{ref: x}, 2], kwargs: {ceil_mode: true, divisor_override: 1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: batchnorm-8ced1cc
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

  - id: binarycrossentro-1a6fbfa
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

  - id: binarycrossentro-12c9d24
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

  - id: binarycrossentro-5c4da59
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

  - id: binarycrossentro-fd4e4bf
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

  - id: celu-40229c0
    api: torch.nn.functional.celu
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as 9) and alpha=0.1
    reason: present in paddlepaddle 3.3.1
    spec: exponential_unit.celu
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 9)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.1}, {key: alpha#1, grade: number, says: alpha=0.1}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 9.9)}, {key: alpha#0, is: ['0'], grade: number, says: alpha=0.1}, {key: alpha#1, grade: number, says: alpha=0.1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '9.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.celu, args: [{ref: x}], kwargs: {alpha: 0.1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: conv1d-9300099
    api: torch.nn.functional.conv1d
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as 100000), padding=''same'', a tensor for bias, kernel_size=2 and dilation=2'
    reason: present in paddlepaddle 3.3.1
    spec: conv.conv1d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100000)}, {key: padding#0, is: ['2'], grade: mode, says: padding='same'}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}, {key: dilation#0, is: ['0'], grade: number, says: dilation=2}, {key: dilation#1.0, grade: number, says: dilation=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 3], values: 1.0 2.0 3.0, requires_grad: true}, {name: weight, dtype: float32, shape: [1, 1, 2], values: 1.0 2.0, requires_grad: true}, {name: bias, dtype: float32, shape: [1], values: '100000.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.conv1d, args: [{ref: x}, {ref: weight}], kwargs: {bias: {ref: bias}, padding: same, dilation: 2}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosineembeddingl-2a69161
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1e+20) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [8, 1], values: 1.0 2.0 -1e+20 4.0 5.0 6.0 7.0 1.0}, {name: x2, dtype: float32, shape: [8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0}, {name: target, dtype: float32, shape: [8], values: 1.0 -1.0 -1.0 1.0 -1.0 1.0 1.0 -1.0}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: cosineembeddingl-4c3a254
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 6e-13) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 6e-13)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: 6e-13}, {name: x2, dtype: float64, shape: [1, 1], values: '1.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      dtype: float64

  - id: cosineembeddingl-78b65e3
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -0.0005) and target of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.0005)}, {key: target#1, is: ['1'], grade: number, says: target of rank 1}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '-0.0005', requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: '-1.0', requires_grad: true}, {name: target, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosineembeddingl-d8b2974
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-05)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float32, shape: [1, 1], values: 1e-05}, {name: target, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: cosineembeddingl-f6f2a24
    api: torch.nn.functional.cosine_embedding_loss
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and target of rank 1
    reason: present in paddlepaddle 3.3.1
    spec: cosine_embedding_loss
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: target#1, is: ['1'], grade: number, says: target of rank 1}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: x2, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}, {name: target, dtype: int64, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.cosine_embedding_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosinesimilarity-0d466ef
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}]
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as 0.7)}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: -1e-10}, {name: x2, dtype: float32, shape: [1], values: '-0.7'}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]

  - id: cosinesimilarity-725a911
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1000)
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1], values: '1000.0'}, {name: x2, dtype: float32, shape: [1], values: 7e+16}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]

  - id: cosinesimilarity-7b545fd
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-20)}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1], values: '-0.9', requires_grad: true}, {name: x2, dtype: float64, shape: [1], values: '0.0', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0}}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: cosinesimilarity-8b9b791
    api: torch.nn.functional.cosine_similarity
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a tiny magnitude in the input (such as -1e-10), dtype float64 and eps=0.0500005'
    reason: present in paddlepaddle 3.3.1
    spec: cosine_similarity
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: eps#0, is: ['0'], grade: number, says: eps=0.0500005}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1], values: -1e-10}, {name: x2, dtype: float64, shape: [1], values: '0.1'}]
      steps: [{name: y, api: torch.nn.functional.cosine_similarity, args: [{ref: x1}, {ref: x2}], kwargs: {dim: 0, eps: 0.0500005}}]
      dtype: float64

  - id: crossentropy-41fb62d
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

  - id: crossentropy-61d6d36
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 100)
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy_of_probabilities
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf, large], grade: edge, says: infinity or a large magnitude in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 100.0}, {name: target, dtype: float32, shape: [1, 2, 1], values: 0.5249792 0.4750208}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]

  - id: crossentropy-b8a0c42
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

  - id: crossentropy-c01d199
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity or NaN in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 8, 1], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 inf}, {name: target, dtype: int64, shape: [1, 1], values: '7'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]

  - id: crossentropy-c443c11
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

  - id: crossentropy-e9f7ed4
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
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: target, dtype: float32, shape: [1, 2, 1], values: 0.9168273 0.083172694, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: crossentropy-ef9aaa7
    api: torch.nn.functional.cross_entropy
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a larger tensor (from 3 elements) and label_smoothing=0.5'
    reason: present in paddlepaddle 3.3.1
    spec: cross_entropy
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=0.5}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: label_smoothing#0, is: ['0'], grade: number, says: label_smoothing=1.0}, {key: label_smoothing#1, grade: number, says: label_smoothing=1.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 3, 1], values: 1.0 2.0 3.0}, {name: target, dtype: int64, shape: [1, 1], values: '2'}]
      steps: [{name: y, api: torch.nn.functional.cross_entropy, args: [{ref: x}, {ref: target}], kwargs: {label_smoothing: 0.5}}]
      dtype: float64

  - id: ctcloss-05b9cca
    api: torch.nn.functional.ctc_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with n=2, longest=2 and shortest=1'
    reason: present in paddlepaddle 3.3.1
    spec: ctc_loss
    when:
      - [{key: n#0, grade: number, says: n=2}, {key: longest#0, grade: number, says: longest=2}, {key: shortest#0, is: ['2'], grade: number, says: shortest=1}]
      - [{key: longest#0, grade: number, says: longest=2}, {key: shortest#0, is: ['2'], grade: number, says: shortest=1}]
    witness:
      inputs: [{name: log_probs, dtype: float32, shape: [1, 2, 2], values: -0.048587352 -3.0485873 -0.6931472 -0.6931472}, {name: targets, dtype: int64, shape: [2, 2], values: 1 1 1 1}, {name: input_lengths, dtype: int64, shape: [2], values: 1 1}, {name: target_lengths, dtype: int64, shape: [2], values: 1 2}]
      steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [{ref: log_probs}, {ref: targets}, {ref: input_lengths}, {ref: target_lengths}]}]

  - id: ctcloss-d064abc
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
      inputs: [{name: log_probs, dtype: float32, shape: [2, 1, 2], values: -0.6931472 -0.6931472 -0.3132617 -1.3132616}, {name: targets, dtype: int64, shape: [1, 1], values: '1'}, {name: input_lengths, dtype: int64, shape: [1], values: '2'}, {name: target_lengths, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.ctc_loss, args: [{ref: log_probs}, {ref: targets}, {ref: input_lengths}, {ref: target_lengths}], kwargs: {reduction: sum}}]

  - id: dropout1d-b81ec27
    api: torch.nn.functional.dropout1d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with small=[126, 1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: dropout.dropout1d
    when:
      - [{key: small#1, grade: number, says: 'small=[126, 1, 1]'}]
      - [{key: p#0, is: ['2'], grade: number, says: p=0.95}, {key: p#2, grade: number, says: p=0.95}, {key: s#0, is: ['2'], grade: number, says: 's=[48, 48, 1]'}]
      - [{key: s#0, is: ['2'], grade: number, says: 's=[48, 48, 1]'}]
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: p#0, is: ['2'], grade: number, says: p=0.95}, {key: p#2, grade: number, says: p=0.95}]
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: p#0, is: ['1'], grade: number, says: p=0.25}, {key: p#1, grade: number, says: p=0.25}]
      - [{key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [126, 1, 1], values: 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 1.0 1.0 1.0 1.0}]
      steps: [{name: y, api: torch.nn.functional.dropout1d, args: [{ref: x}]}]
      check: {name: random_mask, args: [{ref: x}], kwargs: {drop: 0.5, shared_axes: 1}}

  - id: embedding-6ac9238
    api: torch.nn.functional.embedding
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -1e+20) and max_norm=1.0
    reason: present in paddlepaddle 3.3.1
    spec: embedding
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}]
    witness:
      inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float32, shape: [1, 1], values: -1e+20}]
      steps: [{name: y, api: torch.nn.functional.embedding, args: [{ref: indices}, {ref: x}], kwargs: {max_norm: 1.0}}]

  - id: embedding-9f53c03
    api: torch.nn.functional.embedding
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a magnitude above 1 in the input (such as 2), max_norm=1.0 and norm_type=1.1'
    reason: present in paddlepaddle 3.3.1
    spec: embedding
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: max_norm#0, is: ['2'], grade: number, says: max_norm=1.0}, {key: norm_type#0, is: ['3'], grade: number, says: norm_type=1.1}, {key: norm_type#1, grade: number, says: norm_type=1.1}]
    witness:
      inputs: [{name: indices, dtype: int64, shape: [1], values: '0'}, {name: x, dtype: float64, shape: [1, 1], values: '2.0'}]
      steps: [{name: y, api: torch.nn.functional.embedding, args: [{ref: indices}, {ref: x}], kwargs: {max_norm: 1.0, norm_type: 1.1}}]
      dtype: float64

  - id: gaussiannllloss-7408206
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

  - id: gelu-b3434ee
    api: torch.nn.functional.gelu
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1.5e+308) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: gelu
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1.5e+308)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '1.5e+308'}]
      steps: [{name: y, api: torch.nn.functional.gelu, args: [{ref: x}]}]
      dtype: float64

  - id: gelu-f2e77c2
    api: torch.nn.functional.gelu
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 3e+38)
    reason: present in paddlepaddle 3.3.1
    spec: oneflow_gelu_method
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 3e+38)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: 3e+38}]
      steps: [{name: y, api: torch.nn.functional.gelu, args: [{ref: x}]}]
      alternatives: {oneflow: [{name: y, kind: method, api: oneflow.Tensor.gelu, args: [{ref: x}]}]}

  - id: gridsample-6db480d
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

  - id: gridsample-ac4cc4b
    api: torch.nn.functional.grid_sample
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an exact zero in the input, padding_mode=''border'' or ''reflection'' and grid of rank 4'
    reason: present in paddlepaddle 3.3.1
    spec: grid_sample
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: padding_mode#0, is: ['2', '3'], grade: mode, says: padding_mode='border' or 'reflection'}, {key: grid#0, is: ['1'], grade: number, says: grid of rank 4}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: padding_mode#0, is: ['3'], grade: mode, says: padding_mode='reflection'}, {key: grid#0, is: ['1'], grade: number, says: grid of rank 4}]
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: grid#0, is: ['1'], grade: number, says: grid of rank 5}, {key: padding_mode#0, grade: number, says: padding_mode=2}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: padding_mode#0, grade: number, says: padding_mode=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0', requires_grad: true}, {name: grid, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 0.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.grid_sample, args: [{ref: x}, {ref: grid}], kwargs: {padding_mode: border}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-315cd9a
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -180231354.8543416), dtype float64 and a tensor for bias'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -180231354.8543416)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2, 1], values: -180231354.8543416 -180231356.6360794}, {name: bias, dtype: float64, shape: [2], values: 5000000.0 5000000.0}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 1], kwargs: {bias: {ref: bias}}}]
      dtype: float64

  - id: groupnorm-5c33048
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as 1e+10), a tensor for weight and a tensor for bias'
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+10)}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0, requires_grad: true}, {name: bias, dtype: float32, shape: [2], values: 1.0 1e+10, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 1], kwargs: {weight: {ref: weight}, bias: {ref: bias}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: groupnorm-69d9941
    api: torch.nn.functional.group_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with an exact zero in the input and num_groups=2
    reason: present in paddlepaddle 3.3.1
    spec: group_norm
    when:
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: num_groups#0, grade: number, says: num_groups=2}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}]
      - [{key: data, is: [tiny, zero], grade: edge, says: a tiny magnitude or an exact zero in the input (such as 0.00049)}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 4, 1], values: 1.0 2.0 3.0 4.0, requires_grad: true}, {name: weight, dtype: float32, shape: [4], values: 1.0 2.0 3.0 0.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.group_norm, args: [{ref: x}, 2], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: hingeembeddinglo-61584a0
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

  - id: huberloss-e651a08
    api: torch.nn.functional.huber_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a magnitude above 1 in the input (such as -7) and delta=2.9'
    reason: present in paddlepaddle 3.3.1
    spec: huber_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -7)}, {key: delta#0, is: ['0'], grade: number, says: delta=2.9}, {key: delta#1, grade: number, says: delta=2.9}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-7.0'}, {name: target, dtype: float64, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.huber_loss, args: [{ref: x}, {ref: target}], kwargs: {delta: 2.9}}]
      dtype: float64

  - id: instancenorm-c2c9e7d
    api: torch.nn.functional.instance_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tensor for bias
    reason: present in paddlepaddle 3.3.1
    spec: instance_norm
    message: no gradient
    when:
      - [{key: bias#0, is: ['0'], grade: mode, says: a tensor for bias}]
    witness:
      inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.instance_norm, args: [{ref: x}], kwargs: {bias: {ref: bias}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: kldiv-5045ea6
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

  - id: layernorm-1a409e7
    api: torch.nn.functional.layer_norm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with ties or exact values in the input (such as 1), no gradient required of weight and a tensor for weight'
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as 1)}, {key: some-gradients, grade: mode, says: no gradient required of weight}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: size, is: ['2'], grade: number}]
      - [{key: some-gradients, grade: mode, says: no gradient required of weight}, {key: weight#0, is: ['0'], grade: mode, says: a tensor for weight}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [2]], kwargs: {weight: {ref: weight}}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: layernorm-ba61e34
    api: torch.nn.functional.layer_norm
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -0.001) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: layer_norm
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -0.001)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 2], values: -0.001 -1e-05}]
      steps: [{name: y, api: torch.nn.functional.layer_norm, args: [{ref: x}, [2]]}]
      dtype: float64

  - id: linear-b8fee31
    api: torch.nn.functional.linear
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 2147483647) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: linear
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 2147483647)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '2147483647'}, {name: x1, dtype: int64, shape: [1, 1], values: '1'}]
      steps: [{name: y, api: torch.nn.functional.linear, args: [{ref: x}, {ref: x1}]}]
      dtype: int64

  - id: lppool2d-120bb68
    api: torch.nn.functional.lp_pool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1.059), kernel_size=4 and norm_type=3'
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool.lp_pool2d
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1.059)}, {key: kernel_size#0.0, grade: number, says: kernel_size=4}, {key: norm_type#0, is: ['2'], grade: number, says: norm_type=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 4, 4], values: 0.908 1.346 0.908 1.346 -1.059 -0.984 -1.059 -0.984 -1.063 0.942 -1.063 0.942 0.609 -0.967 0.609 -0.967}]
      steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [{ref: x}, 3, 4]}]
      dtype: float64

  - id: lppool2d-db146bb
    api: torch.nn.functional.lp_pool2d
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -9000000000000), dtype float64 and norm_type=3'
    reason: present in paddlepaddle 3.3.1
    spec: lp_pool.lp_pool2d
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -9000000000000)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: norm_type#0, is: ['2'], grade: number, says: norm_type=3}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1e+20)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 1, 1], values: '-9000000000000.0'}]
      steps: [{name: y, api: torch.nn.functional.lp_pool2d, args: [{ref: x}, 3, 1]}]
      dtype: float64

  - id: marginrankinglos-1afaac9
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
      inputs: [{name: x1, dtype: float32, shape: [], values: '1.0'}, {name: x2, dtype: float32, shape: [], values: '1.0'}, {name: target, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [{ref: x1}, {ref: x2}, {ref: target}], kwargs: {margin: 1.0, reduction: none}}]

  - id: marginrankinglos-c5995bf
    api: torch.nn.functional.margin_ranking_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity or NaN in the input
    reason: present in paddlepaddle 3.3.1
    spec: margin_ranking_loss
    when:
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [2], values: inf inf}, {name: x2, dtype: float32, shape: [2], values: 1.0 inf}, {name: target, dtype: float32, shape: [2], values: 1.0 1.0}]
      steps: [{name: y, api: torch.nn.functional.margin_ranking_loss, args: [{ref: x1}, {ref: x2}, {ref: target}]}]

  - id: maxpool1d-4d4ea31
    api: torch.nn.functional.max_pool1d
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: max_pool.max_pool1d
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -2e+63)}, {key: ceil_mode#0, is: ['0'], grade: mode, says: ceil_mode=True}, {key: ceil_mode#1, is: ['1'], grade: mode, says: ceil_mode=True}, {key: size, is: ['2'], grade: number}, {key: kernel_size#0.0, grade: number, says: kernel_size=2}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -6e+52)}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -2e+247)}, {key: return_indices#0, is: ['0'], grade: mode, says: return_indices=True}, {key: return_indices#1, is: ['1'], grade: mode, says: return_indices=True}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: -inf}]
      steps: [{name: y, api: torch.nn.functional.max_pool1d, args: [{ref: x}, 1]}]

  - id: multimarginloss-01d2f98
    api: torch.nn.functional.multi_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: multi_margin_loss
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: nan}, {name: target, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [{ref: x}, {ref: target}]}]

  - id: multimarginloss-7104bf0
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
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 3], values: 1.0 2.0 3.0}, {name: target, dtype: int64, shape: [1], values: '0'}]
      steps: [{name: y, api: torch.nn.functional.multi_margin_loss, args: [{ref: x}, {ref: target}]}]
      dtype: float64

  - id: multilabelmargin-833ae6f
    api: torch.nn.functional.multilabel_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input and s=[1, 3]'
    reason: present in paddlepaddle 3.3.1
    spec: multilabel_margin_loss
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: s#2, grade: number, says: 's=[1, 3]'}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: s#2, grade: number, says: 's=[1, 2]'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 3], values: 1.0 2.0 nan}, {name: target, dtype: int64, shape: [1, 3], values: 0 -1 -1}]
      steps: [{name: y, api: torch.nn.functional.multilabel_margin_loss, args: [{ref: x}, {ref: target}]}]

  - id: multilabelmargin-f0577d8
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

  - id: nllloss-408e68d
    api: torch.nn.functional.nll_loss
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with dtype float64, a larger tensor (from 4 elements) and target of rank 2'
    reason: present in paddlepaddle 3.3.1
    spec: nll_loss
    message: fatal
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['7'], grade: number, says: a larger tensor (from 7 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1, 4], values: 1.0 2.0 3.0 4.0}, {name: target, dtype: int64, shape: [1, 4], values: 0 -100 -100 -100}]
      steps: [{name: y, api: torch.nn.functional.nll_loss, args: [{ref: x}, {ref: target}]}]
      dtype: float64

  - id: nllloss-423ae62
    api: torch.nn.functional.nll_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with target of rank 2
    reason: present in paddlepaddle 3.3.1
    spec: nll_loss
    when:
      - [{key: target#1, is: ['2'], grade: number, says: target of rank 2}]
      - [{key: ignore_index#0, is: ['0'], grade: number, says: ignore_index=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: target, dtype: int64, shape: [1, 1], values: '-100'}]
      steps: [{name: y, api: torch.nn.functional.nll_loss, args: [{ref: x}, {ref: target}]}]

  - id: nllloss-92ef971
    api: torch.nn.functional.nll_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with an empty tensor
    reason: present in paddlepaddle 3.3.1
    spec: nll_loss
    when:
      - [{key: empty, grade: edge, says: an empty tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 1], values: ''}, {name: target, dtype: int64, shape: [0, 1], values: ''}]
      steps: [{name: y, api: torch.nn.functional.nll_loss, args: [{ref: x}, {ref: target}]}]

  - id: normalize-0551564
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -0.5) and p=3'
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.5)}, {key: p#0, is: ['3'], grade: number, says: p=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-0.5'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: 3, dim: 0}}]
      dtype: float64

  - id: normalize-2cca986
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

  - id: normalize-31c8700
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

  - id: normalize-7fd23d8
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a magnitude below 1 in the input (such as -0.01) and eps=1e-06
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    when:
      - [{key: data, is: [below-one], grade: number, says: a magnitude below 1 in the input (such as -0.01)}, {key: eps#0, is: ['1'], grade: number, says: eps=1e-06}]
      - [{key: eps#0, is: ['2'], grade: number, says: eps=0.8}, {key: eps#1, grade: number, says: eps=0.8}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 1.002)}, {key: eps#0, is: ['2'], grade: number, says: eps=1.0}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: p#0, is: ['4'], grade: number, says: p=0.5}, {key: p#1, grade: number, says: p=0.5}, {key: eps#0, is: ['1', '2'], grade: number, says: eps=1e-06}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}]
      - [{key: size, is: ['2'], grade: number}, {key: eps#0, is: ['2'], grade: number, says: eps=1.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-0.01', requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {p: 3, dim: 0, eps: 1.0e-06}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normalize-912321e
    api: torch.nn.functional.normalize
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a 0-d tensor and dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: normalize
    message: fatal
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#1, grade: number, says: dim=-1}]
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: dim#0, is: ['1'], grade: number, says: dim=-1}, {key: dim#2, grade: number, says: dim=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: -1}}]

  - id: normalize-b3bd87c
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

  - id: normalize-c699894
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

  - id: pairwisedistance-3e614bf
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and p=inf
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['5'], grade: number, says: p=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as 100)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['6', '5'], grade: number, says: p=-inf}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['6', '5'], grade: number, says: p=-inf}]
    witness:
      inputs: [{name: x1, dtype: float32, shape: [1, 2], values: 1.0 2.0}, {name: x2, dtype: float32, shape: [1, 2], values: nan 2.0}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: {float: inf}}}]

  - id: pairwisedistance-a04d77b
    api: torch.nn.functional.pairwise_distance
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -1) and p=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: pairwise_distance
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -1)}, {key: p#0, is: ['3'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
    witness:
      inputs: [{name: x1, dtype: float64, shape: [1, 1], values: '1.0'}, {name: x2, dtype: float64, shape: [1, 1], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.pairwise_distance, args: [{ref: x1}, {ref: x2}], kwargs: {p: 3.0}}]
      dtype: float64

  - id: pairwisedistance-f2322db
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

  - id: pdist-0ba6728
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as 5) and p=3.0'
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 5)}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=3.0}, {key: p#1, grade: number, says: p=3.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [2, 1], values: 5.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: 3.0}}]
      dtype: float64

  - id: pdist-c78fe8b
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -1e-10)
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-10)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 1], values: -1e-10 1e-10, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pdist-d5ed8da
    api: torch.nn.functional.pdist
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN or infinity in the input, a larger tensor (from 3 elements) and p=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: pdist
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: p#0, is: ['2'], grade: number, says: p=0.0}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['2'], grade: number, says: p=0.0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['4'], grade: number, says: p=inf}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3, 1], values: nan 2.0 nan}]
      steps: [{name: y, api: torch.nn.functional.pdist, args: [{ref: x}], kwargs: {p: 0.0}}]

  - id: pdist-f7ac282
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

  - id: scaleddotproduct-2d81549
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and width=16
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: width#0, is: ['1'], grade: number, says: width=16}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: key_heads#0, grade: number, says: key_heads=2}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: width#0, is: ['1'], grade: number, says: width=16}]
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -100000)}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: keys#0, is: ['1'], grade: number, says: keys=2}, {key: keys#1, grade: number, says: keys=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 100)}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 1, 1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: key, dtype: float32, shape: [1, 1, 1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 nan}, {name: value, dtype: float32, shape: [1, 1, 1, 16], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}]}]

  - id: scaleddotproduct-4ccbabb
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -100000), dtype float64, is_causal=True and queries=2'
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100000)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: queries#0, grade: number, says: queries=2}]
    witness:
      inputs: [{name: query, dtype: float64, shape: [1, 1, 2, 1], values: -100000.0 2.0}, {name: key, dtype: float64, shape: [1, 1, 2, 1], values: 10.0 2.0}, {name: value, dtype: float64, shape: [1, 1, 2, 1], values: 176758806.0 176758808.0}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}], kwargs: {is_causal: true}}]
      dtype: float64

  - id: scaleddotproduct-bdbb3b0
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as 1e+10), key_heads=2, queries=2 and width=2'
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+10)}, {key: key_heads#0, grade: number, says: key_heads=2}, {key: queries#0, grade: number, says: queries=2}, {key: width#1, grade: number, says: width=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+10)}, {key: queries#0, grade: number, says: queries=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 2, 2, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1e+10, requires_grad: true}, {name: key, dtype: float32, shape: [1, 2, 2, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 100.0, requires_grad: true}, {name: value, dtype: float32, shape: [1, 2, 2, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 -5e+18 1.0, requires_grad: true}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: scaleddotproduct-c37f40b
    api: torch.nn.functional.scaled_dot_product_attention
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large magnitude in the input (such as -100), key_heads=2 and queries=2'
    reason: present in paddlepaddle 3.3.1
    spec: scaled_dot_product_attention
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100)}, {key: key_heads#0, grade: number, says: key_heads=2}, {key: queries#0, grade: number, says: queries=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 600)}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: queries#0, grade: number, says: queries=2}, {key: width#0, is: ['1'], grade: number, says: width=16}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 40)}, {key: is_causal#0, is: ['0'], grade: mode, says: is_causal=True}, {key: is_causal#1, is: ['1'], grade: mode, says: is_causal=True}, {key: keys#0, is: ['1'], grade: number, says: keys=2}, {key: keys#1, grade: number, says: keys=2}, {key: width#1, grade: number, says: width=2}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}, {key: queries#0, grade: number, says: queries=4}, {key: width#1, grade: number, says: width=2}]
    witness:
      inputs: [{name: query, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 -1.0}, {name: key, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3.0 -100.0}, {name: value, dtype: float32, shape: [1, 2, 2, 1], values: 1.0 2.0 3e+25 4.0}]
      steps: [{name: y, api: torch.nn.functional.scaled_dot_product_attention, args: [{ref: query}, {ref: key}, {ref: value}]}]

  - id: smoothl1loss-a3baefc
    api: torch.nn.functional.smooth_l1_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a magnitude above 1 in the input (such as 2) and beta=2.7'
    reason: present in paddlepaddle 3.3.1
    spec: smooth_l1_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 2)}, {key: beta#0, is: ['0'], grade: number, says: beta=2.7}, {key: beta#1, grade: number, says: beta=2.7}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '2.0'}, {name: target, dtype: float64, shape: [1], values: '-1.0'}]
      steps: [{name: y, api: torch.nn.functional.smooth_l1_loss, args: [{ref: x}, {ref: target}], kwargs: {beta: 2.7}}]
      dtype: float64

  - id: softmax-5a89d8a
    api: torch.nn.functional.softmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN in the input and a 0-d tensor
    reason: present in paddlepaddle 3.3.1
    spec: functional_softmax.softmax
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
      - [{key: data, is: [inf, nan], grade: edge, says: infinity or NaN in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: y, api: torch.nn.functional.softmax, args: [{ref: x}]}]

  - id: tripletmarginlos-6a70a6c
    api: torch.nn.functional.triplet_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, certain values in the input (such as -2) and p=2.5'
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_loss
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -2)}, {key: p#0, is: ['2'], grade: number, says: p=2.5}, {key: p#1, grade: number, says: p=2.5}]
    witness:
      inputs: [{name: anchor, dtype: float64, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float64, shape: [1, 1], values: '-2.0'}, {name: negative, dtype: float64, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}], kwargs: {p: 2.5}}]
      dtype: float64

  - id: tripletmarginlos-f5198e0
    api: torch.nn.functional.triplet_margin_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude or infinity in the input (such as -1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_loss
    when:
      - [{key: data, is: [large, inf], grade: edge, says: a large magnitude or infinity in the input (such as -1e+20)}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: -1e+20}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: tripletmarginwit-017fa63
    api: torch.nn.functional.triplet_margin_with_distance_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_with_distance_loss
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: inf}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: tripletmarginwit-2a940b3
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
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: '1.0'}, {name: positive, dtype: float32, shape: [1, 1], values: nan}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: tripletmarginwit-cc2dcb2
    api: torch.nn.functional.triplet_margin_with_distance_loss
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: triplet_margin_with_distance_loss
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}]
    witness:
      inputs: [{name: anchor, dtype: float32, shape: [1, 1], values: 1e+20}, {name: positive, dtype: float32, shape: [1, 1], values: '1.0'}, {name: negative, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.nn.functional.triplet_margin_with_distance_loss, args: [{ref: anchor}, {ref: positive}, {ref: negative}]}]

  - id: upsamplenearest-c914140
    api: torch.nn.functional.upsample_nearest
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, a larger tensor (from 3 elements) and scale_factor=(0.6245477786443296, 2.0)'
    reason: present in paddlepaddle 3.3.1
    spec: upsample.upsample_nearest
    message: 'ValueError: negative dimensions are not allowed'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: scale_factor#0, is: ['5'], grade: number, says: 'scale_factor=(0.6245477786443296, 2.0)'}, {key: scale_factor#2.0, is: ['2'], grade: number, says: 'scale_factor=(0.6245477786443296, 2.0)'}, {key: scale_factor#4.0, grade: number, says: 'scale_factor=(0.6245477786443296, 2.0)'}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1, 2, 3], values: ''}]
      steps: [{name: y, api: torch.nn.functional.upsample_nearest, args: [{ref: x}], kwargs: {scale_factor: {tuple: [0.6245477786443296, 2.0]}}}]

  - id: nonzero-8b32729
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

  - id: norm-23f08d2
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
      inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {dim: -1}}]

  - id: norm-56e4e9d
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

  - id: norm-ccf8df2
    api: torch.norm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with a large magnitude in the input (such as 1000), a larger tensor (from 4 elements), a higher rank (from 2) and dim=[0, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: norm
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['2'], grade: number, says: 'dim=[0, 1]'}, {key: dim#2.count, grade: number, says: 'dim=[0, 1]'}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1000)}, {key: p#0, is: ['10'], grade: number, says: p=-1.75}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -100000)}, {key: p#0, is: ['7', '10'], grade: number, says: p=-1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 1000.0, requires_grad: true}]
      steps: [{name: y, api: torch.norm, args: [{ref: x}], kwargs: {dim: [0, 1]}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: normal-0fd1114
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

  - id: adadelta-fdbc44e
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

  - id: adamax-7be1d47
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

  - id: lbfgs-05b6f2d
    api: torch.optim.LBFGS.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with line_search_fn=''strong_wolfe'', features=2, outputs=2 and lr=0.2'
    reason: present in paddlepaddle 3.3.1
    spec: lbfgs
    when:
      - [{key: line_search_fn#0, is: ['0'], grade: mode, says: line_search_fn='strong_wolfe'}, {key: features#0, grade: number, says: features=2}, {key: outputs#0, grade: number, says: outputs=2}, {key: lr#2, is: ['0'], grade: number, says: lr=0.2}, {key: lr#3, grade: number, says: lr=0.2}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0}, {name: target, dtype: float64, shape: [8, 2], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0}]
      steps: [{name: model, api: torch.nn.Linear, args: [2, 2]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.LBFGS, args: [{ref: t}], kwargs: {lr: 0.2, max_iter: 1, line_search_fn: strong_wolfe}}, {name: closure, kind: closure, args: [{ref: loss}], body: [{name: cleared, kind: method, api: torch.optim.LBFGS.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}]}, {name: stepped, kind: method, api: torch.optim.LBFGS.step, args: [{ref: optimizer}, {ref: closure}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: nadam-7e0494f
    api: torch.optim.NAdam.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, lr=0.2 and momentum_decay=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: nadam
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: lr#0, is: ['0'], grade: number, says: lr=0.2}, {key: lr#1, grade: number, says: lr=0.2}, {key: momentum_decay#0, is: ['0'], grade: number, says: momentum_decay=0.0}, {key: momentum_decay#1, grade: number, says: momentum_decay=0.0}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.NAdam, args: [{ref: t}], kwargs: {lr: 0.2, momentum_decay: 0.0}}, {name: cleared, kind: method, api: torch.optim.NAdam.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.NAdam.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: radam-9a1c766
    api: torch.optim.RAdam.step
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype float64, a negative value in the input (such as -1), lr=0.2 and steps=3'
    reason: present in paddlepaddle 3.3.1
    spec: radam
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: data, is: [negative], grade: number, says: a negative value in the input (such as -1)}, {key: lr#0, is: ['0'], grade: number, says: lr=0.2}, {key: lr#1, grade: number, says: lr=0.2}, {key: steps#0, grade: number, says: steps=3}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 1.0 2.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: 0.5 1.0 1.5 -1.5 -1.0 -0.5 -2.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.RAdam, args: [{ref: t}], kwargs: {lr: 0.2}}, {name: cleared, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.RAdam.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.RAdam.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: rmsprop-ebc0982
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

  - id: sgd-a2c13ba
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
    witness:
      inputs: [{name: x, dtype: float64, shape: [8, 1], values: 0.5 1.0 2.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float64, shape: [8, 1], values: -1.0 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}]
      steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}], kwargs: {lr: 0.1005, momentum: 0.99}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared1, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t2, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss1, api: torch.nn.functional.mse_loss, args: [{ref: t2}, {ref: target}]}, {name: done1, kind: method, api: torch.Tensor.backward, args: [{ref: loss1}]}, {name: stepped1, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight1, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}, {name: cleared2, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t3, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss2, api: torch.nn.functional.mse_loss, args: [{ref: t3}, {ref: target}]}, {name: done2, kind: method, api: torch.Tensor.backward, args: [{ref: loss2}]}, {name: stepped2, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight2, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}]
      dtype: float64

  - id: ormqr-23bbcb2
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

  - id: ormqr-23bf25d
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: shape
    trigger: only with transpose=True
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}]
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 0]'}, {key: batch#1, grade: number, says: 'batch=[1, 0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-2b1a77f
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

  - id: ormqr-3bbbf44
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor and batch=[0]'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[0]'}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}, {name: tau, dtype: float32, shape: [0, 1], values: '', requires_grad: true}, {name: other, dtype: float32, shape: [0, 1, 1], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: ormqr-54e081d
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: only with left=False and transpose=True
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) In operator matmul, the N dimension of Input(X) must be equal to the N dimension of Input(Y). But rece'
    when:
      - [{key: left#0, is: ['1'], grade: mode, says: left=False}, {key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [1, 2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {left: false, transpose: true}}]

  - id: ormqr-732a493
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

  - id: ormqr-919e199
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

  - id: ormqr-ab44bd8
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with transpose=True, a larger tensor (from 3 elements), batch=[1, 2] and k=3'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    message: 'ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast''s shapeN must be equal to Y_broadcast''s shapeN, or X_'
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 2]'}, {key: batch#1, grade: number, says: 'batch=[1, 2]'}, {key: k#0, grade: number, says: k=3}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 2, 3, 3], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0}, {name: tau, dtype: float32, shape: [1, 2, 3], values: 2.0 2.0 2.0 1.1 1.1 1.1}, {name: other, dtype: float32, shape: [1, 2, 3, 1], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: ormqr-f527ae7
    api: torch.ormqr
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with transpose=True, batch=[1, 3] and k=3'
    reason: present in paddlepaddle 3.3.1
    spec: ormqr
    when:
      - [{key: transpose#0, is: ['1'], grade: mode, says: transpose=True}, {key: transpose#1, is: ['1'], grade: mode, says: transpose=True}, {key: batch#0, is: ['1'], grade: number, says: 'batch=[1, 3]'}, {key: batch#1, grade: number, says: 'batch=[1, 3]'}, {key: k#0, grade: number, says: k=3}]
    witness:
      inputs: [{name: A, dtype: float32, shape: [1, 3, 3, 3], values: 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5 -0.25 0.0 0.25 0.5 1.0 -1.0 -0.5 -0.25}, {name: tau, dtype: float32, shape: [1, 3, 3], values: 2.0 2.0 2.0 1.1 1.1 1.1 2.0 2.0 2.0}, {name: other, dtype: float32, shape: [1, 3, 3, 1], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0 0.0 1.0 2.0}]
      steps: [{name: y, api: torch.ormqr, args: [{ref: A}, {ref: tau}, {ref: other}], kwargs: {transpose: true}}]

  - id: pow-44e3877
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 100) and base=2
    reason: present in paddlepaddle 3.3.1
    spec: pow_of_number
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 100)}, {key: base#1, grade: number, says: base=2}]
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: base#1, grade: number, says: base=7}]
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: powers, dtype: int32, shape: [1], values: '100'}]
      steps: [{name: y, api: torch.pow, args: [2, {ref: powers}]}]

  - id: pow-6c34a63
    api: torch.pow
    target: paddle
    device: cpu
    kind: grad
    trigger: with the plainest call
    reason: present in paddlepaddle 3.3.1
    spec: pow_of_number
    when:
      - []
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: upstream#, grade: number, says: an upstream gradient that is not all ones}]
    witness:
      inputs: [{name: powers, dtype: complex64, shape: [1], values: (1+0j), requires_grad: true}]
      steps: [{name: y, api: torch.pow, args: [0, {ref: powers}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: pow-80132f8
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with dtype complex128, a Python number for exponent, certain values in the input (such as -0.4-0.045j) and number=0.6'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    message: single precision
    when:
      - [{key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.4-0.045j)}, {key: number#1, is: ['3'], grade: number, says: number=0.6}, {key: number#3, grade: number, says: number=0.6}]
      - [{key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: number#1, is: ['3'], grade: number, says: number=2.542115149197749}, {key: number#3, grade: number, says: number=2.542115149197749}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (-0.4-0.045j)}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, 0.6]}]
      dtype: complex128

  - id: pow-c0807fd
    api: torch.pow
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with infinity in the input, a Python number for exponent and number=-0.5'
    reason: present in paddlepaddle 3.3.1
    spec: pow
    when:
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['2'], grade: number, says: number=-0.5}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['2'], grade: number, says: number=-0.5}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: number#2, grade: number, says: number=-1}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: number#2, grade: number, says: number=3}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: number#2, grade: number, says: number=3}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: number#2, grade: number, says: number=-1}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: size, is: ['13'], grade: number, says: a larger tensor (from 13 elements)}, {key: number#1, is: ['1', '2'], grade: number, says: number=0.5}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: exponent#0, is: ['1'], grade: mode, says: a Python number for exponent}, {key: number#1, is: ['3', '2'], grade: number, says: number=-0.5}, {key: number#3, grade: number, says: number=-0.5}]
      - [{key: data, is: [inf], grade: edge, says: infinity in the input}, {key: y#0, is: ['1'], grade: mode}, {key: y#1, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -inf}]
      steps: [{name: y, api: torch.pow, args: [{ref: x}, -0.5]}]

  - id: prod-0492007
    api: torch.prod
    target: paddle
    device: cpu
    kind: grad
    trigger: only with dtype any complex and an imaginary part in the input (such as -0.015-0.002j)
    reason: present in paddlepaddle 3.3.1
    spec: prod
    when:
      - [{key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}, {key: data, is: [imaginary], grade: number, says: an imaginary part in the input (such as -0.015-0.002j)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [2], values: (1+0j) (-0.015-0.002j), requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      dtype: complex64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: prod-7138e68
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

  - id: prod-e5a0a4a
    api: torch.prod
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 394362006+4j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: prod
    message: single precision
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 394362006+4j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [2], values: (1+0j) (394362006+4j), requires_grad: true}]
      steps: [{name: y, api: torch.prod, args: [{ref: x}]}]
      dtype: complex128
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: quantile-f0bfdb1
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

  - id: renorm-270e073
    api: torch.renorm
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with certain values in the input (such as -0.6), p=inf and maxnorm=0.2'
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as -0.6)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1'], grade: number, says: maxnorm=0.2}, {key: maxnorm#1, grade: number, says: maxnorm=0.2}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as -2)}, {key: p#0, is: ['3'], grade: number, says: p=inf}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: dim#0, grade: number, says: dim=1}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: size, is: ['2'], grade: number}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '-0.6'}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0, maxnorm: 0.2}}]

  - id: renorm-2f0354b
    api: torch.renorm
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as -1e-20) and maxnorm=0.0
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-20)}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: -1e-20, requires_grad: true}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: 2, dim: 0, maxnorm: 0.0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: renorm-3cb7734
    api: torch.renorm
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with certain values in the input (such as 0.96), p=inf and maxnorm=0.0'
    reason: present in paddlepaddle 3.3.1
    spec: renorm
    when:
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.96)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
      - [{key: data, is: [above-one], grade: number, says: a magnitude above 1 in the input (such as 1.1)}, {key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['1', '2'], grade: number, says: maxnorm=4.0}, {key: maxnorm#1, grade: number, says: maxnorm=4.0}]
      - [{key: p#0, is: ['3'], grade: number, says: p=inf}, {key: maxnorm#0, is: ['2'], grade: number, says: maxnorm=0.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.96', requires_grad: true}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: {float: inf}, dim: 0, maxnorm: 0.0}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: renorm-588f8d8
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

  - id: renorm-c361392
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
    witness:
      inputs: [{name: x, dtype: float64, shape: [1, 1], values: '2.0'}]
      steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}]
      dtype: float64

  - id: repeatinterleave-3694a82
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

  - id: repeatinterleave-8104005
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

  - id: repeatinterleave-f880e1d
    api: torch.repeat_interleave
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, a tensor for repeats, a higher rank (from 2) and dim=0'
    reason: present in paddlepaddle 3.3.1
    spec: repeat_interleave
    message: 'ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can''t be N.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: repeats#0, is: ['1'], grade: mode, says: a tensor for repeats}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0, 1], values: ''}, {name: repeats, dtype: int64, shape: [0], values: ''}]
      steps: [{name: y, api: torch.repeat_interleave, args: [{ref: x}, {ref: repeats}], kwargs: {dim: 0}}]

  - id: rsub-27351e2
    api: torch.rsub
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a large integer in the input (such as -32768), dtype int16, a Python number for other, number=1.0 and alpha=2'
    reason: present in paddlepaddle 3.3.1
    spec: rsub
    when:
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as -32768)}, {key: dtype#, is: [int16], grade: mode, says: dtype int16}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2}, {key: alpha#1, grade: number, says: alpha=2}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as -1313373423)}, {key: dtype#, is: [int32, int16], grade: mode, says: dtype int32 or int16}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2}, {key: alpha#1, grade: number, says: alpha=2}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as 254)}, {key: dtype#, is: [uint8], grade: mode, says: dtype uint8}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2}, {key: alpha#1, grade: number, says: alpha=2}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as 100)}, {key: dtype#, is: [int8], grade: mode, says: dtype int8}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2}, {key: alpha#1, grade: number, says: alpha=2}]
      - [{key: data, is: [large-integer, large], grade: edge, says: a large integer in the input (such as -9223372036854775808)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: other#0, is: ['1'], grade: mode, says: a Python number for other}, {key: number#0, is: ['1'], grade: number, says: number=1.0}, {key: alpha#0, is: ['0'], grade: number, says: alpha=2}, {key: alpha#1, grade: number, says: alpha=2}]
    witness:
      inputs: [{name: x, dtype: int16, shape: [1], values: '-32768'}]
      steps: [{name: y, api: torch.rsub, args: [{ref: x}, 1.0], kwargs: {alpha: 2}}]
      dtype: int16

  - id: scatterreduce-be89342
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

  - id: scatterreduce-d03c2fc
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

  - id: searchsorted-80f01b0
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
      inputs: [{name: sequence, dtype: float32, shape: [1, 1], values: '0.1'}, {name: values, dtype: float32, shape: [1, 1], values: -inf}]
      steps: [{name: y, api: torch.searchsorted, args: [{ref: sequence}, {ref: values}]}]

  - id: sgn-e94af2e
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

  - id: sign-9c0f2b6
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

  - id: exponential-d3596d0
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

  - id: sinc-ed2561e
    api: torch.sinc
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -4.283993334033854e-08) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special_function.sinc
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -4.283993334033854e-08)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-4.283993334033854e-08', requires_grad: true}]
      steps: [{name: y, api: torch.sinc, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: slicescatter-b9d6e05
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: value
    trigger: only with a higher rank (from 2) and dim=-2
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    when:
      - [{key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: size, is: ['2'], grade: number}, {key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}, {key: end#0, is: ['0'], grade: number, says: end=1}, {key: end#1, grade: number, says: end=1}]
      - [{key: size, is: ['12'], grade: number, says: a larger tensor (from 12 elements)}, {key: rank, is: ['4'], grade: number, says: a higher rank (from 4)}, {key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}, {key: start#0, is: ['0'], grade: number, says: start=3}, {key: start#1, grade: number, says: start=3}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 2)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
      - [{key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.0'}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0'}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -2}}]

  - id: slicescatter-c16a364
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

  - id: slicescatter-d218c87
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: crash
    trigger: only with dim=-1
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    message: fatal
    when:
      - [{key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}]
      - [{key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: dim#0, is: ['0'], grade: number, says: dim=-2}, {key: dim#1, grade: number, says: dim=-2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x1, dtype: float32, shape: [1], values: '1.0', requires_grad: true}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -1}}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: slicescatter-e14837a
    api: torch.slice_scatter
    target: paddle
    device: cpu
    kind: error
    trigger: only with dim=-1 and start=1
    reason: present in paddlepaddle 3.3.1
    spec: slice_scatter
    message: 'ValueError: (InvalidArgument) The shape of tensor assigned value must match the shape of target shape: N, but now shape is N.'
    when:
      - [{key: dim#0, is: ['0'], grade: number, says: dim=-1}, {key: dim#1, grade: number, says: dim=-1}, {key: start#0, is: ['0'], grade: number, says: start=1}, {key: start#1, grade: number, says: start=1}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: x1, dtype: float32, shape: [0], values: ''}]
      steps: [{name: y, api: torch.slice_scatter, args: [{ref: x}, {ref: x1}], kwargs: {dim: -1, start: 1}}]

  - id: digamma-9e7db00
    api: torch.special.digamma
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a negative value in the input (such as -69.7)
    reason: present in paddlepaddle 3.3.1
    spec: special.digamma
    when:
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -69.7)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -43.9)}]
      - [{key: data, is: [negative], grade: number, says: a negative value in the input (such as -97.3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '-69.7', requires_grad: true}]
      steps: [{name: y, api: torch.special.digamma, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: erfinv-8e0379f
    api: torch.special.erfinv
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as -1e-05)
    reason: present in paddlepaddle 3.3.1
    spec: special.erfinv
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1e-05)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -1e-05}]
      steps: [{name: y, api: torch.special.erfinv, args: [{ref: x}]}]

  - id: erfinv-e0ef287
    api: torch.special.erfinv
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-08) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special.erfinv
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-08)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: 1e-08}]
      steps: [{name: y, api: torch.special.erfinv, args: [{ref: x}]}]
      dtype: float64

  - id: expm1-af0af67
    api: torch.special.expm1
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 2.125717347679371e-08+2.592717924210164e-223j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: special.expm1
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 2.125717347679371e-08+2.592717924210164e-223j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2.698889121391269e-96-1.165926984696877e-08j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (2.1257173476793706e-08+2.592717924210164e-223j)}]
      steps: [{name: y, api: torch.special.expm1, args: [{ref: x}]}]
      dtype: complex128

  - id: expm1-b82d800
    api: torch.special.expm1
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1.104909e-09-1.002279e-09j) and dtype complex64
    reason: present in paddlepaddle 3.3.1
    spec: special.expm1
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1.104909e-09-1.002279e-09j)}, {key: dtype#, is: [complex64], grade: mode, says: dtype complex64}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -1.828186e-23-4.94695e-32j)}, {key: dtype#, is: [complex64, complex128], grade: mode, says: dtype any complex}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (1.1049094e-09-1.0022794e-09j)}]
      steps: [{name: y, api: torch.special.expm1, args: [{ref: x}]}]
      dtype: complex64

  - id: gammainc-fc79463
    api: torch.special.gammainc
    target: paddle
    device: cpu
    kind: grad
    trigger: 'only with an empty tensor, certain values in the input (such as 0.5), broadcasting and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: special_incomplete_gamma.gammainc
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: data, is: [irregular], grade: number, says: certain values in the input (such as 0.5)}, {key: broadcast, grade: number, says: broadcasting}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
      - [{key: empty, grade: edge, says: an empty tensor}, {key: form#, is: [inplace], grade: mode, says: the in-place form}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: a, dtype: float32, shape: [0, 1, 1], values: ''}, {name: x, dtype: float32, shape: [1, 2], values: 0.5 1.127332, requires_grad: true}]
      steps: [{name: y, api: torch.special.gammainc, args: [{ref: a}, {ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}
      seed: 31052

  - id: gammaincc-b63385d
    api: torch.special.gammaincc
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-09) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special_incomplete_gamma.gammaincc
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-09)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
    witness:
      inputs: [{name: a, dtype: float64, shape: [1], values: 1e-09}, {name: x, dtype: float64, shape: [1], values: 1e-08}]
      steps: [{name: y, api: torch.special.gammaincc, args: [{ref: a}, {ref: x}]}]
      dtype: float64

  - id: log1p-60070dd
    api: torch.special.log1p
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 6.545039e-07-1.057176e-12j) and dtype complex64
    reason: present in paddlepaddle 3.3.1
    spec: special.log1p
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 6.545039e-07-1.057176e-12j)}, {key: dtype#, is: [complex64], grade: mode, says: dtype complex64}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 7.481732948483938e-13-9.59836828084437e-139j)}, {key: dtype#, is: [complex128, complex64], grade: mode, says: dtype any complex}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -2.238283e-09-1.010102e-07j)}, {key: dtype#, is: [complex64], grade: mode, says: dtype complex64}]
    witness:
      inputs: [{name: x, dtype: complex64, shape: [1], values: (6.545039e-07-1.0571757e-12j)}]
      steps: [{name: y, api: torch.special.log1p, args: [{ref: x}]}]
      dtype: complex64

  - id: log1p-8833db4
    api: torch.special.log1p
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 6.9081610514948e-09-1.100107277406653e-11j) and dtype complex128
    reason: present in paddlepaddle 3.3.1
    spec: special.log1p
    message: single precision
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 6.9081610514948e-09-1.100107277406653e-11j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as -7.350387903874956e-09+8.501565802413529e-11j)}, {key: dtype#, is: [complex128], grade: mode, says: dtype complex128}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (6.9081610514948e-09-1.1001072774066534e-11j)}]
      steps: [{name: y, api: torch.special.log1p, args: [{ref: x}]}]
      dtype: complex128

  - id: logit-5534bf4
    api: torch.special.logit
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 5e-39) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: special.logit
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 5e-39)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 5e-39}]
      steps: [{name: y, api: torch.special.logit, args: [{ref: x}]}]

  - id: psi-26714fe
    api: torch.special.psi
    target: paddle
    device: cpu
    kind: hang
    trigger: only with a large magnitude in the input (such as -1296623515.2) and dtype float64
    reason: present in paddlepaddle 3.3.1
    spec: special.psi
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -1296623515.2)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -198919359265205.1)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}]
      - []
    witness:
      inputs: [{name: x, dtype: float64, shape: [1], values: '-1296623515.2', requires_grad: true}]
      steps: [{name: y, api: torch.special.psi, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: psi-992d312
    api: torch.special.psi
    target: paddle
    device: cpu
    kind: hang
    trigger: 'seen once, and not again in a fresh process'
    reason: present in paddlepaddle 3.3.1
    spec: special.psi
    flaky: true
    when:
      - []
    witness:
      inputs: [{name: x, dtype: float64, shape: [33, 1], values: -253345331.2993327 -253345331.05776724 -253345331.14410743 -253345331.08083704 -253345331.16990182 -253345331.25128177 -253345331.221546 -253345331.25735113 -253345331.2391964 -253345331.30210397 -253345331.0834223 -253345331.12295946 -253345331.15371314 -253345331.11414522 -253345331.26817176 -253345330.94742057 -253345331.16273597 -253345331.2129101 -253345331.20158246 -253345331.08080614 -253345331.19200033 -253345331.2046276 -253345331.0901167 -253345331.1516599 -253345331.2215204 -253345331.19802138 -253345331.21900454 -253345331.15472236 -253345331.18471193 -253345331.23815343 -253345331.0804839 -253345331.11518615 -253345331.05228955, layout: sliced, requires_grad: true}]
      steps: [{name: y, api: torch.special.psi, args: [{ref: x}]}]
      dtype: float64
      backward: {steps: [y], random_upstream: true, skip: 0}
      seed: 48437

  - id: sinc-6efdee5
    api: torch.special.sinc
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input
    reason: present in paddlepaddle 3.3.1
    spec: special.sinc
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: nan}]
      steps: [{name: y, api: torch.special.sinc, args: [{ref: x}]}]

  - id: sinc-7b0054b
    api: torch.special.sinc
    target: paddle
    device: cpu
    kind: grad
    trigger: only with a tiny magnitude in the input (such as 2.113e-06)
    reason: present in paddlepaddle 3.3.1
    spec: special.sinc
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 2.113e-06)}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 8.8e-07)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '2.113e-06', requires_grad: true}]
      steps: [{name: y, api: torch.special.sinc, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: softmax-08a406d
    api: torch.special.softmax
    target: paddle
    device: cpu
    kind: value
    trigger: only with NaN or infinity in the input and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: special_softmax.softmax
    when:
      - [{key: data, is: [nan, inf], grade: edge, says: NaN or infinity in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 nan 1.0}]
      steps: [{name: y, api: torch.special.softmax, args: [{ref: x}, 0]}]

  - id: split-7cb9b1c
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

  - id: split-c210e3b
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

  - id: sqrt-8b2c6e8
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
      inputs: [{name: x, dtype: float32, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 inf 1.0}]
      steps: [{name: y, api: torch.sqrt, args: [{ref: x}]}]

  - id: stack-05bf798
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
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: y#0, grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [0], values: '', requires_grad: true}]
      steps: [{name: t, kind: method, api: torch.Tensor.detach, args: [{ref: x}]}, {name: y, api: torch.stack, args: [[{ref: t}, {ref: x}]]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: std-28f12a6
    api: torch.std
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as 1e+20)
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as 1e+20)}, {key: size, is: ['2'], grade: number}]
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 6e-35)}, {key: size, is: ['2'], grade: number}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 1e+20}]
      steps: [{name: y, api: torch.std, args: [{ref: x}]}]

  - id: std-34da9d9
    api: torch.std
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a 0-d tensor and correction=0'
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: correction#0, is: ['0'], grade: number, says: correction=0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: unbiased#0, is: ['0'], grade: mode, says: unbiased=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: y, api: torch.std, args: [{ref: x}], kwargs: {correction: 0}}]

  - id: std-8eb0617
    api: torch.std
    target: paddle
    device: cpu
    kind: grad
    trigger: only with ties or exact values in the input (such as -42.9) and a larger tensor (from 8 elements)
    reason: present in paddlepaddle 3.3.1
    spec: spread.std
    when:
      - [{key: data, is: [exact], grade: edge, says: ties or exact values in the input (such as -42.9)}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [8], values: -42.9 -42.9 -42.9 -42.9 -42.9 -42.9 -42.9 -42.9, requires_grad: true}]
      steps: [{name: y, api: torch.std, args: [{ref: x}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: sub-1476475
    api: torch.sub
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with mixed dtypes (float16 with int32), dtype float16 or bfloat16 and alpha=-2.0'
    reason: present in paddlepaddle 3.3.1
    spec: add.sub
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float16 with int32)}, {key: dtype#, is: [float16, bfloat16], grade: mode, says: dtype float16 or bfloat16}, {key: alpha#0, is: ['0'], grade: number, says: alpha=-2.0}, {key: alpha#1, is: ['1'], grade: number, says: alpha=-2.0}, {key: alpha#3, grade: number, says: alpha=-2.0}]
    witness:
      inputs: [{name: x, dtype: float16, shape: [1], values: '1.0'}, {name: other, dtype: int32, shape: [1], values: '1'}]
      steps: [{name: y, api: torch.sub, args: [{ref: x}, {ref: other}], kwargs: {alpha: -2.0}}]
      dtype: float16

  - id: sub-1ef2351
    api: torch.sub
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with mixed dtypes (complex128 with uint8), dtype float64 or complex128 and alpha=1.4'
    reason: present in paddlepaddle 3.3.1
    spec: add.sub
    message: single precision
    when:
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (complex128 with uint8)}, {key: dtype#, is: [complex128, float64], grade: mode, says: dtype float64 or complex128}, {key: alpha#0, is: ['0'], grade: number, says: alpha=1.4}, {key: alpha#1, is: ['1'], grade: number, says: alpha=1.4}, {key: alpha#3, grade: number, says: alpha=1.4}]
      - [{key: mixed-dtypes, grade: edge, says: mixed dtypes (float64 with int64)}, {key: dtype#, is: [float64, complex128], grade: mode, says: dtype float64 or complex128}, {key: alpha#0, is: ['0'], grade: number, says: alpha=-1.9826721251998576}, {key: alpha#1, is: ['1'], grade: number, says: alpha=-1.9826721251998576}, {key: alpha#3, grade: number, says: alpha=-1.9826721251998576}]
    witness:
      inputs: [{name: x, dtype: complex128, shape: [1], values: (1+0j)}, {name: other, dtype: uint8, shape: [1], values: '9'}]
      steps: [{name: y, api: torch.sub, args: [{ref: x}, {ref: other}], kwargs: {alpha: 1.4}}]
      dtype: complex128

  - id: subtract-5c4142b
    api: torch.subtract
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float64 with complex64), dtype float64 and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: add.subtract
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float64 with complex64)}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float64, shape: [], values: '1.0'}, {name: other, dtype: complex64, shape: [1], values: (1+0j)}]
      steps: [{name: y, api: torch.subtract, args: [{ref: x}, {ref: other}]}]
      dtype: float64

  - id: sum-33b5640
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

  - id: tensordot-5e57cae
    api: torch.tensordot
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 100000) and dtype int64 or int32
    reason: present in paddlepaddle 3.3.1
    spec: tensordot
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 100000)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -721940047560941)}, {key: dtype#, is: [int64, int32], grade: mode, says: dtype int64 or int32}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1, 1], values: '100000'}, {name: y1, dtype: int64, shape: [1, 1], values: '-91499'}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: tensordot-de7f291
    api: torch.tensordot
    target: paddle
    device: cpu
    kind: error
    trigger: only with an empty tensor and no gradient required of x
    reason: present in paddlepaddle 3.3.1
    spec: tensordot
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: y1, dtype: float32, shape: [1, 0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.tensordot, args: [{ref: x}, {ref: y1}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: topk-d262d63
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

  - id: transpose-a259925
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

  - id: trapezoid-9fa54e7
    api: torch.trapezoid
    target: paddle
    device: cpu
    kind: value
    trigger: only with dtype float64 and dx=1.1
    reason: present in paddlepaddle 3.3.1
    spec: integral.trapezoid
    message: single precision
    when:
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=1.1}, {key: dx#1, grade: number, says: dx=1.1}]
      - [{key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['2'], grade: number}, {key: dx#0, is: ['0'], grade: number, says: dx=1.2}, {key: dx#1, grade: number, says: dx=1.2}]
    witness:
      inputs: [{name: y1, dtype: float64, shape: [2], values: 1.0 2.0}]
      steps: [{name: y, api: torch.trapezoid, args: [{ref: y1}], kwargs: {dx: 1.1}}]
      dtype: float64

  - id: trilindices-cb11f8f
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

  - id: triuindices-b1e7394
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

  - id: trunc-2852cf2
    api: torch.trunc
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large integer in the input (such as 9223372036854775806) and dtype int64
    reason: present in paddlepaddle 3.3.1
    spec: unary.trunc
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 9223372036854775806)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as 23469103753206209)}, {key: dtype#, is: [int64], grade: mode, says: dtype int64}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [1], values: '9223372036854775806'}]
      steps: [{name: y, api: torch.trunc, args: [{ref: x}]}]
      dtype: int64

  - id: unique-35d6285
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

  - id: unique-89f02f8
    api: torch.unique
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with a larger tensor (from 8 elements), a higher rank (from 3) and dim=2'
    reason: present in paddlepaddle 3.3.1
    spec: distinct_slices.unique
    when:
      - [{key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=2}]
      - [{key: data, is: [zero], grade: edge, says: an exact zero in the input}, {key: size, is: ['8'], grade: number, says: a larger tensor (from 8 elements)}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}, {key: dim#0, grade: number, says: dim=2}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [2, 2, 2], values: 0 0 0 1 1 0 0 0}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}], kwargs: {dim: 2}}]
      dtype: int64

  - id: unique-fd8d0a0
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

  - id: unique-fee73dc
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
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}]
      steps: [{name: y, api: torch.unique, args: [{ref: x}]}]

  - id: uniqueconsecutiv-5ecda57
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

  - id: uniqueconsecutiv-da1824a
    api: torch.unique_consecutive
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with NaN in the input, return_counts=True and a larger tensor (from 3 elements)'
    reason: present in paddlepaddle 3.3.1
    spec: distinct.unique_consecutive
    message: fatal
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: return_counts#0, is: ['0'], grade: mode, says: return_counts=True}, {key: return_counts#1, is: ['1'], grade: mode, says: return_counts=True}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: dtype#, is: [float64], grade: mode, says: dtype float64}, {key: size, is: ['3'], grade: number, says: a larger tensor (from 3 elements)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [3], values: nan 2.0 -1.0}]
      steps: [{name: y, api: torch.unique_consecutive, args: [{ref: x}], kwargs: {return_counts: true}}]

  - id: var-6ae11d6
    api: torch.var
    target: paddle
    device: cpu
    kind: value
    trigger: 'only with NaN in the input, a 0-d tensor and correction=0'
    reason: present in paddlepaddle 3.3.1
    spec: spread.var
    when:
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: correction#0, is: ['0'], grade: number, says: correction=0}]
      - [{key: data, is: [nan], grade: edge, says: NaN in the input}, {key: 0-d, grade: edge, says: a 0-d tensor}, {key: unbiased#0, is: ['0'], grade: mode, says: unbiased=False}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [], values: nan}]
      steps: [{name: y, api: torch.var, args: [{ref: x}], kwargs: {correction: 0}}]

  - id: var-7985222
    api: torch.var
    target: paddle
    device: cpu
    kind: value
    trigger: only with a tiny magnitude in the input (such as 1e-33) and correction=2
    reason: present in paddlepaddle 3.3.1
    spec: spread.var
    when:
      - [{key: data, is: [tiny], grade: edge, says: a tiny magnitude in the input (such as 1e-33)}, {key: size, is: ['2'], grade: number}, {key: correction#0, is: ['2'], grade: number, says: correction=2}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [2], values: 1e-33 -1e-33}]
      steps: [{name: y, api: torch.var, args: [{ref: x}], kwargs: {correction: 2}}]

  - id: where-1feee04
    api: torch.where
    target: paddle
    device: cpu
    kind: dtype
    trigger: 'only with a 0-d tensor, mixed dtypes (float32 with float64 with bool) and broadcasting'
    reason: present in paddlepaddle 3.3.1
    spec: where
    when:
      - [{key: 0-d, grade: edge, says: a 0-d tensor}, {key: mixed-dtypes, grade: edge, says: mixed dtypes (float32 with float64 with bool)}, {key: broadcast, grade: number, says: broadcasting}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: other, dtype: float64, shape: [], values: '1.0'}, {name: condition, dtype: bool, shape: [1], values: 'True'}]
      steps: [{name: y, api: torch.where, args: [{ref: condition}, {ref: x}, {ref: other}]}]

  - id: addmm-bd088ee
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

  - id: lerp-ec06300
    api: torch.lerp
    target: paddle
    device: cpu
    kind: value
    trigger: only with a large magnitude in the input (such as -3e+38) and weight=2.0
    reason: present in paddlepaddle 3.3.1
    spec: lerp
    when:
      - [{key: data, is: [large], grade: edge, says: a large magnitude in the input (such as -3e+38)}, {key: weight#1, grade: number, says: weight=2.0}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1], values: -3e+38}, {name: end, dtype: float32, shape: [1], values: '1.0'}]
      steps: [{name: y, api: torch.lerp, args: [{ref: x}, {ref: end}, 2.0]}]

  - id: matmul-3493a2e
    api: torch.matmul
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with dtype int64, broadcasting, a larger tensor (from 4 elements), a higher rank (from 2), left=[4, 1, 1] and right=[1, 1, 1, 1]'
    reason: present in paddlepaddle 3.3.1
    spec: matmul
    message: fatal
    when:
      - [{key: dtype#, is: [int64], grade: mode, says: dtype int64}, {key: broadcast, grade: number, says: broadcasting}, {key: size, is: ['4'], grade: number, says: a larger tensor (from 4 elements)}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}, {key: left#0, is: ['1'], grade: number, says: 'left=[4, 1, 1]'}, {key: right#0, is: ['1'], grade: number, says: 'right=[1, 1, 1, 1]'}]
    witness:
      inputs: [{name: x, dtype: int64, shape: [4, 1, 1], values: 1 2 3 4}, {name: y1, dtype: int64, shape: [1, 1, 1, 1], values: '1'}]
      steps: [{name: y, api: torch.matmul, args: [{ref: x}, {ref: y1}]}]
      dtype: int64

  - id: mod-63f6829
    api: torch.Tensor.__mod__
    target: paddle
    device: cpu
    kind: crash
    trigger: only with a large integer in the input (such as -2147483648) and dtype int32
    reason: present in paddlepaddle 3.3.1
    spec: operator_mod
    message: fatal
    when:
      - [{key: data, is: [large-integer], grade: edge, says: a large integer in the input (such as -2147483648)}, {key: dtype#, is: [int32], grade: mode, says: dtype int32}]
    witness:
      inputs: [{name: a, dtype: int32, shape: [1], values: '-2147483648'}, {name: b, dtype: int32, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__mod__, args: [{ref: a}, {ref: b}]}]
      dtype: int32

  - id: choleskysolve-7f2c00c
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

  - id: cdist-e89b576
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

  - id: indexadd-bde0b72
    api: torch.index_add
    target: paddle
    device: cpu
    kind: error
    trigger: 'only with an empty tensor, no gradient required of x and a higher rank (from 2)'
    reason: present in paddlepaddle 3.3.1
    spec: index_add
    message: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.'
    when:
      - [{key: empty, grade: edge, says: an empty tensor}, {key: some-gradients, grade: mode, says: no gradient required of x}, {key: rank, is: ['2'], grade: number, says: a higher rank (from 2)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 0], values: ''}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: source, dtype: float32, shape: [1, 0], values: '', requires_grad: true}]
      steps: [{name: y, api: torch.index_add, args: [{ref: x}, 0, {ref: index}, {ref: source}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

  - id: getitem-bdb8495
    api: torch.Tensor.__getitem__
    target: paddle
    device: cpu
    kind: crash
    trigger: 'only with inputs that require a gradient, 3 tensors in kept and a higher rank (from 3)'
    reason: present in paddlepaddle 3.3.1
    spec: getitem_by_indices
    message: fatal
    when:
      - [{key: backward#, grade: mode, says: inputs that require a gradient}, {key: kept#0, is: ['3'], grade: mode, says: 3 tensors in kept}, {key: size, is: ['2'], grade: number}, {key: rank, is: ['3'], grade: number, says: a higher rank (from 3)}]
    witness:
      inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0, requires_grad: true}, {name: parts0, dtype: int64, shape: [1], values: '-1'}, {name: parts1, dtype: int64, shape: [1], values: '-2'}, {name: parts2, dtype: int64, shape: [1], values: '-1'}]
      steps: [{name: y, kind: method, api: torch.Tensor.__getitem__, args: [{ref: x}, {tuple: [{ref: parts0}, null, {ref: parts1}, {ref: parts2}]}]}]
      backward: {steps: [y], random_upstream: false, skip: 0}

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
