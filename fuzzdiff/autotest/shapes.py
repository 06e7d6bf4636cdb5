"""Ranks and shapes. OneFlow's suites unwrap these too, as in `x.ndim.pytorch`."""

import math
from collections.abc import Iterable
from typing import Any

import torch


class BothSides:
    """OneFlow's suites reach each framework's value by these names. Here one stands for both."""

    @property
    def pytorch(self) -> Any:
        return self

    oneflow = pytorch


class Count(int, BothSides):
    pass


class Shape(tuple, BothSides):
    """Stands for `torch.Size`, which cannot be subclassed."""

    def __new__(cls, sizes: Iterable[Any] = ()) -> "Shape":
        return super().__new__(cls, map(Count, sizes))

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Shape(found) if isinstance(index, slice) else found

    def __add__(self, other: Any) -> "Shape":
        return Shape((*self, *other))

    def numel(self) -> int:
        return math.prod(self)

    def __repr__(self) -> str:
        return repr(torch.Size(self))


def for_test(value: Any) -> Any:
    if isinstance(value, torch.Size):
        return Shape(value)
    return Count(value) if type(value) is int else value
