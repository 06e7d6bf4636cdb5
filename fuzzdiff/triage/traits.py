"""Things that a case may have and a defect may need: how to see each, and how to take it away."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.sampling import Choice
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.trial import Edit

Values = Sequence[str]
_LARGE = 12  # ordinary data stays below it


class Trait(NamedTuple):
    holds: Callable[[Draft, Values], bool]
    removals: Callable[[Draft, Values], Iterator[Edit]]  # to try in turn


class DataTrait(NamedTuple):
    words: str
    kinds: str  # NumPy's kinds of dtype that it applies to
    find: Callable[[np.ndarray], np.ndarray]
    remove: Callable[[np.ndarray], np.ndarray] | None = None  # by default, ordinary values


def _ordinary(values: np.ndarray) -> np.ndarray:
    counting = np.arange(values.size).reshape(values.shape)
    sizes = counting % 5 + 1 if values.dtype.kind in "iu" else 0.35 + counting * 0.137 % 0.6
    return np.where(values.real < 0, -sizes, sizes)


def _is_exact(values: np.ndarray) -> np.ndarray:
    has_ties = np.full(values.shape, len(np.unique(values)) < values.size)
    return has_ties | (values.dtype.kind == "f" and np.round(values * 2) == values * 2)


def _jitter(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind != "f":
        return values.ravel().argsort(kind="stable").argsort().reshape(values.shape) + 1
    offsets = np.random.RandomState(values.size + sum(values.tobytes()[:8])).random_sample(
        values.shape
    )
    return values * (0.8 + 0.15 * offsets)


def _size(values: np.ndarray) -> np.ndarray:
    return np.abs(values.astype("float64") if values.dtype.kind in "iu" else values)


def _counting(values: np.ndarray) -> np.ndarray:
    return np.arange(values.size).reshape(values.shape) % 7 + 1


def _is_irregular(values: np.ndarray) -> np.ndarray:
    """Ordinary values other than the simplest, 1, 2, 3..."""
    return (values != _counting(values)) & (_size(values) >= 0.01) & (_size(values) <= _LARGE)


def in_the_same_order(values: np.ndarray) -> np.ndarray:
    """Ordinary values with the same signs, order and ties."""
    levels, ranks = np.unique(values.real, return_inverse=True)
    ranks = ranks.reshape(values.shape) - np.count_nonzero(levels < 0)
    ranks = np.where(ranks < 0, ranks, ranks + 1)
    return ranks if values.dtype.kind in "iu" else ranks * min(1.1, 9 / len(levels))


DATA_TRAITS = {
    "nan": DataTrait("NaN", "fc", np.isnan),
    "inf": DataTrait("infinity", "fc", np.isinf),
    "large": DataTrait("a large magnitude", "fc", lambda v: np.isfinite(v) & (_size(v) > _LARGE)),
    "large-integer": DataTrait("a large integer", "iu", lambda v: _size(v) > _LARGE),
    "tiny": DataTrait("a tiny magnitude", "fc", lambda v: (v != 0) & (_size(v) < 0.01)),
    "zero": DataTrait("an exact zero", "fciu", lambda v: v == 0),
    "imaginary": DataTrait("an imaginary part", "c", lambda v: v.imag != 0, np.real),
    "exact": DataTrait("ties or exact values", "fiu", _is_exact, _jitter),
    "irregular": DataTrait("certain values", "fciu", _is_irregular, _counting),
    "negative": DataTrait("a negative value", "fic", lambda v: v.real < 0, np.negative),
    "above-one": DataTrait("a magnitude above 1", "f", lambda v: _size(v) > 1),
    "below-one": DataTrait(
        "a magnitude below 1", "f", lambda v: _size(v) < 1, lambda v: v + np.sign(v)
    ),
}


def with_data_trait(
    draft: Draft, names: Values
) -> Iterator[tuple[str, Choice, DataTrait, np.ndarray]]:
    """Each tensor that has one of these traits, and where. Indices and labels are not data."""
    for path, choice in draft.of_kind("values"):
        _, low, high, _ = choice.domain
        kind = choice.value.dtype.kind
        if kind in "iu" and low is not None and high is not None:
            continue
        for name in names:
            trait = DATA_TRAITS[name]
            if kind in trait.kinds and (found := trait.find(choice.value)).any():
                yield path, choice, trait, found


def _remove_data(draft: Draft, names: Values) -> Iterator[Edit]:
    edit: dict[str, np.ndarray] = {}
    for path, choice, trait, found in with_data_trait(draft, names):
        values = edit.get(path, choice.value)
        changed = np.where(found, (trait.remove or _ordinary)(values), values)
        edit[path] = dtypes.cast(changed, choice.domain[0])
    yield edit


def _resize(draft: Draft, change: Callable[[int], int]) -> dict[str, object]:
    edit: dict[str, object] = {path: change(c.value) for path, c in draft.of_kind("size")}
    return edit | {path: tuple(map(change, c.value)) for path, c in draft.of_kind("shape")}


def at_least_two(draft: Draft) -> Edit:
    return _resize(draft, lambda size: max(size, 2))


def _fill_empty(draft: Draft, _: Values) -> Iterator[Edit]:
    sized = _resize(draft, lambda size: size or 2)
    yield sized
    zeros = [path for path, choice in draft.of_kind("integer") if choice.value == 0]
    yield from (sized | {path: 1} for path in zeros)
    yield sized | dict.fromkeys(zeros, 1)


def _add_axes(draft: Draft, _: Values) -> Iterator[Edit]:
    edit: dict[str, object] = {path: c.value or (1,) for path, c in draft.of_kind("shape")}
    yield edit | {path: (0, c.value[1]) for path, c in draft.of_kind("broadcast")}


def longest(draft: Draft) -> int:
    """The most that a free size, or the elements of a free shape, come to."""
    return max([int(np.prod(c.value)) for _, c in draft.of_kind("size", "shape")], default=0)


def _shorten(draft: Draft, values: Values) -> Iterator[Edit]:
    limit = int(values[0]) - 1
    edit = _resize(draft, lambda size: min(size, limit))
    for path, choice in draft.of_kind("shape"):
        shape, room = list(choice.value), limit
        for axis in reversed(range(len(shape))):
            shape[axis] = min(shape[axis], room)
            room //= max(1, shape[axis])
        edit[path] = tuple(shape)
    yield edit


def highest_rank(draft: Draft) -> int:
    shapes = draft.of_kind("shape")
    return max([len(c.value) for _, c in shapes if len(c.value) > len(c.simplest)], default=0)


def _lower_rank(draft: Draft, values: Values) -> Iterator[Edit]:
    rank = int(values[0]) - 1
    yield {path: choice.value[-rank:] for path, choice in draft.of_kind("shape")}


def _unusual(kind: str, suffix: str = "") -> Trait:
    """Some choice of this kind is not at its simplest."""

    def paths(draft: Draft) -> dict[str, object]:
        found = draft.of_kind(kind)
        return {p: c.simplest for p, c in found if c.value != c.simplest and p.endswith(suffix)}

    return Trait(lambda draft, _: bool(paths(draft)), lambda draft, _: iter([paths(draft)]))


def _choice(path: str) -> Trait:
    """The choice is one of `values`; with no values, anything but the simplest."""

    def holds(draft: Draft, values: Values) -> bool:
        choice = draft.choices.get(path)
        if choice is None:
            return False
        return str(choice.value) in values if values else choice.value != choice.simplest

    def removals(draft: Draft, values: Values) -> Iterator[Edit]:
        choice = draft.choices[path]
        others = [choice.simplest, *choice.domain] if values else [choice.simplest]
        return ({path: other} for other in others if str(other) not in values)

    return Trait(holds, removals)


_TRAITS = {
    "data": Trait(
        lambda draft, names: any(True for _ in with_data_trait(draft, names)), _remove_data
    ),
    "empty": Trait(lambda draft, _: any(t.data.size == 0 for t in draft.case.inputs), _fill_empty),
    "0-d": Trait(lambda draft, _: any(t.data.ndim == 0 for t in draft.case.inputs), _add_axes),
    "size": Trait(lambda draft, values: longest(draft) >= int(values[0]), _shorten),
    "rank": Trait(lambda draft, values: highest_rank(draft) >= int(values[0]), _lower_rank),
    "non-contiguous": _unusual("layout"),
    "mixed-dtypes": _unusual("mixed"),
    "broadcast": _unusual("broadcast"),
    "some-gradients": _unusual("engine", ".grad"),
}


def trait(key: str) -> Trait:
    """A key is the name of a trait here, or the path of a choice."""
    return _TRAITS.get(key) or _choice(key)
