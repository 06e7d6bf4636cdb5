"""The `random.Random` that the function of --inputs gets. Its draws can be replayed and edited."""

import inspect
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from fuzzdiff.sampling import Choice, Chooser, InputSpace


class RecordedRandom(random.Random):
    """A draw is known by the line that asks for it, so an edit of one leaves the others alone."""

    def __new__(cls, *_: Any) -> "RecordedRandom":
        return super().__new__(cls)  # which in Python 3.10 would take the arguments for a seed

    def __init__(self, seed: int, recorded: Mapping[str, Any] | None) -> None:
        super().__init__(seed)
        self._chooser = Chooser(InputSpace(), seed, recorded=recorded)
        self._turns = Counter[str]()

    @property
    def made(self) -> dict[str, Choice]:
        return self._chooser.choices

    def _path(self) -> str:
        frame = inspect.currentframe()
        while frame and frame.f_back and frame.f_code.co_filename in (__file__, random.__file__):
            frame = frame.f_back
        assert frame is not None
        place = f"{frame.f_code.co_name}#{frame.f_lineno}.{frame.f_lasti}"
        self._turns[place] += 1
        return f"{place}.{self._turns[place]}"

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        if not numbers:
            raise ValueError(f"there is no number in {numbers}")
        if step == 1 and numbers[0] >= 0:  # it shrinks as a size does
            return self._chooser.uniform_size(self._path(), numbers[0], numbers[-1])
        last = (numbers[-1] - numbers[0]) // step
        return numbers[self._chooser.uniform_size(self._path(), 1, last + 1) - 1]

    def choice(self, seq: Sequence[Any]) -> Any:  # type: ignore[override]
        if not len(seq):
            raise IndexError("there is nothing to choose from")
        return seq[self._chooser.option(self._path(), len(seq))]

    def random(self) -> float:
        return self._chooser.uniform_real(self._path())

    def getrandbits(self, k: int) -> int:
        """With this, shuffles and samples come from the seed, and not from many `random` calls."""
        return super().getrandbits(k)
