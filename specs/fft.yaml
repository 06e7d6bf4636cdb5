# Fourier transforms and windows. A transform needs at least one point, and one with a real result two.

fft_1d:
  ops: [fft.fft, fft.ifft, fft.rfft, fft.ihfft]
  let:
    x: tensor(shape(1, 3, min_size=1))
    norm: &norm nothing | "backward" | "forward" | "ortho"
  call: op(x, n=nothing | size(min=1), dim=nothing | axis(x.shape), norm=norm)

fft_1d_to_real:
  ops: [fft.irfft, fft.hfft]
  let:
    n: nothing | size(min=1)
    x: tensor(shape(1, 3, min_size=1 if n else 2))
    norm: *norm
  call: op(x, n=n, dim=nothing | axis(x.shape), norm=norm)

fft_2d:
  ops: [fft.fft2, fft.ifft2, fft.rfft2, fft.ihfft2]
  let:
    x: tensor(shape(2, 4, min_size=1))
    s: nothing | repeat(2, size(min=1, max=9))
    norm: *norm
  call: op(x, s=s, dim=nothing | axes(x.shape, min=2, max=2), norm=norm)

fft_2d_to_real:
  ops: [fft.irfft2, fft.hfft2]
  let:
    s: nothing | repeat(2, size(min=1, max=9))
    x: tensor(shape(2, 4, min_size=1 if s else 2))
    norm: *norm
  call: op(x, s=s, dim=nothing | axes(x.shape, min=2, max=2), norm=norm)

fft_nd:
  ops: [fft.fftn, fft.ifftn, fft.rfftn, fft.ihfftn]
  let:
    x: tensor(shape(1, 4, min_size=1))
    dim: nothing | axes(x.shape)
    s: nothing | repeat(len(dim) if dim else int(1, x.ndim), size(min=1, max=7))
    norm: *norm
  call: op(x, s=s, dim=dim, norm=norm)

fft_nd_to_real:
  ops: [fft.irfftn, fft.hfftn]
  let:
    resized: bool()
    x: tensor(shape(1, 4, min_size=1 if resized else 2))
    dim: nothing | axes(x.shape)
    s: repeat(len(dim) if dim else int(1, x.ndim), size(min=1, max=7)) if resized else nothing
    norm: *norm
  call: op(x, s=s, dim=dim, norm=norm)

fft_shift:
  ops: [fft.fftshift, fft.ifftshift]
  let:
    x: tensor(shape(1, 4))
  call: op(x, dim=nothing | axis(x.shape) | axes(x.shape))

fft_frequencies:
  ops: [fft.fftfreq, fft.rfftfreq]
  dtypes: floats
  let:
    n: size(min=1)
  call: op(n, d=nothing | float(0.1, 4), dtype=dtype | nothing)

stft:
  let:
    n_fft: int(4, 16)
    win_length: nothing | int(1, n_fft)
    x: tensor(([] | [size(min=1, max=3)]) + [n_fft + size(max=33)])
    window: nothing | tensor([default(win_length, n_fft)], dtype=real(dtype), low=0, high=1)
    onesided: nothing | (False if dtype in complex else bool())
  call: torch.stft(x, n_fft, hop_length=nothing | int(1, n_fft), win_length=win_length,
    window=window, center=nothing | bool(), pad_mode=nothing | "reflect" | "constant",
    normalized=nothing | bool(), onesided=onesided, return_complex=True)

# The windows must overlap and be nonzero for the inverse to exist.
istft:
  dtypes: complex
  let:
    n_fft: int(4, 16)
    center: nothing | bool()
    win_length: nothing | (n_fft if center is False else int(n_fft // 2 + 1, n_fft))
    hop_length: nothing | int(1, n_fft // 2)
    onesided: nothing | bool()
    two_sided: onesided is False or (onesided is nothing and bool())
    frames: int(2, 6)
    x: tensor(([] | [size(min=1, max=3)]) + [n_fft if two_sided else n_fft // 2 + 1, frames])
    window: nothing | tensor([default(win_length, n_fft)], dtype=real(dtype), low=0.5, high=1)
    length: nothing | int(1, default(hop_length, n_fft // 4) * (frames - 1))
  call: torch.istft(x, n_fft, hop_length=hop_length, win_length=win_length, window=window,
    center=center, normalized=nothing | bool(), onesided=onesided, length=length,
    return_complex=nothing | (bool() if two_sided else False))

window:
  ops: [torch.hann_window, torch.bartlett_window, torch.blackman_window]
  dtypes: floats
  let: &window
    length: size()
    periodic: nothing | bool()
  call: op(length, periodic=periodic, dtype=dtype | nothing)

hamming_window:
  dtypes: floats
  let:
    <<: *window
    alpha: nothing if periodic is nothing else nothing | float(0.3, 0.7)
    beta: nothing if alpha is nothing else nothing | float(0.3, 0.7)
  call: torch.hamming_window(length, periodic=periodic, alpha=alpha, beta=beta, dtype=dtype | nothing)

kaiser_window:
  dtypes: floats
  let:
    <<: *window
    beta: nothing if periodic is nothing else nothing | float(0, 14)
  call: torch.kaiser_window(length, periodic=periodic, beta=beta, dtype=dtype | nothing)

signal_window:
  ops:
    - torch.signal.windows.bartlett
    - torch.signal.windows.blackman
    - torch.signal.windows.cosine
    - torch.signal.windows.hamming
    - torch.signal.windows.hann
    - torch.signal.windows.nuttall
  dtypes: &window_dtypes float32 | float64
  let: &signal_window
    length: size()
    sym: nothing | bool()
  call: op(length, sym=sym, dtype=dtype | nothing)

exponential_window:
  dtypes: *window_dtypes
  let:
    <<: *signal_window
    center: nothing | float(0, 8) if sym is False else nothing
  call: torch.signal.windows.exponential(length, center=center, tau=nothing | float(0.5, 4), sym=sym,
    dtype=dtype | nothing)

gaussian_window:
  dtypes: *window_dtypes
  let: *signal_window
  call: torch.signal.windows.gaussian(length, std=nothing | float(0.5, 4), sym=sym, dtype=dtype | nothing)

signal_kaiser_window:
  dtypes: *window_dtypes
  let: *signal_window
  call: torch.signal.windows.kaiser(length, beta=nothing | float(0, 14), sym=sym, dtype=dtype | nothing)

general_cosine_window:
  dtypes: *window_dtypes
  let:
    <<: *signal_window
    a: repeat(int(1, 4), float(0.1, 1))
  call: torch.signal.windows.general_cosine(length, a=a, sym=sym, dtype=dtype | nothing)

general_hamming_window:
  dtypes: *window_dtypes
  let: *signal_window
  call: torch.signal.windows.general_hamming(length, alpha=nothing | float(0.3, 0.7), sym=sym,
    dtype=dtype | nothing)
