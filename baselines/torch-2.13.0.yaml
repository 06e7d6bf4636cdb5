# Defects that `fuzzdiff run --baseline` reports as known. `fuzzdiff accept` adds entries; edit
# `reason` and `link` freely, and delete an entry once it is fixed.
format: 2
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
  - id: lu-fabd6fb
    api: torch.linalg.lu
    target: torch
    device: cpu
    kind: crash
    message: 'fatal (out: strided)'
    when: []
    reason: present in torch 2.13.0
    spec: lu +out
    witness: {inputs: [{name: A, dtype: float32, shape: [3, 1, 3, 3], values: -1.7954719 -1.1808808 -1.2197889 1.9010773 -0.07367669 -1.4583657 0.8736019 -0.90813196 1.2122941 -0.82377005 1.0642537 -1.6095349 -0.5542026 -1.003803 -0.003869271 3.3547661 0.014856933 -0.36364698 0.05289997 0.49296412 2.4086244 -1.4656022 0.61538196 -0.35540915 -1.0945051 -0.47101247 0.38164353, layout: channels-last}], steps: [{name: y, api: torch.linalg.lu, args: [ref: A]}], check: {name: factors_of, args: [ref: A, permutation, lower, upper]}, seed: 43264, claim: {name: out, variant: strided, edited: transposed}, repeats: 14}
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
    when: api == 'torch.matmul'
    reason: present in torch 2.13.0
    spec: matmul +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.matmul, args: [ref: x, ref: y1]}], claim: {name: out, variant: one of the inputs, edited: x}}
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
  - id: mm-47d9596
    api: torch.mm
    target: torch
    device: cpu
    kind: value
    message: '(out: one of the inputs)'
    when: input.shape[-1] <= 2 and inputs.dtype in ('complex128', 'complex64', 'float32', 'float64', 'int16', 'int32', 'int8', 'uint8')
    reason: present in torch 2.13.0
    spec: mm +out
    witness: {inputs: [{name: x, dtype: float32, shape: [1, 1], values: '1.0'}, {name: y1, dtype: float32, shape: [1, 1], values: '1.0'}], steps: [{name: y, api: torch.mm, args: [ref: x, ref: y1]}], claim: {name: out, variant: one of the inputs, edited: x}}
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
  - id: stdmean-fa8d6c3
    api: torch.std_mean
    target: torch
    device: cpu
    kind: grad
    message: '(second-order: reverse over forward)'
    when: dim == None
    reason: present in torch 2.13.0
    spec: spread_and_mean.std_mean +second-order
    witness: {inputs: [{name: x, dtype: float32, shape: [1], values: '1.0', requires_grad: true}], steps: [{name: y, api: torch.std_mean, args: [ref: x], kwargs: {correction: 0}}], backward: {steps: [y], random_upstream: true, skip: 0}, claim: {name: second-order, variant: reverse over forward, edited: ''}}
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
