# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 3
defects:
  - id: addmm-41191a6
    api: torch.addmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when:
      - input.numel - mat2.numel == 0 and alpha > 0
      - input.numel - mat1.numel == 0 and alpha == 1
    reason: present in torch 2.13.0
    spec: addmm +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '-1.0'}], steps: [{name: y, api: torch.addmm, args: [ref: x, ref: mat1, ref: mat2]}], claim: {name: out, variant: one of the inputs, edited: mat2}}
    error: 1.0
  - id: addmv-573c835
    api: torch.addmv
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: input.numel - vec.numel == 0
    reason: present in torch 2.13.0
    spec: addmv +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: mat, dtype: float32, shape: [1, 1], values: '1.0'}, {name: vec, dtype: float32, shape: [1], values: '-1.0'}], steps: [{name: y, api: torch.addmv, args: [ref: x, ref: mat, ref: vec]}], claim: {name: out, variant: one of the inputs, edited: vec}}
    error: 1.0
  - id: addmv-8f71933
    api: torch.addmv
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.scalar
    reason: present in torch 2.13.0
    spec: addmv +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: mat, dtype: float32, shape: [4, 4], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: vec, dtype: float32, shape: [4], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.addmv, args: [ref: x, ref: mat, ref: vec]}], claim: {name: out, variant: one of the inputs, edited: vec}}
    error: 0.65
  - id: amax-7653d9d
    api: torch.amax
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.amax'
    reason: present in torch 2.13.0
    spec: extreme_value.amax +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.amax, args: [ref: x]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: amin-e405133
    api: torch.amin
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.amin'
    reason: present in torch 2.13.0
    spec: extreme_value.amin +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.amin, args: [ref: x]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: bmm-c9a634b
    api: torch.bmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: input.shape[-1] >= 2
    reason: present in torch 2.13.0
    spec: bmm +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 3, 3], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: y1, dtype: float32, shape: [1, 3, 1], values: 1.0 2.0 3.0}], steps: [{name: y, api: torch.bmm, args: [ref: x, ref: y1]}], claim: {name: out, variant: one of the inputs, edited: y1}}
    error: 0.92
  - id: choleskyinverse-41101b7
    api: torch.cholesky_inverse
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over reverse)'
    when: inputs.numel >= 4
    reason: present in torch 2.13.0
    spec: cholesky_inverse +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.25 0.0 -0.25 2.0, requires_grad: true}], steps: [{name: y, api: torch.cholesky_inverse, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over reverse, edited: ''}}
    error: 0.059
  - id: choleskyinverse-4ee5631
    api: torch.cholesky_inverse
    target: torch
    device: cpu
    kind: grad
    message: '(forward-mode: dual tensors)'
    when: inputs.numel >= 4
    reason: present in torch 2.13.0
    spec: cholesky_inverse +forward-mode
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 2.0 0.0 -0.6666667 1.5, requires_grad: true}], steps: [{name: y, api: torch.cholesky_inverse, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: forward-mode, variant: dual tensors, edited: ''}}
    error: 0.17
  - id: choleskyinverse-c09c1e3
    api: torch.cholesky_inverse
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: inputs.numel >= 4
    reason: present in torch 2.13.0
    spec: cholesky_inverse +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.3333334 0.0 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.cholesky_inverse, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.3
  - id: choleskyinverse-facfeb8
    api: torch.cholesky_inverse
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: inputs.numel >= 4
    reason: present in torch 2.13.0
    spec: cholesky_inverse +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.6 0.0 -0.4 1.2, requires_grad: true}], steps: [{name: y, api: torch.cholesky_inverse, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.6
  - id: cumprod-3d4ae73
    api: torch.cumprod
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: inputs.zero
    reason: present in torch 2.13.0
    spec: running.cumprod +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.cumprod, args: [ref: x], kwargs: {dim: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: dstack-07369b8
    api: torch.dstack
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: inputs.numel <= 1 and inputs.length == 1 and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64')
    reason: present in torch 2.13.0
    spec: pile.dstack +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.dstack, args: [[ref: x]]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: fftfreq-9d28867
    api: torch.fft.fftfreq
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: n >= 4
    reason: present in torch 2.13.0
    spec: fft_frequencies.fftfreq +out
    witness: {inputs: [], steps: [{name: y, api: torch.fft.fftfreq, args: [4]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.3
  - id: ihfftn-37d6664
    api: torch.fft.ihfftn
    target: torch
    device: cpu
    kind: shape
    message: '(out: wrongly sized)'
    when: api == 'torch.fft.ihfftn'
    reason: present in torch 2.13.0
    spec: fft_nd.ihfftn +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fft.ihfftn, args: [ref: x]}], claim: {name: out, variant: wrongly sized, edited: empty}}
  - id: ihfftn-7778903
    api: torch.fft.ihfftn
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: api == 'torch.fft.ihfftn'
    reason: present in torch 2.13.0
    spec: fft_nd.ihfftn +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fft.ihfftn, args: [ref: x]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: ihfftn-90a80df
    api: torch.fft.ihfftn
    target: torch
    device: cpu
    kind: value
    message: '(out: dirty)'
    when: api == 'torch.fft.ihfftn'
    reason: present in torch 2.13.0
    spec: fft_nd.ihfftn +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.fft.ihfftn, args: [ref: x]}], claim: {name: out, variant: dirty, edited: ''}}
    error: 1.0
  - id: hstack-b2757ba
    api: torch.hstack
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: inputs.ndim >= 2 and inputs.numel <= 1 and inputs.dtype in ('bfloat16', 'float16', 'float32', 'float64') and inputs.length == 1
    reason: present in torch 2.13.0
    spec: pile.hstack +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.hstack, args: [[ref: x]]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: lcm-e321b9a
    api: torch.lcm
    target: torch
    device: cpu
    kind: crash
    message: fatal (self, in the reference)
    when: inputs.lowest < -2000000000.0
    reason: present in torch 2.13.0
    spec: binary.lcm +self
    witness: {inputs: [{name: x, dtype: int64, shape: [1], values: '-9223372036854775808'}, {name: y1, dtype: int64, shape: [1], values: '5'}], steps: [{name: y, api: torch.lcm, args: [ref: x, ref: y1]}], dtype: int64, claim: {name: self, variant: '', edited: ''}}
  - id: det-27eeb76
    api: torch.linalg.det
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api in ('torch.Tensor.det', 'torch.det', 'torch.linalg.det')
    reason: present in torch 2.13.0
    spec: det +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.det, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: det-31f2718
    api: torch.linalg.det
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api in ('torch.Tensor.det', 'torch.det', 'torch.linalg.det')
    reason: present in torch 2.13.0
    spec: det +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.3', requires_grad: true}], steps: [{name: y, api: torch.linalg.det, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 0.44
  - id: eigh-951bbeb
    api: torch.linalg.eigh
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.linalg.eigh'
    reason: present in torch 2.13.0
    spec: eigh +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.eigh, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, check: {name: eigenpairs_of, args: [ref: A], kwargs: {triangle: L}}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: householderprodu-d76d340
    api: torch.linalg.householder_product
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: not inputs.empty
    reason: present in torch 2.13.0
    spec: householder_product +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}], steps: [{name: y, api: torch.linalg.householder_product, args: [ref: A, ref: tau]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.2
  - id: inv-088365d
    api: torch.linalg.inv
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.numel <= 11
    reason: present in torch 2.13.0
    spec: inv +out
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5'}], steps: [{name: y, api: torch.linalg.inv, args: [ref: A]}], claim: {name: out, variant: one of the inputs, edited: A}}
    error: 0.71
  - id: invex-753781d
    api: torch.linalg.inv_ex
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.numel <= 7
    reason: present in torch 2.13.0
    spec: inv_ex +out
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5'}], steps: [{name: y, api: torch.linalg.inv_ex, args: [ref: A]}], claim: {name: out, variant: one of the inputs, edited: A}}
    error: 0.71
  - id: lu-fabd6fb
    api: torch.linalg.lu
    target: torch
    device: cpu
    kind: crash
    message: 'fatal (out: strided)'
    when: []
    reason: present in torch 2.13.0
    spec: lu +out
    witness: {inputs: [{name: A, dtype: float32, shape: [3, 1, 3, 3], values: -1.7954719 -1.1808808 -1.2197889 1.9010773 -0.07367669 -1.4583657 0.8736019 -0.90813196 1.2122941 -0.82377005 1.0642537 -1.6095349 -0.5542026 -1.003803 -0.003869271 3.3547661 0.014856933 -0.36364698 0.05289997 0.49296412 2.4086244 -1.4656022 0.61538196 -0.35540915 -1.0945051 -0.47101247 0.38164353, layout: channels-last}], steps: [{name: y, api: torch.linalg.lu, args: [{ref: A}]}], check: {name: factors_of, args: [{ref: A}, permutation, lower, upper]}, seed: 43264, claim: {name: out, variant: strided, edited: transposed}, repeats: 7}
    error: 1.0
  - id: matrixexp-25ff20a
    api: torch.linalg.matrix_exp
    target: torch
    device: cpu
    kind: grad
    message: '(self: float64)'
    when: inputs.dtype in ('bfloat16', 'float16')
    reason: present in torch 2.13.0
    spec: matrix_exp +self
    witness: {inputs: [{name: A, dtype: float16, shape: [1, 1], values: '-3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.matrix_exp, args: [ref: A]}], dtype: float16, backward: {steps: [y], random_upstream: false, skip: 0}, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: matrixexp-9629b45
    api: torch.linalg.matrix_exp
    target: torch
    device: cpu
    kind: value
    message: '(self: float64)'
    when: inputs.dtype in ('bfloat16', 'float16') and input.shape[-1] >= 2
    reason: present in torch 2.13.0
    spec: matrix_exp +self
    witness: {inputs: [{name: A, dtype: float16, shape: [2, 2], values: -0.938 -0.01317 -2.027 -2.793}], steps: [{name: y, api: torch.linalg.matrix_exp, args: [ref: A]}], dtype: float16, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: slogdet-127afe5
    api: torch.linalg.slogdet
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api in ('torch.linalg.slogdet', 'torch.slogdet')
    reason: present in torch 2.13.0
    spec: slogdet +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.slogdet, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: slogdet-fb003c8
    api: torch.linalg.slogdet
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api in ('torch.linalg.slogdet', 'torch.slogdet')
    reason: present in torch 2.13.0
    spec: slogdet +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}], steps: [{name: y, api: torch.linalg.slogdet, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.9
  - id: solve-b2977c2
    api: torch.linalg.solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.linalg.solve'
    reason: present in torch 2.13.0
    spec: solve.solve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.9', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 0.063
  - id: solve-ca74d75
    api: torch.linalg.solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.linalg.solve'
    reason: present in torch 2.13.0
    spec: solve.solve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 0.5
  - id: solveex-70ec93f
    api: torch.linalg.solve_ex
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.linalg.solve_ex'
    reason: present in torch 2.13.0
    spec: solve.solve_ex +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve_ex, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 0.5
  - id: solveex-8216955
    api: torch.linalg.solve_ex
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.linalg.solve_ex'
    reason: present in torch 2.13.0
    spec: solve.solve_ex +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.linalg.solve_ex, args: [ref: A, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 0.67
  - id: solvetriangular-a182e75
    api: torch.linalg.solve_triangular
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.ndim == 4
    reason: present in torch 2.13.0
    spec: solve_triangular +out
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 2, 2, 2], values: 1.3333334 0.0 0.033333335 1.3333334 2.0 0.0 -1.0 1.3333334}, {name: B, dtype: float32, shape: [1, 1, 2, 2], values: 1.0 2.0 3.0 -3.0}], steps: [{name: y, api: torch.linalg.solve_triangular, args: [ref: A, ref: B], kwargs: {upper: false}}], claim: {name: out, variant: one of the inputs, edited: A}}
    error: 1.7
  - id: solvetriangular-a1ad046
    api: torch.linalg.solve_triangular
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: B.numel - input.numel == 0
    reason: present in torch 2.13.0
    spec: solve_triangular +out
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0'}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.linalg.solve_triangular, args: [ref: A, ref: B], kwargs: {upper: false}}], claim: {name: out, variant: one of the inputs, edited: A}}
    error: 0.5
  - id: tensorsolve-6e23463
    api: torch.linalg.tensorsolve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.linalg.tensorsolve'
    reason: present in torch 2.13.0
    spec: tensorsolve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '-3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.reshape, args: [ref: A, [1, 1]]}, {name: y, api: torch.linalg.tensorsolve, args: [ref: t, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 0.67
  - id: tensorsolve-b39570b
    api: torch.linalg.tensorsolve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.linalg.tensorsolve'
    reason: present in torch 2.13.0
    spec: tensorsolve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '3.5', requires_grad: true}, {name: B, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.reshape, args: [ref: A, [1, 1]]}, {name: y, api: torch.linalg.tensorsolve, args: [ref: t, ref: B]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 0.5
  - id: logdet-9921201
    api: torch.logdet
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api in ('torch.Tensor.logdet', 'torch.logdet')
    reason: present in torch 2.13.0
    spec: logdet +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.3', requires_grad: true}], steps: [{name: y, api: torch.logdet, args: [ref: A]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 0.34
  - id: logspace-fe8c37d
    api: torch.logspace
    target: torch
    device: cpu
    kind: shape
    message: '(out: wrongly sized)'
    when: steps == 0
    reason: present in torch 2.13.0
    spec: logspace +out
    witness: {inputs: [], steps: [{name: y, api: torch.logspace, args: [1.0, 1.0, 0]}], claim: {name: out, variant: wrongly sized, edited: larger}}
  - id: lusolve-30bdf0e
    api: torch.lu_solve
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.numel <= 7
    reason: present in torch 2.13.0
    spec: legacy_lu_solve +out
    witness: {inputs: [{name: LU, dtype: float32, shape: [1, 1], values: '2.0'}, {name: pivots, dtype: int32, shape: [1], values: '1'}, {name: B, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.lu_solve, args: [ref: B, ref: LU, ref: pivots]}], claim: {name: out, variant: one of the inputs, edited: LU}}
    error: 0.5
  - id: luunpack-0afd43f
    api: torch.lu_unpack
    target: torch
    device: cpu
    kind: crash
    message: 'fatal (out: strided)'
    when: inputs.ndim == 4
    reason: present in torch 2.13.0
    spec: lu_unpack +out
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2, 2, 2], values: 2.31614 -0.22719574 2.3591206 1.7070186 -2.5370224 0.2626172 1.0308783 -0.9201529 -2.5467029 -0.49514645 1.9454302 -2.063275 -2.4727657 1.4130089 0.24806947 0.43412158}, {name: pivots, dtype: int32, shape: [2, 2, 2], values: 1 2 1 2 1 2 1 1}], steps: [{name: y, api: torch.lu_unpack, args: [ref: A, ref: pivots]}], claim: {name: out, variant: strided, edited: transposed}}
  - id: luunpack-ba06045
    api: torch.lu_unpack
    target: torch
    device: cpu
    kind: crash
    message: fatal (invalid)
    when: LU_pivots.numel >= 13
    reason: present in torch 2.13.0
    spec: lu_unpack +invalid
    witness: {inputs: [{name: A, dtype: float32, shape: [9, 9], values: -1.0791713 0.28221023 0.48535076 -0.43988985 0.4162931 0.9519326 0.48389652 1.2513498 -0.061522525 0.8090097 0.24281743 0.9712226 1.0526475 0.3331563 0.70952183 0.73097485 -0.38578945 1.0455073 -0.96389633 0.009932519 -0.24154422 -0.8476388 0.7981828 0.8683353 0.025382876 -0.4296519 -0.17184754 0.682699 0.91545665 0.87878263 -0.838002 0.48449194 1.0476471 0.77633905 -1.040564 -1.3809129 -0.5475146 0.6168751 -0.69565535 0.5589891 0.5999441 0.05647355 -1.4738925 0.63867205 -0.7507584 0.11709976 0.96500707 -1.2400571 0.0738142 0.6228093 0.15166596 0.52175516 1.0311989 -0.96477586 -0.6159604 0.76981574 0.33135736 0.2871069 -0.39877558 -0.11696073 -0.17536017 -0.8652298 -0.12017794 0.4903333 -0.67755467 0.41327444 1.0832479 0.41249228 -0.85220194 -0.067132905 0.1459445 -1.3831038 0.9795909 -0.32109037 0.63488644 1.7462381 0.045814678 0.8994207 -1.0795555 -0.44220433 -0.34725437, layout: transposed}, {name: pivots, dtype: int32, shape: [2, 9], values: 8 5 7 4 1 8 1 9 5 8 5 7 4 1 8 1 9 5}], steps: [{name: y, api: torch.lu_unpack, args: [ref: A, ref: pivots], kwargs: {unpack_pivots: true}}], seed: 30009, returns: [y], claim: {name: invalid, variant: a shape, edited: ''}, repeats: 32}
  - id: luunpack-cc03f01
    api: torch.lu_unpack
    target: torch
    device: cpu
    kind: crash
    message: fatal (invalid, in the reference)
    when: LU_data.shape[0] <= 2
    reason: present in torch 2.13.0
    spec: lu_unpack +invalid
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 3, 2, 2], values: 1.0606601 -2.4748738 -1.0606601 -2.4748738 -1.0379583 -1.1084455 -1.3136481 -0.21712357 -1.3905706 -1.2046705 2.744108 -0.36540234 1.0606601 -2.4748738 -1.0606601 -2.4748738 -1.0379583 -1.1084455 -1.3136481 -0.21712357 -1.3905706 -1.2046705 2.744108 -0.36540234}, {name: pivots, dtype: int32, shape: [3, 2], values: 1 2 1 2 2 2}], steps: [{name: y, api: torch.lu_unpack, args: [ref: A, ref: pivots]}], returns: [y], claim: {name: invalid, variant: a shape, edited: ''}}
  - id: matmul-1881ef6
    api: torch.matmul
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: 'api in (''torch.linalg.matmul'', ''torch.matmul'')'
    reason: present in torch 2.13.0
    spec: matmul +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: mean-06293b4
    api: torch.mean
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.mean'
    reason: present in torch 2.13.0
    spec: total.mean +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.mean, args: [ref: x]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: median-b749a2a
    api: torch.median
    target: torch
    device: cpu
    kind: value
    message: '(self: no vector instructions)'
    when: input.layout == 'expanded'
    reason: present in torch 2.13.0
    spec: middle_along.median +self
    witness: {inputs: [{name: x, dtype: int8, shape: [3, 1, 1, 1], values: -1 -1 -1, layout: expanded}], steps: [{name: y, api: torch.median, args: [ref: x], kwargs: {dim: 0}}], dtype: int8, check: {name: selects, args: [ref: x, 0]}, claim: {name: self, variant: no vector instructions, edited: ''}}
    error: 2.0
  - id: mm-47d9596
    api: torch.mm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: 'inputs.dtype in (''bfloat16'', ''complex128'', ''complex64'', ''float16'', ''float32'', ''float64'', ''int16'', ''int32'', ''int8'', ''uint8'')'
    reason: present in torch 2.13.0
    spec: mm +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: mv-dd83ad2
    api: torch.mv
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.mv'
    reason: present in torch 2.13.0
    spec: mv +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: vec, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.mv, args: [ref: x, ref: vec]}], claim: {name: out, variant: one of the inputs, edited: vec}}
    error: 1.0
  - id: nanmedian-d08447c
    api: torch.nanmedian
    target: torch
    device: cpu
    kind: value
    message: '(self: contiguous inputs)'
    when: input.layout == 'expanded' and dim.first
    reason: present in torch 2.13.0
    spec: middle_along.nanmedian +self
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 1.0, layout: expanded}], steps: [{name: y, api: torch.nanmedian, args: [ref: x], kwargs: {dim: 0}}], check: {name: selects, args: [ref: x, 0]}, claim: {name: self, variant: contiguous inputs, edited: ''}}
    error: 1.0
  - id: nansum-7065ed3
    api: torch.nansum
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.nansum'
    reason: present in torch 2.13.0
    spec: total.nansum +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.nansum, args: [ref: x]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: narrowcopy-14d53dd
    api: torch.narrow_copy
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: inputs.ndim >= 2
    reason: present in torch 2.13.0
    spec: window.narrow_copy +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.narrow_copy, args: [ref: x, 0, 0, 1]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: nativebatchnorm-21deb87
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: input.strided
    reason: present in torch 2.13.0
    spec: native_batch_norm +out
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 1.0, layout: expanded}], steps: [{name: y, api: torch.native_batch_norm, args: [ref: x, null, null, ref: mean, ref: variance, true, 0.5, 1.0e-05]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: nativebatchnorm-3005525
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.native_batch_norm'
    reason: present in torch 2.13.0
    spec: native_batch_norm +second-order
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.native_batch_norm, args: [ref: x, null, null, ref: mean, ref: variance, true, 0.5, 1.0e-05]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: nativebatchnorm-6b85117
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: value
    message: '(out: wrongly sized)'
    when: input.strided
    reason: present in torch 2.13.0
    spec: native_batch_norm +out
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, layout: sliced}], steps: [{name: y, api: torch.native_batch_norm, args: [ref: x, null, null, ref: mean, ref: variance, true, 0.5, 1.0e-05]}], claim: {name: out, variant: wrongly sized, edited: empty}}
    error: 1.6
  - id: nativebatchnorm-7a7cc2c
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.native_batch_norm'
    reason: present in torch 2.13.0
    spec: native_batch_norm +second-order
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.native_batch_norm, args: [ref: x, null, null, ref: mean, ref: variance, true, 0.5, 1.0e-05]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: nativebatchnorm-c8a60fb
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: crash
    message: fatal (invalid, in the reference)
    when:
      - running_mean.empty
      - running_var.empty
    reason: present in torch 2.13.0
    spec: native_batch_norm +invalid
    witness: {inputs: [{name: mean, dtype: float32, shape: [0], values: ''}, {name: variance, dtype: float32, shape: [2], values: 1.0 1.0}, {name: x, dtype: float32, shape: [2, 2, 1], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.native_batch_norm, args: [ref: x, null, null, ref: mean, ref: variance, true, 0.5, 1.0e-05]}], returns: [y], claim: {name: invalid, variant: a shape, edited: ''}}
  - id: nativelayernorm-0ab5a0e
    api: torch.native_layer_norm
    target: torch
    device: cpu
    kind: grad
    message: 'no gradient (second-order: reverse over reverse)'
    when: not input.requires_grad and weight == None
    reason: present in torch 2.13.0
    spec: native_layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.native_layer_norm, args: [ref: x, [1], null, ref: bias, 1.0e-05]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
    error: 1.0
  - id: nativelayernorm-4fd2c33
    api: torch.native_layer_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.native_layer_norm'
    reason: present in torch 2.13.0
    spec: native_layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.native_layer_norm, args: [ref: x, [2], null, null, 1.0e-05]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: nativelayernorm-798263f
    api: torch.native_layer_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.native_layer_norm'
    reason: present in torch 2.13.0
    spec: native_layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.native_layer_norm, args: [ref: x, [2], null, null, 1.0e-05]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: batchnorm-3f42c59
    api: torch.nn.BatchNorm2d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: training
    reason: present in torch 2.13.0
    spec: batch_norm_module.BatchNorm2d +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: true, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: batchnorm-6d781cf
    api: torch.nn.BatchNorm2d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: not track_running_stats
    reason: present in torch 2.13.0
    spec: batch_norm_module.BatchNorm2d +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: batchnorm-802aa52
    api: torch.nn.BatchNorm3d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.nn.BatchNorm3d'
    reason: present in torch 2.13.0
    spec: batch_norm_module.BatchNorm3d +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm3d, args: [1]}, {name: y, kind: call, api: torch.nn.BatchNorm3d, args: [ref: module, ref: x]}], train: true, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: instancenorm-029e05a
    api: torch.nn.InstanceNorm2d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api in ('torch.nn.InstanceNorm1d', 'torch.nn.InstanceNorm2d', 'torch.nn.InstanceNorm3d')
    reason: present in torch 2.13.0
    spec: instance_norm_module.InstanceNorm2d +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: instancenorm-253e8a6
    api: torch.nn.InstanceNorm2d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api in ('torch.nn.InstanceNorm1d', 'torch.nn.InstanceNorm2d', 'torch.nn.InstanceNorm3d')
    reason: present in torch 2.13.0
    spec: instance_norm_module.InstanceNorm2d +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.InstanceNorm2d, args: [1]}, {name: y, kind: call, api: torch.nn.InstanceNorm2d, args: [ref: module, ref: x]}], train: false, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: layernorm-7154f60
    api: torch.nn.LayerNorm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: normalized_shape.max >= 2
    reason: present in torch 2.13.0
    spec: layer_norm_module +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.LayerNorm, args: [[2]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [ref: module, ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: maxpool-2c0ceac
    api: torch.nn.MaxPool1d
    target: torch
    device: cpu
    kind: hang
    message: (invalid, in the reference)
    when: kernel_size.min >= 3
    reason: present in torch 2.13.0
    spec: max_pool_module.MaxPool1d +invalid
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}], steps: [{name: module, api: torch.nn.MaxPool1d, args: [281474976710657]}, {name: y, kind: call, api: torch.nn.MaxPool1d, args: [ref: module, ref: x]}], returns: [y], claim: {name: invalid, variant: an argument, edited: '281474976710657'}}
  - id: avgpool-e9d6845
    api: torch.nn.functional.avg_pool2d
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: not ceil_mode
    reason: present in torch 2.13.0
    spec: avg_pool.avg_pool2d +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.avg_pool2d, args: [ref: x, 1]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: avgpool-655dcce
    api: torch.nn.functional.avg_pool3d
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.nn.functional.avg_pool3d'
    reason: present in torch 2.13.0
    spec: avg_pool.avg_pool3d +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.avg_pool3d, args: [ref: x, 1]}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 1.0
  - id: avgpool-9f913b7
    api: torch.nn.functional.avg_pool3d
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: api == 'torch.nn.functional.avg_pool3d'
    reason: present in torch 2.13.0
    spec: avg_pool.avg_pool3d +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.avg_pool3d, args: [ref: x, 1]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: gelu-be8c72b
    api: torch.nn.functional.gelu
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: inputs.numel >= 2 and approximate == 'none' and inputs.dtype in ('bfloat16', 'float32')
    reason: present in torch 2.13.0
    spec: gelu +out
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], claim: {name: out, variant: strided, edited: sliced}}
    error: 1.0
  - id: gelu-fcb54e4
    api: torch.nn.functional.gelu
    target: torch
    device: cpu
    kind: value
    message: '(self: float64)'
    when: inputs.highest >= inf
    reason: present in torch 2.13.0
    spec: oneflow_gelu_method +self
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 inf}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], alternatives: {oneflow: [{name: y, kind: method, api: oneflow.Tensor.gelu, args: [ref: x]}]}, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: instancenorm-66a6524
    api: torch.nn.functional.instance_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: use_input_stats
    reason: present in torch 2.13.0
    spec: instance_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.instance_norm, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: instancenorm-6c8a082
    api: torch.nn.functional.instance_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: use_input_stats
    reason: present in torch 2.13.0
    spec: instance_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.instance_norm, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: layernorm-17df5da
    api: torch.nn.functional.layer_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: api == 'torch.nn.functional.layer_norm'
    reason: present in torch 2.13.0
    spec: layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [2]]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: layernorm-87f80f0
    api: torch.nn.functional.layer_norm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: api == 'torch.nn.functional.layer_norm'
    reason: present in torch 2.13.0
    spec: layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [2]]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: interpolate-f53a38a
    api: torch.nn.functional.upsample_bilinear
    target: torch
    device: cpu
    kind: value
    message: '(self: no vector instructions)'
    when: scale_factor.min <= 1
    reason: present in torch 2.13.0
    spec: upsample.upsample_bilinear +self
    witness: {inputs: [{name: x, dtype: uint8, shape: [1, 1, 2, 1], values: 1 2}], steps: [{name: y, api: torch.nn.functional.upsample_bilinear, args: [ref: x], kwargs: {scale_factor: {tuple: [2.0, 1.0]}}}], dtype: uint8, claim: {name: self, variant: no vector instructions, edited: ''}}
    error: 0.5
  - id: normal-3a34964
    api: torch.normal
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.numel >= 49
    reason: present in torch 2.13.0
    spec: normal +out
    witness: {inputs: [{name: mean, dtype: float32, shape: [30, 30], values: 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0}, {name: std, dtype: float32, shape: [30, 30], values: 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 2.0 3.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 3.0 4.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 2.0 2.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0 4.0 2.0 3.0 3.0 4.0 2.0 3.0 3.0 4.0 4.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.normal, args: [ref: mean, ref: std]}], check: {name: drawn_from, args: [normal, ref: mean, ref: std]}, claim: {name: out, variant: one of the inputs, edited: mean}}
    error: 1.0
  - id: normal-b6e3f4c
    api: torch.normal
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.normal'
    reason: present in torch 2.13.0
    spec: normal_with_scalar_std +out
    witness: {inputs: [{name: mean, dtype: float32, shape: [30, 30], values: 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0 -4.0 -2.0 0.0 2.0 4.0 7.0 -7.0}], steps: [{name: y, api: torch.normal, args: [ref: mean, 1.0]}], check: {name: drawn_from, args: [normal, ref: mean, 1.0]}, claim: {name: out, variant: one of the inputs, edited: mean}}
    error: 1.0
  - id: normal-c53922b
    api: torch.normal
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: std.smallest < 0.7
    reason: present in torch 2.13.0
    spec: normal +out
    witness: {inputs: [{name: mean, dtype: float32, shape: [3], values: 1.0 1.0 1.0}, {name: std, dtype: float32, shape: [3], values: 1.0 1.0 0.5}], steps: [{name: y, api: torch.normal, args: [ref: mean, ref: std]}], check: {name: drawn_from, args: [normal, ref: mean, ref: std]}, claim: {name: out, variant: one of the inputs, edited: std}}
    error: 1.0
  - id: ormqr-c23d83c
    api: torch.ormqr
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: input3.shape[-2] >= 2 and inputs.numel <= 7
    reason: present in torch 2.13.0
    spec: ormqr +out
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1], values: 1.0 0.5}, {name: tau, dtype: float32, shape: [1], values: '1.1'}, {name: other, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.ormqr, args: [ref: A, ref: tau, ref: other]}], claim: {name: out, variant: one of the inputs, edited: A}}
    error: 1.1
  - id: remainder-98e114a
    api: torch.remainder
    target: torch
    device: cpu
    kind: value
    message: '(self: no vector instructions)'
    when: other.smallest < 0.01 and input.largest > 3e+17
    reason: present in torch 2.13.0
    spec: modulo.remainder +self
    witness: {inputs: [{name: x, dtype: float32, shape: [16], values: 1.0 2.0 3.0 4.0 5.0 -1e+20 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}, {name: other, dtype: float32, shape: [16], values: 1.0 2.0 3.0 4.0 5.0 1e-20 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0}], steps: [{name: y, api: torch.remainder, args: [ref: x, ref: other]}], claim: {name: self, variant: no vector instructions, edited: ''}}
    error: 1.0
  - id: renorm-b4e075b
    api: torch.renorm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over reverse)'
    when: inputs.largest <= 0 and p == 2
    reason: present in torch 2.13.0
    spec: renorm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [ref: x], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
    error: 1.0
  - id: scatterreduce-baa6482
    api: torch.scatter_reduce
    target: torch
    device: cpu
    kind: grad
    message: 'no gradient (second-order: reverse over forward)'
    when: reduce == 'prod'
    reason: present in torch 2.13.0
    spec: scatter_reduce +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.scatter_reduce, args: [ref: x, 0, ref: index, ref: src, prod]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: scatterreduce-bb558fa
    api: torch.scatter_reduce
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: reduce == 'prod'
    reason: present in torch 2.13.0
    spec: scatter_reduce +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: index, dtype: int64, shape: [1], values: '0'}, {name: src, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.scatter_reduce, args: [ref: x, 0, ref: index, ref: src, prod]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: sinc-01083ed
    api: torch.special.sinc
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: inputs.zero
    reason: present in torch 2.13.0
    spec: special.sinc +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: sinc-ec08c66
    api: torch.special.sinc
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over reverse)'
    when: inputs.zero
    reason: present in torch 2.13.0
    spec: special.sinc +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
    error: 1.0
  - id: std-d78286a
    api: torch.std
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: dim == None
    reason: present in torch 2.13.0
    spec: spread.std +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.std, args: [ref: x], kwargs: {correction: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: stdmean-8eb45f9
    api: torch.std_mean
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: not unbiased
    reason: present in torch 2.13.0
    spec: spread_and_mean.std_mean +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.std_mean, args: [ref: x], kwargs: {unbiased: false}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: stdmean-fa8d6c3
    api: torch.std_mean
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: [dim == None, dim.max <= 0]
    reason: present in torch 2.13.0
    spec: spread_and_mean.std_mean +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.std_mean, args: [ref: x], kwargs: {correction: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: takealongdim-9f446f9
    api: torch.take_along_dim
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: indices.highest > 0
    reason: present in torch 2.13.0
    spec: take_along_dim +out
    witness: {inputs: [{name: x, dtype: float32, shape: [4], values: 1.0 2.0 3.0 4.0, layout: sliced}, {name: index, dtype: int64, shape: [4], values: 1 1 0 3}], steps: [{name: y, api: torch.take_along_dim, args: [ref: x, ref: index], kwargs: {dim: 0}}], claim: {name: out, variant: one of the inputs, edited: x}}
    error: 0.5
  - id: solvetriangular-012d587
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(forward-mode: dual tensors)'
    when: transpose and inputs.numel >= 2
    reason: present in torch 2.13.0
    spec: triangular_solve +forward-mode
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.15 0.0 0.05 1.1, requires_grad: true}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false, transpose: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: forward-mode, variant: dual tensors, edited: ''}}
    error: 1.4
  - id: solvetriangular-3b40b76
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(forward-mode: dual tensors)'
    when: unitriangular
    reason: present in torch 2.13.0
    spec: triangular_solve +forward-mode
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.3', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false, unitriangular: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: forward-mode, variant: dual tensors, edited: ''}}
    error: 0.5
  - id: solvetriangular-6476a26
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: unitriangular
    reason: present in torch 2.13.0
    spec: triangular_solve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false, unitriangular: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
    error: 1.0
  - id: solvetriangular-acc8132
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over reverse)'
    when: A.requires_grad
    reason: present in torch 2.13.0
    spec: triangular_solve +second-order
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.05 0.0 -1.0 2.0, requires_grad: true}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [ref: B, ref: A], kwargs: {upper: false}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over reverse, edited: ''}}
    error: 1.1
  - id: div-6a7f8e7
    api: torch.div
    target: torch
    device: cpu
    kind: grad
    message: '(self: float64)'
    when: other.smallest < 0.006
    reason: present in torch 2.13.0
    spec: div.div +self
    witness: {inputs: [{name: x, dtype: float16, shape: [2], values: 1.0 2.0, requires_grad: true}, {name: other, dtype: float16, shape: [2], values: 1.0 0.004, requires_grad: true}], steps: [{name: y, api: torch.div, args: [ref: x, ref: other]}], dtype: float16, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: div-aa39db6
    api: torch.div
    target: torch
    device: cpu
    kind: crash
    message: fatal (self, in the reference)
    when: inputs.lowest < -1000000000.0 and other.dtype == 'int32'
    reason: present in torch 2.13.0
    spec: div_rounded +self
    witness: {inputs: [{name: x, dtype: int32, shape: [1], values: '-2147483648'}, {name: other, dtype: int32, shape: [1], values: '-1'}], steps: [{name: y, api: torch.div, args: [ref: x, ref: other], kwargs: {rounding_mode: trunc}}], dtype: int32, claim: {name: self, variant: '', edited: ''}}
  - id: fmod-fe06f44
    api: torch.fmod
    target: torch
    device: cpu
    kind: value
    message: '(self: no vector instructions)'
    when: other.smallest < 0.04
    reason: present in torch 2.13.0
    spec: modulo.fmod +self
    witness: {inputs: [{name: x, dtype: float64, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e+296}, {name: other, dtype: float64, shape: [8], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -1e-20}], steps: [{name: y, api: torch.fmod, args: [ref: x, ref: other]}], dtype: float64, claim: {name: self, variant: no vector instructions, edited: ''}}
    error: 1.0
  - id: norm-78736f9
    api: torch.linalg.vector_norm
    target: torch
    device: cpu
    kind: grad
    message: '(self: float64)'
    when: dtype == '<torch.complex128>' and not ord.fractional and inputs.imaginary and inputs.scalar
    reason: present in torch 2.13.0
    spec: vector_norm +self
    witness: {inputs: [{name: x, dtype: complex64, shape: [], values: (3-1j), requires_grad: true}], steps: [{name: y, api: torch.linalg.vector_norm, args: [ref: x], kwargs: {ord: {float: inf}, dtype: {dtype: complex128}}}], dtype: complex64, backward: {steps: [y], random_upstream: false, skip: 0}, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: gelu-1dd6a6b
    api: torch.nn.functional.gelu
    target: torch
    device: cpu
    kind: value
    message: '(self: no vector instructions)'
    when: inputs.highest > 1e+38 and inputs.dtype in ('bfloat16', 'float32')
    reason: present in torch 2.13.0
    spec: gelu +self
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 inf}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], claim: {name: self, variant: no vector instructions, edited: ''}}
    error: 1.0
  - id: gelu-4d3a0e6
    api: torch.nn.functional.gelu
    target: torch
    device: cpu
    kind: value
    message: '(self: float64)'
    when: inputs.inf
    reason: present in torch 2.13.0
    spec: gelu +self
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: inf 2.0}], steps: [{name: y, api: torch.nn.functional.gelu, args: [ref: x]}], claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: layernorm-06173b4
    api: torch.nn.functional.layer_norm
    target: torch
    device: cpu
    kind: grad
    message: 'no gradient (second-order: reverse over reverse)'
    when: not input.requires_grad and weight == None
    reason: present in torch 2.13.0
    spec: layer_norm +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.layer_norm, args: [ref: x, [1]], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
    error: 1.0
  - id: sinc-73d8827
    api: torch.sinc
    target: torch
    device: cpu
    kind: grad
    message: '(self: float64)'
    when: inputs.smallest < 0.3
    reason: present in torch 2.13.0
    spec: special_function.sinc +self
    witness: {inputs: [{name: x, dtype: float16, shape: [253], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 0.01454 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0, requires_grad: true}], steps: [{name: y, api: torch.sinc, args: [ref: x]}], dtype: float16, backward: {steps: [y], random_upstream: false, skip: 0}, claim: {name: self, variant: float64, edited: ''}}
    error: 1.0
  - id: sinc-09ca4cc
    api: torch.special.sinc
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over reverse)'
    when: inputs.zero
    reason: present in torch 2.13.0
    spec: special.sinc +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over reverse, edited: ''}}
    error: 1.0
  - id: sinc-884f49e
    api: torch.special.sinc
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: inputs.zero
    reason: present in torch 2.13.0
    spec: special.sinc +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.special.sinc, args: [ref: x]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
    error: 1.0
  - id: addmm-0a70253
    api: torch.addmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: inputs.scalar
    reason: present in torch 2.13.0
    spec: addmm +out
    error: 0.33
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: mat1, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}, {name: mat2, dtype: float32, shape: [2, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}]}], claim: {name: out, variant: one of the inputs, edited: mat2}}
  - id: addmm-df6b412
    api: torch.addmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: alpha < 0
    reason: present in torch 2.13.0
    spec: addmm +out
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat1, dtype: float32, shape: [1, 1], values: '1.0'}, {name: mat2, dtype: float32, shape: [1, 1], values: '-1.0'}], steps: [{name: y, api: torch.addmm, args: [{ref: x}, {ref: mat1}, {ref: mat2}], kwargs: {alpha: -1.0}}], claim: {name: out, variant: one of the inputs, edited: mat2}}
  - id: addmv-53ca635
    api: torch.addmv
    target: torch
    device: cpu
    kind: shape
    message: '(out: one of the inputs)'
    when: inputs.empty and inputs.scalar
    reason: present in torch 2.13.0
    spec: addmv +out
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}, {name: mat, dtype: float32, shape: [1, 0], values: ''}, {name: vec, dtype: float32, shape: [0], values: ''}], steps: [{name: y, api: torch.addmv, args: [{ref: x}, {ref: mat}, {ref: vec}]}], claim: {name: out, variant: one of the inputs, edited: x}}
  - id: baddbmm-9664eb1
    api: torch.baddbmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: [batch2.numel - input.numel == 0, batch1.numel - input.numel == 0]
    reason: present in torch 2.13.0
    spec: add_batched_product.baddbmm +out
    error: 0.33
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch1, dtype: float32, shape: [1, 1, 1], values: '1.0'}, {name: batch2, dtype: float32, shape: [1, 1, 1], values: '2.0'}], steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}], claim: {name: out, variant: one of the inputs, edited: batch2}}
  - id: baddbmm-e4081a2
    api: torch.baddbmm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: input.ndim == 1
    reason: present in torch 2.13.0
    spec: add_batched_product.baddbmm +out
    error: 0.4
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}, {name: batch1, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}, {name: batch2, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0}], steps: [{name: y, api: torch.baddbmm, args: [{ref: x}, {ref: batch1}, {ref: batch2}]}], claim: {name: out, variant: one of the inputs, edited: batch1}}
  - id: choleskysolve-c7a41f8
    api: torch.cholesky_solve
    target: torch
    device: cpu
    kind: grad
    message: '(forward-mode: dual tensors)'
    when: inputs.numel >= 21 and input.ndim == 2 and inputs.numel <= 47
    reason: present in torch 2.13.0
    spec: cholesky_solve +forward-mode
    error: 1.9
    witness: {inputs: [{name: A, dtype: float32, shape: [3, 3, 3], values: 1.0165 0.0 0.0 -0.33333334 1.5 0.0 0.13333334 -0.33333334 1.1 1.5 0.0 0.0 -0.33333334 1.15 0.0 -0.06666667 -0.33333334 1.5 1.05 0.0 0.0 -0.33333334 1.1 0.0 -0.6666667 -0.13333334 1.5, requires_grad: true}, {name: B, dtype: float32, shape: [3, 3], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0 0.0 1.0 2.0, requires_grad: true}], steps: [{name: t, kind: method, api: torch.Tensor.tril, args: [{ref: A}]}, {name: y, api: torch.cholesky_solve, args: [{ref: B}, {ref: t}]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: forward-mode, variant: dual tensors, edited: ''}}
  - id: householderprodu-b84f3d7
    api: torch.linalg.householder_product
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: not inputs.empty
    reason: present in torch 2.13.0
    spec: householder_product +second-order
    error: 1.0
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}, {name: tau, dtype: float32, shape: [1], values: '1.1', requires_grad: true}], steps: [{name: y, api: torch.linalg.householder_product, args: [{ref: A}, {ref: tau}]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
  - id: lusolve-6146e7c
    api: torch.linalg.lu_solve
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: not left and B.numel - LU.numel == 0 and not LU.strided
    reason: present in torch 2.13.0
    spec: lu_solve +out
    error: 1.9
    witness: {inputs: [{name: LU, dtype: float32, shape: [4, 4], values: 2.13 0.6 0.65 0.075 0.6 2.0945833 0.5375 -0.35 0.65 0.5375 2.1666667 -0.1375 0.075 -0.35 -0.1375 2.37625}, {name: pivots, dtype: int32, shape: [4], values: 1 2 3 4}, {name: B, dtype: float32, shape: [4, 4], values: 1.0 2.0 3.0 -3.0 -2.0 -1.0 0.0 1.0 2.0 3.0 -3.0 -2.0 -1.0 0.0 1.0 2.0}], steps: [{name: y, api: torch.linalg.lu_solve, args: [{ref: LU}, {ref: pivots}, {ref: B}], kwargs: {left: false}}], claim: {name: out, variant: one of the inputs, edited: LU}}
  - id: linspace-a17be7c
    api: torch.linspace
    target: torch
    device: cpu
    kind: shape
    message: '(out: wrongly sized)'
    when: steps == 0
    reason: present in torch 2.13.0
    spec: linspace +out
    witness: {inputs: [], steps: [{name: y, api: torch.linspace, args: [1.0, 1.0, 0]}], claim: {name: out, variant: wrongly sized, edited: larger}}
  - id: logdet-73a6f01
    api: torch.logdet
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: 'api in (''torch.Tensor.logdet'', ''torch.logdet'')'
    reason: present in torch 2.13.0
    spec: logdet +second-order
    error: 1.0
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '1.7', requires_grad: true}], steps: [{name: y, api: torch.logdet, args: [{ref: A}]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
  - id: logit-29072ea
    api: torch.logit
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over reverse)'
    when: inputs.whole
    reason: present in torch 2.13.0
    spec: logit +second-order
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.logit, args: [{ref: x}], kwargs: {eps: 0.25}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
  - id: narrowcopy-af550d7
    api: torch.narrow_copy
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: length >= 2
    reason: present in torch 2.13.0
    spec: window.narrow_copy +out
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [2], values: 1.0 2.0}], steps: [{name: y, api: torch.narrow_copy, args: [{ref: x}, 0, 0, 2]}], claim: {name: out, variant: strided, edited: sliced}}
  - id: nativegroupnorm-d9b36da
    api: torch.native_group_norm
    target: torch
    device: cpu
    kind: value
    message: '(self: contiguous inputs)'
    when: 'weight.layout in (''expanded'', ''sliced'')'
    reason: present in torch 2.13.0
    spec: native_group_norm +self
    error: 0.5
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2, 1], values: 1.0 2.0}, {name: weight, dtype: float32, shape: [2], values: 1.0 2.0, layout: sliced}], steps: [{name: t, kind: method, api: torch.Tensor.contiguous, args: [{ref: x}]}, {name: y, api: torch.native_group_norm, args: [{ref: t}, {ref: weight}, null, 1, 2, 1, 1, 1.0e-05]}], claim: {name: self, variant: contiguous inputs, edited: ''}}
  - id: batchnorm-5bb87cc
    api: torch.nn.BatchNorm2d
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: not track_running_stats
    reason: present in torch 2.13.0
    spec: batch_norm_module.BatchNorm2d +second-order
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 1, 1, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.BatchNorm2d, args: [1], kwargs: {track_running_stats: false}}, {name: y, kind: call, api: torch.nn.BatchNorm2d, args: [{ref: module}, {ref: x}]}], train: false, backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
  - id: layernorm-0aae2d8
    api: torch.nn.LayerNorm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: normalized_shape.max >= 2
    reason: present in torch 2.13.0
    spec: layer_norm_module +second-order
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 2], values: 1.0 2.0, requires_grad: true}], steps: [{name: module, api: torch.nn.LayerNorm, args: [[2]]}, {name: y, kind: call, api: torch.nn.LayerNorm, args: [{ref: module}, {ref: x}]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
  - id: pad-78686e6
    api: torch.nn.ReplicationPad3d
    target: torch
    device: cpu
    kind: crash
    message: 'fatal (invalid, in the reference)'
    when: inputs.numel >= 17 and padding.min >= 4611686018427387905
    reason: present in torch 2.13.0
    spec: pad_module.ReplicationPad3d +invalid
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 3, 3, 2], values: 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 1.0 2.0 3.0 4.0}], steps: [{name: module, api: torch.nn.ReplicationPad3d, args: [9223372036854775807]}, {name: y, kind: call, api: torch.nn.ReplicationPad3d, args: [{ref: module}, {ref: x}]}], returns: [y], claim: {name: invalid, variant: an argument, edited: '9223372036854775807'}}
  - id: instancenorm-1d14813
    api: torch.nn.functional.instance_norm
    target: torch
    device: cpu
    kind: grad
    message: 'no gradient (second-order: reverse over reverse)'
    when: not input.requires_grad and weight == None
    reason: present in torch 2.13.0
    spec: instance_norm +second-order
    error: 1.0
    witness: {inputs: [{name: bias, dtype: float32, shape: [1], values: '1.0', requires_grad: true}, {name: x, dtype: float32, shape: [1, 1, 1, 2], values: 1.0 2.0}], steps: [{name: y, api: torch.nn.functional.instance_norm, args: [{ref: x}], kwargs: {bias: {ref: bias}}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
  - id: linear-59857b0
    api: torch.nn.functional.linear
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.nn.functional.linear'
    reason: present in torch 2.13.0
    spec: linear +out
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: x1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.linear, args: [{ref: x}, {ref: x1}]}], claim: {name: out, variant: one of the inputs, edited: x}}
  - id: normalize-f9dfa0c
    api: torch.nn.functional.normalize
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over reverse)'
    when: inputs.zero and p == 2.0
    reason: present in torch 2.13.0
    spec: normalize +second-order
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.nn.functional.normalize, args: [{ref: x}], kwargs: {dim: 0, eps: 1.0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over reverse, edited: ''}}
  - id: pow-32cc492
    api: torch.pow
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: input == 0
    reason: present in torch 2.13.0
    spec: pow_of_number +second-order
    error: 1.0
    witness: {inputs: [{name: powers, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.pow, args: [0, {ref: powers}]}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
  - id: prod-02133b6
    api: torch.prod
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.prod'
    reason: present in torch 2.13.0
    spec: prod +out
    error: 2.0
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '-1.0'}], steps: [{name: y, api: torch.prod, args: [{ref: x}], kwargs: {dim: 0}}], claim: {name: out, variant: one of the inputs, edited: x}}
  - id: renorm-c85e6d5
    api: torch.renorm
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: inputs.zero and p < inf
    reason: present in torch 2.13.0
    spec: renorm +second-order
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '0.0', requires_grad: true}], steps: [{name: y, api: torch.renorm, args: [{ref: x}], kwargs: {p: 2, dim: 0, maxnorm: 1.0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
  - id: sum-3a6d471
    api: torch.sum
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: api == 'torch.sum'
    reason: present in torch 2.13.0
    spec: total.sum +out
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [], values: '1.0'}], steps: [{name: y, api: torch.sum, args: [{ref: x}], kwargs: {dim: 0}}], claim: {name: out, variant: one of the inputs, edited: x}}
  - id: solvetriangular-167ce67
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: unitriangular
    reason: present in torch 2.13.0
    spec: triangular_solve +second-order
    error: 0.75
    witness: {inputs: [{name: A, dtype: float32, shape: [1, 1], values: '2.0', requires_grad: true}, {name: B, dtype: float32, shape: [1, 1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [{ref: B}, {ref: A}], kwargs: {upper: false, unitriangular: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
  - id: solvetriangular-55916e3
    api: torch.triangular_solve
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: forward over forward)'
    when: transpose
    reason: present in torch 2.13.0
    spec: triangular_solve +second-order
    error: 1.4
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 2], values: 1.048 0.0 -1.0 2.0, requires_grad: true}, {name: B, dtype: float32, shape: [2, 1], values: 1.0 2.0, requires_grad: true}], steps: [{name: y, api: torch.triangular_solve, args: [{ref: B}, {ref: A}], kwargs: {upper: false, transpose: true}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: forward over forward, edited: ''}}
  - id: triu-50f16a5
    api: torch.triu
    target: torch
    device: cpu
    kind: crash
    message: 'fatal (out: strided)'
    when: []
    reason: present in torch 2.13.0
    spec: triangle.triu +out
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 3, 4, 1], values: 0.106240645 1.0187052 0.792832 -2.1963127 -1.7140907 3.2673779 1.0786659 -3.5882769 -1.0512669 1.499872 -1.529509 -2.5329623 -0.95768803 -1.2989995 -4.2307553 -0.7157181 3.5370383 0.74253744 -3.0199192 2.7205014 -1.626945 -0.9497002 5.090649 -3.3359923}], steps: [{name: y, api: torch.triu, args: [{ref: x}], kwargs: {diagonal: 4}}], seed: 5271, claim: {name: out, variant: strided, edited: transposed}, repeats: 14}
  - id: ihfftn-ff0f692
    api: torch.fft.ihfftn
    target: torch
    device: cpu
    kind: value
    message: '(out: dirty)'
    when: []
    reason: present in torch 2.13.0
    spec: fft_nd.ihfftn +out
    error: 1.0
    witness: {inputs: [{name: x, dtype: int64, shape: [4], values: 9 0 -4 -1}], steps: [{name: y, api: torch.fft.ihfftn, args: [{ref: x}], kwargs: {norm: ortho}}], dtype: int64, seed: 13493, claim: {name: out, variant: dirty, edited: ''}}
  - id: luunpack-95fa158
    api: torch.lu_unpack
    target: torch
    device: cpu
    kind: value
    message: '(out: strided)'
    when: inputs.ndim == 4
    reason: present in torch 2.13.0
    spec: lu_unpack +out
    error: 1.0
    witness: {inputs: [{name: A, dtype: float32, shape: [2, 1, 1, 1], values: 1.7857143 -3.5}, {name: pivots, dtype: int32, shape: [2, 1, 1], values: 1 1}], steps: [{name: y, api: torch.lu_unpack, args: [{ref: A}, {ref: pivots}]}], claim: {name: out, variant: strided, edited: transposed}}
  - id: nativebatchnorm-f1241a2
    api: torch.native_batch_norm
    target: torch
    device: cpu
    kind: value
    message: '(out: dirty)'
    when: input.strided
    reason: present in torch 2.13.0
    spec: native_batch_norm +out
    error: 1.0
    witness: {inputs: [{name: mean, dtype: float32, shape: [1], values: '1.0'}, {name: variance, dtype: float32, shape: [1], values: '1.0'}, {name: x, dtype: float32, shape: [2, 1, 1], values: 1.0 2.0, layout: offset}], steps: [{name: y, api: torch.native_batch_norm, args: [{ref: x}, null, null, {ref: mean}, {ref: variance}, true, 0.5, 1.0e-05]}], claim: {name: out, variant: dirty, edited: ''}}
  - id: fakequantizeperc-e958a4b
    api: torch.fake_quantize_per_channel_affine
    target: torch
    device: cpu
    kind: value
    message: '(self: its formula)'
    when: inputs.highest > 5e+18
    reason: present in torch 2.13.0
    spec: fake_quantize_per_channel_affine +self
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: 1e+20}, {name: scale, dtype: float32, shape: [1], values: '1.0'}, {name: zero_point, dtype: int32, shape: [1], values: '0'}], steps: [{name: y, api: torch.fake_quantize_per_channel_affine, args: [{ref: x}, {ref: scale}, {ref: zero_point}, 0, 0, 255]}], claim: {name: self, variant: its formula, edited: ''}}
  - id: dropout-b13b3c1
    api: torch.nn.Dropout
    target: torch
    device: cpu
    kind: value
    message: '(self: a sparse COO tensor)'
    when: []
    reason: present in torch 2.13.0
    spec: dropout_module.Dropout +self
    error: 1.0
    witness: {inputs: [{name: x, dtype: bfloat16, shape: [48, 48], values: 1.6796875 0.66015625 0.828125 1.71875 0.80078125 1.3515625 1.15625 1.359375 0.62890625 1.859375 1.9765625 1.5234375 0.82421875 1.1875 0.5078125 0.5078125 0.6875 0.6328125 0.51953125 1.296875 1.390625 1.3984375 1.390625 1.40625 1.8984375 1.2421875 1.6171875 1.8203125 1.171875 1.40625 0.796875 1.859375 1.421875 1.0625 1.28125 1.34375 1.1015625 1.1015625 0.92578125 1.171875 1.625 0.75 1.53125 1.53125 1.8671875 0.74609375 0.82421875 0.90234375 0.5 1.5 1.359375 1.7890625 0.69921875 0.77734375 1.640625 1.359375 1.640625 1.265625 0.88671875 0.57421875 1.3828125 0.9296875 1.171875 1.265625 1.375 0.73046875 1.2109375 1.6953125 1.9609375 1.2265625 0.671875 0.83203125 0.98046875 1.765625 1.2109375 0.5234375 1.421875 1.78125 1.7578125 0.5 1.4609375 1.6796875 0.9375 1.1875 1.078125 1.640625 1.5234375 1.8125 1.359375 1.8359375 1.4921875 1.5 1.5703125 0.7890625 1.390625 1.8984375 0.82421875 1.5 1.28125 1.9453125 1.8515625 1.3984375 0.953125 1.0078125 1.1015625 0.98828125 1.5546875 0.97265625 1.75 0.7265625 0.6015625 0.83203125 1.671875 0.703125 0.9375 1.1953125 0.96875 1.234375 1.359375 0.5078125 0.765625 0.59765625 1.2578125 0.95703125 1.2734375 0.765625 0.828125 1.84375 1.140625 1.7890625 1.4609375 1.4140625 0.71484375 0.77734375 1.0546875 1.3828125 1.4140625 1.203125 1.890625 1.15625 0.9609375 0.875 0.8203125 0.6484375 1.96875 1.3125 1.6953125 1.859375 0.5078125 1.6484375 1.2265625 0.98828125 1.640625 1.328125 0.61328125 0.92578125 1.03125 0.9609375 0.72265625 1.609375 1.8203125 0.5390625 1.0859375 0.94140625 0.703125 1.640625 1.9296875 0.58984375 0.5859375 1.2109375 1.0 1.890625 1.375 1.5390625 1.0703125 0.6796875 1.2578125 1.1328125 1.6875 1.9140625 1.1328125 1.890625 1.28125 1.140625 1.5234375 1.6953125 1.6328125 0.8359375 0.65625 1.4453125 0.58984375 1.9609375 1.359375 0.6015625 1.625 1.0390625 1.8828125 0.78515625 0.9453125 1.75 0.70703125 1.046875 1.0703125 1.1875 0.9453125 1.4921875 0.62109375 1.0390625 1.484375 0.59765625 1.9375 1.546875 0.546875 0.63671875 1.5859375 1.0390625 1.0625 0.73046875 1.703125 0.953125 1.984375 0.57421875 0.62890625 0.96875 1.6640625 0.52734375 0.87109375 1.4375 1.2890625 0.72265625 1.546875 1.96875 0.83203125 0.86328125 1.5703125 1.0078125 1.0 1.8203125 1.1171875 0.62890625 1.109375 1.3671875 1.3515625 0.921875 0.65625 0.9609375 1.4609375 1.1875 1.9609375 1.9375 1.8125 1.5546875 1.40625 0.53515625 1.953125 1.8125 1.4609375 1.78125 1.734375 0.91796875 0.9609375 0.7109375 0.7734375 1.890625 1.625 0.74609375 1.0859375 1.453125 1.96875 1.921875 1.25 1.2265625 1.59375 1.953125 0.73828125 0.96875 1.234375 1.1640625 0.9140625 1.6875 0.99609375 1.296875 1.21875 0.7421875 1.515625 0.5703125 1.3828125 0.84765625 1.8125 0.69140625 1.2421875 1.0546875 1.984375 1.5 1.59375 1.3359375 0.890625 1.2734375 1.421875 1.03125 1.703125 0.84375 1.3359375 1.578125 1.9921875 1.6171875 0.890625 0.86328125 1.2734375 1.2109375 1.3359375 1.6171875 0.85546875 1.328125 0.60546875 1.1640625 0.64453125 1.828125 1.34375 0.79296875 0.69921875 1.6171875 1.9453125 0.68359375 1.1484375 1.03125 1.3046875 1.78125 1.5 1.4765625 1.0390625 1.890625 1.140625 1.1484375 0.96875 1.4453125 1.5859375 1.4296875 1.0703125 1.8515625 1.9453125 0.515625 0.8203125 1.859375 0.953125 1.7421875 0.9453125 1.4609375 1.7421875 1.0859375 0.8203125 0.609375 1.1953125 1.75 0.62109375 1.609375 0.7109375 1.5078125 0.62109375 0.64453125 1.1015625 0.9140625 0.53125 1.5234375 1.5546875 1.34375 1.359375 0.53515625 1.578125 0.92578125 1.765625 1.734375 0.94921875 1.09375 0.56640625 1.7421875 1.171875 1.2578125 1.9609375 0.94140625 0.99609375 1.046875 0.5390625 1.390625 1.0703125 1.5078125 0.87890625 1.2890625 1.828125 1.84375 1.515625 1.2578125 0.93359375 1.7421875 0.8359375 1.78125 1.5 0.5625 1.953125 1.0859375 1.640625 1.640625 1.2890625 1.265625 1.8125 0.578125 0.67578125 0.67578125 1.515625 1.015625 1.859375 1.765625 1.7734375 0.73046875 1.6015625 1.0546875 0.62890625 1.53125 0.9921875 1.3125 1.2109375 1.0625 1.03125 1.6328125 1.390625 1.546875 0.58984375 1.3515625 0.953125 1.6953125 1.5 1.1796875 0.90234375 0.99609375 0.69921875 1.75 1.171875 1.3984375 0.5546875 0.625 0.52734375 0.65234375 1.921875 1.734375 1.6328125 1.578125 0.515625 1.3125 1.359375 0.66796875 1.015625 1.8125 0.63671875 0.671875 1.6484375 1.4765625 0.73046875 1.5390625 1.265625 0.77734375 1.7265625 0.9765625 1.9375 1.28125 1.4296875 0.98828125 1.375 1.2109375 0.5625 1.4921875 1.1796875 1.3203125 0.75 1.265625 1.140625 1.5859375 0.92578125 1.46875 1.125 0.51953125 0.5859375 1.8125 1.9375 1.9921875 0.984375 1.8515625 1.296875 1.0390625 1.3828125 1.9609375 1.0703125 1.5 1.7734375 1.8203125 0.8984375 1.8359375 0.66015625 1.34375 1.5546875 1.375 1.0390625 0.80078125 1.5078125 0.71875 1.03125 1.859375 1.578125 0.56640625 1.0625 1.7578125 0.5703125 1.046875 1.0 1.8828125 1.984375 1.9375 1.5546875 1.90625 1.1640625 1.234375 1.4453125 1.7578125 0.953125 1.9609375 1.1328125 1.0625 1.0546875 1.546875 1.7421875 0.9453125 0.57421875 1.171875 0.87890625 1.3125 1.84375 1.078125 1.921875 0.73828125 1.484375 1.8828125 1.640625 0.62890625 1.8046875 0.51953125 1.8828125 1.1640625 1.921875 1.2265625 1.375 0.5078125 1.4609375 1.2578125 0.67578125 1.4453125 1.8671875 0.69921875 0.92578125 0.875 0.515625 0.74609375 1.6171875 0.66796875 0.671875 1.9375 0.53515625 0.5546875 0.65234375 1.234375 0.9375 0.73828125 1.40625 1.5390625 1.203125 0.734375 1.6640625 1.0234375 1.53125 1.59375 1.6796875 1.5625 1.3515625 1.6015625 1.0546875 1.953125 0.69921875 1.2265625 0.80078125 1.6875 0.62109375 1.8515625 0.5703125 0.5703125 0.671875 1.7578125 0.66015625 1.5 1.109375 1.1875 1.8203125 0.55078125 0.59765625 1.03125 1.4296875 1.2109375 1.015625 0.73828125 1.6171875 0.65234375 1.4609375 0.63671875 1.9140625 1.8984375 0.82421875 0.515625 1.6484375 0.93359375 0.6875 1.0 1.359375 0.765625 1.84375 1.9609375 0.90625 0.5078125 0.7265625 1.640625 0.96484375 1.2734375 1.8515625 1.5625 1.46875 1.03125 1.796875 1.484375 1.3046875 1.8203125 0.52734375 1.7109375 0.7109375 1.7421875 1.875 1.234375 1.0 0.5703125 1.7578125 1.6640625 1.5859375 1.671875 1.515625 1.578125 1.8984375 1.0859375 0.65234375 0.8125 1.5390625 1.421875 0.6171875 1.28125 0.9375 0.7265625 1.296875 0.98046875 1.0546875 1.0625 0.81640625 1.2421875 0.7265625 1.4453125 0.97265625 1.9921875 0.72265625 1.0625 0.515625 1.0078125 1.78125 0.53515625 0.59375 0.54296875 1.9453125 1.3359375 1.9609375 1.6875 1.8359375 1.9921875 1.8515625 0.8046875 0.87890625 1.0625 1.609375 1.8828125 1.625 1.53125 1.1796875 0.91796875 1.078125 0.59375 0.53125 1.7578125 1.28125 1.2265625 1.6640625 0.5 1.6953125 0.8671875 1.84375 1.1953125 0.89453125 1.8046875 1.859375 0.703125 0.828125 1.84375 1.4921875 1.8828125 1.40625 1.8828125 1.390625 1.1015625 0.8203125 1.5390625 1.2265625 0.9609375 0.71875 0.69140625 1.8984375 0.52734375 0.89453125 1.53125 1.6640625 0.6953125 1.9296875 1.578125 0.75 1.0703125 0.75 0.625 1.890625 1.6875 1.15625 0.59765625 1.59375 1.8515625 0.62109375 0.8828125 1.484375 0.84765625 0.68359375 1.375 1.6953125 1.09375 0.9296875 0.859375 1.8515625 1.359375 0.6015625 1.5703125 1.671875 0.76171875 0.8359375 1.1171875 1.0625 1.875 0.8984375 1.578125 0.91015625 0.6484375 1.8984375 1.9765625 1.796875 1.3359375 1.2734375 1.1953125 1.5859375 1.9140625 1.6484375 0.87890625 0.5859375 1.7734375 1.828125 0.7734375 1.3046875 1.9375 1.5703125 1.3359375 0.72265625 0.9140625 1.859375 1.4609375 1.53125 0.97265625 1.765625 0.91796875 0.88671875 1.296875 1.71875 1.0390625 1.15625 0.86328125 1.234375 1.3671875 1.890625 0.87109375 0.62109375 0.50390625 1.6953125 1.0390625 1.375 0.81640625 1.4140625 1.9921875 0.76171875 0.6796875 0.5625 1.8359375 1.4765625 0.74609375 0.59765625 0.61328125 1.109375 1.015625 0.74609375 1.9921875 1.6953125 1.09375 1.671875 1.6328125 0.83203125 1.203125 1.1328125 1.7578125 0.52734375 0.546875 1.6640625 1.546875 1.71875 1.0234375 0.640625 1.03125 1.171875 1.9453125 0.953125 0.70703125 1.78125 0.91015625 1.6796875 0.921875 1.4609375 0.953125 1.4296875 0.9140625 1.25 1.609375 1.5546875 1.5 1.578125 1.40625 1.6171875 0.73828125 1.78125 1.515625 1.1328125 1.1796875 0.64453125 1.078125 1.625 0.7578125 1.0078125 0.5 0.56640625 1.453125 1.8125 1.5234375 1.796875 1.828125 1.6484375 1.453125 1.40625 1.265625 1.515625 1.84375 1.4375 1.2421875 1.3046875 1.7890625 1.6328125 1.0625 0.5 1.46875 0.85546875 1.6171875 1.1953125 1.15625 1.5546875 0.90234375 1.59375 1.3515625 1.8046875 0.80859375 1.6640625 0.93359375 1.0078125 1.3046875 1.6015625 0.99609375 1.2578125 1.328125 1.4765625 1.5546875 1.84375 1.4140625 0.83203125 1.6484375 1.0625 0.9453125 1.515625 1.21875 1.9765625 1.96875 1.6640625 0.90625 0.72265625 1.0546875 1.8125 1.296875 1.859375 0.50390625 1.0234375 1.8125 1.515625 0.7109375 0.62890625 1.21875 1.953125 0.5625 0.93359375 0.9453125 1.8125 1.953125 0.63671875 1.4609375 0.54296875 1.5703125 1.515625 0.73046875 0.6484375 1.15625 0.546875 0.6796875 1.734375 0.6171875 1.203125 1.2421875 1.609375 1.0234375 1.5078125 1.5390625 0.7578125 0.59375 1.6875 1.3046875 1.328125 1.0078125 1.703125 0.703125 1.03125 1.9453125 1.0546875 1.3046875 1.953125 1.6171875 0.83984375 1.4609375 1.046875 1.046875 0.58984375 1.7578125 1.1875 1.3671875 1.390625 0.8515625 0.64453125 0.8125 0.7265625 1.3984375 1.4375 0.91796875 1.0078125 0.96484375 0.6796875 0.73046875 1.40625 1.609375 1.1328125 1.9921875 1.984375 0.8046875 1.0703125 1.5546875 1.5234375 1.203125 0.91015625 1.5859375 0.54296875 1.84375 1.2578125 1.2734375 1.171875 1.75 0.9453125 1.125 1.1875 1.5546875 1.0390625 1.921875 1.6640625 0.83203125 0.96484375 1.2734375 0.5625 1.7890625 1.4453125 1.46875 0.6328125 0.78515625 1.671875 1.921875 1.9140625 1.109375 1.984375 0.52734375 0.80078125 0.66796875 1.90625 1.546875 0.796875 1.625 1.7734375 1.1640625 1.8515625 1.0078125 0.625 0.88671875 1.7109375 1.265625 1.828125 0.7109375 1.0625 1.0546875 1.59375 1.3203125 1.515625 0.92578125 0.77734375 0.77734375 1.4765625 0.79296875 1.5546875 0.5546875 0.5546875 1.0078125 1.6328125 1.03125 0.5078125 0.54296875 0.796875 0.7578125 0.52734375 1.4296875 1.3359375 0.59765625 1.609375 1.625 1.3359375 0.734375 1.328125 1.2578125 1.5 1.390625 1.46875 1.0625 0.63671875 1.4296875 1.4765625 1.828125 1.015625 0.57421875 1.0390625 1.5 1.703125 1.7265625 1.5390625 1.921875 1.9140625 1.3984375 1.3671875 0.93359375 1.4609375 1.2890625 0.55859375 1.015625 1.8125 0.5859375 1.6015625 1.84375 1.03125 0.8203125 1.2421875 1.6328125 0.890625 0.796875 0.58984375 0.96875 1.265625 0.71484375 1.5390625 1.46875 1.359375 1.4765625 1.2890625 1.765625 0.796875 1.8984375 1.609375 1.265625 1.265625 1.390625 1.6328125 1.4140625 1.203125 1.5390625 1.515625 1.328125 1.4453125 1.9453125 0.69140625 1.640625 0.63671875 1.234375 1.21875 1.4375 1.109375 1.96875 0.78515625 0.82421875 1.171875 0.9609375 1.5078125 1.859375 0.609375 1.7734375 0.55078125 1.8515625 1.8125 1.5390625 1.9375 0.53125 0.97265625 1.171875 1.7578125 1.4453125 0.92578125 0.7421875 1.7734375 0.91796875 0.6640625 0.64453125 1.1953125 1.984375 1.265625 0.5234375 0.578125 0.828125 1.8125 1.078125 1.3125 1.4296875 1.5390625 1.0 0.8359375 0.8359375 1.5546875 0.65234375 1.0625 0.9453125 1.890625 0.87109375 0.8203125 1.84375 1.6953125 0.8125 1.6796875 1.8671875 0.88671875 1.3046875 0.69921875 1.5546875 1.21875 1.453125 1.796875 0.58984375 1.7890625 0.9296875 1.3515625 1.6015625 0.83984375 0.66796875 1.796875 0.8125 1.09375 0.6796875 1.2578125 1.9140625 1.578125 1.2734375 1.109375 0.8203125 1.390625 0.94921875 1.3125 1.625 1.3515625 1.6875 1.921875 0.90625 0.8359375 1.0390625 1.171875 0.9765625 0.8046875 0.57421875 1.3046875 1.640625 1.8984375 0.640625 1.3203125 1.28125 1.4140625 1.5859375 0.87109375 1.2890625 0.9921875 1.2578125 1.3828125 1.984375 0.98828125 1.6015625 1.703125 0.57421875 1.4921875 1.453125 0.66796875 1.0546875 1.0625 1.4921875 1.1796875 0.5625 1.640625 1.421875 0.7265625 0.64453125 1.65625 1.0703125 1.4453125 1.796875 1.703125 0.6171875 0.75 1.6875 0.84375 0.67578125 1.1171875 1.046875 0.62890625 0.54296875 1.0 1.8125 0.81640625 1.1640625 0.58984375 1.8203125 1.078125 0.5546875 1.546875 1.5 1.4296875 1.171875 1.703125 0.95703125 0.9296875 1.515625 1.40625 1.0859375 1.359375 1.875 1.0078125 0.62109375 1.953125 1.109375 0.5703125 1.6015625 1.828125 1.59375 1.34375 0.7734375 1.671875 1.3203125 1.3515625 1.046875 1.671875 1.375 0.87109375 0.5390625 1.1953125 0.98828125 1.8828125 1.4453125 1.890625 1.8125 1.765625 0.95703125 0.91796875 1.8125 1.984375 1.9453125 1.34375 0.78515625 1.8359375 1.625 0.71875 0.90234375 1.59375 0.78125 0.8984375 1.453125 1.4453125 1.4140625 0.52734375 1.40625 1.109375 1.734375 1.6875 1.8671875 1.1484375 1.3828125 1.296875 1.1875 1.0625 1.3984375 1.5078125 0.51953125 0.66796875 1.84375 1.484375 0.58984375 0.9140625 1.0546875 1.375 1.4375 0.60546875 0.94921875 0.75390625 1.515625 0.53515625 1.40625 1.1796875 1.34375 1.1796875 1.1875 0.6328125 1.859375 1.3984375 1.046875 1.5390625 1.4296875 1.3671875 1.6484375 1.90625 1.640625 1.984375 0.58203125 1.046875 0.7265625 0.8203125 0.52734375 0.5390625 0.54296875 1.125 0.6796875 1.6875 1.6796875 0.734375 0.78125 1.875 0.67578125 1.21875 1.1015625 0.84375 0.86328125 0.953125 1.7578125 1.921875 0.59765625 0.73046875 0.5390625 0.94921875 1.078125 1.7265625 1.28125 1.2734375 0.82421875 1.9140625 1.1328125 1.015625 0.859375 1.359375 1.7734375 1.09375 0.640625 1.3125 1.125 0.90234375 0.59375 0.59375 1.71875 0.6015625 1.9296875 1.6796875 1.828125 1.1484375 1.0 0.6015625 0.63671875 1.8515625 1.0078125 0.86328125 0.62109375 1.765625 0.6796875 0.75 0.7421875 0.5703125 1.4140625 0.80078125 1.109375 1.234375 1.5546875 1.671875 1.8828125 1.7734375 0.79296875 1.3046875 1.21875 0.66796875 0.9765625 1.234375 0.52734375 1.7890625 1.0078125 1.4609375 1.6875 0.9375 0.8046875 1.609375 0.58984375 0.77734375 1.484375 1.40625 1.1953125 1.1484375 1.09375 1.84375 1.6171875 0.66015625 0.70703125 1.8515625 0.6328125 0.51953125 1.6328125 0.80859375 1.0078125 1.1953125 1.03125 1.4296875 0.73046875 1.390625 0.703125 1.6171875 0.67578125 1.0859375 1.6953125 1.8359375 0.9609375 1.421875 0.96875 1.4296875 0.7578125 1.8046875 1.1796875 1.3828125 0.9140625 1.875 1.6171875 0.82421875 1.0546875 0.71875 0.76953125 1.2265625 1.640625 1.234375 1.140625 1.96875 1.65625 1.09375 1.9453125 1.3515625 0.7265625 0.9921875 1.9765625 0.71484375 0.78125 1.6484375 1.625 1.7890625 0.8671875 0.734375 0.609375 0.83203125 1.6328125 0.828125 1.328125 1.625 1.96875 1.75 1.53125 0.80859375 1.5 0.7734375 1.015625 1.3671875 1.84375 1.6796875 1.78125 0.921875 1.875 0.859375 1.296875 1.8203125 1.046875 1.21875 1.7109375 1.7734375 1.453125 0.8359375 1.96875 1.0703125 1.5703125 1.9921875 1.2109375 1.078125 1.7109375 1.3671875 1.890625 1.890625 1.3203125 1.34375 1.625 0.82421875 1.4140625 1.5703125 1.03125 1.0078125 1.6484375 0.78515625 0.6953125 1.7109375 0.9453125 1.046875 0.5234375 0.640625 1.328125 0.5234375 1.265625 0.671875 0.94921875 1.390625 1.3046875 1.0078125 1.2109375 0.63671875 1.0859375 0.7265625 1.8359375 0.63671875 1.796875 0.7421875 1.625 1.1953125 1.265625 1.2265625 1.2890625 0.91015625 1.125 1.3984375 1.390625 1.78125 1.46875 0.94921875 1.4453125 1.1953125 0.9765625 0.8828125 1.7421875 1.671875 0.671875 1.0859375 1.265625 0.97265625 1.5703125 1.390625 1.4609375 1.6875 1.2734375 1.984375 1.7578125 1.9140625 1.046875 1.578125 0.875 1.21875 1.09375 0.8046875 1.3359375 1.25 1.5625 1.328125 1.1171875 1.3046875 1.8984375 1.5390625 1.1015625 1.1484375 1.953125 0.640625 1.40625 0.6171875 1.9609375 1.6796875 1.90625 1.2890625 1.703125 1.9375 1.7421875 1.953125 1.984375 1.21875 1.9453125 1.2578125 1.3125 1.3046875 1.9453125 0.69140625 1.0859375 0.96875 0.71875 0.90234375 1.1953125 0.640625 1.5078125 1.4765625 1.8515625 1.3125 0.81640625 1.84375 1.46875 1.8515625 1.6015625 1.828125 0.734375 1.8671875 1.7265625 1.046875 1.765625 0.5859375 1.734375 0.80078125 1.0 1.4375 1.71875 1.640625 0.71484375 0.6640625 1.8671875 0.73828125 1.6875 0.93359375 1.5546875 0.90234375 0.7890625 1.0 1.734375 1.4609375 1.84375 0.9765625 0.51953125 1.1640625 0.97265625 1.4453125 0.55078125 1.6875 1.4140625 1.3359375 1.1484375 0.8203125 1.109375 1.6796875 1.90625 1.015625 0.96875 1.1015625 1.6640625 1.8046875 1.171875 1.859375 0.80078125 1.3515625 0.87890625 1.21875 1.4375 1.078125 1.53125 1.9375 1.328125 0.87890625 1.421875 1.9921875 0.69921875 0.92578125 1.65625 1.0078125 0.625 0.56640625 1.4609375 1.578125 1.8046875 1.0703125 0.58984375 1.265625 1.4375 0.640625 1.5078125 1.53125 1.078125 1.0 1.9453125 1.3984375 1.9765625 1.609375 1.0703125 1.4765625 0.54296875 0.99609375 0.79296875 0.61328125 1.4609375 1.109375 1.3828125 0.6796875 1.015625 1.0 1.0546875 0.734375 0.578125 1.2109375 1.3203125 0.5390625 1.8125 1.65625 0.7421875 0.703125 1.4453125 1.8515625 0.60546875 1.5078125 1.4375 0.98828125 1.7109375 1.9375 1.9921875 0.68359375 0.7265625 1.5078125 1.5625 1.3203125 1.5859375 1.828125 1.140625 0.77734375 0.83984375 0.8125 1.8046875 0.85546875 0.9765625 1.515625 1.4296875 1.28125 1.359375 1.4921875 1.8125 1.46875 1.5625 0.73828125 1.2578125 1.4296875 0.92578125 1.5390625 1.15625 1.2890625 0.6484375 1.484375 0.65625 1.2265625 1.8671875 0.7734375 1.8203125 1.21875 1.3046875 0.859375 0.50390625 1.3203125 1.8828125 0.82421875 0.7109375 1.3828125 0.71875 1.0625 0.8515625 1.5078125 1.5703125 1.96875 1.078125 0.625 1.5625 1.0390625 1.6796875 1.203125 1.3125 1.5390625 0.59765625 0.53125 0.73046875 1.9375 0.90625 1.78125 0.66015625 0.8828125 1.8046875 1.5546875 0.5625 1.203125 1.859375 1.3125 1.78125 0.5703125 0.97265625 0.80859375 1.171875 0.546875 0.62890625 1.6328125 1.2734375 1.71875 1.3515625 1.4609375 1.7578125 1.1875 0.93359375 1.2734375 0.72265625 0.50390625 1.21875 0.8671875 1.15625 1.875 1.828125 1.6640625 0.765625 0.61328125 1.84375 1.1953125 1.859375 1.546875 1.8125 1.9140625 1.0546875 1.578125 1.1171875 1.4453125 1.65625 1.46875 1.7421875 1.21875 0.9609375 1.03125 1.0 1.4609375 0.9921875 1.9921875 1.7265625 1.234375 1.9609375 1.9375 1.7890625 0.6484375 1.8828125 0.6875 1.109375 1.8203125 1.6796875 1.8125 0.5078125 0.94140625 1.9765625 1.8671875 1.734375 0.5859375 1.6484375 1.3359375 1.8046875 1.6640625 0.91015625 1.9453125 0.703125 1.5625 0.65234375 0.62109375 1.4453125 1.2890625 1.390625 1.484375 0.5625 1.1953125 1.3984375 1.3828125 1.03125 1.46875 1.3515625 1.9375 1.125 1.0546875 0.765625 1.5546875 1.2421875 1.3125 0.83203125 0.8046875 1.2890625 1.484375 1.84375 1.1015625 1.9140625 1.21875 1.71875 1.203125 0.8984375 1.3359375 1.6484375 0.97265625 1.484375 0.5078125 1.7265625 0.9375 1.71875 1.546875 1.6484375 1.4765625 1.0390625 1.671875 0.96875 1.7734375 1.5390625 0.6796875 0.55078125 1.078125 0.66015625 0.69140625 0.7265625 1.0234375 1.953125 1.484375 1.015625 1.671875 0.98828125 1.21875 1.6875 0.890625 0.5703125 1.5234375 0.6015625 1.875 0.828125 1.0234375 0.69921875 0.828125 1.90625 1.5859375 1.7109375 0.93359375 0.953125 0.69140625 0.59375 1.84375 1.421875 0.77734375 1.5390625 1.578125 1.3203125 1.0078125 0.88671875 1.5703125 1.921875 1.71875 1.65625 1.25 1.1953125 1.5 1.2265625 1.2109375 1.625 1.2734375 1.8671875 1.125 1.4296875 1.6875 0.75390625 1.9921875 1.015625 1.4453125 0.52734375 1.671875 1.5 1.9765625 1.7890625 1.5546875 0.73046875 0.6875 1.3046875 0.77734375 1.7109375 1.3359375 1.96875 0.73828125 0.73046875 1.53125 0.7578125 1.484375 1.609375 1.4765625 1.8515625 1.5859375 1.4140625 1.53125 0.78515625 0.55078125 1.578125 1.1171875 1.015625 1.890625 1.8515625 1.0 1.0234375 1.8828125 1.171875 1.0078125 1.28125 1.59375 1.078125 1.3046875 1.734375 1.9765625 1.515625 0.7421875 1.390625 1.21875 0.76953125 1.9453125 1.5546875 0.765625 1.640625 1.3984375 0.59765625 1.984375 1.9453125 1.109375 0.8671875 1.9609375 1.7734375 1.9296875 1.3828125 1.65625 0.77734375 0.82421875 1.078125 0.99609375 1.1796875 0.59765625 0.7421875 1.703125 0.50390625 1.28125 1.234375 1.8359375 1.3515625 0.55078125 0.88671875 0.859375 1.3515625 1.4375 1.8125 1.3515625 1.5859375 1.3984375 1.5625 0.9296875 0.87109375 1.8984375 0.84375 1.8828125 0.60546875 1.0234375 1.3828125 1.484375 1.265625 0.87890625 1.2578125 1.1953125 0.55859375 1.7734375 0.71875 1.09375 1.2578125 0.50390625 0.9296875 0.9375 0.59765625 0.703125 1.6484375 0.6484375 0.95703125 1.921875 1.28125 1.2109375 0.86328125 1.5625 0.90234375 1.8984375 1.65625 0.5625 1.875 0.61328125 1.875 1.5234375 0.98046875 0.71875 1.6484375 1.4453125 1.5859375 0.703125 1.734375 1.6328125 1.9296875 1.578125 1.3515625 1.875 1.015625 1.4296875 0.8203125 1.1796875 1.4765625 1.8359375 1.2734375 1.015625 1.5546875 0.50390625 1.6640625 1.2578125 1.0 0.578125 1.3515625 1.0078125 1.3125 1.34375 1.71875 1.8125 1.4140625 1.2890625 1.96875 0.88671875 1.0 1.34375 1.90625 0.625 1.8984375 0.71875 1.71875 0.7265625 1.734375 1.75 1.5859375 0.99609375 1.5234375 1.8359375 1.1796875 1.9296875 0.671875 1.71875 1.828125 1.1640625 0.890625 1.765625 1.21875 1.2578125 1.1484375 0.68359375 1.609375 0.97265625 0.78125 1.703125 0.55078125 1.40625 1.4375 0.83984375 0.83203125 1.5390625 0.7109375 1.4453125 1.0234375 1.828125 1.09375 0.65234375 0.65625 1.3359375 1.96875 1.5390625 1.1171875 1.6640625 0.70703125 0.55859375 1.9609375 0.9765625 1.4921875 1.3125 1.4765625 1.6875 1.78125 1.0390625 1.984375 0.5078125 1.1171875 1.4296875 1.71875 0.7109375 1.7578125 1.2265625 0.94140625 1.1015625 0.6953125 0.796875 0.5703125 0.9296875 0.6640625 1.6171875 1.8046875 1.5703125 0.8671875 1.140625 1.5078125 1.234375 0.80078125 1.6484375 1.765625 0.97265625 1.9140625 1.2578125 1.921875 1.3046875 0.8203125 1.5546875 1.9453125 1.5625 0.85546875 1.8203125 1.8515625 1.4140625 1.9765625 1.3515625 0.8671875 0.50390625 0.63671875 1.734375 1.75 1.828125 1.3671875 1.9140625 1.7890625, requires_grad: true}], steps: [{name: module, api: torch.nn.Dropout, kwargs: {p: 1.0}}, {name: y, kind: call, api: torch.nn.Dropout, args: [{ref: module}, {ref: x}]}], dtype: bfloat16, train: true, backward: {steps: [y], random_upstream: true, skip: 0}, seed: 33571, claim: {name: self, variant: a sparse COO tensor, edited: ''}, repeats: 13}
  - id: alphadropout-72127b9
    api: torch.nn.functional.alpha_dropout
    target: torch
    device: cpu
    kind: value
    message: '(self: a sparse COO tensor)'
    when: training
    reason: present in torch 2.13.0
    spec: alpha_dropout.alpha_dropout +self
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0'}], steps: [{name: y, api: torch.nn.functional.alpha_dropout, args: [{ref: x}], kwargs: {p: 1.0, training: true}}], claim: {name: self, variant: a sparse COO tensor, edited: ''}}
  - id: featurealphadrop-2ca0d1e
    api: torch.nn.functional.feature_alpha_dropout
    target: torch
    device: cpu
    kind: value
    message: '(self: a sparse COO tensor)'
    when: training
    reason: present in torch 2.13.0
    spec: alpha_dropout.feature_alpha_dropout +self
    error: 1.0
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1, 1, 1], values: '2.0'}], steps: [{name: y, api: torch.nn.functional.feature_alpha_dropout, args: [{ref: x}], kwargs: {p: 1.0, training: true}}], claim: {name: self, variant: a sparse COO tensor, edited: ''}, repeats: 21}
  - id: l1-62391e3
    api: torch.nn.functional.l1_loss
    target: torch
    device: cpu
    kind: value
    message: '(self: a nested tensor)'
    when: api == 'torch.nn.functional.l1_loss'
    reason: present in torch 2.13.0
    spec: weighted_loss.l1_loss +self
    error: 0.66
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}, {name: target, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 1.0}, {name: x1, dtype: float32, shape: [2, 2], values: 1.0 1.0 1.0 0.3375}], steps: [{name: y, api: torch.nn.functional.l1_loss, args: [{ref: x}, {ref: target}], kwargs: {reduction: none, weight: {ref: x1}}}], claim: {name: self, variant: a nested tensor, edited: ''}}
  - id: adagrad-f5b8f95
    api: torch.optim.Adagrad.step
    target: torch
    device: cpu
    kind: value
    message: '(self: fused=True)'
    when: 'start.layout in (''offset'', ''sliced'')'
    reason: present in torch 2.13.0
    spec: implementations.Adagrad +self
    error: 0.26
    witness: {inputs: [{name: start, dtype: float32, shape: [2], values: 0.5 1.0, layout: sliced}, {name: slope, dtype: float32, shape: [2], values: 1.0 1.0}], steps: [{name: weight, api: torch.nn.Parameter, args: [{ref: start}]}, {name: optimizer, api: torch.optim.Adagrad, args: [[{ref: weight}]], kwargs: {lr: 0.275, eps: 0.0505}}, {name: cleared, kind: method, api: torch.optim.Adagrad.zero_grad, args: [{ref: optimizer}]}, {name: t, kind: method, api: torch.Tensor.__mul__, args: [{ref: weight}, {ref: slope}]}, {name: loss, kind: method, api: torch.Tensor.sum, args: [{ref: t}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adagrad.step, args: [{ref: optimizer}]}, {name: moved, kind: method, api: torch.Tensor.clone, args: [{ref: weight}]}], claim: {name: self, variant: fused=True, edited: ''}}
  - id: adam-fce65b5
    api: torch.optim.Adam.step
    target: torch
    device: cpu
    kind: value
    message: '(self: fused=True)'
    when: 'start.layout in (''offset'', ''sliced'')'
    reason: present in torch 2.13.0
    spec: implementations.Adam +self
    error: 0.27
    witness: {inputs: [{name: start, dtype: float32, shape: [2], values: 0.5 1.0, layout: sliced}, {name: slope, dtype: float32, shape: [2], values: 1.34375 1.5625}], steps: [{name: weight, api: torch.nn.Parameter, args: [{ref: start}]}, {name: optimizer, api: torch.optim.Adam, args: [[{ref: weight}]], kwargs: {lr: 0.275, eps: 0.0505}}, {name: cleared, kind: method, api: torch.optim.Adam.zero_grad, args: [{ref: optimizer}]}, {name: t, kind: method, api: torch.Tensor.__mul__, args: [{ref: weight}, {ref: slope}]}, {name: loss, kind: method, api: torch.Tensor.sum, args: [{ref: t}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.Adam.step, args: [{ref: optimizer}]}, {name: moved, kind: method, api: torch.Tensor.clone, args: [{ref: weight}]}], claim: {name: self, variant: fused=True, edited: ''}}
  - id: sgd-05e2e1e
    api: torch.optim.SGD.step
    target: torch
    device: cpu
    kind: grad
    message: '(self: foreach=True)'
    when: api == 'torch.optim.SGD.step'
    reason: present in torch 2.13.0
    spec: sgd_with_momentum +self
    error: 0.33
    witness: {inputs: [{name: x, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}, {name: target, dtype: float32, shape: [8, 1], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5}], steps: [{name: model, api: torch.nn.Linear, args: [1, 1]}, {name: t, kind: method, api: torch.nn.Module.parameters, args: [{ref: model}]}, {name: optimizer, api: torch.optim.SGD, args: [{ref: t}], kwargs: {momentum: 0.5, nesterov: true}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: call, api: torch.nn.Linear, args: [{ref: model}, {ref: x}]}, {name: loss, api: torch.nn.functional.mse_loss, args: [{ref: t1}, {ref: target}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: weight, kind: attribute, api: torch.nn.Linear.weight, args: [{ref: model}]}], claim: {name: self, variant: foreach=True, edited: ''}}
  - id: sgd-5fc9e6f
    api: torch.optim.SGD.step
    target: torch
    device: cpu
    kind: value
    message: '(self: contiguous inputs)'
    when: 'input.dtype in (''bfloat16'', ''float16'') and input.layout == ''transposed'' and input.shape[-1] >= 2'
    reason: present in torch 2.13.0
    spec: implementations.SGD +self
    error: 0.27
    witness: {inputs: [{name: start, dtype: float16, shape: [6, 3], values: 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0 -2.0 -1.0 -0.5 0.0 0.5 1.0 2.0 -2.0, layout: transposed}, {name: slope, dtype: float16, shape: [6, 3], values: 1.0 2.0 2.0 0.4688 1.0 1.0 1.0 1.0 2.0 2.0 0.4688 1.0 1.0 1.0 1.0 2.0 2.0 0.4688}], steps: [{name: t, kind: method, api: torch.Tensor.clone, args: [{ref: start}]}, {name: weight, api: torch.nn.Parameter, args: [{ref: t}]}, {name: optimizer, api: torch.optim.SGD, args: [[{ref: weight}]], kwargs: {lr: 0.275, fused: true}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t1, kind: method, api: torch.Tensor.__mul__, args: [{ref: weight}, {ref: slope}]}, {name: loss, kind: method, api: torch.Tensor.sum, args: [{ref: t1}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: moved, kind: method, api: torch.Tensor.clone, args: [{ref: weight}]}], dtype: float16, claim: {name: self, variant: contiguous inputs, edited: ''}}
  - id: sgd-6853e65
    api: torch.optim.SGD.step
    target: torch
    device: cpu
    kind: value
    message: '(self: fused=True)'
    when: 'inputs.dtype in (''bfloat16'', ''float16'') and inputs.numel >= 16'
    reason: present in torch 2.13.0
    spec: implementations.SGD +self
    error: 1.0
    witness: {inputs: [{name: start, dtype: float16, shape: [16], values: 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0 1.0 -1.0 -1.0 -0.5 0.0 0.5 1.0}, {name: slope, dtype: float16, shape: [16], values: 1.0 2.0 2.0 0.4688 1.0 1.0 1.0 1.0 2.0 2.0 0.4688 1.0 1.0 1.0 1.0 2.0}], steps: [{name: weight, api: torch.nn.Parameter, args: [{ref: start}]}, {name: optimizer, api: torch.optim.SGD, args: [[{ref: weight}]], kwargs: {lr: 0.275}}, {name: cleared, kind: method, api: torch.optim.SGD.zero_grad, args: [{ref: optimizer}]}, {name: t, kind: method, api: torch.Tensor.__mul__, args: [{ref: weight}, {ref: slope}]}, {name: loss, kind: method, api: torch.Tensor.sum, args: [{ref: t}]}, {name: done, kind: method, api: torch.Tensor.backward, args: [{ref: loss}]}, {name: stepped, kind: method, api: torch.optim.SGD.step, args: [{ref: optimizer}]}, {name: moved, kind: method, api: torch.Tensor.clone, args: [{ref: weight}]}], dtype: float16, claim: {name: self, variant: fused=True, edited: ''}}
  - id: unbind-abfd189
    api: torch.unbind
    target: torch
    device: cpu
    kind: shape
    message: '(self: a narrowed nested tensor)'
    when: inputs.numel <= 5
    reason: present in torch 2.13.0
    spec: unbind +self
    witness: {inputs: [{name: x, dtype: float32, shape: [2, 2], values: 1.0 2.0 3.0 4.0}], steps: [{name: y, api: torch.unbind, args: [{ref: x}]}], claim: {name: self, variant: a narrowed nested tensor, edited: ''}}
records:
  - target: torch
    device: cpu
    version: 2.13.0+cpu
    processor: AuthenticAMD AVX512
    specs:
      accumulated_gradients: [c33015f3, [27, 370907718, '..........', [], 0, 1]]
      accumulated_gradients +forward-mode: [c33015f3, [27, 3348478969, '----7-7-7-7-7-7-', [], 0, 1]]
      accumulated_gradients +invalid: [c33015f3, [27, 1146361163, .1.1....5...1., [], 0, 1]]
      accumulated_gradients +out: [c33015f3, [27, 477017289, '----2-2---1-7-', [], 0, 1]]
      accumulated_gradients +second-order: [c33015f3, [27, 4270597386, '----2-1-3-2--1-', [], 0, 1]]
      accumulated_gradients +self: [c33015f3, [27, 3397043022, '..........', [], 0, 1]]
      activation.hardsigmoid: [49d65bbb, [27, 4198834261, '..........', [], 0, 1]]
      activation.hardsigmoid +forward-mode: [49d65bbb, [27, 452500267, '.......-..', [], 0, 1]]
      activation.hardsigmoid +out: [49d65bbb, [27, 158592209, '----7-7-7-7-7-7-', [], 0, 1]]
      activation.hardsigmoid +second-order: [49d65bbb, [27, 3445010489, '----7-7-7-7-7-7-', [], 0, 1]]
      activation.hardsigmoid +self: [49d65bbb, [27, 1574327381, '..........', [], 0, 1]]
      activation.hardswish: [44dbea99, [27, 398904535, '..........', [], 0, 1]]
      activation.hardswish +forward-mode: [44dbea99, [27, 592332758, '..........', [], 0, 1]]
      activation.hardswish +out: [44dbea99, [27, 2974983406, '----1-1--1-1-2-', [], 0, 1]]
      activation.hardswish +second-order: [44dbea99, [27, 2321093588, '.......-..', [], 0, 1]]
      activation.hardswish +self: [44dbea99, [27, 2812136389, '..........', [], 0, 1]]
      activation.mish: [3eaf99e5, [27, 2973750681, '..........', [], 0, 1]]
      activation.mish +forward-mode: [3eaf99e5, [27, 4236253609, '..........', [], 0, 1]]
      activation.mish +out: [3eaf99e5, [27, 1300074249, '----7-7-7-7-7-7-', [], 0, 1]]
      activation.mish +second-order: [3eaf99e5, [27, 2204685526, '.....-....', [], 0, 1]]
      activation.mish +self: [3eaf99e5, [27, 2003054175, '..........', [], 0, 1]]
      activation.relu: [de8bb240, [27, 2667945672, '..........', [], 0, 1]]
      activation.relu +forward-mode: [de8bb240, [27, 4047563779, ..-..1...-., [], 0, 1]]
      activation.relu +out: [de8bb240, [27, 3795229492, '----7-7-7-7-7-7-', [], 0, 1]]
      activation.relu +second-order: [de8bb240, [27, 3194868680, '.......-..', [], 0, 1]]
      activation.relu +self: [de8bb240, [27, 1973473687, '..........', [], 0, 1]]
      activation.relu6: [2b10c22f, [27, 3396879293, '..........', [], 0, 1]]
      activation.relu6 +forward-mode: [2b10c22f, [27, 3310076375, '.........-', [], 0, 1]]
      activation.relu6 +out: [2b10c22f, [27, 1883665277, '----7-7-7-7-7-7-', [], 0, 1]]
      activation.relu6 +second-order: [2b10c22f, [27, 3598305264, ..-......1-, [], 0, 1]]
      activation.relu6 +self: [2b10c22f, [27, 69937620, '..........', [], 0, 1]]
      activation.selu: [22adc322, [27, 1320128498, '..........', [], 0, 1]]
      activation.selu +forward-mode: [22adc322, [27, 4155782704, -...-....., [], 0, 1]]
      activation.selu +out: [22adc322, [27, 952320641, '----4--1-1-1--', [], 0, 1]]
      activation.selu +second-order: [22adc322, [27, 440862683, '..........', [], 0, 1]]
      activation.selu +self: [22adc322, [27, 3297520078, '..........', [], 0, 1]]
      activation.silu: [799ef74f, [27, 2953392727, '..........', [], 0, 1]]
      activation.silu +forward-mode: [799ef74f, [27, 222843664, '...--.-...', [], 0, 1]]
      activation.silu +out: [799ef74f, [27, 4223521490, '-------3--1-', [], 0, 1]]
      activation.silu +second-order: [799ef74f, [27, 2327651356, '.....-.-..', [], 0, 1]]
      activation.silu +self: [799ef74f, [27, 2940465573, '..........', [], 0, 1]]
      activation_module.Hardsigmoid: [b9cc387d, [27, 2906280326, '..........', [], 0, 1]]
      activation_module.Hardsigmoid +forward-mode: [b9cc387d, [27, 4266529281, '......-...', [], 0, 1]]
      activation_module.Hardsigmoid +out: [b9cc387d, [27, 476518483, '----5-3-3-1-6-5-', [], 0, 1]]
      activation_module.Hardsigmoid +second-order: [b9cc387d, [27, 878321370, '----7-7-7-7-7-7-', [], 0, 1]]
      activation_module.Hardsigmoid +self: [b9cc387d, [27, 687364007, '..........', [], 0, 1]]
      activation_module.Hardswish: [312f4c60, [27, 2316893818, '..........', [], 0, 1]]
      activation_module.Hardswish +forward-mode: [312f4c60, [27, 3196726631, ..-....-.-, [], 0, 1]]
      activation_module.Hardswish +out: [312f4c60, [27, 1783493359, '----1--3-1-1-3-', [], 0, 1]]
      activation_module.Hardswish +second-order: [312f4c60, [27, 97050305, '..........', [], 0, 1]]
      activation_module.Hardswish +self: [312f4c60, [27, 3803223062, '..........', [], 0, 1]]
      activation_module.Mish: [8926ee0f, [27, 2880171299, '..........', [], 0, 1]]
      activation_module.Mish +forward-mode: [8926ee0f, [27, 1814048083, '..........', [], 0, 1]]
      activation_module.Mish +out: [8926ee0f, [27, 2722259530, '----2---5-1--', [], 0, 1]]
      activation_module.Mish +second-order: [8926ee0f, [27, 1611399000, '........-.', [], 0, 1]]
      activation_module.Mish +self: [8926ee0f, [27, 2495233332, '..........', [], 0, 1]]
      activation_module.ReLU: [868ed594, [27, 2846437389, '..........', [], 0, 1]]
      activation_module.ReLU +forward-mode: [868ed594, [27, 3875662562, '.....-....', [], 0, 1]]
      activation_module.ReLU +out: [868ed594, [27, 3509524077, '----7-7-7-7-7-7-', [], 0, 1]]
      activation_module.ReLU +second-order: [868ed594, [27, 3494728930, '..........', [], 0, 1]]
      activation_module.ReLU +self: [868ed594, [27, 1625688977, '..........', [], 0, 1]]
      activation_module.ReLU6: [a82a67ac, [27, 1996726366, '..........', [], 0, 1]]
      activation_module.ReLU6 +forward-mode: [a82a67ac, [27, 619535873, .--...-1..1., [], 0, 1]]
      activation_module.ReLU6 +out: [a82a67ac, [27, 2473967069, '------1-2-1-3-', [], 0, 1]]
      activation_module.ReLU6 +second-order: [a82a67ac, [27, 1246326457, .-.......1-, [], 0, 1]]
      activation_module.ReLU6 +self: [a82a67ac, [27, 1009465485, '..........', [], 0, 1]]
      activation_module.SELU: ['39369438', [27, 1729390581, '..........', [], 0, 1]]
      activation_module.SELU +forward-mode: ['39369438', [27, 388806228, '..........', [], 0, 1]]
      activation_module.SELU +out: ['39369438', [27, 3916632577, '----7-7-7-7-7-7-', [], 0, 1]]
      activation_module.SELU +second-order: ['39369438', [27, 2645470115, '.......-..', [], 0, 1]]
      activation_module.SELU +self: ['39369438', [27, 2504327493, '..........', [], 0, 1]]
      activation_module.SiLU: [105388b3, [27, 3450827355, '..........', [], 0, 1]]
      activation_module.SiLU +forward-mode: [105388b3, [27, 1079615268, .-..-..--., [], 0, 1]]
      activation_module.SiLU +out: [105388b3, [27, 272532432, '----7-7-7-7-7-7-', [], 0, 1]]
      activation_module.SiLU +second-order: [105388b3, [27, 760380307, .-........, [], 0, 1]]
      activation_module.SiLU +self: [105388b3, [27, 1093178846, '..........', [], 0, 1]]
      adadelta: [10c53e9b, [27, 28215544, '..........', [], 0, 1]]
      adadelta +forward-mode: [10c53e9b, [27, 2241785842, '-------1---', [], 0, 1]]
      adadelta +invalid: [10c53e9b, [27, 4088251252, 1.....1.2..1.., [], 0, 1]]
      adadelta +out: [10c53e9b, [27, 2347534723, '----7-7-7-7-7-7-', [], 0, 1]]
      adadelta +second-order: [10c53e9b, [27, 3693022129, '----1-1-1---1-', [], 0, 1]]
      adadelta +self: [10c53e9b, [27, 2662566079, '..........', [], 0, 1]]
      adagrad: [bfb5ac9c, [27, 301703115, '..........', [], 0, 1]]
      adagrad +forward-mode: [bfb5ac9c, [27, 2417677453, '----2-1-----', [], 0, 1]]
      adagrad +invalid: [bfb5ac9c, [27, 723149349, .1.1...1.2..2.1., [], 0, 1]]
      adagrad +out: [bfb5ac9c, [27, 2975961651, '----3-2-1-7-2-7-', [], 0, 1]]
      adagrad +second-order: [bfb5ac9c, [27, 3490657691, '----7-7-7-7-7-7-', [], 0, 1]]
      adagrad +self: [bfb5ac9c, [27, 3660336547, '..........', [], 0, 1]]
      adam.Adam: [c6df40e1, [27, 2591076446, '..........', [], 0, 1]]
      adam.Adam +forward-mode: [c6df40e1, [27, 2090714249, '----7-7-7-7-7-7-', [], 0, 1]]
      adam.Adam +invalid: [c6df40e1, [27, 1282489822, .4..1.1.4...2.., [], 0, 1]]
      adam.Adam +out: [c6df40e1, [27, 1613003845, '----1--1---2-', [], 0, 1]]
      adam.Adam +second-order: [c6df40e1, [27, 2077235128, '----7-7-7-7-7-7-', [], 0, 1]]
      adam.Adam +self: [c6df40e1, [27, 2469674703, '..........', [], 0, 1]]
      adam.AdamW: [25d17b3e, [27, 3121611923, '..........', [], 0, 1]]
      adam.AdamW +forward-mode: [25d17b3e, [27, 4148181789, '----7-7-7-7-7-7-', [], 0, 1]]
      adam.AdamW +invalid: [25d17b3e, [27, 958202196, ..1.1.2..1...1., [], 0, 1]]
      adam.AdamW +out: [25d17b3e, [27, 3473708774, '----7-7-7-7-7-7-', [], 0, 1]]
      adam.AdamW +second-order: [25d17b3e, [27, 3628969012, '------1----', [], 0, 1]]
      adam.AdamW +self: [25d17b3e, [27, 2784695360, '..........', [], 0, 1]]
      adamax: [dcc0cae1, [27, 1146026392, '..........', [], 0, 1]]
      adamax +forward-mode: [dcc0cae1, [27, 2152822880, '----7-7-7-7-7-7-', [], 0, 1]]
      adamax +invalid: [dcc0cae1, [27, 3663717413, 5........3.5., [], 0, 1]]
      adamax +out: [dcc0cae1, [27, 213648464, '----7-7-7-7-7-7-', [], 0, 1]]
      adamax +second-order: [dcc0cae1, [27, 2689464753, '----7-7-7-7-7-7-', [], 0, 1]]
      adamax +self: [dcc0cae1, [27, 602998624, '..........', [], 0, 1]]
      adamw_with_closure: [0a03202e, [27, 767116599, '..........', [], 0, 1]]
      adamw_with_closure +self: [0a03202e, [27, 3265262787, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d: [944efeb9, [27, 1719529173, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d +forward-mode: [944efeb9, [27, 779255414, '...-......', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d +invalid: [944efeb9, [27, 621932021, .4.1.18.4.15.3.1..3., [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d +out: [944efeb9, [27, 1218233566, '----2-3-7-1-7-5-', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d +second-order: [944efeb9, [27, 3973078025, '......-.-.', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool1d +self: [944efeb9, [27, 2054558496, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d: [8c5a0b18, [27, 1496615964, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d +forward-mode: [8c5a0b18, [27, 2353449347, '........-.', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d +invalid: [8c5a0b18, [27, 1259756208, 1.4.1.1.12.1.9.3..3., [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d +out: [8c5a0b18, [27, 2857623569, '---------1-', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d +second-order: [8c5a0b18, [27, 1684903258, .--....-.., [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool2d +self: [8c5a0b18, [27, 2358514921, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d: [963809fa, [27, 3493032477, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d +forward-mode: [963809fa, [27, 4286919755, -.......-., [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d +invalid: [963809fa, [27, 4197407174, 14.11.1...4.2.1..4., [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d +out: [963809fa, [27, 4205208638, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d +second-order: [963809fa, [27, 966160400, '..........', [], 0, 1]]
      adaptive_avg_pool.adaptive_avg_pool3d +self: [963809fa, [27, 1472637041, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d: [ec9880d5, [27, 398581089, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d +forward-mode: [ec9880d5, [27, 2762309896, ..-......., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d +invalid: [ec9880d5, [27, 4084578296, 4.9.2.6..1.1.3.4.8., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d +out: [ec9880d5, [27, 3091515428, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d +second-order: [ec9880d5, [27, 1094099560, .-..-....., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool1d +self: [ec9880d5, [27, 3079378010, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d: [4207817f, [27, 1856529992, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d +forward-mode: [4207817f, [27, 3734784473, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d +invalid: [4207817f, [27, 2452211426, 6.4.4.1..1.1..6.1., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d +out: [4207817f, [27, 4245724023, '----7-2---2--', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d +second-order: [4207817f, [27, 3434396307, '.....-....', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool2d +self: [4207817f, [27, 1605075443, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d: [05e43cdd, [27, 158795968, '..........', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d +forward-mode: [05e43cdd, [27, 2174462699, '.........-', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d +invalid: [05e43cdd, [27, 2074975471, 1.1.1..1.3....4., [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d +out: [05e43cdd, [27, 3107819720, '----2-3-6-5--3-', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d +second-order: [05e43cdd, [27, 769357055, '.........-', [], 0, 1]]
      adaptive_avg_pool_module.AdaptiveAvgPool3d +self: [05e43cdd, [27, 2141338664, '..........', [], 0, 1]]
      adaptive_log_softmax_with_loss: [a3d2720c, [27, 2323490913, '..........', [], 0, 1]]
      adaptive_log_softmax_with_loss +forward-mode: [a3d2720c, [27, 3461982012, '...-......', [], 0, 1]]
      adaptive_log_softmax_with_loss +invalid: [a3d2720c, [27, 2961703355, 1.1........., [], 0, 1]]
      adaptive_log_softmax_with_loss +out: [a3d2720c, [27, 2905005005, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_log_softmax_with_loss +second-order: [a3d2720c, [27, 706962, '....-.....', [], 0, 1]]
      adaptive_log_softmax_with_loss +self: [a3d2720c, [27, 2853697725, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d: [660184cc, [27, 3861298702, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d +forward-mode: [660184cc, [27, 78954752, '........-.', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d +invalid: [660184cc, [27, 3576152097, 7....7.1.1...4., [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d +out: [660184cc, [27, 2768941413, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d +second-order: [660184cc, [27, 1807389298, '.........-', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool1d +self: [660184cc, [27, 3103271066, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d: [e1723ec0, [27, 73054885, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d +forward-mode: [e1723ec0, [27, 992903992, .--...--.., [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d +invalid: [e1723ec0, [27, 3940062329, .1.7.3..3.2.1.2.., [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d +out: [e1723ec0, [27, 2152144906, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d +second-order: [e1723ec0, [27, 3890487573, '......-.-.', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool2d +self: [e1723ec0, [27, 741159575, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d: [efd308b4, [27, 4099174248, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d +forward-mode: [efd308b4, [27, 2012353652, '..........', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d +invalid: [efd308b4, [27, 958994677, 3.3..2.4...1.1.2., [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d +out: [efd308b4, [27, 603321815, '-------2--1-', [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d +second-order: [efd308b4, [27, 2932699616, -......1..., [], 0, 1]]
      adaptive_max_pool.adaptive_max_pool3d +self: [efd308b4, [27, 846943376, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d: [ae36f9ae, [27, 53095831, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d +forward-mode: [ae36f9ae, [27, 2081325129, '....--....', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d +invalid: [ae36f9ae, [27, 1665868179, 1.1.5.7.2.3.2.1.1.2., [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d +out: [ae36f9ae, [27, 3688135904, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d +second-order: [ae36f9ae, [27, 1873468639, -........., [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool1d +self: [ae36f9ae, [27, 335122166, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d: [78ab836a, [27, 2250118753, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d +forward-mode: [78ab836a, [27, 2151628545, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d +invalid: [78ab836a, [27, 2133862466, .6..3..2.4.1..11., [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d +out: [78ab836a, [27, 329568979, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d +second-order: [78ab836a, [27, 984132773, .---......, [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool2d +self: [78ab836a, [27, 2926009005, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d: [7eedef6a, [27, 1886893522, '..........', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d +forward-mode: [7eedef6a, [27, 1427793030, .-.-......, [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d +invalid: [7eedef6a, [27, 708659519, .5.....1.1..., [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d +out: [7eedef6a, [27, 2607535553, '----7-7-7-7-7-7-', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d +second-order: [7eedef6a, [27, 201189027, '.....-....', [], 0, 1]]
      adaptive_max_pool_module.AdaptiveMaxPool3d +self: [7eedef6a, [27, 605069648, '..........', [], 0, 1]]
      add.add: [dcbf7631, [27, 2648637430, '..........', [], 0, 1]]
      add.add +forward-mode: [dcbf7631, [27, 1294671070, '.....-....', [], 0, 1]]
      add.add +invalid: [dcbf7631, [27, 403905404, 11.1.2.4.3.16.6.6.10.14., [], 0, 1]]
      add.add +out: [dcbf7631, [27, 2889227324, '..........', [], 0, 1]]
      add.add +second-order: [dcbf7631, [27, 3456881382, '..........', [], 0, 1]]
      add.add +self: [dcbf7631, [27, 4005636104, '..........', [], 0, 1]]
      add.sub: [ebff0e39, [27, 4173914075, '..........', [], 0, 1]]
      add.sub +forward-mode: [ebff0e39, [27, 2508673043, .-.......-, [], 0, 1]]
      add.sub +invalid: [ebff0e39, [27, 2942130521, 8.38.2.5.2.1...1.4., [], 0, 1]]
      add.sub +out: [ebff0e39, [27, 4084900587, '..........', [], 0, 1]]
      add.sub +second-order: [ebff0e39, [27, 3905709361, '....-.....', [], 0, 1]]
      add.sub +self: [ebff0e39, [27, 3242626860, '..........', [], 0, 1]]
      add.subtract: [2657f493, [27, 2732295217, '..........', [], 0, 1]]
      add.subtract +forward-mode: [2657f493, [27, 3306744812, '..........', [], 0, 1]]
      add.subtract +invalid: [2657f493, [27, 2410842744, 18.1.5..53..48.1.11.2., [], 0, 1]]
      add.subtract +out: [2657f493, [27, 1707515803, '..........', [], 0, 1]]
      add.subtract +second-order: [2657f493, [27, 2984500695, .-.....-.., [], 0, 1]]
      add.subtract +self: [2657f493, [27, 2627352171, '..........', [], 0, 1]]
      add_batched_product.addbmm: [0efd0e8e, [27, 3430801738, '..........', [], 0, 1]]
      add_batched_product.addbmm +forward-mode: [0efd0e8e, [27, 355038446, '..........', [], 0, 1]]
      add_batched_product.addbmm +invalid: [0efd0e8e, [27, 4117204574, .1..3.2.2.1.1.5.1., [], 0, 1]]
      add_batched_product.addbmm +out: [0efd0e8e, [27, 2213765547, '..........', [], 0, 1]]
      add_batched_product.addbmm +second-order: [0efd0e8e, [27, 4009220016, '..........', [], 0, 1]]
      add_batched_product.addbmm +self: [0efd0e8e, [27, 4165217101, '..........', [], 0, 1]]
      add_batched_product.baddbmm: [a498c6ee, [27, 451344337, '..........', [], 0, 1]]
      add_batched_product.baddbmm +forward-mode: [a498c6ee, [27, 3255865947, .-....-..., [], 0, 1]]
      add_batched_product.baddbmm +invalid: [a498c6ee, [27, 4252928892, 3....3.1..1.4.2., [], 0, 1]]
      add_batched_product.baddbmm +out: [a498c6ee, [27, 2548805179, ..!...!..!, ['baddbmm-9664eb1 value b61637: 2=0.96 6=0.26', 'baddbmm-e4081a2 value b61637: 9=1.9'], 0, 1]]
      add_batched_product.baddbmm +second-order: [a498c6ee, [27, 3543620626, '..........', [], 0, 1]]
      add_batched_product.baddbmm +self: [a498c6ee, [27, 246948660, '..........', [], 0, 1]]
      addmm: [ea74ecad, [27, 2837031057, '..........', [], 0, 1]]
      addmm +forward-mode: [ea74ecad, [27, 1977719867, '..........', [], 0, 1]]
      addmm +invalid: [ea74ecad, [27, 1624628490, .5..2.3.1.1..2.2., [], 0, 1]]
      addmm +out: [ea74ecad, [27, 1229257538, .!!....!.., ['addmm-41191a6 value 492653: 1=1.4', 'addmm-df6b412 value 492653: 2=0.99', 'addmm-0a70253 value 492653: 7=1.2'], 0, 1]]
      addmm +second-order: [ea74ecad, [27, 3887982689, '..........', [], 0, 1]]
      addmm +self: [ea74ecad, [27, 2918529899, '..........', [], 0, 1]]
      addmv: [1703aa65, [27, 3200180246, '..........', [], 0, 1]]
      addmv +forward-mode: [1703aa65, [27, 273244165, '..........', [], 0, 1]]
      addmv +invalid: [1703aa65, [27, 1887089980, 1...2....1.3.1., [], 0, 1]]
      addmv +out: [1703aa65, [27, 367144293, ..!.!....!, ['addmv-53ca635 shape 6ed7f8: 2=0', 'addmv-573c835 value 868026: 4=1 9=0.77'], 0, 1]]
      addmv +second-order: [1703aa65, [27, 593699043, '..........', [], 0, 1]]
      addmv +self: [1703aa65, [27, 2530047015, '..........', [], 0, 1]]
      addr: [545c22d5, [27, 1233640690, '..........', [], 0, 1]]
      addr +forward-mode: [545c22d5, [27, 2084414470, '..........', [], 0, 1]]
      addr +invalid: [545c22d5, [27, 638256224, .1.1.1.2..2.9.5.2., [], 0, 1]]
      addr +out: [545c22d5, [27, 3089671830, '..........', [], 0, 1]]
      addr +second-order: [545c22d5, [27, 1270886531, '..........', [], 0, 1]]
      addr +self: [545c22d5, [27, 3936813319, '..........', [], 0, 1]]
      adjoint: [f61246a6, [27, 2402137064, '..........', [], 0, 1]]
      adjoint +forward-mode: [f61246a6, [27, 844359976, ..-...-.-., [], 0, 1]]
      adjoint +invalid: [f61246a6, [27, 3311295437, 52.8.17.18.8.8.4.12.1.10., [], 0, 1]]
      adjoint +out: [f61246a6, [27, 1490959258, '----7-7-7-7-7-7-', [], 0, 1]]
      adjoint +second-order: [f61246a6, [27, 843718400, -.....2...., [], 0, 1]]
      adjoint +self: [f61246a6, [27, 2737652099, '..........', [], 0, 1]]
      affine_grid: [2b6194d8, [27, 1569913881, '..........', [], 0, 1]]
      affine_grid +forward-mode: [2b6194d8, [27, 906504423, '.......--.', [], 0, 1]]
      affine_grid +invalid: [2b6194d8, [27, 2170064529, 1..1.3..2...1.1., [], 0, 1]]
      affine_grid +out: [2b6194d8, [27, 2066983473, '----1-7-2-5-7-7-', [], 0, 1]]
      affine_grid +second-order: [2b6194d8, [27, 3163075087, '..........', [], 0, 1]]
      affine_grid +self: [2b6194d8, [27, 3824450098, '..........', [], 0, 1]]
      alias_copy: [4cf4e6c0, [27, 3516905617, '..........', [], 0, 1]]
      alias_copy +forward-mode: [4cf4e6c0, [27, 2700818951, '..........', [], 0, 1]]
      alias_copy +out: [4cf4e6c0, [27, 2820101569, '..........', [], 0, 1]]
      alias_copy +second-order: [4cf4e6c0, [27, 1741945459, -.-......-, [], 0, 1]]
      alias_copy +self: [4cf4e6c0, [27, 906708501, '..........', [], 0, 1]]
      alpha_dropout.alpha_dropout: [ed011604, [27, 708394255, '..........', [], 0, 1]]
      alpha_dropout.alpha_dropout +forward-mode: [ed011604, [27, 3158033485, -.-.-....., [], 0, 1]]
      alpha_dropout.alpha_dropout +invalid: [ed011604, [27, 3285154982, 2.6..9..4..4.4.5., [], 0, 1]]
      alpha_dropout.alpha_dropout +out: [ed011604, [27, 4067157755, '----2--7--4--', [], 0, 1]]
      alpha_dropout.alpha_dropout +second-order: [ed011604, [27, 746514954, .---.---.., [], 0, 1]]
      alpha_dropout.alpha_dropout +self: [ed011604, [27, 2314348657, '...!......', ['alphadropout-72127b9 value c653a3: 3=1'], 0, 1]]
      alpha_dropout.feature_alpha_dropout: [1ceb597f, [27, 1665716569, '..........', [], 0, 1]]
      alpha_dropout.feature_alpha_dropout +forward-mode: [1ceb597f, [27, 2471648640, -......---, [], 0, 1]]
      alpha_dropout.feature_alpha_dropout +invalid: [1ceb597f, [27, 2352083538, 4.3.1.3.14...5.10.1., [], 0, 1]]
      alpha_dropout.feature_alpha_dropout +out: [1ceb597f, [27, 3960735413, '----7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout.feature_alpha_dropout +second-order: [1ceb597f, [27, 2428835671, '...-.---..', [], 0, 1]]
      alpha_dropout.feature_alpha_dropout +self: [1ceb597f, [27, 689245172, .!........, ['featurealphadrop-2ca0d1e value 944ff9: 1=1'], 0, 1]]
      alpha_dropout_module.AlphaDropout: [c919f7e1, [27, 2004792204, '..........', [], 0, 1]]
      alpha_dropout_module.AlphaDropout +forward-mode: [c919f7e1, [27, 1168883655, '---...-.--', [], 0, 1]]
      alpha_dropout_module.AlphaDropout +invalid: [c919f7e1, [27, 3718180278, 10..4.6.7.2.2.10.2.., [], 0, 1]]
      alpha_dropout_module.AlphaDropout +out: [c919f7e1, [27, 1008343306, '----7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout_module.AlphaDropout +second-order: [c919f7e1, [27, 1051934865, --..-.--.., [], 0, 1]]
      alpha_dropout_module.AlphaDropout +self: [c919f7e1, [27, 1975539325, '!.........', ['alphadropout-72127b9 value c653a3: 0=1'], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout: [41bbd61d, [27, 1873378587, '..........', [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout +forward-mode: [41bbd61d, [27, 2545460657, .-...--.--, [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout +invalid: [41bbd61d, [27, 1840348612, 7.2.8.10.5.3.1.1.2.., [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout +out: [41bbd61d, [27, 288702634, '----7-7-7-7-7-7-', [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout +second-order: [41bbd61d, [27, 337182689, ..--1-.--.-, [], 0, 1]]
      alpha_dropout_module.FeatureAlphaDropout +self: [41bbd61d, [27, 3784291994, '..........', [], 0, 1]]
      aminmax: [7f924580, [27, 1130031716, '..........', [], 0, 1]]
      aminmax +forward-mode: [7f924580, [27, 1060521034, '........-.', [], 0, 1]]
      aminmax +invalid: [7f924580, [27, 3816770308, 3.1.1....3.2.1.., [], 0, 1]]
      aminmax +out: [7f924580, [27, 2724002711, '..........', [], 0, 1]]
      aminmax +second-order: [7f924580, [27, 1946462037, '..........', [], 0, 1]]
      aminmax +self: [7f924580, [27, 1815410413, '..........', [], 0, 1]]
      arange: [380929b4, [27, 1810058244, '..........', [], 0, 1]]
      arange +forward-mode: [380929b4, [27, 507754561, '----7-7-7-7-7-7-', [], 0, 1]]
      arange +invalid: [380929b4, [27, 276232905, 2.1.5..1..2..1.1., [], 0, 1]]
      arange +out: [380929b4, [27, 1223041868, '..........', [], 0, 1]]
      arange +second-order: [380929b4, [27, 1840926545, '----7-7-7-7-7-7-', [], 0, 1]]
      arange +self: [380929b4, [27, 3505943869, '..........', [], 0, 1]]
      arange_fractional: [6e4622d8, [27, 332585680, '..........', [], 0, 1]]
      arange_fractional +forward-mode: [6e4622d8, [27, 623646573, '-----2-7-1---', [], 0, 1]]
      arange_fractional +invalid: [6e4622d8, [27, 2776757126, 1.........., [], 0, 1]]
      arange_fractional +out: [6e4622d8, [27, 4243970682, '..........', [], 0, 1]]
      arange_fractional +second-order: [6e4622d8, [27, 2215677039, '----7-7-7-7-7-7-', [], 0, 1]]
      arange_fractional +self: [6e4622d8, [27, 4268636145, '..........', [], 0, 1]]
      argsort: [3140c2cb, [27, 3940639619, '..........', [], 0, 1]]
      argsort +forward-mode: [3140c2cb, [27, 981268346, '----7-7-7-7-7-7-', [], 0, 1]]
      argsort +invalid: [3140c2cb, [27, 704373754, .2.2.3.11.2.26.6.2.4., [], 0, 1]]
      argsort +out: [3140c2cb, [27, 4095910066, '...-..---.', [], 0, 1]]
      argsort +second-order: [3140c2cb, [27, 1922989262, '----7-7-7-7-7-7-', [], 0, 1]]
      argsort +self: [3140c2cb, [27, 1157961237, '..........', [], 0, 1]]
      argwhere: [886ed322, [27, 1604662158, '..........', [], 0, 1]]
      argwhere +forward-mode: [886ed322, [27, 110335739, '----7-7-7-7-7-7-', [], 0, 1]]
      argwhere +out: [886ed322, [27, 1937799186, '----1---2-2-2-', [], 0, 1]]
      argwhere +second-order: [886ed322, [27, 335029339, '----1--2-4--1-', [], 0, 1]]
      argwhere +self: [886ed322, [27, 1948001268, '..........', [], 0, 1]]
      as_strided_scatter: [9771cc6a, [27, 1214246990, '..........', [], 0, 1]]
      as_strided_scatter +forward-mode: [9771cc6a, [27, 492338894, -.....1...1., [], 0, 1]]
      as_strided_scatter +invalid: [9771cc6a, [27, 3385442771, .1.......1.., [], 0, 1]]
      as_strided_scatter +out: [9771cc6a, [27, 1081906950, '----7-7-7-7-7-7-', [], 0, 1]]
      as_strided_scatter +second-order: [9771cc6a, [27, 4244742806, ..-...-..-, [], 0, 1]]
      as_strided_scatter +self: [9771cc6a, [27, 3274572953, '..........', [], 0, 1]]
      at_least.atleast_1d: [401a537f, [27, 3895905920, '..........', [], 0, 1]]
      at_least.atleast_1d +forward-mode: [401a537f, [27, 3775358838, '..........', [], 0, 1]]
      at_least.atleast_1d +out: [401a537f, [27, 20082056, '----7-7-7-7-7-7-', [], 0, 1]]
      at_least.atleast_1d +second-order: [401a537f, [27, 635144738, ..-....-.., [], 0, 1]]
      at_least.atleast_1d +self: [401a537f, [27, 3925707348, '..........', [], 0, 1]]
      at_least.atleast_2d: [e84b4398, [27, 1184495023, '..........', [], 0, 1]]
      at_least.atleast_2d +forward-mode: [e84b4398, [27, 2519212824, '..........', [], 0, 1]]
      at_least.atleast_2d +out: [e84b4398, [27, 3647211197, '----7-7-7-7-7-7-', [], 0, 1]]
      at_least.atleast_2d +second-order: [e84b4398, [27, 3643629540, -........., [], 0, 1]]
      at_least.atleast_2d +self: [e84b4398, [27, 4073197168, '..........', [], 0, 1]]
      at_least.atleast_3d: [b4aed4a6, [27, 75012893, '..........', [], 0, 1]]
      at_least.atleast_3d +forward-mode: [b4aed4a6, [27, 1007139343, '..........', [], 0, 1]]
      at_least.atleast_3d +out: [b4aed4a6, [27, 3961861251, '----7-7-7-7-7-7-', [], 0, 1]]
      at_least.atleast_3d +second-order: [b4aed4a6, [27, 3332753268, '..........', [], 0, 1]]
      at_least.atleast_3d +self: [b4aed4a6, [27, 3077676780, '..........', [], 0, 1]]
      attention_with_hidden_rows: [5a4de4ee, [27, 1063161026, '..........', [], 0, 1]]
      attention_with_hidden_rows +self: [5a4de4ee, [27, 1578243789, '..........', [], 0, 1]]
      attribute_H: [d2cd2d3b, [27, 228137810, '..........', [], 0, 1]]
      attribute_H +forward-mode: [d2cd2d3b, [27, 3044820189, '..........', [], 0, 1]]
      attribute_H +invalid: [d2cd2d3b, [27, 1070747554, 8.8..1.3.2.6.1.8.4., [], 0, 1]]
      attribute_H +out: [d2cd2d3b, [27, 28133954, '----7-7-7-7-7-7-', [], 0, 1]]
      attribute_H +second-order: [d2cd2d3b, [27, 2093098577, '........-.', [], 0, 1]]
      attribute_H +self: [d2cd2d3b, [27, 1773543707, '..........', [], 0, 1]]
      attribute_T: [797d78b5, [27, 4029454634, '..........', [], 0, 1]]
      attribute_T +forward-mode: [797d78b5, [27, 3794628337, -.-.-..-.-, [], 0, 1]]
      attribute_T +out: [797d78b5, [27, 1934167275, '----7-7-7-7-7-7-', [], 0, 1]]
      attribute_T +second-order: [797d78b5, [27, 2625978171, '......-.-.', [], 0, 1]]
      attribute_T +self: [797d78b5, [27, 2282784273, '..........', [], 0, 1]]
      attribute_mH: [512b0d2d, [27, 3466098293, '..........', [], 0, 1]]
      attribute_mH +forward-mode: [512b0d2d, [27, 1119747943, '.....-....', [], 0, 1]]
      attribute_mH +invalid: [512b0d2d, [27, 3204954180, 4.34.19.6..5.102.12.25.41., [], 0, 1]]
      attribute_mH +out: [512b0d2d, [27, 364069019, '----7-7-7-7-7-7-', [], 0, 1]]
      attribute_mH +second-order: [512b0d2d, [27, 862274309, '......--..', [], 0, 1]]
      attribute_mH +self: [512b0d2d, [27, 3745917410, '..........', [], 0, 1]]
      attribute_mT: [279827d6, [27, 2458886539, '..........', [], 0, 1]]
      attribute_mT +forward-mode: [279827d6, [27, 446278142, '....-.....', [], 0, 1]]
      attribute_mT +invalid: [279827d6, [27, 4160850099, 4.22.4.60.29.61.2.9.9.1., [], 0, 1]]
      attribute_mT +out: [279827d6, [27, 2733025380, '----7-7-7-7-7-7-', [], 0, 1]]
      attribute_mT +second-order: [279827d6, [27, 3474045457, '...-..1....', [], 0, 1]]
      attribute_mT +self: [279827d6, [27, 2489297315, '..........', [], 0, 1]]
      avg_pool.avg_pool1d: [ff42d5cf, [27, 321773327, '..........', [], 0, 1]]
      avg_pool.avg_pool1d +forward-mode: [ff42d5cf, [27, 321762020, '....--..-.', [], 0, 1]]
      avg_pool.avg_pool1d +invalid: [ff42d5cf, [27, 2154436397, .1.4.2.5..1.2.1.3., [], 0, 1]]
      avg_pool.avg_pool1d +out: [ff42d5cf, [27, 1569556384, '----2-2-2-1-3--', [], 0, 1]]
      avg_pool.avg_pool1d +second-order: [ff42d5cf, [27, 2694609946, '..........', [], 0, 1]]
      avg_pool.avg_pool1d +self: [ff42d5cf, [27, 3019090646, '..........', [], 0, 1]]
      avg_pool.avg_pool2d: [677a0284, [27, 388044971, '..........', [], 0, 1]]
      avg_pool.avg_pool2d +forward-mode: [677a0284, [27, 3852423867, '..........', [], 0, 1]]
      avg_pool.avg_pool2d +invalid: [677a0284, [27, 2629264083, '.....1.....', [], 0, 1]]
      avg_pool.avg_pool2d +out: [677a0284, [27, 2813131833, '.........!', ['avgpool-e9d6845 value 678347: 9=1'], 0, 1]]
      avg_pool.avg_pool2d +second-order: [677a0284, [27, 3059395849, -........., [], 0, 1]]
      avg_pool.avg_pool2d +self: [677a0284, [27, 651592622, '..........', [], 0, 1]]
      avg_pool.avg_pool3d: [66fd9af9, [27, 3591439244, '..........', [], 0, 1]]
      avg_pool.avg_pool3d +forward-mode: [66fd9af9, [27, 526009500, '....-.....', [], 0, 1]]
      avg_pool.avg_pool3d +invalid: [66fd9af9, [27, 2072499057, .1.....2...., [], 0, 1]]
      avg_pool.avg_pool3d +out: [66fd9af9, [27, 225594374, '!!!!!!!!!!', ['avgpool-9f913b7 value ee98ef: 0=1.8 1=1.9 3=1 4=1.7 5=1.9 6=1 8=1 9=1', 'avgpool-655dcce value 678347: 2=1 7=1'], 0, 1]]
      avg_pool.avg_pool3d +second-order: [66fd9af9, [27, 849630455, '....-.....', [], 0, 1]]
      avg_pool.avg_pool3d +self: [66fd9af9, [27, 4126129789, '..........', [], 0, 1]]
      avg_pool_module.AvgPool1d: [fa3fdbae, [27, 4169120635, '..........', [], 0, 1]]
      avg_pool_module.AvgPool1d +forward-mode: [fa3fdbae, [27, 581059540, '.......-..', [], 0, 1]]
      avg_pool_module.AvgPool1d +invalid: [fa3fdbae, [27, 2038513786, 4...2.1.2...1.., [], 0, 1]]
      avg_pool_module.AvgPool1d +out: [fa3fdbae, [27, 2860472283, '----6--1--2--', [], 0, 1]]
      avg_pool_module.AvgPool1d +second-order: [fa3fdbae, [27, 3786019346, .-....-..., [], 0, 1]]
      avg_pool_module.AvgPool1d +self: [fa3fdbae, [27, 1467811743, '..........', [], 0, 1]]
      avg_pool_module.AvgPool2d: [fef3550c, [27, 664010837, '..........', [], 0, 1]]
      avg_pool_module.AvgPool2d +forward-mode: [fef3550c, [27, 218789889, .-.-..3-1..., [], 0, 1]]
      avg_pool_module.AvgPool2d +invalid: [fef3550c, [27, 2251542630, 1.....2.1..2.., [], 0, 1]]
      avg_pool_module.AvgPool2d +out: [fef3550c, [27, 1765158633, '----3--3--7-2-', [], 0, 1]]
      avg_pool_module.AvgPool2d +second-order: [fef3550c, [27, 2885379943, '..........', [], 0, 1]]
      avg_pool_module.AvgPool2d +self: [fef3550c, [27, 1801315086, '..........', [], 0, 1]]
      avg_pool_module.AvgPool3d: [d8340c2c, [27, 3571378647, '..........', [], 0, 1]]
      avg_pool_module.AvgPool3d +forward-mode: [d8340c2c, [27, 3265712043, --.-....-., [], 0, 1]]
      avg_pool_module.AvgPool3d +invalid: [d8340c2c, [27, 1759377770, ..11.2...1.2..., [], 0, 1]]
      avg_pool_module.AvgPool3d +out: [d8340c2c, [27, 1458719775, '---------1-', [], 0, 1]]
      avg_pool_module.AvgPool3d +second-order: [d8340c2c, [27, 3134658316, '..........', [], 0, 1]]
      avg_pool_module.AvgPool3d +self: [d8340c2c, [27, 500916787, '..........', [], 0, 1]]
      batch_norm: [bf10346b, [27, 603394697, '..........', [], 0, 1]]
      batch_norm +forward-mode: [bf10346b, [27, 4041101653, '..........', [], 0, 1]]
      batch_norm +invalid: [bf10346b, [27, 2088202329, 3...5.8.1..3.1.1., [], 0, 1]]
      batch_norm +out: [bf10346b, [27, 3141169338, '----7-7-7-7-7-7-', [], 0, 1]]
      batch_norm +second-order: [bf10346b, [27, 3783913912, .!.....!!-, ['batchnorm-3f42c59 grad 6bc1f2: 1=1.9 7=1.7 8=2'], 0, 1]]
      batch_norm +self: [bf10346b, [27, 3013995314, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm1d: [24bf9101, [27, 2746947781, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm1d +forward-mode: [24bf9101, [27, 3307679099, -.....-..., [], 0, 1]]
      batch_norm_module.BatchNorm1d +invalid: [24bf9101, [27, 3525171512, .1.1.2..2...1.., [], 0, 1]]
      batch_norm_module.BatchNorm1d +out: [24bf9101, [27, 1297294219, '------1----', [], 0, 1]]
      batch_norm_module.BatchNorm1d +second-order: [24bf9101, [27, 3920837001, '!-!!--!.!!', ['batchnorm-3f42c59 grad 6bc1f2: 0=2 2=1.7 3=0.79 6=1.4 8=1.9 9=1.7'], 0, 1]]
      batch_norm_module.BatchNorm1d +self: [24bf9101, [27, 2178673533, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm2d: [a4d275b9, [27, 54044652, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm2d +forward-mode: [a4d275b9, [27, 3333255270, '........-.', [], 0, 1]]
      batch_norm_module.BatchNorm2d +invalid: [a4d275b9, [27, 386714075, 3.1...1..6.1..3., [], 0, 1]]
      batch_norm_module.BatchNorm2d +out: [a4d275b9, [27, 3827596816, '------4---2-', [], 0, 1]]
      batch_norm_module.BatchNorm2d +second-order: [a4d275b9, [27, 906577926, '!!!!.!.!!!', ['batchnorm-6d781cf grad 6bc1f2: 0=2 2=1.3 3=2 8=0.61 9=2', 'batchnorm-3f42c59 grad 6bc1f2: 1=1.9 5=2', 'batchnorm-5bb87cc grad 6e9c40: 7=1.2'], 0, 1]]
      batch_norm_module.BatchNorm2d +self: [a4d275b9, [27, 4184430086, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm3d: [2e79b0dc, [27, 3607285718, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm3d +forward-mode: [2e79b0dc, [27, 103622543, '..........', [], 0, 1]]
      batch_norm_module.BatchNorm3d +invalid: [2e79b0dc, [27, 3991300346, 2...5.1..7.1..., [], 0, 1]]
      batch_norm_module.BatchNorm3d +out: [2e79b0dc, [27, 4094231029, '----7-1---4--', [], 0, 1]]
      batch_norm_module.BatchNorm3d +second-order: [2e79b0dc, [27, 1092171943, .!.!.!.-.-, ['batchnorm-3f42c59 grad 6bc1f2: 1=2 3=1.9', 'batchnorm-5bb87cc grad 6e9c40: 5=1.9'], 0, 1]]
      batch_norm_module.BatchNorm3d +self: [2e79b0dc, [27, 4036791240, '..........', [], 0, 1]]
      bernoulli: [f0512823, [27, 1096583822, '..........', [], 0, 1]]
      bernoulli +forward-mode: [f0512823, [27, 2175132938, '-----2--1-1-2-', [], 0, 1]]
      bernoulli +invalid: [f0512823, [27, 2694934825, 5.3..3.1...3..., [], 0, 1]]
      bernoulli +out: [f0512823, [27, 2909324366, '..........', [], 0, 1]]
      bernoulli +second-order: [f0512823, [27, 896737696, '------2----', [], 0, 1]]
      bernoulli +self: [f0512823, [27, 2689769065, '..........', [], 0, 1]]
      bernoulli_fill: [e5b5bdc6, [27, 845490452, '..........', [], 0, 1]]
      bernoulli_fill +forward-mode: [e5b5bdc6, [27, 3783630848, '----7-7-7-7-7-7-', [], 0, 1]]
      bernoulli_fill +invalid: [e5b5bdc6, [27, 1985627056, 1..2.1.8.1.3.3.6.9., [], 0, 1]]
      bernoulli_fill +out: [e5b5bdc6, [27, 575598800, '----7-7-7-7-7-7-', [], 0, 1]]
      bernoulli_fill +second-order: [e5b5bdc6, [27, 2664570740, '----7-7-7-7-7-7-', [], 0, 1]]
      bernoulli_fill +self: [e5b5bdc6, [27, 2918146635, '..........', [], 0, 1]]
      bilinear: [fab449aa, [27, 1801997760, '..........', [], 0, 1]]
      bilinear +forward-mode: [fab449aa, [27, 3205322378, .-.......1., [], 0, 1]]
      bilinear +invalid: [fab449aa, [27, 1979713593, 7......2.1.1.., [], 0, 1]]
      bilinear +out: [fab449aa, [27, 3724871305, '----7-7-7-7-7-7-', [], 0, 1]]
      bilinear +second-order: [fab449aa, [27, 482157262, '...-...-..', [], 0, 1]]
      bilinear +self: [fab449aa, [27, 3853683342, '..........', [], 0, 1]]
      bilinear_module: [6c335ba0, [27, 3799206022, '..........', [], 0, 1]]
      bilinear_module +forward-mode: [6c335ba0, [27, 2366036272, .-.-...1.1.2., [], 0, 1]]
      bilinear_module +invalid: [6c335ba0, [27, 1671104363, 2....5......, [], 0, 1]]
      bilinear_module +out: [6c335ba0, [27, 955712679, '----7-7-7-7-7-7-', [], 0, 1]]
      bilinear_module +second-order: [6c335ba0, [27, 1808025759, '..........', [], 0, 1]]
      bilinear_module +self: [6c335ba0, [27, 3536962183, '..........', [], 0, 1]]
      binary.arctan2: [a8bc26bd, [27, 1010184062, '..........', [], 0, 1]]
      binary.arctan2 +forward-mode: [a8bc26bd, [27, 4067144242, '..........', [], 0, 1]]
      binary.arctan2 +invalid: [a8bc26bd, [27, 767000328, 2.2..5.3...4.2.., [], 0, 1]]
      binary.arctan2 +out: [a8bc26bd, [27, 2529774799, '..........', [], 0, 1]]
      binary.arctan2 +second-order: [a8bc26bd, [27, 4277962525, ..-.-..-.., [], 0, 1]]
      binary.arctan2 +self: [a8bc26bd, [27, 4012814915, '..........', [], 0, 1]]
      binary.atan2: [8d0ca0b8, [27, 2954488481, '..........', [], 0, 1]]
      binary.atan2 +forward-mode: [8d0ca0b8, [27, 660081854, '..........', [], 0, 1]]
      binary.atan2 +invalid: [8d0ca0b8, [27, 3850214674, 1..1.4.1.3...1.3., [], 0, 1]]
      binary.atan2 +out: [8d0ca0b8, [27, 2441843905, '..........', [], 0, 1]]
      binary.atan2 +second-order: [8d0ca0b8, [27, 1782373797, '.......-..', [], 0, 1]]
      binary.atan2 +self: [8d0ca0b8, [27, 844591821, '..........', [], 0, 1]]
      binary.gcd: [e2bdd123, [27, 4249474329, '..........', [], 0, 1]]
      binary.gcd +forward-mode: [e2bdd123, [27, 2743290993, 2-3-2-1-, [], 0, 1]]
      binary.gcd +invalid: [e2bdd123, [27, 21951081, 1..8.2.7.2.3.1.5.1., [], 0, 1]]
      binary.gcd +out: [e2bdd123, [27, 881882809, '..........', [], 0, 1]]
      binary.gcd +second-order: [e2bdd123, [27, 2171398151, 2-4---, [], 0, 1]]
      binary.gcd +self: [e2bdd123, [27, 3601066396, '..........', [], 0, 1]]
      binary.hypot: [7b0339bd, [27, 1247032190, '..........', [], 0, 1]]
      binary.hypot +forward-mode: [7b0339bd, [27, 3037784334, '..........', [], 0, 1]]
      binary.hypot +invalid: [7b0339bd, [27, 3231065549, 6..3..22.2..14.6.3., [], 0, 1]]
      binary.hypot +out: [7b0339bd, [27, 4002308251, '..........', [], 0, 1]]
      binary.hypot +second-order: [7b0339bd, [27, 1842248071, '..........', [], 0, 1]]
      binary.hypot +self: [7b0339bd, [27, 1013745100, '..........', [], 0, 1]]
      binary.lcm: [5a5f24f2, [27, 928288676, '..........', [], 0, 1]]
      binary.lcm +forward-mode: [5a5f24f2, [27, 1628825535, 17-1--4-, [], 0, 1]]
      binary.lcm +invalid: [5a5f24f2, [27, 214873322, .14.1.4.5.2.8.8.5.6., [], 0, 1]]
      binary.lcm +out: [5a5f24f2, [27, 3849181300, '..........', [], 0, 1]]
      binary.lcm +second-order: [5a5f24f2, [27, 3715832913, 2---7-, [], 0, 1]]
      binary.lcm +self: [5a5f24f2, [27, 3521031140, '..........', [], 0, 1]]
      binary_cross_entropy: [52ef201e, [27, 3705213425, '..........', [], 0, 1]]
      binary_cross_entropy +forward-mode: [52ef201e, [27, 937968319, '..........', [], 0, 1]]
      binary_cross_entropy +invalid: [52ef201e, [27, 3423540392, '..........', [], 0, 1]]
      binary_cross_entropy +out: [52ef201e, [27, 12738332, '----7-7-7-7-7-7-', [], 0, 1]]
      binary_cross_entropy +second-order: [52ef201e, [27, 3215824861, '..........', [], 0, 1]]
      binary_cross_entropy +self: [52ef201e, [27, 578336468, '..........', [], 0, 1]]
      binary_cross_entropy_with_logits: [889a5ae0, [27, 782152933, '..........', [], 0, 1]]
      binary_cross_entropy_with_logits +forward-mode: [889a5ae0, [27, 2262121099, '..........', [], 0, 1]]
      binary_cross_entropy_with_logits +invalid: [889a5ae0, [27, 104924379, .1..1.1..1.1..., [], 0, 1]]
      binary_cross_entropy_with_logits +out: [889a5ae0, [27, 1288823726, '----7-7-7-7-7-7-', [], 0, 1]]
      binary_cross_entropy_with_logits +second-order: [889a5ae0, [27, 1258517099, '.....-....', [], 0, 1]]
      binary_cross_entropy_with_logits +self: [889a5ae0, [27, 695952510, '..........', [], 0, 1]]
      binary_step.heaviside: [22c3791c, [27, 2773431468, '..........', [], 0, 1]]
      binary_step.heaviside +forward-mode: [22c3791c, [27, 2374960900, '----7-7-7-7-7-7-', [], 0, 1]]
      binary_step.heaviside +invalid: [22c3791c, [27, 1331520847, 2.3.3.5.1.5..2.1.4., [], 0, 1]]
      binary_step.heaviside +out: [22c3791c, [27, 3692121363, '..........', [], 0, 1]]
      binary_step.heaviside +second-order: [22c3791c, [27, 4045704321, '----1--1-4-7--', [], 0, 1]]
      binary_step.heaviside +self: [22c3791c, [27, 1005070752, '..........', [], 0, 1]]
      binary_step.nextafter: [e969fc96, [27, 1144105984, '..........', [], 0, 1]]
      binary_step.nextafter +forward-mode: [e969fc96, [27, 184142613, '----7-7-7-7-7-7-', [], 0, 1]]
      binary_step.nextafter +invalid: [e969fc96, [27, 1553802728, 9.2...4.3.1...5., [], 0, 1]]
      binary_step.nextafter +out: [e969fc96, [27, 3641879435, '..........', [], 0, 1]]
      binary_step.nextafter +second-order: [e969fc96, [27, 1893093784, '----7-7-7-7-7-7-', [], 0, 1]]
      binary_step.nextafter +self: [e969fc96, [27, 2707293530, '..........', [], 0, 1]]
      bincount: [e65444ed, [27, 232337138, '..........', [], 0, 1]]
      bincount +invalid: [e65444ed, [27, 1472183435, .1........4., [], 0, 1]]
      bincount +out: [e65444ed, [27, 3974583864, '----7-7-7-7-7-7-', [], 0, 1]]
      bincount +self: [e65444ed, [27, 2726356459, '..........', [], 0, 1]]
      bitwise.bitwise_and: [f5cabb7c, [27, 436091329, '..........', [], 0, 1]]
      bitwise.bitwise_and +forward-mode: [f5cabb7c, [27, 4018210669, -1--3-, [], 0, 1]]
      bitwise.bitwise_and +invalid: [f5cabb7c, [27, 4078736968, 5.2.4..26...3.5.., [], 0, 1]]
      bitwise.bitwise_and +out: [f5cabb7c, [27, 3229115768, '..........', [], 0, 1]]
      bitwise.bitwise_and +second-order: [f5cabb7c, [27, 4092522887, 2-1-3-5-, [], 0, 1]]
      bitwise.bitwise_and +self: [f5cabb7c, [27, 2286689434, '..........', [], 0, 1]]
      bitwise.bitwise_or: [77a041b1, [27, 3379923427, '..........', [], 0, 1]]
      bitwise.bitwise_or +forward-mode: [77a041b1, [27, 4272334771, -5--3-, [], 0, 1]]
      bitwise.bitwise_or +invalid: [77a041b1, [27, 602414474, 7.2.2.8.2.16.3.12.8.18., [], 0, 1]]
      bitwise.bitwise_or +out: [77a041b1, [27, 4063439353, '..........', [], 0, 1]]
      bitwise.bitwise_or +second-order: [77a041b1, [27, 1588656822, 1--1--, [], 0, 1]]
      bitwise.bitwise_or +self: [77a041b1, [27, 1544830339, '..........', [], 0, 1]]
      bitwise.bitwise_xor: [cc07a0e4, [27, 4259859041, '..........', [], 0, 1]]
      bitwise.bitwise_xor +forward-mode: [cc07a0e4, [27, 2375896809, 5-9-11--, [], 0, 1]]
      bitwise.bitwise_xor +invalid: [cc07a0e4, [27, 3129646984, 20....10.6..4.4.8., [], 0, 1]]
      bitwise.bitwise_xor +out: [cc07a0e4, [27, 2761500864, '..........', [], 0, 1]]
      bitwise.bitwise_xor +second-order: [cc07a0e4, [27, 1641761065, 3--15-5-, [], 0, 1]]
      bitwise.bitwise_xor +self: [cc07a0e4, [27, 1441477405, '..........', [], 0, 1]]
      bitwise_not: [7c095adc, [27, 281284880, '..........', [], 0, 1]]
      bitwise_not +forward-mode: [7c095adc, [27, 2481171106, -14-2-3-, [], 0, 1]]
      bitwise_not +out: [7c095adc, [27, 2582566215, '..........', [], 0, 1]]
      bitwise_not +second-order: [7c095adc, [27, 2665631264, 4---1-, [], 0, 1]]
      bitwise_not +self: [7c095adc, [27, 249313868, '..........', [], 0, 1]]
      block_diag: [c39cea96, [27, 1714078884, '..........', [], 0, 1]]
      block_diag +forward-mode: [c39cea96, [27, 3730065726, '..........', [], 0, 1]]
      block_diag +invalid: [c39cea96, [27, 1171936782, 8.53.36.18.32.32.18.25.43.88., [], 0, 1]]
      block_diag +out: [c39cea96, [27, 2437640727, '----7-7-7-7-7-7-', [], 0, 1]]
      block_diag +second-order: [c39cea96, [27, 3446627020, '.....-....', [], 0, 1]]
      block_diag +self: [c39cea96, [27, 2294224148, '..........', [], 0, 1]]
      bmm: [db4d9736, [27, 302152532, '..........', [], 0, 1]]
      bmm +forward-mode: [db4d9736, [27, 346956731, '..........', [], 0, 1]]
      bmm +invalid: [db4d9736, [27, 3850434396, 2.3..1.4.1...2.2., [], 0, 1]]
      bmm +out: [db4d9736, [27, 2423999288, '........!!', ['bmm-c9a634b value bb1394: 8=0.76 9=1.1'], 0, 1]]
      bmm +second-order: [db4d9736, [27, 2169690643, '..........', [], 0, 1]]
      bmm +self: [db4d9736, [27, 1553519947, '..........', [], 0, 1]]
      broadcast_shapes: [d5993fd3, [27, 3974368353, '..........', [], 0, 1]]
      broadcast_shapes +forward-mode: [d5993fd3, [27, 554246864, '----7-7-7-7-7-7-', [], 0, 1]]
      broadcast_shapes +invalid: [d5993fd3, [27, 2794914655, .3.2...1.1.3.1.., [], 0, 1]]
      broadcast_shapes +out: [d5993fd3, [27, 1934089648, '----7-7-7-7-7-7-', [], 0, 1]]
      broadcast_shapes +second-order: [d5993fd3, [27, 176042133, '----7-7-7-7-7-7-', [], 0, 1]]
      broadcast_shapes +self: [d5993fd3, [27, 636178003, '..........', [], 0, 1]]
      broadcast_tensors: [a72b9ecb, [27, 3559589543, '..........', [], 0, 1]]
      broadcast_tensors +forward-mode: [a72b9ecb, [27, 2956912084, '..........', [], 0, 1]]
      broadcast_tensors +invalid: [a72b9ecb, [27, 1528861782, .6.2.18.5.1.3..1.6., [], 0, 1]]
      broadcast_tensors +out: [a72b9ecb, [27, 4197321102, '----------', [], 0, 1]]
      broadcast_tensors +second-order: [a72b9ecb, [27, 2666343026, '..........', [], 0, 1]]
      broadcast_tensors +self: [a72b9ecb, [27, 2272221819, '..........', [], 0, 1]]
      bucketize: [8e45bf7b, [27, 1859879049, '..........', [], 0, 1]]
      bucketize +forward-mode: [8e45bf7b, [27, 1808302886, '----5-1-7-1-4--', [], 0, 1]]
      bucketize +invalid: [8e45bf7b, [27, 1351178693, 14.7.7.10.38.2...4.16., [], 0, 1]]
      bucketize +out: [8e45bf7b, [27, 4223526359, ..--1..1...., [], 0, 1]]
      bucketize +second-order: [8e45bf7b, [27, 948073234, '----------', [], 0, 1]]
      bucketize +self: [8e45bf7b, [27, 676262984, '..........', [], 0, 1]]
      cartesian_prod: [f7651b19, [27, 114742500, '..........', [], 0, 1]]
      cartesian_prod +forward-mode: [f7651b19, [27, 3702909154, '..........', [], 0, 1]]
      cartesian_prod +invalid: [f7651b19, [27, 2285688643, 5.3.2.1..6.3.3..13., [], 0, 1]]
      cartesian_prod +out: [f7651b19, [27, 3583754528, '----2-1-3---1-', [], 0, 1]]
      cartesian_prod +second-order: [f7651b19, [27, 106509185, '.........-', [], 0, 1]]
      cartesian_prod +self: [f7651b19, [27, 420758907, '..........', [], 0, 1]]
      cast_to.bfloat16: [3421e7c8, [27, 675164306, '..........', [], 0, 1]]
      cast_to.bfloat16 +forward-mode: [3421e7c8, [27, 301018118, ..-...1-1-.., [], 0, 1]]
      cast_to.bfloat16 +out: [3421e7c8, [27, 4215239312, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.bfloat16 +second-order: [3421e7c8, [27, 461574556, '.........-', [], 0, 1]]
      cast_to.bfloat16 +self: [3421e7c8, [27, 3612657138, '..........', [], 0, 1]]
      cast_to.bool: [f9cbab74, [27, 1121742407, '..........', [], 0, 1]]
      cast_to.bool +forward-mode: [f9cbab74, [27, 982589133, '-------3-1--', [], 0, 1]]
      cast_to.bool +out: [f9cbab74, [27, 3737178922, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.bool +second-order: [f9cbab74, [27, 2879406401, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.bool +self: [f9cbab74, [27, 1045918417, '..........', [], 0, 1]]
      cast_to.cdouble: [0a51ccd9, [27, 371062983, '..........', [], 0, 1]]
      cast_to.cdouble +forward-mode: [0a51ccd9, [27, 1995221871, '..........', [], 0, 1]]
      cast_to.cdouble +out: [0a51ccd9, [27, 440512357, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.cdouble +second-order: [0a51ccd9, [27, 4126309509, ..-...1...1., [], 0, 1]]
      cast_to.cdouble +self: [0a51ccd9, [27, 150017196, '..........', [], 0, 1]]
      cast_to.cfloat: [38054af4, [27, 3568730310, '..........', [], 0, 1]]
      cast_to.cfloat +forward-mode: [38054af4, [27, 558295303, -........., [], 0, 1]]
      cast_to.cfloat +out: [38054af4, [27, 40413599, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.cfloat +second-order: [38054af4, [27, 4293981937, '..........', [], 0, 1]]
      cast_to.cfloat +self: [38054af4, [27, 3891841371, '..........', [], 0, 1]]
      cast_to.double: [93d92076, [27, 3088239321, '..........', [], 0, 1]]
      cast_to.double +forward-mode: [93d92076, [27, 280999782, -..--..-.1., [], 0, 1]]
      cast_to.double +out: [93d92076, [27, 2089234044, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.double +second-order: [93d92076, [27, 1429377269, '..........', [], 0, 1]]
      cast_to.double +self: [93d92076, [27, 4081565404, '..........', [], 0, 1]]
      cast_to.float: [39375cef, [27, 3328125354, '..........', [], 0, 1]]
      cast_to.float +forward-mode: [39375cef, [27, 2473333344, ..-...1...., [], 0, 1]]
      cast_to.float +out: [39375cef, [27, 1900636696, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to.float +second-order: [39375cef, [27, 425295627, '......-...', [], 0, 1]]
      cast_to.float +self: [39375cef, [27, 895788871, '..........', [], 0, 1]]
      cast_to.half: [dc3748c1, [27, 3495966963, '..........', [], 0, 1]]
      cast_to.half +forward-mode: [dc3748c1, [27, 2793672316, '...-1.-1....', [], 0, 1]]
      cast_to.half +out: [dc3748c1, [27, 3125462029, '------1-2--2-', [], 0, 1]]
      cast_to.half +second-order: [dc3748c1, [27, 2219830726, '..........', [], 0, 1]]
      cast_to.half +self: [dc3748c1, [27, 2183217010, '..........', [], 0, 1]]
      cast_to_integer.byte: [ee34c023, [27, 1259139263, '..........', [], 0, 1]]
      cast_to_integer.byte +forward-mode: [ee34c023, [27, 4116655779, '-----1-1----', [], 0, 1]]
      cast_to_integer.byte +out: [ee34c023, [27, 1442677751, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.byte +second-order: [ee34c023, [27, 3573630927, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.byte +self: [ee34c023, [27, 3252302476, '..........', [], 0, 1]]
      cast_to_integer.char: [b0433af6, [27, 722434650, '..........', [], 0, 1]]
      cast_to_integer.char +forward-mode: [b0433af6, [27, 1763440882, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.char +out: [b0433af6, [27, 138018379, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.char +second-order: [b0433af6, [27, 3295014435, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.char +self: [b0433af6, [27, 1119768052, '..........', [], 0, 1]]
      cast_to_integer.int: [a35617d2, [27, 992378312, '..........', [], 0, 1]]
      cast_to_integer.int +forward-mode: [a35617d2, [27, 2923619802, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.int +out: [a35617d2, [27, 2174196401, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.int +second-order: [a35617d2, [27, 2977011571, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.int +self: [a35617d2, [27, 4237717150, '..........', [], 0, 1]]
      cast_to_integer.long: [0855acbd, [27, 3065052128, '..........', [], 0, 1]]
      cast_to_integer.long +forward-mode: [0855acbd, [27, 2509599425, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.long +out: [0855acbd, [27, 1319563453, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.long +second-order: [0855acbd, [27, 3904946004, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.long +self: [0855acbd, [27, 3390929923, '..........', [], 0, 1]]
      cast_to_integer.short: [1285aacb, [27, 1355320535, '..........', [], 0, 1]]
      cast_to_integer.short +forward-mode: [1285aacb, [27, 418540480, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.short +out: [1285aacb, [27, 2668954159, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.short +second-order: [1285aacb, [27, 3812838188, '----7-7-7-7-7-7-', [], 0, 1]]
      cast_to_integer.short +self: [1285aacb, [27, 3507153981, '..........', [], 0, 1]]
      cauchy_fill: [a94feff8, [27, 1566959440, '..........', [], 0, 1]]
      cauchy_fill +forward-mode: [a94feff8, [27, 3673357746, '------2--1-3-', [], 0, 1]]
      cauchy_fill +invalid: [a94feff8, [27, 2539661410, .10.7.2.6..4.15.11.1., [], 0, 1]]
      cauchy_fill +out: [a94feff8, [27, 2612146222, '-------3---', [], 0, 1]]
      cauchy_fill +second-order: [a94feff8, [27, 3431931926, '----7-7-7-7-7-7-', [], 0, 1]]
      cauchy_fill +self: [a94feff8, [27, 775466073, '..........', [], 0, 1]]
      cdist: [5b7a551d, [27, 3765639333, '..........', [], 0, 1]]
      cdist +forward-mode: [5b7a551d, [27, 3705232289, '----7-7-7-7-7-7-', [], 0, 1]]
      cdist +invalid: [5b7a551d, [27, 990759206, .6.6.1.3.1.2.5.3.., [], 0, 1]]
      cdist +out: [5b7a551d, [27, 139618452, '----7-7-6-4-6-7-', [], 0, 1]]
      cdist +second-order: [5b7a551d, [27, 2737026731, '----7.7.7-7-7-7-', [], 0, 1]]
      cdist +self: [5b7a551d, [27, 1475721443, '..........', [], 0, 1]]
      channel_shuffle: [706e640b, [27, 1927083577, '..........', [], 0, 1]]
      channel_shuffle +forward-mode: [706e640b, [27, 4239476448, '..........', [], 0, 1]]
      channel_shuffle +invalid: [706e640b, [27, 1751256881, 10.2.1..1.1.1.5..6., [], 0, 1]]
      channel_shuffle +out: [706e640b, [27, 1767109977, '----7-7-7-7-7-7-', [], 0, 1]]
      channel_shuffle +second-order: [706e640b, [27, 2813896212, -........., [], 0, 1]]
      channel_shuffle +self: [706e640b, [27, 2277991574, '..........', [], 0, 1]]
      channel_shuffle_module: [2c718b73, [27, 1888710543, '..........', [], 0, 1]]
      channel_shuffle_module +forward-mode: [2c718b73, [27, 1565291708, '..........', [], 0, 1]]
      channel_shuffle_module +invalid: [2c718b73, [27, 1783718068, .4..2..1...1.2., [], 0, 1]]
      channel_shuffle_module +out: [2c718b73, [27, 249630337, '----7-7-7-7-7-7-', [], 0, 1]]
      channel_shuffle_module +second-order: [2c718b73, [27, 1199145353, '.......--.', [], 0, 1]]
      channel_shuffle_module +self: [2c718b73, [27, 1023491834, '..........', [], 0, 1]]
      cholesky: [1ef8ed24, [27, 3126747503, '..........', [], 0, 1]]
      cholesky +forward-mode: [1ef8ed24, [27, 2564323291, --.----1-.-, [], 0, 1]]
      cholesky +invalid: [1ef8ed24, [27, 3252769772, .3...6...3..., [], 0, 1]]
      cholesky +out: [1ef8ed24, [27, 1781001238, .-.....--2-, [], 0, 1]]
      cholesky +second-order: [1ef8ed24, [27, 1509466319, '..........', [], 0, 1]]
      cholesky +self: [1ef8ed24, [27, 2418723686, '..........', [], 0, 1]]
      cholesky_ex: [c12ff766, [27, 2503620010, '..........', [], 0, 1]]
      cholesky_ex +forward-mode: [c12ff766, [27, 4106515384, '....-.....', [], 0, 1]]
      cholesky_ex +invalid: [c12ff766, [27, 1724228675, 1.2..1.2.1..6..1., [], 0, 1]]
      cholesky_ex +out: [c12ff766, [27, 2400851180, '..........', [], 0, 1]]
      cholesky_ex +second-order: [c12ff766, [27, 1438493179, '...-......', [], 0, 1]]
      cholesky_ex +self: [c12ff766, [27, 1986300868, '..........', [], 0, 1]]
      cholesky_inverse: [14dae76e, [27, 1286863161, '..........', [], 0, 1]]
      cholesky_inverse +forward-mode: [14dae76e, [27, 1349806012, ..!!-!.!.., ['choleskyinverse-4ee5631 grad 78d1bf: 2=0.76 3=1.9 5=1.1 7=1'], 0, 1]]
      cholesky_inverse +invalid: [14dae76e, [27, 2365539415, 4.1.4.3.1..3.2.10.., [], 0, 1]]
      cholesky_inverse +out: [14dae76e, [27, 438379209, '..........', [], 0, 1]]
      cholesky_inverse +second-order: [14dae76e, [27, 4092544725, '!.-.!!!...', ['choleskyinverse-facfeb8 grad 2e0292: 0=1.9 5=1.7', 'choleskyinverse-41101b7 grad d5b898: 4=0.52 6=1.2'], 0, 1]]
      cholesky_inverse +self: [14dae76e, [27, 1859698389, '..........', [], 0, 1]]
      cholesky_solve: [2b67a74f, [27, 278398483, '..........', [], 0, 1]]
      cholesky_solve +forward-mode: [2b67a74f, [27, 3580228598, '....!.....', ['choleskysolve-c7a41f8 grad c65c49: 4=1.8'], 0, 1]]
      cholesky_solve +invalid: [2b67a74f, [27, 1525815013, .1..1..2.4..1.1., [], 0, 1]]
      cholesky_solve +out: [2b67a74f, [27, 1483991333, '..........', [], 0, 1]]
      cholesky_solve +second-order: [2b67a74f, [27, 1782864255, '........-.', [], 0, 1]]
      cholesky_solve +self: [2b67a74f, [27, 3993843824, '..........', [], 0, 1]]
      chunks.chunk: [3db11435, [27, 367376367, '..........', [], 0, 1]]
      chunks.chunk +forward-mode: [3db11435, [27, 2137079575, '......-...', [], 0, 1]]
      chunks.chunk +invalid: [3db11435, [27, 2603734772, 13..1.6..5.2.4..4., [], 0, 1]]
      chunks.chunk +out: [3db11435, [27, 1701739999, '----7-7-7-7-7-7-', [], 0, 1]]
      chunks.chunk +second-order: [3db11435, [27, 1983918055, -..-......, [], 0, 1]]
      chunks.chunk +self: [3db11435, [27, 831564593, '..........', [], 0, 1]]
      chunks.unsafe_chunk: [598be3b6, [27, 1085580532, '..........', [], 0, 1]]
      chunks.unsafe_chunk +forward-mode: [598be3b6, [27, 1838707563, '...-......', [], 0, 1]]
      chunks.unsafe_chunk +invalid: [598be3b6, [27, 4183132090, ..5.5.5.4.9.1.4.2., [], 0, 1]]
      chunks.unsafe_chunk +out: [598be3b6, [27, 444591523, '----7-7-7-7-7-7-', [], 0, 1]]
      chunks.unsafe_chunk +second-order: [598be3b6, [27, 2003730909, '...-.....1.', [], 0, 1]]
      chunks.unsafe_chunk +self: [598be3b6, [27, 686967456, '..........', [], 0, 1]]
      clamp.clamp: [34e404a5, [27, 3656781381, '..........', [], 0, 1]]
      clamp.clamp +forward-mode: [34e404a5, [27, 1755874290, '...-......', [], 0, 1]]
      clamp.clamp +invalid: [34e404a5, [27, 1920221491, 2.7.1-4.5.11.3.1.24.2., [], 0, 1]]
      clamp.clamp +out: [34e404a5, [27, 3741779599, '..........', [], 0, 1]]
      clamp.clamp +second-order: [34e404a5, [27, 890339513, '..........', [], 0, 1]]
      clamp.clamp +self: [34e404a5, [27, 3194416088, '..........', [], 0, 1]]
      clamp.clip: [3144ca43, [27, 3293794277, '..........', [], 0, 1]]
      clamp.clip +forward-mode: [3144ca43, [27, 955153167, '..........', [], 0, 1]]
      clamp.clip +invalid: [3144ca43, [27, 2014486903, 5.9.11.23-.2.13..7.7., [], 0, 1]]
      clamp.clip +out: [3144ca43, [27, 482680756, '..........', [], 0, 1]]
      clamp.clip +second-order: [3144ca43, [27, 1148268887, '..........', [], 0, 1]]
      clamp.clip +self: [3144ca43, [27, 1449074123, '..........', [], 0, 1]]
      clamp_one_side.clamp_max: [4501ed22, [27, 2836787678, '..........', [], 0, 1]]
      clamp_one_side.clamp_max +forward-mode: [4501ed22, [27, 3135907701, -....-...., [], 0, 1]]
      clamp_one_side.clamp_max +invalid: [4501ed22, [27, 1073791596, 15.26.4.10.10.6.4.4.14.8., [], 0, 1]]
      clamp_one_side.clamp_max +out: [4501ed22, [27, 2262017167, '..........', [], 0, 1]]
      clamp_one_side.clamp_max +second-order: [4501ed22, [27, 2173106883, '...-......', [], 0, 1]]
      clamp_one_side.clamp_max +self: [4501ed22, [27, 2310757789, '....1......', [], 0, 1]]
      clamp_one_side.clamp_min: ['46243664', [27, 3277803812, '..........', [], 0, 1]]
      clamp_one_side.clamp_min +forward-mode: ['46243664', [27, 2810399220, '..........', [], 0, 1]]
      clamp_one_side.clamp_min +invalid: ['46243664', [27, 398637258, 25.9.14.12.8.11.7.5.3.., [], 0, 1]]
      clamp_one_side.clamp_min +out: ['46243664', [27, 33412157, '..........', [], 0, 1]]
      clamp_one_side.clamp_min +second-order: ['46243664', [27, 1148521259, '..........', [], 0, 1]]
      clamp_one_side.clamp_min +self: ['46243664', [27, 879319522, '..........', [], 0, 1]]
      clone: [c9781dcd, [27, 3207073971, '..........', [], 0, 1]]
      clone +forward-mode: [c9781dcd, [27, 3403860462, '..........', [], 0, 1]]
      clone +invalid: [c9781dcd, [27, 3171877553, 99.79.6._52.187.60._54., [], 1, 1]]
      clone +out: [c9781dcd, [27, 3375092728, '----7-7-7-7-7-7-', [], 0, 1]]
      clone +second-order: [c9781dcd, [27, 1303094992, .-........, [], 0, 1]]
      clone +self: [c9781dcd, [27, 601563729, '..........', [], 0, 1]]
      close.allclose: [11b8cc36, [27, 2159621655, '..........', [], 0, 1]]
      close.allclose +forward-mode: [11b8cc36, [27, 1464553774, '----3---2---', [], 0, 1]]
      close.allclose +invalid: [11b8cc36, [27, 2083077413, '....10..1.2.9.6.', [], 0, 1]]
      close.allclose +out: [11b8cc36, [27, 703856256, '----7-7-7-7-7-7-', [], 0, 1]]
      close.allclose +second-order: [11b8cc36, [27, 1903201149, '----2-2---3--', [], 0, 1]]
      close.allclose +self: [11b8cc36, [27, 4281922120, '..........', [], 0, 1]]
      close.isclose: [69b9da3e, [27, 210180671, '..........', [], 0, 1]]
      close.isclose +forward-mode: [69b9da3e, [27, 2130144904, '-----1---2--', [], 0, 1]]
      close.isclose +invalid: [69b9da3e, [27, 2373968290, 1.2.7.3.1.1..11.3.., [], 0, 1]]
      close.isclose +out: [69b9da3e, [27, 3414671994, '----7-7-7-7-7-7-', [], 0, 1]]
      close.isclose +second-order: [69b9da3e, [27, 5488077, '----1--7-1-4-1-', [], 0, 1]]
      close.isclose +self: [69b9da3e, [27, 1860888634, '..........', [], 0, 1]]
      combinations: [a0f1735d, [27, 3131875521, '..........', [], 0, 1]]
      combinations +forward-mode: [a0f1735d, [27, 3743844863, .-..-....., [], 0, 1]]
      combinations +invalid: [a0f1735d, [27, 1231242585, 2...5.2.5.4..2.2., [], 0, 1]]
      combinations +out: [a0f1735d, [27, 3632357306, '----7-7-7-7-7-7-', [], 0, 1]]
      combinations +second-order: [a0f1735d, [27, 872890600, .-....1...., [], 0, 1]]
      combinations +self: [a0f1735d, [27, 4290458079, '..........', [], 0, 1]]
      compare.eq: [280450f0, [27, 4068893466, '..........', [], 0, 1]]
      compare.eq +forward-mode: [280450f0, [27, 3450199421, '----1-1-.-1--', [], 0, 1]]
      compare.eq +invalid: [280450f0, [27, 1584213907, 15.30..7.11.16.15.28.2.47., [], 0, 1]]
      compare.eq +out: [280450f0, [27, 320413923, '..........', [], 0, 1]]
      compare.eq +second-order: [280450f0, [27, 4287515374, '---.1-.-2...', [], 0, 1]]
      compare.eq +self: [280450f0, [27, 1986819913, '..........', [], 0, 1]]
      compare.ge: [b565575d, [27, 422554429, '..........', [], 0, 1]]
      compare.ge +forward-mode: [b565575d, [27, 1622812676, --.--1-1-.-1-, [], 0, 1]]
      compare.ge +invalid: [b565575d, [27, 4274366852, 18.5.8.8.7.3.10.31.2.4., [], 0, 1]]
      compare.ge +out: [b565575d, [27, 2751344986, '..........', [], 0, 1]]
      compare.ge +second-order: [b565575d, [27, 1586588314, .---.-1.--., [], 0, 1]]
      compare.ge +self: [b565575d, [27, 134398480, '..........', [], 0, 1]]
      compare.greater: [da061e9d, [27, 597185632, '..........', [], 0, 1]]
      compare.greater +forward-mode: [da061e9d, [27, 829738755, -...-----., [], 0, 1]]
      compare.greater +invalid: [da061e9d, [27, 4067199457, 2.11.25.14.40..10.12.29.4., [], 0, 1]]
      compare.greater +out: [da061e9d, [27, 1015608933, '..........', [], 0, 1]]
      compare.greater +second-order: [da061e9d, [27, 3895645423, --..-----., [], 0, 1]]
      compare.greater +self: [da061e9d, [27, 980313793, '..........', [], 0, 1]]
      compare.greater_equal: [a6e401e0, [27, 930493611, '..........', [], 0, 1]]
      compare.greater_equal +forward-mode: [a6e401e0, [27, 895902447, '----7-7.7-7-7-7.', [], 0, 1]]
      compare.greater_equal +invalid: [a6e401e0, [27, 4036282486, 2.4.4.14.11.4.2..30.26., [], 0, 1]]
      compare.greater_equal +out: [a6e401e0, [27, 3672277901, '..........', [], 0, 1]]
      compare.greater_equal +second-order: [a6e401e0, [27, 3608115842, '---.--.-.-', [], 0, 1]]
      compare.greater_equal +self: [a6e401e0, [27, 1133029610, '..........', [], 0, 1]]
      compare.gt: [1c9f5233, [27, 454071319, '..........', [], 0, 1]]
      compare.gt +forward-mode: [1c9f5233, [27, 698464989, .-----1...-, [], 0, 1]]
      compare.gt +invalid: [1c9f5233, [27, 678719996, 36.12.1.1.17.11.23.6.6.9., [], 0, 1]]
      compare.gt +out: [1c9f5233, [27, 4273340921, '..........', [], 0, 1]]
      compare.gt +second-order: [1c9f5233, [27, 2450487418, .--.---.-., [], 0, 1]]
      compare.gt +self: [1c9f5233, [27, 3613453513, '..........', [], 0, 1]]
      compare.le: [a5a9af7d, [27, 1025643634, '..........', [], 0, 1]]
      compare.le +forward-mode: [a5a9af7d, [27, 34793831, -.--.1.-..., [], 0, 1]]
      compare.le +invalid: [a5a9af7d, [27, 1531639208, 10.4.20.4.7.27.26.6.3.4., [], 0, 1]]
      compare.le +out: [a5a9af7d, [27, 4029693212, '..........', [], 0, 1]]
      compare.le +second-order: [a5a9af7d, [27, 3108176897, '----------', [], 0, 1]]
      compare.le +self: [a5a9af7d, [27, 3150454104, '..........', [], 0, 1]]
      compare.less: [b718e9c4, [27, 398990065, '..........', [], 0, 1]]
      compare.less +forward-mode: [b718e9c4, [27, 3357304949, -.-----1.1-1., [], 0, 1]]
      compare.less +invalid: [b718e9c4, [27, 444282013, 19.15.3.37.4.1.5.24.1.1., [], 0, 1]]
      compare.less +out: [b718e9c4, [27, 3876840461, '..........', [], 0, 1]]
      compare.less +second-order: [b718e9c4, [27, 2758621999, ..--.-----, [], 0, 1]]
      compare.less +self: [b718e9c4, [27, 1412148672, '..........', [], 0, 1]]
      compare.less_equal: [e6247c2c, [27, 4270556631, '..........', [], 0, 1]]
      compare.less_equal +forward-mode: [e6247c2c, [27, 3831272790, '---.---.--', [], 0, 1]]
      compare.less_equal +invalid: [e6247c2c, [27, 1121673630, 31.4.7...13.2.14.7.6., [], 0, 1]]
      compare.less_equal +out: [e6247c2c, [27, 3091961397, '..........', [], 0, 1]]
      compare.less_equal +second-order: [e6247c2c, [27, 2334256263, -..-.2-.---, [], 0, 1]]
      compare.less_equal +self: [e6247c2c, [27, 1533499102, '..........', [], 0, 1]]
      compare.lt: [607167c0, [27, 1768980616, '..........', [], 0, 1]]
      compare.lt +forward-mode: [607167c0, [27, 121792542, '----7.7-7-7.7.7-', [], 0, 1]]
      compare.lt +invalid: [607167c0, [27, 2112573300, 20..28.26.36.1..30.12.11., [], 0, 1]]
      compare.lt +out: [607167c0, [27, 435308120, '..........', [], 0, 1]]
      compare.lt +second-order: [607167c0, [27, 2076317567, '---...1---.', [], 0, 1]]
      compare.lt +self: [607167c0, [27, 3868378608, '..........', [], 0, 1]]
      compare.ne: [c71a38a2, [27, 1772939224, '..........', [], 0, 1]]
      compare.ne +forward-mode: [c71a38a2, [27, 3987884364, -.-.-.---., [], 0, 1]]
      compare.ne +invalid: [c71a38a2, [27, 661651326, .17.11.8.6.14.45.8.2.1., [], 0, 1]]
      compare.ne +out: [c71a38a2, [27, 3351604809, '..........', [], 0, 1]]
      compare.ne +second-order: [c71a38a2, [27, 831441842, '----7-7-7-7-7-7-', [], 0, 1]]
      compare.ne +self: [c71a38a2, [27, 2356084948, '..........', [], 0, 1]]
      compare.not_equal: [57d4bf1e, [27, 472268163, '..........', [], 0, 1]]
      compare.not_equal +forward-mode: [57d4bf1e, [27, 2603475793, '---.2..1--..', [], 0, 1]]
      compare.not_equal +invalid: [57d4bf1e, [27, 2378966809, 9.4.10..13.34.18.3.4.3., [], 0, 1]]
      compare.not_equal +out: [57d4bf1e, [27, 1958845653, '..........', [], 0, 1]]
      compare.not_equal +second-order: [57d4bf1e, [27, 1139485478, .---7..2.1-.-, [], 0, 1]]
      compare.not_equal +self: [57d4bf1e, [27, 3419682825, '..........', [], 0, 1]]
      complex_as_pairs: [da5d1569, [27, 3027482126, '..........', [], 0, 1]]
      complex_as_pairs +forward-mode: [da5d1569, [27, 1010522105, '...-.....-', [], 0, 1]]
      complex_as_pairs +out: [da5d1569, [27, 1330096874, '----7-7-7-7-7-7-', [], 0, 1]]
      complex_as_pairs +second-order: [da5d1569, [27, 4281329694, '........-.', [], 0, 1]]
      complex_as_pairs +self: [da5d1569, [27, 2619824768, '..........', [], 0, 1]]
      complex_part.angle: [0e968369, [27, 2606019110, '..........', [], 0, 1]]
      complex_part.angle +forward-mode: [0e968369, [27, 4294894913, ..-.-.2..1.-, [], 0, 1]]
      complex_part.angle +out: [0e968369, [27, 2283637825, '..........', [], 0, 1]]
      complex_part.angle +second-order: [0e968369, [27, 3031359924, -.....1...., [], 0, 1]]
      complex_part.angle +self: [0e968369, [27, 3187296974, '..........', [], 0, 1]]
      complex_part.conj: [1606dc27, [27, 1664174535, '..........', [], 0, 1]]
      complex_part.conj +forward-mode: [1606dc27, [27, 3473067387, -..-.-...., [], 0, 1]]
      complex_part.conj +out: [1606dc27, [27, 2316898701, '----7-7-7-7-7-7-', [], 0, 1]]
      complex_part.conj +second-order: [1606dc27, [27, 2785611087, '...-..-..-', [], 0, 1]]
      complex_part.conj +self: [1606dc27, [27, 1033493012, '..........', [], 0, 1]]
      complex_part.conj_physical: [c24f7af3, [27, 2512200144, '..........', [], 0, 1]]
      complex_part.conj_physical +forward-mode: [c24f7af3, [27, 4263505758, '..........', [], 0, 1]]
      complex_part.conj_physical +out: [c24f7af3, [27, 2852852118, '..........', [], 0, 1]]
      complex_part.conj_physical +second-order: [c24f7af3, [27, 1964768329, ..-.-....., [], 0, 1]]
      complex_part.conj_physical +self: [c24f7af3, [27, 397298507, '..........', [], 0, 1]]
      complex_part.resolve_conj: [e1aec235, [27, 560478396, '..........', [], 0, 1]]
      complex_part.resolve_conj +forward-mode: [e1aec235, [27, 1822124509, '......-...', [], 0, 1]]
      complex_part.resolve_conj +out: [e1aec235, [27, 3114892019, '----7-7-7-7-7-7-', [], 0, 1]]
      complex_part.resolve_conj +second-order: [e1aec235, [27, 2855519839, -......1-1.., [], 0, 1]]
      complex_part.resolve_conj +self: [e1aec235, [27, 2350188432, '..........', [], 0, 1]]
      complex_part.resolve_neg: [c8effcb4, [27, 1744422124, '..........', [], 0, 1]]
      complex_part.resolve_neg +forward-mode: [c8effcb4, [27, 1975934404, '......-...', [], 0, 1]]
      complex_part.resolve_neg +out: [c8effcb4, [27, 862571484, '----7-7-7-7-7-7-', [], 0, 1]]
      complex_part.resolve_neg +second-order: [c8effcb4, [27, 813744863, '.....-....', [], 0, 1]]
      complex_part.resolve_neg +self: [c8effcb4, [27, 2971114028, '..........', [], 0, 1]]
      concatenate_along_an_axis: [00964c2d, [27, 3798193624, '..........', [], 0, 1]]
      concatenate_along_an_axis +self: [00964c2d, [27, 3709226713, '..........', [], 0, 1]]
      cond: [32b07404, [27, 3605381704, '..........', [], 0, 1]]
      cond +forward-mode: [32b07404, [27, 517015696, .-.--.----, [], 0, 1]]
      cond +invalid: [32b07404, [27, 3697471719, '...3.4..2....', [], 0, 1]]
      cond +out: [32b07404, [27, 2339485992, '..........', [], 0, 1]]
      cond +second-order: [32b07404, [27, 518826688, ..-.-.-..-, [], 0, 1]]
      cond +self: [32b07404, [27, 2879051175, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad1d: ['85767164', [27, 2457658382, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad1d +forward-mode: ['85767164', [27, 3062570193, '.....-..-.', [], 0, 1]]
      constant_pad_module.ConstantPad1d +invalid: ['85767164', [27, 2882238355, .4..5.5..10...11., [], 0, 1]]
      constant_pad_module.ConstantPad1d +out: ['85767164', [27, 2150303805, '----7-7-7-7-7-7-', [], 0, 1]]
      constant_pad_module.ConstantPad1d +second-order: ['85767164', [27, 2459232432, '.........-', [], 0, 1]]
      constant_pad_module.ConstantPad1d +self: ['85767164', [27, 2883720569, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad2d: [f7e8e6a4, [27, 3522773701, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad2d +forward-mode: [f7e8e6a4, [27, 2839039309, '...-......', [], 0, 1]]
      constant_pad_module.ConstantPad2d +invalid: [f7e8e6a4, [27, 2241186551, .4.5.2.5..3.1.7.3., [], 0, 1]]
      constant_pad_module.ConstantPad2d +out: [f7e8e6a4, [27, 1106155336, '----7-7-7-7-7-7-', [], 0, 1]]
      constant_pad_module.ConstantPad2d +second-order: [f7e8e6a4, [27, 437321625, .-.....-.-, [], 0, 1]]
      constant_pad_module.ConstantPad2d +self: [f7e8e6a4, [27, 503766486, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad3d: [86ee0721, [27, 4004783563, '..........', [], 0, 1]]
      constant_pad_module.ConstantPad3d +forward-mode: [86ee0721, [27, 2371138760, .-........, [], 0, 1]]
      constant_pad_module.ConstantPad3d +invalid: [86ee0721, [27, 3772435100, .1.3.1..1.5.1.7.., [], 0, 1]]
      constant_pad_module.ConstantPad3d +out: [86ee0721, [27, 1528718882, '----7-7-7-7-7-7-', [], 0, 1]]
      constant_pad_module.ConstantPad3d +second-order: [86ee0721, [27, 1019443893, '....-.....', [], 0, 1]]
      constant_pad_module.ConstantPad3d +self: [86ee0721, [27, 1023713313, '..........', [], 0, 1]]
      constant_pad_nd: [fd0eab56, [27, 4079862010, '..........', [], 0, 1]]
      constant_pad_nd +forward-mode: [fd0eab56, [27, 1247717475, '....-.....', [], 0, 1]]
      constant_pad_nd +invalid: [fd0eab56, [27, 2410394600, 8.3.3.4..3.2.3..1., [], 0, 1]]
      constant_pad_nd +out: [fd0eab56, [27, 3215503791, '-----2--5-4-3-', [], 0, 1]]
      constant_pad_nd +second-order: [fd0eab56, [27, 1949262768, .-...-.-.-, [], 0, 1]]
      constant_pad_nd +self: [fd0eab56, [27, 1388215756, '..........', [], 0, 1]]
      contiguous: [2e488758, [27, 3155514557, '..........', [], 0, 1]]
      contiguous +forward-mode: [2e488758, [27, 304869511, '...-2.1-...-', [], 0, 1]]
      contiguous +invalid: [2e488758, [27, 3662183429, 88._120.__53._107.93., [], 1, 1]]
      contiguous +out: [2e488758, [27, 1882330309, '----7-7-7-7-7-7-', [], 0, 1]]
      contiguous +second-order: [2e488758, [27, 66364223, .-.-....-., [], 0, 1]]
      contiguous +self: [2e488758, [27, 1675525067, '..........', [], 0, 1]]
      conv.conv1d: [511930a0, [27, 504890196, '..........', [], 0, 1]]
      conv.conv1d +forward-mode: [511930a0, [27, 2512113080, '.....-....', [], 0, 1]]
      conv.conv1d +invalid: [511930a0, [27, 252310950, 2..1.1..1..1.2.1., [], 0, 1]]
      conv.conv1d +out: [511930a0, [27, 588213899, '----7-7-7-7-7-7-', [], 0, 1]]
      conv.conv1d +second-order: [511930a0, [27, 3727471933, -........., [], 0, 1]]
      conv.conv1d +self: [511930a0, [27, 3256349915, '..........', [], 0, 1]]
      conv.conv2d: [107e7c52, [27, 3849256159, '..........', [], 0, 1]]
      conv.conv2d +forward-mode: [107e7c52, [27, 834362432, '..........', [], 0, 1]]
      conv.conv2d +invalid: [107e7c52, [27, 1177896611, 1.8.1.1..5.4.1..., [], 0, 1]]
      conv.conv2d +out: [107e7c52, [27, 1663626393, '----1-2--1-1-4-', [], 0, 1]]
      conv.conv2d +second-order: [107e7c52, [27, 2468128298, '.......-..', [], 0, 1]]
      conv.conv2d +self: [107e7c52, [27, 3197541053, '..........', [], 0, 1]]
      conv.conv3d: [a1a29bcd, [27, 161382174, '..........', [], 0, 1]]
      conv.conv3d +forward-mode: [a1a29bcd, [27, 809092424, '.........-', [], 0, 1]]
      conv.conv3d +invalid: [a1a29bcd, [27, 2952116372, 1..1.1.7.8..1..1., [], 0, 1]]
      conv.conv3d +out: [a1a29bcd, [27, 2574227581, '----7-7-7-7-7-7-', [], 0, 1]]
      conv.conv3d +second-order: [a1a29bcd, [27, 740011338, '..........', [], 0, 1]]
      conv.conv3d +self: [a1a29bcd, [27, 3485887077, '..........', [], 0, 1]]
      conv_module.Conv1d: [d282dfaf, [27, 647150727, '..........', [], 0, 1]]
      conv_module.Conv1d +forward-mode: [d282dfaf, [27, 1715930455, .-..---..., [], 0, 1]]
      conv_module.Conv1d +invalid: [d282dfaf, [27, 2317191002, 1..1.1.2.1..1.2.., [], 0, 1]]
      conv_module.Conv1d +out: [d282dfaf, [27, 912679509, '----1-2---4-1-', [], 0, 1]]
      conv_module.Conv1d +second-order: [d282dfaf, [27, 2451577021, '....-.....', [], 0, 1]]
      conv_module.Conv1d +self: [d282dfaf, [27, 3483248349, '..........', [], 0, 1]]
      conv_module.Conv2d: [6e5a4379, [27, 3709960810, '..........', [], 0, 1]]
      conv_module.Conv2d +forward-mode: [6e5a4379, [27, 2363536749, '.....--...', [], 0, 1]]
      conv_module.Conv2d +invalid: [6e5a4379, [27, 228380923, .1...1..1...., [], 0, 1]]
      conv_module.Conv2d +out: [6e5a4379, [27, 458117858, '----7-7-7-7-7-7-', [], 0, 1]]
      conv_module.Conv2d +second-order: [6e5a4379, [27, 469162836, '..........', [], 0, 1]]
      conv_module.Conv2d +self: [6e5a4379, [27, 3775243648, '..........', [], 0, 1]]
      conv_module.Conv3d: [f1612e16, [27, 3953029740, '..........', [], 0, 1]]
      conv_module.Conv3d +forward-mode: [f1612e16, [27, 1746212634, '..........', [], 0, 1]]
      conv_module.Conv3d +invalid: [f1612e16, [27, 588201780, 1....1.2.2...., [], 0, 1]]
      conv_module.Conv3d +out: [f1612e16, [27, 4186948009, '----2--1---1-', [], 0, 1]]
      conv_module.Conv3d +second-order: [f1612e16, [27, 850973941, '.......-.-', [], 0, 1]]
      conv_module.Conv3d +self: [f1612e16, [27, 426490076, '..........', [], 0, 1]]
      conv_transpose.conv_transpose1d: [1acbfca1, [27, 2672638754, '..........', [], 0, 1]]
      conv_transpose.conv_transpose1d +forward-mode: [1acbfca1, [27, 771799750, -.-......., [], 0, 1]]
      conv_transpose.conv_transpose1d +invalid: [1acbfca1, [27, 1364850819, ..3...1.3.2..., [], 0, 1]]
      conv_transpose.conv_transpose1d +out: [1acbfca1, [27, 4030122052, '-----2-4-1-1-2-', [], 0, 1]]
      conv_transpose.conv_transpose1d +second-order: [1acbfca1, [27, 714434349, '..........', [], 0, 1]]
      conv_transpose.conv_transpose1d +self: [1acbfca1, [27, 270283187, '..........', [], 0, 1]]
      conv_transpose.conv_transpose2d: [e9e0c2c7, [27, 2105696713, '..........', [], 0, 1]]
      conv_transpose.conv_transpose2d +forward-mode: [e9e0c2c7, [27, 480688348, '.........-', [], 0, 1]]
      conv_transpose.conv_transpose2d +invalid: [e9e0c2c7, [27, 3280710299, .2.1..3....5.5., [], 0, 1]]
      conv_transpose.conv_transpose2d +out: [e9e0c2c7, [27, 2548750766, '----7-7-7-7-7-7-', [], 0, 1]]
      conv_transpose.conv_transpose2d +second-order: [e9e0c2c7, [27, 3664591457, '.......-..', [], 0, 1]]
      conv_transpose.conv_transpose2d +self: [e9e0c2c7, [27, 2312802106, '..........', [], 0, 1]]
      conv_transpose.conv_transpose3d: [926ddb4f, [27, 2218936770, '..........', [], 0, 1]]
      conv_transpose.conv_transpose3d +forward-mode: [926ddb4f, [27, 302429774, '..........', [], 0, 1]]
      conv_transpose.conv_transpose3d +invalid: [926ddb4f, [27, 3862502180, 1..1.2...1..2.., [], 0, 1]]
      conv_transpose.conv_transpose3d +out: [926ddb4f, [27, 2114426841, '----1-1--1-5--', [], 0, 1]]
      conv_transpose.conv_transpose3d +second-order: [926ddb4f, [27, 1612659256, '..........', [], 0, 1]]
      conv_transpose.conv_transpose3d +self: [926ddb4f, [27, 2860925872, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose1d: [67c5473e, [27, 3300188399, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose1d +forward-mode: [67c5473e, [27, 2732269419, .-........, [], 0, 1]]
      conv_transpose_module.ConvTranspose1d +invalid: [67c5473e, [27, 3753954627, '.......2..2.', [], 0, 1]]
      conv_transpose_module.ConvTranspose1d +out: [67c5473e, [27, 1584976826, '-----2-3-3-5-1-', [], 0, 1]]
      conv_transpose_module.ConvTranspose1d +second-order: [67c5473e, [27, 1975034845, '...-......', [], 0, 1]]
      conv_transpose_module.ConvTranspose1d +self: [67c5473e, [27, 1832655834, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose2d: [ea4f5e8c, [27, 4281726369, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose2d +forward-mode: [ea4f5e8c, [27, 2112337970, ..-......., [], 0, 1]]
      conv_transpose_module.ConvTranspose2d +invalid: [ea4f5e8c, [27, 697274122, .1.1.3.1....1.., [], 0, 1]]
      conv_transpose_module.ConvTranspose2d +out: [ea4f5e8c, [27, 3521687130, '----7-7-7-7-7-7-', [], 0, 1]]
      conv_transpose_module.ConvTranspose2d +second-order: [ea4f5e8c, [27, 380444293, '....-....-', [], 0, 1]]
      conv_transpose_module.ConvTranspose2d +self: [ea4f5e8c, [27, 1076080260, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d: [ecdc1ee4, [27, 381819482, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d +forward-mode: [ecdc1ee4, [27, 49837076, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d +invalid: [ecdc1ee4, [27, 2515412486, '.........1.', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d +out: [ecdc1ee4, [27, 1292942029, '----------', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d +second-order: [ecdc1ee4, [27, 677980707, '..........', [], 0, 1]]
      conv_transpose_module.ConvTranspose3d +self: [ecdc1ee4, [27, 3656329783, '..........', [], 0, 1]]
      corrcoef: [9189ae27, [27, 4042577283, '..........', [], 0, 1]]
      corrcoef +forward-mode: [9189ae27, [27, 2280771086, '.......-..', [], 0, 1]]
      corrcoef +invalid: [9189ae27, [27, 3648650415, 64.6.5.34.101.96._.26.18., [], 0, 1]]
      corrcoef +out: [9189ae27, [27, 2849029520, '----7-7-7-7-7-7-', [], 0, 1]]
      corrcoef +second-order: [9189ae27, [27, 1133028833, '.....-..-.', [], 0, 1]]
      corrcoef +self: [9189ae27, [27, 236494439, '..........', [], 0, 1]]
      cosine_annealing_lr: [9e8ce89d, [27, 1009385762, '..........', [], 0, 1]]
      cosine_annealing_lr +forward-mode: [9e8ce89d, [27, 2959720039, '----7-7-7-7-7-7-', [], 0, 1]]
      cosine_annealing_lr +invalid: [9e8ce89d, [27, 156295126, ..2..2..1...3., [], 0, 1]]
      cosine_annealing_lr +out: [9e8ce89d, [27, 3753009048, '----1----1--', [], 0, 1]]
      cosine_annealing_lr +second-order: [9e8ce89d, [27, 2873544982, '----------', [], 0, 1]]
      cosine_annealing_lr +self: [9e8ce89d, [27, 2981520533, '..........', [], 0, 1]]
      cosine_embedding_loss: [dfbe6feb, [27, 3325153817, '..........', [], 0, 1]]
      cosine_embedding_loss +forward-mode: [dfbe6feb, [27, 4112498067, '......-...', [], 0, 1]]
      cosine_embedding_loss +invalid: [dfbe6feb, [27, 4053930896, .6.1...5.7.1.5.., [], 0, 1]]
      cosine_embedding_loss +out: [dfbe6feb, [27, 585606253, '----7-7-7-7-7-7-', [], 0, 1]]
      cosine_embedding_loss +second-order: [dfbe6feb, [27, 609491443, '...-..1....', [], 0, 1]]
      cosine_embedding_loss +self: [dfbe6feb, [27, 2031988551, '..........', [], 0, 1]]
      cosine_similarity: [cffecf77, [27, 1879819085, '..........', [], 0, 1]]
      cosine_similarity +forward-mode: [cffecf77, [27, 2302559789, '..........', [], 0, 1]]
      cosine_similarity +invalid: [cffecf77, [27, 3201547476, 1..3.2.3.2.2.1.10.., [], 0, 1]]
      cosine_similarity +out: [cffecf77, [27, 4017043469, '-----2----1-', [], 0, 1]]
      cosine_similarity +second-order: [cffecf77, [27, 2651589601, '....-....-', [], 0, 1]]
      cosine_similarity +self: [cffecf77, [27, 1532581295, '..........', [], 0, 1]]
      count_nonzero: [f4ad89b3, [27, 3805835115, '..........', [], 0, 1]]
      count_nonzero +forward-mode: [f4ad89b3, [27, 1894490544, '----7-7-7-7-7-7-', [], 0, 1]]
      count_nonzero +invalid: [f4ad89b3, [27, 3683858658, 8.1.1....6.1.3.5., [], 0, 1]]
      count_nonzero +out: [f4ad89b3, [27, 4067466336, '----7-7-7-7-7-7-', [], 0, 1]]
      count_nonzero +second-order: [f4ad89b3, [27, 2556760149, '----3-1-2--1-1-', [], 0, 1]]
      count_nonzero +self: [f4ad89b3, [27, 2922575761, '..........', [], 0, 1]]
      cov: [548d0b2e, [27, 3130132575, '..........', [], 0, 1]]
      cov +forward-mode: [548d0b2e, [27, 1959538595, '.....-....', [], 0, 1]]
      cov +invalid: [548d0b2e, [27, 792487514, 1.2...1..2...2., [], 0, 1]]
      cov +out: [548d0b2e, [27, 1835120149, '------1-2-3--', [], 0, 1]]
      cov +second-order: [548d0b2e, [27, 735172670, -........-, [], 0, 1]]
      cov +self: [548d0b2e, [27, 717186544, '..........', [], 0, 1]]
      cross: [021fce73, [27, 3356730325, '..........', [], 0, 1]]
      cross +forward-mode: [021fce73, [27, 1735454838, '..........', [], 0, 1]]
      cross +invalid: [021fce73, [27, 282778759, .4...4.1..2..., [], 0, 1]]
      cross +out: [021fce73, [27, 906544458, '..........', [], 0, 1]]
      cross +second-order: [021fce73, [27, 3090778356, '..........', [], 0, 1]]
      cross +self: [021fce73, [27, 3284593025, '..........', [], 0, 1]]
      cross_entropy: [31791ad9, [27, 3141616991, '..........', [], 0, 1]]
      cross_entropy +forward-mode: [31791ad9, [27, 3082006512, '..........', [], 0, 1]]
      cross_entropy +invalid: [31791ad9, [27, 3910135662, .1...4.1..2..., [], 0, 1]]
      cross_entropy +out: [31791ad9, [27, 3334489154, '----7-2-4-7-1-1-', [], 0, 1]]
      cross_entropy +second-order: [31791ad9, [27, 370643158, '..........', [], 0, 1]]
      cross_entropy +self: [31791ad9, [27, 3065609272, '..........', [], 0, 1]]
      cross_entropy_of_probabilities: [97a1b52b, [27, 3751540250, '..........', [], 0, 1]]
      cross_entropy_of_probabilities +forward-mode: [97a1b52b, [27, 4201625562, '....-.....', [], 0, 1]]
      cross_entropy_of_probabilities +invalid: [97a1b52b, [27, 3309502323, .4.2.1...3.1..., [], 0, 1]]
      cross_entropy_of_probabilities +out: [97a1b52b, [27, 3644993191, '-------2--4-', [], 0, 1]]
      cross_entropy_of_probabilities +second-order: [97a1b52b, [27, 3820769144, '..........', [], 0, 1]]
      cross_entropy_of_probabilities +self: [97a1b52b, [27, 1390278054, '..........', [], 0, 1]]
      cross_entropy_with_flags: [09224402, [27, 896354752, '..........', [], 0, 1]]
      cross_entropy_with_flags +self: [09224402, [27, 1501087555, '..........', [], 0, 1]]
      ctc_loss: [8644c138, [27, 2588464022, '..........', [], 0, 1]]
      ctc_loss +forward-mode: [8644c138, [27, 858224192, '----------', [], 0, 1]]
      ctc_loss +invalid: [8644c138, [27, 3719476351, '...2.....1..', [], 0, 1]]
      ctc_loss +out: [8644c138, [27, 454670534, '-----1---2-1-', [], 0, 1]]
      ctc_loss +second-order: [8644c138, [27, 3888090171, '----1------', [], 0, 1]]
      ctc_loss +self: [8644c138, [27, 3235271693, '..........', [], 0, 1]]
      det: [840d5d06, [27, 3426695813, '..........', [], 0, 1]]
      det +forward-mode: [840d5d06, [27, 3443800571, '........-.', [], 0, 1]]
      det +invalid: [840d5d06, [27, 4129741101, 3.4.6.6.1..4...1., [], 0, 1]]
      det +out: [840d5d06, [27, 2276163167, '----.-.-.2.', [], 0, 1]]
      det +second-order: [840d5d06, [27, 4114590784, '!!!!-!!!!!', ['det-31f2718 grad ecd3f4: 0=2 1=1.9 3=1.3 6=1.4 7=1.1 8=2 9=0.71', 'det-27eeb76 grad bd43c2: 2=0.99 5=1.8'], 0, 1]]
      det +self: [840d5d06, [27, 4010131941, '..........', [], 0, 1]]
      detach_in_a_graph: [9c4313f4, [27, 13128157, '..........', [], 0, 1]]
      detach_in_a_graph +forward-mode: [9c4313f4, [27, 2931772149, '...-...-..', [], 0, 1]]
      detach_in_a_graph +out: [9c4313f4, [27, 2538836831, '..........', [], 0, 1]]
      detach_in_a_graph +second-order: [9c4313f4, [27, 2983307410, .---4.1....6., [], 0, 1]]
      detach_in_a_graph +self: [9c4313f4, [27, 3783352705, '..........', [], 0, 1]]
      diag: [fe04ad19, [27, 4270764451, '..........', [], 0, 1]]
      diag +forward-mode: [fe04ad19, [27, 3569084520, -...-....., [], 0, 1]]
      diag +invalid: [fe04ad19, [27, 4201521643, 6..19.5.22..6.11.13.3., [], 0, 1]]
      diag +out: [fe04ad19, [27, 187331842, '..........', [], 0, 1]]
      diag +second-order: [fe04ad19, [27, 2034693725, .-........, [], 0, 1]]
      diag +self: [fe04ad19, [27, 650782512, '..........', [], 0, 1]]
      diag_embed: [538a25ab, [27, 3708217936, '..........', [], 0, 1]]
      diag_embed +forward-mode: [538a25ab, [27, 672533325, '......-..-', [], 0, 1]]
      diag_embed +invalid: [538a25ab, [27, 2997032514, 8.3.5.11.10.7.1.4..., [], 0, 1]]
      diag_embed +out: [538a25ab, [27, 2145656969, '----7-7-7-7-7-7-', [], 0, 1]]
      diag_embed +second-order: [538a25ab, [27, 1829557355, -....--..., [], 0, 1]]
      diag_embed +self: [538a25ab, [27, 1514994247, '..........', [], 0, 1]]
      diagflat: [c461d6ea, [27, 3790502247, '..........', [], 0, 1]]
      diagflat +forward-mode: [c461d6ea, [27, 948030478, '..........', [], 0, 1]]
      diagflat +invalid: [c461d6ea, [27, 2122175839, 48..13.11.1.2.19.4.1.7., [], 0, 1]]
      diagflat +out: [c461d6ea, [27, 3993786741, '----7-7-7-7-7-7-', [], 0, 1]]
      diagflat +second-order: [c461d6ea, [27, 2950039985, '.....-....', [], 0, 1]]
      diagflat +self: [c461d6ea, [27, 2031566000, '..........', [], 0, 1]]
      diagonal: [a03d0b77, [27, 181164442, '..........', [], 0, 1]]
      diagonal +forward-mode: [a03d0b77, [27, 2260847065, '..........', [], 0, 1]]
      diagonal +invalid: [a03d0b77, [27, 4190055472, 1.7..1.3.2...1.17., [], 0, 1]]
      diagonal +out: [a03d0b77, [27, 2649471282, '----7-7-7-7-7-7-', [], 0, 1]]
      diagonal +second-order: [a03d0b77, [27, 1839858918, '....-.-.-.', [], 0, 1]]
      diagonal +self: [a03d0b77, [27, 1473694569, '..........', [], 0, 1]]
      diagonal_copy: [d5bca129, [27, 2857162840, '..........', [], 0, 1]]
      diagonal_copy +forward-mode: [d5bca129, [27, 1282352736, '..........', [], 0, 1]]
      diagonal_copy +invalid: [d5bca129, [27, 3084510711, .4.2.5..9.1..4.3., [], 0, 1]]
      diagonal_copy +out: [d5bca129, [27, 3520561606, '..........', [], 0, 1]]
      diagonal_copy +second-order: [d5bca129, [27, 1838384567, '..........', [], 0, 1]]
      diagonal_copy +self: [d5bca129, [27, 3043686407, '..........', [], 0, 1]]
      diagonal_scatter: [de591651, [27, 3383044645, '..........', [], 0, 1]]
      diagonal_scatter +forward-mode: [de591651, [27, 2908371886, '..........', [], 0, 1]]
      diagonal_scatter +invalid: [de591651, [27, 1271584440, 1.....3..1.1.., [], 0, 1]]
      diagonal_scatter +out: [de591651, [27, 1265022736, '----3--1---1-', [], 0, 1]]
      diagonal_scatter +second-order: [de591651, [27, 750099613, '...--.-...', [], 0, 1]]
      diagonal_scatter +self: [de591651, [27, 1978405557, '..........', [], 0, 1]]
      diff: [871946d2, [27, 1856048519, '..........', [], 0, 1]]
      diff +forward-mode: [871946d2, [27, 2064407730, '......-...', [], 0, 1]]
      diff +invalid: [871946d2, [27, 2283747705, .1.3.4.1..2.3.1.6., [], 0, 1]]
      diff +out: [871946d2, [27, 1844595068, '..........', [], 0, 1]]
      diff +second-order: [871946d2, [27, 1770925228, '..........', [], 0, 1]]
      diff +self: [871946d2, [27, 3183417315, '..........', [], 0, 1]]
      dist: [1dbf7409, [27, 3622837131, '..........', [], 0, 1]]
      dist +forward-mode: [1dbf7409, [27, 3638172485, '..........', [], 0, 1]]
      dist +invalid: [1dbf7409, [27, 714777253, 2..3.3.6.3.1.4.5.1., [], 0, 1]]
      dist +out: [1dbf7409, [27, 935846267, '----7-7-7-7-7-7-', [], 0, 1]]
      dist +second-order: [1dbf7409, [27, 3793539095, '..........', [], 0, 1]]
      dist +self: [1dbf7409, [27, 3415809473, '..........', [], 0, 1]]
      distinct.unique: [cb83d388, [27, 2673674332, '..........', [], 0, 1]]
      distinct.unique +forward-mode: [cb83d388, [27, 2394203159, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique +out: [cb83d388, [27, 1419132267, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique +second-order: [cb83d388, [27, 1743519818, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique +self: [cb83d388, [27, 3157867360, '..........', [], 0, 1]]
      distinct.unique_consecutive: [8b94cdce, [27, 3486353253, '..........', [], 0, 1]]
      distinct.unique_consecutive +forward-mode: [8b94cdce, [27, 4217922342, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique_consecutive +out: [8b94cdce, [27, 2843009115, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct.unique_consecutive +second-order: [8b94cdce, [27, 1091835621, '-----4----3-', [], 0, 1]]
      distinct.unique_consecutive +self: [8b94cdce, [27, 1664095734, '..........', [], 0, 1]]
      distinct_slices.unique: [d9135582, [27, 1724355256, '..........', [], 0, 1]]
      distinct_slices.unique +forward-mode: [d9135582, [27, 3193535293, '-----2-2-2---', [], 0, 1]]
      distinct_slices.unique +invalid: [d9135582, [27, 1455884316, 3.1.1.16.2......, [], 0, 1]]
      distinct_slices.unique +out: [d9135582, [27, 2228090228, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct_slices.unique +second-order: [d9135582, [27, 2282312701, '----7-7-7-7-7-7-', [], 0, 1]]
      distinct_slices.unique +self: [d9135582, [27, 3381990881, '..........', [], 0, 1]]
      distinct_slices.unique_consecutive: [db621b74, [27, 1359534417, '..........', [], 0, 1]]
      distinct_slices.unique_consecutive +forward-mode: [db621b74, [27, 515911708, '----2-1--2-3--', [], 0, 1]]
      distinct_slices.unique_consecutive +invalid: [db621b74, [27, 2579767661, .2.1..1..3..1.2., [], 0, 1]]
      distinct_slices.unique_consecutive +out: [db621b74, [27, 2593428424, '----2-2-----', [], 0, 1]]
      distinct_slices.unique_consecutive +second-order: [db621b74, [27, 2968967856, '-----1-----', [], 0, 1]]
      distinct_slices.unique_consecutive +self: [db621b74, [27, 2328523224, '..........', [], 0, 1]]
      div.div: [79db57a7, [27, 3327789894, '..........', [], 0, 1]]
      div.div +forward-mode: [79db57a7, [27, 1135957938, '..........', [], 0, 1]]
      div.div +invalid: [79db57a7, [27, 1170749627, 1..5.19.8..6.3..13., [], 0, 1]]
      div.div +out: [79db57a7, [27, 4281292181, '..........', [], 0, 1]]
      div.div +second-order: [79db57a7, [27, 4111036620, '......-...', [], 0, 1]]
      div.div +self: [79db57a7, [27, 1683505631, '..........', [], 0, 1]]
      div.divide: [0536761b, [27, 1982999303, '..........', [], 0, 1]]
      div.divide +forward-mode: [0536761b, [27, 74275612, '..........', [], 0, 1]]
      div.divide +invalid: [0536761b, [27, 3932430999, .5.8.1.13.6.3.4.17.6., [], 0, 1]]
      div.divide +out: [0536761b, [27, 308463665, '..........', [], 0, 1]]
      div.divide +second-order: [0536761b, [27, 108318819, -........., [], 0, 1]]
      div.divide +self: [0536761b, [27, 925681595, '..........', [], 0, 1]]
      div_rounded: [b85bebb7, [27, 3324598613, '..........', [], 0, 1]]
      div_rounded +forward-mode: [b85bebb7, [27, 3717480957, '..........', [], 0, 1]]
      div_rounded +invalid: [b85bebb7, [27, 2905117107, 4.10.7.10..1.2.2.6.3., [], 0, 1]]
      div_rounded +out: [b85bebb7, [27, 2734231554, '..........', [], 0, 1]]
      div_rounded +second-order: [b85bebb7, [27, 3470917915, '.....-....', [], 0, 1]]
      div_rounded +self: [b85bebb7, [27, 2421354228, '..........', [], 0, 1]]
      dropout.dropout: [02b129bb, [27, 1093879714, '..........', [], 0, 1]]
      dropout.dropout +forward-mode: [02b129bb, [27, 672293919, .---.----., [], 0, 1]]
      dropout.dropout +invalid: [02b129bb, [27, 3864898663, ..2.2.3.3.5.3.2.2., [], 0, 1]]
      dropout.dropout +out: [02b129bb, [27, 467251716, '----4-2-1-1-3-5-', [], 0, 1]]
      dropout.dropout +second-order: [02b129bb, [27, 344693233, -.---1.--1.1-, [], 0, 1]]
      dropout.dropout +self: [02b129bb, [27, 4282489651, '..........', [], 0, 1]]
      dropout.dropout1d: [ae210f59, [27, 948273459, '..........', [], 0, 1]]
      dropout.dropout1d +forward-mode: [ae210f59, [27, 2868750652, .-..-.--.-, [], 0, 1]]
      dropout.dropout1d +invalid: [ae210f59, [27, 731209212, .5.3.8.1.7..10.1.5., [], 0, 1]]
      dropout.dropout1d +out: [ae210f59, [27, 4034447578, '------1-7-3-2-', [], 0, 1]]
      dropout.dropout1d +second-order: [ae210f59, [27, 4183139305, -.....-..-, [], 0, 1]]
      dropout.dropout1d +self: [ae210f59, [27, 3089639805, '..........', [], 0, 1]]
      dropout.dropout2d: [9bcc8fbe, [27, 2198976644, '..........', [], 0, 1]]
      dropout.dropout2d +forward-mode: [9bcc8fbe, [27, 397702198, -....-----, [], 0, 1]]
      dropout.dropout2d +invalid: [9bcc8fbe, [27, 3675861387, .5.8.2.2.3.3.2.3.2., [], 0, 1]]
      dropout.dropout2d +out: [9bcc8fbe, [27, 2896147358, '----7-7-7-7-7-7-', [], 0, 1]]
      dropout.dropout2d +second-order: [9bcc8fbe, [27, 2297683386, '----7.7-7.7-7-7.', [], 0, 1]]
      dropout.dropout2d +self: [9bcc8fbe, [27, 3630970037, '..........', [], 0, 1]]
      dropout.dropout3d: [2885bc7f, [27, 3566440357, '..........', [], 0, 1]]
      dropout.dropout3d +forward-mode: [2885bc7f, [27, 1242629142, .---1-..1.-., [], 0, 1]]
      dropout.dropout3d +invalid: [2885bc7f, [27, 816865814, .11..2.2..8.3.10.4., [], 0, 1]]
      dropout.dropout3d +out: [2885bc7f, [27, 2290339277, '----7-7-7-7-7-7-', [], 0, 1]]
      dropout.dropout3d +second-order: [2885bc7f, [27, 3933029070, --..-1.--1.1., [], 0, 1]]
      dropout.dropout3d +self: [2885bc7f, [27, 3299674312, '..........', [], 0, 1]]
      dropout_module.Dropout: [358388e5, [27, 3992115225, '..........', [], 0, 1]]
      dropout_module.Dropout +forward-mode: [358388e5, [27, 826959611, ..-..--..., [], 0, 1]]
      dropout_module.Dropout +invalid: [358388e5, [27, 2370944214, 6..4.1.7.1.3..9.., [], 0, 1]]
      dropout_module.Dropout +out: [358388e5, [27, 432291810, '----7-3--7-5-1-', [], 0, 1]]
      dropout_module.Dropout +second-order: [358388e5, [27, 758429643, -..-..-.1-., [], 0, 1]]
      dropout_module.Dropout +self: [358388e5, [27, 1642060091, '.......!..', ['dropout-b13b3c1 value 0ceb6f: 7=1'], 0, 1]]
      dropout_module.Dropout1d: [86d2fc27, [27, 865531026, '..........', [], 0, 1]]
      dropout_module.Dropout1d +forward-mode: [86d2fc27, [27, 1572990446, --.-1...1.4.-, [], 0, 1]]
      dropout_module.Dropout1d +invalid: [86d2fc27, [27, 1137791079, 2.1.5.4...1.2.6.3., [], 0, 1]]
      dropout_module.Dropout1d +out: [86d2fc27, [27, 116027507, '----7-7-7-7-7-7-', [], 0, 1]]
      dropout_module.Dropout1d +second-order: [86d2fc27, [27, 3804608834, '...--..-.-', [], 0, 1]]
      dropout_module.Dropout1d +self: [86d2fc27, [27, 2547833325, '..........', [], 0, 1]]
      dropout_module.Dropout2d: [dadf6c2c, [27, 1770797535, '..........', [], 0, 1]]
      dropout_module.Dropout2d +forward-mode: [dadf6c2c, [27, 821133351, '...-.-----', [], 0, 1]]
      dropout_module.Dropout2d +invalid: [dadf6c2c, [27, 1358855000, 8.2.4..2...2.8.1., [], 0, 1]]
      dropout_module.Dropout2d +out: [dadf6c2c, [27, 3426869060, '----7-7-7-7-7-7-', [], 0, 1]]
      dropout_module.Dropout2d +second-order: [dadf6c2c, [27, 2445579265, '...--..-.-', [], 0, 1]]
      dropout_module.Dropout2d +self: [dadf6c2c, [27, 3483537643, '..........', [], 0, 1]]
      dropout_module.Dropout3d: [ea590b90, [27, 2348625160, '..........', [], 0, 1]]
      dropout_module.Dropout3d +forward-mode: [ea590b90, [27, 1222964930, .-......--, [], 0, 1]]
      dropout_module.Dropout3d +invalid: [ea590b90, [27, 1398768595, 1.7.1..2...5.1.6., [], 0, 1]]
      dropout_module.Dropout3d +out: [ea590b90, [27, 3946104479, '----4--2-4-6-4-', [], 0, 1]]
      dropout_module.Dropout3d +second-order: [ea590b90, [27, 1930218154, '..........', [], 0, 1]]
      dropout_module.Dropout3d +self: [ea590b90, [27, 4135511166, '..........', [], 0, 1]]
      eig: [3d257d05, [27, 1380593636, '..........', [], 0, 1]]
      eig +forward-mode: [3d257d05, [27, 3597206067, '----1--4-2---', [], 0, 1]]
      eig +invalid: [3d257d05, [27, 833618993, 1...4.1.1..18.3.., [], 0, 1]]
      eig +out: [3d257d05, [27, 3562526738, '..........', [], 0, 1]]
      eig +second-order: [3d257d05, [27, 1095430632, '----7-7-7-7-7-7-', [], 0, 1]]
      eig +self: [3d257d05, [27, 2930374686, '..........', [], 0, 1]]
      eigh: [336a608f, [27, 32231040, '..........', [], 0, 1]]
      eigh +forward-mode: [336a608f, [27, 3617655111, -..-.1-1---1-, [], 0, 1]]
      eigh +invalid: [336a608f, [27, 2307756527, 2.1.4.....2.1.., [], 0, 1]]
      eigh +out: [336a608f, [27, 479363934, '..........', [], 0, 1]]
      eigh +second-order: [336a608f, [27, 289481097, '----7!7-7-7-7-7-', ['eigh-951bbeb grad b7ae6e: 4=1'], 0, 1]]
      eigh +self: [336a608f, [27, 2277337677, '..........', [], 0, 1]]
      eigvals: [6d198222, [27, 2250775575, '..........', [], 0, 1]]
      eigvals +forward-mode: [6d198222, [27, 3170466681, '..........', [], 0, 1]]
      eigvals +invalid: [6d198222, [27, 1518052747, 1..1.1.4...7.1.1., [], 0, 1]]
      eigvals +out: [6d198222, [27, 60728987, '..........', [], 0, 1]]
      eigvals +second-order: [6d198222, [27, 1836526314, '....-.-...', [], 0, 1]]
      eigvals +self: [6d198222, [27, 2260155337, '..........', [], 0, 1]]
      eigvalsh: [2c4ca38a, [27, 2184439138, '..........', [], 0, 1]]
      eigvalsh +forward-mode: [2c4ca38a, [27, 1434690618, '..........', [], 0, 1]]
      eigvalsh +invalid: [2c4ca38a, [27, 890664692, 1..4.2..4.4.1.6.., [], 0, 1]]
      eigvalsh +out: [2c4ca38a, [27, 2020995700, '..........', [], 0, 1]]
      eigvalsh +second-order: [2c4ca38a, [27, 3337888078, '.........-', [], 0, 1]]
      eigvalsh +self: [2c4ca38a, [27, 3524226643, '..........', [], 0, 1]]
      einsum: [55fa1fc0, [27, 3238231587, '.........1.', [], 0, 1]]
      einsum +forward-mode: [55fa1fc0, [27, 3102649037, .-......-., [], 0, 1]]
      einsum +invalid: [55fa1fc0, [27, 778486539, .1.2.2..2.1.4.3.2., [], 0, 1]]
      einsum +out: [55fa1fc0, [27, 3983023293, '----7-7-7-7-7-7-', [], 0, 1]]
      einsum +second-order: [55fa1fc0, [27, 17973972, -........., [], 0, 1]]
      einsum +self: [55fa1fc0, [27, 1538873672, .1........., [], 0, 1]]
      embedding: [c7af5769, [27, 1340057750, '..........', [], 0, 1]]
      embedding +forward-mode: [c7af5769, [27, 2466019239, --..1....-., [], 0, 1]]
      embedding +invalid: [c7af5769, [27, 2988697119, '...1.4.2.4.4...', [], 0, 1]]
      embedding +out: [c7af5769, [27, 4182742598, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding +second-order: [c7af5769, [27, 150959191, '----7.7-7.7.7.7-', [], 0, 1]]
      embedding +self: [c7af5769, [27, 237471995, '..........', [], 0, 1]]
      embedding_bag: [eaa3fa67, [27, 2061486731, '..........', [], 0, 1]]
      embedding_bag +forward-mode: [eaa3fa67, [27, 385163775, '-------1---', [], 0, 1]]
      embedding_bag +invalid: [eaa3fa67, [27, 3382710324, ..3.1..3..1..1., [], 0, 1]]
      embedding_bag +out: [eaa3fa67, [27, 1513647003, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding_bag +second-order: [eaa3fa67, [27, 1958676091, '-------1---', [], 0, 1]]
      embedding_bag +self: [eaa3fa67, [27, 66247743, '..........', [], 0, 1]]
      embedding_bag_module: [af89c6c0, [27, 2208116626, '..........', [], 0, 1]]
      embedding_bag_module +forward-mode: [af89c6c0, [27, 475445583, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding_bag_module +invalid: [af89c6c0, [27, 3449911614, '.........1.', [], 0, 1]]
      embedding_bag_module +out: [af89c6c0, [27, 1166484726, '------1----', [], 0, 1]]
      embedding_bag_module +second-order: [af89c6c0, [27, 4267381309, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding_bag_module +self: [af89c6c0, [27, 1455608376, '..........', [], 0, 1]]
      embedding_module: [4100e664, [27, 4199323203, '..........', [], 0, 1]]
      embedding_module +forward-mode: [4100e664, [27, 312932222, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding_module +invalid: [4100e664, [27, 3907586261, 2.1.1.1.2..1.2.2.., [], 0, 1]]
      embedding_module +out: [4100e664, [27, 3583218854, '----7-7-7-7-7-7-', [], 0, 1]]
      embedding_module +second-order: [4100e664, [27, 788889318, '--------1-1-', [], 0, 1]]
      embedding_module +self: [4100e664, [27, 6934963, '..........', [], 0, 1]]
      empty: [9cd7ecdb, [27, 2170062681, '..........', [], 0, 1]]
      empty +forward-mode: [9cd7ecdb, [27, 970017116, '----1-1-----', [], 0, 1]]
      empty +invalid: [9cd7ecdb, [27, 2108015827, '....1.2.4.1..1.', [], 0, 1]]
      empty +out: [9cd7ecdb, [27, 3489358378, '..........', [], 0, 1]]
      empty +second-order: [9cd7ecdb, [27, 1422997025, '----7-7-7-7-7-7-', [], 0, 1]]
      empty +self: [9cd7ecdb, [27, 3550826085, '..........', [], 0, 1]]
      empty_like: [65067e94, [27, 224427660, '..........', [], 0, 1]]
      empty_like +forward-mode: [65067e94, [27, 1443987200, '----7-7-7-7-7-7-', [], 0, 1]]
      empty_like +out: [65067e94, [27, 1219345760, '----7-7-7-7-7-7-', [], 0, 1]]
      empty_like +second-order: [65067e94, [27, 4037793696, '----7-7-7-7-7-7-', [], 0, 1]]
      empty_like +self: [65067e94, [27, 4212274173, '..........', [], 0, 1]]
      empty_like_in_a_memory_format: [1da3c6f8, [27, 59910627, '..........', [], 0, 1]]
      empty_like_in_a_memory_format +self: [1da3c6f8, [27, 1263244968, '..........', [], 0, 1]]
      empty_with_layout: [3a4a67bc, [27, 3901339650, '..........', [], 0, 1]]
      empty_with_layout +forward-mode: [3a4a67bc, [27, 1961175844, '----7-7-7-7-7-7-', [], 0, 1]]
      empty_with_layout +invalid: [3a4a67bc, [27, 389606100, .3.1.2.6.1....., [], 0, 1]]
      empty_with_layout +out: [3a4a67bc, [27, 157861735, '-------1--1-', [], 0, 1]]
      empty_with_layout +second-order: [3a4a67bc, [27, 3269346308, '----7-7-7-7-7-7-', [], 0, 1]]
      empty_with_layout +self: [3a4a67bc, [27, 428493466, '..........', [], 0, 1]]
      equal: [8c1c53e3, [27, 2834550218, '..........', [], 0, 1]]
      equal +forward-mode: [8c1c53e3, [27, 2215647786, '----7-7-7-7-7-7-', [], 0, 1]]
      equal +out: [8c1c53e3, [27, 2442742944, '----7-7-7-7-7-7-', [], 0, 1]]
      equal +second-order: [8c1c53e3, [27, 723616498, '----7-7-7-7-7-7-', [], 0, 1]]
      equal +self: [8c1c53e3, [27, 3555692678, '..........', [], 0, 1]]
      erfinv: [b671fbf8, [27, 1798540862, '..........', [], 0, 1]]
      erfinv +forward-mode: [b671fbf8, [27, 1524746770, '.......-..', [], 0, 1]]
      erfinv +out: [b671fbf8, [27, 2389895786, '..........', [], 0, 1]]
      erfinv +second-order: [b671fbf8, [27, 1819699598, '..........', [], 0, 1]]
      erfinv +self: [b671fbf8, [27, 2620651774, '..........', [], 0, 1]]
      expand_as: [f5d7dcc6, [27, 2551271857, '..........', [], 0, 1]]
      expand_as +forward-mode: [f5d7dcc6, [27, 3951033971, '......-...', [], 0, 1]]
      expand_as +invalid: [f5d7dcc6, [27, 3217347040, .1.3..3..2..3.4., [], 0, 1]]
      expand_as +out: [f5d7dcc6, [27, 2750309869, '----7-7-7-7-7-7-', [], 0, 1]]
      expand_as +second-order: [f5d7dcc6, [27, 1081222398, '.....-...-', [], 0, 1]]
      expand_as +self: [f5d7dcc6, [27, 2183505298, '..........', [], 0, 1]]
      exponential_fill: [22a521a2, [27, 2860225116, '..........', [], 0, 1]]
      exponential_fill +forward-mode: [22a521a2, [27, 1424284889, '----1-1--7-1--', [], 0, 1]]
      exponential_fill +invalid: [22a521a2, [27, 3537842197, 7.2.9.8.2.11.1.9.11.1., [], 0, 1]]
      exponential_fill +out: [22a521a2, [27, 161109269, '----1----2--', [], 0, 1]]
      exponential_fill +second-order: [22a521a2, [27, 1150966811, '----7-1-----', [], 0, 1]]
      exponential_fill +self: [22a521a2, [27, 2426776584, '..........', [], 0, 1]]
      exponential_lr: [bf7a2cdc, [27, 1791932439, '..........', [], 0, 1]]
      exponential_lr +forward-mode: [bf7a2cdc, [27, 2121160260, '----2--3-4-5--', [], 0, 1]]
      exponential_lr +invalid: [bf7a2cdc, [27, 3188532982, '.....3.8.1..4.', [], 0, 1]]
      exponential_lr +out: [bf7a2cdc, [27, 2456660217, '----7-7-7-7-7-7-', [], 0, 1]]
      exponential_lr +second-order: [bf7a2cdc, [27, 3011585868, '----2-2-2-7-3-1-', [], 0, 1]]
      exponential_lr +self: [bf7a2cdc, [27, 1118406131, '..........', [], 0, 1]]
      exponential_unit.celu: [bc4dcc5d, [27, 356981691, '..........', [], 0, 1]]
      exponential_unit.celu +forward-mode: [bc4dcc5d, [27, 977881916, ..-..-...-, [], 0, 1]]
      exponential_unit.celu +invalid: [bc4dcc5d, [27, 2466809703, 54.50.13.4.54.1.19.40.17.4., [], 0, 1]]
      exponential_unit.celu +out: [bc4dcc5d, [27, 2268805482, '----------', [], 0, 1]]
      exponential_unit.celu +second-order: [bc4dcc5d, [27, 2346322212, '.......-..', [], 0, 1]]
      exponential_unit.celu +self: [bc4dcc5d, [27, 2432234867, '..........', [], 0, 1]]
      exponential_unit.elu: ['86426346', [27, 546160484, '..........', [], 0, 1]]
      exponential_unit.elu +forward-mode: ['86426346', [27, 2708510424, -...1......, [], 0, 1]]
      exponential_unit.elu +out: ['86426346', [27, 1165853761, '-----5-2-7-3-4-', [], 0, 1]]
      exponential_unit.elu +second-order: ['86426346', [27, 1525918435, .-.-......, [], 0, 1]]
      exponential_unit.elu +self: ['86426346', [27, 1352727951, '..........', [], 0, 1]]
      exponential_unit_module.CELU: [6f6c816e, [27, 3279196524, '..........', [], 0, 1]]
      exponential_unit_module.CELU +forward-mode: [6f6c816e, [27, 2914288333, '..........', [], 0, 1]]
      exponential_unit_module.CELU +invalid: [6f6c816e, [27, 589746762, 14.97.22.10.8.15.15.17.12.143., [], 0, 1]]
      exponential_unit_module.CELU +out: [6f6c816e, [27, 3499018586, '----7-7-7-7-7-7-', [], 0, 1]]
      exponential_unit_module.CELU +second-order: [6f6c816e, [27, 1898697214, '........--', [], 0, 1]]
      exponential_unit_module.CELU +self: [6f6c816e, [27, 2327593471, '..........', [], 0, 1]]
      exponential_unit_module.ELU: [9ebe9469, [27, 2457132288, '..........', [], 0, 1]]
      exponential_unit_module.ELU +forward-mode: [9ebe9469, [27, 3911400405, '.......-..', [], 0, 1]]
      exponential_unit_module.ELU +out: [9ebe9469, [27, 244091616, '----7-7-7-7-7-7-', [], 0, 1]]
      exponential_unit_module.ELU +second-order: [9ebe9469, [27, 3469721648, ..-.....2.., [], 0, 1]]
      exponential_unit_module.ELU +self: [9ebe9469, [27, 4239727594, '..........', [], 0, 1]]
      exponential_window: [12d427a2, [27, 508948176, '..........', [], 0, 1]]
      exponential_window +forward-mode: [12d427a2, [27, 2333855091, '----7-7-7-7-7-7-', [], 0, 1]]
      exponential_window +invalid: [12d427a2, [27, 497858927, 1..4.2.1.3.2.4.3.2., [], 0, 1]]
      exponential_window +out: [12d427a2, [27, 3953477510, '----2---1---', [], 0, 1]]
      exponential_window +second-order: [12d427a2, [27, 3076257965, '----7-7-7-7-7-7-', [], 0, 1]]
      exponential_window +self: [12d427a2, [27, 2353165066, '..........', [], 0, 1]]
      extreme.max: [e5999d4e, [27, 762276272, '..........', [], 0, 1]]
      extreme.max +forward-mode: [e5999d4e, [27, 3691588965, .-...-.1--1., [], 0, 1]]
      extreme.max +invalid: [e5999d4e, [27, 3473652947, 3.2.1.4..1.4.1..12., [], 0, 1]]
      extreme.max +out: [e5999d4e, [27, 700304606, '..........', [], 0, 1]]
      extreme.max +second-order: [e5999d4e, [27, 3566466657, '..........', [], 0, 1]]
      extreme.max +self: [e5999d4e, [27, 3348316991, '..........', [], 0, 1]]
      extreme.min: [91b5e0a9, [27, 3969133646, '..........', [], 0, 1]]
      extreme.min +forward-mode: [91b5e0a9, [27, 3078801180, '..........', [], 0, 1]]
      extreme.min +invalid: [91b5e0a9, [27, 1620490528, 6.24..3..7.1.8.2.11., [], 0, 1]]
      extreme.min +out: [91b5e0a9, [27, 3609535410, '..........', [], 0, 1]]
      extreme.min +second-order: [91b5e0a9, [27, 1835196303, '...-......', [], 0, 1]]
      extreme.min +self: [91b5e0a9, [27, 1149401191, '..........', [], 0, 1]]
      extreme_along.max: [c85bc3f7, [27, 2314049630, '..........', [], 0, 1]]
      extreme_along.max +forward-mode: [c85bc3f7, [27, 3398345241, '..........', [], 0, 1]]
      extreme_along.max +invalid: [c85bc3f7, [27, 2234056391, .1.3.1.5.1.1.1.2.3., [], 0, 1]]
      extreme_along.max +out: [c85bc3f7, [27, 888790024, '..........', [], 0, 1]]
      extreme_along.max +second-order: [c85bc3f7, [27, 1956515356, '.....--...', [], 0, 1]]
      extreme_along.max +self: [c85bc3f7, [27, 1170786531, '..........', [], 0, 1]]
      extreme_along.min: [a7af9116, [27, 475280116, '..........', [], 0, 1]]
      extreme_along.min +forward-mode: [a7af9116, [27, 92685068, ..-.-....1., [], 0, 1]]
      extreme_along.min +invalid: [a7af9116, [27, 854339903, .3.1...7...1.10., [], 0, 1]]
      extreme_along.min +out: [a7af9116, [27, 967661415, '..........', [], 0, 1]]
      extreme_along.min +second-order: [a7af9116, [27, 3775261424, .--.-.-..., [], 0, 1]]
      extreme_along.min +self: [a7af9116, [27, 4025668141, '..........', [], 0, 1]]
      extreme_of_two.max: [3914b7b0, [27, 3838574077, '..........', [], 0, 1]]
      extreme_of_two.max +forward-mode: [3914b7b0, [27, 2930191124, '.....-....', [], 0, 1]]
      extreme_of_two.max +invalid: [3914b7b0, [27, 1462095752, 2.8.6.6.3.3.1...., [], 0, 1]]
      extreme_of_two.max +out: [3914b7b0, [27, 3010798475, '..........', [], 0, 1]]
      extreme_of_two.max +second-order: [3914b7b0, [27, 1129836666, '.....-....', [], 0, 1]]
      extreme_of_two.max +self: [3914b7b0, [27, 3093168925, '..........', [], 0, 1]]
      extreme_of_two.min: [dce5a741, [27, 1264016325, '..........', [], 0, 1]]
      extreme_of_two.min +forward-mode: [dce5a741, [27, 46301502, '.....-...-', [], 0, 1]]
      extreme_of_two.min +invalid: [dce5a741, [27, 1013601885, 5..5.1.2.2.1..12.9., [], 0, 1]]
      extreme_of_two.min +out: [dce5a741, [27, 4088227189, '..........', [], 0, 1]]
      extreme_of_two.min +second-order: [dce5a741, [27, 1704193011, '.........-', [], 0, 1]]
      extreme_of_two.min +self: [dce5a741, [27, 1055733294, '..........', [], 0, 1]]
      extreme_position.argmax: [ac4aed2b, [27, 389629512, '..........', [], 0, 1]]
      extreme_position.argmax +forward-mode: [ac4aed2b, [27, 2196095457, '------1-1--5-', [], 0, 1]]
      extreme_position.argmax +invalid: [ac4aed2b, [27, 2656089476, 5.3.3.2.3..6.2..1., [], 0, 1]]
      extreme_position.argmax +out: [ac4aed2b, [27, 1347410461, '..........', [], 0, 1]]
      extreme_position.argmax +second-order: [ac4aed2b, [27, 1677683908, '-----1--1-1-1-', [], 0, 1]]
      extreme_position.argmax +self: [ac4aed2b, [27, 2032595966, '..........', [], 0, 1]]
      extreme_position.argmin: [d42fe3fc, [27, 3797345394, '..........', [], 0, 1]]
      extreme_position.argmin +forward-mode: [d42fe3fc, [27, 3353063253, '----1---1-2--', [], 0, 1]]
      extreme_position.argmin +invalid: [d42fe3fc, [27, 2932656615, 6.7.11..5.1.13.6.7.3., [], 0, 1]]
      extreme_position.argmin +out: [d42fe3fc, [27, 1278509060, '..........', [], 0, 1]]
      extreme_position.argmin +second-order: [d42fe3fc, [27, 81363922, '----7-7-7-7-7-7-', [], 0, 1]]
      extreme_position.argmin +self: [d42fe3fc, [27, 2364506981, '..........', [], 0, 1]]
      extreme_value.amax: [8b12378b, [27, 3610358838, '..........', [], 0, 1]]
      extreme_value.amax +forward-mode: [8b12378b, [27, 1765964038, '...-....1..', [], 0, 1]]
      extreme_value.amax +invalid: [8b12378b, [27, 359618190, 1.1.5..3...1.1.., [], 0, 1]]
      extreme_value.amax +out: [8b12378b, [27, 2647786181, ..!......., ['amax-7653d9d value fc4f47: 2=1'], 0, 1]]
      extreme_value.amax +second-order: [8b12378b, [27, 2815152849, .-.-.1....., [], 0, 1]]
      extreme_value.amax +self: [8b12378b, [27, 2705030050, '..........', [], 0, 1]]
      extreme_value.amin: [d5f5ee6d, [27, 1036853961, '..........', [], 0, 1]]
      extreme_value.amin +forward-mode: [d5f5ee6d, [27, 1388896639, '..........', [], 0, 1]]
      extreme_value.amin +invalid: [d5f5ee6d, [27, 117031559, 1.2.3.1.12.7.1..4.5., [], 0, 1]]
      extreme_value.amin +out: [d5f5ee6d, [27, 1860542746, .!........, ['amin-e405133 value 9f11dd: 1=1'], 0, 1]]
      extreme_value.amin +second-order: [d5f5ee6d, [27, 3477159214, '.....-...-', [], 0, 1]]
      extreme_value.amin +self: [d5f5ee6d, [27, 160349726, '..........', [], 0, 1]]
      eye: [3a2e60cc, [27, 1559706107, '..........', [], 0, 1]]
      eye +forward-mode: [3a2e60cc, [27, 2170695653, '----7-7-7-7-7-7-', [], 0, 1]]
      eye +invalid: [3a2e60cc, [27, 2945282435, 2...1.2...1.4.., [], 0, 1]]
      eye +out: [3a2e60cc, [27, 3262257156, '..........', [], 0, 1]]
      eye +second-order: [3a2e60cc, [27, 2823809124, '----7-7-7-7-7-7-', [], 0, 1]]
      eye +self: [3a2e60cc, [27, 2133054707, '..........', [], 0, 1]]
      fake_quantize_per_channel_affine: [78f9a60e, [27, 4134746548, '..........', [], 0, 1]]
      fake_quantize_per_channel_affine +self: [78f9a60e, [27, 2478362080, ..!......., ['fakequantizeperc-e958a4b value 223f1d: 2=1.9'], 0, 1]]
      fake_quantize_per_tensor_affine: [d8175b84, [27, 2471366399, '..........', [], 0, 1]]
      fake_quantize_per_tensor_affine +self: [d8175b84, [27, 1087678981, '..........', [], 0, 1]]
      fft_1d.fft: [cd94d12a, [27, 38456527, '..........', [], 0, 1]]
      fft_1d.fft +forward-mode: [cd94d12a, [27, 3235234801, ..-.-....1., [], 0, 1]]
      fft_1d.fft +invalid: [cd94d12a, [27, 4080032854, 3.2.2.2..5..7.5.4., [], 0, 1]]
      fft_1d.fft +out: [cd94d12a, [27, 2083341612, '..........', [], 0, 1]]
      fft_1d.fft +second-order: [cd94d12a, [27, 1730793829, '......-...', [], 0, 1]]
      fft_1d.fft +self: [cd94d12a, [27, 3207310984, '..........', [], 0, 1]]
      fft_1d.ifft: [dd413a2e, [27, 1295016747, '..........', [], 0, 1]]
      fft_1d.ifft +forward-mode: [dd413a2e, [27, 1050874216, '..........', [], 0, 1]]
      fft_1d.ifft +invalid: [dd413a2e, [27, 2876204519, 9.2.1.2...1.5..., [], 0, 1]]
      fft_1d.ifft +out: [dd413a2e, [27, 2806083208, '..........', [], 0, 1]]
      fft_1d.ifft +second-order: [dd413a2e, [27, 1479513460, '.......-..', [], 0, 1]]
      fft_1d.ifft +self: [dd413a2e, [27, 1819184176, '..........', [], 0, 1]]
      fft_1d.ihfft: [757c4524, [27, 1701947887, '..........', [], 0, 1]]
      fft_1d.ihfft +forward-mode: [757c4524, [27, 2709981628, '.........-', [], 0, 1]]
      fft_1d.ihfft +invalid: [757c4524, [27, 148332941, 1.1..1.4...2.2.., [], 0, 1]]
      fft_1d.ihfft +out: [757c4524, [27, 2000178353, '..........', [], 0, 1]]
      fft_1d.ihfft +second-order: [757c4524, [27, 2246597372, '..........', [], 0, 1]]
      fft_1d.ihfft +self: [757c4524, [27, 2806372176, '..........', [], 0, 1]]
      fft_1d.rfft: [959f6e38, [27, 1548010801, '..........', [], 0, 1]]
      fft_1d.rfft +forward-mode: [959f6e38, [27, 977765935, '..........', [], 0, 1]]
      fft_1d.rfft +invalid: [959f6e38, [27, 3970092876, 6.3.8.2......6., [], 0, 1]]
      fft_1d.rfft +out: [959f6e38, [27, 3850330514, '..........', [], 0, 1]]
      fft_1d.rfft +second-order: [959f6e38, [27, 195846018, -........., [], 0, 1]]
      fft_1d.rfft +self: [959f6e38, [27, 2568713721, '..........', [], 0, 1]]
      fft_1d_to_real.hfft: [58926cd6, [27, 373632575, '..........', [], 0, 1]]
      fft_1d_to_real.hfft +forward-mode: [58926cd6, [27, 3689023584, '..........', [], 0, 1]]
      fft_1d_to_real.hfft +invalid: [58926cd6, [27, 1936295405, 2.2..2.2.5.3.2.3.., [], 0, 1]]
      fft_1d_to_real.hfft +out: [58926cd6, [27, 2077803234, '..........', [], 0, 1]]
      fft_1d_to_real.hfft +second-order: [58926cd6, [27, 1802391992, '..........', [], 0, 1]]
      fft_1d_to_real.hfft +self: [58926cd6, [27, 740995689, '..........', [], 0, 1]]
      fft_1d_to_real.irfft: [335c347a, [27, 1021464647, '..........', [], 0, 1]]
      fft_1d_to_real.irfft +forward-mode: [335c347a, [27, 2404218768, '..........', [], 0, 1]]
      fft_1d_to_real.irfft +invalid: [335c347a, [27, 1956841279, 2.6.2..1.1.3...1., [], 0, 1]]
      fft_1d_to_real.irfft +out: [335c347a, [27, 3064370217, '..........', [], 0, 1]]
      fft_1d_to_real.irfft +second-order: [335c347a, [27, 3300175374, '..........', [], 0, 1]]
      fft_1d_to_real.irfft +self: [335c347a, [27, 4173691426, '..........', [], 0, 1]]
      fft_2d.fft2: [bb547e11, [27, 4151588162, '..........', [], 0, 1]]
      fft_2d.fft2 +forward-mode: [bb547e11, [27, 3384431218, '...-......', [], 0, 1]]
      fft_2d.fft2 +invalid: [bb547e11, [27, 99775858, 3.3...3.2.2.2.2.4., [], 0, 1]]
      fft_2d.fft2 +out: [bb547e11, [27, 62821944, '..........', [], 0, 1]]
      fft_2d.fft2 +second-order: [bb547e11, [27, 1910231591, ..-......., [], 0, 1]]
      fft_2d.fft2 +self: [bb547e11, [27, 4055696965, '..........', [], 0, 1]]
      fft_2d.ifft2: [5059f67f, [27, 366334845, '..........', [], 0, 1]]
      fft_2d.ifft2 +forward-mode: [5059f67f, [27, 471561529, '...-.1.....', [], 0, 1]]
      fft_2d.ifft2 +invalid: [5059f67f, [27, 3157363635, 1..5.6.2.6.3.1..1., [], 0, 1]]
      fft_2d.ifft2 +out: [5059f67f, [27, 1032728763, '..........', [], 0, 1]]
      fft_2d.ifft2 +second-order: [5059f67f, [27, 1649027605, -...1..-..-, [], 0, 1]]
      fft_2d.ifft2 +self: [5059f67f, [27, 24352240, '..........', [], 0, 1]]
      fft_2d.ihfft2: [51c2052c, [27, 3356218712, '..........', [], 0, 1]]
      fft_2d.ihfft2 +forward-mode: [51c2052c, [27, 2778866529, ..-..-.-.., [], 0, 1]]
      fft_2d.ihfft2 +invalid: [51c2052c, [27, 1630493922, 5..3.2.6.4.1..1.., [], 0, 1]]
      fft_2d.ihfft2 +out: [51c2052c, [27, 426785887, '..........', [], 0, 1]]
      fft_2d.ihfft2 +second-order: [51c2052c, [27, 1653400748, '........-.', [], 0, 1]]
      fft_2d.ihfft2 +self: [51c2052c, [27, 1412909415, '..........', [], 0, 1]]
      fft_2d.rfft2: [991be618, [27, 369017519, '..........', [], 0, 1]]
      fft_2d.rfft2 +forward-mode: [991be618, [27, 1849156066, -.-.1...2..-, [], 0, 1]]
      fft_2d.rfft2 +invalid: [991be618, [27, 3679620065, 4....2...2.3.2., [], 0, 1]]
      fft_2d.rfft2 +out: [991be618, [27, 3703735101, '..........', [], 0, 1]]
      fft_2d.rfft2 +second-order: [991be618, [27, 1660932212, '..........', [], 0, 1]]
      fft_2d.rfft2 +self: [991be618, [27, 3834427614, '..........', [], 0, 1]]
      fft_2d_to_real.hfft2: [65a4ad7d, [27, 605963757, '..........', [], 0, 1]]
      fft_2d_to_real.hfft2 +forward-mode: [65a4ad7d, [27, 257908796, '...-.-....', [], 0, 1]]
      fft_2d_to_real.hfft2 +invalid: [65a4ad7d, [27, 1799666208, '....2..4...2.', [], 0, 1]]
      fft_2d_to_real.hfft2 +out: [65a4ad7d, [27, 4001923030, '..........', [], 0, 1]]
      fft_2d_to_real.hfft2 +second-order: [65a4ad7d, [27, 2896196118, .-........, [], 0, 1]]
      fft_2d_to_real.hfft2 +self: [65a4ad7d, [27, 1931015086, '..........', [], 0, 1]]
      fft_2d_to_real.irfft2: [67d9798b, [27, 4199019277, '..........', [], 0, 1]]
      fft_2d_to_real.irfft2 +forward-mode: [67d9798b, [27, 788289821, '..........', [], 0, 1]]
      fft_2d_to_real.irfft2 +invalid: [67d9798b, [27, 583430721, 5.3.2...4.2.1.2.1., [], 0, 1]]
      fft_2d_to_real.irfft2 +out: [67d9798b, [27, 2846008356, '..........', [], 0, 1]]
      fft_2d_to_real.irfft2 +second-order: [67d9798b, [27, 2226259627, '..........', [], 0, 1]]
      fft_2d_to_real.irfft2 +self: [67d9798b, [27, 3994572276, '..........', [], 0, 1]]
      fft_frequencies.fftfreq: [ccbffd1b, [27, 15064577, '..........', [], 0, 1]]
      fft_frequencies.fftfreq +forward-mode: [ccbffd1b, [27, 4088470684, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.fftfreq +invalid: [ccbffd1b, [27, 2893585889, 2..2.....2..6., [], 0, 1]]
      fft_frequencies.fftfreq +out: [ccbffd1b, [27, 927953943, ..!.!..!.., ['fftfreq-9d28867 value 8fa459: 2=1.3 4=1.3 7=1.3'], 0, 1]]
      fft_frequencies.fftfreq +second-order: [ccbffd1b, [27, 2179586032, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.fftfreq +self: [ccbffd1b, [27, 947256979, '..........', [], 0, 1]]
      fft_frequencies.rfftfreq: [9b7a3f3c, [27, 713746509, '..........', [], 0, 1]]
      fft_frequencies.rfftfreq +forward-mode: [9b7a3f3c, [27, 1935661641, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.rfftfreq +invalid: [9b7a3f3c, [27, 2259096695, 5..3..2.4.1.5.5.., [], 0, 1]]
      fft_frequencies.rfftfreq +out: [9b7a3f3c, [27, 769730910, '..........', [], 0, 1]]
      fft_frequencies.rfftfreq +second-order: [9b7a3f3c, [27, 166920022, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_frequencies.rfftfreq +self: [9b7a3f3c, [27, 3866293372, '..........', [], 0, 1]]
      fft_nd.fftn: [1c9129a6, [27, 1594249553, '..........', [], 0, 1]]
      fft_nd.fftn +forward-mode: [1c9129a6, [27, 1282585462, '.......-..', [], 0, 1]]
      fft_nd.fftn +invalid: [1c9129a6, [27, 1196336966, 1..1..2.4.2.3.9.1., [], 0, 1]]
      fft_nd.fftn +out: [1c9129a6, [27, 906986375, '..........', [], 0, 1]]
      fft_nd.fftn +second-order: [1c9129a6, [27, 28776889, '.........-', [], 0, 1]]
      fft_nd.fftn +self: [1c9129a6, [27, 3143500157, '..........', [], 0, 1]]
      fft_nd.ifftn: [585db810, [27, 1839136276, '..........', [], 0, 1]]
      fft_nd.ifftn +forward-mode: [585db810, [27, 2210406512, '.........-', [], 0, 1]]
      fft_nd.ifftn +invalid: [585db810, [27, 3388780427, 6.1..2.7..3...2., [], 0, 1]]
      fft_nd.ifftn +out: [585db810, [27, 2159055113, '..........', [], 0, 1]]
      fft_nd.ifftn +second-order: [585db810, [27, 2679181478, '....--....', [], 0, 1]]
      fft_nd.ifftn +self: [585db810, [27, 3046371385, '..........', [], 0, 1]]
      fft_nd.ihfftn: [534fd330, [27, 10163627, '..........', [], 0, 1]]
      fft_nd.ihfftn +forward-mode: [534fd330, [27, 463983535, '..........', [], 0, 1]]
      fft_nd.ihfftn +invalid: [534fd330, [27, 2528521806, 2..2.1.2...1.1.10., [], 0, 1]]
      fft_nd.ihfftn +out: [534fd330, [27, 1831808959, '!..!!...!!', ['ihfftn-ff0f692 value 4e354c: 0=1', 'ihfftn-90a80df value 4e354c: 3=1 4=1 8=1 9=1'], 0, 1]]
      fft_nd.ihfftn +second-order: [534fd330, [27, 1931950012, '.....-..--', [], 0, 1]]
      fft_nd.ihfftn +self: [534fd330, [27, 670424690, '..........', [], 0, 1]]
      fft_nd.rfftn: [b4c84c44, [27, 2852650629, '..........', [], 0, 1]]
      fft_nd.rfftn +forward-mode: [b4c84c44, [27, 262596771, '---.....1.1.', [], 0, 1]]
      fft_nd.rfftn +invalid: [b4c84c44, [27, 3950140741, .1.2.6..6.2..1.4., [], 0, 1]]
      fft_nd.rfftn +out: [b4c84c44, [27, 3450382431, '..........', [], 0, 1]]
      fft_nd.rfftn +second-order: [b4c84c44, [27, 1522681157, '...-.....-', [], 0, 1]]
      fft_nd.rfftn +self: [b4c84c44, [27, 1695648091, '..........', [], 0, 1]]
      fft_nd_to_real.hfftn: [2277dd65, [27, 2686707518, '..........', [], 0, 1]]
      fft_nd_to_real.hfftn +forward-mode: [2277dd65, [27, 3208689992, '..........', [], 0, 1]]
      fft_nd_to_real.hfftn +invalid: [2277dd65, [27, 4093652335, 1.5.2.1..1..3.2.1., [], 0, 1]]
      fft_nd_to_real.hfftn +out: [2277dd65, [27, 3829963872, '..........', [], 0, 1]]
      fft_nd_to_real.hfftn +second-order: [2277dd65, [27, 2637463567, '......-...', [], 0, 1]]
      fft_nd_to_real.hfftn +self: [2277dd65, [27, 377149036, '..........', [], 0, 1]]
      fft_nd_to_real.irfftn: [b3ca5c22, [27, 1962648430, '..........', [], 0, 1]]
      fft_nd_to_real.irfftn +forward-mode: [b3ca5c22, [27, 3107102101, '..........', [], 0, 1]]
      fft_nd_to_real.irfftn +invalid: [b3ca5c22, [27, 2148788244, .2.1.2....1.4.7., [], 0, 1]]
      fft_nd_to_real.irfftn +out: [b3ca5c22, [27, 3091191993, '..........', [], 0, 1]]
      fft_nd_to_real.irfftn +second-order: [b3ca5c22, [27, 152525507, '....-...-.', [], 0, 1]]
      fft_nd_to_real.irfftn +self: [b3ca5c22, [27, 1045995067, '..........', [], 0, 1]]
      fft_shift.fftshift: [4d5088b1, [27, 1465777126, '..........', [], 0, 1]]
      fft_shift.fftshift +forward-mode: [4d5088b1, [27, 769778580, '.....-...-', [], 0, 1]]
      fft_shift.fftshift +invalid: [4d5088b1, [27, 4056788060, ..1.4.4.2.1.2.11.4., [], 0, 1]]
      fft_shift.fftshift +out: [4d5088b1, [27, 3878392350, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_shift.fftshift +second-order: [4d5088b1, [27, 370596588, ..-...1..2.., [], 0, 1]]
      fft_shift.fftshift +self: [4d5088b1, [27, 1365218398, '..........', [], 0, 1]]
      fft_shift.ifftshift: ['95703017', [27, 3118428905, '..........', [], 0, 1]]
      fft_shift.ifftshift +forward-mode: ['95703017', [27, 3960001660, .-..-....., [], 0, 1]]
      fft_shift.ifftshift +invalid: ['95703017', [27, 1692526354, 5.8.6.3.2.8.4.12.1.1., [], 0, 1]]
      fft_shift.ifftshift +out: ['95703017', [27, 1802875669, '----7-7-7-7-7-7-', [], 0, 1]]
      fft_shift.ifftshift +second-order: ['95703017', [27, 2080518176, '...-......', [], 0, 1]]
      fft_shift.ifftshift +self: ['95703017', [27, 2157860246, '..........', [], 0, 1]]
      fill_diagonal: [4990f573, [27, 3490663869, '..........', [], 0, 1]]
      fill_diagonal +forward-mode: [4990f573, [27, 2422235164, '......-...', [], 0, 1]]
      fill_diagonal +invalid: [4990f573, [27, 309215455, 3..6.12..1.2.4..6., [], 0, 1]]
      fill_diagonal +out: [4990f573, [27, 2602145816, '----7-7-7-7-7-7-', [], 0, 1]]
      fill_diagonal +second-order: [4990f573, [27, 4006273294, .-..1.-.-.., [], 0, 1]]
      fill_diagonal +self: [4990f573, [27, 1681490525, '..........', [], 0, 1]]
      filled.ones: [0c322a3d, [27, 370986423, '..........', [], 0, 1]]
      filled.ones +forward-mode: [0c322a3d, [27, 1434396792, '-------4--3-', [], 0, 1]]
      filled.ones +invalid: [0c322a3d, [27, 56967360, ..4.2.1.1.1.1.1.5., [], 0, 1]]
      filled.ones +out: [0c322a3d, [27, 337244094, '..........', [], 0, 1]]
      filled.ones +second-order: [0c322a3d, [27, 3322406795, '----7-7-7-7-7-7-', [], 0, 1]]
      filled.ones +self: [0c322a3d, [27, 869715311, '..........', [], 0, 1]]
      filled.zeros: [a97d66a7, [27, 8168800, '..........', [], 0, 1]]
      filled.zeros +forward-mode: [a97d66a7, [27, 3687864119, '----7-7-7-7-7-7-', [], 0, 1]]
      filled.zeros +invalid: [a97d66a7, [27, 2177913438, 6.1..1.2..1.2..2., [], 0, 1]]
      filled.zeros +out: [a97d66a7, [27, 2238361130, '..........', [], 0, 1]]
      filled.zeros +second-order: [a97d66a7, [27, 3534939559, '----7-7-7-7-7-7-', [], 0, 1]]
      filled.zeros +self: [a97d66a7, [27, 3424764558, '..........', [], 0, 1]]
      filled_like.ones_like: [18b2bfa9, [27, 1726191029, '..........', [], 0, 1]]
      filled_like.ones_like +forward-mode: [18b2bfa9, [27, 3481341151, '----7-7-7-7-7-7-', [], 0, 1]]
      filled_like.ones_like +out: [18b2bfa9, [27, 15445535, '----7-7-7-7-7-7-', [], 0, 1]]
      filled_like.ones_like +second-order: [18b2bfa9, [27, 4186985675, '----------', [], 0, 1]]
      filled_like.ones_like +self: [18b2bfa9, [27, 2496176235, '..........', [], 0, 1]]
      filled_like.zeros_like: [6b407a53, [27, 487292208, '..........', [], 0, 1]]
      filled_like.zeros_like +forward-mode: [6b407a53, [27, 2498396358, '------4--1-5-', [], 0, 1]]
      filled_like.zeros_like +out: [6b407a53, [27, 616552908, '----7-7-7-7-7-7-', [], 0, 1]]
      filled_like.zeros_like +second-order: [6b407a53, [27, 3441717943, '----7-7-7-7-7-7-', [], 0, 1]]
      filled_like.zeros_like +self: [6b407a53, [27, 1894729140, '..........', [], 0, 1]]
      flatten: [aa2aa3ca, [27, 1589761131, '..........', [], 0, 1]]
      flatten +forward-mode: [aa2aa3ca, [27, 3058838957, '...-......', [], 0, 1]]
      flatten +invalid: [aa2aa3ca, [27, 3000831266, 12.1.1.3...2.7.6.3., [], 0, 1]]
      flatten +out: [aa2aa3ca, [27, 3549657714, '----7-7-7-7-7-7-', [], 0, 1]]
      flatten +second-order: [aa2aa3ca, [27, 1151005719, '....-...-.', [], 0, 1]]
      flatten +self: [aa2aa3ca, [27, 2813139344, '..........', [], 0, 1]]
      flatten_module: [95d8ca50, [27, 313886244, '..........', [], 0, 1]]
      flatten_module +forward-mode: [95d8ca50, [27, 3750970745, -........-, [], 0, 1]]
      flatten_module +invalid: [95d8ca50, [27, 1451288579, 2.2.3.1.5.4.2.5.1.5., [], 0, 1]]
      flatten_module +out: [95d8ca50, [27, 1021405286, '----------', [], 0, 1]]
      flatten_module +second-order: [95d8ca50, [27, 1197522932, .-.--...--, [], 0, 1]]
      flatten_module +self: [95d8ca50, [27, 4174048776, '..........', [], 0, 1]]
      flip: [a1b62eed, [27, 3404457952, '..........', [], 0, 1]]
      flip +forward-mode: [a1b62eed, [27, 1729426702, '....-.-...', [], 0, 1]]
      flip +invalid: [a1b62eed, [27, 4109428368, .3...4...3.1.1., [], 0, 1]]
      flip +out: [a1b62eed, [27, 3090898218, '------1-1-3--', [], 0, 1]]
      flip +second-order: [a1b62eed, [27, 2226056383, ..-...-..., [], 0, 1]]
      flip +self: [a1b62eed, [27, 3315988181, '..........', [], 0, 1]]
      float_power: [680991e0, [27, 3093135596, '..........', [], 0, 1]]
      float_power +forward-mode: [680991e0, [27, 1541008501, '...-...1...', [], 0, 1]]
      float_power +invalid: [680991e0, [27, 3471309676, .10.3.5.2.11.6..19.1., [], 0, 1]]
      float_power +out: [680991e0, [27, 2125715428, '..........', [], 0, 1]]
      float_power +second-order: [680991e0, [27, 194099000, '..........', [], 0, 1]]
      float_power +self: [680991e0, [27, 2710554338, '..........', [], 0, 1]]
      floor_divide: [42edeefe, [27, 820325577, '..........', [], 0, 1]]
      floor_divide +forward-mode: [42edeefe, [27, 670633712, '----7-7-7-7-7-7-', [], 0, 1]]
      floor_divide +invalid: [42edeefe, [27, 2925112355, 3.1.2.1.5.1.5.4.14.., [], 0, 1]]
      floor_divide +out: [42edeefe, [27, 3311336608, '..........', [], 0, 1]]
      floor_divide +second-order: [42edeefe, [27, 426361222, '----7-7-7-7-7-7-', [], 0, 1]]
      floor_divide +self: [42edeefe, [27, 3312653014, '..........', [], 0, 1]]
      fold: [406dfa01, [27, 4266196914, '..........', [], 0, 1]]
      fold +forward-mode: [406dfa01, [27, 1426743657, '.....-..-.', [], 0, 1]]
      fold +invalid: [406dfa01, [27, 2171953342, 1.......1..., [], 0, 1]]
      fold +out: [406dfa01, [27, 729380305, '----7-7-7-7-7-7-', [], 0, 1]]
      fold +second-order: [406dfa01, [27, 3537709673, .-........, [], 0, 1]]
      fold +self: [406dfa01, [27, 1644725972, '..........', [], 0, 1]]
      fold_module: [b4636beb, [27, 465546936, '..........', [], 0, 1]]
      fold_module +forward-mode: [b4636beb, [27, 2616200486, '.......---', [], 0, 1]]
      fold_module +invalid: [b4636beb, [27, 3579566621, .1..1...2...., [], 0, 1]]
      fold_module +out: [b4636beb, [27, 1289937603, '----7-7-7-7-7-7-', [], 0, 1]]
      fold_module +second-order: [b4636beb, [27, 3499354213, --.-1......, [], 0, 1]]
      fold_module +self: [b4636beb, [27, 754033282, '..........', [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d: [0799ed2b, [27, 3451493994, '..........', [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d +forward-mode: [0799ed2b, [27, 2990571517, '----7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d +invalid: [0799ed2b, [27, 538209361, 4.1.2....3...., [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d +out: [0799ed2b, [27, 1921781204, '----7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d +second-order: [0799ed2b, [27, 4143892455, '------1-4-2--', [], 0, 1]]
      fractional_max_pool.fractional_max_pool2d +self: [0799ed2b, [27, 2131655455, '..........', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d: [a161cb83, [27, 201477526, '..........', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d +forward-mode: [a161cb83, [27, 914815276, '-----3--1--3-', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d +invalid: [a161cb83, [27, 2577357739, .4........., [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d +out: [a161cb83, [27, 27035776, '-----1---1--', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d +second-order: [a161cb83, [27, 3696523870, '---------1-', [], 0, 1]]
      fractional_max_pool.fractional_max_pool3d +self: [a161cb83, [27, 3559211299, '..........', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d: ['30087199', [27, 3260938310, '..........', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d +forward-mode: ['30087199', [27, 2082412461, '----7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d +invalid: ['30087199', [27, 1408985458, 3.2.1.5...1.1.5.., [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d +out: ['30087199', [27, 2980123390, '----7-7-7-7-7-7-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d +second-order: ['30087199', [27, 2996013665, '----1-----3-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool2d +self: ['30087199', [27, 3491567308, '..........', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d: [49885df3, [27, 3520912572, '..........', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d +forward-mode: [49885df3, [27, 1483827571, '----4-1--4-1--', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d +invalid: [49885df3, [27, 334418752, .1...1.4....., [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d +out: [49885df3, [27, 474845110, '----1-5----1-', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d +second-order: [49885df3, [27, 1136856817, '-------1---', [], 0, 1]]
      fractional_max_pool_module.FractionalMaxPool3d +self: [49885df3, [27, 292447713, '..........', [], 0, 1]]
      frexp: [57bfa640, [27, 1673258650, '..........', [], 0, 1]]
      frexp +forward-mode: [57bfa640, [27, 3442521002, -.-..-1.--5., [], 0, 1]]
      frexp +out: [57bfa640, [27, 3421962994, '..........', [], 0, 1]]
      frexp +second-order: [57bfa640, [27, 1794093769, '..........', [], 0, 1]]
      frexp +self: [57bfa640, [27, 3729105891, '..........', [], 0, 1]]
      frozen_layer: [54993d65, [27, 4281118021, '..........', [], 0, 1]]
      frozen_layer +forward-mode: [54993d65, [27, 1657465105, '....-.....', [], 0, 1]]
      frozen_layer +invalid: [54993d65, [27, 3729831992, ..1.1....3..1., [], 0, 1]]
      frozen_layer +out: [54993d65, [27, 1243702185, '----7-7-7-7-7-7-', [], 0, 1]]
      frozen_layer +second-order: [54993d65, [27, 4055231960, ..-......., [], 0, 1]]
      frozen_layer +self: [54993d65, [27, 1336226868, '..........', [], 0, 1]]
      full: [7b7c3f0e, [27, 2830678362, '..........', [], 0, 1]]
      full +forward-mode: [7b7c3f0e, [27, 2046780415, '----7-7-7-7-7-7-', [], 0, 1]]
      full +invalid: [7b7c3f0e, [27, 3661640930, .3.1.2.6.1.2.6.2.., [], 0, 1]]
      full +out: [7b7c3f0e, [27, 2485736116, '..........', [], 0, 1]]
      full +second-order: [7b7c3f0e, [27, 3624295074, '----7-7-7-7-7-7-', [], 0, 1]]
      full +self: [7b7c3f0e, [27, 757568357, '..........', [], 0, 1]]
      full_like: [3c3c83cc, [27, 736105694, '..........', [], 0, 1]]
      full_like +forward-mode: [3c3c83cc, [27, 1475912395, '----7-7-7-7-7-7-', [], 0, 1]]
      full_like +invalid: [3c3c83cc, [27, 300015671, 17.__38.48.18.99.7.186.167., [], 0, 1]]
      full_like +out: [3c3c83cc, [27, 3591193839, '----7-7-7-7-7-7-', [], 0, 1]]
      full_like +second-order: [3c3c83cc, [27, 1455055813, '----7-7-7-7-7-7-', [], 0, 1]]
      full_like +self: [3c3c83cc, [27, 2955407062, '..........', [], 0, 1]]
      full_like_in_a_memory_format: [ebf0559b, [27, 495048900, '..........', [], 0, 1]]
      full_like_in_a_memory_format +self: [ebf0559b, [27, 2650926796, '..........', [], 0, 1]]
      functional_softmax.log_softmax: [a2466fe4, [27, 1595920433, '..........', [], 0, 1]]
      functional_softmax.log_softmax +forward-mode: [a2466fe4, [27, 2307195481, '.........-', [], 0, 1]]
      functional_softmax.log_softmax +invalid: [a2466fe4, [27, 3465782286, 7..2.4.6.3..1.24.9., [], 0, 1]]
      functional_softmax.log_softmax +out: [a2466fe4, [27, 1470121296, '----7-7-7-7-7-7-', [], 0, 1]]
      functional_softmax.log_softmax +second-order: [a2466fe4, [27, 1188645385, '...-.1-....', [], 0, 1]]
      functional_softmax.log_softmax +self: [a2466fe4, [27, 3865890563, '..........', [], 0, 1]]
      functional_softmax.softmax: [d5dbc9c1, [27, 2188652235, '..........', [], 0, 1]]
      functional_softmax.softmax +forward-mode: [d5dbc9c1, [27, 1750574228, .--......., [], 0, 1]]
      functional_softmax.softmax +invalid: [d5dbc9c1, [27, 2308407057, 5.1.5.12..1..7.23.8., [], 0, 1]]
      functional_softmax.softmax +out: [d5dbc9c1, [27, 1140747540, '-------1---', [], 0, 1]]
      functional_softmax.softmax +second-order: [d5dbc9c1, [27, 3838934072, '.....-.-..', [], 0, 1]]
      functional_softmax.softmax +self: [d5dbc9c1, [27, 1398695599, '..........', [], 0, 1]]
      functional_softmax.softmin: [ea3064e5, [27, 2227765995, '..........', [], 0, 1]]
      functional_softmax.softmin +forward-mode: [ea3064e5, [27, 1709738725, .--......., [], 0, 1]]
      functional_softmax.softmin +invalid: [ea3064e5, [27, 1971038945, 1.5..3..4.3.11.6.3., [], 0, 1]]
      functional_softmax.softmin +out: [ea3064e5, [27, 1974508200, '-----1-1----', [], 0, 1]]
      functional_softmax.softmin +second-order: [ea3064e5, [27, 3956251714, .-...1..-.., [], 0, 1]]
      functional_softmax.softmin +self: [ea3064e5, [27, 87140225, '..........', [], 0, 1]]
      fused.addcdiv: [c53af4fa, [27, 3344685115, '..........', [], 0, 1]]
      fused.addcdiv +forward-mode: [c53af4fa, [27, 2918754372, '..........', [], 0, 1]]
      fused.addcdiv +invalid: [c53af4fa, [27, 1388223244, .3.3.5..5.1.10.1.1., [], 0, 1]]
      fused.addcdiv +out: [c53af4fa, [27, 750717888, '..........', [], 0, 1]]
      fused.addcdiv +second-order: [c53af4fa, [27, 3477640778, '..........', [], 0, 1]]
      fused.addcdiv +self: [c53af4fa, [27, 3715867165, '..........', [], 0, 1]]
      fused.addcmul: [2d21f99a, [27, 3774301072, '..........', [], 0, 1]]
      fused.addcmul +forward-mode: [2d21f99a, [27, 593827168, '..........', [], 0, 1]]
      fused.addcmul +invalid: [2d21f99a, [27, 84045134, 9.9.3.2...1..1.., [], 0, 1]]
      fused.addcmul +out: [2d21f99a, [27, 659181415, '..........', [], 0, 1]]
      fused.addcmul +second-order: [2d21f99a, [27, 2449631448, '..........', [], 0, 1]]
      fused.addcmul +self: [2d21f99a, [27, 542152703, '..........', [], 0, 1]]
      gather: [187dd131, [27, 1143452261, '..........', [], 0, 1]]
      gather +forward-mode: [187dd131, [27, 682997878, ..-......., [], 0, 1]]
      gather +invalid: [187dd131, [27, 2458878826, 1....1..1.4..., [], 0, 1]]
      gather +out: [187dd131, [27, 3947477886, '..........', [], 0, 1]]
      gather +second-order: [187dd131, [27, 979077111, '.........-', [], 0, 1]]
      gather +self: [187dd131, [27, 1400008083, '..........', [], 0, 1]]
      gaussian_nll_loss: [a036e934, [27, 38471409, '..........', [], 0, 1]]
      gaussian_nll_loss +forward-mode: [a036e934, [27, 3402206497, '..........', [], 0, 1]]
      gaussian_nll_loss +invalid: [a036e934, [27, 1419643985, 2.....6..16.1.2., [], 0, 1]]
      gaussian_nll_loss +out: [a036e934, [27, 1377830271, '----2-1---1--', [], 0, 1]]
      gaussian_nll_loss +second-order: [a036e934, [27, 3375736861, '..........', [], 0, 1]]
      gaussian_nll_loss +self: [a036e934, [27, 3539163054, '..........', [], 0, 1]]
      gaussian_window: [e2002f39, [27, 4167941537, '..........', [], 0, 1]]
      gaussian_window +forward-mode: [e2002f39, [27, 2648286147, '-----3--1---', [], 0, 1]]
      gaussian_window +invalid: [e2002f39, [27, 736607777, ..1.1....1.2.1., [], 0, 1]]
      gaussian_window +out: [e2002f39, [27, 351308836, '----7-7-7-7-7-7-', [], 0, 1]]
      gaussian_window +second-order: [e2002f39, [27, 1783673185, '----1-5---1--', [], 0, 1]]
      gaussian_window +self: [e2002f39, [27, 3351311361, '..........', [], 0, 1]]
      gelu: [c1796309, [27, 619492591, '..........', [], 0, 1]]
      gelu +forward-mode: [c1796309, [27, 2245897703, ..-......., [], 0, 1]]
      gelu +out: [c1796309, [27, 2046346204, '.......!!.', ['gelu-be8c72b value 858e10: 7=1 8=1'], 0, 1]]
      gelu +second-order: [c1796309, [27, 339851626, '..........', [], 0, 1]]
      gelu +self: [c1796309, [27, 4102105739, '..........', [], 0, 1]]
      gelu_module: [864bf595, [27, 975285333, '..........', [], 0, 1]]
      gelu_module +forward-mode: [864bf595, [27, 1270415597, '...-..1..1..', [], 0, 1]]
      gelu_module +out: [864bf595, [27, 2859473214, '----1---1---', [], 0, 1]]
      gelu_module +second-order: [864bf595, [27, 2484291131, .-..-....., [], 0, 1]]
      gelu_module +self: [864bf595, [27, 812914934, '..........', [], 0, 1]]
      general_cosine_window: [1efc4556, [27, 317636046, '..........', [], 0, 1]]
      general_cosine_window +forward-mode: [1efc4556, [27, 1384127910, '----1--1-2-2--', [], 0, 1]]
      general_cosine_window +invalid: [1efc4556, [27, 2229605148, 4.6.4.6.6.7.1.3..6., [], 0, 1]]
      general_cosine_window +out: [1efc4556, [27, 2017968865, '-----1-4-7-7-7-', [], 0, 1]]
      general_cosine_window +second-order: [1efc4556, [27, 167609105, '----1---1-1--', [], 0, 1]]
      general_cosine_window +self: [1efc4556, [27, 1559416061, '..........', [], 0, 1]]
      general_hamming_window: [f4bfa655, [27, 2504278448, '..........', [], 0, 1]]
      general_hamming_window +forward-mode: [f4bfa655, [27, 370108094, '----2--2---1-', [], 0, 1]]
      general_hamming_window +invalid: [f4bfa655, [27, 2765566789, .8.3.2.4..2..6.2., [], 0, 1]]
      general_hamming_window +out: [f4bfa655, [27, 2517483309, '----7-7-7-7-7-7-', [], 0, 1]]
      general_hamming_window +second-order: [f4bfa655, [27, 2286697933, '---------2-', [], 0, 1]]
      general_hamming_window +self: [f4bfa655, [27, 1706101737, '..........', [], 0, 1]]
      geometric_fill: [04b69593, [27, 1608968926, '..........', [], 0, 1]]
      geometric_fill +forward-mode: [04b69593, [27, 3984394946, '----7-7-7-7-7-7-', [], 0, 1]]
      geometric_fill +invalid: [04b69593, [27, 472910880, 1.3.1...1.2.1.8.., [], 0, 1]]
      geometric_fill +out: [04b69593, [27, 2508998480, '-----2---1--', [], 0, 1]]
      geometric_fill +second-order: [04b69593, [27, 3867275574, '----7-7-7-7-7-7-', [], 0, 1]]
      geometric_fill +self: [04b69593, [27, 1836326555, '..........', [], 0, 1]]
      geqrf: [6f88584c, [27, 1668051615, '..........', [], 0, 1]]
      geqrf +forward-mode: [6f88584c, [27, 4142328961, '----7-7-7-7-7-7-', [], 0, 1]]
      geqrf +invalid: [6f88584c, [27, 3351005938, 21.14.20.33.61.23.17.5.36.84., [], 0, 1]]
      geqrf +out: [6f88584c, [27, 1915909683, '..........', [], 0, 1]]
      geqrf +second-order: [6f88584c, [27, 2133127611, '----------', [], 0, 1]]
      geqrf +self: [6f88584c, [27, 3557537035, '..........', [], 0, 1]]
      getitem: [5546e2cc, [27, 927076307, '..........', [], 0, 1]]
      getitem +forward-mode: [5546e2cc, [27, 2674403329, '......-...', [], 0, 1]]
      getitem +invalid: [5546e2cc, [27, 1514038525, 3.17.6.23...5.4.27.18., [], 0, 1]]
      getitem +out: [5546e2cc, [27, 3127691433, '----7-7-7-7-7-7-', [], 0, 1]]
      getitem +second-order: [5546e2cc, [27, 3100036634, '..........', [], 0, 1]]
      getitem +self: [5546e2cc, [27, 2681172022, '..........', [], 0, 1]]
      getitem_by_indices: [017e098d, [27, 2771422460, '..........', [], 0, 1]]
      getitem_by_indices +forward-mode: [017e098d, [27, 2596162781, '..........', [], 0, 1]]
      getitem_by_indices +invalid: [017e098d, [27, 2128955993, ..4.3..3.1.2.3.1., [], 0, 1]]
      getitem_by_indices +out: [017e098d, [27, 1722137274, '----7-7-7-7-7-7-', [], 0, 1]]
      getitem_by_indices +second-order: [017e098d, [27, 2429570932, '.........-', [], 0, 1]]
      getitem_by_indices +self: [017e098d, [27, 229887791, '..........', [], 0, 1]]
      getitem_by_mask: [c4b3b3e0, [27, 4154455713, '..........', [], 0, 1]]
      getitem_by_mask +forward-mode: [c4b3b3e0, [27, 2832983403, ..-.-1.-.1.., [], 0, 1]]
      getitem_by_mask +invalid: [c4b3b3e0, [27, 979413807, 2.2...4..2.2.2.1., [], 0, 1]]
      getitem_by_mask +out: [c4b3b3e0, [27, 3573007385, '----7-7-7-7-7-7-', [], 0, 1]]
      getitem_by_mask +second-order: [c4b3b3e0, [27, 3849695701, '..........', [], 0, 1]]
      getitem_by_mask +self: [c4b3b3e0, [27, 1943659585, '..........', [], 0, 1]]
      glu: [6d54e427, [27, 3450337294, '..........', [], 0, 1]]
      glu +forward-mode: [6d54e427, [27, 681125026, '..........', [], 0, 1]]
      glu +invalid: [6d54e427, [27, 2697861787, 5.2.2.4.1.10.8.1..1., [], 0, 1]]
      glu +out: [6d54e427, [27, 3647945207, '----7-7-7-7-7-7-', [], 0, 1]]
      glu +second-order: [6d54e427, [27, 598459544, .-....1.1.2.., [], 0, 1]]
      glu +self: [6d54e427, [27, 207609599, '..........', [], 0, 1]]
      glu_module: [17f311fd, [27, 1501132866, '..........', [], 0, 1]]
      glu_module +forward-mode: [17f311fd, [27, 13724301, '.....-....', [], 0, 1]]
      glu_module +invalid: [17f311fd, [27, 1607361052, 1.1..3.2.2..2.1.., [], 0, 1]]
      glu_module +out: [17f311fd, [27, 1303630193, '----7-7-7-7-7-7-', [], 0, 1]]
      glu_module +second-order: [17f311fd, [27, 2316637610, '..........', [], 0, 1]]
      glu_module +self: [17f311fd, [27, 4111834599, '..........', [], 0, 1]]
      gradient: [d6f3d740, [27, 2337051153, '..........', [], 0, 1]]
      gradient +forward-mode: [d6f3d740, [27, 3840820280, '...-......', [], 0, 1]]
      gradient +invalid: [d6f3d740, [27, 2946964490, 1.9..1.3.1....2., [], 0, 1]]
      gradient +out: [d6f3d740, [27, 3874662971, '----7-7-7-7-7-7-', [], 0, 1]]
      gradient +second-order: [d6f3d740, [27, 3075993052, '....--....', [], 0, 1]]
      gradient +self: [d6f3d740, [27, 3458687512, '..........', [], 0, 1]]
      grid_sample: [62b430f4, [27, 2966789835, '..........', [], 0, 1]]
      grid_sample +forward-mode: [62b430f4, [27, 379763632, '-----1-1-2--6-', [], 0, 1]]
      grid_sample +invalid: [62b430f4, [27, 2387572093, 3.1.1.6.5..6.5..1., [], 0, 1]]
      grid_sample +out: [62b430f4, [27, 1358036564, '-----1-2-2-3--', [], 0, 1]]
      grid_sample +second-order: [62b430f4, [27, 2133055438, '.........-', [], 0, 1]]
      grid_sample +self: [62b430f4, [27, 145515673, '..........', [], 0, 1]]
      grid_sampler.grid_sampler_2d: [90c35392, [27, 2778285714, '..........', [], 0, 1]]
      grid_sampler.grid_sampler_2d +forward-mode: [90c35392, [27, 3572150826, '----2-5-5-5-6-4-', [], 0, 1]]
      grid_sampler.grid_sampler_2d +invalid: [90c35392, [27, 3169025902, 5.1.7..3.1.3..2.5., [], 0, 1]]
      grid_sampler.grid_sampler_2d +out: [90c35392, [27, 794671852, '----7-7-7-7-7-7-', [], 0, 1]]
      grid_sampler.grid_sampler_2d +second-order: [90c35392, [27, 4290919704, '......-...', [], 0, 1]]
      grid_sampler.grid_sampler_2d +self: [90c35392, [27, 3162786314, '..........', [], 0, 1]]
      grid_sampler.grid_sampler_3d: [c740d239, [27, 407139358, '..........', [], 0, 1]]
      grid_sampler.grid_sampler_3d +forward-mode: [c740d239, [27, 1418545312, '----7-7-7-7-7-7-', [], 0, 1]]
      grid_sampler.grid_sampler_3d +invalid: [c740d239, [27, 2920945186, 8.4.4..11.22.1...4., [], 0, 1]]
      grid_sampler.grid_sampler_3d +out: [c740d239, [27, 2209765869, '----2-2-5-3-4--', [], 0, 1]]
      grid_sampler.grid_sampler_3d +second-order: [c740d239, [27, 952919528, .-.......1., [], 0, 1]]
      grid_sampler.grid_sampler_3d +self: [c740d239, [27, 2891303083, '..........', [], 0, 1]]
      group_norm: [cf69b683, [27, 3794747935, '..........', [], 0, 1]]
      group_norm +forward-mode: [cf69b683, [27, 3369118757, '.......-..', [], 0, 1]]
      group_norm +invalid: [cf69b683, [27, 352921842, '......1.2..2.', [], 0, 1]]
      group_norm +out: [cf69b683, [27, 1254620305, '----7-7--3-2--', [], 0, 1]]
      group_norm +second-order: [cf69b683, [27, 3674969748, .-.....-.-, [], 0, 1]]
      group_norm +self: [cf69b683, [27, 2068147802, '..........', [], 0, 1]]
      group_norm_module: [ed75376d, [27, 3151137067, '..........', [], 0, 1]]
      group_norm_module +forward-mode: [ed75376d, [27, 80775018, '.........-', [], 0, 1]]
      group_norm_module +invalid: [ed75376d, [27, 1674244819, 2.1..4..1..1..1., [], 0, 1]]
      group_norm_module +out: [ed75376d, [27, 2924933854, '----7-7-7-7-7-7-', [], 0, 1]]
      group_norm_module +second-order: [ed75376d, [27, 4193676955, -.....--.., [], 0, 1]]
      group_norm_module +self: [ed75376d, [27, 2741377272, '..........', [], 0, 1]]
      gru: [092d8501, [27, 3070799934, '..........', [], 0, 1]]
      gru +forward-mode: [092d8501, [27, 119893054, '..........', [], 0, 1]]
      gru +invalid: [092d8501, [27, 2757013244, 1-..3.2..1..1.., [], 0, 1]]
      gru +out: [092d8501, [27, 1813832404, '----4-2-3-2-7-2-', [], 0, 1]]
      gru +second-order: [092d8501, [27, 3657849349, -........., [], 0, 1]]
      gru +self: [092d8501, [27, 2602792932, '..........', [], 0, 1]]
      gru_cell: [58a7dacd, [27, 3816801573, '..........', [], 0, 1]]
      gru_cell +forward-mode: [58a7dacd, [27, 2247751885, '..........', [], 0, 1]]
      gru_cell +invalid: [58a7dacd, [27, 2791511492, 2.1.1......2.., [], 0, 1]]
      gru_cell +out: [58a7dacd, [27, 298389222, '----7-3-3-1-2-4-', [], 0, 1]]
      gru_cell +second-order: [58a7dacd, [27, 878541883, '.......-..', [], 0, 1]]
      gru_cell +self: [58a7dacd, [27, 2381463545, '..........', [], 0, 1]]
      gumbel_softmax: [c0110e60, [27, 113907229, '..........', [], 0, 1]]
      gumbel_softmax +forward-mode: [c0110e60, [27, 1467215039, '----1-5---2-5-', [], 0, 1]]
      gumbel_softmax +invalid: [c0110e60, [27, 2749397354, 3.13.1..2.2.2.2.8.2., [], 0, 1]]
      gumbel_softmax +out: [c0110e60, [27, 2458102696, '----7-7-7-7-7-7-', [], 0, 1]]
      gumbel_softmax +second-order: [c0110e60, [27, 2994367231, '----7-7-7-7-7-7-', [], 0, 1]]
      gumbel_softmax +self: [c0110e60, [27, 1904216298, '..........', [], 0, 1]]
      hamming_window: [c868ffbb, [27, 3768208787, '..........', [], 0, 1]]
      hamming_window +forward-mode: [c868ffbb, [27, 1188158181, '----1-1--2---', [], 0, 1]]
      hamming_window +invalid: [c868ffbb, [27, 351654319, 1.3.3..2..3.2..3., [], 0, 1]]
      hamming_window +out: [c868ffbb, [27, 4066145579, '----2--2----', [], 0, 1]]
      hamming_window +second-order: [c868ffbb, [27, 142647189, '----7-7-7-7-7-7-', [], 0, 1]]
      hamming_window +self: [c868ffbb, [27, 3148659139, '..........', [], 0, 1]]
      hardtanh: [22383a12, [27, 3066517048, '..........', [], 0, 1]]
      hardtanh +forward-mode: [22383a12, [27, 4211106508, -.-..3.5.7.1.3., [], 0, 1]]
      hardtanh +invalid: [22383a12, [27, 3947347711, 4..21..3.12.13.16.9.9., [], 0, 1]]
      hardtanh +out: [22383a12, [27, 2295820474, '----7-7-7-7-7-7-', [], 0, 1]]
      hardtanh +second-order: [22383a12, [27, 3972523087, '.....-....', [], 0, 1]]
      hardtanh +self: [22383a12, [27, 1584289756, '..........', [], 0, 1]]
      hardtanh_module: [7d4f1730, [27, 2373782933, '..........', [], 0, 1]]
      hardtanh_module +forward-mode: [7d4f1730, [27, 745156748, '....--.-..', [], 0, 1]]
      hardtanh_module +invalid: [7d4f1730, [27, 4004116258, 11.1.2.9.3...23.1.12., [], 0, 1]]
      hardtanh_module +out: [7d4f1730, [27, 2243377073, '-----2---3--', [], 0, 1]]
      hardtanh_module +second-order: [7d4f1730, [27, 310039719, '..........', [], 0, 1]]
      hardtanh_module +self: [7d4f1730, [27, 1990535856, '..........', [], 0, 1]]
      hinge_embedding_loss: [51e4a668, [27, 1615539809, '..........', [], 0, 1]]
      hinge_embedding_loss +forward-mode: [51e4a668, [27, 3637127127, '..........', [], 0, 1]]
      hinge_embedding_loss +invalid: [51e4a668, [27, 568512032, 8.4.6.3.7.2..8.2.7., [], 0, 1]]
      hinge_embedding_loss +out: [51e4a668, [27, 1185036297, '----7-7-2-2-1-1-', [], 0, 1]]
      hinge_embedding_loss +second-order: [51e4a668, [27, 3962927882, '...-......', [], 0, 1]]
      hinge_embedding_loss +self: [51e4a668, [27, 956312788, '..........', [], 0, 1]]
      histc: [e9b8d8f1, [27, 4211694653, '..........', [], 0, 1]]
      histc +forward-mode: [e9b8d8f1, [27, 880136271, '------1--1--', [], 0, 1]]
      histc +invalid: [e9b8d8f1, [27, 1666292423, 2.9.3.2.2.3.4.9..3., [], 0, 1]]
      histc +out: [e9b8d8f1, [27, 4198715317, '..........', [], 0, 1]]
      histc +second-order: [e9b8d8f1, [27, 3061069949, '------2-2-7--', [], 0, 1]]
      histc +self: [e9b8d8f1, [27, 615188382, '..........', [], 0, 1]]
      histogram: [0381c819, [27, 894851202, '..........', [], 0, 1]]
      histogram +forward-mode: [0381c819, [27, 3352848970, '----7-7-7-7-7-7-', [], 0, 1]]
      histogram +invalid: [0381c819, [27, 2097154578, 8...2.4..2.1..., [], 0, 1]]
      histogram +out: [0381c819, [27, 1907288873, '..........', [], 0, 1]]
      histogram +second-order: [0381c819, [27, 3643869766, '-----3-1--1--', [], 0, 1]]
      histogram +self: [0381c819, [27, 3542925728, 1........1.., [], 0, 1]]
      histogramdd: [b76af334, [27, 792814418, '..........', [], 0, 1]]
      histogramdd +forward-mode: [b76af334, [27, 862228168, '----7-7-7-7-7-7-', [], 0, 1]]
      histogramdd +invalid: [b76af334, [27, 2184631838, .8..1.....2.., [], 0, 1]]
      histogramdd +out: [b76af334, [27, 3922477162, '-----2-1--1--', [], 0, 1]]
      histogramdd +second-order: [b76af334, [27, 581436320, '----7-7-7-7-7-7-', [], 0, 1]]
      histogramdd +self: [b76af334, [27, 1049823830, '..........', [], 0, 1]]
      householder_product: [008b7053, [27, 1527106397, '..........', [], 0, 1]]
      householder_product +forward-mode: [008b7053, [27, 874063592, '.....-....', [], 0, 1]]
      householder_product +invalid: [008b7053, [27, 1726254053, '.....1...1..', [], 0, 1]]
      householder_product +out: [008b7053, [27, 4652429, '..........', [], 0, 1]]
      householder_product +second-order: [008b7053, [27, 1416027935, '!!!!.!..-!', ['householderprodu-d76d340 grad 40a36e: 0=1.7 1=1.6 3=1.4 5=0.69', 'householderprodu-b84f3d7 grad 114a18: 2=1.1 9=1.5'], 0, 1]]
      householder_product +self: [008b7053, [27, 1438476413, '..........', [], 0, 1]]
      huber_loss: [4f90afaf, [27, 3394499151, '..........', [], 0, 1]]
      huber_loss +forward-mode: [4f90afaf, [27, 455472419, '..........', [], 0, 1]]
      huber_loss +invalid: [4f90afaf, [27, 3684115789, ..2..3..4.3.4.., [], 0, 1]]
      huber_loss +out: [4f90afaf, [27, 2737883978, '----1-2-1-1-1-1-', [], 0, 1]]
      huber_loss +second-order: [4f90afaf, [27, 1907627626, '..........', [], 0, 1]]
      huber_loss +self: [4f90afaf, [27, 1135937365, '..........', [], 0, 1]]
      identity_module: [1b35d4e3, [27, 1741843645, '..........', [], 0, 1]]
      identity_module +forward-mode: [1b35d4e3, [27, 1112900314, '.......-.-', [], 0, 1]]
      identity_module +out: [1b35d4e3, [27, 3016041296, '----7-7-7-7-7-7-', [], 0, 1]]
      identity_module +second-order: [1b35d4e3, [27, 2206466015, -..-.....-, [], 0, 1]]
      identity_module +self: [1b35d4e3, [27, 1679374461, '..........', [], 0, 1]]
      imag: [e025a64f, [27, 1323786126, '..........', [], 0, 1]]
      imag +forward-mode: [e025a64f, [27, 1876172762, '..........', [], 0, 1]]
      imag +out: [e025a64f, [27, 1886216571, '----7-7-7-7-7-7-', [], 0, 1]]
      imag +second-order: [e025a64f, [27, 3387713183, -....1....., [], 0, 1]]
      imag +self: [e025a64f, [27, 2968919930, '..........', [], 0, 1]]
      implementations.Adadelta: [40b88cd1, [27, 2691284105, '..........', [], 0, 1]]
      implementations.Adadelta +self: [40b88cd1, [27, 4246890056, '...1......1.', [], 0, 1]]
      implementations.Adagrad: [dc86fab7, [27, 469418517, '..........', [], 0, 1]]
      implementations.Adagrad +self: [dc86fab7, [27, 419170721, 1...!!....., ['adagrad-f5b8f95 value c8f321: 3=1 4=1'], 0, 1]]
      implementations.Adam: [c77c3278, [27, 856194287, '....1......', [], 0, 1]]
      implementations.Adam +self: [c77c3278, [27, 1549622998, '...!!....1.', ['adam-fce65b5 value dabbf3: 3=1.1 4=0.64'], 0, 1]]
      implementations.AdamW: [4735dd80, [27, 793218662, '.......1...', [], 0, 1]]
      implementations.AdamW +self: [4735dd80, [27, 2866611342, '...1....1...', [], 0, 1]]
      implementations.RMSprop: [2bb2c293, [27, 3440653986, '..........', [], 0, 1]]
      implementations.RMSprop +self: [2bb2c293, [27, 980422190, .1........., [], 0, 1]]
      implementations.SGD: [4beb8615, [27, 3508744977, '..........', [], 0, 1]]
      implementations.SGD +self: [4beb8615, [27, 3294287595, '!!!...!1...', ['sgd-6853e65 value b0879f: 0=1.7 2=1.6 6=0.74', 'sgd-5fc9e6f value 5db2ac: 1=0.6'], 0, 1]]
      in_a_memory_format.bool: [57c6e5fc, [27, 691211485, '..........', [], 0, 1]]
      in_a_memory_format.bool +self: [57c6e5fc, [27, 2802188224, '..........', [], 0, 1]]
      in_a_memory_format.float: [8f13ab0c, [27, 3661443175, '..........', [], 0, 1]]
      in_a_memory_format.float +self: [8f13ab0c, [27, 704093044, '..........', [], 0, 1]]
      in_a_memory_format.int: [34f8aa48, [27, 2571477911, '..........', [], 0, 1]]
      in_a_memory_format.int +self: [34f8aa48, [27, 1174507227, '..........', [], 0, 1]]
      in_a_memory_format.long: [4da00863, [27, 2726290068, '..........', [], 0, 1]]
      in_a_memory_format.long +self: [4da00863, [27, 4206108751, '..........', [], 0, 1]]
      in_a_memory_format.ones_like: [eb0c560b, [27, 2125729561, '..........', [], 0, 1]]
      in_a_memory_format.ones_like +self: [eb0c560b, [27, 3203948544, '..........', [], 0, 1]]
      in_a_memory_format.zeros_like: [5bf491c3, [27, 2190306456, '..........', [], 0, 1]]
      in_a_memory_format.zeros_like +self: [5bf491c3, [27, 3271209774, '..........', [], 0, 1]]
      incomplete_gamma.igamma: [85defad4, [27, 2505210878, '..........', [], 0, 1]]
      incomplete_gamma.igamma +forward-mode: [85defad4, [27, 339456792, '----7-7-7-7-7-7-', [], 0, 1]]
      incomplete_gamma.igamma +invalid: [85defad4, [27, 781973327, 8.5.10..4..3.2..13., [], 0, 1]]
      incomplete_gamma.igamma +out: [85defad4, [27, 2740563819, '..........', [], 0, 1]]
      incomplete_gamma.igamma +second-order: [85defad4, [27, 1673106429, ..-......., [], 0, 1]]
      incomplete_gamma.igamma +self: [85defad4, [27, 451838534, '..........', [], 0, 1]]
      incomplete_gamma.igammac: [cf48d803, [27, 1442933817, '..........', [], 0, 1]]
      incomplete_gamma.igammac +forward-mode: [cf48d803, [27, 4248120134, '----2-6--1---', [], 0, 1]]
      incomplete_gamma.igammac +invalid: [cf48d803, [27, 2163509015, ..1.2.1.6.1..5.1., [], 0, 1]]
      incomplete_gamma.igammac +out: [cf48d803, [27, 748924226, '..........', [], 0, 1]]
      incomplete_gamma.igammac +second-order: [cf48d803, [27, 4144012535, '...--..-..', [], 0, 1]]
      incomplete_gamma.igammac +self: [cf48d803, [27, 3114950763, '..........', [], 0, 1]]
      index_add: [76d0bb1d, [27, 1901213661, '..........', [], 0, 1]]
      index_add +forward-mode: [76d0bb1d, [27, 3646524544, '..........', [], 0, 1]]
      index_add +invalid: [76d0bb1d, [27, 526719358, '...1.2...3...', [], 0, 1]]
      index_add +out: [76d0bb1d, [27, 1720463967, '..........', [], 0, 1]]
      index_add +second-order: [76d0bb1d, [27, 4137961724, '.........-', [], 0, 1]]
      index_add +self: [76d0bb1d, [27, 3887419507, '..........', [], 0, 1]]
      index_copy: [9ac2fcfe, [27, 4133591228, '..........', [], 0, 1]]
      index_copy +forward-mode: [9ac2fcfe, [27, 3726533210, ..--......, [], 0, 1]]
      index_copy +invalid: [9ac2fcfe, [27, 1562807812, 2..6.1.1....2.., [], 0, 1]]
      index_copy +out: [9ac2fcfe, [27, 2136757824, '..........', [], 0, 1]]
      index_copy +second-order: [9ac2fcfe, [27, 3928123653, ..-....-.., [], 0, 1]]
      index_copy +self: [9ac2fcfe, [27, 339492711, '..........', [], 0, 1]]
      index_fill: [a8aa842b, [27, 484545916, '..........', [], 0, 1]]
      index_fill +forward-mode: [a8aa842b, [27, 471244618, '...-..-.1..', [], 0, 1]]
      index_fill +invalid: [a8aa842b, [27, 878345381, 5.4.1...2.3...5., [], 0, 1]]
      index_fill +out: [a8aa842b, [27, 261858868, '----7-7-7-7-7-7-', [], 0, 1]]
      index_fill +second-order: [a8aa842b, [27, 2019651481, '.....-....', [], 0, 1]]
      index_fill +self: [a8aa842b, [27, 202697076, '..........', [], 0, 1]]
      index_put: [80b9a735, [27, 3386302615, '..........', [], 0, 1]]
      index_put +forward-mode: [80b9a735, [27, 3075818425, '........-.', [], 0, 1]]
      index_put +invalid: [80b9a735, [27, 16456568, 3.......2..., [], 0, 1]]
      index_put +out: [80b9a735, [27, 88397316, '----7-7-7-7-7-7-', [], 0, 1]]
      index_put +second-order: [80b9a735, [27, 2861166873, '..........', [], 0, 1]]
      index_put +self: [80b9a735, [27, 1834202092, '..........', [], 0, 1]]
      index_reduce: [33e764e3, [27, 3913228834, '..........', [], 0, 1]]
      index_reduce +forward-mode: [33e764e3, [27, 1346882855, '-----2---1--', [], 0, 1]]
      index_reduce +invalid: [33e764e3, [27, 3800447040, .3..1.1.3....., [], 0, 1]]
      index_reduce +out: [33e764e3, [27, 3129084491, 1.........., [], 0, 1]]
      index_reduce +second-order: [33e764e3, [27, 567286147, '....-.....', [], 0, 1]]
      index_reduce +self: [33e764e3, [27, 3739523292, '........1..', [], 0, 1]]
      index_select: [70ed148b, [27, 689777124, '..........', [], 0, 1]]
      index_select +forward-mode: [70ed148b, [27, 3669802437, '.....-....', [], 0, 1]]
      index_select +invalid: [70ed148b, [27, 831113123, '.....2..3.4..', [], 0, 1]]
      index_select +out: [70ed148b, [27, 2885550181, '..........', [], 0, 1]]
      index_select +second-order: [70ed148b, [27, 300375548, '.....-.--.', [], 0, 1]]
      index_select +self: [70ed148b, [27, 3454553497, '..........', [], 0, 1]]
      inner: [44fdab5b, [27, 656577646, '..........', [], 0, 1]]
      inner +forward-mode: [44fdab5b, [27, 2477463074, ..-......., [], 0, 1]]
      inner +invalid: [44fdab5b, [27, 463750220, ..1.1.3.2.16.24..2., [], 0, 1]]
      inner +out: [44fdab5b, [27, 3182450956, '..........', [], 0, 1]]
      inner +second-order: [44fdab5b, [27, 3897965743, '..........', [], 0, 1]]
      inner +self: [44fdab5b, [27, 3621128087, '..........', [], 0, 1]]
      instance_norm: [930c883c, [27, 3164430969, '..........', [], 0, 1]]
      instance_norm +forward-mode: [930c883c, [27, 693785377, '..........', [], 0, 1]]
      instance_norm +invalid: [930c883c, [27, 2350867947, .4.3..5.2..1.2.5., [], 0, 1]]
      instance_norm +out: [930c883c, [27, 583201291, '----1-2-2----', [], 0, 1]]
      instance_norm +second-order: [930c883c, [27, 2206223047, '!!!!!.!!!!', ['instancenorm-6c8a082 grad 79b240: 0=1.9 1=2 2=1.7 3=2 9=1.9', 'instancenorm-66a6524 grad ed3ac4: 4=1.4 6=1.4 8=1.6', 'instancenorm-1d14813 grad b50fed: 7=1'], 0, 1]]
      instance_norm +self: [930c883c, [27, 2364614062, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm1d: [66cd6ccb, [27, 1073323352, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm1d +forward-mode: [66cd6ccb, [27, 3387702109, ..-......., [], 0, 1]]
      instance_norm_module.InstanceNorm1d +invalid: [66cd6ccb, [27, 236314142, 2..6.8.7.10.2.5.3.8., [], 0, 1]]
      instance_norm_module.InstanceNorm1d +out: [66cd6ccb, [27, 1118787848, '----1-5-2--1-1-', [], 0, 1]]
      instance_norm_module.InstanceNorm1d +second-order: [66cd6ccb, [27, 2240808718, .!.!!!!..!, ['instancenorm-253e8a6 grad ed3ac4: 1=1.3 3=1.7 6=1', 'instancenorm-029e05a grad 79b240: 4=1 5=1.3 9=0.71'], 0, 1]]
      instance_norm_module.InstanceNorm1d +self: [66cd6ccb, [27, 296450363, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm2d: [5b8b5188, [27, 172442820, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm2d +forward-mode: [5b8b5188, [27, 736035627, ..-......., [], 0, 1]]
      instance_norm_module.InstanceNorm2d +invalid: [5b8b5188, [27, 2742193291, 36.3.5.11.1.28.7.6.3.., [], 0, 1]]
      instance_norm_module.InstanceNorm2d +out: [5b8b5188, [27, 429340251, '----1---1-2-1-', [], 0, 1]]
      instance_norm_module.InstanceNorm2d +second-order: [5b8b5188, [27, 2417446768, '!!!!!!!!!.', ['instancenorm-029e05a grad 79b240: 0=2 1=2 2=1.3 3=1 4=1.5 5=1.9 6=1 7=1.9 8=1.9'], 0, 1]]
      instance_norm_module.InstanceNorm2d +self: [5b8b5188, [27, 1825303478, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm3d: [4571143e, [27, 274233888, '..........', [], 0, 1]]
      instance_norm_module.InstanceNorm3d +forward-mode: [4571143e, [27, 1374953619, ..-.....-., [], 0, 1]]
      instance_norm_module.InstanceNorm3d +invalid: [4571143e, [27, 246533081, 5.15.4.4.9.1.11.1..., [], 0, 1]]
      instance_norm_module.InstanceNorm3d +out: [4571143e, [27, 3695172066, '----7-7-7-7-7-7-', [], 0, 1]]
      instance_norm_module.InstanceNorm3d +second-order: [4571143e, [27, 1793355091, -!.!!..!!!, ['instancenorm-253e8a6 grad ed3ac4: 1=1.2 7=1.2', 'instancenorm-029e05a grad 79b240: 3=1.7 4=1.6 8=2 9=2'], 0, 1]]
      instance_norm_module.InstanceNorm3d +self: [4571143e, [27, 1730619642, '..........', [], 0, 1]]
      integral.cumulative_trapezoid: [cf353f9e, [27, 3567953667, '..........', [], 0, 1]]
      integral.cumulative_trapezoid +forward-mode: [cf353f9e, [27, 2395781719, ..-......., [], 0, 1]]
      integral.cumulative_trapezoid +invalid: [cf353f9e, [27, 2746620463, 2.5.6.2.1.2..11.7.9., [], 0, 1]]
      integral.cumulative_trapezoid +out: [cf353f9e, [27, 1330810583, '----7-7-7-7-7-7-', [], 0, 1]]
      integral.cumulative_trapezoid +second-order: [cf353f9e, [27, 26199898, '..........', [], 0, 1]]
      integral.cumulative_trapezoid +self: [cf353f9e, [27, 948862961, '..........', [], 0, 1]]
      integral.trapezoid: [8f656fe4, [27, 3764646199, '..........', [], 0, 1]]
      integral.trapezoid +forward-mode: [8f656fe4, [27, 3018878047, '.........-', [], 0, 1]]
      integral.trapezoid +invalid: [8f656fe4, [27, 221441671, 6..3.2.6..2.4..., [], 0, 1]]
      integral.trapezoid +out: [8f656fe4, [27, 1779751603, '----4-2-3-4-1-2-', [], 0, 1]]
      integral.trapezoid +second-order: [8f656fe4, [27, 2344293913, '..........', [], 0, 1]]
      integral.trapezoid +self: [8f656fe4, [27, 4044390439, '..........', [], 0, 1]]
      integral.trapz: [ad14ffa0, [27, 1071260760, '..........', [], 0, 1]]
      integral.trapz +forward-mode: [ad14ffa0, [27, 3385144538, .-...1--.-., [], 0, 1]]
      integral.trapz +invalid: [ad14ffa0, [27, 1951058381, .1.3..4.4.3.3..5., [], 0, 1]]
      integral.trapz +out: [ad14ffa0, [27, 338850206, '----7-7-7-7-7-7-', [], 0, 1]]
      integral.trapz +second-order: [ad14ffa0, [27, 1078539458, '..........', [], 0, 1]]
      integral.trapz +self: [ad14ffa0, [27, 1708370912, '..........', [], 0, 1]]
      interpolate_area: [747c5fb1, [27, 3957539357, '..........', [], 0, 1]]
      interpolate_area +forward-mode: [747c5fb1, [27, 2597538242, '....-..-..', [], 0, 1]]
      interpolate_area +invalid: [747c5fb1, [27, 3853970949, 1.1.9.3.2.2..1..11., [], 0, 1]]
      interpolate_area +out: [747c5fb1, [27, 468621500, '----7-7-7-7-7-7-', [], 0, 1]]
      interpolate_area +second-order: [747c5fb1, [27, 3494489807, .-........, [], 0, 1]]
      interpolate_area +self: [747c5fb1, [27, 773295117, '..........', [], 0, 1]]
      interpolate_image: [9c1cfd5a, [27, 3834067440, '..........', [], 0, 1]]
      interpolate_image +forward-mode: [9c1cfd5a, [27, 3135756717, .-........, [], 0, 1]]
      interpolate_image +invalid: [9c1cfd5a, [27, 2247607831, .1.-.1.2...2.., [], 0, 1]]
      interpolate_image +out: [9c1cfd5a, [27, 3255001803, '----7-7-7-7-7-7-', [], 0, 1]]
      interpolate_image +second-order: [9c1cfd5a, [27, 3979994021, -.-..-..--, [], 0, 1]]
      interpolate_image +self: [9c1cfd5a, [27, 3417014814, 1.........., [], 0, 1]]
      interpolate_linear: [c5df39b3, [27, 1302793240, '..........', [], 0, 1]]
      interpolate_linear +forward-mode: [c5df39b3, [27, 157799631, '.......--.', [], 0, 1]]
      interpolate_linear +invalid: [c5df39b3, [27, 4096153543, 3.1....3.2.1.3.., [], 0, 1]]
      interpolate_linear +out: [c5df39b3, [27, 261406440, '------1-2---', [], 0, 1]]
      interpolate_linear +second-order: [c5df39b3, [27, 1777368775, '....-.....', [], 0, 1]]
      interpolate_linear +self: [c5df39b3, [27, 1049715948, '..........', [], 0, 1]]
      interpolate_nearest: [8b3ea13a, [27, 1496313631, '..........', [], 0, 1]]
      interpolate_nearest +forward-mode: [8b3ea13a, [27, 712672053, .-........, [], 0, 1]]
      interpolate_nearest +invalid: [8b3ea13a, [27, 3893946644, .1.1.5.2...1.2.2., [], 0, 1]]
      interpolate_nearest +out: [8b3ea13a, [27, 627481065, '----7-7-7-7-7-7-', [], 0, 1]]
      interpolate_nearest +second-order: [8b3ea13a, [27, 830373501, -...-..-.-, [], 0, 1]]
      interpolate_nearest +self: [8b3ea13a, [27, 3073479889, '..........', [], 0, 1]]
      inv: [0fc7cd93, [27, 3333531646, '..........', [], 0, 1]]
      inv +forward-mode: [0fc7cd93, [27, 407919470, '...-.-....', [], 0, 1]]
      inv +invalid: [0fc7cd93, [27, 1576614098, '........1..', [], 0, 1]]
      inv +out: [0fc7cd93, [27, 3061246666, .-....1...., [], 0, 1]]
      inv +second-order: [0fc7cd93, [27, 3600332200, ..-.-.-.-., [], 0, 1]]
      inv +self: [0fc7cd93, [27, 4029024885, '..........', [], 0, 1]]
      inv_ex: [9c067aca, [27, 1930033038, '..........', [], 0, 1]]
      inv_ex +forward-mode: [9c067aca, [27, 807984362, '...-......', [], 0, 1]]
      inv_ex +invalid: [9c067aca, [27, 2653446260, 2.2...2..1...5., [], 0, 1]]
      inv_ex +out: [9c067aca, [27, 2920507787, ..!......., ['invex-753781d value 78e79e: 2=1.3'], 0, 1]]
      inv_ex +second-order: [9c067aca, [27, 1704865610, -........., [], 0, 1]]
      inv_ex +self: [9c067aca, [27, 1952301799, '..........', [], 0, 1]]
      isin: ['41289022', [27, 427315201, '..........', [], 0, 1]]
      isin +forward-mode: ['41289022', [27, 2507890745, '----7-7-7-7-7-7-', [], 0, 1]]
      isin +out: ['41289022', [27, 2768405480, '..........', [], 0, 1]]
      isin +second-order: ['41289022', [27, 496692969, '----7-7-7-7-7-7-', [], 0, 1]]
      isin +self: ['41289022', [27, 2597011831, '..........', [], 0, 1]]
      isin_of_distinct: [69b823a7, [27, 4114749954, '..........', [], 0, 1]]
      isin_of_distinct +out: [69b823a7, [27, 478277778, '..........', [], 0, 1]]
      isin_of_distinct +self: [69b823a7, [27, 965716727, '..........', [], 0, 1]]
      istft: [abbca5e6, [27, 3821829527, '..........', [], 0, 1]]
      istft +forward-mode: [abbca5e6, [27, 1589758931, '.....-....', [], 0, 1]]
      istft +invalid: [abbca5e6, [27, 14250972, '......1....', [], 0, 1]]
      istft +out: [abbca5e6, [27, 1193521652, '--------1-1-', [], 0, 1]]
      istft +second-order: [abbca5e6, [27, 2985034490, '........-.', [], 0, 1]]
      istft +self: [abbca5e6, [27, 4057971494, '..........', [], 0, 1]]
      join.cat: [064013e8, [27, 3119233889, '..........', [], 0, 1]]
      join.cat +forward-mode: [064013e8, [27, 3353547038, .-.-.-1...., [], 0, 1]]
      join.cat +invalid: [064013e8, [27, 649442051, 1.1.7...5.1.6..2., [], 0, 1]]
      join.cat +out: [064013e8, [27, 1676714630, '..........', [], 0, 1]]
      join.cat +second-order: [064013e8, [27, 2358956775, '..........', [], 0, 1]]
      join.cat +self: [064013e8, [27, 3476460737, '..........', [], 0, 1]]
      join.concat: [4b3d13fe, [27, 3751316145, '..........', [], 0, 1]]
      join.concat +forward-mode: [4b3d13fe, [27, 1846919876, '..........', [], 0, 1]]
      join.concat +invalid: [4b3d13fe, [27, 91473307, .1.3.3....5.1.1., [], 0, 1]]
      join.concat +out: [4b3d13fe, [27, 139970276, '..........', [], 0, 1]]
      join.concat +second-order: [4b3d13fe, [27, 2711817760, ..-...-.-., [], 0, 1]]
      join.concat +self: [4b3d13fe, [27, 819471045, '..........', [], 0, 1]]
      join.concatenate: ['65900004', [27, 2190661638, '..........', [], 0, 1]]
      join.concatenate +forward-mode: ['65900004', [27, 760465168, '....-.....', [], 0, 1]]
      join.concatenate +invalid: ['65900004', [27, 3140807418, 4.1..2.4...2..1., [], 0, 1]]
      join.concatenate +out: ['65900004', [27, 1740050776, '..........', [], 0, 1]]
      join.concatenate +second-order: ['65900004', [27, 3335717838, '..........', [], 0, 1]]
      join.concatenate +self: ['65900004', [27, 3167369755, '..........', [], 0, 1]]
      kaiser_window: [91820fdc, [27, 1679353096, '..........', [], 0, 1]]
      kaiser_window +forward-mode: [91820fdc, [27, 426315417, '-----1-2-3--1-', [], 0, 1]]
      kaiser_window +invalid: [91820fdc, [27, 4268365026, 5.5.4.4.3...2.9.4., [], 0, 1]]
      kaiser_window +out: [91820fdc, [27, 42502582, '----7-7-7-7-7-7-', [], 0, 1]]
      kaiser_window +second-order: [91820fdc, [27, 2183452670, '----1-6-2-6-1-1-', [], 0, 1]]
      kaiser_window +self: [91820fdc, [27, 3533921920, '..........', [], 0, 1]]
      kl_div: [55e8fb33, [27, 810198050, '..........', [], 0, 1]]
      kl_div +forward-mode: [55e8fb33, [27, 1549055208, '..........', [], 0, 1]]
      kl_div +invalid: [55e8fb33, [27, 2040425256, .8.3.5..6.2.1..13., [], 0, 1]]
      kl_div +out: [55e8fb33, [27, 3427040992, '----3-1-----', [], 0, 1]]
      kl_div +second-order: [55e8fb33, [27, 1828856139, '....-.....', [], 0, 1]]
      kl_div +self: [55e8fb33, [27, 153033813, '..........', [], 0, 1]]
      kron: [3a33c0c9, [27, 4028688175, '..........', [], 0, 1]]
      kron +forward-mode: [3a33c0c9, [27, 3917129309, '.......-..', [], 0, 1]]
      kron +invalid: [3a33c0c9, [27, 391384669, 43.2.99.43.81._11._111., [], 0, 1]]
      kron +out: [3a33c0c9, [27, 3040291716, '..........', [], 0, 1]]
      kron +second-order: [3a33c0c9, [27, 1912149921, '.......-..', [], 0, 1]]
      kron +self: [3a33c0c9, [27, 1830516952, '..........', [], 0, 1]]
      kthvalue: [b4cb539d, [27, 964831243, '..........', [], 0, 1]]
      kthvalue +forward-mode: [b4cb539d, [27, 6569827, '.......-.-', [], 0, 1]]
      kthvalue +invalid: [b4cb539d, [27, 1164795307, 2.1.1.9.2.1.1...2., [], 0, 1]]
      kthvalue +out: [b4cb539d, [27, 2364494180, '..........', [], 0, 1]]
      kthvalue +second-order: [b4cb539d, [27, 2824574879, '....-....-', [], 0, 1]]
      kthvalue +self: [b4cb539d, [27, 3072731470, '..........', [], 0, 1]]
      l1_loss: [ebadcd07, [27, 3357004965, '..........', [], 0, 1]]
      l1_loss +forward-mode: [ebadcd07, [27, 2195844601, '..........', [], 0, 1]]
      l1_loss +invalid: [ebadcd07, [27, 1537737407, 1.1.4.2.3..10.3.9.8., [], 0, 1]]
      l1_loss +out: [ebadcd07, [27, 2605647118, '----7-3-2-2---', [], 0, 1]]
      l1_loss +second-order: [ebadcd07, [27, 2600903140, '........-.', [], 0, 1]]
      l1_loss +self: [ebadcd07, [27, 2058817803, '..........', [], 0, 1]]
      layer_norm: [af267d2a, [27, 562290558, '..........', [], 0, 1]]
      layer_norm +forward-mode: [af267d2a, [27, 3161516683, '.......--.', [], 0, 1]]
      layer_norm +invalid: [af267d2a, [27, 3899232629, '......1....', [], 0, 1]]
      layer_norm +out: [af267d2a, [27, 438234764, '----2-2-2-7--2-', [], 0, 1]]
      layer_norm +second-order: [af267d2a, [27, 883023978, '!!!!!.!-!.', ['layernorm-87f80f0 grad 7328a3: 0=1.3 1=1.6 2=1.8 4=2', 'layernorm-17df5da grad 2c39ec: 3=1.7 8=1.6', 'layernorm-7154f60 grad 7328a3: 6=2'], 0, 1]]
      layer_norm +self: [af267d2a, [27, 2566503198, '..........', [], 0, 1]]
      layer_norm_module: [e0effd67, [27, 1212833064, '..........', [], 0, 1]]
      layer_norm_module +forward-mode: [e0effd67, [27, 3719140715, .-.......-, [], 0, 1]]
      layer_norm_module +invalid: [e0effd67, [27, 316329260, .2.2.3.1..1.1.2.1., [], 0, 1]]
      layer_norm_module +out: [e0effd67, [27, 914110595, '-----1-6-2-7-5-', [], 0, 1]]
      layer_norm_module +second-order: [e0effd67, [27, 1502461726, '!!.!!!-.!-', ['layernorm-0aae2d8 grad 2c39ec: 0=1.5 1=0.96 8=1.2', 'layernorm-7154f60 grad 7328a3: 3=2 4=1.9 5=2'], 0, 1]]
      layer_norm_module +self: [e0effd67, [27, 2514771532, '..........', [], 0, 1]]
      lbfgs: [e24cb9f8, [27, 2309092444, '..........', [], 0, 1]]
      lbfgs +forward-mode: [e24cb9f8, [27, 1846076281, '----7-7-7-7-7-7-', [], 0, 1]]
      lbfgs +invalid: [e24cb9f8, [27, 3438176307, 2..1.1.2..1.1..3., [], 0, 1]]
      lbfgs +out: [e24cb9f8, [27, 3552485409, '--------7-1-', [], 0, 1]]
      lbfgs +second-order: [e24cb9f8, [27, 2034296439, '----7-7-7-7-7-7-', [], 0, 1]]
      lbfgs +self: [e24cb9f8, [27, 3626237788, '..........', [], 0, 1]]
      ldexp: [6b35da22, [27, 558327040, '..........', [], 0, 1]]
      ldexp +forward-mode: [6b35da22, [27, 2582449800, '........-.', [], 0, 1]]
      ldexp +invalid: [6b35da22, [27, 1107570613, ..1..1..2.1.5.3., [], 0, 1]]
      ldexp +out: [6b35da22, [27, 996667131, '..........', [], 0, 1]]
      ldexp +second-order: [6b35da22, [27, 3975240674, '..........', [], 0, 1]]
      ldexp +self: [6b35da22, [27, 28714424, '..........', [], 0, 1]]
      ldl_solve: [f7cec036, [27, 84939302, '..........', [], 0, 1]]
      ldl_solve +forward-mode: [f7cec036, [27, 3963018488, '----7-7-7-7-7-7-', [], 0, 1]]
      ldl_solve +invalid: [f7cec036, [27, 3173453660, 1.1.....2..1.., [], 0, 1]]
      ldl_solve +out: [f7cec036, [27, 1813023344, '..........', [], 0, 1]]
      ldl_solve +second-order: [f7cec036, [27, 2247068448, '----1---1-5-1-', [], 0, 1]]
      ldl_solve +self: [f7cec036, [27, 2143944481, '..........', [], 0, 1]]
      leaky_relu: [9ef73b33, [27, 358369760, '..........', [], 0, 1]]
      leaky_relu +forward-mode: [9ef73b33, [27, 496366412, '...--...1..', [], 0, 1]]
      leaky_relu +out: [9ef73b33, [27, 176887182, '----7-7-7-7-7-7-', [], 0, 1]]
      leaky_relu +second-order: [9ef73b33, [27, 1383790729, ..-.1......, [], 0, 1]]
      leaky_relu +self: [9ef73b33, [27, 3635586471, '..........', [], 0, 1]]
      leaky_relu_module: [88229d6e, [27, 2970812848, '..........', [], 0, 1]]
      leaky_relu_module +forward-mode: [88229d6e, [27, 1317328964, '.....-..-.', [], 0, 1]]
      leaky_relu_module +out: [88229d6e, [27, 48246707, '----7-7-7-7-7-7-', [], 0, 1]]
      leaky_relu_module +second-order: [88229d6e, [27, 1540435017, '..........', [], 0, 1]]
      leaky_relu_module +self: [88229d6e, [27, 3243158948, '..........', [], 0, 1]]
      legacy_lu: [6e709d59, [27, 2409767209, '..........', [], 0, 1]]
      legacy_lu +forward-mode: [6e709d59, [27, 1698603817, -........., [], 0, 1]]
      legacy_lu +invalid: [6e709d59, [27, 3090749103, 9.29.8.1.10.2.8.6.14.4., [], 0, 1]]
      legacy_lu +out: [6e709d59, [27, 1464896379, '..........', [], 0, 1]]
      legacy_lu +second-order: [6e709d59, [27, 384339222, '.....-....', [], 0, 1]]
      legacy_lu +self: [6e709d59, [27, 3336033773, '..........', [], 0, 1]]
      legacy_lu_solve: [eea5aa1a, [27, 732463243, '..........', [], 0, 1]]
      legacy_lu_solve +forward-mode: [eea5aa1a, [27, 2784075948, .-....2..-., [], 0, 1]]
      legacy_lu_solve +invalid: [eea5aa1a, [27, 4193100593, '......3.5..1.', [], 0, 1]]
      legacy_lu_solve +out: [eea5aa1a, [27, 2779108464, '..........', [], 0, 1]]
      legacy_lu_solve +second-order: [eea5aa1a, [27, 2738143735, '........-.', [], 0, 1]]
      legacy_lu_solve +self: [eea5aa1a, [27, 2831189746, '..........', [], 0, 1]]
      legacy_svd: [834cb9f0, [27, 1246127053, '..........', [], 0, 1]]
      legacy_svd +forward-mode: [834cb9f0, [27, 939153251, .-....-..-, [], 0, 1]]
      legacy_svd +invalid: [834cb9f0, [27, 2791882691, 62.112.35.1.2.27.20.76.66.7., [], 0, 1]]
      legacy_svd +out: [834cb9f0, [27, 1073528893, '..........', [], 0, 1]]
      legacy_svd +second-order: [834cb9f0, [27, 2552528780, '.......--.', [], 0, 1]]
      legacy_svd +self: [834cb9f0, [27, 1738918625, '..........', [], 0, 1]]
      legacy_vander: [73730f20, [27, 3700818336, '..........', [], 0, 1]]
      legacy_vander +forward-mode: [73730f20, [27, 1061733752, '-----2-1-1-1--', [], 0, 1]]
      legacy_vander +invalid: [73730f20, [27, 1696624811, 7..2.5.2..7.4..1., [], 0, 1]]
      legacy_vander +out: [73730f20, [27, 3893231417, '----7-7-7-7-7-7-', [], 0, 1]]
      legacy_vander +second-order: [73730f20, [27, 3105161265, '----2--1-1-3-1-', [], 0, 1]]
      legacy_vander +self: [73730f20, [27, 4282774766, '..........', [], 0, 1]]
      lerp: [f73507eb, [27, 3637182791, '..........', [], 0, 1]]
      lerp +forward-mode: [f73507eb, [27, 1754361387, '..........', [], 0, 1]]
      lerp +invalid: [f73507eb, [27, 155891619, 3.1.3.1..4.4.8.2.2., [], 0, 1]]
      lerp +out: [f73507eb, [27, 769927587, '..........', [], 0, 1]]
      lerp +second-order: [f73507eb, [27, 835022743, '........-.', [], 0, 1]]
      lerp +self: [f73507eb, [27, 1945825030, '..........', [], 0, 1]]
      linalg_cross: [76dea867, [27, 3273777823, '..........', [], 0, 1]]
      linalg_cross +forward-mode: [76dea867, [27, 1118811290, '..........', [], 0, 1]]
      linalg_cross +invalid: [76dea867, [27, 2762795823, 1.3.1....2.9..., [], 0, 1]]
      linalg_cross +out: [76dea867, [27, 3041833190, '..........', [], 0, 1]]
      linalg_cross +second-order: [76dea867, [27, 3260522167, '.......-..', [], 0, 1]]
      linalg_cross +self: [76dea867, [27, 4159151123, '..........', [], 0, 1]]
      linalg_norm: [3615cca6, [27, 937207169, '..........', [], 0, 1]]
      linalg_norm +forward-mode: [3615cca6, [27, 3609443633, .--.2......, [], 0, 1]]
      linalg_norm +invalid: [3615cca6, [27, 144816502, .4.6.1.1.3.1.6..14., [], 0, 1]]
      linalg_norm +out: [3615cca6, [27, 2520125886, '..........', [], 0, 1]]
      linalg_norm +second-order: [3615cca6, [27, 1619916536, '..........', [], 0, 1]]
      linalg_norm +self: [3615cca6, [27, 900896104, '..........', [], 0, 1]]
      linear: [33f53128, [27, 783362300, '..........', [], 0, 1]]
      linear +forward-mode: [33f53128, [27, 1893472360, '..........', [], 0, 1]]
      linear +invalid: [33f53128, [27, 2214526818, 5.4.3..1...4..., [], 0, 1]]
      linear +out: [33f53128, [27, 4184898683, ..!!......, ['linear-59857b0 value d25028: 2=1.4 3=1.6'], 0, 1]]
      linear +second-order: [33f53128, [27, 904472231, '..........', [], 0, 1]]
      linear +self: [33f53128, [27, 3013390107, '..........', [], 0, 1]]
      linear_cross_entropy: [d3a46953, [27, 1493076158, '..........', [], 0, 1]]
      linear_cross_entropy +forward-mode: [d3a46953, [27, 505661395, '..........', [], 0, 1]]
      linear_cross_entropy +invalid: [d3a46953, [27, 500999009, 1.6..1.1......, [], 0, 1]]
      linear_cross_entropy +out: [d3a46953, [27, 2095520652, '----1--2-1-1-1-', [], 0, 1]]
      linear_cross_entropy +second-order: [d3a46953, [27, 1802634213, '..........', [], 0, 1]]
      linear_cross_entropy +self: [d3a46953, [27, 3469184857, '..........', [], 0, 1]]
      linear_lr: [f7bf743c, [27, 3799777773, '..........', [], 0, 1]]
      linear_lr +forward-mode: [f7bf743c, [27, 751194750, '----7-7-7-7-7-7-', [], 0, 1]]
      linear_lr +invalid: [f7bf743c, [27, 207927172, .3.2...2.3..1.3., [], 0, 1]]
      linear_lr +out: [f7bf743c, [27, 3296978141, '-----1-----', [], 0, 1]]
      linear_lr +second-order: [f7bf743c, [27, 1087650647, '---------1-', [], 0, 1]]
      linear_lr +self: [f7bf743c, [27, 701221167, '..........', [], 0, 1]]
      linear_module: [3c417b63, [27, 1076595150, '..........', [], 0, 1]]
      linear_module +forward-mode: [3c417b63, [27, 846697640, -......2..., [], 0, 1]]
      linear_module +invalid: [3c417b63, [27, 2181044330, .1.1..1.1..1.1.., [], 0, 1]]
      linear_module +out: [3c417b63, [27, 2366321586, '----7-7-7-7-7-7-', [], 0, 1]]
      linear_module +second-order: [3c417b63, [27, 4265038144, '.....-....', [], 0, 1]]
      linear_module +self: [3c417b63, [27, 4012952000, '..........', [], 0, 1]]
      linspace: [a84d5c9c, [27, 175090543, '..........', [], 0, 1]]
      linspace +forward-mode: [a84d5c9c, [27, 4109723270, '-----1-1---1-', [], 0, 1]]
      linspace +invalid: [a84d5c9c, [27, 3405520893, 10.11.4.1.4.9.3.5.1.4., [], 0, 1]]
      linspace +out: [a84d5c9c, [27, 50189717, '!.........', ['linspace-a17be7c shape 400802: 0=0'], 0, 1]]
      linspace +second-order: [a84d5c9c, [27, 3924808348, '----7-7-7-7-7-7-', [], 0, 1]]
      linspace +self: [a84d5c9c, [27, 2227216532, '..........', [], 0, 1]]
      local_response_norm: [f0b817e3, [27, 2735810815, '..........', [], 0, 1]]
      local_response_norm +forward-mode: [f0b817e3, [27, 3550682997, '......-.-.', [], 0, 1]]
      local_response_norm +invalid: [f0b817e3, [27, 3163911576, .6.4..19.2.17..1.2., [], 0, 1]]
      local_response_norm +out: [f0b817e3, [27, 3928068324, '----4-5-2-7-6-5-', [], 0, 1]]
      local_response_norm +second-order: [f0b817e3, [27, 3800070718, .-....-..., [], 0, 1]]
      local_response_norm +self: [f0b817e3, [27, 1909678135, '..........', [], 0, 1]]
      local_response_norm_module: [a4740d8c, [27, 1353838717, '..........', [], 0, 1]]
      local_response_norm_module +forward-mode: [a4740d8c, [27, 122717100, .-.....-.., [], 0, 1]]
      local_response_norm_module +invalid: [a4740d8c, [27, 951184642, 11..24.1-5.9.9.8.2.2., [], 0, 1]]
      local_response_norm_module +out: [a4740d8c, [27, 2016249749, '----2--2--1-3-', [], 0, 1]]
      local_response_norm_module +second-order: [a4740d8c, [27, 2582165137, '........-.', [], 0, 1]]
      local_response_norm_module +self: [a4740d8c, [27, 425057157, '..........', [], 0, 1]]
      log_normal_fill: [cf7f63fb, [27, 1649133237, '..........', [], 0, 1]]
      log_normal_fill +forward-mode: [cf7f63fb, [27, 3024204876, '----3-1---2-2-', [], 0, 1]]
      log_normal_fill +invalid: [cf7f63fb, [27, 1776700673, 15.1.8.2.7.13.16.10.1.., [], 0, 1]]
      log_normal_fill +out: [cf7f63fb, [27, 449250953, '----1--1-2---', [], 0, 1]]
      log_normal_fill +second-order: [cf7f63fb, [27, 20274078, '----7-7-7-7-7-7-', [], 0, 1]]
      log_normal_fill +self: [cf7f63fb, [27, 2735593217, '..........', [], 0, 1]]
      logcumsumexp: [b91908b8, [27, 1726080732, '..........', [], 0, 1]]
      logcumsumexp +forward-mode: [b91908b8, [27, 1845489820, -.......--, [], 0, 1]]
      logcumsumexp +invalid: [b91908b8, [27, 1159949989, 7.3.5.1.2.1.7.1..., [], 0, 1]]
      logcumsumexp +out: [b91908b8, [27, 1977832920, '..........', [], 0, 1]]
      logcumsumexp +second-order: [b91908b8, [27, 1771746260, '...-......', [], 0, 1]]
      logcumsumexp +self: [b91908b8, [27, 67806676, '..........', [], 0, 1]]
      logdet: [c5097395, [27, 1979031576, '..........', [], 0, 1]]
      logdet +forward-mode: [c5097395, [27, 3206512399, '...-.1..-..', [], 0, 1]]
      logdet +invalid: [c5097395, [27, 1903595529, '....3.1..5.6.2.', [], 0, 1]]
      logdet +out: [c5097395, [27, 4210776911, '----7-7-7-7-7-7-', [], 0, 1]]
      logdet +second-order: [c5097395, [27, 1725432783, ..-!!!1!!!!, ['logdet-73a6f01 grad 9bb13a: 3=1 5=1 7=1', 'logdet-9921201 grad 4708b5: 4=1.8 6=0.86 8=2 9=0.94'], 0, 1]]
      logdet +self: [c5097395, [27, 1902775219, '..........', [], 0, 1]]
      logical.logical_and: [ac80036e, [27, 3466931582, '..........', [], 0, 1]]
      logical.logical_and +forward-mode: [ac80036e, [27, 3797538720, '----7.7-7-7.7-7-', [], 0, 1]]
      logical.logical_and +invalid: [ac80036e, [27, 1129317111, ..2..1.10.11.4.4.3., [], 0, 1]]
      logical.logical_and +out: [ac80036e, [27, 2799124783, '..........', [], 0, 1]]
      logical.logical_and +second-order: [ac80036e, [27, 1378625778, --.-..----, [], 0, 1]]
      logical.logical_and +self: [ac80036e, [27, 2384739482, '..........', [], 0, 1]]
      logical.logical_or: [13f54cce, [27, 647375455, '..........', [], 0, 1]]
      logical.logical_or +forward-mode: [13f54cce, [27, 1255882134, -.--..2.1---, [], 0, 1]]
      logical.logical_or +invalid: [13f54cce, [27, 1673174984, .3.2.7.1.1.1.7..., [], 0, 1]]
      logical.logical_or +out: [13f54cce, [27, 4107157470, '..........', [], 0, 1]]
      logical.logical_or +second-order: [13f54cce, [27, 3614030041, '---..1..1--5-', [], 0, 1]]
      logical.logical_or +self: [13f54cce, [27, 295233171, '..........', [], 0, 1]]
      logical.logical_xor: [0b820c3c, [27, 814547129, '..........', [], 0, 1]]
      logical.logical_xor +forward-mode: [0b820c3c, [27, 1088101924, --.--1..-1--, [], 0, 1]]
      logical.logical_xor +invalid: [0b820c3c, [27, 717224169, .9.4.6.6.6.5...1., [], 0, 1]]
      logical.logical_xor +out: [0b820c3c, [27, 294820858, '..........', [], 0, 1]]
      logical.logical_xor +second-order: [0b820c3c, [27, 2561257014, .------.1.., [], 0, 1]]
      logical.logical_xor +self: [0b820c3c, [27, 3102738353, '..........', [], 0, 1]]
      logical_not: [531c5587, [27, 2613619468, '..........', [], 0, 1]]
      logical_not +forward-mode: [531c5587, [27, 2519735675, '---.2-2--7-2-7.', [], 0, 1]]
      logical_not +out: [531c5587, [27, 3219770425, '..........', [], 0, 1]]
      logical_not +second-order: [531c5587, [27, 3083073144, '----7-7.7-7-7.7-', [], 0, 1]]
      logical_not +self: [531c5587, [27, 2213985975, '..........', [], 0, 1]]
      logit: [04e5549c, [27, 2219305246, '..........', [], 0, 1]]
      logit +forward-mode: [04e5549c, [27, 336774370, '...-......', [], 0, 1]]
      logit +invalid: [04e5549c, [27, 4151633442, 38._____128.__97., [], 0, 1]]
      logit +out: [04e5549c, [27, 176736305, '..........', [], 0, 1]]
      logit +second-order: [04e5549c, [27, 4069301802, '....-!....', ['logit-29072ea grad 2af99e: 5=1'], 0, 1]]
      logit +self: [04e5549c, [27, 2593889680, '..........', [], 0, 1]]
      logspace: [1d12dd05, [27, 1198005538, '..........', [], 0, 1]]
      logspace +forward-mode: [1d12dd05, [27, 2161719783, '-----1--1-1-1-', [], 0, 1]]
      logspace +invalid: [1d12dd05, [27, 4219884065, 1.11.9.1..1.1.18.6.8., [], 0, 1]]
      logspace +out: [1d12dd05, [27, 2910457563, '!.........', ['logspace-fe8c37d shape 20cdc8: 0=0'], 0, 1]]
      logspace +second-order: [1d12dd05, [27, 4244755601, '----7-7-7-7-7-7-', [], 0, 1]]
      logspace +self: [1d12dd05, [27, 914305592, '..........', [], 0, 1]]
      logsumexp: [520f217b, [27, 4150809662, '..........', [], 0, 1]]
      logsumexp +forward-mode: [520f217b, [27, 1960860260, '.....-....', [], 0, 1]]
      logsumexp +invalid: [520f217b, [27, 3392318225, 1.1.3.1.12..1.4..., [], 0, 1]]
      logsumexp +out: [520f217b, [27, 1066932691, '..........', [], 0, 1]]
      logsumexp +second-order: [520f217b, [27, 654698801, '....-.....', [], 0, 1]]
      logsumexp +self: [520f217b, [27, 2747299342, '..........', [], 0, 1]]
      lp_pool.lp_pool1d: [fbe6bad9, [27, 3725202127, '..........', [], 0, 1]]
      lp_pool.lp_pool1d +forward-mode: [fbe6bad9, [27, 1627965691, '..........', [], 0, 1]]
      lp_pool.lp_pool1d +invalid: [fbe6bad9, [27, 3337759709, 3.2..1......2., [], 0, 1]]
      lp_pool.lp_pool1d +out: [fbe6bad9, [27, 540040882, '-----1---1-1-', [], 0, 1]]
      lp_pool.lp_pool1d +second-order: [fbe6bad9, [27, 3204061046, ..-......., [], 0, 1]]
      lp_pool.lp_pool1d +self: [fbe6bad9, [27, 4203312683, '..........', [], 0, 1]]
      lp_pool.lp_pool2d: [6fb9d3ec, [27, 2560169943, '..........', [], 0, 1]]
      lp_pool.lp_pool2d +forward-mode: [6fb9d3ec, [27, 2204174925, ..-..-...., [], 0, 1]]
      lp_pool.lp_pool2d +invalid: [6fb9d3ec, [27, 4174855043, '.....2.1.1.2.1.', [], 0, 1]]
      lp_pool.lp_pool2d +out: [6fb9d3ec, [27, 3821483279, '----7-7-7-7-7-7-', [], 0, 1]]
      lp_pool.lp_pool2d +second-order: [6fb9d3ec, [27, 3033347764, '.....-.-..', [], 0, 1]]
      lp_pool.lp_pool2d +self: [6fb9d3ec, [27, 593551608, '..........', [], 0, 1]]
      lp_pool.lp_pool3d: [0a33509f, [27, 2109431727, '..........', [], 0, 1]]
      lp_pool.lp_pool3d +forward-mode: [0a33509f, [27, 724241340, '...-......', [], 0, 1]]
      lp_pool.lp_pool3d +invalid: [0a33509f, [27, 439926328, .5.3..1..1.1..., [], 0, 1]]
      lp_pool.lp_pool3d +out: [0a33509f, [27, 444031228, '----3-2---2-1-', [], 0, 1]]
      lp_pool.lp_pool3d +second-order: [0a33509f, [27, 1625725416, '....--.-..', [], 0, 1]]
      lp_pool.lp_pool3d +self: [0a33509f, [27, 3509860603, '..........', [], 0, 1]]
      lp_pool_module.LPPool1d: [e440335d, [27, 3604335048, '..........', [], 0, 1]]
      lp_pool_module.LPPool1d +forward-mode: [e440335d, [27, 3795458017, --......1.., [], 0, 1]]
      lp_pool_module.LPPool1d +invalid: [e440335d, [27, 2008853877, 2.1..2.2..1.1.1.., [], 0, 1]]
      lp_pool_module.LPPool1d +out: [e440335d, [27, 1534359069, '----7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool1d +second-order: [e440335d, [27, 2440389292, '...-......', [], 0, 1]]
      lp_pool_module.LPPool1d +self: [e440335d, [27, 3470661392, '..........', [], 0, 1]]
      lp_pool_module.LPPool2d: [08a59ea4, [27, 2128549819, '..........', [], 0, 1]]
      lp_pool_module.LPPool2d +forward-mode: [08a59ea4, [27, 1444315519, -...-....., [], 0, 1]]
      lp_pool_module.LPPool2d +invalid: [08a59ea4, [27, 1795464, .3.5...1.2.4.4.., [], 0, 1]]
      lp_pool_module.LPPool2d +out: [08a59ea4, [27, 1132752054, '----7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool2d +second-order: [08a59ea4, [27, 3756387804, .-........, [], 0, 1]]
      lp_pool_module.LPPool2d +self: [08a59ea4, [27, 546302547, '..........', [], 0, 1]]
      lp_pool_module.LPPool3d: [3b39fe28, [27, 2313887462, '..........', [], 0, 1]]
      lp_pool_module.LPPool3d +forward-mode: [3b39fe28, [27, 2509331934, '..........', [], 0, 1]]
      lp_pool_module.LPPool3d +invalid: [3b39fe28, [27, 4037821396, 5.1.3.2....1.1.1., [], 0, 1]]
      lp_pool_module.LPPool3d +out: [3b39fe28, [27, 449985858, '----7-7-7-7-7-7-', [], 0, 1]]
      lp_pool_module.LPPool3d +second-order: [3b39fe28, [27, 3377033713, '......-...', [], 0, 1]]
      lp_pool_module.LPPool3d +self: [3b39fe28, [27, 449809128, '..........', [], 0, 1]]
      lstm: [84d9acd0, [27, 3779251548, '..........', [], 0, 1]]
      lstm +forward-mode: [84d9acd0, [27, 1272010999, '....-.--..', [], 0, 1]]
      lstm +invalid: [84d9acd0, [27, 1894238246, 1..3..1..2...-, [], 0, 1]]
      lstm +out: [84d9acd0, [27, 2734405870, '----3-3-2-1-5--', [], 0, 1]]
      lstm +second-order: [84d9acd0, [27, 3636897587, '..........', [], 0, 1]]
      lstm +self: [84d9acd0, [27, 1046495719, '..........', [], 0, 1]]
      lstm_cell: [f5f46a7d, [27, 3110522897, '..........', [], 0, 1]]
      lstm_cell +forward-mode: [f5f46a7d, [27, 1775304353, '..........', [], 0, 1]]
      lstm_cell +invalid: [f5f46a7d, [27, 752024886, '......1.3...', [], 0, 1]]
      lstm_cell +out: [f5f46a7d, [27, 2648444790, '-----5-5-1---', [], 0, 1]]
      lstm_cell +second-order: [f5f46a7d, [27, 4203364501, '.....-....', [], 0, 1]]
      lstm_cell +self: [f5f46a7d, [27, 220562195, '..........', [], 0, 1]]
      lstsq: [b223fec4, [27, 1413979206, '..........', [], 0, 1]]
      lstsq +forward-mode: [b223fec4, [27, 4196065502, '..........', [], 0, 1]]
      lstsq +invalid: [b223fec4, [27, 1156248581, 2.3.3...1...1.1., [], 0, 1]]
      lstsq +out: [b223fec4, [27, 616615075, '..........', [], 0, 1]]
      lstsq +second-order: [b223fec4, [27, 1334737746, '..........', [], 0, 1]]
      lstsq +self: [b223fec4, [27, 2558972037, '..........', [], 0, 1]]
      lu: [db32b878, [27, 4108469098, '..........', [], 0, 1]]
      lu +forward-mode: [db32b878, [27, 2328494796, --........, [], 0, 1]]
      lu +invalid: [db32b878, [27, 4224796207, 2.42.34.19.25.4.10.18.19.62., [], 0, 1]]
      lu +out: [db32b878, [27, 2299308758, '..........', [], 0, 1]]
      lu +second-order: [db32b878, [27, 213072522, '........-.', [], 0, 1]]
      lu +self: [db32b878, [27, 4144421531, '..........', [], 0, 1]]
      lu_factor.lu_factor: [965b7810, [27, 454867208, '..........', [], 0, 1]]
      lu_factor.lu_factor +forward-mode: [965b7810, [27, 1398368185, '.......-..', [], 0, 1]]
      lu_factor.lu_factor +invalid: [965b7810, [27, 543193836, .1.1.5.16.1.1.6..16., [], 0, 1]]
      lu_factor.lu_factor +out: [965b7810, [27, 1900660445, '..........', [], 0, 1]]
      lu_factor.lu_factor +second-order: [965b7810, [27, 3208687054, '......-..-', [], 0, 1]]
      lu_factor.lu_factor +self: [965b7810, [27, 2892431176, '..........', [], 0, 1]]
      lu_factor.lu_factor_ex: [2ac178f8, [27, 2276178746, '..........', [], 0, 1]]
      lu_factor.lu_factor_ex +forward-mode: [2ac178f8, [27, 3705796240, '......-.-.', [], 0, 1]]
      lu_factor.lu_factor_ex +invalid: [2ac178f8, [27, 136037624, 125.65.16.9.1.118.25.4.60.19., [], 0, 1]]
      lu_factor.lu_factor_ex +out: [2ac178f8, [27, 1191507551, '..........', [], 0, 1]]
      lu_factor.lu_factor_ex +second-order: [2ac178f8, [27, 2345570461, '..........', [], 0, 1]]
      lu_factor.lu_factor_ex +self: [2ac178f8, [27, 1895639466, '..........', [], 0, 1]]
      lu_solve: ['15464330', [27, 1453643197, '..........', [], 0, 1]]
      lu_solve +forward-mode: ['15464330', [27, 1696620374, '..........', [], 0, 1]]
      lu_solve +invalid: ['15464330', [27, 4123617029, '...1.2...1...', [], 0, 1]]
      lu_solve +out: ['15464330', [27, 2899055722, '...!......', ['lusolve-6146e7c value 387f1b: 3=2'], 0, 1]]
      lu_solve +second-order: ['15464330', [27, 4209628157, '......-...', [], 0, 1]]
      lu_solve +self: ['15464330', [27, 2466643077, '..........', [], 0, 1]]
      lu_unpack: [ded5dc05, [27, 1237505422, '..........', [], 0, 1]]
      lu_unpack +forward-mode: [ded5dc05, [27, 2334614148, ..-......., [], 0, 1]]
      lu_unpack +invalid: [ded5dc05, [27, 970890150, 2..1.2..1..1.1.3., [], 0, 1]]
      lu_unpack +out: [ded5dc05, [27, 2715542259, '!.........', ['luunpack-95fa158 value be3978: 0=1'], 0, 1]]
      lu_unpack +second-order: [ded5dc05, [27, 1453065899, '..........', [], 0, 1]]
      lu_unpack +self: [ded5dc05, [27, 182316215, '..........', [], 0, 1]]
      margin_ranking_loss: [b327d0f5, [27, 2403744172, '..........', [], 0, 1]]
      margin_ranking_loss +forward-mode: [b327d0f5, [27, 3452294351, '..........', [], 0, 1]]
      margin_ranking_loss +invalid: [b327d0f5, [27, 4063320638, .6.2..2.1..1..1., [], 0, 1]]
      margin_ranking_loss +out: [b327d0f5, [27, 2505374523, '----2-3-1-2-2--', [], 0, 1]]
      margin_ranking_loss +second-order: [b327d0f5, [27, 2559053604, '..........', [], 0, 1]]
      margin_ranking_loss +self: [b327d0f5, [27, 1897148575, '..........', [], 0, 1]]
      masked_fill: [f9b9f33b, [27, 3132047113, '..........', [], 0, 1]]
      masked_fill +forward-mode: [f9b9f33b, [27, 1562210201, '..........', [], 0, 1]]
      masked_fill +invalid: [f9b9f33b, [27, 643656214, 3......13.4.2.3., [], 0, 1]]
      masked_fill +out: [f9b9f33b, [27, 3268534351, '------1-2--1-', [], 0, 1]]
      masked_fill +second-order: [f9b9f33b, [27, 1315284168, '..........', [], 0, 1]]
      masked_fill +self: [f9b9f33b, [27, 1980991080, '..........', [], 0, 1]]
      masked_scatter: [b7373486, [27, 2998913652, '..........', [], 0, 1]]
      masked_scatter +forward-mode: [b7373486, [27, 2060919783, '..........', [], 0, 1]]
      masked_scatter +invalid: [b7373486, [27, 2411279957, 9.6.4..1..1.2.2.1., [], 0, 1]]
      masked_scatter +out: [b7373486, [27, 1437563388, '----7-7-7-7-7-7-', [], 0, 1]]
      masked_scatter +second-order: [b7373486, [27, 4255476175, '.......-..', [], 0, 1]]
      masked_scatter +self: [b7373486, [27, 2365988025, '..........', [], 0, 1]]
      masked_select: [f162ab72, [27, 3029568412, '..........', [], 0, 1]]
      masked_select +forward-mode: [f162ab72, [27, 781297727, '.........-', [], 0, 1]]
      masked_select +invalid: [f162ab72, [27, 2611568017, 2..2.4.12.6.1.5..9., [], 0, 1]]
      masked_select +out: [f162ab72, [27, 1180830610, '..........', [], 0, 1]]
      masked_select +second-order: [f162ab72, [27, 3251057283, '..........', [], 0, 1]]
      masked_select +self: [f162ab72, [27, 2163557535, '..........', [], 0, 1]]
      matmul: [3fb46233, [27, 599495197, '..........', [], 0, 1]]
      matmul +forward-mode: [3fb46233, [27, 3937274581, '..........', [], 0, 1]]
      matmul +invalid: [3fb46233, [27, 3975200523, 1.1.4.6.1.5.1.4.4.2., [], 0, 1]]
      matmul +out: [3fb46233, [27, 3693890160, '...!......', ['matmul-1881ef6 value 4c5d69: 3=1'], 0, 1]]
      matmul +second-order: [3fb46233, [27, 150285185, '..........', [], 0, 1]]
      matmul +self: [3fb46233, [27, 4077607943, '..........', [], 0, 1]]
      matmul_operator: [1611539c, [27, 60856558, '..........', [], 0, 1]]
      matmul_operator +forward-mode: [1611539c, [27, 2144353478, '..........', [], 0, 1]]
      matmul_operator +invalid: [1611539c, [27, 3422733836, ..4.6.1.3...5.1., [], 0, 1]]
      matmul_operator +out: [1611539c, [27, 3280685101, -.-.--!--1., ['matmul-1881ef6 value 4c5d69: 6=1'], 0, 1]]
      matmul_operator +second-order: [1611539c, [27, 2013161965, '..........', [], 0, 1]]
      matmul_operator +self: [1611539c, [27, 472225208, '..........', [], 0, 1]]
      matrix_exp: [e03955d8, [27, 2040756363, '..........', [], 0, 1]]
      matrix_exp +forward-mode: [e03955d8, [27, 1171301746, '..........', [], 0, 1]]
      matrix_exp +invalid: [e03955d8, [27, 3911231508, 3..10..8.1..1.1.2., [], 0, 1]]
      matrix_exp +out: [e03955d8, [27, 2152951367, '----1-1----1-', [], 0, 1]]
      matrix_exp +second-order: [e03955d8, [27, 4257384116, '....-..-..', [], 0, 1]]
      matrix_exp +self: [e03955d8, [27, 1235522178, '...!......', ['matrixexp-9629b45 value 93c5f4: 3=1'], 0, 1]]
      matrix_norm: [9a55cb23, [27, 184401796, '..........', [], 0, 1]]
      matrix_norm +forward-mode: [9a55cb23, [27, 51815499, '....-.....', [], 0, 1]]
      matrix_norm +invalid: [9a55cb23, [27, 1594686502, 1....1.3.3.1.3.3., [], 0, 1]]
      matrix_norm +out: [9a55cb23, [27, 3589115184, '..........', [], 0, 1]]
      matrix_norm +second-order: [9a55cb23, [27, 1864641409, '...-..-...', [], 0, 1]]
      matrix_norm +self: [9a55cb23, [27, 4128532144, '..........', [], 0, 1]]
      matrix_power: [47a54b2a, [27, 2844960337, '..........', [], 0, 1]]
      matrix_power +forward-mode: [47a54b2a, [27, 4117395058, -......---, [], 0, 1]]
      matrix_power +invalid: [47a54b2a, [27, 2564470193, 2.2..1.2.1..5.3.., [], 0, 1]]
      matrix_power +out: [47a54b2a, [27, 2096661253, .-.-1.---.-, [], 0, 1]]
      matrix_power +second-order: [47a54b2a, [27, 3744913514, '..........', [], 0, 1]]
      matrix_power +self: [47a54b2a, [27, 2907823211, '..........', [], 0, 1]]
      matrix_rank: [fb899b3b, [27, 252995080, '..........', [], 0, 1]]
      matrix_rank +forward-mode: [fb899b3b, [27, 349648589, '-----1-----', [], 0, 1]]
      matrix_rank +invalid: [fb899b3b, [27, 760252188, 21.15.27.8.3.16.16.30.44.10., [], 0, 1]]
      matrix_rank +out: [fb899b3b, [27, 2948705479, '..........', [], 0, 1]]
      matrix_rank +second-order: [fb899b3b, [27, 3017588789, '-----1----1-', [], 0, 1]]
      matrix_rank +self: [fb899b3b, [27, 1095261989, '..........', [], 0, 1]]
      max_pool.max_pool1d: [ac0562f2, [27, 2926910906, '..........', [], 0, 1]]
      max_pool.max_pool1d +forward-mode: [ac0562f2, [27, 2262777991, -...-....., [], 0, 1]]
      max_pool.max_pool1d +invalid: [ac0562f2, [27, 2676366978, 3.1.-.1!1.4..1.., ['maxpool-2c0ceac hang 476790: 4=0'], 0, 1]]
      max_pool.max_pool1d +out: [ac0562f2, [27, 3322437838, '--------1--', [], 0, 1]]
      max_pool.max_pool1d +second-order: [ac0562f2, [27, 2433744886, -..-..1...., [], 0, 1]]
      max_pool.max_pool1d +self: [ac0562f2, [27, 1438134712, '..........', [], 0, 1]]
      max_pool.max_pool2d: [f7e45049, [27, 1369882762, '..........', [], 0, 1]]
      max_pool.max_pool2d +forward-mode: [f7e45049, [27, 3721917076, ..--....-., [], 0, 1]]
      max_pool.max_pool2d +invalid: [f7e45049, [27, 3834594659, .3.1.1..1.2.4..2., [], 0, 1]]
      max_pool.max_pool2d +out: [f7e45049, [27, 260221536, '----7-7-7-7-7-7-', [], 0, 1]]
      max_pool.max_pool2d +second-order: [f7e45049, [27, 3192879379, '..........', [], 0, 1]]
      max_pool.max_pool2d +self: [f7e45049, [27, 1581393736, '..........', [], 0, 1]]
      max_pool.max_pool3d: [a55c7fae, [27, 3078749515, '........1..', [], 0, 1]]
      max_pool.max_pool3d +forward-mode: [a55c7fae, [27, 438435967, '..........', [], 0, 1]]
      max_pool.max_pool3d +invalid: [a55c7fae, [27, 1168010990, 2.....1.1.1..., [], 0, 1]]
      max_pool.max_pool3d +out: [a55c7fae, [27, 1423828941, '----1----1-1-', [], 0, 1]]
      max_pool.max_pool3d +second-order: [a55c7fae, [27, 3256919803, '.....-....', [], 0, 1]]
      max_pool.max_pool3d +self: [a55c7fae, [27, 595169045, '..........', [], 0, 1]]
      max_pool_module.MaxPool1d: [bd7a50dd, [27, 3056056975, '..........', [], 0, 1]]
      max_pool_module.MaxPool1d +forward-mode: [bd7a50dd, [27, 1462873851, .-...-...., [], 0, 1]]
      max_pool_module.MaxPool1d +invalid: [bd7a50dd, [27, 3619214254, .!.6.1..1.1.4.3., ['maxpool-2c0ceac hang 476790: 1=0'], 0, 1]]
      max_pool_module.MaxPool1d +out: [bd7a50dd, [27, 2428987756, '----1--2-3--1-', [], 0, 1]]
      max_pool_module.MaxPool1d +second-order: [bd7a50dd, [27, 1292481800, '......--.-', [], 0, 1]]
      max_pool_module.MaxPool1d +self: [bd7a50dd, [27, 3687021809, '..........', [], 0, 1]]
      max_pool_module.MaxPool2d: [f5837640, [27, 3420657628, '..........', [], 0, 1]]
      max_pool_module.MaxPool2d +forward-mode: [f5837640, [27, 1534244255, '..........', [], 0, 1]]
      max_pool_module.MaxPool2d +invalid: [f5837640, [27, 1970531320, 1.2..1...1.3.1.2., [], 0, 1]]
      max_pool_module.MaxPool2d +out: [f5837640, [27, 2776650151, '------1--1--', [], 0, 1]]
      max_pool_module.MaxPool2d +second-order: [f5837640, [27, 2434111822, .-........, [], 0, 1]]
      max_pool_module.MaxPool2d +self: [f5837640, [27, 3286030989, '..........', [], 0, 1]]
      max_pool_module.MaxPool3d: [8b27c75e, [27, 480736295, '..........', [], 0, 1]]
      max_pool_module.MaxPool3d +forward-mode: [8b27c75e, [27, 1808103507, ..-......., [], 0, 1]]
      max_pool_module.MaxPool3d +invalid: [8b27c75e, [27, 297882475, .1.......3.., [], 0, 1]]
      max_pool_module.MaxPool3d +out: [8b27c75e, [27, 3689971344, '----3-1-1-1---', [], 0, 1]]
      max_pool_module.MaxPool3d +second-order: [8b27c75e, [27, 1362616218, '......-...', [], 0, 1]]
      max_pool_module.MaxPool3d +self: [8b27c75e, [27, 3943158072, '..........', [], 0, 1]]
      max_unpool.max_unpool1d: [798e8ed2, [27, 761156561, '..........', [], 0, 1]]
      max_unpool.max_unpool1d +forward-mode: [798e8ed2, [27, 1647689647, '.....--...', [], 0, 1]]
      max_unpool.max_unpool1d +invalid: [798e8ed2, [27, 3528887662, '...1.1...1..2.', [], 0, 1]]
      max_unpool.max_unpool1d +out: [798e8ed2, [27, 2636052406, '----7-7-7-7-7-7-', [], 0, 1]]
      max_unpool.max_unpool1d +second-order: [798e8ed2, [27, 4143234039, '...-.-....', [], 0, 1]]
      max_unpool.max_unpool1d +self: [798e8ed2, [27, 2996572006, '..........', [], 0, 1]]
      max_unpool.max_unpool2d: [78871be1, [27, 2057314781, '..........', [], 0, 1]]
      max_unpool.max_unpool2d +forward-mode: [78871be1, [27, 2962646139, --.-.1...-2., [], 0, 1]]
      max_unpool.max_unpool2d +invalid: [78871be1, [27, 1419768435, '....1....2.2.', [], 0, 1]]
      max_unpool.max_unpool2d +out: [78871be1, [27, 621865712, '----------', [], 0, 1]]
      max_unpool.max_unpool2d +second-order: [78871be1, [27, 2613132836, '.......-.-', [], 0, 1]]
      max_unpool.max_unpool2d +self: [78871be1, [27, 1142892237, '..........', [], 0, 1]]
      max_unpool.max_unpool3d: [e2ff340b, [27, 2381843862, '..........', [], 0, 1]]
      max_unpool.max_unpool3d +forward-mode: [e2ff340b, [27, 3999243683, -.....-..., [], 0, 1]]
      max_unpool.max_unpool3d +invalid: [e2ff340b, [27, 462643985, ..2....1.1..1., [], 0, 1]]
      max_unpool.max_unpool3d +out: [e2ff340b, [27, 3203770804, '----4-2--5---', [], 0, 1]]
      max_unpool.max_unpool3d +second-order: [e2ff340b, [27, 1532229136, '....-...-.', [], 0, 1]]
      max_unpool.max_unpool3d +self: [e2ff340b, [27, 2988892848, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool1d: ['35781770', [27, 3386130320, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool1d +forward-mode: ['35781770', [27, 1077726445, '........-.', [], 0, 1]]
      max_unpool_module.MaxUnpool1d +invalid: ['35781770', [27, 475318447, 2.1.3.1.1.....1., [], 0, 1]]
      max_unpool_module.MaxUnpool1d +out: ['35781770', [27, 258346581, '----7-7-7-7-7-7-', [], 0, 1]]
      max_unpool_module.MaxUnpool1d +second-order: ['35781770', [27, 1349545656, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool1d +self: ['35781770', [27, 4226421570, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool2d: [d37a45bc, [27, 3521136106, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool2d +forward-mode: [d37a45bc, [27, 1206350890, ..-......., [], 0, 1]]
      max_unpool_module.MaxUnpool2d +invalid: [d37a45bc, [27, 2834384873, .1...1......, [], 0, 1]]
      max_unpool_module.MaxUnpool2d +out: [d37a45bc, [27, 2867882656, '----7-7-7-7-7-7-', [], 0, 1]]
      max_unpool_module.MaxUnpool2d +second-order: [d37a45bc, [27, 2089358844, '....-.-.-.', [], 0, 1]]
      max_unpool_module.MaxUnpool2d +self: [d37a45bc, [27, 597010221, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool3d: [7ab54b5b, [27, 2548432885, '..........', [], 0, 1]]
      max_unpool_module.MaxUnpool3d +forward-mode: [7ab54b5b, [27, 4198864807, --...1..1..-, [], 0, 1]]
      max_unpool_module.MaxUnpool3d +invalid: [7ab54b5b, [27, 1439684277, .1...1.....2., [], 0, 1]]
      max_unpool_module.MaxUnpool3d +out: [7ab54b5b, [27, 1801628826, '----1--2--1--', [], 0, 1]]
      max_unpool_module.MaxUnpool3d +second-order: [7ab54b5b, [27, 2165340741, .-.-1...5--., [], 0, 1]]
      max_unpool_module.MaxUnpool3d +self: [7ab54b5b, [27, 877686342, '..........', [], 0, 1]]
      meshgrid: ['99189327', [27, 1900869622, '..........', [], 0, 1]]
      meshgrid +forward-mode: ['99189327', [27, 3290249499, '..........', [], 0, 1]]
      meshgrid +invalid: ['99189327', [27, 2973051188, 11.16.4.7.9.1.31.19.3.10., [], 0, 1]]
      meshgrid +out: ['99189327', [27, 3396324932, '----7-7-7-7-7-7-', [], 0, 1]]
      meshgrid +second-order: ['99189327', [27, 961693398, '....-.....', [], 0, 1]]
      meshgrid +self: ['99189327', [27, 1178159098, '..........', [], 0, 1]]
      middle.median: [62aa27f1, [27, 3122156444, '..........', [], 0, 1]]
      middle.median +forward-mode: [62aa27f1, [27, 3310171889, '.......-..', [], 0, 1]]
      middle.median +out: [62aa27f1, [27, 1371080909, '----7-7-7-7-7-7-', [], 0, 1]]
      middle.median +second-order: [62aa27f1, [27, 2749242357, -......-.., [], 0, 1]]
      middle.median +self: [62aa27f1, [27, 409563546, '..........', [], 0, 1]]
      middle.nanmedian: [6d9392a7, [27, 326133697, '..........', [], 0, 1]]
      middle.nanmedian +forward-mode: [6d9392a7, [27, 1893817097, '.....--...', [], 0, 1]]
      middle.nanmedian +out: [6d9392a7, [27, 2417294375, '----7-7-7-7-7-7-', [], 0, 1]]
      middle.nanmedian +second-order: [6d9392a7, [27, 3999362877, '...-......', [], 0, 1]]
      middle.nanmedian +self: [6d9392a7, [27, 2612114862, '..........', [], 0, 1]]
      middle_along.median: [28248b44, [27, 3868080481, '..........', [], 0, 1]]
      middle_along.median +forward-mode: [28248b44, [27, 991735526, '.......-..', [], 0, 1]]
      middle_along.median +invalid: [28248b44, [27, 1822198118, .1.2.3.2.4.2.1.1.., [], 0, 1]]
      middle_along.median +out: [28248b44, [27, 1392520402, '..........', [], 0, 1]]
      middle_along.median +second-order: [28248b44, [27, 1657864883, '..........', [], 0, 1]]
      middle_along.median +self: [28248b44, [27, 4211758604, '..........', [], 0, 1]]
      middle_along.nanmedian: [372fc747, [27, 92333396, '..........', [], 0, 1]]
      middle_along.nanmedian +forward-mode: [372fc747, [27, 1730891908, '.....-....', [], 0, 1]]
      middle_along.nanmedian +invalid: [372fc747, [27, 3964360388, 5.8...14.1..2.2.5., [], 0, 1]]
      middle_along.nanmedian +out: [372fc747, [27, 598291558, '..........', [], 0, 1]]
      middle_along.nanmedian +second-order: [372fc747, [27, 2819083878, '..........', [], 0, 1]]
      middle_along.nanmedian +self: [372fc747, [27, 3187240650, '..........', [], 0, 1]]
      mirror.fliplr: [639ec1d3, [27, 828218326, '..........', [], 0, 1]]
      mirror.fliplr +forward-mode: [639ec1d3, [27, 373310958, .-..-.-..., [], 0, 1]]
      mirror.fliplr +invalid: [639ec1d3, [27, 4209225180, 28.8.2.9.20.35.12.7.21.14., [], 0, 1]]
      mirror.fliplr +out: [639ec1d3, [27, 1832299124, '--------2-3-', [], 0, 1]]
      mirror.fliplr +second-order: [639ec1d3, [27, 3308354354, '...-......', [], 0, 1]]
      mirror.fliplr +self: [639ec1d3, [27, 1539864313, '..........', [], 0, 1]]
      mirror.flipud: [2b42f871, [27, 2732995327, '..........', [], 0, 1]]
      mirror.flipud +forward-mode: [2b42f871, [27, 2927221896, '..........', [], 0, 1]]
      mirror.flipud +invalid: [2b42f871, [27, 785183611, 37.52.5.30.20.67.1.1.32.10., [], 0, 1]]
      mirror.flipud +out: [2b42f871, [27, 2014786360, '----7-7-7-7-7-7-', [], 0, 1]]
      mirror.flipud +second-order: [2b42f871, [27, 1158938632, '...-....1.-', [], 0, 1]]
      mirror.flipud +self: [2b42f871, [27, 4244355548, '..........', [], 0, 1]]
      mm: [57d69713, [27, 69982025, '..........', [], 0, 1]]
      mm +forward-mode: [57d69713, [27, 3132081106, '..........', [], 0, 1]]
      mm +invalid: [57d69713, [27, 3111871994, 3.4.6.1.2.9.2.1.1.., [], 0, 1]]
      mm +out: [57d69713, [27, 3023545615, .!...!!..!, ['mm-47d9596 value 3e239a: 1=1', 'mm-47d9596 value 3e239a: 5=1.2 6=1 9=1'], 0, 1]]
      mm +second-order: [57d69713, [27, 2103428454, '..........', [], 0, 1]]
      mm +self: [57d69713, [27, 925964517, '..........', [], 0, 1]]
      mode: [5f6af8dc, [27, 1523271680, '..........', [], 0, 1]]
      mode +forward-mode: [5f6af8dc, [27, 426428034, '...-..-..1.', [], 0, 1]]
      mode +invalid: [5f6af8dc, [27, 4240875284, 11.6..2.2.1.2.2.14.1., [], 0, 1]]
      mode +out: [5f6af8dc, [27, 1331152550, '..........', [], 0, 1]]
      mode +second-order: [5f6af8dc, [27, 3822485528, '......-..-', [], 0, 1]]
      mode +self: [5f6af8dc, [27, 759445523, '..........', [], 0, 1]]
      mode_reaches_children: [d5d54a03, [27, 3524550964, '..........', [], 0, 1]]
      mode_reaches_children +forward-mode: [d5d54a03, [27, 3671449359, '..........', [], 0, 1]]
      mode_reaches_children +invalid: [d5d54a03, [27, 4161329940, .2.1.1.2.1....1., [], 0, 1]]
      mode_reaches_children +out: [d5d54a03, [27, 2674510410, '----7-7-7-7-7-7-', [], 0, 1]]
      mode_reaches_children +second-order: [d5d54a03, [27, 4268374224, '...--...-.', [], 0, 1]]
      mode_reaches_children +self: [d5d54a03, [27, 2373624314, '..........', [], 0, 1]]
      module_dict: [9a557e3d, [27, 1291450436, '..........', [], 0, 1]]
      module_dict +forward-mode: [9a557e3d, [27, 1798916379, .-..-3--1-.., [], 0, 1]]
      module_dict +invalid: [9a557e3d, [27, 3058618206, 1.2...2.1.3.1.3.2., [], 0, 1]]
      module_dict +out: [9a557e3d, [27, 3232755983, '------1-2-1-1-', [], 0, 1]]
      module_dict +second-order: [9a557e3d, [27, 1373205818, '.....-....', [], 0, 1]]
      module_dict +self: [9a557e3d, [27, 364824722, '..........', [], 0, 1]]
      module_list: [9199ad3b, [27, 2783828184, '..........', [], 0, 1]]
      module_list +forward-mode: [9199ad3b, [27, 1364212759, -.......-., [], 0, 1]]
      module_list +invalid: [9199ad3b, [27, 3029530521, ..1.1...2...., [], 0, 1]]
      module_list +out: [9199ad3b, [27, 307225826, '----7-7-7-7-7-7-', [], 0, 1]]
      module_list +second-order: [9199ad3b, [27, 3006074193, '..........', [], 0, 1]]
      module_list +self: [9199ad3b, [27, 2223870184, '..........', [], 0, 1]]
      module_with_parameters: [f0ad87de, [27, 872620121, '..........', [], 0, 1]]
      module_with_parameters +forward-mode: [f0ad87de, [27, 2707267160, ..-......., [], 0, 1]]
      module_with_parameters +invalid: [f0ad87de, [27, 3930366094, .4.2..3.2..12.3.4., [], 0, 1]]
      module_with_parameters +out: [f0ad87de, [27, 3102753242, '-----1--7-2--', [], 0, 1]]
      module_with_parameters +second-order: [f0ad87de, [27, 3463753846, '.......---', [], 0, 1]]
      module_with_parameters +self: [f0ad87de, [27, 11366809, '..........', [], 0, 1]]
      modulo.fmod: [f074265b, [27, 2227407248, '..........', [], 0, 1]]
      modulo.fmod +forward-mode: [f074265b, [27, 1848793175, -........., [], 0, 1]]
      modulo.fmod +invalid: [f074265b, [27, 547672035, 3..4.10.7.5.13.23.5.2., [], 0, 1]]
      modulo.fmod +out: [f074265b, [27, 1226608341, '..........', [], 0, 1]]
      modulo.fmod +second-order: [f074265b, [27, 2412613734, .-........, [], 0, 1]]
      modulo.fmod +self: [f074265b, [27, 3673494176, '..........', [], 0, 1]]
      modulo.remainder: [073779c6, [27, 2815466331, '..........', [], 0, 1]]
      modulo.remainder +forward-mode: [073779c6, [27, 3281049928, .-........, [], 0, 1]]
      modulo.remainder +invalid: [073779c6, [27, 1262798618, 7.27.1.1..4.10.5.4.1., [], 0, 1]]
      modulo.remainder +out: [073779c6, [27, 4075379063, '..........', [], 0, 1]]
      modulo.remainder +second-order: [073779c6, [27, 3054794455, '..........', [], 0, 1]]
      modulo.remainder +self: [073779c6, [27, 2173641263, ..!......., ['remainder-98e114a value 2aa9f5: 2=1'], 0, 1]]
      move.moveaxis: [70f75786, [27, 1111155171, '..........', [], 0, 1]]
      move.moveaxis +forward-mode: [70f75786, [27, 4095764610, ..--......, [], 0, 1]]
      move.moveaxis +invalid: [70f75786, [27, 1955025792, ..1.1.1..2.1..4., [], 0, 1]]
      move.moveaxis +out: [70f75786, [27, 3233541, '----7-7-7-7-7-7-', [], 0, 1]]
      move.moveaxis +second-order: [70f75786, [27, 3940696720, '......-...', [], 0, 1]]
      move.moveaxis +self: [70f75786, [27, 858713297, '..........', [], 0, 1]]
      move.movedim: [a4c2a6c6, [27, 2894636176, '..........', [], 0, 1]]
      move.movedim +forward-mode: [a4c2a6c6, [27, 2595135364, '...-......', [], 0, 1]]
      move.movedim +invalid: [a4c2a6c6, [27, 1877473678, 1.5.1..1.1.1.2.1.1., [], 0, 1]]
      move.movedim +out: [a4c2a6c6, [27, 2531452869, '----7-7-7-7-7-7-', [], 0, 1]]
      move.movedim +second-order: [a4c2a6c6, [27, 816535242, -........1., [], 0, 1]]
      move.movedim +self: [a4c2a6c6, [27, 3145151638, '..........', [], 0, 1]]
      mse_loss: [0d7a2f81, [27, 3928510379, '..........', [], 0, 1]]
      mse_loss +forward-mode: [0d7a2f81, [27, 2143417453, '.......--.', [], 0, 1]]
      mse_loss +invalid: [0d7a2f81, [27, 1634830900, 1.3..1..2...2.10., [], 0, 1]]
      mse_loss +out: [0d7a2f81, [27, 419991271, '----7-7-7-7-7-7-', [], 0, 1]]
      mse_loss +second-order: [0d7a2f81, [27, 1158303345, '..........', [], 0, 1]]
      mse_loss +self: [0d7a2f81, [27, 433858201, '..........', [], 0, 1]]
      msort: [53b0e5ff, [27, 17164545, '..........', [], 0, 1]]
      msort +forward-mode: [53b0e5ff, [27, 2455005190, ..-......., [], 0, 1]]
      msort +out: [53b0e5ff, [27, 4191695306, '..........', [], 0, 1]]
      msort +second-order: [53b0e5ff, [27, 1615904627, -........., [], 0, 1]]
      msort +self: [53b0e5ff, [27, 12646816, '..........', [], 0, 1]]
      multi_dot: [8d42acab, [27, 3902471931, '..........', [], 0, 1]]
      multi_dot +forward-mode: [8d42acab, [27, 2047448783, '..........', [], 0, 1]]
      multi_dot +invalid: [8d42acab, [27, 2717834653, 1.3...2.1.1..2.., [], 0, 1]]
      multi_dot +out: [8d42acab, [27, 2731732882, '..........', [], 0, 1]]
      multi_dot +second-order: [8d42acab, [27, 1328328686, '..........', [], 0, 1]]
      multi_dot +self: [8d42acab, [27, 453495488, '..........', [], 0, 1]]
      multi_head_attention_forward: [120e7fbb, [27, 1533913596, '..........', [], 0, 1]]
      multi_head_attention_forward +forward-mode: [120e7fbb, [27, 706708301, '---.....-.', [], 0, 1]]
      multi_head_attention_forward +invalid: [120e7fbb, [27, 3829427843, 2........2.2., [], 0, 1]]
      multi_head_attention_forward +out: [120e7fbb, [27, 634998847, '-------1--2-', [], 0, 1]]
      multi_head_attention_forward +second-order: [120e7fbb, [27, 942623543, .-..-.-..., [], 0, 1]]
      multi_head_attention_forward +self: [120e7fbb, [27, 2147308495, '..........', [], 0, 1]]
      multi_margin_loss: [6d4a2b77, [27, 1812362236, '..........', [], 0, 1]]
      multi_margin_loss +forward-mode: [6d4a2b77, [27, 3915947305, '----7-7-7-7-7-7-', [], 0, 1]]
      multi_margin_loss +invalid: [6d4a2b77, [27, 1122530611, ..1.1.1......, [], 0, 1]]
      multi_margin_loss +out: [6d4a2b77, [27, 1279805568, '----------', [], 0, 1]]
      multi_margin_loss +second-order: [6d4a2b77, [27, 3392806068, '----4---1---', [], 0, 1]]
      multi_margin_loss +self: [6d4a2b77, [27, 2854609444, '..........', [], 0, 1]]
      multigammaln: [d3c45d5e, [27, 3260347092, '..........', [], 0, 1]]
      multigammaln +forward-mode: [d3c45d5e, [27, 450449520, '.......-.-', [], 0, 1]]
      multigammaln +invalid: [d3c45d5e, [27, 1992067299, 4.2.1.6.3.1.1..1.1., [], 0, 1]]
      multigammaln +out: [d3c45d5e, [27, 765102012, '..........', [], 0, 1]]
      multigammaln +second-order: [d3c45d5e, [27, 2535195984, '........-.', [], 0, 1]]
      multigammaln +self: [d3c45d5e, [27, 166625764, '..........', [], 0, 1]]
      multihead_attention: [a7d8493d, [27, 3870111991, '..........', [], 0, 1]]
      multihead_attention +forward-mode: [a7d8493d, [27, 3435728107, '.......--.', [], 0, 1]]
      multihead_attention +invalid: [a7d8493d, [27, 4039182824, 2.1.2.2..4..1.1.1., [], 0, 1]]
      multihead_attention +out: [a7d8493d, [27, 669348145, '----1------', [], 0, 1]]
      multihead_attention +second-order: [a7d8493d, [27, 2600767049, -....-.-.., [], 0, 1]]
      multihead_attention +self: [a7d8493d, [27, 3172623271, '..........', [], 0, 1]]
      multilabel_margin_loss: ['60229996', [27, 850837968, '..........', [], 0, 1]]
      multilabel_margin_loss +forward-mode: ['60229996', [27, 329883451, '----7-7-7-7-7-7-', [], 0, 1]]
      multilabel_margin_loss +invalid: ['60229996', [27, 3810128440, 1.......1.1.., [], 0, 1]]
      multilabel_margin_loss +out: ['60229996', [27, 1548474200, '----7-1-2-1-7--', [], 0, 1]]
      multilabel_margin_loss +second-order: ['60229996', [27, 1183037643, '----7-7-7-7-7-7-', [], 0, 1]]
      multilabel_margin_loss +self: ['60229996', [27, 3077711979, '..........', [], 0, 1]]
      multilabel_soft_margin_loss: [a0ba6f4a, [27, 502542140, '..........', [], 0, 1]]
      multilabel_soft_margin_loss +forward-mode: [a0ba6f4a, [27, 3467855633, .-........, [], 0, 1]]
      multilabel_soft_margin_loss +invalid: [a0ba6f4a, [27, 3156608493, 2.1.3....5.14.4.2., [], 0, 1]]
      multilabel_soft_margin_loss +out: [a0ba6f4a, [27, 1689808667, '-----1-3-1--1-', [], 0, 1]]
      multilabel_soft_margin_loss +second-order: [a0ba6f4a, [27, 3409120538, '....--....', [], 0, 1]]
      multilabel_soft_margin_loss +self: [a0ba6f4a, [27, 3026738755, '..........', [], 0, 1]]
      multinomial: [a802846b, [27, 634864724, '..........', [], 0, 1]]
      multinomial +forward-mode: [a802846b, [27, 2004152063, '----1-1-1--1--', [], 0, 1]]
      multinomial +invalid: [a802846b, [27, 848398494, 1...2..2....1., [], 0, 1]]
      multinomial +out: [a802846b, [27, 3937481867, '..........', [], 0, 1]]
      multinomial +second-order: [a802846b, [27, 3266452216, '----7-7-7-7-7-7-', [], 0, 1]]
      multinomial +self: [a802846b, [27, 2261026146, '..........', [], 0, 1]]
      mv: [88b4151f, [27, 1646568481, '..........', [], 0, 1]]
      mv +forward-mode: [88b4151f, [27, 1054839855, '..........', [], 0, 1]]
      mv +invalid: [88b4151f, [27, 1598703596, ..5.3...2..1.1., [], 0, 1]]
      mv +out: [88b4151f, [27, 2271766328, '..........', [], 0, 1]]
      mv +second-order: [88b4151f, [27, 2468725354, '......-...', [], 0, 1]]
      mv +self: [88b4151f, [27, 123261512, '..........', [], 0, 1]]
      mvlgamma: [2b30b96e, [27, 1461627667, '..........', [], 0, 1]]
      mvlgamma +forward-mode: [2b30b96e, [27, 512246058, '...-.1.....', [], 0, 1]]
      mvlgamma +invalid: [2b30b96e, [27, 1821041729, .1.1..12..8.1.9.9., [], 0, 1]]
      mvlgamma +out: [2b30b96e, [27, 3086795502, '..........', [], 0, 1]]
      mvlgamma +second-order: [2b30b96e, [27, 1770820479, '..........', [], 0, 1]]
      mvlgamma +self: [2b30b96e, [27, 1628684667, '..........', [], 0, 1]]
      nadam: [e00809e4, [27, 3270668093, '..........', [], 0, 1]]
      nadam +forward-mode: [e00809e4, [27, 1831401700, '----7-7-7-7-7-7-', [], 0, 1]]
      nadam +invalid: [e00809e4, [27, 3299429962, 1...2..1.2...2., [], 0, 1]]
      nadam +out: [e00809e4, [27, 3540224179, '----7-7-7-7-7-7-', [], 0, 1]]
      nadam +second-order: [e00809e4, [27, 2409812516, '----3---1---', [], 0, 1]]
      nadam +self: [e00809e4, [27, 3787198982, '..........', [], 0, 1]]
      nan_to_num: [e99cd3fa, [27, 1364870668, '..........', [], 0, 1]]
      nan_to_num +forward-mode: [e99cd3fa, [27, 888449301, -..-......, [], 0, 1]]
      nan_to_num +out: [e99cd3fa, [27, 3566790074, '..........', [], 0, 1]]
      nan_to_num +second-order: [e99cd3fa, [27, 211199733, -........., [], 0, 1]]
      nan_to_num +self: [e99cd3fa, [27, 644675806, '..........', [], 0, 1]]
      native_batch_norm: [07e2735a, [27, 1453399019, '..........', [], 0, 1]]
      native_batch_norm +forward-mode: [07e2735a, [27, 818047591, '..........', [], 0, 1]]
      native_batch_norm +invalid: [07e2735a, [27, 2475155024, 9.3.2.5.6.26.6...3., [], 0, 1]]
      native_batch_norm +out: [07e2735a, [27, 63958398, .!........, ['nativebatchnorm-f1241a2 value 213661: 1=1'], 0, 1]]
      native_batch_norm +second-order: [07e2735a, [27, 3813119012, '!!!!!!!!!-', ['nativebatchnorm-7a7cc2c grad 985e91: 0=1.7 5=1.7 6=0.5', 'nativebatchnorm-3005525 grad 048ad5: 1=2 2=0.84 3=1.7 4=1.7 7=1.4 8=1.9'], 0, 1]]
      native_batch_norm +self: [07e2735a, [27, 2811261324, '..........', [], 0, 1]]
      native_group_norm: [c481d7cb, [27, 1116391654, '..........', [], 0, 1]]
      native_group_norm +forward-mode: [c481d7cb, [27, 105433828, .-.-......, [], 0, 1]]
      native_group_norm +invalid: [c481d7cb, [27, 2224091114, 1....1.1..1.1.1., [], 0, 1]]
      native_group_norm +out: [c481d7cb, [27, 3303473797, '----7-7-7-7-7-7-', [], 0, 1]]
      native_group_norm +second-order: [c481d7cb, [27, 3590737336, '..........', [], 0, 1]]
      native_group_norm +self: [c481d7cb, [27, 2598135975, '...!......', ['nativegroupnorm-d9b36da value 8f20df: 3=1.7'], 0, 1]]
      native_layer_norm: [2d617a01, [27, 4235754966, '..........', [], 0, 1]]
      native_layer_norm +forward-mode: [2d617a01, [27, 2114321649, '.........-', [], 0, 1]]
      native_layer_norm +invalid: [2d617a01, [27, 4131952131, '.......1..11.', [], 0, 1]]
      native_layer_norm +out: [2d617a01, [27, 2514631558, '----7-7-7-7-7-7-', [], 0, 1]]
      native_layer_norm +second-order: [2d617a01, [27, 2388958660, '!!!.!!!!!.', ['nativelayernorm-798263f grad b1e84d: 0=1.1 8=1', 'nativelayernorm-4fd2c33 grad 44c165: 1=1 2=1 4=1.2 5=1.4 6=1.9 7=1.9'], 0, 1]]
      native_layer_norm +self: [2d617a01, [27, 513020977, '..........', [], 0, 1]]
      new_empty: [569794c8, [27, 2370681253, '..........', [], 0, 1]]
      new_empty +forward-mode: [569794c8, [27, 143771909, '----7-7-7-7-7-7-', [], 0, 1]]
      new_empty +invalid: [569794c8, [27, 1603656193, 14...3.2.3.7.2.1.3., [], 0, 1]]
      new_empty +out: [569794c8, [27, 691439735, '----7-7-7-7-7-7-', [], 0, 1]]
      new_empty +second-order: [569794c8, [27, 2080031899, '----7-7-7-7-7-7-', [], 0, 1]]
      new_empty +self: [569794c8, [27, 2482240259, '..........', [], 0, 1]]
      new_filled.new_ones: [5481fccd, [27, 1258318016, '..........', [], 0, 1]]
      new_filled.new_ones +forward-mode: [5481fccd, [27, 869234825, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_ones +invalid: [5481fccd, [27, 1249590055, ..2.1.7.4.5...4., [], 0, 1]]
      new_filled.new_ones +out: [5481fccd, [27, 704632875, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_ones +second-order: [5481fccd, [27, 4133349454, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_ones +self: [5481fccd, [27, 1128910633, '..........', [], 0, 1]]
      new_filled.new_zeros: [539795a3, [27, 2575602244, '..........', [], 0, 1]]
      new_filled.new_zeros +forward-mode: [539795a3, [27, 2537455986, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_zeros +invalid: [539795a3, [27, 1260312902, 7.1.1.21.15.3.4.16.7.1., [], 0, 1]]
      new_filled.new_zeros +out: [539795a3, [27, 3837879309, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_zeros +second-order: [539795a3, [27, 1378854600, '----7-7-7-7-7-7-', [], 0, 1]]
      new_filled.new_zeros +self: [539795a3, [27, 3042008425, '..........', [], 0, 1]]
      new_full: [7855c32e, [27, 3692329352, '..........', [], 0, 1]]
      new_full +forward-mode: [7855c32e, [27, 376131387, '----7-7-7-7-7-7-', [], 0, 1]]
      new_full +invalid: [7855c32e, [27, 2144874581, 18..1.5.12.1.1.2..., [], 0, 1]]
      new_full +out: [7855c32e, [27, 1675850042, '----7-7-7-7-7-7-', [], 0, 1]]
      new_full +second-order: [7855c32e, [27, 3147912037, '-----1-1-1---', [], 0, 1]]
      new_full +self: [7855c32e, [27, 3060631939, '..........', [], 0, 1]]
      nll_loss: [9cf416b1, [27, 1908650108, '..........', [], 0, 1]]
      nll_loss +forward-mode: [9cf416b1, [27, 2111572229, '......-...', [], 0, 1]]
      nll_loss +invalid: [9cf416b1, [27, 3699296707, '...1.1...1.1..', [], 0, 1]]
      nll_loss +out: [9cf416b1, [27, 3386771722, '----7-7-7-7-7-7-', [], 0, 1]]
      nll_loss +second-order: [9cf416b1, [27, 3521512095, ..--...-.., [], 0, 1]]
      nll_loss +self: [9cf416b1, [27, 3516334863, '..........', [], 0, 1]]
      nonzero: [608fb924, [27, 3297163194, '..........', [], 0, 1]]
      nonzero +forward-mode: [608fb924, [27, 2598945970, '-----1--3---', [], 0, 1]]
      nonzero +out: [608fb924, [27, 1623927039, -......-.., [], 0, 1]]
      nonzero +second-order: [608fb924, [27, 2534362738, '----7-7-7-7-7-7-', [], 0, 1]]
      nonzero +self: [608fb924, [27, 2913452137, '..........', [], 0, 1]]
      nonzero_static: [b14c90da, [27, 802717068, '..........', [], 0, 1]]
      nonzero_static +forward-mode: [b14c90da, [27, 1399652494, '--------7-4-', [], 0, 1]]
      nonzero_static +invalid: [b14c90da, [27, 134459290, 2.18.3..4..2.5.2.1., [], 0, 1]]
      nonzero_static +out: [b14c90da, [27, 2938614608, '..........', [], 0, 1]]
      nonzero_static +second-order: [b14c90da, [27, 3029504679, '----7-7-7-7-7-7-', [], 0, 1]]
      nonzero_static +self: [b14c90da, [27, 3451049873, '..........', [], 0, 1]]
      norm: [4b66b42a, [27, 543683594, '..........', [], 0, 1]]
      norm +forward-mode: [4b66b42a, [27, 430120416, --.....-.., [], 0, 1]]
      norm +invalid: [4b66b42a, [27, 1543401122, 10.8.1.4.2.4.13.7.1.17., [], 0, 1]]
      norm +out: [4b66b42a, [27, 3069432634, '..........', [], 0, 1]]
      norm +second-order: [4b66b42a, [27, 934045229, '..........', [], 0, 1]]
      norm +self: [4b66b42a, [27, 2059842055, '..........', [], 0, 1]]
      normal: [e03bd629, [27, 3808250156, '..........', [], 0, 1]]
      normal +forward-mode: [e03bd629, [27, 4087078892, '----7-7-7-7-7-7-', [], 0, 1]]
      normal +invalid: [e03bd629, [27, 1579428406, 11..5.3.1.2.1..2.1., [], 0, 1]]
      normal +out: [e03bd629, [27, 2992972935, .!!!!!!.!!, ['normal-3a34964 value 7f8a68: 1=1 2=1 3=1 4=1 6=1 8=1 9=1', 'normal-c53922b value 7f8a68: 5=1'], 0, 1]]
      normal +second-order: [e03bd629, [27, 336132227, '----7-7-7-7-7-7-', [], 0, 1]]
      normal +self: [e03bd629, [27, 3447000307, '..........', [], 0, 1]]
      normal_fill: [77bdfec6, [27, 2365264182, '..........', [], 0, 1]]
      normal_fill +forward-mode: [77bdfec6, [27, 248796018, '----7-7-7-7-7-7-', [], 0, 1]]
      normal_fill +invalid: [77bdfec6, [27, 787870430, 22.4..39.20.5.19.1.19.16., [], 0, 1]]
      normal_fill +out: [77bdfec6, [27, 4264103976, '----4--5-1-1--', [], 0, 1]]
      normal_fill +second-order: [77bdfec6, [27, 2823777513, '----------', [], 0, 1]]
      normal_fill +self: [77bdfec6, [27, 586309343, '..........', [], 0, 1]]
      normal_with_scalar_std: [459450b1, [27, 945877929, '..........', [], 0, 1]]
      normal_with_scalar_std +forward-mode: [459450b1, [27, 2595463551, '----7-7-7-7-7-7-', [], 0, 1]]
      normal_with_scalar_std +invalid: [459450b1, [27, 1699698246, 4.6..1..5.9..1.., [], 0, 1]]
      normal_with_scalar_std +out: [459450b1, [27, 2832921464, '!!....!.!!', ['normal-b6e3f4c value 7f8a68: 0=1 9=1', 'normal-3a34964 value 7f8a68: 1=1 6=1 8=1'], 0, 1]]
      normal_with_scalar_std +second-order: [459450b1, [27, 1705368203, '-----5-1-2-1-2-', [], 0, 1]]
      normal_with_scalar_std +self: [459450b1, [27, 3393203461, '..........', [], 0, 1]]
      normalize: [1e3cbeb4, [27, 2134632824, '..........', [], 0, 1]]
      normalize +forward-mode: [1e3cbeb4, [27, 2184481998, '....--....', [], 0, 1]]
      normalize +invalid: [1e3cbeb4, [27, 3764678342, 1.1.1.11.19.8.8.4.16.5., [], 0, 1]]
      normalize +out: [1e3cbeb4, [27, 4291848662, '..........', [], 0, 1]]
      normalize +second-order: [1e3cbeb4, [27, 4040133617, '...-.....!', ['normalize-f9dfa0c grad cc86de: 9=1'], 0, 1]]
      normalize +self: [1e3cbeb4, [27, 2843033189, '..........', [], 0, 1]]
      nuclear_norm: [aadf7f78, [27, 1310736326, '..........', [], 0, 1]]
      nuclear_norm +forward-mode: [aadf7f78, [27, 2285347133, '..........', [], 0, 1]]
      nuclear_norm +invalid: [aadf7f78, [27, 2727987615, .2...1.1..1.3.4., [], 0, 1]]
      nuclear_norm +out: [aadf7f78, [27, 1941239473, '..........', [], 0, 1]]
      nuclear_norm +second-order: [aadf7f78, [27, 2962073794, .-........, [], 0, 1]]
      nuclear_norm +self: [aadf7f78, [27, 3451086860, '..........', [], 0, 1]]
      one_hot: [cf6891ea, [27, 1654084246, '..........', [], 0, 1]]
      one_hot +invalid: [cf6891ea, [27, 2379081226, 1...1.3..2.1.1.., [], 0, 1]]
      one_hot +out: [cf6891ea, [27, 3723901711, '----7-7-7-7-7-7-', [], 0, 1]]
      one_hot +self: [cf6891ea, [27, 1473866832, '..........', [], 0, 1]]
      oneflow_cast: [4126435d, [27, 3363577677, '..........', [], 0, 1]]
      oneflow_cast +forward-mode: [4126435d, [27, 2413861567, '----7-7.7.7.7.7-', [], 0, 1]]
      oneflow_cast +out: [4126435d, [27, 2530804814, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_cast +second-order: [4126435d, [27, 3137575768, '----1.1.1-1---', [], 0, 1]]
      oneflow_cast +self: [4126435d, [27, 1112461129, '..........', [], 0, 1]]
      oneflow_gather_nd: [1f4523a7, [27, 3899964644, '..........', [], 0, 1]]
      oneflow_gather_nd +forward-mode: [1f4523a7, [27, 1273644633, '..........', [], 0, 1]]
      oneflow_gather_nd +invalid: [1f4523a7, [27, 2992077444, .2.1...3.2.1.5.., [], 0, 1]]
      oneflow_gather_nd +out: [1f4523a7, [27, 3452167112, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_gather_nd +second-order: [1f4523a7, [27, 1135872925, '..........', [], 0, 1]]
      oneflow_gather_nd +self: [1f4523a7, [27, 847892280, '..........', [], 0, 1]]
      oneflow_gelu_method: [20453fc4, [27, 486447864, '..........', [], 0, 1]]
      oneflow_gelu_method +forward-mode: [20453fc4, [27, 3935243013, '..........', [], 0, 1]]
      oneflow_gelu_method +out: [20453fc4, [27, 33830485, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_gelu_method +second-order: [20453fc4, [27, 20213763, '...-1.--1.-.', [], 0, 1]]
      oneflow_gelu_method +self: [20453fc4, [27, 2581980708, '..........', [], 0, 1]]
      oneflow_image_flip: [949c48f5, [27, 3079302664, '..........', [], 0, 1]]
      oneflow_image_flip +forward-mode: [949c48f5, [27, 1737267669, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_image_flip +invalid: [949c48f5, [27, 424132808, 2...2..3.2.1.2.2., [], 0, 1]]
      oneflow_image_flip +out: [949c48f5, [27, 2407341885, '----5-2-7-7-7--', [], 0, 1]]
      oneflow_image_flip +second-order: [949c48f5, [27, 890110, '-----1-1--1-1-', [], 0, 1]]
      oneflow_image_flip +self: [949c48f5, [27, 2180490980, '..........', [], 0, 1]]
      oneflow_in_top_k: [f2511f3f, [27, 1953610252, '..........', [], 0, 1]]
      oneflow_in_top_k +forward-mode: [f2511f3f, [27, 1260688787, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_in_top_k +invalid: [f2511f3f, [27, 930135716, '....2....1.2.', [], 0, 1]]
      oneflow_in_top_k +out: [f2511f3f, [27, 617504914, '----2--2----', [], 0, 1]]
      oneflow_in_top_k +second-order: [f2511f3f, [27, 3933928856, '------1-5-2--', [], 0, 1]]
      oneflow_in_top_k +self: [f2511f3f, [27, 1533263609, '..........', [], 0, 1]]
      oneflow_mish_method: [02e88cbb, [27, 3467604242, '..........', [], 0, 1]]
      oneflow_mish_method +forward-mode: [02e88cbb, [27, 3346115468, ..-......., [], 0, 1]]
      oneflow_mish_method +out: [02e88cbb, [27, 124304924, '-----3-6--5-7-', [], 0, 1]]
      oneflow_mish_method +second-order: [02e88cbb, [27, 1312229041, '...-......', [], 0, 1]]
      oneflow_mish_method +self: [02e88cbb, [27, 2582078733, '..........', [], 0, 1]]
      oneflow_scatter_nd: [f4e38fd7, [27, 3067692769, '..........', [], 0, 1]]
      oneflow_scatter_nd +forward-mode: [f4e38fd7, [27, 3182588923, -.....1..-., [], 0, 1]]
      oneflow_scatter_nd +invalid: [f4e38fd7, [27, 189298184, .1..1.3...2..3., [], 0, 1]]
      oneflow_scatter_nd +out: [f4e38fd7, [27, 1072855830, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_scatter_nd +second-order: [f4e38fd7, [27, 4069190959, -........., [], 0, 1]]
      oneflow_scatter_nd +self: [f4e38fd7, [27, 1945807961, '..........', [], 0, 1]]
      oneflow_tensor_buffer: [2c27ce05, [27, 3745420895, '..........', [], 0, 1]]
      oneflow_tensor_buffer +forward-mode: [2c27ce05, [27, 3573549576, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_tensor_buffer +out: [2c27ce05, [27, 2433012630, '----7-7-7-7-7-7-', [], 0, 1]]
      oneflow_tensor_buffer +second-order: [2c27ce05, [27, 2863514518, '-----1-2-3---', [], 0, 1]]
      oneflow_tensor_buffer +self: [2c27ce05, [27, 3130426091, '..........', [], 0, 1]]
      operator_add: [22b8ae4e, [27, 1904550731, '..........', [], 0, 1]]
      operator_add +forward-mode: [22b8ae4e, [27, 2266500556, '..........', [], 0, 1]]
      operator_add +invalid: [22b8ae4e, [27, 2304874126, 23.2.9..13.19.26.10.46.., [], 0, 1]]
      operator_add +out: [22b8ae4e, [27, 2832040805, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_add +second-order: [22b8ae4e, [27, 1633422971, '...-...-..', [], 0, 1]]
      operator_add +self: [22b8ae4e, [27, 1646249538, '..........', [], 0, 1]]
      operator_and: [a58c2d52, [27, 1708793222, '..........', [], 0, 1]]
      operator_and +invalid: [a58c2d52, [27, 3965117218, 20.9.24.4.3.23.22.5.15.., [], 0, 1]]
      operator_and +out: [a58c2d52, [27, 1750175485, '----------', [], 0, 1]]
      operator_and +self: [a58c2d52, [27, 1261396466, '..........', [], 0, 1]]
      operator_div: [5f4579ff, [27, 886088734, '..........', [], 0, 1]]
      operator_div +forward-mode: [5f4579ff, [27, 2615051878, '..........', [], 0, 1]]
      operator_div +invalid: [5f4579ff, [27, 922580647, 1.34.31..16.26.1.10.29.18., [], 0, 1]]
      operator_div +out: [5f4579ff, [27, 3513401222, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_div +second-order: [5f4579ff, [27, 3539725035, '..........', [], 0, 1]]
      operator_div +self: [5f4579ff, [27, 944211218, '..........', [], 0, 1]]
      operator_equality: [2b8c8b3c, [27, 675526544, '..........', [], 0, 1]]
      operator_equality +forward-mode: [2b8c8b3c, [27, 4196085086, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_equality +invalid: [2b8c8b3c, [27, 3839520255, 25..55.7.14.26.21.69..8., [], 0, 1]]
      operator_equality +out: [2b8c8b3c, [27, 3332415251, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_equality +second-order: [2b8c8b3c, [27, 2086893451, '------4-5-1--', [], 0, 1]]
      operator_equality +self: [2b8c8b3c, [27, 685517246, '..........', [], 0, 1]]
      operator_floordiv: [e258c3f1, [27, 3707306609, '..........', [], 0, 1]]
      operator_floordiv +forward-mode: [e258c3f1, [27, 1852825212, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_floordiv +invalid: [e258c3f1, [27, 2619400390, 12.11.13.5.19.2.6.7.12.36., [], 0, 1]]
      operator_floordiv +out: [e258c3f1, [27, 227018147, '-----3---3-2-', [], 0, 1]]
      operator_floordiv +second-order: [e258c3f1, [27, 2256504782, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_floordiv +self: [e258c3f1, [27, 1839021078, '..........', [], 0, 1]]
      operator_invert: [1e5d94b5, [27, 609534046, '..........', [], 0, 1]]
      operator_invert +out: [1e5d94b5, [27, 2415033389, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_invert +self: [1e5d94b5, [27, 3065445674, '..........', [], 0, 1]]
      operator_mod: [1d706c1f, [27, 2433821771, '..........', [], 0, 1]]
      operator_mod +forward-mode: [1d706c1f, [27, 3249408547, '---...1..--', [], 0, 1]]
      operator_mod +invalid: [1d706c1f, [27, 86430391, 4.7.9.36.33.12.13.39..2., [], 0, 1]]
      operator_mod +out: [1d706c1f, [27, 2703139556, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_mod +second-order: [1d706c1f, [27, 1897298498, -.....---., [], 0, 1]]
      operator_mod +self: [1d706c1f, [27, 441339631, '..........', [], 0, 1]]
      operator_mul: [e1c23401, [27, 2867952703, '..........', [], 0, 1]]
      operator_mul +forward-mode: [e1c23401, [27, 1221557570, '.......-..', [], 0, 1]]
      operator_mul +invalid: [e1c23401, [27, 3478123017, 13.19.25.13.10.1.33.8.4.., [], 0, 1]]
      operator_mul +out: [e1c23401, [27, 438820419, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_mul +second-order: [e1c23401, [27, 3452434897, '...-....-.', [], 0, 1]]
      operator_mul +self: [e1c23401, [27, 411701423, '..........', [], 0, 1]]
      operator_neg: [399001ff, [27, 2451330533, '..........', [], 0, 1]]
      operator_neg +forward-mode: [399001ff, [27, 2366186344, '..........', [], 0, 1]]
      operator_neg +out: [399001ff, [27, 3423075623, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_neg +second-order: [399001ff, [27, 3444079785, '.......-.-', [], 0, 1]]
      operator_neg +self: [399001ff, [27, 1428207089, '..........', [], 0, 1]]
      operator_order: [c9f3ae1d, [27, 183671429, '..........', [], 0, 1]]
      operator_order +forward-mode: [c9f3ae1d, [27, 836667417, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_order +invalid: [c9f3ae1d, [27, 2459877164, 3.10.5.16.2.19.10.28.9.3., [], 0, 1]]
      operator_order +out: [c9f3ae1d, [27, 2643054983, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_order +second-order: [c9f3ae1d, [27, 887935647, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_order +self: [c9f3ae1d, [27, 1353105818, '..........', [], 0, 1]]
      operator_pow: [e6de0af9, [27, 2805902578, '..........', [], 0, 1]]
      operator_pow +forward-mode: [e6de0af9, [27, 3810162873, '..........', [], 0, 1]]
      operator_pow +invalid: [e6de0af9, [27, 2241482546, 38.27-2.2.18.10.2.18-37.26., [], 0, 1]]
      operator_pow +out: [e6de0af9, [27, 3828514831, '------3-2-6-1-', [], 0, 1]]
      operator_pow +second-order: [e6de0af9, [27, 217078843, '........--', [], 0, 1]]
      operator_pow +self: [e6de0af9, [27, 1911127214, '..........', [], 0, 1]]
      operator_sub: [97da67dc, [27, 3545879503, '..........', [], 0, 1]]
      operator_sub +forward-mode: [97da67dc, [27, 858994768, '........-.', [], 0, 1]]
      operator_sub +invalid: [97da67dc, [27, 1300264635, 43.4.6.8.23.14.1.43.21.8., [], 0, 1]]
      operator_sub +out: [97da67dc, [27, 249544433, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_sub +second-order: [97da67dc, [27, 527847366, '......-..-', [], 0, 1]]
      operator_sub +self: [97da67dc, [27, 2971429286, '..........', [], 0, 1]]
      operator_xor: [18ef873e, [27, 2330730399, '..........', [], 0, 1]]
      operator_xor +invalid: [18ef873e, [27, 3395241665, 7.10.28.25.9.10.34.12.74.9., [], 0, 1]]
      operator_xor +out: [18ef873e, [27, 2648466408, '----7-7-7-7-7-7-', [], 0, 1]]
      operator_xor +self: [18ef873e, [27, 3867621967, '..........', [], 0, 1]]
      ormqr: [10ee8b17, [27, 1346223389, '..........', [], 0, 1]]
      ormqr +forward-mode: [10ee8b17, [27, 627976864, '----7-7-7-7-7-7-', [], 0, 1]]
      ormqr +invalid: [10ee8b17, [27, 3389691004, 3..2.1..2.1.4.1.., [], 0, 1]]
      ormqr +out: [10ee8b17, [27, 4067315939, '..........', [], 0, 1]]
      ormqr +second-order: [10ee8b17, [27, 3819748614, '..........', [], 0, 1]]
      ormqr +self: [10ee8b17, [27, 2947177619, '..........', [], 0, 1]]
      outer: [77b847f7, [27, 2882697550, '..........', [], 0, 1]]
      outer +forward-mode: [77b847f7, [27, 949728586, '..........', [], 0, 1]]
      outer +invalid: [77b847f7, [27, 1318904467, 2.2.3.17..5..3.3.., [], 0, 1]]
      outer +out: [77b847f7, [27, 1135720199, '..........', [], 0, 1]]
      outer +second-order: [77b847f7, [27, 3629807387, '..........', [], 0, 1]]
      outer +self: [77b847f7, [27, 2427424902, '..........', [], 0, 1]]
      overwrite: ['94312951', [27, 3709498194, '..........', [], 0, 1]]
      overwrite +forward-mode: ['94312951', [27, 2942213291, --........, [], 0, 1]]
      overwrite +invalid: ['94312951', [27, 1122120165, 186._5.50.2.33.118._144.198., [], 0, 1]]
      overwrite +out: ['94312951', [27, 2978151186, '----7-7-7-7-7-7-', [], 0, 1]]
      overwrite +second-order: ['94312951', [27, 1108259167, .-........, [], 0, 1]]
      overwrite +self: ['94312951', [27, 3311492659, '..........', [], 0, 1]]
      pad: [b64b5ed0, [27, 1066826946, '..........', [], 0, 1]]
      pad +forward-mode: [b64b5ed0, [27, 2985358039, '....-.....', [], 0, 1]]
      pad +invalid: [b64b5ed0, [27, 4176013460, '.......1.3..', [], 0, 1]]
      pad +out: [b64b5ed0, [27, 4153789936, '----7-7-7-7-7-7-', [], 0, 1]]
      pad +second-order: [b64b5ed0, [27, 743323546, '..........', [], 0, 1]]
      pad +self: [b64b5ed0, [27, 3064217460, '..........', [], 0, 1]]
      pad_constant: [a4358722, [27, 1409078163, '..........', [], 0, 1]]
      pad_constant +forward-mode: [a4358722, [27, 109395235, .-........, [], 0, 1]]
      pad_constant +invalid: [a4358722, [27, 870050810, 1..2...1.1.3.2.., [], 0, 1]]
      pad_constant +out: [a4358722, [27, 1043284130, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_constant +second-order: [a4358722, [27, 3937423391, '..........', [], 0, 1]]
      pad_constant +self: [a4358722, [27, 1524373759, '..........', [], 0, 1]]
      pad_module.CircularPad1d: [87123e09, [27, 3315413786, '..........', [], 0, 1]]
      pad_module.CircularPad1d +forward-mode: [87123e09, [27, 2647992922, '....-..-..', [], 0, 1]]
      pad_module.CircularPad1d +invalid: [87123e09, [27, 4135142999, 1.2.3..1.1..1.2.., [], 0, 1]]
      pad_module.CircularPad1d +out: [87123e09, [27, 4236821639, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.CircularPad1d +second-order: [87123e09, [27, 3196512283, '..........', [], 0, 1]]
      pad_module.CircularPad1d +self: [87123e09, [27, 2224954816, '..........', [], 0, 1]]
      pad_module.CircularPad2d: [ecc34061, [27, 4103578576, '..........', [], 0, 1]]
      pad_module.CircularPad2d +forward-mode: [ecc34061, [27, 1655438062, '..........', [], 0, 1]]
      pad_module.CircularPad2d +invalid: [ecc34061, [27, 1963980936, .5.10.1.1.2...7.2., [], 0, 1]]
      pad_module.CircularPad2d +out: [ecc34061, [27, 2708863678, '----1------', [], 0, 1]]
      pad_module.CircularPad2d +second-order: [ecc34061, [27, 526716028, -.....-1..., [], 0, 1]]
      pad_module.CircularPad2d +self: [ecc34061, [27, 2101665531, '..........', [], 0, 1]]
      pad_module.CircularPad3d: [edf00412, [27, 1653521186, '..........', [], 0, 1]]
      pad_module.CircularPad3d +forward-mode: [edf00412, [27, 4176683666, '.........-', [], 0, 1]]
      pad_module.CircularPad3d +invalid: [edf00412, [27, 3371047508, ..8.1.1.1....3., [], 0, 1]]
      pad_module.CircularPad3d +out: [edf00412, [27, 4011846431, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.CircularPad3d +second-order: [edf00412, [27, 2847057554, '.......-.-', [], 0, 1]]
      pad_module.CircularPad3d +self: [edf00412, [27, 1760053043, '..........', [], 0, 1]]
      pad_module.ReflectionPad1d: [4433844a, [27, 763190406, '..........', [], 0, 1]]
      pad_module.ReflectionPad1d +forward-mode: [4433844a, [27, 2777919236, .-........, [], 0, 1]]
      pad_module.ReflectionPad1d +invalid: [4433844a, [27, 1043771752, 3..5-3..1...2.1., [], 0, 1]]
      pad_module.ReflectionPad1d +out: [4433844a, [27, 2786209657, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReflectionPad1d +second-order: [4433844a, [27, 2774084178, '.....-....', [], 0, 1]]
      pad_module.ReflectionPad1d +self: [4433844a, [27, 2863621665, '..........', [], 0, 1]]
      pad_module.ReflectionPad2d: [cd102f5a, [27, 1920593677, '..........', [], 0, 1]]
      pad_module.ReflectionPad2d +forward-mode: [cd102f5a, [27, 4058583648, ..-......., [], 0, 1]]
      pad_module.ReflectionPad2d +invalid: [cd102f5a, [27, 2643752627, '....1.2.....', [], 0, 1]]
      pad_module.ReflectionPad2d +out: [cd102f5a, [27, 582175440, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReflectionPad2d +second-order: [cd102f5a, [27, 49278710, -........., [], 0, 1]]
      pad_module.ReflectionPad2d +self: [cd102f5a, [27, 40673020, '..........', [], 0, 1]]
      pad_module.ReflectionPad3d: [26c6c32c, [27, 1402176569, '..........', [], 0, 1]]
      pad_module.ReflectionPad3d +forward-mode: [26c6c32c, [27, 1400851402, '..........', [], 0, 1]]
      pad_module.ReflectionPad3d +invalid: [26c6c32c, [27, 1929317468, ..1.....1.1.., [], 0, 1]]
      pad_module.ReflectionPad3d +out: [26c6c32c, [27, 4278077106, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReflectionPad3d +second-order: [26c6c32c, [27, 3563100401, '....-.-...', [], 0, 1]]
      pad_module.ReflectionPad3d +self: [26c6c32c, [27, 2268956129, '..........', [], 0, 1]]
      pad_module.ReplicationPad1d: [8c8645db, [27, 1846532740, '..........', [], 0, 1]]
      pad_module.ReplicationPad1d +forward-mode: [8c8645db, [27, 2933433864, '.........-', [], 0, 1]]
      pad_module.ReplicationPad1d +invalid: [8c8645db, [27, 2043419360, 3.1.1.4..9-1.2.5.2., [], 0, 1]]
      pad_module.ReplicationPad1d +out: [8c8645db, [27, 2581358453, '-----2-2-5-1--', [], 0, 1]]
      pad_module.ReplicationPad1d +second-order: [8c8645db, [27, 2507667242, '......--..', [], 0, 1]]
      pad_module.ReplicationPad1d +self: [8c8645db, [27, 726406926, '..........', [], 0, 1]]
      pad_module.ReplicationPad2d: [d9b9f071, [27, 395932929, '..........', [], 0, 1]]
      pad_module.ReplicationPad2d +forward-mode: [d9b9f071, [27, 2094911476, .--.....1.., [], 0, 1]]
      pad_module.ReplicationPad2d +invalid: [d9b9f071, [27, 499729917, 2..2..6.2..5.2.., [], 0, 1]]
      pad_module.ReplicationPad2d +out: [d9b9f071, [27, 281840929, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReplicationPad2d +second-order: [d9b9f071, [27, 285214892, -.....--.., [], 0, 1]]
      pad_module.ReplicationPad2d +self: [d9b9f071, [27, 1482284679, '..........', [], 0, 1]]
      pad_module.ReplicationPad3d: [307d2a68, [27, 3849659565, '..........', [], 0, 1]]
      pad_module.ReplicationPad3d +forward-mode: [307d2a68, [27, 938575552, '......-..-', [], 0, 1]]
      pad_module.ReplicationPad3d +invalid: [307d2a68, [27, 276655317, 2..2.2...1.1-!3., ['pad-78686e6 crash 200456: 8=0'], 0, 1]]
      pad_module.ReplicationPad3d +out: [307d2a68, [27, 4188432583, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ReplicationPad3d +second-order: [307d2a68, [27, 979672334, '...-.1-.--.', [], 0, 1]]
      pad_module.ReplicationPad3d +self: [307d2a68, [27, 1735303512, '..........', [], 0, 1]]
      pad_module.ZeroPad1d: [ae049c0d, [27, 3863705060, '..........', [], 0, 1]]
      pad_module.ZeroPad1d +forward-mode: [ae049c0d, [27, 1285879857, .-....1...., [], 0, 1]]
      pad_module.ZeroPad1d +invalid: [ae049c0d, [27, 111933710, 1.3.1.3.6.1.5.1.5.5., [], 0, 1]]
      pad_module.ZeroPad1d +out: [ae049c0d, [27, 3781021780, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ZeroPad1d +second-order: [ae049c0d, [27, 3512406880, '..........', [], 0, 1]]
      pad_module.ZeroPad1d +self: [ae049c0d, [27, 21905702, '..........', [], 0, 1]]
      pad_module.ZeroPad2d: [c57ac6ff, [27, 1476507739, '..........', [], 0, 1]]
      pad_module.ZeroPad2d +forward-mode: [c57ac6ff, [27, 2668885856, '.........-', [], 0, 1]]
      pad_module.ZeroPad2d +invalid: [c57ac6ff, [27, 634464058, 7.2.9..5..5..9.4., [], 0, 1]]
      pad_module.ZeroPad2d +out: [c57ac6ff, [27, 1012826316, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ZeroPad2d +second-order: [c57ac6ff, [27, 4245042390, '....--...-', [], 0, 1]]
      pad_module.ZeroPad2d +self: [c57ac6ff, [27, 1420120948, '..........', [], 0, 1]]
      pad_module.ZeroPad3d: [b267a474, [27, 4147266272, '..........', [], 0, 1]]
      pad_module.ZeroPad3d +forward-mode: [b267a474, [27, 927521023, '...-.-....', [], 0, 1]]
      pad_module.ZeroPad3d +invalid: [b267a474, [27, 1838570001, 3.1.2.1.11.5.1.1..., [], 0, 1]]
      pad_module.ZeroPad3d +out: [b267a474, [27, 2636276336, '----7-7-7-7-7-7-', [], 0, 1]]
      pad_module.ZeroPad3d +second-order: [b267a474, [27, 1381715090, '.......--.', [], 0, 1]]
      pad_module.ZeroPad3d +self: [b267a474, [27, 41220420, '..........', [], 0, 1]]
      paddle_add_n: [9456545e, [27, 4149097094, '..........', [], 0, 1]]
      paddle_add_n +self: [9456545e, [27, 2451320993, '..........', [], 0, 1]]
      paddle_crop: [9994d9e7, [27, 3232101608, '..........', [], 0, 1]]
      paddle_crop +self: [9994d9e7, [27, 3748861774, '..........', [], 0, 1]]
      paddle_gather_nd: [17d4c292, [27, 282778550, '..........', [], 0, 1]]
      paddle_gather_nd +self: [17d4c292, [27, 1159137555, '..........', [], 0, 1]]
      paddle_index_sample: [cbced02b, [27, 2129063044, '..........', [], 0, 1]]
      paddle_index_sample +self: [cbced02b, [27, 2779736202, '..........', [], 0, 1]]
      paddle_reduce_as: [ecd420e5, [27, 2075829991, '..........', [], 0, 1]]
      paddle_reduce_as +self: [ecd420e5, [27, 1106023611, '..........', [], 0, 1]]
      paddle_scale: [ce91d391, [27, 1485846637, '..........', [], 0, 1]]
      paddle_scale +self: [ce91d391, [27, 2846770076, '..........', [], 0, 1]]
      paddle_scatter_nd_add: [764338e0, [27, 3557515637, '..........', [], 0, 1]]
      paddle_scatter_nd_add +self: [764338e0, [27, 1671607424, '..........', [], 0, 1]]
      paddle_slice: [cd37ede1, [27, 1042181491, '..........', [], 0, 1]]
      paddle_slice +self: [cd37ede1, [27, 716541082, '..........', [], 0, 1]]
      paddle_square_error_cost: [e734a9ba, [27, 2403737189, '..........', [], 0, 1]]
      paddle_square_error_cost +self: [e734a9ba, [27, 1919019040, '..........', [], 0, 1]]
      paddle_swiglu: [1fe1632a, [27, 1213359788, '..........', [], 0, 1]]
      paddle_swiglu +self: [1fe1632a, [27, 1739975910, '..........', [], 0, 1]]
      paddle_swish: [39a50dbd, [27, 2583396938, '..........', [], 0, 1]]
      paddle_swish +self: [39a50dbd, [27, 1267206265, '..........', [], 0, 1]]
      paddle_unstack: [465c7641, [27, 3255321287, '..........', [], 0, 1]]
      paddle_unstack +self: [465c7641, [27, 3516032005, '..........', [], 0, 1]]
      pairwise.fmax: [721c277e, [27, 358801514, '..........', [], 0, 1]]
      pairwise.fmax +forward-mode: [721c277e, [27, 2231427544, -........., [], 0, 1]]
      pairwise.fmax +invalid: [721c277e, [27, 1500164597, 1..1.2.12..1..3.3., [], 0, 1]]
      pairwise.fmax +out: [721c277e, [27, 962900111, '..........', [], 0, 1]]
      pairwise.fmax +second-order: [721c277e, [27, 1810357069, ..-......., [], 0, 1]]
      pairwise.fmax +self: [721c277e, [27, 3307471958, '..........', [], 0, 1]]
      pairwise.fmin: [e2b646a3, [27, 2604040530, '..........', [], 0, 1]]
      pairwise.fmin +forward-mode: [e2b646a3, [27, 3138584475, '..........', [], 0, 1]]
      pairwise.fmin +invalid: [e2b646a3, [27, 2814691437, .3.2.3.1.3.2.3.11.1., [], 0, 1]]
      pairwise.fmin +out: [e2b646a3, [27, 1169365066, '..........', [], 0, 1]]
      pairwise.fmin +second-order: [e2b646a3, [27, 1415999875, '........--', [], 0, 1]]
      pairwise.fmin +self: [e2b646a3, [27, 1772644512, '..........', [], 0, 1]]
      pairwise.logaddexp: [f31ee666, [27, 189828526, '..........', [], 0, 1]]
      pairwise.logaddexp +forward-mode: [f31ee666, [27, 3156766822, '..........', [], 0, 1]]
      pairwise.logaddexp +invalid: [f31ee666, [27, 3363450849, 1.5.4..3.6..1..1., [], 0, 1]]
      pairwise.logaddexp +out: [f31ee666, [27, 81897235, '..........', [], 0, 1]]
      pairwise.logaddexp +second-order: [f31ee666, [27, 3098532722, '..........', [], 0, 1]]
      pairwise.logaddexp +self: [f31ee666, [27, 245073549, '..........', [], 0, 1]]
      pairwise.logaddexp2: [cc6ab966, [27, 2665324556, '..........', [], 0, 1]]
      pairwise.logaddexp2 +forward-mode: [cc6ab966, [27, 804626776, '.....-....', [], 0, 1]]
      pairwise.logaddexp2 +invalid: [cc6ab966, [27, 2641767562, 8.13.25.1.1.7..6.13.2., [], 0, 1]]
      pairwise.logaddexp2 +out: [cc6ab966, [27, 2899848520, '..........', [], 0, 1]]
      pairwise.logaddexp2 +second-order: [cc6ab966, [27, 2718942406, '..........', [], 0, 1]]
      pairwise.logaddexp2 +self: [cc6ab966, [27, 3582497868, '..........', [], 0, 1]]
      pairwise.maximum: [2a9eeb8e, [27, 2686221690, '..........', [], 0, 1]]
      pairwise.maximum +forward-mode: [2a9eeb8e, [27, 3605172522, '..........', [], 0, 1]]
      pairwise.maximum +invalid: [2a9eeb8e, [27, 816141738, 7.5.7.4.8.8.16.8.6.22., [], 0, 1]]
      pairwise.maximum +out: [2a9eeb8e, [27, 3102723486, '..........', [], 0, 1]]
      pairwise.maximum +second-order: [2a9eeb8e, [27, 2663913238, '....-.....', [], 0, 1]]
      pairwise.maximum +self: [2a9eeb8e, [27, 1662137024, '..........', [], 0, 1]]
      pairwise.minimum: [589111d9, [27, 4271307553, '..........', [], 0, 1]]
      pairwise.minimum +forward-mode: [589111d9, [27, 725241575, '..........', [], 0, 1]]
      pairwise.minimum +invalid: [589111d9, [27, 3495569089, 1.8.3.3.2.2.13.7.2.., [], 0, 1]]
      pairwise.minimum +out: [589111d9, [27, 2687882804, '..........', [], 0, 1]]
      pairwise.minimum +second-order: [589111d9, [27, 495891814, '..........', [], 0, 1]]
      pairwise.minimum +self: [589111d9, [27, 2294131690, '..........', [], 0, 1]]
      pairwise_distance: [a80d6142, [27, 2178043565, '..........', [], 0, 1]]
      pairwise_distance +forward-mode: [a80d6142, [27, 2013324357, '.....-....', [], 0, 1]]
      pairwise_distance +invalid: [a80d6142, [27, 4111699160, .1.2..2.5.4..1.., [], 0, 1]]
      pairwise_distance +out: [a80d6142, [27, 3751525611, '----7-7-7-7-7-7-', [], 0, 1]]
      pairwise_distance +second-order: [a80d6142, [27, 187673287, '..........', [], 0, 1]]
      pairwise_distance +self: [a80d6142, [27, 1337942868, '..........', [], 0, 1]]
      parameter_dict: [019fd2d7, [27, 3027678049, '..........', [], 0, 1]]
      parameter_dict +forward-mode: [019fd2d7, [27, 2965864083, '----7-7-7-7-7-7-', [], 0, 1]]
      parameter_dict +invalid: [019fd2d7, [27, 2736814781, .12.11.1.7..3.2.3.1., [], 0, 1]]
      parameter_dict +out: [019fd2d7, [27, 523167946, '----7-7-7-7-7-7-', [], 0, 1]]
      parameter_dict +second-order: [019fd2d7, [27, 3469322665, '----2-3-4---5-', [], 0, 1]]
      parameter_dict +self: [019fd2d7, [27, 2294705531, '..........', [], 0, 1]]
      parameter_list: [019d2ab5, [27, 3966609834, '..........', [], 0, 1]]
      parameter_list +forward-mode: [019d2ab5, [27, 833276200, '----7-7-7-7-7-7-', [], 0, 1]]
      parameter_list +invalid: [019d2ab5, [27, 1897376672, .9..5..3.8.4.3.., [], 0, 1]]
      parameter_list +out: [019d2ab5, [27, 2774973524, '----7-7-7-7-7-7-', [], 0, 1]]
      parameter_list +second-order: [019d2ab5, [27, 473081660, '----7-7-7-7-7-7-', [], 0, 1]]
      parameter_list +self: [019d2ab5, [27, 1930646599, '..........', [], 0, 1]]
      pca_lowrank: [ab104636, [27, 924595465, '..........', [], 0, 1]]
      pca_lowrank +forward-mode: [ab104636, [27, 2733302113, '-----2-1-1--1-', [], 0, 1]]
      pca_lowrank +invalid: [ab104636, [27, 1439267035, 2-1.2..2..7.4.2.14., [], 0, 1]]
      pca_lowrank +out: [ab104636, [27, 29381819, '----7-7-7-7-7-7-', [], 0, 1]]
      pca_lowrank +second-order: [ab104636, [27, 1158753221, '----7-7-7-7-7-7-', [], 0, 1]]
      pca_lowrank +self: [ab104636, [27, 53242796, '..........', [], 0, 1]]
      pdist: [3253e27b, [27, 4121278142, '..........', [], 0, 1]]
      pdist +forward-mode: [3253e27b, [27, 688049152, '----7-7-7-7-7-7-', [], 0, 1]]
      pdist +invalid: [3253e27b, [27, 3454042033, 1.2.16.7.2.6.1..2.5., [], 0, 1]]
      pdist +out: [3253e27b, [27, 2966114955, '----7-7-7-7-7-7-', [], 0, 1]]
      pdist +second-order: [3253e27b, [27, 2548179621, '----2-1-2-3--2-', [], 0, 1]]
      pdist +self: [3253e27b, [27, 2709243974, '..........', [], 0, 1]]
      permute: [ca036848, [27, 2435276742, '..........', [], 0, 1]]
      permute +forward-mode: [ca036848, [27, 3385880843, '..........', [], 0, 1]]
      permute +invalid: [ca036848, [27, 1378004704, .2......2..., [], 0, 1]]
      permute +out: [ca036848, [27, 1683769747, '----7-7-7-7-7-7-', [], 0, 1]]
      permute +second-order: [ca036848, [27, 1917042612, '....-....-', [], 0, 1]]
      permute +self: [ca036848, [27, 226667672, '..........', [], 0, 1]]
      permute_copy: [579786c6, [27, 1679110905, '..........', [], 0, 1]]
      permute_copy +forward-mode: [579786c6, [27, 1501484182, -.......-1., [], 0, 1]]
      permute_copy +invalid: [579786c6, [27, 1531849822, 1..1.2...3..1.., [], 0, 1]]
      permute_copy +out: [579786c6, [27, 3504719132, '..........', [], 0, 1]]
      permute_copy +second-order: [579786c6, [27, 2020033427, '....-...-.', [], 0, 1]]
      permute_copy +self: [579786c6, [27, 735155762, '..........', [], 0, 1]]
      pile.column_stack: [069084bd, [27, 62850720, '..........', [], 0, 1]]
      pile.column_stack +forward-mode: [069084bd, [27, 2977419135, '....-.....', [], 0, 1]]
      pile.column_stack +invalid: [069084bd, [27, 4135366853, 1.5.3..4...5..., [], 0, 1]]
      pile.column_stack +out: [069084bd, [27, 2457067676, '..........', [], 0, 1]]
      pile.column_stack +second-order: [069084bd, [27, 4014423993, '..........', [], 0, 1]]
      pile.column_stack +self: [069084bd, [27, 2610162620, '..........', [], 0, 1]]
      pile.dstack: [4b8e7e4a, [27, 1998120119, '..........', [], 0, 1]]
      pile.dstack +forward-mode: [4b8e7e4a, [27, 1423710684, .-........, [], 0, 1]]
      pile.dstack +invalid: [4b8e7e4a, [27, 1361336921, 4..2.4...1.1.4.., [], 0, 1]]
      pile.dstack +out: [4b8e7e4a, [27, 3916950088, '..........', [], 0, 1]]
      pile.dstack +second-order: [4b8e7e4a, [27, 185052861, -........., [], 0, 1]]
      pile.dstack +self: [4b8e7e4a, [27, 1633239805, '..........', [], 0, 1]]
      pile.hstack: [b6a73ef0, [27, 2656102665, '..........', [], 0, 1]]
      pile.hstack +forward-mode: [b6a73ef0, [27, 2571772142, '.....-....', [], 0, 1]]
      pile.hstack +invalid: [b6a73ef0, [27, 4101535809, 4.12.1.12.1.4...3.., [], 0, 1]]
      pile.hstack +out: [b6a73ef0, [27, 756135222, '..........', [], 0, 1]]
      pile.hstack +second-order: [b6a73ef0, [27, 157207601, -....1....., [], 0, 1]]
      pile.hstack +self: [b6a73ef0, [27, 1882404544, '..........', [], 0, 1]]
      pile.row_stack: [f25fbc8b, [27, 3682402798, '..........', [], 0, 1]]
      pile.row_stack +forward-mode: [f25fbc8b, [27, 432471948, '...-......', [], 0, 1]]
      pile.row_stack +invalid: [f25fbc8b, [27, 984365491, 4.13..7.3..1..7.3., [], 0, 1]]
      pile.row_stack +out: [f25fbc8b, [27, 2809588289, '..........', [], 0, 1]]
      pile.row_stack +second-order: [f25fbc8b, [27, 2391129736, '..........', [], 0, 1]]
      pile.row_stack +self: [f25fbc8b, [27, 1152913199, '..........', [], 0, 1]]
      pile.vstack: [af8ce2cd, [27, 763668098, '..........', [], 0, 1]]
      pile.vstack +forward-mode: [af8ce2cd, [27, 1803134825, '......-...', [], 0, 1]]
      pile.vstack +invalid: [af8ce2cd, [27, 2478296570, ..6.2...2.6.2.3., [], 0, 1]]
      pile.vstack +out: [af8ce2cd, [27, 1301842371, '..........', [], 0, 1]]
      pile.vstack +second-order: [af8ce2cd, [27, 3166227944, '.....-....', [], 0, 1]]
      pile.vstack +self: [af8ce2cd, [27, 2129654893, '..........', [], 0, 1]]
      pinv: [b457a1a0, [27, 2539627860, '..........', [], 0, 1]]
      pinv +forward-mode: [b457a1a0, [27, 2769067571, .----....., [], 0, 1]]
      pinv +invalid: [b457a1a0, [27, 1329723649, 13.23.18.18.22.24.4.25.4.7., [], 0, 1]]
      pinv +out: [b457a1a0, [27, 325315261, '..........', [], 0, 1]]
      pinv +second-order: [b457a1a0, [27, 3991512478, -.....-.-., [], 0, 1]]
      pinv +self: [b457a1a0, [27, 1374510644, '..........', [], 0, 1]]
      pinverse: [4851b056, [27, 2256880140, '..........', [], 0, 1]]
      pinverse +forward-mode: [4851b056, [27, 3621746449, ..-......., [], 0, 1]]
      pinverse +invalid: [4851b056, [27, 2829603120, 4.26.47.8.47.51.17.2.1.12., [], 0, 1]]
      pinverse +out: [4851b056, [27, 469289005, '-----2--7-5-7-', [], 0, 1]]
      pinverse +second-order: [4851b056, [27, 2756120808, ..-......., [], 0, 1]]
      pinverse +self: [4851b056, [27, 3950752617, '..........', [], 0, 1]]
      pixel_shuffle: [ddd9b237, [27, 313308936, '..........', [], 0, 1]]
      pixel_shuffle +forward-mode: [ddd9b237, [27, 1370526058, '.....-....', [], 0, 1]]
      pixel_shuffle +invalid: [ddd9b237, [27, 2223759679, .2...4.1.1.4..4., [], 0, 1]]
      pixel_shuffle +out: [ddd9b237, [27, 2769338588, '----7-7-7-7-7-7-', [], 0, 1]]
      pixel_shuffle +second-order: [ddd9b237, [27, 2098782461, '..........', [], 0, 1]]
      pixel_shuffle +self: [ddd9b237, [27, 141975511, '..........', [], 0, 1]]
      pixel_shuffle_module: [ffd0eb79, [27, 118407791, '..........', [], 0, 1]]
      pixel_shuffle_module +forward-mode: [ffd0eb79, [27, 1667737069, .-....1...1., [], 0, 1]]
      pixel_shuffle_module +invalid: [ffd0eb79, [27, 3496473164, 1.3..2.4..1.11..2., [], 0, 1]]
      pixel_shuffle_module +out: [ffd0eb79, [27, 659541166, '----7-7-7-7-7-7-', [], 0, 1]]
      pixel_shuffle_module +second-order: [ffd0eb79, [27, 2789809129, '........-.', [], 0, 1]]
      pixel_shuffle_module +self: [ffd0eb79, [27, 1438017711, '..........', [], 0, 1]]
      pixel_unshuffle: [7c14c067, [27, 3101949760, '..........', [], 0, 1]]
      pixel_unshuffle +forward-mode: [7c14c067, [27, 1766763065, '........-.', [], 0, 1]]
      pixel_unshuffle +invalid: [7c14c067, [27, 3470700898, 1.3.1..3.2.1.3.7.2., [], 0, 1]]
      pixel_unshuffle +out: [7c14c067, [27, 3125364265, '----7-7-7-7-7-7-', [], 0, 1]]
      pixel_unshuffle +second-order: [7c14c067, [27, 685710610, ..-......., [], 0, 1]]
      pixel_unshuffle +self: [7c14c067, [27, 2879321118, '..........', [], 0, 1]]
      pixel_unshuffle_module: [0f11f4f8, [27, 2961490927, '..........', [], 0, 1]]
      pixel_unshuffle_module +forward-mode: [0f11f4f8, [27, 3065708801, '...-....-.', [], 0, 1]]
      pixel_unshuffle_module +invalid: [0f11f4f8, [27, 1037233277, 2..2.3.8...3.4.., [], 0, 1]]
      pixel_unshuffle_module +out: [0f11f4f8, [27, 2810415654, '----7-7-7-7-7-7-', [], 0, 1]]
      pixel_unshuffle_module +second-order: [0f11f4f8, [27, 3880745339, '......-...', [], 0, 1]]
      pixel_unshuffle_module +self: [0f11f4f8, [27, 1854777099, '..........', [], 0, 1]]
      plain_activation.logsigmoid: [8bb5113b, [27, 584170178, '..........', [], 0, 1]]
      plain_activation.logsigmoid +forward-mode: [8bb5113b, [27, 1269940171, .-.-.1..-.., [], 0, 1]]
      plain_activation.logsigmoid +out: [8bb5113b, [27, 2713492327, '..........', [], 0, 1]]
      plain_activation.logsigmoid +second-order: [8bb5113b, [27, 1612933800, ..-......., [], 0, 1]]
      plain_activation.logsigmoid +self: [8bb5113b, [27, 3717189041, '..........', [], 0, 1]]
      plain_activation.sigmoid: [435fcee5, [27, 976254779, '..........', [], 0, 1]]
      plain_activation.sigmoid +forward-mode: [435fcee5, [27, 4104822935, ..-....-.., [], 0, 1]]
      plain_activation.sigmoid +out: [435fcee5, [27, 2416791616, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation.sigmoid +second-order: [435fcee5, [27, 1579633961, '.....-....', [], 0, 1]]
      plain_activation.sigmoid +self: [435fcee5, [27, 3079615608, '..........', [], 0, 1]]
      plain_activation.softsign: [44f48605, [27, 272142241, '..........', [], 0, 1]]
      plain_activation.softsign +forward-mode: [44f48605, [27, 647278114, '..........', [], 0, 1]]
      plain_activation.softsign +out: [44f48605, [27, 2611030001, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation.softsign +second-order: [44f48605, [27, 336093034, '..........', [], 0, 1]]
      plain_activation.softsign +self: [44f48605, [27, 3951642264, '..........', [], 0, 1]]
      plain_activation.tanh: [4c51806a, [27, 3608531714, '..........', [], 0, 1]]
      plain_activation.tanh +forward-mode: [4c51806a, [27, 4002096876, '..........', [], 0, 1]]
      plain_activation.tanh +out: [4c51806a, [27, 2509205518, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation.tanh +second-order: [4c51806a, [27, 3619758859, '...--...-.', [], 0, 1]]
      plain_activation.tanh +self: [4c51806a, [27, 723180130, '..........', [], 0, 1]]
      plain_activation.tanhshrink: [41cbf3ea, [27, 3692828965, '..........', [], 0, 1]]
      plain_activation.tanhshrink +forward-mode: [41cbf3ea, [27, 1789429683, '...-..-..-', [], 0, 1]]
      plain_activation.tanhshrink +out: [41cbf3ea, [27, 3501784777, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation.tanhshrink +second-order: [41cbf3ea, [27, 1201636612, -...-..1..., [], 0, 1]]
      plain_activation.tanhshrink +self: [41cbf3ea, [27, 1224042387, '..........', [], 0, 1]]
      plain_activation_module.LogSigmoid: [569fbe89, [27, 1450032459, '..........', [], 0, 1]]
      plain_activation_module.LogSigmoid +forward-mode: [569fbe89, [27, 1368479213, '...-...1...', [], 0, 1]]
      plain_activation_module.LogSigmoid +out: [569fbe89, [27, 3670981541, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.LogSigmoid +second-order: [569fbe89, [27, 2672727650, '....-.....', [], 0, 1]]
      plain_activation_module.LogSigmoid +self: [569fbe89, [27, 2845754204, '..........', [], 0, 1]]
      plain_activation_module.Sigmoid: [678fb349, [27, 4195463336, '..........', [], 0, 1]]
      plain_activation_module.Sigmoid +forward-mode: [678fb349, [27, 2782912614, ..-...1-.-., [], 0, 1]]
      plain_activation_module.Sigmoid +out: [678fb349, [27, 3160271934, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.Sigmoid +second-order: [678fb349, [27, 128344421, '...-..-.-.', [], 0, 1]]
      plain_activation_module.Sigmoid +self: [678fb349, [27, 231931800, '..........', [], 0, 1]]
      plain_activation_module.Softsign: [2a69df1d, [27, 1907483234, '..........', [], 0, 1]]
      plain_activation_module.Softsign +forward-mode: [2a69df1d, [27, 2873674389, -...7.1....., [], 0, 1]]
      plain_activation_module.Softsign +out: [2a69df1d, [27, 1166393584, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.Softsign +second-order: [2a69df1d, [27, 1019644028, '....-.....', [], 0, 1]]
      plain_activation_module.Softsign +self: [2a69df1d, [27, 2611958887, '..........', [], 0, 1]]
      plain_activation_module.Tanh: [1cbe7687, [27, 2202359384, '..........', [], 0, 1]]
      plain_activation_module.Tanh +forward-mode: [1cbe7687, [27, 3995676979, '..........', [], 0, 1]]
      plain_activation_module.Tanh +out: [1cbe7687, [27, 308368920, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.Tanh +second-order: [1cbe7687, [27, 2327361210, '..........', [], 0, 1]]
      plain_activation_module.Tanh +self: [1cbe7687, [27, 2432319634, '..........', [], 0, 1]]
      plain_activation_module.Tanhshrink: [c7f1c3f0, [27, 3457100499, '..........', [], 0, 1]]
      plain_activation_module.Tanhshrink +forward-mode: [c7f1c3f0, [27, 3753548502, '...-......', [], 0, 1]]
      plain_activation_module.Tanhshrink +out: [c7f1c3f0, [27, 1307818017, '----7-7-7-7-7-7-', [], 0, 1]]
      plain_activation_module.Tanhshrink +second-order: [c7f1c3f0, [27, 3084883954, '.....-.-..', [], 0, 1]]
      plain_activation_module.Tanhshrink +self: [c7f1c3f0, [27, 418702208, '..........', [], 0, 1]]
      poisson: [59b8b930, [27, 2063773419, '..........', [], 0, 1]]
      poisson +forward-mode: [59b8b930, [27, 23707444, '----7-7-7-7-7-7-', [], 0, 1]]
      poisson +invalid: [59b8b930, [27, 2723897131, 5.2.10.3.4.2..5.2.2., [], 0, 1]]
      poisson +out: [59b8b930, [27, 2921889417, '----1-1---1-1-', [], 0, 1]]
      poisson +second-order: [59b8b930, [27, 3685446473, '----7-7-7-7-7-7-', [], 0, 1]]
      poisson +self: [59b8b930, [27, 416848320, '..........', [], 0, 1]]
      poisson_nll_loss: [8dd0b1b5, [27, 1341241239, '..........', [], 0, 1]]
      poisson_nll_loss +forward-mode: [8dd0b1b5, [27, 2438028327, '..........', [], 0, 1]]
      poisson_nll_loss +invalid: [8dd0b1b5, [27, 1051635287, 7..10.4.1..3.1.8.1., [], 0, 1]]
      poisson_nll_loss +out: [8dd0b1b5, [27, 1425391018, '----1-7-7-7-5-7-', [], 0, 1]]
      poisson_nll_loss +second-order: [8dd0b1b5, [27, 2500506828, '.......-..', [], 0, 1]]
      poisson_nll_loss +self: [8dd0b1b5, [27, 1727711446, '..........', [], 0, 1]]
      polygamma: [5dfc3758, [27, 1101370772, '..........', [], 0, 1]]
      polygamma +forward-mode: [5dfc3758, [27, 2744998333, '..........', [], 0, 1]]
      polygamma +invalid: [5dfc3758, [27, 2786188187, 16.3.4.18.5...11.22.1., [], 0, 1]]
      polygamma +out: [5dfc3758, [27, 2121231145, '......-..-', [], 0, 1]]
      polygamma +second-order: [5dfc3758, [27, 2024275912, '.......-..', [], 0, 1]]
      polygamma +self: [5dfc3758, [27, 2060657615, '..........', [], 0, 1]]
      polygamma_inplace: [e061e74c, [27, 3072360216, '..........', [], 0, 1]]
      polygamma_inplace +forward-mode: [e061e74c, [27, 332021368, ..-......-, [], 0, 1]]
      polygamma_inplace +invalid: [e061e74c, [27, 3392421666, 7.3.5.13.1.30..1.1.., [], 0, 1]]
      polygamma_inplace +out: [e061e74c, [27, 2582873590, '----7-7-7-7-7-7-', [], 0, 1]]
      polygamma_inplace +second-order: [e061e74c, [27, 2764894467, '..........', [], 0, 1]]
      polygamma_inplace +self: [e061e74c, [27, 3946713323, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_t: [036c2b64, [27, 1460609468, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_t +forward-mode: [036c2b64, [27, 384841780, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_t +invalid: [036c2b64, [27, 442963777, 4.14.1.24.16.25.15.13.6.3., [], 0, 1]]
      polynomial.chebyshev_polynomial_t +out: [036c2b64, [27, 253859572, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_t +second-order: [036c2b64, [27, 694131236, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_t +self: [036c2b64, [27, 424025142, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_u: [e761b03a, [27, 2845805390, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_u +forward-mode: [e761b03a, [27, 971812165, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_u +invalid: [e761b03a, [27, 3801927172, 4.13.16.1.7.11.3.21.18.3., [], 0, 1]]
      polynomial.chebyshev_polynomial_u +out: [e761b03a, [27, 408256065, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_u +second-order: [e761b03a, [27, 2274346180, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_u +self: [e761b03a, [27, 2781359892, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_v: [da32b0a5, [27, 3482034236, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_v +forward-mode: [da32b0a5, [27, 396855851, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_v +invalid: [da32b0a5, [27, 2156138212, 15.4.15.5.47.13.2.17.5.21., [], 0, 1]]
      polynomial.chebyshev_polynomial_v +out: [da32b0a5, [27, 1756466751, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_v +second-order: [da32b0a5, [27, 4098509215, '-----2-2-1-4-1-', [], 0, 1]]
      polynomial.chebyshev_polynomial_v +self: [da32b0a5, [27, 1249113116, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_w: [97b97811, [27, 1879816030, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_w +forward-mode: [97b97811, [27, 2734863814, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_w +invalid: [97b97811, [27, 3844911262, 4..8.3.7.8.21..2.8., [], 0, 1]]
      polynomial.chebyshev_polynomial_w +out: [97b97811, [27, 4034941126, '..........', [], 0, 1]]
      polynomial.chebyshev_polynomial_w +second-order: [97b97811, [27, 599369097, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.chebyshev_polynomial_w +self: [97b97811, [27, 265006836, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_h: [76bcac33, [27, 1324921476, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_h +forward-mode: [76bcac33, [27, 2041920146, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.hermite_polynomial_h +invalid: [76bcac33, [27, 3637245559, 33.9.13.2..5.45.21.6.7., [], 0, 1]]
      polynomial.hermite_polynomial_h +out: [76bcac33, [27, 3363918139, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_h +second-order: [76bcac33, [27, 2652051340, '-----1-3---2-', [], 0, 1]]
      polynomial.hermite_polynomial_h +self: [76bcac33, [27, 1102614764, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_he: [f2fcbee2, [27, 176172139, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_he +forward-mode: [f2fcbee2, [27, 1464759070, '----1---6--1-', [], 0, 1]]
      polynomial.hermite_polynomial_he +invalid: [f2fcbee2, [27, 303574578, 53.1.27.23.2.9.7.7.2.4., [], 0, 1]]
      polynomial.hermite_polynomial_he +out: [f2fcbee2, [27, 1345250693, '..........', [], 0, 1]]
      polynomial.hermite_polynomial_he +second-order: [f2fcbee2, [27, 2407005979, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.hermite_polynomial_he +self: [f2fcbee2, [27, 3783666094, '..........', [], 0, 1]]
      polynomial.laguerre_polynomial_l: [396d4faf, [27, 2024491257, '..........', [], 0, 1]]
      polynomial.laguerre_polynomial_l +forward-mode: [396d4faf, [27, 223967609, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.laguerre_polynomial_l +invalid: [396d4faf, [27, 2196387689, 6.19-4.1.2-1.4.4-2.15., [], 0, 1]]
      polynomial.laguerre_polynomial_l +out: [396d4faf, [27, 1590884809, '..........', [], 0, 1]]
      polynomial.laguerre_polynomial_l +second-order: [396d4faf, [27, 2473564565, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.laguerre_polynomial_l +self: [396d4faf, [27, 395522679, '..........', [], 0, 1]]
      polynomial.legendre_polynomial_p: ['51685062', [27, 3541753665, '..........', [], 0, 1]]
      polynomial.legendre_polynomial_p +forward-mode: ['51685062', [27, 3120103935, '----3---1-1-1-', [], 0, 1]]
      polynomial.legendre_polynomial_p +invalid: ['51685062', [27, 2770090059, 3-1.4-31.23..8.14.2.1., [], 0, 1]]
      polynomial.legendre_polynomial_p +out: ['51685062', [27, 2420255548, '..........', [], 0, 1]]
      polynomial.legendre_polynomial_p +second-order: ['51685062', [27, 2587320805, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.legendre_polynomial_p +self: ['51685062', [27, 4158783791, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t: ['41707694', [27, 3466770810, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t +forward-mode: ['41707694', [27, 555407890, '--------1--', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t +invalid: ['41707694', [27, 743478377, 2.20.15.12.9.14.10.6.8.20., [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t +out: ['41707694', [27, 2402719662, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t +second-order: ['41707694', [27, 4225121359, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_t +self: ['41707694', [27, 4064294804, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u: [ee534a3b, [27, 1951252520, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u +forward-mode: [ee534a3b, [27, 39772257, '----1---4-3-5-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u +invalid: [ee534a3b, [27, 4138107188, 7.3..8..1.5.14.15.16., [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u +out: [ee534a3b, [27, 2328202432, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u +second-order: [ee534a3b, [27, 1348598549, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_u +self: [ee534a3b, [27, 45172991, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v: [05fedb5e, [27, 1396333810, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v +forward-mode: [05fedb5e, [27, 2886826155, '----4---2--2-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v +invalid: [05fedb5e, [27, 859400270, 4.14.2.7.5.11.9.36.17.9., [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v +out: [05fedb5e, [27, 3867468990, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v +second-order: [05fedb5e, [27, 4103165491, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_v +self: [05fedb5e, [27, 2924502569, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w: [ee4a7461, [27, 2535814664, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w +forward-mode: [ee4a7461, [27, 2997559167, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w +invalid: [ee4a7461, [27, 2576233881, 4.1.7.10.9.7.12.5.4.1., [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w +out: [ee4a7461, [27, 4050540595, '..........', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w +second-order: [ee4a7461, [27, 1655020492, '----2--3---1-', [], 0, 1]]
      polynomial.shifted_chebyshev_polynomial_w +self: [ee4a7461, [27, 403841600, '..........', [], 0, 1]]
      polynomial_lr: [a58398d0, [27, 3407035371, '..........', [], 0, 1]]
      polynomial_lr +forward-mode: [a58398d0, [27, 1085983927, '------4--3-2-', [], 0, 1]]
      polynomial_lr +invalid: [a58398d0, [27, 3291413551, 1.3.10..1...5.2.., [], 0, 1]]
      polynomial_lr +out: [a58398d0, [27, 749779460, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial_lr +second-order: [a58398d0, [27, 3773240076, '----7-7-7-7-7-7-', [], 0, 1]]
      polynomial_lr +self: [a58398d0, [27, 3742608326, '..........', [], 0, 1]]
      positive: [7a67ded0, [27, 3391582036, '..........', [], 0, 1]]
      positive +forward-mode: [7a67ded0, [27, 2428172991, '.....---..', [], 0, 1]]
      positive +out: [7a67ded0, [27, 1779810531, '----7-7-7-7-7-7-', [], 0, 1]]
      positive +second-order: [7a67ded0, [27, 1068465491, '.....-....', [], 0, 1]]
      positive +self: [7a67ded0, [27, 3421947378, '..........', [], 0, 1]]
      pow: [916723b7, [27, 2582736655, '..........', [], 0, 1]]
      pow +forward-mode: [916723b7, [27, 1333783548, --......-., [], 0, 1]]
      pow +invalid: [916723b7, [27, 4034985638, 20.11..1.5.8.7.7.2.1., [], 0, 1]]
      pow +out: [916723b7, [27, 3887745047, '..........', [], 0, 1]]
      pow +second-order: [916723b7, [27, 1098100959, '..........', [], 0, 1]]
      pow +self: [916723b7, [27, 1385018664, '..........', [], 0, 1]]
      pow_of_number: [dd8e151a, [27, 618047867, '..........', [], 0, 1]]
      pow_of_number +forward-mode: [dd8e151a, [27, 1079496442, '....-..-..', [], 0, 1]]
      pow_of_number +out: [dd8e151a, [27, 2033994710, '---.-1-1--..', [], 0, 1]]
      pow_of_number +second-order: [dd8e151a, [27, 2593129158, -......!.., ['pow-32cc492 grad a9c1b8: 7=1'], 0, 1]]
      pow_of_number +self: [dd8e151a, [27, 2267608776, '..........', [], 0, 1]]
      predicate.isfinite: [e2173269, [27, 2308607938, '..........', [], 0, 1]]
      predicate.isfinite +forward-mode: [e2173269, [27, 484456411, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isfinite +out: [e2173269, [27, 2980442155, '----1-4---1--', [], 0, 1]]
      predicate.isfinite +second-order: [e2173269, [27, 3195206634, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isfinite +self: [e2173269, [27, 136483795, '..........', [], 0, 1]]
      predicate.isinf: [f660afcf, [27, 1130393305, '..........', [], 0, 1]]
      predicate.isinf +forward-mode: [f660afcf, [27, 1834209200, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isinf +out: [f660afcf, [27, 1743870608, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isinf +second-order: [f660afcf, [27, 441805627, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isinf +self: [f660afcf, [27, 3550011519, '..........', [], 0, 1]]
      predicate.isnan: [33b1704c, [27, 3049153952, '..........', [], 0, 1]]
      predicate.isnan +forward-mode: [33b1704c, [27, 2172413017, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isnan +out: [33b1704c, [27, 3064966332, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isnan +second-order: [33b1704c, [27, 2762532409, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isnan +self: [33b1704c, [27, 891885978, '..........', [], 0, 1]]
      predicate.isneginf: [cdc6a1f5, [27, 3716716699, '..........', [], 0, 1]]
      predicate.isneginf +forward-mode: [cdc6a1f5, [27, 884621523, '----2-5-3-4--2-', [], 0, 1]]
      predicate.isneginf +out: [cdc6a1f5, [27, 2364688142, '..........', [], 0, 1]]
      predicate.isneginf +second-order: [cdc6a1f5, [27, 334102824, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isneginf +self: [cdc6a1f5, [27, 3373278467, '..........', [], 0, 1]]
      predicate.isposinf: [067cdf8a, [27, 687674839, '..........', [], 0, 1]]
      predicate.isposinf +forward-mode: [067cdf8a, [27, 704628243, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isposinf +out: [067cdf8a, [27, 358939361, '..........', [], 0, 1]]
      predicate.isposinf +second-order: [067cdf8a, [27, 1730426494, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isposinf +self: [067cdf8a, [27, 3108517828, '..........', [], 0, 1]]
      predicate.isreal: [f5cf5143, [27, 3083093176, '..........', [], 0, 1]]
      predicate.isreal +forward-mode: [f5cf5143, [27, 3656024206, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isreal +out: [f5cf5143, [27, 2548969211, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isreal +second-order: [f5cf5143, [27, 1787930457, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.isreal +self: [f5cf5143, [27, 1092911567, '..........', [], 0, 1]]
      predicate.signbit: [8b0f5027, [27, 3432105432, '..........', [], 0, 1]]
      predicate.signbit +forward-mode: [8b0f5027, [27, 2208941492, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.signbit +out: [8b0f5027, [27, 3491432501, '..........', [], 0, 1]]
      predicate.signbit +second-order: [8b0f5027, [27, 4188114838, '----7-7-7-7-7-7-', [], 0, 1]]
      predicate.signbit +self: [8b0f5027, [27, 261237298, '..........', [], 0, 1]]
      prelu: [aee635e7, [27, 3652700539, '..........', [], 0, 1]]
      prelu +forward-mode: [aee635e7, [27, 1143680354, '.....-....', [], 0, 1]]
      prelu +invalid: [aee635e7, [27, 220526594, 3.2.7.9.1.2.3.9.5.1., [], 0, 1]]
      prelu +out: [aee635e7, [27, 3872458436, '----7-7-7-7-7-7-', [], 0, 1]]
      prelu +second-order: [aee635e7, [27, 3097181926, '..........', [], 0, 1]]
      prelu +self: [aee635e7, [27, 712830042, '..........', [], 0, 1]]
      prelu_module: [a23ff800, [27, 1041000188, '..........', [], 0, 1]]
      prelu_module +forward-mode: [a23ff800, [27, 3225763617, -.-.1..1-..., [], 0, 1]]
      prelu_module +invalid: [a23ff800, [27, 2406331549, 1.10.8.4.6.5.1..2.3., [], 0, 1]]
      prelu_module +out: [a23ff800, [27, 3672679660, '----7-7-7-7-7-7-', [], 0, 1]]
      prelu_module +second-order: [a23ff800, [27, 1257267990, '....-.....', [], 0, 1]]
      prelu_module +self: [a23ff800, [27, 1077504492, '..........', [], 0, 1]]
      prod: [c80600e2, [27, 4148235817, '..........', [], 0, 1]]
      prod +forward-mode: [c80600e2, [27, 25048367, '...-....-.', [], 0, 1]]
      prod +invalid: [c80600e2, [27, 2215199374, 12.1.17.46..4..5.5.3., [], 0, 1]]
      prod +out: [c80600e2, [27, 2085292301, '---..3.1!..2.', ['prod-02133b6 value 119939: 6=1.5'], 0, 1]]
      prod +second-order: [c80600e2, [27, 4182177650, '..........', [], 0, 1]]
      prod +self: [c80600e2, [27, 2921158324, '..........', [], 0, 1]]
      put: [1ba8b20f, [27, 352529844, '..........', [], 0, 1]]
      put +forward-mode: [1ba8b20f, [27, 1914303113, '..........', [], 0, 1]]
      put +invalid: [1ba8b20f, [27, 2461546331, 1..2.....1.1.., [], 0, 1]]
      put +out: [1ba8b20f, [27, 2870544742, '----7-7-7-7-7-7-', [], 0, 1]]
      put +second-order: [1ba8b20f, [27, 1354685414, '.......-..', [], 0, 1]]
      put +self: [1ba8b20f, [27, 1802004703, '..........', [], 0, 1]]
      qr: [6ea473ce, [27, 3016667804, '..........', [], 0, 1]]
      qr +forward-mode: [6ea473ce, [27, 1665201774, -........-, [], 0, 1]]
      qr +invalid: [6ea473ce, [27, 4126804965, 34.36.22..9.20.2.1.53.6., [], 0, 1]]
      qr +out: [6ea473ce, [27, 1368790210, '..........', [], 0, 1]]
      qr +second-order: [6ea473ce, [27, 2430670216, .-..---.-., [], 0, 1]]
      qr +self: [6ea473ce, [27, 4084858444, '..........', [], 0, 1]]
      qr_r: [22f2e509, [27, 2024593376, '..........', [], 0, 1]]
      qr_r +forward-mode: [22f2e509, [27, 3533569615, '----7-7-7-7-7-7-', [], 0, 1]]
      qr_r +invalid: [22f2e509, [27, 1097904663, 32.11.5.44.3.1.11.7.2.., [], 0, 1]]
      qr_r +out: [22f2e509, [27, 1254934784, '..........', [], 0, 1]]
      qr_r +second-order: [22f2e509, [27, 2399451309, '------2-1-2--', [], 0, 1]]
      qr_r +self: [22f2e509, [27, 696187814, '..........', [], 0, 1]]
      quantiles.nanquantile: [815728dc, [27, 4023479127, '..........', [], 0, 1]]
      quantiles.nanquantile +forward-mode: [815728dc, [27, 1200784302, .--......., [], 0, 1]]
      quantiles.nanquantile +invalid: [815728dc, [27, 3386897537, 1.3..3....4..3., [], 0, 1]]
      quantiles.nanquantile +out: [815728dc, [27, 2687438882, '..........', [], 0, 1]]
      quantiles.nanquantile +second-order: [815728dc, [27, 2531273118, -.-......., [], 0, 1]]
      quantiles.nanquantile +self: [815728dc, [27, 844852388, '..........', [], 0, 1]]
      quantiles.quantile: [e871740c, [27, 1244572412, '..........', [], 0, 1]]
      quantiles.quantile +forward-mode: [e871740c, [27, 587020084, '....-.....', [], 0, 1]]
      quantiles.quantile +invalid: [e871740c, [27, 2212116693, .1.5.1.1.1..1..1., [], 0, 1]]
      quantiles.quantile +out: [e871740c, [27, 1779175581, '..........', [], 0, 1]]
      quantiles.quantile +second-order: [e871740c, [27, 3713106683, '......-...', [], 0, 1]]
      quantiles.quantile +self: [e871740c, [27, 2863886445, '..........', [], 0, 1]]
      radam: [d9c86a15, [27, 1496031110, '..........', [], 0, 1]]
      radam +forward-mode: [d9c86a15, [27, 1312785048, '-----3-----', [], 0, 1]]
      radam +invalid: [d9c86a15, [27, 2974239750, 1..2.1......., [], 0, 1]]
      radam +out: [d9c86a15, [27, 401736918, '----2--1-1-3--', [], 0, 1]]
      radam +second-order: [d9c86a15, [27, 143239161, '------1-2---', [], 0, 1]]
      radam +self: [d9c86a15, [27, 3194414535, '..........', [], 0, 1]]
      randint: [e94b9031, [27, 4203180338, '..........', [], 0, 1]]
      randint +forward-mode: [e94b9031, [27, 1845718260, '----1--3-7-3-1-', [], 0, 1]]
      randint +invalid: [e94b9031, [27, 382483003, .1...1..1..1.., [], 0, 1]]
      randint +out: [e94b9031, [27, 2222378283, '..........', [], 0, 1]]
      randint +second-order: [e94b9031, [27, 1533788381, '----7-7-7-7-7-7-', [], 0, 1]]
      randint +self: [e94b9031, [27, 553940410, '..........', [], 0, 1]]
      randint_like: [2692cf04, [27, 2217756021, '..........', [], 0, 1]]
      randint_like +forward-mode: [2692cf04, [27, 464588714, '----1--1--3-1-', [], 0, 1]]
      randint_like +invalid: [2692cf04, [27, 2156290556, 10.5.7.1.5.4.9.3.1.8., [], 0, 1]]
      randint_like +out: [2692cf04, [27, 3826909350, '-------1---', [], 0, 1]]
      randint_like +second-order: [2692cf04, [27, 3864508156, '----7-7-7-7-7-7-', [], 0, 1]]
      randint_like +self: [2692cf04, [27, 1350110887, '..........', [], 0, 1]]
      random.rand: [40a7f63b, [27, 1136645052, '..........', [], 0, 1]]
      random.rand +forward-mode: [40a7f63b, [27, 4242262789, '----7-7-7-7-7-7-', [], 0, 1]]
      random.rand +invalid: [40a7f63b, [27, 1008331571, .2..3...2.2.1.., [], 0, 1]]
      random.rand +out: [40a7f63b, [27, 2357716519, '..........', [], 0, 1]]
      random.rand +second-order: [40a7f63b, [27, 441146500, '----7-7-7-7-7-7-', [], 0, 1]]
      random.rand +self: [40a7f63b, [27, 549011974, '..........', [], 0, 1]]
      random.randn: [3c4621b0, [27, 3496744896, '..........', [], 0, 1]]
      random.randn +forward-mode: [3c4621b0, [27, 1098449721, '----2----3-1-', [], 0, 1]]
      random.randn +invalid: [3c4621b0, [27, 2671062364, .1.3.2..2....4., [], 0, 1]]
      random.randn +out: [3c4621b0, [27, 1467598361, '..........', [], 0, 1]]
      random.randn +second-order: [3c4621b0, [27, 30240344, '----7-7-7-7-7-7-', [], 0, 1]]
      random.randn +self: [3c4621b0, [27, 1276859582, '..........', [], 0, 1]]
      random_fill: [da1cc5ac, [27, 3283815583, '..........', [], 0, 1]]
      random_fill +forward-mode: [da1cc5ac, [27, 1419173011, '-------1---', [], 0, 1]]
      random_fill +invalid: [da1cc5ac, [27, 801679260, 2.2.4.1.12..5.27.2.8., [], 0, 1]]
      random_fill +out: [da1cc5ac, [27, 2234927257, '----7-7-7-7-7-7-', [], 0, 1]]
      random_fill +second-order: [da1cc5ac, [27, 2655265048, '----7-7-7-7-7-7-', [], 0, 1]]
      random_fill +self: [da1cc5ac, [27, 309503468, '..........', [], 0, 1]]
      random_like.rand_like: [825b7e2d, [27, 2936663821, '..........', [], 0, 1]]
      random_like.rand_like +forward-mode: [825b7e2d, [27, 1442223244, '----7-7-7-7-7-7-', [], 0, 1]]
      random_like.rand_like +invalid: [825b7e2d, [27, 3210797403, 106-_52-13-, [], 0, 1]]
      random_like.rand_like +out: [825b7e2d, [27, 2199799842, '-----7-3--3--', [], 0, 1]]
      random_like.rand_like +second-order: [825b7e2d, [27, 2319896856, '----7-7-7-7-7-7-', [], 0, 1]]
      random_like.rand_like +self: [825b7e2d, [27, 2609673474, '..........', [], 0, 1]]
      random_like.randn_like: [73e3a87a, [27, 2994411597, '..........', [], 0, 1]]
      random_like.randn_like +forward-mode: [73e3a87a, [27, 2058795241, '-----3--2-4--', [], 0, 1]]
      random_like.randn_like +invalid: [73e3a87a, [27, 1771455375, 16-14-15-46-, [], 0, 1]]
      random_like.randn_like +out: [73e3a87a, [27, 748034223, '----7-7-7-7-7-7-', [], 0, 1]]
      random_like.randn_like +second-order: [73e3a87a, [27, 3590252289, '----7-7-7-7-7-7-', [], 0, 1]]
      random_like.randn_like +self: [73e3a87a, [27, 3237695461, '..........', [], 0, 1]]
      randperm: [0674c9b2, [27, 3974539339, '..........', [], 0, 1]]
      randperm +forward-mode: [0674c9b2, [27, 4064336310, '----1-3-2--2--', [], 0, 1]]
      randperm +invalid: [0674c9b2, [27, 649259215, .6.1..1..1.4.2.2., [], 0, 1]]
      randperm +out: [0674c9b2, [27, 3818715522, '..........', [], 0, 1]]
      randperm +second-order: [0674c9b2, [27, 42155443, '-----1----1-', [], 0, 1]]
      randperm +self: [0674c9b2, [27, 939890721, '..........', [], 0, 1]]
      read_through_view: [550101a4, [27, 844767804, '..........', [], 0, 1]]
      read_through_view +forward-mode: [550101a4, [27, 2476992911, '..........', [], 0, 1]]
      read_through_view +invalid: [550101a4, [27, 3497697858, 1..2.1...1..2.1., [], 0, 1]]
      read_through_view +out: [550101a4, [27, 1475170315, '----7-7-7-7-7-7-', [], 0, 1]]
      read_through_view +second-order: [550101a4, [27, 2777230872, '..........', [], 0, 1]]
      read_through_view +self: [550101a4, [27, 1644550457, '..........', [], 0, 1]]
      real: [7004cbfb, [27, 2996792031, '..........', [], 0, 1]]
      real +forward-mode: [7004cbfb, [27, 2888567186, --.......-, [], 0, 1]]
      real +out: [7004cbfb, [27, 222087867, '----7-7-7-7-7-7-', [], 0, 1]]
      real +second-order: [7004cbfb, [27, 2336134790, -...1......, [], 0, 1]]
      real +self: [7004cbfb, [27, 564806268, '..........', [], 0, 1]]
      relu: [8757f05a, [27, 2894793715, '..........', [], 0, 1]]
      relu +forward-mode: [8757f05a, [27, 3474806606, --....1-..., [], 0, 1]]
      relu +out: [8757f05a, [27, 2777511096, '----7-7-7-7-7-7-', [], 0, 1]]
      relu +second-order: [8757f05a, [27, 2418782085, '..........', [], 0, 1]]
      relu +self: [8757f05a, [27, 1645176750, '..........', [], 0, 1]]
      renorm: [97f0f12b, [27, 543018220, '..........', [], 0, 1]]
      renorm +forward-mode: [97f0f12b, [27, 2266765430, '..........', [], 0, 1]]
      renorm +invalid: [97f0f12b, [27, 3901795695, .3..1.1.3..2..1., [], 0, 1]]
      renorm +out: [97f0f12b, [27, 950097658, '..........', [], 0, 1]]
      renorm +second-order: [97f0f12b, [27, 1687494758, '.....!....', ['renorm-c85e6d5 grad 647a20: 5=1'], 0, 1]]
      renorm +self: [97f0f12b, [27, 3872380766, '..........', [], 0, 1]]
      repeat: [819bc849, [27, 2414016532, '..........', [], 0, 1]]
      repeat +forward-mode: [819bc849, [27, 401410147, '..........', [], 0, 1]]
      repeat +invalid: [819bc849, [27, 3453584692, .1.2.3.2.1..3.1.1., [], 0, 1]]
      repeat +out: [819bc849, [27, 985171100, '----3--1-5-1--', [], 0, 1]]
      repeat +second-order: [819bc849, [27, 2526945938, '...-..1.-..', [], 0, 1]]
      repeat +self: [819bc849, [27, 633887508, '..........', [], 0, 1]]
      repeat_interleave: [9a4e4409, [27, 2289277016, '..........', [], 0, 1]]
      repeat_interleave +forward-mode: [9a4e4409, [27, 3687773867, '.....--...', [], 0, 1]]
      repeat_interleave +invalid: [9a4e4409, [27, 3150645088, .3..2....2..2., [], 0, 1]]
      repeat_interleave +out: [9a4e4409, [27, 3796670689, '----7-7-7-7-7-7-', [], 0, 1]]
      repeat_interleave +second-order: [9a4e4409, [27, 3984335445, '..........', [], 0, 1]]
      repeat_interleave +self: [9a4e4409, [27, 3271122667, '..........', [], 0, 1]]
      reshape: [51662c2f, [27, 3194851021, '..........', [], 0, 1]]
      reshape +forward-mode: [51662c2f, [27, 3877695750, ..-...2--.., [], 0, 1]]
      reshape +invalid: [51662c2f, [27, 848265333, '...1.2......', [], 0, 1]]
      reshape +out: [51662c2f, [27, 31084282, '----7-7-7-7-7-7-', [], 0, 1]]
      reshape +second-order: [51662c2f, [27, 3879968762, '...-......', [], 0, 1]]
      reshape +self: [51662c2f, [27, 3520631702, '..........', [], 0, 1]]
      resize.resize_: [a8510051, [27, 1381708573, '..........', [], 0, 1]]
      resize.resize_ +forward-mode: [a8510051, [27, 1616997676, '-----4----2-', [], 0, 1]]
      resize.resize_ +invalid: [a8510051, [27, 1069042133, 1.10.3.2.4..10.2.1.6., [], 0, 1]]
      resize.resize_ +out: [a8510051, [27, 2307426537, '----7-7-7-7-7-7-', [], 0, 1]]
      resize.resize_ +second-order: [a8510051, [27, 1757578600, '----7-7-7-7-7-7-', [], 0, 1]]
      resize.resize_ +self: [a8510051, [27, 1700927449, '..........', [], 0, 1]]
      resize.resize_as_: [b703eefc, [27, 2522391252, '..........', [], 0, 1]]
      resize.resize_as_ +forward-mode: [b703eefc, [27, 3366139643, '----1-1---5--', [], 0, 1]]
      resize.resize_as_ +out: [b703eefc, [27, 2094752295, '----7-7-7-7-7-7-', [], 0, 1]]
      resize.resize_as_ +second-order: [b703eefc, [27, 4185417463, '-----3-3-1-1-1-', [], 0, 1]]
      resize.resize_as_ +self: [b703eefc, [27, 1500182266, '..........', [], 0, 1]]
      rms_norm: [b0d89af3, [27, 767778284, '..........', [], 0, 1]]
      rms_norm +forward-mode: [b0d89af3, [27, 2108026157, '....-.....', [], 0, 1]]
      rms_norm +invalid: [b0d89af3, [27, 1369913947, 2.6.1..2..2...2., [], 0, 1]]
      rms_norm +out: [b0d89af3, [27, 2263808537, '-----1-7-4-4-6-', [], 0, 1]]
      rms_norm +second-order: [b0d89af3, [27, 3578118378, '..........', [], 0, 1]]
      rms_norm +self: [b0d89af3, [27, 460857614, '..........', [], 0, 1]]
      rms_norm_module: [4bcf76f5, [27, 327964794, '..........', [], 0, 1]]
      rms_norm_module +forward-mode: [4bcf76f5, [27, 2086750165, .-........, [], 0, 1]]
      rms_norm_module +invalid: [4bcf76f5, [27, 1852757560, 1..2..2...1..., [], 0, 1]]
      rms_norm_module +out: [4bcf76f5, [27, 2457990889, '-------3-1--', [], 0, 1]]
      rms_norm_module +second-order: [4bcf76f5, [27, 3022243731, -..-.-...., [], 0, 1]]
      rms_norm_module +self: [4bcf76f5, [27, 3427701944, '..........', [], 0, 1]]
      rmsprop: [a909b572, [27, 147982835, '..........', [], 0, 1]]
      rmsprop +forward-mode: [a909b572, [27, 3784994577, '----7-7-7-7-7-7-', [], 0, 1]]
      rmsprop +invalid: [a909b572, [27, 2280851541, 1...4..3....3., [], 0, 1]]
      rmsprop +out: [a909b572, [27, 3249163097, '-----1--5-7-2-', [], 0, 1]]
      rmsprop +second-order: [a909b572, [27, 4121451261, '----7-1-3-2---', [], 0, 1]]
      rmsprop +self: [a909b572, [27, 3348231289, '..........', [], 0, 1]]
      rnn: [c0b84b02, [27, 2925253149, '..........', [], 0, 1]]
      rnn +forward-mode: [c0b84b02, [27, 1446021979, -.....1...., [], 0, 1]]
      rnn +invalid: [c0b84b02, [27, 1514379990, .1.1..2.1.1.-1.3., [], 0, 1]]
      rnn +out: [c0b84b02, [27, 2553177215, '-----1-1----', [], 0, 1]]
      rnn +second-order: [c0b84b02, [27, 356917226, '.....-.1...', [], 0, 1]]
      rnn +self: [c0b84b02, [27, 4022649554, '..........', [], 0, 1]]
      rnn_cell: [82bfe12a, [27, 373754565, '..........', [], 0, 1]]
      rnn_cell +forward-mode: [82bfe12a, [27, 3401968597, '..........', [], 0, 1]]
      rnn_cell +invalid: [82bfe12a, [27, 2225780334, 2.1.1.5.1...1..1., [], 0, 1]]
      rnn_cell +out: [82bfe12a, [27, 1000964864, 1----7-7-7-7-7-7-, [], 0, 1]]
      rnn_cell +second-order: [82bfe12a, [27, 817398046, .1.......1-., [], 0, 1]]
      rnn_cell +self: [82bfe12a, [27, 4257552871, '....1......', [], 0, 1]]
      roll: [a114d11c, [27, 2134950692, '..........', [], 0, 1]]
      roll +forward-mode: [a114d11c, [27, 2328951187, '..........', [], 0, 1]]
      roll +invalid: [a114d11c, [27, 2761140742, 11.22.3.2.5.5.2.13.1.., [], 0, 1]]
      roll +out: [a114d11c, [27, 2171022814, '----7-7-7-7-7-7-', [], 0, 1]]
      roll +second-order: [a114d11c, [27, 344235064, '..........', [], 0, 1]]
      roll +self: [a114d11c, [27, 1634070964, '..........', [], 0, 1]]
      rot90: [5fa39c56, [27, 211615696, '..........', [], 0, 1]]
      rot90 +forward-mode: [5fa39c56, [27, 1638728866, '.....-....', [], 0, 1]]
      rot90 +invalid: [5fa39c56, [27, 3645725377, 1..2.1.1..2.4..6., [], 0, 1]]
      rot90 +out: [5fa39c56, [27, 3903841123, '----2-1---4-2-', [], 0, 1]]
      rot90 +second-order: [5fa39c56, [27, 856250222, ..-......., [], 0, 1]]
      rot90 +self: [5fa39c56, [27, 4004448721, '..........', [], 0, 1]]
      round: [2b75f1e5, [27, 530849381, '..........', [], 0, 1]]
      round +forward-mode: [2b75f1e5, [27, 3030172561, '...-......', [], 0, 1]]
      round +out: [2b75f1e5, [27, 3197617477, '..........', [], 0, 1]]
      round +second-order: [2b75f1e5, [27, 3388984923, -...1.-...., [], 0, 1]]
      round +self: [2b75f1e5, [27, 1437946546, '..........', [], 0, 1]]
      rprop: [6490ac51, [27, 73805547, '..........', [], 0, 1]]
      rprop +forward-mode: [6490ac51, [27, 2177412452, '----7-7-7-7-7-7-', [], 0, 1]]
      rprop +invalid: [6490ac51, [27, 2407363743, .1.2.1..1...2.2., [], 0, 1]]
      rprop +out: [6490ac51, [27, 706177264, '----2-1-3--7-5-', [], 0, 1]]
      rprop +second-order: [6490ac51, [27, 3184911875, '----7-7-7-7-7-7-', [], 0, 1]]
      rprop +self: [6490ac51, [27, 2757361612, '..........', [], 0, 1]]
      rrelu: [e58f26b6, [27, 3750709061, '..........', [], 0, 1]]
      rrelu +forward-mode: [e58f26b6, [27, 861185504, '....-..--.', [], 0, 1]]
      rrelu +invalid: [e58f26b6, [27, 1220017530, 11.5.1..5.4.2.7..1., [], 0, 1]]
      rrelu +out: [e58f26b6, [27, 329454907, '----7-7-7-7-7-7-', [], 0, 1]]
      rrelu +second-order: [e58f26b6, [27, 350940339, '...-......', [], 0, 1]]
      rrelu +self: [e58f26b6, [27, 107880500, '..........', [], 0, 1]]
      rrelu_module: [1b0b4e95, [27, 2717093141, '..........', [], 0, 1]]
      rrelu_module +forward-mode: [1b0b4e95, [27, 3114232500, '....-.....', [], 0, 1]]
      rrelu_module +invalid: [1b0b4e95, [27, 453522146, .3..18.3.15..1.5.2., [], 0, 1]]
      rrelu_module +out: [1b0b4e95, [27, 1088663785, '----7-7-7-7-7-7-', [], 0, 1]]
      rrelu_module +second-order: [1b0b4e95, [27, 2107492474, '......-...', [], 0, 1]]
      rrelu_module +self: [1b0b4e95, [27, 252223850, '..........', [], 0, 1]]
      rrelu_training: [028a6b1f, [27, 3536748493, '..........', [], 0, 1]]
      rrelu_training +forward-mode: [028a6b1f, [27, 1221600519, '-----1--4-2-1-', [], 0, 1]]
      rrelu_training +invalid: [028a6b1f, [27, 4169718276, .12.6.4...3.1.8.7., [], 0, 1]]
      rrelu_training +out: [028a6b1f, [27, 2740650990, '-----2-----', [], 0, 1]]
      rrelu_training +second-order: [028a6b1f, [27, 800131482, '----------', [], 0, 1]]
      rrelu_training +self: [028a6b1f, [27, 3765858328, '..........', [], 0, 1]]
      rsub: [c6716ff7, [27, 3988767949, '..........', [], 0, 1]]
      rsub +forward-mode: [c6716ff7, [27, 3533753845, '........-.', [], 0, 1]]
      rsub +invalid: [c6716ff7, [27, 2219701882, 5.37.20.14..37.9.4.4.14., [], 0, 1]]
      rsub +out: [c6716ff7, [27, 3935114285, '----7-7-7-7-7-7-', [], 0, 1]]
      rsub +second-order: [c6716ff7, [27, 2399425460, '..........', [], 0, 1]]
      rsub +self: [c6716ff7, [27, 541663276, '..........', [], 0, 1]]
      running.cumprod: [375aee6a, [27, 3718078349, '..........', [], 0, 1]]
      running.cumprod +forward-mode: [375aee6a, [27, 1478423171, '..........', [], 0, 1]]
      running.cumprod +invalid: [375aee6a, [27, 1500673749, 6.3.6.1.2..4.5.3.1., [], 0, 1]]
      running.cumprod +out: [375aee6a, [27, 323485201, '..........', [], 0, 1]]
      running.cumprod +second-order: [375aee6a, [27, 3429205199, '...-.2....!', ['cumprod-3d4ae73 grad cbb81f: 9=1'], 0, 1]]
      running.cumprod +self: [375aee6a, [27, 1089284337, '..........', [], 0, 1]]
      running.cumsum: [55e7f432, [27, 3332194917, '..........', [], 0, 1]]
      running.cumsum +forward-mode: [55e7f432, [27, 231981129, '...-.....-', [], 0, 1]]
      running.cumsum +invalid: [55e7f432, [27, 18617134, .5.4.1.6..2.3.4.2., [], 0, 1]]
      running.cumsum +out: [55e7f432, [27, 549521212, '..........', [], 0, 1]]
      running.cumsum +second-order: [55e7f432, [27, 1301009250, '....-.....', [], 0, 1]]
      running.cumsum +self: [55e7f432, [27, 3236710179, '..........', [], 0, 1]]
      running_extreme.cummax: [294be87e, [27, 1970893160, '..........', [], 0, 1]]
      running_extreme.cummax +forward-mode: [294be87e, [27, 2823793351, '.........-', [], 0, 1]]
      running_extreme.cummax +invalid: [294be87e, [27, 676391558, 1.2.14.1..6...1.., [], 0, 1]]
      running_extreme.cummax +out: [294be87e, [27, 504924509, '..........', [], 0, 1]]
      running_extreme.cummax +second-order: [294be87e, [27, 3775750897, '........-.', [], 0, 1]]
      running_extreme.cummax +self: [294be87e, [27, 3548964701, '..........', [], 0, 1]]
      running_extreme.cummin: [c285381f, [27, 2531003345, '..........', [], 0, 1]]
      running_extreme.cummin +forward-mode: [c285381f, [27, 3278730538, '.........-', [], 0, 1]]
      running_extreme.cummin +invalid: [c285381f, [27, 3506709725, .3.2.3.3.2.1.3.2.16., [], 0, 1]]
      running_extreme.cummin +out: [c285381f, [27, 3735108241, '..........', [], 0, 1]]
      running_extreme.cummin +second-order: [c285381f, [27, 2472602427, '..........', [], 0, 1]]
      running_extreme.cummin +self: [c285381f, [27, 1493200967, '..........', [], 0, 1]]
      scalar_tensor: [cde0f2fd, [27, 337689538, '..........', [], 0, 1]]
      scalar_tensor +forward-mode: [cde0f2fd, [27, 221473558, '----7-7-7-7-7-7-', [], 0, 1]]
      scalar_tensor +invalid: [cde0f2fd, [27, 3578385187, 79.10.18.3.18.25.33.26.9.21., [], 0, 1]]
      scalar_tensor +out: [cde0f2fd, [27, 552158579, '----7-7-7-7-7-7-', [], 0, 1]]
      scalar_tensor +second-order: [cde0f2fd, [27, 54315328, '----7-7-7-7-7-7-', [], 0, 1]]
      scalar_tensor +self: [cde0f2fd, [27, 3168534925, '..........', [], 0, 1]]
      scale.copysign: [dd96f9c9, [27, 2332969712, '..........', [], 0, 1]]
      scale.copysign +forward-mode: [dd96f9c9, [27, 2260272899, '..........', [], 0, 1]]
      scale.copysign +invalid: [dd96f9c9, [27, 3116642315, 6.2.1.14.19.4.5.15.11.1., [], 0, 1]]
      scale.copysign +out: [dd96f9c9, [27, 997967791, '..........', [], 0, 1]]
      scale.copysign +second-order: [dd96f9c9, [27, 4266056785, '.......-..', [], 0, 1]]
      scale.copysign +self: [dd96f9c9, [27, 3796659814, '..........', [], 0, 1]]
      scale.mul: [223c0ba1, [27, 2927553580, '..........', [], 0, 1]]
      scale.mul +forward-mode: [223c0ba1, [27, 3430038625, '..........', [], 0, 1]]
      scale.mul +invalid: [223c0ba1, [27, 1444620137, 18.18..4.16.2.1.4.6.4., [], 0, 1]]
      scale.mul +out: [223c0ba1, [27, 2589538341, '..........', [], 0, 1]]
      scale.mul +second-order: [223c0ba1, [27, 3442296338, '....-...-.', [], 0, 1]]
      scale.mul +self: [223c0ba1, [27, 3016632810, '..........', [], 0, 1]]
      scale.multiply: [f444b80b, [27, 3041876725, '..........', [], 0, 1]]
      scale.multiply +forward-mode: [f444b80b, [27, 3908550419, '.....-.-..', [], 0, 1]]
      scale.multiply +invalid: [f444b80b, [27, 2042882669, 9.1.1.2.3.4.2.13.1.4., [], 0, 1]]
      scale.multiply +out: [f444b80b, [27, 2810073025, '..........', [], 0, 1]]
      scale.multiply +second-order: [f444b80b, [27, 331263304, '...-..-...', [], 0, 1]]
      scale.multiply +self: [f444b80b, [27, 2158725175, '..........', [], 0, 1]]
      scale.true_divide: [de977ad3, [27, 2139087469, '..........', [], 0, 1]]
      scale.true_divide +forward-mode: [de977ad3, [27, 2766471673, '.....-....', [], 0, 1]]
      scale.true_divide +invalid: [de977ad3, [27, 415069647, 10.1.2.5.3.2.22.26.4.7., [], 0, 1]]
      scale.true_divide +out: [de977ad3, [27, 891679369, '..........', [], 0, 1]]
      scale.true_divide +second-order: [de977ad3, [27, 2074891671, '..........', [], 0, 1]]
      scale.true_divide +self: [de977ad3, [27, 3840508358, '..........', [], 0, 1]]
      scaled_dot_product_attention: [c8a29e63, [27, 2672406555, '..........', [], 0, 1]]
      scaled_dot_product_attention +forward-mode: [c8a29e63, [27, 1793984888, '..........', [], 0, 1]]
      scaled_dot_product_attention +invalid: [c8a29e63, [27, 2866014671, 2.2..6.5.2.1.5..., [], 0, 1]]
      scaled_dot_product_attention +out: [c8a29e63, [27, 1363379652, '----1-1--1-1-1-', [], 0, 1]]
      scaled_dot_product_attention +second-order: [c8a29e63, [27, 2774883218, -.....-..., [], 0, 1]]
      scaled_dot_product_attention +self: [c8a29e63, [27, 1122730721, '..........', [], 0, 1]]
      scatter: [b07335e7, [27, 863138189, '..........', [], 0, 1]]
      scatter +forward-mode: [b07335e7, [27, 238123239, '..........', [], 0, 1]]
      scatter +invalid: [b07335e7, [27, 2733529924, ..2..1.2..1..1., [], 0, 1]]
      scatter +out: [b07335e7, [27, 129003057, '..........', [], 0, 1]]
      scatter +second-order: [b07335e7, [27, 626720451, '..........', [], 0, 1]]
      scatter +self: [b07335e7, [27, 4062908857, '..........', [], 0, 1]]
      scatter_add: [ec091ea3, [27, 1240862886, '..........', [], 0, 1]]
      scatter_add +forward-mode: [ec091ea3, [27, 1732564434, '.......-..', [], 0, 1]]
      scatter_add +invalid: [ec091ea3, [27, 329819746, 4..2..1...1..2., [], 0, 1]]
      scatter_add +out: [ec091ea3, [27, 524475395, '..........', [], 0, 1]]
      scatter_add +second-order: [ec091ea3, [27, 416516643, '..........', [], 0, 1]]
      scatter_add +self: [ec091ea3, [27, 1630614998, '..........', [], 0, 1]]
      scatter_reduce: [1d80ad84, [27, 1905205649, '..........', [], 0, 1]]
      scatter_reduce +forward-mode: [1d80ad84, [27, 3598476663, ..-..-.2..-, [], 0, 1]]
      scatter_reduce +invalid: [1d80ad84, [27, 2657523556, 1.2.1....1.1..., [], 0, 1]]
      scatter_reduce +out: [1d80ad84, [27, 3352442567, '..........', [], 0, 1]]
      scatter_reduce +second-order: [1d80ad84, [27, 1381218796, '..........', [], 0, 1]]
      scatter_reduce +self: [1d80ad84, [27, 932409552, '........2..', [], 0, 1]]
      scatter_with_reduce: [7fd72e3a, [27, 546988402, '..........', [], 0, 1]]
      scatter_with_reduce +forward-mode: [7fd72e3a, [27, 931237818, '----7-7-7-7-7-7-', [], 0, 1]]
      scatter_with_reduce +invalid: [7fd72e3a, [27, 3723311223, 1.3..5..1....., [], 0, 1]]
      scatter_with_reduce +out: [7fd72e3a, [27, 4120363446, '..........', [], 0, 1]]
      scatter_with_reduce +second-order: [7fd72e3a, [27, 1733519672, '-----1-4---2-', [], 0, 1]]
      scatter_with_reduce +self: [7fd72e3a, [27, 1145536746, '..........', [], 0, 1]]
      searchsorted: [c83770db, [27, 3193194, '..........', [], 0, 1]]
      searchsorted +forward-mode: [c83770db, [27, 755701153, '-----1--4--3-', [], 0, 1]]
      searchsorted +invalid: [c83770db, [27, 4269333026, .2.1..2..1..3.7., [], 0, 1]]
      searchsorted +out: [c83770db, [27, 2440932423, '..........', [], 0, 1]]
      searchsorted +second-order: [c83770db, [27, 2881513275, '----7-5-2----', [], 0, 1]]
      searchsorted +self: [c83770db, [27, 148922252, '..........', [], 0, 1]]
      searchsorted_with_sorter: [0c5cb492, [27, 2268623087, '..........', [], 0, 1]]
      searchsorted_with_sorter +forward-mode: [0c5cb492, [27, 1344824627, '----7-7-7-7-7-7-', [], 0, 1]]
      searchsorted_with_sorter +invalid: [0c5cb492, [27, 2119205323, 1..1.3.8.4...2.., [], 0, 1]]
      searchsorted_with_sorter +out: [0c5cb492, [27, 1903953816, '..........', [], 0, 1]]
      searchsorted_with_sorter +second-order: [0c5cb492, [27, 3065733078, '----7-7-7-7-7-7-', [], 0, 1]]
      searchsorted_with_sorter +self: [0c5cb492, [27, 3950893481, '..........', [], 0, 1]]
      select: [196723c1, [27, 49425998, '..........', [], 0, 1]]
      select +forward-mode: [196723c1, [27, 2865246417, '...-......', [], 0, 1]]
      select +invalid: [196723c1, [27, 3367770928, '......3..1..', [], 0, 1]]
      select +out: [196723c1, [27, 4127395327, '----7-7-7-7-7-7-', [], 0, 1]]
      select +second-order: [196723c1, [27, 957402880, '....-.....', [], 0, 1]]
      select +self: [196723c1, [27, 1614895917, '..........', [], 0, 1]]
      select_scatter: [70408f89, [27, 2012368078, '..........', [], 0, 1]]
      select_scatter +forward-mode: [70408f89, [27, 1270074244, '......-..-', [], 0, 1]]
      select_scatter +invalid: [70408f89, [27, 2080198696, .2.2...1...1.., [], 0, 1]]
      select_scatter +out: [70408f89, [27, 790374219, '----7-7-7-7-7-7-', [], 0, 1]]
      select_scatter +second-order: [70408f89, [27, 2210112007, .-..-....., [], 0, 1]]
      select_scatter +self: [70408f89, [27, 2000642317, '..........', [], 0, 1]]
      sequential: [33d4d2d0, [27, 2392050025, '..........', [], 0, 1]]
      sequential +forward-mode: [33d4d2d0, [27, 3165136518, ..-......., [], 0, 1]]
      sequential +invalid: [33d4d2d0, [27, 2095603580, 14....4.1.3.6..., [], 0, 1]]
      sequential +out: [33d4d2d0, [27, 2459894604, '----7-7-7-7-7-7-', [], 0, 1]]
      sequential +second-order: [33d4d2d0, [27, 343949738, '..........', [], 0, 1]]
      sequential +self: [33d4d2d0, [27, 1078381797, '..........', [], 0, 1]]
      setitem: [93aca4eb, [27, 312868338, '..........', [], 0, 1]]
      setitem +forward-mode: [93aca4eb, [27, 1259255157, '.....-....', [], 0, 1]]
      setitem +invalid: [93aca4eb, [27, 2430118708, .5..6.3..3...1., [], 0, 1]]
      setitem +out: [93aca4eb, [27, 642818022, '----7-7-7-7-7-7-', [], 0, 1]]
      setitem +second-order: [93aca4eb, [27, 1931227433, '..........', [], 0, 1]]
      setitem +self: [93aca4eb, [27, 584843523, '..........', [], 0, 1]]
      setitem_by_indices: [cabd2bd2, [27, 3585247144, '..........', [], 0, 1]]
      setitem_by_indices +forward-mode: [cabd2bd2, [27, 1064599913, '....-.....', [], 0, 1]]
      setitem_by_indices +invalid: [cabd2bd2, [27, 3735307108, 4.5.1.5..2...6.2., [], 0, 1]]
      setitem_by_indices +out: [cabd2bd2, [27, 1746997677, '----7-7-7-7-7-7-', [], 0, 1]]
      setitem_by_indices +second-order: [cabd2bd2, [27, 403343442, ..-......-, [], 0, 1]]
      setitem_by_indices +self: [cabd2bd2, [27, 2667136294, '..........', [], 0, 1]]
      setitem_by_mask: [386c4389, [27, 196915260, '..........', [], 0, 1]]
      setitem_by_mask +forward-mode: [386c4389, [27, 150480531, '........--', [], 0, 1]]
      setitem_by_mask +invalid: [386c4389, [27, 3231116418, .3.3...3....3., [], 0, 1]]
      setitem_by_mask +out: [386c4389, [27, 1620274027, '-------1---', [], 0, 1]]
      setitem_by_mask +second-order: [386c4389, [27, 3014810155, '..........', [], 0, 1]]
      setitem_by_mask +self: [386c4389, [27, 3451495991, '..........', [], 0, 1]]
      setitem_of_tensor: [c1264481, [27, 2613736152, '..........', [], 0, 1]]
      setitem_of_tensor +forward-mode: [c1264481, [27, 3747282369, '..........', [], 0, 1]]
      setitem_of_tensor +invalid: [c1264481, [27, 70405061, 2.1.2.4.3......, [], 0, 1]]
      setitem_of_tensor +out: [c1264481, [27, 760682973, '---------2-', [], 0, 1]]
      setitem_of_tensor +second-order: [c1264481, [27, 2061941881, ..-......., [], 0, 1]]
      setitem_of_tensor +self: [c1264481, [27, 3799052173, '..........', [], 0, 1]]
      sgd: [0b0ff8a9, [27, 3708153502, '..........', [], 0, 1]]
      sgd +forward-mode: [0b0ff8a9, [27, 2700421660, '-----1--1-1-2-', [], 0, 1]]
      sgd +invalid: [0b0ff8a9, [27, 3098005237, 4.1..1.3....1.., [], 0, 1]]
      sgd +out: [0b0ff8a9, [27, 3733159364, '----6---4--5-', [], 0, 1]]
      sgd +second-order: [0b0ff8a9, [27, 3799448333, '----7-7-7-7-7-7-', [], 0, 1]]
      sgd +self: [0b0ff8a9, [27, 2213560752, '..........', [], 0, 1]]
      sgd_with_momentum: [acc8bf21, [27, 2603995817, '..........', [], 0, 1]]
      sgd_with_momentum +forward-mode: [acc8bf21, [27, 1377036600, '-----1-4-1-1-2-', [], 0, 1]]
      sgd_with_momentum +invalid: [acc8bf21, [27, 1078040598, ..1....1..4.1., [], 0, 1]]
      sgd_with_momentum +out: [acc8bf21, [27, 3123077655, '---------1-', [], 0, 1]]
      sgd_with_momentum +second-order: [acc8bf21, [27, 3187610336, '----7-7-7-7-7-7-', [], 0, 1]]
      sgd_with_momentum +self: [acc8bf21, [27, 1848762470, ..!......., ['sgd-05e2e1e grad 24b416: 2=0.65'], 0, 1]]
      shaped_as.reshape_as: ['18286976', [27, 3713499871, '..........', [], 0, 1]]
      shaped_as.reshape_as +forward-mode: ['18286976', [27, 1780790028, '.....-....', [], 0, 1]]
      shaped_as.reshape_as +invalid: ['18286976', [27, 495616116, 2.5..2..3.4.3..., [], 0, 1]]
      shaped_as.reshape_as +out: ['18286976', [27, 1949951224, '----7-7-7-7-7-7-', [], 0, 1]]
      shaped_as.reshape_as +second-order: ['18286976', [27, 1281039924, .--......., [], 0, 1]]
      shaped_as.reshape_as +self: ['18286976', [27, 2073982068, '..........', [], 0, 1]]
      shaped_as.view_as: [8e5577a4, [27, 2364660637, '..........', [], 0, 1]]
      shaped_as.view_as +forward-mode: [8e5577a4, [27, 3735893160, ..-......., [], 0, 1]]
      shaped_as.view_as +invalid: [8e5577a4, [27, 983895969, 2.1.1...1..1.2.1., [], 0, 1]]
      shaped_as.view_as +out: [8e5577a4, [27, 3216888707, '----7-7-7-7-7-7-', [], 0, 1]]
      shaped_as.view_as +second-order: [8e5577a4, [27, 3425410864, ..-......., [], 0, 1]]
      shaped_as.view_as +self: [8e5577a4, [27, 706511154, '..........', [], 0, 1]]
      shared_weights: [9e80742a, [27, 4114904847, '..........', [], 0, 1]]
      shared_weights +forward-mode: [9e80742a, [27, 365097683, '..........', [], 0, 1]]
      shared_weights +invalid: [9e80742a, [27, 3180049779, 4...2....1..., [], 0, 1]]
      shared_weights +out: [9e80742a, [27, 3800794845, '----1-2-1--2--', [], 0, 1]]
      shared_weights +second-order: [9e80742a, [27, 2733800848, '..........', [], 0, 1]]
      shared_weights +self: [9e80742a, [27, 4238012745, '..........', [], 0, 1]]
      shift.bitwise_left_shift: [c2bc5494, [27, 815750894, '..........', [], 0, 1]]
      shift.bitwise_left_shift +forward-mode: [c2bc5494, [27, 1426480292, 1-1-1--, [], 0, 1]]
      shift.bitwise_left_shift +invalid: [c2bc5494, [27, 2608311442, .1.35.8.2.2.9.1.5.2., [], 0, 1]]
      shift.bitwise_left_shift +out: [c2bc5494, [27, 1281985339, '..........', [], 0, 1]]
      shift.bitwise_left_shift +second-order: [c2bc5494, [27, 2707675643, 1---1-, [], 0, 1]]
      shift.bitwise_left_shift +self: [c2bc5494, [27, 58383440, '..........', [], 0, 1]]
      shift.bitwise_right_shift: [762b5130, [27, 2176384216, '..........', [], 0, 1]]
      shift.bitwise_right_shift +forward-mode: [762b5130, [27, 1575665325, --1-1-, [], 0, 1]]
      shift.bitwise_right_shift +invalid: [762b5130, [27, 2356940473, 1.27.5.8.1.4.4.12.3.5., [], 0, 1]]
      shift.bitwise_right_shift +out: [762b5130, [27, 1698359164, '..........', [], 0, 1]]
      shift.bitwise_right_shift +second-order: [762b5130, [27, 375957843, -5-7-3--2-8--3-3-, [], 0, 1]]
      shift.bitwise_right_shift +self: [762b5130, [27, 2724013563, '..........', [], 0, 1]]
      shrink.hardshrink: [f1eaab5f, [27, 3626710642, '..........', [], 0, 1]]
      shrink.hardshrink +forward-mode: [f1eaab5f, [27, 3201117945, '..........', [], 0, 1]]
      shrink.hardshrink +invalid: [f1eaab5f, [27, 547639705, 66.__127.169.__43.91.194., [], 0, 1]]
      shrink.hardshrink +out: [f1eaab5f, [27, 3862636434, '..........', [], 0, 1]]
      shrink.hardshrink +second-order: [f1eaab5f, [27, 522146135, '..........', [], 0, 1]]
      shrink.hardshrink +self: [f1eaab5f, [27, 2783670443, '..........', [], 0, 1]]
      shrink.softshrink: [21da11e0, [27, 90306203, '..........', [], 0, 1]]
      shrink.softshrink +forward-mode: [21da11e0, [27, 3613549824, '........--', [], 0, 1]]
      shrink.softshrink +invalid: [21da11e0, [27, 4264712495, 6.4.2.17.1.2.6..8.1., [], 0, 1]]
      shrink.softshrink +out: [21da11e0, [27, 3962824573, '..........', [], 0, 1]]
      shrink.softshrink +second-order: [21da11e0, [27, 168020164, '........-.', [], 0, 1]]
      shrink.softshrink +self: [21da11e0, [27, 1842211176, '..........', [], 0, 1]]
      shrink_module.Hardshrink: [5f1be36c, [27, 2013087753, '..........', [], 0, 1]]
      shrink_module.Hardshrink +forward-mode: [5f1be36c, [27, 3770339459, -...-.-..., [], 0, 1]]
      shrink_module.Hardshrink +invalid: [5f1be36c, [27, 584126111, 10._143.____105., [], 1, 1]]
      shrink_module.Hardshrink +out: [5f1be36c, [27, 1165287411, '----7-7-7-7-7-7-', [], 0, 1]]
      shrink_module.Hardshrink +second-order: [5f1be36c, [27, 3552813667, '---...-...', [], 0, 1]]
      shrink_module.Hardshrink +self: [5f1be36c, [27, 1909038726, '..........', [], 0, 1]]
      shrink_module.Softshrink: [5978d55c, [27, 2935247227, '..........', [], 0, 1]]
      shrink_module.Softshrink +forward-mode: [5978d55c, [27, 4141161580, ..-..-...., [], 0, 1]]
      shrink_module.Softshrink +invalid: [5978d55c, [27, 2201575427, 6...6.5.3.11.3.8.5., [], 0, 1]]
      shrink_module.Softshrink +out: [5978d55c, [27, 1796565324, '----7-7-7-7-7-7-', [], 0, 1]]
      shrink_module.Softshrink +second-order: [5978d55c, [27, 1263358064, '...-...-..', [], 0, 1]]
      shrink_module.Softshrink +self: [5978d55c, [27, 664278673, '..........', [], 0, 1]]
      signal_kaiser_window: [1ac730db, [27, 402927591, '..........', [], 0, 1]]
      signal_kaiser_window +forward-mode: [1ac730db, [27, 2402802455, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_kaiser_window +invalid: [1ac730db, [27, 2903809263, 1..1..3.6.1.3..1., [], 0, 1]]
      signal_kaiser_window +out: [1ac730db, [27, 690139781, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_kaiser_window +second-order: [1ac730db, [27, 3010320747, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_kaiser_window +self: [1ac730db, [27, 3615781108, '..........', [], 0, 1]]
      signal_window.bartlett: [ec079925, [27, 3904008162, '..........', [], 0, 1]]
      signal_window.bartlett +forward-mode: [ec079925, [27, 3782614190, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.bartlett +invalid: [ec079925, [27, 3864985659, 6.2.1.6.2.1..1..., [], 0, 1]]
      signal_window.bartlett +out: [ec079925, [27, 287739049, '-------1-1-7-', [], 0, 1]]
      signal_window.bartlett +second-order: [ec079925, [27, 35582278, '----1--1----', [], 0, 1]]
      signal_window.bartlett +self: [ec079925, [27, 1550883140, '..........', [], 0, 1]]
      signal_window.blackman: [5e2793f7, [27, 402870349, '..........', [], 0, 1]]
      signal_window.blackman +forward-mode: [5e2793f7, [27, 3311931144, '----2----3-3-', [], 0, 1]]
      signal_window.blackman +invalid: [5e2793f7, [27, 1026285786, 3.1....2.1.3.2.3., [], 0, 1]]
      signal_window.blackman +out: [5e2793f7, [27, 3548200251, '----2----1--', [], 0, 1]]
      signal_window.blackman +second-order: [5e2793f7, [27, 1893068853, '-----6-1----', [], 0, 1]]
      signal_window.blackman +self: [5e2793f7, [27, 796323027, '..........', [], 0, 1]]
      signal_window.cosine: [43178fad, [27, 1612919970, '..........', [], 0, 1]]
      signal_window.cosine +forward-mode: [43178fad, [27, 1415533477, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.cosine +invalid: [43178fad, [27, 1165391145, .2.1.4.3...2..2., [], 0, 1]]
      signal_window.cosine +out: [43178fad, [27, 3104693538, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.cosine +second-order: [43178fad, [27, 3574900698, '-----1-7--2-2-', [], 0, 1]]
      signal_window.cosine +self: [43178fad, [27, 899435316, '..........', [], 0, 1]]
      signal_window.hamming: [dad32c18, [27, 3544710299, '..........', [], 0, 1]]
      signal_window.hamming +forward-mode: [dad32c18, [27, 1179564582, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hamming +invalid: [dad32c18, [27, 1829857687, ..1.3.4.1..1.4.., [], 0, 1]]
      signal_window.hamming +out: [dad32c18, [27, 21665537, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hamming +second-order: [dad32c18, [27, 1057178629, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hamming +self: [dad32c18, [27, 964045536, '..........', [], 0, 1]]
      signal_window.hann: ['57176102', [27, 4169477203, '..........', [], 0, 1]]
      signal_window.hann +forward-mode: ['57176102', [27, 2830907370, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hann +invalid: ['57176102', [27, 1238686610, .3.3...4...1.2., [], 0, 1]]
      signal_window.hann +out: ['57176102', [27, 4196450331, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.hann +second-order: ['57176102', [27, 2351616551, '-----2---1--', [], 0, 1]]
      signal_window.hann +self: ['57176102', [27, 20073144, '..........', [], 0, 1]]
      signal_window.nuttall: [a7b727e2, [27, 1966691584, '..........', [], 0, 1]]
      signal_window.nuttall +forward-mode: [a7b727e2, [27, 3475788997, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.nuttall +invalid: [a7b727e2, [27, 3300351656, .3..1.1.2.1.1..., [], 0, 1]]
      signal_window.nuttall +out: [a7b727e2, [27, 4133707892, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.nuttall +second-order: [a7b727e2, [27, 3125307477, '----7-7-7-7-7-7-', [], 0, 1]]
      signal_window.nuttall +self: [a7b727e2, [27, 3475288058, '..........', [], 0, 1]]
      slice_copy: [d696f709, [27, 2252303617, '..........', [], 0, 1]]
      slice_copy +forward-mode: [d696f709, [27, 2643407477, -.-......-, [], 0, 1]]
      slice_copy +invalid: [d696f709, [27, 1507386354, 2.8..1.14..13.5.4.1., [], 0, 1]]
      slice_copy +out: [d696f709, [27, 3061741648, '..........', [], 0, 1]]
      slice_copy +second-order: [d696f709, [27, 2632509389, -........., [], 0, 1]]
      slice_copy +self: [d696f709, [27, 3193570353, '..........', [], 0, 1]]
      slice_scatter: [d9215118, [27, 1919516109, '..........', [], 0, 1]]
      slice_scatter +forward-mode: [d9215118, [27, 3802391806, --..1.-..-., [], 0, 1]]
      slice_scatter +invalid: [d9215118, [27, 232420667, 1..1.4.1..1.1..., [], 0, 1]]
      slice_scatter +out: [d9215118, [27, 1603392557, '..........', [], 0, 1]]
      slice_scatter +second-order: [d9215118, [27, 63262993, '....-..--.', [], 0, 1]]
      slice_scatter +self: [d9215118, [27, 1204406920, '..........', [], 0, 1]]
      slogdet: [f19d6746, [27, 1016693243, '..........', [], 0, 1]]
      slogdet +forward-mode: [f19d6746, [27, 4233353652, '...-......', [], 0, 1]]
      slogdet +invalid: [f19d6746, [27, 2606386158, 12..1.3.....1.2., [], 0, 1]]
      slogdet +out: [f19d6746, [27, 3614982947, '..........', [], 0, 1]]
      slogdet +second-order: [f19d6746, [27, 2998873765, '!!!!!!--!!', ['slogdet-127afe5 grad 7447e9: 0=0.98 1=1 2=1', 'slogdet-fb003c8 grad 73850e: 3=1.6 4=0.34 5=1.5 8=1.9 9=1.9'], 0, 1]]
      slogdet +self: [f19d6746, [27, 889187575, '..........', [], 0, 1]]
      smooth_l1_loss: [53b8ae7a, [27, 3886102639, '..........', [], 0, 1]]
      smooth_l1_loss +forward-mode: [53b8ae7a, [27, 1959817322, '..........', [], 0, 1]]
      smooth_l1_loss +invalid: [53b8ae7a, [27, 2055266794, 2.8.3.7.1..3...4., [], 0, 1]]
      smooth_l1_loss +out: [53b8ae7a, [27, 3229232433, '----1--1-3-4-3-', [], 0, 1]]
      smooth_l1_loss +second-order: [53b8ae7a, [27, 3403785352, '..........', [], 0, 1]]
      smooth_l1_loss +self: [53b8ae7a, [27, 1280395456, '..........', [], 0, 1]]
      soft_margin_loss: [95f5dd99, [27, 692828818, '..........', [], 0, 1]]
      soft_margin_loss +forward-mode: [95f5dd99, [27, 4263292488, ..---....-, [], 0, 1]]
      soft_margin_loss +invalid: [95f5dd99, [27, 2820349569, 1.1..2..3.12..1.., [], 0, 1]]
      soft_margin_loss +out: [95f5dd99, [27, 560681287, '----7-7-7-7-7-7-', [], 0, 1]]
      soft_margin_loss +second-order: [95f5dd99, [27, 402580240, '....-.....', [], 0, 1]]
      soft_margin_loss +self: [95f5dd99, [27, 2002670091, '..........', [], 0, 1]]
      softmax.log_softmax: [6beac6e8, [27, 743847926, '..........', [], 0, 1]]
      softmax.log_softmax +forward-mode: [6beac6e8, [27, 1012797992, '.........-', [], 0, 1]]
      softmax.log_softmax +invalid: [6beac6e8, [27, 3537666895, 1..3.8.4.3.3.3.1.2., [], 0, 1]]
      softmax.log_softmax +out: [6beac6e8, [27, 2949265405, '..........', [], 0, 1]]
      softmax.log_softmax +second-order: [6beac6e8, [27, 493290966, -........., [], 0, 1]]
      softmax.log_softmax +self: [6beac6e8, [27, 3293274180, '..........', [], 0, 1]]
      softmax.softmax: [3eb3384e, [27, 874861764, '..........', [], 0, 1]]
      softmax.softmax +forward-mode: [3eb3384e, [27, 1299424646, --........, [], 0, 1]]
      softmax.softmax +invalid: [3eb3384e, [27, 1131569668, 13.1.3.5.2.1.1.1.7.3., [], 0, 1]]
      softmax.softmax +out: [3eb3384e, [27, 3052329209, '..........', [], 0, 1]]
      softmax.softmax +second-order: [3eb3384e, [27, 1258902903, ..--..--.., [], 0, 1]]
      softmax.softmax +self: [3eb3384e, [27, 285721912, '..........', [], 0, 1]]
      softmax2d: [25f49da2, [27, 3484814124, '..........', [], 0, 1]]
      softmax2d +forward-mode: [25f49da2, [27, 1331346609, '..........', [], 0, 1]]
      softmax2d +invalid: [25f49da2, [27, 1696261733, 15.25.16.39.7.16.16.1.37.6., [], 0, 1]]
      softmax2d +out: [25f49da2, [27, 8902600, '-----3-7-2-3--', [], 0, 1]]
      softmax2d +second-order: [25f49da2, [27, 119050722, '..........', [], 0, 1]]
      softmax2d +self: [25f49da2, [27, 1603534348, '..........', [], 0, 1]]
      softmax_module.LogSoftmax: [40e9eb33, [27, 4194975776, '..........', [], 0, 1]]
      softmax_module.LogSoftmax +forward-mode: [40e9eb33, [27, 3753661137, -...1..1.4.1-1., [], 0, 1]]
      softmax_module.LogSoftmax +invalid: [40e9eb33, [27, 1455658327, 1.9.7.1.1.3.1.9.14.1., [], 0, 1]]
      softmax_module.LogSoftmax +out: [40e9eb33, [27, 1770498905, '----7-7-7-7-7-7-', [], 0, 1]]
      softmax_module.LogSoftmax +second-order: [40e9eb33, [27, 1519106551, .-.....1..., [], 0, 1]]
      softmax_module.LogSoftmax +self: [40e9eb33, [27, 3327782353, '..........', [], 0, 1]]
      softmax_module.Softmax: [733d0685, [27, 2898584508, '..........', [], 0, 1]]
      softmax_module.Softmax +forward-mode: [733d0685, [27, 2889070788, '....-.....', [], 0, 1]]
      softmax_module.Softmax +invalid: [733d0685, [27, 351333503, 8..8.20.2.3.4.13.12.4., [], 0, 1]]
      softmax_module.Softmax +out: [733d0685, [27, 1813319712, '----4-1-1--7-7-', [], 0, 1]]
      softmax_module.Softmax +second-order: [733d0685, [27, 3995849194, '...-.1.1..1..', [], 0, 1]]
      softmax_module.Softmax +self: [733d0685, [27, 3883530893, '..........', [], 0, 1]]
      softmax_module.Softmin: [48b3cf7e, [27, 3944852882, '..........', [], 0, 1]]
      softmax_module.Softmin +forward-mode: [48b3cf7e, [27, 2090387190, .-........, [], 0, 1]]
      softmax_module.Softmin +invalid: [48b3cf7e, [27, 1907461480, 4.12.2.7...7.3.4.4., [], 0, 1]]
      softmax_module.Softmin +out: [48b3cf7e, [27, 2395341060, '----1-4-2-5-7-5-', [], 0, 1]]
      softmax_module.Softmin +second-order: [48b3cf7e, [27, 3168977156, '....-.....', [], 0, 1]]
      softmax_module.Softmin +self: [48b3cf7e, [27, 1775603163, '..........', [], 0, 1]]
      softplus: [929ee8af, [27, 4065044505, '..........', [], 0, 1]]
      softplus +forward-mode: [929ee8af, [27, 1432507417, '..........', [], 0, 1]]
      softplus +out: [929ee8af, [27, 546862811, '..........', [], 0, 1]]
      softplus +second-order: [929ee8af, [27, 3639911031, -...-...-., [], 0, 1]]
      softplus +self: [929ee8af, [27, 1802895412, '..........', [], 0, 1]]
      softplus_module: [3cbe8f83, [27, 939795780, '..........', [], 0, 1]]
      softplus_module +forward-mode: [3cbe8f83, [27, 3541867195, '.........-', [], 0, 1]]
      softplus_module +out: [3cbe8f83, [27, 668126786, '----7-7-7-7-7-7-', [], 0, 1]]
      softplus_module +second-order: [3cbe8f83, [27, 2501877391, '...-...-..', [], 0, 1]]
      softplus_module +self: [3cbe8f83, [27, 1835670513, '..........', [], 0, 1]]
      solve.solve: [45bf7836, [27, 1512548466, '..........', [], 0, 1]]
      solve.solve +forward-mode: [45bf7836, [27, 1992199870, '..........', [], 0, 1]]
      solve.solve +invalid: [45bf7836, [27, 3656445233, 1.1.2.1.4..8..2.., [], 0, 1]]
      solve.solve +out: [45bf7836, [27, 1535056310, '..........', [], 0, 1]]
      solve.solve +second-order: [45bf7836, [27, 1956898569, '!!!!!!!-!!', ['solve-b2977c2 grad a370bf: 0=1.9 1=1.3 2=0.39 3=0.76 4=1.4 5=1.9 6=1.8 8=0.37 9=0.91'], 0, 1]]
      solve.solve +self: [45bf7836, [27, 1749171554, '..........', [], 0, 1]]
      solve.solve_ex: [a8ab7a12, [27, 3040839355, '..........', [], 0, 1]]
      solve.solve_ex +forward-mode: [a8ab7a12, [27, 4147432265, '..........', [], 0, 1]]
      solve.solve_ex +invalid: [a8ab7a12, [27, 2315570539, .4..2...2..3.., [], 0, 1]]
      solve.solve_ex +out: [a8ab7a12, [27, 2614595959, '..........', [], 0, 1]]
      solve.solve_ex +second-order: [a8ab7a12, [27, 1740945798, '!!!!!!!!!!', ['solveex-70ec93f grad b06641: 0=0.5 2=0.5 5=0.5 6=0.5 8=0.5', 'solveex-8216955 grad 338c54: 1=1.9 3=1.8 4=0.37 7=1.2 9=1.2'], 0, 1]]
      solve.solve_ex +self: [a8ab7a12, [27, 802135254, '..........', [], 0, 1]]
      solve_triangular: [55ee603b, [27, 3772862823, '..........', [], 0, 1]]
      solve_triangular +forward-mode: [55ee603b, [27, 1844026207, '..........', [], 0, 1]]
      solve_triangular +invalid: [55ee603b, [27, 1435695650, 8..1..2.2..2.1.5., [], 0, 1]]
      solve_triangular +out: [55ee603b, [27, 2130727506, '!...!.!!..', ['solvetriangular-a1ad046 value 7a4220: 0=1.5 4=0.2 6=2 7=1.5'], 0, 1]]
      solve_triangular +second-order: [55ee603b, [27, 3343306821, '..........', [], 0, 1]]
      solve_triangular +self: [55ee603b, [27, 2133837631, '..........', [], 0, 1]]
      sort: [aed6e423, [27, 3317897290, '..........', [], 0, 1]]
      sort +forward-mode: [aed6e423, [27, 2614286219, ..-......-, [], 0, 1]]
      sort +invalid: [aed6e423, [27, 4175304246, 17.1.3.6.5.14.12.11.3.8., [], 0, 1]]
      sort +out: [aed6e423, [27, 2815774652, '..........', [], 0, 1]]
      sort +second-order: [aed6e423, [27, 2500349921, '........-.', [], 0, 1]]
      sort +self: [aed6e423, [27, 1274628044, '..........', [], 0, 1]]
      special.airy_ai: [c398bede, [27, 4037277611, '..........', [], 0, 1]]
      special.airy_ai +forward-mode: [c398bede, [27, 2456521529, '----7-7-7-7-7-7-', [], 0, 1]]
      special.airy_ai +out: [c398bede, [27, 495550489, '..........', [], 0, 1]]
      special.airy_ai +second-order: [c398bede, [27, 3139340553, '----7-7-7-7-7-7-', [], 0, 1]]
      special.airy_ai +self: [c398bede, [27, 3386210977, '..........', [], 0, 1]]
      special.bessel_j0: ['53380965', [27, 3745373358, '..........', [], 0, 1]]
      special.bessel_j0 +forward-mode: ['53380965', [27, 3815522249, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j0 +out: ['53380965', [27, 1454005838, '..........', [], 0, 1]]
      special.bessel_j0 +second-order: ['53380965', [27, 1445639258, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j0 +self: ['53380965', [27, 2663785716, '..........', [], 0, 1]]
      special.bessel_j1: [ddcd4136, [27, 2239135994, '..........', [], 0, 1]]
      special.bessel_j1 +forward-mode: [ddcd4136, [27, 3423658414, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j1 +out: [ddcd4136, [27, 808236945, '..........', [], 0, 1]]
      special.bessel_j1 +second-order: [ddcd4136, [27, 498385424, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_j1 +self: [ddcd4136, [27, 4103344675, '..........', [], 0, 1]]
      special.bessel_y0: [3a280d45, [27, 515942517, '..........', [], 0, 1]]
      special.bessel_y0 +forward-mode: [3a280d45, [27, 1918719979, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_y0 +out: [3a280d45, [27, 3080294533, '..........', [], 0, 1]]
      special.bessel_y0 +second-order: [3a280d45, [27, 889822191, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_y0 +self: [3a280d45, [27, 1851161063, '..........', [], 0, 1]]
      special.bessel_y1: [77f9d1cc, [27, 4195176639, '..........', [], 0, 1]]
      special.bessel_y1 +forward-mode: [77f9d1cc, [27, 2227797991, '------7-6--5-', [], 0, 1]]
      special.bessel_y1 +out: [77f9d1cc, [27, 1972444031, '..........', [], 0, 1]]
      special.bessel_y1 +second-order: [77f9d1cc, [27, 3592080950, '----7-7-7-7-7-7-', [], 0, 1]]
      special.bessel_y1 +self: [77f9d1cc, [27, 776425531, '..........', [], 0, 1]]
      special.digamma: [792619d4, [27, 1385018368, '..........', [], 0, 1]]
      special.digamma +forward-mode: [792619d4, [27, 3015743072, '.....-....', [], 0, 1]]
      special.digamma +out: [792619d4, [27, 1213990187, '..........', [], 0, 1]]
      special.digamma +second-order: [792619d4, [27, 240541953, '......-...', [], 0, 1]]
      special.digamma +self: [792619d4, [27, 2300200886, '..........', [], 0, 1]]
      special.entr: [79cf4aaf, [27, 1007052170, '..........', [], 0, 1]]
      special.entr +forward-mode: [79cf4aaf, [27, 189462808, '...-......', [], 0, 1]]
      special.entr +out: [79cf4aaf, [27, 3111025477, '..........', [], 0, 1]]
      special.entr +second-order: [79cf4aaf, [27, 927248190, '......-...', [], 0, 1]]
      special.entr +self: [79cf4aaf, [27, 1846615447, '..........', [], 0, 1]]
      special.erf: ['96384338', [27, 3276567211, '..........', [], 0, 1]]
      special.erf +forward-mode: ['96384338', [27, 1624944683, '.......-..', [], 0, 1]]
      special.erf +out: ['96384338', [27, 2004532627, '..........', [], 0, 1]]
      special.erf +second-order: ['96384338', [27, 401523986, .-....-..., [], 0, 1]]
      special.erf +self: ['96384338', [27, 1567741021, '..........', [], 0, 1]]
      special.erfc: [f2c0fff1, [27, 941064472, '..........', [], 0, 1]]
      special.erfc +forward-mode: [f2c0fff1, [27, 224011111, -...-...--, [], 0, 1]]
      special.erfc +out: [f2c0fff1, [27, 315930385, '..........', [], 0, 1]]
      special.erfc +second-order: [f2c0fff1, [27, 243121700, '.......--.', [], 0, 1]]
      special.erfc +self: [f2c0fff1, [27, 2437074081, '..........', [], 0, 1]]
      special.erfcx: [3aa75d00, [27, 510796398, '..........', [], 0, 1]]
      special.erfcx +forward-mode: [3aa75d00, [27, 432196030, .-...1....., [], 0, 1]]
      special.erfcx +out: [3aa75d00, [27, 4015200906, '..........', [], 0, 1]]
      special.erfcx +second-order: [3aa75d00, [27, 3296399263, '..........', [], 0, 1]]
      special.erfcx +self: [3aa75d00, [27, 3906206720, '..........', [], 0, 1]]
      special.erfinv: [dc782fc9, [27, 2587072900, '..........', [], 0, 1]]
      special.erfinv +forward-mode: [dc782fc9, [27, 2864103765, '.....-....', [], 0, 1]]
      special.erfinv +out: [dc782fc9, [27, 3544434174, '..........', [], 0, 1]]
      special.erfinv +second-order: [dc782fc9, [27, 625707579, '...-...1..-', [], 0, 1]]
      special.erfinv +self: [dc782fc9, [27, 3778438471, '..........', [], 0, 1]]
      special.exp2: [7fe1356f, [27, 3361614853, '..........', [], 0, 1]]
      special.exp2 +forward-mode: [7fe1356f, [27, 3948597496, .--...-..1., [], 0, 1]]
      special.exp2 +out: [7fe1356f, [27, 2537145370, '..........', [], 0, 1]]
      special.exp2 +second-order: [7fe1356f, [27, 2302031680, '...-..1.1..-', [], 0, 1]]
      special.exp2 +self: [7fe1356f, [27, 713411481, '..........', [], 0, 1]]
      special.expit: [3fccfe75, [27, 999895089, '..........', [], 0, 1]]
      special.expit +forward-mode: [3fccfe75, [27, 3671367276, --......2-., [], 0, 1]]
      special.expit +out: [3fccfe75, [27, 1368385925, '..........', [], 0, 1]]
      special.expit +second-order: [3fccfe75, [27, 2553115990, '...-2......', [], 0, 1]]
      special.expit +self: [3fccfe75, [27, 3269828775, '..........', [], 0, 1]]
      special.expm1: [ee05cb13, [27, 4045722733, '..........', [], 0, 1]]
      special.expm1 +forward-mode: [ee05cb13, [27, 2742742235, '.....-....', [], 0, 1]]
      special.expm1 +out: [ee05cb13, [27, 2605579263, '..........', [], 0, 1]]
      special.expm1 +second-order: [ee05cb13, [27, 2550701709, ..-......., [], 0, 1]]
      special.expm1 +self: [ee05cb13, [27, 3166513870, '..........', [], 0, 1]]
      special.gammaln: [95bbc599, [27, 2902710458, '..........', [], 0, 1]]
      special.gammaln +forward-mode: [95bbc599, [27, 217377571, '..........', [], 0, 1]]
      special.gammaln +out: [95bbc599, [27, 3742711764, '..........', [], 0, 1]]
      special.gammaln +second-order: [95bbc599, [27, 2378711541, '..........', [], 0, 1]]
      special.gammaln +self: [95bbc599, [27, 4227358689, '..........', [], 0, 1]]
      special.i0: [f6848381, [27, 326828150, '..........', [], 0, 1]]
      special.i0 +forward-mode: [f6848381, [27, 2342760249, '......-...', [], 0, 1]]
      special.i0 +out: [f6848381, [27, 2375445133, '..........', [], 0, 1]]
      special.i0 +second-order: [f6848381, [27, 1937234580, .-...-...-, [], 0, 1]]
      special.i0 +self: [f6848381, [27, 2131375105, '..........', [], 0, 1]]
      special.i0e: [3701363d, [27, 477585326, '..........', [], 0, 1]]
      special.i0e +forward-mode: [3701363d, [27, 2709094091, ..-.2......, [], 0, 1]]
      special.i0e +out: [3701363d, [27, 22767859, '..........', [], 0, 1]]
      special.i0e +second-order: [3701363d, [27, 3742335710, '..........', [], 0, 1]]
      special.i0e +self: [3701363d, [27, 2880343231, '..........', [], 0, 1]]
      special.i1: [1ed44f9e, [27, 4087199556, '..........', [], 0, 1]]
      special.i1 +forward-mode: [1ed44f9e, [27, 2855935235, -.....-..-, [], 0, 1]]
      special.i1 +out: [1ed44f9e, [27, 1161491834, '..........', [], 0, 1]]
      special.i1 +second-order: [1ed44f9e, [27, 3436431517, .-..1..-.-1-, [], 0, 1]]
      special.i1 +self: [1ed44f9e, [27, 2392414867, '..........', [], 0, 1]]
      special.i1e: [a5639d83, [27, 1394317782, '..........', [], 0, 1]]
      special.i1e +forward-mode: [a5639d83, [27, 1506018123, ..-.-..-.., [], 0, 1]]
      special.i1e +out: [a5639d83, [27, 900259701, '..........', [], 0, 1]]
      special.i1e +second-order: [a5639d83, [27, 3458297370, '...-......', [], 0, 1]]
      special.i1e +self: [a5639d83, [27, 1993826803, '..........', [], 0, 1]]
      special.log1p: [62dd1d27, [27, 2259610763, '..........', [], 0, 1]]
      special.log1p +forward-mode: [62dd1d27, [27, 4119852873, '..........', [], 0, 1]]
      special.log1p +out: [62dd1d27, [27, 4194501933, '..........', [], 0, 1]]
      special.log1p +second-order: [62dd1d27, [27, 3697287056, '..........', [], 0, 1]]
      special.log1p +self: [62dd1d27, [27, 2217442413, '..........', [], 0, 1]]
      special.log_ndtr: [d1975427, [27, 2310942425, '..........', [], 0, 1]]
      special.log_ndtr +forward-mode: [d1975427, [27, 2127358310, -........., [], 0, 1]]
      special.log_ndtr +out: [d1975427, [27, 1582402885, '..........', [], 0, 1]]
      special.log_ndtr +second-order: [d1975427, [27, 3233489673, -........1., [], 0, 1]]
      special.log_ndtr +self: [d1975427, [27, 199383000, '..........', [], 0, 1]]
      special.logit: [da337875, [27, 1169101774, '..........', [], 0, 1]]
      special.logit +forward-mode: [da337875, [27, 4263213214, .-.-3-1..7..1., [], 0, 1]]
      special.logit +out: [da337875, [27, 4247697356, '..........', [], 0, 1]]
      special.logit +second-order: [da337875, [27, 4020943474, '..........', [], 0, 1]]
      special.logit +self: [da337875, [27, 706269821, '..........', [], 0, 1]]
      special.modified_bessel_i0: [8932b421, [27, 3973314594, '..........', [], 0, 1]]
      special.modified_bessel_i0 +forward-mode: [8932b421, [27, 1936513508, '-----3-4---3-', [], 0, 1]]
      special.modified_bessel_i0 +out: [8932b421, [27, 3529700850, '..........', [], 0, 1]]
      special.modified_bessel_i0 +second-order: [8932b421, [27, 1771695643, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_i0 +self: [8932b421, [27, 3849213427, '..........', [], 0, 1]]
      special.modified_bessel_i1: [e7249fb1, [27, 1510008580, '..........', [], 0, 1]]
      special.modified_bessel_i1 +forward-mode: [e7249fb1, [27, 2262728957, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_i1 +out: [e7249fb1, [27, 1663251643, '..........', [], 0, 1]]
      special.modified_bessel_i1 +second-order: [e7249fb1, [27, 2131299326, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_i1 +self: [e7249fb1, [27, 2307441049, '..........', [], 0, 1]]
      special.modified_bessel_k0: [733fc979, [27, 2167999809, '..........', [], 0, 1]]
      special.modified_bessel_k0 +forward-mode: [733fc979, [27, 51139704, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_k0 +out: [733fc979, [27, 3537707939, '..........', [], 0, 1]]
      special.modified_bessel_k0 +second-order: [733fc979, [27, 2639558669, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_k0 +self: [733fc979, [27, 3975612053, '..........', [], 0, 1]]
      special.modified_bessel_k1: [a3ecdc92, [27, 1090052549, '..........', [], 0, 1]]
      special.modified_bessel_k1 +forward-mode: [a3ecdc92, [27, 2542233803, '----7-7-7-7-7-7-', [], 0, 1]]
      special.modified_bessel_k1 +out: [a3ecdc92, [27, 2596051855, '..........', [], 0, 1]]
      special.modified_bessel_k1 +second-order: [a3ecdc92, [27, 1863864963, '----3-1-6--2--', [], 0, 1]]
      special.modified_bessel_k1 +self: [a3ecdc92, [27, 1044721456, '..........', [], 0, 1]]
      special.ndtr: [7bafc9cd, [27, 3993907825, '..........', [], 0, 1]]
      special.ndtr +forward-mode: [7bafc9cd, [27, 1575261135, -.....7..1-., [], 0, 1]]
      special.ndtr +out: [7bafc9cd, [27, 3075870318, '..........', [], 0, 1]]
      special.ndtr +second-order: [7bafc9cd, [27, 577384689, .-........, [], 0, 1]]
      special.ndtr +self: [7bafc9cd, [27, 3183301658, '..........', [], 0, 1]]
      special.ndtri: [07578161, [27, 2246923733, '..........', [], 0, 1]]
      special.ndtri +forward-mode: [07578161, [27, 23545859, ..-...1..1.., [], 0, 1]]
      special.ndtri +out: [07578161, [27, 1084936167, '..........', [], 0, 1]]
      special.ndtri +second-order: [07578161, [27, 1419172665, .-........, [], 0, 1]]
      special.ndtri +self: [07578161, [27, 1825633700, '..........', [], 0, 1]]
      special.psi: [69859e05, [27, 522662934, '..........', [], 0, 1]]
      special.psi +forward-mode: [69859e05, [27, 1765606205, '..........', [], 0, 1]]
      special.psi +out: [69859e05, [27, 179709283, '..........', [], 0, 1]]
      special.psi +second-order: [69859e05, [27, 4169861653, '...-......', [], 0, 1]]
      special.psi +self: [69859e05, [27, 3141854498, '..........', [], 0, 1]]
      special.round: [a1aebc6f, [27, 609630825, '..........', [], 0, 1]]
      special.round +forward-mode: [a1aebc6f, [27, 390043096, '.....--...', [], 0, 1]]
      special.round +out: [a1aebc6f, [27, 2978727747, '..........', [], 0, 1]]
      special.round +second-order: [a1aebc6f, [27, 3511181327, ..-......., [], 0, 1]]
      special.round +self: [a1aebc6f, [27, 1222192102, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k0: [42bd2207, [27, 1176116056, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k0 +forward-mode: [42bd2207, [27, 1284594650, '----7-7-7-7-7-7-', [], 0, 1]]
      special.scaled_modified_bessel_k0 +out: [42bd2207, [27, 1390281987, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k0 +second-order: [42bd2207, [27, 2270757859, '----7-7-7-7-7-7-', [], 0, 1]]
      special.scaled_modified_bessel_k0 +self: [42bd2207, [27, 2763458743, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k1: [c0052560, [27, 3697954058, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k1 +forward-mode: [c0052560, [27, 981236838, '----2-3-1-1-1--', [], 0, 1]]
      special.scaled_modified_bessel_k1 +out: [c0052560, [27, 1170077840, '..........', [], 0, 1]]
      special.scaled_modified_bessel_k1 +second-order: [c0052560, [27, 651341800, '----7-7-7-7-7-7-', [], 0, 1]]
      special.scaled_modified_bessel_k1 +self: [c0052560, [27, 3433538898, '..........', [], 0, 1]]
      special.sinc: [18ddb58d, [27, 290676058, '..........', [], 0, 1]]
      special.sinc +forward-mode: [18ddb58d, [27, 2135421028, .-....-..., [], 0, 1]]
      special.sinc +out: [18ddb58d, [27, 4059477794, '..........', [], 0, 1]]
      special.sinc +second-order: [18ddb58d, [27, 2807789957, -..-..!.1.., ['sinc-09ca4cc grad 046077: 6=1'], 0, 1]]
      special.sinc +self: [18ddb58d, [27, 1734861725, '..........', [], 0, 1]]
      special.spherical_bessel_j0: [45b08d5a, [27, 3492201061, '..........', [], 0, 1]]
      special.spherical_bessel_j0 +forward-mode: [45b08d5a, [27, 3505559969, '----1--3---2-', [], 0, 1]]
      special.spherical_bessel_j0 +out: [45b08d5a, [27, 3043845598, '..........', [], 0, 1]]
      special.spherical_bessel_j0 +second-order: [45b08d5a, [27, 2802978205, '-----4----7-', [], 0, 1]]
      special.spherical_bessel_j0 +self: [45b08d5a, [27, 773608656, '..........', [], 0, 1]]
      special_function.digamma: [c64e4b68, [27, 3151666785, '..........', [], 0, 1]]
      special_function.digamma +forward-mode: [c64e4b68, [27, 2387923827, .-....-..., [], 0, 1]]
      special_function.digamma +out: [c64e4b68, [27, 551469881, '..........', [], 0, 1]]
      special_function.digamma +second-order: [c64e4b68, [27, 2635553776, '..........', [], 0, 1]]
      special_function.digamma +self: [c64e4b68, [27, 1303129523, '..........', [], 0, 1]]
      special_function.erf: [70dfcf2b, [27, 2691371916, '..........', [], 0, 1]]
      special_function.erf +forward-mode: [70dfcf2b, [27, 1976809027, '...-......', [], 0, 1]]
      special_function.erf +out: [70dfcf2b, [27, 2341175143, '..........', [], 0, 1]]
      special_function.erf +second-order: [70dfcf2b, [27, 1767790686, '...-..--..', [], 0, 1]]
      special_function.erf +self: [70dfcf2b, [27, 3506165670, '..........', [], 0, 1]]
      special_function.erfc: [8c302e3b, [27, 1322680747, '..........', [], 0, 1]]
      special_function.erfc +forward-mode: [8c302e3b, [27, 1048842913, '.....-...-', [], 0, 1]]
      special_function.erfc +out: [8c302e3b, [27, 3975607077, '..........', [], 0, 1]]
      special_function.erfc +second-order: [8c302e3b, [27, 2825679389, ..-.3..-1..., [], 0, 1]]
      special_function.erfc +self: [8c302e3b, [27, 4179729656, '..........', [], 0, 1]]
      special_function.i0: [65ce49ac, [27, 2536252875, '..........', [], 0, 1]]
      special_function.i0 +forward-mode: [65ce49ac, [27, 2572429136, '...--1.1..3-1.', [], 0, 1]]
      special_function.i0 +out: [65ce49ac, [27, 3811603336, '..........', [], 0, 1]]
      special_function.i0 +second-order: [65ce49ac, [27, 463685463, --..1-..-1.., [], 0, 1]]
      special_function.i0 +self: [65ce49ac, [27, 4128992013, '..........', [], 0, 1]]
      special_function.lgamma: [280fb44b, [27, 2779832828, '..........', [], 0, 1]]
      special_function.lgamma +forward-mode: [280fb44b, [27, 2314903025, -........., [], 0, 1]]
      special_function.lgamma +out: [280fb44b, [27, 484440685, '..........', [], 0, 1]]
      special_function.lgamma +second-order: [280fb44b, [27, 1957931431, '....-.-...', [], 0, 1]]
      special_function.lgamma +self: [280fb44b, [27, 3601157552, '..........', [], 0, 1]]
      special_function.sinc: [538660e0, [27, 1870596663, '..........', [], 0, 1]]
      special_function.sinc +forward-mode: [538660e0, [27, 460348343, '..........', [], 0, 1]]
      special_function.sinc +out: [538660e0, [27, 163790388, '..........', [], 0, 1]]
      special_function.sinc +second-order: [538660e0, [27, 35373075, '...!-.-!..', ['sinc-884f49e grad a51b8c: 3=1', 'sinc-09ca4cc grad 046077: 7=1'], 0, 1]]
      special_function.sinc +self: [538660e0, [27, 988196330, '..........', [], 0, 1]]
      special_incomplete_gamma.gammainc: [a19a56f9, [27, 3063511044, '..........', [], 0, 1]]
      special_incomplete_gamma.gammainc +forward-mode: [a19a56f9, [27, 2926944448, '----7-7-7-7-7-7-', [], 0, 1]]
      special_incomplete_gamma.gammainc +invalid: [a19a56f9, [27, 1863740322, 5.1.1.6.2.4.10.2.4.1., [], 0, 1]]
      special_incomplete_gamma.gammainc +out: [a19a56f9, [27, 1186710063, '..........', [], 0, 1]]
      special_incomplete_gamma.gammainc +second-order: [a19a56f9, [27, 2917317016, '......-...', [], 0, 1]]
      special_incomplete_gamma.gammainc +self: [a19a56f9, [27, 871458578, '..........', [], 0, 1]]
      special_incomplete_gamma.gammaincc: [514a0d1f, [27, 2899598531, '..........', [], 0, 1]]
      special_incomplete_gamma.gammaincc +forward-mode: [514a0d1f, [27, 834660092, '----7-7-7-7-7-7-', [], 0, 1]]
      special_incomplete_gamma.gammaincc +invalid: [514a0d1f, [27, 2061428651, .9.9.4.1.2..7.2.2., [], 0, 1]]
      special_incomplete_gamma.gammaincc +out: [514a0d1f, [27, 3465846116, '..........', [], 0, 1]]
      special_incomplete_gamma.gammaincc +second-order: [514a0d1f, [27, 659591188, '...-1..1....', [], 0, 1]]
      special_incomplete_gamma.gammaincc +self: [514a0d1f, [27, 1630957127, '..........', [], 0, 1]]
      special_product.xlog1py: [a20c6f73, [27, 1897451253, '..........', [], 0, 1]]
      special_product.xlog1py +forward-mode: [a20c6f73, [27, 3065128000, '.......-..', [], 0, 1]]
      special_product.xlog1py +invalid: [a20c6f73, [27, 368082252, 32.7.12.1.2.3.4..6.., [], 0, 1]]
      special_product.xlog1py +out: [a20c6f73, [27, 1320490623, '..........', [], 0, 1]]
      special_product.xlog1py +second-order: [a20c6f73, [27, 4019409346, '..........', [], 0, 1]]
      special_product.xlog1py +self: [a20c6f73, [27, 1803030464, '..........', [], 0, 1]]
      special_product.xlogy: ['65960346', [27, 1038458946, '..........', [], 0, 1]]
      special_product.xlogy +forward-mode: ['65960346', [27, 952224760, '.........-', [], 0, 1]]
      special_product.xlogy +invalid: ['65960346', [27, 142503202, 7..31.27.5.2.9.27.3.12., [], 0, 1]]
      special_product.xlogy +out: ['65960346', [27, 2033085046, '..........', [], 0, 1]]
      special_product.xlogy +second-order: ['65960346', [27, 753705192, '..........', [], 0, 1]]
      special_product.xlogy +self: ['65960346', [27, 3500956906, '..........', [], 0, 1]]
      special_softmax.log_softmax: [96df6028, [27, 4198257798, '..........', [], 0, 1]]
      special_softmax.log_softmax +forward-mode: [96df6028, [27, 725945481, '..........', [], 0, 1]]
      special_softmax.log_softmax +invalid: [96df6028, [27, 4123967201, 6.9.5.1.1.1.11.6.19.2., [], 0, 1]]
      special_softmax.log_softmax +out: [96df6028, [27, 3538039477, '----7----4--', [], 0, 1]]
      special_softmax.log_softmax +second-order: [96df6028, [27, 3188651304, -.......-., [], 0, 1]]
      special_softmax.log_softmax +self: [96df6028, [27, 3947226156, '..........', [], 0, 1]]
      special_softmax.softmax: [fead1b5e, [27, 1718466444, '..........', [], 0, 1]]
      special_softmax.softmax +forward-mode: [fead1b5e, [27, 647709578, '.....-....', [], 0, 1]]
      special_softmax.softmax +invalid: [fead1b5e, [27, 4022080628, .1.5.2..2.1.9.1.10., [], 0, 1]]
      special_softmax.softmax +out: [fead1b5e, [27, 1451055570, '----7-7-7-7-7-7-', [], 0, 1]]
      special_softmax.softmax +second-order: [fead1b5e, [27, 1310207169, '..........', [], 0, 1]]
      special_softmax.softmax +self: [fead1b5e, [27, 623797721, '..........', [], 0, 1]]
      spectral_norm.matrix_norm: [5740e9ca, [27, 432381200, '..........', [], 0, 1]]
      spectral_norm.matrix_norm +forward-mode: [5740e9ca, [27, 2436487677, --....-.1.., [], 0, 1]]
      spectral_norm.matrix_norm +invalid: [5740e9ca, [27, 292680274, 6.2..4.3..2..9.., [], 0, 1]]
      spectral_norm.matrix_norm +out: [5740e9ca, [27, 3018339423, '..........', [], 0, 1]]
      spectral_norm.matrix_norm +second-order: [5740e9ca, [27, 2718098768, '..........', [], 0, 1]]
      spectral_norm.matrix_norm +self: [5740e9ca, [27, 3680497455, '..........', [], 0, 1]]
      spectral_norm.norm: [79bf42a3, [27, 1381375855, '..........', [], 0, 1]]
      spectral_norm.norm +forward-mode: [79bf42a3, [27, 2378005696, '...-....-.', [], 0, 1]]
      spectral_norm.norm +invalid: [79bf42a3, [27, 3667204153, 2...2.1.1...1.., [], 0, 1]]
      spectral_norm.norm +out: [79bf42a3, [27, 184161672, '..........', [], 0, 1]]
      spectral_norm.norm +second-order: [79bf42a3, [27, 182563853, '........-.', [], 0, 1]]
      spectral_norm.norm +self: [79bf42a3, [27, 1236476443, '..........', [], 0, 1]]
      split: [915ff379, [27, 1334067985, '..........', [], 0, 1]]
      split +forward-mode: [915ff379, [27, 639115969, '.......-.-', [], 0, 1]]
      split +invalid: [915ff379, [27, 3626555736, .4.2.1.3.3..1.3.2., [], 0, 1]]
      split +out: [915ff379, [27, 41974689, '----7-7-7-7-7-7-', [], 0, 1]]
      split +second-order: [915ff379, [27, 4135440121, '......-...', [], 0, 1]]
      split +self: [915ff379, [27, 2525507233, '..........', [], 0, 1]]
      split_axis.dsplit: [ba01d917, [27, 3000405982, '..........', [], 0, 1]]
      split_axis.dsplit +forward-mode: [ba01d917, [27, 1723772170, '..........', [], 0, 1]]
      split_axis.dsplit +invalid: [ba01d917, [27, 3309068273, ..2.1.13..11.4..., [], 0, 1]]
      split_axis.dsplit +out: [ba01d917, [27, 1492672687, '----7-7-7-7-7-7-', [], 0, 1]]
      split_axis.dsplit +second-order: [ba01d917, [27, 2338367154, '....-...-.', [], 0, 1]]
      split_axis.dsplit +self: [ba01d917, [27, 3309174912, '..........', [], 0, 1]]
      split_axis.hsplit: [ad755797, [27, 2441251217, '..........', [], 0, 1]]
      split_axis.hsplit +forward-mode: [ad755797, [27, 2441294461, .-........, [], 0, 1]]
      split_axis.hsplit +invalid: [ad755797, [27, 709796038, .4..1...2...5., [], 0, 1]]
      split_axis.hsplit +out: [ad755797, [27, 1626507700, '----7-7-7-7-7-7-', [], 0, 1]]
      split_axis.hsplit +second-order: [ad755797, [27, 3850838884, '.......-..', [], 0, 1]]
      split_axis.hsplit +self: [ad755797, [27, 3720592180, '..........', [], 0, 1]]
      split_axis.vsplit: [1ffa67c6, [27, 2863610324, '..........', [], 0, 1]]
      split_axis.vsplit +forward-mode: [1ffa67c6, [27, 561123829, ..-......., [], 0, 1]]
      split_axis.vsplit +invalid: [1ffa67c6, [27, 795253648, 3.7.1...12.6.7.1.1., [], 0, 1]]
      split_axis.vsplit +out: [1ffa67c6, [27, 1348549452, '----7-7-7-7-7-7-', [], 0, 1]]
      split_axis.vsplit +second-order: [1ffa67c6, [27, 3505966082, '.......-..', [], 0, 1]]
      split_axis.vsplit +self: [1ffa67c6, [27, 935689968, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes: [58db774b, [27, 3243261209, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes +forward-mode: [58db774b, [27, 2595142292, ..-..1..-.., [], 0, 1]]
      split_by_sizes.split_with_sizes +invalid: [58db774b, [27, 1522639639, ..1..1....2.1., [], 0, 1]]
      split_by_sizes.split_with_sizes +out: [58db774b, [27, 2012826011, '----7-7-7-7-7-7-', [], 0, 1]]
      split_by_sizes.split_with_sizes +second-order: [58db774b, [27, 2113343433, '.........-', [], 0, 1]]
      split_by_sizes.split_with_sizes +self: [58db774b, [27, 611190330, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy: [01b5d0eb, [27, 3523209875, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy +forward-mode: [01b5d0eb, [27, 1526159581, '...-...-.-', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy +invalid: [01b5d0eb, [27, 2514553727, 1........2.., [], 0, 1]]
      split_by_sizes.split_with_sizes_copy +out: [01b5d0eb, [27, 68726558, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy +second-order: [01b5d0eb, [27, 3950470634, '..........', [], 0, 1]]
      split_by_sizes.split_with_sizes_copy +self: [01b5d0eb, [27, 806260565, '..........', [], 0, 1]]
      spread.std: [dc8d8a18, [27, 1660556948, '..........', [], 0, 1]]
      spread.std +forward-mode: [dc8d8a18, [27, 863234645, '.....-....', [], 0, 1]]
      spread.std +invalid: [dc8d8a18, [27, 1651588456, 2.4.1..2.6.7.10.6.4., [], 0, 1]]
      spread.std +out: [dc8d8a18, [27, 178718749, '..........', [], 0, 1]]
      spread.std +second-order: [dc8d8a18, [27, 2768324991, '.......-..', [], 0, 1]]
      spread.std +self: [dc8d8a18, [27, 4045072904, '..........', [], 0, 1]]
      spread.var: [df4851b3, [27, 1009788866, '..........', [], 0, 1]]
      spread.var +forward-mode: [df4851b3, [27, 3649719541, '..........', [], 0, 1]]
      spread.var +invalid: [df4851b3, [27, 3726817948, 18.7.17.7.1..17.1.1.3., [], 0, 1]]
      spread.var +out: [df4851b3, [27, 2877923674, '.........-', [], 0, 1]]
      spread.var +second-order: [df4851b3, [27, 753032200, ..-......., [], 0, 1]]
      spread.var +self: [df4851b3, [27, 3174939023, '..........', [], 0, 1]]
      spread_and_mean.std_mean: [5473d94d, [27, 218317201, '..........', [], 0, 1]]
      spread_and_mean.std_mean +forward-mode: [5473d94d, [27, 341058124, '...-.-...-', [], 0, 1]]
      spread_and_mean.std_mean +invalid: [5473d94d, [27, 4047495358, 4.1.2.6.2.16.2.9.2.2., [], 0, 1]]
      spread_and_mean.std_mean +out: [5473d94d, [27, 947487895, '----7-7-7-7-7-7-', [], 0, 1]]
      spread_and_mean.std_mean +second-order: [5473d94d, [27, 2381050065, '!...!.....', ['stdmean-8eb45f9 grad 5aaf41: 0=1', 'stdmean-fa8d6c3 grad 5aaf41: 4=1'], 0, 1]]
      spread_and_mean.std_mean +self: [5473d94d, [27, 1985804677, '..........', [], 0, 1]]
      spread_and_mean.var_mean: [c06ab18f, [27, 299588332, '..........', [], 0, 1]]
      spread_and_mean.var_mean +forward-mode: [c06ab18f, [27, 4199894973, '.....-.-.-', [], 0, 1]]
      spread_and_mean.var_mean +invalid: [c06ab18f, [27, 26957734, 6.1.4.3..7.1..6.9., [], 0, 1]]
      spread_and_mean.var_mean +out: [c06ab18f, [27, 2820891210, '----7-7-7-7-7-7-', [], 0, 1]]
      spread_and_mean.var_mean +second-order: [c06ab18f, [27, 3539736486, '.........-', [], 0, 1]]
      spread_and_mean.var_mean +self: [c06ab18f, [27, 1159197495, '..........', [], 0, 1]]
      squeeze: [188b1c26, [27, 4239803865, '..........', [], 0, 1]]
      squeeze +forward-mode: [188b1c26, [27, 3877229801, '...-......', [], 0, 1]]
      squeeze +invalid: [188b1c26, [27, 569287932, .1.3...4.5.5.1.8., [], 0, 1]]
      squeeze +out: [188b1c26, [27, 2272445203, '----7-7-7-7-7-7-', [], 0, 1]]
      squeeze +second-order: [188b1c26, [27, 1036216886, '....-.....', [], 0, 1]]
      squeeze +self: [188b1c26, [27, 2688240207, '..........', [], 0, 1]]
      squeeze_copy: [4b7fef57, [27, 3457017827, '..........', [], 0, 1]]
      squeeze_copy +forward-mode: [4b7fef57, [27, 2683341503, '..........', [], 0, 1]]
      squeeze_copy +invalid: [4b7fef57, [27, 2690802579, .3.3.1.1.2.1.8..14., [], 0, 1]]
      squeeze_copy +out: [4b7fef57, [27, 2738261048, '..........', [], 0, 1]]
      squeeze_copy +second-order: [4b7fef57, [27, 3165493141, '..........', [], 0, 1]]
      squeeze_copy +self: [4b7fef57, [27, 1152645250, '..........', [], 0, 1]]
      stack: [2abb1f51, [27, 1891278610, '..........', [], 0, 1]]
      stack +forward-mode: [2abb1f51, [27, 2571602154, -........., [], 0, 1]]
      stack +invalid: [2abb1f51, [27, 3885934723, 1.3..4..4...1.., [], 0, 1]]
      stack +out: [2abb1f51, [27, 1859018331, '..........', [], 0, 1]]
      stack +second-order: [2abb1f51, [27, 2696249166, '..........', [], 0, 1]]
      stack +self: [2abb1f51, [27, 745292984, '..........', [], 0, 1]]
      step_lr: [6f1a3d17, [27, 1970750146, '..........', [], 0, 1]]
      step_lr +forward-mode: [6f1a3d17, [27, 3057361210, '----5-3--2---', [], 0, 1]]
      step_lr +invalid: [6f1a3d17, [27, 1976288373, 5.1...1..11..2.1., [], 0, 1]]
      step_lr +out: [6f1a3d17, [27, 1182937466, '----7-7-7-7-7-7-', [], 0, 1]]
      step_lr +second-order: [6f1a3d17, [27, 2784586890, '----------', [], 0, 1]]
      step_lr +self: [6f1a3d17, [27, 3184340482, '..........', [], 0, 1]]
      stft: [0c88d9b1, [27, 772401154, '..........', [], 0, 1]]
      stft +forward-mode: [0c88d9b1, [27, 3812508139, .-........, [], 0, 1]]
      stft +invalid: [0c88d9b1, [27, 3640601833, '.....2...1..', [], 0, 1]]
      stft +out: [0c88d9b1, [27, 1499200925, '----1-2-4---1-', [], 0, 1]]
      stft +second-order: [0c88d9b1, [27, 2392331925, '..........', [], 0, 1]]
      stft +self: [0c88d9b1, [27, 256151092, '..........', [], 0, 1]]
      stretch.broadcast_to: [4df12542, [27, 2078850841, '..........', [], 0, 1]]
      stretch.broadcast_to +forward-mode: [4df12542, [27, 527794364, '..........', [], 0, 1]]
      stretch.broadcast_to +invalid: [4df12542, [27, 1518076701, 2...1..4....., [], 0, 1]]
      stretch.broadcast_to +out: [4df12542, [27, 3258194445, '----7-7-7-7-7-7-', [], 0, 1]]
      stretch.broadcast_to +second-order: [4df12542, [27, 1578962503, .-..1......, [], 0, 1]]
      stretch.broadcast_to +self: [4df12542, [27, 1134895387, '..........', [], 0, 1]]
      stretch.expand: [fbe3186a, [27, 3125045492, '..........', [], 0, 1]]
      stretch.expand +forward-mode: [fbe3186a, [27, 2818399044, '..........', [], 0, 1]]
      stretch.expand +invalid: [fbe3186a, [27, 4000339088, '....1..3.2.1.1.', [], 0, 1]]
      stretch.expand +out: [fbe3186a, [27, 2298546684, '----7-7-7-7-7-7-', [], 0, 1]]
      stretch.expand +second-order: [fbe3186a, [27, 162659522, '..........', [], 0, 1]]
      stretch.expand +self: [fbe3186a, [27, 1239470864, '..........', [], 0, 1]]
      stretch.expand_copy: [7c025a68, [27, 1084248050, '..........', [], 0, 1]]
      stretch.expand_copy +forward-mode: [7c025a68, [27, 3007720526, -.......-., [], 0, 1]]
      stretch.expand_copy +invalid: [7c025a68, [27, 990351473, .1.2.1.2..1.5.1.., [], 0, 1]]
      stretch.expand_copy +out: [7c025a68, [27, 2283102268, '..........', [], 0, 1]]
      stretch.expand_copy +second-order: [7c025a68, [27, 1716698730, '..........', [], 0, 1]]
      stretch.expand_copy +self: [7c025a68, [27, 1711731546, '..........', [], 0, 1]]
      strided.as_strided: [746a85d0, [27, 1352854129, '..........', [], 0, 1]]
      strided.as_strided +forward-mode: [746a85d0, [27, 2716682426, ..-......., [], 0, 1]]
      strided.as_strided +invalid: [746a85d0, [27, 1539825423, 2....2.1.1..1.., [], 0, 1]]
      strided.as_strided +out: [746a85d0, [27, 761700089, '----7-7-7-7-7-7-', [], 0, 1]]
      strided.as_strided +second-order: [746a85d0, [27, 1190311668, '..........', [], 0, 1]]
      strided.as_strided +self: [746a85d0, [27, 3132969215, '..........', [], 0, 1]]
      strided.as_strided_copy: [2b42a6de, [27, 4072748470, '..........', [], 0, 1]]
      strided.as_strided_copy +forward-mode: [2b42a6de, [27, 245354021, '.........-', [], 0, 1]]
      strided.as_strided_copy +invalid: [2b42a6de, [27, 148459813, 1.1.2.1...1..3.6., [], 0, 1]]
      strided.as_strided_copy +out: [2b42a6de, [27, 4024737010, '..........', [], 0, 1]]
      strided.as_strided_copy +second-order: [2b42a6de, [27, 2641133888, -......-.., [], 0, 1]]
      strided.as_strided_copy +self: [2b42a6de, [27, 2969929948, '..........', [], 0, 1]]
      sum_to_size: ['68374048', [27, 2396964706, '..........', [], 0, 1]]
      sum_to_size +forward-mode: ['68374048', [27, 3500406079, '..........', [], 0, 1]]
      sum_to_size +invalid: ['68374048', [27, 731023722, ..1.3.....2.., [], 0, 1]]
      sum_to_size +out: ['68374048', [27, 346317049, '----7-7-7-7-7-7-', [], 0, 1]]
      sum_to_size +second-order: ['68374048', [27, 201527910, '......-...', [], 0, 1]]
      sum_to_size +self: ['68374048', [27, 3382250715, '..........', [], 0, 1]]
      svd: [ee0d2897, [27, 2356802185, '..........', [], 0, 1]]
      svd +forward-mode: [ee0d2897, [27, 4166046169, .--....1..., [], 0, 1]]
      svd +invalid: [ee0d2897, [27, 4260421020, 8.13.93.61..4.1.22.73.9., [], 0, 1]]
      svd +out: [ee0d2897, [27, 924582224, '..........', [], 0, 1]]
      svd +second-order: [ee0d2897, [27, 1459230010, '---.-.2---.', [], 0, 1]]
      svd +self: [ee0d2897, [27, 1343357180, '..........', [], 0, 1]]
      svd_lowrank: [7502c967, [27, 1209966651, '..........', [], 0, 1]]
      svd_lowrank +forward-mode: [7502c967, [27, 1042954150, '----7-7-7-7-7-7-', [], 0, 1]]
      svd_lowrank +invalid: [7502c967, [27, 3973684545, 3.1.1.-2.2.3..3.34., [], 0, 1]]
      svd_lowrank +out: [7502c967, [27, 4022280140, '----1-1--1-1--', [], 0, 1]]
      svd_lowrank +second-order: [7502c967, [27, 2641207687, '----7-7-7-7-7-7-', [], 0, 1]]
      svd_lowrank +self: [7502c967, [27, 2360036165, '..........', [], 0, 1]]
      svdvals: [d087bd2e, [27, 3625109284, '..........', [], 0, 1]]
      svdvals +forward-mode: [d087bd2e, [27, 4103955038, '....-..-..', [], 0, 1]]
      svdvals +invalid: [d087bd2e, [27, 165647432, 3.16.22..17.5.38.45.40.34., [], 0, 1]]
      svdvals +out: [d087bd2e, [27, 3180560510, '..........', [], 0, 1]]
      svdvals +second-order: [d087bd2e, [27, 1680161129, '..........', [], 0, 1]]
      svdvals +self: [d087bd2e, [27, 2294365774, '..........', [], 0, 1]]
      swap.swapaxes: [2c742d80, [27, 3840530847, '..........', [], 0, 1]]
      swap.swapaxes +forward-mode: [2c742d80, [27, 4292860823, '.......-..', [], 0, 1]]
      swap.swapaxes +invalid: [2c742d80, [27, 1412771616, .2.3.2.3..1...4., [], 0, 1]]
      swap.swapaxes +out: [2c742d80, [27, 1774450032, '----7-7-7-7-7-7-', [], 0, 1]]
      swap.swapaxes +second-order: [2c742d80, [27, 1910711570, '....-.....', [], 0, 1]]
      swap.swapaxes +self: [2c742d80, [27, 3177189470, '..........', [], 0, 1]]
      swap.swapdims: [5c66f5cc, [27, 3962647833, '..........', [], 0, 1]]
      swap.swapdims +forward-mode: [5c66f5cc, [27, 3506279559, '....-.....', [], 0, 1]]
      swap.swapdims +invalid: [5c66f5cc, [27, 2954858304, .7..1.3.4.7.1..., [], 0, 1]]
      swap.swapdims +out: [5c66f5cc, [27, 2937545022, '----7-7-7-7-7-7-', [], 0, 1]]
      swap.swapdims +second-order: [5c66f5cc, [27, 1069154370, '.........-', [], 0, 1]]
      swap.swapdims +self: [5c66f5cc, [27, 1191630972, '..........', [], 0, 1]]
      swap.transpose_copy: [6d269be7, [27, 1836724105, '..........', [], 0, 1]]
      swap.transpose_copy +forward-mode: [6d269be7, [27, 1724527491, '......-...', [], 0, 1]]
      swap.transpose_copy +invalid: [6d269be7, [27, 2995327233, 4.5.2....2.1.3.1., [], 0, 1]]
      swap.transpose_copy +out: [6d269be7, [27, 2392981935, '..........', [], 0, 1]]
      swap.transpose_copy +second-order: [6d269be7, [27, 322649726, '..........', [], 0, 1]]
      swap.transpose_copy +self: [6d269be7, [27, 2421180911, '..........', [], 0, 1]]
      t: [8b8df754, [27, 3882181095, '..........', [], 0, 1]]
      t +forward-mode: [8b8df754, [27, 357870112, '.....-....', [], 0, 1]]
      t +invalid: [8b8df754, [27, 2883502031, 4.67.11.8..9.12.13.23.63., [], 0, 1]]
      t +out: [8b8df754, [27, 2806671174, '----7-7-7-7-7-7-', [], 0, 1]]
      t +second-order: [8b8df754, [27, 2779081934, ..-..-.-.., [], 0, 1]]
      t +self: [8b8df754, [27, 698389121, '..........', [], 0, 1]]
      t_copy: [f668f469, [27, 4129786543, '..........', [], 0, 1]]
      t_copy +forward-mode: [f668f469, [27, 510391020, .-...-.1..1-, [], 0, 1]]
      t_copy +invalid: [f668f469, [27, 239446576, 31.22.3.46.13.10.66.4.4.23., [], 0, 1]]
      t_copy +out: [f668f469, [27, 2608341595, '..........', [], 0, 1]]
      t_copy +second-order: [f668f469, [27, 3484973488, -...-...1.., [], 0, 1]]
      t_copy +self: [f668f469, [27, 134098666, '..........', [], 0, 1]]
      take: [d86f2916, [27, 2061142664, '..........', [], 0, 1]]
      take +forward-mode: [d86f2916, [27, 2157121542, '.......-..', [], 0, 1]]
      take +invalid: [d86f2916, [27, 1725348485, 2.3.2.3.3.2.1.5.8.7., [], 0, 1]]
      take +out: [d86f2916, [27, 2638726175, '..........', [], 0, 1]]
      take +second-order: [d86f2916, [27, 914437544, '....-..--.', [], 0, 1]]
      take +self: [d86f2916, [27, 3242598806, '..........', [], 0, 1]]
      take_along_dim: [e822a614, [27, 3777524422, '....1......', [], 0, 1]]
      take_along_dim +forward-mode: [e822a614, [27, 1084835818, '.........-', [], 0, 1]]
      take_along_dim +invalid: [e822a614, [27, 3182816912, .2.2.1.6.1.1.1.3.2., [], 0, 1]]
      take_along_dim +out: [e822a614, [27, 776657748, '..........', [], 0, 1]]
      take_along_dim +second-order: [e822a614, [27, 2970581396, '..........', [], 0, 1]]
      take_along_dim +self: [e822a614, [27, 4198469509, '.........1.', [], 0, 1]]
      tensor_split: [3178f648, [27, 2508861277, '..........', [], 0, 1]]
      tensor_split +forward-mode: [3178f648, [27, 910056168, '...-...-..', [], 0, 1]]
      tensor_split +invalid: [3178f648, [27, 2180522750, .8.8.2..11..2..18., [], 0, 1]]
      tensor_split +out: [3178f648, [27, 1722057473, '----7-7-7-7-7-7-', [], 0, 1]]
      tensor_split +second-order: [3178f648, [27, 4230346222, '...-.....-', [], 0, 1]]
      tensor_split +self: [3178f648, [27, 2707870186, '..........', [], 0, 1]]
      tensordot: [a9701403, [27, 240405563, '..........', [], 0, 1]]
      tensordot +forward-mode: [a9701403, [27, 2502525705, '.........-', [], 0, 1]]
      tensordot +invalid: [a9701403, [27, 1602627731, 2.2.1.15.1.6.4.10..2., [], 0, 1]]
      tensordot +out: [a9701403, [27, 1859507794, '..........', [], 0, 1]]
      tensordot +second-order: [a9701403, [27, 189425017, '..........', [], 0, 1]]
      tensordot +self: [a9701403, [27, 1996696398, '..........', [], 0, 1]]
      tensordot_axes: [53f29149, [27, 4180657426, '..........', [], 0, 1]]
      tensordot_axes +forward-mode: [53f29149, [27, 3619753625, '..........', [], 0, 1]]
      tensordot_axes +invalid: [53f29149, [27, 407870081, 1...1...2..1.1., [], 0, 1]]
      tensordot_axes +out: [53f29149, [27, 1432773878, '..........', [], 0, 1]]
      tensordot_axes +second-order: [53f29149, [27, 3252490062, '...-..1....', [], 0, 1]]
      tensordot_axes +self: [53f29149, [27, 1493072458, '..........', [], 0, 1]]
      tensorinv: [584afdbf, [27, 4194865405, '..........', [], 0, 1]]
      tensorinv +forward-mode: [584afdbf, [27, 610176869, .--....2.1.., [], 0, 1]]
      tensorinv +invalid: [584afdbf, [27, 2538744989, 1......1...., [], 0, 1]]
      tensorinv +out: [584afdbf, [27, 720834927, '..........', [], 0, 1]]
      tensorinv +second-order: [584afdbf, [27, 1007295314, '..........', [], 0, 1]]
      tensorinv +self: [584afdbf, [27, 1159665761, '..........', [], 0, 1]]
      tensorsolve: [ab843d54, [27, 743783909, '..........', [], 0, 1]]
      tensorsolve +forward-mode: [ab843d54, [27, 1577788721, '..........', [], 0, 1]]
      tensorsolve +invalid: [ab843d54, [27, 3158796927, 1.......1.1.1., [], 0, 1]]
      tensorsolve +out: [ab843d54, [27, 2497043823, '..........', [], 0, 1]]
      tensorsolve +second-order: [ab843d54, [27, 1644909578, '!!!!!!!-!!', ['tensorsolve-6e23463 grad fb7cd1: 0=0.49 1=1.3 2=2 3=2 4=0.63 5=0.76 8=0.3', 'tensorsolve-b39570b grad b5964c: 6=0.5 9=0.5'], 0, 1]]
      tensorsolve +self: [ab843d54, [27, 811525604, '..........', [], 0, 1]]
      threshold: [9e75872b, [27, 2627085246, '..........', [], 0, 1]]
      threshold +forward-mode: [9e75872b, [27, 3291541149, '.......-..', [], 0, 1]]
      threshold +invalid: [9e75872b, [27, 3721617048, 22.10.14.59.23.17.8.90.18.16., [], 0, 1]]
      threshold +out: [9e75872b, [27, 182178642, '----7-7-7-7-7-7-', [], 0, 1]]
      threshold +second-order: [9e75872b, [27, 83815029, -......--1-, [], 0, 1]]
      threshold +self: [9e75872b, [27, 4144642442, '..........', [], 0, 1]]
      threshold_module: [91f3c191, [27, 2945700179, '..........', [], 0, 1]]
      threshold_module +forward-mode: [91f3c191, [27, 1482913687, '....--....', [], 0, 1]]
      threshold_module +invalid: [91f3c191, [27, 4034482644, 28.4.22.4.31.15.16.7.13.3., [], 0, 1]]
      threshold_module +out: [91f3c191, [27, 461210742, '----7-7-7-7-7-7-', [], 0, 1]]
      threshold_module +second-order: [91f3c191, [27, 2417950584, '...-...-..', [], 0, 1]]
      threshold_module +self: [91f3c191, [27, 1387288700, '..........', [], 0, 1]]
      tile: [b795fc64, [27, 4050006666, '..........', [], 0, 1]]
      tile +forward-mode: [b795fc64, [27, 3422283567, ..--......, [], 0, 1]]
      tile +invalid: [b795fc64, [27, 3803704731, 2..2.5.2.3.4.10.6.3., [], 0, 1]]
      tile +out: [b795fc64, [27, 158496711, '----7-7-7-7-7-7-', [], 0, 1]]
      tile +second-order: [b795fc64, [27, 3149016590, --.....1..-, [], 0, 1]]
      tile +self: [b795fc64, [27, 1276314796, '..........', [], 0, 1]]
      to: [5e8ec948, [27, 3667169166, '..........', [], 0, 1]]
      to +forward-mode: [5e8ec948, [27, 462559258, '...---.1.--', [], 0, 1]]
      to +out: [5e8ec948, [27, 2235713624, '------2--2-2-', [], 0, 1]]
      to +second-order: [5e8ec948, [27, 406027082, -.-.--.---, [], 0, 1]]
      to +self: [5e8ec948, [27, 2264078542, '..........', [], 0, 1]]
      to_complex.complex: [d31d51ea, [27, 740196323, '..........', [], 0, 1]]
      to_complex.complex +forward-mode: [d31d51ea, [27, 200302615, '....-.....', [], 0, 1]]
      to_complex.complex +invalid: [d31d51ea, [27, 108737142, 2.5.16.6.3.2.2.3..7., [], 0, 1]]
      to_complex.complex +out: [d31d51ea, [27, 687766117, '..........', [], 0, 1]]
      to_complex.complex +second-order: [d31d51ea, [27, 365443103, '........-.', [], 0, 1]]
      to_complex.complex +self: [d31d51ea, [27, 1075103102, '..........', [], 0, 1]]
      to_complex.polar: [485fe570, [27, 3060271348, '..........', [], 0, 1]]
      to_complex.polar +forward-mode: [485fe570, [27, 1683381654, '..........', [], 0, 1]]
      to_complex.polar +invalid: [485fe570, [27, 1278216679, 11.1.8.4..2.1.6.2.1., [], 0, 1]]
      to_complex.polar +out: [485fe570, [27, 1799966960, '..........', [], 0, 1]]
      to_complex.polar +second-order: [485fe570, [27, 1060574793, '..........', [], 0, 1]]
      to_complex.polar +self: [485fe570, [27, 1510917174, '..........', [], 0, 1]]
      topk: [00810b3b, [27, 4183923360, '..........', [], 0, 1]]
      topk +forward-mode: [00810b3b, [27, 3639533335, '....-.-...', [], 0, 1]]
      topk +invalid: [00810b3b, [27, 2875059813, 1.6.2.1.1..2...4., [], 0, 1]]
      topk +out: [00810b3b, [27, 520469778, '..........', [], 0, 1]]
      topk +second-order: [00810b3b, [27, 3215254309, '.....-....', [], 0, 1]]
      topk +self: [00810b3b, [27, 3632936850, '..........', [], 0, 1]]
      total.mean: [055f6e6d, [27, 3012266389, '..........', [], 0, 1]]
      total.mean +forward-mode: [055f6e6d, [27, 1305560014, ..-......., [], 0, 1]]
      total.mean +invalid: [055f6e6d, [27, 2945159100, ..2.9.3.5.13.1..., [], 0, 1]]
      total.mean +out: [055f6e6d, [27, 825792887, .!........, ['mean-06293b4 value b7513e: 1=1'], 0, 1]]
      total.mean +second-order: [055f6e6d, [27, 2921371989, '..........', [], 0, 1]]
      total.mean +self: [055f6e6d, [27, 1425553695, '..........', [], 0, 1]]
      total.nanmean: [1ce33e67, [27, 2367449693, '..........', [], 0, 1]]
      total.nanmean +forward-mode: [1ce33e67, [27, 62778536, '.....-....', [], 0, 1]]
      total.nanmean +invalid: [1ce33e67, [27, 4101374084, 5...6.1.2.6.10..4., [], 0, 1]]
      total.nanmean +out: [1ce33e67, [27, 3316018951, '..........', [], 0, 1]]
      total.nanmean +second-order: [1ce33e67, [27, 997320112, '..........', [], 0, 1]]
      total.nanmean +self: [1ce33e67, [27, 2928974754, '..........', [], 0, 1]]
      total.nansum: [6cef6ed1, [27, 2532996490, '..........', [], 0, 1]]
      total.nansum +forward-mode: [6cef6ed1, [27, 331298064, .-........, [], 0, 1]]
      total.nansum +invalid: [6cef6ed1, [27, 341151828, .2.1.4.3.2.4.5.2.3., [], 0, 1]]
      total.nansum +out: [6cef6ed1, [27, 2971981964, '.....!....', ['nansum-7065ed3 value 714b4d: 5=1'], 0, 1]]
      total.nansum +second-order: [6cef6ed1, [27, 547682898, '..........', [], 0, 1]]
      total.nansum +self: [6cef6ed1, [27, 2889821064, '..........', [], 0, 1]]
      total.sum: [26f92407, [27, 4285263472, '..........', [], 0, 1]]
      total.sum +forward-mode: [26f92407, [27, 2154677595, '....-..-..', [], 0, 1]]
      total.sum +invalid: [26f92407, [27, 2518852447, 2.1.3.4.2.7.10..4.., [], 0, 1]]
      total.sum +out: [26f92407, [27, 2851876490, .-....!.-., ['sum-3a6d471 value d099bb: 6=1'], 0, 1]]
      total.sum +second-order: [26f92407, [27, 919270538, '..........', [], 0, 1]]
      total.sum +self: [26f92407, [27, 3850802188, '..........', [], 0, 1]]
      trace: [9cf47617, [27, 503326082, '..........', [], 0, 1]]
      trace +forward-mode: [9cf47617, [27, 2303270056, '...-.-...-', [], 0, 1]]
      trace +invalid: [9cf47617, [27, 2189069142, 1.3.9..7.5.5.1.2.2., [], 0, 1]]
      trace +out: [9cf47617, [27, 323784490, '----7-7-7-7-7-7-', [], 0, 1]]
      trace +second-order: [9cf47617, [27, 1028394054, .-...1...1.., [], 0, 1]]
      trace +self: [9cf47617, [27, 521108265, '..........', [], 0, 1]]
      transpose: [704ad610, [27, 2950948062, '..........', [], 0, 1]]
      transpose +forward-mode: [704ad610, [27, 3448370711, '..........', [], 0, 1]]
      transpose +invalid: [704ad610, [27, 3821368181, 1..4..1..2..4.., [], 0, 1]]
      transpose +out: [704ad610, [27, 136152447, '----7-7-7-7-7-7-', [], 0, 1]]
      transpose +second-order: [704ad610, [27, 2117893325, '..........', [], 0, 1]]
      transpose +self: [704ad610, [27, 4118076239, '..........', [], 0, 1]]
      triangle.tril: [3dcd736b, [27, 1539625490, '..........', [], 0, 1]]
      triangle.tril +forward-mode: [3dcd736b, [27, 2193545323, '..........', [], 0, 1]]
      triangle.tril +invalid: [3dcd736b, [27, 2003943249, 1.5.9.4.32.15.31.2.1.23., [], 0, 1]]
      triangle.tril +out: [3dcd736b, [27, 4282059326, '..........', [], 0, 1]]
      triangle.tril +second-order: [3dcd736b, [27, 2992079684, ..-...-..., [], 0, 1]]
      triangle.tril +self: [3dcd736b, [27, 3522750639, '..........', [], 0, 1]]
      triangle.triu: [866744a3, [27, 3412996696, '..........', [], 0, 1]]
      triangle.triu +forward-mode: [866744a3, [27, 622805669, '...-......', [], 0, 1]]
      triangle.triu +invalid: [866744a3, [27, 3147922869, 26.143.77.57.2.8.19.80.8.9., [], 0, 1]]
      triangle.triu +out: [866744a3, [27, 2463608000, '!.........', ['triu-50f16a5 crash fb742d: 0=0'], 0, 1]]
      triangle.triu +second-order: [866744a3, [27, 3447843243, ..-.-....-, [], 0, 1]]
      triangle.triu +self: [866744a3, [27, 107591372, '..........', [], 0, 1]]
      triangle_indices.tril_indices: [2265b924, [27, 3147317320, '..........', [], 0, 1]]
      triangle_indices.tril_indices +invalid: [2265b924, [27, 2852558435, 3.1.1.3.4.1.4.2.4.., [], 0, 1]]
      triangle_indices.tril_indices +out: [2265b924, [27, 3286321738, '----7-7-7-7-7-7-', [], 0, 1]]
      triangle_indices.tril_indices +self: [2265b924, [27, 264244216, '..........', [], 0, 1]]
      triangle_indices.triu_indices: [e8822617, [27, 3229259641, '..........', [], 0, 1]]
      triangle_indices.triu_indices +invalid: [e8822617, [27, 3386837499, 1.4.3.2..1.7.1.4.10., [], 0, 1]]
      triangle_indices.triu_indices +out: [e8822617, [27, 4173597885, '----7-7-7-7-7-7-', [], 0, 1]]
      triangle_indices.triu_indices +self: [e8822617, [27, 3385215178, '..........', [], 0, 1]]
      triangular_solve: [4da0745c, [27, 3862871675, '..........', [], 0, 1]]
      triangular_solve +forward-mode: [4da0745c, [27, 4146729943, -.!..!.!.!, ['solvetriangular-3b40b76 grad dbf9e8: 2=1.9 5=1.5 7=1.9 9=1.9'], 0, 1]]
      triangular_solve +invalid: [4da0745c, [27, 3547922260, 1.5..10.1...2.1.4., [], 0, 1]]
      triangular_solve +out: [4da0745c, [27, 2040164442, '..........', [], 0, 1]]
      triangular_solve +second-order: [4da0745c, [27, 3652027624, '!.!!!.!.!!', ['solvetriangular-acc8132 grad 7729a7: 0=0.98 2=0.85 3=0.68 4=0.93 9=2', 'solvetriangular-55916e3 grad b68188: 6=1.7', 'solvetriangular-167ce67 grad 1dba24: 8=0.7'], 0, 1]]
      triangular_solve +self: [4da0745c, [27, 1005163905, '..........', [], 0, 1]]
      triplet_margin_loss: [02b9da73, [27, 130492094, '..........', [], 0, 1]]
      triplet_margin_loss +forward-mode: [02b9da73, [27, 3511617131, '........-.', [], 0, 1]]
      triplet_margin_loss +invalid: [02b9da73, [27, 1308267735, .2.1.1.3...6.4.1., [], 0, 1]]
      triplet_margin_loss +out: [02b9da73, [27, 1431744236, '-----1--2---', [], 0, 1]]
      triplet_margin_loss +second-order: [02b9da73, [27, 2094775289, ..-......., [], 0, 1]]
      triplet_margin_loss +self: [02b9da73, [27, 2923667835, '..........', [], 0, 1]]
      triplet_margin_loss_with_flags: [27f6e835, [27, 263518549, '..........', [], 0, 1]]
      triplet_margin_loss_with_flags +self: [27f6e835, [27, 3088990490, '..........', [], 0, 1]]
      triplet_margin_with_distance_loss: [241b55f6, [27, 3226001494, '..........', [], 0, 1]]
      triplet_margin_with_distance_loss +forward-mode: [241b55f6, [27, 3041112734, '..........', [], 0, 1]]
      triplet_margin_with_distance_loss +invalid: [241b55f6, [27, 2631957798, 1.1..3..2.6.5.4.1., [], 0, 1]]
      triplet_margin_with_distance_loss +out: [241b55f6, [27, 404193361, '----1------', [], 0, 1]]
      triplet_margin_with_distance_loss +second-order: [241b55f6, [27, 843387462, '..........', [], 0, 1]]
      triplet_margin_with_distance_loss +self: [241b55f6, [27, 2237058713, '..........', [], 0, 1]]
      truth.all: [935f7e21, [27, 286955319, '..........', [], 0, 1]]
      truth.all +forward-mode: [935f7e21, [27, 477008400, '----7-7-7-7-7-7-', [], 0, 1]]
      truth.all +invalid: [935f7e21, [27, 1288665398, 1..6..1.1.3.1.4.., [], 0, 1]]
      truth.all +out: [935f7e21, [27, 3181105502, '..........', [], 0, 1]]
      truth.all +second-order: [935f7e21, [27, 2248254148, '------1----', [], 0, 1]]
      truth.all +self: [935f7e21, [27, 2487830288, '..........', [], 0, 1]]
      truth.any: [7e0cf9bb, [27, 1399166367, '..........', [], 0, 1]]
      truth.any +forward-mode: [7e0cf9bb, [27, 2494317878, '----7-7-7-7-7-7-', [], 0, 1]]
      truth.any +invalid: [7e0cf9bb, [27, 3723295262, .2...2.9.5.1.2.4., [], 0, 1]]
      truth.any +out: [7e0cf9bb, [27, 1441841816, '..........', [], 0, 1]]
      truth.any +second-order: [7e0cf9bb, [27, 1362539855, '----7-7-7-7-7-7-', [], 0, 1]]
      truth.any +self: [7e0cf9bb, [27, 1907738377, '..........', [], 0, 1]]
      type_as: [53e8df81, [27, 1134841285, '..........', [], 0, 1]]
      type_as +forward-mode: [53e8df81, [27, 569794649, .-------.-, [], 0, 1]]
      type_as +out: [53e8df81, [27, 1678966885, '----7-7-7-7-7-7-', [], 0, 1]]
      type_as +second-order: [53e8df81, [27, 2667931664, '---..1---..', [], 0, 1]]
      type_as +self: [53e8df81, [27, 1024608544, '..........', [], 0, 1]]
      unary.abs: [2e340666, [27, 3934068674, '..........', [], 0, 1]]
      unary.abs +forward-mode: [2e340666, [27, 526412925, -........., [], 0, 1]]
      unary.abs +out: [2e340666, [27, 2791061046, '..........', [], 0, 1]]
      unary.abs +second-order: [2e340666, [27, 1845405928, '...-......', [], 0, 1]]
      unary.abs +self: [2e340666, [27, 1680714327, '..........', [], 0, 1]]
      unary.absolute: [a5f36eea, [27, 2767581757, '..........', [], 0, 1]]
      unary.absolute +forward-mode: [a5f36eea, [27, 3087383571, .-...1-...., [], 0, 1]]
      unary.absolute +out: [a5f36eea, [27, 4123000100, '..........', [], 0, 1]]
      unary.absolute +second-order: [a5f36eea, [27, 1778460909, '..........', [], 0, 1]]
      unary.absolute +self: [a5f36eea, [27, 126782490, '..........', [], 0, 1]]
      unary.acos: [64cab579, [27, 3880004328, '..........', [], 0, 1]]
      unary.acos +forward-mode: [64cab579, [27, 4034747654, '..........', [], 0, 1]]
      unary.acos +out: [64cab579, [27, 199082903, '..........', [], 0, 1]]
      unary.acos +second-order: [64cab579, [27, 3941705712, '....-.....', [], 0, 1]]
      unary.acos +self: [64cab579, [27, 780522324, '..........', [], 0, 1]]
      unary.acosh: [cdcc8ced, [27, 2905929251, '..........', [], 0, 1]]
      unary.acosh +forward-mode: [cdcc8ced, [27, 442527985, -....-...-, [], 0, 1]]
      unary.acosh +out: [cdcc8ced, [27, 2921318057, '..........', [], 0, 1]]
      unary.acosh +second-order: [cdcc8ced, [27, 2405115209, .-..-....., [], 0, 1]]
      unary.acosh +self: [cdcc8ced, [27, 351504060, '..........', [], 0, 1]]
      unary.arccos: [6f87d372, [27, 553154507, '..........', [], 0, 1]]
      unary.arccos +forward-mode: [6f87d372, [27, 2994522298, ..-...1...., [], 0, 1]]
      unary.arccos +out: [6f87d372, [27, 264606981, '..........', [], 0, 1]]
      unary.arccos +second-order: [6f87d372, [27, 3240196915, '......-...', [], 0, 1]]
      unary.arccos +self: [6f87d372, [27, 3372857602, '..........', [], 0, 1]]
      unary.arccosh: [2a1a2621, [27, 1943443422, '..........', [], 0, 1]]
      unary.arccosh +forward-mode: [2a1a2621, [27, 1475246635, .--...1...., [], 0, 1]]
      unary.arccosh +out: [2a1a2621, [27, 1719055829, '..........', [], 0, 1]]
      unary.arccosh +second-order: [2a1a2621, [27, 3303845984, ..----1..--, [], 0, 1]]
      unary.arccosh +self: [2a1a2621, [27, 4198354769, '..........', [], 0, 1]]
      unary.arcsin: [a48f3698, [27, 217976281, '..........', [], 0, 1]]
      unary.arcsin +forward-mode: [a48f3698, [27, 1309128953, '..........', [], 0, 1]]
      unary.arcsin +out: [a48f3698, [27, 3551576704, '..........', [], 0, 1]]
      unary.arcsin +second-order: [a48f3698, [27, 2806114018, '..........', [], 0, 1]]
      unary.arcsin +self: [a48f3698, [27, 81229038, '..........', [], 0, 1]]
      unary.arcsinh: [a3b05cdb, [27, 943695842, '..........', [], 0, 1]]
      unary.arcsinh +forward-mode: [a3b05cdb, [27, 3266456365, '...-...-..', [], 0, 1]]
      unary.arcsinh +out: [a3b05cdb, [27, 4111983789, '..........', [], 0, 1]]
      unary.arcsinh +second-order: [a3b05cdb, [27, 176749788, '....--...-', [], 0, 1]]
      unary.arcsinh +self: [a3b05cdb, [27, 1392648630, '..........', [], 0, 1]]
      unary.arctan: [563e2831, [27, 4192660817, '..........', [], 0, 1]]
      unary.arctan +forward-mode: [563e2831, [27, 3009814170, '.......-..', [], 0, 1]]
      unary.arctan +out: [563e2831, [27, 2205392409, '..........', [], 0, 1]]
      unary.arctan +second-order: [563e2831, [27, 3229929128, '.......-..', [], 0, 1]]
      unary.arctan +self: [563e2831, [27, 3018168004, '..........', [], 0, 1]]
      unary.arctanh: [a9480fba, [27, 1860925842, '..........', [], 0, 1]]
      unary.arctanh +forward-mode: [a9480fba, [27, 95481693, .-.--...-., [], 0, 1]]
      unary.arctanh +out: [a9480fba, [27, 147363060, '..........', [], 0, 1]]
      unary.arctanh +second-order: [a9480fba, [27, 1109643266, .--.-.3.-.., [], 0, 1]]
      unary.arctanh +self: [a9480fba, [27, 3547293894, '..........', [], 0, 1]]
      unary.asin: ['49920220', [27, 482203699, '..........', [], 0, 1]]
      unary.asin +forward-mode: ['49920220', [27, 3095068449, '..........', [], 0, 1]]
      unary.asin +out: ['49920220', [27, 579549011, '..........', [], 0, 1]]
      unary.asin +second-order: ['49920220', [27, 2469457414, '..........', [], 0, 1]]
      unary.asin +self: ['49920220', [27, 119786986, '..........', [], 0, 1]]
      unary.asinh: [ac04d580, [27, 3480578261, '..........', [], 0, 1]]
      unary.asinh +forward-mode: [ac04d580, [27, 2439017053, '-----5.3.-3..', [], 0, 1]]
      unary.asinh +out: [ac04d580, [27, 208173844, '..........', [], 0, 1]]
      unary.asinh +second-order: [ac04d580, [27, 3475998886, --.-1---.1-1-, [], 0, 1]]
      unary.asinh +self: [ac04d580, [27, 3028565312, '..........', [], 0, 1]]
      unary.atan: [fad4846a, [27, 2025765123, '..........', [], 0, 1]]
      unary.atan +forward-mode: [fad4846a, [27, 323465552, '...-....-1.', [], 0, 1]]
      unary.atan +out: [fad4846a, [27, 1140068031, '..........', [], 0, 1]]
      unary.atan +second-order: [fad4846a, [27, 3319559618, .-........, [], 0, 1]]
      unary.atan +self: [fad4846a, [27, 3562073151, '..........', [], 0, 1]]
      unary.atanh: [57d54d6f, [27, 2440154665, '..........', [], 0, 1]]
      unary.atanh +forward-mode: [57d54d6f, [27, 2076783219, -..-.-1.1.-2., [], 0, 1]]
      unary.atanh +out: [57d54d6f, [27, 765705458, '..........', [], 0, 1]]
      unary.atanh +second-order: [57d54d6f, [27, 3501839857, '...---1....', [], 0, 1]]
      unary.atanh +self: [57d54d6f, [27, 1850900003, '..........', [], 0, 1]]
      unary.ceil: [444eb210, [27, 791415434, '..........', [], 0, 1]]
      unary.ceil +forward-mode: [444eb210, [27, 718905038, '.....---..', [], 0, 1]]
      unary.ceil +out: [444eb210, [27, 3883820796, '..........', [], 0, 1]]
      unary.ceil +second-order: [444eb210, [27, 643212147, .-........, [], 0, 1]]
      unary.ceil +self: [444eb210, [27, 427528981, '..........', [], 0, 1]]
      unary.cos: [cba49d84, [27, 3467526959, '..........', [], 0, 1]]
      unary.cos +forward-mode: [cba49d84, [27, 1605953275, '..........', [], 0, 1]]
      unary.cos +out: [cba49d84, [27, 1955013111, '..........', [], 0, 1]]
      unary.cos +second-order: [cba49d84, [27, 423079505, -.-......., [], 0, 1]]
      unary.cos +self: [cba49d84, [27, 1917951002, '..........', [], 0, 1]]
      unary.cosh: [9f404d7c, [27, 438928269, '..........', [], 0, 1]]
      unary.cosh +forward-mode: [9f404d7c, [27, 3496670899, '.....-....', [], 0, 1]]
      unary.cosh +out: [9f404d7c, [27, 3816468930, '..........', [], 0, 1]]
      unary.cosh +second-order: [9f404d7c, [27, 4281817504, --........, [], 0, 1]]
      unary.cosh +self: [9f404d7c, [27, 520299812, '..........', [], 0, 1]]
      unary.deg2rad: [e35c5125, [27, 1288552257, '..........', [], 0, 1]]
      unary.deg2rad +forward-mode: [e35c5125, [27, 633091399, -......-2.., [], 0, 1]]
      unary.deg2rad +out: [e35c5125, [27, 2483018997, '..........', [], 0, 1]]
      unary.deg2rad +second-order: [e35c5125, [27, 892788619, ..---1..1..., [], 0, 1]]
      unary.deg2rad +self: [e35c5125, [27, 1757006352, '..........', [], 0, 1]]
      unary.exp: [faed0ae1, [27, 2912970826, '..........', [], 0, 1]]
      unary.exp +forward-mode: [faed0ae1, [27, 1381972289, '...-......', [], 0, 1]]
      unary.exp +out: [faed0ae1, [27, 3750082625, '..........', [], 0, 1]]
      unary.exp +second-order: [faed0ae1, [27, 3923828743, '...-.1..-..', [], 0, 1]]
      unary.exp +self: [faed0ae1, [27, 135403722, '..........', [], 0, 1]]
      unary.exp2: [bab3f52e, [27, 3119492264, '..........', [], 0, 1]]
      unary.exp2 +forward-mode: [bab3f52e, [27, 3787131568, '.....-..-.', [], 0, 1]]
      unary.exp2 +out: [bab3f52e, [27, 3852937583, '..........', [], 0, 1]]
      unary.exp2 +second-order: [bab3f52e, [27, 2529642073, ..-.....1.., [], 0, 1]]
      unary.exp2 +self: [bab3f52e, [27, 1279779855, '..........', [], 0, 1]]
      unary.expm1: [311ee1f9, [27, 1973857935, '..........', [], 0, 1]]
      unary.expm1 +forward-mode: [311ee1f9, [27, 2819213396, '......-...', [], 0, 1]]
      unary.expm1 +out: [311ee1f9, [27, 1425706301, '..........', [], 0, 1]]
      unary.expm1 +second-order: [311ee1f9, [27, 3710408034, '..........', [], 0, 1]]
      unary.expm1 +self: [311ee1f9, [27, 991500390, '..........', [], 0, 1]]
      unary.fix: [d611e0de, [27, 4200297514, '..........', [], 0, 1]]
      unary.fix +forward-mode: [d611e0de, [27, 3933406942, '...-......', [], 0, 1]]
      unary.fix +out: [d611e0de, [27, 1636777263, '..........', [], 0, 1]]
      unary.fix +second-order: [d611e0de, [27, 2836444339, -.....-1..., [], 0, 1]]
      unary.fix +self: [d611e0de, [27, 910873335, '..........', [], 0, 1]]
      unary.floor: [f7ad0754, [27, 3780833172, '..........', [], 0, 1]]
      unary.floor +forward-mode: [f7ad0754, [27, 2671219133, -....-..--, [], 0, 1]]
      unary.floor +out: [f7ad0754, [27, 2014565576, '..........', [], 0, 1]]
      unary.floor +second-order: [f7ad0754, [27, 3598604810, '.......-..', [], 0, 1]]
      unary.floor +self: [f7ad0754, [27, 267992016, '..........', [], 0, 1]]
      unary.frac: [c0a06e17, [27, 457638659, '..........', [], 0, 1]]
      unary.frac +forward-mode: [c0a06e17, [27, 293598577, '..........', [], 0, 1]]
      unary.frac +out: [c0a06e17, [27, 3370205803, '..........', [], 0, 1]]
      unary.frac +second-order: [c0a06e17, [27, 3537345153, ..-......., [], 0, 1]]
      unary.frac +self: [c0a06e17, [27, 3862206325, '..........', [], 0, 1]]
      unary.log: [89d897f8, [27, 1927050691, '..........', [], 0, 1]]
      unary.log +forward-mode: [89d897f8, [27, 4078735959, '..........', [], 0, 1]]
      unary.log +out: [89d897f8, [27, 593833216, '..........', [], 0, 1]]
      unary.log +second-order: [89d897f8, [27, 3626777012, '...-...1-2..', [], 0, 1]]
      unary.log +self: [89d897f8, [27, 347743706, '..........', [], 0, 1]]
      unary.log10: [3c79dea2, [27, 2246058348, '..........', [], 0, 1]]
      unary.log10 +forward-mode: [3c79dea2, [27, 123332484, '...-......', [], 0, 1]]
      unary.log10 +out: [3c79dea2, [27, 2407868892, '..........', [], 0, 1]]
      unary.log10 +second-order: [3c79dea2, [27, 949560682, --.......1., [], 0, 1]]
      unary.log10 +self: [3c79dea2, [27, 3322969733, '..........', [], 0, 1]]
      unary.log1p: [1dc47087, [27, 2036897854, '..........', [], 0, 1]]
      unary.log1p +forward-mode: [1dc47087, [27, 893878496, '.....-....', [], 0, 1]]
      unary.log1p +out: [1dc47087, [27, 2577318225, '..........', [], 0, 1]]
      unary.log1p +second-order: [1dc47087, [27, 1004485090, '..........', [], 0, 1]]
      unary.log1p +self: [1dc47087, [27, 3605593067, '..........', [], 0, 1]]
      unary.log2: [e9ef5bc2, [27, 3621406434, '..........', [], 0, 1]]
      unary.log2 +forward-mode: [e9ef5bc2, [27, 1332949145, '...-......', [], 0, 1]]
      unary.log2 +out: [e9ef5bc2, [27, 12398584, '..........', [], 0, 1]]
      unary.log2 +second-order: [e9ef5bc2, [27, 419638099, '.......-..', [], 0, 1]]
      unary.log2 +self: [e9ef5bc2, [27, 92117955, '..........', [], 0, 1]]
      unary.neg: [1bc3d566, [27, 3170444226, '..........', [], 0, 1]]
      unary.neg +forward-mode: [1bc3d566, [27, 252384113, '....-..-..', [], 0, 1]]
      unary.neg +out: [1bc3d566, [27, 1517696510, '..........', [], 0, 1]]
      unary.neg +second-order: [1bc3d566, [27, 981078659, -.-.1..-1..1-, [], 0, 1]]
      unary.neg +self: [1bc3d566, [27, 3499650596, '..........', [], 0, 1]]
      unary.negative: [5f008515, [27, 2708620907, '..........', [], 0, 1]]
      unary.negative +forward-mode: [5f008515, [27, 2222561414, '...-.-....', [], 0, 1]]
      unary.negative +out: [5f008515, [27, 3021573249, '..........', [], 0, 1]]
      unary.negative +second-order: [5f008515, [27, 1064966241, '..........', [], 0, 1]]
      unary.negative +self: [5f008515, [27, 2921436132, '..........', [], 0, 1]]
      unary.rad2deg: [6a6310bd, [27, 4270165661, '..........', [], 0, 1]]
      unary.rad2deg +forward-mode: [6a6310bd, [27, 88188299, '...-..-...', [], 0, 1]]
      unary.rad2deg +out: [6a6310bd, [27, 3162589171, '..........', [], 0, 1]]
      unary.rad2deg +second-order: [6a6310bd, [27, 2468010111, .-........, [], 0, 1]]
      unary.rad2deg +self: [6a6310bd, [27, 3370130454, '..........', [], 0, 1]]
      unary.reciprocal: [14f69223, [27, 724937970, '..........', [], 0, 1]]
      unary.reciprocal +forward-mode: [14f69223, [27, 1188178118, '.....-....', [], 0, 1]]
      unary.reciprocal +out: [14f69223, [27, 1192830667, '..........', [], 0, 1]]
      unary.reciprocal +second-order: [14f69223, [27, 1969016540, ..-.....2.., [], 0, 1]]
      unary.reciprocal +self: [14f69223, [27, 1184859686, '..........', [], 0, 1]]
      unary.rsqrt: [6839abef, [27, 128837209, '..........', [], 0, 1]]
      unary.rsqrt +forward-mode: [6839abef, [27, 2941870046, '.....--..-', [], 0, 1]]
      unary.rsqrt +out: [6839abef, [27, 2838548368, '..........', [], 0, 1]]
      unary.rsqrt +second-order: [6839abef, [27, 1171955511, '..........', [], 0, 1]]
      unary.rsqrt +self: [6839abef, [27, 2571158975, '..........', [], 0, 1]]
      unary.sgn: [807af73b, [27, 881840395, '..........', [], 0, 1]]
      unary.sgn +forward-mode: [807af73b, [27, 3646093318, '...-......', [], 0, 1]]
      unary.sgn +out: [807af73b, [27, 1230773214, '..........', [], 0, 1]]
      unary.sgn +second-order: [807af73b, [27, 3347653819, '....-.....', [], 0, 1]]
      unary.sgn +self: [807af73b, [27, 2223485513, '..........', [], 0, 1]]
      unary.sigmoid: [3051ea03, [27, 2153722697, '..........', [], 0, 1]]
      unary.sigmoid +forward-mode: [3051ea03, [27, 20188619, .-........, [], 0, 1]]
      unary.sigmoid +out: [3051ea03, [27, 3532941867, '..........', [], 0, 1]]
      unary.sigmoid +second-order: [3051ea03, [27, 703117589, ..-.-.-..., [], 0, 1]]
      unary.sigmoid +self: [3051ea03, [27, 1342852190, '..........', [], 0, 1]]
      unary.sign: [3e8e248b, [27, 1423771368, '..........', [], 0, 1]]
      unary.sign +forward-mode: [3e8e248b, [27, 910942033, '..........', [], 0, 1]]
      unary.sign +out: [3e8e248b, [27, 3193635813, '..........', [], 0, 1]]
      unary.sign +second-order: [3e8e248b, [27, 106933593, -..-4.2..1..., [], 0, 1]]
      unary.sign +self: [3e8e248b, [27, 604924087, '..........', [], 0, 1]]
      unary.sin: [4f2b8722, [27, 3630485666, '..........', [], 0, 1]]
      unary.sin +forward-mode: [4f2b8722, [27, 4088183814, ..-..1.-..., [], 0, 1]]
      unary.sin +out: [4f2b8722, [27, 468585156, '..........', [], 0, 1]]
      unary.sin +second-order: [4f2b8722, [27, 1200833427, .-.-1.2..1..., [], 0, 1]]
      unary.sin +self: [4f2b8722, [27, 2313032789, '..........', [], 0, 1]]
      unary.sinh: [d8a9350c, [27, 1009411101, '..........', [], 0, 1]]
      unary.sinh +forward-mode: [d8a9350c, [27, 2021598406, '.........-', [], 0, 1]]
      unary.sinh +out: [d8a9350c, [27, 2456367634, '..........', [], 0, 1]]
      unary.sinh +second-order: [d8a9350c, [27, 2434408996, '...-......', [], 0, 1]]
      unary.sinh +self: [d8a9350c, [27, 317275422, '..........', [], 0, 1]]
      unary.sqrt: [48dcf878, [27, 1679025992, '..........', [], 0, 1]]
      unary.sqrt +forward-mode: [48dcf878, [27, 1632569708, '...-.-...2.', [], 0, 1]]
      unary.sqrt +out: [48dcf878, [27, 2613601289, '..........', [], 0, 1]]
      unary.sqrt +second-order: [48dcf878, [27, 3309557570, '..........', [], 0, 1]]
      unary.sqrt +self: [48dcf878, [27, 1556136136, '..........', [], 0, 1]]
      unary.square: [3730ddee, [27, 3482411943, '..........', [], 0, 1]]
      unary.square +forward-mode: [3730ddee, [27, 693640147, -.....-..-, [], 0, 1]]
      unary.square +out: [3730ddee, [27, 3404952484, '..........', [], 0, 1]]
      unary.square +second-order: [3730ddee, [27, 888545223, .-........, [], 0, 1]]
      unary.square +self: [3730ddee, [27, 2358844019, '..........', [], 0, 1]]
      unary.tan: [8eb4d752, [27, 1946250875, '..........', [], 0, 1]]
      unary.tan +forward-mode: [8eb4d752, [27, 82669481, '..........', [], 0, 1]]
      unary.tan +out: [8eb4d752, [27, 3033170261, '..........', [], 0, 1]]
      unary.tan +second-order: [8eb4d752, [27, 3032026955, '......--..', [], 0, 1]]
      unary.tan +self: [8eb4d752, [27, 3320290729, '..........', [], 0, 1]]
      unary.tanh: [7c20c94e, [27, 3862947951, '..........', [], 0, 1]]
      unary.tanh +forward-mode: [7c20c94e, [27, 2698783287, ..-.1.1.-..., [], 0, 1]]
      unary.tanh +out: [7c20c94e, [27, 1962934771, '..........', [], 0, 1]]
      unary.tanh +second-order: [7c20c94e, [27, 319390399, '...-......', [], 0, 1]]
      unary.tanh +self: [7c20c94e, [27, 2253679744, '..........', [], 0, 1]]
      unary.trunc: ['02473562', [27, 4108518410, '..........', [], 0, 1]]
      unary.trunc +forward-mode: ['02473562', [27, 3085744000, .-......--, [], 0, 1]]
      unary.trunc +out: ['02473562', [27, 2221331432, '..........', [], 0, 1]]
      unary.trunc +second-order: ['02473562', [27, 1939880641, '......-...', [], 0, 1]]
      unary.trunc +self: ['02473562', [27, 746649214, '..........', [], 0, 1]]
      unbind: [dec25654, [27, 3226835789, '..........', [], 0, 1]]
      unbind +forward-mode: [dec25654, [27, 656216110, '.........-', [], 0, 1]]
      unbind +invalid: [dec25654, [27, 1777884279, 2.8.7.1.5.6.2.1..10., [], 0, 1]]
      unbind +out: [dec25654, [27, 1884385768, '----7-7-7-7-7-7-', [], 0, 1]]
      unbind +second-order: [dec25654, [27, 2063978222, '..........', [], 0, 1]]
      unbind +self: [dec25654, [27, 3634635360, '....!.....', ['unbind-abfd189 shape 16c473: 4=0'], 0, 1]]
      unbind_copy: [b096ed24, [27, 1409775476, '..........', [], 0, 1]]
      unbind_copy +forward-mode: [b096ed24, [27, 2682855414, '..........', [], 0, 1]]
      unbind_copy +invalid: [b096ed24, [27, 3686681646, 6.1..3.11.19.11.3.11.5., [], 0, 1]]
      unbind_copy +out: [b096ed24, [27, 1700336796, '..........', [], 0, 1]]
      unbind_copy +second-order: [b096ed24, [27, 40957422, '...-......', [], 0, 1]]
      unbind_copy +self: [b096ed24, [27, 2183789973, '..........', [], 0, 1]]
      unflatten: [4da304ca, [27, 4124158372, '..........', [], 0, 1]]
      unflatten +forward-mode: [4da304ca, [27, 3233769536, ..-...2--.-, [], 0, 1]]
      unflatten +invalid: [4da304ca, [27, 1524234213, 1..2.2..2.4.2..4., [], 0, 1]]
      unflatten +out: [4da304ca, [27, 712164359, '----7-7-7-7-7-7-', [], 0, 1]]
      unflatten +second-order: [4da304ca, [27, 3376934304, '..........', [], 0, 1]]
      unflatten +self: [4da304ca, [27, 409644704, '..........', [], 0, 1]]
      unflatten_module: [cc77bf8d, [27, 2616860612, '..........', [], 0, 1]]
      unflatten_module +forward-mode: [cc77bf8d, [27, 1316304856, '......-...', [], 0, 1]]
      unflatten_module +invalid: [cc77bf8d, [27, 1779691639, '...1.1.1.1....', [], 0, 1]]
      unflatten_module +out: [cc77bf8d, [27, 3631290619, '----7-7-7-7-7-7-', [], 0, 1]]
      unflatten_module +second-order: [cc77bf8d, [27, 1906335445, '.....-....', [], 0, 1]]
      unflatten_module +self: [cc77bf8d, [27, 679178774, '..........', [], 0, 1]]
      unfold_blocks: [a24b98fb, [27, 344526476, '..........', [], 0, 1]]
      unfold_blocks +forward-mode: [a24b98fb, [27, 2652158581, '..........', [], 0, 1]]
      unfold_blocks +invalid: [a24b98fb, [27, 638113951, ..1.1..1..1..4., [], 0, 1]]
      unfold_blocks +out: [a24b98fb, [27, 4191807506, '----7-7-7-7-7-7-', [], 0, 1]]
      unfold_blocks +second-order: [a24b98fb, [27, 3268240732, '....-.....', [], 0, 1]]
      unfold_blocks +self: [a24b98fb, [27, 2229158926, '..........', [], 0, 1]]
      unfold_module: [0cb70328, [27, 1703447903, '..........', [], 0, 1]]
      unfold_module +forward-mode: [0cb70328, [27, 3680196631, ..-......., [], 0, 1]]
      unfold_module +invalid: [0cb70328, [27, 2653508714, 1.2.2..1...1.1.1., [], 0, 1]]
      unfold_module +out: [0cb70328, [27, 242280583, '----7-7-7-7-7-7-', [], 0, 1]]
      unfold_module +second-order: [0cb70328, [27, 1284056653, .-........, [], 0, 1]]
      unfold_module +self: [0cb70328, [27, 2234395961, '..........', [], 0, 1]]
      uniform_fill: [c923732e, [27, 1758522691, '..........', [], 0, 1]]
      uniform_fill +forward-mode: [c923732e, [27, 2300400298, '----7-7-7-7-7-7-', [], 0, 1]]
      uniform_fill +invalid: [c923732e, [27, 3679987558, 11.9..4.1.6.3.6.7.4., [], 0, 1]]
      uniform_fill +out: [c923732e, [27, 2360779377, '----7-7-7-7-7-7-', [], 0, 1]]
      uniform_fill +second-order: [c923732e, [27, 2824573564, '----1--2----', [], 0, 1]]
      uniform_fill +self: [c923732e, [27, 1080716490, '..........', [], 0, 1]]
      unravel_index: [43ad399c, [27, 3086478618, '..........', [], 0, 1]]
      unravel_index +invalid: [43ad399c, [27, 558374782, .2.5..1.2.2.5..2., [], 0, 1]]
      unravel_index +out: [43ad399c, [27, 1951167358, '----7-7-7-7-7-7-', [], 0, 1]]
      unravel_index +self: [43ad399c, [27, 1161649980, '..........', [], 0, 1]]
      unsafe_split: [ed638279, [27, 555649329, '..........', [], 0, 1]]
      unsafe_split +forward-mode: [ed638279, [27, 3089909596, .-....1..1-., [], 0, 1]]
      unsafe_split +invalid: [ed638279, [27, 3870070721, 3.2.5.4.2.14.2..2.14., [], 0, 1]]
      unsafe_split +out: [ed638279, [27, 2148030648, '----7-7-7-7-7-7-', [], 0, 1]]
      unsafe_split +second-order: [ed638279, [27, 934028344, .-........, [], 0, 1]]
      unsafe_split +self: [ed638279, [27, 5517137, '..........', [], 0, 1]]
      unsqueeze: [b3bd5920, [27, 12064963, '..........', [], 0, 1]]
      unsqueeze +forward-mode: [b3bd5920, [27, 1822437105, '..........', [], 0, 1]]
      unsqueeze +invalid: [b3bd5920, [27, 278927250, 1..2..1....1.1., [], 0, 1]]
      unsqueeze +out: [b3bd5920, [27, 3487789660, '----7-7-7-7-7-7-', [], 0, 1]]
      unsqueeze +second-order: [b3bd5920, [27, 2048525612, '..........', [], 0, 1]]
      unsqueeze +self: [b3bd5920, [27, 3220446854, '..........', [], 0, 1]]
      unsqueeze_copy: [c5e62917, [27, 4022806732, '..........', [], 0, 1]]
      unsqueeze_copy +forward-mode: [c5e62917, [27, 3573573011, '..........', [], 0, 1]]
      unsqueeze_copy +invalid: [c5e62917, [27, 2270099517, .3.1.2....2.7.1., [], 0, 1]]
      unsqueeze_copy +out: [c5e62917, [27, 2711993248, '..........', [], 0, 1]]
      unsqueeze_copy +second-order: [c5e62917, [27, 2191685101, '....-.....', [], 0, 1]]
      unsqueeze_copy +self: [c5e62917, [27, 3209811067, '..........', [], 0, 1]]
      upsample.upsample: [08a4222c, [27, 2268589323, '..........', [], 0, 1]]
      upsample.upsample +forward-mode: [08a4222c, [27, 1151016626, '....-.....', [], 0, 1]]
      upsample.upsample +invalid: [08a4222c, [27, 3325783128, ..12.1.6.4..2..2., [], 0, 1]]
      upsample.upsample +out: [08a4222c, [27, 3084882792, '----7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample +second-order: [08a4222c, [27, 3603513940, -..-......, [], 0, 1]]
      upsample.upsample +self: [08a4222c, [27, 1055697978, '..........', [], 0, 1]]
      upsample.upsample_bilinear: [75ac0a23, [27, 2731549216, '..........', [], 0, 1]]
      upsample.upsample_bilinear +forward-mode: [75ac0a23, [27, 1057641206, '..........', [], 0, 1]]
      upsample.upsample_bilinear +invalid: [75ac0a23, [27, 3971429452, .6.2..2.3...1.1., [], 0, 1]]
      upsample.upsample_bilinear +out: [75ac0a23, [27, 1108257133, '----7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample_bilinear +second-order: [75ac0a23, [27, 796146781, '..........', [], 0, 1]]
      upsample.upsample_bilinear +self: [75ac0a23, [27, 128822795, '..........', [], 0, 1]]
      upsample.upsample_nearest: [5f6d3afb, [27, 651142375, '..........', [], 0, 1]]
      upsample.upsample_nearest +forward-mode: [5f6d3afb, [27, 3496266136, .-......-., [], 0, 1]]
      upsample.upsample_nearest +invalid: [5f6d3afb, [27, 474139714, '...4..3.1.2.3-.', [], 0, 1]]
      upsample.upsample_nearest +out: [5f6d3afb, [27, 189023373, '----7-7-7-7-7-7-', [], 0, 1]]
      upsample.upsample_nearest +second-order: [5f6d3afb, [27, 91509199, '..........', [], 0, 1]]
      upsample.upsample_nearest +self: [5f6d3afb, [27, 3161994160, '..........', [], 0, 1]]
      upsample_module: [65fe771c, [27, 3927525108, '..........', [], 0, 1]]
      upsample_module +forward-mode: [65fe771c, [27, 1423319051, '........-.', [], 0, 1]]
      upsample_module +invalid: [65fe771c, [27, 2091758500, ..1..2...2.1.2., [], 0, 1]]
      upsample_module +out: [65fe771c, [27, 3927580332, '----7-7-7-7-7-7-', [], 0, 1]]
      upsample_module +second-order: [65fe771c, [27, 2787995508, '.......-..', [], 0, 1]]
      upsample_module +self: [65fe771c, [27, 428651732, '..........', [], 0, 1]]
      upsample_with_a_mode: [0b5e9a95, [27, 4124943033, '..........', [], 0, 1]]
      upsample_with_a_mode +self: [0b5e9a95, [27, 3613654252, '..........', [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d: [efc63b54, [27, 1431552268, '..........', [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d +forward-mode: [efc63b54, [27, 4176016804, '......-...', [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d +invalid: [efc63b54, [27, 1872540935, 1...3.4.1-2...2., [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d +out: [efc63b54, [27, 1909348222, '----7-7-7-7-7-7-', [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d +second-order: [efc63b54, [27, 242045314, '....-.....', [], 0, 1]]
      upsampling_module.UpsamplingBilinear2d +self: [efc63b54, [27, 435824901, '..........', [], 0, 1]]
      upsampling_module.UpsamplingNearest2d: [b7854e44, [27, 4061524326, '..........', [], 0, 1]]
      upsampling_module.UpsamplingNearest2d +forward-mode: [b7854e44, [27, 104247892, .-...--..., [], 0, 1]]
      upsampling_module.UpsamplingNearest2d +invalid: [b7854e44, [27, 2437190703, 1..1.4.2...3..., [], 0, 1]]
      upsampling_module.UpsamplingNearest2d +out: [b7854e44, [27, 3270382647, '-----1-2-7-7--', [], 0, 1]]
      upsampling_module.UpsamplingNearest2d +second-order: [b7854e44, [27, 3969263561, '..........', [], 0, 1]]
      upsampling_module.UpsamplingNearest2d +self: [b7854e44, [27, 4188954842, '..........', [], 0, 1]]
      vander: [3b029afe, [27, 2971579102, '..........', [], 0, 1]]
      vander +forward-mode: [3b029afe, [27, 4080879087, '......-...', [], 0, 1]]
      vander +invalid: [3b029afe, [27, 2741986300, 4.10.4.3.4..7.1.9.11., [], 0, 1]]
      vander +out: [3b029afe, [27, 1266863262, '----7-7-7-7-7-7-', [], 0, 1]]
      vander +second-order: [3b029afe, [27, 334590567, '.......--.', [], 0, 1]]
      vander +self: [3b029afe, [27, 2705282499, '..........', [], 0, 1]]
      vecdot: [4a726c4f, [27, 2035517269, '..........', [], 0, 1]]
      vecdot +forward-mode: [4a726c4f, [27, 2184904925, '.......-.-', [], 0, 1]]
      vecdot +invalid: [4a726c4f, [27, 2102296529, 8...7..1...3.2., [], 0, 1]]
      vecdot +out: [4a726c4f, [27, 2746970255, '..........', [], 0, 1]]
      vecdot +second-order: [4a726c4f, [27, 262001711, '......-...', [], 0, 1]]
      vecdot +self: [4a726c4f, [27, 3849044575, '..........', [], 0, 1]]
      vector_norm: [99ff0914, [27, 72389099, '..........', [], 0, 1]]
      vector_norm +forward-mode: [99ff0914, [27, 1437535367, '..........', [], 0, 1]]
      vector_norm +invalid: [99ff0914, [27, 1534233032, 5..23.5.2.6.16.1.10.., [], 0, 1]]
      vector_norm +out: [99ff0914, [27, 3026086720, '..........', [], 0, 1]]
      vector_norm +second-order: [99ff0914, [27, 441832033, '..........', [], 0, 1]]
      vector_norm +self: [99ff0914, [27, 626825887, '..........', [], 0, 1]]
      vector_product.dot: [7de3b86d, [27, 837183535, '..........', [], 0, 1]]
      vector_product.dot +forward-mode: [7de3b86d, [27, 3919220707, '.........-', [], 0, 1]]
      vector_product.dot +invalid: [7de3b86d, [27, 2805138147, 1..1........, [], 0, 1]]
      vector_product.dot +out: [7de3b86d, [27, 3284226844, '..........', [], 0, 1]]
      vector_product.dot +second-order: [7de3b86d, [27, 3751522778, '......-...', [], 0, 1]]
      vector_product.dot +self: [7de3b86d, [27, 1295729735, '..........', [], 0, 1]]
      vector_product.vdot: [71f51136, [27, 2725511510, '..........', [], 0, 1]]
      vector_product.vdot +forward-mode: [71f51136, [27, 3675241340, ..-......., [], 0, 1]]
      vector_product.vdot +invalid: [71f51136, [27, 16954757, ..1.3..1.2.1..., [], 0, 1]]
      vector_product.vdot +out: [71f51136, [27, 2599085764, '..........', [], 0, 1]]
      vector_product.vdot +second-order: [71f51136, [27, 476121667, '......-...', [], 0, 1]]
      vector_product.vdot +self: [71f51136, [27, 1199281805, '..........', [], 0, 1]]
      view: [3cf0797b, [27, 3665436738, '..........', [], 0, 1]]
      view +forward-mode: [3cf0797b, [27, 769362554, '..........', [], 0, 1]]
      view +invalid: [3cf0797b, [27, 734702711, '...4...4...1.', [], 0, 1]]
      view +out: [3cf0797b, [27, 2049616660, '----1-1--1---', [], 0, 1]]
      view +second-order: [3cf0797b, [27, 4082098664, '....-.....', [], 0, 1]]
      view +self: [3cf0797b, [27, 410451962, '..........', [], 0, 1]]
      view_bits: [ba2e3f69, [27, 4191445271, '..........', [], 0, 1]]
      view_bits +forward-mode: [ba2e3f69, [27, 4211910440, '----7-7-7-7-7-7-', [], 0, 1]]
      view_bits +invalid: [ba2e3f69, [27, 3814601485, 7.4.11.79.4.11.19.23.47.12., [], 0, 1]]
      view_bits +out: [ba2e3f69, [27, 3862182051, '----7-7-7-7-7-7-', [], 0, 1]]
      view_bits +second-order: [ba2e3f69, [27, 3996458611, '----15-7-7-7-7-7-', [], 0, 1]]
      view_bits +self: [ba2e3f69, [27, 1607968538, '..........', [], 0, 1]]
      view_copy: [406784e2, [27, 2090469307, '..........', [], 0, 1]]
      view_copy +forward-mode: [406784e2, [27, 2717885085, ..-......., [], 0, 1]]
      view_copy +invalid: [406784e2, [27, 4246976314, 5.1...1...1..., [], 0, 1]]
      view_copy +out: [406784e2, [27, 2776756455, '..........', [], 0, 1]]
      view_copy +second-order: [406784e2, [27, 1982320948, '..........', [], 0, 1]]
      view_copy +self: [406784e2, [27, 2995250700, '..........', [], 0, 1]]
      weighted_loss.huber_loss: [220434f2, [27, 3328043545, '..........', [], 0, 1]]
      weighted_loss.huber_loss +forward-mode: [220434f2, [27, 3787927059, '..........', [], 0, 1]]
      weighted_loss.huber_loss +invalid: [220434f2, [27, 3050392096, ..4.6.1...1.1.1., [], 0, 1]]
      weighted_loss.huber_loss +out: [220434f2, [27, 67449171, '----7-7-7-7-7-7-', [], 0, 1]]
      weighted_loss.huber_loss +second-order: [220434f2, [27, 2300839310, '..........', [], 0, 1]]
      weighted_loss.huber_loss +self: [220434f2, [27, 2467591457, '..........', [], 0, 1]]
      weighted_loss.l1_loss: [8ed4bb1a, [27, 3442427130, '..........', [], 0, 1]]
      weighted_loss.l1_loss +forward-mode: [8ed4bb1a, [27, 2641065619, '..........', [], 0, 1]]
      weighted_loss.l1_loss +invalid: [8ed4bb1a, [27, 331508105, 1.1.2..8...2.2.., [], 0, 1]]
      weighted_loss.l1_loss +out: [8ed4bb1a, [27, 2607885393, '----6-2-3--1--', [], 0, 1]]
      weighted_loss.l1_loss +second-order: [8ed4bb1a, [27, 2722055248, '......-...', [], 0, 1]]
      weighted_loss.l1_loss +self: [8ed4bb1a, [27, 3851595734, '...!......', ['l1-62391e3 value c5cffe: 3=0.88'], 0, 1]]
      weighted_loss.mse_loss: [1102b337, [27, 1600780057, '..........', [], 0, 1]]
      weighted_loss.mse_loss +forward-mode: [1102b337, [27, 254027414, '..........', [], 0, 1]]
      weighted_loss.mse_loss +invalid: [1102b337, [27, 3330199392, .5..2.2..2.3..3., [], 0, 1]]
      weighted_loss.mse_loss +out: [1102b337, [27, 1583446187, '----7-7-7-7-7-7-', [], 0, 1]]
      weighted_loss.mse_loss +second-order: [1102b337, [27, 1951937057, '......-...', [], 0, 1]]
      weighted_loss.mse_loss +self: [1102b337, [27, 3591174015, '..........', [], 0, 1]]
      where: ['32906113', [27, 3108525399, '..........', [], 0, 1]]
      where +forward-mode: ['32906113', [27, 2012272786, '...--....-', [], 0, 1]]
      where +invalid: ['32906113', [27, 1777758146, 7.9.2.2.1.1..3.7.2., [], 0, 1]]
      where +out: ['32906113', [27, 1296511758, '----7-7-7-7-7-7-', [], 0, 1]]
      where +second-order: ['32906113', [27, 2026045789, '...--..-1..', [], 0, 1]]
      where +self: ['32906113', [27, 4151810598, '..........', [], 0, 1]]
      where_indices: [22c8e5b7, [27, 3441908441, '..........', [], 0, 1]]
      where_indices +forward-mode: [22c8e5b7, [27, 250379512, '----7-7-7-7-7-7-', [], 0, 1]]
      where_indices +out: [22c8e5b7, [27, 3125853074, '----7-7-7-7-7-7-', [], 0, 1]]
      where_indices +second-order: [22c8e5b7, [27, 108934941, '----7-7-7-7-7-7-', [], 0, 1]]
      where_indices +self: [22c8e5b7, [27, 2495694872, '..........', [], 0, 1]]
      whole.detach: [970a6add, [27, 1661186591, '..........', [], 0, 1]]
      whole.detach +forward-mode: [970a6add, [27, 3510112981, '----7-7-7-7-7-7-', [], 0, 1]]
      whole.detach +out: [970a6add, [27, 1434550905, '----7-7-7-7-7-7-', [], 0, 1]]
      whole.detach +second-order: [970a6add, [27, 3180763133, '-----1--3-1-2-', [], 0, 1]]
      whole.detach +self: [970a6add, [27, 3141676311, '..........', [], 0, 1]]
      whole.ravel: [c198b2c1, [27, 2195575851, '..........', [], 0, 1]]
      whole.ravel +forward-mode: [c198b2c1, [27, 2667895800, '.....-....', [], 0, 1]]
      whole.ravel +out: [c198b2c1, [27, 358396879, '----7-7-7-7-7-7-', [], 0, 1]]
      whole.ravel +second-order: [c198b2c1, [27, 1625002097, '.......-.-', [], 0, 1]]
      whole.ravel +self: [c198b2c1, [27, 1939722123, '..........', [], 0, 1]]
      window.bartlett_window: [f25e1a59, [27, 3327435904, '..........', [], 0, 1]]
      window.bartlett_window +forward-mode: [f25e1a59, [27, 4185564629, '----7-7-7-7-7-7-', [], 0, 1]]
      window.bartlett_window +invalid: [f25e1a59, [27, 2377094004, ..2.1.3...1.1.4., [], 0, 1]]
      window.bartlett_window +out: [f25e1a59, [27, 2701193803, '----7-7-7-7-7-7-', [], 0, 1]]
      window.bartlett_window +second-order: [f25e1a59, [27, 3359205038, '----7-7-7-7-7-7-', [], 0, 1]]
      window.bartlett_window +self: [f25e1a59, [27, 3644981177, '..........', [], 0, 1]]
      window.blackman_window: [90218a0d, [27, 3854225631, '..........', [], 0, 1]]
      window.blackman_window +forward-mode: [90218a0d, [27, 2272014401, '----4-1-6--2-1-', [], 0, 1]]
      window.blackman_window +invalid: [90218a0d, [27, 3219980679, 1.1..3.4.1.1..4.3., [], 0, 1]]
      window.blackman_window +out: [90218a0d, [27, 1090167576, '----1-3--5-6-5-', [], 0, 1]]
      window.blackman_window +second-order: [90218a0d, [27, 2405758957, '----7-7-7-7-7-7-', [], 0, 1]]
      window.blackman_window +self: [90218a0d, [27, 33325862, '..........', [], 0, 1]]
      window.hann_window: [148844ac, [27, 3243342991, '..........', [], 0, 1]]
      window.hann_window +forward-mode: [148844ac, [27, 505132218, '----7-7-7-7-7-7-', [], 0, 1]]
      window.hann_window +invalid: [148844ac, [27, 190132049, .2.2.2...1.2.5.., [], 0, 1]]
      window.hann_window +out: [148844ac, [27, 3975192731, '----7-1-2-2-2-2-', [], 0, 1]]
      window.hann_window +second-order: [148844ac, [27, 847391260, '----2-1-3--7--', [], 0, 1]]
      window.hann_window +self: [148844ac, [27, 1790504721, '..........', [], 0, 1]]
      window.narrow: [7cc5e540, [27, 548420638, '..........', [], 0, 1]]
      window.narrow +forward-mode: [7cc5e540, [27, 1328049281, '..........', [], 0, 1]]
      window.narrow +invalid: [7cc5e540, [27, 3890535199, .2...3...1..2., [], 0, 1]]
      window.narrow +out: [7cc5e540, [27, 3242345216, '----7-7-7-7-7-7-', [], 0, 1]]
      window.narrow +second-order: [7cc5e540, [27, 320434796, '...-......', [], 0, 1]]
      window.narrow +self: [7cc5e540, [27, 4187172266, '..........', [], 0, 1]]
      window.narrow_copy: [48bb97c1, [27, 3927385506, '..........', [], 0, 1]]
      window.narrow_copy +forward-mode: [48bb97c1, [27, 2561421305, '.......-..', [], 0, 1]]
      window.narrow_copy +invalid: [48bb97c1, [27, 3052824996, '.....4.1...1.', [], 0, 1]]
      window.narrow_copy +out: [48bb97c1, [27, 793919927, '!..!.!....', ['narrowcopy-14d53dd value 875e31: 0=2 3=1', 'narrowcopy-af550d7 value 875e31: 5=1'], 0, 1]]
      window.narrow_copy +second-order: [48bb97c1, [27, 54352465, '.........-', [], 0, 1]]
      window.narrow_copy +self: [48bb97c1, [27, 105410833, '..........', [], 0, 1]]
      windows.unfold: [06aee4a3, [27, 1745280802, '..........', [], 0, 1]]
      windows.unfold +forward-mode: [06aee4a3, [27, 3416817909, .-.......1., [], 0, 1]]
      windows.unfold +invalid: [06aee4a3, [27, 2851286554, '....5..1...1.', [], 0, 1]]
      windows.unfold +out: [06aee4a3, [27, 201360214, '----7-7-7-7-7-7-', [], 0, 1]]
      windows.unfold +second-order: [06aee4a3, [27, 3788292128, '..........', [], 0, 1]]
      windows.unfold +self: [06aee4a3, [27, 3740460619, '..........', [], 0, 1]]
      windows.unfold_copy: [1c34aa43, [27, 1152831371, '..........', [], 0, 1]]
      windows.unfold_copy +forward-mode: [1c34aa43, [27, 358586614, .-.......2., [], 0, 1]]
      windows.unfold_copy +invalid: [1c34aa43, [27, 3715891660, 1...2.1.2.5.1.2.., [], 0, 1]]
      windows.unfold_copy +out: [1c34aa43, [27, 2536172325, '..........', [], 0, 1]]
      windows.unfold_copy +second-order: [1c34aa43, [27, 136220945, ..-....-.., [], 0, 1]]
      windows.unfold_copy +self: [1c34aa43, [27, 3519045066, '..........', [], 0, 1]]
      write_through.diagonal: [07b3667a, [27, 3383213555, '..........', [], 0, 1]]
      write_through.diagonal +forward-mode: [07b3667a, [27, 3348750931, '.......-..', [], 0, 1]]
      write_through.diagonal +invalid: [07b3667a, [27, 2062975853, ..1.3.12.1.2.1.1.., [], 0, 1]]
      write_through.diagonal +out: [07b3667a, [27, 2239348454, '----1-1----1-', [], 0, 1]]
      write_through.diagonal +second-order: [07b3667a, [27, 288060978, '.........-', [], 0, 1]]
      write_through.diagonal +self: [07b3667a, [27, 2644686181, '..........', [], 0, 1]]
      write_through.narrow: [17660ac8, [27, 2035498627, '..........', [], 0, 1]]
      write_through.narrow +forward-mode: [17660ac8, [27, 1917994553, .-........, [], 0, 1]]
      write_through.narrow +invalid: [17660ac8, [27, 2966760794, 1.1.1..2...1.4.6., [], 0, 1]]
      write_through.narrow +out: [17660ac8, [27, 2249720937, '----7-7-7-7-7-7-', [], 0, 1]]
      write_through.narrow +second-order: [17660ac8, [27, 3653323698, '..........', [], 0, 1]]
      write_through.narrow +self: [17660ac8, [27, 662707345, '..........', [], 0, 1]]
      write_through.squeeze: [7617f05b, [27, 1517401833, '..........', [], 0, 1]]
      write_through.squeeze +forward-mode: [7617f05b, [27, 432470933, '..........', [], 0, 1]]
      write_through.squeeze +invalid: [7617f05b, [27, 2390230669, 16.1.1.13....6..2., [], 0, 1]]
      write_through.squeeze +out: [7617f05b, [27, 2473518162, '----7-7-7-7-7-7-', [], 0, 1]]
      write_through.squeeze +second-order: [7617f05b, [27, 1709048462, '..........', [], 0, 1]]
      write_through.squeeze +self: [7617f05b, [27, 629041743, '..........', [], 0, 1]]
      write_through.transpose: [51e62716, [27, 4099031033, '..........', [], 0, 1]]
      write_through.transpose +forward-mode: [51e62716, [27, 2825102529, ..-..1....., [], 0, 1]]
      write_through.transpose +invalid: [51e62716, [27, 3706663698, .2.1..1.5.1.3.1.2., [], 0, 1]]
      write_through.transpose +out: [51e62716, [27, 2892543285, '----7-7-7-7-7-7-', [], 0, 1]]
      write_through.transpose +second-order: [51e62716, [27, 4200756658, '.........-', [], 0, 1]]
      write_through.transpose +self: [51e62716, [27, 2318424504, '..........', [], 0, 1]]
      write_through.unsqueeze: [e0f98925, [27, 3045641934, '..........', [], 0, 1]]
      write_through.unsqueeze +forward-mode: [e0f98925, [27, 2166315052, '........-.', [], 0, 1]]
      write_through.unsqueeze +invalid: [e0f98925, [27, 2924074690, 5.3.3.2.2.6.3..3.8., [], 0, 1]]
      write_through.unsqueeze +out: [e0f98925, [27, 2676883089, '----7-7-7-7-7-7-', [], 0, 1]]
      write_through.unsqueeze +second-order: [e0f98925, [27, 2404134680, ..-.....-., [], 0, 1]]
      write_through.unsqueeze +self: [e0f98925, [27, 3030551522, '..........', [], 0, 1]]
      write_through_subscript: [aba41a1e, [27, 3922194958, '..........', [], 0, 1]]
      write_through_subscript +forward-mode: [aba41a1e, [27, 1865257570, '......-...', [], 0, 1]]
      write_through_subscript +invalid: [aba41a1e, [27, 2383277955, 3.1.5.3.5.1..5.1.., [], 0, 1]]
      write_through_subscript +out: [aba41a1e, [27, 1822215680, '------1-5-3-1-', [], 0, 1]]
      write_through_subscript +second-order: [aba41a1e, [27, 3747869407, '..........', [], 0, 1]]
      write_through_subscript +self: [aba41a1e, [27, 3813259560, '..........', [], 0, 1]]
      xlogy: [486ae86a, [27, 1412960402, '..........', [], 0, 1]]
      xlogy +forward-mode: [486ae86a, [27, 1004820997, '......-...', [], 0, 1]]
      xlogy +invalid: [486ae86a, [27, 3132978948, 38.18.12.3.9.3.28.8.4.24., [], 0, 1]]
      xlogy +out: [486ae86a, [27, 835533051, '..........', [], 0, 1]]
      xlogy +second-order: [486ae86a, [27, 3297924389, .-.-...-.., [], 0, 1]]
      xlogy +self: [486ae86a, [27, 838069550, '..........', [], 0, 1]]
      zeta: [8ff65b8e, [27, 2420107259, '..........', [], 0, 1]]
      zeta +forward-mode: [8ff65b8e, [27, 2756563270, '----4-5--2--2-', [], 0, 1]]
      zeta +invalid: [8ff65b8e, [27, 1065269104, 2.2...1.8.14.4..34., [], 0, 1]]
      zeta +out: [8ff65b8e, [27, 25273978, '..........', [], 0, 1]]
      zeta +second-order: [8ff65b8e, [27, 560265147, -.--2.4.4.4..3., [], 0, 1]]
      zeta +self: [8ff65b8e, [27, 3451795951, '..........', [], 0, 1]]
