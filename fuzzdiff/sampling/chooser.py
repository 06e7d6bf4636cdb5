"""Draw choices at random, or replay recorded ones after an edit."""

import math
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np

from fuzzdiff.case import dtypes
from fuzzdiff.case.model import MAX_ELEMENTS, Backward, Case, Input, Layout
from fuzzdiff.case.seeded import LISTED_UP_TO, Recipe
from fuzzdiff.sampling import data
from fuzzdiff.sampling.aligned_sizes import AlignedSizes
from fuzzdiff.sampling.large_data import draw_recipe
from fuzzdiff.sampling.recorded_calls import Likeness, size_like, take_turn
from fuzzdiff.sampling.space import InputSpace

# Lengths round vector widths, unroll factors and block sizes.
_AWKWARD_SIZES = (5, 7, 8, 9, 11, 15, 16, 17, 19, 24, 31, 32, 33, 47, 63, 64, 65)
_LONG_SIZES = (100, 127, 128, 129, 255, 256, 257, 513, 1025)
_USUAL_SIZES_UP_TO = 1 << 14  # elements, so that most cases stay small
_UPSTREAM_LAYOUTS = ("contiguous", "expanded", "transposed", "sliced")

# The last three are not for small edits: how data was made, which calls a program has, and what
# follows from another part of it.
ChoiceKind = Literal[
    "option", "integer", "real", "size", "shape", "axis", "broadcast", "permutation",
    "form", "dtype", "mixed", "layout", "engine", "values", "recipe", "structure", "derived",
]  # fmt: skip


Axis = tuple[str, int]  # the path of a size or a shape, and the position in that shape


class Choice(NamedTuple):
    kind: ChoiceKind
    value: Any
    simplest: Any
    domain: Any  # the values on offer, or the bounds


_new = tuple.__new__  # makes a named tuple in half the time of its constructor


class InvalidDraw(Exception):
    """These choices give no case, such as an empty range that depends on an earlier draw."""


class Source(Protocol):
    """Where cases come from: a spec, or a test function."""

    @property
    def name(self) -> str: ...

    def draw(self, chooser: "Chooser") -> Case: ...


