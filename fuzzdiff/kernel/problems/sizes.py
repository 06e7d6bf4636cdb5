"""Which of a problem's numbers are sizes. They are tried on the meta device, with no data."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import TensorType
from fuzzdiff.kernel.answering import Answerer, BadExample
from fuzzdiff.kernel.problems.outline import Knob, Outline, Shapes
from fuzzdiff.kernel.problems.reading import ProblemFile, file_of
from fuzzdiff.recorder.tensors import to_numpy
from fuzzdiff.worker.signatures import parameters_of

_LARGEST_WINDOW = 16  # a number up to this that sizes only weights, as a kernel's does, is kept
_LEAST_GROUP = 4
_ELEMENTS_TO_RUN = 1 << 22  # of a problem that cannot run on the meta device
_PLAIN = (bool, int, float, str, type(None))
_TAKEN = ("y", "model", "kernel", "reference", "torch", "np", "built", "saved", "passes", "ask")


class Problem(Answerer):
    @property
    def _file(self) -> ProblemFile:
        return file_of(self.names["reference"])

    def outline(self) -> Outline:
        try:
            device, usual = self._as_it_is()
        except Exception as error:
            raise BadExample(f"the problem does not run: {type(error).__name__}: {error}") from None
        plain = [*tree_leaves(usual.constructor)]
        plain += [value for value in usual.inputs if not isinstance(value, TensorType)]
        kinds = [value.dtype for value in usual.inputs if isinstance(value, TensorType)]
        if not all(type(value) in _PLAIN for value in plain) or not {*kinds} <= {*dtypes.ALL}:
            raise BadExample("the problem passes something other than tensors and plain values")
        knobs = tuple(_Knobs(self._file, device, usual).find())
        given = [parameter.name for parameter in parameters_of(self._file.model)]
        given += [f"x{position}" for position in range(len(given), len(usual.inputs))]
        names = tuple(name + "_" * (name in _TAKEN) for name in given)
        outline = Outline(knobs, names, (), False, device)
        return self._with_what_needs_data(outline)

    def _as_it_is(self) -> tuple[str, Shapes]:
        try:
            return "meta", self._file.shapes({}, "meta")
        except (RuntimeError, NotImplementedError):  # it reads its data, as `item` does
            _, inputs, _ = self._file.call({}, "meta")
            if sum(t.numel() for t in inputs if torch.is_tensor(t)) > _ELEMENTS_TO_RUN:
                raise
            return "cpu", self._file.shapes({}, "cpu")

    def _with_what_needs_data(self, outline: Outline) -> Outline:
        sizes = self.nearest(outline, 1 << 16)
        shapes = self.shapes(outline, sizes)
        if shapes is None or not shapes.fits(16 * _ELEMENTS_TO_RUN):
            raise BadExample("the problem is too large to run, and its sizes cannot be lowered")
        constructor, inputs, _ = self._file.call(_changes(outline, sizes), "cpu")
        module = self._file.model(*constructor)
        constants = tuple(
            (name, float(value))
            for (name, weight), value in itertools.product(module.named_parameters(), (0, 1))
            if weight.numel() > 1 and bool((weight == value).all())
        )
        before = torch.get_rng_state()
        with torch.no_grad():
            module(*inputs)
        is_random = not torch.equal(before, torch.get_rng_state())
        return outline._replace(constants=constants, is_random=is_random)

    def shapes(self, outline: Outline, sizes: Sequence[int]) -> Shapes | None:
        """None if the problem refuses these sizes."""
        return _attempt(self._file, _changes(outline, sizes), outline.device)

    def nearest(self, outline: Outline, elements: int) -> tuple[int, ...]:
        """Its own sizes or, if they need more, the nearest that fit. Failing that, the smallest.

        A solution is least likely to count on the batch, so that is lowered first.
        """
        knobs, sizes, stuck = outline.knobs, list(outline.usual), set[int]()
        shapes = self.shapes(outline, sizes)

        def order(i: int) -> tuple[bool, float]:
            is_spare = knobs[i].is_batch and not knobs[i].sizes_weights and sizes[i] > 4
            return is_spare, sizes[i] / (2 if knobs[i].sizes_weights else 1)

        while shapes and not shapes.fits(elements) and len(stuck) < len(knobs):
            place = max((i for i in range(len(knobs)) if i not in stuck), key=order)
            lowered = [*sizes[:place], _halved(sizes[place], knobs[place]), *sizes[place + 1 :]]
            if lowered != sizes and (found := self.shapes(outline, lowered)):
                sizes, shapes = lowered, found
            else:
                stuck.add(place)
        return tuple(sizes)

    def inputs(self, outline: Outline, sizes: Sequence[int], seed: int, data: Any) -> list[Any]:
        """What `get_inputs` makes of this data: symmetric matrices, say, or probabilities."""
        _, inputs, _ = self._file.call(_changes(outline, sizes), "cpu", seed, data)
        return [to_numpy(value) if torch.is_tensor(value) else value for value in inputs]


def _changes(outline: Outline, sizes: Sequence[int]) -> dict[int, int]:
    pairs = zip(outline.knobs, sizes, strict=True)
    return {place: size for knob, size in pairs for place in knob.places}


def _attempt(file: ProblemFile, changes: Mapping[int, int], device: str) -> Shapes | None:
    try:
        return file.shapes(changes, device)
    except Exception:
        return None


def _halved(size: int, knob: Knob) -> int:
    """A length that fills its blocks still does, and one that does not keeps its remainder."""
    half = size // 256 * 128 + size % 128 if size >= 256 else size // 2
    # A size that is split into groups keeps a few to each: a norm of one or two ignores its data.
    half = max(half, knob.least, 2, _LEAST_GROUP * knob.multiple * (knob.multiple > 1))
    return min(size, half + -half % knob.multiple)


class _Knobs:
    def __init__(self, file: ProblemFile, device: str, usual: Shapes) -> None:
        self._file, self._device, self._usual = file, device, usual

    def _at(self, places: Sequence[int], size: int) -> Shapes | None:
        return _attempt(self._file, dict.fromkeys(places, size), self._device)

    def find(self) -> Iterator[Knob]:
        integers, taken, names = self._file.integers, set[int](), set[str]()
        for place, (name, value) in enumerate(integers):
            equal = [i for i, (_, n) in enumerate(integers) if n == value and i > place]
            pairs = ([place, other] for other in equal)
            for places in ([place], *pairs, *[[place, *equal]] * (len(equal) > 1)):
                if not taken.isdisjoint(places) or (doubled := self._at(places, 2 * value)) is None:
                    continue
                unique = f"{name}{place}" if name in names else name
                if knob := self._knob(unique, tuple(places), value, doubled):
                    taken.update(places)
                    names.add(unique)
                    yield knob
                break

    def _knob(self, name: str, places: tuple[int, ...], value: int, doubled: Shapes) -> Knob | None:
        usual = self._usual
        before, after = (
            [kind.shape for kind in shapes.inputs if isinstance(kind, TensorType)]
            for shapes in (usual, doubled)
        )
        sizes_weights = doubled.weights != usual.weights
        if before == after and not (sizes_weights and value > _LARGEST_WINDOW):
            return None
        steps = (step for step in range(1, min(value, 1024)) if value % step == 0)
        multiple = next((step for step in steps if self._at(places, value + step)), value)
        refused, accepted = 0, value // multiple
        while accepted - refused > 1:
            # Most sizes may be 1, and nearly all may be 64, so the search starts there.
            middle = min((refused + accepted) // 2, 8 * refused or 1)
            is_taken = self._at(places, middle * multiple)
            refused, accepted = (refused, middle) if is_taken else (middle, accepted)
        is_batch = before[0][:1] != after[0][:1] and before[0][1:] == after[0][1:]
        return Knob(name, value, accepted * multiple, multiple, places, sizes_weights, is_batch)
