"""Draw ordinary cases from a spec, and grow each until its call is long enough to time."""

import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fuzzdiff.bench.timing import NotTimed, Pair
from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MAX_ELEMENTS, Backward, Case
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.exploring import explore
from fuzzdiff.execution.side import Side
from fuzzdiff.sampling import Chooser, InputSpace, InvalidDraw
from fuzzdiff.spec import Spec
from fuzzdiff.spec.trial import distinct_calls
from fuzzdiff.targets.torch_spelling import describe

_LONG_ENOUGH_SECONDS = 200e-6  # about a hundred times what it costs to dispatch a call
_SHORTER_THAN_ANY_KERNEL_SECONDS = 20e-6  # for a tensor of the largest size, on a CPU
_FIRST_SIZE = 4
_MOST_ELEMENTS_ON_CPU = 1 << 19  # in a tensor; beyond this a call measures the memory bus
_MOST_ELEMENTS = 1 << 22
# A factor for the sizes, and whether to keep to the spec's caps. Each is used until it fails.
_WAYS_TO_GROW = ((2, False), (1.5, False), (2, True))
_MOST_STEPS = 200
_DRAWS_FOR_A_CASE = 8


class _Refused(NotTimed):
    """The spec or torch takes no case with these choices."""


class _Recipe(NamedTuple):
    spec: Spec
    dtype: str
    seed: int


class _LargeChooser(Chooser):
    """Plain data, one size for every free dimension, and every gradient."""

    def __init__(self, recipe: _Recipe, size: int, capped: bool) -> None:
        space = InputSpace(
            dtypes=(recipe.dtype,),
            inplace_dtypes=(),
            ordinary=True,
            empty=False,
            strided=False,
            fixed_size=size,
        )
        # Data has a stream of its own, so that the other choices stay the same as sizes grow.
        super().__init__(space, recipe.seed, data_seed=recipe.seed + 1)
        self._backward, self._partial_grads, self._capped = True, False, capped

    def size(
        self,
        path: str,
        low: int = 0,
        high: int = MAX_ELEMENTS,
        large: int = 0,
        usual: int = 0,
        multiple: int = 1,
    ) -> int:
        # Most caps are there to keep fuzzing quick. Where one keeps the call valid, torch says so.
        most = high if self._capped or low >= high else MAX_ELEMENTS
        return super().size(path, low, most, multiple=multiple)

    def backward(self, steps: tuple[str, ...]) -> Backward:
        return Backward(steps, random_upstream=True)


def _drawn(spec: Spec, chooser: Chooser) -> Case:
    try:
        return spec.draw(chooser)
    except (InvalidDraw, UsageError) as reason:
        raise _Refused(str(reason)) from None


def outline(case: Case) -> str:
    """The inputs' types and the calls, in torch's spelling."""
    inputs = [f"{tensor.name} = {tensor.dtype}{list(tensor.data.shape)}" for tensor in case.inputs]
    calls = describe(case._replace(inputs=(), upstream={}))
    return "\n".join([*inputs, calls])


class Scaler:
    def __init__(self, explorer: Side, pair: Pair) -> None:
        self._explorer, self._pair = explorer, pair
        self._on_cpu = pair.reference.side.device == "cpu"
        self._most_elements = _MOST_ELEMENTS_ON_CPU if self._on_cpu else _MOST_ELEMENTS

    def cases(self, spec: Spec, count: int, seed: int) -> list[Case]:
        """Up to `count` different cases that both sides run. Raises `NotTimed` if there is none."""
        if spec.calls:
            return self._recorded(spec, count, seed)
        first_seed = zlib.crc32(f"{seed}:{spec.name}".encode()) << 32
        refusal = ""
        for dtype in spec.offered(dtypes.USUAL):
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

    def _recorded(self, spec: Spec, count: int, seed: int) -> list[Case]:
        """A traced model's own calls, at their real sizes. The largest come first."""
        space = InputSpace(inplace_dtypes=(), ordinary=True, empty=False, strided=False)
        numbers = range(min(count, distinct_calls(spec)))
        try:
            cases = [self._explored(_drawn(spec, Chooser(space, seed, number=n))) for n in numbers]
        except _Refused as reason:
            raise NotTimed(f"no valid case: {reason}") from None
        self._pair.target.glance(cases[0])  # so that a lacking op is named once
        return cases

    def _explored(self, drawn: Case) -> Case:
        ((case, _, refusal, _),) = explore(self._explorer, [drawn])
        if refusal:
            raise _Refused(refusal)
        return case

    def _draw(self, recipe: _Recipe, size: int, capped: bool) -> Case:
        case = _drawn(recipe.spec, _LargeChooser(recipe, size, capped))
        self._require_within_limits(case, size)
        case = self._explored(case)
        self._require_within_limits(case, size)  # its results and weights are now known
        return case

    def _require_within_limits(self, case: Case, size: int) -> None:
        too_large = case.largest_tensor > self._most_elements or len(case.steps) > _MOST_STEPS
        if too_large and size > _FIRST_SIZE:  # a spec's own fixed shapes are its author's choice
            raise _Refused("too large")

    def _larger(self, recipe: _Recipe, case: Case) -> Iterator[Case]:
        """Ever larger cases, until a limit is met or no free size is left to raise."""
        size = _FIRST_SIZE
        for factor, capped in _WAYS_TO_GROW:
            with suppress(_Refused):
                while True:
                    larger = self._draw(recipe, int(size * factor), capped)
                    if larger.total_elements <= case.total_elements:
                        break
                    size, case = int(size * factor), larger
                    yield case

    def _grow(self, recipe: _Recipe, small: Case) -> Case:
        self._pair.target.glance(small)  # before the work of growing what it cannot run
        reference, larger = self._pair.reference, self._larger(recipe, small)
        case, seconds = small, reference.glance(small)["forward"]
        with suppress(NotTimed):
            while seconds < _LONG_ENOUGH_SECONDS and (candidate := next(larger, None)):
                case, seconds = candidate, reference.glance(candidate)["forward"]
        # A view takes no longer on a large tensor, whose making would only disturb the caches.
        is_large = case.largest_tensor > self._most_elements // 4
        is_view = self._on_cpu and is_large and seconds < _SHORTER_THAN_ANY_KERNEL_SECONDS
        return small if is_view else case