class Chooser:
    """Makes and records the choices of one case.

    A path is `label#suffix`: the label is the name that a person would use for the choice (a
    keyword or a `let` name), and the suffix tells apart the choices under one label. With
    `recorded`, each choice takes its recorded value where that is still valid and the simplest
    one otherwise, so arguments that depend on an edited choice stay valid.
    """

    def __init__(
        self,
        space: InputSpace,
        seed: int = 0,
        data_seed: int | None = None,
        recorded: Mapping[str, Any] | None = None,
        anchor: int = 0,
        enlarged: Mapping[Axis, int] | None = None,
        number: int | None = None,
        sizing: str = "free",  # see `kernel_cases`
    ) -> None:
        self.number = number  # of the case in its run, if it has one
        self._likeness: Likeness | None = None
        self.free_axes: dict[Axis, int] = {}  # each with the most that it may be in a large case
        self._enlarged = enlarged or {}
        self.most_elements = MAX_ELEMENTS  # of one tensor
        self.space = space
        self.choices: dict[str, Choice] = {}
        self.fixed: Mapping[str, Any] = {}  # by path: values that override draws and records
        self._recorded = recorded
        self._anchor = anchor
        self._rng = rng = Random(seed)
        self._data_rng = rng if data_seed is None else Random(data_seed)
        size_draw = rng.random()
        self._empty_chance = 0.35 if size_draw < 0.08 and space.empty else 0.0
        is_small = size_draw < (0.2 if space.even else space.policy.small_share)
        self._long_sizes_left = 0 if is_small else 1 + (size_draw > 0.93)
        strided_share = space.strided_share or space.policy.strided_share
        self._strided = space.strided and rng.random() < strided_share
        self._mixed = bool(space.mixed_dtypes) and rng.random() < 0.08
        self._backward = space.backward and rng.random() < 0.75
        self._partial_grads = rng.random() < 0.25
        names, weights = space.profiles
        self._profile = names[bisect(weights, self._data_rng.random() * weights[-1])]
        self._free_tensors = 0
        self._room_for_usual_sizes = _USUAL_SIZES_UP_TO
        self._has_usual_sizes = sizing == "usual"
        # Sizes that are equal in a kernel's example, as those of queries and keys, often stay so.
        self._equal: dict[int, int] | None = None
        if space.policy.works_in_blocks:
            self._equal = {} if rng.random() < 0.5 else None
            self._long_sizes_left += bool(self._long_sizes_left)
        self._small_size = 2 if sizing == "small" else 4
        if sizing == "small":
            self._long_sizes_left = self._room_for_usual_sizes = 0
        self._aligned = AlignedSizes(rng) if sizing == "aligned" else None

    @property
    def is_replaying(self) -> bool:
        return self._recorded is not None

    def parts(self, prefix: str) -> Callable[[Mapping[str, Any]], "Chooser"]:
        """Makes choosers for one part of a case. They draw alike, but for the values fixed."""
        seed, data_seed = self._rng.getrandbits(48), self._data_rng.getrandbits(48)
        recorded = self._recorded and {
            path.removeprefix(prefix): value
            for path, value in self._recorded.items()
            if path.startswith(prefix)
        }

        def make(fixed: Mapping[str, Any]) -> Chooser:
            part = Chooser(self.space, seed, data_seed, recorded, self._anchor)
            part.fixed = fixed
            return part

        return make

    @property
    def recorded(self) -> Mapping[str, Any]:
        return self._recorded or {}

    @property
    def luck(self) -> Random:
        """For a source that searches, and records only the choices that it ends with."""
        return self._rng

    def _select(self, kind: ChoiceKind, path: str, drawn: Any, simplest: Any, domain: Any) -> Any:
        if self._recorded is not None:
            drawn = self._recorded.get(path, simplest)
            if drawn not in domain:
                drawn = simplest
        if path in self.fixed and self.fixed[path] in domain:
            drawn = self.fixed[path]
        self.choices[path] = _new(Choice, (kind, drawn, simplest, domain))
        return drawn

    def _clamp(self, kind: ChoiceKind, path: str, drawn: Any, simplest: Any, bounds: Any) -> Any:
        if self._recorded is not None:
            drawn = min(max(self._recorded.get(path, simplest), bounds[0]), bounds[1])
        if path in self.fixed:
            drawn = min(max(self.fixed[path], bounds[0]), bounds[1])
        self.choices[path] = _new(Choice, (kind, drawn, simplest, bounds))
        return drawn

    def option(
        self, path: str, count: int, simplest: int = 0, weights: Sequence[float] | None = None
    ) -> int:
        """The index of one of `count` alternatives. `bool()` is an option of two."""
        if weights is None:
            drawn = int(self._rng.random() * count)
        else:
            drawn = self._rng.choices(range(count), weights)[0]
        return self._select("option", path, drawn, simplest, range(count))

    def rotation(self, path: str, count: int) -> int:
        """An option whose alternatives come in turn, so that `count` cases have them all."""
        if self.number is None:
            return self.option(path, count)
        # Each round starts one later, or the turns could keep step with the kinds of size.
        drawn = (self.number + self.number // count) % count
        return self._select("option", path, drawn, 0, range(count))

    def integer(self, path: str, low: int, high: int) -> int:
        """Both ends included."""
        if low > high:
            raise InvalidDraw(f"int({low}, {high}) is an empty range")
        drawn = low + int(self._rng.random() * (high - low + 1))
        return self._clamp("integer", path, min(drawn, high), min(max(0, low), high), (low, high))

    def real(self, path: str, low: float, high: float) -> float:
        if low > high:
            raise InvalidDraw(f"float({low}, {high}) is an empty range")
        low, high, luck = float(low), float(high), self._rng.random()
        drawn = self._rng.uniform(low, high)
        if luck < 0.12:
            drawn = low if luck < 0.06 else high
        elif luck < 0.6 and low <= round(drawn * 4) / 4 <= high:
            drawn = round(drawn * 4) / 4
        # An end of the range is often a special case, so it is not the simplest value.
        simplest = next((v for v in (1.0, 0.5, 2.0) if low < v < high), low / 2 + high / 2)
        return self._clamp("real", path, drawn, simplest, (low, high))

    def uniform_real(self, path: str) -> float:
        """From 0 up to 1, with no value favoured."""
        return self._clamp("real", path, self._rng.random(), 0.5, (0.0, 1 - 2.0**-53))

    def _draw_size(self, long_chance: float, small: int) -> int:
        rng = self._rng
        if self.space.fixed_size is not None:
            return self.space.fixed_size
        luck = rng.random()
        if luck < self._empty_chance:
            return 0
        if self._long_sizes_left and luck < long_chance:
            self._long_sizes_left -= 1
            if self._long_sizes_left == 0 and rng.random() < 0.15:
                return rng.choice(_LONG_SIZES)
            return rng.choice(_AWKWARD_SIZES)
        return 1 + int(rng.random() * small)

    def size(
        self,
        path: str,
        low: int = 0,
        high: int = MAX_ELEMENTS,
        large: int = 0,
        usual: int = 0,
        multiple: int = 1,
    ) -> int:
        """A free dimension. In a large case it may pass `high`, up to `large`."""
        if low + -low % multiple > high:
            raise InvalidDraw(f"size({low}, {high}) is an empty range")
        low, high, large = low + -low % multiple, high - high % multiple, large - large % multiple
        if self._equal is None or usual < 2:
            drawn = self._free_size(high, usual, multiple)
        elif (drawn := self._equal.get(usual, -1)) < 0:
            drawn = self._equal[usual] = self._free_size(high, usual, multiple)
        drawn = min(high, drawn if drawn >= low else low + max(0, drawn - 1))
        most = self.free_axes[path, 0] = max(high, large)
        drawn = max(drawn, self._enlarged.get((path, 0), 0))
        size = self._clamp("size", path, drawn, min(high, max(multiple, low)), (low, most))
        if size % multiple:
            size += -size % multiple
            self.choices[path] = self.choices[path]._replace(value=size)
        return size

    def _free_size(self, high: int, usual: int, multiple: int) -> int:
        drawn = self._draw_size(0.4, self._small_size)
        if drawn <= 4 and drawn * multiple**2 <= self._room_for_usual_sizes:
            drawn *= multiple
        if (
            usual
            and not self.space.fixed_size
            and self._rng.random() < 0.35
            and usual <= self._room_for_usual_sizes
        ):
            drawn = max(1, self._rng.choice((usual,) * 3 + (usual - 1, usual + 1, 2 * usual)))
        if self._aligned:
            drawn = self._aligned.draw(usual, high)
        elif usual and self._has_usual_sizes:
            drawn = usual
        self._room_for_usual_sizes //= max(multiple, drawn)
        return drawn

    def uniform_size(self, path: str, low: int, high: int) -> int:
        """A dimension whose range the author chose, so every size in it is as likely."""
        drawn = self._rng.randint(low, high)
        return self._clamp("size", path, drawn, min(high, max(1, low)), (low, high))

    def turn(self, path: str, count: int) -> int:
        """Which of `count` recorded calls this case is made from."""
        drawn, self._likeness = take_turn(self._rng, self.number, count)
        # Only sizes and data vary: the spec itself gives the recorded strides and gradients.
        self._strided = self._mixed = self._partial_grads = False
        self._backward, self._profile = self.space.backward, "ordinary"
        return self._select("option", path, drawn, 0, range(count))

    def recorded_size(self, size: int, most: int | None = None) -> int:
        """A size that a model used. With `most` it is varied. Equal sizes stay equal."""
        path = f"size#{size}"
        if size == 0 or (size == 1 and (most or 1) == 1):
            return size
        if path in self.choices:
            return self.choices[path].value
        drawn = size_like(self._rng, self._likeness or "same", size, most)
        return self._clamp("size", path, drawn, 1, (1, most or size))

    def shape(self, path: str, min_rank: int, max_rank: int, min_size: int = 0) -> list[int]:
        if min_rank > max_rank:
            raise InvalidDraw(f"shape({min_rank}, {max_rank}) is an empty range")
        unit = max(1, min_size)
        simplest = (unit,) * min(max_rank, max(1, min_rank))
        if self._recorded is None:
            sizes = self._draw_shape(min_rank, max_rank)
            for axis, size in enumerate(sizes):
                self.free_axes[path, axis] = MAX_ELEMENTS
                sizes[axis] = self._enlarged.get((path, axis), size)
        else:
            sizes = list(self._recorded.get(path, simplest))
            sizes = [unit] * (min_rank - len(sizes)) + sizes[max(0, len(sizes) - max_rank) :]
        if path in self.fixed and min_rank <= len(self.fixed[path]) <= max_rank:
            sizes = list(self.fixed[path])
        if min_size:
            sizes = [max(size, min_size) for size in sizes]
        self.choices[path] = Choice("shape", tuple(sizes), simplest, (min_rank, max_rank, min_size))
        return sizes

    def _draw_shape(self, min_rank: int, max_rank: int) -> list[int]:
        if self.space.fixed_size is not None:
            return [self.space.fixed_size] * min(max_rank, max(2, min_rank))
        rng = self._rng
        if rng.random() < 0.5:
            rank = min(max_rank, max(min_rank, 1 + int(rng.random() * 3)))
        else:
            rank = min_rank + int(rng.random() * (max_rank - min_rank + 1))
        small = 4 if rank <= 4 else 3 if rank <= 6 else 2
        sizes = [self._draw_size(1.2 / rank, small) for _ in range(rank)]
        while math.prod(sizes) > 4200:
            sizes[sizes.index(min(size for size in sizes if size > 1))] = 1
        return sizes

    def axis(self, path: str, rank: int) -> int:
        """An axis, counted from either end. torch accepts 0 and -1 for a 0-d tensor."""
        rank = max(1, rank)
        return self._clamp(
            "axis", path, int(self._rng.random() * 2 * rank) - rank, 0, (-rank, rank - 1)
        )

    def broadcast(self, path: str, shape: Sequence[int]) -> list[int]:
        """A shape that broadcasts to `shape`.

        The choice is the number of leading axes to drop, and which axes, counted from the end,
        become 1.
        """
        rank, rng = len(shape), self._rng
        dropped, ones = 0, ()  # type: tuple[int, tuple[int, ...]]
        if self._recorded is not None:
            dropped, ones = self._recorded.get(path, (0, ()))
            dropped = min(dropped, rank)
            ones = tuple(back for back in ones if back < rank - dropped)
        elif rng.random() < 0.55 and self.space.fixed_size is None:
            dropped = int(rng.random() * (rank + 1)) if rng.random() < 0.5 else 0
            ones = tuple(back for back in range(rank - dropped) if rng.random() < 0.35)
        self.choices[path] = Choice("broadcast", (dropped, ones), (0, ()), rank)
        return [1 if rank - 1 - axis in ones else shape[axis] for axis in range(dropped, rank)]

    def permutation(self, path: str, count: int) -> list[int]:
        if self._recorded is None:
            order = self._rng.sample(range(count), count)
        else:
            order = [index for index in self._recorded.get(path, ()) if index < count]
            order += range(len(order), count)
        self.choices[path] = Choice("permutation", tuple(order), tuple(range(count)), count)
        return order

    def form(self, forms: Sequence[str]) -> str:
        """One of function, method and inplace. Draw it before `dtype`."""
        if self.space.inplace_dtypes == () and len(forms) > 1:
            forms = [form for form in forms if form != "inplace"]
        elif self.space.only_inplace:
            forms = ["inplace"]
        drawn = forms[int(self._rng.random() * len(forms))]
        return self._select("form", "form#", drawn, forms[0], forms)

    def dtype(self, allowed: Sequence[str] = dtypes.ALL) -> str:
        """The dtype of the case."""
        accepted = self.space.dtypes
        if self._in_place and self.space.inplace_dtypes:
            accepted = self.space.inplace_dtypes
        offered, weights = _weighted_dtypes(accepted, tuple(allowed), self.space.dtype_weights)
        if not offered:
            raise InvalidDraw("the spec allows none of the chosen dtypes")
        drawn = offered[bisect(weights, self._rng.random() * weights[-1])]
        return self._select("dtype", "dtype#", drawn, offered[0], offered)

    @property
    def _in_place(self) -> bool:
        form = self.choices.get("form#")
        return form is not None and form.value == "inplace"

    def operand_dtype(self, path: str, dtype: str) -> str:
        """The dtype of a tensor that names none: the case's, or now and then another."""
        self._free_tensors += 1
        if self._free_tensors == 1 or not self.space.mixed_dtypes or self._in_place:
            return dtype
        offered = self.space.mixed_dtypes
        drawn = self._rng.choice(offered) if self._mixed else None
        return self._select("mixed", path + ".dtype", drawn, None, (None, *offered)) or dtype

    def values(
        self,
        path: str,
        shape: Sequence[int],
        dtype: str,
        low: float | None = None,
        high: float | None = None,
        ordinary: bool = False,
    ) -> np.ndarray:
        """The data of a tensor. `ordinary` rules out the hostile profiles."""
        shape = tuple(shape)
        if min(shape, default=0) < 0:
            raise InvalidDraw(f"the shape {list(shape)} has a negative size")
        count = math.prod(shape)
        if count > self.most_elements:
            raise InvalidDraw(f"a tensor would have more than {self.most_elements:,} elements")
        if count and low is not None and high is not None and low > high:
            raise InvalidDraw(f"low={low}, high={high} is an empty range")
        if self._recorded is not None and path in self._recorded:
            values, recipe = self._replayed_values(path, shape, dtype, low, high)
        else:
            values, recipe = self._fresh_values(shape, dtype, low, high, ordinary)
        self.choices[path] = Choice("values", values, None, (dtype, low, high, ordinary))
        if recipe is not None:
            self.choices[path + ".recipe"] = Choice("recipe", recipe, None, None)
        return values

    def _fresh_values(
        self,
        shape: tuple[int, ...],
        dtype: str,
        low: float | None,
        high: float | None,
        ordinary: bool,
    ) -> tuple[np.ndarray, Recipe | None]:
        rng, count = self._data_rng, math.prod(shape)
        spared = self._free_tensors > 1 and rng.random() < 0.35
        profile = "ordinary" if ordinary or spared or self._recorded is not None else self._profile
        if count <= LISTED_UP_TO:
            return data.draw_values(rng, shape, dtype, profile, low, high), None
        # A large case is costly, and hostile data leaves much of it unjudged.
        if profile not in (*data.ORDINARY_PROFILES, "level") and rng.random() < 0.5:
            profile = "ordinary"
        recipe = draw_recipe(rng, count, dtype, profile, low, high)
        return data.confine(recipe.build(shape), dtype, low, high), recipe

    def _replayed_values(
        self, path: str, shape: tuple[int, ...], dtype: str, low: float | None, high: float | None
    ) -> tuple[np.ndarray, Recipe | None]:
        assert self._recorded is not None
        values, count = self._recorded[path], math.prod(shape)
        recipe = self._recorded.get(path + ".recipe") if count > LISTED_UP_TO else None
        if recipe and not self._anchor and (values.size, recipe.dtype) != (count, dtype):
            # Built anew and not cropped, so that it can still be stored as a seed.
            if low is None and high is None and recipe.dtype == dtype:
                return recipe.build(shape), recipe
            return self._fresh_values(shape, dtype, low, high, ordinary=True)
        values = data.refit(values, shape, self._anchor)
        return data.confine(dtypes.cast(values, dtype), dtype, low, high), recipe

    def input(
        self,
        path: str,
        name: str,
        dtype: str,
        values: np.ndarray,
        differentiable: bool = True,
        structured: bool = False,
    ) -> Input:
        """Give data a layout and maybe a gradient. Expanding would spoil `structured` data."""
        layout: Layout = "contiguous"
        if values.ndim and values.size:
            offered = _layouts(values.ndim, structured or values.shape[0] == 1)
            if self._strided and self._rng.random() < 0.7:
                layout = self._rng.choice(offered[1:])
            layout = self._select("layout", path + ".layout", layout, "contiguous", offered)
            if layout == "expanded":
                drawn_values, values = values, np.repeat(values[:1], values.shape[0], 0)
                # Its equal rows are data, and stay when triage takes the layout away.
                if path in self.choices and self.choices[path].value is drawn_values:
                    self.choices[path] = self.choices[path]._replace(value=values)
        requires_grad = differentiable and self.requires_grad(path, dtype)
        recipe = self.choices.get(path + ".recipe")
        return Input(name, dtype, values, layout, requires_grad, recipe.value if recipe else None)

    def requires_grad(self, path: str, dtype: str) -> bool:
        if dtype not in dtypes.INEXACT or not self.differentiates():
            return False
        drawn = not self._partial_grads or self._rng.random() < 0.5
        return self._select("engine", path + ".grad", drawn, True, (True, False))

    def flag(self, path: str, drawn: bool) -> bool:
        """A choice that the source has made, and that the minimizer tries to turn off."""
        return self._select("engine", path, drawn, False, (False, True))

    def differentiates(self) -> bool:
        return self.flag("backward#", self._backward)

    def backward(self, steps: tuple[str, ...]) -> Backward | None:
        """How to differentiate the results of `steps`, if at all."""
        if not self.differentiates():
            return None
        rng = self._rng
        random_upstream = self._select(
            "engine", "upstream#", rng.random() < 0.8, False, (False, True)
        )
        skip = rng.getrandbits(3) if rng.random() < 0.4 else 0
        backward = Backward(
            steps, random_upstream, self._select("engine", "skip#", skip, 0, range(8))
        )
        if not self.space.policy.has_strided_upstream or not self.space.strided:
            return backward
        drawn = rng.choice(_UPSTREAM_LAYOUTS) if rng.random() < 0.5 else "contiguous"
        layout = self._select("engine", "upstream layout#", drawn, "contiguous", _UPSTREAM_LAYOUTS)
        return backward._replace(
            layout=layout, random_upstream=random_upstream and layout != "expanded"
        )

    def seed(self, path: str = "seed#") -> int:
        """By default, that of the case's weights and upstream gradients."""
        return self._select("engine", path, self._data_rng.getrandbits(16), 0, range(1 << 16))


@lru_cache(maxsize=256)
def _weighted_dtypes(
    accepted: tuple[str, ...], allowed: tuple[str, ...], favoured: tuple[tuple[str, float], ...]
) -> tuple[tuple[str, ...], list[float]]:
    offered = tuple(name for name in accepted if name in allowed)
    weights = dict(favoured)
    return offered, list(accumulate(weights.get(name, 1.0) for name in offered))


@lru_cache(maxsize=256)
def _layouts(rank: int, rigid: bool) -> tuple[Layout, ...]:
    layouts: tuple[Layout, ...] = ("contiguous", "sliced", "offset")
    if rank >= 2:
        layouts += ("transposed",)
    if rank in (4, 5):
        layouts += ("channels-last",)
    return layouts if rigid else (*layouts, "expanded")
