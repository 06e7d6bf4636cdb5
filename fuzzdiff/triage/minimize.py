"""Make a failing case as small and plain as it can be while it fails in the same way."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.seeded import LISTED_UP_TO
from fuzzdiff.sampling import Choice
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.halving import by_halves
from fuzzdiff.triage.shrink_data import plain_values, rounded, simpler_numbers
from fuzzdiff.triage.trial import Edit, Trials
from fuzzdiff.triage.trigger import Trigger

_DISCRETE = ("option", "form", "mixed", "layout", "engine", "permutation")
# Lengths at which vectorised kernels change their path.
_SIZE_STEPS = (1, 2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 256, 257, 512, 1024)
_ROUNDS = 4
_CLEAR_EXCESS = 20.0


def minimize(draft: Draft, trials: Trials, known: Sequence[Trigger] = ()) -> Draft:
    """The case is kept out of the `known` triggers, so that it does not become another defect."""
    minimizer = _Minimizer(draft, trials, known)
    with np.errstate(all="ignore"):
        for _ in range(_ROUNDS):
            before = minimizer.best
            minimizer.simplify_options()
            minimizer.shrink_shapes()
            minimizer.shrink_numbers()
            minimizer.simplify_dtype()
            minimizer.simplify_data()
            if minimizer.best is before:
                break
    return minimizer.best


def _empty_inputs(draft: Draft) -> int:
    return sum(tensor.data.size == 0 for tensor in draft.case.inputs)


def _smaller_sizes(size: int, least: int) -> list[int]:
    if size < least:
        return [least]
    if size > 2 * _SIZE_STEPS[-1]:
        powers = ((1 << power) + 1 for power in range(10, size.bit_length()))
        return sorted(n for n in {least, *_SIZE_STEPS, *powers} if least <= n < size)
    return sorted(n for n in {least, *_SIZE_STEPS, size // 2, size - 1} if least <= n < size)


def _nearer(value: int, goal: int) -> list[int]:
    """A few integers between the two, those nearest to the goal first."""
    way, step = abs(value - goal), 1 if value > goal else -1
    return [goal + step * n for n in sorted({1, 2, way // 2, way - 1}) if n < way]


def _with_size(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])


def _without_axis(draft: Draft, axis: int, rank: int) -> Edit:
    """Keep the choices that name an axis on the same axis, when one is removed."""
    edit: dict[str, object] = {}
    back = rank - 1 - axis
    for path, choice in draft.of_kind("axis", "broadcast", "permutation"):
        if choice.kind == "axis":
            edit[path] = choice.value - (choice.value > axis) + (choice.value < axis - rank)
        elif choice.kind == "permutation":
            edit[path] = tuple(index - (index > axis) for index in choice.value if index != axis)
        else:
            dropped, ones = choice.value
            kept = tuple(one - (one > back) for one in ones if one != back)
            edit[path] = (dropped - (axis < dropped), kept)
    return edit


class _Minimizer:
    def __init__(self, draft: Draft, trials: Trials, known: Sequence[Trigger]) -> None:
        self.best = draft
        self._trials = trials
        self._known = known
        # Left alone, shrinking ends at the edge of the tolerance, where a defect looks like noise.
        self._least_excess = min(self._excess(draft) / 2, _CLEAR_EXCESS)

    def _excess(self, draft: Draft) -> float:
        failure = self._trials.verdict(draft).failure
        return failure.difference.excess if failure and failure.difference else math.inf

    def _try(self, edit: Edit, anchor: int = 0) -> bool:
        if self._trials.exhausted:
            data = dict(self.best.of_kind("values"))
            if not (self._trials.can_vary_data and edit.keys() <= data.keys()):
                return False
        candidate = self._trials.replay(self.best, edit, anchor)
        if candidate is None or candidate.fingerprint == self.best.fingerprint:
            return False
        # An empty tensor is small, but it is not plain.
        if _empty_inputs(candidate) and not _empty_inputs(self.best):
            return False
        if any(self._trials.is_inside(candidate, trigger) for trigger in self._known):
            return False
        if self._trials.result(candidate) != "fails":
            return False
        if "dtype#" in edit:
            self._least_excess = min(self._least_excess, self._excess(candidate))
        elif self._excess(candidate) < self._least_excess:
            return False
        self.best = candidate
        return True

    def _try_each(self, path: str, values: Iterable[object], crop: bool = False) -> bool:
        anchors = self._anchors() if crop else [0]
        return any(self._try({path: value}, anchor) for value in values for anchor in anchors)

    def _current(self, *kinds: str) -> Iterator[tuple[str, Choice]]:
        """Each choice as it is by now, since an accepted edit may change or remove later ones."""
        for path, _ in list(self.best.of_kind(*kinds)):
            if path in self.best.choices:
                yield path, self.best.choices[path]

    def _anchors(self) -> list[int]:
        """Where to crop: round the worst result or the oddest input, or at either end."""
        anchors: list[int] = []
        failure = self._trials.verdict(self.best).failure
        if failure is not None and failure.difference is not None:
            anchors += failure.difference.worst
        for _, choice in self.best.of_kind("values"):
            if choice.value.size > 1 and choice.value.dtype.kind in "fci":
                wide = np.promote_types(choice.value.dtype, "float32")
                oddness = np.abs(np.log(np.abs(choice.value.astype(wide))))
                if not oddness.max() < 3:
                    anchors += map(int, np.unravel_index(oddness.argmax(), oddness.shape))
        return [*sorted({anchor for anchor in anchors if anchor}, reverse=True)[:3], 0, -1]

    def simplify_options(self) -> None:
        is_gradient = self._trials.in_backward
        pending = [
            path
            for path, choice in self.best.of_kind(*_DISCRETE)
            if choice.value != choice.simplest and not (is_gradient and path == "backward#")
        ]
        by_halves(pending, self._reset)
        for path, choice in self._current("option"):
            if choice.value != choice.simplest:
                self._try_each(path, range(choice.value))

    def _reset(self, paths: Sequence[str]) -> bool:
        choices = self.best.choices
        edit = {path: choices[path].simplest for path in paths if path in choices}
        return not edit or self._try(edit)

    def simplify_dtype(self) -> None:
        for path, choice in self._current("dtype"):
            family = next((g for g in dtypes.GROUPS.values() if choice.value in g), ())
            earlier = list(choice.domain[: list(choice.domain).index(choice.value)])
            self._try_each(path, earlier[:1] + [dtype for dtype in earlier[1:] if dtype in family])

    def shrink_shapes(self) -> None:
        smallest = {path: choice.simplest for path, choice in self.best.of_kind("size", "shape")}
        if any(self._try(smallest, anchor) for anchor in self._anchors()[:2]):
            return
        for path, choice in self._current("size"):
            self._shrink_size(path, choice.value, choice.simplest, lambda size: size)
        for path, _ in self._current("shape"):
            self._shrink_shape(path)

    def _shrink_size(self, path: str, size: int, least: int, edit: Callable[[int], object]) -> None:
        """Try the usual thresholds in rising order, and then bisect below the first that fails."""
        passing, anchors = least - 1, self._anchors()
        for smaller in _smaller_sizes(size, least):
            # Where to crop matters only if a few values set the failure off, and then few do.
            places = anchors if smaller * self.best.case.elements <= LISTED_UP_TO * size else [0]
            if any(self._try({path: edit(smaller)}, anchor) for anchor in places):
                size = smaller
                break
            passing = smaller
        if size > _SIZE_STEPS[-1] and self._try({path: edit(size - 1)}):
            size -= 1
            while size - passing > 1:
                middle = (passing + size) // 2
                passing, size = (
                    (passing, middle) if self._try({path: edit(middle)}) else (middle, size)
                )

    def _shrink_shape(self, path: str) -> None:
        def current() -> tuple[int, ...]:
            return self.best.choices[path].value

        min_rank, max_rank, min_size = self.best.choices[path].domain
        least = max(1, min_size)
        if not current() and max_rank:
            self._try({path: (least,)})
        if len(current()) > 1 >= min_rank and all(current()):
            self._try({path: (int(np.prod(current())),)})  # the same data, flat
        for axis in range(len(current())):
            self._shrink_size(path, current()[axis], least, partial(_with_size, current(), axis))
        for axis in reversed(range(len(current()))):
            shape = current()
            if len(shape) > max(1, min_rank) and shape[axis] <= least:
                edit = {path: shape[:axis] + shape[axis + 1 :]}
                if not self._try({**_without_axis(self.best, axis, len(shape)), **edit}):
                    self._try(edit)

    def shrink_numbers(self) -> None:
        kinds = ("integer", "real", "axis", "broadcast")
        by_halves([p for p, c in self.best.of_kind(*kinds) if c.value != c.simplest], self._reset)
        for path, (kind, value, simplest, domain) in self._current(*kinds):
            if value == simplest:
                continue
            if kind == "integer":
                self._try_each(path, _nearer(value, simplest), crop=abs(value) > 4)
            elif kind == "real":
                self._try_each(path, [n for n in (round(value, 0), round(value, 1)) if n])
            elif kind == "axis" and value < 0:
                self._try({path: value - domain[0]})
            elif kind == "broadcast":
                dropped, ones = value
                fewer = [(dropped, tuple(n for n in ones if n != one)) for one in ones]
                self._try_each(path, [(0, ones), (dropped, ()), *fewer])

    def simplify_data(self) -> None:
        free = {p: plain_values(c) for p, c in self.best.of_kind("values") if not c.domain[3]}
        if len(free) > 1 and self._try(free):
            return
        for path, choice in self._current("values"):
            if choice.value.size > LISTED_UP_TO:
                # Only what can still be stored as a seed.
                self._try_each(path, [free[path]] if path in free else [])
                continue
            if path in free:
                size = choice.value.size
                by_halves(range(size), partial(self._make_plain, path), 6 if size <= 64 else 3)
            if choice.value.dtype.kind in "fc":
                values = self.best.choices[path].value
                self._try_each(path, (rounded(values, decimals) for decimals in (0, 1, 3)))
                self._try({path: np.asarray(self.best.choices[path].value + 0)})  # -0 to 0
            if path in free:
                self._simplify_elements(path)

    def _make_plain(self, path: str, places: Sequence[int]) -> bool:
        choice, stretch = self.best.choices[path], slice(places[0], places[-1] + 1)
        values = choice.value.copy()
        values.reshape(-1)[stretch] = plain_values(choice).reshape(-1)[stretch]
        return values.tobytes() == choice.value.tobytes() or self._try({path: values})

    def _simplify_elements(self, path: str) -> None:
        choice = self.best.choices[path]
        odd = np.flatnonzero(choice.value != plain_values(choice))
        for index in odd if len(odd) <= 4 else ():
            values = self.best.choices[path].value
            for number in simpler_numbers(values.flat[index]):
                edited = values.copy()
                edited.flat[index] = number
                if np.isfinite(edited.flat[index]) and self._try({path: edited}):
                    break
