"""Draw ordinary cases from a spec, and grow each until its call is long enough to time."""

import math
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fuzzdiff.bench.timing import NotTimed, Pair
from fuzzdiff.case import dtypes
from fuzzdiff.case.model import Backward, Case
from fuzzdiff.engine.judge import explore
from fuzzdiff.engine.side import Side
from fuzzdiff.errors import UsageError
from fuzzdiff.sampling import MAX_ELEMENTS, Chooser, InvalidDraw, Palette
from fuzzdiff.spec import Spec
from fuzzdiff.targets.torch_spelling import describe

_LONG_ENOUGH_SECONDS = 200e-6  # about a hundred times what it costs to dispatch a call
_FIRST_SIZE = 4
_MOST_ELEMENTS = 1 << 20  # in a tensor; beyond this a call measures the memory bus
_MOST_STEPS = 200
_DRAWS_FOR_A_CASE = 8


class _Refused(NotTimed):
    """The spec or torch takes no case with these choices."""


class _TooLarge(Exception):
    pass


class _Recipe(NamedTuple):
    spec: Spec
    dtype: str
    seed: int


class _Rung(NamedTuple):
    case: Case
    seconds: float


class _LargeChooser(Chooser):
    """Plain data, one size for every free dimension, and every gradient."""

    def __init__(self, recipe: _Recipe, size: int, capped: bool) -> None:
        palette = Palette(
            dtypes=(recipe.dtype,),
            inplace_dtypes=(),
            ordinary=True,
            empty=False,
            strided=False,
            fixed_size=size,
        )
        # Data has a stream of its own, so that the other choices stay the same as sizes grow.
        super().__init__(palette, recipe.seed, data_seed=recipe.seed + 1)
        self._backward, self._partial_grads, self._capped = True, False, capped

    def size(self, path: str, low: int = 0, high: int = MAX_ELEMENTS) -> int:
        # Most caps are there to keep fuzzing quick. Where one keeps the call valid, torch says so.
        return super().size(path, low, high if self._capped or low >= high else MAX_ELEMENTS)

    def backward(self, steps: tuple[str, ...]) -> Backward:
        return Backward(steps, random_upstream=True)


def outline(case: Case) -> str:
    """The inputs' types and the calls, in torch's spelling."""
    inputs = [f"{tensor.name} = {tensor.dtype}{list(tensor.data.shape)}" for tensor in case.inputs]
    calls = describe(case._replace(inputs=(), upstream={}))
    return "\n".join([*inputs, calls])


def _largest_tensor(case: Case) -> int:
    sizes = [tensor.data.size for tensor in case.inputs] + [w.data.size for w in case.weights]
    return max([0, *sizes, *(math.prod(result.shape) for result in case.results.values())])


class Scaler:
    def __init__(self, explorer: Side, pair: Pair) -> None:
        self._explorer, self._pair = explorer, pair

    def cases(self, spec: Spec, count: int, seed: int) -> list[Case]:
        """Up to `count` different cases that both sides run. Raises `NotTimed` if there is none."""
        first_seed = zlib.crc32(f"{seed}:{spec.name}".encode()) << 32
        refusal = ""
        for dtype in (name for name in dtypes.ALL if name in spec.dtypes):
            found: dict[str, Case] = {}
            failures: Counter[str] = Counter()
            for draw in range(_DRAWS_FOR_A_CASE * count):
                recipe = _Recipe(spec, dtype, first_seed + 2 * draw)
                try:
                    small = self._draw(recipe, _FIRST_SIZE, capped=True)
                    if (key := outline(small)) not in found:
                        found[key] = self._grow(recipe, small)
                except _Refused as reason:
                    refusal = refusal or str(reason)
                except NotTimed as reason:
                    failures[str(reason)] += 1
                if len(found) == count:
                    break
            if found:
                return list({outline(case): case for case in found.values()}.values())
            if failures:
                raise NotTimed(failures.most_common(1)[0][0])
        raise NotTimed(f"no valid case: {refusal}")

    def _draw(self, recipe: _Recipe, size: int, capped: bool) -> Case:
        is_grown = size > _FIRST_SIZE  # a spec's own fixed shapes may be as large as it likes
        try:
            case = recipe.spec.draw(_LargeChooser(recipe, size, capped))
        except (InvalidDraw, UsageError) as reason:
            if is_grown and f"{MAX_ELEMENTS:,}" in str(reason):
                raise _TooLarge from None
            raise _Refused(str(reason)) from None
        if is_grown and len(case.steps) > _MOST_STEPS:
            raise _Refused("too many calls")
        if is_grown and _largest_tensor(case) > _MOST_ELEMENTS:
            raise _TooLarge
        ((case, _, refusal),) = explore(self._explorer, [case])
        if refusal:
            raise _Refused(refusal)
        if is_grown and _largest_tensor(case) > _MOST_ELEMENTS:
            raise _TooLarge
        return case

    def _larger(self, recipe: _Recipe, case: Case) -> Iterator[Case]:
        """Ever larger cases, until a limit is met or no free size is left to raise."""
        size, growth, capped = _FIRST_SIZE, 2.0, False
        while size < _MOST_ELEMENTS:
            try:
                larger = self._draw(recipe, int(size * growth), capped)
            except _Refused:
                if capped:
                    return
                capped = True
            except _TooLarge:
                if growth < 2:
                    return
                growth = 1.5
            else:
                if outline(larger) == outline(case):
                    return
                size, case = int(size * growth), larger
                yield case

    def _time(self, case: Case) -> _Rung:
        timer = self._pair.reference
        timer.load(timer.routine(case))
        return _Rung(case, timer.burst()["forward"])

    def _grow(self, recipe: _Recipe, small: Case) -> Case:
        target = self._pair.target
        target.load(target.routine(small))  # before the work of growing what it cannot run
        rungs, larger = [self._time(small)], self._larger(recipe, small)
        with suppress(NotTimed):
            while rungs[-1].seconds < _LONG_ENOUGH_SECONDS and (case := next(larger, None)):
                rungs.append(self._time(case))
        longest = max(rungs, key=lambda rung: rung.seconds)
        # A view takes no longer on a large tensor, whose making would only disturb the caches.
        is_flat = longest.seconds < min(_LONG_ENOUGH_SECONDS, 3 * rungs[0].seconds)
        return small if is_flat and _largest_tensor(rungs[-1].case) > 1 << 16 else rungs[-1].case
