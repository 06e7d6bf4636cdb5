"""Small edits of a draft's choices. Each gives a neighbour that differs in one respect."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.sampling import Choice
from fuzzdiff.sampling.draft import Draft
from fuzzdiff.triage.trial import Edit
from fuzzdiff.triage.trigger import Condition

ORDINARY_SIZES = (0.01, 12)
_MOST_ALTERNATIVES = 16
_LONG = 16  # takes an axis past the width of a vector
_SIZE_KINDS = ("size", "shape", "broadcast")
_NOT_OF_THE_CALL = ("values", "recipe", "derived", "structure")
_KINDS_BY_PROPERTY = {
    **dict.fromkeys(("empty", "scalar", "ndim", "numel", "longest", "shape", "block"), _SIZE_KINDS),
    **dict.fromkeys(("strided", "layout"), ("layout",)),
    **dict.fromkeys(("dtype", "mixed"), ("mixed", "dtype")),
}


def _ordinary(values: np.ndarray) -> np.ndarray:
    """Distinct values of a usual size, with the signs of these."""
    counting = np.arange(values.size).reshape(values.shape)
    sizes = counting % 5 + 1 if values.dtype.kind in "iu" else 0.35 + counting * 0.137 % 0.6
    return np.where(values.real < 0, -sizes, sizes)


def _size(values: np.ndarray) -> np.ndarray:
    return np.abs(values.astype("float64") if values.dtype.kind in "iub" else values)


def _replacing(
    find: Callable[[np.ndarray], np.ndarray], by: float | None = None
) -> Callable[[np.ndarray], np.ndarray]:
    return lambda values: np.where(find(values), _ordinary(values) if by is None else by, values)


def _is_extreme(values: np.ndarray) -> np.ndarray:
    return ~(_size(values) <= ORDINARY_SIZES[1])


def _jittered(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind in "iu":
        return values.ravel().argsort(kind="stable").argsort().reshape(values.shape) + 1
    return values * (0.8 + 0.15 * np.random.RandomState(1).random_sample(values.shape))


# The changes that take one thing away come first.
_DATA_CHANGES: tuple[Callable[[np.ndarray], np.ndarray], ...] = (
    _replacing(np.isnan),
    _replacing(np.isinf),
    _replacing(lambda values: ~np.isfinite(values)),
    _replacing(lambda values: values == 0),
    _replacing(lambda values: (values != 0) & (_size(values) < ORDINARY_SIZES[0])),
    _replacing(_is_extreme),
    np.real,
    _jittered,
    np.abs,
    _ordinary,
    lambda values: np.abs(_ordinary(values)),
    lambda values: -np.abs(_ordinary(values)),
    lambda values: _ordinary(values) * 5,
    lambda values: np.full(values.shape, values.flat[0]),
    np.negative,
    *(_replacing(_is_extreme, by) for by in (math.nan, math.inf, -math.inf, 1e3)),
    *(lambda values, by=factor: values * by for factor in (0.01, 0.1, 0.5, 0.8, 2.0, 100.0)),
)


def _changed_data(draft: Draft, change: Callable[[np.ndarray], np.ndarray]) -> Edit:
    """Indices and labels stay as they are."""
    edit = {}
    for path, choice in draft.of_kind("values"):
        kind = choice.value.dtype.kind
        if choice.value.size and kind != "b" and (kind not in "iu" or None in choice.domain[1:3]):
            with np.errstate(all="ignore"):
                values = dtypes.cast(np.asarray(change(choice.value)), choice.domain[0])
            if values.tobytes() != choice.value.tobytes():
                edit[path] = values
    return edit


def tamed(draft: Draft, power: float) -> Edit:
    """Huge and tiny magnitudes, raised to a power below 1. An infinity counts as the largest."""

    def change(values: np.ndarray) -> np.ndarray:
        sizes = _size(values)
        is_odd = (sizes > ORDINARY_SIZES[1]) | ((sizes > 0) & (sizes < ORDINARY_SIZES[0]))
        return np.where(is_odd, np.sign(values) * np.nan_to_num(sizes) ** power, values)

    return _changed_data(draft, change)


def data_edits(draft: Draft) -> Iterator[Edit]:
    """Each change to all tensors, and then to each alone."""
    singles: list[Edit] = []
    for change in _DATA_CHANGES:
        if edit := _changed_data(draft, change):
            yield edit
        if len(edit) > 1 and len(singles) < _MOST_ALTERNATIVES:
            singles += [{path: values} for path, values in edit.items()]
    yield from singles


def resized(draft: Draft, change: Callable[[int], int]) -> Edit:
    edit: dict[str, object] = {path: change(c.value) for path, c in draft.of_kind("size")}
    return edit | {path: tuple(map(change, c.value)) for path, c in draft.of_kind("shape")}


def in_whole_blocks(draft: Draft, block: int) -> Iterator[Edit]:
    """Each size in turn, rounded up."""
    for path, choice in draft.of_kind("size"):
        yield {path: choice.value + -choice.value % block}


def _other_shapes(shape: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    yield from (shape[1:], (2, *shape), (*shape, 1), (math.prod(shape),), shape[::-1])
    for change in (1, -1, -math.prod(shape), _LONG):
        for axis, size in enumerate(shape):
            yield (*shape[:axis], max(size + change, 1), *shape[axis + 1 :])


def _other_values(choice: Choice) -> list[Any]:
    kind, value, simplest, domain = choice
    if kind in ("option", "form", "dtype", "mixed", "layout"):
        return [simplest, *domain[:_MOST_ALTERNATIVES]]
    if kind == "engine":
        return [simplest, *domain] if len(domain) <= 4 else [simplest]
    if kind in ("integer", "axis"):
        return [simplest, value - 1, value + 1, *domain]
    if kind == "real":
        return [simplest, *domain, (value + simplest) / 2]
    if kind == "size":
        return [simplest, max(1, value - 1), value + 1, 2 * value + 1, value + _LONG]
    return [simplest, *_other_shapes(value)] if kind == "shape" else [simplest]


def _edits_of_kinds(draft: Draft, kinds: tuple[str, ...]) -> Iterator[Edit]:
    """Those of several choices at once, where one would not do."""
    if "size" in kinds:
        yield resized(draft, lambda size: size or 2)
        yield {path: choice.value or (1,) for path, choice in draft.of_kind("shape")}
    for kind in ("broadcast", "layout", "mixed"):
        if kind in kinds:
            yield {path: choice.simplest for path, choice in draft.of_kind(kind)}
    if "size" in kinds:
        yield {path: choice.simplest for path, choice in draft.of_kind(*_SIZE_KINDS)}
        yield resized(draft, lambda size: max(size, 2))


def call_edits(draft: Draft, about: Condition | None = None) -> Iterator[Edit]:
    """Of all but the data. Those most likely to bear on the condition `about` come first."""
    kinds = _KINDS_BY_PROPERTY.get(about.property_name, ()) if about else ()
    names = about.subject.replace(".", " ").split() if about else ()

    def is_unrelated(path: str) -> bool:
        return draft.choices[path].kind not in kinds and path.partition("#")[0] not in names

    def changes(edit: Edit) -> bool:
        return any(draft.choices[path].value != value for path, value in edit.items())

    def edits_of(path: str) -> Iterator[Edit]:
        others = dict.fromkeys(_other_values(draft.choices[path]))
        return filter(changes, ({path: other} for other in others))

    if about and about.property_name == "block":
        yield from in_whole_blocks(draft, 1 << int(about.value).bit_length())
    yield from filter(changes, _edits_of_kinds(draft, kinds))
    paths = [path for path, c in draft.choices.items() if c.kind not in _NOT_OF_THE_CALL]
    for _, group in itertools.groupby(sorted(paths, key=is_unrelated), is_unrelated):
        # In turns, so that each choice is varied early.
        turns = itertools.zip_longest(*map(edits_of, group))
        yield from filter(None, itertools.chain.from_iterable(turns))
    rest = tuple({*_SIZE_KINDS, "layout", "mixed"} - set(kinds))
    yield from filter(changes, _edits_of_kinds(draft, rest))
