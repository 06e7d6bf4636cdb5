"""Fourier transforms and windows."""

from typing import Any

from fuzzdiff.targets.base import Unsupported
from fuzzdiff.targets.paddle.tables import TABLE
from fuzzdiff.targets.rules import ABSENT, Call, Lacks, Row, Value

for _name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft"):
    TABLE.add(
        {
            f"torch.fft.{_name}": Row("", "input n dim:axis norm"),
            f"torch.fft.{_name}2": Row("", "input s dim:axes norm"),
            f"torch.fft.{_name}n": Row("", "input s dim:axes norm"),
        }
    )

TABLE.add(
    {
        "torch.fft.fftshift": Row("", "input dim:axes"),
        "torch.fft.ifftshift": Row("", "input dim:axes"),
        "torch.fft.fftfreq": Row(),
        "torch.fft.rfftfreq": Row(),
        "torch.signal.windows.general_cosine": Lacks("no general cosine window"),
        "torch.signal.windows.general_hamming": Lacks("no general Hamming window"),
    }
)

# Each window of torch.signal, with its own parameters in Paddle's order and torch's defaults.
_SIGNAL_WINDOWS: dict[str, dict[str, Any]] = {
    "bartlett": {},
    "blackman": {},
    "cosine": {},
    "hamming": {},
    "hann": {},
    "nuttall": {},
    "exponential": {"center": None, "tau": 1.0},
    "gaussian": {"std": 1.0},
    "kaiser": {"beta": 12.0},
}


@TABLE.rule("torch.stft")
def stft(call: Call, input: Value, n_fft: int, return_complex: Any = None, **options: Any) -> str:
    if return_complex is False:
        raise Unsupported("stft gives complex results only")
    return call.function("signal.stft", input, n_fft, **options)


@TABLE.rule("torch.istft")
def istft(call: Call, input: Value, n_fft: int, onesided: Any = None, **options: Any) -> str:
    # Paddle's default is True, where torch goes by the number of frequencies.
    if onesided is None:
        onesided = input.shape[-2] != n_fft and ABSENT
    return call.function("signal.istft", input, n_fft, onesided=onesided, **options)


@TABLE.rule(*(f"torch.{n}_window" for n in ("hann", "hamming", "bartlett", "blackman", "kaiser")))
def window(call: Call, window_length: int, *args: Any, **options: Any) -> str:
    if window_length == 0:
        raise Unsupported("a window's length must be positive")
    return call.function(call.step.member, window_length, *args, **options)


@TABLE.rule(*(f"torch.signal.windows.{name}" for name in _SIGNAL_WINDOWS))
def signal_window(call: Call, M: int, sym: bool = True, dtype: Any = None, **given: Any) -> str:
    name = call.step.member
    parameters = (_SIGNAL_WINDOWS[name] | given).values()
    kind = (name, *parameters) if parameters else name
    return call.function(
        "audio.functional.get_window", kind, M, fftbins=not sym, dtype=dtype or "float32"
    )
