"""Sizes that are all multiples of a block, where the fast paths of kernels live."""

from random import Random

_BLOCKS = (16, 32, 64, 64, 128, 128)
_ALIGNED_ELEMENTS = 1 << 14
_SHORT_SHARE = 0.3  # of axes, which leaves room for a later one to have several blocks


class AlignedSizes:
    """Those of one case, an axis at a time."""

    def __init__(self, rng: Random) -> None:
        self._rng, self._block, self._room = rng, rng.choice(_BLOCKS), _ALIGNED_ELEMENTS

    def draw(self, usual: int, high: int) -> int:
        # An axis that is a block long in the example can afford that, whatever the others take.
        most = max(self._room, min(self._block, usual), 1)
        size = min(self._block * self._rng.choice((1, 1, 2)), most, high)
        if self._rng.random() < _SHORT_SHARE:
            size = min(size, _BLOCKS[0])
        size = size - size % self._block or 1 << max(size, 1).bit_length() - 1
        self._room //= size
        return size
