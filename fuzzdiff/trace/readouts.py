"""Numbers that a script has read out of its tensors. They are its data, and stay out of a trace."""

from typing import Any

import torch

from fuzzdiff.trace.ranges import leading_digits

_OF_EACH_CALL = 4096  # numbers that are remembered
_REMEMBERED = 1 << 16
_CONSTANT_DIGITS = 4  # people seldom type more, and arithmetic on data seldom gives fewer
_READERS = ("item", "tolist", "numpy", "__array__", "__float__", "__int__", "__index__")


class Readouts:
    readers = frozenset(getattr(torch.Tensor, name) for name in _READERS)

    def __init__(self) -> None:
        self._sizes: set[float] = set()
        self._has_forgotten = False

    def note(self, tensor: Any) -> None:
        """Takes a tensor that one of `readers` was called on."""
        if tensor.is_complex():
            tensor = torch.view_as_real(tensor.detach().resolve_conj())
        if tensor.numel() > _OF_EACH_CALL or len(self._sizes) > _REMEMBERED:
            self._has_forgotten = True
        else:
            self._sizes.update(map(abs, tensor.detach().flatten().tolist()))

    def blurred(self, number: Any) -> Any:
        """A call's argument, with few digits if it may have come from data."""
        if isinstance(number, complex):
            return complex(self.blurred(number.real), self.blurred(number.imag))
        if abs(number) in self._sizes:
            return type(number)(leading_digits(number, 1))
        is_long = number != leading_digits(number, _CONSTANT_DIGITS)
        if self._has_forgotten or (self._sizes and is_long):
            return type(number)(leading_digits(number, 2))
        return number
